marketing:
  en: (plan|run|ran|launch|manage|execute|create) (campaigns|promotions) (brand|email|social|digital|product|ads); (manage|run|ran|grew) (social media|Instagram|Facebook|TikTok); (Google|Meta|Facebook) Ads; (SEO|PPC|ROAS); (write|wrote|send|sent) newsletters; (build|built|raise|increase) brand awareness; (generate|drove) (MQLs|website traffic); (launch|position) (brand|product) market; (create|produce|design) (brochures|flyers|collateral); marketing (plan|budget|calendar|coordinator|specialist|manager); (promote|advertise) (business|events|brand); (manage|brief) agencies
  es: (planificar|lanzar|gestionar|ejecutar|diseñar) campañas (publicidad|digitales|email|redes|marca|captación|promocionales); (gestionar|llevar) (redes sociales|RRSS|Instagram|Facebook); (Google|Meta|Facebook) Ads; (SEO|ROAS); (enviar|redactar) newsletters; (notoriedad|posicionamiento|visibilidad) marca; (generar|captar) (leads|tráfico web); (crear|diseñar) (folletos|catálogos|material promocional); (plan|departamento|técnico|responsable) marketing; (promocionar|publicitar) (negocio|marca|eventos); coordinar agencias; community manager
marketing-strategy:
  en: (develop|define|build|built|own|set|write|wrote) (marketing|brand|go-to-market|channel|acquisition) (strategy|plan|roadmap); annual marketing (calendar|plan); (segmentation|targeting) positioning; (marketing|channel) mix; reposition brand; (write|wrote|own|set|build|built) (yearly|annual) plan (paid|brand|campaigns|channels|content)
  es: (definir|diseñar|elaborar|desarrollar) (estrategia|plan) (marketing|marca|captación|mercadeo|lanzamiento); plan anual marketing; segmentación posicionamiento; marketing mix; reposicionar marca; plan anual (medios|campañas|marca|canales|ferias)
marketing-campaigns:
  en: (plan|run|ran|launch|manage|execute|create|coordinate|lead|led) campaigns; (integrated|multi-channel|seasonal|launch|holiday|awareness|email|paid|social) campaigns; campaign (calendar|briefs|assets|results|budget); (launch|promote) across (email|social|radio|TV|print); (launch|ran|run) (email|radio|TV) social (in-store|print|radio|outdoor)
  es: (planificar|lanzar|gestionar|ejecutar|diseñar|coordinar|crear) campañas (publicidad|digitales|marca|captación|email|redes|promocionales|comunicación|medios); campañas (360|multicanal|lanzamiento|publicitarias); calendario campañas; (lancé|lanzar|promocionar|anunciar) (radio|televisión|prensa|exterior) redes
market-research:
  en: (research|analyze|analyse|study|size) (market|markets|competitors|consumers|industry trends); (design|run|ran|field|analyze) (consumer|customer) surveys; focus groups; (TAM|market sizing); (Nielsen|Kantar|Mintel|Circana|Euromonitor|Statista|IBISWorld); (desk|secondary) research; brand tracker; (surveyed|poll) (buyers|consumers|shoppers); interview consumers
  es: (investigar|analizar|estudiar|sondear) (mercado|competencia|consumidores); (diseñar|realizar|analizar) encuestas (consumidores|clientes|mercado); (focus group|grupos discusión); (tamaño|potencial) mercado; (Nielsen|Kantar|Circana|Euromonitor|Ipsos); paneles consumidores; estudios (cuantitativos|cualitativos|opinión); (encuestar|encuesté|entrevistar|sondear) (compradores|consumidores|clientes potenciales)
competitor-analysis:
  en: (analyze|analyse|track|monitor|research|benchmark|audit) (competitors|competition|competitor pricing); (battlecards|battle cards); (win/loss|win-loss); comp (shops|shopping); share voice; (Similarweb|Klue); (track|watch|compare|check|monitor) (rivals|competitors) (charged|prices|offers|launches|features|ads)
  es: (analizar|estudiar|vigilar|seguimiento|monitorizar|investigar) (competidores|precios competencia|acciones competencia); benchmark (competencia|competidores); (chequeo|toma) precios competencia; Similarweb; (sigo|seguir|vigilar|comparar|chequear) (precios|ofertas|lanzamientos|campañas) competencia
benchmarking:
  en: benchmark (against|competitors|peers|industry|performance); compare (peers|competitors|industry standards); (peer|best-in-class) comparison
  es: benchmark; (comparar|comparativa) (competencia|competidores|sector|mejores prácticas)
consumer-insights:
  en: (analyze|analyse|study|uncover) (consumer|shopper|customer|audience) (behavior|behaviour|habits|attitudes|motivations); (shopper|audience) insights; usage attitude; (panel|ethnographic) (data|research); (brand tracker|concept testing)
  es: (analizar|estudiar) (hábitos|comportamiento|motivaciones) (consumo|compra|comprador|clientes); insights (shopper|clientes|audiencia); panel (hogares|consumidores); test concepto
survey-interviewing:
  en: (conduct|administer|complete) (telephone|phone|street|exit|intercept|door-to-door) (surveys|interviews|polls); (CATI|CAPI); (interview|recruit) respondents; (enumerator|census taker)
  es: (encuestador|encuestadora|encuestar); encuestas (telefónicas|calle|presenciales|domicilio); (CATI|CAPI); (pasar|aplicar) cuestionarios; agente censal
focus-groups:
  en: (moderate|run|ran|recruit) (consumer panels|group discussions); discussion guides; qualitative groups
  es: focus group; (grupos|dinámicas) discusión; sesiones grupo consumidores
customer-segmentation:
  en: segment (customers|audiences|lists|database|market|users|subscribers); (RFM|lookalike audiences); (define|identify|build|built) target (audiences|segments); (ICP|personas) (define|develop); (split|group|divide|slice) (list|customers|buyers|subscribers|audience) by (purchase|behavior|behaviour|spend|value|interest); split by purchase history
  es: segmentar (clientes|audiencias|base datos|cartera|mercado|públicos|listas); RFM; (definir|identificar) (público objetivo|target); (audiencias|públicos) (similares|personalizados); clasificación ABC clientes
buyer-personas:
  en: (develop|build|built|define|create) (personas|ICP); ideal customer profile; audience profiles
  es: (definir|crear|elaborar) (arquetipos|perfiles) (cliente|comprador); cliente ideal; avatar cliente
pricing:
  en: (set|define|review|optimize|model|adjust) (prices|pricing|price points|rates) (margin|market|products|competitors); (dynamic|value-based|tiered) pricing; price (elasticity|increases|lists build); pricing packaging; discount (policy|structure); (keep|kept|maintain|update|set) (price list|price book|rate card)
  es: (fijar|definir|revisar|calcular|establecer) (precios|tarifas|PVP); (elasticidad|escalado) precios; política descuentos; precios dinámicos; (mantener|mantengo|actualizar|fijar) (tarifas|lista precios)
brand-management:
  en: (manage|own|build|built|grew|launch|reposition|refresh) brand; (rebrand|rebranding); brand (plan|equity|architecture|health|platform|P&L); brand (guardian|steward)
  es: (gestionar|construir|lanzar|posicionar|reposicionar|crear|responsable) marca; rebranding; (plan|arquitectura|valor|territorio) marca; brand manager; (liderar|lideré|dirigir|coordinar|llevar) (cambio imagen|cambio marca|rebranding|reposicionamiento)
