# Business and social sciences
business-administration:
  en: (BS|BSc|BA|bachelor|master|MSc|associate degree|HND|HNC|BTEC|diploma) business (management|administration); (BS|BSc|bachelor|HND|BTEC) business; BSBA; BCom; Bachelor Commerce; (BSc|MSc|master|bachelor) management studies; (BSc|BA|bachelor|degree) international business
  es: (grado|graduado|licenciado|licenciatura|diplomado|diplomatura|bachiller|tecnólogo) (administración|gestión|dirección) empresas; (licenciado|licenciatura) administración; GADE; administrador empresas (título|profesional|universidad); ingeniería (administración|gestión empresarial|comercial); (grado|licenciatura) negocios internacionales; doble grado ADE
mba:
  en: EMBA; Executive MBA; master business administration; M.B.A.
  es: EMBA; (máster|maestría|magíster) (administración|dirección) (empresas|negocios); Executive MBA
commercial-engineering:
  en: commercial engineering (degree|bachelor|universidad); business engineering (BSc|bachelor|master)
  es: (ingeniero|ingeniera) comercial (título|titulado|universidad); licenciado ciencias administración ingeniería; ingeniería (empresarial|negocios)
economics:
  en: (BA|BS|BSc|MSc|MA|PhD|bachelor|master) economics; BEcon; (BSc|MSc) econometrics; Philosophy Politics Economics
  es: (graduado|licenciado|máster|maestría|doctorado|bachiller) (economía|económicas); economista (colegiado|título|universidad); ciencias económicas empresariales
accounting-degree:
  en: (BS|BSc|BA|BBA|MSc|bachelor|master|associate degree|AAS) (accounting|accountancy); MAcc; BAcc; BSA accounting
  es: (licenciado|licenciatura|graduado|grado|máster|maestría|bachiller) (contabilidad|contaduría); contador (auditor|público nacional); grado finanzas contabilidad; FICO grado; máster auditoría cuentas; ciencias contables
nursing-degree:
  en: (BSc|BS|bachelor|BNurs) nursing; BNurs; MSN nursing; Master Science Nursing; RN-to-BSN; ABSN; Doctor Nursing Practice
  es: (graduado|graduada|diplomado|diplomada|licenciado|licenciada) enfermería; diplomado universitario enfermería; ATS DUE; enfermera universitaria; enfermero profesional universidad
finance-degree:
  en: (BS|BSc|BA|BBA|MSc|bachelor|master) finance; MFin; MBA finance concentration; (BSc|MSc) (banking|financial engineering)
  es: (graduado|licenciado|máster|maestría|magíster) finanzas; grado (finanzas contabilidad|banca seguros); máster dirección financiera; (ingeniería|licenciatura administración) financiera; ciencias actuariales financieras
marketing-degree:
  en: (BS|BSc|BA|BBA|MSc|MA|bachelor|master|HND) marketing; CIM diploma
  es: (graduado|licenciado|máster|maestría|magíster) (marketing|mercadotecnia|mercadeo); (grado|licenciatura) investigación mercados; profesional mercadeo; ingeniería marketing; (grado superior|técnico superior|CFGS) marketing publicidad
law-degree:
  en: JD (law|university|school); J.D.; LL.B.; LLM (law|university laws); Master Laws; Graduate Diploma Law; GDL law; PGDL; (BA|bachelor) (law|jurisprudence)
  es: (graduado|graduada|bachiller|egresado|pasante) derecho; doble grado derecho; máster (acceso abogacía|abogacía); título abogado; (licenciatura|licenciado) (ciencias jurídicas|leyes); abogado colegiado
labour-relations-degree:
  en: (BS|BA|BSc|MSc|MA|bachelor|master) (human resources|human resource management|HRM|industrial relations|labor relations|employment relations); MHRM
  es: (graduado|diplomado|licenciado|licenciatura) (relaciones laborales|recursos humanos|relaciones industriales); (grado|diplomatura) (RRLL|RRHH); (máster|maestría) (recursos humanos|RRHH|gestión talento); ingeniería recursos humanos
