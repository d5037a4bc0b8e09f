# Projects
- slug: project-management
  kind: practice
  en: [Project management, managing projects, leading projects, project leadership, project delivery, overseeing projects, project oversight, delivering projects, project execution, running projects, project direction, end-to-end project management, project implementation]
  es: [Gestión de proyectos, dirección de proyectos, administración de proyectos, gerencia de proyectos, gestionar proyectos, liderar proyectos, dirigir proyectos, ejecución de proyectos, manejo de proyectos, jefatura de proyectos, gestión integral de proyectos, implementación de proyectos]
  broader: [business-management]
- slug: project-coordination
  kind: practice
  en: [Project coordination, coordinating projects, project support, project administration]
  es: [Coordinación de proyectos, coordinar proyectos, apoyo a proyectos]
  broader: [project-management]
- slug: project-planning
  kind: practice
  en: [Project planning, project plans, project scheduling, project schedules, project timelines, work plans]
  es: [Planificación de proyectos, planeación de proyectos, cronogramas de proyecto, programación de proyectos, planes de trabajo]
  broader: [project-management]
- slug: project-tracking
  kind: practice
  en: [Project tracking, project monitoring, project controls, tracking project progress, project status reporting, tracking progress, milestone tracking, tracking milestones, tracking deliverables, monitoring project progress, project follow-up]
  es: [Seguimiento de proyectos, control de proyectos, seguimiento y control de proyectos, monitoreo de proyectos, seguimiento de hitos, seguimiento del avance de proyectos, control de avance]
  everyday: [tracking progress]
  broader: [project-management]
- slug: task-management
  kind: practice
  en: [Task management]
  es: [Gestión de tareas, coordinación de tareas]
  related: [time-management]
- slug: status-reporting
  kind: practice
  en: [Status reporting, progress reports, status updates, project status updates, project reporting]
  es: [Informes de seguimiento, informes de avance]
  everyday: [status updates]
  broader: [project-tracking]
- slug: scope-management
  kind: practice
  en: [Scope management, project scoping, project scope, scope definition]
  es: [Gestión del alcance, definición del alcance, alcance del proyecto]
  broader: [project-management]
- slug: statements-of-work
  kind: practice
  en: [Statements of work, scopes of work]
  es: [Declaraciones de trabajo]
  everyday: [scopes of work]
  broader: [scope-management]
- slug: project-budgeting
  kind: practice
  en: [Project budgeting, project budgets]
  es: [Presupuestos de proyectos]
  broader: [project-management]
  implies: [budgeting]
- slug: resource-planning
  kind: practice
  en: [Resource planning, resource allocation, resource management, allocating resources]
  es: [Planificación de recursos, asignación de recursos, gestión de recursos]
  broader: [project-management]
- slug: capacity-planning
  kind: practice
  en: [Capacity planning]
  es: [Planificación de la capacidad]
  broader: [resource-planning]
  related: [production-planning]
- slug: project-documentation
  kind: practice
  en: [Project documentation, documenting projects]
  es: [Documentación de proyectos]
  broader: [project-coordination]
- slug: earned-value-management
  kind: practice
  en: [Earned value management, earned value, EVMS]
  es: [Gestión del valor ganado, valor ganado]
  broader: [project-tracking]
  implies: [project-tracking]
- slug: gantt-charts
  kind: practice
  en: [Gantt charts, Gantt]
  es: [Diagramas de Gantt, carta Gantt]
  broader: [project-planning]
  implies: [project-planning]
- slug: dependency-tracking
  kind: practice
  en: [Managing project dependencies, project dependencies]
  es: [Gestión de dependencias del proyecto]
  broader: [project-planning]
- slug: work-breakdown-structure
  kind: practice
  en: [Work breakdown structure, WBS]
  es: [Estructura de desglose del trabajo]
  broader: [project-planning]
- slug: critical-path
  kind: practice
  en: [Critical path method, critical path, critical path analysis]
  es: [Ruta crítica, camino crítico]
  broader: [project-planning]
