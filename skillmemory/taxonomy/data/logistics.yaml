# Supply chain
- slug: logistics
  kind: practice
  en: [Logistics, logistics management, logistics operations, logistics coordination]
  es: [Logística, gestión logística, operaciones logísticas, coordinación logística, procesos logísticos, gestión de operaciones logísticas, planificación logística]
  everyday: [Logistics, Logística]
  broader: [supply-chain-management]
- slug: freight-transport
  kind: knowledge
  en: [Freight transport, freight transportation]
  es: [Transporte de cargas, transporte de mercancías]
  broader: [logistics]
  related: [road-freight]
- slug: domestic-transport
  kind: knowledge
  en: [Domestic freight transport]
  es: [Transporte nacional]
  broader: [freight-transport]
- slug: international-transport
  kind: knowledge
  en: [International transport, international freight]
  es: [Transporte internacional, envíos internacionales]
  broader: [logistics]
  related: [international-trade]
- slug: logistics-costs
  kind: practice
  en: [Logistics cost control, logistics costs, freight costs, transportation costs]
  es: [Control de costes logísticos, costes logísticos, costos logísticos, costes de transporte]
  broader: [logistics]
  related: [cost-control]
- slug: logistics-kpis
  kind: practice
  en: [Logistics KPIs, supply chain KPIs, warehouse KPIs]
  es: [Indicadores logísticos, KPIs logísticos]
  broader: [logistics]
  implies: [kpi-management]
  related: [logistics-costs]
- slug: on-time-delivery-rate
  kind: practice
  en: [On-time delivery performance, OTIF]
  es: [Cumplimiento de entregas OTIF]
  broader: [logistics-kpis]
- slug: supply-chain-management
  kind: practice
  en: [Supply chain management, supply chain, SCM, supply chain operations]
  es: [Gestión de la cadena de suministro, cadena de suministro, cadena de abastecimiento]
  everyday: [supply chain, cadena de suministro]
- slug: logistics-network-design
  kind: practice
  en: [Logistics network design, distribution network optimization, supply chain network design]
  es: [Diseño de redes logísticas]
  broader: [supply-chain-management]
- slug: demand-planning
  kind: practice
  en: [Demand planning, demand forecasting]
  es: [Planificación de la demanda, previsión de la demanda, planeación de la demanda]
  broader: [supply-chain-management]
- slug: supply-planning
  kind: practice
  en: [Supply planning, replenishment planning, inventory planning]
  es: [Planificación de aprovisionamiento, planificación de suministros, planeación de abastecimiento]
  broader: [supply-chain-management]
- slug: inventory-optimisation
  kind: practice
  en: [Inventory optimisation, inventory optimization]
  es: [Optimización de inventarios, optimización de stock]
  broader: [inventory-management]
  implies: [inventory-management]
  related: [supply-planning]
- slug: inventory-turnover
  kind: knowledge
  en: [Inventory turnover, inventory turns, stock turn]
  es: [Índice de rotación de inventario]
  broader: [inventory-management]
  related: [inventory-optimisation]
- slug: sales-and-operations-planning
  kind: practice
  en: [Sales and operations planning, S&OP, SIOP]
  es: [Planificación de ventas y operaciones, S&OP]
  broader: [supply-chain-management]
- slug: reverse-logistics
  kind: practice
  en: [Reverse logistics]
  es: [Logística inversa]
  broader: [logistics]
  implies: [logistics]
- slug: cold-chain
  kind: knowledge
  en: [Cold chain, cold chain logistics, temperature-controlled logistics, refrigerated transport]
  es: [Cadena de frío, logística de frío, transporte frigorífico, transporte refrigerado]
  broader: [logistics]
- slug: third-party-logistics
  kind: practice
  en: [Third-party logistics, 3PL, 3PL management, 3PL operations]
  es: [Gestión de operadores logísticos, 3PL]
  broader: [logistics]
  implies: [logistics]
- slug: apics-certification
  kind: licence
  en: [APICS certification, APICS, ASCM certification]
  es: [Certificación APICS]
  broader: [supply-chain-management]
- slug: cpsm
  kind: licence
  en: [CPSM, Certified Professional in Supply Management]
  es: [Certificación CPSM]
  related: [apics-certification, purchasing]
- slug: cips
  kind: licence
  en: [CIPS qualification, CIPS, MCIPS]
  es: [Certificación CIPS]
  related: [apics-certification, purchasing]

