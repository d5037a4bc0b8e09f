# Production work
- slug: manufacturing
  kind: knowledge
  en: [Manufacturing, manufacturing environment, manufacturing industry, factory work, manufacturing operations, industrial environment, industrial manufacturing, production operations]
  es: [Producción industrial, fabricación, manufactura, entorno industrial, trabajo en fábrica, sector industrial]
  everyday: [Manufacturing, fabricación, manufactura]
- slug: precision-manufacturing
  kind: knowledge
  en: [Precision manufacturing]
  es: [Fabricación de precisión]
  broader: [manufacturing]
  implies: [manufacturing]
  related: [machining]
- slug: industry-4-0
  kind: knowledge
  en: [Industry 4.0, smart manufacturing, smart factory]
  es: [Industria 4.0, fábrica inteligente]
  broader: [manufacturing]
  related: [industrial-automation]
- slug: production-line-work
  kind: practice
  en: [Production line work, production line, assembly line]
  es: [Línea de producción, cadena de producción, cadena de montaje, línea de montaje, trabajo en cadena, línea de ensamble]
  broader: [manufacturing]
  implies: [manufacturing]
- slug: product-sorting
  kind: practice
  en: [Sorting products, sorting parts, sorting materials]
  es: [Clasificación de productos, selección de producto en línea, clasificación de piezas]
  broader: [production-line-work]
  related: [parcel-sorting]
- slug: production-targets
  kind: practice
  en: [Meeting production targets, production targets, production goals, production quotas]
  es: [Cumplimiento de objetivos de producción, metas de producción, objetivos de producción]
  everyday: [production goals, objetivos de producción]
  broader: [production-line-work]
- slug: rework
  kind: practice
  en: [Reworking parts, rework]
  es: [Retrabajo de piezas, retrabajos]
  everyday: [rework]
  broader: [production-line-work]
- slug: kitting
  kind: practice
  en: [Kitting, kitting parts]
  es: [Preparación de kits, kitting]
  broader: [production-line-work]
- slug: line-feeding
  kind: practice
  en: [Line feeding, line replenishment]
  es: [Abastecimiento de líneas, aprovisionamiento de líneas]
  broader: [production-line-work]
- slug: shift-handover
  kind: practice
  en: [Production shift handover, shift pass-down]
  es: [Relevo de turno en producción]
  broader: [production-line-work]
- slug: product-trimming
  kind: practice
  en: [Trimming and finishing parts, trimming flash, deflashing]
  es: [Recorte y acabado de piezas, recorte de rebabas de plástico]
  broader: [production-line-work]
  related: [metal-finishing]
- slug: machine-operation
  kind: practice
  en: [Machine operation, operating machinery, operating machines, operating production equipment, machine tending, operating equipment, running machines, production machinery, industrial machinery, manufacturing equipment, manufacturing machinery, equipment operation]
  es: [Operación de maquinaria, maquinaria industrial, operación de máquinas, operar maquinaria, maquinaria de producción, manejo de maquinaria, manipulación de máquinas]
  broader: [manufacturing]
- slug: machine-monitoring
  kind: practice
  en: [Monitoring machine parameters, machine monitoring, monitoring equipment operation]
  es: [Control de parámetros de máquina, control de parámetros, vigilancia de máquinas, control de máquinas]
  everyday: [control de parámetros]
  broader: [machine-operation]
  implies: [machine-operation]
- slug: machine-feeding
  kind: practice
  en: [Machine feeding, loading machines, feeding materials into machines]
  es: [Alimentación de máquinas, alimentar las máquinas, carga de máquinas]
  broader: [machine-operation]
- slug: clearing-jams
  kind: practice
  en: [Clearing machine jams, clearing jams]
  es: [Resolución de atascos de máquina, resolución de atascos en línea]
  broader: [machine-operation]
- slug: reporting-machine-faults
  kind: practice
  en: [Reporting machine faults, reporting equipment malfunctions, reporting equipment problems]
  es: [Comunicación de averías, reporte de fallas de máquina]
  broader: [machine-operation]
- slug: machine-setup
  kind: practice
  en: [Machine setup, setting up machines, machine setting, changeovers, machine adjustments, job set-up, tool changes, tooling changes, die changes, equipment setup]
  es: [Preparación de máquinas, ajuste de máquinas, cambios de formato, reglaje de máquinas, puesta a punto de máquinas, cambio de utillajes, preparación de utillajes, cambio de moldes, puesta a punto de maquinaria, cambios de referencia]
  everyday: [tool changes]
  broader: [machine-operation]
- slug: product-assembly
  kind: practice
  en: [Product assembly, assembly, assembling parts, assembling components, manual assembly, assembly processes, assembly operations, assembly methods]
  es: [Montaje de piezas, montaje, ensamblaje, ensamble, ensamblado de piezas, montaje de componentes, procesos de montaje, operaciones de montaje]
  everyday: [assembly, montaje, ensamble]
  broader: [manufacturing]
- slug: mechanical-assembly
  kind: practice
  en: [Mechanical assembly, mechanical fitting]
  es: [Montaje mecánico, ajuste mecánico, ensamble mecánico, montaje de conjuntos mecánicos]
  broader: [product-assembly]
  implies: [product-assembly]
- slug: electronic-assembly
  kind: practice
  en: [Electronic assembly, PCB assembly, circuit board assembly]
  es: [Montaje electrónico, montaje de placas electrónicas, ensamble electrónico, montaje de equipos electrónicos]
  broader: [product-assembly]
  implies: [product-assembly]
  related: [soldering]
- slug: esd-control
  kind: knowledge
  en: [ESD control, ESD, electrostatic discharge]
  es: [Control de descargas electrostáticas, ESD]
  broader: [electronic-assembly]
- slug: surface-mount-technology
  kind: practice
  en: [Surface mount technology, SMT]
  es: [Montaje superficial, SMT]
  everyday: [SMT]
  broader: [electronic-assembly]
  implies: [electronic-assembly]
- slug: ipc-a-610
  kind: knowledge
  en: [IPC-A-610, IPC 610]
  es: [IPC-A-610]
  broader: [electronic-assembly]
- slug: soldering
  kind: practice
  en: [Soldering, hand soldering, SMD soldering]
  es: [Soldadura electrónica, soldadura con estaño, soldadura SMD, soldadura blanda]
  broader: [electronic-assembly]
- slug: j-std-001
  kind: knowledge
  en: [J-STD-001, IPC J-STD-001]
  es: [J-STD-001]
  broader: [electronic-assembly]
  related: [soldering]
- slug: wire-harnesses
  kind: practice
  en: [Wire harness assembly, wire harnesses, cable assembly, wiring harnesses]
  es: [Montaje de mazos de cables, arneses eléctricos, ensamble de arneses]
  broader: [product-assembly]
- slug: packaging-line
  kind: practice
  en: [Packaging line operation, packaging machines, packaging equipment, filling machines, packaging operations]
  es: [Envasado, línea de envasado, máquinas envasadoras, embotellado, línea de empaque]
  broader: [machine-operation]
- slug: batch-mixing
  kind: practice
  en: [Batch mixing, mixing and blending, weighing and mixing]
  es: [Mezclado y dosificación, preparación de mezclas, pesaje y mezclado]
  broader: [machine-operation]
- slug: weighing
  kind: practice
  en: [Weighing materials, weighing, weighing products]
  es: [Pesaje, pesaje de materias primas, pesado de productos]
  everyday: [weighing, Pesaje]
  broader: [production-line-work]
  related: [batch-mixing]
- slug: process-operation
  kind: practice
  en: [Process plant operation, control room operation, chemical plant operation]
  es: [Operación de planta, operación de planta química, operación de sala de control]
  broader: [manufacturing]
- slug: chemical-reactors
  kind: equipment
  en: [Chemical reactors]
  es: [Reactores químicos, reactores]
  everyday: [reactores]
  broader: [process-operation]
- slug: process-control
  kind: practice
  en: [Process control]
  es: [Control de procesos]
  related: [industrial-automation, spc]
