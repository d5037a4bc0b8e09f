# Invented CVs, one per layout. A role is "title | employer | start | end".

title, employer and dates on one line:
  name: Lucía Ferrer Gil
  roles: [Enfermera de urgencias | Hospital La Fe | 2019-03 |, Auxiliar de enfermería | Residencia Los Olmos | 2016 | 2019]
  text: |
    Lucía Ferrer Gil
    lucia@example.com · 612 345 678

    EXPERIENCIA LABORAL
    Enfermera de urgencias, Hospital La Fe, Valencia (marzo de 2019 - actualidad)
    - Triaje de 80 pacientes por turno
    - Implanté la norma ISO 9001 en 2021
    Auxiliar de enfermería, Residencia Los Olmos, Paterna (2016-2019)
    - Higiene y movilización de residentes

    FORMACIÓN
    Grado en Enfermería, Universidad de Valencia, 2015

dates first and duties without bullets:
  name: IVÁN SOTO MORA
  roles: [Mozo de almacén | Logisur S.L. | 2020 | 2023, Reponedor | Mercadona | 2018 | 2020, Peón agrícola | Frutas Ortega | 2017 | 2017]
  text: |
    CURRICULUM VITAE
    IVÁN SOTO MORA
    Experiencia profesional
    2020 - 2023: Mozo de almacén en Logisur S.L.
    Carga y descarga de camiones
    Picking con PDA
    2018 - 2020: Reponedor en Mercadona
    Control de caducidades
    Verano 2017: Peón agrícola en Frutas Ortega
    Idiomas
    Inglés básico

employer, title and dates on three lines:
  name: Tom Baker
  roles: [Head Waiter | The Ivy | 2021-06 |, Barista | Costa | 2019-09 | 2021-05]
  text: |
    Tom Baker
    Leeds, UK
    Work History
    The Ivy
    Head Waiter
    June 2021 to Present
    Cash handling
    Rotas for ten staff
    Costa
    Barista
    Sept 2019 to May 2021
    Latte art
    Education
    Leeds City College, BTEC Hospitality, 2019

labelled fields:
  name: Rosa Elena Quispe Mamani
  roles: [Cajera | Plaza Vea | 2021-01 | 2022-12, Asistente contable | Estudio Paredes | 2019-02 | 2020-11]
  text: |
    HOJA DE VIDA
    DATOS PERSONALES
    Nombres: Rosa Elena
    Apellidos: Quispe Mamani
    DNI: 45678912
    Celular: 987 654 321
    EXPERIENCIA LABORAL
    Empresa: Plaza Vea
    Cargo: Cajera
    Periodo: Enero 2021 – Diciembre 2022
    Funciones: Cobro y arqueo de caja.
    Jefe inmediato: Luis Rojas
    Empresa: Estudio Paredes
    Cargo: Asistente contable
    Periodo: 02/2019 - 11/2020
    Funciones:
    - Registro de compras

several positions under one employer:
  name: Priya Nair
  roles: [Store Manager | Tesco | 2021-04 |, Shift Leader | Tesco | 2018-01 | 2021-03, Sales Assistant | Boots | 2016-05 | 2017-12]
  text: |
    Priya Nair
    Experience
    Tesco
    6 years 2 months
    Store Manager
    April 2021 - Present (3 years)
    London, England, United Kingdom
    Ran a store of forty people and cut waste by a fifth.
    Shift Leader
    January 2018 - March 2021 (3 years 3 months)
    Boots
    Sales Assistant
    May 2016 - December 2017 (1 year 8 months)
    Reading, England

an employer with dates of its own:
  name: Dana K. O'Neil
  roles: [Charge Nurse | Mercy General | 2019 |, Staff Nurse | Mercy General | 2015 | 2019]
  text: |
    Dana K. O'Neil, RN, BSN
    (916) 555-0142
    CLINICAL EXPERIENCE
    Mercy General, Sacramento, CA        2015 – Present
    Charge Nurse (2019 – Present)
    • Supervised 12 nurses
    Staff Nurse (2015 – 2019)
    • Cared for cardiac patients

