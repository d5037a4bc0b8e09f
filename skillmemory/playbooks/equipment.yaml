en:
  questions:
    - "What is your hands-on experience with {skill}? Say which types or models, for what work and for how long."
    - "Tell us about your work with {skill}: in what setting, how often, and what you were responsible for."
  good_answer: Which types or models, for what work, for how long, and your safety record.
  "yes": I have used it
  learning: Learning it
  "no": Not yet
es:
  questions:
    - "¿Qué experiencia práctica tienes con {skill}? Indica qué tipos o modelos, para qué trabajos y durante cuánto tiempo."
    - "Cuéntanos tu trabajo con {skill}: en qué entorno, con qué frecuencia y de qué te encargabas."
  good_answer: Qué tipos o modelos, para qué trabajos, cuánto tiempo y con qué historial de seguridad.
  "yes": Lo he usado
  learning: Aprendiendo
  "no": Todavía no
