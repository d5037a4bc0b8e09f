# Research
scientific-research:
  en: (design|conduct|run|ran|perform) experiments; (PhD|doctoral) (thesis|dissertation|research); postdoc; postdoctoral; (publish|co-author|author) (papers|manuscripts) (journals|peer-reviewed); principal investigator; research (group|lab|fellow|grant); (poster|abstract) conference; first author; (NIH|NSF|Horizon) (funded|grant)
  es: (diseñar|realizar) experimentos; tesis doctoral; (investigador|investigadora|contrato) (predoctoral|postdoctoral|posdoctoral); (publicar|publicaciones|artículos) (indexadas|JCR|científicas); (grupo|línea|instituto) investigación; investigador principal; (póster|comunicaciones) congresos; beca (FPU|FPI|CONACYT|CONICET); CSIC
life-sciences:
  en: (biotech|biopharma|pharma) (company|clients|startup|industry); (biology|biochemistry|biotechnology|biomedical) (degree|BSc|MSc|PhD|research); CRO (clinical|sponsor); molecular biology
  es: (empresa|sector) (biotecnológica|biofarmacéutica); (grado|licenciatura|máster|doctorado) (biología|bioquímica|biotecnología|biomedicina); investigación biomédica; biología molecular
pharmaceutical-industry:
  en: (pharma|pharmaceutical|biopharma) (company|plant|manufacturer|clients|site); CDMO; (Pfizer|Novartis|AstraZeneca|GSK|Sanofi|Lilly|AbbVie); drug (product|substance); generics manufacturer
  es: (laboratorio|empresa|planta|industria|compañía) (farmacéutico|farmacéutica); CDMO; (Pfizer|Novartis|AstraZeneca|GSK|Sanofi|Grifols|Cinfa|Almirall); principios activos fabricación; medicamentos genéricos
immunology:
  en: T cell (assays|activation|responses); cytokine (assays|profiling); PBMC; immunophenotyping; ELISpot; immuno-oncology
  es: linfocitos T; (citoquinas|citocinas); PBMC; inmunofenotipado; respuesta inmune
genetics:
  en: genotyping; variant (interpretation|classification); karyotyping; GWAS; genetic (screens|crosses|testing); cytogenetics
  es: genotipado; interpretación variantes; cariotipos; GWAS; citogenética; diagnóstico genético
genomics:
  en: whole (genome|exome); variant calling; genome (assembly|annotation); metagenomics; transcriptomics
  es: (genoma|exoma) (completo|secuenciación); llamada variantes; ensamblaje genomas; metagenómica; transcriptómica
proteomics:
  en: MaxQuant; peptide (mapping|identification); Proteome Discoverer; TMT labeling
  es: MaxQuant; identificación (péptidos|proteínas) masas; proteoma
neuroscience:
  en: patch clamp; optogenetics; stereotaxic; neuronal cultures; fMRI (studies|analysis)
  es: patch clamp; optogenética; estereotáxica; cultivos neuronales; neuroimagen investigación
toxicology:
  en: (cytotoxicity|genotoxicity|ecotoxicity) (assays|studies); tox studies; NOAEL; Ames test
  es: (citotoxicidad|genotoxicidad|ecotoxicidad); estudios toxicidad; NOAEL; test Ames
bioprocessing:
  en: (upstream|downstream) (processing|purification|bioprocess); fed-batch; tangential flow filtration; seed train; microbial fermentation; UF/DF
  es: (upstream|downstream) (proceso|purificación); fed-batch; filtración tangencial; fermentación (microbiana|industrial); escalado fermentaciones
bioreactors:
  en: bioreactor; (fermenter|fermentor) (runs|operate|inoculate); Ambr; Biostat; Xcellerex
  es: biorreactor; (operar|inocular|manejo) fermentadores; Biostat
research-and-development:
  en: develop (new|novel) (formulations|materials|technologies|compounds); (bench|pilot|lab) trials; (file|filed|granted|inventor) patents; R&D (lab|projects|team|engineer); technology readiness; applied research
  es: (desarrollar|desarrollo) (nuevas|nuevos) (fórmulas|materiales|formulaciones|tecnologías); (pruebas|ensayos) piloto; proyectos (CDTI|Horizonte); centro tecnológico; investigación aplicada; (inventor|coautor) patente
