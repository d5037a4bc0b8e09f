# Support
- slug: it-support
  kind: practice
  en: [IT support, technical support, tech support, help desk, service desk, end-user support, desktop support, user support, help desk support, troubleshooting technical issues, IT helpdesk, computer support, IT user support]
  es: [Soporte informático, soporte técnico, soporte a usuarios, soporte IT, soporte TI, mesa de ayuda, help desk, asistencia informática, microinformática, soporte microinformático, CAU, centro de atención a usuarios, soporte técnico a usuarios, atención a usuarios, asistencia técnica a usuarios, soporte técnico informático, asistencia a usuarios, soporte de usuario final]
  related: [it-service-management]
- slug: user-training
  kind: practice
  en: [User training, end-user training, training users]
  es: [Formación de usuarios, capacitación a usuarios]
  broader: [staff-training]
- slug: first-line-support
  kind: practice
  en: [First-line support, 1st line support, level 1 support, tier 1 support, L1 support]
  es: [Soporte de primer nivel, soporte nivel 1, soporte N1]
  broader: [it-support]
  implies: [it-support]
- slug: second-line-support
  kind: practice
  en: [Second-line support, 2nd line support, level 2 support, tier 2 support, L2 support]
  es: [Soporte de segundo nivel, soporte nivel 2, soporte N2]
  broader: [it-support]
  implies: [it-support]
- slug: third-line-support
  kind: practice
  en: [Third-line support, 3rd line support, level 3 support, tier 3 support, L3 support]
  es: [Soporte de tercer nivel, soporte nivel 3, soporte N3]
  broader: [it-support]
  implies: [it-support]
- slug: remote-it-support
  kind: practice
  en: [Remote IT support, remote technical support, remote support, remote troubleshooting]
  es: [Soporte remoto, soporte técnico remoto, asistencia remota]
  everyday: [remote support, asistencia remota]
  broader: [it-support]
  implies: [it-support]
- slug: application-support
  kind: practice
  en: [Application support, software support, production support]
  es: [Soporte de aplicaciones, soporte aplicativo, soporte funcional]
  everyday: [production support]
  broader: [it-support]
- slug: managed-it-services
  kind: knowledge
  en: [Managed IT services, managed service provider, MSP experience, MSP environment]
  es: [Servicios gestionados de TI, proveedor de servicios gestionados]
  related: [it-support]
- slug: it-troubleshooting
  kind: practice
  en: [IT troubleshooting, hardware and software troubleshooting, troubleshooting hardware and software, computer troubleshooting, technical troubleshooting, resolving technical issues, system troubleshooting, technical problem solving]
  es: [Resolución de incidencias informáticas, resolución de problemas informáticos, diagnóstico de hardware y software, resolución de incidencias de hardware y software, diagnóstico de problemas técnicos, resolución de problemas técnicos, resolución de incidencias técnicas]
  broader: [it-support]
- slug: software-troubleshooting
  kind: practice
  en: [Software troubleshooting, troubleshooting software]
  es: [Resolución de problemas de software]
  broader: [it-troubleshooting]
  implies: [it-troubleshooting]
- slug: hardware-troubleshooting
  kind: practice
  en: [Hardware troubleshooting]
  es: [Diagnóstico de hardware]
  broader: [it-troubleshooting]
  implies: [it-troubleshooting]
- slug: computer-hardware
  kind: knowledge
  en: [Computer hardware, PC hardware, hardware, IT hardware]
  es: [Hardware informático, hardware, componentes informáticos]
  everyday: [hardware]
  broader: [it-support]
- slug: computer-repair
  kind: practice
  en: [Computer repair, PC repair, computer maintenance, laptop repair, repairing computers]
  es: [Reparación de ordenadores, reparación de PC, reparación de computadoras, reparación de equipos informáticos, mantenimiento de equipos informáticos, mantenimiento de equipos de cómputo, mantenimiento informático]
  broader: [computer-hardware]
  implies: [computer-hardware]
- slug: computer-peripherals
  kind: equipment
  en: [Computer peripherals, peripherals]
  es: [Periféricos]
  everyday: [peripherals]
  broader: [computer-hardware]
- slug: server-hardware
  kind: equipment
  en: [Server hardware]
  es: [Hardware de servidores]
  broader: [computer-hardware]
  implies: [computer-hardware]
- slug: pc-assembly
  kind: practice
  en: [PC assembly, building PCs]
  es: [Montaje de ordenadores, montaje de equipos microinformáticos, ensamblaje de computadoras]
  broader: [computer-hardware]
  implies: [computer-hardware]
- slug: workstation-setup
  kind: practice
  en: [Computer setup, PC setup, setting up computers, PC imaging, computer imaging, desktop deployment]
  es: [Instalación de equipos informáticos, configuración de equipos informáticos, maquetación de equipos, plataformado de equipos, instalación de equipos de cómputo, plataformado]
  broader: [it-support]
