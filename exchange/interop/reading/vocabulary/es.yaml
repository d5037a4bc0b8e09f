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

cues:
  about_others:
    - (?:personas|personal|gente|becari[oa]s|alumn[oa]s|usuari[oa]s|companer[oa]s|voluntari[oa]s|equipo) (?:sin|que no|que nunca)
  learning:
    - (?:estoy|esta|sigo|sigue|ando|actualmente|ahora|llevo \w+ \w+) (?:\w+ )?(?:aprendiendo|estudiando|cursando|formandome)(?:l[oa]s?)?
    - ^(?:aprendiendo|estudiando|cursando)
    - (?:haciendo|tomando|siguiendo|realizando) (?:un|el) (?:curso|bootcamp|tutorial)
    - (?:estoy|esta) (?:empezando|comenzando|iniciandome)
    - (?:empezando|empezado|comenzando|comenzado|proceso) (?:a|de) (?:aprend|estudi)\w+
  no:
    - ^(?:yo |aun |todavia |la verdad |la verdad es que |de momento |por ahora |el usuario )?(?:no|nunca|jamas|nada|ningun[oa]?|nul[oa]|cero|lamentablemente)(?! solo| code| sql)
    - (?:sin|ninguna?|cero|nula|ni|carezco de|carece de|falta) (?:\w+ )?(?:experiencia|conocimientos?|idea)
    - no (?:tengo|tiene|poseo|cuento con|dispongo de) (?:\w+ ){0,2}(?:experiencia|conocimientos?|idea)
    - (?:no|nunca|jamas) (?:l[oa]s? )?(?:he |ha )?(?:usado|utilizado|trabajado|probado|tocado|manejado|estudiado|use|utilice|trabaje|conozco|conoce|manejo|domino|hablo|tenido (?:la )?(?:ocasion|oportunidad))
    - no (?:l[oa]s? )?(?:tengo|se hacer\w*|se usar\w*|se como|puedo)|no l[oa] se
    - apenas (?:l[oa]s? )?(?:conozco|he|tengo|se)|solo (?:en teoria|de oidas)
    - desconozco
    - (?:quiero|quiere|quisiera|gustaria|interesa|pienso|voy a|dispuest[oa] a|ganas de|pendiente de) (?:aprender|estudiar)\w*
