# Human resources
- slug: human-resources
  kind: knowledge
  en: [Human resources, HR, human resource management, HR management, HRM, people operations, HR processes, HR best practices, HR practices, HR functions, HR programs]
  es: [Recursos humanos, RRHH, gestión de recursos humanos, gestión humana, capital humano, RH, procesos de recursos humanos]
  everyday: [Human resources, HR, Recursos humanos, RRHH, capital humano, RH]
- slug: hr-business-partnering
  kind: practice
  en: [HR business partnering, HR advisory, advising managers on HR matters, HRBP]
  es: [Asesoramiento en recursos humanos, consultoría de recursos humanos, consultoría de RRHH]
  broader: [human-resources]
  implies: [human-resources]
- slug: hr-policies
  kind: practice
  en: [HR policies, HR policy development, employee handbooks, personnel policies, HR policies and procedures]
  es: [Políticas de recursos humanos, políticas de RRHH, reglamento interno de trabajo]
  broader: [human-resources]
- slug: workforce-planning
  kind: practice
  en: [Workforce planning, headcount planning, manpower planning, staffing plans, staffing levels, staffing needs, staff planning]
  es: [Planificación de plantillas, dimensionamiento de plantillas, planificación de dotación, planificación del staff, planificación de personal]
  everyday: [staffing levels]
  broader: [human-resources]
  related: [staff-scheduling]
- slug: people-analytics
  kind: practice
  en: [People analytics, HR analytics, HR metrics, HR reporting]
  es: [Analítica de recursos humanos, indicadores de RRHH, indicadores de recursos humanos]
  broader: [human-resources]
  implies: [human-resources]
- slug: organisational-development
  kind: practice
  en: [Organisational development, organizational development, organizational effectiveness]
  es: [Desarrollo organizacional, desarrollo organizativo]
  broader: [human-resources]
  related: [change-management]
- slug: organisational-behaviour
  kind: knowledge
  en: [Organisational behaviour, organizational behavior]
  es: [Comportamiento organizacional]
  broader: [organisational-development]
- slug: diversity-and-inclusion
  kind: practice
  en: [Diversity and inclusion programmes, diversity and inclusion programs, DEI initiatives, DEI strategy, DEI programs, diversity and inclusion, diversity equity and inclusion, DEI, D&I]
  es: [Programas de diversidad e inclusión, gestión de la diversidad, diversidad e inclusión, diversidad equidad e inclusión]
  everyday: [diversity and inclusion, diversity equity and inclusion, DEI, D&I, diversidad e inclusión, diversidad equidad e inclusión]
  broader: [organisational-development]
- slug: equality-plans
  kind: practice
  en: [Gender equality plans]
  es: [Planes de igualdad, elaboración de planes de igualdad]
  everyday: [Planes de igualdad]
  broader: [organisational-development]
  related: [diversity-and-inclusion]
- slug: employee-engagement
  kind: practice
  en: [Employee engagement, staff engagement, engagement surveys, employee experience]
  es: [Gestión del clima laboral, encuestas de clima, clima laboral, clima organizacional, experiencia del empleado]
  everyday: [Employee engagement, employee experience, clima laboral]
  broader: [organisational-development]
- slug: employee-recognition
  kind: practice
  en: [Employee recognition]
  es: [Reconocimiento de empleados]
  broader: [employee-engagement]
- slug: wellbeing-programmes
  kind: practice
  en: [Employee wellbeing, employee well-being, employee wellness]
  es: [Bienestar laboral]
  everyday: [Employee wellbeing, employee wellness]
  broader: [employee-engagement]

# Recruitment
- slug: recruitment
  kind: practice
  en: [Recruitment, recruiting, talent acquisition, hiring, recruitment and selection, staff recruitment, hiring staff, full-cycle recruiting, recruiting staff, staffing, recruitment process, recruiting strategies, recruiting and hiring, employee recruitment, talent recruitment, full life cycle recruiting, end-to-end recruitment, hiring employees, recruiting talent, hiring process]
  es: [Selección de personal, reclutamiento, reclutamiento y selección, atracción de talento, adquisición de talento, captación de talento, reclutamiento de personal, procesos de reclutamiento, procesos de selección, contratación de personal, selección de candidatos, búsqueda y selección, selección de talento, búsqueda de personal, selección de perfiles]
  everyday: [Recruitment, recruiting, hiring, reclutamiento, staffing, procesos de selección, hiring process]
  broader: [human-resources]
