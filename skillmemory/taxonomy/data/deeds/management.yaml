project-management:
  en: (manage|lead|led|run|ran|oversee|oversaw|deliver|own|spearhead) (project|rollout|implementation|migration|renovation|relocation|fit-out); time within budget; under budget (schedule|delivered|completed); scope (schedule|timeline) budget; (manage|track|own) (timelines|milestones|deliverables); (kickoff|kick-off|inception|concept) (completion|closeout|handover|launch|go-live); project (charter|plan|schedule|budget); (Gantt|RAID log|WBS); coordinate (subcontractors|vendors|contractors) (schedule|budget|timeline); steering committee updates; (PMP|PRINCE2); change (orders|requests) budget; groundbreaking (turnover|handover|completion|occupancy); (delivered|managed|ran) (ground-up|tenant improvement|fit-out); (brought|deliver|led|ran|run) (rollout|implementation|migration|fit-out) (time|budget|schedule); (rescue|turn around|took over|recover) project
  es: (dirigir|dirijo|liderar|gestionar|coordinar|llevar) (proyecto|implantación|migración|despliegue|reforma|traslado); (plazo|tiempo) presupuesto (cumplir|dentro|entregar); alcance (plazos|tiempos) (costes|costos|presupuesto); (seguimiento|control) (hitos|entregables|cronograma); (inicio|arranque|diseño) hasta (entrega|cierre|puesta marcha); llave mano; (Gantt|EDT); acta constitución proyecto; coordinar (subcontratas|proveedores|gremios) plazos; (PMP|PRINCE2); (responsable|jefa) proyecto; (llevar|llevé|dirigir) obra (viviendas|millones); (entregué|dirigí|lideré|llevé) (implantación|despliegue|migración) (fecha|plazo|presupuesto|millones)
project-coordination:
  en: coordinate (project|rollout|installations|deliverables|vendors timelines); (update|maintain) project (schedule|plan|tracker|files); track (action items|deliverables|milestones); (support|assist) project (manager|team); schedule project meetings; (manage|lead|led) project; (coordinate|organize|organise|run|ran|manage) office (move|relocation|fit-out|renovation); (move|relocate) (company|office|headquarters) new (building|premises|site); (chair|chaired|run|ran) (project kickoff|status calls|project meetings); chaired kickoff
  es: coordinar (proyecto|implantación|despliegue|entregables); (actualizar|mantener) (cronograma|planning) proyecto; seguimiento (hitos|entregables|tareas proyecto); (apoyo|soporte|asistir) (jefe|director|dirección) proyecto; actas reuniones proyecto; (gestionar|dirigir|liderar) proyecto; (encargué|encargar|coordinar|organizar|organicé) (mudanza|traslado) (oficinas|sede); (dirijo|dirigir|convocar|moderar) reuniones (arranque|seguimiento proyecto|semanales seguimiento)
project-planning:
  en: (build|built|create|develop|maintain|baseline) (project|master|implementation|rollout) (plan|schedule|timeline); (define|set|plan) (milestones|phases|deliverables); (Gantt|WBS); critical path; look-ahead schedules; estimate (durations|effort) tasks; (Primavera|MS Project); (P6|schedule) baseline; lookahead (week|schedule); look-ahead schedule; (build|built|draw up|drew up|baseline) (project schedule|timeline|milestones|schedule dependencies); (build|built) schedule (blocked|milestones|phases|tasks)
  es: (elaborar|crear|definir|actualizar|armar) (cronograma|planning); (definir|planificar) (hitos|fases|entregables); (Gantt|EDT); (ruta|camino) crítico; planificar (proyecto|obra|implantación); estimar (plazos|esfuerzo); (Primavera P6|MS Project); (hago|hacer|hice|armar|elaborar|montar) cronograma; (marcar|marco|fijar|definir) hitos
project-tracking:
  en: (track|monitor|report) (milestones|deliverables|schedule|slippage); (track|monitor) progress (project|plan|budget); (weekly|project) status (reports|meetings|calls); (burndown|earned value|RAG status); (update|maintain) (tracker|Gantt|project schedule); planned actual (schedule|progress); update (lookahead|look-ahead|P6|master schedule); (RAG|red amber green) (update|status|report); track (milestones|burn|progress against plan)
  es: (seguimiento|control|controlar) (hitos|entregables|cronograma|avance); desviaciones (plazo|proyecto); (informes|reuniones) (avance|seguimiento proyecto); (actualizar|mantener) (Gantt|cronograma); curva S; grado avance; (actualizar|seguir|seguimiento) planning; (comité|patrocinador|sponsor) (cómo vamos|avance|estado proyecto)
task-management:
  en: (assign|track|manage) tasks (Asana|Trello|Jira|Monday|ClickUp|Planner|board); (task|to-do|kanban) (lists|boards); track action items; (assign|allocate) tasks; (track|chase|assign|close) action items
  es: (asignar|repartir|seguimiento|organizar) tareas; tablero (tareas|kanban|Trello); (lista|control) pendientes; tareas (Asana|Trello|Jira|Monday|Planner); (asignar|asigno|repartir) quién hace qué; (cerrar|cierre|controlar) (temas|tareas|acciones) pendientes (reunión|área|equipo)
status-reporting:
  en: (weekly|monthly|project) status (reports|decks|calls|meetings); (report|communicate) (progress|status) (stakeholders|sponsors|clients|management); RAG (status|reports); highlight reports; steering committee (updates|packs); (sent|send|gave) (owner|client) (weekly|monthly) update
  es: (informes|reportes) (estado|situación|progreso|estatus); (reportar|informar|comunicar) (avance|estado proyecto); informe semanal proyecto; comités seguimiento; (informar|reunión|informe) avance (propiedad|dirección facultativa|obra); (comité|patrocinador|sponsor|dirección) (cómo vamos|avance semanal|estado proyecto)
scope-management:
  en: (define|control|manage|agree|negotiate) scope; scope (creep|changes|statement); change (requests|control) project; (scope|scoped) (projects|engagements|work); SOW; (price|assess|log|approve|control) change (request|requests) (signed|client|impact|sponsor)
  es: (definir|controlar|acotar|gestionar|acordar) alcance; cambios alcance; (solicitudes|control) cambios proyecto; (valorar|valoro|estimar|aprobar|controlar) (petición|solicitud) cambio (firmar|cliente|impacto|alcance)
statements-of-work:
  en: (SOWs|SoW); (write|wrote|draft|review) scope work; engagement letters
  es: SOW; (redactar|elaborar) (términos referencia|alcance servicios); pliego prescripciones técnicas
project-budgeting:
  en: (manage|track|own|build|built|control) project (budget|costs|financials|spend); (under|within) budget (delivered|completed|project); (cost|estimate) complete; (burn rate|job cost) project; (million|budget) projects manage; (rollout|project|implementation|migration) (under|within) budget; time under budget
  es: (controlar|gestionar|elaborar|seguimiento) (presupuesto|costes|costos) (proyecto|obra); dentro presupuesto; (control|seguimiento) económico (proyecto|obra); desviaciones (coste|presupuesto) proyecto; rentabilidad proyectos; (previsión cierre|control costes|desviaciones) obra; (implantación|proyecto|obra|fecha) (sin pasarme|dentro|debajo) presupuesto
