# Information security
- slug: cybersecurity
  kind: practice
  en: [Cybersecurity, information security, IT security, InfoSec, computer security, cybersecurity principles, security concepts, information assurance, cybersecurity practices, security best practices]
  es: [Ciberseguridad, seguridad informática, seguridad de la información, seguridad TI, seguridad IT]
- slug: security-architecture
  kind: practice
  en: [Security architecture, cybersecurity architecture]
  es: [Arquitectura de seguridad, arquitectura de ciberseguridad]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: zero-trust
  kind: knowledge
  en: [Zero trust, zero trust architecture]
  es: [Zero trust, confianza cero]
  broader: [security-architecture]
- slug: cloud-security
  kind: practice
  en: [Cloud security, securing cloud environments]
  es: [Seguridad en la nube, seguridad cloud]
  broader: [cybersecurity]
  implies: [cybersecurity, cloud-computing]
- slug: casb
  kind: technology
  en: [CASB]
  es: [CASB]
  broader: [cloud-security]
- slug: cloud-security-posture-management
  kind: technology
  en: [Cloud security posture management, CSPM]
  es: [Cloud security posture management]
  broader: [cloud-security]
  implies: [cloud-security]
- slug: wiz
  kind: tool
  en: [Wiz]
  es: [Wiz]
  everyday: [Wiz]
  broader: [cloud-security]
  implies: [cloud-security]
- slug: prisma-cloud
  kind: tool
  en: [Prisma Cloud]
  es: [Prisma Cloud]
  broader: [cloud-security]
  implies: [cloud-security]
- slug: system-hardening
  kind: practice
  en: [System hardening, server hardening, security hardening, OS hardening]
  es: [Bastionado de sistemas, bastionado, hardening de servidores, securización de sistemas]
  broader: [cybersecurity]
- slug: disa-stigs
  kind: knowledge
  en: [DISA STIGs, STIGs]
  es: [DISA STIGs]
  everyday: [STIGs]
  broader: [system-hardening]
- slug: cis-benchmarks
  kind: knowledge
  en: [CIS Benchmarks]
  es: [CIS Benchmarks]
  broader: [system-hardening]
- slug: endpoint-security
  kind: practice
  en: [Endpoint security, endpoint protection]
  es: [Seguridad de endpoints, protección de endpoints]
  broader: [cybersecurity]
- slug: edr
  kind: tool
  en: [Endpoint detection and response, EDR]
  es: [EDR]
  broader: [endpoint-security]
  implies: [endpoint-security]
- slug: crowdstrike
  kind: tool
  en: [CrowdStrike, CrowdStrike Falcon]
  es: [CrowdStrike]
  broader: [edr]
  implies: [edr]
- slug: sentinelone
  kind: tool
  en: [SentinelOne]
  es: [SentinelOne]
  broader: [edr]
  implies: [edr]
- slug: microsoft-defender
  kind: tool
  en: [Microsoft Defender, Azure Defender]
  es: [Microsoft Defender]
  broader: [endpoint-security]
- slug: trellix
  kind: tool
  en: [Trellix]
  es: [Trellix]
  broader: [endpoint-security]
- slug: antivirus
  kind: tool
  en: [Antivirus software, antivirus, anti-malware]
  es: [Antivirus]
  broader: [endpoint-security]
- slug: xdr
  kind: technology
  en: [XDR]
  es: [XDR]
  broader: [endpoint-security]
- slug: trend-micro
  kind: tool
  en: [Trend Micro]
  es: [Trend Micro]
  broader: [endpoint-security]
  implies: [endpoint-security]
- slug: bitdefender
  kind: tool
  en: [Bitdefender]
  es: [Bitdefender]
  broader: [antivirus]
  implies: [antivirus]
- slug: data-loss-prevention
  kind: practice
  en: [Data loss prevention, DLP]
  es: [Prevención de fuga de datos, DLP, prevención de pérdida de datos]
  broader: [cybersecurity]