Markdown:
  name: Marc Vidal
  roles: [Técnico en Mantenimiento | Seat | 2020-09 |, Electricista | Instalaciones Roca | 2015-01 | 2020-08]
  text: |
    # Marc Vidal
    [marc@example.com](mailto:marc@example.com)

    ## Experiencia

    ### Técnico en Mantenimiento en Seat

    *sept. 2020 – hoy*

    * Reparé **autómatas** Siemens

    ### Electricista — Instalaciones Roca

    _01/2015 – 08/2020_ | Martorell

    * Cuadros eléctricos

    ## Lo que me mueve

    La montaña

dates on a line above:
  name: Carmen de la Torre
  roles: [Camarera de piso | Meliá | 2022-05 | 2022-09, Ayudante de cocina | Casa Lucio | 2019-10 | 2021-03]
  text: |
    Carmen de la Torre
    Experiencia
    Mayo - Septiembre 2022
    Camarera de piso
    Meliá
    Limpieza de habitaciones
    De octubre de 2019 a marzo de 2021
    Ayudante de cocina
    Casa Lucio, Madrid
    Emplatado

title and dates, then the employer:
  name: Sam Okafor
  roles: [Forklift Operator | DHL Supply Chain | 2020-02 |, Order Picker | Amazon | 2018-03 | 2020-01]
  text: |
    Sam Okafor
    EMPLOYMENT
    Forklift Operator | Feb '20 - now
    DHL Supply Chain | Columbus, OH
    * Loaded 30 trailers a day
    * Employee of the Month, March 2021
    Order Picker | 03/18 - 01/20
    Amazon | Etna, OH
    * Picked 120 units an hour

no dates:
  name: Eva Ruiz
  roles: [Dependienta | Zara | |, Monitora de tiempo libre | Campamentos Sierra | |]
  text: |
    Eva Ruiz
    Experiencia
    Dependienta en Zara
    - Atención al cliente
    Monitora de tiempo libre - Campamentos Sierra
    - Talleres para niños

roles as bullets:
  name: Jorge Díaz
  roles: [Conductor | Alsa | 2015 |, Repartidor | Seur | 2010 | 2015]
  text: |
    Jorge Díaz
    Experiencia laboral:
    • Conductor en Alsa desde 2015.
    • Repartidor, Seur, 2010-15. Reparto de paquetería en la zona norte.
    Otros datos:
    Carné D

no headings:
  name: Ann Lee
  roles: [Bookkeeper | Hill & Sons | 2018 | 2022, Receptionist | Park Dental | 2015 | 2018]
  text: |
    Ann Lee
    ann@example.com
    Bookkeeper at Hill & Sons, 2018-2022
    Reconciled twelve bank accounts every month.
    Receptionist at Park Dental, 2015-2018
    Diploma in Accounting, Bow College, 2014
    Excel, Xero, payroll

one line:
  name: Ana López
  roles: [Contable | Nubla | 2019 | 2023]
  text: Ana López, ana@example.com. Contable en Nubla (2019-2023). Excel, SAP, nóminas. Inglés B2.

line breaks turned into spaces:
  name: Pablo Marín
  roles: [Camarero | Bar Sol | 2020 | 2023, Cocinero | Hotel Faro | 2017 | 2020]
  text: >-
    Pablo Marín pablo@example.com 600 111 222 EXPERIENCIA Camarero, Bar Sol 2020 - 2023
    • Servicio de terraza • Cierre de caja Cocinero, Hotel Faro 2017 - 2020 • Menús para 200 personas
    FORMACIÓN Técnico en Cocina, IES Azahar 2016 IDIOMAS Inglés B1

line breaks removed:
  name: Mia Wong
  roles: [Teacher | Oak School | 2019 | 2024, Tutor | Kumon | 2016 | 2019]
  text: >-
    Mia WongExperienceTeacher, Oak School2019 - 2024Taught JavaScript to teenagers.Tutor, Kumon2016 -
    2019Marked homework every day.SkillsLesson planningPowerPoint

titles that the vocabulary lacks:
  name: Noa Etxeberria
  roles: [Sumiller | Arzak | 2020 |, Atención al cliente | Euskaltel | 2017 | 2020, Vendimiadora | Bodegas Muga | 2016 | 2016]
  text: |
    Noa Etxeberria
    EXPERIENCIA
    Sumiller
    Arzak | 2020 - Actualidad
    - Carta de vinos
    Atención al cliente
    Euskaltel | 2017 - 2020
    - Altas y bajas
    Vendimiadora
    Bodegas Muga | 2016

