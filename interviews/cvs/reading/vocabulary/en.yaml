# The wording of CVs in English. Case, accents and punctuation are ignored.

# Whole headings, by the section that they open.
headings:
  work: [
    experience, experiences, work experience, working experience, professional experience,
    relevant experience, employment, employment history, work history, career history, career,
    professional background, professional history, job history, positions held, internships, work,
    previous employment, other experience, additional experience, clinical experience,
    teaching experience, research experience, industry experience, military service,
    career experience, employment experience, relevant work experience, selected experience,
    work experiences, internship experience, professional experiences, employment record,
    academic appointments, appointments, academic positions, career progression, recent experience,
    earlier career
  ]
  education: [
    education, education and training, academic background, academic history, qualifications,
    academic qualifications, educational background, educational qualifications, studies,
    education and qualifications, academics, education and certifications
  ]
  skills: [
    skills, technical skills, key skills, core skills, soft skills, hard skills, top skills,
    professional skills, personal skills, computer skills, digital skills, it skills,
    additional skills, skills and abilities, skills summary, competencies, core competencies,
    expertise, areas of expertise, technologies, tech stack, tools, software, strengths, abilities,
    programming languages, proficiencies
  ]
  languages: [languages, language skills, spoken languages, foreign languages]
  certificates: [
    certificates, certifications, certification, licenses, licences, licensure,
    licenses and certifications, courses, training, professional development, credentials,
    coursework
  ]
  projects: [
    projects, personal projects, selected projects, side projects, academic projects, key projects,
    open source
  ]
  volunteer: [
    volunteer, volunteering, volunteer experience, volunteer work, voluntary work,
    community service, community involvement
  ]
  awards: [
    awards, honors, honours, honors and awards, honors awards, awards and honors, achievements,
    accomplishments, scholarships
  ]
  publications: [publications, selected publications, papers, patents, talks, presentations]
  interests: [interests, hobbies, hobbies and interests, interests and hobbies, personal interests]
  summary: [
    summary, professional summary, career summary, executive summary, profile, professional profile,
    personal profile, about, about me, objective, career objective, overview, personal statement,
    summary of qualifications
  ]
  contact: [
    contact, contact me, contact details, contact information, contact info, personal details,
    personal information, personal data, details, links, profiles, social
  ]
  other: [
    references, referees, additional information, other information, other, miscellaneous,
    activities, extracurricular activities, memberships, affiliations, availability, declaration,
    driving licence
  ]

# One word that gives away a line that already looks like a heading. The first section wins.
heading_cues:
  volunteer: [volunteer, volunteering, voluntary]
  projects: [projects]
  work: [experience, employment, internships]
  education: [education]
  certificates: [certifications, certificates, licenses, licences, courses]
  skills: [skills, competencies, technologies, expertise, proficiencies]
  languages: [languages]
  awards: [awards, honors, honours, achievements]
  publications: [publications, patents, talks]
  interests: [interests, hobbies]
  summary: [summary, profile, objective]
  contact: [contact]
  other: [references, activities, memberships, affiliations]

# Add nothing to a heading.
heading_fillers: [
  academic, additional, industry, invited, key, main, my, other, personal, previous, professional,
  recent, relevant, selected, technical, work
]

# What comes before a colon.
labels:
  start: [start, start date, from]
  end: [end, end date, until]
  name: [name, full name]
  position: [position, title, job title, role, designation, occupation, occupation or position held]
  employer: [
    company, company name, employer, organization, organisation, name and address of employer
  ]
  period: [date, dates, period, duration]
  location: [location, address, city]
  contact: [
    email, e mail, mail, phone, tel, telephone, mobile, cell, home, web, website, portfolio,
    linkedin, github, supervisor
  ]
  duties: [
    responsibilities, key responsibilities, duties, tasks, achievements, key achievements,
    accomplishments, main activities and responsibilities, description, technologies, tools,
    tech stack, projects, skills, highlights, key accomplishments, key contributions,
    main responsibilities, main duties, key duties
  ]

months:
  1: [january, jan]
  2: [february, feb]
  3: [march, mar]
  4: [april, apr]
  5: [may]
  6: [june, jun]
  7: [july, jul]
  8: [august, aug]
  9: [september, sept, sep]
  10: [october, oct]
  11: [november, nov]
  12: [december, dec]

seasons: [spring, summer, fall, autumn, winter]

present: [present, present day, current, currently, now, today, ongoing, date, in progress]

