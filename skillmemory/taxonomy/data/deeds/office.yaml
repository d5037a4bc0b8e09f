computer-literacy:
  en: (Microsoft|MS) (Office|Word|Excel|Outlook); Word Excel; Google (Docs|Sheets|Workspace|Drive); spreadsheets; data entry; (enter|log|update|record) (database|CRM|computer|software); ERP; CRM; QuickBooks; SAP; electronic (records|charting); ECDL; ICDL; (online|web) portal; scheduling software; email calendar; (chart|charted|document) (Epic|Cerner|Meditech|PointClickCare|EHR|EMR); (log|close|enter|wrote) (jobs|calls|orders|tickets) (tablet|Maximo|CMMS|SAP|app); (in-house|company|booking|billing|payroll) (system|software) (key|enter|update|use); shared (tracker|spreadsheet|drive|folder|inbox); (build|built|keep|kept) (workbook|spreadsheet); (ADP|QuickBooks|NetSuite|Salesforce|Zendesk|Yardi|Workday)
  es: ofimática; Word Excel; paquete Office; hojas cálculo; (introducir|registrar|cargar|grabar|actualizar) (base datos|ordenador|programa gestión|sistema informático); ERP; CRM; SAP; correo electrónico; ACTIC; historia clínica electrónica; (programa|software) (gestión|facturación|citas|contabilidad); sede electrónica; Google (Drive|Docs); nivel usuario; (evolutivos|historia|registros|registrar) (Selene|Diraya|Abucasis|Resiplus|Gacela|Ianus|Jimena); (partes|órdenes|avisos) (tablet|GMAO|SAP|PDA|app); (pasar|pasaba|meter|llevar) ordenador (fichas|datos|cuentas|pedidos); (hoja|carpeta) compartida; programa (gestión|facturación|contabilidad|nóminas|citas); certificado digital
office-software:
  en: Word Excel; Excel (PowerPoint|Outlook); (Microsoft|MS) (Office|365); Google (Workspace|Docs|Sheets); G Suite; LibreOffice; ECDL
  es: Word Excel; Excel (PowerPoint|Outlook|Access); paquete Office; Office 365; Google (Workspace|Docs); LibreOffice; ACTIC
microsoft-office:
  en: Word Excel; Excel (PowerPoint|Outlook|Access); Word (PowerPoint|Outlook); MOS certified
  es: Word Excel; Excel (PowerPoint|Outlook|Access); Word (PowerPoint|Outlook); certificación MOS
spreadsheets:
  en: Google Sheets; pivot tables; VLOOKUP; XLOOKUP; SUMIFS; Smartsheet; workbooks formulas; (build|built|create|maintain|design) (workbook|shared tracker|tracking sheet); workbook (formulas|tabs|macros)
  es: Excel; Google Sheets; tablas dinámicas; BUSCARV; LibreOffice Calc; planilla cálculo; (montar|crear|llevar|hice|hacer|mantener) (hoja compartida|planilla compartida|planilla cálculo|hoja fórmulas)
excel:
  en: VLOOKUP; XLOOKUP; SUMIFS; pivot tables; Power Query; VBA macros; INDEX MATCH
  es: BUSCARV; BUSCARX; SUMAR.SI; tablas dinámicas; Power Query; macros VBA
spreadsheet-formulas:
  en: VLOOKUP; XLOOKUP; SUMIFS; COUNTIFS; nested IF; advanced Excel; Excel models
  es: BUSCARV; SUMAR.SI; CONTAR.SI; fórmulas anidadas; Excel avanzado; modelos Excel
word-processing:
  en: (Microsoft|MS) Word; Word Excel; Google Docs; WordPerfect; track changes; mail merge
  es: Word; Google Docs; LibreOffice Writer; control cambios documento; combinar correspondencia
presentation-software:
  en: PowerPoint; Google Slides; Prezi; slide decks; (turn|build|built|polish|format) (decks|slides) (all-hands|board|CEO|CFO|investor|notes|executive)
  es: PowerPoint; Google Slides; Prezi; diapositivas
email:
  en: Outlook; Gmail; (shared|team|general|executive) (inbox|mailbox); (answer|triage|monitor|reply|respond|draft) (emails|inbox); phone email
  es: Outlook; Gmail; (buzón|bandeja) (correo|entrada|genérico); (contestar|responder|redactar|atender|gestionar) (correos|emails|mails); teléfono (correo|email)
electronic-signature:
  en: DocuSign; Adobe Sign; HelloSign; PandaDoc; Dotloop
  es: DocuSign; Signaturit; AutoFirma; Adobe Sign
collaboration-tools:
  en: (Microsoft|MS) Teams; Slack; SharePoint; Confluence; Notion workspace; Google Workspace
  es: Microsoft Teams; Slack; SharePoint; Confluence; Notion; Google Workspace
video-conferencing:
  en: Zoom (meetings|calls|Teams); (Microsoft|MS) Teams; Google Meet; Webex; video calls; (host|set up|run|ran) (Zoom|Teams|Webex) (town halls|calls|webinars)
  es: Zoom; Microsoft Teams; Google Meet; Webex; videollamadas; (cámaras|micrófonos) salas reuniones
