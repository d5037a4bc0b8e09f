# Selling
- slug: sales
  kind: practice
  en: [Sales, selling, sales experience, sales background, selling products, selling products and services, product sales, sales activities]
  es: [Ventas, experiencia comercial, experiencia en ventas, gestión comercial, labor comercial, actividad comercial, venta de productos y servicios, comercialización, venta de productos, tareas comerciales, funciones comerciales, tareas de venta]
  everyday: [Sales, selling, Ventas, comercialización]
  related: [business-development]
- slug: sales-techniques
  kind: practice
  en: [Sales techniques, selling techniques, selling skills, sales methodologies, sales principles]
  es: [Técnicas de venta, técnicas comerciales, habilidades comerciales, dotes comerciales, metodologías de venta, aptitudes comerciales, aptitud comercial, capacidad comercial, competencias comerciales]
  broader: [sales]
- slug: relationship-selling
  kind: practice
  en: [Relationship selling, relationship-based sales]
  es: [Venta relacional]
  broader: [sales-techniques]
- slug: b2b-sales
  kind: practice
  en: [B2B sales, business-to-business sales, B2B selling, corporate sales, selling to businesses]
  es: [Ventas B2B, venta a empresas, ventas corporativas, venta empresarial, venta de servicios a empresas]
  broader: [sales]
  implies: [sales]
- slug: b2c-sales
  kind: practice
  en: [B2C sales, business-to-consumer sales, consumer sales]
  es: [Ventas B2C, venta a particulares, venta a cliente final, venta al consumidor final]
  broader: [sales]
  implies: [sales]
- slug: enterprise-sales
  kind: practice
  en: [Enterprise sales, enterprise selling, selling to large enterprises]
  es: [Venta a grandes empresas, ventas enterprise, venta a gran cuenta]
  broader: [b2b-sales]
  implies: [b2b-sales, sales]
  related: [key-account-management]
- slug: field-sales
  kind: practice
  en: [Field sales, outside sales, territory sales]
  es: [Venta de campo, ventas en terreno, venta en calle, ventas externas, venta en ruta]
  broader: [sales]
  implies: [sales]
  related: [client-visits]
- slug: inside-sales
  kind: practice
  en: [Inside sales, internal sales, remote selling]
  es: [Ventas internas, inside sales, venta remota]
  broader: [sales]
  implies: [sales]
  related: [telesales]
- slug: inbound-sales
  kind: practice
  en: [Inbound sales]
  es: [Venta inbound, ventas entrantes]
  broader: [sales]
  implies: [sales]
- slug: outbound-sales
  kind: practice
  en: [Outbound sales]
  es: [Venta outbound, ventas salientes]
  broader: [sales]
  implies: [sales]
  related: [cold-calling]
- slug: telesales
  kind: practice
  en: [Telesales, telemarketing, phone sales, telephone sales, selling over the phone]
  es: [Venta telefónica, televenta, telemarketing, telemercadeo, venta por teléfono]
  broader: [sales]
  implies: [sales]
  related: [cold-calling, outbound-calls]
- slug: door-to-door-sales
  kind: practice
  en: [Door-to-door sales, door-to-door selling, door knocking, D2D sales, doorstep selling]
  es: [Venta a puerta fría, puerta fría, venta puerta a puerta, cambaceo, venta a domicilio]
  broader: [field-sales]
  implies: [field-sales, sales]
- slug: direct-sales
  kind: practice
  en: [Direct sales, direct selling]
  es: [Venta directa]
  broader: [sales]
  implies: [sales]
- slug: technical-sales
  kind: practice
  en: [Technical sales, technical selling]
  es: [Venta técnica, venta técnico-comercial]
  broader: [sales]
  implies: [sales]
  related: [presales]
- slug: presales
  kind: practice
  en: [Pre-sales, sales engineering, pre-sales support, solution consulting]
  es: [Preventa técnica, ingeniería de preventa, consultoría preventa, soporte preventa]
  broader: [technical-sales]
  related: [product-demonstrations]
- slug: technical-advice
  kind: practice
  en: [Technical advice, technical guidance]
  es: [Asesoramiento técnico, asesoría técnica, consultoría técnica]
  related: [presales, customer-advice]
- slug: software-sales
  kind: practice
  en: [Software sales, selling software, tech sales]
  es: [Venta de software, comercialización de software]
  broader: [technical-sales]
  implies: [sales]
- slug: intangible-sales
  kind: practice
  en: [Selling intangibles]
  es: [Venta de intangibles, venta de productos intangibles]
  broader: [sales]
  implies: [sales]
