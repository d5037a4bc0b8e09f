# The trade
- slug: hospitality
  kind: practice
  en: [Hospitality, hospitality experience, hospitality industry]
  es: [Hostelería, experiencia en hostelería, sector hostelero]
  everyday: [Hospitality, Hostelería]
- slug: food-service
  kind: practice
  en: [Food service, restaurant experience, food and beverage service, restaurant work, food and beverage, F&B, restaurant industry, food service industry, food service operations]
  es: [Servicio de comidas, restauración, experiencia en restauración, experiencia en restaurantes, servicio de alimentos y bebidas, alimentos y bebidas, sector de la restauración, sector gastronómico]
  everyday: [restauración, food and beverage, F&B, alimentos y bebidas]
  broader: [hospitality]
  implies: [hospitality]
- slug: fast-food
  kind: practice
  en: [Fast food, quick-service restaurants, QSR]
  es: [Comida rápida, restauración rápida]
  broader: [food-service]
  implies: [food-service]
- slug: drive-thru
  kind: practice
  en: [Drive-thru service, drive-thru, drive-through]
  es: [Atención en autoservicio para coches, servicio de autoventanilla]
  broader: [fast-food]
- slug: catering
  kind: practice
  en: [Catering, event catering, catering service]
  es: [Catering, servicio de catering]
  everyday: [Catering]
  broader: [food-service]
- slug: restaurant-management
  kind: practice
  en: [Restaurant management, managing a restaurant, restaurant operations, full-service restaurant management, restaurant operations management]
  es: [Gestión de restaurantes, dirección de restaurantes, gerencia de restaurante, administración de restaurantes, gestión de restauración]
  broader: [food-service]
  implies: [food-service]
- slug: food-and-beverage-management
  kind: practice
  en: [Food and beverage management, F&B management]
  es: [Gestión de alimentos y bebidas, dirección de alimentos y bebidas]
  broader: [food-service]
  implies: [food-service]

# Kitchen work
- slug: cooking
  kind: practice
  en: [Cooking, cooking meals, culinary skills, culinary techniques, cooking techniques, preparing dishes, cookery, line cooking, food cooking, meal preparation, preparing meals]
  es: [Cocina, cocinar, elaboración de platos, preparación de platos, técnicas culinarias, técnicas de cocina, elaboración de comidas, preparación de platillos, cocinado de alimentos, cocción de alimentos]
  everyday: [Cooking, Cocina, cocinar]
  broader: [food-service]
  related: [food-preparation]
- slug: scratch-cooking
  kind: practice
  en: [Cooking from scratch, scratch cooking, scratch kitchen]
  es: [Cocina con producto fresco]
  broader: [cooking]
  implies: [cooking]
- slug: food-preparation
  kind: practice
  en: [Food preparation, food prep, preparing food, preparing ingredients, ingredient preparation]
  es: [Preparación de alimentos, preelaboración de alimentos, preparar alimentos, preparación de ingredientes, elaboración de alimentos, apoyo en la preparación de alimentos, preelaboraciones]
  broader: [food-service]
- slug: kitchen-assisting
  kind: practice
  en: [Kitchen assisting, kitchen support, assisting chefs]
  es: [Apoyo en cocina, ayuda en cocina, tareas auxiliares de cocina]
  broader: [food-service]
  related: [food-preparation, dishwashing]
- slug: mise-en-place
  kind: practice
  en: [Mise en place, station setup]
  es: [Mise en place, preparación del servicio]
  broader: [food-preparation]
- slug: knife-skills
  kind: practice
  en: [Knife skills, knife handling]
  es: [Técnicas de corte, manejo de cuchillos]
  broader: [food-preparation]
- slug: vegetable-preparation
  kind: practice
  en: [Vegetable preparation, chopping vegetables, peeling vegetables]
  es: [Limpieza y corte de verduras, corte de verduras]
  broader: [food-preparation]
  implies: [food-preparation]
  related: [knife-skills]
- slug: following-recipes
  kind: practice
  en: [Following recipes, standardised recipes, standardized recipes]
  es: [Seguimiento de recetas, seguir recetas, recetas estandarizadas]
  broader: [food-preparation]
- slug: plating
  kind: practice
  en: [Plating dishes, food presentation, food plating]
  es: [Emplatado, montaje de platos, presentación de platos, emplatar]
  broader: [food-preparation]
- slug: food-quality-standards
  kind: practice
  en: [Maintaining food quality, food quality]
  es: [Calidad de los platos, control de calidad de los platos]
  everyday: [food quality]
  broader: [kitchen-management]
  related: [plating]
- slug: portion-control
  kind: practice
  en: [Portion control, portioning, food portioning]
  es: [Racionado, porcionado, control de porciones]
  everyday: [portioning]
  broader: [food-preparation]
