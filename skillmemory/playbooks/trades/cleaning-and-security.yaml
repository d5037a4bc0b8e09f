- kinds: [practice]
  under: [cleaning, housekeeping, laundry]
  en:
    - "Tell us about your experience in {skill}: in what kind of place, how much you covered in a shift, and with what products or machines."
    - "Think of a place where your work included {skill}. What was your routine, and how was it checked?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de sitio, cuánto hacías por turno y con qué productos o máquinas."
    - "Piensa en un sitio donde tu trabajo incluía tareas de {skill}. ¿Cuál era tu rutina y cómo se revisaba?"
- kinds: [practice]
  under: [security-guarding]
  en:
    - "Tell us about your experience in {skill}: at what kind of site, on which shifts, and what procedure you followed."
    - "Describe a shift that called for {skill}. What did you notice, what did you do, and who did you report to?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de instalación, en qué turnos y qué protocolo seguías."
    - "Describe un servicio en el que usaste tu experiencia en {skill}. ¿Qué detectaste, cómo actuaste y a quién informaste?"
- kinds: [equipment]
  en:
    - "About this equipment ({skill}): where have you used it, how often, and what did you check first?"
  es:
    - "¿Dónde has trabajado con {skill}, con qué frecuencia y qué comprobabas antes de cada uso?"
