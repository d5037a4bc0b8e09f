- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: in which vehicles, on what routes, and for how long without an incident."
    - "Describe a working day that involved {skill}. Where did you go, with what on board, and what did you check before setting off?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué vehículos, en qué rutas y cuánto tiempo sin incidentes."
    - "Describe una jornada con tareas de {skill}. ¿Qué ruta hacías, qué llevabas y qué comprobabas antes de salir?"
- kinds: [equipment]
  en:
    - "About this equipment ({skill}): which types have you used, with what loads, and for how long?"
  es:
    - "Sobre {skill}: ¿qué tipos has usado, con qué cargas y durante cuánto tiempo?"
- kinds: [knowledge]
  en:
    - "On {skill}: what training and experience do you have, and when did it matter on the road?"
  es:
    - "Sobre {skill}: ¿qué formación y experiencia tienes, y cuándo te han servido en ruta?"
