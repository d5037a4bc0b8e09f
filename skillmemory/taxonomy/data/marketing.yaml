# Strategy
- slug: marketing
  kind: practice
  en: [Marketing, marketing experience, marketing principles, marketing activities, marketing initiatives, marketing programs, marketing tactics]
  es: [Marketing, mercadotecnia, mercadeo, experiencia en marketing, acciones de marketing]
  everyday: [Marketing, mercadotecnia, mercadeo, marketing activities, marketing initiatives, marketing programs, acciones de marketing]
- slug: marketing-strategy
  kind: practice
  en: [Marketing strategy, marketing plans, marketing planning, strategic marketing, marketing strategy development, developing marketing strategies, developing marketing plans]
  es: [Estrategia de marketing, plan de marketing, marketing estratégico, plan de mercadeo, estrategia de mercadotecnia, desarrollo de estrategias de marketing, planificación de marketing]
  broader: [marketing]
  implies: [marketing]
- slug: marketing-campaigns
  kind: practice
  en: [Marketing campaigns, campaign management, campaign planning, campaign execution, campaign development]
  es: [Campañas de marketing, gestión de campañas, planificación de campañas, campañas de mercadeo, diseño de campañas]
  broader: [marketing]
  implies: [marketing]
- slug: market-research
  kind: practice
  en: [Market research, market analysis, marketing research, market studies, analysing market trends, analyzing market trends, market trends, market monitoring, market intelligence, market assessment, market insights]
  es: [Investigación de mercados, estudios de mercado, análisis de mercado, monitoreo de mercado, tendencias de mercado, análisis de tendencias de mercado, inteligencia de mercado, análisis de mercados y tendencias, sondeo de mercado]
  everyday: [market trends]
  broader: [marketing-strategy]
- slug: competitor-analysis
  kind: practice
  en: [Competitor analysis, competitive analysis, competitive intelligence, competitor research, competitive research, competitive market research, competitor monitoring, competitive landscape]
  es: [Análisis de la competencia, estudio de la competencia, inteligencia competitiva, seguimiento de la competencia, monitoreo de la competencia]
  everyday: [competitive landscape]
  broader: [market-research]
- slug: benchmarking
  kind: practice
  en: [Benchmarking]
  es: [Benchmarking]
  broader: [competitor-analysis]
- slug: consumer-insights
  kind: practice
  en: [Consumer insights, customer insights, consumer research, consumer behaviour, consumer behavior]
  es: [Conocimiento del consumidor, comportamiento del consumidor, insights del consumidor]
  broader: [market-research]
- slug: kantar
  kind: tool
  en: [Kantar]
  es: [Kantar]
  everyday: [Kantar]
  broader: [market-research]
- slug: nielsen
  kind: tool
  en: [Nielsen]
  es: [Nielsen]
  everyday: [Nielsen]
  broader: [market-research]
- slug: survey-interviewing
  kind: practice
  en: [Survey interviewing, conducting surveys, market research interviewing]
  es: [Realización de encuestas, realizar encuestas, aplicación de encuestas, levantamiento de encuestas, encuestación telefónica]
  broader: [market-research]
- slug: focus-groups
  kind: practice
  en: [Focus groups]
  es: [Grupos focales]
  broader: [market-research]
- slug: customer-segmentation
  kind: practice
  en: [Customer segmentation, market segmentation, audience segmentation, segmentation]
  es: [Segmentación de clientes, segmentación de mercado, segmentación de audiencias, segmentación]
  everyday: [segmentation, segmentación]
  broader: [marketing-strategy]
- slug: buyer-personas
  kind: practice
  en: [Buyer personas, customer personas]
  es: [Buyer persona]
  broader: [customer-segmentation]
- slug: pricing
  kind: practice
  en: [Pricing strategy, pricing, price setting, pricing analysis]
  es: [Estrategia de precios, fijación de precios, política de precios, análisis de precios]
  everyday: [pricing]
  broader: [marketing-strategy]
- slug: brand-management
  kind: practice
  en: [Brand management, brand strategy, branding, brand building, brand positioning, brand marketing, brand development]
  es: [Gestión de marca, estrategia de marca, posicionamiento de marca, construcción de marca]
  everyday: [branding]
  broader: [marketing-strategy]
- slug: brand-guidelines
  kind: knowledge
  en: [Brand guidelines, brand standards, branding standards]
  es: [Manual de marca]
  broader: [brand-management]
