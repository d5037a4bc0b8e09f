- kinds: [practice]
  en:
    - "Tell us about your part in {skill}: what size of team or budget, what you decided, and which figure moved."
    - "Describe a time when {skill} made a difference. What did you find, what did you change, and what came of it?"
  es:
    - "¿Cuál fue tu papel en {skill}? Indica el tamaño del equipo o del presupuesto, qué decidiste y qué indicador mejoró."
    - "Describe una ocasión en que tu trabajo en {skill} marcó la diferencia. ¿Qué te encontraste, qué cambiaste y qué se consiguió?"
- kinds: [practice]
  under: [project-management, programme-management]
  en:
    - "Pick a project that shows your work on {skill}. What were its budget and deadline, what went off plan, and what did you do?"
  es:
    - "Elige un proyecto que muestre tu trabajo en {skill}. ¿Qué presupuesto y plazo tenía, qué se desvió y qué hiciste?"
- kinds: [practice]
  under: [product-management]
  en:
    - "Tell us about your work on {skill}: for which product and users, what you chose to do, and how you measured it."
  es:
    - "Háblanos de tu trabajo en {skill}: para qué producto y usuarios, qué decidiste hacer y cómo lo mediste."
