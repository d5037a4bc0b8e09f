- kinds: [technology, practice]
  en:
    - "What have you shipped that involved {skill}? Say on which platform, which part was yours, and what limits you worked within."
  es:
    - "¿En qué producto has trabajado con {skill}? Indica la plataforma, qué parte era tuya y con qué limitaciones contabas."
