farming:
  en: (family|dairy|arable|fruit|vegetable|cattle) farm; farmhand; farm (worker|labourer|laborer); (plant|harvest|pick|grow|grew|irrigate) (crops|vegetables|fruit|corn|wheat|potatoes); (drive|drove|operate) tractor; (feed|fed|milk) (cattle|cows|livestock); ranch hand; (orchard|vineyard) work; bale hay; acres (crops|corn|arable); (pick|picked|picking) (apples|strawberries|grapes|cherries|berries|citrus|tomatoes|lettuce) (bins|piece|season|rows|day); (drill|disc|plough|plow) (acres|hectares)
  es: (peón|operario|trabajador|campaña|explotación|finca) agrícola; jornalero; (labores|faenas|peón) campo; (recoger|recogida|recolección|campaña) (aceituna|fruta|uva|naranja|fresa|almendra|hortalizas); vendimia; tractorista; agricultor; (sembrar|cultivar|cosechar) (cereal|maíz|hortalizas|trigo); invernaderos; (granja|explotación) (ganadera|porcina|familiar); hectáreas (cultivo|olivar|viñedo|cereal)
farm-management:
  en: (manage|run|ran|own) (farm|ranch|orchard|vineyard); farm (manager|foreman|budget); (plan|planned) crop rotation; cropping plan
  es: (encargado|capataz|responsable|gerente|titular) (finca|explotación|granja|fundo); (llevar|gestionar|dirigir) (finca|explotación|granja); planificar (cultivos|siembras|cosecha); (solicitud|ayudas) PAC
farm-records:
  en: (field|spray|herd|breeding|calving|medicine|harvest) (records|logs|book); (Gatekeeper|DairyComp|PigCHAMP); livestock movement records
  es: (registro|anotar|libro) (tratamientos fitosanitarios|partos|cubriciones|bajas animales); libro explotación; (SIEX|REGA); guías ganado; cuaderno digital agrícola
crop-production:
  en: (grow|grew|raise|plant|cultivate|harvest) (crops|corn|wheat|soybeans|barley|vegetables|potatoes|berries); row crops; crop (rotation|yields); planting harvest; (drill|spray) crops
  es: (cultivar|cultivo|sembrar|siembro|producir) (cereal|maíz|trigo|hortalizas|tomate|olivar|almendro|cítricos|patata|soja); (siembra|plantación) (cosecha|recolección); labores culturales; (secano|regadío); rotación cultivos; (poda|riego) (abonado|recolección)
agronomy:
  en: agronomist; (advise|advised) (growers|farmers); (scout|walk) (crops|fields); (fertility|nutrient|spray) recommendations; (variety|field) trials crop; certified crop adviser
  es: agrónomo; (asesorar|asesoramiento|visitas) (agricultores|productores agrícolas); planes (abonado|fertilización); técnico campo (cultivos|agrícola|cooperativa); ensayos (variedades|campo); fenología
precision-agriculture:
  en: (autosteer|AutoTrac); variable rate; yield (maps|mapping); NDVI; RTK (tractor|guidance)
  es: autoguiado; (dosis|dosificación) variable; mapas (rendimiento|prescripción); NDVI; GPS tractor; Isobus
soil-analysis:
  en: (take|took|pull|collect|interpret) soil (samples|tests); soil (pH|fertility); tissue sampling
  es: (tomar|toma|interpretar) (muestras|analíticas) suelo; calicatas; análisis foliar
planting:
  en: (plant|sow|transplant|seed) (trees|shrubs|flowers|seedlings|crops|bulbs|beds|vegetables|annuals); (seed drill|planter) (operate|run); overseeding; bedding plants; put (spring|summer|winter) bedding; (put|set) (annuals|seedlings|shrubs|perennials)
  es: (plantar|sembrar|siembro|trasplantar) (árboles|arbustos|flores|plantones|hortalizas|cereal|césped|setos|plantas); sembradora (tractor|directa); flor temporada; resiembra; plantaciones (riego|poda)
