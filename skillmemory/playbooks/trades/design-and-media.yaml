- kinds: [practice, knowledge]
  en:
    - "Pick a piece of your work that shows {skill}. What was the brief, which part was yours, and where was it used?"
    - "Tell us about your work in {skill}: for which clients or outlets, to what deadlines, and how it was received."
  es:
    - "Elige un trabajo tuyo que muestre tu nivel en {skill}. ¿Cuál era el encargo, qué parte hiciste tú y dónde se usó?"
    - "Háblanos de tu trabajo en {skill}: para qué clientes o medios, con qué plazos y qué acogida tuvo."
- kinds: [practice]
  under: [ux-design, ui-design, user-research]
  en:
    - "Describe a project that involved {skill}. What problem did users have, what did you change, and how did you know that it worked?"
  es:
    - "Describe un proyecto de {skill}. ¿Qué problema tenían los usuarios, qué cambiaste y cómo supiste que funcionaba?"
- kinds: [practice]
  under: [print-production]
  en:
    - "Tell us about your work in {skill}: on which machines and materials, for what runs, and how you checked quality."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué máquinas y materiales, para qué tiradas y cómo controlabas la calidad."
- kinds: [tool]
  en:
    - "What have you made with {skill}? Pick one piece, and say who it was for and where it appeared."
    - "How often do you work in {skill}, on what kind of job, and what is the most demanding thing you have done with it?"
  es:
    - "¿Qué has creado con {skill}? Elige una pieza y cuenta para quién era y dónde se publicó."
    - "¿Con qué frecuencia trabajas con {skill}, en qué tipo de encargos y qué es lo más exigente que has hecho?"
