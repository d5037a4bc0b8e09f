- kinds: [practice, knowledge]
  en:
    - "Tell us about your work on {skill}: for how many users or sites, what you handled yourself, and what you escalated."
    - "Describe a hard ticket or rollout that involved {skill}. How did you go about it, and how long did it take?"
  es:
    - "Háblanos de tu trabajo en {skill}: para cuántos usuarios o sedes, qué resolvías tú y qué escalabas."
    - "Describe una incidencia o un despliegue difícil de {skill}. ¿Cómo lo abordaste y cuánto tardaste?"
- kinds: [technology, tool, equipment]
  en:
    - "What have you set up or supported with {skill}? Say for how many users or devices."
    - "Describe a problem that you solved while working with {skill}. How did you find the cause?"
  es:
    - "¿Qué has montado o mantenido con {skill}? Indica para cuántos usuarios o equipos."
    - "Describe un problema que resolviste trabajando con {skill}. ¿Cómo diste con la causa?"
