# Licences
driving-licence:
  en: (full|clean|valid) UK licence; CDL; HGV licence; licensed driver; (van|truck|delivery|bus|taxi) driver; (drive|drove) company (vehicle|van|car)
  es: (carnet|carné|permiso) (B|C|D|C+E); (conductor|chófer) (camión|furgoneta|autobús|repartidor); (conducir|conduzco) (furgoneta|camión); licencia (chofer|automovilista); pase conducción; libreta conducir; taxista
driving-licence-b:
  en: full UK driving; Cat B licence; full (manual|car) licence; van driver
  es: (carnet|carné|permisos) B C; licencia clase B; licencia automovilista; (conductor|repartidor) furgoneta; carné coche
driving-licence-c:
  en: Class 2 driver; HGV2; Cat C driver; rigid HGV
  es: conductor camión rígido; (carnet|carné|permisos) C CAP; carnet segunda camión
driving-licence-ce:
  en: Class 1 driver; HGV1; artic licence; Cat CE
  es: (carnet|carné|permiso) CE; (carnet|carné|permiso) EC; carné tráiler
driving-licence-d:
  en: PSV licence; PCV (driver|holder); coach licence
  es: (carné|permiso) (autobús|autocar); (carnet|carné) D CAP
truck-licence:
  en: (HGV|LGV|lorry) driver; Class (1|2) driver; CDL (A|B) driver
  es: (conductor|chófer) (camión|tráiler|tractocamión); camionero; licencia (A4|A5|C2|C3)
cdl:
  en: CDL-A; CDL-B; Class A license; commercial license driver; OTR driver
  es: CDL-A; CDL-B; licencia comercial camión
cdl-class-a:
  en: CDL-A; Class A driver; OTR driver
  es: CDL-A
hazmat-endorsement:
  en: (H|X) endorsement; hazmat tanker endorsements; HME
  es: endoso hazmat; endoso materiales peligrosos
tanker-endorsement:
  en: (N|X|tank) endorsement; hazmat tanker endorsements
  es: endoso (tanque|cisterna)
passenger-endorsement:
  en: P endorsement; passenger school endorsements
  es: endoso pasajeros
dot-medical-card:
  en: DOT physical; medical examiner's certificate; DOT med card
  es: examen físico DOT; tarjeta médica DOT
driver-cpc:
  en: DQC; DCPC; CPC (digi|tacho|hours); Code 95
  es: CAP (mercancías|viajeros|tacógrafo|vigente|renovado|ADR); tarjeta cualificación conductor; código 95
adr-certificate:
  en: ADR (packages|classes|trained|card); DVSA ADR
  es: ADR (vigor|vigente|explosivos|bultos); CAP ADR; curso mercancías peligrosas
tachograph-card:
  en: digicard; driver card tacho; CPC tacho
  es: tarjeta (digital|tacógrafo) CAP; CAP tacógrafo; tarjeta tacógrafo
taxi-licence:
  en: (green|yellow) badge taxi; hack license; TLC license; Knowledge of London
  es: (permiso|credencial|carné) (municipal|local) taxi; BTP taxi; tarjetón taxi
driving-instructor-licence:
  en: approved driving instructor; DVSA ADI; ADI Part 3; ORDIT
  es: técnico superior movilidad segura; certificado aptitud profesor autoescuela; profesor formación vial
clean-driving-record:
  en: (accident-free|incident-free) (miles|driving|years); (no|zero) (accidents|violations|points) (driving|licence|miles); clean licence; safe driver award; million safe miles
  es: (15|quince|todos) puntos carnet; (cero|ningún) (accidentes|siniestros|multas); libre infracciones
own-vehicle:
  en: own (van|motorbike|truck); personal vehicle; reliable transportation; car owner
  es: (moto|furgoneta|carro|camioneta|motocicleta) propia; (dispongo|disponer) (coche|vehículo|moto); locomoción propia
forklift-licence:
  en: RTITB; ITSSAR; AITT; (counterbalance|reach) (licence|ticket|certified); OSHA forklift; powered industrial truck certification; PIT certified
  es: UNE 58451; (carnet|carné|curso|certificado|título) (frontal|retráctil|carretillas|montacargas); DC-3 montacargas; licencia clase D grúa; habilitación autoelevador

