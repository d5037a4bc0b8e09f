# `en.yaml` says what each list is for.

labels:
  location: [ubicación( del puesto| del puesto de trabajo|), localidad( del puesto|), localización, (lugar|centro|zona) de trabajo, población, municipio]
  workplace: [modalidad( de trabajo|)]
  contract: [(tipo de |modalidad de |)(contrato|contratación), tipo de (puesto|empleo), duración( del contrato|)]
  hours: [(tipo de |)jornada( laboral| de trabajo|)]
  seniority: [nivel (de experiencia|profesional|laboral)]
  closing: [fecha (límite|de cierre|fin)( de inscripción| de solicitud| de presentación|), plazo de (inscripción|solicitud|presentación)]
headers:
  town: [ciudad( f|)]
  region: [provincia( f|)]
  country: [país( f|)]
  hours: [jornada f]
  is_remote: [teletrabajo, remoto]
  pay: [salario, sueldo, remuneración, retribución]
  least: [min salario, salario (min|mínimo)]
  most: [max salario, salario (max|máximo)]
  currency: [moneda]
truths: [sí]

workplace:
  remote: [remoto, remota, teletrabajo]
  hybrid: [híbrido, híbrida, semipresencial, teletrabajo parcial]
  on_site: [presencial]
workplace_in_prose:
  remote: [100 (en |de |)(remoto|remota|teletrabajo), (teletrabajo|remoto) (al |)100, (trabajo|puesto|modalidad) (en |)(remoto|remota), full remote]
  hybrid: [(modelo|trabajo|modalidad|formato|puesto) (de trabajo |)(híbrido|híbrida|semipresencial), (día|días) de teletrabajo]
  on_site: [(trabajo|modalidad|puesto|100) presencial]
contract:
  temporary: [temporal, sustitución, eventual]
  freelance: [autónomo, autónoma]
  internship: [prácticas, becario, becaria, pasantía]
contract_in_fields:
  permanent: [indefinido, indefinida, fijo]
  temporary: [duración determinada, obra y servicio, interinidad]
  freelance: [mercantil]
  nothing: [fijo discontinuo]
contract_in_prose:
  permanent: [(contrato|contratación) (laboral |de trabajo |)(de carácter |)(indefinido|indefinida)]
  temporary: [
    (contrato|contratación) (laboral |de trabajo |)(temporal|eventual), contrato (laboral |)(de|por) (sustitución|interinidad|duración determinada|obra),
    contrato (inicial |)de (1|2|3|4|5|6|un|dos|tres|seis) (mes|meses), contrato por circunstancias
  ]
  freelance: [contrato mercantil]
  internship: [contrato (en|de) prácticas]
hours:
  part_time: [media jornada]
hours_in_fields:
  full_time: [completa, completo]
  part_time: [parcial]
hours_in_prose:
  full_time: [jornada (laboral |de trabajo |)completa, tiempo completo]
  part_time: [jornada (laboral |de trabajo |)parcial, tiempo parcial, media jornada]
  nothing: [(jornada|tiempo) (completa|completo|parcial) o (a |)(jornada |tiempo |)(parcial|completa|completo|media)]
seniority:
  entry: [aprendiz, becario, becaria]
  mid: [semi senior, semisenior, ssr]
  director: [directora]
doubts: [posibilidad, posibilidades, posible, opción, conversión, transformación, paso, tenido, sin, posterior, posteriormente]

pay_words: [salario, salarial, sueldo, retribución, remuneración, salari, bruto, brutos, neto, netos, económicas, sba]
other_sums: [dietas, dieta, plus, incentivos, comisiones, variable, millones, facturación, ticket, cheque, ayuda, bono, kilometraje]
periods:
  hour: [hora]
  day: [día, diarios]
  week: [semana, semanales]
  month: [mes, mensual, mensuales]
  year: [año, anual, anuales]
periods_before:
  hour: [hora]
  month: [mensual, mes]
  year: [anual, año]
bounds: {least: [desde, partir, mínimo], most: [hasta, máximo]}

closing_cues: [fecha límite, plazo de (inscripción|solicitud|solicitudes|presentación), (inscripciones|solicitudes|candidaturas|currículum|cv) (hasta|antes)]

not_places: [remoto, teletrabajo, híbrido, presencial, varios, varias, diferentes, según, nuestras, oficinas, domicilio, domicilios]
place_links: [en, de, del, la, el, los, las, y, o]
