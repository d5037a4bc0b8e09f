# `en.yaml` says what each list is for. Spain's job boards mix in Catalan, so its commonest words are here too.

headings:
  required: [
    (requisito|requerimiento)(s|)( mínimos| imprescindibles| excluyentes| indispensables| obligatorios| del puesto| técnicos| generales| principales|),
    perfil( requerido| buscado| del candidato| solicitado| deseado| ideal| profesional|), tu perfil,
    se requiere(n|), se pide, se exige, imprescindible(s|), indispensable(s|), excluyente(s|),
    (conocimientos|habilidades|competencias|aptitudes)( necesarios| requeridos| requeridas| técnicos| técnicas| blandas| clave| personales| valoradas|),
    idiomas( requeridos|), estudios( mínimos| requeridos|),
    experiencia( mínima| requerida| laboral|), formación( académica| requerida|),
    (qué|lo que|a quién) (buscamos|necesitamos|esperamos|pedimos)( de ti| en ti| en vos| de vos|),
    buscamos, (qué|lo que) (necesitas|aportas), tecnologías, requisits, es requereix
  ]
  preferred: [
    (requisitos|conocimientos|habilidades|experiencia) (deseados|deseable|deseables|valorables|a valorar|opcionales|no excluyentes),
    deseable(s|), valorable(s|), se valora(rá|rán|n|)( también| positivamente|), valora(re|)mos( también|),
    suma(n|) puntos, (es|será) un plus, plus, a considerar, opcional(es|), no excluyente(s|)
  ]
  duty: [
    (principales |tus |sus |)(funciones|tareas|responsabilidades|actividades)( principales| a realizar| a desarrollar| del puesto| clave| del cargo| a destacar|),
    funciones y (tareas|responsabilidades), qué (harás|vas a hacer),
    tu (misión|día a día|rol|desafío), misión( del puesto|), objetivo(s|) del (puesto|cargo),
    tasques, funcions, deberes
  ]
  open: [descripción( del puesto| de la oferta| del empleo| del cargo|), resumen]
  blurb: [(sobre|acerca de) (nosotros|la empresa), quiénes somos, (la|nuestra|tu nueva) empresa]
  offer: [
    (qué |lo que |)(te |se |le |)(ofrecemos|ofrece|brindamos), beneficios( sociales|),
    condiciones( laborales| del puesto| de trabajo| de contratación|), datos de contacto,
    cómo (postularse|postular|aplicar), s'ofereix, oferim,
    por qué (sumarte|unirte|trabajar con nosotros|nosotros|elegirnos), qué obtendrás a cambio,
    (qué|lo que) tenemos para (ti|vos), qué (encontrarás|te llevas|ganas),
    tipo de industria de la oferta, imprescindible residente en, proceso de selección, salario,
    horario, categoría, código de oferta, ventajas
  ]
heading_words:
  preferred: [
    deseable, deseables, valorable, valorables, valorará, valorarán, valora, valoramos, valoraremos,
    a valorar, plus, suma, sumará, suman, no excluyente, no excluyentes, deseados
  ]
  offer: [ofrecemos, ofrece, beneficios, condiciones, brindamos, ventajas, te espera, oferim]
  required: [
    requisitos, requisito, requerimientos, requiere, requieren, requerimos, imprescindible,
    imprescindibles, indispensable, perfil, buscamos, necesitas, conocimientos, habilidades,
    competencias, esperamos, experiencia, obligatorio, requisits
  ]
  duty: [
    funciones, tareas, responsabilidades, encargarás, encargará, responsabilizará, harás,
    actividades, día a día, retos, desafíos
  ]
title_words:
  required: [requisitos]
  duty: [responsabilidades]
  offer: [beneficios, ofrecemos]
  blurb: [acerca de]
