# See en.yaml.
headers:
  skill: [habilidad, habilidades, nombre de la habilidad, competencia, competencias, aptitud,
    conocimiento, tecnología, herramienta, tema, nombre]
  text: [respuesta, respuestas, mi respuesta, texto de la respuesta, historia, ejemplo, texto,
    experiencia, descripción, detalle, detalles, notas]
  stance: [postura, la tengo, sí/no, estado]
  created_at: [fecha de creación, creado, creada, creado el, creación, fecha de alta, fecha]
  updated_at: [fecha de actualización, actualizado, actualizada, actualizado el, actualización,
    última actualización, fecha de modificación, modificado, modificada]
  usage_count: [usos, número de usos, veces usada, veces usado, veces, contador]

stances:
  yes: [sí, s, verdadero]
  learning: [aprendiendo, aprendiéndola, la estoy aprendiendo, lo estoy aprendiendo, en curso, estudiando]
  no: [no, todavía no, aún no, falso, nunca]

parts:
  opening: ['^(?:(?:si|claro|yo|tambien|actualmente|siempre|ya|en \w+(?: \w+)?) ){0,3}']
  it: ['l[oa]s? ']
  # Stems of verbs in -ar, and of those in -er and -ir.
  ar: [
    acompan, administr, analiz, asesor, audit, automatiz, calcul, calibr, capacit, capt, cobr,
    cocin, concili, configur, contabiliz, contrat, control, coordin, cuadr, cuid, desarroll, disen,
    document, elabor, encabez, ensen, entrevist, evalu, export, factur, form, gener, gestion,
    implant, implement, inspeccion, integr, inventari, lider, limpi, maquet, migr,
    model, monitore, mont, motiv, negoci, oper, optimiz, organiz, planific, prepar, present, proces,
    program, realiz, reclut, redact, redisen, registr, repar, revis, seleccion, supervis, tramit,
    valid
  ]
  er: [
    atend, constru, defin, dirig, emit, escrib, impart, promov, reduc, repart, resolv, vend
  ]
  irregular: [
    analice, atiendo, automatice, conduje, conduzco, contabilice, desplegue, di clases, dirijo,
    doy clases, hacia el, hacia la, hacia las, hacia los, mantengo, mantenia el, mantenia la,
    mantenia las, mantenia los, mantuve, mejore, optimice, organice, planifique, puse en marcha,
    realice, reduje, resuelvo, traduje, traduzco
  ]
  number: ['[1-9]\d?\+?', un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, quince, veinte, varios, muchos]
  often: [a diario, diariamente, todos los dias, 'cada (?:dia|semana|mes|turno)', habitualmente]

