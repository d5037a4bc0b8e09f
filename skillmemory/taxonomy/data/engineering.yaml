# Drawing and CAD
- slug: technical-drawing
  kind: practice
  en: [Technical drawing, drafting, draughting, engineering drawings, producing drawings, detail drawings, manufacturing drawings, mechanical drawings, mechanical drafting, assembly drawings, 2D drawings]
  es: [Dibujo técnico, delineación, elaboración de planos, realización de planos, diseño de planos, delineación de planos, dibujo de planos, planos de fabricación, confección de planos]
  everyday: [drafting]
  related: [blueprint-reading]
- slug: cad
  kind: tool
  en: [CAD, computer-aided design, CAD software, CAD drafting]
  es: [CAD, diseño asistido por ordenador, diseño asistido por computadora, programas de CAD]
  related: [technical-drawing]
- slug: 3d-cad
  kind: tool
  en: [3D CAD, solid modeling, solid modelling, parametric modeling, 3D CAD modeling, CAD modeling, CAD models]
  es: [CAD 3D, modelado de sólidos, diseño paramétrico]
  broader: [cad]
  implies: [cad]
- slug: autocad
  kind: tool
  en: [AutoCAD, Autodesk AutoCAD]
  es: [AutoCAD, Autodesk AutoCAD]
  broader: [cad]
  implies: [cad]
- slug: autocad-mep
  kind: tool
  en: [AutoCAD MEP]
  es: [AutoCAD MEP]
  broader: [autocad]
  implies: [autocad]
- slug: autocad-electrical
  kind: tool
  en: [AutoCAD Electrical]
  es: [AutoCAD Electrical]
  broader: [electrical-cad]
  implies: [electrical-cad, autocad]
- slug: civil-3d
  kind: tool
  en: [Civil 3D, AutoCAD Civil 3D]
  es: [Civil 3D, AutoCAD Civil 3D]
  broader: [cad]
  implies: [cad]
- slug: microstation
  kind: tool
  en: [MicroStation, Bentley MicroStation]
  es: [MicroStation, Bentley MicroStation]
  broader: [cad]
  implies: [cad]
- slug: openroads
  kind: tool
  en: [OpenRoads, OpenRoads Designer]
  es: [OpenRoads]
  broader: [highway-design]
  related: [microstation]
- slug: istram
  kind: tool
  en: [Istram, Istram Ispol]
  es: [Istram, Istram Ispol]
  broader: [highway-design]
- slug: inroads
  kind: tool
  en: [Bentley InRoads, InRoads]
  es: [Bentley InRoads]
  everyday: [InRoads]
  broader: [highway-design]
  related: [openroads]
- slug: solidworks
  kind: tool
  en: [SolidWorks]
  es: [SolidWorks]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: catia
  kind: tool
  en: [CATIA, CATIA V5]
  es: [CATIA, CATIA V5]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: autodesk-inventor
  kind: tool
  en: [Autodesk Inventor, Inventor]
  es: [Autodesk Inventor, Inventor]
  everyday: [Inventor]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: creo
  kind: tool
  en: [PTC Creo, Creo Parametric, Pro/ENGINEER, Creo]
  es: [PTC Creo]
  everyday: [Creo]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: siemens-nx
  kind: tool
  en: [Siemens NX, Unigraphics, NX]
  es: [Siemens NX, Unigraphics, NX]
  everyday: [NX]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: solid-edge
  kind: tool
  en: [Solid Edge]
  es: [Solid Edge]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: fusion-360
  kind: tool
  en: [Fusion 360, Autodesk Fusion]
  es: [Fusion 360, Autodesk Fusion]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: rhino
  kind: tool
  en: [Rhino, Rhinoceros, Rhino 3D]
  es: [Rhino, Rhinoceros, Rhino 3D]
  broader: [3d-cad]
  implies: [3d-cad]
- slug: sketchup
  kind: tool
  en: [SketchUp]
  es: [SketchUp]
  broader: [cad]
- slug: electrical-cad
  kind: tool
  en: [Electrical CAD, ECAD]
  es: [CAD eléctrico]
  broader: [cad]
  implies: [cad]
- slug: eplan
  kind: tool
  en: [EPLAN, EPLAN Electric P8]
  es: [EPLAN, EPLAN Electric P8]
  broader: [electrical-cad]
  implies: [electrical-cad]
- slug: cam
  kind: tool
  en: [CAM software, CAD/CAM, computer-aided manufacturing, CAM programming]
  es: [CAD/CAM, programación CAM, fabricación asistida por ordenador]
  related: [cnc-programming]
- slug: mastercam
  kind: tool
  en: [Mastercam]
  es: [Mastercam]
  broader: [cam]
  implies: [cam]
- slug: powermill
  kind: tool
  en: [PowerMill]
  es: [PowerMill]
  broader: [cam]
  implies: [cam]
- slug: solidcam
  kind: tool
  en: [SolidCAM]
  es: [SolidCAM]
  broader: [cam]
  implies: [cam]
- slug: bim
  kind: practice
  en: [BIM, building information modeling, building information modelling]
  es: [BIM, metodología BIM, modelado BIM]
  related: [cad]
- slug: revit
  kind: tool
  en: [Revit, Autodesk Revit]
  es: [Revit, Autodesk Revit]
  broader: [bim]
  implies: [bim, cad]
- slug: archicad
  kind: tool
  en: [ArchiCAD]
  es: [ArchiCAD]
  broader: [bim]
  implies: [bim, cad]
- slug: navisworks
  kind: tool
  en: [Navisworks]
  es: [Navisworks]
  broader: [bim]
  implies: [bim]
- slug: tekla
  kind: tool
  en: [Tekla, Tekla Structures]
  es: [Tekla, Tekla Structures]
  broader: [bim]
  implies: [bim]
- slug: plm
  kind: tool
  en: [PLM software, PLM, product data management]
  es: [PLM, sistemas PLM]
  related: [cad]
- slug: teamcenter
  kind: tool
  en: [Teamcenter]
  es: [Teamcenter]
  broader: [plm]
  implies: [plm]
- slug: windchill
  kind: tool
  en: [Windchill]
  es: [Windchill]
  broader: [plm]
  implies: [plm]
- slug: autodesk-vault
  kind: tool
  en: [Autodesk Vault]
  es: [Autodesk Vault]
  broader: [plm]
  related: [autodesk-inventor]
  implies: [plm]
- slug: solidworks-pdm
  kind: tool
  en: [SolidWorks PDM]
  es: [SolidWorks PDM]
  broader: [plm]
  related: [solidworks]
  implies: [plm]

# Engineering practice
- slug: engineering-design
  kind: practice
  en: [Engineering design, detailed engineering, design engineering]
  es: [Diseño de ingeniería, ingeniería de detalle, oficina técnica]
- slug: engineering-analysis
  kind: practice
  en: [Engineering analysis]
  es: [Análisis de ingeniería]
  broader: [engineering-design]
  related: [engineering-calculations]