- slug: production-records
  kind: practice
  en: [Production records, production reports, production logs, recording production data, production documentation, production paperwork]
  es: [Partes de producción, registros de producción, reportes de producción, documentación de producción]
  broader: [production-management]
- slug: batch-records
  kind: practice
  en: [Batch records, batch documentation, batch record review]
  es: [Registros de lote, guías de fabricación]
  broader: [production-records]
  implies: [production-records]
- slug: line-clearance
  kind: practice
  en: [Production line clearance]
  es: [Despeje de línea]
  related: [gmp, batch-records]
- slug: work-instructions
  kind: practice
  en: [Work instructions, standard work, standardized work, process sheets, manufacturing instructions, assembly instructions, set-up instructions, setup sheets]
  es: [Instrucciones de trabajo, trabajo estandarizado, hojas de proceso, instrucciones de montaje]
  broader: [manufacturing-engineering]
- slug: cleanroom-work
  kind: practice
  en: [Cleanroom work, cleanroom, cleanroom gowning]
  es: [Sala blanca, sala limpia, cuarto limpio]
  broader: [manufacturing]
  related: [gmp]

# Processes and industries
- slug: manufacturing-processes
  kind: knowledge
  en: [Manufacturing processes, production processes, industrial processes]
  es: [Procesos de fabricación, procesos productivos, procesos de manufactura, procesos industriales, procesos de producción]
  broader: [manufacturing]
- slug: injection-moulding
  kind: practice
  en: [Injection moulding, injection molding, plastic injection, injection molding machines, injection moulding machines]
  es: [Inyección de plástico, moldeo por inyección, máquinas de inyección, inyectoras]
  broader: [manufacturing-processes]
- slug: plastics-manufacturing
  kind: knowledge
  en: [Plastics manufacturing, plastics industry, plastics processing]
  es: [Industria del plástico, transformación de plásticos, sector del plástico, industria plástica]
  broader: [manufacturing]
  implies: [manufacturing]
  related: [injection-moulding]
- slug: extrusion
  kind: practice
  en: [Extrusion, extruders, plastic extrusion]
  es: [Extrusión, extrusoras, máquina de extrusión, extrusión de plástico]
  broader: [manufacturing-processes]
- slug: blow-moulding
  kind: practice
  en: [Blow moulding, blow molding]
  es: [Soplado de plástico, moldeo por soplado]
  broader: [manufacturing-processes]
- slug: thermoforming
  kind: practice
  en: [Thermoforming, vacuum forming]
  es: [Termoformado, termoconformado]
  broader: [manufacturing-processes]
  related: [blow-moulding]
- slug: metal-stamping
  kind: practice
  en: [Metal stamping, stamping presses, punch press]
  es: [Estampación metálica, prensas de estampación, troquelado de metal, estampación en frío]
  broader: [manufacturing-processes]
- slug: industrial-presses
  kind: equipment
  en: [Industrial presses, press operation, hydraulic press]
  es: [Prensas industriales, prensas, prensa hidráulica]
  everyday: [prensas]
  broader: [machine-operation]
  related: [metal-stamping]
- slug: metal-casting
  kind: practice
  en: [Metal casting, foundry work, die casting, castings]
  es: [Fundición, fundición de metales]
  everyday: [castings]
  broader: [manufacturing-processes]
- slug: forging
  kind: practice
  en: [Metal forging, drop forging]
  es: [Forja, forja en caliente]
  everyday: [Forja]
  broader: [manufacturing-processes]
- slug: metal-rolling
  kind: practice
  en: [Metal rolling, rolling mills]
  es: [Laminación de metales, trenes de laminación]
  broader: [manufacturing-processes]
  related: [forging]
- slug: steel-industry
  kind: knowledge
  en: [Steel industry, steelmaking, steel mill]
  es: [Siderurgia, industria siderúrgica]
  broader: [manufacturing]
  implies: [manufacturing]
  related: [metal-rolling]
- slug: heat-treatment
  kind: practice
  en: [Heat treatment, heat treating]
  es: [Tratamientos térmicos, temple y revenido]
  broader: [manufacturing-processes]
- slug: industrial-furnaces
  kind: equipment
  en: [Industrial furnaces, industrial ovens, furnace operation, kilns]
  es: [Hornos industriales]
  broader: [machine-operation]
  related: [heat-treatment]
- slug: composites
  kind: practice
  en: [Composites, composite materials, composite layup, fiberglass lamination]
  es: [Materiales compuestos, laminado de fibra de vidrio, composites]
  everyday: [Composites]
  broader: [manufacturing-processes]
- slug: 3d-printing
  kind: practice
  en: [3D printing, additive manufacturing, 3D printers]
  es: [Impresión 3D, fabricación aditiva, manufactura aditiva]
  broader: [manufacturing-processes]
- slug: flexography
  kind: practice
  en: [Flexography, flexographic printing]
  es: [Flexografía, impresión flexográfica]
  broader: [manufacturing-processes]
  related: [offset-printing]
- slug: printing-industry
  kind: knowledge
  en: [Printing industry, print shop experience]
  es: [Sector de artes gráficas, industria gráfica]
  broader: [manufacturing]
  related: [print-production]
- slug: ink-matching
  kind: practice
  en: [Ink mixing and matching, ink mixing, ink matching]
  es: [Preparación de tintas, mezcla de tintas, igualación de tintas]
  broader: [printing-industry]
- slug: paper-converting
  kind: practice
  en: [Paper converting]
  es: [Manipulado de papel, transformación de papel]
  broader: [manufacturing-processes]
- slug: die-cutting
  kind: practice
  en: [Die cutting, die cutter]
  es: [Troquelado de cartón, troqueladora de cartón]
  broader: [paper-converting]
- slug: paper-industry
  kind: knowledge
  en: [Paper industry, pulp and paper, paper mill]
  es: [Industria papelera, sector papelero]
  broader: [manufacturing]
  implies: [manufacturing]
  related: [paper-converting]
- slug: garment-making
  kind: practice
  en: [Garment making, garment manufacturing, dressmaking, garment construction]
  es: [Confección textil, confección de prendas, corte y confección, construcción de prendas]
  broader: [manufacturing]
- slug: embroidery
  kind: practice
  en: [Embroidery, machine embroidery]
  es: [Bordado, máquina bordadora]
  everyday: [Embroidery, Bordado]
  broader: [garment-making]
- slug: fabric-cutting
  kind: practice
  en: [Fabric cutting]
  es: [Corte de tela, corte textil, corte de tejidos]
  broader: [garment-making]
- slug: footwear-manufacturing
  kind: knowledge
  en: [Footwear manufacturing, shoemaking]
  es: [Fabricación de calzado, industria del calzado]
  broader: [manufacturing]
  implies: [manufacturing]
  related: [garment-making]
- slug: textile-industry
  kind: knowledge
  en: [Textile industry, textile manufacturing]
  es: [Industria textil, sector textil]
  broader: [manufacturing]
  related: [garment-making]
- slug: weaving-and-knitting
  kind: practice
  en: [Industrial weaving and knitting, weaving looms, knitting machines]
  es: [Tejeduría, telares industriales, máquinas de género de punto]
  broader: [textile-industry]
  implies: [textile-industry]
- slug: textile-dyeing
  kind: practice
  en: [Textile dyeing and finishing, fabric dyeing]
  es: [Tintura textil, tintes y acabados textiles, teñido de telas]
  broader: [textile-industry]
  implies: [textile-industry]
- slug: industrial-sewing
  kind: practice
  en: [Sewing, industrial sewing, sewing machines, machine sewing]
  es: [Costura, costura industrial, máquina de coser, máquinas de coser industriales]
  broader: [garment-making]
- slug: overlocker
  kind: equipment
  en: [Overlocker, serger, overlock machine]
  es: [Remalladora, máquina overlock]
  broader: [industrial-sewing]
  implies: [industrial-sewing]
