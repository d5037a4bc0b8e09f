- kinds: [technology, tool]
  en:
    - "What have you run in production with {skill}? Say how big it was and which part you set up yourself."
    - "Describe a migration or an incident that involved {skill}. What did you change, and what did it do for uptime, speed or cost?"
  es:
    - "¿Qué has tenido en producción con {skill}? Indica qué tamaño tenía y qué parte montaste tú."
    - "Describe una migración o un incidente con {skill}. ¿Qué cambiaste y cómo afectó a la disponibilidad, la velocidad o el coste?"
- kinds: [practice, knowledge]
  en:
    - "Tell us about your work on {skill}: for how many services or teams, what you put in place, and which figure improved."
  es:
    - "Háblanos de tu trabajo en {skill}: para cuántos servicios o equipos, qué implantaste y qué indicador mejoró."
