# Shop floor
- slug: retail
  kind: practice
  en: [Retail, retail experience, retail environment, shop work]
  es: [Comercio minorista, retail, experiencia en tienda, experiencia en comercio, sector retail, comercio]
  everyday: [Retail, retail, comercio]
- slug: retail-sales
  kind: practice
  en: [Retail sales, in-store sales, shop floor sales, retail selling, sales floor, selling floor]
  es: [Venta en tienda, venta al público, venta en mostrador, venta al por menor, venta en piso, venta minorista, venta asistida, venta en comercio, atención y venta en tienda]
  everyday: [sales floor]
  broader: [retail]
  implies: [retail, sales]
- slug: lottery-sales
  kind: practice
  en: [Lottery sales, lottery]
  es: [Venta de lotería]
  everyday: [lottery]
  broader: [retail-sales]
- slug: betting-shop-service
  kind: practice
  en: [Betting shop work, taking bets]
  es: [Atención en salones de juego, salas de apuestas, salones de juego]
  broader: [customer-service]
  related: [lottery-sales]
- slug: market-stall-selling
  kind: practice
  en: [Market stall selling, street vending]
  es: [Venta ambulante, venta en mercadillos]
  broader: [retail-sales]
  implies: [sales]
- slug: in-store-service
  kind: practice
  en: [In-store customer service, assisting shoppers]
  es: [Atención al cliente en tienda, atención en tienda]
  broader: [retail]
  implies: [customer-service]
  related: [retail-sales]
- slug: counter-assistance
  kind: practice
  en: [Serving at the counter, counter work]
  es: [Atención en mostrador, atención al cliente en mostrador, despacho en mostrador]
  broader: [retail]
  implies: [customer-service]
  related: [retail-sales]
- slug: store-card-sign-ups
  kind: practice
  en: [Store card sign-ups, credit card sign-ups, loyalty sign-ups, loyalty enrollment]
  es: [Captación de tarjetas de cliente, altas de tarjetas de fidelización]
  broader: [retail-sales]
- slug: fashion-retail
  kind: practice
  en: [Fashion retail, apparel retail, clothing sales]
  es: [Venta de moda, venta de ropa, tiendas de moda, retail de moda, venta de indumentaria]
  broader: [retail]
  implies: [retail]
- slug: furniture-retail
  kind: knowledge
  en: [Furniture sales, furniture retail]
  es: [Venta de muebles, venta de mobiliario]
  broader: [retail-sales]
  implies: [retail-sales]
  related: [fashion-retail]
- slug: hardware-retail
  kind: knowledge
  en: [Hardware retail, DIY retail, hardware store experience]
  es: [Venta de ferretería, ferretería]
  everyday: [ferretería]
  broader: [retail]
  implies: [retail]
  related: [fashion-retail]
- slug: beauty-retail
  kind: knowledge
  en: [Beauty retail, cosmetics sales, fragrance sales]
  es: [Venta de perfumería y cosmética, perfumería, venta de cosméticos]
  everyday: [perfumería]
  broader: [retail-sales]
  implies: [retail-sales]
  related: [fashion-retail]
- slug: sports-retail
  kind: knowledge
  en: [Sporting goods retail, sports retail, sporting goods sales]
  es: [Venta de artículos deportivos, venta de material deportivo]
  broader: [retail]
  implies: [retail]
- slug: paint-tinting
  kind: practice
  en: [Paint tinting]
  es: [Tintometría, sistema tintométrico, máquina tintométrica]
  broader: [hardware-retail]
- slug: luxury-retail
  kind: practice
  en: [Luxury retail, luxury sales]
  es: [Retail de lujo, venta de productos de lujo]
  broader: [retail]
  implies: [retail]
- slug: jewellery-retail
  kind: knowledge
  en: [Jewellery sales, jewelry sales]
  es: [Venta de joyería]
  broader: [retail-sales]
  implies: [retail-sales]
  related: [luxury-retail]
- slug: grocery-retail
  kind: practice
  en: [Grocery retail, supermarket experience, food retail]
  es: [Trabajo en supermercado, experiencia en supermercados, comercio de alimentación]
  broader: [retail]
  implies: [retail]