# Warehouse
- slug: warehouse-operations
  kind: practice
  en: [Warehouse work, warehouse operations, warehousing, warehouse experience, warehouse duties, distribution center operations, warehouse environment, warehouse labor, warehouse tasks]
  es: [Trabajo de almacén, almacén, tareas de almacén, operaciones de almacén, experiencia en almacén, trabajo en bodega, tareas de depósito, labores de almacén]
  everyday: [warehousing, almacén]
  broader: [logistics]
- slug: warehouse-organisation
  kind: practice
  en: [Warehouse organisation, warehouse organization, warehouse housekeeping]
  es: [Organización del almacén, orden del almacén, orden y limpieza del almacén, orden del depósito]
  broader: [warehouse-operations]
- slug: warehouse-management
  kind: practice
  en: [Warehouse management, managing a warehouse, warehouse supervision, distribution center management]
  es: [Gestión de almacén, administración de almacenes, administración de bodega, dirección de almacén, gestión de depósitos, control de almacén]
  broader: [warehouse-operations]
  implies: [warehouse-operations]
- slug: cold-store-work
  kind: practice
  en: [Cold store work, cold storage warehouse, freezer warehouse]
  es: [Trabajo en almacén frigorífico, almacén frigorífico, almacén de congelados]
  broader: [warehouse-operations]
  implies: [warehouse-operations]
  related: [cold-chain]
- slug: yard-management
  kind: practice
  en: [Yard management]
  es: [Gestión de patio, gestión de campa]
  broader: [warehouse-management]
- slug: dock-scheduling
  kind: practice
  en: [Dock scheduling, dock management]
  es: [Gestión de muelles]
  broader: [warehouse-management]
- slug: order-picking
  kind: practice
  en: [Order picking, picking, picking orders, pick and pack, picking and packing, order selection, order fulfilment, order fulfillment]
  es: [Preparación de pedidos, picking, preparar pedidos, armado de pedidos, surtido de pedidos, alistamiento de pedidos, picking y packing]
  everyday: [picking]
  broader: [warehouse-operations]
  implies: [warehouse-operations]
- slug: voice-picking
  kind: equipment
  en: [Voice picking, pick-to-voice]
  es: [Picking por voz]
  broader: [order-picking]
  implies: [order-picking]
- slug: packing
  kind: practice
  en: [Packing, packing orders, packing goods, packing products, packing boxes, manual packing, packaging]
  es: [Embalaje, empaquetado, empaque, packing, embalar, embalaje de mercancía, encajado, empaquetado manual, empaquetado de productos, embalaje de productos]
  everyday: [Packing, empaque, packaging]
  broader: [warehouse-operations]
- slug: loading-and-unloading
  kind: practice
  en: [Loading and unloading, loading trucks, unloading trucks, loading vehicles, unloading deliveries, load and unload, unloading freight, loading cargo]
  es: [Carga y descarga, carga y descarga de mercancías, carga y descarga de camiones, descarga de camiones, cargar y descargar, cargue y descargue, descarga de mercancía, descarga de contenedores, carga y descarga de mercadería, carga de camiones, carga de mercancía, carga de vehículos]
  broader: [warehouse-operations]
- slug: goods-receiving
  kind: practice
  en: [Goods receiving, goods in, receiving goods, receiving deliveries, receiving shipments, receiving merchandise, checking deliveries, receiving materials, inbound shipments, receiving inventory, receiving, receiving stock]
  es: [Recepción de mercancías, recepción de mercadería, recepción de pedidos, recepción de materiales, recibo de mercancía, recepcionar mercancía, recepción de materias primas, recepción de productos, entrada de mercancía, recepción de insumos, recepción de camiones, recepción y control de mercancía, recepcionar mercadería]
  everyday: [receiving]
  broader: [warehouse-operations]
- slug: goods-checking
  kind: practice
  en: [Checking goods, verifying shipments, inspecting shipments, checking orders]
  es: [Verificación de mercancía, revisión de mercancía, control de mercancía, comprobación de pedidos, verificación de pedidos]
  everyday: [checking orders]
  broader: [warehouse-operations]
  related: [goods-receiving]
- slug: goods-dispatch
  kind: practice
  en: [Goods dispatch, goods out, preparing shipments, outbound shipments, shipping orders, shipment processing, outbound shipping, shipping]
  es: [Expedición de mercancías, expediciones, despacho de mercadería, preparación de envíos, expedición de pedidos, despacho de pedidos, gestión de expediciones, gestión de envíos]
  everyday: [expediciones, shipping]
  broader: [warehouse-operations]
