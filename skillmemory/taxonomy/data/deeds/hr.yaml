human-resources:
  en: employee (lifecycle|relations|handbook|files); (recruiting|recruitment) onboarding; onboarding offboarding; benefits (enrollment|administration); (personnel|employee) records; HRIS; (leave|FMLA) administration; disciplinary grievance; HR (generalist|department|team|support); hiring terminations; people (team|function); performance review cycle; talent acquisition; hire retire
  es: (selección|reclutamiento) personal; altas bajas contratos; nóminas (contratos|seguros sociales); administración personal; departamento (personal|personas|laboral); relaciones laborales; evaluación desempeño; clima laboral; (plan|planes) (acogida|igualdad); ciclo vida empleado; talento humano; legajos; vacaciones permisos plantilla; gestión personas
hr-business-partnering:
  en: (advise|coach|partner|support|guide) (managers|leaders) (performance|employee relations|talent|people issues|workforce); people partner; client group employees; trusted advisor HR; align people strategy
  es: (asesorar|acompañar|apoyar) (managers|mandos|líderes|responsables) (personas|desempeño|laboral|equipos); business partner; (interlocutor|referente|socio estratégico) (RRHH|recursos humanos)
hr-policies:
  en: (write|wrote|draft|update|revise|create|roll out) (handbook|staff policies|HR policy); (PTO|leave|remote work|attendance|harassment|absence) policy; staff handbook; code conduct draft; interpret policies employees; (rewrite|rewrote|write|wrote|update|revise|maintain) handbook (staff|employee|company|leave|PTO|HR)
  es: (redactar|elaborar|actualizar|implantar) (manual empleado|reglamento interno|normativa interna|políticas personal); (política|protocolo) (teletrabajo|acoso|desconexión digital|vacaciones); manual (acogida|empleado); código conducta
workforce-planning:
  en: headcount (plan|forecast|budget|approvals); (forecast|plan|determine) (staffing|hiring needs|FTE); hiring plan; staffing (model|ratios); position control
  es: dimensionar (plantilla|equipos); (previsión|planificar|necesidades) (plantilla|personal|contratación|dotación); presupuesto (plantilla|headcount); plan contrataciones
people-analytics:
  en: (turnover|attrition|headcount|absence|retention) (reports|dashboards|metrics|analysis|data); time-to-fill; time-to-hire; HR (dashboards|KPIs); workforce (data|analytics); (pull|report|track|analyze|analyse) (turnover|attrition|absence) headcount
  es: (indicadores|informes|reportes|índices|análisis) (rotación|absentismo|ausentismo|plantilla|headcount); (cuadro mando|KPIs|tablero) (RRHH|personas); (datos|cifras|indicadores|informe) (rotación|plantilla) absentismo
organisational-development:
  en: OD (interventions|consulting|initiatives); culture (change|transformation); team effectiveness; org (design|health); organizational (assessment|diagnosis)
  es: (diagnóstico|intervenciones) organizacional; transformación cultural; clima cultura; gestión cambio cultura
organisational-behaviour:
  en: (industrial|organizational|occupational) psychology; group dynamics workplace
  es: psicología (organizacional|organizaciones|trabajo); conducta organizacional
diversity-and-inclusion:
  en: employee resource groups; ERGs; (unconscious bias|inclusive leadership) training; inclusive hiring; DEIB; EDI (strategy|initiatives); diverse (slates|pipelines)
  es: (inclusión|integración) laboral discapacidad; sesgos inconscientes; plan (LGTBI|diversidad); selección inclusiva; cuota discapacidad
equality-plans:
  en: gender pay gap; equal pay audit; gender equality (plan|audit)
  es: (registro|auditoría) retributivo; (comisión|diagnóstico|plan|agente) igualdad; brecha salarial; protocolo acoso sexual
employee-engagement:
  en: (pulse|staff|employee|climate) surveys; eNPS; stay interviews; (boost|improve|raise) (morale|engagement scores); Great Place Work; (Culture Amp|Glint|Peakon); employee (events|appreciation)
  es: (encuesta|estudio|medición|mejorar|plan) clima; eNPS; (compromiso|satisfacción) (empleados|colaboradores|plantilla); Great Place Work; actividades integración colaboradores; endomarketing
employee-recognition:
  en: (recognition|rewards|appreciation) program; service awards; employee month program; work anniversaries
  es: programa reconocimiento; (premios|reconocimientos) (antigüedad|colaboradores|empleados)
wellbeing-programmes:
  en: (wellness|wellbeing) (program|initiatives|challenges|fairs); employee assistance program; EAP; mental health workplace
  es: (programa|plan|actividades) bienestar; empresa saludable; pausas activas; medidas conciliación; NOM-035
recruitment:
  en: (hire|recruit|source|place) (staff|employees|candidates|engineers|nurses|drivers|team members); fill (roles|positions|requisitions|vacancies|openings); hires (year|month|quarter); time-to-fill; time-to-hire; open (reqs|requisitions); (screen|interview|shortlist) (candidates|applicants); post (jobs|vacancies); extend offers; interview hire; hire train; full-desk; 360 recruitment; hiring managers; (build|built|grew) team hires; job fairs; hired (trained|ramped|onboarded) (seasonals|associates|AEs|reps|cashiers)
  es: (seleccionar|reclutar|contratar) (personal|candidatos|perfiles|operarios|comerciales|empleados); (cubrir|cobertura) (vacantes|puestos|posiciones); (entrevistar|entrevistas|preseleccionar|citar) (candidatos|postulantes|aspirantes); (criba|cribar|filtrar) (currículums|CV|candidaturas|hojas vida); publicar (ofertas|vacantes|avisos); InfoJobs; Computrabajo; (incorporaciones|contrataciones) (año|mes); ternas; selección formación equipo; búsquedas (IT|masivas|perfiles); requisiciones personal; headhunting; (fiché|seleccioné) formé (vendedores|comerciales|dependientas|programadores|agentes); (entrevisto|entrevisté|selecciono) (refuerzos|eventuales) (rebajas|campaña|Navidad)
