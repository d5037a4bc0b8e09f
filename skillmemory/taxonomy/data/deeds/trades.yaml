construction:
  en: construction (site|crew|company|firm); jobsite; general contractor; (pour|finish) (concrete|slab|footing); (frame|framing) (house|wall); (lay|laid) (brick|block); (hang|hung) drywall; (build|built) (homes|apartments|townhouses); punch list; tenant improvement; formwork; rebar; housebuilder; (kitchen|bathroom) remodel; site (foreman|superintendent); (gut|gutted) (kitchens|bathrooms|houses); (knock|knocked) (through|down) walls; groundbreaking (turnover|handover|completion|occupancy)
  es: constructora; pie obra; (peón|oficial|encargado|jefe|ayudante|capataz) obra; obra (nueva|civil|pública|residencial); (reforma|rehabilitación) (vivienda|piso|local|edificio|fachada); (construir|construcción) (viviendas|naves|chalets|edificios); albañil; encofrador; (levantar|tirar) (tabique|muro); hormigonar; promoción viviendas; alicatar; enfoscar; ferralla; (vertido|vibrado|hormigonado|hormigonar|encofrar) (zapatas|soleras|forjados|pilares|losas)
building-construction:
  en: (build|built|construct|erect) (homes|apartments|schools|offices|hotel); (storey|story) (building|block|tower); (high|mid) rise (project|construction); shell core; building envelope; superstructure
  es: (construir|construcción|ejecución|obra) (viviendas|chalets|hotel|colegio|edificio); (bloque|promoción) viviendas; edificio plantas obra; cerramientos tabiquería; obra (gruesa|negra|gris)
residential-construction:
  en: (custom|spec|tract|luxury) homes; (frame|wire|plumb|remodel) houses; (build|built|frame|remodel) (homes|townhomes); housebuilder; homebuilder; housing (site|development|scheme); single family (construction|build); (house|home|rear) extension; loft conversion; residential (remodel|build|jobsite); housing (plots|estate|site|development) (bricks|built|laid|site|new); (framed|wired|roofed|plumbed) (houses|homes|townhomes|condos)
  es: (promoción|bloque|obra|construcción|reforma) (viviendas|chalets|pisos); (vivienda|chalet) (unifamiliar|adosado); VPO; casa habitación obra; (construir|construcción) casas; conjunto habitacional
multifamily-construction:
  en: (build|built|construct) (apartments|condos|condominiums|flats); unit (apartment|multifamily) (project|build); podium (project|construction); garden style project
  es: (bloque|torre|edificio) (viviendas|departamentos) (obra|construcción); promoción viviendas; edificio plurifamiliar
commercial-construction:
  en: (retail|office|restaurant) (buildout|fitout|construction|remodel); tenant improvement; commercial (GC|jobsite|contractor|build); (build|built) (stores|hotels|offices|restaurants); shopfitting; (office|retail|hotel|restaurant) (groundbreaking|ground-up|fit-out|build-out)
  es: (reforma|obra|adecuación|construcción) (locales|oficinas|hotel|supermercado|tiendas); obra retail; obra centro comercial; obra terciario
healthcare-construction:
  en: ICRA; OSHPD; HCAI; (hospital|clinic) (renovation|expansion|buildout)
  es: (obra|reforma|ampliación|construcción) (hospital|quirófanos|clínica)
industrial-construction:
  en: (build|built|construct|erect) (warehouse|factory|refinery); tilt (wall|panel); pre engineered building; plant expansion construction
  es: (construir|construcción|montaje|obra) (naves|galpones); obra planta industrial; nave logística obra
civil-works:
  en: (road|highway|bridge|sewer|culvert) (construction|project|works); groundworks; (lay|laid|install) (kerbs|curbs|culverts); curb gutter; DOT projects; (storm|sanitary) sewer install; roadworks
  es: (obra|construcción) (carretera|autovía|puente|viaducto|urbanización); (colocar|colocación) (bordillos|adoquines); aceras bordillos; (zanjas|canalizaciones) (saneamiento|abastecimiento); asfaltar; obra lineal; conservación carreteras
hydraulic-works:
  en: (dam|canal|reservoir|aqueduct) (construction|works); (build|built) pumping station; water main project
  es: (obra|construcción) (presa|canal|depuradora|EDAR|ETAP|colector|balsa); modernización regadíos
railway-construction:
  en: (lay|laid|renew) (track|sleepers|ballast); permanent way; track renewal; rail ties
  es: (balasto|traviesas|catenaria) (montaje|renovación|obra); obra (ADIF|AVE|metro); renovación vía
tunnelling:
  en: TBM; shotcrete tunnel; tunnel (boring|lining|excavation)
  es: tuneladora; (excavación|sostenimiento|obra) túnel; dovelas
building-renovation:
  en: (remodel|renovate|refurbish|refit|gut) (kitchen|bathroom|house|home|apartment|flat|property|building); loft conversion; basement finishing; house (flip|extension); gut rehab; historic restoration
  es: (reformar|reforma|rehabilitar|rehabilitación|remodelar|remodelación) (baño|cocina|piso|vivienda|local|casa|fachada|edificio); (cambiar|cambio) bañera ducha; obra reforma; (picar|quitar) (alicatados|azulejos|gotelé); (tirar|derribar) tabiques; (cambio|cambiar) bañera (plato|ducha)
water-damage-restoration:
  en: flood (cleanup|restoration); structural drying; IICRC; mold remediation; dehumidifiers air movers
  es: siniestros agua; (reparar|secar|secado) (humedades|inundación); daños agua vivienda
new-build-construction:
  en: new (builds|homes|housing) (site|plot|construction); groundbreaking (closeout|handover); foundation (finish|handover); (build|built) new (houses|homes); greenfield construction; (roughed|wired|framed|plumbed|built) new (homes|houses|apartments)
  es: nueva planta obra; viviendas nueva construcción; promoción viviendas; cimentación entrega; (construir|construcción) (chalets|viviendas); viviendas nuevas (multicapa|instalar|cablear|tirar|montar|construir)
construction-labouring:
  en: (site|construction|building) (labourer|laborer|helper); hod carrier; (carry|haul|shift) (bricks|blocks|lumber|rubble|drywall); (clear|clean) (jobsite|rubble); (assist|help|tend) (bricklayers|masons|carpenters|trades); mix (mortar|cement); (dig|dug) (trench|footing); wheelbarrow; (kept|keep|tend|serve|labour|labor|supply) (brickies|bricklayers|masons|plasterers|roofers); hod (carrier|carrying); loading out (bricks|blocks)
  es: peón (obra|construcción|albañil|albañilería); (acarrear|acarreo|acopio) material; (retirar|retirada|sacar|cargar) escombro; desescombro; (ayudar|ayuda|asistir|apoyo) (oficiales|albañiles); (hacer|hago|hice|preparar|amasar) (mortero|cemento); (abrir|picar) (zanja|roza); limpieza tajo; pico pala; (arrimar|acercar|servir|abastecer) (material|masa|ladrillos) (oficiales|albañiles|tajo)
manual-labour:
  en: (lift|carry|haul) (lbs|pounds|kg|sacks|lumber); (dig|dug) (trench|hole|ditch); shovel; wheelbarrow; (general|construction|farm) (laborer|labourer); heavy lifting; (load|unload) hand; farmhand; (pick|picked) (bins|piece rate) (apples|grapes|fruit|berries|cherries); (dug|dig|shovel) by hand; (kept|keep|tend|labour|labor) (brickies|bricklayers|masons); (barrow|wheelbarrow|shovel) (concrete|rubble|soil|gravel|sand)
  es: peón; jornalero; (cargar|acarrear|descargar) (sacos|escombro|ladrillos); pico pala; (cavar|picar) (zanja|hoyo); azada; carga descarga manual; esfuerzo físico; (campaña|recolección|recogida) (naranja|fresa|aceituna|fruta|ajo) (destajo|mano); (arrimar|acarrear|palear) (material|masa|ladrillos|arena|escombro); desescombrar
mortar-mixing:
  en: (mix|batch|gauge) (mortar|cement|concrete|grout|thinset|render); (cement|mortar) mixer; muck (brickies|bricklayers|blocks|mixer); (knock up|mix) (muck|gobbo|render|screed|grout)
  es: (hacer|hago|hice|preparar|amasar|amasado|mezclar) (mortero|cemento|hormigón|yeso); (manejar|manejo|uso) (hormigonera|revolvedora); (hacer|preparar) (masa|mezcla|pasta) (obra|oficiales); (hacer|hacía|preparar|amasar) (masa|pasta|mezcla) (oficiales|albañiles|obra|hormigonera|arrimar)
bricklaying:
  en: (lay|laid) (brick|block|CMU); (build|built) (brick|block|cavity|garden) wall; repointing; tuckpointing; bricklayer; (build|built|rebuild) chimney; brick pointing; mason; CMU walls
  es: albañil; (levantar|hacer|hago|hice|construir) (tabique|muro|pared|cerramiento); (colocar|colocación|poner|pegar|asentar) (ladrillo|bloque|termoarcilla); tabiquería; caravista; fábrica ladrillo; (recibir|recibido) (cercos|premarcos); (abrir|tapar) rozas; enfoscar; rasillón
facing-brickwork:
  en: (Flemish|English|stretcher) bond; facework; (lay|laid) facing brick; brick arches
  es: caravistero; cara vista; (fachada|fábrica) vista ladrillo; obra vista; llagueado
floor-screeding:
  en: (lay|laid|pour) screed; self (leveling|levelling) (compound|floor); mud bed; level subfloor
  es: (hacer|echar|recrecer|nivelar) solera; autonivelante; recrecidos; carpeta nivelación; maestrear suelo
building-trades:
  en: bricklayer; carpenter; plasterer; roofer; tiler; drywaller; multi trade; (journeyman|apprentice) (electrician|plumber|carpenter); tradesman; skilled trades; (laid|lay) (bricks|blocks|tiles); (render|plaster|skim) (walls|ceilings); screed floors; (hung|hang) (doors|drywall|plasterboard)
  es: albañil; encofrador; alicatador; yesero; fontanero; ferrallista; pladurista; oficial (primera|segunda) (obra|construcción); gremios obra; (levantar|alicatar|enfoscar|enlucir) (tabiques|cerramientos|muros|paredes); enfoscados; alicatados; recrecidos suelo
stonemasonry:
  en: (cut|dress|carve|set|lay|laid) (stone|granite|marble|limestone); dry stone wall; (granite|quartz) (countertop|worktop); stone veneer; ashlar; headstones
  es: (cortar|corte|labrar|tallar|colocar|pulir) (piedra|mármol|granito); marmolista; cantero; encimeras (granito|Silestone|Dekton|mármol); piedra seca; sillería piedra; lápidas; chapado piedra
concrete-work:
  en: (pour|place|finish|screed|vibrate|float) (concrete|slab|footing); power (trowel|float); bull float; flatwork; (pour|form) (driveway|sidewalk|patio); concrete (pour|pump); (tied|tie) rebar
  es: hormigonar; (verter|echar|vibrar|vibrado|reglear|colar|vaciar) (hormigón|concreto); soleras hormigón; fratasado; hormigón (pulido|armado); (colar|colado|fundir) losa; (vertido|vibrado|verter|vibrar|reglear|fratasar) (zapatas|soleras|forjados|pilares|losas); (atar|colocar) (ferralla|mallazo)
stamped-concrete:
  en: (stamp|imprint) (concrete|driveway|patio); decorative concrete
  es: pavimento impreso; moldes hormigón desmoldeante
precast-concrete:
  en: precast (panel|beam|plank|unit); hollowcore; prestressed (beam|concrete)
  es: placas alveolares; (viguetas|vigas|paneles) (pretensadas|prefabricadas); prefabricado hormigón
foundation-work:
  en: (dig|dug|pour|form) (footing|foundation); pile caps; underpinning foundations; grade beams; slab grade; (raft|strip) foundation
  es: zapatas (hormigón|encofrar|encofrado|muros|pilares|riostras); losa cimentación; encepados; pilotes; micropilotes; vigas riostras; (vertido|vibrado|hormigonar|armar|encofrar|excavar) (zapatas|riostras|encepados|pilotes)
retaining-walls:
  en: gabions; (segmental|MSE) wall; sheet piling
  es: escollera; gaviones; muro pantalla; muros sótano
formwork:
  en: (set|strip|build|built|erect) (concrete|wall|column|footing) forms; (Doka|Peri|Symons) (forms|panels|system); falsework; (strike|erect) shutters; gang forms; (strip|strike|struck) (shutters|wall forms|column forms); shuttering
  es: encofrador; desencofrar; desencofrado; (Peri|Doka|Ulma|Alsina) (paneles|sistema); (montar|montaje) (puntales|sopandas|cimbra); cimbrar; apuntalar forjado
steel-fixing:
  en: (tie|tied|fix|place|bend) rebar; (fix|tie) reinforcement; rebar (cage|mat); rodbuster; steel fixer
  es: ferrallista; (atar|atado|colocar|amarrar) (armadura|mallazo|varilla|estribos); fierrero; enfierrador
roofing:
  en: (install|lay|laid|tear|replace) (shingles|slates|roof); TPO; EPDM; standing seam; reroof; (flat|pitched) roof; roof (flashing|underlayment|battens|tiles); roofer; (reshingled|reroofed|re-roofed); (tore|tear) off (roofs|shingles)
  es: (colocar|colocación|poner|cambiar) (teja|pizarra); (hacer|hago|montar|montaje|construir) (tejado|cubierta); retejar; cubierta (plana|inclinada|deck|sándwich); cumbrera; limahoyas
gutter-installation:
  en: (install|hang|hung|fit|replace) (gutters|downspouts|downpipes); seamless gutters; fascias soffits
  es: (montar|instalar|colocar|cambiar) (canalón|canaletas); canalón (aluminio|zinc|bajantes)
roof-repair:
  en: (fix|patch|repair) (roof|flashing); roof leak; replace (shingles|slates); storm damage roof; reshingled; (patch|fix) (roofs|flashing|slates)
  es: (reparar|arreglar|reparación) (goteras|tejado|cubierta|techo); retejar; (cambiar|sustituir) tejas
waterproofing:
  en: (apply|install|torch) (membrane|bitumen|felt); damp proof course; (RedGard|Kerdi); liquid membrane; seal (basement|foundation)
  es: tela asfáltica; lámina (asfáltica|EPDM|impermeable); poliurea; caucho (terraza|cubierta); membrana (asfáltica|líquida); (tratar|tratamiento) (humedades|filtraciones)
scaffolding:
  en: (erect|dismantle|build|built|strike|assemble) scaffold; tube fitting scaffold; (Layher|Cuplok|Kwikstage); CISRS; scaffolder; mobile tower
  es: (montar|desmontar|armar|desmontaje) andamio; andamiero; andamio (tubular|europeo|multidireccional); Layher
edge-protection:
  en: (install|rig|erect) (guardrails|lifelines); (install|rig) safety nets
  es: (colocar|montar) (redes|barandillas) (seguridad|horca|perimetrales); (instalar|montar) líneas vida
demolition:
  en: (demolish|demo|gut) (wall|building|interior|kitchen|bathroom); soft strip; (knock|tear|tore) (walls|partitions); (break|broke) concrete
  es: (derribar|demoler|tirar|picar) (tabique|muro|pared|edificio|alicatado); desescombro; (picar|levantar) (solado|solera)
insulation:
  en: (install|fit|blow|spray) (batts|fiberglass|rockwool|cellulose); spray foam; insulate (pipe|attic|loft|wall|duct); mineral wool; Kingspan; Armaflex
  es: lana (roca|mineral|vidrio); poliuretano proyectado; (aislar|forrar) (tuberías|conductos|cámaras); insuflado; coquilla; (colocar|poner) aislamiento; Armaflex
external-wall-insulation:
  en: EWI; Dryvit; insulated render
  es: (EPS|poliestireno) fachada; aislamiento exterior fachada
facade-work:
  en: (restore|repair|render|paint) (facade|façade); curtain wall; rainscreen; exterior render; (spray|paint|render|repoint|clad) (exteriors|facades|outside walls)
  es: (rehabilitar|rehabilitación|pintar|reparar|revestir) fachada; monocapa; fachada ventilada; muro cortina; frentes forjado
cladding:
  en: (vinyl|Hardie|cedar) (siding|board); rainscreen; ACM panels; (clad|sheet) (facade|building)
  es: fachada ventilada; panel composite; Alucobond; aplacado fachada
sandwich-panels:
  en: composite (roof|wall) panels; IMP panels; (erect|install) coldroom panels
  es: (cubierta|cerramiento|chapa) sándwich; (montar|montaje) paneles (cámaras|naves); termopanel
rope-access:
  en: IRATA; SPRAT; abseil (clean|repair|work); bosun chair
  es: IRATA; ANETVA; descuelgue (fachada|cuerdas); técnico vertical; (trabajar|trabajo) (cuerdas|silleta)
earthworks:
  en: (excavate|grade|dig|dug) (site|pad|basement|foundation|footing); cut fill; backfill; (rough|finish|fine) grading; bulk dig; (strip|spread) topsoil; land clearing; (spread|roll|compact|grade) (sub-base|subgrade|fill|topsoil)
  es: (excavar|vaciado) (solar|sótano|terreno|cimientos); desmonte terraplén; explanación; (nivelar|nivelación) terreno; taludes; (relleno|extendido) (zahorra|tierras); (abrir|apertura) zanjas; vaciados (zanjas|giratoria|sótanos|solares); (desmontes|terraplenes|explanaciones)
trenching:
  en: (dig|dug|excavate|backfill|shore) (trench|ditch); trench box; trencher; (dug|dig|excavate) (drains|footings|sewer|services|utilities|ditches|water lines)
  es: (abrir|cavar|excavar|tapar|rellenar|hacer) zanja; entibación; zanjadora
road-construction:
  en: (build|built|widen|resurface|pave) (road|highway|motorway); (subbase|roadbed); highway (project|crew); curb gutter; (spread|lay|laid|roll) (sub-base|road base|asphalt|tarmac)
  es: (obra|construir|ensanche) (autovía|carretera|autopista|viales); firmes zahorra; asfaltar; aglomerado asfáltico; cunetas; (extender|extendido|compactar) (zahorra|aglomerado|asfalto)
roadworks-traffic-control:
  en: flagger; (set|place) (cones|barricades); lane closure; Chapter 8; work zone (setup|signs); stop go board
  es: señalista; (corte|cortar) carril; (colocar|colocación) (conos|balizas); balizamiento; banderero; (regular|desviar|desvío) tráfico obra
road-maintenance:
  en: (patch|fill|repair) potholes; (repair|replace) (guardrail|barrier) (road|highway); crack sealing; winter gritting
  es: bacheo; (limpiar|limpieza) cunetas; vialidad invernal; biondas; (reponer|reposición) señales; COEX
paving:
  en: (lay|laid|rake|roll) (asphalt|tarmac|blacktop); asphalt (paver|crew); sealcoating; tarmacking
  es: asfaltar; extendedora (asfalto|aglomerado); (extender|extendido) (asfalto|mezcla); aglomerado asfáltico; carpeta asfáltica; pavimentar
block-paving:
  en: (lay|laid|install|set) (pavers|flags|setts|kerbs); paver (patio|driveway|walkway); slabbing
  es: (colocar|poner|colocación) (adoquín|bordillo); baldosa (acera|hidráulica); adoquinar
pipe-laying:
  en: (lay|laid) (pipe|drainage|ducting); install (water|sewer|gas) main; (set|install) (manholes|culverts); storm drain install; pipelayer; ductile iron pipe
  es: (colocar|tender|tendido|instalar) (tubería|colector) (saneamiento|abastecimiento|zanja|fundición); pozos registro; acometidas (agua|saneamiento); canalizaciones zanja
utility-locating:
  en: CAT Genny; 811 (locates|tickets); (locate|mark) buried (utilities|cables|lines); potholing utilities; (dug|dig|excavate|pothole) (live|buried) (gas|cables|services|utilities|fibre)
  es: georradar; (localizar|detectar) (cables|tuberías) enterradas; catas servicios
