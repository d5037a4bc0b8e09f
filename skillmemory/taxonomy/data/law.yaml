# Legal work
- slug: law
  kind: knowledge
  en: [Law, legal knowledge, legal principles]
  es: [Derecho, conocimientos jurídicos, conocimientos legales, normativa legal]
  everyday: [Law, Derecho]
- slug: legal-practice
  kind: practice
  en: [Legal practice, practising law, practicing law, practice of law]
  es: [Ejercicio de la abogacía, práctica jurídica, ejercicio del derecho]
  broader: [law]
  implies: [law]
- slug: law-firm-experience
  kind: knowledge
  en: [Law firm experience, experience in a law firm, law office experience]
  es: [Experiencia en despacho de abogados, experiencia en bufete, experiencia en estudio jurídico]
  broader: [legal-practice]
- slug: in-house-legal
  kind: knowledge
  en: [In-house legal experience, in-house counsel experience]
  es: [Asesoría jurídica interna, abogacía de empresa]
  broader: [legal-practice]
  implies: [law]
- slug: legal-advice
  kind: practice
  en: [Legal advice, providing legal advice, legal counselling, legal counseling, legal advisory, counseling clients on legal matters, client counseling]
  es: [Asesoramiento jurídico, asesoría jurídica, asesoramiento legal, asesoría legal]
  broader: [legal-practice]
  implies: [law]
- slug: legal-representation
  kind: practice
  en: [Legal representation, representing clients in legal matters]
  es: [Defensa jurídica, representación letrada, asistencia letrada, patrocinio letrado]
  broader: [legal-practice]
  implies: [legal-practice]
  related: [court-advocacy]
- slug: legal-aid-work
  kind: practice
  en: [Legal aid work, indigent defense, court-appointed representation]
  es: [Turno de oficio, defensoría de oficio, asistencia jurídica gratuita]
  broader: [legal-practice]
  implies: [law]
- slug: legal-research
  kind: practice
  en: [Legal research, case law research, researching case law]
  es: [Investigación jurídica, búsqueda de jurisprudencia, análisis de jurisprudencia]
  broader: [legal-practice]
- slug: legal-analysis
  kind: practice
  en: [Legal analysis]
  es: [Análisis jurídico]
  broader: [legal-practice]
  related: [legal-research]
- slug: legal-drafting
  kind: practice
  en: [Legal drafting, legal writing, drafting legal documents, preparing legal documents, legal documents]
  es: [Redacción jurídica, redacción de documentos legales, redacción de escritos jurídicos, elaboración de documentos legales, redacción de escritos]
  everyday: [legal documents]
  broader: [legal-practice]
- slug: legal-opinions
  kind: practice
  en: [Legal opinions, legal memoranda, legal memos]
  es: [Informes jurídicos, dictámenes jurídicos, opiniones legales, conceptos jurídicos, dictámenes]
  everyday: [dictámenes]
  broader: [legal-drafting]
  implies: [legal-drafting]
- slug: contract-drafting
  kind: practice
  en: [Contract drafting, drafting contracts, drafting agreements, drafting and reviewing contracts, writing contracts]
  es: [Redacción de contratos, elaboración de contratos, redactar contratos, confección de contratos, redacción y revisión de contratos]
  broader: [legal-drafting]
  related: [contract-review]
- slug: demand-letters
  kind: practice
  en: [Demand letters]
  es: [Requerimientos extrajudiciales, cartas documento]
  broader: [legal-drafting]
- slug: legal-briefs
  kind: practice
  en: [Legal briefs, brief writing, drafting briefs]
  es: [Redacción de alegatos]
  broader: [legal-drafting]
  implies: [legal-drafting]
- slug: legal-correspondence
  kind: practice
  en: [Legal correspondence]
  es: [Correspondencia jurídica]
  broader: [legal-drafting]
- slug: contract-review
  kind: practice
  en: [Contract review, reviewing contracts, contract analysis, reviewing agreements, redlining, contract redlining]
  es: [Revisión de contratos, análisis de contratos, revisar contratos]
  broader: [contract-management]
  related: [contract-drafting]
- slug: contract-management
  kind: practice
  en: [Contract management, contract administration, managing contracts, contract lifecycle management, contract oversight]
  es: [Gestión de contratos, administración de contratos, gestión contractual, seguimiento de contratos, control de contratos]
  related: [contract-law]
- slug: contract-compliance
  kind: practice
  en: [Contract compliance]
  es: [Cumplimiento de contratos]
  broader: [contract-management]
- slug: contract-negotiation
  kind: practice
  en: [Contract negotiation, negotiating contracts, negotiating agreements, negotiating contract terms]
  es: [Negociación de contratos, negociar contratos, negociación contractual]
  broader: [contract-management]
  implies: [negotiation]