research-methods:
  en: (design|designed) (study|studies) (hypotheses|sample|cohort); mixed methods; (formulate|test) hypotheses; research (protocol|questions|proposal); randomized controlled; sampling strategy
  es: (diseñar|diseño) estudio (muestra|hipótesis|cohortes); métodos mixtos; (formular|contrastar) hipótesis; (protocolo|preguntas) investigación; diseño (muestral|metodológico)
qualitative-research:
  en: (in-depth|semi-structured) interviews; thematic (analysis|coding); ethnographic; grounded theory; code transcripts; Atlas.ti; MAXQDA
  es: entrevistas (profundidad|semiestructuradas); análisis (temático|discurso); etnografía; grupos discusión; observación participante; Atlas.ti; MAXQDA
quantitative-research:
  en: (analyze|analyse) survey data; (regression|ANOVA) (study|survey); (longitudinal|cross-sectional) (study|data); large-scale surveys; sample size power
  es: (analizar|explotación) (encuestas|microdatos); estudios (longitudinales|transversales|cuantitativos); tamaño muestral; (regresión|ANOVA) estudio
survey-design:
  en: (design|write|wrote|develop|program|pilot) (questionnaire|questionnaires); (design|develop) survey (instruments|questions); Likert; skip logic
  es: (diseñar|elaborar|redactar|validar) (cuestionarios|encuestas); Likert; instrumentos recolección datos
experimental-design:
  en: DOE (factorial|studies|JMP|Minitab|process|experiments); (factorial|Taguchi) (design|experiments); response surface; (design|plan) experiments
  es: DOE (factorial|Minitab|proceso); diseño factorial; Taguchi; superficie respuesta; (diseñar|planificar) experimentos
literature-review:
  en: (systematic|scoping) reviews; (search|review|synthesize) literature; PubMed; PRISMA review; meta-analysis
  es: revisión sistemática; estado arte; PubMed; metaanálisis; (revisar|buscar) (bibliografía|literatura); marco teórico
scientific-writing:
  en: (write|wrote|author|co-author|publish|draft) (manuscripts|papers|abstracts); first author; peer-reviewed (articles|papers|journals); (write|wrote) (thesis|dissertation)
  es: (redactar|publicar|escribir) (artículos|manuscritos) (científicos|revistas); (primer|primera) (autor|autora); revistas indexadas; publicaciones (JCR|Q1|científicas); redacción tesis
medical-writing:
  en: clinical study reports; investigator brochures; (write|wrote|author) (CSRs|narratives) clinical; medical writer
  es: informes estudio clínico; manual investigador; (redactor|redactora) médico; medical writer
field-research:
  en: field (surveys|sampling|campaigns|season); (collect|gather) field (data|samples); transects; (wildlife|vegetation|bird|habitat) surveys; camera traps
  es: (campañas|muestreos|salidas) campo; transectos; censos (aves|fauna|avifauna); inventarios (flora|fauna); fototrampeo; prospecciones campo
science-communication:
  en: science (festival|podcast|blog|fair|talks); (explain|present) research (public|lay); lay summaries; STEM outreach
  es: (semana|feria) ciencia; noche investigadores; (charlas|artículos|talleres) divulgativos; divulgador científico
clinical-research:
  en: phase (I|II|III|IV) (trials|studies); (study|trial) (coordinator|sponsor|visits|subjects); (screen|enroll|consent|randomize) (subjects|participants); investigational product; source documents study; CRA monitoring; site initiation
  es: (ensayos|estudios) fase (II|III|IV); (coordinador|coordinadora|monitor|monitora) ensayos; (cribado|aleatorización|inclusión) (sujetos|pacientes) (estudio|ensayo); medicación ensayo; estudios observacionales; visitas (protocolo|monitorización)
medical-affairs:
  en: medical science liaison; MSL (KOL|field|medical); KOL (scientific|engagement); medical information requests; advisory boards medical
  es: MSL (KOL|médico); información médica solicitudes; asesor médico laboratorio; líderes opinión científicos
