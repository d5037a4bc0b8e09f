sales:
  en: (sell|sold) (products|services|customers|clients|businesses|software|insurance|cars|equipment|memberships|plans|solutions|homes|packages); (close|closed|won) (deals|accounts|contracts|business); (exceed|hit|met|beat|achieve|attain) (quota|sales target|sales goal); (upsell|upsold|cross-sell); (generate|grew|brought) (revenue|new business); cold (call|calling); (prospect|pitch) (clients|customers|businesses); President's Club; top (seller|performer sales|producer); (earn|earned) commission; book business; (manage|cover|grew) territory; (convert|qualify) leads; (sign|signed) new (customers|clients|accounts); (salesperson|salesman|saleswoman); sales (rep|representative|associate|consultant|executive); (close|fund|originate) (purchase|refi|mortgage) loans; (bind|bound|write|wrote|sold) (auto|home|life|commercial) policies; (rep|salesperson|closer) year (hit|named|award|plan|quota)
  es: (vender|vendo|comercializar) (productos|servicios|clientes|empresas|seguros|coches|maquinaria|tarifas|soluciones|viviendas); (cerrar|cierre) (ventas|operaciones|contratos|acuerdos); (superar|cumplir|alcanzar) (cuota|objetivos venta|metas venta|objetivo comercial); (captar|captación) clientes; venta cruzada; (aumentar|incrementar) (facturación|ventas); puerta fría; cartera clientes; visitas comerciales; (mejor|top) (vendedor|vendedora|comercial); (agente|asesor|asesora|delegado|ejecutivo|representante) (comercial|ventas); vendedor (tienda|ruta|mostrador|técnico); (ofrecer|ofrezco) (productos|promociones|servicios) clientes; (preventista|autoventa|televenta); comisiones venta; (llamadas|llamar) ofreciendo; tarifico pólizas; (firmé|cerré) hipotecas (año|mes); (vendí|vendía|vendo) (pisos|viviendas|casas|coches|fondos|seguros|pólizas); coloqué (fondos planes|pólizas)
sales-techniques:
  en: (overcome|overcame|handle) objections; (close|closed) (deals|sales); (upsell|upsold|cross-sell); (SPIN|MEDDIC|Sandler|Challenger|BANT|AIDA) (selling|method|methodology|trained); discovery (calls|questions); (consultative|solution|value) selling; (exceed|beat) quota; sales pitch; (close|conversion|win) rate
  es: (rebatir|manejar|superar) objeciones; (cerrar|cierre) ventas; venta (cruzada|consultiva|adicional|sugerida); (argumentario|argumentación) (venta|comercial); (sondeo|detectar necesidades) cliente; método (AIDA|SPIN|Sandler); superar (cuota|objetivos venta); (ratio|tasa) (cierre|conversión)
relationship-selling:
  en: (repeat|referral) (business|sales|buyers); (long-term|lasting) (client|customer) relationships (sales|revenue|accounts); (build|built) loyal (clientele|book|customer base)
  es: relaciones (duraderas|largo plazo|confianza) clientes; clientes (recurrentes|repiten|recomendados); fidelizar cartera
b2b-sales:
  en: (sell|sold) (businesses|companies|SMBs|retailers|contractors|distributors|manufacturers|restaurants|hospitals|dealers|enterprises); (corporate|commercial|business|trade|SMB|mid-market|enterprise) accounts; (call|pitch|prospect) (business owners|purchasing managers|buyers|decision makers|executives); (close|closed) (ARR|ACV); B2B (clients|accounts|customers); account executive; (call|called|sell|sold|pitch) (dealers|contractors|distributors|manufacturers|wholesalers) (day|accounts|territory|mid-size|across); new ARR
  es: (vender|vendo|venta|comercializar) (empresas|pymes|distribuidores|comercios|instaladores|talleres|hostelería|industrias|farmacias|constructoras|profesionales); (cartera|captar|visitar) (empresas|pymes|distribuidores|talleres|instaladores); canal (profesional|empresas|horeca); (clientes|cuentas) (corporativos|B2B|industriales); negociar (jefes|responsables|departamentos) compras; (vendo|vendía|vender) (distribuidores|constructoras|pymes); (visito|visitaba) (bares|talleres|farmacias|ferreterías) (diario|zona|provincia|ruta)
b2c-sales:
  en: (sell|sold) (consumers|homeowners|individuals|families|public|residential|shoppers); (showroom|retail|in-home|door-to-door|residential) sales; walk-in (customers|traffic) (sell|sold|convert); (sell|sold) (cars|memberships|furniture|phones)
  es: (vender|vendo|venta) (particulares|público|consumidores|familias|hogares|residencial); venta (tienda|mostrador|domicilio|exposición); cliente (particular|residencial) (captar|asesorar); (vender|vendo) (coches|muebles|móviles)
enterprise-sales:
  en: (sell|sold|close|closed|won) (Fortune 500|Fortune 1000|Global 2000|FTSE); (six-figure|seven-figure|multimillion) (deals|contracts); enterprise (accounts|deals|logos); (sell|sold) (C-suite|CIOs|CISOs|CFOs); named accounts
  es: (vender|venta|captar|cerrar) (grandes cuentas|multinacionales|IBEX|corporativos); (contratos|operaciones) (millonarios|seis cifras); cuentas enterprise; (vender|negociar) (C-level|alta dirección)
field-sales:
  en: (visit|call) (accounts|prospects|dealers|retailers|contractors) (territory|person|daily|weekly|route); (cover|manage|work|grew) territory; (visits|drop-ins) (day|week) (customers|prospects|accounts); (outside|field|territory) (rep|representative); (knock|canvass) (doors|businesses); road sales; (call|called|visit) (dealers|contractors|distributors|retailers) (counties|territory|patch|states)
  es: visitas (comerciales|diarias clientes); visitar (clientes|comercios|empresas|bares|talleres|farmacias|distribuidores); (ruta|zona) (comercial|ventas|asignada clientes); comercial (calle|ruta|zona|campo); puerta fría; (preventista|autoventa|viajante|cambaceo); delegado (comercial|zona); (vendedor|ejecutivo) terreno; (recorrer|recorro|patear) (comercios|bares|talleres|farmacias|negocios|polígonos) (ofreciendo|vendiendo)
inside-sales:
  en: (sell|sold|close|closed) (phone|email|video|Zoom|remotely); (dials|outbound calls) (day|daily); (quote|convert) inbound (calls|leads|inquiries); (SDR|BDR|ISR); (virtual|online) demos
  es: (vender|vendo|cerrar|venta) (teléfono|videollamada|distancia); comercial (interno|oficina|telefónico); (SDR|BDR); demos (online|videollamada); (atender|convertir) leads teléfono
inbound-sales:
  en: (convert|close|closed|handle|work|qualify) (inbound|warm|web) (leads|inquiries|enquiries); (sell|sold|upsell|convert) (inbound|incoming) calls; demo requests
  es: (convertir|cerrar|atender|gestionar) leads (entrantes|web|calientes|inbound); venta (recepción|llamadas entrantes); solicitudes información (convertir|matrícula|venta)
outbound-sales:
  en: cold (call|calling|email|outreach); (dials|outbound calls) (day|daily); outbound (prospecting|sequences|cadences|pipeline); self-sourced (pipeline|deals|leads)
  es: (llamadas|correos|contacto) frío; emisión llamadas (venta|comerciales); prospección (activa|telefónica|outbound); campaña emisión venta
telesales:
  en: (sell|sold|close|closed|upsell) (phone|telephone); (telemarketer|telesales agent); (dials|outbound calls) (day|daily) (sales|sell|sold); (dialer|dialler) sales; cold (call|calling) (consumers|homeowners|sell|sold); (dials|calls|phone) selling (broadband|insurance|subscriptions|energy|plans|advertising); dials script selling
  es: (vender|vendo|ofrecer|ofrezco|contratar) teléfono; (teleoperador|teleoperadora) (venta|comercial|emisión); (comercial|vendedor|asesor comercial) telefónico; emisión llamadas (venta|comerciales|ofrecer); campaña (portabilidad|captación telefónica); televendedor; (llamadas|llamar|teléfono) (ofreciendo|vendiendo) (fibra|seguros|luz|tarjetas|móvil|alarmas|suscripciones)
door-to-door-sales:
  en: (knock|knocked) doors; doors (day|daily); canvass (neighborhoods|neighbourhoods|homes|streets|residential); (canvasser|door-to-door); (knock|knocked) (businesses|homes|doors) (day|daily) (sell|appointment|pitch)
  es: (picar|tocar) puertas; (captar|vender|visitar) (domicilios|casa por casa); (cambacear|timbreo|puerteo); peinar (zonas|barrios|polígonos)
direct-sales:
  en: (sell|sold) (directly|direct) (consumers|customers|end users); (home|product) parties sales; (Avon|Mary Kay|Tupperware|Amway|Herbalife|Cutco); door-to-door
  es: venta (catálogo|reuniones|sin intermediarios); (Avon|Mary Kay|Tupperware|Herbalife|Natura|Thermomix) (vender|agente|consultora|distribuidora); puerta fría