- slug: coverstitch-machine
  kind: equipment
  en: [Coverstitch machine, coverstitch]
  es: [Recubridora, máquina collareta]
  broader: [industrial-sewing]
  implies: [industrial-sewing]
- slug: hand-sewing
  kind: practice
  en: [Hand sewing, hand stitching]
  es: [Costura a mano]
  broader: [garment-making]
- slug: clothing-alterations
  kind: practice
  en: [Clothing alterations, garment alterations]
  es: [Arreglos de ropa, arreglos de prendas, composturas de ropa]
  broader: [garment-making]
  implies: [industrial-sewing]
- slug: food-manufacturing
  kind: knowledge
  en: [Food manufacturing, food processing, food production, food industry, food and beverage manufacturing]
  es: [Industria alimentaria, producción de alimentos, procesamiento de alimentos, industria alimenticia, industria agroalimentaria, sector alimentario, sector de la alimentación, sector agroalimentario]
  everyday: [food industry]
  broader: [manufacturing]
  implies: [manufacturing]
- slug: dairy-processing
  kind: knowledge
  en: [Dairy processing, dairy industry]
  es: [Industria láctea, elaboración de lácteos]
  broader: [food-manufacturing]
  implies: [food-manufacturing]
- slug: meat-processing
  kind: knowledge
  en: [Meat processing, meat industry, meatpacking]
  es: [Industria cárnica, sector cárnico, procesado de carne]
  broader: [food-manufacturing]
  implies: [food-manufacturing]
  related: [butchery]
- slug: slaughtering
  kind: practice
  en: [Slaughter line work, slaughterhouse work, abattoir work]
  es: [Trabajo en matadero, faenado de canales, sacrificio y faenado]
  broader: [meat-processing]
  implies: [meat-processing]
- slug: sausage-making
  kind: practice
  en: [Sausage and cured meat production, meat curing]
  es: [Fabricación de embutidos, elaboración de chacinados]
  broader: [meat-processing]
  implies: [meat-processing]
- slug: beverage-production
  kind: knowledge
  en: [Beverage production, beverage manufacturing]
  es: [Industria de bebidas, producción de bebidas]
  broader: [food-manufacturing]
  implies: [food-manufacturing]
- slug: pasteurisation
  kind: practice
  en: [Pasteurisation, pasteurization]
  es: [Pasteurización]
  broader: [food-manufacturing]
- slug: clean-in-place
  kind: practice
  en: [Clean-in-place, CIP cleaning, CIP systems]
  es: [Limpieza CIP]
  broader: [food-manufacturing]
- slug: chemical-manufacturing
  kind: knowledge
  en: [Chemical manufacturing, chemical industry, chemical production]
  es: [Fabricación de productos químicos, industria química, sector químico]
  everyday: [chemical industry]
  broader: [manufacturing]
  implies: [manufacturing]
- slug: pharmaceutical-manufacturing
  kind: knowledge
  en: [Pharmaceutical manufacturing]
  es: [Fabricación farmacéutica]
  broader: [manufacturing]
  related: [gmp]
  implies: [manufacturing]
- slug: cosmetics-manufacturing
  kind: knowledge
  en: [Cosmetics manufacturing, personal care manufacturing]
  es: [Fabricación de cosméticos, industria cosmética]
  broader: [manufacturing]
  related: [chemical-manufacturing]
  implies: [manufacturing]
- slug: wood-products-industry
  kind: knowledge
  en: [Wood products manufacturing, sawmill work]
  es: [Industria de la madera, industria maderera, trabajo en aserradero]
  broader: [manufacturing]
  related: [woodworking-machinery]
- slug: concrete-batching
  kind: practice
  en: [Concrete batching, batch plant operation]
  es: [Operación de planta de hormigón, operación de planta de concreto]
  broader: [manufacturing]
  related: [precast-concrete]
- slug: crushing-and-screening
  kind: practice
  en: [Crushing and screening, crusher operation]
  es: [Trituración y cribado, machaqueo de áridos, chancado]
  broader: [manufacturing]
  related: [mining]
- slug: automotive-industry
  kind: knowledge
  en: [Automotive industry, automotive manufacturing, automotive sector]
  es: [Sector de automoción, industria automotriz, sector automotriz, automoción, industria del automóvil]
  everyday: [automoción]
  broader: [manufacturing]
- slug: aerospace-industry
  kind: knowledge
  en: [Aerospace industry, aerospace manufacturing, aerospace]
  es: [Sector aeronáutico, industria aeroespacial, industria aeronáutica]
  everyday: [aerospace]
  broader: [manufacturing]
- slug: rail-industry
  kind: knowledge
  en: [Rail industry, railway industry]
  es: [Sector ferroviario, industria ferroviaria]
  broader: [manufacturing]
  related: [aerospace-industry]
- slug: shipbuilding
  kind: knowledge
  en: [Shipbuilding, shipyard work]
  es: [Construcción naval, sector naval, astilleros]
  broader: [manufacturing]
  related: [aerospace-industry]
- slug: semiconductor-manufacturing
  kind: knowledge
  en: [Semiconductor manufacturing, wafer fabrication, semiconductor processing, wafer processing]
  es: [Fabricación de semiconductores]
  broader: [manufacturing]
  implies: [manufacturing]
- slug: thin-film-deposition
  kind: practice
  en: [Thin film deposition]
  es: [Deposición de películas delgadas]
  broader: [semiconductor-manufacturing]
- slug: semiconductor-etching
  kind: practice
  en: [Dry etching, plasma etching]
  es: [Grabado por plasma]
  broader: [semiconductor-manufacturing]
- slug: photolithography
  kind: practice
  en: [Photolithography]
  es: [Fotolitografía]
  broader: [semiconductor-manufacturing]

# Managing production
- slug: production-management
  kind: practice
  en: [Production management, manufacturing management, managing production]
  es: [Gestión de la producción, dirección de producción, administración de la producción, gestión de planta]
  broader: [manufacturing]
  implies: [manufacturing]
- slug: production-supervision
  kind: practice
  en: [Production supervision, supervising production, shop floor supervision]
  es: [Supervisión de producción, supervisión de líneas de producción, supervisión de planta, supervisión de procesos productivos]
  broader: [production-management]
- slug: production-planning
  kind: practice
  en: [Production planning, production scheduling, production planning and control, production control, master scheduling, production schedules, manufacturing planning, master production schedule, master production scheduling]
  es: [Planificación de la producción, programación de la producción, planeación de la producción, control de producción, planificación de la fabricación, plan maestro de producción, plan de producción, planeamiento de la producción]
  everyday: [plan de producción]
  broader: [production-management]
- slug: production-orders
  kind: practice
  en: [Production orders, manufacturing orders]
  es: [Órdenes de fabricación, órdenes de producción]
  broader: [production-planning]
- slug: mrp
  kind: practice
  en: [Material requirements planning, MRP, MRP systems, materials planning]
  es: [Planificación de materiales, MRP, planeación de materiales, planificación de necesidades de materiales]
  broader: [production-management]
- slug: bill-of-materials
  kind: practice
  en: [Bills of materials, BOM, BOM management]
  es: [Listas de materiales, estructuras de producto]
  broader: [manufacturing-engineering]
- slug: manufacturing-execution-systems
  kind: tool
  en: [Manufacturing execution systems, MES systems, MES software, MES]
  es: [Sistemas MES, sistema de ejecución de manufactura]
  everyday: [MES]
  broader: [production-management]
- slug: oee
  kind: practice
  en: [OEE, overall equipment effectiveness]
  es: [OEE, eficiencia global de los equipos, eficiencia general de los equipos]
  broader: [lean-manufacturing]
- slug: production-kpis
  kind: practice
  en: [Production KPIs, production metrics, manufacturing KPIs]
  es: [Indicadores de producción, KPIs de producción]
  broader: [production-management]
  implies: [kpi-management]
  related: [oee]
- slug: downtime-reduction
  kind: practice
  en: [Machine downtime reduction, downtime reduction]
  es: [Reducción de paradas de máquina, reducción de tiempos muertos]
  broader: [continuous-improvement]
  related: [oee]