- slug: optical-engineering
  kind: knowledge
  en: [Optical engineering, optical design, optical systems]
  es: [Ingeniería óptica, diseño óptico]
  broader: [engineering-design]
- slug: technical-site-surveys
  kind: practice
  en: [Technical site assessments, site assessments, on-site assessments]
  es: [Visitas técnicas, relevamientos técnicos]
  everyday: [Technical site assessments, site assessments, on-site assessments]
  broader: [engineering-design]
  related: [site-visits]
- slug: installation-approvals
  kind: practice
  en: [Statutory approval of installations]
  es: [Legalización de instalaciones, legalizaciones de instalaciones]
  broader: [engineering-design]
- slug: equipment-selection
  kind: practice
  en: [Equipment selection, equipment sizing]
  es: [Selección de maquinaria y equipos, dimensionamiento de equipos]
  broader: [engineering-design]
- slug: applications-engineering
  kind: practice
  en: [Applications engineering]
  es: [Ingeniería de aplicaciones]
  related: [presales]
- slug: conceptual-design
  kind: practice
  en: [Conceptual design, concept design, concept development]
  es: [Diseño conceptual, desarrollo de conceptos]
  everyday: [concept design]
  broader: [engineering-design]
- slug: systems-engineering
  kind: practice
  en: [Systems engineering]
  es: [Ingeniería de sistemas complejos]
  related: [engineering-design]
- slug: reliability-engineering
  kind: practice
  en: [Reliability engineering]
  es: [Ingeniería de fiabilidad, ingeniería de confiabilidad]
  everyday: [Reliability engineering]
  broader: [systems-engineering]
  related: [reliability-centred-maintenance]
- slug: trade-studies
  kind: practice
  en: [Engineering trade studies, trade studies]
  es: [Estudios de alternativas de diseño]
  broader: [systems-engineering]
- slug: technical-specifications
  kind: practice
  en: [Writing engineering specifications, engineering specifications, equipment specifications, design specifications]
  es: [Pliegos de condiciones técnicas, pliegos técnicos, especificaciones de ingeniería]
  broader: [engineering-design]
- slug: ansi-standards
  kind: knowledge
  en: [ANSI standards, ANSI]
  es: [Normas ANSI]
  broader: [technical-standards]
- slug: asme-standards
  kind: knowledge
  en: [ASME standards, ASME]
  es: [Normas ASME]
  broader: [technical-standards]
- slug: military-standards
  kind: knowledge
  en: [Military standards, MIL-STD, MIL-SPEC]
  es: [Normas MIL-STD]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [asme-standards]
- slug: ul-standards
  kind: knowledge
  en: [UL standards, UL certification]
  es: [Normas UL]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [asme-standards]
- slug: iec-standards
  kind: knowledge
  en: [IEC standards, IEC]
  es: [Normas IEC]
  everyday: [IEC]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [asme-standards]
- slug: astm-standards
  kind: knowledge
  en: [ASTM standards, ASTM]
  es: [Normas ASTM]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [asme-standards]
- slug: technical-standards
  kind: knowledge
  en: [Technical standards, engineering standards, industry codes and standards]
  es: [Normativa técnica, normas técnicas]
  related: [technical-specifications]
- slug: engineering-calculations
  kind: practice
  en: [Engineering calculations, design calculations, engineering computations]
  es: [Cálculos de ingeniería, memorias de cálculo, cálculos técnicos]
  broader: [engineering-design]
- slug: engineering-changes
  kind: practice
  en: [Engineering change management, engineering change orders, engineering changes, ECN, engineering change notices, engineering change requests]
  es: [Gestión de cambios de ingeniería, cambios de ingeniería]
  broader: [engineering-design]
- slug: design-verification
  kind: practice
  en: [Design verification and validation, design validation, product validation testing, product testing]
  es: [Validación de diseño, ensayos de validación, ensayos de producto]
  everyday: [product testing]
  broader: [engineering-design]
- slug: reliability-testing
  kind: practice
  en: [Reliability testing, durability testing]
  es: [Ensayos de fiabilidad, ensayos de durabilidad]
  broader: [design-verification]
- slug: test-fixtures
  kind: practice
  en: [Test fixture development, test fixtures, test rigs]
  es: [Desarrollo de bancos de ensayo, utillajes de prueba]
  broader: [design-verification]
- slug: design-reviews
  kind: practice
  en: [Design reviews]
  es: [Revisiones de diseño]
  broader: [engineering-design]
- slug: commissioning
  kind: practice
  en: [Commissioning, equipment commissioning, start-up and commissioning, machine commissioning]
  es: [Puesta en marcha, puesta en servicio, puesta en marcha de instalaciones, comisionamiento, puesta en marcha de maquinaria, puesta en marcha de equipos]
  everyday: [Commissioning, Puesta en marcha]
  related: [machinery-installation]
- slug: capital-projects
  kind: practice
  en: [Capital projects, capital project management, capital improvement projects, CAPEX projects]
  es: [Proyectos de inversión industrial, proyectos CAPEX]
  broader: [project-management]
  related: [commissioning]
- slug: factory-acceptance-testing
  kind: practice
  en: [Factory and site acceptance testing, factory acceptance testing, FAT/SAT, site acceptance testing]
  es: [Pruebas FAT y SAT, pruebas FAT]
  broader: [commissioning]
- slug: failure-analysis
  kind: practice
  en: [Failure analysis]
  es: [Análisis de fallos, análisis de fallas]
  broader: [engineering-design]
  related: [root-cause-analysis]
- slug: professional-engineer
  kind: licence
  en: [Professional Engineer licence, PE license, Professional Engineer, licensed professional engineer, P.Eng, PE licensure, Professional Engineer registration, PE registration]
  es: [Licencia de ingeniero profesional]
  related: [engineer-in-training]
- slug: chartered-engineer
  kind: licence
  en: [Chartered Engineer, CEng]
  es: [Chartered Engineer]
  related: [professional-engineer]
- slug: architect-licence
  kind: licence
  en: [Architect licence, architect license, licensed architect, registered architect]
  es: [Colegiación como arquitecto, matrícula de arquitecto]
  related: [building-design]
- slug: engineer-in-training
  kind: licence
  en: [EIT certification, EIT, Engineer in Training, FE exam]
  es: [Certificación EIT]
  related: [professional-engineer]

# Mechanical and process
- slug: mechanical-engineering
  kind: knowledge
  en: [Mechanical engineering]
  es: [Ingeniería mecánica]
- slug: automotive-engineering
  kind: knowledge
  en: [Automotive engineering]
  es: [Ingeniería de automoción, ingeniería automotriz]
  related: [mechanical-engineering, automotive-industry]
- slug: powertrain
  kind: knowledge
  en: [Powertrain, drivetrain, powertrain design]
  es: [Tren motriz, cadena cinemática]
  everyday: [Powertrain]
  broader: [automotive-engineering]
