# Teaching
- slug: teaching
  kind: practice
  en: [Teaching, teaching experience, classroom teaching, teaching classes, delivering lessons, classroom instruction, teaching students, classroom experience, instructional skills, instructional delivery]
  es: [Docencia, enseñanza, experiencia docente, impartir clases, dar clases, impartición de clases, dictado de clases, habilidades docentes, labor docente, actividad docente]
  everyday: [Teaching, enseñanza]
- slug: early-childhood-education
  kind: practice
  en: [Early childhood education, early years education, preschool teaching, preschool, early years, pre-K]
  es: [Educación infantil, educación preescolar, educación inicial, educación parvularia, nivel inicial]
  everyday: [preschool]
  broader: [teaching]
  implies: [teaching, working-with-children]
  related: [childcare]
- slug: primary-teaching
  kind: practice
  en: [Primary teaching, elementary teaching, primary school teaching, elementary education, primary education]
  es: [Docencia en primaria, educación primaria, enseñanza primaria, clases de primaria]
  everyday: [primary education, educación primaria]
  broader: [teaching]
  implies: [teaching, working-with-children]
- slug: secondary-teaching
  kind: practice
  en: [Secondary teaching, high school teaching, secondary school teaching, teaching at secondary level]
  es: [Docencia en secundaria, clases de secundaria, docencia en ESO y Bachillerato, docencia en enseñanza media]
  broader: [teaching]
  implies: [teaching]
- slug: university-teaching
  kind: practice
  en: [University teaching, lecturing, college teaching, higher education teaching, college-level teaching]
  es: [Docencia universitaria, enseñanza universitaria, docencia en educación superior]
  broader: [teaching]
  implies: [teaching]
- slug: vocational-teaching
  kind: practice
  en: [Vocational teaching, vocational instruction, teaching in further education]
  es: [Docencia en formación profesional, docencia en FP, docencia en ciclos formativos, impartición de certificados de profesionalidad]
  broader: [teaching]
  implies: [teaching]
- slug: adult-education
  kind: practice
  en: [Adult education, teaching adults, adult learning, andragogy]
  es: [Educación de adultos, formación de adultos, enseñanza a adultos, andragogía, clases a adultos]
  broader: [teaching]
- slug: online-teaching
  kind: practice
  en: [Online teaching, remote teaching, virtual instruction, teaching online, online instruction, teaching online courses]
  es: [Docencia online, clases online, teleformación, docencia virtual, clases virtuales, tutorización online]
  everyday: [clases online, teleformación]
  broader: [teaching]
  implies: [teaching]
  related: [learning-management-systems]
- slug: blended-learning
  kind: practice
  en: [Blended learning]
  es: [Formación semipresencial]
  broader: [online-teaching]
- slug: tutoring
  kind: practice
  en: [Tutoring, private tutoring, private lessons, one-to-one tuition, academic tutoring]
  es: [Clases particulares, refuerzo escolar, apoyo escolar, clases de refuerzo, clases de repaso]
  broader: [teaching]
  implies: [teaching]
- slug: classroom-assistance
  kind: practice
  en: [Classroom assistance, classroom support, assisting teachers, supporting the teacher]
  es: [Apoyo en el aula, apoyo al docente, asistencia en el aula]
  broader: [teaching]

# Subjects
- slug: subject-teaching
  kind: practice
  en: [Subject teaching, subject-specific instruction]
  es: [Docencia de asignaturas, impartición de asignaturas]
  broader: [teaching]
  implies: [teaching]
- slug: language-teaching
  kind: practice
  en: [Language teaching, foreign language teaching, teaching languages]
  es: [Enseñanza de idiomas, clases de idiomas, enseñanza de lenguas extranjeras]
  everyday: [clases de idiomas]
  broader: [subject-teaching]
  implies: [teaching]
- slug: english-teaching
  kind: practice
  en: [Teaching English, English teaching, English language teaching, ESL, EFL, ESOL, teaching English as a second language, teaching English as a foreign language]
  es: [Enseñanza de inglés, impartir clases de inglés, dar clases de inglés, docencia de inglés, enseñar inglés]
  broader: [language-teaching]
  implies: [language-teaching]
- slug: spanish-teaching
  kind: practice
  en: [Teaching Spanish, Spanish teaching, Spanish as a foreign language, teaching Spanish as a foreign language]
  es: [Enseñanza de español, español como lengua extranjera, ELE, español para extranjeros]
  broader: [language-teaching]
  implies: [language-teaching]
