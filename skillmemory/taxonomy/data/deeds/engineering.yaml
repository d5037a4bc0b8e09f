technical-drawing:
  en: (draft|draw|drew|produce|prepare|create|detail|revise) (drawings|plans|elevations|sections) (CAD|AutoCAD|SolidWorks|Revit|Inventor|MicroStation); (produce|create|prepare|release) (fabrication|production|part|layout|GA) drawings; general arrangement drawings; (pick|picked|incorporate) redlines; plans sections elevations; (drawing|plan) sets produce; dimension (drawings|parts); exploded views; (CAD|mechanical|architectural|civil) drafter; draughtsman; plan profile sheets; title blocks; (drew|draw|draft) (one-lines|details|sections|elevations|isometrics|panel schedules)
  es: (dibujar|delinear|elaborar|realizar|generar|hacer|modificar|actualizar) planos; planos (despiece|conjunto|detalle|montaje) (elaborar|generar|realizar|AutoCAD|SolidWorks); plantas alzados secciones; acotar (planos|piezas); delineante; dibujante (planos|técnico); croquizar; planimetría (elaborar|AutoCAD); pasar croquis (AutoCAD|CAD); vistas explosionadas; cajetines; (sacar|dibujar|delinear|acotar) (despieces|alzados|isométricos|unifilares)
cad:
  en: AutoCAD; SolidWorks; CATIA; MicroStation; Revit; DraftSight; BricsCAD; Onshape; Vectorworks; (DWG|DXF) (files|drawings); CADD; Solid Edge
  es: AutoCAD; SolidWorks; CATIA; MicroStation; Revit; DraftSight; BricsCAD; ZWCAD; Allplan; (archivos|planos) (DWG|DXF); cadista; Solid Edge
3d-cad:
  en: 3D (models|model|modeling) (parts|assemblies|components); (model|design) assemblies 3D; Onshape; SolidWorks; CATIA; surface modeling; STEP files; (model|modelled) (brackets|weldments|gearbox|assemblies|castings)
  es: (modelar|modelado|diseñar|diseño) 3D (piezas|conjuntos|ensamblajes|maquinaria); Onshape; SolidWorks; CATIA; modelado superficies; archivos STEP; modelar (carcasas|bastidores|piezas|conjuntos|ensamblajes)
electrical-cad:
  en: EPLAN; SEE Electrical; Zuken; WSCAD; Elecworks; SolidWorks Electrical
  es: EPLAN; SEE Electrical; Zuken; WSCAD; Elecworks; SolidWorks Electrical
cam:
  en: Mastercam; hyperMILL; GibbsCAM; Edgecam; FeatureCAM; Esprit CAM; NX CAM; (generate|create|program) toolpaths; post processors CNC
  es: Mastercam; hyperMILL; Tebis; WorkNC; Edgecam; Lantek; TopSolid; (generar|programar) trayectorias (herramienta|mecanizado); postprocesador
bim:
  en: Revit; clash detection; (federated|coordination) model; IFC (models|export); ISO 19650; LOD (300|350|400); BIM360; Revit families; Solibri; VDC coordination
  es: Revit; detección (interferencias|colisiones); modelo federado; modelos IFC; ISO 19650; BEP modelo; familias Revit; Allplan; Solibri
plm:
  en: Teamcenter; Windchill; Enovia; 3DEXPERIENCE; (Arena|Agile) PLM; PDM (vault|system); SmarTeam
  es: Teamcenter; Windchill; Enovia; 3DEXPERIENCE; (gestor|sistema) PDM; SmarTeam
engineering-design:
  en: design (machines|mechanisms|components|assemblies|enclosures|structures|substations|pipelines|skids); (detailed|preliminary|front-end) design (engineering|drawings|package|plant); FEED (study|design); design packages; concept (production|manufacture) design; design (calculations|drawings) prepare; design engineer; basis of design; engineer of record; IFC drawings issue; (size|design) (pumps|beams|ducts|cables|pipework); (model|modelled|design) (brackets|weldments|gearboxes|linkages|castings)
  es: (diseñar|diseño) (máquinas|mecanismos|conjuntos|estructuras|instalaciones|subestaciones|utillajes); ingeniería (básica|conceptual); (calcular|cálculo) (diseñar|diseño|dimensionado); dimensionar (instalaciones|estructuras|equipos|redes); (redactar|redacción) proyectos (constructivos|industriales|instalaciones); proyectista; bases diseño; desarrollar soluciones técnicas (planos|cálculos); (modelar|diseñar) (carcasas|bastidores|engranajes|reductores|útiles)
engineering-analysis:
  en: (stress|thermal|fatigue|vibration|structural|hydraulic|modal|tolerance|load) analysis; FEA; CFD; hand calculations; (simulate|model) (loads|performance|behavior) design; first principles analysis; hand (calcs|calculations); check (fatigue|buckling|deflection)
  es: análisis (estructural|térmico|fatiga|tensional|modal|hidráulico|dinámico); elementos finitos; CFD; simulaciones (estructurales|térmicas|mecánicas|numéricas); comprobaciones (resistencia|estructurales); dimensionar (ejes|rodamientos|vigas|uniones); comprobar (fatiga|pandeo|flecha)
optical-engineering:
  en: Zemax; Code V optical; (lens|laser) (design|alignment); ray tracing optics; photonics
  es: Zemax; diseño lentes; alineación (óptica|láser) banco; fotónica
technical-site-surveys:
  en: (survey|assess|verify) existing (conditions|installations|equipment); (field|site) (measurements|verification); (pre-installation|pre-design) (survey|visit); walkdowns; site surveys (design|quote|installation); walked down (plants|systems|sites|equipment); field (verify|verified) existing
  es: toma datos (campo|situ|obra|instalaciones); (visitar|visitas) (instalaciones|cliente) (medidas|mediciones|viabilidad); levantamiento (campo|instalaciones); relevar instalaciones; replanteo previo instalación
installation-approvals:
  en: (obtain|secure) (utility|interconnection|AHJ) approval; register installations authority
  es: legalizar (instalaciones|autoconsumo|climatización); tramitar Industria (instalaciones|expedientes|boletines); (proyectos|expedientes) legalización; inspecciones OCA; registro industrial; certificados instalación tramitar; (legalizar|tramitar|registrar) ante Industria
