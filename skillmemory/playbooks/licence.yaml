en:
  questions:
    - "Do you hold this licence or certificate: {skill}? Say who issued it, when, and whether it is still valid."
  good_answer: Who issued it, the year, and until when it is valid.
  "yes": I hold it
  learning: Getting it
  "no": Not yet
  follow_ups:
    where: ""
    action: ""
    result: ""
es:
  questions:
    - "¿Tienes este permiso o certificado: {skill}? Indica quién lo expidió, cuándo y si sigue en vigor."
  good_answer: Quién lo expidió, el año y hasta cuándo es válido.
  "yes": Lo tengo
  learning: En curso
  "no": Todavía no
  follow_ups:
    where: ""
    action: ""
    result: ""