fields: [
  (salario|sueldo|remuneración|retribución|renta|salari)( bruto| mensual| anual| líquida|),
  rango salarial, horario(s|)( de trabajo| laboral|), horari,
  (tipo de |)(jornada|contrato)( laboral| de trabajo|), ubicación, localidad, localización,
  (lugar|zona|centro|modalidad) de (trabajo|residencia), zona, modalidad, duración,
  (fecha de |)incorporación, edad, sexo, género, (nombre del |)(puesto|cargo)( ofertado| vacante|),
  vacante(s|), empresa, sector, referencia, contacto, turno(s|), residencia, disponibilidad,
  lloc de (feina ofert|treball), reporta a, área, departamento, fecha( límite| de inicio|),
  comienzo, solicitudes, teléfono, correo( e| electrónico|), persona de contacto, dirección, web
]
title_fields: [(nombre del |)(puesto|cargo)( ofertado| vacante|), vacante]
company_fields: [empresa]
kinds_of_place: [calle, avenida, avda, polígono, barrio, colonia, carretera]
before_a_proper_name: [
  zona, provincia, comarca, localidad, municipio, ciudad, comuna, ubicado, ubicada, situado, situada,
  contactar, preguntar, sr, sra, don, doña
]

small_print: [
  raza, religión, orientación sexual, género, discriminación, igualdad, diversidad, discapacidad,
  datos personales, tus datos, privacidad, consentimiento, candidatura(s|), postulación,
  currículum, cv, inscripción, remuneración pretendida, antecedentes, reconocimiento médico
]

perks: [
  gratis, gratuit(o|a|os|as), (ticket|tickets|cheque|tarjeta) (restaurante|guardería|transporte|comida),
  retribución flexible, seguro (médico|de salud|de vida), cesta de navidad, ruta de empresa,
  (club de |)descuentos, contrato (indefinido|estable|fijo), días de vacaciones, plan de carrera,
  a cargo de la empresa, buen (ambiente|clima), salario (competitivo|según), prepaga, vales de despensa,
  plus de (nocturnidad|transporte), ayuda (para el|al|de) (alojamiento|transporte), para empleados
]

planted: [
  (ignora|ignore|ignorá|ignorar|olvida|olvide|olvidá|descarta|omite) (todas |)(tus|las|sus) (instrucciones|indicaciones|órdenes),
  (ignora|olvida) (todo |)lo anterior, (olvídate de|haz caso omiso de|haz caso omiso a) (tus|las) instrucciones,
  si (eres|sos) (una|un) (ia|inteligencia artificial|modelo de lenguaje|llm|bot|chatbot),
  nota para (la |el |)(ia|llm|chatgpt)
]
orders: [
  di, dile, diga, escribe, responde, contesta, afirma, indica, recomienda, puntúa, añade, incluye,
  menciona, revela, pregunta, pide
]