interior-finishing:
  en: (hang|hung|tape|finish) drywall; install (trim|baseboard|skirting|flooring); second fix; (office|retail|shop) fitout; paint interior; skim (wall|ceiling); tile (bathroom|kitchen); (roll|paint|skim|plaster) walls ceilings
  es: alicatar; enlucir; (montar|colocar) (pladur|rodapié|tarima); falsos techos; (pintar|alisar) paredes; remates acabados; reforma interior; (plástica|pintar|alisar|enlucir) paredes techos
caulking:
  en: caulk; (apply|gun) (sealant|silicone|mastic); (seal|reseal) (joints|windows|tub|shower)
  es: (sellar|sellado) (silicona|ventanas|juntas|bañera|poliuretano); siliconar; Sikaflex
painting-and-decorating:
  en: (paint|repaint|prime) (wall|ceiling|trim|room|house|apartment|unit|door|interior|exterior); brush roller; (emulsion|gloss) (walls|woodwork); (touch|patch) paint; airless sprayer; decorator painter; mist coat; (roll|brush|spray|apply) coats (walls|ceilings|trim); (stain|lacquer|gloss|varnish) (doors|banisters|skirting|trim|woodwork)
  es: (pintar|repintar|repasar) (pared|techo|piso|vivienda|habitación|fachada|puerta|local); gotelé; brocha rodillo; pintura (plástica|temple|decorativa); alisar paredes; (repasos|retoques) pintura; esmaltar (puertas|rejas); estuco veneciano; airless; manos (plástica|pintura|esmalte|temple); (lacar|esmaltar|barnizar) (puertas|vigas|rejas|ventanas); (quitar|alisar) gotelé
masking:
  en: (mask|tape) (trim|panels|windows|vehicle|parts); drop cloths; masking (tape|paper); dust sheets; (taped|masked|sheeted) (up|off) (priming|painting|spraying|trim|windows)
  es: (enmascarar|encintar|empapelar) (piezas|vehículo|coche|marcos); cinta carrocero; (proteger|tapar) (suelos|muebles) pintar; (encintar|empapelar|tapar) (lijar|marcos|rodapiés|pintar|lunas)
wallpapering:
  en: (hang|hung|strip|install) (wallpaper|wallcovering); lining paper; paperhanger
  es: empapelar paredes; (poner|colocar|quitar) papel (pintado|tapiz|vinílico); empapelador
plastering:
  en: (skim|plaster|render) (wall|ceiling); skim coat; float set; lime (plaster|render); plasterer; scratch coat
  es: enlucir; enfoscar; revocar paredes; (dar|tirar|aplicar|proyectar) (yeso|perlita|monocapa); guarnecido; yesero; yesaire; repello; (aplanado|pañete|repellado) muros; escayolista
drywall:
  en: (hang|hung|board|tape|finish) (gypsum|wallboard|gyprock); metal stud (framing|partition); dot dab; stud partition; dryliner; (boarded|board|sheet) (metal stud|stud walls|partitions)
  es: trasdosados; pladurista; (tabique|techo|placa) (Knauf|Placo|PYL); perfilería placas; volcanita; panel yeso; tablaroquero
drywall-repair:
  en: (patch|repair|fix) (drywall|sheetrock|plasterboard); (patch|fill) holes wall; texture match; spackle; patch (paint|painted) (units|walls|apartments|rooms); patch holes (walls|ceilings)
  es: (reparar|parchear|resanar|arreglar) (pladur|tablaroca|durlock); tapar agujeros pared
drywall-taping:
  en: tape (mud|float|joint); mudding; level 5 finish; corner bead
  es: (encintar|empastar) (juntas|placas|pladur); cinta pasta juntas; encintador; cinta pasta (pladur|juntas|placas)
suspended-ceilings:
  en: ceiling (grid|tiles) (install|fit|hang); MF ceiling; Armstrong ceiling; (hung|hang|install) (ceiling grid|grid tiles|joints grid)
  es: techo (registrable|continuo|Armstrong|escayola); plafones (instalar|colocar); foseados; techos (pladur|registrables|desmontables|escayola)
tiling:
  en: (lay|laid|set|install|grout|cut) (tile|porcelain|mosaic); tile (bathroom|shower|kitchen|floor); backsplash; thinset; tiler
  es: alicatar; alicatador; (colocar|poner|pegar|colocación|cambiar) (azulejo|gres|porcelánico|baldosa|cerámica|gresite|plaqueta); rejuntar; cemento cola; (poner|ponía|colocar|pegar|rejuntar) (porcelánico|gres|azulejo|baldosa|plaqueta|gresite)
flooring:
  en: (install|lay|laid|fit) (laminate|vinyl|carpet|LVP|LVT|hardwood|lino); epoxy floor; underlay
  es: (colocar|instalar|montar|poner|colocación) (tarima|parquet|moqueta|vinílico|laminado); tarima flotante; suelo (laminado|vinílico|técnico); piso flotante; (poner|ponía|colocar) (porcelánico|gres|terrazo|vinílico|laminado)
wood-flooring:
  en: (lay|laid|install|sand|refinish) (hardwood|parquet|floorboards); engineered (wood|oak) floor
  es: (acuchillar|acuchillado|lijar|barnizar|colocar) (parquet|tarima); parquetista; entarimado; (poner|ponía|colocar|montar|acuchillar) (tarima|parquet|parqué)
glazing:
  en: (install|cut|fit|replace|set) (glass|mirrors|panes); (double|triple) glazed; storefront glass; shower enclosure; glazier; sealed units
  es: (cortar|colocar|montar|cambiar|instalar) (vidrio|cristal|espejo|mampara); acristalar; Climalit; vidrio (templado|laminado); cortinas cristal; vidriero
door-and-window-fitting:
  en: (hang|hung|fit|install|replace) (door|windows) (frame|interior|exterior|fire|vinyl|uPVC); prehung doors; replacement windows; door (linings|jambs); (hang|hung) doors; (fit|install) windows doors
  es: (montar|colocar|colocación|cambiar) (puertas|ventanas); (instalar|instalación) (ventanas|puertas); premarcos; puertas (paso|block|acorazadas|blindadas); ventanas (PVC|aluminio); cerramientos terraza
site-measuring:
  en: measure (openings|rooms|site) (install|fit|quote|order); field (measure|verify); template (countertops|worktops); survey windows; measured up (house|site|job|rooms|openings|customer)
  es: (tomar|toma) medidas (cliente|obra|huecos|casa); (medir|mido) (huecos|cocinas|ventanas); plantillas encimeras
hardware-fitting:
  en: (fit|install|adjust) (hinges|handles|latches|closers|locksets); drawer (slides|runners); panic hardware; (mortice|mortise|fit) (locks|hinges|latches|closers|ironmongery); install (hinges|door closers|locksets|deadbolts)
  es: (colocar|montar|ajustar|regular|cambiar) (herrajes|bisagras|manillas|tiradores|pernios); guías cajones; oscilobatiente; (pernios|manillas|bisagras|cerraduras) (colgar|colocar|poner|montar|cajear|puertas)
blinds-and-awnings:
  en: (install|fit|hang|repair) (blinds|awnings|shades|shutters); roller shutters; motorized shades
  es: (montar|instalar|reparar|arreglar|motorizar|cambiar) (toldo|persiana|estor|pérgola); persianista; toldero; mosquiteras; Somfy
kitchen-fitting:
  en: (fit|install|hang|hung) (kitchens|cabinets|worktops|countertops); kitchen (fitter|units)
  es: (montar|instalar|colocar) (cocinas|encimeras); montador cocinas; muebles cocina (montar|instalar|medida)
carpentry:
  en: carpenter; joiner; (hang|hung) doors; (build|built) (decks|stairs|cabinets|shelving); install (trim|baseboard|skirting|molding); (frame|framing) (walls|roof|house); (cut|machine) (lumber|timber|plywood); (repair|fix) (doors|cabinets|woodwork)
  es: carpintero; ebanista; (montar|colocar|ajustar|cepillar) (puertas|armarios|rodapiés|tarima); muebles medida; (cortar|corte) (madera|tableros|melamina); armarios empotrados; (reparar|arreglar) (puertas|muebles); (colgar|colocar|ajustar) (puertas paso|tapetas|premarcos|tapajuntas)
woodworking-machinery:
  en: (planer|thicknesser); spindle moulder; wood (shaper|lathe); (CNC|table) router; (table|panel|beam) saw; wide belt sander; (rip|plane|thickness|mould|joint) (oak|walnut|maple|hardwood|timber|lumber|MDF)
  es: tupí; regruesadora; seccionadora (tableros|madera|escuadradora); escuadradora; cepilladora; canteadora (tableros|madera|escuadradora); (Homag|Biesse); calibradora madera
edge-bander:
  en: edgebander; (apply|trim) edge (tape|banding)
  es: (cantear|canteado|chapar) (tableros|cantos|piezas); enchapadora cantos
table-saw:
  en: (rip|sliding|cabinet|beam) saw; rip sheet goods
  es: seccionadora (tableros|madera|escuadradora); sierra (banco|escuadra); despiece tableros
deck-building:
  en: (build|built|frame) (decks|porches|pergolas); Trex; composite deck
  es: tarima (exterior|composite|tecnológica); (montar|construir) (pérgola|porche|deck) madera
fence-installation:
  en: (build|built|install|erect|repair|mend) (fence|fences); chain link; set posts; barbed wire
  es: (montar|instalar|colocar|reparar|arreglar) (valla|cercado|alambrado|cerca); simple torsión; malla cinegética; alambrador
timber-framing:
  en: (frame|framed) (houses|walls|roofs|floors); (set|install) (trusses|joists|rafters); stud walls; first fix carpentry; sheathing; framer
  es: (montar|colocar) (vigas|cerchas|viguetas) madera; madera laminada; (cubierta|tejado|casa) madera; CLT
finish-carpentry:
  en: (install|fit|run) (trim|baseboard|skirting|architrave|casing); crown (molding|moulding); wainscoting; stair (railing|balustrade); millwork install
  es: (colocar|montar|colocación) (rodapié|molduras|tapajuntas|jambas|frisos); forrar armarios; remates madera; (tapetas|tapajuntas|jambas); (colgar|colocar) puertas paso
cabinet-making:
  en: (build|built|make|made) (cabinets|furniture|wardrobes|casework); (bespoke|custom) (furniture|cabinets|joinery); dovetail; mortise tenon; cabinetmaker
  es: ebanista; (fabricar|hacer|hago|construir) (muebles|armarios|vestidores); (muebles|mobiliario|armarios) medida; despiece muebles; rechapado; (despiezar|cantear|chapar) (tablero|melamina|MDF)
furniture-assembly:
  en: (assemble|build|built|install) (furniture|desks|wardrobes|cubicles|shelving|beds); flat pack; IKEA (assembly|furniture); systems furniture; (fit|assemble|build|built) (base units|wall units|carcasses|wardrobes)
  es: (montar|armar|desmontar|ensamblar) (muebles|mobiliario|armarios|dormitorios|estanterías); montador muebles; muebles kit
racking-installation:
  en: (install|erect|assemble) (racking|mezzanine); SEIRS
  es: (montar|montaje) (racks|entreplantas); estanterías (paletización|Mecalux)
exhibition-stand-building:
  en: (build|built|install|dismantle) (exhibits|booths); exhibition stands build; Octanorm
  es: (montar|desmontar|montador) stands; montaje ferias
wood-finishing:
  en: (stain|varnish|lacquer|oil|refinish) (wood|cabinets|furniture|doors|deck); French polishing
  es: (barnizar|lacar|teñir|lustrar) (madera|muebles|puertas); lasur; barnizador; lacador
upholstery:
  en: (upholster|reupholster|recover) (sofa|chair|seat); upholsterer; (tufting|webbing) foam
  es: (tapizar|retapizar) (sofá|silla|asiento|cabecero); tapicero; capitoné
locksmithing:
  en: (change|replace|repair|fit|install) (locks|deadbolts|locksets); rekey; (cut|duplicate) keys; master key system; locksmith
  es: (cambiar|reparar|arreglar|instalar|sustituir) (cerradura|bombín|cerrojo); amaestramiento; (copia|duplicado) llaves; apertura puertas urgente
construction-management:
  en: (manage|run|ran|deliver|lead|led) (construction|build|renovation|fitout) project; (preconstruction|groundbreaking) (closeout|handover); OAC meetings; construction (manager|PM); manage (subcontractors|subs) (schedule|budget); RFIs submittals; owner's representative; groundbreaking (turnover|handover|completion|occupancy); (delivered|managed|ran) (ground-up|tenant improvement|fit-out)
  es: (jefe|jefa|director|residente) obra; (dirigir|gestionar|llevar|coordinar) obras; dirección (facultativa|ejecución); certificaciones subcontratas; replanteo (entrega|recepción); planificación costes obra; obra llave mano; (llevar|llevé|dirigir|ejecutar) obra (viviendas|millones); viviendas desde (vaciado|cimentación|replanteo)
construction-quality-control:
  en: inspect (workmanship|pours|rebar); ITP; (prepour|slump) (inspection|test); hold points; work (meets|conforms) (plans|specifications); three phase control
  es: programa puntos inspección; PPI obra; (probetas|ensayos) (hormigón|compactación); (comprobar|revisar|verificar) (ejecución|acabados) (obra|proyecto|planos); plan calidad obra
lean-construction:
  en: takt planning; pull plan; percent plan complete
  es: takt planning; planificación (pull|colaborativa) obra; último planificador
last-planner:
  en: percent plan complete; weekly work plan constraints; pull plan
  es: último planificador; porcentaje plan completado; sesiones pull
general-contracting:
  en: (general|main|prime|principal) contractor; design build (firm|contractor); CM risk
  es: contratista (principal|general); empresa constructora; obra llave mano
site-logistics:
  en: (schedule|coordinate) deliveries (site|jobsite); laydown (area|yard); crane (picks|schedule); site (setup|mobilization|compound)
  es: (organizar|organización|gestión) acopios; (pedir|pido|pedido|suministro) (material|hormigón) obra; implantación obra; medios auxiliares; (coordinar|organizar) (grúas|camiones|maquinaria) obra
site-supervision:
  en: (supervise|run|ran|oversee|oversaw|direct) (jobsite|trades|subs); (supervise|run|ran|oversee|oversaw) construction (site|crew|work); site (foreman|manager|agent); construction (foreman|superintendent); field operations construction; daily (logs|huddles) subcontractors
  es: (encargado|capataz|residente|jefe) obra; (organizar|supervisar|controlar|repartir) tajos; (supervisar|controlar|vigilar) (obra|ejecución) (obra|trabajos|subcontratas); (coordinar|dirigir) (gremios|oficios|cuadrillas); dirección ejecución
construction-progress-reports:
  en: daily (log|report) (jobsite|site|Procore|manpower); progress photos; (keep|kept|maintain) site (diary|records); field reports
  es: partes diarios (obra|cuadrilla|maquinaria); libro (órdenes|obra); (informe|reporte) avance (obra|físico); actas obra; cuaderno obra
site-visits:
  en: (walk|visit|inspect) (jobsite|jobsites); prebid (walk|walkthrough); job walks; field observation; visit construction sites; walked down (plants|sites); (walked|visit) (jobsite|jobsites)
  es: (visitar|visita|recorrido) obras; seguimiento pie obra; (inspección|inspeccionar) obra; (instalación|obra) tomar datos
construction-estimating:
  en: (estimate|price|bid) (construction|renovation|remodel|roofing|concrete|electrical) (project|job|work); (hard|GMP|conceptual) (bid|estimate); takeoffs pricing; price (tenders|BOQ|drawings); unit (rates|prices) bid
  es: (presupuestar|valorar|cotizar) (obra|reforma|partidas); precios (descompuestos|unitarios); estudio (licitaciones|ofertas) obra; presupuestos (Presto|Arquímedes|reformas); APU; presupuestista
construction-cost-control:
  en: job cost (report|tracking|forecast); cost complete; CVR; cost value reconciliation; (track|manage|control) construction (budget|costs); buyout savings; committed costs
  es: (desviaciones|costes|costos|margen|presupuesto) obra (controlar|control|seguimiento); planificación económica obra; cierre mensual obra; producción certificación coste; coste objetivo
preconstruction:
  en: precon; GMP (proposal|development); (schematic|design) phase budget; early contractor involvement; PCSA
  es: estudio previo obra; planificación inicial obra; fase (licitación|estudio) obra
quantity-takeoff:
  en: (measure|calculate|quantify) quantities (drawings|plans); BOQ; (PlanSwift|CostX); (quantity|material|lumber|concrete) takeoff; material list (plans|drawings); (took|take) off (concrete|steel|quantities|drywall|rebar|lumber); (worked out|calculate|figure) (sand|block|bricks|lumber|materials) needed
  es: mediciones (planos|proyecto|partidas|certificaciones|presupuestos); (medir|mido) (partidas|obra); cubicar; números generadores; volumetrías obra; cantidades obra; (calcular|cubicar) (material|hormigón|ladrillos) (pedir|necesario|obra)
quantity-surveying:
  en: quantity surveyor; final accounts; MRICS; (NRM|SMM7); valuations variations
  es: mediciones certificaciones; relación valorada; liquidación obra mediciones
progress-valuations:
  en: (G702|G703); schedule values; pay apps; progress billing; payment (applications|certificates); (monthly|construction) draws
  es: certificaciones (mensuales|subcontratas|origen|cliente); certificar (obra|partidas); relación valorada; estados pago obra; proformas subcontratas; actas (cobro|parciales) obra
construction-scheduling:
  en: (week|weekly) (lookahead|look) schedule; lookaheads; (CPM|baseline) schedule; sequence (trades|subcontractors); (programme|program) works; Asta Powerproject
  es: (planning|plan|calendario|programa|Gantt) obra; planificar (obra|tajos|gremios); plazos ejecución obra; curva S
subcontractor-management:
  en: (manage|coordinate|supervise|oversee|oversaw|schedule|direct|hire) (subcontractors|subs|subbies|contractors|trades); trade partners; (outside|external) (contractors|vendors) (repairs|maintenance); escort contractors; (ran|run|manage|coordinate|schedule|chase) subs (site|job|foremen|trades|project|crews|suppliers|inspections)
  es: (coordinar|supervisar|gestionar|controlar|dirigir|seguimiento) (subcontratas|contratas|contratistas|subcontratistas|gremios); (coordinar|supervisar|acompañar) empresas (externas|mantenedoras); coordinar industriales obra; (organizar|coordinar|controlar) (gremios|tajos industriales|oficios|contratas)
subcontractor-bidding:
  en: (solicit|level|scope|compare) (subcontractor|sub) (bids|quotes); bid leveling; BuildingConnected; (award|negotiate|write) subcontracts; invitations bid
  es: comparativos (ofertas|subcontratas|industriales); (pedir|solicitar|negociar) ofertas (subcontratas|industriales); (adjudicar|contratar) subcontratas
bid-documents:
  en: (review|prepare|read) (tender|bid) (documents|package|specifications); plans specs addenda; bid forms
  es: (estudiar|estudio|revisar|análisis) pliegos; memoria técnica licitación; bases licitación obra; documentación licitación obra
construction-administration:
  en: (process|review|track|log) (submittals|RFIs); review shop drawings; submittal log; ASIs; CA phase
  es: (actas|documentación|expediente) obra; acta replanteo; (aprobación|fichas) materiales dirección facultativa; libro subcontratación; control documental obra
lien-waivers:
  en: (conditional|unconditional) waivers; preliminary notices; mechanics lien
  es: (liberación|carta) gravamen contratista; finiquitos subcontratistas
requests-for-information:
  en: (write|wrote|submit|answer|track|issue) RFIs; RFI log; technical queries (designer|architect); RFIs (submittals|logged|answered|wrote|architect)
  es: consultas (dirección facultativa|proyectista); RDI obra; RFIs obra
