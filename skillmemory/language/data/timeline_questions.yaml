# Words that frame a question to the timeline and say nothing about which episode is meant.
en: [
  what, when, which, who, whom, where, did, do, have, has, had, was, were, i, ve, me, we, them, about,
  tell, told, say, said, send, sent, answer, answered, answers, ask, asked, mention, mentioned, share,
  shared, give, gave, write, wrote, show, remind, everything, anything, all, ever, story, stories, cv,
  interview, application, out, went,
]
es: [
  qué, cuándo, cuál, cuáles, quién, dónde, yo, me, le, les, lo, he, ha, han, había, sobre, acerca,
  conté, contado, dije, dicho, envié, enviado, mandé, mandado, respondí, respondido, contesté,
  preguntó, preguntaron, mencioné, comenté, expliqué, escribí, puse, di, todo, algo, historia,
  historias, ejemplo, ejemplos, respuestas, currículum, entrevista, candidatura,
]
