manufacturing:
  en: (factory|plant|shop|production) floor; (production|assembly|packaging|bottling|filling) (line|cell|plant|facility); manufacturing (plant|facility|company|site|cell); (produce|assemble|machine|sew) (units|pieces) (shift|hour); (production|factory) (operative|operator|worker|associate); machine operator; (stamping|molding|moulding|machining|extrusion) (plant|department); (tier|OEM) automotive supplier; high-volume production; (steel|paper|textile) mill; (iron|steel|aluminum|aluminium|casting) foundry; cannery; production run; finished goods line; (work|worked) factory; (belt|conveyor) (units|bottles|packs|cases) minute; (ran|run|operate) (flow wrappers|fillers|punch presses|stamping presses|extruders|cartoners|baggers|moulding machines)
  es: planta (producción|productiva|industrial|fabricación|envasado|ensamble); (línea|cadena) (producción|montaje|envasado|ensamble|fabricación); (operario|operaria|peón) (fábrica|producción|línea); fábrica (piezas|componentes|muebles|envases|plásticos|conservas|calzado|cartón); (piezas|prendas|botellas) (turno|hora); (fabricar|producir|envasar) (unidades|cajas) (turno|hora); pie (máquina|línea); maquila; maquiladora; piso producción; órdenes fabricación; quinto turno; nave producción; empresa manufacturera; (trabajar|trabajo) fábrica; (cinta|línea|cadena) (unidades|piezas|botellas|envases) (minuto|hora); (llevar|manejar|operar) (envasadoras|llenadoras|inyectoras|prensas hidráulicas|prensas estampación|extrusoras|termoformadoras)
precision-manufacturing:
  en: (tight|close) tolerance (parts|components); precision (parts|components|machined); (hold|held) tenths; micron tolerance; precision (shop|assembly)
  es: (piezas|componentes|mecanizado) precisión; tolerancias (centésimas|micras|milésimas); decoletaje; mecánica precisión; (ajustes|tolerancias|mecanizar) (centésima|micras|H7)
industry-4-0:
  en: IIoT; digital twin (plant|line|factory); connected (factory|machines); (shop|factory) floor (digitization|digitalisation)
  es: IIoT; gemelo digital (planta|línea); digitalización (planta|fábrica); sensorizar (máquinas|líneas); captura datos planta
production-line-work:
  en: (packaging|packing|bottling|filling|canning|processing|trim) line; line (operator|operative|worker); (rotate|rotation) (line|assembly) stations; (units|parts|cases) per (shift|hour); (keep|kept) line (running|speed|pace); end-of-line (packing|inspection); conveyor (sort|pack|inspect|assemble); takt time; production (operative|associate|worker); manufacturing cell; (pull|pack|take) (parts|product|packs) off (line|belt); (belt|conveyor) (units|bottles|packs|cases) minute; line (bottles|cans) minute
  es: línea (envasado|embotellado|fabricación|empaque|despiece|ensamblaje|llenado); (operario|operaria|peón) (línea|producción|cadena); rotación puestos (línea|cadena); (piezas|prendas|botellas) (turno|hora); (fabricar|producir|envasar) (unidades|cajas) (turno|hora); ritmo (línea|cadena); final línea (encajar|paletizar|revisar); cinta (seleccionar|encajar|triaje); puesto cadena; célula (montaje|fabricación); banda producción; (cinta|línea|cadena) (unidades|piezas|botellas|envases) (minuto|hora); pie (línea|cinta)
product-sorting:
  en: (sort|cull|segregate|separate) (defective|damaged|rejects|scrap); (sort|grade) (size|grade|colour|color) product; sorting (line|belt|table); picking (belt|cabin); (pull|remove) (bad|defective) (parts|product); (sort|grade) by (size|colour|color|weight|ripeness); (pull|pick) out (rejects|bad|damaged); (pull|reject|remove) (scratched|dented|cracked|chipped|defective) (parts|product|units|bottles)
  es: (separar|retirar|apartar|descartar) (defectuoso|defectuosas|rechazos); destrío; (cinta|mesa|cabina) (selección|triaje|tría); (clasificar|seleccionar) (calibre|piezas); sorteo (piezas|material); triaje (plásticos|residuos|envases); (triar|tría|destrío); (separar|clasificar) (calibre|tamaño|defectuosas); (apartar|retirar|descartar) (piezas|envases|producto) (rayas|golpes|rebabas|defectos)
production-targets:
  en: (meet|met|hit|exceed|beat) (production|output|throughput) (target|quota|goal|rate|schedule); (produce|assemble|machine|sew) (units|pieces) (shift|hour); (meet|met) (takt|cycle) time; piece rate; (above|exceed) standard output; schedule attainment; (daily|hourly|shift) output; (hit|made|beat|met|exceed) (rate|quota|count) (shift|hourly|line)
  es: (cumplir|alcanzar|superar) (producción|cadencia|tasa) (diaria|turno|marcada|prevista); (piezas|prendas|botellas) (turno|hora); (fabricar|producir|envasar) (unidades|cajas) (turno|hora); (cumplir|cumplimiento) (plan|programa|cuota|estándar) producción; prima (producción|productividad); destajo; (cumplir|mantener) (tiempos|tiempo) ciclo; (mantener|seguir) ritmo (línea|producción|cadena); sacar producción
rework:
  en: (rework|repair|salvage|correct) (defective|rejected|nonconforming) (parts|units|assemblies|boards); rework (station|bench|area|order); touch-up (solder|parts); unpick seams
  es: (retrabajar|recuperar|reprocesar|retocar) (piezas|unidades|placas|prendas); (reparar|corregir) piezas (defectuosas|rechazadas); puesto retoque; reproceso (lote|producto); descoser rehacer
kitting:
  en: (build|built|pull|prepare|pick|assemble|stage) kits; kit (parts|components) (assembly|line); pull parts BOM
  es: (preparar|montar|armar|surtir) kits; secuenciar (piezas|componentes); secuenciación (piezas|componentes); carros kit
line-feeding:
  en: (supply|replenish|stock|feed|fed) (line|lines|workstations) (materials|parts|components|packaging); water spider; line-side (stock|delivery|replenishment); tugger route; (stage|deliver) materials production; (brought|bring|stage) (components|parts|packaging) (line|stations|cells)
  es: (abastecer|aprovisionar|surtir|suministrar|alimentar) (línea|líneas); reponer (material|bobinas|envases|componentes) línea; tren logístico; materialista línea; llevar material (línea|máquinas); (llevar|acercar|reponer) (componentes|envases|cartón) línea
shift-handover:
  en: shift (handover|handoff|passdown|turnover) (production|line|machine|log); (brief|update) (incoming|oncoming|next) (operator|crew); passdown (notes|log); end-of-shift production report; (told|tell|brief|update) (next|incoming|oncoming) (operator|shift|crew)
  es: (relevo|cambio|entrega) turno (línea|máquina|producción|planta); (informar|consignas) turno (entrante|siguiente); (libro|parte) relevo; bitácora turno; (contar|informar|explicar|avisar) turno (siguiente|entrante)
product-trimming:
  en: (trim|remove|cut) (flash|sprues|runners); degate; degating; trim (molded|moulded|plastic) parts; trim threads
  es: (quitar|cortar|recortar|eliminar) (rebabas|bebederos|coladas); rebabear; rebabeo; repasar piezas (plástico|inyectadas); cortar hilos prendas
machine-operation:
  en: (operate|run|ran|tend) (press|presses|extruder|filler|labeler|sealer|wrapper|slitter|rewinder|lathe|mill|loom|palletizer|cartoner|bagger|baler); (operate|run|ran|tend) (production|packaging|molding|moulding|filling|CNC|automated|industrial) (machine|equipment|line); machine (operator|operative|minder); press operator; (run|ran) machines shift; (load|unload) machine parts; adjust machine (settings|speed); flow wrapper; form fill seal; (change|swap) (dies|moulds|molds|rolls) (sizes|runs|jobs|press); (ran|run) (Haas|Mazak|Okuma|Doosan|lathes|CNC mills)
  es: (manejar|operar|manejo|llevar|conducir) (prensa|inyectora|extrusora|envasadora|llenadora|etiquetadora|termoselladora|bobinadora|troqueladora|plegadora|encajadora|paletizador|telar|torno); (manejar|operar|llevar) máquinas (producción|envasado|automáticas|industriales|CNC|inyección); (operador|operario|operaria) máquina; maquinista (línea|producción|envasado); (arranque|arrancar|parada) (línea|máquina); pie máquina; ajustar parámetros máquina; (cargar|descargar) piezas máquina; flowpack; conductor línea; (llevar|manejar) (centros|tornos) (Haas|Mazak|Okuma|CNC|mecanizado); cambios (troquel|molde|bobina); cambios formato (línea|máquina|envasadora)
machine-monitoring:
  en: (monitor|watch|check|adjust) (machine|line|process) (temperature|pressure|speed|settings|parameters); monitor (gauges|HMI|extruder|presses|filler); (respond|react) machine alarms; monitor machine (cycle|operation|performance); (log|record) process (readings|parameters); (eye|watch|adjust) (speed|pressure|tension) (temperature|seal|gauges|feed)
  es: (vigilar|controlar|supervisar|comprobar|monitorear) funcionamiento (máquina|línea|equipos); (controlar|ajustar|vigilar|regular) (temperatura|presión|velocidad) (máquina|proceso|línea|horno); (ajustar|vigilar|revisar) parámetros (máquina|proceso|inyección); atender alarmas (máquina|proceso); vigilar (inyectoras|telares|prensas); (pendiente|vigilar|ajustar) (velocidad|presión|tensión) temperatura
machine-feeding:
  en: (load|feed|fed|fill) (hopper|hoppers|magazine|feeder); (load|change|thread) (rolls|reels|coils|film) machine; load (parts|blanks|stock|material) (machine|fixture|press|lathe); (load|unload) (CNC|press|furnace); bar feeder; (top up|fill|load|refill) (hoppers|magazines|bowl feeders); splice (film|rolls|web)
  es: (cargar|llenar|alimentar|rellenar) (tolva|tolvas|cargador|alimentador); (cambiar|colocar|cargar|cambio) bobinas; (cargar|introducir|colocar|meter) (piezas|material) (máquina|prensa|utillaje|horno); alimentar (prensa|envasadora|inyectora|extrusora); carga descarga máquina
clearing-jams:
  en: (clear|fix|remove|free) jams; unjam; (resolve|fix) minor (stoppages|stops); (clear|reset) machine faults; web breaks; (free|clear) (blockages|jam-ups|wrap-ups) (film|hoppers|line|machine|conveyor|chute)
  es: (resolver|solucionar|quitar|eliminar) atascos (máquina|línea|cinta); (desatascar|desatorar|destrabar) (máquina|cinta|línea); (resolver|solucionar) (microparadas|enganchones); rearmar máquina; pequeñas averías (máquina|línea); (quitar|sacar|liberar|solucionar) (atascos|enganchones) (bobinas|tolvas|máquina|línea|cinta)
reporting-machine-faults:
  en: (report|flag|escalate) (breakdowns|malfunctions|faults) (maintenance|supervisor|lead); (report|flag|escalate) (machine|equipment) (issues|problems|faults); (call|notify|alert) maintenance (machine|line|breakdown); pull andon; (report|flag|log) (broken|faulty|damaged|breakdowns|leaks) (maintenance|engineering|mechanic)
  es: (avisar|aviso|comunicar|notificar|reportar) (averías|fallas|fallos|anomalías) (mantenimiento|encargado|supervisor|máquina); avisar mantenimiento; (comunicar|reportar) incidencias (máquina|línea|producción); (abrir|dar) parte avería
machine-setup:
  en: set up (press|presses|lathe|mill|CNC|extruder|filler|machines); (size|product|format|line|mold|die|tooling) changeover; (change|hang|hung|set|swap|pull) (molds|moulds|dies); (set|adjust) (offsets|guides|tooling); dial in (machine|job|process); (indicate|align) (fixture|vise); makeready; (die|mold|machine) setter; first-off approval; touch off tools; (thread|tension) sewing machine; set up (Haas|Mazak|Okuma|Doosan|Hurco|lathes|CNC mills)
  es: (cambio|cambiar) (formato|molde|matriz|troquel|utillaje|herramental|planchas); (preparar|ajustar|reglar|regular) (máquina|torno|fresadora|prensa|inyectora|envasadora); (montar|centrar|amarrar) (moldes|utillajes|troqueles|mordazas); cero pieza; puesta punto (línea|prensa|torno); cambio modelo (línea|máquina); preparador máquinas; enhebrar máquina; seteo máquina; preparar (centros|tornos) (Haas|Mazak|Okuma|Doosan|CNC|mecanizado)
product-assembly:
  en: (assemble|build|built) (units|subassemblies|sub-assemblies|assemblies); assemble (products|components|seats|pumps|motors|devices|appliances|doors|cabinets); (production|line|product) assembler; (fasten|torque|rivet|press-fit) (components|parts); (bench|final|light) assembly; assembly (station|cell|operator); (screw|bolt|snap|glue|put) together (bases|units|parts|frames|chairs|components); crimp sections frames
  es: (montar|ensamblar|armar) (piezas|componentes|conjuntos|subconjuntos|productos); (ensamblar|montar) (asientos|puertas|salpicaderos|electrodomésticos|motores) (línea|cadena); (atornillar|remachar|clipar|encolar) (piezas|componentes); (puesto|operario|operaria) (montaje|ensamble); ensamblador (línea|piezas); premontaje; armado (piezas|productos); (armar|ensamblar|atornillar|remachar) (conjuntos|hojas marcos|subconjuntos|componentes|carcasas)
