# Construction
- slug: construction
  kind: knowledge
  en: [Construction, construction industry, construction sector, construction projects]
  es: [Construcción, sector de la construcción, obra, proyectos de construcción, obras de construcción]
  everyday: [Construction, Construcción, obra]
- slug: building-construction
  kind: knowledge
  en: [Building construction, vertical construction]
  es: [Edificación, construcción de edificios, obras de edificación]
  broader: [construction]
  implies: [construction]
- slug: residential-construction
  kind: knowledge
  en: [Residential construction, house building, home building]
  es: [Construcción de viviendas, edificación residencial, obra residencial]
  broader: [construction]
  implies: [construction, building-construction]
- slug: commercial-construction
  kind: knowledge
  en: [Commercial construction, commercial building projects]
  es: [Construcción comercial, edificación terciaria]
  broader: [construction]
  implies: [construction]
- slug: civil-works
  kind: knowledge
  en: [Civil works, civil construction, heavy civil, civil infrastructure projects]
  es: [Obra civil, obras civiles, obra pública, obras de infraestructura]
  broader: [construction]
  implies: [construction]
  related: [civil-engineering]
- slug: building-renovation
  kind: practice
  en: [Building renovation, remodeling, remodelling, renovation, refurbishment, home renovation]
  es: [Reformas, reformas integrales, reformas de viviendas, rehabilitación de edificios, remodelaciones, refacciones de viviendas]
  everyday: [renovation, refurbishment, Reformas, remodelaciones]
  broader: [construction]
  implies: [construction]
- slug: construction-labouring
  kind: practice
  en: [Construction labouring, construction labor, site labouring, general construction work]
  es: [Peonaje de obra, trabajos de peón de obra, tareas auxiliares de obra, ayuda en obra]
  broader: [construction]
  implies: [construction]
  related: [bricklaying]
- slug: bricklaying
  kind: practice
  en: [Masonry, bricklaying, brickwork, blockwork, laying bricks]
  es: [Albañilería, trabajos de albañilería, mampostería, colocación de ladrillo, levantar tabiques]
  broader: [building-trades]
  implies: [building-trades, construction]
- slug: building-trades
  kind: knowledge
  en: [Building trades, construction trades]
  es: [Oficios de la construcción]
  broader: [construction]
- slug: stonemasonry
  kind: practice
  en: [Stonemasonry, stonework, stone cutting]
  es: [Cantería, marmolería, colocación de piedra]
  broader: [building-trades]
  related: [bricklaying]
- slug: concrete-work
  kind: practice
  en: [Concrete work, concreting, pouring concrete, concrete finishing, concrete placement]
  es: [Hormigonado, vertido de hormigón, colado de concreto, vaciado de concreto]
  broader: [building-trades]
  implies: [construction]
  related: [formwork]
- slug: formwork
  kind: practice
  en: [Formwork, shuttering, concrete forming, setting forms]
  es: [Encofrado, encofrar, cimbrado, moldaje, formaleta]
  broader: [building-trades]
  implies: [construction]
  related: [concrete-work]
- slug: steel-fixing
  kind: practice
  en: [Steel fixing, rebar tying, rebar installation]
  es: [Ferralla, ferrallado, enfierradura, armado de acero de refuerzo]
  broader: [building-trades]
  implies: [construction]
- slug: roofing
  kind: practice
  en: [Roofing, roof installation]
  es: [Cubiertas y tejados, montaje de cubiertas, techado, techumbres]
  broader: [building-trades]
  related: [waterproofing]
- slug: roof-repair
  kind: practice
  en: [Roof repair]
  es: [Reparación de tejados]
  broader: [roofing]
  implies: [roofing]
- slug: waterproofing
  kind: practice
  en: [Waterproofing, damp proofing]
  es: [Impermeabilización, impermeabilizar]
  broader: [building-trades]
- slug: scaffolding
  kind: practice
  en: [Scaffolding, scaffold erection, erecting scaffolds]
  es: [Montaje de andamios, andamios, andamiaje, armado de andamios]
  everyday: [Scaffolding]
  broader: [building-trades]
  related: [working-at-height]
- slug: demolition
  kind: practice
  en: [Demolition, demolition work]
  es: [Demolición, derribos]
  broader: [building-trades]
- slug: insulation
  kind: practice
  en: [Insulation installation, insulation, thermal insulation, lagging]
  es: [Aislamiento térmico, instalación de aislamientos, calorifugado, aislación térmica]
  everyday: [insulation, lagging]
  broader: [building-trades]
- slug: rope-access
  kind: practice
  en: [Rope access, industrial abseiling]
  es: [Trabajos verticales, acceso por cuerdas]
  broader: [building-trades]
  implies: [working-at-height]
- slug: earthworks
  kind: practice
  en: [Earthworks, excavation, earthmoving, groundworks, site grading]
  es: [Movimiento de tierras, excavación, terracerías, movimiento de suelos]
  broader: [civil-works]
- slug: road-construction
  kind: practice
  en: [Road construction, roadworks, highway construction]
  es: [Construcción de carreteras, obras viales, obras de carreteras]
  broader: [civil-works]
  implies: [civil-works]
- slug: paving
  kind: practice
  en: [Paving, asphalt paving, road surfacing, laying asphalt]
  es: [Pavimentación, asfaltado, extendido de aglomerado]
  broader: [civil-works]
- slug: pipe-laying
  kind: practice
  en: [Pipe laying, underground utilities, utility installation]
  es: [Tendido de tuberías, colocación de tuberías en zanja, canalizaciones subterráneas]
  broader: [civil-works]

# Finishing and woodwork
- slug: interior-finishing
  kind: practice
  en: [Interior finishing, interior fit-out, finishing trades, tenant improvements]
  es: [Acabados de interiores, acabados de obra, terminaciones de obra]
  broader: [construction]
- slug: painting-and-decorating
  kind: practice
  en: [Painting and decorating, painting, house painting, interior painting, wall painting]
  es: [Pintura, trabajos de pintura, pintura de interiores, pintura de paredes, pintura de obra, pintura de edificios]
  everyday: [painting, Pintura]
  broader: [interior-finishing]
- slug: plastering
  kind: practice
  en: [Plastering, plasterwork, plastering and rendering]
  es: [Enlucido, enyesado, revoque, yesería, enfoscado, tarrajeo]
  broader: [interior-finishing]
- slug: drywall
  kind: practice
  en: [Drywall, drylining, plasterboard, Sheetrock, drywall installation, hanging drywall]
  es: [Pladur, placas de yeso laminado, tablaroca, Durlock, cartón yeso, montaje de pladur]
  broader: [interior-finishing]
  related: [suspended-ceilings]
- slug: suspended-ceilings
  kind: practice
  en: [Suspended ceilings, drop ceilings, ceiling fixing, acoustical ceilings]
  es: [Falsos techos, cielorrasos, cielo falso, techos desmontables]
  broader: [interior-finishing]
- slug: tiling
  kind: practice
  en: [Tiling, tile setting, tile installation, laying tiles, wall and floor tiling]
  es: [Alicatado, solado y alicatado, solados, colocación de azulejos, colocación de cerámica]
  broader: [interior-finishing]
