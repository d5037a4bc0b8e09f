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
articles: [el, la, los, las, un, una]
indefinite_articles: [un, una]
definite_determiners: [el, la, los, las, mi, mis, nuestro, nuestra]
conjunctions: [y, e, o, u]
alternatives: [o, u, ni]
of: [de, del]
speaker: [yo]
relatives: [que, quien, quienes]
object_links: [a, al, con, por]
phrase_links: [de, del, por]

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
more_titles: [
  compañero, compañera, tornero, tornera, fresador, fresadora, frigorista, gruista, encofrador,
  chapista, calderero, tractorista, costurera, costurero, pescadero, pescadera, repostero, repostera,
  electromecánico, electromecánica, barbero, masajista, maquilladora, cerrajero
]
not_titles: [prácticas, técnicas, guías, guardias, monitores, contadores, mecánica, química, informática]
abbreviations: [sr, sra, dra, lic, ing, aprox, dpto, avda, av, tel, núm, téc, aux, ej]

headings:
  references: [referencias, referencias laborales, referencias personales]
  plans: [
    aprendiendo, actualmente aprendiendo, quiero aprender, por aprender, me gustaría aprender, metas,
    en curso, formación en curso, áreas de mejora, áreas de interés, puesto deseado, próximos pasos
  ]

employer_links: [
  trabajé en, trabajé para, trabajo para, trabajaba en, la empresa, prácticas en, empleado en,
  empleada en, oficinas de, sede de, calle, avenida, avda, plaza, paseo
]
links_after_a_title: [en]
specialists: [
  especialista, técnico, técnica, desarrollador, desarrolladora, programador, programadora, analista,
  consultor, consultora, ingeniero, ingeniera, formador, formadora
]
instrument_links: [con, usando, utilizando, mediante]
organisation_openers: [
  universidad, academia, instituto, escuela, colegio, facultad, talleres, grupo, fundación, clínica,
  hospital, hotel, restaurante, residencia, asociación, industrias, construcciones, limpiezas,
  transportes, autoescuela, supermercados, agencia, banco, bar, cafetería
]