psychology:
  en: (BA|BS|BSc|MA|MSc|MS|PhD|bachelor|master) psychology; PsyD; DClinPsy
  es: (graduado|graduada|licenciado|licenciada|máster|maestría|doctorado) psicología; psicólogo (colegiado|general sanitario|titulado); MPGS; PIR psicología
social-sciences:
  en: (BA|BS|BSc|MA|MSc|bachelor|master) (psychology|economics|social work|social policy|criminology|international relations); BSW; MSW
  es: (grado|licenciatura|diplomatura|graduado|licenciado) (psicología|trabajo social|educación social|criminología|relaciones internacionales|economía)
behavioural-science:
  en: (BA|BS|BSc|MA|MS|MSc|bachelor|master) (psychology|behavior analysis|behavioural economics|cognitive science|human development)
  es: (grado|licenciatura|máster|maestría) (psicología|análisis conducta|economía conductual|ciencia cognitiva)
sociology:
  en: sociologist; (BA|BSc|MA) social research
  es: sociólogo; socióloga; (grado|máster) investigación social
political-science:
  en: (BA|BSc|MA|MSc|bachelor|master) (politics|government); Philosophy Politics Economics; poli sci
  es: politólogo; politóloga; ciencia política; (grado|licenciatura) políticas administración
international-relations:
  en: (BA|MA|MSc|bachelor|master) (international studies|global studies|global affairs|diplomacy|foreign service)
  es: (grado|licenciatura|máster|maestría) (estudios internacionales|estudios globales|diplomacia|RRII); internacionalista
anthropology:
  en: anthropologist; (BA|MA|PhD) (ethnography|ethnology)
  es: antropólogo; antropóloga; licenciatura etnología
criminology:
  en: (BS|BA|BSc|AAS|MS|associate degree|bachelor|master) criminal justice; criminologist; (BSc|BA) policing
  es: criminólogo; criminóloga; (grado|licenciatura) (criminalística|ciencias seguridad)
geography:
  en: (BA|BS|BSc|MSc|bachelor|master) geography; geographer
  es: (grado|licenciatura|licenciado|graduado) geografía; geógrafo; geografía ordenación territorio
communication-studies:
  en: (BA|BS|MA|bachelor|master) (communications|mass communication|journalism|media production|broadcasting|strategic communication)
  es: (grado|licenciatura|licenciado|graduado|carrera) (periodismo|comunicación audiovisual|comunicación corporativa); ciencias información (licenciado|facultad); comunicador social; comunicólogo
advertising-degree:
  en: (BA|BS|MA|bachelor|master) (advertising|public relations); integrated marketing communications (MS|master)
  es: (grado|licenciatura|licenciado|graduado|carrera) (publicidad|relaciones públicas); publicidad RRPP; publicista (título|universidad)
tourism-degree:
  en: (BA|BS|BSc|MSc|bachelor|master|HND|BTEC|diploma) (tourism|travel tourism)
  es: (graduado|diplomado|licenciado|máster|maestría) turismo; técnico empresas actividades turísticas; TEAT; (licenciatura|carrera) administración turística; (grado superior|técnico superior) (guía turística|agencias viajes|alojamientos turísticos)
hospitality-degree:
  en: (BA|BS|BSc|MSc|bachelor|master|associate degree|HND|diploma) (hospitality|hotel management|hotel administration|restaurant management)
  es: (grado|máster|licenciado|licenciatura|maestría) (gestión hotelera|dirección hotelera|administración hotelera|hotelería); técnico superior alojamientos turísticos
pedagogy-degree:
  en: BEd (education|primary|Hons); B.Ed.; M.Ed.; EdD; (BA|BS|MA|bachelor|master) (elementary education|primary education|secondary education|early childhood education|special education|education studies); Master Arts Teaching
  es: magisterio; (grado|graduado|diplomado|licenciado|licenciatura) (educación primaria|educación infantil|pedagogía|psicopedagogía|educación básica|educación preescolar); pedagogo; pedagoga; profesorado (enseñanza|educación inicial|educación primaria) título; normalista

# Humanities
humanities:
  en: (BA|MA|bachelor|master) (English literature|literature|classics|history|philosophy|religious studies|cultural studies)
  es: (grado|licenciatura|licenciado|graduado) (literatura|historia|filosofía|estudios clásicos|letras); filosofía letras
