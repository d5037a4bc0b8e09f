- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: for what product or service, how many customers a day, and how you were measured."
    - "Think of a hard case that involved {skill}. What did the customer need, what did you do, and how did it end?"
  es:
    - "Cuéntanos tu experiencia en {skill}: para qué producto o servicio, con cuántos clientes al día y cómo se medía tu trabajo."
    - "Piensa en un caso difícil de {skill}. ¿Qué necesitaba el cliente, qué hiciste y cómo terminó?"
- kinds: [tool]
  en:
    - "What did you handle in {skill}, about how many cases a day, and did you set up any of it?"
  es:
    - "¿Qué gestionabas con {skill}, cuántos casos al día más o menos, y configuraste algo tú?"
