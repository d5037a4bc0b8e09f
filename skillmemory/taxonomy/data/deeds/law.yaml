law:
  en: Juris Doctor; LLB; LLM law; law (school|firm|clerk|review); admitted bar; (case law|statutes) research; draft (pleadings|contracts|motions); legal (advice|research|memos); paralegal
  es: (grado|licenciatura|licenciado|licenciada|máster) derecho; abogacía; jurisprudencia; (despacho|bufete) abogados; estudio jurídico; redactar (demandas|contratos|recursos); asesoramiento jurídico; informes jurídicos
legal-practice:
  en: represent (clients|plaintiffs|defendants); (practise|practice) law; (associate|staff|trial) attorney; (manage|carry|handle) (legal matters|litigation caseload); admitted bar; PQE; fee earner; (appear|argue) court; counsel clients legal; solo practitioner; draft (pleadings|motions|briefs)
  es: ejercer (abogado|abogada|abogacía); (abogado|abogada) (ejerciente|colegiado|asociado); (dirección|asistencia|defensa) letrada; llevanza (asuntos|procedimientos|pleitos); turno oficio; despacho propio; (redactar|redacción) (demandas|recursos); asistir juicios; patrocinio (causas|jurídico); cartera asuntos
law-firm-experience:
  en: law (firm|office|offices); LLP (associate|paralegal); AmLaw; Magic Circle; boutique firm litigation; (support|assist) (attorneys|solicitors|fee earners); billable hours
  es: despacho (abogados|jurídico); bufete; estudio (jurídico|abogados); firma (abogados|legal); (Garrigues|Cuatrecasas|Uría)
in-house-legal:
  en: in-house (counsel|lawyer|legal|paralegal); (general|corporate) counsel; legal department; advise business units
  es: departamento (jurídico|legal); (abogado|abogada) (interno|in-house|empresa); gerencia (legal|jurídica); asesorar áreas negocio
legal-advice:
  en: (advise|counsel) (clients|management|board|employers) (legal|law|rights|liability|contracts|disputes|regulatory); legal (guidance|counsel|consultations); advise (litigation|legal) (risk|options); counsel clients; (tell|told|advise) (whether|if) (had case|have case|sue|settle|plead)
  es: asesorar (jurídicamente|legalmente|materia civil|materia mercantil|materia laboral|derecho); (resolver|atender|evacuar|absolver) consultas (jurídicas|legales); orientación (jurídica|legal); asesoramiento (mercantil|societario|contractual); consultorio jurídico; (cliente|clientes) primera consulta (opciones|viabilidad|despacho|asunto)
legal-representation:
  en: represent (clients|plaintiffs|defendants|employers|tenants|claimants|insurers); defend (clients|insureds|employers|lawsuits); (lead|trial|defense) counsel; counsel record; act (claimants|defendants); (carry|carried|handle) (docket|files|cases) (verdict|trial|judgment); appear (behalf|court|hearings) clients
  es: (representar|defender|patrocinar) (clientes|trabajadores|demandados|empresas) (juicio|tribunales|juzgados); dirección letrada; defensa (judicial|procesal); representación (judicial|procesal); turno oficio; apoderado judicial; (llevo|llevar|llevé) (asuntos|pleitos|causas) (civiles|penales|laborales|demanda)
legal-aid-work:
  en: legal aid; public defender; duty solicitor; court-appointed; indigent clients
  es: (abogado|abogada|defensor|guardias) oficio; justicia gratuita; defensoría pública; asistencia detenido; guardias detenidos (asistir|asisto|asistencia|letrado)
legal-research:
  en: research (case law|statutes|precedent|legal issues|regulations|legislation); Westlaw; LexisNexis; Shepardize; research (memos|memoranda); 50-state survey; (dig|dug|search|comb|pull) (case law|precedents|statutes)
  es: (buscar|estudio|analizar|consultar|recopilar) (jurisprudencia|doctrina); legislación jurisprudencia; Aranzadi; vLex; Tirant; CENDOJ; tesis jurisprudenciales; (buscar|busco|localizar|estudiar|consultar) (sentencias|jurisprudencia|doctrina|fallos judiciales)
legal-analysis:
  en: (analyze|analyse|interpret|assess) (statutes|case law|legal issues|legal risk|liability|legislation); legal (memos|memoranda|opinions); bench memos; apply law facts; (dig|dug|weigh|analyze|apply) (case law|precedent); (memos|assess|weigh) (chances|merits|exposure) (partners|case|claim)
  es: (analizar|interpretar|estudiar|valorar) (jurisprudencia|sentencias|legislación|riesgos legales|viabilidad jurídica); (informes|dictámenes|conceptos) jurídicos; fundamentación jurídica; viabilidad (asunto|demanda|recurso|pleito|reclamación)
legal-drafting:
  en: (draft|prepare|write|wrote) (pleadings|motions|briefs|contracts|agreements|affidavits|wills|petitions|declarations|discovery|deeds|resolutions); witness statements draft; proposed orders; legal (memos|memoranda); (drew|draw) up (wills trusts|deeds|leases|POAs|bylaws)
  es: (redactar|redacción|elaborar|confeccionar|proyectar) (demandas|recursos|contratos|querellas|alegaciones|contestaciones|convenios reguladores|estatutos|testamentos|escrituras|tutelas); escritos (procesales|trámite|judiciales); memoriales; minutas escrituras
legal-opinions:
  en: (draft|write|wrote|prepare|issue) (opinion letters|advice notes|research memos|bench memos); coverage opinions; memoranda law; (write|wrote|draft) (memos|memoranda) (partners|counsel|judge)
  es: (emitir|elaborar|redactar) (dictamen|informe jurídico|concepto jurídico|opinión legal); notas (jurídicas|legales); informes derecho; (notas|informes|memorandos) (socio|cliente) viabilidad
contract-drafting:
  en: (draft|write|wrote|prepare) (agreements|contracts|NDAs|MSAs|leases|amendments|clauses); contract templates; terms conditions draft; clause library; draft negotiate; (paper|papered|draw up|drew up|prepare) (MSAs|NDAs|vendor deals|SOWs|supply agreements|shareholder agreements)
  es: (redactar|elaborar|preparar|confeccionar) (contrato|cláusulas|adendas|acuerdos confidencialidad|pactos socios|condiciones generales); (modelos|minutas|borradores) contratos; clausulado
demand-letters:
  en: (draft|prepare|send|sent|write|wrote) (demands|demand packages); cease desist; letters before action; pre-action letters; settlement demands
  es: burofax (reclamación|requerimiento); reclamaciones extrajudiciales; requerimientos pago; carta (documento|notarial); intimaciones
legal-briefs:
  en: (draft|write|wrote|author|file) (appellate|trial|reply|opposition|amicus) briefs; summary judgment (brief|motion); skeleton arguments; memoranda law; motions briefs
  es: escritos (conclusiones|alegaciones); alegatos; expresión agravios; (redactar|formalizar) recursos
