- kinds: [technology, tool]
  en:
    - "What have you done with {skill}? Say how big the data was, and whether you queried, designed or administered it."
    - "Describe the hardest problem that you solved with {skill}, and how much faster or safer things were afterwards."
  es:
    - "¿Qué has hecho con {skill}? Indica el volumen de datos y si hacías consultas, diseño o administración."
    - "Describe el problema más difícil que resolviste con {skill} y cuánto se ganó en velocidad o en fiabilidad."
- kinds: [practice]
  en:
    - "Tell us about your work on {skill}: on which engine, at what size, and what it did for speed or reliability."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué motor, con qué volumen y qué se ganó en velocidad o en fiabilidad."
