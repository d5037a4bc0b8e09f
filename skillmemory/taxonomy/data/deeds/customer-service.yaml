customer-service:
  en: (serve|assist|help|greet|welcome|advise|support) (customers|guests|shoppers|clients|patrons|callers|passengers|diners|visitors); (answer|handle|field|resolve) (inquiries|enquiries|queries|complaints); (answer|handle|take|took) (customer|inbound|incoming) calls; (take|took) (orders|bookings|reservations); wait tables; (ring|rang) (customers|purchases); (process|handle) (returns|refunds|exchanges); check guests; front (desk|counter); (service|help|information) desk; (deal|dealt|interact|work) (public|customers); customers (day|shift|daily); regular customers; explain (repairs|options|charges|bills) (customers|homeowners); point contact (customers|clients|tenants); (five-star|5-star|positive) reviews; (CSAT|NPS); (call|contact) (center|centre); (customer|client|guest) facing; respond (tenant|resident|member) requests; mystery shopper score; (cashier|barista|bartender|waitress|waiter|receptionist); (bring|brought|deliver) (pillows|towels|cots|amenities) guests; (give|gave) directions (visitors|guests|public|customers)
  es: (atender|atiendo|atención) (clientes|clientela|público|huéspedes|comensales|usuarios|socios|pasajeros|visitas|mesas|barra|mostrador); (asesorar|informar|ayudar|orientar|recibir|despachar) (clientes|clientela|huéspedes|público); (resolver|resuelvo|atender|gestionar) (dudas|consultas|quejas|reclamaciones|reclamos); (atención|atender|atiendo) (telefónica|llamadas); (tomar|toma) (comandas|nota|reservas); cobrar clientes; cambios devoluciones; trato (cliente|público|clientela); (clientes|clientela) (habituales|fija); clientes (diarios|día|turno); explicar (avería|reparación|presupuesto|factura) cliente; check-in huéspedes; ventanilla; reseñas positivas; (SAC|CSAT|NPS); (teleoperador|teleoperadora|dependiente tienda|cajera|camarero|mesero|recepcionista)
customer-focus:
  en: (above beyond|extra mile) (customers|guests|clients); exceed (customer|client|guest) expectations; (tailor|personalize|personalise) (service|recommendations|solutions); (five-star|5-star|positive|glowing) (reviews|ratings); (raise|improve|maintain|achieve) (CSAT|NPS|satisfaction); (repeat|regular|loyal) (customers|clients|guests); (understand|anticipate|identify|meet) (customer|client|guest) needs; (resolve|handle) complaints; (advise|assist|help|serve) (customers|guests|clients); (customer|guest) (compliments|commendations); (requested|asked) name
  es: (trato|atención|servicio) (personalizado|cercano|amable|excelente); superar expectativas (cliente|huésped); (reseñas|valoraciones|opiniones) positivas; (mejorar|aumentar|mantener) (satisfacción|NPS|CSAT); (clientes|clientela) (habituales|fija|fiel); (entender|detectar|anticipar|adaptarse) necesidades cliente; fidelizar clientes; (asesorar|atender|atiendo|ayudar) (clientes|huéspedes); (resolver|atender) (quejas|reclamaciones); felicitaciones clientes
customer-advice:
  en: (advise|guide|counsel|educate) (customers|clients|shoppers|homeowners|guests); (recommend|suggest) (products|options|dishes|wines|treatments|plans|solutions|sizes|parts|repairs); help (customers|shoppers|clients) (choose|select|find|pick); (explain|compare) (features|options|plans) customers; (styling|product|skincare|aftercare) advice; match (products|plans) needs
  es: (asesorar|aconsejar|orientar|asesoramiento) (clientes|clientela|clientas|compradores); (recomendar|recomiendo|sugerir|sugiero) (productos|platos|vinos|tratamientos|tallas|cortes|opciones|tarifas|soluciones); ayudar (cliente|clientela) (elegir|encontrar); explicar (características|opciones|ventajas) cliente; (consejo|asesoramiento) (farmacéutico|estilismo|compra); venta asesorada
