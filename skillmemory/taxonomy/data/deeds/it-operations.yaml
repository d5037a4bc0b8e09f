it-support:
  en: (resolve|close|handle|work) (IT|support|user|helpdesk) ticket; (IT|support) tickets (day|week|month); support (laptop|desktop|workstation|endpoint); (reset|unlock) (password|account); (troubleshoot|fix) (laptop|PC|printer|Outlook|VPN|Windows); (image|reimage|deploy) (laptop|PC); deskside; break/fix; (tier|level) 1 2 support; (hardware|software) issue user; technical (assistance|help) (user|staff|employee); helpdesk; IT technician; (close|closed|resolve|work|clear) tickets (staff|users|employees|endpoints)
  es: (resolver|resuelvo|atender|atiendo|cerrar|gestionar) tickets; (resolver|resuelvo|atender|atiendo) incidencias (usuarios|informáticas|hardware|software); tickets soporte; (soporte|asistencia) (puestos|ordenadores|portátiles|PC|Windows|ofimática); (restablecer|resetear|desbloquear) (contraseñas|cuentas); (maquetar|plataformar|formatear) (portátiles|ordenadores|PC|computadoras); soporte (N1|N2); mesa servicio; helpdesk; técnico (informático|microinformático); puesto usuario; (cierro|cerrar|resolver|resuelvo|atender|atiendo) tickets (usuarios|empleados|puestos)
user-training:
  en: (train|teach|taught|onboard) (user|super user); train (staff|employee|client) (software|system|ERP|CRM|Teams|Power BI|application); user (workshop|walkthrough); train-the-trainer rollout; (show|showed|teach|taught) (staff|users|colleagues|employees) how use (Teams|system|software|Outlook|app|tool|CRM)
  es: (formar|capacitar|formación|capacitación) (usuarios|key users); (formar|capacitar|formación) (empleados|personal|clientes) (ERP|CRM|aplicación|software|herramienta|Power BI); (enseñar|enseño|enseñé) (plantilla|usuarios|compañeros|empleados) (usar|usarla|manejar|utilizar) (Teams|programa|aplicación|sistema|herramienta|clave)
first-line-support:
  en: first (point contact|line) (IT|technical|ticket|user); (tier|level) 1 (ticket|helpdesk|technician|issue); L1 L2; (log|triage) ticket escalate; password reset; (help|service) desk (analyst|agent|technician|call); (close|closed|resolve|take|took) tickets day (staff|users)
  es: (primer nivel|nivel 1|N1) (incidencias|tickets|técnico|atención|CAU); N1 N2; (registrar|clasificar) escalar (incidencias|tickets); (restablecer|reseteo) contraseñas; (operador|técnico|agente|analista) (CAU|mesa ayuda|helpdesk); (cierro|cerrar|resuelvo|atiendo) tickets día usuarios
second-line-support:
  en: (tier|level) 2 (ticket|technician|issue|escalation|engineer); tier II; (2nd|second) line; L2 (L1|L3|ticket|engineer|escalation); escalated ticket (resolve|handle); escalation point (helpdesk|service desk)
  es: (segundo nivel|nivel 2|N2) (incidencias|tickets|técnico|escalados); N2 (N1|N3); (resolver|resuelvo|atender) (incidencias|tickets) escalados
third-line-support:
  en: (tier|level) 3 (ticket|technician|issue|escalation|engineer); tier III support; (3rd|third) line; L3 (L2|ticket|engineer|escalation); (final|highest|senior) technical escalation
  es: (tercer nivel|nivel 3|N3) (incidencias|tickets|técnico|escalados); N2 N3; último nivel escalado
remote-it-support:
  en: (support|troubleshoot|assist) (user|issue) remotely; remote (session|user|control) (support|troubleshoot); TeamViewer; AnyDesk; Bomgar; LogMeIn; ScreenConnect; Splashtop; Dameware; (remoted|remoting) (sort|fix|into|users|machines|PCs)
  es: (incidencias|tickets|usuarios) remoto (resolver|resuelvo|atender|atiendo); (conexión|control|sesión) remota usuarios; soporte telefónico remoto; TeamViewer; AnyDesk; LogMeIn; VNC; telesoporte; (conecto|conectarme|conectaba) (equipo|ordenador|PC) usuario
on-site-it-support:
  en: deskside; walk-up (support|bar|ticket); on-site (IT|desktop|hardware) (support|technician); smart hands; IMAC (install|move|ticket); field IT (technician|engineer); tech bar
  es: (incidencias|asistencia|técnico informático) (situ|presencial); soporte (campo|terreno|sitio); manos remotas; desplazamiento cliente (ordenadores|informáticas)
application-support:
  en: support (ERP|CRM|SAP|SaaS|line-of-business) (user|application|issue|ticket); (investigate|resolve|triage) (application|production) (incident|issue|ticket); (L2|L3) application; data fix SQL; SAP AMS; hypercare; reproduce customer issue; (fix|triage|investigate) (customer-reported|user-reported|production) (bugs|issues)
  es: (soporte|incidencias) (ERP|CRM|SAP|aplicativos|aplicación); (resolver|resuelvo|analizar|atender) incidencias funcionales; (N2|N3) aplicaciones; corrección datos SQL; SAP AMS; soporte (postimplantación|productivo); dudas funcionales usuarios; (correctivos|incidencias producción) (aplicación|aplicativo)
