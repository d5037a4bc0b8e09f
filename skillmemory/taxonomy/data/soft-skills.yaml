# Leading people
- slug: leadership
  kind: interpersonal
  en: [Leadership, team leadership, leading teams, led a team, team leading, people leadership, leading people, leading others, leading staff, staff leadership, leadership ability, leadership qualities, leadership capabilities, heading a team, directing teams, providing leadership]
  es: [Liderazgo, liderazgo de equipos, liderar equipos, capacidad de liderazgo, dotes de liderazgo, liderazgo de personas, liderar personas, liderazgo de grupos, liderazgo de equipos de trabajo, dirigir equipos, dirección de equipos, conducción de equipos, dotes de mando, don de mando, capacidad de mando, capacidad de dirección, liderazgo de personal, liderazgo efectivo]
  everyday: [team leadership]
  related: [people-management, staff-supervision, mentoring]
- slug: people-management
  kind: interpersonal
  en: [People management, managerial skills, team management, staff management, managing people, managing teams, managed a team, managing staff, managing employees, employee management, line management, managing direct reports, personnel management, managing others, supervising and managing staff, management skills, management experience, managerial experience]
  es: [Gestión de equipos, gestión de personas, gestionar equipos, gestión de equipos de trabajo, manejo de personal, manejo de equipos de trabajo, personal a cargo, personas a cargo, gente a cargo, equipo a cargo, dirección de personas, conducción de personal, habilidades directivas, dotes de gestión, gestión de personal, gestión de equipos humanos, dirección de personal, gestión de colaboradores, manejo de grupos de trabajo]
  everyday: [gestión de personal, personal a cargo]
  related: [leadership, staff-supervision]
- slug: staff-supervision
  kind: interpersonal
  en: [Staff supervision, supervising staff, supervising employees, employee supervision, team supervision, supervising teams, supervisory experience, supervisory skills, overseeing staff, supervising others, supervising personnel, personnel supervision, supervising team members, crew supervision, supervising crews, supervision]
  es: [Supervisión de personal, supervisar personal, supervisión de equipos de trabajo, supervisar al equipo, supervisión de empleados, supervisión de trabajadores, supervisión de operarios, supervisión de colaboradores, control de personal, supervisión de cuadrillas]
  everyday: [supervision]
  broader: [people-management]
  related: [leadership, team-coordination]
- slug: shift-management
  kind: practice
  en: [Shift management, shift supervision, running shifts, shift leadership]
  es: [Jefatura de turno, supervisión de turno]
  broader: [staff-supervision]
  implies: [staff-supervision]
- slug: team-coordination
  kind: interpersonal
  en: [Team coordination, coordinating teams, coordinating staff, staff coordination]
  es: [Coordinación de equipos, coordinar equipos, coordinación de personal, coordinar al personal, coordinación de equipos de trabajo, organización de equipos de trabajo, coordinación de trabajadores]
  broader: [people-management]
  related: [leadership, staff-supervision]
- slug: delegation
  kind: interpersonal
  en: [Delegation, delegating tasks, task delegation, delegating work, ability to delegate, assigning tasks, delegating responsibility]
  es: [Delegación de tareas, delegar tareas, capacidad de delegación, saber delegar, asignación de tareas, reparto de tareas, distribución de tareas]
  everyday: [Delegation]
  broader: [people-management]
- slug: motivating-others
  kind: interpersonal
  en: [Motivating others, motivating teams, team motivation, motivating staff, staff motivation, motivating employees, inspiring others, inspiring teams]
  es: [Motivación de equipos, motivar al equipo, motivación del personal, motivar al personal, capacidad para motivar]
  broader: [leadership]
- slug: team-building
  kind: interpersonal
  en: [Team building, building teams, building high-performing teams, growing a team, team development]
  es: [Creación de equipos, construcción de equipos, crear equipos de alto rendimiento, cohesión de equipos, team building, desarrollo de equipos]
  everyday: [team development, growing a team]
  broader: [leadership]
- slug: cross-functional-leadership
  kind: interpersonal
  en: [Cross-functional leadership, leading cross-functional teams, matrix leadership, leading multidisciplinary teams]
  es: [Liderazgo de equipos multidisciplinares, liderazgo transversal, liderar equipos multidisciplinarios, liderar equipos multidisciplinares]
  broader: [leadership]
  implies: [leadership]
  related: [cross-functional-collaboration]
- slug: leading-by-example
  kind: interpersonal
  en: [Leading by example, role modeling]
  es: [Liderar con el ejemplo]
  broader: [leadership]
- slug: servant-leadership
  kind: interpersonal
  en: [Servant leadership]
  es: [Liderazgo de servicio]
  broader: [leadership]
  implies: [leadership]
