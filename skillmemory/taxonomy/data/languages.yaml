# Spoken languages
- slug: english
  kind: language
  en: [English, English language, English speaker, English speaking, speak English, written and spoken English, spoken and written English]
  es: [Inglés, lengua inglesa, idioma inglés, hablar inglés, inglés hablado y escrito, inglés oral y escrito]
- slug: spanish
  kind: language
  en: [Spanish, Castilian, Spanish language, Spanish speaker, Spanish speaking, speak Spanish, written and spoken Spanish, spoken and written Spanish]
  es: [Español, castellano, lengua española, lengua castellana, idioma español, hablar español, español hablado y escrito, español oral y escrito]
- slug: catalan
  kind: language
  en: [Catalan, Catalan language, Catalan speaker, Catalan speaking, speak Catalan, written and spoken Catalan, spoken and written Catalan]
  es: [Catalán, català, lengua catalana, idioma catalán, hablar catalán, catalán hablado y escrito, catalán oral y escrito]
  related: [valencian]
- slug: valencian
  kind: language
  en: [Valencian, Valencian language, Valencian speaker, Valencian speaking]
  es: [Valenciano, valencià, idioma valenciano]
  everyday: [valencià]
  related: [catalan]
- slug: basque
  kind: language
  en: [Basque, Basque language, Basque speaker, Basque speaking]
  es: [Euskera, euskara, vasco, lengua vasca, idioma euskera]
  everyday: [vasco]
- slug: galician
  kind: language
  en: [Galician, Galician language, Galician speaker, Galician speaking]
  es: [Gallego, galego, lengua gallega, idioma gallego]
- slug: french
  kind: language
  en: [French, French language, French speaker, French speaking, speak French, written and spoken French, spoken and written French]
  es: [Francés, lengua francesa, idioma francés, hablar francés, francés hablado y escrito, francés oral y escrito]
- slug: german
  kind: language
  en: [German, German language, German speaker, German speaking, speak German, written and spoken German, spoken and written German]
  es: [Alemán, lengua alemana, idioma alemán, hablar alemán, alemán hablado y escrito, alemán oral y escrito]
- slug: italian
  kind: language
  en: [Italian, Italian language, Italian speaker, Italian speaking, speak Italian, written and spoken Italian, spoken and written Italian]
  es: [Italiano, lengua italiana, idioma italiano, hablar italiano, italiano hablado y escrito, italiano oral y escrito]
- slug: portuguese
  kind: language
  en: [Portuguese, Portuguese language, Portuguese speaker, Portuguese speaking, speak Portuguese, written and spoken Portuguese, spoken and written Portuguese]
  es: [Portugués, lengua portuguesa, idioma portugués, hablar portugués, portugués hablado y escrito, portugués oral y escrito]
- slug: dutch
  kind: language
  en: [Dutch, Flemish, Dutch language, Dutch speaker, Dutch speaking]
  es: [Neerlandés, holandés, idioma neerlandés]
- slug: russian
  kind: language
  en: [Russian, Russian language, Russian speaker, Russian speaking]
  es: [Ruso, idioma ruso]
- slug: ukrainian
  kind: language
  en: [Ukrainian, Ukrainian language, Ukrainian speaker, Ukrainian speaking]
  es: [Ucraniano, idioma ucraniano]
- slug: polish
  kind: language
  en: [Polish, Polish language, Polish speaker, Polish speaking]
  es: [Polaco, idioma polaco]
  everyday: [Polish]
- slug: romanian
  kind: language
  en: [Romanian, Romanian language, Romanian speaker, Romanian speaking]
  es: [Rumano, idioma rumano]
- slug: bulgarian
  kind: language
  en: [Bulgarian, Bulgarian language, Bulgarian speaker, Bulgarian speaking]
  es: [Búlgaro, idioma búlgaro]
- slug: czech
  kind: language
  en: [Czech, Czech language, Czech speaker, Czech speaking]
  es: [Checo, idioma checo]