tillage:
  en: (plough|plow|disc|till|harrow|cultivate|rototill) (fields|soil|land|ground|beds); seedbed preparation; (rotavator|rototiller|subsoiler); (disced|harrowed|subsoiled|ploughed|rotavated); (plow|cultivate|rip) (acres|hectares|fields)
  es: subsolar; arar (tierra|campos|fincas|tractor); (rotovator|motocultor|motoazada|subsolador); preparar (tierra|terreno|suelo) (siembra|plantación|plantar); (cavar|entrecavar) (tierra|parterres); (labrar|arar|gradear|subsolar|fresar) (hectáreas|fincas|parcelas|tierra|campos)
harvesting:
  en: (pick|harvest|cut) (apples|grapes|strawberries|berries|fruit|vegetables|lettuce|crops|cherries); (fruit|harvest) picker; harvest (season|crew); combine (wheat|corn|barley)
  es: (recoger|recojo|recolectar|coger|cortar|recogida|recolección|campaña) (aceituna|fruta|uva|naranja|fresa|cereza|melocotón|tomate|almendra|hortalizas|ajo|champiñón|cítricos); cosechar; vendimiar; vendimia; (cosechero|collidor); recolector (fruta|naranja|campo)
fruit-thinning:
  en: thin (apples|peaches|fruit|blossom|clusters); hand thinning
  es: (aclarar|aclarear|ralear) (fruta|melocotón|frutales|racimos|nectarina); (esclareo|clareo) fruta
trellising:
  en: (tie|train|tuck) (vines|canes|tomatoes); (install|repair) trellis; stake plants
  es: entutorar; (atar|atado|guiar|liar) (sarmientos|cepas|tomateras|matas); (espaldera|espalderas) (alambres|montar|subir); (colocar|poner) tutores; (atar|guiar|emparrar) (sarmientos|pámpanos|varas|tomateras)
olive-harvest:
  en: (pick|harvest) olives; olive (shaker|nets)
  es: (campaña|recoger|coger) (aceituna|oliva); vibradora (olivos|aceituna); (mantones|fardos) aceituna
grape-harvest:
  en: (pick|harvest|cut) grapes; vintage (picker|harvest)
  es: (vendimiar|vendimiador|vendimiadora); (cortar|corte|recoger|campaña|cosecha) uva
produce-grading:
  en: (grade|sort|pack) (fruit|apples|produce|vegetables|potatoes|berries); (packhouse|packing shed); grading line; (sort|grade|cull) (peppers|apples|tomatoes|potatoes|berries|fruit|onions|citrus)
  es: (seleccionar|clasificar|calibrar|envasar|encajar|triar|manipular) (fruta|hortalizas|naranjas|tomate|uva|verdura); (central|almacén) hortofrutícola; destrío; (manipuladora|envasadora|encajadora) (fruta|cítricos); packing fruta; (triar|tría|destrío|calibrar|seleccionar) (pimiento|tomate|fruta|naranja|patata|melocotón|hortalizas)
irrigation:
  en: (water|irrigate) (plants|lawns|crops|beds|fields|trees); (install|repair|adjust|winterize|program) (sprinkler heads|drip lines); lawn sprinklers; (center|centre) pivot; Rain Bird; fertigation; (sprinkler heads|drip lines|drip tape|center pivot|hand lines) (fix|replace|move|set|adjust|lay|broken)
  es: (regar|riego) (plantas|jardines|césped|cultivos|huerta); (aspersores|goteros|difusores riego); (programar|programadores|reparar|instalar) riegos; fertirrigación; (pívot|pivots) (riego|maíz); goteo aspersión
fertilising:
  en: (apply|spread) (fertilizer|fertiliser|manure|compost|lime|slurry); (fertilize|fertilise|feed) (lawns|crops|beds|turf); fertigation; top dressing; (fed|feed|top-dress) (lawns|turf|roses|crops); spread (manure|slurry|urea|compost)
  es: (abonar|abonado|fertilizar) (césped|plantas|cultivos|jardines|olivos|riego|poda|siembra); (aplicar|echar|esparcir|repartir) (abono|fertilizante|estiércol|purín); abonadora tractor; fertirrigación; (echar|esparcir|repartir|tirar) (abono|estiércol|purín|urea|mantillo)
crop-protection:
  en: (scout|identify|monitor|treat) (pests|diseases) (crops|plants|turf|trees); IPM; (aphids|mildew|blight|thrips); biological control; (fungicides|insecticides)
  es: (detectar|identificar|tratar|seguimiento|monitoreo) plagas (cultivo|plantas|jardín|enfermedades); (pulgón|mildiu|oídio|procesionaria|cochinilla); picudo rojo; (control|lucha) biológica; fitosanitarios; endoterapia
