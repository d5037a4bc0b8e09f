# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.55
  wording: 0.65
skill:
  beside these skills: 1.53
  bias: -1.40
  deed: 0.50
  deed though unusual: 0.88
  echo: 0.94
  kind equipment: -0.17
  kind interpersonal: -0.39
  kind knowledge: 0.32
  kind language: -1.22
  kind licence: 0.21
  kind practice: 0.66
  kind study: 0.62
  kind technology: -0.60
  kind tool: -0.82
  label anywhere: 0.69
  label of a name: 0.75
  narrower: 0.13
  no job: -0.41
  own language: -0.03
  share always: 0.18
  share main: -0.24
  share none: -0.56
  share often: 0.36
  share sometimes: -0.72
  topic: 1.27
  usual where listed: 1.68
  vocabulary: -0.31
wording:
  a name: -0.59
  all anywhere: 0.35
  anywhere: 1.22
  best skill: 1.02
  bias: -1.06
  fit: -2.52
  fit and vote: 3.43
  known: 1.00
  words: 0.14
