# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.65
  wording: 0.65
skill:
  bias: -1.27
  breadth: -0.08
  broader: 0.13
  deed: 0.20
  deed and usual: -1.41
  deed in the trade: 0.49
  deed lines: -0.13
  deed strength: 0.66
  echo: 0.18
  echo in a line: 1.16
  in any job: 0.23
  kind equipment: -0.39
  kind interpersonal: -0.36
  kind knowledge: 0.29
  kind language: -0.19
  kind licence: -0.37
  kind practice: 0.09
  kind study: 1.22
  kind technology: -0.61
  kind tool: -0.94
  label anywhere: 0.74
  label in a line: 0.12
  label of a name: 0.28
  labels on average: -0.04
  like these skills: 0.90
  name anywhere: 0.25
  named: 0.00
  narrower: 0.83
  no job: -0.18
  own language: 1.65
  related: 0.21
  share always: 0.68
  share main: -0.51
  share none: -0.63
  share often: 0.40
  share sometimes: -1.03
  siblings: -0.20
  topic: 0.40
  usual name: 0.17
  usual soft: -0.04
  vocabulary: -0.24
  where listed: 1.77
wording:
  a name: -0.37
  all anywhere: 0.37
  anywhere: 0.76
  best skill: 1.11
  bias: -0.64
  fit: -2.42
  fit and vote: 2.82
  in a line: 0.54
  known: 0.60
  least known: 0.25
  vote: 0.10
  words: 0.15