- slug: french-teaching
  kind: practice
  en: [French teaching]
  es: [Clases de francés, enseñanza de francés]
  broader: [language-teaching]
  implies: [language-teaching]
- slug: german-teaching
  kind: practice
  en: [German teaching]
  es: [Clases de alemán, enseñanza de alemán]
  broader: [language-teaching]
  implies: [language-teaching]
- slug: italian-teaching
  kind: practice
  en: [Italian teaching]
  es: [Clases de italiano]
  broader: [language-teaching]
  implies: [language-teaching]
- slug: maths-teaching
  kind: practice
  en: [Teaching maths, teaching math, teaching mathematics, math instruction]
  es: [Enseñanza de matemáticas, clases de matemáticas, docencia de matemáticas]
  broader: [subject-teaching]
  implies: [teaching]
- slug: science-teaching
  kind: practice
  en: [Teaching science, science teaching, science instruction]
  es: [Enseñanza de ciencias, clases de ciencias]
  broader: [subject-teaching]
  implies: [teaching]
- slug: literacy-teaching
  kind: practice
  en: [Teaching reading and writing, literacy instruction, reading instruction, teaching literacy]
  es: [Enseñanza de la lectoescritura, lectoescritura, alfabetización inicial]
  broader: [subject-teaching]
  implies: [teaching]
- slug: phonics
  kind: practice
  en: [Phonics]
  es: [Método fonético]
  broader: [literacy-teaching]
- slug: guided-reading
  kind: practice
  en: [Guided reading]
  es: [Lectura guiada]
  broader: [literacy-teaching]
- slug: music-teaching
  kind: practice
  en: [Teaching music, music teaching, music education, music lessons]
  es: [Enseñanza de música, clases de música, educación musical]
  broader: [subject-teaching]
  implies: [teaching]
- slug: art-teaching
  kind: practice
  en: [Teaching art, art teaching, art education]
  es: [Enseñanza de artes plásticas, clases de arte, educación plástica, educación artística]
  broader: [subject-teaching]
  implies: [teaching]
- slug: physical-education
  kind: practice
  en: [Physical education, PE teaching, teaching PE]
  es: [Educación física, clases de educación física]
  broader: [subject-teaching]
  related: [sports-coaching]
- slug: educational-robotics
  kind: practice
  en: [Educational robotics, teaching robotics]
  es: [Robótica educativa, clases de robótica]
  broader: [subject-teaching]
- slug: english-language-arts
  kind: practice
  en: [English language arts]
  es: [Enseñanza de lengua y literatura inglesa]
  broader: [subject-teaching]
- slug: spanish-language-arts
  kind: practice
  en: [Teaching Spanish language and literature, Spanish language arts]
  es: [Enseñanza de lengua castellana y literatura, clases de lengua y literatura]
  broader: [subject-teaching]
  implies: [teaching]
- slug: technology-teaching
  kind: practice
  en: [Teaching technology and computing, teaching computing, teaching computer science]
  es: [Enseñanza de tecnología e informática, enseñanza de informática, docencia de tecnología]
  broader: [subject-teaching]
  implies: [teaching]
- slug: stem-education
  kind: practice
  en: [STEM education, STEAM education]
  es: [Educación STEM, educación STEAM]
  broader: [subject-teaching]
- slug: social-studies-teaching
  kind: practice
  en: [Social studies teaching, social studies]
  es: [Enseñanza de ciencias sociales]
  everyday: [social studies]
  broader: [subject-teaching]
  implies: [teaching]
- slug: history-teaching
  kind: practice
  en: [History teaching]
  es: [Enseñanza de historia, clases de historia]
  broader: [subject-teaching]
  implies: [teaching]
- slug: drama-teaching
  kind: practice
  en: [Drama teaching, teaching theatre]
  es: [Clases de teatro]
  broader: [subject-teaching]
  implies: [teaching]
- slug: environmental-education
  kind: practice
  en: [Environmental education]
  es: [Educación ambiental]
  broader: [subject-teaching]
- slug: exam-preparation
  kind: practice
  en: [Preparing students for exams, exam preparation, test prep]
  es: [Preparación de exámenes, preparación de exámenes oficiales, preparar alumnos para exámenes]
  broader: [teaching]
  related: [tutoring]
