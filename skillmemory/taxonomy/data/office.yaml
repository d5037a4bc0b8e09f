# Office suites
- slug: computer-literacy
  kind: knowledge
  en: [Computer literacy, computer skills, basic computer skills, computer literate, computer proficiency, IT literacy, digital literacy, computer knowledge, using a computer, PC skills, computer savvy, tech-savvy, computer applications, operating a computer, digital tools, computer software, computer systems, comfortable with technology, technology skills, basic computing, technology proficiency, technological proficiency, computer navigation, computer programs, digital skills, computers]
  es: [Informática básica, informática a nivel usuario, conocimientos informáticos, conocimientos de informática, competencias digitales, manejo de PC, manejo de ordenador, manejo de computadora, herramientas informáticas, computación básica, herramientas digitales, herramientas TIC, manejo de tecnología, nuevas tecnologías, habilidades informáticas, habilidades digitales, programas informáticos, aplicaciones informáticas, informática de usuario, computación, herramientas tecnológicas]
  everyday: [digital tools, computer software, herramientas digitales, computer systems, nuevas tecnologías, computers, computación]
- slug: office-software
  kind: tool
  en: [Office software, office suites, office applications, office productivity software, office productivity tools, office tools]
  es: [Ofimática, herramientas ofimáticas, paquete ofimático, programas de ofimática, aplicaciones ofimáticas, suite ofimática, conocimientos ofimáticos]
  broader: [computer-literacy]
  implies: [computer-literacy]
- slug: microsoft-office
  kind: tool
  en: [Microsoft Office, MS Office, Office, Microsoft Office Suite, MS Office Suite, Office suite, Microsoft 365, Office 365, O365, M365, Microsoft Suite, Microsoft Office 365, Microsoft applications, Microsoft products, Microsoft Office products, Microsoft software, Microsoft Office applications, MS Office applications, MS Office software, Microsoft Office software, Microsoft Office programs, Microsoft Office tools, MS Office products]
  es: [Microsoft Office, paquete Office, paquetería Office, entorno Office, herramientas Office, pack Office, herramientas de Microsoft Office]
  everyday: [Office, Office suite]
  broader: [office-software]
  implies: [office-software]
- slug: google-workspace
  kind: tool
  en: [Google Workspace, G Suite, Google Suite, Google Apps]
  es: [Google Workspace, suite de Google]
  broader: [office-software]
  implies: [office-software]
- slug: libreoffice
  kind: tool
  en: [LibreOffice, OpenOffice]
  es: [LibreOffice]
  broader: [office-software]
  implies: [office-software]
- slug: iwork
  kind: tool
  en: [Apple iWork, iWork]
  es: [Apple iWork]
  broader: [office-software]
  implies: [office-software]
- slug: spreadsheets
  kind: tool
  en: [Spreadsheets, spreadsheet software, spreadsheet applications, maintaining spreadsheets, creating spreadsheets]
  es: [Hojas de cálculo, planillas de cálculo]
  broader: [office-software]
  implies: [computer-literacy]
- slug: excel
  kind: tool
  en: [Excel, Microsoft Excel, MS Excel, Excel spreadsheets]
  es: [Excel, hojas de Excel, planillas de Excel]
  everyday: [Excel]
  broader: [spreadsheets, microsoft-office]
  implies: [spreadsheets]
- slug: google-sheets
  kind: tool
  en: [Google Sheets, Google Spreadsheets]
  es: [Google Sheets, Hojas de cálculo de Google]
  broader: [spreadsheets, google-workspace]
  implies: [spreadsheets]
- slug: pivot-tables
  kind: tool
  en: [Pivot tables, Excel pivot tables]
  es: [Tablas dinámicas, tablas pivote]
  broader: [spreadsheets]
  implies: [spreadsheets]
  related: [excel]
- slug: spreadsheet-formulas
  kind: tool
  en: [Spreadsheet formulas, Excel formulas, Excel functions, advanced formulas]
  es: [Fórmulas de Excel, funciones de Excel, fórmulas de hojas de cálculo, fórmulas avanzadas]
  broader: [spreadsheets]
  implies: [spreadsheets]
  related: [excel]
- slug: lookup-functions
  kind: tool
  en: [Lookup functions, VLOOKUP, XLOOKUP, INDEX MATCH, V-lookups]
  es: [Funciones de búsqueda, BUSCARV, BUSCARX]
  broader: [spreadsheet-formulas]
  implies: [spreadsheet-formulas]
