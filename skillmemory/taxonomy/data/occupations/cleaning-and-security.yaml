# Cleaning
- slug: cleaner
  en: [Cleaner, janitor, custodian, office cleaner, cleaning operative, commercial cleaner, cleaning personnel, cleaning staff, custodial worker, day porter, environmental services technician, EVS aide]
  es: [Limpiador, limpiadora, personal de limpieza, operario de limpieza, operaria de limpieza, auxiliar de limpieza, peón de limpieza, empleada de limpieza, empleado de limpieza, auxiliar de aseo, aseador, aseadora, afanador, afanadora, personal de maestranza, auxiliar de intendencia, auxiliar de servicios generales]
  main: cleaning
  always: [cleaning, building-cleaning, sweeping-and-mopping, floor-care, vacuuming, dusting, restroom-cleaning, surface-disinfection, waste-removal, cleaning-chemicals, common-area-cleaning, window-cleaning, restocking-consumables, deep-cleaning, workplace-housekeeping, safe-working, following-instructions]
  often: [office-cleaning, cleaning-trolley, domestic-cleaning, kitchen-cleaning, floor-scrubbers, stain-removal, chemical-handling, ppe, recycling, locking-up, key-control, manual-handling, ladder-work, working-independently, time-management, attention-to-detail, teamwork]
  sometimes: [hospital-cleaning, operating-room-cleaning, care-home-cleaning, school-cleaning, industrial-cleaning, post-construction-cleaning, holiday-let-cleaning, car-park-cleaning, housekeeping, bed-making, laundry, ironing, dishwashing, floor-polishing, carpet-cleaning, upholstery-cleaning, sweeper-machine, pressure-washing, biohazard-cleaning, infection-control, clinical-waste-handling, stock-ordering, minor-repairs, cleaning-supervision, food-handler-certificate, dbs-check, driving-licence-b, own-vehicle]
- slug: industrial-cleaner
  en: [Industrial cleaner, sanitation worker, sanitation technician, hygiene operative, factory cleaner, sanitation associate]
  es: [Limpiador industrial, limpiadora industrial, operario de limpieza industrial, operaria de limpieza industrial, peón de limpieza industrial, especialista de limpieza, peón especialista de limpieza, operario de limpieza de matadero, auxiliar de aseo industrial]
  main: industrial-cleaning
  always: [industrial-cleaning, cleaning, deep-cleaning, floor-care, sweeping-and-mopping, surface-disinfection, waste-removal, cleaning-chemicals, chemical-handling, manual-handling, workplace-housekeeping, ppe, safe-working]
  often: [equipment-cleaning, pressure-washing, floor-scrubbers, sweeper-machine, vacuuming, food-plant-sanitation, restroom-cleaning, window-cleaning, waste-management, recycling, ladder-work, respiratory-protection, safety-data-sheets, teamwork, driving-licence-b]
  sometimes: [clean-in-place, haccp, gmp, food-safety, cleanroom-work, lockout-tagout, confined-spaces, working-at-height, aerial-lifts, floor-polishing, duct-cleaning, drain-cleaning, facade-cleaning, post-construction-cleaning, hazardous-waste, spill-response, forklift, cleaning-supervision, food-handler-certificate, aerial-lift-licence, forklift-licence, own-vehicle]
- slug: window-cleaner
  en: [Window cleaner, window washer, window cleaning technician, high-rise window cleaner, exterior cleaner]
  es: [Limpiacristales, limpiador de cristales, cristalero de limpieza, operario de limpieza de cristales, limpiador de vidrios, limpiavidrios, limpiador de fachadas, limpiador cristalero]
  main: window-cleaning
  always: [window-cleaning, cleaning, building-cleaning, cleaning-chemicals, ladder-work, stain-removal, manual-handling, workplace-housekeeping, ppe, safe-working, working-independently, physical-fitness]
  often: [water-fed-pole, working-at-height, facade-cleaning, pressure-washing, gutter-cleaning, post-construction-cleaning, office-cleaning, common-area-cleaning, deep-cleaning, aerial-lifts, customer-service, work-orders, van-driving, attention-to-detail, driving-licence-b]
  sometimes: [rope-access, scaffolding, boom-lift, scissor-lift, floor-polishing, floor-scrubbers, carpet-cleaning, car-park-cleaning, industrial-cleaning, domestic-cleaning, sales-quotes, taking-payments, upselling, route-planning, team-coordination, aerial-lift-licence, prl-60-hours, clean-driving-record, own-vehicle, osha-10]
