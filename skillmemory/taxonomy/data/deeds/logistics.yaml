logistics:
  en: (coordinate|schedule|track|arrange|book) (shipments|deliveries|freight|collections); inbound outbound; shipping receiving; distribution (center|centre); (liaise|coordinate|negotiate) (carriers|hauliers|forwarders); warehouse transport; (pick|pack|dispatch) orders; (load|unload) (trucks|trailers|containers); flow goods; delivery routes; 3PL; OTIF; freight (costs|rates); fulfillment center; bills lading
  es: (coordinar|programar|organizar|gestionar) (envíos|expediciones|cargas|repartos|despachos|embarques); (plataforma|centro|operador|nave) logístico; centro distribución; CEDIS; (coordinar|contratar|trato) (transportistas|transitarios); almacén transporte; recepción expedición; (preparar|expedir) pedidos; (cargar|descargar) (camiones|contenedores); flujo (mercancías|materiales); rutas reparto; agencias transporte; OTIF; seguimiento envíos
freight-transport:
  en: (haul|move|transport|ship) (freight|cargo|loads|goods); (haulage|trucking|freight) company; (FTL|LTL) (loads|shipments); book loads; motor carrier
  es: (transportar|llevar|mover) (mercancía|mercadería|palés); (empresa|agencia) transporte; fletes; cargas completas; grupaje; portes camión
domestic-transport:
  en: (nationwide|national|interstate|UK-wide|domestic) (routes|deliveries|freight|haulage|loads); 48 states; regional runs
  es: (rutas|tráfico|cargas|portes|envíos) nacionales; (rutas|transporte|reparto) (península|peninsular|regional); rutas toda España; viajes foráneos; nacional internacional (camión|ruta|tráfico)
international-transport:
  en: (cross-border|international|overseas|European) (shipments|loads|haulage|routes); (ocean|air|sea) (freight|shipments); (import|export) shipments; book containers; freight forwarders
  es: (rutas|tráfico|cargas|embarques|fletes) internacionales; (rutas|cargas|viajes) (Francia|Alemania|Europa|Italia|Portugal) camión; transitarios; navieras; CMR; cruces fronterizos; flete (marítimo|aéreo)
logistics-costs:
  en: (reduce|cut|save|control|analyze) (freight|shipping|transport|warehousing|distribution) (costs|spend); cost per (mile|pallet|shipment|drop); freight (spend|budget|savings); cost to serve; landed cost; demurrage detention
  es: (coste|costo|gasto|ahorro) (transporte|fletes|portes|distribución|almacenaje); (coste|costo) (kilómetro|palé|envío|entrega); presupuesto (logístico|transporte); renegociar tarifas transportistas; kilómetros vacío
logistics-kpis:
  en: OTIF; fill rate; (pick|picking|order) accuracy; dock-to-stock; (lines|units|picks) per hour; on-time (delivery|shipment) (rate|metrics); (warehouse|carrier|logistics) (metrics|scorecards)
  es: OTIF; fill rate; (indicadores|KPI|ratios) (almacén|transporte|entregas|picking); nivel servicio (entregas|pedidos|stock); líneas hora; errores (preparación|picking); productividad almacén
on-time-delivery-rate:
  en: on-time (delivery|deliveries|shipments); OTD; DIFOT; delivery performance
  es: entregas (tiempo|plazo|puntuales); OTD; puntualidad entregas; nivel servicio entregas; cumplimiento plazos entrega
supply-chain-management:
  en: end-to-end supply; (procurement|purchasing|sourcing) (logistics|distribution); (demand|supply) planning; S&OP; (reduce|shorten) lead times; supply (continuity|risk|disruptions|shortages); suppliers plants distribution; flow materials; inventory (transport|suppliers) planning; safety stock; replenishment suppliers; MRP; OTIF; supply network
  es: supply chain; (compras|aprovisionamiento|abastecimiento) (logística|distribución); planificación (demanda|aprovisionamientos); S&OP; (reducir|acortar) (lead|plazos) (time|aprovisionamiento); (garantizar|asegurar) (suministro|abastecimiento); flujo materiales; stock seguridad; roturas stock; cadena logística; proveedores almacén transporte; MRP; OTIF
logistics-network-design:
  en: network (modeling|optimization) distribution; (warehouse|DC) (footprint|location|consolidation); Llamasoft; center of gravity
  es: (rediseñar|optimizar|diseñar) red (distribución|almacenes); (ubicación|localización) (centros|plataformas) distribución; centralizar almacenes
demand-planning:
  en: forecast (demand|SKU|volumes); forecast (accuracy|bias); MAPE; (consensus|statistical|baseline) forecast; demand (plan|review|planner); SAP (APO|IBP); seasonality promotions forecast
  es: (prever|pronosticar|estimar|pronóstico|planificar) demanda; (precisión|exactitud|error) (forecast|previsión|pronóstico); MAPE; forecast (SKU|referencias|demanda); SAP (APO|IBP); previsiones consumo; estacionalidad demanda
supply-planning:
  en: (safety|buffer) stock; reorder points; min max levels; (run|review) MRP; plan (replenishment|materials|supply); DRP; (prevent|avoid|reduce) (stockouts|shortages); days of supply; Kinaxis; material requirements
  es: stock seguridad; punto (pedido|reorden); máximos mínimos; (lanzar|ejecutar|revisar) MRP; (planificar|calcular) (aprovisionamientos|necesidades) (material|stock|compra); (evitar|reducir) (roturas|quiebres|faltantes); cobertura stock; plan abastecimiento; reaprovisionamiento
inventory-optimisation:
  en: (reduce|cut|lower|optimize) (inventory|overstock); (excess|obsolete|slow-moving|dead) (stock|inventory); safety stock; EOQ; SKU rationalization; carrying costs; E&O inventory
  es: (reducir|optimizar|ajustar|reducción) (stock|inventario|existencias); sobrestock; (stock|material|inventario) (obsoleto|inmovilizado); stock seguridad; lote económico; (baja|lenta) rotación
inventory-turnover:
  en: days (inventory|supply); weeks (cover|supply); DIO; DOH; slow-moving stock; improve turns
  es: rotación (stock|inventario|existencias); días (inventario|cobertura|stock); cobertura stock; baja rotación
sales-and-operations-planning:
  en: integrated business planning; IBP (process|cycle); (demand|supply) review monthly; consensus (plan|forecast); S&OE
  es: (reunión|ciclo|proceso) IBP; consenso demanda; alinear ventas producción; S&OE