- slug: paralegal-work
  kind: practice
  en: [Paralegal work, legal support, paralegal experience, legal administration]
  es: [Apoyo jurídico, soporte legal, secretariado jurídico, tareas paralegales]
  broader: [legal-practice]
- slug: notarial-work
  kind: practice
  en: [Notarial work, notarial deeds, notarising documents, notarizing documents]
  es: [Trámites notariales, gestiones notariales, escrituras públicas, derecho notarial, escrituración, escrituras]
  everyday: [escrituras]
  broader: [legal-practice]
- slug: company-secretarial
  kind: practice
  en: [Company secretarial work, company secretarial, corporate secretarial, entity management]
  es: [Secretaría societaria, libros societarios, secretaría del consejo, actas societarias]
  broader: [corporate-law]
- slug: legal-databases
  kind: tool
  en: [Legal databases, legal research databases]
  es: [Bases de datos jurídicas]
  broader: [legal-research]
- slug: westlaw
  kind: tool
  en: [Westlaw]
  es: [Westlaw]
  broader: [legal-databases]
  implies: [legal-databases]
- slug: lexisnexis
  kind: tool
  en: [LexisNexis, Lexis]
  es: [LexisNexis]
  broader: [legal-databases]
  implies: [legal-databases]
- slug: aranzadi
  kind: tool
  en: [Aranzadi]
  es: [Aranzadi]
  broader: [legal-databases]
  implies: [legal-databases]
- slug: pacer
  kind: tool
  en: [PACER]
  es: [PACER]
  broader: [legal-databases]

# Disputes
- slug: litigation
  kind: practice
  en: [Litigation, litigating cases, litigation management]
  es: [Litigación, litigios, gestión de litigios, procedimientos judiciales, procesos judiciales]
  everyday: [Litigation, litigios]
  broader: [legal-practice]
  implies: [law]
- slug: probate-litigation
  kind: practice
  en: [Probate litigation, trust and estate litigation, estate litigation]
  es: [Litigios sucesorios]
  broader: [litigation]
  implies: [litigation]
  related: [probate-law]
- slug: civil-litigation
  kind: practice
  en: [Civil litigation]
  es: [Litigación civil, procesal civil, juicios civiles, litigio civil]
  broader: [litigation]
  implies: [litigation]
- slug: commercial-litigation
  kind: practice
  en: [Commercial litigation, business litigation, commercial disputes]
  es: [Litigación mercantil, litigios comerciales]
  broader: [litigation]
  implies: [litigation]
  related: [civil-litigation]
- slug: employment-litigation
  kind: practice
  en: [Employment litigation]
  es: [Litigios laborales]
  broader: [litigation]
  implies: [litigation, employment-law]
- slug: employment-conciliation
  kind: practice
  en: [Employment conciliation hearings]
  es: [Conciliaciones laborales, actos de conciliación, SMAC, SECLO]
  broader: [employment-litigation]
- slug: trial-preparation
  kind: practice
  en: [Trial preparation, preparing for trial, preparing trial bundles, case preparation]
  es: [Preparación de juicios, preparación de audiencias, preparación de casos]
  broader: [litigation]
- slug: litigation-strategy
  kind: practice
  en: [Litigation strategy, case strategy, legal strategy]
  es: [Estrategia procesal, estrategia jurídica]
  broader: [litigation]
  implies: [litigation]
- slug: litigation-support
  kind: practice
  en: [Litigation support, trial support]
  es: [Apoyo en litigios]
  broader: [litigation]
- slug: subpoenas
  kind: practice
  en: [Subpoenas]
  es: [Citaciones judiciales]
  broader: [litigation-support]
- slug: court-advocacy
  kind: practice
  en: [Court advocacy, court appearances, trial experience, courtroom experience, attending hearings, hearings, court hearings, trials, trying cases]
  es: [Asistencia a juicios, defensa en juicio, asistencia a audiencias, actuación en sala, audiencias]
  everyday: [hearings, audiencias, trials]
  broader: [litigation]
  implies: [litigation]
- slug: pleadings
  kind: practice
  en: [Drafting pleadings, pleadings, drafting motions, pleadings and motions, drafting complaints]
  es: [Redacción de demandas, escritos judiciales, escritos procesales, redacción de demandas y recursos, confección de demandas, contestación de demandas]
  broader: [litigation]
  implies: [legal-drafting]
- slug: motion-practice
  kind: practice
  en: [Motion practice, motions]
  es: [Redacción de mociones]
  everyday: [motions]
  broader: [litigation]
  related: [pleadings]