- slug: mechanical-design
  kind: practice
  en: [Mechanical design, machine design, mechanical product design]
  es: [Diseño mecánico, diseño de maquinaria, diseño de máquinas, diseño de piezas]
  broader: [mechanical-engineering]
  implies: [engineering-design]
- slug: mould-design
  kind: practice
  en: [Mould design, mold design, injection mold design]
  es: [Diseño de moldes]
  broader: [mechanical-design]
  implies: [mechanical-design]
  related: [tooling-design]
- slug: plastic-part-design
  kind: practice
  en: [Plastic part design, injection molded part design]
  es: [Diseño de piezas de plástico]
  broader: [mechanical-design]
  implies: [mechanical-design]
- slug: sheet-metal-design
  kind: practice
  en: [Sheet metal design]
  es: [Diseño de chapa, diseño de piezas de chapa]
  broader: [mechanical-design]
  implies: [mechanical-design]
- slug: gd-and-t
  kind: knowledge
  en: [GD&T, geometric dimensioning and tolerancing, geometric tolerancing, ASME Y14.5, geometric tolerances]
  es: [Tolerancias geométricas, GD&T, tolerancias dimensionales y geométricas]
  broader: [mechanical-design]
- slug: tolerance-analysis
  kind: practice
  en: [Tolerance analysis, tolerance stack-ups, tolerance stack-up analysis]
  es: [Análisis de tolerancias, cadenas de cotas]
  broader: [mechanical-design]
  related: [gd-and-t]
- slug: design-for-manufacturing
  kind: practice
  en: [Design for manufacturing, DFM, design for manufacturability, DFMA, design for manufacturing and assembly]
  es: [Diseño para fabricación, diseño para manufactura, DFM]
  broader: [mechanical-design]
- slug: finite-element-analysis
  kind: practice
  en: [Finite element analysis, FEA, finite element method, FEM]
  es: [Análisis por elementos finitos, elementos finitos, FEM]
  broader: [mechanical-engineering]
- slug: stress-analysis
  kind: practice
  en: [Stress analysis]
  es: [Análisis de tensiones, análisis de esfuerzos]
  broader: [mechanical-engineering]
  related: [finite-element-analysis]
- slug: ansys
  kind: tool
  en: [Ansys]
  es: [Ansys]
  broader: [finite-element-analysis]
- slug: abaqus
  kind: tool
  en: [Abaqus]
  es: [Abaqus]
  broader: [finite-element-analysis]
  implies: [finite-element-analysis]
- slug: nastran
  kind: tool
  en: [Nastran]
  es: [Nastran]
  broader: [finite-element-analysis]
  implies: [finite-element-analysis]
- slug: ls-dyna
  kind: tool
  en: [LS-DYNA]
  es: [LS-DYNA]
  broader: [finite-element-analysis]
  implies: [finite-element-analysis]
- slug: comsol
  kind: tool
  en: [COMSOL]
  es: [COMSOL]
  broader: [finite-element-analysis]
- slug: cfd
  kind: practice
  en: [Computational fluid dynamics, CFD]
  es: [Dinámica de fluidos computacional, CFD]
  broader: [mechanical-engineering]
  implies: [fluid-mechanics]
- slug: star-ccm
  kind: tool
  en: [STAR-CCM+]
  es: [STAR-CCM+]
  broader: [cfd]
  implies: [cfd]
- slug: fluid-mechanics
  kind: knowledge
  en: [Fluid mechanics, fluid dynamics]
  es: [Mecánica de fluidos]
  broader: [mechanical-engineering]
- slug: heat-transfer
  kind: knowledge
  en: [Heat transfer, thermal analysis, thermal design]
  es: [Transferencia de calor, análisis térmico]
  broader: [mechanical-engineering]
- slug: thermodynamics
  kind: knowledge
  en: [Thermodynamics]
  es: [Termodinámica]
  broader: [mechanical-engineering]
- slug: acoustics
  kind: knowledge
  en: [Acoustics]
  es: [Acústica]
- slug: metallurgy
  kind: knowledge
  en: [Metallurgy, metallurgical engineering]
  es: [Metalurgia, ingeniería metalúrgica]
  related: [heat-treatment]
- slug: materials-science
  kind: knowledge
  en: [Materials science, materials engineering]
  es: [Ciencia de materiales, ingeniería de materiales]
  related: [metallurgy]
- slug: material-selection
  kind: practice
  en: [Material selection]
  es: [Selección de materiales]
  broader: [engineering-design]
  related: [materials-science]
- slug: hvac-design
  kind: practice
  en: [HVAC design, HVAC load calculations, heating and cooling load calculations]
  es: [Diseño de climatización, cálculo de cargas térmicas, proyectos de climatización]
  broader: [mechanical-engineering]
  implies: [hvac]
- slug: plumbing-design
  kind: practice
  en: [Plumbing design]
  es: [Diseño de instalaciones de fontanería, diseño hidrosanitario]
  broader: [building-services-design]
  related: [hvac-design]
- slug: ashrae
  kind: knowledge
  en: [ASHRAE standards, ASHRAE]
  es: [Normas ASHRAE]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [hvac-design]
- slug: building-services-design
  kind: practice
  en: [Building services design, MEP design]
  es: [Diseño de instalaciones, cálculo de instalaciones, proyectos de instalaciones]
  broader: [engineering-design]
  implies: [building-services]
  related: [hvac-design]
- slug: fire-protection-design
  kind: practice
  en: [Fire protection design, fire protection engineering]
  es: [Diseño de protección contra incendios]
  broader: [building-services-design]
  related: [fire-protection-systems]
- slug: piping-design
  kind: practice
  en: [Piping design, piping engineering]
  es: [Diseño de tuberías, piping]
  everyday: [piping]
  broader: [mechanical-engineering]
- slug: process-engineering
  kind: practice
  en: [Process engineering, chemical process design]
  es: [Ingeniería de procesos, diseño de procesos químicos]
  related: [manufacturing-engineering]
- slug: process-development
  kind: practice
  en: [Process development]
  es: [Desarrollo de procesos]
  broader: [process-engineering]
- slug: mass-and-energy-balances
  kind: practice
  en: [Mass and energy balances, heat and material balances]
  es: [Balances de materia y energía]
  broader: [process-engineering]
- slug: process-scale-up
  kind: practice
  en: [Process scale-up, scale-up, manufacturing scale-up]
  es: [Escalado de procesos]
  everyday: [scale-up]
  broader: [process-engineering]
  implies: [process-engineering]
- slug: piping-and-instrumentation-diagrams
  kind: knowledge
  en: [P&IDs, piping and instrumentation diagrams]
  es: [Diagramas de tuberías e instrumentación, diagramas P&ID]
  broader: [process-engineering]
- slug: aspen
  kind: tool
  en: [Aspen HYSYS, HYSYS, Aspen Plus]
  es: [Aspen HYSYS, HYSYS, Aspen Plus]
  broader: [process-engineering]