- slug: street-cleaner
  en: [Street cleaner, street sweeper, refuse collector, garbage collector, refuse loader, street cleansing operative, trash collector]
  es: [Operario de limpieza viaria, operaria de limpieza viaria, peón de limpieza viaria, barrendero, barrendera, peón de recogida de residuos, recolector de basura, operario de vehículos de limpieza viaria, operario de recogida de residuos]
  main: street-cleaning
  always: [cleaning, waste-removal, waste-management, manual-labour, manual-handling, hand-tools, physical-fitness, following-instructions, workplace-housekeeping, ppe, safe-working, teamwork]
  often: [street-cleaning, refuse-collection, sweeping-and-mopping, recycling, leaf-clearing, pressure-washing, sweeper-machine, weeding, loading-and-unloading, vehicle-cleaning, cleaning-chemicals, road-safety, local-area-knowledge, working-independently, driving-licence-b]
  sometimes: [brush-clearing, gardening, snow-removal, drain-cleaning, facade-cleaning, industrial-cleaning, hazardous-waste, roadworks-traffic-control, vehicle-checks, operator-maintenance, van-driving, truck-driving, lorry-loader-crane, skid-steer, incident-reports, team-coordination, driving-licence-c, driver-cpc, cdl, pesticide-licence]
- slug: vehicle-cleaner
  en: [Vehicle cleaner, car valeter, auto detailer, car detailer, car washer, car wash attendant, bus cleaner]
  es: [Lavacoches, lavacoches a mano, lavador de vehículos, lavador de autos, limpiador de vehículos, limpiadora de vehículos, operario de lavado y limpieza de vehículos, operario de lavadero, preparador de vehículos]
  main: vehicle-cleaning
  always: [vehicle-cleaning, cleaning, vacuuming, pressure-washing, window-cleaning, cleaning-chemicals, stain-removal, dusting, waste-removal, workplace-housekeeping, safe-working, manual-labour]
  often: [upholstery-cleaning, carpet-cleaning, paintwork-polishing, deep-cleaning, surface-disinfection, chemical-handling, visual-inspection, vehicle-checks, valet-parking, manual-gearbox-driving, customer-service, attention-to-detail, fast-paced-work, ppe, driving-licence-b]
  sometimes: [taking-payments, cash-register, upselling, appointment-scheduling, forecourt-service, vehicle-servicing, tyre-fitting, sanding, vehicle-painting, paintless-dent-repair, industrial-cleaning, operator-maintenance, stock-ordering, key-control, opening-and-closing, van-driving, team-coordination, clean-driving-record, driving-licence-c, driving-licence-d]

# Housekeeping and laundry
- slug: room-attendant
  en: [Room attendant, housekeeper, hotel housekeeper, housekeeping attendant, housekeeping assistant, chambermaid, housekeeping associate, hotel cleaner]
  es: [Camarera de pisos, camarero de pisos, camarera de piso, camarero de piso, camarista, recamarera, mucama, mucama de hotel, auxiliar de pisos, camarera de habitaciones, limpiadora de hotel, limpiadora de habitaciones]
  main: housekeeping
  always: [housekeeping, cleaning, bed-making, restroom-cleaning, vacuuming, dusting, sweeping-and-mopping, floor-care, surface-disinfection, waste-removal, restocking-consumables, cleaning-trolley, cleaning-chemicals, deep-cleaning, window-cleaning, linen-folding, safe-working, fast-paced-work]
  often: [common-area-cleaning, linen-management, minibar-service, lost-property, laundry, ironing, stain-removal, key-control, hospitality, guest-services, customer-service, manual-handling, chemical-handling, attention-to-detail, time-management, teamwork, working-independently]
  sometimes: [turndown-service, holiday-let-cleaning, domestic-cleaning, care-home-cleaning, hospital-cleaning, kitchen-cleaning, carpet-cleaning, upholstery-cleaning, floor-polishing, industrial-laundry, housekeeping-management, staff-training, stocktaking, breakfast-service, room-service, hotel-pms, opera-pms, english, driving-licence-b, own-vehicle]
