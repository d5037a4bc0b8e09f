# Sales and lettings
- slug: real-estate
  kind: knowledge
  en: [Real estate, real estate industry, property market, real estate market]
  es: [Sector inmobiliario, bienes raíces, mercado inmobiliario, rubro inmobiliario, bienes inmuebles]
  everyday: [Real estate, Sector inmobiliario]
- slug: real-estate-sales
  kind: practice
  en: [Real estate sales, property sales, selling property, real estate brokerage, estate agency, home sales]
  es: [Venta de inmuebles, venta inmobiliaria, intermediación inmobiliaria, compraventa de inmuebles, venta de viviendas, corretaje inmobiliario, venta de propiedades, asesoramiento inmobiliario]
  broader: [real-estate]
  implies: [real-estate, sales]
- slug: property-listing
  kind: practice
  en: [Winning property listings, listing properties, securing listings]
  es: [Captación de inmuebles, captación de propiedades, captación de viviendas, captación inmobiliaria]
  broader: [real-estate-sales]
  implies: [real-estate]
- slug: buyer-representation
  kind: practice
  en: [Buyer representation, representing buyers]
  es: [Representación de compradores, personal shopper inmobiliario]
  broader: [real-estate-sales]
  implies: [real-estate]
- slug: property-viewings
  kind: practice
  en: [Property viewings, showing properties, property showings, property tours, showing apartments]
  es: [Visitas a inmuebles, enseñar viviendas, mostrar propiedades, visitas a propiedades]
  broader: [real-estate-sales]
- slug: new-home-sales
  kind: practice
  en: [New home sales]
  es: [Venta de obra nueva]
  broader: [real-estate-sales]
  implies: [real-estate-sales]
- slug: property-portals
  kind: tool
  en: [Property portals, property listing sites]
  es: [Portales inmobiliarios]
  broader: [real-estate-sales]
- slug: idealista
  kind: tool
  en: [Idealista.com]
  es: [Idealista.com]
  broader: [property-portals]
  implies: [property-portals]
- slug: multiple-listing-service
  kind: tool
  en: [Multiple Listing Service, MLS]
  es: [Multiple Listing Service]
  everyday: [MLS]
  broader: [property-portals]
- slug: open-houses
  kind: practice
  en: [Hosting open houses, open houses]
  es: [Jornadas de puertas abiertas de inmuebles]
  everyday: [open houses]
  broader: [property-viewings]
- slug: home-staging
  kind: practice
  en: [Home staging]
  es: [Home staging]
  broader: [real-estate-sales]
- slug: property-leasing
  kind: practice
  en: [Property leasing, lettings, apartment leasing, residential leasing, leasing apartments]
  es: [Gestión de alquileres, alquiler de inmuebles, alquiler de viviendas, arrendamiento de inmuebles, arriendo de propiedades, alquileres]
  everyday: [alquileres]
  broader: [real-estate]
  implies: [real-estate]
  related: [property-management]
- slug: tenant-screening
  kind: practice
  en: [Tenant screening, tenant referencing, rental applications]
  es: [Selección de inquilinos]
  broader: [property-leasing]
- slug: lease-negotiation
  kind: practice
  en: [Lease negotiation, negotiating leases]
  es: [Negociación de arrendamientos]
  broader: [property-leasing]
  implies: [negotiation]
- slug: property-valuation
  kind: practice
  en: [Property valuation, real estate appraisal, property appraisal, real estate valuation]
  es: [Tasación de inmuebles, valoración de inmuebles, tasaciones inmobiliarias, avalúos inmobiliarios, valoración inmobiliaria, tasaciones]
  everyday: [tasaciones]
  broader: [real-estate]
  implies: [real-estate]
- slug: comparative-market-analysis
  kind: practice
  en: [Comparative market analysis]
  es: [Análisis comparativo de mercado]
  broader: [property-valuation]
- slug: conveyancing
  kind: practice
  en: [Conveyancing, real estate closings, title and escrow, escrow, closing documents]
  es: [Tramitación de compraventas, formalización de compraventas]
  everyday: [escrow]
  broader: [real-estate]
  implies: [real-estate]
  related: [property-law]
