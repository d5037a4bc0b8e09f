ux-design:
  en: (wireframes|wireframing); user (flows|journeys|interviews|testing); usability (tests|testing|issues); (design|redesign) (onboarding|checkout|signup|navigation) (flow|experience); (clickable|interactive) prototypes; information architecture; (product|interaction) designer app; (improve|increase) task (completion|success); redesign (checkout|onboarding flow|sign-up flow|navigation); (sketches|wireframes) (hi-fi|clickable)
  es: wireframes; (flujos|entrevistas|test) usuarios; (mejorar|pruebas|problemas) usabilidad; (diseñar|rediseñar) (flujo|experiencia) (registro|compra|onboarding|navegación); prototipos (navegables|interactivos); arquitectura información; customer journey diseño; (rediseñar|rediseñé) (checkout|flujo registro|navegación|alta pasos|proceso compra); (bocetos|wireframes) pantallas
ui-design:
  en: (design|redesign) (screens|interfaces|dashboards|app|components); (high-fidelity|hi-fi) (mockups|designs|screens); (UI kit|component library|design tokens); Figma (screens|components|mockups); pixel-perfect designs
  es: (diseñar|rediseñar) (pantallas|interfaces|interfaz|app|componentes); (mockups|diseños|prototipos) alta fidelidad; (UI kit|design tokens); Figma (pantallas|componentes); librería componentes diseño
ux-ui-design:
  en: wireframes (mockups|prototypes|high-fidelity); (design|redesign) (mobile|web) app Figma; (research|flows) (screens|visual design); product designer (app|SaaS|platform)
  es: wireframes (mockups|prototipos|alta fidelidad); (diseñar|rediseñar) (app|aplicación|web) Figma; flujos pantallas diseñar; product designer
user-research:
  en: (interview|interviews|survey|observe|shadow) users; (usability|diary|field) studies; (card sorting|tree testing|contextual inquiry|affinity mapping); (UserTesting|Dovetail research|Optimal Workshop); (recruit|screen) participants research; synthesize (interviews|findings) personas; (talk|talked|spoke|interview) (customers|users) before (building|committing|designing); (watch|observe|shadow) users (try|use|work|prototype); interviews (archetypes|personas|affinity map)
  es: (entrevistar|entrevistas|encuestas|observar) usuarios (producto|app|diseño|investigación|web); (test|pruebas) (usuarios|usabilidad); (card sorting|tree testing); (UserTesting|Optimal Workshop); (mapas empatía|diagramas afinidad); entrevistas profundidad usuarios; (hablar|hablo|entrevistar) usuarios (semana|antes construir|necesidades); (puse|poner|observar|ver) usuarios (probar|usar) (prototipo|app|web)
usability-testing:
  en: (test|validate) (prototypes|designs) users; (moderated|unmoderated|guerrilla) (tests|testing|sessions); think-aloud; (UserTesting|Lookback|Maze tests); SUS score; (watch|observe|had|ask) (users|participants|customers) (try|use|test) (prototype|app|screens|site)
  es: (testar|probar|validar|testear) (prototipos|diseños) usuarios; (test|sesiones) (moderados|guerrilla); (UserTesting|Lookback|Maze)
user-personas:
  en: (create|develop|build|built|define) (personas|archetypes); (empathy maps|proto-personas); (interviews|research) into (archetypes|personas)
  es: (arquetipos|protopersonas) usuario; mapas empatía; user persona
heuristic-evaluation:
  en: (UX|usability|heuristic) (audits|reviews); Nielsen heuristics; cognitive walkthroughs
  es: auditorías (UX|usabilidad); heurísticas Nielsen; revisión experta usabilidad; (auditar|audité|auditoría) usabilidad
interaction-design:
  en: (micro-interactions|microinteractions); design (interactions|gestures|transitions|states); interaction (patterns|models|specs); (ProtoPie|Principle prototypes); (redesign|design) (checkout|sign-up|form|navigation) (steps|states|screens)
  es: microinteracciones; diseñar (interacciones|transiciones|estados); patrones interacción; ProtoPie; (rediseñar|rediseñé) (alta|registro|checkout|formulario) (pasos|pantallas|estados)
user-flows:
  en: (task|screen|navigation) flows; wireflows; (map|design|redesign) (onboarding|checkout|signup) flow; (redesign|simplify|cut|map) (checkout|sign-up|signup) (steps|screens|flow)
  es: flujos (navegación|pantallas|tareas); (user flows|wireflows); (diseñar|rediseñar) flujo (registro|compra|alta); (rediseñar|rediseñé|simplificar) (alta|registro|checkout|compra) (pasos|pantallas)
information-architecture:
  en: (site maps|sitemaps) (design|create|wireframes); (card sorting|tree testing); (restructure|redesign|design) (navigation|taxonomy|site structure)
  es: (mapa|árbol) (sitio|navegación|contenidos); (card sorting|tree testing); (reestructurar|definir|rediseñar) (navegación|taxonomía|estructura web)
wireframing:
  en: (low-fidelity|lo-fi|low-fi) (sketches|designs|prototypes|mockups); (Balsamiq|Whimsical|wireflows); sketch (screens|layouts)
  es: (bocetos|prototipos|diseños) baja fidelidad; (Balsamiq|Whimsical); bocetar pantallas
ui-prototyping:
  en: (clickable|click-through|hi-fi|low-fidelity) prototypes; prototypes (Figma|InVision|Axure|Framer|ProtoPie|XD); prototype (flows|screens|app); (clickable|interactive|tappable) (screens|mockups|flows|demo|wireframes)
  es: prototipos (navegables|clicables|alta fidelidad|baja fidelidad); (prototipos|prototipar) (Figma|InVision|Axure|Framer|XD|pantallas|app); (pantallas|maquetas|mockups) (navegables|clicables|interactivas)
mockups:
  en: (create|design|produce) (mock-ups|comps); (high-fidelity|hi-fi) (screens|designs|visuals)
  es: (maquetas|bocetos) (web|pantallas|digitales); (diseños|pantallas) alta fidelidad; fotomontajes (cliente|presentación)
journey-mapping:
  en: map (journeys|touchpoints|pain points); (service blueprints|experience maps)
  es: (mapear|mapa|definir) (journey|viaje cliente|recorrido usuario|puntos contacto); (service blueprint|user journey)
user-centered-design:
  en: design (around|based) user (needs|research|feedback); (co-design|co-create) users; iterate (user feedback|usability); (HCD|UCD|double diamond); (watch|observe) users (try|use) (prototype|app|screens); (fix|redesign) where (users|they) stuck
  es: diseñar (necesidades|feedback) usuarios; (cocreación|codiseño) usuarios; iterar (feedback|pruebas) usuarios; (DCU|doble diamante)