good-clinical-practice:
  en: GCP (trials|ICH|clinical|study|CITI); ICH E6; CITI (training|certified)
  es: GCP (ensayos|ICH|clínica); ICH E6; buena práctica clínica
clinical-trial-monitoring:
  en: source data verification; SDV; (initiation|monitoring|close-out) visits (site|study|trial); clinical research associate; trip reports sites
  es: verificación datos fuente; SDV; visitas (inicio|monitorización|cierre) (centros|ensayo); (monitor|monitora) ensayos; CRA ensayos
clinical-data-management:
  en: database lock; (resolve|raise|issue) (EDC|data) queries study; edit checks; MedDRA coding; data management plan trial
  es: cierre base (ensayo|estudio); (resolver|resolución) queries (ensayo|CRD|estudio); codificación MedDRA; data manager ensayos
case-report-forms:
  en: CRFs; eCRFs; (complete|design|enter) CRF
  es: (cumplimentar|diseñar|completar) (CRD|CRF); eCRD; CRDe
electronic-data-capture:
  en: Medidata; REDCap; OpenClinica; Oracle InForm; Castor EDC; Veeva CDMS
  es: Medidata; REDCap; OpenClinica; Oracle InForm; CRD electrónico
cdisc:
  en: SDTM; ADaM datasets; CDASH; define.xml
  es: SDTM; CDASH; datasets ADaM
informed-consent:
  en: consent (subjects|participants); obtain consent (study|trial|procedure); ICFs; re-consent
  es: (obtener|firma|recoger|explicar) consentimientos; hoja información paciente
ethics-committee-submissions:
  en: (IRB|ethics) (applications|amendments|approval); continuing reviews; IRAS application; institutional review board
  es: CEIm; CEIC; (enmiendas|aprobación|sometimiento) comité ética
patient-recruitment:
  en: (recruit|screen|enroll|enrol) (subjects|participants|volunteers) (study|trial); (recruit|enroll|enrol) patients; enrollment targets study; inclusion exclusion criteria
  es: (reclutar|incluir|captar) (pacientes|sujetos|voluntarios) (estudio|ensayo); criterios inclusión exclusión; preselección pacientes ensayo
study-protocol-development:
  en: (write|wrote|draft|design|author) (study|trial|clinical) protocols; protocol (synopsis|amendments) write
  es: (redactar|diseñar|elaborar) protocolos (ensayo|estudio|investigación); sinopsis protocolo
trial-master-file:
  en: regulatory binders; investigator site file; essential documents (trial|study)
  es: archivo investigador; documentos esenciales ensayo; eTMF
drug-development:
  en: IND-enabling; preclinical (studies|development|candidates); CMC (development|sections); first-in-human (trials|studies); (IND|NDA|BLA) (filing|submission) drug
  es: desarrollo (preclínico|galénico|clínico); estudios (preclínicos|bioequivalencia); candidatos fármaco
drug-discovery:
  en: lead optimization (compounds|SAR|series); hit-to-lead (compounds|chemistry); high-throughput screening; target validation; medicinal chemistry
  es: cribado (compuestos|alto rendimiento); validación dianas; química médica; cabezas serie compuestos
pharmacovigilance:
  en: ICSRs; PSURs; Argus Safety; EudraVigilance; signal detection safety; PBRER
  es: ICSR; PSUR; EudraVigilance; (notificación|gestión) reacciones adversas; informes periódicos seguridad
adverse-event-reporting:
  en: (report|document|process) (SAEs|AEs|SUSARs); serious adverse events; MedWatch; Yellow Card reports
  es: (notificar|reportar|registrar) (acontecimientos|eventos|reacciones) adversos; SUSAR; tarjeta amarilla medicamentos
fda-regulations:
  en: 21 CFR; FDA (inspections|audits|submissions|regulated); 510k; Form 483; FSMA; warning letter remediation
  es: 21 CFR; (inspección|auditoría|registro) FDA; 510k; FSMA
regulatory-affairs:
  en: eCTD; (IND|NDA|ANDA|BLA|510k|PMA) submissions; marketing authorisation; (CTD|registration) dossiers; technical documentation MDR; health authority (queries|responses)
  es: eCTD; (dossier|expedientes) registro; registros sanitarios; variaciones AEMPS; autorización comercialización; trámites (COFEPRIS|INVIMA|ANMAT|DIGEMID); CPNP