- slug: flooring
  kind: practice
  en: [Flooring installation, flooring, floor laying, floor fitting]
  es: [Instalación de suelos, colocación de suelos, colocación de pisos, instalación de pisos]
  everyday: [flooring]
  broader: [interior-finishing]
- slug: glazing
  kind: practice
  en: [Glazing, glass installation, glass fitting]
  es: [Cristalería, acristalamiento, instalación de vidrios, vidriería]
  everyday: [Glazing, Cristalería]
  broader: [interior-finishing]
- slug: door-and-window-fitting
  kind: practice
  en: [Door and window fitting, window installation, door installation, hanging doors]
  es: [Instalación de puertas y ventanas, montaje de ventanas, montaje de puertas, colocación de aberturas]
  broader: [interior-finishing]
- slug: kitchen-fitting
  kind: practice
  en: [Kitchen fitting, kitchen installation, cabinet installation]
  es: [Montaje de cocinas, instalación de cocinas, montaje de muebles de cocina]
  broader: [interior-finishing]
  related: [furniture-assembly]
- slug: carpentry
  kind: practice
  en: [Carpentry, woodworking, joinery, carpentry work]
  es: [Carpintería, carpintería de madera, trabajos de carpintería]
  broader: [building-trades]
- slug: timber-framing
  kind: practice
  en: [Timber framing, framing, rough carpentry, wood framing]
  es: [Estructuras de madera, carpintería de armar, entramado de madera]
  everyday: [framing]
  broader: [carpentry]
  implies: [carpentry]
- slug: finish-carpentry
  kind: practice
  en: [Finish carpentry, trim carpentry, second fix carpentry]
  es: [Carpintería de acabados, carpintería de terminaciones]
  broader: [carpentry]
  implies: [carpentry]
- slug: cabinet-making
  kind: practice
  en: [Cabinet making, furniture making, cabinetry]
  es: [Ebanistería, fabricación de muebles, mueblería a medida]
  broader: [carpentry]
  implies: [carpentry]
- slug: furniture-assembly
  kind: practice
  en: [Furniture assembly, assembling furniture, furniture installation]
  es: [Montaje de muebles, armado de muebles, montaje de mobiliario]
  broader: [carpentry]
- slug: racking-installation
  kind: practice
  en: [Pallet racking installation]
  es: [Montaje de estanterías industriales]
  related: [furniture-assembly]
- slug: wood-finishing
  kind: practice
  en: [Wood finishing, varnishing, lacquering]
  es: [Barnizado, lacado, acabado de madera, lustrado de muebles]
  broader: [carpentry]
- slug: upholstery
  kind: practice
  en: [Upholstery, reupholstering]
  es: [Tapicería, tapizado]
  related: [cabinet-making, industrial-sewing]
- slug: locksmithing
  kind: practice
  en: [Locksmithing, lock repair, lock installation, rekeying]
  es: [Cerrajería, cambio de cerraduras, apertura de cerraduras]
  everyday: [Cerrajería]
  broader: [building-maintenance]

# Running a site
- slug: construction-management
  kind: practice
  en: [Construction management, construction project management, managing construction projects]
  es: [Gestión de obras, dirección de obra, jefatura de obra, gestión de proyectos de construcción, administración de obra, gerencia de obra]
  broader: [construction]
  implies: [construction]
  related: [project-management]
- slug: site-supervision
  kind: practice
  en: [Construction site supervision, site supervision, construction supervision, supervising construction work]
  es: [Supervisión de obra, seguimiento de obra, control de obra, residencia de obra, control de ejecución de obra]
  broader: [construction-management]
  implies: [construction]
- slug: site-visits
  kind: practice
  en: [Site visits]
  es: [Visitas de obra]
  everyday: [Site visits]
  broader: [site-supervision]
- slug: construction-estimating
  kind: practice
  en: [Construction estimating, construction cost estimating, construction estimates]
  es: [Presupuestos de obra, mediciones y presupuestos, estudio de obras, cómputo y presupuesto, análisis de precios unitarios]
  broader: [construction-management]
  related: [quantity-takeoff]
- slug: quantity-takeoff
  kind: practice
  en: [Quantity takeoff, takeoffs, material takeoffs, bills of quantities]
  es: [Mediciones de obra, metrados, cubicaciones, cómputo métrico, cuantificación de obra]
  broader: [construction-management]
- slug: progress-valuations
  kind: practice
  en: [Progress valuations, pay applications, interim valuations]
  es: [Certificaciones de obra, valorizaciones de obra, estimaciones de obra]
  broader: [construction-management]
- slug: construction-scheduling
  kind: practice
  en: [Construction scheduling, construction planning, construction schedules]
  es: [Planificación de obra, programación de obra, cronograma de obra]
  broader: [construction-management]
- slug: subcontractor-management
  kind: practice
  en: [Subcontractor management, managing subcontractors, subcontractor coordination, contractor management, supervising subcontractors]
  es: [Gestión de subcontratas, coordinación de subcontratas, supervisión de contratistas, control de subcontratistas, gestión de contratistas]
  broader: [construction-management]
- slug: construction-administration
  kind: practice
  en: [Construction administration, RFIs and submittals, submittal review, submittals]
  es: [Gestión documental de obra, documentación de obra]
  everyday: [submittals]
  broader: [construction-management]
- slug: change-orders
  kind: practice
  en: [Change orders, change order management, variation orders]
  es: [Modificados de obra, órdenes de cambio, precios contradictorios, adicionales de obra]
  broader: [construction-management]
- slug: building-codes
  kind: knowledge
  en: [Building codes, building regulations, International Building Code, IBC]
  es: [Normativa de edificación, Código Técnico de la Edificación, CTE, reglamento de construcción]
  everyday: [CTE]
  broader: [construction]
- slug: construction-methods
  kind: knowledge
  en: [Construction methods, means and methods]
  es: [Métodos constructivos, sistemas constructivos]
  broader: [construction]
- slug: construction-materials
  kind: knowledge
  en: [Construction materials, building materials]
  es: [Materiales de construcción]
  broader: [construction]
- slug: building-permits
  kind: practice
  en: [Building permits, construction permitting]
  es: [Licencias de obra, permisos de construcción, permisos de obra, licencias urbanísticas]
  broader: [construction-management]
- slug: building-inspection
  kind: practice
  en: [Building inspection, construction inspection, building surveying]
  es: [Inspección de edificios, inspección técnica de edificios, inspección técnica de obra]
  broader: [construction-management]
- slug: snagging
  kind: practice
  en: [Snagging, punch lists, snag lists]
  es: [Repasos de obra, remates de obra]
  broader: [construction-management]
- slug: constructability-review
  kind: practice
  en: [Constructability reviews, constructability, buildability]
  es: [Revisión de constructibilidad, constructibilidad]
  broader: [construction-management]
- slug: value-engineering
  kind: practice
  en: [Value engineering]
  es: [Ingeniería de valor]
  broader: [construction-management]