- slug: sandwich-making
  kind: practice
  en: [Sandwich making, making sandwiches, sandwich preparation]
  es: [Preparación de bocadillos, elaboración de bocadillos, preparación de sándwiches]
  broader: [food-preparation]
- slug: burger-preparation
  kind: practice
  en: [Making burgers]
  es: [Preparación de hamburguesas]
  broader: [food-preparation]
  implies: [food-preparation]
  related: [sandwich-making]
- slug: cold-kitchen
  kind: practice
  en: [Cold kitchen, garde manger, cold section]
  es: [Cuarto frío, cocina fría, partida de fríos]
  broader: [cooking]
  implies: [food-preparation]
- slug: hot-kitchen
  kind: practice
  en: [Hot kitchen, hot line cooking]
  es: [Cocina caliente, partida de calientes]
  broader: [cooking]
  implies: [cooking]
  related: [cold-kitchen]
- slug: salad-preparation
  kind: practice
  en: [Salad preparation, making salads]
  es: [Preparación de ensaladas, ensaladas]
  everyday: [ensaladas]
  broader: [food-preparation]
  implies: [food-preparation]
  related: [cold-kitchen]
- slug: grilling
  kind: practice
  en: [Grill cooking, grilling, grill station, griddle cooking, flat top grill, griddle]
  es: [Plancha y parrilla, cocina a la plancha, parrilla, cocina a la brasa]
  everyday: [parrilla, griddle]
  broader: [cooking]
  implies: [cooking]
- slug: roasting
  kind: practice
  en: [Roasting meat, roasting]
  es: [Asados al horno]
  everyday: [roasting]
  broader: [cooking]
  implies: [cooking]
  related: [grilling]
- slug: meat-and-fish-cookery
  kind: practice
  en: [Meat and fish cookery]
  es: [Cocina de carnes y pescados, carnes y pescados]
  broader: [cooking]
  implies: [cooking]
  related: [grilling]
- slug: seafood-cookery
  kind: practice
  en: [Seafood cookery, seafood preparation]
  es: [Cocina de pescados y mariscos, pescados y mariscos]
  broader: [cooking]
  implies: [cooking]
  related: [meat-and-fish-cookery]
- slug: short-order-cooking
  kind: practice
  en: [Short-order cooking]
  es: [Cocina de platos rápidos, platos combinados, preparación de minutas]
  broader: [cooking]
  implies: [cooking]
  related: [grilling]
- slug: frying
  kind: practice
  en: [Frying, fry station, deep fryer, fryer]
  es: [Frituras, freidora]
  everyday: [fryer]
  broader: [cooking]
- slug: sauteing
  kind: practice
  en: [Sautéing, sauté, sauté station]
  es: [Salteados]
  broader: [cooking]
  implies: [cooking]
  related: [frying]
- slug: sauces
  kind: practice
  en: [Stocks and sauces, sauce making]
  es: [Fondos y salsas, elaboración de salsas]
  broader: [cooking]
- slug: soups-and-stews
  kind: practice
  en: [Soups and stews]
  es: [Guisos, sopas y guisos, platos de cuchara]
  broader: [cooking]
  implies: [cooking]
  related: [sauces]
- slug: breakfast-service
  kind: practice
  en: [Breakfast service, breakfast preparation, breakfast cooking]
  es: [Servicio de desayunos, preparación de desayunos]
  broader: [food-service]
- slug: batch-cooking
  kind: practice
  en: [High-volume cooking, batch cooking, institutional cooking, large-scale cooking]
  es: [Cocina de colectividades, cocina para colectividades, cocina de gran volumen, cocina institucional]
  broader: [cooking]
  implies: [cooking]
- slug: canteen-service
  kind: practice
  en: [Canteen service, cafeteria service, serving line]
  es: [Servicio de comedor colectivo, línea de autoservicio, comedores de colectividades]
  broader: [food-service]
  implies: [food-service]
  related: [batch-cooking]
- slug: special-diets
  kind: practice
  en: [Cooking for special diets, special diets, modified diets]
  es: [Elaboración de dietas especiales, dietas especiales, menús especiales]
  broader: [cooking]
  related: [food-allergens]
- slug: texture-modified-meals
  kind: practice
  en: [Texture-modified meals, texture-modified diets, IDDSI]
  es: [Dietas de textura modificada, dietas trituradas, comida texturizada]
  broader: [special-diets]
  implies: [special-diets]
- slug: vegetarian-cooking
  kind: knowledge
  en: [Vegetarian and vegan cooking, vegan cooking, vegetarian cooking, plant-based cooking]
  es: [Cocina vegetariana y vegana, cocina vegana, cocina vegetariana]
  broader: [cooking]
  implies: [cooking]
  related: [special-diets]
- slug: sous-vide
  kind: practice
  en: [Sous vide]
  es: [Cocina al vacío, cocción a baja temperatura]
  broader: [cooking]
  implies: [cooking]
