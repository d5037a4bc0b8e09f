# Headers for each role, the likeliest first. Case, accents and separators do not matter.
text: [description plain, description, job description, description text, job description text, desc,
  jd, job text, posting text, ad text, about the job, about the role, role description, content, body,
  text, job details, details, job summary, summary, snippet]
title: [title, job title, position title, position name, role title, job name, position, job role, role,
  designation, headline, vacancy, job, name]
company: [company name, company, company display name, employer name, employer, hiring organization name,
  hiring organization, hiring company, organization name, organization, organisation name, organisation]
url: [job url, url, absolute url, hosted url, job link, link, redirect url, apply url, apply link,
  application url]

# Columns that are added to the text, under these headings.
sections:
  Responsibilities: [responsibilities, key responsibilities, duties, tasks]
  Requirements: [requirements, minimum requirements, qualifications, minimum qualifications,
    basic qualifications, required qualifications, required skills, skills required, skills desc,
    must have, experience requirements, education requirements]
  Preferred qualifications: [preferred qualifications, preferred skills, desired skills, nice to have]
  Benefits: [benefits, perks]

# Words that add nothing to a header: "Full job description (HTML)".
fillers: [job, jobs, posting, post, ad, listing, vacancy, the, of, full, raw, html, plain, markdown,
  original, clean, cleaned, formatted]
# Headers that count only without a prefix, and after every other: "location.name" is no title.
vague: [content, body, text, details, summary, snippet, name, job, vacancy, role, link]
# A header with one of these words does not describe the job.
other_subjects: [company, employer, organization, organisation, recruiter, poster, contact, location,
  salary, category, department, industry, logo, image, meta, cv, resume, cover, note, notes, comments]
# Keys under which a JSON reply lists its postings.
containers: [jobs, jobpostings, job_postings, postings, results, items, data, records, rows, "@graph"]
missing: [na, n/a, "#n/a", <na>, nan, "null", none, nil, undefined, '\n', "-", "--", "–", "—"]

# What is no posting. "(a|b)" is either.
# The label of a row that sums up a table, and the words that may go with it.
totals: [total, totals, subtotal, subtotals, sum, average, avg, mean, median, count]
beside_totals: [grand, overall, sub, all, number, rows, records, postings, listings, vacancies, positions,
  openings, offers, applications, companies, salary, found, saved, as, at, to, up, january, february, march,
  april, may, june, july, august, september, october, november, december]
# What a row under the header says of each column.
units: [text, string, free, number, numeric, integer, date, required, optional, usd, eur, gbp, k, per,
  year, years, yr, annual, month, months, week, hour, hours, days, gross, net, dd, mm, yy, yyyy, km, miles,
  characters, chars, max, unit, units]
# How a lone remark under a table begins.
footnotes: [source, sources, note, notes, (exported|generated|downloaded) (on|by|from|at), last updated]
last_lines: [end of (the |)(report|list|file|data|results|table|export)]
# The names of sheets that are kept beside the jobs, and the headers of a list of people.
side_sheets: [log, calls, contacts, recruiters, notes, interviews, summary, stats, statistics, totals, pivot,
  dashboard, instructions, legend, lookups]
contact_details: [email, mail, phone, telephone, mobile]
people: [(full |first |last |contact |recruiter |)name, surname, contact, recruiter, person]
# The whole title of a page that lists jobs.
list_titles: [
  (all |our |current |open |latest |search |find |browse |)(jobs|careers|vacancies|openings|job openings|positions|roles|opportunities|career opportunities),
  (job |)search( results|), join (us|our team|the team), work with us
]
# How such a title begins, and how it may end.
list_openings: [(jobs|careers|vacancies|openings|open positions|open roles) (at|in|near|with|for),
  (search |)results for]
list_endings: [careers, jobs, vacancies]
closed_notices: [
  (job|position|posting|role|vacancy|listing|opening|ad|offer|opportunity) (you are looking for |you're looking for |you requested |)(is|was|has|has been) (now |)(no longer (available|open|active|live|listed|posted|advertised)|closed|expired|filled|removed|not found|not available|unavailable),
  (job|position|posting|vacancy|listing) no longer exists, no longer (accepting|taking) applications, applications (are|have) (now |)closed,
  (job|page|position|posting) not found, (job|position) (expired|closed|no longer available)
]
# All that may follow such a notice in its clause.
after_a_notice: [and, or, but, so, please, anymore, any more, at (this time|the moment), by the (employer|company),
  for (this|the) (job|position|role|vacancy), on (this|our) (site|website)]
conditionals: [until, once, when, if, after, before]
