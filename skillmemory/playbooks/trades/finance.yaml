- kinds: [practice]
  en:
    - "Tell us about your work on {skill}: for what size of business or portfolio, which part was yours, and who relied on it."
    - "Think of a time when your work on {skill} changed a decision or caught an error. What were the amounts?"
  es:
    - "Háblanos de tu trabajo en {skill}: para qué tamaño de empresa o de cartera, qué parte llevabas tú y a quién reportabas."
    - "Piensa en una vez en que tu trabajo en {skill} cambió una decisión o destapó un error. ¿De qué importes se trataba?"
- kinds: [practice]
  under: [accounting, bookkeeping, accounts-payable, accounts-receivable]
  en:
    - "Tell us about your work on {skill}: for how many entities, what monthly volume, and in which system."
    - "What was your part in {skill}? Say what deadline you worked to, and any discrepancy that you tracked down."
  es:
    - "Háblanos de tu trabajo en {skill}: para cuántas sociedades, con qué volumen mensual y en qué programa."
    - "¿De qué te encargabas en {skill}? Indica con qué plazos trabajabas y algún descuadre que resolvieras."
- kinds: [practice]
  under: [taxation, tax-returns]
  en:
    - "Tell us about your work on {skill}: which returns, for how many clients or entities, and whether you prepared or reviewed them."
  es:
    - "Háblanos de tu trabajo en {skill}: qué declaraciones, para cuántos clientes o sociedades, y si las preparabas o las revisabas."
- kinds: [practice]
  under: [auditing]
  en:
    - "Describe an engagement that involved {skill}. Which areas did you cover, what did you find, and what changed?"
  es:
    - "Describe un trabajo de {skill}. ¿Qué áreas cubriste, qué encontraste y qué cambió después?"
- kinds: [practice]
  under: [banking, lending, insurance]
  en:
    - "Tell us about your work on {skill}: for which customers and products, how many cases a month, and what you could approve yourself."
  es:
    - "Háblanos de tu trabajo en {skill}: con qué clientes y productos, cuántas operaciones al mes y qué podías aprobar tú."
- kinds: [knowledge]
  en:
    - "Where have you had to apply your knowledge of {skill}? Describe one case, and how you treated it."
  es:
    - "¿Dónde has tenido que aplicar tus conocimientos de {skill}? Describe un caso y qué tratamiento le diste."
- kinds: [tool]
  en:
    - "Which modules or tasks did you handle in {skill}, for how long, and for what size of business?"
    - "What did you routinely do in {skill}, and did you take part in setting it up or migrating to it?"
  es:
    - "¿Qué módulos o tareas llevabas en {skill}, durante cuánto tiempo y para qué tamaño de empresa?"
    - "¿Qué tareas habituales hacías en {skill}? ¿Participaste en su implantación o en alguna migración?"
