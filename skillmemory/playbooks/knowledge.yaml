en:
  questions:
    - "What is your background in {skill}? Say where you learnt it and one time that you put it to use."
    - "Where has your work drawn on {skill}? Give one example and say what it made possible."
  good_answer: Where you learnt it, and a case in which you applied it.
  "yes": I know it
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "Where did you learn or apply {skill}?"
    action: "What did you do with your knowledge of {skill}?"
    result: "What did that solve or make possible?"
es:
  questions:
    - "¿Qué conocimientos tienes de {skill}? Cuenta dónde los adquiriste y una ocasión en que los aplicaste."
    - "¿Dónde has aplicado tus conocimientos de {skill}? Pon un ejemplo y cuenta para qué sirvió."
  good_answer: Dónde lo aprendiste y un caso en que lo aplicaste.
  "yes": Lo conozco
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿Dónde adquiriste o aplicaste tus conocimientos de {skill}?"
    action: "¿Qué hiciste con tus conocimientos de {skill}?"
    result: "¿Qué resolviste o qué fue posible gracias a ello?"