brand-guidelines:
  en: (follow|create|enforce|maintain|apply|develop) brand (book|guide|rules|toolkit); on-brand; (style guide|visual guidelines) brand; ensure brand consistency; (logo|rebrand|brand|fonts) style guide
  es: manual (identidad|corporativo|estilo marca); (brandbook|brand book); (respetar|aplicar|seguir|velar) (línea gráfica|identidad corporativa|imagen corporativa); lineamientos marca
brand-awareness:
  en: (raise|increase|grew|boost|build|built) (awareness|visibility|recognition|reach) (brand|company|product); awareness campaigns; share voice; brand lift; (raise|raised) profile (company|brand); (took|grew|grow|double|triple) (followers|reach|share voice) (Instagram|TikTok|brand|LinkedIn)
  es: (aumentar|mejorar|dar|incrementar) (visibilidad|notoriedad|alcance) (marca|empresa|negocio); dar conocer (marca|negocio); campañas (branding|notoriedad|awareness); recordación marca; (pasé|subí|aumenté|dupliqué|multipliqué) seguidores
brand-messaging:
  en: (develop|craft|write|wrote|define|refine) (messaging|taglines|brand narrative|brand story); messaging (framework|pillars|house); positioning statements
  es: (definir|redactar|crear) (mensajes clave|claims|eslóganes|relato marca); (narrativa|discurso) marca
brand-voice:
  en: (define|develop|maintain|match|write|wrote) voice (brand|client|tone); voice tone (guide|guidelines); verbal identity
  es: (definir|adaptar|mantener) tono (comunicación|voz|marca); identidad verbal; guía tono
brand-identity:
  en: (create|develop|refresh|maintain|protect) (visual|corporate|brand) (identity|look); (rebrand|rebranding); logo (palette|typography); brand (book|system)
  es: (crear|desarrollar|renovar|cuidar) (imagen|identidad) (corporativa|visual); rebranding; línea gráfica; logotipo (paleta|tipografía); (cambio|renovación|rediseño) imagen (logo|marca|envases|corporativa)
product-marketing:
  en: positioning messaging; (lead|led|own|plan) (launches|GTM) (product|features); (create|build|built) (battlecards|sales decks|one-pagers); PMM; (win/loss|analyst briefings); pricing packaging
  es: posicionamiento mensajes producto; plan lanzamiento producto; (argumentarios|fichas) producto (comerciales|fuerza ventas); PMM; (jefe|jefa) producto marketing
go-to-market:
  en: GTM (plan|launch|motion|strategy); (launch|commercialization) (plan|strategy); route market; (bring|brought|take|took) product market
  es: GTM (plan|lanzamiento|estrategia); (plan|estrategia) (lanzamiento|comercialización); (llevar|sacar) producto mercado
marketing-budgets:
  en: (manage|own|allocate|track|control) (marketing|media|advertising|ad|campaign) (budget|spend); A&P budget; (monthly|annual) ad spend; (split|allocate|spread) across (paid|channels|media|search) (events|content|social|print); (spent|spend) month (Meta search|Meta ads|Google Ads|paid search|paid social)
  es: (gestionar|controlar|repartir|administrar|optimizar) (presupuesto|inversión) (marketing|publicidad|medios|campañas|publicitaria|pauta); (repartir|reparto|distribuir|asignar) (medios|canales) (ferias|digital|campañas); (invierto|invertir|invertía) (Google|Meta|anuncios|publicidad|pauta)
product-launches:
  en: (launch|launched|introduce|roll out) (products|lines|SKUs|features|collection|app|brand); launch (plan|campaign|event|calendar); (ship|shipped|took|brought) (app|product|platform) (from zero|market|from scratch)
  es: (lanzar|introducir|sacar) (productos|gama|referencias|colección|marca|app) (nuevos|nueva|mercado); (plan|campaña|evento) lanzamiento; (lancé|lanzamos|lanzar) (gamas|línea productos|app|colección|marca nueva); sacamos (app|producto) (desde cero|mercado)
product-positioning:
  en: (define|develop|craft|own|refine) positioning; (position|reposition|differentiate) (product|offering|line); positioning (statement|messaging)
  es: (definir|trabajar) posicionamiento (producto|gama); (reposicionar|diferenciar) (producto|gama); propuesta valor producto
b2b-marketing:
  en: (ABM|MQLs); (campaigns|content|marketing) (enterprise|IT buyers|decision makers|SMBs|distributors); (webinars|white papers|trade shows) leads; marketing-sourced pipeline; B2B (campaigns|SaaS marketing|content)
  es: (ABM|MQL); (campañas|marketing|contenidos) (empresas|distribuidores|profesionales|pymes) dirigidas; (webinars|ferias|LinkedIn) leads; campañas B2B
account-based-marketing:
  en: (ABM|ABX|6sense|Demandbase|Terminus); campaigns (target|named) accounts
  es: (ABM|6sense|Demandbase); campañas cuentas (objetivo|clave)
demand-generation:
  en: (generate|drive|drove|deliver) (MQLs|demand|inbound leads); (marketing-sourced|marketing-influenced) (pipeline|revenue); cost per (lead|MQL|opportunity); (gated content|content syndication)
  es: (generar|captar) (MQL|demanda|leads cualificados); campañas captación leads; (coste|costo) lead; oportunidades generadas marketing
partner-marketing:
  en: (co-branded|joint|co-op) (campaigns|webinars|marketing|advertising); MDF (funds|budget|campaigns); (campaigns|toolkits) (partners|resellers|dealers|distributors); (co-branded|co-op|joint) (promotions|campaigns|webinars) (retailers|partners|resellers)
  es: (campañas|acciones) (conjuntas|cobranding) (partners|marcas|distribuidores); (comarketing|cobranding); marketing (distribuidores|partners)
trade-marketing:
  en: (in-store|retail|shopper) (activations|promotions|programs) (plan|brand|retailers); trade (spend|promotions); perfect store; (POS|POP) (materials|displays) retailers; sell-in (decks|materials)
  es: (acciones|activaciones|promociones|visibilidad) punto venta; plan promocional (cadenas|canal|clientes); (PLV|POP) (gestionar|diseñar|implantar); dinamizar (sell-out|canal); shopper (estrategia|plan)
sales-promotions:
  en: (plan|run|ran|create|launch|design|set up) (promotions|promos|giveaways|sweepstakes|coupons|discount codes); (promo|promotional) calendar; (BOGO|flash sales); Black Friday (campaign|promotion)
  es: (planificar|lanzar|diseñar|crear|organizar|montar) (promociones|sorteos|cupones|descuentos); calendario promocional; (2x1|3x2); folleto ofertas; (Buen Fin|Hot Sale|Black Friday) (campaña|promociones)
point-of-sale-materials:
  en: (POP|POSM) (displays|materials|signage); (shelf talkers|wobblers|FSDUs|standees); (design|produce|install|place) in-store (signage|displays)
  es: (colocar|diseñar|producir|gestionar) (expositores|cartelería|displays) (tienda|punto venta); (stoppers|cenefas|glorificadores); publicidad lugar venta; (preparar|preparo|diseñar|producir) cartelería (tiendas|promociones|ofertas)
