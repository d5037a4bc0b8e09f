# Cleaning
- slug: cleaning
  kind: practice
  en: [Cleaning, cleaning duties, general cleaning, cleaning experience, janitorial work, janitorial services, custodial work, premises cleaning, janitorial, custodial services, custodial duties, cleaning tasks, facility cleaning, routine cleaning, cleaning services]
  es: [Limpieza, tareas de limpieza, labores de limpieza, limpieza general, limpieza de instalaciones, aseo general, tareas de maestranza, limpieza del local, limpieza del establecimiento, trabajos de limpieza, servicios de limpieza, limpieza de espacios, mantenimiento de la limpieza, limpieza de centros]
  everyday: [Cleaning, Limpieza, janitorial]
- slug: office-cleaning
  kind: practice
  en: [Office cleaning, commercial cleaning, cleaning offices]
  es: [Limpieza de oficinas, limpieza de oficinas y locales, aseo de oficinas]
  broader: [cleaning]
  implies: [cleaning]
- slug: school-cleaning
  kind: practice
  en: [School cleaning]
  es: [Limpieza de colegios, limpieza de centros educativos]
  broader: [cleaning]
  implies: [cleaning]
  related: [office-cleaning]
- slug: care-home-cleaning
  kind: practice
  en: [Care home cleaning, nursing home cleaning]
  es: [Limpieza de residencias, limpieza en residencias de mayores]
  broader: [cleaning]
  implies: [cleaning]
  related: [hospital-cleaning]
- slug: domestic-cleaning
  kind: practice
  en: [Domestic cleaning, house cleaning, residential cleaning, home cleaning]
  es: [Limpieza del hogar, limpieza doméstica, limpieza de domicilios, limpieza de viviendas, limpieza de casas]
  broader: [cleaning]
  implies: [cleaning]
- slug: household-chores
  kind: practice
  en: [Household chores, housework, domestic chores]
  es: [Tareas domésticas, tareas del hogar, labores del hogar, quehaceres del hogar]
  related: [domestic-cleaning, laundry]
- slug: industrial-cleaning
  kind: practice
  en: [Industrial cleaning, factory cleaning]
  es: [Limpieza industrial, limpieza de naves, aseo industrial]
  broader: [cleaning]
  implies: [cleaning]
- slug: food-plant-sanitation
  kind: practice
  en: [Food plant sanitation, food factory cleaning]
  es: [Limpieza en industria alimentaria, limpieza de mataderos]
  broader: [industrial-cleaning]
  implies: [industrial-cleaning]
- slug: duct-cleaning
  kind: practice
  en: [Air duct cleaning, duct cleaning]
  es: [Limpieza de conductos]
  broader: [cleaning]
  implies: [cleaning]
  related: [industrial-cleaning]
- slug: equipment-cleaning
  kind: practice
  en: [Cleaning machinery, equipment cleaning, machine cleaning]
  es: [Limpieza de maquinaria, limpieza de maquinaria industrial, limpieza de máquinas, limpieza de equipos]
  broader: [cleaning]
  implies: [cleaning]
  related: [industrial-cleaning]
- slug: hospital-cleaning
  kind: practice
  en: [Hospital cleaning, healthcare cleaning, terminal cleaning]
  es: [Limpieza hospitalaria, limpieza de hospitales, limpieza de centros sanitarios, aseo clínico]
  broader: [cleaning]
  implies: [cleaning]
- slug: biohazard-cleaning
  kind: practice
  en: [Biohazard cleaning, biohazard cleanup]
  es: [Limpieza de riesgo biológico]
  broader: [cleaning]
  implies: [cleaning]
  related: [hospital-cleaning]
- slug: operating-room-cleaning
  kind: practice
  en: [Operating room cleaning]
  es: [Limpieza de quirófanos]
  broader: [hospital-cleaning]
  implies: [hospital-cleaning]