pesticide-application:
  en: (spray|apply|mix) (herbicide|pesticide|fungicide|insecticide|glyphosate|weedkiller|Roundup); (backpack|knapsack|boom) sprayer; spray (crops|weeds|orchards); (spray|sprayed) (aphids|weeds|mildew|blight|glyphosate|Roundup|knapsack|backpack|fungicide)
  es: (aplicar|echar|dar|aplicación|tratamientos) (herbicida|fitosanitarios|fungicida|insecticida|glifosato|biocidas); sulfatar; (fumigar|pulverizar|curar) (cultivos|viñas|olivos|frutales|jardines); (atomizador|sulfatadora); mochila (fumigar|pulverizadora)
pesticide-licence:
  en: (PA1|PA2|PA6); (commercial|private|certified|qualified) applicator; NPTC spraying
  es: (carné|carnet|curso) (fitosanitario|plaguicidas|fumigador); fitosanitarios (básico|cualificado); ROPO; aplicador fitosanitarios
horticulture:
  en: (grow|grew|propagate|cultivate) (plants|vegetables|flowers|perennials|ornamentals); horticulturist; RHS (level|diploma); garden (centre|center); market garden; herbaceous borders
  es: (cultivar|cultivo) (hortalizas|flores|ornamentales|verduras); (huerta|huerto); hortícola; (vivero|semillero) plantas; planta ornamental
plant-identification:
  en: identify (plants|trees|weeds|shrubs|species); (botanical|Latin) names; (advise|select|recommend) (plants|flowers|perennials); native plants
  es: (identificar|reconocer|conocer|conocimiento) (especies|plantas|árboles|flores); botánica; (asesorar|aconsejar|elegir|selección) (plantas|especies|flores); especies (autóctonas|ornamentales)
greenhouse-growing:
  en: (glasshouse|polytunnel); greenhouse (crops|tomatoes|grower|plants); hydroponic; hoop house
  es: invernadero (tomate|pimiento|pepino|peón|plantas); (hidropónico|hidroponía); destallar; cultivo bajo plástico
plant-nursery:
  en: (pot|repot|propagate|prick) (plants|seedlings|liners|plugs); (take|took|stick|root) cuttings; (tree|wholesale|plant) nursery; nursery stock
  es: (esquejes|esquejar|repicado|enmacetado|enmacetar); (peón|operario|trabajo) (vivero|semillero); viverista; almácigos
grafting:
  en: graft (trees|vines|rootstock|scions); budding rootstock
  es: injertar; injertador; injerto (yema|púa|frutales|vid)
viticulture:
  en: (prune|tie|train|spray|plant) vines; canopy management; vineyard (worker|crew|hand); (shoot|leaf) (thinning|pulling) vines
  es: (podar|poda|labores|trabajos|tratamientos) (viña|vid|viñedo|cepas); (espergurar|despampanar|desnietar|sarmentar); poda verde; viticultor; prepodadora
fruit-growing:
  en: (prune|spray|thin|grow|plant) (orchard|apple trees|fruit trees|citrus); orchard (worker|hand); (top|stone) fruit
  es: (podar|poda|aclareo|plantación|tratamientos|finca) (frutales|cítricos|melocotoneros|manzanos|cerezos|naranjos|almendros); fruta (hueso|pepita) (finca|cultivo|campo)
winemaking:
  en: cellar hand; (pumpovers|punchdowns); (rack|ferment|blend|filter) wine; winemaker; crush pad
  es: (remontados|trasiegos|descubes); enólogo; (fermentación|crianza|clarificación) vino; (operario|peón) bodega vino; maloláctica
organic-farming:
  en: organic (farm|crops|vegetables|grower); Soil Association; (biodynamic|permaculture); regenerative (farm|agriculture)
  es: (cultivo|finca|huerta|producción|ganadería) ecológica; (biodinámica|permacultura|agroecología); CAAE
globalgap:
  en: (GlobalGAP|PrimusGFS); GAP (audit|certification); Red Tractor
  es: GlobalGAP; Global GAP; (auditoría|certificación) (GRASP|BPA); producción integrada
