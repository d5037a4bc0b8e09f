# The words that tell, in a CV, a deed from a title, a heading or an employer.

articles: [a, an, the]
indefinite_articles: [a, an]
definite_determiners: [the, our, my, their]
of: [of]
relatives: [who, that, which]
# May stand between a verb and its object.
object_links: [to, with, for, up, out]
takes_for: [care, responsible, accountable]
# May stand within the name of a skill.
phrase_links: [of]
plain_verbs: [
  manage, manages, lead, leads, oversee, oversees, supervise, supervises, coordinate, handle,
  prepare, maintain, develop, build, create, write, serve, operate, install, repair, reconcile,
  negotiate, train, teach, mentor, resolve, administer, analyse, analyze, plan, organise, organize,
  clean, drive, sell, answer, greet, assist, advise, load, unload, pick, pack, weld, run, take
]
more_titles: [
  dev, admin, sysadmin, dba, roofer, plasterer, tiler, joiner, millwright, boss, colleague, coworker,
  teammate, clinician, dietician, radiographer, optician, decorator, scaffolder, rigger, fabricator,
  marketeer, seller, childminder, saleswoman, practitioner, guru
]
# As often a thing as a person.
not_titles: [server, host, controller, processor, loader, guide, master, dishwasher, internship, editor, leads, chair, handler]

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
