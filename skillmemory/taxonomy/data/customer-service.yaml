# Serving customers
- slug: customer-service
  kind: practice
  en: [Customer service, customer care, customer support, client service, serving customers, assisting customers, helping customers, dealing with customers, dealing with the public, customer-facing experience, client-facing experience, client support, client care, customer interactions, customer service delivery, customer handling, working with the public, public contact, service skills]
  es: [Atención al cliente, servicio al cliente, atención al público, atender a clientes, trato con el cliente, trato con el público, cara al público, soporte al cliente, atención a la clientela, atención personalizada al cliente, atención comercial, asistencia al cliente, servicio de atención al cliente, atención al consumidor, contacto con el cliente]
  everyday: [customer interactions, service skills]
- slug: customer-focus
  kind: interpersonal
  en: [Customer focus, customer orientation, customer-focused, customer-oriented, customer-centric, client focus, service orientation, customer obsession, customer service orientation, customer-first mindset, customer service mindset, client-oriented, client-centric, service-minded, customer centricity, customer-driven, service mindset, customer service attitude]
  es: [Orientación al cliente, orientado al cliente, orientada al cliente, enfoque al cliente, vocación de servicio, orientación al servicio, actitud de servicio, foco en el cliente, espíritu de servicio, vocación por el cliente, vocación de atención al cliente, enfoque en el servicio, orientación hacia el cliente]
  broader: [customer-service]
- slug: customer-advice
  kind: practice
  en: [Advising customers, product recommendations, recommending products, advising clients, educating customers]
  es: [Asesoramiento al cliente, asesorar a clientes, asesoramiento comercial, asesoría a clientes, recomendación de productos, asesoramiento personalizado, asesoramiento de producto]
  broader: [customer-service]
  implies: [customer-service]
- slug: greeting-customers
  kind: practice
  en: [Greeting customers, welcoming customers, greeting guests, welcoming guests, greeting clients]
  es: [Acogida de clientes, recibir a los clientes, bienvenida a clientes, recepción de clientes]
  broader: [customer-service]
- slug: customer-enquiries
  kind: practice
  en: [Handling customer enquiries, customer inquiries, customer enquiries, customer queries, answering customer questions, resolving client inquiries, client inquiries, client enquiries, responding to inquiries, handling inquiries]
  es: [Atención de consultas de clientes, consultas de clientes, resolver dudas de clientes, resolución de consultas, información al cliente, atención de consultas, resolución de dudas, gestión de consultas]
  broader: [customer-service]
  implies: [customer-service]
- slug: billing-enquiries
  kind: practice
  en: [Billing enquiries, billing inquiries, billing questions, billing issues, billing disputes]
  es: [Consultas de facturación, incidencias de facturación]
  broader: [customer-enquiries]
- slug: complaint-handling
  kind: practice
  en: [Complaint handling, handling complaints, complaint resolution, resolving complaints, customer complaints, resolving customer issues, addressing customer concerns, service recovery, customer issues, customer concerns, resolving customer complaints, handling customer complaints, managing complaints, complaint management, addressing complaints, customer complaint resolution]
  es: [Gestión de reclamaciones, gestión de quejas, quejas y reclamaciones, atención de reclamos, resolución de reclamaciones, manejo de quejas, resolución de incidencias de clientes, PQR, PQRS, resolución de quejas, atención de quejas, atención de reclamaciones, gestión de reclamos, tramitación de reclamaciones, tratamiento de quejas, resolución de reclamos, manejo de reclamos, reclamaciones, reclamos]
  everyday: [customer issues, customer concerns, reclamaciones, reclamos]
  broader: [customer-service]
  implies: [customer-service]
- slug: difficult-customers
  kind: interpersonal
  en: [Handling difficult customers, difficult customers, upset customers, angry customers]
  es: [Trato con clientes difíciles, clientes difíciles, clientes conflictivos]
  broader: [customer-service]
  related: [complaint-handling]
  implies: [customer-service]
- slug: escalation-handling
  kind: practice
  en: [Customer escalations, handling escalations, escalated calls, escalation procedures, escalation management]
  es: [Gestión de escalados de clientes, atención de casos escalados]
  broader: [complaint-handling]
- slug: after-sales-service
  kind: practice
  en: [After-sales service, after-sales, post-sales support, after-sales support]
  es: [Servicio posventa, posventa, postventa, servicio postventa, seguimiento postventa, atención postventa]
  broader: [customer-service]
  implies: [customer-service]