- slug: small-appliances
  kind: knowledge
  en: [Small appliances]
  es: [Pequeño electrodoméstico, pequeño aparato electrodoméstico, PAE]
  broader: [home-appliances]
- slug: home-appliances
  kind: knowledge
  en: [Home appliances, household appliances]
  es: [Electrodomésticos]
  everyday: [Electrodomésticos]
  broader: [retail]
- slug: consumer-electronics
  kind: knowledge
  en: [Consumer electronics]
  es: [Electrónica de consumo]
  broader: [retail]
- slug: clienteling
  kind: practice
  en: [Clienteling, personal shopping]
  es: [Clienteling, asesoramiento de compras]
  broader: [retail-sales]
- slug: in-store-promotion
  kind: practice
  en: [In-store promotion, product sampling, in-store demonstrations]
  es: [Promoción en punto de venta, degustación de productos, impulso de productos, degustaciones]
  everyday: [degustaciones]
  broader: [retail-sales]
- slug: fitting-rooms
  kind: practice
  en: [Fitting room service, fitting rooms]
  es: [Atención de probadores, probadores]
  broader: [fashion-retail]
- slug: gift-wrapping
  kind: practice
  en: [Gift wrapping]
  es: [Envoltura de regalos, empaquetado de regalos, envolver regalos]
  broader: [retail-sales]

# Tills
- slug: cash-handling
  kind: practice
  en: [Cash handling, handling cash, money handling, handling money, cash transactions, cash control, counting cash, cash handling procedures]
  es: [Manejo de efectivo, manejo de dinero, cobro en efectivo, control de efectivo]
  related: [cash-register]
- slug: cash-register
  kind: practice
  en: [Working a till, cash register, cashiering, till operation, operating a cash register, ringing up sales, checkout operation, POS transactions, scanning items, processing sales transactions, cashier experience, register operation]
  es: [Cobro en caja, manejo de caja, caja, caja registradora, línea de cajas, atención en caja, operaciones de caja, cobro de productos, tareas de caja]
  everyday: [caja]
  broader: [retail]
  implies: [cash-handling]
  related: [pos-systems]
- slug: self-checkout
  kind: equipment
  en: [Self-checkout]
  es: [Cajas de autocobro, autopago]
  broader: [cash-register]
- slug: cashing-up
  kind: practice
  en: [Cashing up, till reconciliation, balancing the cash drawer, cash drawer reconciliation, balancing tills, cash reconciliation]
  es: [Arqueo de caja, cierre de caja, cuadre de caja, corte de caja, apertura y cierre de caja, cuadratura de caja]
  broader: [cash-handling]
  implies: [cash-handling]
- slug: cash-office
  kind: practice
  en: [Cash office, safe counts]
  es: [Caja central]
  broader: [cash-handling]
  implies: [cash-handling]
  related: [cashing-up]
- slug: pos-systems
  kind: tool
  en: [Point-of-sale systems, POS, POS systems, EPOS, point-of-sale software]
  es: [TPV, terminal punto de venta, sistemas POS, software de punto de venta]
  broader: [cash-register]
- slug: taking-payments
  kind: practice
  en: [Taking payments, processing customer payments, card payments, credit card transactions, collecting payment from guests]
  es: [Cobro a clientes en el local, cobro con tarjeta, datáfono, posnet, cobro de mesas, cobro de consumiciones]
  broader: [cash-register]
- slug: returns-and-refunds
  kind: practice
  en: [Returns and refunds, processing returns, returns and exchanges, handling returns, processing refunds, customer returns]
  es: [Cambios y devoluciones, gestión de devoluciones, tramitación de devoluciones, devoluciones de clientes]
  broader: [customer-service]
- slug: bagging
  kind: practice
  en: [Bagging, bagging groceries, bag packing]
  es: [Embolsado de compras, embolsar compras]
  broader: [cash-register]
- slug: age-restricted-sales
  kind: knowledge
  en: [Age-restricted sales, Challenge 25, checking IDs]
  es: [Venta de productos con restricción de edad]
  broader: [cash-register]

# Merchandising
- slug: merchandising
  kind: practice
  en: [Merchandising, retail merchandising, in-store merchandising]
  es: [Merchandising, gestión del punto de venta, mercaderismo]
  broader: [retail]
