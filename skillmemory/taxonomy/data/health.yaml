# Patient care
- slug: healthcare
  kind: knowledge
  en: [Healthcare, healthcare industry, healthcare sector, healthcare setting, healthcare experience, healthcare environment]
  es: [Sector sanitario, sanidad, sector salud, ámbito sanitario, entorno sanitario]
  everyday: [Healthcare, sanidad]
- slug: patient-care
  kind: practice
  en: [Patient care, direct patient care, caring for patients, hands-on patient care, bedside care, clinical care, providing patient care, patient care delivery, patient support, patient assistance]
  es: [Atención al paciente, cuidado de pacientes, atención directa al paciente, asistencia a pacientes, atender pacientes, cuidar pacientes, atención de enfermos, cuidado de enfermos, atención asistencial]
  broader: [healthcare]
  implies: [healthcare]
- slug: patient-engagement
  kind: practice
  en: [Patient engagement, engaging patients]
  es: [Participación del paciente]
  broader: [patient-care]
- slug: nursing
  kind: practice
  en: [Nursing, nursing care, nursing practice, clinical nursing, professional nursing, nursing interventions]
  es: [Enfermería, cuidados de enfermería, atención de enfermería, técnicas de enfermería, cuidados enfermeros, intervenciones de enfermería]
  everyday: [Nursing, Enfermería]
  broader: [patient-care]
  implies: [patient-care]
- slug: nursing-assistance
  kind: practice
  en: [Nursing assistance, basic nursing care, basic patient care, assisting nurses, assisting nursing staff]
  es: [Cuidados auxiliares de enfermería, cuidados básicos de enfermería, cuidados básicos del paciente, apoyo al personal de enfermería]
  broader: [patient-care]
  implies: [patient-care]
  related: [personal-care]
- slug: nursing-process
  kind: knowledge
  en: [Nursing process, nursing diagnosis, NANDA, NANDA-I]
  es: [Proceso de atención de enfermería, proceso enfermero, diagnósticos de enfermería, NANDA, NANDA NIC NOC]
  broader: [nursing]
  related: [care-planning]
- slug: carrying-out-physician-orders
  kind: practice
  en: [Carrying out physician orders, implementing physician orders, following physician orders]
  es: [Ejecución de órdenes médicas, cumplimiento de indicaciones médicas]
  broader: [nursing]
- slug: catheter-care
  kind: practice
  en: [Catheter care]
  es: [Cuidado de sondas]
  broader: [nursing]
  related: [urinary-catheterisation]
- slug: skilled-nursing
  kind: practice
  en: [Skilled nursing, skilled nursing care]
  es: [Cuidados de enfermería en centros de media estancia]
  broader: [nursing]
  implies: [nursing]
- slug: community-nursing
  kind: practice
  en: [Community nursing, district nursing]
  es: [Enfermería comunitaria, enfermería familiar y comunitaria]
  broader: [nursing]
  implies: [nursing]
  related: [home-health-care]
- slug: acute-care-nursing
  kind: practice
  en: [Acute care nursing, bedside nursing, hospital nursing]
  es: [Enfermería hospitalaria]
  broader: [nursing]
  implies: [nursing, hospital-care]
- slug: paediatric-nursing
  kind: practice
  en: [Paediatric nursing, pediatric nursing]
  es: [Enfermería pediátrica]
  broader: [nursing]
  implies: [nursing, paediatrics]
- slug: oncology-nursing
  kind: practice
  en: [Oncology nursing]
  es: [Enfermería oncológica]
  broader: [nursing]
  implies: [nursing, oncology]
- slug: geriatric-nursing
  kind: practice
  en: [Geriatric nursing]
  es: [Enfermería geriátrica]
  broader: [nursing]
  implies: [nursing, elderly-care]
- slug: emergency-nursing
  kind: practice
  en: [Emergency nursing]
  es: [Enfermería de urgencias]
  broader: [nursing]
  implies: [nursing, emergency-care]
- slug: school-nursing
  kind: practice
  en: [School nursing]
  es: [Enfermería escolar]
  broader: [nursing]
  implies: [nursing]
- slug: patient-assessment
  kind: practice
  en: [Patient assessment, clinical assessment, assessing patients, patient evaluation, evaluating patients, health assessment, nursing assessments, head-to-toe assessments]
  es: [Valoración del paciente, valoración clínica, evaluación de pacientes, evaluación clínica, valorar pacientes, valoración de enfermería]
  broader: [patient-care]
  implies: [patient-care]
- slug: clinical-judgement
  kind: practice
  en: [Clinical judgement, clinical judgment]
  es: [Juicio clínico, criterio clínico]
  broader: [patient-care]
- slug: vital-signs
  kind: practice
  en: [Taking vital signs, vital signs, vitals, taking vitals, monitoring vital signs, clinical observations, vital signs measurement, measuring vital signs, recording vital signs, checking vital signs, obtaining vital signs]
  es: [Toma de constantes vitales, constantes vitales, signos vitales, toma de constantes, control de constantes, toma de signos vitales, control de signos vitales, medición de signos vitales, medición de constantes vitales, control de constantes vitales, controlar las constantes, tomar las constantes]
  everyday: [vitals]
  broader: [patient-assessment]
- slug: patient-monitoring
  kind: practice
  en: [Patient monitoring, monitoring patients, patient observation, monitoring patient condition]
  es: [Monitorización de pacientes, monitoreo de pacientes, vigilancia del paciente, observación de pacientes]
  broader: [patient-assessment]
  related: [vital-signs]
- slug: triage
  kind: practice
  en: [Patient triage, triage, triaging patients, clinical triage, nurse triage]
  es: [Triaje de pacientes, triaje, triage, clasificación de pacientes]
  everyday: [triage, triaje]
  broader: [patient-assessment]
  related: [emergency-care]
- slug: telephone-triage
  kind: practice
  en: [Telephone triage, phone triage]
  es: [Triaje telefónico]
  broader: [triage]
  implies: [triage]
- slug: medical-history-taking
  kind: practice
  en: [Taking medical histories, history taking, taking patient histories, obtaining medical histories, patient interviewing]
  es: [Anamnesis, entrevista clínica, interrogatorio clínico]
  broader: [patient-assessment]
- slug: physical-examination
  kind: practice
  en: [Performing physical examinations, performing physical exams, conducting physical exams, physical assessment, examining patients, clinical examination]
  es: [Exploración física, exploración clínica, exploración de pacientes]
  broader: [patient-assessment]
  implies: [patient-assessment]
- slug: anthropometry
  kind: practice
  en: [Anthropometry, anthropometric measurements]
  es: [Antropometría, somatometría]
  broader: [patient-assessment]
- slug: functional-assessment
  kind: practice
  en: [Functional assessment]
  es: [Valoración funcional]
  broader: [patient-assessment]
  implies: [patient-assessment]
- slug: geriatric-assessment
  kind: practice
  en: [Geriatric assessment]
  es: [Valoración geriátrica]
  broader: [patient-assessment]
  implies: [patient-assessment]
- slug: care-planning
  kind: practice
  en: [Care planning, care plans, plan of care, developing care plans, individualized care plans, individual support plans, individual service plans, support plans, support planning]
  es: [Planes de cuidados, planificación de cuidados, plan de atención individualizada, plan individual de atención, elaboración de planes de cuidados, PAI]
  everyday: [PAI]
  broader: [care-coordination]
  related: [treatment-planning]
- slug: treatment-planning
  kind: practice
  en: [Treatment planning, treatment plans, developing treatment plans, individualized treatment plans]
  es: [Planes de tratamiento, planificación de tratamientos, plan terapéutico, diseño de tratamientos, programas terapéuticos]
  broader: [patient-care]
  related: [care-planning]
- slug: care-coordination
  kind: practice
  en: [Care coordination, coordinating patient care, coordinating care, patient navigation, case coordination]
  es: [Coordinación asistencial, coordinación de cuidados, coordinación sociosanitaria]
  broader: [healthcare]
  related: [case-management]
- slug: discharge-planning
  kind: practice
  en: [Discharge planning, patient discharge, discharge coordination, hospital discharge]
  es: [Planificación del alta hospitalaria, altas hospitalarias, alta de pacientes, egreso hospitalario]
  broader: [care-coordination]
- slug: patient-education
  kind: practice
  en: [Patient education, educating patients, patient teaching, patient and family education, disease education, family education, patient instruction, patient counseling]
  es: [Educación al paciente, educación sanitaria al paciente, educar a pacientes, educación terapéutica, educación a pacientes y familiares, información al paciente]
  broader: [patient-care]
  related: [health-promotion]
- slug: medication-education
  kind: practice
  en: [Medication education]
  es: [Educación sobre la medicación]
  broader: [patient-education]
  implies: [patient-education]
- slug: patient-advocacy
  kind: practice
  en: [Patient advocacy, advocating for patients]
  es: [Defensa de los derechos del paciente, defensa del paciente]
  broader: [care-coordination]
- slug: bedside-manner
  kind: interpersonal
  en: [Bedside manner, patient communication, communicating with patients, patient rapport]
  es: [Trato con el paciente, comunicación con el paciente, trato humanizado]
  broader: [patient-care]
- slug: person-centred-care
  kind: knowledge
  en: [Person-centred care, person-centered care, patient-centered care, patient-centred care, person-centred approach, person-centered planning]
  es: [Atención centrada en la persona, atención centrada en el paciente, cuidados centrados en la persona]
  broader: [caregiving]
- slug: patient-handling
  kind: practice
  en: [Moving and handling patients, patient handling, patient transfers, lifting patients, repositioning patients, turning patients, moving and handling people, moving and handling, moving and positioning patients]
  es: [Movilización de pacientes, movilizaciones y transferencias, movilización de personas dependientes, movilización de residentes, cambios posturales, movilizaciones]
  everyday: [movilizaciones]
  broader: [nursing-assistance]
  related: [patient-hoists]
- slug: patient-restraint
  kind: practice
  en: [Patient restraint, physical restraint, restraint and seclusion]
  es: [Contención mecánica, sujeciones mecánicas, contención física]
  broader: [patient-safety]
- slug: post-mortem-care
  kind: practice
  en: [Post-mortem care, last offices]
  es: [Cuidados post mortem, amortajamiento]
  broader: [nursing-assistance]
- slug: patient-hoists
  kind: equipment
  en: [Patient hoists, Hoyer lift, patient lifts, mechanical lifts]
  es: [Grúas de traslado de pacientes, grúa geriátrica, grúa de movilización, grúa para pacientes]
  everyday: [mechanical lifts]
  broader: [patient-handling]
- slug: patient-transport
  kind: practice
  en: [Patient portering, transporting patients, escorting patients, patient transport, hospital portering]
  es: [Traslado de pacientes, trasladar pacientes, camillería, funciones de celador]
  broader: [nursing-assistance]
  related: [ambulance-transport]
- slug: patient-preparation
  kind: practice
  en: [Preparing patients, rooming patients, patient preparation, patient prep]
  es: [Preparación del paciente, preparar al paciente]
  broader: [clinical-assisting]
- slug: exam-room-preparation
  kind: practice
  en: [Preparing exam rooms, exam room preparation, preparing treatment rooms, operatory setup]
  es: [Preparación de la consulta, preparación del gabinete, preparación del consultorio]
  broader: [clinical-assisting]
- slug: patient-positioning
  kind: practice
  en: [Patient positioning]
  es: [Posicionamiento del paciente]
  broader: [patient-preparation]
- slug: clinical-assisting
  kind: practice
  en: [Medical assisting, clinical assisting, assisting physicians, assisting with medical procedures, assisting with examinations]
  es: [Asistencia en consulta médica, apoyo en consulta, asistir al médico, apoyo al personal médico]
  broader: [patient-care]
  implies: [patient-care]
- slug: telehealth
  kind: practice
  en: [Telehealth, telemedicine, virtual care, remote consultations]
  es: [Telemedicina, teleconsulta, telesalud, videoconsulta]
  everyday: [Telehealth, telemedicine, virtual care, Telemedicina]
  broader: [patient-care]

# Clinical procedures
- slug: clinical-procedures
  kind: practice
  en: [Clinical procedures, clinical skills, clinical techniques]
  es: [Procedimientos clínicos, habilidades clínicas, técnicas clínicas]
  broader: [patient-care]
- slug: medication-administration
  kind: practice
  en: [Medication administration, administering medication, administering medicines, medicines administration, passing medications, med pass, drug rounds, administer medication]
  es: [Administración de medicación, administración de medicamentos, administrar medicación, administrar medicamentos, administración de fármacos, suministro de medicación, preparación y administración de medicación]
  broader: [clinical-procedures]
  related: [medication-management]
- slug: medication-management
  kind: practice
  en: [Medication management, medicines management, managing medications, medication monitoring]
  es: [Control de la medicación, gestión de la medicación, control de medicamentos, supervisión de la medicación]
  broader: [patient-care]
  related: [medication-administration]
- slug: injections
  kind: practice
  en: [Giving injections, injections, administering injections]
  es: [Administración de inyectables, inyectables, inyecciones, aplicación de inyecciones, inyectología]
  everyday: [injections, inyectables, inyecciones]
  broader: [medication-administration]
  implies: [medication-administration]
- slug: vaccine-administration
  kind: practice
  en: [Administering vaccines, vaccine administration, administering immunizations, administering vaccinations, immunizations]
  es: [Administración de vacunas, vacunación, aplicación de vacunas, vacunatorio]
  everyday: [immunizations, vacunación]
  broader: [medication-administration]
  related: [injections]
- slug: iv-therapy
  kind: practice
  en: [IV therapy, intravenous therapy, infusion therapy, IV infusions, IV medications]
  es: [Terapia intravenosa, sueroterapia, fluidoterapia, medicación intravenosa, medicación endovenosa]
  broader: [medication-administration]
  implies: [medication-administration]
  related: [iv-cannulation]
- slug: central-line-care
  kind: practice
  en: [Central line care, central lines, central venous catheters]
  es: [Catéteres venosos centrales, vías centrales]
  broader: [iv-therapy]
- slug: picc-lines
  kind: practice
  en: [PICC lines, PICC]
  es: [Catéteres PICC]
  broader: [iv-therapy]
  related: [central-line-care]
- slug: blood-transfusions
  kind: practice
  en: [Blood transfusions, blood administration, administering blood products]
  es: [Transfusiones sanguíneas, administración de hemoderivados]
  broader: [iv-therapy]
- slug: infusion-pumps
  kind: equipment
  en: [Infusion pumps, IV pumps]
  es: [Bombas de infusión]
  broader: [iv-therapy]
- slug: vasoactive-infusions
  kind: practice
  en: [Vasoactive infusions, vasoactive drips, titrating drips]
  es: [Drogas vasoactivas, fármacos vasoactivos]
  broader: [iv-therapy]
  implies: [iv-therapy]
- slug: parenteral-nutrition
  kind: practice
  en: [Parenteral nutrition, total parenteral nutrition, TPN]
  es: [Nutrición parenteral]
  broader: [iv-therapy]