- slug: software-installation
  kind: practice
  en: [Software installation, installing software, installing and configuring software]
  es: [Instalación de software, instalación y configuración de software, instalación de programas]
  broader: [it-support]
- slug: printer-support
  kind: practice
  en: [Printer support, printer maintenance, printer troubleshooting, printer repair]
  es: [Mantenimiento de impresoras, reparación de impresoras, soporte de impresoras, configuración de impresoras]
  broader: [it-support]
- slug: on-site-it-support
  kind: practice
  en: [On-site IT support, onsite support]
  es: [Soporte in situ, soporte presencial]
  broader: [it-support]
  implies: [it-support]
- slug: mobile-phone-repair
  kind: practice
  en: [Mobile phone repair, cell phone repair, smartphone repair]
  es: [Reparación de móviles, reparación de celulares, reparación de teléfonos móviles]
  related: [computer-repair]
- slug: teamviewer
  kind: tool
  en: [TeamViewer]
  es: [TeamViewer]
  broader: [remote-it-support]
- slug: remote-desktop
  kind: tool
  en: [Remote desktop, remote desktop tools, RDP]
  es: [Escritorio remoto, herramientas de acceso remoto]
  broader: [remote-it-support]
- slug: anydesk
  kind: tool
  en: [AnyDesk]
  es: [AnyDesk]
  broader: [remote-desktop]
  implies: [remote-desktop]
- slug: user-account-management
  kind: practice
  en: [User account management, user administration, managing user accounts, user provisioning]
  es: [Gestión de cuentas de usuario, administración de usuarios, altas y bajas de usuarios, gestión de usuarios y permisos]
  broader: [system-administration]
  related: [identity-and-access-management]
- slug: password-resets
  kind: practice
  en: [Password resets]
  es: [Restablecimiento de contraseñas]
  broader: [user-account-management]

# Service management
- slug: it-service-management
  kind: practice
  en: [IT service management, ITSM]
  es: [Gestión de servicios de TI, gestión de servicios IT, ITSM]
- slug: itil
  kind: knowledge
  en: [ITIL, ITIL framework, ITIL processes, ITIL v4, ITIL v3, Information Technology Infrastructure Library]
  es: [ITIL, metodología ITIL, procesos ITIL]
  broader: [it-service-management]
  implies: [it-service-management]
- slug: it-incident-management
  kind: practice
  en: [IT incident management, incident management, major incident management]
  es: [Gestión de incidencias de TI, gestión de incidencias informáticas, gestión de incidentes de TI]
  everyday: [incident management]
  broader: [it-service-management]
  related: [incident-response]
- slug: it-problem-management
  kind: practice
  en: [IT problem management, problem management]
  es: [Gestión de problemas de TI]
  everyday: [problem management]
  broader: [it-service-management]
- slug: it-change-management
  kind: practice
  en: [IT change management, ITIL change management, change advisory board]
  es: [Gestión de cambios de TI]
  broader: [it-service-management]
- slug: it-asset-management
  kind: practice
  en: [IT asset management, ITAM, IT inventory management]
  es: [Gestión de activos de TI, inventario de equipos informáticos, gestión del parque informático]
  broader: [it-service-management]
- slug: cmdb
  kind: tool
  en: [CMDB]
  es: [CMDB]
  broader: [it-asset-management]
- slug: software-licence-management
  kind: practice
  en: [Software licence management, software licensing, software asset management]
  es: [Gestión de licencias de software, licenciamiento de software]
  broader: [it-asset-management]
- slug: sla-management
  kind: practice
  en: [SLA management, service level agreements, service level management, SLA]
  es: [Gestión de SLA, acuerdos de nivel de servicio, cumplimiento de SLA, niveles de servicio]
  broader: [it-service-management]
- slug: it-governance
  kind: knowledge
  en: [IT governance]
  es: [Gobierno de TI, gobernanza de TI, gobierno IT]
  related: [it-service-management]
- slug: cobit
  kind: knowledge
  en: [COBIT]
  es: [COBIT]
  broader: [it-governance]
  implies: [it-governance]
- slug: it-management
  kind: practice
  en: [IT department management, managing an IT department, IT leadership]
  es: [Dirección de TI, dirección de sistemas de información, gestión del departamento de informática]
  related: [it-strategy, it-service-management]
- slug: it-strategy
  kind: practice
  en: [IT strategy, technology strategy]
  es: [Estrategia de TI, estrategia tecnológica]
  broader: [it-governance]
- slug: ticketing-systems
  kind: tool
  en: [Ticketing systems, ticketing tools, help desk software, ticketing software, ITSM tools]
  es: [Herramientas de ticketing, sistemas de tickets, sistemas de ticketing, herramientas de gestión de incidencias]
  broader: [it-service-management]