- slug: cleaning-supervisor
  en: [Cleaning supervisor, housekeeping supervisor, executive housekeeper, housekeeping manager, head housekeeper, janitorial supervisor, custodial supervisor, sanitation supervisor, cleaning manager]
  es: [Encargado de limpieza, encargada de limpieza, supervisor de limpieza, supervisora de limpieza, responsable de equipo de limpieza, responsable de limpieza, gobernanta, gobernante de hotel, subgobernanta, supervisora de pisos, ama de llaves, supervisor de aseo]
  main: cleaning-supervision
  always: [cleaning-supervision, cleaning, cleaning-chemicals, surface-disinfection, deep-cleaning, floor-care, common-area-cleaning, staff-supervision, team-coordination, leadership, staff-training, delegation, stock-ordering, organisation, safe-working]
  often: [housekeeping-management, housekeeping, linen-management, laundry, staff-scheduling, people-management, time-and-attendance, inventory-management, stocktaking, quality-control, complaint-handling, customer-service, key-control, lost-property, chemical-handling, health-and-safety, floor-scrubbers, incident-reports, computer-literacy, driving-licence-b]
  sometimes: [hotel-pms, opera-pms, hotel-operations, hospital-cleaning, care-home-cleaning, industrial-cleaning, food-plant-sanitation, floor-polishing, infection-control, haccp, budgeting, cost-control, supplier-management, recruitment, performance-management, multi-site-management, client-relationships, sales-quotes, iso-9001, excel, english, prl-60-hours]
- slug: domestic-worker
  en: [Domestic worker, private housekeeper, house cleaner, domestic cleaner, maid, live-in housekeeper, residential cleaner, domestic helper]
  es: [Empleada de hogar, empleado de hogar, empleada de hogar interna, empleado de hogar interno, empleada doméstica, trabajadora del hogar, asistenta del hogar, asesora del hogar, empleada interna, personal de servicio doméstico, empleada de casa particular]
  main: household-chores
  always: [household-chores, domestic-cleaning, cleaning, sweeping-and-mopping, floor-care, vacuuming, dusting, restroom-cleaning, kitchen-cleaning, window-cleaning, surface-disinfection, deep-cleaning, waste-removal, cleaning-chemicals, bed-making, laundry, linen-folding, dishwashing, working-independently]
  often: [ironing, cooking, home-style-cooking, food-preparation, running-errands, stain-removal, childcare, elderly-care, companionship, animal-care, key-control, table-setting, confidentiality, time-management, organisation]
  sometimes: [caregiving, home-care, personal-care, mobility-assistance, medication-reminders, escorting-to-appointments, overnight-care, dementia-care, infant-care, homework-help, special-diets, menu-planning, table-service, clothing-alterations, gardening, holiday-let-cleaning, upholstery-cleaning, first-aid, food-handler-certificate, dbs-check, driving-licence-b, english]
- slug: laundry-worker
  en: [Laundry attendant, laundry worker, laundry assistant, laundry operative, laundry aide, garment presser, dry cleaner]
  es: [Operario de lavandería, operaria de lavandería, auxiliar de lavandería, ayudante de lavandería, personal de lavandería, lavandero, lavandera, planchador, planchadora, personal de tintorería, tintorero, lencera]
  main: laundry
  always: [laundry, linen-folding, stain-removal, cleaning-chemicals, product-sorting, visual-inspection, machine-operation, manual-handling, workplace-housekeeping, safe-working, following-instructions, teamwork]
  often: [ironing, industrial-laundry, flatwork-ironer, linen-management, packing, goods-labelling, chemical-handling, equipment-cleaning, cleaning, loading-and-unloading, operator-maintenance, fast-paced-work, attention-to-detail, ppe, production-targets]
  sometimes: [dry-cleaning, clothing-alterations, upholstery-cleaning, carpet-cleaning, housekeeping, bed-making, care-home-cleaning, infection-control, hospitality, customer-service, cash-register, taking-payments, order-picking, delivery-notes, stocktaking, stock-ordering, delivery-driving, van-driving, team-coordination, driving-licence-b]
