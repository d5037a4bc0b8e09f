real-estate:
  en: realtor; (sell|sold|list|show|lease|manage) (homes|properties|apartments|condos); buyers sellers; landlords tenants; MLS listings; (Keller Williams|RE/MAX|Coldwell Banker|Century 21|CBRE|JLL); estate agency; lettings; escrow closings; multifamily; rent roll; property portfolio; title company; Zillow; Rightmove
  es: inmobiliaria; (vender|alquilar|captar|enseñar|tasar|administrar) (pisos|viviendas|inmuebles|propiedades|locales); propietarios (inquilinos|compradores); Idealista; Fotocasa; Tecnocasa; RE/MAX; contratos arras; obra nueva promociones; cartera inmuebles; administración fincas; notas simples; corretaje propiedades
real-estate-sales:
  en: (sell|sold|close) (homes|houses|properties|condos|listings); (represent|guide) (buyers|sellers); closed (sides|escrows|transactions volume); sales volume residential; realtor; first-time homebuyers; (write|wrote|present|negotiate) offers (buyers|sellers|property); listing closing; sales progression; GCI
  es: (vender|venta|comercializar) (pisos|viviendas|casas|departamentos|locales|inmuebles|terrenos|chalets|lotes); (cerrar|cierre) (compraventas|operaciones inmobiliarias); (agente|asesor|asesora|comercial) inmobiliario; captación visitas notaría; firma arras; acompañar notaría; negociar (propietarios|compradores); encargos venta
property-listing:
  en: listing (presentations|appointments|agreements); (win|won|secure|take|took|obtain) (listings|exclusives); win instructions; FSBO; expired listings; farm neighborhood; market appraisals; (shot|shoot|photograph|stage|market|took|won) listings (videos|homes|MLS|sellers|Zillow)
  es: (captar|captación) (pisos|exclusivas|propietarios|inmuebles|viviendas|propiedades); (notas|hojas) encargo; encargos (venta|exclusiva); captaciones; (prospección|peinar) zona inmuebles; mandatos venta; (conseguir|consigo|firmar|captar) exclusivas; (subir|subo|colgar|publicar) (anuncios|pisos|inmuebles) (Fotocasa|Idealista|Habitaclia|Zonaprop|portales)
buyer-representation:
  en: (represent|guide|assist|work) (buyers|homebuyers|purchasers); buyer's agent; buyer (consultations|agency); home search; (drove|drive|took|take|tour|show) buyers (houses|homes|properties|condos); (write|wrote) offers buyers
  es: (asesorar|acompañar|representar) compradores; (buscar|búsqueda) vivienda clientes; (cualificar|cruzar) demandas inmuebles
property-viewings:
  en: (show|showed|tour) (homes|properties|apartments|units|houses|model homes); (conduct|accompany|host|arrange|schedule) (viewings|showings); tour prospects; open houses
  es: (enseñar|mostrar) (pisos|inmuebles|casas|departamentos|locales|vivienda|propiedad); visitas (pisos|viviendas|compradores|inquilinos); piso piloto; (recorridos|citas) propiedades; guardias inmobiliarias
new-home-sales:
  en: model home; (builder|homebuilder) sales; new (construction|build) (homes|sales|plots); off-plan (apartments|homes|units); (spec|to-be-built) homes; homesites
  es: piso piloto; (vender|comercializar|venta) promociones viviendas; venta plano; preventa (departamentos|viviendas); (caseta|sala) ventas promoción; venta (pozo|verde)
property-portals:
  en: Zillow; Rightmove; Zoopla; Realtor.com; LoopNet; Apartments.com; MLS listings
  es: Idealista; Fotocasa; Habitaclia; pisos.com; Inmuebles24; Zonaprop; Argenprop; Metrocuadrado; Urbania; publicar anuncios inmuebles