mechanical-assembly:
  en: (assemble|build|built) (gearboxes|pumps|valves|engines|transmissions|machinery|actuators); (press|fit|install) (bearings|shafts|gears|bushings) assembly; mechanical (subassemblies|assembler); electromechanical assembly; torque fasteners (spec|specification)
  es: (montar|ensamblar|montaje) (reductores|reductoras|bancadas|transmisiones|cabezales); (montar|calar|ajustar) (rodamientos|ejes|engranajes|casquillos); montaje (maquinaria|máquinas) plano; montador (mecánico|electromecánico|ajustador); guías lineales montaje; montaje bienes equipo
electronic-assembly:
  en: (assemble|populate|build|built|stuff) (PCBs|PCBAs); (assemble|populate|solder) circuit boards; through-hole (components|soldering); box build; conformal coating; electronic assembler
  es: (montar|ensamblar|soldar) (placas|tarjetas) (electrónicas|PCB); (insertar|inserción|montar) componentes (electrónicos|THT|SMD); montador electrónico; tropicalizado placas; soldadura ola
esd-control:
  en: (antistatic|anti-static) (strap|mat|handling|procedures); static-sensitive (components|devices); grounding wrist strap; S20.20
  es: (pulsera|talonera|bata|tapete) antiestática; protección antiestática; componentes sensibles estática
surface-mount-technology:
  en: reflow (oven|profile); solder paste; stencil printer; pick place feeders; SMD (placement|line); AOI boards
  es: horno (refusión|reflujo); pasta soldar serigrafía; (línea|componentes) SMD; pick place placas; AOI placas
ipc-a-610:
  en: IPC (class|certified|workmanship); IPC CIS
  es: (norma|clase|certificación|criterios) IPC soldadura
soldering:
  en: solder (components|boards|wires|connectors|PCBs|joints); desolder; soldering (iron|station); hot air rework; tin wires; BGA rework
  es: soldar (estaño|placas|conectores|SMD); desoldar; estañar; estañado cables; cautín; microsoldadura; soldar componentes electrónicos
j-std-001:
  en: J-STD; IPC soldering (certified|certification)
  es: J-STD; certificación IPC soldadura
wire-harnesses:
  en: (build|built|assemble|route|lace) (harness|harnesses); (crimp|pin) (terminals|connectors) harness; cut strip crimp; harness board; WHMA-A-620; wiring loom
  es: (montar|armar|encintar|rutear|fabricar) (mazos|arneses); (crimpar|engastar) terminales (mazos|cableados); cortar pelar crimpar; tablero (arnés|cableado automoción); cableados automoción
packaging-line:
  en: (run|ran|operate) (filler|capper|labeler|labeller|cartoner|bagger|sealer|palletizer); (bottling|canning|filling|packing|blister) line; case (packer|erector); flow wrapper; form fill seal; VFFS; checkweigher; tray sealer; multihead weigher; vacuum packing machine
  es: envasadora; llenadora; termoselladora; encajadora; estuchadora; blistera; embolsadora; ensacadora; taponadora; flowpack; línea (embotellado|llenado|acondicionado|enlatado); envasar (producto|vacío|bandejas|botellas); pesadora multicabezal
batch-mixing:
  en: (mix|blend|compound) (batches|chemicals|powders|resins); (charge|load) (mixer|blender|kettle) (materials|batch); ribbon blender; (make|made) batches formula; (weigh|dose) raw materials; batching (operator|system); (scale|weigh|charge|dose) (ingredients|powders|resins) (batches|mixer|blender|kettle)
  es: (mezclar|dosificar) (materias|aditivos|pigmentos|resinas); (cargar|manejar|operar) (mezcladora|mezclador|dispersor); (fabricar|preparar) lotes fórmula; tanques (mezcla|agitación); amasadora industrial; pesar (materias|ingredientes) fórmula; (pesar|dosificar|cargar) (ingredientes|aditivos|componentes) (amasadas|mezcladora|lotes|reactor|batidas)
weighing:
  en: weigh (ingredients|batches|product|samples|powders|cases|reagents); weight checks; (floor|bench|platform) scales; analytical balance; (weigh|dispense) raw materials; weighbridge; weigh (packs|ingredients|bags|powders|batches|portions); scale ingredients
  es: pesar (ingredientes|producto|materias|cajas|bandejas|muestras|reactivos); control (peso|pesos) (envases|producto|bandejas); (sala|central) pesadas; balanza (analítica|precisión); (manejo|uso) báscula
process-operation:
  en: (operate|run|ran|monitor) (reactors|distillation|dryers|evaporators|columns|clarifiers); (board|console|panel|field) operator (unit|plant|refinery); (unit|plant) (startup|start-up) shutdown; valve lineups; operator rounds; (tank|product) transfers pumps; DCS (console|board)
  es: (operar|controlar|manejar) (reactores|columnas|destilación|evaporadores|secaderos); operador (campo|panel|planta) (química|refinería|proceso); panelista (planta|refinería); (arranque|parada) (unidad|planta) proceso; trasvases (tanques|depósitos|cisternas); (maniobras|alinear) válvulas; rondas planta lecturas
chemical-reactors:
  en: (charge|operate|run|ran|clean) reactors; (batch|glass-lined|jacketed|polymerization) reactor; CSTR
  es: (cargar|operar|descargar|limpiar) reactor; reactor (vitrificado|encamisado|discontinuo|polimerización)
process-control:
  en: (control|adjust|monitor|optimize) process (parameters|variables|conditions); (adjust|change) setpoints; (keep|kept) process (spec|limits); control loops; process window; centerlining
  es: (controlar|ajustar|vigilar|optimizar) (parámetros|variables) proceso; (ajustar|modificar) consignas; lazos control; mantener proceso especificación; ventana proceso
production-records:
  en: (record|log|enter|document|track) (output|counts|scrap|downtime) (shift|production|hourly); (complete|fill) (production|run|shift) (sheets|logs|paperwork|reports); (job|shop) travelers; (book|report) production (SAP|ERP|MES); batch (sheets|tickets); (wrote|write|log|record|enter) (counts|output|tallies) (scrap|stops|downtime|rejects)
  es: (rellenar|cumplimentar|llenar) (partes|hojas|registros) (producción|fabricación|turno); (anotar|registrar|apuntar) (producción|paradas|mermas|rechazos); (anotar|registrar) piezas (fabricadas|producidas); (declarar|imputar|notificar|capturar) producción; bitácora producción; planilla producción
batch-records:
  en: (complete|review|execute|sign) (BMR|BPR|MBR|EBR); batch (sheets|tickets|paperwork); device history records; good documentation practices; executed batch
  es: (cumplimentar|revisar|rellenar) guía (fabricación|acondicionado|lote); (documentación|dossier|expediente|protocolo) lote; batch record; buenas prácticas documentación
line-clearance:
  en: line clearances (batch|lot|GMP); clear line between (batches|lots); reconcile labels batch
  es: (despejar|despeje|vaciado) línea lote; liberación línea lote; conciliación (etiquetas|materiales) lote
work-instructions:
  en: (write|wrote|create|update|follow) (routings|routers|travelers|OMS); (visual|operator|build|job) instructions (assembly|line|production); standard operating sheets; job element sheets; one-point lessons; (process|method) (cards|sheets) operators; build (sheet|books); (assembly|job|setup) (sheets|travelers|travellers)
  es: (redactar|elaborar|seguir|actualizar) (pautas|gamas|fichas) (fabricación|montaje|proceso); (hoja|hojas) (ruta|operación) (fabricación|estándar); ayudas visuales (línea|operadores); instrucción técnica (puesto|operarios); instructivos (trabajo|operación); lecciones un punto; según (pauta|gama|ficha) (montaje|atornillar|conjuntos|trabajo|fabricación)
cleanroom-work:
  en: clean room (ISO|class|gowning|assembly|production); gowning (qualified|qualification|procedures); bunny suit; aseptic (suite|filling|core); classified (area|suite) GMP
  es: (zona|área|sala) (estéril|clasificada|aséptica) (producción|fabricación|llenado); vestimenta estéril; llenado aséptico; área blanca; sala grado GMP
manufacturing-processes:
  en: (machining|stamping|molding|moulding|casting|welding|extrusion|forming|coating|assembly) processes; (machined|molded|stamped|cast|fabricated) (parts|components); (define|develop|optimize|improve|validate) (production|assembly) process; process flow (line|plant); (all|every) stages production; secondary operations
  es: procesos (mecanizado|estampación|inyección|soldadura|fundición|extrusión|conformado|envasado|pintura); piezas (mecanizadas|inyectadas|estampadas|fundidas); (definir|optimizar|mejorar) proceso (productivo|fabricación); (fases|etapas) (fabricación|producción); flujo productivo; rutas fabricación
injection-moulding:
  en: (molding|moulding) (press|presses|machine|technician|operator); Arburg; KraussMaffei; Engel (press|presses|machines); scientific molding; short shots; (hang|hung|set|change) molds press; hot runner; purge barrel
  es: inyectora; inyectador; Arburg; KraussMaffei; (piezas|parámetros|moldes|operario) inyección plástico; (cambio|montar) moldes inyección; rechupes; cámara caliente; purgar husillo; piezas inyectadas
plastics-manufacturing:
  en: (plastic|polymer) (parts|film|bottles|containers) (production|plant|line|manufacturer); regrind; (resin|pellet) (hopper|dryer|blending); masterbatch; (injection|blow|rotational) (molding|moulding); blown film
  es: granza; masterbatch; (fábrica|fabricación) (plásticos|preformas); (piezas|envases|film|bolsas) plástico (fabricación|producción|fábrica); inyectora; rotomoldeo; peletizado plástico; (inyección|extrusión|soplado) plástico
extrusion:
  en: extruder; extrude (film|pipe|profiles|sheet|aluminum); (blown|cast) film; twin-screw; coextrusion
  es: extrusora; extrusorista; extruir (perfiles|tubo|film|lámina|aluminio); doble husillo; coextrusión
blow-moulding:
  en: blow (molder|moulder); parison; PET preforms; Sidel
  es: sopladora (botellas|envases|PET); soplado (botellas|envases|preformas); preformas PET; Sidel
thermoforming:
  en: thermoformer; (thermoform|vacuum-form) (trays|parts|sheet); Multivac
  es: termoformadora; termoconformadora; termoformar (bandejas|envases); Multivac
metal-stamping:
  en: (progressive|transfer|draw) dies; stamping (press|line|plant); stamp (parts|brackets|blanks); coil-fed press; deep drawing
  es: (troquel|matriz|matrices) (progresivo|progresivas|transfer); prensa transfer; embutición; estampar (piezas|chapa); troqueladora (metal|chapa|lámina)
industrial-presses:
  en: (run|ran|operate|set) (punch|stamping|forging|power|mechanical|baling) press; ton (press|presses); press (setter|shop); arbor press
  es: (manejar|operar|manejo|preparar) prensa; prensa (excéntrica|mecánica|neumática|transfer|compactadora); prensas toneladas; balancín estampado
metal-casting:
  en: (iron|steel|aluminum|aluminium|casting) foundry; pour molten (metal|iron|aluminum); (sand|investment|gravity) casting; (core|coremaking) sand molds; shakeout; fettling
  es: colada (metal|hierro|acero|aluminio); moldeo arena; machería; noyos; inyección (aluminio|zamak); microfusión; coquilla
forging:
  en: forge (press|hammer|shop|billets); (hot|cold|closed-die|open-die) forging; cold heading
  es: forjar (piezas|acero); (martillo|prensa) forja; estampación caliente
metal-rolling:
  en: (hot|cold) (rolling|strip) mill; roll (billets|slabs); mill stands
  es: laminación (caliente|frío); laminador (acero|tren); cajas laminación
steel-industry:
  en: (electric arc|blast) furnace; melt shop; continuous caster; steelworks; ArcelorMittal; Nucor
  es: acería; (alto|arco) horno acero; colada continua; ArcelorMittal; Acerinox; Ternium
heat-treatment:
  en: (anneal|temper|quench|harden|normalize) (steel|parts); carburizing; nitriding; heat treat (furnace|operator|loads); induction hardening; AMS 2750; CQI-9
  es: (templar|revenir|recocer|cementar) (piezas|acero); nitruración; temple inducción; horno (temple|cementación|recocido); CQI-9
industrial-furnaces:
  en: (load|operate|run|ran|charge) (kiln|autoclave furnace); (tunnel|curing|batch|annealing) (oven|furnace); (vacuum|induction|melting|arc) furnace; furnace operator
  es: horno (túnel|fusión|inducción|curado|temple|rotatorio|continuo); hornero (fundición|cerámica|vidrio); (cargar|controlar) hornos (cocción|piezas)
composites:
  en: (hand|wet) (layup|lay-up); prepreg; vacuum (bagging|infusion); (carbon|glass) (fiber|fibre) (laminate|parts|molds); gelcoat; filament winding
  es: (laminar|laminado|laminador) (fibra|composite|poliéster); preimpregnado; infusión resina; bolsa vacío (fibra|carbono|curado); gelcoat; PRFV; piezas fibra carbono