farm-machinery:
  en: (operate|drive|drove|run|ran) (tractor|combine|baler|sprayer|harvester|planter|swather); John Deere; (Massey Ferguson|Fendt); grain cart; feed mixer wagon
  es: (manejar|manejo|conducir|conduzco|llevar) (tractor|cosechadora|empacadora|vendimiadora|sembradora|atomizador); tractorista; aperos; (John Deere|Fendt); carro (unifeed|mezclador)
tractor:
  en: (drive|drove|operate|run) tractor (farm|field|mower|implements|loader); tractor (driver|operator|work); (plough|plow|disc|bale|mow) tractor; (John Deere|Kubota|Fendt) tractor; (disced|drilled|plowed|ploughed|baled|drove) (John Deere|Massey Ferguson|New Holland|Fendt|Case IH)
  es: tractorista; (manejar|manejo|conducir|conduzco|llevar|labores|trabajos) tractor; tractor (aperos|remolque|pala|viñero|cuba); arar (tierra|campos|fincas|tractor); (labrar|arar|sembrar|conducir|llevar) (John Deere|Massey Ferguson|New Holland|Fendt|Kubota)
farm-implements:
  en: (hitch|attach|calibrate) implements; (baler|cultivator|harrow|spreader|seed drill); PTO (implements|equipment); three point (hitch|linkage)
  es: (empacadora|rotovator|atomizador|vertedera); sembradora (tractor|directa); abonadora tractor; grada discos; toma fuerza tractor; trituradora (poda|sarmientos)
combine-harvester:
  en: (operate|run|ran|drive|drove) combine; combine (operator|driver|header); forage harvester
  es: (cosechar|siega) cereal máquina; (trilladora|picadora forraje); Claas Lexion
livestock:
  en: (feed|fed|move|herd|handle|tend|vaccinate|tag) (cattle|cows|calves|pigs|hogs|sheep|goats); head cattle; ranch hand; (stockman|stockperson|herdsman); (calving|lambing|farrowing); (dairy|pig|sheep|beef|poultry) farm; (fed|feed) bedded head; head (cattle|sheep)
  es: (cuidar|alimentar|manejar|manejo|vacunar|cuidado) (vacas|terneros|cerdos|ovejas|cabras|lechones|reses); (peón|explotación|operario|oficial) ganadero; granja (cerdos|vacas|pollos|porcina|vacuno); cabezas ganado; pastorear; ordeñar (vacas|ovejas|cabras); cebadero; crotales; rebaño; (comer|pienso|ordeñar|pastorear|cuidar) (ovejas|vacas|cerdos|terneros|cabras)
livestock-insemination:
  en: (inseminate|breed|AI) (cows|sows|heifers|gilts); heat detection; artificial insemination (cattle|cows|sows)
  es: (inseminar|inseminación|cubrir) (cerdas|vacas|ovejas); (detectar|detección) celos; cubriciones (cerdas|granja|ganado)
animal-welfare:
  en: (check|monitor) (animals|livestock|herd|flock) (health|illness|lameness|injury); (humane|low stress) handling; welfare (checks|standards|audits) (animals|farm); (BQA|PQA)
  es: (revisar|vigilar|controlar|observar) (estado|salud) (animales|ganado); detectar animales enfermos; Welfair; enriquecimiento ambiental
animal-feeding:
  en: (feed|fed) (cattle|cows|calves|pigs|sheep|horses|animals|poultry|chickens); (mix|mixed) (rations|TMR); (fill|check) (feeders|troughs|waterers); (hay|silage) feed; (fed|feed) (bedded|watered) (head|cattle|calves|sheep|pigs|horses)
  es: (alimentar|dar comer) (ganado|animales|vacas|cerdos|ovejas|terneros|caballos); (repartir|echar|reparto|suministrar) (pienso|forraje|paja|ración); (comederos|bebederos); unifeed; (encalostrar|amamantar) (terneros|lechones|corderos); (echar|dar|daba) (comer|pienso|forraje) (ovejas|vacas|cerdos|terneros|cabras|ganado|gallinas)
animal-births:
  en: (assist|pull|deliver) (calves|lambs|piglets|foals); (foaling|kidding) season; colostrum calves
  es: (atender|asistir|asistencia|atención) partos (cerdas|vacas|ovejas|granja|ganado); maternidad (cerdas|lechones|granja); encalostrar; parición