- slug: telecom-sales
  kind: practice
  en: [Telecom sales, telecommunications sales]
  es: [Venta de telecomunicaciones, venta de servicios de telecomunicaciones]
  broader: [sales]
  implies: [sales]
- slug: saas-sales
  kind: practice
  en: [SaaS sales, selling SaaS]
  es: [Venta de SaaS, venta de soluciones SaaS]
  broader: [software-sales]
  implies: [software-sales, sales]
- slug: pharmaceutical-sales
  kind: practice
  en: [Pharmaceutical sales, pharma sales, medical detailing]
  es: [Visita médica, venta farmacéutica, venta de productos farmacéuticos]
  broader: [technical-sales]
  implies: [sales]
- slug: pharmacy-channel
  kind: knowledge
  en: [Pharmacy channel]
  es: [Canal farmacia, venta a farmacias]
  broader: [pharmaceutical-sales]
- slug: medical-device-sales
  kind: practice
  en: [Medical device sales, medical equipment sales]
  es: [Venta de productos sanitarios, venta de equipos médicos, venta de dispositivos médicos]
  broader: [technical-sales]
  implies: [sales]
- slug: medical-sales
  kind: practice
  en: [Medical sales, healthcare sales]
  es: [Ventas en el sector salud]
  broader: [technical-sales]
  implies: [sales]
  related: [medical-device-sales]
- slug: car-sales
  kind: practice
  en: [Car sales, automotive sales, vehicle sales, auto sales, selling cars, dealership sales]
  es: [Venta de vehículos, venta de automóviles, venta de coches, venta de autos]
  broader: [sales]
  implies: [sales]
- slug: test-drives
  kind: practice
  en: [Customer test drives, vehicle test drives, test drives]
  es: [Pruebas de conducción con clientes]
  everyday: [test drives]
  broader: [car-sales]
- slug: trade-in-appraisals
  kind: practice
  en: [Trade-in appraisals, part-exchange valuations, vehicle appraisals]
  es: [Tasación de vehículos usados, tasación de vehículos de ocasión]
  broader: [car-sales]
- slug: savings-plan-sales
  kind: practice
  en: [Car savings plan sales]
  es: [Venta de planes de ahorro]
  broader: [car-sales]
  implies: [sales]
- slug: advertising-sales
  kind: practice
  en: [Advertising sales, media sales, ad sales]
  es: [Venta de publicidad, venta de espacios publicitarios]
  broader: [b2b-sales]
  implies: [sales]
- slug: channel-sales
  kind: practice
  en: [Channel sales, indirect sales, distributor management, reseller management]
  es: [Venta por canal, venta indirecta, gestión de distribuidores, desarrollo de distribuidores]
  broader: [b2b-sales]
  implies: [b2b-sales, sales]
  related: [partnership-development]
- slug: wholesale-sales
  kind: practice
  en: [Wholesale sales, wholesale selling]
  es: [Venta al por mayor, venta mayorista, venta al mayoreo]
  broader: [b2b-sales]
  implies: [b2b-sales, sales]
- slug: international-sales
  kind: practice
  en: [International sales, export sales]
  es: [Ventas internacionales, ventas de exportación]
  broader: [sales]
  implies: [sales]
  related: [international-trade]
- slug: horeca-channel
  kind: knowledge
  en: [Foodservice channel, foodservice sales, HoReCa, on-trade sales]
  es: [Canal horeca, horeca, venta a hostelería]
  broader: [b2b-sales]
- slug: complex-sales
  kind: practice
  en: [Complex sales, complex sales cycles, long sales cycles]
  es: [Venta compleja]
  broader: [b2b-sales]
  implies: [b2b-sales]
  related: [enterprise-sales]
- slug: industrial-sales
  kind: practice
  en: [Industrial sales]
  es: [Venta industrial, venta de productos industriales]
  broader: [b2b-sales]
  implies: [b2b-sales]
- slug: machinery-sales
  kind: practice
  en: [Machinery sales, equipment sales, capital equipment sales]
  es: [Venta de maquinaria]
  broader: [industrial-sales]
  implies: [industrial-sales]
- slug: fmcg
  kind: knowledge
  en: [FMCG, fast-moving consumer goods, consumer packaged goods, CPG]
  es: [Gran consumo, consumo masivo, FMCG]
  related: [trade-marketing]
- slug: modern-trade
  kind: knowledge
  en: [Modern trade, retail channel]
  es: [Gran distribución, canal moderno, canal retail, canal supermercados]
  broader: [fmcg]
- slug: traditional-trade
  kind: knowledge
  en: [Traditional trade]
  es: [Canal tradicional, canal detallista]
  broader: [fmcg]

