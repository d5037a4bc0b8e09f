caregiving:
  en: (care|cared|look) (elderly|disabled|frail|bedbound|vulnerable) (clients|adults|people|parent); caregiver; carer; (bathe|dress|feed|toilet) (client|resident); (support|assist) (service users|residents); care (assistant|worker|calls); home health aide; personal care clients; direct support professional; hands-on care; (assist|help) ADLs; (hoist|transfer) (client|resident)
  es: (cuidar|cuidado|atender|atiendo|asistir) (ancianos|mayores|dependientes|abuelos|encamados|residentes); gerocultora; gerocultor; (asear|duchar|vestir|levantar|acostar) (usuario|residente|señora); grandes dependientes; situación dependencia; (auxiliar|asistente) (domicilio|domiciliaria|sociosanitaria); atención directa usuarios; aseo usuarios; cambio absorbentes; residentes asistidos; cuidar (señora|señor|matrimonio)
elderly-care:
  en: (care|support|assist|help) (elderly|seniors|older adults|older people); (elderly|senior|geriatric|frail) (clients|residents|patients|woman|man|couple); (nursing|care|retirement) home; assisted living; senior living; (dementia|Alzheimer's) (residents|clients); aging (parent|adults); memory care; long-term care residents; (wash|dress|bathe|shower|feed|fed|toilet) residents; (lady|gentleman|woman|man) (Alzheimer's|dementia|Parkinson's)
  es: (cuidar|atender|atiendo|acompañar|asistir|cuidadora) (ancianos|mayores|abuelos|anciana); residencia (mayores|ancianos|geriátrica); tercera edad; gerocultora; gerocultor; auxiliar geriatría; (señora|señor|matrimonio|persona) mayor; adulto mayor; geriátrico; centro día mayores; (usuarios|residentes) (Alzheimer|demencia); ELEAM; asilo ancianos; (levantar|duchar|vestir|acostar|asear) (residentes|ancianos|abuelos); (señora|señor|matrimonio) (Alzheimer|demencia|Parkinson|encamada)
dementia-care:
  en: Alzheimer's; sundowning; (cognitive impairment|memory loss) (residents|clients|patients); (redirect|reorient) (confused|wandering|residents); validation therapy; reminiscence; Lewy body; EMI unit; confused (residents|patients); Dementia Friends
  es: deterioro cognitivo; psicogeriatría; unidad psicogeriátrica; (residentes|usuarios|mayores) desorientados; demencia senil; deambulación errante; terapia (validación|reminiscencia); orientación realidad; cuerpos Lewy
home-care:
  en: (clients'|client's|own) homes (care|support|clients); domiciliary; care (calls|visits) clients; home health aide; live-in (carer|caregiver); private duty; in-home (support|caregiver); Home Instead; Visiting Angels; IHSS; homecare; (calls|visits) (clients|service users) homes; (domiciliary|double-up|tea|bedtime) calls
  es: (cuidar|cuidado|atender|atiendo|aseo|asistir) (domicilio|domicilios) (usuarios|mayores|personas); (auxiliar|asistente|cuidadora|ayudante) (domicilio|domiciliaria); domicilios (usuarios|particulares mayores); cuidadora (interna|externa); trabajadora familiar; usuarios SAD; cuidar (señora|señor|anciana) casa; (atender|atendía|llevar) domicilios (día|diarios|usuarios|mañana)
residential-care:
  en: SNF; LTC (facility|residents); (residential|retirement|rest) home; (bed|unit) residents care; senior living; memory care (unit|community); (bathe|feed|toilet|assist) residents; ALF; group home; care facility; (wash|dress|bathe|shower|feed|fed|toilet|hoist) residents; residents (personal care|mealtimes|care plans)
  es: (gerocultora|gerocultor|auxiliar|enfermera|enfermero|fisioterapeuta|terapeuta) residencia; residencia (plazas|camas|asistida|tercera edad); (aseo|higiene|atención|cuidado|medicación) residentes; centro (residencial|sociosanitario); geriátrico; DomusVi; Orpea; Ballesol; Amavir; ELEAM; hogar ancianos; residentes (válidos|asistidos); (levantar|duchar|vestir|acostar|asear|movilizar) residentes; residentes (asistidos|válidos|encamados|dependientes)
care-service-management:
  en: registered manager; (manage|run|ran) (care home|nursing home|assisted living); (manage|run|ran) domiciliary (service|branch); LNHA; (rota|roster|schedule) (carers|caregivers); CQC rating; occupancy residents
  es: (dirigir|dirijo|director|directora) (residencia|centro día); (coordinar|coordinadora|coordinación) (SAD|auxiliares domicilio); cuadrantes (gerocultoras|auxiliares); plazas concertadas ocupación; inspección servicios sociales
daily-living-support:
  en: (help|assist|support) (bathing|dressing|toileting|grooming|eating|washing); (bathe|dress|feed|toilet|shower) (client|resident|patient); IADLs; (morning|bedtime) routines (residents|clients); (everyday|daily) (tasks|needs|routines) (clients|residents); personal care; (meals|medication) hygiene; (get|got) residents (dressed|ready); self-care assistance; daily living
  es: (ayudar|ayuda|apoyo|asistir) (vestirse|asearse|comer|ducharse|levantarse); (asear|vestir|duchar|levantar|acostar) (usuario|residente|paciente|mayor); levantar acostar; aseo (vestido|alimentación|comidas); AIVD; necesidades básicas (usuarios|residentes|pacientes); (rutinas|tareas) (diarias|cotidianas) (usuarios|residentes); higiene alimentación movilización; vida diaria
personal-care:
  en: (bathe|shower|wash|dress|groom|shave) (client|resident|patient); (bed|sponge) baths; (peri|perineal|oral|mouth|denture) care; (help|assist) (showering|washing|grooming|hygiene|dressing); intimate care; strip wash; showers residents; (change|changed) (pads|briefs) (residents|clients|patients|incontinence); (took|take|help|assist) (residents|clients|patients) toilet; (shave|shower) (residents|clients)
  es: (asear|duchar|bañar|lavar|vestir|afeitar) (usuario|residente|paciente|anciano|encamado|señora); (aseo|baño|higiene) (cama|encamados|usuarios|mayores); aseos (residentes|duchas); higiene (personal|corporal|íntima) (usuarios|residentes|mayores); aseo vestido; baño (asistido|esponja); (hacer|hago|realizar) aseos; (cambio|cambiar) (absorbentes|empapadores); (acompañamiento|acompañar|llevar) (baño|WC) (residentes|usuarios|absorbentes|pacientes); (higienes|aseos) (cama|encamados|ducha usuarios)
feeding-assistance:
  en: (feed|fed) (client|resident|patient); (assist|help|support) (eating|feeding|mealtimes); (pureed|thickened) (meals|fluids|diet); (encourage|monitor) (food|fluid) intake; (pass|serve) meal trays; spoon feeding
  es: (dar|doy|daba) (desayunos|cenas|meriendas|comida) (residentes|usuarios|pacientes); (ayudar|ayuda|asistir|apoyo) (comer|ingesta|comidas); (control|supervisar|vigilar) (ingestas|hidratación); (dieta|comida) (triturada|túrmix); espesantes; alimentar (paciente|residente|usuario); comedor residentes; (daba|doy|di|dábamos) (comer|desayunos|cenas|meriendas) (residentes|usuarios|pacientes|quien|enfermos)
continence-care:
  en: (change|changing) (briefs|pads) (residents|clients|incontinence); incontinent; bedpan; commode; peri care; adult diapers; toilet (residents|clients|patients); pad changes
  es: (cambiar|cambio|colocar) (pañal|absorbente|empapador) (residentes|usuarios|mayores|pacientes|aseo); absorbentes incontinencia; (poner|pongo|retirar) cuña; (llevar|acompañar) (baño|WC) (residentes|usuarios); incontinentes; control deposiciones
mobility-assistance:
  en: (help|assist|support) (walking|mobility|mobilising); (ambulate|walk) (patient|resident); gait belt; (walker|Zimmer|wheelchair) (assist|users|clients); (assist|help) transfers; push wheelchair; limited mobility; (bed|chair|toilet) wheelchair (move|transfer|help); (stand aid|gait belt|Sara Stedy|transfer board); (walk|walked) (residents|clients) (frame|walker|cane)
  es: (ayudar|ayuda|apoyo) (caminar|andar|deambular|desplazarse); deambulación; (andador|silla ruedas) (usuarios|residentes|paseos|ayudar); movilidad reducida; (traslados|trasladar) (comedor|residentes); transferencias cama; (pasar|trasladar|transferir|mover) cama (silla|sillón); (ayudar|acompañar) (caminar|andar|andador|deambular)
medication-reminders:
  en: (remind|prompt) (medication|meds|pills|tablets); (assist|help|support|supervise) (medication|meds); self administration medication; ensure medication taken; pill (box|organizer)
  es: (recordar|recuerdo|supervisar|vigilar|controlar|control) (toma|tomas) (medicación|pastillas); (recordar|supervisar|controlar|dar|doy) (medicación|pastillas); pastillero; (ayuda|apoyo) medicación; control medicación
escorting-to-appointments:
  en: (drive|drove|take|took|accompany|escort|transport) (client|resident) (appointments|doctor|hospital); (accompany|escort|transportation) (medical|doctor's|GP) appointments; errands appointments clients; (drove|drive|took|accompany|escort) (her|him|clients|residents) (GP|doctor|dentist|dialysis|clinic)
  es: (acompañar|acompañamiento|llevar) (médico|consultas|hospital|ambulatorio|centro salud); acompañamientos (médicos|sanitarios|gestiones); acompañar (citas|gestiones|trámites)
companionship:
  en: (keep|kept) (client|resident) company; (chat|talk|read|sit|sat) (clients|residents) (elderly|lonely|games); (reduce|combat|prevent) (loneliness|isolation); conversation (walks|games); companion (elderly|seniors); sitting service; social interaction (clients|residents); (chat|chatted|talked|sat|read) (cards|puzzles|crosswords|dominoes|tea) (clients|residents); played (cards|dominoes|bingo) (clients|residents); (keep|kept) (her|him) company
  es: (hago|hacía|dar|doy) compañía; (paseos|pasear) (usuarios|mayores|señora|residentes); (conversar|charlar|leer) (mayores|usuarios|residentes); soledad no deseada; acompañar (mayores|ancianos|usuarios|enfermos); dama compañía; compañía conversación; paseos (conversación|charla|lectura); (dar|daba) conversación; (sacar|salir) (pasear|paseo) (usuarios|señora|residentes|mayores)
emotional-support:
  en: (comfort|reassure|console) (patient|resident|client|family); (support|comfort) (grieving|distressed|anxious|bereaved); listening ear; emotional (wellbeing|needs) (clients|residents|patients); psychosocial support; support families (diagnosis|loss|dying); (calm|reassure|soothe) (residents|relatives|patients|confused|anxious|frightened); comfort (relatives|distressed|frightened)
  es: (tranquilizar|consolar|animar|escuchar) (paciente|residente|usuario|familiares); bienestar emocional (usuarios|residentes|pacientes); apoyo (afectivo|anímico|psicosocial|moral); acompañar (duelo|familias momentos); relación ayuda; necesidades emocionales; (acompañar|acompañé) (últimos días|últimos momentos|duelo); (consolar|tranquilizar|animar) (residentes|familiares|pacientes)
cognitive-stimulation:
  en: reminiscence (therapy|sessions|activities); (memory|brain) (games|exercises); reality orientation; cognitive (exercises|activities|training); puzzles (residents|dementia); (puzzles|crosswords|quizzes|memory games|word games) (clients|residents|dementia)
  es: (ejercicios|fichas|juegos|taller) (memoria|cognitivos); reminiscencia; orientación realidad; psicoestimulación; NeuronUP; Gradior; (entrenamiento|rehabilitación|mantenimiento) cognitivo; terapias no farmacológicas
active-ageing:
  en: (chair|seated) (exercise|yoga); (keep|kept) (seniors|residents) active; intergenerational (activities|program); senior (center|wellness) activities; aging place
  es: gerontogimnasia; (actividades|talleres|gimnasia) mayores; intergeneracionales; envejecimiento saludable; hogar (jubilado|pensionista)
telecare:
  en: (pendant|personal|lifeline) alarm; careline; fall detectors; Tunstall; alarm receiving centre elderly
  es: botón rojo mayores; (pulsador|medallón) (usuarios|alarma); Tunstall; Atenzia; llamadas seguimiento mayores; telealarma
disability-support:
  en: (support|assist|care) (disabled|disabilities); (learning|physical|developmental) (disabilities|disability) adults; cerebral palsy; Down syndrome; quadriplegic; direct support professional; spinal cord injury; Mencap; special needs adults; NDIS; wheelchair users support; people we support (took|helped|personal care|medication)
  es: (cuidar|atender|atiendo|apoyar|apoyo|cuidador|monitor) (usuarios|personas|adultos) discapacidad; parálisis cerebral; síndrome Down; Plena Inclusión; ASPACE; gravemente afectados; tetrapléjico; centro ocupacional; (residencia|centro) personas discapacidad; daño cerebral usuarios
respite-care:
  en: respite; short breaks (service|children|carers); relieve family (carers|caregivers)
  es: (programa|servicio|estancias) respiro; descanso cuidador; estancias temporales dependientes
adult-day-care:
  en: (adult|senior) day (program|center|services|health); day (centre|service) (elderly|adults|dementia); day habilitation
  es: centro día; (estancias|unidad|centro) diurnas; ruta adaptada usuarios
overnight-care:
  en: waking night; sleep-ins; overnight (caregiver|shifts clients|nanny); night (carer|care assistant); night checks residents
  es: (cuidadora|cuidado|acompañamiento) noches; (turno|rondas) noche (residencia|residentes); noches hospital acompañar; velar enfermos; noche (timbres|cambios posturales|velar)
live-in-care:
  en: live-in (carer|caregiver|nanny|companion); 24 hour care client; (live|lived) client's home
  es: (cuidadora|empleada|niñera|trabajar) interna; cama adentro; puertas adentro; interna fines semana
community-participation-support:
  en: community (outings|inclusion|activities clients); (support|accompany|take|took) (clients|individuals|residents) outings; access community (clients|users); travel training; day trips residents; (took|take|accompany|support) (people|clients|residents|service users) (swimming|bowling|pub|cinema|church)
  es: (salidas|excursiones) (usuarios|residentes); (acompañar|acompañamiento) (ocio|salidas); (inclusión|integración) comunitaria; uso transporte público usuarios
intellectual-disability-support:
  en: learning disabilities (adults|support|service); I/DD; Down syndrome; PMLD; Mencap; (developmentally|intellectually) disabled; day habilitation; HCBS waiver; OPWDD
  es: síndrome Down; Plena Inclusión; discapacidad (psíquica|cognitiva); centro ocupacional; grandes necesidades apoyo; inteligencia límite; lectura fácil; FEAPS
autism-support:
  en: autistic; Asperger's; (children|adults|clients) spectrum; TEACCH; PECS; visual schedules; social stories; sensory meltdowns; visual (timetables|schedules) (meltdowns|sensory|autistic)
  es: autista; Asperger; TEACCH; PECS; (agendas|apoyos) visuales; historias sociales pictogramas; espectro autista; modelo Denver; anticipar (pictogramas|agendas visuales)
behaviour-support:
  en: PBS (plans|approach); (behaviours|behaviors) (challenge|concern); (manage|redirect|reduce) (aggression|self-injury|tantrums|elopement|meltdowns); (maladaptive|problem|aggressive) (behaviors|behaviours); replacement behaviors; token (economy|board); positive reinforcement clients; PROACT SCIP; (prevent|head off|manage|defuse|reduce) (meltdowns|outbursts|self-injury|tantrums)
  es: (trastornos|alteraciones|problemas) conducta; conductas (disruptivas|agresivas|autolesivas|problemáticas); economía fichas; manejo (conductual|conductas); refuerzo positivo (usuarios|niños); pautas conductuales; (evitar|prevenir|manejar|reconducir) (rabietas|autolesiones|estereotipias|conductas disruptivas)
behaviour-intervention-plans:
  en: BIP; BIPs; (PBS|behavior|behaviour) plans; behavior reduction (plan|procedures|programs); BSP implement
  es: (plan|programa) (conductual|modificación conducta); plan apoyo conductual; protocolo conductas
life-skills-training:
  en: (teach|taught|coach) (cooking|budgeting|hygiene|laundry) (clients|individuals|youth|residents); (promote|encourage|build|foster|maintain) independence; (daily living|self-help|adaptive) skills; habilitation; reablement; independent living; (learn|teach|taught|coach) (cook budget|take bus|use transit|do laundry|manage money); travel training (clients|adults|students|service users)
  es: (fomentar|promover|potenciar|mantener|trabajar|favorecer) autonomía; habilidades (domésticas|adaptativas|vida diaria); (enseñar|entrenar) (hábitos|cocinar|manejo dinero) usuarios; vida independiente; (talleres|programas|hábitos) autonomía; preparación emancipación; (enseñar|entrenar) (cocinar dinero|manejar dinero|coger autobús|usar transporte); (trabajar|adquisición|entrenar) hábitos (normas|higiene|autonomía|rutinas)
social-skills-training:
  en: social skills (groups|sessions|goals); (teach|taught) (social skills|turn taking); peer interaction skills; social stories; role play social
  es: (talleres|programa|trabajar|entrenar|enseñar) habilidades sociales; HHSS; competencia social taller; talleres (asertividad|autoestima)
assistive-technology:
  en: (mobility|walking|daily living) aids; (wheelchair|seating) (assessment|prescription|fitting); (train|fit|recommend|prescribe) (walkers|wheelchairs|canes|reachers); eye gaze; switch access; powered wheelchair; environmental controls disability; (sock aids|reachers|adaptive utensils|raised toilet seat|shower chair|long-handled sponge)
  es: (adaptar|prescribir|asesorar|ajustar|manejo) (sillas ruedas|andadores); cubiertos adaptados; cama articulada; tiflotecnología; cojín antiescaras; pulsadores adaptados; adaptaciones ortésicas
augmentative-communication:
  en: PECS; Makaton; Proloquo2Go; communication (boards|devices|aids); speech generating device; Tobii Dynavox; picture exchange
  es: pictogramas comunicación; ARASAAC; PECS; (tableros|cuadernos) comunicación; comunicadores usuarios; bimodal signos; Benson Schaeffer; SAACs; (anticipar|comunicar|usar|tableros|agendas) pictogramas
supported-living:
  en: group home; supported (housing|accommodation|tenancy); community living (home|arrangement); semi-independent (living|accommodation); sheltered housing
  es: (piso|vivienda) (tutelado|supervisado|apoyo); pisos (autonomía|emancipación|acogida); hogar (funcional|protegido); minirresidencia
occupational-day-centres:
  en: sheltered workshop; prevocational (program|training); day (hab|habilitation)
  es: talleres (ocupacionales|prelaborales|protegidos); monitor ocupacional; ajuste personal social
working-with-children:
  en: (care|teach|taught|supervise|coach|mentor|entertain) (children|kids|toddlers); (children|kids) (aged|ages); preschoolers; nanny; babysit; daycare; camp counselor; (elementary|primary) (pupils|students); after school club; pediatric (patients|clients); nursery children; (K-5|K-8|preschool|kindergarten|elementary|primary) (students|pupils|kids)
  es: (cuidar|enseñar|atender|atiendo|vigilar|entrenar) (niños|niñas|menores|peques); niños años; niñera; guardería (niños|auxiliar|educadora|bebés); escuela infantil; ludoteca; monitor (campamento|comedor|extraescolares|infantil); (alumnos|alumnado) (primaria|infantil); población infantil; pacientes pediátricos
childcare:
  en: nanny; babysit; babysitter; au pair; childminder; daycare; (care|cared|watch|mind) (children|kids|toddlers|twins); school (run|pickup|pickups); (bath|bedtime|nap) (routine|time) (children|kids); nursery (assistant|nurse|practitioner); (feed|bathe|dress) (children|toddlers)
  es: niñera; canguro niños; au pair; guardería (niños|auxiliar|educadora|bebés); (cuidar|cuidadora|cuidado) (niñas|bebés|hermanos|gemelos|hijos familia); (recoger|recojo|llevar) niños colegio; (bañar|vestir|acostar|merienda) niños; rutinas (sueño|siesta) niños; ludoteca; aula matinal; escuela infantil
infant-care:
  en: newborns; bottle (feeding|feeds); (feed|bathe|swaddle|burp|soothe) (baby|babies|infants); (baby|infant) room; sleep training; tummy time; (sterilize|prepare) bottles baby; safe sleep
  es: biberones; (cuidar|bañar|dormir|alimentar) (bebé|recién nacido); papillas; aula (bebés|lactantes); sala cuna; cordón umbilical cura; guaguas cuidado
nappy-changing:
  en: nappies; diapers; (change|changed) (nappy|diaper)
  es: pañales (bebés|niños); mudar (bebés|guaguas); cambiador higiene
toilet-training:
  en: potty; toileting (program|routine) (children|toddlers); toilet train
  es: (retirada|quitar|dejar) pañal; orinal; operación pañal; entrenamiento baño niños
child-development:
  en: developmental (stages|screenings|assessments|delays|needs); ASQ screening; (track|monitor|support) milestones (children|child); (social|emotional|motor) development children; attachment theory; Piaget; growth development pediatric
  es: (hitos|etapas|retraso) desarrollo; desarrollo (psicomotor|evolutivo|madurativo); desarrollo (integral|emocional|cognitivo) niños; teoría apego; (escala|inventario) (Battelle|Brunet|Haizea); neurodesarrollo
child-observation:
  en: learning (journeys|journals); anecdotal (records|notes); (observe|record|document) children's (progress|development|play); Tapestry observations; Teaching Strategies GOLD
  es: (observar|observación|registro) (desarrollo|evolución|juego) niños; anecdotario; escalas observación; agenda diaria niños
early-intervention:
  en: IFSP; birth three; Part C services; Portage; developmental (delay|therapy) (toddlers|infants); Early Start
  es: CDIAT; CDIAP; CAIT; estimulación (bebés|oportuna); retraso madurativo; intervención temprana
children-activities:
  en: (plan|organize|organise|lead|led|run|ran) (games|crafts|activities) (children|kids); circle time; (messy|sensory|outdoor) play; kids club; face painting; children's parties; playdates outings
  es: (organizar|preparar|dinamizar|planificar) (juegos|actividades|talleres) (niños|menores); gymkanas; ludoteca; pintacaras; globoflexia; miniclub; (cumpleaños|fiestas) infantiles; juegos educativos
children-with-disabilities:
  en: (special needs|disabled|autistic|nonverbal) (children|child|kids); children (autism|Down syndrome|cerebral palsy); (SEND|SEN) (children|pupils); additional needs children; medically fragile children
  es: niños (autismo|TEA|Down|parálisis cerebral); (niños|alumnos|menores) necesidades especiales; ACNEE; (alumnado|menores) (discapacidad|NEE); niños diversidad funcional
storytime:
  en: (read|tell|told) stories (children|kids); bedtime stories; read aloud children; story (time|sessions); rhyme time
  es: (contar|cuento|leer|narrar) cuentos; hora cuento; animación lectura; lectura cuentos
arts-and-crafts:
  en: (craft|art) (activities|projects|sessions); crafts (children|kids|residents); finger painting; collage painting children; playdough
  es: (taller|talleres) (pintura|plástica|creativos|reciclado); plastilina; goma eva; trabajos manuales; papiroflexia
social-work:
  en: MSW; BSW; DipSW; LMSW; (psychosocial|Care Act) assessments; (child|adult) protective services; (children's|adult) social care team; human services caseload; ASYE; caseload (families|looked-after|foster|older adults); (section 47|Care Act|child in need) (assessments|enquiries|plans)
  es: (informes|historia|diagnóstico|ficha) social; SIUSS; (tramitar|valoración) dependencia; unidad trabajo social; CEAS; treball social; prestaciones sociales tramitar; expedientes (familias|dependencia|menores) (riesgo|llevar|valorar); (tramitar|gestionar) (IMV|RMI|renta garantizada|ayudas emergencia)
social-intervention:
  en: (support|work) (vulnerable|at-risk|marginalized) (families|adults|youth|people); intervention plans (families|clients); casework; psychosocial (services|interventions); (support|outreach) worker; wraparound services; early help
  es: (intervenir|intervención) (familias|menores|colectivos|usuarios|exclusión); (plan|proyecto|itinerario) intervención; itinerarios (personalizados|individualizados|inclusión); socioeducativa; acompañamiento (socioeducativo|integral); riesgo exclusión; (educadora|integradora|trabajadora) social; atención (social|psicosocial)
group-intervention:
  en: (facilitate|lead|led|run|ran) (support|psychoeducational|parenting|skills|recovery) groups; group (sessions|work) (clients|young people|residents); groupwork
  es: (talleres|sesiones|dinámicas|terapias) grupales; (dinamizar|conducir|dirigir) grupos (apoyo|usuarios|mujeres|familias); grupos ayuda mutua; individual grupal; trabajo social grupal; talleres (reminiscencia|memoria|habilidades sociales|autoestima|orientación realidad)
individual-intervention:
  en: (one-to-one|one-on-one|1:1) (support|sessions) (client|child|young|user); individual (sessions|support) clients; keywork sessions; direct work children; individual group sessions
  es: (sesiones|tutorías|entrevistas|tratamientos) individuales; (atención|acompañamiento|seguimiento) individualizado; individual grupal; itinerarios individualizados
social-education:
  en: social (educator|pedagogue); informal education youth; socio-educational; detached youth work
  es: (educador|educadora) (social|calle|familiar|menores); socioeducativo; proyecto educativo individualizado; educación (calle|no formal); medio abierto; (educador|educadora) referencia; (hábitos|normas|límites) (menores|adolescentes) trabajar
case-management:
  en: caseload (clients|families|cases|patients); case (manager|plans|files|reviews|conferences); (develop|monitor) service plans; (coordinate|link) services clients; caseworker; HMIS; Liquidlogic; assess plan refer
  es: (llevar|gestionar|seguir|sigo) casos (familias|usuarios|sociales|menores); (seguimiento|apertura) expedientes (sociales|usuarios|familias); (gestora|gestor) casos; profesional referencia; seguimiento (usuarios|familias|itinerarios); SIUSS; (estudio|coordinación) casos; (llevar|llevaba|seguimiento) (expedientes|casos) (familias|menores|usuarios)
social-assessment:
  en: (assess|evaluate) (client|family|social|support) needs; Care Act assessments; social histories; home studies; (parenting|family|carer's|eligibility) assessments; VI-SPDAT; CANS assessment; biopsychosocials
  es: (valorar|valoración|evaluar|detectar) (necesidades|situación) (sociales|familiar|usuarios|socioeconómica); historia social; estudio socioeconómico; escala Gijón; valoración dependencia; ecomapa; ficha social
intake-assessments:
  en: (intake|admission|initial) (interviews|assessments) clients; screen (referrals|new clients); (determine|assess) eligibility (services|program); pre-admission assessments; biopsychosocial
  es: (primera|primeras) (acogida|entrevistas|atención) (usuarios|social|familias); entrevista (inicial|diagnóstica|preingreso); acogida (usuarios|residentes|nuevos ingresos); valoración inicial usuarios; protocolo acogida
key-working:
  en: keyworker; key worker (residents|clients|young); named worker; keywork
  es: (educador|educadora|auxiliar|gerocultora|profesional) referencia; tutor menores asignados; educador referente
social-reports:
  en: (write|wrote|prepare) (court|assessment|case|psychosocial) reports; section (7|47|37) reports; pre-sentence reports; home study reports; chronologies court; (wrote|write|file) (statements|reports|chronologies) (family court|juvenile court|guardianship)
  es: (redactar|elaborar|emitir) informes (sociales|socioeducativos|psicosociales|seguimiento usuarios); informes (juzgado|fiscalía menores|vulnerabilidad|arraigo); peritaje social; informe social
community-resource-referral:
  en: (refer|connect|link|signpost) (clients|families|patients) (resources|services|agencies); signposting; (food bank|shelter|housing) referrals; information referral; social prescribing; warm handoffs; resource navigation; (link|connect|refer|signpost) (food banks|food pantries|shelters|legal aid|charities)
  es: (derivar|derivación|orientar|informar) (recursos|servicios sociales|entidades); información orientación (recursos|usuarios); (tramitar|gestionar) (plazas|recursos) (residenciales|usuarios); banco alimentos derivar; (mapa|guía|red) recursos; canalizar instituciones
welfare-benefits-advice:
  en: (SNAP|TANF|SSI|SSDI|Medicaid) (applications|enrollment); Universal Credit; PIP (claims|forms|appeals); (apply|claim|access) benefits (clients|families); housing benefit; food stamps; benefit entitlements; income maximisation
  es: ingreso mínimo vital; IMV; renta (mínima|garantizada|inserción); pensión no contributiva; ayudas emergencia; (tramitar|solicitar|gestionar) (prestaciones|ayudas) (usuarios|familias|dependencia); bono social; (tramitar|solicitud) grado discapacidad
dependency-law:
  en: Spanish dependency (benefits|assessment); dependency grade assessment
  es: (solicitud|tramitar|valoración|grado|expedientes|prestaciones) dependencia; baremo BVD; SAAD; prestación vinculada servicio; PIA dependencia; LAPAD; (revisiones|revisión|solicitud|reconocimiento) grado (tramitar|dependencia|ayudas)
home-visits:
  en: (visit|see|saw) (clients|families|patients) homes; in-home (assessments|visits|sessions); house calls; (statutory|field) visits families; domiciliary visits; home based (services|therapy)
  es: (visitar|acudir) domicilio (usuarios|familias|pacientes); (valoración|seguimiento|intervención) domicilio; avisos domiciliarios; visita domiciliaria; atención domiciliaria pacientes; (avisos|visitar|acudir) (domicilio|casa) (guardias|familias|pacientes|usuarios)
safeguarding:
  en: mandated reporter; (report|recognize|recognise|identify|spot) (abuse|neglect); signs abuse; (APS|CPS|MASH) (reports|referrals); SOVA; (protect|safeguard) vulnerable; mandatory reporting; designated safeguarding lead; KCSIE; unexplained (bruises|bruising|injuries); strategy meetings (police|health visitors); (report|raise) (neglect|abuse) concerns
  es: (detectar|notificar|prevenir|detección|protocolo) (maltrato|abusos|negligencia|desprotección); buen trato; situaciones (riesgo|desamparo) (menores|mayores); LOPIVI; vulneración derechos; hoja notificación riesgo; (menores|niños) (desamparo|maltrato); (detectar|notificar) (maltrato|negligencia|abusos)
child-protection:
  en: CPS (investigations|cases|reports); (investigate|report) child (abuse|neglect); section 47; looked after children; care proceedings; child need plans; DCFS; reunification; permanency planning; core groups conferences; strategy meetings (police|health visitors); (CPS|DCF) (reports|investigations|referrals)
  es: (menores|infancia) (riesgo|desamparo|tutelados|desprotección); sistema protección; (guarda|tutela) menores; DGAIA; ICBF; SENAME; fiscalía menores; LOPIVI; restablecimiento derechos
adult-safeguarding:
  en: section 42; APS (reports|referrals|investigations); elder abuse; SOVA; (protect|safeguard) vulnerable adults; self neglect; adults at risk enquiries
  es: (maltrato|abuso) (mayores|ancianos); adultos desprotección; medidas apoyo curatela; autonegligencia
youth-justice:
  en: young offenders; juvenile (detention|probation|offenders); YOT; justice involved youth; secure (unit|training centre)
  es: medidas judiciales menores; libertad vigilada; centro (reforma|internamiento) menores; responsabilidad penal adolescente
foster-care:
  en: foster (parents|carers|families|children|placements|youth); kinship (care|placements); Form F assessments; adoption home studies; fostering panel
  es: familias (acogedoras|acogida); familia extensa acogimiento; idoneidad adopción; hogares sustitutos
residential-child-care:
  en: children's home; residential (youth|childcare|treatment adolescents); group home (youth|teens); looked after residential; care leavers; (teenagers|teens|children|youth|young people) (group home|children's home|residential unit)
  es: (centro|hogar|piso) (menores|protección); menores no acompañados; MENAS; extutelados; casa hogar niños; CRAE; (adolescentes|menores|niños) (hogar acogida|piso acogida|centro protección|hogar funcional)
child-abuse-prevention:
  en: (prevent|recognize|identify|report) child (abuse|neglect); Darkness Light; body safety education; child sexual exploitation
  es: (prevenir|detectar|detección) (maltrato|abuso) (infantil|menores); abuso sexual infantil; buen trato infancia
family-support:
  en: (support|work) (vulnerable|at-risk|struggling) families; family (preservation|reunification|support worker); early help; parenting (advice|skills|plans); supervised (visitation|contact); team around family; (counsel|support) families
  es: (intervenir|acompañar|orientar|asesorar|apoyar) familias; familias (vulnerables|riesgo|multiproblemáticas); (preservación|reunificación) familiar; (competencias|habilidades) parentales; educadora familiar; punto encuentro familiar; parentalidad positiva
family-liaison:
  en: (update|inform|communicate|liaise|speak|spoke) (families|relatives|next kin); family (updates|meetings|conferences|concerns|questions); (report|feedback) (family|parents) (client|resident|progress); contact family members; (phone|ring|rang|update|call) (daughters|sons|relatives|next kin); (keep|kept) (relatives|families|family) (informed|updated|posted)
  es: (informar|comunicar|comunicación|contacto|hablar|trato|relación) (familias|familiares); (atender|atiendo) (familias|familiares); (reuniones|entrevistas|llamadas) familiares; (avisar|informar) hijos estado; devolución familias; (contar|informar|llamar|avisar) (hijos|hijas|familiares) (día|evolución|estado|cambios); devolución (padres|familias)
family-mediation:
  en: (mediate|mediation) (custody|divorce|parents|families); family group conference; parenting agreements; MIAM
  es: (mediar|mediación) (separación|divorcio|familias|intergeneracional); mediadora familiar; coordinación parentalidad
parent-training:
  en: (train|coach|teach|taught) parents; parenting (classes|programme|program|workshops); Triple P; Incredible Years; PCIT; caregiver training
  es: (pautas|talleres|formación|asesoramiento) padres; escuela familias; pautas (crianza|educativas familias); parentalidad positiva
caregiver-support:
  en: (support|train|educate|coach) (family caregivers|unpaid carers); carer's assessments; caregiver (burden|burnout|education|groups); young carers; (taught|teach|train|coach|show) (spouses|carers|caregivers|relatives)
  es: (formar|asesorar|apoyar|formación|pautas|grupos) (cuidadores|cuidadoras) (familiares|principal); sobrecarga cuidador; Zarit; cuidar cuidador; escuela cuidadores
youth-work:
  en: youth (club|centre|center|worker|program|group|mentor); (mentor|support|engage|supervise) (teens|teenagers|adolescents|young people); at-risk youth; NEET; Boys Girls Club; (teenagers|teens|young people) (group home|youth club|drop-in|hostel|named worker)
  es: (centro|casa|espacio|ocio) (juvenil|juventud); (acompañar|intervenir|talleres|atender) (adolescentes|jóvenes); jóvenes (riesgo|extutelados); educador calle; absentismo escolar; informador juvenil; (educador|educadora|talleres|intervención) (adolescentes|chavales)
vulnerable-groups:
  en: (vulnerable|marginalized|marginalised|disadvantaged|low-income|underserved) (adults|families|people|clients|communities); homeless; refugees; asylum seekers; ex-offenders; at-risk youth; complex needs; domestic violence survivors; (families|people|youth|adults|tenants) risk (eviction|homelessness|exploitation|abuse)
  es: (personas|familias|colectivos|menores) (vulnerables|vulnerabilidad|desfavorecidos); riesgo exclusión; sinhogarismo; refugiados; solicitantes asilo; (población|comunidad) (gitana|reclusa|migrante); Cáritas; víctimas (trata|violencia); barrios desfavorecidos; (familias|personas|menores|mujeres) (desahucio|desamparo|sin recursos|pobreza)
homelessness-support:
  en: homeless (shelter|clients|outreach|hostel|adults|families); rough sleepers; unhoused; Housing First; HMIS; experiencing homelessness; street outreach; coordinated entry
  es: albergue (municipal|transeúntes); sintecho; Housing First; (equipo|unidad) calle; habitantes calle; campaña frío; centro baja exigencia
migrant-support:
  en: refugees; asylum (seekers|claims); unaccompanied minors; newcomers immigrants; (support|assist) (immigrants|migrants); resettlement caseworker
  es: solicitantes (asilo|protección internacional); refugiados; menores no acompañados; (arraigo|extranjería) (usuarios|informes); CEAR; Accem; (población|personas) (migrante|inmigrante); atención humanitaria
domestic-abuse-support:
  en: domestic (violence|abuse); IDVA; MARAC; women's (refuge|shelter); DASH risk; intimate partner violence; sexual assault survivors; protective orders victims
  es: mujeres (maltratadas|víctimas); violencia (machista|intrafamiliar); VioGén; casa acogida mujeres; ATENPRO; punto violeta; órdenes protección víctimas
employment-support:
  en: (help|assist|support|coach) (clients|participants|jobseekers) (resumes|CVs|jobs|employment|interviews); job (readiness|club|search workshops); mock interviews; supported employment; employability; WIOA; Restart scheme; workforce development participants
  es: (búsqueda activa|talleres búsqueda) empleo; empleabilidad; (orientar|asesorar|acompañar) (desempleados|demandantes empleo); empleo con apoyo; (orientadora|orientador|preparador|insertora) laboral; programa Incorpora; (elaborar|ayudar) currículum (usuarios|participantes); simulación entrevistas; (ayudar|acompañar|enseñar) (currículum|buscar trabajo|preparar entrevistas) (personas|usuarios|jóvenes|hacer)
housing-support:
  en: rapid rehousing; Section 8 vouchers; (find|found|secure|sustain|maintain) (housing|tenancies|accommodation) clients; eviction prevention; housing (navigation|applications|placement); rental assistance; floating support; (link|connect|refer|place|find|found) (shelters|hostels|temporary accommodation); (prevent|stop|risk) eviction; Section 8 (vouchers|applications)
  es: (búsqueda|ayudas) (vivienda|alquiler) (usuarios|familias); (prevención|mediación) desahucios; (emergencia|exclusión|alternativa) (habitacional|residencial); realojos; vivienda social solicitudes; (derivar|buscar|gestionar) (albergues|alojamiento emergencia|alquiler social); (riesgo|evitar|paralizar) desahucio
social-inclusion:
  en: (promote|support) inclusion (community|excluded|disabled); community (integration|reintegration); (reduce|tackle) (exclusion|isolation); reentry (services|program)
  es: (integradora|integrador) social; reinserción; (inserción|participación) social; itinerarios inclusión; (favorecer|promover|fomentar) (inclusión|integración) (usuarios|personas|colectivos); TSIS
intercultural-mediation:
  en: cultural (mediator|broker|liaison|orientation); mediate (immigrant|ethnic) communities
  es: (mediadora|mediador) intercultural; convivencia intercultural; mediación (comunitaria|comunidad gitana|inmigrantes)
social-projects:
  en: (design|run|ran|coordinate|evaluate) (community|social|charity) (projects|programmes|programs); grant funded (project|program) community; funder reports beneficiaries
  es: (diseñar|diseño|ejecutar|coordinar|evaluar|formular) (proyectos|programas) (sociales|comunitarios|intervención); (memorias|justificación) (proyectos|subvenciones) (ONG|entidad); convocatoria IRPF; marco lógico
logic-models:
  en: theory change; logframe; inputs outputs outcomes
  es: teoría cambio; marco lógico; cadena resultados
gender-mainstreaming:
  en: gender (analysis|lens|equality programmes|responsive|sensitive); women's empowerment
  es: (agente|promotora|talleres|políticas) igualdad; transversalidad género; impacto género; coeducación; empoderamiento mujeres
vocational-rehabilitation:
  en: voc rehab; return work (plans|programme) (injured|disabled); individualized plan employment; transferable skills analysis; work hardening
  es: (readaptación|reinserción) (laboral|profesional); adaptación puesto discapacidad; talleres prelaborales; unidad apoyo CEE
job-placement:
  en: (place|placed|match) (clients|participants|jobseekers) (jobs|employment|employers); job (development|developer|starts|outcomes); employer engagement; work placements arrange
  es: prospección (empresas|laboral|empresarial); (captar|captación|gestionar) ofertas empleo; agencia colocación; inserciones (logradas|laborales); bolsa empleo gestionar
community-development:
  en: (organize|organise|mobilize|empower) (residents|neighbors|communities); community (organizer|projects|needs assessment); (neighborhood|residents') (associations|groups); asset based; grassroots (groups|organizing); capacity building community
  es: (asociaciones|participación|tejido) (vecinal|asociativo); (plan|diagnóstico|proceso|acción) comunitario; (dinamizar|dinamización) barrio; procesos participativos; juntas acción comunal; mesas comunitarias
client-advocacy:
  en: advocate (clients|families|survivors|residents|children|service users); (uphold|protect|promote) (client|resident) rights; (victim|court|independent) advocate; self advocacy; represent client interests; (appeal|challenge|fought) (denials|sanctions|evictions|decisions) (clients|tenants|families); (spoke|speak) up (clients|residents)
  es: (defender|defiendo|velar|garantizar|promover) derechos (usuarios|menores|residentes|personas); interceder usuarios; autogestores; acompañar (juzgado|denuncia)
multi-agency-working:
  en: (liaise|coordinate|collaborate|work) (police|probation|courts|social services|outside agencies|partner agencies); multiagency; multi-agency; MARAC; MAPPA; (community|external) (agencies|providers) coordinate; strategy meetings police
  es: (coordinación|coordinar|colaborar) (servicios sociales|juzgados|centros educativos|salud mental|entidades|administraciones); trabajo red; (mesas|comisiones) (coordinación|absentismo); articulación (interinstitucional|intersectorial); coordinación (otros|diferentes) recursos; (reuniones|coordinación|coordinar) (colegios|salud mental|servicios sociales) (fiscalía|juzgados|policía|centro salud)
strengths-based-practice:
  en: (build|built|focus) (client|family) strengths; Signs Safety; asset based approach; recovery (oriented|model|star); empowerment approach
  es: (potenciar|reforzar) (fortalezas|capacidades) (usuarios|familias); empoderamiento usuarios; modelo recuperación; enfoque resiliencia
community-outreach:
  en: (table|tabling|represent) community events; (health|resource|community) fairs; (raise|raised) awareness community; (present|presentations) (schools|churches|community groups); engage (local residents|community members); town halls; outreach (events|campaigns)
  es: (campañas|charlas|acciones|jornadas) sensibilización; mesas informativas; (difusión|divulgación) (barrio|comunidad); charlas (colegios|asociaciones); brigadas comunitarias; captación participantes
community-partnerships:
  en: (partner|partnerships|relationships) (nonprofits|charities|churches|community organizations|local schools); community (partners|coalitions); referral partners agencies
  es: (convenios|alianzas|colaboración) (asociaciones|ONG|entidades sociales|entidades locales); redes (entidades|comunitarias); tejido asociativo
voter-registration:
  en: register voters; GOTV; voter (drives|outreach)
  es: (inscribir|empadronar|registrar) (votantes|electores); movilización voto
canvassing:
  en: (knock|knocked) doors; canvasser; door knocking; phone banking; collect petition signatures
  es: captación socios calle; (recogida|recoger) firmas; casa por casa campaña; captador ONG
volunteer-management:
  en: (recruit|train|supervise|schedule|coordinate|lead|led|onboard) volunteers; volunteer (coordinator|program|rota|recruitment|retention)
  es: (captar|formar|coordinar|supervisar|organizar|captación|formación|acogida) (voluntarios|voluntariado); (responsable|técnico|plan) voluntariado; equipo voluntarios dirigir
social-care-certificate:
  en: (NVQ|QCF|RQF|SVQ|BTEC) (care|social care); diploma adult care; Certificate III support; personal care aide certificate
  es: SSCS0208; SSCS0108; TAPSD; (técnico|técnica|grado medio) situación dependencia; (certificado|habilitación|acreditación) (sociosanitario|gerocultora|gerocultor); sociosanitaria instituciones sociales; TAPD
home-health-aide-certificate:
  en: certified home (health|care) aide; CHHA; HCA certification Washington
  es: certificado sociosanitaria domicilio; (certificado|habilitación) ayuda domicilio
social-integration-certificate:
  en: social integration (diploma|technician)
  es: (FP|ciclo|CFGS|superior) integración social; (integradora|integrador) social titulada
social-work-licence:
  en: (licensed|registered) social worker; Social Work England; LBSW; ASWB; SSSC registered
  es: (trabajadora|trabajador) social (colegiada|colegiado); colegio trabajo social
clinical-social-work-licence:
  en: licensed clinical social; LISW; LCSW-C; LSCSW
  es: trabajadora social clínica; LCSW
child-work-clearance:
  en: child abuse clearance; barred list children; fingerprint clearance card; PVG scheme; Trustline
  es: (ausencia|carecer|negativo) delitos sexuales; registro delincuentes sexuales; inhabilidades trabajar menores
dbs-check:
  en: DBS (checked|cleared|update service); CRB (check|checked); enhanced disclosure
  es: antecedentes DBS; enhanced DBS