- slug: blueprint-reading
  kind: practice
  en: [Blueprint reading, reading blueprints, blueprints, reading technical drawings, interpreting drawings, reading engineering drawings, print reading, read and interpret blueprints, read and interpret drawings, interpreting blueprints, reading drawings, reading plans]
  es: [Interpretación de planos, lectura de planos, interpretar planos, leer planos]
  everyday: [blueprints]
  related: [technical-drawing, electrical-schematics]
- slug: construction-software
  kind: tool
  en: [Construction software, construction management software]
  es: [Software de gestión de obras, software de construcción]
  broader: [construction-management]
- slug: procore
  kind: tool
  en: [Procore]
  es: [Procore]
  broader: [construction-software]
  implies: [construction-software]
- slug: buildertrend
  kind: tool
  en: [Buildertrend]
  es: [Buildertrend]
  broader: [construction-software]
  implies: [construction-software]
- slug: bluebeam
  kind: tool
  en: [Bluebeam, Bluebeam Revu]
  es: [Bluebeam, Bluebeam Revu]
  broader: [construction-software]
  implies: [construction-software]
- slug: presto-estimating
  kind: tool
  en: [RIB Presto]
  es: [RIB Presto, Presto, Presto presupuestos, Presto mediciones]
  everyday: [Presto]
  broader: [construction-software]
  implies: [construction-software]
  related: [construction-estimating]
- slug: planswift
  kind: tool
  en: [PlanSwift]
  es: [PlanSwift]
  broader: [construction-software]
  implies: [construction-software]
- slug: neodata
  kind: tool
  en: [Neodata]
  es: [Neodata]
  broader: [construction-software]
  implies: [construction-software]

# Tools and plant
- slug: hand-tools
  kind: equipment
  en: [Hand tools, hand and power tools]
  es: [Herramientas manuales, herramientas de mano, herramientas manuales y eléctricas]
  related: [power-tools]
- slug: power-tools
  kind: equipment
  en: [Power tools, portable power tools]
  es: [Herramientas eléctricas, herramientas electroportátiles]
  related: [hand-tools]
- slug: angle-grinder
  kind: equipment
  en: [Angle grinder, disc grinder]
  es: [Amoladora, radial, esmeril angular]
  everyday: [radial]
  broader: [power-tools]
  implies: [power-tools]
- slug: heavy-equipment
  kind: equipment
  en: [Heavy equipment, heavy equipment operation, heavy machinery, operating heavy equipment, construction equipment, heavy plant]
  es: [Maquinaria pesada, maquinaria de obra, maquinaria de obra pública, operación de maquinaria pesada, maquinaria de construcción]
- slug: excavator
  kind: equipment
  en: [Excavator, 360 excavator, trackhoe]
  es: [Excavadora, excavadora giratoria, retro giratoria]
  broader: [heavy-equipment]
  implies: [heavy-equipment]
- slug: backhoe
  kind: equipment
  en: [Backhoe, backhoe loader]
  es: [Retroexcavadora, retro mixta, retrocargadora]
  broader: [heavy-equipment]
  implies: [heavy-equipment]
- slug: wheel-loader
  kind: equipment
  en: [Wheel loader, front-end loader, loading shovel]
  es: [Pala cargadora, cargador frontal]
  broader: [heavy-equipment]
  implies: [heavy-equipment]
- slug: bulldozer
  kind: equipment
  en: [Bulldozer, dozer]
  es: [Bulldozer, buldócer, topadora]
  broader: [heavy-equipment]
  implies: [heavy-equipment]
- slug: motor-grader
  kind: equipment
  en: [Motor grader, road grader]
  es: [Motoniveladora, motoconformadora]
  broader: [heavy-equipment]
  implies: [heavy-equipment]
- slug: skid-steer
  kind: equipment
  en: [Skid steer, skid steer loader, Bobcat]
  es: [Minicargadora, minicargador]
  broader: [heavy-equipment]
- slug: site-dumper
  kind: equipment
  en: [Site dumper, dumper]
  es: [Dúmper, motovolquete]
  broader: [heavy-equipment]
- slug: telehandler
  kind: equipment
  en: [Telehandler, telescopic handler]
  es: [Manipulador telescópico, manipuladora telescópica]
  broader: [heavy-equipment]
- slug: crane-operation
  kind: equipment
  en: [Crane operation, cranes, operating cranes]
  es: [Grúas, operación de grúas]
  everyday: [cranes, Grúas]
  related: [rigging]
- slug: tower-crane
  kind: equipment
  en: [Tower crane]
  es: [Grúa torre, torre grúa]
  broader: [crane-operation]
  implies: [crane-operation]
- slug: mobile-crane
  kind: equipment
  en: [Mobile crane, truck crane]
  es: [Grúa móvil, grúa autopropulsada, grúa móvil autopropulsada]
  broader: [crane-operation]
  implies: [crane-operation]
- slug: overhead-crane
  kind: equipment
  en: [Overhead crane, bridge crane, gantry crane]
  es: [Puente grúa, grúa puente, grúa viajera]
  broader: [crane-operation]
  implies: [crane-operation]
- slug: aerial-lifts
  kind: equipment
  en: [Aerial lifts, MEWP, aerial work platforms]
  es: [Plataformas elevadoras, PEMP, alzahombre]
  related: [working-at-height]
- slug: boom-lift
  kind: equipment
  en: [Boom lift, cherry picker]
  es: [Plataforma de brazo, brazo articulado]
  broader: [aerial-lifts]
  implies: [aerial-lifts]
- slug: scissor-lift
  kind: equipment
  en: [Scissor lift]
  es: [Plataforma de tijera]
  broader: [aerial-lifts]
  implies: [aerial-lifts]
- slug: rigging
  kind: practice
  en: [Rigging and slinging, rigging, slinging loads]
  es: [Eslingado, izaje de cargas, maniobras de izaje, estrobado]
  everyday: [rigging]
  related: [crane-operation]
- slug: drilling-operations
  kind: practice
  en: [Drilling operations, well drilling, rock drilling]
  es: [Perforación de pozos, sondeos y perforaciones, operaciones de perforación]
  related: [mining]

# Electrical
- slug: electrical-work
  kind: practice
  en: [Electrical work, electricity, electrical, electrical systems]
  es: [Electricidad, trabajos eléctricos, trabajos de electricidad, sistemas eléctricos]
  everyday: [electricity, electrical, Electricidad]
- slug: electrical-installation
  kind: practice
  en: [Electrical installation, electrical wiring, wiring, installing wiring, electrical fitting, installing electrical systems]
  es: [Instalaciones eléctricas, montajes eléctricos, cableado eléctrico]
  everyday: [wiring]
  broader: [electrical-work]
  implies: [electrical-work]
- slug: residential-wiring
  kind: practice
  en: [Residential wiring, domestic electrical installation, residential electrical, house wiring]
  es: [Electricidad domiciliaria, instalaciones eléctricas en viviendas, electricidad residencial]
  broader: [electrical-installation]
  implies: [electrical-installation]
