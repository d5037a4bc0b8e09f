# French, Portuguese, Italian and German, which bilingual postings mix in. Catalan is read as Spanish.

# Common words that English, Spanish and Catalan lack. Accents do not matter.
markers: [
  et, du, aux, vous, nous, votre, notre, vos, pour, avec, dans, une, sur, etre, sont, ou, leur, chez,
  connaissance, connaissances, capacite, equipe, travail, travailler, bonne, maitrise, outils, francais,
  anglais, aide, selon, ainsi,
  em, com, uma, voce, nao, conhecimento, conhecimentos, trabalho, nosso, nossa,
  della, delle, degli, nel, nella, che, conoscenza, esperienza, lavoro,
  und, mit, fur, von, der, wir, sie, oder, eine, kenntnisse, erfahrung
]
# Whole lines.
headings: [
  responsabilités, vos responsabilités, exigences, avantages, tâches, vos missions, votre profil,
  profil recherché, compétences, compétences requises, description du poste, nous offrons,
  qualificações, atribuições, responsabilità, requisiti, mansioni,
  aufgaben, ihre aufgaben, deine aufgaben, ihr profil, dein profil, anforderungen, wir bieten
]
# English and Spanish markers that these languages use too.
shared: [de, la, en, un, que, se, y, on, as, or, in, es, al, con, del, una, su, para, por, experience, experiencia, qualifications]
