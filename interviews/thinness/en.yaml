# An entry that ends in * matches any ending.

# Words that do not say what someone did.
idle_words: [
  "yes", yeah, sure, ok, i, ve, m, d, we, it, its, that, this, them, there, my, our, have, has, had,
  am, is, was, were, been, do, did, done, can, use, used, uses, using, know, knew, knowledge, work,
  worked, working, experience, experienced, familiar, comfortable, confident, good, great, strong,
  solid, basic, advanced, level, skills, very, quite, pretty, really, well, lot, lots, bit, little,
  some, much, many, several, few, couple, often, always, sometimes, regularly, extensively, daily,
  weekly, every, each, all, day, days, time, times, before, since, ago, last, past, previous,
  current, about, over, more, than, also, just, only, but, so, as, at, on, in, for, from, with,
  things, stuff, tasks, various, different, one, two, three, four, five, six, ten, january,
  february, march, april, may, june, july, august, september, october, november, december,
]

before_a_place: [at, for]

places: [
  job, jobs, role, internship, placement, apprenticeship, company, employer, firm, agency, startup,
  office, shop, store, warehouse, factory, hospital, clinic, hotel, restaurant, school, college,
  university, degree, thesis, course, bootcamp, project, projects, freelance, freelancing,
  volunteer, volunteering, at work, at home,
]

results: [
  result*, reduc*, increas*, improv*, sav*, cut, cutting, grew, growth, rose, fell, dropped, raised,
  lowered, boost*, doubled, halved, tripled, won, achiev*, reached, exceeded, passed, prevent*,
  avoid*, eliminat*, solved, resolved, recovered, sped, faster, quicker, fewer, less, easier, better,
  cheaper, on time, ahead of, no longer, so that, so we, so the, so they, which meant, which let,
  which made, led to, thanks to, allow*, enabl*, promoted, award*, without errors,
]

numbers: [two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, dozens, hundreds,
  thousands, half, zero]

durations: [year, years, yr, yrs, month, months]
