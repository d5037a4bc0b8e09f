# Written by `python -m benchmarks.recall fit`. A score is the log-odds of being right.
floor: -0.95
weights:
  asks_a_question: 0.90
  asks_for_event: -1.16
  behind_the_best: 4.59
  carries_skill: 4.78
  deeds_behind: 3.31
  deeds_lead: 4.72
  echo_behind: 3.55
  full_text: 2.91
  half_a_name: -1.12
  involves_skill: 3.84
  lacks_product: -2.78
  meaning: 1.97
  meaning_as_asked: 4.10
  meaning_lead: 2.72
  names_company: 1.33
  other_skill_broader: 2.25
  other_skill_none: -3.55
  other_skill_related: 0.65
  other_skill_sibling: -6.18
  prior: -4.15
  words_lead: 1.41
  words_matched: 2.28