- slug: excel-macros
  kind: tool
  en: [Excel macros, macros]
  es: [Macros de Excel, macros]
  everyday: [macros]
  broader: [excel]
  implies: [excel]
  related: [vba]
- slug: word-processing
  kind: tool
  en: [Word processing, word processors, word processing software]
  es: [Procesadores de texto, tratamiento de textos, procesamiento de textos]
  broader: [office-software]
  implies: [computer-literacy]
- slug: microsoft-word
  kind: tool
  en: [Word, Microsoft Word, MS Word]
  es: [Word]
  everyday: [Word]
  broader: [word-processing, microsoft-office]
  implies: [word-processing]
- slug: google-docs
  kind: tool
  en: [Google Docs]
  es: [Google Docs, Documentos de Google]
  broader: [word-processing, google-workspace]
  implies: [word-processing]
- slug: mail-merge
  kind: practice
  en: [Mail merge]
  es: [Combinación de correspondencia, combinar correspondencia]
  broader: [word-processing]
- slug: presentation-software
  kind: tool
  en: [Presentation software, presentation tools]
  es: [Programas de presentaciones, software de presentaciones]
  broader: [office-software]
- slug: powerpoint
  kind: tool
  en: [PowerPoint, Microsoft PowerPoint, MS PowerPoint, PPT]
  es: [PowerPoint, Power Point]
  broader: [presentation-software, microsoft-office]
  implies: [presentation-software]
- slug: google-slides
  kind: tool
  en: [Google Slides]
  es: [Google Slides, Presentaciones de Google]
  broader: [presentation-software, google-workspace]
  implies: [presentation-software]
- slug: keynote
  kind: tool
  en: [Keynote, Apple Keynote]
  es: [Keynote]
  everyday: [Keynote]
  broader: [presentation-software]
  implies: [presentation-software]
- slug: prezi
  kind: tool
  en: [Prezi]
  es: [Prezi]
  broader: [presentation-software]
  implies: [presentation-software]
- slug: microsoft-access
  kind: tool
  en: [Access, Microsoft Access, MS Access]
  es: [Access]
  everyday: [Access]
  broader: [microsoft-office]
  related: [databases]
- slug: onenote
  kind: tool
  en: [OneNote, Microsoft OneNote]
  es: [OneNote]
  broader: [microsoft-office]
- slug: microsoft-publisher
  kind: tool
  en: [Microsoft Publisher, MS Publisher, Publisher]
  es: [Microsoft Publisher]
  everyday: [Publisher]
  broader: [microsoft-office]
- slug: adobe-acrobat
  kind: tool
  en: [Adobe Acrobat, Acrobat, Acrobat Pro]
  es: [Adobe Acrobat]
  broader: [office-software]
- slug: email
  kind: tool
  en: [Email, email software, email clients, email management, inbox management, managing emails, answering emails, responding to emails]
  es: [Correo electrónico, gestión de correo electrónico, gestión de correos, gestión de emails, responder correos]
  everyday: [Email, Correo electrónico]
  broader: [office-software]
- slug: outlook
  kind: tool
  en: [Outlook, Microsoft Outlook, MS Outlook]
  es: [Outlook]
  everyday: [Outlook]
  broader: [email, microsoft-office]
  implies: [email]
- slug: gmail
  kind: tool
  en: [Gmail]
  es: [Gmail]
  everyday: [Gmail]
  broader: [email, google-workspace]
  implies: [email]
- slug: lotus-notes
  kind: tool
  en: [Lotus Notes, IBM Notes, HCL Notes]
  es: [Lotus Notes]
  broader: [email]
- slug: google-calendar
  kind: tool
  en: [Google Calendar]
  es: [Google Calendar, Calendario de Google]
  broader: [google-workspace]
  related: [calendar-management]
- slug: online-forms
  kind: tool
  en: [Online form tools, form builders, online survey tools]
  es: [Formularios en línea, herramientas de encuestas]
  broader: [office-software]
- slug: google-forms
  kind: tool
  en: [Google Forms]
  es: [Google Forms, Formularios de Google]
  broader: [online-forms]
  implies: [online-forms]
- slug: microsoft-forms
  kind: tool
  en: [Microsoft Forms, MS Forms]
  es: [Microsoft Forms]
  broader: [online-forms]
  implies: [online-forms]
