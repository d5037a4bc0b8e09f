- kinds: [practice]
  en:
    - "Describe a job that involved {skill}. Where was it, how big was it, and what did you do without supervision?"
    - "Tell us about your experience with {skill}: for how many years, with what materials and tools, and on what kind of site."
  es:
    - "Describe un trabajo de {skill}. ¿Dónde fue, qué envergadura tenía y qué hiciste sin supervisión?"
    - "Cuéntanos tu experiencia en {skill}: cuántos años, con qué materiales y herramientas y en qué tipo de obra o taller."
- kinds: [practice]
  under: [electrical-work]
  en:
    - "Tell us about your experience with {skill}: in homes, shops or plants, at what voltages, and how you tested the work."
    - "Describe a tricky job that involved {skill}. How did you make it safe, and how did you solve it?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en viviendas, locales o industria, con qué tensiones y cómo comprobabas el trabajo."
    - "Describe un trabajo complicado de {skill}. ¿Qué medidas de seguridad tomaste y cómo lo resolviste?"
- kinds: [practice]
  under: [plumbing, hvac, refrigeration]
  en:
    - "Tell us about your experience with {skill}: on which systems, in what kind of building, and whether new work or repairs."
    - "Describe a hard job or call-out that involved {skill}. What did you find, and how did you leave it?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué instalaciones, en qué tipo de edificios y si era obra nueva o reparación."
    - "Describe un trabajo o un aviso difícil de {skill}. ¿Qué te encontraste y cómo lo dejaste?"
- kinds: [practice]
  under: [welding]
  en:
    - "Tell us about your experience with {skill}: on which metals and thicknesses, in which positions, and how the work was inspected."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué metales y espesores, en qué posiciones y cómo se inspeccionaba el trabajo."
- kinds: [practice]
  under: [machining, metalworking]
  en:
    - "Tell us about your experience with {skill}: on which machines and materials, for what parts, and to what tolerances."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué máquinas y materiales, para qué piezas y con qué tolerancias."
- kinds: [practice]
  under: [auto-repair]
  en:
    - "Tell us about your experience with {skill}: on which makes, how many vehicles a week, and with what equipment."
    - "Describe a hard job that involved {skill}. How did the vehicle come in, and how did you put it right?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué marcas, cuántos vehículos por semana y con qué equipos."
    - "Describe un trabajo difícil de {skill}. ¿Cómo llegó el vehículo y cómo lo solucionaste?"
- kinds: [practice]
  under: [maintenance, equipment-maintenance]
  en:
    - "Tell us about your experience with {skill}: on what equipment, planned or on call, and how you kept downtime short."
    - "Describe a hard job that involved {skill}. What was wrong, how did you find it, and how long did it take?"
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué equipos, en trabajos programados o en averías, y cómo acortabas las paradas."
    - "Describe una intervención difícil de {skill}. ¿Qué fallaba, cómo lo localizaste y cuánto tardaste?"
- kinds: [practice]
  under: [construction-management]
  en:
    - "Describe a build where you handled {skill}: its type and value, the trades on site, and how it ended on time and cost."
  es:
    - "Describe una obra en la que llevaste tareas de {skill}: tipo e importe, qué oficios había y cómo acabó en plazo y coste."
- kinds: [equipment]
  en:
    - "About this equipment ({skill}): which makes or sizes have you worked with, on what jobs, and for how long?"
  es:
    - "Háblanos de tu trabajo con {skill}: qué marcas o tamaños, en qué trabajos y durante cuánto tiempo."
- kinds: [knowledge]
  en:
    - "On which jobs have you needed your knowledge of {skill}? Give one example of what it helped you get right."
  es:
    - "¿En qué trabajos has necesitado tus conocimientos de {skill}? Pon un ejemplo de para qué te sirvieron."
- kinds: [technology]
  en:
    - "What have you programmed or set up on {skill}? Say on which machines, and for what parts."
  es:
    - "¿Qué has programado o preparado con {skill}? Indica en qué máquinas y para qué piezas."