- slug: kitchen-equipment
  kind: equipment
  en: [Commercial kitchen equipment, kitchen equipment, cooking equipment]
  es: [Maquinaria de cocina, equipos de cocina]
  broader: [cooking]
- slug: commercial-ovens
  kind: equipment
  en: [Commercial ovens]
  es: [Hornos de cocina, horno]
  everyday: [horno]
  broader: [kitchen-equipment]
  implies: [kitchen-equipment]
- slug: food-slicer
  kind: equipment
  en: [Food slicer, meat slicer, deli slicer]
  es: [Cortadora de fiambres, cortafiambres, rebanadora de carnes frías]
  broader: [kitchen-equipment]
- slug: dishwashing
  kind: practice
  en: [Dishwashing, washing dishes, pot washing, washing up]
  es: [Lavado de vajilla, fregar platos, lavado de platos, limpieza de vajilla, limpieza de menaje, lavado de loza, limpieza de utensilios de cocina]
  broader: [kitchen-cleaning]
- slug: kitchen-cleaning
  kind: practice
  en: [Kitchen cleaning, cleaning the kitchen, kitchen sanitation, kitchen cleanliness]
  es: [Limpieza de cocina, limpiar la cocina, orden y limpieza de la cocina]
  broader: [cleaning]
  implies: [cleaning]
- slug: ham-carving
  kind: practice
  en: [Ham carving]
  es: [Corte de jamón, cortar jamón]
  broader: [food-preparation]

# Cuisines and baking
- slug: spanish-cuisine
  kind: practice
  en: [Spanish cuisine, Spanish cooking]
  es: [Cocina española, cocina tradicional española]
  broader: [cooking]
  implies: [cooking]
- slug: home-style-cooking
  kind: practice
  en: [Home-style cooking, traditional cooking]
  es: [Cocina casera, cocina tradicional, comida casera]
  broader: [cooking]
  implies: [cooking]
  related: [spanish-cuisine]
- slug: tapas
  kind: practice
  en: [Tapas, pintxos]
  es: [Tapas y pinchos, elaboración de tapas, tapas, pintxos]
  everyday: [tapas]
  broader: [spanish-cuisine]
- slug: rice-dishes
  kind: practice
  en: [Paella and rice dishes, paella]
  es: [Arroces y paellas, arroces, paellas]
  broader: [spanish-cuisine]
  implies: [cooking]
- slug: mediterranean-cuisine
  kind: practice
  en: [Mediterranean cuisine, Mediterranean cooking]
  es: [Cocina mediterránea]
  broader: [cooking]
  implies: [cooking]
- slug: italian-cuisine
  kind: practice
  en: [Italian cuisine, Italian cooking]
  es: [Cocina italiana]
  broader: [cooking]
  implies: [cooking]
- slug: pasta-making
  kind: practice
  en: [Pasta making, fresh pasta]
  es: [Elaboración de pasta fresca, pasta fresca]
  broader: [cooking]
  implies: [cooking]
  related: [italian-cuisine]
- slug: french-cuisine
  kind: knowledge
  en: [French cuisine, French cooking]
  es: [Cocina francesa]
  broader: [cooking]
  implies: [cooking]
  related: [italian-cuisine]
- slug: mexican-cuisine
  kind: practice
  en: [Mexican cuisine, Mexican cooking]
  es: [Cocina mexicana]
  broader: [cooking]
  implies: [cooking]
- slug: peruvian-cuisine
  kind: knowledge
  en: [Peruvian cuisine]
  es: [Cocina peruana]
  broader: [cooking]
  implies: [cooking]
  related: [mexican-cuisine]
- slug: asian-cuisine
  kind: practice
  en: [Asian cuisine, Asian cooking]
  es: [Cocina asiática, cocina oriental]
  broader: [cooking]
  implies: [cooking]
- slug: indian-cuisine
  kind: practice
  en: [Indian cuisine, Indian cooking]
  es: [Cocina india, cocina hindú]
  broader: [asian-cuisine]
  implies: [cooking]
- slug: international-cuisine
  kind: knowledge
  en: [International cuisine]
  es: [Cocina internacional]
  broader: [cooking]
  implies: [cooking]
  related: [asian-cuisine]
- slug: sushi
  kind: practice
  en: [Sushi making, sushi]
  es: [Elaboración de sushi, sushi]
  broader: [asian-cuisine]
- slug: japanese-cuisine
  kind: knowledge
  en: [Japanese cuisine]
  es: [Cocina japonesa]
  broader: [asian-cuisine]
  implies: [asian-cuisine]
  related: [sushi]
- slug: fine-dining
  kind: practice
  en: [Fine dining, haute cuisine]
  es: [Alta cocina, restaurante gastronómico, alta gastronomía]
  broader: [food-service]
