# Crops
- slug: farming
  kind: practice
  en: [Farming, agriculture, farm work, agricultural work]
  es: [Agricultura, labores agrícolas, trabajos agrícolas, tareas agrícolas, faenas agrícolas]
  everyday: [Farming, agriculture, Agricultura]
- slug: farm-management
  kind: practice
  en: [Farm management, managing a farm]
  es: [Gestión de explotaciones agrícolas, gestión de fincas agrícolas, administración agropecuaria]
  broader: [farming]
  implies: [farming]
- slug: farm-records
  kind: practice
  en: [Farm record keeping, spray records]
  es: [Cuaderno de campo, cuaderno de explotación]
  broader: [farm-management]
- slug: crop-production
  kind: practice
  en: [Crop production, crop management, growing crops, arable farming]
  es: [Producción agrícola, manejo de cultivos, producción de cultivos]
  broader: [farming]
  implies: [farming]
- slug: agronomy
  kind: knowledge
  en: [Agronomy, crop advice]
  es: [Agronomía, asesoramiento agronómico, asesoramiento técnico agrícola]
  broader: [farming]
- slug: precision-agriculture
  kind: knowledge
  en: [Precision agriculture, precision farming]
  es: [Agricultura de precisión]
  broader: [agronomy]
- slug: soil-analysis
  kind: practice
  en: [Soil analysis, soil sampling]
  es: [Análisis de suelos, muestreo de suelos]
  broader: [agronomy]
- slug: planting
  kind: practice
  en: [Planting, sowing, planting and transplanting]
  es: [Siembra, plantación, siembra y trasplante]
  everyday: [Siembra, plantación]
  broader: [crop-production]
- slug: tillage
  kind: practice
  en: [Tillage, soil preparation, ploughing]
  es: [Laboreo, preparación del terreno, labranza]
  broader: [crop-production]
  related: [planting]
- slug: harvesting
  kind: practice
  en: [Harvesting, fruit picking, crop picking]
  es: [Cosecha, recolección, recolección de fruta, recogida de fruta, pizca]
  everyday: [Harvesting, recolección]
  broader: [crop-production]
- slug: fruit-thinning
  kind: practice
  en: [Fruit thinning]
  es: [Aclareo, raleo]
  broader: [crop-production]
  related: [harvesting]
- slug: trellising
  kind: practice
  en: [Trellising, vine training]
  es: [Entutorado, tutorado de plantas, emparrado]
  broader: [crop-production]
- slug: olive-harvest
  kind: practice
  en: [Olive harvesting, olive picking]
  es: [Recogida de aceituna, recolección de aceituna]
  broader: [harvesting]
  implies: [harvesting]
- slug: grape-harvest
  kind: practice
  en: [Grape harvesting, grape picking]
  es: [Vendimia, recogida de uva]
  broader: [harvesting]
  implies: [harvesting]
- slug: produce-grading
  kind: practice
  en: [Produce grading and packing, fruit packing, packhouse work]
  es: [Manipulado de frutas y hortalizas, selección de fruta, envasado de fruta, empaque de fruta]
  broader: [crop-production]
- slug: irrigation
  kind: practice
  en: [Irrigation, irrigation systems, drip irrigation, watering plants]
  es: [Riego, sistemas de riego, riego por goteo, instalación de riego]
  everyday: [Irrigation]
  broader: [crop-production, gardening]
- slug: fertilising
  kind: practice
  en: [Fertilising, fertilizing, fertilizer application, plant nutrition]
  es: [Abonado de cultivos, fertilización, nutrición vegetal]
  broader: [crop-production]
- slug: crop-protection
  kind: practice
  en: [Crop protection, integrated pest management, plant pest and disease control, plant disease diagnosis]
  es: [Protección de cultivos, sanidad vegetal, manejo integrado de plagas, control de plagas y enfermedades, diagnóstico de plagas y enfermedades, diagnóstico de enfermedades y plagas]
  broader: [crop-production]