- slug: ups-worldship
  kind: tool
  en: [UPS WorldShip, WorldShip]
  es: [UPS WorldShip]
  broader: [goods-dispatch]
- slug: order-staging
  kind: practice
  en: [Staging orders, staging shipments]
  es: [Preparación de cargas]
  broader: [warehouse-operations]
  implies: [warehouse-operations]
  related: [goods-dispatch]
- slug: shipping-and-receiving
  kind: practice
  en: [Shipping and receiving, goods in and out]
  es: [Recepción y expedición, recepción y expedición de mercancías, recepción y despacho, entradas y salidas de mercancía]
  broader: [warehouse-operations]
  implies: [warehouse-operations, goods-receiving, goods-dispatch]
- slug: put-away
  kind: practice
  en: [Putting away stock, stock put-away, storing goods, putaway, put away stock, put away incoming stock]
  es: [Ubicación de mercancía, colocación de mercancía, almacenaje de mercancía, almacenamiento de mercancía, acomodo de mercancía, ubicación de materiales, ubicación de productos, almacenamiento de productos, almacenaje, ubicar en el almacén]
  everyday: [almacenaje]
  broader: [warehouse-operations]
- slug: palletising
  kind: practice
  en: [Palletising, palletizing, building pallets, stacking pallets, palletize, palletise]
  es: [Paletizado, paletización, montaje de palets, armado de pallets, paletizar]
  everyday: [palletize, palletise]
  broader: [packing]
- slug: pallet-wrapping
  kind: practice
  en: [Pallet wrapping, shrink wrapping, wrapping and strapping]
  es: [Retractilado, flejado, enfardado, emplayado]
  broader: [packing]
- slug: goods-labelling
  kind: practice
  en: [Labelling goods, labeling products, labelling products, labeling packages, shipping labels, labeling, labelling]
  es: [Etiquetado de productos, etiquetado, etiquetado de mercancía, etiquetado de paquetes, etiquetar]
  everyday: [etiquetado, labeling, labelling, etiquetar]
  broader: [packing]
- slug: parcel-sorting
  kind: practice
  en: [Parcel sorting, sorting packages, package handling, sortation]
  es: [Clasificación de paquetería, clasificación de mercancía, clasificación de paquetes]
  broader: [warehouse-operations]
- slug: material-handling
  kind: practice
  en: [Material handling, moving materials, moving stock, cargo handling, freight handling, transporting materials]
  es: [Movimiento de mercancías, manipulación de mercancías, movimiento de materiales, manejo de materiales, traslado de mercancía, traslado de materiales, movimiento de cargas, acarreo de materiales]
  broader: [warehouse-operations]
- slug: cross-docking
  kind: practice
  en: [Cross-docking]
  es: [Cross-docking]
  broader: [warehouse-operations]
- slug: rf-scanners
  kind: equipment
  en: [Handheld scanners, RF scanners, barcode scanners, RF guns, scan guns]
  es: [Lector de radiofrecuencia, pistola de radiofrecuencia, radiofrecuencia, PDA, lector de códigos de barras, terminal de radiofrecuencia]
  everyday: [radiofrecuencia, PDA]
  broader: [warehouse-operations]
- slug: delivery-notes
  kind: practice
  en: [Delivery notes, packing slips, checking delivery notes]
  es: [Albaranes, gestión de albaranes, control de albaranes, remitos, guías de despacho, guías de remisión, comprobación de albaranes, verificación de albaranes, control de remitos]
  broader: [shipping-documents]
- slug: proof-of-delivery
  kind: practice
  en: [Proof of delivery, delivery paperwork]
  es: [Comprobantes de entrega, justificantes de entrega]
  broader: [shipping-documents]
  related: [delivery-notes]
- slug: wms
  kind: tool
  en: [Warehouse management systems, WMS, warehouse management software]
  es: [SGA, sistema de gestión de almacenes, software de gestión de almacén, WMS]
  broader: [warehouse-management]
- slug: logistics-software
  kind: tool
  en: [Logistics software, logistics systems]
  es: [Software de logística, sistemas logísticos]
  everyday: [logistics systems]
  broader: [logistics]
  related: [wms, tms]
- slug: easy-wms
  kind: tool
  en: [Easy WMS]
  es: [Easy WMS]
  broader: [wms]
  implies: [wms]