change-orders:
  en: (price|negotiate|track|process) (variations|PCOs|CORs); compensation events; extra work (tickets|orders); scope changes (owner|subcontractor)
  es: contradictorios (obra|certificaciones|modificados); (modificado|reformado) proyecto obra; (trabajos|partidas) (extras|adicionales) obra; obra extraordinaria; reclamaciones económicas obra
construction-contracts:
  en: (JCT|FIDIC|NEC3|NEC4); (draft|negotiate|administer|write) subcontracts; GMP contract; prime contract; retainage
  es: FIDIC; contratos (subcontratas|subcontratistas|industriales); contrato (EPC|llave mano|precio alzado); retenciones garantía obra
aia-documents:
  en: (G702|G703|A101|A201|A401); AIA (billing|forms)
  es: (G702|G703|A201); formatos AIA
building-codes:
  en: (pass|passed) (building|code|city|county) inspections; code (compliant|violations|review); building control; IRC; approved documents; local codes construction
  es: DB (SI|SUA|HE|HS|HR); (LOE|OGUC|NSR); normativa (urbanística|accesibilidad|construcción); código (técnico|estructural)
plumbing-codes:
  en: (UPC|IPC) (code|plumbing); pass plumbing inspection; WRAS; water regs; (rough-ins|plumbing|top-outs|DWV) passed inspection
  es: (HS4|HS5); RIDAA; normativa (agua|saneamiento) instalaciones; boletín (agua|fontanería)
construction-methods:
  en: (wood|steel|concrete|timber) frame construction; post tension; tilt wall; cast place concrete; construction (sequencing|details); (foundations|footings) (framing|structure) finishes
  es: (soluciones|detalles|procedimientos) constructivos; (cimentación|estructura) (cerramientos|acabados); forjado (reticular|unidireccional); fases obra; unidades obra
construction-materials:
  en: (order|select|source) (lumber|timber|aggregates|rebar|drywall|concrete); builders merchant; lumber yard; (brick|block) (mortar|cement)
  es: (cemento|mortero) (ladrillo|áridos|yeso|bloque); (pedir|pedido|recepción|acopio) (hormigón|ferralla|áridos|material obra); almacén construcción; polvero; corralón
building-permits:
  en: (pull|obtain|secure|apply) (building|construction|electrical|plumbing) permit; plan check; certificate occupancy; planning permission; permit (expediting|set)
  es: (tramitar|solicitar|obtener) (licencia|permiso) (obra|edificación|construcción); primera ocupación; declaración responsable obra; visado proyecto; recepción municipal
building-inspection:
  en: (home|building|code) inspector; (condition|dilapidation) survey; inspect (homes|buildings|structures) (defects|code); special inspections
  es: (ITE|IEE) (edificios|informe); patologías (edificación|edificios|estructurales); informe evaluación edificio; peritaje (edificio|vivienda)
snagging:
  en: punchlist; (clear|close|complete|fix) (snags|punch); punch (walk|items); defects list handover; (put right|fix|rectify|make good) defects (handover|completion|closing); snags (handover|list|plots|site)
  es: (lista|listado|hacer) repasos; repasos (entrega|viviendas|postventa); (remates|rematar) (obra|finales); postventa viviendas; levantamiento observaciones obra
construction-closeout:
  en: (closeout|handover|turnover) (package|binder|manuals); (substantial|practical) completion; certificate occupancy; warranties O&M manuals; (handed|hand|turned|turn) over (O&Ms|O&M|warranties|as-builts); close punch list
  es: (acta|certificado) (recepción|final) obra; libro edificio; entrega obra; dossier final obra; finiquito obra
constructability-review:
  en: review (drawings|design) (conflicts|clashes|feasibility) construction; identify scope gaps drawings
  es: (revisar|revisión) proyecto (incongruencias|indefiniciones|interferencias); viabilidad constructiva
value-engineering:
  en: VE (options|proposals|log); (propose|proposed) alternate (materials|methods) (cost|savings)
  es: (proponer|propuesta) alternativas constructivas; optimización (proyecto|soluciones) coste obra
blueprint-reading:
  en: (work|build|built|fabricate|weld|install|machine|assemble|follow) (drawings|prints|blueprints); (read|interpret|review) (prints|drawings|isometrics); plans specs; (shop|fabrication|construction|structural) drawings; layout prints; from (drawings|prints|schematics) (laid|wired|frames|openings|tacked|welded|machined|fabricated); (first-off|parts|dimensions) against (print|drawing)
  es: (según|siguiendo|conforme) plano; (trabajar|montar|fabricar|soldar|replantear|mecanizar|armar) planos; (leer|leo|interpretar|entender|manejo|revisar) (planos|croquis|despieces|isométricos); planos (taller|montaje|despiece); (contra|sobre|según) plano (pieza|verificar|medir|montar|cortar|comprobar)
technical-manuals:
  en: (follow|read|consult|use|per) (OEM|manufacturer|workshop|maintenance) (manuals|procedures|specifications); (AllData|Autodata|Identifix); service bulletins; exploded diagrams
  es: (según|seguir|siguiendo|consultar|leer) (manual|especificaciones|pautas) fabricante; Autodata; (interpretar|consultar) documentación técnica; boletines técnicos; (despiece|despieces|documentación) fabricante
construction-software:
  en: Procore; Buildertrend; PlanGrid; Fieldwire; CoConstruct; Aconex; CMiC; Bluebeam
  es: Procore; Presto obra; Menfis; Arquímedes mediciones; Dalux; PlanRadar; Neodata
estimating-software:
  en: PlanSwift; HeavyBid; RSMeans; Accubid; CostX; ProEst; Sage Estimating; Xactimate
  es: Presto (mediciones|presupuestos); Menfis; Arquímedes (mediciones|presupuestos); Neodata; TCQ; BC3
hand-tools:
  en: (wrenches|spanners|screwdrivers|pliers|chisels|trowel); own tools; (hammer|saw) (drill|level); (shovel|rake|hoe) (use|dig); socket set; tools trade; (assemble|install|repair) (furniture|fixtures|doors); (replace|change) (bearings|brakes|faucets)
  es: (destornillador|alicates|formón|azada); herramienta (propia|básica|taller); (manejo|uso|manejar|usar) herramientas; (martillo|llaves) (taladro|sierra); pico pala; (montar|reparar) (muebles|puertas); (cambiar|sustituir) (rodamientos|grifos|frenos)
laser-level:
  en: (rotary|line|pipe|grade) laser; (shoot|shot|check) (grades|elevations); (dumpy|transit) level; laser (set out|levels|grades|openings|rotary|plumb)
  es: (nivelar|replantear|nivelación) láser; (sacar|tomar|pasar) niveles obra; nivel óptico
torque-wrench:
  en: torque (bolts|fasteners|lugs|spec|flanges); torquing
  es: par apriete; dinamométrica; torquear; apriete controlado
wrenches:
  en: (socket|pipe|adjustable) wrench; ratchets sockets; (tighten|loosen) (bolts|nuts|fittings)
  es: llaves (fijas|Allen|inglesa|carraca|grifa); (apretar|reapriete|apriete) (tornillería|tuercas|pernos)
power-tools:
  en: (circular|miter|mitre|chop|reciprocating) saw; (hammer|SDS|cordless) drill; impact driver; (angle|disc) grinder; sawzall; jigsaw; nail gun; jackhammer; (drills|sanders) (saws|grinders); (breaker|jackhammer|kango) (concrete|tarmac|asphalt); (air|impact|electric) (driver|screwdriver); (ground|grind) welds; (Sawzall|Hilti|Stihl saw|chop saw)
  es: (taladro|amoladora|atornillador|ingletadora|rozadora|lijadora|rotomartillo); (manejo|uso|cortar|corte) radial; martillo (eléctrico|percutor|picador); sierra circular; pequeña maquinaria; martillo (rozas|picador|eléctrico|demoledor|percutor); radial (cortar|repasar|cordones|desbastar); rozadora; amoladora
impact-tools:
  en: impact (gun|driver); rattle gun; air impact
  es: atornillador impacto; pistola neumática ruedas
power-saws:
  en: (circular|miter|mitre|chop|reciprocating|concrete|tile) saw; sawzall; jigsaw; skilsaw; (rip|ripped|crosscut) (oak|plywood|hardwood|timber|lumber|MDF|sheets)
  es: ingletadora; tronzadora; sierra (circular|sable|calar); cortadora (disco|juntas); (escuadradora|ingletadora|seccionadora|caladora)
nail-gun:
  en: (framing|brad|finish|roofing) nailer; Paslode; staple gun
  es: pistola clavos; grapadora neumática; clavadoras
pneumatic-tools:
  en: air (ratchet|hammer|chisel|sander|gun); DA sander; die grinder
  es: (pistola|lijadora|atornillador|remachadora|grapadora) neumática; herramientas aire comprimido
power-drill:
  en: (hammer|SDS|core|mag) drill; drill (holes|anchors|concrete); screw gun; drills (saws|grinders)
  es: taladrar; atornillador; rotomartillo; (taladros|agujereadora) (radial|amoladora); martillo percutor
jackhammer:
  en: (demolition|chipping) hammer; (Kango|breaker) concrete; (break|broke) (concrete|pavement)
  es: martillo (picador|eléctrico|rompedor); picar (hormigón|solera|pavimento); rotomartillo demoler; (rozas|zanjas|picar|solera) martillo
angle-grinder:
  en: grind (welds|steel|metal|seams); (cutting|flap|grinding) (disc|wheel); abrasive wheels; grinders (saws|drills|torches); (ground|grind|dress) welds; flap (disc|wheel)
  es: amolar; rotaflex; (manejo|uso|cortar|corte|repasar) radial; (repasar|esmerilar|desbastar) (soldaduras|cordones); disco (corte|desbaste)
heavy-equipment:
  en: (operate|run|ran|drive|drove) (excavator|backhoe|dozer|loader|grader|digger|roller|scraper); (CAT|Komatsu|JCB|Volvo) (excavator|loader|dozer); (plant|equipment) operator construction; articulated (dumper|hauler); seat time; (dug|dig|ran|run|operate|load|grade) (Cat|Komatsu|JCB|Bobcat|Kubota) (320|336|966|D6|3CX|excavator|loader|digger); load trucks stockpile
  es: (manejar|manejo|operar|conducir|llevar) (retro|giratoria|mixta|pala|excavadora|bulldozer|motoniveladora|rulo); palista; maquinista (obra|retro|excavadora|cantera); maquinaria movimiento tierras; dúmper articulado; giratoria (toneladas|zanjas|vaciados|cadenas|ruedas); (cargar|carga) (bañeras|camiones|dúmperes) pala
compactor:
  en: wacker plate; jumping jack compaction; (vibratory|sheepsfoot|tandem) roller; compact (soil|backfill|subgrade); (roll|rolled|whack) (sub-base|subgrade|asphalt|tarmac|hardcore)
  es: (rulo|pisón|rana) (compactar|manejo|compactador); bandeja vibrante; compactar (zahorra|terreno|zanjas); vibrocompactador; apisonadora; (pasar|manejar|llevar) (rulo|pisón|rana) (zahorra|asfalto|zanjas|compactar|aglomerado)
excavator:
  en: (mini|tracked|ton|tonne) digger; 360 (operator|driver|ticket); (CAT|Komatsu) (320|336|PC200|PC210)
  es: giratoria (cadenas|ruedas|toneladas|manejo); miniexcavadora; mini retro; retro (cadenas|ruedas)
backhoe:
  en: JCB 3CX; 180 excavator; Case 580; rubber tire hoe
  es: (máquina|manejo|conducir|maquinista) mixta; retropala; JCB 3CX; pajarita excavación
wheel-loader:
  en: (front|bucket) loader; payloader; load trucks loader; (CAT|Volvo) (950|966|980|L120); load (trucks|hoppers|lorries) stockpile; loading shovel
  es: palista; (cargar|carga) camiones pala; payloader; pala (ruedas|frontal); (cargar|carga|alimentar) (bañeras|camiones|tolvas|dúmperes) pala
bulldozer:
  en: (D6|D8|D5) (CAT|operator); push (dirt|fill) blade; crawler tractor
  es: tractor (orugas|cadenas) ripper; (D6|D8) Caterpillar; buldozer
motor-grader:
  en: grader operator; blade (operator|roads); blue tops
  es: (maquinista|manejo|operador) niveladora; (refino|refinar) (caminos|explanada)
skid-steer:
  en: skidsteer; (skid|track) loader
  es: Bobcat; mini (pala|cargadora)
site-dumper:
  en: (forward|tipping) dumper; ADT operator; rock truck
  es: dumper; autovolquete; dúmperes obra
telehandler:
  en: (Lull|SkyTrak|Manitou|Merlo); telescopic forklift; reach forklift site
  es: Manitou; Merlo telescópica; (carretilla|manejo|conductor) telescópica
crane-operation:
  en: (operate|run|ran) crane; crane (operator|lifts|picks); load charts; (critical|tandem) lifts; HIAB
  es: gruista; (manejar|manejo|operar) (grúa|pluma); (izar|izado) cargas; tabla cargas; puente grúa; camión pluma
lorry-loader-crane:
  en: ALLMI; (Palfinger|Fassi); truck mounted crane; grab lorry
  es: (Palfinger|Fassi|Hiab); autocarga; (descargar|descarga|manejo) pluma; grúa (articulada|autocarga)
tower-crane:
  en: (luffing|luffer|hammerhead) crane; Potain; self erecting crane
  es: gruista (torre|obra|edificación); Potain; grúa automontante
mobile-crane:
  en: (crawler|terrain|hydraulic) crane; (Grove|Tadano|Manitowoc) crane; Liebherr LTM
  es: grúa (telescópica|celosía|todoterreno); Liebherr LTM; autogrúa
overhead-crane:
  en: (pendant|jib|EOT) crane; shop crane; (move|lift) (coils|dies|plates) crane
  es: grúa pórtico; (mover|movimiento) (bobinas|chapas|moldes) grúa; puentes grúa
hoists:
  en: chain (fall|block); (electric|lever) hoist; tirfor
  es: tecle; maquinillo; cabrestante; tráctel
aerial-lifts:
  en: (scissor|boom|Genie) lift; cherry picker; bucket truck; IPAF
  es: plataforma (tijera|articulada|telescópica); (camión|trabajo) cesta; (manejo|uso) (elevadoras|plataformas) altura; manlift; canastilla elevadora; desde (tijera|cesta); plataforma (tijera|articulada)
boom-lift:
  en: (articulating|telescopic) boom; bucket truck; IPAF 3b
  es: plataforma (articulada|telescópica); camión cesta; PEMP 3B
scissor-lift:
  en: scissor (boom|platform); IPAF 3a
  es: (elevador|elevadora|PEMP) tijera; tijeras brazos plataformas
rigging:
  en: (rig|sling) (loads|steel|equipment|machinery); slings shackles; rigger; slinger; lift plans; spreader bar; (slung|sling|choked|rigged) (weldments|loads|beams|steel|pipe|dies)
  es: eslingar; estrobar; eslingas grilletes; (enganchar|amarrar) cargas grúa; rigger; maniobrista; plan izaje
crane-signalling:
  en: banksman; (signal|direct|guide) crane; hand signals (crane|lift); signalperson; slinger signaller
  es: señalista grúa; (dirigir|guiar|señales) (gruista|grúa); señalero
drilling-operations:
  en: drill rig; (drill|drilled) (wells|boreholes); (roughneck|derrickhand|floorhand); driller
  es: sondista; perforista; (perforar|perforación) (pozos|barrenos|pilotes); carro perforador
directional-drilling:
  en: HDD (rig|bore|crew); Ditch Witch bore; DigiTrak
  es: PHD perforación; hinca tubería; perforación (topo|horizontal)
electrical-work:
  en: electrician; (wire|rewire) (house|panel|building|outlet|motor); (replace|install|change) (outlets|sockets|receptacles|breakers|ballasts); (pull|run|ran) (wire|conduit); consumer unit; (120V|240V|277V|480V); (troubleshoot|trace) circuits; light fixtures (install|replace); GFCI; minor electrical; (change|swap|upgrade|replace|fit) (fuse boards|consumer units|sockets|receptacles|breakers); amp service; ground rods; (wire|rewire) (houses|homes|flats|panels)
  es: electricista; (cambiar|instalar|sustituir|colocar|reparar) (enchufes|interruptores|luminarias|magnetotérmicos|diferenciales|fluorescentes); (tirar|pasar) cable; cablear; cuadro eléctrico; puntos luz; avería eléctrica; baja tensión; (tomacorrientes|apagadores); instalación eléctrica; (montar|cablear|cambiar) (magnetotérmicos|diferenciales|enchufes|interruptores)
electrical-installation:
  en: (wire|rewire) (houses|homes|buildings|offices|units|kitchens); (install|fit) (outlets|sockets|receptacles|panels|breakers|circuits) (lighting|switches|electrical|wiring); (pull|run|ran|bend|bent) (wire|conduit|romex|EMT); consumer unit; (service|panel) upgrade; branch circuits; (first|second) fix electrical; rewires; (first|second) fix (houses|plots|electrics|wiring) (second|electrical|wiring); (wire|rewire) (houses|homes|flats|shops|offices)
  es: (instalar|montar|colocar|colocación) (enchufes|luminarias|mecanismos|tomacorrientes); (tirar|pasar|meter) (cable|corrugado); cablear (viviendas|naves|locales|cuadros); puntos luz; (montar|cambiar) cuadro eléctrico; derivaciones individuales; acometida eléctrica; centralización contadores; instalador electricista; rozas cajas tubos
ev-chargers:
  en: EVSE; (car|vehicle) (chargers|chargepoints); Tesla wall connector; Zappi
  es: wallbox; electrolineras; cargador coche eléctrico; infraestructura recarga
earthing:
  en: (ground|earth) (rods|grid|electrode); (equipotential|main) bonding; Cadweld; earth loop impedance
  es: picas tierra; (red|malla|resistencia) tierras; telurómetro; soldadura (aluminotérmica|exotérmica); pozo tierra; (medir|medía) tierras (aislamiento|boletín|telurómetro); (clavar|hincar|instalar) picas
lightning-protection:
  en: lightning (rods|conductors); air terminals
  es: puntas Franklin; protección rayo
residential-wiring:
  en: (wire|rewire) (houses|homes|flats|apartments); romex; consumer unit; 200 amp service; domestic (rewires|electrician); Part P; residential electrician; (200|100) amp service; Romex
  es: (instalación|reforma) eléctrica (vivienda|piso|chalet|casa); (cablear|electrificar|electrificación) (viviendas|pisos|chalets); electricista (viviendas|domiciliario|residencial); boletines viviendas
commercial-electrical:
  en: (wire|wiring|electrical) (offices|retail|stores|schools|restaurants|hotels); MC cable; 277V lighting; commercial electrician; EMT conduit; (EMT|feeders|MC cable|switchgear) (hospital|school|office|retail|hotel|mall)
  es: (instalación|instalaciones) eléctrica (locales|oficinas|hoteles|tiendas|supermercados); pública concurrencia; electricidad (locales|terciario)
industrial-electrical:
  en: 480V; (wire|troubleshoot|connect) (motors|MCCs|VFDs|machinery); (plant|industrial|mill) electrician; rigid conduit; motor control center; SWA glanding
  es: electricista (industrial|planta|fábrica); (instalación|mantenimiento) eléctrica (naves|fábrica|planta|maquinaria); (cablear|conectar|conexionar) (motores|máquinas|variadores); cuadros (potencia|maniobra); CCM; fuerza control; (bandeja|rejiband|blindobarra|cuadros|cableado) (naves|fábricas)
three-phase-power:
  en: (480V|415V|400V|208V); (star|wye) delta; phase (rotation|imbalance); 480 (volt|VAC)
  es: trifásico; trifásica; (380V|400V|440V); estrella triángulo; equilibrado fases
low-voltage:
  en: LV (panel|distribution|installation|cabling|switchgear); (24V|24VDC|230V); (alarm|data|security) cabling; consumer unit
  es: REBT; CGBT; (230V|220V|400V); cuadros (distribución|vivienda); boletín eléctrico; instalación eléctrica (viviendas|locales); corrientes débiles; cablear (pisos|viviendas|locales); (montar|cuadros) (magnetotérmicos|diferenciales)