reverse-logistics:
  en: (process|inspect|restock|handle) returned (goods|items|stock|products); RMA; returns (warehouse|processing|department); return to vendor; collect (empties|returns)
  es: devoluciones (almacén|proveedor|mercancía|ecommerce); (recoger|recogida|retorno) (envases|vacíos|devoluciones|cascos); RMA; retornables; reacondicionar devoluciones
cold-chain:
  en: (chilled|frozen|refrigerated|perishable) (goods|loads|freight|deliveries|products); reefer; temperature (controlled|excursions|loggers); multi-temp; GDP pharma
  es: (mercancía|producto|carga) (refrigerada|congelada|perecedera); temperatura controlada; (camión|furgoneta) (frigorífico|isotermo|refrigerado); termógrafo; Thermo King; frío (positivo|negativo)
third-party-logistics:
  en: contract logistics; (outsourced|external) (warehouse|logistics|fulfillment); logistics (providers|partners); 4PL; GXO; XPO; CEVA; DHL Supply Chain
  es: operador logístico; (logística|almacén) (externalizada|externo|tercerizada); 4PL; ID Logistics; GXO; XPO; Logista; FM Logistic
apics-certification:
  en: CPIM; CSCP; CLTD
  es: CPIM; CSCP; CLTD
warehouse-operations:
  en: (pick|pack) orders; (load|unload) (trucks|trailers|containers|lorries|pallets); (distribution|fulfillment|fulfilment) (center|centre); loading (dock|bay); (move|stack|wrap|build) pallets; RF (scanner|gun); pallet (jack|truck|racking); putaway; forklift; goods inwards; shipping receiving; warehouse (associate|operative|worker|floor); bin locations; replenish pick (faces|locations); cycle counts
  es: (preparar|preparación) pedidos; (cargar|descargar|descarga) (camiones|contenedores|tráileres|palés); mozo almacén; muelle carga; (mover|ubicar|montar|flejar|retractilar) (palés|palets|pallets|tarimas); transpaleta; carretilla elevadora; montacargas; picking; (plataforma|centro|nave) logística; centro distribución; CEDIS; (ubicar|colocar|recepcionar) mercancía; (auxiliar|operario) (bodega|depósito); almacenero; pistola radiofrecuencia
warehouse-organisation:
  en: (keep|kept|organize|tidy|clean|sweep) (warehouse|aisles|dock|racking|stockroom); (reorganize|relabel) (racks|bins|locations); slotting; consolidate (pallets|locations); warehouse layout
  es: (ordenar|organizar|limpiar|reorganizar|ordenado) (almacén|nave|bodega|depósito|muelle); pasillos (despejados|limpios|ordenados); (reubicar|compactar) (palés|mercancía|huecos); (señalizar|etiquetar|reorganizar) ubicaciones; layout almacén
warehouse-management:
  en: (manage|run|ran|oversee|oversaw|supervise|lead|led) (warehouse|depot|DC); (manage|run|oversee) distribution center; warehouse (manager|supervisor|lead); (supervise|lead|led|manage) (pickers|packers|handlers); warehouse (layout|budget|productivity); oversee inbound outbound; slotting strategy
  es: (dirigir|llevar|gestionar|supervisar|coordinar|administrar) (almacén|bodega|depósito|CEDIS); (jefe|encargado|responsable|supervisor) (almacén|bodega|depósito); (coordinar|supervisar|dirigir) (mozos|carretilleros|preparadores|almacenistas); layout almacén; productividad almacén; cargo almacén
cold-store-work:
  en: (pick|work|load) (freezer|chiller); (chilled|frozen) (warehouse|picking); sub-zero warehouse
  es: (picking|pedidos|trabajar|carretilla) (congelado|refrigerado); cámara (congelación|congelados) (palés|pedidos); almacén (frío|refrigerado)
yard-management:
  en: yard (checks|moves|audit); trailer (pool|moves|inventory); YMS; gatehouse trailers
  es: (control|organizar|movimientos) (campa|patio) (remolques|camiones|contenedores|unidades); YMS; patio maniobras
dock-scheduling:
  en: (dock|delivery|carrier) appointments; assign (doors|bays|docks); (book|schedule) (unloading|loading) slots; booking in deliveries
  es: (asignar|planificar|organizar) (muelles|andenes); citas (descarga|carga|transportistas); ventanas (descarga|carga); turnos descarga
order-picking:
  en: (pick|pull|select|fill) orders warehouse; pick (lists|tickets|rate|sheets|accuracy); (pick|pull) (items|cases|parts|products); (picks|cases|lines) per hour; (batch|wave|zone|case) pick; order (picker|selector); pick to light; (pull|pulled) online orders
  es: (preparo|armar|surtir|alistar|montar|sacar) pedidos; preparador pedidos; líneas (hora|turno) pedidos; (hoja|lista|orden) picking; pickear; pedidos (radiofrecuencia|PDA|pistola|voz); recogepedidos; pick to light; bultos hora
voice-picking:
  en: Vocollect; (voice|headset) (directed|pick); Talkman
  es: Vocollect; pedidos voz; voice picking; pick to voice
packing:
  en: (pack|box|bag|crate|wrap) (orders|items|products|parcels|goods); (seal|tape|assemble) (boxes|cartons); packing (station|bench); bubble wrap; void fill; packer
  es: (empaquetar|empacar|encajar|embolsar|envolver) (pedidos|productos|piezas|mercancía|paquetes|muebles); (precintar|montar|cerrar|armar) cajas; mesa (embalaje|packing); plástico burbujas; empaquetador; empacadora
loading-and-unloading:
  en: (load|unload|offload) (trucks|trailers|lorries|vans|containers|pallets|freight|deliveries); loading (dock|bay); handball loads; devanning; (destuff|strip) containers; lumper; touch freight
  es: (cargar|descargar|descargo) (camión|furgoneta|contenedores|tráiler|palés|mercancía|mercadería|palets|bultos); muelle carga; (vaciar|vaciado|desconsolidar) contenedores; estibar; maniobras carga; andén carga; peoneta