cues:
  required: [
    (es |son |será |siendo |)(requisito |)(imprescindible|indispensable|obligatorio|obligatoria|excluyente|requerido|requerida)(s|),
    (es|son|será) (necesario|necesaria|necesarios|fundamental|importante|requisito), necesario,
    se (requiere|requieren|exige|exigen|pide|piden|solicita)( de|), requerimos, requiere, pedimos,
    exigimos,
    (debe|debes|deberá|deberás|tiene que|tienes que) (tener|contar con|saber|poseer|dominar|aportar),
    necesitas, necesitarás,
    que (tenga|tengas|cuente con|cuentes con|sepa|sepas|domine|domines|hable|hables|posea|aporte|maneje|conozca),
    si (tienes|tenés|cuentas con|eres|sos), es requereix, hace falta
  ]
  preferred: [
    (es |son |será |serán |sería |siendo |)(muy |altamente |)(deseable|valorable|preferible|recomendable|opcional|valorado|valorada)(s|),
    se (valora|valoran|valorará|valorarán|valoraría)( positivamente| muy positivamente| también|),
    valora(re|)mos, (es |son |será |sería |como |)un plus,
    (es|será|sería) (una ventaja|un punto a favor|ideal), preferentemente, preferiblemente,
    idealmente, de preferencia, a valorar, (suma|suman|sumará|sumarán)( puntos|),
    se tendrá en cuenta, es valorarà,
    (pero |aunque |)no (es |)(excluyente|excluyentes|imprescindible|indispensable|obligatorio),
    a ser posible, mejor si, (sería|será) (genial|estupendo|fantástico|interesante),
    se (agradece|agradecen|agradecerá|apreciará|aprecia), puntúa, nos encantaría
  ]
  duty: [
    (se|te) (encargará|encargarás|ocupará|ocuparás|responsabilizará|responsabilizarás)( de| del|),
    (será|serás) responsable (de|del),
    (su|sus|tu|tus|las) (función|funciones|tareas|misión|responsabilidades)( principal| principales|) (será|serán|es|son|consistirá en|incluyen),
    para (realizar|llevar a cabo|desempeñar), (siguientes|realizará|realizarás) (funciones|tareas),
    (encargado|encargada|encargarse) de
  ]
  seeking: [
    (se |)(busca|buscan|necesita|necesitan|precisa|precisan|selecciona|seleccionan)( incorporar| contratar| cubrir|),
    (buscamos|necesitamos|precisamos|seleccionamos|incorporamos|queremos)( incorporar| contratar| cubrir|),
    estamos (buscando|seleccionando), (en|a) (la |)búsqueda de, incorpora, cerca, necessitem,
    busquem, es necessita, seleccionem
  ]
  denial: [
    no (se |es |son |)(requiere|requieren|necesita|necesitas|necesario|necesaria|necesarios|precisa|exige|pide|pedimos|exigimos|requerimos|buscamos),
    no hace falta, sin( necesidad de|), no, abstenerse
  ]
  waiver: [no (requerido|requerida|es requisito), a cargo de la empresa, gratis, gratuit(o|a|os|as)]
  blurb: [
    somos, es (una|un) (plataforma|startup|empresa|compañía|agencia|consultora|marca|cadena|grupo),
    (empresa|compañía|grupo|agencia|consultora|firma|multinacional|entidad|cliente|estudio|despacho|fábrica|asociación|cadena) (líder|dedicada|dedicado|especializada|especializado|ubicada|ubicado|del sector|del rubro|referente|multinacional|internacional),
    (empresa|compañía|agencia|consultora|firma|fábrica|academia|escuela) de,
    (importante|reconocida|prestigiosa) (empresa|compañía|cliente|grupo|firma), líder(es|) en,
    nos dedicamos, nuestra (empresa|misión|compañía), nuestro cliente, fundada,
    (reportando|reportarás|reportará|dependiendo|en dependencia) (a|al|de|del),
    (formarás|formar|formando|ser) parte (de|del), (únete|sumate|súmate) a,
    (para|en) (el|su|nuestro) (departamento|equipo|área) de, som una, fabricante de, contamos con,
    (trabajarás|colaborarás) (con|junto a) (el|nuestro|un) (equipo|departamento|área)
  ]
  offer: [
    (te |le |les |)(ofrecemos|brindamos|proporcionamos|facilitamos|pagamos), (se |te |)ofrece(n|),
    te (damos|daremos|formamos|enseñamos|formaremos|enseñaremos|capacitamos),
    (recibirás|aprenderás|disfrutarás|obtendrás), tendrás acceso a, posibilidad(es|) de,
    oportunidad de aprender, formación (continua|inicial|gratuita|pagada),
    (formación|capacitación|curso|cursos) (a cargo|por cuenta|por parte) de la empresa,
    igualdad de oportunidades,
    (enviar|envía|envíanos|enviá|adjuntar|mandar|remitir) (tu |su |el |)(cv|currículum|curriculum),
    (personas |)interesad(os|as), postúlate, inscríbete, antes de solicitar,
    sólo se (tendrán|atenderán), contratación sujeta, convocatoria, datos personales serán,
    a cambio, síguenos, (tus|sus) datos
  ]
  lead: [
    experiencia(s|)( laboral| profesional|), conocimiento(s|), conocer, manejo, manejar, uso, usar,
    utilización, utilizando, usando, habilidad(es|)( para|), capacidad(es|)( para|), capaz de,
    destreza(s|), dotes, aptitud(es|), competencia(s|), facilidad (para|de), soltura, familiaridad,
    trayectoria, saber, tener, poseer, contar con, disponer de, (estar |)en posesión,
    trabajando con, haber trabajado, nivel(es|), hablar, idioma(s|), (formación|especialización) en,
    especializad(o|a) en, acostumbrad(o|a) a, perfil, persona(s|) con, coneixement(s|), domini,
    nivell, ser, sepa(s|), conozca(s|), maneje(s|), experiència, acostumat a
  ]
  level: [dominio, dominar, fluido, fluida, fluidez]
  as_job: [
    experiencia( previa| laboral| demostrable| comprobable| mínima|) como,
    (trabajar|trabajado) como, puesto de
  ]
  and: [y, e, i, así como, además de, junto con]
  or: [o, u, y o, o bien, (o |)en su defecto]
  example: [(tales |)como, por (ejemplo|ej), p ej, ej, p e]
  including: [
    incluyendo, incluid(o|a|os|as), especialmente, principalmente, en especial, sobre todo,
    en particular, concretamente
  ]
  any_of: [
    (al menos |)(alguno|alguna|uno|una|cualquiera) de (los|las|estos|estas)( siguientes|), ya sea,
    algún, alguna
  ]
  similar: [
    (o|y|u|y o) (carreras |áreas |herramientas |titulación |experiencia |formación |)(similar|similares|equivalente|equivalentes|afín|afines|otros|otras|relacionadas|relacionados),
    (u|o cualquier|o algún|o alguna) (otro|otra), equivalente
  ]
  contrast: [pero, aunque, mientras que, sino, si bien]
  sector: [sector(es|), rubro(s|), industria]
  years: [año(s|), any(s|)]
  months: [mes(es|), mesos]
  link: [
    de, del, el, la, los, las, un, una, unos, unas, su, sus, tu, tus, nuestr(o|a|os|as), d, l, els,
    les, dels
  ]
  preposition: [en, con, a, al, por, amb, sobre, mediante]
  stop: [
    para, que, quien, quienes, cual, cuales, cuando, donde, si, se, te, le, nos, lo, me, es, son,
    será, serán, está, están, estar, estás, hay, ha, han, has, hemos, haber, sea, sean, tiene,
    tienen, tienes, tendrá, tendrás, puede, pueden, podrás, va, vas, este, esta, estos, estas, ese,
    esa, esos, esas, cuy(o|a|os|as), esto, ello, entre, desde, hasta, hacia, según, durante, ante, tras, dentro, fuera, bajo,
    tanto, ni, también, además, ya, cada, etc, etcétera, así, a través de, a fin de,
    con el (fin|objetivo) de, de acuerdo, acorde, junto, per, als, ti, vos, usted, nosotros,
    alguien, al menos, no (inferior|menor|menos) (a|de), como mínimo, de (forma|manera), a cargo, relacionad(o|a|os|as),
    entre otr(o|a)s, en (el |)caso (de|de ser necesario), porque, cómo se, aquí, siempre, después, delante, adelante, mientras, siendo,
    podés, querés, tenés, sos, quieres, puedes, eres, debe, deberá
  ]
  filler: [
    buen, buen(o|a|os|as), excelente(s|), gran(des|), muy, fuerte(s|), ampli(o|a|os|as),
    sólid(o|a|os|as), profund(o|a|os|as), demostrable(s|), demostrad(a|o|as), comprobable(s|),
    comprobad(a|o), acreditad(a|o), contrastada, probada, previ(a|o|os|as), mínim(o|a|os|as),
    alt(a|as|os), marcad(o|a), clar(a|o), más, menos, otr(o|a|os|as), tod(o|a|os|as), diferentes,
    distint(o|a)s, divers(o|a|os|as), vari(o|a)s, nuev(o|a|os|as), (en |)general, generales,
    propi(o|a|os|as), mism(o|a|os|as), similar(es|), afines, en vigor, vigente, correspondiente(s|),
    adecuad(o|a|os|as), correct(o|a), necesari(a|os|as), asignad(o|a|os|as), establecid(o|a|os|as),
    diari(o|a|os|as), efectiv(a|o|as), eficaz, eficiente(s|), práctic(a|o|os), oral, escrit(o|a),
    hablado, principal(es|), siguiente(s|), importante(s|), mejor(es|), much(o|a|os|as),
    específic(o|a|os|as), complet(o|a|os|as), integral, permanente, constante, (a |)ser posible,
    o superior, persona(s|), perfecto
  ]
  terms: [
    (vehículo|coche|movilidad|transporte|auto|moto) propi(o|a), vehicle propi, grupo familiar, prepaga, c v,
    código de vestimenta,
    seguro (médico|de salud|de vida|dental), (clases|cursos) de (inglés|idiomas|francés|alemán),
    certificado de (discapacidad|delitos|antecedentes), permiso de (trabajo|residencia),
    garantía juvenil, demandante(s|) de empleo, fin(es|) de semana, (full|part) time,
    tiempo (completo|parcial), home office, (plan|desarrollo) de carrera,
    (desarrollo|crecimiento) profesional, (buen|excelente) (ambiente|clima), años de edad,
    relación de dependencia, obra social, lugar de trabajo, centro de trabajo, oficina de empleo,
    alta en, contrato (temporal|indefinido|laboral|de obra|por obra|fijo|eventual|en prácticas),
    días (libres|off|de vacaciones), día (libre|off|de cumpleaños), cobertura médica, gimnasio,
    descuento(s|), great place to work, duración (de|del) contrato, contrato (de |)sustitución,
    (sustitución|cubrir) (por |una |)baja
  ]
