responsibility:
  en: keyholder; (held|trusted) keys; left in charge
  es: tenía llaves (centro|local|tienda|casa|oficina); me quedaba cargo
versatility:
  es: (cubrir|cubría) (bajas|vacaciones) (distintos|varios|diferentes) (centros|puestos|secciones); correturnos; (rotar|rotación) (puestos|secciones)
compassion:
  en: (comfort|console) (relatives|families|dying|bereaved|grieving); sat (dying|last days|final hours)
  es: (acompañar|acompañé) (últimos días|últimos momentos|duelo); consolar (familiares|residentes|pacientes)
physical-fitness:
  en: (stack|lift|carry) (kg|lb|pound) (crates|bags|sacks|boxes|blocks)
  es: (subir|cargar|acarrear) (cajas|sacos) (kilos|kg)