goods-receiving:
  en: (receive|accept|check|sign) (deliveries|shipments|freight); (check|verify|match) (deliveries|goods) (invoice|order|PO|slip); book in (stock|deliveries|goods); (incoming|inbound) (goods|stock|deliveries|freight); goods (receipt|inwards); GRN; MIGO; unload check deliveries; ASN
  es: (recibir|recepcionar|recibo|recepción) (género|mercancía|mercadería|camiones|palés|insumos); (revisar|comprobar|cotejar|puntear|controlar) (género|albaranes|remitos) (reparto|llegar|proveedor|entrega); (revisar|comprobar|controlar) género; dar entrada (mercancía|material|albaranes); (recibir|recepcionar) pedidos proveedores; MIGO; ingreso (mercadería|mercancía); entradas almacén; cotejar albarán pedido
goods-checking:
  en: (check|verify|inspect|count) (goods|deliveries|shipments|pallets|cartons); (check|verify|match) (packing|delivery) (slips|notes|lists); (damage|shortages|overages) (deliveries|freight|report); verify (quantities|SKUs); audit outbound orders; OS&D
  es: (revisar|comprobar|verificar|contar|chequear|cotejar) (género|mercancía|mercadería|bultos|palés); (cotejar|puntear|comprobar|revisar) (albaranes|remitos); (faltas|faltantes|roturas|daños) (mercancía|entrega|pedido); (comprobar|verificar) (cantidades|referencias|lotes); revisar pedidos (salida|antes); checador mercancía
goods-dispatch:
  en: (dispatch|despatch|ship) (orders|goods|parcels|pallets); outbound (orders|loads|freight|dock); (print|create) shipping labels; (prepare|book) (shipments|collections); manifest (parcels|shipments); hand over carriers
  es: (expedir|despachar|enviar) (pedidos|mercancía|mercadería|palés); (preparar|grabar|documentar) (envíos|expediciones|embarques|despachos); salida mercancía; etiquetas (envío|transporte); entregar transportista; (emitir|generar) albaranes salida; muelle salida
order-staging:
  en: stage (pallets|loads|orders|freight|product); staging (area|lanes); marshal (loads|pallets); consolidate orders dock
  es: (preparar|dejar|colocar|agrupar) (palés|pedidos|cargas) (muelle|ruta|andén); playa (expedición|carga); consolidar pedidos; zona expedición
shipping-and-receiving:
  en: inbound outbound (shipments|freight|goods|deliveries); (incoming|outgoing) shipments; receive ship (goods|orders|materials); receiving dispatch
  es: (recibir|recepcionar) (expedir|despachar|enviar) (mercancía|mercadería|material); entradas salidas (almacén|bodega|depósito); ingresos egresos mercadería; recibo embarques
put-away:
  en: put away (pallets|deliveries|goods|product); (store|place|slot|stack) (pallets|goods|stock) (racks|racking|bins|locations); stow; bin locations; replenish (racks|bins); rack pallets
  es: (ubicar|colocar|almacenar|acomodar|guardar) (mercancía|palés|palets|género|mercadería|tarimas); (palés|palets|material) (estanterías|racks|altura); (asignar|reponer) (ubicaciones|huecos); apilar palés; coloco (género|pedido) (cámaras|almacén)
palletising:
  en: (build|built|stack|make|restack|break) pallets; stack (cases|boxes|cartons); mixed pallets
  es: (montar|armar|hacer|remontar|formar|preparar) (palés|palets|pallets|tarimas); apilar cajas; entarimar; despaletizar; mosaico palé
pallet-wrapping:
  en: (wrap|strap|band|shrink-wrap) (pallets|skids|loads); stretch (wrap|film|wrapper); banding pallets
  es: retractilar; flejar; enfardar; emplayar; (filmar|envolver|plastificar) (palés|palets|pallets); film estirable; enfardadora; flejadora; zunchar
goods-labelling:
  en: (label|tag|relabel|barcode) (boxes|pallets|cartons|parcels|goods|items|stock); (print|apply) labels; Zebra printer
  es: (etiqueto|rotular|identificar|reetiquetar) (cajas|palés|bultos|mercancía|paquetes); (imprimir|pegar|poner|colocar) etiquetas; impresora Zebra; etiquetadora
parcel-sorting:
  en: sort (parcels|packages|mail|freight); sort (route|postcode|zip); package handler; (sortation|parcel) hub; induct packages
  es: (clasificar|separar|ordenar) (paquetes|bultos|envíos); clasificar (ruta|destino) paquetería; cinta (clasificación|paquetería); sorter
material-handling:
  en: (move|transport|lift|stack|transfer) (pallets|materials|freight|boxes|stock|goods); material handler; pallet (jack|truck); forklift; MHE; (feed|supply) lines materials; hand truck; tugger
  es: (mover|muevo|trasladar|transportar|acarrear|apilar) (palés|palets|mercancía|materiales|bultos|cajas|tarimas); transpaleta; carretilla elevadora; montacargas; apilador; abastecer líneas; movimientos internos almacén
cross-docking:
  en: cross-dock; transload; flow-through freight
  es: crossdock; cruce andén; flujo tenso; trasbordo mercancía
rf-scanners:
  en: scan (barcodes|parcels|packages|pallets|items|labels); RF (device|unit|terminal|picking); (Zebra|Symbol|Honeywell) (scanner|handheld); Telxon; handheld terminal; ring scanner
  es: (escanear|pistolear|leer) (códigos|bultos|paquetes|etiquetas); pistola (lectora|RF|códigos|picking); terminal (RF|portátil); handheld; escáner (mano|almacén); colector datos; capturador códigos
delivery-notes:
  en: (check|sign|match|issue|print|file) (delivery|dispatch|advice) (notes|tickets|dockets); packing (lists|slips); GRNs; delivery receipts
  es: albarán; remito; notas (entrega|remisión); remisiones mercancía; packing list; guía despacho
proof-of-delivery:
  en: (obtain|collect|capture|get) signatures (delivery|customer|recipient); PODs; ePOD; signed (BOL|delivery); photo delivery confirmation
  es: (firma|firmar|sellar|conformar) (albaranes|remitos|entrega|CMR); albaranes firmados; (confirmar|registrar) entregas (PDA|app|móvil); (prueba|evidencias|acuse) entrega; recoger firma
wms:
  en: SAP (WM|EWM); Manhattan (SCALE|WMOS); RedPrairie; HighJump; Korber; Infor WMS; Blue Yonder; Logiwa; ShipHero; Fishbowl; Deposco; PkMS
  es: SAP (WM|EWM); Mecalux; Easy WMS; Infolog; Reflex almacén; Manhattan almacén; Generix; Adaia; (programa|sistema|software) almacén
