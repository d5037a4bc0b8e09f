# The trade
hospitality:
  en: (work|shift|season) (restaurant|hotel|pub|bistro|resort|brasserie); front of house; back of house; FOH; BOH; covers (night|service|shift); (wait|serve|bus) tables; (tend|behind) bar; hotel guests; (cook|chef|server) restaurant; (brunch|dinner|lunch) service; gastropub; steakhouse; banquet (hall|guests); (star|boutique) hotel; waitress; bartender
  es: (trabajar|temporada|turno) (restaurante|hotel|bar|cafetería|chiringuito); camarero; mesero; (cocinero|pinche) (restaurante|hotel|bar); comensales; cubiertos (servicio|día|diarios); menú día; sala barra; (atender|servir) (mesas|terraza|barra); hotel estrellas; huéspedes; chiringuito; sidrería; marisquería; gastrobar; extras (bodas|banquetes); servicio (comidas|cenas)
food-service:
  en: (work|shift|cook|server) (restaurant|diner|bistro|cafeteria|canteen|cafe); covers (night|service|shift); (serve|prepare|plate) (meals|dishes|entrees); (wait|serve|bus) tables; (lunch|dinner|brunch) (service|rush); a la carte; (commercial|restaurant|hotel) kitchen; food truck; steakhouse; gastropub; pizzeria; front of house; back of house; line cook
  es: (trabajar|cocinero|camarero|ayudante) (restaurante|bar|cafetería|mesón|asador); comensales; cubiertos (servicio|día|diarios); menú día; (servir|preparar|sacar) (menús|platos|raciones|cenas); (atender|servir) mesas; cocina (restaurante|hotel|residencia|colegio); servicio (cenas|almuerzos|mediodía); comida corrida; taquería; pizzería; sidrería; marisquería; hamburguesería; comandas
fast-food:
  en: McDonald's; Burger King; KFC; Taco Bell; Wendy's; Chick-fil-A; Chipotle; Popeyes; Domino's; Five Guys; Greggs; Pizza Hut; fast casual; drive-thru; quick service
  es: McDonald's; Burger King; KFC; Telepizza; Domino's; Pans Company; 100 Montaditos; Taco Bell; Popeyes; Pizza Hut; fast food; cadena hamburgueserías
drive-thru:
  en: (drive|order) window orders; headset orders; drive-thru (times|lane|window); window times
  es: McAuto; AutoMac; Auto King; pedidos ventanilla coches; drive thru
catering:
  en: (cater|catered) (weddings|events|parties|functions); off-site (events|functions) food; canapes; drop-off lunches; (menu|food) (weddings|receptions); contract caterer; Sodexo; Aramark
  es: (comida|menús|cocinar) (bodas|eventos|comuniones); canapés; coffee break; cóctel (bodas|empresa); banquetería; Serunion; Sodexo; Aramark; Eurest
restaurant-management:
  en: (manage|run|ran|oversee|oversaw|own) (restaurant|bistro|cafe|pub|diner); restaurant (manager|owner|GM); (food|labor) cost percent; prime cost; FOH BOH (manage|oversee|lead); restaurant (P&L|budget|profitability); open new restaurant
  es: (llevar|dirigir|gestionar|regentar|administrar) (restaurante|cafetería|mesón|gastrobar); (encargado|gerente|director|propietario) (restaurante|cafetería|bar); (coordinar|dirigir|responsable) sala cocina; apertura nuevo restaurante; (rentabilidad|resultados) restaurante; ticket medio restaurante
food-and-beverage-management:
  en: F&B (manager|director|outlets|budget); (manage|oversee|oversaw) (bars|outlets) restaurants; beverage (cost|program); food beverage (director|manager|budget)
  es: (director|gerente|jefe|responsable) (F&B|A&B); (gerente|director|jefe) alimentos bebidas; (dirigir|supervisar) restaurantes bares; ratios comida bebida

# Kitchen work
cooking:
  en: (cook|prepare) (dishes|meals|entrees|steaks|lunches|dinners); (work|run|ran) (grill|saute|fry|hot) station; line cook; chef de partie; commis chef; sous chef; cook to order; braise; sear (fish|steak|scallops); poach (eggs|fish); (make|made) (soups|sauces|stews); daily specials (cook|prepare); covers kitchen; a la carte kitchen; (roast|grill|fry) (meat|fish|chicken)
  es: (elaborar|preparar|sacar) (platos|menús|raciones|guisos|platillos|cenas); (hacer|hago|hice|preparar) (comidas|paellas|arroces|tortillas|croquetas); cocinero; jefe partida; guisar; fogones; (llevar|trabajar) (plancha|parrilla|calientes); partida (carnes|pescados|calientes|entrantes); (elaborar|preparar|cocinar) menú día; sofritos; estofados; cubiertos cocina; primeros segundos platos; (asar|freír|marcar) (carnes|pescados)
scratch-cooking:
  en: (make|made|cook|prepare) scratch; house-made (sauces|pasta|stocks|bread); homemade (soups|sauces|desserts); cook fresh (ingredients|produce)
  es: (cocinar|elaborar) (producto|género) fresco; elaboración propia platos; (fondos|salsas|croquetas) caseras; cocinar desde cero
food-preparation:
  en: prep (vegetables|proteins|ingredients|salads|sauces|meat); prep (list|sheet|cook); (chop|peel|dice|slice|wash) (vegetables|fruit|produce|onions); (marinate|trim|portion|fillet) (meat|fish|chicken); (make|made|assemble|prepare) (salads|sandwiches|burgers|pizzas); (prepare|cook) (dishes|meals|breakfasts|appetizers); mise en place; (measure|weigh) ingredients; garnishes; batch (sauces|dressings)
  es: (pelar|cortar|picar|lavar|trocear) (verduras|patatas|hortalizas|fruta|cebolla); (limpiar|racionar|filetear|marinar) (pescado|carne|pollo|marisco); (preparar|elaborar|montar) (ensaladas|bocadillos|platos|tapas|raciones|postres|guarniciones); mise en place; preelaborar; rebozar; empanar; (pesar|medir) ingredientes; (preparar|elaborar) (menús|comidas|desayunos); dejar partida preparada; cuarto frío
kitchen-assisting:
  en: (assist|help|support) (chef|cook|kitchen); kitchen (assistant|porter|helper|hand); prep cook; commis; basic food prep; peel (vegetables|potatoes)
  es: (ayudar|apoyar|asistir|apoyo) (cocinero|chef|cocina); (ayudante|auxiliar|pinche) cocina; pinche; pelar (patatas|verduras|papas); preelaboraciones básicas; marmitón
mise-en-place:
  en: (set|stock|prep) station service; prep (list|sheet); prep before service; (restock|stock) line kitchen; daily prep; set up (bar|station) opening
  es: (preparar|montar|dejar) partida; (preparar|dejar) antes servicio; preelaboraciones; misanplás; (preparar|adelantar) (guarniciones|bases|fondos); producción diaria cocina; puesta punto (cocina|sala|barra)