legal-correspondence:
  en: (correspond|correspondence|letters) (opposing counsel|court|attorneys|solicitors); (engagement|representation|retainer) letters; client care letters; pleadings correspondence
  es: (comunicaciones|correspondencia|cartas) (juzgados|procuradores|parte contraria|abogado contrario); burofaxes; hojas encargo; cartas documento
contract-review:
  en: (review|redline|mark up|vet|analyze) (contracts|agreements|NDAs|MSAs|leases|terms conditions); redlines; (indemnity|indemnification|liability) clauses; abstract (contracts|leases)
  es: (revisar|analizar|validar|visar|dictaminar) (contrato|cláusulas|acuerdos|condiciones generales); clausulado; cláusulas (abusivas|penalización|responsabilidad); (revisar|reviso) (arrendamientos|compraventas|pactos socios|cláusulas|clausulado)
contract-management:
  en: (manage|administer|track|maintain|oversee) (contracts|agreements|subcontracts); contract (renewals|expirations|amendments|modifications|repository|database|closeout|obligations); CLM; Ironclad; Icertis; Agiloft; post-award
  es: (gestionar|administrar|controlar|supervisar) contratos; (renovaciones|vencimientos|adendas|prórrogas) contratos proveedores; (repositorio|base datos|ciclo vida) contratos; obligaciones contractuales seguimiento; liquidación contratos; interventoría
contract-compliance:
  en: (ensure|monitor|verify|enforce|audit) (contract terms|contractual obligations|contract requirements); flow-down clauses; (deliverables|SLAs) contract monitor
  es: (velar|verificar|supervisar|asegurar|controlar) (cumplimiento contrato|obligaciones contractuales|cumplimiento pliego); aplicar penalizaciones; incumplimientos contractuales
contract-negotiation:
  en: negotiate (contracts|agreements|MSAs|terms|leases|renewals|clauses|subcontracts); renegotiate (contracts|agreements); redlines counterparty; (redline|redlined|mark up) (MSAs|leases|NDAs|contracts|agreements); (work|agree|hammer out|push) terms (legal|procurement|yearly|annual)
  es: (negociar|renegociar|renegociación) (contrato|acuerdos|cláusulas|condiciones contractuales|renovaciones); cerrar acuerdos marco; negociar contraparte
paralegal-work:
  en: (support|assist) (attorneys|lawyers|solicitors|counsel|fee earners); paralegal; legal (assistant|secretary); e-file (pleadings|motions); (prepare|assemble) (exhibits|trial binders|bundles); calendar (hearings|depositions|deadlines court); (request|summarize) medical records; Bates (stamp|label); draft attorney review; open matters; (e-filed|e-file|draft|calendar) (court|pleadings|hearings) attorneys; Bates-stamped
  es: (apoyar|apoyo|asistir|asistencia) (abogados|letrados|procuradores); pasantía (despacho|bufete); presentar escritos; LexNET; control (señalamientos|plazos procesales); notificaciones judiciales; recorrida tribunales; revisar expedientes juzgados; (secretaria|auxiliar) jurídica; juzgados (notarías|registros) (presentar|recoger|gestiones)
notarial-work:
  en: notarize; notarise; apostilles; (loan|document) signings notary; jurats acknowledgments
  es: (preparar|redactar|coordinar|firma) (escritura|actas notariales); (firmas|gestiones|oficial) notaría; protocolo notarial; elevar público; apostillas; escribanía; copias (autorizadas|simples); protocolización
company-secretarial:
  en: (board|shareholder) (resolutions|consents); minute books; statutory registers; confirmation statements; subsidiary governance; AGM (notices|minutes)
  es: actas (junta general|consejo administración|asamblea accionistas|directorio); libro (socios|accionistas); certificaciones acuerdos sociales; (secretario|vicesecretario) consejo
legal-databases:
  en: Westlaw; LexisNexis; Lexis; Bloomberg Law; Practical Law; Fastcase; PACER
  es: Aranzadi; vLex; Tirant; Lefebvre; La Ley Digital; CENDOJ; Sepín; elDial; Semanario Judicial; Legis
litigation:
  en: litigate; (draft|file|argue) (motions|pleadings|complaints lawsuit); (take|took|defend) depositions; (jury|bench) trials; (state|federal) court; lawsuits; summary judgment; (plaintiff|defense) (cases|side|firm); inception trial; written discovery; opposing counsel; contentious matters; court proceedings; (intake|filing|complaint|pleadings) (through trial|verdict|through judgment); (first-chair|second-chair) (cases|trials|jury); tried cases (jury|verdict|court|bench)
  es: litigar; pleitos; (interponer|presentar|contestar|redactar) (demandas|querellas); (asistir|asistencia|celebrar) (juicios|vistas|audiencias previas); juicios (ordinarios|verbales|orales|ejecutivos); monitorios; (juzgados|tribunales) (defensa|procedimientos); ejecución sentencias; dirección letrada; causas judiciales; departamento procesal; desahogo pruebas; (desde demanda|demanda hasta) (ejecución|sentencia|juicio); audiencias previas; (llevo|llevar|llevé|dirigir) (pleitos|asuntos civiles|procedimientos judiciales)
probate-litigation:
  en: will contests; (trust|estate|inheritance) disputes; contentious probate; undue influence
  es: impugnación testamento; división judicial herencia; (pleitos|conflictos) hereditarios; petición herencia
civil-litigation:
  en: civil (cases|lawsuits|trials|actions|disputes|court); (breach contract|negligence|tort) (claims|cases|suits); (superior|county|district) court civil; fast track multi-track
  es: (procedimientos|demandas|pleitos|procesos|jurisdicción) civiles; juicio (ordinario|verbal|cambiario); monitorios; reclamaciones cantidad; audiencia previa; juzgados primera instancia
commercial-litigation:
  en: (business|shareholder|partnership|contract) disputes; breach contract (claims|cases); business torts; trade secret (cases|litigation)
  es: (juicios|pleitos|procedimientos|juzgados) mercantiles; conflictos societarios; impugnación acuerdos sociales; responsabilidad administradores; competencia desleal
employment-litigation:
  en: (wrongful termination|unfair dismissal|discrimination|retaliation) (claims|cases|suits); employment tribunal; EEOC charges; wage hour (class|claims); PAGA; ET1
  es: (juicios|demandas|pleitos|procedimientos) laborales; (juzgados|jurisdicción) social; demandas despido; fuero laboral; juntas conciliación arbitraje; recursos suplicación
employment-conciliation:
  en: ACAS conciliation; COT3; EEOC mediation
  es: papeletas conciliación; CMAC; UMAC; CEMAC; centro conciliación laboral; audiencias conciliación; comparendos
trial-preparation:
  en: (trial|hearing|exhibit) (binders|notebooks|bundles); (exhibit|witness) lists; (prepare|prep) (witnesses|exhibits); jury instructions; motions limine; trial prep
  es: preparar (juicios|vistas|audiencias|testigos|interrogatorios); (preparar|proponer|ofrecer) prueba; prueba documental; instructa