- slug: industrial-electrical
  kind: practice
  en: [Industrial electrical work, industrial electrical, industrial wiring, industrial electricity]
  es: [Electricidad industrial, instalaciones eléctricas industriales]
  broader: [electrical-work]
  implies: [electrical-work]
- slug: low-voltage
  kind: knowledge
  en: [Low voltage, low-voltage installations, low-voltage systems]
  es: [Baja tensión, instalaciones de baja tensión, BT]
  everyday: [BT]
  broader: [electrical-work]
- slug: medium-voltage
  kind: knowledge
  en: [Medium voltage, medium-voltage systems]
  es: [Media tensión, instalaciones de media tensión]
  broader: [electrical-work]
  implies: [electrical-work]
  related: [high-voltage]
- slug: high-voltage
  kind: knowledge
  en: [High voltage, high-voltage systems]
  es: [Alta tensión, instalaciones de alta tensión]
  broader: [electrical-work]
  implies: [electrical-work]
- slug: electrical-panels
  kind: practice
  en: [Electrical panels, panel wiring, panel building, control panel wiring, electrical switchboards]
  es: [Cuadros eléctricos, montaje de cuadros eléctricos, tableros eléctricos, cableado de cuadros, armado de tableros, armarios eléctricos]
  broader: [electrical-installation]
  implies: [electrical-work]
- slug: electrical-schematics
  kind: practice
  en: [Reading electrical schematics, electrical schematics, wiring diagrams, reading schematics, schematics, electrical drawings, electrical diagrams]
  es: [Interpretación de esquemas eléctricos, esquemas eléctricos, planos eléctricos, diagramas eléctricos, lectura de planos eléctricos, interpretación de esquemas]
  everyday: [schematics]
  broader: [electrical-work]
  related: [blueprint-reading]
- slug: conduit-installation
  kind: practice
  en: [Conduit installation, conduit bending, running conduit, cable containment]
  es: [Canalizaciones eléctricas, montaje de bandejas, tubería conduit]
  broader: [electrical-installation]
- slug: cable-pulling
  kind: practice
  en: [Cable pulling, pulling wire, cable laying]
  es: [Tendido de cables, tirada de cable, tendido de cableado]
  broader: [electrical-installation]
- slug: lighting-installation
  kind: practice
  en: [Lighting installation, installing light fixtures, lighting maintenance]
  es: [Instalación de alumbrado, instalación de luminarias, mantenimiento de alumbrado]
  broader: [electrical-installation]
- slug: power-lines
  kind: practice
  en: [Power lines, overhead lines, power line work]
  es: [Líneas eléctricas, líneas aéreas de alta tensión, tendidos eléctricos]
  broader: [electrical-work]
- slug: electrical-testing
  kind: practice
  en: [Electrical testing, electrical inspection and testing, electrical measurements]
  es: [Mediciones eléctricas, pruebas eléctricas, ensayos eléctricos]
  broader: [electrical-work]
- slug: multimeter
  kind: equipment
  en: [Multimeter, digital multimeter, voltmeter]
  es: [Multímetro, polímetro]
  broader: [electrical-testing]
- slug: electric-motors
  kind: equipment
  en: [Electric motors, AC/DC motors, three-phase motors]
  es: [Motores eléctricos, motores trifásicos]
  broader: [industrial-electrical]
- slug: electrical-equipment
  kind: equipment
  en: [Electrical equipment]
  es: [Equipos eléctricos]
  broader: [electrical-work]
- slug: motor-controls
  kind: practice
  en: [Motor controls, motor control centers, motor starters, relay logic]
  es: [Automatismos eléctricos, control de motores, lógica cableada, automatismos]
  everyday: [automatismos]
  broader: [industrial-electrical]
- slug: control-wiring
  kind: practice
  en: [Control wiring]
  es: [Cableado de control]
  broader: [industrial-electrical]
- slug: generators
  kind: equipment
  en: [Power generators, generator sets, gensets, emergency generators]
  es: [Grupos electrógenos, plantas de emergencia, generadores eléctricos]
  broader: [industrial-electrical]
- slug: national-electrical-code
  kind: knowledge
  en: [National Electrical Code, NEC, NFPA 70]
  es: [National Electrical Code, NEC]
  broader: [electrical-work]
- slug: rebt
  kind: knowledge
  en: [Spanish low-voltage regulations, REBT]
  es: [Reglamento Electrotécnico de Baja Tensión, REBT, reglamento de baja tensión]
  broader: [electrical-work]
- slug: alarm-installation
  kind: practice
  en: [Security system installation, alarm installation, installing alarms, intruder alarm systems]
  es: [Instalación de alarmas, instalación de sistemas de seguridad, sistemas de intrusión]
  broader: [electrical-installation]
  related: [cctv-installation]
- slug: cctv-installation
  kind: practice
  en: [CCTV installation, security camera installation]
  es: [Instalación de CCTV, instalación de cámaras de seguridad, instalación de videovigilancia]
  broader: [electrical-installation]
- slug: fire-protection-systems
  kind: practice
  en: [Fire protection systems, fire alarm systems, fire suppression systems, fire sprinkler systems]
  es: [Protección contra incendios, instalaciones contra incendios, sistemas contra incendios, detección de incendios]
  broader: [building-services]
- slug: nfpa
  kind: knowledge
  en: [NFPA codes, NFPA]
  es: [Normas NFPA]
  broader: [building-codes]
  related: [fire-protection-systems]
- slug: solar-installation
  kind: practice
  en: [Solar panel installation, solar installation, PV installation, installing solar panels]
  es: [Instalación de paneles solares, instalaciones fotovoltaicas, montaje de placas solares, instalación de placas solares]
  broader: [electrical-installation]
  implies: [solar-energy]
- slug: solar-thermal-installation
  kind: practice
  en: [Solar thermal installation]
  es: [Montaje de placas termosolares, instalación solar térmica]
  related: [solar-installation]

# Plumbing, heating and cooling
- slug: building-services
  kind: knowledge
  en: [Building services, MEP, MEP systems, mechanical electrical and plumbing]
  es: [Instalaciones de edificios, instalaciones MEP, instalaciones en edificación]
  broader: [construction]
- slug: plumbing
  kind: practice
  en: [Plumbing, plumbing repairs, plumbing installation, plumbing systems]
  es: [Fontanería, plomería, gasfitería, instalaciones de fontanería, instalaciones hidrosanitarias, instalaciones sanitarias]
  broader: [building-services]
- slug: drain-cleaning
  kind: practice
  en: [Drain cleaning, unblocking drains, sewer cleaning]
  es: [Desatascos, destapaciones, desazolve]
  broader: [plumbing]
- slug: pipefitting
  kind: practice
  en: [Pipefitting, pipe installation, pipework, pipe fabrication]
  es: [Montaje de tuberías, tubería industrial, instalación de tuberías, cañerías industriales]
  related: [plumbing, pipe-welding]
- slug: gas-fitting
  kind: practice
  en: [Gas fitting, gas installation, gas piping]
  es: [Instalaciones de gas, instalación de redes de gas]
  broader: [building-services]
  related: [plumbing]
