# Skills, by slug, that almost anyone can obtain within a week. Lacking one does not block a job.
slugs: [
  first-aid, paediatric-first-aid, cpr, bls, acls, pals, neonatal-resuscitation, cpi-certification,
  nih-stroke-scale, food-handler-certificate, servsafe, food-protection-manager, alcohol-service-certificate,
  forklift-licence, aerial-lift-licence, overhead-crane-licence, pasma, osha-10, osha-30, hazwoper, iosh,
  prl-20-hours, tpc-card, cscs-card, sssts, smsts, epa-608, dot-medical-card, pesticide-licence,
  scrum-master-certification, product-owner-certification
]
