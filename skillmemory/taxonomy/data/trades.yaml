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
- slug: multifamily-construction
  kind: knowledge
  en: [Multifamily construction, apartment construction]
  es: [Construcción de vivienda multifamiliar, vivienda colectiva]
  broader: [residential-construction]
  implies: [residential-construction]
- slug: commercial-construction
  kind: knowledge
  en: [Commercial construction, commercial building projects]
  es: [Construcción comercial, edificación terciaria]
  broader: [construction]
  implies: [construction]
- slug: healthcare-construction
  kind: knowledge
  en: [Healthcare construction, hospital construction]
  es: [Construcción hospitalaria, obra hospitalaria]
  broader: [construction]
  implies: [construction]
  related: [commercial-construction]
- slug: industrial-construction
  kind: knowledge
  en: [Industrial construction]
  es: [Construcción industrial, obra industrial, construcción de naves industriales]
  broader: [construction]
  implies: [construction]
  related: [commercial-construction]
- slug: civil-works
  kind: knowledge
  en: [Civil works, civil construction, heavy civil, civil infrastructure projects]
  es: [Obra civil, obras civiles, obra pública, obras de infraestructura]
  broader: [construction]
  implies: [construction]
  related: [civil-engineering]
- slug: hydraulic-works
  kind: knowledge
  en: [Water infrastructure works]
  es: [Obras hidráulicas]
  broader: [civil-works]
  implies: [civil-works]
- slug: railway-construction
  kind: knowledge
  en: [Railway construction, track construction]
  es: [Obra ferroviaria, montaje de vía]
  broader: [civil-works]
  implies: [civil-works]
- slug: tunnelling
  kind: knowledge
  en: [Tunnelling, tunneling, tunnel construction]
  es: [Construcción de túneles, obras subterráneas]
  broader: [civil-works]
  implies: [civil-works]
- slug: building-renovation
  kind: practice
  en: [Building renovation, remodeling, remodelling, renovation, refurbishment, home renovation]
  es: [Reformas, reformas integrales, reformas de viviendas, rehabilitación de edificios, remodelaciones, refacciones de viviendas]
  everyday: [renovation, refurbishment, Reformas, remodelaciones]
  broader: [construction]
  implies: [construction]
- slug: water-damage-restoration
  kind: practice
  en: [Water damage restoration, water mitigation, water damage mitigation]
  es: [Reparación de daños por agua]
  broader: [building-renovation]
- slug: new-build-construction
  kind: knowledge
  en: [New-build construction, ground-up construction, new construction]
  es: [Obra nueva]
  everyday: [new construction, Obra nueva]
  broader: [construction]
  implies: [construction]
  related: [building-renovation]
- slug: construction-labouring
  kind: practice
  en: [Construction labouring, construction labor, site labouring, general construction work]
  es: [Peonaje de obra, trabajos de peón de obra, tareas auxiliares de obra, ayuda en obra]
  broader: [construction]
  implies: [construction]
  related: [bricklaying]
- slug: manual-labour
  kind: practice
  en: [Manual labour, manual labor, general labor, physical labor, general labouring]
  es: [Trabajo físico, peonaje]
  everyday: [Manual labour, manual labor, general labor, physical labor, Trabajo físico]
  related: [construction-labouring]
- slug: mortar-mixing
  kind: practice
  en: [Mixing mortar, mixing cement, mixing concrete]
  es: [Preparación de mortero, preparación de hormigón]
  broader: [construction-labouring]
- slug: bricklaying
  kind: practice
  en: [Masonry, bricklaying, brickwork, blockwork, laying bricks]
  es: [Albañilería, trabajos de albañilería, mampostería, colocación de ladrillo, levantar tabiques, tabiquería de ladrillo, obra de albañilería]
  broader: [building-trades]
  implies: [building-trades, construction]
- slug: facing-brickwork
  kind: practice
  en: [Facing brickwork, face brick, brick veneer]
  es: [Ladrillo caravista, caravista, ladrillo visto]
  broader: [bricklaying]
  implies: [bricklaying]
- slug: floor-screeding
  kind: practice
  en: [Floor screeding, floor screeds]
  es: [Recrecido de suelos, recrecidos de mortero, contrapisos]
  broader: [building-trades]
  related: [concrete-work]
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
  en: [Concrete work, concreting, pouring concrete, concrete finishing, concrete placement, concrete flatwork]
  es: [Hormigonado, vertido de hormigón, colado de concreto, vaciado de concreto, trabajos de hormigón]
  broader: [building-trades]
  implies: [construction]
  related: [formwork]
- slug: stamped-concrete
  kind: practice
  en: [Stamped concrete]
  es: [Hormigón impreso, concreto estampado]
  broader: [concrete-work]
  implies: [concrete-work]
- slug: precast-concrete
  kind: knowledge
  en: [Precast concrete]
  es: [Prefabricados de hormigón, concreto prefabricado]
  broader: [construction-materials]
  related: [concrete-work]
- slug: foundation-work
  kind: practice
  en: [Foundation work, footings and foundations, building foundations]
  es: [Cimentaciones, cimientos, ejecución de cimentaciones]
  everyday: [building foundations, Cimentaciones, cimientos]
  broader: [building-trades]
  related: [concrete-work]
- slug: retaining-walls
  kind: practice
  en: [Retaining walls]
  es: [Muros de contención]
  broader: [building-trades]
  related: [foundation-work]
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
  es: [Ferralla, ferrallado, enfierradura, armado de acero de refuerzo, colocación de ferralla, montaje de ferralla, armado de ferralla]
  broader: [building-trades]
  implies: [construction]
- slug: roofing
  kind: practice
  en: [Roofing, roof installation]
  es: [Cubiertas y tejados, montaje de cubiertas, techado, techumbres]
  broader: [building-trades]
  related: [waterproofing]
- slug: gutter-installation
  kind: practice
  en: [Gutter installation, guttering]
  es: [Instalación de canalones, canalones]
  broader: [roofing]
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
- slug: edge-protection
  kind: practice
  en: [Installing edge protection, safety net rigging]
  es: [Montaje de protecciones colectivas, instalación de protecciones colectivas, montaje de redes de seguridad]
  broader: [building-trades]
  related: [scaffolding]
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
- slug: external-wall-insulation
  kind: practice
  en: [External wall insulation, EIFS]
  es: [SATE, aislamiento térmico por el exterior]
  broader: [insulation]
  implies: [insulation]
- slug: facade-work
  kind: practice
  en: [Facade work, building facades]
  es: [Trabajos de fachada, fachadas]
  everyday: [fachadas]
  broader: [building-trades]
  related: [insulation]
- slug: cladding
  kind: practice
  en: [Cladding, siding installation, siding]
  es: [Revestimiento de fachadas]
  everyday: [siding, Cladding]
  broader: [building-trades]
  related: [facade-work]
- slug: sandwich-panels
  kind: practice
  en: [Insulated panel installation, sandwich panels, insulated metal panels]
  es: [Montaje de panel sándwich, panel sándwich, panel frigorífico]
  broader: [building-trades]
  related: [cladding, roofing]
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
- slug: trenching
  kind: practice
  en: [Trenching, digging trenches]
  es: [Apertura de zanjas, zanjas, excavación de zanjas, zanjeo]
  everyday: [zanjas, Trenching]
  broader: [earthworks]
- slug: road-construction
  kind: practice
  en: [Road construction, roadworks, highway construction]
  es: [Construcción de carreteras, obras viales, obras de carreteras]
  broader: [civil-works]
  implies: [civil-works]
- slug: roadworks-traffic-control
  kind: practice
  en: [Roadworks traffic control, traffic control, temporary traffic management]
  es: [Señalización de obra, señalización de obras en carretera]
  everyday: [traffic control]
  broader: [road-construction]
- slug: road-maintenance
  kind: practice
  en: [Road maintenance, highway maintenance]
  es: [Conservación de carreteras, mantenimiento de carreteras, conservación vial]
  broader: [civil-works]
  related: [road-construction]
- slug: paving
  kind: practice
  en: [Paving, asphalt paving, road surfacing, laying asphalt]
  es: [Pavimentación, asfaltado, extendido de aglomerado]
  broader: [civil-works]
- slug: block-paving
  kind: practice
  en: [Block paving, paver installation]
  es: [Colocación de adoquines, adoquinado]
  broader: [paving]
  implies: [paving]
- slug: pipe-laying
  kind: practice
  en: [Pipe laying, underground utilities, utility installation, utility construction, underground utility construction]
  es: [Tendido de tuberías, colocación de tuberías en zanja, canalizaciones subterráneas]
  broader: [civil-works]
- slug: utility-locating
  kind: practice
  en: [Utility locating]
  es: [Localización de servicios enterrados]
  broader: [pipe-laying]

# Finishing and woodwork
- slug: interior-finishing
  kind: practice
  en: [Interior finishing, interior fit-out, finishing trades, tenant improvements, tenant interiors, tenant fit-out, interior build-outs]
  es: [Acabados de interiores, acabados de obra, terminaciones de obra]
  broader: [construction]
- slug: caulking
  kind: practice
  en: [Caulking, joint sealing]
  es: [Sellado de juntas, calafateo]
  broader: [interior-finishing]
- slug: painting-and-decorating
  kind: practice
  en: [Painting and decorating, painting, house painting, interior painting, wall painting]
  es: [Pintura, trabajos de pintura, pintura de interiores, pintura de paredes, pintura de obra, pintura de edificios]
  everyday: [painting, Pintura]
  broader: [interior-finishing]
- slug: masking
  kind: practice
  en: [Masking before painting, masking and taping]
  es: [Enmascarado de superficies, enmascarado de piezas]
  broader: [surface-preparation]
- slug: wallpapering
  kind: practice
  en: [Wallpapering, hanging wallpaper]
  es: [Empapelado, colocación de papel pintado]
  broader: [interior-finishing]
  related: [painting-and-decorating]