- slug: small-group-instruction
  kind: practice
  en: [Small group instruction]
  es: [Enseñanza en grupos reducidos]
  broader: [teaching]
  implies: [teaching]
- slug: substitute-teaching
  kind: practice
  en: [Substitute teaching, supply teaching]
  es: [Suplencias docentes]
  broader: [teaching]
  implies: [teaching]
- slug: co-teaching
  kind: practice
  en: [Co-teaching]
  es: [Codocencia, docencia compartida]
  broader: [teaching]
  implies: [teaching]

# Planning and the classroom
- slug: pedagogy
  kind: knowledge
  en: [Pedagogy, teaching methods, teaching methodologies, instructional strategies, teaching strategies]
  es: [Pedagogía, didáctica, metodologías de enseñanza, estrategias didácticas, metodología didáctica]
- slug: lesson-planning
  kind: practice
  en: [Lesson planning, lesson plans, planning lessons, preparing lessons, instructional planning]
  es: [Programación didáctica, preparación de clases, planificación de clases, planeación didáctica, unidades didácticas, preparar clases]
  broader: [pedagogy]
  related: [curriculum-development]
- slug: curriculum-development
  kind: practice
  en: [Curriculum development, curriculum design, developing curriculum, curriculum planning, syllabus design, course development]
  es: [Diseño curricular, desarrollo curricular, diseño de planes de estudio, elaboración de programas educativos]
  broader: [pedagogy]
  related: [instructional-design]
- slug: instructional-design
  kind: practice
  en: [Instructional design, learning design, learning experience design, course design]
  es: [Diseño instruccional, diseño pedagógico, diseño de cursos]
  broader: [pedagogy]
- slug: addie
  kind: practice
  en: [ADDIE]
  es: [Modelo ADDIE]
  broader: [instructional-design]
- slug: job-aids
  kind: practice
  en: [Job aids, quick reference guides]
  es: [Guías rápidas]
  broader: [instructional-design]
- slug: facilitator-guides
  kind: practice
  en: [Facilitator guides]
  es: [Guías del formador]
  broader: [instructional-design]
- slug: teaching-materials
  kind: practice
  en: [Creating teaching materials, teaching materials, instructional materials, learning materials, course materials, educational materials, courseware]
  es: [Elaboración de material didáctico, material didáctico, creación de contenidos didácticos, materiales educativos, recursos didácticos]
  everyday: [learning materials, course materials]
  broader: [pedagogy]
- slug: classroom-management
  kind: practice
  en: [Classroom management, managing student behavior, classroom discipline, behaviour management in the classroom, managing a classroom]
  es: [Gestión del aula, manejo del aula, control del aula, manejo de grupos de alumnos, disciplina en el aula, manejo de grupo]
  broader: [pedagogy]
- slug: student-engagement
  kind: practice
  en: [Student engagement, motivating students]
  es: [Motivación del alumnado]
  broader: [classroom-management]
- slug: restorative-practices
  kind: practice
  en: [Restorative practices]
  es: [Prácticas restaurativas]
  broader: [classroom-management]
- slug: pbis
  kind: knowledge
  en: [PBIS]
  es: [PBIS]
  broader: [classroom-management]
- slug: school-climate
  kind: practice
  en: [School climate]
  es: [Convivencia escolar]
  broader: [classroom-management]
- slug: taking-attendance
  kind: practice
  en: [Taking attendance, taking the register]
  es: [Control de asistencia del alumnado, pasar lista]
  broader: [classroom-management]
- slug: student-assessment
  kind: practice
  en: [Student assessment, assessing students, grading, marking, assessing student progress, grading assignments, monitoring student progress, grading papers, marking student work, assess student work, grading student work]
  es: [Evaluación del alumnado, evaluación de alumnos, evaluación del aprendizaje, corrección de exámenes, evaluar a los alumnos, seguimiento y evaluación del alumnado]
  everyday: [grading, marking]
  broader: [pedagogy]
- slug: competency-based-assessment
  kind: practice
  en: [Competency-based assessment]
  es: [Evaluación por competencias]
  broader: [student-assessment]
  implies: [student-assessment]
- slug: formative-assessment
  kind: practice
  en: [Formative assessment]
  es: [Evaluación formativa]
  broader: [student-assessment]
  implies: [student-assessment]
- slug: differentiated-instruction
  kind: practice
  en: [Differentiated instruction, differentiating instruction, individualized instruction, adaptive teaching]
  es: [Enseñanza diferenciada, atención a la diversidad, enseñanza individualizada, enseñanza personalizada]
  broader: [pedagogy]
  related: [special-education]
