# The files of LinkedIn's data export that describe a career. No other file is opened.
# Each column fills a JSON Resume field; "text" is the description, and ~ is left out on purpose.
# A column that is not listed is kept as unplaced text.

profile:
  section: basics
  columns:
    first name: name
    last name: name
    headline: label
    summary: summary
    geo location: location
    location: location
    websites: profiles
    birth date: ~
    maiden name: ~
email addresses:
  section: basics
  columns: {email address: email, primary: ~, confirmed: ~, updated on: ~}
phone numbers:
  section: basics
  columns: {number: phone, type: ~}
positions:
  section: work
  columns:
    company name: name
    title: position
    description: text
    location: location
    started on: startDate
    finished on: endDate
volunteering:
  section: volunteer
  columns:
    company name: organization
    role: position
    description: text
    started on: startDate
    finished on: endDate
education:
  section: education
  columns:
    school name: institution
    degree name: studyType
    field of study: area
    notes: text
    activities: text
    start date: startDate
    started on: startDate
    end date: endDate
    finished on: endDate
skills:
  section: skills
  columns: {name: name}
languages:
  section: languages
  columns: {name: language, proficiency: fluency}
certifications:
  section: certificates
  columns: {name: name, authority: issuer, url: url, started on: date}
courses:
  section: certificates
  columns: {name: name}
projects:
  section: projects
  columns: {title: name, description: text, url: url, started on: startDate, finished on: endDate}
honors:
  section: awards
  columns: {title: title, description: summary, issued on: date}
publications:
  section: publications
  columns:
    {name: name, publisher: publisher, published on: releaseDate, description: summary, url: url}
patents:
  section: publications
  columns: {title: name, issuer: publisher, issued on: releaseDate, description: summary, url: url}
organizations:
  section: volunteer
  columns:
    name: organization
    position: position
    description: text
    started on: startDate
    finished on: endDate
