responsibility:
  en: keyholder; left in charge; held keys (alarm|building|premises|shop); (trusted|entrusted) (keys|alarm code|safe|deposits|company card)
  es: tenía llaves (centro|local|tienda|casa|oficina); me quedaba cargo; (tengo|tenía|confiaron) llaves (tienda|local|caja fuerte|oficina)
versatility:
  es: (cubrir|cubría) (bajas|vacaciones) (distintos|varios|diferentes) (centros|puestos|secciones); correturnos; (rotar|rotación) (puestos|secciones); (pasé|rotar|dominar) todos puestos; (cubro|cubrir|cubría|sustituir|sustituyo) (compañeras|otros puestos|otros departamentos) (vacaciones|bajas|ausencias)
  en: (signed off|trained|certified|rotate) (all|every|multiple) (stations|lines|machines); (cover|covered|fill|backed up) (AR|AP|payroll|reception|desks|roles) (coworkers|colleagues|vacations|absences); (wear|wore) (many|several|multiple) hats
compassion:
  en: (comfort|console) (relatives|families|dying|bereaved|grieving); sat (dying|last days|final hours)
  es: (acompañar|acompañé) (últimos días|últimos momentos|duelo); consolar (familiares|residentes|pacientes)
physical-fitness:
  en: (stack|lift|carry) (kg|lb|pound) (crates|bags|sacks|boxes|blocks)
  es: (subir|cargar|acarrear) (cajas|sacos) (kilos|kg)
proactivity:
  en: (suggested|proposed) (moving|changing|adding|switching) saved
  es: propuse (mover|cambiar|modificar|añadir)
quality-orientation:
  en: (joints|welds|work|jobs) passed (X-ray|first time); (no|zero) (comebacks|callbacks|rework)
  es: (sin|cero) (rechazos|retrabajos)
reliability:
  en: (no|never|zero) missed (shifts|day); perfect attendance
  es: (ni|ninguna|cero) (falta|ausencia) (retraso|años); sin (absentismo|ausencias)
punctuality:
  en: (no|never|zero) (lates|tardies)
  es: (ni|ningún) retraso (falta|años)
results-orientation:
  en: (finish|rank|placed) (first|top|second) (reps|agents|sellers|stores|region); President's Club
  es: (primero|primera|número uno) (vendedores|comerciales) (años|ranking|zona|red|seguidos)
