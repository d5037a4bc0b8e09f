# `en.yaml` says what each list is for.
stop_words: [a, al, con, de, del, e, el, en, la, las, los, para, por, un, una, unos, y, su, sus, mi, mis, nuestro, nuestra, nuestros, nuestras]

markers: [de, la, el, y, en, con, para, los, las, del, por, una, un, que, se, al, es, su, experiencia, requisitos, conocimientos, manejo, años, buscamos, trabajo, equipo, imprescindible, requiere, valorará, gestión, empresa, nivel, deseable, puesto, necesita]

wrappers_before: [
  experiencia, conocimiento, conocimientos, conocer, manejo, manejar, uso, usar, utilización,
  habilidad, habilidades, capacidad, capacidades, destreza, destrezas, dotes, aptitud, aptitudes,
  competencia, competencias, facilidad, soltura, familiaridad, trayectoria, saber, tener, poseer,
  contar con, disponer de, estar en posesión, trabajando con, técnicas de, demostrable,
  demostrada, comprobable, comprobada, acreditada, contrastada, probada, previa, mínima, mínimo,
  experiencia laboral, experiencia profesional, conocimientos prácticos, amplia, amplio, amplios,
  sólida, sólido, sólidos, sólidas, buen, buena, buenos, buenas, excelente, excelentes, gran, muy,
  fuerte, fuertes, alta capacidad, profundo, profundos, años, año, al menos, imprescindible,
  indispensable, deseable, valorable, se valorará, se valora, se requiere, nivel, hablar,
  es necesario, es imprescindible, es deseable, necesario, se necesita, se solicita, se valorarán,
  se valoran, preferiblemente, preferentemente, idealmente, de preferencia, excluyente, ser capaz,
  capaz, estar familiarizado, familiarizado, familiarizada, especialista en, pasión por, acreditar,
  acreditable, demostrar, conocimientos teóricos, teóricos y prácticos, conocimiento práctico,
  experiencia práctica, experiencia real, dilatada, probados, demostrables, comprobables, previos,
  suficientes, altos conocimientos, grandes dotes, grandes habilidades, haber trabajado,
  dominio, dominar, fluidez
]
wrappers_after: [
  nivel, demostrable, comprobable, imprescindible, indispensable, excluyente, no excluyente,
  deseable, valorable, requerido, obligatorio, en vigor, vigente, se valorará, se valora,
  será un plus, es un plus, un plus, será valorado, muy valorable, es imprescindible,
  es indispensable, requerida, obligatoria, necesario, preferentemente, preferiblemente, acreditado,
  acreditada, demostrada, comprobada, fluido, fluida
]
levels:
  basic: [básico, básica, básicos, básicas, nociones, nivel usuario, nivel de usuario, nivel bajo, principiante, fundamentos]
  intermediate: [intermedio, intermedia, intermedios, nivel medio]
  advanced: [avanzado, avanzada, avanzados, avanzadas, experto, experta, nivel alto, alto nivel]
language_wrappers: [idioma, lengua, hablado, escrito, oral, o superior, mínimo, profesional, tanto, como, mcer]
language_levels:
  basic: [bajo, elemental]
  intermediate: [medio, medio-alto, conversacional]
  advanced: [alto, muy alto, dominio, dominar, fluido, fluida, fluidez]
  native: [nativo, nativa, lengua materna, bilingüe]

numbers: [un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, varios]
doubtful_wrappers: [manejo, uso, competencia, capacidad, dominio, nivel, gran, año]
fixed_phrases: [
  experiencia de usuario, experiencia del usuario, experiencia de cliente, experiencia del cliente,
  experiencia de compra, experiencia de marca, experiencia del empleado, experiencia del paciente,
  experiencia del huésped, experiencia del candidato, nivel de servicio, bajo nivel, uso del suelo,
  uso de suelo, uso de la fuerza, capacidad de producción, capacidad de carga, buen gobierno,
  hablar en público, buenas prácticas, educación básica, investigación básica, química básica, práctica avanzada
]

links: {
  y: and, e: and, de: of, del: of, desde: of, con: with, mediante: with, a: to, al: to, hacia: to,
  en: other, para: other, por: other, ante: other, sobre: other
}
directed_activities: [
  traducción, traducir, interpretación, migración, migrar, conversión, exportación, importación
]
class_words: [clase, tipo, categoría, grupo, serie, licencia, permiso, carnet, carné, nivel]
light_with_activities: [
  trabajo, trabajos, tareas, labores, actividades, técnica, técnicas, realización, realizar, efectuar
]
light_with_things: [operación, operar, manejo, manejar]

fixed_forms: [
  acera, banca, banda, barca, barra, bola, bolsa, bomba, cala, caña, carga, carrera, casa, cebada,
  cera, cerca, cigarra, cola, copa, corte, costa, cuadra, cuenta, cuenca, data, falla, foca, forma,
  fosa, fonda, grada, grana, helada, huerta, lata, libra, lima, liga, loma, manga, maleza, marca,
  masa, moda, mora, muela, palma, pala, parte, pasta, pata, pesa, pila, pimienta, plana, plata,
  plaza, presa, puerta, punta, rama, renta, rueda, seta, suela, talla, tela, tinta, tira, trama,
  vela, venta, arte, poste
]

quality_endings: [idad, idades]
activity_endings: [cion, sion, tion, miento, mento, aje, azgo, ura, sis, ar, er, ir, ando, iendo]
agent_endings: [or, ora, ores, oras, ero, era, eros, eras, ista, istas]

irregular_verbs: {
  atiendo: atender, atención: atender, conduje: conducir, conducción: conducir, dirección: dirigir,
  dirijo: dirigir, hice: hacer, mantuve: mantener, mantengo: mantener, mantenimiento: mantener,
  análisis: analizar, analicé: analizar, organicé: organizar, planifiqué: planificar,
  redacción: redactar, resolución: resolver, resuelvo: resolver, selección: seleccionar,
  supervisión: supervisar, revisión: revisar, limpieza: limpiar, venta: vender, ventas: vender,
  lectura: leer, leí: leer, montaje: montar, liderazgo: liderar, edición: editar
}
