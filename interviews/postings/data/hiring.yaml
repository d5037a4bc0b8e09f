# How employers write. "(a|b)" is either.

# What a posting says and a CV does not.
cues:
  en: [
    we (are looking|are seeking|are hiring|offer|need), we're (looking|hiring), is (looking for|hiring|seeking),
    you (will|must|should), you'll, (ideal|successful) candidate, (how|click) to apply, apply (now|by|before),
    applicants must, equal opportunity employer, nice to have, job description, about (us|the role|the job),
    (minimum|preferred|required) qualifications, closing date
  ]
  es: [
    buscamos, ofrecemos, necesitamos, precisamos, seleccionamos,
    se (busca|necesita|precisa|requiere|ofrece|valorará), requisitos (mínimos|del puesto), imprescindible,
    (enviar|envía) (tu |su |el |)(cv|currículum), incorporación inmediata, descripción del puesto,
    (interesados|interesadas) enviar
  ]
# What a posting says and a careers page does not.
one_job:
  en: [
    (are|is|we're) (looking for|seeking|hiring) (a|an), (ideal|successful) candidate, applicants must,
    you (must|will need|will be responsible), must (have|be able), (this|the) (role|position) (is|will|requires),
    experience (is |)(required|preferred), (with|least|minimum of) (one|two|three|four|five|1|2|3|4|5) years,
    job (description|summary|type), closing date, per hour
  ]
  es: [
    (buscamos|necesitamos|seleccionamos|busca|necesita|precisa|selecciona|incorporar) (a |)(un|una),
    se (busca|necesita|precisa|requiere|ofrece|valorará|valora), imprescindible, requisitos, funciones,
    experiencia (mínima|previa|demostrable), incorporación inmediata, descripción del puesto
  ]
# What comes just before the job's name, and just after it.
before_a_title:
  en: [(looking for|seeking|hiring) (a|an)]
  es: [
    (buscamos|necesitamos|seleccionamos|busca|necesita|precisa|incorporar|incorporando) (a |)(un|una|un/a|),
    (puesto|puestos) de
  ]
after_a_title:
  en: [to, who, with, for, in, at, that]
  es: [para, con, que, en, requisitos, funciones]
# A phrase with one of these is no job's name.
not_in_a_title:
  en: [individual, candidate, person, professional, member]
  es: [candidato(s|), talento(s|), compañero(s|), cubrir, incorporar, incorporando, plantilla]