- slug: data-security
  kind: practice
  en: [Data security]
  es: [Seguridad de los datos]
  broader: [cybersecurity]
  related: [data-protection]
- slug: cryptography
  kind: knowledge
  en: [Cryptography, encryption, data encryption]
  es: [Criptografía, cifrado de datos, encriptación]
  everyday: [encryption]
  broader: [cybersecurity]
- slug: pki
  kind: technology
  en: [Public key infrastructure, PKI]
  es: [Infraestructura de clave pública, PKI]
  broader: [cryptography]
- slug: tls
  kind: technology
  en: [SSL/TLS, TLS, SSL, SSL certificates]
  es: [SSL/TLS, certificados SSL]
  broader: [cryptography]

# Network security
- slug: network-security
  kind: practice
  en: [Network security, perimeter network security]
  es: [Seguridad de redes, seguridad en redes informáticas, seguridad perimetral]
  everyday: [seguridad perimetral]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: firewalls
  kind: technology
  en: [Firewalls, firewall management, firewall configuration, firewall administration]
  es: [Firewalls, cortafuegos, administración de firewalls, configuración de firewalls]
  everyday: [cortafuegos]
  broader: [network-security]
- slug: iptables
  kind: technology
  en: [iptables]
  es: [iptables]
  broader: [firewalls]
  implies: [firewalls]
- slug: fortinet
  kind: equipment
  en: [Fortinet, FortiGate]
  es: [Fortinet]
  broader: [firewalls]
  implies: [firewalls]
- slug: cisco-asa
  kind: technology
  en: [Cisco ASA]
  es: [Cisco ASA]
  broader: [firewalls]
  implies: [firewalls]
- slug: pfsense
  kind: technology
  en: [pfSense]
  es: [pfSense]
  broader: [firewalls]
  implies: [firewalls]
- slug: palo-alto-firewalls
  kind: equipment
  en: [Palo Alto firewalls, Palo Alto Networks, PAN-OS, Palo Alto]
  es: [Firewalls Palo Alto]
  everyday: [Palo Alto Networks, Palo Alto]
  broader: [firewalls]
  implies: [firewalls]
- slug: check-point-firewalls
  kind: equipment
  en: [Check Point firewalls]
  es: [Firewalls Check Point]
  broader: [firewalls]
  implies: [firewalls]
- slug: ids-ips
  kind: technology
  en: [IDS/IPS, IPS/IDS, intrusion detection systems, intrusion prevention systems]
  es: [IDS/IPS, sistemas de detección de intrusiones]
  broader: [network-security]
- slug: waf
  kind: technology
  en: [Web application firewalls, WAF]
  es: [WAF, firewall de aplicaciones web]
  broader: [network-security]
- slug: network-access-control
  kind: technology
  en: [Network access control, NAC]
  es: [Control de acceso a la red]
  broader: [network-security]
- slug: proxy-servers
  kind: technology
  en: [Proxy servers, proxy]
  es: [Servidores proxy]
  everyday: [proxy]
  broader: [network-security]
- slug: sase
  kind: technology
  en: [SASE]
  es: [SASE]
  broader: [network-security]
- slug: zscaler
  kind: tool
  en: [Zscaler]
  es: [Zscaler]
  broader: [network-security]
- slug: cisco-ise
  kind: technology
  en: [Cisco ISE]
  es: [Cisco ISE]
  broader: [network-access-control]
  implies: [network-access-control]
- slug: radius
  kind: technology
  en: [RADIUS]
  es: [RADIUS]
  everyday: [RADIUS]
  broader: [network-access-control]

# Identity
- slug: identity-and-access-management
  kind: practice
  en: [Identity and access management, IAM, identity management, access management]
  es: [Gestión de identidades y accesos, gestión de identidades, IAM, gestión de accesos]
  broader: [cybersecurity]
