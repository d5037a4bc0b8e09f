# Case and accents are ignored, and a hyphen is a space. "lead~" is any form of that word, and
# "(a|the) team" is either phrase. A group has the same name in every language.

# Grammar
grammar: [
  a, an, the, of, for, in, on, to, with, and, at, our, your, their, its, my, his, her, i, we, me, us,
  it, they, them, he, she, this, that, these, those, as, by, from, into, onto, or, but, so, than,
  then, also, is, am, are, was, were, be, been, being, have, has, had, i've, i'm, i'd, we've, which,
  who, when, where, while, there, each, every, per, all, some, any, up, out, over, about, across,
  through, during, after, before, within, between, under, via, using, yes, not, no, would, very
]
conjunctions: [and, but, then, while, which, that, so, although, though]
relatives: [that, which, who]
possessives: [my, our, the, a]
before_a_place: [at, in]
subjects: [i, i've, i'm, i'd, we, we've]
adverbs: [also, then, later, even, often, personally]
articles: [a, an, one]
of: [of]
i: [i, i've, i'm, i'd]
other_subjects: [he, she, they, who, boss, colleague, someone]
past_verb: 'ed$'
plural_verb: '(?!)'
irregular_pasts: [
  led, ran, built, made, wrote, did, took, gave, set, cut, put, kept, sold, taught, drove, won, grew,
  oversaw, brought, bought, got, found, held, met, sent, spoke, drew, dealt, rebuilt, rewrote, began
]
light_verbs: [provided, gave, offered, worked, took, got, did, acted, served, started, ended, used]

# Phrases in which no word has its listed sense.
idioms: [
  lead~ to, (led|managed|run|directed|headed|supervised|coordinated) by, lead time~, lead generation,
  sales lead~, leads, head office, head count, third (party|parties), second hand, first aid,
  first line, at first, double (entry|check|checked|shifts), not only, no one else, free up, free time,
  managed to, run~ (out|into), one (to|on) one, (customer|technical|tech|it|user) support,
  support (ticket~|desk|calls|requests), help desk, (machine|deep|e) learning, case study~, of course,
  executive summary, some of, shop assistant, sales assistant, junior school,
  senior citizen~, master data, (style|user) guide~, training course~ for, test~ run~
]

# Skills and names
before_a_tool: [in, with, using, used, use, on]
# Ordinary words, or known to the dictionary, that a capital makes a company.
famous_names: [
  apple, amazon, oracle, shell, orange, meta, visa, mango, google, microsoft, facebook, uber, netflix,
  tesla, intel, adobe, boeing, ford, nike, disney
]
# Translations that the glossary of trade words has no need for.
counterparts:
  spain: [spain]
  uk: [uk, britain]
  usa: [usa]
  germany: [germany]
  london: [london]
  seville: [seville]
  lisbon: [lisbon]
  eu: [eu]
  christmas: [christmas]
  monday: [monday]
  tuesday: [tuesday]
  wednesday: [wednesday]
  thursday: [thursday]
  friday: [friday]
  saturday: [saturday]
  sunday: [sunday]
  shop: [shop, store]
  customer: [customer, client]
  starter: [starter, hire, recruit, newcomer]
  make: [make, build, create, develop, write]
  give: [give, administer]
  charity: [charity, ngo, nonprofit]
  solve: [solve, resolve, fix, sort]
  manage: [manage, management, lead, leadership]
  accountant: [accountant, bookkeeper]
  baker: [baker]
  buyer: [buyer]
  carer: [carer, caregiver]
  cashier: [cashier]
  cleaner: [cleaner]
  clerk: [clerk, administrator]
  consultant: [consultant, adviser, advisor]
  cook: [cook, chef]
  designer: [designer]
  developer: [developer, programmer]
  doctor: [doctor, physician]
  driver: [driver]
  electrician: [electrician]
  engineer: [engineer]
  hairdresser: [hairdresser]
  journalist: [journalist]
  lawyer: [lawyer, solicitor, attorney]
  nurse: [nurse]
  operator: [operator]
  plumber: [plumber]
  researcher: [researcher]
  scientist: [scientist]
  seller: [salesperson, seller]
  teacher: [teacher]
  technician: [technician]
  trainer: [trainer]
  waiter: [waiter, waitress, server]
  writer: [writer, copywriter]

# Figures
numbers: {
  1: [one, a, an], 2: [two, a couple of], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven],
  8: [eight], 9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen],
  15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty],
  30: [thirty], 40: [forty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety]
}
number_links: [and]
scales:
  12: [dozen]
  100: [hundred]
  1000: [thousand, k, grand]
  1000000: [million, m, mm, mn]
  1000000000: [billion, bn, b]