- slug: slovak
  kind: language
  en: [Slovak, Slovak language, Slovak speaker, Slovak speaking]
  es: [Eslovaco, idioma eslovaco]
- slug: hungarian
  kind: language
  en: [Hungarian, Hungarian language, Hungarian speaker, Hungarian speaking]
  es: [Húngaro, idioma húngaro]
- slug: greek
  kind: language
  en: [Greek, Greek language, Greek speaker, Greek speaking]
  es: [Griego, idioma griego]
- slug: croatian
  kind: language
  en: [Croatian, Croatian language, Croatian speaker, Croatian speaking]
  es: [Croata, idioma croata]
- slug: serbian
  kind: language
  en: [Serbian, Serbian language, Serbian speaker, Serbian speaking]
  es: [Serbio, idioma serbio]
- slug: swedish
  kind: language
  en: [Swedish, Swedish language, Swedish speaker, Swedish speaking]
  es: [Sueco, idioma sueco]
- slug: norwegian
  kind: language
  en: [Norwegian, Norwegian language, Norwegian speaker, Norwegian speaking]
  es: [Noruego, idioma noruego]
- slug: danish
  kind: language
  en: [Danish, Danish language, Danish speaker, Danish speaking]
  es: [Danés, idioma danés]
  everyday: [Danés]
- slug: finnish
  kind: language
  en: [Finnish, Finnish language, Finnish speaker, Finnish speaking]
  es: [Finés, finlandés, idioma finés]
  everyday: [Finés]
- slug: welsh
  kind: language
  en: [Welsh, Welsh language, Welsh speaker, Welsh speaking]
  es: [Galés, idioma galés]
  everyday: [Galés]
- slug: turkish
  kind: language
  en: [Turkish, Turkish language, Turkish speaker, Turkish speaking]
  es: [Turco, idioma turco]
- slug: arabic
  kind: language
  en: [Arabic, Arabic language, Arabic speaker, Arabic speaking]
  es: [Árabe, idioma árabe]
- slug: hebrew
  kind: language
  en: [Hebrew, Hebrew language, Hebrew speaker, Hebrew speaking]
  es: [Hebreo, idioma hebreo]
- slug: persian
  kind: language
  en: [Persian, Farsi, Persian language, Persian speaker, Persian speaking]
  es: [Persa, farsi, idioma persa]
- slug: chinese
  kind: language
  en: [Chinese, Chinese language, Chinese speaker, Chinese speaking]
  es: [Chino, idioma chino]
- slug: mandarin
  kind: language
  en: [Mandarin, Mandarin Chinese, Chinese Mandarin, Mandarin language, Mandarin speaker, Mandarin speaking]
  es: [Chino mandarín, mandarín, idioma chino mandarín]
  broader: [chinese]
  implies: [chinese]
- slug: cantonese
  kind: language
  en: [Cantonese, Cantonese language, Cantonese speaker, Cantonese speaking]
  es: [Cantonés, chino cantonés, idioma cantonés]
  broader: [chinese]
  implies: [chinese]
- slug: japanese
  kind: language
  en: [Japanese, Japanese language, Japanese speaker, Japanese speaking]
  es: [Japonés, idioma japonés]
- slug: korean
  kind: language
  en: [Korean, Korean language, Korean speaker, Korean speaking]
  es: [Coreano, idioma coreano]
- slug: vietnamese
  kind: language
  en: [Vietnamese, Vietnamese language, Vietnamese speaker, Vietnamese speaking]
  es: [Vietnamita, idioma vietnamita]
- slug: thai
  kind: language
  en: [Thai, Thai language, Thai speaker, Thai speaking]
  es: [Tailandés, idioma tailandés]
- slug: indonesian
  kind: language
  en: [Indonesian, Bahasa Indonesia, Indonesian language, Indonesian speaker, Indonesian speaking]
  es: [Indonesio, idioma indonesio]