- slug: single-sign-on
  kind: technology
  en: [Single sign-on, SSO]
  es: [Inicio de sesión único, SSO]
  broader: [identity-and-access-management]
- slug: saml
  kind: technology
  en: [SAML]
  es: [SAML]
  broader: [single-sign-on]
  implies: [single-sign-on]
- slug: openid-connect
  kind: technology
  en: [OpenID Connect, OIDC]
  es: [OpenID Connect]
  broader: [identity-and-access-management]
  related: [oauth]
- slug: oauth
  kind: technology
  en: [OAuth]
  es: [OAuth]
  broader: [identity-and-access-management]
- slug: multi-factor-authentication
  kind: technology
  en: [Multi-factor authentication, two-factor authentication, 2FA]
  es: [Autenticación multifactor, autenticación de doble factor]
  broader: [identity-and-access-management]
- slug: privileged-access-management
  kind: practice
  en: [Privileged access management, PAM]
  es: [Gestión de accesos privilegiados, gestión de cuentas privilegiadas]
  everyday: [PAM]
  broader: [identity-and-access-management]
  implies: [identity-and-access-management]
- slug: cyberark
  kind: tool
  en: [CyberArk]
  es: [CyberArk]
  broader: [privileged-access-management]
  implies: [privileged-access-management]
- slug: delinea
  kind: tool
  en: [Delinea, Thycotic]
  es: [Delinea]
  broader: [privileged-access-management]
  implies: [privileged-access-management]
- slug: okta
  kind: tool
  en: [Okta]
  es: [Okta]
  broader: [identity-and-access-management]
- slug: identity-server
  kind: technology
  en: [IdentityServer]
  es: [IdentityServer]
  broader: [identity-and-access-management]
- slug: sailpoint
  kind: tool
  en: [SailPoint]
  es: [SailPoint]
  broader: [identity-and-access-management]
  implies: [identity-and-access-management]
- slug: hashicorp-vault
  kind: tool
  en: [HashiCorp Vault]
  es: [HashiCorp Vault]
  broader: [identity-and-access-management]
- slug: secrets-management
  kind: practice
  en: [Secrets management]
  es: [Gestión de secretos]
  related: [hashicorp-vault, azure-key-vault]
- slug: role-based-access-control
  kind: knowledge
  en: [Role-based access control, RBAC]
  es: [Control de acceso basado en roles]
  broader: [identity-and-access-management]
- slug: access-reviews
  kind: practice
  en: [Access reviews, access recertification]
  es: [Revisión de accesos]
  broader: [identity-and-access-management]
- slug: authentication-and-authorisation
  kind: knowledge
  en: [Authentication and authorisation, authentication and authorization, authentication]
  es: [Autenticación y autorización, autenticación]
  everyday: [authentication, autenticación]
  broader: [identity-and-access-management]
- slug: keycloak
  kind: technology
  en: [Keycloak]
  es: [Keycloak]
  broader: [identity-and-access-management]
- slug: jwt
  kind: technology
  en: [JWT, JSON Web Tokens]
  es: [JWT]
  broader: [authentication-and-authorisation]
- slug: kerberos
  kind: technology
  en: [Kerberos]
  es: [Kerberos]
  broader: [authentication-and-authorisation]

# Detection and response
- slug: security-operations
  kind: practice
  en: [Cybersecurity operations, SecOps, security operations center, security operations centre, security event monitoring, security monitoring]
  es: [Operaciones de ciberseguridad, centro de operaciones de seguridad, monitorización de eventos de seguridad, monitorización de seguridad]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: siem
  kind: tool
  en: [SIEM, security information and event management, SIEM tools]
  es: [SIEM, herramientas SIEM]
  broader: [security-operations]
- slug: microsoft-sentinel
  kind: tool
  en: [Microsoft Sentinel, Azure Sentinel]
  es: [Microsoft Sentinel]
  broader: [siem]
  implies: [siem]
