# Hair and beauty
- slug: hairdresser
  en: [Hairdresser, hair stylist, salon stylist, cosmetologist, hair colorist, hair colourist, hairdressing assistant, colour technician]
  es: [Peluquero, peluquera, peluqueros de señoras, peluqueros unisex, peluquera unisex, oficial de peluquería, oficiala de peluquería, ayudante de peluquería, auxiliar de peluquería, estilista, estilista capilar, colorista de peluquería, perruquera]
  main: hairdressing
  always: [hairdressing, hair-cutting, hair-colouring, hair-highlights, hair-styling, blow-drying, hair-washing, hair-treatments, salon-hygiene, customer-service, in-person-service, customer-advice, customer-needs-assessment, greeting-customers, workplace-housekeeping]
  often: [balayage, updos, hair-straightening, hair-and-scalp-analysis, perming, barbering, hair-braiding, appointment-scheduling, taking-payments, cash-handling, upselling, retail-sales, product-knowledge, customer-retention, image-consulting, hairdressing-qualification, cosmetology-licence, opening-and-closing, answering-phones, teamwork]
  sometimes: [hair-extensions, fade-haircuts, beard-grooming, visagism, makeup, bridal-makeup, manicure, pedicure, gel-polish, waxing, eyebrow-shaping, lash-and-brow-tinting, beauty-therapy, salon-management, stock-ordering, inventory-management, cashing-up, staff-training, social-media-content, booking-software, english]
