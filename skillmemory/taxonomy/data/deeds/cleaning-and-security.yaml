cleaning:
  en: (clean|scrub|sanitize|sanitise|wipe) (offices|rooms|restrooms|bathrooms|toilets|floors|kitchens|classrooms|homes|surfaces|counters|premises); (sweep|swept|mop|vacuum) (floors|carpets|hallways|stairs); (sweep|swept|dust|vacuum) mop; empty (bins|trash); janitor; custodian school; housekeeper; (office|domestic|school|hospital|commercial) cleaner; (keep|kept) (store|premises|building|lobby) clean; dust furniture; strip wax; (wipe|wiped) (desks|tables|handles|shelves|worktops|mirrors|walls|handrails); (scrub|bleach|descale|degrease) (sinks|showers|tiles|ovens|tubs|urinals); (strip|remake|remaking) beds checkouts; (clean|cleaned) (stairwells|corridors|lifts|wards|apartments|flats|houses|lobby); hoovered; (buff|burnish) floors
  es: (limpiar|fregar|friego|desinfectar|asear) (oficinas|habitaciones|baños|aseos|suelos|cocinas|aulas|casas|portales|escaleras|superficies|local|cristales); barrer (suelos|fregar|escaleras|patios|portales|trapear); trapear; (pasar|paso) (mopa|fregona|aspiradora); vaciar papeleras; limpiador (empresa|contrata|turno|edificios); camarera pisos; empleada hogar; quitar polvo; (mantener|mantengo|dejar) limpio (local|tienda|centro|instalaciones); (auxiliar|operaria|operario) aseo; (pasar|paso) (fregadora|bayeta|rotativa|plumero|aspirador); (hacer|hago|hacía|repasar) (baños|aseos|portales); (hacer|hago|hacía) habitaciones (turno|salidas|hotel); repaso (mesas|mobiliario|baños|pomos|cristales); (limpiar|limpieza) (despachos|vestuarios|pasillos|sucursales|viviendas|naves|mobiliario); (aulas|pasillos|comedor|despachos) (mopa|fregona); (pisos|viviendas|locales) tras obra (quitar|listos)
office-cleaning:
  en: (clean|vacuum|dust|sanitize) (offices|desks|workstations|cubicles|boardrooms); clean (meeting|conference|break) rooms; office cleaner; (janitor|cleaner|custodian) (office|bank|corporate); (wipe|dust|polish) (desks|workstations|cubicles); (vacuum|hoover|mop) (offices|cubicles|boardrooms); (clean|cleaned) (meeting rooms|boardrooms|bank branches)
  es: (limpiar|limpieza|limpiadora|limpiador) (despachos|oficinas|sucursales|bancos); (limpiar|limpieza) salas reuniones; (limpiar|limpieza) (mesas|escritorios) (ordenadores|papeleras); (limpiar|limpieza|fregar|aspirar) (despachos|sucursales|salas reuniones|entidades bancarias)
school-cleaning:
  en: (clean|sanitize|mop) (classrooms|school|campus|dorms); school (cleaner|custodian|janitor); classrooms (floors|trash|mopped|vacuumed) (gym|halls|cafeteria|toilets)
  es: (limpiar|limpieza|limpiadora|limpiador) (aulas|colegio|instituto|escuela|guardería|universidad); limpiar pupitres; (aulas|colegio) (mopa|fregona|fregar|barrer)
care-home-cleaning:
  en: clean (residents|resident) rooms; (housekeeper|cleaner|domestic) (care home|nursing home|assisted living)
  es: (limpiar|limpieza|limpiadora|limpiador) (residencia|geriátrico); (limpiar|limpieza) habitaciones residentes; limpieza centro (día|mayores)
domestic-cleaning:
  en: clean (homes|houses|apartments|flats); (private|client) homes (clean|housekeeping); (house|domestic) cleaner; maid service; private housekeeper; light housekeeping; end tenancy (jobs|cleans); move-out cleans
  es: (limpiar|limpieza|limpiadora) (casas|domicilios|chalets|hogares|viviendas); (casas|domicilios|pisos) particulares limpieza; (empleada|empleado|asistenta) (hogar|doméstica); servicio doméstico; limpieza (plancha|horas) casa
household-chores:
  en: (cook|cooking|cleaning) laundry; light housekeeping; (run|ran|keep|kept) (household|house) family; (laundry|ironing) (shopping|dishes|meals); homemaker; private housekeeper; (tidy|tidying) (shopping|laundry|home|house); (wash|did) dishes (laundry|home|clients); washing (ironing|pressed shirts)
  es: (limpieza|limpiar) (plancha|planchar|colada) (cocina|cocinar|compra|comida); (llevar|organizar|mantenimiento) (casa|hogar) (familia|limpieza); (empleada|empleado|asistenta) (hogar|doméstica); (labores|faenas) (casa|domésticas); (poner|pongo) lavadoras; (hacer|hago) (compra|comida) (limpieza|camas); comida compra casa; (recoger|arreglar|ordenar) (casa|vivienda); (poner|tender) (lavadoras|ropa); colada (plancha|compra|casa)
