# Qualifications by ISCED level.
degrees:
  2: [gcse, gcses, middle school]
  3: [high school, high school diploma, secondary school, secondary education, ged, a-levels, nvq, btec, highers, international baccalaureate]
  5: [associate degree, "associate's degree", associates degree, associate of, hnd, hnc, foundation degree, higher national]
  6: [bachelor, bachelors, bsc, beng, bba, bsn, bfa, llb, btech, bcom, university degree, college degree, undergraduate degree, degree]
  7: ["master's", masters, master of, master in, master degree, "master's degree", masters degree, msc, meng, mba, msn, mphil, mfa, mtech, juris doctor, postgraduate degree, graduate degree]
  8: [phd, dphil, doctorate, doctoral degree, doctor of philosophy]
# Degrees only when listed among studies.
doubtful_degrees:
  3: [a level]
  5: [associate, aas]
  6: [ba, bs]
  7: [master, ma, ms, llm, jd, md]
not_degrees: [scrum master, ms office, ms excel, ms word, ms project, master class, master data, high degree, 360 degree, master electrician, certified associate]
holding_words: [hold, holds, holding, have, earned, completed, obtained, graduated, with]
universities: [university, college]
degree_fillers: [
  s, degree, diploma, minimum, least, higher, above, equivalent, experience, related, relevant, field,
  required, preferred, level, education, qualification, similar, completed, accredited, university,
  college, year, graduate, science, arts
]

# Say that a number of years is a length of service.
career_words: [experience, worked, working, career]
career_links: [as, in]

# A line with one of these says what the person would do, and not what they once did.
willing: [available, availability, willing, willingness, able, open, flexible, happy]

# A line with one of these says where a licence is from.
issuers: [license, licence, licensed, licensure, board, bar, admitted]

sector_words: [sector, industry]
workplace_links: [in, at]
client_links: [to, clients, customers, stayed]
# What a posting calls each sector, and the workplaces that belong to it.
sectors:
  hospitality: [hospitality, horeca]
  hotels: [hotel, hotels]
  restaurants: [restaurant, restaurants, food service]
  retail: [retail]
  healthcare: [healthcare, health care, health sector]
  hospitals: [hospital, hospitals]
  care: [care home, care homes, nursing home, social care]
  banking: [banking, bank, banks]
  finance: [financial services, financial sector, financial industry]
  insurance: [insurance]
  construction: [construction]
  logistics: [logistics]
  transport: [transport, transportation, haulage]
  manufacturing: [manufacturing, industrial]
  automotive: [automotive]
  food: [food industry, food manufacturing, food production]
  pharmaceutical: [pharmaceutical, pharma]
  education: [education sector]
  telecoms: [telecommunications, telecom, telecoms]
  energy: [energy, utilities]
  property: [real estate]
  public: [public sector, government]
  tourism: [tourism, travel industry]
  farming: [agriculture, agricultural]
  ecommerce: [e-commerce, ecommerce]
  charity: [nonprofit, non-profit, charity, ngo]
  legal: [law firm, legal sector]
workplaces:
  hospitality: [hotel, hotels, restaurant, restaurants, cafe, pub, bistro, waiter, waitress, bartender, barista]
  retail: [supermarket, store, stores, shop assistant]
  healthcare: [hospital, hospitals, clinic, nhs, medical center, medical centre, nurse]
  finance: [bank, insurer, banking]
  insurance: [insurer]
  construction: [building site, building sites, bricklayer]
  logistics: [warehouse, distribution centre, distribution center]
  manufacturing: [factory, production plant]
  education: [school, teacher]
  public: [council, ministry]
  tourism: [travel agency, tour operator]
  farming: [farm]