litigation-strategy:
  en: (develop|devise|set|shape) (defense|case|trial) (strategy|theory); theory case; litigation (plan|budget)
  es: (diseñar|definir|plantear) (estrategia defensa|línea defensa|estrategia litigio); teoría caso
litigation-support:
  en: Bates (stamp|label|number); (organize|index) (exhibits|discovery|productions); privilege logs; deposition summaries; TrialDirector; medical chronologies; war room; (prep|prepped|prepare|organize) (witnesses|exhibits) (trials|hearings|depositions); (order|summarize|summarise) medical records (matters|case|attorney|claim); (arrange|book|schedule) (court reporters|process servers)
  es: (organizar|recopilar|foliar) (prueba documental|pruebas juicio); (apoyo|soporte) (procesal|procedimientos judiciales); documentación demandas; coordinar (peritos|procuradores)
subpoenas:
  en: subpoena; duces tecum; witness summons; service process
  es: citar testigos; (diligenciar|tramitar) (citaciones|emplazamientos); citatorios
court-advocacy:
  en: (argue|appear|advocate) (court|motions|hearings|tribunal); (first|second) chair; (jury|bench) trials; oral arguments; cross-examine; tried (cases|verdict); voir dire; rights audience
  es: (asistir|intervenir|celebrar|comparecer|actuar) (juicios|vistas|audiencias|sala); juicios orales; audiencias previas; informe oral; (interrogar|contrainterrogar) testigos; litigación oral; asistencia vistas
pleadings:
  en: (draft|prepare|file) (complaints answers|petitions|motions|counterclaims|answers); particulars claim; statements case; summons complaint; affirmative defenses
  es: (redactar|elaborar|interponer|preparar|contestar) (demandas|querellas|denuncias penales|recursos); demandas contestaciones; reconvenciones; escritos (trámite|oposición|acusación|defensa); memoriales; promociones juzgado
motion-practice:
  en: (draft|argue|oppose|file|brief) motion; summary judgment; motion (dismiss|compel); dispositive motions; demurrers; interim applications
  es: (plantear|promover|oponer) (incidentes|excepciones|declinatoria); medidas cautelares; recursos reposición; incidentes nulidad
court-filing:
  en: (file|e-file|efile|serve) (pleadings|motions|court documents|petitions); CM/ECF; ECF filings; NYSCEF; (One Legal|File ServeXpress|TrueFiling); CE-File; issue proceedings; proofs service; (e-filed|e-file|efile|lodge) (state|federal|county|district|superior) court
  es: (presentar|radicar|ingresar) (escritos|demandas|memoriales|promociones); LexNET; sede judicial electrónica; oficialía partes; Oficina Judicial Virtual; mesa entradas tribunales; Justizia
legal-discovery:
  en: interrogatories; requests (production|admission); (propound|respond|draft|answer) discovery; document productions; privilege logs; initial disclosures; meet confer; disclosure lists; Bates (stamp|label|number); (index|redact|review) (pages|documents) production privilege
  es: diligencias preliminares; exhibición documental; (ofrecimiento|desahogo|proposición) pruebas; descubrimiento probatorio
ediscovery:
  en: ESI (review|collection|production); Relativity (review|database); Everlaw; Logikcull; technology-assisted review; (legal|litigation) holds; load files
  es: Relativity; revisión evidencia electrónica; Nuix
depositions:
  en: depose; (take|took|defend|attend|conduct) deposition; examinations under oath
  es: interrogar (testigos|peritos|partes); (testificales|testimoniales) practicar; absolución posiciones; prueba confesional
arbitration:
  en: arbitrations; (AAA|JAMS|ICC|LCIA|ICSID|FINRA) (proceedings|arbitral); arbitral (tribunal|awards); arbitrator
  es: laudos; (tribunal|corte|demanda|junta) arbitral; arbitraje (internacional|consumo|inversión); CIADI
mediation:
  en: mediate (disputes|cases|claims); mediations; mediator; settlement conferences; ADR disputes
  es: mediar (conflictos|partes|disputas); (mediador|mediadora) (civil|familiar|mercantil); MASC; conciliación (extrajudicial|prejudicial); mediaciones
settlement-negotiation:
  en: (negotiate|secure|obtain|reach) settlement; settle (cases|claims|disputes|lawsuits); negotiate (adjusters|opposing counsel|claimants|liens); Part 36; plea (bargains|deals)
  es: (negociar|alcanzar|cerrar) (acuerdo extrajudicial|indemnizaciones|acuerdos amistosos); negociar (parte contraria|aseguradoras|perjudicados); conformidades fiscalía; oferta motivada; (cerrar|cerré|alcanzar|negociar|llegar) acuerdos (contrario|contraparte|pleitos|extrajudiciales)
settlement-agreements:
  en: (draft|prepare) (releases|settlement documents|consent orders|separation agreements); Tomlin orders; stipulations dismissal
  es: (redactar|homologar) (acuerdo transaccional|acuerdo extrajudicial|transacciones); convenios (pago judicial|reguladores); contratos transacción
case-tracking:
  en: (monitor|track|check) (dockets|case status|court dates|litigation matters); case status (reports|updates); matter tracking; (carry|carried|manage|handle) (docket|caseload) (files|cases|matters); (tell|update) (where|status) case stood
  es: (seguimiento|control|revisar) (pleitos|procedimientos judiciales|autos|juicios|procesos judiciales); notificaciones (judiciales|procurador); boletín judicial; impulso procesal; estados judiciales; (llevo|llevar|llevé|controlar) (asuntos|pleitos|causas) (civiles|penales|laborales|vivos|abiertos|judiciales); cómo va (asunto|pleito|procedimiento)
insurance-defence:
  en: defend (insureds|insurers|carriers); panel counsel; (premises|auto) liability defense; report (adjusters|carriers) litigation
  es: (defensa|defender|letrado) (compañías seguros|aseguradora|asegurados)
appeals:
  en: appellate; (brief|argue|file|handle) appeal court; (court|notice) appeal; certiorari; record appeal
  es: (recurso|recursos) (casación|suplicación|apelación); apelar sentencias; segunda instancia; Audiencia Provincial recursos; expresión agravios; (redactar|redacto|preparar|interponer) recursos (demandas|contestaciones|sentencias|apelación)
class-actions:
  en: class (certification|action|counsel); mass torts; MDL; group litigation; collective actions
  es: acciones (colectivas|grupo|clase); litigación masa; pleitos masa
foreclosure:
  en: foreclose; (judicial|non-judicial) foreclosure; notices default; sheriff sales; mortgage possession
  es: ejecución hipotecaria; subastas judiciales; remates judiciales; juicio hipotecario
judicial-debt-recovery:
  en: (collection|collections) (lawsuits|suits|litigation); (enforce|enforcement) judgments; default judgments; CCJs; creditors' rights; small claims filings
  es: monitorios; (reclamación|reclamar) judicial (deuda|morosos|impagados); ejecución títulos; juicio (cambiario|ejecutivo mercantil); averiguación patrimonial; cobro (jurídico|coactivo)