greeting-customers:
  en: (greet|welcome|receive) (customers|guests|visitors|patients|clients|shoppers|members|diners); (seat|escort) (guests|diners); first point contact; meet greet; (greeter|hostess); front desk; (check|sign) (visitors|guests|patients) arrival
  es: (recibir|acoger|saludar|recepción) (clientes|huéspedes|visitas|pacientes|comensales|socios); (dar|doy) bienvenida; acomodar (clientes|comensales); primer (contacto|punto contacto); (hostess|anfitriona|recepcionista); (atender|atiendo) (recepción|mostrador|entrada)
customer-enquiries:
  en: (answer|handle|field|respond|resolve|address) (inquiries|enquiries|queries); (answer|respond|field) (customer|client|guest|member|caller) (questions|emails|calls|requests); (provide|give|gave) information (customers|callers|public|visitors); (order|delivery|account) status (calls|questions|updates); (inbound|incoming) calls; (information|help|service) desk; (resolve|close|handle) tickets customers; (give|gave) directions (visitors|guests|public|customers)
  es: (resolver|resuelvo|atender|atiendo|responder|contestar|aclarar) (dudas|consultas|preguntas); informar (clientes|público|usuarios) (precios|productos|servicios|horarios|pedidos|trámites); (solicitudes|peticiones) información; (atender|responder) (llamadas|correos|mensajes) clientes; (punto|mostrador) información; estado pedidos clientes; recepción llamadas
billing-enquiries:
  en: explain (bills|charges|invoices|statements|fees); (resolve|answer|handle|research) (billing|invoice|payment) (queries|questions|errors|discrepancies|calls); disputed charges; (issue|apply) (credits|adjustments) accounts; (waive|reverse) fees
  es: (explicar|aclarar) (facturas|recibos|cargos|cobros); (dudas|reclamaciones|consultas|reclamos) (facturas|recibos|cobros|cargos); cobros (indebidos|duplicados); (ajustes|abonos) factura clientes; refacturaciones
complaint-handling:
  en: (handle|resolve|address|investigate|manage|deal|dealt|respond) (complaints|grievances); (calm|assist|handle|deal|dealt) (upset|angry|irate|unhappy|dissatisfied); (resolve|fix) (customer|guest|client|tenant|member) (issues|problems|concerns|disputes); (handle|take|took) escalations; (issue|offer|authorize) (refunds|compensation|goodwill|comps); respond negative reviews; (ombudsman|BBB) (cases|complaints); (damaged|wrong|late|missing) orders resolve
  es: (atender|atiendo|resolver|resuelvo|gestionar|tramitar|responder|solucionar) (quejas|reclamaciones|reclamos|inconformidades); (hojas|libro) (reclamaciones|quejas); clientes (descontentos|insatisfechos|enfadados|molestos); (resolver|resuelvo|solucionar|gestionar) (incidencias|problemas) (clientes|huéspedes|socios); (ofrecer|gestionar) compensaciones clientes; responder reseñas negativas; (OMIC|Profeco|Sernac|Indecopi|PQRSF)
difficult-customers:
  en: (upset|angry|irate|unhappy|dissatisfied|demanding|frustrated|rude|abusive|intoxicated) (customers|callers|guests|clients|passengers|patrons); de-escalate (calls|customers|guests); (handle|take|took) (escalations|complaints); (retention|cancellation|collections) calls; refuse service
  es: clientes (enfadados|molestos|descontentos|exigentes|complicados|insatisfechos|agresivos|enojados); (calmar|tranquilizar) (clientes|huéspedes|pasajeros); (atender|atiendo|resolver|gestionar) (quejas|reclamaciones|reclamos); llamadas (difíciles|retención|recobro); situaciones tensas clientes
escalation-handling:
  en: (handle|take|took|resolve|own|manage) (escalations|escalated); escalation point; (supervisor|manager) calls (take|took); (tier 2|second-level) (complaints|cases); executive (complaints|escalations)
  es: (atender|resolver|gestionar|asumir) (escalados|escalamientos|escalaciones); (casos|llamadas|quejas|reclamaciones) (escaladas|complejas); segundo nivel (reclamaciones|atención); reclamaciones graves