- slug: qradar
  kind: tool
  en: [IBM QRadar, QRadar]
  es: [IBM QRadar]
  broader: [siem]
  implies: [siem]
- slug: wazuh
  kind: tool
  en: [Wazuh]
  es: [Wazuh]
  broader: [siem]
  implies: [siem]
- slug: incident-response
  kind: practice
  en: [Security incident response, incident response, cyber incident response, security incident management, incident handling]
  es: [Respuesta a incidentes de seguridad, respuesta ante incidentes, gestión de incidentes de seguridad, gestión de ciberincidentes]
  everyday: [incident response, respuesta ante incidentes]
  broader: [security-operations]
- slug: threat-intelligence
  kind: practice
  en: [Threat intelligence, cyber threat intelligence]
  es: [Inteligencia de amenazas, ciberinteligencia]
  broader: [security-operations]
  implies: [cybersecurity]
- slug: threat-hunting
  kind: practice
  en: [Threat hunting]
  es: [Threat hunting, caza de amenazas]
  broader: [security-operations]
  implies: [security-operations]
- slug: threat-detection
  kind: practice
  en: [Threat detection]
  es: [Detección de amenazas]
  broader: [security-operations]
- slug: digital-forensics
  kind: practice
  en: [Digital forensics, computer forensics, cyber forensics]
  es: [Informática forense, análisis forense digital, análisis forense informático]
  broader: [security-operations]
- slug: malware-analysis
  kind: practice
  en: [Malware analysis, malware reverse engineering]
  es: [Análisis de malware]
  broader: [security-operations]
  implies: [cybersecurity]
- slug: soar
  kind: technology
  en: [SOAR]
  es: [SOAR]
  everyday: [SOAR]
  broader: [security-operations]
- slug: blue-teaming
  kind: practice
  en: [Blue teaming, blue team]
  es: [Blue team]
  broader: [security-operations]
- slug: mitre-attack
  kind: knowledge
  en: [MITRE ATT&CK, ATT&CK]
  es: [MITRE ATT&CK]
  broader: [threat-intelligence]
- slug: osint
  kind: practice
  en: [OSINT, open-source intelligence]
  es: [OSINT]
  broader: [threat-intelligence]

# Testing and application security
- slug: penetration-testing
  kind: practice
  en: [Penetration testing, pentesting, pentest, ethical hacking, penetration tests]
  es: [Pruebas de penetración, pentesting, hacking ético, test de intrusión, pruebas de intrusión]
  broader: [cybersecurity]
  implies: [cybersecurity]
  related: [vulnerability-management]
- slug: red-teaming
  kind: practice
  en: [Red teaming, red team, adversary emulation]
  es: [Red team, ejercicios de red team]
  broader: [penetration-testing]
- slug: social-engineering
  kind: knowledge
  en: [Social engineering]
  es: [Ingeniería social]
  broader: [red-teaming]
- slug: burp-suite
  kind: tool
  en: [Burp Suite]
  es: [Burp Suite]
  broader: [penetration-testing]
- slug: metasploit
  kind: tool
  en: [Metasploit]
  es: [Metasploit]
  broader: [penetration-testing]
- slug: nmap
  kind: tool
  en: [Nmap]
  es: [Nmap]
  broader: [penetration-testing]
- slug: kali-linux
  kind: tool
  en: [Kali Linux]
  es: [Kali Linux]
  broader: [penetration-testing]
  implies: [linux]
- slug: vulnerability-management
  kind: practice
  en: [Vulnerability management, vulnerability remediation]
  es: [Gestión de vulnerabilidades, remediación de vulnerabilidades]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: vulnerability-assessment
  kind: practice
  en: [Vulnerability assessment, vulnerability scanning, vulnerability analysis]
  es: [Análisis de vulnerabilidades, escaneo de vulnerabilidades, evaluación de vulnerabilidades]
  broader: [vulnerability-management]