resource-planning:
  en: (allocate|assign|plan|forecast|level|schedule) resources; (staff|resource) projects; (allocate|plan|schedule) (labor|labour|crews|manpower) (equipment|materials|projects); (manage|track) (utilization|utilisation|bench); balance workload (team|across); who (needed|available|free) when; (match|size|flex) (headcount|staffing) (forecast|volume|demand|workload)
  es: (asignar|planificar|dimensionar|distribuir|optimizar) recursos; (asignar|planificar) (personal|cuadrillas|mano obra) (obras|proyectos|maquinaria); (repartir|equilibrar) cargas trabajo; medios humanos materiales; (asignar|asigno) (personas|recursos|quién) (proyectos|fases|hitos|tareas); (dimensionar|dimensiono) (plantilla|equipo|turnos) (carga|demanda|volumen)
capacity-planning:
  en: (forecast|plan|model|assess) capacity; capacity (model|constraints|demand); load capacity; (forecast|plan) (workload|headcount) (demand|volume)
  es: (planificar|calcular|prever|analizar) capacidad (producción|equipo|planta|demanda); carga capacidad; dimensionar (plantilla|equipos|servicio)
project-documentation:
  en: (maintain|prepare|write|wrote|organize) project (documents|files|records|charter); (decision|RAID|change) logs; lessons learned; project initiation document; (log|track|process) (RFIs|submittals|transmittals)
  es: (elaborar|mantener|redactar|archivar) (documentación|memorias|actas) proyecto; acta constitución; lecciones aprendidas; dossier (proyecto|final obra)
earned-value-management:
  en: (EVM|BCWS|BCWP|ACWP); CPI SPI; estimate completion EAC
  es: EVM; CPI SPI; curva S costes
gantt-charts:
  en: bar chart (schedule|programme); (MS Project|Primavera|Smartsheet|GanttProject|TeamGantt) schedule
  es: (cronograma|planning) (MS Project|Primavera|barras); GanttProject
dependency-tracking:
  en: (track|manage|map|identify|resolve) (dependencies|interdependencies) (teams|projects|risks|workstreams); cross-team dependencies; predecessors successors; (work out|map|track|flag) (what blocked|blockers|dependencies)
  es: (gestionar|identificar|mapear|seguimiento) dependencias (equipos|proyectos|tareas|riesgos); interdependencias proyectos
work-breakdown-structure:
  en: work packages; (break|broke) (project|scope) (tasks|phases)
  es: EDT; paquetes trabajo; desglosar (proyecto|alcance) tareas
critical-path:
  en: CPM (schedule|scheduling); (total|schedule) float; PERT
  es: PERT; CPM (cronograma|programación); holguras (cronograma|tareas)
project-formulation:
  en: (design|write|wrote|develop) project proposals (donors|funders|funding); concept notes; theory change
  es: (formular|redactar|diseñar) proyectos (convocatorias|subvenciones|cooperación|financiadores|inversión); árbol problemas; metodología MGA
logical-framework:
  en: (logframes|log frame); results framework; logic models
  es: EML; matriz (planificación|indicadores resultados); árbol (problemas|objetivos)
programme-management:
  en: (manage|lead|led|run|ran|oversee|oversaw|direct) (programme|program) (budget|staff|projects|portfolio|grant|multi-year); (multiple|related|interdependent) (projects|workstreams) (oversee|lead|led|manage); (program|programme) (governance|roadmap|director); benefits (realization|realisation)
  es: (dirigir|liderar|gestionar|responsable) programa (proyectos|presupuesto|equipo|social|transformación); (varios|múltiples) (proyectos|frentes) (dirigir|supervisar|liderar); gobierno programa
programme-evaluation:
  en: (evaluate|assess|measure) (program|programme) (outcomes|effectiveness|impact); M&E; (baseline|endline) (surveys|studies); pre post (surveys|tests); outcome (reports|data) funders
  es: (evaluar|medir) (resultados|eficacia|impacto) (programa|intervención); línea base (estudio|evaluación); M&E; indicadores (resultado|impacto) financiadores
programme-coordination:
  en: coordinate (program|programme) (activities|logistics|events|schedule|participants); (enroll|recruit|register) (program|programme) participants; (run|ran|coordinate) (after-school|youth|community|volunteer|mentoring) (program|programme)
  es: coordinar (actividades|acciones) programa; (inscripción|captación|seguimiento) participantes programa; (coordinador|coordinadora|técnica) programa (social|educativo|formativo|empleo)
programme-implementation:
  en: (launch|implement|roll out|pilot|deliver) (program|programme|initiative) (community|sites|schools|company-wide|new)
  es: (implantar|lanzar|ejecutar|poner marcha) programa (social|educativo|piloto|formativo|centros|empleo)
impact-measurement:
  en: (measure|track|report|demonstrate) (social|program|programme|community) (impact|outcomes); SROI; impact reports; outcomes star
  es: (medir|evaluar) impacto (social|programa|proyecto); SROI; (memoria|informe|indicadores) impacto
programme-development:
  en: (design|develop|create|launch|build|built) (youth|community|outreach|wellness|mentoring|volunteer|education) (program|programme); (design|create) (program|programme) scratch
  es: (diseñar|crear|elaborar|desarrollar) programa (social|educativo|intervención|actividades|voluntariado|formativo|prevención)
project-portfolio-management:
  en: (manage|oversee|oversaw|prioritize|govern) portfolio (projects|initiatives|programs); project (intake|prioritization); (PPM|Planview|Clarity PPM)
  es: (gestionar|priorizar|supervisar) (cartera|portafolio|portfolio) (proyectos|iniciativas); gestión demanda proyectos; (PPM|Planview)
pmo:
  en: (set up|establish|define) project (standards|templates|methodology); stage gates; (portfolio|programme|program) (governance|reporting); EPMO
  es: (definir|implantar|estandarizar) (metodología|plantillas) proyectos; gobierno proyectos; reporting cartera proyectos
it-project-management:
  en: (manage|lead|led|deliver|run|ran) (software|ERP|CRM|cloud|infrastructure|SAP|system) (project|implementation|migration|rollout|upgrade); (manage|lead|led|coordinate) (go-live|cutover); (manage|coordinate) developers (timeline|releases|budget)
  es: (dirigir|liderar|gestionar|coordinar) (proyecto|implantación|migración|despliegue) (software|ERP|CRM|SAP|cloud|sistemas|infraestructura|aplicaciones); jefe proyecto (TI|IT|software); coordinar (puesta producción|go-live)
project-management-methodologies:
  en: (PMP|PRINCE2|PMBOK|CAPM); agile waterfall; (scrum|kanban|agile|hybrid) (projects|delivery); stage-gate
  es: (PMP|PRINCE2|PMBOK|PMI); (ágiles|agile) (cascada|tradicionales|predictivas); proyectos (scrum|kanban|ágiles)
issue-management:
  en: (track|log|manage|resolve) risks issues; (remove|clear|resolve) (blockers|roadblocks|impediments); issue (register|tracker)
  es: (registro|seguimiento|gestión) riesgos (problemas|incidencias); (eliminar|resolver|desbloquear) (bloqueos|impedimentos); resolver incidencias proyecto
project-closeout:
  en: (close|closed) out projects; lessons learned; (post-mortems|post-implementation review); (final|client) (sign-off|acceptance|handover); closeout (documents|packages)
  es: lecciones aprendidas; acta (cierre|aceptación|recepción); (entrega|liquidación) final (proyecto|obra); traspaso operación proyecto
