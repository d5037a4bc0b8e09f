# Case and accents do not matter. "(a|b)" is either, and "(a|)" is optional.

year_words: [year, years, yr, yrs]
month_words: [month, months]
numbers: {1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine], 10: [ten], 12: [twelve], 15: [fifteen], 20: [twenty]}
# Words of a condition that do not say what the experience is in.
experience_words: [
  experience, experiences, exp, minimum, min, least, plus, more, professional, work, working, worked, proven,
  demonstrable, demonstrated, previous, prior, required, preferred, total, overall, hands, equivalent,
  industry, sector, environment, setting, settings, s, background, recent, practical, progressive,
  progressively, responsible, direct, directly, successful, solid, full, time, combined, must, current, other,
  requirements, qualifications
]
# They point at the posting's own occupation.
same_post: [similar, same, related, relevant, comparable, applicable, role, roles, position, positions, post, job, field, capacity]
# The experience that follows one of these is that of the employer, or of the candidate.
employer_words: [we, our, company, firm, agency, founded, established, business, family, leader, provider]
candidate_words: [
  you, your, candidate, candidates, applicant, applicants, seeking, seeks, looking, hiring, need, needs, require,
  requires, required, must, minimum, least, someone, ideal, prefer, preferred, experience
]
# "With 20 years in the trade, Acme…"
boast_openers: [with, for, after, backed, boasting, over, celebrating]
# Before a span of years, these make it a deadline or an age.
not_service: [within, every, past, last, next, first, aged, ages]
age_words: [old, older, age]
# After a span, these make it the length of something else.
other_spans: [history, check, criminal, apprenticeship, program, programme, course, provided, term, period, college, university]
# Months are service before one of the first, or after one of the second.
service_links: [of, as]
at_least: [minimum]
halves: [half]
# "3 years in sales with proven results"
subject_ends: [with]
# What the subject of a span of years may follow, or come between.
service_leads: [experience, worked, working, background]
subject_links: [within, across, as]

# Before a degree, these say that it need not be finished.
studying: [pursuing, enrolled, studying, toward, towards, student, students]
field_links: [in]
# After "and", these open another requirement.
knowing: [knowledge]
# In "a high degree of accuracy" and "high school students", no qualification is named.
degree_subjects: [science, arts, engineering, law, laws, medicine, bachelor, master, doctor, associate]
measures: [high, higher, large, great, certain, some, varying, significant, considerable, 360, d]
not_degree_heads: [student, students, visits, teacher, teachers, level, seniors, athletes, campus, earn, angle]
# "Industry trends" and "a passion for the industry" ask for no time in a sector.
sector_news: [trends, standards, practices, news, events, knowledge]
liking: [passion, passionate, interest]

# One of these is in every cue below.
triggers: [
  live, reside, resides, residing, resident, residents, residency, located, based, local, locals,
  authorized, authorised, authorization, authorisation, eligible, eligibility, right, legally, permit, visa,
  citizen, citizens, citizenship, night, nights, overnight, overnights, weekend, weekends, saturdays, sundays,
  shift, shifts, call, travel, car, vehicle, transport, transportation, license, licence, licensed, licensure, bar,
  relocate, sponsor, sponsorship, van, truck
]
# By kind and topic. These set a condition wherever they stand.
sure_cues:
  residence: [
    (must|should|need to|required to) (currently |)(live|reside|be located|be based|be living|be residing) (in|within|near|on),
    (must|should|need to) (be|live) (local|locally)( to|), (must be|be) (a |)(current |)resident of, (local candidates|locals) only,
    (only (open |)to|limited to) residents of
  ]
  residence moving: [(willing|willingness|able|ability|ready|required) to relocate( to|), must relocate( to|)]
  permit: [
    (legally |)(authorized|authorised|eligible|authorization|authorisation|eligibility) to work, (legal |)right to work,
    legally (able|entitled|permitted) to work, work (authorization|authorisation|permit|visa),
    (us|u s) (citizen|citizens) or (a |)(permanent resident|permanent residents|green card)
  ]
  # Those that deny by themselves. They say the same as `permit`.
  permit unsponsored: [
    (unable to|not able to|cannot|can t|will not|do not|does not) (sponsor|offer sponsorship|provide sponsorship),
    (unable to|cannot|will not|do not|does not) (offer|provide) visa sponsorship, (no|without) (visa |)sponsorship,
    (visa |)sponsorship (is |)not (available|offered|provided)
  ]
  permit citizenship: [(us|u s|united states|uk|british|canadian|eu) (citizen|citizens|citizenship), citizen of]
  shifts nights: [(night|overnight|3rd|third|graveyard) (shift|shifts), night (work|duty), (night and day|day and night) shifts]
  shifts weekends: [weekend (shift|shifts|work|availability|coverage|rotation|hours), (rotating|alternate|every other) (weekend|weekends), weekends as needed]
  shifts rotating: [(rotating|rotational|rotation of) (shift|shifts), shift (work|rotation)]
  shifts on call: [on call (rotation|rota|duty|duties|schedule|shifts|coverage|availability|hours), be on call]
  shifts split: [split (shift|shifts)]
  travel: [
    (ability|able|willing|willingness|available|availability|flexibility|required|expected|need|open) to travel, must travel,
    travel (is |may be |will be |as |)(required|needed|expected), (requires|require|involves) travel,
    (occasional|frequent|regular|some|extensive|overnight|moderate) (local |overnight |business |domestic |)travel
  ]
  vehicle: [
    (own|reliable|dependable) (car|van|truck|vehicle|transport|transportation), reliable (means|form|mode) of (transport|transportation),
    (access to|use of|have|own) a (reliable |personal |)(car|vehicle), reliable personal (vehicle|transportation)
  ]
  licence: [license, licence, licensed, licensure, state bar]