- slug: brand-awareness
  kind: practice
  en: [Building brand awareness, brand awareness]
  es: [Notoriedad de marca, reconocimiento de marca]
  everyday: [brand awareness]
  broader: [brand-management]
- slug: brand-messaging
  kind: practice
  en: [Brand messaging, messaging and positioning, key messages, messaging]
  es: [Mensajes de marca]
  everyday: [messaging]
  broader: [brand-management]
- slug: brand-voice
  kind: practice
  en: [Brand voice, tone of voice]
  es: [Tono de marca, voz de marca]
  broader: [brand-management]
- slug: brand-identity
  kind: practice
  en: [Brand identity, brand image, brand consistency]
  es: [Identidad de marca, imagen de marca]
  everyday: [brand image, imagen de marca]
  broader: [brand-management]
  related: [visual-identity-design]
- slug: product-marketing
  kind: practice
  en: [Product marketing]
  es: [Marketing de producto]
  broader: [marketing]
  implies: [marketing]
  related: [go-to-market]
- slug: go-to-market
  kind: practice
  en: [Go-to-market strategy, go-to-market, GTM strategy]
  es: [Estrategia go-to-market, estrategia de salida al mercado]
  broader: [marketing-strategy]
- slug: marketing-budgets
  kind: practice
  en: [Marketing budgets, marketing budget management]
  es: [Presupuesto de marketing]
  broader: [marketing-strategy]
  implies: [budgeting]
- slug: product-launches
  kind: practice
  en: [Product launches, launching products, new product launches]
  es: [Lanzamiento de productos, lanzamiento de nuevos productos]
  broader: [product-marketing]
  related: [go-to-market]
- slug: product-positioning
  kind: practice
  en: [Product positioning]
  es: [Posicionamiento de producto]
  broader: [product-marketing]
- slug: b2b-marketing
  kind: practice
  en: [B2B marketing, business-to-business marketing]
  es: [Marketing B2B, marketing industrial]
  broader: [marketing]
  implies: [marketing]
- slug: account-based-marketing
  kind: practice
  en: [Account-based marketing]
  es: [Marketing basado en cuentas]
  broader: [b2b-marketing]
  implies: [b2b-marketing, marketing]
- slug: demand-generation
  kind: practice
  en: [Demand generation, demand gen]
  es: [Generación de demanda]
  broader: [b2b-marketing]
  implies: [marketing]
  related: [lead-generation]
- slug: partner-marketing
  kind: practice
  en: [Partner marketing, channel marketing, co-marketing]
  es: [Marketing de canal]
  everyday: [channel marketing]
  broader: [b2b-marketing]
  implies: [marketing]
- slug: trade-marketing
  kind: practice
  en: [Trade marketing, shopper marketing]
  es: [Trade marketing, marketing en el punto de venta]
  broader: [marketing]
  implies: [marketing]
- slug: sales-promotions
  kind: practice
  en: [Sales promotions, promotional campaigns, promotional planning, promotional activities]
  es: [Campañas promocionales, promoción de ventas, gestión de promociones, acciones promocionales]
  broader: [trade-marketing]
- slug: point-of-sale-materials
  kind: practice
  en: [Point-of-sale materials, POS materials]
  es: [Material POP, material PLV, PLV]
  broader: [trade-marketing]
- slug: event-marketing
  kind: practice
  en: [Event marketing, experiential marketing, brand activations]
  es: [Marketing de eventos, activaciones de marca, marketing experiencial, BTL]
  broader: [marketing]
  implies: [marketing]
  related: [event-planning]
- slug: webinars
  kind: practice
  en: [Webinar hosting, webinars]
  es: [Organización de webinars]
  everyday: [webinars]
  broader: [event-marketing]
- slug: trade-shows
  kind: practice
  en: [Trade shows, trade fairs, attending trade shows]
  es: [Ferias comerciales, asistencia a ferias, participación en ferias, ferias del sector]
  broader: [event-marketing]
- slug: marketing-materials
  kind: practice
  en: [Marketing materials, marketing collateral, promotional materials, sales collateral, flyers, brochures]
  es: [Materiales de marketing, material promocional, material publicitario, folletos]
  everyday: [flyers, brochures, folletos]
  broader: [marketing-campaigns]
- slug: digital-campaigns
  kind: practice
  en: [Digital campaigns, digital marketing campaigns]
  es: [Campañas digitales, campañas de marketing digital, campañas online]
  broader: [marketing-campaigns]
  implies: [marketing-campaigns, digital-marketing]
