# The taxonomy's fields, in families whose skills turn up in the same postings.
# A field that any job may draw on, such as office work or soft skills, is in none.
computing: [
  cloud-and-devops, data-and-ai, databases, games-and-embedded, it-operations, programming,
  security, software-practice, web-and-mobile
]
industry: [engineering, manufacturing, trades]
care: [beauty-and-sport, care-and-social, health]
commerce: [retail, sales]
promotion: [design-and-media, marketing]
transport: [driving, logistics]
agriculture: [agriculture]
education: [education]
facilities: [cleaning-and-security]
finance: [finance]
hospitality: [hospitality]
law: [law]
people: [hr]
property: [real-estate]
science: [science]
