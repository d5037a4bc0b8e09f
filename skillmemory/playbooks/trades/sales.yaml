- kinds: [practice, knowledge]
  en:
    - "Tell us about your experience with {skill}: what you sold, to whom, and how you did against target."
    - "Walk us through a deal that involved {skill}. What was it worth, what stood in the way, and how did you close it?"
  es:
    - "Cuéntanos tu experiencia en {skill}: qué vendías, a quién y qué parte del objetivo cumplías."
    - "Cuéntanos una venta en la que usaste tu experiencia en {skill}. ¿De qué importe era, qué la frenaba y cómo la cerraste?"
- kinds: [practice]
  under: [account-management, client-relationships]
  en:
    - "Tell us about your work on {skill}: how many accounts, what they were worth, and how many you kept or grew."
  es:
    - "Háblanos de tu trabajo en {skill}: cuántas cuentas, qué facturaban y cuántas retuviste o hiciste crecer."
- kinds: [practice]
  under: [sales-management]
  en:
    - "Tell us about your part in {skill}: for what team and territory, against what target, and with what result."
  es:
    - "¿Cuál fue tu papel en {skill}? Indica con qué equipo y zona, qué objetivo había y cuál fue el resultado."
- kinds: [tool]
  en:
    - "How did you use {skill} from day to day, and for how many accounts or opportunities?"
  es:
    - "¿Cómo usabas {skill} en el día a día y con cuántas cuentas u oportunidades?"
