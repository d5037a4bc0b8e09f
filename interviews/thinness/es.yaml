# The lists are explained in en.yaml.

idle_words: [
  sí, claro, supuesto, yo, lo, le, me, he, ha, hemos, es, era, soy, fui, estoy, tengo, tuve, sé, uso,
  usé, usaba, usado, usamos, usábamos, usando, utilizo, utilicé, utilizaba, utilizado, manejo, manejé,
  manejaba, manejado, domino, conozco, conocimiento, conocimientos, trabajo, trabajé, trabajaba,
  trabajado, trabajando, hice, hecho, hacía, experiencia, amplia, bueno, buena, buen, bien, básico,
  avanzado, nivel, muy, mucho, mucha, muchos, muchas, bastante, poco, algo, varios, varias, siempre,
  veces, vez, menudo, diario, diariamente, cada, todo, todos, todas, día, días, tiempo, antes, desde,
  hace, durante, último, anterior, actual, más, también, solo, pero, que, como, eso, ello, ella, él,
  cosas, tareas, distintas, uno, dos, tres, cuatro, cinco, seis, diez, enero, febrero, marzo, abril,
  mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre,
]

before_a_place: [en, para]

places: [
  mi trabajo, el trabajo, último trabajo, anterior trabajo, empleo, puesto, prácticas, pasantía,
  empresa, compañía, agencia, despacho, gestoría, oficina, tienda, almacén, fábrica, hospital,
  clínica, hotel, restaurante, colegio, escuela, instituto, universidad, carrera, máster, tesis,
  curso, proyecto, proyectos, autónomo, autónoma, voluntario, voluntaria, voluntariado, en casa,
]

results: [
  resultado*, reduj*, reduc*, aument*, increment*, mejor*, ahorr*, bajé, bajó, bajamos, bajaron, subió, subieron, subimos,
  creci*, duplic*, triplic*, gané, ganamos, logr*, consegu*, consigui*, alcanz*, superé, superamos, superó, evit*,
  elimin*, resolv*, solucion*, recuper*, agiliz*, aceler*, acort*, permiti*, facilit*, menos,
  más rápido, más fácil, a tiempo, en plazo, ya no, gracias a, con lo que, de modo que, así que,
  sin errores, premio, ascend*,
]

numbers: [dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, veinte, decenas, cientos,
  miles, mitad, cero]

durations: [año, años, mes, meses]
