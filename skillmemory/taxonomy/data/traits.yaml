# Drive
- slug: proactivity
  kind: trait
  en: [Proactivity, proactive, proactiveness, initiative, taking initiative, self-starter, own initiative, go-getter, bias for action, proactive attitude, self-starting, self-initiative, showing initiative, proactive approach, proactive mindset, personal initiative, proactive thinking]
  es: [Proactividad, proactivo, proactiva, iniciativa, iniciativa propia, actitud proactiva, persona con iniciativa, capacidad de iniciativa, tomar la iniciativa, iniciativa personal, perfil proactivo]
  everyday: [initiative, iniciativa]
  related: [self-motivation, working-independently]
- slug: self-motivation
  kind: trait
  en: [Self-motivation, self-motivated, highly motivated, motivated, self-driven, motivation, driven]
  es: [Motivación, automotivación, motivado, motivada, persona motivada, alta motivación]
  everyday: [motivated, motivation, Motivación, motivado, motivada, driven]
  related: [proactivity, enthusiasm]
- slug: results-orientation
  kind: trait
  en: [Results orientation, results-oriented, results-driven, results-focused, goal-oriented, goal-driven, target-driven, drive for results, delivering results, working to targets, achievement-oriented, outcome-oriented, results-minded, outcome-driven, performance-driven]
  es: [Orientación a resultados, orientación a objetivos, orientación al logro, orientado a resultados, orientada a resultados, orientado a objetivos, orientada a objetivos, enfoque a resultados, foco en resultados, cumplimiento de objetivos, trabajo por objetivos, trabajar por objetivos, enfocado en resultados, enfocada en resultados, consecución de objetivos, logro de objetivos, orientación a metas, cumplimiento de metas, orientación hacia resultados, consecución de resultados]
  everyday: [cumplimiento de objetivos]
  related: [ambition]
- slug: ambition
  kind: trait
  en: [Ambition, ambitious, career-minded, desire to grow]
  es: [Ambición, ambicioso, ambiciosa, afán de superación, ganas de crecer, espíritu de superación, deseos de superación, ambición profesional]
  everyday: [Ambition, ambitious, Ambición, ambicioso, ambiciosa]
  related: [self-motivation]
- slug: work-ethic
  kind: trait
  en: [Strong work ethic, work ethic, hard-working, hard worker, diligent, diligence, industrious]
  es: [Capacidad de trabajo, ganas de trabajar, persona trabajadora, ética de trabajo, capacidad de esfuerzo, cultura del esfuerzo, predisposición al trabajo]
  everyday: [diligence, persona trabajadora]
  related: [commitment]
- slug: commitment
  kind: trait
  en: [Commitment, dedication, dedicated, committed]
  es: [Compromiso, comprometido, comprometida, implicación, persona comprometida, alto nivel de compromiso, dedicación]
  everyday: [Commitment, dedication, dedicated, committed, Compromiso, comprometido, comprometida, implicación, dedicación]
  related: [responsibility]
- slug: perseverance
  kind: trait
  en: [Perseverance, persistence, tenacity, tenacious, grit, determination, persistent]
  es: [Perseverancia, constancia, tenacidad, persistencia, perseverante, persistente]
  everyday: [persistence, grit, determination, constancia, persistencia, persistent, persistente]
  related: [resilience]
- slug: enthusiasm
  kind: trait
  en: [Enthusiasm, enthusiastic, passionate]
  es: [Entusiasmo, entusiasta, ilusión, apasionado, apasionada]
  everyday: [passionate, ilusión, apasionado, apasionada]
  related: [positive-attitude]
- slug: dynamism
  kind: trait
  en: [Energy and dynamism, energetic, high energy, dynamic personality, dynamism]
  es: [Dinamismo, persona dinámica, dinámico, dinámica, persona activa, enérgico, enérgica]
  everyday: [dinámico, dinámica, persona activa]
  related: [proactivity]
- slug: entrepreneurial-spirit
  kind: trait
  en: [Entrepreneurial spirit, entrepreneurial mindset, entrepreneurial, entrepreneurial attitude]
  es: [Espíritu emprendedor, mentalidad emprendedora, actitud emprendedora, perfil emprendedor, persona emprendedora, mentalidad empresarial]
  everyday: [entrepreneurial]
  related: [proactivity]
- slug: competitiveness
  kind: trait
  en: [Competitive spirit, competitive drive, competitive nature]
  es: [Espíritu competitivo, persona competitiva]
  related: [ambition]
- slug: sense-of-urgency
  kind: trait
  en: [Sense of urgency, acting with urgency]
  es: [Sentido de urgencia]
  related: [meeting-deadlines]