- slug: project-formulation
  kind: practice
  en: [Project formulation]
  es: [Formulación de proyectos]
  broader: [project-planning]
  related: [grant-writing]
- slug: logical-framework
  kind: knowledge
  en: [Logical framework approach, logframe]
  es: [Enfoque del marco lógico, marco lógico]
  broader: [project-formulation]
- slug: programme-management
  kind: practice
  en: [Programme management, program management, managing programmes, managing programs, program leadership, program oversight, overseeing programs, program administration]
  es: [Gestión de programas, dirección de programas]
  broader: [project-management]
- slug: programme-evaluation
  kind: practice
  en: [Programme evaluation, program evaluation, monitoring and evaluation]
  es: [Evaluación de programas, monitoreo y evaluación]
  broader: [programme-management]
- slug: programme-coordination
  kind: practice
  en: [Programme coordination, program coordination]
  es: [Coordinación de programas]
  broader: [programme-management]
- slug: programme-implementation
  kind: practice
  en: [Programme implementation, program implementation, program delivery]
  es: [Implementación de programas, ejecución de programas]
  broader: [programme-management]
- slug: impact-measurement
  kind: practice
  en: [Impact measurement, impact evaluation]
  es: [Medición de impacto]
  broader: [programme-evaluation]
- slug: programme-development
  kind: practice
  en: [Program development, programme development, program design, programme design, program planning, programme planning]
  es: [Diseño de programas, planificación de programas, elaboración de programas]
  related: [programme-management]
- slug: project-portfolio-management
  kind: practice
  en: [Project portfolio management, managing a project portfolio]
  es: [Gestión de cartera de proyectos, gestión de portafolio de proyectos]
  broader: [project-management]
  implies: [project-management]
- slug: pmo
  kind: practice
  en: [Project management office, PMO, project governance]
  es: [Oficina de proyectos, oficina de gestión de proyectos]
  broader: [project-management]
- slug: it-project-management
  kind: practice
  en: [IT project management, technical project management, software project management, managing IT projects]
  es: [Gestión de proyectos de TI, gestión de proyectos tecnológicos, gestión de proyectos IT, gestión de proyectos informáticos]
  broader: [project-management]
  implies: [project-management]
- slug: project-management-methodologies
  kind: knowledge
  en: [Project management methodologies, project methodologies, project management principles]
  es: [Metodologías de gestión de proyectos]
  broader: [project-management]
- slug: issue-management
  kind: practice
  en: [Project issue management, issue management, RAID logs, issue logs]
  es: [Gestión de incidencias de proyecto]
  broader: [project-management]
- slug: project-closeout
  kind: practice
  en: [Project closeout, project closure]
  es: [Cierre de proyectos]
  broader: [project-management]
- slug: deliverables-management
  kind: practice
  en: [Managing deliverables, project deliverables]
  es: [Gestión de entregables]
  everyday: [project deliverables]
  broader: [project-management]
- slug: project-risk-management
  kind: practice
  en: [Project risk management, project risks]
  es: [Gestión de riesgos de proyectos]
  broader: [project-management]
  implies: [risk-management]
- slug: issue-escalation
  kind: practice
  en: [Escalating issues, issue escalation, ticket escalation, escalating tickets]
  es: [Escalado de incidencias, escalado de tickets]
  related: [issue-management]
- slug: pmbok
  kind: knowledge
  en: [PMBOK, PMI methodology, PMBOK Guide]
  es: [PMBOK, metodología PMI]
  broader: [project-management-methodologies]
  implies: [project-management-methodologies]
- slug: waterfall
  kind: knowledge
  en: [Waterfall methodology, waterfall, waterfall model]
  es: [Metodología en cascada, modelo en cascada]
  everyday: [waterfall]
  broader: [project-management-methodologies]
- slug: project-lifecycle
  kind: knowledge
  en: [Project life cycle, project management life cycle]
  es: [Ciclo de vida del proyecto]
  broader: [project-management-methodologies]
