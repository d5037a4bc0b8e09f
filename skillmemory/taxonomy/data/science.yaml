# Research
- slug: scientific-research
  kind: practice
  en: [Scientific research, academic research, conducting scientific research]
  es: [Investigación científica, investigación académica, proyectos de investigación]
  everyday: [proyectos de investigación]
- slug: life-sciences
  kind: knowledge
  en: [Life sciences]
  es: [Ciencias de la vida]
  everyday: [Life sciences]
  related: [biology]
- slug: pharmaceutical-industry
  kind: knowledge
  en: [Pharmaceutical industry, pharmaceutical sector, pharma industry]
  es: [Sector farmacéutico]
  broader: [life-sciences]
  related: [pharmaceutical-manufacturing]
- slug: immunology
  kind: knowledge
  en: [Immunology]
  es: [Inmunología]
  broader: [life-sciences]
- slug: genetics
  kind: knowledge
  en: [Genetics]
  es: [Genética]
  everyday: [Genetics, Genética]
  broader: [life-sciences]
- slug: genomics
  kind: knowledge
  en: [Genomics]
  es: [Genómica]
  broader: [life-sciences]
- slug: proteomics
  kind: knowledge
  en: [Proteomics]
  es: [Proteómica]
  broader: [life-sciences]
- slug: neuroscience
  kind: knowledge
  en: [Neuroscience]
  es: [Neurociencia]
  broader: [life-sciences]
- slug: toxicology
  kind: knowledge
  en: [Toxicology]
  es: [Toxicología]
  broader: [life-sciences]
- slug: bioprocessing
  kind: practice
  en: [Bioprocessing]
  es: [Bioprocesos]
  broader: [life-sciences]
- slug: bioreactors
  kind: equipment
  en: [Bioreactors]
  es: [Biorreactores]
  broader: [bioprocessing]
- slug: research-and-development
  kind: practice
  en: [Research and development, R&D]
  es: [Investigación y desarrollo, I+D, I+D+i]
  everyday: [R&D, I+D, I+D+i]
  related: [scientific-research]
- slug: research-methods
  kind: knowledge
  en: [Research methods, research methodology, research design, study design]
  es: [Metodología de la investigación, métodos de investigación, diseño de investigación]
  broader: [scientific-research]
- slug: qualitative-research
  kind: practice
  en: [Qualitative research, qualitative methods, qualitative data analysis]
  es: [Investigación cualitativa, métodos cualitativos, metodología cualitativa]
  broader: [research-methods]
  implies: [research-methods]
- slug: nvivo
  kind: tool
  en: [NVivo]
  es: [NVivo]
  broader: [qualitative-research]
- slug: quantitative-research
  kind: practice
  en: [Quantitative research, quantitative methods]
  es: [Investigación cuantitativa, métodos cuantitativos, metodología cuantitativa]
  broader: [research-methods]
  implies: [research-methods]
- slug: survey-design
  kind: practice
  en: [Survey design, questionnaire design, designing surveys, survey methodology]
  es: [Diseño de encuestas, diseño de cuestionarios, elaboración de encuestas]
  broader: [research-methods]
- slug: qualtrics
  kind: tool
  en: [Qualtrics]
  es: [Qualtrics]
  broader: [survey-design]
- slug: experimental-design
  kind: practice
  en: [Experimental design, design of experiments, designing experiments]
  es: [Diseño de experimentos, diseño experimental]
  broader: [research-methods]
- slug: literature-review
  kind: practice
  en: [Literature review, literature search, reviewing scientific literature]
  es: [Revisión bibliográfica, búsqueda bibliográfica, revisión de la literatura]
  broader: [scientific-research]
- slug: scientific-writing
  kind: practice
  en: [Scientific writing, academic writing, manuscript preparation, writing scientific papers, peer-reviewed publications]
  es: [Redacción científica, redacción de artículos científicos, escritura académica]
  broader: [scientific-research]
- slug: medical-writing
  kind: practice
  en: [Medical writing]
  es: [Redacción médica]
  broader: [scientific-writing]
  implies: [scientific-writing]
- slug: latex
  kind: tool
  en: [LaTeX]
  es: [LaTeX]
  everyday: [LaTeX]
  broader: [scientific-writing]
- slug: field-research
  kind: practice
  en: [Field research, fieldwork, field studies]
  es: [Investigación de campo, trabajo de campo, estudios de campo]
  everyday: [fieldwork, trabajo de campo]
  broader: [scientific-research]