- slug: warranty-claims
  kind: practice
  en: [Warranty claims, warranty administration, warranty processing]
  es: [Gestión de garantías, tramitación de garantías]
  broader: [after-sales-service]
- slug: customer-service-management
  kind: practice
  en: [Customer service management, managing customer service teams]
  es: [Dirección de atención al cliente, gestión de equipos de atención al cliente]
  broader: [customer-service]
  implies: [customer-service]

# Contact centres
- slug: call-centre
  kind: practice
  en: [Call centre work, call centre, call center, contact centre, contact center]
  es: [Call center, contact center, centro de llamadas, centro de atención telefónica]
  broader: [customer-service]
- slug: phone-support
  kind: practice
  en: [Telephone customer service, phone support, telephone support]
  es: [Atención telefónica al cliente, atención al cliente telefónica, soporte telefónico]
  broader: [customer-service]
  implies: [customer-service]
  related: [inbound-calls]
- slug: inbound-calls
  kind: practice
  en: [Inbound calls, inbound call handling]
  es: [Llamadas inbound, campañas de recepción de llamadas]
  broader: [call-centre]
- slug: outbound-calls
  kind: practice
  en: [Outbound calls, outbound calling]
  es: [Emisión de llamadas, llamadas salientes, llamadas outbound]
  broader: [call-centre]
- slug: chat-support
  kind: practice
  en: [Chat support, live chat]
  es: [Atención por chat, soporte por chat, chat en vivo]
  broader: [call-centre]
  implies: [customer-service]
- slug: whatsapp-support
  kind: practice
  en: [WhatsApp support]
  es: [Atención por WhatsApp]
  broader: [chat-support]
  implies: [customer-service]
- slug: email-support
  kind: practice
  en: [Email support, answering customer emails]
  es: [Atención por correo electrónico, atención por email, soporte por email]
  broader: [call-centre]
  implies: [customer-service]
- slug: call-quality-monitoring
  kind: practice
  en: [Call quality monitoring, call monitoring]
  es: [Monitorización de llamadas, monitoreo de llamadas, auditoría de llamadas]
  broader: [call-centre]
- slug: call-centre-management
  kind: practice
  en: [Call centre management, call center management, contact center management]
  es: [Gestión de call center, supervisión de call center]
  broader: [call-centre]
  implies: [call-centre]
- slug: content-moderation
  kind: practice
  en: [Content moderation, community moderation]
  es: [Moderación de contenidos]
  broader: [call-centre]
- slug: call-logging
  kind: practice
  en: [Call logging, call documentation, documenting customer interactions]
  es: [Registro de llamadas, tipificación de llamadas]
  broader: [call-centre]
- slug: call-centre-metrics
  kind: knowledge
  en: [Call centre metrics, call center metrics, call center KPIs, average handle time]
  es: [Métricas de call center, indicadores de call center, tiempo medio de operación]
  broader: [call-centre]
- slug: automatic-diallers
  kind: tool
  en: [Automatic diallers, auto dialer, predictive dialer, power dialer]
  es: [Marcador automático, marcador predictivo, marcación predictiva]
  broader: [call-centre]
  related: [outbound-calls]
- slug: first-call-resolution
  kind: knowledge
  en: [First call resolution, first contact resolution]
  es: [Resolución en la primera llamada]
  broader: [call-centre]

# Customer experience
- slug: customer-experience
  kind: practice
  en: [Customer experience, customer experience management, CX, client experience]
  es: [Experiencia de cliente, gestión de la experiencia del cliente]
  everyday: [Customer experience, Experiencia de cliente]
  related: [customer-service]
- slug: customer-satisfaction
  kind: practice
  en: [Measuring customer satisfaction, customer satisfaction surveys, CSAT, voice of the customer]
  es: [Medición de la satisfacción del cliente, encuestas de satisfacción, voz del cliente]
  broader: [customer-experience]
- slug: net-promoter-score
  kind: knowledge
  en: [Net Promoter Score, NPS]
  es: [NPS]
  broader: [customer-experience]
- slug: customer-success
  kind: practice
  en: [Customer success, client success, customer success management]
  es: [Customer success, éxito del cliente]
  broader: [customer-experience]
  related: [account-management]