# Methods
- slug: consultative-selling
  kind: practice
  en: [Consultative selling, consultative sales, solution selling, solution sales, needs-based selling, consultative approach]
  es: [Venta consultiva, venta de soluciones]
  broader: [sales-techniques]
  implies: [sales-techniques, sales]
- slug: value-selling
  kind: practice
  en: [Value selling, value-based selling]
  es: [Venta de valor, venta basada en valor]
  broader: [sales-techniques]
  implies: [sales-techniques, sales]
- slug: meddic
  kind: knowledge
  en: [MEDDIC, MEDDPICC, MEDDICC]
  es: [MEDDIC]
  broader: [sales-techniques]
  implies: [sales-techniques]
- slug: spin-selling
  kind: knowledge
  en: [SPIN Selling]
  es: [Método SPIN, venta SPIN]
  broader: [sales-techniques]
  implies: [sales-techniques]
- slug: challenger-sale
  kind: knowledge
  en: [Challenger Sale, Challenger methodology]
  es: [Venta Challenger]
  broader: [sales-techniques]
  implies: [sales-techniques]
- slug: upselling
  kind: practice
  en: [Upselling and cross-selling, upselling, upsell, cross-selling, cross-sell, suggestive selling, add-on sales]
  es: [Venta cruzada y adicional, venta cruzada, venta adicional, venta sugestiva, venta sugerida, venta complementaria]
  broader: [sales-techniques]
- slug: objection-handling
  kind: practice
  en: [Objection handling, handling objections, overcoming objections, customer objections]
  es: [Manejo de objeciones, rebatir objeciones, tratamiento de objeciones]
  broader: [sales-techniques]
- slug: closing-sales
  kind: practice
  en: [Closing sales, closing deals, sales closing, deal closing, closing new business, closing skills, closing techniques, closing business, closing contracts, closing opportunities]
  es: [Cierre de ventas, cerrar ventas, cierre de acuerdos comerciales, cierre de negocios, cierre de operaciones, técnicas de cierre, cierre comercial, cierre de contratos, cerrar acuerdos]
  broader: [sales-techniques]
  implies: [sales]
- slug: customer-needs-assessment
  kind: practice
  en: [Identifying customer needs, assessing customer needs, understanding customer needs, identifying client needs, discovery calls, customer needs analysis, understanding client needs, customer needs]
  es: [Detección de necesidades del cliente, identificar necesidades del cliente, detectar necesidades de los clientes, análisis de necesidades del cliente, conocer las necesidades de los clientes, necesidades del cliente]
  everyday: [customer needs, necesidades del cliente]
  broader: [sales-techniques]
- slug: product-demonstrations
  kind: practice
  en: [Product demonstrations, product demos, demonstrating products]
  es: [Demostraciones de producto, demos de producto]
  broader: [sales-techniques]
  related: [sales-presentations]
- slug: sales-presentations
  kind: practice
  en: [Sales presentations, sales pitches, pitching to clients, pitching products, product presentations]
  es: [Presentaciones comerciales, presentaciones de ventas, presentación de productos]
  broader: [sales-techniques]
- slug: product-knowledge
  kind: knowledge
  en: [Product knowledge, product expertise]
  es: [Conocimiento del producto]
  broader: [sales-techniques]
- slug: industry-knowledge
  kind: knowledge
  en: [Industry knowledge, industry trends, industry expertise]
  es: [Conocimiento del sector, tendencias del sector]
  everyday: [industry trends, tendencias del sector]
  related: [product-knowledge]
- slug: commercial-negotiation
  kind: practice
  en: [Sales negotiation, commercial negotiation, negotiating deals, negotiating with clients]
  es: [Negociación comercial, negociación con clientes, negociación de condiciones comerciales, negociación de acuerdos comerciales, negociación de ofertas, condiciones comerciales]
  everyday: [condiciones comerciales]
  broader: [sales-techniques]
  implies: [negotiation]
- slug: customer-financing
  kind: practice
  en: [Arranging customer finance, customer financing, presenting financing options]
  es: [Financiación de ventas, tramitación de financiaciones, venta financiada]
  broader: [sales]
  related: [consumer-lending]
- slug: sales-scripts
  kind: practice
  en: [Sales scripts]
  es: [Argumentario de ventas, guiones de venta]
  broader: [sales-techniques]
- slug: value-proposition
  kind: practice
  en: [Value propositions, articulating value]
  es: [Propuesta de valor]
  broader: [sales-techniques]
- slug: sandler
  kind: knowledge
  en: [Sandler selling, Sandler Selling System]
  es: [Método Sandler]
  broader: [sales-techniques]
  implies: [sales-techniques]