industrial-cleaning:
  en: (clean|degrease|sanitize|scrub) (factory|warehouse|plant|silos|tanks|pits); clean production (area|floor|line); washdown; sanitation (crew|shift); hydroblasting; industrial cleaner
  es: (limpiar|limpieza|desengrasar) (fábrica|naves|silos|tanques|fosos|talleres|matadero); (limpiar|limpieza) (líneas|zona|planta) producción; limpieza (técnica|criogénica); limpiador industrial; baldeo (nave|salas)
food-plant-sanitation:
  en: SSOP; master sanitation schedule; (foam|sanitize) (lines|slicers|conveyors|fillers); ATP swabs; preop inspection sanitation
  es: (limpiar|limpieza|higienización) (matadero|sala despiece|obrador|cárnica|conservera); (espumar|espumado) (líneas|maquinaria|salas); POES; satélites limpieza; (espumar|baldear|higienizar) (loncheadoras|amasadoras|cintas|llenadoras|picadoras|sala despiece)
duct-cleaning:
  en: clean (ducts|vents|hoods); NADCA; TR19; kitchen (exhaust|extract) cleaning
  es: (limpiar|limpieza|desengrase) (campanas extractoras|ductos|extracción); limpiar conductos
equipment-cleaning:
  en: (clean|sanitize|degrease|wash|flush) (machines|machinery|equipment|mixers|conveyors|slicers|guns); (disassemble|dismantle) clean; washdown; (clean|wash|wipe|hose) down (station|machine|line|equipment); (foam|sanitise|sanitize|strip) (slicers|mixers|fillers|belts)
  es: (limpiar|desinfectar|desengrasar|lavar|higienizar) (máquinas|maquinaria|equipos|cintas|amasadoras|cortadoras|pistolas); (desmontar|desmontaje) (limpiar|limpieza); (espumar|baldear|higienizar|desinfectar) (loncheadoras|amasadoras|cintas|llenadoras|picadoras|máquinas)
hospital-cleaning:
  en: (clean|disinfect) (wards|patient rooms|isolation rooms|clinic|hospital|exam rooms); (discharge|terminal) cleans; EVS; environmental services hospital; NHS domestic
  es: (limpiar|limpieza|limpiadora|limpiador|aseo) (hospital|clínica|UCI|quirófanos|consultas|centro salud|ambulatorio); limpieza (terminal|concurrente); limpieza habitaciones (aislamiento|pacientes); doble cubo
biohazard-cleaning:
  en: (clean|cleanup) (blood|bodily fluids|vomit); (crime|trauma) scene (clean|cleanup); hoarding cleanup
  es: (limpiar|limpieza) (sangre|fluidos|vómitos); limpiezas (traumáticas|Diógenes)
operating-room-cleaning:
  en: (clean|disinfect) (theatres|surgical suites|operating rooms); surgical turnover cleaning
  es: (limpiar|desinfectar|desinfección|aseo) (quirófano|paritorio|pabellón quirúrgico); limpieza bloque quirúrgico
common-area-cleaning:
  en: (clean|mop|vacuum|sweep|swept) (lobby|hallways|corridors|stairwells|elevators|entrances|stairs); communal areas; (keep|kept|maintain) (lobby|common areas) clean; day porter
  es: (limpiar|fregar|friego|barrer|limpieza) (portal|escalera|rellanos|pasillos|ascensores|vestíbulo|hall|recepción); (limpiar|limpiadora|limpiador) comunidades; (limpiar|repasar|mantener) (zonas|áreas) (comunes|nobles)
car-park-cleaning:
  en: (sweep|swept|clean|wash) (parking|car parks); garage (sweeping|scrubbing)
  es: (limpiar|barrer|fregar|baldear|limpieza) (garaje|parking|cocheras|estacionamiento); fregadora garajes
deep-cleaning:
  en: (deep|spring|sparkle|periodic) clean; (tenancy|moveout) cleans; (descale|degrease|scrub) (ovens|grout|tiles|kitchens|showers); strip wax; end tenancy (jobs|cleans); move-out cleans
  es: limpiar fondo; limpiezas (generales|choque|integrales|extraordinarias); (desincrustar|desengrasar) (hornos|azulejos|cocinas|campanas|juntas); limpieza (mudanza|fin obra|apertura); aseo profundo; (azulejos|baños|persianas|hornos) fondo; (limpiar|hacer|repasar) (cocinas|habitaciones) fondo
post-construction-cleaning:
  en: (builders|sparkle|construction) clean; final clean (construction|handover); remove (paint|plaster|grout) residue
  es: (limpieza|limpiezas|limpiar) (final obra|reforma|postobra); (quitar|retirar|eliminar) restos (cemento|pintura|yeso|obra); fines obra; (quitar|retirar|rascar) (cemento|yeso|restos pintura) (tras obra|cristales|suelos)
window-cleaning:
  en: (clean|wash|polish|wipe) (windows|glass|mirrors|storefronts|shopfronts); squeegee; window (cleaner|washer); water fed pole
  es: (limpiar|limpieza|repasar|lavar) (cristales|ventanas|ventanales|escaparates|espejos|vidrios|cristaleras|mamparas); limpiacristales; (mojador|pértiga) (raqueta|cristales); (baños|suelos|polvo) cristales; cristales (persianas|espejos|mamparas) (fondo|repaso|limpiar); (hacer|hacía|repasar|repaso) (cristales|cristaleras|ventanales)
