retail:
  en: (sales|shop) floor; (store|shop|retail) (associate|assistant|clerk|manager|supervisor); (cashier|keyholder); (stock|restock|face) shelves; (ring|rang) (customers|purchases|sales); (work|worked) (store|shop|boutique|supermarket); department store; fitting rooms; planograms; (open|close) store; (assist|help) shoppers; (Walmart|Costco|Kroger|Walgreens|Macy's|Tesco|Sainsbury's|Asda|Primark|Aldi|Lidl|Zara|IKEA|Home Depot|Best Buy)
  es: (dependienta comercio|dependiente tienda|cajera|reponedor tienda|reponedor supermercado); (vendedor|vendedora|encargado|encargada|auxiliar) tienda; (atender|atiendo|trabajar|vender) (tienda|boutique|supermercado|hipermercado); (sala|piso|salón) ventas; (grandes almacenes|gran superficie|tienda departamental); reponer (lineales|estanterías|góndolas|anaqueles); probadores; (abrir|cerrar|apertura|cierre) tienda; campaña rebajas; (Mercadona|Carrefour|Lidl|Eroski|Alcampo|Zara|Primark|Decathlon|IKEA|Oxxo|Soriana|Falabella|Cencosud|Corte Inglés|Leroy Merlin)
retail-sales:
  en: (sell|sold) (store|shop|showroom|boutique|counter|shoppers); (sales|retail) (associate|assistant); (assist|help|advise) (shoppers|customers) (find|choose|sizes|purchases); (UPT|ATV|add-ons); (average|raise) (basket|transaction value); (store|personal|daily) sales (targets|goals); (ring|rang) (sales|purchases); (sell|sold) (clothing|shoes|furniture|appliances|phones|jewelry|cosmetics|mattresses); walk-in customers sales
  es: (vender|vendo|venta) (tienda|mostrador|boutique|exposición|salón); dependiente (tienda|comercio); (vendedor|vendedora) (tienda|piso|mostrador|sección); (asesorar|atender|atiendo) (clientes|clientela) (tienda|tallas|compra); despachar (clientes|público|mostrador); (ticket medio|ticket promedio|UPT); objetivos (tienda|sección); (vender|vendo|venta) (ropa|calzado|muebles|electrodomésticos|móviles|joyas|perfumes|colchones); (ayudar|ayudo|aconsejar) (clientas|clientes) (elegir|escoger|encontrar) (talla|prendas|modelo|regalo)
lottery-sales:
  en: (sell|sold|redeem|activate) (lotto|scratch-offs|scratchcards|Powerball); lottery (tickets|terminal|payouts)
  es: (vender|vendo|venta|sellar) (cupones|décimos|rascas|quinielas|apuestas); administración loterías; cupón ONCE; (Primitiva|Bonoloto|Euromillones|Quiniela) terminal; pagar premios
betting-shop-service:
  en: (take|took|settle|pay) (bets|wagers|winnings); (sportsbook|bookmakers); (slot|gaming) (machines|attendant); betting slips
  es: (cobrar|validar|registrar|pagar) apuestas; máquinas (tragaperras|recreativas|tragamonedas); (sala|salón) (bingo|juego|apuestas); control (autoprohibidos|interdictos); (Codere|Sportium|Luckia)
market-stall-selling:
  en: (run|ran|set up|work) (stall|market stand); (sell|sold) (farmers|flea|street|craft) markets; (street|market) (vendor|trader)
  es: puesto (mercadillo|ambulante|tianguis); (vender|vendo) (mercadillos|tianguis|calle); (vendedor|vendedora) ambulante; feriante
in-store-service:
  en: (assist|help|greet|serve|advise) (customers|shoppers) (store|floor|aisles|shop|showroom); (help|assist) (shoppers|customers) (find|locate); (fetch|find|check) sizes; (sales|shop|store|retail) (associate|assistant); fitting rooms; customer service desk; price checks
  es: (atender|atiendo|asesorar|ayudar|recibir) (clientes|clientela|público) (tienda|sección|pasillo|supermercado|sala); dependiente (tienda|comercio); (buscar|sacar) tallas; (localizar|encontrar) productos clientes; probadores; (atender|atiendo|despachar) mostrador; vendedora (tienda|piso); (ayudar|ayudo|aconsejar) (clientas|clientes) (elegir|escoger|encontrar) (talla|prendas|modelo|regalo)
counter-assistance:
  en: (serve|work|staff|run|ran|cover) counter; (trade|parts|deli|pharmacy|rental|service|front) counter; counter (sales|clerk|attendant|assistant|customers); behind counter
  es: (atender|atiendo|despachar|llevar|venta|vender) mostrador; (dependiente|vendedor|auxiliar|empleado) mostrador; despachar (clientes|público|pan|carne|fruta|pescado); (tras|detrás) mostrador