equipment-selection:
  en: (size|select|specify) (pumps|motors|valves|chillers|transformers|fans|actuators|bearings|exchangers|AHUs); equipment (datasheets|schedules); technical bid evaluation; (specify|select|justify) (new|capital) equipment; (specced|spec'd|sized) (robot|pumps|motors|chillers|compressors|valves|equipment)
  es: (seleccionar|dimensionar|especificar|selección) (bombas|motores|válvulas|enfriadoras|transformadores|ventiladores|actuadores|aparamenta); hojas datos equipos; tabulación técnica ofertas; (selección|especificación) (equipos|maquinaria|componentes comerciales); (dimensionar|seleccionar|elegir|elegí) (rodamientos|motorreductores|bombas|compresores|célula|enfriadoras|válvulas)
applications-engineering:
  en: application engineer; (size|configure|select) products customer applications; application notes; field applications support
  es: ingeniero aplicaciones; (dimensionar|seleccionar) (producto|equipos) aplicación cliente; notas aplicación
conceptual-design:
  en: (develop|generate|sketch|propose) design concepts; concept (sketches|studies|layouts|selection); (massing|optioneering) studies; Pugh matrix; pre-FEED
  es: (generar|desarrollar|proponer) conceptos diseño; ingeniería conceptual; prediseño; estudios (volumetría|previos diseño); anteproyectos (vivienda|edificio|planos); predimensionado
systems-engineering:
  en: MBSE; SysML; INCOSE; requirements (flowdown|flow-down|decomposition|allocation); interface control documents; IBM DOORS; ConOps
  es: MBSE; SysML; INCOSE; requisitos subsistemas; documentos control interfaces; IBM DOORS
reliability-engineering:
  en: Weibull; MTBF (predictions|analysis); RAM analysis; FRACAS; reliability (block|growth|predictions); FMECA
  es: Weibull; (cálculo|análisis) MTBF; (análisis|estudios) RAMS; FRACAS; análisis criticidad equipos
trade-studies:
  en: design trade-offs analysis; (evaluate|compare) design (alternatives|options); Pugh matrix; optioneering
  es: (estudio|análisis) alternativas (trazado|diseño|técnicas); análisis multicriterio; matriz Pugh
technical-specifications:
  en: (write|wrote|prepare|develop|author|edit) (technical|equipment|material|performance|product) (specs|specifications); (prepare|write|wrote) datasheets; URS (equipment|write); MasterSpec; CSI specifications; NBS specifications
  es: (redactar|elaborar|definir|preparar) (especificaciones|prescripciones) técnicas; (redactar|elaborar) pliegos; cuaderno cargas; hojas datos (equipos|elaborar); pliego condiciones
ansi-standards:
  en: ANSI (Z535|B11|C37|Z87|requirements|codes)
  es: (norma|estándar) ANSI
asme-standards:
  en: B31.3; B31.1; BPVC; Section VIII vessels; Y14.5
  es: B31.3; B31.1; código ASME; sección VIII recipientes
military-standards:
  en: MIL-STD-810; MIL-STD-461; MIL-PRF; Def Stan; STANAG
  es: MIL-STD-810; STANAG; PECAL
ul-standards:
  en: UL (508A|listing|listed|1741|9540|94); Underwriters Laboratories
  es: UL (508A|listado|1741); certificación UL
iec-standards:
  en: IEC (61850|61439|60601|60204|61131|60364|61010|62368)
  es: (IEC|CEI) (61850|61439|60601|60204|61131|60364)
astm-standards:
  en: ASTM (methods|C39|C31|D1557|D698|E8|specifications)
  es: (método|ensayos|norma) ASTM
technical-standards:
  en: (design|comply|accordance) (ASME|ASTM|IEEE|IEC|ANSI|AISC|ACI|NFPA|DIN); applicable codes standards; code (compliance|compliant) design; Eurocode; British Standards; ASCE 7; DMRB; (drafting|drawing) standards; (drawings|designs|calcs) (against|per) (NEC|ASME|IEC|Eurocode|AISC|ACI)
  es: (norma|normas|normativa) (UNE|DIN|ASME|ASTM|IEC|NCh|IRAM|NTC); (según|conforme|aplicar|cumplimiento) (CTE|REBT|RITE|EHE|RETIE|Eurocódigo); reglamentación (técnica|industrial); Código Estructural; PG-3; reglamentos seguridad industrial
engineering-calculations:
  en: (load|sizing|structural|hydraulic|stress|thermal|drainage|pipe) (calculations|calcs); (voltage|pressure) drop; hand calcs; (size|calculate) (beams|pumps|cables|ducts|pipes|shafts|bolts); Mathcad; calculation (packages|notes|reports); (size|sized) (feeders|transformers|panelboards|cables|ducts|pumps|beams)
  es: (cálculo|calcular) (estructuras|cargas|secciones|tuberías|conductos|cimentaciones|ejes|uniones); cálculos (hidráulicos|estructurales|eléctricos|mecánicos|térmicos|justificativos); (caída|pérdidas) (tensión|carga) cálculo; anejos cálculo; dimensionar (vigas|bombas|cables|instalaciones); Mathcad; notas cálculo; dimensionar (ejes|rodamientos|motorreductores|tuberías|conductos|bombas|vigas|cables)
engineering-changes:
  en: ECNs; ECRs; (process|release|initiate|implement) (ECO|ECR); (revise|update) drawings (BOMs|revisions); drawing revision control; design change (requests|notices)
  es: (gestionar|implantar|tramitar) modificaciones (diseño|ingeniería|producto); ECNs; ECR; (control|actualizar) revisiones planos; órdenes cambio ingeniería; niveles ingeniería
design-verification:
  en: DVP&R; DVT; (test|validate) prototypes; (verification|qualification|validation) (testing|tests) (design|product|hardware|prototype); (environmental|vibration|drop|thermal) testing; bench testing; V&V (hardware|device)
  es: (ensayar|validar|probar|ensayos) prototipos; plan validación (producto|diseño); DVP; ensayos (climáticos|vibración|funcionales|calificación); pruebas banco; verificación diseño
reliability-testing:
  en: HALT (HASS|testing); accelerated (life|aging); (life|endurance|fatigue) (cycle|cycling) test; thermal cycling; salt spray; (drop|cycle|vibration|thermal shock|salt spray|endurance) tests (ran|run|prototypes|mock-ups)
  es: ensayos (vida|envejecimiento|resistencia ciclos); envejecimiento acelerado; niebla salina; ciclado térmico; cámara climática; (ensayar|ensayos) (fatiga|vibración|niebla salina|durabilidad|ciclado)
test-fixtures:
  en: (design|build|built|develop) test (fixture|rig|stand|jig|bench); bed of nails; end-of-line testers; automated test equipment
  es: (diseñar|construir|desarrollar) (banco|bancos|útiles) (ensayo|pruebas|test); cama pinchos; probadores final línea
design-reviews:
  en: (PDR|CDR) (design|review|present); (review|check) (designs|drawings|calculations) (engineers|peers|consultants|others); peer review (drawings|calculations); QA/QC (plans|drawings); (lead|led|present|attend) design review; (check|review) (juniors|designers|drafters|engineers) (drawings|calcs|designs)
  es: (revisar|comprobar|supervisar|aprobar) (diseños|cálculos); revisar (planos|proyectos) (ingeniería|terceros|proyectistas|delineantes); (PDR|CDR) diseño; supervisión proyectos técnicos
commissioning:
  en: commission (lines|machines|systems|plant|equipment|panels|substations|chillers); (startup|start-up) (line|plant|equipment|machine) (site|customer|new); loop checks; pre-commissioning; energization; functional performance testing; site acceptance; started up new (palletiser|palletizer|line|machine|plant|chiller|press); (ran|run) off (cell|machine|line) (robot|new|vendor); (FATs|SATs) start-up; support (plant|line) start-up
  es: (poner|puse|puestas) marcha (líneas|máquinas|instalaciones|planta|equipos); arranque (planta|líneas|equipos) nuevas; comisionado; precomisionado; pruebas lazos; energización; comprobación señales; pruebas funcionamiento instalaciones; (arrancar|arranqué) (nuevo|nueva) (paletizador|línea|máquina|planta|instalación); (arrancar|arranqué) célula
capital-projects:
  en: (manage|lead|led|deliver|execute|justify) (capex|capital) (project|investment|equipment); plant expansion; (install|installation) new production line; capital (appropriation|request); (greenfield|brownfield) (plant|facility); (justify|justified|specced) (robot|cell|press|line|machine|equipment)
  es: (gestionar|liderar|ejecutar) (inversiones|CAPEX) (planta|industriales|maquinaria); ampliación (planta|fábrica); (instalación|implantación) nueva línea; nueva planta (construcción|arranque); (justificar|justifiqué) inversión (célula|línea|máquina|robot|equipos)
factory-acceptance-testing:
  en: FAT SAT; (witness|conduct|attend|execute) FATs; (machine|equipment) (runoff|buyoff); acceptance tests vendor
  es: FAT SAT; pruebas aceptación (fábrica|sitio); recepción (máquinas|equipos) fabricante pruebas
failure-analysis:
  en: (analyze|analyse|investigate) (field|component|product|fatigue|equipment) failures; fractography; (teardown|cross-section) (analysis|failed); failed (parts|units|boards) analyze; (tore|tear|teardown|section) (field returns|failed parts|failed units|warranty returns)
  es: (analizar|investigar) (roturas|fallos|fallas) (campo|componentes|piezas|producto); fractografía; análisis (rotura|averías) causa; análisis metalográfico fallo
professional-engineer:
  en: (licensed|registered) PE; (stamp|seal) drawings engineer; engineer of record; PE (Texas|California|Florida|stamp|seal)
  es: ingeniero PE licencia; firmar sellar planos PE
chartered-engineer:
  en: MICE chartered; MIMechE; MIStructE; MCIBSE chartered; chartered (civil|structural|mechanical|electrical) engineer
  es: ingeniero chartered
architect-licence:
  en: ARB registered; NCARB certified; RIBA (chartered|part 3); architect of record
  es: (arquitecto|arquitecta) (colegiado|colegiada|matriculado|matriculada); COAM; COAC (colegiado|colegiada); colegio arquitectos (colegiado|número)
engineer-in-training:
  en: Fundamentals Engineering (exam|passed); passed FE; engineer intern certification
  es: examen FE ingeniería
mechanical-engineering:
  en: BSME; MSME; mechanical (design|project) engineer; (BS|BEng|MEng|bachelor|degree) mechanical; design (mechanisms|gearboxes|machinery); mechanical engineer; (model|modelled|design|size) (housings|weldments|gearboxes|shafts|linkages|bearings) (brackets|gearbox|loads|calcs|machine|CAD)
  es: (ingeniero|ingeniera) (mecánico|mecánica); ingeniería industrial (mecánica|especialidad mecánica); (diseño|cálculo) (mecanismos|elementos máquinas); ingeniería electromecánica; (modelar|diseñar|dimensionar) (carcasas|bastidores|engranajes|reductores|rodamientos)
automotive-engineering:
  en: (design|develop|validate) (chassis|suspension|vehicle|BIW) (components|systems); vehicle dynamics; NVH; Formula (SAE|Student); design release engineer
  es: (diseño|desarrollo) (chasis|suspensión|carrocería|componentes automoción); dinámica vehicular; NVH; Formula Student; homologación vehículos
powertrain:
  en: (engine|transmission) (calibration|development|design); dyno testing; driveline
  es: (calibración|desarrollo|diseño) (motores combustión|cajas cambio); banco motor ensayos; grupo motopropulsor
mechanical-design:
  en: design (parts|components|assemblies|mechanisms|brackets|housings|enclosures|machines|conveyors|weldments|gearboxes); (model|design) (SolidWorks|Inventor|Creo|CATIA) (parts|assemblies); special purpose machinery; (machined|welded) parts design; mechanical designer; (model|modelled|design|detail) (weldments|gearboxes|shafts|linkages|castings); (model|modelled|design) (housings|brackets|enclosures) (steel|aluminium|aluminum|plastic|machined|pump|motor|CAD)
  es: (diseñar|diseño) (piezas|conjuntos|mecanismos|bastidores|carcasas|transportadores|reductores|bancadas); diseñar (máquinas|maquinaria); maquinaria (especial|medida) diseño; conjuntos mecanosoldados; (proyectista|diseñador) mecánico; diseño calderería; (modelar|diseñar) (carcasas|bastidores|engranajes|reductores|mecanismos|chasis)
mould-design:
  en: design (molds|moulds); Moldflow; (gate|runner|cooling) design mold; core cavity design
  es: (diseñar|proyectar) moldes; Moldflow; (correderas|expulsión|refrigeración) diseño molde; proyectista moldes
plastic-part-design:
  en: design (plastic|molded|moulded) (parts|housings|enclosures); snap fits; draft angles; ribs bosses
  es: (diseñar|diseño) (piezas|carcasas) (plásticas|inyectadas); ángulos desmoldeo; clipajes diseño
sheet-metal-design:
  en: design sheet metal; flat patterns; bend (allowance|deduction); K-factor bend
  es: (diseñar|diseño) chapa (plegada|metálica); desarrollos (chapa|calderería); desplegados chapa; factor K plegado
gd-and-t:
  en: datum (scheme|structure|features); Y14.5; feature control frames; ISO 1101; (flatness|concentricity|perpendicularity) (tolerances|callouts); datums (drawings|tolerances|scheme); true position (tolerance|callouts|holes|CMM|flatness)
  es: tolerancias (forma|posición); ISO 1101; (planitud|concentricidad|perpendicularidad) (tolerancias|verificar); acotación funcional; datums
tolerance-analysis:
  en: stack-up (tolerance|analysis); stackups; CETOL; 3DCS; worst-case RSS; stack-ups (datums|drawings|tolerance|assembly|worst-case)
  es: (cadena|acumulación) (cotas|tolerancias); (cálculo|estudio) (tolerancias|ajustes); CETOL
design-for-manufacturing:
  en: manufacturability; producibility; DFA (DFM|reviews); DFX; redesign (reduce|simplify) (part count|assembly|machining)
  es: fabricabilidad; manufacturabilidad; rediseñar (facilitar|abaratar|simplificar) (fabricación|montaje); factibilidad fabricación piezas; DFMA
finite-element-analysis:
  en: (Ansys Mechanical|HyperMesh|Femap|OptiStruct); SolidWorks Simulation; (mesh|meshing) (model|structural); (static|modal|nonlinear) (simulation|FE); von Mises; meshed (frame|model|bracket|part|assembly)
  es: MEF (cálculo|análisis|modelos); HyperMesh; Femap; SolidWorks Simulation; mallado (modelo|piezas); simulaciones estructurales; von Mises; (mallar|mallado) (chasis|pieza|modelo|bastidor|estructura)
stress-analysis:
  en: (calculate|analyze|check) stresses; (fatigue|buckling|strength) (analysis|calculations); margins safety structural; Caesar II; damage tolerance; (check|calculate) (fatigue|buckling|deflection) (frame|shaft|bracket|weld|loads|beam); von Mises
  es: (calcular|cálculo) (tensiones|esfuerzos|fatiga|pandeo); cálculos resistencia; Caesar II; flexibilidad tuberías; tensiones deformaciones; von Mises
cfd:
  en: Ansys (Fluent|CFX); OpenFOAM; (flow|airflow) (simulation|simulations); turbulence models; FloTHERM
  es: Ansys (Fluent|CFX); OpenFOAM; simulación (fluidos|flujo|fluidodinámica); modelos turbulencia
fluid-mechanics:
  en: (pressure drop|head loss) calculations; hydraulic calculations; pump (sizing|curves); aerodynamics; pipe flow; water hammer
  es: pérdidas carga; cálculos hidráulicos; (dimensionar|curvas) bombas; aerodinámica; golpe ariete; fluidodinámica
heat-transfer:
  en: thermal (management|modeling|simulation); (size|design) (heat exchangers|heat sinks); conduction convection; HTRI; Icepak
  es: (cálculo|diseño|dimensionar) (intercambiadores|disipadores); (simulación|gestión) térmica; transmisión calor; HTRI
thermodynamics:
  en: (Rankine|Brayton|refrigeration) cycle (analysis|modeling); psychrometrics; heat balance; enthalpy; phase equilibria
  es: ciclos (Rankine|Brayton|termodinámicos); psicrometría; balances térmicos; entalpía; equilibrio fases
acoustics:
  en: (noise|sound) (modeling|modelling|insulation testing|impact assessment); reverberation; SoundPLAN; CadnaA; acoustic (consultant|design|measurements)
  es: (estudios|mediciones|ensayos) acústicos; mapas ruido; reverberación; CadnaA; DB-HR
metallurgy:
  en: metallography; metallographic; microstructure (steel|alloys); alloy (development|chemistry); metallurgist
  es: metalografía; metalográfico; microestructura (acero|aleaciones); metalurgista; composición aleaciones
materials-science:
  en: (develop|characterize|study) (polymers|alloys|ceramics|nanomaterials|coatings); structure property relationships; materials (scientist|engineer)
  es: (desarrollar|caracterizar|estudiar) (polímeros|aleaciones|cerámicos|nanomateriales); propiedades materiales estudio; ingeniero materiales
material-selection:
  en: (select|specify|choose|chose) (materials|alloys|resins|coatings) (design|parts|components); material (substitution|trade-offs); materials finishes specify; (switch|chose|select|specify) (6061|7075|316L|titanium|alloy|resin|polycarbonate)
  es: (seleccionar|elegir|definir|especificar) (materiales|aceros|aleaciones) (diseño|piezas|tratamientos); elección materiales; sustitución materiales diseño
hvac-design:
  en: (design|size) (ductwork|chillers|AHUs|VAV|VRF); (heating|cooling) loads; Trane TRACE; Carrier HAP; Manual J loads; design (HVAC|ventilation|hydronic) systems
  es: (diseñar|calcular|dimensionar|proyectar) (climatización|conductos|ventilación|calefacción); cargas térmicas; Carrier HAP; proyectos (RITE|HVAC|aire acondicionado)
plumbing-design:
  en: (design|size) (domestic water|sanitary|plumbing); fixture units; plumbing riser diagrams; public health design
  es: (calcular|diseñar|dimensionar|proyectar) (fontanería|saneamiento|ACS); (proyectos|diseño) (hidrosanitarias|instalaciones sanitarias); DB-HS
ashrae:
  en: ASHRAE (90.1|62.1|55|170)
  es: ASHRAE (90.1|62.1|55)
building-services-design:
  en: design MEP; design (HVAC|mechanical) (electrical|plumbing); Revit MEP; plant room (layouts|design); CIBSE guides
  es: (diseñar|calcular|proyectar|dimensionar) instalaciones (edificios|climatización|fontanería|eléctricas|PCI); CYPECAD MEP; Revit MEP; proyectos MEP; dmELECT
fire-protection-design:
  en: (design|layout) (sprinkler|fire alarm|suppression); sprinkler hydraulic calculations; AutoSPRINK; HydraCAD; fire strategy
  es: (diseñar|calcular|proyectar|proyectos) (rociadores|PCI); proyectos contra incendios; RSCIEI; DB-SI; sectorización incendios
piping-design:
  en: (route|design|model) (piping|pipework); pipe (stress|supports) design; Plant 3D; PDMS; SmartPlant 3D; CADWorx; Aveva E3D
  es: (diseñar|trazar|rutear|modelar|trazado) tuberías; soportación tuberías diseño; Plant 3D; PDMS; SmartPlant 3D; Aveva E3D
process-engineering:
  en: (optimize|design|develop|troubleshoot) (chemical|production|coating|molding|distillation|reaction) process; process (engineer|simulation); PFDs process; debottleneck; (define|establish|optimize) process parameters; (plant|line) trials; unit operations; HYSYS
  es: (optimizar|diseñar|definir) procesos (químicos|productivos|fabricación|industriales); (ingeniero|ingeniera) procesos; simulación procesos; (definir|optimizar) parámetros proceso; pruebas industriales; operaciones unitarias; PFD; HYSYS
process-development:
  en: develop (new|manufacturing|synthesis|purification) process; process characterization; pilot (plant|trials|runs); (define|establish) process window
  es: desarrollar (nuevos|nuevo) procesos (fabricación|síntesis|productivos); caracterización proceso; (planta|ensayos) piloto
mass-and-energy-balances:
  en: (mass|material|energy|heat) balance; H&MB
  es: balance (masa|materia|másico); balances energéticos
process-scale-up:
  en: (lab|bench|pilot) (commercial|production|plant) scale; scale up (batches|formulations|reactions|process); kilo lab
  es: (escalar|escalado|escalamiento) (laboratorio|piloto|industrial|fórmulas); lotes piloto; paso escala industrial
piping-and-instrumentation-diagrams:
  en: P&ID; (redline|update|read|walk) PIDs; PFDs process
  es: P&ID; DTI (diagramas|planos|lectura); diagramas (proceso|flujo) instrumentación
electrical-engineering:
  en: BSEE; MSEE; electrical (design|project) engineer; electrical engineer; (BS|BEng|MEng|bachelor|degree) electrical; power system studies; (size|sized) (feeders|transformers|panelboards|switchgear); coordination studies (fault|relay|arc)
  es: (ingeniero|ingeniera) (eléctrico|eléctrica|electricista); ingeniería industrial (electricidad|eléctrica); proyectos (baja|media|alta) tensión; electrotecnia; (calcular|cálculo) (caídas tensión|cortocircuito|selectividad)
electric-motor-design:
  en: (PMSM|BLDC|stator|rotor) design; Motor-CAD; Ansys Maxwell; JMAG
  es: diseño (estator|rotor|bobinados); Motor-CAD; Ansys Maxwell; diseño máquinas eléctricas
electrical-design:
  en: design (power distribution|lighting|switchgear|grounding|wiring|substations); (panel|cable) schedules; (create|develop|produce|draw) (electrical|wiring) (schematics|diagrams); one-line diagrams; (size|sizing) (feeders|cables|conductors|breakers); Amtech
  es: (diseñar|proyectar|calcular|proyectos) (baja|media|alta) tensión; (elaborar|diseñar|dibujar|realizar) esquemas eléctricos; unifilares; (diseñar|proyectar) (cuadros|tableros|alumbrado|centros transformación); cálculo (secciones|protecciones); Caneco
electrical-load-calculations:
  en: (size|sizing) (feeders|conductors|cables|breakers|transformers); voltage drop calculations; (demand|connected) load; load schedules; ampacity; maximum demand
  es: (calcular|cálculo|dimensionar) (secciones|conductores|protecciones|acometidas); caída tensión; previsión (cargas|potencia); cuadros cargas; Caneco
control-panel-design:
  en: design (control|electrical|PLC|MCC) (panels|cabinets); panel layouts; 508A design
  es: (diseñar|proyectar|diseño) (cuadros|tableros|armarios) (eléctricos|control|maniobra); layout armario; esquemas (potencia|fuerza) (mando|maniobra) diseñar
single-line-diagrams:
  en: (one-line|single-line) (drawings|diagram); SLDs (electrical|power); power riser diagrams
  es: unifilares; unifilar; unilineales
power-systems:
  en: (distribution|transmission) (network|grid|feeders|planning) (kV|power|electric); grid (connection|interconnection); kV (substation|network|line); PSS/E; DIgSILENT; power quality; protection coordination; (fault|coordination) studies (relay|breaker|arc)
  es: redes (distribución|transporte) (eléctrica|tensión|kV); conexión red (kV|eléctrica|plantas); (subestación|línea) kV; PSS/E; DIgSILENT; calidad (onda|energía); coordinación protecciones
load-flow-studies:
  en: power flow (studies|cases); contingency analysis grid; PowerWorld
  es: flujo (carga|cargas|potencia) (estudio|red); análisis contingencias red
transmission-lines:
  en: overhead line design; sag tension; kV transmission; OHL design
  es: (diseño|proyecto|cálculo) líneas (aéreas|alta tensión); cálculo (apoyos|flechas|vanos); líneas AT
arc-flash-studies:
  en: incident energy; IEEE 1584; arc flash (labels|calculations)
  es: energía incidente; IEEE 1584; arc flash estudio
short-circuit-studies:
  en: fault (current|level) (calculations|studies); short circuit coordination; IEC 60909; fault (coordination|current) (studies|calculations)
  es: (cálculo|corrientes) cortocircuito; IEC 60909
substations:
  en: switchyard; kV substation; (GIS|AIS) switchgear bays; substation (design|commissioning|maintenance)
  es: subestación; parque intemperie; posiciones (línea|transformador) kV; aparamenta alta tensión
protective-relaying:
  en: relay (settings|testing|coordination); SEL relays; (differential|distance|overcurrent) protection; Omicron (relay|CMC); selective coordination
  es: (ajustes|coordinación|pruebas|tarado) (protecciones|relés); protección (diferencial transformador|distancia|sobreintensidad); Omicron maleta; selectividad protecciones
lighting-design:
  en: photometric (calculations|analysis|plans); (design|layout) (lighting|luminaires); lux levels; Relux; luminaire schedules
  es: (estudios|cálculos) (lumínicos|fotométricos|iluminación); (diseñar|proyectos) (alumbrado|iluminación); Relux; selección luminarias
electronics:
  en: (analog|digital|mixed-signal) (circuits|circuitry); circuit boards (test|debug|repair); PCBs; PCBAs; component level; (resistors|capacitors|transistors|MOSFETs|op-amps); electronics technician; microcontroller boards
  es: (placas|tarjetas) electrónicas; circuitos (analógicos|digitales|impresos); nivel componente; (condensadores|transistores|MOSFET) (medir|sustituir|placa); PCBs; técnico electrónico; componentes electrónicos
industrial-electronics:
  en: repair (drives|inverters|PLC cards|servo amplifiers); industrial (control|power) boards; (thyristor|IGBT) (drives|modules)
  es: (reparar|reparación) (variadores|arrancadores|tarjetas control); (tiristores|IGBT); electrónica (control|maquinaria)
circuit-design:
  en: design (circuits|circuitry|boards|schematics) (analog|digital|mixed-signal|power|electronic|PCB); design PCBAs; schematic (design|entry) PCB; OrCAD; (component|part) selection schematic
  es: diseñar (circuitos|placas|tarjetas) (electrónicas|analógicos|digitales|control); (captura|diseño) esquemáticos; OrCAD; desarrollo (hardware|electrónico)
analog-design:
  en: (op-amp|amplifier|filter|ADC) (design|circuits); analog front end; signal conditioning; mixed-signal design; Cadence Virtuoso
  es: acondicionamiento señal; (diseño|diseñar) (amplificadores|filtros activos); amplificadores operacionales; señal mixta
pcb-design:
  en: (route|layout|lay) (PCBs|boards) (multilayer|layer|Altium); Gerbers; Cadence Allegro; (multilayer|HDI|rigid-flex) (PCB|board); Eagle PCB; PADS layout
  es: (rutado|ruteo|enrutado) (PCB|placas|pistas); Gerbers; placas multicapa; diseñar PCB; Eagle PCB
electromagnetic-compatibility:
  en: EMC (testing|compliance|design|chamber); (radiated|conducted) emissions; EMI (shielding|filtering|mitigation); CISPR
  es: (ensayos|pruebas|normativa) (EMC|CEM); emisiones (radiadas|conducidas); apantallamiento EMI; CISPR
signal-integrity:
  en: controlled impedance; eye diagrams; HyperLynx; high-speed (DDR|SerDes|PCIe)
  es: impedancia controlada; diagrama ojo; HyperLynx
circuit-simulation:
  en: LTspice; PSpice; Multisim; PLECS; simulate circuits
  es: LTspice; PSpice; Multisim; Proteus simulación; simular circuitos
power-electronics:
  en: DC-DC converters; (inverter|converter) (design|topology); (IGBT|SiC|GaN) (drivers|devices|converter); gate drivers; motor drive design
  es: convertidores (DC-DC|potencia); diseño (inversores|rectificadores); IGBT; topologías convertidor
power-supply-design:
  en: SMPS; (buck|boost|flyback) (converter|regulator); design power supplies; LDO
  es: fuentes conmutadas diseño; convertidor (buck|boost|flyback); diseñar fuentes alimentación
rf-engineering:
  en: (RF|microwave) (circuits|amplifiers|filters|front-end|testing); S-parameters (VNA|RF); link budgets; vector network analyzer; impedance matching; Keysight ADS
  es: (circuitos|amplificadores|filtros) (RF|microondas); balance enlace; adaptación impedancias; analizador vectorial
antenna-design:
  en: HFSS; CST (Studio|Microwave); (design|tune|simulate) antennas; radiation patterns
  es: HFSS; CST Studio; (diseñar|simular) antenas; diagramas radiación
electronics-repair:
  en: (repair|troubleshoot|debug|rework) (PCBs|PCBAs|motherboards); (repair|troubleshoot) circuit boards; component level; replace (capacitors|ICs|SMD); bench repair; microsoldering
  es: (reparar|diagnosticar) (placas|tarjetas) electrónicas; nivel componente; (sustituir|cambiar) (condensadores|integrados|SMD); reparar fuentes alimentación; microsoldadura; reballing
oscilloscope:
  en: scope (probes|waveforms); Tektronix; PicoScope
  es: Tektronix; PicoScope; medir formas onda
test-equipment:
  en: oscilloscopes; (spectrum|logic|network|power) analyzers; (signal|function) generators; DMM; LCR meter; hipot; bench (supplies|instruments)
  es: osciloscopio; analizador (espectro|lógico|redes); generador (señales|funciones); instrumentación laboratorio electrónica; rigidez dieléctrica equipo
industrial-automation:
  en: (program|troubleshoot|commission) (PLC|PLCs|HMI|SCADA); automate (line|machine|cell|assembly|packaging); automated (lines|cells|machinery); controls (engineer|technician|retrofit); robot cells; TIA Portal; Studio 5000; system integrator controls
  es: (programar|programación) (PLC|autómatas|HMI|SCADA); automatizar (líneas|máquinas|planta|células); (líneas|instalaciones|células) automatizadas; automatista; automatización robótica industrial; TIA Portal; retrofit (máquinas|control); automatismos industriales
control-systems:
  en: (closed-loop|feedback|PID) control; control (loops|logic|algorithms|narratives|philosophy); Simulink control; (PLC|DCS) (logic|architecture); interlocks sequences
  es: lazos control; control (PID|realimentado); (lógica|algoritmos|filosofía|arquitectura) control; regulación automática; Simulink control; enclavamientos secuencias
pid-control:
  en: tune (loops|PID|controllers); PID loops; cascade control
  es: (ajustar|sintonizar|ajuste) (lazos|PID); (regulación|reguladores) PID; control cascada
plc:
  en: ladder logic; CompactLogix; MicroLogix; S7-1200; S7-1500; S7-300; go online processor
  es: autómata; S7-1200; S7-1500; S7-300; Siemens LOGO; tarjetas entradas salidas; CompactLogix
plc-programming:
  en: (program|code|write|wrote|modify|develop) (PLC|PLCs|ControlLogix|CompactLogix|S7); structured text; function block (diagram|PLC); 61131; (write|wrote|edit) ladder; add-on instructions
  es: (programar|modificar|desarrollar) (PLC|PLCs|autómatas|S7); texto estructurado; Grafcet; (KOP|AWL|SCL) (programación|Siemens|TIA); lógica escalera; programas autómata
beckhoff:
  en: TwinSAFE; TwinCAT3
  es: TwinCAT; TwinSAFE
schneider-plc:
  en: Unity Pro PLC; EcoStruxure Control Expert; M340; M580; SoMachine
  es: Unity Pro PLC; EcoStruxure Control Expert; M340; M580; SoMachine; Twido
scada:
  en: Wonderware; iFIX; Citect; AVEVA (System Platform|InTouch); Ignition Perspective; telemetry RTUs
  es: Wonderware; iFIX; Citect; InTouch; telecontrol; telemando estaciones
hmi:
  en: PanelView; operator (panels|screens|interface); touchscreen (machine|controls); FactoryTalk View; Pro-face; (recipes|faults|alarms|parameters) (touchscreen|touch screen|operator panel)
  es: PanelView; (pantallas|paneles) (operador|táctiles máquina); Pro-face; sinópticos pantalla; (recetas|alarmas|parámetros) pantalla (cargar|rearmar|táctil|introducir)
distributed-control-systems:
  en: DeltaV; Experion; PCS7; 800xA; Centum; Foxboro
  es: DeltaV; Experion; PCS7; 800xA; Centum; SCD planta
variable-frequency-drives:
  en: VFDs; VSDs; PowerFlex; Sinamics; Altivar; (parameterize|configure|program|replace) (AC|inverter) drives; Danfoss drives; (set up|parameterise|parameterize|program|replace) (drives|inverters) motors; (PowerFlex|Altivar|Micromaster)
  es: variador; (parametrizar|configurar) (variador|drives); PowerFlex; Sinamics; Altivar; Micromaster; convertidores frecuencia
servo-systems:
  en: servos; Kinetix; Simotion; (tune|configure) (servo|axes); multi-axis motion; electronic camming
  es: servos; Kinetix; Simotion; servodrives; (control|sincronización|ajuste) ejes servo; levas electrónicas
instrumentation:
  en: (pressure|level|flow|temperature) transmitters; 4-20 mA; HART (communicator|devices); loop (checks|diagrams); control valves positioners; flowmeters; instrument (index|datasheets)
  es: transmisores (presión|nivel|caudal|temperatura); 4-20 mA; comunicador HART; caudalímetros; válvulas control posicionadores; instrumentista industrial; lazos instrumentos; instrumentos campo
sensors:
  en: (proximity|photoelectric|inductive|ultrasonic) (sensors|switches); photo eyes; encoders (motor|sensors|rotary); load cells; thermocouples; limit switches; RTDs
  es: (detectores|sensores) (inductivos|capacitivos|proximidad|fotoeléctricos); fotocélulas; encoders (motor|sensors|rotary); células carga; termopares; finales carrera; PT100
industrial-networks:
  en: EtherNet/IP; DeviceNet; OPC UA; IO-Link; CANopen; ControlNet; Profinet; Modbus
  es: EtherNet/IP; DeviceNet; OPC UA; IO-Link; CANopen; Profinet; Modbus; periferia descentralizada
industrial-robots:
  en: teach pendant; (program|teach|taught|troubleshoot|integrate) robots; (six-axis|palletizing|welding|collaborative) robots; cobots; Motoman; Universal Robots; RobotStudio; Roboguide
  es: (programar|manejar|ajustar|integrar) robots; (trayectorias|puntos) robot; robots (paletizado|soldadura|colaborativos|antropomórficos); cobots; Motoman; Universal Robots; RobotStudio; celdas robóticas
robotics:
  en: (design|build|built|develop) robots; (robot|robotic) (arm|kinematics|manipulation|navigation); (motion|path) planning robot; AMRs; SLAM navigation
  es: (diseñar|construir|desarrollar) robots; (brazo|cinemática|navegación) (robot|robótico); robots móviles; AGV desarrollo
mechatronics:
  en: mechatronic (systems|design|engineer|technician); electromechanical systems design; integrate (motors|actuators) sensors
  es: (técnico|ingeniero|sistemas) mecatrónico; integrar mecánica electrónica control
kuka:
  en: KRL; KRC4; WorkVisual
  es: KRL; KRC4; WorkVisual
abb-robots:
  en: RobotStudio; IRC5; ABB (RAPID|IRB|robot)
  es: RobotStudio; IRC5; ABB (RAPID|IRB|robot)
fanuc-robots:
  en: Roboguide; R-30iB; Fanuc (robot|Karel|pendant|iRVision)
  es: Roboguide; R-30iB; Fanuc (robot|Karel|iRVision)
building-automation:
  en: BACnet; Metasys; Tridium; Desigo; DDC controls; (BMS|BAS) (controls|HVAC|points|graphics); KNX
  es: BACnet; Metasys; Desigo; KNX; BMS (edificio|climatización|instalaciones); gestión técnica centralizada; Loxone
data-acquisition:
  en: DAQ; cDAQ; CompactRIO; (data loggers|strain gauges|accelerometers) (test|instrument); Dewesoft
  es: DAQ; tarjetas adquisición; galgas extensométricas; Dewesoft; instrumentar ensayos
civil-engineering:
  en: BSCE; civil (design|project|site) engineer; civil engineer; (BS|BEng|MEng|bachelor|degree) civil; design (roads|highways|sewers|culverts|bridges); infrastructure design (roads|drainage|water)
  es: (ingeniero|ingeniera) (caminos|obras públicas); ICCP; ITOP; caminos canales puertos; (proyectos|diseño) (carreteras|puentes|obra civil|obras lineales); ingeniería obras públicas
structural-engineering:
  en: (design|analyze|size|check) (beams|columns|slabs|trusses|frames|footings); (gravity|lateral|wind|seismic) (loads|systems); structural engineer; load (takedowns|paths); Robot Structural; RAM Structural; Tedds; Enercalc
  es: (calcular|dimensionar|cálculo|comprobar) (vigas|pilares|forjados|losas|cerchas|pórticos|zapatas); calcular estructuras; calculista; Tricalc; Robot Structural; refuerzos estructurales (cálculo|diseño); bajada cargas; DB-SE
timber-design:
  en: design (timber|glulam|CLT|wood-framed); NDS wood; Eurocode 5; mass timber
  es: (cálculo|calcular|diseño) (madera laminada|CLT); Eurocódigo 5; DB-SE-M
seismic-design:
  en: seismic (retrofit|loads|detailing|evaluation); response spectrum; pushover; ASCE 41; Eurocode 8
  es: análisis sísmico; NCSE; NSR-10; NCh433; espectro respuesta; sismorresistente; pushover
eurocodes:
  en: Eurocode; EN (1990|1991|1992|1993|1997) design; EC2 EC3
  es: Eurocódigo; EC2 EC3; UNE-EN (1992|1993)
bridge-design:
  en: design (bridges|abutments|girders|piers); bridge load rating; CSiBridge; Midas Civil; LRFD bridge
  es: (cálculo|calcular|proyecto|diseño) (puentes|viaductos|pasarelas|estribos); CSiBridge; Midas Civil; IAP-11
concrete-design:
  en: design (concrete|post-tensioned|prestressed|precast) (slabs|beams|structures|walls|members); ACI 318; Eurocode 2; (rebar|reinforcement) (design|detailing); RC design
  es: (cálculo|calcular|dimensionar|diseño) (hormigón|concreto) (armado|pretensado|postensado); EHE-08; ACI 318; (cálculo|despiece) (armados|armaduras); cálculo forjados
steel-design:
  en: design steel (frames|connections|beams|structures|platforms); AISC (360|design|manual); Eurocode 3; connection design; IDEA StatiCa
  es: (calcular|cálculo|dimensionar|diseño) (estructura metálica|naves metálicas|uniones); CYPE 3D; EAE acero; AISC; IDEA StatiCa; cálculo conexiones acero
structural-assessment:
  en: (assess|inspect|evaluate) existing (structures|bridges); structural (surveys|appraisals|evaluations); (crack|corrosion) (survey|mapping); bridge inspections
  es: (informes|estudio|diagnóstico) patologías (edificios|estructurales|edificación); peritaje estructural; inspección (puentes|estructuras); (fisuras|grietas) (informe|diagnóstico|seguimiento)
geotechnical-engineering:
  en: (boring|borehole) logs; slope stability; bearing capacity; (ground|subsurface|geotechnical) (investigations|reports); Plaxis; (SPT|CPT) (soil|borings|testing); settlement analysis soil
  es: (sondeos|calicatas) (testificación|terreno|campaña|supervisión); estabilidad taludes; capacidad portante; informes geotécnicos; Plaxis; penetrómetro; ensayos SPT
foundation-design:
  en: (design|size) (footings|piles|foundations|caissons); (pile|mat|raft) (design|capacity); LPILE
  es: (calcular|dimensionar|cálculo|diseño) (zapatas|pilotes|micropilotes|encepados|fundaciones); losa cimentación cálculo
highway-design:
  en: (horizontal|vertical) alignments; design (roads|highways|intersections|roundabouts|interchanges); corridor (modeling|models); DMRB; superelevation; roadway plans
  es: trazado (planta|alzado|viales|lineales); (diseñar|proyecto|proyectos) (carreteras|viales|glorietas|enlaces|autovías); diseño geométrico (vías|vial); Istram; norma 3.1-IC; CLIP trazado
pavement-design:
  en: (flexible|rigid) pavement; (overlay|pavement) thickness; ESALs
  es: (dimensionar|cálculo|secciones) (firmes|firme); pavimentos (flexibles|rígidos); norma 6.1-IC
aashto:
  en: AASHTO (Green Book|LRFD|methods)
  es: (método|guía) AASHTO
traffic-engineering:
  en: traffic (impact|signal) (studies|analysis|design|timing); Synchro traffic; Vissim; MUTCD; level service intersections; Aimsun
  es: aforos (tráfico|vehiculares); Vissim; Aimsun; (impacto|capacidad) vial; microsimulación; semaforización
transport-planning:
  en: travel demand (model|forecasting); (corridor|transit|multimodal) (studies|plans); transport assessments; TransCAD; Visum
  es: (planes|estudios) movilidad; PMUS; modelos demanda transporte; TransCAD; Visum
drainage-design:
  en: (design|size) (culverts|detention|retention|swales); storm sewer design; SuDS (drainage|design); StormCAD; SWMM; MicroDrainage; drainage (reports|calculations|strategy)
  es: (cálculo|dimensionar|diseñar) (drenaje|cunetas|colectores|alcantarillas); drenaje (longitudinal|transversal); SUDS; SWMM; tanques tormentas
erosion-control:
  en: silt fence; sediment (basins|control); ESC plans; slope stabilization BMPs
  es: (barreras|control) sedimentos; hidrosiembra taludes; protección taludes erosión
utility-design:
  en: design (water mains|sewers|lift stations|force mains); WaterCAD; SewerCAD; EPANET; utility (plans|layouts|relocation)
  es: (diseñar|calcular|proyectos|dimensionar) redes (agua|saneamiento|alcantarillado|abastecimiento); EPANET; WaterCAD; SewerCAD; servicios afectados
hydrology:
  en: (rainfall|runoff|watershed|floodplain) (modeling|modelling|analysis); HEC-HMS; flood (risk assessments|studies); H&H (analysis|modeling); peak flows
  es: estudios (inundabilidad|avenidas); HEC-HMS; (caudales|periodo) (avenida|retorno); modelización (hidrológica|cuencas); Iber (modelo|HEC-RAS)
water-resources:
  en: (watershed|groundwater|reservoir) (management|planning|modeling); water (rights|supply planning); MODFLOW
  es: planificación hidrológica; (gestión|modelización) (cuencas|acuíferos|embalses); concesiones aguas; MODFLOW
land-development:
  en: (subdivision|site plan) (design|approvals|plats); grading drainage utilities; entitlements (site|land); residential subdivisions
  es: (proyecto|obras) urbanización; habilitación urbana; fraccionamientos (diseño|proyecto); reparcelación; loteos
grading-design:
  en: (site|lot) grading; cut fill (balance|calculations); (proposed|design) (contours|surfaces); earthwork balance
  es: (cálculo|compensación) (movimiento tierras|desmonte terraplén); (diseño|definir) (rasantes|plataformas); proyecto terracerías
land-surveying:
  en: (boundary|topographic|topo|ALTA|control) surveys; (run|ran) (traverses|levels); survey (crew|control); locate property corners; Trimble Business Center; land surveyor
  es: (levantamiento|levantamientos) (taquimétrico|topográfico|parcelas); topógrafo; poligonales; nivelación geométrica; deslindes; perfiles (longitudinales|transversales); georreferenciación (parcelas|fincas); MDT topografía; mensuras
setting-out:
  en: (set|setting) out (foundations|gridlines|levels|kerbs|drainage); (stake|staking) (curbs|utilities|grades|buildings); (lay|laid|layout) (gridlines|control lines); (shoot|shot) (grades|elevations); stakeout; set out (corners|openings|gridlines|footings|foundations|levels|kerbs|brickwork); (snap|shoot|shot) (chalk lines|grades|elevations)
  es: (replantear|replanteo) (cimentación|tabiquería|ejes|muros|zanjas|pilares|tajos|niveles); (marcar|trazar|sacar) (ejes|niveles|cotas) obra; estaquillado; camillas cimentación
total-station:
  en: theodolite; robotic station; (Leica|Trimble|Topcon|Sokkia) (station|robotic)
  es: teodolito; taquímetro; estación (robotizada|Leica|Trimble|Topcon)
survey-gps:
  en: RTK (GPS|GNSS|rover); base rover; (Trimble|Leica|Topcon) GPS
  es: RTK (GPS|GNSS|rover); GPS (diferencial|Leica|Trimble|Topcon); receptores GNSS
laser-scanning:
  en: point clouds; (Faro Focus|Leica Cyclone|RTC360); scan BIM; terrestrial LiDAR; Autodesk ReCap
  es: nubes puntos; (escáner|escaneo) láser; Faro Focus; Leica Cyclone; escáner 3D
drones:
  en: (fly|flew|pilot) (drone|UAS); Part 107; Pix4D; DJI (Mavic|Phantom|Matrice); drone (surveys|mapping)
  es: (volar|piloto|vuelos) dron; RPAS; Pix4D; DJI (Mavic|Phantom|Matrice); AESA (A1|A2|STS)
construction-materials-testing:
  en: slump (tests|air); (cast|break|broke) (cylinders|cubes); nuclear (density|gauge); Proctor (density|tests|compaction); Atterberg; sieve analysis; ACI field testing; asphalt cores
  es: (probetas|cilindros) (hormigón|concreto); cono Abrams; (ensayo|ensayos) (Proctor|CBR|Marshall); densidades (situ|campo); granulometrías; Atterberg; placa carga; densímetro nuclear; revenimiento
building-design:
  en: design (houses|homes|buildings|residences|schools|extensions|facades); (schematic|architectural) (design|drawings|concepts); design development (CDs|construction); RIBA stages; floor plans elevations; massing studies; project architect; design competitions architecture
  es: (diseñar|proyectar|diseño) (viviendas|edificios|casas|unifamiliares|locales); proyecto básico ejecución; anteproyectos (vivienda|edificios|arquitectónicos); concursos arquitectura; estudio arquitectura; proyectos (vivienda|obra nueva|reforma) redactar; (arquitecto|arquitecta) proyectista; partido arquitectónico
schematic-design:
  en: schematic design; SD DD; design development (drawings|phase|sets); RIBA stage (2|3); test fits
  es: anteproyectos (vivienda|edificio|planos); proyecto básico; estudios previos (vivienda|edificio); estudios cabida
measured-surveys:
  en: (measure|survey|document) existing (buildings|conditions); field measure; measured drawings
  es: planos estado actual; (levantar|levantamiento) (viviendas|locales|edificios); (toma|tomar) medidas (situ|locales|viviendas) planos; relevamiento (edilicio|obra)
works-direction:
  en: (architect|engineer) of record site; certify (practical|substantial) completion; contract administrator JCT
  es: (director|directora) ejecución; certificado final obra; libro órdenes; actas (replanteo|recepción) firmar; DEO obra; director responsable obra
heritage-conservation:
  en: (listed|historic|heritage) buildings; listed building consent; adaptive reuse; historic tax credits
  es: edificios (protegidos|catalogados|históricos); (restauración|intervención) (iglesias|monumentos|patrimonio); bien interés cultural
construction-documents:
  en: (CD|permit|bid|construction) (sets|set) (produce|prepare|drawings); (produce|prepare|develop) construction details; (wall|building) sections details; (door|window|finish) schedules; tender drawings; PS&E
  es: proyecto ejecución; detalles constructivos; planos (ejecutivos|constructivos); memorias carpintería; expediente técnico obra; proyectos constructivos; legajo obra
engineering-project-documents:
  en: (prepare|write|wrote|compile) (design|engineering) (reports|packages|deliverables); basis of design; drawings specifications estimates
  es: (redactar|elaborar) (proyecto|proyectos) (instalaciones|actividad|constructivos|ejecución|industriales); memoria planos presupuesto; memoria (descriptiva|constructiva); anejos (memoria|proyecto); visado proyectos; proyectos licencia actividad; memoria (pliego|anejos); visar proyectos
shop-drawings:
  en: (detail|detailing) (steel|rebar|millwork|precast); (erection|spool) drawings; (cut|cutting) lists drawings; steel detailer; SDS/2
  es: planos (despiece|montaje) (estructura|taller|carpintería); despieces (ferralla|estructura|calderería); planos (fabricación|armado) estructuras
as-built-drawings:
  en: asbuilt; as-built (redlines|markups|CAD); (mark|marked|update) (redlines|red-lines); as-fitted drawings; update drawings field changes; (redline|redlined|red-lined) (drawings|prints|plans)
  es: (planos|documentación) as-built; asbuilt; planos (fin|final|finales) obra; planos récord; actualizar planos ejecutado
urban-planning:
  en: (comprehensive|general|master|neighborhood|local) plan (city|land|community); planning applications; rezoning; planning commission; urban design; entitlements
  es: plan (general|parcial|especial) (ordenación|urbanístico|urbana); PGOU; estudios detalle; reparcelaciones; informes urbanísticos; plan (regulador|desarrollo urbano); POT municipal
zoning:
  en: (setbacks|variances) (code|ordinance|lot); rezoning; conditional use permits; floor area ratio; planning permission
  es: edificabilidad; retranqueos; ordenanzas (urbanísticas|edificación); (uso|usos) suelo; viabilidad urbanística; cédula urbanística
leed:
  en: LEED (AP|Gold|Silver|Platinum|credits); Green Associate; USGBC
  es: LEED (AP|Gold|Oro|Platino|créditos); Green Associate; USGBC
sustainable-design:
  en: Passivhaus; Passive House; BREEAM; net-zero (buildings|design); embodied carbon; (passive|daylighting) design; LEED (Gold|Silver|Platinum)
  es: Passivhaus; BREEAM; bioclimática; consumo casi nulo; bioconstrucción; estrategias pasivas
energy-industry:
  en: (electric|gas|power) utility; power (plant|station); (solar|wind) (farm|projects); grid operator; MW (projects|portfolio|plant); oil gas
  es: (compañía|distribuidora|comercializadora) eléctrica; central (eléctrica|térmica|hidroeléctrica); (parque|planta) (eólico|fotovoltaica|solar); MW (proyectos|planta); Iberdrola; Endesa; Naturgy
electricity-markets:
  en: day-ahead market; (ERCOT|PJM|CAISO|MISO); power purchase agreements; ancillary services grid; wholesale (power|electricity)
  es: OMIE; mercado (diario|intradiario) (energía|eléctrico); PPAs; servicios ajuste; CENACE; pool eléctrico
renewable-energy:
  en: (solar|wind|PV|hydro|geothermal|biogas) (farm|plant|projects); utility-scale; MWp; offshore wind
  es: (parque|planta|proyectos|instalaciones) (eólico|fotovoltaica|solar|termosolar|biogás); MWp; autoconsumo solar; geotermia
hydrogen-energy:
  en: (electrolyzer|electrolyser); fuel cells; hydrogen (production|refueling|projects)
  es: electrolizador; pilas combustible; (producción|proyectos) hidrógeno; hidrogenera
biomass:
  en: (wood chip|pellet) (boiler|plant); anaerobic digestion; biogas
  es: calderas (pellets|astilla); digestión anaerobia; biogás
solar-energy:
  en: (solar|PV) (arrays|panels|modules|design|projects|inverters); kWp; MWp; (string|array) (sizing|layout); rooftop solar; solar trackers
  es: (placas|paneles|módulos) (solares|fotovoltaicos); kWp; MWp; (huerto|seguidores) solar; strings inversores; instalaciones fotovoltaicas
self-consumption-solar:
  en: (residential|rooftop|behind-the-meter) (solar|PV); net metering
  es: fotovoltaica (residencial|cubierta); compensación excedentes; generación distribuida solar; RD 244/2019; comunidades energéticas
wind-energy:
  en: nacelle; (onshore|offshore) wind; (Vestas|Gamesa|Nordex); WindPRO; GWO (training|certified|BST); turbine (blades|gearbox) wind
  es: aerogenerador; (Vestas|Gamesa|Nordex); palas eólicas; recurso eólico; WindPRO; GWO
energy-storage:
  en: (grid-scale|utility-scale|residential) (battery|storage); Megapack; Powerwall; MWh (battery|storage); solar plus storage
  es: BESS; baterías (fotovoltaica|autoconsumo|MWh); hibridación baterías; Powerwall
battery-systems:
  en: battery (management|modules|cells|cycling); (Li-ion|LFP|NMC) (cells|packs); thermal runaway; (cathode|anode|electrolyte) cells
  es: (celdas|módulos|packs) (batería|litio); BMS baterías; ciclado (celdas|baterías); LFP
power-generation:
  en: (combined cycle|cogeneration|hydroelectric|nuclear|coal-fired) (plant|station|unit); (gas|steam) turbines; HRSG; power station
  es: ciclo combinado; cogeneración; central (térmica|hidroeléctrica|nuclear|termosolar); turbinas (gas|vapor); termoeléctrica
energy-efficiency:
  en: (reduce|cut|lower) (energy|electricity|gas) (consumption|use|usage); energy (savings|retrofits); LED retrofit; heat recovery; kWh (saved|savings); retro-commissioning
  es: (reducir|optimizar|disminuir) consumo (energético|eléctrico|energía|gas); medidas ahorro (energía|energético); rehabilitación energética; recuperación calor; gestor energético; sustitución LED
energy-modelling:
  en: EnergyPlus; eQUEST; IES VE; DesignBuilder; OpenStudio; dynamic thermal modelling
  es: EnergyPlus; DesignBuilder; HULC; Calener; PHPP
energy-audits:
  en: ASHRAE level audit; ESOS; blower door; (audit|survey) energy (use|consumption)
  es: auditar consumos; RD 56/2016; blower door; (estudio|análisis) consumos energéticos
energy-certificates:
  en: (issue|produce|lodge) EPCs; domestic energy assessor; SBEM; HERS (rating|rater)
  es: CE3X; certificados eficiencia energética; calificación energética; CERMA
oil-and-gas:
  en: (upstream|midstream|downstream) (oil|gas|assets); wellhead; wellsite; drilling rig; frac (crew|sites); LNG; (gas|crude) pipelines; FPSO
  es: pozos petroleros; (gasoducto|oleoducto); Pemex; Ecopetrol; YPF yacimiento; GNL planta; plataforma petrolera; campo petrolero
petrochemicals:
  en: (ethylene|olefins|polyethylene|aromatics) (plant|unit); steam cracker
  es: (planta|unidad) (etileno|olefinas|polietileno|polipropileno); (complejo|planta) petroquímico; cracker etileno
oil-refining:
  en: (crude|coker|alkylation|FCC) unit; hydrotreater; hydrocracker
  es: unidad (crudo|coquización|FCC|alquilación); hidrodesulfuración; hidrotratamiento
offshore-work:
  en: offshore (platform|rig|rotation|vessel); BOSIET; HUET; FPSO
  es: (plataforma|plataformas) (marina|petrolera); costa afuera; BOSIET; libreta mar
mining:
  en: (open-pit|underground|surface) mine; (coal|copper|gold) mine; ore (processing|grade|haulage); longwall; tailings; quarry (operations|face)
  es: mina (subterránea|interior|cobre|carbón|oro); (cielo|tajo|rajo) abierto; planta concentradora; relaves; unidad minera; frente cantera; minero
rock-blasting:
  en: (load|charge) (blastholes|explosives); blast (design|patterns); shotfirer; ANFO
  es: (carga|cargar) (barrenos|explosivos); artillero (mina|cantera|voladuras); malla perforación; ANFO
environmental-management:
  en: 14001; environmental (aspects|programs|objectives|audits|plan); EMS (environmental|ISO); manage (waste|emissions|effluent) (permits|compliance|programs); CEMP; pollution prevention; environmental (manager|specialist|coordinator)
  es: 14001; aspectos ambientales; (plan|programa) (manejo|vigilancia|gestión) ambiental; (control|gestión) (vertidos|emisiones) residuos; (técnico|técnica|responsable) ambiental; (indicadores|auditorías|objetivos) ambientales; EMAS
environmental-planning:
  en: (NEPA|CEQA) (documents|review); environmental constraints analysis; habitat conservation plans
  es: evaluación ambiental estratégica; ordenación recursos naturales; ordenamiento ecológico
environmental-compliance:
  en: Clean (Air|Water) Act; NPDES; SPCC; Tier II (reports|reporting); TRI reporting; (EPA|DEQ|TCEQ) (inspections|reporting|permits); permit conditions environmental; discharge monitoring reports
  es: requisitos legales ambientales; (declaración|memoria) anual residuos; PRTR; (inspecciones|obligaciones|trámites) ambientales; SEMARNAT; PROFEPA; OEFA; condicionado ambiental; ley 7/2022
swppp:
  en: stormwater (inspections|permits|BMPs|compliance); construction general permit; QSP QSD
  es: prevención contaminación pluviales
environmental-permitting:
  en: (prepare|obtain|renew) (NPDES|discharge|wetland|stormwater|waste) permits; Section (404|401) permit; environmental permit applications
  es: autorización ambiental (integrada|unificada); (tramitar|tramitación|solicitud) (autorización|permiso) (vertido|emisiones|ambiental); licencia ambiental; registro productor residuos
air-permitting:
  en: Title V; (PSD|NSR) permit; NESHAP; minor source permit
  es: APCA; focos emisión (legalizar|autorización); licencia ambiental única
air-quality:
  en: dispersion (modeling|modelling); AERMOD; ambient air monitoring; PM2.5; PM10
  es: modelos dispersión; AERMOD; inmisión; PM10; contaminación atmosférica
environmental-impact-assessment:
  en: (EIA|EIS|EIR|ESIA) (prepare|reports|chapters|scoping); environmental statements; environmental impact (report|statement); mitigation measures environmental
  es: EsIA; (estudio|declaración|manifestación) impacto ambiental; documento ambiental; línea base ambiental; matriz Leopold
nepa:
  en: categorical exclusions; FONSI; National Environmental Policy
  es: FONSI; ley nacional política ambiental
ceqa:
  en: mitigated negative declaration; California Environmental Quality; IS/MND
  es: ley calidad ambiental California
environmental-monitoring:
  en: (sample|sampling|monitor) (groundwater|stormwater|effluent|soil vapor); monitoring wells; (noise|dust) monitoring site; settle plates; viable (air|particle) sampling
  es: (muestreo|muestrear|control) (vertidos|aguas subterráneas|suelos contaminados); piezómetros; seguimiento ambiental; (mediciones|controles) ambientales; placas sedimentación
emissions-monitoring:
  en: CEMS; stack (testing|sampling); emissions inventories; LDAR; opacity readings
  es: (medición|mediciones|muestreo) (emisiones|chimenea|focos); isocinético; CEMS; libro registro emisiones
waste-management:
  en: (segregate|dispose|manifest|track) waste; waste (streams|contractors|manifests|minimization|transfer notes); landfill (operations|diversion); transfer station; zero waste landfill; materials recovery facility
  es: (segregar|gestionar|clasificar|retirada) residuos; gestores autorizados; planta (residuos|reciclaje|compostaje|transferencia); códigos LER; punto limpio; (explotación|operario) vertedero; relleno sanitario; minimización residuos
recycling:
  en: (sort|separate|bale) (recyclables|cardboard|plastics); baler; materials recovery facility; (recycle|recycled) (scrap|cardboard|metals); picking line waste
  es: (separar|clasificar|triaje) (plásticos|cartón|vidrio|envases|chatarra); (prensar|compactar) (cartón|plástico); planta reciclaje; recogida selectiva; punto limpio; reciclar (materiales|cartón)
hazardous-waste:
  en: (manifest|profile|label|dispose) (hazardous|chemical|solvent) waste; satellite accumulation; lab packs; universal waste; consignment notes hazardous
  es: (etiquetar|almacenar|retirar|segregar) residuos (químicos|tóxicos); RESPEL; manifiestos residuos; aceites usados gestor; RPBI
rcra:
  en: (large|small) quantity generator; Resource Conservation Recovery; TSDF
  es: ley conservación recuperación recursos
site-remediation:
  en: (soil|groundwater) (remediation|cleanup); soil vapor extraction; Superfund; CERCLA; remedial (action|design|investigation); UST (removal|closure)
  es: (descontaminar|remediar|remediación|recuperación) (suelos|acuíferos); biorremediación; pasivos ambientales
environmental-site-assessment:
  en: Phase (I|II) (ESAs|environmental); E1527; recognized environmental conditions; desk studies contamination
  es: (investigación|informe) (calidad|situación|preliminar) suelo; due diligence ambiental; fase I ambiental
ecological-restoration:
  en: (stream|wetland|prairie|riparian) restoration; invasive species (removal|control); revegetation; mitigation banks
  es: restauración (riberas|hábitats|humedales|canteras|fluvial); revegetación; (eliminación|control) especies invasoras
wetland-delineation:
  en: delineate wetlands; hydric soils; jurisdictional determinations
  es: (delimitar|cartografiar) humedales; suelos hídricos
water-treatment:
  en: reverse osmosis; (coagulation|flocculation) (filtration|dosing|jar); jar tests; chlorination; water (softeners|plant operator); (backwash|backwashing) filters; demineralizer; desalination
  es: ósmosis inversa; coagulación floculación; cloración; potabilizadora; ETAP (agua|operador|EDAR); descalcificadores; desaladora; lavado filtros (arena|carbón); dosificar (hipoclorito|coagulante)
water-distribution:
  en: (flush|flushing) (hydrants|mains); main breaks; (booster|pumping) stations water; valve exercising; pressure zones; non-revenue water
  es: red (abastecimiento|agua potable); sectorización red agua; (estaciones|estación) bombeo agua; agua no (registrada|facturada); acometidas agua; depósitos abastecimiento
water-quality:
  en: chlorine residual; turbidity; (BOD|TSS) (COD|testing|limits); dissolved oxygen; drinking water standards; coliform
  es: cloro (residual|libre); turbidez; DBO; DQO; oxígeno disuelto; SINAC; aguas consumo (control|análisis)
wastewater-treatment:
  en: activated sludge; (primary|secondary) clarifiers; aeration (basins|tanks); sludge (dewatering|digesters); WWTP; biosolids; effluent (plant|limits); belt press
  es: depuradora (aguas|residuales|industrial|planta); (fangos|lodos) (activos|activados|deshidratación); decantadores (primarios|secundarios|fangos); reactor biológico; desbaste rejas; EDARI; línea fangos
carbon-accounting:
  en: scope (1|3) emissions; GHG (inventory|Protocol|reporting); ISO 14064; CDP (disclosure|reporting); SBTi; tCO2e
  es: emisiones alcance; (inventario|emisiones) GEI; GHG Protocol; ISO 14064; SBTi; comercio derechos emisión
life-cycle-assessment:
  en: SimaPro; openLCA; GaBi LCA; environmental product declarations; ISO 14040
  es: SimaPro; openLCA; declaraciones ambientales producto; ISO 14040; ACV producto
sustainability:
  en: (net-zero|decarbonization|decarbonisation) (strategy|roadmap|targets); (reduce|cut) (carbon|emissions|plastic); sustainability (report|initiatives|goals); EcoVadis; B Corp; GRI (report|standards)
  es: descarbonización; (memoria|plan|informe|estrategia) sostenibilidad; reducir (huella|emisiones|plástico); EcoVadis; ODS agenda; GRI (memoria|estándares)
circular-economy:
  en: closed-loop (recycling|materials); (reuse|remanufacturing|take-back) (program|scheme); waste valorization; circularity
  es: valorización (residuos|subproductos); ecodiseño; residuo cero; circularidad; simbiosis industrial
esg:
  en: CSRD; ESRS; TCFD; SASB; double materiality; EU taxonomy
  es: CSRD; EINF; estado información no financiera; doble materialidad; taxonomía europea; TCFD
