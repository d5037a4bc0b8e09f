# What is said of these is not said of the person.
groups: [
  team, teams, department, departments, dept, staff, crew, crews, colleagues, people, professionals,
  personnel, company, companies, firm, firms, agency, agencies, startup, vendor, vendors, provider,
  providers, supplier, suppliers, clients, candidates, roles, positions, squad, guys, conference, meetup
]
own_title_cues: [
  as, am, m, was, became, promoted to, worked, been, former, position of, role of, later, then, also,
  currently, now, being
]
# End the dates of a role that goes on.
open_ends: [present, date]
never_own_titles: [student, aspiring, future, colleague, coworker, boss]
links_to_someone: [with, to, for, alongside, under, by, between, assisted, supported, helped]