- slug: title-searches
  kind: practice
  en: [Title searches, title review, title examination]
  es: [Estudio de títulos, consultas al registro de la propiedad]
  broader: [conveyancing]
- slug: deposit-contracts
  kind: practice
  en: [Earnest money contracts]
  es: [Contratos de arras]
  broader: [conveyancing]
- slug: commercial-real-estate
  kind: knowledge
  en: [Commercial real estate, commercial property]
  es: [Inmobiliario comercial, inmuebles comerciales, inmobiliario terciario]
  broader: [real-estate]
  implies: [real-estate]
- slug: argus
  kind: tool
  en: [Argus Enterprise, Argus]
  es: [Argus Enterprise]
  everyday: [Argus]
  broader: [commercial-real-estate]
- slug: costar
  kind: tool
  en: [CoStar]
  es: [CoStar]
  broader: [commercial-real-estate]
- slug: real-estate-development
  kind: practice
  en: [Real estate development, property development]
  es: [Promoción inmobiliaria, desarrollo inmobiliario]
  broader: [real-estate]
  implies: [real-estate]
- slug: site-selection
  kind: practice
  en: [Site selection]
  es: [Búsqueda de locales, búsqueda de emplazamientos]
  broader: [real-estate-development]
- slug: land-rights
  kind: practice
  en: [Land rights acquisition, right-of-way acquisition, mineral leasing]
  es: [Gestión de servidumbres, gestión de expropiaciones, gestión predial]
  broader: [real-estate]
- slug: real-estate-investment
  kind: practice
  en: [Real estate investment, property investment, real estate acquisitions]
  es: [Inversión inmobiliaria, inversión en bienes raíces]
  broader: [real-estate]
  implies: [real-estate]

# Property management
- slug: property-management
  kind: practice
  en: [Property management, managing properties, rental property management]
  es: [Gestión de inmuebles, administración de propiedades, administración de inmuebles, gestión de propiedades]
  broader: [real-estate]
  implies: [real-estate]
- slug: community-association-management
  kind: practice
  en: [Community association management, HOA management, block management, condominium management]
  es: [Administración de fincas, administración de consorcios, administración de condominios, gestión de comunidades de propietarios, administración de propiedad horizontal, comunidades de propietarios]
  everyday: [comunidades de propietarios]
  broader: [property-management]
  implies: [property-management]