deliverables-management:
  en: (track|own|review|ensure|submit|define) deliverables; deliverables (schedule|sign-off|quality|deadlines)
  es: (seguimiento|revisar|validar|definir|controlar) entregables; entregables (plazo|calidad)
project-risk-management:
  en: risk (register|log|matrix) project; RAID; (identify|mitigate|track|manage) risks (project|schedule|delivery|issues|dependencies); (mitigation|contingency) plans project; maintain risk register
  es: (matriz|registro) riesgos proyecto; (identificar|mitigar|seguimiento) riesgos (proyecto|plazo|desviaciones); planes (mitigación|contingencia) proyecto; (adelantar|anticipar|prever) (salir mal|riesgos proyecto)
issue-escalation:
  en: escalate (issues|tickets|cases|problems|concerns|incidents|risks|calls); (route|refer|pass) (tickets|cases) (tier|second-line|specialists|engineering); (report|flag) (issues|problems|faults) (supervisor|manager); (hand|handed|pass|passed) (rest|cases|tickets) (tier 2|tier 3|second line|third line)
  es: escalar (incidencias|casos|tickets|problemas|reclamaciones); derivar (incidencias|casos|tickets) (nivel|departamento|técnico); (comunicar|reportar) (incidencias|anomalías) (responsable|encargado|supervisor); (pasar|paso|derivar|elevar) (segundo nivel|nivel 2|N2|back office) (resolver|casos|incidencias|no puedo)
pmbok:
  en: PMP; PMI (standards|framework|practices); process groups knowledge areas
  es: PMP; (estándares|enfoque|guía|buenas prácticas) PMI
waterfall:
  en: (stage-gate|phase-gate|V-model); (predictive|traditional|sequential) (methodology|SDLC)
  es: metodologías (predictivas|tradicionales); proyectos cascada; modelo V ciclo
project-lifecycle:
  en: (initiation|inception|kickoff|concept) (closure|closeout|completion|handover); all project phases; cradle grave; projects end-to-end
  es: (inicio|concepción|arranque) hasta (cierre|entrega); todas fases proyecto; proyectos principio fin
project-management-software:
  en: (Asana|Trello|Jira|Smartsheet|Wrike|ClickUp|Basecamp|Workfront|Planview|Procore|Monday.com|MS Project|Primavera P6|Microsoft Planner)
  es: (Asana|Trello|Jira|Smartsheet|Wrike|ClickUp|Basecamp|Redmine|Monday.com|MS Project|Primavera P6|Microsoft Planner)
project-management-certification:
  en: (PMP|CAPM|PRINCE2|PgMP|PMI-ACP|IPMA); APM (PMQ|PFQ); Google Project Management certificate
  es: (PMP|CAPM|PRINCE2|PMI-ACP|IPMA); (máster|diplomado|posgrado) (dirección|gestión) proyectos
product-management:
  en: (own|define|manage|drive|drove) (roadmap|product vision|product line); (write|wrote) (PRDs|product specs); prioritize (features|backlog); (ship|launch) (features|MVP); product (owner|lead); product-market fit; discovery delivery; (define|track) (north star|activation|adoption) metrics; decide what (team|squad|engineers) (built|build|ship) (quarter|sprint|release)
  es: (definir|gestionar|priorizar|responsable) (roadmap|hoja ruta producto); priorizar (funcionalidades|backlog); (lanzar|definir) (MVP|funcionalidades); product (owner|manager); (responsable|jefe|jefa) (producto|gama); métricas producto; (decidir|decido) (funcionalidades|features) (entran|construir|trimestre)
product-ownership:
  en: product owner; (own|prioritize|groom|refine) backlog; (write|wrote|accept) user stories; (CSPO|PSPO)
  es: product owner; (priorizar|refinar|gestionar) backlog; (redactar|escribir|definir) historias usuario; (CSPO|PSPO); dueño producto; (aceptar|acepto|validar) historias (sprint|backlog)
product-lifecycle-management:
  en: (concept|ideation|launch) (end-of-life|sunset|retirement); (sunset|discontinue|phase out|rationalize) (products|SKUs); EOL (products|plans)
  es: (lanzamiento|concepción) (retirada|descatalogación); (descatalogar|descontinuar|retirar) (productos|referencias) gama; fin vida producto
product-strategy:
  en: (define|set|own|shape) product (vision|direction|strategy); product-market fit; (multi-year|long-term) roadmap; build buy decisions; north star metric
  es: (definir|marcar|diseñar) (visión|estrategia|rumbo) producto; encaje producto mercado; estrategia (gama|portafolio)
product-roadmaps:
  en: (own|build|built|define|maintain|prioritize|present) roadmap; (quarterly|release) planning features; (Productboard|ProductPlan|Aha roadmap); decide what (team|squad|engineers) (built|build|ship) (quarter|sprint|release)
  es: (definir|elaborar|priorizar|mantener|gestionar) (roadmap|hoja ruta); planificar (releases|versiones) producto; Productboard; (decidir|decido|planificar) (funcionalidades|features) (trimestre|entran|año)
product-discovery:
  en: (customer|user|problem) interviews; validate (ideas|hypotheses|assumptions|problems); opportunity solution tree; (JTBD|jobs-to-be-done); (test|validate) (MVP|prototypes) users; (talk|talked|spoke|interview) (customers|users) before (building|committing|writing|designing); (validate|test) (ideas|assumptions|problem) (customers|users)
  es: entrevistas (usuarios|clientes) (producto|validar|necesidades); validar (hipótesis|ideas); JTBD; (validar|probar) (MVP|prototipos); (hablar|hablo|entrevistar|validar) (usuarios|clientes) antes (construir|desarrollar|diseñar)
product-development:
  en: (develop|design|formulate|create|launch) new (products|lines|SKUs|flavors|ranges); (concept|idea|prototype) (launch|production|market|commercialization); (bring|brought) products market; stage-gate; NPI; (ship|shipped|build|built|took) (app|product|platform) (from zero|from scratch|idea launch)
  es: (desarrollar|diseñar|formular|crear|lanzar) (nuevos|nuevas) (productos|gamas|referencias|líneas); (idea|concepto|prototipo) (lanzamiento|industrialización|producción); I+D producto; (sacamos|saqué|crear|construir|lanzar) (app|producto|plataforma) desde cero
prototype-building:
  en: (build|built|make|made|fabricate|machine|assemble|print|test) prototypes; (breadboard|mock-up) (build|built); rapid prototyping; (functional|working) prototypes
  es: (fabricar|construir|montar|mecanizar|imprimir|probar) prototipos; prototipos funcionales; prototipado rápido; (construir|hacer) maquetas
feature-prioritisation:
  en: (prioritize|prioritise|rank) (features|backlog|roadmap|epics); (MoSCoW|WSJF|Kano) (prioritization|model|method); RICE (scoring|framework); impact effort; (rank|score|cut) (features|backlog) (impact|effort|value|RICE); decide what (team|squad|engineers) (built|build|ship) (quarter|sprint|release)
  es: priorizar (funcionalidades|backlog|épicas|evolutivos|roadmap); (MoSCoW|WSJF|RICE) priorizar; impacto esfuerzo; (decidir|decido|ordenar|elegir) (funcionalidades|features) (entran|impacto|valor|primero)
product-requirements:
  en: (write|wrote|define|author) (specs|requirements) (product|features); (PRD|MRD); user stories acceptance criteria; (write|wrote) (epics|user stories)
  es: (redactar|definir|escribir) (requisitos|especificaciones) (producto|funcionalidades); PRD; (redactar|escribir|definir) (historias usuario|épicas)
