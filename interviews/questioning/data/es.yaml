# The lists are explained in en.yaml.

open_starts: [has, lo has, la has, los has, las has, te ha, te has, tienes, tuviste, conoces, sabes,
  usas, usaste, utilizas, utilizaste, trabajaste, llegaste, hubo, alguna vez, si]

taking_for_granted: [cuando, ya que, dado que, puesto que, como sabes, tu, tus]

addressing: [tu, tus, te, has, cuenta, cuéntame, cuéntanos, describe, di, indica, explica, añade,
  incluye, menciona, piensa, comparte, pon, puesto, oferta]

own_voice: [yo, mi, mis, el candidato, la candidata]

idioms: [alguna vez, con qué frecuencia, una vez, si no]

action: [qué, cómo, cuál]
where: [dónde, qué trabajo, qué empresa, qué puesto, qué proyecto]
result: [resultado, resultados, impacto, cambió, mejoró, mejora, mejoras, lograste, conseguiste,
  ahorró, ahorraste, efecto, beneficio, diferencia, sirvió]