- slug: science-communication
  kind: practice
  en: [Science communication, science outreach]
  es: [Divulgación científica, comunicación científica]
  broader: [scientific-research]
- slug: clinical-research
  kind: practice
  en: [Clinical research, clinical trials, clinical studies]
  es: [Investigación clínica, ensayos clínicos, estudios clínicos]
  broader: [scientific-research]
- slug: medical-affairs
  kind: practice
  en: [Medical affairs]
  es: [Asuntos médicos]
  related: [clinical-research]
- slug: good-clinical-practice
  kind: knowledge
  en: [Good Clinical Practice, ICH GCP, ICH guidelines for GCP]
  es: [Buenas prácticas clínicas, BPC, normas de buena práctica clínica]
  broader: [clinical-research]
- slug: clinical-trial-monitoring
  kind: practice
  en: [Clinical trial monitoring, clinical site monitoring]
  es: [Monitorización de ensayos clínicos, monitoreo de estudios clínicos]
  broader: [clinical-research]
  implies: [clinical-research]
- slug: clinical-data-management
  kind: practice
  en: [Clinical data management]
  es: [Gestión de datos clínicos]
  broader: [clinical-research]
- slug: case-report-forms
  kind: knowledge
  en: [Case report forms, eCRF]
  es: [Cuadernos de recogida de datos]
  broader: [clinical-data-management]
- slug: electronic-data-capture
  kind: tool
  en: [Electronic data capture, EDC]
  es: [Captura electrónica de datos]
  everyday: [EDC]
  broader: [clinical-data-management]
- slug: cdisc
  kind: knowledge
  en: [CDISC]
  es: [CDISC]
  broader: [clinical-data-management]
- slug: redcap
  kind: tool
  en: [REDCap]
  es: [REDCap]
  broader: [electronic-data-capture]
  implies: [electronic-data-capture]
- slug: medidata-rave
  kind: tool
  en: [Medidata Rave]
  es: [Medidata Rave]
  broader: [electronic-data-capture]
  implies: [electronic-data-capture]
- slug: informed-consent
  kind: practice
  en: [Informed consent, consenting patients]
  es: [Consentimiento informado]
  broader: [clinical-research]
- slug: ethics-committee-submissions
  kind: practice
  en: [Ethics committee submissions, IRB submissions, IRB]
  es: [Presentaciones al comité de ética]
  broader: [clinical-research]
- slug: patient-recruitment
  kind: practice
  en: [Patient recruitment, participant recruitment]
  es: [Reclutamiento de pacientes]
  broader: [clinical-research]
- slug: study-protocol-development
  kind: practice
  en: [Study protocol development, protocol development]
  es: [Elaboración de protocolos de estudio]
  broader: [clinical-research]
- slug: trial-master-file
  kind: knowledge
  en: [Trial master file, TMF, eTMF]
  es: [Archivo maestro del ensayo]
  broader: [clinical-research]
- slug: drug-development
  kind: practice
  en: [Drug development, pharmaceutical development]
  es: [Desarrollo de fármacos, desarrollo de medicamentos, desarrollo farmacéutico]
  broader: [research-and-development]
- slug: drug-discovery
  kind: practice
  en: [Drug discovery]
  es: [Descubrimiento de fármacos]
  broader: [drug-development]
- slug: pharmacovigilance
  kind: practice
  en: [Pharmacovigilance, drug safety]
  es: [Farmacovigilancia]
  broader: [drug-development]
- slug: adverse-event-reporting
  kind: practice
  en: [Adverse event reporting]
  es: [Notificación de acontecimientos adversos, reporte de eventos adversos]
  broader: [pharmacovigilance]
- slug: fda-regulations
  kind: knowledge
  en: [FDA regulations, FDA, FDA compliance, FDA standards, FDA guidelines, FDA requirements]
  es: [Normativa de la FDA]
  everyday: [FDA]
  broader: [regulatory-compliance]
  related: [gmp]
- slug: regulatory-affairs
  kind: practice
  en: [Regulatory affairs]
  es: [Asuntos regulatorios]
  broader: [regulatory-compliance]
- slug: formulation
  kind: practice
  en: [Product formulation, formulation development, chemical formulation]
  es: [Formulación de productos, desarrollo de formulaciones, formulación química]
  broader: [research-and-development]

