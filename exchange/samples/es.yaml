# A fictional person. The answers were given for the English job, and pre-fill the Spanish one.
cv: |
  Marta Vidal
  Auxiliar de operaciones
  marta.vidal@example.com | +34 600 000 000

  Experiencia
  Auxiliar de operaciones, Orbe, 2021 - actualidad
  - Preparé en Excel el informe semanal de existencias de tres almacenes.
  - Llevé el control de inventario de 4.000 referencias.
  - Escribí consultas SQL para localizar pedidos retrasados.
  - Di soporte operativo al equipo de transporte.
  Dependienta, Almendro, 2018 - 2021
  - Atención al cliente en mostrador y por teléfono.

  Formación
  Grado en Administración de Empresas, Universidad de Valencia, 2018

  Idiomas
  Español (nativo), inglés (C1)
earlier_job:
  title: Warehouse Coordinator
  company: Brisa Logistics
  text: |
    Brisa Logistics was founded in 1998, and today there are sixty of us.
    We are looking for someone to run our Valencia warehouse.

    Requirements:
    - Team leadership
    - Stock control
    - Excel
    - Budgeting
    Nice to have:
    - Tableau
    - SAP

    We offer a permanent contract and 25 days of paid holiday.
answers:
  - skill: Team leadership
    text: En Orbe dirigí a cinco personas de almacén durante un cambio de sistema y redujimos un tercio los errores de preparación en seis meses.
  - skill: Tableau
    text: Monté en Tableau un panel de entregas con retraso que el equipo de transporte consulta cada mañana.
  - skill: Budgeting
    text: Llevé el presupuesto de embalajes, 90.000 euros al año, y en 2024 lo cerré un 6 % por debajo.
  - skill: SAP
    stance: "no"
job:
  title: Analista de operaciones
  company: Nubla
  text: |
    Nubla reparte alimentos frescos a 400 tiendas. Empezamos en 2015 con dos furgonetas y hoy somos noventa personas.

    Requisitos:
    - Te manejas con soltura en Power BI.
    - Excel y SQL
    - Control de inventario
    - Liderazgo
    - Gestión de presupuestos
    - Inglés B2
    Se valorará:
    - SAP

    Ofrecemos contrato indefinido y 23 días de vacaciones.
