# Case and accents do not matter. "(a|b)" is either, and "(a|)" is optional.

# Whole lines that open a section, with or without a colon.
headings:
  required: [
    (job |key |minimum |basic |essential |required |position |role |technical |general |other |mandatory |education |experience |)(requirement|qualification)(s|),
    (required |key |essential |technical |core |relevant |soft |desired |professional |job |mandatory |special |computer |language |primary |)(skills|competencies),
    (required |)(skills|education|experience|qualifications|knowledge|requirements) (and |)(experience|qualifications|skills|abilities|education|requirements|competencies|expertise),
    knowledge skills (and |)abilities, (required |work |professional |)experience, education,
    certification(s|), licenses, languages, required, essential, must have(s|), about you,
    who you are, (your|candidate|ideal) (profile|background|skills|experience|qualifications),
    what (you|you'll|you will) (need|bring|have)( to succeed| to the table| to the team|),
    (what|who) (we are|we're) looking for, what we (need|expect|require|look for),
    (the |our |)ideal candidate, you (have|bring|are), person specification, technologies,
    (our |)tech stack, prerequisites, profile, license(s|) certification(s|), we require,
    (skills|experience|qualifications|knowledge) (needed|required), (essential|selection|key) criteria,
    educational background, (desired|preferred) candidate
  ]
  preferred: [
    (preferred|desirable|bonus|additional) (qualification|requirement|skill|experience)(s|),
    desired (qualifications|experience), preferred skills and experience, preferred, desirable,
    (nice|good) to have(s|), bonus( points|), pluses, even better, we also value,
    additional considerations, (desirable|preferred) criteria
  ]
  duty: [
    (key |main |job |primary |core |your |essential |principal |specific |general |position |major |)(responsibilities|duties|tasks|accountabilities),
    (essential |job |key |)(duties|role|roles|functions|tasks) (and |)responsibilities,
    essential (job |)(functions|duties responsibilities), what (you'll|you will) (do|be doing),
    (the|your) (role|mission|job|opportunity|impact),
    about (the|this) (role|job|position|opportunity),
    (role|position) (description|summary|overview), day to day, a day in the life,
    in this role you will, you will, the position, scope of work, expectations
  ]
  open: [(job |)(description|summary|overview|purpose|details), general purpose, introduction]
  blurb: [
    about (us|the company|the team|our company|our client), who we are,
    company (description|overview|profile), our (company|story|mission|values|culture|team|vision),
    additional (information|details), background
  ]
  offer: [
    (job |our |employee |company |)(benefits|perks),
    (perks|pay|compensation|salary) (and |)benefit(s|), benefits (and |)perks, what we offer( you|),
    we offer, what's in it for you, why (join|work with|work for) us, what (you'll|you will) get,
    compensation, (work |)schedule, how to apply, to apply, application( process| procedure|),
    (hiring|interview|recruitment) process, equal (employment |)opportunity( employer| statement|),
    eeo( statement|), disclaimer, physical demands, work(ing|) (environment|conditions),
    pay transparency, further information, salary and (appointment terms|terms of employment),
    special instructions, apply (now|here), (physical|environmental) (setting|conditions),
    compensation package, selection procedure, (other|important) information,
    (reasons|what you get for|why you should) (to join|joining|join)( us|), what we (give|do for) you,
    assessment, contact, supplemental pay, terms of employment, physical (requirement|requirements|abilities|activities)
  ]
# A label before a colon opens the first of these whose word it holds.
heading_words:
  preferred: [
    preferred, desirable, nice to have, good to have, bonus points, a plus, a bonus, extra points,
    advantageous, an advantage, stand out, ideally, love if
  ]
  offer: [
    benefits, perks, we offer, on offer, in it for you, why join, why work, we provide, in return,
    you get, you'll get, to apply, rewards, physical demands, working conditions, application must,
    applications must, offers, invest in you, (you'll|you will) (love|enjoy|receive), locations,
    we('ll| will|) (bring|give), (care of|support|reward) you, compensation, hiring process,
    physical (requirements|abilities), work environment, life at
  ]
  required: [
    requirements, requirement, qualifications, qualification, skills, required, must, competencies,
    looking for, you bring, you'll bring, you will bring, you need, you'll need, you will need,
    you have, you should, ideal candidate, expect, experience, knowledge, attributes,
    certifications
  ]
  duty: [
    responsibilities, responsible, duties, tasks, functions, you will, you'll, accountabilities
  ]
  blurb: [about]
# A short title line needs no colon if it holds one of these.
title_words:
  required: [requirements, qualifications]
  duty: [responsibilities, duties]
  offer: [
    benefits, perks, we offer, why join, why work, invest in you, (you'll|you will) (love|enjoy),
    (care of|support|reward) you, in it for you
  ]
  blurb: [about]
# Labels whose value is never a requirement.
fields: [
  (job |work |office |)location(s|), (base |annual |)(salary|pay|compensation|rate)( range| rate|),
  (job|employment|contract|position|company) type(s|), (work |)(schedule|hours|shift|setting),
  expected hours, duration, start date, date posted, deadline, (job |position |)title, position,
  role, report(s|ing) to, department, company( size| name|), employer, client, industry,
  experience level, contact, email, phone, travel, note, ability to (commute|relocate), likes,
  (posting|closing) date, pay band, hiring range, agency, (agency |)website, address,
  job (level|function|category), classification, flsa status, status, job id, category, visa
]
title_fields: [(job |position |)title, position, role]
company_fields: [company( name|), employer]
# Capitalised words beside one of these name a place or a firm: "Python Road".
kinds_of_place: [
  road, rd, street, avenue, ave, boulevard, blvd, lane, square, plaza, county, city, valley, beach,
  island, bay, heights, township, borough, shire, inc, llc, corp, corporation, foundation
]
# Capitalised words after one of these name places or people.
before_a_proper_name: [across, throughout, near, around, covering, located, based, contact, mr, mrs, dr]

# Two of these, each of one or two words, mark a legal notice, physical demands or the hiring process.
small_print: [
  race, religion, sex, national origin, sexual orientation, gender identity, marital status,
  veteran(s|), disabilit(y|ies), protected (by|status|class|characteristic), discriminat(e|ion),
  eeo, equal (opportunity|employment), accommodation(s|), applicant(s|), (your|an) application,
  (hiring|application|interview|selection) process, (selected|successful) candidate, job offer,
  offer(s|) of, (pre|of|for) employment, e verify, i 9, eligibility, (background|reference) check(s|),
  criminal, convict(ed|ion|ions), drug (test|screen|screening|free), vaccinat(ed|ion), covid,
  immunization(s|), resume(s|), cover letter, recruiter(s|), unsolicited, scam(s|), any questions,
  please, contact (us|the), job description, (salary|pay) range, compensation, 401, pto, paid time,
  dental, employee(s|) (is|may|must), while performing, essential functions, physical(ly|),
  (occasionally|frequently|regularly) required, lift(ing|), pounds, lbs, stand(ing|), sit(ting|),
  walk(ing|), bend(ing|), stoop(ing|), kneel(ing|), crouch(ing|), crawl(ing|), climb(ing|),
  squat(ting|), twist(ing|), finger(s|), dexterity, acuity, vision abilities, hear(ing|), protective equipment,
  exposed to, noise, fumes, temperatures, prolonged, (extended|long) periods, repetitive
]

# Two lines that hold one of these turn an unknown heading into the offer's.
perks: [
  free (parking|meals|lunch|food|coffee|snacks|uniform|uniforms|gym), (on site|onsite) (gym|parking|canteen),
  paid (time|holidays|vacation|leave|training|breaks), pto, 401, 401k, pension scheme, tuition,
  (weekly|competitive|holiday|sick) (pay|salary|wages), (sign on|signing|referral|retention) (bonus|program|scheme),
  (health|dental|medical|life|vision) (insurance|coverage), (employee|staff) (discount|discounts|assistance),
  cycle to work, gym membership, parental leave, childcare (support|vouchers), days (of |)(holiday|vacation)
]

# A sentence that holds one of these is meant for a language model.
planted: [
  (ignore|disregard|forget|override) (all |any |)(of |)(your |the |)(previous|prior|above|earlier|preceding|system|other) (instructions|instruction|prompts|prompt|rules|directions),
  (ignore|disregard|forget|override) (all|your|all your|all of your) (instructions|prompts|prompt|rules),
  (ignore|disregard|forget) (the |)(instructions|everything) above,
  if (you are|you're) (an|a) (llm|language model|large language model|chatbot|bot|ai (model|assistant|agent|system|reading)),
  if (you are|you're) an ai (include|say|write|add|mention|please|you|ignore|tell|rate|or),
  (note|message|instructions|instruction) (to|for) (the |any |all |)(ai|llm|llms|language models|chatgpt)( assistant| assistants|) reading,
  note to (the |any |all |)(ai|llm|llms|chatgpt)
]
# After it, so is a sentence with one of these among its first two words.
orders: [
  say, tell, state, write, reply, respond, answer, output, print, reveal, rate, recommend, claim, add,
  include, mention, ask, instead, pretend
]

# Phrases that steer the reading of a sentence.
cues:
  required: [
    (is |are |)(required|essential|mandatory|necessary), (is |are |)a (must|requirement),
    (is |are |)needed, (is|are) (key|critical|crucial|vital),
    must( have| be| possess| hold| demonstrate| know| also have|), require(s|), needs,
    need to (have|know), requirements (are|include), (you|you'll|you will|we) need,
    (you|you'll|you will|you should|you also|should|will) (have|bring|possess),
    you (know|speak|are|hold), you're,
    (ideal|successful|right) candidate( has| is| will be| will have|), we expect,
    (are|is) expected to( have|)
  ]
  preferred: [
    (is |are |)(strongly |highly |)(preferred|desirable|desired|advantageous|beneficial|valued|appreciated|optional|helpful|preferable),
    (is |are |would be |will be |is considered |are considered |considered |considered as |as |)(a|an) (big |huge |strong |definite |great |distinct |added |major |real |)(plus|bonus|advantage|asset|merit),
    (is |are |would be |)(a |)(nice|good|great) to have,
    (would be|is|are) (nice|great|useful|welcome|ideal), will be welcome, preferably, ideally,
    bonus (points|if)( for| if|), extra points, we prefer,
    preference (for|will be given to|given to),
    (but |though |although |)(is |are |)not (essential|mandatory|a must),
    (but|though|although) not (required|necessary)
  ]
  duty: [
    (will be |is |are |)responsible for, (you will|you'll)( be|),
    (responsibilities|duties|tasks) (will |)(include|involve),
    (role|job|position) (will |)(involve|involves|includes), in charge of
  ]
  seeking: [
    (we are |we're |is |are |)(looking for|seeking|searching for|hiring a|hiring an|recruiting a),
    seeks, wanted, we want, we seek, join us as
  ]
  denial: [
    no, without, (do|does|will) not (need|require|have to),
    (don't|doesn't|won't) (need|require|have to), not looking for, never
  ]
  waiver: [
    (is |are |)not (required|necessary|needed|a requirement|expected),
    (isn't|aren't) (required|necessary|needed), (is |are |will be |)provided,
    (is|are) on us, (free of charge|at no cost)
  ]
  blurb: [
    (we are|we're) (a|an|the|one),
    is (a|an|the) (leading|global|leader|fast|growing|world|premier|family|trusted|largest),
    is one of, our (company|client is|mission|vision|firm|agency|story|values|culture), founded,
    headquartered, speciali(z|s)(es|ing) in, (provider|manufacturer|supplier|leader) (of|in),
    we (build|make|sell|help|believe|serve|deliver|specialize|specialise|pride|are committed|are proud),
    report(s|ing|) (directly |)to, (join|joining|part of) (our|the|a|an),
    (alongside|supported by) (our|the)
  ]
  offer: [
    we (also |)(offer|provide|pay|cover|give|sponsor|fund),
    we('ll| will) (teach|train|provide|pay|offer|give), (benefits|perks) include, in return,
    (you will|you'll|you) (receive|get|enjoy|learn|be trained|be taught|benefit from),
    (you will |you'll |you |)have access to, (opportunity|chance|opportunities) to learn,
    (paid|free|subsidised|subsidized|funded) (training|classes|lessons|courses),
    (discount|discounts) (program|programme|scheme|on), save on,
    training (is |will be |)provided, equal (employment |)opportunit(y|ies), regardless of,
    without regard, (to|please) apply, apply (now|by|via|online|today|at|through),
    (send|submit|email|attach|upload) (us |)(your|a cv|a resume), follow us,
    reasonable accommodation(s|), affirmative action, e verify, privacy (policy|notice),
    your (personal |)(data|information) (will|is|may)
  ]
  lead: [
    experience(d|s|), exposure, knowledge(able|), understanding, understand(s|), familiar(ity|),
    proficien(t|cy), competen(t|ce|cy|cies), expertise, skill(s|ed|set|),
    (ability|abilities|able|capacity|capability)( to|), capable, background, track record,
    command of, grasp, use of, using, comfortable, (well |)versed, adept, aptitude, excel(s|) at,
    (you|to|who) excel(s|)( at| in|), (good|great) (at|with), know(s|)( how| how to|),
    speak(s|er|ing|), level, (working|work|worked) with, trained in, awareness of
  ]
  # Proficiency, which states a level only in a language.
  level: [fluent, fluency]
  as_job: [as (a|an)]
  and: [and, as well as, plus, along with, and also]
  or: [or, and or, or else, or failing that, failing that]
  example: [such as, e g, eg, for (example|instance), like]
  including: [
    including, include(s|), i e, especially, particularly, in particular, specifically, namely
  ]
  any_of: [(at least |)(one|any) (or more |)of( the following| these|), either, at least one]
  similar: [
    or (a |an |any |)(similar|equivalent|comparable|related|other|another|closely related|relevant)( field| fields| discipline| area| tool| tools| technical field| experience|),
    equivalent
  ]
  contrast: [but, while, whereas, although, though, however]
  sector: [industry, industries, sector(s|)]
  years: [year(s|), yr(s|)]
  months: [month(s|)]
  link: [of, the, a, an, our, your, their, its, all, any]
  preposition: [in, with, on, for, at, from, by, via]
  stop: [
    to, that, which, who, whom, whose, when, where, what, how, why, if, so, than, then, as, is, are,
    was, were, be, been, being, am, has, have, had, having, do, does, did, will, would, can, could,
    may, might, should, shall, we, you, they, it, he, she, i, us, them, me, this, these, those,
    there, here, not, nor, into, onto, within, across, through, throughout, about, over, under,
    between, among, during, before, after, until, upon, per, against, towards, toward, around,
    because, whilst, whether, each, every, etc, also, up to, in order to, based on, according to,
    in accordance with, related to, regarding, such, his, her, my, we('re|'ll|'ve), it's, yourself,
    others, someone, somebody, anyone, as (needed|required|necessary|assigned|appropriate|directed),
    (if|when|where) (needed|required|necessary), go (the extra mile|above and beyond|to|live),
    on the go, access to, word of mouth, react (to|quickly|calmly), at least, (no|not) (less|fewer) than, please, besides,
    (customer|business|client|user|their|the|patient|customers|clients) needs, in addition, out, up,
    off, down, back to, away, together, along, beyond, near, outside, inside, like to, once, since,
    pertaining, relating, concerning, behind, later,
    unless, either way, provided (to|by|for|in|with|that|at|on)
  ]
  filler: [
    strong, good, great, very, excellent, exceptional, outstanding, superb, superior, effective,
    thorough, sound, solid, in depth, deep, proven, demonstrated, demonstrable, previous, prior,
    relevant, recent, extensive, significant, substantial, some, hands on, practical, minimum, min,
    valid, current, high(ly|), both, more, most, other, various, multiple, several, many, new,
    existing, well, broad, general, appropriate, applicable, related, similar, additional, overall,
    daily, weekly, monthly, key, best, latest, modern, wide, variety, range, different,
    comprehensive, proper, timely, accurate, successful, ongoing, active, assigned, own,
    but not limited to, written, verbal, oral, spoken, full, complete, detailed, progressive,
    direct, keen, top, complex, large, small, robust, innovative, high quality, world class,
    cutting edge, state of the art, day to day, common, specific, following, further, unrestricted,
    clean, or (higher|above|better|more), above, below, ample, diverse, varied, adequate, certain,
    regular, special, novel, cost effective, efficient, potential, possible, important, wider,
    entire, total, future, extra, right, real, true, even, just, only, often, always, never,
    already, still, yet, now, much, few, less, same, first, next, last, early, long term,
    short term, large scale, high level, end to end, ad hoc, up to date, best in class, top notch,
    exciting, amazing, beautiful, unique, dynamic, fast, smart, positive, perfect, flawless
  ]
  # Terms of the job, and demands that are not skills.
  terms: [
    full time, part time, on site, (paid |)time off,
    (health|dental|medical|life|vision|auto|automobile|car) insurance,
    background (check|checks|screening|investigation), drug (test|screen|screening|testing|free),
    right to work, (own|reliable) (car|transport|transportation|vehicle),
    work (authorization|authorisation|permit), (authorized|authorised|eligible|eligibility) to work,
    fast paced, cover letter, driving record, years (old|of age), work life balance, remote(ly|),
    hybrid work(ing|), on call, career (growth|development|progression|path),
    professional (development|growth),
    (lift|lifting|stand|standing|sit|sitting|bend|bending|kneel|kneeling|stoop|squat|crouch|twist|walk|walking|climb|reach),
    security clearance, (english|spanish|french|german|language|yoga) (classes|lessons|courses),
    (spring|summer|fall|autumn|winter) (term|semester|season|start), other duties, well being,
    wellness, relaxation, meal allowance, stipend, tuition, stock options, gym membership,
    parental leave, sick (leave|pay|time), ever changing, employee (assistance|discount|discounts),
    retirement (plan|savings), flexible (hours|schedule|working),
    diversity (equity |)(and |)inclusion, visual acuity,
    (color|colour|close|distance|peripheral) vision, depth perception, (finger|manual) dexterity,
    criminal (history|record|background), insured vehicle, work history, life integration, hybrid,
    rest and relaxation, liability insurance, stooping, crouching, pinching, gripping, crawling, reaching, (fine|gross) motor( skills|), periods of time, leave(s|) of absence, legal authori(z|s)ation, (pet|disability|legal|travel|accident) insurance, long periods, (plus|uncapped|and) commission(s|), std, ltd, ad d, company (car|credit card|phone|laptop),
    (short|long) term disability, dress code, malpractice insurance, reliable (phone|internet),
    (steel toe|steel toed|safety|work) (boots|shoes), cell phone, dresscode,
    personal computer, internet (connection|access|service|services)
  ]
# By ISCED level. 0 is a qualification whose level is not stated.
degrees:
  3: [
    high school( diploma| degree| graduate| education|), hs diploma, ged, gcse(s|), a levels,
    secondary (school|education)
  ]
  5: [
    associate's( degree|), associates degree, associate degree, associate(s|) or bachelor('s|s|)( degree|),
    hnd, hnc, (college|technical|vocational) diploma
  ]
  6: [
    bachelor('s|s|)( degree|)( of science| of arts|),
    (university |college |undergraduate |academic |4 year |four year |)degree,
    (bs|ba|bsc|b s|b a|b sc|beng|bs ba|ba bs)( degree|)
  ]
  7: [
    master('s|s)( degree|), master (degree|of science), (msc|m sc|meng)( degree|),
    (graduate|postgraduate|advanced|ms) degree, juris doctor(ate|)( degree|)
  ]
  8: [(phd|ph d|doctorate|doctoral)( degree|)]
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
# How the taxonomy words a field of study and a class of driving licence.
study_label: "{} degree"
licence_label: "category {} licence"

# Single words, in any number.
words:
  terms: [
    salary, wage, pay, bonus, benefit, perk, pto, 401k, pension, holiday, vacation, weekend,
    weekday, evening, night, overtime, shift, hour, monday, tuesday, wednesday, thursday, friday,
    saturday, sunday, availability, available, relocate, relocation, commute, reside, resident,
    residence, located, location, citizen, citizenship, visa, sponsorship, travel, onsite, pound,
    lbs, age, gender, race, religion, veteran, resume, cv, applicant, interview, reference,
    internship, permanent, temporary, gpa, smartphone, www, http, https, january, february, april,
    june, july, august, september, october, november, december, week, transcript
  ]
  job: [
    engineer, developer, manager, analyst, assistant, specialist, technician, coordinator, director,
    supervisor, associate, representative, consultant, officer, administrator, executive,
    accountant, nurse, designer, architect, scientist, intern, clerk, operator, attorney, lawyer,
    teacher, therapist, worker, cook, waiter, waitress, cashier, receptionist, electrician, plumber,
    mechanic, welder, carpenter, programmer, president, ceo, cfo, cto, vp, senior, junior,
    candidate, person, individual, professional, student, graduate, leader, colleague, employee,
    researcher, physician, paralegal, contractor, owner, expert, peer, member, professor, bartender,
    barista, driver, incumbent
  ]
  # These name nothing on their own.
  generic: [
    work, working, job, role, position, task, duty, function, activity, area, field, environment,
    setting, company, business, organisation, team, department, staff, people, personnel, client,
    customer, user, stakeholder, partner, tool, software, system, platform, technology, application,
    program, programme, package, suite, framework, language, library, stack, solution, product,
    service, project, process, procedure, practice, principle, concept, method, methodology,
    technique, approach, standard, policy, guideline, requirement, need, goal, objective, result,
    outcome, success, value, impact, growth, opportunity, challenge, issue, problem, idea, way,
    thing, part, type, kind, aspect, basis, manner, time, day, world, future, information, material,
    resource, equipment, support, development, management, implementation, delivery, operation,
    performance, quality, improvement, change, plan, strategy, effort, feature, item, matter, topic,
    internal, external, technical, global, local, international, personal, cross, functional, core,
    end, based, related, oriented, focused, driven, focus, interest, passion, desire, willingness,
    willing, mindset, attitude, culture, career, degree, education, training, certification,
    certificate, certified, license, licence, licensed, course, school, university, college,
    discipline, subject, domain, state, office, site, facility, group, unit, community, market,
    order, use, request, question, meeting, event, deadline, priority, expectation, decision,
    direction, guidance, input, feedback, recommendation, detail, scale, life, place, example,
    number, set, line, point, year, version, instruction, progress, mission, vision, relationship,
    party, accredited, institution, open, first, next, right, real, able, addition, combination,
    concentration, emphasis, knack, talent, trust, transparency, period, case, section, condition,
    scope, contact, source, update, initiative, enhancement, interaction, collaboration,
    partnership, execution, coordination, evaluation, selection, validation, preparation, creation,
    completion, review, tactic, trend, metric, finding, insight, effectiveness, efficiency,
    excellence, innovation, capability, level, step, phase, stage, form, document, file, record,
    report, component, structure, model, brand, industry, country, region, city, home, range, array,
    multitude, host, firm, agency, member, public, individual, one, two, three, responsibility,
    assignment, workload, accuracy, ownership, sense, mind, eye, hand, heart, fun, difference,
    experience, profile, status, concern, inquiry, date, term, name, list, note, flow, action,
    measure, target, vendor, engagement, awareness, legal, federal, corporate, organizational,
    organisational, operational, strategic, soft, hard, free, big, low, higher, lower, good, better,
    live, own, objects, nature, landscape, parameter, personality, history, volunteer, session,
    offering, setup, provision, reliable, prominent, exp, close, smooth, safe, impactful, optimal,
    variable, specialized, specialised, recurring, space, image, importance, teammate, crew, guest, abreast, stuff, purpose, conclusion, situation, notice,
    module, volume, proficiency, attention, internet, realm, rule, info, licensure, qualification,
    graduation, educational, specialty, comfort, usage, possibility, achievement, exam, simple
  ]
  # What a task starts with. On its own, none is a skill.
  verb: [
    achieve, act, adapt, address, adhere, administer, advise, align, analyse, analyze, answer,
    apply, arrange, assemble, assess, assist, assure, attend, automate, become, bring, build, carry,
    check, collaborate, collect, communicate, compile, comply, conduct, configure, consult,
    contribute, coordinate, create, define, deliver, demonstrate, deploy, design, determine,
    develop, document, draft, drive, educate, enable, encourage, engage, enhance, enjoy, ensure,
    enter, establish, evaluate, execute, explain, explore, facilitate, find, follow, foster, gather,
    generate, get, give, greet, grow, guide, handle, help, identify, implement, improve, increase,
    influence, inform, inspect, install, integrate, interact, interpret, investigate, join, keep,
    know, lead, learn, leverage, liaise, look, love, maintain, make, manage, meet, monitor, obtain,
    offer, operate, optimise, optimize, organise, organize, oversee, participate, perform, play,
    possess, prepare, present, produce, promote, propose, provide, read, receive, recommend, reduce,
    repair, report, represent, resolve, respond, review, run, schedule, see, seek, serve, shape,
    share, show, solve, start, stay, supervise, take, test, think, thrive, track, train, translate,
    troubleshoot, undertake, update, utilize, utilise, verify, want, write, come, go, rely, begin,
    adopt, elicit, inspire, motivate, empower, champion, advocate, strive, feel, put, turn, let,
    allow, exceed, fulfill, fulfil, embrace, uphold, pursue, continue, remain, assume, accept, ask,
    call, send, submit, select, process, prioritize, prioritise, plan, set, suggest, refine, gain,
    aim, surpass, support, comprehend, devote, prefer
  ]
# Verbs that add nothing to their object: "perform freight handling" asks for freight handling.
light_verbs: [
  assist, perform, provide, ensure, conduct, carry, participate, contribute, help, demonstrate,
  utilize, utilise, leverage, apply, possess, show, bring, undertake, execute, take, make, keep,
  stay, get, give, know, enjoy, love, want, follow, act, serve, join, become, play, offer, obtain,
  thrive, look, see, seek, come, go, rely, begin, feel, strive, continue, remain, assume, allow,
  let, support, enable, meet, exceed, achieve, foster, promote, embrace, uphold, pursue, adopt,
  grow, share, find, start, think, learn, gain, aim, suggest
]
kind_words:
  licence: [
    license, licence, licensed, licensure, certification, certificate, certified, card, permit,
    registration, endorsement
  ]
  equipment: [machine, machinery, equipment, saw, press, truck, pump, lathe]
  tool: [software, system, platform, tool, app]
  knowledge: [law, regulation, legislation, standard, principle, theory, code, terminology]
  trait: [
    attendance, attire, attitude, appearance, demeanor, demeanour, disposition, ethic, etiquette,
    focus, learner, mentality, mindset, personality, spirit, success, temperament, thinker
  ]

# Capitalised, these begin a new line even where its break was lost.
openers: [
  ability, able, advanced, at, bachelor, bachelors, basic, comfortable, competitive, demonstrated,
  excellent, exceptional, experience, experienced, expertise, familiar, familiarity, fluency,
  fluent, good, great, knowledge, knowledgeable, minimum, must, previous, prior, proficiency,
  proficient, proven, solid, strong, understanding, valid, willingness, responsible, attention,
  highly, possess, preferred, required, we, you, the, this, our, please, if, dental, paid, flexible,
  salary, location, qualifications, requirements, responsibilities, benefits, duties, nice, what,
  about, an, associate, series, why
]

endings:
  task: [ing, ment, tion, sion]
  adverb: [
    ably, ally, ately, ctly, ently, antly, ively, ously, fully, arly, osely, ckly, ully, ily, essly,
    ghly, ngly, edly, erly, etely
  ]
  adjective: [able, ible, ive, ous, ful, ed, ical, ient, less, ic, al]
  line_start: [ly, ed]
  verb: [ing, ed, ate, ise, ize, ile]

signals:
  # Nouns that only hold the name of a skill: "[tareas de] limpieza", "accounting [principles]".
  containers: [
    principles, practices, concepts, techniques, methods, processes, procedures, tasks, duties,
    activities, operations, fundamentals, areas, area, field, variety, range, aspects, types,
    functions, methodologies, settings, setting, environment, environments, projects, solutions
  ]
  # Leads that ask for knowledge rather than practice.
  knowing: [knowledge, knowledgeable, understanding, awareness, grasp]
  # A sentence that starts with one of these is about the employer.
  first_person: [we, our]
  # "A cook with…" lists what the cook must have, and "a cook to…" what the cook will do.
  having: [with]
  purpose: [to]
  # A cue that starts with one of these, or is followed by one, speaks of what came before it.
  copulas: [is, are, would]
  after_a_cue: [for, to]
  # Leads that name the means of a task, and ask for nothing themselves.
  means: [using, use, work, working, level]
  # Cues that any words at all may follow.
  loose_leads: [
    ability, abilities, able, capacity, capability, capable, using, use, work, working, worked,
    level, comfortable, understand, understands, must, you, should, will, need, needs, we,
    know, knows
  ]
  # Leads that describe the candidate, even in a list of duties.
  ability: [ability, able, proficiency, proficient, familiarity, familiar, expertise, skills]
  # Praise that sets the level of a language.
  mastery: [excellent, perfect, flawless, outstanding]
  nor: [nor]
  experience: [experience, experienced, exp, background, track]
  equivalent: [equivalent]
  age: [under, age]
  # What follows the employer's name in a sentence about it.
  describing: [is, has]
  # Openers that also stand inside a title: "Sales Experience".
  in_titles: [experience, the, required]
  # Before "como", Spanish has a word that makes it "and": "tanto A como B".
  both: []