- slug: manufacturing-engineering
  kind: practice
  en: [Manufacturing engineering, production engineering]
  es: [Ingeniería de fabricación, ingeniería de manufactura, ingeniería de producción]
  broader: [manufacturing]
- slug: technology-transfer
  kind: practice
  en: [Technology transfer, tech transfer]
  es: [Transferencia de tecnología, transferencia tecnológica]
  broader: [manufacturing-engineering]
- slug: time-studies
  kind: practice
  en: [Time and motion studies, time studies, work measurement]
  es: [Métodos y tiempos, estudio de tiempos, tiempos y movimientos, cronometraje industrial]
  broader: [manufacturing-engineering]
- slug: cycle-time-reduction
  kind: practice
  en: [Cycle time reduction, cycle time improvement]
  es: [Reducción de tiempos de ciclo]
  broader: [continuous-improvement]
  related: [time-studies]
- slug: line-balancing
  kind: practice
  en: [Line balancing]
  es: [Equilibrado de líneas, balanceo de líneas]
  broader: [manufacturing-engineering]
- slug: plant-layout
  kind: practice
  en: [Plant layout, factory layout, facility layout, equipment layout]
  es: [Distribución en planta, layout de planta]
  broader: [manufacturing-engineering]
- slug: new-product-introduction
  kind: practice
  en: [New product introduction, NPI, product industrialization]
  es: [Industrialización de productos, industrialización, industrialización de nuevos productos]
  everyday: [NPI, industrialización]
  broader: [manufacturing-engineering]
- slug: tooling-design
  kind: practice
  en: [Tooling design, fixture design, jigs and fixtures, tool design]
  es: [Diseño de utillajes, utillajes, diseño de herramentales]
  broader: [manufacturing-engineering]

# Lean and improvement
- slug: continuous-improvement
  kind: practice
  en: [Continuous improvement, continual improvement, continuous process improvement]
  es: [Mejora continua, mejoramiento continuo]
- slug: scrap-reduction
  kind: practice
  en: [Scrap reduction, reducing scrap, scrap control]
  es: [Reducción de mermas, control de mermas, reducción de scrap]
  broader: [continuous-improvement]
- slug: yield-improvement
  kind: practice
  en: [Yield improvement, yield optimization]
  es: [Mejora del rendimiento de producción]
  broader: [continuous-improvement]
  related: [scrap-reduction]
- slug: lean-manufacturing
  kind: practice
  en: [Lean, lean manufacturing, lean principles, lean methodology, lean production, lean management, lean tools]
  es: [Lean manufacturing, Lean, manufactura esbelta, metodología lean, producción ajustada, herramientas lean]
  everyday: [Lean]
  broader: [continuous-improvement]
  implies: [continuous-improvement]
- slug: theory-of-constraints
  kind: knowledge
  en: [Theory of constraints]
  es: [Teoría de las restricciones]
  broader: [continuous-improvement]
  related: [lean-manufacturing]
- slug: operational-excellence
  kind: knowledge
  en: [Operational excellence]
  es: [Excelencia operacional, excelencia operativa]
  everyday: [Operational excellence, Excelencia operacional, excelencia operativa]
  broader: [continuous-improvement]
  related: [lean-manufacturing]
- slug: six-sigma
  kind: practice
  en: [Six Sigma, 6 Sigma, DMAIC]
  es: [Six Sigma, Seis Sigma]
  broader: [continuous-improvement]
  implies: [continuous-improvement]
- slug: lean-six-sigma
  kind: practice
  en: [Lean Six Sigma]
  es: [Lean Six Sigma, Lean Seis Sigma]
  broader: [continuous-improvement]
  implies: [six-sigma, lean-manufacturing]
- slug: six-sigma-green-belt
  kind: licence
  en: [Six Sigma Green Belt, Green Belt, Lean Six Sigma Green Belt]
  es: [Green Belt, cinturón verde Six Sigma]
  broader: [six-sigma]
  implies: [six-sigma]
- slug: six-sigma-black-belt
  kind: licence
  en: [Six Sigma Black Belt, Black Belt, Lean Six Sigma Black Belt]
  es: [Black Belt, cinturón negro Six Sigma]
  broader: [six-sigma]
  implies: [six-sigma, six-sigma-green-belt]
- slug: 5s
  kind: practice
  en: [5S, 5S methodology]
  es: [5S, metodología 5S, cinco eses]
  broader: [lean-manufacturing]
- slug: 5s-audits
  kind: practice
  en: [5S audits]
  es: [Auditorías 5S]
  broader: [5s]
  implies: [5s]
- slug: workplace-housekeeping
  kind: practice
  en: [Keeping the work area clean, clean work area, work area cleanliness, maintaining a clean work environment, workplace housekeeping]
  es: [Orden y limpieza del puesto, orden y limpieza, limpieza del puesto de trabajo, limpieza del área de trabajo, limpieza de la zona de trabajo]
  broader: [safe-working]
  related: [5s]
- slug: visual-management
  kind: practice
  en: [Visual management, visual factory]
  es: [Gestión visual]
  broader: [lean-manufacturing]
  related: [5s]
- slug: kaizen
  kind: practice
  en: [Kaizen, kaizen events]
  es: [Kaizen, eventos kaizen]
  broader: [lean-manufacturing]
  implies: [continuous-improvement]
- slug: gemba-walks
  kind: practice
  en: [Gemba walks, gemba]
  es: [Paseos gemba, gemba]
  broader: [lean-manufacturing]
  related: [kaizen]
- slug: smed
  kind: practice
  en: [SMED, quick changeover, single-minute exchange of die, setup reduction, changeover reduction]
  es: [SMED, cambio rápido de herramienta, reducción de tiempos de cambio]
  broader: [lean-manufacturing]
- slug: total-productive-maintenance
  kind: practice
  en: [Total productive maintenance, TPM]
  es: [Mantenimiento productivo total, TPM]
  everyday: [TPM]
  broader: [lean-manufacturing]
- slug: value-stream-mapping
  kind: practice
  en: [Value stream mapping, VSM]
  es: [Mapeo de la cadena de valor, VSM, mapa de flujo de valor]
  broader: [lean-manufacturing]
- slug: poka-yoke
  kind: practice
  en: [Poka-yoke, error proofing, mistake proofing]
  es: [Poka-yoke, sistemas antierror]
  broader: [lean-manufacturing]
- slug: just-in-time
  kind: practice
  en: [Just-in-time production, just in time, JIT]
  es: [Justo a tiempo, JIT]
  everyday: [just in time, JIT]
  broader: [lean-manufacturing]
- slug: root-cause-analysis
  kind: practice
  en: [Root cause analysis, RCA, root cause investigation, identifying root causes]
  es: [Análisis de causa raíz, análisis de causas, análisis causal]
  broader: [continuous-improvement]
- slug: defect-analysis
  kind: practice
  en: [Product defect analysis, defect analysis]
  es: [Análisis de defectos]
  everyday: [defect analysis, Análisis de defectos]
  broader: [quality-engineering]
  related: [root-cause-analysis]
- slug: 8d
  kind: practice
  en: [8D, 8D problem solving, 8D reports]
  es: [8D, metodología 8D, ocho disciplinas]
  broader: [root-cause-analysis]
  implies: [root-cause-analysis]
- slug: a3-problem-solving
  kind: practice
  en: [A3 problem solving, A3 reports]
  es: [Resolución de problemas A3, informes A3]
  broader: [root-cause-analysis]
  related: [8d]
- slug: five-whys
  kind: practice
  en: [5 Whys, five whys]
  es: [5 porqués, cinco porqués]
  broader: [root-cause-analysis]
  implies: [root-cause-analysis]
- slug: ishikawa
  kind: practice
  en: [Fishbone diagrams, Ishikawa]
  es: [Diagrama de Ishikawa, Ishikawa, diagrama causa-efecto]
  broader: [root-cause-analysis]
  implies: [root-cause-analysis]