- slug: surveymonkey
  kind: tool
  en: [SurveyMonkey]
  es: [SurveyMonkey]
  broader: [online-forms]
  implies: [online-forms]
- slug: typeform
  kind: tool
  en: [Typeform]
  es: [Typeform]
  broader: [online-forms]
  implies: [online-forms]
- slug: electronic-signature
  kind: tool
  en: [Electronic signature tools, e-signature, electronic signatures, e-sign]
  es: [Firma electrónica, firma digital]
  broader: [office-software]
- slug: docusign
  kind: tool
  en: [DocuSign]
  es: [DocuSign]
  broader: [electronic-signature]
  implies: [electronic-signature]

# Collaboration tools
- slug: collaboration-tools
  kind: tool
  en: [Collaboration tools, collaboration software, collaboration platforms, collaborative tools]
  es: [Herramientas colaborativas, herramientas de colaboración, plataformas colaborativas]
  implies: [computer-literacy]
- slug: microsoft-teams
  kind: tool
  en: [Microsoft Teams, MS Teams, Teams]
  es: [Microsoft Teams]
  everyday: [Teams]
  broader: [collaboration-tools]
  implies: [collaboration-tools, video-conferencing]
- slug: slack
  kind: tool
  en: [Slack]
  es: [Slack]
  everyday: [Slack]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
- slug: sharepoint
  kind: tool
  en: [SharePoint, Microsoft SharePoint, SharePoint Online, MS SharePoint]
  es: [SharePoint]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
  related: [document-management]
- slug: confluence
  kind: tool
  en: [Confluence, Atlassian Confluence]
  es: [Confluence]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
- slug: notion
  kind: tool
  en: [Notion]
  es: [Notion]
  everyday: [Notion]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
- slug: airtable
  kind: tool
  en: [Airtable]
  es: [Airtable]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
- slug: miro
  kind: tool
  en: [Miro]
  es: [Miro]
  everyday: [Miro]
  broader: [collaboration-tools]
  implies: [collaboration-tools]
- slug: trello
  kind: tool
  en: [Trello]
  es: [Trello]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: asana
  kind: tool
  en: [Asana]
  es: [Asana]
  everyday: [Asana]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: monday-com
  kind: tool
  en: [monday.com]
  es: [monday.com]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: clickup
  kind: tool
  en: [ClickUp]
  es: [ClickUp]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: microsoft-planner
  kind: tool
  en: [Microsoft Planner, MS Planner]
  es: [Microsoft Planner]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: video-conferencing
  kind: tool
  en: [Video conferencing, video conferencing tools, videoconferencing software, virtual meetings]
  es: [Videoconferencias, herramientas de videoconferencia, plataformas de videollamadas]
  broader: [collaboration-tools]
- slug: zoom
  kind: tool
  en: [Zoom]
  es: [Zoom]
  everyday: [Zoom]
  broader: [video-conferencing]
  implies: [video-conferencing]
- slug: google-meet
  kind: tool
  en: [Google Meet, Google Hangouts]
  es: [Google Meet]
  broader: [video-conferencing]
  implies: [video-conferencing]
- slug: webex
  kind: tool
  en: [Webex, Cisco Webex]
  es: [Webex]
  broader: [video-conferencing]
  implies: [video-conferencing]
- slug: file-sharing
  kind: tool
  en: [File sharing tools, file sharing]
  es: [Herramientas para compartir archivos, archivos compartidos]
  broader: [collaboration-tools]
- slug: google-drive
  kind: tool
  en: [Google Drive]
  es: [Google Drive]
  broader: [file-sharing]
  implies: [file-sharing]
- slug: onedrive
  kind: tool
  en: [OneDrive, Microsoft OneDrive]
  es: [OneDrive]
  broader: [file-sharing]
  implies: [file-sharing]
- slug: dropbox
  kind: tool
  en: [Dropbox]
  es: [Dropbox]
  broader: [file-sharing]
  implies: [file-sharing]
- slug: diagramming-tools
  kind: tool
  en: [Diagramming tools, diagramming software]
  es: [Herramientas de diagramación, programas de diagramas]
  broader: [office-software]
- slug: visio
  kind: tool
  en: [Visio, Microsoft Visio, MS Visio]
  es: [Visio]
  broader: [diagramming-tools]
  implies: [diagramming-tools]
