# `en/conditions.yaml` says what each list is for.
degrees:
  2: [graduado escolar, graduado en eso, graduada en eso, educación secundaria obligatoria, egb, fp básica, grado básico]
  3: [
    bachillerato, bachiller, bup, grado medio, cfgm, fp1, fp i, fp, formación profesional, ciclo formativo,
    ciclo formativo de grado medio, fp de grado medio, fp grado medio, ciclo medio, preparatoria, secundario completo,
    enseñanza media, educación media
  ]
  5: [
    grado superior, cfgs, fp2, fp ii, fp superior, ciclo superior, ciclo formativo de grado superior,
    fp de grado superior, fp grado superior, formación profesional de grado superior, técnico superior,
    técnica superior, tecnicatura, tecnólogo, tecnóloga, tsu, terciario
  ]
  6: [
    grado en, graduado en, graduada en, grado universitario, doble grado, licenciatura, licenciado, licenciada,
    diplomatura, diplomada en, ingeniería técnica, titulación universitaria, título universitario,
    carrera universitaria, estudios universitarios, formación universitaria, pregrado, contador público, contadora pública
  ]
  7: [máster en, máster universitario, máster oficial, maestría, magíster]
  8: [doctorado, doctor en, doctora en]
doubtful_degrees:
  2: [eso, secundaria]
  3: [técnico en, técnica en, secundario, cou]
  6: [grado, ingeniería, ingeniero, ingeniera, lic]
not_degrees: [curso de, curso en, diplomado en, certificado de, escuela de, facultad de, acceso a grado superior, acceso a]
holding_words: [tengo, poseo, soy, obtuve, terminé, titulado, titulada]
universities: [universidad, universitat, facultad]
degree_fillers: [
  rama, familia, titulación, título, mínimo, mínima, mínimos, estudios, formación, superior, superiores, equivalente, similar,
  afín, afines, nivel, completo, completa, completos, finalizado, finalizada, terminada, universitaria,
  universitario, imprescindible, experiencia, oficial, requerida, media, medio
]

career_words: [experiencia, trabajé, trabajando, trayectoria]
career_links: [como, en]

willing: [disponibilidad, disponible, dispuesto, dispuesta, flexibilidad, movilidad]

issuers: [licencia, colegiado, colegiada, colegio]

sector_words: [sector, industria, rubro, ramo]
workplace_links: [en]
client_links: [a, clientes]
sectors:
  hospitality: [hostelería, hostelero]
  hotels: [hoteles, hotelero, hotelería]
  restaurants: [restauración, restaurante, restaurantes, gastronómico]
  retail: [comercio minorista, gran distribución]
  healthcare: [sanitario, sanidad, sector salud]
  hospitals: [hospitalario, hospitales]
  care: [sociosanitario, residencia de mayores, residencias, geriátrico]
  banking: [banca, bancario, banco]
  finance: [sector financiero, servicios financieros, entidad financiera]
  insurance: [seguros, asegurador, aseguradora]
  construction: [construcción]
  logistics: [logística, logístico]
  transport: [transporte, transportes]
  manufacturing: [manufactura, manufacturera]
  automotive: [automoción, automotriz]
  food: [alimentaria, alimentario, agroalimentario, agroalimentaria]
  pharmaceutical: [industria farmacéutica, sector farmacéutico, laboratorio farmacéutico]
  education: [educativo]
  telecoms: [telecomunicaciones]
  energy: [energético, energía]
  property: [inmobiliario, inmobiliaria]
  public: [sector público, administración pública]
  tourism: [turismo, turístico]
  farming: [agrícola, agricultura, agrario]
  ecommerce: [comercio electrónico]
  charity: [ong, tercer sector]
  legal: [despacho de abogados, bufete]
  accountancy: [asesoría, gestoría, estudio contable, despacho contable]
workplaces:
  hospitality: [hoteles, restaurante, restaurantes, bar, cafetería, camarero, camarera, cocinero, cocinera, mesero, mesera]
  retail: [supermercado, supermercados, tienda, tiendas, dependiente, dependienta]
  healthcare: [hospitales, clínica, centro de salud, enfermero, enfermera]
  finance: [banco, banca, aseguradora]
  construction: [constructora, construcciones, albañil, jefe de obra]
  logistics: [almacén]
  manufacturing: [fábrica, planta de producción]
  education: [colegio, escuela, profesor, profesora]
  public: [ayuntamiento, ministerio, municipalidad]
  tourism: [agencia de viajes]
  farming: [finca, granja]