- slug: rapid7
  kind: tool
  en: [Rapid7]
  es: [Rapid7]
  broader: [vulnerability-management]
- slug: nessus
  kind: tool
  en: [Nessus, Tenable Nessus]
  es: [Nessus]
  broader: [vulnerability-assessment]
  implies: [vulnerability-assessment]
- slug: qualys
  kind: tool
  en: [Qualys]
  es: [Qualys]
  broader: [vulnerability-assessment]
  implies: [vulnerability-assessment]
- slug: application-security
  kind: practice
  en: [Application security, AppSec, software security, web application security]
  es: [Seguridad de aplicaciones, seguridad del software, seguridad en aplicaciones web]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: secure-coding
  kind: practice
  en: [Secure coding, secure software development, secure SDLC, secure coding practices]
  es: [Desarrollo seguro, programación segura, desarrollo de software seguro]
  broader: [application-security]
- slug: owasp
  kind: knowledge
  en: [OWASP, OWASP Top 10]
  es: [OWASP]
  broader: [application-security]
- slug: threat-modeling
  kind: practice
  en: [Threat modeling, threat modelling]
  es: [Modelado de amenazas]
  broader: [application-security]
- slug: sast-dast
  kind: practice
  en: [SAST/DAST, application security testing, SAST and DAST]
  es: [SAST/DAST, pruebas de seguridad de aplicaciones]
  broader: [application-security]
- slug: veracode
  kind: tool
  en: [Veracode]
  es: [Veracode]
  broader: [sast-dast]
  implies: [sast-dast]
- slug: checkmarx
  kind: tool
  en: [Checkmarx]
  es: [Checkmarx]
  broader: [sast-dast]
  implies: [sast-dast]
- slug: fortify
  kind: tool
  en: [Fortify]
  es: [Fortify]
  everyday: [Fortify]
  broader: [sast-dast]
  implies: [sast-dast]
- slug: devsecops
  kind: practice
  en: [DevSecOps, SecDevOps]
  es: [DevSecOps]
  broader: [application-security]
  implies: [devops]
- slug: snyk
  kind: tool
  en: [Snyk]
  es: [Snyk]
  broader: [application-security]
- slug: security-testing
  kind: practice
  en: [Security testing]
  es: [Pruebas de seguridad]
  broader: [application-security]

# Governance and standards
- slug: security-governance
  kind: practice
  en: [Information security governance, cybersecurity governance, information security management, ISMS]
  es: [Gobierno de la seguridad de la información, gestión de la seguridad de la información, SGSI]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: email-security
  kind: practice
  en: [Email security]
  es: [Seguridad del correo electrónico]
  broader: [cybersecurity]
- slug: ot-security
  kind: knowledge
  en: [OT security, ICS security]
  es: [Ciberseguridad industrial, ciberseguridad OT]
  broader: [cybersecurity]
  implies: [cybersecurity]
- slug: iec-62443
  kind: knowledge
  en: [IEC 62443]
  es: [IEC 62443]
  broader: [ot-security]
- slug: proofpoint
  kind: tool
  en: [Proofpoint]
  es: [Proofpoint]
  broader: [email-security]
  implies: [email-security]
- slug: phishing-analysis
  kind: practice
  en: [Phishing analysis, phishing]
  es: [Análisis de phishing]
  everyday: [phishing]
  broader: [email-security]
- slug: cyber-risk-assessment
  kind: practice
  en: [Cyber risk assessment, IT risk management, cybersecurity risk management, information security risk assessment, IT risk assessment]
  es: [Análisis de riesgos de ciberseguridad, gestión de riesgos tecnológicos, gestión de riesgos de TI]
  broader: [security-governance]
- slug: magerit
  kind: knowledge
  en: [MAGERIT]
  es: [MAGERIT]
  broader: [cyber-risk-assessment]