# Laboratory work
- slug: laboratory-work
  kind: practice
  en: [Laboratory work, laboratory techniques, lab work, laboratory procedures, lab techniques, laboratory experience]
  es: [Trabajo de laboratorio, técnicas de laboratorio, procedimientos de laboratorio]
- slug: laboratory-testing
  kind: practice
  en: [Laboratory testing, laboratory analysis, lab testing, sample analysis, sample testing]
  es: [Análisis de laboratorio, ensayos de laboratorio, análisis de muestras, pruebas de laboratorio]
  broader: [laboratory-work]
  implies: [laboratory-work]
- slug: sample-preparation
  kind: practice
  en: [Sample preparation, preparing samples, sample prep]
  es: [Preparación de muestras, preparar muestras]
  broader: [laboratory-work]
  implies: [laboratory-work]
- slug: specimen-handling
  kind: practice
  en: [Specimen handling, sample handling, specimen processing]
  es: [Manipulación de muestras]
  broader: [laboratory-work]
- slug: reagent-preparation
  kind: practice
  en: [Reagent preparation, preparing reagents, buffer preparation]
  es: [Preparación de reactivos, preparación de disoluciones]
  broader: [laboratory-work]
  implies: [laboratory-work]
- slug: pipetting
  kind: practice
  en: [Pipetting, micropipetting]
  es: [Pipeteo, uso de micropipetas]
  broader: [laboratory-work]
  implies: [laboratory-work]
- slug: laboratory-equipment
  kind: equipment
  en: [Laboratory equipment, lab equipment, laboratory instruments, laboratory instrumentation, analytical instrumentation, analytical instruments]
  es: [Equipos de laboratorio, instrumental de laboratorio, material de laboratorio]
  broader: [laboratory-work]
- slug: laboratory-glassware
  kind: practice
  en: [Cleaning laboratory glassware, glassware washing]
  es: [Limpieza de material de vidrio, lavado de material de laboratorio]
  broader: [laboratory-work]
- slug: laboratory-safety
  kind: knowledge
  en: [Laboratory safety, lab safety]
  es: [Seguridad en el laboratorio]
  broader: [laboratory-work]
- slug: laboratory-management
  kind: practice
  en: [Laboratory management, lab management, managing a laboratory]
  es: [Gestión de laboratorio, dirección de laboratorio]
  broader: [laboratory-work]
- slug: electronic-lab-notebooks
  kind: tool
  en: [Electronic lab notebooks, ELN]
  es: [Cuaderno de laboratorio electrónico]
  broader: [laboratory-management]
- slug: good-laboratory-practice
  kind: knowledge
  en: [Good Laboratory Practice, GLP]
  es: [Buenas prácticas de laboratorio, BPL]
  everyday: [GLP]
  broader: [laboratory-work]
- slug: iso-17025
  kind: knowledge
  en: [ISO 17025, ISO/IEC 17025]
  es: [ISO 17025]
  broader: [laboratory-work]
- slug: lims
  kind: tool
  en: [LIMS, laboratory information management system]
  es: [LIMS, sistema de gestión de laboratorio]
  broader: [laboratory-work]
- slug: microscopy
  kind: practice
  en: [Microscopy, using microscopes]
  es: [Microscopía, uso del microscopio]
  broader: [laboratory-work]

# Chemistry
- slug: analytical-chemistry
  kind: practice
  en: [Analytical chemistry, chemical analysis, chemical testing]
  es: [Química analítica, análisis químico, análisis fisicoquímico, ensayos fisicoquímicos]
  broader: [laboratory-testing]
  implies: [laboratory-testing]
- slug: chromatography
  kind: practice
  en: [Chromatography, chromatographic techniques]
  es: [Cromatografía, técnicas cromatográficas]
  broader: [analytical-chemistry]
  implies: [laboratory-work]
- slug: hplc
  kind: equipment
  en: [HPLC, high-performance liquid chromatography, liquid chromatography]
  es: [HPLC, cromatografía líquida, cromatografía líquida de alta resolución, cromatografía líquida de alta eficacia]
  broader: [chromatography]
  implies: [chromatography]
- slug: waters-empower
  kind: tool
  en: [Waters Empower, Empower 3, Empower software]
  es: [Waters Empower]
  broader: [chromatography]