water-fed-pole:
  en: (WFP|waterfed); pure water (system|pole)
  es: pértiga (agua|ósmosis|hidrodifusora); agua osmotizada cristales
facade-cleaning:
  en: (clean|wash) (cladding|facades|siding|render); soft washing; graffiti removal
  es: (limpiar|hidrolimpieza|lavado) fachadas; (quitar|eliminar|limpieza) (grafitis|pintadas)
gutter-cleaning:
  en: (clean|clear|unblock|flush) (gutters|downspouts|downpipes); gutter vac
  es: (limpiar|desatascar|vaciar) (canalones|canaletas); limpiar (tejados|cubiertas) hojas
restroom-cleaning:
  en: (clean|scrub|sanitize|sanitise|disinfect|service) (toilets|restrooms|bathrooms|washrooms|showers|urinals); clean (locker|changing) rooms; restroom checks
  es: (limpiar|desinfectar|fregar|repasar|desinfección|asear|lavar) (baños|aseos|inodoros|duchas|lavabos|vestuarios|váteres); limpieza (vestuarios|duchas|inodoros); (hacer|hago|hacía|repasar|repaso) (baños|aseos|servicios vestuarios); (desincrustar|fregar|desinfectar) (inodoros|urinarios|lavabos|mamparas)
surface-disinfection:
  en: (disinfect|sanitize|sanitise) (surfaces|counters|rooms|restrooms|bathrooms|tables|handles|equipment); high touch (surfaces|points|areas); touchpoints disinfect; electrostatic sprayer; (dwell|contact) time disinfectant; (wipe|spray|sanitise|sanitize) (door handles|doorknobs|handrails|touchpoints|light switches|bed rails); high-touch (areas|points|surfaces); terminal (clean|cleaned) (rooms|isolation|theatres); discharge cleans
  es: (desinfectar|higienizar|sanitizar|desinfección) (superficies|baños|aseos|mesas|pomos|habitaciones|cocina|zonas|naves); (lejía|hipoclorito|virucida); amonio cuaternario; limpiar desinfectar; nebulización desinfectante; doble cubo; limpieza terminal (habitaciones|quirófanos)
dusting:
  en: dust (furniture|surfaces|shelves|desks|blinds|fixtures|vacuum|mop); (polish|wipe) furniture; (high|damp) dust; (wipe|polish) (desks|shelves|skirting|baseboards|blinds|ledges|sills|furniture); cobwebs
  es: (quitar|limpiar|limpieza|sacar) polvo; desempolvar; (limpiar|sacudir|repasar) (muebles|mobiliario|estanterías); plumero; (repaso|repasar) (mesas|muebles|mobiliario|estanterías|rodapiés); (pasar|paso) (plumero|bayeta|trapo); telarañas; sacudir muebles
waste-removal:
  en: (empty|emptied|remove|collect|haul|dispose) (trash|rubbish|garbage|bins|wastebaskets); (replace|change) liners; (take|took) (trash|rubbish|garbage); trash (compactor|rooms|chute); litter picking; (fill|load|empty) (skips|dumpsters); (haul|cart|clear) (rubble|debris|rubbish)
  es: (vaciar|vaciado|cambiar) (papeleras|cubos|basureros); (sacar|retirar|tirar|recoger|recojo|bajar) (basura|residuos|cubos); (sacar|meter) contenedores; bolsas basura; retirada residuos; (retirada|retirar|llevar) (restos|escombros|enseres) (punto limpio|vertedero|contenedor|poda); desescombrar; desescombro; (sacar|bajar|cargar) escombro
cleaning-chemicals:
  en: (dilute|mix|dose|dilution) (chemicals|disinfectant|detergent|bleach); (bleach|degreaser|descaler); (Ecolab|Diversey) (products|chemicals); COSHH cleaning; right product surface; cleaning (solutions|supplies) (use|mix)
  es: (diluir|dosificar|dilución|dosificación) (productos|lejía|detergente|desinfectante); (lejía|desengrasante|antical|desincrustante|decapante); producto (adecuado|específico) superficie; productos útiles limpieza; (Ecolab|Diversey)
cleaning-trolley:
  en: (stock|restock|load|prepare|organize) (housekeeping|cleaning|janitor|linen|maid) (cart|trolley); (stock|restock) cart (linens|amenities|supplies); (stock|restock|load) (housekeeping|cleaning|janitor|linen|towels) (cart|trolley)
  es: (preparar|montar|reponer|cargar|ordenar) carro (limpieza|lencería|pisos|amenities|productos); carro office
floor-care:
  en: (sweep|swept|mop|scrub|buff|wax|burnish|strip|vacuum) floors; floor (tech|machine|scrubber); auto scrubber; (sweep|swept|vacuum) mop; shampoo carpets; (strip|buff|wax|burnish|seal) (floors|corridors|hallways|VCT|lino)
  es: (fregar|friego|barrer|abrillantar|encerar|pulir|decapar|aspirar|limpiar) suelos; (trapear|encerar|lustrar) pisos; barrer fregar; (pasar|paso) (mopa|fregona); fregadora; cristalizar; rotativa suelos