- slug: service-quality
  kind: practice
  en: [Service quality, service excellence]
  es: [Calidad de servicio, excelencia en el servicio]
  everyday: [service excellence, Calidad de servicio, Service quality]
  broader: [customer-experience]
- slug: customer-feedback
  kind: practice
  en: [Gathering customer feedback, customer feedback]
  es: [Recogida de opiniones de clientes]
  everyday: [customer feedback]
  broader: [customer-experience]
- slug: ensuring-satisfaction
  kind: practice
  en: [Ensuring customer satisfaction, customer satisfaction, client satisfaction, guest satisfaction]
  es: [Garantizar la satisfacción del cliente, satisfacción del cliente]
  everyday: [customer satisfaction, client satisfaction, guest satisfaction, satisfacción del cliente]
  broader: [customer-experience]
  related: [customer-satisfaction]
- slug: customer-onboarding
  kind: practice
  en: [Customer onboarding, client onboarding, onboarding new customers]
  es: [Onboarding de clientes, incorporación de nuevos clientes, alta de clientes]
  broader: [customer-success]

# Software
- slug: customer-support-software
  kind: tool
  en: [Customer support software, customer service software]
  es: [Software de atención al cliente]
  broader: [customer-service]
  related: [crm]
- slug: in-person-service
  kind: practice
  en: [Face-to-face customer service, in-person customer service]
  es: [Atención presencial, atención presencial al cliente, atención al cliente presencial]
  broader: [customer-service]
  implies: [customer-service]
- slug: omnichannel-support
  kind: practice
  en: [Omnichannel support, multichannel support]
  es: [Atención multicanal, atención omnicanal]
  broader: [customer-service]
  implies: [customer-service]
- slug: social-media-support
  kind: practice
  en: [Social media support, social customer care]
  es: [Atención por redes sociales]
  broader: [customer-service]
  implies: [customer-service]
- slug: citizen-service
  kind: practice
  en: [Serving citizens, constituent services]
  es: [Atención al ciudadano, atención a la ciudadanía]
  broader: [customer-service]
  implies: [customer-service]
- slug: incident-follow-up
  kind: practice
  en: [Logging and tracking issues, issue follow-up]
  es: [Registro y seguimiento de incidencias, seguimiento de incidencias, registro de incidencias]
  broader: [customer-service]
  related: [troubleshooting]
- slug: zendesk
  kind: tool
  en: [Zendesk]
  es: [Zendesk]
  broader: [customer-support-software]
  implies: [customer-support-software]
- slug: freshdesk
  kind: tool
  en: [Freshdesk]
  es: [Freshdesk]
  broader: [customer-support-software]
  implies: [customer-support-software]
- slug: intercom
  kind: tool
  en: [Intercom]
  es: [Intercom]
  everyday: [Intercom]
  broader: [customer-support-software]
  implies: [customer-support-software]
- slug: salesforce-service-cloud
  kind: tool
  en: [Salesforce Service Cloud]
  es: [Salesforce Service Cloud]
  broader: [customer-support-software]
  implies: [customer-support-software, salesforce, crm]
- slug: genesys
  kind: tool
  en: [Genesys, Genesys Cloud]
  es: [Genesys]
  broader: [customer-support-software]
  implies: [customer-support-software]
- slug: whatsapp-business
  kind: tool
  en: [WhatsApp Business]
  es: [WhatsApp Business]
  broader: [customer-support-software]
- slug: five9
  kind: tool
  en: [Five9]
  es: [Five9]
  broader: [customer-support-software]
- slug: talkdesk
  kind: tool
  en: [Talkdesk]
  es: [Talkdesk]
  broader: [customer-support-software]
- slug: avaya
  kind: tool
  en: [Avaya]
  es: [Avaya]
  broader: [customer-support-software]
- slug: gainsight
  kind: tool
  en: [Gainsight]
  es: [Gainsight]
  broader: [customer-success]
- slug: customer-advocacy
  kind: practice
  en: [Customer advocacy]
  es: [Defensa de los intereses del cliente]
  broader: [customer-success]
- slug: product-adoption
  kind: practice
  en: [Product adoption, customer adoption]
  es: [Adopción del producto]
  broader: [customer-success]
- slug: customer-training
  kind: practice
  en: [Customer training, client training, training customers]
  es: [Formación a clientes, capacitación a clientes]
  broader: [customer-success]
  related: [user-training]
