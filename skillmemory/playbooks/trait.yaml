en:
  questions:
    - "What have you done that shows this: {skill}?"
  good_answer: One thing you did that shows it.
  "yes": That is me
  learning: Working on it
  "no": Not really
  follow_ups:
    where: ""
    action: ""
    result: ""
es:
  questions:
    - "¿Qué has hecho que demuestre esta cualidad: {skill}?"
  good_answer: Algo que hiciste y que lo demuestra.
  "yes": Así soy
  learning: Estoy en ello
  "no": No mucho
  follow_ups:
    where: ""
    action: ""
    result: ""