candidate-sourcing:
  en: source (candidates|talent|engineers|nurses|profiles); passive (candidates|talent); Boolean; LinkedIn Recruiter; InMails; (talent|market) mapping; search (CV|resume) databases; headhunt; (message|approach|reach out|InMail|headhunt) passive; (message|approach|find|found) (engineers|candidates|nurses|developers) (LinkedIn|GitHub|Indeed)
  es: (buscar|captar|localizar|atraer) (candidatos|perfiles|talento|postulantes); candidatos pasivos; hunting perfiles; LinkedIn Recruiter; búsqueda (directa|booleana); mapeo talento; (InfoJobs|Computrabajo|OCC) búsqueda
cv-screening:
  en: (screen|review|sift|shortlist) (resumes|CVs|applicants|candidates); sift applications; shortlists; pre-screen; knockout questions
  es: (cribar|criba|filtrar|revisar|leer|análisis) (currículums|CV|candidaturas|hojas vida|postulaciones); preseleccionar; preselección; killer questions; (cribo|cribar|filtrar|leer|revisar) (currículos|currículums|curriculums|CV|hojas vida|candidaturas)
interviewing-candidates:
  en: interview (candidates|applicants|hire); (panel|structured|behavioral|screening|video) interviews; phone screens; interview (panel|loop|scorecards); (conduct|lead|led) hiring interviews
  es: entrevistar (candidatos|postulantes|aspirantes|personal); entrevistas (personales|presenciales|competencias|grupales|telefónicas) (selección|candidatos); criba entrevistas; entrevistas (postulantes|aspirantes); entrevistar contratar; (entrevisto|entrevisté|entrevistaba) (terna|finalistas|candidatos|aspirantes|postulantes|encajan)
competency-interviews:
  en: STAR (method|interviews); (competency|behavioral|behavioural|structured) interviews; Topgrading; targeted selection
  es: (método|metodología|entrevista) STAR; entrevistas (estructuradas|conductuales); evaluar competencias candidatos; incidentes críticos
phone-screening:
  en: (screening|pre-screen|qualifying) calls candidates; (telephone|recruiter) (interviews|screens); pre-screen candidates; (spoke|speak|call|rang|phone) (applicants|candidates) (shortlist|screen|first); applications (spoke|called) best
  es: (llamar|contactar|llamadas) candidatos; preentrevistas; (primer contacto|screening) (telefónico|candidatos); (llamar|llamo) (candidatos|inscritos|preseleccionados|que encajan)
group-assessments:
  en: assessment (days|centre); group (interviews|exercises) candidates
  es: dinámicas (grupo|grupales) (selección|candidatos); role play candidatos; assessment grupales
psychometric-testing:
  en: (administer|interpret) (personality|aptitude|cognitive) (tests|assessments); (SHL|Hogan|DISC|Predictive Index) (assessments|tests); MBTI
  es: psicotécnicos; psicometrías; (aplicar|corregir|interpretar) (test|pruebas) (personalidad|aptitudes|proyectivas); Cleaver; 16PF; Wartegg; Zulliger; informes psicolaborales
job-advertising:
  en: (post|advertise|write|wrote|publish) (jobs|vacancies|openings|job ads|adverts); post (Indeed|LinkedIn) roles; careers page; (write|wrote|put|post|place) (ad|ads|advert|opening) (Indeed|LinkedIn|ZipRecruiter|Reed|job boards)
  es: (publicar|redactar|difundir) (ofertas empleo|vacantes|avisos|anuncios empleo|búsquedas); (publicar|publicación) (InfoJobs|Computrabajo|portales empleo); publicación ofertas criba; (colgar|cuelgo|publicar|subir|poner|pongo) (anuncio|oferta|vacante|aviso) (InfoJobs|Indeed|Computrabajo|LinkedIn|Bumeran|OCC)
technical-recruiting:
  en: (recruit|source|hire|place) (engineers|developers|DevOps|data scientists); (technical|IT|tech) recruiter; (engineering|technical) (requisitions|hires); source GitHub
  es: (reclutar|seleccionar|selección|búsqueda) (desarrolladores|programadores|perfiles técnicos|ingenieros); (recruiter|búsquedas|vacantes) IT; perfiles (IT|TIC|tecnológicos)
healthcare-recruiting:
  en: (recruit|source|place|hire) (nurses|RNs|physicians|clinicians|CNAs|allied health); (travel nurse|locum tenens) (placements|recruiter); (nurse|healthcare|physician) recruiter
  es: (seleccionar|selección|reclutar) (enfermeras|médicos|gerocultores|sanitarios); perfiles (sanitarios|sociosanitarios|salud)
executive-search:
  en: retained search; (recruit|place|search) (C-suite|executives|VP-level); headhunter; leadership hiring
  es: headhunter; hunting directivos; (perfiles|posiciones|mandos) (directivos|gerenciales) selección; alta dirección búsquedas
agency-recruitment:
  en: (staffing|recruitment|temp) (agency|firm); (temp|contract|permanent) placements; full-desk; 360 (recruiter|desk); placement fees; job orders; temp-to-hire
  es: ETT (selección|consultora|oficina|técnico); puesta disposición; consultora (selección|RRHH); empresas usuarias; servicios (temporales|eventuales) selección
