# The wording of CVs in Spanish. Case, accents and punctuation are ignored.

# Whole headings, by the section that they open.
headings:
  work: [
    experiencia, experiencias, experiencia laboral, experiencia profesional, experiencias laborales,
    experiencia de trabajo, trayectoria, trayectoria profesional, trayectoria laboral,
    historial laboral, historia laboral, antecedentes laborales, vida laboral, empleo, empleos,
    practicas profesionales, experiencia docente, otra experiencia, datos profesionales,
    experiencia relevante, experiencia en investigacion, actividad profesional,
    situacion profesional actual, actividades anteriores,
    cargos y actividades desempenados con anterioridad, experiencia laboral relevante,
    historial de empleo, practicas
  ]
  education: [
    educacion, formacion, formacion academica, formacion reglada, estudios, estudios realizados,
    datos academicos, antecedentes academicos, educacion y formacion, escolaridad,
    preparacion academica, historial academico
  ]
  skills: [
    habilidades, competencias, aptitudes, aptitudes principales, conocimientos, destrezas,
    capacidades, habilidades tecnicas, habilidades blandas, habilidades personales,
    competencias tecnicas, competencias digitales, competencias profesionales,
    competencias personales, conocimientos tecnicos, conocimientos informaticos, informatica,
    herramientas, tecnologias, lenguajes de programacion, cualidades, habilidades y competencias
  ]
  languages: [idiomas, lenguas, competencias linguisticas]
  certificates: [
    certificados, certificaciones, cursos, formacion complementaria, formacion adicional,
    formacion continua, otra formacion, cursos y certificaciones, licencias y certificaciones,
    capacitacion, capacitaciones, diplomados, carnes, acreditaciones
  ]
  projects: [proyectos, proyectos personales, proyectos destacados]
  volunteer: [voluntariado, voluntariados, trabajo voluntario, experiencia de voluntariado]
  awards: [premios, reconocimientos, distinciones, logros, becas, premios y reconocimientos]
  publications: [publicaciones, ponencias, patentes]
  interests: [intereses, aficiones, pasatiempos]
  summary: [
    perfil, perfil profesional, perfil personal, perfil laboral, resumen, resumen profesional,
    extracto, sobre mi, acerca de mi, acerca de, objetivo, objetivo profesional, objetivo laboral,
    presentacion
  ]
  contact: [
    contacto, contactar, datos personales, datos de contacto, informacion personal,
    informacion de contacto, antecedentes personales, enlaces, redes sociales
  ]
  other: [
    referencias, referencias laborales, referencias personales, otros datos, otros datos de interes,
    datos de interes, informacion adicional, mas informacion, otros, disponibilidad,
    permiso de conducir
  ]

# One word that gives away a line that already looks like a heading. The first section wins.
heading_cues:
  volunteer: [voluntariado]
  projects: [proyectos]
  work: [experiencia, trayectoria]
  education: [educacion, formacion, estudios]
  certificates: [certificaciones, certificados, cursos]
  skills: [habilidades, competencias, aptitudes, conocimientos, herramientas, tecnologias]
  languages: [idiomas]
  awards: [premios, distinciones, reconocimientos, logros]
  publications: [publicaciones]
  interests: [intereses, aficiones]
  summary: [perfil, resumen, objetivo]
  contact: [contacto]
  other: [referencias]

# Add nothing to a heading.
heading_fillers: [
  academica, academico, adicionales, ambito, computacion, industria, laboral, mi, mis, otros,
  personales, principales, profesional, profesionales, relevante, tecnicas, tecnicos
]

# What comes before a colon.
labels:
  start: [inicio, desde, fecha de inicio, fecha de ingreso]
  end: [fin, hasta, fecha de fin, fecha de terminacion, fecha de finalizacion, fecha de retiro]
  name: [nombre, nombres, apellidos, nombre completo, nombre y apellidos, nombres y apellidos]
  position: [
    puesto, cargo, ocupacion, puesto ocupado, cargo desempenado, puesto de trabajo,
    profesion o cargo desempenado, puesto o cargo ocupados, puesto desempenado,
    cualificacion o titulo obtenido, titulo obtenido, titulo
  ]
  employer: [
    empresa, empleador, compania, organizacion, institucion, entidad, nombre de la empresa,
    nombre del empleador, nombre y direccion del empleador, nombre de la institucion de formacion,
    nombre de la institucion
  ]
  period: [fecha, fechas, periodo, duracion, tiempo laborado]
  location: [lugar, ubicacion, direccion, domicilio, ciudad, localidad]
  contact: [
    correo, correo electronico, telefono, tlf, tfno, telf, movil, celular, cel, whatsapp,
    jefe inmediato, jefe directo
  ]
  duties: [
    funciones, funciones principales, tareas, tareas realizadas, responsabilidades, actividades,
    logros, descripcion, tecnologias, herramientas, proyectos,
    funciones y responsabilidades principales, principales funciones, principales logros,
    actividades principales, actividades realizadas, funciones realizadas,
    principales actividades y responsabilidades
  ]