logistics-software:
  en: WMS; TMS; CargoWise; ShipStation; McLeod; Descartes; Samsara; project44; FourKites; Transporeon
  es: SGA; WMS; TMS; CargoWise; Transporeon; Sendcloud; Webfleet; Beetrack; SimpliRoute; Visual Trans
warehouse-automation:
  en: AutoStore; Dematic; Knapp; goods-to-person; AGVs; AMRs; Kardex lift; Kiva robots
  es: transelevadores; miniload; AutoStore; Dematic; Knapp; AGV; silo automático; almacén (robotizado|automático)
removals:
  en: (move|carry|wrap|dismantle|load) furniture; (residential|office|household|commercial) moves; moving company; household goods; junk removal; piano moving
  es: (embalar|cargar|subir|trasladar|transportar) muebles; traslados (oficinas|viviendas); guardamuebles; montamuebles; vaciado pisos; trasteos
inventory-management:
  en: (track|monitor|control|maintain|check|manage) stock levels; (cycle|stock|inventory) counts; (reorder|replenish) (stock|supplies); par levels; min max; (prevent|avoid|reduce) (stockouts|overstock|shrinkage); stock (discrepancies|movements|adjustments|records); manage SKUs; stocktake; reorder points; on-hand quantities; keep supplies stocked; rotate stock; safety stock
  es: (controlar|llevar|gestionar|revisar|vigilar|actualizar) (stock|existencias|inventario); (hacer|hago|realizar) (inventarios|recuentos); (roturas|quiebres) stock; stock (mínimo|seguridad); máximos mínimos; entradas salidas (almacén|material|mercancía); kardex; pedidos reposición; (descuadres|diferencias|ajustes) (stock|inventario); conteos cíclicos; referencias almacén; controlar (género|cámaras|almacén|insumos); punto pedido; control (mermas|caducidades); economato
inventory-analysis:
  en: ABC (analysis|classification); (analyze|review|report) (inventory|stock); (inventory|stock) (aging|ageing|reports); slow-moving; excess obsolete; days of supply
  es: (análisis|clasificación) ABC; (analizar|informes|reportes) (stock|inventario|existencias|coberturas); (baja|lenta) rotación; antigüedad inventario; análisis (obsoletos|consumos)
stock-records:
  en: (record|log|post|enter|update) (stock|inventory) (movements|transactions|receipts|transfers|system); bin cards; goods (issues|receipts); stock ledger
  es: (registrar|grabar|anotar|introducir|capturar) (entradas|salidas|movimientos) (almacén|stock|material|mercancía); actualizar (stock|existencias); traspasos almacenes; vales (salida|almacén); fichas almacén; dar (entrada|baja) material
materials-management:
  en: (ensure|manage|track) material availability; (issue|allocate|kit) materials (production|jobs); material shortages; raw materials (inventory|stock); materials (planner|coordinator|controller)
  es: (disponibilidad|faltantes|abastecer) materiales; (suministrar|entregar|surtir) material (producción|obra|líneas); (stock|inventario) materias primas; necesidades material; pañol
stocktaking:
  en: count (stock|inventory|SKUs); (annual|monthly|weekly|year-end|wall-to-wall) (inventory|stocktake); stocktake; stock (checks|audits); (take|took|conduct) inventory
  es: (hago|hice|realizar|participar|colaborar) inventario; inventario (anual|mensual|semanal|general|trimestral); (contar|recontar|recuento|conteo) (existencias|stock|mercancía|género|referencias); inventariar; levantar inventario
inventory-reconciliation:
  en: (investigate|resolve|research|reconcile) (stock|inventory|count) (variances|discrepancies); physical system (stock|counts); (adjust|correct) on-hand; write off stock
  es: (descuadres|diferencias|discrepancias) (stock|inventario|almacén); (cuadrar|regularizar|ajustar|conciliar) (stock|inventario|existencias); stock físico (teórico|sistema); faltantes sobrantes inventario
cycle-counting:
  en: perpetual inventory; (daily|weekly|rolling|ABC) (bin|location|stock) counts; PI counts; (bin|location) audits
  es: (recuentos|conteos) (rotativos|cíclicos|diarios|selectivos); inventario (permanente|perpetuo); auditar ubicaciones
inventory-accuracy:
  en: (count|location|bin) accuracy; (reduce|cut) (stock|inventory) (variances|discrepancies); accurate (stock|inventory); IRA inventory
  es: (fiabilidad|confiabilidad|precisión|exactitud) (inventario|stock); reducir (descuadres|diferencias) (inventario|stock); ERI inventario
fifo:
  en: FEFO; rotate (stock|product|food); oldest (stock|first) date; date rotation; stock rotation
  es: FEFO; (rotar|rotación) (género|producto|mercancía|lotes); (colocar|ordenar|rotar) (caducidad|vencimiento); primero entra sale
stock-ordering:
  en: (order|reorder) (stock|supplies|ingredients|products|parts|materials|produce); (place|raise) (weekly|daily|supplier|vendor|replenishment) orders; order (suppliers|wholesalers|distributors); maintain par levels
  es: (hacer|hago|hice|lanzar|pasar|cursar) pedidos (proveedor|central|almacén|semanales|distribuidor); (pedir|pido|encargar|solicitar) (género|material|mercancía|insumos|suministros|bebidas); pedidos (género|bebidas|insumos|producto); reaprovisionar; resurtido
spare-parts-management:
  en: (order|stock|source|issue|track) (spares|parts); MRO (inventory|stores); parts (room|crib|counter); (van|truck) stock; tool crib
  es: (pedir|pido|controlar|solicitar|localizar) (recambios|repuestos|refacciones); (stock|inventario|almacén) (recambios|repuestos|refacciones); repuestos críticos; recambista
spare-parts:
  en: parts (catalog|catalogue|lookup); (OEM|aftermarket) parts; cross-reference part numbers; identify parts VIN; TecDoc
  es: refacciones; (catálogo|referencias|despiece) (recambios|repuestos); TecDoc; autopartes; identificar piezas bastidor; recambista