- slug: service-request-management
  kind: practice
  en: [Service request management, service requests, request fulfilment]
  es: [Gestión de peticiones, peticiones de servicio]
  everyday: [service requests]
  broader: [it-service-management]
- slug: knowledge-base-articles
  kind: practice
  en: [Knowledge base articles, knowledge base]
  es: [Base de conocimiento]
  everyday: [knowledge base]
  broader: [it-service-management]
- slug: runbooks
  kind: practice
  en: [Runbooks]
  es: [Runbooks]
  broader: [it-service-management]
- slug: manageengine
  kind: tool
  en: [ManageEngine]
  es: [ManageEngine]
  broader: [it-service-management]
- slug: connectwise
  kind: tool
  en: [ConnectWise]
  es: [ConnectWise]
  broader: [it-service-management]
- slug: servicenow
  kind: tool
  en: [ServiceNow]
  es: [ServiceNow]
  broader: [ticketing-systems]
  implies: [ticketing-systems]
- slug: jira-service-management
  kind: tool
  en: [Jira Service Management, Jira Service Desk]
  es: [Jira Service Management]
  broader: [ticketing-systems]
  implies: [ticketing-systems]
- slug: bmc-remedy
  kind: tool
  en: [BMC Remedy, Remedy, BMC Helix]
  es: [BMC Remedy]
  everyday: [Remedy]
  broader: [ticketing-systems]
  implies: [ticketing-systems]
- slug: glpi
  kind: tool
  en: [GLPI]
  es: [GLPI]
  broader: [ticketing-systems]
  implies: [ticketing-systems]
- slug: freshservice
  kind: tool
  en: [Freshservice]
  es: [Freshservice]
  broader: [ticketing-systems]
  implies: [ticketing-systems]
- slug: otrs
  kind: tool
  en: [OTRS]
  es: [OTRS]
  broader: [ticketing-systems]
  implies: [ticketing-systems]

# Operating systems
- slug: operating-systems
  kind: technology
  en: [Operating systems]
  es: [Sistemas operativos]
  related: [system-administration]
- slug: windows
  kind: tool
  en: [Windows, Microsoft Windows, MS Windows, Windows 10, Windows 11, Windows OS, Windows operating system]
  es: [Windows, entorno Windows, sistema operativo Windows]
  everyday: [Windows]
  broader: [operating-systems]
- slug: macos
  kind: tool
  en: [macOS, Mac OS X, OS X]
  es: [macOS]
  broader: [operating-systems]
- slug: linux
  kind: technology
  en: [Linux, GNU/Linux, Linux systems, Linux environments]
  es: [Linux, sistemas Linux, entornos Linux]
  broader: [operating-systems]
  implies: [operating-systems]
  related: [unix]
- slug: red-hat-enterprise-linux
  kind: technology
  en: [Red Hat Enterprise Linux, RHEL, Red Hat Linux, Red Hat]
  es: [Red Hat Enterprise Linux]
  everyday: [Red Hat]
  broader: [linux]
  implies: [linux]
- slug: ubuntu
  kind: technology
  en: [Ubuntu]
  es: [Ubuntu]
  broader: [linux]
  implies: [linux]
- slug: debian
  kind: technology
  en: [Debian]
  es: [Debian]
  broader: [linux]
  implies: [linux]
- slug: centos
  kind: technology
  en: [CentOS]
  es: [CentOS]
  broader: [linux]
  implies: [linux]
- slug: suse-linux
  kind: technology
  en: [SUSE Linux, SUSE, SLES]
  es: [SUSE Linux]
  broader: [linux]
  implies: [linux]
- slug: oracle-linux
  kind: technology
  en: [Oracle Linux]
  es: [Oracle Linux]
  broader: [linux]
  implies: [linux]
- slug: unix
  kind: technology
  en: [Unix, Unix systems]
  es: [Unix]
  broader: [operating-systems]
  implies: [operating-systems]
  related: [linux]
- slug: aix
  kind: technology
  en: [IBM AIX, AIX]
  es: [IBM AIX]
  broader: [unix]
  implies: [unix]
- slug: solaris
  kind: technology
  en: [Solaris, Oracle Solaris]
  es: [Solaris]
  broader: [unix]
  implies: [unix]
- slug: windows-server
  kind: technology
  en: [Windows Server, Windows Server administration, Microsoft Windows Server, Windows Server 2016, Windows Server 2019, Windows Server 2022]
  es: [Windows Server, servidores Windows, administración de Windows Server]
  broader: [operating-systems]
  implies: [operating-systems, windows]
- slug: ibm-i
  kind: technology
  en: [IBM i (AS/400), AS/400, iSeries, IBM AS/400]
  es: [IBM i (AS/400)]
  broader: [operating-systems]