business-management:
  en: (run|ran|own|owned|founded) (business|company|firm|practice|franchise) (employees|staff|revenue|own|small|family); (full|own|manage) P&L; (owner-operator|proprietor); (run|ran|manage|lead|led) (business unit|division|branch); (oversee|oversaw) sales operations finance
  es: (dirigir|llevar|regentar|administrar) (negocio|empresa|pyme); (negocio|empresa) (propio|propia); (responsable|gestión) cuenta (resultados|explotación); (propietario|propietaria|dueño|dueña) (negocio|tienda|bar|taller|empresa); (dirigir|liderar) (delegación|filial|unidad negocio); socio gerente
strategic-planning:
  en: (develop|define|set|write|wrote|lead|led|shape) (strategy|strategic plan); (three-year|five-year|multi-year|long-term|long-range) (plan|goals|roadmap); annual (planning|operating plan); (set|define) (vision|mission|OKRs); SWOT; strategy (offsite|retreat)
  es: (definir|diseñar|elaborar|trazar) estrategia; plan (director|plurianual|expansión|quinquenal); (objetivos|plan|planificación) largo plazo; (definir|fijar) (visión|OKR|líneas estratégicas); (DAFO|FODA)
strategic-analysis:
  en: (SWOT|PESTEL|PESTLE); five forces; (evaluate|assess|analyze) strategic (options|opportunities|alternatives); market sizing
  es: (DAFO|FODA|PESTEL); fuerzas Porter; (evaluar|analizar) (opciones|alternativas) estratégicas; diagnóstico estratégico
business-planning:
  en: (write|wrote|build|built|develop|prepare) (business|operating) plan; AOP; (financial|revenue) projections (investors|launch|venture); pitch deck
  es: (elaborar|redactar|preparar) plan (negocio|empresa|viabilidad); business plan; proyecciones financieras (inversores|emprendimiento); plan anual negocio
business-modelling:
  en: (business model|lean) canvas; (design|define|test) (revenue|monetization|subscription) model; unit economics
  es: (modelo|lean) canvas; (diseñar|definir|validar) modelo (ingresos|negocio|monetización)
growth-strategy:
  en: (growth|expansion) (plan|roadmap|levers|initiatives); (identify|size|evaluate) growth opportunities; (scale|scaled) (business|company|revenue); new revenue streams
  es: plan (crecimiento|expansión); (palancas|oportunidades) crecimiento; escalar negocio; nuevas (líneas negocio|fuentes ingresos)
business-cases:
  en: justify (investment|purchase|capex|spend); (investment|capex|funding) (proposals|requests|justifications); (ROI|payback) (case|justification|model); secure funding (project|initiative); justified (robot|cell|press|machine|investment|capex); (made|make) case (won|funding|investment)
  es: business case; justificar (inversión|inversiones|compra); (propuestas|solicitudes) (inversión|capex); justificación económica proyecto; (justificar|justifiqué) inversión
cost-benefit-analysis:
  en: (weigh|compare|evaluate) costs benefits; (TCO|total cost ownership); (make|lease|repair) versus (buy|replace); payback (period|analysis); (cost|costed|weigh) (options|alternatives|scenarios) (case|payback|ROI)
  es: (comparar|evaluar|valorar) (costes|costos) beneficios; TCO; (periodo|plazo) (retorno|recuperación) inversión; fabricar o comprar
roi-analysis:
  en: (calculate|measure|track|model|report|prove) (ROI|payback|ROAS); return investment; NPV IRR; ROI (calculator|model); (campaign|channel|spend) (pay back|payback|paid itself); (tie|tied) (campaign|spend) (pipeline|revenue)
  es: (calcular|medir|analizar|estimar) (ROI|payback|ROAS); retorno inversión; (VAN|VPN) TIR; rentabilidad (inversión|campañas)
feasibility-studies:
  en: (assess|evaluate|determine|study) (feasibility|viability); (pre-feasibility|prefeasibility); options appraisal
  es: (evaluar|analizar|estudiar|valorar) (viabilidad|factibilidad); prefactibilidad; plan viabilidad
techno-economic-analysis:
  en: (LCOE|LCOH); technical economic (evaluation|feasibility|assessment); capex opex (estimates|model)
  es: (viabilidad|evaluación|valoración) técnica económica; LCOE; (estimar|calcular) capex opex
proof-of-concept:
  en: (run|ran|build|built|lead|led|deliver) (POCs|POVs); proof value; (run|ran|lead|led) technical (pilots|trials|evaluations)
  es: (realizar|desarrollar|liderar|montar) (PoC|POCs); (prueba|proyecto) piloto (clientes|tecnología|solución)
swot-analysis:
  en: strengths weaknesses opportunities; TOWS
  es: debilidades amenazas fortalezas; fortalezas oportunidades debilidades; matriz CAME
business-analysis:
  en: (gather|elicit|document|analyze|analyse) (business|user|stakeholder) requirements; (BRD|FRD|CBAP|BABOK); (as-is|current state) (to-be|future state); translate business needs; (map|model) business processes; stakeholder (interviews|workshops) requirements; business analyst; (find out|understand|capture) what (needed|need) (system|software); (write|wrote) (BRD|BRDs); as-is swimlanes
  es: (toma|levantamiento|relevamiento|análisis) (requisitos|requerimientos); análisis funcional; as-is to-be; traducir necesidades negocio; (mapear|modelar) procesos negocio; analista negocio; (BRD|BABOK); (entender|recoger) qué necesitan (sistema|aplicación); (escribir|escribo|redactar) (funcionales historias|documento funcional|análisis funcional)
gap-analysis:
  en: (identify|assess|close|map) gaps (process|compliance|controls|requirements|skills); (current|as-is) (future|target|to-be) state; (maturity|readiness) assessment; (as-is|current state) (to-be|future state|target state) (gaps|compare|swimlanes|map)
  es: (identificar|detectar|cerrar) (brechas|gaps); análisis gap; situación actual (deseada|objetivo); diagnóstico (madurez|cumplimiento)
needs-assessment:
  en: (assess|identify|analyze|determine|evaluate) needs (clients|community|customers|users|training|families|business); (discovery|intake) (interviews|assessments|sessions); fact-finding; (find out|learn|understand|capture) what (needed|need) (system|software|tool|users|departments)
  es: (detectar|identificar|valorar|evaluar|analizar|diagnosticar) necesidades; diagnóstico (inicial|comunitario|participativo); entrevista (valoración|diagnóstico); (entender|averiguar|recoger) qué necesitan (sistema|aplicación|usuarios|departamentos|áreas)
management-consulting:
  en: (advise|consult) (clients|executives|companies) (strategy|operations|restructuring|transformation); (consulting|client) engagements (lead|led|deliver); operating model (design|redesign); (McKinsey|BCG|Bain); recommendations (C-suite|client executives)
  es: asesorar (empresas|directivos|clientes) (estrategia|organización|operaciones|transformación); proyectos consultoría (estratégica|negocio|procesos); (diseño|rediseño) modelo operativo; diagnóstico (empresarial|organizativo); (McKinsey|BCG|Bain)
business-advice:
  en: (advise|counsel|coach|mentor) (entrepreneurs|startups|founders|small businesses|business owners); (SBDC|SCORE mentor); (incubator|accelerator) (mentor|advisor)
  es: (asesorar|orientar|acompañar|tutorizar) (emprendedores|autónomos|pymes|startups); (vivero|incubadora) empresas; punto atención emprendedor