- slug: project-based-learning
  kind: knowledge
  en: [Project-based learning, PBL]
  es: [Aprendizaje basado en proyectos, ABP]
  broader: [pedagogy]
- slug: play-based-learning
  kind: knowledge
  en: [Play-based learning, learning through play]
  es: [Aprendizaje a través del juego, metodología lúdica]
  broader: [pedagogy]
- slug: montessori
  kind: knowledge
  en: [Montessori, Montessori method]
  es: [Montessori, método Montessori, pedagogía Montessori]
  broader: [pedagogy]
- slug: bilingual-education
  kind: knowledge
  en: [Bilingual education, dual language instruction, bilingual teaching]
  es: [Educación bilingüe, enseñanza bilingüe]
  broader: [pedagogy]
- slug: clil
  kind: knowledge
  en: [CLIL, content and language integrated learning]
  es: [AICLE, CLIL, metodología CLIL]
  broader: [bilingual-education]
- slug: social-emotional-learning
  kind: knowledge
  en: [Social-emotional learning, social and emotional learning]
  es: [Educación emocional, aprendizaje socioemocional]
  broader: [pedagogy]
- slug: international-baccalaureate
  kind: knowledge
  en: [International Baccalaureate, IB curriculum, IB programme]
  es: [Bachillerato Internacional, programa IB]
  broader: [pedagogy]
- slug: curriculum-standards
  kind: knowledge
  en: [Curriculum standards, state standards]
  es: [Estándares curriculares]
  broader: [pedagogy]
- slug: inclusive-education
  kind: knowledge
  en: [Inclusive education]
  es: [Educación inclusiva, inclusión educativa]
  broader: [pedagogy]
  related: [special-education]
- slug: active-learning-methods
  kind: practice
  en: [Active learning methods]
  es: [Metodologías activas]
  broader: [pedagogy]
- slug: educational-innovation
  kind: practice
  en: [Educational innovation]
  es: [Innovación educativa]
  broader: [pedagogy]
- slug: reggio-emilia
  kind: knowledge
  en: [Reggio Emilia]
  es: [Reggio Emilia]
  broader: [pedagogy]
- slug: data-driven-instruction
  kind: practice
  en: [Data-driven instruction]
  es: [Enseñanza basada en datos]
  broader: [pedagogy]
- slug: cooperative-learning
  kind: practice
  en: [Cooperative learning, collaborative learning]
  es: [Aprendizaje cooperativo, aprendizaje colaborativo]
  broader: [active-learning-methods]
- slug: flipped-classroom
  kind: practice
  en: [Flipped classroom]
  es: [Aula invertida]
  broader: [active-learning-methods]
- slug: gamification
  kind: practice
  en: [Gamification]
  es: [Gamificación]
  broader: [active-learning-methods]
- slug: universal-design-for-learning
  kind: knowledge
  en: [Universal design for learning, UDL]
  es: [Diseño universal para el aprendizaje]
  broader: [inclusive-education]
- slug: culturally-responsive-teaching
  kind: practice
  en: [Culturally responsive teaching]
  es: [Educación intercultural]
  broader: [inclusive-education]
  implies: [teaching]
- slug: common-core
  kind: knowledge
  en: [Common Core, Common Core State Standards]
  es: [Common Core]
  broader: [curriculum-standards]
- slug: national-curriculum
  kind: knowledge
  en: [National curriculum]
  es: [Currículo nacional]
  broader: [curriculum-standards]
- slug: eyfs
  kind: knowledge
  en: [EYFS, Early Years Foundation Stage]
  es: [EYFS]
  broader: [early-childhood-education]

# Student support
- slug: student-support
  kind: practice
  en: [Student support, student services, supporting students, student affairs]
  es: [Atención al alumnado, atención al estudiante, apoyo al alumnado]
- slug: special-education
  kind: practice
  en: [Special education, special educational needs, special needs education, SEN, SEND, SPED]
  es: [Educación especial, necesidades educativas especiales, NEE, NEAE, pedagogía terapéutica, educación diferencial]
  everyday: [SEN, SEND]
  broader: [student-support]
  related: [disability-support]
- slug: individual-education-plans
  kind: practice
  en: [Individual education plans, IEP, IEPs, individualized education program, individualized education plans]
  es: [Adaptaciones curriculares, plan educativo individualizado, adecuaciones curriculares]
  broader: [special-education]
