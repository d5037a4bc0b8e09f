# Invented people, written by a language model.
# A job is "title | employer | town | start | end", then its duties.
# A study is "qualification | subject | school | start | end", a certificate "name | issuer | year".

- language: en
  name: Priya Raman-Cole
  label: Senior Data Engineer
  summary: Data engineer with nine years of experience building pipelines for retail and health companies. I like small teams and clear metrics.
  jobs:
    - ["Senior Data Engineer | Northwind Health | Austin, TX | 2021-06 |", Designed a streaming platform on Kafka and Spark that handles 40 million events a day for three product teams, Cut warehouse costs by 30%]
    - ["Software Engineer II | Brightloom | Portland, OR | 2018-02 | 2021-05", Migrated 120 nightly jobs to Airflow, On-call lead for the payments service]
    - ["Research Assistant | University of Oregon | Eugene, OR | 2016-09 | 2017-12", Analysed survey data in R for the Department of Economics]
  studies: [Bachelor of Science | Computer Science | University of Oregon | 2013 | 2017]
  skills: [Python, SQL, Apache Spark, Airflow, Terraform]
  languages: {English: Native, Tamil: Fluent}
  certificates: [AWS Certified Data Analytics | Amazon Web Services | 2022]

- language: es
  name: María del Carmen Ibáñez Roca
  label: Administrativa contable
  summary: Administrativa con ocho años de experiencia en facturación, nóminas y atención a proveedores. Busco un puesto estable en una empresa industrial.
  jobs:
    - ["Responsable de administración | Cerámicas Altura S.L. | Onda | 2020-03 |", "Contabilidad general, conciliaciones bancarias y presentación de los impuestos trimestrales de tres sociedades del grupo", Trato con bancos y proveedores]
    - ["Auxiliar administrativa | Gestoría Peris | Castellón | 2016-10 | 2020-02", Altas y bajas en la Seguridad Social, Archivo y atención telefónica]
    - ["Atención al cliente | Leroy Merlin | Valencia | 2014-06 | 2016-09", Devoluciones y financiación de compras]
  studies: [Grado Superior | Administración y Finanzas | IES El Caminàs | 2012 | 2014, Bachillerato | Ciencias Sociales | Colegio San Vicente | 2010 | 2012]
  skills: [Excel, Sage 200, Facturación, Nóminas]
  languages: {Español: Nativo, Inglés: B1}
  certificates: [Prevención de riesgos laborales | Fremap | 2019]

- language: en
  name: Tom O'Rourke
  label: Warehouse Team Leader
  summary: Reliable team leader who has run night shifts of up to twenty people. Holds a clean driving licence and a counterbalance ticket.
  jobs:
    - ["Shift Supervisor | Harker & Sons | Wakefield | 2022-01 |", "Plan the rota, brief the team and report daily picking figures to the site manager and the transport office", Health and safety checks]
    - ["Forklift Driver | DHL Supply Chain | Leeds | 2019-04 | 2021-12", Loaded and unloaded up to 30 trailers a shift]
    - ["Kitchen Porter | The Red Lion | Otley | 2017-07 | 2019-03", Kept the kitchen clean and stocked]
    - ["Front of House | Pizza Express | York | 2016-05 | 2017-06", Greeted guests and took bookings]
  studies: [BTEC Diploma | Business | Leeds City College | 2014 | 2016]
  skills: [Stock control, Rota planning, Manual handling]
  languages: {English: Native, Polish: Basic}
  certificates: [First Aid at Work | St John Ambulance | 2023, IOSH Managing Safely | IOSH | 2022]

- language: es
  name: Julián Andrés Quispe Mamani
  label: Ingeniero civil
  summary: Ingeniero civil colegiado con experiencia en obras viales y de saneamiento. He dirigido equipos de hasta cuarenta personas en campo.
  jobs:
    - ["Residente de obra | Constructora Los Andes S.A.C. | Arequipa, Perú | 2021-02 | 2024-08", "Dirigí la construcción de 14 km de carretera, con control de costos, plazos y valorizaciones mensuales ante la supervisión", Reduje los retrasos en un 20%]
    - ["Jefe de Prácticas | Universidad Nacional de San Agustín | Arequipa, Perú | 2019-03 | 2020-12", Laboratorio de mecánica de suelos]
    - ["Asistente de Oficina Técnica | Cosapi | Lima, Perú | 2017-01 | 2019-02", Metrados y presupuestos en S10, Elaboración de planos]
  studies: [Maestría | Gerencia de la Construcción | Universidad ESAN | 2020 | 2022, Bachiller | Ingeniería Civil | Universidad Nacional de San Agustín | 2011 | 2016]
  skills: [AutoCAD, MS Project, Lean Construction]
  languages: {Español: Nativo, Inglés: Intermedio, Quechua: Básico}
  certificates: [Project Management Professional | PMI | 2023]