- slug: candidate-sourcing
  kind: practice
  en: [Candidate sourcing, sourcing candidates, talent sourcing, sourcing passive candidates, sourcing strategies for recruitment]
  es: [Búsqueda de candidatos, búsqueda activa de candidatos, captación de candidatos, fuentes de reclutamiento]
  broader: [recruitment]
  implies: [recruitment]
- slug: cv-screening
  kind: practice
  en: [CV screening, resume screening, screening candidates, candidate screening, shortlisting candidates, screening resumes]
  es: [Criba curricular, cribado de currículums, preselección de candidatos, filtro curricular, filtrado de CV]
  broader: [recruitment]
- slug: interviewing-candidates
  kind: practice
  en: [Interviewing candidates, candidate interviews, conducting job interviews, interviewing, conducting interviews, interviewing procedures]
  es: [Entrevistas de selección, entrevistar candidatos, entrevistas a candidatos, entrevistas laborales, realización de entrevistas, técnicas de entrevista]
  everyday: [interviewing, realización de entrevistas]
  broader: [recruitment]
- slug: competency-interviews
  kind: practice
  en: [Competency-based interviewing, behavioural interviewing, behavioral interviewing]
  es: [Entrevistas por competencias, selección por competencias, entrevistas de incidentes críticos]
  broader: [interviewing-candidates]
  implies: [interviewing-candidates]
- slug: phone-screening
  kind: practice
  en: [Phone screening, phone screens, phone interviews]
  es: [Entrevistas telefónicas, criba telefónica, filtro telefónico]
  broader: [interviewing-candidates]
  implies: [interviewing-candidates]
- slug: group-assessments
  kind: practice
  en: [Assessment centres, assessment centers]
  es: [Assessment center, entrevistas grupales]
  broader: [interviewing-candidates]
- slug: psychometric-testing
  kind: practice
  en: [Psychometric testing, psychometric assessments, aptitude testing]
  es: [Pruebas psicométricas, pruebas psicotécnicas, evaluaciones psicotécnicas, evaluación psicolaboral]
  broader: [recruitment]
- slug: job-advertising
  kind: practice
  en: [Job advertising, writing job adverts, posting job ads, posting vacancies, job postings]
  es: [Publicación de ofertas de empleo, publicación de vacantes, publicación de avisos de empleo]
  everyday: [job postings]
  broader: [recruitment]
- slug: technical-recruiting
  kind: practice
  en: [Technical recruiting, IT recruitment, tech recruiting, IT recruiting]
  es: [Selección de perfiles IT, reclutamiento IT, selección de perfiles tecnológicos]
  broader: [recruitment]
  implies: [recruitment]
- slug: healthcare-recruiting
  kind: practice
  en: [Healthcare recruiting, healthcare recruitment, nurse recruiting, healthcare staffing]
  es: [Selección de personal sanitario, selección de perfiles sanitarios]
  broader: [recruitment]
  implies: [recruitment]
- slug: executive-search
  kind: practice
  en: [Executive search, headhunting, executive recruitment]
  es: [Selección de directivos, búsqueda de ejecutivos, búsqueda directa]
  broader: [recruitment]
  implies: [recruitment]
- slug: agency-recruitment
  kind: knowledge
  en: [Agency recruitment, agency recruiting, staffing agency experience, staffing industry]
  es: [Experiencia en ETT, sector del trabajo temporal, consultoría de selección]
  broader: [recruitment]
  implies: [recruitment]
- slug: volume-recruitment
  kind: practice
  en: [High-volume recruitment, volume hiring, high-volume recruiting, mass recruitment]
  es: [Selección masiva, reclutamiento masivo, búsquedas masivas]
  broader: [recruitment]
  implies: [recruitment]
- slug: employer-branding
  kind: practice
  en: [Employer branding, employer brand, recruitment marketing]
  es: [Marca empleadora, marca de empleador]
  broader: [recruitment]
- slug: job-fairs
  kind: practice
  en: [Job fairs, career fairs]
  es: [Ferias de empleo]
  broader: [recruitment]
