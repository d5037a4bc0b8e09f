# `en.yaml` says what each list is for.

year_words: [año, años]
month_words: [mes, meses]
numbers: {1: [un], 2: [dos], 3: [tres], 4: [cuatro], 5: [cinco], 6: [seis], 7: [siete], 8: [ocho], 9: [nueve], 10: [diez], 12: [doce], 15: [quince], 20: [veinte]}
experience_words: [
  experiencia, mínima, mínimo, menos, más, laboral, profesional, demostrable, comprobable, acreditada, acreditable,
  previa, requerida, imprescindible, superior, inferior, menor, equivalente, sector, industria, rubro, ramo, entorno, trabajando,
  trabajado, haber, trabajo, probada, contrastada, reciente, valorable, indispensable, excluyente, área, ámbito,
  tener, contar, poseer, demostrables, realizando, desempeñando, tareas, funciones, labores, trabajos, requisitos
]
same_post: [
  similar, similares, igual, mismo, misma, mismas, puesto, puestos, cargo, cargos, posición, posiciones, ocupación, oficio,
  profesión, categoría, ofertado, ofertada, descritas, afín, afines, relacionada, relacionado, relacionados, relacionadas, rol, roles
]
employer_words: [empresa, compañía, somos, contamos, llevamos, nuestra, nuestro, líder, grupo, firma, consultora, fundada]
candidate_words: [
  buscamos, busca, precisa, precisamos, necesita, necesitamos, requiere, requisitos, selecciona, seleccionamos,
  imprescindible, mínimo, mínima, menos, candidato, candidata, persona, tienes, valorará, valorable, experiencia, incorporar
]
boast_openers: [con, tras, desde, durante, después]
not_service: [últimos, cada, próximos, primeros, hace]
age_words: [edad, cumplidos]
other_spans: [duración, antigüedad, prueba]
service_links: [como]
at_least: [partir, mínimo]
halves: [medio]
subject_ends: [con]
service_leads: [experiencia, trabajado, trayectoria]
subject_links: [como, dentro]

studying: [estudiante, estudiantes, cursando]
field_links: [en]
knowing: [conocimiento, conocimientos, manejo, dominio]
liking: [pasión, interés]
sector_news: [conocimiento, vinculados, relacionados]
measures: [alto, mayor, cierto, gran, elevado]

triggers: [
  residir, resida, residan, vivir, viva, residente, residentes, residencia, domicilio, empadronado, empadronada,
  permiso, autorización, papeles, documentación, nacionalidad, noche, noches, nocturno, nocturna, nocturnos, fines, fin,
  sábados, domingos, turno, turnos, guardias, rotativo, rotativos, viajar, viajes, desplazarse, desplazamientos,
  movilidad, vehículo, coche, auto, moto, transporte, locomoción, colegiado, colegiada, colegiación, licencia,
  sábado, domingo, mudarse
]
sure_cues:
  residence: [(residir|resida|residan) (en|por|cerca), (residente|residentes|empadronado|empadronada) en, lugar de residencia, residencia (cercana|próxima), vivir cerca]
  residence moving: [disponibilidad (para|de) (mudarse|cambio de residencia|cambiar de residencia)]
  permit: [
    (permiso|autorización) de (trabajo|residencia y trabajo|trabajo y residencia), (permiso|autorización) para trabajar,
    (papeles|documentación) en regla
  ]
  permit citizenship: [nacionalidad (española|comunitaria|europea)]
  shifts nights: [(turno|turnos|horario) de (noche|noches), (turno|turnos|horario|trabajo|jornada) (nocturno|nocturnos|nocturna), turno noche]
  shifts weekends: [(turno|turnos) de (fin|fines) de semana]
  shifts rotating: [(turno|turnos|horario|horarios) (rotativo|rotativos|rotatorio|rotatorios), (a|por) turnos, (tres|3|cuatro|4) turnos, (trabajo|trabajar) en turnos]
  shifts on call: [(realizar|hacer|realización de|disponibilidad para) guardias]
  shifts split: [(turno|turnos) (partido|partidos)]
  travel: [
    (disponibilidad|disposición|dispuesto|dispuesta|flexibilidad) (para|a|de) (viajar|viajes|desplazarse|desplazamientos|realizar viajes|realizar desplazamientos),
    disponibilidad (horaria |inmediata |)(total |)y para viajar, movilidad geográfica, viajes frecuentes
  ]
  vehicle: [
    (vehículo|coche|auto|transporte) (propio|particular), (moto|movilidad|locomoción) propia,
    (disponibilidad|disponer|disponga|disposición) de (vehículo|coche),
    (vehículo|coche) para (acceder|llegar|acudir|desplazarse)( al puesto| al centro|)
  ]
  licence: [colegiado, colegiada, colegiación, licencia]
doubtful_cues:
  residence: [(residencia|domicilio) (en|cerca|cercana|cercano|próxima|próximo), (vivir|viva) (en|cerca)]
  shifts nights: [noches, tarde (y |o |)noche]
  shifts weekends: [(fin|fines) de semana, sábados, domingos, (viernes |)a (sábado|domingo)]
  vehicle: [vehículo, coche]
asking_residence: [con, imprescindible, indispensable, valorable, valora, valorará, preferible, preferentemente, preferiblemente, tener, necesario, requiere, que, excluyente]
asking_shifts: [trabajar, trabajo, trabaja, disponibilidad, horario, horarios, jornada, turno, turnos]
asking_vehicle: [conducir, carnet, carné, permiso, imprescindible, necesario, tener, requiere, valorable, valorará]
not_cues: [
  (vehículo|coche) (de|de la) empresa, (vehículo|coche) (industrial|pesado|articulado|ligero|eléctrico), conducir (el |un |)(vehículo|coche),
  (a|al) domicilio, (para|de|en|una|la) residencia, (con|de) (coche|vehículo) de
]
waivers_before: [libres, libre, librando, libra, libran, descanso, descansos, descansando, excepto, salvo, plus]
waivers_after: [libre, libres, "no", (y festivos |)libres, de descanso]
lead_ins: [lunes, martes, miércoles, jueves, a, y, festivos, disponibilidad, para, trabajar, trabajo, en, los, las, de]
preferring: [valorable, valora, valorará, valorarán, valoramos, preferible, preferentemente, preferiblemente, deseable, preferencia, recomendable, aconsejable]
later: [obtener, obtenerlo, obtenerla, mudarse, cambio]
other_permits: [permiso de (trabajo|residencia)]
hedging: [ocasional, ocasionales, ocasionalmente, puntual, puntuales, puntualmente, posibilidad, esporádicos, algún, algunos]

licence_links: [en, de]
licence_fillers_before: [estar, imprescindible, tener, poseer, requisitos, necesario]
place_fillers: [el, la, las, los, de, del, en, provincia, ciudad, isla, municipio, comunidad, km, misma, mismo]
vicinity: [alrededores, zona, zonas, cerca, cercanías, cercana, cercano, cercanas, próxima, próximo, proximidades, comarca, localidad, localidades, poblaciones, colindantes, pueblo, municipios, provincia]
town_links: [de, del, la, las, los, el]
not_towns: [residencia, oferta, empresa, contrato, jornada, carnet, carné, experiencia, disponibilidad, salario, condiciones, horario, incorporación, puesto, trabajo, centro, lugar]
# "Residencia en Soria necesita…" is a care home.
hiring_words: [necesita, busca, precisa, selecciona, ofrece]
regions: {US: [EEUU, EE.UU., EUA], EU: [UE], US-NY: [Nueva York], US-NJ: [Nueva Jersey], US-NM: [Nuevo México]}
