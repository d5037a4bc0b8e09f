- kinds: [practice]
  under: [beauty-therapy, hairdressing, massage, nail-care, barbering]
  en:
    - "Tell us about your experience in {skill}: how many clients a week, and which techniques and products you use."
    - "Think of a client who came to you for {skill}. What did they want, what did you advise, and did they come back?"
  es:
    - "Cuéntanos tu experiencia en {skill}: cuántos clientes por semana y qué técnicas y productos usas."
    - "Piensa en alguien que acudió a ti para un servicio de {skill}. ¿Qué quería, qué le aconsejaste y volvió después?"
- kinds: [practice]
  under: [fitness-instruction, sports-coaching, group-fitness]
  en:
    - "Tell us about your experience in {skill}: which ages and levels, what size of group, and what progress they made."
    - "Think of a session or programme of {skill} that you ran. How did you plan it, and how did you adapt it to each person?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué edades y niveles, en grupos de cuántas personas y cómo progresaron."
    - "Piensa en una sesión o un programa de {skill} que dirigiste. ¿Cómo fue la planificación y cómo la adaptaste a cada persona?"
- kinds: [equipment]
  en:
    - "Which treatments have you given with {skill}, how often, and who trained you?"
  es:
    - "¿Qué tratamientos has hecho con {skill}, con qué frecuencia y quién te formó?"