# Driving work
professional-driving:
  en: (drive|drove|driven|operate) (van|truck|lorry|bus|coach|taxi|vehicles); (van|truck|delivery|bus|taxi|HGV|CDL) driver; miles (week|year|day) driving; multi-drop; (stops|drops) per day; haul (freight|loads); behind wheel; chauffeur; accident-free miles; tachograph; pre-trip inspections; transport passengers; delivery route
  es: (conducir|conduzco|conduje|manejar|llevar) (camión|furgoneta|autobús|tráiler|taxi|camioneta); (conductor|chófer) (camión|furgoneta|autobús|reparto|tráiler|VTC); camionero; taxista; kilómetros (año|diarios|anuales|semanales); ruta reparto; rutas (nacionales|internacionales); tacógrafo; años volante; reparto (furgoneta|camión); (transportar|trasladar) (pasajeros|viajeros); paradas diarias
truck-driving:
  en: (drive|drove|driven|operate) (truck|lorry|HGV|semi|artic|rigid); (truck|lorry|HGV|LGV|CDL) driver; haul (freight|loads|aggregates); (18|26|44) tonne; Freightliner; Peterbilt; Kenworth; tramping; Class (1|2) driver; 18-wheeler
  es: (conducir|conduzco|conduje|manejar|llevar) (camión|tráiler|tractocamión|rígido|bañera|torton); (conductor|chófer) (camión|tráiler|tractocamión); camionero; (reparto|rutas|repartir) camión; camión (toneladas|ejes); cabeza tractora; tauliner; trailero; Scania; Actros
vehicle-recovery:
  en: (tow|recover|winch) (vehicles|cars); wrecker; rollback; spec lift; roadside (assistance|calls); jump starts lockouts
  es: (remolcar|rescatar|retirar|recoger) (vehículos|coches) (averiados|accidentados|siniestrados); asistencia carretera; grúa (plataforma|arrastre|portacoches); cabrestante vehículos; auxilio (mecánico|vial)
yard-shunting:
  en: (shunt|spot|move) trailers; yard (jockey|dog|hostler); shunter; terminal tractor; Terberg
  es: (mover|aproximar|posicionar) (remolques|semirremolques|cajas) (muelle|patio|andén); Terberg; Mafi; patiero; operador patio
car-transporter-driving:
  en: (haul|transport|load) (cars|vehicles) (carrier|transporter|dealerships); auto hauler; car carrier
  es: portacoches; portavehículos; (camión|operador) (nodriza|madrina); cargar coches concesionarios
refrigerated-truck-driving:
  en: (haul|deliver|transport) (frozen|chilled|refrigerated|perishable); fridge (trailer|work|lorry); Thermo King; multi-temp trailer
  es: (tráiler|semirremolque|ruta|conductor|chófer) (frigo|frigorífico); Thermo King; caja refrigerada; (transportar|transporte) (congelados|perecederos); termógrafo
mixer-truck-driving:
  en: (deliver|haul) (concrete|ready-mix); (ready-mix|mixer) driver; volumetric mixer; wash out drum
  es: (conducir|conductor|chófer) hormigonera; (transportar|suministrar|servir|transporte) (hormigón|concreto); cuba hormigón; (olla|camión) revolvedora
tipper-driving:
  en: haul (aggregates|gravel|dirt|asphalt|sand); (end|belly|side) dump; muck away; (8-wheel|eight-wheeler) tipper; tri-axle dump
  es: (transportar|transporte|acarreo) (áridos|tierras|escombros|grava|aglomerado|zahorra); (conducir|conductor|tráiler|semirremolque) bañera; basculante camión; volqueta; camión dúmper
tanker-driving:
  en: (haul|deliver|transport) (fuel|milk|chemicals|liquids|propane); (fuel|milk|bulk|vacuum) tanker; bulk liquid; bottom loading
  es: (transportar|repartir|reparto|transporte) (gasóleo|combustible|carburantes|líquidos); (conducir|conductor|descarga) cisterna; autotanque; operador pipa; carrotanque; recogida leche camión