- slug: sales-calls
  kind: practice
  en: [Sales calls]
  es: [Llamadas comerciales]
  broader: [sales-techniques]
- slug: product-promotion
  kind: practice
  en: [Promoting products, product promotion, promoting products and services, brand promotion]
  es: [Promoción de productos y servicios, promoción de productos]
  broader: [sales-techniques]
- slug: commercial-mindset
  kind: trait
  en: [Sales mindset, sales-driven, sales-oriented, sales orientation, sales aptitude]
  es: [Orientación comercial, perfil comercial, vocación comercial, actitud comercial, orientación a la venta, visión comercial, espíritu comercial]
  everyday: [visión comercial]
  related: [sales-techniques]
- slug: hunter-mentality
  kind: trait
  en: [Hunter mentality, hunter mindset]
  es: [Perfil hunter]
  broader: [commercial-mindset]
- slug: full-cycle-sales
  kind: practice
  en: [Full-cycle sales, full sales cycle, managing the sales cycle, end-to-end sales process, sales cycle, sales process]
  es: [Ciclo completo de ventas, gestión del ciclo de ventas, proceso completo de venta, ciclo de ventas, proceso de venta, proceso comercial]
  everyday: [sales cycle, sales process, ciclo de ventas, proceso de venta, proceso comercial]
  broader: [sales]
  implies: [sales]

# Winning business
- slug: business-development
  kind: practice
  en: [Business development, new business development, developing new business, identifying new business opportunities, biz dev, new business, generating new business, identifying sales opportunities, business opportunities, new business opportunities]
  es: [Desarrollo de negocio, desarrollo comercial, detección de oportunidades de negocio, identificar oportunidades de negocio, generar nuevas oportunidades de negocio, generación de negocio, generación de nuevos negocios, oportunidades de negocio, búsqueda de oportunidades de negocio, desarrollo de nuevos negocios, nuevas oportunidades de negocio]
  everyday: [new business, business opportunities, oportunidades de negocio, new business opportunities, nuevas oportunidades de negocio]
  related: [sales]
- slug: prospecting
  kind: practice
  en: [Prospecting, sales prospecting, finding new customers, winning new clients, new client acquisition, acquiring new customers, opening new accounts, customer acquisition, client acquisition, building a client base, outbound prospecting, expanding the customer base, prospecting new clients, client prospecting, identifying prospects, finding new clients, new account acquisition, new account development, identifying potential clients, sales outreach, customer outreach, client outreach]
  es: [Captación de clientes, prospección comercial, prospección de clientes, captación de nuevos clientes, captar clientes, búsqueda de nuevos clientes, apertura de nuevas cuentas, prospección, prospección de mercado, adquisición de clientes, detectar oportunidades comerciales, prospectar, ampliar cartera de clientes, ampliación de cartera, ampliación de cartera de clientes, captación comercial, creación de cartera de clientes, captación de nuevas cuentas, captación de cuentas, búsqueda de clientes, captación de empresas, apertura de clientes, captación de clientes potenciales, búsqueda de clientes potenciales]
  everyday: [prospección, prospectar]
  broader: [business-development]
  related: [lead-generation]
- slug: lead-generation
  kind: practice
  en: [Lead generation, generating leads, lead gen, pipeline generation, pipeline development, building a sales pipeline]
  es: [Generación de leads, captación de leads, generación de prospectos, generación de oportunidades comerciales, generación de pipeline]
  broader: [business-development]
- slug: lead-qualification
  kind: practice
  en: [Lead qualification, qualifying leads, qualifying prospects]
  es: [Cualificación de leads, calificación de leads, calificación de prospectos]
  broader: [business-development]
- slug: bant
  kind: knowledge
  en: [BANT]
  es: [BANT]
  broader: [lead-qualification]
- slug: lead-management
  kind: practice
  en: [Lead management, sales leads]
  es: [Gestión de leads]
  everyday: [sales leads]
  broader: [business-development]
  related: [lead-nurturing]
- slug: lead-conversion
  kind: practice
  en: [Lead conversion, converting leads]
  es: [Conversión de leads]
  broader: [lead-management]
- slug: cold-calling
  kind: practice
  en: [Cold calling, cold calls, cold call prospecting, phone prospecting, telephone prospecting]
  es: [Llamadas en frío, llamadas a puerta fría, prospección telefónica, captación telefónica]
  broader: [prospecting]
  implies: [prospecting]
  related: [telesales]