knife-skills:
  en: julienne; brunoise; chiffonade; (fillet|debone|butcher) (fish|chicken|meat); (dice|chop|mince) (vegetables|onions|herbs); break down (proteins|poultry|fish); knife (cuts|work); trim (meat|steaks)
  es: juliana corte; brunoise; mirepoix; (filetear|deshuesar|despiezar|desespinar) (pescado|carne|pollo|aves); (picar|cortar|trocear) (verduras|cebolla|carne|hortalizas); tornear verduras; limpiar racionar (pescado|carne)
vegetable-preparation:
  en: (peel|chop|dice|wash|slice|prep|cut) (vegetables|potatoes|onions|veg|lettuce); blanch vegetables; vegetable section; wash produce
  es: (pelar|cortar|picar|lavar|trocear|limpiar|preparar) (verduras|patatas|hortalizas|papas|vegetales); desinfectar (verduras|lechuga|frutas); pochar cebolla
following-recipes:
  en: (follow|according) (recipe|recipes); recipe (cards|specs|book|specifications); spec sheets dishes; cook to spec; build (cards|charts); scale recipes
  es: (según|seguir|siguiendo|respetar) (receta|recetario); fichas técnicas (platos|cocina|recetas); recetario; respetar gramajes; receta estándar
plating:
  en: (plate|garnish|dress) (dishes|desserts|entrees|meals|starters); plate (up|presentation); finish dishes pass; present dishes
  es: (montar|decorar|presentar|terminar) (platos|postres|platillos|entrantes); emplato; cinta emplatado; montaje platillos
food-quality-standards:
  en: (taste|check|inspect) (dishes|plates) before; (consistency|quality|standard) (dishes|plates); line checks; check freshness; taste seasoning
  es: (probar|revisar|supervisar) platos (salir|pase|antes); (calidad|presentación) (platos|platillos|elaboraciones); punto cocción; (comprobar|controlar) frescura; calidad género
portion-control:
  en: (portion|weigh) (meat|fish|proteins|desserts|servings); portion sizes; serving sizes; pre-portion
  es: (racionar|porcionar) (carne|pescado|género|postres|comida); gramajes (platos|raciones); (pesar|calcular|ajustar) raciones; tamaño porciones
sandwich-making:
  en: (make|made|prepare|assemble|build) (sandwiches|paninis|subs|baguettes|toasties); deli sandwiches; sandwich (station|artist)
  es: (preparar|hacer|hago|montar|elaborar) (bocadillos|sándwiches|montaditos|bocatas|tostas|emparedados); montaditos; sanguchería
burger-preparation:
  en: (make|made|assemble|cook|grill|flip|build) (burgers|patties); smash burgers; burger station
  es: (preparar|montar|hacer|hago|armar|cocinar) hamburguesas; plancha hamburguesas; smash burger
cold-kitchen:
  en: (pantry|larder|salad) (station|section|chef); cold (starters|appetizers|line|apps); terrines; charcuterie boards; tartare
  es: entrantes fríos; platos fríos; partida (ensaladas|entrantes); tartar; carpaccio; (gazpacho|salmorejo|ensaladilla); barra fría; entradas frías
hot-kitchen:
  en: hot (line|section|side) kitchen; (saute|grill|sauce|roast) (station|section); cook (entrees|mains); work line cook; saucier
  es: platos calientes; fogones; (llevar|partida) calientes; partida (carnes|pescados); (elaborar|preparar) (guisos|segundos|asados); plancha freidora
salad-preparation:
  en: (make|made|prepare|prep|toss|assemble) salads; salad (station|bar); dressings vinaigrettes
  es: (preparar|montar|hacer|hago|elaborar|aliñar) ensaladas; ensaladilla; vinagretas; barra ensaladas
grilling:
  en: (grill|sear|broil) (steaks|meat|fish|burgers|chicken); (work|run|ran|cook) grill; chargrill; charbroiler; Josper; steaks temperature; barbecue brisket; grill (cook|chef|section)
  es: (llevar|trabajar|manejar|encargarse) plancha cocina; (carnes|pescados|verduras|hamburguesas) (plancha|brasa); plancha (freidora|fogones|horno); parrillero; Josper; chuletón; puntos carne; barbacoa; churrasco
roasting:
  en: roast (beef|chicken|lamb|pork|joints|turkey); Sunday roasts; carvery; prime rib; rotisserie
  es: (asar|asado) (cordero|cochinillo|lechazo|pollos|carnes); (carnes|pescados) horno; lechazo; cochinillo; rostizar; guisos asados
meat-and-fish-cookery:
  en: (cook|grill|sear|roast|braise) (steaks|meat|fish|proteins|poultry); (meat|fish) (section|station); poissonnier; proteins temperature
  es: partida (carnes|pescados); (cocinar|elaborar|asar|marcar|guisar) (carnes|pescados); (carnes|pescados) (plancha|horno|brasa); puntos carne; solomillo; carrilleras
seafood-cookery:
  en: (cook|prepare|grill|steam) (seafood|shellfish|lobster|mussels|scallops); shuck oysters; raw bar; fish (section|station); seafood restaurant cook
  es: (cocer|cocinar|preparar|elaborar) (marisco|pulpo|bacalao|merluza); partida pescados; mariscadas; cocinero marisquería; ceviches; fritura pescado
short-order-cooking:
  en: short order; diner cook; eggs to order; cook (breakfasts|burgers) order; pub grub
  es: combinados (bocadillos|raciones); raciones bocadillos; minutas cocina; comidas rápidas plancha; cocina bar; antojitos
frying:
  en: (fry|deep-fry) (chicken|fish|chips|fries|wings); (change|filter) fryer oil; fry cook; tempura; fish chips
  es: (freír|fritos) (patatas|pescado|croquetas|pollo|calamares); cambiar aceite freidora; pescaíto frito; rebozados; tempura; churros
sauteing:
  en: saute (vegetables|fish|cook|pans); stir-fry; wok; pan-fry; pan-sear
  es: saltear; wok; revueltos cocina; sofreír; rehogar
sauces:
  en: (make|made|prepare) (sauces|gravies|dressings); mother sauces; demi-glace; hollandaise; bechamel; (veal|chicken|fish) stock; saucier
  es: (preparar|elaborar|hacer|hago) (salsas|caldos|sofritos); fumet; bechamel; demi-glace; fondo (oscuro|blanco); alioli; fondos cocina
soups-and-stews:
  en: (make|made|prepare|cook) (soups|stews|casseroles|chowder); soup day; braised dishes
  es: guisar; (preparar|elaborar|hacer|hago|cocinar) (sopas|legumbres|lentejas|cocido|caldos); potajes; estofados; fabada; guisados; cremas purés; cocina cuchara
breakfast-service:
  en: (cook|serve|prepare) (breakfast|brunch); breakfast (buffet|shift|chef|rush); omelette station; full English breakfast; eggs to order
  es: (preparar|servir|dar|montar|atender) desayunos; (buffet|bufé|turno) desayunos; cafés tostadas; desayunos (almuerzos|meriendas); servicio brunch
