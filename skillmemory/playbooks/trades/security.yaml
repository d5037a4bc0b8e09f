- kinds: [practice, knowledge]
  en:
    - "Without giving away anything confidential, describe your work on {skill}: its scope, what you found, and what was fixed."
  es:
    - "Sin revelar nada confidencial, describe tu trabajo en {skill}: qué alcance tenía, qué encontraste y qué se corrigió."
- kinds: [technology, tool, equipment]
  en:
    - "What have you protected or investigated with {skill}? Say how big the environment was, and what you configured yourself."
  es:
    - "¿Qué has protegido o investigado con {skill}? Indica el tamaño del entorno y qué configuraste tú."