inventory-software:
  en: Fishbowl; Cin7; Zoho Inventory; inFlow; SAP (MM|WM); WMS; MarketMan; Sortly; (stock|inventory) (ERP|SAP|NetSuite)
  es: SGA; WMS; SAP (MM|WM); (stock|inventario|existencias) (ERP|SAP|Navision|Odoo|Sage); (programa|sistema) (stock|almacén); Aspel SAE
purchasing:
  en: (buy|bought|purchase|procure|source) (materials|goods|equipment|components|supplies|services); (raise|issue|place|create) (POs|PO); purchase orders; (negotiate|select) (suppliers|vendors); (request|obtain|compare) (quotes|quotations|bids); RFQs; (annual|category|manage) spend; requisitions; supplier (contracts|pricing|lead); MOQ; tender suppliers
  es: (comprar|adquirir|compra) (materiales|insumos|equipos|suministros|componentes|género|repuestos); (emitir|lanzar|generar|tramitar) (órdenes|pedidos) compra; (negociar|buscar|seleccionar|homologar) proveedores; (pedir|pido|solicitar|comparar) (presupuestos|ofertas|cotizaciones) proveedores; pedidos proveedores; cuadros comparativos; comprador (técnico|industrial|senior); requisiciones; volumen compra; aprovisionar; solped
strategic-sourcing:
  en: (category|commodity) (strategy|strategies); (run|ran|lead|led) (RFPs|tenders) suppliers; total cost ownership; (consolidate|rationalize) (suppliers|vendors); dual sourcing; reverse auctions; should-cost; framework agreements
  es: estrategia (categoría|proveedores); (consolidar|racionalizar) proveedores; (acuerdos|contratos) marco proveedores; coste total propiedad; subastas inversas; Kraljic; plan compras; licitar proveedores
supplier-sourcing:
  en: (identify|find|found|source|select|vet|research) (suppliers|vendors|manufacturers); (new|alternative|alternate) (suppliers|vendors); second source; supplier shortlist
  es: (buscar|seleccionar|localizar|identificar|prospectar|encontrar) (proveedores|fabricantes); (nuevos|alternativos) proveedores; fuentes suministro; ampliar cartera proveedores
supplier-management:
  en: (liaise|deal|dealt|coordinate|communicate|meet|work) (suppliers|vendors); (manage|oversee|oversaw) (suppliers|vendors|caterers); (chase|follow) (suppliers|vendors); (supplier|vendor) (issues|contracts|accounts|base|reviews|SLAs|onboarding); negotiate (suppliers|vendors); point contact (vendors|suppliers); place orders suppliers; (evaluate|select) (suppliers|vendors); hold vendors accountable; (held|hold) (subcontractors|vendors|suppliers) (SOWs|SLAs|contract|accountable)
  es: (tratar|hablar|coordinar|contactar|lidiar|contacto|reuniones) proveedores; (gestionar|llevar|supervisar|manejar) proveedores; (reclamar|reclamaciones|incidencias|devoluciones) proveedores; (cartera|panel|red) proveedores; negociar proveedores; pedidos proveedores; (evaluar|homologar|seleccionar) proveedores; (contratos|acuerdos|alta) proveedores; (trato|relación) (distribuidores|suministradores); interlocutor proveedores
supplier-negotiation:
  en: (negotiate|renegotiate) (supplier|vendor|carrier) (prices|terms|contracts|rates); negotiate (rebates|MOQs); negotiate payment terms; (secure|obtain) (volume|supplier|vendor) discounts; negotiate lead times
  es: (negociar|renegociar|pactar|acordar) (precios|condiciones|tarifas|plazos|contratos) (proveedores|compra|transportistas); rápeles; (conseguir|obtener) descuentos (proveedores|volumen); renegociar proveedores
supplier-evaluation:
  en: (evaluate|assess|audit|qualify|rate|score) (suppliers|vendors); approved (supplier|vendor) list; (supplier|vendor) (KPIs|OTD|audits|QBRs); prequalification suppliers
  es: (evaluar|homologar|auditar|calificar|reevaluar) proveedores; (desempeño|indicadores|auditorías|calificación) proveedores; proveedores (homologados|aprobados)
vendor-compliance:
  en: (vendor|supplier) (certificates|insurance|documentation|COIs); supplier code conduct; routing guide; vendor chargebacks
  es: (documentación|certificados|seguros) proveedores; código conducta proveedores; REPSE; cumplimiento proveedores
supplier-development:
  en: (develop|coach|improve) suppliers; supplier (improvement|capability); supplier corrective actions
  es: desarrollar proveedores; planes (mejora|acción) proveedores; capacitar proveedores
purchase-orders:
  en: (raise|issue|create|place|process|approve|amend) (POs|PO); ME21N; blanket orders; convert requisitions; order acknowledgements
  es: (emitir|generar|lanzar|crear|tramitar|aprobar) (OC|OCs); (emitir|lanzar|generar|grabar|tramitar) pedidos proveedores; ME21N; pedidos abiertos; convertir (solped|requisiciones)
expediting:
  en: (chase|expedite|track) (suppliers|vendors|POs); (overdue|late|open|past-due) (POs|PO); confirm delivery dates suppliers; backorders suppliers; open order report
  es: reclamar (pedidos|entregas|retrasos) proveedores; (seguimiento|confirmar) (plazos|fechas) proveedores; pedidos pendientes proveedor; (activar|activación) (pedidos|compras); seguimiento OC
purchase-requisitions:
  en: (raise|submit|approve|review|process) requisitions (purchase|materials|supplies); purchase requests; ME51N; material requests
  es: solped; (requisiciones|requerimientos) (material|insumos|compra); solicitudes (pedido|material); ME51N; peticiones compra
requests-for-quotation:
  en: (request|obtain|solicit|get|gather|collect) (quotes|quotations|bids|pricing) (suppliers|vendors); RFQs; (issue|send) (RFPs|RFIs|tenders); three quotes; competitive bids
  es: (pedir|pido|solicitar|recabar) (presupuestos|ofertas|cotizaciones|precios); cotizar proveedores; tres (presupuestos|cotizaciones|ofertas); RFQ; concurso precios
bid-analysis:
  en: (compare|evaluate|analyze|score|level) (bids|quotes|quotations|tenders); bid (tabulation|tabs|comparison); (award|recommend) supplier
  es: (comparar|analizar|evaluar|valorar) (ofertas|cotizaciones|presupuestos) proveedores; cuadros comparativos; comparativa (precios|ofertas|proveedores); adjudicar (proveedor|compra); tabulación ofertas