3d-printing:
  en: 3D (print|printed); (FDM|SLS|SLA) (printer|prototypes|printing); Stratasys; Formlabs; Prusa; Ultimaker
  es: (imprimir|impresora|impresas) 3D; (FDM|SLS|SLA) (impresora|prototipos); Stratasys; Prusa; Ultimaker
flexography:
  en: flexo; anilox; (narrow|wide) web press; Mark Andy
  es: flexo (impresora|máquina|impresión); anilox; montar clichés; impresora flexográfica
printing-industry:
  en: (print|printing) (shop|plant|works|company); pressroom; bindery; (offset|flexo|litho|web) press; commercial printer
  es: imprenta; (taller|empresa|operario|oficial) artes gráficas; (máquina|maquinista) offset; huecograbado; talleres gráficos
ink-matching:
  en: (mix|match) (inks|Pantone|PMS); ink (viscosity|density|keys); densitometer
  es: (preparar|mezclar|igualar|ajustar) (tintas|Pantone); viscosidad tinta; densitómetro; ajustar tinteros
paper-converting:
  en: (slitter|rewinder|sheeter) (paper|rolls|operator); corrugator; folder gluer; (tissue|towel|napkin) converting; parent rolls; guillotine paper
  es: rebobinadora; onduladora; plegadora (pegadora|engomadora|papel); guillotina papel; bobinas (papel|tisú) (cortar|corte); casemaker
die-cutting:
  en: Bobst; die-cut (cartons|boxes|labels); (rotary|flatbed|platen) die cutter
  es: Bobst; troquelar (cartón|cajas|etiquetas|estuches); troqueladora (plana|rotativa|papel); hendido troquelado
paper-industry:
  en: paper machine; (pulp|tissue|corrugated) (mill|plant); wet end; containerboard
  es: (fábrica|máquina) (papel|celulosa); cartón ondulado fábrica; pasta papel; papelera (fábrica|planta); cartonera
garment-making:
  en: (sew|make|made|construct|stitch) (garments|shirts|dresses|trousers|uniforms|jeans); (attach|set) (sleeves|collars|zippers|waistbands); (garment|apparel) factory; seamstress; sample room sewing
  es: (confeccionar|coser|armar) (prendas|camisas|pantalones|vestidos|uniformes); (pegar|montar|poner) (mangas|cuellos|cremalleras|pretinas); taller (confección|costura); modista; prenda completa
embroidery:
  en: embroider (logos|garments|caps); Tajima; Barudan; Wilcom; hoop garments
  es: bordar (logos|prendas|gorras); bordadora; Tajima; Wilcom; ponchado bordado
fabric-cutting:
  en: (cut|spread|lay) (fabric|cloth|plies); (Gerber|Lectra) cutter; cutting room (fabric|garment); cut pattern pieces
  es: (cortar|extender|tender) (tela|tejido); cortadora vertical tela; (Gerber|Lectra) corte; mesa corte (tela|confección); tizado
footwear-manufacturing:
  en: (stitch|last|close) (uppers|shoes); shoe factory; attach soles
  es: aparado calzado; aparadora; (montar|pegar) suelas; fábrica (calzado|zapatos); hormas montado
textile-industry:
  en: (textile|spinning|weaving|knitting|cotton) (mill|plant|factory); (garment|apparel) factory; dye house; yarn (cones|production); nonwovens
  es: (fábrica|empresa|taller|planta|maquila) textil; hilatura; tejeduría; taller confección; telares; hilandería
weaving-and-knitting:
  en: (run|ran|operate|tend) looms; (circular|flatbed|warp) knitting; warp (beams|breaks); (jacquard|rapier) loom; doff bobbins
  es: (manejar|operar|llevar|vigilar) telares; urdimbre; urdidor; (circular|rectilínea) (tejedora|punto); tricotosa; jacquard telar
textile-dyeing:
  en: (dye|bleach) (fabric|yarn) (lots|batches|machine); jet dyeing; stenter; dye house
  es: (teñir|tintar|blanquear) (tejido|tela|hilo); jet tintura; (rame|rama) acabados tejido; aprestos
industrial-sewing:
  en: sew (seams|garments|hems|zippers|covers|panels|upholstery); (lockstitch|single-needle|walking-foot|bartack); Juki; topstitch; sewing (machinist|operator); seamstress
  es: coser (prendas|costuras|cremalleras|fundas|bajos|piezas|máquina); máquina (plana|recta) (coser|confección|overlock|remalladora); pespunte; Juki; triple arrastre; presilladora; costurera
overlocker:
  en: overlock; serge (seams|edges); overlocking; safety stitch
  es: overlock; remallar; fileteadora (costura|confección|plana); sobrehilar; overlista
coverstitch-machine:
  en: coverseam; flatlock; cover hem
  es: collareta; collarín (máquina|plana|fileteadora); recubrir (bajos|dobladillos); tapacostura
hand-sewing:
  en: (sew|stitch|hem|baste) hand; (sew|attach) buttons beads; blind stitch hand
  es: (coser|rematar|bordar) mano; hilvanar; zurcir; puntada invisible
clothing-alterations:
  en: (hem|shorten|taper|alter) (trousers|pants|dresses|suits|sleeves|gowns); (replace|repair) zippers; bridal alterations
  es: (coger|subir|meter|hacer) (bajos|dobladillos|bastillas); (cambiar|cambio) cremalleras; (entallar|estrechar|ensanchar|arreglar) (prendas|vestidos|pantalones|trajes)
food-manufacturing:
  en: (food|snack|dairy|meat|poultry|bakery|beverage|confectionery|seafood) (plant|factory); (food|poultry|meat|seafood|vegetable) processing; cannery; ready meals (line|factory); high-care (area|line); USDA inspected (plant|facility); (industrial|wholesale) bakery; frozen foods (line|plant); (debone|trim|portion) (chicken|poultry|carcasses) (room|line|plant); kg batches (dough|sauce|mix|batter)
  es: (fábrica|planta) (alimentos|conservas|galletas|embutidos|quesos|lácteos|congelados|bollería|snacks|precocinados|bebidas|turrones|chocolate); conservera; empresa (alimentaria|cárnica|láctea|agroalimentaria); (panadería|bollería|pastelería) industrial; central hortofrutícola; sala despiece; (cuarta|quinta) gama; envasado (alimentos|carne|pescado|fruta); almazara; amasadas kilos; (loncheadoras|embutidoras) (línea|fábrica|sala|desmontar)
dairy-processing:
  en: (milk|cheese|yogurt|butter) (plant|processing|production); creamery; cheese vats; raw milk receiving
  es: quesería; (elaborar|elaboración|fabricación) (queso|yogur|mantequilla); central lechera; (cuajado|cuba cuajar); recepción leche
meat-processing:
  en: (meat|poultry|pork|beef) (plant|processing|packing); (debone|trim) (carcasses|primals|poultry); kill floor; boning (hall|room|line); abattoir; slaughterhouse; (debone|bone|eviscerate|trim) (chicken|poultry|carcasses|hams|primals) (room|line|plant|deboned)
  es: matadero; sala despiece; (fábrica|planta|empresa) (cárnica|embutidos|jamones); (despiezar|deshuesar) (canales|jamones|paletas); secadero jamones; desposte; rastro TIF
slaughtering:
  en: kill floor; (stun|bleed|eviscerate|skin|split) (carcasses|cattle|hogs|pigs); evisceration; live hang; slaughterman
  es: matarife; (aturdido|desangrado|eviscerado|desollado|escaldado) (canales|cerdos|reses|aves); evisceración; (línea|cadena) (sacrificio|matanza|faena); tripería
sausage-making:
  en: (stuff|link|smoke) sausages; (cure|brine|inject) (hams|bacon); bowl chopper; smokehouse; sausage casings
  es: embutir (tripa|masa); embutidora; (elaborar|elaboración|curar|atar) (embutidos|chorizos|salchichones|morcillas); (salar|salazón|salado) jamones; chacinero
beverage-production:
  en: (bottling|beverage|soda|juice) plant; brewery (production|packaging|cellar); distillery; syrup room; Krones
  es: embotelladora; (planta|fábrica) (bebidas|refrescos|zumos|cerveza); sala jarabes; Krones; envasado (agua|cerveza|refrescos)
pasteurisation:
  en: pasteurizer; pasteuriser; HTST; UHT (plant|process|system); pasteurize (milk|juice|product)
  es: pasteurizador; pasteurizar (leche|zumo|producto); (tratamiento|equipo|planta) UHT; HTST
clean-in-place:
  en: (run|ran|perform|verify) CIP; CIP (cycles|tanks|skid|SIP|lines); caustic acid wash
  es: (realizar|lanzar|hacer|ciclos|lavado) CIP; CIP (tanques|circuitos|depósitos|líneas); limpieza circuitos sosa
chemical-manufacturing:
  en: (chemical|resin|polymer|fertilizer|paint|coatings|adhesives) plant; specialty chemicals; (manufacture|produce|blend) (resins|detergents|solvents|paints|adhesives)
  es: planta química; (fábrica|fabricación|fabricar) (pinturas|resinas|detergentes|fertilizantes|adhesivos|barnices|disolventes); química fina; polo químico
pharmaceutical-manufacturing:
  en: (tablet|capsule) (press|compression|coating|filling); (wet|dry) granulation; solid dose; fill-finish; (sterile|injectable|API|drug) manufacturing; pharmaceutical plant; lyophilizer
  es: (compresión|recubrimiento) comprimidos; comprimidora; encapsuladora; tableteadora; granulación (húmeda|seca); (fabricación|producción|acondicionado) (medicamentos|inyectables|viales); planta farmacéutica; formas sólidas
cosmetics-manufacturing:
  en: (compound|fill|manufacture|batch) (creams|lotions|shampoos|fragrances|cosmetics); ISO 22716; cosmetics (plant|factory)
  es: (fabricar|envasar|fabricación|envasado) (cremas|champús|perfumes|colonias|cosmética); ISO 22716; (fábrica|laboratorio) cosméticos
wood-products-industry:
  en: sawmill; (lumber|plywood|veneer) mill; (pallet|furniture|cabinet|truss) (factory|plant); grade lumber
  es: aserradero; serrería; fábrica (muebles|palets|tableros|puertas); tablero aglomerado (línea|producción)
concrete-batching:
  en: batch (concrete|loads); ready-mix plant; Command Alkon; adjust (slump|admixtures)
  es: dosificar (hormigón|concreto); (planta|central) (hormigón|concreto); plantista hormigón; dosificación (áridos|cemento)
crushing-and-screening:
  en: (jaw|cone|impact) crusher; (screening|aggregate|wash) plant; crush (rock|aggregate|ore)
  es: machacadora; chancadora; planta (áridos|trituración|machaqueo); cribas molinos
automotive-industry:
  en: automotive (plant|supplier|parts|components|OEM|assembly); (tier|tier-1) (automotive|Ford|GM|Toyota|Stellantis); (vehicle|car|truck) assembly plant; body-in-white; IATF; PPAP; Magna (plant|seating); Faurecia; Gestamp
  es: (componentes|piezas|proveedor|planta|auxiliar) (automoción|automotriz); autopartes (planta|fabricación|producción); armadora (planta|automotriz); (planta|fábrica|cadena) (Seat|Volkswagen|Renault|Ford|Stellantis|Nissan|Opel); Gestamp; Faurecia; Antolin; IATF; PPAP
aerospace-industry:
  en: (aircraft|aerospace|turbine engine|satellite) (parts|components|structures|assemblies); aerostructures; Nadcap; AS9100; AS9102; (Boeing|Airbus) (parts|program|specifications|supplier)
  es: (piezas|componentes|estructuras|montaje) (aeronáuticas|aeroespaciales); aeroestructuras; Nadcap; EN 9100; (piezas|programa|proveedor) Airbus; Aernnova
rail-industry:
  en: rolling stock; railcars; (bogies|locomotives) (build|assembly|design); Alstom; EN 15085
  es: material rodante; (fabricación|montaje) (trenes|vagones|bogies|tranvías); Talgo; Alstom; EN 15085
shipbuilding:
  en: shipyard; (hull|ship) (blocks|construction|outfitting); shipfitter; drydock
  es: astillero; Navantia; (bloques|casco|armamento) buque; dique seco
semiconductor-manufacturing:
  en: (wafer|semiconductor) fab; process wafers; (CMP|implant|diffusion) wafer; wire bonding; die attach
  es: obleas silicio; (procesado|fabricación) obleas; fabricación (chips|microchips)
thin-film-deposition:
  en: PECVD; sputtering; (PVD|CVD|ALD) (deposition|films|tools|coating); MOCVD; e-beam evaporation
  es: PECVD; sputtering; (deposición|recubrimientos) (PVD|CVD); pulverización catódica
semiconductor-etching:
  en: reactive ion etch; DRIE; (RIE|ICP|plasma) etch
  es: grabado (iónico|seco) obleas; DRIE
photolithography:
  en: photoresist; mask aligner; (stepper|litho) wafer
  es: fotorresina; alineadora máscaras; litografía obleas
production-management:
  en: (manage|run|ran|lead|led|oversee|oversaw|direct) (production|manufacturing) (operations|department|lines|plant|facility); (manage|run|ran|oversee|oversaw) (factory|plant); (plant|production|factory) manager; (responsible|accountable) (output|throughput) (cost|quality); SQDC; (increase|raise|improve) (plant|line) (output|throughput|capacity)
  es: (dirigir|gestionar|organizar|llevar) (producción|fábrica|fabricación); (jefe|jefa|responsable|director|gerente) (producción|fábrica); (dirigir|gestionar) planta (industrial|productiva|operarios); (aumentar|mejorar) (productividad|capacidad) (planta|líneas); costes producción (controlar|control); recursos productivos