sweeping-and-mopping:
  en: (sweep|swept|mop) (floors|stairs|hallways|aisles|kitchen|lobby); (sweep|swept|vacuum|dust) mop; (wet|damp|dust) mop
  es: barrer (suelos|fregar|escaleras|patios|portales|trapear); trapear; (fregar|friego) (suelos|escaleras|portales|pasillos); (mopa|fregona|trapeador); barrido húmedo; baldear
vacuuming:
  en: (vacuum|hoover) (carpets|rugs|floors|rooms|offices|interiors|upholstery|dust|mop); backpack vacuum
  es: aspirar (alfombras|moquetas|suelos|habitaciones|interiores|tapicerías|polvo); (pasar|paso|manejo) aspirador; (barrer|fregar) aspirar
floor-polishing:
  en: (buff|burnish|wax|polish|strip|refinish|seal) (floors|VCT|marble|terrazzo); burnisher; scrub recoat; (strip|stripped) (wax|waxed|reseal|refinish) (floors|corridors|hallways|VCT|tile)
  es: (abrillantar|pulir|encerar|cristalizar|vitrificar|decapar|diamantar) (suelos|mármol|terrazo|pisos); (manejo|máquina|uso) rotativa; enceradora; pulidora suelos
carpet-cleaning:
  en: (shampoo|steam|extract|clean) (carpets|rugs); carpet extractor; hot water extraction; bonnet cleaning
  es: (limpiar|lavar|lavado|champunar) (moquetas|alfombras); inyección extracción
upholstery-cleaning:
  en: (shampoo|steam|clean|extract) (upholstery|sofas|seats|mattresses); condition leather seats
  es: (limpiar|lavar|lavado|limpieza) (tapicería|sofás|asientos|colchones|sillones|butacas); inyección extracción
floor-scrubbers:
  en: (auto|ride|walk|Tennant|Nilfisk) scrubber; autoscrubber; floor machines; (buffers|extractors) scrubbers
  es: fregadora (conductor|sentado|automática|manejo|rotativa|barredora); autofregadora; (Tennant|Nilfisk); restregadora; máquinas limpieza suelos
sweeper-machine:
  en: (operate|drive|drove|run) sweeper; (road|mechanical|power) sweeper
  es: barrido mecánico; baldeadora
pressure-washing:
  en: (pressure|power|jet) (wash|washer); (Karcher|Kärcher); hydroblasting; steam clean (sidewalks|equipment|bins); (jet|power) washed; washed down (exteriors|siding|driveways)
  es: (Karcher|Kärcher); (limpiar|lavar|lavado|limpieza|pistola|lanza|máquina) (agua presión|alta presión); hidrolavado; hidrolimpieza
street-cleaning:
  en: (sweep|swept|clean) (streets|sidewalks|pavements|gutters curbs); litter (picking|bins); street (sweeper|cleansing); fly tipping
  es: (barrer|baldear|limpiar|baldeo) (calles|aceras|plazas|vía pública); barrendero; barrido (manual|mecánico|mixto); limpieza (playas|mercadillos)
refuse-collection:
  en: (collect|load|empty) (wheelie bins|curbside|kerbside|dumpsters); (garbage|refuse|bin) (truck|lorry|route|round); bulky waste
  es: camión (basura|recolector|carga trasera|carga lateral); recogida (RSU|contenedores|enseres|selectiva|voluminosos); (vaciar|vaciado) contenedores
vehicle-cleaning:
  en: (wash|clean|detail|valet|wax|vacuum) (cars|vehicles|buses|trucks|vans); car wash; clay bar
  es: (lavar|limpiar|aspirar|encerar) (coches|vehículos|autos|autobuses|camiones|furgonetas); lavacoches; (túnel|box) lavado; lavadero coches; autolavado; detailing; limpieza interior exterior vehículo
building-cleaning:
  en: clean (buildings|offices|schools|stores|facilities|premises|stairwells); janitor; (school|building) custodian; contract cleaning; commercial cleaner
  es: (limpiar|limpieza|limpiadora|limpiador) (oficinas|comunidades|portales|colegios|locales|dependencias|centro comercial); (empresa|contrata) limpieza; limpiar edificios
housekeeping:
  en: (clean|service|turn|strip|prepare) (guestrooms|guest rooms|suites|hotel rooms); rooms (shift|day) (clean|hotel); (checkouts|departures) stayovers; stayovers; room attendant; chambermaid; hotel housekeeper; (make|made) beds (bathrooms|amenities|towels); (strip|stripped) (remake|remaking|made) beds; (turn over|clean|flip) checkouts (beds|rooms|stripping)
  es: (camarera|camarero) pisos; (hacer|hago|hice|limpiar|arreglar|repasar|montar) habitaciones; habitaciones (salida|ocupadas) (cliente|limpieza|diarias); habitaciones (diarias|turno|jornada); (camarista|mucama|recamarera); departamento pisos; camas baños amenities
minibar-service:
  en: (restock|check|refill) minibars; mini bar
  es: (reponer|repongo|revisar|controlar) (minibares|frigobar|servibar); consumos minibar
turndown-service:
  en: turndown; evening room service beds
  es: (hacer|turno|servicio) (coberturas|descubiertas) (habitaciones|tarde|VIP); cortesía nocturna