store-card-sign-ups:
  en: (sign|enroll|enrol) (customers|shoppers) (loyalty|rewards|card); (open|promote|pitch) (store|credit|loyalty|rewards) (cards|applications); (RedCard|Clubcard) sign; email capture rate
  es: (ofrecer|ofrezco|captar|tramitar|colocar) tarjetas (cliente|fidelidad|socio|tienda|club|departamentales); altas (club|programa puntos|tarjeta); afiliar clientes programa; (hago|hacer|captar|alta) (socias|tarjetas) club (clientas|caja)
fashion-retail:
  en: (sell|sold|fold|style|steam|merchandise) (clothing|clothes|apparel|garments|shoes|footwear|denim|suits); (clothing|apparel|fashion|shoe) (store|shop|boutique); (womenswear|menswear|childrenswear); fitting rooms; style (customers|outfits|mannequins); (Zara|H&M|Primark|Uniqlo|Nordstrom|Old Navy|Foot Locker)
  es: (vender|vendo|doblar|perchar|tallar|alarmar) (ropa|prendas|calzado); tienda (ropa|moda|calzado|textil|lencería); probadores; asesorar (tallas|looks|estilismo); sección (señora|caballero); (Zara|Bershka|Stradivarius|Primark|H&M|Cortefiel|Inditex|Massimo Dutti); zapatería
furniture-retail:
  en: (sell|sold) (furniture|sofas|mattresses|kitchens|bedroom sets); (furniture|mattress) (showroom|store); home furnishings
  es: (vender|vendo|venta) (muebles|sofás|colchones|dormitorios|cocinas); (tienda|exposición) (muebles|decoración|colchones); mueblería; (Conforama|Merkamueble)
