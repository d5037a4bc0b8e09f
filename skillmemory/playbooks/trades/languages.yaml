- kinds: [practice]
  en:
    - "Tell us about your work in {skill}: between which languages, on what subjects, and how much of it you have done."
  es:
    - "Háblanos de tu trabajo en {skill}: entre qué idiomas, en qué materias y con qué volumen."