event-marketing:
  en: (plan|organize|organise|run|ran|produce|host) (launch|customer|promotional|brand|marketing) events; (pop-ups|roadshows|activations) (brand|plan|run|ran); (manage|plan|coordinate) (booth|trade shows|sponsorships); promote (events|conferences); (handle|run|ran|plan|manage|staff) booth (shows|conferences|expos)
  es: (organizar|coordinar|producir) (eventos|actos) (promocionales|marca|clientes|lanzamiento); (roadshows|pop-ups|street marketing); (organizar|coordinar) (ferias|stands); activaciones (marca|eventos); (montar|monto|organizar|coordinar) stand; jornadas (distribuidores|clientes|prescriptores)
webinars:
  en: (host|run|ran|produce|organize|moderate|promote) (webinar|virtual events|webcasts); (ON24|GoToWebinar|Livestorm)
  es: (organizar|impartir|moderar|promocionar) (webinars|seminarios web|eventos virtuales); (GoToWebinar|Livestorm)
trade-shows:
  en: (staff|work|man|run|ran|manage|set up) (booth|exhibition stand); (exhibit|represent|attend) (expos|exhibitions|conventions|tradeshows); (tradeshow|trade show) (leads|logistics); (stand|booth) (expos|fairs|conventions|exhibitions); booth shows (staffing|shipping|year|industry)
  es: (asistir|acudir|participar|exponer|representar) ferias; (atender|montar|organizar|coordinar) (stand|stands); (Fitur|Alimentaria|IFEMA|Fruit Attraction) (feria|stand); (expos|ferias) (internacionales|sectoriales|nacionales); stand (feria|congreso|salón|expo)
marketing-materials:
  en: (create|design|produce|write|wrote|update) (brochures|flyers|leaflets|one-pagers|sell sheets|catalogs|catalogues|banners|collateral|datasheets); (order|manage) (swag|promotional items|branded merchandise)
  es: (crear|diseñar|elaborar|preparar|maquetar) (folletos|flyers|catálogos|dípticos|trípticos|carteles|dossieres|volantes|roll-ups); (gestionar|pedir) (merchandising corporativo|regalos promocionales)
digital-campaigns:
  en: (run|ran|launch|manage|plan|optimize) (paid|social|email|search|display|online|PPC) campaigns; (Google|Meta|Facebook|LinkedIn|TikTok) (Ads|campaigns); (ROAS|CPC|CTR) campaigns; (cut|lower|reduce) (CPC|CPL); (cut|lower|reduce) CPA (Meta|Google|search|ads|campaigns); (spent|spend) month (Meta|Google) (ads|search|CPA|ROAS)
  es: (gestionar|lanzar|crear|optimizar) campañas (Google|Meta|Facebook|Instagram|LinkedIn|TikTok|email|SEM|display|redes); (Google|Meta|Facebook) Ads; (ROAS|CPC|CTR) campañas; pautar (redes|anuncios); (invierto|invertir|invertía) (Google|Meta|anuncios|pauta); (bajé|bajar|reducir|reduje) (coste|costo) (lead|clic)
campaign-optimisation:
  en: (optimize|optimise|adjust|test) (bids|creatives|targeting|ad copy|audiences|subject lines); (lower|cut|reduce) (CPA|CPC|CPL|CAC); (improve|increase|raise) (ROAS|CTR|open rates); A/B (ads|creatives|emails); negative keywords
  es: (optimizar|ajustar|testear) (pujas|creatividades|anuncios|audiencias|asuntos); (reducir|bajar) (CPA|CPC|CPL|CAC); (mejorar|aumentar) (ROAS|CTR|tasa apertura); A/B (anuncios|creatividades); palabras clave negativas; (bajé|bajar|reducir|reduje|mejorar) (coste|costo) (lead|clic|adquisición|conversión)
white-papers:
  en: (whitepapers|whitepaper); (write|wrote|produce) (ebooks|e-books|industry reports); gated (reports|guides)
  es: (whitepapers|libros blancos); (redactar|elaborar) (ebooks|guías descargables|informes sectoriales)
case-studies:
  en: (write|wrote|produce|create) (customer|success|client) stories; interview customers (testimonials|stories); (collect|produce) testimonials
  es: (redactar|elaborar|publicar) (casos|historias) (éxito|clientes); (recoger|grabar) testimonios clientes
loyalty-programmes:
  en: (launch|manage|run|ran|design|promote) (rewards|points|VIP|loyalty) (program|programme|scheme|club|card); (Yotpo|LoyaltyLion|Smile.io); member tiers rewards; (sign up|enroll|enrol) (shoppers|customers) (rewards|loyalty|points)
  es: (programa|tarjeta|club) (puntos|fidelidad|recompensas|cliente frecuente); (crear|gestionar|lanzar) club (clientes|socios); monedero electrónico clientes
customer-engagement:
  en: (increase|boost|drive|drove|improve) engagement (customers|users|members|subscribers); (engage|re-engage) (customers|users|members); (customer|user) (community|events|newsletters); (lifecycle|retention) campaigns
  es: (aumentar|mejorar|fomentar) (engagement|vinculación|interacción|participación) (clientes|usuarios|socios); comunidad clientes; campañas (fidelización|reactivación)
crm-marketing:
  en: (lifecycle|retention|win-back|welcome|onboarding) (campaigns|flows|journeys|emails); abandoned cart; (Braze|Klaviyo|Iterable|Emarsys|Marketing Cloud); (increase|grew) (LTV|repeat purchase); (push|in-app) campaigns
  es: (campañas|flujos|journeys) (fidelización|reactivación|bienvenida|retención); carrito abandonado; (Braze|Klaviyo|Emarsys|Connectif|Marketing Cloud); (aumentar|mejorar) (LTV|recompra|recurrencia); ciclo vida cliente
direct-marketing:
  en: (direct response|mailers|mailshots|door drops); (catalog|postcard|SMS) campaigns; mailing lists (rent|segment|response)
  es: (buzoneo|respuesta directa); (envíos|campañas) (postales|SMS|catálogos); cartas comerciales personalizadas
sms-marketing:
  en: (text|texting|SMS) (blasts|flows|promotions|subscribers); (Attentive|Postscript|SimpleTexting) (SMS|campaigns)
  es: (envíos|envío|promociones) (SMS|mensajes texto) (masivos|clientes); SMS masivos
direct-mail:
  en: (mailers|mailshots|EDDM); (postcard|postal|catalog) (campaigns|mailings|drops); mail house
  es: (envíos|campañas) (postales|correo postal); correo directo; publicorreo
multichannel-marketing:
  en: (omnichannel|multi-channel|cross-channel|integrated) (campaigns|marketing); email social (paid|print|events|search); online offline campaigns; (email|TV|print|outdoor) social (radio|in-store|direct mail|events)
  es: campañas (360|omnicanal|multicanal|integradas); (online|digital) offline (campañas|acciones); ATL BTL; (radio|televisión|prensa|email) redes (punto venta|exterior|buzoneo|eventos)
