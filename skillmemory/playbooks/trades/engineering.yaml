- kinds: [practice, knowledge]
  en:
    - "Describe a project that involved {skill}. What was its scale, which part did you answer for, and which standards applied?"
    - "What is the hardest problem that you have solved in {skill}? Say what you decided and how you verified it."
  es:
    - "Describe un proyecto en el que aplicaste tu experiencia en {skill}. ¿Qué alcance tenía, de qué parte respondías y qué normas se aplicaban?"
    - "¿Cuál es el problema más difícil que has resuelto en {skill}? Cuenta qué decidiste y cómo lo verificaste."
- kinds: [tool]
  en:
    - "What have you designed, modelled or calculated in {skill}? Say for which project, and how it was used."
  es:
    - "¿Qué has diseñado, modelado o calculado con {skill}? Indica para qué proyecto y cómo se usó."
- kinds: [technology, equipment]
  en:
    - "Describe an installation where you worked with {skill}. Did you specify, program, commission or repair it?"
  es:
    - "Describe una instalación en la que trabajaste con {skill}. ¿Te encargabas del diseño, la programación, la puesta en marcha o las averías?"