- slug: plastering
  kind: practice
  en: [Plastering, plasterwork, plastering and rendering, stucco]
  es: [Enlucido, enyesado, revoque, yesería, enfoscado, tarrajeo, estucado]
  broader: [interior-finishing]
- slug: drywall
  kind: practice
  en: [Drywall, drylining, plasterboard, Sheetrock, drywall installation, hanging drywall, drywall work]
  es: [Pladur, placas de yeso laminado, tablaroca, Durlock, cartón yeso, montaje de pladur, tabiquería seca, construcción en seco]
  broader: [interior-finishing]
  related: [suspended-ceilings]
- slug: drywall-repair
  kind: practice
  en: [Drywall repair, patching drywall, drywall patching]
  es: [Reparación de pladur, reparación de tablaroca]
  broader: [drywall]
  implies: [drywall]
- slug: drywall-taping
  kind: practice
  en: [Taping and jointing, drywall finishing, drywall taping]
  es: [Encintado de juntas, tratamiento de juntas de pladur]
  broader: [drywall]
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
  en: [Flooring installation, flooring, floor laying, floor fitting, floor installation]
  es: [Instalación de suelos, colocación de suelos, colocación de pisos, instalación de pisos, instalación de pavimentos]
  everyday: [flooring]
  broader: [interior-finishing]
- slug: wood-flooring
  kind: practice
  en: [Wood flooring, hardwood flooring, parquet laying]
  es: [Instalación de parquet, colocación de parquet]
  broader: [flooring]
  implies: [flooring]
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
- slug: site-measuring
  kind: practice
  en: [Taking site measurements, field measurements, site measuring]
  es: [Toma de medidas en obra, medición en obra, toma de medidas a domicilio]
  broader: [building-trades]
- slug: hardware-fitting
  kind: practice
  en: [Fitting door and cabinet hardware, door hardware, ironmongery]
  es: [Colocación de herrajes, montaje de herrajes, ajuste de herrajes]
  broader: [interior-finishing]
  related: [door-and-window-fitting]
- slug: blinds-and-awnings
  kind: practice
  en: [Blind and awning fitting, blind installation, awning installation]
  es: [Instalación de toldos y persianas, toldos y persianas, montaje de toldos, reparación de persianas]
  broader: [interior-finishing]
  related: [door-and-window-fitting]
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
- slug: woodworking-machinery
  kind: equipment
  en: [Woodworking machinery, woodworking machines]
  es: [Maquinaria de carpintería, máquinas de carpintería]
  broader: [carpentry]
- slug: edge-bander
  kind: equipment
  en: [Edge bander, edge banding]
  es: [Canteadora, chapadora de cantos]
  broader: [woodworking-machinery]
  implies: [woodworking-machinery]
- slug: table-saw
  kind: equipment
  en: [Table saw, panel saw]
  es: [Escuadradora, sierra de mesa]
  broader: [woodworking-machinery]
  implies: [woodworking-machinery]
- slug: deck-building
  kind: practice
  en: [Deck building, decking]
  es: [Instalación de tarima exterior]
  everyday: [decking]
  broader: [carpentry]
- slug: fence-installation
  kind: practice
  en: [Fence installation, fencing, fence building]
  es: [Instalación de vallados, vallados, instalación de cercas]
  everyday: [fencing, vallados]
  broader: [building-trades]
  related: [carpentry]
- slug: timber-framing
  kind: practice
  en: [Timber framing, framing, rough carpentry, wood framing]
  es: [Estructuras de madera, carpintería de armar, entramado de madera]
  everyday: [framing]
  broader: [carpentry]
  implies: [carpentry]
- slug: finish-carpentry
  kind: practice
  en: [Finish carpentry, trim carpentry, second fix carpentry, trim work]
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
- slug: exhibition-stand-building
  kind: practice
  en: [Exhibition stand building, trade show booth installation]
  es: [Montaje de stands, montaje de estands]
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
  en: [Construction management, construction project management, managing construction projects, construction coordination]
  es: [Gestión de obras, dirección de obra, jefatura de obra, gestión de proyectos de construcción, administración de obra, gerencia de obra, coordinación de obras, gestión de proyectos de obra]
  broader: [construction]
  implies: [construction]
  related: [project-management]
- slug: construction-quality-control
  kind: practice
  en: [Construction quality control, construction QA/QC]
  es: [Control de calidad en obra]
  broader: [construction-management]
  implies: [quality-control]
- slug: lean-construction
  kind: practice
  en: [Lean construction]
  es: [Lean construction]
  broader: [construction-management]
  related: [lean-manufacturing]
- slug: last-planner
  kind: practice
  en: [Last Planner System, Last Planner, pull planning]
  es: [Last Planner System]
  broader: [lean-construction]
  implies: [lean-construction]
- slug: general-contracting
  kind: knowledge
  en: [General contracting]
  es: [Contratista general de obra]
  broader: [construction]
  implies: [construction]
  related: [construction-management]
- slug: site-logistics
  kind: practice
  en: [Construction site logistics, site logistics]
  es: [Logística de obra]
  broader: [construction-management]
- slug: site-supervision
  kind: practice
  en: [Construction site supervision, site supervision, construction supervision, supervising construction work, field supervision, jobsite supervision, construction oversight]
  es: [Supervisión de obra, seguimiento de obra, control de obra, residencia de obra, control de ejecución de obra, supervisión de trabajos en obra]
  broader: [construction-management]
  implies: [construction]
- slug: construction-progress-reports
  kind: practice
  en: [Construction progress reports, daily site reports, site diary, daily construction logs]
  es: [Informes de avance de obra, bitácora de obra, diario de obra, partes de obra]
  broader: [construction-management]
  related: [site-supervision]
- slug: site-visits
  kind: practice
  en: [Site visits, jobsite visits, site walks, site inspections, field inspections]
  es: [Visitas de obra]
  everyday: [Site visits]
  broader: [site-supervision]
- slug: construction-estimating
  kind: practice
  en: [Construction estimating, construction cost estimating, construction estimates, bid estimating]
  es: [Presupuestos de obra, mediciones y presupuestos, estudio de obras, cómputo y presupuesto, análisis de precios unitarios, valoración de obras]
  broader: [construction-management]
  related: [quantity-takeoff]
- slug: construction-cost-control
  kind: practice
  en: [Construction cost control, construction cost management]
  es: [Control de costes de obra, control de costos de obra, control económico de obra, seguimiento económico de obra]
  broader: [construction-management]
  implies: [cost-control]
  related: [construction-estimating]
- slug: preconstruction
  kind: practice
  en: [Preconstruction, preconstruction services, preconstruction planning]
  es: [Preconstrucción]
  broader: [construction-management]
  related: [construction-estimating]
- slug: quantity-takeoff
  kind: practice
  en: [Quantity takeoff, takeoffs, material takeoffs, bills of quantities, quantity take-offs]
  es: [Mediciones de obra, metrados, cubicaciones, cómputo métrico, cuantificación de obra]
  broader: [construction-management]
- slug: quantity-surveying
  kind: practice
  en: [Quantity surveying]
  es: [Medición y valoración de obra]
  broader: [construction-management]
  related: [quantity-takeoff]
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
- slug: subcontractor-bidding
  kind: practice
  en: [Soliciting subcontractor bids, bid solicitation, bid packages, subcontractor buyout]
  es: [Contratación de subcontratas, contratación de industriales]
  broader: [subcontractor-management]
- slug: bid-documents
  kind: practice
  en: [Construction bid documents, bid documents]
  es: [Pliegos de licitación de obra]
  broader: [construction-management]
  related: [subcontractor-bidding]
- slug: construction-administration
  kind: practice
  en: [Construction administration, RFIs and submittals, submittal review, submittals]
  es: [Gestión documental de obra, documentación de obra]
  everyday: [submittals]
  broader: [construction-management]
- slug: lien-waivers
  kind: practice
  en: [Lien waivers, lien releases]
  es: [Renuncias de gravamen]
  broader: [construction-administration]
- slug: requests-for-information
  kind: practice
  en: [Construction RFIs, RFI]
  es: [Solicitudes de información de obra]
  everyday: [RFI]
  broader: [construction-administration]
- slug: change-orders
  kind: practice
  en: [Change orders, change order management, variation orders]
  es: [Modificados de obra, órdenes de cambio, precios contradictorios, adicionales de obra]
  broader: [construction-management]
- slug: construction-contracts
  kind: knowledge
  en: [Construction contracts, construction contract administration]
  es: [Contratos de obra, contratos de construcción]
  everyday: [Contratos de obra]
  broader: [construction-management]
  related: [change-orders]
- slug: aia-documents
  kind: knowledge
  en: [AIA contract documents, AIA documents, AIA contracts]
  es: [Contratos AIA]
  broader: [construction-contracts]
  implies: [construction-contracts]
- slug: building-codes
  kind: knowledge
  en: [Building codes, building regulations, International Building Code, IBC, building code compliance]
  es: [Normativa de edificación, Código Técnico de la Edificación, CTE, reglamento de construcción]
  everyday: [CTE]
  broader: [construction]
- slug: plumbing-codes
  kind: knowledge
  en: [Plumbing codes]
  es: [Normativa de fontanería]
  broader: [plumbing]
  related: [building-codes]
- slug: construction-methods
  kind: knowledge
  en: [Construction methods, means and methods, construction materials and methods, construction procedures, construction practices, construction principles, construction processes]
  es: [Métodos constructivos, sistemas constructivos, técnicas constructivas, procesos constructivos]
  broader: [construction]
- slug: construction-materials
  kind: knowledge
  en: [Construction materials, building materials]
  es: [Materiales de construcción]
  broader: [construction]