production-supervision:
  en: (supervise|lead|led|manage|oversee|oversaw|direct) (operators|assemblers|machinists|operatives); (supervise|lead|led|oversee|oversaw) production (shift|line|team|crew|workers|associates); assign operators (lines|machines|stations); (production|line|cell) (supervisor|leader|foreman); (start-of-shift|tier) meetings production; (run|ran) shift (plant|production)
  es: (supervisar|coordinar|dirigir|organizar) (operarios|operadores) (línea|producción|turno|planta|fábrica); (encargado|encargada|supervisor|jefe|líder) (línea|producción); (asignar|distribuir|repartir) (operarios|personal) (líneas|máquinas); (supervisar|coordinar) (líneas|turno) (producción|envasado|montaje); operarios cargo (línea|turno); reunión arranque turno; (tenía|llevaba|dirigir) operarios turno
production-planning:
  en: (build|built|create|maintain|issue|adjust) (production|build|shop) (plan|schedule); (schedule|sequence) (jobs|orders|runs) (machines|lines|shop); (release|firm) (planned|work|shop) orders; finite (scheduling|capacity); (machine|line) loading; MPS (MRP|planning); schedule adherence; level load; Preactor
  es: (planificar|programar|planear|secuenciar) (producción|fabricación); (lanzar|lanzamiento|secuenciar) órdenes fabricación; carga (máquinas|líneas) (planificar|capacidad); programa (semanal|diario|mensual) producción; planning (producción|fabricación); MPS; PCP producción; Preactor
production-orders:
  en: (release|close|issue|create|follow|read) (shop|job) orders; (job|shop) (travelers|tickets|packets|routers); work orders (production|manufacturing|build); process orders SAP; CO01
  es: (lanzar|cerrar|seguir|emitir|interpretar) orden (fabricación|producción); hojas ruta fabricación; órdenes trabajo (producción|fabricación); CO01
mrp:
  en: (run|ran|review) MRP; (exception|action) messages planning; MD04; (calculate|plan|determine) material (requirements|needs); material shortages production; planned orders
  es: (calcular|cálculo|planificar) (necesidades|requerimientos) (materiales|materia); explosión (materiales|necesidades); MD04; (correr|lanzar) MRP; faltantes material producción; órdenes previsionales
bill-of-materials:
  en: BOMs; EBOM; MBOM; (create|maintain|release|generate) parts lists; product structure ERP; (routings|item masters) BOM
  es: BOMs; (lista|listado) (piezas|componentes|despiece); escandallos (fabricación|materiales|piezas); estructuras rutas ERP; despieces (conjuntos|planos)
manufacturing-execution-systems:
  en: Opcenter; Camstar; PAS-X; Apriso; Plex (MES|production); Tulip (MES|apps); SAP (MII|DMC); shop floor data system
  es: Opcenter; Mapex; Olanet; Captor (planta|producción); PAS-X; sistema captura planta; terminal planta (fichar|declarar)
oee:
  en: availability performance quality (losses|line); (line|machine|equipment) (efficiency|utilization) (raise|improve|track|increase); six big losses; TEEP
  es: disponibilidad rendimiento calidad; (eficiencia|rendimiento) (línea|máquinas) (mejorar|aumentar|seguimiento|medir); rendimiento sintético; TRS línea
production-kpis:
  en: (track|report|monitor|review|analyze) (OEE|scrap|downtime|throughput); first pass yield; units labor hour; SQDC; schedule attainment; (tier|daily) board production; (line|machine|press) uptime
  es: (seguimiento|analizar|controlar|reportar) (OEE|mermas|scrap|paradas); (indicadores|ratios|KPI) (planta|productividad|fabricación|línea); piezas hora hombre; cuadro mando (producción|planta)
downtime-reduction:
  en: (reduce|cut|decrease|minimize|lower) (unplanned|machine|line|equipment) (downtime|stoppages); (increase|improve|raise) (machine|line|equipment) (uptime|availability); (reduce|improve) (MTTR|MTBF) (line|equipment); eliminate micro-stops; (save|cut|reduce|halve|eliminate) (stops|stoppages|breakdowns|jams) (hours|line|week|unplanned|%)
  es: (reducir|disminuir|minimizar|bajar) (paradas|paros|microparadas) (línea|máquina|planta|producción); (reducir|disminuir) tiempos muertos; (aumentar|mejorar) disponibilidad (máquinas|línea|equipos); análisis (paradas|paros) (línea|máquina); (menos|reducir|bajar) (paro|paros|paradas|microparadas) (horas|línea|máquina|minutos)
manufacturing-engineering:
  en: (design|develop|define|implement) (assembly|manufacturing|machining) (processes|cells|lines); (create|maintain) routings; (manufacturing|production|methods) engineer; launch production line; (specify|justify) production equipment; PFMEA; (meet|balance|calculate) takt; design (jigs|fixtures) (line|assembly|operators)
  es: (definir|diseñar|implantar|desarrollar) (procesos|líneas|células) (fabricación|montaje|ensamble); (gamas|rutas) fabricación; ingeniero (manufactura|fabricación|producción|métodos); industrializar (piezas|productos); oficina métodos; AMFE proceso; cronometrar (puestos|operaciones); (calcular|según|ajustar) takt
technology-transfer:
  en: transfer (process|product|methods) (site|plant|CMO|CDMO); (site|line|method) transfer (manufacturing|analytical); R&D manufacturing handover
  es: (transferir|transferencia) (procesos|productos|métodos) planta; transferencia analítica; traslado líneas planta
time-studies:
  en: (MTM|MODAPTS) (analysis|study|standards); (set|establish|calculate) (labor|time) standards; standard (times|minutes); stopwatch (study|observations); work sampling; measure cycle times; (timed|clocked) (station|stations|operations|operators|cycles)
  es: (toma|medición|tomar|medir) tiempos (ciclo|operaciones|producción|línea); MTM; tiempos estándar; Bedaux; cronometrar (operaciones|puestos); cronoanálisis
cycle-time-reduction:
  en: (reduce|cut|shorten|lower|optimize) (cycle|takt|assembly|machining|build) time; (increase|raise) (line|cell) throughput; (remove|eliminate) bottleneck (line|cell|production); (took|shave|cut|knock|trim) (seconds|minutes) cycle
  es: (reducir|bajar|acortar|optimizar) tiempo (ciclo|mecanizado|montaje|fabricación); aumentar cadencia; eliminar cuellos botella (línea|producción); (bajar|recortar|acortar) ciclo (segundos|minutos)
line-balancing:
  en: (balance|rebalance) (line|workstations|stations); yamazumi; (work|workload) takt stations
  es: (equilibrar|balancear|reequilibrar) (líneas|puestos|estaciones); yamazumi; saturación puestos; (repartir|equilibrar|redistribuir) (cargas|operaciones|puestos) takt
plant-layout:
  en: (design|redesign|create|plan) (line|cell|floor|shop|workstation) layout; re-layout; spaghetti diagram; (improve|redesign) material flow; (rearrange|relaid|reconfigure) (shop|floor|plant|line) (cells|flow|machines)
  es: (diseñar|rediseñar|cambio|modificar) layout (línea|nave|célula|fábrica|taller); redistribución (planta|nave|máquinas); diagrama espagueti; implantación (líneas|maquinaria) nave; (reorganizar|redistribuir) (nave|planta|taller) (células|flujo|máquinas)
new-product-introduction:
  en: (prototype|pilot) (mass|volume|serial) production; (pilot|pre-production|EVT|DVT|PVT) builds; production (launch|ramp|ramp-up); transfer design manufacturing
  es: industrializar (producto|piezas|referencias); preseries; lanzamiento (serie|referencias|piezas) (producción|planta); corridas piloto; paso producción serie; arranque nuevos modelos
tooling-design:
  en: (design|develop|build|built) (jigs|fixtures|workholding|gauges); design (dies|tooling); end-of-arm tooling; (weld|assembly|check) fixtures design
  es: (diseñar|desarrollar|diseño) (útiles|utillaje|troqueles|matrices|herramental|galgas); (útiles|dispositivos) (amarre|sujeción); diseñar (garras|fixtures)
continuous-improvement:
  en: kaizen; (improvement|CI) (ideas|suggestions|projects|initiatives|events); (suggest|propose|submit|implement) improvements (line|process|workflow|productivity); (eliminate|reduce) waste (process|line); DMAIC; PDCA; quality circles; (reduce|cut) (scrap|changeover|rework|downtime); lean (projects|events|initiatives); gemba; value stream; A3 project; suggestion scheme; SMED; (suggest|propose|idea) (saved|cut) (seconds|minutes|scrap); saved seconds (box|unit|part|cycle); (rejects|scrap|defects) down PPM
  es: kaizen; (propuestas|ideas|sugerencias|proyectos|grupos|equipos|talleres|acciones) mejora; (proponer|implantar|implementar|aportar) mejoras (proceso|línea|puesto|productividad); (eliminar|reducir) (desperdicios|despilfarros); DMAIC; PDCA; círculos calidad; (reducir|bajar) (mermas|scrap|rechazos|retrabajos); oportunidades mejora; gemba; SMED; implantar lean; (ganar|ahorrar) segundos (caja|pieza|ciclo|unidad); (ideas|sugerencias) mejora
scrap-reduction:
  en: (reduce|cut|lower|decrease|minimize) (scrap|rejects|giveaway|spoilage); (scrap|reject) rate; (reduce|cut) material waste; (reduce|cut) (defect|defects) PPM; (brought|bring|drove|got) (rejects|scrap|waste|rework) down
  es: (reducir|bajar|disminuir|minimizar) (merma|mermas|scrap|rechazos|chatarra|maculatura); (tasa|índice|porcentaje) (rechazo|scrap|merma); (reducir|disminuir) desperdicio (material|materia); reducir piezas defectuosas
yield-improvement:
  en: (improve|increase|raise|boost) (process|product|batch|line|wafer) yield; first pass yield; yield (loss|excursions); (improve|raise) FPY
  es: (mejorar|aumentar|subir|optimizar) rendimiento (proceso|reacción|materia|lote); pérdidas rendimiento; piezas buenas primera; FPY
lean-manufacturing:
  en: kaizen; SMED; value stream; gemba; (one-piece|single-piece) flow; Toyota Production System; heijunka; jidoka; andon; (pull|kanban) (system|cards) (production|materials|line); (seven|eight) wastes; World Class Manufacturing; hoshin kanri; U-shaped cells; takt
  es: kaizen; SMED; VSM; gemba; sistema producción Toyota; heijunka; jidoka; andon; (tarjetas|sistema) kanban (producción|materiales|línea); (siete|ocho) desperdicios; WCM; hoshin kanri; takt; células U (nave|línea|fabricación|producción)
theory-of-constraints:
  en: drum buffer rope; Goldratt; exploit constraint throughput
  es: Goldratt; tambor amortiguador cuerda; TOC cuellos botella
operational-excellence:
  en: OpEx (program|leader|roadmap); World Class Manufacturing; Shingo; lean transformation
  es: WCM; (programa|líder) OpEx; transformación lean; manufactura clase mundial
six-sigma:
  en: (green|black|yellow) belt (project|lean|certified); SIPOC; DFSS; DPMO; define measure analyze
  es: (green|black|yellow) belt; SIPOC; DFSS; DPMO; definir medir analizar
lean-six-sigma:
  en: LSSGB; LSSBB; lean (DMAIC|sigma); LSS (project|belt)
  es: LSSGB; LSSBB; lean (DMAIC|sigma); proyecto LSS
six-sigma-green-belt:
  en: CSSGB; LSSGB; SSGB
  es: CSSGB; LSSGB
six-sigma-black-belt:
  en: CSSBB; LSSBB; SSBB; master black belt
  es: CSSBB; LSSBB; master black belt
5s:
  en: 6S; shadow boards; red tag (event|area|campaign); sort shine standardize; (5S|6S) (standards|program|champion)
  es: 6S; paneles sombra herramientas; tarjetas rojas (orden|área); seiri seiton; clasificar ordenar estandarizar; paneles (siluetas|sombras)
5s-audits:
  en: (audit|score|assess) (5S|6S); (5S|6S) (checklists|scores|walks)
  es: (auditar|evaluar|puntuar) (5S|6S); (checklist|rondas|recorridos) 5S
workplace-housekeeping:
  en: (keep|kept|maintain|leave|left) (workstation|station|bench|workshop|jobsite) (clean|tidy|organized); (keep|kept|maintain) (work|production) area (clean|tidy|organized|orderly); clean (workstation|workspace|line) shift; 5S; 6S; (sweep|swept|clear) (chips|swarf|debris|offcuts); housekeeping (standards|duties) (plant|shop|site|warehouse); general clean-up; end-of-shift (cleanup|clean-down); (swept|sweep|tidy|clear) (site|shop floor|bay|workshop|jobsite) (up|daily|end|skips); shadow boards
  es: (mantener|mantengo|dejar) (puesto|zona|área|taller|línea) (limpio|ordenado|recogido); (limpiar|recoger|ordenar) (puesto|taller|tajo|nave); limpieza (línea|taller|nave|puesto) (turno|jornada); 5S; (barrer|retirar|recoger) (viruta|recortes|restos); orden aseo (área|puesto); zona trabajo (limpia|ordenada|despejada)