- slug: iv-cannulation
  kind: practice
  en: [IV cannulation, cannulation, IV insertion, starting IVs, IV placement]
  es: [Canalización de vías, canalización venosa, canalización de vías periféricas, colocación de vías, venoclisis]
  broader: [clinical-procedures]
  related: [phlebotomy]
- slug: phlebotomy
  kind: practice
  en: [Phlebotomy, venipuncture, venepuncture, blood draws, drawing blood, blood collection, taking bloods]
  es: [Extracción de sangre, extracciones sanguíneas, venopunción, flebotomía, toma de muestras de sangre, punción venosa, extracción de analíticas, extracciones analíticas, extracciones de sangre]
  broader: [specimen-collection]
  implies: [specimen-collection]
- slug: specimen-collection
  kind: practice
  en: [Specimen collection, collecting specimens, collecting patient samples]
  es: [Toma de muestras biológicas, recogida de muestras biológicas, toma de muestras clínicas, toma de muestras]
  broader: [clinical-procedures]
- slug: capillary-puncture
  kind: practice
  en: [Capillary puncture, finger sticks]
  es: [Punción capilar]
  broader: [specimen-collection]
- slug: point-of-care-testing
  kind: practice
  en: [Point-of-care testing, POCT, CLIA-waived testing, bedside testing]
  es: [Pruebas en el punto de atención, pruebas diagnósticas rápidas, POCT]
  broader: [clinical-procedures]
- slug: blood-glucose-monitoring
  kind: practice
  en: [Blood glucose monitoring, blood sugar checks, glucose testing]
  es: [Control de glucemia, glucemia capilar, toma de glucosa, hemoglucotest]
  broader: [point-of-care-testing]
  related: [diabetes-care]
- slug: drug-screen-collection
  kind: practice
  en: [Drug screen collection, drug screening, urine drug screens]
  es: [Pruebas de detección de drogas]
  everyday: [drug screening]
  broader: [point-of-care-testing]
- slug: wound-care
  kind: practice
  en: [Wound care, wound management, dressing changes, wound dressing, tissue viability]
  es: [Cura de heridas, curas, curaciones, cuidado de heridas, realización de curas, tratamiento de heridas]
  everyday: [curas]
  broader: [clinical-procedures]
- slug: negative-pressure-wound-therapy
  kind: practice
  en: [Negative pressure wound therapy, wound vac]
  es: [Terapia de presión negativa]
  broader: [wound-care]
  implies: [wound-care]
- slug: bandaging
  kind: practice
  en: [Bandaging]
  es: [Vendajes]
  broader: [wound-care]
- slug: pressure-ulcer-prevention
  kind: practice
  en: [Pressure ulcer prevention, pressure area care, pressure injury prevention]
  es: [Prevención de úlceras por presión, prevención de escaras, prevención de UPP]
  broader: [nursing-assistance]
  related: [wound-care]
- slug: answering-call-lights
  kind: practice
  en: [Answering call lights, answering call bells]
  es: [Atención a los timbres de los pacientes]
  broader: [nursing-assistance]
- slug: suturing
  kind: practice
  en: [Suturing, sutures]
  es: [Suturas, suturar, técnicas de sutura]
  broader: [clinical-procedures]
  related: [wound-care]
- slug: urinary-catheterisation
  kind: practice
  en: [Urinary catheterisation, urinary catheterization, Foley catheter insertion, bladder catheterization, urinary catheters, Foley catheters, inserting urinary catheters]
  es: [Sondaje vesical, colocación de sonda vesical, cateterismo vesical, sondaje urinario, sondas vesicales]
  broader: [clinical-procedures]
  implies: [catheters-and-tubes]
- slug: catheters-and-tubes
  kind: practice
  en: [Inserting catheters and tubes]
  es: [Sondajes, colocación de sondas, realización de sondajes]
  broader: [clinical-procedures]
  related: [urinary-catheterisation, nasogastric-tubes]
- slug: tube-feeding
  kind: practice
  en: [Tube feeding, enteral feeding, PEG feeding, enteral nutrition, G-tube feeding]
  es: [Nutrición enteral, alimentación por sonda, alimentación enteral]
  broader: [clinical-procedures]
- slug: stoma-care
  kind: practice
  en: [Stoma care, ostomy care]
  es: [Cuidado de ostomías, cuidado de estomas, estomaterapia]
  broader: [clinical-procedures]
  related: [wound-care]
- slug: bowel-care
  kind: practice
  en: [Bowel care, bowel management, administering enemas]
  es: [Administración de enemas, enemas]
  broader: [clinical-procedures]
- slug: emergency-resuscitation
  kind: practice
  en: [Responding to medical emergencies, code blue response, medical emergency response]
  es: [Actuación ante urgencias vitales, atención a la parada cardiorrespiratoria]
  broader: [clinical-procedures]
  related: [cpr]
- slug: splinting
  kind: practice
  en: [Splinting]
  es: [Férulas, colocación de férulas, inmovilizaciones]
  everyday: [Férulas, inmovilizaciones]
  broader: [clinical-procedures]
- slug: chest-drains
  kind: practice
  en: [Chest drains, chest tubes]
  es: [Drenajes torácicos]
  broader: [clinical-procedures]
- slug: nasogastric-tubes
  kind: practice
  en: [Nasogastric tubes, NG tubes]
  es: [Sondaje nasogástrico, sonda nasogástrica]
  broader: [clinical-procedures]
  related: [tube-feeding]
  implies: [catheters-and-tubes]
- slug: ecg
  kind: practice
  en: [ECG, EKG, electrocardiograms, electrocardiography, 12-lead ECG, EKG tracings, performing EKGs]
  es: [Electrocardiogramas, ECG, electrocardiografía, electros]
  everyday: [electros]
  broader: [diagnostic-testing]
  related: [cardiac-monitoring]
- slug: ecg-interpretation
  kind: practice
  en: [ECG interpretation, EKG interpretation]
  es: [Interpretación de electrocardiogramas]
  broader: [ecg]
- slug: cardiac-monitoring
  kind: practice
  en: [Cardiac monitoring, cardiac telemetry, telemetry, telemetry monitoring]
  es: [Monitorización cardiaca, monitoreo cardiaco, telemetría cardiaca]
  everyday: [telemetry]
  broader: [patient-monitoring]
  implies: [patient-monitoring]
  related: [ecg]
- slug: fluid-balance-monitoring
  kind: practice
  en: [Fluid balance monitoring, intake and output]
  es: [Balance hídrico, control de líquidos]
  broader: [patient-monitoring]
- slug: haemodynamic-monitoring
  kind: practice
  en: [Haemodynamic monitoring, hemodynamic monitoring]
  es: [Monitorización hemodinámica]
  broader: [patient-monitoring]
  implies: [patient-monitoring]
- slug: respiratory-therapy
  kind: practice
  en: [Respiratory therapy, respiratory care]
  es: [Terapia respiratoria, cuidados respiratorios, inhaloterapia]
  broader: [patient-care]
  implies: [patient-care]
- slug: mechanical-ventilation
  kind: practice
  en: [Ventilator management, mechanical ventilation, ventilator care, ventilated patients]
  es: [Ventilación mecánica asistida, ventilación mecánica, manejo de respiradores, soporte ventilatorio]
  everyday: [mechanical ventilation, ventilación mecánica]
  broader: [respiratory-therapy]
- slug: non-invasive-ventilation
  kind: practice
  en: [Non-invasive ventilation, BiPAP, CPAP]
  es: [Ventilación mecánica no invasiva, ventilación no invasiva, VMNI]
  broader: [respiratory-therapy]
- slug: oxygen-therapy
  kind: practice
  en: [Oxygen therapy, oxygen administration, administering oxygen]
  es: [Oxigenoterapia, administración de oxígeno]
  broader: [respiratory-therapy]
- slug: airway-management
  kind: practice
  en: [Airway management, advanced airway management]
  es: [Manejo de la vía aérea, control de la vía aérea]
  broader: [respiratory-therapy]
- slug: airway-suctioning
  kind: practice
  en: [Airway suctioning, suctioning]
  es: [Aspiración de secreciones]
  broader: [airway-management]
- slug: intubation
  kind: practice
  en: [Intubation, endotracheal intubation]
  es: [Intubación]
  broader: [airway-management]
  implies: [airway-management]
- slug: tracheostomy-care
  kind: practice
  en: [Tracheostomy care, trach care]
  es: [Cuidados de traqueostomía, manejo de traqueostomías]
  broader: [respiratory-therapy]
- slug: nebuliser-treatments
  kind: practice
  en: [Nebuliser treatments, nebulizer treatments, aerosol therapy]
  es: [Nebulizaciones, aerosolterapia]
  broader: [respiratory-therapy]
- slug: pain-management
  kind: practice
  en: [Pain management, pain control]
  es: [Manejo del dolor, tratamiento del dolor, control del dolor]
  broader: [patient-care]
  related: [palliative-care]
- slug: chemotherapy
  kind: practice
  en: [Chemotherapy administration, chemotherapy, administering chemotherapy]
  es: [Administración de quimioterapia, quimioterapia, administración de citostáticos]
  broader: [oncology]
  implies: [oncology]
- slug: dialysis
  kind: practice
  en: [Dialysis, renal dialysis, kidney dialysis]
  es: [Diálisis, terapia de reemplazo renal]
  broader: [patient-care]
  implies: [patient-care]
  related: [nephrology]
- slug: peritoneal-dialysis
  kind: practice
  en: [Peritoneal dialysis]
  es: [Diálisis peritoneal]
  broader: [dialysis]
  implies: [dialysis]
- slug: continuous-renal-replacement
  kind: practice
  en: [Continuous renal replacement therapy, CRRT]
  es: [Técnicas continuas de reemplazo renal, hemofiltración]
  broader: [dialysis]
- slug: haemodialysis
  kind: practice
  en: [Haemodialysis, hemodialysis]
  es: [Hemodiálisis]
  broader: [dialysis]
  implies: [dialysis]

# Safety and quality of care
- slug: patient-safety
  kind: knowledge
  en: [Patient safety, clinical safety]
  es: [Seguridad del paciente, seguridad clínica]
  broader: [healthcare]
- slug: infection-control
  kind: practice
  en: [Infection control, infection prevention, infection prevention and control, standard precautions, universal precautions]
  es: [Control de infecciones, prevención de infecciones, precauciones estándar, precauciones universales]
  broader: [patient-safety]
- slug: aseptic-technique
  kind: practice
  en: [Aseptic technique, sterile technique, asepsis]
  es: [Técnica aséptica, asepsia, asepsia y antisepsia, técnica estéril]
  broader: [infection-control]
- slug: instrument-sterilisation
  kind: practice
  en: [Instrument sterilisation, instrument sterilization, sterilizing instruments, sterile processing, sterilization, sterilisation, instrument decontamination]
  es: [Esterilización de instrumental, esterilización, esterilización de material, esterilizar instrumental, central de esterilización]
  everyday: [sterilization, sterilisation, esterilización]
  broader: [infection-control]
- slug: autoclaves
  kind: equipment
  en: [Autoclaves]
  es: [Autoclave]
  broader: [instrument-sterilisation]
- slug: clinical-waste-handling
  kind: practice
  en: [Clinical waste handling, medical waste disposal, biohazard waste disposal, clinical waste]
  es: [Gestión de residuos sanitarios, residuos biosanitarios, residuos patogénicos, RPBI]
  broader: [infection-control]
- slug: isolation-precautions
  kind: practice
  en: [Isolation precautions, transmission-based precautions]
  es: [Medidas de aislamiento]
  broader: [infection-control]
- slug: bloodborne-pathogens
  kind: knowledge
  en: [Bloodborne pathogens]
  es: [Patógenos de transmisión sanguínea]
  everyday: [Bloodborne pathogens]
  broader: [infection-control]
- slug: fall-prevention
  kind: practice
  en: [Patient fall prevention, falls risk assessment, falls prevention]
  es: [Prevención de caídas en pacientes, prevención de caídas, valoración del riesgo de caídas]
  everyday: [falls prevention, prevención de caídas]
  broader: [patient-safety]
- slug: clinical-handover
  kind: practice
  en: [Clinical handover, nursing handover, patient handoff, bedside shift report]
  es: [Pase de guardia, relevo de enfermería]
  broader: [patient-safety]
- slug: medication-safety
  kind: knowledge
  en: [Medication safety]
  es: [Uso seguro de medicamentos]
  broader: [patient-safety]
- slug: sbar
  kind: knowledge
  en: [SBAR]
  es: [SBAR]
  broader: [clinical-handover]
- slug: clinical-governance
  kind: practice
  en: [Clinical governance, clinical quality improvement, healthcare quality, clinical quality]
  es: [Calidad asistencial, gestión de la calidad asistencial, calidad en salud]
  broader: [healthcare-management]
  related: [patient-safety]
- slug: evidence-based-practice
  kind: knowledge
  en: [Evidence-based practice, evidence-based medicine, evidence-based care]
  es: [Práctica basada en la evidencia, medicina basada en la evidencia]
  broader: [healthcare]
- slug: joint-commission-standards
  kind: knowledge
  en: [Joint Commission standards, Joint Commission, JCAHO, TJC]
  es: [Estándares de la Joint Commission, Joint Commission]
  broader: [clinical-governance]
- slug: cqc-standards
  kind: knowledge
  en: [CQC standards, CQC, Care Quality Commission, CQC regulations]
  es: [Normas de la CQC]
  broader: [clinical-governance]
- slug: clinical-audit
  kind: practice
  en: [Clinical audit, medical auditing]
  es: [Auditoría médica, auditoría clínica]
  broader: [clinical-governance]
- slug: clinical-protocols
  kind: knowledge
  en: [Clinical protocols, clinical guidelines]
  es: [Protocolos clínicos, guías de práctica clínica, protocolos asistenciales]
  broader: [clinical-governance]
- slug: clinical-supervision
  kind: practice
  en: [Clinical supervision, supervising clinicians, supervising clinical staff]
  es: [Supervisión clínica, supervisión de personal asistencial]
  broader: [healthcare-management]
  related: [precepting]
- slug: precepting
  kind: practice
  en: [Precepting, preceptorship, clinical teaching, clinical instruction, mentoring student nurses, supervising nursing students]
  es: [Tutoría de prácticas clínicas, docencia clínica, tutorización de residentes, tutorización de estudiantes de enfermería]
  broader: [healthcare-management]
- slug: multidisciplinary-care
  kind: practice
  en: [Multidisciplinary care, interdisciplinary care, team-based care, interdisciplinary care team, multidisciplinary care team]
  es: [Atención multidisciplinar, atención interdisciplinar, abordaje multidisciplinar del paciente]
  broader: [care-coordination]
- slug: hipaa
  kind: knowledge
  en: [HIPAA, HIPAA compliance, HIPAA regulations, Health Insurance Portability and Accountability Act, HIPAA privacy, HIPAA privacy and security]
  es: [HIPAA]
  broader: [patient-confidentiality]