- slug: tagalog
  kind: language
  en: [Tagalog, Filipino, Tagalog language, Tagalog speaker, Tagalog speaking]
  es: [Tagalo, idioma tagalo]
  everyday: [Filipino]
- slug: hindi
  kind: language
  en: [Hindi, Hindi language, Hindi speaker, Hindi speaking]
  es: [Hindi, idioma hindi]
- slug: urdu
  kind: language
  en: [Urdu, Urdu language, Urdu speaker, Urdu speaking]
  es: [Urdu, idioma urdu]
- slug: bengali
  kind: language
  en: [Bengali, Bengali language, Bengali speaker, Bengali speaking]
  es: [Bengalí, idioma bengalí]
- slug: punjabi
  kind: language
  en: [Punjabi, Punjabi language, Punjabi speaker, Punjabi speaking]
  es: [Panyabí, idioma panyabí]
- slug: swahili
  kind: language
  en: [Swahili, Swahili language, Swahili speaker, Swahili speaking]
  es: [Suajili, idioma suajili]
- slug: haitian-creole
  kind: language
  en: [Haitian Creole, Haitian Creole language, Haitian Creole speaker, Haitian Creole speaking]
  es: [Criollo haitiano, idioma criollo haitiano]
- slug: quechua
  kind: language
  en: [Quechua, Quechua language, Quechua speaker, Quechua speaking]
  es: [Quechua, idioma quechua]
- slug: guarani
  kind: language
  en: [Guarani, Guarani language, Guarani speaker, Guarani speaking]
  es: [Guaraní, idioma guaraní]
- slug: brazilian-portuguese
  kind: language
  en: [Brazilian Portuguese]
  es: [Portugués de Brasil, portugués brasileño]
  broader: [portuguese]
  implies: [portuguese]
- slug: business-english
  kind: language
  en: [Business English, commercial English]
  es: [Inglés de negocios, inglés comercial, inglés empresarial]
  broader: [english]
  implies: [english]
- slug: technical-english
  kind: language
  en: [Technical English]
  es: [Inglés técnico]
  broader: [english]
  implies: [english]

# Sign languages
- slug: sign-language
  kind: language
  en: [Sign language]
  es: [Lengua de signos, lengua de señas, lenguaje de signos, lenguaje de señas]
- slug: american-sign-language
  kind: language
  en: [American Sign Language, ASL]
  es: [Lengua de signos americana, lengua de señas americana]
  broader: [sign-language]
  implies: [sign-language]
- slug: british-sign-language
  kind: language
  en: [British Sign Language]
  es: [Lengua de signos británica]
  broader: [sign-language]
  implies: [sign-language]
- slug: spanish-sign-language
  kind: language
  en: [Spanish Sign Language]
  es: [Lengua de signos española, LSE]
  everyday: [LSE]
  broader: [sign-language]
  implies: [sign-language]

# Translating and interpreting
- slug: translation
  kind: practice
  en: [Translation, translating documents, document translation, written translation, translating texts]
  es: [Traducción, traducción de documentos, traducción de textos, traducir documentos, traducir textos]
  everyday: [Translation, Traducción]
  related: [interpreting]
- slug: technical-translation
  kind: practice
  en: [Technical translation]
  es: [Traducción técnica]
  broader: [translation]
  implies: [translation]
- slug: legal-translation
  kind: practice
  en: [Legal translation]
  es: [Traducción jurídica, traducción legal]
  broader: [translation]
  implies: [translation]
- slug: sworn-translation
  kind: practice
  en: [Sworn translation, certified translation]
  es: [Traducción jurada, traducción pública, traducción certificada]
  broader: [translation]
  implies: [translation]
- slug: medical-translation
  kind: practice
  en: [Medical translation]
  es: [Traducción médica]
  broader: [translation]
  implies: [translation]
