# `en/senses.yaml` says what each list is for.
tool_links: [
  en, con, de, usando, utilizando, mediante, uso, usé, usaba, utilicé, utilizo, manejo, domino, paquete,
  lenguaje, desarrollador, desarrolladora, programador, programadora
]

language_nouns: [idiomas, hablo, habla, domino, enseño, enseñé, traduzco, traducción, estudié, traductor, traductora, intérprete]
study_cues: [grado, graduado, graduada, licenciatura, licenciado, licenciada, máster, doctorado, ciclo, cfgs, cfgm, fp, superior, diplomatura, carrera, estudié]
university_degrees: [licenciatura, licenciado, licenciada, graduado, graduada, maestría, doctorado]
degree_leads: [grado en]
activity_nouns: [
  tareas, labores, funciones, trabajos, control, cálculo, proceso, servicio, servicios, área, curso,
  apoyo, cierre, objetivos, cargo, encargué, encargaba, encargo, ocupé, ocupaba, pago, máster, ciclo, estrategia
]
place_links: [a, al, desde, para]
shifting_words: [
  programación, programar, montaje, recepción, obra, archivo, barra, construcción, fabricación, calidad,
  seguros, derecho, medicina, cirugía, pintura, electricidad, acompañamiento, vigilancia, maquetación,
  chapa, tapas, recolección, rehabilitación, electrónica, mecánica, neumática, radial, banca, impuestos,
  restauración, concurrencia, planillas, farmacia, instrumentación, traducción, sanidad
]

light_words: [realización, realizar, manejo, operación, hacer, tareas, labores, trabajos]
general_words: [gestión, sistema, sistemas, trabajo, proceso, procesos, herramientas, servicio, servicios, control]

levels:
  basic: [iniciación, introducción, un poco, algo de, usuario básico]
  intermediate: [medio]
  advanced: [alto, usuario avanzado]
language_levels:
  a2: [nivel escolar, escolar]
  b2: [medio-alto, intermedio-alto, intermedio-avanzado]
  c1: [con fluidez, casi nativo]
  native: [materno, materna, nativos, nativas, idioma materno]
level_fillers: [nivel, ambos, certificado, acreditado, título, lectura, escritura, conversación, eoi, leído]

licence_cues: [
  carnet, carnets, carné, carnés, permiso de conducir, permisos de conducir, permiso de conducción,
  permisos de conducción, permiso, permisos
]
licence_fillers: [de, conducir, tipo, tipos, clase, clases, categoría, categorías, camión, cap]
