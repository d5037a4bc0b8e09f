- kinds: [practice]
  en:
    - "Tell us about your experience in {skill}: in what setting, with how many patients, and what you did on your own."
    - "Without identifying anyone, describe a case that involved {skill}. What did you notice, what did you do, and what was the outcome?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué servicio, con cuántos pacientes y qué hacías de forma autónoma."
    - "Sin identificar a nadie, describe un caso en el que usaste tu experiencia en {skill}. ¿Qué observaste, qué hiciste y cómo evolucionó?"
- kinds: [practice]
  under: [nursing, hospital-care, perioperative-care, patient-monitoring]
  en:
    - "Tell us about your experience in {skill}: on which unit, with how many patients a shift, and how ill they were."
    - "Think of a hard shift that involved {skill}. What did you assess, what did you do first, and who did you alert?"
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué unidad, con cuántos pacientes por turno y de qué gravedad."
    - "Piensa en un turno difícil en el que contó tu experiencia en {skill}. ¿Qué valoraste, qué hiciste primero y a quién avisaste?"
- kinds: [practice]
  under: [clinical-procedures, medication-administration, iv-therapy]
  en:
    - "How often has your work involved {skill}, on which unit, and what do you check to keep the patient safe?"
    - "Tell us about your experience with {skill}: with what kind of patient, under which protocol, and whether you have taught it to others."
  es:
    - "¿Cuánta práctica tienes en {skill}, en qué unidad, y qué compruebas por la seguridad del paciente?"
    - "Cuéntanos tu experiencia en {skill}: con qué tipo de pacientes, con qué protocolo y si has enseñado a otras personas."
- kinds: [practice]
  under: [mental-health, rehabilitation]
  en:
    - "Tell us about your work in {skill}: with which groups, what caseload, and how you measured progress."
    - "Without identifying anyone, describe a case that involved {skill}. What were the goals, what did you do, and how far did they get?"
  es:
    - "Háblanos de tu trabajo en {skill}: con qué población, cuántos casos llevabas y cómo medías los avances."
    - "Sin identificar a nadie, describe un caso en el que usaste tu experiencia en {skill}. ¿Qué objetivos había, cómo interviniste y qué se logró?"
- kinds: [practice]
  under: [diagnostic-testing, medical-imaging, clinical-laboratory]
  en:
    - "Tell us about your experience in {skill}: on what equipment, how many tests a day, and how you assured their quality."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué equipos, cuántas pruebas al día y cómo asegurabas su calidad."
- kinds: [practice]
  under: [dentistry]
  en:
    - "Tell us about your experience in {skill}: in what kind of practice, how many cases a week, and whether you led or assisted."
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de clínica, cuántos casos por semana y si los hacías tú o asistías."
- kinds: [practice]
  under: [pharmacy]
  en:
    - "Tell us about your experience in {skill}: in what kind of pharmacy, at what daily volume, and how you prevented errors."
  es:
    - "Cuéntanos tu experiencia en {skill}: en qué tipo de farmacia, con qué volumen diario y cómo evitabas errores."
- kinds: [practice]
  under: [healthcare-management, revenue-cycle-management, medical-office-administration, medical-records]
  en:
    - "Tell us about your work on {skill}: for what kind of provider, at what volume, and what you made quicker or more accurate."
  es:
    - "Háblanos de tu trabajo en {skill}: en qué tipo de centro, con qué volumen y qué lograste agilizar o mejorar."
- kinds: [practice]
  under: [animal-care, veterinary-medicine]
  en:
    - "Tell us about your experience in {skill}: with which species, in what setting, and what you did on your own."
  es:
    - "Cuéntanos tu experiencia en {skill}: con qué especies, en qué tipo de centro y qué hacías de forma autónoma."
- kinds: [knowledge]
  en:
    - "Where have you applied your knowledge of {skill}? Say in what setting, for how long, and what training you have in it."
  es:
    - "¿Dónde has aplicado tus conocimientos de {skill}? Indica en qué servicio, durante cuánto tiempo y qué formación tienes."
- kinds: [tool]
  en:
    - "What did you record or manage in {skill}, in what setting, and for how long?"
  es:
    - "¿Qué registrabas o gestionabas con {skill}, en qué centro o servicio y durante cuánto tiempo?"
- kinds: [equipment]
  en:
    - "Tell us about your work with {skill}: in what setting, how often, and what you check before use."
  es:
    - "Háblanos de tu trabajo con {skill}: en qué servicio, con qué frecuencia y qué compruebas antes de cada uso."