- slug: mainframe
  kind: technology
  en: [Mainframe, IBM mainframe, z/OS]
  es: [Mainframe, entorno host]
  broader: [operating-systems]
- slug: vsam
  kind: technology
  en: [VSAM]
  es: [VSAM]
  broader: [mainframe]
  implies: [mainframe]

# Systems
- slug: it-infrastructure
  kind: practice
  en: [IT infrastructure, IT infrastructure management]
  es: [Infraestructura de TI, infraestructura IT, infraestructura tecnológica, infraestructura informática]
- slug: system-administration
  kind: practice
  en: [System administration, sysadmin, server administration, server management, administering servers]
  es: [Administración de sistemas, administración de servidores, gestión de servidores, administración de sistemas informáticos, mantenimiento de servidores]
  broader: [it-infrastructure]
- slug: system-maintenance
  kind: practice
  en: [IT system maintenance, system maintenance]
  es: [Mantenimiento de sistemas informáticos]
  everyday: [system maintenance]
  broader: [system-administration]
- slug: linux-administration
  kind: practice
  en: [Linux administration, Linux system administration, Linux server administration]
  es: [Administración de Linux, administración de sistemas Linux, administración de servidores Linux]
  broader: [system-administration]
  implies: [system-administration, linux]
- slug: active-directory
  kind: technology
  en: [Active Directory, Microsoft Active Directory, Active Directory Domain Services]
  es: [Active Directory, Directorio Activo]
  broader: [system-administration]
  related: [entra-id]
- slug: group-policy
  kind: technology
  en: [Group Policy, GPO, group policy objects]
  es: [Directivas de grupo, GPO, políticas de grupo]
  everyday: [GPO]
  broader: [active-directory]
  implies: [active-directory]
- slug: distributed-file-system
  kind: technology
  en: [DFS, Distributed File System]
  es: [DFS]
  broader: [windows-server]
- slug: entra-id
  kind: technology
  en: [Microsoft Entra ID, Entra ID, Azure AD, Azure Active Directory]
  es: [Microsoft Entra ID]
  broader: [identity-and-access-management]
  related: [active-directory]
- slug: ldap
  kind: technology
  en: [LDAP]
  es: [LDAP]
  broader: [identity-and-access-management]
  related: [active-directory]
- slug: microsoft-365-administration
  kind: practice
  en: [Microsoft 365 administration, Office 365 administration, M365 administration, O365 administration]
  es: [Administración de Microsoft 365, administración de Office 365]
  broader: [system-administration]
- slug: microsoft-exchange
  kind: technology
  en: [Microsoft Exchange, Exchange Server, Exchange Online, MS Exchange]
  es: [Microsoft Exchange]
  broader: [system-administration]
  related: [microsoft-365-administration]
- slug: endpoint-management
  kind: practice
  en: [Endpoint management, unified endpoint management]
  es: [Gestión de endpoints, gestión del puesto de usuario]
  broader: [system-administration]
- slug: mobile-device-management
  kind: practice
  en: [Mobile device management]
  es: [Gestión de dispositivos móviles]
  broader: [endpoint-management]
- slug: intune
  kind: tool
  en: [Microsoft Intune, Intune]
  es: [Microsoft Intune]
  broader: [endpoint-management]
  implies: [endpoint-management]
- slug: sccm
  kind: tool
  en: [SCCM, Microsoft Configuration Manager, MECM, System Center Configuration Manager]
  es: [SCCM]
  broader: [endpoint-management]
  implies: [endpoint-management]
- slug: wsus
  kind: tool
  en: [WSUS]
  es: [WSUS]
  broader: [patch-management]
- slug: jamf
  kind: tool
  en: [Jamf, Jamf Pro]
  es: [Jamf]
  broader: [endpoint-management]
  implies: [endpoint-management]
- slug: remote-monitoring-and-management
  kind: tool
  en: [Remote monitoring and management, RMM]
  es: [Remote monitoring and management]
  broader: [endpoint-management]
- slug: windows-autopilot
  kind: tool
  en: [Windows Autopilot, Autopilot]
  es: [Windows Autopilot]
  everyday: [Autopilot]
  broader: [endpoint-management]
- slug: patch-management
  kind: practice
  en: [Patch management, system patching, security patching, server patching, patching, patch deployment, patch remediation]
  es: [Gestión de parches, parcheado de sistemas, aplicación de parches de seguridad]
  everyday: [patching]
  broader: [system-administration]
- slug: control-m
  kind: tool
  en: [Control-M, BMC Control-M]
  es: [Control-M]
  broader: [system-administration]
- slug: sharepoint-administration
  kind: practice
  en: [SharePoint administration]
  es: [Administración de SharePoint]
  broader: [system-administration]
  implies: [sharepoint]
