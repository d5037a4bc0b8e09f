- kinds: [practice, knowledge]
  en:
    - "Describe a project where you applied {skill}. What did you do yourself, and what did it change for the team or the product?"
  es:
    - "Describe un proyecto en el que aplicaste tu experiencia en {skill}. ¿Qué hiciste tú y qué cambió para el equipo o el producto?"
- kinds: [practice]
  under: [software-testing]
  en:
    - "Tell us about your work on {skill}: on what product, with which tools, and what it caught before release."
  es:
    - "Háblanos de tu trabajo en {skill}: en qué producto, con qué herramientas y qué fallos evitó en producción."
- kinds: [practice]
  under: [software-architecture]
  en:
    - "Describe a system where you worked on {skill}. What did you decide, what did you trade off, and how did it hold up?"
  es:
    - "Describe un sistema en el que trabajaste en {skill}. ¿Qué decidiste, a qué renunciaste y qué tal funcionó?"