# Electrical and electronic
- slug: electrical-engineering
  kind: knowledge
  en: [Electrical engineering]
  es: [Ingeniería eléctrica]
- slug: electric-motor-design
  kind: practice
  en: [Electric motor design, motor design]
  es: [Diseño de motores eléctricos]
  broader: [electrical-engineering]
  related: [electric-motors]
- slug: electrical-design
  kind: practice
  en: [Electrical design, electrical system design]
  es: [Diseño eléctrico, proyectos eléctricos, diseño de instalaciones eléctricas]
  broader: [electrical-engineering]
  implies: [engineering-design]
- slug: electrical-load-calculations
  kind: practice
  en: [Electrical load calculations, cable sizing]
  es: [Cálculos eléctricos, cálculo de secciones de cable]
  broader: [electrical-design]
- slug: control-panel-design
  kind: practice
  en: [Control panel design, electrical panel design]
  es: [Diseño de cuadros eléctricos, diseño de tableros eléctricos]
  broader: [electrical-design]
  implies: [electrical-design]
- slug: single-line-diagrams
  kind: practice
  en: [Single-line diagrams, one-line diagrams]
  es: [Esquemas unifilares, diagramas unifilares]
  broader: [electrical-design]
- slug: power-systems
  kind: knowledge
  en: [Electrical power systems, power systems, power distribution]
  es: [Sistemas eléctricos de potencia, distribución eléctrica, redes eléctricas]
  broader: [electrical-engineering]
- slug: load-flow-studies
  kind: practice
  en: [Load flow studies, load flow, power flow analysis]
  es: [Flujos de carga, estudios de flujo de potencia]
  broader: [power-systems]
  implies: [power-systems]
- slug: transmission-lines
  kind: knowledge
  en: [Transmission lines, transmission line design]
  es: [Líneas de transmisión]
  broader: [power-systems]
  implies: [power-systems]
  related: [power-lines]
- slug: arc-flash-studies
  kind: practice
  en: [Arc flash studies, arc flash analysis]
  es: [Estudios de arco eléctrico]
  broader: [power-systems]
  implies: [power-systems]
- slug: short-circuit-studies
  kind: practice
  en: [Short-circuit studies, short circuit analysis]
  es: [Estudios de cortocircuito]
  broader: [power-systems]
  implies: [power-systems]
- slug: substations
  kind: knowledge
  en: [Substations, electrical substations]
  es: [Subestaciones, subestaciones eléctricas]
  broader: [power-systems]
- slug: protective-relaying
  kind: knowledge
  en: [Protective relaying, protection relays, protection and control]
  es: [Protecciones eléctricas, relés de protección]
  broader: [power-systems]
- slug: etap
  kind: tool
  en: [ETAP]
  es: [ETAP]
  broader: [power-systems]
- slug: skm
  kind: tool
  en: [SKM PowerTools, SKM]
  es: [SKM PowerTools]
  broader: [power-systems]
  related: [etap]
- slug: pls-cadd
  kind: tool
  en: [PLS-CADD]
  es: [PLS-CADD]
  broader: [electrical-design]
- slug: lighting-design
  kind: practice
  en: [Lighting design, lighting calculations]
  es: [Diseño de iluminación, cálculos luminotécnicos, luminotecnia]
  broader: [electrical-design]
- slug: agi32
  kind: tool
  en: [AGi32]
  es: [AGi32]
  broader: [lighting-design]
  implies: [lighting-design]
- slug: dialux
  kind: tool
  en: [DIALux]
  es: [DIALux]
  broader: [lighting-design]
  implies: [lighting-design]
- slug: electronics
  kind: knowledge
  en: [Electronics, electronic circuits, electronic systems]
  es: [Electrónica, circuitos electrónicos]
  everyday: [Electronics, Electrónica]
  related: [electrical-engineering]
- slug: industrial-electronics
  kind: knowledge
  en: [Industrial electronics]
  es: [Electrónica industrial]
  broader: [electronics]
  implies: [electronics]
- slug: circuit-design
  kind: practice
  en: [Circuit design, electronic design, electronic hardware design, schematic capture, hardware development, hardware design]
  es: [Diseño electrónico, diseño de circuitos, diseño de hardware]
  broader: [electronics]
  implies: [electronics]
- slug: analog-design
  kind: practice
  en: [Analogue circuit design, analog design, analog circuit design, analog circuits]
  es: [Diseño analógico, electrónica analógica]
  broader: [circuit-design]
  implies: [circuit-design]
- slug: pcb-design
  kind: practice
  en: [PCB design, PCB layout, printed circuit board design]
  es: [Diseño de PCB, diseño de circuitos impresos]
  broader: [electronics]
  implies: [electronics]
  related: [circuit-design]
- slug: electromagnetic-compatibility
  kind: knowledge
  en: [Electromagnetic compatibility, EMI/EMC]
  es: [Compatibilidad electromagnética]
  broader: [electronics]
- slug: signal-integrity
  kind: knowledge
  en: [Signal integrity]
  es: [Integridad de señal]
  broader: [circuit-design]
- slug: altium
  kind: tool
  en: [Altium Designer, Altium]
  es: [Altium Designer, Altium]
  broader: [pcb-design]
  implies: [pcb-design]
- slug: pspice
  kind: tool
  en: [PSpice]
  es: [PSpice]
  broader: [circuit-design]
- slug: circuit-simulation
  kind: practice
  en: [Circuit simulation, SPICE simulation]
  es: [Simulación de circuitos]
  broader: [circuit-design]
  related: [pspice]
- slug: kicad
  kind: tool
  en: [KiCad]
  es: [KiCad]
  broader: [pcb-design]
  implies: [pcb-design]
- slug: power-electronics
  kind: knowledge
  en: [Power electronics]
  es: [Electrónica de potencia]
  broader: [electronics]
  implies: [electronics]
- slug: power-supply-design
  kind: practice
  en: [Power supply design]
  es: [Diseño de fuentes de alimentación]
  broader: [circuit-design]
  implies: [circuit-design]
  related: [power-electronics]
- slug: rf-engineering
  kind: knowledge
  en: [RF engineering, RF design, radio frequency]
  es: [Ingeniería de radiofrecuencia, diseño de RF]
  broader: [electronics]
- slug: antenna-design
  kind: practice
  en: [Antenna design]
  es: [Diseño de antenas]
  broader: [rf-engineering]
  implies: [rf-engineering]
- slug: electronics-repair
  kind: practice
  en: [Electronics repair, component-level repair, board repair, electronics troubleshooting, electronic troubleshooting]
  es: [Reparación electrónica, reparación de equipos electrónicos, reparación de placas, mantenimiento electrónico]
  broader: [electronics]
  implies: [electronics]
- slug: oscilloscope
  kind: equipment
  en: [Oscilloscope]
  es: [Osciloscopio]
  broader: [electronics]
  related: [multimeter]
