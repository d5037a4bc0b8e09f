lost-property:
  en: (items|belongings|valuables) left behind; handed in (items|belongings|valuables)
  es: (entregar|registrar|guardar) (olvidos|objetos olvidados)
guest-services:
  en: (bring|brought|deliver) (pillows|towels|cots|amenities) guests; guests asked
cooking:
  en: (make|made|making|fix|prepare) (lunch|breakfast|dinner|supper) (clients|residents|family|shopping|children)
  es: (hacer|hacía|hago|preparar) (comida|cena|desayuno) (usuarios|señora|compra|casa|niños); comida compra casa
food-safety:
  en: (probe|probed) (product|food); metal detector (test|wands|pieces|checks) (product|hour|CCP)
  es: (testigos|patrones) detector metales
haccp:
  en: metal detector (probed|wands|test pieces)
  es: (testigos|patrones) detector metales
food-allergens:
  en: after (nut|gluten|sesame|peanut) runs
event-planning:
  en: (put together|put on|organize|organise|plan|arrange|run|ran|coordinate) (holiday party|Christmas party|picnic|offsite|retreat|away day|sales kickoff|awards dinner|open day|user conference); (find|found|book|source|choose|chose) venue (caterer|catering|offsite|conference|party); booth (shipping|staffing|logistics)
  es: (buscar|busqué|contratar|reservar) (sede|local|salón|espacio) catering; (organizar|montar) jornadas (distribuidores|clientes|técnicas); (organizar|organicé|coordinar) (cena Navidad|cena empresa|comida empresa|fiesta fin año|aniversario empresa|convención|jornada puertas abiertas|inauguración)
corporate-events:
  en: (leadership|company|team|executive|annual) (offsite|retreat|away day); (staff|company|office) (holiday party|Christmas party|picnic); sales kickoff
  es: convención (anual|ventas|comercial); (cena|comida|fiesta|aniversario) empresa (organizar|organicé)
kitchen-cleaning:
  en: (clean|degrease|scrub|tenancy) (ovens|fridges|hobs|extractor hoods)
special-diets:
  es: (bandejas|comidas|menús) según dieta