- slug: warehouse-automation
  kind: knowledge
  en: [Warehouse automation, automated warehouses, WCS, AS/RS]
  es: [Almacenes automatizados, automatización de almacenes]
  broader: [warehouse-operations]
  related: [wms]
- slug: manhattan-wms
  kind: tool
  en: [Manhattan WMS, Manhattan Associates]
  es: [Manhattan WMS]
  broader: [wms]
  implies: [wms]
- slug: blue-yonder
  kind: tool
  en: [Blue Yonder, JDA]
  es: [Blue Yonder]
  broader: [supply-chain-management]
- slug: removals
  kind: practice
  en: [Removals, furniture moving, house moves]
  es: [Mudanzas, traslado de muebles]
  everyday: [Removals]
  related: [loading-and-unloading]

# Stock
- slug: inventory-management
  kind: practice
  en: [Inventory management, stock control, inventory control, stock management, managing inventory, managing stock, maintaining inventory, maintaining inventory levels, inventory, inventory tracking, inventory administration, inventory monitoring, monitoring inventory, inventory maintenance, stock monitoring, inventory levels, inventory oversight]
  es: [Control de stock, gestión de inventarios, control de inventarios, gestión de stock, control de existencias, gestión de existencias, manejo de inventarios, administración de inventarios, manejo de stock, control de insumos, administración de stock, control de mercadería, seguimiento de stock]
  everyday: [inventory]
  broader: [logistics]
- slug: inventory-analysis
  kind: practice
  en: [Inventory analysis, stock analysis]
  es: [Análisis de inventarios, análisis de stock]
  broader: [inventory-management]
- slug: stock-records
  kind: practice
  en: [Stock records, inventory records]
  es: [Registro de movimientos de stock, kardex, registro de entradas y salidas de almacén, control de entradas y salidas de almacén, control de entradas y salidas de mercancía]
  broader: [inventory-management]
- slug: materials-management
  kind: practice
  en: [Materials management, material control]
  es: [Gestión de materiales, control de materiales]
  broader: [supply-chain-management]
  related: [inventory-management]
- slug: stocktaking
  kind: practice
  en: [Stocktaking, stock counts, inventory counts, physical inventory, stock takes, inventory audits]
  es: [Realización de inventarios, inventarios, recuento de stock, toma de inventarios, hacer inventarios, inventario físico, conteo de inventario, conteos de stock, conteos físicos, recuento de mercancía]
  everyday: [inventarios]
  broader: [inventory-management]
- slug: inventory-reconciliation
  kind: practice
  en: [Inventory reconciliation, inventory discrepancies, inventory adjustments, stock discrepancies]
  es: [Conciliación de inventarios, ajustes de inventario, diferencias de inventario, regularización de stock]
  broader: [inventory-management]
  implies: [inventory-management]
  related: [stocktaking]
- slug: cycle-counting
  kind: practice
  en: [Cycle counting, cycle counts]
  es: [Inventarios cíclicos, conteos cíclicos, inventarios rotativos]
  broader: [stocktaking]
  implies: [stocktaking]
- slug: inventory-accuracy
  kind: practice
  en: [Inventory accuracy, stock accuracy]
  es: [Exactitud de inventario, fiabilidad del stock]
  broader: [inventory-management]
  implies: [inventory-management]
  related: [cycle-counting]
- slug: fifo
  kind: knowledge
  en: [FIFO, first in first out]
  es: [FIFO, PEPS, primeras entradas primeras salidas]
  broader: [inventory-management]
- slug: stock-ordering
  kind: practice
  en: [Ordering stock, stock ordering, ordering inventory, placing orders with suppliers, reordering stock, ordering materials, ordering supplies, inventory ordering, supply ordering, ordering products, inventory replenishment]
  es: [Pedidos a proveedores, realizar pedidos a proveedores, pedidos de reposición, pedido de materiales, pedidos de mercancía, realización de pedidos]
  everyday: [ordering materials]
  broader: [inventory-management]
  related: [purchase-orders]
- slug: spare-parts-management
  kind: practice
  en: [Spare parts management, parts inventory, spare parts inventory, ordering parts, parts ordering, critical spares]
  es: [Gestión de repuestos, gestión de recambios, provisión de repuestos, control de repuestos, pedido de repuestos, almacén de recambios]
  broader: [inventory-management]
- slug: spare-parts
  kind: knowledge
  en: [Spare parts knowledge, spare parts]
  es: [Conocimiento de recambios, recambios, repuestos]
  everyday: [spare parts, recambios, repuestos]
  broader: [spare-parts-management]