design-thinking:
  en: design sprints; double diamond; empathize define ideate; (ideation|co-creation) workshops; IDEO
  es: design sprints; doble diamante; empatizar definir idear; talleres (ideación|cocreación)
service-design:
  en: service (blueprints|blueprinting); (design|redesign) end-to-end services; frontstage backstage
  es: (service blueprint|blueprints servicio); (rediseñar|diseñar) servicio (puntos contacto|extremo)
design-systems:
  en: (component|pattern) library (Figma|design|built|maintain); design tokens; (UI kit|Zeroheight); atomic design
  es: (librería|biblioteca) componentes (Figma|diseño); (design tokens|UI kit|Zeroheight); (atomic design|diseño atómico)
web-design:
  en: (design|redesign|build|built) (websites|web pages|landing pages|homepage); (Webflow|Elementor|Squarespace|Wix|Divi) (sites|design|built); responsive (layouts|designs); website (redesign|mockups)
  es: (diseñar|rediseñar|crear|maquetar) (webs|página web|sitios web|landings|tiendas online); (Webflow|Elementor|Squarespace|Wix|Divi) (webs|diseño); diseño (responsive|adaptativo)
web-accessibility:
  en: (Section 508|WAI-ARIA); ARIA (labels|roles); screen (readers|reader support); (color|colour) contrast (accessible|accessibility|AA); keyboard navigation; (accessible|ADA-compliant) (components|websites|designs|interfaces); (fix|check|audit) (contrast|alt text) (focus order|keyboard|labels|screen reader); focus order
  es: (WCAG|WAI-ARIA); lectores pantalla; contraste (accesible|AA|accesibilidad); navegación teclado; (web|componentes|interfaces) accesibles; UNE 301549
accessibility-testing:
  en: (accessibility|WCAG|508) (audits|checks|remediation); (test|tested) (NVDA|JAWS|VoiceOver|screen readers); (axe DevTools|axe-core|VPAT)
  es: auditorías (accesibilidad|WCAG); (probar|pruebas) (NVDA|JAWS|VoiceOver|lectores pantalla); axe-core
ux-writing:
  en: (write|wrote) (error messages|UI copy|in-app copy|button labels|tooltips|product copy); (UX writer|content designer)
  es: (microcopy|microtextos); (redactar|escribir) (mensajes error|textos interfaz|textos app); UX writer
ui-design-tools:
  en: (Figma|Adobe XD|InVision|Axure|Balsamiq|ProtoPie|Penpot|UXPin)
  es: (Figma|Adobe XD|InVision|Axure|Balsamiq|ProtoPie|Penpot|UXPin)
design-handoff:
  en: (hand|handed|deliver) (designs|specs) (developers|engineers); (redlines|annotated specs|design QA) (developers|designs|engineers); (Zeplin|Figma Dev Mode)
  es: (entregar|traspasar|documentar) (diseños|especificaciones) (desarrolladores|programadores); (handoff|Zeplin); QA diseño; (entregar|entrego|pasar|documentar) (pantallas|diseños|especificaciones diseño) (desarrollo|desarrolladores|front)
graphic-design:
  en: (design|create|produce) (logos|brochures|flyers|posters|banners|graphics|packaging|catalogs|signage|infographics|business cards|ads); (layout|lay out) (brochures|magazines|catalogs|reports); (Photoshop|Illustrator|InDesign) (design|artwork|layouts|assets); (brand|visual) (identity|assets) (design|create); print-ready; vector (artwork|graphics); (print|digital) collateral design; graphic (designer|artist); (lay out|laid out|design) (catalog|catalogue|flyers|brochures|posters|menus print|magazine)
  es: (diseñar|crear|maquetar) (logotipos|logos|folletos|flyers|carteles|banners|catálogos|etiquetas|rótulos|infografías|tarjetas visita|creatividades|cartelería); (Photoshop|Illustrator|InDesign|CorelDRAW) (diseño|piezas|artes); (imagen|identidad) corporativa (diseñar|crear); artes finales; vectorizar; (diseñador|diseñadora) (gráfico|gráfica); línea gráfica
multimedia-design:
  en: (design|create|produce) (graphics|print) (video|animation|motion); interactive (presentations|media|content) design; multimedia (designer|assets)
  es: (diseñar|crear) (gráfica|piezas) (vídeo|animación|audiovisuales); (piezas|contenidos|presentaciones) (interactivas|multimedia); diseñador multimedia
digital-design:
  en: (design|create|produce) (web banners|display ads|social graphics|email templates|digital assets|landing pages|thumbnails); (HTML5|animated) banners; (make|made|design|create|resize) banners (carousels|email|web|display|size)
  es: (diseñar|crear|adaptar) (banners|piezas digitales|creatividades|newsletters|landings|miniaturas); banners (HTML5|animados)
social-media-graphics:
  en: (design|create) (graphics|visuals|templates|carousels|creatives|assets) (social|Instagram|Facebook|LinkedIn); (Canva|Photoshop) (posts|social); design (posts|thumbnails); (make|made|design|create) (carousels|story templates|post templates|thumbnails)
  es: (diseñar|crear|adaptar) (piezas|gráficas|plantillas|carruseles|imágenes|placas) (redes|Instagram|Facebook|RRSS); (Canva|Photoshop) (posts|publicaciones|redes); diseñar (posts|stories); (hago|hacer|diseñar|crear) (carruseles|plantillas posts|miniaturas|creatividades redes)
email-design:
  en: (design|build|built|code) (email|newsletter) (templates|layouts); (HTML|responsive) emails; (MJML|Litmus|Stripo); (make|made|design|create|build|built) email (headers|templates|layouts)
  es: (diseñar|maquetar) (newsletters|emailings|mailings|plantillas email); emails (HTML|responsive); (MJML|Stripo)
visual-identity-design:
  en: (design|create|develop|refresh) (brand|visual|corporate) (identities|identity|system); (create|design|write|wrote) brand (guidelines|book); logo (palette|typography|stationery); (rebrand|rebranding) (design|logo)
  es: (diseñar|crear|desarrollar|renovar) (identidad|imagen) (corporativa|marca|gráfica); (crear|elaborar|diseñar) manual (marca|identidad); logotipo (paleta|papelería|tipografía); (rebranding|restyling) (logo|diseño); (logo|logotipo) (fuentes|tipografías|papelería) paleta
logo-design:
  en: (design|create|redesign|draw|drew) (logos|logotypes|wordmarks|brand marks)
  es: (crear|rediseñar|diseñar) (logos|logotipos|imagotipos|isotipos|isologos)