- slug: creative-cuisine
  kind: knowledge
  en: [Creative cuisine, modern cuisine]
  es: [Cocina creativa, cocina de autor, cocina de vanguardia]
  broader: [cooking]
  implies: [cooking]
  related: [fine-dining]
- slug: market-cuisine
  kind: knowledge
  en: [Seasonal cooking, seasonal cuisine, farm-to-table]
  es: [Cocina de mercado, cocina de temporada]
  everyday: [seasonal cuisine, farm-to-table]
  broader: [cooking]
  implies: [cooking]
  related: [creative-cuisine]
- slug: pizza-making
  kind: practice
  en: [Pizza making, making pizzas, pizza preparation]
  es: [Elaboración de pizzas, preparación de pizzas]
  broader: [italian-cuisine]
- slug: baking
  kind: practice
  en: [Baking, bakery production]
  es: [Panadería y horneado, horneado, trabajo en obrador]
  everyday: [Baking, horneado]
  broader: [food-service]
- slug: bread-making
  kind: practice
  en: [Bread making, bread baking, artisan bread]
  es: [Elaboración de pan, panadería, panificación]
  everyday: [panadería]
  broader: [baking]
  implies: [baking]
- slug: sourdough
  kind: practice
  en: [Sourdough baking, sourdough]
  es: [Masa madre, pan de masa madre]
  broader: [bread-making]
  implies: [bread-making]
- slug: dough-shaping
  kind: practice
  en: [Shaping and proofing dough, dough shaping, proofing dough]
  es: [Formado y fermentación de masas, formado de pan, fermentación de masas]
  broader: [baking]
  related: [dough-preparation]
- slug: bakery-equipment
  kind: equipment
  en: [Bakery equipment, bakery machinery]
  es: [Maquinaria de obrador, maquinaria de panadería]
  broader: [baking]
- slug: pastry
  kind: practice
  en: [Pastry making, pastry, patisserie, dessert preparation, making desserts]
  es: [Pastelería, repostería, elaboración de postres]
  everyday: [pastry]
  broader: [baking]
- slug: chocolate-work
  kind: practice
  en: [Chocolate work, chocolate making]
  es: [Chocolatería, bombonería]
  broader: [pastry]
- slug: ice-cream-making
  kind: practice
  en: [Ice cream making, gelato making]
  es: [Elaboración de helados, heladería]
  everyday: [heladería]
  broader: [pastry]
- slug: viennoiserie
  kind: practice
  en: [Viennoiserie, laminated doughs]
  es: [Bollería, elaboración de bollería]
  broader: [baking]
  implies: [baking]
  related: [pastry]
- slug: cake-decorating
  kind: practice
  en: [Cake decorating, cake decoration]
  es: [Decoración de tartas, decoración de pasteles, decoración de tortas]
  broader: [pastry]
- slug: dough-preparation
  kind: practice
  en: [Dough preparation, mixing dough]
  es: [Elaboración de masas, amasado]
  broader: [baking]

# Running a kitchen
- slug: kitchen-management
  kind: practice
  en: [Kitchen management, running a kitchen, managing a kitchen, kitchen operations, back-of-house management]
  es: [Gestión de cocina, dirección de cocina, organización de la cocina, jefatura de cocina]
  broader: [food-service]
- slug: culinary-qualification
  kind: licence
  en: [Culinary qualification, culinary degree, culinary arts degree, culinary school diploma, NVQ in Professional Cookery]
  es: [Título de cocina, técnico en cocina y gastronomía, grado medio de cocina, FP de cocina, licenciatura en gastronomía]
  related: [cooking]
- slug: kitchen-stock
  kind: practice
  en: [Kitchen stock control, kitchen inventory, food inventory, food and beverage inventory]
  es: [Control de stock de cocina, inventario de cocina, gestión de economato, economato]
  broader: [inventory-management]
  implies: [inventory-management]
  related: [kitchen-management]
- slug: kitchen-ordering
  kind: practice
  en: [Ordering kitchen supplies, food ordering, ordering ingredients]
  es: [Pedidos de cocina]
  everyday: [food ordering]
  broader: [stock-ordering]
  implies: [stock-ordering]
  related: [kitchen-stock]
- slug: section-running
  kind: practice
  en: [Running a kitchen section]
  es: [Gestión de partida de cocina, llevar una partida]
  broader: [cooking]
  implies: [cooking]
  related: [kitchen-management]
- slug: kitchen-expediting
  kind: practice
  en: [Running the kitchen pass, expediting food, kitchen expediting]
  es: [Gestión del pase de cocina]
  broader: [kitchen-management]
- slug: menu-planning
  kind: practice
  en: [Menu planning, menu development, menu design, creating menus]
  es: [Elaboración de menús, planificación de menús, diseño de cartas, diseño de menús, confección de menús]
  broader: [kitchen-management]
- slug: recipe-development
  kind: practice
  en: [Recipe development, creating recipes, developing new dishes]
  es: [Creación de recetas, desarrollo de recetas, creación de platos]
  broader: [kitchen-management]
