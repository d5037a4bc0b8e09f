cybersecurity:
  en: (SOC|cyber|infosec) (analyst|engineer); (investigate|triage) (phishing|malware|SIEM); SIEM; EDR; (patch|remediate|scan) vulnerability; harden (server|system|endpoint); (enforce|implement|deploy) (MFA|least privilege); ransomware; ISO 27001; cyber (attack|threat|risk|defense|defence); firewall (rule|policy); pentest; OWASP; TryHackMe; Hack Box CTF
  es: analista (SOC|ciberseguridad); (investigar|analizar) (phishing|malware|alertas SIEM); SIEM; EDR; (parchear|corregir|remediar|escanear) vulnerabilidades; (bastionar|securizar) (servidores|sistemas|equipos); (implantar|implementar|desplegar) (MFA|doble factor); ransomware; ISO 27001; ciberataques; ciberamenazas; reglas firewall; pentest; OWASP; INCIBE; CCN-CERT
security-architecture:
  en: security architect; (design|define) (zero trust|security controls|security pattern); (defense|defence) depth; SABSA; security design review; secure design (cloud|network|architecture)
  es: arquitecto (seguridad|ciberseguridad); (diseñar|definir) (zero trust|patrones seguridad); defensa profundidad; SABSA; seguridad diseño arquitectura
zero-trust:
  en: ZTNA; microsegmentation; BeyondCorp; Zscaler Private Access; NIST 800-207
  es: ZTNA; microsegmentación red; BeyondCorp; Zscaler Private Access
cloud-security:
  en: (secure|harden) (AWS|Azure|GCP|cloud); GuardDuty; Security Hub; Defender Cloud; CSPM; CNAPP; cloud misconfiguration; least privilege (IAM|AWS); service control policy; AZ-500; CCSK
  es: (securizar|bastionar|proteger|seguridad) (AWS|Azure|GCP); GuardDuty; Security Hub; Defender Cloud; CSPM; CNAPP; mínimo privilegio (IAM|AWS); AZ-500; CCSK
system-hardening:
  en: harden (server|Linux|Windows|image|endpoint|cluster|Active Directory); CIS (benchmark|baseline); STIG; (secure|security) baseline; disable (unused|legacy) (service|protocol|port); OpenSCAP; Lynis; fail2ban
  es: bastionar; (securizar|endurecer|fortificar) (servidores|Linux|Windows|equipos); hardening; guías (CIS|CCN-STIC); línea base seguridad; deshabilitar (servicios|protocolos) (innecesarios|inseguros); Lynis; fail2ban
disa-stigs:
  en: STIG (Viewer|checklist|compliance); SCAP scan; Security Technical Implementation Guide
  es: STIG Viewer; escaneo SCAP
cis-benchmarks:
  en: CIS (hardening|baseline|Level 1|hardened); CIS-CAT; kube-bench
  es: (guías|bastionado|hardening) CIS; CIS-CAT; kube-bench
endpoint-security:
  en: (deploy|manage|administer) (antivirus|EDR|Defender|Sophos|ESET|Symantec); BitLocker; FileVault; Carbon Black; Cortex XDR; application (allowlisting|whitelisting); isolate (host|endpoint); Defender Endpoint
  es: (desplegar|administrar|gestionar|consola) (antivirus|EDR|Defender|Sophos|ESET|Kaspersky|Panda); BitLocker; cifrado (discos|portátiles); Cortex XDR; aislar (equipos infectados|endpoints); protección puesto usuario
data-loss-prevention:
  en: (prevent|detect) data (exfiltration|leakage|leak); sensitivity label; Forcepoint; Purview (policy|label); (block|control) USB storage
  es: (evitar|detectar|prevenir) (exfiltración|fuga información|fuga datos); etiquetas (confidencialidad|sensibilidad); Forcepoint; bloqueo USB
data-security:
  en: encrypt (data|database|disk|PII); encryption (rest|transit); (mask|tokenize|tokenise|anonymize|anonymise|protect) (PII|sensitive data); data (masking|classification); row-level security; DLP policy
  es: cifrar (datos|discos|BBDD); cifrado (reposo|tránsito); (enmascarar|anonimizar|seudonimizar|tokenizar) datos; proteger (datos|información) sensibles; clasificación información; políticas DLP