volume-recruitment:
  en: (mass|bulk|seasonal|hourly|high-volume) hiring; hiring events; hundreds hires; (100|200|300|500) hires; (fill|recruit) (warehouse|seasonal|hourly|call center|production) (openings|reqs|vacancies)
  es: (procesos|contrataciones|incorporaciones) masivos; (alto|gran) volumen (vacantes|selección); campañas (Navidad|verano) selección; personal operativo masivo; (cubro|cubrir) vacantes (mes|semana|campaña) (mozos|operarios|carretilleros|teleoperadores|peones)
employer-branding:
  en: EVP talent; employee value proposition; careers (site|page) content; Glassdoor (profile|reviews)
  es: employer branding; propuesta valor empleado; (página|portal) empleo corporativo; imagen empleador
job-fairs:
  en: (hiring|recruiting|recruitment|career) events; careers fairs; open house hiring; (table|booth|stand|attend) (career days|career fairs|hiring events)
  es: (foros|jornadas) empleo; ferias (laborales|universitarias); jornadas reclutamiento
employee-onboarding:
  en: (onboard|orient|induct) (new hires|employees|starters|staff); new (hire|starter) (paperwork|packets|checklist|setup|training); (staff|starter|company) inductions; 30-60-90 plan; first-day (setup|orientation); preboarding; buddy program; (desks|laptops|badges|forms|accounts) ready new (starter|hire|employee); first-day (forms|paperwork|orientation); (run|ran|lead|led|give|gave) (Monday|weekly|new hire|staff) orientation; (ramp|ramped) (AEs|reps|SDRs|hires)
  es: (acoger|acogida|bienvenida|inducción|integración) (nuevas incorporaciones|nuevos ingresos|empleados|trabajadores|colaboradores); (manual|plan|kit) (acogida|bienvenida); documentación (ingreso|incorporación); formar nuevas incorporaciones; inducciones personal; exámenes preocupacionales; (recibir|recibo|acoger|acompañar) (nuevos|incorporaciones) primer día; (puesto|tarjeta|papeles|equipo|accesos) (persona|empleado|trabajador) incorpora
background-checks:
  en: (run|ran|initiate|order|adjudicate|process) (background|DBS|drug screens); HireRight; Checkr; pre-employment (checks|vetting); BS7858
  es: estudios (socioeconómicos|seguridad) candidatos; (verificar|solicitar|validar) antecedentes; visitas domiciliarias candidatos; informes ambientales postulantes
interview-scheduling:
  en: (schedule|coordinate|arrange|book|set up) (interviews|onsites|interview loops); candidate travel; interview (calendars|logistics)
  es: (citar|convocar|agendar) (candidatos|postulantes); (concertar|agendar|coordinar|programar) entrevistas; (citar|cito|convocar|agendar) (finalistas|candidatos|aspirantes)
reference-checks:
  en: (check|obtain|verify|request|chase) references; employment verifications; referencing candidates; (call|phone|rang|contact|chase) referees; (call|phone|contact) (former|previous|past) employers
  es: (pedir|comprobar|verificar|validar|solicitar|chequear) referencias; referencias laborales candidatos; referenciación; (pedir|pido|pedía|comprobar|contrastar) referencias (candidato|elegido|finalistas|laborales|anteriores|condiciones)
job-offers:
  en: (extend|negotiate|prepare|draft|present) offers (candidates|employment); close candidates; offer acceptance rate; negotiate (salary|compensation) candidates; sourcing offer; (talk|discuss|negotiate|agree) salary (offers|candidates); (close|extend|make|made) offers (candidates|salary|accepted)
  es: (presentar|negociar|comunicar) (oferta|propuesta) (salarial|económica candidato); carta oferta; negociar condiciones candidatos; cierre candidatos; (comunicar|comunico|trasladar|negociar) (condiciones|oferta|salario) (elegido|candidato|seleccionado|finalista)
candidate-experience:
  en: candidate (feedback|NPS|satisfaction|journey|communication); (keep|kept) candidates informed; (got back|get back|reply|respond|feedback) (every|all|each) (applicant|candidate)
  es: feedback candidatos; (acompañar|acompañamiento|satisfacción|comunicación) candidatos
campus-recruiting:
  en: (intern|internship|graduate|early careers) (program|hiring|scheme); (campus|university) (events|relations|fairs); (college|university|campus) (career days|career fairs) (table|booth|staff|recruit)
  es: (programa|selección) (becarios|trainees|jóvenes profesionales|practicantes); convenios (prácticas|universidades); ferias universitarias; (universidades|facultades|escuelas negocio) (captar|reclutar) (becarios|recién titulados|talento)
candidate-assessment:
  en: (assess|evaluate|qualify|vet|score) (candidates|applicants); (interview|candidate) scorecards; skills (tests|assessments) candidates; candidate (write-ups|summaries); shortlist (candidates|applicants|five|three|finalists); (score|rank|rate) (candidates|applicants)
  es: (evaluar|valorar) (candidatos|postulantes|candidaturas|aspirantes); informes (candidatos|finalistas|psicolaborales); pruebas (selección|técnicas candidatos); presentar ternas
candidate-management:
  en: (manage|track|update|follow up|guide) (candidates|applicants); disposition candidates; candidate (records|status|pipeline); prep candidates; (got back|get back|reply|respond|update) (every|all|each) (applicant|candidate)
  es: (gestionar|seguimiento|actualizar) (candidaturas|postulantes|candidatos); (bolsa|base datos) (candidatos|empleo); estado candidaturas