amparo:
  en: amparo (suits|petitions); constitutional injunctions
  es: amparo (directo|indirecto); (demandas|recursos|acciones) amparo; acciones tutela; recursos protección
case-assessment:
  en: (evaluate|assess|value|screen) (case merits|liability damages|potential cases|exposure claims); early case assessment; prospects success; case value; (tell|told|decide|assess) (whether|if) (had case|have case|take case|sue)
  es: (estudiar|valorar|analizar|estudio) viabilidad (demanda|reclamación|asunto|caso|recurso); probabilidad éxito; (cuantificar|calificar) contingencias; viabilidad (asunto|demanda|recurso|pleito|reclamación); primera consulta (opciones|viabilidad|asunto)
insurance-litigation:
  en: coverage (disputes|litigation|actions); bad faith; first-party property; declaratory judgment coverage
  es: (demandas|pleitos|reclamaciones judiciales) aseguradoras; ley contrato seguro
court-notices:
  en: (prepare|draft|serve) notices (hearing|deposition); summonses; writs
  es: (confeccionar|diligenciar|librar) (cédulas|oficios|mandamientos|exhortos); cédulas notificación; (descargar|descargo|recibir|revisar|repartir) notificaciones (LexNET|juzgado|procurador|judiciales)
civil-law:
  en: civil (code|matters|cases|litigation); contracts torts; private law
  es: código civil; (asuntos|materia|procedimientos|ámbito|jurisdicción) civil; civilista; herencias arrendamientos; reclamaciones cantidad; obligaciones contratos; civil (penal|mercantil|familia)
contract-law:
  en: breach contract; (draft|negotiate|redline|interpret) (contracts|agreements); (indemnification|indemnity|warranty) (clauses|provisions); UCC; contract disputes
  es: (incumplimiento|resolución|responsabilidad|nulidad) contractual; (redactar|interpretar|redacción) contratos; contratación (civil|mercantil); cláusulas abusivas
commercial-contracts:
  en: MSAs; master service agreements; (SaaS|vendor|supply|distribution|reseller|services) agreements; NDAs SOWs; terms conditions B2B
  es: contratos (distribución|agencia|suministro|franquicia|prestación servicios|marco); condiciones generales contratación; acuerdos (marco|colaboración) redactar
purchase-agreements:
  en: (asset|stock|share) purchase; (draft|write|wrote|prepare|negotiate) (purchase contracts|sales contracts|purchase offers); PSAs real estate; offers counteroffers; (write|wrote|draft) offers (counters|buyers|contingencies|homes)
  es: (redactar|preparar|firma) compraventa; (promesa|boleto) compraventa; contratos arras; compraventa participaciones
ndas:
  en: NDA; CDAs; non-disclosure
  es: NDA; (contratos|convenios|cláusulas) confidencialidad
licensing-agreements:
  en: (software|technology|IP|trademark|patent|content) (licenses|licensing) (draft|negotiate|review); EULAs; royalty agreements
  es: licencias (marca|patente|software) contratos; cesión derechos; regalías contratos
family-law:
  en: divorces; (child|spousal) (custody|support) (cases|matters|motions); dissolution marriage; prenuptial; parenting plans; financial remedy; alimony; domestic relations
  es: divorcios; convenios reguladores; guarda custodia; (pensión|cuota|juicios) alimentos; modificación medidas; liquidación gananciales; régimen visitas; filiación
probate-law:
  en: (probate|administer) estates; wills trusts; letters (testamentary|administration); grant probate; intestacy; decedent estates
  es: testamentarías; declaración herederos; cuaderno particional; (aceptación|partición|tramitar) herencia; abintestato; juicios sucesorios; posesión efectiva; legítimas
estate-administration:
  en: (administer|settle|probate) estates; estate (accountings|inventories|accounts); (advise|represent) executors; distributions beneficiaries; IHT400
  es: (tramitar|tramitación|partición|adjudicación) (herencias|testamentarías); cuaderno particional; albacea; inventario caudal
trust-administration:
  en: (administer|fund) trusts; trust (accountings|distributions|funding); (advise|represent) trustees
  es: (administrar|constituir|gestión) fideicomisos; fiduciario; negocios fiduciarios
guardianships:
  en: (guardianship|conservatorship) (petitions|proceedings); guardian ad litem; Court Protection deputyship
  es: curatelas; incapacitaciones; medidas apoyo discapacidad; interdicción
estate-planning:
  en: (draft|prepare) (wills|trusts|estate plans); (revocable|irrevocable|living|special needs) trusts; beneficiary designations; wealth transfer; wills trusts (drew|draw|draft|prepare|POAs)
  es: (planificar|ordenar) (herencia|sucesión patrimonial); testamentos donaciones; protocolos familiares; pactos sucesorios
will-drafting:
  en: (draft|prepare|write|wrote) (wills|codicils); pour-over wills; will (signings|executions); (drew|draw) up wills (trusts|POAs|codicils|families|clients)
  es: (redactar|preparar|elaborar|minutas) testamentos; disposiciones testamentarias
asset-protection:
  en: (asset protection|spendthrift) trusts; family limited partnerships; Medicaid planning
  es: (proteger|blindar) patrimonio; patrimonio protegido; holding familiar
advance-directives:
  en: health care (proxies|directives|surrogate); medical powers attorney; advance decisions
  es: testamento vital; instrucciones previas; poderes preventivos
property-law:
  en: real (estate|property) (closings|disputes|matters|attorney); easements; title (disputes|objections); quiet title; (freehold|leasehold) (transactions|conveyancing); landlord-tenant; deeds draft
  es: derechos reales; servidumbres; (ley|derecho) (hipotecaria|registral); propiedad horizontal; arrendamientos urbanos; usucapión; expedientes dominio; compraventas escrituras
landlord-tenant-law:
  en: unlawful detainer; eviction (defense|cases|proceedings|notices); section (21|8) notices; housing court; rent (control|stabilization); tenancy (law|legislation|deposit rules)
  es: LAU; ley (vivienda|alquileres); desahucios; juicios (desalojo|arrendamiento); restitución inmueble
condominium-law:
  en: CC&Rs; (HOA|association|condo) (bylaws|governing documents|statutes); Davis-Stirling; section 20 consultations
  es: LPH; propiedad horizontal; ley (675|copropiedad); estatutos comunidad; reglamento copropiedad; régimen condominio
personal-injury-law:
  en: (auto|car|motor vehicle) accident (cases|claims); slip fall; premises liability; wrongful death; PI (cases|firm|caseload); medical liens; RTA claims
  es: (reclamaciones|indemnizaciones) (accidentes tráfico|accidentes tránsito|lesiones); baremo tráfico; daño corporal; lesionados reclamación
medical-malpractice:
  en: med mal; (medical|hospital|nursing home) negligence; standard care experts
  es: responsabilidad (sanitaria|médica); negligencia (médica|sanitaria); lex artis
product-liability:
  en: defective products; failure warn; design defect claims; toxic torts
  es: productos defectuosos; responsabilidad fabricante
