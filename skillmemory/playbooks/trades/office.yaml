- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: for whom, how much in a usual week, and how you kept anything from slipping."
    - "What did {skill} involve in your job, and what did you make quicker or tidier?"
  es:
    - "Cuéntanos tu experiencia en {skill}: para quién, cuánto en una semana normal y cómo evitabas que se te pasara algo."
    - "¿Qué tareas de {skill} hacías en tu puesto y qué conseguiste agilizar u ordenar?"
- kinds: [tool]
  en:
    - "What do you use {skill} for in a usual week, and what is the most advanced thing that you have done with it?"
  es:
    - "¿Para qué usas {skill} en una semana normal y qué es lo más avanzado que has hecho?"