indirect-procurement:
  en: indirect (spend|categories|materials); (buy|purchase|source|procure) (MRO|services|capex); GNFR; tail spend
  es: (compra|comprar|contratar|contratación) servicios generales; (compra|comprar) (MRO|consumibles|EPI|capex); (materiales|categorías) indirectos; compras no productivas
direct-procurement:
  en: (buy|bought|purchase|source|procure) (components|resin|steel|ingredients|packaging); (buy|source|procure) raw materials; direct (spend|materials)
  es: (comprar|adquirir|aprovisionar) materias primas; (compra|comprar) (componentes|envases|acero|embalajes); material (directo|productivo)
international-purchasing:
  en: (overseas|offshore|foreign|international|Asian) (suppliers|vendors); (source|buy|import|suppliers) (China|Asia|India|Vietnam); low-cost country; Alibaba; Canton Fair
  es: proveedores (extranjeros|internacionales|asiáticos|exterior); (comprar|compras|proveedores|importar) (China|Asia|India); Alibaba; feria Cantón
domestic-purchasing:
  en: (local|domestic|national|regional) (suppliers|vendors); source locally
  es: proveedores (nacionales|locales|regionales); compras plaza
spend-analysis:
  en: (analyze|categorize|report|track) spend; spend (cube|data|reports|visibility); purchase price variance; PPV; savings tracking
  es: (analizar|análisis) gasto (proveedor|categoría|familia); (informes|reportes|seguimiento) ahorros compras; variación precios compra; Pareto (compras|proveedores)
procurement-software:
  en: Ariba; Coupa; Jaggaer; Ivalua; GEP Smart; Zycus; iProcurement; SAP (MM|SRM); Procurify
  es: Ariba; Coupa; Jaggaer; Ivalua; Fullstep; SAP (MM|SRM); portal compras
transport-management:
  en: (plan|book|arrange|coordinate|organize) (transport|loads|freight|haulage|trucks); (assign|allocate) (loads|drivers|vehicles); (manage|negotiate|select) (carriers|hauliers); transport (planner|office|manager); tender loads; backhauls; plan delivery routes; dispatch drivers
  es: (organizar|planificar|coordinar|contratar|gestionar) (transportes|cargas|camiones|fletes|portes); (asignar|asignación) (cargas|viajes|camiones|unidades); (jefe|gestor|operador|departamento) tráfico; buscar (retornos|cargas); órdenes carga; coordinar (transportistas|chóferes|conductores); planificar rutas reparto
freight-claims:
  en: (file|process|resolve) (damage|loss|shortage|carrier) claims; OS&D; claims against carriers
  es: reclamar (transportista|agencia|naviera|paquetería); (siniestros|reclamaciones) (mercancía|carga); reservas CMR; (extravíos|daños) envíos reclamar
freight-audit:
  en: (audit|verify|approve|reconcile|check) (carrier|freight|haulier) (invoices|bills); accessorial charges; dispute freight charges
  es: (revisar|validar|conformar|cotejar|conciliar) facturas (transportistas|fletes|portes|transporte); liquidación (fletes|viajes|transportistas)
route-planning:
  en: (plan|optimize|build|sequence|organize|map) (delivery|daily|driver|truck) routes; (sequence|plan) (stops|drops); routing software; reroute drivers; Paragon routing; Route4Me; reduce (mileage|deadhead)
  es: (planificar|organizar|optimizar|diseñar|armar|trazar) (rutas|recorridos|repartos); ordenar (paradas|entregas); hojas ruta reparto; rutear; reducir kilómetros; Routal; SimpliRoute
load-planning:
  en: (plan|build|consolidate|optimize) (loads|truckloads); (cube|trailer|container) (utilization|fill); weight distribution; axle weights; load (plans|sheets)
  es: (planificar|consolidar|optimizar|cuadrar) (cargas|camiones); cubicar; cubicaje; (reparto|distribución) peso ejes; plan carga; (ocupación|llenado) (camión|contenedor)
delivery-scheduling:
  en: (schedule|book|arrange|coordinate) (deliveries|pickups|collections|shipments); delivery (slots|windows|appointments|schedule); confirm delivery dates
  es: (programar|concertar|coordinar|agendar|planificar) (entregas|recogidas|envíos|despachos|embarques); (citas|ventanas|franjas) entrega; calendario entregas; confirmar fechas entrega
dispatching:
  en: (dispatch|assign|brief|debrief|schedule) drivers; (assign|allocate) (loads|runs|routes); dispatch (trucks|vehicles|board); check calls; truck dispatcher
  es: (asignar|repartir|dar) (viajes|rutas|servicios|cargas) (conductores|chóferes|repartidores|operadores); (coordinar|dirigir) (chóferes|conductores|repartidores); despachar (unidades|camiones|móviles); cuadrante conductores; mesa tráfico
fleet-management:
  en: (manage|oversee|oversaw|run|ran) fleet; fleet (vehicles|trucks|vans|costs|utilization); telematics; fuel cards; (schedule|book) (MOTs|servicing) vehicles; vehicle (leases|registrations); Samsara; Geotab; Fleetio; operator licence
  es: (gestionar|controlar|llevar|administrar|responsable) (flota|flotilla); flota (camiones|vehículos|furgonetas); ITV seguros vehículos; tarjetas (combustible|gasóleo|transporte); renting vehículos; Webfleet; (consumo|rendimiento) combustible unidades; parque (móvil|vehicular); monitoreo GPS unidades
carrier-management:
  en: (negotiate|select|onboard|vet|book|source|liaise) (carriers|hauliers|couriers|forwarders); carrier (rates|performance|scorecards|network); tender (loads|freight); cover loads; owner-operators
  es: (contratar|negociar|buscar|seleccionar|coordinar|trato) (transportistas|fleteros|navieras|transitarios); (negociar|trato|coordinar) agencias transporte; subcontratar (camiones|cargas); (autónomos|colaboradores) camiones; líneas transportistas
freight-quotes:
  en: (quote|price|rate) (freight|shipments|loads|lanes); spot (rates|quotes); rate confirmations; (negotiate|compare) (carrier|shipping) rates
  es: (cotizar|presupuestar|tarificar|negociar) (fletes|portes|transportes|embarques); tarifas (navieras|transportistas|fletes); precio kilómetro