- slug: project-management-software
  kind: tool
  en: [Project management software, project management tools, project management systems]
  es: [Software de gestión de proyectos, herramientas de gestión de proyectos]
  related: [project-management]
- slug: microsoft-project
  kind: tool
  en: [Microsoft Project, MS Project]
  es: [Microsoft Project]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: primavera-p6
  kind: tool
  en: [Primavera P6, Oracle Primavera]
  es: [Primavera P6]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: smartsheet
  kind: tool
  en: [Smartsheet]
  es: [Smartsheet]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: wrike
  kind: tool
  en: [Wrike]
  es: [Wrike]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: basecamp
  kind: tool
  en: [Basecamp]
  es: [Basecamp]
  broader: [project-management-software]
  implies: [project-management-software]
- slug: project-management-certification
  kind: licence
  en: [Project management certification, project management qualification]
  es: [Certificación en gestión de proyectos, certificación en dirección de proyectos]
  related: [project-management]
- slug: pmp
  kind: licence
  en: [PMP, Project Management Professional, PMP certification]
  es: [PMP, certificación PMP]
  broader: [project-management-certification]
  implies: [project-management-certification, project-management, pmbok]
- slug: capm
  kind: licence
  en: [Certified Associate in Project Management, CAPM certification]
  es: [Certificación CAPM]
  broader: [project-management-certification]
  implies: [project-management-certification]
- slug: prince2
  kind: licence
  en: [PRINCE2, PRINCE2 certification]
  es: [PRINCE2]
  broader: [project-management-certification]
  implies: [project-management-certification]

# Products
- slug: product-management
  kind: practice
  en: [Product management, managing products]
  es: [Gestión de producto, dirección de producto, gestión del ciclo de vida del producto]
  broader: [business-management]
- slug: product-ownership
  kind: practice
  en: [Product ownership]
  es: [Rol de Product Owner]
  broader: [product-management]
  related: [backlog-management]
- slug: product-lifecycle-management
  kind: practice
  en: [Product lifecycle management, product life cycle management, product lifecycle]
  es: [Ciclo de vida del producto]
  broader: [product-management]
- slug: product-strategy
  kind: practice
  en: [Product strategy, product vision]
  es: [Estrategia de producto, visión de producto]
  broader: [product-management]
- slug: product-roadmaps
  kind: practice
  en: [Product roadmaps, roadmapping, roadmap planning, roadmap]
  es: [Hoja de ruta de producto, roadmap de producto]
  everyday: [roadmap]
  broader: [product-management]
- slug: product-discovery
  kind: practice
  en: [Product discovery, customer discovery]
  es: [Descubrimiento de producto, discovery de producto]
  broader: [product-management]
- slug: product-development
  kind: practice
  en: [Product development, new product development, NPD, developing new products]
  es: [Desarrollo de producto, desarrollo de nuevos productos]
  broader: [product-management]
- slug: prototype-building
  kind: practice
  en: [Prototype development, building prototypes]
  es: [Desarrollo de prototipos, construcción de prototipos]
  broader: [product-development]
- slug: feature-prioritisation
  kind: practice
  en: [Feature prioritisation, feature prioritization]
  es: [Priorización de funcionalidades]
  broader: [product-management]
- slug: product-requirements
  kind: practice
  en: [Product requirements, product requirements documents, PRDs]
  es: [Requisitos de producto]
  broader: [product-management]
  related: [requirements-gathering]

# Strategy and business analysis
- slug: business-management
  kind: practice
  en: [Business management, general management, running a business, managing a business]
  es: [Gestión empresarial, dirección general, gestión de negocios, gestión del negocio, gerencia general]
- slug: strategic-planning
  kind: practice
  en: [Strategic planning, business strategy, corporate strategy, strategy development, strategic plans, strategic direction, strategy formulation, long-range planning, strategy planning, strategy]
  es: [Planificación estratégica, estrategia empresarial, estrategia de negocio, planeación estratégica, plan estratégico, planeamiento estratégico, dirección estratégica, definición de estrategias, desarrollo de estrategias, diseño de estrategias, estrategia]
  everyday: [strategic direction, strategy, estrategia]
  broader: [business-management]