- slug: lucidchart
  kind: tool
  en: [Lucidchart]
  es: [Lucidchart]
  broader: [diagramming-tools]
  implies: [diagramming-tools]

# Clerical work
- slug: administrative-support
  kind: practice
  en: [Administrative support, administrative tasks, administrative duties, clerical work, clerical duties, clerical tasks, clerical support, clerical skills, administrative assistance, administrative work, administrative experience, administrative skills, general office duties, office administration, administrative functions, administrative procedures, office support, clerical assistance, clerical operations, administration skills, admin support, general administration, office procedures, office experience, office duties, office tasks, administration, clerical, admin tasks, admin work, administrative operations, administrative activities, office work, general office skills, administrative services, administrative coordination]
  es: [Tareas administrativas, gestión administrativa, apoyo administrativo, soporte administrativo, labores administrativas, funciones administrativas, trabajo administrativo, asistencia administrativa, tareas de oficina, gestiones administrativas, área administrativa, trámites administrativos, procesos administrativos, administración general, control administrativo, tareas de administración, actividades administrativas, trabajo de oficina, labores de oficina]
  everyday: [área administrativa, admin support, general administration, administration, clerical]
- slug: office-management
  kind: practice
  en: [Office management, managing an office, running an office, office operations, office coordination, office organization]
  es: [Gestión de oficina, administración de oficinas, coordinación de oficina]
  broader: [administrative-support]
  implies: [administrative-support]
- slug: data-entry
  kind: practice
  en: [Data entry, entering data, data input, inputting data, keying data, entering information, data keying, data capture]
  es: [Introducción de datos, grabación de datos, entrada de datos, captura de datos, carga de datos, ingreso de datos, digitación, mecanización de datos, introducir datos, data entry, carga de información, registro de datos, volcado de datos, ingreso de información, alta de datos]
  broader: [administrative-support]
  related: [typing]
- slug: database-updating
  kind: practice
  en: [Updating databases, database updates]
  es: [Actualización de bases de datos]
  broader: [data-entry]
- slug: contact-lists
  kind: practice
  en: [Maintaining contact lists, contact lists, mailing lists, distribution lists]
  es: [Listas de contactos, listas de distribución]
  broader: [database-updating]
- slug: data-verification
  kind: practice
  en: [Data verification, verifying data, verifying information]
  es: [Verificación de datos, comprobación de datos]
  broader: [data-entry]
  related: [data-quality]
- slug: typing
  kind: practice
  en: [Typing, touch typing, keyboarding, typing speed, keyboard skills]
  es: [Mecanografía, dactilografía, velocidad de tecleo, pulsaciones por minuto, tipeo]
  related: [data-entry]
- slug: ten-key
  kind: practice
  en: [Ten-key, 10-key, numeric keypad]
  es: [Teclado numérico]
  broader: [typing]
- slug: shorthand
  kind: practice
  en: [Shorthand, stenography]
  es: [Taquigrafía, estenotipia]
  everyday: [Shorthand]
  related: [typing, minute-taking]
- slug: transcription
  kind: practice
  en: [Transcription, audio transcription, audio typing, transcribing recordings]
  es: [Transcripción, transcripción de audio, transcribir grabaciones, desgrabación]
  everyday: [Transcription, Transcripción]
  related: [typing]
- slug: office-equipment
  kind: equipment
  en: [Office equipment, office machines, standard office equipment, office machine operation, office machinery, office technology]
  es: [Equipos de oficina, máquinas de oficina]
  broader: [administrative-support]
- slug: photocopying
  kind: practice
  en: [Photocopying, making copies, copying documents, copying]
  es: [Fotocopiado, hacer fotocopias, reprografía, fotocopiar]
  everyday: [copying]
  broader: [office-equipment]
  related: [document-scanning]
- slug: faxing
  kind: practice
  en: [Faxing, fax machines]
  es: [Envío de faxes]
  broader: [office-equipment]
- slug: office-supplies
  kind: practice
  en: [Ordering office supplies, managing office supplies, maintaining office supplies, office supply management, office supply inventory]
  es: [Gestión de material de oficina, pedidos de material de oficina, control de material de oficina, compra de insumos de oficina, control de papelería]
  broader: [office-management]