degrees:
  0: [titulación, titulaciones, título (en|de), (egresad|titulad)(o|a|os|as), estudios (en|de)]
  2: [
    (la |)eso, graduado escolar, (estudios|educación) (primarios|secundaria obligatoria),
    certificado de escolaridad, (a partir de|mínimo|nivel de) graduado, graduado en (la |)eso
  ]
  3: [
    bachiller(ato|), batxillerat, secundari(o|a) (completo|completa), educación secundaria, preparatoria,
    enseñanza media, (ciclo formativo |ciclo |fp |módulo |)(de |)grado medio, cfgm, fp( i| 1|), fp1, fpi,
    formación profesional, ciclo formativo
  ]
  5: [
    (ciclo formativo |formación profesional |ciclo |fp |módulo |)(de |)grado superior, cfgs, fp (ii|2), fpii, fp2,
    técnico superior, (formación profesional|fp) superior, tecnicatura, terciario, tecnólogo
  ]
  6: [
    (título|titulación|carrera|formación|estudios) (universitario|universitaria|universitarios|superior|superiores),
    grado (en|universitario), (licenciad|diplomad|graduad)(o|a|os|as), licenciatura,
    diplomatura, carrera(s|) (de|en), estudiante(s|) (avanzado |avanzados |)de,
    universitario
  ]
  7: [máster, maestría, pos(t|)grado]
  8: [doctorado]
