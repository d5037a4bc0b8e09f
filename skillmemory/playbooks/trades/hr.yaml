- kinds: [practice, knowledge]
  en:
    - "Tell us about your work on {skill}: for how many employees, which part was yours, and what improved."
    - "Without naming anyone, describe a tricky case that involved {skill}. What did you advise or do, and how did it end?"
  es:
    - "Háblanos de tu trabajo en {skill}: para qué plantilla, qué parte llevabas tú y qué mejoró."
    - "Sin dar nombres, describe un caso delicado de {skill}. ¿Qué aconsejaste o hiciste y cómo terminó?"
- kinds: [practice]
  under: [recruitment]
  en:
    - "Tell us about your experience with {skill}: for which roles, how many at a time, and how long they took to fill."
  es:
    - "Cuéntanos tu experiencia en {skill}: para qué perfiles, cuántos procesos a la vez y en cuánto tiempo los cerrabas."
- kinds: [practice]
  under: [payroll]
  en:
    - "Tell us about your work on {skill}: for how many employees, in which system, and how you checked it before pay day."
  es:
    - "Háblanos de tu trabajo en {skill}: para cuántas personas, con qué programa y qué revisabas antes del pago."
- kinds: [tool]
  en:
    - "Which processes did you run in {skill}, for how many employees, and did you configure any of it?"
  es:
    - "¿Qué procesos llevabas en {skill}, para qué plantilla, y configuraste algo tú?"
