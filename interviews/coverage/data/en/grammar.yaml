# The small words and endings that give a sentence its shape.

function_words: [
  as, by, from, into, onto, over, under, via, per, across, through, throughout, within, without,
  during, after, before, between, among, against, around, about, alongside, while, when, where,
  which, who, whose, that, than, then, but, although, though, if, so, because, since, until, up,
  out, off, using, including, utilising, utilizing, leveraging, ensuring, resulting, such, like,
  is, are, was, were, be, been, am, have, has, had, do, does, did, will, would, can, could, i, we,
  it, them, me, also, not, no, never, too, yet, well, etc, overnight, today, together, there, here,
  twice, once
]
determiners: [
  a, an, the, my, our, their, its, his, her, this, these, those, all, each, every, both, several,
  many, some, various, multiple, numerous, over, about, around, up, more, than, nearly, almost,
  approximately, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen,
  twenty, thirty, forty, fifty, dozens, hundreds, thousands, daily, weekly, monthly, quarterly, yearly
]
articles: [a, an, the]
indefinite_articles: [a, an]
definite_determiners: [the, our, my, their]
conjunctions: [and, or]
alternatives: [or, nor]
of: [of]
speaker: [i, we]
relatives: [who, that, which]
# May stand between a verb and its object.
object_links: [to, with, for, up, out]
takes_for: [care, responsible, accountable]
# May stand within the name of a skill.
phrase_links: [of]

adverb_endings: [ly]
verb_endings: [ed, ing]
# Verbs that their ending does not give away.
verbs: [
  led, ran, built, made, wrote, drove, grew, kept, took, taught, sold, oversaw, gave, held, drew,
  dealt, laid, fed, met, won, cut, set, read, paid, spoke, did, put, dug, swept, ground
]
plain_verbs: [
  manage, manages, lead, leads, oversee, oversees, supervise, supervises, coordinate, handle,
  prepare, maintain, develop, build, create, write, serve, operate, install, repair, reconcile,
  negotiate, train, teach, mentor, resolve, administer, analyse, analyze, plan, organise, organize,
  clean, drive, sell, answer, greet, assist, advise, load, unload, pick, pack, weld, run, take
]
# Not verbs or adverbs, whatever their ending.
nouns: [
  assembly, supply, family, anomaly, elderly, marketing, accounting, engineering, nursing,
  manufacturing, banking, catering, housekeeping, bookkeeping, plumbing, advertising, ceiling,
  wedding, meeting, clothing, spring, speed, feed, seed, advanced, experienced, skilled, certified,
  registered, qualified, licensed, chartered, embedded, fixed, distributed, dedicated, motivated,
  seasoned, detailed, oriented, morning, evening, wiring, piping, lighting
]
more_wrappers: [daily, weekly, extensively, regularly, power, use, etc, plus, also, developed]
more_titles: [
  dev, admin, sysadmin, dba, roofer, plasterer, tiler, joiner, millwright, boss, colleague, coworker,
  teammate, clinician, dietician, radiographer, optician, decorator, scaffolder, rigger, fabricator,
  marketeer, seller, childminder, saleswoman, practitioner, guru
]
# As often a thing as a person.
not_titles: [server, host, controller, processor, loader, guide, master, dishwasher, internship, editor, leads, chair, handler]
abbreviations: [mr, mrs, ms, dr, st, vs, approx, dept, no, incl, sc, ph, eng, jr, sr, cat]

# Headings that the CV reader has no section for.
headings:
  references: [references, referees, professional references]
  plans: [
    currently learning, learning, want to learn, to learn, learning goals, goals, career goals,
    future plans, in progress, areas for development, development areas, next steps, weaknesses,
    would like to learn, not yet used, areas of interest, desired position, target role
  ]

# Names of employers and schools follow these.
employer_links: [at, worked for, work for, working for, employed by, offices of, joined, client, clients such as]
links_after_a_title: [with]
# A title that is followed by its speciality rather than by an employer.
specialists: [specialist, expert, developer, programmer, engineer, analyst, consultant, scientist]
instrument_links: [using, on, in]
organisation_openers: [university, academy, institute]
organisation_closers: [
  group, holdings, partners, associates, solutions, industries, agency, academy, institute, school,
  college, university, company, corporation, enterprises, home, centre, clinic, hospital, hotel,
  restaurant, street, road, avenue, lane, cafe, bank, depot, club, society
]