- slug: employee-onboarding
  kind: practice
  en: [Employee onboarding, onboarding, onboarding new hires, new hire onboarding, staff induction, onboarding new employees, new hire orientation, employee orientation, new employee orientation]
  es: [Acogida de nuevos empleados, inducción de personal, planes de acogida, incorporación de nuevos empleados, inducción]
  everyday: [onboarding, inducción]
  broader: [human-resources]
  related: [recruitment]
- slug: background-checks
  kind: practice
  en: [Running background checks, background checks, pre-employment screening]
  es: [Verificación de antecedentes]
  everyday: [background checks]
  broader: [recruitment]
- slug: interview-scheduling
  kind: practice
  en: [Interview scheduling, scheduling interviews, coordinating interviews]
  es: [Coordinación de entrevistas, citación de candidatos]
  broader: [recruitment]
- slug: reference-checks
  kind: practice
  en: [Reference checks, checking references]
  es: [Verificación de referencias, comprobación de referencias]
  broader: [recruitment]
  related: [background-checks]
- slug: job-offers
  kind: practice
  en: [Offer management, offer letters, offer negotiation, extending offers]
  es: [Cartas de oferta]
  broader: [recruitment]
- slug: candidate-experience
  kind: practice
  en: [Candidate experience]
  es: [Experiencia del candidato]
  broader: [recruitment]
- slug: campus-recruiting
  kind: practice
  en: [Campus recruiting, graduate recruitment, university recruiting, college recruiting]
  es: [Reclutamiento universitario]
  broader: [recruitment]
  implies: [recruitment]
- slug: candidate-assessment
  kind: practice
  en: [Candidate assessment, evaluating candidates]
  es: [Evaluación de candidatos]
  broader: [recruitment]
- slug: candidate-management
  kind: practice
  en: [Candidate management, candidate relationship management]
  es: [Gestión de candidatos, seguimiento de candidatos]
  broader: [recruitment]
- slug: hiring-manager-partnering
  kind: practice
  en: [Partnering with hiring managers, hiring manager relationships]
  es: [Interlocución con hiring managers]
  broader: [recruitment]

# Personnel administration and pay
- slug: hr-administration
  kind: practice
  en: [HR administration, personnel administration, HR operations, human resources administration]
  es: [Administración de personal, administración laboral, gestión laboral, administración de recursos humanos, administración de RRHH]
  broader: [human-resources]
  implies: [human-resources]
- slug: payroll
  kind: practice
  en: [Payroll, payroll processing, payroll administration, payroll management, running payroll, processing payroll, payroll operations, payroll preparation, preparing payroll, payroll functions, payroll calculations, full-cycle payroll]
  es: [Nóminas, gestión de nóminas, confección de nóminas, elaboración de nóminas, cálculo de nóminas, planillas, liquidación de sueldos, liquidación de haberes, liquidación de nómina, cálculo de remuneraciones, planillas de sueldos, elaboración de planillas, administración de nóminas, procesamiento de nómina, preparación de nóminas, realización de nóminas]
  everyday: [Payroll, Nóminas, planillas]
  broader: [hr-administration]
  related: [social-security-filings]
- slug: payroll-taxes
  kind: knowledge
  en: [Payroll taxes, payroll tax filings, employment taxes]
  es: [Impuestos sobre nóminas, retenciones de nómina]
  broader: [payroll]
  related: [withholding-tax]
  implies: [payroll]
- slug: paye
  kind: knowledge
  en: [PAYE]
  es: [PAYE]
  broader: [payroll-taxes]
- slug: w2-preparation
  kind: practice
  en: [W-2 preparation, W-2 processing, W-2 reporting]
  es: [Formularios W-2]
  broader: [payroll-taxes]
- slug: social-security-filings
  kind: practice
  en: [Social security filings, social security contributions, social security administration]
  es: [Seguros sociales, trámites con la Seguridad Social, cotizaciones a la Seguridad Social, cargas sociales, altas y bajas en la Seguridad Social, cuotas obrero-patronales, altas y bajas, altas y bajas de trabajadores, afiliaciones a seguridad social, Seguridad Social, TGSS]
  everyday: [Seguridad Social]
  broader: [hr-administration]
  related: [payroll]
- slug: employment-contracts
  kind: practice
  en: [Employment contracts, drafting employment contracts, preparing employment contracts, employment agreements]
  es: [Contratación laboral, elaboración de contratos de trabajo, gestión de contratos laborales, confección de contratos de trabajo, contratos laborales, contratos de trabajo]
  everyday: [contratos laborales, contratos de trabajo, Contratación laboral]
  broader: [hr-administration]