- slug: 504-plans
  kind: knowledge
  en: [504 plans]
  es: [Planes 504]
  broader: [special-education]
- slug: learning-difficulties
  kind: knowledge
  en: [Learning difficulties, specific learning difficulties]
  es: [Dificultades de aprendizaje]
  broader: [special-education]
- slug: dyslexia
  kind: knowledge
  en: [Dyslexia]
  es: [Dislexia]
  broader: [learning-difficulties]
- slug: educational-psychology
  kind: knowledge
  en: [Educational psychology, school psychology]
  es: [Psicopedagogía, psicología educativa, psicología escolar, intervención psicopedagógica]
  broader: [student-support]
- slug: academic-advising
  kind: practice
  en: [Academic advising, student advising, advising students, academic counseling]
  es: [Orientación académica, asesoramiento académico, tutoría académica]
  broader: [student-support]
- slug: school-counselling
  kind: practice
  en: [School counselling, school counseling]
  es: [Orientación escolar]
  broader: [student-support]
- slug: pastoral-care
  kind: practice
  en: [Pupil pastoral care, pastoral care, form tutoring]
  es: [Acción tutorial, tutoría de grupo, tutoría de alumnos]
  everyday: [pastoral care]
  broader: [student-support]
- slug: career-guidance
  kind: practice
  en: [Career guidance, career counseling, careers advice, vocational guidance]
  es: [Orientación profesional, orientación vocacional]
  broader: [student-support]
  related: [employment-support]
- slug: parent-communication
  kind: practice
  en: [Communicating with parents, parent communication, parent-teacher conferences, liaising with parents]
  es: [Comunicación con las familias, reuniones con padres, tutorías con familias, atención a padres de familia, comunicación con apoderados]
  broader: [student-support]
- slug: student-supervision
  kind: practice
  en: [Supervising pupils, student supervision, supervising students, supervising children, playground supervision]
  es: [Vigilancia del alumnado, supervisión de alumnos, vigilancia de patio, supervisión de niños]
  broader: [student-support]
- slug: homework-help
  kind: practice
  en: [Homework help, homework support]
  es: [Ayuda con los deberes, apoyo en tareas escolares]
  broader: [student-support]
- slug: study-techniques
  kind: practice
  en: [Study techniques]
  es: [Técnicas de estudio]
  broader: [student-support]
- slug: college-counselling
  kind: practice
  en: [College counselling, college planning, college counseling]
  es: [Orientación universitaria]
  broader: [student-support]
- slug: multi-tiered-system-of-supports
  kind: knowledge
  en: [Multi-tiered system of supports, MTSS]
  es: [Sistema de apoyos multinivel]
  broader: [student-support]
- slug: response-to-intervention
  kind: knowledge
  en: [Response to intervention]
  es: [Respuesta a la intervención]
  broader: [student-support]
- slug: school-meal-supervision
  kind: practice
  en: [School meal supervision, lunchtime supervision, lunchroom supervision]
  es: [Vigilancia de comedor escolar, comedor escolar, atención en comedor escolar]
  broader: [student-supervision]
  implies: [student-supervision, working-with-children]
- slug: school-trips
  kind: practice
  en: [Leading school trips, school trips, field trips]
  es: [Salidas escolares, excursiones escolares]
  everyday: [field trips]
  broader: [student-supervision]
- slug: after-school-activities
  kind: practice
  en: [After-school activities, after-school programs, extracurricular activities]
  es: [Actividades extraescolares, extraescolares, talleres extraescolares]
  everyday: [extracurricular activities]
  broader: [working-with-children]
  implies: [working-with-children]
  related: [children-activities]

# Running a school or library
- slug: education-management
  kind: practice
  en: [Education management, school administration, educational leadership, school leadership, school management]
  es: [Gestión educativa, dirección de centros educativos, gestión de centros educativos, administración escolar, dirección escolar]
- slug: academic-coordination
  kind: practice
  en: [Academic coordination, academic programme coordination, academic program management]
  es: [Coordinación académica, coordinación pedagógica, jefatura de estudios, coordinación docente]
  broader: [education-management]
- slug: student-admissions
  kind: practice
  en: [Student admissions, student enrollment, student enrolment, admissions]
  es: [Admisión de alumnos, matriculación de alumnos, gestión de matrículas, inscripción de alumnos]
  everyday: [admissions]
  broader: [education-management]