- slug: court-filing
  kind: practice
  en: [Court filing, filing court documents, court e-filing, e-filing, electronic filing, electronic court filing]
  es: [Presentación de escritos judiciales, procuración, trámites judiciales, gestiones con juzgados, gestiones en tribunales]
  everyday: [procuración]
  broader: [litigation]
  related: [paralegal-work]
- slug: legal-discovery
  kind: practice
  en: [Legal discovery, discovery requests, discovery responses, written discovery, discovery, discovery process, discovery demands]
  es: [Exhibición de pruebas]
  everyday: [discovery]
  broader: [litigation]
  related: [ediscovery]
- slug: ediscovery
  kind: practice
  en: [eDiscovery, electronic discovery]
  es: [eDiscovery]
  broader: [litigation]
- slug: relativity
  kind: tool
  en: [Relativity]
  es: [Relativity]
  everyday: [Relativity]
  broader: [ediscovery]
- slug: depositions
  kind: practice
  en: [Depositions, taking depositions]
  es: [Toma de declaraciones a testigos, interrogatorio de testigos]
  broader: [litigation]
- slug: arbitration
  kind: practice
  en: [Arbitration, commercial arbitration]
  es: [Arbitraje comercial, arbitraje mercantil, procedimientos arbitrales]
  everyday: [Arbitration]
  broader: [legal-practice]
  related: [litigation]
- slug: mediation
  kind: practice
  en: [Mediation, dispute mediation]
  es: [Mediación, mediación de conflictos]
  everyday: [Mediation, Mediación]
  related: [arbitration, conflict-resolution]
- slug: settlement-negotiation
  kind: practice
  en: [Settlement negotiation, negotiating settlements]
  es: [Negociación de acuerdos extrajudiciales]
  broader: [litigation]
  implies: [negotiation]
- slug: settlement-agreements
  kind: practice
  en: [Settlement agreements]
  es: [Acuerdos transaccionales]
  broader: [settlement-negotiation]
- slug: case-tracking
  kind: practice
  en: [Tracking court cases]
  es: [Seguimiento de juicios, seguimiento de expedientes judiciales, seguimiento de procedimientos judiciales, seguimiento de causas]
  broader: [litigation]
- slug: insurance-defence
  kind: practice
  en: [Insurance defense, insurance defence]
  es: [Defensa de aseguradoras]
  broader: [litigation]
  implies: [litigation]
- slug: appeals
  kind: practice
  en: [Appellate practice, appellate briefs, appeals]
  es: [Recursos de apelación]
  everyday: [appeals]
  broader: [litigation]
- slug: class-actions
  kind: practice
  en: [Class actions, class action litigation]
  es: [Demandas colectivas]
  broader: [litigation]
- slug: foreclosure
  kind: practice
  en: [Foreclosures]
  es: [Ejecuciones hipotecarias]
  broader: [litigation]
- slug: judicial-debt-recovery
  kind: practice
  en: [Debt recovery litigation]
  es: [Cobranza judicial, recobro judicial, procedimientos monitorios, juicios ejecutivos]
  broader: [litigation]
  related: [debt-collection]
- slug: amparo
  kind: practice
  en: [Amparo proceedings]
  es: [Juicio de amparo]
  broader: [litigation]
- slug: case-assessment
  kind: practice
  en: [Case assessment, case evaluation]
  es: [Valoración de casos]
  broader: [litigation]
  related: [legal-analysis]
- slug: insurance-litigation
  kind: practice
  en: [Insurance litigation, insurance coverage litigation]
  es: [Litigios de seguros]
  broader: [litigation]
  implies: [litigation]
- slug: lexnet
  kind: tool
  en: [LexNET]
  es: [LexNET]
  broader: [court-filing]
  implies: [court-filing]
- slug: court-notices
  kind: practice
  en: [Preparing court notices]
  es: [Confección de oficios y cédulas, oficios y cédulas, cédulas y oficios]
  broader: [court-filing]
- slug: lex-doctor
  kind: tool
  en: [Lex Doctor]
  es: [Lex Doctor]
  broader: [legal-practice]

# Branches of law
- slug: civil-law
  kind: knowledge
  en: [Civil law]
  es: [Derecho civil]
  broader: [law]
  implies: [law]
- slug: contract-law
  kind: knowledge
  en: [Contract law, law of contracts]
  es: [Derecho contractual, derecho de contratos, obligaciones y contratos]
  broader: [civil-law]
  implies: [law]
- slug: commercial-contracts
  kind: knowledge
  en: [Commercial contracts, commercial agreements]
  es: [Contratos mercantiles, contratación mercantil, contratos comerciales]
  broader: [contract-law]
- slug: purchase-agreements
  kind: knowledge
  en: [Purchase agreements, sale and purchase agreements]
  es: [Contratos de compraventa]
  broader: [contract-law]