- slug: executive-leadership
  kind: interpersonal
  en: [Executive leadership experience, executive leadership, organizational leadership, strategic leadership]
  es: [Liderazgo ejecutivo, experiencia directiva]
  everyday: [executive leadership]
  broader: [leadership]
  implies: [leadership]
- slug: remote-team-management
  kind: interpersonal
  en: [Remote team management, managing remote teams, managing distributed teams, leading remote teams]
  es: [Gestión de equipos remotos, gestión de equipos distribuidos, liderar equipos remotos]
  broader: [people-management]
  implies: [people-management]
- slug: mentoring
  kind: interpersonal
  en: [Mentoring, mentorship, mentoring others, mentoring colleagues, mentoring junior staff, mentoring team members, mentoring juniors, mentoring staff, mentoring engineers, mentoring employees, mentoring junior engineers, mentoring junior team members, peer mentoring]
  es: [Mentoría, mentoring, mentorización, mentorizar, mentoreo, acompañamiento a perfiles junior, tutorización de compañeros, mentoría de equipos]
  related: [coaching, staff-training, leadership]
- slug: coaching
  kind: interpersonal
  en: [Coaching, staff coaching, employee coaching, coaching employees, coaching team members, performance coaching]
  es: [Coaching, coaching de equipos, coaching a empleados, coaching de colaboradores]
  related: [mentoring, giving-feedback, staff-training]
- slug: staff-training
  kind: interpersonal
  en: [Staff training, training staff, employee training, training employees, training new hires, training new employees, training new staff, training others, training team members, training colleagues, training skills, delivering training, training delivery, conducting training, team training, training teams, training personnel, personnel training, training new team members, training associates, training coworkers, providing training, leading training sessions, training techniques]
  es: [Formación de personal, formar al personal, capacitación de personal, capacitar al personal, formación de empleados, formación de equipos, formar a nuevas incorporaciones, formar a nuevos empleados, entrenamiento de personal, formar a compañeros, impartir formación, impartición de formación, capacitación de equipos, capacitación a empleados, capacitación de colaboradores, dictado de capacitaciones, formación a trabajadores, impartir capacitaciones, formación de nuevo personal, impartición de cursos]
  related: [mentoring, coaching]
- slug: technical-training
  kind: practice
  en: [Delivering technical training]
  es: [Impartición de formación técnica]
  broader: [staff-training]
- slug: product-training
  kind: practice
  en: [Delivering product training, product training]
  es: [Formación de producto]
  everyday: [product training]
  broader: [staff-training]
- slug: training-materials
  kind: practice
  en: [Developing training materials, training materials, training content, training documentation]
  es: [Elaboración de material formativo, materiales de formación, material de capacitación]
  broader: [staff-training]
  related: [instructional-design]
- slug: giving-feedback
  kind: interpersonal
  en: [Giving feedback, providing feedback, constructive feedback, delivering feedback, performance feedback]
  es: [Dar feedback, feedback constructivo, dar retroalimentación, retroalimentación constructiva]
  broader: [people-management]
  related: [coaching]
- slug: holding-others-accountable
  kind: interpersonal
  en: [Holding others accountable, holding people accountable, holding teams accountable]
  es: [Exigir responsabilidades al equipo]
  broader: [people-management]
- slug: team-meetings
  kind: interpersonal
  en: [Running team meetings, leading staff meetings]
  es: [Dirigir reuniones de equipo]
  broader: [people-management]
  related: [facilitation]
- slug: one-to-ones
  kind: interpersonal
  en: [One-to-one meetings, one-on-one meetings]
  es: [Reuniones individuales con el equipo]
  broader: [people-management]

# Communicating
- slug: communication
  kind: interpersonal
  en: [Communication, communication skills, effective communication, communicating effectively, communicating clearly, clear communication, good communicator, strong communicator, excellent communicator, excellent communication, strong communication, written and verbal communication, verbal and written communication, oral and written communication, written and oral communication, interpersonal communication, communicating with others, verbal and written skills, written and spoken communication, professional communication, concise communication, communicating verbally and in writing, open communication, business communication]
  es: [Comunicación, habilidades de comunicación, habilidades comunicativas, capacidad de comunicación, comunicación efectiva, comunicación eficaz, dotes de comunicación, dotes comunicativas, buena comunicación, excelente comunicación, capacidad comunicativa, buen comunicador, comunicación oral y escrita, comunicación verbal y escrita, facilidad de comunicación, persona comunicativa, habilidades comunicacionales, comunicación clara, competencias comunicativas, comunicativo, comunicativa, comunicación escrita y verbal, comunicación escrita y oral, comunicación interpersonal, comunicarse con claridad, capacidad para comunicar]
  everyday: [Communication, Comunicación, comunicativo, comunicativa]
  related: [interpersonal-skills]