livestock-health:
  en: (vaccinate|treat|dose|drench|worm|medicate|inject) (cattle|calves|pigs|sheep|herd|flock|cows); (hoof|foot) trimming; (dehorn|castrate) (calves|piglets|lambs); mastitis
  es: (vacunar|medicar|desparasitar|curar|tratar) (ganado|terneros|cerdos|lechones|ovejas|vacas); (recorte|arreglo) pezuñas; (descornar|descolar); mamitis; saneamiento ganadero
mucking-out:
  en: (muck|clean|scrape|bed|wash) (stalls|stables|pens|barns|sheds|cubicles cows); (remove|scrape) manure; straw bedding; (scrape|scraped) (yards|cubicles|pens|passages)
  es: (limpiar|lavar|desinfectar) (cuadras|establos|corrales|boxes caballos|parideras); (sacar|retirar|retirada) (estiércol|purines|gallinaza); encamar ganado; camas paja
farm-biosecurity:
  en: biosecurity (protocols|farm|barn); (footbaths|foot dips); disinfect (barns|sheds) (flocks|batches)
  es: vacío sanitario; pediluvios; bioseguridad (granja|explotación); (vado|arco) desinfección
cattle:
  en: (beef|dairy) (herd|cows|farm); heifers; cow calf; feedlot; calving; (feed|fed|milk|brand) (cows|calves)
  es: (vacas|terneros|novillas) (granja|cebo|leche|nodrizas|manejo|alimentar|cuidado); vaquería; vacuno (leche|carne); tambo; vaquero
milking:
  en: milk (cows|goats|ewes|herd); (rotary|herringbone|milking) (parlor|parlour); teat dip; milker; Lely robot
  es: ordeñar (vacas|ovejas|cabras); (robot|máquina|turno) ordeño (vacas|granja|leche); pezoneras; tanque leche
pig-farming:
  en: (piglets|gilts); farrowing; (hog|pig|swine) (barn|unit|farm); wean finish
  es: (cerdas|lechones) (granja|partos|destete|maternidad|alimentar); (granja|cebadero|cebo) cerdos; (explotación|granja|peón) porcino; gestación maternidad destete
poultry-farming:
  en: (broilers|pullets); (laying|layer) hens; (collect|grade) eggs; hatchery chicks; (chicken|poultry) (houses|sheds)
  es: gallinas ponedoras; (granja|nave|engorde) (pollos|pavos|gallinas); (recoger|recogida|clasificar) huevos; broilers; galponero
sheep-farming:
  en: (ewes|lambing); (shear|herd|dip) sheep; shepherd flock; sheepdog
  es: (pastor|rebaño|pastorear) (ovejas|ovino|cabras); (esquilar|esquileo); corderos (paridera|cebo|ahijar); ovino caprino
horse-care:
  en: (groom|feed|fed|exercise|tack|lunge) horses; stable hand; livery yard; muck stalls
  es: (cepillar|ensillar|alimentar|cuidar|herrar) caballos; mozo cuadra; (hípica|yeguada); dar cuerda caballos
beekeeping:
  en: (hives|beehives) (inspect|honey|manage); beekeeper; varroa; extract honey
  es: colmenas; apicultor; varroa; (extraer|extracción) miel
aquaculture:
  en: (salmon|trout|shrimp|oyster|fish) (farm|hatchery); sea (cages|pens); smolts
  es: piscifactoría; alevines; jaulas (marinas|dorada|lubina|salmón); camaronera
commercial-fishing:
  en: (trawler|longliner|seiner); deckhand fishing; (haul|set|mend) (nets|pots); fishing vessel
  es: (arrastrero|palangrero|palangre); marinero (pescador|pesca); (barco|buque) pesquero; (calar|virar) (redes|nasas); marisqueo
gardening:
  en: (gardener|groundskeeper|landscaper|groundsman); (mow|edge) (lawns|grass); (prune|trim|cut) (hedges|shrubs|roses); (weed|mulch|plant) (beds|borders); (maintain|tend) (gardens|grounds|parks|yards); yard work; (spring|fall) cleanups; mow (trim|blow|edge); (blew|blow|rake) leaves
  es: (jardinero|jardinera); (cortar|segar) (césped|pasto); (podar|recortar) (setos|arbustos|rosales|palmeras); (mantener|cuidar|arreglar|cuidado|conservación) (jardines|parques|zonas verdes|zonas ajardinadas); (poda|siega) (riego|desbroce); (plantar|plantación) (flores|arbustos); parterres; parques jardines; quitar malas hierbas; tepes