- slug: food-costing
  kind: practice
  en: [Food costing, food cost, food cost control, recipe costing, menu costing]
  es: [Escandallos, control de costes de cocina, costeo de recetas, control de costos de alimentos]
  broader: [kitchen-management]
- slug: menu-engineering
  kind: practice
  en: [Menu engineering]
  es: [Ingeniería de menús]
  broader: [menu-planning]
  related: [food-costing]
- slug: food-waste-control
  kind: practice
  en: [Food waste control, reducing food waste]
  es: [Control del desperdicio alimentario, control de mermas de cocina]
  broader: [kitchen-management]

# Food safety
- slug: food-safety
  kind: knowledge
  en: [Food safety, food hygiene, food handling, safe food handling, food sanitation, food safety standards, sanitation standards]
  es: [Seguridad alimentaria, higiene alimentaria, manipulación de alimentos, inocuidad alimentaria, manejo higiénico de alimentos, normas higiénico-sanitarias, normas de higiene alimentaria]
- slug: food-health-codes
  kind: knowledge
  en: [Health codes, health department regulations, food safety regulations]
  es: [Normativa de seguridad alimentaria, legislación alimentaria, normativa alimentaria]
  broader: [food-safety]
- slug: haccp
  kind: knowledge
  en: [HACCP, hazard analysis and critical control points]
  es: [APPCC, HACCP, análisis de peligros y puntos de control crítico]
  broader: [food-safety]
  implies: [food-safety]
- slug: food-allergens
  kind: knowledge
  en: [Food allergens, allergen awareness, allergen management, allergens]
  es: [Alérgenos, gestión de alérgenos, alergias e intolerancias alimentarias]
  everyday: [allergens]
  broader: [food-safety]
- slug: food-storage
  kind: practice
  en: [Food storage, storing food, food labelling and dating, labeling and dating]
  es: [Conservación de alimentos, almacenamiento de alimentos, etiquetado y conservación de alimentos]
  broader: [food-safety]
- slug: food-temperature-checks
  kind: practice
  en: [Food temperature checks, food temperatures, temperature logs]
  es: [Control de temperaturas de alimentos, registro de temperaturas]
  broader: [food-safety]
- slug: food-handler-certificate
  kind: licence
  en: [Food handler certificate, food handler card, food handler's card, food handler's permit, food handler permit, food handler certification, food hygiene certificate, food safety certification, food safety certificate]
  es: [Carnet de manipulador de alimentos, manipulador de alimentos, carné de manipulador de alimentos, certificado de manipulador de alimentos, carnet de manipulación de alimentos, curso de manipulación de alimentos, certificado de manipulación de alimentos, carnet de manipulador, curso de manipulador de alimentos]
  broader: [food-safety]
  implies: [food-safety]
- slug: servsafe
  kind: licence
  en: [ServSafe, ServSafe certification]
  es: [ServSafe]
  broader: [food-safety]
  implies: [food-safety]
  related: [food-handler-certificate]
- slug: food-protection-manager
  kind: licence
  en: [Food protection manager certification, certified food protection manager, food manager certification, ServSafe Manager]
  es: [Certificado de responsable de seguridad alimentaria]
  broader: [food-safety]
  implies: [food-safety]

# Dining room
- slug: table-service
  kind: practice
  en: [Table service, waiting tables, waitressing, serving tables, serving food and drinks, serving food and beverages, serving food, serving experience]
  es: [Servicio de mesas, servicio en sala, atención de mesas, servir mesas, atención en sala, servicio de comedor, servicio de comidas y bebidas, servicio de restaurante]
  broader: [food-service]
  implies: [food-service]
- slug: service-standards
  kind: practice
  en: [Steps of service, service etiquette]
  es: [Protocolo de servicio, protocolo de sala]
  broader: [table-service]
- slug: food-running
  kind: practice
  en: [Food running, running food]
  es: [Llevar platos a las mesas]
  broader: [table-service]
- slug: taking-orders
  kind: practice
  en: [Taking food orders, taking orders, order taking, taking customer orders]
  es: [Toma de comandas, tomar comandas, comandas, comandero]
  everyday: [comandas]
  broader: [table-service]
- slug: takeaway-orders
  kind: practice
  en: [Takeaway orders, takeout orders, to-go orders]
  es: [Pedidos para llevar, comida para llevar]
  broader: [food-service]
  related: [taking-orders]
- slug: menu-knowledge
  kind: practice
  en: [Menu knowledge, menu recommendations, explaining the menu]
  es: [Recomendación de la carta, conocimiento de la carta, asesoramiento sobre la carta]
  broader: [table-service]
  related: [taking-orders]
- slug: tray-service
  kind: practice
  en: [Carrying trays, tray service]
  es: [Manejo de bandeja, servicio con bandeja, charoleo]
  broader: [table-service]