- slug: pareto-analysis
  kind: practice
  en: [Pareto analysis, Pareto charts]
  es: [Análisis de Pareto, diagrama de Pareto]
  broader: [root-cause-analysis]
  related: [ishikawa]
- slug: pdca
  kind: practice
  en: [PDCA, plan-do-check-act]
  es: [PDCA, PHVA, ciclo de Deming]
  broader: [continuous-improvement]

# Quality
- slug: quality-management
  kind: practice
  en: [Quality management, quality management systems, QMS, quality systems, total quality management, TQM]
  es: [Gestión de la calidad, sistemas de gestión de calidad, sistemas de calidad, SGC, calidad]
  everyday: [calidad]
- slug: quality-improvement
  kind: practice
  en: [Quality improvement, quality improvement initiatives, improving quality]
  es: [Mejora de la calidad, mejoramiento de la calidad]
  broader: [quality-management]
  related: [continuous-improvement]
- slug: quality-documentation
  kind: practice
  en: [Quality documentation, quality records, quality manuals]
  es: [Documentación de calidad, registros de calidad, manual de calidad]
  broader: [quality-management]
- slug: quality-control
  kind: practice
  en: [Quality control, QC, quality inspection, quality checks, product inspection, inspecting parts, inspecting finished products, parts inspection, checking product quality, quality control checks, quality testing, quality verification, quality control procedures, quality control inspections, quality monitoring]
  es: [Control de calidad, inspección de calidad, verificación de piezas, inspección de producto, controles de calidad, control de calidad de piezas, verificación de producto, control de calidad del producto, revisión de piezas, inspección de piezas, verificación de calidad, revisión de calidad, comprobación de calidad, supervisión de calidad]
  broader: [quality-management]
- slug: inspection-reports
  kind: practice
  en: [Inspection reports, inspection records, documenting inspection results]
  es: [Informes de inspección, reportes de inspección]
  everyday: [inspection records]
  broader: [quality-documentation]
  related: [quality-control]
- slug: food-quality-control
  kind: practice
  en: [Food quality control]
  es: [Control de calidad alimentaria, control de calidad agroalimentaria]
  broader: [quality-control]
  implies: [quality-control]
  related: [food-safety]
- slug: quality-assurance
  kind: practice
  en: [Quality assurance, product quality assurance]
  es: [Aseguramiento de la calidad, garantía de calidad]
  everyday: [Quality assurance, Aseguramiento de la calidad]
  broader: [quality-management]
  related: [quality-control]
- slug: certificates-of-analysis
  kind: practice
  en: [Certificates of analysis]
  es: [Certificados de análisis]
  broader: [quality-assurance]
- slug: batch-release
  kind: practice
  en: [Batch release, lot release]
  es: [Liberación de lotes, liberación de producto]
  broader: [quality-assurance]
- slug: quality-standards
  kind: knowledge
  en: [Quality standards, quality procedures, quality requirements]
  es: [Estándares de calidad, normas de calidad, procedimientos de calidad]
  everyday: [Quality standards, Estándares de calidad, normas de calidad]
  broader: [quality-management]
  related: [iso-standards]
- slug: quality-engineering
  kind: practice
  en: [Quality engineering]
  es: [Ingeniería de calidad]
  broader: [quality-management]
- slug: quality-audits
  kind: practice
  en: [Quality audits, quality auditing, process audits, quality system audits]
  es: [Auditorías de calidad, auditorías de proceso, auditorías del sistema de gestión]
  broader: [quality-management]
- slug: product-audits
  kind: practice
  en: [Product audits]
  es: [Auditorías de producto]
  broader: [quality-audits]
  implies: [quality-audits]
- slug: layered-process-audits
  kind: practice
  en: [Layered process audits]
  es: [Auditorías por capas, auditorías escalonadas]
  broader: [quality-audits]
  implies: [quality-audits]
- slug: hosting-quality-audits
  kind: practice
  en: [Hosting customer and certification audits, certification audits]
  es: [Atención de auditorías de certificación, auditorías de certificación]
  broader: [quality-management]
  related: [quality-audits]
- slug: supplier-quality
  kind: practice
  en: [Supplier quality, supplier audits, supplier quality management, factory audits, vendor audits]
  es: [Calidad de proveedores, auditorías a proveedores]
  broader: [quality-management]
- slug: capa
  kind: practice
  en: [Corrective and preventive action, CAPA, corrective actions]
  es: [Acciones correctivas y preventivas, acciones correctivas, acciones correctoras]
  everyday: [CAPA, corrective actions, acciones correctivas]
  broader: [quality-management]
  related: [root-cause-analysis]
- slug: nonconformance-management
  kind: practice
  en: [Nonconformance management, nonconformances, nonconformities, nonconforming material, nonconformance reports]
  es: [Gestión de no conformidades, no conformidades, producto no conforme, informes de no conformidad, informes de rechazo]
  broader: [quality-management]
  related: [capa]
- slug: quality-complaints
  kind: practice
  en: [Quality complaint investigation, quality complaints, product complaints]
  es: [Reclamaciones de calidad, reclamos de calidad]
  broader: [quality-management]
  related: [nonconformance-management]
- slug: deviation-management
  kind: practice
  en: [Deviation investigations, deviation management, deviations]
  es: [Gestión de desviaciones de calidad, investigación de desviaciones]
  everyday: [deviations]
  broader: [quality-assurance]
  related: [nonconformance-management]
- slug: oos-investigations
  kind: practice
  en: [Out-of-specification investigations, OOS investigations]
  es: [Investigación de resultados fuera de especificación]
  broader: [quality-assurance]
  related: [deviation-management]
- slug: change-control
  kind: practice
  en: [Change control]
  es: [Control de cambios]
  related: [engineering-changes, it-change-management]
- slug: visual-inspection
  kind: practice
  en: [Visual inspection, visually inspecting]
  es: [Inspección visual, control visual de piezas, control visual]
  broader: [quality-control]
  implies: [quality-control]
- slug: incoming-inspection
  kind: practice
  en: [Incoming inspection, receiving inspection]
  es: [Inspección de recepción, inspección de recibo, control de calidad de materias primas]
  broader: [quality-control]
  implies: [quality-control]
- slug: in-process-inspection
  kind: practice
  en: [In-process inspection, in-process checks, in-process quality checks]
  es: [Autocontrol de calidad, autocontrol de piezas, inspección durante el proceso]
  broader: [quality-control]
  implies: [quality-control]
  related: [incoming-inspection]
- slug: final-inspection
  kind: practice
  en: [Final inspection, finished goods inspection]
  es: [Inspección final, verificación del producto acabado, control de producto terminado, inspección de producto terminado]
  broader: [quality-control]
  implies: [quality-control]
  related: [incoming-inspection]
- slug: first-article-inspection
  kind: practice
  en: [First article inspection, FAI, AS9102]
  es: [Inspección de primer artículo, inspección de primera pieza]
  broader: [quality-control]
  implies: [quality-control]
- slug: product-traceability
  kind: practice
  en: [Product traceability, traceability, lot traceability]
  es: [Trazabilidad, trazabilidad de producto, trazabilidad de lotes]
  everyday: [traceability, Trazabilidad]
  broader: [quality-management]
- slug: metrology
  kind: practice
  en: [Metrology, dimensional inspection, dimensional measurement]
  es: [Metrología, control dimensional, verificación dimensional]
  broader: [quality-control]
- slug: measuring-instruments
  kind: equipment
  en: [Precision measuring tools, measuring instruments, calipers, micrometers, precision gauges, measuring tools, precision measuring instruments, gages, gauges, inspection tools, measuring equipment, metrology tools, metrology equipment]
  es: [Instrumentos de medición, aparatos de medida, pie de rey, micrómetro, instrumentos de medida, calibrador vernier, equipos de medición, herramientas de medición, útiles de medición]
  everyday: [gauges]
  broader: [metrology]