- slug: building-permits
  kind: practice
  en: [Building permits, construction permitting, permit processing, pulling permits]
  es: [Licencias de obra, permisos de construcción, permisos de obra, licencias urbanísticas, tramitación de licencias de obra]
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
- slug: construction-closeout
  kind: practice
  en: [Construction closeout, closeout documents, close-out documents, construction close-out]
  es: [Cierre de obra, documentación final de obra, liquidación de obra]
  broader: [construction-management]
  related: [snagging]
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
  en: [Blueprint reading, reading blueprints, blueprints, reading technical drawings, interpreting drawings, reading engineering drawings, print reading, read and interpret blueprints, read and interpret drawings, interpreting blueprints, reading drawings, reading plans, reading mechanical drawings, reading construction drawings]
  es: [Interpretación de planos, lectura de planos, interpretar planos, leer planos, interpretación de planos mecánicos, interpretación de planos técnicos, lectura de planos mecánicos, lectura e interpretación de planos, interpretación de planos de obra, interpretación de planos de fabricación]
  everyday: [blueprints]
  related: [technical-drawing, electrical-schematics]
- slug: technical-manuals
  kind: practice
  en: [Reading technical manuals, service manuals, repair manuals]
  es: [Interpretación de manuales técnicos, manuales de taller]
  broader: [maintenance]
  related: [blueprint-reading]
- slug: construction-software
  kind: tool
  en: [Construction software, construction management software]
  es: [Software de gestión de obras, software de construcción]
  broader: [construction-management]
- slug: autodesk-construction-cloud
  kind: tool
  en: [Autodesk Construction Cloud, BIM 360]
  es: [Autodesk Construction Cloud]
  broader: [construction-software]
  implies: [construction-software]
- slug: plangrid
  kind: tool
  en: [PlanGrid]
  es: [PlanGrid]
  broader: [construction-software]
  implies: [construction-software]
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
- slug: estimating-software
  kind: tool
  en: [Construction estimating software, estimating software]
  es: [Software de presupuestos de obra, programas de mediciones y presupuestos]
  broader: [construction-software]
  implies: [construction-software]
  related: [presto-estimating]
- slug: menfis
  kind: tool
  en: [Menfis]
  es: [Menfis]
  broader: [estimating-software]
  implies: [estimating-software]
- slug: cype-arquimedes
  kind: tool
  en: [CYPE Arquímedes]
  es: [CYPE Arquímedes, Arquímedes]
  everyday: [Arquímedes]
  broader: [estimating-software]
  implies: [estimating-software]
- slug: tcq
  kind: tool
  en: [TCQ]
  es: [TCQ]
  broader: [estimating-software]
  implies: [estimating-software]
- slug: s10
  kind: tool
  en: [S10 Presupuestos]
  es: [S10 Presupuestos, S10]
  everyday: [S10]
  broader: [estimating-software]
  implies: [estimating-software]
- slug: hcss
  kind: tool
  en: [HCSS, HeavyBid]
  es: [HCSS]
  broader: [estimating-software]
  implies: [estimating-software]
- slug: on-screen-takeoff
  kind: tool
  en: [On-Screen Takeoff]
  es: [On-Screen Takeoff]
  broader: [estimating-software]
  implies: [estimating-software]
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
- slug: opus-estimating
  kind: tool
  en: [Opus estimating software]
  es: [Opus precios unitarios, Opus]
  everyday: [Opus]
  broader: [estimating-software]
  implies: [estimating-software]
  related: [neodata]

# Tools and plant
- slug: hand-tools
  kind: equipment
  en: [Hand tools, hand and power tools]
  es: [Herramientas manuales, herramientas de mano, herramientas manuales y eléctricas]
  related: [power-tools]
- slug: laser-level
  kind: equipment
  en: [Laser level]
  es: [Nivel láser]
  broader: [hand-tools]
  related: [setting-out]
- slug: torque-wrench
  kind: equipment
  en: [Torque wrench, torque tools]
  es: [Llave dinamométrica, torquímetro]
  broader: [hand-tools]
  implies: [hand-tools]
- slug: wrenches
  kind: equipment
  en: [Wrenches, spanners]
  es: [Llaves de apriete]
  broader: [hand-tools]
  implies: [hand-tools]
  related: [torque-wrench]
- slug: power-tools
  kind: equipment
  en: [Power tools, portable power tools]
  es: [Herramientas eléctricas, herramientas electroportátiles]
  related: [hand-tools]
- slug: impact-tools
  kind: equipment
  en: [Impact tools, impact wrench]
  es: [Pistola de impacto, llave de impacto]
  broader: [power-tools]
  implies: [power-tools]
- slug: power-saws
  kind: equipment
  en: [Power saws, saws]
  es: [Sierras eléctricas]
  everyday: [saws]
  broader: [power-tools]
  implies: [power-tools]
- slug: nail-gun
  kind: equipment
  en: [Nail gun]
  es: [Clavadora]
  broader: [power-tools]
  implies: [power-tools]
- slug: pneumatic-tools
  kind: equipment
  en: [Pneumatic tools, air tools]
  es: [Herramientas neumáticas]
  broader: [power-tools]
- slug: power-drill
  kind: equipment
  en: [Power drill, cordless drill]
  es: [Taladro, taladro de mano]
  broader: [power-tools]
  implies: [power-tools]
- slug: jackhammer
  kind: equipment
  en: [Jackhammer, pneumatic breaker]
  es: [Martillo neumático, martillo demoledor]
  broader: [power-tools]
  implies: [power-tools]
- slug: angle-grinder
  kind: equipment
  en: [Angle grinder, disc grinder, hand grinders]
  es: [Amoladora, radial, esmeril angular, esmeriladora]
  everyday: [radial]
  broader: [power-tools]
  implies: [power-tools]
- slug: heavy-equipment
  kind: equipment
  en: [Heavy equipment, heavy equipment operation, heavy machinery, operating heavy equipment, construction equipment, heavy plant]
  es: [Maquinaria pesada, maquinaria de obra, maquinaria de obra pública, operación de maquinaria pesada, maquinaria de construcción]
- slug: compactor
  kind: equipment
  en: [Compactor, road roller, plate compactor]
  es: [Compactadora, rodillo compactador]
  everyday: [Compactor]
  broader: [heavy-equipment]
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
  en: [Wheel loader, front-end loader, loading shovel, loaders]
  es: [Pala cargadora, cargador frontal]
  everyday: [loaders]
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
- slug: lorry-loader-crane
  kind: equipment
  en: [Lorry loader crane, HIAB, knuckle boom crane, boom truck]
  es: [Camión pluma, camión grúa, grúa autocargante, hidrogrúa]
  broader: [crane-operation]
  implies: [crane-operation]
- slug: tower-crane
  kind: equipment
  en: [Tower crane]
  es: [Grúa torre, torre grúa]
  broader: [crane-operation]
  implies: [crane-operation]
- slug: tower-crane-licence
  kind: licence
  en: [Tower crane licence]
  es: [Carnet de grúa torre, carné de operador de grúa torre]
  broader: [crane-licence]
  implies: [crane-licence]
  related: [tower-crane]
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
- slug: hoists
  kind: equipment
  en: [Hoists, chain hoists]
  es: [Polipastos]
  everyday: [Hoists]
  broader: [crane-operation]
  related: [overhead-crane]
- slug: aerial-lifts
  kind: equipment
  en: [Aerial lifts, MEWP, aerial work platforms, man lifts, JLG lifts, mobile elevating work platforms]
  es: [Plataformas elevadoras, PEMP, alzahombre, plataforma elevadora móvil]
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
  en: [Rigging and slinging, rigging, slinging loads, lifting and rigging, slinging]
  es: [Eslingado, izaje de cargas, maniobras de izaje, estrobado, estrobaje, estrobaje de cargas, eslingado de cargas]
  everyday: [rigging]
  related: [crane-operation]
- slug: crane-signalling
  kind: practice
  en: [Crane signalling, crane signaling]
  es: [Señalización de maniobras de grúa]
  broader: [rigging]
- slug: drilling-operations
  kind: practice
  en: [Drilling operations, well drilling, rock drilling]
  es: [Perforación de pozos, sondeos y perforaciones, operaciones de perforación]
  related: [mining]
- slug: directional-drilling
  kind: practice
  en: [Directional drilling, directional boring]
  es: [Perforación dirigida, perforación horizontal dirigida]
  broader: [drilling-operations]
  implies: [drilling-operations]

# Electrical
- slug: electrical-work
  kind: practice
  en: [Electrical work, electricity, electrical, electrical systems]
  es: [Electricidad, trabajos eléctricos, trabajos de electricidad, sistemas eléctricos]
  everyday: [electricity, electrical, Electricidad]
- slug: electrical-installation
  kind: practice
  en: [Electrical installation, electrical wiring, wiring, installing wiring, electrical fitting, installing electrical systems, wiring systems]
  es: [Instalaciones eléctricas, montajes eléctricos, cableado eléctrico, instalación de equipos eléctricos, instalación de cableado eléctrico]
  everyday: [wiring]
  broader: [electrical-work]
  implies: [electrical-work]
- slug: ev-chargers
  kind: equipment
  en: [EV chargers, EV charging stations, EV charger installation]
  es: [Puntos de recarga, cargadores de vehículos eléctricos]
  broader: [electrical-installation]
- slug: earthing
  kind: practice
  en: [Earthing, grounding and bonding, grounding systems]
  es: [Puesta a tierra, tomas de tierra, sistemas de tierra]
  everyday: [Earthing]
  broader: [electrical-installation]
- slug: lightning-protection
  kind: practice
  en: [Lightning protection]
  es: [Instalación de pararrayos, pararrayos]
  broader: [electrical-installation]
  related: [earthing]
- slug: residential-wiring
  kind: practice
  en: [Residential wiring, domestic electrical installation, residential electrical, house wiring]
  es: [Electricidad domiciliaria, instalaciones eléctricas en viviendas, electricidad residencial]
  broader: [electrical-installation]
  implies: [electrical-installation]