# Between two dates.
range_links: [to, to till, up to, until, till, through, thru]

# Before a date that has no end.
range_openers: [since, from]

date_prefixes: [expected, graduated, issued, class of, in, between]

durations: [year, years, yr, yrs, month, months, mo, mos]

# Nouns that make a phrase a job title.
titles: [
  accountant, actor, actress, actuary, adjuster, administrator, adviser, advisor, advocate, agent,
  aide, ambassador, analyst, anesthetist, animator, annotator, appraiser, apprentice, arborist,
  architect, archivist, artist, assembler, assessor, assistant, associate, attendant, attorney,
  auctioneer, audiologist, auditor, author, babysitter, baker, banker, barber, barista, bartender,
  beautician, biologist, bookkeeper, boss, bricklayer, broadcaster, broker, builder, busser,
  butcher, buyer, cadet, cameraman, candidate, captain, caregiver, carer, caretaker, carpenter,
  carrier, caseworker, cashier, caterer, ceo, cfo, chair, chairman, chairperson, chairwoman,
  chaplain, chauffeur, chef, chemist, chief, childminder, chiropractor, cio, cleaner, clerk,
  clinician, cmo, cna, coach, coder, cofounder, collector, columnist, commander, commissioner,
  composer, concierge, conductor, constable, consultant, contractor, contributor, controller, coo,
  cook, coordinator, copywriter, corporal, correspondent, counsel, counsellor, counselor, courier,
  creator, crew, cto, curator, custodian, dancer, dealer, dean, decorator, demonstrator, dentist,
  deputy, designer, detective, developer, dietitian, director, dishwasher, dispatcher, dispenser,
  doctor, drafter, draughtsman, driver, ecologist, economist, editor, educator, electrician,
  employee, emt, engineer, epidemiologist, esthetician, estimator, evaluator, evangelist, evp,
  examiner, executive, expert, extern, fabricator, facilitator, farmer, farmhand, fellow, finisher,
  firefighter, fitter, florist, foreman, founder, fundraiser, gardener, generalist, geologist,
  glazier, grader, greeter, groomer, groundskeeper, guard, guide, hacker, hairdresser, handler,
  handyman, head, headteacher, helper, host, hostess, housekeeper, hygienist, illustrator,
  inspector, installer, instructor, integrator, intern, internship, interpreter, inventor,
  investigator, janitor, joiner, journalist, keeper, laborant, laborer, labourer, landscaper,
  lawyer, lead, leader, lecturer, liaison, librarian, lieutenant, lifeguard, linguist, loader,
  locksmith, logistician, lpn, machinist, maintainer, manager, marketer, marshal, mason, master,
  mathematician, mechanic, mediator, member, mentor, merchandiser, microbiologist, midwife,
  millwright, modeler, moderator, mover, musician, nanny, negotiator, nurse, nutritionist, officer,
  operative, operator, optician, optometrist, organiser, organizer, owner, packager, packer,
  painter, paralegal, paramedic, paraprofessional, partner, pastor, pathologist, pediatrician,
  performer, pharmacist, phlebotomist, photographer, physician, physicist, physio, physiotherapist,
  picker, pilot, planner, plasterer, plumber, porter, postdoc, postman, practitioner, preparer,
  president, principal, processor, producer, professor, programmer, promoter, proofreader,
  proprietor, psychiatrist, psychologist, psychotherapist, publicist, publisher, radiographer,
  radiologist, ranger, realtor, receptionist, recruiter, registrar, rep, reporter, representative,
  researcher, resident, reviewer, rider, rigger, rn, roofer, runner, sailor, salesman, salesperson,
  saleswoman, scaffolder, scheduler, scholar, scientist, scout, scribe, sde, sdet, seamstress,
  secretary, seller, sergeant, server, shopkeeper, shopper, singer, sitter, soldier, solicitor,
  sommelier, sonographer, sorter, specialist, sre, statistician, steward, stocker, storekeeper,
  strategist, student, stylist, subcontractor, superintendent, supervisor, surgeon, surveyor, svp,
  swe, sysadmin, tailor, teacher, technician, technologist, telemarketer, teller, tester, therapist,
  tiler, trader, trainee, trainer, transcriptionist, translator, treasurer, tutor, typist,
  underwriter, usher, valet, veterinarian, videographer, volunteer, vp, waiter, waitress, warden,
  warehouseman, webmaster, welder, worker, writer
]