- slug: height-gauge
  kind: equipment
  en: [Height gauge, height gage]
  es: [Medidor de alturas]
  broader: [measuring-instruments]
  implies: [measuring-instruments]
- slug: optical-comparator
  kind: equipment
  en: [Optical comparator, profile projector]
  es: [Proyector de perfiles, comparador óptico]
  broader: [measuring-instruments]
  implies: [measuring-instruments]
- slug: dial-indicator
  kind: equipment
  en: [Dial indicator, dial gauge]
  es: [Reloj comparador, indicador de carátula]
  broader: [measuring-instruments]
  implies: [measuring-instruments]
- slug: tape-measure
  kind: equipment
  en: [Tape measure, reading a tape measure, measuring tape]
  es: [Cinta métrica, flexómetro]
  broader: [hand-tools]
- slug: cmm
  kind: equipment
  en: [Coordinate measuring machine, CMM, CMM programming]
  es: [Máquina de medición por coordenadas, máquina tridimensional, CMM]
  broader: [metrology]
  implies: [metrology]
- slug: calibration
  kind: practice
  en: [Instrument calibration, calibration, equipment calibration, calibrating instruments]
  es: [Calibración de equipos, calibración, calibración de instrumentos]
  everyday: [calibration, calibración]
  broader: [metrology]
- slug: non-destructive-testing
  kind: practice
  en: [Non-destructive testing, NDT, nondestructive examination, NDE]
  es: [Ensayos no destructivos, pruebas no destructivas]
  broader: [quality-control]
- slug: penetrant-testing
  kind: practice
  en: [Dye penetrant testing, penetrant testing, liquid penetrant testing]
  es: [Líquidos penetrantes]
  broader: [non-destructive-testing]
  implies: [non-destructive-testing]
- slug: magnetic-particle-testing
  kind: practice
  en: [Magnetic particle testing, magnetic particle inspection, mag particle testing]
  es: [Partículas magnéticas]
  broader: [non-destructive-testing]
  implies: [non-destructive-testing]
- slug: industrial-radiography
  kind: practice
  en: [Industrial radiography, radiographic testing]
  es: [Radiografía industrial, gammagrafía industrial]
  broader: [non-destructive-testing]
  implies: [non-destructive-testing]
- slug: ultrasonic-testing
  kind: practice
  en: [Ultrasonic testing, ultrasonic inspection]
  es: [Inspección por ultrasonidos, ensayo por ultrasonidos, verificación por ultrasonidos]
  broader: [non-destructive-testing]
  implies: [non-destructive-testing]
- slug: mechanical-testing
  kind: practice
  en: [Mechanical testing, destructive testing]
  es: [Ensayos mecánicos, ensayos destructivos]
  broader: [quality-control]
  related: [non-destructive-testing]
- slug: weld-inspection
  kind: practice
  en: [Weld inspection, welding inspection]
  es: [Inspección de soldadura]
  broader: [quality-control]
  related: [non-destructive-testing]
- slug: core-tools
  kind: knowledge
  en: [Automotive core tools, core tools, AIAG core tools]
  es: [Core tools, herramientas de calidad de automoción]
  everyday: [core tools]
  broader: [quality-engineering]
- slug: spc
  kind: practice
  en: [Statistical process control, SPC, control charts]
  es: [Control estadístico de procesos, SPC, gráficos de control]
  broader: [core-tools]
- slug: process-capability
  kind: practice
  en: [Process capability, capability studies, Cpk]
  es: [Capacidad de proceso, estudios de capacidad de proceso]
  broader: [spc]
- slug: fmea
  kind: practice
  en: [FMEA, failure mode and effects analysis, PFMEA, DFMEA, failure mode analysis]
  es: [AMFE, AMEF, análisis modal de fallos y efectos, análisis de modos de fallo]
  broader: [core-tools]
- slug: apqp
  kind: practice
  en: [APQP, advanced product quality planning]
  es: [APQP, planificación avanzada de la calidad]
  broader: [core-tools]
- slug: ppap
  kind: practice
  en: [PPAP, production part approval process]
  es: [PPAP]
  broader: [core-tools]
- slug: measurement-system-analysis
  kind: practice
  en: [Measurement system analysis, gage R&R, gauge R&R]
  es: [Análisis de sistemas de medición, estudios R&R]
  broader: [core-tools]
- slug: control-plans
  kind: practice
  en: [Quality control plans, control plans, inspection plans]
  es: [Planes de control, pautas de control, planes de inspección]
  everyday: [control plans, Planes de control]
  broader: [core-tools]
- slug: sampling-plans
  kind: practice
  en: [Sampling plans, acceptance sampling, AQL]
  es: [Planes de muestreo, muestreo de aceptación]
  broader: [quality-control]
  related: [control-plans]
- slug: production-sampling
  kind: practice
  en: [Taking production samples, pulling samples, raw material sampling]
  es: [Toma de muestras de producción, muestreo de materias primas, toma de muestras de producto]
  broader: [quality-control]
  related: [sampling-plans]
- slug: process-validation
  kind: practice
  en: [Process validation, IQ/OQ/PQ, equipment qualification]
  es: [Validación de procesos, cualificación de equipos, calificación de equipos]
  broader: [quality-engineering]
- slug: cleaning-validation
  kind: practice
  en: [Cleaning validation]
  es: [Validación de limpieza]
  broader: [quality-engineering]
  related: [process-validation]
- slug: computer-system-validation
  kind: practice
  en: [Computer system validation, computerised system validation, GAMP 5]
  es: [Validación de sistemas informatizados, validación de sistemas computarizados]
  broader: [quality-engineering]
  related: [process-validation]
- slug: iso-standards
  kind: knowledge
  en: [ISO standards, ISO, ISO management systems]
  es: [Normas ISO, ISO, normativa ISO]
  everyday: [ISO]
  broader: [quality-management]
- slug: iso-50001
  kind: knowledge
  en: [ISO 50001]
  es: [ISO 50001]
  broader: [iso-standards]
  implies: [iso-standards]
  related: [energy-efficiency]
- slug: iso-9001
  kind: knowledge
  en: [ISO 9001, ISO 9000, "ISO 9001:2015"]
  es: [ISO 9001, ISO 9000, "ISO 9001:2015"]
  broader: [iso-standards]
  implies: [iso-standards]
  related: [quality-management]
- slug: iso-14001
  kind: knowledge
  en: [ISO 14001, ISO 14000]
  es: [ISO 14001, ISO 14000]
  broader: [iso-standards]
  implies: [iso-standards]
  related: [environmental-management]
- slug: iso-45001
  kind: knowledge
  en: [ISO 45001, OHSAS 18001, OHSAS]
  es: [ISO 45001, OHSAS 18001, OHSAS]
  broader: [iso-standards]
  implies: [iso-standards]
  related: [health-and-safety]
- slug: iso-13485
  kind: knowledge
  en: [ISO 13485]
  es: [ISO 13485]
  broader: [iso-standards]
  implies: [iso-standards]
- slug: design-controls
  kind: knowledge
  en: [Medical device design controls, design controls]
  es: [Controles de diseño de productos sanitarios]
  broader: [medical-devices]
  related: [iso-13485]
- slug: iso-14971
  kind: knowledge
  en: [ISO 14971]
  es: [ISO 14971]
  broader: [iso-standards]
  implies: [iso-standards]
  related: [iso-13485]
- slug: medical-devices
  kind: knowledge
  en: [Medical devices]
  es: [Productos sanitarios, dispositivos médicos]
  everyday: [Medical devices]
  related: [iso-13485]
- slug: iatf-16949
  kind: knowledge
  en: [IATF 16949, IATF, ISO/TS 16949, TS 16949]
  es: [IATF 16949, IATF, ISO/TS 16949, TS 16949]
  broader: [iso-standards]
  related: [iso-9001]
- slug: vda-6-3
  kind: knowledge
  en: [VDA 6.3]
  es: [VDA 6.3]
  broader: [quality-audits]
  related: [iatf-16949]
