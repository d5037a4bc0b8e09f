# Words that say nothing of a request's subject.
function_words: [
  a, about, after, again, ago, all, almost, also, am, an, and, another, any, anybody, anyone,
  anything, are, around, as, at, be, because, been, before, being, both, but, by, can, could,
  couldn, d, did, didn, do, does, doesn, doing, don, done, down, during, each, else, even, ever,
  every, few, for, from, get, gets, getting, got, had, hadn, has, have, haven, having, he, her,
  here, hers, him, his, how, i, if, in, into, is, isn, it, its, just, let, ll, m, many, may, me,
  might, more, most, much, must, my, myself, no, nor, not, now, of, off, on, once, one, only, onto,
  or, other, our, ours, out, over, own, please, quite, re, really, s, she, should, since, so, some,
  somebody, someone, something, still, such, t, than, that, the, their, them, then, there, these,
  they, thing, things, this, those, though, through, to, too, until, up, upon, us, ve, very, was,
  wasn, we, were, what, when, where, whether, which, while, who, whom, whose, why, will, with,
  would, wouldn, yet, you, your, yours, yourself
]

# Words that frame a question to memory, as in "what did I say about" and "tell me about a time".
frame_words: [
  anecdote, answer, answered, answers, background, comfortable, describe, example, examples,
  experience, experienced, experiences, explain, familiar, find, give, info, information, job, know,
  knowledge, level, memory, mention, mentioned, mentioning, mentions, moment, note, notes, occasion,
  recall, regarding, related, remember, remind, replied, reply, said, saved, say, search, share,
  show, situation, skill, skills, stored, stories, story, talk, talked, tell, time, times, told,
  use, used, using, walk, work, worked, working, write, written, wrote
]

# With one of these, a company in the request is who was told, not where it happened.
telling: [
  answer, answered, application, applied, applying, interview, replied, reply, said, say, sent,
  tell, told
]

# After one of these, a word with a capital is a name even if the dictionary has it.
before_names: [at, for, tell, told, to, with]

# What a company's name may lose: "the Marlin Quay" is "The Marlin Quay Hotel".
company_words: [
  agency, bank, centre, center, clinic, co, college, company, consulting, corp, corporation,
  digital, group, holdings, hospital, hotel, hotels, inc, inn, international, labs, limited, llc,
  ltd, partners, plc, resorts, restaurant, school, services, software, solutions, studio, systems,
  technologies, university
]


# A request with one of these is about that kind of memory.
drafts: [draft, drafts, unconfirmed, unfinished, unsaved]
interviews: [interview, interviews, summary, summaries]
preferences: [cv, cvs, resume, resumes, preference, preferences, prefer]
tasks: [assistant, assistants, conversation, conversations, session, sessions, task, tasks]
# They add nothing to those: "my last interview", "how do I like my CV to look".
asides: [go, happen, happened, last, latest, like, look, open, recent, settings, style, want, went]

# These mark a request for something that happened, which a skill's name alone does not answer.
events: [day, time, when]