flatbed-driving:
  en: step deck; haul (steel|lumber|coils|pipe); Conestoga; chain strap tarp; flat trailer
  es: (tráiler|semirremolque) plataforma; (transportar|transporte) (bobinas|ferralla|vigas|prefabricados); portabobinas; rampla plana
curtainsider-driving:
  en: curtain (side|trailer); Euroliner
  es: (tráiler|semirremolque|remolque) (lona|lonas); semitauliner; (abrir|correr) lonas; camión sider
skip-lorry-driving:
  en: (deliver|collect|exchange) (skips|dumpsters); roll-off (driver|containers); RoRo skips; hooklift
  es: multilift; camión cadenas; (retirar|colocar|cambiar) contenedores (obra|escombros); portacontenedores (cadenas|gancho|obra); ampliroll
refuse-truck-driving:
  en: (front|rear|side) loader (truck|route); RCV driver; (refuse|waste|recycling) (driver|route); dustcart
  es: (conductor|conducir) (recogida|recolector) (residuos|basura|RSU); camión (residuos|compactador); carga (lateral|trasera) recolector
heavy-haulage:
  en: lowboy; low loader; (wide|overweight|over-dimensional) loads; STGO; haul (machinery|excavators); RGN trailer
  es: (conducir|conductor|tráiler) góndola; cama baja; (transportar|traslado) maquinaria pesada; transporte especial; palas eólicas transporte; coche piloto
rigid-truck-driving:
  en: (7.5|18|26) tonne; 26-foot truck; Class 2 (driver|work); (drive|drove) rigid; Class B truck
  es: (conducir|conductor|reparto) rígido; camión (dos|tres|2|3) ejes; camión (12|18|26) toneladas; torton; camión rabón; camión chasis
articulated-truck-driving:
  en: artic; 18-wheeler; 53-foot trailer; (drive|drove) semi; Class 1 driver; 44 tonne; fifth wheel; (pull|haul) (trailers|doubles); dry van
  es: semirremolque; cabeza tractora; tractocamión; camión articulado; quinta rueda; tractomula; trailero; tauliner; megacamión; 40 toneladas camión; gandola
trailer-coupling:
  en: (couple|uncouple|hook|drop|swap) trailers; fifth wheel; landing (gear|legs); kingpin
  es: (enganchar|desenganchar|acoplar|cambiar|intercambio) (remolque|semirremolque|plataformas); quinta rueda
long-haul-driving:
  en: 48 states; coast to coast; tramping; nights out cab; sleeper cab; (long-distance|interstate|cross-country) (routes|runs|driving); team driving
  es: rutas (nacionales|internacionales|largas|foráneas); (dormir|pernoctar) (cabina|camión); largo recorrido; doble conductor; viajes foráneos; larga distancia (camión|chofer)
local-driving:
  en: (local|city|urban|metro) (deliveries|runs|driver); home daily; P&D driver; multi-drop; day cab
  es: (reparto|rutas|entregas) (local|urbano|provincial|comarcal|ciudad|provincia); reparto capilar; corta distancia; área metropolitana reparto; líneas urbanas
international-driving:
  en: (European|continental|cross-border) (runs|routes|driving|haulage); (drive|drove|haul) (Europe|Canada|Mexico); Eurotunnel
  es: (rutas|viajes) (Francia|Alemania|Italia|Europa|Bélgica|Holanda) (tráiler|camión|frigo|autocar); (conductor|chófer|tráiler) internacional; conductor TIR; cruce frontera camión
van-driving:
  en: (drive|drove|driven) van; (Sprinter|Transit|Luton|cargo|panel|step) van; van (driver|deliveries); 3.5 tonne; LWB
  es: (conducir|conduzco|conductor|reparto|repartir|llevar) (furgoneta|furgón|camioneta); 3.500 kg; furgoneta (Sprinter|Ducato|Transit|carrozada); Iveco Daily; manejo utilitario