cryptography:
  en: AES (RSA|256|encrypt); elliptic curve; SHA-256; HMAC; HSM (key|crypto); KMS key; key (rotation|ceremony); OpenSSL; bcrypt; post-quantum
  es: AES (RSA|256|cifrado); curva elíptica; SHA-256; HMAC; HSM claves; rotación claves; OpenSSL; algoritmos cifrado; criptográfico
network-security:
  en: firewall (rule|policy|ruleset); (configure|manage|administer) (firewall|FortiGate|Palo Alto|ASA); network segmentation; DMZ; IDS/IPS; 802.1X; ACL (router|switch|firewall); DDoS (mitigation|protection); NGFW; IPsec tunnel
  es: (reglas|políticas) (firewall|cortafuegos); (configurar|administrar|gestionar) (firewalls|cortafuegos|FortiGate|Palo Alto); (segmentación|segmentar) red; DMZ; IDS/IPS; 802.1X; ACL (routers|switches); mitigación DDoS; NGFW; túneles IPsec
firewalls:
  en: SonicWall; WatchGuard; Sophos (XG|UTM); Firepower Cisco; OPNsense; NGFW; Juniper SRX; (FortiGate|Palo Alto|SonicWall|pfSense|Sophos|ASA) (rules|policies|configure)
  es: SonicWall; WatchGuard; Sophos (XG|UTM); Firepower; OPNsense; NGFW; Stormshield; (reglas|políticas|configurar) (Fortinet|FortiGate|Palo Alto|SonicWall|pfSense|Sophos)
fortinet:
  en: FortiManager; FortiAnalyzer; FortiOS; FortiSwitch; NSE4; NSE 4
  es: FortiManager; FortiAnalyzer; FortiOS; FortiSwitch; NSE4; NSE 4; Forti
palo-alto-firewalls:
  en: Panorama firewall; PCNSE; PCNSA; App-ID firewall
  es: Panorama firewall; PCNSE; PCNSA
check-point-firewalls:
  en: (Checkpoint|Check Point) (firewall|Fortinet|Palo Alto|ASA|Gaia); SmartConsole; CCSE
  es: (Checkpoint|Check Point) (firewall|cortafuegos|Fortinet|Palo Alto|Gaia); SmartConsole; CCSE
ids-ips:
  en: Snort (rule|IDS|Suricata); Suricata; Zeek; Darktrace
  es: Snort; Suricata; Zeek; Darktrace
identity-and-access-management:
  en: joiner mover leaver; (provision|deprovision) (access|identity); SCIM; (implement|configure|deploy) (SSO|MFA|Okta); Conditional Access; least privilege; identity (governance|lifecycle|provider); Saviynt; Ping Identity; ForgeRock; access (recertification|certification)
  es: (aprovisionamiento|ciclo vida|gobierno) identidades; SCIM; (implantar|configurar|implementar) (SSO|MFA|Okta); acceso condicional; mínimo privilegio; federación identidades; Saviynt; ForgeRock; recertificación accesos; altas bajas accesos
privileged-access-management:
  en: privileged (account|session|credential|identity); BeyondTrust; just-in-time (admin|elevation); (vault|rotate) admin (password|credential); PIM (Entra|Azure); Wallix
  es: (cuentas|sesiones|usuarios) privilegiados; BeyondTrust; bóveda contraseñas; PIM (Entra|Azure); Wallix
role-based-access-control:
  en: role permission (user|model|design|matrix); role-based (permission|access); least privilege; permission set; IAM (role|policy); PFCG; access matrix
  es: roles permisos; (perfiles|roles) autorizaciones; matriz (accesos|roles); mínimo privilegio; (roles|políticas) IAM; PFCG
secrets-management:
  en: (rotate|store|manage) secrets; Secrets Manager; Key Vault; HashiCorp Vault; Sealed Secrets; remove hardcoded credentials; (passwords|credentials|API keys) (repos|code|config) (Vault|Secrets Manager)
  es: (rotar|rotación|almacenar|gestionar) secretos; Secrets Manager; Key Vault; HashiCorp Vault; Sealed Secrets
access-reviews:
  en: (review|audit|recertify) (user access|entitlement|privileged account); certification campaign access; UAR (access|SOX|quarterly); (orphan|dormant|stale) account
  es: (revisar|auditar|recertificar|recertificación) (accesos usuarios|permisos usuarios|privilegios); campañas recertificación; cuentas (huérfanas|inactivas)