hiring-manager-partnering:
  en: hiring managers; intake (meetings|calls) (roles|requisitions); (calibrate|debrief) (candidates|interviewers); (take|took) job briefs; (intake|kickoff|briefing) (calls|meetings) managers (ad|role|req|vacancy|hiring); (held|hold|ran|run) intake managers
  es: hiring managers; (toma|levantamiento|relevamiento|definir) (perfil|perfiles) (responsables|cliente|jefaturas); presentar (candidatos|ternas|finalistas); cliente interno vacantes
hr-administration:
  en: (process|enter) (new hires|terminations|status changes|personnel actions); starters leavers; (maintain|update|audit) (personnel|employee) (files|records); (HRIS|Workday|ADP) (transactions|data entry|updates); employment (verifications|letters); I-9; (track|record) (PTO|sickness|annual leave); (issue|prepare) (employment contracts|offer letters); new hire paperwork; HR (inbox|queries|helpdesk); (first-day|new hire|starter) (forms|paperwork|packets); (do|did|complete|process) I-9s; (log|track) (PTO|leaves absence|sick days)
  es: altas bajas (trabajadores|empleados|variaciones|contratos|IMSS|personal); contratos (prórrogas|finiquitos|nóminas); (control|gestión) (vacaciones|permisos|fichajes|bajas IT); (expedientes|legajos|carpetas) (personal|empleados); certificados (empresa|laborales); Sistema RED; contratos SEPE; incidencias nómina; documentación laboral; partes (baja|IT); afiliaciones (EPS|ARL); datos gestoría laboral; (papeles|documentación) (persona|empleado|trabajador) incorpora; (nuevos|incorporaciones|trabajadores) firmar (documentación|contrato)
payroll:
  en: (process|run|ran|prepare|submit|calculate|administer) (payroll|wages|paychecks|pay runs); (weekly|biweekly|bi-weekly|semi-monthly|monthly) payroll; payroll employees; gross net; off-cycle (checks|payments); payslips; RTI submissions; direct deposits deductions; (P45|P60); W-2s; retro pay; overtime deductions calculate; statutory (sick|maternity) pay; (ADP|Paychex|Paycom|Paylocity|Gusto) payroll; (pay|paid) (hourly|salaried) (staff|employees|workers) (biweekly|weekly|semi-monthly|monthly); (answer|resolve|handle) (questions|queries) (pay stubs|payslips|paychecks)
  es: (confeccionar|elaborar|calcular|procesar|hacer|hago|preparar|liquidar|cerrar|pagar) (nóminas|nómina|sueldos|haberes|remuneraciones); nóminas (mensuales|trabajadores|seguros sociales); nómina (quincenal|semanal); recibos (sueldo|salarios|nómina); pagas extra; atrasos convenio; finiquitos; aguinaldos PTU; a3NOM; NominaPlus; Aspel NOI; boletas pago; liquidación (quincenas|SAC); maquila nómina; (aplicar|aplico|calcular) embargos (anticipos|atrasos|nómina)
payroll-taxes:
  en: (form|file|quarterly) (941|940|941s); FICA; FUTA; SUTA; (federal|state) withholding; PAYE; National Insurance contributions; RTI submissions; W-2s; quarterly payroll filings
  es: (retenciones|regularización|cálculo) IRPF; modelo (111|190); ISR (sueldos|nómina); impuesto nómina; ISN; ganancias cuarta categoría; quinta categoría; SIRADIG
paye:
  en: RTI submissions; FPS EPS; (P45|P60|P11D); tax codes HMRC
  es: RTI HMRC; P45 P60
w2-preparation:
  en: W-2s; W2s; W-2c; W-3; year-end W-2
  es: W-2; W-3
social-security-filings:
  en: (National Insurance|social insurance) (contributions|returns); register employees social security; statutory contributions remit
  es: RLC RNT; TC1 TC2; SILTRA; Sistema RED; (altas|bajas) (IMSS|AFIP|afiliación); CRA ficheros; variaciones datos afiliación; SUA; IDSE; F931; PILA (planilla|aportes); Previred; PLAME; aportes (parafiscales|contribuciones); liquidar (cotizaciones|cuotas IMSS)
f931:
  en: Argentine social security return
  es: F.931; 931 (AFIP|ARCA|cargas sociales); SICOSS
infonavit:
  en: Mexican housing fund contributions
  es: (aportaciones|descuentos|amortizaciones) Infonavit; IMSS Infonavit; SUA bimestral
employment-contracts:
  en: (draft|issue|prepare|amend) (staff contracts|contracts employment|offer letters); contract (variations|amendments) employees; statements terms employment
  es: contratos (prórrogas|indefinidos|temporales|fijos discontinuos|formativos); (prórrogas|transformaciones|llamamientos) contratos; altas bajas contratos; (comunicar|registrar) contratos SEPE; nóminas contratos; anexos contrato; otrosí; modalidades contratación
severance-calculation:
  en: (calculate|process) (final pay|severance|redundancy pay|final paychecks|termination pay); PTO payouts; leaver (pay|calculations); (work out|calculate|prepare|issue) final (paychecks|pay|checks vacation|checks PTO)
  es: finiquito; (calcular|preparar) (indemnizaciones|liquidaciones) (despido|baja|personal); liquidación (contrato|beneficios sociales|definitiva); saldo finiquito
pension-auto-enrolment:
  en: (NEST|workplace) pension; pension (uploads|submissions|opt-outs); re-enrolment
  es: pensiones NEST; afiliación automática pensiones
garnishments:
  en: (child support|tax levy|levies) (orders|deductions|withholding); attachment earnings; wage attachments
  es: (embargos|embargo) (sueldo|salario|nóminas); retenciones judiciales; pensión alimenticia descuento; (aplicar|aplico|calcular) embargos (anticipos|atrasos|nómina|salario)
multi-state-payroll:
  en: payroll (states|multistate); state (registrations|withholding accounts); reciprocity states
  es: nómina varios estados; nómina multiestatal
