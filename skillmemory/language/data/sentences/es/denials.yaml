# `en/claims.yaml` says what each list is for.
denials: [
  no tengo, no he, no sé, no conozco, no manejo, no dispongo, no poseo, no cuento, no domino, no hablo,
  nunca, jamás, ni, tampoco, ninguna experiencia, ningún conocimiento, sin experiencia, sin conocimientos,
  sin conocimiento, sin formación, carezco, desconozco, me falta, me faltan, nula, nulo, nada de,
  poca experiencia, cero experiencia, apenas
]
wishes: [
  me gustaría, me encantaría, quisiera, quiero, querría, deseo, deseando, ganas de, interés en,
  interés por, interesado en, interesada en, me interesa, me interesan, dispuesto a, dispuesta a,
  disposición para, disposición a, abierto a, abierta a, busco, buscando, en busca de, en búsqueda de,
  aspiro a, aspirante a, espero, pretendo, pienso, planeo, tengo previsto, intención de, mi objetivo,
  mi meta, voy a, aprender, aprendiendo, estudiando, cursando, empezando, comenzando, iniciándome,
  acabo de empezar, acabo de comenzar, acabo de matricularme, he empezado, recién, matriculado, matriculada,
  inscrito, inscrita, apuntado, apuntada, formándome, formarme, sacándome, sacando el, sacarme,
  preparando el examen, preparándome, estudiante de, futuro, futura, oído hablar, observé, curiosidad por,
  desarrollarme, especializarme, incorporarme, dedicarme, iniciarme, reorientar, me planteo, próximo paso, siguiente paso, asistí a una charla, asistí a un congreso, tengo pensado, tengo pendiente,
  apasionado por, apasionada por, apasionado de, apasionada de, me apasiona, pasión por, empezaré
]
other_subjects: [
  mi jefe, mi jefa, mi compañero, mi compañera, mis compañeros, un compañero, una compañera,
  mi hermano, mi hermana, mi padre, mi madre, mi marido, mi mujer, mi esposo, mi esposa, mi pareja,
  mi hijo, mi hija, mis padres, mi responsable, otro equipo, otra persona, otro departamento,
  bajo el liderazgo, bajo la supervisión, bajo la dirección, nacionalidad, vacantes de
]
brief_denials: [no, sin, en lugar de, en vez de, excepto, salvo]
unfinished: [
  en curso, en trámite, en trámites, en proceso, en preparación, pendiente, caducado, caducada, vencido,
  vencida, retirado, previsto, prevista, sin terminar, sin finalizar, sin acabar, no finalizado,
  no finalizada, inacabado, inacabada, incompleto, incompleta, inconcluso, inconclusa, trunca, trunco,
  abandonado, primer curso, primer año, primer semestre, recién empezado, recién iniciado, próximamente,
  el año que viene, lo llevaba, la llevaba, las llevaba, los llevaba, lo hacía, la hacía, las hacía,
  los hacía, externalizada, externalizadas, externalizado, como cliente, como paciente, algún día,
  en el futuro, asignatura pendiente, a la espera, todavía no, aún no, afición
]
beginnings: [empecé, empezado, empiezo, comencé, comenzado, comienzo, inicié, iniciado, haciendo, realizando, apunté, matriculé, inscribí]
courses: [curso, cursos, clases, estudiar, bootcamp, máster, grado, ciclo, carrera, formación]
harmless: [
  no solo, no conformidades, sin ánimo de lucro, sin fines de lucro, facilidad para aprender,
  capacidad para aprender, recién nacidos, recién nacido, recién titulado, recién titulada,
  recién graduado, recién graduada, en el primer año, pendiente de cobro, buscando siempre
]
other_senses: [
  equipos informáticos, equipos electrónicos, equipos médicos, equipos de protección, equipos de cómputo,
  equipos de frío, equipos de sonido, equipos de red, equipos de medida, equipos industriales,
  equipos de climatización, equipos eléctricos, equipos de laboratorio, equipos de aire, corte inglés,
  llave inglesa, servicio social, comunidad valenciana, país vasco, recibí coaching,
  recibí mentoría, recibí mentoring, recibí supervisión, recibí asesoramiento, recibí fisioterapia,
  recibido coaching, recibido mentoría
]
turns: [pero, aunque, sino, embargo, mientras, usando, utilizando, mediante, solo]
statement_openers: [con, tengo, soy, domino, yo, aporto]
fillers: [
  usado, utilizado, tocado, probado, hecho, trabajado, tengo, momento, ahora, actualmente, estoy,
  aprenderlo, aprenderla, aprender, algo, nada, pronto, sé, conozco, hablo, ello, él, gustaría, curso, mejorar
]