visual-management:
  en: (SQDC|tier|huddle) boards; visual (controls|boards); andon; floor marking lean; shadow boards; floor tape
  es: (paneles|tableros) (SQDC|indicadores planta|visuales); controles visuales planta; andon; fábrica visual; paneles (siluetas|sombras); marcaje suelo
kaizen:
  en: rapid improvement (event|workshop); improvement blitz; kobetsu; (lead|led|facilitate) lean (workshops|events)
  es: talleres (lean|mejora rápida); kobetsu; eventos mejora planta
gemba-walks:
  en: (waste|process) walks; genchi genbutsu; leader standard work
  es: (caminatas|recorridos|rondas) (gemba|mejora); genchi genbutsu
smed:
  en: (reduce|cut|shorten|halve) (changeover|setup|set-up) (time|times|minutes); quick die change; internal external setup
  es: (reducir|bajar|acortar) (tiempo|tiempos) (cambio|preparación) (formato|molde|máquina|referencia); cambios rápidos (molde|formato|modelo); reducir setup
total-productive-maintenance:
  en: autonomous maintenance (pillar|steps|program); clean inspect lubricate; CIL (routines|standards|checks); TPM (pillar|tags|boards)
  es: pilar mantenimiento (autónomo|planificado); limpieza inspección lubricación; (tarjetas|pilares|gamas) TPM
value-stream-mapping:
  en: map value stream; (current|future) state map; material information flow
  es: (mapear|mapa) (cadena|flujo) valor; mapa estado (actual|futuro)
poka-yoke:
  en: (error-proof|mistake-proof|foolproof) (fixtures|assembly|process|devices); pokayoke; (parts|part) not (loaded|fitted|assembled) (backwards|wrong|upside)
  es: pokayoke; (dispositivos|sistemas) prueba errores; antierror; pieza no (entrara|entre|montar) revés; (útiles|dispositivos) antierror
just-in-time:
  en: just-in-sequence; (pull|kanban) replenishment; (JIT|JIS) (deliveries|supply|plant)
  es: (entregas|suministro) (JIT|JIS|secuenciado); (sistema|producción) pull; flujo tenso
root-cause-analysis:
  en: (find|found|identify|determine|investigate|trace|eliminate) root cause; 8D; 5-why; fishbone; RCCA; fault tree; TapRooT; investigate (recurring|repeat|chronic) (defects|failures|problems); (trace|traced) (defect|failure) (cause|source); Kepner-Tregoe; QRQC; (found|find|figured out|worked out) why (jamming|failed|cracked|leaking|kept|tripping); 8Ds; (track|tracked|trace|traced) down (race condition|leak|cause|source); (work|worked|figure) out why (happened|failed|crashed)
  es: causa raíz; 8D; Ishikawa; árbol (causas|fallos); (investigar|analizar|identificar|determinar) (causas|origen) (defectos|fallos|rechazos|averías|desviaciones); QRQC; ACR (fallas|análisis); espina pescado; (averías|defectos|fallas) repetitivas analizar; (di|encontrar|averiguar|buscar) origen (atascos|avería|fallo|defecto|rechazo)
defect-analysis:
  en: (analyze|analyse|investigate|trend|classify) (defects|rejects|scrap); defect (Pareto|trends|codes); (analyze|analyse|teardown) (returned|warranty) parts
  es: (analizar|investigar|clasificar|análisis) (defectos|rechazos); Pareto (defectos|rechazos); analizar piezas (devueltas|garantía|defectuosas); defectología
8d:
  en: 8Ds; G8D; eight disciplines; containment (corrective|permanent) customer
  es: 8Ds; G8D; 8 disciplinas; contención (reclamación|reclamo) cliente
a3-problem-solving:
  en: A3 (thinking|projects|methodology|kaizen|8D); practical problem solving Toyota
  es: (metodología|pensamiento) A3; A3 (8D|PDCA|kaizen)
five-whys:
  en: 5-why; 5Y
  es: 5 why; análisis porqués
ishikawa:
  en: fishbone; cause effect diagram; 6M analysis
  es: espina pescado; diagrama pescado; análisis 6M
pareto-analysis:
  en: Pareto (defects|scrap|downtime|losses); Paretos; seven quality tools
  es: Pareto (defectos|paradas|rechazos|fallas); Paretos; siete herramientas calidad
pdca:
  en: PDSA; Deming cycle; plan do study
  es: planificar hacer verificar; rueda Deming; PDSA
quality-management:
  en: (implement|maintain|manage|own|build|built) (QMS|9001|IATF|AS9100|13485); quality (manager|policy|objectives|manual); management review (ISO|quality); (lead|led|achieve|obtain) ISO certification; management representative; (run|ran|lead|led|manage) quality (department|team|function); cost poor quality; (surveillance|recertification) audit; MasterControl; TrackWise; (ISO 9001|IATF|AS9100) (recertification|surveillance)
  es: (implantar|implementar|mantener|gestionar) (SGC|9001|IATF|13485); (implantar|implementar|mantener|gestionar) sistema calidad; (responsable|jefe|jefa|director) calidad; (política|objetivos|manual) calidad; revisión dirección (ISO|calidad|sistema); (obtener|renovar|conseguir) certificación ISO; costes no calidad; auditoría (AENOR|recertificación); (dirigir|llevar) departamento calidad; EFQM; (renovar|implantar|mantener|renovación) (ISO 9001|IATF)
quality-improvement:
  en: (reduce|cut|lower|decrease) (defects|PPM|rejects|escapes|nonconformances); (improve|raise|increase) (first-pass|FPY); right first time; zero defects; (reduce|cut) (warranty|quality) (claims|complaints); QI project; (cut|reduce|lower) (falls|CAUTI|CLABSI|readmissions|pressure injuries|med errors); (brought|bring|drove|got) (rejects|defects|PPM|returns) down
  es: (reducir|bajar|disminuir) (defectos|PPM|rechazos); (reducir|bajar|disminuir) reclamaciones (calidad|producto); cero defectos; mejorar calidad (producto|proceso); planes mejora calidad; bien primera vez
quality-documentation:
  en: (complete|maintain|fill|review) (quality|QC|QA|inspection) (forms|logs|paperwork|checklists|sheets); (write|wrote|update|revise) (quality|QMS) procedures; certificates (conformance|conformity); (material|mill) certs; (data|quality) (book|dossier) project; (wrote|write|raise|open) (NCRs|MRB|deviations|NCMRs); (wrote|write|draft) (IQ OQ|validation protocols)
  es: (cumplimentar|rellenar|llenar|archivar) (registros|hojas|formatos|pautas) (calidad|control|autocontrol); (redactar|actualizar|elaborar) procedimientos (calidad|ISO|SGC); dossier calidad; certificados (conformidad|material|calidad); control documental (SGC|calidad); (abrir|redactar|registrar) no conformidad
quality-control:
  en: (inspect|check|verify|examine) (parts|products|units|components|garments|welds|assemblies) (defects|specification|spec|tolerance|print|quality); (reject|remove|pull|flag|quarantine) (defective|nonconforming|faulty); (hourly|first-piece|first-off|last-off) (checks|inspection); (weight|seal|label|torque|fill) checks; (measure|gauge) parts; no-go (gauges|gages); (QC|quality) (inspector|technician); metal detector checks; hold tags; (parts|dimensions) tolerance (check|verify); (spot|catch|identify) defects; test finished (units|products); AQL; (pull|reject) (scratched|dented|cracked|chipped|defective) (parts|product|units|bottles); weigh (packs|samples|bags) (hour|hourly|minutes)
  es: (revisar|comprobar|verificar|inspeccionar|controlar) (piezas|producto|prendas|envases|unidades) (defectos|calidad|especificaciones|tolerancias|acabado); (retirar|descartar|rechazar|separar|apartar) (defectuosas|defectuoso); autocontroles; (control|comprobar|verificar) (peso|sellado|loteado|etiquetado) (envases|producto|línea); (medir|verificar) piezas; (calibres|galgas|tampones) pasa; (detectar|detección|identificar) defectos; (inspector|inspectora|verificador|técnico) calidad; pauta control; detector metales (comprobar|control); liberar primera pieza; muro calidad; dentro tolerancia; (apartar|retirar|descartar) (piezas|envases|producto) (rayas|golpes|rebabas|poros|defectos); pesar (bandejas|muestras|envases|bolsas) (hora|minutos); (revisar|inspeccionar) materia prima
inspection-reports:
  en: (record|document|log|report) (inspection|measurement|test) (results|findings|data); (dimensional|FAI|CMM|NDT) reports; (complete|fill) inspection (sheets|forms|checklists); FAIR AS9102
  es: (registrar|anotar|documentar) (resultados|mediciones) (inspección|control|ensayos); informes (dimensionales|medición|verificación|ensayo); (actas|partes|hojas|protocolos) inspección
food-quality-control:
  en: (check|monitor|verify) (CCP|CCPs); (Brix|pH|moisture|salt) (checks|tests) (product|batch); metal detector checks; (pre-op|pre-operational) inspections; (ATP|allergen) swabs; FSQA; foreign material (control|checks); metal detector (probed|wands|test pieces|checkweigher)
  es: (control|vigilancia|verificar) (PCC|PCCs); (medir|control) (Brix|acidez|humedad) (producto|lote); detector metales (verificar|control); inspección preoperacional; (hisopados|frotis) superficies; cuerpos extraños control; control organoléptico; (testigos|patrones) detector metales
quality-assurance:
  en: QA (review|approval|oversight|release) (batch|product|lot); (ensure|verify) (products|processes) (conform|conformance|specifications); (approve|release|disposition) (batches|lots); (audit|audits) (GMP|ISO|9001); (approve|close) (deviations|CAPAs); quality plans; product quality reviews; (regression|testing|QA) release (go no-go|sign off); (ran|run) regression before release
  es: (asegurar|garantizar) (conformidad|especificaciones) producto; (liberar|aprobar|bloquear) lotes; (aprobar|cerrar) (desviaciones|CAPAs); plan calidad; auditorías (GMP|9001|NCF); revisión anual producto; (asegurar|garantizar) calidad (producto|proceso|fabricación); (regresión|pruebas) antes (subida|despliegue|release|pase producción)
certificates-of-analysis:
  en: (issue|generate|review|prepare) (CoA|CoAs); certificate analysis
  es: (emitir|elaborar|revisar) (CoA|CoAs); boletines (análisis|analíticos); certificado analítico
batch-release:
  en: (release|disposition|approve) (batches|lots); positive release; hold release product; QP certification
  es: (liberar|aprobar|dictaminar) lotes; liberar producto terminado; bloqueo desbloqueo lotes; certificación lotes
quality-standards:
  en: (meet|met|follow|maintain|uphold) (customer|product|workmanship) (specifications|specs); acceptance criteria (parts|inspection|product); (9001|IATF|AS9100|13485|GMP|BRC|SQF) (requirements|procedures|environment|certified); workmanship standards; (produce|build|built) (spec|specification); zero defects; limit samples
  es: (cumplir|seguir|respetar) (especificaciones|requisitos) (calidad|producto); criterios (calidad|aceptación) (piezas|producto); (requisitos|procedimientos|entorno|norma) (9001|IATF|GMP|BRC|IFS); pautas (calidad|control); muestras (patrón|límite); cero defectos
quality-engineering:
  en: (develop|write|wrote|create|own) (PFMEA|PFMEAs); (submit|approve|lead|led) (PPAP|APQP); (capability|MSA) studies; (lead|led|chair) MRB; (supplier|customer|manufacturing) quality engineer; develop inspection (plans|methods|criteria); (submit|wrote|led|update) (PFMEAs|PPAPs|control plans)
  es: (elaborar|desarrollar|liderar) (AMFE|AMEF|PPAP|APQP); estudios (capacidad|MSA) (proceso|Cpk); ingeniero calidad; (definir|elaborar) (planes|pautas) control; calidad (cliente|proyectos) automoción
quality-audits:
  en: (conduct|perform|lead|led|plan|schedule) (ISO|GMP|QMS|9001|HACCP) audits; internal auditor (ISO|9001|quality|IATF); audit (processes|lines|departments) (ISO|procedures|QMS); LPA audits; ISO 19011; self-inspections GMP; audit (vendors|suppliers) (casting|SCARs|quality|process|plants)
  es: (realizar|planificar|ejecutar|hacer) auditorías (ISO|9001|SGC|GMP|APPCC); auditor interno (ISO|9001|calidad|IATF); auditorías internas (calidad|ISO|SGC); auditar (procesos|líneas); ISO 19011; autoinspecciones; auditar (proveedores|procesos|líneas)
product-audits:
  en: dock audits; audit finished (goods|product|units); teardown audits; VDA 6.5
  es: auditar producto (terminado|acabado); auditorías (embarque|expedición|muelle); VDA 6.5
layered-process-audits:
  en: LPAs 5S; LPA (audits|program); layered audits; CQI-8
  es: LPAs 5S; auditorías (LPA|estratificadas); CQI-8