- slug: gas-chromatography
  kind: equipment
  en: [Gas chromatography]
  es: [Cromatografía de gases, cromatografía gaseosa]
  broader: [chromatography]
  implies: [chromatography]
- slug: mass-spectrometry
  kind: equipment
  en: [Mass spectrometry, mass spec]
  es: [Espectrometría de masas]
  broader: [analytical-chemistry]
  implies: [laboratory-work]
- slug: icp-ms
  kind: practice
  en: [ICP-MS]
  es: [ICP-MS]
  broader: [mass-spectrometry]
  implies: [mass-spectrometry]
- slug: lc-ms
  kind: practice
  en: [LC-MS, LC-MS/MS]
  es: [LC-MS]
  broader: [mass-spectrometry]
  implies: [mass-spectrometry]
- slug: spectroscopy
  kind: practice
  en: [Spectroscopy, spectroscopic techniques]
  es: [Espectroscopia, técnicas espectroscópicas]
  broader: [analytical-chemistry]
- slug: uv-vis
  kind: equipment
  en: [UV-Vis spectrophotometry, UV-Vis, spectrophotometry]
  es: [Espectrofotometría UV-Vis, espectrofotometría]
  broader: [spectroscopy]
  implies: [spectroscopy]
- slug: ftir
  kind: equipment
  en: [FTIR, infrared spectroscopy]
  es: [FTIR, espectroscopia infrarroja]
  broader: [spectroscopy]
  implies: [spectroscopy]
- slug: nmr-spectroscopy
  kind: equipment
  en: [NMR spectroscopy, NMR]
  es: [Espectroscopia de RMN]
  broader: [spectroscopy]
  implies: [spectroscopy]
- slug: titration
  kind: practice
  en: [Chemical titration, titration]
  es: [Valoraciones químicas, volumetrías]
  everyday: [titration]
  broader: [analytical-chemistry]
- slug: karl-fischer
  kind: practice
  en: [Karl Fischer, Karl Fischer titration]
  es: [Karl Fischer]
  broader: [titration]
  implies: [titration]
- slug: method-validation
  kind: practice
  en: [Analytical method validation, method validation]
  es: [Validación de métodos analíticos, validación de métodos]
  broader: [analytical-chemistry]
- slug: method-development
  kind: practice
  en: [Analytical method development, method development]
  es: [Desarrollo de métodos analíticos]
  broader: [analytical-chemistry]
- slug: pharmacopoeias
  kind: knowledge
  en: [Pharmacopoeial methods, compendial testing, compendial methods]
  es: [Métodos de farmacopea, farmacopeas]
  broader: [analytical-chemistry]
- slug: wet-chemistry
  kind: practice
  en: [Wet chemistry]
  es: [Química húmeda]
  broader: [analytical-chemistry]
- slug: instrumental-analysis
  kind: practice
  en: [Instrumental analysis]
  es: [Análisis instrumental, técnicas instrumentales]
  broader: [analytical-chemistry]
- slug: assay-development
  kind: practice
  en: [Assay development]
  es: [Desarrollo de ensayos]
  broader: [laboratory-work]
- slug: organic-synthesis
  kind: practice
  en: [Organic synthesis, synthetic organic chemistry]
  es: [Síntesis orgánica]
  broader: [laboratory-work]
- slug: water-analysis
  kind: practice
  en: [Water analysis, water quality testing, water testing]
  es: [Análisis de aguas, análisis de calidad del agua]
  broader: [laboratory-testing]

# Life sciences
- slug: molecular-biology
  kind: practice
  en: [Molecular biology, molecular biology techniques, molecular techniques]
  es: [Biología molecular, técnicas de biología molecular]
- slug: pcr
  kind: practice
  en: [PCR, polymerase chain reaction]
  es: [PCR, reacción en cadena de la polimerasa]
  everyday: [PCR]
  broader: [molecular-biology]
  implies: [molecular-biology, laboratory-work]
- slug: qpcr
  kind: practice
  en: [qPCR, real-time PCR, quantitative PCR, RT-qPCR]
  es: [qPCR, PCR en tiempo real, PCR cuantitativa]
  broader: [pcr]
  implies: [pcr]
- slug: nucleic-acid-extraction
  kind: practice
  en: [DNA/RNA extraction, nucleic acid extraction, DNA extraction]
  es: [Extracción de ácidos nucleicos, extracción de ADN]
  broader: [molecular-biology]
  implies: [molecular-biology]
