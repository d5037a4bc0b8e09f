# Driving licences: the general one, which every class implies
- slug: driving-licence
  kind: licence
  en: [Driving licence, driver's license, driver's licence, driver license, drivers license, driving license, valid driver's license, full driving licence, clean driving licence]
  es: [Carnet de conducir, carné de conducir, permiso de conducir, permiso de conducción, licencia de conducir, licencia de manejo, licencia de conducción, registro de conducir, brevete]

# European and British categories
- slug: driving-licence-b
  kind: licence
  en: [Category B driving licence, category B licence, category B license, car driving licence, car licence]
  es: [Carnet de conducir B, carnet B, carné B, permiso B, permiso de conducir B, carné de conducir B, permiso de conducción B, carnet tipo B, carnet de conducir tipo B, permiso de conducir tipo B, permiso de conducir clase B, carnet de coche, carnet B1, carnet de conducir B1]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: driving-licence-be
  kind: licence
  en: [Category B+E driving licence, category B+E licence, category B+E license, car and trailer licence]
  es: [Carnet de conducir B+E, carnet B+E, carné B+E, permiso B+E, permiso de conducir B+E, carné de conducir B+E, permiso de conducción B+E, carnet tipo B+E, carnet de conducir tipo B+E, permiso de conducir tipo B+E, permiso de conducir clase B+E]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-b]
- slug: driving-licence-am
  kind: licence
  en: [Category AM driving licence, category AM licence, category AM license, moped licence]
  es: [Carnet de conducir AM, carnet AM, carné AM, permiso AM, permiso de conducir AM, carné de conducir AM, permiso de conducción AM, carnet tipo AM, carnet de conducir tipo AM, permiso de conducir tipo AM, permiso de conducir clase AM, licencia de ciclomotor, carnet de ciclomotor]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: driving-licence-a1
  kind: licence
  en: [Category A1 driving licence, category A1 licence, category A1 license]
  es: [Carnet de conducir A1, carnet A1, carné A1, permiso A1, permiso de conducir A1, carné de conducir A1, permiso de conducción A1, carnet tipo A1, carnet de conducir tipo A1, permiso de conducir tipo A1, permiso de conducir clase A1]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-am, motorcycle-licence]
- slug: driving-licence-a2
  kind: licence
  en: [Category A2 driving licence, category A2 licence, category A2 license]
  es: [Carnet de conducir A2, carnet A2, carné A2, permiso A2, permiso de conducir A2, carné de conducir A2, permiso de conducción A2, carnet tipo A2, carnet de conducir tipo A2, permiso de conducir tipo A2, permiso de conducir clase A2]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-a1, motorcycle-licence]
- slug: driving-licence-a
  kind: licence
  en: [Category A motorcycle licence, full motorcycle licence]
  es: [Carnet de conducir clase A, carnet tipo A, carnet de conducir tipo A, permiso de conducir tipo A, permiso de conducir clase A]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-a2, motorcycle-licence]
- slug: driving-licence-c1
  kind: licence
  en: [Category C1 driving licence, category C1 licence, category C1 license, 7.5 tonne licence]
  es: [Carnet de conducir C1, carnet C1, carné C1, permiso C1, permiso de conducir C1, carné de conducir C1, permiso de conducción C1, carnet tipo C1, carnet de conducir tipo C1, permiso de conducir tipo C1, permiso de conducir clase C1]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-b]
- slug: driving-licence-c1e
  kind: licence
  en: [Category C1+E driving licence, category C1+E licence, category C1+E license]
  es: [Carnet de conducir C1+E, carnet C1+E, carné C1+E, permiso C1+E, permiso de conducir C1+E, carné de conducir C1+E, permiso de conducción C1+E, carnet tipo C1+E, carnet de conducir tipo C1+E, permiso de conducir tipo C1+E, permiso de conducir clase C1+E]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-c1, driving-licence-b]