certified-payroll:
  en: prevailing wage; Davis-Bacon; WH-347; LCPtracker
  es: Davis-Bacon; WH-347
payroll-changes:
  en: (enter|process|submit) (pay changes|rate changes|deductions|overtime|bonuses) payroll; retro pay; starters leavers; payroll (inputs|corrections); direct deposit changes; (enter|process|key|set up) (raises|pay changes|deductions|direct deposit changes|rate changes|retro pay)
  es: (variables|incidencias|novedades) (nóminas|mensuales gestoría|liquidación); horas extra (pluses|nómina|gestoría); anticipos (nómina|sueldo); (enviar|preparar) datos nóminas; atrasos convenio
statutory-benefits:
  en: (SSP|SMP|SPP); statutory (sick|maternity|paternity) pay; holiday pay calculations
  es: cesantías; prima (servicios|vacacional); aguinaldos; PTU; CTS gratificaciones; SAC vacaciones; (cálculo|pago delegado) (IT|incapacidad); (tramitar|tramito|gestionar|comunicar) (partes IT|maternidades|paternidades|incapacidades|pago delegado|pago directo)
payroll-stamping:
  en: stamp payroll receipts; payroll CFDI
  es: timbrar (nómina|recibos); CFDI nómina; nómina electrónica
payroll-reconciliation:
  en: (reconcile|audit|balance|validate) payroll; payroll (register|variance|discrepancies|errors); reconcile (deductions|benefit invoices); pre-process register; (balance|tie|reconcile) (941s|941|W-2s|W-3) (register|ledger|payroll)
  es: (cuadrar|conciliar|revisar|auditar|validar|cuadre) (nóminas|nómina); cuadre (seguros sociales|111 190); confronta (IMSS|SUA); diferencias nómina
employee-offboarding:
  en: (process|conduct|handle|manage) (terminations|separations|resignations|dismissals|leavers); starters leavers; (separation|severance) (agreements|paperwork); exit (process|checklist|interviews); offboard; leaver (equipment|paperwork|final pay|met|interview)
  es: (tramitar|gestionar|comunicar) (despidos|bajas voluntarias|ceses|renuncias|egresos personal); cartas (despido|fin contrato); finiquitos; extinciones contrato; entrevistas salida; altas bajas personal
exit-interviews:
  en: exit (surveys|feedback); leaver interviews; interview departing employees; (met|meet|interview|ask) (leaver|departing employees|departing staff)
  es: entrevistas (egreso|retiro|desvinculación); encuestas salida
redundancies:
  en: layoffs; RIFs; redundancy (consultation|process); WARN Act; collective consultation; restructuring headcount
  es: ERE; ERTE; ERTEs; periodo consultas; reestructuración plantilla; procedimiento preventivo crisis
unemployment-claims:
  en: unemployment (hearings|insurance|appeals|responses); (UI|EDD) claims; SIDES responses
  es: certificados empresa SEPE; Certifica2; prestaciones (SEPE|paro|ERTE); seguro cesantía
employee-records:
  en: (maintain|update|audit|keep|kept|digitize) (employee|personnel|staff|HR) (files|records|data); HRIS (records|data|updates); I-9 files; status changes employees
  es: (actualizar|mantener|archivar|integrar|custodiar) (expedientes|fichas|carpetas|datos) (personal|empleados|trabajadores|colaboradores); historias laborales; maestro empleados; documentación (laboral|trabajadores)
form-i-9:
  en: I-9s; I9; employment eligibility verification; E-Verify
  es: I9; E-Verify; verificación elegibilidad empleo
time-and-attendance:
  en: (review|approve|audit|collect|process|verify|correct) (timecards|timesheets|punches|hours worked); missed punches; (track|monitor) (overtime|staff attendance); time clock; Kronos; clock-ins
  es: fichajes; (controlar|revisar|registrar|control) (horas extra|asistencia personal|marcaciones|horas trabajadas); reloj (checador|control|biométrico); presentismo; tareo; registro horario; (controlar|llevar|registrar) (permisos|ausencias|retrasos) (vacaciones|trabajadores|plantilla)
absence-management:
  en: (track|administer|manage|process|approve|record) (PTO|leaves|sickness|absences|annual leave|time off); (FMLA|disability|parental|maternity) (leave|cases) administer; return-to-work (interviews|meetings); Bradford factor; STD LTD; (log|track|record|approve) (PTO|vacation days|sick days|annual leave|call-outs|time off)
  es: (gestionar|controlar|tramitar|seguimiento|planificar) (vacaciones|permisos|ausencias|absentismo|incapacidades|licencias médicas); (bajas|partes) (IT|maternidad|confirmación); excedencias; reducciones jornada; calendario vacaciones; recobro incapacidades; (revisar|controlar|llevar|registrar|anotar) (fichajes|bajas|permisos|ausencias) vacaciones
compensation-and-benefits:
  en: (salary|pay) (bands|ranges|structures|reviews); merit (cycle|increases); (bonus|incentive) (plans|cycle); open enrollment; benefits (renewal|plans|broker); pay equity; comp ben
  es: (bandas|revisión|estructura|tablas|escalas) salariales; retribución (flexible|variable); beneficios sociales; equidad (interna|salarial); tabuladores; compensaciones; paquete retributivo
benefits-administration:
  en: (administer|enroll|manage|explain) (benefits|health insurance|401k|medical dental); (open|annual) enrollment; qualifying life events; reconcile (benefit|carrier) invoices; COBRA; FSA HSA; benefits broker; (sign up|enroll|enrol) (staff|employees|hires) (medical|dental|401|pension|health plan)
  es: (gestionar|administrar|altas) (seguro médico|retribución flexible|ticket restaurante|vales despensa|beneficios empleados); obra social altas; Cobee; Edenred; fondo ahorro; caja compensación