- slug: pesticide-application
  kind: practice
  en: [Pesticide application, crop spraying, applying pesticides, herbicide application]
  es: [Aplicación de fitosanitarios, tratamientos fitosanitarios, aplicación de agroquímicos, aplicación de plaguicidas]
  broader: [crop-protection]
- slug: pesticide-licence
  kind: licence
  en: [Pesticide applicator licence, pesticide applicator license, pesticide license, spraying certificate]
  es: [Carnet de fitosanitarios, carné de aplicador de productos fitosanitarios, carnet de manipulador de plaguicidas, carnet de aplicador de fitosanitarios, carnet de manipulador de productos fitosanitarios]
  related: [pesticide-application]
- slug: horticulture
  kind: practice
  en: [Horticulture]
  es: [Horticultura]
  broader: [farming]
  related: [gardening]
- slug: plant-identification
  kind: knowledge
  en: [Plant identification, plant knowledge]
  es: [Identificación de plantas]
  broader: [horticulture]
- slug: greenhouse-growing
  kind: practice
  en: [Greenhouse growing, greenhouse production, greenhouse work]
  es: [Cultivo en invernadero, invernaderos]
  broader: [horticulture]
- slug: plant-nursery
  kind: practice
  en: [Plant nursery work, plant propagation, nursery production]
  es: [Viverismo, producción en vivero, propagación de plantas]
  broader: [horticulture]
- slug: grafting
  kind: practice
  en: [Plant grafting]
  es: [Injertos de plantas]
  broader: [horticulture]
  related: [plant-nursery]
- slug: viticulture
  kind: practice
  en: [Viticulture, vineyard work, vineyard management]
  es: [Viticultura, trabajo en viñedo, cultivo de la vid]
  broader: [crop-production]
  implies: [crop-production]
- slug: fruit-growing
  kind: practice
  en: [Fruit growing, orchard management]
  es: [Fruticultura, cultivo de frutales]
  broader: [crop-production]
  implies: [crop-production]
  related: [viticulture]
- slug: winemaking
  kind: practice
  en: [Winemaking, oenology, enology]
  es: [Enología, elaboración de vino, vinificación]
  related: [viticulture]
- slug: organic-farming
  kind: knowledge
  en: [Organic farming, organic agriculture]
  es: [Agricultura ecológica, agricultura orgánica]
  broader: [farming]
  implies: [farming]
- slug: globalgap
  kind: knowledge
  en: [GlobalG.A.P., good agricultural practices]
  es: [GlobalG.A.P., buenas prácticas agrícolas]
  broader: [farming]
- slug: farm-machinery
  kind: equipment
  en: [Farm machinery, agricultural machinery, farm equipment]
  es: [Maquinaria agrícola, conducción de maquinaria agrícola]
  broader: [farming]
- slug: tractor
  kind: equipment
  en: [Tractor driving, farm tractors, operating tractors]
  es: [Conducción de tractor, tractor agrícola, tractor]
  everyday: [tractor]
  broader: [farm-machinery]
  implies: [farm-machinery]
- slug: farm-implements
  kind: equipment
  en: [Farm implements, tractor implements]
  es: [Aperos agrícolas, aperos, implementos agrícolas]
  broader: [farm-machinery]
  implies: [farm-machinery]
- slug: combine-harvester
  kind: equipment
  en: [Combine harvester]
  es: [Cosechadora]
  broader: [farm-machinery]
  implies: [farm-machinery]

# Animals
- slug: livestock
  kind: practice
  en: [Livestock care, livestock, animal husbandry, livestock handling, livestock farming]
  es: [Ganadería, cuidado del ganado, manejo de ganado, producción animal]
  everyday: [livestock]
  broader: [farming]
- slug: livestock-insemination
  kind: practice
  en: [Livestock insemination]
  es: [Inseminación de ganado]
  broader: [livestock]
  implies: [livestock]
- slug: animal-welfare
  kind: knowledge
  en: [Animal welfare]
  es: [Bienestar animal]
  everyday: [Animal welfare, Bienestar animal]
  broader: [livestock]
- slug: animal-feeding
  kind: practice
  en: [Feeding livestock, animal feeding]
  es: [Alimentación del ganado, alimentación de animales]
  broader: [livestock]
