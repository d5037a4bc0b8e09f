- kinds: [technology, tool]
  en:
    - "What have you shipped with {skill}? Say who used it, which part was yours, and how many users it had."
    - "Describe the hardest thing that you have built with {skill}, and how you tested it."
  es:
    - "¿Qué has puesto en producción con {skill}? Cuenta quién lo usaba, qué parte era tuya y cuántos usuarios tenía."
    - "Describe lo más difícil que has desarrollado con {skill} y cómo lo probaste."
- kinds: [practice]
  en:
    - "Pick a site or app that shows your work on {skill}. What did you build, and what did it do for its users?"
  es:
    - "Elige una web o una app que muestre tu trabajo en {skill}. ¿Qué desarrollaste y qué ganaron sus usuarios?"
