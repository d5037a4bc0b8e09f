- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: in what kind of plant, on what product, and at what output a shift."
    - "Think of a shift when there was a problem with {skill}. How did you spot it, and what did you do?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de planta, con qué producto y qué producción por turno."
    - "Piensa en un turno con un problema de {skill}. ¿Cómo lo detectaste y qué hiciste?"
- kinds: [practice]
  under: [quality-management, quality-control]
  en:
    - "Tell us about your work on {skill}: on what product, to which standard, and what happened to defects or complaints."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué producto, bajo qué norma y cómo evolucionaron los defectos o las reclamaciones."
- kinds: [practice]
  under: [health-and-safety]
  en:
    - "Tell us about your part in {skill}: at what kind of site, for how many people, and which risk you reduced."
  es:
    - "¿Cuál fue tu papel en {skill}? Indica en qué tipo de centro, para cuántas personas y qué riesgo redujiste."
- kinds: [practice]
  under: [continuous-improvement, lean-manufacturing]
  en:
    - "Describe an improvement that you made through {skill}. What were the figures before and after?"
  es:
    - "Describe una mejora que lograste con tu trabajo en {skill}. ¿Cuáles eran las cifras antes y después?"
- kinds: [knowledge]
  en:
    - "Where have you applied your knowledge of {skill}? Say in what kind of plant or company, and what you were responsible for."
  es:
    - "¿Dónde has aplicado tus conocimientos de {skill}? Indica en qué tipo de planta o empresa y de qué te encargabas."
- kinds: [equipment]
  en:
    - "About this equipment ({skill}): what did you make or check with it, and did you also do the set-up and upkeep?"
  es:
    - "Háblanos de tu trabajo con {skill}: con qué producto, y si también hacías los ajustes y el mantenimiento."