- slug: knowledge-sharing
  kind: interpersonal
  en: [Knowledge sharing, knowledge transfer, sharing knowledge]
  es: [Transferencia de conocimiento, transmitir conocimientos, compartir conocimientos]
  broader: [communication]
  related: [mentoring]
- slug: verbal-communication
  kind: interpersonal
  en: [Verbal communication, oral communication, spoken communication, verbal skills, articulate]
  es: [Comunicación oral, comunicación verbal, expresión oral, facilidad de palabra, fluidez verbal, buena dicción]
  everyday: [articulate]
  broader: [communication]
  implies: [communication]
- slug: written-communication
  kind: interpersonal
  en: [Written communication, writing skills, business writing, professional writing, clear writing, writing clearly, writing, written skills]
  es: [Comunicación escrita, expresión escrita, buena redacción, capacidad de redacción, habilidades de redacción, excelente redacción, redacción]
  everyday: [writing, redacción]
  broader: [communication]
  implies: [communication]
  related: [report-writing]
- slug: presenting
  kind: interpersonal
  en: [Giving presentations, presentation skills, presenting, delivering presentations, making presentations, oral presentations, presenting to audiences, presentations, presenting information, presenting findings, presenting ideas, presentation delivery, presenting results, presenting recommendations, conducting presentations]
  es: [Presentaciones orales, habilidades de presentación, realizar presentaciones, hacer presentaciones, presentaciones eficaces, presentaciones efectivas, exposiciones orales, presentación de resultados, exposición de resultados, capacidad de presentación, presentaciones]
  everyday: [presenting, presentations, presentaciones]
  broader: [communication]
  implies: [communication]
  related: [public-speaking, slide-design]
- slug: storytelling
  kind: interpersonal
  en: [Storytelling, telling stories]
  es: [Storytelling, narración de historias]
  broader: [communication]
  related: [data-storytelling]
- slug: public-speaking
  kind: interpersonal
  en: [Public speaking, speaking in public, speaking to large groups, conference speaking, speaking to audiences, speaking in front of groups, speaking in front of an audience, speaking engagements]
  es: [Hablar en público, oratoria, comunicación en público, impartir charlas, impartir ponencias, hablar ante una audiencia]
  broader: [communication]
  implies: [communication]
  related: [presenting]
- slug: active-listening
  kind: interpersonal
  en: [Active listening, listening skills, good listener, listening actively, attentive listening, listening]
  es: [Escucha activa, capacidad de escucha, saber escuchar, escuchar activamente]
  everyday: [listening]
  broader: [communication]
  related: [empathy]
- slug: explaining-technical-ideas
  kind: interpersonal
  en: [Explaining technical ideas, explaining technical concepts, articulating technical concepts, communicating technical concepts, communicating complex ideas, explaining complex concepts, communicating complex information, communicating with non-technical audiences, communicating with non-technical stakeholders, presenting to non-technical audiences, articulating complex technical concepts, technical communication]
  es: [Explicar conceptos técnicos, comunicar conceptos técnicos, explicar conceptos complejos, comunicación con perfiles no técnicos, comunicación técnica]
  broader: [communication]
  implies: [communication]
- slug: executive-communication
  kind: interpersonal
  en: [Executive communication, communicating with executives, presenting to executives, presenting to senior management, executive presentations]
  es: [Comunicación con la alta dirección, interlocución con dirección, presentaciones a dirección, comunicación ejecutiva]
  broader: [communication]
  implies: [communication]
  related: [presenting]
- slug: client-communication
  kind: interpersonal
  en: [Client communication, customer communication, communicating with clients, communicating with customers, interacting with clients, client-facing, client liaison, customer liaison, liaising with clients, client correspondence, client contact, customer correspondence]
  es: [Comunicación con clientes, interlocución con el cliente]
  everyday: [client-facing]
  broader: [communication]
  implies: [communication]
  related: [client-relationships]
- slug: facilitation
  kind: interpersonal
  en: [Group facilitation, facilitation, facilitation skills, meeting facilitation, workshop facilitation, facilitating meetings, facilitating workshops, running workshops, leading meetings, chairing meetings]
  es: [Facilitación de grupos, facilitación de reuniones, facilitación de talleres, dirección de reuniones, moderar reuniones, dinamización de reuniones, conducción de reuniones]
  everyday: [facilitation]
  broader: [communication]
- slug: assertiveness
  kind: interpersonal
  en: [Assertiveness, assertive communication, assertive]
  es: [Asertividad, comunicación asertiva, persona asertiva]
  everyday: [assertive]
  broader: [communication]