mail-merge:
  en: merge (letters|labels); (bulk|mass) mailings; form letters; (ran|run|print|merge) labels mailing
  es: cartas (combinadas|personalizadas masivas); mailings Word; etiquetas envíos masivos
administrative-support:
  en: (answer|screen|route) (phones|calls) (mail|filing|visitors|emails); filing (scanning|copying|data entry); (maintain|organize|organise) (files|filing system|office records); (sort|distribute|open) (mail|post); order (office supplies|stationery); (manage|maintain|keep|kept) (calendar|diary); (schedule|book) (meetings|travel|conference rooms); (draft|type|prepare) (letters|memos|correspondence); process (paperwork|forms|invoices|expense reports|timesheets); data entry; (take|took) minutes; (support|assist) (executives|directors|partners) (calendar|travel|documents); front (desk|office) paperwork; (run|ran) office; (scan|photocopy) documents; update (spreadsheets|database); (key|type|process) (client|customer|intake|application) forms; (book|arrange) (flights|travel) (hotels|reps|staff|executives|team); (open|sort|date-stamp) incoming (post|mail); (copy|bind|bound|collate) (handouts|packets|reports); (format|compile|type up) (proposals|reports|letters|presentations) (director|partners|executives|attorneys)
  es: (archivar|archivo|escanear|digitalizar) (documentos|documentación|facturas|expedientes|albaranes); (tramitar|tramitación|gestionar) (expedientes|documentación|solicitudes); (introducir|grabar|cargar|capturar|mecanizar) (datos|facturas|albaranes|pedidos); facturas albaranes; (llevar|gestionar) agenda; (redactar|preparar) (cartas|escritos|oficios|actas|certificados); (registro|recepción|reparto) correspondencia; registro entrada salida; material oficina; (atender|atención) (centralita|teléfono correo|llamadas correos); (emitir|registrar|revisar) facturas; papeleo; (trámites|gestiones) (bancos|organismos|gestoría|Hacienda); actualizar (base datos|fichas|listados); documentación gestoría; remitos facturas; organizar (reuniones|viajes); (dar|doy|daba) entrada (correo|documentos|escritos|correspondencia); (preparar|enviar) valija; (pasar|pasaba) (ordenador|limpio) (fichas|escritos|cartas|informes); (escanear|archivar|ordenar) (expedientes|facturas|albaranes); (pedir|pido) (folios|tóner|material oficina); (preparar|preparación|reunir|tramitar) documentación (subvenciones|contratos|seguros|licitaciones|gestoría)
office-management:
  en: (run|ran|oversee|oversaw) (office|front office); day-to-day office; office (vendors|budget|move|relocation|lease|procedures|facilities); supplies (vendors|facilities); supervise (receptionists|administrative staff|clerical staff|admin team); (landlord|cleaners) office; set up new office; (key cards|access badges|parking passes) (seating plan|desk moves|fire drills)
  es: (llevar|dirigir|coordinar|gestionar|responsable) oficina; (funcionamiento|día a día) oficina; (proveedores|mantenimiento|presupuesto|mudanza|traslado) oficina; (supervisar|coordinar) (administrativos|personal administrativo|recepcionistas); servicios generales oficina; suministros limpieza mensajería; (trato|tratar|coordinar) (casero|arrendador) (limpieza|fotocopiadora|mantenimiento); (ocupo|encargo|encargaba) (necesita|funcionamiento|día día) oficina
data-entry:
  en: (enter|key|input|log|upload) (data|records|orders|invoices|applications|claims|timesheets); (enter|key|input) (database|CRM|ERP|SAP|spreadsheet|system); (update|maintain) (database|customer records|spreadsheets); keystrokes; KPH; 10-key; alphanumeric entry; records per (day|hour); transcribe forms database; (keyed|keying|typed|typing|inputted|entered|entering) (forms|registrations|referrals|bills|surveys|POs|deductions|raises|receipts|customer details|patient details|results); (keyed|typed|inputted) into (system|computer|portal); (update|correct) (addresses|contact details|insurance details|phone numbers)
  es: (introducir|grabar|cargar|capturar|ingresar|digitar|volcar|mecanizar|picar|teclear) (datos|facturas|albaranes|pedidos|registros|información|partes); (registrar|introducir|cargar|pasar|volcar) (ERP|SAP|CRM|Excel|base datos); (alta|altas) (clientes|artículos|proveedores) sistema; actualizar (base datos|fichas); capturista; pulsaciones minuto; (pasar|meter|picar|teclear|volcar) (ordenador|computadora) (fichas|datos|partes|pedidos|facturas|albaranes|notas); (meter|metía) (datos|pedidos|facturas|albaranes|fichas); (pasaba|pasar) ordenador fichas; (meter|cargar|grabar|subir) (programa|sistema|aplicación) (altas|solicitudes|encuestas|expedientes|recibos)