- slug: ndas
  kind: knowledge
  en: [Non-disclosure agreements, NDAs, confidentiality agreements]
  es: [Acuerdos de confidencialidad]
  broader: [commercial-contracts]
- slug: licensing-agreements
  kind: knowledge
  en: [Licensing agreements, license agreements]
  es: [Contratos de licencia]
  broader: [commercial-contracts]
- slug: family-law
  kind: knowledge
  en: [Family law, matrimonial law]
  es: [Derecho de familia, derecho familiar, derecho matrimonial]
  broader: [civil-law]
  implies: [law]
- slug: probate-law
  kind: knowledge
  en: [Wills and probate, probate, trusts and estates, inheritance law]
  es: [Derecho de sucesiones, derecho sucesorio, herencias y sucesiones, herencias, sucesiones]
  everyday: [herencias, sucesiones]
  broader: [civil-law]
  implies: [law]
- slug: estate-administration
  kind: practice
  en: [Estate administration]
  es: [Administración de herencias]
  broader: [probate-law]
- slug: trust-administration
  kind: practice
  en: [Trust administration]
  es: [Administración de fideicomisos]
  broader: [probate-law]
- slug: guardianships
  kind: knowledge
  en: [Guardianships and conservatorships, conservatorships, guardianships]
  es: [Tutelas y curatelas]
  broader: [probate-law]
- slug: estate-planning
  kind: practice
  en: [Estate planning, wills and trusts]
  es: [Planificación sucesoria]
  related: [probate-law]
- slug: will-drafting
  kind: practice
  en: [Drafting wills, will writing]
  es: [Redacción de testamentos]
  broader: [estate-planning]
  implies: [legal-drafting]
- slug: asset-protection
  kind: practice
  en: [Asset protection planning]
  es: [Protección patrimonial]
  broader: [estate-planning]
- slug: advance-directives
  kind: knowledge
  en: [Advance directives, living wills]
  es: [Voluntades anticipadas]
  broader: [estate-planning]
- slug: property-law
  kind: knowledge
  en: [Property law, real estate law]
  es: [Derecho inmobiliario, normativa inmobiliaria]
  broader: [civil-law]
  related: [real-estate]
- slug: landlord-tenant-law
  kind: knowledge
  en: [Landlord-tenant law, landlord and tenant law, housing law]
  es: [Ley de Arrendamientos Urbanos, derecho arrendaticio, normativa de arrendamientos]
  broader: [property-law]
- slug: condominium-law
  kind: knowledge
  en: [Condominium law]
  es: [Ley de propiedad horizontal]
  broader: [property-law]
- slug: personal-injury-law
  kind: knowledge
  en: [Personal injury law, personal injury]
  es: [Derecho de daños, daños y perjuicios]
  everyday: [personal injury]
  broader: [civil-law]
  implies: [law]
- slug: medical-malpractice
  kind: knowledge
  en: [Medical malpractice, clinical negligence]
  es: [Negligencias médicas, mala praxis]
  broader: [personal-injury-law]
- slug: product-liability
  kind: knowledge
  en: [Product liability]
  es: [Responsabilidad por productos defectuosos]
  broader: [civil-law]
- slug: consumer-law
  kind: knowledge
  en: [Consumer law, consumer protection law]
  es: [Derecho del consumo, defensa del consumidor, derecho del consumidor]
  broader: [civil-law]
- slug: civil-liability
  kind: knowledge
  en: [Tort law, civil liability]
  es: [Responsabilidad civil extracontractual, responsabilidad civil]
  everyday: [responsabilidad civil]
  broader: [civil-law]
- slug: elder-law
  kind: knowledge
  en: [Elder law]
  es: [Derecho de las personas mayores]
  broader: [civil-law]
  related: [estate-planning]
- slug: commercial-law
  kind: knowledge
  en: [Commercial law, business law]
  es: [Derecho mercantil, derecho comercial, derecho empresarial, derecho empresario]
  broader: [law]
  implies: [law]
- slug: corporate-law
  kind: knowledge
  en: [Corporate law, company law]
  es: [Derecho societario, derecho corporativo, derecho de sociedades]
  broader: [commercial-law]
  implies: [law]
- slug: entity-formation
  kind: practice
  en: [Entity formation, company formation]
  es: [Constitución de sociedades]
  broader: [corporate-law]
- slug: corporate-bylaws
  kind: practice
  en: [Drafting bylaws, articles of association]
  es: [Estatutos sociales, redacción de estatutos]
  broader: [corporate-law]
- slug: company-registry
  kind: practice
  en: [Company registry filings, corporate filings, Companies House filings]
  es: [Trámites en el registro mercantil, registro mercantil, trámites societarios, IGJ]
  broader: [corporate-law]
