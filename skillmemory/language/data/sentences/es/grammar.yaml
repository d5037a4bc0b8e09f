# `en/grammar.yaml` says what each list is for.

function_words: [
  como, desde, hasta, entre, sobre, sin, bajo, tras, ante, según, durante, mediante, hacia, contra,
  que, quien, donde, cuando, mientras, pero, aunque, sino, porque, si, ni, usando, utilizando,
  empleando, incluyendo, incluido, incluida, junto, es, era, fue, fui, soy, he, ha, me, se, lo, le,
  les, yo, también, nunca, tanto, así, aún, todavía, ya, muy, vía
]
determiners: [
  el, la, los, las, un, una, unos, unas, mi, mis, su, sus, este, esta, estos, estas, todo, toda,
  todos, todas, cada, varios, varias, diversos, diversas, distintos, distintas, múltiples, más,
  hasta, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, quince, veinte, treinta,
  cuarenta, cincuenta, cien, decenas, cientos, miles, diario, nuevos, nuevas
]
conjunctions: [y, e, o, u]
alternatives: [o, u, ni]
speaker: [yo]

adverb_endings: [mente]
verb_endings: [é, í, ó, aba, ando, iendo, amos, imos]
verbs: [
  hice, tuve, mantuve, conduje, traduje, reduje, produje, introduje, puse, di, hago, llevo, gestiono,
  coordino, dirijo, superviso, atiendo, realizo, elaboro, preparo, lidero, mantengo, imparto, dirigía,
  atendía, hacía, vendía, conducía, mantenía, impartía, servía, dirigi, atendi, gestione, coordine,
  dirigir, gestionar, coordinar, supervisar, atender, liderar, dirigido, gestionado, coordinado,
  supervisado, atendido, liderado, llevado, negociado
]
nouns: [café, comité, bebé, carné, mando, comando, ramos, tramos, préstamos, reclamos, insumos, chalé]
more_wrappers: [diario, diaria, diariamente, también, usuario, usuaria, programa, herramienta]

# A full stop after one of these ends no sentence.
abbreviations: [
  ej, p, p.ej, aprox, sr, sra, dr, dra, ing, lic, núm, ref, tel, s.a, s.l, min, máx, aux, dpto,
  admón, téc, exp, vd, ud, avda, av
]
