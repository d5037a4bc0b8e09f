- kinds: [practice, knowledge]
  en:
    - "Tell us about your work on {skill}: for what kind of property, how many, and in which area."
    - "Describe a hard case that involved {skill}. What did each side want, and how did you settle it?"
  es:
    - "Háblanos de tu trabajo en {skill}: con qué tipo de inmuebles, cuántos y en qué zona."
    - "Describe un caso difícil de {skill}. ¿Qué quería cada parte y cómo lo resolviste?"
- kinds: [tool]
  en:
    - "What did you manage with {skill}, and for how many properties?"
  es:
    - "¿Qué gestionabas con {skill} y para cuántos inmuebles?"
