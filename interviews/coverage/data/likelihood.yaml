# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.60
  wording: 0.65
skill:
  beside these skills: 1.64
  bias: -1.44
  deed: 0.67
  deed though unusual: 0.81
  echo: 0.92
  kind equipment: -0.29
  kind interpersonal: -0.41
  kind knowledge: 0.23
  kind language: -1.14
  kind licence: 0.03
  kind practice: 0.44
  kind study: 1.41
  kind technology: -0.71
  kind tool: -1.00
  label anywhere: 0.57
  label of a name: 0.92
  narrower: 0.22
  no job: -0.27
  own language: -0.03
  share always: 0.28
  share main: -0.60
  share none: -0.55
  share often: 0.42
  share sometimes: -0.71
  topic: 0.93
  usual where listed: 1.85
  vocabulary: -0.26
wording:
  a name: -0.62
  all anywhere: 0.40
  anywhere: 1.18
  best skill: 0.85
  bias: -0.96
  fit: -2.67
  fit and vote: 3.69
  known: 1.05
  words: 0.07
