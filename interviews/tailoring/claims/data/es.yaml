# See en.yaml for the notation and for what each list does.

# Grammar
grammar: [
  a, al, con, de, del, e, el, en, la, las, lo, los, le, les, para, por, un, una, unos, unas, y, o, u,
  su, sus, mi, mis, me, nos, se, yo, nosotros, nosotras, nuestro, nuestra, nuestros, nuestras, que,
  como, pero, cuando, donde, mientras, también, además, luego, después, antes, durante, desde, hasta,
  entre, sobre, mediante, cada, todo, toda, todos, todas, este, esta, estos, estas, ese, esa, eso,
  he, ha, hemos, había, era, fui, soy, es, fue, sido, estuve, estaba, más, muy, sí, no, sin, allí, ya
]
conjunctions: [y, e, pero, luego, mientras, que, aunque, sino]
relatives: [que]
possessives: [mi, nuestro, nuestra, el, la, un, una]
before_a_place: [en]
subjects: [yo, nosotros, nosotras]
adverbs: [también, luego, después, además, incluso, me, les, le, lo, la, los, las, he, hemos]
articles: [un, una, uno]
of: [de]
i: [yo]
other_subjects: [él, ella, ellos, ellas, quien, compañero, compañera]
past_verb: '(é|í|ó|aba|ía|amos|imos|uje|uve|use|ice|ado|ido)$'
plural_verb: '[aei]mos$'
irregular_pasts: [hice, puse, tuve, di, fui, traje, supe]
light_verbs: [dar~, di, prestar~, trabajar~, brindar~, ofrecer~, tener~, estar~, poder~, ser~]

idioms: [
  (dirigido|dirigida|liderado|liderada|coordinado|coordinada|supervisado|supervisada) por,
  (dirigido|dirigida|dirigidos|dirigidas) (a|al), primeros auxilios, primera línea, segunda mano,
  doble (partida|turno), no solo, sin embargo, soporte técnico, aprendizaje automático, llevar~ a cabo,
  dirección de correo, centro comercial, sobre todo
]

# Skills and names
before_a_tool: [en, con, usando, usé, usaba, uso, utilizando, utilicé]
famous_names: [apple, amazon, oracle, shell, orange, visa, mango, santander, google, microsoft, zara, telefónica]
counterparts:
  spain: [españa]
  uk: [reino, unido]
  usa: [eeuu, ee, uu]
  germany: [alemania]
  london: [londres]
  seville: [sevilla]
  lisbon: [lisboa]
  eu: [ue]
  christmas: [navidad]
  monday: [lunes]
  tuesday: [martes]
  wednesday: [miércoles]
  thursday: [jueves]
  friday: [viernes]
  saturday: [sábado]
  sunday: [domingo]
  shop: [tienda]
  customer: [cliente]
  starter: [incorporación, novato]
  make: [hacer, crear, desarrollar, escribir]
  give: [dar, administrar]
  charity: [ong]
  solve: [resolver, solucionar]
  manage: [dirigir, dirección, gestionar, gestión, liderar, liderazgo, llevar]
  accountant: [contable, contador, contadora]
  baker: [panadero, panadera]
  buyer: [comprador, compradora]
  carer: [cuidador, cuidadora]
  cashier: [cajero, cajera]
  cleaner: [limpiador, limpiadora]
  clerk: [administrativo, administrativa]
  consultant: [consultor, consultora, asesor, asesora]
  cook: [cocinero, cocinera]
  designer: [diseñador, diseñadora]
  developer: [desarrollador, desarrolladora, programador, programadora]
  doctor: [médico, médica]
  driver: [conductor, conductora, chófer, repartidor, repartidora]
  electrician: [electricista]
  engineer: [ingeniero, ingeniera]
  hairdresser: [peluquero, peluquera]
  journalist: [periodista]
  lawyer: [abogado, abogada]
  nurse: [enfermero, enfermera]
  operator: [operario, operaria, operador, operadora]
  plumber: [fontanero, fontanera, plomero]
  researcher: [investigador, investigadora]
  scientist: [científico, científica]
  seller: [vendedor, vendedora, dependiente, dependienta, comercial]
  teacher: [profesor, profesora, maestro, maestra, docente]
  technician: [técnico, técnica]
  trainer: [formador, formadora, entrenador, entrenadora]
  waiter: [camarero, camarera, mesero, mesera]
  writer: [redactor, redactora]

# Figures
numbers: {
  1: [uno, un, una], 2: [dos, un par de], 3: [tres], 4: [cuatro], 5: [cinco], 6: [seis], 7: [siete],
  8: [ocho], 9: [nueve], 10: [diez], 11: [once], 12: [doce], 13: [trece], 14: [catorce],
  15: [quince], 16: [dieciséis], 17: [diecisiete], 18: [dieciocho], 19: [diecinueve], 20: [veinte],
  21: [veintiuno, veintiún, veintiuna], 22: [veintidós], 23: [veintitrés], 24: [veinticuatro],
  25: [veinticinco], 26: [veintiséis], 27: [veintisiete], 28: [veintiocho], 29: [veintinueve],
  30: [treinta], 40: [cuarenta], 50: [cincuenta], 60: [sesenta], 70: [setenta], 80: [ochenta],
  90: [noventa], 100: [cien, ciento], 200: [doscientos, doscientas], 300: [trescientos, trescientas],
  400: [cuatrocientos, cuatrocientas], 500: [quinientos, quinientas],
  600: [seiscientos, seiscientas], 700: [setecientos, setecientas], 800: [ochocientos, ochocientas],
  900: [novecientos, novecientas]
}
number_links: [y]
scales:
  12: [docena]
  1000: [mil, k]
  1000000: [millón, millones, m, mm]
  1000000000000: [billón, billones]