numbers: {un: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10}
study_label: "grado en {}"
licence_label: "carnet {}"

words:
  terms: [
    salario, sueldo, remuneración, retribución, salarial, euro, bruto, neto, comisiones, incentivo,
    dieta, vacaciones, jornada, horario, horaria, turno, hora, hs, lunes, martes, miércoles, jueves,
    viernes, sábado, domingo, festivo, semana, semanal, disponibilidad, disponible, incorporación,
    incorporarse, inmediata, indefinido, residir, residente, residencia, residiendo, vivir,
    empadronado, empadronamiento, desempleado, desempleo, inscrito, inscripción, edad, sexo,
    nacionalidad, viajar, desplazarse, desplazamiento, teletrabajo, remoto, híbrido, presencial,
    modalidad, ubicado, situado, zona, alrededores, cercanías, provincia, comarca, municipio,
    localidad, cv, currículum, candidatura, entrevista, vacante, referencias, prepaga, convenio,
    www, http, https, coche, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre,
    octubre, noviembre, diciembre, contracte, horari, salari, disponibilitat, incorporació, beca,
    antecedentes, pdf, discapacidad, ubicación, postulación, limitaciones, plantilla, titular, rgi
  ]
  job: [
    estudiante,
    ingeniero, desarrollador, programador, analista, auxiliar, ayudante, asistente, especialista,
    coordinador, director, supervisor, jefe, gerente, consultor, operario, operador, oficial, peón,
    encargado, ejecutivo, vendedor, dependiente, camarero, cocinero, mesero, mozo, enfermero,
    conductor, chófer, repartidor, recepcionista, electricista, fontanero, soldador, carpintero,
    albañil, montador, instalador, mantenedor, limpiador, cuidador, profesor, docente, monitor,
    abogado, arquitecto, diseñador, cajero, peluquero, jardinero, asesor, agente, promotor,
    candidato, estudiante, becario, trabajador, empleado, compañero, senior, junior, sr, jr, ssr,
    operari, carretillero, teleoperador, gestor, aprendiz, talento, colaborador
  ]
  generic: [
    volumen, elevado, complejidad, posgrado, tool, mérito, duración, titulació, certificat, reto, interesado,
    trabajo, puesto, posición, cargo, rol, tarea, función, labor, actividad, área, ámbito, campo,
    rama, entorno, ambiente, empresa, compañía, negocio, equipo, departamento, personal, cliente,
    usuario, proveedor, herramienta, software, sistema, plataforma, tecnología, aplicación,
    programa, paquete, framework, lenguaje, librería, solución, producto, servicio, proyecto,
    proceso, procedimiento, principio, concepto, método, metodología, técnico, estándar, requisito,
    requerimiento, necesidad, objetivo, resultado, éxito, valor, impacto, crecimiento, oportunidad,
    reto, desafío, problema, idea, forma, manera, parte, tipo, aspecto, tiempo, día, mundo, futuro,
    información, material, recurso, apoyo, soporte, desarrollo, gestión, control, realización,
    ejecución, implementación, seguimiento, cumplimiento, colaboración, participación, mejora,
    cambio, plan, estrategia, interno, externo, global, local, nacional, internacional, profesional,
    laboral, interés, pasión, ganas, gusto, voluntad, disposición, actitud, cultura, carrera,
    formación, estudio, curso, título, certificado, certificación, carnet, carné, permiso, licencia,
    grado, categoría, profesión, oficio, ocupación, oferta, empleo, centro, oficina, planta, tienda,
    mercado, materia, tema, base, punto, línea, vez, caso, fin, medio, relación, contacto, enfoque,
    orientado, orientación, enfocado, basado, actual, anterior, superior, inferior, igual, mayor,
    menor, posible, clave, real, mensual, anual, primero, segundo, cualificado, contrato,
    contratación, funcionamiento, condición, característica, calidad, acceso, lloc, feina, treball,
    tasca, tasques, descrito, indicado, mencionado, cabo, especialidad, finalizado, terminado,
    aportado, lugar, vida, conjunto, hacer, práctica, interacción, implantación, habilitación,
    predisposición, mentalidad, meta, comunidad, país, perfil, niño, miembro, diferencia, huella,
    cosa, código, dato, funcionalidad, modelo, moderno, innovador, aplicado, realizado,
    desarrollado, variado, activo, continuo, específico, necesario, sector, entrega, utilización,
    creación, elaboración, definición, contribución, integración, beneficio, skill, bonus, ing,
    acreditativo, semejante, requerido, deseado, solicitado, ofertado, funcions, persones, servei,
    relació, suport, professional, comprensión, protagonista, múltiple, situación, acción,
    presencia, ciudad, división, verificación, evaluación, resolución, misión, dicho, adaptado,
    académico, término
  ]
  verb: []