design-principles:
  en: visual hierarchy; (typography|type) (color|colour) (layout|composition); grid (systems|layouts); (Gestalt|white space)
  es: jerarquía visual; tipografía color composición; (retículas|Gestalt)
visual-communication:
  en: (turn|translate|communicate) (ideas|concepts|data|messages) (visuals|graphics|visually); visual (storytelling|language|concepts); (design|create) infographics
  es: (traducir|convertir|comunicar) (ideas|conceptos|datos|mensajes) (imágenes|gráficos|visualmente); (lenguaje|narrativa) visual; (diseñar|crear) infografías
print-design:
  en: (design|layout|create) (brochures|flyers|posters|catalogs|catalogues|business cards|postcards|menus|leaflets); print (collateral|ads|materials) design; print-ready; (lay out|laid out|design) (catalog|catalogue|flyers|brochures|posters|magazine|business cards); (dielines|die lines)
  es: (diseñar|maquetar) (folletos|flyers|carteles|catálogos|dípticos|trípticos|tarjetas|papelería|lonas); (piezas|material) (impresas|offline); artes finales
typography:
  en: (kerning|lettering|typefaces|typesetting); (select|pair|choose|chose) fonts; (type|typographic) (hierarchy|system|scale); (pick|choose|chose|pair|select|set) (fonts|typefaces); (kerning|leading tracking)
  es: (kerning|lettering|interletrado); (elegir|seleccionar|combinar) (tipografías|fuentes tipográficas); (jerarquía|composición) tipográfica; (elegir|elegí|elijo|escoger|combinar) (fuentes paleta|tipografías|tipos letra)
color-theory:
  en: (develop|create|select|choose|define) (color|colour) (palettes|schemes|stories); colorways; Pantone (matching|colors); (pick|choose|chose|build|built|define) (palettes|color schemes|colour schemes)
  es: (definir|crear|elegir|seleccionar) (paletas|gamas|cartas) (color|cromáticas); (armonías|psicología) color; Pantone; (elegir|elegí|elijo|definir|crear) paleta (colores|logo|fuentes|marca|cromática)
page-layout:
  en: (layout|lay out|laid out|typeset|design) (magazines|books|catalogs|catalogues|newspapers|annual reports|spreads); (InDesign|QuarkXPress|Affinity Publisher); (master pages|paragraph styles)
  es: (maquetar|diagramar) (revistas|libros|catálogos|memorias|periódicos|folletos|manuales); (InDesign|QuarkXPress|Affinity Publisher); páginas maestras; maquetador editorial
packaging-design:
  en: (design|redesign|create) (packaging|labels|cartons|boxes) (artwork|products|brand|line); (dielines|die lines|ArtiosCAD); packaging (artwork|mockups)
  es: (diseñar|rediseñar) (packaging|envases|etiquetas|estuches|embalajes|empaques); (plano troquel|ArtiosCAD); artes finales (envases|etiquetas)
infographics:
  en: (design|create) (data graphics|explainer graphics|visual summaries|infographic); (Piktochart|Infogram|Venngage)
  es: (diseñar|crear|elaborar) (infografía|gráficos explicativos); (Piktochart|Infogram); infografista