- slug: animal-births
  kind: practice
  en: [Assisting livestock births, calving, lambing, farrowing]
  es: [Atención de partos del ganado, paridera]
  broader: [livestock]
  implies: [livestock]
- slug: livestock-health
  kind: practice
  en: [Livestock health care, herd health, vaccinating livestock]
  es: [Control sanitario del ganado, vacunación del ganado, tratamientos al ganado]
  broader: [livestock]
  implies: [livestock]
- slug: mucking-out
  kind: practice
  en: [Mucking out, cleaning animal pens]
  es: [Limpieza de establos, limpieza de corrales, limpieza de cuadras]
  broader: [livestock]
- slug: farm-biosecurity
  kind: knowledge
  en: [Farm biosecurity]
  es: [Bioseguridad en granjas]
  broader: [livestock]
- slug: cattle
  kind: practice
  en: [Cattle farming, cattle handling, cattle]
  es: [Ganado vacuno, ganado bovino, ganadería bovina]
  everyday: [cattle]
  broader: [livestock]
  implies: [livestock]
- slug: milking
  kind: practice
  en: [Milking, milking parlour work]
  es: [Ordeño, ordeña, sala de ordeño]
  broader: [livestock]
  implies: [livestock]
- slug: pig-farming
  kind: practice
  en: [Pig farming, swine production]
  es: [Ganado porcino, porcicultura, granja porcina]
  broader: [livestock]
  implies: [livestock]
- slug: poultry-farming
  kind: practice
  en: [Poultry farming, poultry production]
  es: [Avicultura, granja avícola, producción avícola]
  broader: [livestock]
  implies: [livestock]
- slug: sheep-farming
  kind: practice
  en: [Sheep farming, shepherding]
  es: [Ganado ovino, pastoreo de ovejas]
  broader: [livestock]
  implies: [livestock]
- slug: horse-care
  kind: practice
  en: [Horse care, stable work, equine care]
  es: [Cuidado de caballos, trabajo en cuadras]
  broader: [livestock]
- slug: beekeeping
  kind: practice
  en: [Beekeeping, apiculture]
  es: [Apicultura]
  broader: [farming]
- slug: aquaculture
  kind: practice
  en: [Aquaculture, fish farming]
  es: [Acuicultura, piscicultura]
  broader: [farming]
- slug: commercial-fishing
  kind: practice
  en: [Commercial fishing]
  es: [Pesca profesional, pesca comercial, faenas de pesca]
  related: [aquaculture]

# Gardens and forests
- slug: gardening
  kind: practice
  en: [Gardening, grounds maintenance, groundskeeping, garden maintenance, landscape maintenance, landscaping]
  es: [Jardinería, mantenimiento de jardines, mantenimiento de zonas verdes, mantenimiento de áreas verdes, trabajos de jardinería]
  everyday: [landscaping]
- slug: landscape-design
  kind: practice
  en: [Landscape design, garden design, landscape architecture]
  es: [Paisajismo, diseño de jardines, arquitectura del paisaje]
  broader: [gardening]
- slug: hardscaping
  kind: practice
  en: [Hard landscaping, hardscaping, landscape construction]
  es: [Construcción de jardines, obra de jardinería]
  broader: [gardening]
- slug: lawn-care
  kind: practice
  en: [Lawn care, mowing, lawn mowing, turf management, grass cutting, lawn maintenance]
  es: [Mantenimiento de césped, siega, corte de césped, cortar el pasto, cortacésped, cuidado del césped]
  broader: [gardening]
- slug: turf-laying
  kind: practice
  en: [Turf laying, sod installation, laying sod]
  es: [Colocación de tepes, instalación de césped]
  broader: [gardening]
  related: [lawn-care]
- slug: artificial-turf
  kind: practice
  en: [Artificial turf installation, artificial grass]
  es: [Instalación de césped artificial, césped artificial]
  broader: [gardening]
  related: [turf-laying]