restocking-consumables:
  en: (restock|replenish|refill|replace|stock) (toiletries|amenities|soap|dispensers|towels|toilet paper|paper products); restock (restrooms|washrooms|bathrooms); (top up|refill|replenish|restock|replace) (soap|paper towels|toilet roll|toilet paper|dispensers|toiletries|hand towels)
  es: (reponer|repongo|reposición|rellenar|cambiar) (papel higiénico|jabón|toallas|amenities|dispensadores|secamanos|dosificadores); reponer (consumibles|papel) (baños|aseos); dotación baños
holiday-let-cleaning:
  en: (Airbnb|VRBO) (clean|turnover|changeover); changeover cleans; clean (cottages|cabins|caravans|serviced apartments)
  es: (limpiar|limpieza|preparar) (Airbnb|bungalows|casas rurales|villas|vacacionales); limpiar (apartamentos|pisos) turísticos
bed-making:
  en: (make|made|strip|change) beds; (change|replace) (sheets|linens|bedding); hospital corners
  es: (hacer|hago|hice|tender|vestir|cambiar|arreglar) camas; (cambiar|cambio|mudar) (sábanas|lencería); cambiar ropa cama
housekeeping-management:
  en: (inspect|release|assign) (guestrooms|rooms) (attendants|housekeepers|clean|arrival); (supervise|manage|lead|led) (housekeepers|room attendants); (executive|head) housekeeper; housekeeping (supervisor|manager|boards)
  es: gobernanta; subgobernanta; (revisar|supervisar|asignar|repartir) habitaciones (camareras|limpias|entrada); (coordinar|supervisar|dirigir|organizar) (camareras pisos|camaristas|mucamas); ama llaves hotel
cleaning-supervision:
  en: (supervise|manage|lead|led|train|schedule) (cleaners|janitors|custodians|housekeepers); cleaning (audits|supervisor|rota); (janitorial|custodial|cleaning) (team|crew) (lead|led|supervise|manage)
  es: (encargada|encargado|supervisora|supervisor|responsable) limpieza; (coordinar|supervisar|dirigir|organizar|formar) (limpiadoras|limpiadores|equipo limpieza); cuadrantes limpieza; gobernanta
laundry:
  en: (wash|launder|sort|dry) (linens|clothes|towels|sheets|uniforms|bedding); wash (dry|iron) fold; (load|operate|run) (washers|dryers); laundry (attendant|room); (family|clients|residents) washing (did|ironing|pressed|hung)
  es: (lavar|tender|clasificar|secar) (ropa|sábanas|toallas|lencería|uniformes|mantelería); (poner|pongo|cargar|manejo) (lavadoras|secadoras); (lavado|lavar|colada) (planchado|planchar|plancha); lavandera; (hacer|hago) colada
linen-folding:
  en: fold (linens|towels|sheets|clothes|garments|napkins); (wash|dry|iron) fold; towel folder
  es: (doblar|plegar|doblado|plegado) (ropa|toallas|sábanas|prendas|mantelería); (planchar|lavar) doblar; plegadora (toallas|sábanas)
linen-management:
  en: (count|track|inventory|distribute|order) linen; linen (room|closet|par|inventory); (soiled|dirty) clean linen; (count|sort|bag|issue|rotate) (sheets towels|linen|linens); linen (room|closet|par)
  es: (contar|recuento|inventario|repartir|reparto|pedido) (lencería|ropa blanca|blancos); office lencería; ropa sucia limpia; (marcar|marcado) ropa residentes; ropería; (recuento|contar|control|clasificar) (sábanas|toallas|lencería|ropa cama)
ironing:
  en: (iron|press|steam) (clothes|shirts|linens|garments|uniforms|sheets); (wash|washing|laundry) iron
  es: (plancha|plancho) (ropa|camisas|limpieza|colada|lavado); planchadora; centro planchado; calandra
stain-removal:
  en: (remove|treat|pretreat|lift) stains; spot (clean|treat); spotting board; (remove|removal) limescale; (got out|remove|lift|spot) (gum|coffee|wine|ink) (carpets|upholstery|linen|shampooed)
  es: (quitar|eliminar|tratar|sacar) manchas; desmanchar; quitamanchas; (quitar|eliminar) (cal|chicles)
industrial-laundry:
  en: tunnel washer; washer extractors; (hospital|hotel) laundry; (industrial|commercial) (washers|dryers); laundry plant
  es: túnel (lavado|secado) ropa; (lavadoras|secadoras) industriales; calandra; lavandería (hospital|hotel|hospitalaria|residencia); Girbau
flatwork-ironer:
  en: (feed|fed) (ironer|calender); sheet ironer
  es: calandra (sábanas|lavandería|plegadora|ropa|manejo); mangle lavandería; introductor sábanas
dry-cleaning:
  en: dry (cleaner|cleaners); perchloroethylene; wet cleaning garments
  es: percloroetileno; (lavado|lavar) seco; tintorero
building-caretaking:
  en: (school|building|site|resident) caretaker; doorman; (residential|building) (concierge|porter); (receive|accept|log) (packages|parcels) residents; live superintendent
  es: conserje; (portero|portera) (finca|edificio|comunidad|urbanización); (atender|atención) vecinos; (recoger|recogida|repartir) (paquetería|correo) (vecinos|propietarios); encargado edificio; portería comunidad