- slug: healthcare-regulations
  kind: knowledge
  en: [Healthcare regulations, healthcare compliance, healthcare law, health law]
  es: [Normativa sanitaria, derecho sanitario]
  broader: [regulatory-compliance]
- slug: emtala
  kind: knowledge
  en: [EMTALA]
  es: [EMTALA]
  broader: [healthcare-regulations]
- slug: clia
  kind: knowledge
  en: [CLIA]
  es: [CLIA]
  broader: [healthcare-regulations]
- slug: mental-capacity-act
  kind: knowledge
  en: [Mental Capacity Act]
  es: [Mental Capacity Act]
  broader: [healthcare-regulations]
- slug: mental-health-act
  kind: knowledge
  en: [Mental Health Act]
  es: [Mental Health Act]
  broader: [healthcare-regulations]
- slug: deprivation-of-liberty-safeguards
  kind: knowledge
  en: [Deprivation of Liberty Safeguards, DoLS]
  es: [Deprivation of Liberty Safeguards]
  broader: [healthcare-regulations]
- slug: cms-regulations
  kind: knowledge
  en: [CMS regulations, CMS guidelines]
  es: [Normativa de los CMS]
  broader: [healthcare-regulations]
  related: [medicare-and-medicaid]
- slug: patient-confidentiality
  kind: knowledge
  en: [Patient confidentiality, patient privacy, medical confidentiality]
  es: [Confidencialidad del paciente, secreto médico, confidencialidad de datos clínicos]
  broader: [healthcare]
- slug: medical-equipment
  kind: equipment
  en: [Medical equipment, operating medical equipment, clinical equipment]
  es: [Equipos médicos, equipamiento médico, aparataje médico, aparataje sanitario]
  broader: [healthcare]
- slug: durable-medical-equipment
  kind: equipment
  en: [Durable medical equipment, DME]
  es: [Equipo médico duradero]
  broader: [medical-equipment]
- slug: medical-supplies-management
  kind: practice
  en: [Restocking medical supplies, stocking medical supplies, ordering medical supplies, stocking exam rooms]
  es: [Reposición de material sanitario, control de material sanitario, gestión de insumos médicos]
  broader: [clinical-assisting]

# Care settings
- slug: hospital-care
  kind: practice
  en: [Hospital care, inpatient care, acute care, hospital experience, hospital setting, acute care setting]
  es: [Atención hospitalaria, hospitalización, ámbito hospitalario, experiencia hospitalaria, planta de hospitalización, internación]
  everyday: [hospitalización, internación]
  broader: [patient-care]
  implies: [healthcare]
- slug: outpatient-care
  kind: practice
  en: [Outpatient care, ambulatory care, outpatient setting, outpatient clinic]
  es: [Atención ambulatoria, consultas externas, consultorios externos]
  broader: [patient-care]
  implies: [healthcare]
- slug: primary-care
  kind: practice
  en: [Primary care, primary health care]
  es: [Atención primaria, atención primaria de salud, primer nivel de atención]
  everyday: [Primary care]
  broader: [patient-care]
  implies: [healthcare]
  related: [family-medicine]
- slug: emergency-care
  kind: practice
  en: [Emergency care, emergency department, emergency room, emergency medicine, accident and emergency]
  es: [Urgencias, atención de urgencias, urgencias y emergencias, servicio de urgencias, medicina de urgencias, emergentología]
  everyday: [emergency room, Urgencias]
  broader: [hospital-care]
  implies: [patient-care]
  related: [critical-care]
- slug: trauma-care
  kind: practice
  en: [Trauma care]
  es: [Atención al politraumatizado]
  broader: [emergency-care]
- slug: urgent-care
  kind: practice
  en: [Urgent care]
  es: [Atención de urgencias leves]
  everyday: [Urgent care]
  broader: [outpatient-care]
  related: [emergency-care]
- slug: critical-care
  kind: practice
  en: [Intensive care, critical care, ICU, intensive care unit]
  es: [Cuidados intensivos, UCI, cuidados críticos, terapia intensiva, paciente crítico, unidad de cuidados intensivos, medicina intensiva]
  broader: [hospital-care]
  implies: [hospital-care, patient-care]
- slug: ecmo
  kind: practice
  en: [ECMO, extracorporeal membrane oxygenation]
  es: [ECMO, oxigenación por membrana extracorpórea]
  broader: [critical-care]
  implies: [critical-care]
- slug: medical-surgical-nursing
  kind: practice
  en: [Medical-surgical nursing, med-surg, medical-surgical]
  es: [Enfermería médico-quirúrgica, cuidados médico-quirúrgicos]
  broader: [hospital-care]
  implies: [hospital-care, nursing]
- slug: perioperative-care
  kind: practice
  en: [Perioperative care, operating room, operating theatre, perioperative]
  es: [Quirófano, cuidados perioperatorios, bloque quirúrgico, área quirúrgica, pabellón quirúrgico]
  everyday: [perioperative]
  broader: [hospital-care]
  implies: [patient-care]
- slug: subacute-care
  kind: practice
  en: [Subacute care, post-acute care]
  es: [Cuidados subagudos]
  broader: [hospital-care]
- slug: progressive-care
  kind: practice
  en: [Progressive care, step-down unit, intermediate care]
  es: [Cuidados intermedios, semicríticos]
  broader: [hospital-care]
  related: [critical-care]
- slug: surgical-instrumentation
  kind: practice
  en: [Surgical instrumentation, surgical technology, scrubbing in, scrub nursing]
  es: [Instrumentación quirúrgica, instrumentación en quirófano, arsenalería]
  broader: [perioperative-care]
  implies: [perioperative-care]
- slug: surgical-circulating
  kind: practice
  en: [Circulating in the operating room, circulating duties]
  es: [Funciones de circulante en quirófano]
  broader: [perioperative-care]
  implies: [perioperative-care]
- slug: post-anaesthesia-care
  kind: practice
  en: [Post-anaesthesia care, post-anesthesia care, PACU, recovery room]
  es: [Recuperación postanestésica, URPA, reanimación postquirúrgica]
  broader: [perioperative-care]
- slug: neonatal-care
  kind: practice
  en: [Neonatal care, neonatology]
  es: [Neonatología, cuidados neonatales, atención neonatal]
  broader: [paediatrics]
  implies: [patient-care]
- slug: neonatal-intensive-care
  kind: practice
  en: [Neonatal intensive care, NICU, neonatal ICU]
  es: [UCI neonatal, UCIN, cuidados intensivos neonatales]
  broader: [neonatal-care, critical-care]
  implies: [neonatal-care, critical-care]
- slug: midwifery
  kind: practice
  en: [Midwifery, labor and delivery, labour ward, intrapartum care]
  es: [Atención al parto, asistencia al parto, paritorio, sala de partos, partería]
  broader: [obstetrics-and-gynaecology]
  implies: [patient-care]
- slug: palliative-care
  kind: practice
  en: [Palliative care, end-of-life care, hospice care, hospice]
  es: [Cuidados paliativos, cuidados al final de la vida, atención paliativa]
  everyday: [hospice]
  broader: [patient-care]
  related: [pain-management]
- slug: home-health-care
  kind: practice
  en: [Home health care, home health, home nursing]
  es: [Atención sanitaria a domicilio, enfermería a domicilio, hospitalización a domicilio, internación domiciliaria]
  broader: [patient-care]
  implies: [patient-care]
  related: [home-care]
- slug: chronic-disease-management
  kind: practice
  en: [Chronic disease management, chronic care management, long-term conditions management, disease management, chronic care]
  es: [Atención al paciente crónico, seguimiento de pacientes crónicos, manejo de enfermedades crónicas]
  broader: [primary-care]
- slug: diabetes-care
  kind: practice
  en: [Diabetes care, diabetes management]
  es: [Atención al paciente diabético, manejo de la diabetes, diabetología]
  broader: [chronic-disease-management]
- slug: epilepsy-care
  kind: knowledge
  en: [Epilepsy care, seizure management]
  es: [Atención a la epilepsia]
  broader: [chronic-disease-management]
- slug: public-health
  kind: knowledge
  en: [Public health, community health, population health]
  es: [Salud pública, salud comunitaria, salud poblacional]
  everyday: [Public health]
  broader: [healthcare]
- slug: health-promotion
  kind: practice
  en: [Health promotion, health education]
  es: [Promoción de la salud, educación para la salud, educación sanitaria]
  broader: [public-health]
  related: [patient-education]
- slug: health-coaching
  kind: practice
  en: [Health coaching, wellness coaching]
  es: [Coaching de salud]
  everyday: [Health coaching, wellness coaching]
  broader: [health-promotion]
- slug: preventive-care
  kind: practice
  en: [Preventive care, preventive medicine]
  es: [Medicina preventiva]
  everyday: [Preventive care]
  broader: [healthcare]
- slug: occupational-medicine
  kind: practice
  en: [Occupational medicine, occupational health, employee health surveillance]
  es: [Medicina del trabajo, medicina laboral, vigilancia de la salud, medicina ocupacional]
  everyday: [occupational health]
  broader: [medicine]
  implies: [medicine]
- slug: occupational-health-nursing
  kind: practice
  en: [Occupational health nursing]
  es: [Enfermería del trabajo, enfermería de empresa, enfermería ocupacional]
  broader: [occupational-medicine]
  implies: [nursing]
- slug: occupational-medical-examinations
  kind: practice
  en: [Occupational medical examinations, pre-employment physicals]
  es: [Reconocimientos médicos, exámenes médicos ocupacionales]
  everyday: [Reconocimientos médicos]
  broader: [occupational-medicine]
- slug: epidemiology
  kind: knowledge
  en: [Epidemiology]
  es: [Epidemiología]
  broader: [public-health]

# Medicine
- slug: medicine
  kind: knowledge
  en: [Medicine, clinical medicine, practising medicine]
  es: [Medicina, medicina clínica, práctica médica]
  everyday: [Medicine, Medicina]
  broader: [healthcare]
- slug: medical-diagnosis
  kind: practice
  en: [Clinical diagnosis, medical diagnosis, diagnosing patients, differential diagnosis]
  es: [Diagnóstico clínico, diagnóstico médico, diagnóstico diferencial, diagnosticar pacientes]
  broader: [medicine]
- slug: prescribing
  kind: practice
  en: [Prescribing, prescribing medication, writing prescriptions]
  es: [Prescripción de medicamentos, prescripción médica, prescribir tratamientos, recetar medicamentos]
  everyday: [prescripción médica]
  broader: [medicine]
  related: [pharmacology]
- slug: medical-terminology
  kind: knowledge
  en: [Medical terminology, medical vocabulary, clinical terminology]
  es: [Terminología médica, terminología sanitaria, terminología clínica, vocabulario médico]
  broader: [healthcare]
- slug: anatomy-and-physiology
  kind: knowledge
  en: [Anatomy and physiology, human anatomy, anatomy]
  es: [Anatomía y fisiología, anatomía humana, anatomía, anatomofisiología]
  everyday: [anatomy, anatomía]
  broader: [medicine]
- slug: family-medicine
  kind: knowledge
  en: [Family medicine, family practice, general practice, general medicine]
  es: [Medicina de familia, medicina familiar y comunitaria, medicina familiar, medicina general]
  everyday: [general practice]
  broader: [medicine]
  related: [primary-care]
  implies: [medicine]
- slug: internal-medicine
  kind: knowledge
  en: [Internal medicine]
  es: [Medicina interna]
  broader: [medicine]
  implies: [medicine]
- slug: paediatrics
  kind: knowledge
  en: [Paediatrics, pediatrics, pediatric care, paediatric care, pediatric patients]
  es: [Pediatría, atención pediátrica, paciente pediátrico]
  broader: [medicine]
- slug: geriatrics
  kind: knowledge
  en: [Geriatrics, geriatric medicine, geriatric patients]
  es: [Geriatría, medicina geriátrica, paciente geriátrico]
  broader: [medicine]
  related: [elderly-care]
- slug: obstetrics-and-gynaecology
  kind: knowledge
  en: [Obstetrics and gynaecology, obstetrics and gynecology, OB/GYN]
  es: [Ginecología y obstetricia, ginecoobstetricia, tocoginecología, obstetricia y ginecología]
  broader: [medicine]
- slug: antenatal-care
  kind: practice
  en: [Antenatal care, prenatal care]
  es: [Control del embarazo, control prenatal, atención prenatal]
  everyday: [prenatal care]
  broader: [obstetrics-and-gynaecology]
- slug: cervical-screening
  kind: practice
  en: [Cervical screening, Pap smears, smear tests]
  es: [Toma de citologías, Papanicolaou, cribado de cérvix]
  broader: [womens-health]
- slug: postpartum-care
  kind: practice
  en: [Postpartum care, postnatal care, mother-baby care]
  es: [Cuidados posparto, atención al puerperio]
  broader: [obstetrics-and-gynaecology]
- slug: fetal-monitoring
  kind: practice
  en: [Fetal monitoring, foetal monitoring]
  es: [Monitorización fetal]
  broader: [obstetrics-and-gynaecology]
- slug: lactation-support
  kind: practice
  en: [Lactation support, breastfeeding support]
  es: [Asesoría de lactancia, lactancia materna]
  everyday: [Lactation support, breastfeeding support]
  broader: [obstetrics-and-gynaecology]
- slug: assisted-reproduction
  kind: knowledge
  en: [Assisted reproduction, IVF, fertility treatment]
  es: [Reproducción asistida]
  everyday: [IVF, fertility treatment]
  broader: [obstetrics-and-gynaecology]
- slug: cardiology
  kind: knowledge
  en: [Cardiology, cardiac care, cardiovascular care]
  es: [Cardiología, cuidados cardiológicos]
  broader: [internal-medicine]
- slug: cardiac-catheterisation
  kind: practice
  en: [Cardiac catheterisation, cath lab, cardiac catheterization]
  es: [Cateterismo cardíaco, hemodinámica]
  broader: [cardiology]
- slug: oncology
  kind: knowledge
  en: [Oncology, cancer care]
  es: [Oncología, paciente oncológico, atención oncológica]
  broader: [internal-medicine]
- slug: neurology
  kind: knowledge
  en: [Neurology]
  es: [Neurología]
  broader: [internal-medicine]
- slug: brain-injury
  kind: knowledge
  en: [Brain injury, acquired brain injury, traumatic brain injury]
  es: [Daño cerebral, daño cerebral adquirido]
  broader: [neurology]
- slug: stroke-care
  kind: practice
  en: [Stroke care]
  es: [Atención al ictus]
  broader: [neurology]
- slug: nephrology
  kind: knowledge
  en: [Nephrology, renal medicine]
  es: [Nefrología]
  broader: [internal-medicine]
- slug: pulmonology
  kind: knowledge
  en: [Pulmonology, respiratory medicine, pulmonary medicine]
  es: [Neumología, neumonología]
  broader: [internal-medicine]
- slug: gastroenterology
  kind: knowledge
  en: [Gastroenterology]
  es: [Gastroenterología]
  broader: [internal-medicine]
