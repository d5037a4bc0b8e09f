# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.60
  wording: 0.65
skill:
  beside these skills: 1.42
  bias: -1.42
  deed: 0.69
  deed though unusual: 0.84
  echo: 0.92
  kind equipment: -0.24
  kind interpersonal: -0.53
  kind knowledge: 0.24
  kind language: -1.13
  kind licence: 0.05
  kind practice: 0.49
  kind study: 1.37
  kind technology: -0.66
  kind tool: -1.00
  label anywhere: 0.59
  label of a name: 0.90
  narrower: 0.24
  no job: -0.27
  own language: -0.03
  share always: 0.27
  share main: -0.54
  share none: -0.55
  share often: 0.41
  share sometimes: -0.75
  topic: 0.90
  usual where listed: 1.75
  vocabulary: -0.26
wording:
  a name: -0.63
  all anywhere: 0.39
  anywhere: 1.19
  best skill: 0.88
  bias: -0.94
  fit: -2.72
  fit and vote: 3.75
  known: 1.02
  words: 0.08