security-guarding:
  en: security (guard|patrol|post); (patrol|guard) (premises|property|site|building|campus|mall|warehouse); post orders; (deter|prevent) (trespassing|vandalism|intruders); observe report; gatehouse; (armed|unarmed|static) (guard|officer|post); (Securitas|Allied Universal|G4S) (officer|guard); door supervisor; escort trespassers; (walk|walked|patrol) (fence line|perimeter); (check|checked) badges (gate|entrance|lobby)
  es: vigilante seguridad; (guardia|guarda) seguridad; vigilador (general|nocturno|puesto); (vigilar|custodiar|custodia) (instalaciones|edificio|recinto|obra|nave|bienes|centro comercial); rondas (nocturnas|perimetrales|interiores|exteriores); (Prosegur|Securitas|Eulen) vigilante; (prevenir|evitar|disuadir) (intrusiones|vandalismo|robos); garita; protección bienes personas; órdenes puesto; rondas (vallado|naves|recinto|perímetro); saltos alarma
fire-watch:
  en: firewatch; fire (patrols|guard); hot work (watch|standby)
  es: (retén|rondas|vigía) (incendios|fuego); vigilar trabajos caliente
self-defence:
  en: (restraint|breakaway|takedown) (techniques|training); (baton|handcuffing) (training|certified); MOAB; physical intervention; Krav Maga
  es: técnicas (reducción|inmovilización); (defensa|bastón) (extensible|policial); Krav Maga; engrilletamiento
use-of-force:
  en: force continuum; (reasonable|lethal|minimum) force; (taser|OC spray|pepper spray); physical intervention
  es: (proporcionalidad|congruencia) (fuerza|oportunidad); (reducir|reducción|inmovilizar) (agresores|individuos); (grilletes|esposas) defensa; uso progresivo fuerza
detaining-suspects:
  en: (detain|apprehend|arrest|handcuff) (suspects|shoplifters|trespassers|offenders); (make|made) (arrests|apprehensions); citizen's arrest; (stop|stopped|caught|held|apprehend) (shoplifters|trespassers|intruders|thieves)
  es: (retener|detener|interceptar|identificar) (sospechosos|autores|ladrones|intrusos); (puesta|poner) disposición (policía|judicial|FCSE); detenciones; (intervenir|intervención) hurtos
emergency-response:
  en: (respond|responded) (emergencies|alarms|accidents|disturbances); first responder; (medical|fire) emergencies; (call|contact|liaise|notify) (911|999|EMS|emergency services); lockdown procedures; evacuate building; first scene (alarms|fire|medical|accidents|incidents); until (paramedics|EMS|ambulance|firefighters) (came|arrived)
  es: (actuar|intervenir|responder|atender|intervención) (emergencias|conatos|accidentes|altercados); (avisar|aviso|llamar|coordinar) (112|bomberos|servicios emergencia); (activar|activación) (plan|protocolo) (emergencia|autoprotección|evacuación); primera intervención; conato incendio; (desalojar|desalojé|evacuar) (edificio|planta|centro|nave); conato
evacuation:
  en: (evacuate|evacuated) (building|occupants|staff|guests|customers); fire (drills|marshal|warden); (assembly|muster) point; (fire|alarm|bomb) (got|led|cleared) (staff|people|building) out; (muster|assembly) point
  es: (evacuar|desalojar|desalojo) (edificio|centro|personas|clientes|recinto); simulacros (incendio|emergencia); (punto|puntos) (encuentro|reunión) emergencia; equipo alarma evacuación
incident-reports:
  en: (write|wrote|file|complete|prepare|submit) (incident|accident|arrest|police) report; (document|log|record|report) (incidents|irregularities|disturbances); witness statements; report suspicious activity; (write|wrote|record|report|document) (falls|bruises|injuries|altercations) (up|unexplained|form); Datix
  es: (redactar|elaborar|hacer|hago|rellenar|cumplimentar) (partes|informes|reportes) (incidencias|incidentes|novedades); (registrar|anotar|comunicar|reportar) (incidencias|novedades|anomalías); atestados; libro incidencias; (apuntar|anotar|registrar|notificar) (caídas|agresiones|fugas|altercados)
security-logs:
  en: (DARs|DAR); (shift|patrol|security|activity|gate) (log|logbook); daily occurrence; (TrackTik|Silvertrac); passdown; incident (daily log|occurrence book|shift log); daily activity report
  es: (parte|informe) diario (servicio|vigilancia|turno); libro (novedades|servicio|guardia); bitácora (vigilancia|turno|novedades); minuta vigilancia; relevo novedades; parte (diario|servicio) novedades; libro (novedades|minuta)
security-patrols:
  en: patrol (premises|property|site|building|grounds|campus|parking|perimeter|floors); (mobile|vehicle|hourly|night) (patrols|rounds) (security|site|building); (guard|security) tours; scan checkpoints; Deggy; (walk|walked|drove|check) (fence line|perimeter); (check|checked) doors (hour|hourly|night); (hourly|foot|mobile) (rounds|tours) (site|building|guard)
  es: rondas (nocturnas|perimetrales|interiores|exteriores|control|recinto|instalaciones|garaje|edificio); patrullar; (hacer|hago|hice|realizar) rondas (vigilante|noche|nave|finca|urbanización); recorridos (vigilancia|seguridad); fichajes ronda; rondas (hora|vallado|naves|recinto|perímetro|nocturnas|aparcamiento)
