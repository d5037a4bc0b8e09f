- kinds: [practice]
  en:
    - "Tell us about your experience with {skill}: in what kind of place, how busy it got, and what was down to you."
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de local, con cuánto volumen de trabajo y qué dependía de ti."
- kinds: [practice]
  under: [cooking, food-preparation]
  en:
    - "Tell us about your experience with {skill}: in what kind of kitchen, on which station, and for how many covers."
    - "Think of a full service that involved {skill}. What did you prepare, and how did you keep up both pace and quality?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de cocina, en qué partida y para cuántos comensales."
    - "Piensa en un servicio a tope en el que contó tu experiencia en {skill}. ¿Qué preparabas y cómo mantenías el ritmo y la calidad?"
- kinds: [practice]
  under: [baking, pastry]
  en:
    - "Tell us about your experience with {skill}: what you made, how much a day, and which recipes were your own."
  es:
    - "Cuéntanos tu experiencia en {skill}: qué elaborabas, cuánto al día y qué recetas eran tuyas."
- kinds: [practice]
  under: [kitchen-management, restaurant-management, bar-management]
  en:
    - "Tell us about your part in {skill}: for how many covers and staff, and what it did for costs, waste or sales."
  es:
    - "¿De qué te encargabas en {skill}? Indica para cuántos comensales, con qué equipo y cómo se notó en costes, mermas o ventas."
- kinds: [practice]
  under: [table-service, bartending]
  en:
    - "Tell us about your experience with {skill}: in what kind of place, and how many tables or customers you looked after at the peak."
    - "Think of a packed service that involved {skill}. How did you organise yourself, and what did customers say?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de local y cuántas mesas o clientes llevabas en hora punta."
    - "Piensa en un servicio con el local lleno en el que contó tu experiencia en {skill}. ¿Cómo te organizabas y qué decían los clientes?"
- kinds: [practice]
  under: [hotel-operations, hotel-reception, guest-services]
  en:
    - "Tell us about your experience with {skill}: in what class of hotel, with how many rooms, and on which shifts."
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué categoría de hotel, con cuántas habitaciones y en qué turnos."
- kinds: [practice]
  under: [event-planning]
  en:
    - "Describe an event that involved {skill}: how many guests, what budget, and what you solved on the day."
  es:
    - "Describe un evento en el que usaste tu experiencia en {skill}: cuántos asistentes, qué presupuesto y qué resolviste sobre la marcha."
- kinds: [practice]
  under: [travel-services]
  en:
    - "Tell us about your experience with {skill}: for which travellers and destinations, and how many you dealt with in a week."
  es:
    - "Cuéntanos tu experiencia en {skill}: para qué viajeros y destinos, y a cuántos atendías por semana."
- kinds: [knowledge]
  en:
    - "Where did you pick up your knowledge of {skill}, and how have you used it in service?"
  es:
    - "¿Dónde adquiriste tus conocimientos de {skill} y cómo los has aplicado en el servicio?"
- kinds: [tool, equipment]
  en:
    - "Where have you worked with {skill}, for what, and how busy was the place?"
  es:
    - "¿Dónde has trabajado con {skill}, para qué, y cuánto volumen tenía el establecimiento?"
