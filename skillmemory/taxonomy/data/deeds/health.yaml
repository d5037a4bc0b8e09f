healthcare:
  en: (care|treat|assess|admit|schedule|register) patient; NHS; (medical|dental|pediatric|outpatient|health) (clinic|practice); (medical|health) (center|centre); (community|teaching|general|regional|university) hospital; hospital (ward|unit|staff); GP surgery; nursing home; (physician|doctor) office; healthcare (provider|organization|organisation); clinical (setting|environment|staff); medical (field|group|facility); patients (night|shift|ward|floor|clinic)
  es: (atender|atiendo|tratar|valorar|citar) paciente; centro (salud|médico|sanitario|sociosanitario|hospitalario); hospital (universitario|general|comarcal|privado|público|clínico); clínica (privada|dental|médica); SERMAS; SACYL; SERGAS; Osakidetza; SESCAM; SESPA; IMSS (clínica|hospital); ISSSTE; CESFAM; EsSalud; sanatorio; policlínica; mutua accidentes; personal sanitario; servicio salud; camas planta; pacientes (día|turno|planta|consulta|ingresados)
patient-care:
  en: (care|treat|tend|nurse) (patient|resident); patient (load|assignment|caseload|ratio); patients per (shift|day); (bathe|feed|turn|reposition|ambulate) (patient|resident); (assess|monitor|examine) patient; (take|took|record|check) (vitals|obs); (give|gave|administer|pass) (meds|medication); (change|apply) dressing; (deliver|provide) (nursing|bedside|resident) care; patient (comfort|needs); bed (unit|ward); (prepare|position) patient; direct care; care acutely ill; (assist|help) patient; comfort measures; treatment patients; (wash|dress|shower|toilet|hoist) (residents|patients); (saw|see|seen|carry|roomed) patients (day|night|shift|week|daily); (managed|wean|weaning) (vents|ventilators) (shift|ICU|MICU|trials); bed baths; occupied beds (changed|made)
  es: (atender|atiendo|cuidar|tratar|asistir) (paciente|enfermo|residente); (atención|cuidado|asistencia) (residentes|enfermos|encamados); pacientes (turno|cargo|día); (asear|movilizar|duchar|levantar) (paciente|residente); (valorar|explorar|monitorizar) paciente; (tomar|toma|control) constantes; (administrar|dar|doy) medicación; (hacer|hago|hice|realizar) curas; pasar consulta; labor asistencial; actividad asistencial; planta camas; cupo pacientes; (bienestar|confort) paciente; asistencia sanitaria; cuidados integrales; tratamiento pacientes; cupo (tarjetas|cartillas|TIS); (ver|veía|visitar) pacientes (día|diarios|semana); consultas diarias (cupo|pacientes); (higienes|aseo|cambio|lencería) (encamado|encamados)
patient-engagement:
  en: shared decision making; (involve|engage) patient (care|decisions|treatment); patient (portal|activation|outreach); (improve|encourage) (adherence|compliance) treatment; MyChart
  es: decisiones compartidas; (implicar|involucrar) paciente; adherencia (tratamiento|terapéutica); paciente (activo|experto); portal paciente
nursing:
  en: nursing (assessment|notes|duties|shift|diagnoses); med pass; drug round; head toe assessment; (hang|hung|titrate) (drips|antibiotics|infusions); nurse patient ratio; (give|gave|take|took) bedside report; NCLEX; (insert|place) (Foley|NG|cannula); BSN; associate degree nursing; scope nursing; implement nursing plan; administer prescribed treatments; patients (telemetry|med-surg|step-down) (floor|unit); (pass|passed) meds
  es: consulta enfermería; (evolutivo|registro|informe|valoración) enfermería; (canalizar|coger|cojo) vías; (curas|inyectables) sondajes; medicación (pautada|prescrita) curas; (graduado|graduada|diplomado|diplomada) enfermería; labores enfermería; técnicas enfermeras; taxonomía NANDA; planes cuidados estandarizados; Gacela Care; (llevar|llevaba) camas planta; (cargar|poner|ponía) medicación (sueros|intravenosa)
nursing-assistance:
  en: (bathe|toilet|feed|turn|reposition) (patient|resident); bed bath; peri care; answer call (light|bell); (empty|offer) (bedpan|commode|urinal); (assist|support|help) (nurse|RN|LPN); occupied bed; nurse (aide|assistant); healthcare assistant; report changes nurse; under (RN|nurse) (supervision|direction); (record|chart) intake output; pass (trays|water); patient care technician; (told|tell|alert|report|notify) nurse (change|concerns|readings); (under|assist) (RN|nurse) (supervision|direction); empty (Foley bags|bedpans|commodes|catheter bags)
  es: (auxiliar|auxiliares) (enfermería|geriatría); gerocultora; gerocultor; (aseo|higiene) (encamados|cama); (poner|pongo|retirar) cuña; cama ocupada; (ayudar|apoyar|colaborar) (enfermera|enfermería); (asear|duchar) (paciente|residente); cambios posturales; (repartir|reparto) bandejas; (vaciar|medir) (diuresis|bolsa orina); atender timbres; bajo supervisión enfermería; carro curas; (avisar|informar|comunicar) enfermera (cambio|incidencia); (ayudar|apoyar|asistir) (enfermera|enfermería) (curas|sondajes|técnicas)
nursing-process:
  en: ADPIE; assess (plan|implement) evaluate; nursing care plan; NIC NOC; nursing (outcomes|goals)
  es: PAE; NIC NOC; patrones Gordon; Virginia Henderson; necesidades Henderson; diagnósticos enfermeros; planes cuidados (estandarizados|enfermería)
carrying-out-physician-orders:
  en: (execute|implement|follow|transcribe|verify|carry) (physician|doctor|provider|medical) orders; (verbal|telephone|standing) orders; (medications|treatments) (prescribed|ordered); ordered physician
  es: (seguir|sigo|cumplir|ejecutar|aplicar) (pauta|prescripción|orden|indicación) médica; (medicación|tratamiento) (pautado|prescrito|indicado); según (prescripción|pauta) (médica|facultativa); órdenes tratamiento
catheter-care:
  en: (Foley|suprapubic|indwelling) (care|catheter); (empty|change) (catheter|leg) bag; (flush|irrigate|change|manage) catheter; CAUTI; bladder (washout|irrigation); (empty|change|drain) (Foley|catheter|leg) bags
  es: (cambio|cambiar|manejo|lavado|mantenimiento) sonda; (vaciar|vaciado|cambiar) bolsa (orina|diuresis); lavado vesical; (pacientes|residentes) sondados; sondas drenajes
skilled-nursing:
  en: SNF; skilled (visits|unit|residents|documentation); Medicare charting; subacute rehab; PDPM; post acute unit
  es: (unidad|hospital|centro) media estancia; unidad convalecencia; hospital sociosanitario; recuperación funcional enfermería
community-nursing:
  en: (district|community|visiting) nurse; housebound patients; public health nurse; health visitor; community caseload nursing
  es: enfermera (comunitaria|familia); enfermería (centro salud|atención primaria); programa inmovilizados; avisos domiciliarios; consultorio rural
acute-care-nursing:
  en: (ward|bedside|floor|inpatient|hospital) nurse; med surg; acute (ward|unit); (telemetry|surgical|medical) (floor|ward); acutely ill patients; (ICU|stepdown) (nurse|RN); acute hospital trust
  es: (enfermera|enfermero) (planta|hospitalización|hospital|UCI); planta (medicina interna|cirugía|traumatología); unidad (agudos|hospitalización); pacientes (ingresados|hospitalizados) enfermería