philology:
  en: (BA|MA|bachelor|master) (English literature|English language|Hispanic studies|modern languages|comparative literature|French studies|classics)
  es: filólogo; filóloga; (grado|graduado|licenciado) (estudios ingleses|estudios hispánicos|estudios franceses|lengua literatura|letras); (licenciatura|licenciado) (idiomas|lenguas extranjeras)
linguistics:
  en: (BA|MA|MSc|PhD) (language sciences|phonetics); computational linguist
  es: lingüista; (grado|máster) ciencias lenguaje
translation-degree:
  en: (BA|MA|MSc|bachelor|master|diploma) (translation|conference interpreting); DipTrans
  es: (graduado|licenciado|máster|maestría) traducción; traductor público (título|universidad); máster interpretación conferencias
history-degree:
  en: (BA|MA|PhD|MPhil|bachelor) history; historian
  es: (graduado|licenciado|máster|doctorado|profesorado) historia; historiador; licenciatura geografía historia
art-history:
  en: art historian; (BA|MA) (curatorial studies|visual culture)
  es: (historiador|historiadora) arte; máster (museología|estudios curatoriales)
philosophy:
  en: (BA|MA|bachelor) philosophy; Philosophy Politics Economics
  es: (graduado|licenciado|licenciatura|profesorado) filosofía
fine-arts:
  en: Master Fine Arts; MFA (painting|sculpture|studio|art|university); (BA|bachelor) (studio art|visual arts|painting|sculpture)
  es: (grado|licenciatura|licenciado|maestro) artes (plásticas|visuales); BBAA

# Science and engineering
computer-science:
  en: (BS|BSc|BA|MS|MSc|BEng|MEng|BTech|bachelor|master|degree) (computing|software engineering|informatics); (BS|BSc|MS|MSc|BTech) (CS|CSE); BSCS; MSCS; CompSci; EECS; (HND|HNC) computing
  es: (ingeniero|ingeniera) (informático|informática|computación); (grado|graduado|máster|licenciatura) ingeniería (software|computadores); ingeniería (sistemas|software) (universidad|título|carrera|egresado); (ingeniero|ingeniera) sistemas (universidad|título|titulado|computacionales); (licenciado|diplomado|graduado|diplomatura) informática; ingeniería civil (informática|computación); informática (gestión|sistemas) ingeniería técnica
information-technology:
  en: (BS|BSc|AAS|associate degree|bachelor|BTEC|HND|diploma) (IT|ICT|computing); BSIT; IT (support|technician|department|infrastructure|administrator); help desk; system administrator; computer science; CompTIA
  es: TIC (departamento|técnico|sector|área); (técnico|soporte|departamento|área) (informático|informática|TI); ingeniería informática; administrador sistemas; ASIR; microinformática; mesa ayuda
information-systems:
  en: (BS|BBA|MS|BSc|MSc|bachelor|master|degree) (MIS|CIS); (BS|BSc|MS|MSc|bachelor|master) (information technology|business computing|information management); BSIT; MSIS
  es: (licenciado|licenciada|analista universitario) sistemas (universidad|título|información); ingeniería sistemas (universidad|título|carrera); (ingeniería|licenciatura|grado) tecnologías información; informática administrativa; informática gestión (ingeniería|diplomatura)
mathematics:
  en: (BS|BSc|BA|MS|MSc|PhD|bachelor|master) (math|maths|mathematics); MMath; mathematician; (BS|BSc|MSc) actuarial science
  es: (graduado|licenciado|licenciatura|máster|maestría|doctorado) matemáticas; ingeniería matemática; doble grado matemáticas; (licenciatura|licenciado) actuaría
physics:
  en: (BS|BSc|MS|MSc|PhD|bachelor|master) (physics|astrophysics); MPhys; physicist
  es: (licenciado|licenciatura|graduado|doctorado|máster) (físicas|astrofísica); ingeniería física; física (teórica|aplicada) (máster|doctorado|licenciatura)
