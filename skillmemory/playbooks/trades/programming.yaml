- kinds: [practice, knowledge]
  en:
    - "Describe some code of yours that relied on {skill}. Why did you take that approach, and how did it hold up?"
  es:
    - "Describe un desarrollo tuyo en el que aplicaste tus conocimientos de {skill}. ¿Por qué ese enfoque y qué tal funcionó?"