medium-voltage:
  en: MV (switchgear|cable|network); (11kV|33kV|15kV|4160V); ring main unit; pad mount transformer
  es: (celdas|líneas|redes|cable) MT; (20kV|15kV|30kV); centros transformación; Ormazabal
high-voltage:
  en: HV (switching|cable|authorised|substation); (132kV|138kV|230kV|345kV|400kV); transmission substation
  es: (líneas|subestación|maniobras) AT; (66kV|132kV|220kV|400kV); subestaciones eléctricas; descargos líneas
electrical-panels:
  en: (wire|build|built|install|terminate|upgrade) (control|breaker|distribution|electrical) (panel|cabinet|board); panelboards; consumer unit; load center; DIN rail; UL 508A; fuse board
  es: (montar|cablear|armar|revisar|cambiar|peinar) (cuadros|tableros|armarios) (eléctricos|mando|distribución|protección|potencia); cablear cuadros; cuadrista; CGBT; embarrados; carril DIN; cuadro general; centros carga; cuadros (magnetotérmicos|diferenciales|contactores|guardamotores)
electrical-schematics:
  en: (read|follow|interpret|trace|use) (wiring|ladder|circuit|electrical) (diagram|prints|drawing); (wire|troubleshoot) schematic; (one|single) line diagram; (wires|wired|cabinets|panels) from (prints|diagrams); (drew|draw) (one-lines|wiring diagrams|panel schedules)
  es: (según|siguiendo|leer|leo|interpretar|seguir) esquema; unifilares; multifilares; esquemas (mando|fuerza|maniobra|potencia); cablear (plano|esquema)
conduit-installation:
  en: (bend|bent|run|ran|install|thread) (conduit|EMT|trunking|raceway); cable (tray|basket|ladder); Unistrut
  es: (montar|colocar|instalar|tirar|meter) (corrugado|canaleta|Rejiband); tubo (corrugado|rígido); bandeja (cables|perforada|rejilla); entubar; charolas eléctricas
cable-pulling:
  en: (pull|run|ran|fish) (wire|cable|feeders|romex|Cat6); fish tape; tugger; (wire|rewire) (houses|buildings)
  es: (tirar|pasar|tender|meter|tirada) (cable|cableado|manguera eléctrica); cablear; guía pasacables; tendido líneas; (tirar|tirada|pasar|tender) (líneas|mangueras|acometidas) (bandeja|tubo|naves|eléctricas)
cable-termination:
  en: (terminate|splice|gland|crimp|land) (cable|wire|conductors|SWA|feeders); lugs ferrules; cable jointing; terminal blocks
  es: (conexionar|embornar|crimpar); (empalmar|empalmes|conectar) (cables|conductores); (punteras|terminales) cable; borneros; prensaestopas
lighting-installation:
  en: (install|replace|change|hang|fit|repair) (lights|luminaires|ballasts|bulbs|lamps|downlights); light (fixtures|fittings); LED (retrofit|upgrade); emergency lighting; relamping; (hung|hang|fit|retrofit|swap|replace) (high bays|troffers|downlights|ballasts|luminaires|can lights|light fittings)
  es: (instalar|cambiar|sustituir|montar|colocar|cambio|sustitución) (luminarias|bombillas|fluorescentes|lámparas|focos|downlights); puntos luz; (alumbrado|luces) emergencia; (cambio|sustitución|iluminación) LED
street-lighting:
  en: streetlights; (lighting|lamp) columns; light poles; G39
  es: farolas; báculos; alumbrado (vial|exterior|municipal)
power-lines:
  en: lineman; linesman; (set|climb|frame) poles; string conductor; hot stick
  es: liniero; (apoyos|postes) (líneas|tendido|izado); red (aérea|trenzada); torres alta tensión; tensado conductores
electrical-testing:
  en: (test|check|measure|verify) (continuity|voltage|amperage|polarity); insulation resistance; EICR; (RCD|loop|hipot) test; megger; 2391; test circuits
  es: (medir|mido|comprobar|medición|comprobación) (continuidad|tensión|aislamiento|tierras|diferenciales|intensidad); telurómetro; boletín eléctrico; (revisión|inspección) OCA; polímetro; (medir|medía|medición|comprobar) (tierras|aislamiento|continuidad|disparo diferenciales)
pat-testing:
  en: PAT (test|tester); test tag appliances
  es: (prueba|revisión) seguridad eléctrica aparatos; ensayo PAT
multimeter:
  en: (check|measure|test) (voltage|continuity|ohms); Fluke meter; DMM; (volt|ohm) meter; DVOM; Fluke (meter|shorts|tripping|voltage|tested|RCDs); (ohm|ohmed) out
  es: (medir|mido|comprobar) (tensión|voltaje|continuidad); (manejo|uso) (tester|Fluke)
clamp-meter:
  en: amp (clamp|draw|probe); (measure|check) amperage
  es: (medir|medición|comprobar) (consumos|amperaje|intensidad) (motor|compresor|fases); amperímetro gancho; tenaza amperimétrica
insulation-tester:
  en: insulation resistance; (meg|megged) (motors|cables); meggered; meggering; IR tested (circuits|cables|motors)
  es: megger; (medir|medición|resistencia) aislamiento
electric-motors:
  en: (replace|wire|rewire|troubleshoot|change|test) motors; motors (drives|gearboxes|pumps|starters); induction motor; gearmotor
  es: (cambiar|sustituir|conectar|conexionar|cambio|revisar) motores (variadores|bombas|reductores|eléctricos); motorreductores; motores variadores; motor asíncrono; arranque motores
motor-rewinding:
  en: rewind (motors|stators|armatures); coil winding
  es: (bobinar|rebobinar) (motores|estator)
electrical-equipment:
  en: (switchgear|switchboards|panelboards); (breakers|transformers) (panels|disconnects|motors); (maintain|install|service) (transformers|generators|disconnects)
  es: aparamenta; (cuadros|tableros) eléctricos; (magnetotérmicos|contactores); (mantener|mantenimiento|instalar) (transformadores|SAI); baterías condensadores
uninterruptible-power-supplies:
  en: UPS (batteries|maintenance|bypass|generators); Liebert
  es: SAIs; UPS (baterías|mantenimiento); no break; Salicru
switchgear:
  en: switchboards; ring main unit; (rack|racking) breakers; (ACB|VCB) maintenance
  es: celdas (MT|media tensión|SF6); interruptores potencia
circuit-breakers:
  en: (replace|install|reset|test) (breakers|MCBs|RCDs|RCBOs); MCCB; (GFCI|AFCI); (fuse boards|consumer units) (change|upgrade|swap|fit); (RCBOs|MCBs|AFCI)
  es: magnetotérmicos; (cambiar|instalar|comprobar) diferenciales; termomagnéticos; protecciones eléctricas; guardamotores
power-transformers:
  en: (install|test|maintain|set) transformers; transformer (oil|kVA); tap changer
  es: trafos; transformador (kVA|aceite|potencia)
transformer-stations:
  en: (secondary|unit|package|distribution) substation; pad mount transformer
  es: (montaje|mantenimiento|maniobras) CT celdas; celdas trafo; centro (seccionamiento|reparto) MT
motor-controls:
  en: (soft|DOL|magnetic) starter; star delta; MCC buckets; contactors overloads; start stop circuit
  es: estrella triángulo; arrancador (suave|progresivo|estático); inversión giro; guardamotores; maniobra eléctrica; contactores (temporizadores|relés)
contactors-and-relays:
  en: (replace|test|wire|troubleshoot) (relays|contactor|overloads); (safety|timer|overload) relay
  es: (cambiar|sustituir|comprobar|cablear) (relés|contactor); relé (térmico|seguridad); guardamotores
control-wiring:
  en: (wire|terminate) (sensors|thermostats|PLC|actuators); (24V|24VDC) (controls|circuit); field wiring; (land|wire|terminate|label) control (cabinets|panels|circuits)
  es: (cablear|conexionar|cableado) (sensores|maniobra|autómata|señales|termostatos); cableado campo; (embornar|cablear|mangueras|conexionar) maniobra
generators:
  en: (standby|backup|diesel) generator; transfer switch; load bank; Generac
  es: grupo electrógeno; generador (diésel|emergencia); planta eléctrica emergencia; conmutación red grupo
national-electrical-code:
  en: NEC (compliant|compliance|standards|article); (conduit|box) fill; pass electrical inspection
  es: código eléctrico (nacional|estadounidense); norma NEC
electrical-codes:
  en: NEC; (17th|18th) edition; BS7671; pass electrical inspection; (wire|wiring) code; Part P; (EICR|EICRs); (wiring|electrical|panels) passed inspection
  es: REBT; ITC BT; RETIE; NOM 001 SEDE; boletines eléctricos; reglamento (electrotécnico|baja tensión); normativa (SEC|AEA); boletín (tierras|aislamiento|eléctrico|instalación); ITC-BT
bs-7671:
  en: IET (regs|regulations); 2382 Guilds; 17th edition; EICR
  es: BS7671; reglamento eléctrico británico
rebt:
  en: ITC BT; Spanish wiring regulations
  es: ITC BT; boletines eléctricos; certificado instalación eléctrica; instalador autorizado baja tensión; reglamento electrotécnico
alarm-installation:
  en: (install|program|fit|service) (alarm|intrusion|intruder) (panel|system); motion (detectors|sensors) install; door contacts; (Texecom|Qolsys); (DSC|Honeywell|Galaxy) panel
  es: (instalar|montar|programar) alarmas; (central|centrales|detectores) intrusión; volumétricos; (Ajax|Risco|Paradox) alarmas; conexión CRA
electronic-security:
  en: (card|badge) readers install; maglocks; (Lenel|Genetec|CCURE|Paxton); (intrusion|alarms) CCTV; electric strikes
  es: (intrusión|alarmas) CCTV; (lectores|tornos) control accesos; cámaras alarmas; (Hikvision|Dahua)
door-entry-systems:
  en: (video|audio) (entry|intercom); (install|repair) intercoms; Aiphone
  es: (Fermax|Tegui|Golmar); telefonillos; porteros (electrónicos|eléctricos); interfonos; citófonos
cctv-installation:
  en: (install|mount|configure|fit|aim) (CCTV|NVR|DVR); (install|mount|fit) (IP|security|surveillance|PTZ) cameras
  es: (instalar|montar|configurar) (CCTV|videograbadores|NVR|DVR); (instalar|montar|instalación) cámaras (IP|vigilancia|seguridad)
cctv:
  en: (IP|PTZ|surveillance) cameras; (NVR|DVR); (Hikvision|Avigilon|Dahua); review footage
  es: cámaras (IP|vigilancia|domo); videovigilancia; videograbador; (Hikvision|Dahua)
fire-protection-systems:
  en: (install|test|inspect|service) (sprinklers|standpipes); fire (alarm|pump) (install|test|panel|inspection); smoke detectors (install|test); (Notifier|Simplex) panel; NICET; sprinkler fitter; dry riser
  es: (BIE|BIEs); rociadores; (instalaciones|sistemas|mantenimiento) PCI; (central|centralita|detectores) (incendios|humo); RIPCI; hidrantes; grupo presión incendios; Notifier
fire-extinguisher-servicing:
  en: (inspect|recharge|service|tag|hydrotest) extinguishers; NFPA 10
  es: (revisar|recargar|retimbrar|recarga) extintores; retimbrado
nfpa:
  en: life safety code; NICET; NFPA72
  es: (norma|normativa|estándar) NFPA; código seguridad humana
solar-installation:
  en: (install|mount|wire|fit) (solar|PV) (panels|modules|arrays|systems); rooftop solar; (racking|rails) modules; microinverters; NABCEP; solar installer
  es: (montar|instalar|colocar|conexionar) (placas|paneles|módulos) (solares|fotovoltaicos); (instalación|montaje) autoconsumo; estructura coplanar; strings inversor; (montaje|obra) (parque|planta|huerto) (solar|fotovoltaico); seguidores solares
power-inverters:
  en: (SolarEdge|Enphase|Fronius|Sungrow); (string|hybrid|central) inverter; microinverters
  es: inversor (Huawei|Fronius|SMA|híbrido|string|Sungrow); microinversores; (conectar|configurar|conexionado) inversores (placas|paneles|baterías)
solar-thermal-installation:
  en: solar (hot water|collectors); evacuated tubes
  es: (captadores|colectores) solares; termosifón; placas (térmicas|ACS); calentador solar
building-services:
  en: M&E; (HVAC|mechanical) electrical plumbing; plant rooms; (boilers|chillers) (AHUs|pumps); hard (FM|services)
  es: (electricidad|eléctricas) fontanería climatización; (clima|climatización) (PCI|ACS); salas (máquinas|técnicas|calderas); grupos presión; instalaciones (generales|técnicas) edificio
automatic-doors:
  en: (garage|overhead|roller|sectional) doors (install|repair|service); gate (operators|motors|automation); dock levelers; door operators
  es: puertas (garaje|seccionales|rápidas|basculantes); (motorizar|automatizar|automatismos) (puertas|cancelas|portones); muelles carga reparar; barreras automáticas
mep-coordination:
  en: coordinate (MEP|M&E) (trades|subcontractors|drawings); clash detection; overhead coordination
  es: coordinar (instaladores|instalaciones) obra; interferencias instalaciones; jefe instalaciones obra
plumbing:
  en: plumber; (install|replace|repair|fix|fit) (toilet|faucet|tap|sink|shower|disposal); (copper|PEX) (pipe|pipework|lines); repipe; (fix|repair) (leaks|pipes); (unclog|unblock|snake) (drain|toilet|sink); water heater (install|replace); (supply|waste) lines; DWV; bathroom (install|fitting); (swap|change|replace|fit|set|reset) (taps|faucets|toilets|disposals|shower valves|stopcocks); (roughed|ran|run|crimp) (PEX|DWV|CPVC); sweat copper
  es: fontanero; plomero; gasfíter; (cambiar|instalar|reparar|arreglar|montar) (grifo|cisterna|inodoro|sanitarios|lavabo|sifón|termo|bajante); (tubería|tubo) (cobre|multicapa|PEX|PPR|polibutileno); (reparar|arreglar) (fugas|tuberías|cañerías); desatascos; agua fría caliente; desagües; montantes agua; llaves paso; (tirar|montar|instalar|prensar) (multicapa|PEX|polibutileno|PPR); (sustitución|sustituir|cambiar|reparar) (bajantes|sifones|llaves paso|latiguillos); (colgar|cambiar|instalar) (termos|calentadores)
pipe-fusion:
  en: (fuse|fusion|weld) (HDPE|poly|PPR); electrofusion; socket fusion; McElroy
  es: electrofusión; (soldar|soldadura) (polietileno|polipropileno|PPR|PEAD); termofusionar; electrosoldables
plumbing-fixtures:
  en: (install|replace|set|fit|repair) (toilet|faucet|tap|sink|basin|tub|shower|urinal); sanitaryware; bathroom suites; garbage disposal; flush valves
  es: (cambiar|instalar|montar|colocar|reparar|arreglar|cambio) (grifo|inodoro|lavabo|cisterna|bañera|fregadero|bidé|váter); plato ducha; (montar|instalar|colocar|colocación) sanitarios baño; monomando; fluxores
backflow-prevention:
  en: RPZ; backflow (preventer|device|tester); cross connection
  es: válvulas antirretorno; desconectores agua
water-heaters:
  en: tankless; (unvented|hot water) cylinder; immersion heater; hot water tank; calorifier
  es: ACS; (instalar|cambiar|reparar) (termo|calentador|calefón|boiler|calefont); acumuladores agua; interacumulador
water-softeners:
  en: (install|service) softeners; reverse osmosis (install|unit); water filtration install
  es: descalcificador; (instalar|equipos) ósmosis; ablandador agua
leak-detection:
  en: (find|found|locate|trace|detect) leaks; (pressure|tightness|nitrogen) test; leak (check|detector|search); slab leak
  es: (localizar|buscar|detectar|búsqueda|localizador) fugas; geófono; gas trazador; prueba (presión|estanqueidad|nitrógeno|hermeticidad); detector fugas; (presurizar|estanqueidad) nitrógeno
leak-repair:
  en: (fix|repair|stop|seal) (leak|leaky|leaking); burst pipe; dripping (tap|faucet)
  es: (reparar|arreglar|solucionar|eliminar) (fuga|escape agua|pérdida agua|goteo); rotura (tubería|bajante|cañería); averías agua
drain-cleaning:
  en: (clear|unblock|snake|jet|rod|unclog) (drain|sewer|blockage|clog|toilet|sink); hydro jetter; drain auger; main line stoppage; sewer camera
  es: desatrancos; (desatascar|destapar|desatorar|desatrancar) (bajante|arqueta|cañería|desagüe|inodoro|fregadero|tubería|drenaje); camión cuba; atasco (arqueta|bajante|desagüe|tubería); (vaciado|limpieza) fosas sépticas
drainage-systems:
  en: (soil|waste|vent) (stack|pipe); DWV; (manholes|soakaways); septic (tank|system); (storm|foul|French) drain; sewer lateral; (cable|camera|jet|reline|repair|replace) (sewers|soil stacks|waste lines|laterals)
  es: bajantes (PVC|desagües|arquetas|fecales|pluviales); arquetas; (colectores|tubería) (saneamiento|pluviales|fecales); desagües PVC; fosa séptica; pozos registro; red evacuación; (sustitución|sustituir|cambiar|reparar|montar) (bajantes|arquetas|desagües|sumideros)
pipefitting:
  en: (fit|thread|groove|run|ran|install|fabricate) (pipe|piping|spools); pipefitter; steamfitter; Victaulic; ProPress; (copper|black iron) pipe; line sets; (roughed|ran|run|crimp|glue|thread|sweat|press) (PEX|PVC|CPVC|copper|black iron|cast iron)
  es: tubero; (montar|instalar|roscar|ranurar|prefabricar) (tubería|cañería); spools; tubería (cobre|multicapa|ranurada|acero|inox); cañista; líneas frigoríficas; pressfitting; (tirar|montar|prensar|soldar|roscar) (multicapa|PEX|polibutileno|PPR|cobre|tubería)
piping-isometrics:
  en: (read|fabricate|work) (isos|isometrics); spool drawings
  es: isométricas tubería; (interpretar|según|lectura) isométrico
gas-fitting:
  en: (run|ran|install|test) gas (line|pipe|pipework|appliance); CSST; tightness test; landlord gas (certificate|safety); CP12; CCN1
  es: gasista; instalador gas; (tubería|acometida|montante) gas; (instalación|revisión|inspección) (gas natural|propano|butano|GLP); instalaciones receptoras; boletín gas
hvac:
  en: (install|service|repair|maintain|troubleshoot) (furnaces|condensers|RTUs|AHUs|chillers|ductwork); heat pump; air (conditioner|handler); mini split; (AC|A/C) units; (VRF|VRV); VAV boxes; (heat|cooling) calls; superheat subcooling; change filters belts
  es: aire acondicionado; (instalar|montar|reparar|mantener|mantenimiento) (splits|climatizadoras|enfriadoras|fancoils); (máquinas|equipos|instalaciones) clima; bomba calor; aerotermia; (VRV|VRF); frío calor; (UTA|UTAs); rooftop; conductos (fibra|Climaver); (climatizadoras|fancoils|enfriadoras|rooftop|aerotermia)
air-conditioning:
  en: (AC|A/C|aircon) (unit|system|install|repair|service); air conditioner; mini split; (condenser|evaporator) coil; PTAC; condensing unit
  es: (split|multisplit|minisplit); aires acondicionados; unidad (interior|exterior) (conductos|cassette|clima); (Daikin|Fujitsu) (equipos|máquinas); expansión directa; (máquinas|equipos) aire