- slug: appointment-setting
  kind: practice
  en: [Sales appointment setting, appointment setting, booking sales meetings, scheduling demos, booking demos]
  es: [Concertación de visitas, concertar visitas comerciales, concertación de citas comerciales, teleconcertación]
  broader: [prospecting]
- slug: social-selling
  kind: practice
  en: [Social selling]
  es: [Social selling, venta en redes sociales]
  broader: [prospecting]
- slug: cold-outreach
  kind: practice
  en: [Cold outreach, outbound outreach]
  es: [Contacto en frío, prospección en frío]
  broader: [prospecting]
  implies: [prospecting]
  related: [cold-calling]
- slug: referral-generation
  kind: practice
  en: [Generating referrals, referral generation, asking for referrals, referrals]
  es: [Generación de referidos, captación de referidos, referidos]
  everyday: [referrals, referidos]
  broader: [prospecting]
- slug: account-research
  kind: practice
  en: [Researching sales prospects, researching target accounts]
  es: [Investigación de clientes potenciales]
  broader: [prospecting]
- slug: reaching-decision-makers
  kind: practice
  en: [Reaching decision makers, identifying decision makers, engaging decision makers]
  es: [Contacto con decisores, interlocución con decisores]
  broader: [prospecting]
- slug: cold-emailing
  kind: practice
  en: [Cold emailing, cold emails]
  es: [Correos en frío]
  broader: [cold-outreach]
  implies: [prospecting]
- slug: client-visits
  kind: practice
  en: [Client visits, customer visits, visiting clients, visiting customers, customer site visits]
  es: [Visitas comerciales, visitas a clientes, visitar clientes, visitas a empresas, visitas a pymes, visita a clientes potenciales]
  broader: [field-sales]
- slug: van-sales
  kind: practice
  en: [Van sales, route sales]
  es: [Autoventa]
  broader: [field-sales]
  implies: [field-sales]
- slug: sales-follow-up
  kind: practice
  en: [Sales follow-up, following up leads, lead follow-up, following up on quotes]
  es: [Seguimiento comercial, seguimiento de ofertas, seguimiento de leads, seguimiento de prospectos]
  broader: [business-development]
- slug: sales-quotes
  kind: practice
  en: [Quotes and proposals, preparing quotes, preparing quotations, sales proposals, sales quotes, commercial proposals, quoting, quotations, price quotes, providing quotes]
  es: [Ofertas comerciales, elaboración de ofertas, preparación de ofertas, propuestas comerciales, elaboración de cotizaciones, presupuestos a clientes, armado de cotizaciones, cotizaciones, realización de ofertas, envío de presupuestos, presupuestos y ofertas]
  everyday: [quoting, quotations, cotizaciones]
  broader: [sales-support]
  related: [bid-writing]
- slug: bid-writing
  kind: practice
  en: [Bids and tenders, bid writing, bid management, tender preparation, RFP responses, responding to RFPs, tender management, bidding]
  es: [Preparación de licitaciones, presentación a licitaciones, ofertas para licitaciones, preparación de concursos públicos, gestión de licitaciones, seguimiento de concursos, seguimiento de licitaciones, licitaciones]
  everyday: [bidding, licitaciones]
  broader: [business-development]
- slug: proposal-writing
  kind: practice
  en: [Proposal writing, proposal preparation, proposal development, preparing proposals, creating proposals, delivering proposals]
  es: [Elaboración de propuestas, redacción de propuestas]
  related: [bid-writing, sales-quotes]
- slug: partnership-development
  kind: practice
  en: [Partnership development, strategic partnerships, partner management, alliance management, building partnerships]
  es: [Desarrollo de alianzas, alianzas estratégicas, alianzas comerciales, gestión de partners, captación de partners, convenios de colaboración, acuerdos de colaboración]
  broader: [business-development]
- slug: market-expansion
  kind: practice
  en: [Market expansion, opening new markets, market entry]
  es: [Apertura de nuevos mercados, apertura de mercado, expansión comercial, desarrollar nuevos mercados]
  broader: [business-development]

# Accounts
- slug: account-management
  kind: practice
  en: [Account management, managing client accounts, managing customer accounts, managing a client portfolio, managing a book of business, account maintenance, managing existing accounts, book of business]
  es: [Gestión de cartera de clientes, cartera de clientes, gestión de cuentas de clientes, mantenimiento de cartera de clientes, manejo de cartera de clientes, seguimiento de cartera de clientes, gestionar cartera de clientes, administrar la cartera de clientes, mantenimiento de clientes, seguimiento de cuentas, gestión de cartera comercial, gestión de cuentas comerciales]
  everyday: [cartera de clientes, account maintenance, book of business]
  broader: [sales]
  related: [client-relationships]