paediatric-nursing:
  en: (pediatric|paediatric|children's|peds) (nurse|RN|ward|floor); PICU; weight based dosing; PEWS; CPN certification
  es: (enfermera|enfermero) (pediatría|pediátrica); planta pediatría; UCIP; niño sano; dosis pediátricas
oncology-nursing:
  en: (oncology|chemo|cancer) (nurse|RN); OCN; (administer|give|gave) (chemo|SACT); ONS (card|chemotherapy); neutropenic patients
  es: (enfermera|enfermero) oncología; hospital día oncológico; (administrar|manejo) citostáticos; planta oncohematología; pacientes neutropénicos
geriatric-nursing:
  en: (nurse|RN|LPN) (nursing home|care home|SNF); med pass residents; elderly (ward|care) nurse; gerontological nursing; frailty (unit|ward)
  es: (enfermera|enfermero|enfermería) (residencia|geriátrico|geriatría); (curas|medicación) residentes; síndromes geriátricos; escalas Barthel Norton
emergency-nursing:
  en: (ER|ED|emergency|trauma) (nurse|RN); A&E nurse; ESI triage; (resus|trauma) bay; majors minors; Manchester triage
  es: (enfermera|enfermero|enfermería) (urgencias|emergencias|SAMU|SUMMA); box (vitales|críticos|reanimación); triaje Manchester; sala observación urgencias
school-nursing:
  en: school nurse; school health (office|screenings); student (immunization|medication) records
  es: (enfermera|enfermero) (escolar|colegio); enfermería (colegio|centro educativo); salud escolar
patient-assessment:
  en: (assess|evaluate|reassess|examine) (patient|resident); head toe; (admission|initial|focused|skin|pain|neuro|respiratory) assessment; neuro checks; NEWS2; ABCDE; Glasgow coma; (Braden|Waterlow|Morse) (scale|score); (recognize|recognise|identify|spot) (deterioration|deteriorating); lung sounds; (primary|secondary) survey trauma; assess (symptoms|condition|acuity); SOC visits; (subjective|objective) examination; (spot|spotted|recognise|recognize|catch|caught) (sepsis|deterioration|stroke symptoms|delirium); (initial|PT|OT) evals; (Berg|Tinetti|Barthel|Braden|Waterlow|NEWS2) (score|scale|TUG|assess); ESI levels
  es: (valorar|valoración|evaluar|explorar) (paciente|residente); valoración (inicial|ingreso|integral|enfermera|neurológica|fisioterapéutica|dolor); escala (Barthel|Norton|Braden|Glasgow|Downton|EVA|Tinetti); (detectar|detección) (deterioro|signos alarma); ABCDE; valorar (estado|síntomas|lesión); anamnesis exploración; primeras visitas pacientes; patrones funcionales; detectar (empeoramiento|descompensación|sepsis); (Barthel|Tinetti|Braden|Pfeiffer); (escala|pasar) (Norton|Downton|Glasgow|Lawton); (clasificar|triar) (Manchester|pacientes)
clinical-judgement:
  en: clinical (reasoning|decision); (recognize|recognise|escalate|catch|caught) (deterioration|sepsis|deteriorating); prioritize care acuity; (call|activate) rapid response; nursing judgment; differential diagnoses; change condition notify
  es: razonamiento clínico; decisiones clínicas; (detectar|identificar) (complicaciones|deterioro|descompensación); priorizar (cuidados|gravedad); decidir derivación; avisar médico empeoramiento
vital-signs:
  en: (take|took|check|record|measure|monitor) (blood pressure|pulse|BP|obs); pulse (oximetry|ox); (oxygen|O2) (saturation|sats); NEWS2; TPR; temperature pulse respiration; orthostatics; manual BP; Dinamap
  es: (tomar|toma|medir|medición|control|controlar) (tensión|presión) arterial; (tomar|toma) tensión; (registrar|registro|tomar|medir) constantes; saturación oxígeno; pulsioximetría; (tensión|pulso) temperatura; frecuencia (cardiaca|respiratoria); tensiómetro; gráfica constantes
patient-monitoring:
  en: (monitor|observe|watch) (patient|resident); (report|note|notice) changes (condition|behavior|behaviour|health); (hourly|neuro|safety|Q15) (checks|obs) (patient|resident); monitor (response|side effects|vitals|symptoms); patient sitter; enhanced observations; NEWS2; continuous pulse oximetry; monitor client (health|wellbeing); (check|watch|inspect) skin (redness|sores|breakdown); (spot|spotted|notice|catch|caught|escalate) (sepsis|deterioration|delirium); (told|tell|alert) nurse change; (hourly|15-minute|welfare) checks (residents|patients|nights|buzzers); titrate (levo|propofol|pressors|drips)
  es: (vigilar|observar|monitorizar|supervisar) (paciente|residente); (vigilancia|supervisión) residentes; (comunicar|informar|avisar|detectar) cambios (estado|salud); (control|vigilar|seguimiento) estado salud; control evolución; rondas nocturnas residentes; vigilar (efectos adversos|síntomas); control constantes; (vigilar|revisar) (rojeces|piel|eritemas) (encamados|residentes|piel rojeces|úlceras); (detectar|vigilar) (empeoramiento|descompensación|desaturación); avisar enfermera cambio; rondas (habitaciones|residentes|pacientes) (noche|nocturnas|timbres|hacía)
triage:
  en: (triage|triaged) (calls|walk-ins|arrivals); ESI; Manchester Triage; CTAS; (assign|determine) acuity; prioritize patients (severity|urgency); triage (nurse|desk)
  es: sistema Manchester; (clasificar|priorizar) pacientes (gravedad|urgencia); categorización pacientes; recepción acogida clasificación; (puesto|consulta) triaje; triar pacientes; (clasificar|clasificación) (Manchester|pacientes urgencias)
telephone-triage:
  en: Schmitt Thompson; nurse (advice|triage) line; NHS 111; triage (calls|messages); advise patients phone
  es: consejo sanitario telefónico; (valorar|clasificar) llamadas (pacientes|urgencias); centro coordinador urgencias; regulación médica
medical-history-taking:
  en: (take|took|obtain|collect|gather|update|review) (medical|health|patient|case) history; chief complaint; HPI; H&P; history physical; review allergies medications; interview patients; clerking patients
  es: (recoger|recogida|revisar|registrar) antecedentes; motivo consulta; (elaborar|abrir|realizar|apertura) historia clínica; entrevistar paciente; cuestionario salud; alergias antecedentes
physical-examination:
  en: (perform|conduct) (physicals|exams) (annual|sports|patient); H&P; auscultation; palpation; (neurological|musculoskeletal|abdominal|pelvic) (exam|examination); wellness exams; head toe
  es: (explorar|examinar|auscultar) paciente; examen físico; auscultación; palpación; exploración (neurológica|abdominal|articular|muscular); anamnesis exploración
anthropometry:
  en: height weight; (weigh|weighing) (patient|resident); BMI; skinfold; body composition; (head|waist) circumference; daily weights
  es: peso talla; (pesar|tallar) (paciente|residente); IMC; pliegues cutáneos; bioimpedancia; composición corporal; perímetro (abdominal|cefálico); ISAK
functional-assessment:
  en: Barthel; Tinetti; Berg balance; FIM scores; goniometry; manual muscle testing; (assess|evaluate) (mobility|function|ADLs|gait); functional (capacity|evaluation); COPM; outcome measures; Berg (TUG|scale|balance); (Tinetti|Oswestry|goniometry|AM-PAC); timed up go
  es: Barthel; Tinetti; (índice|escala) (Katz|Lawton|Berg|Daniels); goniometría; balance (articular|muscular); (valorar|evaluar|valoración) (autonomía|capacidades|marcha|movilidad); capacidad funcional; evaluación kinésica
geriatric-assessment:
  en: frailty (assessment|score|scale); Rockwood; MMSE; MoCA; geriatric depression scale
  es: VGI; (test|escala) (Pfeiffer|Yesavage|Lobo); Minimental; (valorar|valoración) fragilidad; Barthel Norton
care-planning:
  en: (write|wrote|develop|update|review|create|follow|implement) (care|support|service) plan; POC; ISP goals; care (conference|review); individualized goals (patient|client|resident); plan patient care; 485 orders; care pathway; person centred plan; IPP goals
  es: (elaborar|actualizar|revisar|seguir|sigo|diseñar) plan (cuidados|atención|apoyos); PIAI; plan (individualizado|personalizado) (atención|intervención|apoyo); programa individual atención; planificar cuidados; proyecto educativo individualizado; plan intervención individual; PAE; reuniones PAI
treatment-planning:
  en: (develop|design|create|write|wrote|modify|adjust) (treatment|therapy|rehab) (plan|program|programme); (set|establish) (treatment|therapy|functional) goals; POC; management plan patient; plan care therapy; individualized (therapy|intervention); (evals|evaluations|assessments|patients) set goals; (write|wrote|update) (plan care|POCs|therapy goals)
  es: (diseñar|elaborar|planificar|pautar|establecer|ajustar) tratamiento; objetivos (terapéuticos|tratamiento); tratamientos (individualizados|personalizados); (programa|plan) (rehabilitación|intervención); pauta terapéutica; planificar sesiones terapia; (fijar|marcar|establecer|pautar) objetivos (ingreso|terapéuticos|paciente|tratamiento|Barthel|Tinetti)
care-coordination:
  en: (coordinate|arrange) (care|treatment|home health|DME); (liaise|coordinate|communicate|collaborate) (physicians|doctors|GPs|specialists|pharmacy); (transitions|continuity) care; care (conference|navigator); coordinate (appointments|services) (patient|client); arrange community services; (round|rounded|liaise) (hospitalists|specialists|case managers|district nurses)
  es: (coordinar|coordinación) (médico|especialistas|hospital|atención primaria|centro salud); continuidad (asistencial|cuidados); enfermera enlace; (gestionar|coordinar) (derivaciones|traslados|interconsultas); coordinar (atención|cuidados)
discharge-planning:
  en: discharge (patient|teaching|instructions|summary|paperwork|plan|education); admissions discharges; (arrange|coordinate|plan|facilitate) discharge; (SNF|rehab) placement; TTOs; aftercare plan; (reduce|prevent) readmissions; (taught|teach|prepare|educate) before (going home|discharge); (arrange|set up) (home oxygen|home health|SNF|rehab placement)
  es: (informe|recomendaciones|educación|planificar) alta (paciente|enfermería|médica|hospitalaria); ingresos altas; informes alta; epicrisis; (alta|altas) domicilio; continuidad cuidados alta; (enseñar|preparar|educar|recomendaciones) (antes|cara) alta; informe (continuidad cuidados|alta enfermería)
patient-education:
  en: (teach|taught|educate|instruct|counsel|coach) (patient|caregiver); (teach|taught|educate) (family|families); teach back; discharge (teaching|instructions); explain (procedure|diagnosis|treatment|results) patient; (diabetic|insulin|inhaler|ostomy) (teaching|education|technique); (aftercare|post-op) instructions; self care teaching; self management advice; home exercise instruction; (gave|give|taught|teach|show) patients (exercises|drills|stretches|inhaler|injections)
  es: (enseñar|educar|instruir|formar|asesorar) (paciente|cuidador); educación (sanitaria|diabetológica); explicar (tratamiento|procedimiento|prueba|cuidados) (paciente|familia); (pautas|recomendaciones|indicaciones) (alta|domicilio|paciente|postoperatorias); (enseñar|fomentar) autocuidado; técnica inhalatoria; consejo sanitario; higiene postural pautas; (enseñar|enseñaba|explicar) (insulina|pincharse|inhaladores|heparina|autocuidados|ejercicios casa)
medication-education:
  en: (teach|taught|educate|counsel|explain) (medication|meds|dosage|insulin|anticoagulants); inhaler technique; explain side effects; medication (teaching|adherence)
  es: (explicar|enseñar|informar) (medicación|posología|insulina|inhaladores); explicar efectos (secundarios|adversos); uso correcto medicamentos; adherencia medicación
patient-advocacy:
  en: advocate (patient|resident|family); (patient|resident) rights; (raise|escalate|voice) concerns patient; patient (advocate|wishes)
  es: (defender|defiendo|velar|respetar) derechos (paciente|residente); voluntades paciente; portavoz paciente; autonomía paciente
bedside-manner:
  en: (reassure|calm|comfort) (patient|resident); (anxious|nervous|frightened) patients; (rapport|trust) patients; compassionate care; put patients ease; (dignity|compassion|empathy) patients; therapeutic communication; (greet|welcome) patients
  es: (tranquilizar|calmar|acoger) paciente; trato (cercano|humano|amable|empático) (paciente|residente); pacientes (nerviosos|miedo|ansiosos); humanización cuidados; relación terapéutica; confianza paciente; empatía pacientes
person-centred-care:
  en: (respect|promote|maintain) dignity (choice|independence|privacy); (individual|personal) preferences (resident|client|patient); holistic care; life story work; (individualized|personalised|tailored) care; family centered care; resident centered; (support|care) plans (liked|likes|wishes|preferences|wanted)
  es: modelo ACP; historia vida (residente|usuario); (respetar|respeto) (preferencias|dignidad|intimidad) (residente|usuario|paciente); (atención|cuidados) (individualizada|personalizada) (residente|mayores|paciente); unidades convivencia; planificación centrada persona; cuidado humanizado
patient-handling:
  en: (transfer|lift|turn|reposition|hoist) (patient|resident); gait belt; slide (sheet|board); bed (wheelchair|chair) transfer; (pivot|two-person) transfer; Hoyer; (log roll|Q2 turns); safe transfers; body mechanics; (assist|help) transfers; hoisting clients
  es: (movilizar|levantar|acostar|incorporar|girar) (paciente|residente|encamado|usuario); transferencia (cama|silla|sillón); levantar acostar; (grúa|arnés) (residentes|usuarios|pacientes); (movilización|movilizar) (usuarios|encamados|mayores|enfermos); mecánica corporal; (pasar|traslado) cama silla; tabla transferencias; (tablero espinal|camilla cuchara|silla evacuación); collarín tablero; (enseñar|formar) (auxiliares|gerocultoras|cuidadores) (movilizar|transferencias)
patient-restraint:
  en: (apply|monitor|check) restraints; PMVA; MAPA training; (therapeutic|physical|safe) holds; seclusion; Team Teach
  es: (colocar|aplicar|revisar|retirar) (sujeciones|contenciones); protocolo (contención|sujeciones); (reducir|contener) paciente agitado; cinturón abdominal
post-mortem-care:
  en: care after death; (prepare|transport) (deceased|body) (morgue|mortuary); (pronounce|verify|verification) death; attend deaths; (washed|laid out|prepared) (residents|patients|bodies) (died|deceased)
  es: amortajar; (traslado|trasladar) (cadáveres|fallecidos|éxitus); mortuorio; cuidados éxitus
patient-hoists:
  en: Hoyer; (ceiling|standing|mobile|tracking) hoist; hoist (sling|transfer|resident|client); sit stand lift; Sara Stedy; stand aid; Arjo
  es: grúa (residentes|usuarios|pacientes|encamados|dependientes); grúa (bipedestación|techo|arnés); (transferencias|movilizaciones|movilizar) grúa; bipedestador
patient-transport:
  en: (transport|escort|wheel|move) patient (wheelchair|stretcher|radiology|theatre|ward); (push|pushing) (stretcher|gurney|wheelchair); hospital porter; patient transporter; (transfer|transport) between (wards|units)
  es: (trasladar|traslado|llevar) (camilla|silla ruedas); (trasladar|llevar|acompañar) (paciente|enfermo) (pruebas|quirófano|rayos|planta); (celador|celadora) (hospital|planta|urgencias); camillero; traslados internos pacientes; (traslado|trasladar) residentes
patient-preparation:
  en: (prep|prepare|gown|drape) patient; (seat|sat) patients; patient (workup|screening); (skin|surgical) prep; verify patient identity; (roomed|rooming|gowned|draped) patients (day|vitals|exam|procedures|providers)
  es: (preparar|acomodar|colocar|pasar) paciente (prueba|exploración|consulta|quirófano|sillón|gabinete); (preparación|preparar) pacientes; rasurado prequirúrgico; acomodar paciente; preconsulta
exam-room-preparation:
  en: (set|prepare|clean|stock|turn|disinfect) (exam|treatment|procedure|consulting) room; (set|prepare|disinfect|turnover) (operatory|operatories); (prepare|set) (instrument|procedure) trays; room turnover patients; (turn|turned|set|flip) (ops|operatories|exam rooms) (over|up)
  es: (preparar|montar|desinfectar|recoger|limpiar) (gabinete|consultorio|box); preparar (sala curas|material consulta); (preparar|preparación|montar) (instrumental|bandejas instrumental); desinfección gabinete
patient-positioning:
  en: position patient; (prone|lithotomy|Trendelenburg|supine|Fowler) position; positioning (aids|devices); immobilization devices; seating positioning; (turn|reposition) (bedbound|bedridden|immobile); (two-hourly|q2h) turns
  es: (colocar|posicionar|colocación) paciente; decúbito (prono|supino|lateral); posición (Fowler|Trendelenburg|quirúrgica); pronación paciente; control postural; proyecciones radiológicas; (girar|recolocar|voltear|movilizar) encamados; cambios posturales
clinical-assisting:
  en: assist (physician|doctor|provider|surgeon|GP); assist (biopsies|exams|Paps|minor surgery|suturing); chaperone exams; back office clinical; medical assistant; (support|supporting) (providers|physicians); (roomed|rooming) patients (day|vitals|exam|providers); (assist|chaperone) (Paps|biopsies|pelvic exams|IUD|excisions)
  es: (ayudar|asistir|apoyar|auxiliar) (médico|facultativo|doctor|cirujano|especialista); (ayudar|asistir|colaborar) (exploraciones|curas|biopsias|cirugía menor); auxiliar (consulta|consultorio|clínica); consultas externas auxiliar; preparar material consulta; pasar consulta (especialista|traumatólogo|ginecólogo|dermatólogo|doctor)
telehealth:
  en: (video|virtual|telephone|remote) (visits|consults|sessions) (patient|client); teletherapy; telepsychiatry; Doxy.me; remote patient monitoring; Attend Anywhere; Teladoc; AccuRx; (saw|see|treated) (clients|patients) (video|remotely|virtually)
  es: (terapia|consulta|psicoterapia) online; consulta telefónica (pacientes|médica); telerrehabilitación; telepsicología; (sesiones|consultas) videollamada; telemonitorización
clinical-procedures:
  en: (insert|place|remove) (catheter|IV|Foley|NG|cannula); (change|apply) dressings; (draw|drew) (blood|labs); (remove|removal) (sutures|staples); (give|gave|administer) injections; (bedside|invasive|nursing) procedures; lumbar puncture; paracentesis; thoracentesis; ear (irrigation|lavage); incision drainage; venipuncture; catheterization; (pull|remove|took out) (drains|staples|sutures|stitches) (wounds|patients|surgical|post-op); (pack|irrigate) wounds; (put|place|insert|drop) (Foleys|NGs|cannulas)
  es: (canalizar|coger) vías; sondajes; (hacer|hago|realizar) curas; extracciones sangre; (retirar|retirada) (puntos|grapas); inyectables; técnicas (invasivas|enfermería); punción lumbar; paracentesis; toracocentesis; lavado oídos; procedimientos enfermería; suturas
medication-administration:
  en: (give|gave|administer|pass|dispense) (meds|medicines|drugs|insulin|antibiotics); (give|gave|administer) medication; (medication|medicine|drug) round; med cart; MAR (chart|sheet); eMAR; (five|six) rights medication; PRN (meds|medication); (oral|IM|subcutaneous|topical|IV) (meds|medications); BCMA; (instill|administer) eye drops
  es: (dar|doy|repartir|reparto|suministrar|poner|pongo) (medicación|medicamentos|pastillas); (administrar|administración) (tratamientos|insulina|heparina|fármacos|antibióticos|colirios); (carro|ronda) medicación; medicación (oral|subcutánea|intramuscular|intravenosa|pautada); cinco correctos; vía (oral|subcutánea|tópica) administrar; (preparar|cargar) medicación
medication-management:
  en: (manage|monitor|review|adjust|titrate|order) (medications|meds|medicines); (fill|set|organize) (pillbox|pill organizer|dosette); med (checks|management); polypharmacy; monitor side effects; (warfarin|INR) dosing; medication (audit|review|adherence); deprescribing; (pass|passed|reconcile|titrate) meds; (adjust|review|taper) (meds|medications)
  es: (controlar|supervisar|gestionar|revisar|ajustar|organizar) (medicación|medicamentos); (preparar|organizar) pastillero; polimedicados; (control|pauta) Sintrom; pedidos farmacia residentes; ajuste dosis; seguimiento farmacológico; revisión tratamientos crónicos; (cargar|preparar|revisar|ajustar) medicación
injections:
  en: (IM|intramuscular|subcutaneous|subq|intradermal|depot) (injection|shot|medication); (give|gave|administer) (shots|insulin|B12|vaccines|heparin); flu (shots|jabs); allergy shots; PPD placement; inject patients
  es: (vía|inyección|medicación) (intramuscular|subcutánea|intradérmica|parenteral); (poner|pongo|pinchar|administrar) (insulina|heparina|vacunas); Mantoux; infiltraciones articulares; campaña gripe (vacunar|calendario|dosis)
vaccine-administration:
  en: (give|gave|administer) (vaccines|vaccinations|jabs); flu (shots|jabs|clinic); (COVID|childhood|travel) (vaccinations|vaccines); vaccinate; immunisations; vaccinator; VFC program; immunization schedule
  es: vacunar; (poner|pongo|aplicar) vacunas; campaña (gripe|vacunal|antigripal); calendario vacunal; inmunizaciones; esquema vacunas; vacunadora
iv-therapy:
  en: IV (antibiotics|fluids|push|meds|drips|hydration); (hang|hung|titrate|manage) (drips|infusions|IVs); IVPB; (start|maintain) IVs; intravenous (drugs|medication|fluids); infusion (center|suite); PCA pump; (hang|hung|run|ran|infuse|push) (antibiotics|fluids|piggybacks|bolus|drips) (PICC|IV|line|hung|patients)
  es: (sueros|perfusiones) (preparar|administrar|cambiar|control); (vía|antibiótico|tratamiento) (intravenosa|endovenosa); medicación IV; bomba perfusión; (manejo|mantenimiento) vías; hidratación parenteral
central-line-care:
  en: (access|flush|deaccess) (port|portacath); CVC; CVAD; CLABSI; Hickman; PICC (care|dressing); Mediport
  es: CVC; reservorio (venoso|subcutáneo); Port-a-Cath; (cura|manejo|mantenimiento) (catéter central|PICC); Bacteriemia Zero; Hickman; acceso venoso central
picc-lines:
  en: midlines; peripherally inserted central; vascular access team; midline catheter
  es: catéter (midline|línea media); central inserción periférica; equipo accesos vasculares
blood-transfusions:
  en: (transfuse|hang|hung|administer) (blood|platelets|plasma); PRBCs; blood products; transfusion (reactions|protocol)
  es: transfundir; transfusiones; hemoderivados; concentrado hematíes; hemocomponentes
infusion-pumps:
  en: Alaris; syringe (driver|pump); (PCA|CADD|smart|volumetric|epidural) pump; Baxter Sigma; titrate drips
  es: bomba (perfusión|jeringa|volumétrica|PCA|elastomérica); Alaris; perfusores; infusores; perfusión continua
vasoactive-infusions:
  en: pressors; vasopressors; inotropes; Levophed; (titrate|wean) (norepinephrine|noradrenaline|drips); (titrate|wean|hung|ran) (levo|Levophed|norepi|vaso|epi|pressors|Cardene)
  es: noradrenalina; vasopresores; inotrópicos; (perfusión|manejo) aminas
parenteral-nutrition:
  en: intravenous (feeding|nutrition); (enteral|PN) parenteral; hyperalimentation
  es: NPT; enteral parenteral; alimentación parenteral
iv-cannulation:
  en: (start|insert|place|site) (IV|IVs|cannula); peripheral (IV|line|cannula); cannulate; (IV|venous|intraosseous) access; IV starts; Venflon; ultrasound guided IV
  es: (canalizar|coger|cojo|colocar|poner|pongo|instalar) (vía|vías) (venosa|periférica); canalizar (vía|vena|catéter); acceso venoso; catéter periférico; Abocath; VVP; (coger|cojo) vías; (coger|cogía|cojo|poner|pinchar) (vías|abbocath)
phlebotomy:
  en: (draw|drew|drawn) (blood|labs); (take|took) (blood|bloods); blood cultures; Vacutainer; butterfly needle; order draw tubes; (hard|difficult) sticks; phlebotomist; draws per (day|shift)
  es: (sacar|extraer) (sangre|analíticas); (extracciones|extracción) (venosas|muestras|laboratorio); hemocultivos; Vacutainer; sala extracciones; (hacer|hago|realizar) analíticas; extraccionista
specimen-collection:
  en: (collect|obtain|take|took) (urine|stool|sputum|blood|swab|specimen); (throat|nasal|wound|COVID|MRSA) swab; (draw|drew) (blood|labs); blood cultures; label specimens; clean catch
  es: (recoger|recogida|obtener|tomar|toma) (orina|heces|esputo|exudados|frotis|cultivos); hisopado; urocultivo; hemocultivos; (sacar|extraer|extracción) sangre; (recoger|recogida) muestras (pacientes|residentes|laboratorio); frotis nasofaríngeo; (sacar|extraer|extracción) (analíticas|sangre|hemocultivos); recoger (orina|heces|esputo|exudados)
capillary-puncture:
  en: fingerstick; finger prick; heel (stick|prick); lancet; capillary (blood|sample)
  es: prueba talón; (glucemia|sangre|muestra) capilar; lanceta; pinchazo dedo
point-of-care-testing:
  en: rapid (strep|flu|COVID|antigen); urine (dip|dipstick); pregnancy tests; i-STAT; POC (testing|glucose|INR); waived tests; lateral flow; fingerstick (A1c|glucose|INR); (ran|run|swab|rapid) (strep|flu|A1c|INR|hCG|COVID)
  es: test (antígenos|embarazo); tira (reactiva|orina); Combur; Coaguchek; INR capilar; (medir|medición|determinación) (colesterol|glucosa); pruebas rápidas
blood-glucose-monitoring:
  en: (check|monitor|test|take|took) (glucose|blood sugar); Accu-Chek; accuchecks; glucometer; CBGs; BM checks; sliding scale insulin; fingerstick glucose
  es: glucemias; (medir|controlar|control|mirar|tomar) (azúcar|glucosa); glucómetro; glucometría; dextrostix; BM test; control glucémico
drug-screen-collection:
  en: (DOT|urine|saliva) drug (collection|collector); chain custody urine; breath alcohol (technician|testing); UDS; (administer|collect|perform) drug (tests|screens)
  es: (control|controles|test) tóxicos; (realizar|toma) (test|prueba) (drogas|antidoping); cadena custodia orina
wound-care:
  en: (change|apply|pack) dressing; (dress|pack|irrigate|clean|assess|measure|treat) wound; (leg|pressure|diabetic|venous) ulcers; debridement; wound (vac|clinic|rounds); (remove|removal) (sutures|staples); surgical (incision|site) care; skin tears
  es: (curar|cura|tratar|tratamiento) (úlceras|heridas|escaras|UPP|quemaduras); (cambiar|cambio|colocar) apósitos; (hacer|hago|hice|realizar) curas; desbridamiento; cura (húmeda|plana|avanzada|quirúrgica); (retirar|retirada) (puntos|grapas); heridas (crónicas|complejas|quirúrgicas); úlceras vasculares
negative-pressure-wound-therapy:
  en: NPWT; VAC (dressing|therapy); PICO dressing; vacuum assisted closure
  es: (terapia|sistema|cura) VAC; (terapia|cura) vacío; sistema PICO
bandaging:
  en: (apply|wrap) bandage; compression (wraps|bandages); Unna boot; Ace wrap; (strapping|taping) (ankle|joints)
  es: vendaje (compresivo|funcional|multicapa); (colocar|poner|aplicar) vendas; terapia compresiva
pressure-ulcer-prevention:
  en: (turn|reposition) (two hours|Q2|bedbound|bedridden); skin (integrity|checks|breakdown); Braden; Waterlow; SSKIN; (prevent|reduce) (bedsores|pressure sores|pressure injuries); HAPI; barrier cream; (air|pressure) mattress; turning (schedule|chart)
  es: cambios posturales; (prevenir|evitar|prevención) (úlceras|escaras|llagas); antiescaras; escala (Norton|Braden); ácidos grasos hiperoxigenados; (hidratar|hidratación|vigilar|cuidado) piel (encamados|residentes); taloneras; lesiones presión
answering-call-lights:
  en: (answer|respond) (call light|call bell|buzzers); nurse call; resident (pendant|calls)
  es: (atender|atiendo|responder|acudir) (timbres|llamadores); llamadas (habitaciones|residentes)
suturing:
  en: (laceration|perineal) repair; (stitch|staple|close|glue) (wound|laceration|incision); wound closure; suture
  es: (dar|poner|pongo) puntos (herida|sutura); (coser|grapar|cerrar) heridas; sutura; episiorrafia
urinary-catheterisation:
  en: (insert|place|change) (Foley|indwelling); straight cath; catheterise; catheterize; (male|female|intermittent) (catheterisation|catheterization); TWOC; (put|place|insert|start) Foleys
  es: (colocar|poner|pongo|instalar|cambiar) sonda (vesical|Foley|urinaria); sondajes vesicales nasogástricos; sondaje (intermitente|masculino|femenino); (poner|ponía|colocar|cambiar) sondas (vesicales|Foley|urinarias)
catheters-and-tubes:
  en: (insert|place|pass) (Foley|catheter|NG|nasogastric); straight cath; lines tubes drains; catheterisation
  es: (colocar|poner|pongo|instalar|cambiar) sondas; sonda (vesical|nasogástrica|rectal); SNG; sondas drenajes
tube-feeding:
  en: (PEG|NG|gastrostomy|bolus|jejunostomy) (feeds|feeding|care); G-tube; J-tube; (Kangaroo|feeding) pump; gavage; feeding tubes
  es: (sonda|alimentación|nutrición) (PEG|gastrostomía); (alimentar|comida|alimentación|nutrición) (sonda|SNG); botón gástrico; bomba nutrición; portadores PEG
stoma-care:
  en: colostomy; ileostomy; urostomy; (change|empty) (stoma|ostomy) (bag|pouch); ostomies
  es: colostomía; ileostomía; urostomía; ostomizados; ostomías; bolsa estoma
bowel-care:
  en: (give|gave|administer) (enema|suppository); bowel (program|regimen|routine); manual evacuation; digital stimulation; disimpaction
  es: (poner|pongo|administrar) (enema|supositorio); fecalomas; sonda rectal; manejo estreñimiento
emergency-resuscitation:
  en: code (blue|team); rapid response; (run|ran|respond|assist) codes (patient|arrest); cardiac arrest; crash (cart|trolley|call); (resuscitate|stabilize|stabilise) patient; (perform|initiate) CPR; medical emergencies; defibrillation; (bagged|compressions|airway) codes; code blue
  es: (parada|paro) (cardiaca|cardiorrespiratoria); carro (paradas|paro); código azul; (reanimar|estabilizar) paciente; maniobras (RCP|reanimación); urgencia vital; (atender|actuar|actuación) urgencias (residentes|sanitarias|médicas)
splinting:
  en: (apply|fabricate|fit|make|made) (splint|cast|orthosis); plaster (cast|backslab); immobilize (fracture|spine); cervical collar; thermoplastic splints
  es: (colocar|poner|confeccionar|confección) (férula|yeso|escayola|órtesis); inmovilizar (fractura|paciente); collarín; tablero espinal; ferulaje; colchón vacío
chest-drains:
  en: Pleur-evac; (pleural|intercostal) drain; thoracostomy; underwater seal
  es: Pleur-evac; (drenaje|tubo) pleural; tubo tórax; sello agua drenaje
nasogastric-tubes:
  en: (insert|place|pass) (NG|nasogastric); NGT; Dobhoff; Ryles tube; gastric (lavage|decompression); (drop|place|pass|insert) (NGs|NGTs|Dobhoff)
  es: SNG; lavado gástrico; sondajes nasogástricos; sonda (Levin|orogástrica)
ecg:
  en: 12 lead; twelve lead; EKGs; ECGs; Holter; (place|attach) (leads|electrodes) chest; cardiac stress test
  es: (hacer|hago|realizar) (electro|EKG); doce derivaciones; 12 derivaciones; Holter; electrocardiógrafo; ergometrías
ecg-interpretation:
  en: (read|interpret|analyze) (EKG|ECG|rhythm strips); (arrhythmia|dysrhythmia|rhythm) (recognition|interpretation); identify (STEMI|arrhythmias); dysrhythmia course
  es: (leer|lectura|interpretar|interpretación) (ECG|electros|EKG); (reconocer|identificar|detección) arritmias; interpretar electrocardiograma
cardiac-monitoring:
  en: tele (unit|floor|monitor); (cardiac|heart) (monitor|rhythms); rhythm strips; monitor (arrhythmias|dysrhythmias); monitor tech; continuous ECG
  es: monitor (cardiaco|multiparamétrico); pacientes monitorizados; (vigilar|control) (arritmias|ritmo cardiaco); monitorización (electrocardiográfica|continua) paciente; unidad coronaria
fluid-balance-monitoring:
  en: fluid (chart|balance|restriction); (measure|record|monitor) (urine output|fluid intake); strict intake; (chart|record|log) (drank|fluids|urine output|intake output); food fluid charts; (Foley|catheter|drains|urine) (record|measure|chart) output
  es: (control|medir|registro|registrar) (diuresis|ingesta hídrica); balance (líquidos|hidroelectrolítico); ingesta eliminación; diuresis horaria; (anotar|registrar|control|registro|apuntar) (ingestas|diuresis|líquidos ingeridos)
haemodynamic-monitoring:
  en: arterial line; art lines; Swan Ganz; CVP; PA catheter; cardiac output; PiCCO; hemodynamics; hemodynamically unstable
  es: (catéter|línea|vía) arterial; Swan Ganz; presión venosa central; PiCCO; gasto cardiaco; monitorización invasiva; inestabilidad hemodinámica
respiratory-therapy:
  en: breathing treatments; (manage|wean) (vent|ventilator); bronchial hygiene; (BiPAP|CPAP) (setup|patients); airway clearance; incentive spirometry
  es: inhaloterapeuta; higiene bronquial; (oxigenoterapia|CPAP) aerosoles; destete respirador; terapias respiratorias domiciliarias
mechanical-ventilation:
  en: (vented|intubated) patients; (vent|ventilator) (settings|weaning|checks|dependent); (wean|manage) ventilator; extubation; spontaneous breathing trial; trach vent; Puritan Bennett; VAP bundle
  es: pacientes (intubados|ventilados); VMI; destete (respirador|ventilatorio); extubación; parámetros ventilatorios; respirador UCI; Neumonía Zero; ventilación invasiva
non-invasive-ventilation:
  en: NIV; NIPPV; NPPV; bilevel ventilation
  es: BiPAP; CPAP; VNI
oxygen-therapy:
  en: nasal cannula; (titrate|give|gave|administer|wean) (oxygen|O2); non-rebreather; high flow oxygen; Optiflow; Venturi mask; oxygen (concentrator|tanks|cylinders); HFNC
  es: gafas nasales; Ventimask; mascarilla (Venturi|reservorio); (poner|administrar|colocar) oxígeno; oxígeno alto flujo; concentrador oxígeno; cánula nasal
airway-management:
  en: bag (valve|mask) ventilation; BVM; (maintain|secure|protect) airway; (assist|perform) intubation; (oropharyngeal|supraglottic|artificial) airway; LMA; i-gel
  es: Guedel; Ambú; mascarilla laríngea; (permeabilizar|asegurar|abrir) vía aérea; (asistir|colaborar) intubación; balón resucitador
airway-suctioning:
  en: suction (secretions|trach|airway|patient); (oral|deep|tracheal|inline) suction; Yankauer
  es: aspirar (secreciones|flemas|mucosidad); aspiración (traqueal|orofaríngea|bronquial); aspirador secreciones
intubation:
  en: perform intubations; (place|insert) (ET|endotracheal) tube; rapid sequence induction; laryngoscopy; GlideScope; (helped|assist) (tube|tubing) patients
  es: tubo (endotraqueal|orotraqueal); laringoscopia; videolaringoscopio
tracheostomy-care:
  en: trach; trachs; tracheostomy; inner cannula; speaking valve
  es: traqueostomía; traqueostomizados; traqueotomía; (cambio|limpieza) cánula traqueal
nebuliser-treatments:
  en: nebs; nebulizer; nebuliser; breathing treatments; (administer|give|gave) (albuterol|bronchodilators|inhalers)
  es: (poner|administrar) (aerosoles|inhaladores|broncodilatadores); nebulizar; nebulizador; terapia inhalada
pain-management:
  en: (assess|manage|relieve|control|treat|reduce) pain; PCA pump; analgesia; pain (scale|score|relief|medication|clinic); epidurals; chronic pain; symptom (control|management) hospice; (treat|relieve|ease|work|mobs) (back pain|neck pain|sciatica|chronic pain)
  es: (aliviar|controlar|valorar|tratar|reducir) dolor; analgesia; escala EVA; dolor (crónico|agudo|postoperatorio); unidad dolor; bomba PCA; control síntomas; (lumbalgias|cervicalgias|ciáticas|dorsalgias) (tratar|gatillo|TENS|punción|aliviar)
chemotherapy:
  en: chemo; SACT; cytotoxic (drugs|therapy); antineoplastic; (administer|infuse) (immunotherapy|biotherapy); vesicants
  es: quimio; citostáticos; citotóxicos; antineoplásicos; administrar inmunoterapia
dialysis:
  en: dialyze; dialyzer; ESRD patients; DaVita; renal (unit|replacement); (cannulate|access) fistula
  es: dializar; dializador; (punción|pinchar) fístula; unidad renal; tratamiento renal sustitutivo
haemodialysis:
  en: dialyzer; (cannulate|needle) (fistula|graft); (prime|set) dialysis machine; dry weight patient; Fresenius 2008T; ultrafiltration; HD treatments
  es: (punción|pinchar) (fístula|FAV); (cebado|montaje) (monitor|circuito) diálisis; (conexión|desconexión) paciente diálisis; peso seco paciente; hemodiafiltración
peritoneal-dialysis:
  en: CAPD; PD (exchanges|cycler|catheter); CCPD
  es: DPCA; cicladora; catéter peritoneal
continuous-renal-replacement:
  en: CVVH; CVVHDF; Prismaflex; haemofiltration
  es: TCRR; Prismaflex; hemofiltro; depuración extrarrenal
patient-safety:
  en: (prevent|reduce) (falls|medication errors|harm); two patient identifiers; Datix; surgical (timeout|checklist); (ensure|maintain) (patient|resident) safety; near miss patient; bed alarms; safety (huddles|rounds) (unit|patient); never events; verify patient identity; fall precautions
  es: (prevenir|evitar|prevención) (caídas|errores medicación); identificación (inequívoca|paciente); eventos adversos; checklist quirúrgico; (velar|garantizar) seguridad (residentes|pacientes|usuarios); barandillas cama; pulsera identificativa; SiNASP
infection-control:
  en: hand hygiene; (contact|droplet|airborne|isolation) precautions; barrier nursing; (aseptic|sterile) technique; cross (infection|contamination) patient; (CAUTI|CLABSI|MRSA|HAI) (prevention|rates|bundle); (disinfect|sterilize|sterilise) (instruments|operatory|exam rooms); (don|doff) PPE; IPC (audit|policy|procedures); COVID (ward|unit); sharps disposal; (clean|cleaned) isolation rooms
  es: (higiene|lavado) manos; aislamiento (contacto|respiratorio|gotas|pacientes); asepsia; (desinfectar|esterilizar|desinfección|esterilización) (instrumental|material|gabinete); infecciones nosocomiales; IAAS; protocolos (COVID|higiene|desinfección) (pacientes|residentes|clínica); normas bioseguridad; infección cruzada; planta COVID; habitaciones (aislados|aislamiento); doble cubo
aseptic-technique:
  en: ANTT; sterile (field|dressing|gloving|procedures); (scrub|gown) glove; maintain sterility; laminar flow hood; aseptically; (pack|packed|irrigate) (surgical wounds|wounds); sterile dressing
  es: campo estéril; lavado quirúrgico; (cura|material|guantes) estéril; (mantener|mantengo|garantizar) esterilidad; antisepsia; campana flujo laminar
instrument-sterilisation:
  en: (sterilize|sterilise|decontaminate|autoclave|reprocess|wrap) (instruments|scopes|trays); spore (test|testing); biological indicators; ultrasonic cleaner instruments; CSSD; HTM 01-05; high level disinfection; Sterrad; (Statim|Midmark|spore tests); (bag|wrap|pouch) instruments
  es: (esterilizar|desinfectar|empaquetar|embolsar|lavar) (instrumental|material quirúrgico); (limpieza|desinfección) instrumental; autoclave; CEYE; controles biológicos; cuba ultrasonidos; esterilizar material; termodesinfectadora
autoclaves:
  en: steam (sterilizer|steriliser); Statim; Bowie Dick; (run|ran|load) sterilizer; spore test
  es: esterilizador vapor; ciclos esterilización; Bowie Dick; autoclavar
clinical-waste-handling:
  en: sharps (bin|container|disposal); dispose (sharps|biohazard|needles); biohazardous waste; red bag waste; regulated medical waste
  es: (contenedor|desechar|eliminación) (punzantes|cortopunzantes|agujas); residuos (biológicos|clínicos|hospitalarios|sanitarios|citotóxicos); segregación residuos clínica
isolation-precautions:
  en: (contact|droplet|airborne|neutropenic) precautions; isolation (room|patients); barrier nursing; negative pressure room; COVID (ward|unit)
  es: aislamiento (contacto|respiratorio|gotas|inverso); (pacientes|residentes) (aislados|aislamiento); habitación aislamiento; planta COVID
bloodborne-pathogens:
  en: BBP; needlestick; sharps safety; exposure control plan; (blood|bodily) fluids exposure; universal precautions
  es: (riesgo|accidente) biológico; pinchazo accidental; exposición (sangre|fluidos); precauciones universales
fall-prevention:
  en: (prevent|reduce) falls; fall (risk|precautions|rate|bundle); Morse scale; (bed|chair) alarms; Otago; post fall (huddle|assessment); (cut|reduce|lower|prevent) falls; (grab rails|grab bars) (recommend|fit|install)
  es: (prevenir|evitar|reducir) caídas; (riesgo|registro|protocolo) caídas; escala (Downton|Tinetti); barandillas cama; (recomendar|pautar) (asideros|barras apoyo|calzado antideslizante)
clinical-handover:
  en: (give|gave|receive|take|took) (handover|handoff); (shift|bedside) (report|handover) (nurse|patient|resident); SBAR; ISBAR; oncoming (nurse|shift); report receiving (nurse|facility); ATMIST; (brief|briefed|update) (night staff|day staff|oncoming nurse|night nurse)
  es: (relevo|parte|cambio) turno (pacientes|residentes|enfermería); (dar|doy|pasar|coger) relevo; entrega (turno|guardia); libro (incidencias|relevo) residentes; SBAR; transferencia información paciente; pase turno; (dar|daba|doy|pasar) (parte|relevo) (compañeras|enfermera|noche|tarde)
medication-safety:
  en: (five|six) rights medication; (prevent|reduce|report|catch|caught) (medication|dispensing|drug) errors; high alert medications; barcode scanning medication; (check|verify) (dose|dosage|allergies); accuracy checking prescriptions; dosage calculations
  es: cinco correctos; errores (medicación|dispensación); medicamentos alto riesgo; (comprobar|verificar|cálculo) dosis; validar prescripciones; caducidades medicación
sbar:
  en: ISBAR; situation background assessment; structured handover
  es: ISBAR; técnica SAER; método ISOBAR
clinical-governance:
  en: QAPI; QI project (unit|patient|clinical); (clinical|nursing) (audits|indicators); (shared|unit) governance council; core measures; (reduce|cut) (CAUTI|CLABSI|readmissions); serious incident investigation; morbidity mortality review; NDNQI; PSIRF
  es: indicadores (asistenciales|calidad cuidados); comisión (calidad|infecciones|úlceras|mortalidad); auditorías clínicas; mejora (asistencial|cuidados); acreditación (hospital|sanitaria); UNE 158101
evidence-based-practice:
  en: EBP; evidence based (interventions|treatment|protocols|guidelines|modalities); NICE (guidelines|guidance); journal club; critical appraisal; (latest|current) research (practice|treatment)
  es: evidencia científica; guías clínicas; lectura crítica; sesiones bibliográficas; (enfermería|fisioterapia|tratamientos) basada evidencia; BPSO
joint-commission-standards:
  en: National Patient Safety; JCI; tracer (audits|rounds); survey readiness hospital
  es: JCI; metas internacionales seguridad
cqc-standards:
  en: KLOEs; key lines enquiry; fundamental standards care; Regulation 17; provider information return
  es: inspección CQC; regulador cuidados británico
clinical-audit:
  en: audit (charts|care plans|medication|hand hygiene|MAR); chart audits; audit cycle; re-audit; (coding|documentation) audits
  es: (auditar|auditoría) (historias|expedientes clínicos|registros enfermería|medicación); auditoría (asistencial|enfermería|concurrente)
clinical-protocols:
  en: (follow|write|wrote|develop|update) (sepsis|stroke|treatment|nursing|care) (protocol|pathway); standing orders; NICE guidelines; care bundles; PGDs; standards care; JRCALC; (imaging|scan) protocols
  es: (seguir|sigo|aplicar|elaborar|actualizar) protocolos (enfermería|sanitarios|cuidados|médicos|actuación); (vías|guías) clínicas; protocolo (caídas|úlceras|sepsis|ictus|contenciones); procedimientos enfermería normalizados
clinical-supervision:
  en: supervise (CNAs|LPNs|nurses|aides|HCAs|RBTs|therapists|PTAs|clinicians|associates licensure); (provide|deliver) supervision (trainees|interns|clinical); supervisory visits; oversee clinical (staff|team); approved clinical supervisor
  es: (supervisar|coordinar|dirigir) (auxiliares|gerocultores|gerocultoras|TCAE|enfermeras|terapeutas|psicólogos); supervisión casos; (supervisar|coordinar) equipo (asistencial|sanitario|clínico)
precepting:
  en: precept; preceptor; (mentor|orient|train|teach|taught|supervise) (new grads|nursing students|new nurses|medical students|junior doctors); practice (assessor|educator); clinical (instructor|educator); supervise students placement
  es: (tutorizar|tutora|tutor|formar|supervisar) (alumnos|estudiantes) (enfermería|medicina|fisioterapia|TCAE); (tutora|tutor|docencia) (MIR|EIR); (acoger|formar|enseñar) enfermeras (nuevas|noveles); profesora asociada clínica; impartir sesiones clínicas; (alumnos|alumnas|estudiantes) (prácticas|enfermería) (cargo|tutorizar|tutora)
multidisciplinary-care:
  en: MDT; IDT; IDG; (multidisciplinary|interdisciplinary|interprofessional) (team|rounds|meeting); (work|collaborate|liaise|coordinate) (physicians|doctors|therapists|physios|dietitians|nurses); care (team|conference); treatment team; case conferences; board rounds; (round|rounded|huddle|conference) (hospitalists|physicians|intensivists|therapists|dietitians|consultants)
  es: equipo (multidisciplinar|interdisciplinar|multidisciplinario|interdisciplinario|transdisciplinar); (coordinación|colaborar|coordinar|trabajar) (médico|fisioterapeuta|enfermería|psicóloga|terapeuta); reuniones (PAI|interdisciplinares|equipo técnico); sesiones clínicas; comité tumores; equipo (asistencial|salud)
hipaa:
  en: PHI; protected health information; HITECH; minimum necessary rule; notice privacy practices
  es: información salud protegida; normativa HITECH
healthcare-regulations:
  en: (state|CMS|CQC|DOH) (survey|inspection) (deficiency|facility|care); nurse practice act; Stark law; anti kickback; conditions participation; Joint Commission; (pharmacy|nursing) board regulations; OBRA; HIPAA; Title 22; plan correction survey
  es: ley autonomía paciente; ley general (sanidad|salud); inspección (sanitaria|farmacia) (centro|clínica|residencia); autorización sanitaria; legislación (sanitaria|farmacéutica); COFEPRIS; habilitación servicios salud; NOM-004
emtala:
  en: medical screening exam; anti dumping transfer; emergency treatment labor
  es: ley urgencias estadounidense; examen médico obligatorio
clia:
  en: (CAP|COLA) (inspection|accreditation); (high|moderate) complexity testing; proficiency testing laboratory; waived testing
  es: acreditación CAP laboratorio; pruebas alta complejidad
mental-capacity-act:
  en: capacity assessments; best (interest|interests) (decision|meeting|assessor); MCA DoLS; IMCA
  es: evaluación capacidad mental; MCA DoLS
mental-health-act:
  en: (detained|sectioned) patients; AMHP; section (136|117|17); community treatment order; MHA (assessment|tribunal)
  es: AMHP; ley británica salud mental
deprivation-of-liberty-safeguards:
  en: liberty protection safeguards; best interests assessor; deprivation liberty
  es: DoLS; salvaguardas privación libertad
cms-regulations:
  en: conditions participation; F-tags; Medicare (guidelines|rules|compliance|regulations); NCCI edits; LCD NCD; PDGM; PDPM; two midnight rule
  es: normativa Medicare; requisitos Medicare Medicaid
patient-confidentiality:
  en: HIPAA; PHI; Caldicott; information governance; confidential (patient|medical|health|client) (information|records); (protect|maintain) (patient|resident|client) (confidentiality|privacy)
  es: secreto profesional; (confidencialidad|privacidad|intimidad) (pacientes|residentes|usuarios|historia clínica); protección datos (pacientes|salud|sanitarios); custodia historias
medical-equipment:
  en: (operate|check|calibrate|maintain|troubleshoot|use) (ventilators|defibrillator|infusion pumps|EKG machine|glucometer); (cardiac|patient|vitals) monitors; bladder scanner; (imaging|diagnostic|x-ray|dialysis|surgical) (equipment|machine); crash cart checks; suction machine; Alaris; C-arm
  es: (manejar|manejo|revisar|revisión|comprobar) (aparataje|respiradores|desfibrilador|electrocardiógrafo|bombas infusión); monitor (constantes|multiparamétrico); equipos (electromédicos|biomédicos|radiológicos|diagnóstico); carro paradas; aparatología (médica|sanitaria); electromedicina
durable-medical-equipment:
  en: (order|arrange|fit|deliver) (wheelchairs|walkers|hospital beds|home oxygen|CPAP); HME; home medical equipment; DMEPOS
  es: (tramitar|entregar|gestionar) (sillas ruedas|andadores|camas articuladas); material ortoprotésico; oxígeno domiciliario
medical-supplies-management:
  en: (stock|restock|order|replenish) (clinical|dental|surgical|medical|patient) (supplies|consumables); (stock|restock) (exam|treatment|patient) rooms; (stock|restock|check) (crash cart|ambulance|linen cart); vaccine inventory; par levels unit; check expiry (medication|supplies)
  es: (reponer|repongo|reposición|pedir|pido|pedidos|stock) material (sanitario|fungible|clínico|curas|dental|quirúrgico); (reponer|repongo|revisar|reposición) (carros|botiquín|ambulancia|gabinete); (pedidos|stock) (absorbentes|farmacia planta); caducidades material; insumos (clínicos|hospitalarios|odontológicos)
hospital-care:
  en: inpatients; (bed|acute|surgical|medical) (ward|unit) hospital; (teaching|community|general|university|regional) hospital; NHS trust; med surg; (ICU|telemetry|stepdown) unit; trauma center; hospitalized patients; acute (ward|hospital); ward (nurse|rounds); hospital floor; bed (telemetry|med-surg|surgical|ortho|cardiac|oncology) (floor|unit|ward); hospitalists
  es: hospital (universitario|general|comarcal|clínico|público|privado|regional); complejo (hospitalario|asistencial); planta (cirugía|traumatología|medicina interna|oncología|cardiología); pacientes (ingresados|hospitalizados|internados); unidad agudos; guardias hospital; rotación hospital; (enfermera|auxiliar|celador) hospital; correturnos hospital
outpatient-care:
  en: outpatients; (physician|doctor's|medical) (office|practice); (specialty|ambulatory|walk-in|community) clinic; private practice patients; GP (surgery|practice); FQHC; clinic (patients|visits); office visits; day surgery
  es: pasar consulta; (consulta|clínica) privada; centro (especialidades|médico|salud); ambulatorio; policlínica; hospital día; pacientes ambulatorios; consultorio médico; clínica fisioterapia
primary-care:
  en: GP (surgery|practice); family (practice|medicine) clinic; FQHC; community health center; patient panel; annual wellness visits; QOF; practice nurse; PCMH; (panel|list) (patients|COPD|diabetes|hypertension) (managed|own|carry); (wellness|well-child) (visits|checks)
  es: centro salud; consultorio (local|rural); cupo (pacientes|médico); CESFAM; unidad medicina familiar; médico (cabecera|familia); ambulatorio; zona básica salud; SERUMS; cupo (tarjetas|cartillas|hipertensos|crónicos|pacientes|TIS); consultorio (rural|local)
emergency-care:
  en: A&E (department|nurse|patients); (ER|ED) (nurse|patients|visits|physician|tech|shifts); level trauma center; (resus|trauma) bay; STEMI; (stroke|sepsis|trauma) (alerts|activations); stabilize critical patients; ESI (levels|triage)
  es: (guardias|box|puerta|observación) urgencias; código (ictus|infarto|sepsis); sala (emergencias|choque|shock); SUAP; punto atención continuada; shock room; estabilizar pacientes; SAPU; guardias (PAC|SUAP|puerta|urgencias); atención continuada
trauma-care:
  en: trauma (bay|activations|patients|team|resuscitation); polytrauma; level trauma center; ATLS; PHTLS; (gunshot|stab) wounds; hemorrhage control
  es: politraumatizados; politrauma; PHTLS; ATLS; código trauma; control hemorragias; trauma grave
urgent-care:
  en: walk-in (clinic|centre); minor (injuries|illness) (unit|clinic); urgent treatment centre; same day (sick|acute) visits; retail clinic
  es: urgencias (menores|ambulatorias|primaria); atención continuada; SUAP; SAPU; patología banal
critical-care:
  en: MICU; SICU; CVICU; CCU; PICU; critically ill; (ventilated|vented|intubated) patients; pressors; (septic|cardiogenic) shock; multi organ failure; level 3 patients
  es: UVI; pacientes (críticos|intubados|ventilados); unidad (críticos|coronaria|reanimación); drogas vasoactivas; shock séptico; fallo multiorgánico; intensivista; UCIP; sedoanalgesia
ecmo:
  en: ECLS; extracorporeal life support; Cardiohelp
  es: soporte extracorpóreo; Cardiohelp
medical-surgical-nursing:
  en: medsurg; (medical|surgical|orthopedic|telemetry) (floor|ward); (surgical|medicine) unit nurse; CMSRN; general medicine (unit|ward); post-op patients unit
  es: planta (cirugía|medicina interna|traumatología|digestivo|urología); unidad médico quirúrgica; pacientes (posquirúrgicos|postoperados) planta; hospitalización (médica|quirúrgica)
perioperative-care:
  en: (scrub|circulate) (cases|nurse); intraoperative; surgical (cases|suite|counts); (sponge|swab) counts; AORN; ambulatory surgery center; pre-op PACU; WHO surgical checklist
  es: instrumentar cirugías; instrumentista quirófano; (enfermera|enfermero) circulante; intraoperatorio; (recuento|contaje) gasas; checklist quirúrgico; cirugía mayor ambulatoria; sala operaciones; parte quirúrgico
subacute-care:
  en: subacute; LTACH; LTAC; transitional care unit; short term rehab; swing bed
  es: media estancia; unidad (convalecencia|subagudos); hospital (crónicos|sociosanitario)
progressive-care:
  en: stepdown; PCU; IMCU; HDU; high dependency unit; PCCN
  es: UCRI; unidad intermedios; terapia intermedia
surgical-instrumentation:
  en: (pass|hand|count) instruments (surgeon|surgery|case); (back table|Mayo stand) setup; scrub (cases|tech|nurse|role); first scrub; (sponge|sharps|instrument) counts; pull surgical cases; surgeon preference cards
  es: instrumentar (cirugías|intervenciones); instrumentista quirófano; mesa (Mayo|instrumental|quirúrgica); (recuento|contaje) (gasas|instrumental); arsenalera
surgical-circulating:
  en: circulate (cases|surgeries|theatre); circulating nurse; scrub circulate; intraoperative documentation
  es: (enfermera|enfermero|instrumentista) circulante; circular (quirófano|cirugías); registro intraoperatorio
post-anaesthesia-care:
  en: recover patients (anesthesia|anaesthesia|sedation|surgery); Aldrete; theatre recovery; perianesthesia; CPAN
  es: sala (despertar|recuperación); Aldrete; unidad reanimación; despertar anestésico
neonatal-care:
  en: neonates; (premature|preterm) (infants|babies); preemies; SCBU; newborn (nursery|assessment|care|screening); kangaroo care; phototherapy jaundice
  es: neonatos; (bebés|niños|grandes) prematuros; (cuidados|atención|valoración) recién nacido; incubadora bebé; método canguro; cuneros
neonatal-intensive-care:
  en: level (III|IV) (nursery|neonatal); ventilated (neonates|infants); micro preemies; umbilical (lines|catheters); surfactant administration
  es: neonatos (críticos|ventilados); grandes prematuros; catéter umbilical; intensivos neonatos
midwifery:
  en: (deliver|delivered) babies; (attend|assist|conduct) (births|deliveries vaginal); (laboring|labouring) (women|patients|mothers); delivery suite; birth (centre|center); (labor|labour) induction
  es: (atender|atiendo|asistir) partos; trabajo parto; partos (eutócicos|vaginales); (sala|unidad) dilatación; partograma; alumbramiento; tococirugía
palliative-care:
  en: (dying|terminally ill) (patients|residents|clients); comfort (care|measures); EOL care; syringe driver; anticipatory (medicines|medications); Gold Standards Framework; goals care conversations; last days life; palliative; (residents|patients|clients) (last days|final days|final hours|dying)
  es: (pacientes|enfermos|residentes|fase) terminales; paliativos; sedación paliativa; últimos días vida; cuidados confort; (acompañar|acompañamiento) final vida; situación agonía; PADES; (residentes|pacientes|enfermos|acompañar) (últimos días|últimos momentos|agonía)
home-health-care:
  en: homebound; housebound; (nursing|skilled|therapy) visits home; OASIS; SOC visits; (treat|visit|see|saw) patients homes; district nurse; private duty nursing; recerts; home infusion
  es: (curas|extracciones|fisioterapia|tratamientos|inyectables|rehabilitación) domicilio; (atender|atiendo|visitar) pacientes domicilio; avisos domiciliarios; ATDOM; pacientes (inmovilizados|postrados) domicilio; hospitalización domiciliaria
chronic-disease-management:
  en: (manage|monitor|treat|review) (diabetes|hypertension|COPD|CHF|asthma|heart failure); (chronic|long-term) (conditions|illness|disease); (asthma|COPD|hypertension) (clinic|reviews); comorbidities; QOF reviews; (follow|following|manage|review) (COPD|CHF|asthma|hypertension|heart failure|CKD)
  es: (control|seguimiento|manejo) (crónicos|hipertensos|diabéticos|EPOC|hipertensión|anticoagulados); pluripatológicos; patologías crónicas; programa (crónicos|cardiovascular); cronicidad; HTA diabetes
diabetes-care:
  en: diabetic (patients|residents|foot|teaching|education); (administer|titrate|adjust|teach) insulin; A1c; HbA1c; insulin (pump|drip); sliding scale insulin; carb counting; CDCES; DKA
  es: (pacientes|residentes|usuarios) diabéticos; (administrar|poner|pongo|ajuste|pauta) insulina; pie diabético; educación diabetológica; hemoglobina glicosilada; hipoglucemias; bomba insulina; (pincharse|administrar|ajustar|pauta|poner) insulina
epilepsy-care:
  en: epilepsy; seizure (protocol|precautions|chart|response); buccal midazolam; (manage|record|respond) seizures
  es: epilepsia; crisis (epilépticas|convulsivas); (actuar|manejo) convulsiones
public-health:
  en: contact tracing; (disease|outbreak) (surveillance|investigation); health (department|inequalities|disparities|equity); MPH; social determinants health; (screening|immunization) (programme|campaign)
  es: vigilancia epidemiológica; rastreo contactos; (campañas|programas) (vacunación|cribado); determinantes sociales salud; brotes epidémicos; enfermedades declaración obligatoria; diagnóstico salud comunidad
health-promotion:
  en: (smoking|tobacco) cessation; (lifestyle|healthy eating) (advice|counseling|workshops); health (fairs|talks|campaigns|workshops); promote healthy (habits|lifestyles); wellness (education|programs); Making Every Contact
  es: hábitos (saludables|vida); deshabituación tabáquica; (charlas|talleres|campañas) (salud|prevención sanitaria); estilos vida saludables; escuela espalda; consejo antitabaco; (charlas|talleres) (tabaco|alimentación|sexualidad|hábitos saludables) (institutos|colegios|pacientes|mayores)
health-coaching:
  en: (health|wellness|lifestyle) coach; coach (lifestyle|behavior|habit) change; NBHWC
  es: coach (salud|nutricional); acompañar cambio hábitos; coaching nutricional
preventive-care:
  en: (wellness|well-child|well-woman) (visits|exams|checks); (cancer|preventive|health) screenings; annual physicals; NHS health checks; close care gaps; (vaccinations|immunizations) screenings; deworming; (gave|give|administer) flu (shots|jabs)
  es: cribado (cáncer|poblacional|colon|mama); (revisiones|chequeos) (periódicas|salud|preventivos) pacientes; niño sano; actividades preventivas salud; tamizaje; detección precoz; PAPPS; desparasitaciones; campaña (gripe|vacunación); calendario vacunal
occupational-medicine:
  en: (fitness|fit) (work|duty) (assessment|exam); work related (injuries|illness); health surveillance; DOT physicals; workers comp (patients|injuries); employee health clinic
  es: (médico|médica|enfermera) (trabajo|empresa|mutua); aptitud laboral; contingencias profesionales; enfermedades profesionales; servicio médico empresa; mutua accidentes; salud laboral reconocimientos
occupational-health-nursing:
  en: (occupational|employee) health (nurse|advisor); COHN; onsite clinic nurse; respirator fit testing
  es: (enfermera|enfermero) (trabajo|empresa|mutua|laboral); DUE empresa; enfermería servicio prevención; unidad móvil reconocimientos
occupational-medical-examinations:
  en: (DOT|employment|preplacement) (physicals|medicals); (fitness|fit) duty exams; health surveillance (checks|audiometry); safety critical medicals
  es: (reconocimientos|exámenes) (laborales|periódicos|preocupacionales); (certificados|informes) aptitud; examen salud trabajadores; audiometrías espirometrías
epidemiology:
  en: outbreak investigation; disease surveillance; incidence prevalence; case control studies; Epi Info; epidemiologist; epidemiological
  es: (vigilancia|estudios|encuestas) epidemiológica; (estudio|investigación) brotes; incidencia prevalencia; SIVIGILA
medicine:
  en: MBBS; MBChB; (medical|MD) (degree|school); (attending|resident|family) physician; (junior|foundation|specialty) doctor; diagnose treat (patients|illness); medical residency; doctor medicine; USMLE; (working|worked) up (complaints|chest pain|symptoms|patients); (admit|admitted) (discharge|discharged) patients; (diagnose|diagnosed) (treat|treated) (patients|conditions)
  es: (licenciado|licenciada|graduado|graduada|grado) medicina; médico (adjunto|residente|general|familia|cirujano|guardia); guardias médicas; diagnóstico tratamiento (pacientes|enfermedades); consulta médica pasar; asistencia médica; cupo (tarjetas|cartillas) consultas; guardias (PAC|SUAP|presenciales|localizadas) (avisos|médico|urgencias); (ajustar|pautar) tratamientos (analíticas|interconsultas|pruebas)
medical-diagnosis:
  en: diagnose (patient|illness|disease|condition|disorder|injury); diagnosis treatment; (work|formulate|establish) (differentials|diagnoses); diagnostic (workup|impressions); assess diagnose; (working|worked|work) up (new complaints|chest pain|symptoms|fatigue|abdominal pain); differential diagnoses
  es: diagnosticar (enfermedades|patologías|trastornos|lesiones); diagnóstico tratamiento; (orientación|juicio|sospecha|impresión) diagnóstica; emitir diagnósticos
prescribing:
  en: (independent|nurse|non-medical) prescriber; diagnose prescribe; prescriptive authority; V300; (start|initiate|adjust|titrate) (antidepressants|psychotropics|antihypertensives); (write|wrote|sign) scripts medication; (start|adjust|titrate|initiate) (statins|antihypertensives|SSRIs|antidepressants|metformin|anticoagulants)
  es: diagnosticar prescribir; (emitir|hacer|hago|extender) recetas médicas; prescripción (farmacológica|enfermera|tratamientos); ajustar tratamiento farmacológico; (ajustar|pautar|desprescribir) (tratamientos|antibióticos|antihipertensivos|psicofármacos) (analíticas|pacientes|dosis|crónicos|médicos)
medical-terminology:
  en: medical (terms|abbreviations|language|jargon); (ICD-10|CPT) codes; (type|transcribe) (clinic|medical) (letters|dictation); SOAP notes; abstract medical records; SNOMED
  es: (términos|lenguaje|abreviaturas) (médicos|clínico|sanitario); (transcribir|redactar) informes médicos; codificar diagnósticos; CIE-10; SNOMED
anatomy-and-physiology:
  en: A&P course; pathophysiology; (musculoskeletal|facial|cross-sectional|sectional) anatomy; body systems; kinesiology; physiology; anatomical landmarks
  es: fisiología; fisiopatología; aparato locomotor; anatomía (facial|palpatoria|radiológica); estructuras anatómicas; biomecánica articular
family-medicine:
  en: family (physician|doctor); general practitioner; MRCGP; FNP; (salaried|locum) GP; ABFM
  es: (médico|médica) (familia|cabecera|general); MFyC; cupo centro salud; consulta demanda
internal-medicine:
  en: internist; hospitalist; ABIM; MRCP; acute medical (unit|take)
  es: internista; clínica médica residencia; planta pluripatológicos
paediatrics:
  en: peds; paeds; pediatric; paediatric; children's (hospital|ward); well child (visits|checks); PICU; pediatrician; (sensory diets|pencil grip|torticollis|developmental delay) (preschoolers|toddlers|children|infants)
  es: pediátrico; pediátrica; pediatra; niño sano; hospital (infantil|materno infantil); UCIP; pacientes infantiles
geriatrics:
  en: geriatric; gerontology; (elderly|older|frail) patients; frailty; geriatrician; nursing home residents; elderly ward
  es: geriátrico; gerontología; pacientes (mayores|ancianos); anciano frágil; geriatra; psicogeriatría; residencia (mayores|ancianos)
obstetrics-and-gynaecology:
  en: OBGYN; obstetric; gynecology; gynaecology; maternity (ward|unit); C-sections; (prenatal|antenatal) (visits|clinic); pelvic exams
  es: ginecología; obstetricia; paritorio; planta maternidad; cesáreas; control (embarazo|prenatal); revisiones ginecológicas; gestantes
antenatal-care:
  en: (prenatal|antenatal) (visits|clinic|checks|classes|appointments); antepartum; high risk pregnancy; booking appointments pregnancy; childbirth classes
  es: (seguimiento|consulta) (embarazo|gestantes|embarazadas); educación maternal; preparación parto; embarazo alto riesgo
cervical-screening:
  en: Paps; cervical (smears|cytology|samples); HPV (screening|swab); smear taker
  es: citologías (vaginales|cervicales); (realizar|hacer|hago) citologías; cribado (VPH|cuello uterino); toma PAP
postpartum-care:
  en: couplet care; postnatal (ward|visits|checks); postpartum (unit|patients|hemorrhage); fundal checks; new mothers newborns
  es: puérperas; puerperio; (visita|revisión|recuperación) (posparto|postparto); planta maternidad; loquios
fetal-monitoring:
  en: CTG; EFM; fetal heart (rate|tones|tracing); non stress test; AWHONN; cardiotocography
  es: registro cardiotocográfico; RCTG; (frecuencia|latido) fetal; monitoreo fetal; cardiotocografía
lactation-support:
  en: IBCLC; (assist|help|support|teach) (breastfeeding|latch); lactation (consultant|counselor); infant feeding support; Baby Friendly
  es: IBCLC; (taller|apoyo|asesora|grupo|consulta) lactancia; agarre pecho; IHAN
assisted-reproduction:
  en: ICSI; embryo (transfer|culture|biopsy); (egg|oocyte) retrieval; IUI; embryologist; fertility clinic; vitrification
  es: FIV; ICSI; transferencia embrionaria; punción ovárica; vitrificación; clínica fertilidad; embrióloga
cardiology:
  en: cardiac (unit|patients|ward|stepdown); heart failure; CHF; CABG; coronary care; STEMI; pacemakers; atrial fibrillation; cardiologist
  es: unidad coronaria; insuficiencia cardiaca; pacientes (cardiacos|cardiológicos|coronarios); marcapasos; síndrome coronario; cardiólogo; cirugía cardiaca
cardiac-catheterisation:
  en: coronary (angiography|angiogram|stent); angioplasty; sheath (pull|removal); TR band; TAVR; RCIS
  es: coronariografía; angioplastia; cateterismos coronarios; TAVI; cardiología intervencionista
oncology:
  en: cancer (patients|center|centre|treatment); chemo; tumor board; oncologist; (leukemia|lymphoma) patients; bone marrow transplant
  es: oncológico; pacientes cáncer; quimio; comité tumores; oncohematología; trasplante médula
neurology:
  en: neuro (unit|patients|ward|ICU); Parkinson's; multiple sclerosis; neurological (conditions|disorders|patients); neurologist; stroke unit
  es: (pacientes|patologías|enfermedades) neurológicas; Parkinson; esclerosis (múltiple|lateral); unidad ictus; neurólogo; enfermedades neurodegenerativas
brain-injury:
  en: TBI; head injury; Rancho Los Amigos; concussion; ABI (clients|rehab|unit)
  es: TCE; traumatismo craneoencefálico; lesión cerebral; DCA (usuarios|pacientes)
stroke-care:
  en: stroke (unit|patients|alert|rehab|survivors); CVA; thrombolysis; tPA; NIHSS; hemiplegia
  es: ictus; ACV; fibrinólisis; hemiplejia; accidente cerebrovascular; NIHSS
nephrology:
  en: CKD; ESRD; (kidney|renal) (disease|failure|transplant|patients|unit); nephrologist
  es: (insuficiencia|enfermedad|trasplante|pacientes) renal; ERCA; nefrólogo
pulmonology:
  en: COPD; (pulmonary|respiratory) (ward|clinic|patients|disease); ARDS; cystic fibrosis; bronchoscopy; pulmonologist
  es: EPOC; (patología|pacientes|enfermedades) respiratoria; fibrosis quística; broncoscopia; SDRA
gastroenterology:
  en: GI (clinic|lab|bleeds|patients); Crohn's; IBD; colonoscopies; hepatology
  es: (servicio|planta|consulta) digestivo; Crohn; colonoscopias; hepatología; patología digestiva
endocrinology:
  en: thyroid (disorders|disease); endocrine; endocrinologist; hormone disorders
  es: endocrino; patología tiroidea; trastornos (hormonales|endocrinos)
infectious-diseases:
  en: (HIV|tuberculosis|hepatitis) (patients|clinic|treatment); (antimicrobial|antibiotic) stewardship; tropical medicine
  es: (pacientes|consulta|tratamiento) (VIH|tuberculosis|hepatitis); PROA antibióticos; unidad infecciosos; medicina tropical
rheumatology:
  en: rheumatoid arthritis; lupus; rheumatic (disease|conditions); fibromyalgia
  es: artritis reumatoide; lupus; (patología|enfermedades) reumática; fibromialgia
dermatology:
  en: Mohs; skin (biopsies|cancer|lesions); dermoscopy; psoriasis eczema; dermatologist
  es: dermatoscopia; (biopsias|lesiones) cutáneas; cáncer piel; psoriasis; dermatólogo
psychiatry:
  en: psych (unit|ward|patients); inpatient psychiatric; psychotropic (medications|prescribing); psychopharmacology; MRCPsych; PMHNP; electroconvulsive therapy
  es: (unidad|hospital|pacientes|urgencias) psiquiátrica; psicofármacos; psicofarmacología; terapia electroconvulsiva
psychiatric-evaluations:
  en: mental (status|state) (exam|examination); psych evals; diagnostic psychiatric interview; involuntary hold evaluation
  es: exploración psicopatológica; (valoración|entrevista|peritaje) psiquiátrica; examen mental
surgery:
  en: (perform|assist) (surgeries|laparoscopy|appendectomy); surgeon (attending|consultant|general); laparoscopic; first assist; FRCS; robotic surgical cases
  es: (operar|intervenir) pacientes; (realizar|ayudante) cirugías; laparoscopia; cirujano general; cirugía robótica
orthopaedics:
  en: ortho (unit|floor|clinic|patients); (hip|knee|joint) replacement; arthroplasty; fracture clinic; orthopedic; orthopaedic; arthroscopy
  es: prótesis (cadera|rodilla); fractura cadera; artroscopia; (planta|consulta) trauma; traumatológico; traumatólogo
urology:
  en: cystoscopy; urodynamics; TURP; prostatectomy; urologist
  es: cistoscopia; urodinamia; prostatectomía; urológico; litotricia
ophthalmology:
  en: cataract; glaucoma; retina (clinic|specialist); LASIK; slit lamp; intravitreal; eye clinic; ophthalmic; ophthalmologist
  es: cataratas; glaucoma; cirugía refractiva; lámpara hendidura; fondo ojo; intravítreas; oftalmológica; oftalmólogo
optical-coherence-tomography:
  en: OCT (scans|imaging|retina|macula); Cirrus OCT; Spectralis
  es: OCT (retina|macular|retinografía|campimetría); Spectralis
minor-surgery:
  en: (skin|punch|shave) biopsy; incision drainage; (excise|remove|excision) (lesions|cysts|moles); (nail|toenail) (surgery|avulsion); cryotherapy lesions
  es: (extirpar|extirpación|exéresis) (quistes|lesiones|lunares|verrugas); (drenaje|drenar) abscesos; cirugía ungueal; uña encarnada; biopsia punch
anaesthesia:
  en: (general|regional|spinal) (anesthetic|anaesthetic); nerve blocks; CRNA; anesthetize; induction intubation
  es: inducción anestésica; bloqueos (nerviosos|regionales); anestesiar; protocolos anestésicos
preoperative-care:
  en: (prepare|prep) (patients|animals) surgery; preop; preoperative (assessment|checklist|teaching); pre admission testing; NPO status
  es: preoperatorio; (preparar|preparación) (paciente|animal) (quirófano|cirugía); preanestesia; preparación prequirúrgica
postoperative-care:
  en: (post-op|postop|postoperative|post-surgical) (patients|monitoring|recovery|pain); (JP|surgical) drains; recover after surgery; ERAS protocol; post-ops; fresh (hearts|post-op)
  es: postoperatorio; posoperatorio; pacientes (posquirúrgicos|postquirúrgicos|intervenidos|postoperados); drenajes (quirúrgicos|Redon); recién (operados|intervenidos); postquirúrgicos
conscious-sedation:
  en: (IV|oral|twilight) sedation; nitrous oxide; (monitor|sedate) sedated patients; Versed fentanyl
  es: óxido nitroso; sedación (endoscopias|intravenosa|procedimientos); sedoanalgesia; pacientes sedados
local-anaesthesia:
  en: lidocaine; (digital|dental|ID) block anesthetic; infiltration (anesthesia|anaesthesia); numb patients; articaine
  es: lidocaína; anestesia (troncular|infiltrativa); anestésicos locales; mepivacaína
anaesthesia-monitoring:
  en: monitor (anesthesia|anaesthesia|anaesthetic|anesthetized); capnography; ETCO2; anesthesia machine checks; anesthetic records
  es: (monitorizar|vigilar|control) anestesia; capnografía; enfermera anestesia; hoja anestésica
aesthetic-medicine:
  en: med spa; medspa; cosmetic injectables; neurotoxins; PDO threads; (aesthetic|nurse) injector; PRP facial; mesotherapy
  es: mesoterapia; hilos tensores; bótox; armonización facial; infiltraciones hialurónico; médico estético; bioestimuladores
botulinum-toxin-injections:
  en: Dysport; Xeomin; neurotoxin injections; neuromodulators; anti wrinkle injections
  es: bótox; Azzalure; Vistabel; infiltrar toxina
dermal-fillers:
  en: Juvederm; Restylane; (lip|cheek|hyaluronic) filler; Sculptra; Radiesse
  es: (relleno|infiltración|infiltrar) hialurónico; (aumento|relleno) labios; rinomodelación; Radiesse
womens-health:
  en: well woman; contraception; menopause; Pap smears; family planning; IUD; reproductive health
  es: planificación familiar; anticoncepción; menopausia; salud (sexual|reproductiva); DIU; climaterio
haematology:
  en: CBC; FBC; (blood|peripheral) (smears|films); coagulation (testing|studies); Sysmex; manual differentials; (leukemia|sickle cell) patients
  es: hemogramas; frotis (sanguíneo|sangre); pruebas coagulación; Sysmex; hemostasia; biometría hemática; oncohematología
otolaryngology:
  en: ear nose throat; tonsillectomy; sinus surgery; nasal endoscopy
  es: otorrino; ORL; amigdalectomía; nasofibroscopia
functional-medicine:
  en: integrative medicine; IFM certified; root cause medicine
  es: medicina integrativa; psiconeuroinmunología
sports-medicine:
  en: (sports|athletic) injuries; team (physician|doctor); athletic trainer; sideline coverage; concussion protocol
  es: lesiones deportivas; reconocimientos (deportivos|federativos); médico (equipo|club) deportistas; medicina deporte
diagnostic-testing:
  en: (perform|run|ran|conduct) (EKG|ECG|spirometry|audiometry|ultrasound|x-rays); diagnostic (tests|exams|studies); Holter; stress tests cardiac; visual fields; run patient samples
  es: (realizar|hacer|hago) (electrocardiogramas|espirometrías|audiometrías|ecografías|radiografías); pruebas (complementarias|funcionales pacientes); Holter; ergometrías; exploraciones diagnósticas
medical-imaging:
  en: (take|took|perform|acquire) (x-rays|radiographs|CT|MRI); imaging (exams|studies|department|center); radiographer; radiologic; C-arm; scan patients
  es: (realizar|hacer|hago) (placas|radiografías|TAC|resonancias); (estudios|exploraciones|pruebas) (radiológicas|imagen); técnico rayos; imágenes diagnósticas; TSID
radiography:
  en: (take|took|shoot|shot|perform) (x-ray|xrays); (portable|chest|mobile) x-ray; plain (film|films); radiographic (exams|positioning); digital radiography
  es: (hacer|hago|realizar|tomar) placas (tórax|radiográficas|pacientes); radiología (simple|portátil|digital); proyecciones radiológicas; placas RX; portátiles rayos
ct-scanning:
  en: CT (scanner|exams|technologist|angiography|protocols); CAT scan; Somatom; multislice
  es: tomógrafo; angioTAC; TC (contraste|helicoidal|multicorte); tomografías
mri:
  en: MR (scanner|safety|sequences|imaging); (1.5T|3T) (scanner|magnet); Magnetom; screen implants magnet
  es: resonancias; RMN; resonador; secuencias RM
sonography:
  en: sonographer; sonograms; POCUS; (abdominal|obstetric|vascular|pelvic|transvaginal) (scans|Doppler); duplex scans
  es: ecógrafo; ecografías; ecoguiada; eco Doppler; ecografista; POCUS
echocardiography:
  en: (transthoracic|transesophageal|stress) echo; TTE; cardiac sonographer; RDCS
  es: ecocardiogramas; ecocardio; eco (transtorácico|transesofágico)
mammography:
  en: tomosynthesis; MQSA; breast (screening|imaging); mammo; Hologic
  es: mamógrafo; tomosíntesis; cribado mama; mamografías
bone-densitometry:
  en: DXA; DEXA; bone density (scans|testing)
  es: densitómetro; DEXA; densidad mineral ósea
radiotherapy:
  en: linac; linear accelerator; IMRT; VMAT; brachytherapy; TrueBeam; radiation oncology
  es: acelerador lineal; braquiterapia; IMRT; VMAT; oncología radioterápica
radiation-protection:
  en: ALARA; IRMER; (lead|patient) (shielding|aprons) radiation; dosimeter; (minimize|minimise|reduce) radiation (dose|exposure); collimation
  es: ALARA; dosímetro; (delantal|mandil) plomado; operador instalaciones (radiactivas|radiodiagnóstico); dosis radiación; colimación
fluoroscopy:
  en: C-arm; fluoro; barium (swallow|enema|studies); image intensifier
  es: arco quirúrgico; telemando rayos; escopia; (tránsito|estudios) baritado
nuclear-medicine:
  en: PET/CT; SPECT; gamma camera; radiopharmaceuticals; CNMT
  es: gammagrafía; PET-TAC; gammacámara; radiofármacos; SPECT
contrast-administration:
  en: (inject|administer|IV|oral) contrast; power injector; gadolinium; iodinated contrast
  es: (inyectar|administrar|inyector) contraste; gadolinio; contraste (yodado|intravenoso)
pacs:
  en: Sectra; Synapse radiology; Carestream; radiology information system; IntelliSpace
  es: sistema RIS; Sectra; Carestream; archivo imágenes radiológicas
endoscopy:
  en: colonoscopy; gastroscopy; EGD; ERCP; bronchoscopy; GI lab; reprocess scopes
  es: colonoscopias; gastroscopias; CPRE; broncoscopias; endoscopios
spirometry:
  en: PFT; PFTs; peak flow; spirometer; DLCO
  es: espirómetro; peak flow; prueba broncodilatadora; pletismografía
optometry:
  en: refractions; retinoscopy; phoropter; sight tests; prescribe (glasses|spectacles|lenses)
  es: graduar vista; refracción ocular; retinoscopia; foróptero; (revisiones|gabinete) (visuales|optométrico); graduaciones gafas
optical-dispensing:
  en: (fit|adjust|dispense|repair) (glasses|spectacles|eyewear); pupillary distance; lensometer; edge lenses; progressive lenses; dispensing optician
  es: (montar|ajustar|reparar|asesorar) (gafas|monturas); biselado lentes; frontofocómetro; lentes (progresivas|oftálmicas); distancia interpupilar
contact-lens-fitting:
  en: (scleral|toric|RGP|multifocal) (lens|lenses) fit; contact lens (teach|training|aftercare); ortho-k; keratometry
  es: adaptar (lentillas|lentes contacto); ortoqueratología; lentes (esclerales|RPG|tóricas); orto-k
vision-therapy:
  en: orthoptics; (amblyopia|strabismus|convergence) (exercises|therapy); binocular vision training
  es: entrenamiento visual; ortóptica; (tratamiento|ejercicios) (ambliopía|estrabismo)
visual-acuity-testing:
  en: Snellen; LogMAR; (vision|eyesight) (tests|checks); Ishihara; refractions
  es: optotipos; control visión; Snellen; Visiotest; graduar vista
tonometry:
  en: IOP (checks|measurement); applanation; Tono-Pen; (eye|intraocular) pressures; Goldmann
  es: tonómetro; (tensión|presión) (ocular|intraocular)
visual-field-testing:
  en: visual fields; Humphrey field; perimetry; HVF
  es: campos visuales; campímetro; perimetría
audiology:
  en: audiologist; hearing (aids|loss|assessments); tinnitus; cochlear implants; tympanometry
  es: audioprotesista; audífonos; hipoacusia; acúfenos; implante coclear; (centro|gabinete) auditivo
audiometry:
  en: audiograms; pure tone; hearing (screenings|assessments); tympanometry; audiometer
  es: audiómetro; logoaudiometría; timpanometría; (pruebas|revisiones|estudios) auditivas; impedanciometría
hearing-aid-fitting:
  en: (fit|program|dispense|adjust) hearing aids; real ear measurement; (ear|earmold) impressions; Phonak; Oticon
  es: (adaptar|programar|ajustar) audífonos; moldes (oído|auditivos); prótesis auditivas; Phonak; Oticon
clinical-laboratory:
  en: (analyze|analyse|run|ran|process) (blood|urine|patient) (samples|specimens); (chemistry|hematology|haematology) (analyzer|analyser|bench); core lab; critical values; Cobas; Sysmex; ISO 15189; hospital (lab|laboratory); Westgard
  es: (analizar|procesar) muestras (sangre|orina|biológicas|pacientes); autoanalizadores; preanalítica; hemogramas; laboratorio (hospital|urgencias); Cobas; ISO 15189; hematología bioquímica
pathology:
  en: frozen sections; (surgical|cellular) pathology; autopsies; histopathology; biopsy specimens; pathologist
  es: tallado (biopsias|piezas); biopsias intraoperatorias; autopsias; histopatología; patólogo
urinalysis:
  en: urine (dipstick|dip|microscopy|sediment|testing); Clinitek
  es: sedimento urinario; (tira|sistemático) orina; Combur; examen general orina
blood-banking:
  en: crossmatch; type screen blood; antibody (screen|identification); ABO Rh; immunohematology; apheresis
  es: pruebas cruzadas sangre; grupo sanguíneo Rh; inmunohematología; aféresis; servicio transfusión
clinical-chemistry:
  en: chemistry (analyzer|analyser|panels); Cobas; (metabolic|lipid) panels run; Vitros; Atellica
  es: autoanalizador bioquímica; Cobas; química sanguínea; perfiles bioquímicos; Atellica
histology:
  en: microtomy; microtome; cryostat; (embed|section) (tissue|paraffin); H&E; special stains; tissue processing
  es: microtomo; criostato; (inclusión|bloques) parafina; hematoxilina eosina; tinciones especiales; cortes histológicos
cytology:
  en: ThinPrep; fine needle aspirates; screen Pap slides; cytopathology; cytospin
  es: PAAF; (cribado|lectura|procesar) citologías; citotécnico; tinción Papanicolaou
arterial-blood-gases:
  en: ABGs; blood gases; arterial (puncture|sticks); acid base interpretation; (drew|draw|ran|interpret) (gases|ABGs)
  es: gases arteriales; punción arterial; gasómetro; equilibrio ácido base
interpreting-lab-results:
  en: (review|interpret|monitor|trend) (labs|bloodwork|blood results|lab values); (critical|abnormal) (labs|lab values); interpret (diagnostic|laboratory) (tests|results)
  es: (interpretar|revisar|valorar|revisión) (analíticas|análisis clínicos); (interpretar|interpretación) (pruebas complementarias|resultados laboratorio|paraclínicos); valores analíticos
polysomnography:
  en: sleep (lab|scoring|technologist); RPSGT; CPAP titration; MSLT
  es: unidad sueño; poligrafía respiratoria; titulación CPAP
electroencephalography:
  en: EEGs; evoked potentials; neurodiagnostic; 10-20 electrode
  es: EEG; potenciales evocados; neurofisiología clínica
ordering-diagnostic-tests:
  en: (order|request) (labs|imaging|bloodwork|x-rays|investigations); order interpret (tests|studies); diagnostic workup; (order|request) (scans|bloods|X-rays|MRIs|echos|ultrasounds)
  es: (solicitar|pedir|pido|indicar|solicitud) (analíticas|pruebas complementarias|radiografías|estudios laboratorio|paraclínicos); petición analíticas; (pedir|pedía|pido|solicitar) (analíticas|radiografías|ecografías|TAC|resonancias)
first-aid:
  en: first aider; FAW certificate; EFAW; Heartsaver; (treat|treated) minor injuries; wilderness first responder; treated (casualties|cuts burns); until (paramedics|EMS|ambulance) (came|arrived)
  es: socorrismo; primer interviniente; primeras curas; primer respondiente; primers auxilis
paediatric-first-aid:
  en: (infant|child|baby) (first aid|CPR); PFA certificate
  es: primeros auxilios (bebés|niños); RCP (pediátrica|infantil)
cpr:
  en: chest compressions; Heartsaver; life support; resuscitation training
  es: (masaje|compresiones) (cardiaco|torácicas); soporte vital; maniobras reanimación
aed:
  en: defibrillator; defib; defibrillation; Heartsaver; Lifepak
  es: desfibrilador; desfibrilación; cardioprotección
bls:
  en: healthcare provider CPR; immediate life support; CPR professional rescuer; American Heart CPR
  es: RCP básica; soporte vital inmediato; reanimación cardiopulmonar básica
acls:
  en: ALS (certified|provider|course); advanced resuscitation course; megacode
  es: reanimación cardiopulmonar avanzada; soporte cardiovascular avanzado
pals:
  en: EPALS; APLS; pediatric advanced resuscitation
  es: RCP avanzada pediátrica; SVAP
neonatal-resuscitation:
  en: newborn (life support|resuscitation); NLS course
  es: (reanimar|reanimación) recién nacido; soporte vital neonatal
prehospital-care:
  en: EMS (calls|crew|agency); 911 (calls|response) ambulance; 999 calls ambulance; (treat|assess|stabilize) patients scene; ePCR; (BLS|ALS) (unit|ambulance); PHTLS
  es: UVI móvil; ambulancia (SVB|SVA|medicalizada|urgencias); SAMUR; SUMMA; SAMU; avisos (112|061); dispositivos preventivos sanitarios; (inmovilizar|inmovilización) (collarín|tablero|colchón vacío)
ambulance-transport:
  en: (drive|drove|crew) ambulance; interfacility (transfers|transports); non-emergency (transport|transfers) patient; NEMT; blue light driving
  es: (conducir|conduzco|conductor) ambulancia; traslados (interhospitalarios|programados pacientes); ambulancia colectiva; ruta diálisis; (traslados|servicios|conducir) (SVB|SVA|UVI móvil)
pharmacy:
  en: (fill|dispense|verify|process) (prescriptions|scripts); PharmD; MPharm; dispensary (NHS|prescriptions); pharmacy (technician|tech|counter)
  es: (dispensar|despachar|surtir) (recetas|medicamentos); (farmacéutica|farmacéutico) (adjunta|titular|sustituta); (auxiliar|técnico|mostrador) farmacia; rebotica; botica
community-pharmacy:
  en: (Walgreens|CVS|Boots|Rite Aid) (pharmacy|pharmacist|technician); (independent|chain|high street) pharmacy; Pharmacy First; pharmacy (counter|drive-thru); new medicine service
  es: (mostrador|guardias) farmacia; (farmacéutica|farmacéutico) (adjunta|sustituta|titular); farmacia (barrio|rural|24 horas); Farmatic; Unycop; Nixfarma; Cofares; rebotica
hospital-pharmacy:
  en: unit dose; (refill|restock|load) (Pyxis|Omnicell); IV room; ward pharmacist; formulary (management|committee); verify inpatient orders; cart fill
  es: unidosis; dosis unitarias; servicio farmacia hospital; guía farmacoterapéutica; botiquines planta; Kardex farmacia
medication-dispensing:
  en: (fill|dispense|label|process|verify) (prescriptions|scripts|Rx); (count|pour|label) (pills|tablets|medications); scripts per day; dispense (medicines|medications|items); accuracy checking dispensary
  es: (dispensar|despachar|surtir|expender) (recetas|medicamentos|fármacos); receta electrónica; recetas día; cupón precinto; entrega medicamentos formulados
pharmaceutical-compounding:
  en: compound (creams|capsules|suspensions|prescriptions); extemporaneous preparation; USP 795; non-sterile compounds
  es: preparados oficinales; (elaborar|preparar) (cápsulas|pomadas|jarabes); laboratorio formulación farmacia; recetario magistral; farmacotecnia
sterile-compounding:
  en: (compound|prepare|mix) (IVs|TPN|chemo); IV room; laminar hood; aseptic (services|dispensing); CSPT; admixtures
  es: (preparar|elaborar|preparación) (citostáticos|nutrición parenteral); central mezclas; cabina flujo farmacia
usp-797:
  en: USP chapter 797; media fill; beyond use dating; gloved fingertip
  es: capítulo 797; media fill
pharmaceutical-care:
  en: counsel (patients|customers) (medications|prescriptions|medicines); MTM; (structured|comprehensive) medication review; medicines (optimisation|use review); new medicine service; drug utilization review; recommend OTC
  es: indicación farmacéutica; (asesorar|aconsejar|informar) (medicamentos|posología); revisión (farmacoterapia|uso medicamentos); síntomas menores; dispensación activa; validación farmacéutica
medication-reconciliation:
  en: med rec; reconcile (medications|meds|medicines); (medication|drug) history; (update|verify|review) medication lists
  es: conciliar (medicación|tratamiento); revisar medicación (ingreso|alta); historia farmacoterapéutica; actualizar hoja medicación
dose-packaging:
  en: dosette; blister packs; (fill|set) (pillbox|pill organizer|medi-planner); compliance (aids|packaging); MDS trays; bubble packs medication
  es: pastillero; (preparar|montar) blísteres; emblistado; cajetines medicación; reenvasado medicamentos
pharmacology:
  en: drug (classes|actions|therapy|dosing); (indications|contraindications) (drugs|medications); pharmacotherapy; pharmacodynamics; psychopharmacology; BNF; adverse drug reactions
  es: principios activos; farmacoterapia; posología; (contraindicaciones|efectos adversos) (fármacos|medicamentos); vademécum; grupos terapéuticos fármacos; Bot Plus
drug-interactions:
  en: (check|screen|flag|identify) interactions (medication|drug|prescriptions); DUR; contraindications allergies; therapeutic duplication; Lexicomp
  es: (detectar|revisar|comprobar) interacciones (medicamentos|fármacos|recetas); interacciones (duplicidades|contraindicaciones); Bot Plus
pharmacokinetics:
  en: (vancomycin|aminoglycoside|renal) dosing; therapeutic drug monitoring; PK/PD; ADME; NONMEM
  es: niveles plasmáticos; monitorización fármacos; ajuste dosis renal; PK/PD
dermocosmetics:
  en: Roche Posay; Avène; Eucerin; pharmacy skincare advice; cosmeceuticals
  es: Isdin; Avène; Roche Posay; (asesorar|consejo|venta) (cosmética|solares) farmacia; dermoconsejera; fotoprotección
prescription-refills:
  en: (process|handle|authorize|send|sent|call) refills; repeat prescriptions; (renew|refill) (prescriptions|medications); Rx renewals
  es: (renovar|actualizar) (recetas|medicación crónica); recetas crónicos; tratamientos crónicos dispensar; resurtido recetas
controlled-substances:
  en: narcotic (count|log|inventory); CD (register|cupboard); schedule II; C-II; PDMP; (waste|count) narcotics; (dispense|administer) (opioids|methadone)
  es: estupefacientes; psicótropos; libro recetario; (control|recuento) (mórficos|opioides|psicotrópicos); receta (cheque|retenida)
over-the-counter-products:
  en: OTC (products|advice|recommendations|remedies); nonprescription; P medicines; minor ailments; WWHAM
  es: (productos|medicamentos) (OTC|EFP|publicitarios); indicación síntomas menores; autocuidado farmacia; venta libre farmacia
parapharmacy:
  en: (vitamins|supplements) pharmacy advice; health beauty pharmacy; front shop pharmacy
  es: (complementos|suplementos) (farmacia|asesorar); dermocosmética; (higiene|puericultura|dietética) farmacia; productos sanitarios venta
herbal-medicine:
  en: herbal (remedies|supplements|formulas); medicinal plants; herbalist
  es: plantas medicinales; herbolario; herbodietética; herbolaria
pharmacy-software:
  en: PioneerRx; QS/1; Rx30; EnterpriseRx; RxConnect; Intercom Plus; ProScript; Epic Willow; PMR system
  es: Farmatic; Unycop; Nixfarma; Farmanager; Farmatools; IOFWin; Bot Plus
dentistry:
  en: DDS; BDS; DMD degree; fillings (crowns|extractions); root canals; treat (caries|cavities)
  es: empastes; endodoncias; exodoncias; (gabinete|consultorio) (dental|odontológico)
dental-assisting:
  en: chairside; assist (dentist|orthodontist|hygienist|oral surgeon); assist (fillings|extractions|root canals|crown preps); four handed; mix (alginate|cements|amalgam); suction retraction; dental (nurse|assistant); NEBDN
  es: (ayudar|asistir|apoyar|apoyo|auxiliar) (odontólogo|dentista|ortodoncista|odontóloga); cuatro manos; auxiliar (dental|gabinete|odontología); (asistir|ayudar) (endodoncias|implantes|empastes|exodoncias); (mezclar|preparar) (alginato|cementos); aspiración gabinete
dental-hygiene:
  en: prophy; prophies; prophylaxis (adult|child); scale polish; Cavitron; remove (calculus|tartar|plaque); teeth cleaning; ultrasonic scaling; coronal polishing
  es: (limpiezas|higienes) (bucales|boca); detartraje; destartraje; (eliminar|eliminación) (sarro|placa bacteriana); profilaxis ultrasonidos; aeropulidor
fluoride-treatments:
  en: fluoride varnish; apply fluoride; silver diamine; fluoride sealants; varnish (bitewings|sealants|kids|teeth|prophy)
  es: (barniz|aplicar|cubetas) flúor; fluoraciones; topicación flúor
oral-health-education:
  en: OHI; (teach|taught|demonstrate|instruct) (brushing|flossing); oral (hygiene|health) (advice|education); home care teeth; (show|taught|teach|coach) (floss|flossing|brushing)
  es: (enseñar|técnicas|instruir) cepillado; (consejos|pautas|educar) higiene (bucal|oral); promoción salud (oral|bucodental)
treatment-plan-presentation:
  en: (present|explain) treatment (costs|estimates|fees|options); CareCredit; patient financing; treatment (acceptance|coordinator)
  es: (explicar|presentar|entregar|cerrar) presupuestos (pacientes|tratamientos|dentales); financiación tratamientos; (aceptación|seguimiento) presupuestos clínica
dental-sealants:
  en: (place|apply) sealants (teeth|fluoride|molars); fissure sealants; fluoride sealants
  es: sellantes (dentales|fosas); selladores (fosas|fisuras); sellados (flúor|fluorizaciones)
dental-radiography:
  en: bitewings; periapicals; FMX; panoramic (x-ray|radiograph); panorex; CBCT; OPG; Dexis
  es: ortopantomografía; periapicales; aleta mordida; CBCT; radiografía (panorámica|intraoral); telerradiografía
dental-impressions:
  en: alginate; (pour|trim) (study|stone) models; bite registration; PVS impressions; (take|took) impressions
  es: alginato; (vaciar|vaciado) (modelos|impresiones); registro mordida; (tomar|toma) (impresiones|moldes dentales); modelos escayola
intraoral-scanning:
  en: iTero; Trios scanner; Primescan; digital impressions; Medit
  es: iTero; escaneado intraoral; impresiones digitales; Primescan; Medit
restorative-dentistry:
  en: (composite|amalgam) (fillings|restorations); inlays onlays; fillings (crowns|extractions); caries removal
  es: empastes; (reconstrucciones|restauraciones) (composite|dentales|resina); incrustaciones dentales; tratamiento caries; calzas dentales
orthodontics:
  en: (bond|debond|place) (brackets|braces); archwires; orthodontic; orthodontist; retainers braces
  es: (cementar|colocar|cementado|retirar) brackets; cambio arcos ligaduras; retenedores; ortodoncista; aparatología removible
clear-aligners:
  en: ClinCheck; aligner (cases|attachments); ClearCorrect; SureSmile
  es: ClinCheck; ataches; férulas transparentes ortodoncia
endodontics:
  en: rotary (endo|files); molar endo; pulpectomy; apicoectomy; apex locator
  es: endodoncias; pulpectomía; localizador ápices; limas rotatorias; apicectomía
periodontics:
  en: perio (charting|maintenance|probing); gum disease; periodontal; pocket depths; gingival graft
  es: periodontograma; (sondaje|mantenimiento|enfermedad) periodontal; curetajes; injerto encía
scaling-and-root-planing:
  en: SRP (quadrants|perio|prophy); root (debridement|planing); deep cleanings teeth; subgingival scaling
  es: curetajes; raspajes; alisado radicular; raspado subgingival
dental-implants:
  en: (place|restore|assist) implants (dental|crowns|teeth); sinus lift; implant (crowns|abutments); Straumann; Nobel Biocare; bone grafting dental
  es: (colocar|colocación|cirugía|prótesis) implantes; elevación seno; implantosoportada; Straumann; implantólogo
paediatric-dentistry:
  en: pulpotomy; stainless steel crowns; space maintainers; pedo (office|patients)
  es: pulpotomías; mantenedores espacio; odontopediatra; programa PADI dental
dental-prosthetics:
  en: dentures; (fabricate|design|seat) (crowns|bridges|veneers); dental (lab|laboratory); zirconia; wax-ups
  es: protésico dental; (coronas|puentes) (zirconio|cerámica); dentaduras; laboratorio (dental|protésico); encerado diagnóstico; prótesis esqueléticas
crowns-and-bridges:
  en: crown (preps|seats); (temporary|zirconia|PFM|porcelain) crowns; e.max; bridgework
  es: (tallado|cementado) coronas; coronas (zirconio|provisionales|metal cerámica); disilicato
removable-prosthodontics:
  en: (full|partial|complete) denture; relines; overdentures; cast partials
  es: prótesis esqueléticas; prótesis (completas|acrílicas|parciales); sobredentaduras; rebases prótesis; composturas dentales
dental-cad-cam:
  en: Exocad; 3Shape; CEREC; mill (zirconia|crowns)
  es: Exocad; 3Shape; CEREC; fresado zirconio
dental-charting:
  en: (perio|periodontal|tooth) charting; chart (restorations|caries|teeth); probing depths; BPE scores; (perio|periodontal) probing; (probe|record) pocket depths
  es: periodontograma; ficha dental; índice placa; historia odontológica
cosmetic-dentistry:
  en: (porcelain|composite) veneers; smile (design|makeover); composite bonding
  es: carillas; diseño sonrisa
oral-surgery:
  en: wisdom teeth; (surgical|impacted) extractions; third molars; maxillofacial
  es: cordales; muelas juicio; maxilofacial; exodoncias (quirúrgicas|complejas); frenectomía
tooth-extractions:
  en: (extract|pull) teeth; (simple|surgical) extractions; wisdom teeth; fillings extractions; exodontia
  es: (extraer|extracción) (muelas|dientes|cordales); exodoncia; empastes extracciones
teeth-whitening:
  en: Zoom whitening; (whitening|bleaching) trays; tooth (whitening|bleaching)
  es: aclaramiento dental; férulas blanqueamiento
dental-software:
  en: Dentrix; Eaglesoft; Open Dental; Dentally; SOE Exact; Curve Dental; Denticon; SoftDent
  es: Gesden; Dentalink; Odontonet; Klinikare; Infomed; Clinic Cloud
rehabilitation:
  en: rehabilitate (patients|injuries|athletes); (restore|regain|improve) (mobility|function) patients; (inpatient|outpatient|stroke|post-op) rehab; reablement; therapy sessions (PT|OT); gait training; therapeutic exercises; restorative (nursing|program); patients after (knee|hip|stroke|ACL|amputation); (patients|stroke) walking again; (retaught|retrain|relearn) (dressing|walking|bathing|speech)
  es: rehabilitar (pacientes|lesiones); (recuperar|recuperación|mejorar|mantener) (movilidad|funcionalidad); (sesiones|tratamiento|gimnasio) rehabilitador; recuperación (lesiones|postquirúrgica|fracturas); reeducación (marcha|funcional); ejercicio terapéutico; mantenimiento funcional; (tratar|recuperar|recuperación) (esguinces|prótesis rodilla|prótesis cadera|fracturas|ictus); (volver|reaprender) (caminar|andar|vestirse)
physiotherapy:
  en: DPT; PT (evaluations|sessions|treatment); MSK (caseload|outpatients); manual therapy exercise; gait balance training; (patients|rehab|treated) (knee replacements|hip replacements|ACL|rotator cuff|frozen shoulder|plantar fasciitis) (exercise|rehab|saw|outpatient|caseload)
  es: (tratamiento|sesiones|valoración) (fisioterápico|fisioterapéutica|kinésico); cinesiterapia; terapia manual electroterapia; (tratar|recuperar|rehabilitar) (esguinces|tendinopatías|lumbalgias|cervicalgias|contracturas|prótesis rodilla|hombros operados); descargas musculares; corrientes (magneto|ultrasonidos|interferenciales)
manual-therapy:
  en: (joint|spinal|soft tissue) (mobilization|mobilisation|manipulation); myofascial release; trigger point; Maitland; Mulligan; muscle energy techniques; IASTM; chiropractic adjustments; (mobs|mobilisations|mobilizations) (joint|soft tissue|spinal|grade); soft tissue (work|release)
  es: (movilización|manipulación) (articular|vertebral); (liberación|inducción) miofascial; puntos gatillo; masoterapia; Cyriax; Maitland; Mulligan; neurodinamia; masaje (terapéutico|descontracturante); técnicas manuales
therapeutic-exercise:
  en: (prescribe|progress|supervise|guide) exercises patients; therex; strengthening (exercises|program) (patient|rehab); exercise prescription; McKenzie; core stabilization; (resistance band|theraband) rehab; ROM exercises; (strengthening|stabilisation|stabilization|loading) (drills|exercises|programme) patients; theraband
  es: (pautar|prescribir|supervisar|dirigir) ejercicios (pacientes|residentes|rehabilitación); ejercicios (fortalecimiento|terapéuticos|propiocepción); potenciación muscular; gerontogimnasia; mecanoterapia; pilates terapéutico; control motor; readaptación esfuerzo; gimnasia (residentes|mayores|mantenimiento); ejercicios (fortalecimiento|isométricos|propiocepción)
home-exercise-programmes:
  en: home exercises; MedBridge; Physitrack; take-home exercise; (drills|exercises|stretches) (do|practise|practice|continue) home
  es: ejercicios (casa|domicilio); pautas domiciliarias; tabla ejercicios paciente
range-of-motion-exercises:
  en: (passive|active) (ROM|range motion); PROM exercises; AROM; passive (stretching|movements); prevent contractures
  es: movilizaciones (pasivas|activas|asistidas); (rango|recorrido|amplitud) articular; cinesiterapia; (prevenir|evitar) (rigidez|anquilosis)
electrotherapy:
  en: e-stim; TENS (unit|machine|ultrasound); NMES; interferential; iontophoresis; electrical stimulation
  es: corrientes (TENS|interferenciales|analgésicas); TENS ultrasonidos; magnetoterapia; electroestimulación; onda corta; iontoforesis; diatermia; corrientes (magneto|ultrasonidos|analgésicas|interferenciales|TENS)
dry-needling:
  en: trigger point needling; intramuscular stimulation; needling certification
  es: punción puntos gatillo; fisioterapia invasiva; electropunción
sports-rehabilitation:
  en: return (play|sport); (treat|rehab|rehabilitate) (athletes|sports injuries); ACL (rehab|reconstruction); pitchside; team physio; (footballers|athletes|players|runners) (back|return) play (hamstring|ACL|injury|tears|sprains)
  es: (tratar|recuperar|recuperación|tratamiento) (deportistas|lesiones deportivas|futbolistas); fisio (club|equipo); vuelta competición; readaptador; ligamento cruzado
injury-prevention:
  en: prehab; (prevent|reduce) injuries (athletes|players|clients); movement (screening|screens); prevent reinjury
  es: (prevenir|evitar) (lesiones|recaídas) (deportistas|jugadores|pacientes); trabajo preventivo jugadores; higiene postural; escuela espalda
pelvic-floor-therapy:
  en: Kegel; (incontinence|prolapse|diastasis) (rehab|physio|therapy); pelvic (pain|floor); perineal biofeedback
  es: Kegel; uroginecológica; (reeducación|rehabilitación) perineal; diástasis; pelviperineología
gait-training:
  en: (train|retrain|practice|improve) (gait|walking); parallel bars; (walker|crutch|stair|prosthetic) training; ambulation training
  es: (reeducar|entrenar|trabajar|trabajo) marcha; (marcha|barras) paralelas; (enseñar|uso) (andador|muletas); bipedestación marcha; marcha equilibrio; (caminar|andar|marcha|bipedestación) paralelas; volver (caminar|andar)
balance-training:
  en: balance (exercises|retraining|gait); proprioception; vestibular (rehab|therapy); Otago; (wobble board|BOSU|foam pad|parallel bars) (patients|standing|balance)
  es: (ejercicios|trabajo|marcha) equilibrio; propiocepción; rehabilitación vestibular
percutaneous-electrolysis:
  en: intratissue electrolysis; EPTE; galvanic needling
  es: EPTE; electrólisis (intratisular|ecoguiada); EPI (ecoguiada|neuromodulación|punción)
gait-analysis:
  en: (analyze|analyse|assess) gait; plantar pressure; pressure plate; running analysis
  es: plataforma presiones; (estudios|exploración) (pisada|biomecánica); podoscopio; baropodometría
therapeutic-modalities:
  en: (hot|cold|ice) packs; therapeutic ultrasound; e-stim; (cervical|lumbar|mechanical) traction; paraffin bath; cryotherapy; moist heat; apply modalities; laser therapy
  es: termoterapia; crioterapia; magnetoterapia; ultrasonidos (TENS|láser|infrarrojos|terapéuticos); diatermia; baños parafina; laserterapia; electroterapia; compresas húmedo calientes; (magneto|infrarrojos|parafina) (ultrasonidos|corrientes|microondas)
shockwave-therapy:
  en: ESWT; radial shockwave; extracorporeal shock wave
  es: ondas (radiales|focales); ESWT
respiratory-physiotherapy:
  en: chest (PT|physio|percussion); postural drainage; airway clearance; pulmonary rehab; cough assist; breathing exercises patients
  es: drenaje (postural|bronquial|autógeno); ejercicios respiratorios; (rehabilitación|kinesiología) respiratoria; clapping; incentivador respiratorio; bronquiolitis fisioterapia
geriatric-physiotherapy:
  en: (physio|physical therapy|PT) (elderly|geriatric|care home|SNF); falls (rehab|class); hip fracture rehab; frailty rehabilitation
  es: (fisioterapeuta|fisioterapia|rehabilitación) (residencia|mayores|ancianos|residentes); gerontogimnasia; gimnasia mantenimiento mayores; recuperación fractura cadera; (gimnasia|cinesiterapia|marcha) (residentes|mayores|ancianos)
paediatric-physiotherapy:
  en: (pediatric|paediatric|children's) (physio|PT); gross motor delay; torticollis; cerebral palsy therapy; GMFM
  es: (fisioterapeuta|fisioterapia) (niños|bebés|atención temprana); Vojta; plagiocefalia; cólico lactante; retraso motor
kinesiology-taping:
  en: Kinesiotape; KT tape; RockTape; (therapeutic|athletic|McConnell) taping
  es: kinesiotape; vendajes neuromusculares; taping neuromuscular
neurorehabilitation:
  en: Bobath; (stroke|TBI|Parkinson's|spinal cord) (rehab|rehabilitation); PNF; neuromuscular re-education; LSVT; neuro (physio|caseload); (stroke|TBI|spinal cord|Parkinson's|hemiplegia) (walking|gait|retraining|rehab|regain)
  es: Bobath; Perfetti; Kabat; (fisioterapia|tratamiento) neurológica; (rehabilitación|recuperación) (ictus|daño cerebral|Parkinson|hemiplejia); lesión medular; (ictus|hemiplejia|lesión medular|daño cerebral|esclerosis) (caminar|marcha|paralelas|reeducar|recuperar|rehabilitar)
cardiac-rehabilitation:
  en: cardiac rehab; cardiopulmonary rehabilitation; monitored exercise cardiac
  es: ejercicio cardiópatas; rehabilitación (cardiovascular|postinfarto)
occupational-therapy:
  en: OT (evaluations|sessions|assessments|interventions); ADL (retraining|training); COTA; MOHO; COPM; activity analysis; fine motor therapy; (retaught|retrain|relearn) (dressing|bathing|feeding|grooming); (sock aids|reachers|adaptive utensils) (taught|train|retaught|issue); sensory diets; (pencil grip|fine motor) (sensory|handwriting) (worked|treated|sessions)
  es: (entrenamiento|reeducación|entrenar) (AVD|ABVD|AIVD); desempeño ocupacional; modelo ocupación humana; laborterapia; actividades significativas; (entrenar|reeducar|reentrenar) (vestido|AVD|ABVD|aseo); (confeccionar|elaborar) férulas
recreation-therapy:
  en: CTRS; therapeutic (recreation|activities); leisure education; adaptive (sports|recreation)
  es: ocio terapéutico; actividades lúdico terapéuticas; ludoterapia mayores; deporte adaptado
home-adaptations:
  en: (recommend|assess|prescribe) (grab rails|grab bars|ramps|stairlifts|adaptations); home (assessment|evaluation) (OT|safety|discharge); disabled facilities grant; environmental modifications
  es: (adaptar|adaptaciones) (entorno|vivienda|baño|domicilio); (eliminar|eliminación) barreras arquitectónicas; valoración (entorno|accesibilidad vivienda); (recomendar|pautar|aconsejar) (asideros|barras apoyo|rampas|alza WC)
daily-living-retraining:
  en: (teach|taught|retrain|train) (ADLs|IADLs|self-care); washing dressing (assessment|practice); compensatory (strategies|techniques); energy conservation patients; kitchen assessments; (retaught|retrain|relearn|practise) (dressing|bathing|feeding|grooming|toileting)
  es: (entrenar|reeducar|entrenamiento|reeducación) (AVD|ABVD|AIVD|vestido); autonomía (AVD|ABVD); estrategias compensatorias; economía articular
sensory-integration:
  en: sensory (diet|processing|gym|profile); Ayres; SIPT; Snoezelen
  es: Ayres; procesamiento sensorial; (dieta|perfil) sensorial; Snoezelen; estimulación multisensorial
art-therapy:
  en: art therapist; expressive arts; ATR-BC; therapeutic art
  es: arteterapeuta; terapias (artísticas|expresivas); terapia arte
music-therapy:
  en: music therapist; MT-BC; therapeutic music; Nordoff Robbins
  es: musicoterapeuta; terapia musical; estimulación musical mayores
speech-therapy:
  en: SLP; (articulation|language|fluency|voice) (therapy|goals); treat (aphasia|apraxia|dysarthria|stuttering); CELF; communication disorders; (worked|targeted|drilled) (articulation|lisps|stuttering|phonemes|speech sounds); bedside swallows; /r/ /s/
  es: (sesiones|tratamiento|rehabilitación|valoración) logopédica; (reeducación|estimulación|rehabilitación) (lenguaje|habla|voz); dislalias; audición lenguaje; (rotacismo|dislalias|sigmatismo|disfemia|praxias bucofonatorias); sesiones (TEL|TDL|disfonía|afasia)
dysphagia-management:
  en: swallow (evaluation|study|assessment|screen|therapy); MBSS; IDDSI; thickened (fluids|liquids); videofluoroscopy; aspiration precautions; swallowing difficulties; VitalStim; bedside swallows; (thicken|thickened) (drinks|liquids|fluids)
  es: espesantes; (problemas|dificultad|rehabilitación|valoración) deglución; MECV-V; (dietas|texturas) (adaptadas|modificadas) deglución; broncoaspiración; videofluoroscopia
voice-disorders:
  en: dysphonia; voice therapy; vocal (nodules|hygiene|cord); LSVT LOUD
  es: disfonías; (rehabilitación|reeducación|higiene) vocal; nódulos vocales; laringectomizados
aphasia:
  en: dysphasia; post stroke (language|communication); word finding therapy
  es: afásicos; lenguaje tras ictus; test Boston
speech-sound-disorders:
  en: (articulation|phonological) (therapy|delay|errors|disorder); apraxia speech; dysarthria; Goldman Fristoe; /r/ /s/; lisps; minimal pairs
  es: rotacismo; trastorno (fonológico|articulación); disartria; sigmatismo; praxias bucofonatorias
fluency-disorders:
  en: stutter; Lidcombe; fluency (therapy|shaping)
  es: Lidcombe; disfluencias; fluidez habla
myofunctional-therapy:
  en: orofacial myology; tongue thrust; oral motor therapy
  es: deglución atípica; motricidad orofacial; miofuncional
language-disorders:
  en: language (delay|impairment); DLD; (receptive|expressive) language; CELF; late talkers
  es: retraso lenguaje; trastorno específico lenguaje; TDL; PLON; disfasia; (TEL|TEA) lenguaje
osteopathy:
  en: osteopath; osteopathic (manipulation|treatment); craniosacral; visceral manipulation
  es: osteópata; (técnicas|manipulaciones) osteopáticas; craneosacral; terapia visceral
orthotics-and-prosthetics:
  en: (fit|cast|fabricate|prescribe) (orthoses|AFOs|insoles|prostheses); orthotist; prosthetist; custom insoles
  es: plantillas (medida|personalizadas|ortopédicas); órtesis; ortopodología; (técnico|auxiliar|sección) ortopedia; medias compresión medir; soportes plantares
orthopaedic-rehabilitation:
  en: MSK; (knee|hip|shoulder) (replacement|surgery) rehab; (treat|rehab) (back pain|tendinopathy|sprains|fractures); rotator cuff; outpatient ortho; musculoskeletal (conditions|injuries|disorders); TKA
  es: lumbalgias; cervicalgias; tendinopatías; (patología|lesiones) (musculoesquelética|traumatológica); (rehabilitación|recuperación) (prótesis|fracturas|esguinces); latigazo cervical; pacientes (mutua|tráfico); (tratar|recuperar|rehabilitar|recuperación) (esguinces|tendinopatías|prótesis rodilla|prótesis cadera|fracturas|ligamentoplastia|manguito)
hand-therapy:
  en: certified hand therapist; (tendon|hand) (repair|injury) rehab; upper extremity (rehab|splinting)
  es: rehabilitación (mano|miembro superior); férulas mano; túnel carpiano tratamiento
aquatic-therapy:
  en: pool therapy; Halliwick; aquatic (rehab|physiotherapy); Watsu
  es: Halliwick; (fisioterapia|rehabilitación) (acuática|piscina); piscina terapéutica
psychomotor-therapy:
  en: psychomotor (sessions|skills|development); fine gross motor; motor skills groups
  es: psicomotricista; motricidad (fina|gruesa); (estimulación|desarrollo|sesiones) psicomotriz; Aucouturier
chiropractic:
  en: spinal adjustments; Gonstead; subluxation; Activator method
  es: quiropráctico; ajustes vertebrales; quiropraxia
acupuncture:
  en: acupuncturist; NCCAOM; moxibustion; traditional Chinese medicine; electroacupuncture
  es: acupuntor; moxibustión; auriculoterapia; medicina tradicional china
podiatry:
  en: (corns|callus) (removal|debridement); ingrown toenails; diabetic foot (care|screening); verruca
  es: quiropodias; helomas; uñas encarnadas; papilomas plantares; podológico
dietetics:
  en: dietetic; (calculate|estimate) (calorie|nutrient) (needs|requirements); ADIME
  es: (pautar|elaborar|calibrar) dietas; requerimientos nutricionales; Dietowin; Nutrium
nutritional-assessment:
  en: malnutrition (screening|assessment); MUST (score|screening) malnutrition; NFPE; (diet|dietary) (recall|history); assess nutritional (status|needs)
  es: (cribado|riesgo) (desnutrición|nutricional); test MNA; estado nutricional; recordatorio 24 horas; bioimpedancia; historia dietética
clinical-nutrition:
  en: (renal|diabetic|cardiac|therapeutic) diets; (enteral|parenteral) (nutrition|regimens); nutrition support; FODMAP; oral nutritional supplements
  es: dietas (terapéuticas|hospitalarias); soporte nutricional; nutrición (enteral|parenteral); FODMAP; dieta (renal|diabéticos) pautar
nutrition-counselling:
  en: (counsel|advise|educate|coach) (diet|nutrition|eating habits); nutrition (consults|consultations|workshops|classes); healthy eating advice
  es: (asesorar|educar|aconsejar) (alimentación|dieta); (reeducación|hábitos) alimentaria; talleres (nutrición|alimentación saludable); consulta dietética
weight-management:
  en: weight loss (program|clients|patients|counseling); obesity; bariatric; GLP-1; semaglutide
  es: (pérdida|bajar) peso (pacientes|clientes|dietas); obesidad; sobrepeso; adelgazamiento; bariátrica
diet-planning:
  en: (create|design|write|wrote|develop|individualized) (meal plans|diets); calculate macros; (therapeutic|cycle) menus
  es: (diseñar|elaborar|pautar|calibrar) dietas; (dietas|menús) (personalizadas|individualizadas); pautas (dietéticas|alimentarias); minutas dietéticas
sports-nutrition:
  en: (athlete|performance) nutrition; CSSD dietitian; fueling plans athletes
  es: (dietas|alimentación|suplementación) deportistas; ayudas ergogénicas; nutricionista deportivo
child-nutrition:
  en: WIC; (infant|toddler) (nutrition|weaning); failure thrive; CACFP; healthy meals children
  es: alimentación (infantil|complementaria); leches infantiles; menús (escolares|infantiles) equilibrados; BLW
mental-health:
  en: psychiatric (unit|patients|ward|hospital|disorders); mental (illness|disorders); (depression|anxiety) (clients|patients); schizophrenia; bipolar; psychosis; CAMHS; CMHT; personality disorders; self harm; psych (unit|ward); (therapy|counseling) clients; suicidal ideation
  es: (trastorno|enfermedad) mental; (unidad|pacientes|hospital) psiquiátrica; esquizofrenia; trastorno (bipolar|personalidad); ansiedad depresión; rehabilitación psicosocial; psicosis; autolesiones; psicopatología; USMIJ; (adultos|pacientes|personas|usuarios|sesiones) (TOC|depresión|esquizofrenia|bipolar|psicosis|TLP)
psychiatric-nursing:
  en: RMN; (psych|psychiatric) (nurse|RN); mental health nurse; depot (injections|clinic); rapid tranquillisation; milieu management; clozapine clinic
  es: (enfermera|enfermero) (psiquiatría|salud mental); EIR salud mental; medicación depot; agudos psiquiatría enfermería
clinical-psychology:
  en: (clinical|counselling|counseling) psychologist; PsyD; DClinPsy; (psychological|case) formulation; assess treat disorders
  es: (psicóloga|psicólogo) (clínica|sanitaria); residente PIR; (evaluación|diagnóstico) tratamiento trastornos; (consulta|gabinete) psicología; formulación casos
psychological-support:
  en: supportive (counseling|counselling|therapy); psychological first aid; (teach|taught) coping (skills|strategies); (counsel|support) (distressed|traumatized) clients; therapy sessions clients
  es: (atención|acompañamiento|asesoramiento|orientación|soporte) psicológico; primeros auxilios psicológicos; estrategias afrontamiento; gestión emocional pacientes; sesiones terapia
grief-counselling:
  en: bereavement; bereaved; grief (loss|groups|support); grieving families
  es: (procesos|atención|grupos|intervención|elaboración) duelo; tanatología; duelo (familiares|pérdidas)
psychoeducation:
  en: psychoeducational; (teach|taught) coping (skills|strategies); educate (clients|families) (diagnosis|symptoms); (anger|stress|anxiety) management (groups|classes); (coping skills|anger management|sleep hygiene|stress management) (group|class|taught|workshop)
  es: psicoeducativo; psicoeducativa; talleres (ansiedad|autoestima|gestión emocional); conciencia enfermedad; pautas familias manejo
mindfulness:
  en: MBSR; MBCT; guided meditation; grounding (techniques|exercises); relaxation techniques
  es: MBSR; meditación guiada; técnicas relajación; conciencia plena
peer-support:
  en: lived experience recovery; peer (specialist|recovery|mentor recovery); WRAP facilitator; mutual aid groups
  es: grupos (ayuda mutua|autoayuda); agente apoyo mutuo; experto experiencia salud
therapeutic-accompaniment:
  en: therapeutic (companion|mentor|mentoring); sober companion
  es: acompañante terapéutico; acompañante terapéutica; acompañamientos salud mental
psychotherapy:
  en: (provide|deliver|conduct) therapy (clients|adults|adolescents|couples); psychotherapist; (CBT|DBT|EMDR) (sessions|clients|interventions); (counsel|counseled) clients (anxiety|depression|trauma); clinical hours therapy; therapeutic (alliance|modalities clients); IAPT; individual group therapy; clients (panic|OCD|depression|PTSD|anxiety|trauma) (saw|see|treated|sessions)
  es: psicoterapeuta; psicoterapéutico; terapia (adultos|adolescentes|online|cognitiva); (tratar|tratamiento) (ansiedad|depresión|fobias); consulta psicología; (alianza|vínculo) terapéutica; terapias tercera generación; sesiones terapia psicóloga; (sesiones|tratar|consulta) (pánico|TOC|depresión|ansiedad|fobias|TEPT)
individual-therapy:
  en: (one-on-one|1:1) (therapy|counseling|counselling); individual (group|family|couples) (therapy|counseling); weekly therapy sessions; therapy caseload; (saw|see) clients (panic|OCD|depression|PTSD|anxiety|trauma); 50-minute sessions
  es: sesiones individuales (terapia|psicología|psicoterapia); terapia adultos; consulta individual psicología; atención psicológica individual; sesiones (adultos|pacientes|adolescentes) (pánico|TOC|depresión|ansiedad|fobias)
group-therapy:
  en: (facilitate|lead|led|run|ran) (therapy|process|DBT|CBT|recovery) groups; IOP groups; individual group (therapy|counseling); (ran|run|led|lead|facilitate) (coping skills|DBT|process|anger management|relapse|grief) group
  es: (conducir|conduzco|dirigir|coordinar) grupos terapia; psicoterapia (grupal|grupo); terapia individual grupal; sesiones grupales terapéuticas
family-therapy:
  en: family (sessions|systems) (therapy|therapist); structural family; multisystemic therapy; individual family therapy; genograms; MFT
  es: terapeuta familiar; (sesiones|psicoterapia) familiares terapia; genograma; terapia (familias|multifamiliar)
couples-therapy:
  en: Gottman; (marital|premarital|relationship) (therapy|counseling|counselling); emotionally focused therapy; therapy couples
  es: terapia parejas; Gottman; (terapeuta|orientación) (pareja|matrimonial); terapia conyugal
cognitive-behavioural-therapy:
  en: cognitive restructuring; behavioral activation; exposure response prevention; thought records; TF-CBT; BABCP; graded exposure
  es: reestructuración cognitiva; activación conductual; (enfoque|orientación|técnicas) cognitivo conductual; exposición prevención respuesta
dialectical-behaviour-therapy:
  en: DBT (skills|groups|therapy|CBT|informed); distress tolerance; Linehan
  es: DBT (habilidades|terapia); Linehan; tolerancia malestar
emdr:
  en: EMDRIA; bilateral stimulation; trauma reprocessing
  es: estimulación bilateral; desensibilización movimientos oculares
play-therapy:
  en: sand tray; sandplay; Theraplay; play therapist
  es: caja arena terapia; ludoterapia; juego terapéutico
systemic-therapy:
  en: systemic (practice|approach|psychotherapy); family systems; Bowenian
  es: (enfoque|orientación|modelo|intervención) sistémica; sistémico relacional
acceptance-and-commitment-therapy:
  en: cognitive defusion; ACT (CBT|DBT); psychological flexibility; third wave therapies
  es: terapias (contextuales|tercera generación); defusión cognitiva; terapia ACT
solution-focused-therapy:
  en: SFBT; solution focused (brief|approach); miracle question
  es: terapia breve soluciones; pregunta milagro
psychodynamic-therapy:
  en: psychodynamic; psychoanalytic; transference countertransference; object relations
  es: psicoanálisis; psicoanalítica; (orientación|enfoque) psicodinámica
motivational-interviewing:
  en: stages change (clients|model); motivational enhancement; MI techniques; OARS skills; explore ambivalence
  es: Prochaska; (motivación|estadios) cambio pacientes; intervención motivacional
psychological-assessment:
  en: WAIS; WISC; MMPI; PHQ-9; GAD-7; ADOS; (diagnostic|neuropsychological|cognitive) (assessments|evaluations|testing); Beck inventory; administer score psychometrics; mental status exam
  es: WAIS; WISC; MMPI; Rorschach; ADOS; (aplicar|aplicación|pasar|corrección) (test|pruebas) (psicológicas|psicométricas|proyectivas); (valoración|evaluación) (cognitiva|neuropsicológica); inventario Beck
psychological-reports:
  en: (write|wrote) (psychological|neuropsychological|evaluation|psychoeducational) reports; integrated assessment reports; forensic psychological evaluation
  es: informes (psicodiagnósticos|neuropsicológicos|periciales psicológicos); (redactar|elaborar) informes (evaluación|psicología); peritaje psicológico; (WISC|MMPI|WAIS|MCMI|psicométricas) informe
dsm:
  en: DSM; diagnostic criteria disorders; diagnose mental disorders
  es: DSM; criterios diagnósticos trastornos; manual diagnóstico estadístico
neuropsychology:
  en: neuropsychological; neuropsychologist; cognitive (rehabilitation|batteries); RBANS
  es: neuropsicológica; neuropsicólogo; rehabilitación cognitiva; test Barcelona cognitivo; funciones ejecutivas evaluación
addiction-treatment:
  en: detox (unit|patients|clients); ASAM; SUD (clients|treatment|counseling); 12 step; (drug|alcohol|opioid) (addiction|dependence|recovery|rehab); chemical dependency; CIWA; sober living; substance abuse
  es: deshabituación (drogas|alcohol); desintoxicación (drogas|alcohol|unidad); comunidad terapéutica; Proyecto Hombre; drogodependientes; ludopatía; consumo problemático; toxicomanías; alcoholismo
relapse-prevention:
  en: (triggers|cravings) (recovery|sobriety|coping); maintain (sobriety|abstinence); SMART Recovery; prevent relapse
  es: (prevenir|evitar) recaídas consumo; (mantener|mantenimiento) abstinencia; manejo craving
harm-reduction:
  en: (needle|syringe) exchange; naloxone; Narcan; overdose prevention; safer injecting
  es: intercambio jeringuillas; naloxona; sala consumo supervisado; prevención sobredosis
co-occurring-disorders:
  en: dually diagnosed; co-occurring; comorbid substance
  es: (trastorno|diagnóstico) dual; comorbilidad adicciones
medication-assisted-treatment:
  en: Suboxone; buprenorphine; methadone; MOUD; Vivitrol; opioid substitution
  es: metadona; buprenorfina; sustitutivos opiáceos
crisis-intervention:
  en: crisis (line|hotline|calls|team|response clients); (clients|patients|youth|families) crisis; mobile crisis; (de-escalate|manage) (agitated|suicidal|psychotic); psychiatric emergencies; 988 lifeline; behavioral crises; Samaritans; suicidal (teens|clients|patients|callers|youth); (5150|Baker Act)
  es: (situaciones|manejo|contención) crisis (usuarios|pacientes|menores|emocional); (urgencia|emergencia) (social|psiquiátrica); (contener|contención|manejo) (agitación|agitados); Teléfono Esperanza; primeros auxilios psicológicos; crisis (conductuales|ansiedad)
cpi-certification:
  en: Crisis Prevention Institute; CPI (trained|certified); NVCI
  es: Crisis Prevention Institute; intervención no violenta
suicide-risk-assessment:
  en: C-SSRS; Columbia suicide; (assess|screen) (suicidality|suicidal|lethality|self-harm); risk (self|harm) assessments clients; SI/HI
  es: (valorar|valoración|evaluar) (ideación|riesgo) (suicida|autolítico); escala (Columbia|Plutchik)
crisis-safety-planning:
  en: safety (plans|planning) (clients|survivors|suicidal|crisis|victims); Stanley Brown; crisis contingency plan
  es: plan seguridad (víctimas|suicidio|paciente|mujeres); plan (crisis|autoprotección) (usuario|víctima)
suicide-prevention:
  en: suicide (precautions|watch|hotline); ASIST; QPR; ligature (checks|risk); suicidal (clients|patients)
  es: conducta suicida; protocolo (suicidio|antisuicidio); ideación (suicida|autolítica); línea 024
trauma-informed-care:
  en: trauma (informed|focused|responsive|sensitive); adverse childhood experiences; trauma survivors; complex trauma; TF-CBT
  es: trauma (complejo|apego); (enfoque|perspectiva|mirada) trauma; experiencias adversas infancia; supervivientes trauma
applied-behaviour-analysis:
  en: discrete trial; VB-MAPP; ABLLS; manding; prompt fading; (differential|schedules) reinforcement; skill acquisition (programs|targets); CentralReach; behavior technician; ABC data
  es: ensayos discretos; VB-MAPP; ABLLS; reforzamiento diferencial; encadenamiento moldeamiento; terapeuta ABA; conducta verbal
functional-behaviour-assessment:
  en: FBA (BIP|behavior|assessments); FBAs; functional analysis behavior; (identify|determine) function behavior; antecedent behavior consequence
  es: evaluación funcional conducta; antecedentes conducta consecuentes; función conducta
behaviour-data-collection:
  en: ABC (data|charts); (collect|record|take|took|graph) (behavior|behaviour|trial) data; frequency duration data; interval recording; CentralReach
  es: registro (ABC|conductual); (registrar|anotar) conductas; toma datos sesiones
natural-environment-teaching:
  en: DTT NET; incidental teaching; pivotal response; naturalistic (teaching|intervention); ESDM
  es: enseñanza (incidental|naturalista); modelo Denver; respuestas pivotales
discrete-trial-training:
  en: discrete trials; (run|ran) trials (targets|ABA); errorless (teaching|learning); table work ABA
  es: ensayo discreto; trabajo mesa ABA
child-psychology:
  en: child (psychologist|therapist); (therapy|counseling) (children|adolescents|teens); CAMHS; attachment (disorders|difficulties); WISC
  es: (psicóloga|psicólogo|terapia) (infantil|infantojuvenil); (terapia|evaluación) niños adolescentes; USMIJ; WISC; trastornos conducta infantil
eating-disorders:
  en: anorexia; bulimia; binge eating; ARFID
  es: anorexia; bulimia; trastorno atracón; trastornos alimentarios; (unidad|pacientes) TCA
adhd:
  en: attention deficit; hyperactivity disorder; Conners; Vanderbilt scale
  es: déficit atención; hiperactividad; TDA
mood-disorders:
  en: (treat|clients|patients|anxiety) depression; bipolar; depressive disorder; PHQ-9
  es: (ansiedad|tratar|pacientes) depresión; trastorno (bipolar|depresivo|afectivo); distimia
anxiety-disorders:
  en: (treat|clients|patients|depression) anxiety; panic (disorder|attacks); OCD; phobias; GAD-7; social anxiety
  es: (tratar|tratamiento|pacientes|depresión) ansiedad; fobias; (ataques|crisis) pánico; obsesivo compulsivo; agorafobia; (pánico|fobias) (TOC|depresión|ataques|crisis|exposición)
ptsd:
  en: post traumatic stress; posttraumatic; (combat|complex|sexual) trauma; prolonged exposure therapy; cognitive processing therapy
  es: estrés postraumático; trauma (complejo|psicológico); experiencias traumáticas
serious-mental-illness:
  en: schizophrenia; psychosis; schizoaffective; SPMI; SMI (clients|adults); assertive community treatment; severe enduring
  es: esquizofrenia; TMG; psicosis; enfermedad mental (grave|crónica); trastorno mental severo; rehabilitación psicosocial
animal-care:
  en: (feed|fed|walk|bathe|exercise) (dogs|cats|animals|pets); clean (kennels|cages|enclosures); animal (shelter|husbandry|hospital); pet sitting; kennel (attendant|assistant); dog (daycare|boarding)
  es: (alimentar|pasear|bañar|cuidar) (perros|gatos|animales|mascotas); (limpiar|limpieza) (jaulas|cheniles|caniles); protectora animales; (residencia|guardería) canina; animales hospitalizados
animal-behaviour:
  en: (canine|feline|dog) (behavior|behaviour|body language); Fear Free; temperament (testing|assessment); reactive dogs
  es: conducta (canina|felina); lenguaje canino; perros (reactivos|agresivos); etólogo
veterinary-medicine:
  en: DVM; MRCVS; (diagnose|treat|examine|vaccinate) (animals|dogs|cats|pets); animal hospital; vet (clinic|practice)
  es: MVZ; (diagnosticar|tratar|vacunar|desparasitar) (animales|perros|gatos|mascotas); hospital veterinario; sanidad animal
veterinary-nursing:
  en: vet (tech|nurse|assistant); veterinary (technician|nurse|assistant); assist (veterinarian|vet); RVN; LVT; monitor hospitalized animals
  es: auxiliar (veterinaria|veterinario); (ayudar|asistir|apoyo) veterinario; ATV clínica; cuidado animales hospitalizados
veterinary-surgery:
  en: spay; neuter; soft tissue surgery; TPLO; mass removals; castrations animals
  es: castraciones; ovariohisterectomía; cirugía tejidos blandos; esterilizaciones (perros|gatos|felinas)
small-animal-medicine:
  en: (treat|examine|vaccinate) dogs cats; canine feline; companion animals; small animal
  es: (consulta|medicina|clínica) perros gatos; animales compañía; medicina (felina|canina); pequeños animales
large-animal-medicine:
  en: herd health; equine (practice|medicine|vet); bovine (medicine|practice); TB testing cattle; calvings; farm calls
  es: saneamiento ganadero; clínica (equina|bovina|rumiantes); veterinario (explotación|granjas|porcino); buiatría; programas sanitarios ganado
animal-handling:
  en: (restrain|handle|hold|held|muzzle) (animals|dogs|cats|pets); low stress handling; fractious (cats|animals)
  es: (sujetar|contener|inmovilizar|manejar) (animales|perros|gatos|mascotas); manejo (felino|canino); poner bozal
pet-grooming:
  en: (groom|clip|bathe) (dogs|pets); dog groomer; breed (cuts|trims); hand stripping; deshedding; nail trims pets
  es: peluquera canina; peluquero canino; (bañar|cortar|corte) pelo (perros|mascotas); stripping perros; deslanado
dog-training:
  en: (train|trained) (dogs|puppies); puppy classes; clicker training; dog trainer; CPDT
  es: (adiestrar|educar) (perros|cachorros); (adiestrador|educador) canino; obediencia básica; clicker
healthcare-management:
  en: (manage|run|ran|direct|oversee) (clinic|ward|medical practice|dental practice); (practice|clinic|hospital) (manager|administrator); MHA degree; service line (operations|leadership); provider productivity; clinical (director|operations); director nursing
  es: (dirigir|dirijo|gestionar|dirección|gerencia) (clínica|hospital|centro médico); (director|directora|dirección) (médica|asistencial|enfermería); jefe servicio hospital; gestión (hospitalaria|listas espera); coordinador médico
medical-office-administration:
  en: (front desk|reception|receptionist) (clinic|medical|dental|surgery|hospital); (schedule|register|book) patients; verify insurance; collect copays; medical (secretary|receptionist); clinic letters; patient (paperwork|access); prepare patient charts
  es: (recepción|recepcionista|administrativa|secretaria) (clínica|consultorio|hospital|centro médico); (citar|citas|cobro|cobrar) pacientes; agenda (doctores|médicos|consultas); autorizaciones (mutuas|aseguradoras); admisión hospital; volantes médicos; tarjeta sanitaria
medical-ethics:
  en: ethics (committee|consult) (hospital|clinical); ethical dilemmas (care|clinical); patient autonomy
  es: comité ética asistencial; deontología (médica|enfermera|sanitaria); dilemas éticos clínicos
health-informatics:
  en: (EHR|EMR|Epic|Cerner) (implementation|build|optimization|analyst|go-live); nursing informatics; clinical decision support; health information exchange; health IT
  es: (implantación|implantar|parametrización) historia clínica; interoperabilidad (sanitaria|clínica); salud digital; sistemas HIS
patient-registration:
  en: (register|admit|preregister) patients; patient demographics; (intake|new patient) (forms|paperwork); (scan|copy|collect) insurance cards; greet patients desk; patient (access|checkout)
  es: (recibir|registrar|admitir|recepcionar) pacientes; (abrir|alta|apertura) ficha paciente; (mostrador|servicio) admisión; filiación pacientes; tramitar ingresos hospitalarios; tarjeta sanitaria datos
patient-scheduling:
  en: (schedule|book|reschedule|confirm) (patients|surgeries); (schedule|book|confirm) appointments (patient|clinic|physician|doctor|provider); (provider|physician|doctor|hygiene) (schedules|diaries); recall (list|patients); no-shows patients; Cadence scheduling; waiting list patients
  es: (citar|agendar) pacientes; (dar|doy|gestionar|confirmar|programar) citas (pacientes|médicas|consulta|clínica); agenda (doctores|médicos|consultas|gabinetes|quirúrgica); cita previa (salud|médico); lista espera quirúrgica; Doctoralia; horas médicas agendar
clinical-documentation:
  en: (SOAP|DAP|BIRP|nursing|session|visit|care|shift) notes; (chart|document|record) (care|assessments|vitals|treatment|interventions|ADLs); (chart|document) (Epic|Cerner|EMR|EHR|PointClickCare); (update|maintain|keep|kept) (care|patient|case|client) (records|charts); daily (notes|logs) (resident|client); flowsheets; discharge summaries; document patient (progress|response); MAR charts; ePCR; (chart|charted) (resident|intake|meals|ADLs|vitals|ate|care); (write|wrote) up (falls|care notes|sessions)
  es: evolutivos; (registrar|anotar|registro|cumplimentar) (cuidados|constantes|curas|evolución|deposiciones|ingestas|intervenciones); (registrar|anotar|actualizar) historia clínica; (notas|hojas|registros|informes) enfermería; informes (clínicos|evolución|alta|médicos); (partes|libro|registro) incidencias (residentes|usuarios); registros (Resiplus|Gacela|Selene); hoja seguimiento usuario; kárdex enfermería
patient-rounding:
  en: (round|rounds) (patients|residents|physicians); (bedside|daily|interdisciplinary|comfort|intentional|purposeful) rounds; ward round
  es: pasar (planta|visita); (rondas|ronda) (habitaciones|residentes|pacientes|médica); revista sala; visita médica planta
medical-scribing:
  en: medical scribe; document (encounters|visits) (physician|provider); ScribeAmerica; real time charting physician
  es: escriba médico; transcribir consulta médico; anotar dictado doctor
oasis-assessments:
  en: SOC (visits|recerts|assessments); start care recertification; resumption care; OASIS-E; COS-C
  es: OASIS-E; valoración domiciliaria Medicare
mds-assessments:
  en: RAI (process|manual); care area assessments; PDPM; RAC-CT; section GG
  es: interRAI; instrumento valoración residentes
medical-records:
  en: (pull|file|scan|prep|maintain|update|retrieve) (patient|medical) (charts|notes|files); HIM department; records requests patient; chart (prep|deficiencies); summarise patient notes; (update|maintain) (EMR|EHR); Lloyd George
  es: (archivar|archivo|custodiar|digitalizar|preparar|actualizar) (historias|historiales) (clínicas|pacientes|médicos); fichas pacientes; documentación clínica; expedientes (pacientes|médicos); historial médico
release-of-information:
  en: (process|fulfil|fulfill) medical records requests; ROI requests records; records subpoenas; subject access requests
  es: solicitudes (historia|documentación) clínica; copias historia clínica; acceso historia pacientes
clinical-documentation-improvement:
  en: (query|queries) (physicians|providers) documentation; CDI (specialist|program|reviews); CCDS; physician queries; documentation specificity
  es: calidad (informes alta|historia clínica); aclarar diagnósticos facultativos
chart-review:
  en: (review|audit|abstract) (charts|medical records|clinical documentation) patient; chart abstraction; (review|read) (operative|physician) (reports|notes); concurrent review
  es: (revisar|auditar|analizar) (historias|expedientes|documentación) clínicas; revisar informes (alta|médicos); extracción datos clínicos
provider-credentialing:
  en: CAQH; PECOS; (provider|payer) enrollment; primary source verification; hospital privileges; recredentialing
  es: credenciales médicos; alta cuadro médico; verificar (títulos|colegiación) facultativos
referral-management:
  en: (refer|referred) (patients|clients) (specialists|providers); (process|send|sent|track|coordinate|triage) referrals; specialist referrals; e-RS; two week wait; onward referral; (sent|send) patients (specialists|consultants|cardiology|secondary care)
  es: (derivar|remitir|derivación) (especialista|hospital|urgencias); interconsultas; referencia contrarreferencia; (tramitar|gestionar) (derivaciones|volantes); derivar pacientes
revenue-cycle-management:
  en: RCM (healthcare|billing|medical); days AR; clean claim rate; (work|worked) denials; (insurance|payer) (AR|reimbursement); patient financial services; (billing|coding) denials collections; patient accounts
  es: facturación cobro (aseguradoras|mutuas|EPS); cartera EPS; cuentas médicas glosas; radicación facturas salud
medical-billing:
  en: (bill|billed) (Medicare|Medicaid|insurance|payers|patients); (submit|file|scrub) (insurance|medical|dental) claims; clearinghouse; superbills; CMS-1500; UB-04; post (ERAs|EOBs); patient statements; Availity; Waystar; medical biller
  es: (facturar|facturación) (aseguradoras|mutuas|EPS|prepagas|isapres|pacientes); (facturar|facturación) (Adeslas|Sanitas|Asisa|recetas); Chipcard; liquidación (prestaciones médicas|actos médicos); RIPS; nomenclador; bonos Fonasa
medical-coding:
  en: (assign|abstract|review) (ICD-10|CPT|diagnosis|procedure) codes; code (charts|encounters|diagnoses|surgeries); 3M encoder; modifiers CPT; EncoderPro; OPCS-4; medical coder; AAPC; SNOMED coding
  es: (codificar|codificación) (diagnósticos|altas|episodios|procedimientos CIE); CMBD; CIE-10; códigos CUPS; codificador clínico
icd-10:
  en: ICD10; diagnosis codes; ICD-10-PCS; dx codes; ICD-9
  es: CIE10; (codificar|codificación) diagnósticos; clasificación internacional enfermedades; CMBD
cpt-coding:
  en: procedure codes; modifier (25|59); NCCI edits; CPT-4; procedural coding
  es: códigos CPT; codificar procedimientos ambulatorios
hcpcs:
  en: J codes drugs; level II codes; DME codes
  es: códigos nivel II; códigos suministros Medicare
risk-adjustment-coding:
  en: HCC; HCCs; RAF scores; hierarchical condition categories; RADV; MEAT criteria
  es: categorías HCC; grupos morbilidad ajustados
diagnosis-related-groups:
  en: DRGs; MS-DRG; APR-DRG; case mix index; CC/MCC; HRG coding
  es: GRDs; casuística hospitalaria; agrupador altas; case mix
e-and-m-coding:
  en: E/M (levels|leveling); level office visits; 99213; 99214
  es: niveles E/M; codificar visitas consulta
insurance-verification:
  en: (verify|check|confirm) (eligibility|coverage|benefits) (patient|insurance); verify insurance; Availity; (deductibles|copays) coinsurance; insurance breakdowns; coordination benefits
  es: (verificar|comprobar|validar) (cobertura|póliza|afiliación) (paciente|médica|salud); (pasar|validar) tarjeta (aseguradora|mutua); verificación derechos EPS; vigencia derechos; Chipcard
prior-authorisation:
  en: prior auths; preauthorization; pre-auth; precerts; (obtain|submit|request) authorizations (insurance|payer|procedures); CoverMyMeds; peer reviews insurer; (refills|referrals|insurance) (PAs|auths|precerts)
  es: (tramitar|solicitar|pedir|pido|gestionar) autorizaciones (mutuas|aseguradoras|pruebas|EPS|compañías); autorizar volantes; preautorización; visado recetas
denials-management:
  en: (denied|rejected|unpaid) claims; (resubmit|correct|rework) claims; denial (rate|trends|codes); underpayments payer; timely filing
  es: (responder|contestar|conciliar|respuesta) glosas; facturas rechazadas (aseguradoras|mutuas); débitos obras sociales; devoluciones EPS
payer-relations:
  en: (call|contact|negotiate|liaise) (payers|insurers|insurance companies); payer (contracts|portals|policies); commercial payers; (Aetna|Cigna|Humana|BCBS) (claims|contracts); fee schedules
  es: (trato|gestión|negociar|contacto|convenios) (mutuas|aseguradoras médicas|prepagas|EPS|isapres); Adeslas (Sanitas|Asisa|DKV); baremos compañías
copay-collection:
  en: copays; copayments; collect (deductibles|patient balances|patient payments); point service collections
  es: copagos; cuotas moderadoras; coseguros; (cobrar|cobro) (pacientes|consultas)
claim-appeals:
  en: appeal (denials|denied|claims); appeal letters (payer|insurance); overturn denials; redeterminations; reconsiderations payer
  es: (recurrir|apelar) (denegaciones|glosas); reclamar rechazos aseguradora; objeción glosas
medical-claims:
  en: (submit|file|process|scrub|adjudicate) (insurance|medical|dental|electronic|Medicare) claims; clearinghouse; 837 claims; clean claims; claim status payer; third party rejections; (fix|resolve|rebill|adjudicate) (insurance|third-party) (rejects|rejections)
  es: (radicar|radicación) (cuentas|facturas) (EPS|médicas); (enviar|presentar) facturación (aseguradoras|mutuas|obras sociales); reembolsos gastos médicos
charge-entry:
  en: (enter|post|capture|reconcile) charges (patient|encounter|daily); superbills; encounter forms; chargemaster
  es: (cargar|registrar|grabar) (prestaciones médicas|actos médicos); cargos cuenta paciente; hoja consumos quirófano
explanation-of-benefits:
  en: EOBs; ERAs posting; remittance advice (payer|insurance); 835 remittance; contractual adjustments
  es: liquidaciones aseguradora médica; detalle pago aseguradora
rips:
  en: Colombian service records; individual health records
  es: registro individual prestación; validador RIPS; FEV-RIPS
ub-04:
  en: UB04; 837I; (institutional|facility) claims; revenue codes; CMS-1450
  es: UB04; CMS-1450
cms-1500:
  en: HCFA; 837P; professional claims; CMS1500
  es: HCFA; CMS1500
utilisation-review:
  en: (concurrent|retrospective|continued stay) reviews; InterQual; MCG (criteria|guidelines); Milliman; level care (determination|criteria); UR nurse; inpatient observation status
  es: auditoría concurrente; adecuación (estancias|ingresos); pertinencia médica; revisión estancias hospitalarias
patient-follow-up:
  en: (call|phone|contact|recall) patients (results|discharge|procedure); (post-op|post-discharge|recall) calls; follow-up (visits|appointments); (track|monitor|reassess) patient progress; patient callbacks
  es: (seguimiento|control) (evolución|evolutivo|tratamiento|postoperatorio); (llamar|llamadas) pacientes (revisión|resultados|alta); (visitas|consultas) (sucesivas|revisión|seguimiento); seguimiento (telefónico pacientes|residentes); reevaluar paciente; (control|revisión|seguimiento) (Sintrom|hipertensos|diabéticos|crónicos|anticoagulados); informes (trimestrales|periódicos) evolución
medical-necessity:
  en: medically necessary; InterQual; MCG criteria; (LCD|NCD) coverage; advance beneficiary notice
  es: pertinencia (médica|clínica); justificación clínica; criterios cobertura médica
medicare-and-medicaid:
  en: Medicare; Medicaid; Medi-Cal; dual eligible; MassHealth; government payers
  es: Medicare; Medicaid; Medi-Cal
patient-satisfaction:
  en: Press Ganey; HCAHPS; Friends Family Test; patient (complaints|feedback|surveys|grievances); service recovery patients; patient compliments
  es: (encuestas|quejas|reclamaciones) pacientes; calidad percibida; fidelización pacientes; PQRS salud
hcahps:
  en: Press Ganey; CAHPS; patient satisfaction scores
  es: Press Ganey; CAHPS
patient-flow:
  en: bed (management|placement|board); patient throughput; (reduce|cut) (wait|waiting) times (patient|clinic); length stay; door provider time; keep (clinic|providers) schedule; manage waiting room
  es: gestión camas; (tiempos|lista) espera (pacientes|urgencias); circuito pacientes; (organizar|gestionar|control) sala espera; estancia media
managed-care:
  en: HMO PPO; Medicare Advantage; MCO; capitation; health plan members; NCQA
  es: capitación; medicina prepagada; entidad promotora salud
hedis:
  en: (close|closing) care gaps; Star ratings Medicare; NCQA measures; quality measure abstraction
  es: medidas NCQA; brechas atención
value-based-care:
  en: ACO; accountable care; MIPS; bundled payments; shared savings; MACRA
  es: pago resultados salud; PROMs PREMs; medicina basada valor
nursing-management:
  en: (manage|lead|led|supervise) (nurses|nursing staff|RNs); (nurse|ward|unit) manager; director nursing; ward sister; nurse (staffing|rotas|schedules); ADON
  es: (supervisora|supervisor|coordinadora|directora|jefa) enfermería; (coordinar|dirigir|dirijo|liderar) (enfermeras|equipo enfermería); (planillas|cuadrantes|turnos) enfermería gestionar; supervisora (planta|unidad)
charge-nursing:
  en: charge (nurse|RN); relief charge; nurse in charge shift; (make|made) patient assignments; shift coordinator ward; take charge ward; (took|take|ran) charge (nurses|unit|ward); (make|made|making) assignments (nurses|RNs|aides)
  es: (enfermera|enfermero) (responsable|referente|encargada) turno; jefa turno enfermería; (repartir|asignar) pacientes equipo
healthcare-software:
  en: Cerner; Meditech; athenahealth; Kareo; AdvancedMD; SimplePractice; WebPT; Cliniko; SystmOne; EMIS; Dentrix; patient administration system; practice management (system|software); EMR; EHR
  es: Resiplus; Gesden; HCIS; Diraya; Jimena historia; Medora; Ofimedic; Clinic Cloud; Doctoralia; (programa|software) gestión (clínica|pacientes|residencias); Selene (historia|hospital|programa); Gacela Care; historia electrónica
electronic-health-records:
  en: (chart|document|charting) Epic; Cerner; PowerChart; Meditech; eClinicalWorks; PointClickCare; MatrixCare; Kinnser; WellSky; SimplePractice; TherapyNotes; WebPT; SystmOne; CPRS; EPR; Nervecentre; electronic (charting|care records)
  es: HCIS; Diraya; Abucasis; Orion Clinic; Medora; Ianus; Osabide; eCAP; Mambrino; OMI-AP; Gacela Care; Selene (historia|hospital|programa|registro); historia (informatizada|electrónica); Resiplus; SAP (sanitario|asistencial); TrakCare; (evolutivos|historia) (Selene|Jimena|Ianus|Medora|Osabide|Turriano|Orion)
emar:
  en: electronic MAR; electronic medication (record|administration); BCMA; EPMA; QuickMAR
  es: registro electrónico medicación; administración electrónica medicamentos
electronic-prescribing:
  en: eRx; Surescripts; EPCS; electronic prescription service; EPMA; e-scripts
  es: prescripción electrónica; e-receta; Receta XXI; MIPRES; receta digital
healthcare-licence:
  en: (active|unrestricted|unencumbered) state license; licensed (nurse|therapist|clinician|pharmacist|physician); (NMC|HCPC|GMC|GPhC|GDC) (registered|PIN|number)
  es: (colegiada|colegiado) (enfermería|fisioterapeutas|médicos|farmacéuticos|psicología); cédula profesional (enfermería|medicina); ReTHUS; título sanitario homologado
professional-registration:
  en: (NMC|HCPC|GMC|GPhC|GDC|BACP) (registered|registration|PIN); registered professional body
  es: (colegiada|colegiado) (vigor|ejerciente); (inscrita|inscrito|alta|miembro) colegio (oficial|profesional); cédula profesional; tarjeta profesional vigente; colegiatura vigente
nursing-licence:
  en: (licensed|registered) nurse; NCLEX; board nursing license; NMC PIN; licensed (practical|vocational) nurse
  es: colegio (enfermería|enfermeros); (enfermera|enfermero) (colegiada|matriculada); ReTHUS enfermería
registered-nurse-licence:
  en: registered nurse; NCLEX-RN; RGN; RMN; NMC PIN; multistate RN
  es: colegio oficial enfermería; (enfermera|enfermero) (matriculada|registrada); colegiada enfermera
practical-nurse-licence:
  en: licensed (practical|vocational) nurse; NCLEX-PN
  es: enfermera (práctica|vocacional) licenciada; NCLEX-PN
nurse-practitioner-licence:
  en: FNP-C; FNP-BC; PMHNP-BC; AGACNP; CRNP; (certified|licensed) nurse practitioner
  es: FNP-C; enfermera práctica avanzada
nursing-assistant-certificate:
  en: (certified|licensed|registered) nursing assistant; nurse aide registry; LNA; certified nurse aide
  es: (FP|ciclo|titulación|CFGM) auxiliar enfermería; técnico auxiliar (enfermería|clínica); técnica cuidados auxiliares; FP1 sanitaria; TENS título
medical-assistant-certificate:
  en: (certified|registered) medical assistant; AAMA; NCMA; RMA certification; medical assisting diploma
  es: asistente médico certificado; diploma asistente médico
medication-aide-certificate:
  en: certified medication (aide|technician); QMA; medication (certified|competency); AMAP
  es: auxiliar medicación certificado; curso administración medicación
phlebotomy-certificate:
  en: certified (phlebotomist|phlebotomy); CPT-1; PBT ASCP
  es: flebotomista certificado; curso (extraccionista|flebotomía)
physician-assistant-licence:
  en: PA-C; PANCE; (certified|licensed) physician assistant
  es: PA-C; asociado médico certificado
veterinary-licence:
  en: licensed veterinarian; NAVLE; RCVS registered
  es: (veterinario|veterinaria) colegiada; colegio veterinarios
medical-licence:
  en: licensed physician; GMC (number|registration); state medical board; licence practise medicine
  es: (médico|médica) (colegiado|matriculado); ICOMEM; colegio oficial médicos; cédula profesional médico
nmc-registration:
  en: Nursing Midwifery Council; NMC (revalidation|number)
  es: Nursing Midwifery Council; PIN NMC
gmc-registration:
  en: General Medical Council; GMC (number|licence)
  es: General Medical Council; número GMC
medical-board-certification:
  en: ABIM; ABFM; ABPN; diplomate American Board; CCT specialist; specialist register
  es: (especialista|residencia|formación) MIR; (médico|médica) especialista; facultativo especialista; certificación consejo especialidad
dea-registration:
  en: DEA (number|active|registered); controlled substance (license|registration)
  es: número DEA; licencia sustancias controladas
pharmacist-licence:
  en: (licensed|registered) pharmacist; NAPLEX; MPJE; GPhC pharmacist
  es: (farmacéutica|farmacéutico) colegiada; colegio farmacéuticos
pharmacy-technician-certificate:
  en: (certified|registered|licensed) pharmacy technician; ExCPT; PTCE; NVQ pharmacy services
  es: (FP|ciclo|CFGM) farmacia; técnica farmacia parafarmacia
dental-licence:
  en: licensed dentist; GDC dentist; INBDE
  es: (odontólogo|odontóloga|dentista) colegiada; colegio (odontólogos|dentistas)
dental-hygienist-licence:
  en: (registered|licensed) dental hygienist; NBDHE
  es: (FP|ciclo|CFGS|superior) higiene bucodental; higienista (titulada|colegiada)
physiotherapist-licence:
  en: licensed physical therapist; NPTE; chartered physiotherapist; HCPC physiotherapist
  es: fisioterapeuta (colegiada|colegiado); colegio fisioterapeutas
occupational-therapist-licence:
  en: (licensed|registered) occupational therapist; OTR; HCPC occupational therapist
  es: terapeuta ocupacional (colegiada|colegiado); colegio terapeutas ocupacionales
respiratory-therapist-licence:
  en: (registered|certified|licensed) respiratory therapist; respiratory care practitioner
  es: terapeuta respiratorio (licenciado|registrado)
arrt-certification:
  en: registered radiologic technologist; registered radiographer American
  es: tecnólogo radiológico registrado
emt-certificate:
  en: EMT-B; emergency medical technician; AEMT; FREC 3
  es: (técnico|técnica|ciclo) emergencias sanitarias; certificado transporte sanitario; técnico urgencias médicas
paramedic-licence:
  en: EMT-P; (licensed|registered|certified) paramedic; HCPC paramedic
  es: paramédico (certificado|titulado)
x-ray-operator-accreditation:
  en: (x-ray|radiology) certified; DANB RHS; limited scope x-ray; dental radiography certificate
  es: (operador|operadora|director) (radiodiagnóstico|rayos); acreditación CSN; licencia instalaciones radiactivas
addiction-counsellor-certificate:
  en: (certified|licensed) addiction counselor; alcohol drug counselor; LCADC; CSAC; LCAS
  es: consejero certificado adicciones
case-manager-certification:
  en: (certified|accredited) case manager; ACM-RN; CCMC
  es: gestor casos certificado
counsellor-licence:
  en: licensed (professional|mental health) counselor; LCMHC; LPC-S; BACP accredited
  es: consejero profesional licenciado
family-therapist-licence:
  en: licensed marriage therapist; licensed MFT
  es: terapeuta familiar (acreditado|licenciado); acreditación FEATF
psychologist-licence:
  en: (licensed|chartered|registered) psychologist; EPPP; HCPC psychologist
  es: psicóloga general sanitaria; (psicóloga|psicólogo) habilitación sanitaria; especialista psicología clínica; vía PIR
bcba:
  en: certified behavior analyst; BCBA-D
  es: analista conducta certificado
rbt-certification:
  en: registered behavior technician; BACB technician
  es: técnico conducta registrado
nursing-certifications:
  en: CCRN; CMSRN; PCCN; OCN; CNOR; CHPN; RN-BC; CWOCN
  es: especialidad EIR; (enfermera|enfermero) especialista; experto universitario enfermería
compact-nursing-licence:
  en: eNLC; (multistate|compact) (RN|LPN); nurse licensure compact
  es: eNLC; licencia compacta enfermería
certified-professional-coder:
  en: AAPC (certified|CPC); CPC coder
  es: certificación AAPC
hcpc-registration:
  en: HCPC; Health Care Professions Council
  es: HCPC
gphc-registration:
  en: GPhC; General Pharmaceutical Council
  es: GPhC
gdc-registration:
  en: GDC (registered|number); General Dental Council
  es: General Dental Council
ardms:
  en: RDMS; RDCS; registered diagnostic sonographer
  es: RDMS
ccc-slp:
  en: ASHA (certified|certification|CCC); certificate clinical competence
  es: certificación ASHA
registered-dietitian:
  en: (licensed|HCPC) dietitian; CDR registered; RD LDN
  es: (dietista|nutricionista) (colegiada|matriculada)
registered-dental-assistant:
  en: DANB; certified dental assistant; EFDA; RDA certified
  es: asistente dental (certificada|registrada)
medical-transcription:
  en: (transcribe|type) (clinic|medical|physician|operative|radiology) (letters|dictation|reports); medical transcriptionist; BigHand clinic
  es: (transcribir|mecanografiar|transcripción) informes (médicos|radiológicos|clínicos); dictados médicos
