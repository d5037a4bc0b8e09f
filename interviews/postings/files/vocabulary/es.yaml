# The keys are explained in en.yaml.
text: [descripción, descripción del puesto, descripción del cargo, descripción del trabajo, contenido,
  texto, cuerpo, detalle, detalles, resumen]
title: [título, título del puesto, título del cargo, nombre del puesto, nombre del cargo, puesto,
  puesto de trabajo, cargo, posición, nombre de la oferta, nombre de la vacante, vacante, rol, oferta,
  empleo, nombre]
company: [empresa, nombre empresa, nombre de empresa, nombre de la empresa, compañía, empleador,
  organización, razón social]
url: [enlace, vínculo, liga]

sections:
  Funciones: [funciones, responsabilidades, tareas]
  Requisitos: [requisitos, requisitos mínimos, requerimientos, otros requisitos, oReq,
    conocimientos necesarios, perfil requerido]
  Se valorará: [requisitos deseados, requisitos deseables, deseable, deseables, valorable, se valorará]
  Ofrecemos: [beneficios, se ofrece, ofrecemos]

fillers: [oferta, empleo, vacante, aviso, anuncio, de, del, la, el, completa, completo, limpia, limpio]
vague: [texto, cuerpo, detalle, detalles, resumen, nombre, oferta, empleo, vacante, rol]
other_subjects: [empresa, compania, empleador, contacto, ubicacion, salario, categoria, sector, id,
  curriculum, carta, nota, notas, comentarios]
containers: [ofertas, empleos, vacantes, avisos, resultados, datos]
missing: [n/d, "#n/d", s/d, nulo]