batch-cooking:
  en: (cook|prepare) (residents|pupils|students|patients) meals; (school|hospital|prison|canteen) kitchen; meals (daily|day) cook; bulk cooking; tilt skillet; bratt pan; steam kettle; cook-chill; production kitchen
  es: cocina (residencia|colegio|hospital|cuartel|central); (cocinar|menús|comidas) (residentes|escolares|internos); colectividades; raciones diarias; marmitas; sartén basculante; línea fría; comedor (industrial|escolar) cocinar; menús basales
canteen-service:
  en: serve (lunches|meals) (pupils|students|staff|residents); (school|staff|hospital) (canteen|cafeteria); steam table; servery; hot counter; tray line
  es: (servir|repartir) (comidas|menús) (colegio|residentes|trabajadores|alumnos); comedor (empresa|industrial|universitario); línea (self|servicio) comedor; self service; auxiliar colectividades; casino alimentación
special-diets:
  en: (gluten-free|diabetic|low-sodium|renal|pureed|halal|kosher) (meals|menus|diets|dishes); dietary (requirements|restrictions|needs); therapeutic diets; diet cards
  es: (dietas|menús|platos) (diabéticos|celíacos|hiposódicas|blandas|astringentes|halal); (menús|platos) gluten; dietas (terapéuticas|basales|trituradas); adaptar menús (alergias|intolerancias); túrmix dietas
texture-modified-meals:
  en: (pureed|minced|soft) (meals|diets); dysphagia (meals|diets|menus); mechanical soft; thickened fluids
  es: triturados residentes; (dieta|menú) túrmix; fácil masticación; (dietas|menús) disfagia; purés triturados
vegetarian-cooking:
  en: (vegan|vegetarian|plant-based) (dishes|menu|options|meals|restaurant); seitan; tofu tempeh
  es: (platos|menú|opciones|carta|restaurante) (veganos|vegetarianos); seitán; tofu tempeh
sous-vide:
  en: immersion circulator; water bath cook; vacuum low temperature; Roner
  es: Roner; (cocinar|cocción) vacío; baja temperatura (carnes|huevo|cocinar); termocirculador
kitchen-equipment:
  en: combi oven; Rational oven; (operate|use|clean) (fryers|grills|ovens|slicers|mixers); blast chiller; salamander; Robot Coupe; Hobart; Thermomix; vacuum sealer; flat top
  es: horno (Rational|mixto|convección|industrial); abatidor; envasadora vacío; Thermomix; Robot Coupe; salamandra cocina; (manejar|usar|manejo) (freidora|plancha|cortadora|batidora); marmita; sartén basculante; plancha freidora
commercial-ovens:
  en: (combi|convection|deck|rack|pizza|conveyor|wood-fired) oven; Rational oven; (operate|load|tend) ovens; bake (bread|pizzas|pastries)
  es: horno (Rational|mixto|convección|leña|piedra|rotativo|pisos); hornear (pan|pizzas|bollería|masas); hornadas; asados horno; cocción pan
food-slicer:
  en: slice (deli|cold) (meats|cuts); slice meats cheeses; (operate|clean|use) slicer; Berkel; Bizerba slicer
  es: (cortar|lonchear|rebanar) (fiambre|embutido|chacinas); loncheadora; fiambrera eléctrica; máquina cortar fiambre; rebanadora jamón
dishwashing:
  en: (wash|scrub|sanitize|rinse) (dishes|pots|pans|utensils|glassware|cutlery); dish (pit|machine|room); (load|run|operate) dishwasher; pot wash; glasswasher; three-compartment sink
  es: (fregar|lavar|limpiar) (platos|ollas|cacharros|vajilla|menaje|cazuelas|loza|trastes|vasos); (tren|túnel) lavado vajilla; lavavajillas; friegaplatos; plonge; office cocina; bacha; lavaplatos
kitchen-cleaning:
  en: (clean|sanitize|scrub|degrease) (kitchen|fryers|grills|ovens|hoods|walk-in); (close|clean) down kitchen; sanitize (prep|food) surfaces; break down station; kitchen cleaning schedule; grease traps
  es: (limpiar|limpieza|desengrasar|desinfectar) (cocina|campanas|freidoras|fogones|planchas|hornos|obrador); (recoger|cerrar|cierre) cocina; (limpiar|limpieza|recoger) partida; limpieza cámaras cocina; cocina limpia
ham-carving:
  en: carve (ham|jamon); slice Iberico
  es: cortador jamón; jamón cuchillo; lonchear jamón

# Cuisines and baking
spanish-cuisine:
  en: paella; tapas (restaurant|menu|kitchen); Spanish (restaurant|dishes|menu); (Basque|Catalan) cuisine; croquetas
  es: cocina (vasca|gallega|asturiana|andaluza|castellana|catalana|manchega|riojana); tortilla patatas; croquetas; paellas; fabada; cocido madrileño; salmorejo; callos cocina
home-style-cooking:
  en: comfort food; homemade (meals|dishes); traditional (dishes|recipes); home-cooked meals; pub classics
  es: (platos|menús|guisos|postres) caseros; (platos|recetas|guisos) tradicionales; menú día; platos cuchara; casa comidas; comida corrida; cocina criolla
tapas:
  en: small plates Spanish; patatas bravas; croquetas
  es: (preparar|elaborar|hacer|hago|montar) (pinchos|raciones|montaditos|tostas); barra pinchos; tapeo; patatas bravas; croquetas tortillas
rice-dishes:
  en: risotto; fideua; cook rice dishes
  es: arroz (meloso|caldoso|negro|banda|bogavante); fideuá; arrocería; arrocero; risotto
mediterranean-cuisine:
  en: Mediterranean (restaurant|dishes|menu); Greek (cuisine|dishes); mezze
  es: (platos|carta|restaurante|comida) mediterránea; cocina (griega|levantina|valenciana); arroces pescados
italian-cuisine:
  en: Italian (restaurant|dishes|menu|kitchen); trattoria; pasta risotto; pasta pizza; osteria
  es: (restaurante|platos|comida) italiana; trattoria; pastas (pizzas|risottos); lasañas
pasta-making:
  en: (handmade|homemade|house-made|roll|extrude) pasta; ravioli; gnocchi; tagliatelle
  es: pasta (casera|artesanal|rellena); raviolis; ñoquis; sorrentinos; amasar pastas
french-cuisine:
  en: French (restaurant|brasserie|bistro|dishes); classical French; Escoffier
  es: (restaurante|bistró|platos|técnicas) francés cocina; Escoffier; brasserie francesa
mexican-cuisine:
  en: Mexican (restaurant|dishes|food); taqueria; tacos burritos; Tex-Mex
  es: (comida|platillos|restaurante) mexicana; taquero; taquería; chilaquiles; enchiladas; tacos pastor
peruvian-cuisine:
  en: Peruvian (restaurant|dishes); Nikkei cuisine; lomo saltado
  es: (comida|restaurante) peruana; cevichería; lomo saltado; tiraditos; cocina nikkei
asian-cuisine:
  en: (Thai|Chinese|Korean|Vietnamese|Asian) (restaurant|dishes|cuisine|kitchen); wok (station|chef); dim sum; ramen
  es: (cocina|comida|restaurante) (china|tailandesa|coreana|vietnamita|asiático); wok; dim sum; ramen; gyozas
