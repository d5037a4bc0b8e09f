# Business and social sciences
- slug: business-administration
  kind: study
  en: [Business administration, business degree, degree in business, business studies, BBA]
  es: [Administración y Dirección de Empresas, ADE, administración de empresas, ciencias empresariales, empresariales, LADE, dirección de empresas]
  everyday: [empresariales]
  related: [economics]
- slug: mba
  kind: study
  en: [MBA, Master of Business Administration]
  es: [MBA, máster en administración de empresas, maestría en administración de empresas, máster en dirección de empresas]
  broader: [business-administration]
  implies: [business-administration]
- slug: commercial-engineering
  kind: study
  en: [Business engineering degree]
  es: [Ingeniería comercial]
  related: [business-administration]
- slug: economics
  kind: study
  en: [Economics, economics degree, degree in economics]
  es: [Economía, ciencias económicas, económicas, grado en economía, licenciatura en economía]
  everyday: [Economics, Economía, económicas]
  related: [business-administration]
- slug: accounting-degree
  kind: study
  en: [Accounting degree, degree in accounting, accountancy degree]
  es: [Contaduría pública, grado en contabilidad, licenciatura en contaduría, carrera de contador público, contador público, contadora pública]
  everyday: [contador público]
  related: [business-administration]
- slug: nursing-degree
  kind: study
  en: [Bachelor's degree in nursing, BSN, BScN, Bachelor of Science in Nursing, BSc in Nursing]
  es: [Grado en Enfermería, diplomatura en enfermería, licenciatura en enfermería, DUE]
  implies: [nursing]
- slug: finance-degree
  kind: study
  en: [Finance degree, degree in finance]
  es: [Grado en Finanzas, licenciatura en finanzas]
  related: [economics, accounting-degree]
- slug: marketing-degree
  kind: study
  en: [Marketing degree, degree in marketing]
  es: [Grado en Marketing, licenciatura en marketing, licenciatura en mercadotecnia, licenciatura en comercialización]
  related: [business-administration]
- slug: law-degree
  kind: study
  en: [Law degree, degree in law, Juris Doctor, LLB, Bachelor of Laws]
  es: [Grado en Derecho, licenciatura en derecho, licenciado en derecho, licenciada en derecho, carrera de abogacía]
  related: [law]
- slug: labour-relations-degree
  kind: study
  en: [Labour relations degree, degree in human resources, human resources degree]
  es: [Grado en Relaciones Laborales, diplomatura en relaciones laborales, ciencias del trabajo, graduado social, licenciatura en recursos humanos, relaciones del trabajo]
- slug: psychology
  kind: study
  en: [Psychology, psychology degree, degree in psychology]
  es: [Psicología, grado en psicología, licenciatura en psicología]
  everyday: [Psychology, Psicología]
  broader: [social-sciences]
- slug: social-sciences
  kind: study
  en: [Social sciences]
  es: [Ciencias sociales]
- slug: behavioural-science
  kind: study
  en: [Behavioural science, behavioral science]
  es: [Ciencias del comportamiento, ciencias de la conducta]
  broader: [social-sciences]
- slug: sociology
  kind: study
  en: [Sociology]
  es: [Sociología]
  broader: [social-sciences]
  implies: [social-sciences]
- slug: political-science
  kind: study
  en: [Political science]
  es: [Ciencias políticas, politología]
  broader: [social-sciences]
  implies: [social-sciences]
- slug: international-relations
  kind: study
  en: [International relations, international affairs]
  es: [Relaciones internacionales]
  broader: [social-sciences]
- slug: anthropology
  kind: study
  en: [Anthropology]
  es: [Antropología]
  broader: [social-sciences]
  implies: [social-sciences]
- slug: criminology
  kind: study
  en: [Criminology, criminal justice degree, degree in criminal justice]
  es: [Criminología]
  broader: [social-sciences]
- slug: geography
  kind: study
  en: [Geography]
  es: [Geografía]
  everyday: [Geography, Geografía]
  broader: [social-sciences]
- slug: communication-studies
  kind: study
  en: [Communication studies, communications degree, degree in communications, media studies]
  es: [Ciencias de la comunicación, comunicación social, grado en comunicación, licenciatura en comunicación]
  broader: [social-sciences]
- slug: advertising-degree
  kind: study
  en: [Advertising and public relations degree]
  es: [Publicidad y relaciones públicas]
  broader: [communication-studies]
- slug: tourism-degree
  kind: study
  en: [Tourism degree, degree in tourism]
  es: [Grado en Turismo, diplomatura en turismo, licenciatura en turismo]
- slug: hospitality-degree
  kind: study
  en: [Hospitality management degree, degree in hospitality management]
  es: [Grado en Dirección Hotelera, licenciatura en hotelería]
  related: [tourism-degree]
- slug: pedagogy-degree
  kind: study
  en: [Education degree, degree in education, education sciences]
  es: [Ciencias de la educación, grado en pedagogía, licenciatura en pedagogía]

# Humanities
- slug: humanities
  kind: study
  en: [Humanities, liberal arts]
  es: [Humanidades]
  everyday: [Humanities]
- slug: philology
  kind: study
  en: [Philology, modern languages degree]
  es: [Filología, licenciatura en letras, lenguas modernas]
  broader: [humanities]
  implies: [humanities]
- slug: linguistics
  kind: study
  en: [Linguistics]
  es: [Lingüística]
  everyday: [Lingüística]
  broader: [humanities]
- slug: translation-degree
  kind: study
  en: [Translation and interpreting degree, translation studies, degree in translation]
  es: [Grado en Traducción e Interpretación, licenciatura en traducción, traductorado]
  broader: [humanities]
  related: [translation]
- slug: history-degree
  kind: study
  en: [History degree, degree in history]
  es: [Grado en Historia, licenciatura en historia]
  broader: [humanities]
  implies: [humanities]
- slug: art-history
  kind: study
  en: [Art history, history of art]
  es: [Historia del arte]
  broader: [humanities]
  implies: [humanities]
- slug: philosophy
  kind: study
  en: [Philosophy, degree in philosophy]
  es: [Filosofía, grado en filosofía]
  everyday: [Philosophy, Filosofía]
  broader: [humanities]
  implies: [humanities]
- slug: fine-arts
  kind: study
  en: [Fine arts, BFA]
  es: [Bellas artes]
  broader: [humanities]

# Science and engineering
- slug: computer-science
  kind: study
  en: [Computer science, computing science, computer engineering, informatics degree]
  es: [Ingeniería informática, ciencias de la computación, grado en informática, licenciatura en informática, ingeniería en computación, ingeniería en sistemas computacionales, ingeniería técnica informática]
  related: [information-systems]
- slug: information-technology
  kind: knowledge
  en: [Information technology]
  es: [Tecnologías de la información]
  related: [computer-science, it-support]
- slug: information-systems
  kind: study
  en: [Information systems, management information systems, computer information systems, degree in information technology]
  es: [Sistemas de información, licenciatura en sistemas, ingeniería en sistemas de información]
  everyday: [Information systems, Sistemas de información]
  related: [computer-science]
- slug: mathematics
  kind: study
  en: [Mathematics, mathematics degree, degree in mathematics, applied mathematics]
  es: [Matemáticas, grado en matemáticas, ciencias exactas, matemática aplicada]
  everyday: [Mathematics, Matemáticas]
- slug: physics
  kind: study
  en: [Physics, physics degree, degree in physics]
  es: [Física, grado en física, ciencias físicas]
  everyday: [Physics, Física]
- slug: engineering-degree
  kind: study
  en: [Engineering degree, degree in engineering, Bachelor of Engineering, BEng]
  es: [Grado en Ingeniería, titulación en ingeniería, ingeniería técnica, ingeniería superior, carrera de ingeniería]
- slug: biology
  kind: study
  en: [Biology, biological sciences, degree in biology]
  es: [Biología, ciencias biológicas, grado en biología]
  everyday: [Biology, Biología]
- slug: chemistry
  kind: study
  en: [Chemistry, chemistry degree, degree in chemistry]
  es: [Química, ciencias químicas, grado en química]
  everyday: [Chemistry, Química]
- slug: biochemistry
  kind: study
  en: [Biochemistry]
  es: [Bioquímica]
  related: [biology, chemistry]
- slug: biotechnology
  kind: study
  en: [Biotechnology]
  es: [Biotecnología]
  everyday: [Biotechnology, Biotecnología]
  related: [biology]
- slug: geology
  kind: study
  en: [Geology, earth sciences]
  es: [Geología, ciencias geológicas]
- slug: environmental-science
  kind: study
  en: [Environmental science, environmental studies]
  es: [Ciencias ambientales]
  related: [biology]
- slug: food-science
  kind: study
  en: [Food science, food technology]
  es: [Ciencia y tecnología de los alimentos, tecnología de alimentos, ingeniería de alimentos]
- slug: industrial-engineering
  kind: study
  en: [Industrial engineering]
  es: [Ingeniería industrial, ingeniería técnica industrial, ingeniería de organización industrial]
  broader: [engineering-degree]
- slug: chemical-engineering
  kind: study
  en: [Chemical engineering]
  es: [Ingeniería química]
  broader: [engineering-degree]
- slug: electronic-engineering
  kind: study
  en: [Electronic engineering, electronics engineering]
  es: [Ingeniería electrónica]
  broader: [engineering-degree]
- slug: telecommunications-engineering
  kind: study
  en: [Telecommunications engineering]
  es: [Ingeniería de telecomunicaciones, ingeniería técnica de telecomunicación]
  broader: [engineering-degree]
- slug: aerospace-engineering
  kind: study
  en: [Aerospace engineering, aeronautical engineering]
  es: [Ingeniería aeroespacial, ingeniería aeronáutica]
  broader: [engineering-degree]
- slug: biomedical-engineering
  kind: study
  en: [Biomedical engineering, bioengineering]
  es: [Ingeniería biomédica, bioingeniería]
  broader: [engineering-degree]
- slug: environmental-engineering
  kind: study
  en: [Environmental engineering]
  es: [Ingeniería ambiental]
  broader: [engineering-degree]
- slug: agricultural-engineering
  kind: study
  en: [Agricultural engineering]
  es: [Ingeniería agronómica, ingeniería agrícola, ingeniería técnica agrícola]
  broader: [engineering-degree]
- slug: architecture-degree
  kind: study
  en: [Architecture degree, degree in architecture, Bachelor of Architecture]
  es: [Grado en Arquitectura, licenciatura en arquitectura, carrera de arquitectura]
- slug: building-engineering-degree
  kind: study
  en: [Building engineering degree, technical architecture degree]
  es: [Arquitectura técnica, ingeniería de edificación]
  related: [architecture-degree]

# Vocational qualifications
- slug: vocational-administration
  kind: study
  en: [Vocational diploma in administration]
  es: [FP de Administración, grado medio en gestión administrativa, grado superior en administración y finanzas, ciclo formativo de administración, FP administrativo]
  related: [business-administration]
- slug: vocational-web-development
  kind: study
  en: [Vocational diploma in web application development]
  es: [FP de Desarrollo de Aplicaciones Web, DAW]
  everyday: [DAW]
  related: [computer-science]
- slug: vocational-application-development
  kind: study
  en: [Vocational diploma in multiplatform application development]
  es: [Desarrollo de Aplicaciones Multiplataforma (FP), DAM]
  everyday: [DAM]
  related: [computer-science]
- slug: vocational-network-administration
  kind: study
  en: [Vocational diploma in networked systems administration]
  es: [Administración de Sistemas Informáticos en Red, ASIR]
  related: [computer-science]
- slug: vocational-computer-systems
  kind: study
  en: [Vocational diploma in microcomputer systems and networks]
  es: [Sistemas Microinformáticos y Redes, SMR]
  everyday: [SMR]
  related: [vocational-network-administration]