- slug: key-account-management
  kind: practice
  en: [Key account management, strategic account management, managing key accounts, national account management, KAM]
  es: [Gestión de grandes cuentas, gestión de cuentas clave, gestión de cuentas estratégicas]
  broader: [account-management]
  implies: [account-management]
- slug: client-relationships
  kind: practice
  en: [Client relationships, client relationship management, customer relationships, client relations, customer relations, building relationships with clients, building relationships with customers, client management, customer relationship building, maintaining client relationships, maintaining customer relationships, business relationships, client relationship building, developing client relationships, client rapport, customer rapport]
  es: [Relación con clientes, gestión de relaciones con clientes, relaciones comerciales, relacionamiento con clientes, gestión de clientes, relación comercial con clientes, mantenimiento de relaciones con clientes]
  everyday: [business relationships]
  broader: [account-management]
- slug: client-expectations
  kind: practice
  en: [Managing client expectations, managing customer expectations]
  es: [Gestión de expectativas del cliente]
  broader: [client-relationships]
- slug: client-meetings
  kind: practice
  en: [Client meetings, customer meetings, client consultations]
  es: [Reuniones con clientes]
  everyday: [customer meetings]
  broader: [client-relationships]
- slug: client-presentations
  kind: practice
  en: [Client presentations, presenting to clients, customer presentations]
  es: [Presentaciones a clientes]
  broader: [client-relationships]
  implies: [presenting]
  related: [sales-presentations]
- slug: trusted-advisor
  kind: practice
  en: [Acting as a trusted advisor, trusted advisor]
  es: [Actuar como asesor de confianza]
  everyday: [trusted advisor]
  broader: [client-relationships]
- slug: customer-retention
  kind: practice
  en: [Customer retention, client retention, retaining customers, building customer loyalty, churn reduction, customer loyalty, repeat business, account retention, retention strategies, client loyalty]
  es: [Fidelización de clientes, retención de clientes, fidelizar clientes, fidelización de cartera, fidelización, fidelizar la cartera de clientes, fidelización de cuentas, estrategias de fidelización, mantenimiento y fidelización de clientes]
  everyday: [customer loyalty, fidelización, repeat business]
  broader: [account-management]
  related: [loyalty-programmes]
- slug: customer-win-back
  kind: practice
  en: [Customer win-back, reactivating accounts]
  es: [Recuperación de clientes, reactivación de clientes]
  broader: [customer-retention]
- slug: contract-renewals
  kind: practice
  en: [Contract renewals, renewals management, subscription renewals]
  es: [Renovaciones de clientes, gestión de renovaciones]
  broader: [account-management]
- slug: account-planning
  kind: practice
  en: [Account planning, account plans, account strategy]
  es: [Planes de cuenta, planificación de cuentas]
  broader: [account-management]
- slug: account-growth
  kind: practice
  en: [Account growth, account development, account expansion, growing existing accounts, land and expand]
  es: [Desarrollo de cartera, desarrollo de clientes, desarrollo de cuentas]
  broader: [account-management]
  related: [upselling]
- slug: customer-follow-up
  kind: practice
  en: [Customer follow-up, client follow-up]
  es: [Seguimiento de clientes]
  broader: [account-management]
  related: [sales-follow-up]
- slug: business-reviews
  kind: practice
  en: [Quarterly business reviews, QBRs, business reviews]
  es: [Revisiones de negocio con clientes]
  broader: [account-management]
- slug: client-reporting
  kind: practice
  en: [Client reporting]
  es: [Informes para clientes]
  broader: [account-management]

# Running sales
- slug: sales-management
  kind: practice
  en: [Sales management, sales leadership, managing sales teams, leading sales teams, sales team management]
  es: [Dirección comercial, dirección de ventas, gestión de equipos comerciales, dirección de equipos comerciales, liderar equipos de ventas, gerencia de ventas, gestión de la fuerza de ventas, gestión de la red comercial]
  broader: [sales]
  implies: [sales]
- slug: sales-strategy
  kind: practice
  en: [Sales strategy, sales planning, sales plans, commercial strategy, revenue strategy, sales strategy development, developing sales strategies]
  es: [Estrategia comercial, estrategia de ventas, plan comercial, plan de ventas, planificación comercial, política comercial, diseño de estrategias comerciales, desarrollo de estrategias comerciales, plan de acción comercial]
  broader: [sales-management]
- slug: sales-campaigns
  kind: practice
  en: [Sales campaigns, sales initiatives]
  es: [Campañas comerciales, acciones comerciales, campañas de ventas]
  broader: [sales-strategy]