digital-marketing:
  en: (Google|Meta|Facebook|LinkedIn|TikTok) Ads; (SEO|PPC|ROAS); (run|ran|manage|launch) (email|social|paid|search|online) campaigns; (grew|increase|drove) (organic|web|website|site) traffic; (Mailchimp|Klaviyo|GA4|Semrush); (manage|run|ran) social media; landing pages; (grew|increase) (followers|subscribers); (cost|CPA) per (click|lead|acquisition); conversion rate (website|site|funnel); abandoned-cart (flows|emails); (cut|lower|reduce) (CPC|CPL); (cut|lower|reduce) CPA (Meta|Google|search|ads|campaigns); (spent|spend) month (Meta|Google) (ads|search|CPA|ROAS)
  es: (Google|Meta|Facebook|LinkedIn|TikTok) Ads; (SEO|ROAS); campañas (email|redes|SEM|online|pago); (aumentar|atraer|generar) (tráfico|visitas) (web|orgánico); (Mailchimp|Klaviyo|GA4|Semrush|Metricool); (gestionar|llevar) (redes sociales|RRSS); (landings|landing pages); (aumentar|crecer) (seguidores|suscriptores); (coste|costo) (clic|lead|adquisición); (trafficker|community manager)
digital-media:
  en: (paid|owned) earned media; (digital|online) (channels|platforms|publishing) (content|campaigns|ads); (display|video|social|search) (ads|advertising)
  es: (canales|plataformas|soportes) digitales (campañas|contenidos|publicidad); medios (propios|pagados) ganados; (diario|periódico|revista) digital
seo:
  en: (grew|increase|boost|double) organic (traffic|sessions|clicks|visibility); (rank|ranked|rankings) (Google|keywords|first page); keyword (research|rankings|strategy); (meta descriptions|title tags|backlinks|SERP); (Ahrefs|Semrush|Screaming Frog|Search Console|Yoast); optimize (content|pages|site) search; (terms|keywords|pages|queries) (onto|rank|ranking) (page one|first page|top three|top ten); (rewrite|rewrote|optimize|optimise) titles (metas|meta descriptions)
  es: (aumentar|duplicar|mejorar|crecer) (tráfico|visibilidad) orgánico; (posicionar|posiciones|primera página) (Google|web|palabras clave|keywords); (keyword research|estudio palabras clave); (metadescripciones|metaetiquetas|backlinks|linkbuilding|SERP); (Ahrefs|Semrush|Sistrix|Screaming Frog|Search Console|Yoast); optimizar (contenidos|fichas|web) buscadores; (subimos|subir|posicionar|colocar|llevar) primera página (búsquedas|Google|palabras clave|términos)
technical-seo:
  en: Core Web Vitals; (crawl|indexation) (budget|errors|issues|audits); (hreflang|robots.txt|canonicals|XML sitemaps); (schema|structured data) markup; 301 redirects; (Screaming Frog|Sitebulb)
  es: Core Web Vitals; (rastreo|indexación) (errores|presupuesto|auditoría|web); (hreflang|robots.txt|canonicals|sitemaps); datos estructurados schema; redirecciones 301; (Screaming Frog|WPO)
on-page-seo:
  en: (meta descriptions|title tags|meta tags|alt text); internal linking; optimize (headings|pages|copy|posts) (keywords|search); (Yoast|Rank Math|Surfer SEO|Clearscope); (rewrite|rewrote|optimize|optimise|fix) (titles|title tags|H1s) (metas|meta descriptions|internal links)
  es: (metadescripciones|metatítulos|metaetiquetas); enlazado interno; optimizar (encabezados|textos|fichas|artículos) (SEO|palabras clave); (Yoast|Rank Math); (reescribir|reescribí|optimizar) títulos (descripciones|metas|encabezados)
keyword-research:
  en: (research|identify|map|cluster|find) keywords; (search intent|search volume|long-tail); Keyword Planner; keyword gap
  es: (estudio|búsqueda|buscar|identificar|seleccionar) (palabras clave|keywords); keyword research; (intención|volumen) búsqueda; long tail; negativas concordancias
keyword-optimisation:
  en: (optimize|optimise|target) (keywords|search terms); keyword-rich; (SEO-optimized|SEO-friendly) (content|copy|articles|listings); negative keywords
  es: (optimizar|incluir|trabajar) (palabras clave|keywords); (textos|artículos|fichas) optimizados SEO; términos búsqueda
link-building:
  en: (backlinks|link outreach|linkbuilding); guest (posts|posting); referring domains; domain (authority|rating); digital PR links
  es: (backlinks|linkbuilding); (conseguir|comprar|captar) enlaces; autoridad dominio; (guest posting|posts invitados); perfil enlaces
paid-media:
  en: (Google|Meta|Facebook|Instagram|LinkedIn|TikTok|Bing|Amazon) Ads; (ad|media) spend; (ROAS|CPC|CPM); paid (search|social|campaigns|acquisition|channels); Performance Max; (boosted|sponsored) posts; (run|ran|manage) ads; media buyer; (spent|spend|manage|ran|run) (Meta|Facebook|Google|search) (CPA|ROAS|CPC|CPL); (spent|spend) month (Meta|Google) (ads|search|CPA|ROAS)
  es: (Google|Meta|Facebook|Instagram|LinkedIn|TikTok|Amazon) Ads; inversión (publicitaria|medios|anuncios); (ROAS|CPC|CPM); campañas (pago|pagadas|SEM|PPC|performance); Performance Max; publicaciones (promocionadas|patrocinadas); (trafficker|pautar anuncios); (invierto|invertir|invertía|inversión) (Google|Meta|anuncios|pauta); (bajé|bajar|reducir|reduje) (coste|costo) (lead|clic|adquisición)
sem:
  en: (Google|Bing|Microsoft) Ads; (AdWords|SA360); search (campaigns|ads); (keyword bids|negative keywords|quality score|impression share); PPC (campaigns|accounts)
  es: (Google|Bing) Ads; (AdWords|SA360); campañas (búsqueda|search|PPC); (pujas|concordancias) (palabras clave|keywords); nivel calidad anuncios; pujas (negativas|concordancias|palabras clave)
paid-social:
  en: (Meta|Facebook|Instagram|LinkedIn|TikTok|Pinterest|Snapchat) (Ads|advertising); Ads Manager; (boosted|promoted|sponsored) posts; (lookalike|custom) audiences; (Meta|Facebook) pixel
  es: (Meta|Facebook|Instagram|LinkedIn|TikTok|Social) Ads; (anuncios|publicidad|pauta) (Facebook|Instagram|TikTok|Meta|LinkedIn); administrador anuncios; publicaciones promocionadas; píxel (Meta|Facebook)
programmatic-advertising:
  en: (DV360|Trade Desk|Xandr|StackAdapt); (DSP|SSP) (campaigns|buying|media); (real-time bidding|PMP deals); (CTV|OTT) (campaigns|buys)
  es: (DV360|Trade Desk|Xandr); DSP (campañas|compra); (RTB|pujas tiempo real); trader programática
display-advertising:
  en: (banner|display|native) (campaigns|ads); (GDN|Google Display Network); (CM360|Taboola|Outbrain|Criteo); traffic (ads|creatives|tags)
  es: campañas (banners|nativas); red display; (GDN|CM360|Taboola|Outbrain|Criteo); anuncios (gráficos|display)
retargeting:
  en: (retarget|remarket) (visitors|audiences|abandoners); dynamic product ads; (Criteo|AdRoll); pixel audiences
  es: retargeting; (reimpactar|impactar) (visitantes|usuarios) web; anuncios dinámicos; Criteo