- slug: owners-meetings
  kind: practice
  en: [Owners' association meetings, HOA meetings]
  es: [Juntas de propietarios, asambleas de consorcio]
  broader: [community-association-management]
- slug: lease-administration
  kind: practice
  en: [Lease administration, lease agreements, lease renewals, tenancy agreements, leases]
  es: [Contratos de arrendamiento, contratos de alquiler, contratos de locación]
  everyday: [leases]
  broader: [property-management]
- slug: tenant-relations
  kind: practice
  en: [Tenant relations, resident relations, tenant management, tenant communication]
  es: [Atención a inquilinos, relación con inquilinos, atención a arrendatarios]
  broader: [property-management]
- slug: resident-retention
  kind: practice
  en: [Resident retention, tenant retention]
  es: [Fidelización de inquilinos]
  broader: [tenant-relations]
- slug: rent-collection
  kind: practice
  en: [Rent collection, collecting rent]
  es: [Cobro de alquileres, cobro de rentas, cobro de arriendos]
  broader: [property-management]
- slug: evictions
  kind: practice
  en: [Evictions, eviction process]
  es: [Desahucios, desalojos]
  broader: [property-management]
- slug: move-ins-and-move-outs
  kind: practice
  en: [Move-ins and move-outs, move-ins, move-outs]
  es: [Entradas y salidas de inquilinos]
  broader: [property-management]
- slug: property-inspections
  kind: practice
  en: [Property inspections, unit inspections]
  es: [Inspección de inmuebles]
  broader: [property-management]
- slug: home-inspection
  kind: practice
  en: [Home inspections, residential building surveys]
  es: [Inspección de viviendas]
  broader: [real-estate]
- slug: repair-coordination
  kind: practice
  en: [Coordinating property repairs, maintenance coordination, handling maintenance requests]
  es: [Coordinación de reparaciones, coordinación de gremios]
  broader: [property-management]
- slug: vacation-rental-management
  kind: practice
  en: [Vacation rental management, short-term rental management]
  es: [Gestión de alquiler vacacional, gestión de viviendas turísticas, gestión de apartamentos turísticos]
  broader: [property-management]
  implies: [property-management]
- slug: service-charges
  kind: practice
  en: [Service charge accounting, CAM reconciliations]
  es: [Liquidación de gastos comunes, liquidación de expensas]
  broader: [property-management]
- slug: fair-housing
  kind: knowledge
  en: [Fair housing laws, fair housing, Fair Housing Act]
  es: [Normativa de vivienda justa]
  broader: [property-law]
- slug: affordable-housing
  kind: knowledge
  en: [Affordable housing, social housing]
  es: [Vivienda protegida, vivienda social, vivienda de protección oficial]
  broader: [real-estate]
- slug: lihtc
  kind: knowledge
  en: [LIHTC, Low-Income Housing Tax Credit]
  es: [LIHTC]
  broader: [affordable-housing]
- slug: section-8
  kind: knowledge
  en: [Section 8 housing, Housing Choice Vouchers]
  es: [Programa Section 8]
  broader: [affordable-housing]
- slug: facilities-management
  kind: practice
  en: [Facilities management, facility management, managing facilities, building management]
  es: [Gestión de instalaciones, gestión de servicios generales, gestión de edificios]
  broader: [operations-management]
  related: [property-management]

# Software and licences
- slug: property-management-software
  kind: tool
  en: [Real estate management software, real estate software]
  es: [Software de gestión inmobiliaria, software inmobiliario]
  related: [property-management]
- slug: yardi
  kind: tool
  en: [Yardi, Yardi Voyager]
  es: [Yardi]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: appfolio
  kind: tool
  en: [AppFolio]
  es: [AppFolio]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: realpage
  kind: tool
  en: [RealPage, RealPage OneSite]
  es: [RealPage]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: entrata
  kind: tool
  en: [Entrata]
  es: [Entrata]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: mri-software
  kind: tool
  en: [MRI Software, MRI property management software]
  es: [MRI Software]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: inmovilla
  kind: tool
  en: [Inmovilla]
  es: [Inmovilla]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: tokko
  kind: tool
  en: [Tokko Broker, Tokko]
  es: [Tokko Broker]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: gesfincas
  kind: tool
  en: [Gesfincas]
  es: [Gesfincas]
  broader: [property-management-software]
  implies: [property-management-software]
- slug: real-estate-licence
  kind: licence
  en: [Real estate licence, real estate license, licensed real estate agent]
  es: [Licencia de agente inmobiliario, agente de la propiedad inmobiliaria, matrícula de corredor inmobiliario, AICAT]
  broader: [real-estate]
  implies: [real-estate]
- slug: appraiser-licence
  kind: licence
  en: [Appraiser licence, appraiser license, Certified General Appraiser, Certified Residential Appraiser]
  es: [Acreditación de tasador, registro de avaluadores]
  broader: [property-valuation]
  implies: [property-valuation]
- slug: rics
  kind: licence
  en: [RICS membership, MRICS, RICS]
  es: [Acreditación RICS]
  broader: [real-estate]
- slug: property-manager-certification
  kind: licence
  en: [Property management certification, Certified Property Manager, CAM license, CMCA]
  es: [Colegiación como administrador de fincas, administrador de fincas colegiado]
  broader: [property-management]
- slug: real-estate-transactions
  kind: practice
  en: [Real estate transactions, property transactions]
  es: [Operaciones inmobiliarias, transacciones inmobiliarias]
  broader: [real-estate]
  implies: [real-estate]
  related: [conveyancing]
- slug: multifamily
  kind: knowledge
  en: [Multifamily housing, multifamily]
  es: [Vivienda multifamiliar]
  broader: [real-estate]
