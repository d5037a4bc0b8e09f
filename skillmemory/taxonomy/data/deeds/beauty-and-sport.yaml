recreation-activities:
  en: (cards|bingo|dominoes|puzzles|singalongs|quizzes|outings) (clients|residents|service users)
  es: (bingo|dominó|parchís|manualidades|excursiones) (residentes|usuarios|mayores); paseos (cartas|juegos mesa)
massage:
  es: descargas musculares; masoterapia; descontracturante
group-activities:
  es: (gimnasia|talleres|juegos|dinámicas) grupo (residentes|mayores|usuarios|niños)