shipment-tracking:
  en: (track|trace|monitor|follow) (shipments|loads|containers|deliveries|parcels); (provide|update|communicate) ETAs; tracking numbers; check calls; in-transit status
  es: (seguir|rastrear|monitorear|localizar|seguimiento) (envíos|contenedores|camiones|cargas|embarques|unidades); tracking (envíos|pedidos); (estado|estatus) (envíos|entregas|embarques); informar ETA; mercancía tránsito
delivery-issues:
  en: (resolve|handle|investigate) (late|missed|failed|lost|damaged|delayed) (deliveries|shipments|parcels); (delivery|shipment) (exceptions|delays|queries|discrepancies); redeliveries; misroutes
  es: (resolver|gestionar|solucionar|comunicar) incidencias (reparto|envíos|ruta|transportistas|entregas); (retrasos|extravíos|roturas) (envíos|entregas); entregas fallidas; (ausentes|rechazos) reparto; direcciones incorrectas
last-mile:
  en: (home|doorstep|residential|same-day) deliveries; final mile; Amazon (DSP|Flex); stops per day; multi-drop; DPD; Evri
  es: (reparto|entregas) (domicilio|urbano|capilar); paradas (día|diarias); repartidor (Amazon|SEUR|GLS|MRW|Glovo|Rappi); paquetería ecommerce; puerta puerta paquetes
distribution-logistics:
  en: distribute (goods|products) (stores|customers|depots); store (deliveries|replenishment); outbound logistics; distribution (network|center|centre); trunking; hub spoke
  es: (distribuir|reparto|repartir) (tiendas|supermercados|delegaciones|sucursales|hostelería); (red|centro|plataforma|rutas) distribución; logística salida; distribución (primaria|secundaria)
inbound-logistics:
  en: inbound (freight|transport|containers|loads); (schedule|coordinate) supplier (deliveries|pickups|collections); milk runs
  es: (coordinar|programar) (recogidas|entregas|llegadas) proveedores; milk run; transporte aprovisionamiento; inbound (almacén|transporte)
parcel-collection:
  en: (collect|pickup) (parcels|packages); pick up (parcels|packages); deliveries collections; scheduled pickups
  es: (recoger|recojo|recogida|recolectar) (paquetes|envíos|bultos); entregas recogidas; recolecciones clientes
parcel-shipping:
  en: (ship|send|book) (UPS|FedEx|USPS|DHL|DPD); ShipStation; FedEx Ship Manager; WorldShip; courier (bookings|labels); Royal Mail parcels
  es: (envíos|enviar|etiquetas|guías) (SEUR|MRW|GLS|DHL|UPS|Estafeta|FedEx|Nacex); Packlink; Sendcloud; (gestionar|tramitar) mensajería
road-freight:
  en: (FTL|LTL|truckload) (loads|shipments|freight); trucking; haulage; hauliers; (haul|hauled) (freight|loads); dry van; trunking; pallet network
  es: (transporte|mercancías|cargas) carretera; (tráfico|flete|carga) terrestre; cargas completas; grupaje; rutas (tráiler|camión); autotransporte; ROTT; LOTT
drayage:
  en: (haul|pull|move) containers (port|rail|ramp); container chassis; port (runs|pickups); skeletal trailer
  es: contenedores puerto camión; portacontenedor marítimo; (acarreo|arrastre) contenedores; retirar contenedores terminal
full-truckload:
  en: full loads; TL (freight|loads|shipments); dry van loads; drop hook
  es: camiones completos; FTL; tráiler completo; cargas completas
groupage:
  en: part loads; consolidate (shipments|freight); LCL; pallet network; Palletways
  es: cargas parciales; consolidar (envíos|mercancía|embarques); LCL; LTL; paletería
intermodal-freight:
  en: rail truck containers; rail ramps; multimodal; swap bodies
  es: multimodal; transporte combinado; tren camión contenedores; cajas móviles; ro-ro
rail-freight:
  en: railcars; (ship|freight|shipments) rail; boxcars; BNSF; Union Pacific
  es: (carga|mercancías|envíos) (tren|ferrocarril); vagones carga; Renfe Mercancías; Ferromex
sea-freight:
  en: FCL; LCL; (book|track) (containers|vessels); (shipping|steamship) lines; demurrage; ocean (imports|exports|carriers); TEUs; Maersk; ISF filing
  es: FCL; LCL; navieras; (booking|reservar|demoras) contenedores; (flete|importación|exportación|embarque) marítimo; consignatario buques; TEU; VGM
air-freight:
  en: air waybills; AWB; MAWB; HAWB; air (imports|exports|shipments); chargeable weight; ULD build
  es: AWB; guía aérea; (flete|importación|exportación|embarque|tráfico) aéreo carga; peso volumétrico; terminal carga aeropuerto
freight-forwarding:
  en: freight forwarder; NVOCC; CargoWise; (house|master) bill; door-to-door shipments; overseas agents; Kuehne Nagel; Expeditors; (book|arrange) ocean air
  es: transitario; (agente|agencia) carga; freight forwarder; CargoWise; (embarques|envíos) marítimos aéreos; agentes origen destino; Kuehne Nagel
freight-brokerage:
  en: (broker|cover|post) loads; freight (broker|agent); match shippers carriers; cradle grave loads; carrier sales; margin per load
  es: (comercializar|vender|subcontratar) cargas; (casar|conectar) cargadores transportistas; bróker (transporte|carga); margen viaje
load-boards:
  en: DAT (board|loads|Power); Truckstop; Timocom; Teleroute; Haulage Exchange; Sylectus
  es: Timocom; Teleroute; Wtransnet; Trans.eu; bolsa cargas
tms:
  en: McLeod; MercuryGate; TMW; Oracle OTM; SAP TM; Transporeon; Mandata; Aljex; Descartes; Microlise
  es: SAP TM; Oracle OTM; Transporeon; Novatrans; Visual Trans; Unigis; (programa|software) tráfico
dangerous-goods:
  en: hazmat; (haul|ship|transport|classify) hazardous (materials|goods|loads); IMDG; IATA DGR; 49 CFR; UN numbers; placards load; ADR (loads|driver); (deliver|haul) (fuel|propane|chemicals)
  es: ADR (básico|cisternas|carga|camión|normativa); IMDG; IATA DGR; número ONU; (transportar|repartir|reparto|transporte) (gasóleo|combustible|butano|propano|químicos); (cargas|sustancias) peligrosas transporte; paneles naranja; MATPEL