months:
  1: [enero, ene]
  2: [febrero, feb]
  3: [marzo, mar]
  4: [abril, abr]
  5: [mayo, may]
  6: [junio, jun]
  7: [julio, jul]
  8: [agosto, ago]
  9: [septiembre, setiembre, sept, sep, set]
  10: [octubre, oct]
  11: [noviembre, nov]
  12: [diciembre, dic]

seasons: [primavera, verano, veranos, otono, invierno]

present: [
  actualidad, la actualidad, actual, actualmente, presente, el presente, hoy, la fecha, ahora,
  en curso, cursando, vigente, act
]

# Between two dates.
range_links: [a, al, hasta]

# Before a date that has no end.
range_openers: [desde, desde el]

date_prefixes: [de, del, en, entre]

durations: [ano, anos, mes, meses]

# Nouns that make a phrase a job title.
titles: [
  abogada, abogado, actor, actriz, adjunta, adjunto, administrador, administradora, administrativa,
  administrativo, agente, agricultor, agronoma, agronomo, albanil, almacenera, almacenero,
  almacenista, ama, analista, animador, animadora, antropologa, antropologo, aparejador, apoderada,
  apoderado, aprendiz, archivista, armador, arquitecta, arquitecto, artista, ascensorista, asesor,
  asesora, asistente, auditor, auditora, auxiliar, ayudante, azafata, azafato, barbero, barman,
  becaria, becario, bedel, bibliotecaria, bibliotecario, biologa, biologo, bioquimica, bioquimico,
  bodeguera, bodeguero, bombera, bombero, botones, cadete, cajera, cajero, calderero, camarera,
  camarero, camillero, camionera, camionero, canguro, capacitador, capacitadora, capataz, captador,
  captadora, capturista, carnicera, carnicero, carpintera, carpintero, carretillera, carretillero,
  cartero, catedratica, catedratico, celador, celadora, cerrajero, chapista, charcutera, charcutero,
  chofer, cientifica, cientifico, cirujana, cirujano, cobrador, cobradora, cocinera, cocinero,
  cofundador, cofundadora, colaborador, colaboradora, comercial, comprador, compradora, comunicador,
  comunicadora, conductor, conductora, confeccionista, conserje, consultor, consultora, contable,
  contador, contadora, controlador, controladora, coordinador, coordinadora, corrector, correctora,
  corredor, cortador, costurera, creador, creadora, cristalero, cuidador, cuidadora, decana, decano,
  decorador, decoradora, delegada, delegado, delineante, dentista, dependienta, dependiente,
  desarrollador, desarrolladora, despachador, dibujante, dietista, digitador, digitadora, director,
  directora, disenador, disenadora, docente, doctoranda, doctorando, documentalista, economista,
  editor, editora, educador, educadora, ejecutiva, ejecutivo, electricista, electromecanico,
  embalador, empacador, empacadora, empleada, empleado, encargada, encargado, encofrador,
  encuestador, encuestadora, enfermera, enfermero, ensamblador, entrenador, entrenadora, envasador,
  envasadora, escaparatista, escritor, escritora, especialista, esteticista, estibador, estilista,
  estudiante, experta, experto, facilitador, facilitadora, facturista, farmaceutica, farmaceutico,
  ferrallista, fisioterapeuta, florista, fontanera, fontanero, formador, formadora, fotografa,
  fotografo, fresador, friegaplatos, frigorista, frutera, frutero, funcionaria, funcionario,
  fundador, fundadora, garzon, geologa, geologo, gerente, gerocultor, gerocultora, gestor, gestora,
  gobernanta, gruista, guardia, guia, herrero, higienista, ilustrador, ilustradora, impulsadora,
  informatica, informatico, ingeniera, ingeniero, inspector, inspectora, instalador, instaladora,
  instructor, instructora, integrador, integradora, interprete, investigador, investigadora,
  jardinera, jardinero, jefa, jefe, jornalera, jornalero, kinesiologa, kinesiologo, laboratorista,
  lavandera, lavaplatos, letrada, letrado, lider, limpiador, limpiadora, locutor, locutora,
  logopeda, maestra, maestro, maitre, manicurista, manipulador, manipuladora, maquetador,
  maquetadora, maquillador, maquilladora, maquinista, marinero, masajista, matricero, matrona,
  mecanica, mecanico, mediador, mediadora, medica, medico, mensajera, mensajero, mercaderista,
  mesera, mesero, miembro, modista, monitor, monitora, montacarguista, montador, montadora, moza,
  mozo, mucama, musico, ninera, ninero, notario, nutricionista, nutriologa, obrera, obrero,
  obstetra, odontologa, odontologo, oficial, operador, operadora, operaria, operario, ordenanza,
  orientador, orientadora, panadera, panadero, pasante, pastelera, pastelero, pedagoga, pedagogo,
  pediatra, peluquera, peluquero, peon, periodista, perito, pescadera, pescadero, pinche, pintor,
  pintora, pizzero, planchadora, planificador, planificadora, plomera, plomero, policia, portero,
  practicante, practicas, preparador, preparadora, presidenta, presidente, prevencionista,
  procurador, procuradora, productor, productora, profesor, profesora, programador, programadora,
  promotor, promotora, propietaria, propietario, proyectista, psicologa, psicologo, publicista,
  quimica, quimico, recepcionista, reclutador, reclutadora, recolector, recolectora, redactor,
  redactora, relator, repartidor, repartidora, reponedor, reponedora, repositor, repositora,
  repostera, repostero, representante, residente, responsable, revisor, revisora, secretaria,
  secretario, socia, socio, sociologa, sociologo, socorrista, soldado, soldador, soldadora,
  subdirector, subdirectora, subgerente, subjefa, subjefe, sumiller, superintendente, supervisor,
  supervisora, tallerista, tapicero, taxista, tcae, tecnica, tecnico, tecnologa, tecnologo,
  telefonista, teleoperador, teleoperadora, terapeuta, tesorera, tesorero, topografa, topografo,
  tornero, trabajador, trabajadora, traductor, traductora, tramitador, tramitadora, transportista,
  tubero, tutor, tutora, vendedor, vendedora, veterinaria, veterinario, vicepresidenta,
  vicepresidente, vigilante, visitador, visitadora, voluntaria, voluntario, yesero
]