- slug: commercial-electrical
  kind: practice
  en: [Commercial electrical work, commercial electrical, commercial wiring]
  es: [Instalaciones eléctricas comerciales]
  broader: [electrical-work]
  implies: [electrical-work]
  related: [residential-wiring]
- slug: industrial-electrical
  kind: practice
  en: [Industrial electrical work, industrial electrical, industrial wiring, industrial electricity]
  es: [Electricidad industrial, instalaciones eléctricas industriales]
  broader: [electrical-work]
  implies: [electrical-work]
- slug: three-phase-power
  kind: knowledge
  en: [Three-phase power, three-phase, 3-phase, three-phase systems]
  es: [Corriente trifásica, instalaciones trifásicas, sistemas trifásicos]
  broader: [electrical-work]
  related: [industrial-electrical]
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
  en: [Electrical panels, panel wiring, panel building, control panel wiring, electrical switchboards, electrical control panels]
  es: [Cuadros eléctricos, montaje de cuadros eléctricos, tableros eléctricos, cableado de cuadros, armado de tableros, armarios eléctricos, montaje de armarios eléctricos, montaje de tableros eléctricos, cableado de armarios, cuadros de control]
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
  en: [Conduit installation, conduit bending, running conduit, cable containment, cable tray installation]
  es: [Canalizaciones eléctricas, montaje de bandejas, tubería conduit, bandejas portacables, instalación de canalizaciones]
  broader: [electrical-installation]
- slug: cable-pulling
  kind: practice
  en: [Cable pulling, pulling wire, cable laying, wire pulling]
  es: [Tendido de cables, tirada de cable, tendido de cableado]
  broader: [electrical-installation]
- slug: cable-termination
  kind: practice
  en: [Cable termination, wire terminations, terminating cables]
  es: [Conexionado, conexionado eléctrico, conexionado de cables]
  broader: [electrical-installation]
  related: [cable-pulling]
- slug: lighting-installation
  kind: practice
  en: [Lighting installation, installing light fixtures, lighting maintenance, lighting systems]
  es: [Instalación de alumbrado, instalación de luminarias, mantenimiento de alumbrado, sistemas de iluminación]
  everyday: [lighting systems]
  broader: [electrical-installation]
- slug: street-lighting
  kind: practice
  en: [Street lighting]
  es: [Alumbrado público]
  broader: [electrical-work]
  related: [lighting-installation]
- slug: power-lines
  kind: practice
  en: [Power lines, overhead lines, power line work]
  es: [Líneas eléctricas, líneas aéreas de alta tensión, tendidos eléctricos]
  broader: [electrical-work]
- slug: electrical-testing
  kind: practice
  en: [Electrical testing, electrical inspection and testing, electrical measurements, inspection and testing of electrical installations]
  es: [Mediciones eléctricas, pruebas eléctricas, ensayos eléctricos, verificación de instalaciones eléctricas]
  broader: [electrical-work]
- slug: pat-testing
  kind: practice
  en: [Portable appliance testing, PAT testing]
  es: [Comprobación de aparatos eléctricos portátiles]
  broader: [electrical-testing]
  implies: [electrical-testing]
- slug: multimeter
  kind: equipment
  en: [Multimeter, digital multimeter, voltmeter]
  es: [Multímetro, polímetro]
  broader: [electrical-testing]
- slug: clamp-meter
  kind: equipment
  en: [Clamp meter, amp meter]
  es: [Pinza amperimétrica]
  broader: [electrical-testing]
  related: [multimeter]
- slug: insulation-tester
  kind: equipment
  en: [Insulation tester, megger, megohmmeter]
  es: [Megóhmetro, medidor de aislamiento]
  broader: [electrical-testing]
  related: [multimeter]
- slug: electric-motors
  kind: equipment
  en: [Electric motors, AC/DC motors, three-phase motors]
  es: [Motores eléctricos, motores trifásicos]
  broader: [industrial-electrical]
- slug: motor-rewinding
  kind: practice
  en: [Motor rewinding]
  es: [Bobinado de motores, rebobinado de motores]
  broader: [electric-motors]
  implies: [electric-motors]
- slug: electrical-equipment
  kind: equipment
  en: [Electrical equipment]
  es: [Equipos eléctricos]
  broader: [electrical-work]
- slug: uninterruptible-power-supplies
  kind: equipment
  en: [Uninterruptible power supplies, UPS systems]
  es: [Sistemas de alimentación ininterrumpida, SAI]
  broader: [electrical-equipment]
  implies: [electrical-equipment]
- slug: switchgear
  kind: equipment
  en: [Switchgear]
  es: [Aparamenta eléctrica]
  broader: [electrical-equipment]
  implies: [electrical-equipment]
- slug: circuit-breakers
  kind: equipment
  en: [Circuit breakers]
  es: [Interruptores automáticos, disyuntores]
  everyday: [Circuit breakers]
  broader: [electrical-equipment]
  related: [switchgear]
- slug: power-transformers
  kind: equipment
  en: [Power transformers, electrical transformers]
  es: [Transformadores eléctricos, transformadores]
  everyday: [transformadores]
  broader: [electrical-equipment]
  implies: [electrical-equipment]
- slug: transformer-stations
  kind: equipment
  en: [Distribution transformer stations]
  es: [Centros de transformación]
  broader: [medium-voltage]
  related: [power-transformers]
- slug: motor-controls
  kind: practice
  en: [Motor controls, motor control centers, motor starters, relay logic, control circuits, motor control circuits]
  es: [Automatismos eléctricos, control de motores, lógica cableada, automatismos, circuitos de mando, cuadros de maniobra]
  everyday: [automatismos]
  broader: [industrial-electrical]
- slug: contactors-and-relays
  kind: equipment
  en: [Contactors and relays, contactors]
  es: [Contactores y relés, contactores]
  broader: [motor-controls]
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
  en: [National Electrical Code, NEC, NFPA 70, NEC requirements, NEC code]
  es: [National Electrical Code, NEC]
  broader: [electrical-work]
- slug: electrical-codes
  kind: knowledge
  en: [Electrical codes, electrical regulations, wiring regulations]
  es: [Normativa eléctrica, reglamentación eléctrica]
  broader: [electrical-work]
  related: [national-electrical-code, rebt]
- slug: bs-7671
  kind: knowledge
  en: [BS 7671 wiring regulations, BS 7671, 18th Edition]
  es: [Normativa BS 7671]
  broader: [electrical-work]
  related: [national-electrical-code]
- slug: rebt
  kind: knowledge
  en: [Spanish low-voltage regulations, REBT]
  es: [Reglamento Electrotécnico de Baja Tensión, REBT, reglamento de baja tensión]
  broader: [electrical-work]
- slug: alarm-installation
  kind: practice
  en: [Security system installation, alarm installation, installing alarms, intruder alarm systems, burglar alarms]
  es: [Instalación de alarmas, instalación de sistemas de seguridad, sistemas de intrusión, sistemas de alarma, montaje de alarmas, alarmas de intrusión]
  broader: [electrical-installation]
  related: [cctv-installation]
- slug: electronic-security
  kind: knowledge
  en: [Electronic security systems, electronic security]
  es: [Seguridad electrónica, sistemas de seguridad electrónica]
  broader: [building-services]
  related: [alarm-installation]
- slug: door-entry-systems
  kind: equipment
  en: [Door entry systems, intercom systems]
  es: [Porteros automáticos, videoporteros]
  broader: [electronic-security]
- slug: cctv-installation
  kind: practice
  en: [CCTV installation, security camera installation]
  es: [Instalación de CCTV, instalación de cámaras de seguridad, instalación de videovigilancia]
  broader: [electrical-installation]
- slug: cctv
  kind: equipment
  en: [CCTV, CCTV systems, security cameras]
  es: [CCTV, cámaras de seguridad, circuito cerrado de televisión]
  broader: [electronic-security]
  related: [cctv-installation, cctv-monitoring]
- slug: fire-protection-systems
  kind: practice
  en: [Fire protection systems, fire alarm systems, fire suppression systems, fire sprinkler systems]
  es: [Protección contra incendios, instalaciones contra incendios, sistemas contra incendios, detección de incendios]
  broader: [building-services]
- slug: fire-extinguisher-servicing
  kind: practice
  en: [Fire extinguisher servicing, fire extinguisher inspection]
  es: [Mantenimiento de extintores, revisión de extintores, retimbrado de extintores]
  broader: [fire-protection-systems]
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
- slug: power-inverters
  kind: equipment
  en: [Power inverters, inverters, solar inverters]
  es: [Inversores fotovoltaicos, inversores solares]
  everyday: [inverters]
  broader: [electrical-equipment]
  related: [solar-installation]
- slug: solar-thermal-installation
  kind: practice
  en: [Solar thermal installation]
  es: [Montaje de placas termosolares, instalación solar térmica]
  related: [solar-installation]

# Plumbing, heating and cooling
- slug: building-services
  kind: knowledge
  en: [Building services, MEP, MEP systems, mechanical electrical and plumbing, building systems]
  es: [Instalaciones de edificios, instalaciones MEP, instalaciones en edificación]
  everyday: [building systems]
  broader: [construction]
- slug: automatic-doors
  kind: equipment
  en: [Automatic doors, automatic gates]
  es: [Puertas automáticas, portones automáticos]
  broader: [building-services]
- slug: mep-coordination
  kind: practice
  en: [MEP coordination]
  es: [Coordinación de instalaciones]
  broader: [construction-management]
  related: [building-services]
- slug: plumbing
  kind: practice
  en: [Plumbing, plumbing repairs, plumbing installation, plumbing systems]
  es: [Fontanería, plomería, gasfitería, instalaciones de fontanería, instalaciones hidrosanitarias, instalaciones sanitarias, instalaciones de agua, trabajos de plomería]
  broader: [building-services]
- slug: pipe-fusion
  kind: practice
  en: [Plastic pipe fusion, butt fusion]
  es: [Termofusión]
  broader: [pipefitting]
  related: [plumbing]