- slug: severance-calculation
  kind: practice
  en: [Severance calculation, final pay calculation]
  es: [Cálculo de finiquitos, finiquitos, liquidaciones finales, cálculo de indemnizaciones]
  broader: [payroll]
- slug: pension-auto-enrolment
  kind: practice
  en: [Pension auto-enrolment, auto-enrolment]
  es: [Inscripción automática en planes de pensiones]
  broader: [payroll]
- slug: garnishments
  kind: practice
  en: [Wage garnishments, garnishments]
  es: [Embargos de nómina, embargos salariales]
  broader: [payroll]
- slug: multi-state-payroll
  kind: practice
  en: [Multi-state payroll]
  es: [Nóminas multiestatales]
  broader: [payroll]
  implies: [payroll]
- slug: certified-payroll
  kind: practice
  en: [Certified payroll reporting, prevailing wage payroll]
  es: [Nóminas certificadas de obra pública]
  broader: [payroll]
  implies: [payroll]
- slug: payroll-changes
  kind: practice
  en: [Payroll changes, payroll adjustments]
  es: [Incidencias de nómina, novedades de nómina, carga de novedades, prenómina]
  broader: [payroll]
- slug: statutory-benefits
  kind: practice
  en: [Statutory benefit calculations]
  es: [Liquidación de prestaciones sociales]
  broader: [payroll]
- slug: libro-de-sueldos-digital
  kind: tool
  en: [Libro de Sueldos Digital]
  es: [Libro de Sueldos Digital]
  broader: [payroll]
- slug: payroll-stamping
  kind: practice
  en: [Payroll CFDI stamping]
  es: [Timbrado de nómina]
  broader: [payroll]
  related: [cfdi]
  implies: [payroll]
- slug: payroll-reconciliation
  kind: practice
  en: [Payroll reconciliation, payroll audits]
  es: [Conciliación de nóminas, revisión de nóminas]
  broader: [payroll]
- slug: employee-offboarding
  kind: practice
  en: [Employee offboarding, offboarding, employee terminations, terminations]
  es: [Gestión de salidas de personal, desvinculaciones, gestión de despidos, despidos]
  everyday: [terminations, despidos]
  broader: [hr-administration]
- slug: exit-interviews
  kind: practice
  en: [Exit interviews]
  es: [Entrevistas de salida]
  broader: [employee-offboarding]
- slug: redundancies
  kind: practice
  en: [Redundancy programmes, workforce reductions, reductions in force]
  es: [Despidos colectivos, expedientes de regulación de empleo]
  broader: [labour-relations]
- slug: unemployment-claims
  kind: practice
  en: [Unemployment claims]
  es: [Tramitación de prestaciones por desempleo]
  broader: [hr-administration]
- slug: employee-records
  kind: practice
  en: [Employee records, personnel files, personnel records, maintaining employee records, employee files]
  es: [Expedientes de personal, legajos de personal, gestión de legajos, expedientes de empleados, legajos]
  everyday: [legajos]
  broader: [hr-administration]
- slug: e-verify
  kind: tool
  en: [E-Verify]
  es: [E-Verify]
  everyday: [E-Verify]
  broader: [hr-administration]
- slug: form-i-9
  kind: practice
  en: [Form I-9, I-9, I-9 verification, I-9 process]
  es: [Formulario I-9]
  everyday: [I-9]
  broader: [hr-administration]
- slug: time-and-attendance
  kind: practice
  en: [Time and attendance, timesheet processing, attendance tracking, timekeeping, processing timesheets, timesheets, timecards, time tracking]
  es: [Control horario, control de asistencia, control de presencia, registro de jornada, control de fichajes, partes de horas, control de horas]
  everyday: [timekeeping]
  broader: [hr-administration]
- slug: absence-management
  kind: practice
  en: [Absence management, leave administration, leave management, leave of absence administration, leaves of absence, PTO tracking]
  es: [Gestión de ausencias, control del absentismo, control de ausentismo, gestión de vacaciones y permisos, gestión de bajas médicas, control de vacaciones, gestión de vacaciones, control de incapacidades, control de ausencias, bajas médicas]
  everyday: [leaves of absence, bajas médicas]
  broader: [hr-administration]