open-enrolment:
  en: (annual|benefit) enrollment; enroll employees (benefits|plans); benefits fairs; OE (meetings|communications)
  es: campaña (retribución flexible|beneficios); periodo inscripción beneficios
cobra-administration:
  en: COBRA; continuation coverage
  es: continuación cobertura médica
retirement-plan-administration:
  en: (401k|403b|401 k) (contributions|audit|enrollments|administer|loans); Form 5500; nondiscrimination testing; pension scheme administer
  es: plan pensiones empleo; aportaciones plan (pensiones|retiro); comisión control plan
salary-benchmarking:
  en: benchmark (salaries|pay|roles|compensation); market (pricing|price) jobs; (Mercer|Radford|WTW|Payscale) (surveys|data); pay equity analysis; compa-ratio; (check|compare|price) (pay|salaries|wages) against market
  es: (competitividad|comparativa|equidad) salarial; (encuestas|estudios) (Mercer|remuneraciones|sueldos|compensación); salarios mercado
incentive-plans:
  en: (design|model|administer|redesign) (bonus|commission|incentive) (plans|schemes); STI LTI; sales compensation; equity (grants|plans); (rewrite|rewrote|design|build|built|set|change) (comp plan|commission plan|bonus scheme|spiffs)
  es: (diseñar|definir|implantar) (retribución variable|bonus|incentivos|esquema comisiones); compensación variable; incentivos largo plazo; (diseñar|diseño|definir|rehacer|fijar) (variable|comisiones|incentivos) (cuotas|comerciales|vendedores|equipo|objetivos)
job-evaluation:
  en: job (leveling|levelling|architecture|classification); Hay (method|points); (grade|level|classify) (roles|positions); Mercer IPE
  es: (valorar|valuación|evaluación) (puestos|cargos); (método|metodología) Hay; clasificación profesional; niveles puestos
salary-administration:
  en: (merit|salary|pay) (cycle|review|increases|adjustments); maintain (salary|pay) (ranges|bands|scales); promotions adjustments
  es: (revisión|subidas|incrementos|ajustes) salariales; actualizar (tablas salariales|tabulador|escalas); aumentos mérito
compensation-strategy:
  en: (compensation|pay|reward) philosophy; (design|build|built) (pay|salary|compensation) (structure|framework|bands); compensation committee
  es: (diseñar|definir) (política retributiva|política salarial|bandas salariales|modelo retributivo); comité retribuciones
job-analysis:
  en: (write|wrote|update|create|revise) (job|position|role) (descriptions|profiles|specs); person specifications; define role requirements
  es: (definir|elaborar|redactar|actualizar) (perfiles|descripciones|descriptivos) (puesto|cargo); DPT; manual (funciones|puestos); profesiogramas; relación puestos trabajo; (definir|defino|levantar|acordar) perfil (responsable|puesto|jefe|vacante)
organisational-culture:
  en: (define|embed|roll out|launch) (company|core) values; culture (initiatives|committee|change|program); (build|built|shape) culture
  es: (definir|implantar|difundir) valores corporativos; (transformación|cambio) cultural; (programa|iniciativas|embajadores) cultura
organisational-design:
  en: reorgs; (redesign|restructure) (organization|organisation|departments|org structure); spans layers; target operating model
  es: (rediseñar|reestructurar|definir|diseñar) (organigrama|estructura organizativa|estructura organizacional); reorganización (áreas|departamentos)
global-mobility:
  en: (expat|international) (assignments|assignees|relocations); visa sponsorship manage; H-1B sponsorship; tax equalization; certificates sponsorship
  es: expatriados; impatriados; (desplazamientos|asignaciones) internacionales; trabajadores desplazados; certificado A1; visados empleados
right-to-work-checks:
  en: (verify|check) (work authorization|work eligibility|visa status); share codes; I-9; RTW checks
  es: (comprobar|verificar) (permiso trabajo|NIE|autorización trabajo|situación migratoria)
labour-costs:
  en: (reduce|control|cut|monitor|manage) (overtime|labor spend|payroll costs|agency spend|wage costs); (labor|labour) (percentage|budget); (payroll|headcount) budget; wage bill; (keep|kept|hold|held|ran) (payroll|labor|labour|wage cost) (under|below|within); (trim|cut|reduce|control) overtime
  es: masa salarial; (presupuesto|gasto|coste|costo) (personal|nómina|empresa trabajador); (reducir|controlar) horas extra; simulaciones coste laboral; costo mano obra; (horarios|turnos|pasarme|ajustar) bolsa horas; (recortar|recorté|reducir|reduje|controlar) horas extra
talent-management:
  en: talent (reviews|calibration); 9-box; nine-box; high-potential; individual development plans; succession plans; internal mobility
  es: (mapa|revisión|comité) talento; (nine box|9 box); alto potencial; planes (desarrollo individual|carrera|sucesión); movilidad interna
performance-management:
  en: (conduct|write|wrote|deliver|complete|run|ran) (appraisals|annual reviews|performance reviews); (review|appraisal) cycle; calibration ratings; 360 (feedback|reviews); (address|manage) (underperformance|poor performance); PIPs; set goals reports; probation reviews; (evaluate|appraise) (staff|employees|team members); (managed|manage) out (underperformers|low performers|poor performers)
  es: (evaluar|valorar) (desempeño|rendimiento equipo|personal); evaluaciones (anuales|360|competencias); (entrevistas|ciclo|calibración) desempeño; dirección objetivos; fijar objetivos equipo; bajo rendimiento; periodo prueba evaluación