- slug: endocrinology
  kind: knowledge
  en: [Endocrinology]
  es: [Endocrinología]
  broader: [internal-medicine]
- slug: infectious-diseases
  kind: knowledge
  en: [Infectious diseases]
  es: [Enfermedades infecciosas, infectología]
  everyday: [Infectious diseases]
  broader: [internal-medicine]
- slug: rheumatology
  kind: knowledge
  en: [Rheumatology]
  es: [Reumatología]
  broader: [internal-medicine]
- slug: dermatology
  kind: knowledge
  en: [Dermatology]
  es: [Dermatología]
  broader: [medicine]
- slug: psychiatry
  kind: knowledge
  en: [Psychiatry, psychiatric medicine]
  es: [Psiquiatría]
  broader: [mental-health]
  implies: [mental-health]
- slug: psychiatric-evaluations
  kind: practice
  en: [Psychiatric evaluations, psychiatric assessments]
  es: [Evaluación psiquiátrica]
  broader: [psychiatry]
- slug: surgery
  kind: practice
  en: [Surgery, surgical procedures, performing surgery]
  es: [Cirugía, intervenciones quirúrgicas, procedimientos quirúrgicos]
  everyday: [Surgery, Cirugía]
  broader: [medicine]
  related: [perioperative-care]
- slug: orthopaedics
  kind: knowledge
  en: [Orthopaedics, orthopedics, trauma and orthopaedics]
  es: [Traumatología, traumatología y ortopedia, cirugía ortopédica]
  broader: [surgery]
- slug: urology
  kind: knowledge
  en: [Urology]
  es: [Urología]
  broader: [surgery]
- slug: ophthalmology
  kind: knowledge
  en: [Ophthalmology]
  es: [Oftalmología]
  broader: [surgery]
  related: [optometry]
- slug: optical-coherence-tomography
  kind: practice
  en: [Optical coherence tomography]
  es: [Tomografía de coherencia óptica]
  broader: [ophthalmology]
- slug: minor-surgery
  kind: practice
  en: [Minor surgery, minor procedures]
  es: [Cirugía menor]
  broader: [surgery]
- slug: anaesthesia
  kind: practice
  en: [Anaesthesia, anesthesia, anesthesiology, anaesthetics]
  es: [Anestesia, anestesiología, anestesiología y reanimación]
  broader: [perioperative-care]
- slug: preoperative-care
  kind: practice
  en: [Preoperative care, pre-op]
  es: [Cuidados preoperatorios]
  broader: [perioperative-care]
- slug: postoperative-care
  kind: practice
  en: [Postoperative care, post-op care]
  es: [Cuidados postoperatorios]
  broader: [perioperative-care]
  related: [post-anaesthesia-care]
- slug: conscious-sedation
  kind: practice
  en: [Conscious sedation, moderate sedation, procedural sedation]
  es: [Sedación consciente]
  broader: [anaesthesia]
- slug: local-anaesthesia
  kind: practice
  en: [Local anaesthesia, local anesthesia, local anesthetics]
  es: [Anestesia local]
  broader: [anaesthesia]
- slug: anaesthesia-monitoring
  kind: practice
  en: [Anaesthesia monitoring, anesthesia monitoring]
  es: [Monitorización anestésica]
  broader: [anaesthesia]
- slug: aesthetic-medicine
  kind: practice
  en: [Aesthetic medicine, medical aesthetics, cosmetic medicine]
  es: [Medicina estética, tratamientos médico-estéticos]
  broader: [medicine]
  related: [beauty-therapy]
  implies: [medicine]
- slug: botulinum-toxin-injections
  kind: practice
  en: [Botulinum toxin injections, Botox]
  es: [Toxina botulínica, neuromoduladores]
  broader: [aesthetic-medicine]
  implies: [aesthetic-medicine]
- slug: dermal-fillers
  kind: practice
  en: [Dermal fillers]
  es: [Rellenos dérmicos]
  broader: [aesthetic-medicine]
  implies: [aesthetic-medicine]
