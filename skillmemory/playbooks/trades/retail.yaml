- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: in what kind of shop, in which section, and how busy it got."
    - "What was your part in {skill}, and how did it show in sales, losses or what customers said?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de tienda, en qué sección y con cuánta afluencia."
    - "¿De qué te encargabas en {skill} y cómo se notó en las ventas, las mermas o la opinión de los clientes?"
- kinds: [practice]
  under: [cash-handling]
  en:
    - "Tell us about your experience with {skill}: how many transactions a shift, and what you did when the till did not balance."
  es:
    - "Cuéntanos tu experiencia en {skill}: cuántas operaciones por turno y qué hacías si la caja no cuadraba."
- kinds: [practice]
  under: [fresh-food-counters]
  en:
    - "Tell us about your experience with {skill}: what you prepared yourself, how much you sold, and how you kept it fresh."
  es:
    - "Cuéntanos tu experiencia en {skill}: qué preparabas tú, cuánto vendías y cómo cuidabas el género."
- kinds: [knowledge]
  en:
    - "Where did you learn about {skill}, and how has it helped you on the shop floor?"
  es:
    - "¿Dónde aprendiste sobre {skill} y cómo te ha servido en tienda?"