- slug: as9100
  kind: knowledge
  en: [AS9100, EN 9100]
  es: [AS9100, EN 9100]
  broader: [iso-standards]
  related: [iso-9001]
- slug: integrated-management-systems
  kind: practice
  en: [Integrated management systems]
  es: [Sistemas integrados de gestión, sistemas de gestión integrados]
  broader: [quality-management]
- slug: gmp
  kind: knowledge
  en: [Good manufacturing practice, GMP, cGMP]
  es: [Buenas prácticas de manufactura, GMP, normas de correcta fabricación, buenas prácticas de fabricación, BPF]
  broader: [quality-management]
- slug: food-safety-standards
  kind: knowledge
  en: [Food safety certification schemes, GFSI]
  es: [Normas de certificación alimentaria, GFSI]
  broader: [quality-management]
- slug: brcgs
  kind: knowledge
  en: [BRCGS, BRC]
  es: [BRCGS, BRC]
  broader: [food-safety-standards]
  implies: [food-safety-standards]
- slug: ifs-food
  kind: knowledge
  en: [IFS Food]
  es: [IFS Food, norma IFS]
  broader: [food-safety-standards]
  implies: [food-safety-standards]
- slug: iso-22000
  kind: knowledge
  en: [ISO 22000, FSSC 22000]
  es: [ISO 22000, FSSC 22000]
  broader: [food-safety-standards]
  implies: [food-safety-standards]
- slug: sqf
  kind: knowledge
  en: [SQF, Safe Quality Food]
  es: [SQF, Safe Quality Food]
  broader: [food-safety-standards]
  implies: [food-safety-standards]
- slug: ce-marking
  kind: knowledge
  en: [CE marking, CE mark]
  es: [Marcado CE]
  broader: [quality-management]
- slug: rohs
  kind: knowledge
  en: [RoHS]
  es: [RoHS]
  broader: [product-certification]
  related: [ce-marking]
- slug: product-certification
  kind: practice
  en: [Product certification, type approval, homologation]
  es: [Homologación de productos, certificación de producto]
  broader: [quality-management]
  related: [ce-marking]
- slug: lead-auditor
  kind: licence
  en: [Lead auditor certificate, ISO lead auditor, certified lead auditor]
  es: [Certificado de auditor líder, auditor líder ISO]
  related: [quality-audits]
- slug: asq-cqe
  kind: licence
  en: [Certified Quality Engineer, CQE]
  es: [Certificación CQE]
  implies: [quality-engineering]

# Health and safety
- slug: health-and-safety
  kind: knowledge
  en: [Health and safety, occupational health and safety, workplace safety, occupational safety, EHS, HSE, OHS, health safety and environment, safety management]
  es: [Prevención de riesgos laborales, PRL, seguridad y salud en el trabajo, seguridad e higiene, seguridad industrial, SST, seguridad y salud ocupacional, prevención de riesgos, seguridad laboral, SSOMA, seguridad salud y medio ambiente]
- slug: safety-programmes
  kind: practice
  en: [Safety management systems, safety programs, safety programmes]
  es: [Sistemas de gestión de seguridad y salud, SG-SST, programas de seguridad e higiene]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: safe-working
  kind: practice
  en: [Following safety procedures, safety procedures, safe work practices, safety protocols, safety rules, safety standards, working safely, safety practices, safety guidelines, safety awareness, safety-conscious, safety policies, safety precautions, safety mindset, following safety protocols, safety measures]
  es: [Cumplimiento de normas de seguridad, normas de seguridad, prácticas de trabajo seguro, procedimientos de seguridad, protocolos de seguridad, medidas de seguridad, cumplimiento de normas de prevención, normas de prevención, normas de seguridad e higiene]
  everyday: [safety procedures, safety protocols, safety rules, safety standards, normas de seguridad, procedimientos de seguridad, protocolos de seguridad]
  broader: [health-and-safety]
- slug: osha
  kind: knowledge
  en: [OSHA regulations, OSHA, OSHA standards, OSHA compliance, OSHA requirements, OSHA guidelines]
  es: [Normativa OSHA, OSHA]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: osha-recordkeeping
  kind: practice
  en: [OSHA recordkeeping, OSHA logs, OSHA 300 logs]
  es: [Registros OSHA]
  broader: [osha]
  implies: [osha]
- slug: msha
  kind: knowledge
  en: [MSHA]
  es: [MSHA]
  broader: [health-and-safety]
  related: [mining]
- slug: safety-regulations
  kind: knowledge
  en: [Safety regulations, health and safety regulations, safety compliance, safety requirements]
  es: [Normativa de seguridad y salud, normativa de prevención de riesgos laborales]
  everyday: [Safety regulations, safety requirements]
  broader: [health-and-safety]
  related: [safe-working]
- slug: stps-standards
  kind: knowledge
  en: [Mexican STPS safety standards]
  es: [Normas de la STPS, NOM STPS, normatividad STPS]
  broader: [safety-regulations]
  implies: [safety-regulations]
- slug: riddor
  kind: knowledge
  en: [RIDDOR]
  es: [RIDDOR]
  broader: [safety-regulations]
  implies: [safety-regulations]
- slug: cdm-regulations
  kind: knowledge
  en: [CDM regulations, CDM 2015]
  es: [Normativa CDM]
  broader: [safety-regulations]
  implies: [safety-regulations]
- slug: construction-safety
  kind: knowledge
  en: [Construction safety, construction site safety, jobsite safety]
  es: [Seguridad en obra, seguridad y salud en obra, coordinación de seguridad y salud]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: site-safety-plans
  kind: practice
  en: [Site safety plans, construction phase plans, site-specific safety plans]
  es: [Planes de seguridad y salud, estudios de seguridad y salud]
  broader: [construction-safety]
  implies: [construction-safety]
- slug: workplace-risk-assessment
  kind: practice
  en: [Workplace risk assessment, job hazard analysis, hazard identification, job safety analysis, JSA, hazard assessments, hazard recognition]
  es: [Evaluación de riesgos laborales, identificación de peligros, IPER, IPERC, análisis de trabajo seguro, matriz de riesgos laborales]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: method-statements
  kind: practice
  en: [Risk assessments and method statements, RAMS, method statements]
  es: [Procedimientos de trabajo seguro]
  everyday: [RAMS]
  broader: [health-and-safety]
  related: [workplace-risk-assessment]
- slug: safety-inspections
  kind: practice
  en: [Safety inspections, safety audits, safety walks]
  es: [Inspecciones de seguridad, auditorías de prevención]
  broader: [health-and-safety]
- slug: accident-investigation
  kind: practice
  en: [Accident investigation, workplace incident investigation]
  es: [Investigación de accidentes, investigación de accidentes de trabajo]
  broader: [health-and-safety]
- slug: safety-statistics
  kind: practice
  en: [Accident statistics, safety metrics, safety KPIs]
  es: [Estadísticas de siniestralidad laboral, índices de siniestralidad laboral, indicadores de accidentabilidad]
  broader: [health-and-safety]
- slug: safety-training
  kind: practice
  en: [Delivering safety training, toolbox talks, safety briefings, safety meetings, conducting safety training]
  es: [Charlas de seguridad, impartir formación en prevención, capacitaciones de seguridad]
  broader: [health-and-safety]
- slug: safety-culture
  kind: practice
  en: [Promoting a safety culture, safety culture]
  es: [Cultura preventiva]
  broader: [health-and-safety]
  related: [safety-training]
- slug: safety-committees
  kind: practice
  en: [Safety committees, health and safety committee]
  es: [Comité de seguridad y salud, comisión de seguridad e higiene, comité paritario, COPASST]
  broader: [health-and-safety]
  related: [safety-culture]
- slug: behaviour-based-safety
  kind: practice
  en: [Behaviour-based safety, behavior-based safety, safety observations]
  es: [Seguridad basada en el comportamiento, observaciones preventivas]
  broader: [health-and-safety]
  related: [safety-culture]
