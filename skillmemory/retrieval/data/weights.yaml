# Written by `python -m benchmarks.recall fit`. A score is the log-odds of being right.
floor: -0.75
weights:
  asks_a_question: 0.82
  asks_for_event: -0.96
  behind_the_best: 5.46
  carries_skill: 5.15
  full_text: 3.20
  half_a_name: -0.73
  involves_skill: 3.43
  lacks_product: -2.81
  meaning: 1.41
  meaning_as_asked: 3.60
  meaning_lead: 4.37
  names_company: 0.75
  other_skill_broader: 3.50
  other_skill_none: -3.48
  other_skill_related: 1.20
  other_skill_sibling: -5.56
  prior: -4.06
  words_lead: 3.71
  words_matched: 1.69