- slug: plumbing-fixtures
  kind: practice
  en: [Plumbing fixtures, installing plumbing fixtures]
  es: [Aparatos sanitarios y grifería, grifería, aparatos sanitarios, montaje de sanitarios]
  broader: [plumbing]
  implies: [plumbing]
- slug: backflow-prevention
  kind: practice
  en: [Backflow prevention, backflow testing]
  es: [Prevención de reflujo]
  broader: [plumbing]
- slug: water-heaters
  kind: equipment
  en: [Water heaters, domestic hot water systems]
  es: [Calentadores de agua, calentadores, agua caliente sanitaria, termos eléctricos, termotanques]
  everyday: [calentadores]
  broader: [plumbing]
- slug: water-softeners
  kind: equipment
  en: [Water softeners]
  es: [Descalcificadores, suavizadores de agua]
  broader: [plumbing]
- slug: leak-detection
  kind: practice
  en: [Leak detection, leak testing]
  es: [Detección de fugas, localización de fugas, pruebas de estanqueidad]
  broader: [plumbing]
- slug: leak-repair
  kind: practice
  en: [Leak repair, fixing leaks]
  es: [Reparación de fugas]
  broader: [plumbing]
- slug: drain-cleaning
  kind: practice
  en: [Drain cleaning, unblocking drains, sewer cleaning, clearing drains]
  es: [Desatascos, destapaciones, desazolve, limpieza de desagües, limpieza de sumideros, limpieza de alcantarillado]
  broader: [plumbing]
- slug: drainage-systems
  kind: knowledge
  en: [Drainage systems, sewer systems, sewer lines]
  es: [Redes de saneamiento, alcantarillado]
  broader: [plumbing]
  related: [drain-cleaning]
- slug: pipefitting
  kind: practice
  en: [Pipefitting, pipe installation, pipework, pipe fabrication]
  es: [Montaje de tuberías, tubería industrial, instalación de tuberías, cañerías industriales]
  related: [plumbing, pipe-welding]
- slug: piping-isometrics
  kind: knowledge
  en: [Piping isometrics, isometric drawings]
  es: [Planos isométricos, isométricos]
  everyday: [isométricos]
  broader: [blueprint-reading]
  related: [pipefitting]
- slug: gas-fitting
  kind: practice
  en: [Gas fitting, gas installation, gas piping]
  es: [Instalaciones de gas, instalación de redes de gas]
  broader: [building-services]
  related: [plumbing]
- slug: hvac
  kind: practice
  en: [HVAC, HVAC systems, heating ventilation and air conditioning, HVAC/R, heating and cooling, HVAC equipment]
  es: [Climatización, HVAC, sistemas de climatización, instalaciones de climatización, instalaciones térmicas, calefacción ventilación y aire acondicionado, equipos de climatización]
  broader: [building-services]
- slug: air-conditioning
  kind: practice
  en: [Air conditioning]
  es: [Aire acondicionado, equipos de aire acondicionado]
  broader: [hvac]
  implies: [hvac]
- slug: vehicle-air-conditioning
  kind: practice
  en: [Vehicle air conditioning, automotive air conditioning]
  es: [Aire acondicionado de vehículos, aire acondicionado automotriz]
  broader: [auto-repair]
  related: [air-conditioning]
- slug: vrf-systems
  kind: equipment
  en: [VRF systems, VRV]
  es: [Sistemas VRV, VRV]
  broader: [air-conditioning]
  implies: [air-conditioning]
- slug: split-systems
  kind: equipment
  en: [Split air conditioners, mini splits, split systems, ductless mini splits, ductless systems]
  es: [Equipos split, splits, minisplit]
  everyday: [splits]
  broader: [air-conditioning]
  implies: [air-conditioning]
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
- slug: underfloor-heating
  kind: equipment
  en: [Underfloor heating, radiant floor heating]
  es: [Suelo radiante, piso radiante]
  broader: [heating-systems]
  implies: [heating-systems]
- slug: boilers
  kind: equipment
  en: [Boilers, boiler maintenance, boiler repair]
  es: [Calderas, mantenimiento de calderas, reparación de calderas]
  broader: [hvac]
- slug: steam-boilers
  kind: equipment
  en: [Steam boilers]
  es: [Calderas de vapor]
  broader: [boilers]
  implies: [boilers]
- slug: steam-systems
  kind: knowledge
  en: [Steam systems]
  es: [Instalaciones de vapor, redes de vapor]
  broader: [building-services]
  related: [boilers]
- slug: heating-furnaces
  kind: equipment
  en: [Heating furnaces, gas furnaces]
  es: [Generadores de aire caliente]
  broader: [heating-systems]
  related: [boilers]
- slug: heat-pumps
  kind: equipment
  en: [Heat pumps, air source heat pumps]
  es: [Bombas de calor, aerotermia]
  broader: [hvac]
- slug: refrigeration
  kind: practice
  en: [Refrigeration, refrigeration systems, refrigeration equipment]
  es: [Refrigeración, instalaciones frigoríficas, equipos de refrigeración, equipos de frío, sistemas de refrigeración, equipos frigoríficos]
  everyday: [Refrigeration, Refrigeración]
  broader: [hvac]
- slug: cold-rooms
  kind: equipment
  en: [Cold rooms, walk-in coolers]
  es: [Cámaras frigoríficas, cámaras de frío]
  broader: [refrigeration]
- slug: refrigerant-handling
  kind: practice
  en: [Refrigerant handling, refrigerant recovery, refrigerant charging]
  es: [Manipulación de refrigerantes, carga de gas refrigerante, gases refrigerantes]
  broader: [refrigeration]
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
- slug: cooling-towers
  kind: equipment
  en: [Cooling towers]
  es: [Torres de refrigeración, torres de enfriamiento]
  broader: [hvac]
  related: [chillers]
- slug: rooftop-units
  kind: equipment
  en: [Rooftop units, packaged rooftop units]
  es: [Equipos rooftop]
  broader: [hvac]
  implies: [hvac]
  related: [chillers]
- slug: air-handling-units
  kind: equipment
  en: [Air handling units, air handlers, AHU]
  es: [Unidades de tratamiento de aire, climatizadoras, manejadoras de aire]
  broader: [hvac]
  implies: [hvac]
  related: [chillers]
- slug: fan-coils
  kind: equipment
  en: [Fan coil units, fan coils]
  es: [Fancoils, ventiloconvectores]
  broader: [hvac]
  implies: [hvac]
- slug: thermostats
  kind: equipment
  en: [Thermostats]
  es: [Termostatos]
  broader: [hvac]
- slug: ductwork
  kind: practice
  en: [Ductwork, duct installation, ventilation ducts]
  es: [Conductos de ventilación, montaje de conductos, ductos de aire]
  broader: [hvac]
- slug: ventilation-systems
  kind: knowledge
  en: [Ventilation systems]
  es: [Sistemas de ventilación, instalaciones de ventilación]
  broader: [hvac]
  related: [ductwork]
- slug: indoor-air-quality
  kind: knowledge
  en: [Indoor air quality]
  es: [Calidad del aire interior]
  broader: [hvac]
  related: [ventilation-systems]

# Welding and metalwork
- slug: metalworking
  kind: practice
  en: [Metalworking, metalwork, metal trades, metalworking industry]
  es: [Metalmecánica, trabajo del metal, sector del metal, metalistería, sector metal, industria metalmecánica, sector metalúrgico, industria metalúrgica]
- slug: riveting
  kind: practice
  en: [Riveting]
  es: [Remachado]
  everyday: [Riveting]
  broader: [metalworking]
  related: [mechanical-assembly]
- slug: welding
  kind: practice
  en: [Welding, weld]
  es: [Soldadura, soldar, soldeo, trabajos de soldadura]
  everyday: [weld]
  broader: [metalworking]
- slug: tack-welding
  kind: practice
  en: [Tack welding]
  es: [Punteado de soldadura, punteado de piezas]
  broader: [welding]
- slug: weld-symbols
  kind: knowledge
  en: [Welding symbols, weld symbols]
  es: [Simbología de soldadura]
  broader: [welding]
- slug: robotic-welding
  kind: practice
  en: [Robotic welding, welding robots]
  es: [Soldadura robotizada, robots de soldadura]
  broader: [welding]
- slug: structural-welding
  kind: practice
  en: [Structural welding]
  es: [Soldadura estructural, soldadura de estructuras metálicas]
  broader: [welding]
  implies: [welding]
- slug: aws-d1-1
  kind: knowledge
  en: [AWS D1.1]
  es: [AWS D1.1]
  broader: [welding]
  related: [structural-welding]
- slug: aluminium-welding
  kind: practice
  en: [Aluminium welding, aluminum welding]
  es: [Soldadura de aluminio]
  broader: [welding]
  implies: [welding]
- slug: stainless-steel-welding
  kind: practice
  en: [Stainless steel welding]
  es: [Soldadura de acero inoxidable, soldadura en inoxidable, soldadura inox]
  broader: [welding]
  implies: [welding]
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
  es: [Soldadura con electrodo, electrodo revestido, soldadura al arco manual, electrodo, soldadura con electrodo revestido, soldadura eléctrica]
  everyday: [electrodo]
  broader: [welding]
  implies: [welding]
- slug: arc-welding
  kind: practice
  en: [Arc welding]
  es: [Soldadura por arco, soldadura al arco]
  broader: [welding]
  implies: [welding]
  related: [stick-welding]
- slug: submerged-arc-welding
  kind: practice
  en: [Submerged arc welding]
  es: [Soldadura por arco sumergido, arco sumergido]
  broader: [arc-welding]
  implies: [arc-welding]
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
- slug: orbital-welding
  kind: practice
  en: [Orbital welding]
  es: [Soldadura orbital]
  broader: [welding]
  implies: [welding]
  related: [pipe-welding]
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
- slug: weld-fit-up
  kind: practice
  en: [Weld fit-up, fit-up]
  es: [Armado de piezas para soldar]
  broader: [metal-fabrication]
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
- slug: tube-bending
  kind: practice
  en: [Tube bending, pipe bending]
  es: [Curvado de tubos, curvadora, doblado de tubos]
  broader: [metalworking]
  implies: [metalworking]
  related: [press-brake]