# How the first word of a job title often ends.
first_word_endings: [ista, dor, dora, tora, ero, era, ologo, ologa, grafo, grafa, ario, aria, euta]

# Stand for a job title when they are the whole phrase.
functions: [
  administracion, atencion al cliente, atencion al publico, ayuda a domicilio, control de calidad,
  limpieza, mantenimiento, personal de apoyo, personal de limpieza, personal de sala, recepcion,
  recursos humanos, reparto, servicio al cliente, servicio social, soporte tecnico, ventas
]

# A line with one of these is a certificate of its own.
credential_words: [carnet, carne, licencia, permiso, certificado]

# Before the date on which a certificate ends.
expiry: [caduca, caducidad, vence, valido, valida, valido hasta, valida hasta, vigente hasta]

# Before the body that gave a certificate.
issued_by: [emitido por, expedido por, impartido por, otorgado por]

# Words that make a phrase the name of an organisation.
organisations: [
  sa, sl, slu, sas, srl, sac, spa, ltda, cia, grupo, empresa, corporacion, banco, hospital, clinica,
  universidad, colegio, escuela, academia, instituto, fundacion, asociacion, ayuntamiento,
  municipalidad, ministerio, hotel, restaurante, bar, cafeteria, supermercado, supermercados,
  centro, residencia, agencia, asesoria, consultora, gestoria, talleres, transportes,
  construcciones, industrias, distribuciones, soluciones, cooperativa, hermanos, asociados,
  farmacia, ett
]

# Stays with the name before its comma.
legal_forms: [sa, sl, slu, sas, srl, sac, spa, ltda, sadecv]

# Stands where an employer would.
self_employment: [autonomo, autonoma, por cuenta propia, independiente]

# Neither a title nor an employer.
contracts: [
  jornada completa, media jornada, jornada parcial, tiempo completo, tiempo parcial, medio tiempo,
  temporal, contrato de practicas
]

# Between a title and its employer: always, or only sometimes.
employer_links:
  always: [en la empresa]
  sometimes: [en, para]