email-marketing:
  en: (send|sent|build|built|write|wrote|design|schedule) (newsletters|e-blasts|eblasts|marketing emails|promotional emails); (open|click-through|click) rates; (drip|nurture|welcome) (campaigns|sequences|series|flows); (Mailchimp|Klaviyo|Brevo|ActiveCampaign|Campaign Monitor|Dotdigital); (grew|segment|clean) (email|subscriber|mailing) list; subject lines; deliverability; (weekly|monthly) (send|email|digest) subscribers; subscribers (opens|open rate|click-through)
  es: (enviar|crear|redactar|diseñar|programar) (newsletters|boletines|emailings|mailings); tasa (apertura|clics); (secuencias|flujos) (emails|correos|bienvenida); (Mailchimp|Klaviyo|Brevo|ActiveCampaign|Acumbamail|Mailrelay|Doppler envíos); (lista|base) suscriptores; envíos masivos (correo|email); entregabilidad; (correos|emails|flujos) carrito abandonado; (correos|emails) (suscriptores|tasa apertura); boletín (suscriptores|suscritos)
newsletters:
  en: (write|wrote|edit|send|sent|produce|publish) (newsletter|bulletin|e-news|digest); (weekly|monthly) email subscribers; (Substack|Beehiiv); (weekly|monthly) (send|email|digest|issue) subscribers
  es: (redactar|enviar|elaborar|editar|publicar) (newsletter|boletín); (correo|email) (semanal|mensual) suscriptores; Substack; boletín (suscriptores|suscritos|correo electrónico)
marketing-automation:
  en: (Marketo|Pardot|Eloqua|ActiveCampaign|Klaviyo|Braze|Marketing Cloud); (build|built|set up|automate) (nurture|drip|email|lifecycle) (workflows|flows|journeys|sequences); lead scoring; HubSpot (workflows|Marketing Hub); triggered emails; (welcome|abandoned-cart|win-back|post-purchase|drip) (flows|automations|journeys)
  es: (Marketo|Pardot|Eloqua|ActiveCampaign|Klaviyo|Braze|RD Station|Marketing Cloud); (automatizar|automatizaciones|flujos automáticos) (emails|correos|campañas|leads); lead scoring; workflows HubSpot; (correos|emails|flujos|secuencias) (carrito abandonado|bienvenida automáticos|poscompra)
social-media-management:
  en: (manage|run|ran|grew|handle|oversee) (Instagram|Facebook|TikTok|Twitter|YouTube|socials|social accounts|social channels|LinkedIn page); (grew|increase|gain) (followers|following); (schedule|publish|plan) posts; (Hootsuite|Sprout Social|Metricool|Meta Business Suite); (reply|respond) (comments|DMs); engagement rate; community manager; (post|posted) (Instagram|Facebook|TikTok) (daily|weekly|business); (took|grew|grow|built) (Instagram|TikTok|Facebook|LinkedIn|account|page) followers
  es: (llevar|gestionar|administrar|manejar|dinamizar) (Instagram|Facebook|TikTok|Twitter|YouTube|perfiles sociales); (llevar|manejar|administrar) redes (sociales|empresa|tienda|negocio); (aumentar|crecer|ganar|pasar) seguidores; (programar|planificar) (publicaciones|posts); (Hootsuite|Metricool|Meta Business Suite); responder (comentarios|mensajes directos); community manager; (publicar|subir) (Instagram|Facebook|TikTok); (pasé|llevé|crecer|subí|aumenté) (cuenta|perfil|Instagram|TikTok) seguidores; seguidores sin (publicidad|pauta)
social-media-campaigns:
  en: (run|ran|launch|plan|create) (Instagram|Facebook|TikTok|LinkedIn|social|hashtag) (campaigns|contests|giveaways|challenges); viral campaign; giveaways (polls|followers|comments|Instagram|hashtag)
  es: (campañas|sorteos|concursos|retos) (Instagram|Facebook|TikTok|LinkedIn|RRSS); campaña (viral|hashtag); sorteos (seguidores|Instagram|redes sociales|Facebook)
social-media-content:
  en: (create|write|wrote|design|shoot|shot|produce|film) (posts|reels|TikToks|carousels|captions); (content|videos|photos|graphics|stories) (Instagram|TikTok|Facebook|socials); social (copy|assets|graphics)
  es: (crear|redactar|diseñar|grabar|preparar) (posts|reels|stories|carruseles|tiktoks|copys); (contenido|vídeos|fotos|publicaciones) (Instagram|TikTok|Facebook|RRSS|redes); parrilla (contenidos|publicaciones); (escribir|escribo|redactar) (copys|pies foto|captions); (grabar|grabo|crear) (reels|historias Instagram|tiktoks)
short-form-video:
  en: (create|shoot|shot|edit|film|produce) (reels|TikToks|Shorts); vertical video; CapCut; (TikTok|Instagram) videos
  es: (crear|grabar|editar|producir) (reels|tiktoks|shorts); vídeo vertical; CapCut; vídeos (TikTok|Instagram)
social-media-platforms:
  en: (manage|run|ran|post|grew|content|ads) (Instagram|Facebook|TikTok|Twitter|YouTube|Pinterest); (Hootsuite|Sprout Social|Metricool); (Instagram|TikTok|Facebook|LinkedIn) (followers|posts|page|Reels)
  es: (llevar|gestionar|publicar|contenido|anuncios) (Instagram|Facebook|TikTok|Twitter|YouTube|Pinterest); (Hootsuite|Metricool)
social-listening:
  en: (monitor|track) (mentions|sentiment|hashtags|online conversations); (Brandwatch|Talkwalker|Sprinklr|Meltwater|Brand24)
  es: (monitorizar|monitorear|seguimiento) (menciones|sentimiento|hashtags|conversación digital); (Brandwatch|Talkwalker|Sprinklr|Brand24); escucha activa redes
audience-engagement:
  en: (reply|respond|engage|interact) (followers|comments|fans|DMs); (increase|boost|grew|raise) engagement; (build|built|grew) (online community|audience|following); (polls|live Q&As) followers; (giveaways|polls|lives) (comments|followers)
  es: (responder|interactuar|conversar) (seguidores|comentarios); (aumentar|mejorar|subir) (engagement|interacciones); (crear|dinamizar|crecer) comunidad (seguidores|online|redes); (contestar|contesto|responder|respondo) comentarios (privados|mensajes|seguidores|reseñas|DM); (sorteos|directos|encuestas) seguidores
online-reputation:
  en: (respond|reply|monitor|manage) (Google|Yelp|TripAdvisor|Trustpilot|online|negative) reviews; (raise|improve) (Google|Yelp|TripAdvisor|star) rating; (ReviewPro|Birdeye); (reply|replied|respond|answer) (one-star|negative|Google|Yelp|bad) reviews
  es: (responder|contestar|gestionar|monitorizar) (reseñas|opiniones Google|TripAdvisor); (mejorar|subir) (valoración|puntuación|nota) (Google|TripAdvisor|Booking); ReviewPro
influencer-marketing:
  en: (recruit|manage|partner|negotiate|brief|source|work) (influencers|micro-influencers|creators|bloggers); (product seeding|gifting creators); (ambassador|creator) program; (CreatorIQ|Upfluence|Traackr); (send|sent|gift|seed|brief|sign|pay) (product|samples|PR boxes|deals) (creators|influencers|bloggers)
  es: (colaboraciones|negociar|gestionar|seleccionar|contactar|acciones) (influencers|microinfluencers|creadores contenido|influenciadores); programa embajadores; seeding producto; (mandar|mando|enviar|regalar|cerrar|cierro|negociar) (producto|colaboraciones|canjes) (creadoras|creadores|influencers|tiktokers)
