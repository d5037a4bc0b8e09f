# Hair
hairdressing:
  en: (cut|color|colour|style|blow-dry) hair; (hair|salon) stylist; hairdresser; cuts (colors|colours); behind chair salon; (booth|chair) rental; balayage; foils highlights; blowouts; hair salon; Redken; Wella; updos; barber; perms
  es: (cortar|teñir|peinar|secar) (pelo|cabello|clientas); peluquera; cortes (tintes|color|peinados); (lavar|marcar) peinar; mechas; balayage; brushing; recogidos novia; oficiala peluquería; estilista salón; lavacabezas; Wella; Schwarzkopf; keratina; barbero
hairdressing-qualification:
  en: (NVQ|VTCT|diploma) (hairdressing|barbering); cosmetology school; barber (school|license); City Guilds hairdressing
  es: (ciclo|FP|técnico|CFGM|academia) peluquería; estilismo dirección peluquería; IMPQ0208; certificado profesionalidad peluquería
hair-cutting:
  en: (cut|trim|layer) hair; (precision|dry|razor|clipper|scissor) cuts; bobs layers; pixie cuts; (women's|men's|children's|ladies) cuts; cut finish; restyles; fades tapers
  es: cortes (señora|caballero|unisex|mujer|infantil|tendencia); corte (tijera|navaja); cortes (tintes|color|peinados|mechas); (corto|cortar) (pelo|cabello|puntas|flequillo); desfilados; corte (degradado|bob)
hair-colouring:
  en: (color|colour) (correction|formulation|services) hair; root (touch-ups|tint); (bleach|tone|tint|dye) hair; grey coverage; colorist; Shades EQ; Koleston; cuts (colors|colours); vivids; toners glosses
  es: teñir; decoloraciones; matizar (rubios|cabello|pelo); baño color; (retoque|tinte) raíces; (cubrir|cobertura) canas; colorista; cortes color; Koleston; Majirel; tinturas cabello
hair-highlights:
  en: (full|partial|half) (foils|highlights); babylights; lowlights; foilyage; blonding; highlights (balayage|color|colour)
  es: babylights; (reflejos|luces|claritos|visos) (cabello|tinte|pelo); papel plata mechas; californianas; iluminaciones cabello
balayage:
  en: hand-painted highlights; ombre hair; foilyage; lived-in color; AirTouch
  es: californianas; mechas (mano|barridas); mechas ombré; melting color; AirTouch
hair-styling:
  en: (curl|style|set|straighten) hair; (flat|curling) iron; (bridal|wedding|prom|event) hair; blowouts; roller sets; silk press; updos
  es: (ondas|tenacillas|rulos) (pelo|cabello|plancha); lavar (marcar|peinar); (peinar|peinado) (novias|fiesta|eventos); semirrecogidos; brushing; planchado cabello; marcados rulos
blow-drying:
  en: blowdry; round brush; (wash|cut) blow dry; Drybar; diffuse curls
  es: (secar|secado) (pelo|cabello); secador cepillo; lavar (secar|peinar); cepillado cabello; blower cabello
updos:
  en: (bridal|wedding|prom|occasion|formal) hair; chignons; upstyles; hair ups
  es: peinados (novia|fiesta|madrina|ceremonia|comunión); moños; semirrecogidos; chongos peinado
hair-braiding:
  en: cornrows; (box|knotless|French|Dutch) braids; locs twists; protective styles
  es: trenzas (africanas|boxeadora|raíz); rastas; trenzar pelo
hair-washing:
  en: (shampoo|wash|rinse|condition) (hair|clients); backwash; shampoo bowl; scalp massage
  es: lavacabezas; (lavar|aclarar) (cabezas|pelo|cabello); masaje capilar; lavar (peinar|marcar); champú mascarilla
hair-treatments:
  en: Olaplex; K18; deep conditioning; (scalp|bond|protein) treatments; hair masks; Kerastase
  es: Olaplex; (hidratación|botox|nutrición|reconstrucción) capilar; tratamientos (anticaída|anticaspa); Kérastase; (mascarillas|ampollas) cabello; baño crema
hair-straightening:
  en: Brazilian blowout; relaxers; Japanese straightening; smoothing treatments; keratin
  es: keratina; queratina; alisado (brasileño|japonés|orgánico); taninoplastia; nanoplastia; desrizado
hair-and-scalp-analysis:
  en: (assess|analyze|analyse) (hair|scalp); (strand|porosity|elasticity) tests; trichology; hair consultations
  es: (analizar|valorar|diagnosticar|diagnóstico) (cabello|cabelludo); tricología; microcámara capilar; prueba mecha
hair-extensions:
  en: (tape-in|sew-in|hand-tied|fusion|micro-ring) extensions; wefts; Great Lengths; weaves hair
  es: extensiones (adhesivas|queratina|cosidas|cortina|keratina); (colocar|poner) extensiones pelo; microring
barbering:
  en: barber; barbershop; (clipper|gents|men's) cuts; fades tapers; line-ups clippers; beard trims; scissor over comb
  es: barbero; cortes (masculinos|hombre|caballero); (degradados|fade) barba; corte máquina navaja; barber shop; arreglar barbas
perming:
  en: (perm|spiral|body) wave; perm (rods|solution); texture services hair
  es: (rizado|ondulación) permanente; bigudíes; moldeador cabello; cambios forma permanente
beard-grooming:
  en: (trim|shape|sculpt|line) (beards|moustaches|mustaches); beard (trims|design|oil)
  es: (arreglar|perfilar|recortar|diseño|ritual) barbas; corte barba; bigote barba
fade-haircuts:
  en: (low|mid|high|taper|burst|bald) fade; tapers line-ups; clipper blending
  es: (low|mid|high|taper) fade; desvanecidos; degradé corte; corte fade
wet-shaving:
  en: (cut-throat|straight) razor; hot (towel|lather); (head|traditional) shaves
  es: (afeitar|afeitado|rasurado) (navaja|tradicional); toalla caliente; ritual afeitado

# Beauty
beauty-therapy:
  en: esthetician; beautician; beauty (therapist|salon); facials waxing; (lash|brow) (treatments|services); treatment room (spa|clients|salon); manicures pedicures; Dermalogica; Elemis; med spa; body wraps; HydraFacial; skin treatments
  es: esteticista; (centro|cabina|salón) (estética|belleza); (trabajo|tratamientos) cabina; faciales corporales; (higiene|limpieza) facial; depilación (cera|láser); manicura pedicura; cejas pestañas; cosmetóloga; cosmiatra; aparatología; presoterapia; Germaine Capuccini
skin-care:
  en: (recommend|prescribe|advise) (skincare|serums|SPF); (skincare|home-care) (routines|regimens); (acne|rosacea|hyperpigmentation|anti-aging) (treatments|clients); skin (types|concerns); Dermalogica; SkinCeuticals; retinol
  es: rutinas (faciales|skincare|cosméticas); (recomendar|asesorar) (cosmética|cremas|sérums); (tratamientos|pieles) (acné|antiedad|manchas|rosácea); tipo piel; activos cosméticos; apoyo domiciliario cosmética; dermocosmética
skin-analysis:
  en: (assess|analyze|analyse|evaluate) skin (type|concerns|clients); face mapping; Fitzpatrick; Wood's lamp; VISIA; skin consultations
  es: (analizar|valorar|diagnosticar|análisis) (piel|cutis) (tipo|facial|clienta); fototipo; (luz|lámpara) Wood; biotipo cutáneo; dermoanalizador
facials:
  en: HydraFacial; extractions (masks|blackheads|exfoliation); (custom|anti-aging|acne|signature) facial; LED (therapy|mask); facial massage; high frequency skin; CACI
  es: (higienes|limpiezas|hidratación|masaje|radiofrecuencia) faciales; extracción (comedones|impurezas); Hydrafacial; faciales corporales; Kobido; tratamientos (antiedad|antimanchas); peeling ultrasónico
chemical-peels:
  en: (glycolic|salicylic|lactic|TCA|Jessner|enzyme) peels; VI Peel; skin peels
  es: peeling (glicólico|salicílico|ácidos|mandélico|enzimático); ácido glicólico; peelings faciales
microneedling:
  en: collagen induction; SkinPen; dermaroller; Morpheus8
  es: micropunción; Dr Pen; dermaroller; inducción colágeno
microdermabrasion:
  en: microderm; diamond (tip|peel); hydradermabrasion
  es: punta diamante; microdermabrasión; hidrodermoabrasión
dermaplaning:
  en: dermaplane; dermablading; blade exfoliation
  es: dermaplanning; exfoliación bisturí
body-treatments:
  en: body (wraps|scrubs|contouring|sculpting|polish); cellulite treatments; CoolSculpting; Endermologie; salt glow
  es: tratamientos (reductores|reafirmantes|anticelulíticos); envolturas corporales; (exfoliación|peeling|remodelación) corporal; faciales corporales; masaje (reductor|modelador); vendas frías; criolipólisis
spray-tanning:
  en: spray tans; (airbrush|sunless) tanning; St Tropez; Sienna X
  es: bronceado (DHA|orgánico); bronceado caña azúcar; autobronceado pistola
aesthetic-equipment:
  en: (radiofrequency|microcurrent|galvanic|IPL|LED) (treatments|facials|devices); HydraFacial; CoolSculpting; HIFU; Candela; Endermologie; ultrasonic cavitation
  es: radiofrecuencia (facial|corporal); presoterapia; cavitación; Indiba; LPG; HIFU; láser diodo; vacumterapia; criolipólisis; luz pulsada; electroestética
pressotherapy:
  en: compression (boots|suit) lymphatic; Ballancer; Normatec
  es: (botas|traje) (preso|compresión) drenaje; drenaje mecánico; Ballancer
ultrasonic-cavitation:
  en: (fat|ultrasound|body) cavitation; lipocavitation
  es: ultracavitación; ultrasonidos (reductores|grasa); lipocavitación
indiba:
  en: 448 kHz; capacitive resistive radiofrequency
  es: 448 kHz; radiofrecuencia capacitiva resistiva; Deep Beauty
hair-removal:
  en: (bikini|Brazilian|leg|facial) wax; sugaring; laser hair; IPL hair; threading brows; electrolysis
  es: depilar; cera (caliente|tibia|fría); láser (diodo|alejandrita); ingles (brasileñas|axilas); fotodepilación; depiladora
waxing:
  en: (Brazilian|Hollywood|bikini|leg|brow|intimate) wax; (hard|strip|hot|soft) wax; European Wax Center; Lycon
  es: cera (caliente|tibia|roll-on|chocolate); depilar cera; ingles brasileñas; cera (piernas|axilas|cejas); sistema español depilación
laser-hair-removal:
  en: (diode|alexandrite|YAG) laser hair; Soprano (Ice|Titanium); GentleMax; IPL hair; laser technician
  es: láser (diodo|alejandrita|Soprano|neodimio); luz pulsada vello; SHR; (sesiones|técnica|operadora) láser vello
threading:
  en: thread (brows|eyebrows|lip); waxing threading; brow threading
  es: cejas hilo; depilar hilo; hilo hindú
electrolysis-hair-removal:
  en: electrologist; thermolysis; Apilus
  es: electrodepilación; termólisis; Apilus
nail-care:
  en: manicures; pedicures; nail (tech|technician|salon); cuticle (care|work); (shape|file|polish) nails; acrylics gels; Shellac; BIAB; dip powder
  es: manicuras; pedicuras; manicurista; cutículas; (limar|esmaltar|pintar) uñas; semipermanente; torno uñas; (salón|centro) uñas; Gelish
manicure:
  en: mani-pedi; (gel|Russian|French|spa) mani; cuticle (care|work); manicurist; file polish nails
  es: manicurista; (retirar|repujar) cutículas; limado esmaltado; (belleza|arreglo) manos; manos pies esmaltado
pedicure:
  en: mani-pedi; (spa|gel) pedi; callus (removal|peel); foot (soak|scrub)
  es: pedicurista; (eliminar|retirar) (durezas|callosidades); (belleza|spa|arreglo) pies; manos pies esmaltado
gel-polish:
  en: Shellac; Gelish; BIAB; soak-off gel; gel (overlay|nails); rubber base
  es: semipermanente; Gelish; Shellac; base rubber; esmaltado gel; kapping
nail-extensions:
  en: Gel-X; (builder|hard) gel; polygel; (full|new) sets nails; infills nails; tips overlays; acrylics nails
  es: uñas (gel|porcelana|acrigel|polygel); polygel; acrygel; soft gel; rellenos uñas; tips moldes
acrylic-nails:
  en: acrylics (fills|sets|infills|gels); liquid powder nails; acrylic (sets|overlays); monomer nails
  es: uñas (porcelana|acrílico); acrílico gel; monómero uñas; esculpido acrílico
nail-art:
  en: (hand-painted|3D|chrome|ombre) nails; nail (artist|stamping|gems); French tips
  es: uñas (decoradas|3D); mano alzada uñas; baby boomer uñas; encapsulados uñas; efecto espejo uñas
makeup:
  en: (apply|do|did) makeup; makeup artist; makeovers; (editorial|prom|SFX|airbrush|occasion) makeup; (shade|foundation) matching; contouring highlighting; MUA
  es: maquillar; maquilladora; maquillista; maquillaje (social|fiesta|día|noche|editorial); automaquillaje; caracterización FX; contouring
bridal-makeup:
  en: (wedding|brides|bridesmaids) makeup; bridal (trials|parties|looks)
  es: (maquillar|maquillaje) (novias|bodas|madrinas); pruebas novia; maquillaje nupcial
eyelash-extensions:
  en: (classic|volume|hybrid|Russian) lashes; lash (fills|infills|sets|artist|tech)
  es: volumen ruso; lashista; pestañas (volumen|clásicas|híbridas|mink); relleno pestañas
lash-lifting:
  en: LVL lashes; lash perm; lift tint lashes
  es: (rizado|ondulación|laminado) pestañas; lifting tinte pestañas; lash lift
eyebrow-shaping:
  en: (shape|wax|tweeze|map|thread) (brows|eyebrows); HD Brows; brow (artist|bar|mapping)
  es: (depilar|depilación|diseñar|perfilar|arreglar|visagismo) cejas; cejas (hilo|pinza|cera)
brow-lamination:
  en: laminate brows; brow (lift|perm)
  es: (planchado|laminar|lifting) cejas; brow lamination
permanent-makeup:
  en: PMU; (powder|ombre|nano) brows; lip blush; (eyeliner|brow) tattoo; SPMU
  es: microshading; dermopigmentación; (delineado|labios|cejas) permanente; micropigmentadora; dermógrafo
microblading:
  en: PhiBrows; hair-stroke brows; brow feathering
  es: PhiBrows; cejas tebori
tattooing:
  en: tattoo (artist|apprentice|studio|machine); blackwork; cover-ups tattoos; fine line tattoos
  es: tatuador; estudio tatuajes; blackwork; tattoo
image-consulting:
  en: (personal|wardrobe) (stylist|shopper); (color|colour) analysis clients; style consultations; makeovers; advise (looks|styles) suit
  es: personal shopper; (cambios|cambio) (look|imagen) (asesorar|clientas); (estudio|análisis) color personal; fondo armario; asesora imagen; aconsejar (corte|peinado)
visagism:
  en: face shape (cut|style|analysis); facial (morphology|proportions) styling
  es: (morfología|forma|estudio|óvalo) rostro; visagista; según facciones
salon-hygiene:
  en: (disinfect|sanitize|sterilize|sterilise) (combs|clippers|implements|brushes|tweezers); Barbicide; (clean|sanitize|disinfect) treatment (room|bed); state board sanitation; keep salon clean
  es: (desinfectar|esterilizar|higienizar) (peines|tijeras|útiles|cepillos|alicates|brochas|utillaje); (limpiar|limpieza|higiene|desinfección) (cabina|tocador|peluquería|camilla); Barbicide; higiénico sanitario (estética|tatuaje|micropigmentación)
salon-management:
  en: (manage|run|ran|own|open) (salon|spa|barbershop); (salon|spa) (manager|owner|director); (supervise|lead|led|manage) (stylists|estheticians|beauticians)
  es: (encargada|responsable|propietaria|gerente|directora) (peluquería|spa|barbería); (llevar|gestionar|dirigir|montar) (peluquería|spa|barbería); (encargada|dirigir|gestionar|propietaria) centro estética; coordinar (esteticistas|estilistas|peluqueras)
cosmetology-licence:
  en: licensed cosmetologist; state board cosmetology; cosmetology (operator|diploma)
  es: cosmetóloga (licenciada|titulada); matrícula cosmetología
esthetician-licence:
  en: (licensed|master) (esthetician|aesthetician); CIDESCO; CIBTAC; (VTCT|ITEC|diploma) beauty therapy
  es: (ciclo|FP|CFGM|CFGS|grado) estética; estética integral bienestar; esteticista titulada; CIDESCO

# Massage and spa
massage:
  en: massage therapist; (Swedish|Thai|chair|shiatsu|therapeutic) massage; deep tissue; trigger point; myofascial release; bodywork clients; masseuse; hot stone; cupping; effleurage
  es: masajista; quiromasajista; masajear; descontracturantes; masaje (terapéutico|tailandés|circulatorio|espalda|ayurvédico); drenaje linfático; shiatsu; puntos gatillo; liberación miofascial; piedras calientes; ventosas masaje
relaxation-massage:
  en: (relaxing|aromatherapy|holistic|full-body|couples) massage; Swedish deep tissue; effleurage; lomi lomi
  es: masajes (antiestrés|relax|californiano|sensitivo|aromático); relajantes descontracturantes; lomi lomi
deep-tissue-massage:
  en: deep tissue; trigger point; myofascial release; neuromuscular therapy; remedial massage
  es: descontracturantes; (tratar|aliviar) contracturas; puntos gatillo; masaje (terapéutico|profundo); liberación miofascial
sports-massage:
  en: (pre-event|post-event|recovery) massage; massage athletes; soft tissue (therapy|release)
  es: (masaje|masajes) (descarga|precompetición|deportistas); descarga muscular; masajista (equipo|club)
lymphatic-drainage:
  en: MLD; Vodder; (lymphatic|post-op) massage; lymphedema therapy
  es: DLM; Vodder; masaje (drenante|linfático|postoperatorio); drenajes postquirúrgicos; linfedema
reflexology:
  en: reflexologist; foot (reflex|pressure) points; zone therapy
  es: reflexoterapia; reflexóloga; masaje podal
wood-therapy:
  en: maderotherapy; wood sculpting body
  es: masaje (maderas|madera); rodillos madera
hot-stone-massage:
  en: (hot|basalt|heated) stones; lava shells
  es: piedras (calientes|volcánicas); masaje geotermal
prenatal-massage:
  en: massage (pregnant|expectant); (maternity|postnatal) massage
  es: masajes (embarazadas|gestantes|embarazo)
massage-therapy-licence:
  en: MBLEx; NCBTMB; certified massage therapist; CAMTC; ITEC massage
  es: (título|diploma|titulada) (quiromasaje|quiromasajista|masoterapia); MBLEx
spa-treatments:
  en: body (wraps|scrubs); spa (therapist|rituals|packages); hydrotherapy; Vichy shower; hammam; ESPA; Elemis
  es: (rituales|terapeuta|circuito) spa; envolturas (algas|barro|chocolate); ducha Vichy; hidroterapia; chocolaterapia; balneario tratamientos; hammam; talasoterapia
aromatherapy:
  en: essential oils (blend|massage|treatments); aromatherapist
  es: aceites esenciales (masaje|tratamientos|mezclas); masaje aromático
lash-and-brow-tinting:
  en: tint (lashes|brows|eyebrows|eyelashes); henna brows; lift tint
  es: (teñir|tinte|tintura) (cejas|pestañas); henna cejas; lifting tinte

# Fitness
fitness-instruction:
  en: (train|coach|instruct) (clients|members) (gym|exercise|workouts|lifting); gym floor; (correct|demonstrate|teach|taught) (exercise|lifting) (form|technique); (personal|fitness) trainer; (gym|fitness) instructor; (lead|led|design) workouts; (teach|taught|lead|led) (HIIT|spin|circuits|bootcamp); spot members; gym inductions; workout plans
  es: (monitor|instructor|técnico) (gimnasio|fitness|musculación); entrenador personal; (corregir|enseñar|explicar) (técnica|ejecución|postura) ejercicios; (tablas|rutinas) (ejercicios|socios|gimnasio); (asesorar|atender) socios (sala|gimnasio); (impartir|imparto|dirigir) (spinning|pilates|zumba|GAP|funcional); clases dirigidas; peso libre; entrenar clientes; sala fitness
personal-training:
  en: personal trainer; (one-on-one|1:1|PT|private) (sessions|clients) (gym|fitness|workouts); train private clients; online (fitness|nutrition) coaching; body transformation; Trainerize
  es: entrenador personal; (sesiones|entrenamientos) individuales (clientes|gimnasio); entrenar clientes; entrenamiento (domicilio|online); personal trainer; recomposición corporal
exercise-programming:
  en: (design|write|wrote|create|build|tailor) (workouts|exercise|fitness|strength) (plans|programs|programmes|routines); periodization; periodisation; progressive overload; mesocycles; (plan|design) (practices|drills); progressions regressions; sequence classes
  es: (diseñar|elaborar|planificar|programar|adaptar) (entrenamientos|rutinas); (tablas|planes|programas) (ejercicio|entrenamiento); periodización; mesociclos; microciclos; (control|progresión) cargas entrenamiento; preparar sesiones (entrenamiento|pilates|yoga)
fitness-assessment:
  en: (body|postural|movement) (composition|assessments|screens); PAR-Q; InBody; 1RM testing; VO2 max; functional movement screen; skinfold
  es: (test|pruebas|valoraciones) (físicas|fuerza|resistencia) (socios|clientes|deportistas|jugadores); composición corporal; bioimpedancia; InBody; valoración (postural|inicial) (socios|entrenamiento); PAR-Q; Course Navette; pliegues cutáneos
exercise-physiology:
  en: VO2; lactate threshold; heart rate zones; metabolic testing; exercise science; graded exercise tests; energy systems training
  es: VO2; umbral (lactato|anaeróbico); zonas frecuencia cardíaca; pruebas esfuerzo; CAFYD; adaptaciones fisiológicas entrenamiento
strength-and-conditioning:
  en: (Olympic|barbell) (lifts|lifting); (resistance|weight) training; plyometrics; speed agility; powerlifting; hypertrophy; CSCS strength; strength coach; free weights
  es: preparador físico; musculación; hipertrofia; pliometría; halterofilia; (fuerza|potencia) (resistencia|velocidad) entrenar; peso libre; pretemporada; powerlifting; tonificación
functional-training:
  en: kettlebells; circuit training; bootcamp workouts; battle ropes; Hyrox; F45; TRX; calisthenics
  es: kettlebells; (clases|circuitos|ejercicios) funcionales; cross training; TRX; Hyrox; calistenia; pesas rusas
crossfit:
  en: WODs; CF-L1; CF-L2; metcons
  es: WOD; CF-L1; coach box; crosstraining
suspension-training:
  en: suspension (straps|trainer); gymnastic rings workouts
  es: TRX; (ejercicios|clases) suspensión
senior-fitness:
  en: SilverSneakers; (chair|seated) (exercise|yoga|aerobics); (exercise|fitness|classes) seniors; active aging classes; falls prevention exercise
  es: gerontogimnasia; gimnasia (mantenimiento|suave); (gimnasia|ejercicio|pilates|clases) (mayores|jubilados); gimnasia tercera edad; gimnasia silla
group-fitness:
  en: (teach|taught|lead|led|instruct) (spin|HIIT|Zumba|aerobics|bootcamp|barre|circuits|Pilates|yoga); (exercise|fitness|studio) classes; Les Mills; BodyPump; cue choreography; Orangetheory; class playlists
  es: (impartir|imparto|dirigir|doy|monitor) (spinning|zumba|pilates|aeróbic|GAP|yoga|step|tonificación|aquagym); AADD; Les Mills; BodyPump; sesiones (colectivas|coreografiadas); ciclo indoor; clases grupales gimnasio
group-fitness-certificate:
  en: AFAA; ACE group fitness; Exercise to Music; Les Mills certified; ZIN Zumba
  es: (certificado|título|titulación) (FEDA|Orthos|aeróbic); AFDA0110; instructor certificado (Zumba|Les Mills)
hiit:
  en: Tabata; interval (workouts|classes); EMOM; AMRAP; Les Mills GRIT
  es: Tabata; entrenamiento interválico; intervalos alta intensidad; EMOM; AMRAP
stretching:
  en: warm-ups cool-downs; (mobility|flexibility) (work|drills|classes|exercises); assisted stretch; foam rolling; PNF stretch
  es: calentamiento (vuelta calma|estiramientos); movilidad articular; (clases|ejercicios|trabajo) flexibilidad; stretching; elongación
gym-inductions:
  en: (induct|orient|onboard) (new|gym) members; (demonstrate|show|explain) (gym|cardio|weight) (equipment|machines); equipment orientations
  es: (explicar|enseñar) (máquinas|aparatos) (socios|usuarios|abonados); (acogida|bienvenida|orientar) nuevos (socios|abonados); primera rutina
yoga:
  en: vinyasa; hatha; ashtanga; asanas; pranayama; (yin|restorative|Bikram) classes; Iyengar
  es: vinyasa; hatha; ashtanga; asanas; pranayama; kundalini; Iyengar
yoga-teacher-certification:
  en: RYT-200; RYT-500; Yoga Alliance; YTT; 200-hour yoga
  es: Yoga Alliance; (200|500) horas yoga; (formación|profesorado|instructorado) yoga; RYT
pilates:
  en: reformer (classes|sessions|mat); Stott; BASI; Wunda chair; matwork; Balanced Body
  es: reformer; Stott; (monitora|instructora|clases) pilates; pilates (suelo|mat|aparatos); Polestar
pilates-certification:
  en: (Stott|BASI|Polestar|APPI) (certified|trained|diploma); NCPT; comprehensive Pilates training; certified Pilates
  es: (formación|título|certificado|curso|instructorado) pilates; Polestar; Stott
reformer-pilates:
  en: reformer (classes|sessions|mat); Wunda chair; Megaformer; Lagree; Pilates apparatus
  es: reformer; pilates (aparatos|máquina); Cadillac (silla|barril)
indoor-cycling:
  en: (spin|cycle|cycling) instructor; (teach|taught) spin; RPM Les Mills; SoulCycle; Schwinn certified
  es: (clases|monitor|sesiones) (cycling|ciclo) (gimnasio|sala|dirigidas); Bestcycling; RPM Les Mills; indoor cycling
zumba:
  en: ZIN; dance fitness; Latin dance (cardio|workout)
  es: ZIN; (baile|ritmos) (fitness|latinos) clases; baile entretenido; rumbaterapia
les-mills:
  en: BodyCombat; BodyBalance; BodyAttack; BodyPump; BodyStep; Sh'Bam
  es: BodyCombat; BodyBalance; BodyAttack; BodyPump; Body (Combat|Balance|Pump)
bodypump:
  en: Body Pump; (barbell|pump) classes
  es: Body Pump; clases pump
aqua-fitness:
  en: (aqua|water|pool) (classes|exercise|workouts); aquafit; Aqua Zumba
  es: aquaeróbic; acuagym; hidrogimnasia; actividades dirigidas (acuáticas|agua); aquabike
hypopressive-exercise:
  en: hypopressives; Low Pressure Fitness
  es: abdominales hipopresivos; Low Pressure Fitness; método Caufriez
personal-trainer-certificate:
  en: NASM; ACE CPT; ACSM CPT; NSCA; ISSA trainer; Level 3 personal; CIMSPA; REPs Level
  es: NSCA; NASM; (curso|certificado|titulado|máster) entrenamiento personal; técnico acondicionamiento físico; AFDA0210; TSAF

# Sport and recreation
sports-coaching:
  en: coach (athletes|players|varsity|squad|youth); (run|ran|lead|led|plan) (practices|drills); (head|assistant) coach; player development; (game|match) (tactics|strategy|film); (teach|taught|coach) (soccer|football|tennis|swimming|basketball|rugby|gymnastics|skiing); (U10|U12|U14|U16) team; junior varsity; tryouts; prepare athletes competition
  es: entrenar (jugadores|deportistas|atletas|nadadores|niños); (entrenador|entrenadora) (fútbol|baloncesto|club|equipo|balonmano); (categoría|equipo) (benjamín|alevín|cadete|prebenjamín|juvenil); escuelas deportivas; monitor deportivo; dirigir (entrenamientos|partidos); técnica táctica; iniciación deportiva; tecnificación; (clases|monitor) (tenis|pádel|natación|esquí|patinaje); deporte base; predeporte
sports-qualification:
  en: (BS|BSc|bachelor|degree) (kinesiology|sport); (BS|BSc|bachelor) exercise science; BTEC Sport; degree physical education
  es: INEF; CCAFYD; TSAF; técnico enseñanza animación sociodeportiva; (licenciatura|profesorado|magisterio|grado) educación física; grado ciencias deporte; técnico acondicionamiento físico
coaching-licence:
  en: UEFA (A|B|C) (licence|license); USSF license; FA Level; UKCC; NFHS certified; USPTA; LTA Level
  es: UEFA (B|C|Pro); entrenador nivel (1|2|I|II|III); entrenador nacional; técnico deportivo (superior|nivel); monitor nacional; título federativo
swimming-teacher-certificate:
  en: WSI; (STA|ASA) Level; Swim England (Level|teacher); ASCA Level; SEQ Level
  es: (curso|titulación|carnet) monitor natación; monitor RFEN; entrenador auxiliar natación
athletics-coaching:
  en: coach (sprinters|runners|hurdles|throwers); (track|running|cross-country) coach
  es: (monitor|entrenador|escuela) atletismo; entrenar (corredores|velocistas); técnica carrera
football-coaching:
  en: (coach|coached) (soccer|football); UEFA B; goalkeeper (coach|training); grassroots football; USSF
  es: (entrenador|monitor|entrenar|escuela) fútbol; fútbol base; entrenador porteros; UEFA B; director técnico fútbol
basketball-coaching:
  en: (coach|coached) basketball; AAU (coach|team); shooting ball-handling drills
  es: (entrenador|monitor|entrenar|escuela) (baloncesto|básquet|basquetbol); minibasket
tennis-coaching:
  en: (coach|teach|taught) tennis; tennis (lessons|pro|clinics); USPTA; LTA coach
  es: (monitor|profesor|entrenador|escuela) tenis; minitenis; RPT tenis
padel-coaching:
  en: (coach|teach|taught) padel; padel (lessons|clinics)
  es: (monitor|profesor|entrenador|escuela) pádel; clinics pádel
swimming-instruction:
  en: (teach|taught) (swim|swimming|strokes); swim (instructor|coach|teacher); learn-to-swim; stroke (technique|development); water confidence; parent baby swim
  es: (monitor|profesor|entrenador|instructor) natación; enseñar nadar; matronatación; natación (bebés|infantil|terapéutica|escolar); (familiarización|adaptación) (agua|acuático); perfeccionamiento estilos
boxing-coaching:
  en: (teach|taught|coach) (boxing|kickboxing); (pad|mitt) work; Boxercise
  es: (entrenador|monitor|clases) (kickboxing|fitboxing|box); manoplas saco
martial-arts:
  en: karate; judo; taekwondo; jiu-jitsu; muay thai; MMA; aikido; krav maga
  es: kárate; judo; taekwondo; jiu-jitsu; muay thai; MMA; aikido; cinturón negro dan
volleyball-coaching:
  en: (coach|coached) volleyball; setter hitter drills
  es: (entrenador|monitor|entrenar) (vóley|vóleibol|volley); minivoley
multi-sport-coaching:
  en: multi-sports; (coach|teach|taught) (various|multiple|range) sports; multi-skills sessions; sports camps
  es: predeporte; iniciación deportiva; juegos predeportivos; deportes alternativos; campus deportivo; (varios|distintos) deportes niños
dance-teaching:
  en: (teach|taught|teacher|instructor) (ballet|dance|salsa|ballroom|hip-hop); choreograph (recitals|routines|students); dance (studio|recitals); RAD ISTD
  es: (profesora|monitor|enseñar|impartir|imparto) (baile|danza|ballet|flamenco|bachata|sevillanas); (montar|crear) coreografías; (academia|escuela) (baile|danza); predanza
refereeing:
  en: (referee|officiate|umpire) (games|matches); match official; scorekeeper
  es: árbitro (fútbol|baloncesto|federado|partidos); pitar partidos; (comité|colegio) árbitros; oficial mesa
sports-facility-management:
  en: (manage|run|ran|oversee|oversaw) (gym|pool|arena); (manage|run|oversee) (leisure|sports|recreation|fitness) (centre|center|club); (gym|aquatics|fitness) (manager|director); (court|pitch) bookings; class timetable
  es: (dirigir|gestionar|coordinar|encargado|director) (gimnasio|polideportivo); (dirigir|coordinar|director|gerente) (centro|club|complejo) deportivo; coordinar monitores; (reservas|alquiler) pistas; parrilla actividades
lifeguarding:
  en: lifeguard; (supervise|scan|patrol|monitor|guard) (swimmers|beach|poolside); rescue swimmers; enforce pool rules; spinal (board|injury) water; rescue (tube|board); drowning prevention
  es: socorrista; guardavidas; (vigilar|vigilancia) (bañistas|piscina|playa); (rescatar|rescates) (bañistas|agua|mar); prevenir ahogamientos; torre vigilancia playa; normas piscina; lámina agua
lifeguard-certificate:
  en: (certified|qualified) lifeguard; Red Cross lifeguarding; RLSS; StarGuard; Ellis lifeguard; NVBLQ
  es: socorrista (titulado|acreditado|homologado); (curso|carnet|técnico) (socorrista|salvamento); AFDP0109; AFDP0209; registro socorristas
recreation-activities:
  en: (lead|led|plan|run|ran|organize) (games|crafts|outings) (children|residents|campers|guests|seniors); activity (calendar|leader|coordinator); bingo residents; (camp|recreation) (counselor|leader); holiday club; scavenger hunts; scout leader; playworker; entertain residents
  es: (organizar|dinamizar|dirigir|preparar) (juegos|gymkhanas|yincanas|veladas); (monitor|monitora) (ocio|campamento|ludoteca); monitor tiempo libre; animador (sociocultural|infantil); talleres (manualidades|lúdicos); actividades lúdicas; bingo residentes; ludoteca; esplai; monitor scout; (fiestas|excursiones) (residentes|usuarios|mayores); recreación niños
group-activities:
  en: (lead|led|run|ran|facilitate) group (games|sessions|activities|exercises); icebreakers; team games; circle time; (lead|led|run|ran) workshops (children|residents|youth)
  es: dinámicas (grupo|grupales|cohesión); dinamizar (talleres|actividades|sesiones|juegos); juegos cooperativos; (dirigir|conducir) (actividades|sesiones) grupales; rompehielos; gymkhanas
summer-camps:
  en: camp (counselor|leader|director); campers; (day|overnight|residential|holiday) camp; Camp America; playscheme
  es: monitor (campamento|colonias|campus); (escuela|campus|casal) verano; casal estiu; acampados; campamento urbano; curso verano niños
outdoor-activities:
  en: (lead|led|guide|instruct) (hikes|kayaking|canoeing|climbing|archery|rafting); (high|low) ropes; orienteering; bushcraft; Duke Edinburgh expeditions; zip line
  es: (monitor|guiar|guía|rutas) (senderismo|escalada|piragüismo|kayak|barranquismo|rafting); tirolina; tiro arco; turismo activo; multiaventura; acampadas; carreras orientación
leisure-monitor-certificate:
  en: Playwork Level (2|3); diploma playwork
  es: (curso|diploma|titulación|carnet) monitor (ocio|tiempo); SSCB0209; (director|coordinador) tiempo libre título; dinamización actividades tiempo libre