- slug: driving-licence-c
  kind: licence
  en: [Category C driving licence, category C licence, category C license, HGV Class 2, LGV Class 2, Class 2 licence, Cat C licence, Class 2 HGV]
  es: [Carnet de conducir C, carnet C, carné C, permiso C, permiso de conducir C, carné de conducir C, permiso de conducción C, carnet tipo C, carnet de conducir tipo C, permiso de conducir tipo C, permiso de conducir clase C, carnet de camión rígido]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-c1, truck-licence, driving-licence-b]
- slug: driving-licence-ce
  kind: licence
  en: [Category C+E driving licence, category C+E licence, category C+E license, HGV Class 1, LGV Class 1, Class 1 licence, Cat C+E, Class 1 HGV]
  es: [Carnet de conducir C+E, carnet C+E, carné C+E, permiso C+E, permiso de conducir C+E, carné de conducir C+E, permiso de conducción C+E, carnet tipo C+E, carnet de conducir tipo C+E, permiso de conducir tipo C+E, permiso de conducir clase C+E, C+E, carnet de tráiler, carnet E+C]
  everyday: [C+E]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-c, truck-licence, driving-licence-b]
- slug: driving-licence-d1
  kind: licence
  en: [Category D1 driving licence, category D1 licence, category D1 license, minibus licence]
  es: [Carnet de conducir D1, carnet D1, carné D1, permiso D1, permiso de conducir D1, carné de conducir D1, permiso de conducción D1, carnet tipo D1, carnet de conducir tipo D1, permiso de conducir tipo D1, permiso de conducir clase D1]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-b]
- slug: driving-licence-d
  kind: licence
  en: [Category D driving licence, category D licence, category D license, PCV licence, bus licence]
  es: [Carnet de conducir D, carnet D, carné D, permiso D, permiso de conducir D, carné de conducir D, permiso de conducción D, carnet tipo D, carnet de conducir tipo D, permiso de conducir tipo D, permiso de conducir clase D, carnet de autobús]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-d1, driving-licence-b]
- slug: driving-licence-de
  kind: licence
  en: [Category D+E driving licence, category D+E licence, category D+E license]
  es: [Carnet de conducir D+E, carnet D+E, carné D+E, permiso D+E, permiso de conducir D+E, carné de conducir D+E, permiso de conducción D+E, carnet tipo D+E, carnet de conducir tipo D+E, permiso de conducir tipo D+E, permiso de conducir clase D+E]
  broader: [driving-licence]
  implies: [driving-licence, driving-licence-d, driving-licence-b]
- slug: motorcycle-licence
  kind: licence
  en: [Motorcycle licence, motorcycle license, motorbike licence]
  es: [Carnet de moto, carné de moto, licencia de moto, permiso de moto]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: truck-licence
  kind: licence
  en: [Lorry licence, HGV licence, LGV licence, truck licence, heavy goods vehicle licence]
  es: [Carnet de camión, carné de camión, permiso de camión]
  broader: [driving-licence]
  implies: [driving-licence]

