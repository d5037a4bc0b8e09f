stock-ordering:
  en: (supplies|stock|materials) (ran|running) low; (reorder|order) (dressings|consumables|gloves|chemicals|linen|filters|fittings); (rang|ring|call|order) (builders merchant|merchant materials|supply house); (kept|keep) (crib|van|truck|storeroom|parts room) stocked; (place|put in) (weekly|monthly|daily) (Staples|supply|stock|store) order; (order|reorder) (toner|stationery); adjust orders (selling|sales|demand|season); (keep|kept) supply (closet|cupboard) (full|stocked)
  es: (pedir|pedía|pido|encargar) (producto|material|género) (faltaba|falta|necesario); pedido (farmacia|pañales|fungible|lencería|absorbentes) (hacer|hacía|hago|semanal|mensual); (calcular|controlar) (material|repuestos|recambios) (pedir|pedía); (pedir|pedía|pido) (repuestos|recambios|consumibles); (pedir|pido|pedía|encargar) (folios|tóner|papelería|consumibles); ajustar pedidos (vende|venta|demanda|temporada|rotación)
packing:
  en: (boxed|bagged|crated) (sorted|product|parts|fruit|finished)
  es: (encajar|encajado|embolsar|enmallar) (fruta|producto|calibre|piezas|hortalizas|tomate|botellas); encajar (etiquetas|palé|palet|etiquetar|paletizar)
loading-and-unloading:
  en: (stack|lift|load) (crates|bales|boxes|sacks|pallets) (trailers|trucks|wagons|lorries); load trucks (stockpile|day)
  es: (subir|echar|apilar|bajar) (cajas|sacos|palots|pacas) (remolque|camión|furgoneta); (cargar|carga) (bañeras|dúmperes)
material-handling:
  en: (brought|bring|move|deliver|haul) (components|materials|pallets|blocks|parts) (line|pump truck|jack|stations|bricklayers); load trucks stockpile
  es: (arrimar|acarrear|acopiar) material; (llevar|mover|acercar) (componentes|palés|material|bobinas) (línea|transpaleta|puestos)
spare-parts-management:
  en: (parts crib|parts room|spares store|spares) (kept|stocked|organise|organize|min max|order)
  es: (controlar|llevar|organizar|gestionar) almacén (repuestos|recambios)
goods-labelling:
  en: (sticker|stickered|label) (boxed|goods|cartons|packs); (lot codes|use-by|date codes) labels
  es: (lote|caducidad) etiqueta; (poner|ponía|pegar) etiquetas (cajas|palé|producto|envases|encajar|bultos|botellas|prendas)
palletising:
  en: stack (shrink-wrapped|skids|pallets)
  es: (remontar|montar|formar|apilar) (palé|palet|palés|tarimas cajas)
pallet-wrapping:
  es: (retractilar|enfardar|emplayar|flejar)
bid-analysis:
  en: (level|levelled|tabulate|compare) bids
  es: comparativos (precios|ofertas|industriales|proveedores)
purchasing:
  en: (bought|buy) out (trade|packages|subcontracts); (rebid|retender|re-tender) (contracts|services|suppliers); (get|got|obtain|compare) (three|competing|competitive) (bids|quotes)
  es: (pedir|pedía) (precios|ofertas) comparativos; (pedir|pido|pedí|solicitar|comparar) (ofertas|presupuestos|cotizaciones) (proveedores|telefonía|luz|suministros|seguros)
supplier-management:
  en: (deal|dealt|liaise|manage|oversee) (landlord|cleaners|copier company|caterers|janitorial|outside contractors|print vendors); (rebid|retender|renegotiate) (phone|janitorial|cleaning|service|vendor|supplier) contracts; (get|got|obtain) three (bids|quotes); brief (creative|media|PR|design) agencies; (send|sent|call) out (plumbers|roofers|contractors|handymen); chase (vendors|suppliers)
  es: (tratar|trato|lidiar|coordinar) (casero|empresa limpieza|técnico fotocopiadora|industriales|gremios); renegociar contratos (telefonía|luz|limpieza|mantenimiento|suministros); (comparar|comparo) presupuestos (avería|obra|industriales|proveedores|reparación); (brief|briefing) agencias
purchase-orders:
  en: (match|raise|issue|cut|close) (bills|invoices|vendor|supplier) POs
shipment-tracking:
  en: (chase|call|check) (carriers|couriers|hauliers|forwarders) (late|delayed|missing|ETA); (find|trace|locate) lost (orders|parcels|shipments)
  es: (reclamar|reclamo|localizar) (envíos|paquetes|expediciones) (agencia|retrasados|transporte|perdidos)
delivery-issues:
  en: (chase|call) (carriers|couriers|hauliers) (late|delayed|missing); (find|trace|locate) lost (orders|parcels|shipments)
  es: (reclamar|reclamo|resolver|gestionar) (envíos|entregas|paquetes) (retrasados|perdidos|dañados|extraviados)
goods-receiving:
  en: (break|broke) down (truck|pallets|freight|delivery|shipment)
  es: (abrir|abro|descargar|comprobar) cajas (camión|reparto|envío)
stocktaking:
  en: (shrink|stock|inventory) (weekly|monthly|daily) counts
  es: recuentos (semanales|mensuales|diarios) (pérdida|stock|tienda|almacén|mitad)
inventory-management:
  en: (brought|bring|cut|reduce|lower) (shrink|shrinkage|out-of-stocks|overstock)
  es: (bajé|bajar|reducir|reduje) (pérdida desconocida|roturas stock|sobrestock)
supplier-negotiation:
  en: (got|get|won|secure) (discount|better terms|lower prices|rebates) (suppliers|vendors)
  es: (conseguir|conseguí|lograr|obtuve|arrancar) (rebaja|descuento|mejores condiciones|mejor precio) proveedores
spare-parts:
  es: (buscar|identificar) referencias (despiece|recambios|catálogo piezas)
  en: (look up|looked up|cross-reference) part numbers
requests-for-quotation:
  en: (sent|send) (drawings|specs|packages) out (quotes|bid|pricing)
  es: (mandar|enviar) (planos|especificaciones) (oferta|cotizar|presupuesto) (talleres|proveedores)
expediting:
  en: chase (vendors|suppliers) (delivery|dates|orders|parts)
  es: reclamar (plazos|entregas) (talleres|proveedores|oferta)