- slug: test-equipment
  kind: equipment
  en: [Test equipment]
  es: [Equipos de prueba]
  related: [oscilloscope, multimeter]

# Automation
- slug: industrial-automation
  kind: knowledge
  en: [Industrial automation, factory automation, controls engineering, automation and controls, industrial control systems, automation systems, automated equipment, automation control systems]
  es: [Automatización industrial, automatización y control, control industrial, sistemas de automatización industrial]
- slug: control-systems
  kind: knowledge
  en: [Control systems]
  es: [Sistemas de control]
  everyday: [Control systems]
  related: [industrial-automation]
- slug: pid-control
  kind: practice
  en: [PID control, PID tuning, control loop tuning]
  es: [Control PID, sintonización de lazos de control]
  broader: [control-systems]
- slug: plc
  kind: technology
  en: [PLCs, PLC, programmable logic controllers]
  es: [Autómatas programables, PLC, autómatas, controladores lógicos programables]
  everyday: [PLC]
  broader: [industrial-automation]
  implies: [industrial-automation]
- slug: plc-programming
  kind: practice
  en: [PLC programming, programming PLCs, ladder logic, PLC code]
  es: [Programación de PLC, programación de autómatas, lenguaje ladder]
  broader: [plc]
  implies: [plc]
- slug: codesys
  kind: tool
  en: [CODESYS]
  es: [CODESYS]
  broader: [plc-programming]
  implies: [plc-programming]
- slug: siemens-plc
  kind: technology
  en: [Siemens PLCs, Simatic, Siemens S7, Step 7]
  es: [PLC Siemens, autómatas Siemens]
  broader: [plc]
  implies: [plc]
- slug: tia-portal
  kind: tool
  en: [TIA Portal]
  es: [TIA Portal]
  broader: [siemens-plc]
  implies: [siemens-plc]
- slug: allen-bradley
  kind: technology
  en: [Allen-Bradley, Rockwell PLCs, ControlLogix, RSLogix, Studio 5000]
  es: [Allen-Bradley]
  broader: [plc]
  implies: [plc]
- slug: factorytalk
  kind: tool
  en: [FactoryTalk]
  es: [FactoryTalk]
  broader: [hmi]
  related: [allen-bradley]
- slug: omron-plc
  kind: technology
  en: [Omron PLCs, Omron]
  es: [Autómatas Omron]
  broader: [plc]
  implies: [plc]
- slug: beckhoff
  kind: equipment
  en: [Beckhoff, TwinCAT]
  es: [Beckhoff]
  broader: [plc]
  implies: [plc]
  related: [omron-plc]
- slug: schneider-plc
  kind: equipment
  en: [Schneider PLCs, Modicon]
  es: [Autómatas Schneider, PLC Schneider]
  broader: [plc]
  implies: [plc]
  related: [omron-plc]
- slug: scada
  kind: technology
  en: [SCADA, SCADA systems, supervisory control and data acquisition]
  es: [SCADA, sistemas SCADA, control supervisor y adquisición de datos]
  broader: [industrial-automation]
  implies: [industrial-automation]
- slug: ignition-scada
  kind: tool
  en: [Ignition SCADA, Ignition]
  es: [Ignition SCADA]
  everyday: [Ignition]
  broader: [scada]
  implies: [scada]
- slug: wincc
  kind: tool
  en: [WinCC, Siemens WinCC]
  es: [WinCC]
  broader: [hmi]
  implies: [hmi]
  related: [scada]
- slug: hmi
  kind: technology
  en: [HMI, human-machine interfaces, HMI programming]
  es: [HMI, pantallas HMI, interfaz hombre-máquina]
  broader: [industrial-automation]
- slug: distributed-control-systems
  kind: technology
  en: [Distributed control systems, DCS]
  es: [Sistemas de control distribuido, DCS]
  broader: [industrial-automation]
  implies: [industrial-automation]
- slug: variable-frequency-drives
  kind: equipment
  en: [Variable frequency drives, VFD, variable speed drives]
  es: [Variadores de frecuencia, variadores de velocidad, variadores]
  broader: [industrial-automation]
- slug: servo-systems
  kind: equipment
  en: [Servo systems, servo drives, motion control, servo motors]
  es: [Servomotores, servoaccionamientos, control de movimiento]
  broader: [industrial-automation]
- slug: instrumentation
  kind: knowledge
  en: [Industrial instrumentation, instrumentation, instrumentation and control]
  es: [Instrumentación industrial, instrumentación, instrumentación y control]
  everyday: [instrumentation, instrumentación]
  broader: [industrial-automation]
- slug: sensors
  kind: equipment
  en: [Sensors, sensors and actuators, industrial sensors]
  es: [Sensores, sensórica, sensores y actuadores]
  everyday: [Sensors, Sensores]
  broader: [instrumentation]
- slug: industrial-networks
  kind: technology
  en: [Industrial networks, fieldbus, industrial communication protocols]
  es: [Comunicaciones industriales, redes industriales, buses de campo]
  broader: [industrial-automation]
- slug: modbus
  kind: technology
  en: [Modbus]
  es: [Modbus]
  broader: [industrial-networks]
  implies: [industrial-networks]
- slug: profinet
  kind: technology
  en: [Profinet]
  es: [Profinet]
  broader: [industrial-networks]
  implies: [industrial-networks]
- slug: ethercat
  kind: technology
  en: [EtherCAT]
  es: [EtherCAT]
  broader: [industrial-networks]
  implies: [industrial-networks]
- slug: profibus
  kind: technology
  en: [Profibus]
  es: [Profibus]
  broader: [industrial-networks]
  implies: [industrial-networks]
- slug: industrial-robots
  kind: equipment
  en: [Industrial robots, industrial robotics, robot programming, robotic cells]
  es: [Robótica industrial, robots industriales, programación de robots, células robotizadas]
  broader: [industrial-automation]
- slug: robotics
  kind: knowledge
  en: [Robotics, robotic systems]
  es: [Robótica]
  related: [industrial-robots]
- slug: mechatronics
  kind: knowledge
  en: [Mechatronics, mechatronics engineering]
  es: [Mecatrónica, ingeniería mecatrónica]
  related: [electromechanics, industrial-automation]
- slug: kuka
  kind: equipment
  en: [KUKA robots, KUKA]
  es: [Robots KUKA]
  broader: [industrial-robots]
  implies: [industrial-robots]
- slug: abb-robots
  kind: equipment
  en: [ABB robots]
  es: [Robots ABB]
  broader: [industrial-robots]
  implies: [industrial-robots]
  related: [kuka]
- slug: fanuc-robots
  kind: equipment
  en: [FANUC robots]
  es: [Robots FANUC]
  broader: [industrial-robots]
  implies: [industrial-robots]
  related: [kuka]
