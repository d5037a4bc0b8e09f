# Written by `python -m benchmarks.recall fit`. A score is the log-odds of being right.
floor: -1.10
weights:
  asks_a_question: 0.59
  asks_for_event: -1.03
  carries_skill: 5.79
  full_text: -2.50
  involves_skill: 3.38
  lacks_product: -4.75
  length: -0.04
  meaning: 2.31
  meaning_as_asked: 4.10
  meaning_lead: 5.43
  names_company: 0.73
  other_skill_broader: 3.15
  other_skill_none: -3.38
  other_skill_related: 3.38
  other_skill_sibling: -6.56
  prior: -5.19
  words_lead: 7.29
  words_matched: 1.48