- slug: insolvency-law
  kind: knowledge
  en: [Insolvency law, bankruptcy law, bankruptcy]
  es: [Derecho concursal, concursos y quiebras, concursos de acreedores]
  everyday: [bankruptcy]
  broader: [commercial-law]
  implies: [law]
- slug: competition-law
  kind: knowledge
  en: [Competition law, antitrust]
  es: [Derecho de la competencia, defensa de la competencia]
  broader: [commercial-law]
  implies: [law]
- slug: intellectual-property
  kind: knowledge
  en: [Intellectual property, intellectual property law, IP law]
  es: [Propiedad intelectual, propiedad intelectual e industrial]
  everyday: [Intellectual property, Propiedad intelectual]
  broader: [commercial-law]
- slug: securities-law
  kind: knowledge
  en: [Securities law, securities regulations, SEC regulations, SEC rules]
  es: [Derecho bursátil, normativa bursátil]
  broader: [commercial-law]
- slug: banking-law
  kind: knowledge
  en: [Banking law]
  es: [Derecho bancario]
  broader: [commercial-law]
- slug: insurance-law
  kind: knowledge
  en: [Insurance law, insurance regulations]
  es: [Derecho de seguros, normativa de seguros]
  broader: [commercial-law]
- slug: patents
  kind: knowledge
  en: [Patent law, patents, patent prosecution]
  es: [Derecho de patentes, patentes]
  everyday: [patents, patentes]
  broader: [intellectual-property]
  implies: [intellectual-property]
- slug: trademarks
  kind: knowledge
  en: [Trademark law, trademarks, trademark registration]
  es: [Derecho de marcas, registro de marcas, derecho marcario]
  everyday: [trademarks]
  broader: [intellectual-property]
  implies: [intellectual-property]
- slug: employment-law
  kind: knowledge
  en: [Employment law, labour law, labor law, employment legislation, employment regulations, labor regulations, labor and employment law]
  es: [Derecho laboral, legislación laboral, normativa laboral, derecho del trabajo]
  broader: [law]
  related: [labour-relations]
- slug: social-security-law
  kind: knowledge
  en: [Social security law]
  es: [Derecho de la Seguridad Social, normativa de Seguridad Social, derecho previsional]
  broader: [law]
- slug: fmla
  kind: knowledge
  en: [FMLA administration, FMLA, Family and Medical Leave Act]
  es: [Gestión de permisos FMLA]
  everyday: [FMLA, Family and Medical Leave Act]
  broader: [employment-law]
  related: [absence-management]
- slug: non-compete-agreements
  kind: knowledge
  en: [Non-compete agreements, non-competition agreements]
  es: [Pactos de no competencia]
  broader: [employment-law]
- slug: ada-compliance
  kind: knowledge
  en: [ADA compliance, Americans with Disabilities Act, ADA regulations, ADA requirements]
  es: [Cumplimiento de la ley ADA]
  everyday: [Americans with Disabilities Act]
  broader: [regulatory-compliance]
- slug: flsa
  kind: knowledge
  en: [Fair Labor Standards Act, FLSA, wage and hour, wage and hour laws]
  es: [Ley FLSA]
  everyday: [FLSA]
  broader: [employment-law]
- slug: erisa
  kind: knowledge
  en: [ERISA]
  es: [ERISA]
  broader: [employment-law]
- slug: tupe
  kind: knowledge
  en: [TUPE]
  es: [TUPE]
  broader: [employment-law]
- slug: eeo-compliance
  kind: knowledge
  en: [EEO compliance, EEO reporting]
  es: [Cumplimiento de la normativa EEO]
  broader: [employment-law]
- slug: aca-compliance
  kind: knowledge
  en: [ACA compliance, ACA reporting]
  es: [Cumplimiento de la ley ACA]
  broader: [employment-law]
- slug: criminal-law
  kind: knowledge
  en: [Criminal law]
  es: [Derecho penal]
  broader: [law]
  implies: [law]
- slug: criminal-defence
  kind: practice
  en: [Criminal defence, criminal defense]
  es: [Defensa penal]
  broader: [criminal-law]
  implies: [criminal-law]
- slug: procedural-law
  kind: knowledge
  en: [Procedural law, court procedures, court rules, legal procedures]
  es: [Derecho procesal]
  broader: [law]
  related: [litigation]
- slug: civil-procedure
  kind: knowledge
  en: [Civil procedure, rules of civil procedure]
  es: [Derecho procesal civil]
  broader: [procedural-law]
  implies: [procedural-law]
- slug: immigration-law
  kind: knowledge
  en: [Immigration law]
  es: [Derecho de extranjería, extranjería, derecho migratorio]
  everyday: [extranjería]
  broader: [law]