authentication-and-authorisation:
  en: OAuth; OAuth2; JWT; OIDC; SAML; (implement|build|built) (login|auth|SSO); Auth0; Cognito; Keycloak; Spring Security; passkey; session token; (add|added|build|built|implement) (Google login|social login|login flow|user roles|role-based access|single sign-on)
  es: OAuth; OAuth2; JWT; OIDC; SAML; (implementar|desarrollar) (login|inicio sesión|SSO); Auth0; Cognito; Keycloak; Spring Security; autentificación; (añadir|añadí|implementar|desarrollar|montar) (login|inicio sesión|roles usuario)
multi-factor-authentication:
  en: MFA (enforce|rollout|enable|enrol|enroll|reset|SSO|VPN|user|Okta|Duo|password|365|Conditional Access); Duo Security; YubiKey; FIDO2; Microsoft Authenticator; RSA SecurID
  es: MFA (implantar|activar|desplegar|SSO|VPN|usuarios|contraseñas|365|acceso); doble factor; segundo factor; YubiKey; FIDO2; Microsoft Authenticator
security-operations:
  en: SOC (analyst|tier|shift|alert|24x7|L1|L2); (triage|investigate|monitor) (SIEM|EDR|security) (alert|event); false positive (alert|rule|SIEM); MSSP; managed detection response; CSIRT
  es: (analista|operador|turnos|alertas|N1|N2) SOC; (triaje|investigar|analizar|monitorizar|monitorear) (alertas|eventos) (SIEM|EDR|ciberseguridad); falsos positivos (alertas|reglas|SIEM); MSSP; CSIRT; CyberSOC
siem:
  en: Splunk (Enterprise Security|correlation|SOC); ArcSight; LogRhythm; Exabeam; Securonix; AlienVault; Elastic Security; InsightIDR; correlation rule; Sentinel KQL
  es: Splunk (Enterprise Security|correlación|SOC); ArcSight; LogRhythm; AlienVault; Elastic Security; reglas correlación; Sentinel KQL
microsoft-sentinel:
  en: Sentinel (KQL|SIEM|Defender|Splunk|QRadar|playbook); SC-200
  es: Sentinel (KQL|SIEM|Defender|Splunk|QRadar|playbooks); SC-200
microsoft-defender:
  en: Defender (Endpoint|Cloud|XDR|ATP|365|Identity|EDR|Sentinel|Intune); Windows Defender
  es: Defender (Endpoint|XDR|ATP|365|EDR|Sentinel|Intune); Windows Defender
edr:
  en: Defender Endpoint; Carbon Black; Cortex XDR; Cybereason; Intercept X
  es: Defender Endpoint; Carbon Black; Cortex XDR; Cytomic; Intercept X
antivirus:
  en: ESET; Kaspersky; McAfee; Symantec Endpoint; Malwarebytes; Webroot; Windows Defender; Sophos (Central|endpoint)
  es: ESET; NOD32; Kaspersky; McAfee; Panda (Security|Endpoint); Malwarebytes; Windows Defender; Sophos Central
incident-response:
  en: (contain|containment|eradicate|investigate) (ransomware|malware|intrusion|compromise); (respond|response) (ransomware|cyberattack|data breach); compromised (account|host|endpoint|mailbox); isolate (host|endpoint); DFIR; CSIRT; IR (playbook|plan|tabletop); GCIH; NIST 800-61
  es: (contener|contención|erradicar|investigar) (ransomware|malware|intrusión|ciberataque); (responder|respuesta) (ransomware|ciberataques|ciberincidentes|brechas seguridad); (cuentas|equipos|buzones) comprometidos; aislar equipos infectados; DFIR; CSIRT; playbooks respuesta; GCIH
threat-intelligence:
  en: IOC (feed|enrich|threat|TTP); indicator compromise; threat (actor|feed|landscape); MISP; OpenCTI; Recorded Future; STIX TAXII; dark web monitoring; APT (group|campaign)
  es: IOC (feeds|amenazas|TTP); indicadores compromiso; actores (amenaza|maliciosos); MISP; OpenCTI; Recorded Future; STIX TAXII; vigilancia digital; grupos APT