consulting:
  en: (independent|freelance|external) consultant; (client|consulting|advisory) engagements; (advise|consult) (clients|companies|organizations); billable (hours|utilization); (Deloitte|Accenture|PwC|KPMG|Capgemini) consultant
  es: (consultor|consultora) (independiente|externo|freelance); proyectos (cliente|clientes) consultora; asesorar (empresas|organizaciones); horas facturables; (Deloitte|Accenture|PwC|KPMG|Everis|Indra) consultor
it-consulting:
  en: (advise|consult) clients (technology|IT systems|cloud|architecture|software); (implement|configure) (ERP|CRM|SAP|Salesforce) clients; (technical|technology|SAP|ERP|cloud) consultant
  es: (consultor|consultora) (SAP|ERP|CRM|funcional|tecnológico|TI|cloud); (implantar|implantación) (ERP|CRM|SAP|software) clientes; asesorar clientes (tecnología|sistemas)
entrepreneurship:
  en: (founded|co-founded|cofounded|bootstrapped) (company|business|startup|agency|brand); (founder|co-founder|cofounder); (started|launched|opened|ran) own (business|company|shop|practice); raised (seed|pre-seed)
  es: (fundar|cofundar|montar) (empresa|negocio|startup|agencia); (cofundador|cofundadora|socio fundador); (negocio|empresa) (propio|propia); ronda (semilla|seed)
startup-experience:
  en: (early-stage|seed-stage|venture-backed|VC-backed) (company|startup); (joined|worked|scaled) (startup|scale-up); Series (B|C) (startup|company); founding (team|engineer|member)
  es: (trabajar|incorporarse|escalar|fundar) (startup|scale-up); equipo fundador; startup fase (inicial|temprana|semilla)
innovation-management:
  en: (lead|led|run|ran|manage) innovation (program|pipeline|lab|portfolio|projects); open innovation; (organize|run|ran) hackathons; technology scouting
  es: (liderar|coordinar|gestionar) (proyectos|programa|cartera) (innovación|I+D+i); innovación abierta; vigilancia tecnológica; intraemprendimiento; UNE 166002
change-management:
  en: (lead|led|guide|drive|drove) (transition|transformation|reorganization|restructuring) (staff|team|company|organization); (Prosci|ADKAR|Kotter|OCM); change (champions|readiness|impact|agents); (drive|drove) adoption new (system|process); (overcome|manage) resistance; post-merger integration; (won|win) over (crews|staff|skeptics|sceptics|users); (overcame|overcome) (resistance|pushback); (got|get) (staff|team|crews) (buy-in|adopt)
  es: (liderar|acompañar|pilotar) (transformación|reestructuración|reorganización|transición); (Prosci|ADKAR|Kotter); (resistencia|agentes|embajadores) cambio; adopción (nuevo|nueva) (sistema|herramienta|proceso); cambio cultural; (vencer|vencí|superar|gestionar) (resistencia|reticencias) (plantilla|equipo|usuarios|cambio)
digital-transformation:
  en: (digitize|digitise|digitalize) (processes|operations|workflows); (paperless|paper-based) (moved|transition|replace|went); replace (paper|manual|spreadsheets) (system|digital|software); modernize (systems|operations); (move|moved|switch|took|convert) from paper (app|online|digital|electronic|tablets|cloud); (went|go|took) paperless
  es: digitalizar (procesos|empresa|gestión|operaciones); (eliminar|sustituir|cero) papel (digital|aplicación|sistema); plan digitalización; Kit Digital; (pasar|pasamos|pasé) papel (app|aplicación|digital|tablet); oficina sin papeles
corporate-social-responsibility:
  en: CSR (program|report|strategy|initiatives); (corporate|employee) (volunteering|giving|philanthropy); (GRI|B Corp); community investment
  es: voluntariado corporativo; memoria sostenibilidad; acción social empresa; (GRI|Pacto Mundial|B Corp)
nonprofit-management:
  en: (lead|led|run|ran|direct|manage|founded) (nonprofit|non-profit|charity|NGO); executive director (nonprofit|charity|foundation); (report|work) (trustees|board) fundraising
  es: (dirigir|gestionar|coordinar|presidir|fundar) (ONG|fundación|entidad social); (gerente|directora|director) (fundación|asociación|ONG); rendir cuentas patronato
nonprofit-sector:
  en: (nonprofit|non-profit|not-for-profit|NGO|501c3); (work|worked) charity; (donors|grant-funded) (programs|organization); (Red Cross|United Way|YMCA|Oxfam|Habitat Humanity); voluntary sector
  es: (ONG|ONGD); sin (ánimo|fines) lucro; entidad social; (Cruz Roja|Cáritas|Oxfam|ACNUR); organización sociedad civil
membership-services:
  en: (process|manage|handle) (memberships|dues); member (inquiries|enquiries|benefits|accounts|database); (enroll|onboard|sign up) members; membership (renewals|cancellations|applications)
  es: (altas|bajas) (socios|abonados|afiliados|colegiados); (atender|atiendo|atención) (abonados|afiliados|asociados|colegiados|socios); (cobro|gestión) cuotas (socios|abonados)
member-retention:
  en: (reduce|cut|prevent) (member|membership) (attrition|cancellations|churn); (renew|retain|re-engage) members; lapsed members; membership renewal rate
  es: (reducir|evitar) bajas (socios|abonados); (retener|fidelizar|recuperar) (socios|abonados|afiliados); renovación (abonos|membresías)
board-governance:
  en: (serve|served|sat|chair) board (directors|trustees); (board member|trustee); board (bylaws|committees|recruitment|development)
  es: (miembro|vocal|presidente|secretario|tesorero) (junta directiva|patronato); órganos gobierno; (convocar|preparar) (junta directiva|patronato|asamblea general)
operations-management:
  en: (run|ran|manage|oversee|oversaw|direct|lead|led) (operations|plant|facility|site|branch|warehouse|depot); (run|ran|manage|oversee|oversaw) day-to-day; (oversee|oversaw|manage) (staffing|scheduling) (inventory|budget|vendors); (own|manage) (P&L|operating budget); (improve|increase) (throughput|productivity) costs; operations (director|lead); (run|ran|manage) (store|restaurant|hotel|clinic)
  es: (dirigir|gestionar|supervisar|coordinar|responsable) (operaciones|operativa); (dirigir|llevar|responsable) (planta|centro|delegación|sucursal|almacén); (gestionar|supervisar|llevar) (funcionamiento|día día) (centro|tienda|negocio|restaurante|local); personal (compras|pedidos|proveedores) (costes|presupuesto) gestionar; cuenta explotación; (director|directora|gerente|jefe) operaciones; (respondo|responsable|dirijo) (centros|sedes|delegaciones) (personas|empleados|encargados)
operational-support:
  en: (support|assist) (operations|operations team|field teams|branch); (support|assist) day-to-day; (handle|process) (back-office|operational) (tasks|requests); operations (assistant|associate|coordinator)
  es: (apoyo|soporte|apoyar) (operaciones|operativa|departamento operaciones); tareas operativas; (auxiliar|asistente|técnico) operaciones