open-houses:
  en: (host|hold|held|run|ran) open house; broker opens; open (days|viewings) property
  es: open house; puertas abiertas (vivienda|piso|promoción)
home-staging:
  en: stage (homes|listings|properties); staging (listings|homes); prepare homes sale
  es: (preparar|acondicionar|decorar) vivienda venta; puesta escena inmuebles
property-leasing:
  en: (lease|rent|let) (apartments|units|properties|flats|space); lease-up (occupancy|community|property); (raise|maintain|increase|achieve) occupancy; (fill|reduce) (vacancies|voids) units; leases (signed|month); tours applications leases; leasing (office|consultant|agent)
  es: (alquilar|arrendar|rentar|alquiler) (pisos|viviendas|locales|departamentos|oficinas|naves); (buscar|captar) inquilinos; (firmar|cerrar) contratos alquiler; cartera alquileres; colocación arriendos
tenant-screening:
  en: (screen|reference|vet|qualify|approve) (tenants|renters|rental applicants); rental (history|verifications); credit checks (tenants|applicants lease); right rent checks; (ran|run|check|pull) (credit|rental history) applicants (leases|background|rental|apartment)
  es: (solvencia|filtrar|seleccionar|estudio) (inquilinos|arrendatarios); seguro impago; (verificar|revisar) (avales|garantías) alquiler; póliza jurídica arrendamiento; (comprobar|compruebo|estudiar) solvencia (inquilinos|arrendatarios|alquileres)
lease-negotiation:
  en: negotiate (lease|rents|renewals tenants|LOIs); tenant improvement allowances; rent reviews; heads terms
  es: (negociar|renegociar) (rentas|alquileres|contratos arrendamiento|contratos alquiler); carencias renta; negociar (arrendadores|inquilinos)
property-valuation:
  en: (appraise|value) (properties|homes|land|buildings); USPAP; (sales comparison|income|cost) approach; CMAs (listings|sellers|homes); broker (price opinions|opinion value); Red Book valuations; market appraisals; (pull|run|ran) comps
  es: (tasar|valorar|valuar|avaluar) (viviendas|pisos|inmuebles|propiedades|terrenos|locales|fincas); avalúos; ECO 805; método (comparación|residual); valoraciones (viviendas|pisos); informes tasación; (poner|pongo|fijar|calcular) precio (piso|vivienda|inmueble); testigos (zona|mercado|venta) (precio|piso|vivienda)
comparative-market-analysis:
  en: CMAs (listings|sellers|homes); (pull|run|ran|analyze) comps; comparable (sales|properties|rents); price listings; market surveys rents
  es: ACM (inmuebles|viviendas|precio); (testigos|comparables) (inmuebles|precio|zona); (fijar|estudio) precio (vivienda|inmueble|salida); valoraciones (pisos|viviendas); opinión valor
conveyancing:
  en: contract close; (coordinate|conduct|handle|attend) closings; (open|close) escrow; settlement statements; exchange completion; SDLT; Land Registry applications; record deeds; title commitments
  es: (preparar|coordinar|acompañar) firma (notaría|escritura); escriturar (viviendas|inmuebles); escrituración; arras escritura; (liquidar|liquidación) (ITP|plusvalía); inscripción registro propiedad; cancelación cargas; cambio titularidad suministros; (pedir|pido|solicitar) notas simples (certificados|notaría|firma)
title-searches:
  en: chain title; title (commitments|abstracts|reports|curative|defects); (lien|local authority) searches; runsheets; county records research
  es: notas simples; (comprobar|verificar|revisar) cargas (registrales|inmueble|finca); certificado (libertad gravamen|tradición libertad|dominio); informes dominio; catastro registro
deposit-contracts:
  en: earnest money; reservation (agreements|deposits); escrow deposits
  es: arras; (contratos|documento) (reserva|señal) (vivienda|piso); (promesa|boleto) compraventa; paga señal
