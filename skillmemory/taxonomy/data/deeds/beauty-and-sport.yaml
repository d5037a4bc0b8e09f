recreation-activities:
  en: (cards|bingo|dominoes|puzzles|singalongs|quizzes|outings) (clients|residents|service users); (took|take|accompany) (people|clients|residents|service users) (swimming|bowling|cinema|day trips)
  es: (bingo|dominó|parchís|manualidades|excursiones) (residentes|usuarios|mayores); paseos (cartas|juegos mesa); salidas (usuarios|residentes) (piscina|cine|playa|ocio|parque)
massage:
  es: descargas musculares; masoterapia; descontracturante
group-activities:
  es: (gimnasia|talleres|juegos|dinámicas) grupo (residentes|mayores|usuarios|niños)