bus-driving:
  en: (drive|drove|driven|operate) (bus|coach|minibus|motorcoach|shuttle); (bus|coach|PCV) driver; double-decker; fixed route transit; rail replacement
  es: (conducir|conduzco|conductor|chófer|manejar) (autobús|autocar|microbús|ómnibus|guagua|bus); línea (regular|urbana|interurbana); servicio discrecional; conductor perceptor; colectivero
passenger-transport:
  en: (transport|drive|drove|shuttle|carry) (passengers|guests|riders|residents); airport (transfers|runs); pick up passengers; (bus|coach|taxi|Uber|Lyft) driver; chauffeur
  es: (transportar|trasladar|llevar|recoger) (pasajeros|viajeros|turistas); traslados aeropuerto; (conductor|chófer) (autobús|autocar|taxi|VTC|Uber|Cabify); servicio discrecional; línea regular; transporte personal empresa
taxi-driving:
  en: (Uber|Lyft|cab|taxi|minicab) driver; black cab; chauffeur; (rides|trips) rating; taximeter; black car service
  es: taxista; (conductor|chófer) (VTC|Uber|Cabify|Bolt|DiDi|taxi); taxímetro; radiotaxi; remisero
accessible-transport:
  en: (secure|transport|load) wheelchair (passengers|users); wheelchair (lift|ramp|van); NEMT; dial-a-ride; MiDAS
  es: (anclar|anclaje|sujetar) sillas ruedas; (vehículo|furgoneta|ruta|autobús) adaptado; eurotaxi; (rampa|plataforma) PMR; trasladar usuarios centro día
fare-collection:
  en: (collect|take|took) fares; farebox; (check|validate) (passes|tickets) passengers; ticket machine bus; Ticketer
  es: (cobrar|expedir|vender) billetes (viajeros|autobús|bordo); conductor perceptor; (liquidar|entregar) recaudación (línea|billetes|taxi); cobrar (pasaje|carreras); validadora
valet-parking:
  en: (park|retrieve) (guest|customer) (cars|vehicles); valet (attendant|driver); lot porter
  es: aparcacoches; (aparcar|estacionar) (coches|vehículos) (clientes|huéspedes); acomodador autos
school-transport:
  en: school (bus|runs); (transport|drive|drove) (students|pupils); home-to-school
  es: (ruta|autobús|bus|furgón) escolar; (trasladar|llevar|recoger) (escolares|alumnos) (autobús|ruta)
delivery-driving:
  en: deliver (parcels|packages|orders|groceries|goods|furniture|pizzas|pallets); (stops|drops|deliveries) (day|shift|daily); delivery (route|round|driver|van); courier; (Amazon|DPD|UPS|FedEx|Evri) driver; DoorDash; Deliveroo; deliveries collections; home deliveries
  es: (repartir|entregar) (paquetes|pedidos|mercancía|bebidas|pizzas|palés|mercadería|electrodomésticos); repartidor; (paradas|entregas|paquetes) (diarias|día); ruta reparto; entregas (domicilio|recogidas); mensajero; (SEUR|MRW|GLS|Glovo|Rappi) ruta; autoventa; domiciliario
motorcycle-delivery:
  en: (deliver|courier|deliveries) (motorbike|motorcycle|scooter|moped); dispatch rider
  es: (repartir|repartidor|entregas|mensajero|pedidos) (moto|motocicleta|ciclomotor|scooter); motomensajero; motorizado delivery; motoquero
cash-on-delivery:
  en: collect (payments|cash|checks) (delivery|route|door); COD (orders|payments|deliveries); route settlement
  es: contrarreembolso; (cobrar|cobro) (entrega|domicilio|ruta|reparto); reembolsos (entregas|reparto); (liquidar|liquidación) (ruta|reparto); datáfono reparto
leaflet-distribution:
  en: (deliver|distribute|hand) (leaflets|flyers); leafleting; door (drops|hangers)
  es: (repartir|repartidor) (folletos|propaganda|publicidad|volantes|flyers); buzonear; volantear
driving-instruction:
  en: (teach|taught|train|instruct) (learner|student|new) drivers; driving lessons; behind-the-wheel (training|instruction); driving test pass; dual controls; driver's ed
  es: autoescuela (profesor|clases|alumnos); enseñar (conducir|manejar); clases (manejo|circulación|maniobras); examen (DGT|conducir) alumnos; doble mando; cursos (CAP|puntos) impartir