fixed_figures:
  2 times: [duplicar~, doblar~, doble]
  3 times: [triplicar~, triple]
  4 times: [cuadruplicar~, cuádruple]
  10 percent: [una décima parte]
  20 percent: [un quinto, una quinta parte]
  25 percent: [un cuarto, una cuarta parte]
  33 percent: [un tercio, una tercera parte]
  50 percent: [mitad]
  67 percent: [dos tercios]
  75 percent: [tres cuartos, tres cuartas partes]
  10 year: [una década]
  1 rank: [primer, primero, primera]
  2 rank: [segundo, segunda]
  3 rank: [tercer, tercero, tercera]
  dozens: [decenas, docenas]
  hundreds: [cientos, centenares]
  thousands: [miles, millares]
  millions: [millones, millonario~, millonaria~, multimillonario~]
  decades: [décadas]
currencies:
  dollar: [$, dólar, dólares, usd]
  euro: [€, euro, euros, eur]
  pound: [£, libra, libras, gbp]
  yen: [¥, yenes]
  peso: [peso, pesos, mxn]
unit_links: [de, +]
units:
  percent: ["%", por (ciento|cien)]
  points: [puntos porcentuales, pp]
  times: [x, ×, veces]
  rank: [º, er]
  second: [segundos, s]
  millisecond: [milisegundos, ms]
  minute: [minuto~, min]
  hour: [hora~, h]
  day: [día~]
  week: [semana~]
  month: [mes, meses]
  year: [año~]
  kilogram: [kg, kilo~, kilogramo~]
  tonne: [tonelada~]
  kilometre: [km, kilómetro~]
  megabyte: [mb]
  gigabyte: [gb]
  terabyte: [tb]
before_a_duration: [durante, en, por, a, de, casi]
bounds:
  about: [unos, unas, aproximadamente, alrededor (de|del), en torno (a|al), sobre, "~"]
  over: [más (de|del), más de un, al menos, como mínimo, por encima (de|del), ">"]
  under: [casi, casi (un|el), hasta, hasta (un|el), menos (de|del), menos de un, cerca (de|del), "<"]
bounds_after:
  about: [aproximadamente, más o menos, aprox]
  over: [+, o más]
to: [a, al, a un, hasta]
by: [un, en un]
months: {
  1: [enero, ene], 2: [febrero, feb], 3: [marzo], 4: [abril, abr], 5: [mayo], 6: [junio, jun],
  7: [julio, jul], 8: [agosto, ago], 9: [septiembre, setiembre, sep, sept], 10: [octubre, oct],
  11: [noviembre, nov], 12: [diciembre, dic]
}
frequencies:
  hour: [(por|cada) hora, a la hora, una hora]
  day: [diario~, diaria, diarias, diariamente, (al|por|cada|un) día, todos los días, cada (mañana|noche), día a día]
  week: [semanal~, semanalmente, (por|cada|una) semana, a la semana, todas las semanas]
  month: [mensual~, mensualmente, (al|por|cada|un) mes, todos los meses, (fin|cierre) de mes]
  quarter: [trimestral~, trimestralmente, (al|por|cada) trimestre]
  year: [anual~, anualmente, (al|por|cada|un) año, todos los años, (fin|cierre) de año]
times:
  present: [actualmente, actualidad, hasta hoy, ahora, todavía, aún]
  last year: [año pasado]
  this year: [este año]
anybody: [
  persona~, personal, gente, empleado, empleados, empleadas, trabajador~, compañero~, compañeras,
  miembro~, integrante~, equipo, plantilla
]
people: [voluntario~, voluntarias, alumno~, estudiante~, niño~, paciente~, cliente~, huésped~]

# Titles
ranks:
  senior: [sénior]
  head: [
    jefe~, jefa~, gerente~, líder~, jefatura, (como|era|fui|soy) (responsable|encargado|encargada),
    responsable de (tienda|equipo|área|departamento|turno|almacén), (encargado|encargada) de (tienda|turno|almacén)
  ]
  supervisor: [supervisor~, supervisora~, capataz]
  director: [director~, directora~]
  president: [presidente, presidenta, vicepresidente, vicepresidenta]
  founder: [fundador~, fundadora, fundé, cofundador, cofundadora, cofundé]
  owner: [propietario, propietaria, dueño, dueña]
  assistant: [auxiliar~, ayudante~, asistente]
  intern: [becario~, becaria~, en prácticas, aprendiz~, pasante~]
  expert: [experto~, experta~, dominio, domino]
  specialist: [especialista~]
  advanced: [avanzado~, avanzada~, amplia experiencia, profundo~, sólido~, sólida~, nivel alto, alto nivel]
  fluent: [fluido, fluida, fluidez]
  native: [nativo, nativa, bilingüe, lengua materna]
  certified: [certificado~, certificada~, certificación~, acreditado, acreditada, titulado, titulada, colegiado, colegiada]
  promoted: [ascendido, ascendida, ascendí, me ascendieron]
  doctorate: [doctorado]