- slug: google-workspace-administration
  kind: practice
  en: [Google Workspace administration, G Suite administration]
  es: [Administración de Google Workspace]
  broader: [system-administration]
  implies: [google-workspace]
- slug: system-upgrades
  kind: practice
  en: [System upgrades]
  es: [Actualización de sistemas]
  broader: [system-administration]
- slug: windows-administration
  kind: practice
  en: [Windows administration, Windows system administration]
  es: [Administración de Windows, administración de sistemas Windows]
  broader: [system-administration]
  implies: [system-administration, windows]
- slug: system-configuration
  kind: practice
  en: [System configuration]
  es: [Configuración de sistemas]
  broader: [system-administration]
- slug: batch-processing
  kind: practice
  en: [Batch processing, batch jobs, batch]
  es: [Procesos batch, procesamiento por lotes]
  everyday: [batch]
  related: [control-m]
- slug: virtualization
  kind: technology
  en: [Virtualization, virtualisation, virtual machines, server virtualization, hypervisors]
  es: [Virtualización, máquinas virtuales, virtualización de servidores, entornos virtualizados]
  broader: [it-infrastructure]
- slug: vmware
  kind: technology
  en: [VMware, vSphere, VMware vSphere, ESXi, VMware ESXi]
  es: [VMware]
  broader: [virtualization]
  implies: [virtualization]
- slug: vcenter
  kind: tool
  en: [vCenter]
  es: [vCenter]
  broader: [vmware]
  implies: [vmware]
- slug: hyper-v
  kind: technology
  en: [Hyper-V, Microsoft Hyper-V]
  es: [Hyper-V]
  broader: [virtualization]
  implies: [virtualization]
- slug: proxmox
  kind: technology
  en: [Proxmox]
  es: [Proxmox]
  broader: [virtualization]
  implies: [virtualization]
- slug: citrix
  kind: technology
  en: [Citrix, XenApp, XenDesktop]
  es: [Citrix]
  broader: [virtualization]
- slug: virtual-desktops
  kind: technology
  en: [Virtual desktop infrastructure, VDI, virtual desktops]
  es: [Escritorios virtuales, VDI, virtualización de escritorios]
  broader: [virtualization]
- slug: nutanix
  kind: technology
  en: [Nutanix]
  es: [Nutanix]
  broader: [virtualization]
  implies: [virtualization]
- slug: kvm
  kind: technology
  en: [KVM]
  es: [KVM]
  broader: [virtualization]
- slug: vagrant
  kind: technology
  en: [Vagrant]
  es: [Vagrant]
  everyday: [Vagrant]
  broader: [virtualization]
- slug: backups
  kind: practice
  en: [Backup and recovery, backups, data backup, backup and restore, backup management, backup systems]
  es: [Copias de seguridad, backups, gestión de backups, respaldos de información, copias de respaldo, administración de backups]
  everyday: [backups]
  broader: [it-infrastructure]
  related: [disaster-recovery]
- slug: veeam
  kind: tool
  en: [Veeam, Veeam Backup]
  es: [Veeam]
  broader: [backups]
  implies: [backups]
- slug: commvault
  kind: tool
  en: [Commvault]
  es: [Commvault]
  broader: [backups]
  implies: [backups]
- slug: disaster-recovery
  kind: practice
  en: [Disaster recovery, disaster recovery planning, IT disaster recovery, DRP]
  es: [Recuperación ante desastres, recuperación de desastres, plan de recuperación ante desastres]
  broader: [it-infrastructure]
  related: [backups]
- slug: enterprise-storage
  kind: technology
  en: [Storage systems (SAN/NAS), SAN/NAS, storage area networks, enterprise storage, SAN storage, storage administration, storage systems]
  es: [Almacenamiento SAN/NAS, cabinas de almacenamiento, almacenamiento SAN]
  broader: [it-infrastructure]
- slug: network-attached-storage
  kind: technology
  en: [Network-attached storage, NAS]
  es: [Almacenamiento NAS]
  broader: [enterprise-storage]
- slug: netapp
  kind: technology
  en: [NetApp]
  es: [NetApp]
  broader: [enterprise-storage]
  implies: [enterprise-storage]
- slug: raid
  kind: technology
  en: [RAID]
  es: [RAID]
  everyday: [RAID]
  broader: [enterprise-storage]
- slug: nfs
  kind: technology
  en: [NFS]
  es: [NFS]
  broader: [network-protocols]
- slug: data-center-operations
  kind: practice
  en: [Data center operations, data centre operations, data center management, data center, data centre]
  es: [Operación de centros de datos, centro de datos, CPD, centro de proceso de datos]
  everyday: [data center, data centre, centro de datos, CPD]
  broader: [it-infrastructure]
