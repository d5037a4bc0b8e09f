# Written by `python -m benchmarks.recall fit`. A score is the log-odds of being right.
floor: -1.15
weights:
  asks_a_question: 0.94
  asks_for_event: -1.31
  behind_the_best: 3.48
  carries_skill: 4.61
  deeds_behind: 3.69
  deeds_lead: 7.24
  echo_behind: 1.84
  full_text: 2.56
  half_a_name: -0.57
  involves_skill: 2.15
  lacks_product: -2.54
  meaning: 1.12
  meaning_as_asked: 5.38
  meaning_lead: 2.85
  names_company: 0.98
  other_skill_broader: 1.81
  other_skill_none: -3.46
  other_skill_related: 0.43
  other_skill_sibling: -7.77
  prior: -3.87
  words_lead: 2.11
  words_matched: 1.17
