en:
  questions:
    - "Think of a time that called for {skill}. What was the situation, what did you do, and how did it end?"
    - "What is your best example of {skill}? Say who was involved, what you did and what came of it."
  good_answer: One real situation, what you did, and what came of it.
  "yes": I have done this
  learning: Working on it
  "no": Not yet
  follow_ups:
    where: "Where did this happen, and with whom?"
    action: "What did you yourself say or do?"
    result: "How did it end, and what changed?"
es:
  questions:
    - "Piensa en una situación que te exigiera {skill}. ¿Qué pasaba, qué hiciste y cómo terminó?"
    - "¿Cuál es tu mejor ejemplo de {skill}? Cuenta quién participaba, qué hiciste y qué se consiguió."
  good_answer: Una situación real, qué hiciste y qué se consiguió.
  "yes": La tengo
  learning: Estoy en ello
  "no": Todavía no
  follow_ups:
    where: "¿Dónde ocurrió y con quién?"
    action: "¿Qué dijiste o hiciste tú?"
    result: "¿Cómo terminó y qué cambió?"