locking-up:
  en: (lock|unlock|secure) (building|doors|gates|premises); (set|arm|disarm) alarm; keyholder; check doors windows
  es: (abrir|cerrar|cierro|apertura|cierre) (edificio|colegio|portal|accesos|recinto|instalaciones); (conectar|activar|desconectar|poner) alarma; (comprobar|revisar) (puertas|cierres) (ventanas|luces)
perimeter-security:
  en: (patrol|check|inspect|secure|monitor) (perimeter|fence line); exterior (patrols|rounds)
  es: rondas (perimetrales|exteriores); (vigilar|revisar|comprobar|recorrer) (perímetro|vallado); seguridad perímetro recinto; (rondas|vigilar) (vallado|valla|perímetro|recinto)
access-control-duties:
  en: (check|verify) (IDs|badges|credentials|passes) (entry|gate|entrance|visitors|employees); (control|monitor) (entry|entrances|gate); (log|check|sign) (visitors|trucks|contractors); gatehouse; guard shack; issue (badges|passes); prevent unauthorized entry
  es: (controlar|vigilar) (accesos|entrada) (personas|vehículos|recinto|edificio|personal|visitas); controlar accesos; (identificar|acreditar|registrar|identificación) (visitas|visitantes|transportistas|contratas); (garita|caseta) (entrada|control|vigilancia); (comprobar|revisar|entregar) (acreditaciones|pases|gafetes); (tornos|barrera) (entrada|acceso); controlador accesos; (pedir|pedía|comprobar) (DNI|acreditación|pases) (garita|entrada|acceso|visitas); (anotar|apuntar) matrículas
key-control:
  en: (issue|sign|log|hold|held|track|safeguard) keys; key (log|cabinet|holding|inventory); master keys; keyholder
  es: (custodiar|entregar|guardar|entrega|registro|gestión) llaves; llave maestra; (cuadro|armario) llaves; llaves (clientes|vecinos|viviendas); (tenía|tener|custodiar|guardar) llaves (centro|local|edificio|oficina|viviendas|clientes)
visitor-control:
  en: (sign|log|register|badge|escort|screen|announce) visitors; visitor (badges|passes|management|book); check visitor ID; (signed|badged) (contractors|visitors|drivers) (gate|desk|lobby|entrance|badges)
  es: (registrar|identificar|acreditar|anotar|anunciar|acompañar) (visitas|visitantes); (tarjetas|pases|libro|gafetes) (visita|visitantes); entrada (visitas|proveedores) registro; (apuntar|anotar|registrar|identificar) (visitas|visitantes|contratas) (matrículas|garita|DNI|entrada|acceso)
parking-control:
  en: (patrol|monitor|manage) (parking|car park); (issue|write) parking (tickets|citations|permits); direct (traffic|cars) (lot|parking); parking attendant
  es: (controlar|vigilar|control|vigilancia) (parking|garaje|aparcamiento|estacionamiento); zona azul; (ordenar|dirigir) (vehículos|tráfico) (aparcamiento|parking)
cctv-monitoring:
  en: (monitor|watch|operate|review) (CCTV|cameras|footage|surveillance); security control room; camera (feeds|monitors); PSS licence
  es: (controlar|vigilar|visionar|visionado|monitorear|supervisar|control|manejo) (cámaras|CCTV); (revisar|extraer|visionado) grabaciones; (centro|sala) control (cámaras|seguridad); monitorista; operador CCTV; (pendiente|vigilar|visionar|visionado) cámaras
pest-control:
  en: (treat|exterminate|eliminate|control) (cockroaches|roaches|rodents|termites|bedbugs|bed bugs|wasps|ants); bait stations; exterminator; fumigate; (Orkin|Terminix|Rentokil) technician
  es: (desinsectación|desratización); (tratamiento|tratar|control|eliminar) (cucarachas|roedores|termitas|chinches|avispas|palomas); (portacebos|cebaderos); (servicios|tratamientos|técnico) DDD; (aplicar|aplicación) biocidas; fumigar (locales|viviendas)
rodent-control:
  en: bait (stations|boxes); (trap|bait|control) (rats|mice); rodent (exclusion|proofing); rodenticide
  es: (portacebos|cebaderos); (raticida|rodenticida); (control|trampas|cebos) (ratas|ratones)
termite-control:
  en: (Termidor|Sentricon); (WDO|termite) inspections; woodworm treatment
  es: (carcoma|termitas) (tratar|tratamiento|cebos); Sentritech
alarm-response:
  en: (respond|attend|investigate|verify|monitor|reset) alarms; alarm (activations|calls|receiving); keyholding response; central station operator; monitor (fire|alarm) panel; (scene|attend|answer|investigate|reset) (fire alarms|intruder alarms|panic alarms|alarm activations)
  es: (atender|verificar|acudir|gestionar|comprobar|verificación) alarmas; saltos alarma; operador CRA; (control|controlar) (central|centralita) (incendios|alarmas)