formulation:
  en: formulate (coatings|creams|adhesives|detergents|emulsions|beverages|paints|inks); reformulate; (develop|optimize) (formulas|formulations); excipient (selection|compatibility)
  es: formular (cremas|pinturas|detergentes|emulsiones|cosméticos|adhesivos|piensos); reformular (productos|fórmulas); (desarrollar|ajustar|optimizar) (fórmulas|formulaciones) (producto|laboratorio); galénica

# Laboratory work
laboratory-work:
  en: (lab|laboratory) (technician|assistant|analyst); wet lab; bench (work|experiments); (prepare|make|made) (buffers|reagents|standards|dilutions); (run|ran|perform) (assays|titrations|gels); pipette; centrifuge samples; fume hood; biosafety cabinet; (QC|analytical|research|microbiology|chemistry) lab; HPLC; PCR (assays|samples); (analyze|analyse|test) samples; autoclave (media|glassware)
  es: (técnico|técnica|analista|auxiliar) laboratorio; laboratorista; preparar (reactivos|disoluciones|tampones|patrones|diluciones); (analizar|procesar) muestras; pipetear; centrifugar muestras; (campana|cabina) (flujo|bioseguridad); laboratorio (calidad|microbiología|químico|investigación|análisis); HPLC; siembras (placas|microbiológicas); análisis fisicoquímicos; valoraciones (ácido|volumétricas); prácticas laboratorio
laboratory-testing:
  en: (test|analyze|analyse) (samples|specimens); (run|ran|perform|conduct) (assays|titrations); (pH|viscosity|moisture|density|conductivity) (tests|testing|measurements); (test|analyze) (raw materials|finished products); (routine|release|QC) (analyses|testing) (lab|samples); particle size analysis
  es: (analizar|ensayar) muestras; (medir|determinar|determinación) (pH|viscosidad|humedad|densidad|conductividad|acidez); (analizar|análisis) (materias primas|producto terminado); análisis (fisicoquímicos|microbiológicos|rutina); determinaciones analíticas; ensayos (normalizados|físicos|químicos); muestras diarias
sample-preparation:
  en: (digest|dilute|extract|homogenize|filter|grind|weigh|centrifuge|aliquot) samples; solid phase extraction; serial dilutions; microwave digestion; QuEChERS; (mount|section|polish) specimens
  es: (digerir|diluir|homogeneizar|filtrar|triturar|pesar|centrifugar|acondicionar) muestras; (digestión|extracción|tratamiento) muestras; extracción fase sólida; diluciones seriadas; QuEChERS; cuarteo muestras
specimen-handling:
  en: (receive|log|label|store|accession|aliquot|ship) (samples|specimens); accessioning; chain custody samples; sample (login|intake|tracking|storage); biobank
  es: (recepción|registrar|etiquetar|conservar|alicuotar|recepcionar|codificar) muestras; cadena custodia muestras; (conservación|registro|envío) muestras; biobanco; preanalítica
reagent-preparation:
  en: (prepare|make|made|standardize) (buffers|reagents|titrants); (prepare|make|made) (stock|standard|working) solutions; mobile phases; calibration standards prepare
  es: preparar (reactivos|disoluciones|tampones|patrones|buffers); preparar soluciones (patrón|madre|valoradas); fases móviles; (estandarizar|factorizar|normalizar) (soluciones|disoluciones)
pipetting:
  en: pipette; micropipettes; multichannel pipettes; serial dilutions; (plate|set) (96-well|384-well)
  es: pipetear; micropipeta; diluciones seriadas; placas pocillos
laboratory-equipment:
  en: pH meter; spectrophotometer; analytical balance; centrifuges; viscometer; (operate|calibrate|maintain) (lab|laboratory) (instruments|analyzers); thermocycler; plate reader; HPLC; titrator; muffle furnace; rotovap
  es: pHmetro; espectrofotómetro; balanza analítica; centrífuga (laboratorio|muestras); viscosímetro; conductímetro; termociclador; HPLC; mufla; rotavapor; refractómetro; (manejar|calibrar) equipos (analíticos|análisis)