# United States
- slug: cdl
  kind: licence
  en: [Commercial driver's license, CDL, commercial driver license, commercial drivers license]
  es: [Licencia de conducir comercial, licencia CDL]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: cdl-class-a
  kind: licence
  en: [Class A CDL, CDL Class A, Class A commercial driver's license]
  es: [CDL clase A, licencia comercial clase A]
  broader: [cdl]
  implies: [cdl, cdl-class-b, driving-licence]
- slug: cdl-class-b
  kind: licence
  en: [Class B CDL, CDL Class B, CDL-B, Class B commercial driver's license]
  es: [CDL clase B, licencia comercial clase B]
  broader: [cdl]
  implies: [cdl, driving-licence]
- slug: cdl-class-c
  kind: licence
  en: [Class C CDL, CDL Class C]
  es: [CDL clase C]
  broader: [cdl]
  implies: [cdl, driving-licence]
- slug: hazmat-endorsement
  kind: licence
  en: [Hazmat endorsement, hazardous materials endorsement]
  es: [Habilitación hazmat]
  broader: [cdl]
  implies: [cdl]
  related: [adr-certificate]
- slug: tanker-endorsement
  kind: licence
  en: [Tanker endorsement]
  es: [Habilitación de cisternas de la CDL]
  broader: [cdl]
  implies: [cdl]
- slug: doubles-triples-endorsement
  kind: licence
  en: [Doubles and triples endorsement, doubles/triples]
  es: [Habilitación de remolques dobles y triples (EE. UU.)]
  broader: [cdl]
  implies: [cdl]
  related: [tanker-endorsement]
- slug: passenger-endorsement
  kind: licence
  en: [Passenger endorsement]
  es: [Habilitación de pasajeros de la CDL]
  broader: [cdl]
  implies: [cdl]
- slug: school-bus-endorsement
  kind: licence
  en: [School bus endorsement, S endorsement]
  es: [Habilitación de autobús escolar (EE. UU.)]
  broader: [cdl]
  implies: [cdl]
  related: [passenger-endorsement]
- slug: dot-medical-card
  kind: licence
  en: [DOT medical card, DOT medical certificate]
  es: [Certificado médico DOT]
  related: [cdl]
- slug: twic-card
  kind: licence
  en: [TWIC card, TWIC]
  es: [Tarjeta TWIC]
  related: [cdl]

# Latin America
- slug: mexico-federal-licence
  kind: licence
  en: [Mexican federal driving licence]
  es: [Licencia federal de conductor, licencia federal]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: mexico-federal-licence-b
  kind: licence
  en: [Mexican federal licence type B]
  es: [Licencia federal tipo B, licencia federal B]
  broader: [mexico-federal-licence]
  implies: [mexico-federal-licence, driving-licence]
- slug: mexico-federal-licence-e
  kind: licence
  en: [Mexican federal licence type E]
  es: [Licencia federal tipo E]
  broader: [mexico-federal-licence]
  implies: [mexico-federal-licence, driving-licence]
- slug: chile-licence-a3
  kind: licence
  en: [Chilean class A3 licence]
  es: [Licencia clase A3, licencia A3, licencia de conducir A3]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: chile-licence-a4
  kind: licence
  en: [Chilean class A4 licence]
  es: [Licencia clase A4, licencia A4, licencia de conducir A4]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: chile-licence-a5
  kind: licence
  en: [Chilean class A5 licence]
  es: [Licencia clase A5, licencia A5, licencia de conducir A5]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: colombia-licence-c2
  kind: licence
  en: [Colombian category C2 licence]
  es: [Licencia de conducción C2, licencia C2]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: colombia-licence-c3
  kind: licence
  en: [Colombian category C3 licence]
  es: [Licencia de conducción C3, licencia C3]
  broader: [driving-licence]
  implies: [driving-licence]
- slug: argentina-linti
  kind: licence
  en: [Argentine interjurisdictional transport licence, LiNTI]
  es: [Licencia Nacional de Transporte Interjurisdiccional, LiNTI]
  broader: [driving-licence]
  implies: [driving-licence]

# Professional driver certificates
- slug: driver-cpc
  kind: licence
  en: [Driver CPC, driver qualification card, CPC card]
  es: [CAP de conductor, CAP, certificado de aptitud profesional, CAP en vigor, tarjeta CAP]
  everyday: [CAP]
  related: [driving-licence-c]
- slug: driver-cpc-goods
  kind: licence
  en: [Driver CPC for goods]
  es: [CAP de mercancías, CAP de transporte de mercancías]
  broader: [driver-cpc]
  implies: [driver-cpc]
- slug: driver-cpc-passengers
  kind: licence
  en: [Driver CPC for passengers]
  es: [CAP de viajeros]
  broader: [driver-cpc]
  implies: [driver-cpc]
- slug: adr-certificate
  kind: licence
  en: [ADR certificate, ADR licence, ADR]
  es: [Carnet ADR, ADR, ADR básico, permiso ADR, certificado ADR, carnet de mercancías peligrosas]
  everyday: [ADR]
  implies: [dangerous-goods]
- slug: adr-tanks
  kind: licence
  en: [ADR tanks certificate, ADR tanks]
  es: [ADR cisternas]
  broader: [adr-certificate]
  implies: [adr-certificate]
- slug: tachograph-card
  kind: licence
  en: [Tachograph card, digital tachograph card, digi card, tacho card]
  es: [Tarjeta de tacógrafo, tarjeta de tacógrafo digital, tarjeta de conductor]
  related: [tachograph]
- slug: taxi-licence
  kind: licence
  en: [Taxi driver licence, taxi licence, taxi badge, hackney carriage licence]
  es: [Permiso de taxista, carnet de taxi, cartilla de taxi]
  implies: [driving-licence]
- slug: private-hire-licence
  kind: licence
  en: [Private hire licence, PCO licence]
  es: [Permiso de conductor VTC, licencia VTC]
  related: [taxi-licence]
- slug: driving-instructor-licence
  kind: licence
  en: [Driving instructor licence, driving instructor license, ADI badge]
  es: [Título de profesor de formación vial, certificado de profesor de formación vial, título de profesor de autoescuela]
  implies: [driving-licence]
  related: [driving-instruction]
- slug: clean-driving-record
  kind: licence
  en: [Clean driving record, good driving record, safe driving record, acceptable driving record, clean MVR, insurable driving record]
  es: [Historial de conducción limpio, historial de manejo limpio]
  related: [driving-licence]
- slug: own-vehicle
  kind: licence
  en: [Own vehicle, own car, own transport, reliable vehicle, access to a vehicle]
  es: [Vehículo propio, coche propio, movilidad propia, auto propio, disponibilidad de vehículo, transporte propio]
  related: [driving-licence]

# Driving work
- slug: professional-driving
  kind: practice
  en: [Professional driving, commercial driving, driving experience, driving]
  es: [Conducción profesional, conducción de vehículos, manejo de vehículos, conducción]
  everyday: [driving, conducción]
  related: [driving-licence]
- slug: truck-driving
  kind: practice
  en: [Truck driving, lorry driving, HGV driving, driving trucks, commercial truck driving]
  es: [Conducción de camiones, conducir camiones, manejo de camiones, conducción de vehículos pesados]
  broader: [professional-driving]
  implies: [professional-driving]
- slug: vehicle-recovery
  kind: practice
  en: [Vehicle recovery, towing, tow truck, roadside recovery]
  es: [Auxilio en carretera, grúa de asistencia en carretera]
  everyday: [towing]
  broader: [professional-driving]
  implies: [professional-driving]
  related: [truck-driving]
- slug: yard-shunting
  kind: practice
  en: [Yard shunting, yard truck, trailer spotting]
  es: [Movimiento de remolques en campa]
  broader: [truck-driving]
- slug: car-transporter-driving
  kind: practice
  en: [Car transporter driving, car hauling]
  es: [Transporte de vehículos, camión portavehículos]
  broader: [truck-driving]
- slug: refrigerated-truck-driving
  kind: practice
  en: [Refrigerated truck driving, reefer]
  es: [Conducción de camión frigorífico, camión frigorífico]
  everyday: [reefer]
  broader: [truck-driving]
  implies: [truck-driving]
  related: [cold-chain]
- slug: mixer-truck-driving
  kind: practice
  en: [Mixer truck driving, concrete mixer truck]
  es: [Conducción de camión hormigonera, camión hormigonera, camión mixer]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: tipper-driving
  kind: practice
  en: [Tipper driving, dump truck, tipper lorry]
  es: [Conducción de camión volquete, camión bañera, camión de volteo, camión volquete, camión tolva]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: tanker-driving
  kind: practice
  en: [Tanker driving, tanker trucks]
  es: [Conducción de camión cisterna, camión cisterna, cisternas]
  everyday: [cisternas]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: flatbed-driving
  kind: practice
  en: [Flatbed driving, flatbed]
  es: [Conducción de camión plataforma, camión plataforma]
  everyday: [flatbed]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: curtainsider-driving
  kind: practice
  en: [Curtainsider driving, curtainsider, tautliner]
  es: [Conducción de tauliner, tauliner, camión de lona]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: skip-lorry-driving
  kind: practice
  en: [Skip lorry driving, roll-off truck, hook loader]
  es: [Conducción de camión multilift, camión multilift, camión de gancho]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: refuse-truck-driving
  kind: practice
  en: [Refuse truck driving, garbage truck, bin lorry]
  es: [Conducción de camión de residuos, camión de basura, camión recolector]
  broader: [truck-driving]
  implies: [truck-driving]
  related: [refuse-collection]
- slug: heavy-haulage
  kind: practice
  en: [Heavy haulage, abnormal loads, oversize loads, heavy haul]
  es: [Transportes especiales, camión góndola, carga sobredimensionada]
  broader: [truck-driving]
- slug: rigid-truck-driving
  kind: practice
  en: [Rigid truck driving, box truck, straight truck]
  es: [Conducción de camión rígido, camión rígido]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: articulated-truck-driving
  kind: practice
  en: [Articulated lorry driving, tractor-trailer, semi-truck driving]
  es: [Conducción de tráiler, conducción de vehículos articulados, manejo de tractocamión, tráiler]
  everyday: [tráiler]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: trailer-coupling
  kind: practice
  en: [Coupling and uncoupling trailers, coupling and uncoupling, drop and hook]
  es: [Enganche y desenganche de remolques]
  broader: [articulated-truck-driving]
- slug: long-haul-driving
  kind: practice
  en: [Long-haul driving, over-the-road driving, OTR]
  es: [Conducción de larga distancia, rutas de larga distancia, rutas de largo recorrido]
  broader: [truck-driving]
  implies: [truck-driving]
- slug: local-driving
  kind: practice
  en: [Local route driving, local routes, local driving]
  es: [Rutas locales]
  everyday: [local routes]
  broader: [professional-driving]
  related: [long-haul-driving]
- slug: international-driving
  kind: practice
  en: [International haulage driving]
  es: [Rutas internacionales]
  broader: [long-haul-driving]
- slug: van-driving
  kind: practice
  en: [Van driving, driving vans]
  es: [Conducción de furgonetas, conducir furgonetas, manejo de camioneta]
  broader: [professional-driving]
  implies: [professional-driving]
- slug: bus-driving
  kind: practice
  en: [Bus driving, coach driving, driving buses]
  es: [Conducción de autobuses, conducción de autocares, manejo de autobús]
  broader: [passenger-transport]
  implies: [passenger-transport, professional-driving]
- slug: passenger-transport
  kind: practice
  en: [Passenger transport, transporting passengers, chauffeuring]
  es: [Transporte de viajeros, transporte de pasajeros, traslado de pasajeros]
  broader: [professional-driving]
- slug: taxi-driving
  kind: practice
  en: [Taxi and private hire driving, taxi driving, rideshare driving]
  es: [Conducción de taxi o VTC, conducción de taxi, conducción de VTC]
  broader: [passenger-transport]
  implies: [passenger-transport, professional-driving]
- slug: accessible-transport
  kind: practice
  en: [Accessible transport, paratransit, wheelchair securement]
  es: [Transporte adaptado, transporte de personas con movilidad reducida]
  broader: [passenger-transport]
- slug: fare-collection
  kind: practice
  en: [Collecting fares, fare collection]
  es: [Cobro de billetes, cobro de pasajes, expedición de billetes a bordo]
  broader: [passenger-transport]
  related: [taking-payments]
- slug: valet-parking
  kind: practice
  en: [Valet parking]
  es: [Servicio de aparcacoches, valet parking]
  broader: [professional-driving]
  related: [passenger-transport]
- slug: school-transport
  kind: practice
  en: [School transport, school bus driving]
  es: [Transporte escolar]
  broader: [passenger-transport]
  implies: [passenger-transport]
- slug: delivery-driving
  kind: practice
  en: [Making deliveries, delivery driving, multi-drop deliveries, delivering packages, parcel delivery, route delivery, courier work, multi-drop, delivering goods, courier services, courier driving]
  es: [Reparto de mercancías, reparto, reparto a domicilio, reparto de paquetería, entrega de pedidos, reparto de pedidos, entrega de mercancía, entrega de paquetería, entrega y recogida de paquetería, reparto de productos, servicio de mensajería, reparto de paquetes, entrega de paquetes, entrega de mercadería]
  everyday: [reparto]
  broader: [professional-driving]
- slug: motorcycle-delivery
  kind: practice
  en: [Motorcycle delivery, moped delivery]
  es: [Reparto en moto]
  broader: [delivery-driving]
  implies: [delivery-driving]
- slug: cash-on-delivery
  kind: practice
  en: [Collecting payment on delivery, cash on delivery]
  es: [Cobro contra reembolso, cobro de reembolsos, cobro contra entrega]
  broader: [delivery-driving]
  related: [taking-payments]
- slug: leaflet-distribution
  kind: practice
  en: [Leaflet distribution, flyer distribution]
  es: [Reparto de publicidad, buzoneo, volanteo, reparto de propaganda]
- slug: driving-instruction
  kind: practice
  en: [Driving instruction, teaching learner drivers]
  es: [Enseñanza de la conducción, formación vial, clases prácticas de conducir]
  broader: [teaching]
  related: [road-safety]
- slug: local-area-knowledge
  kind: knowledge
  en: [Local road knowledge, knowledge of the local area]
  es: [Conocimiento de la zona, conocimiento de la ciudad, conocimiento de calles]
  everyday: [Conocimiento de la zona]
  broader: [professional-driving]
  related: [delivery-driving]
- slug: defensive-driving
  kind: practice
  en: [Defensive driving, safe driving]
  es: [Conducción defensiva, manejo defensivo, conducción segura, manejo a la defensiva]
  broader: [professional-driving]
- slug: road-safety
  kind: knowledge
  en: [Road safety]
  es: [Seguridad vial]
  everyday: [Road safety, Seguridad vial]
  broader: [professional-driving]
  related: [defensive-driving]
- slug: manual-gearbox-driving
  kind: practice
  en: [Driving a manual, manual transmission, stick shift]
  es: [Conducción con cambio manual, manejo de transmisión estándar]
  broader: [professional-driving]
  related: [defensive-driving]
- slug: eco-driving
  kind: practice
  en: [Fuel-efficient driving, eco-driving]
  es: [Conducción eficiente]
  broader: [professional-driving]
  related: [defensive-driving]
- slug: gps-navigation
  kind: tool
  en: [GPS navigation, GPS, sat nav, route navigation]
  es: [Navegación GPS, GPS, navegador GPS]
  everyday: [GPS]
  broader: [professional-driving]
  related: [defensive-driving]
- slug: traffic-laws
  kind: knowledge
  en: [Traffic laws, road traffic rules, Highway Code, rules of the road]
  es: [Normas de tráfico, normas de circulación, reglamento de tránsito, normas de tránsito, normativa de tráfico, normas viales]
  broader: [professional-driving]
  related: [defensive-driving]
- slug: vehicle-checks
  kind: practice
  en: [Daily vehicle checks, pre-trip inspections, post-trip inspections, walkaround checks, pre-trip and post-trip inspections, DVIR]
  es: [Revisión diaria del vehículo, revisión básica del vehículo, inspección preoperacional]
  broader: [professional-driving]
- slug: load-securing
  kind: practice
  en: [Load securing, load securement, securing loads, securing cargo]
  es: [Estiba y amarre de cargas, estiba, sujeción de cargas, trincaje]
  everyday: [estiba]
  broader: [truck-driving]
- slug: load-tarping
  kind: practice
  en: [Tarping loads, tarping]
  es: [Entoldado de cargas, enlonado]
  broader: [load-securing]
- slug: tachograph
  kind: equipment
  en: [Tachograph, digital tachograph]
  es: [Tacógrafo, tacógrafo digital]
  broader: [truck-driving]
- slug: driver-logs
  kind: practice
  en: [Driver logs, driver logbooks, electronic logging devices]
  es: [Bitácora de conducción, registro de horas de conducción]
  broader: [drivers-hours]
  related: [tachograph]
- slug: drivers-hours
  kind: knowledge
  en: [Drivers' hours rules, hours of service regulations]
  es: [Tiempos de conducción y descanso]
  broader: [truck-driving]
- slug: dot-regulations
  kind: knowledge
  en: [DOT regulations, DOT compliance, FMCSA regulations]
  es: [Normativa DOT]
  broader: [truck-driving]

# Lift trucks
- slug: forklift
  kind: equipment
  en: [Forklift operation, forklift, forklift driving, forklift truck, operating a forklift, FLT, lift trucks]
  es: [Carretilla elevadora, carretilla, montacargas, autoelevador, grúa horquilla, conducción de carretillas, toro mecánico, conducir el toro, manejo del toro]
  everyday: [carretilla]
  broader: [material-handling]
  related: [forklift-licence]
- slug: counterbalance-forklift
  kind: equipment
  en: [Counterbalance forklift, counterbalance truck, sit-down forklift]
  es: [Carretilla frontal, carretilla contrapesada, carretilla elevadora frontal, montacargas de hombre sentado]
  broader: [forklift]
  implies: [forklift]
- slug: reach-truck
  kind: equipment
  en: [Reach truck, reach forklift]
  es: [Carretilla retráctil, retráctil, carretilla elevadora retráctil]
  everyday: [retráctil]
  broader: [forklift]
  implies: [forklift]
- slug: clamp-truck
  kind: equipment
  en: [Clamp truck, clamp forklift]
  es: [Carretilla de pinzas]
  broader: [forklift]
  implies: [forklift]
  related: [reach-truck]
- slug: stand-up-forklift
  kind: equipment
  en: [Stand-up forklift]
  es: [Montacargas de hombre parado]
  broader: [forklift]
  implies: [forklift]
  related: [reach-truck]
- slug: vna-truck
  kind: equipment
  en: [Very narrow aisle truck, VNA truck, turret truck]
  es: [Carretilla trilateral, trilateral]
  everyday: [trilateral]
  broader: [forklift]
  implies: [forklift]
- slug: order-picker-truck
  kind: equipment
  en: [Order picker truck, order picker forklift]
  es: [Recogepedidos, carretilla recogepedidos]
  broader: [forklift]
- slug: pallet-jack
  kind: equipment
  en: [Pallet jack, pallet truck, pump truck]
  es: [Transpaleta, traspaleta, transpalet, patín hidráulico, transpaleta manual, zorra hidráulica]
  broader: [material-handling]
- slug: tail-lift
  kind: equipment
  en: [Tail lift, liftgate]
  es: [Trampilla elevadora]
  broader: [truck-driving]
  related: [pallet-jack]
- slug: hand-truck
  kind: equipment
  en: [Hand truck, sack truck]
  es: [Carretilla de mano, diablito de carga]
  broader: [material-handling]
  related: [pallet-jack]
- slug: electric-pallet-jack
  kind: equipment
  en: [Electric pallet jack, powered pallet truck, electric pallet truck]
  es: [Transpaleta eléctrica, traspaleta eléctrica, patín eléctrico, zorra eléctrica]
  broader: [pallet-jack]
  implies: [pallet-jack]
- slug: pallet-stacker
  kind: equipment
  en: [Pallet stacker, walkie stacker]
  es: [Apilador eléctrico, apilador, apiladora]
  everyday: [apilador]
  broader: [material-handling]
- slug: forklift-licence
  kind: licence
  en: [Forklift licence, forklift license, forklift certification, forklift certified, forklift certificate, FLT licence, forklift ticket]
  es: [Carnet de carretillero, carné de carretillero, carnet de carretilla, carnet de carretilla elevadora, curso de carretillero, certificado de carretillero, licencia de montacargas, carnet de autoelevador, carnet de operador de carretillas, carné de carretilla elevadora, carné de carretillas, carnet de toro]
  implies: [forklift]
