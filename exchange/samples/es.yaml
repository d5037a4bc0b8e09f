# Una persona ficticia. Respondió para la oferta en inglés, y eso rellena la oferta en español.
cv: |
  Marta Vidal
  Auxiliar de operaciones
  marta.vidal@example.com

  Experiencia
  Auxiliar de operaciones, Orbe, 2021 - actualidad
  - Preparé en Excel el informe semanal de existencias de tres almacenes.
  - Llevé el control de inventario de 4.000 referencias.
  - Escribí consultas SQL para localizar pedidos retrasados.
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
    We are looking for someone to run our Valencia warehouse.

    Requirements:
    - Team leadership
    - Stock control
    - Excel
    Nice to have:
    - Tableau
answers:
  - skill: Team leadership
    text: En Orbe dirigí a cinco personas de almacén durante un cambio de sistema y redujimos un tercio los errores de preparación en seis meses.
  - skill: Tableau
    text: Monté en Tableau un panel de entregas con retraso que el equipo de transporte consulta cada mañana.
job:
  title: Analista de operaciones
  company: Nubla
  text: |
    Nubla reparte alimentos frescos a 400 tiendas.

    Requisitos:
    - Prepararás informes semanales en Power BI para los responsables de zona.
    - Excel y SQL
    - Control de inventario
    - Liderazgo
    - Inglés B2
    Se valorará:
    - SAP