laboratory-glassware:
  en: (wash|clean|autoclave|sterilize) (labware|beakers|flasks); (wash|clean|autoclave) glassware (lab|laboratory)
  es: (lavar|limpiar|esterilizar) material (vidrio|laboratorio); (lavado|limpieza) (cristalería|vidriería) laboratorio
laboratory-safety:
  en: chemical hygiene plan; BSL-2; BSL-3; biosafety; fume hoods; (dispose|handle) (biohazard|chemical) waste lab; lab safety officer
  es: bioseguridad laboratorio; (nivel|contención) (BSL-2|P2|NCB2); (campana|vitrina) (gases|extracción) laboratorio; residuos (laboratorio|biológicos); cabina seguridad biológica
laboratory-management:
  en: (manage|run|ran|supervise|oversee|oversaw|establish) (lab|laboratory); (lab|laboratory) (manager|supervisor|director); (supervise|lead|led|schedule) (chemists|lab technicians); lab (budget|operations)
  es: (dirigir|gestionar|coordinar|organizar|montar) laboratorio; (responsable|jefe|jefa|director) laboratorio; supervisar (analistas|técnicos) laboratorio
electronic-lab-notebooks:
  en: Benchling; LabArchives; Signals Notebook; eLabFTW
  es: Benchling; LabArchives; eLabFTW
good-laboratory-practice:
  en: GLP (studies|compliant|GMP|lab); 21 CFR 58; OECD principles laboratory; ALCOA
  es: GLP (estudios|GMP|laboratorio|normas); BPLs; ALCOA
iso-17025:
  en: 17025; (UKAS|A2LA|NELAP) accredited; proficiency testing uncertainty; measurement uncertainty
  es: 17025; (acreditación|acreditado) (ENAC|EMA|ONAC|INACAL); intercomparaciones; cálculo incertidumbres
lims:
  en: LabWare; STARLIMS; LabVantage; SampleManager
  es: LabWare; STARLIMS; LabVantage; SampleManager; LabWay
microscopy:
  en: microscope; (confocal|fluorescence|brightfield) (imaging|microscopy); SEM (imaging|EDS|TEM); (examine|read) slides; stereoscope
  es: microscopio; confocal; (observación|recuento|examen) microscópico; lupa binocular; SEM (EDX|TEM)

# Chemistry
analytical-chemistry:
  en: HPLC; GC-MS; ICP-OES; titrations (samples|lab|pH); (assay|impurity|purity|potency) (testing|analysis); (quantify|determine) (impurities|metals|analytes|pesticides); atomic absorption; calibration curves; (analytical|QC) chemist; Kjeldahl
  es: HPLC; GC-MS; ICP-OES; volumetrías; gravimetrías; (determinar|determinación|cuantificar) (impurezas|metales|analitos|plaguicidas|riqueza); absorción atómica; (rectas|curvas) calibrado; Kjeldahl; analista (químico|fisicoquímico)
chromatography:
  en: UPLC; GC-FID; GC-MS; (flash|column|ion|thin-layer) chromatography; chromatograms; Chromeleon; FPLC; TLC plates
  es: UPLC; GC-FID; GC-MS; cromatógrafo; cromatogramas; Chromeleon; capa fina; columnas cromatográficas
hplc:
  en: UPLC; UHPLC; Waters (Alliance|Acquity); Agilent (1100|1200|1260|1290); reverse-phase (column|methods); LC-MS; mobile phases
  es: UPLC; UHPLC; cromatógrafo líquidos; Waters (Alliance|Acquity); fase reversa; LC-MS; fases móviles
gas-chromatography:
  en: GC-FID; GC-MS; GC (HPLC|headspace); residual solvents; gas chromatograph
  es: GC-FID; GC-MS; (CG|GC) (HPLC|masas); cromatógrafo gases; disolventes residuales; espacio cabeza
mass-spectrometry:
  en: GC-MS; MALDI; Orbitrap; triple quadrupole; QTOF
  es: GC-MS; MALDI; Orbitrap; triple cuadrupolo; QTOF; gases masas; espectrómetro masas