- slug: barber
  en: [Barber, master barber, barber stylist, men's hairdresser, gents barber]
  es: [Barbero, barbera, peluquero de caballeros, peluquera de caballeros, peluquero barbero, oficial de barbería, oficial de peluquería barbería]
  main: barbering
  always: [barbering, hairdressing, hair-cutting, fade-haircuts, beard-grooming, hair-styling, hair-washing, salon-hygiene, customer-service, in-person-service, customer-advice, workplace-housekeeping]
  often: [wet-shaving, blow-drying, eyebrow-shaping, hair-treatments, appointment-scheduling, booking-software, taking-payments, cash-handling, upselling, retail-sales, customer-retention, hairdressing-qualification, opening-and-closing, image-consulting, product-knowledge]
  sometimes: [hair-colouring, hair-highlights, perming, hair-straightening, hair-braiding, hair-and-scalp-analysis, visagism, facials, waxing, threading, cosmetology-licence, salon-management, stock-ordering, inventory-management, cashing-up, staff-training, social-media-content, instagram, sales-targets, english]
- slug: beautician
  en: [Beautician, esthetician, aesthetician, beauty therapist, skin care specialist, facialist, medical esthetician, wax specialist, laser hair removal technician, lash technician, brow artist]
  es: [Esteticista, esteticistas, esteticién, técnica en estética, técnico en estética, auxiliar de estética, oficial de estética, cosmetóloga, cosmetólogo, cosmiatra, técnica de depilación láser, depiladora, lashista, especialista en diseño de cejas]
  main: beauty-therapy
  always: [beauty-therapy, skin-care, skin-analysis, facials, hair-removal, waxing, eyebrow-shaping, salon-hygiene, customer-service, in-person-service, customer-advice, customer-needs-assessment, product-knowledge, workplace-housekeeping]
  often: [body-treatments, aesthetic-equipment, manicure, pedicure, nail-care, gel-polish, massage, relaxation-massage, makeup, lash-and-brow-tinting, lash-lifting, chemical-peels, microdermabrasion, laser-hair-removal, pressotherapy, esthetician-licence, appointment-scheduling, taking-payments, upselling, retail-sales, customer-retention, customer-records, instrument-sterilisation]
  sometimes: [eyelash-extensions, brow-lamination, threading, electrolysis-hair-removal, microneedling, dermaplaning, permanent-makeup, microblading, nail-extensions, nail-art, lymphatic-drainage, wood-therapy, ultrasonic-cavitation, indiba, spray-tanning, spa-treatments, bridal-makeup, dermocosmetics, aesthetic-medicine, cosmetology-licence, salon-management, sales-targets, stock-ordering, cashing-up, social-media-content, english]
- slug: nail-technician
  en: [Nail technician, nail tech, manicurist, pedicurist, nail artist]
  es: [Manicurista, manicura profesional, técnica de uñas, técnica en uñas, estilista de uñas, pedicurista, aplicadora de uñas, especialista en uñas]
  main: nail-care
  always: [nail-care, manicure, pedicure, gel-polish, salon-hygiene, customer-service, in-person-service, customer-advice, workplace-housekeeping, attention-to-detail, greeting-customers, product-knowledge]
  often: [nail-extensions, acrylic-nails, nail-art, instrument-sterilisation, beauty-therapy, appointment-scheduling, taking-payments, cash-handling, upselling, customer-retention, social-media-content, creativity, esthetician-licence, stock-ordering, retail-sales]
  sometimes: [waxing, hair-removal, threading, eyebrow-shaping, brow-lamination, lash-lifting, eyelash-extensions, lash-and-brow-tinting, facials, makeup, massage, reflexology, spa-treatments, cosmetology-licence, salon-management, booking-software, cashing-up, staff-training, opening-and-closing, english]
- slug: makeup-artist
  en: [Makeup artist, MUA, bridal makeup artist, hair and makeup artist, freelance makeup artist]
  es: [Maquillador, maquilladora, maquillista, maquilladora profesional, caracterizadora]
  main: makeup
  always: [makeup, skin-care, color-theory, salon-hygiene, customer-service, in-person-service, customer-advice, customer-needs-assessment, product-knowledge, creativity, attention-to-detail, time-management]
  often: [bridal-makeup, visagism, image-consulting, eyebrow-shaping, skin-analysis, hair-styling, updos, beauty-retail, product-demonstrations, retail-sales, upselling, appointment-scheduling, social-media-content, instagram, beauty-therapy]
  sometimes: [eyelash-extensions, lash-lifting, brow-lamination, lash-and-brow-tinting, permanent-makeup, microblading, facials, spray-tanning, manicure, theatre, photography, sales-targets, clienteling, in-store-promotion, staff-training, teaching, esthetician-licence, cosmetology-licence, driving-licence, english]
- slug: massage-therapist
  en: [Massage therapist, licensed massage therapist, masseur, masseuse, spa therapist, sports massage therapist, holistic therapist]
  es: [Masajista, quiromasajista, masoterapeuta, terapeuta de spa, masajista deportivo, técnico de spa, terapeuta corporal]
  main: massage
  always: [massage, relaxation-massage, deep-tissue-massage, anatomy-and-physiology, salon-hygiene, customer-service, in-person-service, customer-advice, customer-needs-assessment, workplace-housekeeping, active-listening, confidentiality]
  often: [sports-massage, lymphatic-drainage, reflexology, hot-stone-massage, aromatherapy, spa-treatments, body-treatments, stretching, prenatal-massage, massage-therapy-licence, appointment-scheduling, customer-records, customer-retention, taking-payments, upselling]
  sometimes: [wood-therapy, facials, beauty-therapy, pressotherapy, aesthetic-equipment, waxing, manicure, pedicure, manual-therapy, osteopathy, kinesiology-taping, sports-rehabilitation, injury-prevention, esthetician-licence, hotel-operations, retail-sales, salon-management, first-aid, cpr, english]
- slug: salon-manager
  en: [Salon manager, spa manager, spa director, salon owner, beauty salon manager, spa supervisor]
  es: [Encargada de peluquería, encargado de peluquería, encargados de spa, encargada de spa, responsable de spa, director de spa, encargada de centro de estética, directora de centro de estética, gerente de salón de belleza]
  main: salon-management
  always: [salon-management, salon-hygiene, customer-service, customer-advice, complaint-handling, appointment-scheduling, staff-supervision, team-coordination, leadership, staff-scheduling, stock-ordering, inventory-management, cash-handling, cashing-up, opening-and-closing, product-knowledge]
  often: [people-management, staff-training, recruitment, sales-targets, upselling, retail-sales, customer-retention, supplier-management, sales-promotions, social-media-management, booking-software, pos-systems, kpi-management, beauty-therapy, hairdressing, spa-treatments]
  sometimes: [budgeting, pnl-management, payroll, performance-management, multi-site-management, membership-sales, online-reputation, massage, facials, body-treatments, aesthetic-equipment, laser-hair-removal, hair-colouring, hotel-operations, pool-maintenance, legionella-control, esthetician-licence, cosmetology-licence, excel, english]

# Fitness
- slug: fitness-instructor
  en: [Fitness instructor, personal trainer, gym instructor, fitness trainer, fitness coach, fitness specialist, strength and conditioning coach, strength coach, CrossFit coach, exercise physiologist, exercise specialist]
  es: [Entrenador personal, entrenadora personal, monitor de fitness, monitora de fitness, monitor de gimnasio, monitora de gimnasio, monitor de sala fitness, monitor de musculación, instructor de gimnasio, instructor de fitness, técnico de fitness, preparador físico, preparadora física, entrenador físico, graduado en CAFYD]
  main: fitness-instruction
  always: [fitness-instruction, exercise-programming, fitness-assessment, strength-and-conditioning, functional-training, stretching, gym-inductions, injury-prevention, anatomy-and-physiology, motivating-others, customer-service, customer-advice, goal-setting, communication]
  often: [personal-training, personal-trainer-certificate, sports-qualification, group-fitness, hiit, suspension-training, exercise-physiology, weight-management, anthropometry, sports-nutrition, senior-fitness, first-aid, cpr, aed, customer-retention, member-retention, appointment-scheduling, health-promotion, equipment-cleaning]
  sometimes: [crossfit, pilates, yoga, indoor-cycling, les-mills, bodypump, hypopressive-exercise, aqua-fitness, boxing-coaching, sports-coaching, sports-rehabilitation, therapeutic-exercise, nutrition-counselling, health-coaching, sports-massage, membership-sales, prospecting, sales-targets, reception, social-media-content, sports-facility-management, english]
- slug: group-fitness-instructor
  en: [Group fitness instructor, group exercise instructor, aerobics instructor, Zumba instructor, spin instructor, cycling instructor, barre instructor, bootcamp instructor]
  es: [Monitor de actividades dirigidas, monitora de actividades dirigidas, monitor de clases colectivas, monitora de clases colectivas, instructor de clases grupales, monitor de zumba, monitora de zumba, monitor de spinning, monitor de ciclo indoor, monitora de aeróbic, monitor de aquagym]
  main: group-fitness
  always: [group-fitness, fitness-instruction, exercise-programming, stretching, injury-prevention, group-activities, motivating-others, customer-service, anatomy-and-physiology, verbal-communication, interpersonal-skills, adaptability]
  often: [group-fitness-certificate, hiit, functional-training, strength-and-conditioning, indoor-cycling, zumba, les-mills, bodypump, pilates, senior-fitness, sports-qualification, first-aid, cpr, aed, member-retention, gym-inductions]
  sometimes: [yoga, aqua-fitness, hypopressive-exercise, suspension-training, crossfit, boxing-coaching, dance-teaching, reformer-pilates, personal-training, personal-trainer-certificate, fitness-assessment, sports-nutrition, children-activities, swimming-instruction, lifeguard-certificate, membership-sales, reception, social-media-content, staff-training, english]
- slug: pilates-instructor
  en: [Pilates instructor, Pilates teacher, reformer instructor, reformer Pilates instructor, mat Pilates instructor]
  es: [Monitor de pilates, monitora de pilates, instructor de pilates, instructora de pilates, profesor de pilates, profesora de pilates]
  main: pilates
  always: [pilates, group-fitness, fitness-instruction, exercise-programming, stretching, injury-prevention, anatomy-and-physiology, motivating-others, customer-service, giving-feedback, verbal-communication, interpersonal-skills]
  often: [pilates-certification, reformer-pilates, personal-training, fitness-assessment, senior-fitness, hypopressive-exercise, therapeutic-exercise, functional-training, small-group-instruction, first-aid, cpr, appointment-scheduling, customer-retention, sports-qualification, equipment-cleaning]
  sometimes: [yoga, yoga-teacher-certification, suspension-training, hiit, zumba, indoor-cycling, aqua-fitness, dance-teaching, strength-and-conditioning, pelvic-floor-therapy, physiotherapy, sports-rehabilitation, personal-trainer-certificate, group-fitness-certificate, membership-sales, reception, booking-software, online-teaching, social-media-content, english]
- slug: yoga-teacher
  en: [Yoga teacher, yoga instructor, vinyasa instructor, hot yoga instructor, yoga and meditation teacher]
  es: [Profesor de yoga, profesora de yoga, instructor de yoga, instructora de yoga, monitor de yoga, monitora de yoga, maestra de yoga]
  main: yoga
  always: [yoga, group-fitness, stretching, mindfulness, exercise-programming, injury-prevention, anatomy-and-physiology, group-activities, motivating-others, customer-service, verbal-communication, interpersonal-skills]
  often: [yoga-teacher-certification, fitness-instruction, teaching, lesson-planning, personal-training, senior-fitness, online-teaching, first-aid, cpr, appointment-scheduling, customer-retention, social-media-content, health-promotion, empathy, small-group-instruction]
  sometimes: [pilates, pilates-certification, reformer-pilates, hypopressive-exercise, functional-training, hiit, dance-teaching, children-activities, therapeutic-exercise, trauma-informed-care, health-coaching, massage, aromatherapy, wellbeing-programmes, event-planning, teacher-training, membership-sales, reception, booking-software, english]
- slug: sports-centre-manager
  en: [Gym manager, fitness manager, leisure centre manager, health club manager, fitness director, sports facility manager, recreation manager, aquatics manager, fitness general manager]
  es: [Director de centro deportivo, directora de centro deportivo, gerente de instalaciones deportivas, gerente de gimnasio, encargado de gimnasio, encargados para gimnasio, encargada de gimnasio, coordinador deportivo, coordinadora deportiva, gestor deportivo, coordinador de fitness]
  main: sports-facility-management
  always: [sports-facility-management, customer-service, complaint-handling, staff-supervision, people-management, leadership, team-coordination, staff-scheduling, staff-training, membership-services, health-and-safety, organisation, problem-solving]
  often: [member-retention, membership-sales, sales-targets, budgeting, kpi-management, recruitment, supplier-management, facilities-management, programme-development, event-planning, fitness-instruction, group-fitness, sports-qualification, cash-handling, opening-and-closing, first-aid, cpr, microsoft-office]
  sometimes: [pnl-management, multi-site-management, personal-training, sports-coaching, lifeguard-certificate, pool-maintenance, legionella-control, maintenance-management, summer-camps, marketing, social-media-management, sales-promotions, crm, payroll, sponsorship, community-partnerships, public-procurement, safeguarding, store-openings, english]

# Sport and recreation
- slug: sports-coach
  en: [Sports coach, sports instructor, athletic coach, youth coach, youth sports coach, multi-sports coach, football coach, soccer coach, basketball coach, tennis coach, volleyball coach, padel coach, track coach, ski instructor]
  es: [Monitor deportivo, monitora deportiva, monitores y/o animadores deportivos, animador deportivo, entrenador deportivo, entrenadora deportiva, entrenadores deportivos, técnico deportivo, monitor de actividades físicas, monitor multideporte, monitor de predeporte, entrenador de fútbol, entrenador de baloncesto, monitor de tenis, profesor de tenis, monitor de pádel, monitor de voleibol, monitor de atletismo, profesor de esquí, instructor deportivo]
  main: sports-coaching
  always: [sports-coaching, exercise-programming, group-activities, stretching, injury-prevention, motivating-others, giving-feedback, student-engagement, verbal-communication, interpersonal-skills, teamwork, organisation]
  often: [working-with-children, children-activities, multi-sport-coaching, after-school-activities, recreation-activities, strength-and-conditioning, fitness-instruction, group-fitness, fitness-assessment, lesson-planning, teaching, student-supervision, parent-communication, taking-attendance, sports-qualification, coaching-licence, first-aid, cpr, child-work-clearance, safeguarding, summer-camps, event-planning]
  sometimes: [football-coaching, basketball-coaching, tennis-coaching, padel-coaching, volleyball-coaching, athletics-coaching, swimming-instruction, martial-arts, boxing-coaching, dance-teaching, refereeing, physical-education, psychomotor-therapy, senior-fitness, personal-training, functional-training, pilates, zumba, indoor-cycling, aqua-fitness, outdoor-activities, children-with-disabilities, sports-nutrition, leisure-monitor-certificate, lifeguard-certificate, sports-facility-management, dbs-check, driving-licence, english]
- slug: swimming-instructor
  en: [Swimming instructor, swim instructor, swimming teacher, swim coach, swimming coach, water safety instructor, aquatics instructor]
  es: [Monitor de natación, monitora de natación, profesor de natación, profesora de natación, instructor de natación, instructora de natación, entrenador de natación, monitor de actividades acuáticas]
  main: swimming-instruction
  always: [swimming-instruction, sports-coaching, teaching, working-with-children, lesson-planning, student-supervision, student-assessment, small-group-instruction, giving-feedback, motivating-others, first-aid, verbal-communication]
  often: [swimming-teacher-certificate, lifeguarding, lifeguard-certificate, cpr, aed, aqua-fitness, parent-communication, taking-attendance, play-based-learning, exercise-programming, customer-service, child-work-clearance, safeguarding, sports-qualification, emergency-response]
  sometimes: [senior-fitness, aquatic-therapy, children-with-disabilities, autism-support, coaching-licence, strength-and-conditioning, group-fitness, personal-training, fitness-instruction, summer-camps, after-school-activities, multi-sport-coaching, pool-maintenance, refereeing, event-planning, staff-training, team-coordination, reception, dbs-check, english]
- slug: lifeguard
  en: [Lifeguard, pool lifeguard, beach lifeguard, ocean lifeguard, pool attendant, leisure attendant]
  es: [Socorrista, socorrista acuático, socorrista acuática, bañistas socorristas, socorrista de piscina, socorrista de playa, guardavidas, salvavidas]
  main: lifeguarding
  always: [lifeguarding, lifeguard-certificate, first-aid, cpr, emergency-response, observation, incident-reports, customer-service, in-person-service, verbal-communication, working-under-pressure, teamwork]
  often: [aed, bls, pool-maintenance, water-quality, oxygen-therapy, evacuation, two-way-radio, access-control-duties, opening-and-closing, cleaning, equipment-inspection, working-with-children, conflict-resolution, health-and-safety, difficult-customers]
  sometimes: [swimming-instruction, swimming-teacher-certificate, aqua-fitness, children-activities, recreation-activities, summer-camps, sports-qualification, chemical-handling, legionella-control, minor-repairs, ticket-sales, cash-handling, staff-supervision, staff-training, prehospital-care, hotel-operations, child-work-clearance, dbs-check, driving-licence, english]
- slug: leisure-monitor
  en: [Activity leader, camp counselor, camp leader, recreation leader, recreation assistant, playworker, after-school instructor, after-school program leader, holiday club leader, kids club attendant, outdoor activity instructor]
  es: [Monitor de ocio y tiempo libre, monitora de ocio y tiempo libre, monitor de tiempo libre, monitora de tiempo libre, monitores de educación y tiempo libre, monitor infantil, monitora infantil, monitor de campamento, monitora de campamento, monitor de extraescolares, monitor de actividades extraescolares, monitores para actividades extraescolares, monitora de ludoteca, monitor de robótica educativa, monitor de multiaventura, animador infantil, animadora infantil, recreacionista, monitor de lleure]
  main: recreation-activities
  always: [recreation-activities, group-activities, children-activities, working-with-children, student-supervision, childcare, play-based-learning, taking-attendance, conflict-resolution, creativity, teamwork, communication]
  often: [leisure-monitor-certificate, child-work-clearance, summer-camps, after-school-activities, arts-and-crafts, outdoor-activities, multi-sport-coaching, school-meal-supervision, school-trips, parent-communication, storytime, first-aid, safeguarding, youth-work, behaviour-support, lesson-planning]
  sometimes: [educational-robotics, stem-education, environmental-education, english-teaching, dance-teaching, drama-teaching, music-teaching, sports-coaching, homework-help, children-with-disabilities, autism-support, tourist-entertainment, event-planning, team-coordination, lifeguard-certificate, food-handler-certificate, sports-qualification, early-years-qualification, cpr, dbs-check, driving-licence, english]
- slug: sociocultural-animator
  en: [Recreation coordinator, recreation specialist, community activities organiser, resort entertainer, hotel entertainer]
  es: [Animador sociocultural, animadora sociocultural, animadores socioculturales, técnico en animación sociocultural, técnico superior de animación sociocultural, monitor sociocultural, monitores socio culturales, dinamizador sociocultural, animador turístico, animadora turística]
  main: recreation-activities
  always: [recreation-activities, group-activities, event-planning, programme-development, arts-and-crafts, motivating-others, scheduling, creativity, interpersonal-skills, communication, organisation, teamwork]
  often: [active-ageing, cognitive-stimulation, senior-fitness, elderly-care, residential-care, companionship, emotional-support, dementia-care, children-activities, social-inclusion, community-development, volunteer-management, family-liaison, person-centred-care, programme-evaluation, report-writing, public-speaking]
  sometimes: [tourist-entertainment, leisure-monitor-certificate, disability-support, adult-day-care, youth-work, summer-camps, outdoor-activities, music-therapy, art-therapy, recreation-therapy, dance-teaching, theatre, aqua-fitness, care-planning, social-projects, event-budgeting, social-media-content, resiplus, first-aid, dbs-check, child-work-clearance, driving-licence, english]
- slug: dance-teacher
  en: [Dance teacher, dance instructor, ballet teacher, dance coach, ballroom instructor]
  es: [Profesor de baile, profesora de baile, profesor de danza, profesora de danza, monitor de baile, monitora de baile, profesora de ballet, maestra de danza]
  main: dance-teaching
  always: [dance-teaching, teaching, performing-arts, lesson-planning, group-activities, stretching, student-engagement, classroom-management, giving-feedback, motivating-others, creativity, communication]
  often: [working-with-children, children-activities, after-school-activities, adult-education, parent-communication, student-assessment, event-planning, injury-prevention, group-fitness, tutoring, taking-attendance, child-work-clearance, differentiated-instruction, social-media-content, customer-service]
  sometimes: [zumba, pilates, yoga, senior-fitness, strength-and-conditioning, drama-teaching, theatre, music-teaching, exam-preparation, curriculum-development, summer-camps, tourist-entertainment, psychomotor-therapy, children-with-disabilities, online-teaching, audio-editing, student-admissions, first-aid, dbs-check, english]