indian-cuisine:
  en: tandoor; tandoori; biryani; (Indian|Pakistani|Punjabi) (restaurant|dishes|food); curry chef
  es: tandoor; tandoori; biryani; (comida|restaurante|platos) (india|hindú|pakistaní)
international-cuisine:
  en: (world|global|fusion) (cuisine|dishes); international (dishes|menu|buffet)
  es: cocina fusión; (platos|carta|buffet) internacional; cocinas mundo; buffets temáticos
sushi:
  en: nigiri; sashimi; maki rolls; itamae
  es: nigiris; sashimi; makis; uramaki; sushiman
japanese-cuisine:
  en: Japanese (restaurant|dishes|kitchen); izakaya; teppanyaki; omakase; robata; ramen
  es: (restaurante|comida|platos) japonés; izakaya; teppanyaki; ramen; sushi sashimi
fine-dining:
  en: Michelin (star|starred|restaurant); AA rosette; tasting menu; white tablecloth; (upscale|high-end) restaurant; James Beard; Forbes five-star
  es: estrella Michelin; soles Repsol; menú degustación; restaurante (lujo|autor); guía Michelin; manteles largos
creative-cuisine:
  en: molecular gastronomy; spherification; modernist (cuisine|techniques); signature dishes; contemporary (cuisine|menu)
  es: esferificaciones; cocina (molecular|contemporánea|moderna|fusión); espumas sifón; platos autor; técnicas vanguardia
market-cuisine:
  en: seasonal (menu|ingredients|dishes|produce); locally sourced (ingredients|produce); foraged ingredients
  es: (producto|carta|platos) temporada cocina; producto (proximidad|km0); cocina producto; carta temporada
pizza-making:
  en: (stretch|toss|top|bake|make|made) (pizza|pizzas); pizza (oven|dough|station|chef); Neapolitan pizza; pizzaiolo
  es: (hacer|hago|estirar|hornear|montar|preparar|elaborar) pizzas; (masa|horno) pizza; pizzero; pizza napolitana
baking:
  en: bake (bread|cakes|pastries|cookies|muffins|pies|scones); baked goods; (mix|proof|shape) dough; bake-off; baker; croissants; (deck|rack) oven; pastry (chef|cook)
  es: hornear (pan|bollería|bizcochos|tartas|masas|galletas); obrador; amasar; panadero; pastelero; hornadas; (elaborar|hacer|hago) (pan|bizcochos|magdalenas|empanadas|bollería); pan precocido; cocción pan
bread-making:
  en: (bake|make|made|shape|score) (bread|loaves|baguettes|bagels); ciabatta; focaccia; brioche; poolish; bread production
  es: (elaborar|hacer|hago|amasar|cocer|hornear) pan; hogazas; chapatas; panadero; barras baguettes; bolillos; marraquetas; pan artesano; greñar
sourdough:
  en: levain; natural leaven; (feed|maintain) starter bread; long fermentation bread
  es: fermentación (lenta|larga|natural) pan; prefermentos; refrescar masa
dough-shaping:
  en: (shape|proof|prove|divide|mould|stretch|scale) (dough|loaves); proofer; dough balls; bulk fermentation; retard dough
  es: bolear; boleado; (formar|dividir|fermentar|estirar|heñir) (masa|barras|panes); cámara fermentación; fermentadora; greñar; amasado formado
bakery-equipment:
  en: (spiral|planetary|Hobart) mixer; dough (sheeter|divider|moulder); proofer; (deck|rack) oven
  es: amasadora; divisora masa; laminadora (masa|hojaldre); formadora (pan|barras); boleadora; fermentadora; batidora planetaria; sobadora; horno (rotativo|pisos)
pastry:
  en: (make|made|bake|prepare) (desserts|cakes|tarts|pastries|mousses); pastry (section|chef|cook); macarons; choux; entremets; ganache; petit fours; cheesecake
  es: (elaborar|preparar|hacer|hago) (postres|tartas|pasteles|bizcochos|flanes|mousses); partida postres; postres caseros; crema pastelera; semifríos; pastelero; repostera; macarons; confitería obrador
chocolate-work:
  en: temper chocolate; bonbons; pralines; chocolate (truffles|showpieces); chocolatier
  es: (atemperar|templar|atemperado) chocolate; (elaborar|hacer) bombones; figuras chocolate; pralinés
ice-cream-making:
  en: (make|made|churn) (gelato|sorbets); churn ice cream; Pacojet; batch freezer
  es: (elaborar|hacer|hago) (helados|sorbetes); mantecadora; Pacojet; helados artesanos; heladero
viennoiserie:
  en: (make|made|bake|laminate) (croissants|danishes|brioche); puff pastry; laminate dough; pain chocolat
  es: (elaborar|hacer|hago|laminar) (cruasanes|croissants|napolitanas|ensaimadas); hojaldre; medialunas; pan dulce; roscones; masas laminadas
cake-decorating:
  en: (decorate|ice|frost|pipe) (cakes|cupcakes); fondant; buttercream; (wedding|custom|celebration) cakes; sugar flowers
  es: (decorar|montar) (tartas|pasteles|tortas|cupcakes); fondant; manga pastelera; tartas (personalizadas|boda); repostería creativa
dough-preparation:
  en: (mix|knead|make|made|prepare) (dough|batter); baker's percentages; spiral mixer; dough hydration
  es: amasar; (preparar|hacer|hago|elaborar) masas; amasadora; pesar harina; masa madre; masas (batidas|fermentadas|quebradas)

# Running a kitchen
kitchen-management:
  en: (run|ran|manage|lead|led|oversee|oversaw) (kitchen|BOH); (head|executive|sous) chef; kitchen manager; (lead|led|supervise|manage) (cooks|chefs); kitchen brigade lead; kitchen (rota|schedules|budget)
  es: (llevar|dirigir|organizar|coordinar|gestionar|supervisar) cocina; (jefe|jefa|encargado|responsable) cocina; (dirigir|coordinar|supervisar) (cocineros|brigada|pinches); chef ejecutivo; cuadrantes cocina; cargo cocina
culinary-qualification:
  en: Le Cordon Bleu; Culinary Institute America; (diploma|associate|certificate) culinary; professional cookery; culinary school; chef apprenticeship
  es: escuela hostelería cocina; (técnico|grado|ciclo) dirección cocina; (ciclo|grado|técnico) cocina gastronomía; Basque Culinary Center; HOTR0408; Le Cordon Bleu; profesional gastronómico
kitchen-stock:
  en: (count|inventory|stocktake) (walk-in|pantry|food|ingredients); par (levels|sheets); (manage|control|track) (food|kitchen) stock; dry store; rotate food stock
  es: (inventario|control|controlar|revisar) (cámaras|despensa|género); (stock|existencias|inventario) (cocina|alimentos|género); rotación género; almacén cocina; control insumos cocina
kitchen-ordering:
  en: order (produce|ingredients|food|meat|dairy) (suppliers|vendors|weekly|daily); (Sysco|Brakes|Bidfood) orders; order guide; (place|write) produce orders; ordering par levels
  es: (pedir|pido|pedidos|comprar|compra) género; pedidos proveedores (cocina|carne|pescado|verdura|alimentos); (compra|comprar) (mercado|lonja) diaria; lista compra cocina; requisición insumos cocina; pedidos Makro