- slug: campaign-optimisation
  kind: practice
  en: [Campaign optimisation, campaign optimization]
  es: [Optimización de campañas]
  broader: [marketing-campaigns]
- slug: white-papers
  kind: practice
  en: [White papers]
  es: [Redacción de white papers]
  broader: [content-marketing]
- slug: case-studies
  kind: practice
  en: [Case study writing, case studies]
  es: [Redacción de casos de éxito]
  everyday: [case studies]
  broader: [content-marketing]
  related: [white-papers]
- slug: loyalty-programmes
  kind: practice
  en: [Loyalty programmes, loyalty programs, loyalty schemes]
  es: [Programas de fidelización, programas de lealtad]
  broader: [crm-marketing]
- slug: customer-engagement
  kind: practice
  en: [Customer engagement, client engagement]
  es: [Vinculación de clientes]
  everyday: [Customer engagement]
  broader: [marketing]
  related: [customer-retention]
- slug: crm-marketing
  kind: practice
  en: [CRM marketing, lifecycle marketing, retention marketing, relationship marketing]
  es: [Marketing relacional, campañas de CRM]
  broader: [marketing]
  implies: [marketing]
  related: [email-marketing]
- slug: direct-marketing
  kind: practice
  en: [Direct marketing]
  es: [Marketing directo]
  broader: [marketing]
  implies: [marketing]
- slug: sms-marketing
  kind: practice
  en: [SMS marketing, SMS campaigns]
  es: [Marketing por SMS, campañas de SMS]
  broader: [direct-marketing]
  implies: [marketing]
- slug: direct-mail
  kind: practice
  en: [Direct mail]
  es: [Mailing postal]
  broader: [direct-marketing]
  implies: [direct-marketing]
- slug: multichannel-marketing
  kind: practice
  en: [Multichannel marketing]
  es: [Marketing multicanal]
  broader: [marketing]
  implies: [marketing]

# Digital
- slug: digital-marketing
  kind: practice
  en: [Digital marketing, online marketing, internet marketing]
  es: [Marketing digital, marketing online, mercadotecnia digital, mercadeo digital]
  broader: [marketing]
  implies: [marketing]
- slug: digital-media
  kind: knowledge
  en: [Digital media]
  es: [Medios digitales]
  broader: [digital-marketing]
- slug: seo
  kind: practice
  en: [SEO, search engine optimisation, search engine optimization, organic search]
  es: [SEO, posicionamiento web, posicionamiento en buscadores, posicionamiento orgánico, optimización para motores de búsqueda, posicionamiento SEO]
  broader: [digital-marketing]
  implies: [digital-marketing]
  related: [sem]
- slug: technical-seo
  kind: practice
  en: [Technical SEO]
  es: [SEO técnico]
  broader: [seo]
  implies: [seo]
- slug: on-page-seo
  kind: practice
  en: [On-page SEO, on-site SEO]
  es: [SEO on page]
  broader: [seo]
  implies: [seo]
- slug: keyword-research
  kind: practice
  en: [Keyword research, keyword analysis]
  es: [Investigación de palabras clave, análisis de palabras clave]
  broader: [seo]
- slug: keyword-optimisation
  kind: practice
  en: [Keyword optimisation, keyword optimization]
  es: [Optimización de palabras clave]
  broader: [seo]
  related: [keyword-research]
- slug: link-building
  kind: practice
  en: [Link building, off-page SEO]
  es: [Link building, construcción de enlaces, SEO off-page]
  broader: [seo]
  implies: [seo]
- slug: paid-media
  kind: practice
  en: [Paid media, digital advertising, online advertising, performance marketing, paid advertising, PPC, pay-per-click, digital ads, online ads]
  es: [Publicidad digital, publicidad online, medios pagados, marketing de resultados, pauta digital, pago por clic, anuncios digitales]
  broader: [digital-marketing, advertising]
  implies: [digital-marketing]
- slug: sem
  kind: practice
  en: [SEM, search engine marketing, paid search, search advertising]
  es: [SEM, publicidad en buscadores, marketing en buscadores]
  everyday: [SEM]
  broader: [paid-media]
  implies: [paid-media, digital-marketing]
- slug: google-shopping
  kind: tool
  en: [Google Shopping]
  es: [Google Shopping]
  broader: [sem]
