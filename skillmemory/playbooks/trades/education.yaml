- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: which ages or levels, what size of group, and what progress you saw."
    - "Think of a class or a learner that called for {skill}. What did you do, and how did you know that it worked?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué edades o niveles, en grupos de qué tamaño y qué avances viste."
    - "Piensa en un grupo o un alumno con quien usaste tu experiencia en {skill}. ¿Qué hiciste y cómo supiste que funcionaba?"
- kinds: [practice]
  under: [education-management]
  en:
    - "Tell us about your work in {skill}: in what kind of school, for how many students and staff, and what improved."
  es:
    - "Háblanos de tu trabajo en {skill}: en qué tipo de centro, con cuántos alumnos y docentes, y qué mejoró."
- kinds: [knowledge]
  en:
    - "How has your knowledge of {skill} shaped your work with learners? Give one example, with their age or level."
  es:
    - "¿Cómo has aplicado con tu alumnado tus conocimientos de {skill}? Pon un ejemplo e indica la edad o el nivel."
- kinds: [tool, equipment]
  en:
    - "How have you used {skill} with learners? Say for which courses, and what you prepared yourself."
  es:
    - "¿Cómo has usado {skill} con tu alumnado? Indica en qué cursos y qué preparaste tú."