- slug: mail-handling
  kind: practice
  en: [Mail handling, sorting mail, distributing mail, incoming and outgoing mail, processing mail, mailroom operations, mail distribution]
  es: [Gestión de correspondencia, correspondencia y paquetería, recepción de correspondencia, reparto de correspondencia, gestión de valija, gestión de mensajería, coordinación de mensajería]
  broader: [administrative-support]
- slug: running-errands
  kind: practice
  en: [Running errands]
  es: [Hacer recados, recados, mandados, trámites externos, cadetería]
  broader: [administrative-support]
- slug: case-file-processing
  kind: practice
  en: [Case file processing, processing case files, case file management, case files]
  es: [Tramitación de expedientes, gestión de expedientes, tramitar expedientes, seguimiento de expedientes]
  everyday: [case files]
  broader: [administrative-support]
  related: [document-management]
- slug: internet-research
  kind: practice
  en: [Internet research, online research, web research]
  es: [Búsqueda de información en internet, búsquedas en internet, navegación por internet]
  broader: [computer-literacy]
- slug: mobile-devices
  kind: tool
  en: [Smartphones and tablets, mobile devices, iPad]
  es: [Uso de móviles y tabletas]
  everyday: [mobile devices, iPad]
  broader: [computer-literacy]
- slug: research
  kind: practice
  en: [Research, research skills, conducting research, gathering information, researching]
  es: [Investigación, capacidad de investigación, búsqueda de información]
  everyday: [Research, Investigación, researching]
  related: [scientific-research, internet-research]

# Documents and records
- slug: document-management
  kind: practice
  en: [Document management, managing documents, documentation management, records management, document handling]
  es: [Gestión documental, gestión de documentación, gestión de documentos, gestionar documentación, administración de documentos, manejo de documentación]
  broader: [administrative-support]
- slug: document-control
  kind: practice
  en: [Document control, controlling documents, documentation control]
  es: [Control documental, control de documentación, control de documentos]
  broader: [document-management]
  implies: [document-management]
- slug: filing
  kind: practice
  en: [Filing, filing documents, document filing, maintaining files, filing systems, organizing files, archiving documents, file management, electronic filing systems]
  es: [Archivo de documentos, archivo, archivo de documentación, archivar documentos, gestión de archivo, organización de archivos, tareas de archivo, clasificación y archivo, archivo documental]
  everyday: [Filing, archivo]
  broader: [document-management]
- slug: archival-work
  kind: practice
  en: [Archival work, archival description, archives management, archival science]
  es: [Archivística, descripción archivística, técnicas de archivo]
  broader: [document-management]
  implies: [document-management]
- slug: records-retention
  kind: practice
  en: [Records retention, retention schedules]
  es: [Expurgo de documentos, calendarios de conservación, tablas de retención documental]
  broader: [document-management]
- slug: record-keeping
  kind: practice
  en: [Record keeping, keeping records, maintaining records, maintaining accurate records, keeping accurate records, updating records, records maintenance, maintaining documentation, maintaining logs, accurate documentation]
  es: [Mantenimiento de registros, llevar registros, actualización de registros, mantener registros actualizados, registro de información, control de registros, cumplimentación de registros]
  broader: [document-management]
  related: [data-entry]
- slug: customer-records
  kind: practice
  en: [Maintaining customer records, customer records, client records, customer database, client files]
  es: [Base de datos de clientes, fichas de clientes]
  broader: [record-keeping]
- slug: document-scanning
  kind: practice
  en: [Document scanning, scanning documents, digitising documents, digitizing documents, document imaging, scanning]
  es: [Digitalización de documentos, escaneo de documentos, escanear documentos, digitalización de documentación]
  everyday: [scanning]
  broader: [document-management]
- slug: document-preparation
  kind: practice
  en: [Document preparation, preparing documents, drafting documents, document formatting, formatting documents, document creation, creating documents]
  es: [Elaboración de documentos, preparación de documentación, redacción de documentos, preparar documentación, elaboración de documentación]
  broader: [document-management]
  related: [word-processing]
- slug: document-review
  kind: practice
  en: [Document review, reviewing documents, document verification]
  es: [Revisión de documentación, revisión de documentos, verificación de documentación, validación de documentos, validación de documentación]
  broader: [document-management]
- slug: business-correspondence
  kind: practice
  en: [Business correspondence, drafting correspondence, preparing correspondence, letter writing, composing correspondence, correspondence, managing correspondence]
  es: [Redacción de correspondencia, correspondencia comercial, redacción de cartas, redacción de oficios, correspondencia]
  everyday: [correspondence, correspondencia]
  broader: [written-communication]
  related: [document-preparation]