- slug: microsoft-ads
  kind: tool
  en: [Microsoft Advertising, Microsoft Ads, Bing Ads]
  es: [Microsoft Advertising]
  broader: [sem]
- slug: paid-social
  kind: practice
  en: [Paid social, social media advertising, social ads]
  es: [Publicidad en redes sociales, pauta en redes sociales]
  broader: [paid-media]
  implies: [paid-media, digital-marketing]
- slug: programmatic-advertising
  kind: practice
  en: [Programmatic advertising, programmatic buying, programmatic media, programmatic]
  es: [Publicidad programática, compra programática]
  everyday: [programmatic]
  broader: [paid-media]
  implies: [paid-media]
- slug: dv360
  kind: tool
  en: [DV360, Display & Video 360]
  es: [DV360]
  broader: [programmatic-advertising]
- slug: the-trade-desk
  kind: tool
  en: [The Trade Desk]
  es: [The Trade Desk]
  broader: [programmatic-advertising]
- slug: display-advertising
  kind: practice
  en: [Display advertising, display ads]
  es: [Publicidad display, campañas de display]
  broader: [paid-media]
  implies: [paid-media]
- slug: email-marketing
  kind: practice
  en: [Email marketing, email campaigns, email blasts]
  es: [Email marketing, campañas de email, campañas de mailing, marketing por correo electrónico, mailings]
  everyday: [mailings]
  broader: [digital-marketing]
  implies: [digital-marketing]
- slug: newsletters
  kind: practice
  en: [Newsletters, newsletter creation, newsletter development, newsletter articles, newsletter writing]
  es: [Newsletters, boletines informativos]
  broader: [email-marketing]
- slug: marketing-automation
  kind: practice
  en: [Marketing automation, marketing automation platforms]
  es: [Automatización de marketing]
  broader: [digital-marketing]
- slug: social-media-management
  kind: practice
  en: [Social media management, social media marketing, social media, managing social media, social media strategy, community management, social media account management, social media presence, managing social media accounts, social media administration]
  es: [Gestión de redes sociales, redes sociales, RRSS, marketing en redes sociales, administración de redes sociales, estrategia de redes sociales, gestión de RRSS, dinamización de redes sociales]
  everyday: [social media, redes sociales, RRSS]
  broader: [digital-marketing]
- slug: social-media-campaigns
  kind: practice
  en: [Social media campaigns]
  es: [Campañas en redes sociales]
  broader: [social-media-management]
  implies: [marketing-campaigns]
- slug: social-media-content
  kind: practice
  en: [Social media content, social media posts, social media content creation]
  es: [Contenido para redes sociales, creación de contenido para redes sociales]
  broader: [social-media-management]
  implies: [content-creation]
- slug: short-form-video
  kind: practice
  en: [Short-form video]
  es: [Vídeos cortos]
  broader: [social-media-content]
- slug: social-media-platforms
  kind: tool
  en: [Social media platforms, social media channels, social networking]
  es: [Plataformas de redes sociales]
  related: [social-media-management]
- slug: social-listening
  kind: practice
  en: [Social listening, social media monitoring]
  es: [Escucha social, monitorización de redes sociales, monitoreo de redes sociales]
  broader: [social-media-management]
- slug: audience-engagement
  kind: practice
  en: [Audience engagement, social media engagement]
  es: [Interacción con la audiencia]
  broader: [social-media-management]
- slug: online-reputation
  kind: practice
  en: [Online reputation management, managing online reviews, reputation management]
  es: [Gestión de la reputación online, gestión de reseñas]
  broader: [social-media-management]
- slug: influencer-marketing
  kind: practice
  en: [Influencer marketing, influencer campaigns, influencer partnerships, influencer relations, influencer outreach]
  es: [Marketing de influencers, campañas con influencers, marketing de influencia]
  broader: [digital-marketing]
  implies: [marketing]
- slug: content-marketing
  kind: practice
  en: [Content marketing]
  es: [Marketing de contenidos]
  broader: [digital-marketing]
  implies: [marketing]
- slug: video-marketing
  kind: practice
  en: [Video marketing]
  es: [Videomarketing]
  broader: [content-marketing]
  implies: [marketing]
- slug: content-strategy
  kind: practice
  en: [Content strategy]
  es: [Estrategia de contenidos]
  broader: [content-marketing]
- slug: editorial-calendar
  kind: practice
  en: [Content calendars, editorial calendar, content planning]
  es: [Calendario de contenidos, calendario editorial, planificación de contenidos, parrilla de contenidos]
  broader: [content-marketing]