- slug: shelf-stocking
  kind: practice
  en: [Shelf stocking, stocking shelves, restocking, shelf stacking, stock replenishment, stocking merchandise, shelf filling, freight processing, stocking products, stocking]
  es: [Reposición de mercancía, reposición, reposición de productos, reposición de lineales, reponer productos, reposición de góndolas, reposición de mercadería, surtido de anaqueles, colocación de producto, colocación de productos en estanterías]
  everyday: [reposición, stocking]
  broader: [merchandising]
- slug: shelf-facing
  kind: practice
  en: [Facing up shelves, fronting and facing, facing products]
  es: [Frenteo, frenteo de productos, frenteado]
  broader: [merchandising]
  related: [shelf-stocking]
- slug: visual-merchandising
  kind: practice
  en: [Visual merchandising, product displays, merchandise displays, merchandise presentation, store displays, visual presentation, floor sets, building displays, promotional displays, end caps]
  es: [Visual merchandising, exposición de productos, exhibición de productos, merchandising visual, montaje de exposiciones de producto, armado de exhibiciones, cabeceras de góndola]
  broader: [merchandising]
  implies: [merchandising]
- slug: window-dressing
  kind: practice
  en: [Window dressing, window displays]
  es: [Escaparatismo, montaje de escaparates, vitrinismo, armado de vidrieras]
  broader: [visual-merchandising]
  implies: [visual-merchandising]
- slug: planograms
  kind: practice
  en: [Planograms]
  es: [Planogramas, implantación de lineales]
  broader: [merchandising]
- slug: price-labelling
  kind: practice
  en: [Price labelling, price labeling, price tagging, price changes, pricing merchandise]
  es: [Etiquetado de precios, cambio de precios, marcado de precios]
  broader: [merchandising]
- slug: markdowns
  kind: practice
  en: [Price markdowns, markdown management, markdowns]
  es: [Gestión de rebajas]
  everyday: [markdowns]
  broader: [merchandising]
  related: [price-labelling]
- slug: stock-rotation
  kind: practice
  en: [Stock rotation, rotating stock, product rotation, date checking, checking expiration dates]
  es: [Rotación de productos, control de caducidades, control de fechas de caducidad, control de vencimientos, rotación de mercancía]
  broader: [merchandising]
  related: [fifo]
- slug: stockroom-management
  kind: practice
  en: [Stockroom management, backroom organisation]
  es: [Gestión del almacén de tienda, gestión de trastienda]
  broader: [store-operations]
  related: [inventory-management]
- slug: store-upkeep
  kind: practice
  en: [Shop floor upkeep, store recovery, store cleanliness, maintaining store appearance, store cleaning, store standards, sales floor recovery]
  es: [Orden y limpieza de la tienda, mantenimiento de la tienda, orden de la tienda, limpieza de la tienda, limpieza del punto de venta]
  broader: [merchandising]
- slug: category-management
  kind: practice
  en: [Category management, assortment planning, range planning, product assortment, assortment management]
  es: [Gestión por categorías, gestión del surtido]
  broader: [merchandising]
- slug: merchandise-planning
  kind: practice
  en: [Merchandise planning, retail buying, open-to-buy]
  es: [Planificación de compras de retail, compras de colección]
  broader: [purchasing]
- slug: merchandise-allocation
  kind: practice
  en: [Merchandise allocation, store allocation, inventory allocation]
  es: [Distribución de producto a tiendas]
  broader: [merchandise-planning]
- slug: retail-math
  kind: knowledge
  en: [Retail math, retail maths]
  es: [Matemáticas comerciales de retail]
  broader: [merchandise-planning]
- slug: sell-through-analysis
  kind: practice
  en: [Sell-through analysis, sell-through]
  es: [Análisis de sell-through]
  broader: [merchandise-planning]
  related: [retail-math]

# Running a shop
- slug: store-management
  kind: practice
  en: [Store management, retail management, shop management, managing a store]
  es: [Gestión de tienda, dirección de tienda, gerencia de tienda, administración de tiendas]
  broader: [retail]
  implies: [retail]