after-sales-service:
  en: (follow up|support|check) after (sale|purchase|installation|delivery); post-purchase; (handle|process|manage) (warranty|RMAs|repairs returns); aftercare customers; (arrange|coordinate) (repairs|replacements) customers; (aftersales|post-sale)
  es: (seguimiento|atención|soporte) (tras|después|posterior) (venta|compra|entrega|instalación); (tramitar|gestionar) (garantías|RMA); (gestionar|coordinar) (reparaciones|sustituciones) clientes; (SAT|post-venta); incidencias (entrega|montaje) clientes
warranty-claims:
  en: (process|file|submit|handle|administer|approve) (warranty|warranties|RMAs); warranty (repairs|returns|paperwork|parts); (manufacturer|factory) (claims|recalls); return merchandise authorization
  es: (tramitar|gestionar|reclamar|procesar) garantías; (partes|reclamaciones|reparaciones|piezas) garantía; RMA; garantías (fabricante|marca); devolución defectuosos fabricante
customer-service-management:
  en: (manage|lead|led|supervise|run|ran) (support|customer service|customer care|service desk) (team|department|agents); (manage|lead|led|supervise) (CSRs|agents); (customer service|support) (manager|supervisor); set service (standards|levels)
  es: (responsable|jefe|jefa|supervisor|coordinador|coordinadora) (atención cliente|servicio cliente|SAC); (dirigir|liderar|coordinar|supervisar) (agentes|teleoperadores); (definir|implantar) (protocolos|estándares) atención
call-centre:
  en: calls (day|daily|shift|hour); (inbound|outbound) (calls|campaigns|queue); (AHT|ACD|IVR|BPO); handle time; (call|phone) queue; (dialer|dialler); (Teleperformance|Concentrix|Foundever|Sitel|TTEC|Alorica); (telemarketer|telesales); wrap time; (helpline|hotline)
  es: (teleoperador|teleoperadora|telefonista campaña); llamadas (diarias|día|turno|hora); (emisión|recepción) llamadas campaña; (TMO|IVR|BPO); (Atento|Konecta|Teleperformance|Concentrix|Majorel|Transcom) (agente|campaña|gestor); plataforma telefónica; (gestor|gestora|agente|asesor|ejecutivo) telefónico; tipificar llamadas; marcador (automático|predictivo); televenta
phone-support:
  en: (answer|handle|take|took|field) (customer|client|inbound|incoming|support|member) calls; (assist|help|support|advise) (customers|clients|callers|users) (phone|telephone); calls (day|daily|shift); (assist|help) callers; (call|contact) (center|centre); (helpline|hotline); phone orders
  es: (atender|atiendo|recibir|contestar) llamadas (clientes|usuarios|socios); (atención|asistencia) telefónica; (atender|atiendo|asesorar|resolver) (clientes|dudas|incidencias) teléfono; llamadas (diarias|día); (teleoperador|teleoperadora); (call|contact) center; pedidos telefónicos
inbound-calls:
  en: (answer|take|took|handle|receive|field) (incoming|customer|support) calls; (answer|take|took) calls (day|daily|shift); inbound (queue|line|campaign); (helpline|hotline); high call volume
  es: llamadas (entrantes|recibidas); (recepción|recibir|atender|atiendo) llamadas (clientes|diarias|usuarios); (campaña|servicio) (recepción|inbound); línea atención cliente; cola llamadas
outbound-calls:
  en: (make|made|place) calls (day|daily|customers|prospects|leads); dials (day|daily); cold (call|calling); (collection|reminder|survey|welcome|follow-up|renewal) calls; (dialer|dialler); (telemarketing|telesales)
  es: (emitir|realizar|hacer|hago) llamadas (clientes|diarias|comerciales|seguimiento); llamar (clientes|leads|prospectos|morosos); llamadas (frío|recobro|cobranza|bienvenida); campaña (emisión|outbound); (televenta|telemarketing|teleconcertación); encuestas telefónicas