threat-hunting:
  en: hunt (threat|adversary|IOC|lateral movement|persistence); (hypothesis-driven|proactive) hunt; hunting query; threat hunter
  es: búsqueda proactiva (amenazas|IOC); (consultas|campañas|hipótesis) hunting; threat hunter
threat-detection:
  en: (detection|correlation|Sigma|YARA) rule; detection (engineering|coverage); detect (intrusion|malware|lateral movement|brute force|malicious); SIEM use case; tune (SIEM|EDR) (alert|rule)
  es: reglas (detección|correlación|Sigma|YARA); detectar (intrusiones|malware|movimiento lateral|fuerza bruta|ataques); casos uso SIEM; (ajustar|afinar) (alertas|reglas) (SIEM|EDR)
digital-forensics:
  en: forensic (image|imaging|artifact|artefact); (memory|disk|mobile|host) forensics; EnCase; FTK; Volatility memory; Cellebrite; Magnet AXIOM; DFIR; GCFA
  es: (imagen|copia|clonado|adquisición) forense; evidencias digitales; (peritaje|perito) informático; EnCase; FTK; Volatility; Cellebrite; DFIR
malware-analysis:
  en: (analyze|analyse|detonate|reverse|unpack) (malware|malicious file|payload); sandbox (malware|sample|detonation); YARA; Cuckoo sandbox; ANY.RUN; GREM
  es: (analizar|detonar) (malware|ficheros maliciosos|muestras maliciosas); sandbox (malware|muestras); YARA; Cuckoo; ANY.RUN; GREM
blue-teaming:
  en: SOC analyst; purple team; (defensive|defense|defence) cyber; threat hunting; detection engineering; BTL1
  es: analista SOC; purple team; (seguridad|ciberseguridad) defensiva; ciberdefensa; threat hunting; BTL1
mitre-attack:
  en: MITRE (technique|tactic|framework|mapping|TTP); adversary TTP; Atomic Red Team
  es: (técnicas|tácticas|matriz|mapeo) MITRE; TTP (adversarios|atacantes); Atomic Red Team
osint:
  en: Maltego; Shodan; theHarvester; SpiderFoot; Google dork; passive reconnaissance
  es: Maltego; Shodan; theHarvester; Google dorks; (investigación|inteligencia) fuentes abiertas
phishing-analysis:
  en: (triage|investigate|analyze|analyse|review) (suspicious|malicious|reported) email; email header; business email compromise; quarantine malicious email; PhishER; Cofense
  es: (analizar|investigar|revisar|análisis) correos (sospechosos|maliciosos|fraudulentos); cabeceras correo; fraude CEO; suplantación correo
email-security:
  en: DMARC; DKIM; Mimecast; secure email gateway; (spam|anti-phishing) (filter|policy); Defender Office 365; IronPort; FortiMail
  es: DMARC; DKIM; Mimecast; antispam; políticas antiphishing; Defender Office 365; IronPort; FortiMail
penetration-testing:
  en: pen (test|tester); pentester; exploit (vulnerability|SQL injection|XSS); privilege escalation; bug bounty; offensive security; Burp Suite; Metasploit; BloodHound Active Directory; eJPT; PNPT; GPEN
  es: pentester; (explotar|explotación) vulnerabilidades; (escalada|elevación) privilegios; bug bounty; seguridad ofensiva; auditorías caja (negra|gris|blanca); Burp Suite; Metasploit; eJPT; hacker ético
red-teaming:
  en: Cobalt Strike; (adversary|attack) simulation; assumed breach; C2 (infrastructure|implant|beacon); EDR evasion; CRTO; TIBER-EU
  es: Cobalt Strike; (simulación|emulación) (adversarios|ataques); evasión EDR; CRTO; TIBER-EU
social-engineering:
  en: phishing (simulation|campaign); vishing; pretexting; GoPhish; smishing
  es: (simulacros|simulaciones|campañas) phishing; vishing; GoPhish; smishing
vulnerability-management:
  en: (remediate|patch|triage|track|prioritize|prioritise|fix) (vulnerability|CVE); CVSS; (critical|high) vulnerability (reduce|close|backlog); remediation (SLA|tracking) scan; Tenable; InsightVM; Qualys VMDR; IAVA
  es: (remediar|parchear|priorizar|corregir|mitigar|seguimiento|corrección) (vulnerabilidades|CVE); CVSS; (reducir|reduje|cerrar) vulnerabilidades críticas; plan remediación; Tenable; InsightVM