- slug: turret-punch
  kind: equipment
  en: [Turret punch, CNC punching]
  es: [Punzonadora, punzonado]
  broader: [sheet-metal]
  related: [press-brake]
- slug: metal-shear
  kind: equipment
  en: [Metal shear, guillotine shear]
  es: [Cizalla, cizalladora]
  broader: [sheet-metal]
  related: [press-brake]
- slug: thermal-cutting
  kind: practice
  en: [Flame and plasma cutting, plasma cutting, torch cutting, oxy-fuel cutting, cutting torch]
  es: [Oxicorte y corte por plasma, oxicorte, corte por plasma, corte con soplete, soplete]
  everyday: [soplete]
  broader: [metal-fabrication]
- slug: metal-cutting
  kind: practice
  en: [Metal cutting]
  es: [Corte de metal, corte de chapa]
  broader: [metalworking]
  implies: [metalworking]
  related: [thermal-cutting]
- slug: band-saw
  kind: equipment
  en: [Band saw]
  es: [Sierra de cinta, sierra sinfín]
  broader: [metal-cutting]
- slug: laser-cutting
  kind: practice
  en: [Laser cutting, laser cutter]
  es: [Corte por láser, cortadora láser]
  broader: [metal-fabrication]
- slug: steel-erection
  kind: practice
  en: [Steel erection, structural steel erection]
  es: [Montaje de estructuras metálicas, montaje de estructuras de acero, montaje de estructuras]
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
  en: [Abrasive blasting, sandblasting, shot blasting, grit blasting, media blasting]
  es: [Granallado, chorreado, arenado, chorro de arena, granalla, granalladora]
  everyday: [granalla]
  broader: [surface-treatment]
- slug: surface-preparation
  kind: practice
  en: [Surface preparation]
  es: [Preparación de superficies]
  related: [industrial-painting]
- slug: body-filling
  kind: practice
  en: [Applying filler, body filler]
  es: [Enmasillado, masillado]
  broader: [surface-preparation]
  implies: [surface-preparation]
- slug: sanding
  kind: practice
  en: [Sanding, hand sanding]
  es: [Lijado, lijar, lijado de piezas]
  broader: [surface-preparation]
- slug: industrial-painting
  kind: practice
  en: [Industrial painting, spray painting, industrial coating]
  es: [Pintura industrial, pintura a pistola, pintura de piezas]
  broader: [surface-treatment]
- slug: spray-booth
  kind: equipment
  en: [Spray booth, paint booth]
  es: [Cabina de pintura]
  broader: [industrial-painting]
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
- slug: galvanising
  kind: practice
  en: [Galvanising, galvanizing]
  es: [Galvanizado]
  broader: [surface-treatment]
  implies: [surface-treatment]

# Machining
- slug: machining
  kind: practice
  en: [Machining, precision machining, machine tools, machining parts, machining operations, machine shop experience, machine shop, machine shop equipment]
  es: [Mecanizado, maquinado, máquina herramienta, máquinas y herramientas de mecanizado, mecanizado de piezas]
  everyday: [machine shop]
  broader: [metalworking]
- slug: boring-machining
  kind: practice
  en: [Boring mill, boring machine, boring]
  es: [Mandrinado, mandrinadora]
  everyday: [boring]
  broader: [machining]
  implies: [machining]
- slug: close-tolerance-work
  kind: practice
  en: [Working to tight tolerances, tight tolerances, close tolerances]
  es: [Trabajo con tolerancias estrechas, tolerancias ajustadas]
  broader: [machining]
- slug: drill-press
  kind: equipment
  en: [Drill press, pillar drill]
  es: [Taladro de columna, taladro de banco]
  broader: [machining]
- slug: drilling-and-tapping
  kind: practice
  en: [Drilling and tapping]
  es: [Taladrado y roscado, roscado]
  broader: [machining]
  related: [drill-press]
- slug: cnc-machining
  kind: practice
  en: [CNC machining, CNC, CNC machines, CNC operation, computer numerical control, machining centers, CNC machinery, CNC equipment, CNC machine operation, operating CNC machines]
  es: [Mecanizado CNC, CNC, control numérico, máquinas CNC, centros de mecanizado, centros de maquinado, maquinaria CNC, operación de máquinas CNC]
  broader: [machining]
  implies: [machining]
- slug: five-axis-machining
  kind: practice
  en: [5-axis machining, five-axis machining, 5-axis milling]
  es: [Mecanizado de 5 ejes, mecanizado en cinco ejes]
  broader: [cnc-machining]
  implies: [cnc-machining]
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
- slug: vertical-lathe
  kind: equipment
  en: [Vertical lathe, vertical turning lathe]
  es: [Torno vertical]
  broader: [turning]
  implies: [turning]
- slug: swiss-turning
  kind: practice
  en: [Swiss turning, Swiss machining, Swiss lathe, sliding head lathe]
  es: [Decoletaje, torno de cabezal móvil]
  broader: [turning]
  implies: [turning]
- slug: manual-turning
  kind: practice
  en: [Manual lathe, conventional lathe, manual turning, engine lathe, centre lathe]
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
  es: [Fresado, fresadora, fresa]
  everyday: [fresa]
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
  en: [Precision grinding, grinding, surface grinding, cylindrical grinding, surface grinder, grinding machines, abrasive machining]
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
  en: [Tool and die making, toolmaking, tool and die, die making, mold making, mould making]
  es: [Matricería, moldes y matrices, moldes y troqueles, ajuste de moldes, troquelería, fabricación de moldes, fabricación de matrices]
  broader: [machining]
- slug: mould-maintenance
  kind: practice
  en: [Mould maintenance, mold maintenance, mold repair, die maintenance, die repair]
  es: [Mantenimiento de moldes, reparación de moldes, mantenimiento de troqueles, mantenimiento de matrices]
  broader: [toolmaking]
- slug: cutting-tools
  kind: equipment
  en: [Cutting tools]
  es: [Herramientas de corte]
  broader: [machining]
- slug: speeds-and-feeds
  kind: knowledge
  en: [Speeds and feeds, feeds and speeds]
  es: [Parámetros de corte, velocidades y avances]
  broader: [machining]
  related: [cutting-tools]
- slug: tool-setting
  kind: practice
  en: [Tool setting, tool offsets, tool presetting]
  es: [Reglaje de herramientas, correctores de herramienta]
  everyday: [Tool setting]
  broader: [cnc-machining]
  related: [cutting-tools]
- slug: fanuc
  kind: technology
  en: [Fanuc]
  es: [Fanuc]
  broader: [industrial-automation]
  related: [cnc-programming, industrial-robots]
- slug: okuma
  kind: equipment
  en: [Okuma]
  es: [Okuma]
  broader: [cnc-machining]
  implies: [cnc-machining]
  related: [fanuc]
- slug: fagor-cnc
  kind: tool
  en: [Fagor CNC]
  es: [CNC Fagor, control Fagor, Fagor]
  everyday: [Fagor]
  broader: [cnc-machining]
  implies: [cnc-machining]
  related: [fanuc]
- slug: mazak
  kind: equipment
  en: [Mazak, Mazatrol]
  es: [Mazak]
  broader: [cnc-machining]
  implies: [cnc-machining]
  related: [fanuc]
- slug: haas
  kind: equipment
  en: [Haas CNC, Haas]
  es: [Haas CNC]
  everyday: [Haas]
  broader: [cnc-machining]
  implies: [cnc-machining]
  related: [fanuc]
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
- slug: workshop-management
  kind: practice
  en: [Workshop management, repair shop management]
  es: [Gestión de taller, jefatura de taller, organización del taller]
  broader: [maintenance-management]
  related: [auto-repair]
- slug: service-advising
  kind: practice
  en: [Service advising, service writing]
  es: [Recepción de taller, recepción de vehículos, asesoría de servicio]
  broader: [auto-repair]
- slug: repair-estimates
  kind: practice
  en: [Repair estimates, estimating repairs]
  es: [Presupuestos de reparación, valoración de reparaciones]
  broader: [auto-repair]
  related: [service-advising]
- slug: gt-estimate
  kind: tool
  en: [GT Estimate, GT Motive]
  es: [GT Estimate]
  broader: [repair-estimates]
- slug: audatex
  kind: tool
  en: [Audatex]
  es: [Audatex]
  broader: [repair-estimates]
- slug: vehicle-servicing
  kind: practice
  en: [Vehicle servicing, oil changes, car servicing, routine vehicle maintenance, vehicle maintenance, automotive service, tune-ups]
  es: [Mecánica rápida, cambio de aceite, cambio de aceite y filtros, revisiones de vehículos, mantenimiento de automóviles, mantenimiento del vehículo, puesta a punto de vehículos]
  broader: [auto-repair]
- slug: vehicle-health-checks
  kind: practice
  en: [Multi-point vehicle inspections, multi-point inspections, vehicle health checks]
  es: [Revisión multipunto, revisión pre-ITV, pre-ITV]
  broader: [auto-repair]
  related: [vehicle-servicing]
- slug: vehicle-diagnostics
  kind: practice
  en: [Vehicle diagnostics, automotive diagnostics, OBD diagnostics, diagnostic scan tools, scan tools, diagnosing vehicle problems]
  es: [Diagnosis de vehículos, diagnóstico automotriz, máquina de diagnosis, escáner automotriz, equipos de diagnosis, diagnosis del automóvil]
  broader: [auto-repair]
- slug: road-testing
  kind: practice
  en: [Road testing vehicles, road testing]
  es: [Prueba de vehículos en carretera, pruebas en carretera]
  broader: [auto-repair]