performance-improvement-plans:
  en: PIPs; PIP (employees|managers|performance); corrective action plans; capability (procedure|hearings); manage underperformers
  es: plan (mejora|acción) (bajo rendimiento|bajo desempeño|individual); PIP; gestionar bajo desempeño
succession-planning:
  en: (identify|develop) successors; bench strength; 9-box; critical roles pipeline; (brought|develop|groom|promote) (associates|staff|reps) (assistant manager|store manager|successor)
  es: (identificar|preparar) sucesores; (cuadros|cartas) reemplazo; puestos críticos talento; relevo generacional
learning-and-development:
  en: (design|build|built|launch|manage|roll out|coordinate) (training|learning) (programs|programme|calendar|paths|curriculum); training (budget|matrix|records|providers|vendors); administer LMS; upskilling; (mandatory|compliance) training track; apprenticeship levy; (taught|teach|deliver) (classes|courses|workshops) (supervisors|employees|managers)
  es: plan (formación|capacitación); (organizar|coordinar|gestionar|planificar) (cursos|formaciones|capacitaciones|acciones formativas); FUNDAE; itinerarios formativos; (presupuesto|proveedores) (formación|capacitación); SENCE; DC-3; universidad corporativa; (contratar|contrato|bonificar|bonifico|programar) cursos (plantilla|empleados|jefe|bonifico|necesita)
leadership-development:
  en: (leadership|manager|supervisor) (academy|training program|bootcamp|curriculum); emerging leaders; executive coaching; high-potential program
  es: (programa|escuela|talleres) (liderazgo|líderes|mandos); formación mandos intermedios; coaching (ejecutivo|directivos)
training-needs-analysis:
  en: (identify|assess|analyze|analyse) (skill gaps|learning needs|development needs); TNA; skills (matrix|gap analysis|audit)
  es: (detectar|identificar|diagnóstico|relevar|analizar) necesidades (formativas|formación|capacitación); brechas competencias; matriz (polivalencia|habilidades); (preguntar|pregunto|detectar|recoger) (jefe|responsables|departamentos) (cursos|formación) necesita
fundae:
  en: Spanish training credits
  es: (bonificar|bonificación|bonificaciones) (cursos|formación|acciones formativas); crédito formativo; formación programada empresas
training-evaluation:
  en: Kirkpatrick; (measure|evaluate|assess) training (impact|effectiveness|outcomes); post-training (surveys|assessments); training ROI
  es: Kirkpatrick; (evaluar|medir|eficacia|impacto) (formación|capacitación); (encuestas|cuestionarios) satisfacción cursos; transferencia puesto
employee-retention:
  en: (reduce|cut|lower|decrease) (turnover|attrition); stay interviews; retention (bonuses|strategies staff); retain (staff|talent|employees)
  es: (reducir|bajar|disminuir) rotación (personal|plantilla|voluntaria); (retener|fidelizar) (talento|empleados|colaboradores); plan retención; entrevistas permanencia
career-planning:
  en: career (ladders|frameworks|paths) (build|built|design|create); promotion criteria; progression framework
  es: (diseñar|definir|implantar) (planes|itinerarios|rutas) carrera; criterios promoción; promoción interna planes
competency-management:
  en: (define|build|built|map) competencies; (skills|capability) (framework|taxonomy); competency matrix
  es: (diccionario|mapa|matriz|catálogo) competencias; definir competencias puestos
employee-relations:
  en: (handle|resolve|investigate|manage|mediate) (employee|staff|workplace) (complaints|concerns|disputes|grievances); ER (cases|casework|issues); disciplinary grievance; advise managers (discipline|conduct|terminations); written warnings; harassment complaints; (look into|investigate|handle|sort out) (complaints|disputes|friction) (coworkers|employees|staff|colleagues)
  es: (mediar|resolver|gestionar|atender) (conflictos|quejas|reclamos) (empleados|trabajadores|plantilla|colaboradores); expedientes disciplinarios; sanciones despidos; comité convivencia; audiencias descargos; denuncias acoso; (roces|conflictos|quejas|problemas) entre (encargados|operarios|empleados|trabajadores)
labour-relations:
  en: (union|shop) (stewards|representatives|reps|grievances); (unionized|unionised) (workforce|environment|site); works council; labor-management (meetings|committee); CBA (interpret|administer|negotiations); NLRB; trade unions
  es: comité empresa; (delegados|representantes) (sindicales|personal|gremiales); sindicatos; RLT; representación legal trabajadores; elecciones sindicales; negociar convenio; conflictos colectivos; huelgas; (siento|reunirme|reúno|negociar|negocié) comité (calendario|pluses|convenio|sindicatos|turnos)
hr-compliance:
  en: (FLSA|FMLA|EEO|ADA|ACA) (compliance|audits|reporting); I-9 audits; EEO-1; (comply|compliance) (employment|labor) laws; HR audits; labor law posters; affirmative action plan; IR35; (handbook|policies|posters) (law|laws|legislation) (change|new|state)
  es: (cumplimiento|cumplir|velar) (normativa laboral|legislación laboral|convenio); auditorías laborales; inspección trabajo; registro (jornada|retributivo); REPSE; obligaciones (laborales|patronales); UGPP
labour-inspections:
  en: (DOL|Department Labor|wage hour) (audit|investigation); OFCCP audit; labour inspectorate
  es: ITSS; inspección trabajo; (requerimientos|actas) inspección laboral; SUNAFIL; inspecciones STPS; fiscalizaciones Dirección Trabajo
hr-strategy:
  en: (people|talent|workforce) (roadmap|agenda|plan) strategic; (build|built|establish|lead|led) (HR|people) function; align HR business
  es: plan (estratégico|director) (RRHH|personas|recursos humanos); estrategia (personas|talento); (crear|montar|dirigir) departamento (RRHH|personas)
