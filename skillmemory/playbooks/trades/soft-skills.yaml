- kinds: [interpersonal]
  under: [leadership, people-management, staff-supervision, team-coordination]
  en:
    - "Tell us about your experience of {skill}: how big the team was, what was hard, and what it achieved."
  es:
    - "Cuéntanos tu experiencia en {skill}: de cuántas personas era el equipo, qué fue lo más difícil y qué logró."
- kinds: [interpersonal]
  under: [mentoring, coaching, staff-training]
  en:
    - "Tell us about your experience of {skill}: who you helped, how, and what they could do afterwards."
  es:
    - "Cuéntanos tu experiencia en {skill}: a quién ayudaste, cómo y qué supo hacer después."
- kinds: [interpersonal]
  under: [negotiation, persuasion, conflict-resolution]
  en:
    - "Think of a time that called for {skill}. What did each side want, what did you propose, and what was agreed?"
  es:
    - "Piensa en una situación que te exigiera {skill}. ¿Qué quería cada parte, qué propusiste y qué se acordó?"
