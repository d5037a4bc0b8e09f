# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.65
  wording: 0.65
skill:
  bias: -1.25
  breadth: -0.12
  broader: 0.14
  deed: 0.39
  deed and usual: -1.02
  deed in the trade: -0.12
  deed lines: 0.12
  deed strength: 0.48
  echo: 0.16
  echo in a line: 0.97
  in any job: 0.13
  kind equipment: -0.51
  kind interpersonal: 0.19
  kind knowledge: 0.17
  kind language: -0.50
  kind licence: -0.17
  kind practice: 0.36
  kind study: 1.18
  kind technology: -0.77
  kind tool: -1.21
  label anywhere: 0.14
  label in a line: 0.49
  label of a name: 0.81
  labels on average: -0.01
  like these skills: 1.87
  name anywhere: 0.31
  named: 0.00
  narrower: 0.62
  no job: -0.30
  own language: 2.06
  related: 0.40
  share always: 0.42
  share main: -0.28
  share none: -0.60
  share often: 0.51
  share sometimes: -1.01
  siblings: -0.39
  topic: 0.89
  usual name: 0.60
  usual soft: -0.26
  vocabulary: -0.31
  where listed: 2.08
wording:
  a name: -0.66
  all anywhere: 0.37
  anywhere: 0.86
  best skill: 0.51
  bias: -0.75
  fit: -2.48
  fit and vote: 3.54
  in a line: 0.66
  known: 0.64
  least known: 0.19
  vote: 0.25
  words: 0.10