commercial-real-estate:
  en: CRE; (office|retail|industrial) (leasing|tenants|properties|portfolio); NNN; triple net; cap rates; CAM (charges|reconciliations); shopping centers; tenant representation
  es: locales (naves|oficinas); naves (industriales|logísticas) (venta|alquiler); (alquiler|comercialización|venta) locales comerciales; activos terciarios; edificios oficinas arrendamiento
real-estate-development:
  en: ground-up (development|projects); entitlements; land (acquisition|assemblage); development (pro forma|appraisals); build-to-suit; mixed-use development
  es: promotora (inmobiliaria|viviendas); (compra|gestión|desarrollo) suelo; promociones (viviendas|residenciales) viabilidad; desarrolladora inmobiliaria; loteos
site-selection:
  en: (identify|scout|evaluate|source) (new sites|store locations|parcels); trade area analysis; site acquisition
  es: (buscar|localizar|evaluar) (ubicaciones|solares|terrenos|locales) (aperturas|expansión|proyectos); plan expansión locales; geomarketing
land-rights:
  en: landman; (negotiate|acquire) (easements|rights-of-way|mineral leases|wayleaves); oil gas leases; surface use agreements
  es: (negociar|tramitar) (servidumbres|expropiaciones); acuerdos propietarios terrenos; derecho vía; justiprecio
real-estate-investment:
  en: (underwrite|acquire) (properties|multifamily|assets real estate); cap rates; NOI IRR; 1031 exchanges; REIT; (flip|flipping) houses; investment (properties|sales)
  es: SOCIMI; FIBRA inmobiliaria; rentabilidad (alquiler|inmuebles); (adquisición|análisis) activos inmobiliarios; inversores inmobiliarios; comprar reformar vender
real-estate-transactions:
  en: contract close; (close|coordinate|manage) (escrows|closings); (purchase|listing) agreements; (inspection|appraisal|financing) contingencies; buyers sellers lenders; exchange completion; seller disclosures; (sold|closed) (homes|houses|properties|sides) (year|volume); (inspection|appraisal) escrow (deals|closing|buyers)
  es: compraventas; (cerrar|tramitar|gestionar) (ventas pisos|ventas viviendas|compraventa); arras (escritura|notaría); firma (notaría|escrituras); documentación vivienda venta; (acompañar|acompaño) (partes|compradores|vendedores) notaría
multifamily:
  en: apartment (community|communities|complex); (garden-style|high-rise|mid-rise) (units|apartments); unit (community|property); build-to-rent; student housing
  es: edificios (viviendas|departamentos) (alquiler|renta); build to rent; renta residencial
property-management:
  en: (manage|oversee|oversaw) (rental units|apartments|rentals|rental portfolio|apartment community|doors); unit (portfolio|community|property); (collect|collection) rent; (tenant|resident) (issues|requests|complaints); lease renewals; move-ins; evictions; owner (statements|reports); occupancy delinquency; NOI property; managed tenancies; (Yardi|AppFolio|Buildium|Entrata)
  es: (gestionar|administrar) (pisos|viviendas|alquileres|edificios|fincas|locales|departamentos); cartera (alquileres|inmuebles|viviendas); (cobro|cobrar|actualizar) (rentas|alquileres|arriendos); incidencias inquilinos; liquidaciones propietarios; fianzas depósito; gestión integral alquiler; patrimonio inmobiliario; comunidades vecinos
community-association-management:
  en: (HOA|HOAs|condo association|homeowners association); (association|condo) boards; CC&Rs; reserve (studies|funds) association; architectural review requests; special assessments; leasehold blocks
  es: comunidades (vecinos|propietarios); (cartera|llevar|administrar) comunidades; derramas (cuotas|comunidad|recibos); juntas vecinos; cuotas comunidad; expensas; consorcios edificios; conjuntos residenciales administración; Gesfincas