- slug: user-generated-content
  kind: practice
  en: [User-generated content, UGC]
  es: [Contenido generado por usuarios]
  broader: [content-marketing]
- slug: thought-leadership
  kind: practice
  en: [Thought leadership content, thought leadership]
  es: [Contenido de liderazgo de opinión]
  everyday: [thought leadership]
  broader: [content-marketing]
- slug: content-distribution
  kind: practice
  en: [Content distribution]
  es: [Distribución de contenidos]
  broader: [content-marketing]
- slug: inbound-marketing
  kind: practice
  en: [Inbound marketing]
  es: [Inbound marketing, marketing de atracción]
  broader: [digital-marketing]
  implies: [digital-marketing]
- slug: lead-nurturing
  kind: practice
  en: [Lead nurturing, nurture campaigns]
  es: [Lead nurturing, nutrición de leads]
  broader: [inbound-marketing]
- slug: affiliate-marketing
  kind: practice
  en: [Affiliate marketing]
  es: [Marketing de afiliación, marketing de afiliados]
  broader: [digital-marketing]
  implies: [digital-marketing]
- slug: growth-marketing
  kind: practice
  en: [Growth marketing, growth hacking]
  es: [Growth marketing]
  broader: [digital-marketing]
  implies: [digital-marketing]
- slug: conversion-optimisation
  kind: practice
  en: [Conversion rate optimisation, conversion rate optimization, conversion optimization]
  es: [Optimización de la conversión, optimización de la tasa de conversión]
  broader: [digital-marketing]
- slug: landing-pages
  kind: practice
  en: [Landing pages]
  es: [Páginas de aterrizaje, landing pages]
  broader: [digital-marketing]
  related: [conversion-optimisation]
- slug: marketing-analytics
  kind: practice
  en: [Marketing analytics, campaign analysis, campaign reporting, campaign performance analysis, marketing metrics, campaign effectiveness, campaign performance]
  es: [Analítica de marketing, análisis de campañas, medición de campañas]
  broader: [marketing]
- slug: web-analytics
  kind: practice
  en: [Web analytics, digital analytics, website analytics]
  es: [Analítica web, analítica digital]
  broader: [marketing-analytics]
- slug: social-media-analytics
  kind: practice
  en: [Social media analytics, social media metrics, social media reporting]
  es: [Métricas de redes sociales, analítica de redes sociales]
  broader: [marketing-analytics]
- slug: marketing-attribution
  kind: practice
  en: [Marketing attribution, attribution modeling, attribution modelling]
  es: [Modelos de atribución]
  broader: [marketing-analytics]
- slug: ecommerce
  kind: practice
  en: [E-commerce, e-commerce management, online sales, online store management]
  es: [Comercio electrónico, e-commerce, venta online, gestión de tienda online, ventas en línea]
  broader: [digital-marketing]
- slug: direct-to-consumer
  kind: knowledge
  en: [Direct-to-consumer, DTC, D2C]
  es: [Venta directa al consumidor]
  broader: [ecommerce]
- slug: digital-strategy
  kind: practice
  en: [Digital marketing strategy, digital strategy]
  es: [Estrategia de marketing digital, estrategia digital]
  broader: [digital-marketing]
  implies: [digital-marketing]
- slug: marketing-funnels
  kind: practice
  en: [Marketing funnels, conversion funnels, sales funnels]
  es: [Embudos de conversión, embudos de venta]
  everyday: [sales funnels, embudos de venta]
  broader: [digital-marketing]
- slug: magento
  kind: tool
  en: [Magento, Adobe Commerce]
  es: [Magento]
  broader: [ecommerce]
- slug: prestashop
  kind: tool
  en: [PrestaShop]
  es: [PrestaShop]
  broader: [ecommerce]
- slug: woocommerce
  kind: tool
  en: [WooCommerce]
  es: [WooCommerce]
  broader: [ecommerce]
  related: [wordpress]
- slug: shopify
  kind: tool
  en: [Shopify]
  es: [Shopify]
  broader: [ecommerce]
- slug: marketplaces
  kind: practice
  en: [Online marketplaces, marketplace management]
  es: [Gestión de marketplaces, marketplaces]
  everyday: [marketplaces]
  broader: [ecommerce]
  implies: [ecommerce]
- slug: amazon-seller-central
  kind: tool
  en: [Amazon Seller Central, Seller Central]
  es: [Amazon Seller Central]
  broader: [marketplaces]
  implies: [marketplaces]