section-running:
  en: (run|ran|own|lead|led) (grill|saute|larder|pastry|sauce|fish) (section|station); chef de partie; CDP kitchen; station chef; all kitchen sections
  es: (jefe|jefa|responsable|encargado) partida; (llevar|llevo|cargo) partida; partida (carnes|pescados|fríos|calientes|postres); rotar partidas
kitchen-expediting:
  en: (run|ran|work) (pass|expo) (kitchen|service); call (tickets|checks) kitchen; ticket times; expedite (tickets|plates); expo station
  es: cantar comandas; (llevar|dirigir|controlar|coordinar) pase; marchar (platos|comandas|mesas); (coordinar|controlar) salida platos
menu-planning:
  en: (write|wrote|design|create|plan|develop|change) (seasonal|weekly|tasting|dinner|cocktail) menus; (create|write|plan) daily specials; cycle menus; menu (rotation|changes|rollout); plan meals weekly
  es: (diseñar|renovar|cambiar|confeccionar|crear) carta (restaurante|temporada|platos); (planificar|diseñar|confeccionar|decidir|organizar) menús; menús (semanales|mensuales|rotativos); cambios carta; sugerencias día; minutas semanales
recipe-development:
  en: (create|develop|test|devise|write|wrote) (recipes|dishes); signature (dishes|cocktails); test kitchen; new menu items
  es: (crear|desarrollar|idear|proponer|diseñar) (platos|recetas|postres|cócteles); nuevos platos; platos autor; estandarizar recetas; I+D cocina
food-costing:
  en: cost (recipes|dishes|menus|plates); (GP|margin) (food|menu|kitchen|dish); plate cost; pour cost; yield tests; prime cost; COGS (kitchen|restaurant)
  es: escandallar; (coste|costo|margen|costear) (plato|ración|receta|menú|platillo); food cost; ratio consumo cocina; coste materia prima cocina; fichas coste platos
menu-engineering:
  en: menu (mix|profitability|pricing); PMIX; (reprice|redesign) menu margin
  es: rentabilidad (carta|platos); precios carta; popularidad platos; Omnes
food-waste-control:
  en: (reduce|cut|minimize|track|log) (spoilage|wastage); (food|kitchen) waste; waste (log|sheets) food; use (trimmings|leftovers); Winnow
  es: mermas (cocina|género|alimentos|comida); (reducir|evitar|controlar) desperdicio (comida|alimentos); aprovechar (género|sobrantes|recortes); cocina aprovechamiento; Too Good To Go

# Food safety
food-safety:
  en: cross-contamination; (fridge|freezer|cooler|food|holding) temperatures; (label|date) food; health (inspection|inspector); hygiene rating; EHO; sanitize (prep|food) surfaces; color-coded boards; Safer Food Better Business; use-by dates; allergen (matrix|procedures); kitchen hygiene; ServSafe; HACCP; foodborne; food handler
  es: contaminación cruzada; temperaturas (cámaras|neveras|alimentos|frigoríficos); (etiquetar|fechar|rotular) (alimentos|elaboraciones|género); inspección (sanidad|sanitaria); APPCC; higiene (cocina|obrador|alimentos); muestras testigo; desinfectar (verduras|tablas); manipulador alimentos; Distintivo H; bromatología; caducidades (alimentos|género); control alérgenos; BPM alimentos; prácticas correctas higiene; trazabilidad alimentos
food-health-codes:
  en: health (inspection|inspector|department); EHO; hygiene rating; FDA Food Code; Food Standards Agency; Natasha's Law; FSMA
  es: inspecciones (sanidad|sanitarias|bromatología); normativa (sanitaria|higiénico) (cocina|alimentos); Reglamento 852; NOM-251; Distintivo H; registro sanitario alimentos; Código Alimentario
haccp:
  en: critical control points; CCP (monitoring|checks|logs); Safer Food Better Business; food safety plan; due diligence kitchen; PCQI
  es: puntos críticos control; (plan|registros) autocontrol; registros (sanitarios|sanidad); muestras testigo; control PCC; registros temperaturas limpieza; planes generales higiene
food-allergens:
  en: (food|nut|guest|customer) allergies; allergen (matrix|chart|menu|sheet); (coeliac|celiac|gluten-free) (guests|orders|meals); cross-contact; Natasha's Law; dietary (restrictions|requirements)
  es: celíacos; (menús|platos|comida) (alérgicos|intolerantes|gluten|lactosa); intolerancias; alergias (alimentarias|comensales|comedor); (carta|ficha) alérgenos
food-storage:
  en: (label|date|wrap|store|rotate) (food|ingredients|leftovers|perishables); walk-in (cooler|fridge|freezer); day dots; dry store; blast chill; vacuum pack
  es: (etiquetar|fechar|guardar|almacenar|conservar|colocar|rotular) (género|alimentos|elaboraciones); (ordenar|organizar|colocar) (cámaras|despensa|neveras); envasar vacío; abatir; abatidor; congelar descongelar; rotación género
food-temperature-checks:
  en: (check|log|record|monitor|take) (fridge|freezer|cooler|holding|core) temperatures; probe (food|thermometer); temp (logs|checks); hot holding; cooling logs
  es: temperaturas (cámaras|neveras|congeladores|frigoríficos|refrigeradores|comida|vitrinas); termómetro sonda; (anotar|apuntar|registrar) temperaturas cocina; registros APPCC
food-handler-certificate:
  en: Level 2 food (hygiene|safety); Level 3 food (hygiene|safety); ServSafe (handler|manager); food worker card; basic food hygiene
  es: (carnet|carné|certificado|curso|título) manipulador; manipuladora alimentos; libreta sanitaria; curso higiene alimentaria; carnet sanidad
food-protection-manager:
  en: CFPM; Level 3 food (safety|hygiene); food safety manager certificate
  es: ServSafe Manager; CFPM

# Dining room
table-service:
  en: (wait|serve|cover|manage) tables; table section; serve (guests|diners) (meals|food|drinks|dinner); waiter; waitress; restaurant server; silver service; turn tables; tableside; serve covers; take orders tables; chef de rang; present check; work floor restaurant
  es: (atender|atiendo|servir|sirvo|llevar) (mesas|terraza|comedor|comensales); rango mesas; (llevar|jefe) rango; camarero (sala|terraza|restaurante|comedor); mesero; garzón; (servir|sirvo) (platos|menús|cenas|comidas); sala terraza; sala barra; tomar comandas; doblar mesas; mozo salón; servicio carta
service-standards:
  en: silver service; (French|Russian|synchronized) service; sequence of service; (Forbes|LQA) standards; gueridon; tableside carving
  es: servicio (inglesa|francesa|rusa|americana); gueridón; pinzar; trinchar (sala|cliente); desespinar sala; estándares LQA; protocolo (mesa|banquetes)
food-running:
  en: (run|ran|deliver|bring|carry) (food|plates|dishes|drinks) (tables|guests); food runner; serve (dishes|entrees)
  es: (sacar|llevar|servir|sirvo) (platos|bebidas|raciones) (mesas|sala|terraza|comensales); runner sala; pasar platos; corredor comida