vulnerability-assessment:
  en: (scan|identify|find|found|assess) vulnerability; (authenticated|credentialed|security) scan; OpenVAS; Tenable; Nexpose; InsightVM; ACAS scan; Acunetix; Nikto
  es: (escanear|identificar|detectar|analizar|detección) vulnerabilidades; escaneos (seguridad|autenticados); OpenVAS; Tenable; Nexpose; Acunetix; Nikto
application-security:
  en: (SQL injection|XSS|CSRF|SSRF|IDOR); secure code review; OWASP (Top|ASVS|ZAP); SAST; DAST; (API|product) security; dependency (scanning|vulnerability); security champion
  es: inyección SQL; (XSS|CSRF|SSRF|IDOR); (revisión|auditoría) seguridad código; OWASP (Top|ASVS|ZAP); SAST; DAST; seguridad API; vulnerabilidades (dependencias|web|aplicaciones)
secure-coding:
  en: (prevent|fix|mitigate) (SQL injection|XSS|CSRF); input (sanitization|sanitisation); parameterized query; (follow|apply) OWASP; (write|wrote) secure code; (fix|remediate) (Veracode|Checkmarx|Fortify|Snyk|pentest) finding; SSDLC
  es: (prevenir|corregir|evitar|mitigar) (inyección SQL|XSS|CSRF); (sanitizar|sanear|sanitización) entradas; consultas parametrizadas; (seguir|aplicar|prácticas) OWASP; código seguro; corregir vulnerabilidades (código|Fortify|Checkmarx|Veracode); SSDLC
owasp:
  en: (SQL injection|CSRF) XSS; ASVS; MASVS; ZAP (scan|Burp)
  es: (inyección SQL|CSRF) XSS; ASVS; MASVS; ZAP Burp
threat-modeling:
  en: STRIDE (threat|model|analysis); threat model; attack tree; abuse case design; IriusRisk
  es: STRIDE; (modelo|modelar) amenazas; árboles ataque; IriusRisk
sast-dast:
  en: SAST; DAST; Semgrep; CodeQL; OWASP ZAP; AppScan; Snyk Code; Invicti; (static|dynamic) security scan
  es: SAST; DAST; Semgrep; CodeQL; OWASP ZAP; AppScan; análisis (estático|dinámico) seguridad
devsecops:
  en: (security|vulnerability) (scan|scanning|gate|check) (pipeline|CI/CD); (SAST|DAST|Snyk|Trivy) (pipeline|CI/CD|CI); shift-left security; container image scanning; SBOM; Checkov; tfsec
  es: (seguridad|escaneo|escaneos) (pipeline|CI/CD); (SAST|DAST|Snyk|Trivy) (pipeline|CI/CD); escaneo imágenes contenedores; SBOM; Checkov; tfsec
security-testing:
  en: (pen|penetration|fuzz) test; fuzzing; DAST; OWASP ZAP; Burp Suite; test (XSS|SQL injection|authorization bypass)
  es: (pentest|pentesting); test intrusión; fuzzing; DAST; OWASP ZAP; Burp Suite; (probar|pruebas) (XSS|inyección SQL)
reverse-engineering:
  en: reverse engineer; Ghidra; IDA Pro; radare2; x64dbg; (decompile|disassemble) (binary|firmware|APK)
  es: reversing; Ghidra; IDA Pro; radare2; x64dbg; (descompilar|decompilar|desensamblar) (binarios|firmware|APK)
ot-security:
  en: (SCADA|PLC|OT|ICS) (cybersecurity|cyber|segmentation|vulnerability); Purdue model; Nozomi; Claroty; Dragos; NERC CIP; IEC 62443; GICSP
  es: (ciberseguridad|segmentación|vulnerabilidades) (SCADA|PLC|OT|ICS); modelo Purdue; Nozomi; Claroty; IEC 62443; GICSP
iec-62443:
  en: ISA 62443; ISA-99; zones conduits
  es: ISA 62443; ISA-99; zonas conductos OT
security-governance:
  en: (build|built|lead|led|own|run|ran) (information security|cybersecurity|infosec) (program|programme); CISO; vCISO; cybersecurity (strategy|roadmap); statement applicability; security steering committee; (implement|maintain) ISO 27001
  es: plan director (seguridad|ciberseguridad); CISO; (estrategia|programa|comité) ciberseguridad; comité seguridad información; declaración aplicabilidad; (implantar|mantener|implantación) (ISO 27001|ENS)
