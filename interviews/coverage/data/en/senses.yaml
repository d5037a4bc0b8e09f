# What tells a skill's name from an everyday word.

# A product follows these, or comes before these.
tool_links: [
  in, with, using, used, use, on, via, microsoft, ms, adobe, apache, google, embedded, ansi, know, including
]
product_nouns: [
  developer, developers, programmer, engineer, dev, programming, development, code, framework, app,
  apps, application, applications, api, apis, services, microservices, backend, components, jobs,
  pipelines, scripts, scripting, spreadsheets, workbooks, macros, formulas, dashboards, database,
  databases, firmware, library, charts, dags, tests, functions, compiler, based, reports,
  reporting, models, templates, documents, trackers, sheets
]
# Products that people also write in lower case, or first in a sentence.
plain_tools: [
  excel, word, outlook, react, angular, node, flask, bash, android, ios, illustrator, bootstrap,
  macros, plc, databases, dbt, airflow, flutter, gmail, sage, powerpoint
]
# Alone on a line, these are more likely something else.
also_common_skills: [chef, office, opera, toast, teams, containers, maya, canvas, rest, soap, express, ruby, jasmine, pms]
# Around these, a product's name is a verb.
verb_leads: [to, who, always, and]
verb_particles: [at, in, to, under, above, beyond, when, as, of, on]
frequencies: [daily, weekly, monthly, extensively, regularly, professionally]
seasons: [spring]
season_nouns: [semester, term, season, summer, break]

# A language may come before these and still be one.
language_nouns: [teacher, tutor, translator, interpreter, classes, lessons, translation, customers, clients]
study_cues: [degree, bsc, msc, ba, bs, ma, bachelor, master, phd, graduate, major, studied]
university_degrees: [degree, bsc, msc, ba, bs, bachelor, bachelors, masters, phd]
# How the taxonomy names a degree in a field.
degree_leads: [degree in]
# An activity may come before these and still be the point.
activity_nouns: [
  duties, tasks, work, processing, operations, management, administration, support, activities,
  charge, years, science, responsibilities, procedures, processes, cycle, runs, professional, targets, role, services
]
# After these, a word is a place or a customer.
place_links: [to, from, at]
# So many senses that they count only by themselves.
shifting_words: [
  assembly, reception, framing, editing, drafting, marking, grading, collections, testing, compliance,
  hardware, electrical, heating, electricity, medicine, surgery, law, finance, insurance, banking,
  tax, packing, solid, lean, waterfall, customs, trading, anatomy, construction, pharmacy, healthcare,
  spinning, grinding, imports, exports, importing, exporting, nutrition, pastry, backups, telemetry, lagging,
  vitals, audit
]

# Left out when a wording is compared, and when the nearest line is sought.
light_words: [performing, handling, operation, operating, doing, making, tasks, duties]
general_words: [management, managing, system, systems, software, work, process, processes, tools, service, services, support]

levels:
  basic: [notions, limited, rusty, a little, novice, introduction, introductory, intro, rudimentary, some exposure]
  advanced: [power user, highly proficient]
language_levels:
  a2: [school level, a few words, pre-intermediate, gcse]
  b1: [limited working, lower intermediate]
  b2: [upper intermediate, professional working, working proficiency]
  c1: [full professional, fluently, proficient, near-native, business fluent, excellent]
  native: [first language, native speaker]
level_fillers: [level, is, certified, certificate, cambridge, approx, reading, writing, listening, both, only, just]
# An exam's slug, under the language and level that it proves.
exams:
  english b2: [cambridge-first]
  english c1: [cambridge-advanced]
  english c2: [cambridge-proficiency]

licence_cues: [driving licence, driving licences, licence categories, hgv, lgv]
licence_fillers: [category, categories, cat, cats, licence]
