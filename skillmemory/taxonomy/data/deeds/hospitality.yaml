lost-property:
  en: (items|belongings|valuables) left behind; handed in (items|belongings|valuables)
  es: (entregar|registrar|guardar) (olvidos|objetos olvidados)
guest-services:
  en: (bring|brought|deliver) (pillows|towels|cots|amenities) guests; guests asked
cooking:
  en: (make|made|making|fix|prepare) (lunch|breakfast|dinner|supper) (clients|residents|family|shopping|children)
  es: (hacer|hacía|hago|preparar) (comida|cena|desayuno) (usuarios|señora|compra|casa|niños); comida compra casa
