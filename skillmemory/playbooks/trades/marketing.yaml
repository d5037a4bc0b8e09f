- kinds: [practice, knowledge]
  en:
    - "Describe a campaign or project that involved {skill}. Who was the audience, what was the budget, and what were the results?"
    - "Tell us about your work on {skill}: for which brand, what you tried, and which metric moved."
  es:
    - "Describe una campaña o un proyecto de {skill}. ¿A qué público iba, con qué presupuesto y qué resultados dio?"
    - "Háblanos de tu trabajo en {skill}: para qué marca, qué probaste y qué métrica mejoró."
- kinds: [tool]
  en:
    - "What have you run or measured with {skill}? Say for which brand, at what scale, and with what results."
  es:
    - "¿Qué has gestionado o medido con {skill}? Indica para qué marca, a qué escala y con qué resultados."