- slug: building-automation
  kind: technology
  en: [Building automation, building management systems, building controls]
  es: [Automatización de edificios, domótica, inmótica, sistemas de gestión de edificios]
  broader: [building-services]
- slug: labview
  kind: tool
  en: [LabVIEW]
  es: [LabVIEW]
  broader: [instrumentation]
- slug: data-acquisition
  kind: practice
  en: [Data acquisition systems]
  es: [Sistemas de adquisición de datos]
  broader: [instrumentation]

# Civil engineering and architecture
- slug: civil-engineering
  kind: knowledge
  en: [Civil engineering]
  es: [Ingeniería civil, ingeniería de caminos]
- slug: structural-engineering
  kind: practice
  en: [Structural engineering, structural design, structural analysis, structural calculations]
  es: [Cálculo de estructuras, diseño estructural, ingeniería estructural, cálculo estructural, análisis estructural]
  broader: [civil-engineering]
- slug: timber-design
  kind: practice
  en: [Timber design, wood design]
  es: [Cálculo de estructuras de madera]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: seismic-design
  kind: practice
  en: [Seismic design, seismic analysis]
  es: [Diseño sísmico, diseño sismorresistente]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: eurocodes
  kind: knowledge
  en: [Eurocodes]
  es: [Eurocódigos]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [structural-engineering]
- slug: bridge-design
  kind: practice
  en: [Bridge design, bridge engineering]
  es: [Diseño de puentes]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: concrete-design
  kind: practice
  en: [Reinforced concrete design, concrete design]
  es: [Estructuras de hormigón, diseño de concreto armado]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: steel-design
  kind: practice
  en: [Structural steel design, steel design]
  es: [Cálculo de estructuras metálicas, diseño de estructuras de acero]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: structural-assessment
  kind: practice
  en: [Structural condition assessment, structural inspections]
  es: [Evaluación de estructuras existentes, patología estructural]
  broader: [structural-engineering]
  related: [building-inspection]
- slug: cype
  kind: tool
  en: [CYPE, CYPECAD]
  es: [CYPE, CYPECAD]
  broader: [structural-engineering]
- slug: sap2000
  kind: tool
  en: [SAP2000]
  es: [SAP2000]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: etabs
  kind: tool
  en: [ETABS]
  es: [ETABS]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: staad
  kind: tool
  en: [STAAD, STAAD.Pro]
  es: [STAAD, STAAD.Pro]
  broader: [structural-engineering]
  implies: [structural-engineering]
- slug: risa
  kind: tool
  en: [RISA, RISA-3D]
  es: [RISA-3D]
  broader: [structural-engineering]
  related: [staad]
- slug: geotechnical-engineering
  kind: knowledge
  en: [Geotechnical engineering, geotechnics, soil mechanics]
  es: [Geotecnia, mecánica de suelos, estudios geotécnicos]
  broader: [civil-engineering]
- slug: foundation-design
  kind: practice
  en: [Foundation design]
  es: [Cálculo de cimentaciones, diseño de cimentaciones]
  broader: [structural-engineering]
  related: [geotechnical-engineering]
- slug: highway-design
  kind: practice
  en: [Highway design, roadway design, road design]
  es: [Diseño de carreteras, trazado de carreteras, diseño vial]
  broader: [civil-engineering]
- slug: pavement-design
  kind: practice
  en: [Pavement design]
  es: [Diseño de firmes, diseño de pavimentos]
  broader: [civil-engineering]
  related: [highway-design]
- slug: aashto
  kind: knowledge
  en: [AASHTO standards, AASHTO]
  es: [Normas AASHTO]
  broader: [technical-standards]
  implies: [technical-standards]
  related: [highway-design]
- slug: traffic-engineering
  kind: knowledge
  en: [Traffic engineering, traffic studies, transportation engineering]
  es: [Ingeniería de tráfico, ingeniería de tránsito, estudios de tráfico]
  broader: [civil-engineering]
- slug: transport-planning
  kind: practice
  en: [Transportation planning]
  es: [Planificación de la movilidad]
  broader: [civil-engineering]
  related: [traffic-engineering]
- slug: drainage-design
  kind: practice
  en: [Drainage design, stormwater management, stormwater design, storm drainage design, stormwater modeling]
  es: [Diseño de drenaje, drenaje pluvial, redes de pluviales]
  broader: [civil-engineering]
- slug: hydrocad
  kind: tool
  en: [HydroCAD]
  es: [HydroCAD]
  broader: [drainage-design]
- slug: erosion-control
  kind: practice
  en: [Erosion and sediment control, erosion control]
  es: [Control de la erosión]
  broader: [civil-engineering]
  related: [drainage-design]
- slug: utility-design
  kind: practice
  en: [Water and sewer design, utility design]
  es: [Diseño de redes de abastecimiento y saneamiento]
  broader: [civil-engineering]
  related: [drainage-design]
- slug: hydrology
  kind: knowledge
  en: [Hydrology, hydrologic modeling, hydrology and hydraulics]
  es: [Hidrología, estudios hidrológicos]
  broader: [civil-engineering]
- slug: water-resources
  kind: knowledge
  en: [Water resources, water resources engineering]
  es: [Recursos hídricos]
  broader: [civil-engineering]
  related: [hydrology]
- slug: hec-ras
  kind: tool
  en: [HEC-RAS]
  es: [HEC-RAS]
  broader: [hydrology]
- slug: land-development
  kind: practice
  en: [Land development, site development, site civil design]
  es: [Proyectos de urbanización, obras de urbanización]
  broader: [civil-engineering]
- slug: grading-design
  kind: practice
  en: [Grading design, grading plans]
  es: [Diseño de explanaciones]
  broader: [civil-engineering]
  related: [land-development]
- slug: land-surveying
  kind: practice
  en: [Land surveying, surveying, topographic surveys, site surveying]
  es: [Topografía, levantamientos topográficos, agrimensura]
  everyday: [surveying]
  broader: [civil-engineering]
- slug: setting-out
  kind: practice
  en: [Site setting out, construction staking, construction layout]
  es: [Replanteo, replanteo de obra, trazo y nivelación]
  broader: [land-surveying]
- slug: total-station
  kind: equipment
  en: [Total station]
  es: [Estación total]
  broader: [land-surveying]
- slug: survey-gps
  kind: equipment
  en: [Survey GPS, GNSS, RTK GPS]
  es: [GPS topográfico]
  broader: [land-surveying]
  related: [total-station]
- slug: laser-scanning
  kind: practice
  en: [3D scanning, laser scanning]
  es: [Escaneado 3D, escaneado láser]
  related: [land-surveying]
- slug: drones
  kind: equipment
  en: [Drones, UAV, drone operation]
  es: [Drones, pilotaje de drones]
  related: [land-surveying]
- slug: construction-materials-testing
  kind: practice
  en: [Construction materials testing, concrete testing, soil compaction testing]
  es: [Ensayos de materiales de construcción, ensayos de hormigón, laboratorio de suelos y concreto]
  broader: [civil-engineering]