- slug: pest-control-technician
  en: [Pest control technician, exterminator, pest controller, pest management professional, termite technician, fumigator]
  es: [Técnico de control de plagas, técnico en prevención y control de plagas, aplicador de control de plagas, operario de control de plagas, aplicador de biocidas, fumigador, técnico aplicador DDD, aplicador de plaguicidas]
  main: pest-control
  always: [pest-control, rodent-control, pesticide-application, chemical-handling, safety-data-sheets, respiratory-protection, work-orders, customer-service, customer-advice, working-independently, ppe, safe-working]
  often: [biocide-licence, termite-control, surface-disinfection, legionella-control, inspection-reports, technical-site-surveys, field-service, ladder-work, hand-tools, caulking, van-driving, route-planning, mobile-devices, haccp, driving-licence-b]
  sometimes: [pesticide-licence, crop-protection, weeding, water-analysis, water-treatment, pool-maintenance, cooling-towers, duct-cleaning, food-safety-standards, hazardous-waste, confined-spaces, working-at-height, aerial-lifts, sales-quotes, upselling, service-sales, taking-payments, team-coordination, clean-driving-record, prl-60-hours]

# Guarding
- slug: security-guard
  en: [Security guard, security officer, armed security guard, unarmed security officer, security professional, patrol guard, door supervisor, night watchman, protection officer, event security staff]
  es: [Vigilante de seguridad, vigilante de seguridad privada, guardia de seguridad, guarda de seguridad, vigilador, vigiladora, agente de seguridad, oficial de seguridad, vigilante jurado, vigilante nocturno, velador, elemento de seguridad]
  main: security-guarding
  always: [security-guarding, security-patrols, access-control-duties, visitor-control, perimeter-security, incident-reports, security-logs, emergency-response, alarm-response, two-way-radio, locking-up, key-control, observation, following-instructions, responsibility]
  often: [cctv-monitoring, cctv, security-licence, tip-security-card, security-screening, metal-detectors, parking-control, crowd-control, evacuation, fire-safety, fire-extinguishers, first-aid, self-defence, use-of-force, detaining-suspects, loss-prevention, de-escalation, conflict-resolution, customer-service, report-writing, computer-literacy, driving-licence-b]
  sometimes: [armed-security, firearms-handling, firearms-licence, sia-licence, os10-certificate, cash-in-transit, close-protection, door-supervision, fire-watch, law-enforcement, physical-security-management, electronic-security, cpr, aed, reception, switchboard, lost-property, shift-management, team-coordination, security-clearance, clean-driving-record, own-vehicle, english]
- slug: building-caretaker
  en: [Building caretaker, site caretaker, school caretaker, doorman, residential concierge, building porter, gatehouse operative, gate attendant]
  es: [Conserje, conserje de finca, conserje de colegio, portero de finca, portera de finca, conserje de comunidad, auxiliar de servicios, auxiliar de control, auxiliar de control de accesos, controlador de accesos, controladora de accesos, encargado de edificio, ordenanza]
  main: building-caretaking
  always: [building-caretaking, access-control-duties, visitor-control, key-control, locking-up, customer-service, in-person-service, greeting-customers, observation, following-instructions, working-independently, responsibility]
  often: [security-patrols, mail-handling, incident-reports, security-logs, answering-phones, reception, cctv-monitoring, parking-control, common-area-cleaning, cleaning, waste-removal, minor-repairs, building-maintenance, emergency-response, two-way-radio, computer-literacy]
  sometimes: [gardening, pool-maintenance, boilers, plumbing, electrical-work, painting-and-decorating, meter-reading, car-park-cleaning, snow-removal, switchboard, photocopying, running-errands, event-setup, tenant-relations, crowd-control, alarm-response, evacuation, fire-extinguishers, first-aid, microsoft-office, dbs-check, driving-licence-b, english]
- slug: police-officer
  en: [Police officer, police constable, deputy sheriff, law enforcement officer, state trooper, patrol officer]
  es: [Agente de policía, policía local, policía nacional, policía municipal, guardia civil, oficial de policía, carabinero]
  main: law-enforcement
  always: [law-enforcement, security-patrols, emergency-response, incident-reports, report-writing, detaining-suspects, use-of-force, self-defence, two-way-radio, de-escalation, conflict-resolution, first-aid, observation, traffic-laws, criminal-law, citizen-service, working-under-pressure, teamwork]
  often: [firearms-handling, crowd-control, cpr, aed, crisis-intervention, defensive-driving, evacuation, alarm-response, security-screening, access-control-duties, parking-control, accident-investigation, community-outreach, multi-agency-working, computer-literacy, driving-licence-b]
  sometimes: [close-protection, physical-security-management, cctv-monitoring, armed-security, digital-forensics, osint, fraud-prevention, background-checks, domestic-abuse-support, safeguarding, dispatching, drones, dog-training, staff-supervision, staff-training, criminology, security-clearance, firearms-licence, motorcycle-licence, english]