- slug: common-area-cleaning
  kind: practice
  en: [Cleaning common areas, public area cleaning, cleaning public areas, communal cleaning]
  es: [Limpieza de zonas comunes, limpieza de áreas comunes, limpieza de comunidades, limpieza de portales, limpieza de áreas públicas, limpieza de escaleras, limpieza de portales y escaleras]
  broader: [cleaning]
  implies: [cleaning]
- slug: car-park-cleaning
  kind: practice
  en: [Car park cleaning, parking lot cleaning]
  es: [Limpieza de garajes, limpieza de aparcamientos]
  broader: [cleaning]
  implies: [cleaning]
  related: [common-area-cleaning]
- slug: deep-cleaning
  kind: practice
  en: [Deep cleaning]
  es: [Limpieza a fondo, limpieza profunda]
  broader: [cleaning]
  implies: [cleaning]
- slug: post-construction-cleaning
  kind: practice
  en: [Post-construction cleaning, builders' cleans]
  es: [Limpieza de fin de obra, limpieza de obra]
  broader: [deep-cleaning]
  implies: [deep-cleaning, cleaning]
- slug: window-cleaning
  kind: practice
  en: [Window cleaning, washing windows, glass cleaning, cleaning windows]
  es: [Limpieza de cristales, limpieza de vidrios, limpieza de ventanas]
  broader: [cleaning]
  implies: [cleaning]
- slug: water-fed-pole
  kind: equipment
  en: [Water-fed pole, reach and wash]
  es: [Pértiga de agua pura, pértiga de agua osmotizada]
  broader: [window-cleaning]
- slug: facade-cleaning
  kind: practice
  en: [Facade cleaning]
  es: [Limpieza de fachadas]
  broader: [cleaning]
  implies: [cleaning]
  related: [window-cleaning]
- slug: gutter-cleaning
  kind: practice
  en: [Gutter cleaning]
  es: [Limpieza de canalones, limpieza de canaletas]
  broader: [cleaning]
  implies: [cleaning]
  related: [window-cleaning]
- slug: restroom-cleaning
  kind: practice
  en: [Cleaning toilets, cleaning restrooms, restroom cleaning, cleaning bathrooms, bathroom cleaning]
  es: [Limpieza de baños, limpieza de aseos, limpieza de sanitarios]
  broader: [cleaning]
  implies: [cleaning]
- slug: surface-disinfection
  kind: practice
  en: [Cleaning and disinfection, cleaning and sanitizing, cleaning and sanitising, disinfecting surfaces, sanitizing surfaces]
  es: [Limpieza y desinfección, desinfección de superficies, sanitización]
  broader: [cleaning]
  implies: [cleaning]
- slug: dusting
  kind: practice
  en: [Dusting, dusting furniture]
  es: [Quitar el polvo, limpieza de mobiliario, desempolvado]
  broader: [cleaning]
- slug: waste-removal
  kind: practice
  en: [Emptying bins, trash removal, emptying trash, taking out trash, rubbish removal]
  es: [Retirada de basura, vaciado de papeleras, sacar la basura]
  broader: [cleaning]
- slug: cleaning-chemicals
  kind: knowledge
  en: [Cleaning products, cleaning chemicals, cleaning agents]
  es: [Productos de limpieza, productos químicos de limpieza]
  broader: [cleaning]
- slug: cleaning-trolley
  kind: practice
  en: [Stocking the cleaning trolley, housekeeping cart, cleaning cart]
  es: [Preparación del carro de limpieza, carro de limpieza, carro de pisos]
  broader: [cleaning]
- slug: floor-care
  kind: practice
  en: [Floor care, floor cleaning, cleaning floors, floor maintenance]
  es: [Limpieza de suelos, tratamiento de suelos, limpieza de pavimentos]
  broader: [cleaning]
  implies: [cleaning]
- slug: sweeping-and-mopping
  kind: practice
  en: [Sweeping and mopping, mopping, sweeping, mopping floors]
  es: [Barrido y fregado, barrer y fregar, fregado de suelos, barrer y trapear]
  everyday: [sweeping]
  broader: [floor-care]
- slug: vacuuming
  kind: practice
  en: [Vacuuming, hoovering]
  es: [Aspirado, pasar la aspiradora]
  broader: [floor-care]
- slug: floor-polishing
  kind: practice
  en: [Floor polishing, floor buffing, stripping and waxing, strip and wax, floor waxing, floor buffer, rotary floor machine]
  es: [Abrillantado de suelos, pulido de suelos, cristalizado de suelos, encerado de pisos, abrillantado, abrillantadora, máquina rotativa de limpieza]
  broader: [floor-care]
  implies: [floor-care]
- slug: carpet-cleaning
  kind: practice
  en: [Carpet cleaning, shampooing carpets]
  es: [Limpieza de moquetas, limpieza de alfombras]
  broader: [floor-care]
  implies: [cleaning]
- slug: upholstery-cleaning
  kind: practice
  en: [Upholstery cleaning]
  es: [Limpieza de tapicerías]
  broader: [cleaning]
  implies: [cleaning]
  related: [carpet-cleaning]
- slug: floor-scrubbers
  kind: equipment
  en: [Floor scrubbers, scrubber dryers, floor cleaning machines]
  es: [Fregadora industrial, máquina fregadora, fregadora, maquinaria de limpieza]
  everyday: [fregadora]
  broader: [floor-care]
- slug: sweeper-machine
  kind: equipment
  en: [Sweeper machine, ride-on sweeper]
  es: [Barredora, máquina barredora]
  broader: [floor-care]
  related: [floor-scrubbers]
- slug: pressure-washing
  kind: practice
  en: [Pressure washing, power washing, jet washing]
  es: [Limpieza con agua a presión, hidrolimpiadora, hidrolavadora]
  broader: [industrial-cleaning]
- slug: street-cleaning
  kind: practice
  en: [Street cleaning, street sweeping]
  es: [Limpieza viaria, barrido de calles]
  broader: [cleaning]
  implies: [cleaning]
- slug: refuse-collection
  kind: practice
  en: [Refuse collection, garbage collection rounds, waste collection]
  es: [Recogida de residuos, recolección de basura, recogida de basuras]
  related: [street-cleaning]
- slug: vehicle-cleaning
  kind: practice
  en: [Vehicle cleaning, car washing, car valeting, auto detailing, car detailing]
  es: [Limpieza de vehículos, lavado de coches, lavado de vehículos, lavado de autos]
  broader: [cleaning]
- slug: building-cleaning
  kind: practice
  en: [Building cleaning]
  es: [Limpieza de edificios, limpieza de edificios y locales]
  broader: [cleaning]
  implies: [cleaning]
  related: [office-cleaning]

# Housekeeping and laundry
- slug: housekeeping
  kind: practice
  en: [Housekeeping, hotel housekeeping, room cleaning, cleaning guest rooms, cleaning rooms]
  es: [Limpieza de habitaciones, limpieza de hoteles, servicio de pisos, limpiar habitaciones, aseo de habitaciones]
  everyday: [Housekeeping]
  broader: [cleaning]
  implies: [cleaning]
- slug: minibar-service
  kind: practice
  en: [Minibar restocking, minibar]
  es: [Reposición de minibar, minibar]
  everyday: [minibar]
  broader: [housekeeping]
- slug: turndown-service
  kind: practice
  en: [Turndown service]
  es: [Servicio de cobertura de habitaciones]
  broader: [housekeeping]
  implies: [housekeeping]
- slug: restocking-consumables
  kind: practice
  en: [Restocking consumables, restocking amenities, replenishing toiletries]
  es: [Reposición de consumibles, reposición de amenities, reposición de material higiénico]
  broader: [cleaning]
  related: [housekeeping]
- slug: holiday-let-cleaning
  kind: practice
  en: [Holiday let cleaning, vacation rental cleaning]
  es: [Limpieza de apartamentos turísticos, limpieza de pisos turísticos]
  broader: [cleaning]
  implies: [cleaning]
  related: [housekeeping]
- slug: bed-making
  kind: practice
  en: [Making beds, bed making, changing bed linen, changing linens]
  es: [Hacer camas, cambio de ropa de cama, cambio de sábanas, tendido de camas]
  broader: [housekeeping]
- slug: housekeeping-management
  kind: practice
  en: [Housekeeping management, housekeeping supervision, room inspections]
  es: [Gestión del departamento de pisos, supervisión de pisos, revisión de habitaciones]
  broader: [housekeeping]
  implies: [housekeeping]
- slug: cleaning-supervision
  kind: practice
  en: [Supervising cleaning staff, cleaning supervision]
  es: [Supervisión del personal de limpieza, supervisión de limpieza, gestión de servicios de limpieza]
  broader: [staff-supervision]
  implies: [staff-supervision]
  related: [housekeeping-management]
- slug: laundry
  kind: practice
  en: [Laundry, doing laundry, laundry service, washing clothes]
  es: [Lavandería, lavado de ropa, lavar ropa, hacer la colada, servicio de lavandería]
  everyday: [Laundry, Lavandería]
  broader: [housekeeping]
- slug: linen-folding
  kind: practice
  en: [Folding clothes and linen, folding linens, folding towels, folding clothes, folding and hanging garments, folding laundry]
  es: [Plegado de ropa, plegado de lencería, doblado de ropa, doblado de prendas]
  broader: [laundry]
- slug: linen-management
  kind: practice
  en: [Linen management, linen control]
  es: [Control de lencería, gestión de lencería, control de blancos]
  broader: [housekeeping]
  related: [laundry]
- slug: ironing
  kind: practice
  en: [Ironing, garment pressing]
  es: [Planchado, planchar, planchado de ropa]
  broader: [laundry]
- slug: stain-removal
  kind: practice
  en: [Stain removal, stain treatment]
  es: [Eliminación de manchas, desmanchado, tratamiento de manchas]
  related: [laundry, cleaning]
- slug: industrial-laundry
  kind: practice
  en: [Industrial laundry, commercial laundry]
  es: [Lavandería industrial]
  broader: [laundry]
  implies: [laundry]
- slug: flatwork-ironer
  kind: equipment
  en: [Flatwork ironer]
  es: [Calandra de planchado]
  broader: [industrial-laundry]
- slug: dry-cleaning
  kind: practice
  en: [Dry cleaning]
  es: [Tintorería, limpieza en seco]
  broader: [laundry]
- slug: building-caretaking
  kind: practice
  en: [Building caretaking, building concierge duties]
  es: [Conserjería, portería de fincas, conserjería de edificios]
  related: [access-control-duties]

# Guarding
- slug: security-guarding
  kind: practice
  en: [Security guarding, private security, manned guarding, guard duties]
  es: [Seguridad privada, vigilancia y seguridad, vigilancia, vigilancia de instalaciones, vigilancia privada]
  everyday: [vigilancia]
- slug: fire-watch
  kind: practice
  en: [Fire watch]
  es: [Vigilancia contra incendios]
  broader: [security-guarding]
  related: [fire-safety]
- slug: self-defence
  kind: practice
  en: [Self-defence, self-defense, defensive tactics]
  es: [Defensa personal]
  broader: [security-guarding]
- slug: use-of-force
  kind: knowledge
  en: [Use of force]
  es: [Uso de la fuerza]
  broader: [security-guarding]
  related: [self-defence]
- slug: detaining-suspects
  kind: practice
  en: [Detaining suspects, making arrests, apprehending shoplifters]
  es: [Detención de sospechosos, retención de sospechosos, detención de infractores]
  related: [security-guarding, law-enforcement]
- slug: emergency-response
  kind: practice
  en: [Emergency response, responding to emergencies, emergency procedures]
  es: [Actuación en emergencias, respuesta ante emergencias, atención de emergencias]
  everyday: [Emergency response, emergency procedures]
  broader: [security-guarding]
  related: [emergency-preparedness]
- slug: evacuation
  kind: practice
  en: [Evacuation procedures, building evacuation, evacuation drills]
  es: [Evacuación de edificios, evacuación, simulacros de evacuación]
  everyday: [evacuación]
  broader: [emergency-response]
- slug: incident-reports
  kind: practice
  en: [Writing incident reports, incident reports, incident reporting]
  es: [Informes de incidencias, partes de incidencias, libro de novedades]
  broader: [report-writing]
  related: [security-guarding]
- slug: security-logs
  kind: practice
  en: [Daily activity reports, occurrence book]
  es: [Partes de servicio, informes diarios de servicio]
  everyday: [Daily activity reports]
  broader: [security-guarding]
  related: [incident-reports]
- slug: security-patrols
  kind: practice
  en: [Security patrols, patrolling, foot patrols, security rounds, patrols]
  es: [Rondas de vigilancia, rondas de seguridad, rondines, patrullaje]
  everyday: [patrols]
  broader: [security-guarding]
  implies: [security-guarding]
- slug: locking-up
  kind: practice
  en: [Locking and unlocking buildings, securing buildings]
  es: [Apertura y cierre de instalaciones, apertura y cierre de edificios]
  broader: [building-caretaking]
  related: [security-patrols]
- slug: perimeter-security
  kind: practice
  en: [Perimeter checks, perimeter patrols]
  es: [Vigilancia perimetral, control perimetral]
  broader: [security-guarding]
  implies: [security-guarding]
  related: [security-patrols]
- slug: access-control-duties
  kind: practice
  en: [Controlling site access, gatehouse duties, entry control, controlling entry and exit]
  es: [Control de acceso a instalaciones, control de accesos, control de entradas y salidas de personas, control de acceso de personas, control de acceso de vehículos]
  everyday: [control de accesos]
  broader: [security-guarding]
- slug: key-control
  kind: practice
  en: [Key control]
  es: [Control de llaves, custodia de llaves]
  everyday: [Key control]
  broader: [building-caretaking]
  related: [access-control-duties]
- slug: visitor-control
  kind: practice
  en: [Signing in visitors, visitor logs, visitor screening]
  es: [Control de visitas, registro de visitantes, control de visitantes]
  broader: [access-control-duties]
  related: [reception]
- slug: parking-control
  kind: practice
  en: [Car park control, parking enforcement, parking control]
  es: [Control de aparcamiento, control de estacionamiento]
  broader: [access-control-duties]
- slug: cctv-monitoring
  kind: practice
  en: [CCTV monitoring, monitoring CCTV, monitoring surveillance cameras, video surveillance, CCTV operation, camera surveillance]
  es: [Videovigilancia, monitoreo de cámaras, control de cámaras de seguridad, monitoreo de CCTV]
  broader: [security-guarding]
- slug: pest-control
  kind: practice
  en: [Pest control, pest extermination]
  es: [Control de plagas, desinsectación y desratización, fumigación]
  related: [crop-protection, pesticide-application]
- slug: rodent-control
  kind: practice
  en: [Rodent control]
  es: [Desratización, control de roedores]
  broader: [pest-control]
  implies: [pest-control]
- slug: termite-control
  kind: practice
  en: [Termite control, termite treatment]
  es: [Tratamiento de termitas, control de termitas, tratamiento de xilófagos]
  broader: [pest-control]
  implies: [pest-control]
- slug: biocide-licence
  kind: licence
  en: [Structural pest control licence, pest control license]
  es: [Carnet de aplicador de biocidas, carné de biocidas, carnet de biocidas]
  related: [pest-control, pesticide-licence]
- slug: alarm-response
  kind: practice
  en: [Alarm response, alarm monitoring, responding to alarms]
  es: [Respuesta a alarmas, monitoreo de alarmas, central receptora de alarmas, servicio de acuda]
  broader: [security-guarding]
- slug: security-screening
  kind: practice
  en: [Security screening, bag searches, X-ray screening]
  es: [Control de seguridad con escáner, inspección de equipajes, registro de bolsos]
  broader: [security-guarding]
- slug: metal-detectors
  kind: equipment
  en: [Metal detectors]
  es: [Detector de metales, arco detector de metales]
  broader: [security-screening]
- slug: crowd-control
  kind: practice
  en: [Crowd control, crowd management, event security]
  es: [Control de aforo, control de multitudes, seguridad en eventos]
  broader: [security-guarding]
- slug: door-supervision
  kind: practice
  en: [Door supervision]
  es: [Control de admisión]
  broader: [security-guarding]
  related: [crowd-control]
- slug: close-protection
  kind: practice
  en: [Close protection, executive protection]
  es: [Protección de personas, servicio de escolta, protección ejecutiva]
  broader: [security-guarding]
- slug: cash-in-transit
  kind: practice
  en: [Cash in transit]
  es: [Transporte de fondos, traslado de valores, transporte de caudales]
  broader: [security-guarding]
- slug: physical-security-management
  kind: practice
  en: [Physical security management, physical security, corporate security]
  es: [Gestión de la seguridad física, seguridad patrimonial, seguridad corporativa]
  everyday: [physical security]
  related: [security-guarding]
- slug: two-way-radio
  kind: equipment
  en: [Two-way radios, radio communication, walkie-talkies]
  es: [Radiocomunicación, walkie-talkie, emisora de radio portátil]
  broader: [security-guarding]
- slug: firearms-handling
  kind: practice
  en: [Firearms handling, firearms training, weapons handling, firearms]
  es: [Manejo de armas, manejo de armas de fuego]
  everyday: [firearms]
  broader: [security-guarding]
- slug: armed-security
  kind: practice
  en: [Armed security, armed guarding]
  es: [Vigilancia armada, seguridad armada]
  broader: [security-guarding]
  implies: [security-guarding]
  related: [firearms-handling]
- slug: law-enforcement
  kind: practice
  en: [Law enforcement, policing, law enforcement experience]
  es: [Labor policial, experiencia policial]
  everyday: [Law enforcement]
  related: [security-guarding]
- slug: firefighting
  kind: practice
  en: [Firefighting, fire fighting operations]
  es: [Extinción de incendios, combate de incendios]

# Security licences
- slug: security-licence
  kind: licence
  en: [Security licence, security license, security guard license, guard card]
  es: [Habilitación de seguridad privada, licencia de seguridad privada, credencial de vigilador]
  broader: [security-guarding]
- slug: tip-security-card
  kind: licence
  en: [Spanish security guard card (TIP)]
  es: [TIP de vigilante de seguridad, TIP, tarjeta de identidad profesional, habilitación de vigilante de seguridad, TIP en vigor]
  everyday: [TIP]
  broader: [security-licence]
  implies: [security-licence]
- slug: sia-licence
  kind: licence
  en: [SIA licence, SIA badge, SIA license]
  es: [Licencia SIA]
  broader: [security-licence]
  implies: [security-licence]
- slug: os10-certificate
  kind: licence
  en: [OS-10 certificate]
  es: [Curso OS-10, OS-10]
  broader: [security-licence]
  implies: [security-licence]
- slug: firearms-licence
  kind: licence
  en: [Firearms licence, firearms license, firearms permit]
  es: [Licencia de armas, permiso de armas, permiso de porte de armas]
  broader: [security-guarding]