- slug: inventory-software
  kind: tool
  en: [Inventory software, inventory management systems, inventory management software, inventory systems]
  es: [Software de inventario, sistemas de inventario]
  broader: [inventory-management]

# Purchasing
- slug: purchasing
  kind: practice
  en: [Purchasing, procurement, procurement management, purchasing management, buying, procurement processes, purchasing processes, procurement operations, purchasing materials]
  es: [Compras, gestión de compras, aprovisionamiento, abastecimiento, compras y aprovisionamiento, procesos de compras, compra de materiales, compra de insumos, adquisiciones, gestión de aprovisionamiento]
  everyday: [Purchasing, procurement, Compras, aprovisionamiento, abastecimiento, buying, adquisiciones]
  broader: [supply-chain-management]
- slug: strategic-sourcing
  kind: practice
  en: [Strategic sourcing, sourcing strategy, procurement strategy]
  es: [Compras estratégicas, estrategia de compras, abastecimiento estratégico]
  broader: [purchasing]
  implies: [purchasing]
- slug: supplier-sourcing
  kind: practice
  en: [Finding suppliers, supplier sourcing, supplier selection, vendor selection, sourcing suppliers]
  es: [Búsqueda de proveedores, selección de proveedores]
  broader: [purchasing]
- slug: supplier-management
  kind: practice
  en: [Supplier management, vendor management, managing suppliers, managing vendors, supplier relationships, vendor relationships, vendor relations, supplier coordination, vendor coordination, coordinating vendors, vendor relationship management, supplier relationship management, vendor oversight, liaising with suppliers, working with vendors]
  es: [Gestión de proveedores, relación con proveedores, trato con proveedores, manejo de proveedores, coordinación con proveedores, seguimiento de proveedores, interlocución con proveedores, administración de proveedores, comunicación con proveedores, trabajo con proveedores]
  broader: [purchasing]
- slug: supplier-negotiation
  kind: practice
  en: [Supplier negotiation, negotiating with suppliers, vendor negotiation, negotiating with vendors]
  es: [Negociación con proveedores, negociar con proveedores]
  broader: [purchasing]
  implies: [negotiation]
- slug: supplier-evaluation
  kind: practice
  en: [Supplier evaluation, supplier qualification, vendor evaluation, supplier performance management, supplier scorecards, vendor scorecards, supplier performance, vendor performance, supplier reviews]
  es: [Evaluación de proveedores, homologación de proveedores]
  broader: [supplier-management]
- slug: vendor-compliance
  kind: practice
  en: [Vendor compliance]
  es: [Cumplimiento de requisitos de proveedores]
  broader: [supplier-management]
- slug: supplier-development
  kind: practice
  en: [Supplier development]
  es: [Desarrollo de proveedores]
  broader: [supplier-management]
- slug: purchase-orders
  kind: practice
  en: [Purchase orders, raising purchase orders, purchase order processing]
  es: [Órdenes de compra, pedidos de compra, emisión de órdenes de compra]
  broader: [purchasing]
- slug: expediting
  kind: practice
  en: [Order expediting, expediting, purchase order follow-up, following up on purchase orders]
  es: [Agilización de pedidos, seguimiento de órdenes de compra, seguimiento de pedidos a proveedores]
  everyday: [expediting]
  broader: [purchasing]
- slug: purchase-requisitions
  kind: practice
  en: [Purchase requisitions]
  es: [Solicitudes de compra, requisiciones de compra]
  broader: [purchasing]
- slug: requests-for-quotation
  kind: practice
  en: [Requests for quotation, RFQ, obtaining quotes, comparing quotes, obtaining price quotes, requesting quotes, supplier quotes]
  es: [Solicitud de ofertas, solicitud de cotizaciones, petición de ofertas, comparativos de ofertas, comparativos de precios, cotización con proveedores, pedido de cotizaciones]
  broader: [purchasing]
- slug: bid-analysis
  kind: practice
  en: [Bid analysis, bid evaluation, evaluating supplier proposals]
  es: [Análisis de ofertas, evaluación de ofertas, análisis de cotizaciones]
  broader: [purchasing]
- slug: indirect-procurement
  kind: practice
  en: [Indirect procurement, indirect purchasing]
  es: [Compras indirectas]
  broader: [purchasing]
  implies: [purchasing]
