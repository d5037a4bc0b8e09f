stock-ordering:
  en: (supplies|stock|materials) (ran|running) low; (reorder|order) (dressings|consumables|gloves|chemicals|linen|filters|fittings)
  es: (pedir|pedía|pido|encargar) (producto|material|género) (faltaba|falta|necesario); pedido (farmacia|pañales|fungible|lencería|absorbentes) (hacer|hacía|hago|semanal|mensual)
packing:
  en: (boxed|bagged|crated) (sorted|product|parts|fruit|finished)
  es: (encajar|encajado|embolsar|enmallar) (fruta|producto|calibre|piezas|hortalizas|tomate|botellas)
loading-and-unloading:
  en: (stack|lift|load) (crates|bales|boxes|sacks|pallets) (trailers|trucks|wagons|lorries)
  es: (subir|echar|apilar|bajar) (cajas|sacos|palots|pacas) (remolque|camión|furgoneta)
