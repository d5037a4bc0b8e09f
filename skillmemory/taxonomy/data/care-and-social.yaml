# Personal care
- slug: caregiving
  kind: practice
  en: [Caregiving, care work, adult social care, caring for dependent people]
  es: [Atención a personas dependientes, atención sociosanitaria, cuidado de personas dependientes, atención a la dependencia, cuidado de personas, personas dependientes]
- slug: elderly-care
  kind: practice
  en: [Elderly care, elder care, senior care, caring for the elderly, care of older people, aged care, geriatric care, working with older adults]
  es: [Cuidado de personas mayores, cuidado de ancianos, cuidado de adultos mayores, atención a personas mayores, cuidado de mayores, atención geriátrica, cuidar ancianos, asistencia a personas mayores]
  everyday: [elder care]
  broader: [caregiving]
  implies: [caregiving]
  related: [geriatrics]
- slug: dementia-care
  kind: practice
  en: [Dementia care, memory care, Alzheimer's care, caring for people with dementia, dementia]
  es: [Atención a personas con demencia, cuidado de enfermos de Alzheimer, demencias, Alzheimer]
  everyday: [dementia, demencias, Alzheimer]
  broader: [caregiving]
  implies: [caregiving]
  related: [elderly-care]
- slug: home-care
  kind: practice
  en: [Home care, domiciliary care, in-home care, home help]
  es: [Ayuda a domicilio, atención domiciliaria, asistencia domiciliaria, cuidados a domicilio, servicio de ayuda a domicilio, SAD]
  everyday: [SAD]
  broader: [caregiving]
  implies: [caregiving]
  related: [home-health-care]
- slug: residential-care
  kind: practice
  en: [Residential care, care home, nursing home, long-term care, assisted living, skilled nursing facility]
  es: [Atención en residencias, residencia de mayores, residencia geriátrica, residencia de ancianos, atención residencial, centro geriátrico, residencia de personas mayores]
  everyday: [long-term care]
  broader: [caregiving]
  related: [elderly-care]
- slug: care-service-management
  kind: practice
  en: [Care service management, care home management, nursing home administration]
  es: [Dirección de centros sociosanitarios, dirección de residencias, gestión de centros sociosanitarios]
  broader: [caregiving]
  related: [healthcare-management]
- slug: daily-living-support
  kind: practice
  en: [Help with daily living, activities of daily living, ADLs, ADL, daily living activities, daily living support]
  es: [Apoyo en las actividades de la vida diaria, actividades de la vida diaria, actividades básicas de la vida diaria, ABVD, AVD]
  everyday: [AVD]
  broader: [caregiving]
  implies: [caregiving]
- slug: personal-care
  kind: practice
  en: [Personal care, bathing and dressing, bathing patients, personal hygiene assistance, washing and dressing, assisting with bathing, bathing, bathing and grooming, patient hygiene]
  es: [Aseo de personas dependientes, aseo personal, higiene del paciente, aseo de pacientes, aseo de residentes, aseo e higiene de usuarios, higiene y confort, aseo diario, ayuda en el aseo, cuidados personales]
  everyday: [Personal care, aseo personal, bathing]
  broader: [daily-living-support]
  implies: [daily-living-support]
- slug: feeding-assistance
  kind: practice
  en: [Help with eating, feeding assistance, feeding patients, assisting with meals, mealtime assistance, feeding residents]
  es: [Ayuda en la alimentación, dar de comer, apoyo en las comidas, alimentación de pacientes, alimentación de residentes, administración de alimentos, dar comidas, dar las comidas]
  everyday: [dar de comer]
  broader: [daily-living-support]
- slug: continence-care
  kind: practice
  en: [Continence care, incontinence care, toileting, toileting assistance]
  es: [Cuidado de la incontinencia, cambio de absorbentes, cambio de pañales a adultos]
  broader: [daily-living-support]
- slug: mobility-assistance
  kind: practice
  en: [Mobility assistance, assisting with ambulation, mobility support, ambulating patients, ambulation]
  es: [Ayuda a la movilidad, ayuda en la deambulación, apoyo en los desplazamientos]
  broader: [daily-living-support]
  related: [patient-handling]
- slug: medication-reminders
  kind: practice
  en: [Medication reminders, medication prompting]
  es: [Recordatorio de medicación]
  broader: [daily-living-support]
- slug: escorting-to-appointments
  kind: practice
  en: [Escorting to appointments, accompanying clients to appointments]
  es: [Acompañamiento a citas médicas, acompañamiento al médico]
  broader: [daily-living-support]
- slug: companionship
  kind: practice
  en: [Companionship, companion care, befriending]
  es: [Acompañamiento a personas, acompañamiento, acompañamiento de mayores, hacer compañía]
  everyday: [Companionship, acompañamiento]
  broader: [caregiving]
- slug: emotional-support
  kind: interpersonal
  en: [Emotional support, providing emotional support]
  es: [Apoyo emocional, acompañamiento emocional, contención emocional, soporte emocional]
  broader: [caregiving]
- slug: cognitive-stimulation
  kind: practice
  en: [Cognitive stimulation, cognitive stimulation therapy, memory activities]
  es: [Estimulación cognitiva, talleres de memoria]
  broader: [elderly-care]
  related: [dementia-care]
- slug: active-ageing
  kind: knowledge
  en: [Active ageing, healthy aging]
  es: [Envejecimiento activo]
  broader: [elderly-care]
- slug: telecare
  kind: practice
  en: [Telecare, community alarm service]
  es: [Teleasistencia, teleasistencia domiciliaria]
  broader: [caregiving]
- slug: resiplus
  kind: tool
  en: [ResiPlus]
  es: [ResiPlus]
  broader: [healthcare-software]
  implies: [healthcare-software]

# Disability support
- slug: disability-support
  kind: practice
  en: [Disability support, supporting people with disabilities, disability care, working with people with disabilities]
  es: [Atención a personas con discapacidad, apoyo a personas con discapacidad, atención a la diversidad funcional, cuidado de personas con discapacidad, diversidad funcional]
  everyday: [diversidad funcional]
  broader: [caregiving]
- slug: respite-care
  kind: practice
  en: [Respite care]
  es: [Respiro familiar]
  everyday: [Respite care]
  broader: [caregiving]
  implies: [caregiving]
- slug: adult-day-care
  kind: practice
  en: [Adult day care, day centres]
  es: [Centros de día]
  everyday: [Adult day care]
  broader: [caregiving]
- slug: overnight-care
  kind: practice
  en: [Overnight care, waking nights]
  es: [Cuidado nocturno]
  broader: [caregiving]
  implies: [caregiving]
- slug: live-in-care
  kind: practice
  en: [Live-in care, live-in caregiving]
  es: [Cuidado en régimen interno, régimen de interna]
  broader: [home-care]
  implies: [home-care]
- slug: community-participation-support
  kind: practice
  en: [Community participation support, community access support, community integration]
  es: [Apoyo a la participación en la comunidad, ocio inclusivo]
  broader: [disability-support]
- slug: intellectual-disability-support
  kind: practice
  en: [Intellectual disability support, intellectual disabilities, developmental disabilities, intellectual and developmental disabilities, IDD]
  es: [Apoyo a personas con discapacidad intelectual, discapacidad intelectual]
  everyday: [discapacidad intelectual]
  broader: [disability-support]
  implies: [disability-support]
- slug: autism-support
  kind: practice
  en: [Autism support, autism, autism spectrum disorder, ASD, working with autistic people]
  es: [Atención a personas con autismo, autismo, trastorno del espectro autista, TEA]
  everyday: [autism, autismo, TEA]
  broader: [disability-support]
  related: [special-education]
- slug: behaviour-support
  kind: practice
  en: [Positive behaviour support, positive behavior support, challenging behaviour, challenging behavior, behavior intervention, behavior management, behavior modification, behaviour modification, behavioral interventions]
  es: [Apoyo conductual positivo, conductas desafiantes, modificación de conducta, intervención conductual]
  broader: [disability-support]
  related: [applied-behaviour-analysis]
- slug: behaviour-intervention-plans
  kind: practice
  en: [Behaviour intervention plans, behavior intervention plans, behavior support plans, behaviour support plans]
  es: [Planes de intervención conductual]
  broader: [behaviour-support]
- slug: life-skills-training
  kind: practice
  en: [Teaching life skills, life skills training, independent living skills, promoting independence]
  es: [Fomento de la autonomía personal, promoción de la autonomía personal, habilidades para la vida independiente]
  broader: [disability-support]
- slug: social-skills-training
  kind: practice
  en: [Social skills training]
  es: [Entrenamiento en habilidades sociales]
  broader: [life-skills-training]
- slug: assistive-technology
  kind: equipment
  en: [Assistive technology, adaptive equipment, assistive devices]
  es: [Productos de apoyo, ayudas técnicas, tecnología de apoyo]
  broader: [disability-support]
- slug: augmentative-communication
  kind: practice
  en: [Augmentative and alternative communication, AAC]
  es: [Comunicación aumentativa y alternativa, SAAC, sistemas alternativos de comunicación]
  broader: [disability-support]
  related: [speech-therapy]
- slug: supported-living
  kind: practice
  en: [Supported living]
  es: [Viviendas tuteladas, pisos tutelados]
  broader: [disability-support]
- slug: occupational-day-centres
  kind: practice
  en: [Occupational day centres]
  es: [Centro ocupacional]
  broader: [disability-support]

# Childcare
- slug: working-with-children
  kind: practice
  en: [Working with children, working with kids, work with young children]
  es: [Trabajo con niños, trabajar con niños, trabajo con menores, trato con niños, trabajo con la infancia]
- slug: childcare
  kind: practice
  en: [Childcare, caring for children, looking after children, childminding, babysitting, nannying]
  es: [Cuidado de niños, cuidado infantil, cuidar niños, cuidado de menores]
  everyday: [Childcare]
  broader: [working-with-children]
  implies: [working-with-children]
- slug: infant-care
  kind: practice
  en: [Infant care, baby care, caring for babies, infant and toddler care]
  es: [Cuidado de bebés, cuidado de lactantes, puericultura]
  broader: [childcare]
  implies: [childcare]
- slug: nappy-changing
  kind: practice
  en: [Nappy changing, changing diapers, diapering, diaper changing]
  es: [Cambio de pañales, cambiar pañales]
  broader: [childcare]
- slug: toilet-training
  kind: practice
  en: [Toilet training, potty training]
  es: [Control de esfínteres]
  broader: [childcare]
- slug: child-development
  kind: knowledge
  en: [Child development, early childhood development, developmental milestones]
  es: [Desarrollo infantil, psicología evolutiva, desarrollo del niño]
  broader: [working-with-children]
- slug: child-observation
  kind: practice
  en: [Child observation, observing children]
  es: [Observación infantil]
  broader: [child-development]
- slug: early-intervention
  kind: practice
  en: [Early childhood intervention, early intervention]
  es: [Atención temprana, estimulación temprana, estimulación precoz]
  everyday: [early intervention]
  broader: [working-with-children]
  implies: [working-with-children]
  related: [child-development]
- slug: children-activities
  kind: practice
  en: [Running children's activities, children's activities, children's entertainment, planning activities for children, age-appropriate activities]
  es: [Animación infantil, actividades infantiles, talleres infantiles, dinamización de juegos, juegos infantiles]
  broader: [working-with-children]
  implies: [working-with-children]
  related: [recreation-activities]
- slug: children-with-disabilities
  kind: practice
  en: [Children with disabilities, children with special needs]
  es: [Niños con discapacidad]
  broader: [working-with-children]
  implies: [working-with-children, disability-support]
- slug: storytime
  kind: practice
  en: [Storytime, reading to children]
  es: [Cuentacuentos]
  broader: [children-activities]
- slug: arts-and-crafts
  kind: practice
  en: [Arts and crafts]
  es: [Manualidades]
  broader: [children-activities]

# Social work
- slug: social-work
  kind: practice
  en: [Social work, social work practice, social services]
  es: [Trabajo social, servicios sociales, asistencia social]
  everyday: [social services, servicios sociales]
- slug: social-intervention
  kind: practice
  en: [Social intervention, psychosocial intervention, psychosocial support]
  es: [Intervención social, intervención psicosocial, acompañamiento social, apoyo psicosocial]
  broader: [social-work]
- slug: group-intervention
  kind: practice
  en: [Group intervention]
  es: [Intervención grupal, intervención con grupos]
  broader: [social-intervention]
  related: [group-therapy]
- slug: individual-intervention
  kind: practice
  en: [One-to-one intervention, individual intervention]
  es: [Intervención individual, intervención individualizada]
  broader: [social-intervention]
- slug: social-education
  kind: practice
  en: [Social education, social pedagogy]
  es: [Educación social, intervención socioeducativa, pedagogía social]
  broader: [social-intervention]
- slug: case-management
  kind: practice
  en: [Case management, casework, caseload management, managing a caseload]
  es: [Gestión de casos, seguimiento de casos, manejo de casos]
  everyday: [Case management, seguimiento de casos]
  broader: [social-work]
  related: [care-coordination]
- slug: social-assessment
  kind: practice
  en: [Social needs assessment, psychosocial assessment, biopsychosocial assessment, social assessment]
  es: [Valoración social, diagnóstico social, evaluación psicosocial, valoración sociofamiliar]
  broader: [social-work]
- slug: intake-assessments
  kind: practice
  en: [Intake assessments, intake screening, intake, client intake]
  es: [Entrevistas de acogida]
  everyday: [intake]
  broader: [case-management]
- slug: key-working
  kind: practice
  en: [Key working, keywork sessions]
  es: [Funciones de profesional de referencia]
  broader: [case-management]
- slug: social-reports
  kind: practice
  en: [Writing social reports, social work reports, social inquiry reports]
  es: [Informes sociales, elaboración de informes sociales, informes socioambientales]
  broader: [social-work]
- slug: community-resource-referral
  kind: practice
  en: [Referral to community resources, community resources, connecting clients to resources, signposting to services, referral to outside resources]
  es: [Derivación a recursos sociales, recursos sociales, recursos comunitarios, gestión de recursos sociales]
  broader: [social-work]
- slug: welfare-benefits-advice
  kind: practice
  en: [Welfare benefits advice, welfare rights advice, public assistance programs]
  es: [Tramitación de prestaciones sociales, prestaciones y ayudas sociales, tramitación de ayudas sociales]
  broader: [social-work]
- slug: dependency-law
  kind: knowledge
  en: [Spanish Dependency Law]
  es: [Ley de Dependencia, Ley 39/2006]
  broader: [social-work]
- slug: home-visits
  kind: practice
  en: [Home visits, home visiting]
  es: [Visitas domiciliarias, visitas a domicilio]
  everyday: [Home visits, visitas a domicilio]
  broader: [social-work]
- slug: safeguarding
  kind: knowledge
  en: [Safeguarding, safeguarding procedures, safeguarding vulnerable people]
  es: [Protección de personas vulnerables, prevención del maltrato, detección de malos tratos]
  everyday: [Safeguarding]
  broader: [social-work]
- slug: child-protection
  kind: practice
  en: [Child protection, child welfare, safeguarding children, child safeguarding]
  es: [Protección de menores, protección a la infancia, protección infantil]
  broader: [safeguarding]
  implies: [safeguarding]
- slug: adult-safeguarding
  kind: practice
  en: [Safeguarding adults, adult safeguarding, adult protective services]
  es: [Protección de adultos vulnerables, prevención del maltrato a mayores]
  broader: [safeguarding]
  implies: [safeguarding]
- slug: youth-justice
  kind: practice
  en: [Youth justice, juvenile justice, youth offending]
  es: [Justicia juvenil, menores infractores]
  broader: [youth-work]
- slug: foster-care
  kind: practice
  en: [Foster care, fostering services]
  es: [Acogimiento familiar]
  everyday: [Foster care]
  broader: [child-protection]
- slug: residential-child-care
  kind: practice
  en: [Residential child care, children's homes]
  es: [Acogimiento residencial, menores tutelados, centros de menores]
  broader: [child-protection]
- slug: child-abuse-prevention
  kind: practice
  en: [Child abuse prevention]
  es: [Prevención del maltrato infantil]
  broader: [child-protection]
- slug: family-support
  kind: practice
  en: [Family support work, family intervention, parenting support, working with families]
  es: [Intervención familiar, intervención con familias, orientación familiar, apoyo a las familias]
  broader: [social-intervention]
- slug: family-liaison
  kind: practice
  en: [Keeping families informed, family liaison]
  es: [Atención a familias, información a las familias, atención a familiares, información a familiares]
  related: [family-support, parent-communication, patient-education]
- slug: family-mediation
  kind: practice
  en: [Family mediation]
  es: [Mediación familiar]
  broader: [family-support]
  implies: [mediation]
- slug: parent-training
  kind: practice
  en: [Parent training]
  es: [Entrenamiento a padres, escuela de padres]
  broader: [family-support]
- slug: caregiver-support
  kind: practice
  en: [Caregiver support, carer support]
  es: [Apoyo a cuidadores]
  everyday: [Caregiver support]
  broader: [family-support]
- slug: youth-work
  kind: practice
  en: [Youth work, working with young people, working with adolescents, youth development]
  es: [Trabajo con jóvenes, intervención con jóvenes, dinamización juvenil, trabajo con adolescentes]
  broader: [social-intervention]
- slug: vulnerable-groups
  kind: practice
  en: [Working with vulnerable groups, vulnerable populations, at-risk populations, underserved populations]
  es: [Intervención con colectivos vulnerables, trabajo con colectivos en riesgo de exclusión, atención a población vulnerable, exclusión social, personas en riesgo de exclusión social]
  everyday: [exclusión social]
  broader: [social-intervention]
- slug: homelessness-support
  kind: practice
  en: [Homelessness support, homeless services, working with homeless people]
  es: [Atención a personas sin hogar, sinhogarismo, personas en situación de calle]
  broader: [vulnerable-groups]
  implies: [vulnerable-groups]
- slug: migrant-support
  kind: practice
  en: [Migrant and refugee support, working with migrants, refugee resettlement]
  es: [Atención a personas migrantes, atención a inmigrantes, acogida de personas refugiadas]
  broader: [vulnerable-groups]
  implies: [vulnerable-groups]
- slug: domestic-abuse-support
  kind: practice
  en: [Domestic abuse support, domestic violence advocacy, gender-based violence support]
  es: [Atención a víctimas de violencia de género, intervención en violencia de género, atención a víctimas de violencia doméstica, violencia de género]
  everyday: [violencia de género]
  broader: [vulnerable-groups]
  implies: [vulnerable-groups]
- slug: employment-support
  kind: practice
  en: [Employment support, job coaching, employability support, employment counseling]
  es: [Inserción laboral, orientación laboral, inserción sociolaboral, itinerarios de inserción, orientación sociolaboral]
  broader: [social-intervention]
  related: [career-guidance]
- slug: housing-support
  kind: practice
  en: [Housing support, housing assistance, tenancy support]
  es: [Apoyo en el acceso a la vivienda]
  everyday: [housing assistance]
  broader: [social-intervention]
  related: [homelessness-support]
- slug: social-inclusion
  kind: practice
  en: [Social inclusion]
  es: [Integración social, inclusión social]
  everyday: [Social inclusion]
  broader: [social-intervention]
- slug: intercultural-mediation
  kind: practice
  en: [Intercultural mediation]
  es: [Mediación intercultural]
  broader: [social-intervention]
- slug: social-projects
  kind: practice
  en: [Social projects]
  es: [Proyectos sociales, gestión de proyectos sociales]
  broader: [social-intervention]
- slug: logic-models
  kind: knowledge
  en: [Logic models]
  es: [Modelos lógicos de intervención]
  broader: [social-projects]
- slug: gender-mainstreaming
  kind: knowledge
  en: [Gender mainstreaming, gender perspective]
  es: [Perspectiva de género, enfoque de género]
  broader: [social-intervention]
- slug: vocational-rehabilitation
  kind: practice
  en: [Vocational rehabilitation]
  es: [Rehabilitación laboral]
  broader: [employment-support]
- slug: job-placement
  kind: practice
  en: [Job placement, job brokering]
  es: [Intermediación laboral]
  broader: [employment-support]
- slug: community-development
  kind: practice
  en: [Community development, community work, community organizing]
  es: [Desarrollo comunitario, intervención comunitaria, dinamización comunitaria, trabajo comunitario]
  broader: [social-work]
- slug: client-advocacy
  kind: practice
  en: [Client advocacy]
  es: [Defensa de los derechos de los usuarios]
  broader: [social-work]
  related: [patient-advocacy]
- slug: multi-agency-working
  kind: practice
  en: [Multi-agency working, interagency collaboration]
  es: [Coordinación con recursos externos, coordinación interinstitucional]
  broader: [social-work]
- slug: strengths-based-practice
  kind: practice
  en: [Strengths-based practice, strengths-based approach, strengths-based]
  es: [Enfoque basado en fortalezas]
  broader: [social-work]
- slug: community-outreach
  kind: practice
  en: [Community outreach, community engagement, community relations, outreach, public outreach]
  es: [Vinculación con la comunidad, sensibilización comunitaria, participación comunitaria]
  everyday: [community engagement, outreach]
  broader: [community-development]
- slug: community-partnerships
  kind: practice
  en: [Community partnerships]
  es: [Alianzas comunitarias]
  broader: [community-outreach]
- slug: voter-registration
  kind: practice
  en: [Voter registration]
  es: [Registro de votantes]
  broader: [community-outreach]
- slug: canvassing
  kind: practice
  en: [Canvassing, door-to-door canvassing]
  es: [Campañas puerta a puerta]
  broader: [community-outreach]
- slug: volunteer-management
  kind: practice
  en: [Volunteer management, volunteer coordination, managing volunteers, volunteer engagement]
  es: [Gestión del voluntariado, coordinación de voluntarios, coordinación del voluntariado]
  broader: [community-development]

# Certificates
- slug: social-care-certificate
  kind: licence
  en: [Social care certificate, Care Certificate, NVQ in Health and Social Care, Diploma in Health and Social Care]
  es: [Certificado de atención sociosanitaria, certificado de profesionalidad de atención sociosanitaria, certificado de profesionalidad sociosanitario, título sociosanitario]
  implies: [caregiving]
  related: [nursing-assistant-certificate]
- slug: home-health-aide-certificate
  kind: licence
  en: [Home health aide certificate, HHA, HHA certification, home health aide certification]
  es: [Certificado de atención sociosanitaria en el domicilio, SSCS0108]
  broader: [social-care-certificate]
  implies: [social-care-certificate, home-care]
- slug: social-integration-certificate
  kind: licence
  en: [Higher technician diploma in social integration]
  es: [Título de técnico superior en integración social, grado superior en integración social, TSIS]
  implies: [social-inclusion]
- slug: social-work-licence
  kind: licence
  en: [Social work licence, social work license, LSW, LMSW, social work registration]
  es: [Colegiación en trabajo social, matrícula de trabajador social]
  implies: [social-work]
- slug: clinical-social-work-licence
  kind: licence
  en: [Clinical social work licence, LCSW, LICSW, clinical social work license]
  es: [Licencia de trabajo social clínico (LCSW)]
  broader: [social-work-licence]
  implies: [social-work-licence]
- slug: child-work-clearance
  kind: licence
  en: [Clearance to work with children, Working with Children Check]
  es: [Certificado negativo de delitos sexuales, certificado de delitos sexuales, certificado de delitos de naturaleza sexual]
  related: [dbs-check]
- slug: dbs-check
  kind: licence
  en: [DBS check, enhanced DBS, DBS certificate]
  es: [Certificado DBS]
  related: [child-work-clearance]