- slug: negotiation
  kind: interpersonal
  en: [Negotiation, negotiating, negotiation skills, negotiation techniques, skilled negotiator, ability to negotiate]
  es: [Negociación, capacidad de negociación, habilidades de negociación, técnicas de negociación, negociar, dotes de negociación, capacidad negociadora, dotes negociadoras, habilidades negociadoras]
  related: [persuasion, conflict-resolution]
- slug: persuasion
  kind: interpersonal
  en: [Persuasion, influencing skills, influencing others, ability to influence, persuasive communication, persuasiveness, influencing without authority, influencing stakeholders, persuasive, influence, influencing, persuading others]
  es: [Persuasión, capacidad de persuasión, capacidad de influencia, poder de convicción, capacidad de convicción, comunicación persuasiva, impacto e influencia, influencia]
  everyday: [persuasive, influence, influencing, influencia]
  broader: [communication]
  related: [negotiation]
- slug: consensus-building
  kind: interpersonal
  en: [Consensus building]
  es: [Búsqueda de consenso, generación de consensos]
  related: [negotiation, facilitation]

# Working with others
- slug: teamwork
  kind: interpersonal
  en: [Teamwork, team player, working in a team, working as a team, working as part of a team, team working, team-oriented, team spirit, team collaboration, collaboration, collaboration skills, working collaboratively, working cooperatively, collaborating effectively, collaborative mindset, working well with others, working in a team environment, collaborative, collaborative spirit, collaborating with team members, cooperation, collaborative work, collaborative approach, collaborative attitude, working with others, team mentality, team-focused, collaborating with colleagues]
  es: [Trabajo en equipo, trabajar en equipo, capacidad de trabajo en equipo, espíritu de equipo, trabajo colaborativo, trabajo en grupo, colaboración en equipo, orientación al trabajo en equipo, compañerismo, espíritu colaborativo, actitud colaborativa, jugador de equipo, colaboración, cooperación, trabajo cooperativo, actitud colaboradora, capacidad de colaboración]
  everyday: [collaboration, collaborative, cooperation, colaboración, cooperación]
  related: [interpersonal-skills]
- slug: cross-functional-collaboration
  kind: interpersonal
  en: [Cross-functional collaboration, working cross-functionally, collaborating cross-functionally, working with cross-functional teams, collaborating with cross-functional teams, cross-team collaboration, interdepartmental collaboration, working in multidisciplinary teams, interdisciplinary collaboration, cross-functional teamwork, cross-departmental collaboration, cross-functional coordination, cross-functional partnership, cross-functional communication, interdepartmental coordination, multidisciplinary collaboration, cross-functional teams]
  es: [Colaboración entre departamentos, colaboración interdepartamental, coordinación con otros departamentos, trabajo con equipos multidisciplinares, trabajo con equipos multidisciplinarios, trabajo interdisciplinario, colaboración transversal, coordinación con otras áreas, coordinación entre departamentos, interlocución con departamentos internos, colaboración con otros equipos, colaboración con otras áreas, equipos multidisciplinares, trabajo transversal]
  everyday: [cross-functional teams, equipos multidisciplinares]
  broader: [teamwork]
  implies: [teamwork]
- slug: remote-collaboration
  kind: interpersonal
  en: [Remote collaboration, virtual collaboration, working with distributed teams, working with remote teams, asynchronous communication]
  es: [Colaboración a distancia, colaboración remota, trabajo con equipos remotos, trabajo con equipos distribuidos]
  everyday: [asynchronous communication]
  broader: [teamwork]
  implies: [teamwork]
- slug: interpersonal-skills
  kind: interpersonal
  en: [Interpersonal skills, people skills, social skills, interpersonal abilities, people person, interpersonal, interpersonal relations, relational skills, interpersonal effectiveness, interpersonal savvy, human relations, interpersonal relationships, relationship skills]
  es: [Habilidades interpersonales, habilidades sociales, relaciones interpersonales, don de gentes, don de gente, habilidades relacionales, capacidad de relación, facilidad de trato, buen trato con las personas, habilidades de relación, capacidad relacional, habilidades de trato, facilidad para relacionarse, competencias interpersonales]
  everyday: [interpersonal, interpersonal relationships]
  related: [communication]
- slug: relationship-building
  kind: interpersonal
  en: [Relationship building, building relationships, building rapport, establishing rapport, building strong relationships, developing relationships, building trust, building and maintaining relationships, building working relationships, developing and maintaining relationships, establishing and maintaining relationships, cultivating relationships, nurturing relationships, building lasting relationships, relationship management, rapport building, fostering relationships, forging relationships, establishing relationships, maintaining relationships, working relationships]
  es: [Creación de relaciones, construir relaciones, establecer relaciones de confianza, construcción de relaciones, generar confianza, generación de vínculos, generación de relaciones, establecer relaciones, desarrollo de relaciones, crear vínculos]
  everyday: [relationship management, working relationships]
  broader: [interpersonal-skills]
  related: [professional-networking]