- slug: table-setting
  kind: practice
  en: [Setting tables, table setting, laying tables, dining room set-up]
  es: [Montaje de mesas, montar mesas, montaje de sala, montaje de comedor, preparación de mesas]
  broader: [table-service]
- slug: side-work
  kind: practice
  en: [Restaurant side work, side work]
  es: [Tareas auxiliares de sala]
  broader: [table-service]
  related: [table-setting]
- slug: clearing-tables
  kind: practice
  en: [Clearing tables, bussing tables, busing tables, cleaning tables, bussing]
  es: [Recogida de mesas, desbarasado, limpieza de mesas, recoger mesas]
  broader: [table-service]
- slug: seating-guests
  kind: practice
  en: [Seating guests, seating customers, table reservations, greeting and seating guests, waitlist management]
  es: [Acomodo de comensales, acomodar a los clientes, reservas de mesas, recepción de comensales]
  broader: [table-service]
- slug: banquet-service
  kind: practice
  en: [Banquet service, banqueting, banquets]
  es: [Servicio de banquetes, banquetes]
  broader: [table-service]
- slug: banquet-event-orders
  kind: practice
  en: [Banquet event orders, BEO]
  es: [Órdenes de servicio de banquetes]
  broader: [event-planning]
  related: [banquet-service]
- slug: buffet-service
  kind: practice
  en: [Buffet service, buffet set-up]
  es: [Servicio de bufé, servicio de buffet, montaje de buffet]
  broader: [table-service]
- slug: room-service
  kind: practice
  en: [Room service, in-room dining]
  es: [Servicio de habitaciones, servicio a la habitación]
  broader: [table-service]
- slug: meal-delivery
  kind: practice
  en: [Delivering meal trays, meal tray delivery]
  es: [Reparto de bandejas de comida]
  broader: [food-service]
  related: [room-service]
- slug: front-of-house-management
  kind: practice
  en: [Front-of-house management, dining room management]
  es: [Gestión de sala, dirección de sala, jefatura de sala]
  broader: [restaurant-management]

# Bar
- slug: bartending
  kind: practice
  en: [Bartending, bar service, bar work, tending bar, preparing drinks, drink preparation, serving drinks, beverage preparation, beverage service]
  es: [Servicio de barra, barra, atención en barra, preparación de bebidas, servicio de bar, servicio de bebidas]
  everyday: [barra]
  broader: [food-service]
- slug: bar-stocking
  kind: practice
  en: [Stocking the bar, bar stocking, bar inventory]
  es: [Reposición de bebidas, reposición de barra, reposición de cámaras]
  broader: [bartending]
- slug: bar-management
  kind: practice
  en: [Bar management, bar operations]
  es: [Gestión de barra]
  broader: [food-and-beverage-management]
- slug: cocktails
  kind: practice
  en: [Cocktail making, mixology, cocktails, mixing drinks]
  es: [Coctelería, mixología, preparación de cócteles, preparación de tragos]
  everyday: [cocktails]
  broader: [bartending]
  implies: [bartending]
- slug: spirits-knowledge
  kind: knowledge
  en: [Spirits knowledge]
  es: [Conocimiento de destilados]
  broader: [bartending]
  related: [cocktails]
- slug: coffee-making
  kind: practice
  en: [Coffee making, barista skills, coffee preparation, making coffee, espresso drinks, espresso machine]
  es: [Preparación de café, barismo, elaboración de cafés, manejo de cafetera, máquina de café]
  broader: [bartending]
- slug: counter-service
  kind: practice
  en: [Counter service, cafe service]
  es: [Servicio de cafetería, cafetería]
  everyday: [cafetería]
  broader: [food-service]
  implies: [food-service]
  related: [coffee-making]
- slug: latte-art
  kind: practice
  en: [Latte art]
  es: [Arte latte]
  broader: [coffee-making]
  implies: [coffee-making]
- slug: wine-service
  kind: practice
  en: [Wine service, wine knowledge, wine pairing]
  es: [Servicio de vinos, sumillería, maridaje, conocimientos de vinos]
  broader: [bartending]
- slug: cellar-management
  kind: practice
  en: [Cellar management]
  es: [Gestión de bodega de vinos]
  broader: [bar-management]
  related: [wine-service]
- slug: draught-beer
  kind: practice
  en: [Pouring draught beer, draft beer, pouring pints]
  es: [Tiraje de cerveza, tirar cerveza]
  broader: [bartending]
- slug: alcohol-service-certificate
  kind: licence
  en: [Alcohol service certificate, responsible alcohol service, alcohol server certification, TIPS certification, TABC certification, ServSafe Alcohol]
  es: [Certificado de servicio responsable de alcohol]
  broader: [bartending]
- slug: personal-licence
  kind: licence
  en: [Personal licence to sell alcohol, personal licence]
  es: [Licencia personal de venta de alcohol]
  related: [alcohol-service-certificate]