- slug: strategic-analysis
  kind: practice
  en: [Strategic analysis]
  es: [Análisis estratégico]
  broader: [strategic-planning]
- slug: business-planning
  kind: practice
  en: [Business planning, business plans, writing business plans]
  es: [Planes de negocio, elaboración de planes de negocio, plan de empresa]
  broader: [strategic-planning]
- slug: business-modelling
  kind: practice
  en: [Business model design, business models]
  es: [Diseño de modelos de negocio, modelos de negocio]
  broader: [business-planning]
- slug: growth-strategy
  kind: practice
  en: [Growth strategy, business growth]
  es: [Estrategia de crecimiento]
  everyday: [business growth]
  broader: [strategic-planning]
- slug: business-cases
  kind: practice
  en: [Business cases, business case development, building business cases]
  es: [Casos de negocio, elaboración de business cases]
  broader: [business-analysis]
  related: [cost-benefit-analysis]
- slug: cost-benefit-analysis
  kind: practice
  en: [Cost-benefit analysis]
  es: [Análisis coste-beneficio, análisis costo-beneficio]
  broader: [business-analysis]
- slug: roi-analysis
  kind: practice
  en: [ROI analysis, return on investment analysis, ROI]
  es: [Análisis del retorno de la inversión]
  everyday: [ROI]
  broader: [financial-analysis]
  related: [cost-benefit-analysis]
- slug: feasibility-studies
  kind: practice
  en: [Feasibility studies, feasibility analysis]
  es: [Estudios de viabilidad, análisis de viabilidad, estudios de factibilidad]
  broader: [business-analysis]
- slug: techno-economic-analysis
  kind: practice
  en: [Techno-economic analysis]
  es: [Análisis técnico-económico, estudios técnico-económicos]
  broader: [feasibility-studies]
- slug: proof-of-concept
  kind: practice
  en: [Proof of concept, PoC]
  es: [Pruebas de concepto]
  related: [feasibility-studies]
- slug: swot-analysis
  kind: practice
  en: [SWOT analysis, SWOT]
  es: [Análisis DAFO, DAFO, FODA, análisis FODA, DOFA]
  broader: [strategic-planning]
- slug: business-analysis
  kind: practice
  en: [Business analysis, analysing business needs, analyzing business needs]
  es: [Análisis de negocio, análisis empresarial]
  broader: [business-management]
- slug: gap-analysis
  kind: practice
  en: [Gap analysis, gap assessment, fit-gap analysis]
  es: [Análisis de brechas]
  broader: [business-analysis]
- slug: needs-assessment
  kind: practice
  en: [Needs assessment, needs analysis]
  es: [Detección de necesidades, análisis de necesidades]
  related: [gap-analysis]
- slug: management-consulting
  kind: practice
  en: [Management consulting, management consultancy, business consulting, strategy consulting]
  es: [Consultoría de negocio, consultoría estratégica, consultoría empresarial, consultoría de gestión]
  broader: [business-management]
- slug: business-advice
  kind: practice
  en: [Small business advising, small business counseling, business advisory]
  es: [Asesoramiento a empresas, asesoramiento empresarial, asesoramiento a emprendedores, asesoramiento a pymes]
  broader: [management-consulting]
- slug: consulting
  kind: practice
  en: [Consulting work, consulting, consultancy]
  es: [Trabajo de consultoría, consultoría]
  everyday: [consulting, consultancy, consultoría]
  related: [management-consulting]
- slug: it-consulting
  kind: practice
  en: [IT consulting, technology consulting]
  es: [Consultoría tecnológica, consultoría informática, consultoría IT]
  broader: [consulting]
  implies: [consulting]
- slug: entrepreneurship
  kind: practice
  en: [Entrepreneurship, starting a business, founding a company]
  es: [Emprendimiento, creación de empresas]
  everyday: [Emprendimiento]
  broader: [business-management]
- slug: startup-experience
  kind: knowledge
  en: [Startup experience, experience in a startup]
  es: [Experiencia en startups]
  related: [entrepreneurship]