owners-meetings:
  en: (HOA|association|condo) (board|annual) meetings; (homeowner|leaseholder|owners) (meetings|AGMs); proxies quorum
  es: juntas (vecinos|comunidad|comunidades); juntas (ordinarias|extraordinarias) comunidades; asambleas (copropietarios|condóminos|propietarios); actas juntas
lease-administration:
  en: (prepare|draft|execute|renew|abstract|audit) (lease|tenancy); lease (files|abstracts|amendments|expirations|addenda); rent (escalations|increases|roll); estoppels; ASTs tenancy
  es: (redactar|renovar|preparar|prorrogar|rescindir) contrato (alquiler|arrendamiento|arriendo); (actualizar|actualización|revisión) rentas; IPC alquiler; depósito fianzas; vencimientos arrendamientos
tenant-relations:
  en: (respond|resolve|handle|address) (tenant|resident|leaseholder) (concerns|complaints|requests|issues|queries); (point contact|liaise) (tenants|landlords); tenant (disputes|notices|satisfaction); resident events; (noise|parking|pet) (rows|disputes|complaints) (neighbors|neighbours|residents|tenants)
  es: (atender|resolver|gestionar|trato|contacto) (inquilinos|arrendatarios); (incidencias|quejas|consultas) (inquilinos|vecinos|propietarios); mediar propietario inquilino
resident-retention:
  en: (renewal|retention) rate (residents|tenants|leases); (secure|increase|drive) lease renewals; resident (events|appreciation); reduce (move-outs|tenant turnover)
  es: (renovaciones|permanencia|retener) inquilinos; reducir rotación inquilinos
rent-collection:
  en: (collect|post|process|chase) (rent|rents); rent arrears; (late|pay quit) notices; delinquency (rent|tenants|residents); late fees rent; post rent (notices|ledger|tenants|residents)
  es: (cobrar|reclamar|girar) (alquileres|rentas|arriendos|cánones); recibos alquiler; (impagos|morosidad) (alquiler|inquilinos)
evictions:
  en: evict; unlawful detainer; (pay quit|three-day|section 21) notices; possession (proceedings|orders); notices vacate
  es: desahucio; lanzamientos judiciales; (recuperar|recuperación) posesión; okupas; restitución inmueble
move-ins-and-move-outs:
  en: (move-in|move-out) (inspections|walkthroughs|paperwork); check-in check-out inventories; security deposit (dispositions|returns); key handover; unit turns; (walk|inspect) units (left|vacate|moved); (settle|return|itemize|refund) deposits (residents|tenants)
  es: (entrega|recogida|devolución) llaves (inquilinos|vivienda|piso); inventario (vivienda|piso|inmueble); devolución fianzas; (entrega|recepción) inmuebles
property-inspections:
  en: (inspect|walk) (units|properties|common areas|grounds|vacant units); (move-out|routine|mid-term|periodic|drive-by) inspections; condition reports; (REAC|NSPIRE|HQS); violation inspections
  es: (revisar|inspeccionar|comprobar) estado (vivienda|inmueble|piso|edificio); visitas (fincas|comunidades|edificios); (revisión|supervisar) zonas comunes; informe desperfectos; (revisar|reviso|inspeccionar|comprobar) (piso|vivienda|inmueble) (fianza|llaves|salida|desperfectos)
home-inspection:
  en: home inspector; (pre-purchase|pre-listing|four-point|wind mitigation) inspections; homebuyer (surveys|reports); InterNACHI; Spectora
  es: inspección técnica edificios; ITE edificios; (inspección|revisión) (precompra|preentrega) vivienda