- slug: rack-and-stack
  kind: practice
  en: [Rack and stack, racking servers]
  es: [Enracado de equipos, montaje de racks]
  broader: [data-center-operations]

# Networks
- slug: computer-networking
  kind: technology
  en: [Computer networking, computer networks, IT networking, network infrastructure, network fundamentals, data networks, networking concepts, networking principles, network systems]
  es: [Redes informáticas, redes, redes de datos, redes de computadoras, redes y comunicaciones, infraestructura de red]
  everyday: [redes]
  broader: [it-infrastructure]
- slug: it-operations
  kind: practice
  en: [IT operations]
  es: [Operaciones de TI, explotación de sistemas]
  broader: [it-infrastructure]
- slug: network-administration
  kind: practice
  en: [Network administration, network management, network configuration, managing networks]
  es: [Administración de redes, configuración de redes, administración de redes informáticas, mantenimiento de redes informáticas, mantenimiento de redes]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: network-design
  kind: practice
  en: [Network design, network architecture]
  es: [Diseño de redes, arquitectura de redes]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: network-troubleshooting
  kind: practice
  en: [Network troubleshooting, troubleshooting network issues, network diagnostics]
  es: [Resolución de incidencias de red, diagnóstico de redes]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: network-monitoring
  kind: practice
  en: [Network monitoring, network operations center, NOC]
  es: [Monitorización de redes, monitoreo de redes]
  everyday: [NOC]
  broader: [network-administration]
  related: [system-monitoring]
- slug: solarwinds
  kind: tool
  en: [SolarWinds]
  es: [SolarWinds]
  broader: [network-monitoring]
- slug: prtg
  kind: tool
  en: [PRTG]
  es: [PRTG]
  broader: [network-monitoring]
  implies: [network-monitoring]
- slug: wireshark
  kind: tool
  en: [Wireshark]
  es: [Wireshark]
  broader: [network-troubleshooting]
- slug: packet-analysis
  kind: practice
  en: [Packet analysis, packet capture, network traffic analysis]
  es: [Análisis de tráfico de red, capturas de tráfico]
  broader: [network-troubleshooting]
  related: [wireshark]
- slug: network-protocols
  kind: technology
  en: [Network protocols, networking protocols]
  es: [Protocolos de red]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: tcp-ip
  kind: technology
  en: [TCP/IP, IP networking]
  es: [TCP/IP, redes IP]
  broader: [network-protocols]
  implies: [network-protocols]
- slug: ip-addressing
  kind: practice
  en: [IP addressing, subnetting]
  es: [Direccionamiento IP, subredes]
  broader: [tcp-ip]
- slug: ipv6
  kind: technology
  en: [IPv6]
  es: [IPv6]
  broader: [tcp-ip]
- slug: udp
  kind: technology
  en: [UDP]
  es: [UDP]
  broader: [network-protocols]
- slug: ethernet
  kind: technology
  en: [Ethernet]
  es: [Ethernet]
  broader: [network-protocols]
- slug: dns
  kind: technology
  en: [DNS, Domain Name System, DNS management]
  es: [DNS, sistema de nombres de dominio, gestión de DNS]
  broader: [network-protocols]
- slug: dhcp
  kind: technology
  en: [DHCP]
  es: [DHCP]
  broader: [network-protocols]
- slug: snmp
  kind: technology
  en: [SNMP]
  es: [SNMP]
  broader: [network-protocols]
- slug: smtp
  kind: technology
  en: [SMTP]
  es: [SMTP]
  broader: [network-protocols]
- slug: ssh
  kind: technology
  en: [SSH]
  es: [SSH]
  broader: [network-protocols]
- slug: sftp
  kind: technology
  en: [SFTP]
  es: [SFTP]
  broader: [network-protocols]
  related: [ftp]
- slug: managed-file-transfer
  kind: technology
  en: [Managed file transfer]
  es: [Transferencia gestionada de ficheros]
  related: [sftp]
- slug: ftp
  kind: technology
  en: [FTP]
  es: [FTP]
  broader: [network-protocols]
- slug: http
  kind: technology
  en: [HTTP, HTTP/HTTPS]
  es: [HTTP]
  broader: [network-protocols]
- slug: samba-file-sharing
  kind: technology
  en: [Samba file sharing, SMB protocol]
  es: [Protocolo SMB]
  broader: [network-protocols]
- slug: routing-and-switching
  kind: practice
  en: [Routing and switching, routers and switches, switching and routing, switches and routers]
  es: [Routing y switching, routers y switches, switches y routers, enrutamiento y conmutación]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: bgp
  kind: technology
  en: [BGP, Border Gateway Protocol]
  es: [BGP]
  broader: [routing-and-switching]
  implies: [network-protocols]