an unknown title after its employer:
  name: Lee Grant
  roles: [Site Manager | Kier | 2020 | 2024, Scaffolder | Altrad | 2014 | 2020]
  text: |
    Lee Grant
    Career History
    Kier - Site Manager - 2020 to 2024
    Achievements:
    - Delivered two schools on time
    Altrad - Scaffolder - 2014 to 2020
    Responsibilities:
    - Erected towers

capitals for employers as well as headings:
  name: JUAN CARLOS PÉREZ
  roles: [Jefe de ventas | COCA-COLA FEMSA | 2018-08 |, Ejecutivo de cuentas | BIMBO | 2014-01 | 2018-07]
  text: |
    JUAN CARLOS PÉREZ
    EXPERIENCIA PROFESIONAL

    COCA-COLA FEMSA
    Jefe de ventas
    Ago 2018 a la fecha
    LOGROS
    - Aumenté la cartera un 20 %

    BIMBO
    Ejecutivo de cuentas
    Ene 2014 – Jul 2018
    - Abrí 40 cuentas

a description between the employer and the title:
  name: Ruth Adler
  roles: [Financial Controller | Norvik Ltd | 2019 | 2023, Auditor | Deloitte | 2015 | 2019]
  text: |
    Ruth Adler
    Professional Experience
    Norvik Ltd, London    2019 - 2023
    A maker of marine pumps with sales in thirty countries.
    Financial Controller
    - Closed the books in four days
    Deloitte, London    2015 - 2019
    Auditor
    - Audited retailers

a Markdown table:
  name: Raj Patel
  roles: [Pharmacist | Boots | 2020 | 2024, Dispenser | Lloyds Pharmacy | 2017 | 2020]
  text: |
    Raj Patel
    ## Employment
    | Dates | Employer | Position |
    |---|---|---|
    | 2020-2024 | Boots | Pharmacist |
    | 2017-2020 | Lloyds Pharmacy | Dispenser |

start and end on labelled lines:
  name: Luz Marina Ortiz
  roles: [Secretaria | Colanta | 2018-03 | 2021-06, Recepcionista | Hotel Nutibara | 2015-02 | 2017-12]
  text: |
    Luz Marina Ortiz
    EXPERIENCIA LABORAL
    Empresa: Colanta
    Teléfono: 604 445 3000
    Cargo: Secretaria
    Fecha de inicio: 15 de marzo de 2018
    Fecha de terminación: 30 de junio de 2021
    Empresa: Hotel Nutibara
    Cargo: Recepcionista
    Fecha de inicio: febrero 2015
    Fecha de terminación: diciembre 2017

roles told as sentences:
  name: Marta Gil
  roles: [cajera | Lidl | 2019 | 2022, dependienta | Mango | 2016 | 2019]
  text: |
    Marta Gil
    Experiencia
    Trabajé como cajera en Lidl de 2019 a 2022.
    Trabajé en Mango como dependienta entre 2016 y 2019.

linkedin with several roles at one employer:
  name: Nora Quist
  roles: [Head of Support | Veltra | 2022-03 |, Support Specialist | Veltra | 2019-01 | 2022-03, Barista | Kaffa | 2017-05 | 2018-12]
  text: |
    Nora Quist
    Experience
    Veltra
    5 years 2 months
    Head of Support
    March 2022 - Present (2 years)
    Malmö, Skåne County, Sweden
    Runs a team of twelve across two time zones.
    Support Specialist
    January 2019 - March 2022 (3 years 3 months)
    Malmö, Skåne County, Sweden
    Kaffa
    Barista
    May 2017 - December 2018 (1 year 8 months)