hosting-quality-audits:
  en: (host|pass|support|prepare) (ISO|BRC|SQF|IATF|registrar|FDA) (audits|inspections); (surveillance|recertification) audits; (host|pass) customer audits; notified body audit; zero major findings; (ISO|IATF|AS9100|BRC) (recertification|surveillance); (audit|recertification) (no|zero) (majors|findings|nonconformities)
  es: (superar|atender|preparar|recibir|pasar) auditorías (ISO|IFS|BRC|IATF|AENOR|cliente); auditorías externas (calidad|ISO|certificadora); auditoría recertificación; inspecciones (AEMPS|COFEPRIS|INVIMA|ANMAT); (renovar|recertificar|superar|renovación) (ISO|IATF|BRC|IFS); (AENOR|auditoría) sin (desviaciones|conformidades)
supplier-quality:
  en: supplier SCARs; (audit|qualify) (suppliers|vendors) (quality|ISO|GMP|process); supplier (PPAP|PPM|defects|nonconformances|8D); supplier corrective action; source inspection; SQE supplier; quality agreements; audit (vendors|suppliers|foundries); (issue|issued|close) SCARs (vendors|suppliers)
  es: auditar proveedores; (reclamaciones|rechazos|PPAP|PPM) proveedores (calidad|piezas|material); (homologar|homologación) proveedores (calidad|ISO|auditoría); SQA proveedores; calidad concertada; no conformidades proveedores
capa:
  en: CAPAs; (implement|verify|close|track) (corrective|preventive) (action|measures); countermeasures (root|defects); effectiveness checks; prevent recurrence; 8D; supplier SCARs; close audit findings; SCARs (vendors|suppliers|issued); (close|verify) corrective actions
  es: (plan|desviaciones|acciones) CAPA; (implantar|definir|verificar|proponer|seguimiento) (medidas|acciones) (correctoras|correctivas); contramedidas; verificar eficacia acciones; evitar (recurrencia|repetición) (defectos|fallos); 8D; cerrar hallazgos auditoría; (seguir|seguía|cerrar|verificar) planes acción (proveedores|auditoría|conformidades)
nonconformance-management:
  en: (write|wrote|raise|issue|close|open|disposition) (NCR|NCRs|NCMR); MRB; material review board; (quarantine|segregate|tag|hold) (nonconforming|defective|suspect|rejected); (red|hold) tags (parts|product); containment (actions|suspect); concession requests
  es: (abrir|levantar|registrar|cerrar|tratar) no conformidad; (bloquear|segregar|retener|identificar) (material|producto|piezas|lotes) (defectuoso|rechazado|sospechoso); cuarentena (material|piezas|lotes); acciones contención; MRB; etiqueta roja (piezas|material)
quality-complaints:
  en: (investigate|respond|close|analyze) customer (complaints|returns) (8D|root|defect|product|CAPA); RMA analysis; customer (escapes|PPM); warranty returns analysis; complaint investigations (GMP|device); (complaints|returns|claims) (8D|8Ds)
  es: (investigar|analizar|responder|gestionar) (reclamaciones|reclamos|quejas) (8D|defectos|calidad|lote); PPM cliente; análisis devoluciones (calidad|defectos); incidencias calidad cliente; (reclamaciones|devoluciones) 8D
deviation-management:
  en: (write|wrote|investigate|close|author|approve) deviations; deviation (reports|CAPA); quality events investigations; TrackWise
  es: (investigar|abrir|cerrar|documentar|gestionar) desviaciones (GMP|lote|CAPA|calidad|NCF); desvíos (GMP|calidad|lote); TrackWise
oos-investigations:
  en: (OOS|OOT) (results|investigation|reports); investigate (OOS|OOT); (out-of-spec|out-of-trend|atypical) results; laboratory investigations
  es: (resultados|investigar|gestión) (OOS|OOT); resultados fuera (especificación|tendencia)
change-control:
  en: (initiate|assess|approve|own) change controls; management of change (MOC|process|plant); MOCs; change (review|control) board; process change notification
  es: (abrir|evaluar|aprobar|gestionar) controles cambio; MOC gestión cambio; comité cambios; notificación cambio proceso
visual-inspection:
  en: (inspect|check|examine|look) (scratches|dents|cracks|burrs|blemishes|flaws); (cosmetic|surface|visual) defects; visually (check|inspect|examine); inspect (microscope|magnification); (inspect|check) (parts|products|garments|bottles) defects; visual checks; (pull|reject|spot|check|look) (scratched|dented|cracked|chipped|flash|burrs|blemishes) (parts|product|units|bottles|line)
  es: (revisar|comprobar|detectar|buscar) (rayas|golpes|poros|grietas|rebabas|taras|manchas) (piezas|producto|prendas); defectos (visuales|estéticos|superficiales); (revisar|inspeccionar|comprobar|verificar) visualmente; (revisión|verificación|comprobación) visual; revisar (piezas|prendas|envases|producto) defectos; inspección lupa; (apartar|retirar|descartar|revisar) (piezas|envases|producto) (rayas|golpes|rebabas|poros|manchas|defectos)
incoming-inspection:
  en: (inspect|test|sample|verify) incoming (parts|materials|components|lots); inspect (purchased|supplier|vendor) parts; goods-in inspection; IQC; raw material (inspection|testing); (check|inspect|sample) (supplier|vendor|purchased) (deliveries|parts|lots) (AQL|drawing|spec|certs)
  es: (inspeccionar|verificar|controlar|analizar) (materias|componentes|material) recepción; control (recepción|entrada) (materiales|componentes|materia); inspección (entrada|materia); IQC; verificar piezas proveedor; (revisar|inspeccionar|muestrear) (materia prima|componentes) (llegada|recepción|entrada)
in-process-inspection:
  en: (hourly|periodic|patrol|roving|line) (checks|inspections) (parts|product|quality|weight); (check|measure|inspect) parts (run|hour|frequency); IPC checks; IPQC; self-inspect; (weight|seal|fill) checks line; (weigh|measure|gauge|check) (packs|parts|samples|seals) (hour|hourly|minutes)
  es: autocontroles; controles proceso (peso|piezas|línea); (medir|verificar|comprobar|revisar) piezas (hora|frecuencia|serie|fabricación); controles (horarios|periódicos) (línea|peso|producto); inspección (línea|proceso); rondas calidad; (pesar|medir|verificar|comprobar) (bandejas|piezas|muestras|envases) (cada hora|cada minutos)
final-inspection:
  en: (inspect|check|test|verify) finished (parts|products|units|assemblies|garments); (inspect|inspection) before (shipment|shipping|dispatch); end-of-line (test|inspection); pre-shipment inspection; (OQC|FQC)
  es: (revisar|inspeccionar|verificar|comprobar) (producto|piezas|prendas) (terminado|acabado); (control|revisión|verificación) final (piezas|producto|línea|calidad); inspección antes (expedición|envío|embarque); prueba final línea
first-article-inspection:
  en: first (article|piece) (inspection|approval|check|report); first-off (inspection|check|part); (balloon|bubble) drawings; ISIR PPAP; Net-Inspect
  es: (liberar|validar|verificar|aprobar|medir) primera pieza; muestras iniciales; primeras piezas (control|liberación); ISIR PPAP; OK arranque
product-traceability:
  en: (record|track|verify|log) (lot|batch|heat) (numbers|codes); mock recalls; trace (lots|batches); (date|lot) coding; serialization (product|packaging)
  es: (registrar|anotar|controlar|comprobar) (lote|lotes) (materia|producto|fabricación|caducidad); loteado; simulacro retirada; rastreabilidad; números colada; serialización
metrology:
  en: (measure|verify|check|inspect) (dimensions|tolerances); (CMM|dimensional) (reports|layouts|checks); surface plate; (roughness|roundness|flatness|runout) (measure|check); profilometer; gauge blocks; Faro arm; (bore gauges|bore gages|gauge blocks|gage blocks|pin gauges|thread gauges); (calibrate|due dates|recall) (gauges|gages)
  es: (medir|verificar|comprobar|controlar) (cotas|tolerancias|dimensiones); informes dimensionales; mármol (medición|verificación); rugosímetro; (medir|medición) piezas (plano|calibre|micrómetro); tridimensional (medición|medir); bloques patrón; brazo Faro; calibrar (equipos|calibres|micrómetros); (alexómetro|calas patrón|rugosímetro)
measuring-instruments:
  en: (dial|digital|vernier|measure) calipers; micrometer; verniers; (bore|pin|thread|plug|depth|feeler) (gauges|gages); no-go (gauges|gages); mics calipers; Mitutoyo; profilometer
  es: (medir|verificar|manejo|uso) calibre; vernier; galgas; alexómetro; (calibres|galgas|tampones) pasa; palmer micrómetro; Mitutoyo; rugosímetro; (tampones|anillos) (rosca|verificación); goniómetro piezas
height-gauge:
  en: height (stand|master); Micro-Hite; Trimos
  es: gramil (digital|mármol); columna medición; calibrador alturas; Trimos
optical-comparator:
  en: shadowgraph; comparator (profile|overlay); Keyence IM
  es: proyector perfil; Keyence IM
dial-indicator:
  en: (test|dial) indicators; indicate (vise|part|fixture); DTI (clock|runout); (check|measure) runout
  es: comparador (centrar|centesimal|alinear|carátula); reloj palpador; (medir|comprobar) (salto|excentricidad)
tape-measure:
  en: (read|use) (tape|ruler) (fractions|measure|measurements); measure mark cut; (take|took) measurements tape; measured up (house|site|job|rooms|openings)
  es: (medir|uso|manejo) (metro|huincha|wincha); medir marcar cortar; tomar medidas (metro|obra); (tomar|toma) medidas (huecos|obra|ventanas|cocinas)
cmm:
  en: PC-DMIS; Zeiss (Calypso|Contura); MCOSMOS; (Faro|Romer) arm; PolyWorks
  es: PC-DMIS; Zeiss (Calypso|Contura); tridimensional (medir|medición|programar); brazo (Faro|medición); PolyWorks; MMC medición
calibration:
  en: calibrate (gauges|gages|instruments|scales|balances|meters|transmitters|pipettes|equipment|sensors); calibration (schedule|records|certificates|program); NIST traceable; GAGEtrak; loop calibration; (due dates|recall|certs) (gauges|gages|instruments)
  es: calibrar (equipos|instrumentos|balanzas|básculas|sondas|transmisores|pipetas|pHmetro); (plan|certificados|programa) calibración; (verificar|verificación) (balanzas|equipos) patrón; patrones trazables
non-destructive-testing:
  en: ASNT; SNT-TC-1A; eddy current; ISO 9712; (UT|MT|PT|RT) level II; NAS 410; PCN level
  es: END nivel; corrientes inducidas; ISO 9712; Certiaend; ASNT; (líquidos|partículas|ultrasonidos) nivel
penetrant-testing:
  en: (dye|fluorescent|liquid) penetrant; Zyglo; (FPI|LPI|DPI) (inspection|level)
  es: tintas penetrantes; penetrantes nivel; Zyglo
magnetic-particle-testing:
  en: Magnaflux; MPI (inspection|welds|level); mag particle
  es: Magnaflux; yugo magnético; magnetoscopia
industrial-radiography:
  en: (x-ray|radiograph) (welds|castings); RT (level|film); iridium source
  es: radiografiar soldaduras; placas radiográficas soldadura; gammágrafo
ultrasonic-testing:
  en: phased array (welds|inspection); PAUT; TOFD; UT (thickness|level|welds); shear wave
  es: phased array; TOFD; (espesores|soldaduras) ultrasonidos
mechanical-testing:
  en: (tensile|hardness|fatigue|impact|pull|burst|peel) (tests|testing); Instron; Charpy; (Rockwell|Brinell|Vickers) hardness
  es: (ensayos|pruebas) (tracción|dureza|fatiga|flexión|impacto); durómetro; Charpy; Instron; máquina universal ensayos
weld-inspection:
  en: (inspect|check|examine) welds; weld (defects|gauges|porosity|macros); CSWIP; CWI; review (WPS|PQR); (joints|welds) passed (X-ray|UT|RT|bend test)
  es: (inspeccionar|revisar|verificar) (soldaduras|cordones); defectos soldadura; macrografías; galgas soldadura; inspector construcciones soldadas; (cordones|soldaduras|uniones) (radiografiados|radiografiadas|ultrasonidos|líquidos penetrantes)
core-tools:
  en: APQP PPAP; PPAP (FMEA|MSA|SPC); AIAG
  es: APQP PPAP; PPAP (AMEF|AMFE|MSA|SPC); AIAG
spc:
  en: X-bar charts; (control|run) limits chart; (plot|chart|trend) measurements; InfinityQS; Cpk
  es: cartas control; CEP (proceso|calidad); límites control (gráfico|proceso); Cpk; gráficas control
process-capability:
  en: Ppk; Cmk; Cp Cpk; capability (analysis|indices) (process|machine)
  es: Ppk; Cmk; Cpk; estudios (habilidad|capabilidad); capacidad máquina estudio
fmea:
  en: PFMEAs; DFMEAs; FMECA; RPN (severity|FMEA|scores); severity occurrence detection
  es: PFMEA; DFMEA; AMFEC; NPR (riesgo|reducir); severidad ocurrencia detección
apqp:
  en: advanced quality planning; launch quality (gates|planning); safe launch
  es: planeación avanzada calidad; planificación calidad lanzamientos; safe launch
ppap:
  en: PPAPs; part submission warrant; PSW (submit|approval|PPAP); ISIR PPAP; level 3 (packages|submissions) (PFMEAs|parts|PSW); part submission warrants
  es: PPAPs; PSW; (homologación|aprobación) piezas cliente; dossier muestras iniciales