database-updating:
  en: (update|maintain|clean|keep|kept) (database|CRM|master data|contact records); deduplicate records; (enter|input) (database|CRM); records current system; (fix|merge|remove|clean|purge) duplicate (records|contacts|entries|accounts|profiles); (update|correct) (addresses|contact details|insurance details|phone numbers); (keep|kept) (price list|contact list|database|member list|CRM) (current|up date|clean); (mailing list|membership list|donor list) (accurate|clean|current|update)
  es: (actualizar|mantener|mantenimiento|depurar|alimentar) (base datos|CRM|fichas|maestros|padrón); altas bajas modificaciones; (registrar|cargar) base datos; (corregir|corregía|depurar|eliminar|quitar|fusionar) (datos|fichas|registros|contactos) duplicados; (mantener|mantengo|mantuve|tengo) día (tarifas|fichas|base datos|listados); actualizar (teléfonos|direcciones|datos contacto|tarifas)
contact-lists:
  en: (update|maintain|manage) (contacts|directory|address book|guest lists|rosters); (phone|staff) directory; contact database
  es: (actualizar|mantener|gestionar) (contactos|directorio|listín); agenda contactos; base datos contactos; listados (invitados|socios)
data-verification:
  en: (verify|check|validate|cross-check|audit|proofread) (entries|records|data|forms) (accuracy|errors|completeness); source documents; correct (data|entry) errors; cross-reference records; double-key; (check|review|screen) (application|form|file|paperwork|packet) (missing|incomplete|errors|completeness); (fix|correct) missed punches; (check|verify|audit) (overtime|hours|figures|entries) before (run|payroll|posting|submission)
  es: (verificar|comprobar|validar|cotejar|revisar|contrastar) (datos|registros); (corregir|detectar|subsanar) errores (datos|grabación|captura); cruce (datos|información); cotejo documentos; (puntear|cotejar|contrastar) (albaranes|facturas|listados|datos|fichajes); (comprobar|compruebo|revisar|verificar) (solicitud|expediente|formulario) (falte|completo|errores|firmas)
typing:
  en: WPM; words per minute; type (letters|documents|reports|correspondence|dictation); keystrokes; (copy|audio) typist
  es: ppm mecanografía; (pulsaciones|palabras) minuto; mecanografiar; (teclear|tipear|digitar) (textos|documentos|escritos); pasar ordenador textos
ten-key:
  en: KPH; keystrokes hour; 10 key touch; adding machine
  es: digitación numérica; pulsaciones hora; captura numérica
shorthand:
  en: Teeline; Pitman; Gregg shorthand; (take|took) dictation
  es: tomar dictado; taquimecanografía; taquígrafa
transcription:
  en: transcribe (dictation|audio|interviews|meetings|hearings|notes); dictaphone; digital dictation; BigHand; verbatim transcripts
  es: transcribir (audios|entrevistas|dictados|reuniones|juicios|actas); desgrabar; dictáfono; pasar audio texto
office-equipment:
  en: (copier|photocopier); (printer|scanner) fax; (franking|postage) (machine|meter); (scan|copy|fax) documents; laminator; toner printers; (change|replace) toner; clear (paper|copier|printer) jams; (copy|bind|bound|laminate|collate) (handouts|booklets|packets|binders)
  es: fotocopiadora; (impresora|escáner) fax; impresora multifunción; (escanear|fotocopiar) documentos; franqueadora; encuadernadora; plastificadora
photocopying:
  en: (copier|photocopier); photocopy; (copy|print) (scan|collate|bind); (copy|duplicate) (packets|handouts|files)
  es: fotocopias; fotocopiadora; (imprimir|copiar) (encuadernar|escanear); sacar copias
faxing:
  en: (send|sent|receive|distribute|incoming) faxes; fax (documents|referrals|records); eFax
  es: (enviar|recibir|recepción) fax; fax escáner
office-supplies:
  en: (order|stock|restock|purchase|replenish|inventory) (office supplies|stationery|toner); supply (closet|room|cabinet); (kitchen|breakroom|pantry) supplies office; supply (closet|cupboard|cabinet) (stock|full|order|keep|kept); (Staples|Office Depot|Viking) order; (order|reorder) (toner|stationery|printer paper)
  es: (pedir|comprar|reponer|controlar|inventario|stock) (material oficina|papelería|útiles oficina|consumibles oficina); artículos librería; insumos oficina; economato oficina; (pedir|pido|pedía|comprar|reponer|encargar) (folios|tóner|papelería|útiles oficina|artículos librería|consumibles oficina); (Lyreco|Office Depot)
mail-handling:
  en: (sort|distribute|open|log|frank|deliver) (mail|incoming post); (FedEx|UPS|USPS|courier) (shipments|packages|pickups) office; certified mail; mailroom; (sign|receive|accept) (packages|couriers) desk; postage meter; date-stamp (post|mail|letters); (send|sent|prepare|ship) (FedEx|DHL|courier|certified) (packages|envelopes|letters|mail); (postage meter|franking machine); (open|sort|frank) (incoming|outgoing) post; (sign|accept|log) (packages|parcels) (lobby|front desk|mailroom|staff)
  es: (recibir|clasificar|repartir|distribuir|registrar|enviar) (correspondencia|correo postal|paquetería); valija; (mensajeros|mensajería) envíos; burofax envío; registro entrada salida; mesa (entradas|partes); oficialía partes; radicar correspondencia; (paquetes|paquetería|cartas) (certificados|valija|correo) (repartir|reparto|recojo|recibir) departamentos