markdown with links and italics:
  name: Ravi Menon
  roles: [Backend Developer | Zentro | 2021-01 |, QA Engineer | Oakline | 2018-06 | 2020-12]
  text: |
    ---
    layout: cv
    title: CV
    ---
    # Ravi Menon
    ## 💼 Work Experience
    **Backend Developer** @ [Zentro](https://zentro.example) _(Jan 2021 - Present)_ <br>
    Payments for small shops.
      - Built the ledger
      - **_Technologies used:_** Go, Postgres
    <br><br>

    **QA Engineer** @ [Oakline](https://oakline.example) _(Jun 2018 - Dec 2020)_ <br>
    Travel booking.
      - Wrote tests

markdown with dates as code:
  name: Ines Vidal
  roles: [Research Fellow | Trinity College | 2019 |, Lab Technician | Biomer | 2015 | 2019]
  text: |
    # Ines Vidal
    ## Employment

    `2019-now`
    __Research Fellow__, Trinity College

    `2015-2019`
    __Lab Technician__, Biomer

markdown table:
  name: Pau Serra Vila
  roles: [Cocinero | Can Roig | 2020 | 2023, Pinche | Hotel Mar | 2018 | 2020]
  text: |
    # Pau Serra Vila
    ## Experiencia
    | Periodo | Empresa | Puesto | Funciones |
    |---|---|---|---|
    | 2020-2023 | Can Roig | Cocinero | Partida de carnes y pedidos a proveedores |
    | 2018-2020 | Hotel Mar | Pinche | Preparación de desayunos |

employers as headings over titles:
  name: DANA WHITFIELD
  roles: [Regional Manager | CORVO FOODS | 2020 |, Store Manager | CORVO FOODS | 2016 | 2020, Buyer | HALDEN | 2012 | 2016]
  text: |
    DANA WHITFIELD, MBA
    PROFESSIONAL EXPERIENCE
    CORVO FOODS, Dayton, OH     2016 – Present
    A family-owned grocery chain with 40 stores and $300M in sales.
    Regional Manager (2020 – Present)
    • Lead nine stores.
    Store Manager (2016 – 2020)
    • Ran the flagship store.

    HALDEN, Akron, OH     2012 – 2016
    Buyer
    • Bought produce.

the employer and dates above a bulleted title:
  name: ROSA ELENA CRUZ LARA
  roles: [Cajera | Farmacias Luna | 2019-02 | 2022-08, Vendedora de piso | Telas Parisina | 2017-01 | 2018-12]
  text: |
    ROSA ELENA CRUZ LARA
    Edad: 29 años
    III. EXPERIENCIA LABORAL
    ➢ Farmacias Luna
    Febrero del 2019 a Agosto del 2022
    Puesto: Cajera
    Actividades: cobro y corte de caja
    Motivo de separación: cambio de domicilio
    ➢ Telas Parisina
    Enero del 2017 a Diciembre del 2018
    Puesto: Vendedora de piso
    Actividades: atención a clientes

dates split over two lines:
  name: Omar Haddad
  roles: [Site Engineer | Brask | 2021-04 |, Surveyor | Geomap | 2018-09 | 2021-03]
  text: |
    Omar Haddad
    Work History
    2021-04 -	Site Engineer
    Current	Brask, Leeds
    • Set out foundations
    2018-09 -	Surveyor
    2021-03	Geomap, Hull
    • Measured sites

a profile copied from linkedin:
  name: Leo Marsh
  roles: [Account Executive | Fenwick | 2022-01 |, Sales Intern | Tolo | 2021-06 | 2021-09]
  text: |
    Leo Marsh
    Experience
    Fenwick logo
    Account Executive
    Fenwick · Full-time
    Jan 2022 - Present · 3 yrs 2 mos
    Greater Boston · Hybrid
    Closed 40 deals a year.
    Skills: Negotiation · CRM
    Tolo logo
    Sales Intern
    Tolo · Internship
    Jun 2021 - Sep 2021 · 4 mos

numbered roles with worked-as sentences:
  name: Anil Kumar
  roles: [Test Engineer | Infotek Pvt Ltd | 2020-07 |, Trainee | Softa | 2019-01 | 2020-06]
  text: |
    RESUME
    Anil Kumar
    WORK EXPERIENCE:
    • Working as a Test Engineer in Infotek Pvt Ltd from July 2020 to till date.
    • Worked as Trainee at Softa from Jan 2019 to June 2020.

a form whose labels run into their values:
  name: Eva Sol Rey
  roles: [Cajera | Dia | 2020-03 |, Moza de almacén | Logisur | 2018 | 2019]
  text: |
    Eva Sol Rey
    Experiencia laboral
    Fechas marzo 2020 - actualidad
    Puesto Cajera
    Funciones Cobro y arqueo de caja.
    Empresa Dia
    Fechas 2018 - 2019
    Puesto Moza de almacén
    Funciones Preparación de pedidos.
    Empresa Logisur

titles that no list knows, among others laid out alike:
  name: Dr. Sam Ode
  roles:
    - VP, Product & Growth | Veltra | 2022 |
    - Analyst | Orbe | 2019 | 2022
    - Patient Transport | Mercy | 2016 | 2019
  text: |
    Dr. Sam Ode
    Experience
    Veltra | Otley
    VP, Product & Growth
    2022 - present
    - Received the Founders Award in 2023

    Orbe | Ilkley
    Analyst
    2019 - 2022
    - Built reports

    Mercy | Skipton
    Patient Transport
    2016 - 2019
    - Moved patients

a dash that only one title has:
  name: Ruth Adeyemi
  roles: [RN - Telemetry | Sutter | 2021 |, Staff Nurse | Kindred | 2018 | 2021, Care Aide | Brookdale | 2016 | 2018]
  text: |
    Ruth Adeyemi
    Experience

    Sutter
    RN - Telemetry | 2021 - Present
    - Monitored six patients a shift

    Kindred
    Staff Nurse | 2018 - 2021
    - Gave medication

    Brookdale
    Care Aide | 2016 - 2018

a dash within a title, where dashes also part the fields:
  name: Pau Serra
  roles: [Cajero - Fines de semana | Consum | 2021 | 2022, Reponedor | Dia | 2019 | 2021, Camarero | Vips | 2018 | 2019]
  text: |
    Pau Serra
    Experiencia
    Cajero - Fines de semana - Consum (2021-2022)
    Reponedor - Dia (2019-2021)
    Camarero - Vips (2018-2019)

an unknown title where the other roles have theirs:
  name: Owen Marsh
  roles: [Site Manager | Kier | 2021 |, Slinger | Laing | 2018 | 2021, Labourer | Redrow | 2016 | 2018]
  text: |
    Owen Marsh
    Experience

    2021 - Present | Kier | Frome
    Site Manager
    - Ran two sites

    2018 - 2021 | Laing | Yate
    Slinger
    - Guided crane lifts

    2016 - 2018 | Redrow | Calne
    Labourer

a title with a comma under a shared employer:
  name: Ines Duarte
  roles: [Store Manager | Halfords | 2021 |, "Team Leader, Cycles | Halfords | 2018 | 2021"]
  text: |
    # Ines Duarte
    ## Experience
    ### Halfords
    #### Store Manager (2021 - Present)
    - Ran the shop
    #### Team Leader, Cycles (2018 - 2021)
    - Built bikes

employers whose names hold a trade:
  name: Sara Quintero
  roles: [Stock Clerk | Baker Hughes | 2021 |, Encargada de tienda | La Casa del Pintor | 2018 | 2021]
  text: |
    Sara Quintero
    Experience
    Baker Hughes, Stock Clerk, 2021 - Present
    Encargada de tienda | La Casa del Pintor | 2018 - 2021

employers set like the section headings:
  name: Lena Fox
  roles: [Barista | Pret | 2021 |, Cleaner | Mitie | 2018 | 2021]
  text: |
    # Lena Fox
    ## Summary
    Quick and tidy worker who likes early shifts.
    ## Work Experience
    ## Pret
    **Barista**
    2021 - Present
    ## Mitie
    **Cleaner**
    2018 - 2021
    ## Skills
    Latte art

the year before the month's name:
  name: Ian Roy
  roles: [Porter | Hilton | 2021-02 |, Cleaner | Mitie | 2018-05 | 2021-01, Cook | Pret | 2016 | 2018-03]
  text: |
    Ian Roy
    Experience
    Porter, Hilton
    2021-Feb - Present
    Cleaner, Mitie
    2018-May - 2021-Jan
    Cook, Pret
    2016-Mar 2018