vehicle-air-conditioning:
  en: (recharge|regas|evacuate) (AC|A/C|aircon) (car|vehicle|truck); R1234yf; 609 (certification|certified); (brakes|suspension) (AC|A/C)
  es: (carga|recarga) aire acondicionado (coche|vehículo|taller); R1234yf; climatizador (coche|vehículo); (frenos|embragues) aire acondicionado; cargas aire (coches|vehículos|turismos|silenciosos|neumáticos)
vrf-systems:
  en: variable refrigerant; City Multi; VRF
  es: VRF; (caudal|volumen) refrigerante variable; City Multi
split-systems:
  en: (wall|cassette) (split|unit) install; multisplit; ductless; condenser air handler
  es: multisplit; (instalar|montar|reparar) split; split (pared|conductos|cassette)
air-conditioning-repair:
  en: (repair|fix|troubleshoot|diagnose) (AC|A/C|aircon|condensers); replace (capacitors|compressors|TXV); cooling calls; repair air conditioners; (recharge|weigh|top off|recover) (R-410A|R-22|R-32|Freon); replace (TXVs|evaporator coils|condenser fans)
  es: (reparar|averías|arreglar) (splits|climatización|aire acondicionado|aires); (cambiar|sustituir) compresor (split|clima|aire); servicio técnico (climatización|aire acondicionado); (cargar|recargar|recuperar) (R32|R410A|R410|gas split)
air-conditioning-installation:
  en: (install|fit|set) (AC|A/C|aircon|condensers|splits); (run|ran|braze) line sets; system changeouts; install air conditioners
  es: (instalar|montar|montaje) (splits|multisplit|minisplit|aire acondicionado|cassettes); preinstalación aire; abocardar; (tirar|montar) líneas frigoríficas
heating-systems:
  en: (install|replace|bleed|balance|fit) radiators; (service|install|repair) (boiler|furnace); hydronic; power flush; baseboard heat; zone valves; (flush|bleed|bled|hang|hung|balance|fit) radiators; powerflush; TRVs
  es: (instalar|montar|purgar|cambiar) radiadores; (instalar|reparar|revisar|mantenimiento) calderas; suelo radiante; calefactor instalador; sala calderas; estufas pellet
underfloor-heating:
  en: UFH; radiant (heat|tubing|loops); heated floors
  es: losa radiante; suelo refrescante; colectores Uponor
boilers:
  en: (combi|condensing|gas|oil) boiler; (Vaillant|Worcester Bosch|Baxi); (flue|combustion) analysis; boiler (room|service|swap); burner service; (service|fit|swap|install) (combis|combi); Worcester Bosch; Vaillant
  es: caldera (gas|gasoil|condensación|biomasa|mural); (Vaillant|Junkers|Saunier Duval|Baxi|Ferroli); análisis combustión; quemadores (gas|gasoil|calderas); sala calderas
steam-boilers:
  en: (firetube|watertube); boiler blowdown; high pressure boiler; Cleaver Brooks
  es: (pirotubular|acuotubular); generador vapor; purgas caldera; fogonero
steam-systems:
  en: steam (traps|lines|piping); condensate return
  es: purgadores vapor; (líneas|tuberías|trampas) vapor; retorno condensados
heating-furnaces:
  en: (install|repair|service|tune) furnace (gas|AC|residential|oil); forced air; (igniter|inducer) replace; flame sensor
  es: aerotermos; calefacción aire forzado; calefactores tiro balanceado
heat-pumps:
  en: (ASHP|GSHP); reversing valve; geothermal (system|unit); Ecodan
  es: (Altherma|Ecodan|Aquarea); geotermia; equipos aerotérmicos
refrigeration:
  en: (repair|service|install) (coolers|freezers|refrigerators|reefers); ice machines repair; (condensing|evaporator) units; TXV; superheat; (R404A|R448A|R134a); rack systems supermarket
  es: frigorista; (reparar|montar|mantenimiento|averías) (cámaras frigoríficas|vitrinas|congeladores|neveras|murales frío); central frigorífica; evaporadores condensadores; circuito frigorífico; válvula expansión; frío (industrial|comercial); desescarche
cold-rooms:
  en: (install|repair|service|build) (walk freezers|walk coolers|coldrooms); cold store (plant|maintenance); blast (freezer|chiller) repair
  es: cámaras (congelación|conservación|congelados); túnel congelación; cuartos fríos; panel frigorífico; cámaras (murales|compresores|evaporadores|desescarche|válvulas expansión)
refrigerant-handling:
  en: (recover|charge|reclaim|weigh) (refrigerant|freon); (R410A|R22|R32|R404A|410A); (evacuate|vacuum) system (charge|microns); manifold gauges; superheat subcooling
  es: (cargar|carga|recarga|recuperar|recuperación) (refrigerante|gas R); (R410A|R32|R404A|R134a|R22); vacío carga gas; bomba vacío manómetros; gases fluorados
industrial-refrigeration:
  en: ammonia (refrigeration|plant|system); (RETA|CARO|CIRO) certified; screw compressors refrigeration; (Frick|Mycom|Vilter)
  es: (amoniaco|NH3) (instalaciones|planta|frío|compresores); túneles congelación; compresores tornillo frío; condensadores evaporativos; centrales frigoríficas
commercial-refrigeration:
  en: (display|refrigerated) cases (repair|service); ice machines (repair|service); supermarket (refrigeration|racks); (Hussmann|Hoshizaki)
  es: (vitrinas|murales|botelleros|arcones) (reparar|reparación|mantenimiento|frigoríficos); frío (supermercados|hostelería); fabricadores hielo; CO2 transcrítico
chillers:
  en: (centrifugal|screw|absorption) chiller; chiller plant; (Trane|York|Carrier) chiller
  es: enfriadora; planta (enfriadora|agua helada); grupos frío agua
cooling-towers:
  en: condenser water; evaporative condenser; tower (fill|basin)
  es: torres (evaporativas|refrigeración); condensadores evaporativos
rooftop-units:
  en: RTUs; (package|packaged) units; rooftop (HVAC|AC)
  es: rooftop; roof top; (equipos|unidades) paquete; autónomos cubierta
air-handling-units:
  en: AHUs; makeup air unit; (MAU|DOAS); filters belts coils
  es: (UTA|UTAs|UMAs); climatizadores (filtros|correas|baterías); recuperadores calor
fan-coils:
  en: FCUs; fancoil
  es: fan coil; fancoil
thermostats:
  en: (Nest|Ecobee|Hive) (install|thermostat); heating controls; zone controls; (wired|install) (Nests|Ecobees)
  es: cronotermostato; Airzone; (sondas|controladores) temperatura (instalar|cambiar|configurar); válvulas termostáticas
ductwork:
  en: (install|hang|hung|fabricate|run|ran|seal) (duct|ducts) (HVAC|metal|flex|spiral|supply|return); (flex|spiral) duct; plenums; (grilles|registers) diffusers; tin knocker
  es: conductos (chapa|fibra|Climaver|aire|helicoidales); Climaver; rejillas difusores; conductero; ductería
ventilation-systems:
  en: (exhaust|extract|supply) fans; (MVHR|ERV|HRV); kitchen (hood|extract) install; air balancing; ductwork; (hung|hang|install|ran) (spiral flex|exhaust fans|diffusers|ducts|extractors)
  es: (extractores|extracción) (garajes|humos|cocinas|aire); recuperadores calor; (ventilación|renovación) (mecánica|forzada|aire); cajas ventilación; conductos aire; (rejillas|toberas) (difusores|conducto); (montar|instalar) (extractores|recuperadores calor)
indoor-air-quality:
  en: IAQ; (UV|HEPA) (purifier|filtration) HVAC; humidifiers dehumidifiers
  es: calidad ambiental interior; (sondas|medición) CO2 ventilación; purificadores aire
metalworking:
  en: (cut|bend|bent|drill|grind|weld|form|roll) (steel|metal|aluminum|aluminium|stainless); (fab|fabrication|welding|machine) shop; welder; machinist; press brake; (lathe|mill) parts; ironworker; (weld|welded|bevel|cut|drill|roll|tack) (beams|steel plate|angle iron|box section|base plates); (turn|machine) (shafts|bushings); made shafts (bushings|pins|lathe)
  es: (cortar|plegar|taladrar|soldar|curvar|mecanizar) (chapa|hierro|acero|perfiles|aluminio); taller (metálico|calderería|cerrajería|mecanizado|soldadura); soldador; calderero; tornero; herrero; estructuras metálicas; carpintería metálica; (soldar|cortar|plegar|biselar|curvar) (vigas|chapa|pletina|perfiles); (hacer|hacía|fabricar|tornear) (rejas|barandillas|portones|casquillos)
riveting:
  en: (buck|shoot|set|install|drill) rivets; rivet gun; Huck bolts
  es: remachar; remachadora; (colocar|poner) remaches
welding:
  en: welder; (MIG|TIG|SMAW|GMAW|GTAW|FCAW); (fillet|butt|groove) welds; (3G|4G|6G) (position|certified|test); (run|ran|lay) beads; (root|cap) pass; (7018|6010) (rod|electrode); (ran|run|laid|lay) (beads|root passes|fillets); (ran|run) wire (beams|plate|positions); (TIGged|MIGged|welded); (7018|6010) (rod|root|cap)
  es: soldador; (MIG|MAG|TIG); (electrodo|hilo) (semiautomática|rutilo|básico); cordones soldadura; sueldo (inox|tubería|chapa); pasada raíz; posición (3G|4G|6G); soldar (vigas|placas|chapa|hilo|electrodo|estructuras|bastidores|inox|tubería)
tack-welding:
  en: (fit|fitted) tack; tack (parts|plates|assemblies|pipe|joints); tacked (frames|parts|plate|pipe|joints|assemblies)
  es: puntear (piezas|estructuras|chapas|tubería|soldar); (armar|armado|montaje) punteado; puntear (bastidores|piezas|chapa|tubos|estructuras|conjuntos)
weld-symbols:
  en: weld (prints|callouts|maps); (read|interpret) weld drawings
  es: símbolos soldadura; (interpretar|lectura) planos soldadura
robotic-welding:
  en: (robot|robotic|cobot) weld (cell|program); Motoman weld
  es: (célula|celda|robot) soldadura; programar robot soldar
structural-welding:
  en: weld (beams|columns|trusses|girders|structural); D1.1; moment connections; EN 1090; (welded|ran wire|weld) (beams|columns|base plates|girders|trusses|moment connections)
  es: (soldar|soldadura|soldador) (vigas|pilares|cerchas|estructuras|perfiles); EN 1090; estructura pesada soldar
aws-d1-1:
  en: D1.1; AWS structural (code|certified)
  es: D1.1; código AWS estructural
aluminium-welding:
  en: (weld|TIG|MIG) (aluminum|aluminium); spool gun
  es: (soldar|soldador|TIG|MIG) aluminio; TIG alterna
stainless-steel-welding:
  en: (weld|TIG|MIG) stainless; sanitary (welding|welds); back purge; (TIGged|welded|purged) (316|304|316L|sanitary|dairy)
  es: (soldar|soldador|TIG|MIG|soldadura) (inox|inoxidable); soldadura (sanitaria|alimentaria)
tig-welding:
  en: heliarc; (walk|walking) cup weld; argon (weld|purge); process 141; TIGged; walk cup
  es: argonero; proceso 141; (soldar|soldador) (argón|tungsteno); (raíz|soldar) argón
mig-welding:
  en: (wire feed|hardwire|solid wire) (weld|welder); (spray|pulse) (transfer|arc); process 135; MIGged; (ran|run) wire (beams|plate|positions); (hardwire|short-arc|spray transfer)
  es: (soldar|soldador|soldadura) (hilo|semiautomática|semi); MAG; proceso 135; hilo (continuo|macizo); electrodo semiautomática
stick-welding:
  en: (7018|6010|6011|6013) (rod|electrode|root); stick (MIG|TIG|weld|welder); manual metal arc; MMA (MIG|TIG)
  es: (soldar|soldador|MIG|TIG|hilo|semiautomática) electrodo; electrodo (rutilo|básico|celulósico|7018|6013); proceso 111; SMAW; (relleno|peinado|soldar) (básico|rutilo) (raíz|tubería|electrodo|chapa)
arc-welding:
  en: (SMAW|GMAW|GTAW|FCAW); (MIG|TIG|stick) (weld|welder)
  es: (soldar|soldador|soldadura) (electrodo|hilo|MIG|TIG|MAG|eléctrica); SMAW
submerged-arc-welding:
  en: subarc; sub arc; SAW welding
  es: soldadura SAW; proceso 121
flux-core-welding:
  en: fluxcore; dual shield; innershield
  es: hilo tubular; FCAW; proceso 136
oxy-fuel-welding:
  en: (oxyacetylene|oxyfuel) (weld|torch); oxy acetylene
  es: autógena; oxiacetileno; soldar soplete acetileno
spot-welding:
  en: spot (weld|welder); (projection|seam) welder
  es: (soldar|soldadora) puntos; multifunción puntos; (largueros|aletas|paneles|estribos) puntos (sustitución|soldar|sustituir)
pipe-welding:
  en: weld (pipe|piping|spools|pipeline); (6G|5G) (pipe|certified|position|test); open root; API 1104; ASME IX; (TIGged|welded) (tube|pipe|spools|headers)
  es: (soldar|soldador) (tubería|cañería|gasoducto); (6G|5G) (posición|homologación|tubería); tubería radiografiada; HL045; (raíz|peinado) (argón|básico|TIG) tubería
orbital-welding:
  en: orbital (weld|welder|head); high purity tubing
  es: (soldadora|máquina|TIG) orbital; tubería alta pureza
brazing:
  en: (braze|solder|sweat) (copper|pipe|lines|fittings|joints); braze
  es: (soldar|soldadura) (cobre|plata|estaño tubería); soldadura (blanda|capilar); oxibutano
metal-fabrication:
  en: (fabricate|build|built) (frames|brackets|railings|tanks|hoppers|handrails|skids) (steel|metal|stainless|weld); (cut|fit|bend) weld; fabricator; fab shop; boilermaker; roll plate; fabricate (steel|metal); (tacked|welded|fabbed) (frames|skids|hoppers|handrails|gates|stairs)
  es: calderero; pailero; (fabricar|fabricación|construir) (tolvas|depósitos|bancadas|barandillas|bastidores|virolas|cerchas); (cortar|corte|plegar|armar) (soldar|soldadura); trazado chapa; fabricar estructuras metálicas; herrero; (puntear|armar|soldar) (bastidores|tolvas|cerchas); (hacer|hacía|fabricar) (rejas|barandillas|portones|cancelas)
weld-fit-up:
  en: fit tack; (bevel|prep|align) (joints|plate|pipe) weld; fitter welder; (jigs|fixtures) weld; fit weld; (squared|clamped|fit|fitted|laid out) tacked
  es: (armar|armado|presentar|montar) (piezas|conjuntos|estructuras) (soldar|soldadura|puntear); (biselar|achaflanar|biselado); preparación (bordes|juntas) soldar; armador soldador; (escuadrar|presentar|armar|trazar) puntear
sheet-metal:
  en: (bend|bent|shear|form|fold|punch|roll) sheet; (fabricate|make|made) (duct|flashing|enclosures); flat pattern layout; gauge steel; tinsmith; (made|make|fabricate|bend|bent) (plenums|transitions|flashing|ducts); (bent|bend|shear|form) (14|16|18|20|22|24) gauge
  es: (plegar|cortar|curvar|punzonar|doblar|conformar) (chapa|lámina); chapa (fina|galvanizada); cizalla plegadora; desarrollos chapa; remates chapa
press-brake:
  en: (bend|bent|fold) (sheet|plate); (Amada|Trumpf|Accurpress) brake; bend (allowance|deduction); (bent|bend|formed) (Amada|Trumpf|Accurpress)
  es: (plegar|doblar) (chapa|lámina|piezas); prensa dobladora
tube-bending:
  en: (bend|bent|roll) (tube|tubing|pipe); (mandrel|pipe|tube) bender
  es: (curvar|doblar) (tubo|perfiles|tubería); dobladora tubos
turret-punch:
  en: (Amada|Trumpf) (punch|turret); TruPunch
  es: punzonar chapa; TruPunch; punzonador
metal-shear:
  en: shear (sheet|plate|steel); guillotine (sheet|metal|plate)
  es: guillotina (chapa|lámina); cizallar
thermal-cutting:
  en: plasma (cutter|table|torch); (oxy|acetylene) (torch|cut); arc gouging; burn (plate|steel)
  es: (cortar|corte|manejo) (plasma|soplete); arco aire; oxicortar
metal-cutting:
  en: (cut|saw|shear) (steel|metal|plate|tube|bar|aluminum|aluminium); (cold|chop) saw; plasma cutter; (burn|cut|gouge) (plate|steel) (torch|plasma|oxy); (mitre|miter|saw|cut) (aluminium|aluminum) (sections|profiles|extrusions)
  es: (cortar|corte) (perfiles|hierro|acero|chapa|tubo|aluminio); tronzadora; cizalla; oxicorte
band-saw:
  en: bandsaw; horizontal saw; portaband
  es: sierra (cinta|banda|huincha); sinfín corte
laser-cutting:
  en: (fiber|fibre|CO2|tube) laser; (Trumpf|Bystronic|Amada) laser; nest parts laser
  es: láser (fibra|tubo|chapa); (Trumpf|Bystronic) láser; (operar|operador|manejo) máquina láser chapa
steel-erection:
  en: (erect|set|connect|bolt|hang|hung) (steel|beams|columns|joists|trusses); metal (buildings|decking) (erect|install); ironworker; steel erector
  es: (montar|izar|atornillar|montaje) (vigas|pilares|cerchas|pórticos|correas) (metálicas|acero|naves); (montar|montaje) naves; (montar|montador) estructuras metálicas
architectural-metalwork:
  en: (fabricate|install|build|built|make|made) (railings|handrails|gates|balustrades); wrought iron; metal (stairs|staircases)
  es: (fabricar|montar|hacer|hago|fabricación|colocar) (rejas|barandillas|cancelas|portones|verjas); (puertas|escaleras) metálicas; carpintero metálico; herrero; forja artística; (hacer|hacía|fabricar|montar|colocar) (rejas|barandillas|portones|cancelas)
aluminium-joinery:
  en: (fabricate|assemble|install) (aluminum|aluminium|uPVC) (windows|doors|frames|storefront); curtain wall; (Kawneer|Schuco); (mitre|miter|crimp|punch|fabricate) (aluminium|aluminum) (sections|profiles|frames)
  es: (ventanas|cerramientos|puertas|perfiles) (aluminio|PVC); (Cortizo|Technal|Kömmerling|Schüco); rotura puente térmico; carpintero aluminio; retestadora; aluminiero; perfiles (inglete|tronzadora); tronzadora doble cabezal; (armar|ensamblar) hojas marcos; herraje oscilobatiente
metal-finishing:
  en: deburr; (grind|polish|blend|dress|buff) (welds|stainless|edges|castings); remove (burrs|spatter|slag); (ground|grind|dress|blend|polish) welds; deburred
  es: (desbarbar|rebarbar); (repasar|pulir|esmerilar|satinar) (soldaduras|cordones|inox|piezas); (quitar|eliminar) (rebabas|escoria|proyecciones)
abrasive-blasting:
  en: (sandblast|shotblast); (bead|grit|shot) blast; blast (pot|booth|cabinet)
  es: (granallar|chorrear|arenar) (piezas|estructuras|cascos|superficies); chorreador; sandblast
surface-preparation:
  en: (prep|prepare|degrease|scrape|strip) (surfaces|walls|panels|substrate); (sand|fill) prime; apply primer; remove (rust|old paint); prep paint; (ready|prep|prepped|before) (primer|priming); rubbed down; (bevel|bevelled|beveled) (plate|pipe|edges); scrape (paint|rust)
  es: (lijar|decapar|desengrasar|rascar|sanear) (superficies|paredes|piezas|chapa); imprimar (paredes|superficies); (aplicar|dar|mano) imprimación; (aplicar|dar) aparejo; preparar (superficies|paredes); (masillar|emplastecer|enmasillar); (quitar|rascar|decapar) (gotelé|pintura|óxido|papel); plastecer; biselar (chapa|tubo|bordes); imprimar