- slug: professional-networking
  kind: interpersonal
  en: [Professional networking, business networking, building a professional network, networking skills, networking events]
  es: [Creación de redes de contactos, networking profesional, desarrollo de red de contactos, red de contactos]
  everyday: [networking events, red de contactos]
  broader: [interpersonal-skills]
  related: [relationship-building]
- slug: conflict-resolution
  kind: interpersonal
  en: [Conflict resolution, conflict management, resolving conflicts, managing conflict, handling conflict, resolving disagreements, dispute resolution]
  es: [Resolución de conflictos, gestión de conflictos, manejo de conflictos, resolver conflictos, solución de conflictos]
  broader: [interpersonal-skills]
  related: [negotiation]
- slug: stakeholder-management
  kind: interpersonal
  en: [Stakeholder management, managing stakeholders, stakeholder engagement, stakeholder communication, working with stakeholders, managing stakeholder expectations, stakeholder relations, stakeholder relationships, stakeholder collaboration, stakeholder alignment]
  es: [Gestión de stakeholders, gestión de las partes interesadas, gestión de grupos de interés, relación con stakeholders, interlocución con stakeholders, gestión de interesados]
  related: [relationship-building, persuasion]
- slug: de-escalation
  kind: interpersonal
  en: [De-escalation, de-escalation techniques, verbal de-escalation, defusing tense situations]
  es: [Desescalada de conflictos, desescalada verbal, técnicas de desescalada, contención verbal]
  broader: [conflict-resolution]
  related: [difficult-customers]
- slug: empathy
  kind: interpersonal
  en: [Empathy, empathetic, empathic, showing empathy]
  es: [Empatía, empático, empática, capacidad de empatía, capacidad empática, empatizar]
  broader: [interpersonal-skills]
  related: [active-listening]
- slug: emotional-intelligence
  kind: interpersonal
  en: [Emotional intelligence, emotionally intelligent, emotional awareness]
  es: [Inteligencia emocional, gestión emocional, gestión de emociones]
  broader: [interpersonal-skills]
  related: [empathy]
- slug: self-awareness
  kind: interpersonal
  en: [Self-awareness, self-aware]
  es: [Autoconocimiento]
  broader: [emotional-intelligence]
- slug: diplomacy
  kind: interpersonal
  en: [Tact and diplomacy, diplomacy, tact, tactful, tactfulness]
  es: [Tacto y diplomacia, diplomacia, mano izquierda]
  everyday: [diplomacy, diplomacia, mano izquierda]
  broader: [interpersonal-skills]
- slug: cultural-competence
  kind: interpersonal
  en: [Cultural competence, cultural competency, cultural sensitivity, cultural awareness, cross-cultural communication, intercultural communication, working with diverse populations, working in multicultural teams]
  es: [Competencia intercultural, comunicación intercultural, sensibilidad cultural, trabajo en entornos multiculturales, trabajo con equipos multiculturales]
  broader: [interpersonal-skills]

# Thinking and deciding
- slug: problem-solving
  kind: interpersonal
  en: [Problem solving, solving problems, identifying and solving problems, problem solver, problem resolution, resolving problems, solving complex problems, complex problem solving, creative problem solving, solution-oriented, finding solutions, problem analysis, analytical problem solving, solution-focused, solution-driven, solutions-minded, developing solutions]
  es: [Resolución de problemas, resolver problemas, solución de problemas, solucionar problemas, capacidad resolutiva, capacidad de resolución, resolutivo, resolutiva, orientación a soluciones, búsqueda de soluciones, análisis de problemas, resolución de problemas complejos, actitud resolutiva, perfil resolutivo, aportar soluciones, resolutividad]
  related: [analytical-thinking, critical-thinking]
- slug: troubleshooting
  kind: practice
  en: [Troubleshooting, troubleshooting issues, issue resolution, resolving issues, diagnosing problems, problem diagnosis, diagnosing issues, troubleshooting problems]
  es: [Resolución de incidencias, solución de incidencias, gestión de incidencias, resolver incidencias, resolución de incidentes, diagnóstico de problemas, análisis de incidencias, tratamiento de incidencias, atención de incidencias, incidencias]
  everyday: [Troubleshooting, incidencias]
  broader: [problem-solving]
  related: [it-troubleshooting, fault-finding]
