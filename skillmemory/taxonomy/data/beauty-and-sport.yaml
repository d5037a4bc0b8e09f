# Hair
- slug: hairdressing
  kind: practice
  en: [Hairdressing, hair services, hairdressing services]
  es: [Peluquería, servicios de peluquería, técnicas de peluquería, estilismo capilar]
- slug: hairdressing-qualification
  kind: licence
  en: [Hairdressing qualification, NVQ in Hairdressing]
  es: [Título de peluquería, grado medio de peluquería, técnico en peluquería y cosmética capilar]
  related: [hairdressing, cosmetology-licence]
- slug: hair-cutting
  kind: practice
  en: [Hair cutting, haircuts, cutting hair]
  es: [Corte de pelo, corte de cabello, cortar el pelo]
  broader: [hairdressing]
  implies: [hairdressing]
- slug: hair-colouring
  kind: practice
  en: [Hair colouring, hair coloring, hair color, hair colour, hair dyeing]
  es: [Coloración del cabello, coloración, tintes, colorimetría, coloración capilar, aplicación de tintes]
  everyday: [coloración, tintes, colorimetría]
  broader: [hairdressing]
  implies: [hairdressing]
- slug: hair-highlights
  kind: practice
  en: [Hair highlights, foil highlights, hair highlighting]
  es: [Mechas, técnicas de mechas, rayitos]
  broader: [hair-colouring]
  implies: [hair-colouring]
- slug: balayage
  kind: practice
  en: [Balayage]
  es: [Balayage, mechas balayage]
  broader: [hair-highlights]
  implies: [hair-highlights]
- slug: hair-styling
  kind: practice
  en: [Hair styling, styling hair]
  es: [Peinados, peinar, peinados y acabados]
  broader: [hairdressing]
  implies: [hairdressing]
- slug: blow-drying
  kind: practice
  en: [Blow-drying, blow-dry, blowouts]
  es: [Secado y brushing, brushing, secado de cabello]
  broader: [hair-styling]
- slug: updos
  kind: practice
  en: [Updos, hair-up styling]
  es: [Recogidos, peinados recogidos]
  everyday: [Recogidos]
  broader: [hair-styling]
  implies: [hair-styling]
- slug: hair-braiding
  kind: practice
  en: [Hair braiding, braiding]
  es: [Trenzas, trenzado de cabello]
  everyday: [braiding, Trenzas]
  broader: [hair-styling]
  implies: [hair-styling]
- slug: hair-washing
  kind: practice
  en: [Hair washing, shampooing hair, shampooing]
  es: [Lavado de cabello, lavado de cabezas, lavado de pelo]
  everyday: [shampooing]
  broader: [hairdressing]
- slug: hair-treatments
  kind: practice
  en: [Hair treatments, hair and scalp treatments]
  es: [Tratamientos capilares, tratamientos de cabello]
  broader: [hairdressing]
- slug: hair-straightening
  kind: practice
  en: [Hair straightening, keratin treatments, hair smoothing]
  es: [Alisado de cabello, alisados, tratamientos de keratina, alisado de queratina, alaciado, aplicación de keratina]
  everyday: [alisados]
  broader: [hair-treatments]
  implies: [hair-treatments]
- slug: hair-and-scalp-analysis
  kind: practice
  en: [Hair and scalp analysis]
  es: [Diagnóstico capilar]
  broader: [hair-treatments]
- slug: hair-extensions
  kind: practice
  en: [Hair extensions]
  es: [Extensiones de cabello, extensiones de pelo]
  broader: [hairdressing]
- slug: barbering
  kind: practice
  en: [Barbering, men's haircuts, men's hairdressing]
  es: [Barbería, peluquería de caballeros, corte de caballero, peluquería masculina]
  broader: [hairdressing]
  implies: [hairdressing, hair-cutting]
- slug: perming
  kind: practice
  en: [Perming, perms]
  es: [Permanente de cabello, permanentes, moldeados]
  everyday: [permanentes]
  broader: [hairdressing]
- slug: beard-grooming
  kind: practice
  en: [Beard grooming, beard trimming, shaving and beard trims]
  es: [Arreglo de barba, afeitado y arreglo de barba, perfilado de barba]
  broader: [barbering]