- slug: innovation-management
  kind: practice
  en: [Innovation management, innovation strategy, managing innovation]
  es: [Gestión de la innovación, estrategia de innovación]
  broader: [strategic-planning]
- slug: change-management
  kind: practice
  en: [Change management, organisational change, organizational change, leading change, organizational change management]
  es: [Gestión del cambio, cambio organizacional, administración del cambio]
  broader: [business-management]
- slug: digital-transformation
  kind: practice
  en: [Digital transformation, business digitalisation, process digitization]
  es: [Transformación digital, digitalización de procesos]
  broader: [change-management]
- slug: corporate-social-responsibility
  kind: knowledge
  en: [Corporate social responsibility, corporate responsibility]
  es: [Responsabilidad social corporativa, responsabilidad social empresarial, RSC, RSE]
  broader: [business-management]
- slug: nonprofit-management
  kind: practice
  en: [Nonprofit management, charity management, NGO management]
  es: [Gestión de ONG, gestión de entidades sin ánimo de lucro]
  broader: [business-management]
- slug: nonprofit-sector
  kind: knowledge
  en: [Nonprofit sector, nonprofit experience, charity sector]
  es: [Tercer sector, sector no lucrativo]
  related: [nonprofit-management]
- slug: membership-services
  kind: practice
  en: [Membership services, member services, membership engagement]
  es: [Atención a socios]
  everyday: [member services]
  broader: [customer-service]
- slug: member-retention
  kind: practice
  en: [Member retention, membership retention]
  es: [Fidelización de socios]
  broader: [membership-services]
- slug: board-governance
  kind: practice
  en: [Board governance]
  es: [Gobierno de la junta directiva]
  broader: [nonprofit-management]

# Operations
- slug: operations-management
  kind: practice
  en: [Operations management, managing operations, operational management, managing day-to-day operations, overseeing daily operations, business operations management, business operations, daily operations]
  es: [Gestión de operaciones, dirección de operaciones, gestión operativa, administración de operaciones]
  everyday: [business operations, daily operations]
  broader: [business-management]
- slug: operational-support
  kind: practice
  en: [Operational support, operations support]
  es: [Soporte operativo, apoyo operativo]
  broader: [operations-management]
- slug: operational-planning
  kind: practice
  en: [Operational planning]
  es: [Planificación operativa]
  broader: [operations-management]
- slug: action-plans
  kind: practice
  en: [Action planning, action plans]
  es: [Planes de acción, elaboración de planes de acción]
  broader: [operational-planning]
- slug: multi-site-management
  kind: practice
  en: [Multi-site management, multi-unit management, managing multiple locations]
  es: [Gestión multicentro, gestión de varias sucursales, supervisión de sucursales]
  broader: [operations-management]
  implies: [operations-management]
- slug: staff-scheduling
  kind: practice
  en: [Staff scheduling, shift planning, employee scheduling, rota planning, rostering, shift scheduling, staff rotas, scheduling staff, creating schedules, creating work schedules, crew scheduling, labor scheduling, workforce scheduling, managing staff schedules, team scheduling]
  es: [Planificación de turnos, gestión de turnos de trabajo, elaboración de cuadrantes, cuadrantes, organización de turnos, elaboración de horarios del personal, planificación de horarios, elaboración de horarios, organización de horarios, elaboración de turnos, armado de horarios, gestión de cuadrantes, planificación de cuadrantes]
  broader: [operations-management]
  related: [workforce-planning]
- slug: workforce-management
  kind: practice
  en: [Workforce management]
  es: [Gestión de la fuerza laboral]
  related: [staff-scheduling, workforce-planning]