- slug: hvac
  kind: practice
  en: [HVAC, HVAC systems, heating ventilation and air conditioning, HVAC/R, heating and cooling]
  es: [Climatización, HVAC, sistemas de climatización, instalaciones de climatización, instalaciones térmicas, calefacción ventilación y aire acondicionado]
  broader: [building-services]
- slug: air-conditioning
  kind: practice
  en: [Air conditioning]
  es: [Aire acondicionado, equipos de aire acondicionado]
  broader: [hvac]
  implies: [hvac]
- slug: air-conditioning-repair
  kind: practice
  en: [Air conditioning repair]
  es: [Reparación de aire acondicionado]
  broader: [air-conditioning]
  implies: [air-conditioning]
- slug: air-conditioning-installation
  kind: practice
  en: [Air conditioning installation]
  es: [Instalación de aire acondicionado]
  broader: [air-conditioning]
  implies: [air-conditioning]
- slug: heating-systems
  kind: practice
  en: [Heating systems, heating, central heating, heating installation]
  es: [Calefacción, instalaciones de calefacción, sistemas de calefacción]
  everyday: [heating, Calefacción]
  broader: [hvac]
- slug: boilers
  kind: equipment
  en: [Boilers, boiler maintenance, boiler repair]
  es: [Calderas, mantenimiento de calderas, reparación de calderas]
  broader: [hvac]
- slug: heat-pumps
  kind: equipment
  en: [Heat pumps, air source heat pumps]
  es: [Bombas de calor, aerotermia]
  broader: [hvac]
- slug: refrigeration
  kind: practice
  en: [Refrigeration, refrigeration systems]
  es: [Refrigeración, instalaciones frigoríficas]
  everyday: [Refrigeration, Refrigeración]
  broader: [hvac]
- slug: industrial-refrigeration
  kind: practice
  en: [Industrial refrigeration]
  es: [Frío industrial, refrigeración industrial]
  broader: [refrigeration]
  implies: [refrigeration]
- slug: commercial-refrigeration
  kind: practice
  en: [Commercial refrigeration]
  es: [Frío comercial, refrigeración comercial]
  broader: [refrigeration]
  implies: [refrigeration]
- slug: chillers
  kind: equipment
  en: [Chillers, chilled water systems]
  es: [Enfriadoras, chillers]
  broader: [hvac]
- slug: ductwork
  kind: practice
  en: [Ductwork, duct installation, ventilation ducts]
  es: [Conductos de ventilación, montaje de conductos, ductos de aire]
  broader: [hvac]

# Welding and metalwork
- slug: metalworking
  kind: practice
  en: [Metalworking, metalwork, metal trades]
  es: [Metalmecánica, trabajo del metal, sector del metal, metalistería]
- slug: welding
  kind: practice
  en: [Welding, weld]
  es: [Soldadura, soldar, soldeo, trabajos de soldadura]
  everyday: [weld]
  broader: [metalworking]
- slug: tig-welding
  kind: practice
  en: [TIG welding, TIG, GTAW, gas tungsten arc welding, tungsten inert gas welding]
  es: [Soldadura TIG, TIG, soldadura con argón]
  broader: [welding]
  implies: [welding]
- slug: mig-welding
  kind: practice
  en: [MIG/MAG welding, MIG welding, MIG, GMAW, MAG welding, gas metal arc welding, metal inert gas welding]
  es: [Soldadura MIG/MAG, soldadura MIG, soldadura MAG, MIG/MAG, soldadura semiautomática, soldadura de hilo, microalambre]
  broader: [welding]
  implies: [welding]
- slug: stick-welding
  kind: practice
  en: [Stick welding, SMAW, MMA welding, shielded metal arc welding]
  es: [Soldadura con electrodo, electrodo revestido, soldadura al arco manual, electrodo, soldadura con electrodo revestido]
  everyday: [electrodo]
  broader: [welding]
  implies: [welding]
- slug: flux-core-welding
  kind: practice
  en: [Flux-cored welding, FCAW, flux core]
  es: [Soldadura con hilo tubular, alambre tubular]
  broader: [welding]
  implies: [welding]
- slug: oxy-fuel-welding
  kind: practice
  en: [Oxy-acetylene welding, gas welding]
  es: [Soldadura oxiacetilénica, soldadura autógena]
  broader: [welding]
  implies: [welding]
- slug: spot-welding
  kind: practice
  en: [Spot welding, resistance welding]
  es: [Soldadura por puntos, soldadura por resistencia]
  broader: [welding]
  implies: [welding]
- slug: pipe-welding
  kind: practice
  en: [Pipe welding]
  es: [Soldadura de tubería, soldadura de cañerías]
  broader: [welding]
  implies: [welding]
- slug: brazing
  kind: practice
  en: [Brazing, silver soldering]
  es: [Soldadura fuerte, soldadura de cobre]
  broader: [welding]
- slug: metal-fabrication
  kind: practice
  en: [Metal fabrication, steel fabrication, fabrication, boilermaking, plate work]
  es: [Calderería, pailería, fabricación metálica, fabricación de estructuras metálicas]
  everyday: [fabrication]
  broader: [metalworking]
  implies: [metalworking]
- slug: sheet-metal
  kind: practice
  en: [Sheet metal work, sheet metal, sheet metal fabrication]
  es: [Chapa metálica, transformación de chapa, trabajo de chapa, calderería ligera]
  broader: [metalworking]
  implies: [metalworking]
- slug: press-brake
  kind: equipment
  en: [Press brake, brake press, metal bending]
  es: [Plegadora, plegado de chapa, dobladora de lámina]
  broader: [metal-fabrication]
- slug: thermal-cutting
  kind: practice
  en: [Flame and plasma cutting, plasma cutting, torch cutting, oxy-fuel cutting, cutting torch]
  es: [Oxicorte y corte por plasma, oxicorte, corte por plasma, corte con soplete]
  broader: [metal-fabrication]
- slug: laser-cutting
  kind: practice
  en: [Laser cutting, laser cutter]
  es: [Corte por láser, cortadora láser]
  broader: [metal-fabrication]
- slug: steel-erection
  kind: practice
  en: [Steel erection, structural steel erection]
  es: [Montaje de estructuras metálicas, montaje de estructuras de acero]
  broader: [metalworking]
- slug: architectural-metalwork
  kind: practice
  en: [Architectural metalwork, ornamental ironwork]
  es: [Carpintería metálica, herrería, cerrajería metálica]
  broader: [metalworking]
  implies: [metalworking]
- slug: aluminium-joinery
  kind: practice
  en: [Aluminium joinery, aluminum window fabrication]
  es: [Carpintería de aluminio, cancelería de aluminio, carpintería de aluminio y PVC]
  broader: [architectural-metalwork]
- slug: metal-finishing
  kind: practice
  en: [Deburring and polishing, deburring, metal polishing, metal finishing]
  es: [Desbarbado y pulido, desbarbado, rebarbado, pulido de metales, repasado de piezas]
  broader: [metalworking]