- slug: wset
  kind: licence
  en: [WSET, Wine and Spirit Education Trust]
  es: [WSET]
  broader: [wine-service]

# Hotels
- slug: hotel-operations
  kind: practice
  en: [Hotel operations, hotel experience, hotel industry]
  es: [Operativa hotelera, hotelería, experiencia en hoteles, sector hotelero]
  everyday: [hotelería]
  broader: [hospitality]
  implies: [hospitality]
- slug: hotel-management
  kind: practice
  en: [Hotel management, managing a hotel]
  es: [Dirección hotelera, gestión hotelera, dirección de hotel, administración hotelera]
  broader: [hotel-operations]
  implies: [hotel-operations]
- slug: hotel-reception
  kind: practice
  en: [Hotel reception, hotel front desk, hotel front office]
  es: [Recepción de hotel, recepción hotelera]
  broader: [hotel-operations]
  implies: [hotel-operations, customer-service]
- slug: guest-check-in
  kind: practice
  en: [Guest check-in and check-out, check-in and check-out, checking guests in, guest registration, check-ins and check-outs]
  es: [Check-in y check-out, registro de huéspedes, entradas y salidas de huéspedes, check-in y check-out de clientes]
  broader: [hotel-reception]
- slug: room-allocation
  kind: practice
  en: [Room allocation, room assignments]
  es: [Asignación de habitaciones]
  broader: [hotel-reception]
  related: [guest-check-in]
- slug: reservations
  kind: practice
  en: [Reservations management, reservations, taking reservations, managing bookings, handling bookings]
  es: [Gestión de reservas, gestionar reservas, reservaciones, toma de reservas]
  everyday: [reservations, reservaciones]
  broader: [hotel-operations]
- slug: group-bookings
  kind: practice
  en: [Group bookings, group reservations, room blocks]
  es: [Reservas de grupos]
  broader: [reservations]
  implies: [reservations]
- slug: guest-services
  kind: practice
  en: [Guest services, guest relations, guest care, guest experience, guest assistance, assisting guests]
  es: [Atención al huésped, servicio al huésped, experiencia del huésped, asistencia a huéspedes, atención a clientes del hotel]
  everyday: [guest experience]
  broader: [hotel-operations]
  implies: [customer-service]
- slug: lost-property
  kind: practice
  en: [Lost property, lost and found]
  es: [Objetos perdidos]
  broader: [guest-services]
- slug: guest-billing
  kind: practice
  en: [Guest billing, guest folios]
  es: [Facturación a huéspedes, facturación de estancias]
  broader: [hotel-reception]
- slug: night-audit
  kind: practice
  en: [Night audit]
  es: [Auditoría nocturna]
  broader: [hotel-reception]
- slug: concierge-services
  kind: practice
  en: [Concierge services]
  es: [Conserjería de hotel, servicio de concierge]
  broader: [guest-services]
- slug: luggage-handling
  kind: practice
  en: [Luggage handling, baggage handling]
  es: [Manejo de equipajes, traslado de equipajes]
  broader: [guest-services]
- slug: hotel-revenue-management
  kind: practice
  en: [Hotel revenue management, yield management, revenue management]
  es: [Revenue management hotelero, gestión de tarifas hoteleras]
  everyday: [revenue management]
  broader: [hotel-management]
- slug: hotel-sales
  kind: practice
  en: [Hotel sales]
  es: [Ventas hoteleras]
  broader: [sales]
  implies: [sales]
- slug: online-travel-agencies
  kind: tool
  en: [Online travel agencies, OTA management, Booking.com extranet]
  es: [Gestión de OTAs, agencias de viajes online, extranet de Booking]
  broader: [hotel-revenue-management]
- slug: channel-manager
  kind: tool
  en: [Hotel channel manager]
  es: [Channel manager hotelero]
  broader: [hotel-revenue-management]
  related: [online-travel-agencies]
- slug: hotel-pms
  kind: tool
  en: [Hotel management software, hotel PMS, PMS, property management system]
  es: [Software de gestión hotelera, PMS hotelero, programas de gestión hotelera, sistema de gestión hotelera]
  everyday: [PMS]
  broader: [hotel-operations]
- slug: ulyses-pms
  kind: tool
  en: [Ulyses PMS, Ulyses Cloud, Tesipro]
  es: [Ulyses PMS]
  broader: [hotel-pms]
  implies: [hotel-pms]
- slug: booking-software
  kind: tool
  en: [Booking software, reservation systems]
  es: [Software de reservas, sistemas de reservas]
  broader: [reservations]
- slug: opentable
  kind: tool
  en: [OpenTable]
  es: [OpenTable]
  broader: [booking-software]
  implies: [booking-software]
