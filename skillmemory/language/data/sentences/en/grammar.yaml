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
conjunctions: [and, or]
alternatives: [or, nor]
speaker: [i, we]

adverb_endings: [ly]
verb_endings: [ed, ing]
# Verbs that their ending does not give away.
verbs: [
  led, ran, built, made, wrote, drove, grew, kept, took, taught, sold, oversaw, gave, held, drew,
  dealt, laid, fed, met, won, cut, set, read, paid, spoke, did, put, dug, swept, ground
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

# A full stop after one of these ends no sentence.
abbreviations: [
  e.g, i.e, eg, vs, incl, approx, min, max, dr, mr, ms, mrs, sr, jr, st, inc, ltd, co, corp, u.s,
  b.s, b.a, m.s, b.sc, m.sc, ph.d, no, yrs, exp, dept, univ, sc, ph, eng, b.eng, m.eng, cat
]