chat-support:
  en: (answer|handle|respond|manage) chats; (concurrent|simultaneous) chats; (support|assist|help) customers chat; (webchat|LiveChat|LivePerson|Tidio); phone email chat
  es: (atender|atiendo|responder|gestionar) chats; chats simultáneos; (clientes|consultas|dudas) chat; teléfono (correo|email) chat; (webchat|LiveChat)
whatsapp-support:
  en: (answer|respond|assist|support) (customers|messages|inquiries) WhatsApp; (orders|bookings) WhatsApp
  es: (atender|atiendo|responder|contestar) WhatsApp; (clientes|consultas|pedidos|citas|reservas) WhatsApp
email-support:
  en: (answer|respond|reply|handle) (customer|client|support) emails; (support|shared|customer) (inbox|mailbox); email (tickets|queue|inquiries|enquiries); (assist|support) customers email; phone email chat
  es: (responder|contestar|atender|atiendo|gestionar) (correos|emails|mails) clientes; buzón (atención|soporte|clientes); (consultas|incidencias|reclamaciones) (correo|email); teléfono (correo|email) chat
call-quality-monitoring:
  en: (listen|score|audit|evaluate|review|monitor) (calls|recordings) (agents|quality|reps); QA (scorecards|calls); calibration sessions; speech analytics
  es: (auditar|monitorizar|monitorear|evaluar) llamadas; escuchas (llamadas|agentes|calidad); (plantilla|pauta|matriz) calidad llamadas; sesiones calibración
call-centre-management:
  en: (manage|lead|led|supervise|run|ran) (call|contact) (center|centre); (manage|supervise|lead|led) agents (calls|queue|inbound|outbound); (call|contact) (center|centre) (manager|supervisor); (manage|improve|reduce) (abandonment|occupancy) calls; Erlang staffing
  es: (coordinador|coordinadora|supervisor|responsable|jefe) (call center|contact center|plataforma telefónica); (coordinar|supervisar|dirigir|liderar) teleoperadores; dimensionamiento (agentes|llamadas|servicio); (supervisar|coordinar) agentes campaña
content-moderation:
  en: (moderate|review|remove|flag) (posts|comments|videos|content) (policy|guidelines|violations|harmful); moderate (forum|comments|community|Discord); trust safety; content (moderator|reviewer)
  es: moderar (comentarios|foros|contenido|comunidad|publicaciones); (moderador|moderadora|revisor) contenido; (retirar|eliminar) contenido (inapropiado|infractor)
call-logging:
  en: (log|record|document|note) (calls|interactions|contacts) (CRM|system|ticket|database); (call|case|account) notes; (disposition|wrap-up) codes; after-call work; (log|logged) calls
  es: (registrar|anotar|documentar|codificar) (llamadas|gestiones|interacciones); (tipificar|tipificación); (notas|historial) (ficha cliente|CRM); registrar contactos CRM
call-centre-metrics:
  en: (AHT|FCR); (handle|wrap|hold|talk) time; (abandonment|abandon) rate; schedule adherence; (QA|quality) score calls; speed answer
  es: (TMO|AHT|FCR); tiempo medio (llamada|atención|espera|conversación); (tasa|nivel) abandono llamadas; adherencia (horario|turno); nivel (servicio|atención) llamadas
automatic-diallers:
  en: (dialer|dialler|autodialer); (Vicidial|Five9|Convoso|PhoneBurner|Orum)
  es: (dialer|Vicidial|Inconcert|Five9); (discador|marcador) (llamadas|progresivo); discador
first-call-resolution:
  en: FCR; (resolve|solve) first (call|contact); one-call resolution; without escalation resolve
  es: FCR; (resolver|resolución|solucionar) (primera llamada|primer contacto); resolver sin escalar