seldom_titles: [
  responsable~, encargado, encargada, comercial~, técnico~, técnica~, guía~,
  contable~, mecánico~, informático~, informática, químico~, química, médico~, médica~, voluntario~,
  voluntaria~, estudiante~, profesional~, ejecutivo, físico~, física, socio~, modelo~, piloto
]
before_own_title: [como, era, fui, soy, (era|fui|soy) (el|la|un|una), (trabajé|trabajaba) de]
before_anothers_title: [el, la, al, del, mi, un, una, con, para]

# The part that the person played
parts:
  watched: [observar~, (asistí|asistía) a, estudié, aprendí, recibí formación, (hacer~|realizar~|completar~) un curso, me formaron]
  helped: [
    ayudar~, ayuda, apoyar~, apoyo, colaborar~, colaboración, participar~, participación, contribuir~,
    contribución, asistir~, asistencia, soporte, echar~ una mano, tomar~ parte
  ]
  ran: [
    coordinar~, coordinación, organizar~, a cargo, a mi cargo, responsable (de|del), impulsar~,
    orquestar~, gestionar~ (un|el) equipo, gestión (de|del) equipo~, gestión de un equipo
  ]
  led: [liderar~, liderazgo, dirigir~, dirección (de|del), encabezar~, supervisar~, supervisión, al frente, capitanear~]
managed: [gestionar~, gestión, a cargo, a mi cargo, responsable (de|del)]
ran_loosely: [
  gestionar~, gestión, llevar~, encargar~, encargado, encargada, administrar~, administración,
  ocupar~, manejar~, manejo, planificar~, organización
]
sharing:
  we: [nosotros, nosotras, hemos, (mi|nuestro|el) equipo]
  together: [
    con (el|mi|un|nuestro) equipo, como parte (de|del), formar~ parte, en equipo, junto (a|con|al), juntos, juntas,
    conjuntamente, con (mis|otros) (compañeros|compañeras), con (un|una) (compañero|compañera)
  ]
served: [cliente~, paciente~, alumno~, estudiante~, usuario~, huésped~, residente~, niño~, visitante~]
used: [usar~, uso, utilizar~, trabajar~ con, mantener~, mantenimiento, probar~, revisar~, actualizar~, manejar~, seguir~]
made: [
  crear~, creé, creación, construir~, diseñar~, diseño, desarrollar~, desarrollo, escribir~, inventar~,
  lanzar~, montar~, implantar~, implementar~, hacer~
]

# Caveats and boasts
negations: ["no", nunca, jamás, sin, ni, tampoco, ningún, ninguna, ninguno, nada, cero (errores|incidencias|accidentes), carecer~]
hedges:
  little: [
    básico~, básica~, un poco, algo de, nociones, alguna experiencia, principiante, elemental, poca experiencia,
    limitado, limitada, brevemente, familiarizado, familiarizada, oxidado, ligeramente, apenas,
    intermedio, nivel (medio|usuario), nivel de usuario
  ]
  seldom: [a veces, ocasional~, ocasionalmente, de vez en cuando, alguna vez, puntualmente, en ocasiones, rara vez]
  unsure: [quizá, quizás, tal vez, a lo mejor, probablemente, creo que, estimado, estimada]
  tried: [intentar~, tratar~ de, quise, quería, me gustaría, proponer~, sugerir~]
  partly: [en parte, parcialmente, parcial]
  supervised: [bajo supervisión, bajo la (supervisión|dirección), con supervisión]
  unfinished: [en curso, cursando, estoy (aprendiendo|estudiando), sin terminar, caducado, caducada]
  practice: [proyecto~ (personal~|académico~|universitario~), en la (universidad|carrera), en (casa|clase), afición, prototipo~]
  junior: [júnior, auxiliar, ayudante, asistente, adjunto, adjunta, en funciones, interino, interina, en prácticas, becario, becaria]
boasts:
  alone: [en solitario, yo (solo|sola), por mi cuenta, sin ayuda, de forma (autónoma|independiente), (único|única) responsable]
  mentoring: [mentor, mentora, mentoría, mentoring, mentoricé, mentorizar~, tutoricé, tutorizar~]
  scratch: [(desde|de) cero]
  award: [premio~, premiado, premiada, galardón~, galardonado, galardonada]
  best: [(el|la) mejor, mejores, récord]
  global: [global~, mundial~, internacional~]
  company: [toda la (empresa|compañía)]
  national: [nacional~, todo el país]
  early: [antes de plazo, antes de lo previsto]
  budget: [por debajo del presupuesto]
  greatly: [significativo~, significativa~, significativamente, drásticamente, notablemente, considerablemente, enormemente]