fixed_figures:
  2 times: [double~, twice, twofold]
  3 times: [triple~, treble~, threefold]
  4 times: [quadruple~, fourfold]
  10 times: [tenfold]
  10 percent: [(a|one) tenth]
  20 percent: [(a|one) fifth]
  25 percent: [(a|one) quarter of, by a quarter]
  33 percent: [(a|one) third]
  50 percent: [half, halve~]
  67 percent: [two thirds]
  75 percent: [three quarters]
  10 year: [a decade]
  1 rank: [first]
  2 rank: [second]
  3 rank: [third]
  dozens: [dozens, tens]
  hundreds: [hundreds]
  thousands: [thousands]
  millions: [millions]
  billions: [billions]
  decades: [decades]
currencies:
  dollar: [$, dollar~, usd]
  euro: [€, euro, euros, eur]
  pound: [£, pound~, gbp]
  yen: [¥, yen]
  peso: [peso, pesos, mxn]
unit_links: [of, +]
units:
  percent: ["%", percent, per cent, pct]
  points: [percentage point~, pp]
  times: [x, ×, times, fold]
  rank: [st, nd, rd, th]
  second: [seconds, s, sec, secs]
  millisecond: [millisecond~, ms]
  minute: [minute~, min, mins]
  hour: [hour~, h, hr, hrs]
  day: [day~, (working|business) day~]
  week: [week~]
  month: [month~]
  year: [year~, yr, yrs]
  kilogram: [kg, kilo~, kilogram~]
  tonne: [tonne~, ton~]
  kilometre: [km, kilometre~, kilometer~]
  megabyte: [mb]
  gigabyte: [gb]
  terabyte: [tb]
before_a_duration: [for, in, over, within, to, about, nearly, almost, than]
bounds:
  about: [about, around, roughly, approximately, approx, some, circa, "~"]
  over: [over, more than, at least, above, upwards of, ">"]
  under: [nearly, almost, up to, under, (less|fewer) than, close to, "<"]
bounds_after:
  about: [or so, ish]
  over: [+, or more, plus]
to: [to, until]
by: [by]
months: {
  1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: [may], 6: [june, jun],
  7: [july, jul], 8: [august, aug], 9: [september, sep, sept], 10: [october, oct],
  11: [november, nov], 12: [december, dec]
}
frequencies:
  hour: [hourly, (an|per|every|each) hour]
  day: [daily, everyday, (a|per|every|each) day, (every|each) (morning|night|evening), nightly, day to day]
  week: [weekly, (a|per|every|each) week]
  month: [monthly, (a|per|every|each) month, month end]
  quarter: [quarterly, (per|every|each) quarter]
  year: [yearly, annual, annually, (a|per|every|each) year, per annum, year end]
times:
  present: [currently, to date, (to|the) present, nowadays, now, still]
  last year: [last year]
  this year: [this year]
anybody: [people, person~, staff, employee~, worker~, colleague~, member~, team, crew, strong]
people: [volunteer~, starter~, hire~, recruit~, student~, child~, patient~, customer~, client~, guest~]

# Titles. Occupations come from the CV reader's vocabulary.
ranks:
  senior: [senior, sr]
  principal: [principal (engineer|consultant|developer|analyst|architect)]
  head: [
    manager~, head of, head (chef|waiter|teacher|nurse), boss, chief, leader~, (team|tech|shift|project) lead,
    lead (engineer|developer|designer|analyst|accountant|consultant), as lead, as (a|the) lead
  ]
  supervisor: [supervisor~, foreman]
  director: [director~]
  president: [president, vp]
  founder: [founder~, founded, cofounder, cofounded]
  owner: [owner~]
  assistant: [assistant~, aide, helper~]
  intern: [intern, interns, internship, trainee~, apprentice~]
  expert: [expert~, expertise, mastery, mastered]
  specialist: [specialist~]
  advanced: [advanced, proficient, extensive, in depth, (strong|solid|excellent|deep) (command|knowledge|experience|skills)]
  fluent: [fluent, fluently, fluency]
  native: [native, bilingual]
  certified: [certified, certificate~, certification~, licensed, accredited, chartered, qualified]
  promoted: [promoted to, was promoted]
  doctorate: [phd, doctorate]