- slug: direct-procurement
  kind: practice
  en: [Direct procurement, direct materials purchasing, raw material purchasing]
  es: [Compras directas, compra de materias primas]
  broader: [purchasing]
  implies: [purchasing]
  related: [indirect-procurement]
- slug: international-purchasing
  kind: practice
  en: [International purchasing, global sourcing]
  es: [Compras internacionales]
  broader: [purchasing]
  implies: [purchasing]
- slug: domestic-purchasing
  kind: practice
  en: [Domestic purchasing, local purchasing]
  es: [Compras nacionales, compras locales]
  broader: [purchasing]
  implies: [purchasing]
  related: [international-purchasing]
- slug: spend-analysis
  kind: practice
  en: [Spend analysis, spend analytics]
  es: [Análisis del gasto de compras]
  broader: [purchasing]
- slug: coupa
  kind: tool
  en: [Coupa]
  es: [Coupa]
  broader: [purchasing]
- slug: sap-ariba
  kind: tool
  en: [SAP Ariba, Ariba]
  es: [SAP Ariba]
  broader: [procurement-software]
  implies: [procurement-software]
- slug: procurement-software
  kind: tool
  en: [Procurement software]
  es: [Software de compras]
  broader: [purchasing]
  related: [coupa]

# Transport
- slug: transport-management
  kind: practice
  en: [Transport management, transportation management, transport planning, transport coordination, freight management]
  es: [Gestión de transporte, gestión de tráfico, planificación del transporte, coordinación de transportes, tráfico de mercancías]
  broader: [logistics]
  implies: [logistics]
- slug: freight-claims
  kind: practice
  en: [Freight claims, cargo claims]
  es: [Reclamaciones a transportistas, reclamaciones de transporte]
  broader: [transport-management]
- slug: freight-audit
  kind: practice
  en: [Freight audit, freight bill auditing, freight invoice auditing]
  es: [Control de facturas de transporte, auditoría de fletes]
  broader: [transport-management]
- slug: route-planning
  kind: practice
  en: [Route planning, route optimisation, route optimization, planning routes, delivery routing, route management]
  es: [Planificación de rutas, optimización de rutas, organización de rutas, gestión de rutas, planeación de rutas, preparación de rutas, ruteo, ruteo de entregas, armado de rutas, diseño de rutas]
  broader: [transport-management]
- slug: load-planning
  kind: practice
  en: [Load planning, load optimization]
  es: [Planificación de cargas, optimización de cargas]
  broader: [transport-management]
  related: [route-planning]
- slug: delivery-scheduling
  kind: practice
  en: [Delivery scheduling, scheduling deliveries, scheduling shipments, coordinating shipments, coordinating deliveries]
  es: [Programación de entregas, coordinación de entregas, planificación de entregas, coordinación de envíos]
  everyday: [Delivery scheduling, coordinating deliveries, coordinación de entregas, planificación de entregas]
  broader: [transport-management]
  related: [route-planning]
- slug: dispatching
  kind: practice
  en: [Driver dispatching, dispatching drivers, truck dispatching]
  es: [Asignación de servicios a conductores, coordinación de conductores, despacho de unidades]
  broader: [transport-management]
- slug: fleet-management
  kind: practice
  en: [Fleet management, managing a fleet, fleet operations]
  es: [Gestión de flotas, control de flota, administración de flotillas]
  broader: [transport-management]
- slug: carrier-management
  kind: practice
  en: [Carrier management, managing carriers, booking freight, freight procurement]
  es: [Gestión de transportistas, contratación de transporte, coordinación con transportistas]
  broader: [transport-management]
- slug: freight-quotes
  kind: practice
  en: [Freight quotes, freight quoting, freight rates]
  es: [Cotización de fletes, cotizaciones de transporte, tarifas de transporte]
  broader: [transport-management]
  related: [carrier-management]
- slug: shipment-tracking
  kind: practice
  en: [Shipment tracking, tracking shipments, track and trace]
  es: [Seguimiento de envíos, seguimiento de entregas, rastreo de envíos, seguimiento de embarques]
  broader: [transport-management]
- slug: delivery-issues
  kind: practice
  en: [Resolving delivery issues, shipping issues]
  es: [Gestión de incidencias de transporte, incidencias de entrega, incidencias logísticas]
  broader: [transport-management]
  related: [shipment-tracking]
- slug: last-mile
  kind: practice
  en: [Last-mile logistics, last mile]
  es: [Última milla, distribución capilar]
  broader: [transport-management]