- slug: fade-haircuts
  kind: practice
  en: [Fade haircuts, fades, skin fades]
  es: [Cortes degradados, degradados]
  everyday: [fades, degradados]
  broader: [barbering]
  implies: [hair-cutting]
- slug: wet-shaving
  kind: practice
  en: [Wet shaving, hot towel shaves, straight razor shaves]
  es: [Afeitado clásico, afeitado a navaja]
  broader: [barbering]

# Beauty
- slug: beauty-therapy
  kind: practice
  en: [Beauty therapy, beauty treatments, esthetics, esthetic services]
  es: [Estética, tratamientos estéticos, tratamientos de belleza, estética y belleza, estética integral]
  everyday: [Estética]
- slug: skin-care
  kind: knowledge
  en: [Skin care, skincare advice, skincare consultations]
  es: [Cuidado de la piel, asesoramiento en cuidado de la piel]
  broader: [beauty-therapy]
- slug: skin-analysis
  kind: practice
  en: [Skin analysis]
  es: [Diagnóstico de la piel, diagnóstico facial]
  broader: [skin-care]
- slug: facials
  kind: practice
  en: [Facial treatments, facials, facial cleansing]
  es: [Tratamientos faciales, limpieza facial, higiene facial, estética facial, limpieza de cutis, limpiezas de cutis]
  everyday: [facials]
  broader: [beauty-therapy]
  implies: [beauty-therapy, skin-care]
- slug: chemical-peels
  kind: practice
  en: [Chemical peels]
  es: [Peeling químico, exfoliación química]
  broader: [facials]
  implies: [facials]
- slug: microneedling
  kind: practice
  en: [Microneedling, Dermapen]
  es: [Microneedling, Dermapen]
  broader: [facials]
  implies: [facials]
- slug: microdermabrasion
  kind: practice
  en: [Microdermabrasion]
  es: [Microdermoabrasión]
  broader: [facials]
- slug: dermaplaning
  kind: practice
  en: [Dermaplaning]
  es: [Dermaplaning]
  broader: [facials]
- slug: body-treatments
  kind: practice
  en: [Body treatments, body beauty treatments]
  es: [Tratamientos corporales, estética corporal]
  broader: [beauty-therapy]
  implies: [beauty-therapy]
- slug: spray-tanning
  kind: practice
  en: [Spray tanning]
  es: [Bronceado con aerógrafo]
  broader: [body-treatments]
- slug: aesthetic-equipment
  kind: equipment
  en: [Aesthetic equipment, beauty devices, electrical beauty treatments]
  es: [Aparatología estética, aparatología, aparatología facial y corporal]
  everyday: [aparatología]
  broader: [beauty-therapy]
- slug: pressotherapy
  kind: practice
  en: [Pressotherapy]
  es: [Presoterapia]
  broader: [aesthetic-equipment]
- slug: ultrasonic-cavitation
  kind: practice
  en: [Ultrasonic cavitation]
  es: [Cavitación]
  everyday: [Cavitación]
  broader: [aesthetic-equipment]
- slug: indiba
  kind: equipment
  en: [Indiba]
  es: [Indiba]
  broader: [aesthetic-equipment]
- slug: hair-removal
  kind: practice
  en: [Hair removal, depilation]
  es: [Depilación, técnicas de depilación]
  broader: [beauty-therapy]
- slug: waxing
  kind: practice
  en: [Waxing, body waxing, wax hair removal]
  es: [Depilación con cera, depilación a la cera]
  everyday: [Waxing]
  broader: [hair-removal]
  implies: [hair-removal]
- slug: laser-hair-removal
  kind: practice
  en: [Laser hair removal, diode laser hair removal]
  es: [Depilación láser, fotodepilación, depilación con láser de diodo, depilación definitiva]
  broader: [hair-removal]
  implies: [hair-removal]
- slug: threading
  kind: practice
  en: [Eyebrow threading, facial threading]
  es: [Depilación con hilo]
  broader: [hair-removal]
  implies: [hair-removal]
- slug: electrolysis-hair-removal
  kind: practice
  en: [Electrolysis hair removal]
  es: [Depilación eléctrica]
  broader: [hair-removal]
  implies: [hair-removal]
- slug: nail-care
  kind: practice
  en: [Nail care, nail services, nail treatments]
  es: [Cuidado de uñas, servicios de uñas, estética de manos y pies, uñas]
  everyday: [uñas]
  broader: [beauty-therapy]