content-marketing:
  en: (write|wrote|produce|publish|plan) (blog|ebooks|whitepapers|guides|case studies) (leads|traffic|SEO|marketing); (run|ran|manage|launch) (company|corporate) blog; (editorial|content) calendar; (lead magnets|pillar pages|topic clusters); branded content; (write|wrote|publish) blog posts (week|month|site|traffic)
  es: (gestionar|llevar|redactar) blog (corporativo|empresa|marca); (artículos|ebooks|guías|contenidos) (captar|leads|tráfico|SEO); calendario (editorial|contenidos); (lead magnets|branded content); (escribir|escribo|publicar|redactar) (entradas|artículos|posts) blog
video-marketing:
  en: (produce|create|launch) (promo|promotional|explainer|product|testimonial|brand) videos; (grew|manage|run|ran) YouTube channel; video (ads|campaigns)
  es: vídeos (promocionales|corporativos|publicitarios|producto); (gestionar|llevar) canal YouTube; (campañas|anuncios) vídeo
content-strategy:
  en: (define|develop|own|plan|set) (editorial|content) (strategy|plan|pillars|roadmap); content (audit|governance|gap); topic clusters
  es: (definir|diseñar|planificar) (línea editorial|plan contenidos|pilares contenido); auditoría contenidos; plan editorial
editorial-calendar:
  en: (plan|manage|own|maintain|build|built) (content|posting|publishing|social) (calendar|schedule); schedule posts (weekly|monthly|advance); (plan|schedule|queue|batch) (month|week|quarter) (posts|content) (ahead|advance)
  es: (calendario|planificación|parrilla|grilla|cronograma) (publicaciones|posts|redes); programar (publicaciones|posts); (programar|programo|planificar|preparar|armar) (parrilla|grilla) (mes|contenidos|publicaciones|copys)
user-generated-content:
  en: (curate|repost|source|collect) (customer|fan|creator) (photos|videos|content); creator-style ads; repost (creators|customers|fans|followers)
  es: UGC; (recopilar|repostear|compartir) (fotos|vídeos|contenido) (clientes|seguidores|usuarios)
thought-leadership:
  en: (write|wrote|ghostwrite|place) (op-eds|bylines|bylined articles); executive (LinkedIn|visibility|profiling); (secure|place) speaking (slots|opportunities)
  es: (tribunas|artículos) opinión; marca personal (directivos|CEO); posicionar (portavoces|directivos) expertos
content-distribution:
  en: (syndicate|repurpose|amplify|distribute|cross-post) content; content syndication
  es: (difundir|distribuir|amplificar|reutilizar|adaptar) contenidos canales; sindicación contenidos
inbound-marketing:
  en: (lead magnets|gated content); (blog|content|SEO) (inbound|organic) leads; HubSpot (inbound|Marketing Hub); (TOFU|MOFU|BOFU)
  es: (lead magnets|contenidos descargables); (captar|atraer) leads (blog|contenidos|SEO); metodología inbound; (TOFU|MOFU|BOFU)
lead-nurturing:
  en: (drip|nurture) (sequences|emails|flows|tracks|programs); nurture (leads|prospects); lead scoring workflows
  es: (nutrir|madurar|maduración) (leads|prospectos); (secuencias|flujos|cadenas) (nurturing|emails leads); nurturing
affiliate-marketing:
  en: (manage|recruit|grew|launch) (affiliates|affiliate program); (Awin|Rakuten Advertising|ShareASale|CJ Affiliate|Impact.com|Amazon Associates)
  es: (programa|red|campañas) afiliación (web|ventas|Awin); (Awin|Tradedoubler|Hotmart); Amazon Afiliados
growth-marketing:
  en: growth (experiments|loops|hacker); (AARRR|product-led growth); acquisition activation retention; CAC LTV; referral loops
  es: experimentos (growth|crecimiento); (AARRR|growth hacker); adquisición activación retención; CAC LTV
conversion-optimisation:
  en: (increase|improve|lift|raise|double) conversion (site|website|checkout|landing|signup); A/B (landing|checkout|pages|forms|CTAs); (Optimizely|VWO|AB Tasty); reduce (cart abandonment|bounce rate|drop-off); heatmaps session recordings; CRO (tests|audit|program); (lift|raise|boost|double|increase) (sign-ups|signups|checkout completion|form fills); (cut|reduce|lower) (cart abandonment|checkout abandonment|drop-off|bounce rate); redesign checkout
  es: (aumentar|mejorar|duplicar) conversión (web|checkout|landing|tienda online); A/B (landings|checkout|páginas|formularios); (Optimizely|VWO|AB Tasty); reducir (abandono carrito|rebote); mapas calor web; CRO (test|auditoría|web); (formulario|página|landing|checkout) (registros|conversiones|altas) (subieron|aumentaron); (reducir|reduje|bajar) abandono (carrito|formulario|checkout)
landing-pages:
  en: (Unbounce|Instapage|Leadpages|ClickFunnels); (build|built|design|write|wrote) (microsites|sales pages|opt-in pages|campaign pages); (sign-up|signup|campaign|squeeze|lead capture) page (build|built|test|versions|design)
  es: (landings|landing); (Unbounce|Instapage|ClickFunnels); páginas (captación|venta|destino); microsites
marketing-analytics:
  en: (track|measure|analyze|analyse|report) (campaign|campaigns|marketing|channel) (results|ROI|KPIs|metrics|data); (ROAS|CAC|CPL|CTR) (track|report|analyze); (Looker Studio|Supermetrics|GA4); (attribution|incrementality); marketing (dashboards|mix modeling); UTMs; (tie|tied|attribute) (campaign|channel) (pipeline|revenue)
  es: (medir|analizar|reportar|seguimiento) (resultados|rendimiento|ROI|KPIs|métricas) campañas; (ROAS|CAC|CPL|CTR) (medir|analizar|informes); (Looker Studio|Supermetrics|GA4); (informes|dashboards) (campañas|marketing); UTM
web-analytics:
  en: (GA4|Google Analytics|Adobe Analytics|Matomo|Hotjar|Tag Manager); (analyze|analyse|track|report) (site|website|web) (traffic|behavior|conversions|performance); bounce rate; (event|conversion) tracking
  es: (GA4|Google Analytics|Adobe Analytics|Matomo|Hotjar|Tag Manager); (analizar|medir|informes) (tráfico|visitas|conversiones) web; tasa rebote; plan (medición|etiquetado)
social-media-analytics:
  en: (track|report|analyze|analyse|measure) (reach|impressions|engagement|follower growth); (Instagram|Meta|Facebook|TikTok|YouTube) (insights|analytics); (Sprout Social|Metricool) reports; (check|track|report|review|measure) reach (saves|shares|engagement|impressions); which posts (worked|performed)
  es: (medir|analizar|informes|seguimiento) (alcance|impresiones|engagement|interacciones) (redes|publicaciones|seguidores|mensuales); estadísticas (Instagram|Meta|Facebook|TikTok|redes); informes Metricool; (mirar|miro|medir|mido|revisar|analizar) alcance (guardados|interacciones|impresiones|compartidos); qué publicaciones funcionan
marketing-attribution:
  en: (multi-touch|last-click|first-touch) (attribution|model); (incrementality|marketing mix modeling); (AppsFlyer|Bizible|Triple Whale|Northbeam)
  es: atribución (multicanal|conversiones|último clic|campañas); (incrementalidad|AppsFlyer); marketing mix modeling