managed-it-services:
  en: MSP (client|technician|engineer|ticket|helpdesk); managed services (IT|client|helpdesk); ConnectWise; Autotask; Kaseya; NinjaOne; IT Glue; outsourced IT
  es: MSP (clientes|técnico); mantenimiento informático (pymes|empresas); outsourcing (informático|TI|IT); servicios (gestionados|administrados) (clientes|informáticos); NinjaOne
it-troubleshooting:
  en: (troubleshoot|diagnose|fix|resolve) (hardware|software|laptop|PC|computer|server|printer|Outlook|VPN|Windows|connectivity); (resolve|diagnose) (technical|IT) (issue|problem|fault); break/fix; blue screen; BSOD; (boot|login) (failure|issue); (remove|removal) (malware|virus); (sort out|fix|resolve) (VPN|Outlook|Wi-Fi|printers|login) (drops|crashes|problems|issues|errors)
  es: (resolver|resuelvo|diagnosticar|solucionar|arreglar) (incidencias|averías|problemas|fallos) (hardware|software|ordenadores|PC|servidores|impresoras|Outlook|VPN|Windows|conectividad|informáticas); pantallazo azul; (fallos|problemas) arranque Windows; (eliminar|eliminación|limpieza) (virus|malware); (no va|no funciona|falla) (VPN|impresora|wifi|Outlook)
software-troubleshooting:
  en: (troubleshoot|diagnose|fix|resolve) (software|application|Outlook|Windows|Microsoft 365|Teams) (issue|error|problem|crash); (corrupt|rebuild) (Outlook|Windows|user) profile; driver (conflict|issue) Windows; (remove|removal) (malware|virus); reinstall (Windows|OS)
  es: (incidencias|problemas|errores|fallos) (software|aplicaciones|Outlook|Windows|Office|ofimática); (reparar|recrear) perfil (Outlook|Windows); conflictos drivers; (eliminar|eliminación) (virus|malware); reinstalar (Windows|sistema operativo)
hardware-troubleshooting:
  en: (troubleshoot|diagnose|fix) (hardware|laptop|desktop|motherboard); hardware (fault|failure|issue|diagnostic); (replace|swap) (RAM|SSD|hard drive|motherboard|PSU); break/fix; MemTest
  es: (incidencias|averías|fallos|problemas) hardware; (diagnosticar|diagnóstico) (ordenadores|portátiles|PC|computadoras); (cambiar|sustituir|reemplazar|cambio|sustitución) (RAM|SSD|disco duro|placa base); MemTest; (discos|memorias|placas base) (averiadas|dañados|defectuosos)
computer-hardware:
  en: (RAM|SSD|motherboard|hard drive|GPU) (upgrade|install|replace); (laptop|desktop) (printer|monitor|dock); BIOS; UEFI; (Dell|HP|Lenovo) (laptop|desktop|workstation); hardware refresh; (image|imaged|rebuild|upgrade) (laptops|desktops|PCs); (swap|replace|upgrade) (RAM|SSDs|motherboards|hard drives|dead drives)
  es: (ampliar|instalar|cambiar|sustituir|ampliación) (RAM|SSD|disco duro|placa base|tarjeta gráfica); (ordenadores|portátiles|PC) (impresoras|monitores); BIOS; UEFI; equipos (informáticos|microinformáticos|cómputo); (maquetar|maqueté|plataformar|ampliar|montar) (portátiles|ordenadores|PC); (cambiar|cambio|sustituir) discos (memorias|fuentes|placas|RAM)
computer-repair:
  en: (repair|fix|refurbish) (laptop|PC|desktop|MacBook|Chromebook|computer); (replace|swap) (motherboard|hard drive|SSD|laptop screen|laptop keyboard); bench technician PC; thermal paste; Geek Squad; reballing; (swap|swapped|replace) (RAM|SSDs|motherboards|hard drives|dead drives|laptop screens)
  es: (reparar|arreglar|reacondicionar|reparación) (portátiles|ordenadores|PC|computadoras|notebooks|laptops); (cambiar|sustituir|cambio) (placa base|disco duro|SSD|pantalla portátil); pasta térmica; mantenimiento preventivo (PC|computadoras|ordenadores); reballing; (cambiar|cambio|sustituir) discos (memorias|fuentes|placas|RAM); (cambiar|sustituir) (pantallas|teclados|baterías) portátiles
computer-peripherals:
  en: (install|support|configure|troubleshoot) (printer|scanner|webcam|headset); docking station; monitor keyboard; (label|Zebra) printer setup
  es: (instalar|configurar|soporte|mantenimiento) (impresoras|escáneres|lectores código|webcam); docking; monitores teclados; impresoras escáneres
server-hardware:
  en: ProLiant; PowerEdge; iDRAC; iLO (HP|HPE|server); blade (server|chassis); Cisco UCS; (physical|rack) server; RAID controller; IPMI
  es: ProLiant; PowerEdge; iDRAC; iLO (HP|HPE|servidores); servidores (físicos|blade|rack); Cisco UCS; controladora RAID; IPMI
pc-assembly:
  en: (build|built|assemble) (PC|gaming rig|computer|workstation); custom PC
  es: (montar|ensamblar|armar|armado|montaje|ensamble) (ordenadores|PC|computadoras|clónicos); equipos clónicos
workstation-setup:
  en: (image|reimage|provision|deploy|configure|prepare|setup) (laptop|desktop|workstation|PC|MacBook); new (hire|starter) (laptop|hardware); (hardware|PC|laptop) refresh; Windows (11|10) (rollout|migration); MDT imaging; Clonezilla; PXE; Autopilot enrol
  es: (maquetar|plataformar|preparar|configurar|formatear|clonar|instalar|alistar|alistamiento) (portátiles|ordenadores|PC|computadoras|notebooks); (montar|preparar|instalar|montaje) puestos (usuario|informáticos); renovación parque informático; migración Windows (10|11); Clonezilla; PXE; imágenes Windows