- slug: compensation-and-benefits
  kind: practice
  en: [Compensation and benefits management, compensation and benefits, total rewards, reward management, compensation practices, compensation programs]
  es: [Gestión de compensación y beneficios, compensación y beneficios, política retributiva, política salarial]
  everyday: [compensation and benefits, total rewards, compensación y beneficios]
  broader: [human-resources]
  implies: [human-resources]
- slug: benefits-administration
  kind: practice
  en: [Benefits administration, administering employee benefits, benefits management]
  es: [Administración de beneficios, gestión de beneficios sociales, administración de prestaciones]
  broader: [compensation-and-benefits]
- slug: open-enrolment
  kind: practice
  en: [Open enrollment, benefits enrollment]
  es: [Inscripción anual en beneficios]
  everyday: [Open enrollment]
  broader: [benefits-administration]
- slug: cobra-administration
  kind: practice
  en: [COBRA administration, COBRA compliance]
  es: [Gestión de la cobertura COBRA]
  broader: [benefits-administration]
- slug: retirement-plan-administration
  kind: practice
  en: [Retirement plan administration, 401(k) administration]
  es: [Administración de planes de jubilación]
  broader: [benefits-administration]
- slug: salary-benchmarking
  kind: practice
  en: [Salary benchmarking, compensation analysis, salary surveys, compensation benchmarking]
  es: [Estudios salariales, encuestas salariales, estudios retributivos, benchmarking salarial]
  broader: [compensation-and-benefits]
- slug: incentive-plans
  kind: practice
  en: [Incentive plan design, incentive compensation]
  es: [Diseño de planes de incentivos, esquemas de incentivos]
  everyday: [esquemas de incentivos]
  broader: [compensation-and-benefits]
- slug: job-evaluation
  kind: practice
  en: [Job evaluation, job grading]
  es: [Valoración de puestos]
  broader: [compensation-and-benefits]
- slug: salary-administration
  kind: practice
  en: [Salary administration, compensation administration]
  es: [Administración salarial, administración de sueldos]
  broader: [compensation-and-benefits]
- slug: compensation-strategy
  kind: practice
  en: [Compensation strategy, reward strategy, compensation planning]
  es: [Estrategia retributiva, estrategia de compensación]
  broader: [compensation-and-benefits]
  implies: [compensation-and-benefits]
- slug: job-analysis
  kind: practice
  en: [Job analysis, writing job descriptions, drafting job descriptions, job descriptions]
  es: [Análisis de puestos, análisis y descripción de puestos, levantamiento de perfiles, descripción de puestos, descripción de puestos de trabajo, perfiles de puesto]
  everyday: [job descriptions, descripción de puestos]
  broader: [organisational-development]
- slug: organisational-culture
  kind: practice
  en: [Shaping company culture, culture building, organizational culture, organisational culture]
  es: [Gestión de la cultura organizacional, cultura organizacional]
  everyday: [organizational culture, organisational culture, cultura organizacional]
  broader: [organisational-development]
- slug: organisational-design
  kind: practice
  en: [Organisational design, organizational design, org design]
  es: [Diseño organizacional, diseño organizativo]
  broader: [organisational-development]
- slug: global-mobility
  kind: practice
  en: [Global mobility, expatriate management]
  es: [Gestión de expatriados, gestión de la movilidad internacional]
  everyday: [Global mobility]
  broader: [hr-administration]
  related: [immigration-law]
- slug: right-to-work-checks
  kind: practice
  en: [Right to work checks]
  es: [Comprobación de permisos de trabajo]
  broader: [hr-administration]
- slug: labour-costs
  kind: practice
  en: [Labour cost control, labor cost control, labor costs, labour costs]
  es: [Control de costes de personal, costes de personal, costos laborales, costes laborales]
  broader: [hr-administration]
  related: [cost-control]

# Talent and relations
- slug: talent-management
  kind: practice
  en: [Talent management, talent development]
  es: [Gestión del talento, desarrollo del talento]
  everyday: [desarrollo del talento]
  broader: [human-resources]
- slug: performance-management
  kind: practice
  en: [Performance management, performance reviews, performance appraisals, performance evaluations, staff appraisals, evaluating employee performance, performance assessments, appraising performance, employee evaluations, staff evaluations, employee performance management, employee reviews, performance review process]
  es: [Evaluación del desempeño, gestión del desempeño, evaluación de personal, evaluación del rendimiento del personal, evaluación de empleados]
  everyday: [performance reviews]
  broader: [talent-management]