- slug: willingness-to-learn
  kind: trait
  en: [Willingness to learn, willing to learn, eager to learn, eagerness to learn, desire to learn, growth mindset, continuous learning, lifelong learner, passion for learning, lifelong learning, learning mindset, eager learner, appetite for learning, continuous learner, openness to learning]
  es: [Ganas de aprender, disposición para aprender, interés por aprender, deseos de aprender, predisposición al aprendizaje, aprendizaje continuo, mentalidad de crecimiento, dispuesto a aprender, actitud de aprendizaje, voluntad de aprender, motivación por aprender, ganas de formarse, aprendizaje constante]
  everyday: [continuous learning, aprendizaje continuo]
  related: [fast-learning, curiosity]
- slug: curiosity
  kind: trait
  en: [Curiosity, intellectual curiosity, curious, inquisitive]
  es: [Curiosidad, curiosidad intelectual, persona curiosa, persona inquieta]
  everyday: [curious]
  related: [willingness-to-learn]
- slug: coachability
  kind: trait
  en: [Openness to feedback, coachable, coachability, open to feedback, receptive to feedback, accepting constructive criticism, receiving feedback, teachable]
  es: [Apertura al feedback, aceptación de críticas, receptividad a la retroalimentación]
  related: [willingness-to-learn]

# Dependability
- slug: responsibility
  kind: trait
  en: [Sense of responsibility, responsibility, accountability, sense of ownership, taking ownership, ownership mindset, responsible person, sense of accountability, accountable, ownership]
  es: [Responsabilidad, sentido de la responsabilidad, persona responsable, responsable, alto grado de responsabilidad, asunción de responsabilidades]
  everyday: [responsibility, accountability, Responsabilidad, responsable, accountable, ownership]
  related: [reliability]
- slug: reliability
  kind: trait
  en: [Reliability, follow-through, reliable, dependable, dependability]
  es: [Formalidad, seriedad, persona seria, persona formal, serio, seria, confiable, persona cumplidora]
  everyday: [Reliability, follow-through, reliable, serio, seria, confiable]
  related: [responsibility, punctuality]
- slug: punctuality
  kind: trait
  en: [Punctuality, punctual, good timekeeping, reliable attendance, regular attendance, good attendance]
  es: [Puntualidad, puntual, persona puntual, cumplimiento de horarios]
  everyday: [puntual]
  related: [reliability]
- slug: integrity
  kind: trait
  en: [Integrity, honesty, honest, trustworthy, trustworthiness, high ethical standards, personal integrity, ethics, ethical standards, ethical]
  es: [Honestidad, integridad, honradez, honesto, honesta, ética profesional, persona de confianza, ética]
  everyday: [Integrity, honest, integridad, ethics, ethical standards, ethical, ética]
  related: [confidentiality]
- slug: professionalism
  kind: trait
  en: [Professionalism, professional demeanor, professional demeanour, professional attitude, professional conduct]
  es: [Profesionalidad, profesionalismo, actitud profesional, saber estar]
  related: [reliability]
- slug: maturity
  kind: trait
  en: [Personal maturity, maturity, emotional maturity]
  es: [Madurez personal, madurez]
  everyday: [maturity, madurez]
  related: [professionalism]
- slug: self-discipline
  kind: trait
  en: [Self-discipline, self-disciplined, disciplined]
  es: [Autodisciplina, disciplina, disciplinado, disciplinada]
  everyday: [disciplined, disciplina]
  related: [reliability]
- slug: methodical-approach
  kind: trait
  en: [Methodical approach, methodical, systematic approach, rigour, rigor, process-oriented]
  es: [Rigor y método, metódico, metódica, rigor, rigurosidad, riguroso, rigurosa]
  everyday: [rigour, rigor, riguroso, rigurosa]
  related: [attention-to-detail, organisation]
- slug: tidiness
  kind: trait
  en: [Tidiness, neatness, tidy, orderliness]
  es: [Orden y pulcritud, pulcritud, persona ordenada, ordenado, ordenada, prolijidad, prolijo, prolija, orden]
  everyday: [tidy, ordenado, ordenada, orden]
  related: [organisation]
- slug: following-instructions
  kind: trait
  en: [Following instructions, following directions, taking direction, following written and verbal instructions, following procedures]
  es: [Seguir instrucciones, seguimiento de instrucciones, cumplir instrucciones, acatar órdenes, apego a normas, apego a procedimientos]
  related: [reliability]
- slug: quality-orientation
  kind: trait
  en: [Commitment to quality, quality-oriented, quality-focused, pride in work]
  es: [Orientación a la calidad, gusto por el trabajo bien hecho, compromiso con la calidad]
  related: [attention-to-detail]
- slug: high-standards
  kind: trait
  en: [High personal standards]
  es: [Autoexigencia]
  related: [quality-orientation]
- slug: efficiency
  kind: trait
  en: [Efficiency, working efficiently, working quickly, efficient]
  es: [Agilidad y eficiencia, eficiencia, rapidez, agilidad, rapidez en el trabajo, eficacia]
  everyday: [Efficiency, eficiencia, rapidez, agilidad, efficient, eficacia]
  related: [time-management]
