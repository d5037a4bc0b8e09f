- slug: gardener
  en: [Gardener, groundskeeper, landscaper, grounds maintenance operative, landscape laborer, landscape technician, groundsman, lawn care technician, landscape gardener, grounds worker]
  es: [Jardinero, jardinera, peón de jardinería, peón jardinero, oficial de jardinería, auxiliar de jardinería, operario de jardinería, peón de horticultura y jardinería, técnico en jardinería, ayudante de jardinería, operario de zonas verdes, parquista]
  main: gardening
  always: [gardening, lawn-care, pruning, weeding, planting, leaf-clearing, brush-clearing, irrigation, garden-machinery, hand-tools, manual-labour, manual-handling, workplace-housekeeping, physical-fitness, ppe, safe-working]
  often: [fertilising, mulching, tillage, turf-laying, plant-identification, horticulture, pesticide-application, crop-protection, chainsaw, tree-felling, operator-maintenance, power-tools, ladder-work, waste-removal, pesticide-licence, van-driving, working-independently, teamwork, driving-licence-b]
  sometimes: [arboriculture, landscape-design, hardscaping, artificial-turf, sports-turf, block-paving, fence-installation, pool-maintenance, plant-nursery, greenhouse-growing, grafting, snow-removal, tractor, skid-steer, small-engine-repair, aerial-lifts, working-at-height, minor-repairs, plumbing, customer-service, sales-quotes, team-coordination, aerial-lift-licence, driving-licence-be, driving-licence-c]
- slug: farm-labourer
  en: [Farm worker, farm labourer, farm laborer, farmhand, agricultural worker, fruit picker, harvest worker, vineyard worker, greenhouse worker, nursery grower]
  es: [Peón agrícola, peona agrícola, jornalero, jornalera, trabajador agrícola, operario agrícola, peón del campo, recolector de fruta, temporero agrícola, vendimiador, peón de invernadero, peón de vivero, peón de semillero, trabajador agrícola de la vid, peón agropecuario, obrero agrícola, peón rural, agricultor]
  main: farming
  always: [farming, crop-production, harvesting, weeding, manual-labour, manual-handling, loading-and-unloading, hand-tools, physical-fitness, following-instructions, safe-working, teamwork]
  often: [planting, pruning, irrigation, fertilising, tillage, produce-grading, fruit-growing, fruit-thinning, trellising, horticulture, grape-harvest, olive-harvest, brush-clearing, packing, ppe, driving-licence-b]
  sometimes: [tractor, farm-machinery, farm-implements, pesticide-application, pesticide-licence, crop-protection, viticulture, greenhouse-growing, plant-nursery, grafting, organic-farming, globalgap, farm-records, chainsaw, livestock, animal-feeding, fence-installation, forklift, operator-maintenance, team-coordination, food-handler-certificate, own-vehicle]
- slug: tractor-driver
  en: [Tractor driver, tractor operator, farm equipment operator, agricultural machinery operator, combine operator, sprayer operator]
  es: [Tractorista, tractorista agrícola, tractorista manipulador agrícola, conductor de tractor, operador de maquinaria agrícola, conductor operador de maquinaria agrícola, maquinista agrícola, operador de cosechadora]
  main: tractor
  always: [tractor, farm-machinery, farm-implements, farming, crop-production, tillage, operator-maintenance, equipment-inspection, lubrication, hand-tools, loading-and-unloading, working-independently, safe-working]
  often: [planting, fertilising, pesticide-application, harvesting, irrigation, pruning, brush-clearing, crop-protection, trailer-coupling, farm-machinery-repair, mechanical-systems, manual-labour, ppe, pesticide-licence, driving-licence-b]
  sometimes: [combine-harvester, precision-agriculture, viticulture, fruit-growing, olive-harvest, grape-harvest, organic-farming, farm-records, farm-management, livestock, animal-feeding, telehandler, wheel-loader, backhoe, forklift, welding, hydraulics, chainsaw, driving-licence-c, driving-licence-be, own-vehicle]
- slug: livestock-worker
  en: [Livestock worker, stockperson, herdsman, ranch hand, dairy farm worker, shepherd, pig farm worker, poultry farm worker, milker, swine technician]
  es: [Peón ganadero, peona ganadera, peón de ganadería, operario de granja, operaria de granja, ayudante de granja, oficial ganadero, peón de explotación porcina, trabajador de porcino, trabajador de ganado ovino y caprino, pastor de ovino, pastor de ovejas, ordeñador, granjero, vaquero, tambero]
  main: livestock
  always: [livestock, farming, animal-feeding, animal-care, animal-handling, animal-welfare, mucking-out, livestock-health, manual-labour, manual-handling, hand-tools, physical-fitness, safe-working]
  often: [animal-births, farm-biosecurity, cattle, pig-farming, farm-records, pressure-washing, surface-disinfection, minor-repairs, fence-installation, tractor, farm-machinery, loading-and-unloading, animal-behaviour, working-independently, driving-licence-b]
  sometimes: [milking, sheep-farming, poultry-farming, horse-care, livestock-insemination, farm-management, crop-production, irrigation, organic-farming, farm-implements, telehandler, skid-steer, forklift, welding, equipment-maintenance, pest-control, product-traceability, dairy-processing, team-coordination, own-vehicle]
- slug: forestry-worker
  en: [Forestry worker, forest worker, forestry labourer, chainsaw operator, logger, tree planter, forestry technician]
  es: [Peón forestal, peona forestal, operario forestal, trabajador forestal, motoserrista, motosierrista, peón especialista forestal, capataz forestal, brigadista forestal, desbrozador]
  main: forestry
  always: [forestry, brush-clearing, pruning, hand-tools, power-tools, operator-maintenance, manual-labour, manual-handling, physical-fitness, ppe, safe-working, teamwork]
  often: [chainsaw, tree-felling, reforestation, planting, wildfire-prevention, wildland-firefighting, plant-identification, weeding, garden-machinery, fence-installation, gardening, loading-and-unloading, first-aid, two-way-radio, driving-licence-b]
  sometimes: [arboriculture, working-at-height, pesticide-application, pesticide-licence, crop-protection, plant-nursery, ecological-restoration, erosion-control, biomass, tractor, heavy-equipment, excavator, lorry-loader-crane, small-engine-repair, cartography, gps-navigation, team-coordination, driving-licence-c, prl-60-hours, own-vehicle]
- slug: florist
  en: [Florist, floral designer, flower shop assistant, floral clerk, floral arranger]
  es: [Florista, dependiente de floristería, dependienta de floristería, auxiliar de floristería, oficial florista, diseñador floral, diseñadora floral, ayudante de floristería]
  main: floristry
  always: [floristry, bouquet-making, cut-flower-care, plant-identification, gift-wrapping, customer-service, customer-advice, retail-sales, taking-payments, store-upkeep, manual-dexterity, creativity]
  often: [event-floristry, funeral-floristry, cash-register, cash-handling, cashing-up, window-dressing, visual-merchandising, order-processing, answering-phones, goods-receiving, stock-ordering, stock-rotation, price-labelling, irrigation, opening-and-closing, driving-licence-b]
  sometimes: [delivery-driving, van-driving, event-setup, wedding-planning, interior-decoration, gardening, horticulture, plant-nursery, crop-protection, color-theory, sales-quotes, purchasing, supplier-management, inventory-management, invoicing, store-management, social-media-management, ecommerce, product-photography, staff-training]