local-area-knowledge:
  en: (know|knowledge|familiar) (streets|roads|routes|postcodes|neighborhoods); geographical knowledge; (deliver|drive|drove) (downtown|metro|citywide)
  es: (conocer|conozco|conocimiento) (callejero|calles|rutas|polígonos|carreteras|provincia); callejero; reparto (casco|centro) urbano; nomenclatura ciudad
defensive-driving:
  en: Smith System; (accident-free|incident-free|safe) miles; (zero|no) preventable accidents; advanced driving; hazard perception; safe driver award; drive safely
  es: (conducción|manejo) (preventiva|responsable|prudente); kilómetros sin (accidentes|siniestros); cero (accidentes|siniestros) (ruta|conducción|kilómetros); conducir forma segura
road-safety:
  en: (driver|fleet|traffic) safety; Smith System; accident-free (miles|driving); FORS; vulnerable road users; driver fatigue
  es: (educación|formación|prevención) vial; kilómetros sin (accidentes|siniestros); conducción (segura|preventiva|defensiva); PESV; siniestralidad flota; ISO 39001
manual-gearbox-driving:
  en: (10|13|18) speed; Eaton Fuller; manual (gearbox|van|truck|licence); double clutch
  es: (cambio|caja) manual; Eaton Fuller; (caja|transmisión) (10|13|18) velocidades; manejar estándar
eco-driving:
  en: (improve|best|top) (MPG|fuel) (driving|economy|score); reduce idling; SAFED; telematics score
  es: conducción económica; (reducir|ahorro|bajo) consumo (gasóleo|combustible|diésel); litros 100 km; rendimiento diésel
gps-navigation:
  en: Waze; Google Maps (routes|navigate|deliveries); TomTom; satnav; Garmin; navigation (apps|systems)
  es: Waze; Google Maps (ruta|reparto|entregas); TomTom; navegador (ruta|camión); Sygic; aplicaciones navegación
traffic-laws:
  en: (obey|follow|comply) (traffic|road|speed) (regulations|rules|limits); (no|zero) moving violations; weight height restrictions; theory test
  es: (código|reglamento) circulación; (respetar|cumplir) (señales|límites) (tráfico|velocidad); normativa (vial|DGT); ley (tráfico|tránsito); restricciones circulación
vehicle-checks:
  en: (check|inspect) (oil|tyres|tires|fluids|lights|brakes) (daily|before|vehicle); pre-trip; post-trip; walk-around; defect (reports|sheets); (inspect|check) (vehicle|truck|van|bus) (daily|before)
  es: (revisar|comprobar|revisión|control) (niveles|neumáticos|luces|llantas) (vehículo|camión|aceite|frenos); mantenimiento básico (vehículo|camión|furgoneta|unidad); checklist (vehículo|unidad|camión); (revisar|comprobar) (vehículo|camión|autobús) antes; parte averías vehículo
load-securing:
  en: (strap|chain|secure|lash|brace) (load|cargo|freight|pallets); ratchet straps; chains binders; load (bars|locks|restraint); tie-downs; roping sheeting
  es: (amarrar|sujetar|asegurar|trincar|estibar|atar) (carga|mercancía|palés); cinchas; eslingas carga camión; barras (sujeción|estiba); amarre carga; cadenas tensores
load-tarping:
  en: (tarp|sheet|cover) loads; roping sheeting; (lumber|steel) tarps
  es: (entoldar|enlonar|encarpar); (poner|echar|colocar) (lona|toldo) carga; cubrir carga
tachograph:
  en: tacho; (download|analyse) driver cards; manual entries tacho; tacho infringements
  es: discos (diagrama|tacógrafo); (descargar|descarga) tarjeta conductor; entradas manuales tacógrafo; tacógrafo (analógico|inteligente)
driver-logs:
  en: ELD; e-logs; (keep|kept|maintain|complete) (logbook|logs) (driving|hours|DOT); Omnitracs; KeepTruckin; PeopleNet; trip sheets; records duty status
  es: bitácora (viaje|horas|operador); (rellenar|cumplimentar) (hoja|parte) (ruta|viaje); libro ruta; (anotar|registrar) kilómetros horas; ELD