- slug: it-audit
  kind: practice
  en: [IT audit, information systems audit, technology audit]
  es: [Auditoría informática, auditoría de sistemas, auditoría de TI, auditoría IT]
  broader: [security-governance]
- slug: it-general-controls
  kind: knowledge
  en: [IT general controls, ITGC]
  es: [Controles generales de TI]
  broader: [it-audit]
- slug: security-controls
  kind: practice
  en: [Information security controls, security controls, implementing security controls]
  es: [Controles de seguridad de la información, controles de ciberseguridad]
  everyday: [security controls]
  broader: [security-governance]
- slug: security-compliance
  kind: practice
  en: [Information security compliance, security compliance, cybersecurity compliance]
  es: [Cumplimiento en ciberseguridad, cumplimiento de seguridad de la información]
  everyday: [security compliance]
  broader: [security-governance]
  related: [security-frameworks]
- slug: digital-operational-resilience-act
  kind: knowledge
  en: [Digital Operational Resilience Act, DORA]
  es: [Reglamento DORA]
  everyday: [DORA]
  broader: [security-compliance]
- slug: security-awareness
  kind: practice
  en: [Security awareness training, cybersecurity awareness]
  es: [Concienciación en ciberseguridad, concientización en ciberseguridad]
  broader: [security-governance]
- slug: security-frameworks
  kind: knowledge
  en: [Security frameworks, cybersecurity frameworks, information security standards]
  es: [Marcos de ciberseguridad, normativas de seguridad de la información]
  broader: [security-governance]
- slug: governance-risk-and-compliance
  kind: knowledge
  en: [Governance risk and compliance, GRC]
  es: ["Gobierno, riesgo y cumplimiento"]
  broader: [security-governance]
- slug: security-policies
  kind: practice
  en: [Security policies, information security policies]
  es: [Políticas de seguridad de la información, políticas de seguridad]
  everyday: [políticas de seguridad]
  broader: [security-governance]
- slug: security-audits
  kind: practice
  en: [Security audits, security assessments]
  es: [Auditorías de ciberseguridad, auditorías de seguridad informática]
  broader: [security-governance]
  related: [it-audit]
- slug: iso-27001
  kind: knowledge
  en: [ISO 27001, ISO/IEC 27001]
  es: [ISO 27001]
  broader: [security-frameworks]
  implies: [security-frameworks]
- slug: nist-frameworks
  kind: knowledge
  en: [NIST frameworks, NIST, NIST standards]
  es: [Marcos NIST]
  everyday: [NIST]
  broader: [security-frameworks]
- slug: nist-csf
  kind: knowledge
  en: [NIST Cybersecurity Framework, NIST CSF]
  es: [NIST Cybersecurity Framework]
  broader: [nist-frameworks]
  implies: [nist-frameworks, security-frameworks]
- slug: nist-800-53
  kind: knowledge
  en: [NIST 800-53, NIST SP 800-53]
  es: [NIST 800-53]
  broader: [nist-frameworks]
  implies: [nist-frameworks, security-frameworks]
- slug: nist-rmf
  kind: knowledge
  en: [NIST RMF, RMF]
  es: [NIST RMF]
  broader: [nist-frameworks]
  implies: [nist-frameworks]
- slug: emass
  kind: tool
  en: [eMASS]
  es: [eMASS]
  related: [nist-rmf]
- slug: nist-800-171
  kind: knowledge
  en: [NIST 800-171, NIST SP 800-171]
  es: [NIST 800-171]
  broader: [nist-frameworks]
  implies: [nist-frameworks]
- slug: soc-2
  kind: knowledge
  en: [SOC 2, SOC 2 Type II]
  es: [SOC 2]
  broader: [security-frameworks]
- slug: hitrust
  kind: knowledge
  en: [HITRUST]
  es: [HITRUST]
  broader: [security-frameworks]
- slug: pci-dss
  kind: knowledge
  en: [PCI DSS, PCI compliance]
  es: [PCI DSS]
  broader: [security-frameworks]