landscape-design:
  en: design (gardens|landscapes|borders|planting); planting (plans|schemes); landscape (architect|designer|plans); (Vectorworks Landmark|DynaScape)
  es: diseñar (jardines|zonas verdes|parques); proyectos (jardinería|paisajísticos|ajardinamiento); paisajista; xerojardinería
hardscaping:
  en: (build|built|install|lay|laid) (patios|walkways|pavers|paths|pergolas); (fire pits|water features); hardscape; raised beds sleepers
  es: (construir|ejecución|ejecutar|creación) jardines; (rocallas|estanques) (construir|jardín); (caminos|borduras|traviesas|gravas) jardín; ajardinamiento
lawn-care:
  en: (mow|cut|edge|aerate|scarify|dethatch|overseed) (lawn|grass|turf); (zero turn|ride|push) mower; mow (trim|edge|blow); lawnmower
  es: (cortar|segar|siego|escarificar|airear|resembrar|perfilar) (césped|pasto|praderas|grama); escarificado; cortacéspedes; podadora pasto
turf-laying:
  en: (lay|laid|install|roll) (sod|turf); turfing; (hydroseeding|sodding)
  es: tepes; (poner|colocar|sembrar|implantar|siembra) césped; (pasto|césped) rollo; hidrosiembra
artificial-turf:
  en: (synthetic|fake) (turf|grass); astroturf install
  es: (pasto|césped|grama) sintético; (colocar|instalar) césped artificial
sports-turf:
  en: greenkeeper; (mow|roll|aerate|topdress) (greens|fairways|tees|pitches); rake bunkers; (mark|line) (pitches|ballfields)
  es: greenkeeper; (siega|segar|pinchado) (greenes|greens|tees); (césped|mantenimiento) campo fútbol; rastrillar bunkers
pruning:
  en: (prune|trim|shape|deadhead|pollard) (trees|shrubs|hedges|roses|bushes|vines|palms); hedge (cutting|trimmer); (secateurs|loppers); pole saw; topiary
  es: (recortar|perfilar|cortar) (setos|arbustos|ramas); cortasetos; (podo|podas) (olivos|frutales|árboles|palmeras|viña|setos); (desvaretar|desramar); tijeras podar
weeding:
  en: (pull|remove|hoe|spray|clear) weeds; weed (beds|borders|rows|fields|gardens); hoeing; (borders|beds|rows) (clear|hoed|hoe) (kept|weeds|hand)
  es: (quitar|arrancar|eliminar|retirar|limpiar) (malas hierbas|maleza|hierbas|yuyos); (escardar|deshierbar|desherbar|desyerbar); desherbado; (aplicar|aplicación) herbicida
leaf-clearing:
  en: (rake|blow|clear|collect) leaves; backpack blower; (fall|autumn) cleanups; (blew|blow|rake|bag) leaves
  es: (recoger|barrer|soplar|rastrillar|retirar) (hojas secas|hojarasca); (sopladora|soplador); (recoger|barrer|soplar) hojas (jardín|parques|calles|césped)
mulching:
  en: (spread|lay|laid|install|apply) (mulch|bark|woodchip|pine straw); mulch beds
  es: (mantillo|mulching); corteza pino; malla antihierbas
brush-clearing:
  en: (clear|cut) (brush|scrub|undergrowth|vegetation|brambles); (strimmer|brushcutter); (weed eater|weed whacker|string trimmer); (brush|bush) hog
  es: desbrozar; (limpiar|limpieza) (parcelas|solares|monte|matorral|cunetas); (desmalezar|desmalezadora|motoguadaña|guadañadora); chapear terreno
snow-removal:
  en: (plow|plough|shovel|clear) snow; (salt|grit|deice) (sidewalks|walkways|paths|lots|roads); (snowblower|snowplow); (salted|gritted|shovel|de-ice) (walks|sidewalks|paths|driveways|car parks)
  es: quitanieves; (quitar|retirar|limpiar|palear) nieve; (esparcir|echar) (sal|fundentes) (hielo|nieve|carretera); vialidad invernal