- slug: localisation
  kind: practice
  en: [Localisation, localization, content localisation, content localization, software localization, software localisation]
  es: [Localización de contenidos, localización de software]
  everyday: [Localisation, localization]
  broader: [translation]
- slug: post-editing
  kind: practice
  en: [Machine translation post-editing, MTPE, post-editing]
  es: [Posedición, postedición, posedición de traducción automática]
  broader: [translation]
- slug: interpreting
  kind: practice
  en: [Language interpreting, interpreting, language interpretation, oral interpretation]
  es: [Interpretación de idiomas, interpretación de lenguas, traducción oral]
  everyday: [interpreting]
  related: [translation]
- slug: simultaneous-interpreting
  kind: practice
  en: [Simultaneous interpreting, simultaneous interpretation]
  es: [Interpretación simultánea, traducción simultánea]
  broader: [interpreting]
  implies: [interpreting]
- slug: consecutive-interpreting
  kind: practice
  en: [Consecutive interpreting, consecutive interpretation]
  es: [Interpretación consecutiva]
  broader: [interpreting]
  implies: [interpreting]
- slug: medical-interpreting
  kind: practice
  en: [Medical interpreting, medical interpretation, healthcare interpreting]
  es: [Interpretación sanitaria, interpretación médica]
  broader: [interpreting]
  implies: [interpreting]
- slug: cat-tools
  kind: tool
  en: [CAT tools, computer-assisted translation, translation memory tools]
  es: [Herramientas TAO, traducción asistida por ordenador, memorias de traducción, herramientas CAT]
  broader: [translation]
- slug: trados
  kind: tool
  en: [Trados, SDL Trados, Trados Studio]
  es: [Trados]
  broader: [cat-tools]
  implies: [cat-tools]
- slug: memoq
  kind: tool
  en: [memoQ]
  es: [memoQ]
  broader: [cat-tools]
  implies: [cat-tools]

# Language certificates
- slug: english-certificate
  kind: licence
  en: [English language certificate, English proficiency certificate, English certification]
  es: [Certificado de inglés, título oficial de inglés, certificación de inglés, acreditación de inglés]
  implies: [english]
- slug: cambridge-first
  kind: licence
  en: [Cambridge First Certificate, First Certificate, FCE, B2 First, First Certificate in English]
  es: [Cambridge First Certificate]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: cambridge-advanced
  kind: licence
  en: [Cambridge Advanced, Certificate in Advanced English, Cambridge CAE]
  es: [Cambridge Advanced]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: cambridge-proficiency
  kind: licence
  en: [Cambridge Proficiency, Certificate of Proficiency in English, Cambridge CPE]
  es: [Cambridge Proficiency]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: ielts
  kind: licence
  en: [IELTS]
  es: [IELTS]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: toefl
  kind: licence
  en: [TOEFL, TOEFL iBT]
  es: [TOEFL]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: toeic
  kind: licence
  en: [TOEIC]
  es: [TOEIC]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: aptis
  kind: licence
  en: [Aptis, Aptis ESOL]
  es: [Aptis]
  broader: [english-certificate]
  implies: [english-certificate]
- slug: dele
  kind: licence
  en: [DELE, Diploma in Spanish as a Foreign Language]
  es: [DELE, Diploma de Español como Lengua Extranjera]
  implies: [spanish]
- slug: delf
  kind: licence
  en: [DELF]
  es: [DELF]
  implies: [french]
  related: [dalf]
- slug: dalf
  kind: licence
  en: [DALF]
  es: [DALF]
  implies: [french]
  related: [delf]
- slug: goethe-certificate
  kind: licence
  en: [Goethe-Zertifikat, Goethe certificate]
  es: [Goethe-Zertifikat, certificado Goethe]
  implies: [german]
- slug: hsk
  kind: licence
  en: [HSK]
  es: [HSK]
  implies: [mandarin]
- slug: jlpt
  kind: licence
  en: [JLPT, Japanese Language Proficiency Test]
  es: [JLPT, Noken]
  implies: [japanese]