ecommerce:
  en: (manage|run|ran|launch|built|grew) (online store|online shop|webshop|web store); (Shopify|WooCommerce|Magento|PrestaShop|BigCommerce|VTEX); (sell|sold) (online|Amazon|eBay|Etsy); (grew|increase) online (sales|revenue); (cart abandonment|AOV); (upload|list|optimize) products (website|site|online)
  es: (gestionar|llevar|montar|lanzar|administrar) tienda (online|virtual|línea); (Shopify|WooCommerce|Magento|PrestaShop|VTEX|Tiendanube); (vender|vendo) (online|internet|Amazon|eBay|Etsy|Mercado Libre); (aumentar|crecer) ventas (online|web); carrito abandonado; (subir|publicar|cargar) productos web; pedidos (web|online) gestionar
direct-to-consumer:
  en: (DTC|D2C) (brand|channel|sales); (Shopify|subscription box) brand; digitally native brand
  es: (marca|canal) (D2C|DTC); marca nativa digital; tienda online (marca propia|fabricante)
digital-strategy:
  en: (define|develop|own|lead|led|set) (digital|online) (strategy|roadmap|plan); digital channel mix; (build|built) online presence
  es: (definir|diseñar|liderar|elaborar) (estrategia|plan) (digital|online); plan marketing (digital|online); presencia (digital|online) desarrollar
marketing-funnels:
  en: (build|built|optimize|map|design) funnels; (full-funnel|top-of-funnel|TOFU|BOFU); funnel (stages|conversion|drop-off); (ClickFunnels|GoHighLevel)
  es: (crear|diseñar|optimizar|montar) (embudos|funnels); (TOFU|BOFU|ClickFunnels); etapas (embudo|funnel)
marketplaces:
  en: (sell|sold|list|manage) (Amazon|eBay|Etsy|Walmart Marketplace) (listings|store|account|products); (Seller Central|Vendor Central|Buy Box|Mirakl|ChannelAdvisor); ASINs
  es: (vender|vendo|publicar|gestionar) (Amazon|eBay|Etsy|Miravia|AliExpress|Mercado Libre) (productos|cuenta|publicaciones|tienda); (Seller Central|Vendor Central|Buy Box|Mirakl); ASIN
amazon-fba:
  en: (fulfillment|fulfilled) Amazon; (inbound|FBA) shipments Amazon; FNSKU; private label Amazon
  es: logística Amazon (envíos|vendedor); FNSKU; marca privada Amazon
product-listings:
  en: (create|write|wrote|optimize|upload|update) (product descriptions|product pages|PDPs|listings); (upload|add|maintain) (products|SKUs) (website|Shopify|Amazon|catalog); A+ content; (PIM|Salsify|Akeneo); product feeds
  es: (subir|cargar|publicar|dar alta) (productos|artículos|referencias) (web|tienda online|Amazon|PrestaShop|Shopify); (redactar|optimizar) descripciones producto; (actualizar|mantener) catálogo (online|web); (PIM|Akeneo); feed productos
local-seo:
  en: (Google Business Profile|Google My Business); (map pack|local pack|local citations); (local|Maps) rankings
  es: (Google Business Profile|Google My Business); ficha Google; posicionar (Google Maps|búsquedas locales)
organic-social:
  en: (grew|grow) (followers|reach|audience) organically; organic (posts|reach|content); (post|schedule) (Instagram|TikTok|Facebook|LinkedIn) (daily|weekly|content); without (ad spend|paid) followers; followers (no|without|zero) (ad spend|ads|paid)
  es: (crecimiento|alcance|contenido|publicaciones) orgánico; seguidores (orgánicamente|sin publicidad); (publicar|programar) (posts|reels|stories)
social-media-trends:
  en: (trending|viral) (audio|sounds|formats|videos|memes); (spot|track|follow|jump) trends (TikTok|Instagram|social); algorithm changes; (trendjacking|newsjacking)
  es: (tendencias|trends) (TikTok|Instagram|virales); (audios|formatos|vídeos|contenido) virales; cambios algoritmo; memes marca
seo-tools:
  en: (Ahrefs|Semrush|Moz|Screaming Frog|Search Console|Ubersuggest|Sistrix|BrightEdge|Yoast|SE Ranking)
  es: (Ahrefs|Semrush|Moz|Screaming Frog|Search Console|Ubersuggest|Sistrix|DinoRank|Yoast|SE Ranking)
marketing-tools:
  en: (HubSpot|Marketo|Mailchimp|Klaviyo|Hootsuite|Semrush|Pardot|Google Analytics|Google Ads|Sprout Social)
  es: (HubSpot|Marketo|Mailchimp|Klaviyo|Hootsuite|Semrush|Metricool|Google Analytics|Google Ads|Brevo)
advertising:
  en: (create|run|ran|place|buy|bought|produce|write|wrote) (ads|adverts|advertisements|commercials); (TV|radio|print|billboard|outdoor) (spots|ads|campaigns); (ad|media) (spend|buys|agency); (Google|Meta|Facebook) Ads
  es: (crear|contratar|producir|lanzar|redactar) (anuncios|spots|cuñas); campañas (televisión|radio|prensa|exterior|medios); inversión publicitaria; agencia (publicidad|medios|creativa); (Google|Meta|Facebook) Ads; piezas publicitarias
media-planning:
  en: (build|built|develop|create) media (plans|mix|flowcharts); (buy|bought|negotiate|place) (media|airtime|ad placements); (GRPs|TRPs|Mediaocean); reach frequency; insertion orders
  es: (negociar|contratar|comprar) (espacios|soportes|inserciones) (publicitarios|medios); (GRP|GRPs|TRPs); cobertura frecuencia; mix medios; (EGM|InfoAdex|IBOPE)
agency-management:
  en: (manage|brief|oversee|oversaw|direct|select) (creative|media|PR|digital|external|advertising) agencies; agency (partners|pitch|retainer|roster); (manage|brief) freelancers
  es: (coordinar|gestionar|briefar|supervisar|seleccionar) agencias (creativas|medios|publicidad|comunicación|externas); (interlocución|trato) agencias; briefing agencia; concurso agencias; (brief|briefing|briefear) agencias; (aprobar|apruebo|validar) piezas agencia
creative-briefs:
  en: (write|wrote|develop|interpret|translate) briefs; brief (designers|creatives|agency|copywriters); (took|take|work from|interpret) brief (client|concepts|creative)
  es: (redactar|elaborar|preparar|interpretar) (briefs|briefings|brief); (briefar|contrabriefing); briefing (diseñadores|agencia|creativos)
creative-strategy:
  en: (develop|define|pitch) (campaign|creative) (concepts|platforms|territories); big idea; (test|develop) (hooks|angles) ads; creative testing
  es: (desarrollar|definir|idear) (concepto|conceptos) (creativo|campaña); (eje|territorio) (creativo|comunicación); conceptualizar campañas
print-advertising:
  en: (magazine|newspaper|trade press) (ads|adverts|inserts); advertorials; (full-page|half-page) ads
  es: (anuncios|inserciones|faldones) (prensa|revistas|periódicos); (publirreportajes|encartes)
outdoor-advertising:
  en: (billboards|OOH|DOOH); (transit|bus shelter) (ads|advertising)
  es: vallas publicitarias; (mupis|OOH|DOOH); (campañas|publicidad) (marquesinas|autobuses|espectaculares)