icp-ms:
  en: ICPMS; inductively coupled mass; ICP (OES MS|trace metals)
  es: ICPMS; ICP masas; plasma acoplado masas
lc-ms:
  en: LCMS; (HPLC|UPLC|UHPLC) MS; liquid chromatography mass
  es: LCMS; (HPLC|UPLC|UHPLC) (MS|masas); líquidos masas
spectroscopy:
  en: Raman; atomic absorption; XRF; ICP-OES; NIR (analyzer|spectra); spectrometer; (interpret|acquire) spectra
  es: Raman; absorción atómica; fluorescencia rayos X; ICP-OES; NIR (análisis|equipo); espectrómetro; interpretar espectros
uv-vis:
  en: spectrophotometer; UV visible; absorbance (readings|measurements); NanoDrop; colorimetric assays
  es: espectrofotómetro; (UV|ultravioleta) visible; absorbancia; NanoDrop; métodos colorimétricos
ftir:
  en: FT-IR; (IR|infrared) (spectra|identification); ATR (IR|spectra)
  es: FT-IR; (espectros|identificación) (IR|infrarrojo); infrarrojos (HPLC|UV)
nmr-spectroscopy:
  en: (1H|13C|proton) (NMR|spectra); MestReNova; nuclear magnetic resonance spectra
  es: RMN (protón|1H|13C|espectros|caracterización); MestReNova
titration:
  en: (acid-base|potentiometric|redox|complexometric) titrations; autotitrator; titrator; titrate (samples|solutions); acid value; titratable acidity
  es: valoraciones (ácido|redox|potenciométricas|complexométricas); titulaciones (ácido|volumétricas|potenciométricas); valorador automático; índice acidez
karl-fischer:
  en: KF (titration|moisture|water); coulometric moisture
  es: (humedad|valoración) KF; humedad coulométrica
method-validation:
  en: validate (analytical|HPLC|test) methods; linearity (accuracy|precision); LOD LOQ; ICH Q2; method (verification|qualification)
  es: validar métodos; linealidad (exactitud|precisión); límites (detección|cuantificación); ICH Q2; verificación métodos analíticos
method-development:
  en: (develop|optimize) (HPLC|GC|analytical|LC-MS|chromatographic) methods; stability-indicating; forced degradation
  es: (desarrollar|optimizar) métodos (analíticos|HPLC|cromatográficos); puesta punto (métodos|técnicas) analíticos; degradación forzada
pharmacopoeias:
  en: USP (EP|NF|monographs|methods); Ph Eur; pharmacopeia; pharmacopoeia
  es: farmacopea; USP (EP|monografías|métodos); Ph Eur; FEUM
wet-chemistry:
  en: titrations (samples|lab|pH); gravimetric; Kjeldahl; loss on drying; Soxhlet; bench chemistry; (ash|acid digestion) (tests|samples)
  es: vía húmeda análisis; volumetrías; gravimetrías; Kjeldahl; Soxhlet; pérdida secado; análisis (clásico|volumétrico)
instrumental-analysis:
  en: HPLC (GC|FTIR|UV); ICP-OES; GC-MS; atomic absorption; (DSC|TGA) (FTIR|analysis)
  es: HPLC (GC|CG|FTIR|UV); ICP-OES; GC-MS; absorción atómica; (DSC|TGA) (FTIR|análisis)
assay-development:
  en: (develop|optimize|qualify|miniaturize) assays; (cell-based|binding|potency|enzymatic) assays design
  es: (desarrollar|optimizar) ensayos (celulares|enzimáticos|ELISA|bioquímicos); puesta punto ensayos
organic-synthesis:
  en: (synthesize|synthesise) (compounds|molecules|intermediates|ligands); multi-step synthesis; Schlenk; (Suzuki|Grignard) (coupling|reactions); retrosynthesis
  es: (sintetizar|síntesis) (compuestos|moléculas|intermedios|ligandos); síntesis multietapa; Schlenk; rutas sintéticas
water-analysis:
  en: (test|analyze|analyse) (water|wastewater|effluent) samples; BOD (COD|TSS|wastewater); (COD|TSS) (water|effluent|wastewater); (chlorine|turbidity|alkalinity|hardness) (tests|pH); Colilert; Hach (kits|meters)
  es: (analizar|analíticas|muestras) (agua|aguas) (potable|residuales|consumo|vertido); DBO; DQO; (cloro|turbidez|dureza|alcalinidad) pH; sólidos suspensión; Colilert

