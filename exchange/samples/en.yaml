# A fictional person. The answers were given for the Spanish job, and pre-fill the English one.
cv: |
  Marta Vidal
  Operations Assistant
  marta.vidal@example.com | +34 600 000 000

  Experience
  Operations Assistant, Orbe, 2021 - present
  - Built the weekly stock report in Excel for three warehouses.
  - Ran inventory control for 4,000 product lines.
  - Wrote SQL queries to trace late orders.
  - Gave operational support to the transport team.
  Sales Assistant, Almendro, 2018 - 2021
  - Gave customer service at the counter and by phone.

  Education
  Bachelor's degree in Business Administration, Universidad de Valencia, 2018

  Languages
  Spanish (native), English (C1)
earlier_job:
  title: Coordinador/a de almacén
  company: Brisa Logística
  text: |
    Brisa Logística nació en 1998 y hoy somos sesenta personas.
    Buscamos a una persona para coordinar nuestro almacén de Valencia.

    Requisitos:
    - Liderazgo
    - Control de inventario
    - Excel
    - Gestión de presupuestos
    Se valorará:
    - Tableau
    - SAP

    Ofrecemos contrato indefinido, jornada de mañana y 23 días de vacaciones.
answers:
  - skill: Liderazgo
    text: I led five warehouse staff at Orbe through a change of system, and cut picking errors by a third in six months.
  - skill: Tableau
    text: I built a Tableau dashboard of late deliveries that the transport team checks every morning.
  - skill: Gestión de presupuestos
    text: I kept the packaging budget of 90,000 euros a year, and brought it in 6% under in 2024.
  - skill: SAP
    stance: "no"
job:
  title: Operations Analyst
  company: Nubla
  text: |
    Nubla delivers fresh food to 400 shops. We began in 2015 with two vans, and now there are ninety of us.

    Requirements:
    - You know your way around Power BI.
    - Excel and SQL
    - Inventory control
    - Team leadership
    - Budgeting
    - English B2
    Nice to have:
    - SAP

    We offer a permanent contract and 25 days of paid holiday.