drivers-hours:
  en: HOS; hours of service; (driving|drivers) hours; WTD; 561/2006; rest (breaks|periods) driving; tacho infringements; 34-hour reset
  es: (horas|tiempos|pausas) conducción; descansos (tacógrafo|reglamentarios|conductores); 561/2006; infracciones tacógrafo; NOM-087
dot-regulations:
  en: FMCSA; FMCSR; DOT (audits|inspections|rules|files); CSA scores; driver qualification files; IFTA; Clearinghouse queries; HOS
  es: FMCSA; (inspecciones|regulaciones|reglas) DOT; IFTA

# Lift trucks
forklift:
  en: fork (lift|truck); (counterbalance|reach|clamp|turret) truck; hi-lo; powered industrial (trucks|equipment); PIT operator; Moffett; Bendi; Hyster; (sit-down|stand-up) lift; towmotor
  es: carretillero; (llevar|manejar|conducir|manejo|uso) (toro|torito|retráctil); frontal retráctil; montacarguista; Fenwick; clarkista; (manejo|manejar) (clark|sampi); palés toro; carretilla (Linde|Still|Toyota|Jungheinrich)
counterbalance-forklift:
  en: counterbalance; sit-down (lift|truck); (propane|LPG|diesel|gas) forklift; (load|unload) (trailers|lorries|trucks) forklift
  es: frontal retráctil; (toro|carretillero) frontal; contrapesada; (carretilla|montacargas) (diésel|gas|combustión); (cargar|descargar) camiones (carretilla|toro|montacargas); contrabalanceado
reach-truck:
  en: reach (driver|operator|lift|licence); counterbalance reach; (Raymond|Crown) reach; deep reach; high-bay racking
  es: frontal retráctil; (toro|mástil|montacargas) retráctil; reach truck; apilador retráctil
clamp-truck:
  en: (roll|carton|bale) clamp; clamp (attachment|lift|operator); squeeze truck
  es: pinza (bobinas|balas|electrodomésticos); (toro|montacargas) (pinzas|clamp); roll clamp
stand-up-forklift:
  en: stand-up (lift|counterbalance|reach); dock stocker
  es: hombre parado; carretilla conductor pie
vna-truck:
  en: VNA; Bendi; Flexi truck; swing reach; man-up truck; narrow aisle
  es: pasillo (estrecho|angosto) carretilla; carretilla (bilateral|combi|filoguiada); hombre arriba
order-picker-truck:
  en: LLOP; HLOP; cherry picker (warehouse|orders); stock picker lift; (high|low) level picker
  es: preparadora pedidos (altura|eléctrica); order picker; picking altura; stockpicker
pallet-jack:
  en: hand pallet; pallet (mover|trolley); walkie rider; EPJ; PPT pallets; manual jack
  es: traspalet; transpalé; traspalé; (patín|zorra) (tarimas|pallets); estibador manual; gato estibador; transpallet
tail-lift:
  en: lift gate; tailgate deliveries; tuckaway lift
  es: (camión|furgón|reparto) trampilla; (camión|furgón) plataforma elevadora; rampa hidráulica camión
hand-truck:
  en: (dolly|dollies) (deliveries|furniture|cases|unload); sack barrow; two-wheeler deliveries; appliance dolly; roll cages
  es: diablito; carro (reparto|carga); carretillo; carretilla manual; rolls contenedores
electric-pallet-jack:
  en: EPJ; walkie rider; (ride-on|motorized|rider) pallet; PPT (driver|licence|pallets); (double|triple) jack; LLOP
  es: (transpalet|traspalet|transpalé|transpallet) eléctrico; (transpaleta|traspaleta) (manual eléctrica|autopropulsada|conductor); estibador eléctrico
pallet-stacker:
  en: (electric|pedestrian|straddle|powered) stacker; stacker truck
  es: (manejo|manejar|uso) apilador; apilador (manual|conductor); transpaleta apilador; stacker