running-errands:
  en: errands; (bank|post office) runs; pick up (dry cleaning|prescriptions|groceries); drop off (documents|deposits); shopping (tidying|prescriptions|laundry|pension); (pick|collect) (prescriptions|groceries|dry cleaning); (founder's|CEO's|principal's|executive's) personal (bills|gifts|shopping|appointments)
  es: gestiones (calle|externas); diligencias (bancarias|externas); (llevar|entregar) documentos (bancos|notaría|correos); mensajero interno; compra (comida casa|farmacia recados); (recoger|ir) (recetas|medicinas) farmacia
case-file-processing:
  en: (open|close|process|maintain|organize|assemble) (case|matter|claim|application) files; process (applications|permits|claims) determination; file opening closing; caseload paperwork; (open|close|set up) new (matters|case files|claim files); (order|request|obtain) (medical records|police reports) (summarize|case|claim)
  es: (abrir|apertura|instruir|instrucción|resolver|cerrar|integrar|armar|foliar) expedientes; expedientes administrativos; tramitar (solicitudes|licencias|ayudas|prestaciones); subsanaciones; Gestiona expedientes; expediente electrónico; (abrir|abro|cerrar|foliar|completar|instruir) expedientes; (solicitud|expediente) (falte|falta) documento; (reclamar|requerir) documentación (pendiente|falta)
internet-research:
  en: (research|search|look up|find) (online|internet|web); desk research; public records searches; Google searches
  es: (buscar|investigar|localizar|recopilar) (internet|online|web); búsqueda (online|web); consultar (BOE|boletines oficiales); fuentes abiertas
research:
  en: (gather|compile|collect) (information|background|sources); research (topics|issues|options|vendors|companies|markets); briefing (notes|papers); literature review; (desk|background|secondary) research; investigate findings
  es: (recopilar|buscar|recabar|reunir) información; (investigar|documentarse) (temas|fuentes|mercado|empresas); revisión bibliográfica; (elaborar|realizar) estudios; análisis fuentes; labor documentación
document-management:
  en: (organize|organise|maintain|index|archive|catalog|retrieve|store) (documents|files|records); (scan|upload) (index|documents); (electronic|digital|paper|physical) (files|records|filing); naming conventions; (DMS|EDMS|EDRMS); (SharePoint|shared drive) (library|folders|documents); iManage; NetDocuments; Laserfiche; DocuWare; OnBase; retention schedule; version control documents; contract repository; paperless files; (index|Bates-stamp|catalog) (pages|exhibits|documents)
  es: (archivar|clasificar|organizar|ordenar|custodiar|indexar|digitalizar|escanear) (documentos|documentación|expedientes|contratos|facturas); archivo (físico|digital|electrónico); gestor documental; (Alfresco|DocuWare|Documentum); (subir|cargar) documentación plataforma; (control|custodia) (documentación|expedientes); (carpetas|repositorio) (compartidas|documental|SharePoint); documentación (CAE|al día); registro entrada salida; legajos; foliar (expedientes|documentos)
document-control:
  en: (revision|version) control (documents|drawings|procedures); transmittals; controlled documents; document (register|numbering); (issue|distribute) revisions; Aconex; submittal log
  es: control (versiones|revisiones) (documentos|planos|procedimientos); listado maestro documentos; transmittals; (codificar|codificación) documentos; documentos (obsoletos|controlados); documentación CAE; Aconex
filing:
  en: file (documents|paperwork|invoices|records|charts|correspondence); (organize|organise|maintain|retrieve|purge|archive) (files|records|folders); (alphabetical|numerical|chronological) (files|filing); file (room|cabinets); (paper|electronic) files
  es: archivar; (clasificar|ordenar|organizar) (documentos|documentación|expedientes|facturas|albaranes|legajos); archivo (físico|digital|facturas|expedientes|albaranes); archivadores; (mantener|llevar) archivo; biblioratos; foliar (expedientes|documentos); (mantener|mantengo|ordenar|organizar) carpetas (clientes|proveedores|personal|facturas)
archival-work:
  en: finding aids; (accession|arrange|describe|appraise) (collections|archives); ISAD; ArchivesSpace; DACS
  es: (describir|descripción|catalogar|inventariar) fondos documentales; cuadro clasificación; ISAD; transferencias documentales; series documentales; archivo (histórico|municipal)
records-retention:
  en: (purge|destroy|shred|dispose) (records|files); retention (policy|periods); offsite storage records; legal holds; Iron Mountain
  es: expurgo; (destrucción|eliminación) (documental|documentación); plazos conservación; TRD archivo; baja documental