- slug: manicure
  kind: practice
  en: [Manicure]
  es: [Manicura, manicure, manicuría]
  broader: [nail-care]
  implies: [nail-care]
- slug: pedicure
  kind: practice
  en: [Pedicure]
  es: [Pedicura, pedicure, pedicuría]
  broader: [nail-care]
  implies: [nail-care]
- slug: gel-polish
  kind: practice
  en: [Gel polish, gel manicure, semi-permanent nail polish]
  es: [Esmaltado semipermanente, manicura semipermanente, esmaltado permanente]
  broader: [nail-care]
  implies: [nail-care]
- slug: nail-extensions
  kind: practice
  en: [Nail extensions, sculpted nails, artificial nails, acrylic and gel nails]
  es: [Uñas esculpidas, extensión de uñas, uñas artificiales, uñas acrílicas y de gel]
  broader: [nail-care]
  implies: [nail-care]
- slug: acrylic-nails
  kind: practice
  en: [Acrylic nails]
  es: [Uñas acrílicas]
  broader: [nail-extensions]
  implies: [nail-extensions]
- slug: nail-art
  kind: practice
  en: [Nail art, nail design]
  es: [Decoración de uñas, nail art, diseño de uñas]
  broader: [nail-care]
  implies: [nail-care]
- slug: makeup
  kind: practice
  en: [Make-up application, make-up, makeup artistry, applying makeup]
  es: [Maquillaje, maquillaje profesional, técnicas de maquillaje]
  everyday: [make-up, Maquillaje]
  broader: [beauty-therapy]
- slug: bridal-makeup
  kind: practice
  en: [Bridal makeup]
  es: [Maquillaje de novia]
  broader: [makeup]
  implies: [makeup]
- slug: eyelash-extensions
  kind: practice
  en: [Eyelash extensions, lash extensions]
  es: [Extensiones de pestañas, pestañas pelo a pelo]
  broader: [beauty-therapy]
- slug: lash-lifting
  kind: practice
  en: [Lash lifting, lash lift]
  es: [Lifting de pestañas, permanente de pestañas]
  broader: [beauty-therapy]
  related: [eyelash-extensions]
- slug: eyebrow-shaping
  kind: practice
  en: [Eyebrow shaping, brow shaping, brow design]
  es: [Diseño de cejas, perfilado de cejas]
  broader: [beauty-therapy]
- slug: brow-lamination
  kind: practice
  en: [Brow lamination]
  es: [Laminado de cejas]
  broader: [eyebrow-shaping]
- slug: permanent-makeup
  kind: practice
  en: [Permanent make-up, micropigmentation, cosmetic tattooing]
  es: [Micropigmentación, maquillaje permanente]
  broader: [beauty-therapy]
- slug: microblading
  kind: practice
  en: [Microblading]
  es: [Microblading]
  broader: [permanent-makeup]
  implies: [permanent-makeup]
- slug: tattooing
  kind: practice
  en: [Tattooing, tattoo artistry]
  es: [Tatuaje, tatuar]
  related: [permanent-makeup]
- slug: image-consulting
  kind: practice
  en: [Image consulting, personal styling]
  es: [Asesoría de imagen, asesoramiento de imagen]
  related: [makeup]
- slug: visagism
  kind: practice
  en: [Visagism]
  es: [Visagismo]
  broader: [image-consulting]
- slug: salon-hygiene
  kind: practice
  en: [Salon hygiene, salon sanitation]
  es: [Higiene y desinfección en el salón, desinfección de útiles de peluquería y estética]
  related: [instrument-sterilisation]
- slug: salon-management
  kind: practice
  en: [Salon and spa management, salon management, spa management]
  es: [Gestión de salones de belleza y spas, gestión de centros de estética, gestión de peluquerías, gestión de spa]
  related: [hairdressing, beauty-therapy]
- slug: cosmetology-licence
  kind: licence
  en: [Cosmetology licence, cosmetology license, licensed in cosmetology]
  es: [Licencia de cosmetología]
  related: [hairdressing, beauty-therapy]
- slug: esthetician-licence
  kind: licence
  en: [Esthetician licence, esthetician license, esthetics license, NVQ in Beauty Therapy]
  es: [Título de estética, grado medio de estética, técnico en estética y belleza]
  implies: [beauty-therapy]