hardware-retail:
  en: (sell|sold|advise) (tools|lumber|paint|fasteners|plumbing supplies|building materials); (hardware|DIY|paint) store; builders merchant; (Home Depot|Lowe's|B&Q|Screwfix|Wickes|Menards); (cut|cutting) keys; (pro|trade) (desk|counter)
  es: (vender|vendo|venta|asesorar) (herramientas|tornillería|pinturas|materiales construcción|material eléctrico); (tienda|sección) (bricolaje|pinturas); suministros industriales; (Leroy Merlin|Bricomart|Obramat|Bauhaus|Sodimac|Bricodepot); (duplicado|copia) llaves; (tlapalería|corralón)
beauty-retail:
  en: (sell|sold|recommend) (cosmetics|fragrances|perfume|skincare|makeup); beauty (advisor|counter|consultant); (Sephora|Ulta); shade matching
  es: (vender|vendo|asesorar|venta) (cosmética|perfumes|fragancias|maquillaje); (consejera|asesora) belleza; (Sephora|Druni|Primor); (dermoconsejera|beauty advisor)
sports-retail:
  en: (sell|sold|advise|fit) (bikes|skis|running shoes|sports equipment|outdoor gear); (sports|outdoor|bike|ski) (store|shop); (Decathlon|REI|JD Sports)
  es: (vender|vendo|venta|asesorar) (bicicletas|esquís|zapatillas running|ropa deportiva); tienda (deportes|montaña|bicicletas); (Decathlon|Intersport|Forum Sport)
paint-tinting:
  en: (tint|mix|match) paint (customers|colors|colours); tinting machine; paint (desk|counter)
  es: (tintar|mezclar|preparar|igualar) (colores|pintura) (máquina|clientes|carta); (tintométrica|tintométrico); igualación colores
luxury-retail:
  en: (sell|sold) (luxury|designer|high-end|couture); (luxury|designer) (boutique|brand|flagship); (VIP|HNW|VIC) (clients|clientele) (boutique|store|sales); (Vuitton|Gucci|Chanel|Hermès|Cartier|Rolex|Dior|Prada|Harrods|Saks|Neiman) (advisor|associate|boutique|sales)
  es: (vender|vendo|venta|boutique|firma|marca) lujo; (venta|vender) alta (gama|costura|joyería|relojería); clientes VIP (boutique|tienda); (Loewe|Vuitton|Gucci|Chanel|Hermès|Cartier|Dior) (asesora|vendedora|boutique|tienda)
jewellery-retail:
  en: (sell|sold) (jewelry|jewellery|diamonds|watches|engagement rings); (jewelry|jewellery) (store|counter|consultant); (Swarovski|Zales|Kay Jewelers)
  es: (vender|vendo|venta) (joyas|relojes|alianzas|bisutería|diamantes); (dependienta|vendedora|tienda) (joyería|relojería); (Tous|Swarovski)
grocery-retail:
  en: (supermarket|hypermarket); (grocery|convenience) (store|clerk|aisles); (stock|bag|scan) groceries; (Kroger|Safeway|Publix|Albertsons|Tesco|Sainsbury's|Asda|Morrisons|Waitrose|Aldi|Lidl|Whole Foods|Trader Joe's); (dairy|frozen|chilled|ambient) (aisle|department)
  es: (supermercado|hipermercado|minimarket); tienda (alimentación|abarrotes|conveniencia|ultramarinos); (Mercadona|Carrefour|Lidl|Aldi|Eroski|Alcampo|Ahorramás|Alimerka|Oxxo|Soriana|Chedraui|Tottus); sección (lácteos|congelados|alimentación|frescos)
small-appliances:
  en: (sell|sold|demonstrate) (blenders|vacuums|coffee machines|air fryers|kettles|irons); countertop appliances
  es: (vender|vendo|venta|demostración) (cafeteras|aspiradoras|batidoras|freidoras|robots cocina); Thermomix
home-appliances:
  en: (sell|sold|deliver|install) (washers|dryers|refrigerators|fridges|dishwashers|ovens|washing machines); white goods; major appliances
  es: (vender|vendo|venta|instalar|repartir) (lavadoras|frigoríficos|neveras|lavavajillas|heladeras|refrigeradores); (gama|línea) blanca
consumer-electronics:
  en: (sell|sold|demo) (TVs|laptops|smartphones|phones|cameras|consoles|tablets); (electronics|phone) (store|department); (Currys|Best Buy|Apple Store)
  es: (vender|vendo|venta) (televisores|portátiles|móviles|celulares|ordenadores|consolas|tablets); (gama|línea) marrón; (tienda|sección) (electrónica|informática|telefonía); (MediaMarkt|Fnac|Worten)
clienteling:
  en: (client book|clientele book); personal (shopper|stylist); (private|styling|shopping) appointments; (contact|invite|text) (VIP|top|regular) clients (arrivals|events|collections); (text|call|message|email) (regulars|clients|top customers) new (arrivals|collections); regulars asked me name
  es: personal shopper; (agenda|libro|cartera) clientas; citas (privadas|estilismo); (avisar|contactar|invitar) (clientas|clientes) (novedades|colección)
in-store-promotion:
  en: (hand|offer|give|gave) samples; (demo|demonstrate) (products|appliances) (store|shoppers|supermarkets); (store|in-store) (tastings|demos|activations); brand ambassador; (demonstrator|promoter) store
  es: (promotor|promotora|azafata|azafato) (supermercado|punto venta|marca|tienda|degustación); (demostradora|impulsadora) (supermercado|tienda|marca); edecán; (ofrecer|repartir|dar) (muestras|degustación); (promocionar|demostraciones) (supermercados|grandes superficies|tienda); stand promocional
fitting-rooms:
  en: (changing|dressing) rooms (attend|staff|monitor|clear|customers); (fetch|run|ran) sizes; go-backs
  es: probador; (traer|buscar|sacar) tallas; (control|recoger) prendas (probadas|vestidores)
gift-wrapping:
  en: (wrap|wrapped) (gifts|purchases|presents); gift (baskets|hampers|packaging)
  es: (envolver|envuelvo|empaquetar|preparar) (regalos|para regalo); (preparar|montar) (cestas|lotes) (regalo|Navidad)
cash-handling:
  en: (handle|count|collect|take|took|accept) (cash|money); (balance|count|reconcile) (drawer|till|register|float|safe); (make|give|gave) change; (bank|cash|night) (deposits|drops); (cashier|teller); (run|ran|operate|work) (register|till); cash card payments; cash delivery collect; (cash|cashed) up; (detect|check) counterfeit; petty cash; count down (tills|drawers|registers); (rang|ring) up (sales|purchases|transactions)
  es: (cobrar|cobro) (clientes|mesas|efectivo|caja|contado); (manejar|contar|custodiar|recaudar|ingresar) (efectivo|dinero|recaudación); (arqueo|cuadre|cuadrar|cierre|corte) caja; arqueos; fondo caja; (cajera|cajero tienda); (dar|devolver) (vuelto|vueltas); billetes falsos; contra reembolso; caja (chica|fuerte); llevar caja
cash-register:
  en: (run|ran|operate|work|cover) (register|till|checkout); (ring|rang) (customers|purchases|sales|orders|items); cashier; scan (groceries|purchases|merchandise); transactions (shift|day|hour); (check|cash) out customers; (balance|count) (drawer|till); (POS|EPOS) (payments|sales|orders|operate); (take|took|process) cash card
  es: (cajera|cajero tienda|cajero supermercado|cajero reponedor); (cobrar|cobro) (clientes|compras|artículos|mesas|TPV); (llevar|atender|atiendo|manejar|cubrir) caja; (escanear|pasar) (artículos|compra); (manejo|manejar|uso) TPV; (arqueo|cuadre|cuadrar|cierre|corte) caja; (emitir|sacar) (tickets|boletas)
self-checkout:
  en: (monitor|attend|host|oversee|assist) (self-scan|self-service tills|self-checkouts); SCO (lanes|tills); scan go
  es: cajas (autoservicio|rápidas autocobro|automáticas); (autocobro|autocajas)
cashing-up:
  en: (cash|cashed) up; (balance|count|reconcile|close) (drawer|till|register|float); (Z|end-of-day) (reports|readings) (till|register|cash); (prepare|make|made) (bank|nightly|daily) deposits; (drawer|till|cash) (shortages|overages|variances); (count|reconcile) takings
  es: (cuadrar|cuadro|cerrar|cierro|arquear|hacer) caja; arqueos; (descuadres|faltantes) caja; (informe|cierre|corte) Z; (contar|ingresar|liquidar) recaudación; rendición caja; liquidación (diaria|turno) efectivo
cash-office:
  en: (count|balance|reconcile|audit) (safe|vault); (prepare|issue) (floats|tills); change orders (bank|coin); (armored|armoured) (pickup|car|collection); cash (room|lifts|pulls)
  es: (arqueo|control|cuadrar) caja fuerte; (preparar|repartir) (fondos|cambio) cajas; retiradas efectivo; (entrega|recogida|remesas) (Prosegur|Loomis|blindado); (supervisora|responsable|jefa) cajas
pos-systems:
  en: (Square|Clover|Toast|Lightspeed|Shopify|NCR|Revel|Micros|Aloha) (POS|register|till|terminal); (Xstore|Zettle|SumUp|Retail Pro); (operate|run|ran|use) (register|till); (ring|rang) (orders|sales|purchases); cashier
  es: (Revo|Ágora|Glop|ICG|Hiopos|Square|Fudo|Bsale) (caja|TPV|cobro); (comandero|Soft Restaurant|Maxirest); (cobrar|cobro) (caja|terminal); caja (táctil|registradora); cajera; comandas PDA
taking-payments:
  en: (take|took|process|collect|accept) (payments|copays) (customers|card|cash|guests|phone|patients); card (machine|terminal|reader); (PDQ|contactless); (settle|close|split) (checks|bills|tabs); (ring|rang) (customers|purchases); cash card; cashier; (collect|take|took) (copays|co-pays|card payments|fees desk); (rang|ring) up (sales|purchases|transactions)
  es: (cobrar|cobro) (clientes|mesas|cuentas|tarjeta|efectivo|servicios|pacientes|caja); efectivo tarjeta; (Bizum|Transbank|Redcompra); terminal (bancaria|pago); (sacar|llevar) cuenta mesa; medios pago caja; cajera
returns-and-refunds:
  en: (process|handle|issue|authorize|approve|accept) (returns|refunds|exchanges) (customers|store|register|merchandise); (issue|process|authorize) (refunds|exchanges); store credit; returns desk; RMAs; (refund|refunds) (reship|replacement|store credit|exchange); (took|take) back (unwanted|faulty|damaged) (items|goods|purchases)
  es: (tramitar|gestionar|hacer|hago|realizar|autorizar) (devoluciones|reembolsos); cambios (talla|producto|prenda); (emitir|hacer) (vales|abonos) clientes; devoluciones (caja|tienda|online); (cambio|vale) (devolviendo|devolver|devuelvo) dinero; (gestionar|gestiono|tramitar) (recogidas|abonos) mercancía
bagging:
  en: (bag|pack) (groceries|purchases|shopping); courtesy clerk; carry-out groceries
  es: embolsar; (empacar|empaquetar) (compra|compras); (empacador|cerillo) supermercado
age-restricted-sales:
  en: (check|verify) (ID|age) (alcohol|tobacco|lottery|vapes); (sell|sold) (tobacco|cigarettes|alcohol|vapes); Think 25; refusals (log|book)
  es: (comprobar|verificar|pedir) (edad|DNI) (alcohol|tabaco|menores); (venta|vender) (tabaco|alcohol); (estanco|expendeduría tabaco)
merchandising:
  en: (build|built|set|arrange|maintain|change) (displays|endcaps|fixtures|gondolas); (merchandise|merchandised) (floor|products|store|shelves); planograms; (shelf|store|category) resets; (secure|gain|won) (facings|shelf space|placements); (place|install) (POS|POP) (materials|signage); dress (mannequins|windows); (retail|field) merchandiser; (fold|folded) (sized|size) (section|tables|racks); reset (front tables|endcaps|displays)
  es: (montar|colocar|armar) (expositores|cabeceras|exhibiciones|islas|PLV|cartelería); (implantar|implantación) (producto|colección|lineal|surtido|campañas); planogramas; (ganar|negociar) (espacio|facings) (lineal|góndola|anaquel); (mercaderista|merchandiser|GPV); (vestir|montar) (maniquíes|escaparates); (colocar|exponer|exhibir) (producto|género|mercancía) (tienda|lineal|vitrina); (perfilar|perfilada|perfilado|tallar|tallo) (sección|prendas|percheros)
shelf-stocking:
  en: (stock|restock|fill|replenish|stack) (shelves|aisles|coolers|displays|freezers|sales floor|shop floor); (work|run|ran|break) (freight|backstock|cages); stocker; (night|overnight) (fill|stock); (put|putting) out (stock|merchandise|deliveries); (fill|scan) gaps shelves; (got|get|put|work) (stock|freight|merchandise) (out floor|onto floor|shelves)
  es: (reponer|repongo|rellenar|surtir|abastecer) (lineales|estanterías|góndolas|anaqueles|género|mercancía|producto|neveras|vitrinas|tienda); (reponedor|repositor) (tienda|supermercado|hipermercado); anaquelero; (colocar|acomodar|sacar) (género|mercancía|mercadería) (tienda|estanterías|lineal|sala); huecos lineal
shelf-facing:
  en: (face|front|zone|block|condition|straighten) (shelves|aisles); (face|faced) up; pull (stock|products) forward
  es: (frentear|fronteo|frontear); (adelantar|alinear|ordenar) (producto|género) (lineal|estanterías|góndola); (hacer|hago) (frentes|facing)
visual-merchandising:
  en: (build|built|create|design|set|arrange|dress) (displays|endcaps|mannequins|windows); (floor|store) (moves|layouts|resets); VM (guidelines|standards|directives); seasonal displays; visual merchandiser; (style|styled) mannequins
  es: (montar|diseñar|armar|decorar|cambiar) (escaparates|vitrinas|vidrieras|expositores|cabeceras|exhibiciones); vestir maniquíes; (implantar|implantación) (colección|campaña|temporada); coordinados (prendas|tienda); (escaparatista|visual merchandiser); (layout|distribución) tienda; (vestir|vestía) maniquíes; (visto|cambiar|montar) maniquíes (mesas|escaparate|tienda|colección)
window-dressing:
  en: (dress|design|install|change|style) (shop|store|seasonal|holiday) windows; (dress|style) mannequins; window (dresser|schemes)
  es: (montar|diseñar|cambiar|decorar|armar) (escaparates|vidrieras|aparadores); vestir maniquíes; (escaparatista|vidrierista|vitrinista); (vestir|vestía) maniquíes; visto maniquíes (mesas|escaparate|tienda|colección)
planograms:
  en: (POGs|Spaceman); (shelf|category|aisle) resets; (set|reset) (modulars|mods); shelf (layouts|schematics|plans)
  es: (planimetrías|Spaceman); (implantar|implantaciones|reimplantar) (lineal|surtido|sección|góndola); (distribución|colocación) lineal (plano|central)
price-labelling:
  en: (change|update|print|check|replace) (price|shelf) (tags|labels|tickets|signs); (tag|ticket|price|label) merchandise; (pricing|price) gun; price (audits|verification); shelf-edge labels; (tag|ticket|sticker|reprice) (stock|merchandise|garments|markdowns)
  es: (etiquetar|marcar|cambiar|actualizar|revisar|poner) precios (productos|tienda|lineal|artículos|etiquetas); etiquetas (precio|lineal); (etiquetar|etiquetado) (prendas|artículos|género); (cartelería|carteles) (precios|ofertas); (remarcar precios|preciadores); (poner|pongo|ponía|cambiar|marcar) precios (género|prendas|lineal|alarmo)
markdowns:
  en: (mark|marked) down; (clearance|reduced) (pricing|stock|items|stickers); yellow stickers; (plan|set) (clearance|sale) events
  es: (preparar|montar|marcar|campaña) (rebajas|liquidaciones|saldos); (descuentos|rebajar) (caducidad|fin temporada); liquidar (stock|restos)
stock-rotation:
  en: rotate (stock|products|perishables|produce|inventory); (check|monitor) (expiry|expiration|use-by|sell-by|best-before) dates; (pull|remove|discard) (expired|outdated|out-of-date); (FIFO|FEFO); (code|date) checks; first in first out
  es: (rotar|rotación) (género|producto|stock|mercadería|perecederos); (revisar|controlar|comprobar|vigilar) (caducidades|vencimientos|fechas caducidad); retirar (caducados|vencidos); (FIFO|FEFO|PEPS); consumo preferente
stockroom-management:
  en: (organize|organise|maintain|run|ran|tidy|manage) (stockroom|backroom|backstock|back room|storeroom); (receive|process|unpack) (deliveries|shipments|trucks) store; stockroom (associate|assistant)
  es: (organizar|ordenar|llevar|controlar) (trastienda|almacén tienda|bodega tienda); (recibir|recepcionar|desembalar|abrir) (camión|mercancía|paquetería) tienda; (ordenar|organizar) almacén (tallas|referencias)
store-upkeep:
  en: (keep|kept|maintain) (store|shop|floor|aisles|counter) (clean|tidy|neat|presentable); (tidy|recover|straighten|clean) (store|shop|aisles|shelves|displays|racks|sales floor); (fold|refold|rehang) (clothes|garments|merchandise); go-backs; (fold|size|straighten|recover|zone|tidy) (section|department|sales floor|racks|rails) (close|folded|sized|recovered|nightly)
  es: (ordenar|limpiar|recoger) (tienda|estanterías|lineales|mostrador|vitrinas|expositores|sección); (mantener|mantengo) (tienda|sección|mostrador) (ordenada|limpia); (doblar|perchar|recolocar) (ropa|prendas); imagen tienda; (doblar|doblo|tallar|perfilar|perfilada) (sección|percheros|prendas tienda)
category-management:
  en: (manage|own|grew|review) category (sales|margin|range|assortment); (range|line|assortment|category) reviews; SKU (rationalization|rationalisation); (define|select|curate|optimize) (assortment|range); category (manager|captain)
  es: (definir|optimizar|revisar|seleccionar) surtido; (gestionar|responsable) categoría (ventas|margen|productos); altas bajas referencias; category manager; racionalizar referencias
merchandise-planning:
  en: (OTB|WSSI); (plan|build|built) (seasonal|pre-season|in-season) (buys|assortments|sales); (buy|bought) (collections|ranges|seasons); (merchandise|assortment) (planner|plans); receipt (plans|flow)
  es: OTB; (planificar|presupuesto|plan) compras (temporada|colección); (comprar|seleccionar) colecciones; (comprador|compradora|planner) (moda|retail)
merchandise-allocation:
  en: allocate (stock|inventory|product|merchandise) stores; (store|inter-store) (transfers|replenishment); size (curves|profiles); store clustering
  es: (asignar|distribuir|repartir) (stock|producto|mercancía) tiendas; traspasos tiendas; curvas tallas; reposición automática tiendas
retail-math:
  en: (GMROI|IMU|AUR); weeks (supply|cover); (calculate|analyze) (markup|margins|sell-through); stock sales ratio
  es: GMROI; semanas cobertura; (calcular|cálculo) (márgenes|PVP|markup); venta metro cuadrado
sell-through-analysis:
  en: (analyze|analyse|track|report) (sell-out|bestsellers|slow movers|rate sale); best worst sellers; sell-in sell-out
  es: (analizar|análisis|seguimiento) (sell-out|rotación referencias); (productos|referencias) (baja|alta) rotación; sell-in sell-out
store-management:
  en: (manage|run|ran|oversee|oversaw|own) (store|shop|boutique|supermarket|showroom); (store|shop|boutique) (manager|director|owner); store (P&L|budget|payroll); (hire|schedule|lead|led) store (staff|team|associates)
  es: (encargado|encargada|responsable|gerente|director|directora|jefe|jefa) (tienda|supermercado|boutique); (llevar|dirigir|gestionar|regentar|administrar) (tienda|supermercado|boutique|comercio); store manager; cuenta (resultados|explotación) tienda; tienda propia
store-openings:
  en: (open|opened|launch|set up) new (stores|locations|shops|branches); grand opening; NSO; store (fit-outs|remodels|refits|relocations)
  es: (abrir|apertura|montaje|montar) (nueva|nuevas) (tienda|sucursal|franquicia); inauguración (tienda|local); equipo aperturas; reforma tienda implantación
store-kpis:
  en: (UPT|ATV|ADS conversion); (units|items) per transaction; average (basket|transaction|ticket); (footfall|comp sales|like-for-like); sales per (hour|square foot); (store|traffic) conversion; (lift|raise|grew|improve|track) (conversion|UPT|ATV|basket size) (store|comped|comps|footfall|traffic)
  es: ticket (medio|promedio); UPT; unidades por ticket; (conversión|tráfico|afluencia) tienda; ventas (comparables|por hora|metro cuadrado); ratios tienda; (ventas|tienda|tráfico) conversión (puntos|ticket medio|UPT)
store-operations:
  en: (open|close) (store|shop); (run|ran|manage|oversee|oversaw) (store|shop|sales floor|front end); (store|shop) (deliveries|inventory|counts|procedures|banking); (keyholder|key holder); (store|shop) (manager|supervisor); cash stock (store|shop)
  es: (abrir|cerrar|apertura|cierre) tienda; (llevar|gestionar) tienda; (pedidos|inventarios|recepción|traspasos) tienda; (funcionamiento|día día) tienda; (encargado|encargada|responsable) tienda; caja reposición pedidos
click-and-collect:
  en: (pick|pack|fulfill|fulfil|stage|shop) online orders (store|pickup|collection); ship from store; (curbside|kerbside); (order|store) pickup (desk|orders); drive up orders
  es: (preparar|entregar) pedidos (online|web) (tienda|supermercado); (retiro|recoger) tienda pedidos; (click collect|click car); punto recogida
store-audits:
  en: audit (stores|shops|branches|franchises|outlets); store (compliance|standards) (checks|visits|walks); mystery (shopping|shops); store checks; (pass|score) (head office|corporate|district) (audit|visit) (store|95|90|100)
  es: auditar (tiendas|franquicias|sucursales|puntos venta); (checklist|chequeo) (tienda|punto venta); mystery shopper; store check
store-visits:
  en: (visit|call|cover|service) (stores|supermarkets|retailers|outlets) (territory|route|weekly|daily|region); (visit|visited) (stores|supermarkets|retailers); store (calls|walks)
  es: (visitar|recorrer) (tiendas|supermercados|hipermercados|puntos venta|franquicias); ruta (tiendas|supermercados|puntos venta); GPV
opening-and-closing:
  en: (open|close|lock) (store|shop|restaurant|bar|cafe|premises|salon|gym|branch); (keyholder|key holder); (opening|closing) (shifts|checklists|routines); (set|arm) alarm lock; (trusted|hold|held) keys
  es: (abrir|abro|cerrar|cierro|apertura|cierre) (tienda|local|bar|restaurante|cafetería|establecimiento|sucursal); aperturas cierres; (llaves|alarma) (tienda|local); turno (apertura|cierre)
loss-prevention:
  en: (reduce|cut|control|lower|investigate) (shrink|shrinkage|theft|stock loss); (deter|detain|spot|apprehend|prevent) (shoplifters|shoplifting|theft); (receipt|bag) checks; (EAS|ORC) (tags|cases|alarms); store detective; (stop|stopped|caught|deter|apprehend) (shoplifters|thieves); (eye|watch|deter|stop|spot) shoplifters; (brought|bring|cut|reduce|lower|held) (shrink|shrinkage)
  es: (reducir|controlar|prevenir|evitar) (hurtos|robos|pérdida desconocida); (merma|mermas) (desconocida|tienda); (detectar|vigilar) (hurtos|farderos); diferencias inventario tienda; arcos (antihurto|seguridad); (interceptar|evitar|detectar|frustrar) hurtos; (bajé|bajar|reducir|reduje|controlar) (pérdida desconocida|hurtos|merma desconocida)
security-tagging:
  en: (apply|attach|remove) (security|EAS|anti-theft) tags; spider wraps; (de-tag|detag)
  es: (alarmar|desalarmar) (prendas|productos|ropa|mercancía); (poner|quitar|colocar) (alarmas|sensores|antihurtos) (prendas|productos|ropa); (alarmo|alarmar|alarmado|desalarmar) (prendas|género|precios|mercancía|ropa)
franchise-management:
  en: (support|manage|recruit|coach|onboard) franchisees; (own|operate|run|ran) franchise; franchise (network|agreements|standards|consultant)
  es: (asesorar|supervisar|captar|apoyar) (franquiciados|franquiciatarios); red franquicias; (dirigir|llevar|regentar) franquicia
fresh-food-counters:
  en: (meat|fish|seafood|deli|cheese|bakery) (counter|department|case); produce (department|section|clerk); (perishables|fresh) (department|manager); (set|fill|dress) (service case|serve-over)
  es: (mostrador|sección|puesto) (carnicería|pescadería|charcutería|frutería|panadería|pollería); (carnicero|pescadero|charcutero|frutero); (montar|montaje) (mostrador|vitrina) (carne|pescado|género); sección perecederos; venta al corte
butchery:
  en: (cut|trim|break|broke|portion|bone|tie) (beef|pork|lamb|primals|carcasses|steaks|roasts|chops); (butcher|meatcutter|meat cutter); (grind|ground|mince) (beef|meat); meat (counter|department|saw|case); dry-aging
  es: (despiezar|despostar|filetear|deshuesar|trocear|picar) (carne|canales|ternera|vacuno|cerdo|cordero|res|pollo); (carnicero|carnicera|tablajero|despostador); (cortar|corte) (filetes|chuletas|chuletones|bistecs); sala despiece; (desposte|medias reses); (sierra|picadora) (huesos|carne)
meat-boning:
  en: (bone|debone|seam) (hams|legs|shoulders|chickens|beef|pork|lamb|carcasses); boning (knife|hall|room|line); deboner
  es: (deshuesar|deshuesador|despostar); (sacar|separar|quitar) hueso (jamón|paleta|pierna|carne); cuchillo deshuesar
meat-preparations:
  en: (make|made|link|stuff|prepare) (sausages|bratwurst|chorizo); (cure|smoke|brine) (bacon|hams|meats); (value-added|oven-ready|marinated) (meats|cuts); sausage (stuffer|filler)
  es: (elaborar|hacer|hago|preparar|embutir) (chorizos|salchichas|longanizas|morcillas|butifarras|adobados); (hamburguesas|pinchos|albóndigas|milanesas) (obrador|carnicería); (embutidora|chacinados|chacinería)
poultry-counter:
  en: (cut|joint|portion|debone|truss) (chickens|poultry|turkeys); poulterer
  es: (despiezar|trocear|deshuesar|limpiar) (pollos|aves|pavo|conejos); filetear pechugas; (pollero|pollera) (mostrador|mercado|tienda)
fishmongery:
  en: (fillet|gut|scale|skin|pin-bone) (fish|salmon); fishmonger; (shuck|shucking) oysters; fish (counter|cutter); seafood (clerk|department|case)
  es: (limpiar|filetear|eviscerar|desescamar|desespinar) pescado; (pescadero|pescadera); (mostrador|puesto|sección) (pescado|marisco); sacar lomos; (compra|comprar) lonja
deli-counter:
  en: (slice|cut|weigh) (deli meats|cheeses|cold cuts|ham); deli (clerk|associate|assistant|department|case); (cheesemonger|delicatessen)
  es: (cortar|lonchear|rebanar|despachar) (embutidos|fiambres|quesos|jamón); (charcutero|charcutera|fiambrero); (mostrador|sección|vitrina) (embutidos|quesos|fiambres); venta al corte
counter-scales:
  en: weigh (price|label|wrap) (meat|produce|fish|cheese|items); (sell|sold) weight; (Bizerba|Mettler|Avery) scales
  es: (pesar|pesado) (fruta|carne|pescado|embutido|género); (manejo|uso) balanza; pesar etiquetar; (vender|venta) granel; (Dibal|Bizerba)
bakery-counter:
  en: (sell|sold|serve|bag|box) (bread|pastries|cakes|baked goods); bake-off; bakery (clerk|assistant|associate|case); (take|took) cake orders
  es: (vender|vendo|despachar|venta) (pan|bollería|pasteles|tartas|facturas panadería); (dependienta|dependiente|mostrador) (panadería|pastelería|confitería); hornear (precocido|congelado); encargos (tartas|pasteles); punto caliente
produce-section:
  en: (stock|cull|trim|rotate|display|crisp) (produce|fruit|vegetables) (store|displays|department|daily); produce (clerk|associate|section|manager); wet (rack|wall); greengrocer
  es: (reponer|colocar|pesar|despachar|vender) (fruta|verdura); (frutero|frutera|verdulero); retirar fruta (dañada|mal estado); (puesto|mostrador) (fruta|verdura); (compra|comprar) fruta (Mercamadrid|Mercabarna|central abastos)
forecourt-service:
  en: (pump|dispense) (gas|petrol|diesel|fuel); (gas|petrol|fuel|service) station (attendant|cashier); forecourt; (dip|gauge) fuel tanks; authorize pumps
  es: (repostar|suministrar|despachar|servir|cargar) (combustible|gasolina|gasóleo|carburante|nafta); (expendedor|vendedor) (combustible|gasolinera); (gasolinero|islero); (gasolinera|estación servicio) (caja|pista|tienda); surtidores (combustible|gasolina); (varillado|medición) (tanques|depósitos) combustible