record-keeping:
  en: (keep|kept|maintain|update|complete) (records|logs|logbook|registers|files|trackers); (log|record|document) (daily|activities|transactions|visits|results|hours|incidents|calls); (daily|shift|activity) (logs|sheets|notes); records up-to-date; (fill|complete) (checklists|log sheets); paper trail; audit-ready (files|records); tracking spreadsheet; chart notes; (sign|tick|initial) off (checklist|sheet|log); (chart|charted|noted|logged) (intake|meals|fluids|ate|readings|weights|temperatures); (write|wrote) up (job|call|visit|shift); signed (visitors|contractors|trucks) (gate|desk|lobby|log); close (ticket|job) (photos|notes); (wrote|write) down (counts|readings|weights|scrap|hours); track due dates; (keep|kept|maintain|build|built|set up) (tracker|logbook|sign-out book); shared tracker; (leave|left|add|write|wrote) notes (account|file|ticket|CRM); (scan|index|archive) paper (files|records); track who (had|has|borrowed)
  es: (llevar|mantener|actualizar|cumplimentar|rellenar|llenar|diligenciar) (registros|fichas|bitácora|libro registro|partes|hojas control); (anotar|registrar|apuntar) (incidencias|actividad|movimientos|visitas|datos|llamadas|entradas salidas); partes (diarios|trabajo); bitácoras; libro (incidencias|novedades|registro); (expedientes|fichas|registros) al día; dejar constancia; planillas control; hoja seguimiento; (firmar|rellenar) (hoja|parte|cuadrante) (control|limpieza|ruta|tareas); (anotar|apuntar|registrar) (ingestas|deposiciones|constantes|lecturas|temperaturas|caídas|matrículas|consumos|horas); (cerrar|cierro) (aviso|parte) (tablet|fotos); (apuntar|anotar) (piezas|mermas|paradas|pesos|lotes); (dejar|dejo) (anotada|anotado|registrado|constancia) (gestión|llamada|visita|incidencia|ficha); (anotar|apuntar) (ficha cliente|libreta|hoja control); hoja (compartida|control|seguimiento) (vencimientos|pedidos|incidencias|entregas); (mantener|mantengo|tengo) día (carpetas|expedientes|fichas|registros)
customer-records:
  en: (update|maintain|create|set up) (customer|client|member) (accounts|profiles|files|information|details); (log|document|note) (interactions|calls) (CRM|account); account notes; customer master; (update|correct|verify) (addresses|contact details|insurance details|account details|demographics)
  es: (actualizar|mantener|crear|abrir) (fichas|datos|expedientes) (clientes|socios|usuarios); alta clientes; registrar (gestiones|interacciones) CRM; maestro clientes; historial cliente; legajos clientes; cambios (titular|titularidad|domiciliación) (tramitar|tramito|gestionar)
document-scanning:
  en: scan (documents|files|invoices|records|mail|charts|contracts); (digitize|digitise) (files|records|archives); scan (index|upload|file); paperless (conversion|office); high-speed scanner
  es: (escanear|escaneo|digitalizar|digitalización) (facturas|expedientes|archivo|albaranes|contratos|documentación); escanear archivar; pasar papel digital; digitalizar archivo papel
document-preparation:
  en: (draft|prepare|format|type|edit|assemble|produce) (letters|memos|contracts|forms|agreements|packets|proposals|documents); (create|maintain) (templates|forms); (assemble|compile) (binders|packets|bundles); documents signature; format reports; closing packages; (assemble|compile|put together|prepare|format) (board pack|board book|briefing book|binders|packets|closing documents)
  es: (redactar|preparar|elaborar|confeccionar|emitir|maquetar) (escritos|cartas|certificados|contratos|oficios|dosieres|circulares|constancias|documentos); (crear|elaborar) (plantillas|formularios) documentos; dar formato documentos; documentación firma; armar carpetas
document-review:
  en: (review|check|verify|examine|audit) (documents|documentation|applications|files|paperwork|forms); (completeness|missing) (documents|documentation|signatures); verify (IDs|pay stubs|supporting documents); privilege review; (went over|go over|review|check|verify) (pay stubs|bank statements|tax returns|returns prepared|payslips); (index|code|redact) pages production
  es: (revisar|comprobar|verificar|validar|cotejar|analizar) (documentos|documentación|expedientes|solicitudes); documentación (aportada|faltante|pendiente|incompleta); subsanar documentación; compulsar; mesa control documentos; (estudiar|estudio|revisar|comprobar|cotejar) (vida laboral|escrituras|nota simple|documentación aportada)
business-correspondence:
  en: (draft|write|wrote|compose|prepare|type|answer) (letters|memos|correspondence|notices|formal emails); (letters|emails) behalf; acknowledgement letters; (cover|engagement|collection) letters clients; respond written inquiries; draft (replies|responses|emails) (voice|behalf|CEO|director|executive|signature)
  es: (redactar|redacción|elaborar|preparar|contestar) (cartas|oficios|circulares|comunicados|memorandos|escritos|comunicaciones); redactar correos (clientes|proveedores|dirección); burofaxes; notas formales; derechos petición respuesta; (contestar|responder|redactar) (correo|cartas) nombre (director|presidenta|gerente|dirección); correo contesto nombre