# How the last word of a job title often ends.
last_word_endings: [ist, ian, man, woman, hand, smith, maker, holder, grapher, ator, tter, ller, pper]

# Stand for a job title when they are the whole phrase.
functions: [
  accounts payable, back of house, bar staff, business development, customer service,
  customer success, customer support, data entry, front desk, front of house, help desk,
  housekeeping, human resources, it support, maintenance, quality assurance, reception, sales,
  security, technical support, wait staff
]

# A line with one of these is a certificate of its own.
credential_words: [license, licence, licensed, certified, certificate, permit]

# Before the date on which a certificate ends.
expiry: [expires, expiry, expiration, exp, valid, valid until, valid through, valid to]

# Before the body that gave a certificate.
issued_by: [issued by, awarded by]

# Words that make a phrase the name of an organisation.
organisations: [
  inc, llc, ltd, limited, plc, llp, corp, corporation, company, co, gmbh, group, holdings, partners,
  associates, solutions, technologies, labs, industries, agency, studio, studios, bank, hospital,
  clinic, university, college, school, academy, institute, foundation, council, ministry, hotel,
  restaurant, cafe, inn, grill, bistro, supermarket, centre, center, trust, nhs, consulting,
  enterprises, incorporated, supply, services, stores, systems, motors, foods, airlines,
  international
]

# Stays with the name before its comma.
legal_forms: [inc, llc, ltd, plc, llp, corp, co, gmbh]

# Stands where an employer would.
self_employment: [freelance, freelancer, self employed, independent]

# Neither a title nor an employer.
contracts: [full time, part time, contract, temporary, permanent, seasonal]

# Between a title and its employer: always, or only sometimes.
employer_links:
  always: [at]
  sometimes: [for, with]

# What follows "in" within a title, where an employer could also stand.
fields: [
  charge, care, children, sales, marketing, product, engineering, operations, finance, emea, latam,
  apac, accounting, accounts, acquisition, ads, ai, analytics, android, applications, assurance,
  audit, automation, backend, billing, brand, business, cardiology, cloud, communications,
  compliance, content, corporate, critical, customer, data, delivery, design, development, devops,
  digital, emergency, enterprise, experience, facilities, frontend, growth, hr, human, icu,
  infrastructure, innovation, insights, ios, it, learning, legal, logistics, machine, maintenance,
  management, medical, mobile, oncology, partnerships, payments, payroll, pediatrics, people,
  planning, platform, procurement, production, qa, quality, recruiting, relations, reliability,
  research, resources, retail, risk, safety, search, security, software, strategy, success, support,
  surgical, talent, tax, technology, training, web
]

degrees: [
  bachelor, bachelors, master, masters, phd, doctorate, doctor, mba, bsc, msc, ba, bs, ma, ms, beng,
  meng, bba, bsn, msn, llb, llm, md, btech, mtech, associate, associates, diploma, degree,
  certificate, gcse, gcses, levels, ged, nvq, btec, hnd, bootcamp, postgraduate,
  hnc, apprenticeship, pgce, pgdip, mphil, dphil, mres, bfa, mfa, bcom, bed, edd, jd, mph, msw, aas,
  mca, bca, baccalaureate
]

schools: [university, college, school, academy, institute, polytechnic, conservatory, mit]

languages: [
  english, spanish, french, german, italian, portuguese, catalan, basque, galician, dutch, russian,
  ukrainian, polish, romanian, arabic, chinese, mandarin, cantonese, japanese, korean, hindi, urdu,
  bengali, punjabi, tamil, turkish, greek, swedish, norwegian, danish, finnish, czech, hungarian,
  hebrew, vietnamese, tagalog, filipino, thai, indonesian, swahili, persian
]

levels: [
  native, native speaker, mother tongue, bilingual, fluent, proficient, advanced,
  upper intermediate, intermediate, conversational, basic, beginner, elementary, expert, a1, a2, b1,
  b2, c1, c2, native or bilingual, full professional, professional working, limited working, good,
  fair
]

# Words that cannot end a sentence or a name.
connectives: [
  a, an, and, as, at, by, for, from, in, including, into, of, "on", or, the, to, using, via, with
]

# Openers of a duty that its ending does not give away.
verbs: [
  led, built, ran, made, wrote, drove, grew, won, kept, took, taught, sold, set, oversaw, oversee,
  manage, handle, prepare, provide, maintain, assist, help, support, train, perform, ensure,
  develop, create, serve, work, operate, coordinate, supervise, responsible, i
]

