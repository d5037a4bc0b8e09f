en:
  questions:
    - "What experience do you have in {skill}? Say what you did yourself, how much of it, and with what result."
    - "Has your work involved {skill}? Describe a typical case, or one that went especially well."
  good_answer: What you did yourself, how much or how often, and the result.
  "yes": I have done this
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "In which job or project did you gain your experience in {skill}?"
    action: "What was your own part in {skill}?"
    result: "What came of it? Say how much, how often or what improved."
es:
  questions:
    - "¿Qué experiencia tienes en {skill}? Cuenta qué hacías tú, con qué frecuencia y con qué resultado."
    - "¿Tienes práctica en {skill}? Describe un caso habitual o uno que saliera especialmente bien."
  good_answer: Qué hacías tú, cuánto o con qué frecuencia, y el resultado.
  "yes": Lo he hecho
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿En qué trabajo o proyecto adquiriste tu experiencia en {skill}?"
    action: "¿De qué te encargabas tú en {skill}?"
    result: "¿Qué se consiguió? Indica cuánto, con qué frecuencia o qué mejoró."