repair-coordination:
  en: (coordinate|schedule|arrange|dispatch|organize) (repairs|contractors|tradespeople|handymen|plumbers); (maintenance|repair) requests (tenants|residents|vendors); (obtain|get) repair (bids|quotes); instruct contractors; (send|sent|call|dispatch|line up|schedule) (plumbers|roofers|handymen|electricians|locksmiths) (out|tenants|units|repairs)
  es: (coordinar|avisar|enviar|gestionar) (gremios|industriales|reparadores|fontaneros|reparaciones); (averías|incidencias) (comunidades|viviendas|fincas|edificio); presupuestos (reparaciones|obras comunidad); seguimiento reparaciones; (mandar|mando|avisar|enviar|llamar) (fontanero|plomero|electricista|cerrajero|industriales) (avería|inquilino|piso|seguro)
vacation-rental-management:
  en: Airbnb (listings|host|properties|Vrbo); Superhost; (short-term|vacation|holiday) (rentals|lets) manage; Guesty; Hostaway
  es: Airbnb (anuncios|Booking|anfitrión); (pisos|apartamentos|viviendas) turísticos gestionar; alquiler (vacacional|temporario); Avantio
service-charges:
  en: CAM (charges|billing|estimates); (operating expense|opex) (pass-throughs|recoveries); service charge (budgets|demands); (HOA|association) (dues|assessments)
  es: (cuotas|recibos) comunidad; derramas (cuotas|comunidad|recibos); expensas; gastos comunes; repercutir gastos; coeficientes participación; cuotas (mantenimiento|administración) condominio
fair-housing:
  en: equal housing; housing discrimination; protected classes housing; FHEO
  es: discriminación vivienda; Fair Housing
affordable-housing:
  en: LIHTC; Section 8; HUD (properties|programs|compliance); income (certifications|recertifications); public housing; housing association
  es: VPO; VPP; alquiler (social|asequible); vivienda (pública|interés social); subsidios vivienda
lihtc:
  en: tax credit (properties|compliance|housing); Section 42; tenant income certifications; HCCP
  es: Section 42; créditos fiscales vivienda
section-8:
  en: Section 8; HAP contracts; (50059|50058); housing vouchers; TRACS
  es: Sección 8; vales vivienda HUD
facilities-management:
  en: (manage|oversee|oversaw|coordinate) (building operations|building maintenance|facilities|premises); (janitorial|cleaning) (security|HVAC|landscaping) (contracts|vendors); (hard|soft) services; office (moves|fit-outs|build-outs); planned preventative maintenance; CAFM; square feet facilities; IFMA; IWFM; (deal|dealt|liaise|coordinate) landlord (cleaners|repairs|building|maintenance); office (move|relocation|fit-out|lease renewal); (move|relocate) (company|office) new (building|premises)
  es: servicios generales; (contratos|contratas|proveedores) limpieza (seguridad|mantenimiento); (gestionar|supervisar|coordinar) mantenimiento (edificios|oficinas|sedes|instalaciones); facility management; (traslados|mudanzas|adecuación) oficinas; revisiones reglamentarias edificio; (casero|arrendador|propiedad edificio) (limpieza|mantenimiento|averías) (trato|tratar|coordinar)
property-management-software:
  en: Yardi; AppFolio; RealPage; OneSite; Entrata; Buildium; Rent Manager; ResMan; MRI Software; Vantaca; Reapit; Propertyware
  es: Gesfincas; Inmovilla; Witei; Tokko; FincasPlus; Netfincas; TAAF; Prinex; EasyBroker; ComunidadFeliz
real-estate-licence:
  en: licensed (realtor|broker real estate|salesperson real estate); (salesperson|broker) license; (DRE|TREC) license; realtor
  es: API colegiado; registro agentes inmobiliarios; (martillero|corredor) (público|matriculado); CUCICBA; RAIN
appraiser-licence:
  en: (certified|licensed) appraiser; MAI designation; RICS registered valuer
  es: tasador homologado; RAA avaluador; perito valuador (certificado|registrado)
property-manager-certification:
  en: CPM (IREM|designation); LCAM; PCAM; certified apartment manager; ARLA; IRPM
  es: colegio administradores fincas; CAFMadrid; administrador matriculado consorcios