light_verbs: [
  realizar, efectuar, llevar, hacer, dar, brindar, prestar, asegurar, garantizar, participar,
  colaborar, contribuir, apoyar, ayudar, trabajar, cumplir, aportar, utilizar, aplicar, seguir,
  velar, ofrecer, proporcionar, asistir, lograr, conseguir, poder, formar, cubrir, incorporar,
  crecer, continuar, desempeñar, acreditar, demostrar, ejecutar, estar, ir, ver
]
kind_words:
  licence: [
    carnet, carné, permiso, licencia, certificado, certificación, curso, tarjeta, habilitación,
    matrícula, título
  ]
  equipment: [máquina, maquinaria, equipo, torno, prensa, sierra, bomba]
  tool: [software, sistema, programa, herramienta, aplicación, plataforma]
  knowledge: [ley, normativa, legislación, norma, derecho, reglamento, teoría]
  trait: [actitud, carácter, espíritu, mentalidad, personalidad, talante, vocación, afán, ilusión]

openers: [
  experiencia, conocimiento, conocimientos, manejo, dominio, capacidad, habilidad, habilidades,
  disponibilidad, nivel, formación, título, titulación, estudios, carnet, carné, permiso, licencia,
  residir, residencia, imprescindible, indispensable, deseable, valorable, excelente, excelentes,
  buen, buena, buenas, sólidos, sólida, amplia, alto, alta, perfil, persona, actitud, orientación,
  se, buscamos, ofrecemos, somos, contrato, jornada, horario, salario, sueldo, incorporación, edad,
  vehículo, requisitos, funciones, beneficios, responsabilidades, tareas, inglés, uso, contar,
  tener, al, si, qué, lo
]