- slug: sales-targets
  kind: practice
  en: [Meeting sales targets, sales targets, exceeding sales targets, sales goals, sales quotas, quota attainment, exceeding quota, sales objectives, revenue targets, achieving sales goals, meeting sales goals, meeting quotas, achieving sales targets, hitting sales targets, quota achievement]
  es: [Cumplimiento de objetivos de venta, objetivos comerciales, objetivos de ventas, metas de ventas, metas comerciales, cuotas de venta, cumplimiento de objetivos comerciales, consecución de objetivos comerciales, consecución de objetivos de ventas, cumplimiento de metas de ventas]
  broader: [sales]
  implies: [sales]
- slug: revenue-growth
  kind: practice
  en: [Revenue growth, driving revenue growth, increasing revenue, increasing sales, driving sales, sales growth]
  es: [Incremento de ventas, aumento de ingresos, crecimiento de ventas]
  everyday: [Revenue growth, sales growth]
  broader: [sales]
  related: [sales-targets]
- slug: sales-forecasting
  kind: practice
  en: [Sales forecasting, sales forecasts, forecasting sales, revenue forecasts]
  es: [Previsión de ventas, pronóstico de ventas, forecast de ventas, proyección de ventas]
  broader: [sales-management]
  related: [demand-planning]
- slug: pipeline-management
  kind: practice
  en: [Pipeline management, sales pipeline, opportunity management, managing the sales funnel]
  es: [Gestión del pipeline, pipeline de ventas, pipeline comercial, gestión del embudo de ventas]
  broader: [sales-management]
- slug: territory-management
  kind: practice
  en: [Territory management, territory planning, managing a sales territory]
  es: [Gestión de zona comercial, gestión del territorio de ventas, planificación de rutas comerciales, rutas comerciales]
  everyday: [rutas comerciales]
  broader: [sales-management]
- slug: sales-analysis
  kind: practice
  en: [Sales analysis, sales reporting, sales reports, sales analytics, analysing sales data, analyzing sales data, sales metrics, sales KPIs, sales performance analysis, tracking sales]
  es: [Análisis de ventas, informes de ventas, reportes de ventas, reporting comercial, informes comerciales, indicadores comerciales, indicadores de ventas, seguimiento de ventas, control de ventas]
  broader: [sales-management]
  implies: [data-analysis]
- slug: sales-operations
  kind: practice
  en: [Sales operations, sales ops, revenue operations, RevOps]
  es: [Operaciones de ventas, operaciones comerciales]
  broader: [sales-management]
- slug: cpq
  kind: tool
  en: [CPQ software, CPQ, configure price quote]
  es: [CPQ software]
  broader: [sales-operations]
- slug: sales-enablement
  kind: practice
  en: [Sales enablement]
  es: [Sales enablement, habilitación de ventas]
  broader: [sales-management]
- slug: sales-coaching
  kind: practice
  en: [Sales coaching, coaching sales reps]
  es: [Coaching comercial]
  broader: [sales-management]
  implies: [coaching]
  related: [sales-training]
- slug: sales-budgets
  kind: practice
  en: [Sales budgets]
  es: [Presupuesto de ventas]
  broader: [sales-management]
- slug: sales-training
  kind: practice
  en: [Sales training, training sales teams]
  es: [Formación de vendedores, capacitación de vendedores]
  everyday: [Sales training]
  broader: [sales-enablement]
  implies: [staff-training]
- slug: sales-support
  kind: practice
  en: [Sales support, sales administration, supporting the sales team]
  es: [Administración comercial, soporte comercial, apoyo al equipo comercial, back office comercial, administración de ventas]
  broader: [sales]
- slug: cold-selling
  kind: practice
  en: [Cold selling]
  es: [Venta en frío, venta fría]
  broader: [sales]
  implies: [sales]
  related: [door-to-door-sales]
- slug: face-to-face-sales
  kind: practice
  en: [Face-to-face sales, in-person sales]
  es: [Venta presencial, venta cara a cara]
  broader: [sales]
  implies: [sales]
- slug: service-sales
  kind: practice
  en: [Selling services, service sales]
  es: [Venta de servicios, comercialización de servicios]
  broader: [sales]
  implies: [sales]
  related: [intangible-sales]
- slug: government-sales
  kind: practice
  en: [Government sales, public sector sales, federal sales]
  es: [Ventas a gobierno, venta a la Administración pública]
  broader: [sales]
  implies: [sales]
- slug: energy-sales
  kind: practice
  en: [Energy sales]
  es: [Venta de energía, venta de luz y gas]
  broader: [sales]
  implies: [sales]
