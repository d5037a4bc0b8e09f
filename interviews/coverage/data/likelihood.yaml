# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.65
  wording: 0.65
skill:
  beside these skills: 1.86
  bias: -1.25
  deed: 1.30
  deed and usual: -0.99
  echo: 0.93
  kind equipment: -0.43
  kind interpersonal: -0.04
  kind knowledge: 0.18
  kind language: -0.50
  kind licence: -0.12
  kind practice: 0.35
  kind study: 1.27
  kind technology: -0.85
  kind tool: -1.12
  label anywhere: 0.65
  label of a name: 0.97
  narrower: 0.38
  no job: -0.22
  own language: 2.17
  share always: 0.42
  share main: -0.58
  share none: -0.52
  share often: 0.55
  share sometimes: -0.91
  topic: 0.66
  usual where listed: 1.98
  vocabulary: -0.32
wording:
  a name: -0.61
  all anywhere: 0.46
  anywhere: 1.15
  best skill: 0.69
  bias: -0.80
  fit: -2.63
  fit and vote: 3.68
  known: 0.98
  words: 0.06