- slug: distribution-logistics
  kind: knowledge
  en: [Distribution logistics, distribution, distribution operations]
  es: [Distribución de mercancías, distribución, logística de distribución]
  everyday: [distribution, distribución]
  broader: [logistics]
  implies: [logistics]
  related: [last-mile]
- slug: inbound-logistics
  kind: knowledge
  en: [Inbound logistics]
  es: [Logística de entrada, logística de aprovisionamiento]
  broader: [logistics]
  implies: [logistics]
  related: [distribution-logistics]
- slug: parcel-collection
  kind: practice
  en: [Parcel collection, parcel pickup]
  es: [Recogida de paquetería]
  broader: [last-mile]
- slug: parcel-shipping
  kind: practice
  en: [Parcel shipping, small parcel shipping]
  es: [Envíos de paquetería, paquetería]
  everyday: [paquetería]
  broader: [transport-management]
  related: [parcel-collection]
- slug: road-freight
  kind: practice
  en: [Road freight, road haulage]
  es: [Transporte de mercancías por carretera, transporte terrestre, autotransporte de carga]
  broader: [transport-management]
- slug: drayage
  kind: knowledge
  en: [Drayage, container haulage]
  es: [Transporte de contenedores]
  broader: [road-freight]
  implies: [road-freight]
- slug: full-truckload
  kind: knowledge
  en: [Full truckload freight, FTL, full truckload, truckload]
  es: [Carga completa]
  everyday: [truckload]
  broader: [road-freight]
  implies: [road-freight]
- slug: groupage
  kind: knowledge
  en: [Part-load freight, LTL, less than truckload, groupage]
  es: [Grupaje, carga consolidada, carga fraccionada]
  broader: [road-freight]
- slug: intermodal-freight
  kind: knowledge
  en: [Intermodal freight, intermodal, multimodal transport]
  es: [Transporte intermodal, transporte multimodal]
  everyday: [intermodal]
  broader: [transport-management]
  related: [road-freight]
- slug: rail-freight
  kind: knowledge
  en: [Rail freight, rail transportation, rail shipping]
  es: [Transporte ferroviario de mercancías, transporte ferroviario]
  broader: [transport-management]
  related: [road-freight]
- slug: sea-freight
  kind: practice
  en: [Sea freight, ocean freight]
  es: [Transporte marítimo, tráfico marítimo, carga marítima]
  broader: [freight-forwarding]
- slug: air-freight
  kind: practice
  en: [Air freight, air cargo]
  es: [Carga aérea, transporte aéreo de mercancías]
  broader: [freight-forwarding]
- slug: freight-forwarding
  kind: practice
  en: [Freight forwarding, international shipping, international logistics]
  es: [Logística internacional, operativa transitaria, transporte internacional de carga, agenciamiento de carga, transporte internacional de mercancías]
  broader: [logistics]
  implies: [logistics]
  related: [international-trade]
- slug: freight-brokerage
  kind: practice
  en: [Freight brokerage]
  es: [Intermediación de transporte de mercancías]
  broader: [transport-management]
- slug: load-boards
  kind: tool
  en: [Load boards, freight exchanges]
  es: [Bolsas de carga]
  broader: [transport-management]
  related: [freight-brokerage]
- slug: wtransnet
  kind: tool
  en: [Wtransnet]
  es: [Wtransnet]
  broader: [load-boards]
  implies: [load-boards]
- slug: tms
  kind: tool
  en: [Transport management systems, TMS, transportation management systems]
  es: [TMS, sistema de gestión de transporte]
  broader: [transport-management]
- slug: roadnet
  kind: tool
  en: [Roadnet]
  es: [Roadnet]
  broader: [route-planning]
- slug: edi
  kind: technology
  en: [EDI, electronic data interchange]
  es: [EDI, intercambio electrónico de datos]
  related: [systems-integration]
- slug: dangerous-goods
  kind: knowledge
  en: [Dangerous goods, dangerous goods regulations, hazmat shipping]
  es: [Mercancías peligrosas, transporte de mercancías peligrosas, transporte de materiales peligrosos]
  broader: [transport-management]
  related: [adr-certificate]
- slug: dangerous-goods-adviser
  kind: licence
  en: [Dangerous goods safety adviser certificate, DGSA]
  es: [Título de consejero de seguridad, consejero de seguridad ADR]
  broader: [dangerous-goods]
  implies: [dangerous-goods]
- slug: ramp-handling
  kind: practice
  en: [Airport ramp handling, ramp operations, aircraft ground handling]
  es: [Handling de rampa, operaciones de rampa]
  related: [air-freight]