seldom_titles: [
  head, lead, guide~, coach, cook, host, guard, chair, associate, advocate, volunteer, tutor, mentor,
  model, partner~, pilot, staff, author, executive, principal, server~,
  professional, member~, student~, operative, representative, rep, support
]
before_own_title: [as, as (a|an|the), (was|am|became|i'm), (was|am|became|i'm) (a|an|the)]
before_anothers_title: [the, my, our, a, an, to, with, for, by]

# The part that the person played.
parts:
  watched: [
    shadow~, observed, watched, attended, studied, learned, learnt, read about, exposure to,
    exposed to, sat in on, was trained, trained as, received training, (take~|do~|complete~) a course
  ]
  helped: [
    help~, assist~, assistance, support~, contribute~, contribution~, participate~, participation,
    take~ part, involved (in|with), involvement, collaborate~, collaboration, aided, lent a hand
  ]
  ran: [
    manage~, management, coordinate~, coordination, organise~, organize~, in charge, responsible for,
    responsibility for, owned, ownership, orchestrate~, championed, drove the, pioneered, architected,
    run~ (a|the) (team|project|rollout|department|shop|store|programme|program|meeting|workshop|launch)
  ]
  led: [
    lead~, leadership, headed, heading up, directed, directing, supervise~, supervision, oversee~,
    oversight, spearhead~, chaired, commanded
  ]
# Leading, where it is done to people.
managed: [manage~, management, in charge, responsible for]
# These may be put as "managed", though they are too common to object to.
ran_loosely: [run~, handle~, look~ after, take~ care of, administer~, planned, kept, dealt with]
sharing:
  we: [we, we've, we're, we'd, (our|my|the) team]
  together: [
    with (a|the|my|our) team, as part of, part of (a|the) team, (in|as) a team, together, jointly, co,
    with (colleagues|others), with (a|my) colleague~, alongside
  ]
served: [customer~, client~, patient~, student~, user~, guest~, resident~, child~, visitor~, pupil~]
used: [use~, work~ (with|on), maintain~, test~, review~, update~, operate~, check~, run~, follow~]
made: [build~, create~, design~, develop~, write~, invent~, launch~, author~, establish~, set~ up, make~, implement~]

# Caveats and boasts
negations: [
  not, no, never, without, neither, nor, none, cannot, can't, couldn't, don't, didn't, doesn't,
  haven't, hasn't, hadn't, wasn't, weren't, isn't, won't, wouldn't, dont, didnt, havent, unable,
  failed to, zero, (error|accident|incident) free, lack~
]
hedges:
  little: [
    basic, basics, a bit, a little, some (experience|knowledge|exposure), beginner, elementary, limited,
    briefly, familiar with, familiarity, rusty, slightly, introductory, barely, hardly, somewhat,
    (kind|sort) of (helped|managed|led|ran), intermediate, conversational
  ]
  seldom: [sometimes, occasional, occasionally, now and then, from time to time, rarely, at times, once or twice]
  unsure: [maybe, perhaps, probably, possibly, i (think|believe|guess), might, estimated]
  tried: [try~ to, attempt~, aim~ to, (planned|planning|hope|hoped|want|wanted) to, would like, proposed, suggested]
  partly: [partly, partially, partial, in part]
  supervised: [under (supervision|guidance), under the (supervision|guidance|direction), under close supervision]
  unfinished: [in progress, (am|i'm|still|currently) (learning|studying), unfinished, pending, expired]
  practice: [(personal|side|university|class|school) project~, at (university|college|home), hobby, prototype~, coursework]
  junior: [junior, jr, assistant, deputy, acting, interim, as an (intern|apprentice), trainee, internship]
boasts:
  alone: [single handedly, singlehandedly, on my own, by myself, alone, solely, sole, independently]
  mentoring: [mentor~, mentorship]
  scratch: [from scratch, from the ground up]
  award: [award~, prize~]
  best: [best, top (performer|performing|seller), record breaking, a record]
  global: [global, globally, worldwide, international, internationally]
  company: [company wide, companywide, (whole|entire) company, across the company]
  national: [national, nationwide, nationally]
  early: [ahead of schedule]
  budget: [under budget]
  greatly: [significant, significantly, dramatically, drastically, substantially, greatly, massively]