illustration:
  en: illustrate (books|covers|articles|characters|stories); (draw|drew|create) (illustrations|comics|cartoons|vector art); (Procreate|Clip Studio|Wacom); (editorial|children's book|freelance) illustrator; (drew|draw|create) (spot art|mascots|editorial art)
  es: ilustrar (libros|cuentos|portadas|artículos); (crear|dibujar|realizar) (ilustraciones|cómics|viñetas); (Procreate|Clip Studio|Wacom); tableta gráfica
character-design:
  en: (design|create|draw|drew) (characters|mascots|creatures); (model|character|turnaround) sheets
  es: (diseñar|crear|dibujar) (personajes|criaturas); hojas modelo personajes
concept-art:
  en: (environment|character|prop) concepts; (visual development|matte painting|photobashing); concept artist
  es: concept (art|artist); desarrollo visual (personajes|escenarios); matte painting
drawing:
  en: (sketch|draw|drew) (hand|freehand|concepts|portraits); (life|figure) drawing; (pencil|charcoal|ink) (sketches|drawings); hand-drawn
  es: (dibujar|bocetos|croquis) mano; (bocetar|carboncillo); dibujo (natural|lápiz|figura)
art-direction:
  en: (art-direct|art directed); (direct|oversee|oversaw) (photo shoots|photoshoots|photographers|illustrators); (set|define) (visual|look feel) (direction|style|campaign); art director
  es: (director|directora) arte; (dirigir|supervisar) (sesiones fotos|shootings|fotógrafos|ilustradores); definir (línea|estilo|estética) (visual|gráfica)
mood-boards:
  en: (moodboards|concept boards|inspiration boards|stylescapes); (sample|material) boards
  es: (moodboard|mood board); paneles (tendencias|concepto|materiales); tableros inspiración
creative-direction:
  en: (lead|led|direct|manage) (creative team|creatives|designers copywriters); (set|own|define) creative vision; creative director; approve (concepts|creative)
  es: (director|directora) (creativo|creativa); (dirigir|liderar) equipo creativo; (definir|marcar) (visión|línea) creativa
prepress:
  en: (preflight|imposition|trapping|PitStop); (prepare|check|output) (files|artwork) (print|press|printer); bleeds crop marks; (color|colour) separations; (CTP|platesetter); PDF/X
  es: (arte final|artefinalista|PitStop); (preparar|revisar) (archivos|originales) (impresión|imprenta); (sangrados|sangres) marcas corte; imposición (páginas|pliegos); (filmar planchas|CTP|fotolitos|ferros); separación colores
print-production:
  en: (manage|coordinate|liaise|work) (printers|print vendors|print runs|print jobs); press (checks|proofs|passes); (select|specify) paper stock; (run|ran|operate) (printing|offset|digital) press; print shop; (send|sent|release) (files|artwork|PDFs) (printer|press|print shop); (check|approve|sign off) (printer|press|color|colour) proofs
  es: (coordinar|trato|gestionar|enviar|trabajar) (imprenta|imprentas); pruebas (color|imprenta); (tiradas|tirajes); (papeles|gramajes) acabados; (máquina|maquinista) (offset|impresión); taller (gráfico|impresión)
digital-printing:
  en: (operate|run|ran) (Xerox|Ricoh|Konica|Canon|Indigo) (press|production printer); (Fiery|HP Indigo); variable data printing; (DTF|DTG|sublimation) (printing|printer); (wide-format|large-format) printer
  es: (manejar|operar|manejo) (Xerox|Ricoh|Konica|Indigo); (Fiery|HP Indigo); dato variable; (DTF|sublimación); (plotter|plóter) impresión; (reprografía|copistería)
large-format-printing:
  en: (print|printed) (banners|vinyl|wraps|billboards); (Mimaki|HP Latex|Mutoh|VersaWorks); (flatbed|roll-to-roll|eco-solvent) (printer|printing); Onyx RIP
  es: (imprimir|impresión) (lonas|vinilos|pancartas); (Mimaki|HP Latex|Mutoh|VersaWorks); (plotter|plóter|impresora) (ecosolvente|látex|UV)
offset-printing:
  en: (operate|run|ran) (Heidelberg|Komori|Manroland|KBA|Ryobi); (Speedmaster|sheetfed|web press|litho press); ink water balance; (mount|hang|change) plates blankets
  es: (máquina|maquinista|prensista) (offset|Heidelberg|Komori|Roland); (Speedmaster|rotativa offset); (cambiar|montar) planchas (mantillas|cauchos|tintas); ajustar (registro|tinteros)
screen-printing:
  en: (burn|coat|reclaim|expose) screens; (plastisol|silkscreen); print (t-shirts|shirts|garments) (press|screens)
  es: (serigrafiar|serígrafo|plastisol); (insolar|emulsionar|recuperar) pantallas; pulpo (estampación|serigráfico)
sign-making:
  en: (make|made|fabricate|produce) (signs|signage|banners|decals); (cut|weed|apply|laminate) vinyl; channel letters; (FlexiSign|SignLab); window graphics
  es: rotulista; (fabricar|confeccionar) (rótulos|letreros|señalética); (cortar|pelar|descartar|colocar|aplicar) vinilos; letras corpóreas; (rotular|vinilar) (escaparates|fachadas|vehículos|furgonetas)
vehicle-wrapping:
  en: wrap (cars|vans|trucks|vehicles|fleet); (fleet graphics|vehicle livery); paint protection film
  es: (rotular|vinilar|plotear) (vehículos|furgonetas|coches|camiones|flotas); (car wrapping|wrapping vehículos)
sign-installation:
  en: (install|mount|hang|fit|erect) (signage|channel letters|fascia signs|pylon signs|banners); sign (installer|fitter)
  es: (montar|instalar|colocar) (rótulos|letreros|corpóreas|banderolas|señalética|lonas); montador rótulos
print-finishing:
  en: (operate|run|ran) (guillotine|folder|laminator|stitcher|collator) (paper|print|bindery); (cut|fold|laminate|crease|collate) (printed|print jobs|booklets); (foil stamping|spot UV)
  es: (guillotina|plegadora|alzadora|plastificadora|hendidora) (papel|imprenta|impresos|acabados); (guillotinar|plastificar|hendir|plegar) (impresos|pliegos|folletos); manipulados (imprenta|artes gráficas)
colour-management:
  en: ICC profiles; (calibrate|profile) (monitors|printers|presses) (color|colour); (match|matching) (Pantone|spot colors); (spectrophotometer|densitometer) print; (G7|Fogra) (color|calibration|standard)
  es: perfiles ICC; calibrar (monitores|impresoras) color; (igualar|ajustar) (Pantone|tintas directas); (densitómetro|Fogra)
bookbinding:
  en: (bind|bound) (books|booklets|theses); (perfect|case|spiral|coil) binding; saddle stitching
  es: encuadernar; (tapa dura|rústica|espiral|wire-o) (libros|encuadernado); (encuadernador|empastado libros)
vinyl-cutters:
  en: (Graphtec|Summa cutter|Roland cutter|Cricut); (cut|plot|weed) vinyl; contour cutting
  es: (Graphtec|Cricut|plotter Summa); (cortar|corte) vinilo; ploteo corte
design-software:
  en: (Photoshop|InDesign|CorelDRAW|Adobe Illustrator|Affinity Designer|Inkscape|Creative Cloud|Figma)
  es: (Photoshop|InDesign|CorelDRAW|Illustrator|Affinity Designer|Inkscape|Creative Cloud|Figma)
adobe-creative-cloud:
  en: Photoshop (Illustrator|InDesign|Premiere|After Effects); Illustrator InDesign
  es: Photoshop (Illustrator|InDesign|Premiere|After Effects); Illustrator InDesign
icon-design:
  en: (design|create|draw|drew) (icons|pictograms); icon (set|library|system)
  es: (diseñar|crear|dibujar) (iconos|pictogramas) (app|web|marca|vectoriales); (set|familia|librería) iconos
poster-design:
  en: (design|create) (posters|key art); (event|gig|film) posters
  es: (diseñar|crear) (carteles|pósteres|afiches)
photography:
  en: (shoot|shot|photograph) (weddings|portraits|products|events|headshots|food|properties); (photo shoots|photoshoots); (DSLR|mirrorless); (take|took) photos (website|social|listings|catalog); (freelance|staff|wedding) photographer; Lightroom
  es: (fotografiar|fotos) (bodas|productos|eventos|retratos|inmuebles|comuniones); (sesiones|reportajes) (fotos|fotográficos); cámara (réflex|mirrorless); (hacer|hago|tomar) fotos (web|redes|catálogo); (fotógrafo|fotógrafa) (freelance|bodas|eventos|prensa); Lightroom
product-photography:
  en: (shoot|shot|photograph) (products|merchandise|jewelry|apparel); (packshots|flat lays|ghost mannequin); (e-commerce|catalog|white background) (photos|photography)
  es: (fotografiar|fotos) (productos|artículos|prendas|catálogo); (packshots|bodegones producto); fotografía (ecommerce|catálogo|fondo blanco)
studio-lighting:
  en: (set up|rig|light) (strobes|softboxes|speedlights); three-point lighting; (light|lit) (interviews|portraits|sets); (Profoto|Godox|Aputure)
  es: esquemas (iluminación|luz); (flashes|focos) estudio; iluminar (entrevistas|retratos|plató|set); (Profoto|Godox|Aputure|softbox)
photo-editing:
  en: (retouch|edit|color-correct|composite) (photos|images|portraits); (remove|removal) backgrounds; clipping paths; (Lightroom|Photoshop|Capture One); (retouch|color-correct) (shots|images|photos|portraits)
  es: (retocar|editar|retoque) (fotos|imágenes|fotografías); (siluetear|quitar fondos|fotomontajes); revelado (RAW|digital); (Lightroom|Photoshop|Capture One)
video-production:
  en: (produce|shoot|shot|film|direct|create) (videos|commercials|documentaries|short films|promos); (script|shoot|shot) edit video; (pre-production|call sheets|shot lists); (manage|coordinate) (shoots|film crew); (videographer|filmmaker); b-roll
  es: (producir|grabar|rodar|realizar|dirigir) (vídeos|spots|documentales|cortometrajes|videoclips); (guion|grabación) (edición|montaje) vídeo; preproducción; (plan|órdenes|coordinar) rodaje; (videógrafo|filmmaker|realizador audiovisual); piezas audiovisuales
videography:
  en: (shoot|shot|film) (video|interviews|weddings|events|footage|b-roll); operate (camera|gimbal|Steadicam); (videographer|cameraman|camera operator); (Sony FX3|Sony FX6|Blackmagic camera|Canon C300); (film|filmed|shoot|shot) (Reels|TikToks|videos|interviews|testimonials)
  es: (grabar|filmar|rodar) (vídeos|entrevistas|bodas|eventos|recursos); (operador|operadora) cámara; (camarógrafo|videógrafo); (gimbal|steadicam); cámara ENG; (grabar|grabo|rodar) (reels|vídeos|tiktoks|testimonios)
video-editing:
  en: (edit|cut) (videos|footage|reels|trailers|episodes|commercials|clips); (rough|final) cuts; (Premiere Pro|Final Cut|DaVinci Resolve|Media Composer|CapCut); (video|film) editor; multicam edit
  es: (editar|montar) (vídeos|reels|clips|spots|reportajes|brutos|piezas audiovisuales); (Premiere|Final Cut|DaVinci|Media Composer|CapCut); (editor|editora|montador) (vídeo|audiovisual); edición multicámara
video-editing-software:
  en: (Premiere Pro|Final Cut|DaVinci Resolve|Media Composer|CapCut|Vegas Pro|Filmora|iMovie|Camtasia)
  es: (Premiere|Final Cut|DaVinci|Media Composer|CapCut|Sony Vegas|Filmora|iMovie|Edius)
color-grading:
  en: (grade|color-correct|colour-correct) (footage|video|films); (LUTs|Lumetri); log footage
  es: (etalonar|colorimetría vídeo); (corregir|corrección) color (vídeo|planos|DaVinci); (LUTs|Lumetri)
storyboarding:
  en: (animatics|storyboarded); (draw|drew|sketch) (shots|scenes|frames); Storyboard Pro
  es: (animáticas|storyboards); guiones gráficos; dibujar (planos escenas|secuencias)
live-streaming:
  en: (livestream|livestreams|webcast); stream (events|services|games|conferences) (live|YouTube|Twitch); (vMix|Wirecast|StreamYard|TriCaster|ATEM)
  es: (retransmitir|transmitir|emitir) (directo|vivo|streaming); directos (YouTube|Twitch|Instagram); (vMix|Wirecast|StreamYard|TriCaster|ATEM)
broadcast-production:
  en: (produce|direct) (newscasts|live shows|TV segments|broadcasts); (control room|gallery) (TV|broadcast|live); (rundowns|vision mixing|Chyron|ENPS|iNews); outside broadcasts
  es: (producir|realizar) (informativos|programas televisión|retransmisiones); (escaletas|control realización|mezclador vídeo); (plató|unidad móvil) (televisión|directo); regidor
stage-lighting:
  en: (hang|focus|program|rig) (lights|moving heads) (stage|shows|concerts|theatre); (DMX|grandMA|ETC Eos|ChamSys|Avolites); lighting (console|desk|cues|plots); followspot
  es: (montar|dirigir|programar) (focos|luces|cabezas móviles) (escenario|teatro|conciertos|espectáculos); (DMX|grandMA|ChamSys|Avolites); mesa luces; técnico (luces|iluminación)
av-equipment:
  en: (set up|operate|troubleshoot|support) (projectors|microphones|PA systems|LED walls|video walls|mixers); (conference|meeting) room (AV|displays|audio); (AV|A/V) (setup|technician|support); (Crestron|Extron|Q-SYS|Biamp)
  es: (montar|manejar|operar|configurar) (proyectores|micrófonos|microfonía|megafonía|pantallas LED|videowall); salas (videoconferencia|reuniones) (equipos|soporte); técnico audiovisuales; (Crestron|Extron|Q-SYS); (pantallas|proyectores) (cámaras|micrófonos) salas
extron:
  en: Global Configurator; (XTP|DTP) (switchers|matrix)
  es: Global Configurator; matrices (XTP|DTP)
crestron:
  en: SIMPL (Windows|programming); DM NVX
  es: SIMPL (Windows|programación); DM NVX
av-installation:
  en: (install|mount|commission|integrate) (projectors|displays|speakers|video walls|AV racks|conference rooms|home theaters); (AVIXA|CTS-I); HDBaseT
  es: (instalar|montar|integrar) (proyectores|altavoces|megafonía|videowall|pantallas LED|cartelería digital|salas videoconferencia); (AVIXA|HDBaseT)
audio-production:
  en: (record|mix|master|produce) (audio|music|vocals|podcasts|albums|bands); (Pro Tools|Logic Pro|Ableton|Cubase|Reaper); (recording|sound|audio) (engineer|studio); location sound
  es: (grabar|mezclar|masterizar|producir) (audio|música|voces|podcast|discos|cuñas); (Pro Tools|Logic Pro|Ableton|Cubase|Reaper); (técnico|ingeniero) sonido; estudio grabación; sonido directo
audio-editing:
  en: (edit|clean|denoise) (audio|podcasts|dialogue|voiceovers|recordings); (Pro Tools|Adobe Audition|iZotope|Descript)
  es: (editar|limpiar|montar) (audio|podcast|diálogos|locuciones|cuñas); (Pro Tools|Audition|iZotope|Audacity)
live-sound:
  en: (mix|run|ran) (FOH|monitors|sound) (concerts|bands|shows|church|live); (soundchecks|line arrays); (DiGiCo|Midas M32|Behringer X32|Yamaha CL5); (set up|tune) PA
  es: (sonorizar|sonorización) (conciertos|eventos|bandas); técnico (PA|monitores|FOH) sonido; (pruebas sonido|line array); mesa (sonido|mezclas) (directo|conciertos); (DiGiCo|X32|M32)
music-production:
  en: (produce|compose|arrange) (songs|tracks|beats|albums|EPs); (Ableton|FL Studio|Logic Pro|Cubase); MIDI (programming|sequencing)
  es: (producir|componer|arreglar) (canciones|temas musicales|discos|beats); (Ableton|FL Studio|Logic Pro|Cubase); productor musical
podcasting:
  en: (produce|host|edit|launch|record) podcast; (book|interview) guests episodes; show notes
  es: (producir|presentar|editar|grabar|lanzar) (podcast|pódcast); episodios (iVoox|Spotify)
voice-over:
  en: (voiceover|voiceovers); (narrate|voice) (audiobooks|commercials|videos|characters); (dubbing|radio announcer)
  es: (locutar|locutor|locutora) (radio|anuncios|cuñas|vídeos); doblaje; (narrar|poner voz) (audiolibros|anuncios|vídeos)
sound-design:
  en: (create|design|record) (sound effects|SFX|soundscapes); (Foley artist|Wwise|FMOD)
  es: (crear|diseñar|grabar) (efectos sonido|ambientes sonoros); (efectos sala|Wwise|FMOD); espacio sonoro
audio-mixing:
  en: (mix|master) (tracks|songs|albums|dialogue|audio); EQ compression; mixing (console|desk); LUFS
  es: (mezclar|masterizar) (temas|canciones|discos|audio|pistas); ecualización compresión; mesa mezclas; LUFS
animation:
  en: animate (characters|logos|graphics|scenes|explainers|text); (keyframes|keyframing|stop-motion); animated (videos|explainers|shorts|GIFs); (After Effects|Toon Boom|Lottie)
  es: animar (personajes|logotipos|gráficos|escenas|textos); (fotogramas clave|keyframes|stop motion); (vídeos|cortos|GIFs) animados; (After Effects|Toon Boom|Lottie)
motion-graphics:
  en: animate (logos|titles|text|graphics|infographics); (lower thirds|kinetic typography|title sequences); (animated|explainer) (explainers|videos); (After Effects|Lottie|MOGRTs)
  es: animar (logotipos|títulos|textos|gráficos|infografías); (cabeceras|cortinillas|rótulos) (animados|vídeo); tipografía cinética; (After Effects|Lottie); (grafista|motion designer)
2d-animation:
  en: (Toon Boom|Adobe Animate|TVPaint|Moho); (frame-by-frame|hand-drawn|cut-out) animation; in-betweening
  es: (Toon Boom|Adobe Animate|TVPaint|Moho); animación (tradicional|cut-out|fotograma); intercalación dibujos
3d-animation:
  en: (animate|rig) (characters|creatures|cameras) (Maya|Blender|3D|Cinema 4D); (mocap|motion capture); walk cycles; MotionBuilder
  es: (animar|riggear) (personajes|cámaras) (Maya|Blender|3D|Cinema 4D); (mocap|captura movimiento); rigging personajes; MotionBuilder
visual-effects:
  en: (rotoscoping|matchmoving|chroma key|green screen); (composite|compositing) (shots|footage|Nuke); (particle|fluid|pyro) (simulations|FX)
  es: rotoscopia; croma (incrustar|composición|vídeo); composición (Nuke|digital planos); simulaciones (partículas|fluidos) Houdini
3d-modeling:
  en: (model|sculpt) (characters|props|environments|assets|products) 3D; (create|build|built) 3D (models|assets); (Blender 3D|ZBrush|3ds Max|Cinema 4D|SketchUp|Rhino); (retopology|low-poly|hard-surface)
  es: (modelar|esculpir) (personajes|piezas|escenarios|productos|muebles) 3D; (crear|realizar) modelos 3D; (Blender|ZBrush|3ds Max|Cinema 4D|SketchUp|Rhinoceros); (retopología|low poly)
3d-rendering:
  en: (photorealistic|photoreal|3D) (renders|renderings|visuals); (create|produce) renderings; (V-Ray|Lumion|Enscape|KeyShot|Twinmotion|Corona Renderer|Octane render)
  es: renderizar; (imágenes|infografías) (fotorrealistas|3D); (V-Ray|Lumion|Enscape|KeyShot|Twinmotion|Corona Renderer)
3d-texturing:
  en: (UV unwrapping|UV mapping); PBR (textures|materials); Substance (Painter|Designer); bake (normal|maps)
  es: (mapeado|despliegue) UV; (texturas|materiales) PBR; Substance (Painter|Designer); texturizar modelos
rendering-software:
  en: (V-Ray|Lumion|Enscape|KeyShot|Twinmotion|Corona Renderer|D5 Render)
  es: (V-Ray|Lumion|Enscape|KeyShot|Twinmotion|Corona Renderer|D5 Render)
architectural-visualisation:
  en: archviz; (interior|exterior|architectural) (renders|renderings|walkthroughs); (Lumion|Enscape|Twinmotion)
  es: archviz; (renders|infografías) (interiores|exteriores|viviendas|arquitectura); recorridos virtuales; (Lumion|Enscape|Twinmotion)
interior-design:
  en: design (interiors|living rooms|kitchens|offices|restaurants|hotel rooms|residential spaces); (select|specify|source) (finishes|furnishings|fabrics|furniture lighting); (space|furniture) (plans|layouts); FF&E; (NCIDQ|interior designer)
  es: (diseñar|proyectar) (interiores|viviendas reformas|locales comerciales|cocinas|baños|espacios); (seleccionar|elegir) (acabados|mobiliario|revestimientos|textiles); planos (distribución|mobiliario); (interiorista|decorador interiores); proyectos (decoración|contract)
space-planning:
  en: (create|develop|draw|drew) (floor plans|furniture layouts|test fits|seating plans); (plan|optimize|reconfigure) (office|room|store) (layouts|space); (block|stack) plans
  es: planos (distribución|mobiliario|implantación); (distribuir|redistribuir|optimizar) (espacios|estancias|oficinas); propuestas distribución; zonificación espacios
interior-decoration:
  en: (decorate|style|furnish|stage) (homes|rooms|show homes|apartments); (select|choose|source) (curtains|rugs|wallpaper|accessories|paint colors); (home staging|window treatments|soft furnishings)
  es: (decorar|amueblar|ambientar) (viviendas|salones|pisos piloto|habitaciones|locales); (elegir|asesorar|seleccionar) (cortinas|alfombras|papel pintado|tapicerías); home staging; asesoramiento decoración
kitchen-design:
  en: (design|plan|lay out) (kitchens|cabinetry|cabinet layouts); (2020 Design|Winner Design|ArtiCAD|ProKitchen|NKBA)
  es: (diseñar|proyectar|planificar) (cocinas|muebles cocina); (Teowin|KitchenDraw|Winner Design|Quick3DPlan|Promob)
ff-and-e:
  en: (specify|source|procure|select) furniture (fixtures|lighting|fabrics); furniture (specifications|schedules|packages); OS&E
  es: (prescribir|especificar|seleccionar|comprar) mobiliario (luminarias|equipamiento|textiles); (fichas|memoria) mobiliario; equipamiento hoteles contract
finish-selection:
  en: (select|specify|choose|recommend) (finishes|tile|flooring|countertops|fabrics); finish (schedules|boards|palettes); (materials|sample) library
  es: (elegir|seleccionar|proponer|definir) (acabados|revestimientos|pavimentos|encimeras); memoria calidades; muestrario (materiales|acabados)
industrial-design:
  en: design (consumer products|housings|enclosures|appliances|furniture) (sketch|concept|form|prototype|production); CMF; (form|ergonomic) (studies|models); industrial designer; KeyShot (Rhino|SolidWorks)
  es: diseñar (carcasas|luminarias|mobiliario|productos consumo) (concepto|prototipo|fabricación); CMF; (diseñador|diseñadora) industrial; estudios (ergonomía|formales) producto; KeyShot (Rhino|SolidWorks)
furniture-design:
  en: design (furniture|chairs|tables|casegoods|sofas|millwork); (bespoke|custom) furniture (drawings|design)
  es: (diseñar|proyectar) (muebles|mobiliario|sillas|armarios|sofás); muebles medida (diseño|planos); despieces muebles
exhibition-design:
  en: design (booths|exhibits|exhibition stands|museum displays|pop-ups); (booth|stand) (renderings|layouts)
  es: (diseñar|proyectar) (stands|exposiciones|espacios efímeros); museografía; (renders|planos) stands
product-design:
  en: design (products|devices|features|apps) (concept|launch|production|prototype|end-to-end); (concept|sketch) (prototype|production) design; product designer
  es: diseñar (productos|dispositivos|funcionalidades) (concepto|lanzamiento|fabricación|prototipo); (boceto|concepto) prototipo diseño; (diseñador|diseñadora) producto
fashion-design:
  en: design (collections|garments|apparel|dresses|womenswear|menswear|knitwear|denim); (fashion|technical) (flats|sketches); (drape|draping) garments; (tech packs|CLO 3D); (fashion|apparel) designer
  es: diseñar (colecciones|prendas|ropa|vestidos|calzado); figurines; (dibujos|planos) técnicos prendas; (diseñador|diseñadora) (moda|indumentaria); CLO 3D
pattern-making:
  en: (draft|grade|drape|cut|make|made) patterns (garments|sizes|apparel|dresses); (AccuMark|Modaris|Optitex|Lectra); (slopers|toiles); (patternmaker|marker making)
  es: (patronista|patronar); (trazar|escalar|digitalizar|transformar) patrones (prendas|tallas|costura); (AccuMark|Modaris|Optitex|Lectra|Audaces); escalado tallas; (tizada|marcadas corte)
textile-design:
  en: (design|create) (prints|repeats|jacquards|surface patterns) (fabric|textile|apparel); (colorways|colourways); (strike-offs|lab dips); NedGraphics
  es: (diseñar|crear) (estampados|tejidos|jacquards|rapports); variantes color (tejido|estampado); NedGraphics
tech-packs:
  en: (garment|apparel) (specs|spec sheets|BOMs); points measure; graded specs; techpacks
  es: fichas técnicas (confección|colección|modelos|costura); tablas medidas prendas; tech pack
trend-research:
  en: (research|forecast|analyze|track) (fashion|runway|color|design|seasonal) trends; (WGSN|Fashion Snoops); trend (boards|reports); inspiration trips
  es: (investigar|analizar|buscar|detectar) tendencias (moda|pasarela|color|diseño|temporada); WGSN; (paneles|cuadernos|informes) tendencias
garment-fitting:
  en: (conduct|lead|led|attend|run|ran) fittings; fit (models|comments|corrections|approval); (measure|approve|review) (proto|pre-production) samples
  es: (fittings|fitting) (prendas|muestras|modelo); (medir|revisar|corregir) (muestras|prototipos) (prendas|confección); pruebas (vestuario|calce|entalle)
content-creation:
  en: (create|produce|write|wrote|publish) (posts|articles|videos|blogs|reels|newsletters|podcasts|graphics); (shoot|shot|film) edit (videos|reels|photos); (run|ran|grew) (blog|YouTube channel|TikTok account|podcast); content (creator|calendar); (web|social|blog|marketing) (copy|content); (write|wrote) (one-pagers|brochures|blog posts|case studies); (film|shoot|shot|make|made|cut) (Reels|TikToks|Shorts)
  es: (crear|producir|redactar|publicar|elaborar) (posts|artículos|vídeos|reels|newsletters|podcast|publicaciones redes); grabar editar (vídeos|reels); (llevar|mantener|crear) (blog|canal YouTube); (creador|creadora) contenido; (contenido|textos) (web|redes|blog|Instagram); (escribir|escribo|redactar) (copys|textos catálogos|textos folletos|entradas blog); (grabar|grabo|montar|monto|crear) (reels|tiktoks|shorts)
multimedia-production:
  en: (produce|create) (video|videos) (audio|podcasts|graphics|photo); multimedia (content|packages|stories); interactive (content|features) produce
  es: (producir|crear) vídeo (audio|podcast|gráficos|foto); (contenidos|piezas|reportajes) multimedia; transmedia
content-management:
  en: (update|maintain|publish|upload|edit) (website|web pages|site content|intranet); (publish|upload|post) (WordPress|Drupal|CMS|Sitecore|AEM|Contentful); content (migration|audits|governance); (put|upload|publish|load) (posts|pages|articles|copy) (up site|website|CMS)
  es: (actualizar|mantener|administrar) (web|página web|intranet|portal); (publicar|subir|cargar) (WordPress|Drupal|CMS|gestor contenidos); (migración|carga) contenidos; (subir|subo|colgar|cuelgo|publicar) (entradas|artículos|noticias|contenidos|blog) web
media-asset-management:
  en: (tag|organize|catalog|archive|ingest) (footage|images|photos|creative assets); (Bynder|Brandfolder|Widen Collective|AEM Assets|CatDV); (photo|image|asset) library; (DAM|MAM) (system|platform)
  es: (catalogar|archivar|etiquetar|ingestar) (imágenes|vídeos|fotografías|brutos); (banco|archivo) (imágenes|audiovisual|fotográfico); (Bynder|Brandfolder)
copywriting:
  en: (write|wrote|craft) (copy|headlines|taglines|ads|slogans|product descriptions|subject lines|captions|landing pages); (ad|web|email|sales|direct response) copy; copywriter; (write|wrote) (one-pagers|brochures|taglines|headlines|product descriptions|subject lines|sell sheets)
  es: (redactar|escribir|crear) (copys|copies|titulares|eslóganes|claims|anuncios|descripciones producto); textos (publicitarios|persuasivos|comerciales|venta); (copywriter|redactor creativo|redactora publicitaria); (escribir|escribo|redactar) textos (catálogos|folletos|anuncios|web|fichas producto|campañas)
content-writing:
  en: (write|wrote|author|publish|draft) (articles|blogs|blog posts|guides|ebooks|web copy|newsletters|features); (SEO|long-form) (articles|content); (freelance|content|staff) writer; words (week|month) articles
  es: (redactar|escribir|publicar) (artículos|posts|entradas blog|guías|ebooks|textos web|newsletters); (artículos|textos) SEO; (redactor|redactora) (contenidos|web|freelance|SEO)
journalism:
  en: (report|cover|write|wrote|broke|file) (breaking news|news stories|features|investigations); (cover|covered) (beat|city hall|courts|elections); (newsroom|bylines); (staff|news|freelance|investigative) (reporter|journalist); news anchor
  es: (redactar|escribir|cubrir|elaborar) (noticias|reportajes|crónicas|actualidad); cubrir (ruedas prensa|plenos|sucesos|elecciones); (periodista|reportero|corresponsal) (diario|radio|televisión|freelance|agencia); (redactor|redactora) (periódico|diario|informativos|revista|sección)
fact-checking:
  en: (verify|check|corroborate) (facts|sources|quotes|claims) (articles|stories|publication|accuracy); (debunk|fact-checker); fact-checked
  es: (contrastar|verificar) (fuentes|informaciones|noticias); (desmentir|verificar) bulos; verificación datos (artículos|reportajes)
interviewing-sources:
  en: interview (sources|experts|officials|executives|artists|athletes|guests) (articles|stories|features|podcast); (cultivate|develop) sources; on-camera interviews
  es: entrevistar (fuentes|expertos|políticos|artistas|deportistas|invitados); (realizar|hacer) entrevistas (reportajes|programa|revista|podcast); agenda fuentes
copy-editing:
  en: (edit|copyedit|line-edit|sub-edit) (articles|manuscripts|copy|reports|submissions|books); edit (clarity|grammar|style|tone); (copy editor|sub-editor); (Chicago Manual|house style)
  es: (editar|corregir|revisar) (artículos|manuscritos|originales|libros|textos) (estilo|claridad|autores|redactores|editorial); (corrector|correctora) (estilo|editorial); editing manuscritos
proofreading:
  en: (proofread|proofreader); (check|correct|review) (spelling|grammar|punctuation|typos); (check|review|mark) (page proofs|galleys); (proof|proofed) (briefs|pleadings|manuscripts|decks|newsletters)
  es: (corregir|revisar) (ortografía|erratas|gramática|galeradas|puntuación); (corrector|correctora) (ortotipográfico|pruebas|textos)
ap-style:
  en: AP (guidelines|format|standards) (writing|edit|copy); Associated Press (guidelines|standards)
  es: (manual|normas) Associated Press
style-guides:
  en: (Chicago Manual|AP Stylebook|house style|editorial guidelines); (AMA|APA|MLA|Microsoft) style; (create|maintain|enforce) editorial standards
  es: (manual|normas) estilo; normas (APA|Vancouver|editoriales); Fundéu
scriptwriting:
  en: (write|wrote|draft) (scripts|screenplays|treatments) (video|film|podcast|TV|radio|commercials|YouTube); (screenwriter|scriptwriter|screenplay); Final Draft
  es: (escribir|redactar|elaborar) guiones (vídeo|cine|podcast|televisión|radio|spots|reels); (guionista|guionizar); guion (literario|técnico)
cinematography:
  en: (cinematographer|director photography); (light|lit|shoot|shot) (short films|features|music videos|commercials); (ARRI Alexa|RED camera)
  es: (director|directora) fotografía; iluminar (cortometrajes|videoclips|spots|largometrajes); ARRI Alexa
subtitling:
  en: (add|create|time|write|wrote|translate) (subtitles|closed captions); (SRT files|Aegisub|EZTitles|Subtitle Edit)
  es: subtitular; (crear|añadir|sincronizar|traducir) subtítulos; (Aegisub|EZTitles|Subtitle Edit)
post-production:
  en: (edit|editing) (color|colour|grade) (sound|audio|mix); (conform|online edit|deliver masters); (supervise|manage) post (workflow|schedule) (video|film); (DaVinci Resolve|After Effects) (finishing|edit)
  es: (montaje|edición) (etalonaje|color) (sonido|audio|grafismo); (conformado|masterizado) (vídeo|piezas); (posproducir|postproducir)
creative-writing:
  en: (write|wrote|publish|published) (novel|short stories|poetry|fiction|plays); (literary|fiction|poetry) (prize|magazine|award)
  es: (escribir|publicar) (novela|relatos|poesía|cuentos|poemario); (premio|certamen|taller) (literario|relato|poesía)
ghostwriting:
  en: (ghostwrite|ghostwrote|ghostwritten|ghostwriter); (write|wrote) behalf (executives|CEO|founders)
  es: (ghostwriter|escritor fantasma); (redactar|escribir) nombre (directivos|CEO|terceros)
performing-arts:
  en: (perform|performed|act|acted|dance|danced) (stage|productions|musicals|festivals|tour); (actor|actress|dancer|musician) (professional|company|ensemble); (drama school|conservatory)
  es: (actuar|bailar|interpretar) (escenario|obras teatro|musicales|festivales|gira); (actor|actriz|bailarín|bailarina|músico) (profesional|compañía); arte dramático; conservatorio (danza|música)
theatre:
  en: (act|acted|direct|stage|perform) (plays|musicals|Shakespeare); stage (manager|productions); (drama|improv) (company|troupe|club)
  es: (actuar|dirigir|montar|representar) (obras|montajes) (teatrales|teatro); (compañía|grupo) teatral; (dramaturgia|arte dramático)
piano:
  en: (pianist|keyboardist); (play|teach|taught) (piano|keyboards); accompanist choir
  es: (pianista|teclista); (tocar|clases|profesor) piano
guitar:
  en: guitarist; (play|teach|taught) guitar
  es: guitarrista; (tocar|clases|profesor) guitarra
singing:
  en: (vocalist|soprano|baritone|singer); (sing|sang) (choir|band|weddings|solo); (voice|vocal) (lessons|coach)
  es: (vocalista|soprano|barítono); cantante (grupo|orquesta|solista); cantar (coro|orquesta|grupo|bodas); técnica vocal