- slug: analytical-thinking
  kind: interpersonal
  en: [Analytical thinking, analytical skills, analytic skills, analytical ability, analytical mindset, analytical mind, analytical thinker, analytical reasoning, analytical, analysis skills, analytical capabilities, analytic thinking, analytical approach, analytically minded, analysis]
  es: [Capacidad analítica, capacidad de análisis, pensamiento analítico, habilidades analíticas, perfil analítico, mentalidad analítica, persona analítica, capacidad de análisis y síntesis, analítico, análisis, habilidades de análisis, visión analítica, mente analítica, enfoque analítico, razonamiento analítico, capacidad analítica y de síntesis]
  everyday: [analytical, analítico, analysis, análisis]
  related: [problem-solving, critical-thinking]
- slug: critical-thinking
  kind: interpersonal
  en: [Critical thinking, thinking critically, critical thinker, critical reasoning]
  es: [Pensamiento crítico, espíritu crítico, razonamiento crítico, sentido crítico]
  related: [analytical-thinking, problem-solving]
- slug: logical-reasoning
  kind: interpersonal
  en: [Logical reasoning, logical thinking, deductive reasoning, reasoning, reasoning skills]
  es: [Razonamiento lógico, pensamiento lógico]
  everyday: [reasoning]
  broader: [analytical-thinking]
- slug: synthesis
  kind: interpersonal
  en: [Synthesising information, synthesizing information, information synthesis, summarizing information]
  es: [Capacidad de síntesis]
  broader: [analytical-thinking]
- slug: conceptual-thinking
  kind: interpersonal
  en: [Conceptual thinking, abstract thinking]
  es: [Pensamiento conceptual, capacidad de abstracción]
  related: [analytical-thinking]
- slug: systems-thinking
  kind: interpersonal
  en: [Systems thinking]
  es: [Pensamiento sistémico]
  broader: [conceptual-thinking]
- slug: strategic-thinking
  kind: interpersonal
  en: [Strategic thinking, thinking strategically, strategic thinker, strategic mindset, strategic vision, big-picture thinking]
  es: [Pensamiento estratégico, visión estratégica, mentalidad estratégica, orientación estratégica, visión global]
  related: [business-acumen, decision-making]
- slug: business-acumen
  kind: interpersonal
  en: [Business acumen, commercial awareness, commercial acumen, business sense, business savvy, business insight, business understanding, business knowledge, business mindset]
  es: [Visión de negocio, orientación al negocio, visión empresarial, sentido del negocio, entendimiento del negocio, conocimiento del negocio, comprensión del negocio]
  related: [strategic-thinking]
- slug: decision-making
  kind: interpersonal
  en: [Decision making, making decisions, making sound decisions, decisiveness, sound judgment, sound judgement, good judgment, good judgement, judgment, judgement, independent judgment, exercising judgment, professional judgment, decisive, discernment]
  es: [Toma de decisiones, tomar decisiones, capacidad de decisión, buen criterio, capacidad decisoria, criterio, criterio propio, capacidad para decidir]
  everyday: [judgment, judgement, discernment, criterio]
  related: [problem-solving, critical-thinking]
- slug: data-driven-decisions
  kind: interpersonal
  en: [Data-driven decision making, data-driven decisions, data-driven mindset]
  es: [Toma de decisiones basada en datos, orientación a datos]
  broader: [decision-making]
- slug: creativity
  kind: interpersonal
  en: [Creativity, creative thinking, thinking creatively, creative thinker, thinking outside the box, innovative thinking, generating ideas, creative, creative flair, innovative, innovation, ideation, creative mindset, innovative mindset]
  es: [Creatividad, pensamiento creativo, persona creativa, capacidad creativa, pensamiento innovador, capacidad de innovación, generación de ideas, creativo, creativa, innovación, mentalidad innovadora, espíritu innovador]
  everyday: [creative, innovative, creativo, creativa, innovation, innovación]
  related: [problem-solving]
- slug: brainstorming
  kind: interpersonal
  en: [Brainstorming]
  es: [Lluvia de ideas, tormenta de ideas]
  broader: [creativity]
- slug: numeracy
  kind: knowledge
  en: [Numeracy, basic math, basic maths, math skills, maths skills, mathematical skills, numerical skills, basic arithmetic, numerical ability, good with numbers, math, maths, shop math, numerical reasoning, quantitative skills]
  es: [Habilidad numérica, capacidad numérica, matemáticas básicas, cálculo básico, agilidad numérica, facilidad con los números, cálculo mental, razonamiento numérico]
  everyday: [math, maths]
- slug: reading-comprehension
  kind: interpersonal
  en: [Reading comprehension]
  es: [Comprensión lectora]
  broader: [communication]
- slug: difficult-conversations
  kind: interpersonal
  en: [Handling difficult conversations, difficult conversations]
  es: [Conversaciones difíciles]
  broader: [communication]
  related: [giving-feedback]