body-filling:
  en: (apply|sand|shape) (filler|Bondo|putty|spackle); fill (cracks|dents|holes); skim filler; (skim|skimmed|filled) (panels|dents|cracks|holes|rubbed down); Bondo; spackle
  es: (masillar|enmasillar|emplastecer|plastecer); (aplicar|dar) (masilla|plaste|aguaplast); (tapar|resanar) (grietas|agujeros)
sanding:
  en: sand (walls|panels|wood|primer|filler|surfaces|drywall|parts); (orbital|belt|DA) sander; (block|wet) sand; rubbed down; (block|blocked|flatted|feathered) (panels|primer|filler)
  es: lijadora; (lijo|lijé) (paredes|piezas|madera); matizar piezas; rotorbital; lijar (aletas|puertas|paredes|masilla|plastecer|enmasillar|encintar|madera|piezas|aparejo)
industrial-painting:
  en: (spray|apply) (epoxy|polyurethane|coatings|enamel|intumescent); (HVLP|airless); spray gun; (dry|wet) film thickness; paint (steel|tanks|hulls)
  es: (pintar|pintado) (pistola|estructuras|piezas|depósitos|cascos); airless; (aplicar|aplicación) (epoxi|poliuretano|intumescente); (espesores|micraje) pintura; pistola aerográfica
spray-booth:
  en: (downdraft|downdraught|bake) booth; (spray|paint) booth filters; spray oven; booth (clear|primer|paint|sprayed|basecoat)
  es: (pintar|pintado|aplicar) cabina; cabina horno; cabina (lacado|barnizado)
powder-coating:
  en: powder (coat|gun|booth|coater); electrostatic (spray|gun)
  es: (lacado|pintar|epoxi) polvo; pistola electrostática; horno polimerizado; termolacado
surface-treatment:
  en: (anodize|anodise|electroplate|phosphate); plating (line|bath); (anticorrosion|protective) coatings; (blast|sandblast) paint
  es: (anodizado|zincado|cromado|niquelado|fosfatado|cataforesis); baños (electrolíticos|decapado); tratamiento anticorrosivo; granallado
galvanising:
  en: hot dip; zinc (bath|kettle)
  es: galvanizar; (baño|crisol) zinc; galvanización
machining:
  en: machinist; (turn|mill|bore|machine) (parts|shafts|components|castings); (run|ran|operate|set) (lathe|mill|Bridgeport); (VMC|HMC); toolroom; speeds feeds; hold tolerances; (ran|run|set) (Haas|Mazak|Okuma|Doosan|Bridgeport|Hurco); (turn|cut) (shafts|bushings|keyways|splines); made shafts (bushings|pins|lathe)
  es: (mecanizar|mandrinar); tornear (piezas|ejes); fresar piezas; tornero; fresador (CNC|oficial|tornero|piezas); torno fresadora; arranque viruta; centro mecanizado; matricero; (llevar|preparar|manejar) (centros|tornos) (Haas|Mazak|Okuma|Doosan|DMG)
boring-machining:
  en: (line|jig|horizontal) boring; bore (housings|cylinders)
  es: mandrinar; mandrinador; alesadora; mandriladora
close-tolerance-work:
  en: (hold|held) (tolerances|tenths); tolerances (microns|thou|thousandths|.001|.0005)
  es: tolerancias (centésimas|micras|milésimas); (ajuste|tolerancia) H7; precisión centesimal
drill-press:
  en: radial (arm drill|drill); (bench|pedestal) drill
  es: taladro (radial|pedestal|vertical); taladradora columna; agujereadora banco
drilling-and-tapping:
  en: (drill|tap|ream|countersink) (holes|threads); taps dies; helicoil; (ream|drill|countersink) (tapped|tap) (parts|holes|plates)
  es: (roscar|avellanar|escariar); machos terrajas; taladrar (piezas|chapas|perfiles)
cnc-machining:
  en: (Haas|Mazak|Okuma|Doosan|Makino|Hurco) (mill|lathe|machine|VMC); (VMC|HMC); (tool|work) offsets; (Fanuc|Heidenhain|Sinumerik) control; DMG Mori; (ran|run|set) (Haas|Mazak|Okuma|Doosan|Hurco|DMG)
  es: (Fanuc|Fagor|Heidenhain|Sinumerik) (control|torno|fresadora|centro); (Mazak|Okuma|Haas|Doosan); cero pieza; correctores herramienta; DMG Mori
five-axis-machining:
  en: (5|five) axis; Hermle; trunnion table
  es: (5|cinco) ejes; Hermle
cnc-programming:
  en: (write|wrote|edit|prove) (CNC|lathe|mill) programs; conversational programming; (Mastercam|Mazatrol|GibbsCAM); toolpaths; gcode
  es: programar (torno|fresadora|CNC|Fanuc|Heidenhain|Fagor); pie máquina (programar|programación); (código|programación) ISO; (Mastercam|PowerMill|hyperMILL)
turning:
  en: (turn|turned) (shafts|bushings|pins|parts); (cut|single point) threads; lathes; turning (center|centre); (turn|turned) (shafts|bushings|spindles|flanges); made shafts (bushings|pins|lathe)
  es: tornero; tornear (piezas|ejes); (cilindrado|refrentado); (ejes|casquillos) torno
vertical-lathe:
  en: VTL; vertical (borer|turret)
  es: torno carrusel; tornos verticales
swiss-turning:
  en: (Citizen|Tsugami|Tornos|Star) (Swiss|lathe); screw machine; Swiss (setup|type)
  es: decoletador; (Citizen|Star|Tsugami) torno; torno suizo
manual-turning:
  en: (Colchester|Hardinge|Clausing) lathe; manual (lathes|machinist); toolroom lathe
  es: tornero convencional; Pinacho; torno (mecánico|tradicional)
cnc-turning:
  en: turning (center|centre); live tooling; (Haas|Mazak|Okuma|Doosan|Fanuc) lathe; CNC turner
  es: tornero CNC; torno (Fanuc|Fagor|Mazak|Okuma); centro torneado; herramienta motorizada
milling:
  en: Bridgeport; (vertical|knee|manual) mill; mill (slots|keyways|pockets|parts); (VMC|HMC); Haas VF; (VMC|VMCs|Bridgeport)
  es: fresador (CNC|oficial|tornero|piezas); fresar piezas; chaveteros; planeado ranurado; centro mecanizado
cnc-milling:
  en: (VMC|HMC); machining (center|centre); (Haas|Hurco|Mazak) mill; axis mill
  es: fresador CNC; centro mecanizado; fresadora (Heidenhain|Fanuc|Fagor)
manual-machining:
  en: Bridgeport; manual (mill|lathe|machinist); knee mill; (shafts|bushings|parts|turned) (Colchester|Bridgeport|Harrison|Hardinge|engine lathe)
  es: (torno|fresadora|tornero|fresador) (convencional|manual|universal); torno paralelo
precision-grinding:
  en: (centerless|centreless|OD|Blanchard|jig) (grinder|grinding); dress wheels; honing lapping
  es: rectificar (piezas|ejes|planos); tangencial cilíndrica; bruñido lapeado
electrical-discharge-machining:
  en: (sinker|ram|plunge) EDM; (Sodick|Charmilles); wire eroder
  es: erosión (hilo|penetración); (Charmilles|Sodick); electroerosionadora
toolmaking:
  en: (build|built|make|made) (dies|molds|moulds|jigs); progressive dies; toolmaker; diemaker; toolroom
  es: matricero; moldista; (construir|ajustar|fabricar) (troqueles|matrices|moldes|utillajes); troquel progresivo
mould-maintenance:
  en: (repair|polish|clean|rebuild) (dies|molds|moulds); sharpen punches; (hot runner|ejector pins) repair
  es: (reparar|pulir|desmontar|limpiar) (moldes|troqueles|matrices); (afilar|afilado) punzones; cambiar expulsores
cutting-tools:
  en: (carbide|change|index) inserts; (end mills|endmills|reamers); boring bars; select tooling
  es: (plaquitas|insertos) (cambiar|cambio|metal duro); (brocas|fresas) (machos|escariadores); afilado herramientas
speeds-and-feeds:
  en: (adjust|calculate|optimize) (feeds|feedrate); spindle speed; chip load; SFM
  es: velocidad corte; (avances|avance) (revoluciones|profundidad); condiciones corte
tool-setting:
  en: (set|touch|measure|load) tools (CNC|offsets|lathe|mill); (wear|work|length) offsets; presetter
  es: (reglar|medir|montar|prereglaje) herramientas (CNC|torno|máquina); cero pieza; decalajes; corregir desgaste herramienta; (tomar|coger|hacer) (ceros|cero pieza); (meter|ajustar|corregir) (correctores|decalajes)
okuma:
  en: OSP control; (Genos|Multus)
  es: control OSP; (Genos|Multus)
mazak:
  en: Integrex; Variaxis; Quick Turn lathe
  es: Integrex; Variaxis; Mazatrol
haas:
  en: (VF2|VF3|VF4); UMC 750
  es: (VF2|VF3|VF4); UMC 750
auto-repair:
  en: (repair|service|fix|diagnose) (cars|vehicles|vans); (auto|car|automotive|vehicle) (mechanic|technician); (replace|change) (clutch|alternator|radiator|struts|starter); brake (jobs|pads); timing (belt|chain); head gasket; flat rate hours; (repair|auto) shop; dealership technician; (fit|change|replace|did) (pads discs|pads rotors|struts|ball joints|cambelts|head gaskets|CV axles|wheel bearings); oil (filters|plugs) cars
  es: (reparar|arreglar|revisar) (coches|turismos|vehículos|autos|furgonetas); taller (multimarca|mecánico|oficial|concesionario); mecánico (coches|automóviles|automoción|automotriz|turismos); (cambiar|cambio) (embrague|distribución|amortiguadores|pastillas|alternador); junta culata; (frenos|embragues) (distribuciones|suspensión); afinaciones motor; (aceite|filtros|bujías) (coches|turismos|furgonetas); (hacer|hacía|cambiar) (culatas|embragues)
workshop-management:
  en: (run|ran|manage) (workshop|garage|service department); shop (foreman|supervisor); (dispatch|assign|allocate) (jobs|work) (technicians|mechanics); technician (efficiency|productivity); workshop (loading|controller)
  es: (jefe|jefa|encargado|responsable) taller; (repartir|asignar|organizar) trabajo (mecánicos|taller); carga taller; (llevar|dirigir|gestionar) taller
service-advising:
  en: service (advisor|writer) (dealership|automotive); (write|wrote|open) (ROs|repair orders); explain repairs customers; (book|check) vehicles service; sell recommended (repairs|maintenance)
  es: (recepcionar|recibir|entregar) vehículos (taller|clientes); asesor servicio; (abrir|apertura) órdenes reparación; explicar (avería|reparación|factura) cliente; citas taller; recepción activa
repair-estimates:
  en: (write|wrote|prepare|provide) (repair|damage|collision) (estimates|quotes); (quote|estimate) parts (labor|labour); (CCC ONE|Mitchell estimating); Audatex; (price|quote) (job|repair|repairs) (spot|site|homeowners|customers|options)
  es: (presupuestar|valorar|peritar) (reparaciones|averías|daños); presupuestos (taller|averías); peritaciones; Audatex; baremos tiempos; (dar|daba|pasar) (precio|presupuesto) (avería|reparación|momento|arreglo)
vehicle-servicing:
  en: (change|replace) (oil|coolant|spark plugs); oil filter (change|service); (interim|major|mileage) service; fluid (flush|exchange); (tire|tyre) rotation; lube (tech|technician); service (cars|vehicles|vans|trucks); oil filters (plugs|cars|vans|fluids); (interim|major|full) services (cars|vans)
  es: (cambiar|cambio) (aceite|bujías|anticongelante); aceite filtros; revisiones (periódicas|oficiales|kilometraje) (coches|vehículos|taller); mantenimientos (turismos|vehículos|camiones); afinación motor; lubricentro
vehicle-health-checks:
  en: (MPI|VHC|eVHC); (predelivery|PDI|courtesy) inspection; point inspection vehicle; used car (inspection|reconditioning); pre MOT; check (car|vehicle) over; pre-MOT
  es: (preparar|preparación|revisar) ITV; revisión (preentrega|puntos seguridad); (revisar|comprobar) niveles (frenos|luces|neumáticos); chequeo vehículo
vehicle-diagnostics:
  en: (read|pull|clear|diagnose) (fault|trouble) codes; (DTCs|OBD2|OBDII); check engine light; (drivability|driveability); (Autel|VCDS|ODIS|Techstream|Jaltest); Cummins Insite; diagnose (engine|vehicle|misfire)
  es: diagnosis (electrónica|multimarca|averías|motor|Bosch); (leer|lectura|borrar|borrado) (códigos|averías) (centralita|falla|error); (Texa|Autel|Jaltest|VAGCOM|ODIS|KTS|OBD); (escanear|escaneo) (vehículos|autos); codificar centralitas; (leer|leía|borrar) fallos (máquina|centralita|valores); (meter|pasar) (diagnosis|máquina fallos)
road-testing:
  en: (road|roadtest) test (vehicle|car|truck|repairs); test (drive|drove) (repair|verify|diagnose); (drove|drive) (car|vehicle|truck) before (handing|returning|release); test drove
  es: probar (vehículo|coche|camión) (carretera|reparación); prueba (dinámica|ruta) vehículo; (prueba|probar) (coche|vehículo|camión) (antes|tras|después|carretera)
adas-calibration:
  en: (calibrate|recalibrate) (radar|ADAS); (windshield|windscreen) camera calibration
  es: (calibrar|recalibrar|calibración) (radar|ADAS); calibrar cámara parabrisas
engine-repair:
  en: (rebuild|rebuilt|overhaul|replace|swap|strip) engine; head gasket; cylinder head; (pistons|crankshaft|camshaft) (replace|liners|bearings); inframe; replace turbo
  es: (reparar|desmontar|abrir|reconstruir|rectificar) motor (coche|diésel|gasolina|completo|camión); (junta|cambio|cambiar) culata; (segmentos|pistones|cigüeñal|camisas) (cambio|cambiar|motor); reglaje válvulas; (cambiar|cambio) turbo; (hacer|hacía|cambiar|rectificar|levantar) (culatas|turbos|segmentos)
small-engine-repair:
  en: (repair|service|fix) (mowers|chainsaws|trimmers|blowers); two stroke; Briggs Stratton; (clean|rebuild) carburetors
  es: (reparar|arreglar|reparación) (motosierras|desbrozadoras|cortacéspedes|motocultores); motores dos tiempos
fuel-injection:
  en: (replace|test|code|clean) injectors; common rail; (injection|fuel) pump (replace|repair); EFI
  es: (cambiar|comprobar|limpiar|codificar|cambio) inyectores; common rail; bomba (inyectora|inyección); inyección (diésel|gasolina)
timing-belts:
  en: (cambelt|cambelts); timing chain; (cam|wet) belt
  es: (kit|cadena) distribución; distribuciones (embragues|frenos|cambio); (cambiar|cambio) distribución (embrague|motor|bomba); banda tiempo
brake-repair:
  en: (replace|change|resurface|fit) (pads|rotors|discs|calipers); brake (job|pads|lines|shoes|service); bleed brakes; reline brakes
  es: (cambiar|cambio|sustituir|sustitución) (pastillas|balatas|frenos); (discos|pinzas|zapatas|líquido) freno; pastillas discos; purgar frenos
exhaust-repair:
  en: (replace|weld|fit) (exhaust|muffler|silencer); catalytic converter; DPF; aftertreatment; EGR valve
  es: (cambiar|soldar|cambio) (escape|silencioso|catalizador|mofle); (FAP|DPF); filtro partículas; válvula EGR; AdBlue averías
transmission-repair:
  en: (rebuild|rebuilt|replace|swap|remove|overhaul) (transmission|gearbox|differential|driveline); transfer case; (DSG|CVT|Allison) (service|repair)
  es: (reparar|desmontar|cambiar|sustituir) (caja cambios|palier|transmisión); caja (automática|velocidades); (cambios|cajas) diferenciales; grupo diferencial
clutch-repair:
  en: (replace|fit|change|adjust) clutch; dual mass flywheel; clutches (brakes|gearboxes); clutches (did|cambelts|gaskets|gearboxes|flywheels|fit)
  es: (cambiar|sustituir|kit) (embrague|clutch); volante bimasa
steering-and-suspension:
  en: (replace|fit) (shocks|struts|bushings|wishbones); (ball joints|tie rods|control arms); steering rack; kingpins; brakes suspension
  es: amortiguadores; (rótulas|silentblocks|bieletas); cremallera dirección; ballestas; frenos suspensión; suspensión neumática
tyre-fitting:
  en: (mount|fit|change|replace|patch|rotate) (tires|tyres); (puncture|flat) repair; TPMS; (tire|tyre) (machine|technician|fitter)
  es: (montar|cambiar|desmontar|sustituir) (neumáticos|ruedas|llantas); (reparar|reparación|arreglar) pinchazos; vulcanizadora; neumáticos equilibrado
wheel-alignment:
  en: (camber|caster) toe; Hunter (alignment|rack); alignments (brakes|tires|suspension); (tyres|wheel) tracking
  es: (alinear|alineación) dirección; (hacer|ajuste) paralelo ruedas; (neumáticos|equilibrado) (alineado|alineación); convergencia caída; paralelos (ruedas|equilibrar|neumáticos|dirección)
wheel-balancing:
  en: balance (tires|tyres|wheels); road force; wheel balancer
  es: (equilibrar|balancear|balanceo|equilibrado) (ruedas|neumáticos|llantas); equilibradora (ruedas|neumáticos)
auto-electrics:
  en: (replace|test|diagnose) (alternator|starter); parasitic (draw|drain); (repair|trace) wiring (harness|loom) (vehicle|truck|car); charging system; auto electrician; (program|code) (ECU|modules)
  es: (alternadores|motor arranque); averías eléctricas (vehículos|coches|camiones); electricista (automóvil|automotriz|vehículos); centralitas (reparar|codificar|motor); multiplexado; elevalunas
electric-vehicles:
  en: (hybrid|EV) (battery|repair|technician|certified|service); high voltage battery; IMI Level (2|3|4) (EV|hybrid)
  es: (híbridos|híbrido) (eléctricos|reparación|mantenimiento); batería (tracción|alta tensión); coches eléctricos
diesel-mechanics:
  en: (Cummins|Duramax|Powerstroke|Paccar|DD15); diesel (mechanic|technician); (DPF|DEF|SCR) (regen|system|aftertreatment); common rail; Detroit Diesel; (kept|repair|service|rebuild|overhaul) (Freightliners|Peterbilts|Kenworths|Cummins|Detroit|Duramax); forced regens
  es: mecánico diésel; motor (Cummins|Perkins|Deutz|Caterpillar); common rail; bomba inyectora; (reparar|reparación) (camiones|tractores|autobuses)
truck-repair:
  en: (repair|service|maintain|diagnose) (trucks|HGVs|lorries|buses|semis); (Freightliner|Kenworth|Peterbilt|Scania|DAF) (repair|service|technician); class 8; (HGV|truck|bus) (technician|mechanic|fitter); (kept|repair|service|wrench|maintain) (Freightliners|Peterbilts|Kenworths|Scanias|DAFs|Macks|tractor units)
  es: (reparar|reparación|mantenimiento|mecánico|taller) (camiones|autobuses|tractoras|autocares|tractocamiones); vehículo industrial (taller|mecánico|reparación); (Scania|Iveco|DAF) (taller|servicio oficial)
fleet-maintenance:
  en: (maintain|service|repair) fleet; fleet (PMs|mechanic|shop|technician); six weekly inspections; kept (trucks|vans|buses|Freightliners|vehicles) road
  es: (mantener|reparar|revisiones|taller|mecánico) (flota|flotilla); preventivo flota; (reparar|mantener|revisar) (tractoras|camiones|autobuses|furgonetas) (empresa|flota|propios)