- slug: visa-petitions
  kind: practice
  en: [Visa petitions, immigration petitions, immigration filings]
  es: [Tramitación de permisos de residencia, trámites de extranjería, trámites migratorios]
  broader: [immigration-law]
  implies: [immigration-law]
- slug: international-law
  kind: knowledge
  en: [International law]
  es: [Derecho internacional]
  broader: [law]
  implies: [law]
- slug: administrative-law
  kind: knowledge
  en: [Administrative law]
  es: [Derecho administrativo, procedimiento administrativo]
  broader: [law]
  related: [public-administration]
- slug: administrative-litigation
  kind: practice
  en: [Administrative litigation]
  es: [Litigio contencioso-administrativo, contencioso-administrativo]
  broader: [administrative-law]
  implies: [litigation]
- slug: administrative-appeals
  kind: practice
  en: [Administrative appeals]
  es: [Recursos administrativos]
  broader: [administrative-law]
- slug: planning-law
  kind: knowledge
  en: [Planning law, land use law]
  es: [Derecho urbanístico]
  broader: [administrative-law]
- slug: legal-terminology
  kind: knowledge
  en: [Legal terminology]
  es: [Terminología jurídica]
  broader: [law]
- slug: construction-law
  kind: knowledge
  en: [Construction law]
  es: [Derecho de la construcción]
  broader: [law]
  implies: [law]
- slug: constitutional-law
  kind: knowledge
  en: [Constitutional law]
  es: [Derecho constitucional]
  broader: [law]
  implies: [law]

# Compliance
- slug: regulatory-compliance
  kind: practice
  en: [Regulatory compliance, compliance, legal compliance, compliance management, corporate compliance, compliance programs, regulatory requirements, regulatory standards, compliance requirements, regulatory knowledge, regulatory adherence, ensuring compliance, compliance regulations, compliance standards, regulatory guidelines, industry regulations]
  es: [Cumplimiento normativo, cumplimiento regulatorio, cumplimiento legal, programas de cumplimiento, conformidad normativa, requisitos regulatorios, normativa del sector]
  everyday: [compliance, regulatory requirements, regulatory standards, compliance requirements]
  related: [risk-management]
- slug: data-protection
  kind: knowledge
  en: [Data protection, data privacy, privacy law, data protection law, privacy regulations, data protection regulations]
  es: [Protección de datos, protección de datos personales, normativa de protección de datos, privacidad de datos]
  everyday: [Data protection, data privacy, Protección de datos, protección de datos personales]
  broader: [regulatory-compliance]
- slug: gdpr
  kind: knowledge
  en: [GDPR, General Data Protection Regulation]
  es: [RGPD, Reglamento General de Protección de Datos]
  broader: [data-protection]
  implies: [data-protection]
  related: [lopd]
- slug: lopd
  kind: knowledge
  en: [Spanish data protection act]
  es: [LOPD, LOPDGDD, Ley Orgánica de Protección de Datos]
  broader: [data-protection]
  implies: [data-protection]
  related: [gdpr]
- slug: ccpa
  kind: knowledge
  en: [CCPA, California Consumer Privacy Act]
  es: [CCPA]
  broader: [data-protection]
  implies: [data-protection]
- slug: anti-corruption
  kind: knowledge
  en: [Anti-corruption compliance, anti-bribery, anti-corruption]
  es: [Anticorrupción, antisoborno, prevención de la corrupción]
  broader: [regulatory-compliance]
- slug: compliance-audits
  kind: practice
  en: [Compliance audits, compliance reviews, compliance testing]
  es: [Auditorías de cumplimiento, revisiones de cumplimiento]
  broader: [regulatory-compliance]
  implies: [regulatory-compliance, auditing]
- slug: compliance-reporting
  kind: practice
  en: [Compliance reporting]
  es: [Informes de cumplimiento]
  broader: [regulatory-compliance]
- slug: corporate-governance
  kind: knowledge
  en: [Corporate governance]
  es: [Gobierno corporativo, gobernanza corporativa]
  broader: [regulatory-compliance]
  related: [corporate-law]
- slug: licences-and-permits
  kind: practice
  en: [Licence and permit applications, obtaining permits, permit applications, permitting, permitting process]
  es: [Tramitación de licencias y permisos, tramitación de licencias, gestión de permisos y licencias, gestión de habilitaciones]
  everyday: [permitting]
  broader: [regulatory-compliance]
- slug: compliance-monitoring
  kind: practice
  en: [Compliance monitoring]
  es: [Seguimiento del cumplimiento normativo]
  broader: [regulatory-compliance]
  implies: [regulatory-compliance]
- slug: criminal-compliance
  kind: practice
  en: [Corporate crime compliance]
  es: [Compliance penal, prevención de delitos]
  broader: [regulatory-compliance]
  implies: [regulatory-compliance]
