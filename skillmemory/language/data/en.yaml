# Words that a label may gain or lose and still name the same skill.
stop_words: [a, an, the, of, for, in, on, to, with, and, at, our, your, their, its, my]

# Frequent words that tell this language from the others.
markers: [the, and, of, to, with, for, you, your, our, we, is, are, will, be, that, this, in, at, or, as, on, from, have, experience, skills, required, requirements, knowledge, must, years, work, team, ability, needs, qualifications, preferred, strong, job]

# What surrounds a skill's name without changing which skill it is.
wrappers_before: [
  experience, experienced, exposure, knowledge, working knowledge, understanding, familiarity,
  familiar, proficiency, proficient, competence, competency, competent, expertise, skill, skills,
  skilled, ability, abilities, able, capability, background, track record, command, grasp,
  hands-on, practical, professional experience, work experience, proven, demonstrated,
  demonstrable, previous, prior, relevant, recent, extensive, significant, substantial, solid,
  strong, good, great, very, excellent, exceptional, outstanding, superb, effective, thorough,
  sound, in-depth, deep knowledge, deep understanding, deep experience, some, using, use of,
  working with, working in, work with, comfortable, confident, well-versed, adept, years, year,
  at least, minimum, must have, must, valid, current, level, speaker, speak, speaks, speaking,
  must be, should have, should be, be able, being able, nice to have, ideally, preferably, highly,
  awareness of, passion for, specialist in, talent for, flair for, aptitude for, comfort with,
  versed, knowledgeable, hands-on knowledge, practical knowledge, fair knowledge, broad knowledge,
  broad experience, direct experience, past experience, verifiable, well-developed, fluent, fluency
]
wrappers_after: [
  skill, skills, experience, knowledge, expertise, proficiency, ability, abilities, background,
  competence, techniques, level, user, required, preferred, essential, desirable, is a plus,
  a plus, is a must, is required, a must, is preferred, is essential, is desirable,
  highly desirable, highly preferred, strongly preferred, desired, needed, mandatory, is mandatory,
  advantageous, is an advantage, an advantage, is an asset, an asset, is a bonus, a bonus,
  would be a plus, would be an advantage, would be beneficial, nice to have, fluent, fluency,
  functionality, functionalities
]
levels:
  basic: [basic, basics, beginner, elementary level, fundamentals, entry-level, working level]
  intermediate: [intermediate]
  advanced: [advanced, expert, expert-level, mastery, high level, high-level of]
# These only wrap the name of a language: "React Native" and a "C1 licence" are other things.
language_wrappers: [language, spoken, written, speaking, speaker, oral, verbal, professional, full, working, or higher, or above, minimum, both, cefr]
language_levels:
  basic: [elementary]
  intermediate: [conversational, upper-intermediate]
  advanced: [fluent, fluency]
  native: [native, mother tongue, bilingual]

# What may count the years of "two years of".
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, several]
# Wrappers that may also begin a skill's own name: "sound editing" is not "editing".
doubtful_wrappers: [
  sound, solid, prior, current, practical, skilled, expert, level, background, command, speaker,
  speaking, exposure, experience, knowledge, skill, skills, competence, competency, capability,
  ability, proficiency, year, minimum, intermediate
]
# Phrases that no wrapper may be cut from.
fixed_phrases: [
  user experience, customer experience, client experience, guest experience, patient experience,
  employee experience, candidate experience, developer experience, visitor experience,
  student experience, brand experience, shopping experience, learning experience,
  digital experience, service level, sea level, noise level, stock level, low level, life skills,
  motor skills, study skills, end user, power user, public speaking, speaking in public, speaking in front, solid waste, solid state, sound design,
  sound engineering, sound editing, sound mixing, skilled nursing, practical nursing,
  prior authorization, advanced practice, advanced manufacturing, basic research, basic science,
  visual basic, expert witness, expert systems, good manufacturing, good laboratory, good clinical,
  good distribution, good agricultural, extensive farming
]

# How a stop word joins what follows it. "Cleaning with lasers" is not "cleaning of lasers".
links: {
  and: and, of: of, from: of, with: with, using: with, to: to, into: to, for: other, in: other,
  on: other, at: other, by: other, via: other, through: other, about: other
}
# With these, "to" is never a mere joiner: translation into English is not translation from it.
directed_activities: [
  translation, translating, interpreting, migration, migrating, conversion, converting, porting,
  export, exports, import, imports
]
# Part of the word that follows their hyphen: "de-icing" is not "icing".
prefixes: [de, un, re, pre, post, anti, co, e, in, on]
# After these a single letter is a name, never a stop word.
class_words: [class, type, category, grade, group, series, licence, license, level]
# Heads that add nothing to an activity ("pruning work") or to a thing ("crane operation").
light_with_activities: [
  work, works, task, tasks, duties, activities, technique, techniques, performing,
  conducting, doing, providing
]
light_with_things: [operation, operating, operate]

# Nouns that are not a form of their look-alike: "glasses" and "glass", "puerta" and "puerto".
fixed_forms: [glasses, spectacles, customs, goods, news]

# At the start of a term these act on the rest, where "design" or "cooling" may only describe it.
leading_verbs: [
  analyse, assemble, assess, calibrate, conduct, coordinate, create, develop, evaluate, implement,
  improve, inspect, install, maintain, manage, organise, organize, prepare, produce, remove, repair,
  replace, resolve, restore, supervise
]

# Endings of a word that names a quality, an activity, or who does it.
quality_endings: [ity, ities]
activity_endings: [ing, ment, tion, sion, ance, ence, sis, ship, ery, control, design]
agent_endings: [er, ers, or, ors, ist, ists, yst, ysts]

irregular_verbs: {
  built: build, drew: draw, drove: drive, driven: drive, gave: give, grew: grow, held: hold,
  kept: keep, led: lead, made: make, oversaw: oversee, paid: pay, ran: run, sold: sell,
  taught: teach, took: take, won: win, wrote: write, analysis: analyse, analyses: analyse,
  analyze: analyse, analyzed: analyse, analyzing: analyse, maintenance: maintain,
  resolution: resolve, acquisition: acquire, reconciliation: reconcile, retention: retain
}

# They keep their capital in the middle of a sentence.
proper_adjectives: [
  American, Asian, Bayesian, Boolean, Brazilian, British, Chilean, Chinese, Colombian, English,
  European, French, German, Haitian, Indian, Italian, Japanese, Mediterranean, Mexican, Peruvian,
  Spanish
]