# What follows "in" within a title, where an employer could also stand.
fields: [
  administracion, almacen, analisis, atencion, auditoria, calidad, ciberseguridad, ciencias,
  clientes, comercial, comercio, compras, computacion, comunicacion, contabilidad, cuidados, datos,
  desarrollo, digital, diseno, educacion, electricidad, electronica, emergencias, enfermeria,
  facturacion, finanzas, formacion, gestion, humanos, informatica, ingenieria, investigacion, jefe,
  logistica, mantenimiento, marketing, mercadeo, nominas, operaciones, pediatria, practicas,
  prevencion, produccion, proyectos, recursos, redes, rrhh, seguridad, seleccion, sistemas, soporte,
  telecomunicaciones, tesoreria, uci, urgencias, ventas
]

degrees: [
  grado, graduado, graduada, licenciatura, licenciado, licenciada, diplomatura, diplomado,
  diplomada, maestria, magister, doctorado, posgrado, postgrado, ingenieria, ingeniero, ingeniera,
  tecnico, tecnica, tecnicatura, tecnologo, bachillerato, bachiller, ciclo, fp, cfgm, cfgs, eso,
  secundaria, certificado, curso, especializacion, pregrado, doctora, preparatoria, bup, cou, egb,
  ing, lic, tec
]

schools: [
  universidad, universitat, universidade, unibertsitatea, institut, escola, conservatorio,
  facultad, escuela, colegio, instituto, ies, cifp,
  academia, politecnico, centro, liceo, unam, uned, uoc, uba, sena
]

languages: [
  espanol, castellano, ingles, frances, aleman, italiano, portugues, catalan, valenciano, euskera,
  gallego, neerlandes, ruso, ucraniano, polaco, rumano, arabe, chino, japones, coreano, quechua,
  guarani
]

levels: [
  nativo, nativa, lengua materna, materno, bilingue, fluido, avanzado, alto, intermedio, medio,
  basico, principiante, experto, usuario
]

# Words that cannot end a sentence or a name.
connectives: [
  a, al, como, con, de, del, desde, e, el, en, entre, la, las, los, mediante, o, para, por, que,
  sin, sobre, un, una, y
]

# Openers of a duty that its ending does not give away.
verbs: [
  atencion, manejo, control, gestion, elaboracion, realizacion, preparacion, apoyo, cobro, carga,
  limpieza, recepcion, reposicion, cuidado, seguimiento, supervision, coordinacion, organizacion,
  administracion, liderazgo, hice, tuve, fui, lleve, reduje
]

# Never a name.
document_titles: [hoja de vida]

name_leads: [me llamo, mi nombre es, soy]

name_particles: [de, del, la, las, los, y, i]

catch_all_headings: [
  datos (adicionales|de interés), información adicional, (más|otra) información, otros,
  otros datos( de interés|)
]

page_words: [pagina, pag, de]

regions: [
  espana, mexico, argentina, colombia, chile, peru, ecuador, venezuela, uruguay, paraguay, bolivia,
  costa rica, panama, guatemala, honduras, el salvador, nicaragua, cuba, republica dominicana,
  puerto rico, estados unidos, eua, ee uu, eeuu, reino unido, francia, alemania, italia, irlanda,
  brasil, andalucia, cataluna, galicia, asturias, cantabria, navarra, pais vasco, jalisco,
  nuevo leon, antioquia
]

cities: [
  remoto, en remoto, hibrido, presencial, teletrabajo, madrid, barcelona, valencia, sevilla,
  zaragoza, malaga, murcia, palma, palma de mallorca, las palmas, tenerife, bilbao, alicante,
  cordoba, valladolid, vigo, gijon, oviedo, a coruna, granada, vitoria, pamplona, san sebastian,
  almeria, burgos, salamanca, toledo, cadiz, huelva, jaen, leon, logrono, badajoz, caceres,
  albacete, castellon, tarragona, girona, lleida, getafe, marbella, ciudad de mexico, cdmx,
  guadalajara, monterrey, puebla, queretaro, tijuana, merida, cancun, bogota, medellin, cali,
  barranquilla, cartagena, buenos aires, caba, rosario, mendoza, santiago, santiago de chile,
  valparaiso, lima, arequipa, quito, guayaquil, caracas, montevideo, asuncion, san jose,
  santo domingo, londres
]

# Part of a school that is named on another line.
faculties: [facultad, departamento]

# Part of an employer, which is not its name.
departments: [departamento, depto, dpto, equipo, unidad, area, seccion, laboratorio]

# A role told as a sentence: what opens it, and what comes before its title.
narration: [trabaje, trabajo, he trabajado, estuve]
narration_links: [como]

# In the name of what lies between a town and its country.
divisions: [provincia, estado, region, comunidad, condado]

# A job title only where there is no better one.
placements: [practicas]

# Around the name of a city.
surroundings: [y alrededores, area metropolitana de, comunidad de, provincia de]