taking-orders:
  en: (take|took|ring|enter) (food|drink|guest|table) orders; orders (POS|handheld) kitchen; relay orders kitchen; (wait|serve) tables
  es: (tomar|coger|cojo|anotar|pasar) (comanda|nota) (mesas|cocina|clientes); tomar (pedidos|órdenes) (mesas|comensales|mostrador|barra); PDA (mesas|sala|terraza); atender mesas; comandar
takeaway-orders:
  en: (pack|bag|prepare|handle) (takeaway|takeout|carryout); (DoorDash|Deliveroo|Grubhub) orders; Uber Eats orders; curbside orders; Just Eat
  es: pedidos (Glovo|Rappi|PedidosYa|delivery); Uber Eats; Just Eat; take away; (preparar|empaquetar) pedidos domicilio
menu-knowledge:
  en: (recommend|suggest|describe|explain) (dishes|specials|wines|menu); answer menu questions; guide guests menu; food pairings
  es: (recomendar|recomiendo|sugerir|explicar|aconsejar) (platos|carta|vinos|menú|platillos); cantar (menú|sugerencias); asesorar comensales; platos fuera carta
tray-service:
  en: carry (trays|plates); tray pass; pass (canapes|appetizers); three-plate carry; cocktail tray
  es: (llevar|manejar|dominio|soltura) bandeja; bandeja terraza; pasar (canapés|cóctel|aperitivos); charola; bandejeo
table-setting:
  en: (set|lay|laid|reset|dress) tables; place settings; set up dining room; polish cutlery; fold napkins
  es: (montar|preparar|vestir|remontar|poner) (mesas|comedor|terraza); (montaje|desmontaje) (terraza|salón); mantelería; repasar (cubertería|cristalería); mise place sala
side-work:
  en: (roll|polish) (silverware|cutlery|glassware); (refill|restock) (condiments|napkins); server station; fold napkins; sidework
  es: repasar (cubiertos|copas|cubertería|cristalería); (reponer|rellenar) (aparadores|servilleteros|vinagreras|saleros); doblar servilletas; fajinar; trapear loza
clearing-tables:
  en: (clear|bus|wipe|reset) tables; (clear|collect) (plates|glasses|dishes); pre-bus; busser
  es: (recoger|recojo|limpiar|retirar|levantar) (mesas|platos|vasos); desbarasar; recoger (terraza|comedor); garrotero; levantar muertos
seating-guests:
  en: (seat|escort) (guests|diners|parties); host stand; quote wait times; (manage|run) waitlist restaurant; table plan; seating chart
  es: (acomodar|sentar|recibir|ubicar) comensales; acompañar clientes mesa; asignar mesas; lista espera (mesas|restaurante); libro reservas; hostess
banquet-service:
  en: (serve|work|cook) (weddings|galas|functions); plated dinners; banquet (server|captain|kitchen); conference banqueting
  es: (servir|extra|camarero|servicio|cocina) (bodas|comuniones|bautizos); bodas comuniones; cenas (gala|empresa); salón (bodas|celebraciones)
banquet-event-orders:
  en: function sheets; event orders; BEOs
  es: orden servicio (evento|boda); hoja (banquete|función)
buffet-service:
  en: (set|replenish|refill|attend|stock) buffet; chafing dishes; (carving|omelette|action) station; breakfast buffet
  es: (montar|reponer|repongo|atender|reposición) (buffet|bufé); buffet (desayunos|libre|hotel); show cooking
room-service:
  en: deliver (meals|trays|orders) guest rooms; IRD orders; room trays
  es: room service; (subir|llevar|servir) (desayunos|pedidos|cenas) habitaciones
meal-delivery:
  en: (deliver|pass|collect) (patient|meal) trays; (meal|tea) trolley; tray line; serve meals wards
  es: (repartir|reparto|recoger) bandejas (planta|pacientes|habitaciones); carros (comida|isotérmicos); repartir comidas (plantas|habitaciones)
front-of-house-management:
  en: (run|ran|manage|lead|led|supervise) (FOH|servers|waiters|waitstaff); (manage|run|ran) dining room; assign (sections|stations) servers; pre-shift (meetings|briefings) servers; maitre; head waiter; table touches
  es: (jefe|jefa|encargado|responsable) (sala|comedor|salón); maître; (dirigir|coordinar|supervisar|organizar) (camareros|meseros|garzones); (asignar|repartir) rangos; capitán meseros; brigada sala

# Bar
bartending:
  en: (pour|mix|make|made|serve) (drinks|pints|cocktails|beer|spirits); behind bar; (tend|work|run|ran) bar; bartender; barman; bar tabs; service well; free pour
  es: (atender|atiendo|llevar|trabajar|camarero) barra; (poner|pongo|servir|sirvo|preparar) (copas|cañas|combinados|tragos|cócteles|bebidas); tirar cañas; cafés (copas|cañas); barman; bartender; gin tonics; cantinero
bar-stocking:
  en: (restock|stock|replenish) (bar|liquor|beer|mixers); change (kegs|barrels); bottle up; barback; (liquor|bottle) counts
  es: (reponer|repongo|cargar|rellenar) (cámaras|botelleros|bebidas|barra|neveras); cambiar barriles; botellero; (inventario|stock) bebidas
bar-management:
  en: (manage|run|ran|oversee) (bar|pub); (bar|beverage) (manager|program); (head|lead) bartender; pour cost; order liquor; (create|design) cocktail (menu|list)
  es: (jefe|encargado|responsable) (barra|bar|pub); pedidos bebidas; (diseñar|crear) carta (cócteles|bebidas); escandallo (bebidas|cócteles); regentar bar
cocktails:
  en: (craft|classic|signature) cocktails; (margaritas|mojitos|martinis|negronis); mixologist; (syrups|infusions) bar; flair bartending; mixed drinks
  es: cócteles; mojitos; coctelero; gin tonics; (caipiriñas|daiquiris); pisco sour; tragos (clásicos|autor); preparar combinados
spirits-knowledge:
  en: (whisky|whiskey|gin|tequila|bourbon|rum) (selection|tastings|list|range); premium spirits; recommend spirits; back bar
  es: (carta|cata|selección) (ginebras|whiskies|rones|destilados|mezcales); destilados premium; recomendar licores
coffee-making:
  en: barista; (pull|dial) (espresso|shots); (steam|froth|texture) milk; (lattes|cappuccinos); (make|made|brew|prepare) coffee; La Marzocco; pour-over; Starbucks; specialty coffee
  es: barista; (preparar|poner|pongo|hacer|hago|servir) cafés; cafetera; capuchinos; (texturizar|emulsionar) leche; café especialidad; espresso; cafés infusiones; calibrar molino café
counter-service:
  en: (serve|work) counter (cafe|coffee|food|deli); coffee shop; serve (coffee|pastries|snacks); (take|took) orders counter; concession stand; snack bar
  es: (atender|atiendo|despachar) (barra|mostrador) (cafés|desayunos|bollería|bocadillos); (servir|poner) (desayunos|meriendas|cafés); cafés (tostadas|bollería); salón té
