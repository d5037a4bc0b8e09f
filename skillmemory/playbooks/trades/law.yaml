- kinds: [practice]
  en:
    - "Tell us about your work on {skill}: in what kind of matter, how many at a time, and what you handled yourself."
    - "Without naming the client, describe a matter that involved {skill}. What was at stake, what did you do, and how did it end?"
  es:
    - "Háblanos de tu trabajo en {skill}: en qué tipo de asuntos, cuántos a la vez y qué llevabas tú."
    - "Sin nombrar al cliente, describe un asunto en el que usaste tu experiencia en {skill}. ¿Qué había en juego, qué hiciste y cómo terminó?"
- kinds: [practice]
  under: [nonprofit-management, fundraising]
  en:
    - "Tell us about your work on {skill}: for what cause, with which funders or supporters, and what it brought in."
  es:
    - "Háblanos de tu trabajo en {skill}: para qué causa, con qué financiadores o colaboradores y qué se consiguió."
- kinds: [knowledge]
  en:
    - "Without naming the client, describe a matter that drew on your knowledge of {skill}. What did you advise or draft?"
  es:
    - "Sin nombrar al cliente, describe un asunto en el que aplicaste tus conocimientos de {skill}. ¿Qué aconsejaste o redactaste?"