- slug: report-writing
  kind: practice
  en: [Report writing, writing reports, preparing reports, report preparation, drafting reports, producing reports, creating reports, generating reports, reporting, report generation, report creation, compiling reports, written reports, running reports, reports, data reporting]
  es: [Elaboración de informes, redacción de informes, elaborar informes, redactar informes, elaboración de reportes, realización de informes, preparación de informes, confección de informes, armado de reportes, elaboración de memorias, redacción de memorias, creación de informes, generación de informes, generación de reportes, reporting, reportería, informes, reportes, emisión de informes, presentación de informes, confección de reportes, realización de reportes, preparación de reportes]
  everyday: [reporting, reportería, reports, informes, reportes]
  related: [written-communication, document-preparation]
- slug: technical-reports
  kind: practice
  en: [Technical reports, technical report writing]
  es: [Informes técnicos, redacción de informes técnicos, elaboración de informes técnicos]
  broader: [report-writing]
  implies: [report-writing]
  related: [technical-writing]
- slug: statistical-reports
  kind: practice
  en: [Statistical reports, statistical reporting]
  es: [Informes estadísticos, elaboración de estadísticas]
  broader: [report-writing]
  implies: [report-writing]
- slug: slide-design
  kind: practice
  en: [Preparing presentations, creating presentations, presentation design, building slide decks, slide design, pitch decks, presentation materials]
  es: [Elaboración de presentaciones, preparación de presentaciones, diseño de presentaciones, armado de presentaciones, preparar presentaciones, creación de presentaciones]
  related: [presentation-software, presenting]
- slug: spelling-and-grammar
  kind: knowledge
  en: [Spelling and grammar, grammar and spelling, grammar and punctuation, good grammar, English grammar, spelling]
  es: [Ortografía y gramática, buena ortografía, ortografía, excelente ortografía]
  everyday: [spelling]
  broader: [written-communication]

# Reception and secretarial work
- slug: reception
  kind: practice
  en: [Reception duties, reception, receptionist duties, office reception, reception work, greeting visitors, welcoming visitors, receiving visitors, front desk, front desk duties, front desk operations, visitor management]
  es: [Tareas de recepción, recepción, recepción de visitas, atención de visitas, atención en recepción, recibir visitas, labores de recepción]
  everyday: [reception, recepción, front desk]
  broader: [administrative-support]
  related: [answering-phones]
- slug: answering-phones
  kind: practice
  en: [Answering phones, answering the telephone, answering calls, answering phone calls, answering incoming calls, call handling, handling phone calls, phone etiquette, telephone etiquette, telephone manner, phone skills, phone calls, telephone calls, telephone skills, phone communication, telephone communication, phone manner, phone handling, managing phone calls, phones]
  es: [Atención telefónica, atención de llamadas, atender llamadas, recepción de llamadas, atender el teléfono, gestión de llamadas, contestar llamadas, comunicación telefónica, manejo del teléfono, gestión telefónica, trato telefónico]
  everyday: [phone calls, telephone calls, phones]
  broader: [administrative-support]
  related: [reception]
- slug: switchboard
  kind: practice
  en: [Switchboard, switchboard operation, multi-line phone systems, multi-line phones, routing calls, transferring calls, phone systems, telephone systems, directing calls]
  es: [Centralita, centralita telefónica, conmutador telefónico, derivación de llamadas, central telefónica]
  broader: [answering-phones]
  implies: [answering-phones]
- slug: taking-messages
  kind: practice
  en: [Taking messages, relaying messages]
  es: [Toma de mensajes, toma de recados]
  broader: [answering-phones]
- slug: call-screening
  kind: practice
  en: [Screening calls, call screening]
  es: [Filtrado de llamadas]
  broader: [answering-phones]
- slug: secretarial-work
  kind: practice
  en: [Secretarial work, secretarial duties, secretarial skills, secretarial support]
  es: [Secretariado, tareas de secretaría, labores de secretaría, tareas secretariales]
  broader: [administrative-support]
  implies: [administrative-support]
- slug: back-office
  kind: practice
  en: [Back-office work, back office, back office operations]
  es: [Tareas de back office]
  everyday: [back office]
  broader: [administrative-support]