consumer-law:
  en: FDCPA; TCPA; FCRA; lemon law; Consumer Rights Act; UDAAP
  es: cláusulas (suelo|abusivas); revolving reclamaciones; PROFECO; consumidores usuarios ley; OMIC; Indecopi; SERNAC
civil-liability:
  en: torts; negligence (claims|cases); (premises|professional|general) liability claims; determine liability
  es: daños perjuicios; (reclamaciones|siniestros) RC; responsabilidad (patrimonial|extracontractual|profesional); culpa extracontractual
elder-law:
  en: Medicaid (planning|applications); long-term care planning; elder abuse cases
  es: protección jurídica mayores; curatelas mayores
commercial-law:
  en: (business|commercial|corporate) (transactions|matters) (advise|counsel|legal); commercial (agreements|contracts) draft; UCC; secured transactions; company commercial
  es: (asesoramiento|materia|ámbito|contratos|asuntos) mercantil; mercantilista; código comercio; societario; títulos (valores|crédito); civil mercantil
corporate-law:
  en: (shareholder|operating|stockholder) agreements; (board|shareholder) resolutions; (form|incorporate) (LLCs|corporations); Companies Act; DGCL; venture financings; corporate reorganizations
  es: societario; pactos socios; (ampliaciones|reducciones) capital; ley sociedades; juntas (generales|accionistas); modificaciones (estatutarias|estructurales); actas asamblea; constituir sociedades
entity-formation:
  en: (form|incorporate|register|set up) (LLCs|corporations|entities|limited companies); articles (incorporation|organization); EIN applications; incorporations
  es: (constituir|crear|alta) (sociedades|SL|SAS|SRL); (actas|escrituras) constitutivas; punto PAE; CIRCE; constitución empresas
corporate-bylaws:
  en: (draft|amend) (bylaws|operating agreements|charters|articles); organizational documents
  es: (redactar|modificar|reforma|modificación) estatutos; modificaciones estatutarias; contrato social
company-registry:
  en: Secretary State filings; Companies House; confirmation statements; good standing certificates; foreign qualifications; BOI reports
  es: (inscribir|inscripción) (nombramientos|acuerdos sociales|poderes); depósito cuentas; Registro Público Comercio; Cámara Comercio renovación; SUNARP
insolvency-law:
  en: Chapter (7|11|13); proofs claim; automatic stay; liquidations administrations; (debtor|creditor) (committees|representation); IVAs insolvency
  es: concursal; concurso (acreedores|mercantil|preventivo); segunda oportunidad; quiebras; preconcurso; verificación créditos
competition-law:
  en: merger (control|clearance); HSR filings; cartel investigations; abuse dominance
  es: control concentraciones; CNMC expedientes; COFECE; abuso posición dominante; libre competencia
intellectual-property:
  en: (trademark|patent|copyright) (filings|applications|infringement|portfolio|licensing); trade secrets; USPTO; IP (portfolio|rights|licensing); DMCA
  es: marcas patentes; derechos autor; propiedad industrial; OEPM; EUIPO; IMPI; secretos empresariales
securities-law:
  en: (Securities|Exchange|Advisers) Act; Reg D; blue sky; proxy statements; Section 16; registration statements; listing rules
  es: ley mercado valores; folletos (CNMV|emisión); abuso mercado; oferta pública valores; OPA
banking-law:
  en: (loan|credit|facility) agreements (draft|negotiate); security documents; lender counsel
  es: (litigios|pleitos|contratos|reclamaciones) bancarios; cláusulas suelo; gastos hipotecarios; contratos financiación
insurance-law:
  en: insurance (code|statutes|department filings); coverage opinions; bad faith; NAIC; ICOBS
  es: ley (contrato seguro|distribución seguros); LCS seguro; normativa DGSFP; LOSSEAR; IDD seguros
patents:
  en: (draft|prosecute|file) patent; office actions patent; prior art; PCT applications; freedom operate
  es: (solicitudes|redactar|tramitar) patente; modelos utilidad; estado técnica; PCT
trademarks:
  en: trademark (clearance|applications|oppositions|portfolio|renewals); TTAB; Madrid Protocol
  es: (registrar|oposiciones|renovaciones|vigilancia) marcas registro; signos distintivos; marcas (OEPM|EUIPO|IMPI|INPI)
employment-law:
  en: FLSA; FMLA; Title VII; ADA accommodations; EEOC; (federal|state) employment laws; wage hour; unfair dismissal; wrongful termination; TUPE; ACAS; employment tribunal; Equality Act; exempt classification; (sick leave|overtime|minimum wage|leave|wage hour|pay transparency) (law|laws|legislation)
  es: Estatuto Trabajadores; Ley Federal Trabajo; LFT; ley contrato trabajo; Código (Trabajo|Sustantivo); reforma laboral; despidos (sanciones|improcedentes|objetivos); convenios colectivos; ERTE; SMAC; laboralista; (asesoramiento|consultas|materia) laboral; modalidades contratación
social-security-law:
  en: (SSDI|SSI) (claims|appeals|hearings); social security (disability|appeals|benefits claims)
  es: incapacidad permanente; (tramitar|cálculo|expedientes) (jubilaciones|pensiones|viudedad); prestaciones INSS; LGSS; reajustes haberes; ley seguro social
fmla:
  en: (family medical|intermittent|protected) leave; CFRA; leave certifications eligibility
  es: licencia familiar médica; permisos FMLA
non-compete-agreements:
  en: restrictive covenants; non-competes; non-solicitation
  es: (cláusulas|pacto) (no competencia|permanencia|exclusividad); pacto concurrencia
ada-compliance:
  en: reasonable accommodations; interactive process; ADA (accommodations|accessibility|requests); ADAAA
  es: ajustes razonables ADA; accesibilidad ADA
flsa:
  en: (exempt|non-exempt) classification; overtime (rules|regulations|laws); meal rest breaks; regular rate pay
  es: clasificación exentos; normativa federal horas extra
erisa:
  en: Form 5500; summary plan descriptions; plan fiduciary
  es: formulario 5500; fiduciario plan beneficios
tupe:
  en: transfer undertakings; (staff|employee) transfer consultation
  es: subrogación (personal|trabajadores); sucesión empresa
eeo-compliance:
  en: EEO-1; EEOC (charges|position statements); affirmative action plans; OFCCP; Title VII
  es: EEO-1; EEOC; planes acción afirmativa
aca-compliance:
  en: 1095-C; 1094-C; 1095s; Affordable Care Act
  es: 1095-C; Affordable Care Act
criminal-law:
  en: felony (cases|trials|charges); misdemeanor (cases|trials|charges); (prosecute|defend) (crimes|criminal cases|DUI); arraignments; plea (bargains|negotiations); (Crown|Magistrates) Court; sentencing hearings
  es: penalista; código penal; (procedimientos|causas|asuntos|juicios|procesos) penales; querellas; juicios rápidos; delitos (leves|económicos); asistencia detenido; sistema penal acusatorio; carpetas investigación