# Massage and spa
- slug: massage
  kind: practice
  en: [Massage, massage therapy, giving massages]
  es: [Masajes, masoterapia, quiromasaje, técnicas de masaje]
  everyday: [Massage, Masajes]
- slug: relaxation-massage
  kind: practice
  en: [Relaxation massage, Swedish massage]
  es: [Masaje relajante, masaje sueco]
  broader: [massage]
  implies: [massage]
- slug: deep-tissue-massage
  kind: practice
  en: [Deep tissue massage]
  es: [Masaje descontracturante, masaje de tejido profundo]
  broader: [massage]
  implies: [massage]
- slug: sports-massage
  kind: practice
  en: [Sports massage]
  es: [Masaje deportivo]
  broader: [massage]
  implies: [massage]
- slug: lymphatic-drainage
  kind: practice
  en: [Lymphatic drainage, manual lymphatic drainage]
  es: [Drenaje linfático, drenaje linfático manual]
  broader: [massage]
  implies: [massage]
- slug: reflexology
  kind: practice
  en: [Reflexology]
  es: [Reflexología, reflexología podal]
  broader: [massage]
- slug: wood-therapy
  kind: practice
  en: [Wood therapy]
  es: [Maderoterapia]
  broader: [massage]
  related: [body-treatments]
- slug: hot-stone-massage
  kind: practice
  en: [Hot stone massage]
  es: [Masaje con piedras calientes]
  broader: [massage]
  implies: [massage]
- slug: prenatal-massage
  kind: practice
  en: [Prenatal massage, pregnancy massage]
  es: [Masaje prenatal]
  broader: [massage]
  implies: [massage]
- slug: massage-therapy-licence
  kind: licence
  en: [Massage therapy licence, massage therapy license, licensed massage therapist, LMT]
  es: [Licencia de masajista]
  broader: [massage]
- slug: spa-treatments
  kind: practice
  en: [Spa treatments, spa therapies]
  es: [Tratamientos de spa, terapias de spa]
  broader: [beauty-therapy]
  related: [massage]
- slug: aromatherapy
  kind: practice
  en: [Aromatherapy]
  es: [Aromaterapia]
  broader: [spa-treatments]
- slug: lash-and-brow-tinting
  kind: practice
  en: [Lash and brow tinting, lash tinting, brow tinting]
  es: [Tinte de pestañas y cejas, tinte de pestañas, tinte de cejas]
  broader: [beauty-therapy]

# Fitness
- slug: fitness-instruction
  kind: practice
  en: [Fitness instruction, gym instruction, fitness coaching, exercise instruction]
  es: [Instrucción de fitness, sala de fitness, sala de musculación, instrucción de gimnasio]
- slug: personal-training
  kind: practice
  en: [Personal training, one-to-one fitness training, private training]
  es: [Entrenamiento personal, entrenamiento personalizado]
  everyday: [entrenamiento personalizado]
  broader: [fitness-instruction]
  implies: [fitness-instruction]
- slug: exercise-programming
  kind: practice
  en: [Exercise programming, exercise prescription, designing workout plans, workout programs]
  es: [Planificación del entrenamiento, rutinas de entrenamiento, prescripción de ejercicio, diseño de rutinas de ejercicio]
  broader: [fitness-instruction]
- slug: fitness-assessment
  kind: practice
  en: [Fitness assessment, fitness testing]
  es: [Valoración de la condición física, evaluación de la condición física]
  broader: [fitness-instruction]
- slug: exercise-physiology
  kind: knowledge
  en: [Exercise physiology]
  es: [Fisiología del ejercicio]
  related: [anatomy-and-physiology]
- slug: strength-and-conditioning
  kind: practice
  en: [Strength and conditioning, strength training, physical conditioning]
  es: [Preparación física, entrenamiento de fuerza, acondicionamiento físico]
  broader: [fitness-instruction]
- slug: functional-training
  kind: practice
  en: [Functional fitness training, functional training, functional fitness]
  es: [Entrenamiento funcional]
  everyday: [functional training]
  broader: [fitness-instruction]
- slug: crossfit
  kind: practice
  en: [CrossFit]
  es: [CrossFit]
  broader: [functional-training]
  implies: [functional-training]
- slug: suspension-training
  kind: practice
  en: [Suspension training, TRX]
  es: [Entrenamiento en suspensión]
  broader: [functional-training]
