# What takes a claim back. These three reach to the end of their clause.
denials: [
  no experience, no prior, no previous, no professional, no formal, no knowledge, no hands-on,
  no direct, no background, no exposure, no commercial, no real, no practical, have no, not, never,
  cannot, "can't", "don't", "didn't", "haven't", "hasn't", "wasn't", "isn't", "doesn't", dont, havent,
  neither, nor, none, lack, lacks, lacking, yet to, unfamiliar, without experience, zero experience,
  without any experience, little experience, little or no, little to no, new to, unable to, inexperienced,
  zero exposure, zero knowledge, no idea, nothing about, know nothing, avoided, declined, refused
]
wishes: [
  keen to, keen on, eager to, would like, "i'd like", would love, "i'd love", like to learn, want to, wants to,
  wanting to, wish to, wishing to, hope to, hoping to, plan to, plans to, planning to, intend to,
  aim to, aiming to, looking to, looking for, looking forward, seeking, seek, willing to,
  willingness to, ready to learn, happy to learn, open to, excited to, interested in, interest in,
  curious about, aspiring, aspire to, to learn, learning, studying, currently studying, started learning,
  just started, just begun, just began, recently started, beginning to, starting to, about to,
  enrolled, signed up, working towards, working toward, preparing for, pursuing, in training,
  teaching myself, will, going to, my goal, transitioning to, transitioning into, career change to,
  move into, heard of, read about, observed, shadowed, shadowing, watched, applying for, applied for,
  to work in, to secure a, to pursue, to break into, to specialise, to specialize, to start, to study,
  to train in, glad to, happy to, prepared to learn, dream of, thinking of, thinking about, next step, getting my, to obtain, to gain, to get my, would be, would welcome, attended a talk,
  attended a webinar, attended a demo, attended a conference, wish list, passionate about, passion for, considering, exploring, student of, candidate for, on my list, need to improve, currently taking
]
other_subjects: [
  my manager, my boss, my supervisor, my colleague, my colleagues, a colleague, my coworker,
  my teammate, my brother, my sister, my father, my mother, my wife, my husband, my partner, my friend,
  my son, my daughter, my parents, another team, other teams, someone else, somebody else, others did,
  under the leadership, under the supervision, under the direction, nationality, citizenship, citizen, outsourced, recruited for, hired for roles, vacancies
]
# These reach to the next comma.
brief_denials: [no, without, instead of, rather than, except, other than, away from]
# These take back the list item that they are in.
unfinished: [
  in progress, pending, expired, lapsed, suspended, revoked, failed the, planned for, expected, unfinished,
  incomplete, not completed, not finished, dropped out, first year, first semester, next year, next month,
  exam booked, test booked, is a gap, was handled by, were handled by, is handled by, was done by, were done by,
  was run by, was managed by, were managed by, was outsourced, on my list, hobby, as a customer,
  as a patient, to-do list, on my wish list, on my roadmap, is next, is new to me, one day, someday,
  not yet, to be confirmed, awaiting, in the future, provisional, still learning, currently learning it
]
# Together, these are studies only just begun.
beginnings: [started, starting, began, begun, beginning, taking, doing, attending, undertaking, completing]
courses: [course, courses, class, classes, lessons, bootcamp, tutorial, degree, certification, apprenticeship]
# Only look like a cue.
harmless: [
  not only, not just, not-for-profit, not limited, no fewer, no less, learning and development,
  e-learning, learning disabilities, learning difficulties, learning needs, learning platform,
  learning plans, learning materials, learning environment, learning outcomes, continuous learning,
  fast learning, quick to learn, lifelong learning, no-shows, no 1, pending orders, pending invoices,
  expired stock, expired products, suspended ceilings, in the first year, in my first year,
  than expected, service learning, online learning
]
# A skill's name, used for something else.
other_senses: [
  french fries, french press, dutch oven, social security number, senior leadership, leadership team,
  executive leadership, company leadership, to leadership, by leadership, web vitals,
  leadership teams, market leadership, contentful paint, received mentoring, received mentorship,
  received coaching, received supervision, received counselling, received physiotherapy,
  mentored by, coached by, mentoring from, mentorship from, coaching from
]
# Where a denial stops, and what opens a new statement after a comma.
turns: [but, although, though, however, whereas, while, using, instead, only]
statement_openers: [i, with, native, bringing]
# Say nothing of their own after a cue: "which I have never used".
fillers: [
  used, use, tried, touched, learn, learnt, learned, done, worked, far, any, much, really, all, soon,
  currently, now, still, something, one, held, obtained, started, d, t, ve, m, s, next, more, course,
  studied, myself, just, improve, production, professionally
]