technical-sales:
  en: (sell|sold) (engineered|technical|industrial) (products|solutions|equipment|systems); (size|specify|spec|select) (equipment|pumps|systems|components) customers; (sell|sold) (engineers|OEMs|specifiers); technical (proposals|quotes|presentations) customers; (sales|application) engineer
  es: (técnico|ingeniero) (comercial|ventas); ofertas (técnicas|técnico-económicas); (prescripción|prescribir) (ingenierías|arquitectos|producto); (dimensionar|seleccionar) (equipos|soluciones) (cliente|oferta); (vender|venta) (equipos|soluciones|productos) (técnicos|industriales)
presales:
  en: (run|ran|lead|led|deliver) (POCs|POVs|technical demos|technical discovery); (answer|respond) (RFPs|RFIs|security questionnaires) technical; (support|partner) (account executives|AEs|sales team) (technical|demos); (solutions|sales) engineer; (scope|design|architect) solutions prospects
  es: (ingeniero|consultor|técnico|arquitecto) preventa; (demos|pruebas concepto) (clientes|técnicas); (responder|respuesta) (RFP|RFI|pliegos) técnica; (apoyo|soporte) técnico comerciales; diseñar solución oferta
technical-advice:
  en: advise (customers|clients|contractors|installers|engineers) (specification|installation|selection|technical|application|materials); (answer|resolve) technical (questions|queries|inquiries); recommend (equipment|parts|materials|systems) customers
  es: asesorar (clientes|instaladores|profesionales|agricultores) (instalación|materiales|equipos|aplicación|técnicamente); (resolver|atender) (dudas|consultas) técnicas; recomendar (equipos|materiales|solución técnica)
software-sales:
  en: (sell|sold) (SaaS|ERP|CRM|licenses|licences|platform|cloud|cybersecurity); (close|closed|new) (ARR|ACV|MRR); software (demos|deals) prospects
  es: (vender|vendo|venta|comercializar) (SaaS|ERP|CRM|licencias|plataforma|cloud|ciberseguridad|soluciones informáticas); (ARR|MRR) (nuevo|cerrar); comercial (software|TI|IT)
intangible-sales:
  en: (sell|sold) (insurance|services|advertising|training|courses|subscriptions|consulting|software|memberships)
  es: (vender|vendo|venta|comercializar) (seguros|servicios|publicidad|formación|cursos|suscripciones|consultoría|software|créditos|tarifas)
telecom-sales:
  en: (sell|sold) (broadband|wireless|fiber|fibre|cable|internet|VoIP|phone plans|mobile contracts); (activations|upgrades) (lines|phones|wireless); (Verizon|T-Mobile|Comcast|Vodafone) sales
  es: (vender|vendo|venta|contratar) (fibra|telefonía|líneas móviles|planes pospago|internet); portabilidades; (Movistar|Vodafone|Orange|Jazztel|MásMóvil|Telcel|Entel) (comercial|venta|tienda|campaña); altas (fibra|móvil)
saas-sales:
  en: (close|closed|new|generate|quota) (ARR|ACV|MRR); (sell|sold) (subscription|cloud-based) (software|platform); SaaS (deals|quota|account executive); new logos
  es: (cerrar|nuevo|generar|cuota) (ARR|MRR); (vender|venta) (software|plataforma) (suscripción|nube); comercial SaaS
pharmaceutical-sales:
  en: (call|detail|promote) (physicians|prescribers|HCPs|GPs) (drug|brand|territory|products|therapy); (TRx|NRx|NBRx); formulary (access|wins|pull-through); pharma rep; (drug|medication) samples physicians
  es: (visitador|visitadora) (médico|médica); agente propaganda médica; (visitar|promocionar) (médicos|especialistas|prescriptores); (delegado|representante) (médico|farmacéutico|hospitalario); muestras médicas; fichero médico
pharmacy-channel:
  en: (sell|sold|call|visit) (pharmacies|pharmacists|drugstores|chemists); pharmacy (accounts|chains|wholesalers)
  es: (visitar|vender|cartera|ruta) farmacias; (delegado|delegada|comercial) farmacia; pedidos transfer; (sell-in|sell-out) farmacia
medical-device-sales:
  en: (sell|sold) (implants|devices|DME|surgical|imaging equipment|diagnostics); (cover|support) (cases|surgeries) (surgeons|OR rep); value analysis committees; device rep
  es: (vender|venta|comercializar) (implantes|prótesis|material sanitario|equipamiento médico|material quirúrgico|insumos médicos); (asistencia|soporte) quirófano (producto|cirujanos); especialista producto hospitales
medical-sales:
  en: (sell|sold|call) (hospitals|clinics|physicians|surgeons|dentists|health systems); (IDN|GPO) (contracts|accounts); (medical|pharma|device) rep; physician liaison
  es: (vender|venta|visitar|cartera) (hospitales|clínicas|dentistas|laboratorios clínicos); (visitador|delegado) (médico|hospitalario); comercial sector (sanitario|salud)
car-sales:
  en: (sell|sold) (cars|vehicles|trucks|motorcycles|pre-owned); (units|cars) month (sold|average); dealership (showroom|floor|sales); F&I; (trade-ins|part-exchange); (VinSolutions|DealerSocket|Elead)
  es: (vender|vendo|venta) (coches|vehículos|autos|motos|seminuevos|turismos); (comercial|vendedor|asesor comercial) (concesionario|VN|VO|automoción); vehículo (ocasión|nuevo) (venta|entrega); (renting|leasing) vehículos ofertas; 0km
test-drives:
  en: (accompany|conduct|arrange|book) (test|demo) drives; vehicle walkarounds customers
  es: (prueba|pruebas) (dinámicas|manejo|vehículo) clientes; test drive
trade-in-appraisals:
  en: (appraise|value|evaluate) (trade-ins|trades|part-exchanges|used cars); (vAuto|Kelley Blue Book|KBB|Black Book)
  es: (tasar|valorar|peritar) (usados|VO|coches|vehículos) (entrega|cambio|compra|clientes); (Ganvam|Eurotax|Autobiz); toma usados
savings-plan-sales:
  en: (sell|sold) (savings|installment) plans (cars|vehicles)
  es: (vender|vendo|suscribir|suscripciones) planes ahorro; (autoplan|autoahorro|autofinanciamiento|Plan Rombo|Plan Óvalo)
advertising-sales:
  en: (sell|sold) (ads|advertising|airtime|ad space|sponsorships|billboards|media packages); (pitch|manage|prospect) advertisers; rate cards; insertion orders
  es: (vender|vendo|comercializar) (publicidad|anuncios|cuñas|espacios publicitarios|patrocinios|pauta); (captar|cartera) anunciantes; comercial (publicidad|medios)
channel-sales:
  en: (manage|recruit|enable|develop|support|sell through) (distributors|resellers|VARs|dealers|channel partners); (dealer|distributor|reseller) network; deal registration; (MDF|co-sell)
  es: (gestionar|captar|desarrollar|formar|apoyar) (distribuidores|resellers|concesionarios|integradores); red (distribuidores|distribución|mediadores); canal (distribución|indirecto|partners)
wholesale-sales:
  en: (sell|sold) (retailers|wholesalers|boutiques|stockists|trade customers); wholesale (accounts|orders|customers|buyers); (line sheets|market appointments); bulk orders customers
  es: (vender|vendo|venta) (mayoristas|minoristas|detallistas|tiendas multimarca|comercios); (clientes|almacén|canal) mayorista; cash carry; mayoreo; muestrario tiendas
international-sales:
  en: (sell|sold|grew|open|develop) (export|overseas|international|EMEA|LATAM|APAC) (markets|accounts|customers|distributors|sales); export (manager|orders clients); international trade fairs
  es: (abrir|apertura|desarrollar|gestionar) mercados (internacionales|exteriores|exportación); (clientes|distribuidores|importadores) (internacionales|extranjeros) (captar|cartera|negociar); (comercial|responsable) exportación; export (manager|area manager); misiones comerciales
horeca-channel:
  en: (sell|sold|call|supply|visit) (restaurants|bars|pubs|chefs|caterers) (accounts|territory|hotels|route); on-premise accounts; (Sysco|US Foods|Bidfood) (sales|rep)
  es: (vender|vendo|visitar|cartera|captar|ruta) (bares|restaurantes|cafeterías|hosteleros); (comercial|preventista|distribución) hostelería; clientes hostelería
complex-sales:
  en: (multi-stakeholder|multi-threaded|multi-year|six-figure|seven-figure) (deals|contracts|sales); month sales cycles; buying committees; navigate (procurement|legal) deals; MEDDPICC
  es: (ciclos|procesos) venta (largos|meses); (múltiples|varios) (decisores|interlocutores) venta; contratos plurianuales; venta (proyectos|llave mano)
industrial-sales:
  en: (sell|sold) (MRO|bearings|valves|pumps|fasteners|cutting tools|chemicals|steel|automation|lubricants|packaging); (sell|sold|call) (manufacturers|OEMs|plants|machine shops|plant managers)
  es: (vender|vendo|venta|comercial) (suministro industrial|rodamientos|válvulas|bombas|herramienta corte|acero|lubricantes|embalaje|EPIs); (visitar|vender|cartera) (fábricas|industrias|polígonos); (clientes|sector) industrial (comercial|ventas)