latte-art:
  en: (rosetta|tulip) pour; microfoam; free-pour latte
  es: latte art; (dibujos|figuras) café leche; roseta café
wine-service:
  en: (recommend|pair|pour|decant|present|serve) wine; wine (list|tastings|flights); sommelier; bottle service tableside
  es: (recomendar|recomiendo|servir|decantar|maridar) vinos; carta vinos; sumiller; sommelier; descorche; catas vino
cellar-management:
  en: (manage|maintain|stock|run) (wine|beer) cellar; clean beer lines; cask ale; wine (inventory|purchasing); Cask Marque
  es: (cava|bodega) restaurante; (inventario|compra|stock|referencias) vinos; rotación vinos
draught-beer:
  en: (pour|pull) (pints|beer); change (kegs|barrels); beer (taps|lines); cask ale
  es: (tirar|poner|pongo|servir) cañas; grifo cerveza; (cambiar|pinchar) barriles; cerveza (barril|tirada); schop
alcohol-service-certificate:
  en: RBS certified; TIPS certified; TABC; BASSET; RAMP certified; Smart Serve; MAST permit; responsible beverage service
  es: dispensación responsable alcohol; TABC; certificación TIPS
personal-licence:
  en: APLH; designated premises supervisor; personal licence holder
  es: APLH

# Hotels
hotel-operations:
  en: (star|boutique|room|luxury) hotel; (work|season) (hotel|resort|hostel); hotel guests; Marriott; Hilton; Hyatt; Holiday Inn; Premier Inn; Accor; rooms division; occupancy ADR; housekeeping front desk
  es: hotel (estrellas|habitaciones|urbano|vacacional|boutique|rural); (trabajar|temporada|recepción|cocina) (hotel|hostal|resort|parador); huéspedes; Meliá; Iberostar; Barceló hotel; NH hotel; cadena hotelera; departamento pisos
hotel-management:
  en: (manage|run|ran|oversee|oversaw) (hotel|resort|hostel|inn); hotel (GM|manager|P&L|budget); GOP RevPAR; rooms division; manager duty hotel
  es: (dirigir|gestionar|llevar|administrar|regentar) (hotel|hostal|resort|albergue); (director|gerente|subdirector) hotel; (presupuesto|resultados|explotación) hotel; GOP RevPAR; casa rural gestionar
hotel-reception:
  en: front desk (hotel|guests|resort|agent); (arrivals|departures) guests; guest folios; night auditor; key cards; hotel receptionist; walk-ins rooms
  es: (recepción|recepcionista) (hotel|hostal|camping|apartamentos|albergue); check-in (huéspedes|hotel|clientes); (llegadas|salidas) huéspedes; partes viajeros; fichas policía; SES Hospedajes; front desk; rack habitaciones
guest-check-in:
  en: check-in (guests|arrivals); (register|welcome) arriving guests; (arrivals|departures) (guests|hotel); issue (room|key) (keys|cards); registration cards; late checkout
  es: (check-in|check-out) (huéspedes|hotel|clientes|recepción); (llegadas|salidas|entradas) (huéspedes|hotel); registrar (huéspedes|viajeros); partes viajeros; fichas policía; SES Hospedajes; entrega llaves (habitación|huéspedes)
room-allocation:
  en: (assign|allocate|block|upgrade) rooms (guests|arrivals|VIP); room (moves|status); rooming list; overbooking
  es: (asignar|bloquear|cambiar|preasignar) habitaciones; (rack|planning) habitaciones; rooming list; overbooking
reservations:
  en: (take|took|confirm|amend|modify|cancel|process|enter) (bookings|reservations); book (rooms|tables|stays); no-shows cancellations; rates availability; reservationist; booking (enquiries|inquiries)
  es: (tomar|coger|confirmar|modificar|cancelar|introducir|atender|tramitar) reservas; reservas (teléfono|telefónicas|Booking|habitaciones|mesas|online); libro reservas; disponibilidad tarifas; cancelaciones no-shows; central reservas
group-bookings:
  en: rooming lists; (group|wedding) blocks; tour groups (rooms|bookings); large party (bookings|reservations)
  es: rooming list; (cotizar|bloqueos|cupos) grupos; grupos (Imserso|turoperador); cupos turoperadores
guest-services:
  en: (handle|resolve|answer|fulfil|anticipate) guest (requests|complaints|needs|issues|questions); (welcome|greet|assist) guests; VIP (guests|arrivals|amenities); guest satisfaction; service recovery; wake-up calls; guests stay; recommend restaurants attractions
  es: (atender|atiendo|recibir|asistir|informar|ayudar) huéspedes; (peticiones|quejas|solicitudes|incidencias|necesidades|satisfacción) huéspedes; clientes (alojados|VIP) hotel; guest relations; atenciones VIP; clientes durante estancia; servicio despertador
lost-property:
  en: (log|return|record) (lost|found) items; items left guests
  es: objetos (olvidados|encontrados|extraviados); olvidos clientes
guest-billing:
  en: (post|settle|adjust) (room|guest) (charges|accounts|bills); folios; city ledger; pre-authorize cards; incidentals
  es: (facturar|cobrar|cobro) (estancias|habitaciones|huéspedes); cargos habitación; facturación (agencias|turoperadores); preautorizaciones; (tasa|impuesto) turística; facturas salida hotel
night-audit:
  en: night auditor; (run|ran) end-of-day hotel; post room tax; overnight front desk; balance (folios|room) revenue
  es: cierre (día|nocturno) (hotel|PMS|recepción); auditor nocturno; recepcionista noche; night audit; mano corriente; cierre producción hotel
concierge-services:
  en: concierge; (book|arrange) (taxis|tours|transfers|tickets|restaurants) guests; Clefs d'Or; local recommendations guests
  es: concierge; (reservar|gestionar|pedir) (taxis|excursiones|traslados|entradas|restaurantes) (huéspedes|clientes); Llaves Oro; conserje hotel
luggage-handling:
  en: (carry|load|store|tag|deliver) (luggage|suitcases|baggage); bell (cart|desk); bellman; luggage room
  es: (subir|cargar|llevar|guardar|trasladar|ayudar) (maletas|equipaje); consigna equipajes; botones hotel
hotel-revenue-management:
  en: RevPAR; ADR occupancy; (set|adjust|manage) room rates; rate parity; STR report; comp set; IDeaS Duetto; pickup pace
  es: RevPAR; ADR ocupación; (fijar|ajustar|actualizar|cargar) tarifas (habitaciones|hotel|ocupación); paridad (precios|tarifaria); previsión ocupación; pick up reservas; revenue manager
hotel-sales:
  en: room nights; (sell|sold) (rooms|meeting) (groups|space); (negotiate|corporate) room rates; group sales hotel; Delphi Cvent; hotel RFPs
  es: comercial hotel; (contratación|negociar|contratos) turoperadores; tarifas corporativas hotel; (vender|venta) (habitaciones|salones) (empresas|grupos|agencias); room nights
online-travel-agencies:
  en: Booking.com; Expedia; Hotelbeds; Airbnb listings; OTAs; Agoda; Vrbo
  es: Booking.com; reservas Booking; Expedia; Hotelbeds; OTAs; anuncios Airbnb; extranets