- slug: regulatory-filings
  kind: practice
  en: [Regulatory filings, regulatory submissions]
  es: [Presentaciones ante reguladores]
  broader: [regulatory-compliance]
  related: [regulatory-reporting]
- slug: regulatory-research
  kind: practice
  en: [Regulatory research, monitoring regulatory changes]
  es: [Análisis normativo, seguimiento de cambios normativos]
  broader: [regulatory-compliance]
- slug: policy-compliance
  kind: practice
  en: [Enforcing company policies, policy enforcement, policy compliance]
  es: [Velar por el cumplimiento de políticas internas]
  everyday: [policy compliance]
  broader: [regulatory-compliance]

# Public sector and nonprofits
- slug: public-administration
  kind: knowledge
  en: [Public administration, public sector, government administration]
  es: [Administración pública, sector público, gestión pública]
  everyday: [public sector, Administración pública, sector público]
- slug: public-procurement
  kind: knowledge
  en: [Public procurement, government contracting, government contracts, public tenders, government procurement]
  es: [Contratación pública, licitaciones públicas, contratos del sector público, concursos públicos, compras públicas, contratación estatal]
  broader: [public-administration]
- slug: federal-acquisition-regulation
  kind: knowledge
  en: [Federal Acquisition Regulation, FAR/DFARS]
  es: [Normativa de contratación federal de EE. UU.]
  broader: [public-procurement]
  implies: [public-procurement]
- slug: public-policy
  kind: knowledge
  en: [Public policy, policy analysis, public policy analysis]
  es: [Políticas públicas, análisis de políticas públicas]
  broader: [public-administration]
- slug: economic-development
  kind: practice
  en: [Economic development, local economic development]
  es: [Desarrollo económico, promoción económica]
  broader: [public-administration]
- slug: government-relations
  kind: practice
  en: [Government relations, government affairs, public affairs, lobbying]
  es: [Relaciones institucionales, asuntos públicos, relaciones gubernamentales, cabildeo]
  broader: [public-administration]
- slug: official-procedures
  kind: practice
  en: [Dealing with government agencies, government filings]
  es: [Trámites con la Administración, trámites ante organismos públicos, gestiones con organismos oficiales, trámites gubernamentales, trámites con organismos públicos, trámites ante la Administración Pública]
  broader: [public-administration]
- slug: e-government
  kind: practice
  en: [Online government filings]
  es: [Trámites telemáticos, sede electrónica, administración electrónica, tramitación electrónica, certificado digital]
  everyday: [sede electrónica, certificado digital]
  broader: [official-procedures]
- slug: grant-management
  kind: practice
  en: [Grant management, grant administration, managing grants, grant reporting]
  es: [Gestión de subvenciones, justificación de subvenciones, gestión de ayudas y subvenciones, subvenciones, justificación de proyectos]
  everyday: [subvenciones]
  broader: [public-administration]
  related: [grant-writing]
- slug: grant-writing
  kind: practice
  en: [Grant writing, grant applications, grant proposals, writing grants, grant preparation]
  es: [Solicitud de subvenciones, redacción de propuestas de subvención, postulación a fondos concursables]
  broader: [grant-management]
- slug: eu-funding
  kind: knowledge
  en: [EU funding, European projects, EU-funded projects]
  es: [Fondos europeos, proyectos europeos]
  broader: [grant-management]
- slug: fundraising
  kind: practice
  en: [Fundraising, charity fundraising, raising donations]
  es: [Captación de fondos, recaudación de fondos, procuración de fondos]
  broader: [nonprofit-management]
  related: [grant-writing]
- slug: major-gifts
  kind: practice
  en: [Major gifts, major gift fundraising]
  es: [Grandes donaciones]
  broader: [fundraising]
  implies: [fundraising]
- slug: individual-giving
  kind: practice
  en: [Individual giving]
  es: [Captación de donantes particulares]
  broader: [fundraising]
  implies: [fundraising]
- slug: fundraising-events
  kind: practice
  en: [Fundraising events]
  es: [Eventos de captación de fondos]
  broader: [fundraising]
  implies: [fundraising]
  related: [event-planning]
- slug: donor-relations
  kind: practice
  en: [Donor relations, donor stewardship, donor cultivation, donor management, donor development]
  es: [Relación con donantes, fidelización de donantes, gestión de donantes]
  broader: [fundraising]
- slug: annual-giving
  kind: practice
  en: [Annual giving]
  es: [Campañas anuales de donaciones]
  broader: [fundraising]
  implies: [fundraising]
- slug: corporate-giving
  kind: practice
  en: [Corporate giving, corporate fundraising, corporate and foundation relations]
  es: [Captación de fondos de empresas, mecenazgo empresarial]
  broader: [fundraising]
  implies: [fundraising]