- slug: paperwork
  kind: practice
  en: [Completing forms and paperwork, paperwork, completing paperwork, processing paperwork, completing forms, filling out forms, document processing]
  es: [Cumplimentación de formularios, llenado de formatos, cumplimentación de documentación, tramitación de documentación, tramitación documental]
  everyday: [paperwork]
  broader: [administrative-support]
- slug: supplier-enquiries
  kind: practice
  en: [Dealing with suppliers, vendor inquiries, vendor communication, supplier queries]
  es: [Atención a proveedores, contacto con proveedores]
  broader: [administrative-support]
  related: [supplier-management]
- slug: executive-support
  kind: practice
  en: [Executive support, executive assistance, supporting executives, supporting senior executives, C-suite support, personal assistant duties]
  es: [Asistencia a dirección, secretariado de dirección, apoyo a dirección, soporte a dirección, asistencia a gerencia, secretariado ejecutivo, asistencia personal a directivos]
  broader: [secretarial-work]
  implies: [secretarial-work]
- slug: household-administration
  kind: practice
  en: [Household administration, managing personal affairs]
  es: [Gestión de asuntos personales]
  broader: [secretarial-work]
- slug: calendar-management
  kind: practice
  en: [Calendar management, diary management, managing calendars, managing diaries, calendaring, maintaining calendars, calendar coordination, executive calendars, calendar scheduling, calendars]
  es: [Gestión de agendas, manejo de agenda, control de agenda, gestionar la agenda, organización de agenda, coordinación de agendas, agenda, administración de agenda, planificación de agenda]
  everyday: [calendars, agenda]
  broader: [secretarial-work]
  related: [appointment-scheduling]
- slug: scheduling
  kind: practice
  en: [Scheduling, schedule management, managing schedules]
  es: [Gestión de horarios, programación de horarios]
  everyday: [Scheduling]
  related: [calendar-management, staff-scheduling, appointment-scheduling]
- slug: appointment-scheduling
  kind: practice
  en: [Appointment scheduling, scheduling appointments, booking appointments, appointment booking, making appointments]
  es: [Gestión de citas, programación de citas, agendar citas, dar citas, asignación de citas, agendamiento de citas]
  broader: [secretarial-work]
  related: [calendar-management]
- slug: calendly
  kind: tool
  en: [Calendly]
  es: [Calendly]
  broader: [appointment-scheduling]
- slug: meeting-coordination
  kind: practice
  en: [Meeting coordination, scheduling meetings, organising meetings, organizing meetings, coordinating meetings, arranging meetings, meeting logistics, meeting planning, meeting management]
  es: [Organización de reuniones, coordinación de reuniones, organizar reuniones, convocatoria de reuniones, preparación de reuniones]
  broader: [secretarial-work]
- slug: meeting-agendas
  kind: practice
  en: [Preparing meeting agendas, meeting agendas, preparing agendas]
  es: [Preparación del orden del día]
  broader: [meeting-coordination]
- slug: room-booking
  kind: practice
  en: [Booking meeting rooms, conference room scheduling]
  es: [Reserva de salas, gestión de salas de reuniones]
  broader: [meeting-coordination]
- slug: meeting-materials
  kind: practice
  en: [Preparing meeting materials, meeting materials, briefing materials, board packs]
  es: [Preparación de documentación para reuniones]
  broader: [meeting-coordination]
- slug: minute-taking
  kind: practice
  en: [Minute taking, taking minutes, meeting minutes, taking meeting notes, recording meeting minutes, preparing meeting minutes, writing minutes, recording minutes]
  es: [Redacción de actas, elaboración de actas, actas de reuniones, levantar actas, minutas de reunión, toma de actas, elaboración de minutas]
  broader: [secretarial-work]
- slug: travel-arrangements
  kind: practice
  en: [Travel arrangements, travel coordination, booking travel, arranging travel, coordinating travel, itineraries, travel itineraries, travel planning, travel booking, travel logistics, travel management, making travel arrangements]
  es: [Organización de viajes, gestión de viajes, coordinación de viajes, gestión de viajes de empresa, reserva de viajes, planificación de viajes]
  everyday: [itineraries]
  broader: [secretarial-work]
- slug: note-taking
  kind: practice
  en: [Note-taking]
  es: [Toma de notas]
  broader: [secretarial-work]
  related: [minute-taking]