- slug: performance-improvement-plans
  kind: practice
  en: [Performance improvement plans]
  es: [Planes de mejora del desempeño]
  broader: [performance-management]
- slug: succession-planning
  kind: practice
  en: [Succession planning, succession plans]
  es: [Planes de sucesión, planificación de la sucesión]
  broader: [talent-management]
- slug: learning-and-development
  kind: practice
  en: [Learning and development management, learning and development, L&D, training programme management, training program management, employee development, staff development, training plans, training and development, training coordination, coordinating training]
  es: [Gestión de la formación, gestión de planes de formación, capacitación y desarrollo, formación y desarrollo, gestión de la capacitación, desarrollo de personas, coordinación de la formación]
  everyday: [learning and development, capacitación y desarrollo, formación y desarrollo, training plans, training and development]
  broader: [talent-management]
  related: [staff-training]
- slug: leadership-development
  kind: practice
  en: [Leadership development]
  es: [Desarrollo de líderes, desarrollo del liderazgo]
  everyday: [Leadership development]
  broader: [learning-and-development]
- slug: training-needs-analysis
  kind: practice
  en: [Training needs analysis, training needs assessment, identifying training needs]
  es: [Detección de necesidades formativas, detección de necesidades de capacitación, detección de necesidades de formación, DNC]
  broader: [learning-and-development]
- slug: fundae
  kind: practice
  en: [FUNDAE training credits]
  es: [Formación bonificada, FUNDAE, Fundación Tripartita]
  broader: [learning-and-development]
- slug: training-evaluation
  kind: practice
  en: [Training evaluation, evaluating training effectiveness]
  es: [Evaluación de la formación]
  broader: [learning-and-development]
- slug: employee-retention
  kind: practice
  en: [Employee retention, staff retention, talent retention, reducing staff turnover]
  es: [Retención del talento, fidelización del talento, retención de personal]
  broader: [talent-management]
- slug: career-planning
  kind: practice
  en: [Designing career paths, career pathing]
  es: [Diseño de planes de carrera]
  everyday: [career pathing]
  broader: [talent-management]
- slug: competency-management
  kind: practice
  en: [Competency frameworks, competency models]
  es: [Gestión por competencias, modelos de competencias]
  broader: [talent-management]
- slug: employee-relations
  kind: practice
  en: [Employee relations, employee relations issues, handling grievances, grievance handling, grievances]
  es: [Relaciones con empleados, gestión de conflictos laborales]
  everyday: [grievances]
  broader: [human-resources]
  related: [labour-relations]
- slug: labour-relations
  kind: practice
  en: [Labour relations, labor relations, industrial relations, union relations, labor union matters]
  es: [Relaciones laborales, relaciones sindicales, relaciones gremiales, RRLL]
  everyday: [Relaciones laborales]
  broader: [human-resources]
  related: [employee-relations, employment-law]
- slug: hr-compliance
  kind: practice
  en: [HR compliance, employment law compliance]
  es: [Cumplimiento laboral]
  broader: [human-resources]
  related: [employment-law]
- slug: labour-inspections
  kind: practice
  en: [Labour inspections, labor inspections]
  es: [Inspecciones de trabajo, inspecciones laborales]
  broader: [hr-compliance]
- slug: hr-strategy
  kind: practice
  en: [HR strategy, people strategy]
  es: [Estrategia de recursos humanos, estrategia de RRHH]
  broader: [human-resources]
  implies: [human-resources]
- slug: labour-advice
  kind: practice
  en: [Payroll and employment advice, employment law advice, HR counseling]
  es: [Asesoría laboral, asesoramiento laboral]
  broader: [human-resources]
  related: [employment-law]
- slug: collective-bargaining
  kind: practice
  en: [Collective bargaining, union negotiations]
  es: [Negociación colectiva, negociación de convenios colectivos, negociación sindical, paritarias]
  broader: [labour-relations]
  implies: [labour-relations]
- slug: collective-agreements
  kind: knowledge
  en: [Collective agreements, collective bargaining agreements, union contracts]
  es: [Interpretación de convenios colectivos, convenios colectivos, convenios colectivos de trabajo]
  everyday: [collective bargaining agreements, convenios colectivos]
  broader: [labour-relations]