- slug: amazon-fba
  kind: practice
  en: [Amazon FBA, FBA]
  es: [Amazon FBA]
  broader: [marketplaces]
- slug: mercado-libre
  kind: tool
  en: [Mercado Libre]
  es: [Mercado Libre]
  everyday: [Mercado Libre]
  broader: [marketplaces]
- slug: product-listings
  kind: practice
  en: [Product listings, product catalogue management, product catalog management]
  es: [Fichas de producto, gestión del catálogo de productos]
  broader: [ecommerce]
- slug: tiendanube
  kind: tool
  en: [Tiendanube]
  es: [Tiendanube]
  broader: [ecommerce]

# Advertising and public relations
- slug: advertising
  kind: practice
  en: [Advertising, advertising campaigns, ad campaigns]
  es: [Publicidad, campañas publicitarias, campañas de publicidad]
  everyday: [Advertising, Publicidad]
  broader: [marketing]
- slug: media-planning
  kind: practice
  en: [Media planning and buying, media planning, media buying, media strategy]
  es: [Planificación de medios, compra de medios, plan de medios, estrategia de medios]
  broader: [advertising]
- slug: agency-management
  kind: practice
  en: [Agency management, managing agencies]
  es: [Gestión de agencias, coordinación con agencias]
  broader: [advertising]
- slug: creative-briefs
  kind: practice
  en: [Creative briefs]
  es: [Briefs creativos]
  broader: [advertising]
- slug: creative-strategy
  kind: practice
  en: [Creative strategy]
  es: [Estrategia creativa]
  broader: [advertising]
- slug: print-advertising
  kind: practice
  en: [Print advertising, print ads]
  es: [Publicidad impresa]
  broader: [advertising]
  implies: [advertising]
- slug: outdoor-advertising
  kind: practice
  en: [Outdoor advertising, out-of-home advertising]
  es: [Publicidad exterior, publicidad en vía pública]
  broader: [advertising]
  implies: [advertising]
- slug: public-relations
  kind: practice
  en: [Public relations, PR]
  es: [Relaciones públicas, RRPP]
  everyday: [PR]
  broader: [corporate-communications]
- slug: media-relations
  kind: practice
  en: [Media relations, press relations, press office, media outreach, press outreach, media pitching, pitching stories]
  es: [Relación con los medios, gabinete de prensa, relaciones con la prensa]
  broader: [public-relations]
  implies: [public-relations]
- slug: muck-rack
  kind: tool
  en: [Muck Rack]
  es: [Muck Rack]
  broader: [public-relations]
- slug: cision
  kind: tool
  en: [Cision]
  es: [Cision]
  broader: [public-relations]
- slug: media-monitoring
  kind: practice
  en: [Media monitoring, press monitoring]
  es: [Seguimiento de medios, monitoreo de medios]
  broader: [public-relations]
- slug: press-releases
  kind: practice
  en: [Press releases, news releases]
  es: [Notas de prensa, comunicados de prensa, boletines de prensa]
  broader: [public-relations]
- slug: marketing-communications
  kind: practice
  en: [Marketing communications, marcom, integrated marketing communications, integrated communications]
  es: [Comunicación de marketing, comunicación comercial]
  broader: [marketing]
  implies: [marketing]
  related: [corporate-communications]
- slug: marketing-operations
  kind: practice
  en: [Marketing operations, marketing ops]
  es: [Operaciones de marketing]
  broader: [marketing]
- slug: field-marketing
  kind: practice
  en: [Field marketing]
  es: [Marketing de campo]
  broader: [marketing]
  implies: [marketing]
- slug: offline-marketing
  kind: practice
  en: [Offline marketing, traditional marketing]
  es: [Marketing offline, marketing tradicional]
  broader: [marketing]
  implies: [marketing]
- slug: grassroots-marketing
  kind: practice
  en: [Grassroots marketing, local marketing]
  es: [Marketing local, marketing de proximidad]
  everyday: [local marketing]
  broader: [offline-marketing]
  implies: [marketing]
- slug: marketing-tools
  kind: tool
  en: [Marketing tools, marketing software, martech, marketing technology]
  es: [Herramientas de marketing]
  broader: [marketing]
- slug: kajabi
  kind: tool
  en: [Kajabi]
  es: [Kajabi]
  broader: [marketing-tools]