- slug: senior-fitness
  kind: practice
  en: [Senior fitness, exercise for older adults]
  es: [Gimnasia para mayores, actividad física para personas mayores]
  broader: [fitness-instruction]
- slug: group-fitness
  kind: practice
  en: [Group fitness classes, group fitness, group exercise, teaching fitness classes, group fitness instruction, teaching group fitness classes]
  es: [Actividades dirigidas, clases colectivas, clases dirigidas, clases grupales de fitness]
  broader: [fitness-instruction]
  implies: [fitness-instruction]
- slug: group-fitness-certificate
  kind: licence
  en: [Group fitness certification, group exercise certification]
  es: [Certificación de instructor de clases colectivas]
  related: [group-fitness]
- slug: hiit
  kind: practice
  en: [HIIT, high-intensity interval training]
  es: [HIIT]
  broader: [fitness-instruction]
- slug: stretching
  kind: practice
  en: [Stretching, flexibility training]
  es: [Estiramientos]
  everyday: [Stretching, Estiramientos]
  broader: [fitness-instruction]
- slug: gym-inductions
  kind: practice
  en: [Gym inductions]
  es: [Iniciación de socios en el gimnasio]
  broader: [fitness-instruction]
- slug: yoga
  kind: practice
  en: [Yoga, yoga instruction, teaching yoga]
  es: [Yoga, impartir clases de yoga]
  everyday: [Yoga]
  broader: [group-fitness]
- slug: yoga-teacher-certification
  kind: licence
  en: [Yoga teacher certification, RYT, yoga certification]
  es: [Certificación de yoga]
  broader: [yoga]
  implies: [yoga]
- slug: pilates
  kind: practice
  en: [Pilates, Pilates instruction, teaching Pilates]
  es: [Pilates, impartir clases de pilates]
  everyday: [Pilates]
  broader: [group-fitness]
- slug: pilates-certification
  kind: licence
  en: [Pilates certification]
  es: [Certificación de pilates]
  broader: [pilates]
  implies: [pilates]
- slug: reformer-pilates
  kind: practice
  en: [Reformer Pilates]
  es: [Pilates máquinas, pilates reformer]
  broader: [pilates]
  implies: [pilates]
- slug: indoor-cycling
  kind: practice
  en: [Indoor cycling, spinning, spin classes]
  es: [Ciclo indoor, spinning, ciclismo indoor]
  everyday: [spinning]
  broader: [group-fitness]
- slug: zumba
  kind: practice
  en: [Zumba]
  es: [Zumba]
  broader: [group-fitness]
- slug: les-mills
  kind: practice
  en: [Les Mills, Les Mills programmes]
  es: [Les Mills]
  broader: [group-fitness]
- slug: bodypump
  kind: practice
  en: [BodyPump]
  es: [BodyPump]
  broader: [les-mills]
  implies: [les-mills]
- slug: aqua-fitness
  kind: practice
  en: [Aqua fitness, water aerobics, aqua aerobics]
  es: [Aquagym, aquafitness, gimnasia acuática]
  broader: [group-fitness]
- slug: hypopressive-exercise
  kind: practice
  en: [Hypopressive exercise]
  es: [Hipopresivos, gimnasia hipopresiva]
  broader: [group-fitness]
- slug: personal-trainer-certificate
  kind: licence
  en: [Personal trainer certificate, personal training certification, personal trainer certification, NASM-CPT, Certified Personal Trainer]
  es: [Título de entrenador personal, certificación de entrenador personal]
  implies: [personal-training]

# Sport and recreation
- slug: sports-coaching
  kind: practice
  en: [Sports coaching, athletic coaching, coaching athletes, sports instruction]
  es: [Entrenamiento deportivo, enseñanza deportiva, entrenar deportistas]
- slug: sports-qualification
  kind: licence
  en: [Sports science qualification, sports science degree, exercise science degree, degree in kinesiology]
  es: [Titulación en actividad física y deporte, CAFYD, TAFAD, TSEAS, ciencias de la actividad física y del deporte]
  related: [sports-coaching, fitness-instruction]
- slug: coaching-licence
  kind: licence
  en: [Sports coaching licence, coaching license, coaching badge]
  es: [Título de entrenador deportivo, título de entrenador, licencia de entrenador]
  related: [sports-coaching]