- slug: capital-campaigns
  kind: practice
  en: [Capital campaigns]
  es: [Campañas de capital]
  broader: [fundraising]
  implies: [fundraising]
- slug: prospect-research
  kind: practice
  en: [Donor research, donor prospect research]
  es: [Investigación de donantes]
  broader: [fundraising]
- slug: planned-giving
  kind: practice
  en: [Planned giving, planned gifts, legacy giving]
  es: [Legados solidarios]
  broader: [fundraising]
  implies: [fundraising]
- slug: raisers-edge
  kind: tool
  en: [Raiser's Edge]
  es: [Raiser's Edge]
  broader: [donor-databases]
  implies: [donor-databases]
- slug: donorperfect
  kind: tool
  en: [DonorPerfect]
  es: [DonorPerfect]
  broader: [donor-databases]
  implies: [donor-databases]
- slug: donor-databases
  kind: tool
  en: [Donor databases, donor management software]
  es: [Bases de datos de donantes]
  broader: [fundraising]
  related: [crm]
- slug: international-development
  kind: knowledge
  en: [International development, development cooperation]
  es: [Cooperación internacional, cooperación al desarrollo]
  broader: [public-policy]
- slug: legislative-analysis
  kind: practice
  en: [Legislative analysis, tracking legislation]
  es: [Análisis legislativo, seguimiento legislativo]
  broader: [public-policy]
- slug: humanitarian-aid
  kind: practice
  en: [Humanitarian aid, humanitarian action]
  es: [Acción humanitaria, ayuda humanitaria]
  related: [international-development]

# Qualifications
- slug: bar-admission
  kind: licence
  en: [Bar admission, admitted to the bar, bar membership, licensed to practice law, law license, practising certificate, bar license, state bar license, state bar membership, active bar license]
  es: [Colegiación como abogado, abogado colegiado, abogada colegiada, matrícula de abogado, tarjeta profesional de abogado]
  broader: [legal-practice]
  implies: [law]
- slug: outside-counsel-management
  kind: practice
  en: [Managing outside counsel, outside counsel management]
  es: [Coordinación de abogados externos, coordinación con despachos externos]
  broader: [legal-practice]
- slug: legal-software
  kind: tool
  en: [Legal practice software, legal software, legal case management software, case management software]
  es: [Software de gestión de despachos, software jurídico]
  everyday: [case management software]
  broader: [legal-practice]
- slug: law-firm-administration
  kind: practice
  en: [Law firm administration, law firm management]
  es: [Gestión de despachos de abogados]
  broader: [legal-practice]
- slug: client-interviews
  kind: practice
  en: [Client interviews, interviewing clients]
  es: [Entrevistas con clientes]
  broader: [legal-practice]
- slug: clio
  kind: tool
  en: [Clio Manage, Clio]
  es: [Clio Manage]
  everyday: [Clio]
  broader: [legal-software]
  implies: [legal-software]
- slug: imanage
  kind: tool
  en: [iManage]
  es: [iManage]
  broader: [legal-software]
  implies: [legal-software]
- slug: paralegal-certificate
  kind: licence
  en: [Paralegal certificate, paralegal certification]
  es: [Certificado de asistente jurídico]
  broader: [paralegal-work]
- slug: docketing
  kind: practice
  en: [Docketing, legal calendaring, court deadlines]
  es: [Control de plazos procesales, agenda judicial]
  broader: [paralegal-work]
- slug: cite-checking
  kind: practice
  en: [Cite checking, Bluebook citation]
  es: [Verificación de citas jurídicas]
  broader: [paralegal-work]
- slug: conflict-checks
  kind: practice
  en: [Conflict checks]
  es: [Comprobación de conflictos de interés]
  broader: [paralegal-work]
- slug: legal-billing
  kind: practice
  en: [Legal billing]
  es: [Minutación, facturación de honorarios]
  broader: [paralegal-work]
- slug: billable-hours
  kind: practice
  en: [Tracking billable hours, billable hours]
  es: [Registro de horas facturables]
  everyday: [billable hours]
  broader: [legal-billing]
- slug: notary-public
  kind: licence
  en: [Notary public commission, notary commission, notary license, notary public, notary]
  es: [Habilitación como fedatario público]
  everyday: [notary public, notary]
  broader: [notarial-work]
- slug: powers-of-attorney
  kind: knowledge
  en: [Powers of attorney]
  es: [Poderes notariales]
  broader: [notarial-work]
- slug: deed-review
  kind: practice
  en: [Reviewing deeds]
  es: [Análisis de escrituras, revisión de escrituras]
  broader: [notarial-work]