cyber-risk-assessment:
  en: (assess|evaluate|quantify) (cyber|IT|technology|information security) risk; (cyber|IT|security) risk (register|treatment|acceptance); ISO 27005; NIST 800-30; FAIR risk quantification; OCTAVE risk
  es: (evaluar|analizar|evaluación|análisis|apreciación) riesgos (tecnológicos|TI|ciberseguridad|seguridad información); ciberriesgos; plan tratamiento riesgos; ISO 27005; MAGERIT; herramienta PILAR
magerit:
  en: PILAR risk tool; EAR PILAR
  es: herramienta PILAR; EAR PILAR; PILAR análisis riesgos
it-audit:
  en: (IT|systems|technology) auditor; (test|audit|walkthrough) (ITGC|application controls|IT controls); SOX IT; audit (ERP|SAP) (access|controls); SOC (1|2) (examination|engagement)
  es: auditor (informático|sistemas|TI|IT); (auditar|revisar|probar|revisión) (ITGC|controles generales|controles automáticos|controles TI); SOX (TI|IT); auditar sistemas información
it-general-controls:
  en: (SOX IT|IT SOX) control; logical access change management control; GITC; general computer controls
  es: controles generales (informáticos|ordenador|tecnología); CGTI; controles acceso lógico cambios; SOX (TI|IT)
security-controls:
  en: (implement|assess|map|test) (NIST|CIS|ISO 27001|SOC 2|PCI) control; Annex controls 27001; compensating control; (enforce|implement) (MFA|encryption|least privilege); technical safeguards
  es: (implantar|implementar|evaluar|mapear) (controles|medidas) (NIST|CIS|ISO 27001|ENS|PCI); controles (compensatorios|27002); (implantar|implementar) (MFA|cifrado|mínimo privilegio); salvaguardas
security-compliance:
  en: (achieve|maintain|pass|prepare|readiness) (SOC 2|ISO 27001|PCI DSS|FedRAMP|CMMC|HITRUST); evidence (SOC 2|ISO 27001|PCI); Vanta; Drata; security questionnaire; Cyber Essentials; system security plan; POA&M
  es: (adecuación|certificación|cumplimiento|conformidad) (ENS|ISO 27001|PCI DSS|NIS2|DORA|SOC 2); evidencias (ENS|ISO 27001|PCI); Vanta; Drata; cuestionarios (ciberseguridad|seguridad clientes); declaración aplicabilidad
security-awareness:
  en: phishing (simulation|training|awareness); KnowBe4; (train|educate) (staff|employee|user) (phishing|cybersecurity|cyber); security champions program
  es: (simulacros|simulaciones|campañas) phishing; KnowBe4; (formar|formación|charlas|concienciar|capacitar|sensibilizar) (phishing|ciberseguridad); (concienciación|concientización|sensibilización) seguridad información
security-frameworks:
  en: CIS Controls; SOC 2; PCI DSS; NIST 800-171; CMMC; HITRUST; Cyber Essentials; ISO 27002; TISAX
  es: controles CIS; SOC 2; PCI DSS; NIST; ISO 27002; TISAX; NIS2
governance-risk-and-compliance:
  en: RSA Archer; OneTrust; MetricStream; AuditBoard; LogicGate; risk control matrix; control (framework|library) risk register; Vanta; Drata
  es: RSA Archer; OneTrust; MetricStream; GlobalSuite; matriz riesgos controles; marco control riesgos cumplimiento
security-policies:
  en: (write|wrote|draft|maintain|author) (infosec|cybersecurity|password|access control|acceptable use) policy; security standards procedures (write|wrote|draft); ISMS documentation
  es: (redactar|elaborar|definir|mantener) (política|normativa) (contraseñas|uso aceptable|ciberseguridad|control acceso); cuerpo normativo seguridad; documentación SGSI
security-audits:
  en: (audit|auditor) (ISO 27001|SOC 2|PCI DSS|firewall|cybersecurity); security (posture|maturity|control) assessment; gap (assessment|analysis) (NIST|ISO 27001|CIS); configuration review security
  es: (auditar|auditoría|auditor) (ISO 27001|ENS|PCI DSS|SGSI|firewall); (diagnóstico|evaluación) madurez ciberseguridad; (GAP|análisis diferencial) (ISO 27001|ENS|NIST); auditorías técnicas seguridad