ramp-handling:
  en: ramp agent; (load|unload|marshal|deice) aircraft; pushback; belt loader; baggage carts
  es: agente rampa; (cargar|descargar) (aviones|aeronaves); pushback; patio carrillos; operario handling
transport-manager-cpc:
  en: (operator|international|national) CPC; CPC transport management
  es: (título|certificado) (capacitación|competencia) transporte; capacitación transportista; gestor transporte título
international-trade:
  en: (import|export) (shipments|orders|documents|licenses|declarations); customs (brokers|entries|clearance); Incoterms; letters credit; (HS|HTS|commodity) codes; freight forwarders; certificates origin; duties tariffs; (FOB|CIF|EXW|DDP) (terms|shipments); ship overseas customers; free trade agreements; (import|source) China
  es: (importar|exportar) (mercancía|productos|contenedores|maquinaria); (agente|despacho|trámites) aduanas; Incoterms; (crédito|remesa) documentario; partidas arancelarias; transitarios; certificados origen; aranceles; DUA (exportación|importación); pedimentos; (pedidos|clientes|departamento) exportación; (FOB|CIF|EXW|DDP) (condiciones|envíos); terceros países; operaciones intracomunitarias
letters-of-credit:
  en: L/C (documents|discrepancies); UCP 600; documentary collections; present documents bank
  es: remesas documentarias; UCP 600; cobranzas documentarias; medios pago internacionales
importing:
  en: import (containers|goods|shipments|entries|duties); (inbound|clear) containers; ISF; 7501; arrival notices; import (China|Asia)
  es: importar (mercancía|productos|contenedores|insumos|maquinaria); importación (China|Asia|marítima|aérea); nacionalizar mercancía; (DUA|pedimento|despacho) importación; pago aranceles
exporting:
  en: export (orders|shipments|declarations|licenses|goods); EEI; AES filing; ship (overseas|abroad); shipper's letter instruction
  es: exportar (mercancía|productos|contenedores); (pedidos|envíos|expedientes|departamento) exportación; (DUA|pedimento|despacho) exportación; permiso embarque; envíos terceros países
customs-clearance:
  en: clear (customs|shipments|goods) (broker|port|border); customs (entries|brokers|holds|duties); CDS declarations; 7501; ISF; CBP; T1 transit; bonded warehouse; duty drawback
  es: (agente|agencia|despachante) (aduanas|aduanal); despachar (aduana|importaciones|exportaciones); DUA aduana; tránsitos T1; depósito aduanero; (circuito|canal) rojo; liquidar aranceles; desaduanar; nacionalizar mercancía; VUCEM
single-administrative-document:
  en: C88; SAD declarations; EX-A
  es: DUAs; (tramitar|presentar|confeccionar|revisar) DUA (aduana|mercancía); DUA (T2L|EUR1|CMR)
incoterms:
  en: (FOB|CIF|EXW|DDP|DAP|FCA) (terms|shipments|pricing|basis); FOB CIF; EXW DDP; ex works
  es: (FOB|CIF|EXW|DDP|DAP|FCA) (condiciones|precios|envíos|ventas); FOB CIF; EXW DDP; ex works
tariff-classification:
  en: (HTS|commodity|tariff|harmonized) codes; classify (goods|products) customs; Schedule B; binding rulings; HTSUS
  es: TARIC; (fracción|posición|código|subpartida) arancelaria; clasificar mercancías aduana; código HS; NCM
shipping-documents:
  en: (prepare|complete|check|issue) (BOLs|manifests|waybills); bills lading; packing lists; commercial invoices; (shipping|delivery|freight) paperwork; CMR; delivery notes
  es: (albaranes|remitos) (CMR|ruta|transporte|carga); carta porte; CMR; packing list; manifiesto carga; documentación (carga|mercancía|expedición|embarque); documento control transporte; guías (despacho|remisión)
consignment-notes:
  en: eCMR; (complete|sign|issue) waybill; CMRs
  es: eCMR; CMRs; documento control transporte; complemento carta porte
bills-of-lading:
  en: BOLs; B/L; (house|master) bill; telex release; HBL; MBL
  es: B/L; (revisar|emitir|instrucciones) BL; bill lading; HBL; MBL; telex release
export-documentation:
  en: commercial invoices packing; (prepare|check) (customs|export|import) (documents|forms|declarations); EUR1; certificates origin; ATA carnet; phytosanitary certificates
  es: factura comercial packing; (preparar|revisar|tramitar) documentos (aduana|exportación|importación); EUR1; certificados (origen|fitosanitarios); cuaderno ATA; T2L; pedimentos
import-paperwork:
  en: import (declarations|permits|licences|entries); ISF; arrival notices; entry (summary|packets)
  es: (DUA|pedimento|licencia|declaración|permiso) importación; aviso llegada; SOIVRE importación
export-paperwork:
  en: export (declarations|licences|invoices); EEI; shipper's letter instruction; EUR1; export health certificates
  es: (DUA|pedimento|factura|declaración|certificados) exportación; EUR1; permiso embarque; cuaderno ATA
certificates-of-origin:
  en: EUR1; (USMCA|NAFTA) certificates; (rules|proof|declarations) origin; preferential origin
  es: EUR1; (reglas|declaración|prueba) origen; certificados T-MEC; origen preferencial
export-controls:
  en: ECCN; (denied|restricted) party screening; dual-use; Export Administration Regulations; export licenses; ITAR EAR
  es: doble uso (productos|material|licencias); ECCN; licencias exportación; JIMDDU
trade-compliance:
  en: (CBP|customs) (audits|rules|valuation); AEO; USMCA; anti-dumping; Union Customs Code; Section 301; denied party screening
  es: (ley|código|regímenes|valoración) aduanera; operador económico autorizado; T-MEC; antidumping; regulaciones no arancelarias; perfeccionamiento activo
ctpat:
  en: C-TPAT; 17-point inspection; Customs Trade Partnership
  es: C-TPAT; inspección 17 puntos
immex:
  en: maquiladora program; Annex 24
  es: Anexo 24; Anexo 31; PROSEC; importación temporal maquila
itar:
  en: USML; DDTC; DSP-5; defense articles export
  es: USML; DDTC; DSP-5
intrastat:
  en: intra-EU (declarations|dispatches); arrivals dispatches declarations
  es: declaración estadística intracomunitaria; introducciones expediciones intracomunitarias
