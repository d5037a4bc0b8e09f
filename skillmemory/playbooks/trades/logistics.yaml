- kinds: [practice]
  en:
    - "Tell us about your work on {skill}: for what goods, at what volume, and what it did for cost or delivery times."
    - "Think of a day when something went wrong with {skill}. What did you do to get the goods there?"
  es:
    - "Háblanos de tu trabajo en {skill}: con qué mercancía, qué volumen y cómo se notó en costes o plazos."
    - "Piensa en un día con un imprevisto en {skill}. ¿Qué hiciste para que la mercancía llegara?"
- kinds: [practice]
  under: [warehouse-operations, inventory-management]
  en:
    - "Tell us about your experience with {skill}: in what kind of warehouse or store, how much in a shift, and with what equipment."
    - "What was your routine for {skill}, and what did you do when something did not match or was damaged?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de almacén, cuánto por turno y con qué medios."
    - "¿Cuál era tu rutina en {skill} y qué hacías cuando algo no cuadraba o estaba dañado?"
- kinds: [practice]
  under: [purchasing, supplier-management]
  en:
    - "Tell us about your work on {skill}: for which categories, what yearly spend, and what savings or terms you won."
  es:
    - "Háblanos de tu trabajo en {skill}: en qué categorías, con qué gasto anual y qué ahorros o condiciones lograste."
- kinds: [practice]
  under: [international-trade, shipping-documents]
  en:
    - "Tell us about your work on {skill}: for which goods and destinations, how many shipments a month, and how you avoided hold-ups."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué mercancías y destinos, cuántos envíos al mes y cómo evitabas retrasos."
- kinds: [tool, equipment]
  en:
    - "Which operations did you carry out with {skill}, and for about how many orders or shipments a day?"
  es:
    - "¿Qué operaciones hacías con {skill} y para cuántos pedidos o envíos al día, más o menos?"
