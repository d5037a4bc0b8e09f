# en.yaml explains each list.
function_words: [
  a, al, algo, alguien, algún, alguna, algunas, alguno, algunos, ante, antes, aquel, aquella,
  aquello, así, aún, aunque, cada, casi, como, con, cual, cuál, cuáles, cuando, cuánta, cuánto, de,
  del, desde, después, donde, durante, e, el, ella, ellas, ellos, en, entre, era, eran, eres, es,
  esa, esas, ese, eso, esos, esta, estaba, estaban, estado, estar, estas, este, esto, estos, estoy,
  estuve, estuvo, fue, fueron, fui, ha, haber, había, habían, habido, hace, hacer, hacia, hago, han,
  has, hasta, hay, haya, hayas, he, hecho, hemos, hice, hicimos, hizo, hubo, iba, la, las, le, les,
  lo, los, más, me, mi, mis, mucha, muchas, mucho, muchos, muy, nada, ni, no, nos, nuestra, nuestro,
  o, otra, otras, otro, otros, para, pero, podía, podría, podrías, por, porque, puede, puedes,
  puedo, que, quien, se, sea, ser, si, sido, sin, sobre, soy, su, sus, tal, también, tan, te,
  tenemos, tener, tengo, tenía, tenido, tiene, tienes, toda, todas, todavía, todo, todos, tras, tu,
  tus, tuve, tuviste, tuvo, u, un, una, unas, uno, unos, usted, y, ya, yo
]

frame_words: [
  acerca, anécdota, busca, comenté, conocimiento, conocimientos, conozco, contado, conté, contesté,
  cuéntame, cuénteme, cuéntanos, cuéntenos, dame, describa, describe, día, dicho, dije, dime,
  dígame, ejemplo, ejemplos, escribí, experiencia, explica, explique, favor, guardado, habilidad,
  habilidades, háblame, hábleme, háblanos, hablé, hablo, historia, información, menciona,
  mencionado, mencioné, menciono, momento, muéstrame, nivel, ocasión, puse, recuerda, recuérdame,
  recuerdas, relacionado, respondí, respuesta, respuestas, sabe, sabes, situación, trabajado,
  trabajar, trabajé, trabajo, usado, usé, utilicé, utilizado, veces, vez
]

telling: [
  candidatura, comenté, contado, conté, contesté, dicho, dije, entrevista, envié, respondí,
  respuesta, respuestas
]

before_names: [a, con, en, para]

company_words: [
  academia, agencia, asesoría, banco, centro, clínica, colegio, compañía, consultores, empresa,
  grupo, hospital, hotel, hoteles, residencia, restaurante, sa, salud, sanitario, servicios, sl,
  soluciones, talleres, universidad, s.a.s., s.l.u., s.r.l., c.v., sas, slu, srl
]


drafts: [borrador, borradores, pendiente, pendientes, confirmar]
interviews: [entrevista, entrevistas, resumen, resúmenes]
preferences: [cv, currículum, currículo, preferencia, preferencias, prefiero]
tasks: [asistente, asistentes, conversación, conversaciones, sesión, sesiones, tarea, tareas]
asides: [abierto, abiertos, ajustes, estilo, gusta, pasó, quiero, reciente, última, último]

events: [cuando, día, vez]