- slug: building-design
  kind: practice
  en: [Building design, architectural design, architectural projects]
  es: [Diseño arquitectónico, proyectos de arquitectura, proyectos de edificación]
  everyday: [architectural design, Building design]
  related: [bim]
- slug: schematic-design
  kind: practice
  en: [Architectural schematic design, schematic design and design development]
  es: [Anteproyectos de arquitectura, anteproyecto y proyecto básico]
  broader: [building-design]
  implies: [building-design]
- slug: measured-surveys
  kind: practice
  en: [Measured building surveys, existing conditions surveys]
  es: [Levantamiento de planos, levantamiento arquitectónico]
  related: [as-built-drawings]
- slug: works-direction
  kind: practice
  en: [Statutory direction of works]
  es: [Dirección facultativa, dirección de ejecución de obra, dirección de ejecución material]
  related: [construction-management, site-supervision]
- slug: heritage-conservation
  kind: practice
  en: [Historic building conservation, historic preservation]
  es: [Restauración de patrimonio arquitectónico, restauración de edificios históricos]
  related: [building-design, building-renovation]
- slug: construction-documents
  kind: practice
  en: [Construction documents, construction drawings, working drawings]
  es: [Proyectos de ejecución, proyecto ejecutivo, planos de obra]
  broader: [building-design]
- slug: engineering-project-documents
  kind: practice
  en: [Preparing engineering project documents]
  es: [Redacción de proyectos técnicos, redacción de proyectos, memorias técnicas]
  everyday: [redacción de proyectos]
  broader: [engineering-design]
  related: [construction-documents]
- slug: shop-drawings
  kind: practice
  en: [Shop drawings, fabrication drawings]
  es: [Planos de taller]
  broader: [technical-drawing]
- slug: as-built-drawings
  kind: practice
  en: [As-built drawings, as-builts, red-line drawings, record drawings]
  es: [Planos as built, planos conforme a obra]
  broader: [technical-drawing]
  related: [shop-drawings]
- slug: urban-planning
  kind: knowledge
  en: [Urban planning, town planning, land use planning, city planning]
  es: [Urbanismo, planeamiento urbanístico, planificación urbana, ordenación del territorio]
  related: [building-design]
- slug: zoning
  kind: knowledge
  en: [Zoning regulations, zoning, land use, land use regulations]
  es: [Normativa urbanística]
  everyday: [zoning]
  broader: [urban-planning]
- slug: leed
  kind: knowledge
  en: [LEED, LEED certification]
  es: [LEED, certificación LEED]
  broader: [building-design]
  related: [energy-efficiency]
- slug: sustainable-design
  kind: practice
  en: [Sustainable design, green building, sustainable architecture]
  es: [Diseño sostenible, arquitectura sostenible, construcción sostenible]
  broader: [building-design]
  related: [leed]

# Energy and resources
- slug: energy-industry
  kind: knowledge
  en: [Energy industry, energy sector]
  es: [Sector energético, industria energética]
- slug: electricity-markets
  kind: knowledge
  en: [Electricity markets, power markets, energy markets]
  es: [Mercado eléctrico, mercados energéticos]
  everyday: [energy markets]
  broader: [energy-industry]
  implies: [energy-industry]
- slug: renewable-energy
  kind: knowledge
  en: [Renewable energy, renewables, clean energy]
  es: [Energías renovables, renovables, energías limpias]
  broader: [energy-industry]
- slug: hydrogen-energy
  kind: knowledge
  en: [Hydrogen energy, green hydrogen]
  es: [Hidrógeno verde]
  broader: [renewable-energy]
- slug: biomass
  kind: knowledge
  en: [Biomass energy, biomass]
  es: [Biomasa]
  broader: [renewable-energy]
  implies: [renewable-energy]
- slug: solar-energy
  kind: knowledge
  en: [Solar power, solar energy, photovoltaics, solar PV, PV systems, photovoltaic systems, solar plants, solar farms]
  es: [Energía solar, fotovoltaica, energía fotovoltaica, energía solar fotovoltaica, sistemas fotovoltaicos, plantas fotovoltaicas, plantas solares, parques solares]
  broader: [renewable-energy]
  implies: [renewable-energy]
- slug: self-consumption-solar
  kind: knowledge
  en: [Self-consumption solar]
  es: [Autoconsumo fotovoltaico, autoconsumo]
  everyday: [autoconsumo]
  broader: [solar-energy]
  implies: [solar-energy]
- slug: helioscope
  kind: tool
  en: [HelioScope]
  es: [HelioScope]
  broader: [solar-energy]
- slug: pvsyst
  kind: tool
  en: [PVsyst]
  es: [PVsyst]
  broader: [solar-energy]
- slug: wind-energy
  kind: knowledge
  en: [Wind power, wind energy, wind turbines, wind farms]
  es: [Energía eólica, aerogeneradores, parques eólicos]
  broader: [renewable-energy]
  implies: [renewable-energy]
- slug: energy-storage
  kind: knowledge
  en: [Energy storage, battery storage, BESS]
  es: [Almacenamiento de energía, almacenamiento energético]
  broader: [energy-industry]
- slug: battery-systems
  kind: knowledge
  en: [Battery systems, battery packs, lithium-ion batteries, battery technology]
  es: [Sistemas de baterías, baterías de litio]
  broader: [electrical-engineering]
  related: [energy-storage]
- slug: power-generation
  kind: knowledge
  en: [Power generation, power plants, power plant operations]
  es: [Generación eléctrica, centrales eléctricas, plantas de generación de energía]
  broader: [energy-industry]
- slug: energy-efficiency
  kind: practice
  en: [Energy efficiency, energy management, energy conservation]
  es: [Eficiencia energética, gestión energética, ahorro energético]
  broader: [energy-industry]
- slug: energy-modelling
  kind: practice
  en: [Building energy modelling, energy modeling]
  es: [Simulación energética]
  broader: [energy-efficiency]
- slug: energy-audits
  kind: practice
  en: [Energy audits, energy assessments]
  es: [Auditorías energéticas, diagnósticos energéticos]
  broader: [energy-efficiency]
  implies: [energy-efficiency]
- slug: energy-certificates
  kind: practice
  en: [Energy performance certificates]
  es: [Certificación energética, certificados energéticos]
  broader: [energy-efficiency]
  related: [energy-audits]
- slug: oil-and-gas
  kind: knowledge
  en: [Oil and gas, oil & gas, petroleum industry, oilfield, oil and gas industry]
  es: [Petróleo y gas, industria petrolera, sector de hidrocarburos]
  broader: [energy-industry]
- slug: petrochemicals
  kind: knowledge
  en: [Petrochemicals, petrochemical industry]
  es: [Petroquímica, industria petroquímica]
  broader: [oil-and-gas]
  related: [chemical-manufacturing]
