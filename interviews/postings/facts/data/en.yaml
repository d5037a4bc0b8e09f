# Case and accents do not matter. "(a|b)" is either, and "(a|)" is optional.

# What stands before a fact's colon in the text, or heads its column in a file.
labels:
  location: [(job |work |office |position |primary |role |)(location|locations), place of work, based in]
  workplace: [workplace( type|), work (setting|mode|model|arrangement|environment type), (job |)location type, remote status]
  contract: [(job|employment|contract|position|work|role|hire) (type|types|status), type of (employment|contract|position), contract, status, commitment]
  hours: [hours, (work |)schedule, working (hours|pattern)]
  seniority: [seniority( level|), (experience|career|job) level]
  closing: [(application |job |posting |)(deadline|closing date|close date), closes, apply by, valid through, expiry( date|), expires( at|)]
# Only in a file. The path of a nested field is read as words.
headers:
  location: [location (name|display name), categories location, formatted location]
  town: [city, town, (job location |address postal |)(address |)address locality, job city]
  region: [(job location |address postal |)(address |)address region, job state, province]
  country: [country, (job location |address postal |)(address |)address country( name|), job country]
  is_remote: [(is |job is |)remote, remote allowed]
  workplace: [work from home type]
  contract: [formatted work type, categories commitment, job employment type]
  hours: [contract time]
  seniority: [formatted experience level]
  pay: [(base |med |)salary( range|), pay( range|), compensation, base salary value( value|), compensation (compensation tier|scrapeable compensation salary) summary]
  least: [min (salary|amount|pay), salary (min|from|range min), (base salary |)(value |)min value, job min salary]
  most: [max (salary|amount|pay), salary (max|to|range max), (base salary |)(value |)max value, job max salary]
  currency: [(salary |salary range |base salary |job salary |)currency]
  period: [interval, (pay|salary|job salary) period, salary range interval, base salary (value |)unit text]
truths: ["true", "yes", "1", "1.0"]

# For each choice: what says it in a title or a field, in a field alone, and anywhere.
# The group `nothing` holds longer phrases in which the same words mean something else.
workplace:
  remote: [remote, wfh]
  hybrid: [hybrid]
  on_site: [onsite, on site, in person, in office]
  nothing: [remote (sensing|monitoring|support|patient), hybrid (cloud|vehicle|vehicles), onsite (manager|supervisor)]
workplace_in_fields:
  remote: [telecommute, work from home, anywhere]
workplace_in_prose:
  remote: [
    (fully|100|completely|entirely) remote, remote (role|position|job|opportunity|contract|internship),
    (role|position|job) is (fully |)remote, work from home (role|position|job|opportunity)
  ]
  hybrid: [
    hybrid (remote |)(role|position|job|schedule|work|working|opportunity|contract|internship), (role|position|job) is hybrid,
    hybrid remote, (remote|onsite|on site) hybrid
  ]
  on_site: [
    (onsite|on site|in person|in office) (role|position|job), (fully|100) (onsite|on site|in person|in office),
    (role|position|job) is (onsite|on site|in person|in office), not a remote (role|position|job|opportunity)
  ]
contract:
  temporary: [temporary, temp, seasonal, fixed term]
  freelance: [freelance, "1099"]
  internship: [intern, internship]
  nothing: [intern (coordinator|manager|program)]
contract_in_fields:
  permanent: [permanent, direct hire]
  freelance: [contract, contractor, c2c]
  volunteer: [volunteer]
contract_in_prose:
  permanent: [permanent (full time |part time |)(role|position|contract|job|opportunity), (full time|part time) permanent]
  temporary: [(temporary|seasonal) (full time |part time |)(role|position|contract|assignment), fixed term (contract|role|position)]
  freelance: [
    (contract|freelance) (remote |hybrid |on site |)(role|position|opportunity), "1099 (contractor|position|role|independent)",
    independent contractor (role|position)
  ]
  internship: [this internship, (paid|unpaid) internship, is an internship]
  volunteer: [volunteer (remote |)(role|position)]
hours:
  full_time: [full time, fulltime]
  part_time: [part time, parttime]
hours_in_prose:
  full_time: [
    full time (remote |hybrid |on site |onsite |exempt |permanent |salaried |)(role|position|job|opportunity),
    (is|seeking|hiring|for) (a |)full time
  ]
  part_time: [
    part time (remote |hybrid |on site |onsite |permanent |)(role|position|job|opportunity), (is|seeking|hiring|for) (a |)part time
  ]
  nothing: [
    for (full|part) time (employees|staff|associates|team),
    (is |seeking |hiring |for |)(a |)(full (time |)(or |and |and or |)part|part (time |)(or |and |and or |)full) time( role| position|)
  ]
seniority:
  entry: [junior, jr, entry level, trainee, apprentice, intern]
  mid: [mid level, intermediate]
  senior: [senior, sr]
  director: [director, vp, vice president, head of, chief (executive|financial|operating|technology|marketing) officer, (senior|sr) (director|vice president|vp)]
  nothing: [
    senior (living|care|center|centre|home|housing|services|community|high), junior high,
    (art|funeral|creative|activities|activity|athletic|music|camp) director, to (the |)(director|vp|vice president)
  ]
seniority_in_fields:
  entry: [entry, internship]
  mid: [associate, mid, mid senior]
  director: [executive]
seniority_in_prose:
  entry: [entry level (role|position|job|opportunity)]
  senior: [senior level (role|position)]
# Shortly before a choice, these deny it or make it only possible.
doubts: [not, "no", non, possible, possibility, potential, become, into, lead, future, previous, prior, option]

pay_words: [salary, salaries, pay, pays, paying, wage, wages, rate, compensation, base, remuneration, hourly, range]
other_sums: [
  bonus, bonuses, sign, signing, stipend, allowance, reimbursement, commission, commissions, ote, million, billion, m, mm, b,
  revenue, sales, budget, budgets, tuition, differential, referral, incentive, incentives, relocation, match, insurance,
  fee, fees, deductible, additional, extra, potential, tips, projects, assets, raised, funding, premium, increase, credit, loan
]
periods:
  hour: [hour, hourly, hr, h, ph]
  day: [day, daily]
  week: [week, weekly, wk]
  month: [month, monthly, mo]
  year: [year, yearly, yr, annum, annual, annually, annualized, pa]
periods_before:
  hour: [hourly]
  month: [monthly]
  year: [annual, yearly, annualized]
bounds: {least: [from, starting, starts, minimum], most: [up, maximum]}

closing_cues: [
  apply (by|before), (deadline|closing date), applications (close|closes|are due|due),
  (applications|materials) (must be |should be |)(received|submitted) (by|before), (accepted|accept applications) (until|through)
]

not_places: [
  remote, hybrid, onsite, site, person, office, various, multiple, locations, one, location, anywhere, tbd, fully, "100",
  road, home, work, this, we, our, position, flexible, virtual, "no", "yes"
]
place_links: [in, "on", or, and, of, the, from, area]
located: [
  (role|position|job) (is |will be |)(located|based), (role|position|job) is (onsite|on site|hybrid), (onsite|on site) (role|position),
  (role|position) located, this role is, our team
]
