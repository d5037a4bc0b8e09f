en:
  questions:
    - "Have you worked with {skill}? Say what you used it for, how often, and what it made easier."
    - "What have you done with {skill}? Describe one piece of work, who used it and what changed."
  good_answer: Where you used it, what you made or kept running, and a figure if you have one.
  "yes": I have used it
  learning: Learning it
  "no": Not yet
  follow_ups:
    where: "Where did you use {skill}: in which job, project or course?"
    action: "What did you yourself do with {skill}?"
    result: "What got better thanks to it? Add a figure if you have one."
es:
  questions:
    - "¿Has trabajado con {skill}? Cuenta para qué, con qué frecuencia y qué mejoró gracias a ello."
    - "¿Qué has hecho con {skill}? Describe un trabajo concreto, a quién le sirvió y qué cambió."
  good_answer: Dónde lo usaste, para qué y, si la tienes, alguna cifra.
  "yes": Lo he usado
  learning: Aprendiendo
  "no": Todavía no
  follow_ups:
    where: "¿Dónde usaste {skill}: en qué trabajo, proyecto o curso?"
    action: "¿Qué hiciste tú con {skill}?"
    result: "¿Qué mejoró gracias a ello? Añade una cifra si la tienes."