software-installation:
  en: (install|reinstall|uninstall) (software|application|Windows|Office|operating system|antivirus|driver); (package|push|deploy) (software|application) (SCCM|Intune|PDQ|Jamf); MSI package; (image|reimage) (laptop|PC)
  es: (instalar|reinstalar|instalación) (programas|software|aplicaciones|Windows|Office|sistemas operativos|antivirus|drivers|paquetería); (distribuir|distribución|paquetizar) software; formatear (ordenadores|PC|computadoras); (maquetar|plataformar) (portátiles|PC)
printer-support:
  en: (troubleshoot|install|configure|fix|support|map) (printer|MFP|copier); print (server|queue|driver); PaperCut; (replace|change) (toner|fuser); printers (would not|won't|not) print; (sort out|fix|map|unjam) printers
  es: (instalar|configurar|reparar|incidencias|averías|instalación) (impresoras|multifuncionales); (servidor|colas) impresión; PaperCut; (cambiar|cambio) (tóner|fusor); (no va|no funciona|falla|no imprime) impresora
mobile-phone-repair:
  en: (repair|fix|refurbish) (iPhone|smartphone|tablet|iPad); (replace|replacement) (phone|iPhone) (screen|battery); charging port repair; microsoldering
  es: (reparar|arreglar|reacondicionar) (móviles|celulares|iPhone|smartphones|tablets); (cambiar|cambio) (pantallas|baterías) (móviles|celulares|iPhone); conector carga; microsoldadura
user-account-management:
  en: (create|disable|provision|deprovision|unlock) user account; (manage|create|administer) (user|group) (Active Directory|AD|Entra|Okta|365); joiner mover leaver; (starter|leaver) account; (onboard|offboard|onboarding|offboarding) (account|access); user permission; permission set profile; (grant|revoke) access user
  es: (altas|bajas) (usuarios|buzones|cuentas correo); (crear|gestionar|administrar|creación|gestión) (usuarios|cuentas) (Active Directory|Directorio Activo|AD|365|dominio); ABM usuarios; (asignar|gestionar|asignación) permisos (usuarios|carpetas|acceso); usuarios grupos permisos; desbloquear cuentas
password-resets:
  en: (reset|change|recover) password; (unlock|lockout) account; MFA reset; SSPR
  es: (restablecer|resetear|reseteo|reinicio|blanqueo|cambio) (contraseñas|claves); (desbloquear|desbloqueo) (cuentas|usuarios); SSPR
it-service-management:
  en: incident problem change; (service catalog|service catalogue) IT; ISO 20000; (run|ran|manage) service desk; continual service improvement; service (transition|desk) (SLA|KPI|process)
  es: incidencias problemas cambios; catálogo servicios (TI|IT); ISO 20000; (coordinar|gestionar|dirigir) (CAU|service desk|mesa ayuda); mejora continua servicio TI; transición servicio
itil:
  en: incident problem change (management|process); ITILv3; ITILv4; ITIL4; ISO 20000
  es: gestión incidencias problemas cambios; ITILv3; ITILv4; ITIL4; ISO 20000
it-incident-management:
  en: (P1|P2|Sev1|Sev 1|critical|production) incident; (log|triage|prioritize|prioritise|escalate|resolve) (incident|ticket) (ServiceNow|Remedy|SLA|Jira); incident (bridge|commander|queue); war room outage; MTTR incident; restore service outage; on-call rotation (incident|outage|production); (carry|carried|hold|held) pager; (got|brought|restore) (email|service|site|systems) back (failure|outage|crash); (SAN|server|datacenter) (failure|outage) (restore|recover|back)
  es: incidencias (P1|P2|críticas|masivas); (registrar|priorizar|escalar|resolver|gestionar|gestión|seguimiento) (incidencias|tickets|incidentes) (ServiceNow|Remedy|GLPI|Jira|SLA); (gestionar|gestión) tickets; caídas servicio; restablecer servicio; guardias (incidencias|24x7); war room; (levantar|levanté|recuperar|restablecer) (correo|servicio|servidor|sistemas) caída
it-problem-management:
  en: known error; KEDB; problem (record|ticket); recurring (incident|ticket) (root cause|RCA|fix); permanent fix incident
  es: errores conocidos; KEDB; (incidencias|incidentes) (recurrentes|repetitivas) (causa|solución); solución definitiva incidencias; incidencias problemas cambios
it-change-management:
  en: CAB (change|approval|meeting); change (request|ticket|record) (ServiceNow|production|Remedy|infrastructure); (maintenance|change) window; (emergency|standard) change ITIL; (backout|rollback) plan; incident problem change
  es: CAB (cambios|comité); comité cambios; RFC cambios; ventanas (cambio|intervención); (peticiones|solicitudes) cambio (ServiceNow|Remedy|producción); plan marcha atrás; incidencias problemas cambios
it-asset-management:
  en: (laptop|hardware|device|IT equipment) (inventory|lifecycle); asset (tag|register) (laptop|IT|hardware); track (laptop|hardware|IT asset); Snipe-IT; Lansweeper; CMDB; (decommission|dispose) (laptop|hardware); (tag|tagged|track|inventory) (device|devices|laptops) (who|asset|serial|assigned)
  es: (inventario|inventariar) (hardware|portátiles|ordenadores|informático|equipos cómputo|activos TI); parque informático; OCS Inventory; Snipe-IT; Lansweeper; CMDB; (entrega|asignación|retirada) portátiles; (etiquetar|etiqueto|inventariar) (equipos|portátiles) (quién|usuario|asignados|informáticos)
software-licence-management:
  en: (manage|track|assign|renew|audit|reclaim) (software|Microsoft|365|Adobe|SaaS) (licence|license); (licence|license) true-up; Flexera; Snow License Manager; volume licensing; unused (licence|license)
  es: (gestionar|controlar|asignar|renovar|control|renovación|inventario) licencias (software|Microsoft|365|Office|Adobe); licenciamiento Microsoft; Flexera; licencias volumen
sla-management:
  en: (meet|met|track|breach) (response|resolution) (target|time); service level (target|report|compliance); OLA ticket; service credits; (resolve|close) ticket target time; (met|meet|hit) (contract|contractual|agreed) service levels
  es: ANS (cumplimiento|cumplir|incidencias|servicio|seguimiento); (cumplir|cumplimiento) tiempos (respuesta|resolución); tiempos resolución (acordados|pactados|comprometidos)
it-governance:
  en: IT (steering committee|policy|control framework); ISO 38500; CGEIT; technology governance; IT demand portfolio
  es: comité (TI|sistemas|tecnología); (políticas|normativa) TI; ISO 38500; CGEIT; gobierno tecnológico; gestión demanda TI
cobit:
  en: COBIT5; ISACA governance framework
  es: COBIT5; marco gobierno ISACA
it-strategy:
  en: (IT|technology|infrastructure) roadmap; (define|set|own) technology (vision|direction); align (IT|technology) business (goal|objective); vCIO; CIO; CTO
  es: plan (director|estratégico) (sistemas|TI|tecnología); (hoja ruta|roadmap) (tecnológica|TI); alinear (TI|tecnología) negocio; PETI; CIO; CTO
it-management:
  en: (lead|led|manage|run|ran|head) IT (department|team|function|staff); IT (manager|director|budget); CIO; (manage|lead|led) (helpdesk|sysadmin|infrastructure) team
  es: (dirigir|liderar|coordinar|llevar|gestionar) (departamento|área|equipo) (informática|sistemas|TI|IT); (responsable|jefe|director|gerente) (informática|sistemas|TI); presupuesto (TI|IT|informática); CIO
ticketing-systems:
  en: Zendesk; Freshdesk; Spiceworks; osTicket; Autotask; ConnectWise; TOPdesk; Ivanti; Cherwell; ServiceDesk Plus; SysAid; HaloITSM; ticket queue; (log|close|triage) ticket
  es: Zendesk; Freshdesk; osTicket; EasyVista; ProactivaNET; Aranda Service; InvGate; ServiceDesk Plus; Redmine; cola tickets; (registrar|cerrar|documentar) tickets; ticketera; gestor incidencias; (cierro|cerrar|resuelvo|asignar|escalar) tickets (usuarios|soporte|incidencias|cola)
service-request-management:
  en: (fulfil|fulfill|handle|process) (access|software|hardware|user) request; incident request (ticket|queue|ServiceNow); catalog request; RITM; move add change; (close|closed|resolve|fulfil|fulfill) tickets (staff|users|employees)
  es: (incidencias|incidentes) (peticiones|requerimientos|solicitudes) (usuarios|tickets|resolver|atender|gestionar); (atender|atiendo|tramitar) (peticiones|solicitudes) (acceso|software|usuarios)
knowledge-base-articles:
  en: (KB|help center|help centre|how-to|self-help) article; document (fix|solution|workaround|resolution); troubleshooting guide; KCS; (write|wrote|maintain) (FAQ|wiki); (write|wrote|publish) (how-to guides|how-tos|FAQs|help articles)
  es: artículos (KB|ayuda|conocimiento); documentar (soluciones|resoluciones); guías (resolución|autoayuda); (redactar|mantener|crear) (FAQ|wiki|preguntas frecuentes); KCS; (escribir|escribí|redactar|publicar) (guías|tutoriales|FAQ) (usuarios|usar|soporte|plantilla|intranet)
runbooks:
  en: run book; (on-call|incident|operational|response) playbook; document (recovery|failover|escalation) procedure
  es: (procedimientos|manuales) explotación; playbooks (incidentes|respuesta|guardias); documentar procedimientos (recuperación|escalado); instrucciones técnicas operación
remote-desktop:
  en: TeamViewer; VNC; Bomgar; LogMeIn; ScreenConnect; Splashtop; Dameware; Quick Assist; RustDesk
  es: TeamViewer; VNC; LogMeIn; Dameware; RustDesk; Terminal Server
remote-monitoring-and-management:
  en: NinjaOne; NinjaRMM; Kaseya; Datto; N-able; Atera; ConnectWise Automate
  es: NinjaOne; Kaseya; Datto; N-able; Atera
it-infrastructure:
  en: server (network|storage|firewall|switch); (physical|virtual) servers; (on-prem|on-premises|server|hybrid) infrastructure; server (estate|room|fleet); (VMware|Hyper-V|ESXi) (host|cluster|environment); domain controller; infrastructure (refresh|engineer)
  es: servidores (redes|almacenamiento|firewalls|switches|cabinas); servidores (físicos|virtuales); infraestructura (servidores|sistemas|on-premise|virtual); (sala|parque|granja) servidores; (hosts|clúster|entorno) (VMware|Hyper-V|ESXi); controladores dominio; máquinas virtuales (hosts|clúster|cabina)
system-administration:
  en: (administer|patch|provision|maintain|manage) (Windows|Linux|virtual|physical|production|file) server; (administer|manage) (Active Directory|VMware|Hyper-V|vSphere|Exchange|VMs); systems administrator; domain controller; Group Policy; server (patching|build|hardening|migration|uptime); DNS DHCP server; cron systemd; (look after|ran|run|manage|maintain) (VMs|virtual machines|ESXi hosts|domain controllers); (lock down|locked down|harden) servers
  es: (administrar|mantener|mantengo|gestionar|parchear|montar|instalar) servidores; (administrar|administración) (Active Directory|Directorio Activo|VMware|Hyper-V|Proxmox|Exchange|máquinas virtuales); (administrador|técnico) sistemas; controladores dominio; GPO; (migración|bastionado|parcheo) servidores; servidor (DNS|DHCP|ficheros|archivos); (llevo|llevar|administrar|mantener|mantengo) (máquinas virtuales|controladores dominio)
system-maintenance:
  en: (maintain|patch|update) (server|workstation|IT system|computer); (server|system) (health check|housekeeping); (disk|log) (cleanup|rotation); maintenance window; apply (patch|OS update); (look after|maintain|patch) (VMs|ESXi hosts|virtual machines)
  es: (mantener|mantengo|mantenimiento|actualizar) (servidores|ordenadores|equipos informáticos|parque informático); (aplicar|instalar) (parches|actualizaciones); (limpieza|rotación) (discos|logs); ventanas mantenimiento; (parchear|parcheo|actualizar|subí versión) servidores
linux-administration:
  en: (administer|manage|maintain|patch|harden|provision) (Linux|RHEL|Ubuntu|CentOS|Debian|Red Hat); (Linux|RHEL|Ubuntu|CentOS|Debian) (server|fleet|sysadmin); systemd; LVM; SELinux; Kickstart Satellite; kernel tuning; RHCE; LPIC
  es: (administrar|gestionar|mantener|parchear|bastionar|administración) (Linux|RHEL|Ubuntu|CentOS|Debian|Red Hat); servidores (Linux|RHEL|Ubuntu|CentOS|Debian); systemd; LVM; SELinux; RHCE; LPIC
windows-administration:
  en: (administer|manage|maintain|patch) Windows Server; domain controller; Group Policy; WSUS; NTFS permission; Wintel; MCSA; MCSE
  es: (administrar|gestionar|mantener|parchear) (Windows Server|servidores Windows); controladores dominio; GPO; WSUS; permisos NTFS; Wintel; MCSA; MCSE
microsoft-365-administration:
  en: (administer|manage|migrate|migration) (Microsoft 365|Office 365|M365|O365); (365|M365|O365) (tenant|admin|licence|license); Exchange Online; shared mailbox distribution; (Teams|Exchange) admin center; mailbox migration; MS-102; Conditional Access
  es: (administrar|gestionar|migrar|migración) (Microsoft 365|Office 365|M365|O365); (tenant|licencias|consola|buzones) (365|M365|O365); Exchange Online; buzones compartidos; migración buzones; MS-102; acceso condicional
endpoint-management:
  en: manage (endpoint|laptop fleet|device fleet); (compliance|configuration) (policy|profile) device; Workspace ONE; Tanium; BigFix; Kandji; Endpoint Central; PDQ Deploy; Autopilot (enrol|enroll|deployment)
  es: (gestionar|administrar) (endpoints|flota portátiles); políticas (cumplimiento|configuración) dispositivos; Workspace ONE; Tanium; BigFix; Endpoint Central; distribución software puestos
mobile-device-management:
  en: MDM (device|phone|iPhone|iPad|Intune|Jamf|enrollment|enrolment|mobile|laptop); Intune; AirWatch; MobileIron; MaaS360; Workspace ONE; Apple Business Manager; (enrol|enroll|wipe) (iPhone|iPad|mobile device); BYOD policy
  es: MDM (dispositivos|móviles|Intune|Jamf|tablets); Intune; AirWatch; MobileIron; MaaS360; Workspace ONE; (enrolar|enrolamiento|borrado remoto) (móviles|dispositivos)
patch-management:
  en: (patch|patched) (server|endpoint|workstation|Windows|Linux); (apply|deploy) (patch|security update); Patch Tuesday; patch (cycle|compliance|window); WSUS; Windows Update ring
  es: (parchear|parcheo|parcheado|parchado) (servidores|equipos|Windows|Linux|sistemas); (aplicar|desplegar|instalar|aplicación) parches; actualizaciones seguridad; WSUS; (ciclo|ventana) (parcheo|parches); (parcheo|parchear) (mes|mensual|servidores|equipos|sistemas)
sharepoint-administration:
  en: SharePoint (permission|farm|migration|governance|admin); site collection; ShareGate; (administer|manage) SharePoint
  es: (permisos|granja|migración) SharePoint; colecciones sitios; ShareGate; (administrar|gestionar) SharePoint
google-workspace-administration:
  en: Google Admin console; (administer|manage|migrate) (Google Workspace|G Suite); (Workspace|G Suite) user provisioning
  es: consola administración Google; (administrar|gestionar|migrar) (Google Workspace|G Suite); (cuentas|usuarios) Google Workspace
system-upgrades:
  en: upgrade (server|OS|Windows|ERP|SAP|database|firmware|vSphere|Exchange|cluster); (version|in-place|OS) upgrade; Windows (10|11|Server) migration; replace end-of-life server; (took|move|moved|upgrade|migrate) (server|servers|PCs|machines) (2008|2012|2016|2019|2022|Windows 7|Windows 11|end-of-life)
  es: (actualizar|actualización|upgrade) (servidores|versión|Windows|ERP|SAP|firmware|vSphere|Exchange); (subida|cambio|migración) versión; migración Windows (10|11|Server); renovación servidores; (subí|subir|cambiar|migrar) versión (servidores|sistema operativo|ERP|base datos)
system-configuration:
  en: configure (server|workstation|Windows|Linux|operating system|VM|laptop); (server|OS) (setup|build|settings); Group Policy; registry settings
  es: (configurar|configuración) (servidores|Windows|Linux|sistemas operativos|máquinas virtuales|ordenadores|portátiles); puesta punto (servidores|ordenadores); GPO; registro Windows
batch-processing:
  en: (nightly|overnight|scheduled) (job|load) (SQL|ETL|data|mainframe|failure); job (scheduler|scheduling) (cron|mainframe|Unix); cron job; Control-M; AutoSys; Tivoli Workload; JCL; abend; Airflow DAG; (overnight|nightly) (jobs|loads|batch) (fix|failed|monitor|rerun|schedule)
  es: (cadenas|mallas) (batch|Control-M|procesos nocturnos); (procesos|cargas|jobs) nocturnos; (planificador|planificación) jobs; crontab; Control-M; AutoSys; JCL; abends; DAG Airflow
backups:
  en: (restore|recover) (file|VM|server|database|mailbox); (nightly|offsite|immutable|incremental|tape) backup; restore test; snapshot (retention|VM); NetBackup; Backup Exec; Acronis; Rubrik; Cohesity; RMAN; Bacula
  es: (restaurar|restauración|recuperar) (ficheros|archivos|servidores|máquinas virtuales|buzones|BBDD); respaldos (servidores|diarios|datos|BBDD); pruebas restauración; (rotación|librería) cintas; NetBackup; Backup Exec; Acronis; Rubrik; RMAN; Bacula; Cobian
disaster-recovery:
  en: RTO RPO; DR (test|plan|drill|site|exercise|strategy); failover (test|drill|site); Site Recovery; Zerto; BCDR; (recover|restore) ransomware; (fail|failed) over (second|secondary|DR|backup|standby) (site|region|data center)
  es: RTO RPO; (pruebas|simulacro|plan) DR; (CPD|centro|sitio) (respaldo|contingencia); Site Recovery; Zerto; (recuperar|recuperación) ransomware; contingencia (informática|tecnológica)
data-center-operations:
  en: datacenter; server room; (rack|cable) server; colocation; hot cold aisle; PDU rack; (remote|smart) hands; DCIM; cross-connect
  es: datacenter; sala (servidores|técnica racks); enracar; housing (servidores|racks); pasillo frío caliente; PDU rack; manos remotas; DCIM
rack-and-stack:
  en: (rack|mount|install) (server|switch) (cabinet|rack|cable); (racked|racking) (server|switch); rack (elevation|build)
  es: enracar; enrackar; rackear; (montar|instalar) (servidores|switches) rack; (montar|peinar|peinado) (racks|armarios comunicaciones)
it-operations:
  en: (monitor|operate|run) production (system|server|infrastructure); (24x7|24/7) (NOC|infrastructure|monitoring); BAU (infrastructure|IT); (backup|patching) monitoring; daily (system|server) checks; NOC (technician|analyst|engineer)
  es: (operar|operación|explotación) (sistemas informáticos|servidores|CPD|infraestructura TI); monitorización 24x7; (copias|backups|parcheo) monitorización; (revisión|chequeo) diaria servidores; operador (NOC|CPD)
active-directory:
  en: AD (user|account|group|GPO|DNS|DHCP|domain|Exchange|password); domain controller; ADUC; ADFS; domain join; FSMO
  es: AD (usuarios|cuentas|grupos|GPO|DNS|DHCP|dominio|Exchange); controladores dominio; ADFS; (unir|unión) equipos dominio; FSMO; (usuarios|grupos) directivas dominio
entra-id:
  en: Entra (Connect|Intune|SSO|MFA|tenant); AD Connect; Conditional Access; AAD (tenant|Intune)
  es: Entra (Connect|Intune|SSO|MFA); AD Connect; acceso condicional
vmware:
  en: vMotion; vSAN; NSX; PowerCLI; VCP-DCV
  es: vMotion; vSAN; NSX; PowerCLI; VCP-DCV
virtualization:
  en: VMs (host|provision|server|migrate); VirtualBox; XenServer; P2V; QEMU; oVirt
  es: VMs (hosts|servidores|migrar); VirtualBox; XenServer; P2V; virtualizar servidores
linux:
  en: systemd; SELinux; Rocky Linux; AlmaLinux; Fedora (server|Linux); LPIC
  es: systemd; SELinux; AlmaLinux; Fedora; LPIC
virtual-desktops:
  en: Azure Virtual Desktop; VMware Horizon; XenDesktop; Amazon WorkSpaces; AVD (Azure|Citrix|FSLogix); FSLogix
  es: Azure Virtual Desktop; VMware Horizon; XenDesktop; Amazon WorkSpaces; FSLogix
enterprise-storage:
  en: LUN (SAN|storage|provision); iSCSI; Fibre Channel; 3PAR; Pure Storage; Isilon; Ceph; storage array
  es: LUN (SAN|cabina); iSCSI; Fibre Channel; 3PAR; Pure Storage; Ceph; cabinas (discos|EMC|HPE)
network-attached-storage:
  en: Synology; QNAP; TrueNAS; Isilon
  es: Synology; QNAP; TrueNAS
managed-file-transfer:
  en: MFT (SFTP|file|transfer); Connect Direct NDM; GoAnywhere; MOVEit; Axway; Sterling File Gateway
  es: MFT (SFTP|ficheros); Editran; GoAnywhere; MOVEit; Axway
computer-networking:
  en: VLAN; subnet; DNS DHCP; (router|firewall) switch; LAN (WAN|Wi-Fi|switch); access point (wireless|switch)
  es: VLAN; subredes; DNS DHCP; (routers|firewalls) switches; red LAN; red local (ordenadores|wifi|servidor); puntos acceso wifi
network-administration:
  en: (configure|manage|administer|maintain|upgrade) (switch|router|VLAN|LAN|WAN|access point|Meraki); network (administrator|engineer); switch (port|stack|firmware|config); (OSPF|BGP) (configure|routing|peering); site-to-site VPN; DHCP scope; wireless controller
  es: (configurar|administrar|gestionar|mantener|mantengo|configuración) (switches|routers|VLAN|LAN|WAN|puntos acceso|electrónica red|red local); (administrador|ingeniero) redes (Cisco|LAN|sistemas); (enrutamiento|routing) (OSPF|BGP|estático); VPN (sedes|site-to-site); ámbitos DHCP; controladora wifi
network-design:
  en: (design|redesign|architect) (LAN|WAN|WLAN|SD-WAN|campus network|VLAN); network (topology|segmentation|architect); spine leaf; IP addressing (plan|scheme); Ekahau; wireless site survey
  es: (diseñar|rediseñar|diseño) (LAN|WAN|wifi|SD-WAN|VLAN|red corporativa); (topología|segmentación) red; spine leaf; plan direccionamiento; Ekahau; estudios cobertura wifi
network-troubleshooting:
  en: (troubleshoot|diagnose|resolve|fix) (network|connectivity|Wi-Fi|VPN|DNS|LAN|WAN|routing); packet loss; traceroute; nslookup; (circuit|link|network) outage; Wireshark; tcpdump; (sort out|fix|resolve|diagnose) (VPN|Wi-Fi|wifi|connection) (drops|problems|issues|outages)
  es: (incidencias|problemas|averías|fallos) (conectividad|wifi|VPN|DNS|LAN|WAN|red local); (diagnosticar|resolver|resuelvo) (incidencias|problemas) red; pérdida paquetes; traceroute; tracert; nslookup; caídas (enlace|red); Wireshark; tcpdump; (no va|no funciona|falla|cae|cortes) (VPN|wifi)
network-monitoring:
  en: monitor (network|link|circuit|bandwidth|switch|WAN); NetFlow; SNMP (trap|polling|monitoring); SolarWinds; LibreNMS; Cacti (SNMP|Nagios|network); ThousandEyes; Auvik; WhatsUp Gold
  es: (monitorizar|monitorear|supervisar|monitorización|monitoreo) (enlaces|ancho banda|switches|WAN|electrónica red); NetFlow; traps SNMP; SolarWinds; LibreNMS; Cacti; WhatsUp Gold
packet-analysis:
  en: Wireshark; tcpdump; PCAP; tshark; Zeek; (capture|inspect|analyze|analyse) packet
  es: Wireshark; tcpdump; PCAP; tshark; Zeek; (capturar|analizar|captura|análisis) (paquetes red|tramas)
ip-addressing:
  en: subnet; CIDR; VLSM; IPAM; Infoblox; IP (plan|scheme|allocation) (VLAN|network); static IP; DHCP (scope|reservation)
  es: subnetting; subneteo; CIDR; VLSM; IPAM; Infoblox; plan direccionamiento; (rangos|direcciones) IP; IP (fija|estática); (ámbitos|reservas) DHCP
routing-and-switching:
  en: OSPF; BGP; EIGRP; VLAN (trunk|trunking|routing); (Layer 2|Layer 3|L3) switch; EtherChannel; LACP; static route; spanning tree; (configure|manage) router switch
  es: OSPF; BGP; EIGRP; VLAN (trunk|troncales|enrutamiento); switches capa (2|3); EtherChannel; LACP; rutas estáticas; spanning tree; (enrutamiento|ruteo) (dinámico|estático)
network-automation:
  en: Netmiko; NAPALM Python; Nornir; NETCONF; RESTCONF; (Ansible|Python) (switch|router) (config|configuration); NetBox; DevNet
  es: Netmiko; NAPALM Python; Nornir; NETCONF; RESTCONF; (Ansible|Python) (switches|routers); NetBox; DevNet
cisco-networking:
  en: Catalyst (switch|9300|9200|2960|3850); Nexus (switch|9K|7K|5K); NX-OS; IOS-XE; IOS-XR; Meraki; DNA Center
  es: Catalyst (switches|9300|9200|2960|3850); switches Nexus; NX-OS; IOS-XE; IOS-XR; Meraki; DNA Center
juniper:
  en: SRX (firewall|router); QFX; JNCIA; JNCIS; JNCIP
  es: SRX (firewall|router); QFX; JNCIA; JNCIS; JNCIP
mikrotik:
  en: Winbox; RouterBOARD; MTCNA
  es: Winbox; RouterBOARD; MTCNA
unifi:
  en: Ubiquiti; UDM Pro; Dream Machine router
  es: Ubiquiti; UDM Pro
network-equipment:
  en: (switch|router) (firewall|access point); router switch; wireless controller; patch panel switch; (Cisco|Aruba|Juniper|Meraki) (switch|router|gear)
  es: (switches|routers) (firewalls|puntos acceso); routers switches; controladora wifi; equipos comunicaciones; (switches|routers) (Cisco|Aruba|HP|MikroTik)
network-switches:
  en: (core|access|PoE|managed|Cisco|Aruba|Catalyst) switch; switch (port|stack|VLAN); VLAN trunk
  es: switch (core|acceso|PoE|gestionable|Cisco|Aruba|Catalyst); (puertos|stack) switch; conmutadores red
network-routers:
  en: (edge|branch|WAN|Cisco|MikroTik|Juniper|Wi-Fi) router; (configure|install) router (VPN|network|switch|modem); (BGP|OSPF) routing
  es: router (Cisco|MikroTik|Juniper|wifi|fibra|ONT); (configurar|instalar) router; enrutadores; ruteadores
osi-model:
  en: layer (2|3|4|7) (network|switch|troubleshooting|protocol|firewall); L2 L3 (switch|protocol|network); CCNA
  es: capa (2|3|4|7) (red|switches|protocolos|firewall); capas OSI; CCNA
tcp-ip:
  en: subnetting; IPv4; TCP UDP; CCNA; (OSPF|BGP) routing
  es: subnetting; IPv4; TCP UDP; CCNA; direccionamiento IP
vpn:
  en: AnyConnect; GlobalProtect; FortiClient; OpenVPN; WireGuard; IPsec tunnel
  es: AnyConnect; GlobalProtect; FortiClient; OpenVPN; WireGuard; túneles IPsec
wireless-networks:
  en: wireless (access point|controller|survey); SSID; 802.11; Ekahau; WLC; WPA2
  es: puntos acceso (wifi|inalámbricos); SSID; 802.11; Ekahau; WLC; cobertura wifi
load-balancing:
  en: (ALB|ELB|NLB) (AWS|EC2|ECS); F5 (LTM|VIP); Application Gateway Azure; Traefik
  es: (ALB|ELB|NLB) (AWS|EC2|ECS); F5 LTM; balanceadores; Traefik
dns:
  en: BIND (zone|server); Infoblox; Route 53; (MX|CNAME|TXT) record
  es: BIND (zonas|servidor); Infoblox; Route 53; registros (MX|CNAME|TXT)
telecommunications:
  en: FTTH; DWDM; GPON; (LTE|4G|5G) (network|site|rollout); SIP trunk; OSS BSS; (cell|mobile) (site|tower); telco; DSLAM; PBX
  es: FTTH; DWDM; GPON; (red|despliegue) (LTE|4G|5G); radioenlaces; OSS BSS; estaciones base; teleco; telco; ADSL; planta (externa|exterior) (fibra|cobre); ICT (edificios|instalaciones)
structured-cabling:
  en: Cat5e; Cat6; Cat6a; RJ45; patch panel; (run|ran|pull|terminate|punch) (Ethernet|network|data) cable; (network|data) drop; keystone jack; Fluke (DSX|certify); BICSI
  es: Cat5e; Cat6; Cat6a; RJ45; cable UTP; patch panel; paneles parcheo; (puntos|tomas|rosetas) (red|datos) (instalar|certificar|cablear); (crimpar|ponchar) (cables|conectores); (certificar|certificación) (cableado|Fluke)
cabling:
  en: (run|ran|pull|terminate|dress|label|route) cable; cable management; coax; Cat6; patch (cable|panel)
  es: (tirar|tender|pasar|crimpar|etiquetar|peinar|tendido|tirada) (cable|cables); cablear; coaxial; Cat6; latiguillos red
fiber-optics:
  en: (install|terminate|pull|blow|test|splice) (fiber|fibre); (single-mode|multimode) (fiber|fibre); OTDR; ONT (install|router); FTTP; FTTx; (fiber|fibre) drop
  es: (instalar|tender|fusionar|conectorizar|tendido|altas|averías) fibra; (monomodo|multimodo) fibra; OTDR; ONT (instalar|router); CTO (fibra|acometida); acometidas fibra; FTTx
fiber-splicing:
  en: splice (fiber|fibre|closure|enclosure); fusion splicer; ribbon splice; Fujikura
  es: (fusionar|empalmar|fusiones|sangrado) fibra; fusionadora; cajas empalme fibra; (torpedos|mufas) fibra; Fujikura
otdr:
  en: optical reflectometer; (fiber|fibre) (trace|loss test); EXFO
  es: reflectómetro; reflectometría; medidas reflectométricas; EXFO
voip:
  en: SIP trunk; 3CX; CUCM; Cisco Call Manager; Teams (Phone|Voice); FreePBX; softphone; IP PBX
  es: troncal SIP; 3CX; CUCM; Cisco Call Manager; centralita (IP|virtual); FreePBX; Issabel; softphone; teléfonos IP
itil-certification:
  en: ITIL (4|v3|v4) Foundation; ITIL (Expert|Practitioner|Managing Professional)
  es: ITIL (4|v3|v4) (Foundation|Fundamentos); certificado ITIL; ITIL Expert
rhcsa:
  en: RHCE; Red Hat Certified Engineer; EX200
  es: RHCE; Red Hat Certified Engineer; EX200
comptia-a-plus:
  en: CompTIA trifecta; 220-1101; 220-1001
  es: 220-1101; 220-1001
operating-systems:
  en: (image|imaged|reimage|reinstall) (laptops|desktops|PCs|machines Windows)
group-policy:
  es: directivas dominio (usuarios|grupos|crear|aplicar)