air-brakes:
  en: slack adjusters; brake chambers; (Bendix|Wabco|Haldex); S cam
  es: (Wabco|Haldex|Knorr Bremse); pulmones freno; calderines; circuito neumático frenos
trailer-repair:
  en: (repair|service|rebuild) trailers; landing gear trailer; (liftgate|tail lift) repair; trailer mechanic; (replace|repair|rebuild) (landing gear|kingpins|roll-up doors|mud flaps) (trailers|chambers|adjusters|brakes)
  es: (reparar|mantenimiento|revisar) (remolques|semirremolques|bañeras camión); ejes (SAF|BPW); quinta rueda reparar; (ejes|frenos|ballestas|lonas|pulmones|calderines) (semirremolques|remolques)
heavy-equipment-repair:
  en: (repair|service|maintain|troubleshoot) (excavators|dozers|loaders|backhoes|graders); undercarriage; final drives; CAT (ET|SIS); plant (fitter|mechanic)
  es: (reparar|reparación|mantenimiento|mecánico) (excavadoras|retroexcavadoras|palas cargadoras|dúmperes|bulldozers); tren rodaje; mandos finales; mecánico maquinaria (obra|pesada|minera); (reparar|reparación) (retros|excavadoras|palas cargadoras|giratorias|dúmperes)
forklift-repair:
  en: (repair|service|troubleshoot) (forklifts|lift trucks|reach trucks); forklift (technician|mechanic|engineer); mast chains
  es: (reparar|reparación|mecánico|técnico) (carretillas|montacargas|autoelevadores|transpaletas|apiladores); servicio técnico (Linde|Jungheinrich|Still)
farm-machinery-repair:
  en: (repair|service|fix|maintain) (tractors|combines|balers|implements|planters); (ag|agricultural) (mechanic|technician)
  es: (reparar|reparación|arreglar|mecánico|mantenimiento) (tractores|cosechadoras|aperos|empacadoras); taller agrícola
motorcycle-repair:
  en: (repair|service|rebuild) (motorcycles|motorbikes|scooters|ATVs); powersports technician; fork seals
  es: (reparar|mecánico|taller|mantenimiento) (motos|ciclomotores|scooters|quads); kit arrastre; retenes horquilla
bicycle-repair:
  en: (repair|build|built|tune|service) (bikes|bicycles); true wheels; derailleurs; Cytech
  es: (reparar|montar|mecánico|taller) (bicicletas|bicis); (centrar|radiar) ruedas
auto-body-repair:
  en: (repair|pull|straighten) (dents|fenders|bumpers); (replace|section) (quarter panel|fender|bumper|sill); panel beater; body shop; I-CAR; collision damage
  es: chapista; (reparar|sacar|desabollar) (golpes|abolladuras|bollos); (sustituir|cambiar|reparar) (aletas|paragolpes|parachoques|capó); bancada carrocería; hojalatero; latonero; carrocero; (sustitución|sustituir|reparar|enderezar) (largueros|aletas|capós|paragolpes|estribos)
frame-straightening:
  en: frame (machine|rack|pulls); (Celette|Car-O-Liner); unibody structural repair
  es: bancada (golpes|carrocería|chapa|estirar|estiraje); (Celette|Spanesi); daños estructurales vehículo; (tiros|estirar|tirar|enderezar) bancada
paintless-dent-repair:
  en: PDR; hail (damage|repair) dents; glue pull
  es: varillero; sacabollos; (varillas|granizo) (abolladuras|daños|técnica)
paint-colour-matching:
  en: (mix|tint|match) (paint|basecoat); (color|colour) match; spectrophotometer paint; sprayout cards; spray-out cards; (mix|match) (tints|toners) (paint|base|basecoat|panel|clear)
  es: (mezclar|preparar|igualar|ajustar|entonar) (pintura|color); colorimetría (pintura|vehículos|automoción); (sacar|hacer) colores; tintométrica; box pintura
paintwork-polishing:
  en: (buff|polish|compound|wax) (cars|vehicles|paint|clearcoat); ceramic coating; clay bar; denib
  es: (pulir|abrillantar|encerar|pulido) (coches|carrocería|faros|laca|vehículos); tratamiento cerámico; (pulir|quitar) (arañazos|motas)
windscreen-replacement:
  en: (replace|fit|install|repair) (windshields|windscreens); (chip|stone) repair glass
  es: (cambiar|sustituir|montar|reparar|pegar) (lunas|parabrisas); reparación impactos luna
body-and-paint:
  en: (repair|repaired) (refinish|respray) (panels|vehicles); body paint technician; SMART repair
  es: chapista pintor; (reparar|reparación) (pintar|pintado) (carrocerías|vehículos|coches); hojalatero pintor
vehicle-painting:
  en: (paint|spray|respray|refinish) (cars|vehicles|bumpers|trucks); (basecoat|clearcoat); blend panels; (Glasurit|Standox|Spies Hecker); (blend|spray|shot|lay) base clear
  es: (pintar|pintado|repintado|pintor) (coches|vehículos|carrocerías|paragolpes|autos); (bicapa|tricapa); difuminados pintura; (Glasurit|Standox|Spies Hecker|Cromax); base agua barniz; base barniz (cabina|dar|daba|aplicar); bicapa
vehicle-inspection:
  en: MOT (tester|tests); (state|emissions|smog) (inspections|inspector|checks); roadworthiness
  es: (inspector|estación|línea) ITV; frenómetro; (VTV|tecnomecánica); verificación vehicular
dot-inspections:
  en: (annual|federal) DOT; (FHWA|BIT) inspections
  es: inspección anual DOT; revisión federal camiones
aircraft-maintenance:
  en: (repair|inspect|service|overhaul) (aircraft|airframes|helicopters); airworthiness directives; Part (145|66); crew chief aircraft; A&P mechanic
  es: TMA aeronaves; (reparar|revisar|mecánico) (aviones|helicópteros|aeronaves); (Parte|EASA) (145|66); mantenimiento línea hangar
railway-maintenance:
  en: (maintain|repair|inspect) (locomotives|railcars|rolling stock|bogies); track (maintenance|inspection); signal maintainer
  es: (mantenimiento|reparación) (trenes|locomotoras|vagones|bogies|catenaria); material rodante; mantenimiento vía
maintenance:
  en: (repair|fix|service|maintain) (machines|machinery|equipment|pumps|boilers|conveyors|vehicles|buildings); maintenance (technician|mechanic|engineer|worker); handyman; (PMs|PPM); (attend|respond) breakdowns; (complete|close) work orders; replace (bearings|belts|filters|motors); (grease|lubricate) (machines|bearings); keep equipment running; upkeep (building|property|equipment); (answer|attend|respond|fix) breakdowns; (fix|repair) (doors|locks|blinds|taps|faucets|pumps|conveyors); (change|wash|replace) (coils|filters) (belts|RTUs|oil); oil filters plugs
  es: (reparar|arreglar|revisar|mantener) (máquinas|maquinaria|equipos|instalaciones|bombas|calderas); (técnico|operario|oficial|mecánico) mantenimiento; mantenedor; preventivo correctivo; (atender|reparar|resolver|solucionar) averías; (cambiar|sustituir) (rodamientos|correas|filtros|motores); engrasar; electromecánico; gamas preventivo; arreglos desperfectos; (arreglar|reparar) (puertas|cerraduras|persianas|grifos|cisternas); (limpiar|cambiar) filtros (climatizadoras|baterías|fancoils|correas); aceite filtros
preventive-maintenance:
  en: (PMs|PPMs); PPM (schedule|tasks|visits); PM (schedule|tasks|checklist|route|inspections|program|compliance); (routine|scheduled|periodic|seasonal|annual|quarterly) (servicing|service|inspections) (equipment|machines|units|boilers|vehicles); (change|replace) (filters|belts); (grease|lubricate) (bearings|chains|machines|equipment); (inspect|clean) lubricate; (prevent|avoid) breakdowns; service intervals; maintenance (agreements|contracts|rounds|checklist); clean coils; preventive (corrective|reactive); planned reactive; annual (services|servicing) (combis|boilers|units|plant); (weekly|monthly|daily) greasing; oil filters (plugs|fluids|belts); greasing rounds
  es: (hacer|hago|realizar|ejecutar) preventivos (máquinas|equipos|instalaciones|averías); preventivo (correctivo|predictivo|plan|gamas); gamas (mantenimiento|revisión|engrase); revisiones (periódicas|programadas|anuales|mensuales|reglamentarias); (cambiar|cambio|limpiar|limpieza) (filtros|correas); engrasar; (ruta|plan) (engrase|lubricación); (evitar|prevenir) (averías|fallas); reaprietes; (rondas|rutinas|pautas|contratos) mantenimiento; revisar niveles (aceite|máquinas); puesta punto (máquinas|equipos|calderas); limpieza engrase; aceite filtros; rutas engrase
equipment-inspection:
  en: (inspect|check) (machines|machinery|equipment|pumps|belts|boilers|extinguishers); (prestart|preshift|daily) (checks|inspection) (machine|equipment|plant); (plant|equipment|boiler room) rounds; check (wear|leaks|gauges); walkaround
  es: (revisar|inspeccionar|comprobar|chequear) (máquinas|maquinaria|equipos|instalaciones|bombas|calderas); rondas (inspección|técnicas|salas); (detectar|comprobar) (desgastes|holguras|ruidos); checklist (máquina|equipos); revisiones periódicas; (mirar|revisar|comprobar) (desgastes|holguras|niveles engrasar|niveles aceite)
corrective-maintenance:
  en: (attend|respond|fix|repair|handle) breakdowns; (repair|fix) (machines|machinery|equipment|faults|pumps|conveyors); (emergency|unplanned|reactive) repairs; (preventive|planned) (corrective|reactive); (line|machine) calls; restore (operation|production); replace (failed|broken|faulty) (parts|components|motors); troubleshoot repair; trouble calls; (answer|attend|respond|fix|cover) breakdowns; (got|get) (line|machines) (running again|back up)
  es: correctivos (máquinas|equipos|instalaciones|averías); preventivo correctivo; (reparar|atender|resolver|solucionar|arreglar|solventar) (averías|fallas); (reparar|arreglar) (máquinas|maquinaria|equipos|bombas); avisos avería; averías (mecánicas|eléctricas|línea|producción|urgentes); (sustituir|cambiar) piezas (averiadas|rotas|dañadas); intervenciones urgentes
emergency-call-outs:
  en: callouts; (hours|night|weekend|emergency) (calls|callout) (repair|maintenance|service|breakdown); call (rotation|rota) (maintenance|repairs|breakdowns); 24/7 (breakdown|repair); call (one week|rota|rotation|weekends|nights) (breakdowns|truck|repairs|emergency|van); (out-of-hours|after-hours) (breakdowns|repairs|callouts)
  es: (guardias|retén|retenes) (averías|avisos|mantenimiento|urgencias); avisos urgentes; urgencias (fontanería|eléctricas|cerrajería); servicio averías 24
parts-replacement:
  en: (replace|swap|change) (bearings|belts|motors|seals|pumps|valves|compressors|sensors|brakes|filters); (replace|swap) (worn|faulty|defective|broken|damaged) (parts|components); remove replace (parts|components); (swap|change|fit|replace) (taps|faucets|pads|discs|rotors|struts|ball joints|alternators|starters|cartridges|solenoids|elements|seals)
  es: (cambiar|sustituir|sustituyo|cambio|sustitución|reemplazar) (rodamientos|correas|motores|retenes|bombas|válvulas|compresores|sensores|pastillas|filtros); (cambiar|sustituir|reemplazar) (piezas|componentes); (montar|colocar) (recambios|repuestos|refacciones); (cambiar|sustituir|cambio|sustitución) (grifos|cisternas|cilindros|electroválvulas|racores|retenes|resistencias|alternadores|contactores|sensores)
predictive-maintenance:
  en: PdM; (vibration|oil|ultrasound) (analysis|readings|routes); (infrared|thermal) (scans|surveys); preventive predictive
  es: predictivo (preventivo|correctivo|rutas); (análisis|medición) (vibraciones|aceites); termografías; ultrasonidos rodamientos
vibration-analysis:
  en: vibration (readings|spectra|data|routes|monitoring); ISO 18436; Microlog
  es: (medir|medición|toma|espectros) vibraciones; ISO 18436; vibrómetro
thermography:
  en: (infrared|IR|thermal) (camera|scan|survey); FLIR
  es: cámara (termográfica|térmica); inspección termográfica; puntos calientes cuadros
equipment-maintenance:
  en: (repair|fix|service|maintain|overhaul) (machines|machinery|equipment|pumps|conveyors|compressors|presses|fillers|mowers); replace (bearings|belts|seals|motors); (grease|lubricate|oil) (machines|equipment); keep (machines|equipment|lines) running; machine breakdowns; sharpen blades; PMs equipment; breakdowns (lines|machines|presses|fillers|conveyors)
  es: (reparar|arreglar|mantener|revisar) (máquinas|maquinaria|equipos|bombas|compresores|prensas|envasadoras|cintas); (cambiar|sustituir) (rodamientos|correas|retenes); (engrasar|lubricar) (máquinas|maquinaria|equipos); averías (máquinas|maquinaria|línea|equipos); puesta punto (máquinas|maquinaria); electromecánico
cnc-machine-repair:
  en: (repair|troubleshoot|rebuild) (CNC|spindles); (replace|align) (ballscrews|ball screws); ballbar
  es: (reparar|averías) (CNC|tornos|fresadoras|centros mecanizado); (cambiar|cambio) husillos; geometría máquina
operator-maintenance:
  en: (grease|fuel|oil|lubricate|clean) (machine|excavator|tractor|mower|loader) daily; check (fluids|oil) (machine|equipment|tractor); (basic|minor|light) (maintenance|adjustments) (machine|equipment); sharpen (blades|chains); clean inspect lubricate; grease (pins|fittings|zerks|machine) (morning|daily|shift|walkaround)
  es: (engrasar|engrase|limpieza) (máquina|tractor|maquinaria) (diario|niveles|engrase); (revisar|comprobar) niveles (máquina|tractor|engrase); mantenimiento básico (máquina|tractor|herramientas|equipos); (afilar|afilado) (cadena|cuchillas); pequeños ajustes máquina; (mirar|revisar|comprobar) niveles (engrasar|engrase); engrasar bulones
equipment-overhaul:
  en: (rebuild|rebuilt|overhaul|refurbish|recondition) (pumps|gearboxes|machines|compressors|turbines|cylinders); (strip|teardown|disassemble) (rebuild|reassemble)
  es: overhaul; (reacondicionar|reconstruir) (máquinas|bombas|reductores|equipos); desmontaje completo (máquina|bomba|motor); retrofit máquinas; mantenimiento mayor; (desmontar|desmontábamos|reconstruir) (bombas|reductores|compresores) (cierres|rodamientos|retenes)
mechanical-systems:
  en: (gearboxes|sprockets|pulleys); bearings (seals|belts|shafts|motors); (repair|rebuild|fix) (engines|pumps|machinery|transmissions); (auto|diesel|maintenance|industrial) mechanic; millwright; mechanical (faults|repairs|breakdowns|components); (head gaskets|cambelts|timing chains|differentials rebuilt); rebuild gearboxes
  es: (rodamientos|reductores|engranajes|poleas|acoplamientos); (reparar|desmontar) (motores|bombas|máquinas); mecánico (taller|industrial|mantenimiento|vehículos); (averías|elementos|ajustes|conjuntos) mecánicos; electromecánico; (culatas|embragues) (hacer|hacía|cambiar|distribuciones|reparar)
industrial-maintenance:
  en: (maintain|repair|troubleshoot|service) (production|packaging|manufacturing|bottling|process) (line|equipment|machinery); (repair|maintain|troubleshoot) (conveyors|fillers|palletizers|presses|extruders); maintenance (factory|mill|manufacturing); millwright; line breakdowns; multiskilled engineer; reduce downtime repairs
  es: (mantenimiento|averías|reparar|reparación) (líneas|línea) (producción|envasado|embotellado|montaje); (mantenimiento|reparar|averías) (envasadoras|llenadoras|paletizadores|prensas|inyectoras|extrusoras); mantenimiento fábrica; electromecánico (planta|fábrica|turno|mantenimiento); mecánico (planta|industrial); (reparar|reparación) maquinaria industrial
plant-shutdowns:
  en: (annual|planned|scheduled|refinery|summer) (shutdown|outage|turnaround) (maintenance|work|plant); outage work
  es: parada (anual|programada|técnica|general) (planta|fábrica|mantenimiento|refinería); paradas (refinería|verano|nucleares); paro programado; parada (agosto|verano|Navidad|anual) (desmontar|desmontábamos|revisar|mantenimiento|bombas)
mechanical-maintenance:
  en: (replace|change|fit) (bearings|seals|belts|chains|sprockets|couplings|shafts); (rebuild|rebuilt|repair) (pumps|gearboxes|conveyors|cylinders); align (shafts|pulleys|couplings); millwright; (maintenance|industrial) mechanic; mechanical (breakdowns|faults|fitter)
  es: (cambiar|sustituir|cambio|sustitución) (rodamientos|retenes|correas|cadenas|piñones|acoplamientos|baleros); (reparar|reparación|desmontar) (bombas|reductores|transportadores|cilindros); (alinear|tensar) (ejes|poleas|correas|cadenas); averías mecánicas; mecánico (mantenimiento|industrial|planta); ajustes mecánicos
electrical-maintenance:
  en: (replace|change|repair) (contactors|breakers|fuses|ballasts|outlets|sockets|relays); (maintain|inspect|service) (switchgear|MCCs|electrical); maintenance electrician; electrical (faults|breakdowns|PMs); retorque connections; (replace|swap|change) (burnt-out|burned|failed) (motors|contactors|fuses|heaters); (replace|swap) (contactors|overloads|relays)
  es: (cambiar|sustituir|reparar|cambio) (contactores|fusibles|magnetotérmicos|diferenciales|enchufes|luminarias|relés); (revisar|revisión|reapriete|mantenimiento) cuadros eléctricos; electricista mantenimiento; averías eléctricas; preventivo eléctrico; (cambiar|sustituir) (motores quemados|contactores|relés|guardamotores|fusibles); parametrizar variadores
electromechanics:
  en: (electrical|electric) mechanical (faults|repairs|maintenance|breakdowns|troubleshooting); (multiskilled|multicraft); mechatronics technician; motors (gearboxes|conveyors) sensors; electromechanical (technician|equipment)
  es: electromecánico; (averías|mantenimiento|reparaciones) eléctricas mecánicas; mecatrónico; motores (reductores|cintas) (sensores|variadores); mecánica electricidad neumática
fault-finding:
  en: (diagnose|troubleshoot|trace|isolate|locate|identify) (faults|breakdowns|malfunctions|failures); (troubleshoot|diagnose) (machines|machinery|conveyors|pumps|motors|boilers|furnaces|hydraulics|engines|HVAC); (fault|error|alarm) codes; (find|found) cause (breakdown|failure); diagnose repair; first time fix; intermittent faults; (trace|track down|chase|pinpoint|find|found) (shorts|misfires|tripping|open circuits|ground faults|parasitic); (find|found) bad (sensors|photo eyes|switches|relays|boards)
  es: (localizar|diagnosticar|detectar|buscar|identificar|resolver|solucionar|búsqueda) (averías|fallas); diagnosis (averías|reparación); (origen|causa) avería; códigos (error|avería|falla); (diagnóstico|diagnosticar) (reparación|reparar); averías (eléctricas|mecánicas|hidráulicas|neumáticas|intermitentes); (leer|leía) fallos; (ver|localizar|detectar) (fotocélula|sensor|detector|relé) fallaba; (buscar|localizar) (derivaciones|cortocircuitos|consumos batería)