- slug: fedramp
  kind: knowledge
  en: [FedRAMP]
  es: [FedRAMP]
  broader: [security-frameworks]
- slug: fisma
  kind: knowledge
  en: [FISMA]
  es: [FISMA]
  broader: [security-frameworks]
- slug: esquema-nacional-de-seguridad
  kind: knowledge
  en: [Spanish National Security Framework (ENS)]
  es: [Esquema Nacional de Seguridad, ENS]
  everyday: [ENS]
  broader: [security-frameworks]
  implies: [security-frameworks]
- slug: nis2
  kind: knowledge
  en: [NIS2, NIS2 Directive]
  es: [NIS2, Directiva NIS2]
  broader: [security-frameworks]
- slug: cmmc
  kind: knowledge
  en: [CMMC]
  es: [CMMC]
  broader: [security-frameworks]
- slug: soc-1
  kind: knowledge
  en: [SOC 1]
  es: [SOC 1]
  broader: [security-frameworks]
  related: [soc-2]
- slug: iso-27701
  kind: knowledge
  en: [ISO 27701]
  es: [ISO 27701]
  broader: [security-frameworks]
  related: [iso-27001]

# Certificates
- slug: security-certifications
  kind: licence
  en: [Cybersecurity certification, information security certification]
  es: [Certificación en ciberseguridad, certificación en seguridad informática]
  implies: [cybersecurity]
- slug: cissp
  kind: licence
  en: [CISSP, Certified Information Systems Security Professional]
  es: [CISSP]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: ccsp
  kind: licence
  en: [CCSP]
  es: [CCSP]
  broader: [security-certifications]
- slug: cism
  kind: licence
  en: [CISM, Certified Information Security Manager]
  es: [CISM]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: cisa
  kind: licence
  en: [CISA, Certified Information Systems Auditor, CISA certification]
  es: [CISA, certificación CISA]
  broader: [security-certifications]
  implies: [it-audit]
- slug: comptia-security-plus
  kind: licence
  en: [CompTIA Security+, Security+, Sec+]
  es: [CompTIA Security+]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: ceh
  kind: licence
  en: [Certified Ethical Hacker, CEH]
  es: [Certified Ethical Hacker]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: oscp
  kind: licence
  en: [OSCP, Offensive Security Certified Professional]
  es: [OSCP]
  broader: [security-certifications]
  implies: [security-certifications, penetration-testing]
- slug: crisc
  kind: licence
  en: [CRISC]
  es: [CRISC]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: giac
  kind: licence
  en: [GIAC, GIAC certification]
  es: [GIAC]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: comptia-cysa
  kind: licence
  en: [CompTIA CySA+, CySA+]
  es: [CompTIA CySA+]
  broader: [security-certifications]
  implies: [security-certifications]
- slug: third-party-risk-management
  kind: practice
  en: [Third-party risk management, vendor risk management, TPRM]
  es: [Gestión de riesgos de terceros]
  broader: [risk-management]
  implies: [risk-management]
- slug: security-clearance
  kind: licence
  en: [Security clearance, active security clearance]
  es: [Habilitación personal de seguridad]
- slug: secret-clearance
  kind: licence
  en: [Secret clearance, active Secret clearance]
  es: [Habilitación Secret]
  broader: [security-clearance]
  implies: [security-clearance]
- slug: top-secret-clearance
  kind: licence
  en: [Top Secret clearance]
  es: [Habilitación Top Secret]
  broader: [security-clearance]
  implies: [security-clearance]
- slug: ts-sci
  kind: licence
  en: [TS/SCI, TS/SCI clearance]
  es: [TS/SCI]
  broader: [security-clearance]
  implies: [top-secret-clearance]
- slug: reverse-engineering
  kind: practice
  en: [Reverse engineering]
  es: [Ingeniería inversa]
