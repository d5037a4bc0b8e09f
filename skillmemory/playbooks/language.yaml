en:
  questions:
    - "How good is your {skill}? Give your level, any certificate, and where you have used it."
  good_answer: Your level, any certificate, and where you have used it.
  "yes": I speak it
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "Where have you used your {skill}?"
    action: ""
    result: ""
es:
  questions:
    - "¿Qué nivel de {skill} tienes? Indica si tienes algún certificado y dónde lo has usado."
  good_answer: Tu nivel, algún certificado y dónde lo has usado.
  "yes": Lo hablo
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿Dónde has usado tu {skill}?"
    action: ""
    result: ""