cues:
  claims:
    - '^(?:si|claro|por supuesto|desde luego)(?: si| claro| que si| mucho| bastante)?$'
    - <opening><it>?(?:<ar>[eo]|<er>[io]|<irregular>|he (?:<ar>ado|<er>ido))
    # "Lo llevaba Pedro": after a pronoun, what follows may be the one who did it.
    - <opening>(?:<ar>aba|<er>ia) \w+|yo <it>(?:<ar>aba|<er>ia|usaba|utilizaba|hacia)
    - <opening><it>(?:uso|use|utilizo|utilice|manejo|domino|hablo|hago|conozco bien|he (?:usado|utilizado|manejado))
    - <opening>(?:uso|use|usaba|utilizo|utilice|utilizaba|manejo|domino|hablo|he (?:usado|utilizado)|(?:trabaj[eo]|he trabajado) con) (?:(?:\w+ ){1,3}y )?it
    - <opening>(?:(?:hice|hago|llevo|lleve|llevaba|cree) (?:el|la|los|las)|(?:trabaj[eo]|trabajaba|he trabajado) (?:de|como)|me encarg(?:o|ue|aba) del?|(?:soy|fui|era) (?:el |la )?(?:responsable|encargad[oa]))
    - <opening>(?:tengo (?:el |la |un )?(?:carnet?|titulo|certificado|certificacion|licencia|(?:mucha |amplia |bastante )?experiencia)|(?:mucha|amplia|bastante) experiencia|(?:soy|estoy) (?:\w+ )?(?:titulad|certificad|colegiad)[oa])
    - <opening>(?:soy |tengo (?:un )?)?(?:nivel )?(?:avanzad[oa]|expert[oa]|alto|fluido|nativ[oa]|bilingue|lengua materna|c1|c2)$
    - <opening>(?:llevo |tengo )?(?:mas de |casi |unos )?<number> anos?(?:$| de| en| como| con| \w+ndo)
    - ^<often>(?:$| en | para | desde )|^no solo <it>(?:uso|utilizo)
  someone_else:
    - ^(?:mis?|una?) (?:companer[oa]|jef[ea]|amig[oa]|herman[oa]|marido|mujer|pareja|hij[oa])s?
  # This one reads the phrase as it is written. Only its accent tells "lo usó" from "lo uso".
  written_of_others:
    - \w+ó
  retractions:
    - creo que|supongo|olvid\w+|oxidad[oa]|jaja\w*|broma|yo no|ni idea|l[oa] deje|abandone|suspendi|me rendi|hice como
    - pendiente|desconocid[oa]|mas adelante|extern[oa]$|externaliz\w+|subcontrat\w+|contrat[eo] a una?
    - intente|probe|empece|comence|apunte|pedi|pregunte|mire|lei|descargue|trastee|asisti|menti
    - gente que|otros|se encarga(?:ba)?n?|l[oa]s? (?:usa|lleva|maneja)(?:ba)?n?|l[oa]s? (?:hacia|tenia)n?
  hedges:
    - quizas?|tal vez|a lo mejor|creo|mas o menos|regular|un poco|poquito|ojala|si me|si hace|pero|aunque|donde
    - una vez|hace (?:\w+ )?(?:anos|tiempo|mucho)|deje|en cambio|(?<!no )(?<!yo )solo|solamente|basic[oa]|principiante
    - tutorial(?:es)?|curso|libro|videos?|piden|mal|fatal
  harmless:
    - sin (?:cortes|errores|fallos|incidencias|accidentes|quejas|reclamaciones|retrasos|descuadres|supervision|ayuda)
  about_others:
    - (?:personas|personal|gente|becari[oa]s|alumn[oa]s|usuari[oa]s|companer[oa]s|voluntari[oa]s|equipo) (?:sin|que no|que nunca)
  learning:
    - (?:estoy|esta|sigo|sigue|ando|actualmente|ahora|llevo \w+ \w+) (?:\w+ )?(?:aprendiendo|estudiando|cursando|formandome)(?:l[oa]s?)?
    - ^(?:aprendiendo|estudiando|cursando)
    - (?:haciendo|tomando|siguiendo|realizando) (?:un|el) (?:curso|bootcamp|tutorial)
    - (?:estoy|esta) (?:empezando|comenzando|iniciandome)
    - (?:empezando|empezado|comenzando|comenzado|proceso) (?:a|de) (?:aprend|estudi)\w+
  no:
    - ^(?:yo |aun |todavia |la verdad |la verdad es que |de momento |por ahora |el usuario )?(?:lamentablemente )?(?:no|nunca|jamas|nada|ningun[oa]?|nul[oa]|cero)(?:$| no| nunca| nada| aun| todavia| pero| lo siento| de nada| de it)
    - (?:sin|ninguna?|cero|nula|ni|carezco de|carece de|falta) (?:\w+ )?(?:experiencia|conocimientos?|idea)
    - no (?:tengo|tiene|poseo|cuento con|dispongo de) (?:\w+ ){0,2}(?:experiencia|conocimientos?|idea)
    - (?:no|nunca|jamas) (?:l[oa]s? )?(?:he |ha )?(?:usado|utilizado|trabajado|probado|tocado|manejado|estudiado|use|utilice|trabaje|conozco|conoce|manejo|domino|hablo|tenido (?:la )?(?:ocasion|oportunidad))
    - no (?:l[oa]s? )?(?:tengo|se hacer\w*|se usar\w*|se como|puedo)|no l[oa] se
    - apenas (?:l[oa]s? )?(?:conozco|he|tengo|se)|solo (?:en teoria|de oidas)
    - desconozco
    - (?:quiero|quiere|quisiera|gustaria|interesa|pienso|voy a|dispuest[oa] a|ganas de|pendiente de) (?:aprender|estudiar)\w*