criminal-defence:
  en: (defend|represent) (accused|felony|misdemeanor|DUI); public defender; suppression motions; bail (hearings|applications); police station representation
  es: (defensa|defender|asistencia) (acusados|imputados|investigados|detenidos); escritos defensa; turno oficio penal; excarcelaciones; (asisto|asistencia letrada|defender) detenidos (comisaría|juzgado)
procedural-law:
  en: (local|federal|state) court rules; rules (evidence|procedure); FRCP; statutes limitations; (filing|service) deadlines court; Civil Procedure Rules
  es: LEC; LECrim; ley enjuiciamiento; (plazos|trámites|términos) procesales; código (procesal|procedimientos); procesalista; LRJS
civil-procedure:
  en: FRCP; CPLR; CPR (litigation|rules); motion (dismiss|compel); service process
  es: LEC; enjuiciamiento civil; juicio (ordinario|verbal); Código General Proceso; audiencia previa; código procedimientos civiles
immigration-law:
  en: H-1B; USCIS; asylum (cases|applications|claims); removal (defense|proceedings); green card; PERM (labor|applications); naturalization; Home Office applications; adjustment status
  es: arraigo (social|laboral|familiar); (permisos|autorizaciones) residencia; reagrupación familiar; (expedientes|solicitudes) (nacionalidad|asilo); protección internacional; expulsiones recursos; regularización migratoria
visa-petitions:
  en: (prepare|file|draft) (H-1B|L-1|O-1|I-130|I-485|I-140|N-400|PERM); RFE responses; visa applications; consular processing; skilled worker visas
  es: (tramitar|presentar|solicitudes) (arraigo|NIE|visados|nacionalidad|reagrupación|residencia); plataforma Mercurio; renovaciones residencia; trámites INM
international-law:
  en: treaties; cross-border (disputes|transactions); conflict laws; human rights law; CISG
  es: tratados internacionales; exequátur; (contratación|arbitraje) internacional; derecho (comunitario|Unión Europea)
administrative-law:
  en: administrative (hearings|proceedings|law judge); rulemaking; judicial review; (agency|licensing) (appeals|proceedings)
  es: ley (39/2015|40/2015); recursos (alzada|reposición); (expedientes|procedimientos) sancionadores; responsabilidad patrimonial; contencioso; actos administrativos; vía (administrativa|gubernativa)
administrative-litigation:
  en: judicial review claims; (challenge|appeal) agency (decisions|action)
  es: (recursos|juzgados|demandas|jurisdicción) contencioso; juicio nulidad; nulidad restablecimiento; TFJA
administrative-appeals:
  en: appeal (agency|benefit|licensing|permit) (decisions|denials); requests reconsideration
  es: recursos (alzada|reposición|revocación|multas); alegaciones (sanciones|expedientes); reclamaciones económico-administrativas; reclamación previa; (recurrir|recurro|impugnar) (sanciones|liquidaciones|multas|denegaciones)
planning-law:
  en: (zoning|planning) (appeals|variances|hearings|ordinances); land use (entitlements|approvals); section 106
  es: (disciplina|licencias|convenios|gestión) urbanística; ley suelo; reparcelaciones; juntas compensación
legal-terminology:
  en: pleadings; (draft|proofread|format|type|translate) (legal documents|motions|briefs|affidavits); law (firm|office); paralegal
  es: (escritos|documentos|textos) (jurídicos|judiciales|notariales); despacho abogados; lenguaje jurídico; autos providencias; demandas recursos
construction-law:
  en: construction (defect|disputes|claims); mechanic's liens; delay claims; (JCT|NEC|FIDIC) (disputes|advise|adjudication)
  es: (vicios|defectos) (constructivos|construcción); ley ordenación edificación; contratos (EPC|FIDIC); reclamaciones obra
constitutional-law:
  en: (First|Fourth|Fourteenth) Amendment; section 1983; constitutional (claims|challenges)
  es: derechos fundamentales; Tribunal Constitucional; inconstitucionalidad; amparo; acciones tutela
regulatory-compliance:
  en: (ensure|maintain|monitor|verify) (compliance|adherence) (regulations|laws|regulatory); (comply|compliant|accordance) (federal|state|regulations|legislation); (regulatory|regulator) (exams|inspections|audits|inquiries); (pass|passed) (state|regulatory) (inspection|survey); compliance (program|framework|calendar|training|officer); (HIPAA|GDPR|SOX|AML|OSHA|FDA|FCA) (compliance|compliant|requirements); liaise regulators; remediate findings; (maintain|renew) (licenses|permits); code conduct program
  es: (velar|asegurar|garantizar|verificar|supervisar) cumplimiento (normativa|legislación|legal|regulación); (cumplir|conforme|según) (normativa|legislación) vigente; (adaptar|adecuación|adaptación) (normativa|RGPD|ley); (atender|superar) inspecciones; requerimientos (regulador|supervisor|autoridades); requisitos legales; (programa|modelo|oficial) (compliance|cumplimiento); matriz legal; canal denuncias; prevención blanqueo; obligaciones (legales|regulatorias)
data-protection:
  en: GDPR; CCPA; (DPIAs|DPIA); subject access requests; DSARs; privacy (notices|policies|impact|program); data processing agreements; (protect|safeguard) (PII|personal data); CIPP privacy
  es: RGPD; LOPD; derechos ARCO; registro actividades tratamiento; (encargado|encargo) tratamiento; aviso privacidad; habeas data; AEPD; DPD datos; evaluaciones impacto privacidad
gdpr:
  en: DPIA; DSARs; subject access requests; records processing activities; standard contractual clauses; Data Protection Act
  es: LOPDGDD; registro actividades tratamiento; encargado tratamiento; AEPD; delegado protección datos
lopd:
  en: AEPD; Spanish privacy law
  es: AEPD; ley 3/2018; ley 15/1999; adaptación RGPD
ccpa:
  en: CPRA; California privacy; state privacy laws
  es: CPRA; privacidad California
anti-corruption:
  en: FCPA; Bribery Act; ABAC (compliance|policy); gifts (hospitality|entertainment) policy; ISO 37001
  es: ISO 37001; FCPA; política regalos; PTEE; cohecho prevención
compliance-audits:
  en: (conduct|perform|run|ran) (regulatory|file|branch|policy) (audits|reviews); audit compliance; mock (audits|exams|surveys); thematic reviews
  es: auditar cumplimiento; auditorías (legales|normativas|RGPD|compliance); (evaluación|verificación) requisitos legales
compliance-reporting:
  en: (prepare|submit|file) compliance (reports|certifications); report (breaches|violations) (board|regulator|committee); compliance (dashboards|metrics); attestations
  es: (informe|reporte|memoria) (compliance|cumplimiento normativo); reportar (comité cumplimiento|incumplimientos|regulador)
corporate-governance:
  en: board (committees|charters|governance|evaluations); governance (framework|code|policies); proxy statement; delegation authority; fiduciary duties
  es: buen gobierno; reglamento consejo; comisiones consejo; órganos gobierno; IAGC
