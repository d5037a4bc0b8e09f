# Teaching
teaching:
  en: (teach|taught|instruct|educate) (students|pupils|children|learners|adults|undergraduates); (teach|taught) (classes|courses|lessons|grade|modules); (deliver|plan|give|gave) (lessons|lectures); (classroom|class|subject|lead) teacher; lesson plans; grade (papers|essays|exams); mark (homework|coursework); student teaching; tutor students; (lead|led) (seminars|classes); deliver (curriculum|instruction); lecturer; adjunct
  es: (impartir|imparto|dictar|doy) (clases|asignaturas|cursos|módulos|materias|talleres); (enseñar|formar|educar) (alumnos|niños|estudiantes|adultos|alumnado); (profesor|maestro|docente) (primaria|secundaria|infantil|academia|instituto|colegio|inglés|matemáticas); frente grupo; horas (lectivas|cátedra); corregir exámenes; programaciones didácticas; tutor (aula|curso); grupos alumnos; explicar temario; prácticum; situaciones aprendizaje
early-childhood-education:
  en: (teach|taught|educate|classroom) (toddlers|preschoolers|kindergarten|nursery); circle time; Head Start (classroom|preschool|program); Creative Curriculum; reception class; (toddler|infant|baby) room; EYFS; key person nursery; school readiness; NAEYC
  es: escuela infantil; aula (bebés|cunas); (primer|segundo) ciclo infantil; (educadora|maestra|tutora) (infantil|preescolar|jardinera|guardería); asamblea rincones; jardín (infantes|infantil); kínder; párvulos; periodo adaptación niños; CENDI
primary-teaching:
  en: (first|second|third|fourth|fifth|1st|2nd|3rd|4th|5th) grade (teacher|class|taught|teach); (elementary|primary) (teacher|classroom|pupils); KS1; KS2; Key Stage (1|2); K-5; self-contained classroom
  es: (tutor|tutora|maestro|maestra|profesor|docente) primaria; (alumnos|ciclo|aula) primaria; CEIP; maestra grado; (docente|profesor) educación básica; (impartir|imparto) primaria
secondary-teaching:
  en: (teach|taught|teacher) (high|middle|secondary) school; KS3; KS4; KS5; (teach|taught) (GCSE|A-level|AP); sixth form teacher; (9th|10th|11th|12th) grade (taught|teacher|students)
  es: (profesor|docente|impartir|imparto|tutor) (secundaria|bachillerato|preparatoria|instituto); (profesor|tutor|alumnos|clases) ESO bachillerato; profesor IES; (alumnos|grupos) (secundaria|bachillerato); profesor enseñanza media
university-teaching:
  en: (teach|taught|lecture) (undergraduate|graduate|postgraduate|university|college); (adjunct|assistant|associate|visiting) professor; lecturer; instructor of record; module leader; graduate teaching assistant; office hours students
  es: profesor (asociado|universitario|adjunto|ayudante|visitante); (impartir|imparto|dictar|docente) (universidad|facultad|posgrado|licenciatura|pregrado); asignaturas (grado|máster); ayudante cátedra; guía docente; créditos impartidos
vocational-teaching:
  en: (teach|taught|train|assess) apprentices; (teach|taught|deliver) (BTEC|NVQ|CTE); FE college lecturer; trade school instructor; career technical education
  es: (impartir|imparto|profesor|docente) (FP|ciclos); (impartir|imparto|docente) (certificado|certificados) profesionalidad; módulos (formativos|profesionales) impartir; (profesor|docente|alumnos) grado (medio|superior); escuela taller docente; (instructor|docente) (SENA|CONALEP|INACAP); resultados aprendizaje módulos
adult-education:
  en: (teach|taught|train|tutor) adults; adult (learners|students|literacy); GED (classes|instructor); evening classes teach; community education; functional skills
  es: (enseñar|formar|impartir|imparto|alumnos|grupos) adultos; (cursos|formación|formar) (desempleados|ocupacional); formación para empleo; escuela adultos; CEPA docente; cursos (SEPE|SENCE); clases empresas
online-teaching:
  en: (teach|taught|tutor|deliver) (online|remotely|virtually|Zoom) (classes|lessons|courses|students); (distance|remote) learning; virtual classroom; (synchronous|asynchronous) (classes|courses|instruction); italki; Preply; VIPKid; Cambly
  es: (impartir|imparto|doy|dictar) (online|distancia|Zoom|videoconferencia); tutor (online|virtual); dinamizar foros; (sesiones|clases) síncronas; educación distancia; italki; Preply; teleformador; clases línea
blended-learning:
  en: hybrid (classes|courses|teaching|learning); HyFlex; in-person online (courses|instruction); station rotation
  es: (modalidad|cursos|clases) (semipresencial|mixta|híbrida); b-learning; clases presenciales online
tutoring:
  en: tutor (students|pupils|children|math|reading); (one-on-one|one-to-one) (lessons|instruction|tutoring); (private|peer|home) tutor; Kumon; Mathnasium; catch-up sessions; Wyzant
  es: profesor particular; clases (apoyo|individuales|domicilio|recuperación); academia (refuerzo|repaso); (refuerzo|repaso) (matemáticas|lengua|primaria|asignaturas); Kumon; regularización alumnos; Superprof; asesorías académicas