- slug: store-openings
  kind: practice
  en: [New store openings]
  es: [Apertura de nuevas tiendas, aperturas de nuevos locales]
  broader: [store-management]
- slug: store-kpis
  kind: practice
  en: [Retail KPIs, store KPIs, retail metrics]
  es: [KPIs de tienda, indicadores de tienda]
  broader: [store-management]
  implies: [kpi-management]
- slug: store-operations
  kind: practice
  en: [Store operations, retail operations]
  es: [Operativa de tienda, operaciones de tienda]
  broader: [retail]
  implies: [retail]
- slug: click-and-collect
  kind: practice
  en: [Click and collect, BOPIS, curbside pickup, buy online pick up in store]
  es: [Recogida en tienda, click and collect]
  broader: [store-operations]
- slug: store-audits
  kind: practice
  en: [Store audits]
  es: [Auditorías de tienda, auditorías de punto de venta]
  broader: [store-operations]
- slug: store-visits
  kind: practice
  en: [Store visits]
  es: [Visitas a tiendas, visitas a puntos de venta]
  broader: [merchandising]
  related: [store-audits]
- slug: opening-and-closing
  kind: practice
  en: [Opening and closing duties, opening and closing the store, opening and closing procedures, store opening and closing, key holding, keyholder duties]
  es: [Apertura y cierre del local, apertura y cierre de tienda, apertura y cierre del establecimiento, cierre del local]
  broader: [store-operations]
- slug: loss-prevention
  kind: practice
  en: [Loss prevention, asset protection, shrink control, shrinkage control, shrink reduction, theft prevention, shortage prevention]
  es: [Prevención de pérdidas, control de la pérdida desconocida, prevención de hurtos]
  broader: [store-operations]
- slug: security-tagging
  kind: practice
  en: [Security tagging]
  es: [Alarmado de prendas, alarmado de productos]
  broader: [loss-prevention]
- slug: franchise-management
  kind: practice
  en: [Franchise management, franchise operations]
  es: [Gestión de franquicias]
  broader: [store-management]

# Counters
- slug: fresh-food-counters
  kind: practice
  en: [Fresh food counters, fresh food departments]
  es: [Secciones de frescos, productos frescos]
  broader: [grocery-retail]
- slug: butchery
  kind: practice
  en: [Butchery, meat cutting, butchering]
  es: [Carnicería, despiece de carne, corte de carne, despiece]
  everyday: [despiece]
  broader: [fresh-food-counters]
- slug: meat-boning
  kind: practice
  en: [Boning meat, deboning]
  es: [Deshuese, deshuesado]
  broader: [butchery]
  implies: [butchery]
- slug: meat-preparations
  kind: practice
  en: [Prepared meat products, value-added meats]
  es: [Elaborados cárnicos, preparados cárnicos]
  broader: [butchery]
- slug: poultry-counter
  kind: practice
  en: [Poultry counter, poultry cutting]
  es: [Pollería, despiece de aves, despiece de pollo]
  broader: [fresh-food-counters]
- slug: fishmongery
  kind: practice
  en: [Fishmongery, fish filleting, seafood counter]
  es: [Pescadería, limpieza y corte de pescado, fileteado de pescado]
  broader: [fresh-food-counters]
- slug: deli-counter
  kind: practice
  en: [Deli counter, slicing meats and cheeses]
  es: [Charcutería, fiambrería, salchichonería, corte de embutidos]
  broader: [fresh-food-counters]
- slug: counter-scales
  kind: equipment
  en: [Counter scales, deli scales]
  es: [Balanza de mostrador, balanza comercial, venta al peso]
  broader: [fresh-food-counters]
- slug: bakery-counter
  kind: practice
  en: [Bakery counter, in-store bakery]
  es: [Despacho de pan, sección de panadería, venta de pan y bollería]
  broader: [fresh-food-counters]
- slug: produce-section
  kind: practice
  en: [Fruit and vegetable section, produce department, greengrocery]
  es: [Frutería, verdulería, sección de frutas y verduras]
  broader: [fresh-food-counters]
- slug: forecourt-service
  kind: practice
  en: [Forecourt service, fuel dispensing, pumping fuel]
  es: [Expendeduría de combustible, despacho de combustible, repostaje de vehículos]
  broader: [retail]
