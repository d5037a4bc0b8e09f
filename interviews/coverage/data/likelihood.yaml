# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.60
  wording: 0.65
skill:
  beside these skills: 1.59
  bias: -1.40
  deed: 0.54
  deed though unusual: 0.87
  echo: 0.91
  kind equipment: -0.19
  kind interpersonal: -0.35
  kind knowledge: 0.32
  kind language: -1.23
  kind licence: 0.20
  kind practice: 0.64
  kind study: 0.60
  kind technology: -0.59
  kind tool: -0.81
  label anywhere: 0.74
  label of a name: 0.71
  narrower: 0.12
  no job: -0.41
  own language: -0.03
  share always: 0.19
  share main: -0.24
  share none: -0.55
  share often: 0.33
  share sometimes: -0.72
  topic: 1.05
  usual where listed: 1.61
  vocabulary: -0.29
wording:
  a name: -0.58
  all anywhere: 0.32
  anywhere: 1.22
  best skill: 1.02
  bias: -1.10
  fit: -2.51
  fit and vote: 3.44
  known: 1.00
  words: 0.17