- slug: adas-calibration
  kind: practice
  en: [ADAS calibration]
  es: [Calibración ADAS, calibración de sistemas ADAS]
  broader: [auto-repair]
- slug: engine-repair
  kind: practice
  en: [Engine repair, engine rebuilding, engine overhaul]
  es: [Reparación de motores, ajuste de motores]
  broader: [auto-repair]
- slug: small-engine-repair
  kind: practice
  en: [Small engine repair, small engines]
  es: [Reparación de motores pequeños, reparación de maquinaria de jardinería]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
  related: [engine-repair]
- slug: fuel-injection
  kind: knowledge
  en: [Fuel injection systems, fuel injection]
  es: [Inyección electrónica, sistemas de inyección de combustible]
  broader: [auto-repair]
  related: [engine-repair]
- slug: timing-belts
  kind: practice
  en: [Timing belt replacement, timing belts]
  es: [Cambio de correa de distribución, correa de distribución]
  broader: [auto-repair]
  implies: [auto-repair]
  related: [engine-repair]
- slug: brake-repair
  kind: practice
  en: [Brake repair, brake systems, brakes]
  es: [Reparación de frenos, sistemas de frenos, frenos]
  everyday: [brakes, frenos]
  broader: [auto-repair]
- slug: exhaust-repair
  kind: practice
  en: [Exhaust repair, exhaust systems]
  es: [Reparación de escapes, sistemas de escape]
  broader: [auto-repair]
  related: [brake-repair]
- slug: transmission-repair
  kind: practice
  en: [Transmission repair, gearbox repair]
  es: [Reparación de cajas de cambios, reparación de transmisiones, cajas de cambios]
  everyday: [cajas de cambios]
  broader: [auto-repair]
- slug: clutch-repair
  kind: practice
  en: [Clutch repair, clutch replacement]
  es: [Cambio de embrague, embragues]
  broader: [auto-repair]
  implies: [auto-repair]
  related: [transmission-repair]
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
- slug: wheel-balancing
  kind: practice
  en: [Wheel balancing]
  es: [Equilibrado de ruedas]
  broader: [auto-repair]
  related: [wheel-alignment]
- slug: auto-electrics
  kind: practice
  en: [Auto electrics, automotive electrical systems, vehicle electrics]
  es: [Electricidad del automóvil, electricidad automotriz, electricidad de vehículos, electrónica del automóvil]
  broader: [auto-repair]
- slug: electric-vehicles
  kind: knowledge
  en: [Hybrid and electric vehicles, electric vehicles]
  es: [Vehículos híbridos y eléctricos, vehículos eléctricos]
  broader: [auto-repair]
  related: [auto-electrics]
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
- slug: fleet-maintenance
  kind: practice
  en: [Fleet maintenance]
  es: [Mantenimiento de flotas, mantenimiento de flotillas]
  broader: [maintenance]
  implies: [maintenance]
  related: [truck-repair, fleet-management]
- slug: air-brakes
  kind: knowledge
  en: [Air brakes, air brake systems]
  es: [Frenos de aire, frenos neumáticos]
  broader: [truck-repair]
- slug: trailer-repair
  kind: practice
  en: [Trailer repair, trailer maintenance]
  es: [Reparación de remolques, reparación de semirremolques]
  broader: [truck-repair]
- slug: heavy-equipment-repair
  kind: practice
  en: [Heavy equipment repair, heavy equipment maintenance]
  es: [Mecánica de maquinaria pesada, mantenimiento de maquinaria pesada, reparación de maquinaria pesada]
  broader: [equipment-maintenance]
  related: [diesel-mechanics]
- slug: forklift-repair
  kind: practice
  en: [Forklift repair, forklift maintenance]
  es: [Reparación de carretillas elevadoras, mantenimiento de carretillas, mantenimiento de montacargas]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
  related: [heavy-equipment-repair]
- slug: farm-machinery-repair
  kind: practice
  en: [Farm machinery repair, agricultural equipment repair]
  es: [Reparación de maquinaria agrícola, mecánica agrícola, mantenimiento de maquinaria agrícola]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
  related: [heavy-equipment-repair]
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
- slug: frame-straightening
  kind: practice
  en: [Frame straightening, body jig work]
  es: [Trabajo en bancada, reparación en bancada, enderezado de chasis]
  broader: [auto-body-repair]
  implies: [auto-body-repair]
- slug: paintless-dent-repair
  kind: practice
  en: [Paintless dent repair, paintless dent removal]
  es: [Reparación de abolladuras sin pintar, desabollado sin pintura]
  broader: [auto-body-repair]
- slug: paint-colour-matching
  kind: practice
  en: [Paint mixing and colour matching, paint mixing, mixing paint, paint matching]
  es: [Mezcla de pinturas, preparación de pinturas, igualación de color]
  related: [vehicle-painting, painting-and-decorating]
- slug: paintwork-polishing
  kind: practice
  en: [Paintwork polishing, paint correction]
  es: [Pulido de carrocería, pulido de vehículos]
  related: [vehicle-painting, vehicle-cleaning]
- slug: windscreen-replacement
  kind: practice
  en: [Windscreen replacement, windshield replacement, auto glass]
  es: [Sustitución de lunas, cambio de parabrisas]
  broader: [auto-repair]
  related: [auto-body-repair]
- slug: body-and-paint
  kind: practice
  en: [Auto body and paint, body and paint]
  es: [Chapa y pintura, hojalatería y pintura, latonería y pintura, desabolladura y pintura]
  broader: [auto-repair]
  implies: [auto-body-repair, vehicle-painting]
  related: [auto-body-repair]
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
- slug: dot-inspections
  kind: practice
  en: [DOT inspections]
  es: [Inspecciones DOT]
  broader: [vehicle-inspection]
- slug: aircraft-maintenance
  kind: practice
  en: [Aircraft maintenance, aviation maintenance, aircraft repair]
  es: [Mantenimiento de aeronaves, mantenimiento aeronáutico, mecánica de aviación]
  broader: [equipment-maintenance]
- slug: railway-maintenance
  kind: practice
  en: [Railway maintenance, rail maintenance]
  es: [Mantenimiento ferroviario]
  broader: [maintenance]
  implies: [maintenance]
  related: [aircraft-maintenance]

# Maintenance
- slug: maintenance
  kind: practice
  en: [Maintenance, maintenance and repair, maintenance work]
  es: [Mantenimiento, tareas de mantenimiento, trabajos de mantenimiento, mantención]
  everyday: [Maintenance, Mantenimiento, mantención]
- slug: preventive-maintenance
  kind: practice
  en: [Preventive maintenance, preventative maintenance, planned maintenance, scheduled maintenance, routine maintenance, preventive maintenance programs, preventative maintenance programs, planned preventive maintenance, preventive maintenance tasks, routine servicing, periodic maintenance]
  es: [Mantenimiento preventivo, mantención preventiva, mantenimiento programado, revisiones preventivas, planes de mantenimiento preventivo, mantenimiento periódico, tareas de mantenimiento preventivo]
  broader: [maintenance]
  implies: [maintenance]
- slug: equipment-inspection
  kind: practice
  en: [Equipment inspections, inspecting machinery, machinery inspections]
  es: [Inspección de equipos, revisión de maquinaria, revisión de equipos]
  broader: [maintenance]
  related: [preventive-maintenance]
- slug: corrective-maintenance
  kind: practice
  en: [Corrective maintenance, reactive maintenance, breakdown maintenance, breakdown repairs]
  es: [Mantenimiento correctivo, reparación de averías, mantención correctiva, reparación de fallas]
  broader: [maintenance]
  implies: [maintenance]
- slug: emergency-call-outs
  kind: practice
  en: [Emergency repair call-outs, emergency repairs, emergency service calls]
  es: [Atención de averías urgentes, reparaciones urgentes, guardias de mantenimiento]
  broader: [corrective-maintenance]
- slug: parts-replacement
  kind: practice
  en: [Replacing parts, parts replacement, component replacement]
  es: [Sustitución de piezas, cambio de piezas, sustitución de componentes]
  broader: [corrective-maintenance]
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
  en: [Equipment maintenance, machinery maintenance, equipment repair, machine repair, repairing machinery, machine maintenance, equipment servicing, equipment upkeep, equipment maintenance and repair]
  es: [Mantenimiento de maquinaria, mantenimiento de equipos, reparación de maquinaria, mantenimiento de máquinas, reparación de equipos, reparación de máquinas, mantenimiento y reparación de maquinaria, mantenimiento básico de máquinas, mantenimiento básico de maquinaria, mantenimiento y reparación de equipos, conservación de equipos]
  broader: [maintenance]
  implies: [maintenance]
- slug: cnc-machine-repair
  kind: practice
  en: [CNC machine repair, CNC maintenance, machine tool repair]
  es: [Mantenimiento de máquinas CNC, mantenimiento de máquina herramienta]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
- slug: operator-maintenance
  kind: practice
  en: [Operator maintenance, autonomous maintenance, first-line maintenance]
  es: [Mantenimiento de primer nivel, mantenimiento autónomo]
  broader: [equipment-maintenance]
- slug: equipment-overhaul
  kind: practice
  en: [Equipment overhauls, overhauls, rebuilding equipment]
  es: [Revisión general de maquinaria, reacondicionamiento de maquinaria]
  everyday: [overhauls]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
- slug: mechanical-systems
  kind: knowledge
  en: [Mechanical systems, mechanical knowledge, basic mechanics, mechanical equipment]
  es: [Mecánica, mecánica básica, sistemas mecánicos, mecánica general, equipos mecánicos]
  everyday: [Mecánica]
  related: [mechanical-maintenance]
- slug: industrial-maintenance
  kind: practice
  en: [Industrial maintenance, plant maintenance, factory maintenance]
  es: [Mantenimiento industrial, mantenimiento de planta, mantenimiento de maquinaria industrial, mantención industrial, mantenimiento de instalaciones industriales]
  broader: [maintenance]
  implies: [maintenance, equipment-maintenance]