- slug: marketing-support
  kind: practice
  en: [Marketing support, marketing coordination]
  es: [Apoyo al departamento de marketing]
  broader: [marketing]
- slug: agency-experience
  kind: knowledge
  en: [Marketing agency experience, advertising agency experience]
  es: [Experiencia en agencia de publicidad]
  broader: [marketing]
- slug: corporate-communications
  kind: practice
  en: [Corporate communications, external communications, communications strategy]
  es: [Comunicación corporativa, comunicación externa, comunicación institucional, estrategia de comunicación]
- slug: digital-communications
  kind: practice
  en: [Digital communications]
  es: [Comunicación digital]
  broader: [corporate-communications]
- slug: communications-planning
  kind: practice
  en: [Communications planning, communication plans]
  es: [Planes de comunicación]
  broader: [corporate-communications]
- slug: crisis-communications
  kind: practice
  en: [Crisis communications]
  es: [Comunicación de crisis]
  broader: [corporate-communications]
- slug: internal-communications
  kind: practice
  en: [Internal communications, employee communications]
  es: [Comunicación interna]
  broader: [corporate-communications]
- slug: speechwriting
  kind: practice
  en: [Speechwriting]
  es: [Redacción de discursos]
  broader: [corporate-communications]
- slug: talking-points
  kind: practice
  en: [Talking points]
  es: [Mensajes clave para portavoces]
  broader: [corporate-communications]
- slug: sponsorship
  kind: practice
  en: [Sponsorship management, securing sponsors, sponsor relations, securing sponsorships]
  es: [Gestión de patrocinios, captación de patrocinadores]
  broader: [event-marketing]

# Software
- slug: google-ads
  kind: tool
  en: [Google Ads, Google AdWords, AdWords, Google Ads campaigns]
  es: [Google Ads, campañas de Google Ads]
  broader: [paid-media]
  implies: [paid-media]
  related: [sem]
- slug: retargeting
  kind: practice
  en: [Retargeting, remarketing]
  es: [Remarketing]
  broader: [paid-media]
- slug: amazon-ads
  kind: tool
  en: [Amazon Ads, Amazon Advertising, Amazon PPC]
  es: [Amazon Ads]
  broader: [paid-media]
- slug: meta-ads
  kind: tool
  en: [Meta Ads, Facebook Ads, Instagram Ads, Meta Ads Manager]
  es: [Meta Ads]
  broader: [paid-social]
  implies: [paid-social, paid-media]
- slug: linkedin-ads
  kind: tool
  en: [LinkedIn Ads, LinkedIn Campaign Manager]
  es: [LinkedIn Ads]
  broader: [paid-social]
  implies: [paid-social, paid-media]
- slug: tiktok-ads
  kind: tool
  en: [TikTok Ads]
  es: [TikTok Ads]
  broader: [paid-social]
  implies: [paid-social, paid-media]
- slug: google-analytics
  kind: tool
  en: [Google Analytics, GA4, Google Analytics 4]
  es: [Google Analytics]
  broader: [web-analytics]
  implies: [web-analytics]
- slug: adobe-analytics
  kind: tool
  en: [Adobe Analytics, Omniture]
  es: [Adobe Analytics]
  broader: [web-analytics]
  implies: [web-analytics]
- slug: google-tag-manager
  kind: tool
  en: [Google Tag Manager]
  es: [Google Tag Manager]
  broader: [web-analytics]
- slug: hotjar
  kind: tool
  en: [Hotjar]
  es: [Hotjar]
  broader: [web-analytics]
- slug: seo-tools
  kind: tool
  en: [SEO tools]
  es: [Herramientas SEO]
  broader: [seo]
- slug: local-seo
  kind: practice
  en: [Local SEO]
  es: [SEO local]
  broader: [seo]
  implies: [seo]
- slug: google-business-profile
  kind: tool
  en: [Google Business Profile, Google My Business]
  es: [Google Business Profile]
  broader: [local-seo]
- slug: google-search-console
  kind: tool
  en: [Google Search Console, Search Console]
  es: [Google Search Console]
  broader: [seo-tools]
  implies: [seo-tools]
- slug: semrush
  kind: tool
  en: [Semrush]
  es: [Semrush]
  broader: [seo-tools]
  implies: [seo-tools]
- slug: ahrefs
  kind: tool
  en: [Ahrefs]
  es: [Ahrefs]
  broader: [seo-tools]
  implies: [seo-tools]