operational-planning:
  en: plan (daily|weekly|seasonal|peak) (operations|workload|staffing|production); (operating|operations) plan; plan (labor|resources) (demand|volume)
  es: planificar (operaciones|operativa|actividad|servicios|campaña); plan operativo; POA; (planning|planificación) (semanal|diario) (trabajos|servicios|recursos)
action-plans:
  en: (develop|create|implement|build|built) (corrective|improvement|remediation|recovery|turnaround) plans; (define|assign|track) corrective actions; agree (fixes|actions|countermeasures|next steps) (leads|supervisors|managers|morning|review)
  es: (definir|implantar|elaborar|proponer) (medidas|acciones) (correctoras|correctivas); planes (mejora|choque)
multi-site-management:
  en: (manage|oversee|oversaw|supervise|lead|led) (multiple|several|three|four|five|six|ten) (stores|locations|sites|branches|restaurants|clinics|plants); (multi-site|multi-unit|multi-location); (district|area|regional) manager (stores|locations|restaurants); (manage|coach|lead|led) (store|branch|general) managers; (ran|run|oversee|oversaw|manage) multiple (branches|sites|locations|stores|depots|clinics); (ran|oversee|oversaw) (branches|sites|locations|stores) through (supervisors|managers)
  es: (supervisar|dirigir|gestionar|coordinar|responsable) (varias|varios|tres|cuatro|cinco|seis|diez) (tiendas|centros|sucursales|locales|restaurantes|delegaciones|sedes); red (tiendas|centros|sucursales) (dirigir|supervisar); (supervisor|responsable|jefe) zona tiendas; multicentro; (responsable|dirijo|superviso) varios (centros|sedes|delegaciones|sucursales|tiendas); respondo (dos|tres|cuatro|cinco|seis) (centros|sedes|delegaciones|sucursales|tiendas)
staff-scheduling:
  en: (write|wrote|build|built|create|make|made|prepare|manage|post) (rotas|rosters); (write|wrote|build|built|create|make|made|prepare) (weekly|staff|shift|employee|crew) schedules; schedule (staff|employees|associates|nurses|servers|crews|caregivers|guards|agents); (arrange|find|ensure) (shift|holiday|sick) (cover|coverage); (approve|manage) (shift swaps|time-off); (HotSchedules|7shifts|Deputy rota|When I Work); fill open shifts; (rework|reorganize|redesign|rearrange) (shifts|rota|roster); (set|sets) (staff|clerks|receptionists) weekly hours
  es: (hacer|hago|elaborar|preparar|organizar|cuadrar|armar|planificar) (cuadrantes|turnos|horarios); (organizar|planificar|cuadrar|gestionar) (libranzas|vacaciones|descansos|francos|guardias); (rol|malla|planilla) turnos; (organizar|gestionar|buscar) (sustituciones|coberturas|reemplazos) personal; cambios turno (gestionar|autorizar); (reorganizar|reorganizando|rehacer|rehíce|ajustar) (turnos|cuadrantes)
workforce-management:
  en: (WFM|Verint|Calabrio|NICE IEX); forecast (staffing|labor|call volume); intraday (management|staffing); (manage|control) (labor|labour) hours; schedule adherence
  es: (WFM|Verint); dimensionar (plantilla|personal|turnos); (previsión|planificar) necesidades personal; ajustar (plantilla|horas) (demanda|ventas)
process-improvement:
  en: (streamline|simplify|redesign|overhaul|revamp|optimize|optimise|improve) (process|workflow|procedure); (cut|reduce|shorten) (turnaround|processing|cycle|lead|wait|close|changeover) time; (eliminate|remove) (bottlenecks|waste|rework|duplicate|manual steps); (save|saved) hours (week|month); automate (manual|reports|tasks); (introduce|implement|create) new (checklist|system|procedure|process); (kaizen|Six Sigma|DMAIC|PDCA); (reduce|cut) (errors|rework|backlog); (propose|suggest|identify) improvements; (reorganize|reorganise) (layout|workflow|stockroom|warehouse); (increase|improve) (efficiency|productivity|throughput); (started|introduced|piloted) (rounding|checklist|protocol|huddle) (cut|reduced|halved); (suggest|propose|idea) (saved|cut) (seconds|minutes|steps); rearranged (shop|line|cells|workstations); saved seconds (box|unit|part|cycle); replace (paper|manual|handwritten) (book|log|forms|process|system|sign-out|timesheets|tickets); (move|switch|went|convert) from paper (app|online|digital|electronic|tablets|spreadsheet); (went|go) paperless; (cut|reduce|shorten) (turnaround|time fill|time hire|month-end close|handle time); (took out|drop|remove|eliminate|cut) (approval|redundant|unnecessary|extra) (steps|round|stage); deploys from (monthly|weekly|quarterly) (day|daily); (cut|reduce|shorten) from (days|weeks|hours) (hour|minutes); (workbook|macro|template|script) (took|cut) from (days|hours)
  es: (simplificar|agilizar|rediseñar|optimizar|mejorar|reorganizar) (proceso|procedimiento|circuito|flujo|operativa); (reducir|acortar|recortar) (tiempos|plazos); eliminar (cuellos botella|duplicidades|desperdicios|tareas manuales); ahorrar horas; automatizar (tareas|informes|procesos); (implantar|introducir|crear) (nuevo|nueva) (sistema|procedimiento|método|checklist); (kaizen|Six Sigma|DMAIC|PDCA); mejora continua; reducir (errores|reprocesos|mermas); (proponer|implantar|sugerir) mejoras; (aumentar|mejorar) (productividad|eficiencia); (protocolo|circuito|checklist) (redujo|reducir|bajó|acortó); (ganar|ahorrar|bajar) segundos (caja|pieza|ciclo|unidad); reorganizar (nave|línea|puestos|taller); menos desplazamientos; (pasar|pasamos) papel (app|aplicación|digital|tablet|ordenador); (sustituir|sustituí|reemplazar|eliminar) (libreta|partes papel|registro manual|fichas papel); (bajé|reduje|acorté|recorté) (días|horas|semanas) (tardábamos|tardaba|plazo|cierre|trámite); (quitar|eliminar|suprimir) pasos (aprobación|innecesarios|manuales|intermedios); (plazo|trámite|espera|cierre) bajó días; cierre (mensual|contable) pasó días
process-automation:
  en: automate (process|workflow|tasks|reports|approvals|manual|data entry|invoicing|reconciliations); (Zapier|Power Automate|UiPath|n8n); (write|wrote|build|built) (macros|scripts|bots) (manual|hours|repetitive); (script|automate) (report|reconciliation|calculation|upload|import|account creation); (macro|script|workbook|flow) (saves|saving|replaced) (hours|manual|copy paste); (write|wrote|build|built) (script|macro|PowerShell) (creates|generates|sends|imports|pulls)
  es: automatizar (procesos|tareas|informes|flujos|facturación|conciliaciones|reportes); (Zapier|Power Automate|UiPath|n8n); (crear|programar) (macros|scripts|robots) (manual|horas|repetitivas); (script|macro|flujo) (saca|genera|envía|importa|carga) (solo|automáticamente); (importaran|generaran|enviaran|cargaran) solos; (hice|crear|programar|escribí) (script|macro) (informe|ahorra|altas)