security-screening:
  en: (search|screen|inspect|check) (bags|luggage|baggage|belongings); (search|screen) (passengers|patrons|vehicles); (frisk|wand) (patrons|guests|visitors); checkpoint (TSA|screening); ray (scanner|baggage)
  es: (revisar|registrar|inspeccionar|revisión) (bolsos|mochilas|equipajes|maleteros); cacheos; (escáner|rayos X) (equipajes|paquetería|arco|bolsos); filtro (seguridad|pasajeros) aeropuerto; requisas; radioscopia
metal-detectors:
  en: magnetometer; (handheld|security) wand; wanding; search arch
  es: arco (detector|seguridad|escáner); (raqueta|paleta) detectora; Garrett
crowd-control:
  en: (manage|control|direct) (crowds|queues) (event|concert|stadium|venue); (concert|festival|stadium|matchday) (security|steward); pit barrier; public order; spectator safety; (fans|crowds|queues) (stadium|gates|concerts|barrier) (wanded|searched|controlled|held|stewarded)
  es: (controlar|control) (aforos|masas|colas público); (seguridad|vigilante|vigilancia|dispositivo) (conciertos|festivales|estadio|partidos|ferias); orden público; antidisturbios
door-supervision:
  en: door (supervisor|staff); bouncer; (check|checked) IDs (club|bar|door); (eject|remove|refuse) (intoxicated|patrons)
  es: (portero|puerta|controlador) (discoteca|pub|ocio nocturno); derecho admisión; patovica; cadenero
close-protection:
  en: bodyguard; (protective|protection|security) detail; (VIP|dignitary|principal) protection; advance (work|surveys) protection
  es: escolta (privado|personalidades|ejecutivos|autoridades); guardaespaldas; contravigilancia; protección (autoridades|personalidades|VIP)
cash-in-transit:
  en: (armored|armoured) (car|truck|vehicle); (Brinks|Loomis) (guard|driver|messenger); ATM replenishment; CVIT
  es: (furgón|camión) blindado; (recarga|carga) cajeros automáticos; (custodio|transporte) valores; Loomis
physical-security-management:
  en: (security|guard) (manager|director|force) (site|corporate|contract|manage); (write|wrote|develop) post orders; (site|physical) security (survey|assessment|plan); CPTED; ASIS CPP
  es: (director|jefe|coordinador) seguridad (privada|física|vigilantes); plan seguridad (instalaciones|integral); (coordinar|supervisar|dirigir) (vigilantes|guardias); inspector servicios vigilancia
two-way-radio:
  en: (communicate|report|dispatch|coordinate) radio; radio (protocol|codes|calls|etiquette); (handheld|portable) radio; ten codes; radioed (control|dispatch|backup)
  es: (walkie|walkies|walki); (comunicación|comunicar|avisar|coordinar) (emisora|radio) (central|compañeros|control|equipo); (manejo|uso) (emisora|handy); claves radio
firearms-handling:
  en: (carry|carried|qualify|qualified) (firearm|handgun|sidearm|pistol|rifle|shotgun); (range|weapons) qualification; marksmanship; armorer
  es: (ejercicios|prácticas|galería) tiro; (portar|porte|servicio) arma; arma (reglamentaria|corta); revólver; armero
armed-security:
  en: armed (guard|officer|post|patrol|escort); armored (car|truck)
  es: (servicio|vigilante|guardia|puesto) (armado|arma); furgón blindado; vigilante explosivos
law-enforcement:
  en: police (officer|constable|academy); (deputy sheriff|state trooper); traffic stops; (make|made) arrests; (serve|execute) warrants; military police; POST certified
  es: (agente|oficial) policía; policía (local|nacional|municipal|militar); guardia civil; (carabinero|mosso|ertzaina); atestados; seguridad ciudadana; controles alcoholemia
firefighting:
  en: firefighter; (fight|fought|extinguish|suppress) fires; (structure|structural) fires; engine company; SCBA hose; fire brigade
  es: bombero; (extinguir|apagar|sofocar) (incendios|fuegos|conatos); autobomba; tendido mangueras; excarcelación
security-licence:
  en: SIA; (Class D|Level II|Level III) security; (PERC|DCJS|BSIS); (licensed|registered) security (guard|officer)
  es: TIP (vigilante|vigor|escolta); vigilante habilitado; (OS10|SUCAMEC); habilitación Ministerio Interior; CUIP
tip-security-card:
  en: TIP (card|security); Spanish security guard licence
  es: vigilante (habilitado|jurado); habilitación Ministerio Interior; (placa|número) TIP
sia-licence:
  en: SIA (door|CCTV|card|licensed|holder); Security Industry Authority
  es: (tarjeta|acreditación) SIA; Security Industry Authority
firearms-licence:
  en: (armed|firearm) (card|endorsement|permit); Class G license; concealed carry; exposed firearm
  es: licencia (tipo C|C) armas; (portación|tenencia) armas; legítimo usuario armas
biocide-licence:
  en: RSPH pest; BPCA; structural pest (license|applicator); certified applicator pest
  es: SEAG0110; (carné|carnet|certificado) DDD; certificado profesionalidad plagas; (TP8|TP14|TP18)