- slug: emergency-preparedness
  kind: practice
  en: [Emergency preparedness, emergency planning, emergency management]
  es: [Planes de emergencia, planes de autoprotección]
  broader: [health-and-safety]
  related: [business-continuity]
- slug: emergency-brigades
  kind: practice
  en: [Emergency response teams, emergency brigades]
  es: [Brigadas de emergencia, equipos de primera intervención]
  broader: [emergency-preparedness]
- slug: fire-safety
  kind: knowledge
  en: [Fire safety, fire prevention]
  es: [Prevención de incendios, seguridad contra incendios]
  broader: [health-and-safety]
  related: [emergency-preparedness]
- slug: fire-extinguishers
  kind: equipment
  en: [Fire extinguishers]
  es: [Extintores, matafuegos]
  broader: [fire-safety]
- slug: contractor-safety-coordination
  kind: practice
  en: [Contractor safety coordination, contractor safety]
  es: [Coordinación de actividades empresariales]
  broader: [health-and-safety]
- slug: industrial-hygiene
  kind: knowledge
  en: [Industrial hygiene, occupational hygiene]
  es: [Higiene industrial, higiene ocupacional]
  broader: [health-and-safety]
- slug: ergonomics
  kind: knowledge
  en: [Ergonomics, ergonomic assessments]
  es: [Ergonomía, evaluaciones ergonómicas]
  broader: [health-and-safety]
- slug: human-factors
  kind: knowledge
  en: [Human factors, human factors engineering]
  es: [Factores humanos]
  related: [ergonomics]
- slug: psychosocial-risks
  kind: knowledge
  en: [Psychosocial risks]
  es: [Riesgos psicosociales, psicosociología aplicada]
  broader: [health-and-safety]
  related: [ergonomics]
- slug: manual-handling
  kind: practice
  en: [Manual handling, safe lifting techniques, proper lifting techniques]
  es: [Manipulación manual de cargas, manipulación de cargas, manejo manual de cargas]
  broader: [safe-working]
  related: [ergonomics]
- slug: process-safety
  kind: knowledge
  en: [Process safety, process safety management, process safety engineering]
  es: [Seguridad de procesos]
  broader: [health-and-safety]
- slug: hazop
  kind: practice
  en: [HAZOP, process hazard analysis]
  es: [HAZOP, análisis de riesgos de proceso]
  broader: [process-safety]
- slug: atex
  kind: knowledge
  en: [ATEX, explosive atmospheres, hazardous area classification]
  es: [ATEX, atmósferas explosivas]
  broader: [process-safety]
- slug: ppe
  kind: practice
  en: [Personal protective equipment, PPE]
  es: [Equipos de protección individual, EPI, EPP, equipo de protección personal, elementos de protección personal, gestión de EPIs]
  broader: [safe-working]
- slug: respiratory-protection
  kind: knowledge
  en: [Respiratory protection, respirator use]
  es: [Protección respiratoria]
  broader: [ppe]
  implies: [ppe]
- slug: lockout-tagout
  kind: practice
  en: [Lockout/tagout, LOTO, energy isolation]
  es: [Bloqueo y etiquetado, LOTO, consignación de equipos]
  broader: [safe-working]
- slug: machine-safety
  kind: knowledge
  en: [Machine safety, machine guarding, machinery safety]
  es: [Seguridad de máquinas, seguridad en maquinaria]
  broader: [health-and-safety]
  related: [lockout-tagout]
- slug: working-at-height
  kind: practice
  en: [Working at height, work at heights, fall protection]
  es: [Trabajos en altura, protección contra caídas]
  broader: [safe-working]
- slug: ladder-work
  kind: practice
  en: [Working from ladders, ladders, climbing ladders]
  es: [Trabajo con escaleras de mano]
  everyday: [ladders]
  broader: [safe-working]
  related: [working-at-height]
- slug: confined-spaces
  kind: practice
  en: [Confined spaces, confined space entry]
  es: [Espacios confinados, trabajos en espacios confinados]
  broader: [safe-working]
- slug: electrical-safety
  kind: knowledge
  en: [Electrical safety, NFPA 70E, arc flash safety]
  es: [Riesgo eléctrico, seguridad eléctrica]
  broader: [safe-working]
- slug: permit-to-work
  kind: practice
  en: [Permit to work systems, safe work permits]
  es: [Permisos de trabajo seguro, permisos de trabajo de alto riesgo]
  broader: [safe-working]
- slug: hot-work
  kind: knowledge
  en: [Hot work safety, hot work]
  es: [Trabajos en caliente]
  everyday: [hot work]
  broader: [health-and-safety]
  related: [permit-to-work]
- slug: chemical-handling
  kind: practice
  en: [Chemical handling, chemical safety, COSHH, HazCom, handling chemicals, hazardous materials, hazardous chemicals]
  es: [Manipulación de productos químicos, riesgo químico, sustancias químicas peligrosas]
  broader: [safe-working]
- slug: spill-response
  kind: practice
  en: [Spill response, spill cleanup]
  es: [Control de derrames]
  broader: [chemical-handling]
- slug: reach-regulation
  kind: knowledge
  en: [REACH regulation, REACH]
  es: [Reglamento REACH]
  everyday: [REACH]
  broader: [product-certification]
  related: [chemical-handling]
- slug: safety-data-sheets
  kind: knowledge
  en: [Safety data sheets, MSDS]
  es: [Fichas de datos de seguridad, hojas de seguridad]
  broader: [chemical-handling]
- slug: asbestos-removal
  kind: practice
  en: [Asbestos removal, asbestos abatement]
  es: [Retirada de amianto, desamiantado]
  broader: [building-trades]
- slug: osha-10
  kind: licence
  en: [OSHA 10, OSHA 10-hour]
  es: [OSHA 10]
  broader: [osha]
- slug: osha-30
  kind: licence
  en: [OSHA 30, OSHA 30-hour]
  es: [OSHA 30]
  broader: [osha]
  implies: [osha, osha-10]
- slug: hazwoper
  kind: licence
  en: [HAZWOPER]
  es: [HAZWOPER]
  broader: [osha]
- slug: nebosh
  kind: licence
  en: [NEBOSH]
  es: [NEBOSH]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: iosh
  kind: licence
  en: [IOSH, IOSH Managing Safely]
  es: [IOSH, IOSH Managing Safely]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: certified-safety-professional
  kind: licence
  en: [Certified Safety Professional]
  es: [Certified Safety Professional]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: chst
  kind: licence
  en: [Construction Health and Safety Technician certification, CHST]
  es: [Certificación CHST]
  broader: [health-and-safety]
  implies: [construction-safety]
- slug: certified-industrial-hygienist
  kind: licence
  en: [Certified Industrial Hygienist]
  es: [Certified Industrial Hygienist]
  broader: [health-and-safety]
  implies: [industrial-hygiene]
- slug: prl-20-hours
  kind: licence
  en: [20-hour trade safety course]
  es: [Curso de PRL de 20 horas, PRL 20 horas, PRL 20 h, curso de 20 horas de PRL]
  broader: [health-and-safety]
  implies: [health-and-safety]
  related: [prl-60-hours]
- slug: prl-60-hours
  kind: licence
  en: [60-hour basic safety course]
  es: [Curso de PRL de 60 horas, PRL 60 horas, PRL 60 h, recurso preventivo, prevención de riesgos laborales de 60h, PRL básico, curso básico de PRL, PRL nivel básico, nivel básico de PRL]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: prl-intermediate-level
  kind: licence
  en: [Intermediate-level occupational safety qualification]
  es: [Técnico intermedio en PRL, PRL nivel intermedio, nivel intermedio de PRL]
  broader: [health-and-safety]
  implies: [health-and-safety]
- slug: prl-higher-level
  kind: licence
  en: [Higher-level occupational safety qualification]
  es: [Técnico superior en PRL, máster en PRL, máster en prevención de riesgos laborales, técnico superior en prevención de riesgos laborales]
  broader: [health-and-safety]
  implies: [health-and-safety]