- slug: common-sense
  kind: trait
  en: [Common sense, pragmatism, pragmatic]
  es: [Sentido común, pragmatismo, sentido práctico, sensatez]
  everyday: [pragmatic]
  related: [decision-making]
- slug: resourcefulness
  kind: trait
  en: [Resourcefulness, resourceful, ingenuity]
  es: [Ingenio, persona con recursos, ingenioso, ingeniosa]
  everyday: [Ingenio]
  related: [problem-solving]
- slug: versatility
  kind: trait
  en: [Versatility, versatile, wearing many hats, all-rounder]
  es: [Polivalencia, versatilidad, polivalente, versátil]
  everyday: [versatile, polivalente, versátil]
  related: [adaptability]

# Manner
- slug: positive-attitude
  kind: trait
  en: [Positive attitude, can-do attitude, positivity, optimism, upbeat, positive outlook, good attitude, great attitude]
  es: [Actitud positiva, buena actitud, optimismo, positivismo, persona positiva, buena predisposición, buena disposición]
  related: [enthusiasm]
- slug: friendliness
  kind: trait
  en: [Friendliness, friendly, personable, approachable, courteous, courtesy, polite, friendly manner]
  es: [Amabilidad, amable, simpatía, trato amable, cordialidad, trato cordial, buen trato, cortesía, simpático, simpática, trato cercano]
  everyday: [friendly, courtesy, cortesía]
  related: [interpersonal-skills]
- slug: outgoing-personality
  kind: trait
  en: [Outgoing personality, outgoing, sociable, extroverted]
  es: [Extroversión, extrovertido, extrovertida, sociable, carácter abierto]
  everyday: [outgoing]
  related: [interpersonal-skills]
- slug: charisma
  kind: trait
  en: [Charisma, charismatic]
  es: [Carisma]
  related: [outgoing-personality]
- slug: patience
  kind: trait
  en: [Patience, patient manner]
  es: [Paciencia, persona paciente]
  related: [empathy]
- slug: compassion
  kind: trait
  en: [Compassion, compassionate, caring attitude, caring nature, kindness]
  es: [Calidad humana, trato humano, compasión, calidez, cariñoso, cariñosa]
  everyday: [compassionate, calidez]
  related: [empathy]
- slug: helpfulness
  kind: trait
  en: [Willingness to help, helpfulness, helpful attitude, desire to help others]
  es: [Vocación de ayuda, servicial, disposición para ayudar, ganas de ayudar]
  related: [friendliness]
- slug: respectfulness
  kind: trait
  en: [Respectfulness, respectful, respect for others]
  es: [Respeto a los demás, respetuoso, respetuosa, trato respetuoso]
  everyday: [respectful, respetuoso, respetuosa]
  related: [friendliness]
- slug: self-confidence
  kind: trait
  en: [Self-confidence, self-confident, self-assured, confident]
  es: [Seguridad en uno mismo, autoconfianza, confianza en uno mismo, seguridad en sí mismo, seguridad personal]
  everyday: [confident, seguridad personal]
  related: [assertiveness]
- slug: humility
  kind: trait
  en: [Humility, humble, low ego]
  es: [Humildad, humilde]
  related: [coachability]
- slug: open-mindedness
  kind: trait
  en: [Open-mindedness, open-minded, open mind]
  es: [Mente abierta, mentalidad abierta, apertura mental]
  related: [adaptability]
- slug: self-control
  kind: trait
  en: [Self-control, composure, even-tempered, emotional stability]
  es: [Autocontrol, estabilidad emocional, templanza, serenidad]
  related: [working-under-pressure]
- slug: sense-of-humour
  kind: trait
  en: [Sense of humour, sense of humor]
  es: [Sentido del humor, buen humor]
  related: [positive-attitude]
- slug: professional-appearance
  kind: trait
  en: [Professional appearance, well-groomed, smart appearance, neat appearance, well presented, personal presentation, tidy appearance]
  es: [Buena presencia, buena imagen, imagen cuidada, excelente presencia, buena presentación personal, excelente presentación]
  related: [professionalism]

# Physical aptitude
- slug: physical-fitness
  kind: trait
  en: [Physical stamina, physically fit, good physical condition, stamina, physical endurance, physical strength]
  es: [Buena forma física, buena condición física, resistencia física, buen estado físico, fuerza física]
  related: [manual-dexterity]
- slug: manual-dexterity
  kind: trait
  en: [Manual dexterity, hand-eye coordination, finger dexterity, fine motor skills, good with hands]
  es: [Destreza manual, habilidad manual, agilidad manual, coordinación ojo-mano]
  everyday: [fine motor skills]
  related: [physical-fitness]
- slug: spatial-awareness
  kind: trait
  en: [Spatial awareness, spatial reasoning]
  es: [Visión espacial, razonamiento espacial]
- slug: concentration
  kind: trait
  en: [Ability to concentrate, sustained attention, staying focused]
  es: [Capacidad de concentración, atención sostenida]
  related: [attention-to-detail]
