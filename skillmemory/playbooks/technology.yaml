en:
  questions:
    - "What have you built with {skill}? Say what it did, which part was yours, and how big it was."
    - "Have you used {skill} in a real project? Describe the problem, what you did and how it turned out."
  good_answer: What you built, your own part in it, and its scale or result.
  "yes": I have used it
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "In which job or project did you use {skill}?"
    action: "Which part did you build yourself with {skill}?"
    result: "How did it turn out? Think of users, speed or time saved."
es:
  questions:
    - "¿Qué has desarrollado con {skill}? Cuenta para qué servía, qué parte era tuya y qué tamaño tenía."
    - "¿Has usado {skill} en un proyecto real? Describe el problema, qué hiciste y cómo salió."
  good_answer: Qué desarrollaste, cuál fue tu parte y su tamaño o resultado.
  "yes": Lo he usado
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿En qué trabajo o proyecto usaste {skill}?"
    action: "¿Qué parte desarrollaste tú con {skill}?"
    result: "¿Cómo salió? Piensa en usuarios, velocidad o tiempo ahorrado."