third-party-risk-management:
  en: (vendor|supplier|third-party) security (assessment|review|questionnaire); (assess|review) (vendor|third-party) risk; SIG questionnaire; CAIQ; BitSight; SecurityScorecard; review vendor SOC 2
  es: (evaluar|evaluación|cuestionarios|homologación) (ciberseguridad|seguridad información) proveedores; riesgo (proveedores|terceros) (evaluar|evaluación); BitSight; SecurityScorecard
digital-operational-resilience-act:
  en: digital operational resilience; ICT third-party register; regulation 2022/2554
  es: resiliencia operativa digital; reglamento 2022/2554
iso-27001:
  en: ISO27001; 27001; ISO 27002; statement applicability; ISMS (certification|audit)
  es: ISO27001; 27001; ISO 27002; (certificación|auditoría|implantación) SGSI
nist-frameworks:
  en: 800-53; 800-171; 800-37; 800-61; Risk Management Framework ATO
  es: 800-53; 800-171; 800-61
nist-csf:
  en: CSF (maturity|assessment|2.0); identify protect detect respond
  es: CSF (madurez|2.0); identificar proteger detectar responder
nist-800-53:
  en: 800-53; 800-53A; (FedRAMP|FISMA) (control|baseline)
  es: 800-53; controles FedRAMP
nist-rmf:
  en: (authority|authorization) operate package; ATO (package|eMASS|RMF|accreditation|SSP); eMASS; POA&M; 800-37; DIACAP; Xacta; JSIG
  es: eMASS; 800-37; paquete ATO
nist-800-171:
  en: 800-171; DFARS 7012; SPRS score; (protect|safeguard) CUI; CMMC Level 2
  es: 800-171; DFARS 7012; CMMC nivel 2
soc-2:
  en: SOC2; trust services criteria; SOC II
  es: SOC2; SOC II
soc-1:
  en: SOC1; SSAE (16|18); ISAE 3402; SAS 70
  es: SOC1; SSAE (16|18); ISAE 3402
hitrust:
  en: MyCSF; r2 validated assessment
  es: MyCSF; evaluación r2
pci-dss:
  en: cardholder data; PCI (audit|scope|SAQ|QSA|compliant|assessment); ASV scan
  es: datos titulares tarjetas; (auditoría|certificación|normativa|cumplimiento) PCI DSS; escaneos ASV
fedramp:
  en: 3PAO; ConMon; StateRAMP; JAB authorization
  es: 3PAO; StateRAMP
fisma:
  en: Federal Information Security Act; FIPS 199; federal ATO
  es: FIPS 199; ATO federal
esquema-nacional-de-seguridad:
  en: CCN-STIC; Royal Decree 311/2022
  es: CCN-STIC; (RD|Real Decreto) 311/2022; informe INES
nis2:
  en: NIS 2; NIS directive; directive 2022/2555
  es: NIS 2; directiva NIS; directiva 2022/2555
cmmc:
  en: Cybersecurity Maturity Model Certification; C3PAO
  es: Cybersecurity Maturity Model Certification; C3PAO
iso-27701:
  en: 27701; privacy information management system
  es: 27701; sistema gestión privacidad
security-certifications:
  en: CCSP; SSCP; GSEC; GCIH; CASP+; PenTest+; eJPT; SC-200; AZ-500; DoD (8570|8140); IAT Level II; ISC2 certified
  es: CCSP; SSCP; GSEC; GCIH; eJPT; SC-200; AZ-500; Lead Auditor 27001
giac:
  en: GSEC; GCIH; GCIA; GCFA; GPEN; GREM; GWAPT; GICSP
  es: GSEC; GCIH; GCIA; GCFA; GPEN; GREM; GWAPT; GICSP
comptia-security-plus:
  en: SY0-601; SY0-701; SY0-501; Security Plus CompTIA
  es: SY0-601; SY0-701; Security Plus CompTIA
security-clearance:
  en: (SC|DV) (cleared|clearance); (DoD|DOE|NATO) clearance; CI polygraph; full scope polygraph
  es: HPS (OTAN|nacional|vigor); habilitación seguridad (OTAN|Defensa)