# Life sciences
molecular-biology:
  en: plasmid; (clone|cloning) (genes|constructs|vectors); (DNA|RNA) (extraction|isolation|purification); primer design; qPCR; agarose gels; Sanger sequencing; gene expression; mutagenesis
  es: plásmidos; clonaje; (extracción|purificación) (ADN|ARN|DNA|RNA); diseño (cebadores|primers); qPCR; geles agarosa; secuenciación Sanger; expresión génica; mutagénesis
pcr:
  en: thermocycler; (design|designing) primers; RT-PCR; ddPCR; master mix; amplify DNA
  es: termociclador; (diseño|diseñar) (cebadores|primers); RT-PCR; amplificación (ADN|DNA); PCR (convencional|multiplex)
qpcr:
  en: TaqMan; SYBR; QuantStudio; qRT-PCR; LightCycler
  es: TaqMan; SYBR; QuantStudio; qRT-PCR; LightCycler
nucleic-acid-extraction:
  en: (extract|isolate|purify) (DNA|RNA); minipreps; TRIzol; KingFisher extraction; Qiagen kits
  es: (extraer|aislar|purificar|extracción|aislamiento) (ADN|ARN|DNA|RNA); minipreps; TRIzol
next-generation-sequencing:
  en: Illumina (sequencing|libraries); MiSeq; NovaSeq; NextSeq; library (prep|preparation) sequencing; Oxford Nanopore; Ion Torrent; PacBio
  es: Illumina (secuenciación|librerías); MiSeq; NovaSeq; (librerías|genotecas) secuenciación; Nanopore; Ion Torrent
rna-seq:
  en: RNAseq; scRNA-seq; DESeq2; differential expression; 10x Genomics
  es: RNAseq; scRNA-seq; DESeq2; expresión diferencial
crispr:
  en: Cas9; (gene|genome) editing; (guide RNA|sgRNA); knockout cell lines
  es: Cas9; edición (génica|genómica); sgRNA
western-blot:
  en: (run|ran) (westerns|blots); immunoblot; protein blots
  es: inmunoblot; inmunotransferencia; westerns proteínas
electrophoresis:
  en: SDS-PAGE; agarose; (run|ran|cast) gels; Bioanalyzer; TapeStation
  es: SDS-PAGE; agarosa; (correr|preparar) geles (acrilamida|proteínas|ADN); Bioanalyzer
protein-purification:
  en: AKTA; FPLC; purify (proteins|antibodies|enzymes); (affinity|size-exclusion) chromatography; His-tag
  es: AKTA; FPLC; purificar (proteínas|anticuerpos|enzimas); cromatografía (afinidad|exclusión)
molecular-cloning:
  en: (Gibson|Golden Gate) assembly; restriction (digest|ligation); (clone|construct|subclone) (plasmids|vectors|genes); bacterial transformation
  es: clonaje; (clonar|construcción) (genes|plásmidos|vectores); digestión ligación; transformación bacteriana
elisa:
  en: (sandwich|competitive|indirect) ELISA; ELISAs; enzyme-linked immunosorbent
  es: ELISAs; (kits|técnica|placas) ELISA; enzimoinmunoensayo
immunohistochemistry:
  en: immunostaining; (stain|staining) (tissue|sections) antibodies; antigen retrieval; Ventana BenchMark
  es: inmunotinción; IHQ; tinción anticuerpos tejidos; desenmascaramiento antigénico
cell-culture:
  en: (passage|split|thaw|seed|culture|cryopreserve) cells; (maintain|culture) cell lines; HEK293; (CHO|HeLa|primary) cells; iPSCs; organoids; mycoplasma testing
  es: (mantenimiento|mantener|cultivar|pases) líneas celulares; cultivos (primarios|celulares); (congelación|descongelación|criopreservación) células; HEK293; iPSC; organoides
transfection:
  en: transfect; Lipofectamine; electroporation; lentiviral transduction; siRNA knockdown
  es: transfectar; lipofectamina; electroporación; transducción lentiviral