- slug: process-improvement
  kind: practice
  en: [Process improvement, process optimisation, process optimization, improving processes, streamlining processes, business process improvement, streamlining operations, workflow optimization, identifying process improvements, workflow improvement, process enhancement, process efficiency, streamlining workflows, operational improvement, business process optimization, process refinement]
  es: [Mejora de procesos, optimización de procesos, mejorar procesos, optimizar procesos, detección de oportunidades de mejora, oportunidades de mejora, propuestas de mejora, mejoras operativas, implementación de mejoras, mejora de procedimientos, eficiencia de procesos, acciones de mejora, optimización de flujos de trabajo]
  everyday: [oportunidades de mejora]
  broader: [operations-management]
  related: [continuous-improvement]
- slug: process-automation
  kind: practice
  en: [Process automation, workflow automation, task automation]
  es: [Automatización de procesos, automatización de tareas]
  broader: [process-improvement]
  related: [rpa, industrial-automation]
- slug: process-standardisation
  kind: practice
  en: [Process standardisation, process standardization]
  es: [Estandarización de procesos]
  broader: [process-improvement]
- slug: process-reengineering
  kind: practice
  en: [Process re-engineering, business process re-engineering, process redesign]
  es: [Reingeniería de procesos, rediseño de procesos]
  broader: [process-improvement]
  implies: [process-improvement]
- slug: process-mapping
  kind: practice
  en: [Process mapping, process modelling, process modeling, business process modeling, process maps, process flows]
  es: [Mapeo de procesos, modelado de procesos, levantamiento de procesos, relevamiento de procesos, mapas de procesos, diagramas de procesos]
  broader: [business-process-management]
- slug: business-process-management
  kind: practice
  en: [Business process management, BPM, process management]
  es: [Gestión por procesos, gestión de procesos de negocio]
  broader: [operations-management]
- slug: business-processes
  kind: knowledge
  en: [Business process knowledge, business processes]
  es: [Conocimiento de procesos de negocio, procesos de negocio]
  everyday: [business processes, procesos de negocio]
  broader: [business-process-management]
- slug: process-design
  kind: practice
  en: [Business process design, process design, process definition, workflow design]
  es: [Definición de procesos, diseño de procesos]
  everyday: [process design, diseño de procesos]
  broader: [business-process-management]
- slug: process-analysis
  kind: practice
  en: [Process analysis, business process analysis]
  es: [Análisis de procesos]
  broader: [business-process-management]
- slug: process-documentation
  kind: practice
  en: [Process documentation, documenting processes, documenting procedures]
  es: [Documentación de procesos, documentación de procedimientos]
  broader: [business-process-management]
  related: [process-mapping]
- slug: process-implementation
  kind: practice
  en: [Process implementation, implementing new processes]
  es: [Implantación de procesos, implementación de procesos, implantar nuevos procesos]
  broader: [business-process-management]
- slug: workflow-management
  kind: practice
  en: [Workflow management]
  es: [Gestión de flujos de trabajo]
  broader: [business-process-management]
- slug: bpmn
  kind: knowledge
  en: [BPMN, Business Process Model and Notation]
  es: [BPMN]
  broader: [process-mapping]
  implies: [process-mapping]
- slug: policy-development
  kind: practice
  en: [Developing policies and procedures, policy development, writing policies and procedures, policy writing]
  es: [Elaboración de políticas y procedimientos, redacción de procedimientos, manuales de procedimientos]
  broader: [operations-management]
- slug: policy-implementation
  kind: practice
  en: [Policy implementation, implementing policies and procedures]
  es: [Implantación de políticas y procedimientos]
  broader: [policy-development]
- slug: standard-operating-procedures
  kind: knowledge
  en: [Standard operating procedures, SOPs]
  es: [Procedimientos normalizados de trabajo, procedimientos operativos estándar, PNT]
  broader: [operations-management]
  related: [policy-development]
- slug: kpi-management
  kind: practice
  en: [KPI management, KPIs, key performance indicators, KPI tracking, tracking KPIs, performance metrics, KPI, KPI metrics, performance indicators, KPI reporting, performance monitoring, performance tracking, KPI analysis, KPI monitoring, KPI development, defining KPIs, tracking metrics, metrics tracking, metrics, business metrics, key metrics]
  es: [Seguimiento de KPI, indicadores de gestión, indicadores clave de rendimiento, seguimiento de indicadores, indicadores de desempeño, control de indicadores, indicadores de negocio, indicadores de rendimiento, análisis de KPIs, definición de KPIs, indicadores, métricas, elaboración de indicadores, gestión de indicadores, seguimiento de métricas, análisis de métricas]
  everyday: [metrics, indicadores, métricas]
  broader: [operations-management]
  related: [management-reporting]