- slug: ospf
  kind: technology
  en: [OSPF]
  es: [OSPF]
  broader: [routing-and-switching]
  implies: [network-protocols]
- slug: eigrp
  kind: technology
  en: [EIGRP]
  es: [EIGRP]
  broader: [routing-and-switching]
- slug: vrrp
  kind: technology
  en: [VRRP]
  es: [VRRP]
  broader: [routing-and-switching]
- slug: hsrp
  kind: technology
  en: [HSRP]
  es: [HSRP]
  broader: [routing-and-switching]
  related: [vrrp]
- slug: mpls
  kind: technology
  en: [MPLS]
  es: [MPLS]
  broader: [routing-and-switching]
- slug: vlan
  kind: technology
  en: [VLAN, virtual LAN]
  es: [VLAN]
  broader: [routing-and-switching]
- slug: qos
  kind: technology
  en: [QoS]
  es: [QoS]
  broader: [network-administration]
- slug: network-automation
  kind: practice
  en: [Network automation]
  es: [Automatización de redes]
  broader: [network-administration]
- slug: spanning-tree
  kind: technology
  en: [Spanning Tree Protocol, spanning tree]
  es: [Spanning Tree]
  broader: [routing-and-switching]
- slug: vxlan
  kind: technology
  en: [VXLAN]
  es: [VXLAN]
  broader: [routing-and-switching]
- slug: sd-wan
  kind: technology
  en: [SD-WAN]
  es: [SD-WAN]
  broader: [routing-and-switching]
- slug: nat
  kind: technology
  en: [NAT, network address translation]
  es: [NAT]
  everyday: [NAT]
  broader: [routing-and-switching]
- slug: cisco-networking
  kind: equipment
  en: [Cisco networking, Cisco, Cisco IOS, Cisco routers, Cisco switches, Cisco routers and switches]
  es: [Redes Cisco, equipos Cisco]
  everyday: [Cisco]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: juniper
  kind: equipment
  en: [Juniper Networks, Juniper, Junos]
  es: [Juniper Networks]
  everyday: [Juniper]
  broader: [computer-networking]
  implies: [computer-networking]
  related: [cisco-networking]
- slug: mikrotik
  kind: equipment
  en: [MikroTik, RouterOS]
  es: [MikroTik]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: unifi
  kind: equipment
  en: [UniFi, Ubiquiti UniFi]
  es: [UniFi]
  broader: [wireless-networks]
- slug: lan-wan
  kind: technology
  en: [LAN/WAN, LAN and WAN, LAN/WAN networks]
  es: [Redes LAN/WAN, redes LAN y WAN]
  broader: [computer-networking]
  implies: [computer-networking]
- slug: wireless-networks
  kind: technology
  en: [Wireless networks, wireless networking, WLAN, Wi-Fi networks, Wi-Fi]
  es: [Redes inalámbricas, redes wifi]
  everyday: [Wi-Fi]
  broader: [computer-networking]
- slug: vpn
  kind: technology
  en: [VPN, virtual private networks]
  es: [VPN, redes privadas virtuales]
  broader: [network-security]
- slug: ssl-vpn
  kind: technology
  en: [SSL VPN]
  es: [SSL VPN]
  broader: [vpn]
  implies: [vpn]
- slug: ipsec
  kind: technology
  en: [IPsec]
  es: [IPsec]
  broader: [vpn]
  implies: [vpn]
- slug: load-balancing
  kind: technology
  en: [Load balancing, load balancers]
  es: [Balanceo de carga, balanceadores de carga]
  broader: [computer-networking]
  related: [high-availability]
- slug: network-equipment
  kind: equipment
  en: [Network equipment, network devices, network hardware]
  es: [Electrónica de red, equipos de red]
  broader: [computer-networking]
- slug: osi-model
  kind: knowledge
  en: [OSI model]
  es: [Modelo OSI]
  broader: [computer-networking]
- slug: software-defined-networking
  kind: technology
  en: [Software-defined networking, SDN]
  es: [Redes definidas por software]
  broader: [computer-networking]
- slug: cisco-meraki
  kind: technology
  en: [Cisco Meraki, Meraki]
  es: [Cisco Meraki]
  broader: [network-equipment]
- slug: aruba-networking
  kind: technology
  en: [Aruba networking, Aruba]
  es: [Aruba networking]
  everyday: [Aruba]
  broader: [network-equipment]
- slug: network-switches
  kind: equipment
  en: [Network switches, switches]
  es: [Switches de red]
  everyday: [switches]
  broader: [network-equipment]
  related: [routing-and-switching]
- slug: network-routers
  kind: equipment
  en: [Network routers, routers]
  es: [Routers de red, configuración de routers]
  everyday: [routers]
  broader: [network-equipment]
  related: [routing-and-switching]