- language: en
  name: Oluwaseun A. Baker
  label: Registered Nurse, BSN
  summary: Critical care nurse and preceptor. Known for calm handovers and for teaching new graduates.
  jobs:
    - ["Charge Nurse, Medical ICU | St. Luke's Medical Center | Boise, ID | 2022-04 |", Direct care for two to three ventilated patients per shift while coordinating a 24-bed unit, Precept new graduates]
    - ["RN - Telemetry | Kaiser Permanente | Fresno, CA | 2018-08 | 2022-03", Monitored cardiac rhythms and titrated drips, "Received the DAISY Award in 2020"]
    - ["Patient Transport | Mercy General | Sacramento, CA | 2016-01 | 2018-06", Moved patients safely between departments]
  studies: [Bachelor of Science | Nursing | California State University | 2014 | 2018]
  skills: [Epic, Ventilator management, Patient education]
  languages: {English: Native, Yoruba: Conversational}
  certificates: [Advanced Cardiac Life Support | American Heart Association | 2024]

- language: es
  name: Xabier Etxeberria de la Fuente
  label: Técnico de mantenimiento
  summary: Electromecánico con doce años en plantas de automoción. Disponibilidad para turnos y vehículo propio.
  jobs:
    - ["Oficial de 1ª electricista | Gestamp | Abadiño | 2019-09 |", Mantenimiento preventivo y correctivo de prensas y robots de soldadura en tres líneas de producción, Programación de autómatas Siemens]
    - ["Operario de CNC | Mecanizados del Norte | Eibar | 2015-02 | 2019-07", Preparación de máquina y verificación de piezas]
    - ["Montaje de ascensores | Orona | Hernani | 2013-05 | 2014-12", Instalación y puesta en marcha]
    - ["Ayudante de cocina | Sidrería Txotx | Astigarraga | 2011-06 | 2012-09", Preparación de platos y limpieza]
  studies: [Técnico Superior | Mecatrónica Industrial | CIFP Armeria Eskola | 2011 | 2013]
  skills: [TIA Portal, Neumática, Soldadura TIG]
  languages: {Castellano: Nativo, Euskera: C1}
  certificates: [Trabajos en altura | Mutualia | 2021, Operador de puente grúa | Fundación Laboral | 2020]

- language: en
  name: Mei Lin Zhang
  label: Product and Growth
  summary: I take consumer products from first sketch to a million users, and have hired and led teams in three countries.
  jobs:
    - ["VP, Product & Growth | Pilot.com | San Francisco, CA | 2022-10 |", "Own the roadmap, pricing and analytics for a business of $40M in annual revenue, reporting to the CEO", Grew activation from 22% to 41%]
    - ["Co-Founder & CTO | tinybird labs | Remote | 2019-01 | 2022-08", Raised a seed round and built the first version]
    - ["UX/UI Designer (Contract) | Booking.com | Amsterdam | 2017-03 | 2018-11", Ran 60 experiments on the checkout]
    - ["Summer Analyst | Goldman Sachs | Hong Kong | 2016-06 | 2016-08", Built valuation models]
  studies: [MBA | Strategy | INSEAD | 2018 | 2019, B.A. | Economics | Wellesley College | 2013 | 2017]
  skills: [Figma, Amplitude, A/B testing]
  languages: {Mandarin: Native, English: Fluent}
  certificates: [Certified Scrum Product Owner | Scrum Alliance | 2020]

- language: es
  name: Valentina Rojas Pérez
  label: Comunicación digital
  summary: Comunicadora social enfocada en contenidos y redes. Me gusta medir lo que publico y trabajar con equipos creativos.
  jobs:
    - ["Community Manager | Rappi | Bogotá, Colombia | 2023-01 |", Creación de contenido para Instagram y TikTok con un alcance mensual de dos millones de personas, Informes de métricas]
    - ["Analista Jr. de Mercadeo | Almacenes Éxito S.A. | Envigado | 2020-07 | 2022-12", Campañas de correo para el programa de fidelización]
    - ["Docente de cátedra | Universidad de Antioquia | Medellín | 2019-02 | 2020-06", Curso de redacción periodística]
  studies: [Especialización | Mercadeo Digital | Universidad EAFIT | 2021 | 2022, Pregrado | Comunicación Social | Universidad de Antioquia | 2013 | 2018]
  skills: [Meta Ads, Canva, Redacción SEO]
  languages: {Español: Nativo, Portugués: Intermedio}
  certificates: [Fundamentos de marketing digital | Google | 2022]