public-relations:
  en: (secure|secured|earn|land|generate) (coverage|placements|press); pitch (journalists|reporters|editors|media); (write|wrote|draft|distribute) (press|news) releases; (press|media) (kits|conferences|events|lists); earned media; (Cision|Muck Rack); (spokesperson|publicist)
  es: (conseguir|lograr|generar) (cobertura|impactos|apariciones) (medios|prensa); (contacto|relación|trato) periodistas; (redactar|enviar) (notas|comunicados) prensa; (ruedas|dossier|convocatorias|conferencias) prensa; (jefe|jefa|responsable) prensa; clipping; portavoz empresa
media-relations:
  en: pitch (journalists|reporters|editors|producers|outlets); (handle|field|respond) (media|press) (inquiries|enquiries|requests); (arrange|secure|coordinate) (interviews|coverage) (media|press|TV|radio); (build|built|maintain) (media|press) (lists|contacts); press conferences; media training
  es: (contacto|relación|trato|atender) (periodistas|medios comunicación); (gestionar|concertar|conseguir) entrevistas (medios|prensa|radio); (convocar|organizar) (ruedas|conferencias) prensa; (agenda|base datos) (medios|periodistas); formación portavoces; (conseguir|conseguí|lograr) (apariciones|impactos|cobertura) (prensa|radio); (llamar|contactar|atender) periodistas
media-monitoring:
  en: (track|monitor|compile|report) (press|media|news) (coverage|mentions|clips); (press clippings|coverage reports); (Meltwater|Cision|Critical Mention)
  es: clipping; (resumen|revista|síntesis) prensa; (seguimiento|informes) (impactos|apariciones|menciones) (medios|prensa)
press-releases:
  en: (write|wrote|draft|issue|distribute) (media releases|media advisories|press statements|press announcements); (PR Newswire|Business Wire)
  es: (redactar|enviar|difundir) (comunicados|notas) medios; (gacetillas|convocatorias prensa)
marketing-communications:
  en: (write|wrote|create|produce|manage) (marketing|promotional|customer) (copy|communications|messages) (email|web|print|social); integrated campaigns; (brochures|collateral) (newsletters|press releases|website)
  es: (comunicación|comunicaciones) (clientes|promocionales) (campañas|newsletters|web); marketing comunicación (responsable|técnico|departamento|plan); (folletos|catálogos) (newsletters|notas prensa|web)
marketing-operations:
  en: (administer|own|manage) (Marketo|Pardot|Eloqua|HubSpot) (instance|integration|database); lead (routing|scoring|lifecycle); martech stack; MOps; campaign (QA|taxonomy|naming)
  es: (administrar|integrar) (Marketo|Pardot|HubSpot) CRM; (enrutamiento|asignación|scoring) leads; stack marketing; MOps
field-marketing:
  en: (regional|local|field) (events|campaigns|activations) (sales|pipeline|territory); (roadshows|executive dinners); street teams; sampling campaigns
  es: (acciones|eventos|activaciones) (regionales|locales|calle) (marketing|marca|ventas); (roadshows|street marketing); (coordinar|supervisar) (promotores|azafatas)
offline-marketing:
  en: (print|radio|TV|billboard|outdoor) (ads|advertising|campaigns); (mailers|flyers|door hangers) (campaigns|distribute); (ATL|BTL|OOH)
  es: (campañas|publicidad|anuncios) (prensa|radio|televisión|exterior); (buzoneo|volanteo|vallas publicitarias|cuñas radio); (ATL|BTL)
grassroots-marketing:
  en: (promote|market|represent) (community|local) (events|businesses|fairs); (street team|guerrilla marketing); (partner|cross-promote) local businesses; (flyering|tabling)
  es: (promoción|acciones|difusión) (barrio|comercios locales|calle); marketing guerrilla; acuerdos comercios (zona|barrio); (buzoneo|perifoneo)
marketing-support:
  en: (assist|support|help) marketing (team|manager|campaigns|department); (order|track|ship) (collateral|swag|promotional items); (update|maintain) (website|marketing calendar) (newsletters|social); marketing (assistant|intern|coordinator)
  es: (apoyo|apoyar|ayudar|colaborar) (marketing|campañas marketing|acciones promocionales); (auxiliar|asistente|becario|becaria|prácticas) marketing; (pedir|enviar|controlar) material promocional
agency-experience:
  en: (worked|work|account|designer|copywriter) (advertising|creative|digital|marketing|PR|media) agency; (agency-side|agency clients); (Ogilvy|McCann|BBDO|Publicis|Havas|Dentsu|WPP|Omnicom|Edelman)
  es: (trabajar|cuentas|diseñador|redactor|prácticas) agencia (publicidad|creativa|digital|marketing|comunicación|medios); (Ogilvy|McCann|BBDO|Publicis|Havas|Dentsu|LLYC)
corporate-communications:
  en: (write|wrote|draft|manage) (executive|company|corporate|CEO) (announcements|statements|messages|communications); (produce|write|wrote) annual report; (protect|manage) (corporate|company) reputation; (head|lead|led) comms; (press|media) (statements|office); spokesperson
  es: (dircom|gabinete comunicación); (responsable|técnico|departamento|directora) comunicación; (redactar|elaborar) (comunicados|memoria anual) (corporativos|institucionales|empresa); reputación corporativa; relaciones institucionales; notas prensa
digital-communications:
  en: (manage|write|wrote|update) website (social|newsletters|email); (digital|online) (comms|channels|content) (manage|plan); intranet (website|social)
  es: (gestionar|llevar|actualizar) web (redes|newsletter|blog); (gestionar|coordinar) canales digitales; comunicación online
communications-planning:
  en: (develop|write|wrote|create|execute) (comms|communications|PR|announcement) (plan|strategy|calendar); stakeholder communication plan; audiences messages channels
  es: (elaborar|diseñar|definir|ejecutar) (plan|estrategia) (comunicación|difusión); públicos mensajes canales
crisis-communications:
  en: crisis (comms|statements|messaging|playbook); holding statements; (handle|manage) (negative press|reputational crisis|backlash); issues management media
  es: (crisis|riesgos) (reputacional|reputación|mediática); (manual|comunicados|gabinete) crisis; crisis redes sociales
internal-communications:
  en: (employee|staff|internal) (newsletters|announcements|comms|campaigns); (manage|write|wrote|edit) intranet; (organize|produce|run|ran) (town halls|all-hands); (Staffbase|Viva Engage)
  es: (boletín|revista|newsletter|comunicados) (interna|empleados|plantilla); (gestionar|actualizar|contenidos) intranet; endomarketing; campañas internas empleados
speechwriting:
  en: (write|wrote|draft|prepare) (speeches|remarks|keynotes); speechwriter
  es: (redactar|escribir|preparar) (discursos|intervenciones públicas)
talking-points:
  en: (prepare|draft|write|wrote) (briefing notes|Q&As|key messages) (executives|spokespeople|interviews); (prep|brief) spokespeople
  es: (preparar|redactar) (argumentarios|mensajes clave|Q&A) (portavoces|entrevistas|directivos); preparar portavoces
sponsorship:
  en: (secure|sell|sold|recruit|negotiate|activate|manage) (sponsors|sponsorships); sponsorship (packages|decks|revenue|deals)
  es: (conseguir|captar|negociar|buscar|activar|gestionar) (patrocinadores|patrocinios|auspiciantes|sponsors); dossier patrocinio