- slug: executive-presence
  kind: interpersonal
  en: [Executive presence]
  es: [Presencia ejecutiva]
  broader: [communication]

# Organising one's work
- slug: organisation
  kind: interpersonal
  en: [Organisational skills, organizational skills, organization skills, organisation skills, organization, organisation, well organised, well organized, highly organised, highly organized, organized, organised, planning and organising, planning and organizing, planning skills, organizational abilities, planning, organizational capabilities, staying organized, self-organization, organization and planning, work organization]
  es: [Organización y planificación, organización, capacidad de organización, capacidad organizativa, habilidades organizativas, planificación y organización, capacidad de planificación, persona organizada, organizado, organizada, dotes organizativas, capacidad de gestión y organización, organización del trabajo, planificación, planificación del trabajo, planificación de tareas, organización de tareas, autoorganización, organización personal, capacidad de gestión]
  everyday: [organization, organisation, organized, organised, organización, organizado, organizada, planning, planificación, capacidad de gestión]
  related: [time-management]
- slug: time-management
  kind: interpersonal
  en: [Time management, managing time, managing own time, managing time effectively, workload management, managing workload]
  es: [Gestión del tiempo, administración del tiempo, manejo del tiempo, organización del tiempo, gestionar el tiempo, gestión eficaz del tiempo]
  broader: [organisation]
  related: [prioritisation, meeting-deadlines]
- slug: prioritisation
  kind: interpersonal
  en: [Prioritisation, prioritization, prioritising tasks, prioritizing tasks, prioritizing work, prioritising work, ability to prioritize, ability to prioritise, setting priorities, managing competing priorities, managing multiple priorities, prioritizing workload, managing priorities, balancing competing priorities, prioritizing projects, prioritizing multiple tasks, workload prioritization, competing priorities]
  es: [Priorización, priorizar tareas, priorización de tareas, gestión de prioridades, establecer prioridades, capacidad para priorizar, definición de prioridades, manejo de prioridades]
  everyday: [competing priorities]
  broader: [organisation]
  related: [time-management, multitasking]
- slug: multitasking
  kind: interpersonal
  en: [Multitasking, multi-tasking, multitask, multi-task, handling multiple tasks, managing multiple tasks, managing multiple projects, handling multiple projects, juggling multiple tasks, handling multiple priorities, coordinating multiple tasks, juggling multiple priorities, juggling multiple projects, managing multiple assignments, balancing multiple tasks, balancing multiple projects, multitasker]
  es: [Multitarea, multitasking, capacidad multitarea, gestionar varias tareas a la vez, manejo de múltiples tareas, gestionar múltiples tareas, gestión de múltiples proyectos, realizar varias tareas a la vez]
  broader: [organisation]
  related: [prioritisation]
- slug: meeting-deadlines
  kind: interpersonal
  en: [Meeting deadlines, working to deadlines, meeting tight deadlines, working to tight deadlines, working under tight deadlines, deadline-driven, deadline-oriented, tight deadlines, strict deadlines, meeting multiple deadlines, deadline management, managing deadlines, working under deadlines, deadline-focused, delivering on time, deadlines]
  es: [Cumplimiento de plazos, cumplir plazos, trabajar con plazos ajustados, cumplimiento de fechas de entrega, cumplir con los tiempos de entrega, gestión de plazos, cumplimiento de tiempos, respeto de plazos]
  everyday: [deadlines]
  broader: [organisation]
  related: [time-management, working-under-pressure]
- slug: follow-up
  kind: interpersonal
  en: [Following up, follow-up skills]
  es: [Capacidad de seguimiento]
  everyday: [Following up]
  broader: [organisation]
- slug: attention-to-detail
  kind: interpersonal
  en: [Attention to detail, detail-oriented, detail-orientated, eye for detail, detail-focused, meticulous, thoroughness, close attention to detail, precision, ensuring accuracy, accuracy, thorough, detail-minded, detail-driven, attentiveness, accuracy and attention to detail]
  es: [Atención al detalle, orientación al detalle, detallista, meticuloso, meticulosa, meticulosidad, minuciosidad, minucioso, minuciosa, cuidado por el detalle]
  everyday: [precision, accuracy, thorough, attentiveness]
  related: [organisation]
- slug: observation
  kind: interpersonal
  en: [Observation skills, observational skills, observant]
  es: [Capacidad de observación]
  related: [attention-to-detail]