- slug: abrasive-blasting
  kind: practice
  en: [Abrasive blasting, sandblasting, shot blasting]
  es: [Granallado, chorreado, arenado, chorro de arena]
  broader: [surface-treatment]
- slug: surface-preparation
  kind: practice
  en: [Surface preparation]
  es: [Preparación de superficies]
  related: [industrial-painting]
- slug: industrial-painting
  kind: practice
  en: [Industrial painting, spray painting, industrial coating]
  es: [Pintura industrial, pintura a pistola, pintura de piezas]
  broader: [surface-treatment]
- slug: powder-coating
  kind: practice
  en: [Powder coating]
  es: [Pintura en polvo, pintura electrostática]
  broader: [surface-treatment]
  implies: [surface-treatment]
- slug: surface-treatment
  kind: practice
  en: [Surface treatment, surface coatings]
  es: [Tratamiento de superficies, tratamientos superficiales]
  broader: [metalworking]

# Machining
- slug: machining
  kind: practice
  en: [Machining, precision machining, machine tools, machining parts, machining operations]
  es: [Mecanizado, maquinado, máquina herramienta, máquinas y herramientas de mecanizado, mecanizado de piezas]
  broader: [metalworking]
- slug: cnc-machining
  kind: practice
  en: [CNC machining, CNC, CNC machines, CNC operation, computer numerical control, machining centers]
  es: [Mecanizado CNC, CNC, control numérico, máquinas CNC, centros de mecanizado, centros de maquinado]
  broader: [machining]
  implies: [machining]
- slug: cnc-programming
  kind: practice
  en: [CNC programming, G-code, G and M codes, programming CNC machines]
  es: [Programación CNC, programación de control numérico, código G]
  broader: [cnc-machining]
- slug: turning
  kind: practice
  en: [Lathe work, lathe, lathe operation, metal turning]
  es: [Torneado, torno, tornería]
  everyday: [torno]
  broader: [machining]
  implies: [machining]
- slug: manual-turning
  kind: practice
  en: [Manual lathe, conventional lathe, manual turning]
  es: [Torno convencional, torno paralelo, torno manual]
  broader: [turning, manual-machining]
  implies: [turning]
- slug: cnc-turning
  kind: practice
  en: [CNC turning, CNC lathe]
  es: [Torno CNC, torno de control numérico, torneado CNC]
  broader: [cnc-machining]
  implies: [cnc-machining, turning]
- slug: milling
  kind: practice
  en: [Milling, milling machine]
  es: [Fresado, fresadora]
  broader: [machining]
  implies: [machining]
- slug: cnc-milling
  kind: practice
  en: [CNC milling, CNC mill]
  es: [Fresadora CNC, fresado CNC, fresadora de control numérico]
  broader: [cnc-machining]
  implies: [cnc-machining, milling]
- slug: manual-machining
  kind: practice
  en: [Manual machining, conventional machining, manual machine tools]
  es: [Mecanizado convencional, maquinado convencional, máquinas herramienta convencionales]
  broader: [machining]
  implies: [machining]
- slug: precision-grinding
  kind: practice
  en: [Precision grinding, grinding, surface grinding, cylindrical grinding]
  es: [Rectificado, rectificadora]
  everyday: [grinding]
  broader: [machining]
  implies: [machining]
- slug: electrical-discharge-machining
  kind: practice
  en: [Electrical discharge machining, wire EDM, spark erosion]
  es: [Electroerosión, electroerosión por hilo]
  broader: [machining]
  implies: [machining]
- slug: toolmaking
  kind: practice
  en: [Tool and die making, toolmaking, tool and die, die making, mold making]
  es: [Matricería, moldes y matrices, moldes y troqueles, ajuste de moldes, troquelería]
  broader: [machining]
- slug: cutting-tools
  kind: equipment
  en: [Cutting tools]
  es: [Herramientas de corte]
  broader: [machining]
- slug: fanuc
  kind: technology
  en: [Fanuc]
  es: [Fanuc]
  broader: [industrial-automation]
  related: [cnc-programming, industrial-robots]
- slug: heidenhain
  kind: technology
  en: [Heidenhain]
  es: [Heidenhain]
  broader: [cnc-machining]
- slug: sinumerik
  kind: technology
  en: [Sinumerik, Siemens Sinumerik]
  es: [Sinumerik, Siemens Sinumerik]
  broader: [cnc-machining]

# Vehicles
- slug: auto-repair
  kind: practice
  en: [Auto repair, automotive repair, vehicle repair, car mechanics, automotive mechanics, vehicle maintenance and repair]
  es: [Mecánica del automóvil, mecánica automotriz, reparación de vehículos, mecánica de vehículos, mecánica de automoción, reparación de automóviles, electromecánica de vehículos]
- slug: vehicle-servicing
  kind: practice
  en: [Vehicle servicing, oil changes, car servicing, routine vehicle maintenance, vehicle maintenance, automotive service]
  es: [Mecánica rápida, cambio de aceite, cambio de aceite y filtros, revisiones de vehículos, mantenimiento de automóviles]
  broader: [auto-repair]
- slug: vehicle-diagnostics
  kind: practice
  en: [Vehicle diagnostics, automotive diagnostics, OBD diagnostics, diagnostic scan tools]
  es: [Diagnosis de vehículos, diagnóstico automotriz, máquina de diagnosis, escáner automotriz]
  broader: [auto-repair]
- slug: engine-repair
  kind: practice
  en: [Engine repair, engine rebuilding, engine overhaul]
  es: [Reparación de motores, ajuste de motores]
  broader: [auto-repair]
- slug: brake-repair
  kind: practice
  en: [Brake repair, brake systems, brakes]
  es: [Reparación de frenos, sistemas de frenos, frenos]
  everyday: [brakes, frenos]
  broader: [auto-repair]
- slug: transmission-repair
  kind: practice
  en: [Transmission repair, gearbox repair]
  es: [Reparación de cajas de cambios, reparación de transmisiones]
  broader: [auto-repair]
- slug: steering-and-suspension
  kind: practice
  en: [Steering and suspension, suspension repair]
  es: [Dirección y suspensión, tren delantero]
  broader: [auto-repair]
- slug: tyre-fitting
  kind: practice
  en: [Tyre fitting, tire installation, tire changing, mounting and balancing tires]
  es: [Montaje de neumáticos, cambio de neumáticos, cambio de llantas, gomería]
  broader: [auto-repair]
- slug: wheel-alignment
  kind: practice
  en: [Wheel alignment]
  es: [Alineación de ruedas, alineación y balanceo, alineado de dirección]
  broader: [auto-repair]
- slug: auto-electrics
  kind: practice
  en: [Auto electrics, automotive electrical systems, vehicle electrics]
  es: [Electricidad del automóvil, electricidad automotriz, electricidad de vehículos, electrónica del automóvil]
  broader: [auto-repair]
- slug: diesel-mechanics
  kind: practice
  en: [Diesel mechanics, diesel engines, diesel repair]
  es: [Mecánica diésel, motores diésel]
  broader: [auto-repair]