# These do so only near one of the kind's asking words, or as an item among requirements.
doubtful_cues:
  residence: [(reside|resides|residing|live|residency) (in|within)]
  shifts nights: [nights, overnights]
  shifts weekends: [weekends, saturdays, sundays]
  shifts on call: [on call]
  travel: [travel]
  vehicle: [personal vehicle]
  licence: [bar]
asking_residence: [must, candidates, candidate, applicants, required, only, currently, preferred, preferably]
asking_shifts: [work, working, available, availability, schedule, shift, shifts, hours, required, flexible, flexibility, rota]
asking_vehicle: [must, have, use, access]
asking_licence: [member, membership, admitted, admission, standing]
not_cues: [
  travel (arrangements|arrangement|bookings|booking|expenses|expense|agency|agent|industry|insurance|reimbursement|plans|planning|allowance|discounts|discount),
  (shift|weekend|night shift|weekend shift|3rd shift) (differential|differentials|premium), (night shift|on call) (nurses|staff|team),
  (able|eligible|authorized) to work (remotely|overtime|from home), software (license|licence)
]
waivers_before: [reclaim, enjoy, reimbursement, free, company, optional, rarely, regardless]
waivers_after: ["off", free, (is |are |)not (required|needed|necessary|expected), (is |are |)(provided|optional), none, "no", n a]
# Kept in a condition's text when they come just before its cue.
lead_ins: [for, and, days, evening, evenings, holidays, ability, able, willing, willingness, available, availability, to, work, "on", some]
# A condition in a clause with one of these is only preferred, or only now and then.
preferring: [preferred, preferably, ideally, ideal, plus, desirable, advantage, bonus, preference]
# "A Texas license, or able to obtain one"
later: [obtain, establish, relocate, eligible, eligibility]
# Beside "US citizen", these say that citizenship is not the only way.
other_permits: [green card, permanent (resident|residents|residency), ead]
hedging: [may, might, occasional, occasionally, sometimes, possible, minimal]

licence_links: [in, by, from, with, of, for]
licence_fillers_before: [
  valid, current, currently, active, unrestricted, unencumbered, must, hold, holds, possess, maintain, obtain,
  required, requires, full, clean, standing, possession, independently, requirements, qualifications
]
place_fillers: [
  the, a, state, states, commonwealth, province, city, of, greater, miles, mile, minutes, radius, commuting, commutable,
  driving, distance, continental, contiguous, either, in, one, following
]
vicinity: [area, areas, region, metro, local, locally, locals, nearby, territory]
not_towns: [office, job, please, candidates]
# Names that the list of countries lacks, by ISO 3166 code.
regions: {
  US: [US, U.S., USA, U.S.A., United States of America],
  GB: [UK, U.K., Great Britain, Britain, British], EU: [EU, EEA], CA: [Canadian], US-AL: [Alabama],
  US-AK: [Alaska], US-AZ: [Arizona], US-AR: [Arkansas], US-CA: [California], US-CO: [Colorado],
  US-CT: [Connecticut], US-DE: [Delaware],
  US-DC: [District of Columbia, Washington DC, Washington D.C.], US-FL: [Florida], US-GA: [Georgia],
  US-HI: [Hawaii], US-ID: [Idaho], US-IL: [Illinois], US-IN: [Indiana], US-IA: [Iowa], US-KS: [Kansas],
  US-KY: [Kentucky], US-LA: [Louisiana], US-ME: [Maine], US-MD: [Maryland], US-MA: [Massachusetts],
  US-MI: [Michigan], US-MN: [Minnesota], US-MS: [Mississippi], US-MO: [Missouri], US-MT: [Montana],
  US-NE: [Nebraska], US-NV: [Nevada], US-NH: [New Hampshire], US-NJ: [New Jersey], US-NM: [New Mexico],
  US-NY: [New York, NYS], US-NC: [North Carolina], US-ND: [North Dakota], US-OH: [Ohio],
  US-OK: [Oklahoma], US-OR: [Oregon], US-PA: [Pennsylvania], US-RI: [Rhode Island],
  US-SC: [South Carolina], US-SD: [South Dakota], US-TN: [Tennessee], US-TX: [Texas], US-UT: [Utah],
  US-VT: [Vermont], US-VA: [Virginia], US-WA: [Washington], US-WV: [West Virginia], US-WI: [Wisconsin],
  US-WY: [Wyoming], CA-AB: [Alberta], CA-BC: [British Columbia], CA-MB: [Manitoba],
  CA-NB: [New Brunswick], CA-NL: [Newfoundland], CA-NS: [Nova Scotia], CA-ON: [Ontario],
  CA-QC: [Quebec], CA-SK: [Saskatchewan], AU-NSW: [New South Wales], AU-QLD: [Queensland],
  AU-TAS: [Tasmania]
}
doubtful_codes: [al, ar, co, ct, de, hi, id, in, la, ma, md, me, ms, mt, ne, oh, ok, or, pa, sc, va, "on", ab, mb, nb, ns, sk]