- slug: f5-big-ip
  kind: technology
  en: [F5 BIG-IP, BIG-IP]
  es: [F5 BIG-IP]
  broader: [load-balancing]
  implies: [load-balancing]
- slug: netscaler
  kind: technology
  en: [NetScaler, Citrix ADC]
  es: [NetScaler]
  broader: [load-balancing]
  implies: [load-balancing]
- slug: haproxy
  kind: technology
  en: [HAProxy]
  es: [HAProxy]
  broader: [load-balancing]
  implies: [load-balancing]

# Telecommunications
- slug: telecommunications
  kind: knowledge
  en: [Telecommunications, telecom, telecommunications networks, telecommunications systems, telecom industry, telecommunications industry]
  es: [Telecomunicaciones, redes de telecomunicaciones, sistemas de telecomunicaciones, sector telecomunicaciones]
  everyday: [Telecommunications, telecom, Telecomunicaciones]
  related: [computer-networking]
- slug: structured-cabling
  kind: practice
  en: [Structured cabling, network cabling, data cabling]
  es: [Cableado estructurado, cableado de red, cableado de datos]
  broader: [telecommunications]
- slug: cabling
  kind: practice
  en: [Cabling]
  es: [Cableado]
  related: [structured-cabling, electrical-installation]
- slug: fiber-optics
  kind: practice
  en: [Fiber optics, fibre optics, optical fiber, fiber optic installation, FTTH, FTTH networks]
  es: [Fibra óptica, instalación de fibra óptica, FTTH, redes FTTH, redes de fibra óptica]
  broader: [telecommunications]
- slug: fiber-splicing
  kind: practice
  en: [Fiber splicing, fibre splicing, fusion splicing]
  es: [Fusión de fibra óptica, empalme de fibra óptica, fusionado de fibra]
  broader: [fiber-optics]
  implies: [fiber-optics]
- slug: gpon
  kind: technology
  en: [GPON]
  es: [GPON]
  broader: [fiber-optics]
  implies: [fiber-optics]
- slug: otdr
  kind: equipment
  en: [OTDR]
  es: [OTDR]
  broader: [fiber-optics]
- slug: voip
  kind: technology
  en: [VoIP, voice over IP, IP telephony]
  es: [VoIP, telefonía IP, voz sobre IP, voz IP]
  broader: [telecommunications]
- slug: unified-communications
  kind: technology
  en: [Unified communications]
  es: [Comunicaciones unificadas]
  broader: [telecommunications]
  related: [voip]
- slug: asterisk
  kind: technology
  en: [Asterisk]
  es: [Asterisk]
  everyday: [Asterisk]
  broader: [voip]
  implies: [voip]
- slug: sip
  kind: technology
  en: [SIP]
  es: [SIP]
  everyday: [SIP]
  broader: [voip]
  implies: [voip]
- slug: mobile-networks
  kind: technology
  en: [Mobile networks, cellular networks, radio access networks]
  es: [Redes móviles, redes de telefonía móvil, redes celulares]
  broader: [telecommunications]
  implies: [telecommunications]
- slug: microwave-links
  kind: technology
  en: [Microwave links]
  es: [Radioenlaces]
  broader: [telecommunications]
- slug: 5g
  kind: technology
  en: [5G]
  es: [5G]
  broader: [mobile-networks]
  implies: [mobile-networks]

# Certificates
- slug: ccna
  kind: licence
  en: [CCNA, Cisco Certified Network Associate, Cisco CCNA]
  es: [CCNA]
  implies: [cisco-networking]
  related: [ccnp]
- slug: ccnp
  kind: licence
  en: [CCNP, Cisco Certified Network Professional, Cisco CCNP]
  es: [CCNP]
  implies: [cisco-networking]
  related: [ccna]
- slug: ccie
  kind: licence
  en: [CCIE]
  es: [CCIE]
  broader: [cisco-networking]
  implies: [cisco-networking]
- slug: cisco-aci
  kind: technology
  en: [Cisco ACI]
  es: [Cisco ACI]
  broader: [cisco-networking]
  implies: [cisco-networking]
- slug: comptia-a-plus
  kind: licence
  en: [CompTIA A+, A+ certification]
  es: [CompTIA A+, certificación A+]
  related: [it-support]
- slug: comptia-network-plus
  kind: licence
  en: [CompTIA Network+, Network+]
  es: [CompTIA Network+]
  implies: [computer-networking]
  related: [ccna]
- slug: itil-certification
  kind: licence
  en: [ITIL certification, ITIL Foundation, ITIL certified]
  es: [Certificación ITIL]
  implies: [itil]
- slug: rhcsa
  kind: licence
  en: [RHCSA, Red Hat Certified System Administrator]
  es: [RHCSA]
  implies: [linux-administration, red-hat-enterprise-linux]