customer-experience:
  en: (improve|design|map|enhance|elevate|redesign) (customer|guest|client|member|shopping) (journey|experience); (raise|improve|increase) (NPS|CSAT); voice customer; (reduce|remove) (friction|pain points|wait times) customers; (memorable|personalized|seamless) (experience|stay); customer touchpoints
  es: (mejorar|diseñar|cuidar|optimizar) experiencia (cliente|compra|huésped|socio); customer journey; (subir|mejorar|aumentar) (NPS|CSAT); puntos (contacto|dolor) cliente; reducir (esperas|tiempos espera); experiencia (memorable|única) cliente
customer-satisfaction:
  en: (run|ran|send|sent|design|analyze|analyse|track) (satisfaction|NPS|CSAT) (surveys|scores|results); (Medallia|ReviewPro|Press Ganey); customer effort score; (post-call|post-purchase|guest) surveys; mystery shopper (program|results)
  es: (medir|analizar|seguimiento) (satisfacción|NPS|CSAT); (encuestas|cuestionarios) (clientes|huéspedes|calidad); (Medallia|ReviewPro); índice satisfacción; cliente (misterioso|incógnito)
net-promoter-score:
  en: promoters detractors; (tNPS|rNPS); likelihood recommend
  es: promotores detractores; índice recomendación; (tNPS|rNPS)
customer-success:
  en: (CSM|Gainsight|ChurnZero|Totango|Planhat); (customer|account) health (scores|checks); success plans; (reduce|cut|prevent) churn; (NRR|GRR); net (revenue|dollar) retention; (drive|drove|increase) adoption (customers|accounts); onboarding adoption renewals; time to value
  es: (CSM|Gainsight|ChurnZero|Totango); (reducir|prevenir) churn; salud (cuentas|cartera|cliente); planes éxito; (onboarding|acompañamiento) (adopción|renovación) clientes; NRR
service-quality:
  en: (maintain|uphold|ensure|audit|raise) service (standards|levels); (Forbes|LQA|AAA) standards; mystery (shop|shopper) (score|scores); (meet|met|exceed) SLAs; (QA|quality) scores; (five-star|white-glove) service
  es: (garantizar|asegurar|mantener|cumplir|supervisar) (estándares|niveles) (servicio|atención); cliente (misterioso|incógnito); cumplir SLA; (auditorías|notas) calidad atención; (Q calidad|SICTED|LQA)
customer-feedback:
  en: (collect|gather|solicit|capture|relay|share) (customer|client|guest|user) (feedback|comments|opinions|suggestions); comment cards; (monitor|read|analyze|analyse) reviews; (customer|satisfaction) surveys; feature requests (relay|collect)
  es: (recoger|recopilar|trasladar|recabar|analizar) (opiniones|sugerencias|comentarios|feedback) (clientes|usuarios|huéspedes); encuestas (satisfacción|clientes); (revisar|analizar) reseñas; buzón sugerencias
ensuring-satisfaction:
  en: (ensure|keep|kept|leave) (customers|guests|clients) (happy|satisfied); (high|maintain|achieve|improve) (CSAT|NPS|satisfaction); (five-star|5-star|positive) (reviews|ratings); exceed (customer|guest|client) expectations; table (touches|checks); (resolve|handle) complaints; repeat (customers|business)
  es: (clientes|huéspedes) (satisfechos|contentos); (asegurar|velar|mejorar|lograr|mantener) satisfacción; (reseñas|valoraciones) (positivas|estrellas); superar expectativas; (resolver|atender) (quejas|reclamaciones); clientes repiten
customer-onboarding:
  en: onboard (customers|clients|accounts|merchants|members); (set up|activate) new (accounts|customers|clients); (kickoff|kick-off|welcome) calls; (guide|lead|led) (customers|clients) (implementation|setup|go-live); time to value
  es: (dar|tramitar|gestionar) altas (clientes|socios|comercios); (puesta marcha|activación|implantación) (clientes|cuentas) (nuevos|nuevas); (llamadas|sesiones) bienvenida; acompañar cliente (arranque|implantación); onboarding (cuentas|usuarios)