- slug: next-generation-sequencing
  kind: practice
  en: [Next-generation sequencing, NGS]
  es: [Secuenciación masiva, NGS, secuenciación de nueva generación]
  broader: [molecular-biology]
- slug: rna-seq
  kind: practice
  en: [RNA-seq, RNA sequencing]
  es: [RNA-seq]
  broader: [next-generation-sequencing]
- slug: crispr
  kind: practice
  en: [CRISPR, CRISPR-Cas9]
  es: [CRISPR]
  broader: [molecular-biology]
  implies: [molecular-biology]
- slug: western-blot
  kind: practice
  en: [Western blot, western blotting, immunoblotting]
  es: [Western blot]
  broader: [molecular-biology]
  implies: [laboratory-work]
- slug: electrophoresis
  kind: practice
  en: [Electrophoresis, gel electrophoresis]
  es: [Electroforesis]
  broader: [molecular-biology]
  implies: [laboratory-work]
- slug: protein-purification
  kind: practice
  en: [Protein purification]
  es: [Purificación de proteínas]
  broader: [molecular-biology]
  implies: [laboratory-work]
- slug: molecular-cloning
  kind: practice
  en: [Molecular cloning]
  es: [Clonación molecular]
  broader: [molecular-biology]
  implies: [molecular-biology]
- slug: elisa
  kind: practice
  en: [ELISA, ELISA assays]
  es: [ELISA, ensayos ELISA]
  everyday: [ELISA]
  broader: [laboratory-testing]
  implies: [laboratory-testing]
- slug: immunohistochemistry
  kind: practice
  en: [Immunohistochemistry, IHC]
  es: [Inmunohistoquímica]
  broader: [laboratory-testing]
- slug: cell-culture
  kind: practice
  en: [Cell culture, tissue culture, mammalian cell culture]
  es: [Cultivo celular, cultivo de células]
  broader: [laboratory-work]
  implies: [laboratory-work]
- slug: transfection
  kind: practice
  en: [Transfection]
  es: [Transfección]
  broader: [cell-culture]
- slug: lab-notebooks
  kind: practice
  en: [Lab notebooks, laboratory notebooks]
  es: [Cuaderno de laboratorio]
  broader: [laboratory-work]
- slug: cell-biology
  kind: knowledge
  en: [Cell biology]
  es: [Biología celular]
  related: [molecular-biology]
- slug: flow-cytometry
  kind: practice
  en: [Flow cytometry]
  es: [Citometría de flujo]
  broader: [laboratory-testing]
  implies: [laboratory-testing]
- slug: microbiology
  kind: practice
  en: [Microbiology, microbiological testing, microbiological analysis]
  es: [Microbiología, análisis microbiológico, técnicas microbiológicas]
  broader: [laboratory-testing]
- slug: culture-media-preparation
  kind: practice
  en: [Culture media preparation, media preparation]
  es: [Preparación de medios de cultivo, medios de cultivo]
  broader: [microbiology]
- slug: stability-testing
  kind: practice
  en: [Stability testing, stability studies]
  es: [Estudios de estabilidad]
  broader: [laboratory-testing]
- slug: dissolution-testing
  kind: practice
  en: [Dissolution testing]
  es: [Ensayos de disolución]
  broader: [laboratory-testing]
- slug: food-analysis
  kind: practice
  en: [Food analysis, food testing]
  es: [Análisis de alimentos, bromatología]
  broader: [laboratory-testing]
  implies: [laboratory-testing]
- slug: sensory-analysis
  kind: practice
  en: [Sensory analysis, sensory evaluation]
  es: [Análisis sensorial]
  broader: [laboratory-testing]
- slug: materials-characterisation
  kind: practice
  en: [Materials characterisation, materials characterization]
  es: [Caracterización de materiales]
  broader: [laboratory-testing]
- slug: immunoassays
  kind: practice
  en: [Immunoassays]
  es: [Inmunoensayos]
  broader: [laboratory-testing]
  related: [elisa]
- slug: animal-research
  kind: practice
  en: [Laboratory animal work, in vivo studies, animal models]
  es: [Experimentación animal, estudios in vivo, modelos animales]
  broader: [scientific-research]
- slug: bioinformatics
  kind: practice
  en: [Bioinformatics, computational biology]
  es: [Bioinformática, biología computacional]
  related: [molecular-biology, data-analysis]
