# What a chatty answer says and a CV line does not. Both languages share each list, because an
# answer is often too short to tell its language. Case and accents are ignored.

# Dropped from the start of a sentence.
openers: [
  "yes", yeah, yep, yup, basically, honestly, actually, um, uh, hmm, to be honest, for example,
  for instance, pues, básicamente, sinceramente, por ejemplo, la verdad es que, también, además de eso
]
# The same, but only before a pause: "Well, I…" and not "Well drilling".
openers_before_a_pause: [
  sure, of course, well, so, ok, okay, oh, right, absolutely, definitely, certainly, indeed, correct,
  also, plus, anyway, you know, I mean, I have, I did, I do, I can, I am, I was, a lot, loads,
  many times, lots of times, all the time, good question, sí, claro, claro que sí, bueno, vale,
  por supuesto, desde luego, efectivamente, correcto, así es, a ver, mira, la verdad, o sea, además,
  mucho, muchas veces, bastante, lo he hecho, lo hice, buena pregunta, que sí
]
# The same, but only before the subject: "So I…".
openers_before_the_subject: [so, well, also, and, but, there, plus]
# Dropped from between two commas.
asides: [you know, like, I mean, to be honest, basically, actually, o sea, la verdad, bueno, pues, en plan]
# Beside one of these an aside interrupts a phrase, so both of its commas go.
articles: [the, a, an, my, our, of, el, la, los, las, un, una, de]
# Dropped wherever they stand.
fillers: [basically, actually, literally, básicamente, literalmente, haha, lol, jaja, jajaja, jeje]

# The line goes under its role, which these would repeat.
this_job:
  en: {at: [in, at, during], my: [my], when: [last, previous, current, old, former, present, most recent], job: [job, role, company, position, employer, workplace]}
  es: {at: [en, durante], my: [mi], when: [último, última, anterior, actual, antiguo, antigua], job: [trabajo, empresa, puesto, empleo]}
at_employer: [at, en]
before_a_name: [the, el, la, los, las]
while_at_employer: [
  when I was at, when I worked at, when I worked for, when I was working at, while I was at,
  while I worked at, while working at, while working for, while at, during my time at, in my time at,
  in my job at, in my role at, back at, cuando trabajaba en, cuando trabajé en, cuando estaba en,
  cuando estuve en, mientras trabajaba en, durante mi etapa en, en mi etapa en, en mi trabajo en
]
legal_forms: [inc, llc, ltd, limited, plc, corp, gmbh, s.l, sl, s.a, sa, s.l.u, s.a.u]
# These need their place, unless a title follows: "worked at Orbe", but "worked as a cook".
verbs_of_place: [
  work, worked, working, was, am, been, started, stayed, arrived, job, time, role, years, months, look,
  looked, trabajo, trabajé, trabajaba, trabajado, trabajando, estuve, estaba, estoy, estado, entré,
  empecé, años, meses, etapa
]
# After a place in the middle of a sentence, these show that its name has ended.
after_a_place: [
  for, in, on, with, to, from, by, as, using, during, when, while, I, we, every, each, last, but, so,
  durante, con, para, por, como, usando, desde, entre, cuando, cada, a, en, pero, y, and
]
# What is left of a sentence cannot start with these.
dangling: [where, which, and, or, was, is, donde, que, y, e, o]

# "I" stays before these.
needs_its_subject: [
  am, was, have, had, has, can, could, would, will, should, might, may, must, do, did, don't, didn't,
  haven't, hadn't, wasn't, can't, couldn't, wouldn't, won't, never, think, thought, guess, believe,
  know, knew, feel, felt, like, liked, love, loved, enjoy, enjoyed, want, wanted, hope, remember, mean,
  suppose, need, needed, got, get, used to, and, or, myself, really, just, only, still, kind of,
  sort of, mismo, misma, solo, sola, y, e, o, creo, diría, también, tampoco, sí
]
adverbs: [then, later, often, regularly, personally, mostly, mainly, sometimes, once, even, successfully]
# Pasts that are also participles, so that "I have" can go too.
participles: [
  led, built, made, set, cut, put, kept, sold, taught, won, brought, bought, found, held, met, sent,
  dealt, rebuilt, spent, paid
]
other_pasts: [ran, wrote, took, gave, drove, grew, oversaw, spoke, drew, rewrote, began, chose]
# "I was" can go before these.
standing_alone: [responsible for, in charge of, involved in, part of, promoted to]
# A clause with another subject may have begun at one of these.
other_clauses: [
  that, which, who, when, whenever, because, if, while, where, so, until, after, before, as, since,
  we, he, she, they, it, was, were, but
]

# An answer made of these alone tells nothing that a CV could use.
empty_words: [
  "yes", "no", nope, not, never, really, i, ve, m, t, have, haven, had, do, did, don, done, am, can, use,
  used, using, know, it, that, this, them, with, a, an, the, of, at, in, for, and, but, only, just,
  bit, little, lot, lots, some, much, very, well, quite, times, every, day, daily, often, sometimes,
  always, sure, course, experience, work, worked, year, years, month, months, about, one, two, three,
  four, five, six, ten, few, several, many, think, so, thanks, please, before, there, my, job,
  si, claro, que, nunca, lo, la, los, las, he, hecho, usado, uso, usaba, utilizado, conozco, se, tengo,
  eso, ello, con, de, en, el, un, una, unos, y, pero, solo, poco, algo, mucho, mucha, muchas, bastante,
  muy, bien, veces, diario, todos, dias, siempre, experiencia, trabajado, trabajo, durante, ano, anos,
  mes, meses, dos, tres, cuatro, cinco, seis, diez, varios, varias, creo, gracias, mi
]