arboriculture:
  en: arborist; tree (surgeon|climber|climbing); crown (reduction|thinning|lifting); sectional (felling|dismantling); (CS38|CS39)
  es: (trepa|trepador) (poda|árboles); arborista; podador altura; (poda|podar) palmeras; (reducción|aclareo) copa; apeo controlado
forestry:
  en: (thin|fell|plant|cruise|mark) (timber|stands|woodland|forest); (logging|forestry) crew; skidder; coppicing; woodland management; forest service
  es: (peón|cuadrilla|brigada|retén|aprovechamientos|capataz) forestal; (clareos|resalveos) (monte|podas|desbroces); tratamientos (selvícolas|silvícolas); (limpieza|desbroce) monte; saca (madera|corcho); repoblaciones; motoserrista
reforestation:
  en: plant (seedlings|saplings|whips) (forest|woodland|hectares); tree planter; restocking woodland
  es: repoblaciones; reforestar; (plantar|plantación) (pinos|encinas|eucaliptos); ahoyado
wildfire-prevention:
  en: (fuel|fuels) reduction; (prescribed|controlled) burns; defensible space; cut firebreak
  es: cortafuegos (monte|desbroce|fajas|forestal|limpieza); fajas auxiliares; quemas (prescritas|controladas)
tree-felling:
  en: (fell|felled|drop|remove|cut) trees; (limb|buck) (logs|trees); sawyer; stump grinding; (CS31|CS32)
  es: (talar|apear|cortar|derribar) (árboles|pinos|eucaliptos|chopos); (desramar|tronzar|tronzado) (troncos|madera|apeo); motoserrista; destoconado
chainsaw:
  en: chain saw; (CS30|CS31); sawyer; (Stihl|Husqvarna) saw; (fell|buck|limb) (trees|logs); (dropped|felled|bucked|limbed|snedded) trees (logged|dead|firewood|saw)
  es: (motoserrista|motosierrista); (talar|tronzar|apear) (árboles|troncos); cortar leña
garden-machinery:
  en: (mowers|strimmers|blowers|edgers); (hedge|string) trimmer; zero turn; (rototiller|rotavator|scarifier); wood chipper; (strimmed|strimmer|weed eater|weed whacker|zero-turn|ride-on mower); mowed (edged|lawns|properties|acres)
  es: (cortacésped|desbrozadora|cortasetos|sopladora|motocultor|motoazada|escarificadora|biotrituradora); tractor segador; (segar|siego|cortar|escarificar) césped; (desbrozadora|cortasetos|sopladora|motocultor)
wildland-firefighting:
  en: (hotshot|handcrew|helitack); (dig|dug|cut) fireline; red card wildland; (fight|fought) wildfires; (S-130|S-190)
  es: bombero forestal; (BRIF|Infoca|Infoex|Infocam); (retén|brigada|campaña) incendios; batefuegos; helitransportada; autobomba forestal
floristry:
  en: florist; (make|made|design|create|arrange) (bouquets|wreaths|centerpieces|centrepieces|corsages); (floral|flower) (arrangements|shop); (Interflora|Teleflora)
  es: florista; (hacer|hago|montar|elaborar|preparar|confeccionar) (ramos|coronas flores|centros flores); (centros|composiciones|decoración) florales; Interflora; flor cortada
bouquet-making:
  en: (make|made|tie|wrap|design|arrange|create) bouquets; (bridal|hand) bouquet; posies
  es: (hacer|hago|hice|montar|preparar|confeccionar|elaborar) ramos; ramos (novia|centros|espiral)
cut-flower-care:
  en: (condition|process|hydrate|trim) (flowers|stems); (floral|flower) cooler; strip (thorns|foliage)
  es: (limpiar|hidratar|acondicionar|preparar|cuidar) (flores|tallos); cámara flores; cambiar agua flores
event-floristry:
  en: (bridal|wedding) (bouquets|centerpieces|arches); (boutonnieres|buttonholes|corsages); floral installations
  es: ramos novia; (flores|centros|arcos|decorar) (bodas|iglesias|comuniones)
funeral-floristry:
  en: (casket|standing|coffin) sprays; funeral (wreaths|tributes|arrangements)
  es: (coronas|centros|palmas) (difuntos|fúnebres|tanatorio|funerarios); flores Todos Santos