- slug: transport-manager-cpc
  kind: licence
  en: [Transport manager CPC]
  es: [Competencia profesional para el transporte, título de transportista]
  broader: [transport-management]

# Foreign trade
- slug: international-trade
  kind: practice
  en: [International trade, foreign trade, import and export, import/export operations]
  es: [Comercio exterior, comercio internacional, importación y exportación, comex]
- slug: letters-of-credit
  kind: knowledge
  en: [Letters of credit, documentary credits]
  es: [Cartas de crédito, créditos documentarios]
  broader: [international-trade]
- slug: importing
  kind: practice
  en: [Import operations, importing, imports]
  es: [Importaciones, gestión de importaciones, operaciones de importación]
  everyday: [importing, imports, Importaciones]
  broader: [international-trade]
  implies: [international-trade]
- slug: exporting
  kind: practice
  en: [Export operations, exporting, exports]
  es: [Exportaciones, gestión de exportaciones, operaciones de exportación]
  everyday: [exporting, exports, Exportaciones]
  broader: [international-trade]
  implies: [international-trade]
- slug: customs-clearance
  kind: practice
  en: [Customs clearance, customs procedures, customs declarations, customs brokerage, customs]
  es: [Despacho de aduanas, gestión aduanera, trámites aduaneros, aduanas, despacho aduanal, pedimentos]
  everyday: [customs, aduanas]
  broader: [international-trade]
  implies: [international-trade]
- slug: single-administrative-document
  kind: practice
  en: [Single Administrative Document]
  es: [Documento Único Administrativo, DUA de exportación, DUA de importación]
  broader: [customs-clearance]
  implies: [customs-clearance]
- slug: incoterms
  kind: knowledge
  en: [Incoterms]
  es: [Incoterms]
  broader: [international-trade]
- slug: tariff-classification
  kind: practice
  en: [Tariff classification, HS codes, HTS classification]
  es: [Clasificación arancelaria, partidas arancelarias]
  broader: [customs-clearance]
- slug: shipping-documents
  kind: practice
  en: [Shipping documents, shipping documentation, transport documents]
  es: [Documentación de transporte, documentos de embarque, documentación de envíos]
  broader: [logistics]
- slug: consignment-notes
  kind: practice
  en: [Consignment notes, waybills, CMR]
  es: [Cartas de porte, carta porte, CMR]
  broader: [shipping-documents]
  implies: [shipping-documents]
- slug: bills-of-lading
  kind: practice
  en: [Bills of lading, BOL]
  es: [Conocimientos de embarque]
  broader: [shipping-documents]
- slug: export-documentation
  kind: practice
  en: [Customs documentation, customs invoices, customs paperwork, import and export documentation]
  es: [Documentación de comercio exterior, documentación aduanera, documentación de importación y exportación]
  broader: [international-trade]
- slug: import-paperwork
  kind: practice
  en: [Import documentation, import paperwork, import documents]
  es: [Documentación de importación, documentos de importación]
  broader: [export-documentation]
  implies: [export-documentation]
  related: [importing]
- slug: export-paperwork
  kind: practice
  en: [Export documentation, export paperwork, export documents]
  es: [Documentación de exportación, documentos de exportación]
  broader: [export-documentation]
  implies: [export-documentation]
  related: [exporting]
- slug: certificates-of-origin
  kind: practice
  en: [Certificates of origin]
  es: [Certificados de origen]
  broader: [export-documentation]
  implies: [export-documentation]
- slug: export-controls
  kind: knowledge
  en: [Export controls, export compliance]
  es: [Control de exportaciones]
  broader: [international-trade]
- slug: trade-compliance
  kind: knowledge
  en: [Trade compliance, customs compliance, customs regulations, import/export regulations]
  es: [Normativa aduanera, legislación aduanera, normativa de comercio exterior]
  broader: [international-trade]
  implies: [international-trade]
  related: [export-controls]
- slug: ctpat
  kind: knowledge
  en: [CTPAT]
  es: [CTPAT]
  broader: [trade-compliance]
- slug: immex
  kind: knowledge
  en: [IMMEX]
  es: [IMMEX]
  broader: [trade-compliance]
- slug: itar
  kind: knowledge
  en: [ITAR]
  es: [ITAR]
  broader: [international-trade]
- slug: intrastat
  kind: practice
  en: [Intrastat]
  es: [Intrastat]
  broader: [international-trade]