process-standardisation:
  en: (standardize|standardise|harmonize|harmonise|unify) (processes|procedures|workflows|templates|practices); (create|introduce) standard (templates|checklists|work); (write|wrote) SOPs; (sites|branches|teams|offices|stores|everyone) (work|follow|do|use) same (way|process|steps|template|checklist)
  es: (estandarizar|unificar|homogeneizar|normalizar|protocolizar) (procesos|procedimientos|criterios|plantillas|métodos); (crear|implantar) (plantillas|checklists) (comunes|estándar); (sedes|centros|tiendas|equipos|delegaciones) (trabajen|trabajaran|hagan|funcionen) igual; unificar (criterios|forma trabajar|plantillas documentos|procedimientos)
process-reengineering:
  en: (redesign|re-engineer|reengineer|overhaul|rebuild|rebuilt) (process|workflow); to-be process; BPR
  es: (rediseñar|replantear|transformar) (procesos|circuitos|flujos trabajo); proceso to-be; BPR
process-mapping:
  en: (map|diagram|flowchart|model) (processes|workflows); (swimlane|SIPOC|flowcharts); value stream (map|mapping); as-is to-be; (Visio|Lucidchart|Signavio) (process|workflows)
  es: (mapear|modelar|diagramar|levantar|relevar) (procesos|flujos); (flujogramas|SIPOC|Bizagi); diagramas flujo; as-is to-be; (dibujar|dibujé|mapear|diagramar) (circuito|flujo|proceso) (actual|propuesto|altas|compras|aprobación)
business-process-management:
  en: (own|govern|manage) (end-to-end|business) processes; process (owner|governance|architecture); (Signavio|ARIS|Appian|Camunda|Pega); (map|model) optimize processes
  es: (dueño|propietario|responsable) proceso negocio; mapa procesos; (Bizagi|Signavio|ARIS|Camunda); (modelar|mapear) optimizar procesos
business-processes:
  en: (order-to-cash|procure-to-pay|record-to-report|quote-to-cash|hire-to-retire); (O2C|P2P|R2R) process; (map|document|analyze) (finance|sales|purchasing|business) processes; (draw|drew|map|document) (as-is|swimlanes|current state)
  es: (procesos|circuitos) (compras|ventas|facturación|logística) (conocer|analizar|mapear|parametrizar); (order-to-cash|procure-to-pay|O2C); circuitos administrativos; (dibujar|dibujé|mapear|levantar) (circuito|flujo|proceso) (actual|propuesto)
process-design:
  en: (design|define|create|establish|build|built) (workflows|new process|processes scratch); (design|set up) (approval|intake|onboarding|escalation) (process|workflow)
  es: (diseñar|definir|crear|establecer) (procesos|circuitos|flujos trabajo); (diseñar|definir) (flujo|circuito) aprobación
process-analysis:
  en: (analyze|analyse|review|audit|assess) (processes|workflows); identify (bottlenecks|inefficiencies); time motion; current state assessment; (timed|clocked) (station|operations|cycles); spaghetti diagrams; (draw|drew|map|document) (as-is|swimlanes|current state); (find|found|identify|took out) (bottleneck|redundant steps|approval steps)
  es: (analizar|revisar|diagnosticar|auditar) (procesos|circuitos|flujos trabajo); (identificar|detectar) (cuellos botella|ineficiencias); métodos tiempos; cronometrar (puestos|operaciones|ciclos); (dibujar|dibujé|mapear|levantar|estudiar) (circuito|flujo|proceso) actual
process-documentation:
  en: (write|wrote|document|create|update|author) (SOPs|procedures|work instructions|playbooks|runbooks); document (processes|workflows); (desk|operations|procedures) manual; (wrote|write|create) (build books|setup sheets|routings|process sheets); (write|wrote|create|put together) (how-to|desk|procedures) (binder|manual); (write|wrote) down how (job|task|process|work); (draw|drew|map|document) (as-is|swimlanes|current state)
  es: (redactar|documentar|elaborar|escribir|actualizar) (procedimientos|instructivos|protocolos|PNT|instrucciones trabajo); documentar (procesos|flujos); manual (procesos|operaciones|puesto); (hacer|hacía|elaborar|redactar) (hojas proceso|gamas|pautas montaje); (escribir|escribí|redactar|hice) (guía|manual) (puesto|procedimientos|tareas); (puse|poner|dejar) escrito (cómo hace|procedimientos|tareas|procesos); (dibujar|documentar|mapear) circuito (actual|propuesto|aprobación)
process-implementation:
  en: (implement|introduce|roll out|establish|launch) new (process|procedure|workflow|checklist); (put|set) place (process|procedure|system)
  es: (implantar|implementar|introducir|instaurar|poner marcha) (nuevo|nuevos) (proceso|procedimiento|circuito|protocolo|sistema trabajo)
workflow-management:
  en: (manage|monitor|oversee|oversaw|coordinate|balance) (workflow|work queues|workload team); (route|traffic|assign) (jobs|requests|work) (teams|departments); (configure|build|built) workflows
  es: (gestionar|coordinar|supervisar|organizar) (flujo trabajo|colas trabajo); (distribuir|asignar) (solicitudes|carga trabajo); (configurar|crear) workflows
bpmn:
  en: (Bizagi|Signavio|Camunda Modeler); swimlane gateways
  es: (Bizagi|Signavio|Camunda Modeler); notación modelado procesos
policy-development:
  en: (write|wrote|draft|develop|author|revise|update|create|establish) (policies|SOPs|protocols|guidelines|handbook); policy (manual|review|framework); (rewrite|rewrote|write|wrote|draft) handbook (staff|employee|company|leave|HR)
  es: (redactar|elaborar|definir|crear|revisar|actualizar) (políticas|protocolos|normas internas|reglamento interno|procedimientos); manual (políticas|empleado|calidad); (implantar|redactar|escribir|crear) (norma|normativa interna|política) (gastos|viajes|compras|teletrabajo)
policy-implementation:
  en: (implement|enforce|roll out|introduce|administer) (policies|protocols|procedures); ensure (staff|team) (follow|comply|adherence) (policies|procedures)
  es: (implantar|implementar|desplegar) (políticas|protocolos|procedimientos); (velar|asegurar|garantizar) cumplimiento (políticas|procedimientos|normas internas)
standard-operating-procedures:
  en: (follow|write|wrote|update|adhere) (procedures|protocols|work instructions); (SOP|standard work); (established|written|documented) procedures; (opening|closing|daily) checklists; (write|wrote) down how (job|task|process|work); (write|wrote|create) (playbooks|work instructions|desk procedures)
  es: (seguir|sigo|cumplir|aplicar|redactar) (procedimientos|protocolos|instrucciones trabajo|instructivos); (POE|POES|PNO|PNTs|SOP); según (protocolo|procedimiento); procedimientos (establecidos|internos); (puse|poner|dejar) escrito (cómo hace|procedimientos|procesos)
kpi-management:
  en: (track|monitor|define|set|report|review|measure) (KPIs|metrics|indicators|scorecards); (build|built|maintain) (scorecard|KPI dashboard); (performance|results|actuals) against (targets|goals); (track|monitor|report) (OEE|OTIF|NPS|CSAT|AHT|conversion rate|productivity|SLAs); (weekly|monthly) (metrics|performance) reviews; (present|report|track) (scrap|OEE|downtime|yield) (figures|numbers|monthly|weekly); (time fill|time hire|DSO|win rates|first response time) (cut|track|reduce|report|broke down); (went|go) over (output|backlog|numbers|metrics) (leads|supervisors|morning|weekly)
  es: (seguimiento|definir|medir|controlar|reportar|analizar|monitorear) (KPI|KPIs|indicadores|métricas|ratios); (cuadro|tablero) (mando|control); (resultados|desviaciones) (frente|respecto) objetivos; (seguimiento|medir|control) (OEE|OTIF|NPS|TMO|productividad|ticket medio|SLA); (presentar|reportar|seguir) (datos|cifras) (chatarra|rechazo|OEE|paradas|mermas)