- slug: swimming-teacher-certificate
  kind: licence
  en: [Swimming teacher certificate, Water Safety Instructor certification, swim instructor certification]
  es: [Título de monitor de natación]
  related: [swimming-instruction]
- slug: athletics-coaching
  kind: practice
  en: [Track and field coaching, athletics coaching]
  es: [Entrenamiento de atletismo, enseñanza de atletismo]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: football-coaching
  kind: practice
  en: [Football (soccer) coaching, soccer coaching, coaching soccer]
  es: [Entrenamiento de fútbol, entrenar equipos de fútbol]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: basketball-coaching
  kind: practice
  en: [Basketball coaching, coaching basketball]
  es: [Entrenamiento de baloncesto, entrenamiento de básquet]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: tennis-coaching
  kind: practice
  en: [Tennis coaching, teaching tennis]
  es: [Clases de tenis, enseñanza de tenis]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: padel-coaching
  kind: practice
  en: [Padel coaching, teaching padel]
  es: [Clases de pádel, enseñanza de pádel]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: swimming-instruction
  kind: practice
  en: [Swimming instruction, teaching swimming, swim lessons, swim instruction]
  es: [Clases de natación, enseñanza de natación, cursillos de natación]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: boxing-coaching
  kind: practice
  en: [Boxing coaching]
  es: [Boxeo]
  broader: [sports-coaching]
- slug: martial-arts
  kind: practice
  en: [Martial arts]
  es: [Artes marciales]
  broader: [sports-coaching]
- slug: volleyball-coaching
  kind: practice
  en: [Volleyball coaching, volleyball]
  es: [Voleibol]
  everyday: [volleyball]
  broader: [sports-coaching]
- slug: multi-sport-coaching
  kind: practice
  en: [Multi-sport coaching]
  es: [Multideporte]
  broader: [sports-coaching]
  implies: [sports-coaching]
- slug: dance-teaching
  kind: practice
  en: [Teaching dance, dance instruction, dance teaching]
  es: [Clases de baile, clases de danza, enseñanza de danza]
  broader: [subject-teaching]
  implies: [teaching]
- slug: refereeing
  kind: practice
  en: [Refereeing, sports officiating, umpiring]
  es: [Arbitraje deportivo, arbitrar partidos]
  related: [sports-coaching]
- slug: sports-facility-management
  kind: practice
  en: [Sports facility management, leisure centre management, gym management]
  es: [Gestión de instalaciones deportivas, gestión de centros deportivos, gestión de gimnasios]
- slug: lifeguarding
  kind: practice
  en: [Lifeguarding, water rescue, pool lifeguarding]
  es: [Socorrismo acuático, socorrismo, salvamento acuático, rescate acuático]
  implies: [first-aid]
- slug: lifeguard-certificate
  kind: licence
  en: [Lifeguard certificate, lifeguard certification, NPLQ]
  es: [Título de socorrista, título de socorrismo, certificado de socorrista, libreta de guardavidas]
  implies: [lifeguarding]
- slug: recreation-activities
  kind: practice
  en: [Leading recreational activities, recreational activities, recreation programming, leisure activities]
  es: [Animación sociocultural, actividades de ocio y tiempo libre, actividades recreativas, dinamización de actividades, ocio y tiempo libre]
  everyday: [recreational activities, leisure activities, actividades recreativas]
- slug: group-activities
  kind: practice
  en: [Leading group activities]
  es: [Dinamización de grupos]
  related: [recreation-activities, facilitation]
- slug: summer-camps
  kind: practice
  en: [Summer camp work, summer camps, camp counseling]
  es: [Campamentos de verano, campamentos, colonias de verano, colonia de vacaciones]
  everyday: [campamentos]
  broader: [recreation-activities]
  implies: [recreation-activities, working-with-children]
- slug: outdoor-activities
  kind: practice
  en: [Leading outdoor activities, outdoor education, adventure activities]
  es: [Actividades en la naturaleza, actividades multiaventura, actividades en el medio natural]
  broader: [recreation-activities]
  implies: [recreation-activities]
- slug: leisure-monitor-certificate
  kind: licence
  en: [Leisure activity leader certificate, playwork qualification]
  es: [Título de monitor de ocio y tiempo libre, título de monitor de tiempo libre, carné de monitor de tiempo libre, monitor de lleure]
  implies: [recreation-activities]
