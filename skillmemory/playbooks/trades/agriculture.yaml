- kinds: [practice]
  en:
    - "Tell us about your work in {skill}: on what kind of farm, how big it was, and for how many seasons."
    - "Think of a season when your work involved {skill}. What did you get through in a day, and with what tools or machines?"
  es:
    - "Háblanos de tu trabajo en {skill}: en qué tipo de explotación, de qué tamaño y durante cuántas campañas."
    - "Piensa en una campaña en la que trabajaste en {skill}. ¿Cuánto sacabas al día y con qué herramientas o máquinas?"
- kinds: [practice]
  under: [gardening, floristry]
  en:
    - "Tell us about a job that involved {skill}. Who was it for, how big was it, and which plants and tools did you use?"
  es:
    - "Cuéntanos un trabajo de {skill}. ¿Para quién era, qué tamaño tenía y qué plantas y herramientas usaste?"
- kinds: [practice]
  under: [livestock]
  en:
    - "Tell us about your work in {skill}: which animals, how many head, and what you did each day."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué animales, cuántas cabezas y qué hacías cada día."
- kinds: [practice]
  under: [forestry]
  en:
    - "Tell us about your work in {skill}: on what ground, with what equipment, and how you kept it safe."
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué terreno, con qué equipo y con qué medidas de seguridad."
- kinds: [equipment]
  en:
    - "About this equipment ({skill}): which models have you used, for which jobs, and what upkeep did you do yourself?"
  es:
    - "Sobre {skill}: ¿qué modelos has usado, para qué labores y qué mantenimiento hacías tú?"
- kinds: [knowledge]
  en:
    - "Where have you applied what you know of {skill}, and what difference did it make on the land?"
  es:
    - "¿Dónde has aplicado lo que sabes de {skill} y en qué se notó en el campo?"