engineering-degree:
  en: (BS|BSc|MS|MSc|BTech|bachelor|master) engineering; MEng; BSME; BSEE; BSCE; BSChE; BSIE; MSME; MSEE; B.Eng.; ABET accredited
  es: (graduado|graduada|máster|maestría|licenciatura|bachiller|egresado) ingeniería; (ingeniero|ingeniera) (técnico|superior|titulado|colegiado); título ingeniero; ingeniería (mecánica|eléctrica|civil|caminos|informática|mecatrónica|minas|sistemas) (universidad|grado|escuela); ingeniero caminos; ITOP; ETSII; ingeniería ejecución
biology:
  en: (BS|BSc|BA|MS|MSc|PhD|bachelor|master) (biology|microbiology|zoology|ecology|botany|genetics|biomedical science|life sciences); biologist
  es: (graduado|licenciado|licenciatura|máster|doctorado) (biología|biológicas|microbiología|genética); biólogo; bióloga; grado (biomedicina|microbiología|genética)
chemistry:
  en: (BS|BSc|BA|MS|MSc|PhD|bachelor|master) chemistry; MChem
  es: (graduado|licenciado|licenciatura|máster|doctorado) (química|químicas); químico (farmacéutico|farmacobiólogo|industrial) (título|universidad|licenciatura); QFB
biochemistry:
  en: biochemist; MBiochem; (BS|BSc|MSc) (molecular biology|biological chemistry)
  es: bioquímico; (grado|máster) biología molecular
biotechnology:
  en: (BS|BSc|MS|MSc|BTech|bachelor|master) (biotechnology|biotech|bioprocess engineering); biotechnologist
  es: (grado|graduado|licenciado|licenciatura|máster|ingeniería) biotecnología; biotecnólogo; biotecnóloga
geology:
  en: geologist; (BS|BSc|MS|MSc|bachelor|master) (geoscience|geophysics|hydrogeology|geological engineering); MGeol
  es: geólogo; geóloga; ingeniería geológica; (grado|licenciatura) (geofísica|ciencias tierra)
environmental-science:
  en: (BS|BSc|BA|MS|MSc|bachelor|master) (environmental management|natural resources|ecology|conservation|sustainability)
  es: ambientólogo; ambientóloga; (grado|licenciatura|máster|maestría) (gestión ambiental|medio ambiente|ciencias mar); CCAA grado ambientales
food-science:
  en: (BS|BSc|MS|MSc|bachelor|master) (food engineering|food safety|dairy science); food (scientist|technologist)
  es: (tecnólogo|tecnóloga|ingeniero|ingeniera) alimentos; CYTA; ingeniería (alimentaria|industrias alimentarias); química alimentos; (licenciatura|licenciado) bromatología
industrial-engineering:
  en: BSIE; MSIE; (BS|BSc|MS|BEng|MEng|bachelor|master) (manufacturing engineering|production engineering|industrial systems)
  es: (ingeniero|ingeniera) (industrial|organización industrial); (grado|ingeniería) tecnologías industriales; ingeniería civil industrial; GITI; ETSII; perito industrial
chemical-engineering:
  en: BSChE; ChemE; chemical engineer; (BEng|MEng|MSc) process engineering
  es: (ingeniero|ingeniera) (químico|química); ingeniería (técnica|industrial) química; ingeniería civil química
electronic-engineering:
  en: (BS|BSc|BEng|MEng|MS|BTech|bachelor|master|HND|HNC) (electronics|electronic|ECE|EEE); electrical computer engineering (BS|bachelor|master|degree)
  es: (ingeniero|ingeniera) (electrónico|electrónica); (grado|ingeniería) electrónica industrial automática; ingeniería sistemas electrónicos; ingeniería comunicaciones electrónica
telecommunications-engineering:
  en: (BS|BSc|BEng|MEng|MSc|bachelor|master) (telecommunications|telecom|communications engineering|telematics)
  es: (ingeniero|ingeniera) (telecomunicación|telecomunicaciones); (grado|ingeniería|máster) (telemática|teleco|tecnologías telecomunicación|sistemas telecomunicación); ETSIT
aerospace-engineering:
  en: (BS|BEng|MEng|MS|MSc|bachelor|master) (aeronautics|astronautics|aerospace); BSAE; astronautical engineering
  es: (ingeniero|ingeniera) (aeronáutico|aeroespacial); ingeniería técnica aeronáutica; ETSIAE