- slug: womens-health
  kind: knowledge
  en: [Women's health]
  es: [Salud de la mujer]
  everyday: [Women's health]
  broader: [medicine]
  related: [obstetrics-and-gynaecology]
- slug: haematology
  kind: knowledge
  en: [Haematology, hematology]
  es: [Hematología]
  broader: [medicine]
- slug: otolaryngology
  kind: knowledge
  en: [Otolaryngology, ENT]
  es: [Otorrinolaringología]
  everyday: [ENT]
  broader: [medicine]
- slug: functional-medicine
  kind: knowledge
  en: [Functional medicine]
  es: [Medicina funcional]
  broader: [medicine]
- slug: sports-medicine
  kind: knowledge
  en: [Sports medicine]
  es: [Medicina deportiva]
  broader: [medicine]

# Imaging, testing, sight and hearing
- slug: diagnostic-testing
  kind: practice
  en: [Diagnostic testing, diagnostic procedures]
  es: [Pruebas diagnósticas, estudios diagnósticos]
  broader: [healthcare]
- slug: medical-imaging
  kind: practice
  en: [Medical imaging, diagnostic imaging, radiology]
  es: [Diagnóstico por imagen, radiología, radiodiagnóstico, imagenología, imagen para el diagnóstico]
  broader: [diagnostic-testing]
- slug: radiography
  kind: practice
  en: [Radiography, X-rays, taking X-rays, X-ray imaging, radiographs]
  es: [Radiografías, rayos X, radiología convencional, toma de radiografías]
  everyday: [X-rays, rayos X]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: ct-scanning
  kind: practice
  en: [CT scanning, computed tomography, CT scans, CT imaging]
  es: [Tomografía computarizada, TAC, tomografía computada, tomografía axial computarizada]
  everyday: [TAC]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: mri
  kind: practice
  en: [MRI, magnetic resonance imaging, MRI scanning]
  es: [Resonancia magnética]
  everyday: [MRI]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: sonography
  kind: practice
  en: [Sonography, ultrasound, diagnostic ultrasound, ultrasonography]
  es: [Ecografía, ultrasonografía, ultrasonido diagnóstico, estudios ecográficos]
  everyday: [ultrasound]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: echocardiography
  kind: practice
  en: [Echocardiography, echocardiograms]
  es: [Ecocardiografía]
  broader: [sonography]
  implies: [sonography]
  related: [cardiology]
- slug: mammography
  kind: practice
  en: [Mammography, mammograms]
  es: [Mamografía, mastografía]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: bone-densitometry
  kind: practice
  en: [Bone densitometry, DEXA scans]
  es: [Densitometría ósea, densitometrías]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: radiotherapy
  kind: practice
  en: [Radiotherapy, radiation therapy]
  es: [Radioterapia]
  broader: [oncology]
- slug: radiation-protection
  kind: knowledge
  en: [Radiation protection, radiation safety]
  es: [Protección radiológica, radioprotección, seguridad radiológica]
  broader: [medical-imaging]
- slug: fluoroscopy
  kind: practice
  en: [Fluoroscopy]
  es: [Fluoroscopia]
  broader: [medical-imaging]
  implies: [medical-imaging]
- slug: nuclear-medicine
  kind: practice
  en: [Nuclear medicine]
  es: [Medicina nuclear]
  broader: [medical-imaging]
- slug: contrast-administration
  kind: practice
  en: [Contrast administration, contrast media]
  es: [Administración de contraste, medios de contraste]
  broader: [medical-imaging]
- slug: pacs
  kind: tool
  en: [PACS, picture archiving and communication system, RIS/PACS]
  es: [PACS, RIS/PACS]
  broader: [healthcare-software]
- slug: endoscopy
  kind: practice
  en: [Endoscopy, endoscopic procedures]
  es: [Endoscopia, procedimientos endoscópicos]
  broader: [diagnostic-testing]
- slug: spirometry
  kind: practice
  en: [Spirometry, pulmonary function testing, lung function tests]
  es: [Espirometría, pruebas de función pulmonar]
  broader: [diagnostic-testing]
- slug: optometry
  kind: practice
  en: [Optometry, eye examinations, eye exams, sight testing]
  es: [Optometría, graduación de la vista, examen visual, examen optométrico]
  everyday: [eye exams]
  broader: [patient-care]
- slug: optical-dispensing
  kind: practice
  en: [Optical dispensing, opticianry, fitting eyeglasses, spectacle dispensing]
  es: [Dispensación óptica, montaje de gafas, adaptación de gafas, taller de óptica]
  broader: [optometry]
- slug: contact-lens-fitting
  kind: practice
  en: [Contact lens fitting, fitting contact lenses]
  es: [Contactología, adaptación de lentes de contacto, adaptación de lentillas]
  broader: [optometry]
- slug: vision-therapy
  kind: practice
  en: [Vision therapy]
  es: [Terapia visual]
  broader: [optometry]
- slug: visual-acuity-testing
  kind: practice
  en: [Visual acuity testing, visual acuity, vision screening]
  es: [Medición de la agudeza visual, agudeza visual]
  everyday: [visual acuity, agudeza visual]
  broader: [diagnostic-testing]
- slug: tonometry
  kind: practice
  en: [Tonometry, measuring intraocular pressure]
  es: [Tonometría, toma de presión intraocular]
  broader: [diagnostic-testing]
- slug: visual-field-testing
  kind: practice
  en: [Visual field testing]
  es: [Campimetría]
  broader: [optometry]
- slug: audiology
  kind: practice
  en: [Audiology, hearing care]
  es: [Audiología, audiología protésica, audioprótesis]
  broader: [patient-care]
- slug: audiometry
  kind: practice
  en: [Audiometry, hearing tests]
  es: [Audiometrías]
  broader: [audiology]
- slug: hearing-aid-fitting
  kind: practice
  en: [Hearing aid fitting]
  es: [Adaptación de audífonos]
  broader: [audiology]
- slug: clinical-laboratory
  kind: practice
  en: [Clinical laboratory testing, clinical laboratory, medical laboratory, medical laboratory science]
  es: [Análisis clínicos, laboratorio clínico, laboratorio de diagnóstico clínico]
  broader: [diagnostic-testing]
- slug: pathology
  kind: knowledge
  en: [Pathology, anatomic pathology]
  es: [Anatomía patológica]
  broader: [clinical-laboratory]
- slug: urinalysis
  kind: practice
  en: [Urinalysis]
  es: [Análisis de orina, uroanálisis]
  broader: [clinical-laboratory]
- slug: blood-banking
  kind: practice
  en: [Blood banking, blood bank, transfusion medicine]
  es: [Banco de sangre, hemoterapia]
  broader: [clinical-laboratory]
- slug: clinical-chemistry
  kind: practice
  en: [Clinical chemistry, clinical biochemistry]
  es: [Bioquímica clínica, química clínica]
  broader: [clinical-laboratory]
- slug: histology
  kind: practice
  en: [Histology, histotechnology]
  es: [Histología, técnicas histológicas]
  broader: [pathology]
- slug: cytology
  kind: practice
  en: [Cytology]
  es: [Citología, citodiagnóstico]
  broader: [pathology]
- slug: arterial-blood-gases
  kind: practice
  en: [Arterial blood gases, ABG, blood gas analysis]
  es: [Gasometría arterial, gasometrías]
  broader: [diagnostic-testing]
- slug: interpreting-lab-results
  kind: practice
  en: [Interpreting lab results, lab test results, reviewing lab results]
  es: [Interpretación de analíticas]
  broader: [diagnostic-testing]
- slug: polysomnography
  kind: practice
  en: [Polysomnography, sleep studies]
  es: [Polisomnografía, estudios del sueño]
  broader: [diagnostic-testing]
- slug: electroencephalography
  kind: practice
  en: [Electroencephalography, EEG]
  es: [Electroencefalografía, electroencefalogramas]
  broader: [diagnostic-testing]
- slug: ordering-diagnostic-tests
  kind: practice
  en: [Ordering diagnostic tests]
  es: [Solicitud de pruebas diagnósticas]
  broader: [diagnostic-testing]

# First aid and emergencies
- slug: first-aid
  kind: licence
  en: [First aid, first aid certificate, first aid certification, first aid training, first aid at work, administering first aid]
  es: [Primeros auxilios, curso de primeros auxilios, certificado de primeros auxilios, formación en primeros auxilios]
  related: [cpr]
- slug: paediatric-first-aid
  kind: licence
  en: [Paediatric first aid, pediatric first aid]
  es: [Primeros auxilios pediátricos, primeros auxilios infantiles]
  broader: [first-aid]
  implies: [first-aid]
- slug: cpr
  kind: licence
  en: [CPR, cardiopulmonary resuscitation, CPR certification, CPR certified]
  es: [RCP, reanimación cardiopulmonar, resucitación cardiopulmonar]
  broader: [first-aid]
  related: [bls]
- slug: aed
  kind: equipment
  en: [Automated external defibrillator, AED, defibrillator use]
  es: [Desfibrilador externo automático, DEA, DESA, desfibrilador semiautomático]
  everyday: [AED, DEA]
  broader: [first-aid]
  related: [cpr]
- slug: bls
  kind: licence
  en: [Basic Life Support (BLS), BLS, basic life support, BLS certification, BCLS, basic cardiac life support]
  es: [Soporte vital básico, SVB, BLS]
  broader: [first-aid]
  implies: [cpr]
- slug: acls
  kind: licence
  en: [Advanced life support (ACLS), ACLS, advanced cardiac life support, advanced cardiovascular life support, advanced life support, ACLS certification]
  es: [Soporte vital avanzado, SVA, ACLS, RCP avanzada]
  broader: [first-aid]
  implies: [bls, cpr]
- slug: pals
  kind: licence
  en: [Paediatric advanced life support (PALS), PALS, pediatric advanced life support, paediatric advanced life support]
  es: [Soporte vital avanzado pediátrico, PALS]
  broader: [first-aid]
  implies: [cpr]
  related: [acls]
- slug: neonatal-resuscitation
  kind: licence
  en: [Neonatal resuscitation, NRP, Neonatal Resuscitation Program]
  es: [Reanimación neonatal, RCP neonatal]
  broader: [neonatal-care]
  related: [pals]
- slug: prehospital-care
  kind: practice
  en: [Prehospital care, emergency medical services, prehospital emergency care]
  es: [Atención prehospitalaria, emergencias extrahospitalarias, urgencias extrahospitalarias, emergencias sanitarias]
  broader: [patient-care]
  implies: [patient-care, first-aid]
  related: [emergency-care]
- slug: ambulance-transport
  kind: practice
  en: [Ambulance transport, medical transport, ambulance services]
  es: [Transporte sanitario, traslado en ambulancia, traslado sanitario]
  broader: [prehospital-care]

# Pharmacy
- slug: pharmacy
  kind: practice
  en: [Pharmacy, pharmacy practice, pharmacy operations]
  es: [Farmacia, práctica farmacéutica, servicios farmacéuticos]
  everyday: [Pharmacy, Farmacia]
  broader: [healthcare]
- slug: community-pharmacy
  kind: practice
  en: [Community pharmacy, retail pharmacy]
  es: [Oficina de farmacia, farmacia comunitaria, farmacia de mostrador]
  broader: [pharmacy]
  implies: [pharmacy]
- slug: hospital-pharmacy
  kind: practice
  en: [Hospital pharmacy, inpatient pharmacy]
  es: [Farmacia hospitalaria, farmacia de hospital]
  broader: [pharmacy]
  implies: [pharmacy]
- slug: medication-dispensing
  kind: practice
  en: [Dispensing medication, dispensing, filling prescriptions, medication dispensing, dispensing prescriptions, prescription processing]
  es: [Dispensación de medicamentos, dispensación, dispensación de recetas, despacho de recetas, expendio de medicamentos, surtido de recetas]
  everyday: [dispensing, dispensación]
  broader: [pharmacy]
- slug: pharmaceutical-compounding
  kind: practice
  en: [Pharmaceutical compounding, compounding, compounding medications]
  es: [Formulación magistral, fórmulas magistrales, preparados magistrales]
  everyday: [compounding]
  broader: [pharmacy]
- slug: sterile-compounding
  kind: practice
  en: [Sterile compounding, IV admixture]
  es: [Preparación de mezclas estériles, mezclas intravenosas]
  broader: [pharmaceutical-compounding]
  implies: [pharmaceutical-compounding]
- slug: usp-797
  kind: knowledge
  en: [USP 797]
  es: [USP 797]
  broader: [sterile-compounding]
- slug: pharmaceutical-care
  kind: practice
  en: [Pharmaceutical care, medication counseling, medication counselling, medication therapy management, patient counseling on medications]
  es: [Atención farmacéutica, consejo farmacéutico, seguimiento farmacoterapéutico]
  broader: [pharmacy]
  implies: [pharmacy]
- slug: medication-reconciliation
  kind: practice
  en: [Medication reconciliation, medicines reconciliation]
  es: [Conciliación de la medicación, conciliación medicamentosa]
  broader: [medication-management]
- slug: dose-packaging
  kind: practice
  en: [Monitored dosage systems, dosette boxes, blister packing medication, filling pill boxes]
  es: [Sistemas personalizados de dosificación, SPD, preparación de pastilleros]
  everyday: [SPD]
  broader: [pharmacy]
- slug: pharmacology
  kind: knowledge
  en: [Pharmacology, clinical pharmacology]
  es: [Farmacología, farmacología clínica]
  broader: [pharmacy]
- slug: drug-interactions
  kind: knowledge
  en: [Drug interactions]
  es: [Interacciones medicamentosas, interacciones farmacológicas]
  broader: [pharmacology]
- slug: pharmacokinetics
  kind: knowledge
  en: [Pharmacokinetics]
  es: [Farmacocinética]
  broader: [pharmacology]
- slug: dermocosmetics
  kind: knowledge
  en: [Dermocosmetics]
  es: [Dermocosmética, dermofarmacia, dermoconsejo]
  broader: [pharmacy]
  related: [skin-care]
- slug: prescription-refills
  kind: practice
  en: [Prescription refills, medication refills, refill requests]
  es: [Renovación de recetas]
  broader: [pharmacy]
- slug: controlled-substances
  kind: knowledge
  en: [Controlled substances, controlled drugs]
  es: [Estupefacientes y psicotrópicos, medicamentos controlados]
  everyday: [Controlled substances]
  broader: [pharmacy]
- slug: over-the-counter-products
  kind: knowledge
  en: [Over-the-counter products, OTC medications]
  es: [Medicamentos sin receta, medicamentos de venta libre]
  broader: [pharmacy]
- slug: parapharmacy
  kind: knowledge
  en: [Parapharmacy]
  es: [Parafarmacia]
  broader: [pharmacy]
- slug: herbal-medicine
  kind: knowledge
  en: [Herbal medicine, phytotherapy]
  es: [Fitoterapia]
  broader: [pharmacy]
- slug: pharmacy-software
  kind: tool
  en: [Pharmacy software, pharmacy management system]
  es: [Software de farmacia, programa de gestión de farmacia]
  broader: [healthcare-software]
  implies: [healthcare-software]
- slug: farmatic
  kind: tool
  en: [Farmatic]
  es: [Farmatic]
  broader: [pharmacy-software]
  implies: [pharmacy-software]
- slug: unycop
  kind: tool
  en: [Unycop]
  es: [Unycop, Unycop Win]
  broader: [pharmacy-software]
  implies: [pharmacy-software]
- slug: nixfarma
  kind: tool
  en: [Nixfarma]
  es: [Nixfarma]
  broader: [pharmacy-software]
  implies: [pharmacy-software]

# Dentistry
- slug: dentistry
  kind: practice
  en: [Dentistry, general dentistry, dental treatment]
  es: [Odontología, odontología general, estomatología, tratamientos dentales]
  broader: [healthcare]
- slug: dental-assisting
  kind: practice
  en: [Dental assisting, chairside assisting, dental nursing, four-handed dentistry, chairside assistance]
  es: [Asistencia dental, asistencia en gabinete, asistencia al odontólogo, odontología a cuatro manos, apoyo en gabinete dental]
  broader: [dentistry]
- slug: dental-hygiene
  kind: practice
  en: [Dental hygiene, dental cleanings, dental prophylaxis, scaling and polishing]
  es: [Higiene bucodental, limpiezas dentales, profilaxis dental, tartrectomía, higiene dental]
  broader: [dentistry]
- slug: fluoride-treatments
  kind: practice
  en: [Fluoride treatments, fluoride application]
  es: [Fluorización, aplicación de flúor]
  broader: [dental-hygiene]
- slug: oral-health-education
  kind: practice
  en: [Oral health education, oral hygiene instruction]
  es: [Educación bucodental, instrucciones de higiene oral]
  broader: [patient-education]
  implies: [patient-education]
- slug: treatment-plan-presentation
  kind: practice
  en: [Presenting treatment plans, treatment plan presentation, case acceptance]
  es: [Presentación de presupuestos de tratamiento, explicación de presupuestos a pacientes]
  broader: [medical-office-administration]
- slug: dental-sealants
  kind: practice
  en: [Dental sealants]
  es: [Selladores dentales, sellado de fisuras]
  broader: [dental-hygiene]
- slug: dental-radiography
  kind: practice
  en: [Dental radiography, dental X-rays, dental radiographs]
  es: [Radiología dental, radiografías dentales, radiodiagnóstico dental]
  broader: [dentistry]
  implies: [radiography]
- slug: dental-impressions
  kind: practice
  en: [Dental impressions, taking impressions]
  es: [Toma de impresiones dentales, impresiones dentales]
  broader: [dental-assisting]
- slug: intraoral-scanning
  kind: practice
  en: [Intraoral scanning, intraoral scanner]
  es: [Escáner intraoral]
  broader: [dental-impressions]
- slug: restorative-dentistry
  kind: practice
  en: [Restorative dentistry, dental restorations, dental fillings]
  es: [Odontología conservadora, odontología restauradora, operatoria dental, obturaciones]
  broader: [dentistry]
  implies: [dentistry]
- slug: orthodontics
  kind: practice
  en: [Orthodontics, orthodontic treatment]
  es: [Ortodoncia, tratamientos de ortodoncia]
  everyday: [Orthodontics]
  broader: [dentistry]
- slug: clear-aligners
  kind: practice
  en: [Clear aligners]
  es: [Ortodoncia invisible, alineadores]
  broader: [orthodontics]
- slug: invisalign
  kind: tool
  en: [Invisalign]
  es: [Invisalign]
  broader: [clear-aligners]
  implies: [clear-aligners]
- slug: endodontics
  kind: practice
  en: [Endodontics, root canal treatment, root canals]
  es: [Endodoncia, tratamiento de conductos]
  broader: [dentistry]
- slug: periodontics
  kind: practice
  en: [Periodontics, periodontology, periodontal therapy]
  es: [Periodoncia, tratamiento periodontal]
  broader: [dentistry]
- slug: scaling-and-root-planing
  kind: practice
  en: [Scaling and root planing]
  es: [Raspado y alisado radicular]
  broader: [periodontics]
- slug: dental-implants
  kind: practice
  en: [Implant dentistry, dental implants, implantology]
  es: [Implantología, implantes dentales]
  broader: [dentistry]
- slug: paediatric-dentistry
  kind: practice
  en: [Paediatric dentistry, pediatric dentistry]
  es: [Odontopediatría, odontología infantil]
  broader: [dentistry]
  implies: [dentistry]
- slug: dental-prosthetics
  kind: practice
  en: [Dental prosthetics, dental prostheses, prosthodontics]
  es: [Prótesis dental, prostodoncia]
  broader: [dentistry]
- slug: crowns-and-bridges
  kind: practice
  en: [Crowns and bridges, fixed prosthodontics]
  es: [Prótesis fija, coronas y puentes]
  broader: [dental-prosthetics]
  implies: [dental-prosthetics]
- slug: removable-prosthodontics
  kind: practice
  en: [Removable prosthodontics, dentures]
  es: [Prótesis removible]
  broader: [dental-prosthetics]
  implies: [dental-prosthetics]
- slug: dental-cad-cam
  kind: practice
  en: [Dental CAD/CAM]
  es: [CAD/CAM dental]
  broader: [dental-prosthetics]
- slug: dental-charting
  kind: practice
  en: [Dental charting]
  es: [Odontograma]
  broader: [dentistry]
- slug: cosmetic-dentistry
  kind: practice
  en: [Cosmetic dentistry]
  es: [Estética dental, odontología estética]
  broader: [dentistry]
  implies: [dentistry]
- slug: oral-surgery
  kind: practice
  en: [Oral surgery]
  es: [Cirugía oral, cirugía bucal]
  broader: [dentistry]
  implies: [dentistry]
- slug: tooth-extractions
  kind: practice
  en: [Tooth extractions, dental extractions]
  es: [Exodoncias, extracciones dentales]
  broader: [oral-surgery]
- slug: teeth-whitening
  kind: practice
  en: [Teeth whitening]
  es: [Blanqueamiento dental]
  broader: [cosmetic-dentistry]
- slug: dental-software
  kind: tool
  en: [Dental software, dental practice management software]
  es: [Software dental, programa de gestión dental]
  broader: [healthcare-software]
  implies: [healthcare-software]
- slug: dentrix
  kind: tool
  en: [Dentrix]
  es: [Dentrix]
  broader: [dental-software]
  implies: [dental-software]
- slug: eaglesoft
  kind: tool
  en: [Eaglesoft]
  es: [Eaglesoft]
  broader: [dental-software]
  implies: [dental-software]
- slug: gesden
  kind: tool
  en: [Gesden]
  es: [Gesden]
  broader: [dental-software]
  implies: [dental-software]
- slug: open-dental
  kind: tool
  en: [Open Dental]
  es: [Open Dental]
  broader: [dental-software]
  implies: [dental-software]

# Rehabilitation and nutrition
- slug: rehabilitation
  kind: practice
  en: [Physical rehabilitation, rehabilitation, rehab, rehabilitation therapy, rehabilitative care, rehabilitation services]
  es: [Rehabilitación física, rehabilitación, rehabilitación funcional, recuperación funcional]
  everyday: [rehabilitation, rehab, rehabilitación]
  broader: [patient-care]
- slug: physiotherapy
  kind: practice
  en: [Physiotherapy, physical therapy]
  es: [Fisioterapia, kinesiología, terapia física, tratamientos fisioterapéuticos, tratamientos de fisioterapia]
  broader: [rehabilitation]
  implies: [rehabilitation]
- slug: manual-therapy
  kind: practice
  en: [Manual therapy, manual therapy techniques]
  es: [Terapia manual, técnicas de terapia manual]
  broader: [physiotherapy]
- slug: therapeutic-exercise
  kind: practice
  en: [Therapeutic exercise, exercise therapy, rehabilitation exercises, rehabilitative exercise, rehab exercises]
  es: [Ejercicio terapéutico, cinesiterapia, kinesioterapia]
  broader: [physiotherapy]
- slug: home-exercise-programmes
  kind: practice
  en: [Home exercise programmes, home exercise programs]
  es: [Programas de ejercicio domiciliario]
  broader: [therapeutic-exercise]
- slug: range-of-motion-exercises
  kind: practice
  en: [Range of motion exercises]
  es: [Ejercicios de movilidad articular]
  broader: [therapeutic-exercise]
- slug: electrotherapy
  kind: practice
  en: [Electrotherapy, therapeutic electrical stimulation]
  es: [Electroterapia]
  broader: [physiotherapy]
- slug: dry-needling
  kind: practice
  en: [Dry needling]
  es: [Punción seca]
  broader: [physiotherapy]
- slug: sports-rehabilitation
  kind: practice
  en: [Sports rehabilitation, sports physiotherapy, sports injury rehabilitation]
  es: [Fisioterapia deportiva, readaptación deportiva, rehabilitación deportiva, readaptación de lesiones]
  broader: [physiotherapy]
  implies: [rehabilitation]
- slug: injury-prevention
  kind: practice
  en: [Injury prevention]
  es: [Prevención de lesiones]
  broader: [sports-rehabilitation]
- slug: pelvic-floor-therapy
  kind: practice
  en: [Pelvic floor therapy, pelvic health, pelvic floor rehabilitation]
  es: [Fisioterapia de suelo pélvico, suelo pélvico, piso pélvico]
  broader: [physiotherapy]
  implies: [physiotherapy]
- slug: gait-training
  kind: practice
  en: [Gait training, gait re-education]
  es: [Reeducación de la marcha, entrenamiento de la marcha]
  broader: [physiotherapy]
- slug: balance-training
  kind: practice
  en: [Balance training, balance retraining]
  es: [Reeducación del equilibrio, entrenamiento del equilibrio]
  broader: [physiotherapy]
- slug: percutaneous-electrolysis
  kind: practice
  en: [Percutaneous electrolysis]
  es: [Electrólisis percutánea]
  broader: [physiotherapy]
  related: [dry-needling]
- slug: gait-analysis
  kind: practice
  en: [Gait analysis, biomechanical assessment]
  es: [Estudio de la pisada, análisis de la marcha, estudio biomecánico]
  broader: [patient-assessment]
- slug: therapeutic-modalities
  kind: practice
  en: [Therapeutic modalities, physical agent modalities]
  es: [Agentes físicos]
  broader: [physiotherapy]
- slug: shockwave-therapy
  kind: practice
  en: [Shockwave therapy]
  es: [Ondas de choque]
  broader: [therapeutic-modalities]
- slug: respiratory-physiotherapy
  kind: practice
  en: [Respiratory physiotherapy, chest physiotherapy]
  es: [Fisioterapia respiratoria]
  broader: [physiotherapy]
  implies: [physiotherapy]
- slug: geriatric-physiotherapy
  kind: practice
  en: [Geriatric physiotherapy]
  es: [Fisioterapia geriátrica]
  broader: [physiotherapy]
  implies: [physiotherapy]
- slug: paediatric-physiotherapy
  kind: practice
  en: [Paediatric physiotherapy, pediatric physical therapy]
  es: [Fisioterapia pediátrica, fisioterapia infantil]
  broader: [physiotherapy]
  implies: [physiotherapy]
- slug: kinesiology-taping
  kind: practice
  en: [Kinesiology taping, kinesio taping]
  es: [Vendaje neuromuscular, kinesiotaping]
  broader: [physiotherapy]
- slug: neurorehabilitation
  kind: practice
  en: [Neurorehabilitation, neurological rehabilitation, neuro rehab]
  es: [Neurorrehabilitación, rehabilitación neurológica]
  broader: [rehabilitation]
  implies: [rehabilitation]
- slug: cardiac-rehabilitation
  kind: practice
  en: [Cardiac rehabilitation]
  es: [Rehabilitación cardíaca]
  broader: [rehabilitation]
  implies: [rehabilitation]
- slug: occupational-therapy
  kind: practice
  en: [Occupational therapy]
  es: [Terapia ocupacional, ergoterapia]
  broader: [rehabilitation]
- slug: recreation-therapy
  kind: practice
  en: [Recreation therapy, recreational therapy]
  es: [Terapia recreativa]
  broader: [rehabilitation]
- slug: home-adaptations
  kind: practice
  en: [Home adaptations, home modifications, home safety assessments]
  es: [Adaptación del entorno, adaptación del hogar, adaptación del domicilio]
  broader: [occupational-therapy]
- slug: daily-living-retraining
  kind: practice
  en: [ADL retraining, ADL training]
  es: [Entrenamiento en actividades de la vida diaria, entrenamiento en AVD, reeducación de las AVD]
  broader: [occupational-therapy]
  implies: [daily-living-support]
- slug: sensory-integration
  kind: practice
  en: [Sensory integration]
  es: [Integración sensorial]
  broader: [occupational-therapy]
- slug: art-therapy
  kind: practice
  en: [Art therapy]
  es: [Arteterapia]
  related: [music-therapy]
- slug: music-therapy
  kind: practice
  en: [Music therapy]
  es: [Musicoterapia]
  related: [occupational-therapy]
- slug: speech-therapy
  kind: practice
  en: [Speech and language therapy, speech therapy, speech-language pathology, speech pathology]
  es: [Logopedia, fonoaudiología, terapia del lenguaje, intervención logopédica]
  broader: [rehabilitation]
- slug: dysphagia-management
  kind: practice
  en: [Dysphagia management, dysphagia, swallowing disorders]
  es: [Tratamiento de la disfagia, disfagia, trastornos de la deglución]
  broader: [speech-therapy]
- slug: voice-disorders
  kind: knowledge
  en: [Voice disorders]
  es: [Trastornos de la voz]
  broader: [speech-therapy]
- slug: aphasia
  kind: knowledge
  en: [Aphasia]
  es: [Afasia]
  broader: [speech-therapy]
- slug: speech-sound-disorders
  kind: knowledge
  en: [Speech sound disorders, articulation disorders]
  es: [Trastornos del habla, dislalias]
  broader: [speech-therapy]
- slug: fluency-disorders
  kind: knowledge
  en: [Fluency disorders, stuttering, stammering]
  es: [Disfemia, tartamudez]
  broader: [speech-therapy]
- slug: myofunctional-therapy
  kind: practice
  en: [Myofunctional therapy]
  es: [Terapia miofuncional]
  broader: [speech-therapy]
- slug: language-disorders
  kind: knowledge
  en: [Language disorders]
  es: [Trastornos del lenguaje]
  broader: [speech-therapy]
- slug: osteopathy
  kind: practice
  en: [Osteopathy]
  es: [Osteopatía]
  broader: [rehabilitation]
  related: [manual-therapy]
- slug: orthotics-and-prosthetics
  kind: knowledge
  en: [Orthotics and prosthetics, orthotics]
  es: [Ortoprótesis, productos ortopédicos]
  broader: [rehabilitation]
- slug: orthopaedic-rehabilitation
  kind: practice
  en: [Orthopaedic rehabilitation, orthopedic rehabilitation, musculoskeletal physiotherapy]
  es: [Fisioterapia traumatológica, rehabilitación traumatológica, fisioterapia musculoesquelética]
  broader: [rehabilitation]
  implies: [rehabilitation]
- slug: hand-therapy
  kind: practice
  en: [Hand therapy]
  es: [Terapia de mano]
  broader: [rehabilitation]
- slug: aquatic-therapy
  kind: practice
  en: [Aquatic therapy, hydrotherapy]
  es: [Hidroterapia, terapia acuática]
  broader: [rehabilitation]
- slug: psychomotor-therapy
  kind: practice
  en: [Psychomotor therapy]
  es: [Psicomotricidad]
  broader: [rehabilitation]
- slug: chiropractic
  kind: practice
  en: [Chiropractic, chiropractic care]
  es: [Quiropráctica]
  everyday: [Chiropractic, chiropractic care]
  broader: [rehabilitation]
- slug: acupuncture
  kind: practice
  en: [Acupuncture]
  es: [Acupuntura]
  everyday: [Acupuncture]
  broader: [rehabilitation]
- slug: podiatry
  kind: practice
  en: [Podiatry, chiropody]
  es: [Podología, quiropodia]
  broader: [patient-care]
- slug: dietetics
  kind: practice
  en: [Nutrition and dietetics, nutrition, dietetics, human nutrition]
  es: [Nutrición y dietética, nutrición, dietética, nutrición humana]
  everyday: [nutrition, nutrición]
  broader: [healthcare]
- slug: nutritional-assessment
  kind: practice
  en: [Nutritional assessment, nutrition assessment, nutrition screening]
  es: [Valoración nutricional, evaluación nutricional]
  broader: [dietetics]
- slug: clinical-nutrition
  kind: practice
  en: [Clinical nutrition, medical nutrition therapy, diet therapy, MNT, nutrition care, nutrition therapy]
  es: [Nutrición clínica, dietoterapia, terapia nutricional]
  broader: [dietetics]
  implies: [dietetics]
- slug: nutrition-counselling
  kind: practice
  en: [Nutrition counselling, nutrition counseling, nutritional advice, dietary advice, nutrition coaching, nutrition education, nutritional education, dietary counseling, nutritional guidance]
  es: [Asesoramiento nutricional, consejo dietético, consulta nutricional, orientación nutricional, educación nutricional, consejo nutricional]
  broader: [dietetics]
  implies: [dietetics]
- slug: weight-management
  kind: practice
  en: [Weight management]
  es: [Control de peso]
  everyday: [Control de peso]
  broader: [dietetics]
- slug: diet-planning
  kind: practice
  en: [Diet planning, diet plans, nutrition plans]
  es: [Elaboración de dietas, planes nutricionales, planes de alimentación]
  broader: [dietetics]
- slug: sports-nutrition
  kind: knowledge
  en: [Sports nutrition]
  es: [Nutrición deportiva]
  broader: [dietetics]
- slug: child-nutrition
  kind: knowledge
  en: [Child nutrition, pediatric nutrition, paediatric nutrition]
  es: [Nutrición infantil, nutrición pediátrica]
  broader: [dietetics]

# Mental health
- slug: mental-health
  kind: knowledge
  en: [Mental health, mental health care, behavioral health, behavioural health, mental health services]
  es: [Salud mental, atención en salud mental]
  everyday: [Mental health, mental health care, behavioral health, mental health services, Salud mental]
  broader: [healthcare]
- slug: psychiatric-nursing
  kind: practice
  en: [Mental health nursing, psychiatric nursing]
  es: [Enfermería de salud mental, enfermería psiquiátrica]
  broader: [mental-health]
  implies: [mental-health, nursing]
- slug: clinical-psychology
  kind: knowledge
  en: [Clinical psychology]
  es: [Psicología clínica, psicología sanitaria]
  broader: [mental-health]
  implies: [mental-health]
- slug: psychological-support
  kind: practice
  en: [Psychological support]
  es: [Apoyo psicológico]
  broader: [mental-health]
  related: [emotional-support]
- slug: grief-counselling
  kind: practice
  en: [Grief counselling, grief counseling, bereavement support]
  es: [Acompañamiento en el duelo, terapia de duelo]
  everyday: [Grief counselling, grief counseling, bereavement support]
  broader: [psychological-support]
- slug: psychoeducation
  kind: practice
  en: [Psychoeducation]
  es: [Psicoeducación]
  broader: [psychological-support]
- slug: mindfulness
  kind: practice
  en: [Mindfulness]
  es: [Mindfulness, atención plena]
  everyday: [Mindfulness]
  broader: [psychological-support]
- slug: peer-support
  kind: practice
  en: [Peer support]
  es: [Apoyo entre iguales]
  everyday: [Peer support]
  broader: [psychological-support]
- slug: therapeutic-accompaniment
  kind: practice
  en: [Therapeutic accompaniment]
  es: [Acompañamiento terapéutico]
  broader: [psychological-support]
- slug: psychotherapy
  kind: practice
  en: [Psychotherapy, psychological therapy, mental health counseling, psychological counselling, counseling, counselling, talking therapy, providing psychotherapy, therapeutic interventions]
  es: [Psicoterapia, terapia psicológica, intervención psicológica, atención psicológica, tratamiento psicológico, intervenciones terapéuticas]
  everyday: [mental health counseling, psychological counselling, counseling, counselling]
  broader: [mental-health]
  implies: [mental-health]
- slug: individual-therapy
  kind: practice
  en: [Individual therapy, individual counseling, individual psychotherapy, individual therapy sessions]
  es: [Terapia individual, psicoterapia individual]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: group-therapy
  kind: practice
  en: [Group therapy, group counseling, group psychotherapy, therapeutic groups]
  es: [Terapia de grupo, terapia grupal, grupos terapéuticos]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: family-therapy
  kind: practice
  en: [Family therapy, family counseling, systemic family therapy]
  es: [Terapia familiar, terapia familiar sistémica]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: couples-therapy
  kind: practice
  en: [Couples therapy, couples counseling, marriage counseling]
  es: [Terapia de pareja]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: cognitive-behavioural-therapy
  kind: practice
  en: [Cognitive behavioural therapy, cognitive behavioral therapy, CBT]
  es: [Terapia cognitivo-conductual, TCC]
  everyday: [CBT]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: dialectical-behaviour-therapy
  kind: practice
  en: [Dialectical behaviour therapy, dialectical behavior therapy, dialectical behavioral therapy]
  es: [Terapia dialéctico-conductual]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: emdr
  kind: practice
  en: [EMDR, eye movement desensitization and reprocessing]
  es: [EMDR]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: play-therapy
  kind: practice
  en: [Play therapy]
  es: [Terapia de juego]
  broader: [psychotherapy]
- slug: systemic-therapy
  kind: practice
  en: [Systemic therapy]
  es: [Terapia sistémica]
  broader: [psychotherapy]
  implies: [psychotherapy]
  related: [family-therapy]
- slug: acceptance-and-commitment-therapy
  kind: practice
  en: [Acceptance and commitment therapy]
  es: [Terapia de aceptación y compromiso]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: solution-focused-therapy
  kind: practice
  en: [Solution-focused therapy]
  es: [Terapia centrada en soluciones]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: psychodynamic-therapy
  kind: practice
  en: [Psychodynamic therapy]
  es: [Terapia psicodinámica]
  broader: [psychotherapy]
  implies: [psychotherapy]
- slug: motivational-interviewing
  kind: practice
  en: [Motivational interviewing]
  es: [Entrevista motivacional]
  broader: [mental-health]
- slug: psychological-assessment
  kind: practice
  en: [Psychological assessment, psychological evaluation, psychological testing, mental health assessment, psychodiagnostic testing]
  es: [Evaluación psicológica, psicodiagnóstico, valoración psicológica, evaluación y diagnóstico psicológico]
  broader: [mental-health]
- slug: psychological-reports
  kind: practice
  en: [Psychological reports]
  es: [Informes psicológicos]
  broader: [psychological-assessment]
- slug: dsm
  kind: knowledge
  en: [DSM-5, DSM-V, DSM-5-TR]
  es: [DSM-5, DSM-V]
  broader: [mental-health]
- slug: neuropsychology
  kind: knowledge
  en: [Neuropsychology, clinical neuropsychology]
  es: [Neuropsicología]
  broader: [clinical-psychology]
- slug: addiction-treatment
  kind: practice
  en: [Addiction treatment, substance abuse treatment, substance use disorders, addiction counseling, substance abuse counseling, substance misuse, substance use treatment, substance use counseling]
  es: [Tratamiento de adicciones, drogodependencias, adicciones, conductas adictivas]
  everyday: [adicciones]
  broader: [mental-health]
- slug: relapse-prevention
  kind: practice
  en: [Relapse prevention]
  es: [Prevención de recaídas]
  broader: [addiction-treatment]
- slug: harm-reduction
  kind: practice
  en: [Harm reduction]
  es: [Reducción de daños]
  broader: [addiction-treatment]
- slug: co-occurring-disorders
  kind: knowledge
  en: [Co-occurring disorders, dual diagnosis]
  es: [Patología dual]
  broader: [addiction-treatment]
- slug: medication-assisted-treatment
  kind: practice
  en: [Medication-assisted treatment]
  es: [Tratamiento farmacológico de las adicciones]
  broader: [addiction-treatment]
- slug: crisis-intervention
  kind: practice
  en: [Crisis intervention, crisis counseling, crisis stabilization, crisis support]
  es: [Intervención en crisis, atención en crisis]
  broader: [mental-health]
- slug: cpi-certification
  kind: licence
  en: [CPI certification, Nonviolent Crisis Intervention]
  es: [Certificación CPI]
  broader: [crisis-intervention]
- slug: suicide-risk-assessment
  kind: practice
  en: [Suicide risk assessment]
  es: [Evaluación del riesgo suicida]
  broader: [crisis-intervention]
- slug: crisis-safety-planning
  kind: practice
  en: [Crisis safety planning, crisis plans]
  es: [Planes de seguridad ante crisis]
  broader: [crisis-intervention]
- slug: suicide-prevention
  kind: practice
  en: [Suicide prevention]
  es: [Prevención del suicidio]
  broader: [crisis-intervention]
- slug: trauma-informed-care
  kind: knowledge
  en: [Trauma-informed care, trauma-informed practice, trauma-informed approach]
  es: [Atención informada en trauma, enfoque sensible al trauma]
  broader: [mental-health]
- slug: applied-behaviour-analysis
  kind: practice
  en: [Applied behaviour analysis, applied behavior analysis, ABA therapy, ABA, behavior analysis]
  es: [Análisis conductual aplicado, terapia ABA, método ABA, análisis aplicado de la conducta]
  everyday: [ABA]
  broader: [mental-health]
  related: [autism-support]
- slug: functional-behaviour-assessment
  kind: practice
  en: [Functional behaviour assessment, functional behavior assessment]
  es: [Análisis funcional de la conducta]
  broader: [applied-behaviour-analysis]
- slug: behaviour-data-collection
  kind: practice
  en: [Behaviour data collection, behavior data collection, behavioral data collection]
  es: [Registros conductuales, registro de conductas]
  broader: [applied-behaviour-analysis]
- slug: natural-environment-teaching
  kind: practice
  en: [Natural environment teaching, natural environment training]
  es: [Enseñanza en entorno natural]
  broader: [applied-behaviour-analysis]
- slug: discrete-trial-training
  kind: practice
  en: [Discrete trial training, DTT]
  es: [Enseñanza por ensayos discretos]
  broader: [applied-behaviour-analysis]
- slug: child-psychology
  kind: knowledge
  en: [Child psychology, child and adolescent psychology]
  es: [Psicología infantil, psicología infantojuvenil]
  broader: [mental-health]
- slug: eating-disorders
  kind: knowledge
  en: [Eating disorders]
  es: [Trastornos de la conducta alimentaria]
  broader: [mental-health]
- slug: adhd
  kind: knowledge
  en: [ADHD]
  es: [TDAH]
  broader: [mental-health]
- slug: mood-disorders
  kind: knowledge
  en: [Mood disorders]
  es: [Trastornos del estado de ánimo]
  broader: [mental-health]
- slug: anxiety-disorders
  kind: knowledge
  en: [Anxiety disorders]
  es: [Trastornos de ansiedad]
  broader: [mental-health]
- slug: ptsd
  kind: knowledge
  en: [PTSD]
  es: [Trastorno de estrés postraumático, TEPT]
  broader: [mental-health]
- slug: serious-mental-illness
  kind: knowledge
  en: [Serious mental illness, severe mental illness]
  es: [Trastorno mental grave]
  broader: [mental-health]

# Animal health
- slug: animal-care
  kind: practice
  en: [Animal care, caring for animals, pet care]
  es: [Cuidado de animales, cuidado de mascotas, atención a animales]
  everyday: [pet care]
- slug: animal-behaviour
  kind: knowledge
  en: [Animal behaviour, animal behavior]
  es: [Comportamiento animal, etología]
  broader: [animal-care]
- slug: veterinary-medicine
  kind: practice
  en: [Veterinary medicine, veterinary care, veterinary practice]
  es: [Medicina veterinaria, veterinaria, clínica veterinaria, atención veterinaria]
  everyday: [veterinaria]
  broader: [animal-care]
  implies: [animal-care]
- slug: veterinary-nursing
  kind: practice
  en: [Veterinary nursing, veterinary assisting, veterinary technology]
  es: [Asistencia veterinaria, enfermería veterinaria]
  broader: [animal-care]
  implies: [animal-care]
  related: [veterinary-medicine]
- slug: veterinary-surgery
  kind: practice
  en: [Veterinary surgery, animal surgery]
  es: [Cirugía veterinaria]
  broader: [veterinary-medicine]
  implies: [veterinary-medicine]
- slug: small-animal-medicine
  kind: practice
  en: [Small animal medicine, small animal practice, companion animal medicine]
  es: [Clínica de pequeños animales, medicina de pequeños animales, medicina de pequeñas especies]
  broader: [veterinary-medicine]
  implies: [veterinary-medicine]
- slug: large-animal-medicine
  kind: practice
  en: [Large animal medicine, large animal practice, farm animal practice]
  es: [Clínica de grandes animales, veterinaria de campo]
  broader: [veterinary-medicine]
  implies: [veterinary-medicine]
- slug: animal-handling
  kind: practice
  en: [Animal handling, animal restraint]
  es: [Manejo de animales, sujeción de animales, contención de animales]
  broader: [animal-care]
- slug: pet-grooming
  kind: practice
  en: [Pet grooming, dog grooming, animal grooming]
  es: [Peluquería canina, estética canina, peluquería de mascotas]
  broader: [animal-care]
  implies: [animal-care]
- slug: dog-training
  kind: practice
  en: [Dog training, obedience training]
  es: [Adiestramiento canino, educación canina, adiestramiento de perros]
  broader: [animal-care]

# Medical administration
- slug: healthcare-management
  kind: practice
  en: [Healthcare management, healthcare administration, health services management, clinical operations management, health administration]
  es: [Gestión sanitaria, administración de servicios de salud, gestión clínica, gestión en salud]
  broader: [healthcare]
  implies: [healthcare]
- slug: medical-office-administration
  kind: practice
  en: [Medical office administration, medical reception, medical front office, medical secretarial work, medical office management, medical office operations, medical office procedures]
  es: [Administración de consulta médica, recepción de clínica, secretariado médico, recepción de consultorio]
  broader: [healthcare]
  implies: [healthcare]
- slug: medical-ethics
  kind: knowledge
  en: [Medical ethics, bioethics]
  es: [Bioética, ética médica]
  broader: [healthcare]
- slug: health-informatics
  kind: knowledge
  en: [Health informatics, clinical informatics]
  es: [Informática sanitaria, informática médica]
  broader: [healthcare]
- slug: hl7
  kind: technology
  en: [HL7]
  es: [HL7]
  broader: [health-informatics]
- slug: fhir
  kind: technology
  en: [FHIR, HL7 FHIR]
  es: [FHIR]
  broader: [health-informatics]
  related: [hl7]
- slug: dicom
  kind: technology
  en: [DICOM]
  es: [DICOM]
  broader: [health-informatics]
  related: [pacs]
- slug: patient-registration
  kind: practice
  en: [Patient registration, patient intake, patient check-in, patient admissions, registering patients, checking in patients]
  es: [Admisión de pacientes, recepción de pacientes, registro de pacientes, ingreso de pacientes]
  broader: [medical-office-administration]
- slug: patient-scheduling
  kind: practice
  en: [Patient scheduling, scheduling patient appointments, booking patient appointments, medical scheduling]
  es: [Citación de pacientes, gestión de citas médicas, agenda de pacientes, turnos médicos, gestión de agendas médicas]
  broader: [medical-office-administration]
- slug: clinical-documentation
  kind: practice
  en: [Clinical documentation, charting, patient charting, progress notes, documenting patient care, clinical notes, clinical record keeping, case notes, treatment notes, patient documentation]
  es: [Registros clínicos, notas de evolución, cumplimentación de historias clínicas, registro de cuidados]
  everyday: [charting]
  broader: [patient-care]
  related: [medical-records]
- slug: patient-rounding
  kind: practice
  en: [Patient rounding, hourly rounding, ward rounds]
  es: [Pase de visita, pase de planta, rondas de enfermería]
  broader: [patient-care]
- slug: medical-scribing
  kind: practice
  en: [Medical scribing, scribing]
  es: [Redacción de notas en consulta]
  broader: [clinical-documentation]
- slug: oasis-assessments
  kind: knowledge
  en: [OASIS assessments, OASIS documentation, OASIS]
  es: [Valoraciones OASIS]
  everyday: [OASIS]
  broader: [clinical-documentation]
  related: [home-health-care]
- slug: mds-assessments
  kind: knowledge
  en: [MDS assessments, Minimum Data Set, MDS]
  es: [Valoraciones MDS]
  everyday: [MDS]
  broader: [clinical-documentation]
- slug: medical-records
  kind: practice
  en: [Medical records management, medical records, patient records, health information management, health records, clinical records, medical record keeping, maintaining patient records, maintaining medical records, patient files]
  es: [Gestión de historias clínicas, historias clínicas, documentación sanitaria, archivo clínico, expedientes clínicos, fichas clínicas]
  broader: [medical-office-administration]
  related: [electronic-health-records]
- slug: release-of-information
  kind: practice
  en: [Release of information]
  es: [Entrega de documentación clínica]
  broader: [medical-records]
- slug: clinical-documentation-improvement
  kind: practice
  en: [Clinical documentation improvement, clinical documentation integrity]
  es: [Mejora de la documentación clínica]
  broader: [medical-records]
- slug: chart-review
  kind: practice
  en: [Chart review, medical record review, chart audits]
  es: [Revisión de historias clínicas]
  broader: [medical-records]
- slug: provider-credentialing
  kind: practice
  en: [Provider credentialing, credentialing]
  es: [Acreditación de profesionales sanitarios]
  broader: [medical-office-administration]
- slug: referral-management
  kind: practice
  en: [Referral management, processing referrals, patient referrals]
  es: [Gestión de derivaciones, derivación de pacientes]
  broader: [medical-office-administration]
- slug: revenue-cycle-management
  kind: practice
  en: [Revenue cycle management, revenue cycle, healthcare revenue cycle, hospital revenue cycle]
  es: [Gestión del ciclo de ingresos sanitarios, ciclo de ingresos hospitalarios]
  broader: [healthcare-management]
- slug: medical-billing
  kind: practice
  en: [Medical billing, healthcare billing, patient billing, medical claims billing, physician billing, insurance billing]
  es: [Facturación médica, facturación sanitaria, facturación a mutuas, facturación a obras sociales, cuentas médicas]
  broader: [revenue-cycle-management]
  related: [medical-coding]
- slug: medical-coding
  kind: practice
  en: [Medical coding, clinical coding]
  es: [Codificación clínica, codificación médica, codificación sanitaria]
  broader: [revenue-cycle-management]
- slug: icd-10
  kind: knowledge
  en: [ICD-10, ICD-10-CM, ICD-10 coding, ICD coding]
  es: [CIE-10, CIE-10-ES, codificación CIE]
  broader: [medical-coding]
- slug: cpt-coding
  kind: knowledge
  en: [CPT coding, CPT codes, CPT, Current Procedural Terminology]
  es: [Codificación CPT]
  everyday: [CPT]
  broader: [medical-coding]
- slug: hcpcs
  kind: knowledge
  en: [HCPCS]
  es: [HCPCS]
  broader: [medical-coding]
- slug: risk-adjustment-coding
  kind: practice
  en: [Risk adjustment coding, HCC coding]
  es: [Codificación de ajuste de riesgo]
  broader: [medical-coding]
  implies: [medical-coding]
- slug: diagnosis-related-groups
  kind: knowledge
  en: [Diagnosis-related groups, DRG]
  es: [Grupos relacionados por el diagnóstico, GRD]
  broader: [medical-coding]
- slug: e-and-m-coding
  kind: practice
  en: [E/M coding, evaluation and management coding]
  es: [Codificación E/M]
  broader: [medical-coding]
  implies: [medical-coding]
- slug: insurance-verification
  kind: practice
  en: [Insurance verification, verifying insurance, insurance eligibility verification, benefits verification, eligibility verification]
  es: [Verificación de cobertura médica, verificación de seguros médicos]
  broader: [revenue-cycle-management]
- slug: prior-authorisation
  kind: practice
  en: [Prior authorisation, prior authorization, insurance authorizations, precertification]
  es: [Autorizaciones médicas, gestión de autorizaciones médicas, autorizaciones de aseguradoras]
  broader: [revenue-cycle-management]
- slug: denials-management
  kind: practice
  en: [Denials management, claim denials, denial resolution, denials]
  es: [Gestión de glosas, glosas médicas]
  everyday: [denials]
  broader: [revenue-cycle-management]
- slug: payer-relations
  kind: practice
  en: [Payer relations, third-party payers]
  es: [Relación con aseguradoras de salud, gestión con obras sociales]
  broader: [revenue-cycle-management]
- slug: copay-collection
  kind: practice
  en: [Copay collection, collecting copays, co-pays]
  es: [Cobro de copagos]
  broader: [revenue-cycle-management]
- slug: claim-appeals
  kind: practice
  en: [Claim appeals, clinical appeals]
  es: [Recursos contra denegaciones de cobertura]
  broader: [denials-management]
- slug: medical-claims
  kind: practice
  en: [Medical claim submission, claim submission, submitting claims, medical claims processing, healthcare claims processing]
  es: [Presentación de reclamaciones a aseguradoras médicas]
  broader: [medical-billing]
- slug: charge-entry
  kind: practice
  en: [Charge entry, charge capture]
  es: [Registro de cargos médicos]
  broader: [medical-billing]
- slug: explanation-of-benefits
  kind: knowledge
  en: [Explanation of benefits, EOB]
  es: [Explicación de beneficios]
  broader: [medical-billing]
- slug: rips
  kind: knowledge
  en: [RIPS]
  es: [RIPS]
  everyday: [RIPS]
  broader: [medical-billing]
- slug: ub-04
  kind: knowledge
  en: [UB-04]
  es: [UB-04]
  broader: [medical-billing]
- slug: cms-1500
  kind: knowledge
  en: [CMS-1500]
  es: [CMS-1500]
  broader: [medical-billing]
- slug: utilisation-review
  kind: practice
  en: [Utilisation review, utilization review, utilization management, medical necessity reviews]
  es: [Revisión de utilización sanitaria, auditoría médica concurrente]
  broader: [care-coordination]
- slug: patient-follow-up
  kind: practice
  en: [Patient follow-up, patient follow-up calls]
  es: [Seguimiento de pacientes]
  broader: [care-coordination]
- slug: medical-necessity
  kind: knowledge
  en: [Medical necessity]
  es: [Necesidad médica]
  everyday: [Medical necessity]
  broader: [utilisation-review]
- slug: interqual
  kind: tool
  en: [InterQual]
  es: [InterQual]
  broader: [utilisation-review]
- slug: medicare-and-medicaid
  kind: knowledge
  en: [Medicare and Medicaid, Medicare/Medicaid, Medicare and Medicaid regulations]
  es: [Medicare y Medicaid]
  broader: [healthcare-management]
- slug: patient-satisfaction
  kind: knowledge
  en: [Patient satisfaction, patient experience]
  es: [Satisfacción del paciente, experiencia del paciente]
  everyday: [Patient satisfaction, patient experience]
  broader: [healthcare-management]
- slug: hcahps
  kind: knowledge
  en: [HCAHPS]
  es: [HCAHPS]
  broader: [patient-satisfaction]
- slug: patient-flow
  kind: practice
  en: [Patient flow]
  es: [Flujo de pacientes]
  broader: [healthcare-management]
- slug: managed-care
  kind: knowledge
  en: [Managed care]
  es: [Atención médica gestionada]
  broader: [healthcare-management]
- slug: hedis
  kind: knowledge
  en: [HEDIS]
  es: [HEDIS]
  broader: [managed-care]
- slug: value-based-care
  kind: knowledge
  en: [Value-based care]
  es: [Atención sanitaria basada en valor]
  broader: [healthcare-management]
- slug: nursing-management
  kind: practice
  en: [Nursing management, nursing leadership]
  es: [Gestión de enfermería, supervisión de enfermería]
  broader: [healthcare-management]
- slug: charge-nursing
  kind: practice
  en: [Working as a charge nurse, charge nurse experience, charge nurse duties]
  es: [Responsable de turno de enfermería]
  broader: [nursing-management]
  implies: [nursing]
- slug: healthcare-software
  kind: tool
  en: [Healthcare software, health information systems, hospital information systems, clinical information systems, medical software]
  es: [Software sanitario, sistemas de información sanitaria, sistemas de información hospitalaria, software médico]
- slug: electronic-health-records
  kind: tool
  en: [Electronic health records, EHR, EMR, electronic medical records, electronic patient records, EHR systems, EMR systems]
  es: [Historia clínica electrónica, historia clínica digital, expediente clínico electrónico, ficha clínica electrónica, HCE]
  everyday: [EMR]
  broader: [healthcare-software]
  implies: [healthcare-software]
- slug: pyxis
  kind: tool
  en: [Pyxis]
  es: [Pyxis]
  broader: [healthcare-software]
- slug: emar
  kind: tool
  en: [eMAR]
  es: [eMAR]
  broader: [healthcare-software]
  implies: [healthcare-software]
- slug: electronic-prescribing
  kind: tool
  en: [Electronic prescribing, e-prescribing]
  es: [Receta electrónica]
  broader: [healthcare-software]
- slug: homecare-homebase
  kind: tool
  en: [Homecare Homebase, HCHB]
  es: [Homecare Homebase]
  broader: [healthcare-software]
  implies: [healthcare-software]
- slug: epic-ehr
  kind: tool
  en: [Epic, Epic EHR, Epic EMR, Epic Systems, EpicCare]
  es: [Epic]
  everyday: [Epic]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: cerner
  kind: tool
  en: [Cerner, Oracle Health, Cerner Millennium]
  es: [Cerner]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: meditech
  kind: tool
  en: [Meditech]
  es: [Meditech]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: allscripts
  kind: tool
  en: [Allscripts]
  es: [Allscripts]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: eclinicalworks
  kind: tool
  en: [eClinicalWorks, eCW]
  es: [eClinicalWorks]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: athenahealth
  kind: tool
  en: [athenahealth, athenaOne]
  es: [athenahealth]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: pointclickcare
  kind: tool
  en: [PointClickCare]
  es: [PointClickCare]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: nextgen-ehr
  kind: tool
  en: [NextGen EHR, NextGen]
  es: [NextGen EHR]
  everyday: [NextGen]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: systmone
  kind: tool
  en: [SystmOne]
  es: [SystmOne]
  broader: [electronic-health-records]
  implies: [electronic-health-records]
- slug: emis
  kind: tool
  en: [EMIS, EMIS Web]
  es: [EMIS]
  broader: [electronic-health-records]
  implies: [electronic-health-records]

# Licences and registrations
- slug: healthcare-licence
  kind: licence
  en: [Healthcare licence, healthcare license, clinical license, clinical licensure]
  es: [Habilitación sanitaria, registro de profesional sanitario]
- slug: professional-registration
  kind: licence
  en: [Professional registration, registration with a professional body]
  es: [Colegiación, colegiación profesional, estar colegiado, estar colegiada, número de colegiado, número de colegiada, nº de colegiado, nº de colegiada, nº colegiado, nº colegiada, matrícula profesional, matrícula habilitante]
  related: [healthcare-licence, registered-nurse-licence, medical-licence, bar-admission]
- slug: nursing-licence
  kind: licence
  en: [Nursing licence, nursing license, nursing licensure, nurse license, state nursing license]
  es: [Licencia para ejercer la enfermería]
  broader: [healthcare-licence]
  implies: [healthcare-licence, nursing]
- slug: registered-nurse-licence
  kind: licence
  en: [Registered nurse licence, RN license, RN, RN licensure, registered nurse license, licensed as a registered nurse]
  es: [Colegiación en enfermería, matrícula de enfermería, colegiado en enfermería, cédula profesional de enfermería, enfermera colegiada, enfermero colegiado, colegiada en enfermería]
  broader: [healthcare-licence]
  implies: [healthcare-licence, nursing, nursing-licence]
- slug: practical-nurse-licence
  kind: licence
  en: [Practical nurse licence, LPN, LVN, LPN license, LVN license, practical nurse license]
  es: [Licencia de enfermería práctica (LPN)]
  broader: [healthcare-licence]
  implies: [healthcare-licence, nursing, nursing-licence]
- slug: nurse-practitioner-licence
  kind: licence
  en: [Nurse practitioner licence, nurse practitioner license, NP license, APRN, ARNP, nurse practitioner certification]
  es: [Licencia de enfermería de práctica avanzada]
  broader: [healthcare-licence]
  implies: [healthcare-licence, registered-nurse-licence, nursing]
- slug: nursing-assistant-certificate
  kind: licence
  en: [Nursing assistant certificate, CNA, CNA certification, CNA license, STNA, nurse aide certification]
  es: [Título de auxiliar de enfermería, TCAE, técnico en cuidados auxiliares de enfermería, grado medio en cuidados auxiliares de enfermería]
  broader: [healthcare-licence]
  implies: [nursing-assistance]
- slug: medical-assistant-certificate
  kind: licence
  en: [Medical assistant certificate, medical assistant certification, CCMA]
  es: [Certificado de asistente médico]
  broader: [healthcare-licence]
  implies: [clinical-assisting]
- slug: medication-aide-certificate
  kind: licence
  en: [Medication aide certificate, medication aide certification, med tech certification, QMAP]
  es: [Certificado de auxiliar de medicación]
  broader: [healthcare-licence]
  implies: [medication-administration]
- slug: phlebotomy-certificate
  kind: licence
  en: [Phlebotomy certificate, phlebotomy certification]
  es: [Certificado de flebotomía]
  broader: [healthcare-licence]
  implies: [phlebotomy]
- slug: physician-assistant-licence
  kind: licence
  en: [Physician assistant licence, physician assistant license, NCCPA]
  es: [Licencia de asociado médico]
  broader: [healthcare-licence]
  implies: [healthcare-licence]
- slug: veterinary-licence
  kind: licence
  en: [Veterinary licence, veterinary license, RCVS registration, MRCVS]
  es: [Colegiación veterinaria, matrícula de veterinario]
  broader: [healthcare-licence]
  implies: [veterinary-medicine]
- slug: medical-licence
  kind: licence
  en: [Medical licence, medical license, license to practice medicine, physician license]
  es: [Colegiación médica, matrícula médica, colegiado en el Colegio de Médicos]
  broader: [healthcare-licence]
  implies: [healthcare-licence, medicine]
- slug: nmc-registration
  kind: licence
  en: [NMC registration, NMC PIN, NMC registered]
  es: [Registro en el NMC]
  broader: [healthcare-licence]
  implies: [healthcare-licence, nursing-licence]
  related: [registered-nurse-licence]
- slug: gmc-registration
  kind: licence
  en: [GMC registration, GMC registered]
  es: [Registro en el GMC]
  broader: [healthcare-licence]
  implies: [healthcare-licence, medicine]
  related: [medical-licence]
- slug: medical-board-certification
  kind: licence
  en: [Medical specialist certification, board certification, board certified]
  es: [Título de médico especialista, especialidad vía MIR, MIR]
  everyday: [MIR]
  broader: [healthcare-licence]
- slug: dea-registration
  kind: licence
  en: [DEA registration, DEA license, DEA certificate]
  es: [Registro de la DEA]
  broader: [healthcare-licence]
- slug: pharmacist-licence
  kind: licence
  en: [Pharmacist licence, pharmacist license, RPh]
  es: [Colegiación farmacéutica, matrícula de farmacéutico]
  broader: [healthcare-licence]
  implies: [healthcare-licence, pharmacy]
- slug: pharmacy-technician-certificate
  kind: licence
  en: [Pharmacy technician certificate, pharmacy technician certification, pharmacy technician license, CPhT, PTCB]
  es: [Título de técnico en farmacia, técnico en farmacia y parafarmacia, grado medio de farmacia]
  broader: [healthcare-licence]
  implies: [pharmacy]
- slug: dental-licence
  kind: licence
  en: [Dental licence, dental license, license to practice dentistry]
  es: [Colegiación en odontología, matrícula de odontólogo]
  broader: [healthcare-licence]
  implies: [healthcare-licence, dentistry]
- slug: dental-hygienist-licence
  kind: licence
  en: [Dental hygienist licence, dental hygiene license, dental hygienist license, RDH]
  es: [Título de higienista dental, técnico superior en higiene bucodental]
  broader: [healthcare-licence]
  implies: [dental-hygiene]
- slug: physiotherapist-licence
  kind: licence
  en: [Physiotherapist licence, physical therapy license, physical therapist license, PT license]
  es: [Colegiación en fisioterapia, matrícula de kinesiólogo]
  broader: [healthcare-licence]
  implies: [healthcare-licence, physiotherapy]
- slug: occupational-therapist-licence
  kind: licence
  en: [Occupational therapist licence, occupational therapy license, OTR/L, NBCOT]
  es: [Colegiación en terapia ocupacional]
  broader: [healthcare-licence]
  implies: [healthcare-licence, occupational-therapy]
- slug: respiratory-therapist-licence
  kind: licence
  en: [Respiratory therapist licence, respiratory care license, RRT, NBRC]
  es: [Licencia de terapeuta respiratorio]
  broader: [healthcare-licence]
  implies: [respiratory-therapy]
- slug: arrt-certification
  kind: licence
  en: [ARRT certification, ARRT, American Registry of Radiologic Technologists]
  es: [Certificación ARRT]
  broader: [healthcare-licence]
- slug: emt-certificate
  kind: licence
  en: [EMT certificate, EMT, EMT certification, NREMT]
  es: [Título de técnico en emergencias sanitarias, TES]
  everyday: [EMT, TES]
  broader: [healthcare-licence]
  implies: [prehospital-care]
- slug: paramedic-licence
  kind: licence
  en: [Paramedic licence, paramedic license, paramedic certification]
  es: [Licencia de paramédico]
  broader: [healthcare-licence]
  implies: [prehospital-care]
- slug: x-ray-operator-accreditation
  kind: licence
  en: [X-ray operator accreditation, X-ray certification, radiology certificate]
  es: [Acreditación de operador de radiodiagnóstico, operador de instalaciones de radiodiagnóstico, título de operador de rayos X]
  broader: [healthcare-licence]
- slug: addiction-counsellor-certificate
  kind: licence
  en: [Addiction counsellor certificate, CADC, CASAC, LCDC, LADC]
  es: [Certificación de consejero en adicciones]
  broader: [healthcare-licence]
  implies: [addiction-treatment]
- slug: case-manager-certification
  kind: licence
  en: [Case manager certification, case management certification, CCM certification]
  es: [Certificación en gestión de casos]
  broader: [healthcare-licence]
  implies: [case-management]
- slug: counsellor-licence
  kind: licence
  en: [Professional counsellor licence, LPC, LPCC, LMHC, LCPC, professional counselor license]
  es: [Licencia de consejero en salud mental (LPC)]
  broader: [healthcare-licence]
  implies: [healthcare-licence, psychotherapy]
- slug: family-therapist-licence
  kind: licence
  en: [Family therapist licence, LMFT, marriage and family therapist license]
  es: [Licencia de terapeuta familiar (LMFT)]
  broader: [healthcare-licence]
  implies: [healthcare-licence, family-therapy]
- slug: psychologist-licence
  kind: licence
  en: [Psychologist licence, psychologist license, psychology license]
  es: [Habilitación como psicólogo sanitario, psicólogo general sanitario, máster en psicología general sanitaria, MPGS]
  broader: [healthcare-licence]
  implies: [healthcare-licence]
- slug: bcba
  kind: licence
  en: [BCBA, BCBA certification]
  es: [BCBA]
  broader: [healthcare-licence]
  implies: [applied-behaviour-analysis]
- slug: rbt-certification
  kind: licence
  en: [RBT certification, RBT]
  es: [Certificación RBT]
  broader: [healthcare-licence]
  implies: [applied-behaviour-analysis]
- slug: nursing-certifications
  kind: licence
  en: [Nursing certifications]
  es: [Certificaciones de enfermería]
  broader: [healthcare-licence]
- slug: compact-nursing-licence
  kind: licence
  en: [Compact nursing licence, compact license, multistate nursing license]
  es: [Licencia de enfermería multiestatal]
  broader: [healthcare-licence]
- slug: certified-professional-coder
  kind: licence
  en: [Certified Professional Coder, CPC certification]
  es: [Certified Professional Coder]
  broader: [healthcare-licence]
  related: [medical-coding]
- slug: rhia
  kind: licence
  en: [RHIA]
  es: [RHIA]
  broader: [healthcare-licence]
- slug: rhit
  kind: licence
  en: [RHIT]
  es: [RHIT]
  broader: [healthcare-licence]
- slug: hcpc-registration
  kind: licence
  en: [HCPC registration]
  es: [Registro en el HCPC]
  broader: [healthcare-licence]
  implies: [healthcare-licence]
- slug: gphc-registration
  kind: licence
  en: [GPhC registration]
  es: [Registro en el GPhC]
  broader: [healthcare-licence]
  implies: [healthcare-licence]
- slug: gdc-registration
  kind: licence
  en: [GDC registration]
  es: [Registro en el GDC]
  broader: [healthcare-licence]
  implies: [healthcare-licence]
- slug: rethus
  kind: licence
  en: [ReTHUS]
  es: [ReTHUS]
  broader: [healthcare-licence]
- slug: ardms
  kind: licence
  en: [ARDMS, ARDMS registration]
  es: [ARDMS]
  broader: [healthcare-licence]
- slug: ascp-certification
  kind: licence
  en: [ASCP certification, ASCP]
  es: [Certificación ASCP]
  broader: [healthcare-licence]
- slug: ccc-slp
  kind: licence
  en: [CCC-SLP]
  es: [CCC-SLP]
  broader: [healthcare-licence]
  implies: [speech-therapy]
- slug: registered-dietitian
  kind: licence
  en: [Registered dietitian, RDN]
  es: [Dietista registrado]
  broader: [healthcare-licence]
  implies: [dietetics]
- slug: registered-dental-assistant
  kind: licence
  en: [Registered dental assistant, RDA license]
  es: [Licencia de auxiliar dental]
  broader: [healthcare-licence]
- slug: ccrn
  kind: licence
  en: [CCRN]
  es: [CCRN]
  broader: [nursing-certifications]
- slug: certified-emergency-nurse
  kind: licence
  en: [Certified Emergency Nurse, CEN]
  es: [Certified Emergency Nurse]
  everyday: [CEN]
  broader: [nursing-certifications]
- slug: cnor
  kind: licence
  en: [CNOR]
  es: [CNOR]
  broader: [nursing-certifications]
- slug: tncc
  kind: licence
  en: [TNCC, Trauma Nursing Core Course]
  es: [TNCC]
  broader: [nursing-certifications]
- slug: nih-stroke-scale
  kind: licence
  en: [NIH Stroke Scale, NIHSS]
  es: [NIH Stroke Scale]
  broader: [nursing-certifications]
- slug: iv-certification
  kind: licence
  en: [IV certification, IV therapy certification]
  es: [Certificación en terapia intravenosa]
  broader: [nursing-certifications]
- slug: medical-transcription
  kind: practice
  en: [Medical transcription]
  es: [Transcripción médica]
  broader: [transcription]
  implies: [transcription]