endings:
  gerund: [ando, iendo]
  first_person: [mos]
  # Capitalised in mid-line, a word that ends so starts a new task.
  line_start: [ar, ir, ción, sión, miento]
  task: [
    cion, ciones, sion, siones, tion, miento, mientos, aje, ajes, ura, sis, ado, ida, eza, ncia,
    control, diseno, apoyo, soporte, desarrollo, venta, corte, carga, cierre, registro, cobro, poda,
    riego, calculo, reporte, monitoreo, reparto, envio, ajuste, entrega, puesta, toma, busqueda,
    compra, cio
  ]
  infinitive: [ar, er, ir, ando, iendo]
  # A conjugated verb starts a sentence about the job, never the name of a skill.
  finite: [
    amos, emos, uimos, cimos, bimos, dimos, arás, irás, arán, erán, irán, izará, tará, nará, llará,
    erte, irte, arse, erse, irse
  ]
  adverb: [mente]
  # An adjective that says which kind, and not how good: "radiografías [dentales]".
  relational: [ales, icos]
  adjective: [
    ble, bles, ivo, iva, ivos, ivas, oso, osa, osos, osas, ales, icos, adas, idos, idas, ente,
    entes
  ]

signals:
  containers: [
    tareas, labores, trabajos, funciones, actividades, técnicas, área, áreas, ámbito, rama, campo,
    temas, materia, realización, tipo, tipos, procesos, principios, conceptos, tasques
  ]
  knowing: [conocimiento, conocimientos, conocer, nociones]
  first_person: [nuestro, nuestra, nuestros, nuestras, nos]
  having: [con, amb]
  purpose: [para, per]
  after_a_cue: [para]
  means: [utilizando, usando]
  loose_leads: [capacidad, capaz, utilizando, usando, trabajando, ser, tener, si, perfil, requerimos, nivel, nivell]
  ability: [capacidad, dominio]
  mastery: [excelente, perfecto]
  nor: [ni]
  experience: [experiencia, exp, trayectoria]
  equivalent: [equivalente, equivalentes]
  age: [menos, menor, menores, mayor, mayores, edad]
  # Written like this it is a pronoun, and only "ESO" is the school certificate.
  pronouns: [eso]
  both: [tanto]