lab-notebooks:
  en: (document|record) (experiments|results) notebook; (maintain|keep|kept) (lab|laboratory|experimental) (records|notes|logbooks); bench sheets; ELN
  es: (registrar|anotar|documentar) (experimentos|resultados) cuaderno; (registros|bitácora|libreta) laboratorio; datos primarios registro
cell-biology:
  en: (apoptosis|proliferation|viability|migration) assays; cell (signaling|signalling|cycle); immunofluorescence; live-cell imaging
  es: ensayos (apoptosis|proliferación|viabilidad|migración); señalización celular; ciclo celular; inmunofluorescencia
flow-cytometry:
  en: FACS; FlowJo; cytometer; cell sorting; multicolor panels
  es: FACS; FlowJo; citómetro; paneles multicolor
microbiology:
  en: (plate|colony) counts; Gram (stain|staining); (streak|inoculate|read) plates; bioburden; (endotoxin|sterility) testing; (Listeria|Salmonella|coliform) testing; Petrifilm; (isolate|identify|culture) (bacteria|microorganisms)
  es: (siembra|sembrar) (placas|muestras|medios); recuento (colonias|aerobios|mohos|enterobacterias); tinción Gram; (Listeria|Salmonella|coliformes) (análisis|detección); antibiogramas; endotoxinas; Petrifilm; (aislamiento|identificación) (bacterias|microorganismos)
culture-media-preparation:
  en: (prepare|pour|autoclave|make|made) (agar|broth); (prepare|autoclave|sterilize) (growth|culture) media; pour plates; growth promotion testing
  es: (preparar|esterilizar|autoclavar) (agar|medios cultivo|caldos cultivo); plaquear; promoción crecimiento medios
stability-testing:
  en: stability (samples|chambers|pulls|program|protocols); shelf-life (studies|testing); ICH Q1A; accelerated stability
  es: (estudios|ensayos) vida útil; (muestras|cámaras|programa|ensayos) estabilidad; estabilidad acelerada; estabilidades ICH; vida anaquel
dissolution-testing:
  en: dissolution (apparatus|baths|profiles|assay); USP apparatus; disintegration dissolution
  es: (perfiles|test|prueba) disolución; disolutor; disgregación disolución
food-analysis:
  en: proximate analysis; (fat|protein|moisture) (analysis|content) (food|milk|meat|feed); water activity; Brix acidity; AOAC methods; peroxide value
  es: análisis (bromatológicos|proximal); (grasa|proteína|humedad) (análisis|determinación) (leche|alimentos|piensos|carne); actividad agua; Brix acidez; índice peróxidos; MilkoScan
sensory-analysis:
  en: (taste|sensory|tasting) panels; organoleptic; triangle tests; descriptive panel
  es: panel (cata|catadores|sensorial); organoléptico; pruebas triangulares; catas producto control
materials-characterisation:
  en: XRD; (DSC|TGA|DMA) (analysis|polymers|TGA|FTIR); SEM (EDS|EDX); XPS (surface|analysis); BET surface area; rheometer
  es: DRX; difracción rayos X; (DSC|TGA) (análisis|polímeros|FTIR); SEM (EDS|EDX); termogravimetría; reómetro
immunoassays:
  en: Luminex; (Meso Scale|MSD assays); ligand binding assays; lateral flow; ELISAs; radioimmunoassay
  es: Luminex; quimioluminiscencia; inmunocromatografía; radioinmunoensayo; ELISAs
animal-research:
  en: (mouse|murine|rat|rodent|zebrafish) (models|colony|surgery|dosing|handling); IACUC; oral gavage; xenograft; vivarium; Home Office licence animals
  es: modelos (murinos|ratón|rata); (manejo|manipulación) (ratones|ratas|roedores); animalario; bioterio; estabulario; pez cebra
bioinformatics:
  en: Bioconductor; Biopython; Nextflow; Snakemake; sequence alignment; GATK; samtools; NGS (pipelines|data analysis); phylogenetic analysis
  es: Bioconductor; Biopython; Nextflow; Snakemake; alineamiento secuencias; GATK; análisis datos (ómicos|NGS); análisis filogenético
