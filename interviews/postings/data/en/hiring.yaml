# How employers write.

# What a posting says and a CV does not.
cues: [
  we (are looking|are seeking|are hiring|offer|need), we're (looking|hiring), is (looking for|hiring|seeking),
  you (will|must|should), you'll, (ideal|successful) candidate, (how|click) to apply, apply (now|by|before),
  applicants must, equal opportunity employer, nice to have, job description, about (us|the role|the job),
  (minimum|preferred|required) qualifications, closing date
]
# What a posting says and a careers page does not.
one_job: [
  (are|is|we're) (looking for|seeking|hiring) (a|an), (ideal|successful) candidate, applicants must,
  you (must|will need|will be responsible), must (have|be able), (this|the) (role|position) (is|will|requires),
  experience (is |)(required|preferred), (with|least|minimum of) (one|two|three|four|five|1|2|3|4|5) years,
  job (description|summary|type), closing date, per hour
]
# What comes just before the job's name, and just after it.
before_a_title: [(looking for|seeking|hiring) (a|an)]
after_a_title: [to, who, with, for, in, at, that]
# A phrase with one of these is no job's name.
not_in_a_title: [individual, candidate, person, professional, member]
