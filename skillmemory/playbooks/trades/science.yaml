- kinds: [practice, knowledge]
  en:
    - "Describe a study or project that involved {skill}. What was its aim, what did you do yourself, and what came out of it?"
  es:
    - "Describe un estudio o proyecto en el que usaste tu experiencia en {skill}. ¿Qué buscaba, qué hiciste tú y qué salió de él?"
- kinds: [practice]
  under: [laboratory-work, laboratory-testing]
  en:
    - "Tell us about your experience with {skill}: on what samples, how many a week, and with which controls."
    - "Think of a time when {skill} gave you trouble at the bench. How did you find the cause?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué muestras, cuántas por semana y con qué controles."
    - "Piensa en una vez en que algo falló en un trabajo de {skill}. ¿Cómo diste con la causa?"
- kinds: [equipment]
  en:
    - "What have you analysed or prepared with {skill}, and did you also calibrate it or develop methods?"
  es:
    - "¿Qué has analizado o preparado con {skill}? ¿Hacías también la calibración o el desarrollo de métodos?"