okrs:
  en: OKR; (set|define|track) quarterly (objectives|key results); V2MOM
  es: OKRs; (definir|seguimiento) (resultados clave|objetivos trimestrales)
strategy-execution:
  en: (execute|implement|operationalize|deliver) (strategy|strategic plan); translate strategy (plans|action|goals); cascade (goals|objectives); hoshin kanri
  es: (ejecutar|implantar|implementar|desplegar|aterrizar) (estrategia|plan estratégico); despliegue objetivos; hoshin kanri
strategic-initiatives:
  en: (lead|led|drive|drove|spearhead) (company-wide|enterprise-wide|strategic|transformation) (initiative|project|program); special projects CEO
  es: (liderar|impulsar|dirigir) (proyectos|iniciativas) (estratégicos|corporativos|transformación|transversales); proyectos especiales dirección
balanced-scorecard:
  en: strategy map; Kaplan Norton; BSC (indicators|KPIs)
  es: mapa estratégico; (CMI|BSC) indicadores; tablero comando
performance-analysis:
  en: (analyze|analyse|review|evaluate) (results|KPIs|metrics|business performance|sales performance); (explain|identify) (variances|drivers|trends) (performance|results); actuals (versus|vs|against) (plan|target|budget); monthly business review; (went over|go over|review) (output|throughput|productivity) (backlog|errors|quality|downtime)
  es: (analizar|revisar|evaluar|interpretar) (resultados|indicadores|KPIs|métricas|ratios); (analizar|explicar) desviaciones; real (frente|vs|contra) (presupuesto|objetivo); evolución (negocio|ventas) analizar
management-reporting:
  en: (prepare|produce|build|built|deliver|compile|present) (reports|dashboards|packs) (management|leadership|executives|directors|CEO|CFO|owner); (monthly|weekly) (management|KPI|performance|operations) (reports|pack); MI (reports|packs); management accounts; (present|report) (figures|results|numbers) (plant manager|site director|leadership); (walk|took|take|talk) (board|owners|leadership|CEO) through (numbers|results|financials); (roll|send|sent|report) (forecast|numbers) up (VP|CEO|leadership|corporate); (pull|send|sent) (numbers|figures) (plant manager|general manager|leadership|owner) (monthly|weekly)
  es: (elaborar|preparar|presentar|enviar) (informes|reportes|cuadros mando) (dirección|gerencia|jefatura|matriz|comité); (reporting|reporte|informe) (mensual|semanal) (resultados|actividad|indicadores|dirección); informes ejecutivos; (presentar|reportar) (dirección|gerencia) (datos|cifras|resultados); (presentar|presento|enviar|reportar|saco|sacar) (números|cifras|resultados|datos) (propiedad|matriz|gerencia|dirección|central); (reporto|reportar) (gerencia|dirección) (ventas|año anterior|resultados|desviaciones)
board-reporting:
  en: (prepare|present|write|wrote|produce) (board|trustee) (packs|papers|decks|materials|updates); (present|report) (board directors|trustees|audit committee); (walk|took|take|talk) (board|owners|trustees|investors) through (numbers|results|financials)
  es: (presentar|reportar|informes|preparar) (consejo administración|junta directiva|patronato); (presentar|presentaciones|informes) directorio; (presentar|presento|explicar|reportar) (números|cifras|resultados|cuentas) (propiedad|consejo|socios|directorio|accionistas)
operational-efficiency:
  en: (increase|improve|boost|raise) (efficiency|productivity|throughput|utilization); (reduce|cut|lower) (operating|operational|labor|labour) costs; (reduce|cut) (downtime|waste|overtime|turnaround); streamline (operations|workflow)
  es: (aumentar|mejorar|incrementar) (eficiencia|productividad|rendimiento); reducir (costes|costos) (operativos|operación|personal); reducir (tiempos muertos|mermas|horas extra|paradas); optimizar (recursos|operativa); (quitar|quité|eliminar|suprimir) pasos (aprobación|innecesarios|manuales); (plazo|tiempo respuesta|tiempo entrega) bajó
service-delivery:
  en: (manage|oversee|oversaw|own|ensure) (SLAs|service levels|managed services); (contract|service) performance reviews client; (oversee|oversaw|manage) delivery services clients; service (reviews|improvement plans); (met|meet|hit) (contract|contractual|agreed) service levels
  es: (garantizar|supervisar|asegurar|coordinar) (prestación|ejecución) servicio; (cumplimiento|seguimiento) (SLA|ANS|niveles servicio); (gestor|responsable|jefe) servicio (cliente|contrata)
risk-management:
  en: (identify|assess|mitigate|manage|monitor|reduce) risks; risk (register|matrix|appetite|framework|controls); (mitigation|contingency) plans; (ERM|COSO|RCSA|ISO 31000); (limit|reduce|manage) (exposure|liability); (keep|kept|maintain|own) (RAID log|risk register|risk log)
  es: (identificar|evaluar|mitigar|gestionar|controlar|minimizar) riesgos; (mapa|matriz|registro) riesgos; planes (mitigación|contingencia); (COSO|ISO 31000|SARO); apetito riesgo; (adelantar|anticipar|prever) (salir mal|riesgos)
risk-reporting:
  en: (prepare|produce|present) risk (reports|dashboards|heat maps); KRIs; report risk committee
  es: (elaborar|presentar) (informes|reportes) riesgo; (KRI|KRIs); comité riesgos (reportar|presentar)
goal-setting:
  en: (set|define|establish|agree) (goals|targets|objectives|quotas|OKRs); SMART (goals|objectives)
  es: (fijar|definir|marcar|establecer|asignar) (objetivos|metas|cuotas|OKR); objetivos SMART
risk-assessment:
  en: (assess|evaluate|analyze|analyse|identify|score|rate) (risks|hazards); risk (matrix|scoring|ratings|register); likelihood impact; (FMEA|HAZOP|RAMS|JSA|JHA)
  es: (evaluar|analizar|identificar|valorar|calificar) (riesgos|peligros); (matriz|mapa) riesgos; probabilidad impacto; (AMFE|AMEF|HAZOP|IPER|IPERC)
business-continuity:
  en: (continuity|contingency|pandemic) (plans|exercises|tests); business impact analysis; (BCDR|BCM|ISO 22301); tabletop exercises; disaster recovery plan
  es: plan (continuidad|contingencia); análisis impacto negocio; (ISO 22301|BCP|DRP); simulacros continuidad
crisis-management:
  en: (lead|led|manage|coordinate|handle) (crisis|recall|pandemic response|emergency response); crisis (team|plan|committee); incident (command|commander); war room
  es: (comité|gabinete|plan) crisis; (gestionar|liderar|coordinar) (crisis|retirada producto|respuesta pandemia); situaciones crisis (dirigir|coordinar)
disaster-response:
  en: (hurricane|flood|earthquake|wildfire) (relief|response|recovery|shelters); FEMA (deployment|response); emergency operations center
  es: (ayuda|respuesta|intervención|voluntario) (terremoto|inundaciones|DANA|huracán|catástrofe); protección civil emergencias; (albergues|atención) damnificados