report-writing:
  en: (write|wrote|prepare|produce|compile|generate|draft|submit|run|ran|build|built) (report|summaries); (daily|weekly|monthly|quarterly|annual) (reports|reporting); (status|progress|incident|inspection|sales|management|activity) reports; (summarize|summarise|document|write up) findings; executive summaries; reporting (pack|package); report (management|leadership|board) results; (wrote|write) (statements|chronologies) court; (wrote|write) up (incident|findings|inspection|visit); (send|sent) (owners|management|board) monthly (statement|summary|recap); (write|wrote|draft) (research|technical|policy|briefing|tax) memo
  es: (redactar|elaborar|preparar|realizar|hacer|hago|hice|emitir|generar|confeccionar|armar|presentar|enviar) (informe|reporte); (informe|reporte) (diario|semanal|mensual|trimestral|anual); informe (seguimiento|resultados|actividad|incidencias|ventas|dirección); memoria (anual|actividades|justificativa); resumen ejecutivo; (sacar|extraer) listados; reportar resultados dirección; (redactar|escribir) (parte|partes|atestados|actas inspección); (elaborar|elaboro|preparar|sacar) (listados|cuadros|resúmenes) (gerencia|dirección|jefatura)
technical-reports:
  en: (engineering|test|inspection|lab|geotechnical|survey|failure|calculation|condition|appraisal) reports; technical (memos|memoranda); (write|wrote|document) test results; design basis report
  es: (informe|memoria) (ensayos|inspección|pericial|geotécnico|laboratorio|cálculo|tasación); memorias técnicas; dictamen técnico; (redactar|emitir) informe técnico; protocolos pruebas informe; redactar memoria (pliego|técnica|cálculo|anejos)
statistical-reports:
  en: (compile|prepare|report|produce) statistics; (monthly|weekly) stats; statistical (returns|summaries); tabulate data
  es: (elaborar|preparar|llevar|sacar|confeccionar) estadísticas; estadísticas (mensuales|actividad|ventas); tabular datos; encuestas INE; reportes estadísticos
slide-design:
  en: (build|built|create|design|prepare|format|polish) (decks|slides|presentations); (board|investor|sales|client|executive) decks; PowerPoint (presentations|decks); pitchbooks; (turn|build|built|polish|make|made|format) (decks|slides) (all-hands|board|CEO|CFO|investor|notes|executive)
  es: (preparar|elaborar|diseñar|crear|armar|maquetar) (presentaciones|diapositivas|PPT); presentaciones (PowerPoint|comité|consejo|dirección|corporativas|ejecutivas); (montar|preparar|maquetar|hago|hacer|armar|diseñar) (diapositivas|láminas presentación|slides)
spelling-and-grammar:
  en: proofread; copyedit; (edit|check|correct) (grammar|punctuation|typos); error-free (documents|correspondence|copy)
  es: (corregir|corrección|revisar) (textos|ortográfica|estilo|erratas); faltas ortografía; redacción impecable; ortotipografía
reception:
  en: (greet|welcome|receive|direct|announce|escort) (visitors|guests office|clients lobby|patients arrival); (sign|check) (visitors|guests) badges; visitor (badges|log|passes); (cover|staff|run|ran|manage|man) (front desk|reception|lobby); first contact visitors; receptionist; walk-ins phones; waiting (room|area) greet; (sign|accept) (packages|deliveries|parcels) (lobby|front desk|visitors)
  es: (recibir|atender|acoger|anunciar|acompañar) (visitas|visitantes); (recibir|acoger) (pacientes|clientes) llegada; (cubrir|llevar|atender) recepción; recepcionista; (registro|control|acreditación) (visitas|visitantes); mostrador (recepción|entrada); centralita visitas; sala espera atender; atención presencial telefónica; mostrador teléfono (mensajeros|visitas|paquetería|correo)
answering-phones:
  en: (answer|field|handle|take|took|route|screen|transfer|direct|return) (calls|phones|phone lines); calls (per day|daily); (inbound|incoming) calls; switchboard; multi-line; (phone|telephone) (inquiries|enquiries|queries|support|orders); (by|over) phone customers; voicemail messages; call (center|centre); busy phones; (put|patch) (callers|calls) through; (pick up|cover|man|juggle) (phones|phone lines|six lines|ringing phone); (take|took|field) calls (day|daily|shift)
  es: (atender|contestar|coger|responder|recibir|derivar|filtrar|pasar|gestionar) (llamadas|teléfono); centralita; conmutador; llamadas (diarias|entrantes); (consultas|pedidos|citas|reservas|incidencias) (telefónicas|teléfono); presencial telefónica; telefonista; teleoperadora; call center; vía telefónica clientes; telefónicamente clientes
switchboard:
  en: (route|transfer|direct|forward|connect) calls; multi-line; (six|eight|ten|12)-line phone; PBX; phone (console|extensions); main (line|number) answer; (put|patch) (callers|calls) through; (route|direct|transfer) callers (department|extension|right person)
  es: (derivar|transferir|pasar|desviar|canalizar|distribuir) llamadas; conmutador; PBX; telefonista; (líneas|extensiones) centralita; planta telefónica
