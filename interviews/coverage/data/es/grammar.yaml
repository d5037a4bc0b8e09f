# `en/grammar.yaml` says what each list is for.

articles: [el, la, los, las, un, una]
indefinite_articles: [un, una]
definite_determiners: [el, la, los, las, mi, mis, nuestro, nuestra]
of: [de, del]
relatives: [que, quien, quienes]
object_links: [a, al, con, por]
phrase_links: [de, del, por]
more_titles: [
  compañero, compañera, tornero, tornera, fresador, fresadora, frigorista, gruista, encofrador,
  chapista, calderero, tractorista, costurera, costurero, pescadero, pescadera, repostero, repostera,
  electromecánico, electromecánica, barbero, masajista, maquilladora, cerrajero
]
not_titles: [prácticas, técnicas, guías, guardias, monitores, contadores, mecánica, química, informática]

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