- slug: okrs
  kind: practice
  en: [OKRs, objectives and key results]
  es: [OKR, objetivos y resultados clave]
  broader: [strategic-planning]
  related: [kpi-management]
- slug: strategy-execution
  kind: practice
  en: [Strategy execution, strategy implementation]
  es: [Ejecución de la estrategia, implementación de estrategias]
  broader: [strategic-planning]
- slug: strategic-initiatives
  kind: practice
  en: [Leading strategic initiatives, strategic initiatives]
  es: [Liderar iniciativas estratégicas, proyectos estratégicos]
  everyday: [strategic initiatives, proyectos estratégicos]
  broader: [strategic-planning]
- slug: balanced-scorecard
  kind: practice
  en: [Balanced scorecard]
  es: [Cuadro de mando integral]
  broader: [kpi-management]
  implies: [kpi-management]
- slug: performance-analysis
  kind: practice
  en: [Business performance analysis, performance analysis, analyzing performance, performance analytics]
  es: [Análisis de resultados, análisis de indicadores, análisis de rendimiento, análisis del desempeño]
  everyday: [performance analysis]
  broader: [kpi-management]
- slug: management-reporting
  kind: practice
  en: [Management reporting, management reports, executive reporting, business reporting]
  es: [Informes de gestión, reportes de gestión, reportes gerenciales, informes para dirección, reporting a dirección, información gerencial]
  broader: [operations-management]
  related: [financial-reporting]
- slug: board-reporting
  kind: practice
  en: [Board reporting, board reports, board presentations]
  es: [Informes al consejo, reportes al directorio]
  broader: [management-reporting]
  implies: [management-reporting]
- slug: operational-efficiency
  kind: practice
  en: [Improving operational efficiency, operational efficiency]
  es: [Mejora de la eficiencia operativa, eficiencia operativa]
  everyday: [operational efficiency, eficiencia operativa]
  broader: [operations-management]
  related: [process-improvement]
- slug: service-delivery
  kind: practice
  en: [Service delivery management, service delivery]
  es: [Gestión de la prestación de servicios]
  everyday: [service delivery]
  broader: [operations-management]
- slug: risk-management
  kind: practice
  en: [Risk management, managing risk, mitigating risk, enterprise risk management, risk mitigation]
  es: [Gestión de riesgos, administración de riesgos, mitigación de riesgos, control de riesgos]
  broader: [business-management]
- slug: risk-reporting
  kind: practice
  en: [Risk reporting]
  es: [Informes de riesgos]
  broader: [risk-management]
- slug: goal-setting
  kind: practice
  en: [Goal setting, setting objectives]
  es: [Definición de objetivos, fijación de objetivos, establecimiento de objetivos]
  broader: [business-management]
  related: [okrs]
- slug: risk-assessment
  kind: practice
  en: [Risk assessment, risk analysis, assessing risk, risk evaluation, identifying potential risks, risk identification, identifying risks]
  es: [Análisis de riesgos, evaluación de riesgos, valoración de riesgos, identificación de riesgos]
  broader: [risk-management]
  related: [workplace-risk-assessment]
- slug: business-continuity
  kind: practice
  en: [Business continuity, business continuity planning, continuity planning, BCP, contingency planning]
  es: [Continuidad de negocio, planes de continuidad]
  broader: [risk-management]
- slug: crisis-management
  kind: practice
  en: [Crisis management, managing crises, crisis response]
  es: [Gestión de crisis]
  broader: [risk-management]
- slug: disaster-response
  kind: practice
  en: [Disaster response, disaster relief]
  es: [Respuesta ante desastres, respuesta a catástrofes]
  broader: [crisis-management]