- slug: disciplinary-procedures
  kind: practice
  en: [Disciplinary procedures, disciplinary action, progressive discipline, employee discipline]
  es: [Expedientes disciplinarios, procedimientos disciplinarios, régimen disciplinario, sanciones disciplinarias]
  everyday: [disciplinary action]
  broader: [employee-relations]
- slug: workplace-investigations
  kind: practice
  en: [Workplace investigations, HR investigations, employee investigations, internal investigations, harassment investigations, employee relations investigations]
  es: [Investigaciones laborales internas, investigación de denuncias laborales]
  broader: [employee-relations]
  implies: [employee-relations]

# HR software
- slug: hris
  kind: tool
  en: [HR information systems, HRIS, HR software, HR systems, HRMS, HCM systems, human resources information system]
  es: [Software de recursos humanos, sistemas de RRHH, software de RRHH, sistemas de gestión de recursos humanos, SIRH, sistema de información de recursos humanos]
  related: [human-resources]
- slug: hris-administration
  kind: practice
  en: [HRIS administration, HRIS configuration, HRIS management]
  es: [Administración de sistemas de RRHH]
  broader: [hris]
  implies: [hris]
- slug: workday
  kind: tool
  en: [Workday, Workday HCM]
  es: [Workday]
  everyday: [Workday]
  broader: [hris]
  implies: [hris]
- slug: successfactors
  kind: tool
  en: [SAP SuccessFactors, SuccessFactors, SSFF]
  es: [SAP SuccessFactors]
  broader: [hris]
  implies: [hris]
- slug: bamboohr
  kind: tool
  en: [BambooHR]
  es: [BambooHR]
  broader: [hris]
  implies: [hris]
- slug: ukg
  kind: tool
  en: [UKG, Kronos]
  es: [UKG]
  broader: [hris]
  implies: [hris]
  related: [time-and-attendance]
- slug: dayforce
  kind: tool
  en: [Dayforce]
  es: [Dayforce]
  broader: [hris]
  implies: [hris]
- slug: meta4
  kind: tool
  en: [Meta4, Cegid PeopleNet, PeopleNet]
  es: [Meta4]
  broader: [hris]
  implies: [hris]
- slug: factorial-hr
  kind: tool
  en: [Factorial HR]
  es: [Factorial HR, Factorial]
  everyday: [Factorial]
  broader: [hris]
  implies: [hris]
- slug: payroll-software
  kind: tool
  en: [Payroll software, payroll systems]
  es: [Software de nóminas, programas de nóminas, sistemas de liquidación de sueldos]
  broader: [hris]
  related: [payroll]
- slug: adp
  kind: tool
  en: [ADP, ADP Workforce Now]
  es: [ADP]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: paychex
  kind: tool
  en: [Paychex]
  es: [Paychex]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: paycom
  kind: tool
  en: [Paycom]
  es: [Paycom]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: a3nom
  kind: tool
  en: [a3NOM, a3ASESOR nom]
  es: [a3NOM]
  broader: [payroll-software]
  implies: [payroll-software, a3-software]
- slug: nominaplus
  kind: tool
  en: [NominaPlus, Sage NominaPlus]
  es: [NominaPlus]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: paylocity
  kind: tool
  en: [Paylocity]
  es: [Paylocity]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: gusto-payroll
  kind: tool
  en: [Gusto payroll]
  es: [Gusto payroll]
  broader: [payroll-software]
  implies: [payroll-software]
- slug: sistema-red
  kind: tool
  en: [Sistema RED]
  es: [Sistema RED, RED Directo]
  broader: [social-security-filings]
  related: [siltra]
- slug: siltra
  kind: tool
  en: [SILTRA]
  es: [SILTRA, Sistema de Liquidación Directa]
  broader: [social-security-filings]
  implies: [social-security-filings]
  related: [sistema-red]
- slug: sepe-contrata
  kind: tool
  en: [SEPE Contrat@]
  es: [Contrat@ del SEPE, Contrat@]
  everyday: [Contrat@]
  broader: [employment-contracts]
- slug: sepe-certifica
  kind: tool
  en: [SEPE Certific@2]
  es: [Certific@2, Certifica2]
  broader: [hr-administration]