- slug: screaming-frog
  kind: tool
  en: [Screaming Frog]
  es: [Screaming Frog]
  broader: [seo-tools]
  implies: [seo-tools]
- slug: moz
  kind: tool
  en: [Moz]
  es: [Moz]
  broader: [seo-tools]
  implies: [seo-tools]
- slug: mailchimp
  kind: tool
  en: [Mailchimp]
  es: [Mailchimp]
  broader: [email-marketing]
  implies: [email-marketing]
- slug: activecampaign
  kind: tool
  en: [ActiveCampaign]
  es: [ActiveCampaign]
  broader: [marketing-automation]
  related: [mailchimp]
- slug: constant-contact
  kind: tool
  en: [Constant Contact]
  es: [Constant Contact]
  everyday: [Constant Contact]
  broader: [email-marketing]
  related: [mailchimp]
- slug: convertkit
  kind: tool
  en: [ConvertKit]
  es: [ConvertKit]
  broader: [email-marketing]
  related: [mailchimp]
- slug: klaviyo
  kind: tool
  en: [Klaviyo]
  es: [Klaviyo]
  broader: [email-marketing]
  implies: [email-marketing]
- slug: brevo
  kind: tool
  en: [Brevo, Sendinblue]
  es: [Brevo]
  broader: [email-marketing]
- slug: marketo
  kind: tool
  en: [Marketo, Adobe Marketo]
  es: [Marketo]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: pardot
  kind: tool
  en: [Pardot]
  es: [Pardot]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: salesforce-marketing-cloud
  kind: tool
  en: [Salesforce Marketing Cloud, SFMC]
  es: [Salesforce Marketing Cloud]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: braze
  kind: tool
  en: [Braze]
  es: [Braze]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: eloqua
  kind: tool
  en: [Eloqua, Oracle Eloqua]
  es: [Eloqua]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: rd-station
  kind: tool
  en: [RD Station]
  es: [RD Station]
  broader: [marketing-automation]
  implies: [marketing-automation]
- slug: hootsuite
  kind: tool
  en: [Hootsuite]
  es: [Hootsuite]
  broader: [social-media-management]
- slug: meltwater
  kind: tool
  en: [Meltwater]
  es: [Meltwater]
  broader: [social-listening]
- slug: sprout-social
  kind: tool
  en: [Sprout Social]
  es: [Sprout Social]
  broader: [social-media-management]
  related: [hootsuite]
- slug: metricool
  kind: tool
  en: [Metricool]
  es: [Metricool]
  broader: [social-media-management]
- slug: meta-business-suite
  kind: tool
  en: [Meta Business Suite, Meta Business Manager, Facebook Business Manager]
  es: [Meta Business Suite]
  broader: [social-media-management]
- slug: organic-social
  kind: practice
  en: [Organic social, organic social media]
  es: [Redes sociales orgánicas]
  broader: [social-media-management]
- slug: social-media-trends
  kind: knowledge
  en: [Social media trends]
  es: [Tendencias en redes sociales]
  broader: [social-media-management]
- slug: pinterest
  kind: tool
  en: [Pinterest]
  es: [Pinterest]
  everyday: [Pinterest]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: youtube
  kind: tool
  en: [YouTube]
  es: [YouTube]
  everyday: [YouTube]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: linkedin
  kind: tool
  en: [LinkedIn]
  es: [LinkedIn]
  everyday: [LinkedIn]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: tiktok
  kind: tool
  en: [TikTok]
  es: [TikTok]
  everyday: [TikTok]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: facebook
  kind: tool
  en: [Facebook]
  es: [Facebook]
  everyday: [Facebook]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: instagram
  kind: tool
  en: [Instagram]
  es: [Instagram]
  everyday: [Instagram]
  broader: [social-media-platforms]
  implies: [social-media-platforms]
- slug: twitter
  kind: tool
  en: [Twitter]
  es: [Twitter]
  everyday: [Twitter]
  broader: [social-media-platforms]
- slug: snapchat
  kind: tool
  en: [Snapchat]
  es: [Snapchat]
  everyday: [Snapchat]
  broader: [social-media-platforms]
- slug: instagram-reels
  kind: tool
  en: [Instagram Reels, Reels]
  es: [Instagram Reels]
  everyday: [Reels]
  broader: [instagram]
  implies: [instagram]
- slug: instagram-stories
  kind: tool
  en: [Instagram Stories]
  es: [Historias de Instagram]
  broader: [instagram]
  implies: [instagram]