- slug: plant-shutdowns
  kind: practice
  en: [Plant shutdowns, shutdowns and turnarounds, shutdowns, plant turnarounds]
  es: [Paradas de planta, paros de planta, paradas de mantenimiento]
  everyday: [shutdowns]
  broader: [industrial-maintenance]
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
  en: [Equipment fault finding, fault finding, equipment troubleshooting, mechanical troubleshooting, fault diagnosis, equipment diagnostics, machine troubleshooting, diagnosing equipment problems, diagnosing faults, diagnosing malfunctions, troubleshooting equipment]
  es: [Diagnóstico de averías, localización de averías, detección de averías, diagnóstico de fallas, diagnosticar averías, resolución de averías, análisis de averías, detección de fallas, identificación de averías, detección de fallos, diagnóstico de fallos]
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
  es: [Neumática, sistemas neumáticos]
  everyday: [Neumática]
  broader: [industrial-maintenance]
  related: [hydraulics]
- slug: electropneumatics
  kind: knowledge
  en: [Electro-pneumatics]
  es: [Electroneumática]
  broader: [pneumatics]
  implies: [pneumatics]
- slug: pumps
  kind: equipment
  en: [Industrial pumps, pumps, pump repair, centrifugal pumps]
  es: [Bombas industriales, equipos de bombeo, bombas centrífugas, reparación de bombas]
  everyday: [pumps]
  broader: [mechanical-maintenance]
- slug: pressure-vessels
  kind: equipment
  en: [Pressure vessels, pressure equipment]
  es: [Equipos a presión, recipientes a presión]
  broader: [mechanical-systems]
  related: [pumps]
- slug: heat-exchangers
  kind: equipment
  en: [Heat exchangers]
  es: [Intercambiadores de calor]
  broader: [mechanical-systems]
  related: [pumps]
- slug: industrial-valves
  kind: equipment
  en: [Industrial valves, valves]
  es: [Válvulas industriales, válvulas]
  everyday: [valves, válvulas]
  broader: [mechanical-systems]
  related: [pumps]
- slug: rotating-equipment
  kind: equipment
  en: [Rotating equipment]
  es: [Equipos rotativos]
  broader: [mechanical-systems]
- slug: dynamic-balancing
  kind: practice
  en: [Dynamic balancing, rotor balancing]
  es: [Equilibrado dinámico, balanceo dinámico]
  broader: [mechanical-maintenance]
  related: [rotating-equipment]
- slug: shaft-alignment
  kind: practice
  en: [Shaft alignment, laser alignment, precision alignment]
  es: [Alineación de ejes, alineación láser]
  broader: [mechanical-maintenance]
  related: [rotating-equipment]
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
- slug: meter-reading
  kind: practice
  en: [Meter reading]
  es: [Lectura de contadores, lectura de medidores]
  broader: [field-service]
- slug: meter-installation
  kind: practice
  en: [Meter installation, smart meter installation]
  es: [Instalación de contadores, instalación de medidores, cambio de contadores]
  broader: [field-service]
  related: [meter-reading]
- slug: vending-machines
  kind: equipment
  en: [Vending machines]
  es: [Máquinas de vending, máquinas expendedoras, vending]
  everyday: [vending]
  broader: [field-service]
- slug: appliance-repair
  kind: practice
  en: [Appliance repair, white goods repair]
  es: [Reparación de electrodomésticos, reparación de línea blanca]
  broader: [equipment-maintenance]
- slug: catering-equipment-repair
  kind: practice
  en: [Catering equipment repair, commercial kitchen equipment repair]
  es: [Reparación de maquinaria de hostelería, mantenimiento de maquinaria de hostelería]
  broader: [equipment-maintenance]
  implies: [equipment-maintenance]
- slug: lift-installation
  kind: practice
  en: [Lift installation, elevator installation]
  es: [Montaje de ascensores, instalación de ascensores]
  related: [lift-maintenance]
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
- slug: hotel-maintenance
  kind: practice
  en: [Hotel maintenance]
  es: [Mantenimiento hotelero, mantenimiento de hoteles]
  broader: [building-maintenance]
  implies: [building-maintenance]
- slug: apartment-turns
  kind: practice
  en: [Apartment turns, make-readies, unit turns]
  es: [Puesta a punto de viviendas]
  everyday: [make-readies]
  broader: [building-maintenance]
  implies: [building-maintenance]
- slug: legionella-control
  kind: practice
  en: [Legionella control, legionella]
  es: [Prevención de legionela, legionella, legionela]
  broader: [building-maintenance]
- slug: minor-repairs
  kind: practice
  en: [Minor repairs, handyman work, basic repairs, small repairs]
  es: [Pequeñas reparaciones, reparaciones menores, bricolaje, reparaciones básicas, pequeños trabajos de mantenimiento]
  broader: [building-maintenance]
- slug: home-insurance-repairs
  kind: practice
  en: [Home insurance repair work, insurance restoration work]
  es: [Reparación de siniestros del hogar, reparaciones para aseguradoras]
  broader: [building-maintenance]
- slug: pool-water-treatment
  kind: practice
  en: [Pool water treatment, pool chemistry]
  es: [Tratamiento del agua de piscinas, cloración de piscinas]
  broader: [pool-maintenance]
- slug: pool-maintenance
  kind: practice
  en: [Pool maintenance, swimming pool maintenance, pool cleaning]
  es: [Mantenimiento de piscinas, mantenimiento de albercas, limpieza de piscinas, mantenimiento de piletas]
  broader: [building-maintenance]
- slug: maintenance-management
  kind: practice
  en: [Maintenance management, maintenance planning, maintenance scheduling, maintenance programs, maintenance planning and scheduling, maintenance strategy]
  es: [Gestión del mantenimiento, planificación del mantenimiento, planes de mantenimiento, programación del mantenimiento, planificación de mantenimiento preventivo]
  broader: [maintenance]
  implies: [maintenance]
- slug: operations-and-maintenance
  kind: practice
  en: [Operations and maintenance, O&M]
  es: [Operación y mantenimiento]
  broader: [maintenance]
  related: [maintenance-management]
- slug: work-orders
  kind: practice
  en: [Work orders, completing work orders, job sheets, maintenance records, repair orders, maintenance logs, work order management]
  es: [Órdenes de trabajo, partes de trabajo, registros de mantenimiento, órdenes de reparación, informes de mantenimiento, gestión de órdenes de trabajo]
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
  en: [Electrician's licence, electrician license, electrical license, journeyman electrician license, licensed electrician, journeyman electrician certification, journeyman electrician card, electrician certification]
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
- slug: hvac-certificate
  kind: licence
  en: [HVAC certification, HVAC license, HVAC licence]
  es: [Certificación HVAC]
  related: [epa-608, rite-card]
- slug: nate-certification
  kind: licence
  en: [NATE certification, NATE certified]
  es: [Certificación NATE]
  related: [epa-608]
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
- slug: certified-welding-inspector
  kind: licence
  en: [Certified Welding Inspector, CWI]
  es: [Certificado de inspector de soldadura]
  related: [welding-certification, weld-inspection]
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
- slug: aerial-lift-licence
  kind: licence
  en: [Aerial lift certificate, aerial lift certification, IPAF, MEWP licence]
  es: [Carnet de plataforma elevadora, carné de plataformas elevadoras, carnet PEMP, curso de plataformas elevadoras]
  related: [crane-licence, aerial-lifts]
- slug: overhead-crane-licence
  kind: licence
  en: [Overhead crane certificate, overhead crane licence]
  es: [Carnet de puente grúa, carné de puente grúa, curso de puente grúa]
  related: [crane-licence, overhead-crane]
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
- slug: cpcs-card
  kind: licence
  en: [CPCS card, CPCS]
  es: [Tarjeta CPCS]
  related: [cscs-card]
- slug: ecs-card
  kind: licence
  en: [ECS card, JIB card]
  es: [Tarjeta ECS]
  related: [cscs-card]
- slug: smsts
  kind: licence
  en: [SMSTS]
  es: [Certificado SMSTS]
  related: [cscs-card]
- slug: sssts
  kind: licence
  en: [SSSTS]
  es: [Certificado SSSTS]
  related: [smsts]
- slug: pasma
  kind: licence
  en: [PASMA]
  es: [Certificado PASMA]
  related: [cscs-card]
- slug: contractor-licence
  kind: licence
  en: [Contractor's licence, contractor license, general contractor license]
  es: [Licencia de contratista]
  related: [construction-management]

# Vocational qualifications
- slug: vocational-electrical
  kind: study
  en: [Vocational diploma in electrical installation]
  es: [FP de Electricidad, grado medio en instalaciones eléctricas y automáticas, ciclo formativo de electricidad, grado medio de electricidad]
  related: [electrical-installation]
- slug: vocational-industrial-maintenance
  kind: study
  en: [Vocational diploma in industrial maintenance]
  es: [FP de Mantenimiento Electromecánico, FP de electromecánica, grado medio en mantenimiento electromecánico, grado superior en mecatrónica industrial]
  related: [electromechanics]
- slug: vocational-automotive
  kind: study
  en: [Vocational diploma in automotive technology]
  es: [FP de Automoción, grado medio en electromecánica de vehículos, grado superior en automoción, ciclo formativo de automoción]
  related: [auto-repair]
- slug: vocational-hvac
  kind: study
  en: [Vocational diploma in HVAC and refrigeration]
  es: [FP de Frío y Calor, FP de climatización, grado medio en instalaciones frigoríficas y de climatización]
  related: [hvac]
- slug: vocational-welding
  kind: study
  en: [Vocational diploma in welding and fabrication]
  es: [FP de Soldadura y Calderería, FP de soldadura, grado medio en soldadura y calderería]
  related: [welding]