customer-support-software:
  en: (Zendesk|Freshdesk|Gorgias|Kustomer|Gladly|LiveAgent|Zoho Desk|Help Scout|Service Cloud|NICE inContact|Genesys|Five9|Talkdesk|Aircall); (helpdesk|ticketing) (software|platform|system)
  es: (Zendesk|Freshdesk|Gorgias|Kustomer|Zoho Desk|Service Cloud|Genesys|Inconcert|Aircall|Ringover); (herramienta|sistema|plataforma) (tickets|ticketing)
in-person-service:
  en: (serve|assist|help|greet) (walk-in|counter|floor) customers; walk-ins; front (desk|counter); (service|information) (desk|counter|window); (greet|welcome) (customers|guests|visitors|patients); wait tables; (sales|shop) floor; customers (face-to-face|in-person); (cashier|teller|receptionist|barista)
  es: (atender|atiendo|atención) (mostrador|ventanilla|tienda|barra|mesas|recepción|sala|oficina); cara público; (recibir|acoger) (clientes|visitas|pacientes|huéspedes); (presencial|presencialmente) (clientes|público|telefónica); (dependiente tienda|cajera|camarero|recepcionista|mesero)
omnichannel-support:
  en: phone email (chat|social|text); (calls|phone) (emails|email) (chats|person); (across|multiple) channels (support|customers)
  es: (teléfono|telefónica) (correo|email) (chat|WhatsApp|presencial|redes); (distintos|varios|diferentes) canales (atención|clientes)
social-media-support:
  en: (answer|respond|reply|handle) (DMs|direct messages); (respond|answer|resolve) (customers|complaints|inquiries) (social media|Twitter|Facebook|Instagram); reply comments messages
  es: (responder|contestar|atender) (mensajes directos|DMs); (responder|atender|resolver) (consultas|quejas|clientes|mensajes) (redes|Instagram|Facebook|Twitter); responder comentarios mensajes
citizen-service:
  en: (assist|serve|help|respond) (citizens|constituents|taxpayers|claimants); (council|city|county|DMV) (counter|enquiries|inquiries); constituent (casework|inquiries); 311 calls
  es: (atender|atiendo|informar|orientar) (ciudadanos|contribuyentes|ciudadanía); (ventanilla|registro|atención) (ayuntamiento|municipalidad|alcaldía); (OAC|OMIC); ventanilla única; padrón municipal
incident-follow-up:
  en: (log|record|raise|open|track) (tickets|cases|incidents|issues); (follow|track) (cases|tickets|issues) (resolution|closure); (update|close) (tickets|cases); (report|log) (faults|defects) maintenance
  es: (registrar|abrir|anotar|documentar) (incidencias|tickets|casos|avisos); (seguimiento|seguir) (casos|tickets|avisos|reclamaciones); partes incidencias; (derivar|escalar|cerrar) (incidencias|tickets)
customer-advocacy:
  en: (advocate|champion) (customers|clients) (internally|product|behalf); voice customer; (customer|client) (references|testimonials) (program|secure); customer advisory board
  es: (defender|representar|trasladar) (intereses|necesidades) cliente (internamente|producto|empresa); voz cliente; (clientes|programa) (embajadores|prescriptores)
product-adoption:
  en: (drive|drove|increase|boost|track) (adoption|usage|activation); (feature|seat|license) (adoption|utilization); increase active users
  es: (impulsar|aumentar|fomentar|medir) (adopción|activación); (aumentar|impulsar|fomentar) uso (plataforma|producto|herramienta); aumentar usuarios activos
customer-training:
  en: (train|teach|taught|instruct) (customers|clients|end users|homeowners); (show|showed|demonstrate) (customers|clients) (use|operate); (customer|client) (workshops|webinars|walkthroughs); handover training
  es: (enseñar|capacitar|instruir) clientes; (formar|formación) (clientes|usuarios) (uso|manejo|plataforma|programa); explicar (funcionamiento|manejo|uso) cliente; (talleres|webinars|sesiones formativas) clientes
