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