measurement-system-analysis:
  en: MSA (studies|gage|gauge|SPC); GR&R; repeatability reproducibility; attribute agreement
  es: (estudios|análisis) MSA; GR&R; repetibilidad reproducibilidad
control-plans:
  en: (write|wrote|create|develop|update) control plan; inspection test plans; ITPs; (define|develop) inspection (criteria|frequencies)
  es: (elaborar|definir|actualizar|seguir) (plan|pauta|gama) control; programa puntos inspección; PPI (obra|inspección|calidad); pautas (inspección|autocontrol)
sampling-plans:
  en: Z1.4; ISO 2859; MIL-STD-105; (determine|define) sample (size|sizes) (lot|inspection); skip-lot
  es: ISO 2859; (tablas|nivel) (AQL|NCA); military standard muestreo; tamaño muestra lote; (según|muestreo|tablas) (NCA|AQL)
production-sampling:
  en: (take|took|pull|collect|draw|drew) samples (line|batch|tank|lab|process|product); sample (batches|tanks|lots); (retain|retention) samples; grab samples
  es: (tomar|sacar|recoger|toma) muestras (línea|lote|tanque|proceso|reactor|producto); muestrear (lotes|materias|producto); (contramuestras|muestroteca); llevar muestras laboratorio
process-validation:
  en: IQ OQ; OQ PQ; (write|wrote|execute) (validation|qualification) protocols; PPQ; validation master plan; (qualify|validate) (equipment|line|molds) GMP; CQV
  es: IQ OQ; OQ PQ; protocolos (validación|cualificación|calificación); plan maestro validación; lotes validación; (cualificar|calificar|validar) (equipos|salas|líneas) GMP
cleaning-validation:
  en: validate cleaning; swab (recovery|rinse); MACO limits; clean hold time
  es: validar limpiezas; (trazas|residuos) limpieza validación; recuperación hisopo
computer-system-validation:
  en: GAMP; 21 CFR 11; Annex 11; validate (LIMS|MES|eQMS); CSV (GxP|validation)
  es: GAMP; 21 CFR 11; anexo 11 GMP; validar (LIMS|MES|ERP) GxP
iso-standards:
  en: ISO (certified|certification|audits|procedures|9001|14001|45001|13485|17025|22000); AS9100; IATF
  es: (certificación|auditorías|procedimientos|certificada) ISO; ISO (9001|14001|45001|13485|17025|22000); UNE-EN ISO; IATF
iso-50001:
  en: EnMS; energy management system certification
  es: SGEn; sistema gestión energía certificación
iso-9001:
  en: ISO9001; 9001 (audits|certification|QMS|14001); ISO quality management system
  es: ISO9001; 9001 (auditorías|certificación|14001|norma); trinorma; sistema calidad ISO
iso-14001:
  en: ISO14001; 14001 (9001|45001|audits); EMAS; environmental aspects impacts register
  es: ISO14001; 14001 (9001|45001|auditorías); EMAS; trinorma; aspectos ambientales (evaluación|matriz)
iso-45001:
  en: ISO45001; 45001 (9001|14001|audits); 18001
  es: ISO45001; 45001 (9001|14001|auditorías); 18001; trinorma
iso-13485:
  en: 13485; MDSAP; medical device QMS
  es: 13485; MDSAP; sistema calidad productos sanitarios
design-controls:
  en: design history file; DHF; 820.30; design inputs outputs
  es: DHF; expediente diseño sanitario; entradas salidas diseño
iso-14971:
  en: 14971; risk management file device
  es: 14971; gestión riesgos producto sanitario
medical-devices:
  en: 13485; 510k; (catheters|stents|implants) (manufacture|assemble|design|inspect); class (II|III) devices; EU MDR; 21 CFR 820
  es: 13485; (fabricar|ensamblar|diseñar|ensamble) (catéteres|implantes|stents); reglamento MDR; industria médica (ensamble|manufactura)
iatf-16949:
  en: 16949; TS16949; QS-9000
  es: 16949; TS16949; QS-9000
vda-6-3:
  en: VDA (audit|auditor|audits); Formel Q
  es: (auditor|auditorías) VDA; Formel Q
as9100:
  en: AS9100D; AS 9100; aerospace QMS
  es: EN9100; UNE 9100; AS9100D
integrated-management-systems:
  en: 9001 14001 45001; (QHSE|HSEQ|SHEQ) (system|management)
  es: 9001 14001 45001; trinorma; sistema (HSEQ|integrado calidad); SIG (calidad|auditorías)
gmp:
  en: GMPs; GxP; 21 CFR (210|211|117); EudraLex; good documentation practices; ALCOA; FDA-regulated (plant|manufacturing|facility); gowning hygiene rules
  es: (normas|entorno|normativa) NCF; GMPs; GxP; BPM (HACCP|alimentos|POES|inocuidad|higiene|planta); NOM-059; NOM-251; buenas prácticas documentación; POES
food-safety-standards:
  en: BRC; SQF; FSSC; AIB audit; PrimusGFS; IFS (audit|BRC|certification)
  es: BRC; FSSC; SQF; (auditorías|certificación) IFS; PrimusGFS
brcgs:
  en: British Retail Consortium; BRC (audit|grade|issue)
  es: British Retail Consortium; (auditoría|norma) BRC
ifs-food:
  en: IFS (audit|certification|BRC); International Featured Standards
  es: (auditorías|certificación|protocolo) IFS; IFS BRC
iso-22000:
  en: FSSC; 22000
  es: FSSC; (norma|certificación) 22000
sqf:
  en: SQF (practitioner|audit|code|level)
  es: (auditoría|código|practicante) SQF
ce-marking:
  en: (machinery|low voltage|pressure equipment) directive; declaration conformity; UKCA; technical file CE
  es: directiva (máquinas|equipos presión); declaración conformidad; expediente técnico CE; declaración prestaciones
rohs:
  en: restricted substances compliance; lead-free compliance; RoHS REACH
  es: sustancias restringidas; RoHS REACH
product-certification:
  en: (obtain|achieve|manage) (UL|CSA|FCC|CE|ETL) (listing|approval|certification); agency approvals; notified body testing
  es: (homologar|certificar) (productos|vehículos|equipos); ensayos homologación; organismo notificado; marca AENOR
lead-auditor:
  en: IRCA auditor; Exemplar Global; lead auditor (course|training|9001|14001|45001)
  es: IRCA auditor; auditor (jefe|líder) (9001|14001|45001|certificado)
asq-cqe:
  en: ASQ (CQE|certified engineer)
  es: ASQ CQE
health-and-safety:
  en: toolbox talks; near miss; (job|task) (hazard|safety) analysis; (OSHA|HSE|EHS) (compliance|inspections|training); safety (audits|walks|committee|inductions|representative|champion); zero (lost-time|recordable); lockout (tagout|machines|equipment); PPE (use|compliance|enforce); COSHH; RAMS (site|permits|write); permit work safety; (identify|report) hazards; NEBOSH; IOSH; (accident|injury) (prevention|investigation)
  es: (evaluación|evaluaciones) riesgos (puesto|laborales); planificación (actividad|acción) preventiva; recurso preventivo; (delegado|servicio|plan) prevención; (curso|formación) (PRL|prevención); charlas (seguridad|cinco minutos); (uso|entrega|control) (EPI|EPP); (investigar|investigación) accidentes; cero accidentes; ley 31/1995; medidas preventivas; (actos|condiciones) inseguras; IPERC; SG-SST; Tarjeta Profesional Construcción
safety-programmes:
  en: (develop|implement|manage|write|wrote|maintain) (safety|EHS|HSE) (program|programme|policies|manual|system); IIPP; (hearing conservation|fall protection|LOTO|HazCom) program; 45001; VPP (site|star|OSHA)
  es: (elaborar|implantar|implementar|gestionar) plan prevención; planificación (actividad|acción) preventiva; (programa|plan) anual (SST|seguridad); 45001; memoria anual prevención; decreto 1072; reglamento interno seguridad
safe-working:
  en: (follow|observe|adhere|comply) (safety|OSHA|EHS|HSE); (wear|wore|use) PPE; lockout (tagout|machines|equipment); zero (accidents|injuries|lost-time|recordables); (accident-free|incident-free|injury-free); (report|identify) (hazards|near-misses); (attend|join) (toolbox|tailgate) (talks|meetings); (clean|perfect|excellent) safety record; safety (award|harness|first); pre-task (plan|assessment); stop work authority; safely (operate|handle|lift); (prove|proved) dead; safe isolation; no strikes (gas|utilities|cable|fibre|dug)
  es: (cumplir|respetar|seguir|aplicar) (normas|normativa|medidas|protocolos) (seguridad|prevención|PRL); (uso|usar|utilizar|llevar) (EPI|EPIs|EPP); (cero|ningún) accidente; (comunicar|reportar) (condiciones|actos) inseguras; bloqueo etiquetado; (trabajar|manejo|operar) (forma|manera) segura; asistir charlas seguridad; (arnés|línea vida) (uso|trabajo); llenado (ATS|AST); curso PRL; (comprobar|verificar) ausencia tensión; cinco reglas oro
osha:
  en: 29 CFR (1910|1926); Cal/OSHA; OSHA (10|30|inspection|citations|recordables|certified|500|510); general industry standards
  es: 29 CFR (1910|1926); (estándares|inspección|curso|certificación) OSHA
osha-recordkeeping:
  en: 300A; OSHA (300|301); (determine|classify) recordability; injury illness log
  es: 300A; OSHA 300
msha:
  en: Part (46|48) (miner|training); new miner training; mine safety regulations
  es: reglamento MSHA; capacitación minero MSHA
safety-regulations:
  en: (comply|compliance|ensure) (OSHA|COSHH|PUWER|LOLER); (safety|HSE|EHS) (legislation|law); Health Safety Work Act; 29 CFR; legal register safety
  es: ley (31/1995|29783|16744|19587); LPRL; ley prevención riesgos; (RD|real decreto) (1627|1215|486|171); (legislación|reglamentación) (preventiva|SST|PRL); requisitos legales (SST|seguridad|PRL); resolución 0312; NOM STPS
stps-standards:
  en: STPS; NOM-035
  es: STPS; NOM-035; DC-3; NOMs seguridad higiene
riddor:
  en: reportable (injuries|incidents) HSE; F2508
  es: notificación accidentes HSE británico
cdm-regulations:
  en: principal (designer|contractor) duties; F10 notification; CDM (compliance|coordinator|advisor|duties)
  es: (coordinador|reglamento) CDM
construction-safety:
  en: (site|jobsite) (inductions|safety); (toolbox|tailgate) (talks|meetings) (site|crew|subcontractors); (scaffold|excavation|trench) (inspections|safety); competent person; OSHA (30|1926); SMSTS; (enforce|monitor) safety (subcontractors|trades)
  es: (seguridad|prevención|PRL) (obra|obras|tajo); protecciones colectivas; recurso preventivo obra; coordinador seguridad salud; plan seguridad salud; libro (incidencias|subcontratación) obra; RD 1627
site-safety-plans:
  en: (write|wrote|prepare|develop|review) (HASP|SSSP); construction phase plan; (site|project) safety plan; accident prevention plan
  es: (redactar|elaborar|aprobar|revisar) (plan|estudio) seguridad (salud|obra); estudio básico seguridad; programa seguridad obra; anexos plan seguridad
workplace-risk-assessment:
  en: JHA; JHAs; JSAs; HIRA; (identify|assess) (workplace|job|site) hazards; (COSHH|DSE|task|fire) assessments; hierarchy controls; risk assessments (safety|site|tasks|machinery); activity hazard analysis
  es: (evaluar|evaluación) riesgos (puesto|puestos|centros|tareas); (identificar|identificación) (peligros|riesgos laborales); matriz (peligros|IPER); (ATS|AST) (elaborar|llenado|revisar); GTC 45; mapa riesgos (planta|laborales); análisis riesgo (tarea|puesto)
method-statements:
  en: (write|wrote|review|approve|brief) RAMS; safe systems work; SWMS; safe work (method|procedures) write
  es: PETS (elaborar|trabajo|revisar); (redactar|elaborar) (procedimientos|instrucciones) (seguro|seguros|seguridad); procedimientos escritos trabajo
safety-inspections:
  en: (conduct|perform|carry|complete) (safety|EHS|HSE) (inspections|audits|walkthroughs|tours|rounds); inspect (workplace|site|facility) hazards; hazard hunts; inspect (harnesses|scaffolds|eyewash|guards); (walk|walked|tour|check) (site|floor|plant) hazards
  es: (visitas|rondas|recorridos|inspecciones) (seguridad|preventivas|prevención) (obra|planta|centros); inspecciones planeadas; (revisar|inspeccionar|comprobar) condiciones (seguridad|trabajo); auditorías (SST|PRL|seguridad salud)
accident-investigation:
  en: investigate (accidents|injuries|near-misses); investigate (safety|workplace) incidents; (accident|injury) root cause; TapRooT; ICAM; near miss (reports|investigations)
  es: investigar accidentes; (accidentes|incidentes) árbol causas; (informes|partes|análisis) accidentes (laborales|trabajo); Delt@; ICAM; FURAT; (análisis|investigación) (cuasi accidentes|incidentes laborales)
safety-statistics:
  en: TRIR; LTIFR; DART rate; (recordable|lost-time|injury|accident) (rate|frequency); leading lagging indicators; EMR safety
  es: índices (frecuencia|gravedad|incidencia) (accidentes|siniestralidad); (reducir|análisis|informes) (siniestralidad|accidentabilidad|accidentalidad) (laboral|planta|obra); estadísticas accidentes