classroom-assistance:
  en: (assist|support|help) (teacher|classroom); teaching assistant; (teacher's|instructional|classroom) aide; paraprofessional; paraeducator; reinforce lessons; (1:1|one-to-one) pupil support; HLTA; prepare classroom materials
  es: (apoyar|ayudar|asistir|apoyo) (maestra|tutora|profesor|profesorado|educadora); (auxiliar|asistente|ayudante) (aula|educativo|docente); maestra sombra; acompañar alumno aula; preparar (aula|material) clase; vetlladora

# Subjects
subject-teaching:
  en: (teach|taught|teacher) (math|maths|science|history|English|biology|chemistry|physics|geography|music|art|economics); subject (specialist|leader|teacher); (teach|taught) (GCSE|AP|A-level)
  es: (impartir|imparto|enseñar|profesor|docente) (matemáticas|lengua|historia|física|química|biología|inglés|música|tecnología|economía|filosofía); (impartir|imparto|dictar) (asignaturas|materias); profesor especialista
language-teaching:
  en: (teach|taught|teacher|tutor) (Spanish|French|German|Italian|Mandarin|Portuguese|ESL|EFL); language (school|academy) teacher; conversation classes; CEFR levels; communicative approach; MFL; (teach|taught) grammar vocabulary
  es: (profesor|enseñar|impartir|imparto|doy) (inglés|francés|alemán|italiano|chino|portugués|catalán|ELE); academia idiomas; clases conversación; (niveles|alumnos) MCER; enfoque comunicativo; auxiliar conversación; profesor EOI
english-teaching:
  en: (teach|taught|tutor) English; (IELTS|TOEFL|Cambridge|FCE) preparation; English (learners|teacher); ELL; EAL; business English classes; TEFL
  es: (profesor|profesora|maestra|docente|imparto|doy) inglés; preparar alumnos (Cambridge|First|Trinity|IELTS|TOEFL|Aptis); academia inglés; clases inglés (niños|adultos|empresas); especialista inglés primaria; Kids&Us
spanish-teaching:
  en: (teach|taught|tutor) Spanish; Spanish (teacher|instructor); AP Spanish; DELE preparation
  es: (profesor|enseñar|imparto|clases) español (extranjeros|inmigrantes); (preparar|examinador) (DELE|SIELE); profesor español; Plan Curricular Cervantes
french-teaching:
  en: (teach|taught|tutor|teacher) French; DELF preparation; FLE
  es: (profesor|enseñar|impartir|imparto) francés; preparar alumnos (DELF|DALF); FLE
german-teaching:
  en: (teach|taught|tutor|teacher) German; Goethe exam preparation
  es: (profesor|enseñar|impartir|imparto) alemán; preparar alumnos Goethe
italian-teaching:
  en: (teach|taught|tutor|teacher) Italian; CILS preparation
  es: (profesor|enseñar|impartir|imparto) italiano; preparar alumnos (CILS|CELI)
maths-teaching:
  en: (teach|taught|tutor|teacher) (math|maths|mathematics|algebra|geometry|calculus); numeracy (lessons|interventions); Eureka Math; White Rose maths; Singapore math; math (workshop|centers)
  es: (profesor|enseñar|impartir|imparto|refuerzo|doy) (matemáticas|álgebra|geometría|mates); método (ABN|Singapur); Innovamat; lógico-matemática; cálculo mental alumnos
science-teaching:
  en: (teach|taught|tutor|teacher) (science|biology|chemistry|physics); NGSS; (lab|practical) lessons; science fair; (lead|led) student labs
  es: (profesor|enseñar|impartir|imparto|clases|refuerzo) (biología|química|naturales); física química (profesor|alumnos|impartir); prácticas laboratorio alumnos; feria ciencias; conocimiento medio
literacy-teaching:
  en: (teach|taught|tutor) (reading|writing|phonics|spelling); (reading|literacy) (intervention|groups|specialist|block); writer's workshop; Orton-Gillingham; running records; Fountas Pinnell; DIBELS; science of reading; LETRS
  es: enseñar (leer|escribir); (comprensión|fluidez) lectora alumnos; plan lector; (iniciación|animación) lectura; grafomotricidad; preescritura; conciencia fonológica; alfabetizar
phonics:
  en: phonemic awareness; Read Write Inc; Little Wandle; Fundations; Heggerty; Letters Sounds; Orton-Gillingham; blending segmenting
  es: Jolly Phonics; conciencia (fonológica|fonémica); método (fonológico|silábico); Letrilandia
guided-reading:
  en: reading groups; leveled (readers|texts); (hear|listen) (children|pupils) read; literature circles; running records
  es: (grupos|talleres) lectura alumnos; lectura (compartida|dirigida); tertulias (literarias|dialógicas)
music-teaching:
  en: (teach|taught|teacher|lessons) (piano|guitar|violin|drums|singing|music); (direct|conduct) school (choir|band|orchestra); ABRSM; Orff; Kodaly; Suzuki method; teach music theory
  es: (profesor|enseñar|impartir|imparto|clases) (piano|guitarra|violín|canto|percusión|solfeo|música); lenguaje musical; (escuela|conservatorio) música profesor; Orff; iniciación musical; dirigir coro
art-teaching:
  en: (teach|taught|teacher) (art|drawing|painting|ceramics|sculpture); art (lessons|workshops); student art (shows|portfolios)
  es: (profesor|enseñar|impartir|imparto|monitor) (dibujo|pintura|plástica|cerámica); talleres (pintura|arte|dibujo); artes visuales docente
physical-education:
  en: (PE|gym) teacher; (teach|taught|deliver) PE; PE (lessons|curriculum); sports day
  es: (profesor|maestro|especialista) EF; sesiones (EF|psicomotricidad); habilidades motrices alumnos; deporte escolar
educational-robotics:
  en: LEGO (Mindstorms|WeDo|Spike); FIRST Lego League; VEX robotics; Bee-Bot; robotics club; micro:bit
  es: LEGO (Mindstorms|WeDo|Spike); (monitor|taller|extraescolar) robótica; Bee-Bot; mBot; Scratch (niños|alumnos); micro:bit
english-language-arts:
  en: ELA; (teach|taught) (literature|composition); AP (Lit|Lang); GCSE English; (teach|taught) essay writing
  es: (impartir|profesor) literatura inglesa; language arts
spanish-language-arts:
  en: (teach|taught) Spanish literature; heritage Spanish classes
  es: (profesor|impartir|imparto|docente|refuerzo) (lengua|literatura|castellano); comentario texto; sintaxis alumnos; lenguaje comunicación profesor
technology-teaching:
  en: (teach|taught|teacher) (coding|programming|computing|ICT); design technology teacher; AP Computer Science; digital skills classes
  es: (profesor|impartir|imparto|docente|clases) (informática|tecnología|ofimática|computación); (enseñar|impartir) programación alumnos; alfabetización digital; taller tecnología alumnos
stem-education:
  en: (STEM|STEAM) (lessons|club|projects|activities|camp); makerspace; Project Lead Way; engineering design challenges
  es: (proyectos|talleres|actividades) (STEM|STEAM); aula maker; pensamiento computacional; talleres ciencia niños
social-studies-teaching:
  en: (teach|taught|teacher) (civics|geography|humanities|citizenship); AP Government; (teach|taught) world cultures
  es: (profesor|impartir|imparto|docente) (geografía|sociales|cívica); geografía historia (profesor|alumnos); valores cívicos
history-teaching:
  en: (teach|taught|teacher|tutor) history; APUSH; GCSE history
  es: (profesor|impartir|imparto|docente|enseñar) historia; geografía historia (profesor|alumnos)
drama-teaching:
  en: (teach|taught|teacher) (drama|acting|theater|improv); direct school (plays|musicals); drama club; LAMDA
  es: (profesor|monitor|taller|impartir) (teatro|dramatización); expresión (dramática|corporal) taller; dirigir obras alumnos
environmental-education:
  en: (nature|conservation|recycling) (workshops|lessons|talks); forest school; interpretive (programs|walks); Eco-Schools; school garden
  es: (talleres|charlas|campañas) (reciclaje|ambientales|compostaje); sensibilización ambiental; aula naturaleza; huerto escolar; itinerarios interpretativos; granja escuela
exam-preparation:
  en: prepare (students|pupils|candidates|learners) (exams|tests|GCSE|SAT|ACT|IELTS); (mock|practice) (exams|papers); revision (sessions|classes); exam technique; SAT prep; pass rate students
  es: (preparar|preparación) (selectividad|EBAU|EvAU|PAU|PAES|ICFES); preparar alumnos (Cambridge|First|DELE|pruebas|oposiciones|examen); simulacros examen; preparador oposiciones; (porcentaje|tasa) aprobados; pruebas acceso alumnos
small-group-instruction:
  en: small groups (students|pupils|reading|children|teach); intervention groups; (pull-out|push-in) (groups|support); guided groups; learning centers
  es: grupos (reducidos|pequeños) (alumnos|clases|niños); desdobles; agrupamientos flexibles; grupos (refuerzo|interactivos)
substitute-teaching:
  en: (substitute|supply|guest) teacher; long-term sub; cover (lessons|classes|supervisor); PPA cover
  es: (profesor|maestro|maestra|docente) (interino|sustituto|suplente|reemplazante); sustituciones (colegios|institutos|profesorado); interinidades docentes
co-teaching:
  en: co-teach; co-taught; team (teach|taught); ICT classroom inclusion
  es: pareja (pedagógica|educativa); dos docentes aula; apoyo dentro aula

# Planning and the classroom
pedagogy:
  en: (scaffold|differentiate) (instruction|lessons|learning); Bloom's taxonomy; (inquiry|project|play) based learning; student-centered; learning (objectives|theories|styles); retrieval practice; direct instruction; Rosenshine; gradual release; evidence-based teaching; PGCE; (plan|design) lessons
  es: metodologías (activas|innovadoras|participativas|educativas); aprendizaje (significativo|cooperativo|proyectos); (unidades|secuencias|programaciones) didácticas; situaciones aprendizaje; taxonomía Bloom; constructivismo; inteligencias múltiples; (estilos|ritmos) aprendizaje; (enfoque|propuesta|criterios) pedagógico; magisterio; máster profesorado
lesson-planning:
  en: (plan|prepare|design|write|wrote|create|develop) (lessons|units); schemes of work; unit plans; (weekly|termly|medium-term) planning class; learning objectives; backward design; session plans
  es: (planificar|programar|diseñar|preparo) (clases|lecciones); programación (aula|anual); situaciones aprendizaje; secuencias didácticas; planeaciones; (planificar|diseñar|programar) (sesiones|actividades) (alumnos|aula|niños); planificaciones (anuales|aula); sesiones aprendizaje
curriculum-development:
  en: (write|wrote|design|develop|revise|redesign|build) (curriculum|curricula|syllabus|syllabi); curriculum (mapping|committee); scope sequence; schemes of work; pacing guides; create new course
  es: (diseñar|elaborar|revisar|actualizar|desarrollar) (temario|sílabo|itinerarios) (curso|formativos|asignatura); (diseñar|elaborar|revisar) plan estudios; malla curricular; (proyecto|concreción|propuesta) curricular; guías docentes; diseñar programas formativos
instructional-design:
  en: (design|develop|build|built) (e-learning|courses|microlearning); storyboard (modules|courses); (write|wrote) learning objectives; SMEs (course|content|training); ADDIE; SAM model; Kirkpatrick; learning paths; action mapping; Quality Matters
  es: (diseñar|estructurar|virtualizar) (cursos|píldoras); guionizar (cursos|contenidos); guion (instruccional|didáctico); (itinerarios|rutas|experiencias) aprendizaje diseñar; ADDIE; expertos contenido curso; diseño tecnopedagógico
addie:
  en: analysis design development implementation; instructional systems design; ISD model
  es: ADDIE; diseño sistemático instrucción
job-aids:
  en: (create|write|wrote|develop) (cheat|tip) sheets; how-to guides; one-pagers staff; performance support; quick start guides
  es: (crear|elaborar|redactar) (instructivos|tutoriales); guías (paso|uso|consulta) elaborar; fichas ayuda
facilitator-guides:
  en: (instructor|trainer|leader|participant) (guides|workbooks); ILT materials; train-the-trainer kits
  es: (guía|manual) (facilitador|instructor|docente|participante); cartas descriptivas; guías didácticas
teaching-materials:
  en: (create|design|make|made|develop|adapt|prepare) (worksheets|handouts|flashcards|quizzes|manipulatives); (classroom|teaching|learning|lesson) resources; visual aids; lecture (slides|notes); classroom displays; Twinkl
  es: (crear|elaborar|diseñar|preparar|adaptar) (fichas|apuntes|ejercicios|cuadernillos) (alumnos|clase|refuerzo|propios); materiales (propios|adaptados|manipulativos|aula|clase); recursos (educativos|aula); flashcards; guías (estudio|aprendizaje); presentaciones clases
classroom-management:
  en: (manage|handle) (class|classroom); (classroom|class) (routines|rules|expectations); (student|pupil|disruptive) (behavior|behaviour); positive (learning|classroom) environment; behaviour policy; ClassDojo; class of (25|28|30); reward charts; reduce (referrals|detentions)
  es: (gestionar|llevar|manejar|controlar) (aula|clase); normas (aula|clase|convivencia); clima aula; conductas disruptivas; (grupos|aulas|clases) (25|28|30) alumnos; rutinas aula; ClassDojo; economía fichas; disciplina positiva; grupos (difíciles|conflictivos|numerosos) alumnos; control grupo
student-engagement:
  en: (motivate|engage|inspire|encourage) (students|pupils|learners); (engaging|interactive|hands-on) (lessons|activities); student (participation|motivation); reluctant (learners|readers); love of learning
  es: (motivar|implicar|enganchar|animar) (alumnos|alumnado|estudiantes); clases (dinámicas|amenas|participativas); (participación|interés) (alumnado|alumnos|estudiantes); alumnos desmotivados; reducir (abandono|absentismo) escolar
restorative-practices:
  en: restorative (circles|justice|conversations|approaches); community circles; peer mediation
  es: círculos (restaurativos|diálogo); justicia restaurativa; mediación (escolar|iguales)
pbis:
  en: positive behavioral interventions; school-wide expectations; check-in check-out behavior
  es: apoyo conductual positivo escolar; SWPBS
school-climate:
  en: school culture; anti-bullying; bullying prevention; reduce suspensions; student belonging
  es: (plan|comisión|coordinador|encargado) convivencia; acoso escolar; bullying; mediación escolar; alumnos ayudantes; coordinador bienestar
taking-attendance:
  en: (take|took|record|track|monitor) (student|class|pupil|daily) attendance; attendance (registers|rosters); roll call; headcounts children
  es: (registrar|controlar|registro|control) (asistencia|faltas) (alumnos|clase|niños|estudiantes); faltas asistencia; (partes|hojas) firmas alumnos; pase lista; absentismo escolar
student-assessment:
  en: (grade|mark) (essays|exams|homework|tests|coursework|assignments); (assess|evaluate|track|monitor) (student|pupil|learner) (progress|performance|learning); report cards; rubrics; (design|write|administer) (quizzes|exams); summative assessments; placement tests; pupil reports; gradebook
  es: (corregir|corrijo|calificar) (exámenes|trabajos|tareas|ejercicios|redacciones); (evaluar|calificar) (alumnado|estudiantes|aprendizajes|alumnos); rúbricas; (boletines|actas) (notas|calificaciones|evaluación); (juntas|sesiones) evaluación; (progreso|evolución|rendimiento) (alumnos|alumnado); pruebas nivel; poner notas; (elaborar|diseñar) exámenes
competency-based-assessment:
  en: (standards|mastery) based grading; assess (competencies|competence) learners; NVQ (assessor|portfolios); portfolios evidence; proficiency scales
  es: evaluar competencias (alumnado|clave|específicas); rúbricas competencias; evaluación (competencial|criterial); resultados aprendizaje criterios; EC0076
formative-assessment:
  en: exit tickets; checks for understanding; AfL; (peer|self) assessment pupils; low-stakes quizzes; mini whiteboards
  es: evaluación continua; coevaluación; autoevaluación alumnos; dianas evaluación; retroalimentación (alumnos|estudiantes); portafolio alumnos
differentiated-instruction:
  en: (adapt|tailor|differentiate|modify|scaffold|personalize) (lessons|instruction|assignments|teaching); mixed ability; diverse learners; tiered (assignments|activities); (gifted|struggling) (students|learners); individual learning needs
  es: (adaptar|personalizar|ajustar) (clases|actividades|contenidos|explicaciones) (nivel|ritmo|alumno|necesidades); ritmos aprendizaje; (aula|grupos) (multinivel|heterogéneos|multigrado); altas capacidades; refuerzo ampliación; adaptaciones metodológicas
project-based-learning:
  en: (student|cross-curricular|interdisciplinary|capstone) projects (design|lead|guide); inquiry-based; service learning; challenge-based learning
  es: (trabajo|trabajar|metodología) proyectos (aula|alumnos|infantil); proyectos (interdisciplinares|aula); aprendizaje (servicio|retos); ApS alumnos
play-based-learning:
  en: (sensory|dramatic|messy|free|guided) play; continuous provision; (games|songs) (teach|learning); learning centers preschool; loose parts
  es: juego (simbólico|heurístico|libre|dirigido); (trabajo|juego) rincones; (juegos|canciones) (aprender|enseñar|didácticos); actividades lúdicas; cesto tesoros; aprender jugando
montessori:
  en: (AMI|AMS) (diploma|credential|guide); prepared environment; practical life sensorial; Children's House
  es: guía AMI; ambiente preparado; vida práctica sensorial; Casa Niños ambiente
bilingual-education:
  en: (immersion|bilingual) (program|school|classroom); two-way immersion; (teach|taught) subjects English; BCLAD
  es: (colegio|programa|sección|centro|aula) bilingüe; impartir (Science|Arts); habilitación lingüística; inmersión lingüística; asignaturas inglés impartir
clil:
  en: (teach|taught) (science|history|content) through English; sheltered instruction; SIOP model
  es: impartir (Science|Arts); (Natural|Social) Science primaria; (materias|áreas) no lingüísticas
social-emotional-learning:
  en: SEL; Second Step curriculum; Zones Regulation; Responsive Classroom; emotional (literacy|regulation) (pupils|children|students); PSHE; ELSA pupils; Conscious Discipline
  es: (gestión|regulación|inteligencia) emocional (alumnos|niños|aula|alumnado); (trabajar|identificar) emociones (niños|aula); habilidades socioemocionales; educación valores; monstruo colores
international-baccalaureate:
  en: PYP; MYP; IB (Diploma|DP|school|teacher); Theory Knowledge; extended essay
  es: (PEP|PAI|Diploma) IB; colegio IB; Teoría Conocimiento; monografía IB
curriculum-standards:
  en: (align|aligned) (lessons|curriculum|instruction) standards; standards-based (lessons|instruction); TEKS; NGSS; Common Core; national curriculum; exam board specifications
  es: currículo (oficial|autonómico|vigente); saberes básicos; competencias (clave|específicas) currículo; (bases|lineamientos) curriculares; aprendizajes esperados; programas SEP; LOMLOE
inclusive-education:
  en: (inclusive|inclusion|mainstream) (classroom|setting); (accommodations|modifications) students; least restrictive environment; (SEN|SEND) pupils; students disabilities
  es: (aula|escuela) inclusiva; atención diversidad; (alumnos|alumnado) (NEE|NEAE|discapacidad); ACNEAE; integración escolar; ajustes razonables; PIAR; barreras aprendizaje
active-learning-methods:
  en: (experiential|inquiry|hands-on|problem-based) learning; think-pair-share; Socratic seminars; (role-plays|simulations|debates) (class|students); flipped classroom
  es: ABP; aprendizaje (cooperativo|vivencial|experiencial|proyectos); aula invertida; gamificación; método caso; (estaciones|paisajes) aprendizaje; rutinas pensamiento; metodología participativa
educational-innovation:
  en: pilot (curriculum|teaching|edtech); innovative (teaching|pedagogy); action research classroom
  es: (proyectos|grupo) innovación (docente|pedagógica|centro); eTwinning; Aula Futuro; nuevas metodologías implantar
reggio-emilia:
  en: Reggio-inspired; atelierista; emergent curriculum; pedagogical documentation
  es: (inspiración|enfoque|pedagogía) Reggio; documentación pedagógica; Malaguzzi; mesa luz
data-driven-instruction:
  en: (assessment|student|pupil) data (instruction|inform|analyze|groups); NWEA MAP; i-Ready; data (meetings|chats) teachers; pupil progress meetings; benchmark assessments
  es: (analizar|análisis) resultados (académicos|SIMCE|Saber); evaluación diagnóstica mejora; datos aprendizaje
cooperative-learning:
  en: Kagan; jigsaw (activities|groups); peer (learning|tutoring); group work students; think-pair-share
  es: (grupos|estructuras|equipos|trabajo) cooperativos; tutoría iguales; folio giratorio; puzle Aronson
flipped-classroom:
  en: flipped (learning|lessons|course); Edpuzzle; pre-class videos
  es: clase invertida; flipped classroom; Edpuzzle
gamification:
  en: gamify; game-based learning; badges leaderboards; Classcraft; Blooket; Gimkit; escape room lessons
  es: gamificar; aprendizaje basado juegos; ABJ; escape room (educativo|aula); Classcraft; insignias retos; ludificación
universal-design-for-learning:
  en: multiple means (representation|engagement); CAST guidelines; accessible lessons design
  es: (pautas|principios|enfoque) DUA; DUA (aula|alumnado|aprendizaje|inclusión)
culturally-responsive-teaching:
  en: culturally (relevant|sustaining) (pedagogy|curriculum|lessons); multicultural (classroom|curriculum); newcomer students
  es: alumnado (inmigrante|extranjero|migrante); aula (acogida|enlace|multicultural); interculturalidad aula
common-core:
  en: CCSS; CCSS-aligned; EngageNY
  es: CCSS; estándares comunes estatales
national-curriculum:
  en: Key Stage (1|2|3|4); KS1; KS2; KS3; KS4; Curriculum for Excellence
  es: currículo británico; bases curriculares; Nueva Escuela Mexicana; CNEB
eyfs:
  en: Development Matters framework; early learning goals; Tapestry (observations|journals); Birth to 5 Matters; reception baseline
  es: Early Years británico; Development Matters

# Student support
student-support:
  en: (support|help|advise|mentor|guide) (students|pupils|learners); (at-risk|struggling|vulnerable) (students|pupils); student (queries|inquiries|wellbeing|retention|success|concerns); office hours students; pastoral support; refer students services; check-ins students; academic interventions; learning support
  es: (apoyar|acompañar|orientar|atender|ayudar|asesorar) (alumnos|alumnado|estudiantes); (resolver|resuelvo|aclarar) dudas (alumnos|estudiantes|alumnado); tutorías (individuales|personalizadas|alumnos); seguimiento (individualizado|personalizado) (alumnos|alumnado); alumnos (dificultades|riesgo); bienestar estudiantil; refuerzo educativo; tutorizar; prevenir (abandono|deserción)
special-education:
  en: (students|pupils|children) (autism|disabilities|ASD|SEMH|PMLD); special needs; IEP (goals|meetings); EHCP; resource room; self-contained (autism|special); additional needs; SENCO; (mild|moderate|severe) disabilities; special school
  es: (alumnos|alumnado|niños) (TEA|autismo|discapacidad|Down); ACNEE; ACNEAE; aula (TEA|específica|enclave); (maestra|maestro|especialista) PT; audición lenguaje; necesidades especiales; USAER; programa integración escolar; adaptaciones significativas
individual-education-plans:
  en: EHCP; (write|wrote|implement|track) (annual|individual) goals students; ARD meetings; individual (learning|support) plans; provision maps; accommodations modifications
  es: (ACI|ACIS|ACS) alumnos; adaptaciones (significativas|individualizadas); PIAR; PACI; plan (trabajo|apoyo|refuerzo) individualizado; proyecto pedagógico individual; adaptar (currículo|exámenes)
504-plans:
  en: Section 504; 504 (accommodations|meetings|coordinator); IEPs 504s
  es: Sección 504; acomodaciones 504
learning-difficulties:
  en: dyslexia; dyscalculia; dysgraphia; dyspraxia; SpLD; learning (disabilities|differences) students; struggling readers; ADHD (students|pupils)
  es: dislexia; discalculia; disgrafía; disortografía; (trastornos|problemas) aprendizaje; (alumnos|niños) TDAH; desfase curricular; rezago escolar; reeducación pedagógica
dyslexia:
  en: dyslexic; Orton-Gillingham; Wilson Reading; structured literacy
  es: disléxicos; trastorno (lectura|lectoescritura); reeducación lectoescritura; PROLEC
educational-psychology:
  en: psychoeducational (evaluations|assessments|reports); (school|educational) psychologist; Woodcock-Johnson; WISC students; eligibility determinations
  es: (evaluación|informe|diagnóstico|gabinete) psicopedagógico; psicopedagoga; dictamen escolarización; EOEP; WISC alumnos; psicóloga (escolar|educativa)
academic-advising:
  en: (advise|counsel|guide) students (courses|majors|degree|schedules); degree (audits|plans|requirements); course selection; advisees; graduation requirements; personal tutor
  es: (orientar|asesorar) (alumnos|estudiantes) (itinerarios|asignaturas|estudios|optativas|matrícula); consejo orientador; itinerarios académicos; trayectoria académica seguimiento; tutor académico
school-counselling:
  en: (school|guidance) counselor; counsel (students|pupils); ASCA; guidance lessons; lunch bunch groups
  es: (orientador|orientadora) (escolar|educativa|instituto|colegio); departamento orientación; orientación educativa; consejería (escolar|estudiantil); equipo orientación
pastoral-care:
  en: form tutor; head of year; homeroom (teacher|advisor); tutor group; (pupil|student) (wellbeing|welfare); advisory period
  es: (tutor|tutora) (grupo|curso|aula|ESO|primaria); profesor jefe; director grupo; jefatura curso; (hora|sesiones|plan) tutoría; tutorías (alumnos|familias)
career-guidance:
  en: (advise|coach|counsel|guide) (students|clients|graduates) (careers|career); career (exploration|fairs|plans|assessments); mock interviews; resume (reviews|workshops); Gatsby benchmarks
  es: salidas (profesionales|laborales); orientación (laboral|sociolaboral); test (vocacionales|intereses); elección carrera; talleres búsqueda empleo; itinerario profesional orientar
parent-communication:
  en: (update|inform|meet|met|contact|call|liaise|communicate) (parents|guardians); parents' evenings; parent (conferences|meetings|newsletters|updates); daily reports parents; home-school; progress (parents|families); ParentSquare
  es: (informar|hablar|reunirse|comunicar|contacto|trato) (padres|apoderados|acudientes); (tutorías|reuniones|entrevistas) (familias|padres|apoderados); informar familias (evolución|progreso|día); agenda (diaria|escolar) familias; AMPA; escuela (padres|familias); entrega (notas|boletas)
student-supervision:
  en: (supervise|monitor|watch|escort) (children|pupils|students|campers|kids); (playground|recess|lunch|break|bus|hall) duty; arrival dismissal; headcounts; (proctor|invigilate) exams; keep children safe
  es: (vigilar|supervisar|cuidar|acompañar) (alumnos|niños|alumnado|menores); (vigilar|vigilancia|guardias|cuidar) (recreo|patio); entradas salidas (alumnos|colegio); aula matinal; grupo niños cargo; vigilar exámenes
homework-help:
  en: (help|assist|support|supervise) homework; homework club; study hall; help schoolwork
  es: (ayudar|apoyar|supervisar|hacer) deberes; (ayudar|supervisar) tareas (escolares|colegio); estudio (asistido|dirigido); club tareas
study-techniques:
  en: study (skills|strategies|habits); (teach|taught) note-taking; revision (techniques|timetables); executive function coaching
  es: hábitos estudio; (enseñar|trabajar) (esquemas|subrayado|resúmenes); (método|planificación|estrategias) estudio
college-counselling:
  en: college (applications|essays|admissions) (students|guide|advise); UCAS; Common App; Naviance; personal statements
  es: (asesorar|orientar) acceso universidad; (solicitudes|admisión) universidades extranjeras; notas corte; preinscripción universitaria
multi-tiered-system-of-supports:
  en: Tier (2|3) interventions; tiered (supports|interventions); student support team
  es: apoyos multinivel; niveles respuesta educativa; MTSS
response-to-intervention:
  en: RTI (students|interventions|team|reading); Tier (2|3) interventions; progress monitoring interventions; AIMSweb
  es: modelo RtI; cribado universal lectura
school-meal-supervision:
  en: (lunch|cafeteria|lunchtime) duty; supervise (lunch|cafeteria|lunchtime); midday (supervisor|assistant); dinner lady; help children eat
  es: (monitora|monitor|cuidadora|vigilante) comedor; (ayudar|enseñar) niños comer; comedor (patio|recreo|colegio); hábitos (mesa|alimentación) niños; menjador
school-trips:
  en: (organize|organise|lead|led|chaperone|accompany) (trips|outings|excursions) (pupils|students|children); (educational|residential) visits; chaperone
  es: (organizar|acompañar) (excursiones|salidas) (alumnos|niños|alumnado); viaje (estudios|fin) curso; salidas (pedagógicas|didácticas|educativas); actividades complementarias; intercambios escolares
after-school-activities:
  en: (after-school|breakfast|lunchtime) club; (run|ran|lead|led|sponsor|coach) school (club|team); wraparound care; enrichment (classes|program); aftercare children
  es: (monitor|impartir|clases) extraescolar; ludoteca; actividades tarde colegio; talleres colegios; contraturno; extraprogramáticas

# Running a school or library
education-management:
  en: (run|ran|lead|led|manage|direct) (school|nursery|preschool|academy); (assistant|vice|school) principal; headteacher; deputy head; senior leadership school; school improvement plan; (supervise|evaluate|hire) teachers; (academic|associate) dean; school budget
  es: (dirigir|gestionar|director|directora) (colegio|escuela|academia|instituto|guardería); equipo directivo (centro|colegio); proyecto educativo centro; programación general anual; (jefe|jefa) estudios; (dirigir|presidir) claustro; consejo escolar; rector colegio; inspección educativa
academic-coordination:
  en: (department|grade-level|faculty) (chair|lead) (teachers|school); (coordinate|lead|led) (teachers|tutors|faculty|instructors); (master|class|course) (schedule|timetable); director of studies; (subject|curriculum|phase) (leader|coordinator)
  es: coordinar (profesores|profesorado|docentes|formadores|claustro); (coordinador|coordinadora) (ciclo|etapa|académico|pedagógico|bilingüe); (jefe|jefa) estudios; (elaborar|organizar) horarios (profesores|grupos|clases); jefe departamento didáctico; jefe UTP
student-admissions:
  en: (recruit|enroll|enrol|admit) students; prospective (students|families); review (applications|transcripts) admission; enrollment (targets|goals); campus tours; open days; Slate CRM
  es: (matricular|inscribir|captar|captación) (alumnos|estudiantes); (tramitar|formalizar|cerrar) matrículas; proceso (admisión|matrícula|escolarización); jornadas puertas abiertas; informar (cursos|másteres) interesados; futuros alumnos
teacher-training:
  en: (coach|mentor|train) (teachers|educators|faculty); (lead|led|deliver|facilitate) (PD|CPD|INSET); (mentor|supervise) (NQTs|ECTs); student teachers; coaching cycles; lead PLCs
  es: (formar|capacitar|asesorar|acompañar|mentorizar) (docentes|profesores|maestros|profesorado); (tutor|tutorizar) prácticum; (ponente|talleres) (claustro|profesorado); formar formadores
classroom-observation:
  en: observe (lessons|teachers|classrooms); learning walks; classroom walkthroughs; Danielson; peer observations
  es: (observar|observación|visitas) (clases|aulas|docentes); acompañamiento aula; pauta observación docente
work-placement-supervision:
  en: (supervise|visit|arrange|coordinate) (placements|internships|practicums) students; work-based learning; employer visits apprentices; externship sites
  es: FCT; (tutor|tutorizar|coordinar) prácticas (alumnos|alumnado); FP dual tutor; convenios prácticas; prácticas no laborales
student-records:
  en: (maintain|update|keep|kept) (student|pupil|learner) (files|data|grades); (issue|process) transcripts; gradebook; registrar; cumulative folders; ILR returns
  es: (expedientes|fichas|historial) (alumnos|alumnado|estudiantes); actas (notas|evaluación|calificaciones); (tramitar|expedir) (títulos|certificados) (académicos|alumnos); secretaría académica; (introducir|capturar|subir) (notas|calificaciones); libro clases
student-financial-aid:
  en: FAFSA; Title IV; Pell grants; (award|process|administer) (scholarships|bursaries); aid packages; student loans advise
  es: (tramitar|gestionar|informar) becas; ayudas (estudio|comedor); (crédito|financiación) (educativo|estudios); ICETEX
academic-accreditation:
  en: accreditation (self-study|visit) (school|program|college); SACSCOC; WASC; AACSB; ABET; QAA; NAEYC accreditation
  es: (memoria|verificación|acreditación) (título|titulaciones|carreras); ANECA títulos; CONEAU; RVOE; registro calificado; autoinforme acreditación
higher-education-sector:
  en: (work|staff|administrator|coordinator|advisor) (university|college); provost; faculty senate; (dean's|registrar's) office; student affairs; adjunct; campus departments
  es: vicerrectorado; decanato; (trabajar|técnico|coordinador|docente|profesor) (universidad|facultad); escuela negocios (coordinador|trabajar); secretaría facultad; rectoría
education-law:
  en: IDEA compliance; FERPA; SEND Code Practice; KCSIE; Title (I|IX) compliance; education code
  es: LOMLOE; LOMCE; LOE; (ley|leyes) educación; decretos currículo; normativa (escolar|SEP|Mineduc); inspección educativa
lomloe:
  en: Spanish education law; Ley Celaá
  es: situaciones aprendizaje; saberes básicos; perfil salida; competencias específicas criterios; Ley Celaá
ferpa:
  en: student (privacy|confidentiality) records; Family Educational Rights
  es: privacidad expedientes estudiantiles
title-ix:
  en: sexual misconduct (investigations|complaints) campus; Clery Act
  es: Título IX
ofsted:
  en: (outstanding|good) inspection (school|nursery); deep dives inspection; Education Inspection Framework
  es: inspección Ofsted
thesis-supervision:
  en: (supervise|advise|examine) (theses|dissertations); (supervise|advise) (PhD|doctoral|master's) students; (thesis|dissertation) committee
  es: (dirigir|tutorizar|codirigir|asesorar) (tesis|TFG|TFM|tesinas); tribunal (TFG|TFM|tesis); profesor guía tesis; sinodal; tesistas
librarianship:
  en: librarian; (reference|circulation) desk; collection development; interlibrary loan; (shelve|weed|catalog) books; readers' advisory; MLIS; library patrons; information literacy
  es: bibliotecario; (auxiliar|técnico|ayudante) biblioteca; préstamo (interbibliotecario|libros); expurgo; (fondo|colección) bibliográfico; tejuelar; AbsysNet; Koha; sala lectura
library-circulation:
  en: (check|lend|renew|shelve) books; (holds|renewals|overdues) (patrons|library); library cards; interlibrary loan
  es: préstamos devoluciones (libros|biblioteca); (colocar|ordenar|prestar) libros; carnés (lector|biblioteca); préstamo interbibliotecario
library-cataloguing:
  en: MARC (21|records); Dewey; RDA cataloging; OCLC; Library Congress classification; catalog books
  es: MARC21; CDU; (catalogar|clasificar|indizar) (libros|fondos|monografías); Dewey; tejuelar; ISBD

# Educational technology
educational-technology:
  en: (integrate|use) technology (classroom|lessons|instruction); (Chromebooks|iPads) (students|classroom|pupils); Nearpod; Pear Deck; Quizlet; Padlet; Kahoot; Google Certified Educator; smartboard; Seesaw; digital learning tools
  es: (herramientas|recursos) (TIC|digitales) (aula|alumnos|educativos|clases); (Chromebooks|tabletas|iPads) (aula|alumnos); coordinador TIC; Kahoot; Genially; Padlet; Quizizz; Liveworksheets; Educaplay; pizarra digital; plan digital centro
learning-management-systems:
  en: Schoology; Brightspace; D2L; Docebo; Cornerstone LMS; TalentLMS; Totara; Sakai; Edmodo; Absorb LMS; VLE
  es: campus virtual; Chamilo; Aules; EducaMadrid; Edmodo; Schoology; Brightspace; Sakai; evolCampus; Docebo
e-learning-development:
  en: (build|built|create|develop|author) (online|interactive|self-paced) (courses|modules); microlearning; Rise 360; SCORM packages; branching scenarios; web-based training; MOOC develop
  es: (crear|desarrollar|maquetar|producir|virtualizar) (cursos|módulos) (online|interactivos|virtuales); píldoras formativas; paquetes SCORM; objetos aprendizaje; eXeLearning; H5P
scorm:
  en: xAPI; Tin Can API; AICC; cmi5
  es: xAPI; empaquetar cursos LMS; AICC
e-learning-authoring-tools:
  en: Articulate Storyline; Articulate Rise; Adobe Captivate; Lectora Inspire; iSpring; H5P; Elucidat; Vyond
  es: Storyline; Articulate; Captivate; eXeLearning; iSpring; H5P; isEazy
interactive-whiteboards:
  en: SMART Board; Promethean; ActivInspire; IWB; Clevertouch; interactive (panel|display) classroom
  es: PDI aula; (panel|pantalla|monitor) interactivo aula; SMART Notebook; Promethean; pizarra interactiva
student-information-systems:
  en: Infinite Campus; Skyward; SIMS (school|pupil); Arbor MIS; Bromcom; Ellucian; Banner student; Aeries; Blackbaud school
  es: (plataforma|programa) (Séneca|Raíces|Alexia|Ítaca|Rayuela|Educamos); Clickedu; Esemtia; Additio; iDoceo; SIGE; SIMAT

# Teaching qualifications
teaching-licence:
  en: (certified|licensed|credentialed|qualified) teacher; (educator|professional) (license|certificate) teaching; PGCE; PGDE; (multiple|single) subject credential; Bachelor Education
  es: magisterio; (grado|diplomatura) (maestro|maestra); máster profesorado; licenciatura educación (primaria|básica|preescolar); profesorado (educación|enseñanza) título; normalista; oposiciones (maestros|secundaria) aprobadas
secondary-teaching-qualification:
  en: single subject credential; secondary (certification|licensure); QTS secondary
  es: máster MAES; MUFPES; máster (profesorado|docencia) secundaria; CAP (pedagógica|docente|profesorado); curso adaptación pedagógica
primary-teaching-qualification:
  en: primary PGCE; Bachelor primary education; multiple subject credential; (bachelor|BA|BS) elementary education; K-6 certification
  es: (diplomatura|grado|graduada) magisterio; (licenciatura|profesorado|graduada) educación primaria; pedagogía educación básica
early-years-qualification:
  en: CACHE Level 3; NNEB; Early Years Educator diploma; EYTS; ECE (units|certificate|degree); (associate|bachelor) early childhood
  es: (ciclo|FP|CFGS|TSEI) educación infantil; licenciatura (preescolar|inicial); profesorado nivel inicial; educadora párvulos título
teaching-assistant-certificate:
  en: HLTA; Supporting Teaching Learning (diploma|certificate); paraeducator certificate
  es: SSCE0112; (curso|certificado) auxiliar técnico educativo
vocational-trainer-certificate:
  en: CTLLS; DTLLS; AET Level 3; CertEd; TAQA; CAVA assessor
  es: formador ocupacional (curso|certificado); metodología didáctica curso; habilitación docencia grados; EC0217
tefl-certificate:
  en: CertTESOL; DELTA Cambridge; 120-hour TEFL; TKT
  es: CertTESOL; TKT; DELTA Cambridge