- slug: truck-repair
  kind: practice
  en: [Truck repair, heavy vehicle repair, HGV maintenance]
  es: [Mecánica de camiones, mecánica de vehículos industriales, mecánica de vehículos pesados]
  broader: [auto-repair]
  implies: [auto-repair]
  related: [diesel-mechanics]
- slug: heavy-equipment-repair
  kind: practice
  en: [Heavy equipment repair, heavy equipment maintenance]
  es: [Mecánica de maquinaria pesada, mantenimiento de maquinaria pesada, reparación de maquinaria pesada]
  broader: [equipment-maintenance]
  related: [diesel-mechanics]
- slug: motorcycle-repair
  kind: practice
  en: [Motorcycle repair, motorcycle mechanics]
  es: [Mecánica de motos, reparación de motocicletas]
  broader: [auto-repair]
- slug: bicycle-repair
  kind: practice
  en: [Bicycle repair, bike mechanics]
  es: [Mecánica de bicicletas, reparación de bicicletas]
  related: [motorcycle-repair]
- slug: auto-body-repair
  kind: practice
  en: [Auto body repair, panel beating, collision repair, bodywork repair]
  es: [Reparación de carrocería, chapa, hojalatería, chapistería, latonería, desabolladura]
  everyday: [chapa]
  broader: [auto-repair]
  related: [vehicle-painting]
- slug: vehicle-painting
  kind: practice
  en: [Vehicle painting, automotive painting, automotive refinishing]
  es: [Pintura de vehículos, pintura automotriz, pintura de automoción]
  broader: [auto-repair]
  related: [auto-body-repair]
- slug: vehicle-inspection
  kind: practice
  en: [Roadworthiness testing, MOT testing, state vehicle inspections]
  es: [Inspección técnica de vehículos, ITV, revisión técnica vehicular]
  everyday: [ITV]
  broader: [auto-repair]
- slug: aircraft-maintenance
  kind: practice
  en: [Aircraft maintenance, aviation maintenance, aircraft repair]
  es: [Mantenimiento de aeronaves, mantenimiento aeronáutico, mecánica de aviación]
  broader: [equipment-maintenance]

# Maintenance
- slug: maintenance
  kind: practice
  en: [Maintenance, maintenance and repair, maintenance work]
  es: [Mantenimiento, tareas de mantenimiento, trabajos de mantenimiento, mantención]
  everyday: [Maintenance, Mantenimiento, mantención]
- slug: preventive-maintenance
  kind: practice
  en: [Preventive maintenance, preventative maintenance, planned maintenance, scheduled maintenance, routine maintenance]
  es: [Mantenimiento preventivo, mantención preventiva, mantenimiento programado, revisiones preventivas]
  broader: [maintenance]
  implies: [maintenance]
- slug: corrective-maintenance
  kind: practice
  en: [Corrective maintenance, reactive maintenance, breakdown maintenance, breakdown repairs]
  es: [Mantenimiento correctivo, reparación de averías, mantención correctiva, reparación de fallas]
  broader: [maintenance]
  implies: [maintenance]
- slug: predictive-maintenance
  kind: practice
  en: [Predictive maintenance, condition monitoring, condition-based maintenance]
  es: [Mantenimiento predictivo, monitoreo de condición]
  broader: [maintenance]
  implies: [maintenance]
- slug: vibration-analysis
  kind: practice
  en: [Vibration analysis]
  es: [Análisis de vibraciones]
  broader: [predictive-maintenance]
- slug: thermography
  kind: practice
  en: [Thermography, infrared thermography, thermal imaging]
  es: [Termografía, termografía infrarroja]
  broader: [predictive-maintenance]
- slug: equipment-maintenance
  kind: practice
  en: [Equipment maintenance, machinery maintenance, equipment repair, machine repair, repairing machinery, machine maintenance]
  es: [Mantenimiento de maquinaria, mantenimiento de equipos, reparación de maquinaria, mantenimiento de máquinas]
  broader: [maintenance]
  implies: [maintenance]
- slug: mechanical-systems
  kind: knowledge
  en: [Mechanical systems, mechanical knowledge, basic mechanics]
  es: [Mecánica, mecánica básica, sistemas mecánicos, mecánica general]
  everyday: [Mecánica]
  related: [mechanical-maintenance]
- slug: industrial-maintenance
  kind: practice
  en: [Industrial maintenance, plant maintenance, factory maintenance]
  es: [Mantenimiento industrial, mantenimiento de planta, mantenimiento de maquinaria industrial, mantención industrial]
  broader: [maintenance]
  implies: [maintenance, equipment-maintenance]
- slug: mechanical-maintenance
  kind: practice
  en: [Mechanical maintenance, mechanical repair, industrial mechanics]
  es: [Mantenimiento mecánico, mecánica industrial, reparaciones mecánicas, mantención mecánica]
  broader: [industrial-maintenance]
  implies: [maintenance]
- slug: electrical-maintenance
  kind: practice
  en: [Electrical maintenance, electrical repairs]
  es: [Mantenimiento eléctrico, reparaciones eléctricas, mantenimiento de instalaciones eléctricas, mantención eléctrica]
  broader: [industrial-maintenance]
  implies: [maintenance, electrical-work]
- slug: electromechanics
  kind: practice
  en: [Electromechanics, electromechanical maintenance, electromechanical systems]
  es: [Electromecánica, mantenimiento electromecánico, mantenimiento eléctrico-mecánico]
  broader: [industrial-maintenance]
- slug: fault-finding
  kind: practice
  en: [Equipment fault finding, fault finding, equipment troubleshooting, mechanical troubleshooting, fault diagnosis]
  es: [Diagnóstico de averías, localización de averías, detección de averías, diagnóstico de fallas, diagnosticar averías]
  broader: [equipment-maintenance]
- slug: electrical-troubleshooting
  kind: practice
  en: [Electrical troubleshooting, electrical fault finding]
  es: [Diagnóstico de averías eléctricas, averías eléctricas, fallas eléctricas]
  broader: [fault-finding]
  implies: [fault-finding, electrical-work]
- slug: hydraulics
  kind: knowledge
  en: [Hydraulics, hydraulic systems]
  es: [Hidráulica, sistemas hidráulicos, oleohidráulica]
  broader: [industrial-maintenance]
  related: [pneumatics]
- slug: pneumatics
  kind: knowledge
  en: [Pneumatics, pneumatic systems]
  es: [Neumática, sistemas neumáticos, electroneumática]
  everyday: [Neumática]
  broader: [industrial-maintenance]
  related: [hydraulics]
- slug: pumps
  kind: equipment
  en: [Industrial pumps, pumps, pump repair, centrifugal pumps]
  es: [Bombas industriales, equipos de bombeo, bombas centrífugas, reparación de bombas]
  everyday: [pumps]
  broader: [mechanical-maintenance]
- slug: rotating-equipment
  kind: equipment
  en: [Rotating equipment]
  es: [Equipos rotativos]
  broader: [mechanical-systems]
- slug: compressors
  kind: equipment
  en: [Compressors, air compressors, compressed air systems]
  es: [Compresores, aire comprimido]
  broader: [mechanical-maintenance]
