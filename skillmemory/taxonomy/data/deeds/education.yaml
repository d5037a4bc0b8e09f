homework-help:
  es: (deberes|tareas escolares) (menores|niños|chavales|adolescentes)