- slug: teacher-training
  kind: practice
  en: [Training teachers, instructional coaching, teacher development]
  es: [Formación del profesorado, capacitación docente, acompañamiento docente]
  broader: [education-management]
- slug: classroom-observation
  kind: practice
  en: [Classroom observation, lesson observations]
  es: [Observación de aula]
  broader: [teacher-training]
- slug: work-placement-supervision
  kind: practice
  en: [Supervising student work placements, work placement coordination]
  es: [Tutoría de prácticas en empresa, tutoría de FCT, seguimiento de prácticas del alumnado]
  broader: [student-support]
  related: [vocational-teaching]
- slug: student-records
  kind: practice
  en: [Student records, student record keeping]
  es: [Expedientes académicos, control escolar]
  broader: [education-management]
- slug: student-financial-aid
  kind: practice
  en: [Student financial aid, financial aid]
  es: [Gestión de becas]
  everyday: [financial aid, Gestión de becas]
  broader: [education-management]
- slug: academic-accreditation
  kind: practice
  en: [Academic accreditation]
  es: [Acreditación académica]
  broader: [education-management]
- slug: higher-education-sector
  kind: knowledge
  en: [Higher education sector, higher education]
  es: [Sector universitario, educación superior]
  everyday: [higher education, educación superior]
  broader: [education-management]
- slug: education-law
  kind: knowledge
  en: [Education law]
  es: [Legislación educativa, normativa educativa]
  broader: [education-management]
- slug: lomloe
  kind: knowledge
  en: [LOMLOE]
  es: [LOMLOE]
  broader: [education-law]
- slug: ferpa
  kind: knowledge
  en: [FERPA]
  es: [FERPA]
  broader: [education-law]
- slug: title-ix
  kind: knowledge
  en: [Title IX]
  es: [Title IX]
  everyday: [Title IX]
  broader: [education-law]
- slug: ofsted
  kind: knowledge
  en: [Ofsted, Ofsted standards]
  es: [Ofsted]
  broader: [education-law]
- slug: thesis-supervision
  kind: practice
  en: [Thesis supervision, dissertation supervision, supervising graduate students]
  es: [Dirección de tesis, dirección de TFG, dirección de TFM, asesoría de tesis]
  broader: [university-teaching]
- slug: librarianship
  kind: practice
  en: [Librarianship, library services, library science, library management]
  es: [Biblioteconomía, gestión de bibliotecas, bibliotecología, servicios bibliotecarios]
- slug: library-circulation
  kind: practice
  en: [Library circulation, circulation desk]
  es: [Préstamo bibliotecario, préstamo de libros]
  broader: [librarianship]
- slug: library-cataloguing
  kind: practice
  en: [Library cataloguing, library cataloging, bibliographic cataloging]
  es: [Catalogación bibliográfica, catalogación de fondos, catalogación de libros]
  broader: [librarianship]

# Educational technology
- slug: educational-technology
  kind: knowledge
  en: [Educational technology, edtech, instructional technology, classroom technology]
  es: [Tecnología educativa, TIC en el aula, TIC aplicadas a la educación, competencia digital docente]
- slug: learning-management-systems
  kind: tool
  en: [Learning management systems, LMS, virtual learning environment, e-learning platforms]
  es: [Plataformas de formación online, LMS, plataformas e-learning, aula virtual, plataformas educativas, plataformas de teleformación]
  everyday: [aula virtual]
  broader: [educational-technology]
  implies: [educational-technology]
- slug: moodle
  kind: tool
  en: [Moodle]
  es: [Moodle]
  broader: [learning-management-systems]
  implies: [learning-management-systems]
- slug: canvas-lms
  kind: tool
  en: [Canvas LMS, Canvas, Instructure Canvas]
  es: [Canvas LMS]
  everyday: [Canvas]
  broader: [learning-management-systems]
  implies: [learning-management-systems]
- slug: blackboard
  kind: tool
  en: [Blackboard, Blackboard Learn]
  es: [Blackboard]
  everyday: [Blackboard]
  broader: [learning-management-systems]
  implies: [learning-management-systems]
- slug: google-classroom
  kind: tool
  en: [Google Classroom]
  es: [Google Classroom]
  broader: [learning-management-systems]
  implies: [learning-management-systems]