- slug: working-independently
  kind: interpersonal
  en: [Working independently, independent work, working autonomously, working with minimal supervision, working with little supervision, working without supervision, working unsupervised, self-directed, self-management, autonomy, minimal supervision, limited supervision, minimal oversight, self-sufficient, independence, autonomous work, self-reliance, self-reliant, autonomous, working on own initiative]
  es: [Trabajo autónomo, autonomía, trabajar de forma autónoma, trabajar de manera autónoma, trabajar con autonomía, autonomía en el trabajo, autogestión, trabajar de forma independiente, trabajar sin supervisión, trabajo independiente, independencia, persona autónoma]
  everyday: [autonomy, autonomía, minimal supervision, limited supervision, minimal oversight, independence, autonomous, independencia]
  related: [proactivity]

# Coping and growing
- slug: working-under-pressure
  kind: interpersonal
  en: [Working under pressure, working well under pressure, performing under pressure, calm under pressure, remaining calm, handling pressure, stress management, stress tolerance, handling stressful situations, working in high-pressure environments, high-pressure environment, composure under pressure, grace under pressure, staying calm under pressure, stress resistance]
  es: [Trabajo bajo presión, trabajar bajo presión, tolerancia a la presión, tolerancia al estrés, gestión del estrés, manejo del estrés, resistencia al estrés, mantener la calma, trabajar en situaciones de presión, gestión de la presión, manejo de la presión]
  everyday: [high-pressure environment]
  related: [fast-paced-work, resilience]
- slug: fast-paced-work
  kind: interpersonal
  en: [Working at a fast pace, working in a fast-paced environment, thriving in a fast-paced environment, fast-paced environment, fast-paced]
  es: [Trabajo a ritmo alto, trabajar a un ritmo rápido, trabajar en entornos dinámicos, alto ritmo de trabajo, entorno dinámico]
  everyday: [fast-paced environment, fast-paced, entorno dinámico]
  related: [working-under-pressure, multitasking]
- slug: adaptability
  kind: interpersonal
  en: [Adaptability, adaptable, adapting to change, ability to adapt, flexibility, openness to change, adapting quickly, adapting to changing priorities, embracing change, agility]
  es: [Adaptabilidad, capacidad de adaptación, adaptación al cambio, adaptarse a los cambios, flexibilidad, facilidad de adaptación, apertura al cambio, adaptación, flexibilidad ante el cambio]
  everyday: [flexibility, flexibilidad, agility, adaptación]
  related: [resilience, dealing-with-ambiguity]
- slug: dealing-with-ambiguity
  kind: interpersonal
  en: [Dealing with ambiguity, comfortable with ambiguity, comfort with ambiguity, navigating ambiguity, tolerance for ambiguity]
  es: [Gestión de la incertidumbre, tolerancia a la ambigüedad, tolerancia a la incertidumbre, manejo de la ambigüedad]
  broader: [adaptability]
- slug: quick-thinking
  kind: interpersonal
  en: [Thinking on your feet, quick thinking]
  es: [Capacidad de reacción, capacidad de improvisación, agilidad mental]
  broader: [adaptability]
- slug: resilience
  kind: interpersonal
  en: [Resilience, personal resilience, resilient, handling rejection, coping with setbacks]
  es: [Resiliencia, tolerancia a la frustración, persona resiliente, resistencia a la frustración]
  everyday: [Resilience, resilient, Resiliencia]
  related: [working-under-pressure, perseverance]
- slug: fast-learning
  kind: interpersonal
  en: [Learning quickly, fast learner, quick learner, learning agility, ability to learn, quick study, learning new technologies, learning new software, learning new tools, quick learning]
  es: [Capacidad de aprendizaje, aprendizaje rápido, facilidad de aprendizaje, aprender rápido, facilidad para aprender, agilidad de aprendizaje]
  related: [willingness-to-learn, adaptability]
- slug: technical-aptitude
  kind: interpersonal
  en: [Technical aptitude, technical acumen]
  es: [Aptitud técnica]
  related: [fast-learning]
- slug: mechanical-aptitude
  kind: interpersonal
  en: [Mechanical aptitude, mechanically inclined, mechanical ability, mechanical skills]
  es: [Aptitud mecánica]
  related: [technical-aptitude, mechanical-systems]
- slug: confidentiality
  kind: interpersonal
  en: [Confidentiality, maintaining confidentiality, handling confidential information, handling sensitive information, discretion, maintaining strict confidentiality, data confidentiality, exercising discretion, discreet, handling confidential data, protecting confidential information, client confidentiality]
  es: [Confidencialidad, discreción, manejo de información confidencial, mantener la confidencialidad, tratamiento de información confidencial, discreto, discreta, reserva y confidencialidad, manejo de información sensible]
  everyday: [Confidentiality, discretion, Confidencialidad, discreet, discreto, discreta]
  related: [integrity]
- slug: anticipating-needs
  kind: interpersonal
  en: [Anticipating needs]
  es: [Anticiparse a las necesidades, capacidad de anticipación]
  related: [proactivity]