biomedical-engineering:
  en: BSBME; (BS|MS|BEng|MEng|MSc) (BME|medical engineering|clinical engineering)
  es: (ingeniero|ingeniera) (biomédico|biomédica); bioingeniero; grado ingeniería salud
environmental-engineering:
  en: (BS|MS|BEng|MEng|MSc|bachelor|master) (civil environmental|sanitary engineering); BSEnvE
  es: (ingeniero|ingeniera) (ambiental|medioambiental); ingeniería (medioambiental|sanitaria|medio ambiente)
agricultural-engineering:
  en: (BS|BSc|MS|MSc|bachelor|master) (agronomy|biosystems engineering|agricultural science)
  es: (ingeniero|ingeniera) (agrónomo|agrónoma|agrícola); ingeniería (agroalimentaria|agraria|agropecuaria|medio rural); (licenciatura|carrera) agronomía; perito agrícola
architecture-degree:
  en: BArch; B.Arch; M.Arch; (RIBA|ARB) Part (1|2|3|II); Master Architecture (university|school); NAAB accredited
  es: (grado|graduado) fundamentos arquitectura; máster habilitante arquitectura; (arquitecto|arquitecta) (superior|colegiado|titulado); título arquitecto; ETSAM; ETSAB
building-engineering-degree:
  en: (BS|BSc|BEng|bachelor|HND|HNC) (construction management|building surveying|architectural technology|architectural engineering|construction science)
  es: aparejador; aparejadora; (arquitecto|arquitecta) (técnico|técnica); (ingeniero|grado|graduado) edificación; constructor civil título; ingeniería construcción (título|universidad)

# Vocational qualifications
vocational-administration:
  en: (NVQ|BTEC|apprenticeship|certificate|diploma) (business administration|office administration); (AAS|associate degree) (office administration|administrative assistant|office technology)
  es: (técnico superior|CFGS|ciclo superior|FP) administración finanzas; (CFGM|ciclo medio|FP|título técnico) gestión administrativa; (CFGS|grado superior|técnico superior) asistencia dirección; (FP1|FP2|FPII) (administrativo|administrativa); rama administrativa; ADGD0308; ADGD0108; ADGG0208; ADGG0408; (tecnicatura|técnico nivel superior|técnico laboral) (administración|administrativo)
vocational-web-development:
  en: (AAS|associate degree|HND|BTEC|diploma|apprenticeship) web development; higher technician web application
  es: (técnico superior|grado superior|CFGS|ciclo superior|ciclo formativo) (aplicaciones web|desarrollo web); IFCD0210; tecnicatura (desarrollo web|programación web)
vocational-application-development:
  en: (AAS|associate degree|HND|BTEC|diploma|apprenticeship) (software development|computer programming); higher technician multiplatform
  es: (técnico superior|grado superior|CFGS|ciclo superior|FP) (multiplataforma|aplicaciones informáticas); DAI (FP|CFGS|ciclo); IFCD0112; (tecnicatura|técnico universitario|TSU) (programación|desarrollo software); tecnólogo análisis desarrollo (software|sistemas); ADSI SENA; ADSO SENA
vocational-network-administration:
  en: (AAS|associate degree|HND|HNC|diploma) (network administration|computer networking|network systems|systems administration); network engineer apprenticeship
  es: (técnico superior|grado superior|CFGS|ciclo superior|FP) administración sistemas; ASIX; ASI (FP|CFGS|ciclo); IFCT0410; IFCT0510; (tecnicatura|tecnólogo|TSU) (redes|infraestructura informática); técnico conectividad redes
vocational-computer-systems:
  en: (BTEC|NVQ|apprenticeship|diploma|AAS|associate degree) (IT support|computer support|ICT systems|computer technology); information communications technician apprenticeship
  es: (grado medio|CFGM|ciclo medio|FP) (microinformáticos|microinformática|informática); explotación sistemas informáticos (FP|grado medio|técnico); SMX (CFGM|grado|ciclo); IFCT0209; IFCT0309; técnico (soporte|mantenimiento) equipo cómputo; técnico sistemas SENA