- slug: sports-turf
  kind: practice
  en: [Sports turf maintenance, greenkeeping, golf course maintenance]
  es: [Mantenimiento de césped deportivo, mantenimiento de campos de golf]
  broader: [lawn-care]
  implies: [lawn-care]
- slug: pruning
  kind: practice
  en: [Pruning, tree trimming, hedge trimming, shrub trimming, trimming shrubs]
  es: [Poda, podar, poda de árboles, poda de arbolado, recorte de setos, poda de setos]
  broader: [gardening]
- slug: weeding
  kind: practice
  en: [Weeding, weed control]
  es: [Eliminación de malas hierbas, deshierbe, escarda, control de malezas]
  broader: [gardening]
- slug: leaf-clearing
  kind: practice
  en: [Leaf clearing, leaf blowers, leaf removal]
  es: [Recogida de hojas, sopladora de hojas]
  broader: [gardening]
  related: [weeding]
- slug: mulching
  kind: practice
  en: [Mulching, spreading mulch]
  es: [Acolchado de suelos]
  broader: [gardening]
  related: [weeding]
- slug: brush-clearing
  kind: practice
  en: [Brush clearing, brush cutter, strimming, vegetation clearance]
  es: [Desbroce, desbrozadora, desmalezado]
  broader: [gardening, forestry]
- slug: snow-removal
  kind: practice
  en: [Snow removal, snow plowing, snow clearing]
  es: [Retirada de nieve, remoción de nieve]
  broader: [building-maintenance]
- slug: arboriculture
  kind: practice
  en: [Arboriculture, tree surgery, tree care]
  es: [Arboricultura, poda en altura]
  broader: [gardening]
  implies: [pruning]
- slug: forestry
  kind: practice
  en: [Forestry, forestry work, forest management, silviculture]
  es: [Trabajos forestales, silvicultura, gestión forestal, selvicultura]
- slug: reforestation
  kind: practice
  en: [Reforestation, afforestation]
  es: [Repoblación forestal, reforestación]
  broader: [forestry]
  implies: [forestry]
- slug: wildfire-prevention
  kind: practice
  en: [Wildfire prevention, firebreaks]
  es: [Prevención de incendios forestales, selvicultura preventiva]
  broader: [forestry]
  related: [wildland-firefighting]
- slug: tree-felling
  kind: practice
  en: [Tree felling, timber harvesting, tree removal]
  es: [Tala de árboles, tala, apeo de árboles]
  everyday: [tala]
  broader: [forestry]
- slug: chainsaw
  kind: equipment
  en: [Chainsaw, chainsaw operation]
  es: [Motosierra]
  broader: [forestry]
  related: [tree-felling]
- slug: garden-machinery
  kind: equipment
  en: [Garden machinery, landscaping equipment, grounds equipment]
  es: [Maquinaria de jardinería, herramientas de jardinería]
  broader: [gardening]
  related: [chainsaw]
- slug: wildland-firefighting
  kind: practice
  en: [Wildland firefighting, wildfire suppression]
  es: [Extinción de incendios forestales, combate de incendios forestales]
  broader: [forestry]
- slug: floristry
  kind: practice
  en: [Floristry, floral design, flower arranging]
  es: [Floristería, arte floral, arreglos florales]
  related: [horticulture]
- slug: bouquet-making
  kind: practice
  en: [Making bouquets, hand-tied bouquets]
  es: [Confección de ramos, elaboración de ramos, ramos de flores]
  broader: [floristry]
  implies: [floristry]
- slug: cut-flower-care
  kind: practice
  en: [Cut flower care, flower conditioning]
  es: [Cuidado de flor cortada, conservación de flores]
  broader: [floristry]
- slug: event-floristry
  kind: practice
  en: [Wedding and event floristry, wedding flowers]
  es: [Decoración floral de eventos, decoración floral de bodas]
  broader: [floristry]
  implies: [floristry]
- slug: funeral-floristry
  kind: practice
  en: [Funeral flowers, sympathy arrangements]
  es: [Arreglos florales funerarios, coronas funerarias]
  broader: [floristry]
  implies: [floristry]