- slug: alarm-sales
  kind: practice
  en: [Security system sales, alarm sales]
  es: [Venta de alarmas, venta de sistemas de seguridad]
  broader: [sales]
  implies: [sales]
- slug: membership-sales
  kind: practice
  en: [Membership sales, selling memberships]
  es: [Venta de membresías, captación de socios]
  broader: [sales]
  implies: [sales]
- slug: home-improvement-sales
  kind: practice
  en: [Home improvement sales, remodeling sales]
  es: [Venta de reformas]
  broader: [b2c-sales]
  implies: [sales]
  related: [in-home-sales]
- slug: commission-sales
  kind: practice
  en: [Selling on commission, commission sales, commissioned sales, commission-based sales]
  es: [Venta a comisión, venta por comisión]
  broader: [sales]
  implies: [sales]
- slug: in-home-sales
  kind: practice
  en: [In-home sales]
  es: [Venta en el domicilio del cliente]
  broader: [face-to-face-sales]
  implies: [face-to-face-sales]
- slug: order-processing
  kind: practice
  en: [Order processing, order entry, order management, processing orders, sales order processing, order tracking, sales orders, purchase order entry, customer orders]
  es: [Gestión de pedidos, tramitación de pedidos, grabación de pedidos, seguimiento de pedidos, introducción de pedidos, carga de pedidos, recepción de pedidos de clientes, procesamiento de pedidos, pedidos de clientes]
  broader: [sales-support]

# Software
- slug: crm
  kind: tool
  en: [CRM software, CRM, CRM systems, CRM tools, CRM platforms, customer relationship management, CRM management, updating the CRM, customer management software]
  es: [CRM, herramientas CRM, sistemas CRM, software CRM, actualización del CRM]
- slug: salesforce
  kind: tool
  en: [Salesforce, Salesforce CRM, Salesforce.com, SFDC]
  es: [Salesforce]
  broader: [crm]
  implies: [crm]
- slug: salesforce-administration
  kind: practice
  en: [Salesforce administration, administering Salesforce]
  es: [Administración de Salesforce]
  broader: [salesforce]
  implies: [salesforce, crm]
- slug: salesforce-lightning
  kind: tool
  en: [Salesforce Lightning]
  es: [Salesforce Lightning]
  broader: [salesforce]
  implies: [salesforce]
- slug: hubspot
  kind: tool
  en: [HubSpot, HubSpot CRM]
  es: [HubSpot]
  broader: [crm]
  implies: [crm]
  related: [marketing-automation]
- slug: dynamics-crm
  kind: tool
  en: [Microsoft Dynamics CRM, Dynamics CRM, Dynamics 365 Sales, Dynamics 365 CRM]
  es: [Microsoft Dynamics CRM]
  broader: [crm]
  implies: [crm]
- slug: zoho-crm
  kind: tool
  en: [Zoho CRM]
  es: [Zoho CRM]
  broader: [crm]
  implies: [crm]
- slug: pipedrive
  kind: tool
  en: [Pipedrive]
  es: [Pipedrive]
  broader: [crm]
  implies: [crm]
- slug: siebel
  kind: tool
  en: [Siebel, Oracle Siebel]
  es: [Siebel]
  broader: [crm]
  implies: [crm]
- slug: veeva-crm
  kind: tool
  en: [Veeva CRM]
  es: [Veeva CRM]
  broader: [crm]
  implies: [crm]
- slug: sales-tools
  kind: tool
  en: [Sales engagement tools, sales engagement platforms, prospecting tools]
  es: [Herramientas de prospección]
  related: [crm]
- slug: sales-navigator
  kind: tool
  en: [LinkedIn Sales Navigator, Sales Navigator]
  es: [LinkedIn Sales Navigator]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: salesloft
  kind: tool
  en: [Salesloft]
  es: [Salesloft]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: zoominfo
  kind: tool
  en: [ZoomInfo]
  es: [ZoomInfo]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: outreach-io
  kind: tool
  en: [Outreach.io]
  es: [Outreach.io]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: gong
  kind: tool
  en: [Gong.io, Gong]
  es: [Gong.io]
  everyday: [Gong]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: apollo-io
  kind: tool
  en: [Apollo.io]
  es: [Apollo.io]
  broader: [sales-tools]
  implies: [sales-tools]
- slug: price-negotiation
  kind: practice
  en: [Price negotiation, negotiating prices, negotiating pricing]
  es: [Negociación de precios]
  broader: [negotiation]
  implies: [negotiation]
- slug: market-knowledge
  kind: knowledge
  en: [Market knowledge, local market knowledge]
  es: [Conocimiento del mercado]
  related: [market-research]