taking-messages:
  en: (take|took|relay|pass|deliver) messages; (check|retrieve|return) voicemails; message log
  es: (tomar|anotar|recoger|transmitir|pasar) (recados|mensajes|avisos); buzón voz; registro llamadas
call-screening:
  en: (screen|filter|triage|vet) (calls|callers); gatekeeper (executive|CEO|calendar); (keep|kept) (callers|salespeople|cold callers) away; gatekeeper (CEO|director|executive|partner); (vet|filter) (calls|callers)
  es: (filtrar|filtro|cribar|priorizar) llamadas; filtrar visitas; llamadas dirección
secretarial-work:
  en: (diary|calendar) correspondence; type (letters|dictation|correspondence); (take|took) (minutes|dictation); (manage|keep|kept) (diary|executive calendar); secretary (partners|director|department|principal); screen calls schedule
  es: (llevar|gestionar) agenda (dirección|gerente|director|socios|doctor); agenda (llamadas|correspondencia|viajes); (redactar|mecanografiar) (cartas|actas|oficios); secretaria (dirección|gerencia|despacho); filtrar llamadas; convocatorias actas
back-office:
  en: process (applications|contracts|orders|account changes|cancellations); (work|clear) (queue|backlog) (applications|documents|cases); operations support processing; middle office
  es: backoffice; (tramitar|grabar|validar) (altas|contratos|solicitudes|portabilidades|pedidos); altas bajas modificaciones; soporte administrativo comerciales; mesa control; (tramitar|tramito|gestionar) cambios (titular|titularidad|cuenta bancaria|domiciliación)
paperwork:
  en: (complete|fill|process|submit|prepare) (forms|applications|paperwork); (intake|enrollment|registration|new hire|consent) (forms|packets); obtain signatures; required documentation submit; (check|complete|process|submit) (application|forms|packets) (signatures|county|state|agency|council); first-day forms
  es: (cumplimentar|rellenar|llenar|completar|diligenciar|tramitar) (formularios|impresos|solicitudes|formatos|instancias); papeleo; (recoger|recabar) firmas; (presentar|preparar) documentación (trámites|requerida); tramitar (altas|matrículas|permisos); (preparar|preparación|reunir|tramitar) documentación (subvenciones|contratos|seguros|licitaciones|gestoría)
supplier-enquiries:
  en: (answer|respond|resolve|handle) (vendor|supplier) (inquiries|queries|questions|calls); (liaise|contact|communicate|coordinate|follow up|chase) (vendors|suppliers); point contact (vendors|suppliers); payment status vendors; (vendors|suppliers) (called|rang|asking|chasing) (payment|short pays|invoices|statement); answer (vendor|supplier) (calls|emails|questions)
  es: (atender|contactar|llamar|tratar|trato|interlocución|comunicación|coordinar) proveedores; (consultas|incidencias|reclamaciones) proveedores; clientes proveedores atención; reclamar (facturas|pedidos) proveedores; (aclarar|aclaro|resolver|contestar) proveedores (diferencias|dudas|pagos|facturas)
executive-support:
  en: (support|assist|assistant) (CEO|CFO|COO|president|executives|vice president|managing director|founder|C-suite|VPs); (CEO|executive|president) (calendar|diary|inbox|travel); right hand (CEO|founder|president); gatekeeper (executive|CEO|calendar); PA (director|CEO|chairman); brief executive meetings; board meeting logistics; (triage|manage|run|ran|monitor|screen) (CEO|VP|VPs|executive|director|partner|president) inbox; draft (replies|emails|letters) (voice|behalf); one-page brief (guest|meeting|visitor)
  es: (asistir|apoyar|asistente|secretaria|soporte) (director general|CEO|presidente|presidencia|consejero delegado|gerente general|directivos|alta dirección); (agenda|viajes|correo) (dirección|director|CEO|presidente|gerencia|directivos); mano derecha (director|gerente); preparar (comité dirección|consejo administración); mano derecha (consejero delegado|director general|presidenta|CEO)
household-administration:
  en: personal (errands|appointments|bills|travel) (principal|executive|family); (manage|coordinate) household (staff|vendors|bills); family (calendar|travel); (founder's|CEO's|principal's|family's) (personal bills|house staff|household staff|residences)
  es: (gestiones|agenda|asuntos) personales (directivo|presidente|familia); coordinar personal doméstico; agenda familiar
calendar-management:
  en: (manage|maintain|coordinate|keep|kept|own|run|ran|organize) (calendar|diary|diaries); (complex|executive|busy|shared|Outlook) (calendar|diary); (resolve|manage) scheduling conflicts; schedule (meetings|appointments) (executives|partners|attorneys|director); time zones meetings; (book|move|confirm|reschedule) (visits|appointments) (dentists|doctors|providers|attorneys|advisors|stylists); fill cancellations; calendar (hearings|depositions|deadlines|court dates)
  es: (llevar|gestionar|organizar|coordinar|manejar|cuadrar|mantener) agenda; agenda (dirección|directivos|médicos|comerciales|abogados|gerencia|Outlook); (agendar|calendarizar) reuniones; calendario (reuniones|Outlook|compartido); (citas|turnos) (doctores|médicos|dentistas|abogados|especialistas) (doy|dar|confirmar|cambiar); (rellenar|cubrir) huecos (agenda|citas|cancelaciones); (anotar|agendar|apuntar) (señalamientos|vistas|audiencias)