- slug: e-learning-development
  kind: practice
  en: [E-learning development, e-learning authoring, e-learning content development]
  es: [Creación de contenidos e-learning, desarrollo de cursos online, virtualización de contenidos]
  broader: [educational-technology]
  related: [instructional-design]
- slug: articulate-storyline
  kind: tool
  en: [Articulate Storyline, Storyline 360, Articulate 360]
  es: [Articulate Storyline]
  broader: [e-learning-development]
  implies: [e-learning-development]
- slug: adobe-captivate
  kind: tool
  en: [Adobe Captivate]
  es: [Adobe Captivate]
  broader: [e-learning-development]
  implies: [e-learning-development]
- slug: scorm
  kind: knowledge
  en: [SCORM]
  es: [SCORM]
  broader: [e-learning-development]
- slug: e-learning-authoring-tools
  kind: tool
  en: [E-learning authoring tools, authoring tools]
  es: [Herramientas de autor]
  broader: [e-learning-development]
- slug: interactive-whiteboards
  kind: equipment
  en: [Interactive whiteboards, smartboards]
  es: [Pizarra digital, pizarra digital interactiva, pizarrón interactivo]
  broader: [educational-technology]
- slug: student-information-systems
  kind: tool
  en: [Student information systems, school management software]
  es: [Software de gestión académica, plataformas de gestión escolar]
  broader: [educational-technology]
- slug: kahoot
  kind: tool
  en: [Kahoot]
  es: [Kahoot]
  broader: [educational-technology]
- slug: seesaw
  kind: tool
  en: [Seesaw]
  es: [Seesaw]
  everyday: [Seesaw]
  broader: [educational-technology]
- slug: genially
  kind: tool
  en: [Genially]
  es: [Genially]
  everyday: [Genially]
  broader: [educational-technology]
- slug: powerschool
  kind: tool
  en: [PowerSchool]
  es: [PowerSchool]
  broader: [student-information-systems]
  implies: [student-information-systems]

# Teaching qualifications
- slug: teaching-licence
  kind: licence
  en: [Teaching licence, teaching license, teaching certificate, teacher certification, teaching credential, qualified teacher status, QTS]
  es: [Habilitación docente, título docente, título habilitante para la docencia]
  implies: [teaching]
- slug: secondary-teaching-qualification
  kind: licence
  en: [Secondary teaching qualification, secondary PGCE]
  es: [Máster de profesorado, máster en formación del profesorado, certificado de aptitud pedagógica, máster de secundaria]
  broader: [teaching-licence]
  implies: [teaching-licence]
- slug: primary-teaching-qualification
  kind: licence
  en: [Primary teaching qualification, degree in elementary education, degree in primary education]
  es: [Grado en Educación Primaria, magisterio de primaria, maestro en educación primaria]
  broader: [teaching-licence]
- slug: early-years-qualification
  kind: licence
  en: [Early years qualification, degree in early childhood education, Level 3 childcare qualification]
  es: [Título de educación infantil, técnico superior en educación infantil, grado en educación infantil, magisterio de infantil]
  related: [early-childhood-education, child-development-associate]
- slug: teaching-assistant-certificate
  kind: licence
  en: [Teaching assistant qualification, paraprofessional certification, ParaPro]
  es: [Certificado de auxiliar educativo]
  related: [classroom-assistance]
- slug: pgce
  kind: licence
  en: [PGCE, Postgraduate Certificate in Education]
  es: [PGCE]
  broader: [teaching-licence]
- slug: deca
  kind: licence
  en: [DECA]
  es: [DECA]
  everyday: [DECA]
  broader: [teaching-licence]
- slug: vocational-trainer-certificate
  kind: licence
  en: [Vocational trainer certificate, Award in Education and Training, PTLLS]
  es: [Certificado de docencia para el empleo, docencia de la formación profesional para el empleo, SSCE0110, formador de formadores]
  related: [vocational-teaching]
- slug: tefl-certificate
  kind: licence
  en: [TEFL certificate, TEFL, TESOL, TEFL certification, TESOL certificate]
  es: [Certificado TEFL, TEFL, TESOL]
  implies: [english-teaching]
- slug: celta
  kind: licence
  en: [CELTA, Cambridge CELTA]
  es: [CELTA]
  broader: [tefl-certificate]
  implies: [tefl-certificate]
- slug: child-development-associate
  kind: licence
  en: [Child Development Associate, CDA credential, CDA]
  es: [Credencial CDA]
  everyday: [CDA]
  implies: [early-childhood-education]