labour-advice:
  en: advise (employers|clients|managers) (employment|dismissals|redundancy|labor law); HR (helpline|consultancy) advice; employment law queries
  es: asesorar (materia laboral|contratación|despidos|convenios); consultas laborales; (cartera|empresas) clientes nóminas; departamento laboral (asesoría|gestoría|despacho); bonificaciones contratación; (dudas|consultas|asesorar) empresas (contrato|despidos|convenio|bonificaciones|cotización)
collective-bargaining:
  en: negotiate (CBA|union contract|labor agreement|unions); bargaining (table|team|sessions); pay negotiations union
  es: negociar (convenio|comité empresa|sindicatos|ERE|ERTE); (mesa|comisión) negociadora; revisión contrato colectivo; pliego (peticiones|reclamos)
collective-agreements:
  en: CBA; CBAs; union (payroll|dues|rules|agreements); labor agreements
  es: (aplicar|aplicación|interpretar|varios|distintos) convenios; convenio (metal|hostelería|comercio|construcción); tablas salariales; atrasos convenio; CCT; contrato colectivo; UOCRA
disciplinary-procedures:
  en: (written|verbal|final) warnings; disciplinary (hearings|meetings|cases|grievance); write-ups employees; corrective action employees; misconduct (cases|dismissals); discipline (staff|employees); (guide|coach|advise|help) (supervisors|managers) (write-ups|warnings|discipline); (issue|draft|deliver) (write-ups|written warnings|final warnings)
  es: amonestaciones; cartas (sanción|despido); sanciones (despidos|trabajadores); actas administrativas; apercibimientos; diligencias descargos; despidos disciplinarios; llamados atención
workplace-investigations:
  en: investigate (harassment|discrimination|misconduct|retaliation|employee complaints|grievances); (whistleblower|hotline|ethics) (complaints|cases|reports); witness interviews HR; (look into|investigate) (complaints|allegations) (coworkers|employees|staff|harassment); (take|took) statements (coworkers|employees|staff)
  es: (investigar|instruir|instrucción) (acoso|denuncias internas|expedientes contradictorios); (activar|aplicar) protocolo acoso; canal (denuncias|ético); ley Karin
hris:
  en: Workday; SuccessFactors; BambooHR; UKG; UltiPro; ADP; Paycom; Paylocity; Dayforce; Oracle HCM; PeopleSoft HR; HiBob; Personio; iTrent; Rippling; Paycor
  es: Workday; SuccessFactors; SAP (HCM|HR); Meta4; Factorial; Personio; Sesame HR; Bizneo; a3EQUIPO; Buk; Endalia; Talana; portal empleado
hris-administration:
  en: (configure|administer|implement|maintain) (HRIS|Workday|SuccessFactors|UKG|Dayforce); EIB loads; Workday (business processes|security|reports); HRIS (integrations|upgrades|security)
  es: (configurar|parametrizar|administrar|implantar) (SuccessFactors|Workday|Meta4|Factorial|software RRHH); key user (SuccessFactors|Workday|Meta4)
payroll-software:
  en: ADP; Paychex; Paycom; Paylocity; Paycor; Gusto payroll; Ceridian; UltiPro; (Sage|QuickBooks|Workday|Xero) payroll; BrightPay; iTrent
  es: a3NOM; a3innuva nómina; NominaPlus; NominaSOL; Meta4; Sage (Despachos|Laboral); Aspel NOI; CONTPAQi Nóminas; Tango Sueldos; Buk; Tress nómina; PayFit; nóminas (A3|Sage|Meta4|Nominasol|Aspel|Contpaqi|Tango|Buk)
applicant-tracking-systems:
  en: Greenhouse (ATS|Lever|recruiting); Lever ATS; iCIMS; Taleo; Bullhorn; Workable ATS; Jobvite; SmartRecruiters; Workday Recruiting; JazzHR; Ashby; Teamtailor
  es: Teamtailor; Bizneo; Talent Clue; Hiring Room; Pandapé; ePreselec; Taleo; SmartRecruiters; Workable ATS
job-boards:
  en: Indeed (LinkedIn|postings|resume); ZipRecruiter; CareerBuilder; Totaljobs; CV-Library; Dice Monster; Handshake postings
  es: InfoJobs; Computrabajo; OCC Mundial; Bumeran; ZonaJobs; elempleo; Tecnoempleo; Laborum; Indeed LinkedIn
boolean-search:
  en: Boolean; X-ray search; search strings
  es: (operadores|cadenas) booleanos; booleanas; búsqueda X-ray
talent-pipelining:
  en: (build|built|maintain|nurture) (pipeline|pool|bench|network) (candidates|talent); talent community; silver medalists; (keep|kept|build|built|maintain) (warm bench|bench candidates|silver medalists|candidate pool)
  es: (crear|mantener|alimentar) (bolsa|cantera|pool|banco) (candidatos|talento|empleo); banco hojas vida; mapeo talento; (mantener|mantengo|crear|alimentar) (bolsa|cantera) (candidatos|empleo|trabajo|urgencias|sustituciones|perfiles)
sistema-red:
  en: Spanish social security online
  es: SILTRA; autorizado RED; afiliación online TGSS; WinSuite; altas bajas TGSS
hr-certification:
  en: SHRM-CP; SHRM-SCP; PHR; SPHR; aPHR; CIPD; MCIPD; CHRP; CEBS
  es: SHRM; CIPD; PHRi
payroll-certification:
  en: CPP payroll; FPC payroll; CIPP (diploma|member)
  es: CPP nómina; FPC nómina