safety-training:
  en: (deliver|conduct|lead|led|give|gave|run|ran|hold|held) (safety|EHS|HSE|toolbox|tailgate) (training|talks|inductions|orientations|meetings); train (employees|workers|operators|staff) (LOTO|PPE|HazCom|safety); site inductions; OSHA (500|501|outreach trainer)
  es: (impartir|dar|dictar|doy) (formación|charlas|cursos|capacitación) (PRL|prevención|seguridad|SST); charlas (cinco|5) minutos; (formar|capacitar) (trabajadores|personal|operarios) (riesgos|seguridad|prevención); inducciones (seguridad|SST); pláticas seguridad
safety-culture:
  en: (promote|champion|drive|drove|build|built|foster) safety (culture|awareness|ownership); safety (campaigns|stand-downs|recognition); zero harm; near-miss reporting program
  es: (promover|fomentar|impulsar) (prevención|autocuidado); (promover|fomentar|impulsar) cultura seguridad; campañas (seguridad|prevención|sensibilización) (laboral|riesgos|trabajadores); liderazgo seguridad
safety-committees:
  en: (chair|serve|sit|sat|member|lead|led) safety committee; safety (rep|representative); JHSC
  es: delegado prevención; (miembro|reuniones|participar) comité (seguridad|SST); comisión mixta seguridad; CPHS; vigía SST
behaviour-based-safety:
  en: BBS (observations|program); STOP (cards|observations); SafeStart; unsafe behaviors (observe|observations)
  es: observaciones (conducta|comportamiento) (segura|seguridad); tarjetas STOP; observación actos inseguros
emergency-preparedness:
  en: (evacuation|fire|emergency) drills; emergency (action|response|evacuation) plans; tabletop exercises emergency; incident command system
  es: simulacros (evacuación|emergencia|incendio|sismo); plan (emergencia|autoprotección|evacuación|contingencias); programa interno protección civil; medidas emergencia
emergency-brigades:
  en: fire (warden|marshal|brigade); (ERT|hazmat team) member; rescue team (plant|site)
  es: brigadista; brigada (incendios|evacuación|rescate); equipo (segunda|primera) intervención; jefe intervención
fire-safety:
  en: fire (drills|warden|marshal); fire risk assessments; (inspect|check) (extinguishers|fire exits|fire doors); life safety code; fire (awareness|training)
  es: (curso|formación|simulacros) (incendios|extinción); (revisar|inspeccionar) (extintores|BIE); vías evacuación; carga fuego; NOM-002; lucha contra incendios
fire-extinguishers:
  en: (use|inspect|service|recharge) extinguisher; extinguisher training
  es: (uso|manejo|revisar|recargar|retimbrar) extintor; extinción conatos
contractor-safety-coordination:
  en: ISNetworld; Avetta; contractor (inductions|prequalification|orientation) safety; (control|oversee) contractors (permits|safety); review contractor RAMS
  es: CAE (plataformas|documentación|contratas|gestión|PRL); (documentación|control) preventiva (contratas|subcontratas); Nalanda; Dokify; CTAIMA; Obralia; RD 171; seguridad contratistas; documentación (prevención|PRL|preventiva) (subcontratas|contratas)
industrial-hygiene:
  en: (noise|dust|silica|exposure) (monitoring|sampling|surveys); dosimetry noise; personal air sampling; exposure (assessments|limits); hearing conservation
  es: mediciones (ruido|iluminación|polvo|vibraciones|higiénicas); sonómetro; dosimetrías ruido; exposición (contaminantes|agentes químicos); estrés térmico; monitoreos ocupacionales
ergonomics:
  en: (RULA|REBA); NIOSH lifting; (workstation|DSE) assessments; ergonomic (improvements|risks|workstations); reduce musculoskeletal
  es: (RULA|REBA|OCRA); (estudios|mejoras|riesgos) ergonómicos; ecuación NIOSH; adaptación puestos trabajo; pausas activas; movilizar sin (daño|lesionarse); higiene postural
human-factors:
  en: IEC 62366; (use|human) error analysis; human reliability
  es: IEC 62366; análisis error humano; fiabilidad humana
psychosocial-risks:
  en: stress risk assessments; ISO 45003; COPSOQ
  es: FPSICO; ISTAS21; NOM-035; (evaluación|batería) psicosocial; factores psicosociales
manual-handling:
  en: (lift|carry|move) (lbs|pounds|kg); heavy lifting; (lift|carry|stack) (heavy|boxes|sacks|bags); (load|unload) by hand; handball (loads|deliveries); team lifts; (move|lift|transfer) bed (wheelchair|chair); (stack|haul|lug|hump) (crates|blocks|bales|drums|lumber|plasterboard|bricks|kegs); carry (crates|lumber|plasterboard|bricks|kegs)
  es: (cargar|levantar|mover|manipular) (sacos|cajas|bultos|pesos) (kg|kilos|mano|pesados); (carga|descarga|paletizado) (manual|mano); (levantar|coger|cargar) peso; cargas pesadas; levantamiento cargas; acarreo materiales; (pasar|levantar|mover) cama (silla|sillón); (subir|bajar|acarrear|apilar|cargar) (cajas|sacos|garrafas|bidones) (kilos|kg); (subir|acarrear) (ladrillos|sacos|placas|bloques)
process-safety:
  en: PSM (program|audit|compliance|elements); COMAH; Seveso; LOPA; PSSR; (relief|PSV) sizing; mechanical integrity program
  es: Seveso; accidentes graves (normativa|planta); LOPA; PSM (gestión|seguridad); análisis cuantitativo riesgos; NOM-028
hazop:
  en: HAZOPs; HAZID; PHA (revalidation|facilitate|studies|HAZOP); what-if hazard
  es: HAZOPs; HAZID; análisis funcional operabilidad
atex:
  en: DSEAR; IECEx; CompEx; (intrinsically safe|explosion-proof) (equipment|design); combustible dust
  es: documento protección explosiones; (zonas|áreas) clasificadas explosión; antideflagrante; seguridad intrínseca
ppe:
  en: (wear|wore|use|issue|enforce) (gloves|goggles|respirator|harness|earplugs); (safety|protective) (glasses|boots|gear|clothing); hard hat; hi-vis; hearing protection; don doff
  es: EPIs; EPPs; (uso|usar|llevar|utilizar) (casco|guantes|arnés|gafas|mascarilla); (calzado|botas|gafas) seguridad; protección auditiva; ropa protección; guante malla
respiratory-protection:
  en: respirator; fit (testing|tested) (mask|N95); SCBA; PAPR; supplied air
  es: equipo respiración autónoma; (máscara|semimáscara|mascarilla) filtros; respirador (cartuchos|media cara); FFP3
lockout-tagout:
  en: lockout (tagout|machines|equipment); lock out (machines|equipment); LOTOTO; (isolate|de-energize) (equipment|machinery|circuits); safe isolation; zero energy; (prove|proved|test) dead (isolated|isolation); (lock|locked) off (isolators|breakers|supply|machines)
  es: (consignar|bloquear|desenergizar|enclavar) (máquinas|equipos) (intervenir|mantenimiento|energía|candado); candadeo; bloqueo energías; cinco reglas oro; LOTOTO; (bloquear|consignar|bloqueo) (ausencia tensión|seccionador|energías)
machine-safety:
  en: (machine|safety) (guards|interlocks); light curtains; ISO (13849|12100); safety (relays|PLC|circuits); PUWER; e-stop (circuits|checks)
  es: resguardos (máquinas|seguridad); (barreras|cortinas) (fotoeléctricas|seguridad); ISO (13849|12100); RD 1215; (relés|autómata) seguridad; adecuación máquinas; guardas seguridad
working-at-height:
  en: (work|worked) (scaffolds|roofs|towers|heights); (safety|fall) (harness|arrest); tower climbing; MEWP; (boom|scissor) lifts; lifelines; (put up|erect|struck|strike|dismantle) (scaffolds|scaffolding); (reshingled|reroofed); (tore|tear) off roofs
  es: (trabajar|trabajo|curso) (altura|alturas); (trabajar|trabajo) (andamios|cubiertas|tejados|torres); líneas vida; arnés (seguridad|anticaídas); plataformas elevadoras; trabajos verticales; (montar|desmontar) andamios; desde (tijera|plataforma|cesta|andamio|góndola) (fachadas|luminarias|pintar|LED|terrazas|cubiertas)
ladder-work:
  en: (climb|work|use) (ladder|stepladder); extension ladder; ladder safety
  es: (subir|trabajar|uso) escalera (mano|tijera|extensible); escaleras manuales
confined-spaces:
  en: (tank|vessel|manhole|silo) entry; hole watch; (gas|atmospheric) testing entry; permit-required spaces; entry attendant
  es: (entrada|acceso|entrar|trabajos) interior (tanques|depósitos|silos|pozos); recintos confinados; medición atmósfera (entrada|gases); vigía confinados
electrical-safety:
  en: 70E; arc flash (PPE|training|labels); safe isolation; (verify|test) (dead|zero voltage); (energized|live) work permits; qualified electrical worker; (prove|proved) dead; verify zero (energy|voltage)
  es: cinco reglas oro; RD 614; ausencia tensión; trabajos tensión; descargos (eléctricos|línea); NOM-029; trabajador (cualificado|autorizado) eléctrico
permit-to-work:
  en: (issue|sign|authorize|obtain) (work|hot-work|entry|excavation) permits; PTW; permit (issuer|receiver|holder)
  es: (emitir|firmar|autorizar|tramitar) permisos trabajo (altura|caliente|planta|contratas|mantenimiento); PETAR; permisos trabajos especiales
hot-work:
  en: (welding|cutting|burn) permits; fire watch welding; hot-work permit
  es: permiso (fuego|caliente); vigía (fuego|soldadura); permisos corte soldadura
chemical-handling:
  en: (handle|mix|dose|transfer|store|dilute|decant) (chemicals|acids|solvents|caustic|chlorine); GHS (labels|labeling); hazard communication; (corrosive|flammable|toxic) (materials|substances|liquids); fume hood; WHMIS; (dilute|dose|decant|mix) (bleach|degreaser|disinfectant|chemicals|acid|caustic|solvents|chlorine); (label|lock) (chemicals|solvents)
  es: (manipular|manejar|manejo|dosificar|trasvasar|almacenar) (químicos|ácidos|disolventes|solventes|sosa|cloro); (sustancias|productos) (corrosivos|inflamables|tóxicos); APQ; etiquetado (CLP|SGA); campana extracción reactivos; materiales peligrosos manejo; (dosificar|diluir|trasvasar|dilución|dosificación) (lejía|desengrasante|desinfectante|químicos|ácido|sosa|disolventes|cloro|amoniaco)
spill-response:
  en: (contain|clean|respond) (chemical|oil|hazardous) spills; spill (kits|drills|containment); SPCC
  es: (contener|recoger|atender|actuación) derrames; kit (antiderrames|derrames); vertidos accidentales
reach-regulation:
  en: SVHC; ECHA; IUCLID; REACH (registration|compliance|CLP)
  es: SVHC; IUCLID; (registro|normativa) REACH
safety-data-sheets:
  en: SDS (sheets|binder|library|chemicals|review|authoring); HazCom; GHS; COSHH sheets
  es: FDS (productos|químicos|fichas); fichas seguridad (productos|químicos); HDS químicos; hojas datos seguridad
asbestos-removal:
  en: (remove|strip|abate|encapsulate) asbestos; asbestos (containment|enclosure); ACM removal
  es: (retirar|desmontar|retirada) (amianto|uralita|fibrocemento|asbesto); RERA
osha-10:
  en: OSHA10; OSHA (ten|10hr); 10-hour (construction|general industry) card
  es: OSHA10; tarjeta OSHA 10 horas
osha-30:
  en: OSHA30; OSHA 30hr; 30-hour (construction|general industry) card
  es: OSHA30; tarjeta OSHA 30 horas
hazwoper:
  en: 1910.120; 40-hour hazardous waste
  es: '1910.120'
nebosh:
  en: National General Certificate safety; International General Certificate; NGC safety
  es: certificado general internacional NEBOSH
iosh:
  en: CMIOSH; TechIOSH; GradIOSH; Managing Safely certificate
  es: CMIOSH; TechIOSH
certified-safety-professional:
  en: CSP (BCSP|safety|ASP|CIH)
  es: CSP BCSP
chst:
  en: BCSP construction technician
  es: BCSP construcción
certified-industrial-hygienist:
  en: CIH (CSP|hygiene|hygienist|ABIH)
  es: CIH higienista
prl-20-hours:
  en: 20-hour Spanish safety course
  es: (20h|20 horas) (PRL|prevención|metal|albañilería|oficio); segundo ciclo (PRL|formación construcción); formación convenio (metal|construcción) prevención
prl-60-hours:
  en: 60-hour Spanish safety course
  es: (60h|60 horas) (PRL|prevención); nivel básico prevención; técnico básico (PRL|prevención)
prl-intermediate-level:
  en: intermediate Spanish safety qualification
  es: (nivel|técnico) intermedio prevención; prevención riesgos profesionales (grado|ciclo|técnico)
prl-higher-level:
  en: (master|MSc) occupational risk prevention
  es: (máster|master) (PRL|prevención riesgos); tres especialidades (PRL|prevención|preventivas); nivel superior (PRL|prevención); TSPRL
