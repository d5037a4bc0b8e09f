en:
  questions:
    - "What is your hands-on experience with {skill}? Say which types or models, for what work and for how long."
    - "Tell us about your work with {skill}: in what setting, how often, and what you were responsible for."
  good_answer: Which types or models, for what work and for how long.
  "yes": I have used it
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "Where did you work with {skill}?"
    action: "What work did you do with {skill}?"
    result: "How much did you get through, or for how long without an incident?"
es:
  questions:
    - "¿Qué experiencia práctica tienes con {skill}? Indica qué tipos o modelos, para qué trabajos y durante cuánto tiempo."
    - "Cuéntanos tu trabajo con {skill}: en qué entorno, con qué frecuencia y de qué te encargabas."
  good_answer: Qué tipos o modelos, para qué trabajos y durante cuánto tiempo.
  "yes": Lo he usado
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿Dónde trabajaste con {skill}?"
    action: "¿Qué trabajos hacías con {skill}?"
    result: "¿Cuánto trabajo sacabas, o cuánto tiempo estuviste sin incidentes?"
