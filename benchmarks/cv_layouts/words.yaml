en:
  {summary: Profile, work: Work Experience, education: Education, skills: Skills, languages: Languages,
   certificates: Certifications, contact: Contact, present: Present, at: at, in: in, dates: Dates,
   title: Position, employer: Employer, duties: Responsibilities, name: Name, tenure: 2 years 3 months}
es:
  {summary: Sobre mí, work: Experiencia laboral, education: Formación académica, skills: Habilidades,
   languages: Idiomas, certificates: Cursos, contact: Contacto, present: Actualidad, at: en, in: en,
   dates: Fechas, title: Puesto, employer: Empresa, duties: Funciones, name: Nombre, tenure: 2 años 3 meses}