electrical-troubleshooting:
  en: (troubleshoot|trace|diagnose|find|found) (circuits|wiring|shorts|electrical); (ground|earth|electrical|wiring) faults; (tripping|tripped) (breakers|RCD); troubleshoot (480V|VFDs|controls|motors); open circuit; (find|found|trace) (bad|failed|faulty) (photo eyes|prox|sensors|relays|contactors|wiring); parasitic (draws|drain)
  es: (localizar|buscar|detectar|reparar) (cortocircuitos|derivaciones|fugas corriente); (avería|fallo|falla) (eléctrica|cuadros|maniobra|variadores); (salto|disparo|salta) (diferencial|protecciones|térmico); averías (polímetro|multímetro|esquemas); (fotocélula|sensor|detector|relé|contactor) (fallaba|averiado); (buscar|localizar) (consumos batería|falsos contactos)
hydraulics:
  en: hydraulic (cylinders|pumps|valves|hoses|leaks|presses|rams|circuits|faults); (reseal|repack) cylinders; power (pack|unit) hydraulic; hydrostatic drive; proportional valves; (Rexroth|Vickers)
  es: latiguillos (hidráulicos|cambiar|prensar); (cilindros|bombas|grupos|centrales|circuitos|distribuidores|averías|prensas) hidráulicos; válvulas proporcionales; (Rexroth|Vickers); transmisión hidrostática; (hacer|hacía|prensar) latiguillos; reparar botellas (retros|hidráulicas|excavadoras)
pneumatics:
  en: pneumatic (cylinders|valves|actuators|circuits|controls|faults); air (cylinders|leaks|regulators); solenoid valves cylinders; Festo; FRL
  es: (cilindros|actuadores|válvulas|circuitos|averías|pistones) neumáticos; electroválvulas cilindros; Festo; fugas aire comprimido; hidráulica neumática
electropneumatics:
  en: solenoid valves (cylinders|pneumatic); valve (islands|manifolds|terminals); electropneumatic
  es: electroválvulas (cilindros|neumáticas|sensores); islas válvulas; electroneumáticos
pumps:
  en: (rebuild|rebuilt|repair|replace|align|install|service) pump; mechanical seals; impellers; (booster|sump|circulator|submersible|dosing|diaphragm) pump; Grundfos; (rebuilt|rebuild) centrifugals; (replace|change|trim) impellers
  es: (reparar|cambiar|desmontar|revisar|instalar|mantenimiento) bombas; (cierres|sellos) mecánicos; grupos presión; bombas (sumergibles|achique|dosificadoras|recirculación); rodetes; Grundfos; motobombas
pressure-vessels:
  en: ASME (VIII|vessels); (hydrotest|inspect|fabricate) (vessels|receivers); API 510
  es: (calderines|autoclaves|depósitos) presión; aparatos presión; prueba (hidrostática|hidráulica) (depósitos|calderas)
heat-exchangers:
  en: shell tube; plate exchanger; (pull|clean|retube) (bundles|exchangers)
  es: intercambiador (placas|tubular); haces tubulares; carcasa tubos
industrial-valves:
  en: (gate|globe|butterfly|relief|control) valve; (repack|rebuild|lap) valves; valve actuators
  es: válvulas (compuerta|mariposa|globo|seguridad|control); valvulería; (tarar|tarado|empaquetar) válvulas
rotating-equipment:
  en: pumps (compressors|turbines|blowers|fans); (steam|gas) turbines; rotating machinery; (centrifuges|agitators) (repair|overhaul); (rebuilt|rebuild|overhaul) (centrifugals|blowers|turbines)
  es: bombas (compresores|turbinas|soplantes|ventiladores); (máquinas|equipos) (rotativas|dinámicos|rotatorios); turbinas (vapor|gas)
dynamic-balancing:
  en: balance (rotors|fans|impellers); field balancing
  es: (equilibrar|balancear|equilibrado) (rotores|ventiladores|rodetes); equilibrado situ
shaft-alignment:
  en: align (shafts|couplings|pumps|motors); (Rotalign|Optalign|Fixturlaser); soft foot; reverse dial; (lasered|laser aligned|dialed in) (motor|pumps|couplings)
  es: (alinear|alineación|alineamiento) (acoplamientos|bombas|motores|poleas); alinear ejes; alineador láser
compressors:
  en: (screw|reciprocating|scroll) compressor; Atlas Copco; Kaeser; air dryers; (replace|rebuild) compressor
  es: compresor (tornillo|pistón|scroll|semihermético); Atlas Copco; (Kaeser|Bitzer|Copeland); secadores aire; (cambiar|sustituir) compresor
conveyors:
  en: (track|splice|lace|replace|tension) conveyor; belt (tracking|splicing); (roller|screw|chain) conveyor; sortation (maintenance|repair); bucket elevators
  es: transportadores (rodillos|banda|cadena|cinta); (centrar|empalmar|vulcanizar|tensar) (bandas|cintas); elevador cangilones; (reparar|mantenimiento) (cintas|transportadores|sinfines)
power-transmission-parts:
  en: (replace|change|fit|press) (bearing|sprockets|couplings|pulleys|sheaves); chains sprockets; gear reducers; belts (pulleys|chains); pillow blocks
  es: (cojinetes|rulemanes|chumaceras); (cadenas|correas) (piñones|poleas); motorreductores; (cambiar|sustituir) (acoplamientos|piñones|correas|retenes); reductoras
lubrication:
  en: (grease|lubricate|oil) (bearings|chains|machines|machinery|equipment|fittings|gearboxes); lube (routes|schedule); grease (gun|points); greasing
  es: engrasar; lubricar; (cambio|cambiar) aceite (reductores|máquinas|hidráulico); engrasador; valvulina
machinery-installation:
  en: (install|relocate|level|anchor|erect) (machinery|machines|conveyors|presses); install (production|packaging) line; (install|installed) commission; machine moves; millwright; (levelled|leveled|anchored|rigged|bolted down) (palletiser|palletizer|press|machine|lathe|conveyor|filler)
  es: (instalar|montar|trasladar|nivelar|anclar|traslado) (máquinas|maquinaria|transportadores); (montaje|instalación) (líneas|línea) (producción|envasado); (montaje|instalación) puesta marcha; montador industrial; (anclar|nivelar|implantar) (paletizador|máquina|prensa|torno|envasadora|maquinaria)
field-service:
  en: service calls; (repair|service|install|maintain) (customer|client) (sites|premises|homes); service (van|truck|route|territory); field (technician|engineer); (calls|jobs) day (repair|van); mobile (mechanic|engineer); (ran|run) service calls; (calls|repairs) day (own truck|service van|company van)
  es: (técnico|servicio) SAT; (atender|atención) avisos (averías|clientes|domicilio); (reparar|reparación|averías|mantenimiento) (domicilio|casa cliente|instalaciones cliente); técnico (itinerante|campo|ruta|terreno); furgoneta taller; avisos diarios; servicio técnico oficial
meter-reading:
  en: (read|record) (gas|water|electric|utility) meters; meter (reads|reader|route)
  es: (leer|leo|lector|anotar) (contadores|medidores); toma (lecturas|estado) (agua|gas|luz|medidores)
meter-installation:
  en: (install|exchange|replace|fit|set) (water|gas|electric|smart) meters; meter exchanges; SMETS2
  es: (instalar|cambiar|sustituir|sustitución|montar) (contadores|medidores); (batería|centralización) contadores
vending-machines:
  en: vending route; (coin mechs|bill validators); (fill|repair) (snack|drink) machines
  es: ruta vending; monederos billeteros; (reponer|reparar) expendedoras
appliance-repair:
  en: (repair|fix|service|troubleshoot) (washers|dryers|dishwashers|refrigerators|fridges|ovens|stoves|appliances); repair washing machines; appliance technician
  es: (reparar|arreglar|reparación|averías) (lavadoras|lavavajillas|frigoríficos|neveras|secadoras|heladeras|vitrocerámicas|electrodomésticos); gama blanca (técnico|SAT)
catering-equipment-repair:
  en: (repair|service|troubleshoot) (fryers|combi ovens|griddles|espresso machines); CFESA; COMCAT; hot side repair
  es: (reparar|reparación|averías) (freidoras|cafeteras|trenes lavado|hornos industriales|máquinas café); (técnico|SAT) maquinaria hostelería
lift-installation:
  en: (install|modernize|modernise) (elevators|escalators); set (guide rails|hoistway)
  es: (montar|instalar|modernizar|modernización|montador) ascensores; guías cabina contrapeso
lift-maintenance:
  en: (service|repair|maintain|troubleshoot) (elevators|escalators); (traction|passenger) (lifts|elevators); (Otis|Schindler|Kone) (mechanic|engineer|technician); entrapments; hoistway
  es: (reparar|revisar|averías|conservación|técnico) (ascensores|escaleras mecánicas); ascensorista; rescate (atrapados|ascensor); (Otis|Schindler|Orona|Kone) (técnico|ruta); maniobras ascensor
building-maintenance:
  en: handyman; (plumbing|electrical) (painting|carpentry|drywall); (maintain|repair|upkeep) (building|property|apartments|premises|school|hotel); (tenant|resident|guest) (repairs|work orders); (fix|repair|replace) (doors|locks|faucets|lights); (facilities|building|apartment) (technician|engineer); fabric maintenance; unit turns; multi trade
  es: mantenedor (edificios|instalaciones|comunidades); (fontanería|electricidad) (pintura|albañilería|carpintería); (mantenimiento|averías|reparaciones) (hotel|colegio|residencia|comunidades|oficinas|polideportivo|camping|edificio); manitas; (arreglar|reparar|cambiar) (persianas|cerraduras|grifos|bombillas|cisternas); (servicios|usos) múltiples; oficios varios; reparar desperfectos
hotel-maintenance:
  en: (guest room|guestroom) (repairs|PMs|maintenance); (hotel|resort) (engineer|engineering); (HotSOS|Quore); PTAC
  es: (servicio técnico|SSTT|mantenimiento|averías) (hotel|resort); (averías|partes|reparaciones) habitaciones; instalaciones hoteleras
apartment-turns:
  en: (turn|prep|ready|punch) (vacant|apartments) (units|move|residents); make ready; void (properties|repairs); turnovers apartments; (vacant|void) (units|apartments|properties|flats) (paint|patch|repair|ready|turn)
  es: (acondicionar|preparar|reparar) (pisos|viviendas|departamentos) (inquilinos|alquiler); adecuación viviendas vacías
legionella-control:
  en: L8; (flush|flushing) (outlets|dead legs); water (hygiene|temperature) (checks|monitoring); descale showerheads; TMV servicing
  es: hipercloración; (purgas|temperaturas) (ACS|terminales|acumuladores); RD (487|865); (limpieza|desinfección) (aljibes|torres refrigeración)
minor-repairs:
  en: (fix|repair|adjust) (doors|hinges|shelves|blinds|furniture|taps|faucets); (change|replace) (bulbs|lightbulbs); odd jobs; handyman; DIY; (hang|hung) (shelves|pictures); patch (walls|holes); light maintenance; (fix|fixed|replace|mend) broken (heads|handles|hinges|locks|blinds|fittings|tiles|chairs)
  es: (arreglar|reparar|ajustar) (persianas|puertas|enchufes|grifos|cisternas|muebles|desperfectos); (cambiar|cambio) (bombillas|fluorescentes); (pequeños|pequeñas) (arreglos|averías); manitas; (colgar|colocar) (estanterías|cuadros) (taladro|paredes); chapuzas; (cambiar|arreglar|reponer) (aspersores|goteros|manillas|bisagras|persianas|enchufes|bombillas|cisternas)
home-insurance-repairs:
  en: (fire|water|storm) damage repairs insurance; insurance (reinstatement|rebuilds)
  es: (siniestros|partes|reparador) (hogar|aseguradoras|compañías seguros); (Multiasistencia|HomeServe|Reparalia); (fontanero|pintor|albañil) (aseguradoras|siniestros); (siniestros|avisos) (agua|hogar) (Mapfre|Ocaso|Santalucía|Reparalia|HomeServe|Multiasistencia|aseguradoras|compañías)
pool-water-treatment:
  en: (test|balance|adjust|dose) (chlorine|pool chemicals); (chlorine|alkalinity) pH; shock pool; certified pool operator; pool plant
  es: (cloro|cloración) pH; (medir|controlar|dosificar|ajustar) cloro; (floculante|alguicida); clorador salino
pool-maintenance:
  en: (clean|vacuum|skim|brush|service|open|winterize) pool; backwash filters; pool (route|pumps|filters|chemicals); (chlorine|alkalinity) pH; (backwash|vacuum|skim|shock) pool
  es: (limpiar|mantener|aspirar|invernar) (piscina|alberca|pileta); limpiafondos; depuradora piscina; (cloro|cloración) pH; skimmers; lavado filtros arena; piscinero
maintenance-management:
  en: (plan|schedule|prioritize|prioritise|assign) (PMs|maintenance|work orders|repairs); (lead|led|manage|supervise|run|ran) maintenance (team|department|technicians|crew|budget); (MTBF|MTTR); maintenance (backlog|KPIs|planner); (build|built|create|develop) PM (program|schedule); PM compliance
  es: (jefe|jefa|responsable|encargado|coordinador|planificador) mantenimiento; (planificar|programar|organizar|coordinar|dirigir) (mantenimiento|preventivos|paradas); (elaborar|crear|definir|implantar) (gamas|plan preventivo); (MTBF|MTTR); presupuesto mantenimiento; asignar órdenes trabajo
operations-and-maintenance:
  en: (operate|run|ran) maintain (plant|facility|turbines|boilers); (solar|wind) farm (technician|maintenance); stationary engineer
  es: (operar|conducción|explotación) (mantener|mantenimiento) (planta|instalaciones|parque); mantenimiento (parque eólico|planta fotovoltaica|aerogeneradores); técnico O&M
work-orders:
  en: (close|complete|log|open|write) (WOs|ROs|work order|job cards); (document|log|record) (repairs|work performed|parts used); service (tickets|reports|sheets); maintenance (requests|tickets); job cards; (Maximo|CMMS) (log|record|enter); close (ticket|job|call) (ServiceTitan|Maximo|Yardi|CMMS|tablet); job (cards|sheets)
  es: (rellenar|cumplimentar|cerrar|hacer|hago|firmar) (partes|OT|OTs) (trabajo|avería|mantenimiento|intervención|diarios); OTs; (registrar|anotar|documentar|registro) (intervenciones|reparaciones|averías); (partes|avisos) avería; (registrar|cerrar) GMAO; (hojas|reportes|órdenes) servicio; (cerrar|cierro|cierre) (aviso|avisos|OT|partes) (tablet|GMAO|PDA|SAP|fotos|app)
cmms:
  en: Maximo; SAP PM; (Fiix|eMaint|Maintenance Connection|MaintainX|Limble|MP2); (Infor|Hexagon) EAM; CAFM; (HotSOS|Corrigo)
  es: Maximo IBM; SAP PM; (Prisma|Primavera|Abismo) mantenimiento; (Fracttal|Rosmiman|Mantest|Infraspeak); Infor EAM; MP9
reliability-centred-maintenance:
  en: RCM (analysis|maintenance); criticality (analysis|ranking); CMRP; bad actor analysis; Weibull
  es: RCM mantenimiento; (análisis|matriz) criticidad; CMRP; modos fallo equipos
electrician-licence:
  en: journeyman (electrician|wireman); master electrician; JIB gold card; NICEIC; AM2; Red Seal electrician
  es: instalador autorizado (baja tensión|electricista); (IBTB|IBTE); (carné|carnet) (REBT|baja tensión); electricista (matriculado|autorizado); CONTE matrícula; firmar boletines
plumbing-licence:
  en: (journeyman|master) plumber; Red Seal plumber; NVQ plumbing
  es: (fontanero|plomero|gasfíter) (autorizado|matriculado|certificado); instalador autorizado (agua|fontanería)
gas-licence:
  en: CCN1; ACS gas; CENWAT; licensed gas fitter
  es: instalador (autorizado|habilitado) gas; gas (categoría|tipo) (B|C) instalador; (IGA|IGB) gas; matrícula gasista
rite-card:
  en: RITE (certificate|card); Spanish thermal installer
  es: carné (profesional|instalador) (térmicas|calefacción|climatización); CITE instalador; instalador autorizado (calefacción|climatización)
epa-608:
  en: EPA (Type|certified|card); universal refrigerant (license|certification); Section 608
  es: EPA (universal|608); licencia EPA
hvac-certificate:
  en: HVAC (journeyman|certificate|diploma|certified); NATE; journeyman mechanical license
  es: certificado profesionalidad climatización; IMAR0208; (carné|carnet) RITE
f-gas-certificate:
  en: 2079 (Guilds|refrigerant); Refcom; fluorinated gases
  es: (carné|certificado) (fluorados|refrigerantes); RD 115/2017; (carné|carnet) frigorista; cualquier carga fluorados
welding-certification:
  en: (AWS|ASME|CWB) (certified|qualified) (weld|welder|D1.1|IX); (3G|4G|6G) (certified|certification|coded); ISO 9606; weld (certs|codings)
  es: (homologado|homologación|homologaciones) (TIG|MIG|MAG|electrodo|6G|3G); 9606; EN 287; soldador (calificado|certificado); CESOL
ase-certification:
  en: ASE (master|A1|A5|T4|L1); automotive service excellence
  es: certificado ASE; técnico ASE
crane-licence:
  en: (CCO|NCCER) crane; certified crane operator; CPCS crane
  es: (carné|carnet|título) (grúa torre|grúa móvil|gruista); MIE AEM; operador grúa certificado
aerial-lift-licence:
  en: PAL card; (scissor|boom) lift (certified|certification|ticket|card)
  es: (curso|carné|carnet|certificado|formación) (PEMP|plataformas elevadoras); UNE 58923; IPAF
overhead-crane-licence:
  en: overhead crane (certified|ticket|training); gantry crane ticket
  es: (certificado|formación|diploma) puente grúa; DC3 grúa viajera
boiler-operator-licence:
  en: (black|blue) seal license; stationary engineer license; BOAS
  es: (certificado|título) operador calderas; foguista matriculado
tpc-card:
  en: TPC card; Spanish construction card
  es: tarjeta construcción; carnet Fundación Laboral
cscs-card:
  en: (green|blue|gold|black) card (labourer|skilled|site); construction skills certification scheme
  es: carné CSCS; carnet CSCS
vocational-electrical:
  en: (NVQ|diploma|BTEC) electrical installation; (2365|2357|5357) Guilds; electrical (apprenticeship|trade school); IBEW apprenticeship
  es: (FP|FPII|CFGM|CFGS|ciclo|grado medio|grado superior) (electricidad|electrotécnicas|eléctricas); instalaciones eléctricas automáticas; sistemas electrotécnicos automatizados; equipos instalaciones electrotécnicas; ELEE0109
vocational-industrial-maintenance:
  en: (NVQ|HNC|BTEC|diploma|associate) (mechatronics|maintenance engineering|industrial maintenance); millwright apprenticeship
  es: (FP|FPII|CFGM|CFGS|ciclo|grado medio|grado superior) (electromecánico|mecatrónica|mantenimiento industrial); técnico superior mecatrónica; instalación mantenimiento electromecánico maquinaria
vocational-automotive:
  en: (NVQ|IMI|diploma) (light|heavy|motor) vehicle; (associate|diploma|certificate) (automotive|diesel) technology; Universal Technical Institute
  es: (FP|FPII|CFGM|CFGS|ciclo|grado medio|grado superior) (automoción|carrocería|automóvil|vehículos); técnico superior automoción; (tecnicatura|carrera técnica) automotriz
vocational-hvac:
  en: (NVQ|diploma|associate) (refrigeration|HVAC); HVAC (trade school|apprenticeship)
  es: (FP|FPII|CFGM|CFGS|ciclo|grado medio|grado superior) (frío|climatización|frigoríficas); instalaciones térmicas fluidos; instalaciones producción calor
vocational-welding:
  en: (NVQ|diploma|associate) welding; welding (school|apprenticeship)
  es: (FP|FPII|CFGM|CFGS|ciclo|grado medio|grado superior) (soldadura|calderería|construcciones metálicas); (FMEC0110|FMEC0210)