- slug: opera-pms
  kind: tool
  en: [Opera PMS, Opera, Opera Cloud, Oracle Opera]
  es: [Opera PMS]
  everyday: [Opera]
  broader: [hotel-pms]
  implies: [hotel-pms]
- slug: micros-pos
  kind: tool
  en: [Micros POS, Oracle Micros, Micros Simphony]
  es: [Micros POS]
  broader: [pos-systems]
  implies: [pos-systems]
- slug: toast-pos
  kind: tool
  en: [Toast POS, Toast]
  es: [Toast POS]
  everyday: [Toast]
  broader: [pos-systems]
  implies: [pos-systems]
- slug: aloha-pos
  kind: tool
  en: [Aloha POS, Aloha]
  es: [Aloha POS]
  everyday: [Aloha]
  broader: [pos-systems]
  implies: [pos-systems]

# Events and tourism
- slug: event-planning
  kind: practice
  en: [Event planning, event management, event coordination, organising events, organizing events, planning events, coordinating events, event execution, event logistics, event production]
  es: [Organización de eventos, gestión de eventos, coordinación de eventos, planificación de eventos, organizar eventos, producción de eventos, logística de eventos]
- slug: event-support
  kind: practice
  en: [Event support, event assistance]
  es: [Apoyo en eventos]
  broader: [event-planning]
- slug: wedding-planning
  kind: practice
  en: [Wedding planning, wedding coordination]
  es: [Organización de bodas]
  broader: [event-planning]
  implies: [event-planning]
- slug: corporate-events
  kind: practice
  en: [Corporate events, conference planning, MICE]
  es: [Eventos corporativos, organización de congresos, eventos de empresa]
  broader: [event-planning]
- slug: event-setup
  kind: practice
  en: [Event set-up, event set-up and breakdown, setting up events]
  es: [Montaje de eventos, montaje y desmontaje de eventos, montaje de salones]
  broader: [event-planning]
- slug: stage-setup
  kind: practice
  en: [Stage set-up]
  es: [Montaje de escenarios]
  broader: [event-setup]
  implies: [event-setup]
- slug: event-budgeting
  kind: practice
  en: [Event budgeting, event budgets]
  es: [Presupuestos de eventos]
  broader: [event-planning]
  implies: [budgeting]
- slug: event-protocol
  kind: knowledge
  en: [Protocol and etiquette, event protocol]
  es: [Protocolo de eventos, ceremonial y protocolo, protocolo institucional]
  broader: [event-planning]
- slug: ticket-sales
  kind: practice
  en: [Ticket sales, box office]
  es: [Venta de entradas, taquilla, venta de boletos, boletería]
  everyday: [taquilla]
  broader: [customer-service]
- slug: travel-services
  kind: practice
  en: [Travel services, travel agency experience, travel consulting, travel sales]
  es: [Servicios de viajes, venta de viajes, experiencia en agencia de viajes, asesoramiento de viajes]
- slug: tour-packages
  kind: practice
  en: [Tour packages, designing itineraries, itinerary planning]
  es: [Paquetes turísticos, diseño de itinerarios, viajes combinados]
  broader: [travel-services]
- slug: tour-guiding
  kind: practice
  en: [Tour guiding, guided tours, leading tours]
  es: [Visitas guiadas, guiado turístico, guiado de grupos]
  broader: [travel-services]
- slug: tourist-information
  kind: practice
  en: [Tourist information]
  es: [Información turística]
  broader: [travel-services]
- slug: tourist-entertainment
  kind: practice
  en: [Resort entertainment, hotel entertainment]
  es: [Animación turística, animación hotelera]
  broader: [hotel-operations]
- slug: gds
  kind: tool
  en: [Global distribution systems, GDS]
  es: [GDS, sistemas globales de distribución]
  broader: [travel-services]
- slug: amadeus
  kind: tool
  en: [Amadeus]
  es: [Amadeus]
  broader: [gds]
  implies: [gds]
- slug: sabre
  kind: tool
  en: [Sabre]
  es: [Sabre]
  broader: [gds]
  implies: [gds]
- slug: airline-ticketing
  kind: practice
  en: [Airline ticketing, issuing airline tickets]
  es: [Emisión de billetes, emisión de boletos aéreos, emisión de pasajes]
  broader: [travel-services]
- slug: passenger-services
  kind: practice
  en: [Airport passenger services, passenger handling, passenger check-in]
  es: [Atención a pasajeros, facturación y embarque, handling de pasaje]
  broader: [travel-services]
  implies: [customer-service]
- slug: cabin-service
  kind: practice
  en: [In-flight service, cabin service]
  es: [Servicio a bordo, atención a bordo]
  broader: [travel-services]
  implies: [customer-service]
- slug: cabin-crew-attestation
  kind: licence
  en: [Cabin crew attestation, cabin crew certificate]
  es: [Certificado de tripulante de cabina, certificado TCP, licencia TCP]
  broader: [travel-services]