- slug: conveyors
  kind: equipment
  en: [Conveyors, conveyor systems, conveyor belts]
  es: [Cintas transportadoras, bandas transportadoras, correas transportadoras]
  broader: [mechanical-maintenance]
- slug: power-transmission-parts
  kind: knowledge
  en: [Bearings and drives, bearings, gearboxes, mechanical power transmission]
  es: [Rodamientos y transmisiones, rodamientos, reductores, transmisiones mecánicas]
  everyday: [bearings]
  broader: [mechanical-maintenance]
- slug: lubrication
  kind: practice
  en: [Machine lubrication, lubrication, lubricating equipment]
  es: [Lubricación, engrase]
  broader: [mechanical-maintenance]
- slug: machinery-installation
  kind: practice
  en: [Machinery installation, industrial equipment installation, millwright work, equipment installation]
  es: [Montaje industrial, instalación de maquinaria, montaje de maquinaria, instalación de equipos]
  broader: [industrial-maintenance]
  related: [mechanical-assembly]
- slug: field-service
  kind: practice
  en: [Field service, on-site equipment service]
  es: [Servicio técnico en campo, servicio de asistencia técnica, servicio técnico a domicilio]
  broader: [equipment-maintenance]
- slug: appliance-repair
  kind: practice
  en: [Appliance repair, white goods repair]
  es: [Reparación de electrodomésticos, reparación de línea blanca]
  broader: [equipment-maintenance]
- slug: lift-maintenance
  kind: practice
  en: [Lift maintenance, elevator maintenance, elevator repair]
  es: [Mantenimiento de ascensores, mantenimiento de elevadores, reparación de ascensores]
  broader: [equipment-maintenance]
- slug: building-maintenance
  kind: practice
  en: [Building maintenance, facilities maintenance, property maintenance, general maintenance, apartment maintenance]
  es: [Mantenimiento de edificios, mantenimiento de instalaciones, mantenimiento general, mantenimiento edilicio, mantenimiento locativo]
  broader: [maintenance]
  implies: [maintenance]
- slug: minor-repairs
  kind: practice
  en: [Minor repairs, handyman work, basic repairs, small repairs]
  es: [Pequeñas reparaciones, reparaciones menores, bricolaje, reparaciones básicas, pequeños trabajos de mantenimiento]
  broader: [building-maintenance]
- slug: pool-maintenance
  kind: practice
  en: [Pool maintenance, swimming pool maintenance, pool cleaning]
  es: [Mantenimiento de piscinas, mantenimiento de albercas, limpieza de piscinas, mantenimiento de piletas]
  broader: [building-maintenance]
- slug: maintenance-management
  kind: practice
  en: [Maintenance management, maintenance planning, maintenance scheduling, maintenance programs]
  es: [Gestión del mantenimiento, planificación del mantenimiento, planes de mantenimiento, programación del mantenimiento]
  broader: [maintenance]
  implies: [maintenance]
- slug: work-orders
  kind: practice
  en: [Work orders, completing work orders, job sheets, maintenance records]
  es: [Órdenes de trabajo, partes de trabajo, registros de mantenimiento]
  broader: [maintenance-management]
- slug: cmms
  kind: tool
  en: [CMMS, computerized maintenance management system, maintenance management software]
  es: [GMAO, CMMS, software de mantenimiento]
  broader: [maintenance-management]
- slug: maximo
  kind: tool
  en: [IBM Maximo, Maximo]
  es: [IBM Maximo]
  everyday: [Maximo]
  broader: [cmms]
  implies: [cmms]
- slug: reliability-centred-maintenance
  kind: practice
  en: [Reliability-centred maintenance, reliability-centered maintenance, asset reliability, equipment reliability]
  es: [Mantenimiento centrado en confiabilidad, mantenimiento centrado en la fiabilidad, confiabilidad de equipos]
  broader: [maintenance-management]

# Licences and cards
- slug: electrician-licence
  kind: licence
  en: [Electrician's licence, electrician license, electrical license, journeyman electrician license, licensed electrician]
  es: [Carnet de instalador eléctrico, carné de instalador electricista, carnet de electricista, carnet de instalador de baja tensión, matrícula de electricista, licencia SEC]
  related: [electrical-installation]
- slug: master-electrician-licence
  kind: licence
  en: [Master electrician licence, master electrician license]
  es: [Licencia de maestro electricista]
  implies: [electrician-licence]
- slug: plumbing-licence
  kind: licence
  en: [Plumbing licence, plumbing license, licensed plumber, journeyman plumber license]
  es: [Carnet de fontanero, carné de instalador de fontanería, licencia de plomero]
  related: [plumbing]
- slug: gas-licence
  kind: licence
  en: [Gas installer licence, Gas Safe, gas fitter license]
  es: [Carnet de instalador de gas, carné de instalador de gas, gasista matriculado, carnet de gas]
  related: [gas-fitting]
- slug: rite-card
  kind: licence
  en: [RITE installer card]
  es: [Carnet RITE, RITE, carné RITE, carnet de instalaciones térmicas]
  related: [hvac]
- slug: epa-608
  kind: licence
  en: [EPA 608 certification, EPA 608, EPA Universal, EPA certification, EPA Section 608, CFC certification]
  es: [Certificación EPA 608]
  related: [f-gas-certificate, refrigeration]
- slug: f-gas-certificate
  kind: licence
  en: [F-gas certificate, F-gas]
  es: [Carnet de gases fluorados, gases fluorados, manipulador de gases fluorados]
  related: [refrigeration]
- slug: welding-certification
  kind: licence
  en: [Welding certification, certified welder, coded welder, welder qualification]
  es: [Homologación de soldador, homologaciones de soldadura, soldador homologado, calificación de soldador]
  implies: [welding]
- slug: ase-certification
  kind: licence
  en: [ASE certification, ASE certified, ASE]
  es: [Certificación ASE]
  related: [auto-repair]
- slug: airframe-and-powerplant
  kind: licence
  en: [A&P licence, A&P license, airframe and powerplant]
  es: [Licencia A&P]
  implies: [aircraft-maintenance]
- slug: crane-licence
  kind: licence
  en: [Crane operator licence, crane operator certification, NCCCO]
  es: [Carnet de gruista, carné de operador de grúa, licencia de operador de grúa]
  related: [crane-operation]
- slug: boiler-operator-licence
  kind: licence
  en: [Boiler operator licence, boiler license, boiler operator license]
  es: [Carnet de operador de calderas, carné de operador industrial de calderas]
  related: [boilers]
- slug: tpc-card
  kind: licence
  en: [Spanish construction card (TPC)]
  es: [Tarjeta Profesional de la Construcción, TPC]
  related: [prl-20-hours]
- slug: cscs-card
  kind: licence
  en: [CSCS card, CSCS]
  es: [Tarjeta CSCS]
  related: [construction-safety]
- slug: contractor-licence
  kind: licence
  en: [Contractor's licence, contractor license, general contractor license]
  es: [Licencia de contratista]
  related: [construction-management]