licences-and-permits:
  en: (obtain|apply|renew|secure|pull|file) (permits|business licenses|operating licences|liquor license); permit (renewals|submittals|approvals); licensing applications
  es: (tramitar|solicitar|obtener|renovar) (licencias|permisos|autorizaciones) (actividad|apertura|obra|municipales|ambientales|administrativas); licencia (actividad|apertura|funcionamiento); declaración responsable; habilitaciones municipales; permisología
compliance-monitoring:
  en: (monitor|track|test|check) (compliance|adherence); (trade|communications|email) surveillance; compliance (checks|calendar|tracker); second line testing
  es: (supervisar|monitorear|monitorizar|vigilar|verificar) cumplimiento (normativo|normativa|obligaciones); plan (monitoreo|supervisión) cumplimiento; controles compliance
criminal-compliance:
  en: corporate criminal liability; failure prevent (fraud|offences)
  es: riesgos penales; UNE 19601; responsabilidad penal (empresa|personas jurídicas); 31 bis; ley 20.393
regulatory-filings:
  en: (file|submit|prepare) (Form ADV|U4|state filings|rate filings|license renewals); (filings|submissions|notifications) (regulators|SEC|FCA|agencies); SERFF
  es: (presentar|remitir|comunicaciones|notificaciones) (CNMV|regulador|superintendencia|organismo supervisor); inscripciones registros oficiales
regulatory-research:
  en: (monitor|track|research|interpret) (regulations|regulatory changes|rule changes|new legislation); horizon scanning; regulatory (updates|change management|impact)
  es: (seguimiento|analizar|revisar|interpretar) (novedades normativas|nueva normativa|cambios legislativos|BOE); (alertas|boletines|vigilancia|impacto) normativo
policy-compliance:
  en: (enforce|uphold) (policies|rules|code conduct|procedures); ensure (adherence|compliance) (policy|policies); (violation|violations) (notices|policy); policy attestations; covenant enforcement; (check|audit|review) against (travel|expense|company|purchasing) policy
  es: (hacer cumplir|velar|asegurar|verificar) (políticas|normas internas|procedimientos internos|reglamento interno|código ético); incumplimientos (política|normas internas)
public-administration:
  en: (city|county|state|federal|local) government; (city|borough|county|district) council; civil (service|servant); municipality; (government|federal|state) agency; local authority; MPA degree
  es: ayuntamiento; diputación; consejería; ministerio; municipalidad; alcaldía; (funcionario|funcionaria); (administración|entidad) (local|autonómica); mancomunidad; servidor público; gobernación; empleo público
public-procurement:
  en: (federal|government|public sector|municipal) (bids|tenders|RFPs|solicitations); SAM.gov; GSA schedule; FAR clauses; framework agreements public; OJEU; Find Tender; source selection
  es: LCSP; ley 9/2017; pliegos (administrativos|prescripciones|cláusulas); mesa contratación; contratos menores; PLACSP; DEUC; SECOP; CompraNet; Mercado Público; SEACE; licitaciones (administración|organismos)
federal-acquisition-regulation:
  en: DFARS; FAR (clauses|part|compliance|flow-downs); FAC-C; DAWIA
  es: DFARS; cláusulas FAR
public-policy:
  en: policy (briefs|papers|memos|research|recommendations) (government|legislators|public); think tank; consultation responses; legislative proposals
  es: (diseñar|evaluar|formular) política pública; (planes|programas) gubernamentales; propuestas legislativas; think tank; incidencia política
economic-development:
  en: business (attraction|retention expansion); (tax|economic) incentives businesses; TIF districts; inward investment; (downtown|town centre) (revitalization|regeneration); job creation investment
  es: desarrollo (local|rural|territorial|comarcal); AEDL; (dinamización|fomento) (comercio local|empresarial|empleo); vivero empresas; LEADER ayudas; asesorar emprendedores; atracción inversiones
government-relations:
  en: lobbyist; (meet|brief|engage|advocate) (legislators|elected officials|policymakers|MPs); legislative (testimony|advocacy); Capitol Hill
  es: interlocución (administraciones|autoridades|legisladores); incidencia política; grupos parlamentarios; vinculación gobierno
official-procedures:
  en: (file|submit|liaise|register|correspond) (IRS|HMRC|USCIS|DMV|state agencies|government agencies|local authority|county clerk); (agency|government) (forms|applications) submit
  es: (trámites|gestiones|tramitar|presentar) (Hacienda|Seguridad Social|ayuntamiento|SEPE|Tráfico|organismos|catastro|AFIP|SAT|IMSS|registro propiedad); instancias registro; contestar requerimientos; notificaciones electrónicas; certificados corriente pago; (voy|ir|acudir|presentar|gestiones) (notarías|juzgados|Hacienda|ayuntamiento) registros
e-government:
  en: (government|HMRC|IRS|state) (portal|gateway) (submit|file); Government Gateway; e-file agencies
  es: (presentación|presentar|tramitar) (telemática|telemáticamente); DEHú; notificaciones electrónicas; AutoFirma; Cl@ve PIN; registro electrónico; clave fiscal; Sistema RED; trámites distancia TAD
grant-management:
  en: (manage|administer|track|monitor) (grants|awards funders|subawards); (grant|funder) (reports|compliance|budgets|closeout|deliverables); post-award; subrecipient monitoring; drawdowns; Uniform Guidance
  es: (gestionar|tramitar|justificar|seguimiento) (subvención|ayudas públicas); justificación (económica|técnica); cuenta justificativa; memorias justificativas; informes financiadores; rendición (fondos|subsidios); Kit Digital tramitación
grant-writing:
  en: (write|wrote|draft|submit|prepare) (grants|funding applications|funding bids|foundation proposals); (secure|win|won|awarded) grant; letters inquiry; Grants.gov; NOFO; case support
  es: (solicitar|redactar|presentar|conseguir) (subvención|ayudas públicas); (presentar|formular|redactar) proyectos convocatorias; memorias solicitud; postular fondos; convocatorias (públicas|privadas) financiación
eu-funding:
  en: Horizon (2020|Europe); Erasmus+ (project|funding); ERDF; Interreg; European Social Fund
  es: FEDER; FSE; Next Generation fondos; Horizonte (2020|Europa); Interreg; FEADER; PRTR; proyectos Erasmus+
fundraising:
  en: (raise|solicit|secure) (donations|gifts|funds charity|sponsorships|pledges); (solicit|cultivate|steward) donors; (annual|capital|year-end|giving) (appeal|campaign) donor; gala raised; crowdfunding; Giving Tuesday; contributed revenue; CFRE; fundraiser
  es: (captar|captación|conseguir) (donantes|donaciones|donativos|socios ONG); recaudar (fondos|donativos); campañas (solidarias|donación); crowdfunding; mecenazgo; eventos benéficos; fundraising
major-gifts:
  en: major donors; (five|six|seven)-figure gifts; moves management; portfolio (donors|prospects gifts); principal gifts
  es: grandes donantes; donantes (mayores|alto valor); filántropos cartera