machinery-sales:
  en: (sell|sold|rent|lease) (machinery|machines|forklifts|tractors|excavators|heavy equipment|machine tools); equipment dealer sales
  es: (vender|vendo|comercial|comercializar) (maquinaria|máquinas|carretillas|tractores|excavadoras|bienes equipo); venta alquiler maquinaria
fmcg:
  en: (consumer goods|packaged foods|beverage brands|snack brands); (Unilever|Procter|Nestlé|PepsiCo|Coca-Cola|Mondelez|Danone|Frito-Lay|Heineken); (Circana|NielsenIQ) data; (sell|sold) (grocery|supermarket) (chains|accounts)
  es: (productos|bienes) consumo (alimentación|marca|ventas); (Unilever|Procter|Nestlé|PepsiCo|Coca-Cola|Danone|Bimbo|Mahou|Arcor|Femsa); sector alimentación bebidas; canal alimentación
modern-trade:
  en: (manage|sell|sold|negotiate) (Walmart|Kroger|Tesco|Costco|Sainsbury's|Carrefour) (account|buyers); (grocery|supermarket|big-box) (chains|multiples) accounts; (line reviews|slotting fees|joint business plans)
  es: (negociar|gestionar|cuentas|vender) (grandes superficies|cadenas supermercados|centrales compra|autoservicios); (plantillas|acuerdos anuales) (cadenas|distribución); cuenta (Carrefour|Mercadona|Walmart|Eroski|Alcampo|Cencosud); distribución organizada
traditional-trade:
  en: (sell|sold|call|service) (independent|convenience|corner|mom-and-pop) (stores|shops|retailers); bodegas route
  es: (visitar|vender|ruta|preventa) (tiendas barrio|abarrotes|kioscos|pequeño comercio|tenderos|misceláneas); tienda a tienda TAT; canal (detalle|impulso)
consultative-selling:
  en: (uncover|diagnose|identify|assess) (needs|pain points) (recommend|propose|solutions); discovery (calls|meetings); (tailor|customize|design) (solutions|proposals) (client|customer|needs); trusted advisor; (SPIN|Sandler|Challenger) (selling|method|methodology); (run|ran|lead|led) discovery (pain|calls|needs)
  es: (detectar|analizar|diagnosticar|entender) necesidades (proponer|ofrecer|solución); (soluciones|propuestas) (medida|personalizadas) clientes; venta (asesorada|asesoramiento); asesorar cliente mejor (solución|opción)
value-selling:
  en: (build|built|present|quantify|demonstrate) (ROI|TCO|business case|business value) (prospects|customers|buyers); sell value price; Command Message; (won|win|sell|sold) (total cost ownership|payback period|ROI case)
  es: (demostrar|cuantificar|argumentar) (retorno|ahorro|ROI|valor) cliente; (vender|defender) valor precio
meddic:
  en: economic buyer; champion decision criteria; (MEDPICC|MEDDPIC)
  es: (MEDDPICC|MEDDICC); comprador económico
spin-selling:
  en: SPIN (questions|method|methodology|training); Rackham
  es: (preguntas|técnica|metodología) SPIN; Rackham
challenger-sale:
  en: Challenger (selling|trained|approach|method); teach tailor control
  es: (metodología|método|modelo) Challenger
sandler:
  en: Sandler (trained|training|method|methodology); pain funnel
  es: (metodología|formación|sistema) Sandler
upselling:
  en: (upsold|up-sell|cross-sold); (suggest|recommend|offer|sell|sold) (add-ons|upgrades|accessories|warranties|desserts|extras|additional|complementary); (increase|raise|grew|lift) average (ticket|check|basket|order|spend); (attach|attachment) rate; (UPT|expansion revenue); (promote|push) specials; (protection|service) plans (sell|sold); (add|added|sold) (umbrellas|seats|modules|riders|warranties|licenses) (renewal|accounts|existing|gaps|clients); (client|account) adding (services|products|modules)
  es: (upselling|cross-selling); (ofrecer|ofrezco|sugerir|sugiero|recomendar|vender) (complementos|accesorios|postres|extras|adicionales|complementarios|garantías extendidas); (aumentar|subir|incrementar|mejorar) ticket (medio|promedio); (ofrecer|vender) (upgrades|mejoras tarifa); UPT; ampliar (gama|servicios) clientes actuales; (ofrecer|ofrezco) (vida|decesos|salud|hogar) (asegurado|clientes cartera|también); (cliente|cuenta) (metiendo|añadiendo|sumando) (servicios|productos|módulos)
objection-handling:
  en: (overcome|overcame|handle|address|counter) (objections|pushback); rebuttals; (save|retain) (cancellations|cancelling customers); get past gatekeepers; (talk|talked) (callers|customers|members) out (cancelling|canceling|leaving)
  es: (rebatir|manejar|superar|resolver|tratar|vencer) objeciones; contraargumentar; (retener|recuperar) clientes baja; argumentario (objeciones|retención); (convencer|convenzo|rebatir) clientes (baja|cancelar|dudan|indecisos)
closing-sales:
  en: (close|closed|won|land|sign|signed) (deals|contracts|accounts|sales|logos); (close|closing|win) (rate|ratio); one-call close; closed-won; (exceed|hit|beat) quota; convert (leads|quotes|prospects) (sales|customers|orders); negotiate close; (won|win|convert) (quotes|bids|proposals); (took|take|bring|brought) deals (signature|close|contract); sold (homes|houses|properties|cars|vehicles|policies) (year|month|volume)
  es: (cerrar|cierro|firmar|ganar|conseguir) (ventas|contratos|operaciones|acuerdos|pólizas|cuentas); (ratio|tasa|porcentaje) cierre; convertir (presupuestos|leads|visitas) (ventas|pedidos|clientes); (hasta|negociación) (cierre|firma) (venta|contrato|cliente); superar (cuota|objetivos venta); concretar ventas; (vendí|vendía|vendo) (pisos|viviendas|casas|coches|vehículos|pólizas) (año|mes); (cierro|cerré|cerraba) (presupuestos|cada diez|ofertas); (venta|oportunidad|operación) hasta firma
customer-needs-assessment:
  en: (identify|assess|understand|uncover|determine|analyze|listen) (customer|client|customers|clients|prospect) (needs|requirements|goals|pain points); discovery (questions|meetings|sessions); (needs analysis|fact-find); (ask|asked) (qualifying|probing|open-ended) questions; (recommend|match|tailor) (products|solutions) needs; (initial|client|design) consultations; ask (couples|clients|customers|buyers|prospects) (goals|needs|budget|what looking); (run|ran|hold|held|lead|led) discovery (calls|pain|meetings|prospects|budget); (find|uncover|identify) (pain|pain points) (budget|prospect|customer); help (shoppers|customers) (find|choose|pick) right; which (program|plan|product|policy) (suited|fit|fits)
  es: (detectar|identificar|analizar|entender|escuchar|conocer|sondear) necesidades (cliente|clientes|clientela); (asesorar|recomendar|ofrecer) según (necesidades|presupuesto|gustos); (qué|lo) (busca|necesita) cliente; (soluciones|propuestas) medida cliente; toma datos cliente presupuesto; (averiguar|averiguo|preguntar|entender|descubrir) qué (necesitan|buscan) (cliente|presupuesto|reunión|visita)
product-demonstrations:
  en: (give|gave|run|ran|deliver|conduct|perform|lead|led) (demos|demonstrations); (demo|demonstrate|showcase) (products|software|equipment|features|platform); product (walkthroughs|trials); test drives; (show|showed) (machines|equipment|software) (running|working|action) (customer|prospects|stand|booth)
  es: (hacer|hago|realizar|impartir|dar) (demos|demostraciones); (demostrar|mostrar|enseñar) (producto|funcionamiento|software|máquina) clientes; pruebas producto clientes; (enseñar|enseño|mostrar|muestro) (muestrario|muestras|novedades|funcionamiento) cliente
sales-presentations:
  en: (pitch|present) (prospects|buyers|decision makers|clients) (products|solutions|proposals|services); pitch (decks|meetings); (deliver|give|gave) (pitches|demos); lunch learns (architects|engineers|physicians|customers); (pitch|pitched) (CFOs|CIOs|buyers|prospects)
  es: (presentar|exponer|defender) (ofertas|propuestas|productos|catálogo|novedades|soluciones) (clientes|compradores|decisores); (pitch|discurso) (comercial|venta); demos clientes; (presento|presenté|defender|defiendo) (solución|oferta|propuesta comercial) (gerentes|directores|cliente|comité)
product-knowledge:
  en: explain (features|benefits|specifications|differences) (products|customers); (know|knew|learn|master) (product line|range|catalog|catalogue); product (expert|specialist|champion); (advise|educate|answer) customers products; (recommend|demonstrate) products; (stay|keep|kept) current products; (knew|know|learn|memorize) (SKUs|product line|product range|catalog)
  es: explicar (características|ventajas|diferencias|prestaciones) (producto|clientes); (conocer|dominar|conozco) (catálogo|gama|surtido|género|referencias); (especialista|experto) producto; (asesorar|informar) (productos|artículos); (recomendar|demostrar) productos; formación (marcas|novedades); (conozco|conocer|domino|aprendí) (catálogo|gama|referencias producto)
industry-knowledge:
  en: (follow|track|monitor|stay current) (industry|sector) (news|developments|trends); attend industry (conferences|events|shows); years (industry|sector); subject matter expert industry
  es: (seguir|conocer|estar día) (novedades|actualidad|tendencias) sector; (asistir|asistencia) (ferias|congresos) sector; años sector; amplia trayectoria sector
market-knowledge:
  en: (know|knew|understand|track|monitor) (local|regional) market; (monitor|track|report) (competitors|competitor pricing|market conditions); (established|existing) (contacts|network) (territory|market|region); (pull|run|ran) comps
  es: (conocer|conozco) (mercado|zona comercial|tejido empresarial); (seguimiento|informar|vigilar) (competencia|precios mercado); contactos (zona|sector)
commercial-negotiation:
  en: negotiate (deals|contracts|pricing|terms|discounts|renewals|agreements) (clients|customers|buyers|accounts|prospects); negotiate close; negotiate (MSAs|rebates|listings|annual agreements); structure deals; (agree|negotiate|close) (yearly|annual|trading) terms
  es: (negociar|pactar) (precios|condiciones|tarifas|descuentos|contratos|acuerdos) (clientes|distribuidores|cadenas|cuentas); negociar (rappels|plantillas|acuerdos anuales|renovaciones); (negociar|negociación) (cerrar|cierre); (cierro|cerrar|negociar|firmar) plantillas (anuales|comerciales|cadenas|central)
price-negotiation:
  en: negotiate (price|pricing|rates|discounts|costs|fees|rebates); (secure|obtain|won|got) (lower|better|volume) (prices|rates|discounts); renegotiate (rates|contracts); (defend|implement) price increases; haggle; (went|go) back forth (counters|price|offer); (negotiate|counter) (repair credits|asking price|seller concessions)
  es: (negociar|renegociar|pactar) (precios|tarifas|descuentos|rappels|costes|honorarios); (conseguir|obtener|lograr) (mejores precios|descuentos); (defender|aplicar) subidas (precios|tarifa); regatear; (acercar|acerco|negociar|mediar) (posturas|precio|contraoferta) (comprador|propietario)
customer-financing:
  en: (arrange|offer|present|explain|process) (financing|finance options|payment options|lease options) (customers|buyers|homeowners); credit applications (customers|buyers); F&I; (PCP|hire purchase|GreenSky|Synchrony)
  es: (tramitar|ofrecer|ofrezco|gestionar) (financiación|financiaciones|financiamiento) (clientes|compra|venta); (venta|pago|compra) (plazos|cuotas) (ofrecer|tramitar); (Cetelem|Cofidis); meses sin intereses
sales-scripts:
  en: (follow|write|wrote|use|develop) (call|phone|pitch) scripts; talk tracks; scripted (calls|pitch); (dials|calls|pitch|sell) from script
  es: argumentario; (seguir|usar|redactar) (guion|script|speech) (llamada|venta|comercial)
value-proposition:
  en: (articulate|communicate|craft|position|define) (value|differentiators|benefits) (prospects|customers|buyers); (USPs|unique selling); elevator pitch
  es: (comunicar|transmitir|definir|argumentar) (valor diferencial|ventajas competitivas|beneficios producto); elevator pitch
sales-calls:
  en: (make|made|conduct|run|ran) (prospecting|discovery|cold|follow-up) calls; (call|phone) (prospects|leads|accounts); dials (day|daily)
  es: (llamar|llamadas|telefonear) (prospectos|leads|clientes potenciales); llamadas (frío|venta|captación|prospección); emisión llamadas (ofrecer|venta)
product-promotion:
  en: (promote|push|introduce|showcase) (products|offers|specials|promotions|services|brand|lines); (inform|tell|told) customers (promotions|offers|deals); (hand|distribute) samples; brand ambassador
  es: (promocionar|promover|impulsar|dar conocer) (productos|servicios|ofertas|marca|novedades); (ofrecer|ofrezco|informar) (promociones|ofertas|novedades); repartir muestras; (promotor|promotora|azafata) (marca|punto venta); (enseñar|enseño|presentar|dar conocer) (muestrario|novedades|lanzamientos|promociones) (cliente|tiendas|feria)
full-cycle-sales:
  en: (prospecting|lead|cold call|discovery|first contact) (close|closing|signature); (prospect|source) (demo|negotiate) close; full-cycle; (own|manage|run|ran) deals (end-to-end|start finish); (deals|opportunities|sales) (first call|cold call|first contact|prospecting) (signature|close|contract)
  es: (prospección|captación|primer contacto) (cierre|firma|posventa); captar negociar cerrar; (todo|completo|íntegro) (ciclo|proceso) (comercial|venta)
business-development:
  en: (win|won|generate|develop|bring|brought|land|secure) new (business|accounts|clients|logos|contracts); (identify|pursue|source) (opportunities|prospects) (sales|revenue|markets|clients); (open|enter|develop) new (markets|territories|verticals|channels); (build|built) (pipeline|book business|client base); (form|forge|secure|sign) partnerships; (BDR|BDM); cold (call|outreach); grew (client|customer) base; (build|built) (group|network) (realtors|referral partners|brokers|resellers); open new accounts (territory|patch|dealers|wholesale); (brought|bring|originate|won|land) new (matters|accounts|clients|business)
  es: (captar|conseguir|ganar|abrir) (nuevos|nuevas) (clientes|cuentas|contratos|mercados|canales); (detectar|identificar|generar|buscar) oportunidades (comerciales|venta|negocio); (ampliar|crear|desarrollar) cartera; (cerrar|establecer|firmar) (alianzas|acuerdos comerciales); prospección (comercial|clientes|mercado); nuevas líneas negocio; (BDR|BDM); expandir negocio; (abrir|abrí|abro|conseguí) (clientes nuevos|cuentas nuevas|zona nueva|mercado); visitar (inmobiliarias|prescriptores|gestorías) (deriven|recomienden)
prospecting:
  en: cold (call|calling|email|outreach|visits); (find|found|source|identify|target|research) (prospects|leads|potential customers|potential clients); (open|opened|won|land|sign|signed|acquire) new (accounts|customers|clients|logos); (build|built) (pipeline|book|territory|client base) scratch; (knock|canvass) (doors|businesses); (ZoomInfo|Sales Navigator|Apollo.io|Lusha); self-generated leads; (prospect|call) lists; (SDR|BDR); (dial|call|work) (x-dates|expireds|FSBOs|cold lists); book first meetings; (write|wrote|run|ran|build|built) (outbound|own|email) (sequences|cadences)
  es: (captar|conseguir|buscar|abrir) (clientes|cuentas) (nuevos|nuevas|potenciales); captar (clientes|empresas|comercios|negocios); puerta fría; (llamadas|visitas) frío; (crear|hacer|levantar) cartera cero; (ampliar|aumentar) cartera; peinar (zona|polígonos); (Sales Navigator|Apollo.io|Lusha); (listados|bases datos) (prospectos|potenciales); altas nuevos clientes; cambaceo; (conseguir|consigo|conseguí|abrir|abrí|abro) (clientes nuevos|cuentas nuevas|exclusivas); (recorrer|recorro|patear|peinar) (comercios|polígonos|barrio|negocios) (ofreciendo|buscando); (escribir|escribo|contactar) frío; llamar particulares (exclusivas|captar|venden|porteros); (entro|entrar|visitar) sin cita (negocios|comercios|empresas)
lead-generation:
  en: (generate|source|capture|drive|drove|deliver) (leads|MQLs|SQLs|pipeline|inquiries); cost per lead; (build|built) (prospect|lead) lists; lead (magnets|forms|ads); (book|booked|set) (meetings|demos) prospects; cold (call|outreach|email); (call|dial|work) (expireds|FSBOs); door-knock (farm|neighborhood)
  es: (generar|captar|conseguir|atraer) (leads|prospectos|contactos comerciales|MQL); (coste|costo) lead; CPL; (crear|elaborar) (listados|base datos) (prospectos|potenciales); lead magnets; (formularios|campañas) captación
lead-qualification:
  en: (qualify|vet|score|screen|disqualify) (leads|prospects|opportunities|inbound); (BANT|MEDDIC); MQL SQL; discovery calls; sales-qualified; (pain|need|timeline) budget (who signs|authority|decision maker); (run|ran) discovery (pain|budget|calls)
  es: (cualificar|calificar|filtrar|perfilar|precalificar) (leads|prospectos|oportunidades|contactos); (BANT|MEDDIC); lead scoring; MQL SQL; presupuesto quién (decide|firma)
bant:
  en: budget authority need; (qualify|qualification) budget (timeline|authority)
  es: presupuesto autoridad necesidad; cualificar presupuesto plazo
lead-management:
  en: (track|route|assign|manage|work|log|distribute) leads; lead (routing|scoring|response|status); leads CRM; (call|answer|nurture|work) (Zillow|portal|web|inbound|online) leads
  es: (gestionar|asignar|registrar|repartir|trabajar|atender) (leads|prospectos); leads CRM; seguimiento (leads|prospectos)
lead-conversion:
  en: convert (leads|prospects|inquiries|enquiries|trials|tours); (lead-to-close|lead-to-sale|lead-to-opportunity); turn (leads|prospects|inquiries) (customers|sales)
  es: (convertir|transformar) (leads|prospectos|solicitudes|contactos) (clientes|ventas|matrículas); (ratio|tasa) conversión (leads|prospectos|visitas)
cold-calling:
  en: (cold-called|cold dials); dials (day|daily|week); (outbound|prospecting) calls (prospects|leads|businesses|day); (call|phone) (prospects|lists|expireds|FSBOs); gatekeepers; (power|auto) dialer; (knock|walk) businesses (no|without) appointment
  es: (llamar|llamadas) (frío|puerta fría); (llamar|llamadas) (prospectos|potenciales|base datos|listados); emisión llamadas (captación|captar|venta); teleconcertación; (captar|prospectar) teléfono; (llamar|llamo) (particulares|propietarios) (exclusivas|captar|anuncios|porteros); (entro|entrar|visitar) sin cita (negocios|comercios|empresas)
appointment-setting:
  en: (book|booked|set|schedule) (meetings|appointments|demos) (reps|AEs|closers|prospects|account executives|sales team|qualified); appointment setter; meetings booked; show rate
  es: (concertar|agendar|cerrar|conseguir) (visitas|citas|reuniones|demos) (comerciales|vendedores|prospectos|potenciales|decisores); (concertador|concertadora|setter) citas; (conseguir|consigo|conseguí|agendar|generar) (reuniones|demos) (mes|semana|comerciales)
social-selling:
  en: (prospect|outreach|source|generate) (LinkedIn|Instagram) (leads|prospects|meetings|clients); (InMail|Sales Navigator); (sell|sold) (Instagram|Facebook|TikTok) (DMs|live)
  es: (prospectar|captar|contactar) (clientes|leads|decisores) (LinkedIn|Instagram|redes); Sales Navigator; (vender|vendo) (Instagram|Facebook|redes)
cold-outreach:
  en: cold (calls|emails|messages|visits); outbound (sequences|cadences|prospecting); (Salesloft|Outreach.io|Lemlist|Apollo.io); (reach|reached) out prospects; InMails prospects; (write|wrote|run|ran|build|built) (sequences|cadences) (meetings|prospects|outbound|reply)
  es: (llamadas|correos|emails|mensajes|visitas) frío; puerta fría; (secuencias|cadencias) (prospección|outbound); (Lemlist|Apollo.io|Waalaxy); contactar clientes potenciales; (escribir|escribo|contactar|contacto|mensajes) frío (LinkedIn|correo|email|empresas)
referral-generation:
  en: (ask|generate|earn|win|won|grew) referrals (clients|customers|business); referral (network|partners|sources|program); word mouth (clients|business); repeat referral business; (introductions|referrals) from (CPAs|attorneys|realtors|clients|accountants); (realtors|agents|CPAs|builders|brokers) (send|sent|refer) me
  es: (pedir|conseguir|generar|trabajar) (referidos|referenciados); clientes (recomendación|recomendados); boca oreja; red (prescriptores|referidores); (clientes|ventas|operaciones) (boca boca|recomendación); (inmobiliarias|gestorías|asesorías|prescriptores|colaboradores) (deriven|derivan|recomienden|manden) (compradores|clientes)
account-research:
  en: research (prospects|accounts|target companies); (build|built) (target|account|prospect) lists; (ICP|ideal customer profile); (map|mapping) (accounts|org charts); intent data
  es: (investigar|estudiar|identificar|mapear) (cuentas|empresas) (objetivo|potenciales); perfil cliente ideal; (elaborar|crear) (listados|listas) (prospectos|empresas objetivo)
reaching-decision-makers:
  en: (reach|engage|meet|met|pitch|call|sell|sold) (C-level|C-suite|business owners|VPs|economic buyers|purchasing managers); past gatekeepers; multi-threading accounts; (pitch|pitched|sell|sold|meet|met|reach) (CFOs|CIOs|CEOs|CTOs|CISOs|C-suite|VPs) (mid-size|enterprise|companies|manufacturers|accounts|prospects)
  es: (contactar|reunirse|negociar|llegar|acceder) (decisores|gerentes empresas|directores compras|responsables compras|C-level); (tomadores|toma) decisión contactar; superar filtro secretaria; (presento|presenté|vendo|vender|llegar) (solución|propuesta|oferta) (gerentes|directores|dueños|decisores)
cold-emailing:
  en: (outbound|prospecting) (emails|sequences|cadences); (Lemlist|Instantly.ai|Smartlead|Mailshake); (email|emailed) prospects; reply rate outreach; (write|wrote|run|ran|build|built) (sequences|cadences) (meetings|prospects|outbound|reply)
  es: (emails|correos|secuencias) (prospección|outbound); (email|emails) frío; (Lemlist|Mailshake|Smartlead)
client-visits:
  en: visit (accounts|prospects|dealers|distributors|retailers|clients|customers); (on-site|in-person|face-to-face) (meetings|calls) (clients|customers|accounts); (call|called) accounts territory; (travel|drive|drove) (client|customer) sites; (call|called) (dealers|contractors|distributors|retailers) across (counties|territory|patch|states)
  es: visitar (clientes|comercios|empresas|distribuidores|talleres|bares|farmacias|cuentas); visitas (diarias|semanales|presenciales) (clientes|ruta|cartera); ruta (comercial|clientes|visitas); desplazarse (instalaciones|domicilio) cliente; preventista; (recorrer|recorro|patear) (comercios|bares|talleres|farmacias|negocios) (ofreciendo|zona|barrio|provincia); cada visita (tomo|tomar|recoger) pedido
van-sales:
  en: (sell|sold) (truck|van) route; (DSD|direct store delivery); route (salesman|sales rep|driver sales); (deliver|delivered) (sell|sold|merchandise) route
  es: (vendedor|comercial) (repartidor|reparto); (vender|vendo|venta) (furgoneta|camión) ruta; (venta|vender) reparto cobro; vendedor (rutero|ruta)
sales-follow-up:
  en: follow up (leads|quotes|prospects|proposals|estimates|inquiries|enquiries|unsold); chase (quotes|proposals|leads); (nurture|re-engage) (prospects|leads); follow-up (calls|emails) prospects
  es: seguimiento (presupuestos|cotizaciones|propuestas|oportunidades|visitas comerciales); (rellamar|recontactar) (clientes|leads|prospectos); (llamar|reclamar) presupuestos (pendientes|enviados); (presupuestos|ofertas|cotizaciones) (insisto|insistir|persigo|vuelvo llamar)
sales-quotes:
  en: (prepare|write|wrote|build|built|send|sent|issue|provide|generate|give|gave) (quotes|quotations); (prepare|write|wrote|provide|give|gave) estimates (customers|clients|homeowners); (price|quote) (jobs|orders|projects|work); (respond|answer) RFQs; pricing proposals; pro forma invoices; (draw up|drew up|put together|work up|turn around) (quotes|quotations)
  es: (hacer|hago|elaborar|preparar|enviar|realizar|pasar) (presupuestos|cotizaciones|ofertas) (clientes|comerciales|pedidos|venta|medida); (presupuestar|cotizar) (trabajos|pedidos|proyectos|servicios|productos|reparaciones); (hacer|hago|pasar|enviar) presupuestos; facturas proforma; ofertas (económicas|técnico-económicas); (hago|hacía|hice|pasar|enviar) (ofertas|cotizaciones) (clientes|tarifas|precios)
bid-writing:
  en: (write|wrote|prepare|submit|respond|manage|won) (bids|tenders|RFPs|RFIs|PQQs|ITTs); (bid|tender|proposal) (submissions|library|responses); bid/no-bid; (APMP|Shipley); compliance matrix proposal; (answer|respond|complete|write|wrote) (RFPs|RFIs|tenders|ITTs|PQQs)
  es: (preparar|presentar|elaborar|ganar|estudiar) (licitaciones|concursos públicos|RFP); (analizar|estudiar|revisar) pliegos; memorias técnicas (licitación|concursos); (PLACSP|CompraNet|SECOP|ChileCompra|Mercado Público|SEACE); DEUC; sobres (administrativo|técnico|económico) oferta; (preparar|preparo|redactar|montar) (ofertas|memorias|sobres) (concursos|licitaciones|pliegos)
proposal-writing:
  en: (write|wrote|draft|prepare|develop|create|author) proposals; (RFP|tender) responses; (write|wrote|draft) (SOWs|pitch decks|bids); proposal (content|templates); (answer|respond|complete|write|wrote) (RFPs|RFIs)
  es: (redactar|elaborar|preparar|diseñar|armar) propuestas (clientes|comerciales|técnicas|económicas|servicios); memorias técnicas ofertas; responder (RFP|pliegos); (preparar|preparo|redactar) (ofertas|memorias) (concursos|licitaciones)
partnership-development:
  en: (build|built|forge|form|secure|negotiate|sign|establish|launch) (partnerships|alliances); (recruit|onboard|manage) (partners|affiliates|resellers); partner (program|ecosystem); (MOUs|joint ventures)
  es: (establecer|cerrar|negociar|firmar|crear|buscar) (alianzas|convenios colaboración|acuerdos colaboración); (captar|gestionar) (partners|aliados|colaboradores comerciales|prescriptores); socios estratégicos
market-expansion:
  en: (open|enter|launch|expand|penetrate) new (markets|territories|regions|countries|verticals); greenfield territory; (international|geographic) expansion; (launch|launched) (business|operations|brand) country
  es: (abrir|entrar|desarrollar|conquistar) (nuevos|nuevas) (mercados|zonas|países|provincias|territorios); (internacionalización|expansión) (empresa|marca|internacional|nacional); abrir (delegación|zona) cero
account-management:
  en: (manage|own|grew|service|maintain|handle|oversee|oversaw) (portfolio|book) (clients|accounts|customers); (manage|own|grew|service) (existing|assigned|key|named|client) accounts; (main|primary|day-to-day) contact (clients|accounts); (renew|retain) (accounts|contracts clients); QBRs; upsell existing (clients|accounts|customers); account (manager|reviews); look after (clients|accounts)
  es: (gestionar|llevar|mantener|atender|manejar|administrar|desarrollar) cartera (clientes|cuentas|empresas); (gestionar|llevar|responsable) (cuentas clave|grandes cuentas); clientes asignados; (interlocutor|contacto) (principal|único) cliente; (renovar|renovación) contratos clientes; fidelizar (cartera|cuentas); (ejecutivo|ejecutiva|gestor|gestora) cuentas; visitas seguimiento clientes; (persona contacto|interlocutor) (clientes|cuentas); (llevo|llevaba|llevé) cuentas (suman|millones)
key-account-management:
  en: (manage|own|grew|lead|led) (key|strategic|national|global|major|largest|top) accounts; joint business (plans|planning); (largest|top) (clients|customers) (manage|own); annual (terms|agreements) (retailers|chains); (handle|own|manage|agree|negotiate) (Kroger|Costco|Walmart|Tesco|Sainsbury's|Home Depot) (account|terms)
  es: (gestionar|llevar|responsable|desarrollar|negociar) (grandes cuentas|cuentas clave|cuentas nacionales|clientes estratégicos|principales clientes); key account; acuerdos (marco|anuales) (cadenas|clientes); (llevo|gestionar|negociar) (Carrefour|Eroski|Mercadona|Alcampo|Corte Inglés|Walmart|Cencosud) (cuenta|plantillas anuales|central compras)
client-relationships:
  en: (build|built|maintain|develop|strengthen|nurture|cultivate|own) (relationships|rapport) (clients|customers|accounts); (main|primary|single) contact (clients|customers); (long-term|long-standing|loyal|repeat|regular) (clients|customers|clientele); trusted advisor; (regular|quarterly) (check-ins|reviews) clients; (manage|grew) (book|portfolio) (business|clients|accounts); retain (clients|accounts); (look after|own|owned|carry|carried|serve) (book|portfolio) (accounts|clients|households); look after (households|clients|accounts); (day-to-day|main|primary|single) contact (clients|accounts)
  es: (mantener|cuidar|fortalecer|consolidar|construir) (relación|relaciones|vínculo) clientes; (interlocutor|interlocutora|contacto principal) cliente; (clientes|clientela) (fijos|fieles|habituales|toda vida); fidelizar (clientes|cartera); (gestionar|llevar|atender) cartera clientes; (trato|contacto) (directo|continuo|periódico) clientes; confianza clientes; (persona contacto|interlocutor|referente) (clientes|cuentas); (llevo|llevaba|llevé) (cuentas|clientes|familias) (millones|suman|cartera)
client-expectations:
  en: (set|manage|reset|align) expectations (clients|customers); (communicate|explain) (delays|changes|timelines|limitations) (clients|customers); (keep|kept) (clients|customers) informed; (tell|told|warn) clients (early|upfront|slip|delay); push back (scope|clients|unrealistic)
  es: (gestionar|alinear|ajustar|manejar) expectativas; (informar|comunicar|avisar) (retrasos|cambios|plazos) cliente; negociar (plazos|alcance) cliente
client-meetings:
  en: (meet|met) (clients|customers|prospects|homeowners); (lead|led|run|ran|attend|hold|held) (client|customer) (calls|reviews|kickoffs|workshops); (initial|on-site|in-home) consultations; QBRs; (sat|sit) down (owners|clients); (weekly|monthly|quarterly) check-in (client|clients|customer|account); (see|saw|meet|met) (clients|households) (twice year|quarterly|annually)
  es: (reunirse|reunirme|reunión|entrevistarse) (clientes|prospectos); (visitas|videollamadas|citas) clientes; reuniones (seguimiento|arranque|comerciales) cliente
client-presentations:
  en: present (clients|customers|prospects) (proposals|results|concepts|designs|findings|recommendations|plans); pitch (clients|prospects); (deliver|lead|led) (QBRs|pitches|client demos); (show|showed|walk) (sponsors|clients|client) (results|concepts|roadmap|proposal)
  es: (presentar|exponer|defender) (propuestas|resultados|proyectos|diseños|ofertas|informes) cliente; (pitch|demos) clientes; (enseñarle|enseñar|presentar|mostrar|exponer) cliente (resultados|propuestas|conceptos)
trusted-advisor:
  en: (strategic|go-to|trusted) (partner|adviser|resource) (clients|customers|executives); (advise|counsel) (client executives|clients strategy)
  es: (asesor|persona|socio) confianza (clientes|dirección); referente clientes; asesoramiento estratégico clientes
customer-retention:
  en: (retain|keep|kept|save|saved) (customers|clients|accounts|subscribers); (reduce|cut|lower|prevent) (churn|cancellations|attrition customers); (retention|renewal|rebooking) rate; at-risk accounts; (repeat|loyal|returning|regular) (customers|clients|clientele); (save|retention) (desk|calls|offers); (NRR|GRR); (talk|talked|persuade|keep|kept|stop) (callers|customers|members|subscribers) (cancelling|canceling|leaving|switching); (clients|accounts) (lost none|never lost); (step|stepped|intervene) before (accounts|customers|clients) (left|churned|cancelled); regulars (asked|ask) me
  es: (fidelizar|retener|conservar) (clientes|clientela|cartera|cuentas|abonados); (reducir|evitar|frenar) (bajas clientes|churn|fuga clientes|cancelaciones|anulaciones); (tasa|índice) (retención|renovación|repetición); (clientela|clientes) (fija|fiel|recurrentes|repiten); (departamento|campaña|llamadas) (retención|bajas); contraofertas baja; (llamar|llamo|contactar) (vencimiento|renovación) (vayan|marchen|cambien); no vayan (otra compañía|competencia); (cuentas|clientes) riesgo (irse|fuga|baja); (salvar|salvé|retener) (cuenta|cliente) (iba|baja|marcha); (renové|renuevo) (cartera|contratos clientes)
customer-win-back:
  en: (win|won) back (customers|accounts|clients); (reactivate|re-engage|revive|recover) (lapsed|dormant|inactive|lost|former) (accounts|customers|clients); winback; (got|get|won|win|brought) back (accounts|clients|customers) (left|lost|lapsed|dormant)
  es: (recuperar|reactivar) (clientes|cuentas) (inactivos|perdidos|antiguos|dormidas); (exclientes|winback); cartera inactiva
contract-renewals:
  en: (renew|negotiate renewal) (contracts|subscriptions|agreements|accounts|policies); (manage|own|close|closed|secure|forecast) renewals; renewal (rate|quotes|pipeline); (each|every|annual) renewal (limits|client|policy|account|review)
  es: (renovar|renovación) (contratos|suscripciones|pólizas|licencias) clientes; (gestionar|negociar|cerrar) renovaciones; (tasa|índice) renovación; vencimientos cartera; (llamar|llamo|contactar|negociar) antes (vencimiento|renovación); (renové|renuevo) (cartera|contratos clientes|cuentas)
account-planning:
  en: (build|built|develop|create|write|wrote) (account|joint business|territory) plans; (whitespace|white space) analysis; (stakeholder|relationship) maps accounts; map (org chart|buying committee|whitespace) (targets|accounts|prospects)
  es: (elaborar|definir|diseñar) plan (cuenta|cliente|negocio conjunto); (potencial|estrategia) cada (cuenta|cliente)
account-growth:
  en: (grew|grow|expand|double|increase) (existing|key|assigned) (accounts|clients|customers); (share wallet|expansion revenue); (upsell|cross-sell) (accounts|existing|portfolio); (grew|grow) (account|portfolio|book) revenue; (add|added|expand|grew) (seats|licenses|modules) accounts; (grew|double|triple) (largest|biggest|top|existing) (client|account); took (largest|biggest) (client|account) from
  es: (aumentar|incrementar|duplicar|crecer) (facturación|ventas|consumo) (cartera|cuenta|clientes existentes|clientes actuales); (desarrollar|rentabilizar) (cartera|cuentas); introducir (referencias|gamas) clientes; venta cruzada cartera; (tripliqué|dupliqué|duplicar|triplicar|aumentar|aumenté) (compra|facturación|gasto) (mayor cliente|principal cliente|clientes existentes|cuenta)
customer-follow-up:
  en: follow up (customers|clients|buyers); (check-in|courtesy|follow-up|thank-you) calls; check (back|in) (clients|customers) after; (keep|kept|stay) touch (clients|customers); (tell|told|give|gave) customers new (date|ETA); (rang|ring|call|called) (customer|client) back (fixed|resolved|update|answer|check)
  es: (seguimiento|llamadas cortesía) (clientes|cartera|posventa|postventa); (llamar|contactar) clientes (después|tras|periódicamente); (mantener|mantengo) contacto clientes; (vuelvo|volver|volvía) llamar cliente
business-reviews:
  en: (QBR|EBRs); (quarterly|annual|executive) (account|client|customer|performance) reviews (clients|customers|accounts); (show|showed|review|present) (sponsors|clients|customers|accounts) (results|ROI) (quarter|quarterly)
  es: (QBR|QBRs); (revisiones|reuniones) (trimestrales|anuales) (resultados|negocio) (clientes|cuenta); (reúno|reunión|reunirme|revisar) (trimestre|trimestral) cliente resultados
client-reporting:
  en: (prepare|send|sent|deliver|present|build|built) (reports|dashboards|recaps) (clients|advertisers); (monthly|weekly|quarterly) client (reports|updates); (show|showed|send|sent) (sponsors|clients) (results|recap|scorecard) (quarter|month|week|monthly|weekly)
  es: (elaborar|enviar|presentar|preparar) (informes|reportes) (clientes|anunciantes); (reporting|reportar) cliente; (enviar|envío|mandar|preparar) (resumen|informe|reporte) (mensual|semanal|trimestral) cliente
sales-management:
  en: (manage|lead|led|coach|hire|built|supervise|direct) (reps|salespeople|AEs|SDRs|account executives|account managers|sales force|sales team); (set|assign) (quotas|territories); (run|ran) (pipeline|forecast) (reviews|calls); (own|carry|carried) team (quota|number); (design|built) (commission|comp) plans; (ran|run|led|manage|head) team (AEs|SDRs|salespeople|sales reps|field reps|reps territory|reps covering)
  es: (dirigir|dirijo|liderar|coordinar|supervisar|gestionar) (vendedores|equipo comercial|red comercial|fuerza ventas|delegados|agentes comerciales|preventistas); (fijar|asignar|marcar) (objetivos|cuotas|zonas) (comerciales|vendedores); (jefe|jefa|gerente) ventas; (diseñar|definir) (comisiones|incentivos) comerciales
sales-strategy:
  en: (develop|define|build|built|set|design|execute) (sales|commercial|territory|channel|go-to-market) (strategy|plan); sales playbook; (segment|redesign|carve) (territories|accounts); (coverage|route-to-market) model; (set|assign) quotas (patches|territories|comp plan|segments)
  es: (definir|diseñar|elaborar|implantar|ejecutar) (estrategia|plan|política) (comercial|ventas|canal|precios); (segmentar|reorganizar) (cartera|zonas|red comercial); plan expansión comercial
sales-campaigns:
  en: (run|ran|launch|plan|execute) (sales|outbound|promotional|seasonal) (campaigns|drives|pushes|contests); (sales|call) blitz
  es: (lanzar|ejecutar|planificar|participar|poner marcha) campañas (venta|captación|promocionales|comerciales); (acciones|operativos) captación
sales-targets:
  en: (exceed|hit|met|meet|beat|achieve|attain|surpass|carry|carried) (quota|quotas); (exceed|hit|met|meet|beat|achieve|surpass) (sales|revenue|monthly|quarterly) (targets|goals|plan|budget); President's Club; top (seller|salesperson|producer|rep); ranked (sales|reps|region); (percent|over|above) quota; (salesperson|rep) (month|year); (best|top|highest) (add-on rate|UPT|attach rate|conversion) (store|district|region); (today's|daily|weekly) (goal|target) (huddle|numbers|sales)
  es: (superar|cumplir|alcanzar|lograr|conseguir) (cuota|presupuesto ventas); (superar|cumplir|alcanzar|lograr) (objetivos|metas) (ventas|comerciales|mensuales|facturación|tienda|captación); (encima|consecución) objetivo (ventas|anual|mensual); (mejor|top|primer) (vendedor|vendedora|comercial); ranking (ventas|vendedores); trabajar objetivos comisiones; (primero|primera|segundo|número uno|mejor) (vendedores|comerciales) (años|ranking|zona|red|seguidos); (seguros|fondos|ventas|altas) (110|115|120|130|150) objetivo; cifra día (equipo|tienda|objetivo)
revenue-growth:
  en: (grew|grow|increase|boost|double|triple|lift|drove) (revenue|sales|turnover|bookings|ARR|billings); (year-over-year|YoY) (growth|increase) (sales|revenue); (grew|gain|increase) market share; generate new revenue; (comped|comp sales up|like-for-like up); (grew|double|triple) (patch|territory|book|region|account) from; took (patch|territory) from
  es: (aumentar|incrementar|duplicar|triplicar|subir|elevar|crecer|impulsar) (ventas|facturación|ingresos); (ganar|aumentar) (cuota|participación) mercado; crecimiento (interanual|facturación); (dupliqué|tripliqué|multipliqué) (ventas|cifra negocio); (dupliqué|tripliqué|multipliqué) facturación (zona|cartera|tienda|empresa|años)
sales-forecasting:
  en: forecast (revenue|bookings|pipeline|deals|sales); forecast (accuracy|calls) (sales|pipeline|quota); (weekly|monthly|quarterly) forecast (Salesforce|CRM|pipeline); Clari; (project|projections) sales; (roll|rolled) forecast up; commit (best case|upside); (called|call) number (quarter|forecast)
  es: (prever|previsiones|estimar|proyectar|pronosticar) (ventas|facturación|pedidos); forecast (comercial|mensual|trimestral|pipeline); previsión (cierre|cierres) (oportunidades|lunes|semanal|ventas|trimestre); presupuesto ventas (zona|cliente|familia) (hago|elaborar|preparar) anual
pipeline-management:
  en: (manage|maintain|build|built|track|review|own) pipeline (deals|opportunities|Salesforce|HubSpot|CRM|sales|forecast|prospects); (track|update|advance) (opportunities|deals) (CRM|Salesforce|HubSpot|stages); pipeline (coverage|hygiene|reviews); deal reviews; (keep|kept|update|clean) (opps|opportunities|deal stages) (current|Salesforce|HubSpot|CRM)
  es: (gestionar|mantener|actualizar|seguimiento) (pipeline|embudo|funnel) (ventas|comercial|oportunidades|CRM); (seguimiento|registrar|actualizar) oportunidades (CRM|Salesforce|HubSpot|comerciales|abiertas); cartera oportunidades; (tengo|mantener|mantengo|actualizar) oportunidades (día|CRM|fase)
territory-management:
  en: (manage|cover|grew|own|develop|build|built|plan) territory; (multi-state|assigned|regional) territory; (plan|optimize) (call cycle|call routes|journey plan); (manage|cover) patch accounts; (across|cover|covering) (counties|states|territory|patch) (dealers|contractors|accounts|reps|distributors); (redraw|redrew|carve|assign|realign) (patches|territories)
  es: (gestionar|llevar|cubrir|desarrollar|responsable) (zona|territorio|provincia) (clientes|comercial|ventas|cartera); (planificar|organizar) (rutas|ruta) (visitas|clientes); rutero; delegado zona; zona asignada (clientes|ventas); (repartir|reparto|asignar|redefinir) (zonas|territorios|carteras) (cuotas|comerciales|vendedores|objetivos); (visito|visitar) (bares|tiendas|clientes|farmacias|talleres) (provincia|comarca|zona)
sales-analysis:
  en: (analyze|analyse|track|report|review|monitor) sales (data|trends|figures|performance|results|numbers); (weekly|monthly|daily) sales (report|figures); (win/loss|win-loss) analysis; sales (dashboards|mix); (sell-through|sell-out) (analyze|data); (break|broke|analyze|compare|track) (win rates|sales|sell-through) by (rep|product|region|store); what (selling|sells|sold) (orders|week|best)
  es: (analizar|revisar|reportar|seguimiento) (ventas|facturación) (datos|cifras|evolución|cliente|producto|zona|semanal|mensual); (informe|reporte) (semanal|mensual|diario) (ventas|visitas|actividad comercial); (estadísticas|cuadro mando) ventas; sell-out análisis; (ver|revisar|analizar|ajusto|ajustar) (más vende|menos vende|más sale|no rota)
sales-operations:
  en: (administer|manage|own|clean) (CRM|Salesforce) (sales team|reps|data|hygiene); (territory|quota) (planning|assignment|design); deal desk; (calculate|administer) commissions; lead routing; sales (tech stack|process design)
  es: (administrar|mantener|depurar) CRM (comerciales|equipo ventas|datos); (asignar|definir) (territorios|cuotas); (calcular|liquidar) comisiones; (definir|optimizar) proceso comercial
sales-enablement:
  en: (create|build|built|develop|write|wrote) (battlecards|battle cards|sales playbooks|pitch decks|sales collateral|talk tracks); (Highspot|Seismic content|Showpad); (onboard|ramp|enable|equip) (reps|sales team); sales kickoff
  es: (crear|elaborar|preparar) (argumentarios|battlecards|playbook|materiales venta|herramientas venta); (Highspot|Showpad); (formar|dotar) (red|fuerza|equipo) (comercial|ventas) (materiales|producto)
sales-coaching:
  en: (coach|mentor|develop) (reps|salespeople|AEs|SDRs|sales team|associates selling); ride-alongs; (call|deal) (coaching|reviews) reps; role-play (reps|sales|objections); (rode|ride) along (rep|reps|salespeople); (went over|go over|review|listen) calls (reps|AEs|SDRs)
  es: (acompañar|acompañamiento|entrenar) (vendedores|comerciales|delegados) (visitas|ruta|campo|calle); (doble visita|visitas conjuntas); role play (ventas|vendedores); feedback (vendedores|comerciales); (salgo|salir|salía) (ruta|visitas) cada (vendedor|comercial); acompañar (vendedores|comerciales) (visitas|ruta)
sales-budgets:
  en: (set|build|built|prepare|own|manage) (sales|revenue) (budget|plan) (annual|region|territory); trade spend; (allocate|set) annual quotas
  es: (elaborar|definir|preparar|controlar) presupuesto (comercial|ventas|facturación); (repartir|fijar) objetivos anuales ventas
sales-training:
  en: (train|onboard|teach|taught) (reps|salespeople|SDRs|AEs|sales team|sales staff|sales associates); (train|teach|taught) (selling|closing|upselling|objection handling); sales (bootcamp|onboarding|trainer)
  es: (formar|capacitar|entrenar|enseñar) (vendedores|nuevos comerciales|fuerza ventas|red comercial); (impartir|dar) (formación|cursos|capacitación) (ventas|técnicas venta); formador (ventas|comercial)
sales-support:
  en: (support|assist) (reps|sales team|account managers|account executives|sales manager); (prepare|process) (quotes|contracts|orders) (reps|sales team|customers); (enter|process) (sales|customer) orders; (maintain|update) (price lists|customer records); (send|sent|ship) samples customers; sales (coordinator|administrator); (POs|orders|quotes|samples|paperwork) (reps|sales team|salespeople|account managers) (put through|enter|prepare|process|handle); customer POs reps
  es: (apoyo|apoyar|soporte|asistir) (comerciales|vendedores|departamento comercial|red comercial|dirección comercial); (grabar|tramitar|introducir) pedidos; (preparar|enviar) (ofertas|presupuestos) pedidos; (mantener|actualizar) (tarifas|fichas clientes|listas precios); (administrativo|administrativa|asistente) comercial; envío muestras clientes; (pedidos|ofertas|presupuestos) (mandan|pasan|envían|traen) (comerciales|vendedores|representantes)
cold-selling:
  en: cold (calls|visits|approach|canvassing); (knock|knocked) doors; door-to-door; unsolicited (calls|visits)
  es: puerta fría; (llamadas|visitas|captación) frío; cambaceo; (visitar|visitas) sin cita; captación (calle|stand)
face-to-face-sales:
  en: (sell|sold|close|closed|pitch) (face-to-face|in-person|showroom|counter|kiosk|store|booth); (in-home|door-to-door|showroom|field|outside) sales; visit (prospects|accounts); (sales|shop) floor
  es: (vender|vendo|venta) (tienda|mostrador|exposición|stand|domicilio|calle); visitas comerciales; puerta fría; (captación|captar) (calle|stand|presencial); visitar clientes (vender|ofrecer|pedidos)
service-sales:
  en: (sell|sold) (maintenance|service|cleaning|staffing|logistics|consulting|managed) (contracts|agreements|plans|services); (sell|sold) (subscriptions|retainers|memberships)
  es: (vender|vendo|venta|comercializar) (contratos mantenimiento|servicios limpieza|servicios transporte|consultoría|formación|suscripciones|outsourcing|renting)
government-sales:
  en: (sell|sold) (government|federal agencies|municipalities|school districts|councils|DoD); SLED; (GSA schedule|G-Cloud|contract vehicles); (won|win) (government|federal|public) (contracts|tenders)
  es: (vender|venta|comercial|cartera) (ayuntamientos|administraciones|organismos públicos|sector público|AAPP); (ganar|adjudicación) (licitaciones|concursos públicos); (CompraNet|ChileCompra|SECOP) ventas
energy-sales:
  en: (sell|sold) (electricity|gas contracts|energy contracts|solar|tariffs); energy (broker|switching); switch (customers|businesses) (supplier|tariff)
  es: (vender|vendo|captar|contratos|comercial) (luz gas|electricidad gas|tarifas eléctricas|autoconsumo); (asesor|asesora) energético; (Iberdrola|Endesa|Naturgy) (comercial|captación|campaña); (estudio|comparativa) factura luz; cambio comercializadora
alarm-sales:
  en: (sell|sold) (alarms|home security|security systems|monitoring contracts); (ADT|Vivint|Verisure) (sales|rep)
  es: (vender|vendo|comercial) alarmas; (Securitas Direct|Verisure|Prosegur Alarmas|ADT) (comercial|ventas|asesor)
membership-sales:
  en: (sell|sold) (memberships|training packages|season tickets); (sign|enroll|enrol) new members; (club|gym) tours prospects; convert (trials|guests) members
  es: (vender|vendo|venta) (abonos|membresías|bonos|cuotas gimnasio); (captar|altas|inscribir) (socios|abonados); visita guiada (club|gimnasio)
home-improvement-sales:
  en: (sell|sold) (roofing|windows|siding|kitchens|remodels|pools|flooring|HVAC systems|gutters|bathrooms); (in-home|on-site) (estimates|consultations) homeowners
  es: (vender|vendo|comercial) (reformas|ventanas|cocinas|toldos|piscinas|cerramientos|calderas); (medir|mediciones) presupuesto domicilio
commission-sales:
  en: (commission-only|straight commission|uncapped commission); (earn|earned|paid|worked) commission; draw against commission
  es: (trabajar|cobrar|sueldo|fijo) comisiones; comisionista; agente (mercantil|libre|multicartera); comercial autónomo
in-home-sales:
  en: (in-home|at-home) (consultations|appointments|presentations|estimates|demos); (sell|sold|present|close) homeowners; kitchen table; one-call close
  es: (visitas|demostraciones|presupuestos|vender) (domicilio|casa) (cliente|particulares); visitas concertadas particulares
order-processing:
  en: (enter|process|key|book|confirm|amend) (customer|sales|phone|web|EDI) orders; (enter|key|input) orders (SAP|ERP|system|NetSuite); order (confirmations|acknowledgements|status|backlog); (track|expedite|manage) (backorders|customer orders); orders (receipt|entry) (delivery|invoicing); (put through|enter|key|process|book|confirm) customer POs; (send|sent) order (confirmations|acknowledgements); (took|take) orders (phone|email) (addresses|cancel|system|enter|ship)
  es: (grabar|tramitar|introducir|registrar|cargar|procesar|ingresar) pedidos; (recibir|recoger|tomar|confirmar) pedidos (clientes|teléfono|correo|comerciales); pedidos (SAP|ERP|Navision|EDI); pedidos albaranes facturas; (informar|confirmar) plazos entrega clientes; notas (pedido|venta)
crm:
  en: (Salesforce|HubSpot|Pipedrive|Zoho|SugarCRM|Siebel|Veeva|Freshsales|GoHighLevel|Keap|Insightly|VinSolutions|DealerSocket|Follow Up Boss|Dynamics 365 Sales); (log|track|update) (leads|opportunities|contacts) (system|database)
  es: (Salesforce|HubSpot|Pipedrive|Zoho|SugarCRM|Siebel|Veeva|Bitrix24|Clientify|Kommo|ForceManager|Dynamics 365 Sales); (registrar|actualizar) (oportunidades|visitas|leads) (sistema|aplicación)
salesforce-administration:
  en: (configure|customize|build|built|maintain) Salesforce (flows|objects|reports|users|permissions); validation rules; (permission sets|Data Loader); Salesforce (admin|administrator); ADM 201
  es: (configurar|parametrizar|personalizar) Salesforce; (administrador|administradora) Salesforce; reglas validación (flows|objetos); Data Loader
sales-tools:
  en: (Salesloft|Outreach.io|ZoomInfo|Apollo.io|Lusha|Cognism|Lemlist|Seamless.ai|6sense|Sales Navigator)
  es: (Salesloft|ZoomInfo|Apollo.io|Lusha|Cognism|Lemlist|Waalaxy|Sales Navigator)
cpq:
  en: (DealHub|Conga|Apttus|SteelBrick|BigMachines); (quoting|quote) (tool|configurator)
  es: (DealHub|Apttus); configurador (ofertas|precios)
