en:
  questions:
    - "Do you have this in your education: {skill}? Name the course or degree, the school and the year."
  good_answer: The course or degree, the school and the year.
  "yes": I studied it
  learning: Studying it
  "no": Not yet
  follow_ups:
    where: ""
    action: ""
    result: ""
es:
  questions:
    - "¿Cuentas con esta formación: {skill}? Indica el curso o la titulación, el centro y el año."
  good_answer: El curso o la titulación, el centro y el año.
  "yes": Lo he estudiado
  learning: Estudiando
  "no": Todavía no
  follow_ups:
    where: ""
    action: ""
    result: ""