- slug: oil-refining
  kind: knowledge
  en: [Oil refining, refinery operations, refining, refinery]
  es: [Refino de petróleo, refinería]
  everyday: [refining, refinery, refinería]
  broader: [oil-and-gas]
  implies: [oil-and-gas]
- slug: offshore-work
  kind: knowledge
  en: [Offshore work, offshore operations]
  es: [Trabajo offshore]
  everyday: [Offshore work, offshore operations, Trabajo offshore]
  broader: [energy-industry]
  related: [oil-and-gas]
- slug: mining
  kind: knowledge
  en: [Mining operations, mining industry, mine operations]
  es: [Industria minera, operaciones mineras, sector minero, faena minera]
  related: [drilling-operations]
- slug: rock-blasting
  kind: practice
  en: [Rock blasting, drilling and blasting]
  es: [Voladuras, perforación y voladura, tronadura]
  broader: [mining]

# Environment
- slug: environmental-management
  kind: practice
  en: [Environmental management, environmental management systems]
  es: [Gestión ambiental, gestión medioambiental, sistemas de gestión ambiental, medio ambiente]
  everyday: [medio ambiente]
- slug: environmental-planning
  kind: practice
  en: [Environmental planning]
  es: [Planificación ambiental]
  broader: [environmental-management]
- slug: environmental-compliance
  kind: knowledge
  en: [Environmental compliance, environmental regulations, environmental legislation, EPA regulations, EPA compliance, environmental law]
  es: [Normativa ambiental, legislación ambiental, legislación medioambiental, normativa medioambiental, cumplimiento ambiental, derecho ambiental]
  broader: [environmental-management]
- slug: swppp
  kind: practice
  en: [Stormwater pollution prevention plans, SWPPP]
  es: [Planes SWPPP]
  broader: [environmental-compliance]
- slug: environmental-permitting
  kind: practice
  en: [Environmental permitting, environmental permits]
  es: [Autorizaciones ambientales, permisos ambientales, licencias ambientales]
  broader: [environmental-management]
- slug: air-permitting
  kind: practice
  en: [Air permitting, air permits, Title V permits]
  es: [Autorizaciones de emisiones a la atmósfera]
  broader: [environmental-permitting]
  implies: [environmental-permitting]
- slug: air-quality
  kind: knowledge
  en: [Air quality]
  es: [Calidad del aire]
  everyday: [Air quality, Calidad del aire]
  broader: [environmental-management]
  related: [air-permitting]
- slug: environmental-impact-assessment
  kind: practice
  en: [Environmental impact assessment, environmental impact studies, environmental assessments]
  es: [Evaluación de impacto ambiental, estudios de impacto ambiental]
  broader: [environmental-management]
- slug: nepa
  kind: knowledge
  en: [NEPA]
  es: [NEPA]
  broader: [environmental-compliance]
- slug: ceqa
  kind: knowledge
  en: [CEQA]
  es: [CEQA]
  broader: [environmental-compliance]
- slug: environmental-monitoring
  kind: practice
  en: [Environmental monitoring, environmental sampling]
  es: [Vigilancia ambiental, monitoreo ambiental, muestreo ambiental]
  broader: [environmental-management]
- slug: emissions-monitoring
  kind: practice
  en: [Emissions monitoring, emissions reporting]
  es: [Control de emisiones]
  broader: [environmental-monitoring]
  implies: [environmental-monitoring]
- slug: waste-management
  kind: practice
  en: [Waste management, waste handling, waste disposal]
  es: [Gestión de residuos, tratamiento de residuos, manejo de residuos]
  broader: [environmental-management]
- slug: recycling
  kind: practice
  en: [Recycling, waste sorting, recycling programs]
  es: [Reciclaje de residuos, reciclaje, separación de residuos, clasificación de residuos]
  everyday: [reciclaje, Recycling]
  broader: [waste-management]
- slug: hazardous-waste
  kind: practice
  en: [Hazardous waste management, hazardous waste]
  es: [Gestión de residuos peligrosos, residuos peligrosos]
  broader: [waste-management]
  implies: [waste-management]
- slug: rcra
  kind: knowledge
  en: [RCRA]
  es: [RCRA]
  broader: [environmental-compliance]
  implies: [environmental-compliance]
  related: [hazardous-waste]
- slug: site-remediation
  kind: practice
  en: [Environmental remediation, site remediation, contaminated land]
  es: [Descontaminación de suelos, suelos contaminados, remediación ambiental]
  broader: [environmental-management]
- slug: environmental-site-assessment
  kind: practice
  en: [Environmental site assessments, Phase I ESA]
  es: [Evaluación ambiental de emplazamientos]
  broader: [environmental-management]
  related: [site-remediation]
- slug: ecological-restoration
  kind: practice
  en: [Ecological restoration, habitat restoration]
  es: [Restauración ecológica, restauración ambiental]
  broader: [environmental-management]
- slug: wetland-delineation
  kind: practice
  en: [Wetland delineation]
  es: [Delimitación de humedales]
  broader: [environmental-management]
  related: [ecological-restoration]
- slug: water-treatment
  kind: practice
  en: [Water treatment, drinking water treatment, water purification]
  es: [Tratamiento de aguas, potabilización]
  broader: [environmental-management]
  related: [wastewater-treatment]
- slug: water-distribution
  kind: knowledge
  en: [Water distribution, water distribution systems, water mains]
  es: [Redes de abastecimiento de agua, redes de agua potable]
  broader: [civil-engineering]
  related: [water-treatment]
- slug: water-quality
  kind: knowledge
  en: [Water quality]
  es: [Calidad del agua]
  broader: [water-treatment]
- slug: wastewater-treatment
  kind: practice
  en: [Wastewater treatment, sewage treatment, effluent treatment]
  es: [Depuración de aguas residuales, tratamiento de aguas residuales, EDAR, PTAR, tratamiento de efluentes]
  broader: [environmental-management]
- slug: carbon-accounting
  kind: practice
  en: [Carbon accounting, carbon footprint, greenhouse gas inventories]
  es: [Huella de carbono, cálculo de huella de carbono, inventarios de emisiones]
  broader: [environmental-management]
- slug: life-cycle-assessment
  kind: practice
  en: [Life cycle assessment]
  es: [Análisis de ciclo de vida]
  broader: [environmental-management]
- slug: sustainability
  kind: practice
  en: [Sustainability, environmental sustainability, sustainability management]
  es: [Sostenibilidad, sustentabilidad, sostenibilidad ambiental, gestión de la sostenibilidad]
  everyday: [Sustainability, Sostenibilidad, sustentabilidad]
  related: [environmental-management]
- slug: circular-economy
  kind: knowledge
  en: [Circular economy]
  es: [Economía circular]
  broader: [sustainability]
- slug: esg
  kind: knowledge
  en: [ESG, environmental social and governance, ESG criteria]
  es: [Criterios ASG, ASG, criterios ESG, ambiental social y de gobernanza]
  related: [sustainability]
