# See en/hiring.yaml.

cues: [
  buscamos, ofrecemos, necesitamos, precisamos, seleccionamos,
  se (busca|necesita|precisa|requiere|ofrece|valorará), requisitos (mínimos|del puesto), imprescindible,
  (enviar|envía) (tu |su |el |)(cv|currículum), incorporación inmediata, descripción del puesto,
  (interesados|interesadas) enviar
]
one_job: [
  (buscamos|necesitamos|seleccionamos|busca|necesita|precisa|selecciona|incorporar) (a |)(un|una),
  se (busca|necesita|precisa|requiere|ofrece|valorará|valora), imprescindible, requisitos, funciones,
  experiencia (mínima|previa|demostrable), incorporación inmediata, descripción del puesto
]
before_a_title: [
  (buscamos|necesitamos|seleccionamos|busca|necesita|precisa|incorporar|incorporando) (a |)(un|una|un/a|),
  (puesto|puestos) de
]
after_a_title: [para, con, que, en, requisitos, funciones]
not_in_a_title: [candidato(s|), talento(s|), compañero(s|), cubrir, incorporar, incorporando, plantilla]
