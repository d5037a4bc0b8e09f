# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.
threshold:
  skill: 0.65
  wording: 0.65
skill:
  bias: -1.29
  breadth: -0.08
  broader: 0.15
  deed: 0.20
  deed and usual: -1.40
  deed in the trade: 0.51
  deed lines: -0.14
  deed strength: 0.66
  echo: 0.20
  echo in a line: 1.15
  in any job: 0.23
  kind equipment: -0.38
  kind interpersonal: -0.35
  kind knowledge: 0.30
  kind language: -0.19
  kind licence: -0.38
  kind practice: 0.09
  kind study: 1.23
  kind technology: -0.67
  kind tool: -0.94
  label anywhere: 0.74
  label in a line: 0.12
  label of a name: 0.28
  labels on average: -0.02
  like these skills: 0.95
  name anywhere: 0.25
  named: 0.00
  narrower: 0.83
  no job: -0.16
  own language: 1.65
  related: 0.10
  share always: 0.63
  share main: -0.53
  share none: -0.60
  share often: 0.36
  share sometimes: -0.99
  siblings: -0.22
  topic: 0.40
  usual name: 0.17
  usual soft: -0.02
  vocabulary: -0.25
  where listed: 1.79
wording:
  a name: -0.37
  all anywhere: 0.37
  anywhere: 0.75
  best skill: 1.12
  bias: -0.64
  fit: -2.43
  fit and vote: 2.85
  in a line: 0.65
  known: 0.59
  least known: 0.25
  vote: 0.11
  words: 0.15