# Never a name.
document_titles: [curriculum vitae, curriculum, cv, resume, europass]

name_leads: [my name is, i am]

# Words of a name that have no capital.
name_particles: [van, von, der, da, dos, di, bin]

# Headings that say no more than the one which text in no section is printed under.
catch_all_headings: [(additional|further|more|other) information, other, miscellaneous]

page_words: [page, of]

regions: [
  usa, us, united states, uk, united kingdom, england, scotland, wales, ireland, canada, australia,
  new zealand, spain, france, germany, italy, portugal, netherlands, belgium, switzerland, austria,
  sweden, norway, denmark, finland, poland, romania, greece, turkey, turkiye, ukraine, russia,
  czech republic, hungary, india, pakistan, bangladesh, china, japan, south korea, singapore,
  philippines, indonesia, vietnam, malaysia, uae, israel, egypt, morocco, nigeria, kenya,
  south africa, brazil, california, texas, florida, illinois, ohio, indiana, michigan, georgia,
  virginia, washington, oregon, colorado, arizona, massachusetts, pennsylvania, new jersey,
  north carolina, ontario
]

region_codes: [
  al, ak, az, ar, ca, co, ct, de, dc, fl, ga, hi, id, il, in, ia, ks, ky, la, me, md, ma, mi, mn,
  ms, mo, mt, ne, nv, nh, nj, nm, ny, nc, nd, oh, ok, or, pa, ri, sc, sd, tn, tx, ut, vt, va, wa,
  wv, wi, wy, "on", bc, qc, ab, nsw, vic, qld
]

cities: [
  remote, hybrid, on site, london, manchester, birmingham, leeds, liverpool, bristol, glasgow,
  edinburgh, cardiff, sheffield, dublin, new york, new york city, los angeles, san francisco,
  chicago, houston, dallas, austin, boston, seattle, miami, atlanta, denver, phoenix, philadelphia,
  san diego, toronto, vancouver, montreal, sydney, melbourne, paris, berlin, munich, amsterdam,
  lisbon, porto, rome, milan, zurich, warsaw, bucharest, stockholm, bangalore, mumbai, delhi, dubai,
  tokyo, mexico city, hong kong, shanghai, beijing, seoul, taipei, bangkok, jakarta, manila,
  kuala lumpur, bengaluru, hyderabad, chennai, pune, new delhi, karachi, lahore, dhaka, istanbul,
  cairo, lagos, nairobi, cape town, johannesburg, tel aviv, sao paulo, rio de janeiro, brussels,
  vienna, prague, budapest, copenhagen, oslo, helsinki, athens, hamburg, frankfurt, cologne, geneva,
  lyon, rotterdam, krakow, kyiv, moscow, belfast, newcastle, nottingham, leicester, southampton,
  cambridge, oxford, brighton, auckland, brisbane, perth, ottawa, calgary, portland, pittsburgh,
  detroit, minneapolis, nashville, las vegas, palo alto, mountain view
]

# Names with a capital inside, which is no sign of a lost line break.
joined_brands: [
  javascript, typescript, powerpoint, linkedin, github, gitlab, wordpress, quickbooks, sharepoint,
  tensorflow, hubspot, whatsapp, youtube, paypal, fedex, netsuite, solidworks, contaplus, devops,
  caixabank, mercadolibre, fullstack, frontend, backend, outlook, onedrive, servicenow
]

# Keep their hyphen when a line ends after it.
compound_heads: [back, cross, end, front, full, high, large, long, low, open, real, self, well]

# Job titles that are as often a surname.
surnames: [baker, barber, butcher, carpenter, cook, head, painter, porter, steward, teller]

# Part of a school that is named on another line.
faculties: [faculty, department]

# Part of an employer, which is not its name.
departments: [department, dept, team, unit, division, ward]

# A role told as a sentence: what opens it, and what comes before its title.
narration: [worked, i worked, working, i work, employed]
narration_links: [as a, as an, as, in]

# Open a job title, and so end a name that runs into one.
title_openers: [
  senior, junior, data, software, web, registered, certified, customer, project, product, sales,
  marketing, financial, business, office, warehouse, store, graphic, administrative, full
]

# In the name of what lies between a town and its country.
divisions: [county, province, state, region, district, prefecture]

# A job title only where there is no better one.
placements: [internship, apprenticeship]

# Around the name of a city.
surroundings: [greater, area, bay area, metropolitan area]
