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
- slug: property-viewings
  kind: practice
  en: [Property viewings, showing properties, property showings, property tours, showing apartments]
  es: [Visitas a inmuebles, enseñar viviendas, mostrar propiedades, visitas a propiedades]
  broader: [real-estate-sales]
- slug: property-leasing
  kind: practice
  en: [Property leasing, lettings, apartment leasing, residential leasing, leasing apartments]
  es: [Gestión de alquileres, alquiler de inmuebles, alquiler de viviendas, arrendamiento de inmuebles, arriendo de propiedades]
  broader: [real-estate]
  implies: [real-estate]
  related: [property-management]
- slug: property-valuation
  kind: practice
  en: [Property valuation, real estate appraisal, property appraisal, real estate valuation]
  es: [Tasación de inmuebles, valoración de inmuebles, tasaciones inmobiliarias, avalúos inmobiliarios, valoración inmobiliaria]
  broader: [real-estate]
  implies: [real-estate]
- slug: conveyancing
  kind: practice
  en: [Conveyancing, real estate closings, title and escrow]
  es: [Tramitación de compraventas, formalización de compraventas]
  broader: [real-estate]
  implies: [real-estate]
  related: [property-law]
- slug: commercial-real-estate
  kind: knowledge
  en: [Commercial real estate, commercial property]
  es: [Inmobiliario comercial, inmuebles comerciales, inmobiliario terciario]
  broader: [real-estate]
  implies: [real-estate]
- slug: real-estate-development
  kind: practice
  en: [Real estate development, property development]
  es: [Promoción inmobiliaria, desarrollo inmobiliario]
  broader: [real-estate]
  implies: [real-estate]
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
  es: [Administración de fincas, administración de consorcios, administración de condominios, gestión de comunidades de propietarios, administración de propiedad horizontal]
  broader: [property-management]
  implies: [property-management]
- slug: lease-administration
  kind: practice
  en: [Lease administration, lease agreements, lease renewals, tenancy agreements]
  es: [Contratos de arrendamiento, contratos de alquiler, contratos de locación]
  broader: [property-management]
- slug: tenant-relations
  kind: practice
  en: [Tenant relations, resident relations, tenant management]
  es: [Atención a inquilinos, relación con inquilinos, atención a arrendatarios]
  broader: [property-management]
- slug: rent-collection
  kind: practice
  en: [Rent collection, collecting rent]
  es: [Cobro de alquileres, cobro de rentas, cobro de arriendos]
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
- slug: real-estate-licence
  kind: licence
  en: [Real estate licence, real estate license, licensed real estate agent]
  es: [Licencia de agente inmobiliario, agente de la propiedad inmobiliaria, matrícula de corredor inmobiliario, AICAT]
  broader: [real-estate]
  implies: [real-estate]
