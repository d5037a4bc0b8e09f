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

totals: [totales, subtotales, suma, promedio, media, mediana, recuento, cuenta]
beside_totals: [general, gran, numero, filas, registros, ofertas, empleos, vacantes, puestos, avisos,
  candidaturas, empresas, salario, sueldo, encontradas, guardadas, a, al, hasta, enero, febrero, marzo, abril,
  mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
units: [texto, libre, numero, fecha, obligatorio, opcional, euros, pesos, mxn, ars, cop, clp, al, por, ano,
  anos, anual, anuales, mes, meses, mensual, semana, hora, horas, dias, bruto, brutos, neto, aa, aaaa,
  caracteres, unidad, unidades]
footnotes: [fuente, fuentes, nota, notas, (exportado|generado|descargado|actualizado) (el|por|de|desde)]
last_lines: [(fin|final) (de|del|de la|de los) (informe|listado|lista|archivo|datos|resultados|tabla|reporte)]
side_sheets: [llamadas, contactos, reclutadores, notas, entrevistas, resumen, estadisticas, totales,
  instrucciones, leyenda]
contact_details: [correo, telefono, movil, celular]
people: [nombre( completo| y apellidos|), apellidos, (persona de |)contacto, reclutador, persona]
list_titles: [
  (todas las |nuestras |últimas |buscar |)(ofertas|ofertas de empleo|ofertas de trabajo|vacantes|empleos),
  (bolsa|portal) de (empleo|trabajo), (trabaja|trabajá) con nosotros, únete a(l| nuestro) equipo,
  resultados de (la |tu |)búsqueda, empleo
]
list_openings: [(ofertas|empleos) (de|en|para), vacantes en, (trabaja|trabajar) en,
  resultados (para|de búsqueda)]
list_endings: []
closed_notices: [
  (oferta|vacante|puesto|empleo|trabajo|aviso|anuncio|posición) (que buscas |)(ya no|no) (está|se encuentra) (disponible|activa|activo|vigente|publicada|publicado),
  (oferta|vacante|empleo|aviso|anuncio) (ha |se ha |ha sido |fue |está |)(caducado|caducada|expirado|expirada|finalizado|finalizada|cerrado|cerrada|cubierta),
  (puesto|posición) (ya |)(ha sido|fue|está) (cubierto|cubierta), ya no (se |)(acepta|aceptan|admite|admiten) (solicitudes|candidaturas|postulaciones|inscripciones),
  (oferta|página|vacante) no encontrada
]
after_a_notice: [y, o, pero, por favor, actualmente, en este momento, por la empresa,
  (para|a|en) (esta|este) (oferta|vacante|puesto|empleo)]
conditionals: [hasta, cuando, si, vez]
