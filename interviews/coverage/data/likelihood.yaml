# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.60
  wording: 0.65
skill:
  beside these skills: 1.65
  bias: -1.46
  deed: 0.52
  deed though unusual: 0.88
  echo: 0.88
  kind equipment: -0.37
  kind interpersonal: -0.06
  kind knowledge: 0.20
  kind language: -1.16
  kind licence: -0.02
  kind practice: 0.36
  kind study: 1.32
  kind technology: -0.72
  kind tool: -1.01
  label anywhere: 0.61
  label of a name: 0.94
  narrower: 0.28
  no job: -0.27
  own language: -0.03
  share always: 0.42
  share main: -0.61
  share none: -0.56
  share often: 0.52
  share sometimes: -0.96
  topic: 0.91
  usual where listed: 1.90
  vocabulary: -0.22
wording:
  a name: -0.63
  all anywhere: 0.47
  anywhere: 1.14
  best skill: 0.73
  bias: -0.91
  fit: -2.57
  fit and vote: 3.65
  known: 0.92
  words: 0.13