channel-manager:
  en: SiteMinder; RateTiger; D-Edge; SynXis; RateGain
  es: SiteMinder; Dingus; Avaibook; YieldPlanet; D-Edge; channel manager tarifas
hotel-pms:
  en: Fidelio; OnQ; FOSSE; Cloudbeds; Mews PMS; Protel; Guestline; RoomKey; choiceADVANTAGE; Maestro PMS
  es: Fidelio; Tesipro; ACI Hotel; Avalon hotel; Prestige hotel; Sihot; Protel; Mews; Cloudbeds; Noray; Zeus hotel; Timón Hotel
booking-software:
  en: Resy; SevenRooms; ResDiary; TheFork; Tock; Fresha; Booksy; Mindbody; Vagaro; Treatwell; Amadeus; Sabre; booking engine
  es: CoverManager; ElTenedor; TheFork; Booksy; Treatwell; Fresha; Koibox; Flowww; AgendaPro; Amadeus; motor reservas

# Events and tourism
event-planning:
  en: (plan|organize|organise|coordinate|run|ran|produce|host) (events|conferences|galas|weddings|retreats|festivals|fundraisers); (book|source|select) venues; run of show; event (timeline|vendors|attendees); (manage|track) RSVPs; Cvent; Eventbrite; (organize|plan) (tournaments|ceremonies|parties|offsites); caterers venues; speaker logistics; attendee registration
  es: (organizar|coordinar|planificar|producir|organización) (eventos|congresos|jornadas|bodas|galas|convenciones|festivales|ferias); (organizar|organización) (torneos|fiestas|actos|conciertos|inauguraciones|seminarios); escaleta evento; (buscar|reservar|contratar) (sedes|espacios) evento; (inscripciones|acreditaciones) asistentes; contratar catering; coordinar ponentes; lista invitados; secretaría técnica congreso; minuto minuto evento
event-support:
  en: (assist|help|support|staff|volunteer) (events|conferences|galas|festivals); (register|check) attendees; registration (desk|table); name badges; scan tickets; usher
  es: (apoyar|colaborar|ayudar|apoyo|colaboración) (eventos|congresos|jornadas|actos|ferias); (acreditar|recibir|acreditación) (asistentes|invitados|ponentes); azafata (eventos|congresos|ferias); guardarropa; acomodar público
wedding-planning:
  en: (plan|coordinate|organize) weddings; wedding (planner|coordinator|timeline); day-of coordination; bridal clients
  es: (organizar|coordinar|planificar) bodas; wedding planner; (reuniones|asesorar) novios; pruebas menú novios
corporate-events:
  en: (plan|organize|coordinate|run) (conferences|summits|offsites|conventions|seminars); sales kickoff; incentive trips; company (retreats|parties); product launch events
  es: (organizar|coordinar) (congresos|convenciones|jornadas|seminarios); viajes incentivo; cenas empresa organizar; team buildings organizar; presentaciones producto evento
event-setup:
  en: (set|tear|break) (banquet|ballroom|venue|booth|marquee); load-in load-out; room (setups|turns|flips); arrange tables chairs; teardown
  es: (montar|desmontar|montaje) (salones|carpas|stands|eventos|banquetes); colocar mesas sillas; montaje (teatro|escuela|imperial) sala; decorar salón
stage-setup:
  en: (build|rig|strike) (stage|truss); stagehand; roadie; backline; stage crew
  es: (montar|desmontar) (escenarios|tarimas|truss); tramoyista; backline; montaje conciertos
event-budgeting:
  en: (event|conference|gala|wedding) budget; cost per attendee; reconcile event (invoices|expenses)
  es: (presupuesto|costes|liquidación) (evento|congreso|boda|feria); presupuestar (eventos|banquetes); coste asistente
event-protocol:
  en: order of precedence; (VIP|dignitary) (seating|visits); official ceremonies; diplomatic protocol
  es: precedencias; actos (institucionales|oficiales|protocolarios); (recibir|recepción|ubicación) autoridades; jefe protocolo
ticket-sales:
  en: (sell|sold|issue) (tickets|admissions|passes) (visitors|customers|events|shows); ticket (booth|office|counter); will call; Ticketmaster; season tickets
  es: (vender|despachar|expender) (entradas|boletos|abonos|forfaits); taquillero; venta (abonos|forfaits|tickets); Ticketmaster
travel-services:
  en: (book|sell|sold|quote) (cruises|holidays|vacations|tours); travel (agent|agency|consultant); tour operator; (book|quote) flights clients; visas travel insurance
  es: (vender|reservar|cotizar|presupuestar) (cruceros|circuitos|vacaciones); (agencia|agente) viajes; turoperador; mayorista viajes; (vender|cotizar) (viajes|vuelos); visados seguros viaje
tour-packages:
  en: (design|build|built|create|tailor) (itineraries|tours); (package|tailor-made) holidays; vacation packages; FIT travel
  es: viajes medida; (diseñar|elaborar|armar|crear) (itinerarios|circuitos) (viaje|turísticos); paquetes vacacionales; viajes novios
tour-guiding:
  en: (lead|led|guide|give|gave|conduct) (walking|city|museum|group|sightseeing) tours; tour (guide|leader); docent; escort tour groups
  es: guiar (grupos|turistas|visitantes|visitas); guía (turístico|turismo|acompañante|museo); free tour; rutas guiadas; acompañar grupos (excursiones|circuitos)
tourist-information:
  en: (recommend|advise|inform) (attractions|sightseeing|excursions); visitor (centre|center); directions (tourists|visitors|guests); local attractions
  es: (informar|orientar|asesorar) turistas; oficina turismo; (recomendar|informar) (excursiones|monumentos); lugares interés; planos ciudad clientes
tourist-entertainment:
  en: (resort|cruise|hotel) (entertainer|shows|activities); kids club; entertainment team; holiday park entertainer
  es: animador (hotel|turístico|camping|crucero); miniclub; minidisco; (espectáculos|shows) hotel; equipo animación
gds:
  en: Galileo; Worldspan; Travelport; Apollo GDS; PNRs
  es: Galileo reservas; Worldspan; Travelport; PNR
airline-ticketing:
  en: (issue|reissue|refund|exchange|void) (airline|air|flight) tickets; PNRs; fare rules; BSP reporting; EMDs
  es: (emitir|reemitir|reembolsar) (billetes|boletos|pasajes|tiquetes) (aéreos|avión); reemisiones; tarifas aéreas; liquidación BSP; PNR
passenger-services:
  en: (check|board|rebook|assist) passengers (flight|gate|airport); gate agent; boarding passes; check-in desk airport; Altea; mishandled baggage; PRM assistance
  es: (facturar|embarcar) (pasajeros|vuelos|equipajes); puerta embarque; tarjetas embarque; agente pasaje; mostrador facturación; Altea; PMR aeropuerto
cabin-service:
  en: cabin crew; flight attendant; safety demonstrations; galley; onboard (sales|service); (long-haul|short-haul) flights passengers
  es: tripulante cabina; (azafata|auxiliar) vuelo; sobrecargo; venta bordo; demostración seguridad; galley