- slug: sistema-delta
  kind: tool
  en: [Delt@ accident reporting]
  es: [Sistema Delt@, Delt@, Sistema Delta]
  everyday: [Delt@, Sistema Delta]
  broader: [hr-administration]
- slug: imss-sua
  kind: tool
  en: [IMSS SUA]
  es: [SUA del IMSS, SUA, Sistema Único de Autodeterminación]
  broader: [social-security-filings]
  implies: [social-security-filings]
- slug: f931
  kind: practice
  en: [Argentine form 931]
  es: [Formulario 931, F931]
  broader: [social-security-filings]
- slug: infonavit
  kind: practice
  en: [Infonavit filings]
  es: [Trámites de Infonavit, Infonavit]
  everyday: [Infonavit]
  broader: [social-security-filings]
- slug: idse
  kind: tool
  en: [IDSE]
  es: [IDSE]
  broader: [social-security-filings]
- slug: previred
  kind: tool
  en: [Previred]
  es: [Previred]
  broader: [social-security-filings]
- slug: plame
  kind: tool
  en: [PLAME, PDT PLAME]
  es: [PLAME]
  broader: [social-security-filings]
- slug: applicant-tracking-systems
  kind: tool
  en: [Applicant tracking systems, ATS, recruiting software, recruitment software]
  es: [Sistemas de seguimiento de candidatos, software de reclutamiento, software de selección]
  everyday: [ATS]
  broader: [hris]
  related: [recruitment]
- slug: rippling
  kind: tool
  en: [Rippling]
  es: [Rippling]
  broader: [hris]
  implies: [hris]
- slug: buk
  kind: tool
  en: [Buk]
  es: [Buk]
  broader: [hris]
  implies: [hris]
- slug: greenhouse-ats
  kind: tool
  en: [Greenhouse Recruiting, Greenhouse ATS]
  es: [Greenhouse Recruiting]
  broader: [applicant-tracking-systems]
  implies: [applicant-tracking-systems]
- slug: taleo
  kind: tool
  en: [Taleo, Oracle Taleo]
  es: [Taleo]
  broader: [applicant-tracking-systems]
  implies: [applicant-tracking-systems]
- slug: icims
  kind: tool
  en: [iCIMS]
  es: [iCIMS]
  broader: [applicant-tracking-systems]
  implies: [applicant-tracking-systems]
- slug: bullhorn
  kind: tool
  en: [Bullhorn]
  es: [Bullhorn]
  broader: [applicant-tracking-systems]
  implies: [applicant-tracking-systems]
- slug: linkedin-recruiter
  kind: tool
  en: [LinkedIn Recruiter]
  es: [LinkedIn Recruiter]
  broader: [candidate-sourcing]
  implies: [candidate-sourcing]
- slug: boolean-search
  kind: practice
  en: [Boolean search, Boolean searching]
  es: [Búsqueda booleana]
  broader: [candidate-sourcing]
- slug: talent-pipelining
  kind: practice
  en: [Talent pipelining, talent pipeline, candidate pipeline, talent pools]
  es: [Cartera de candidatos, base de datos de candidatos]
  broader: [candidate-sourcing]
- slug: job-boards
  kind: tool
  en: [Job boards, job portals]
  es: [Portales de empleo, bolsas de trabajo online]
  broader: [candidate-sourcing]

# Qualifications
- slug: hr-certification
  kind: licence
  en: [HR certification, human resources certification]
  es: [Certificación en recursos humanos]
  related: [human-resources]
- slug: shrm-certification
  kind: licence
  en: [SHRM certification, SHRM-CP, SHRM]
  es: [Certificación SHRM]
  broader: [hr-certification]
  implies: [hr-certification, human-resources]
- slug: phr
  kind: licence
  en: [Professional in Human Resources, PHR]
  es: [Certificación PHR]
  broader: [hr-certification]
  implies: [hr-certification, human-resources]
- slug: cipd
  kind: licence
  en: [CIPD, CIPD qualification]
  es: [CIPD]
  broader: [hr-certification]
  implies: [hr-certification, human-resources]
- slug: payroll-certification
  kind: licence
  en: [Payroll certification, Certified Payroll Professional, Fundamental Payroll Certification, CIPP payroll qualification]
  es: [Certificación en nóminas]
  broader: [hr-certification]
