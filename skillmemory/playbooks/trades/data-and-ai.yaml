- kinds: [practice, knowledge]
  en:
    - "Describe a project that involved {skill}. What was the question, what data did you have, and what was decided as a result?"
    - "Tell us about your work on {skill}: with how much data, by what method, and how you checked the result."
  es:
    - "Describe un proyecto de {skill}. ¿Qué había que averiguar, con qué datos contabas y qué se decidió gracias a él?"
    - "Háblanos de tu trabajo en {skill}: con qué volumen de datos, con qué método y cómo comprobabas el resultado."
- kinds: [practice]
  under: [artificial-intelligence, machine-learning]
  en:
    - "Describe a project that involved {skill}. What was the model for, how did you evaluate it, and did it reach production?"
  es:
    - "Describe un proyecto de {skill}. ¿Para qué servía el modelo, cómo lo evaluaste y llegó a producción?"
- kinds: [practice]
  under: [data-engineering, data-management]
  en:
    - "Tell us about your work on {skill}: which sources, what volume, and how you kept the data reliable."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué fuentes, qué volumen y cómo asegurabas la calidad de los datos."
- kinds: [tool]
  en:
    - "What have you built in {skill}? Say where the data came from, who used it, and what it helped them do."
    - "Which piece of work in {skill} are you proudest of, and how much time did it save or what did it reveal?"
  es:
    - "¿Qué has creado con {skill}? Cuenta de dónde salían los datos, quién lo usaba y para qué le servía."
    - "¿Cuál es tu mejor trabajo con {skill}, y cuánto tiempo ahorró o qué permitió descubrir?"
- kinds: [technology]
  en:
    - "What have you built with {skill}? Say how much data it handled, which part was yours, and who relied on it."
  es:
    - "¿Qué has desarrollado con {skill}? Indica cuántos datos movía, qué parte era tuya y quién lo usaba."