scheduling:
  en: schedule (appointments|meetings|jobs|visits|technicians|deliveries|interviews|shifts|installs|sessions|crews); (build|built|create|maintain|coordinate|prepare) (schedules|rota|timetable|roster); book (appointments|jobs|engineers); reschedule; fill cancellations; (run|ran|keep|kept|manage) (diary|diaries) (CEO|director|partner|executive); (book|confirm|reschedule) appointments; (book|reschedule) visits; (line up|book|slot) (service calls|installs|call-outs) (technicians|engineers|crews)
  es: (programar|agendar|planificar|coordinar|concertar) (citas|reuniones|visitas|turnos|entregas|servicios|entrevistas); cuadrantes; (organizar|elaborar|cuadrar) horarios; (llevar|gestionar) agenda; reprogramar; planning semanal; (doy|daba|cambiar|confirmar|reprogramar|reagendar) citas; (cuadrar|programar|agendar|asignar) (avisos|visitas|instalaciones) técnicos
appointment-scheduling:
  en: (schedule|book|confirm|reschedule|set|arrange|cancel) (appointments|consultations|viewings|patient visits); appointment (reminders|book|calendar); reminder calls; (missed|cancelled) appointments; fill cancellations; schedule patients; confirm (times|slots|windows) (homeowners|customers|clients|patients)
  es: (dar|doy|concertar|agendar|programar|confirmar|gestionar|asignar|reprogramar|anular) citas; cita previa; citar (pacientes|clientes); (dar|otorgar|asignar) turnos (pacientes|médicos); recordatorios citas; agenda (pacientes|consultas|citas); reserva horas médicas; (quedar|quedo|citar|concertar) (interesados|compradores|inquilinos)
meeting-coordination:
  en: (schedule|organize|organise|arrange|coordinate|set up|plan) (meetings|offsites|conference calls|town halls); (board|committee|leadership) meeting logistics; meeting (invites|catering|rooms); agendas minutes; (chair|chaired|host|schedule) (kickoff|status calls|weekly calls|project meetings)
  es: (organizar|convocar|coordinar|preparar|agendar|programar) (reuniones|juntas|comités|videoconferencias); enviar convocatorias; (logística|catering|salas) reuniones; convocatorias actas; (preparar|preparadas|montar) salas (proyector|reuniones|juntas); (dirijo|dirigir|convocar|moderar) reuniones (seguimiento|arranque|proyecto)
meeting-agendas:
  en: (prepare|draft|circulate|distribute|set|create) agenda; agendas minutes; agenda (items|packets)
  es: orden del día; convocatorias actas; (temario|puntos) reunión; agenda (reunión|comité) preparar
room-booking:
  en: (book|reserve|schedule|set up|prepare) (meeting|conference|board) rooms; room (bookings|reservations) meetings; hot desk booking; (calendar|schedule|diary) (conference|meeting) rooms
  es: (reservar|preparar|gestionar|acondicionar|agenda) salas (reuniones|juntas); reservar salas; ocupación salas
meeting-materials:
  en: (prepare|compile|assemble|distribute|circulate) (board|meeting|committee|briefing) (papers|packets|books|packs|decks); pre-reads; handouts meetings; Diligent Boards
  es: (preparar|enviar|recopilar) (documentación|dosier|material|carpetas) (reuniones|consejo|comité|junta); presentaciones comité
minute-taking:
  en: (take|took|record|write|wrote|draft|distribute|circulate) minutes; (board|committee) minutes; agendas minutes; (capture|track) action items; (send|sent|circulate|write up|wrote up|type up|distribute) (meeting notes|action items|notes meeting); (sent|send) (round|around) notes
  es: (redactar|levantar|elaborar|tomar|transcribir) (acta|actas); actas (juntas|consejo|comité|asambleas); libro actas; (redactar|elaborar) minutas reuniones; convocatorias actas
travel-arrangements:
  en: (book|arrange|coordinate|plan|organize|organise) (flights|travel|trips|itineraries); flights hotels; (domestic|international) travel arrange; visas itineraries; ground transportation hotels; (Egencia|Navan|TravelPerk); (rebook|reroute|book) (trip|flights|itinerary|itineraries)
  es: (reservar|organizar|gestionar|coordinar|comprar) (viajes|vuelos|billetes|pasajes|tiquetes); vuelos hoteles; (viajes|desplazamientos) (directivos|personal|corporativos); visados itinerarios; (alojamiento|hospedaje) traslados; (sacar|saco|reservar|comprar|gestionar) (billetes|pasajes|boletos|vuelos) (hoteles|visados|alojamiento)
note-taking:
  en: (take|took|capture) (notes|minutes); (meeting|call) (notes|summaries); notetaker
  es: tomar (notas|apuntes); resúmenes reuniones; (levantar|redactar) actas; anotar acuerdos
pivot-tables:
  en: pivots (XLOOKUPs|VLOOKUPs|Excel|slicers|lookups)