individual-giving:
  en: (individual|monthly|recurring|regular) (donors|giving); donor acquisition; sustainers; peer-to-peer fundraising
  es: (socios|donantes) (particulares|individuales|recurrentes|regulares); captación socios; face to face ONG; apadrinamientos
fundraising-events:
  en: (gala|galas) (annual|organize|plan|raised); (silent|charity) auction; (charity|benefit) (golf|run|walk|dinner|concert)
  es: (gala|cena|carrera|concierto|mercadillo|subasta) (benéfica|solidaria); colectas
donor-relations:
  en: (steward|cultivate|thank|retain|engage) donors; (acknowledgment|thank-you) letters (donor|gift); donor (retention|recognition|communications|visits); stewardship plans
  es: (fidelizar|atender|agradecer|cultivar) (donantes|socios donantes|benefactores); certificados donación; comunicación donantes
annual-giving:
  en: annual (fund|appeal); year-end appeal; Giving (Tuesday|Day); phonathon; LYBUNT
  es: colecta anual; campaña Navidad donativos; fondo anual
corporate-giving:
  en: corporate (donors|sponsors|gifts|partnerships charity); matching gifts; workplace giving; cause marketing
  es: (alianzas|donaciones|donantes) (empresas|corporativas); empresas colaboradoras fundación; marketing causa
capital-campaigns:
  en: (comprehensive|endowment|building) campaign; campaign (quiet phase|cabinet)
  es: campaña (capital|construcción) donativos; fondo patrimonial campaña
prospect-research:
  en: wealth screening; (research|identify|qualify) (donors|funders|foundations); iWave; DonorSearch; Foundation Directory
  es: (identificar|buscar|mapeo|prospección) (donantes|financiadores); búsqueda convocatorias
planned-giving:
  en: bequests; charitable (remainder|gift annuities); legacy society; gifts wills
  es: testamento solidario; herencias legados ONG
donor-databases:
  en: Raiser's Edge; DonorPerfect; Bloomerang; Little Green Light; Salesforce NPSP; Blackbaud CRM; Neon CRM; Donorfy
  es: Salesforce NPSP; SinergiaCRM; CiviCRM; CRM (donantes|socios)
international-development:
  en: USAID; (World Bank|UNDP|FCDO|DFID) (funded|projects); INGO; Peace Corps
  es: AECID; ONGD; cooperante; proyectos cooperación; contrapartes locales; (PNUD|BID) proyectos
legislative-analysis:
  en: (track|analyze|analyse|summarize|draft) (bills legislative|legislation|amendments bill); bill (analysis|tracking|summaries); committee hearings monitor
  es: (analizar|seguimiento|redactar) (proyectos ley|iniciativas legislativas|enmiendas); tramitación parlamentaria; técnica legislativa
humanitarian-aid:
  en: (disaster|emergency) relief; refugee camps; Sphere standards; (UNHCR|OCHA|MSF); humanitarian response
  es: (atención|emergencias|respuesta|asistencia) humanitaria; campos refugiados; ACNUR; normas Esfera
bar-admission:
  en: admitted (practice|practise); (member|admitted|licensed) state bar; licensed attorney; called bar; qualified solicitor; roll solicitors; bar good standing
  es: (colegiado|colegiada) (ICAM|ICAB|abogados|abogacía|ejerciente); Ilustre Colegio Abogados; matriculado (CPACF|colegio abogados); cédula profesional derecho; abogado ejerciente; tomo folio
outside-counsel-management:
  en: (manage|instruct|oversee|direct|coordinate|select) (outside|external|local|panel|defense) counsel; (legal|law firm) (spend|panel); instruct solicitors
  es: (coordinar|supervisar|dirigir|seleccionar) (abogados|despachos|letrados|estudios|asesores legales) externos; red (procuradores|letrados)
legal-software:
  en: Clio; MyCase; Filevine; Litify; PracticePanther; ProLaw; iManage; NetDocuments; Smokeball; Aderant; Proclaim case; INSZoom
  es: Kleos; Lex Doctor; Aranzadi (Fusión|One); Infolex; MN Program; Lemontech; Sudespacho; Gedex
law-firm-administration:
  en: (manage|run|ran|oversee) (law office|law firm); firm (administrator|operations|billing payroll); supervise (legal secretaries|legal assistants); Lexcel
  es: (gestionar|administrar|dirigir|gerencia) (despacho|bufete|estudio jurídico); organización despacho
client-interviews:
  en: (client|new client|case) intake; (interview|screen) (clients|potential clients|witnesses); initial consultations; (take|took) instructions; (meet|met|interview) (new|prospective|potential) clients (story|facts|case|claim)
  es: (entrevistar|entrevista) clientes; (primera|primeras) (consulta|visita) (cliente|despacho); toma datos caso; atención consultantes
paralegal-certificate:
  en: ABA-approved (paralegal|program); paralegal studies; (certified|registered) paralegal; NALA; CILEX
  es: (diploma|curso|técnico) (paralegal|asistente jurídico|asistencia jurídica)
docketing:
  en: (calendar|calculate|track|docket|diarise) (filing deadlines|court dates|hearings|statutes limitations|discovery deadlines); CompuLaw; tickler system; limitation dates; litigation calendar
  es: (control|cómputo|agendar|calcular) (plazos judiciales|señalamientos|vencimientos procesales|términos judiciales); señalamientos; agenda (vistas|juicios|audiencias)
cite-checking:
  en: Bluebook; Shepardize; KeyCite; tables authorities; cite-check; (check|verify|fix) (citations|cites) (briefs|motions|Bluebook|authorities)
  es: (verificar|cotejar) citas (jurisprudencia|legales); vigencia normas citadas
conflict-checks:
  en: (run|ran|clear|conduct) conflicts (searches|checks); new business intake; Intapp
  es: (comprobar|verificar|chequeo) conflicto intereses; alta asuntos conflictos
legal-billing:
  en: prebills; pre-bills; LEDES; e-billing; (enter|edit) attorney time; Elite 3E; bills costs
  es: minutas honorarios; tasación costas; provisiones fondos; jura cuentas; regulación honorarios
billable-hours:
  en: (bill|billed) hours; billables; (chargeable|billable) (time|target|requirement); time (entries|recording) matters; (enter|record|log|capture) (attorney|lawyer|fee earner) time
  es: imputar horas (asuntos|clientes); horas (facturables|cargables); time report
notary-public:
  en: commissioned notary; notarize; signing agent
  es: notario público; escribano público; fedatario
powers-of-attorney:
  en: (durable|lasting|financial) power attorney; LPAs; POAs
  es: apoderamientos; (otorgar|redactar|revocar|bastanteo|bastantear) poderes; poder (pleitos|general|especial); apud acta
deed-review:
  en: (review|examine|read|abstract) (deeds|title deeds|legal descriptions); chain title
  es: (revisar|analizar|estudiar|calificar|cotejar) (escritura|títulos propiedad); notas simples; bastanteo; estudio títulos
