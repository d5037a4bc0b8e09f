- kinds: [practice]
  en:
    - "Tell us about your work in {skill}: who you supported, how many people at a time, and what changed for them."
    - "Without naming anyone, describe a case that involved {skill}. What did you do, who else did you bring in, and how did it go?"
  es:
    - "Háblanos de tu trabajo en {skill}: a quién atendías, a cuántas personas a la vez y qué cambió para ellas."
    - "Sin dar nombres, describe un caso de {skill}. ¿Qué hiciste, con quién te coordinaste y cómo evolucionó?"
- kinds: [practice]
  under: [caregiving]
  en:
    - "Tell us about your experience in {skill}: in homes or in a centre, for how many people, and how much help they needed."
    - "Think of someone you cared for, without naming them. What did {skill} involve from day to day, and how did you put them at ease?"
  es:
    - "Cuéntanos tu experiencia en {skill}: a domicilio o en un centro, con cuántas personas y cuánta ayuda necesitaban."
    - "Piensa en una persona a la que cuidaste, sin dar su nombre. ¿Qué hacías cada día en cuanto a {skill} y cómo lograbas que estuviera a gusto?"
- kinds: [practice]
  under: [working-with-children, childcare]
  en:
    - "Tell us about your experience of {skill}: which ages, how many children, and what a usual day was like."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué edades, cuántos niños y cómo era un día normal."
- kinds: [knowledge]
  en:
    - "Without naming anyone, describe a case in which you applied what you know of {skill}. What did you do?"
  es:
    - "Sin dar nombres, describe un caso en el que aplicaste lo que sabes de {skill}. ¿Qué hiciste?"
