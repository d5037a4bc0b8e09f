cloud-architecture:
  en: (design|architect|define) (AWS|Azure|GCP|cloud) (architecture|infrastructure|environment|platform); Well-Architected; landing zone; multi-account AWS; (multi-region|multi-AZ) (architecture|design); hub spoke (Azure|VNet); (cloud|AWS|Azure) architect
  es: (diseñar|definir|diseño) (arquitectura|infraestructura|plataforma) (AWS|Azure|GCP|cloud|nube); Well-Architected; landing zone; multicuenta AWS; arquitectura (multirregión|multi-AZ); hub spoke; arquitecto (cloud|AWS|Azure)
landing-zones:
  en: AWS (Control Tower|Organizations); multi-account (AWS|structure); service control policy; Cloud Adoption Framework; Azure management groups
  es: AWS (Control Tower|Organizations); multicuenta AWS; Cloud Adoption Framework; grupos administración Azure
cloud-migration:
  en: (migrate|migration|move) (AWS|Azure|GCP|cloud); lift-and-shift (server|workload|VM|migration|application); (on-prem|on-premises) (AWS|Azure|GCP) (migrate|move); rehost; data center exit; Azure Migrate; (move|moved|lift|migrate) (on-prem|on-premises|data center|colo) (AWS|Azure|GCP|BigQuery|Snowflake|cloud); (move|moved) (services|servers|workloads|VMs) (EKS|AKS|GKE|AWS|Azure|GCP)
  es: (migrar|migración|mover|trasladar) (AWS|Azure|GCP|nube|cloud); lift and shift migración; rehosting; Azure Migrate; journey cloud; (pasé|pasar|llevé|mover|subir) (servidores|servicios|tablas|máquinas|Oracle) (AWS|Azure|GCP|BigQuery|nube|EKS)
finops:
  en: (cut|reduce|lower|save|optimize|optimise) (AWS|Azure|GCP|cloud) (cost|spend|bill); (reserved|spot) instance; rightsizing (instance|EC2|VM|cluster); Cost Explorer; Kubecost; cost allocation tag; (AWS|Azure|GCP|cloud|Snowflake) (bill|spend) (off|cut|halve|reduce|lower); rightsizing (instances|bill|AWS|Azure)
  es: (reducir|reduje|bajar|ahorro|optimizar|reducción) (coste|costo|factura|gasto) (AWS|Azure|GCP|nube|cloud); instancias (reservadas|spot); rightsizing; Cost Explorer; Kubecost
high-performance-computing:
  en: Slurm; MPI (cluster|OpenMP|parallel); supercomputer; InfiniBand; GPU cluster; Lustre filesystem
  es: Slurm; MPI (clúster|OpenMP); supercomputación; InfiniBand; clúster (GPU|cálculo); MareNostrum
paas:
  en: App Service Azure; Elastic Beanstalk; App Engine; Heroku; Cloud Run; Cloud Foundry; Azure SQL; platform service cloud managed
  es: App Service Azure; Elastic Beanstalk; App Engine; Heroku; Cloud Run; Cloud Foundry; Azure SQL
iaas:
  en: EC2; Azure (VM|virtual machine); Compute Engine; OpenStack; DigitalOcean droplet
  es: EC2; (máquinas virtuales|VM) Azure; Compute Engine; OpenStack; infraestructura como servicio
saas:
  en: multi-tenant (platform|application|product); subscription software; cloud-based (software|product); ARR software
  es: (plataforma|aplicación) (multitenant|multi-tenant); software (suscripción|nube)
multi-cloud:
  en: (AWS|GCP) Azure (workload|environment|infrastructure|across); AWS GCP (workload|environment|infrastructure|across); multicloud
  es: (AWS|GCP) Azure (entornos|infraestructura|cargas); AWS GCP (entornos|infraestructura); multicloud
hybrid-cloud:
  en: hybrid (infrastructure|Azure|AWS|identity); (on-prem|on-premises) cloud (environment|infrastructure); ExpressRoute; AWS Direct Connect; Azure Arc
  es: (infraestructura|arquitectura|cloud) híbrida; entornos on-premise (nube|cloud|Azure|AWS); ExpressRoute; AWS Direct Connect; Azure Arc
private-cloud:
  en: OpenStack; VMware Cloud Foundation; vCloud; CloudStack; Azure Stack
  es: OpenStack; VMware Cloud Foundation; vCloud; CloudStack; Azure Stack; cloud privado
cloud-networking:
  en: VPC; VNet; Transit Gateway; ExpressRoute; AWS Direct Connect; (security group|subnet) (AWS|Azure); PrivateLink; private endpoint; NSG Azure
  es: VPC; VNet; Transit Gateway; ExpressRoute; AWS Direct Connect; (grupos seguridad|subredes) (AWS|Azure); PrivateLink; private endpoints; NSG
cloud-computing:
  en: DigitalOcean; IBM Cloud; Alibaba Cloud; Linode; cloud-hosted; (production|servers|hosted|workloads|Terraform) (AWS|Azure|GCP)
  es: DigitalOcean; IBM Cloud; Alibaba Cloud; OVHcloud; (servidores|producción|desplegar|Terraform) (AWS|Azure|GCP)
aws:
  en: boto3; Elastic Beanstalk; Cognito; CloudTrail; GuardDuty; ElastiCache; Amplify Lambda
  es: boto3; Elastic Beanstalk; Cognito; CloudTrail; GuardDuty; ElastiCache
google-cloud:
  en: BigQuery; Compute Engine; App Engine; Dataproc; Cloud Composer; Cloud Spanner
  es: BigQuery; Compute Engine; App Engine; Dataproc; Cloud Composer; Cloud Spanner
serverless:
  en: Cloud Functions; Cloudflare Workers; AWS SAM; Cloud Run
  es: Cloud Functions; Cloudflare Workers; AWS SAM; Cloud Run; lambdas AWS
docker:
  en: dockerize; dockerise; Docker Hub; multi-stage image
  es: dockerizar; dockerización; Docker Hub
containers:
  en: (containerize|containerise) (application|service); container (image|registry); containerd; (dockerized|dockerised|dockerize|containerized|containerised)
  es: (contenerizar|contenedorizar|containerizar) (aplicaciones|servicios); imágenes contenedor; (dockericé|dockerizar|dockerizado|contenerizar|contenericé)
kubernetes:
  en: kubectl; Kustomize; k3s; kubeadm; ingress controller; OpenShift; pod (namespace|cluster|deployment); Karpenter
  es: kubectl; Kustomize; k3s; kubeadm; ingress controller; OpenShift; pods (namespaces|clúster); Karpenter
devops:
  en: (build|built|maintain|own) (CI/CD|deployment) pipeline; automate (deployment|provisioning|infrastructure); Terraform (Kubernetes|Ansible|Jenkins); infrastructure code pipeline; DORA metrics; deployment frequency; GitOps; site reliability; platform engineer; (rebuild|rebuilt|build|built|own) pipelines (deploys|releases)
  es: (montar|construir|mantener|crear|diseñar) pipelines (CI/CD|despliegue); (automatizar|automatización) (despliegues|aprovisionamiento|infraestructura); Terraform (Kubernetes|Ansible|Jenkins); métricas DORA; frecuencia despliegue; GitOps; SRE; (rehíce|rehacer|montar|crear) pipelines (desplegar|despliegue)
ci-cd:
  en: (release|delivery|Azure|Bitbucket|YAML) pipeline (build|deploy|test); automate (build|deployment); automated (deployment|build); Jenkinsfile; Azure Pipelines; Bitbucket Pipelines; Bitrise; Tekton; Buildkite; Spinnaker deploy; Argo CD; (test|lint) CI; (run|runs|deploy|build) (every|each) (merge|commit|push|pull request); (rebuild|rebuilt|build|built|speed up) pipelines (deploys|releases)
  es: pipelines (despliegue|compilación|integración|build); (automatizar|automatización) (despliegues|compilación|builds); despliegues (automáticos|automatizados); Jenkinsfile; Azure Pipelines; Bitbucket Pipelines; Bitrise; Tekton; Argo CD; tests CI; (corren|ejecutan|lanzan|despliega) cada (merge|commit|push); (rehíce|rehacer|montar|crear) pipelines (desplegar|despliegue|compilación)
gitops:
  en: FluxCD; Flux (Kubernetes|Helm); ArgoCD; declarative deployment Git
  es: FluxCD; Flux (Kubernetes|Helm); ArgoCD; despliegues declarativos
build-automation:
  en: (automate|automated|nightly|reproducible) build; build (script|pipeline|cache); Makefile; MSBuild; (Maven|Gradle|Jenkins) build; (cut|reduce) build time; (rebuild|rebuilt|build|built|speed up) pipelines (deploys|releases)
  es: (automatizar|automatización) (builds|compilación|empaquetado); (scripts|pipeline) (compilación|build); Makefile; MSBuild; (reducir|reduje) tiempo (compilación|build); (rehíce|rehacer|montar|crear) pipelines (desplegar|despliegue|compilación)
release-management:
  en: (coordinate|manage|own|plan|cut) (software|production|weekly|app) release; release (calendar|train|manager|branch|candidate|cadence); go/no-go (release|deployment); rollback plan; semantic versioning
  es: (coordinar|gestionar|planificar) (releases|pases producción|subidas producción); calendario (releases|pases|despliegues); gestión versiones software; plan (marcha atrás|rollback); versionado semántico; release manager
feature-flags:
  en: LaunchDarkly; Unleash (flag|toggle); Flagsmith; dark launch; Split.io
  es: LaunchDarkly; Flagsmith; feature toggles; banderas funcionalidad
software-deployment:
  en: deploy (application|app|service|microservice|release|code|API|build); (deploy|push|promote|ship) (staging|prod); deploy (production|AWS|Azure|Kubernetes|Heroku|Vercel|Tomcat|IIS); zero-downtime (deployment|release); rollback; change set sandbox; deployment pipeline; (push|pushed|ship|shipped|release) production (AWS|code|Azure|commits|hotfixes|features)
  es: (desplegar|despliego|despliegue) (aplicación|servicios|microservicios|versiones|API|AWS|Azure|Kubernetes|Tomcat|IIS); (subidas|subir|pase|pasos) producción (código|versiones|desarrollos|aplicación); (preproducción|staging) producción; deploys; rollback; órdenes transporte SAP; pipelines desplegar; (subo|subir|subidas|pases) producción (código|versión|desarrollos|evolutivos|release)
blue-green-deployments:
  en: blue/green (release|canary|rollout); canary (release|deployment|rollout); Argo Rollouts
  es: blue/green; (despliegues|releases) canary; Argo Rollouts
platform-engineering:
  en: Backstage (portal|developer|Kubernetes); golden path; paved road (developer|platform); developer (portal|self-service); platform engineer; Crossplane
  es: Backstage (portal|desarrolladores|Kubernetes); golden paths; plataforma interna (desarrollo|desarrolladores); autoservicio desarrolladores; Crossplane
infrastructure-as-code:
  en: Terragrunt; OpenTofu; Crossplane; (codify|codified|declarative) infrastructure; Ansible (provision|provisioning); Serverless Framework; (Terraform|Pulumi|Bicep|CloudFormation) (modules|stacks|templates)
  es: Terragrunt; OpenTofu; Crossplane; infraestructura (declarativa|versionada); Ansible (aprovisionar|aprovisionamiento); Serverless Framework; (módulos|plantillas) (Terraform|Bicep|CloudFormation)
terraform:
  en: Terragrunt; OpenTofu; tfstate
  es: Terragrunt; OpenTofu; tfstate
configuration-management:
  en: SaltStack; configuration (drift|baseline); Desired State Configuration; AWX; playbook server; Red Hat Satellite
  es: SaltStack; (deriva|línea base) configuración; Desired State Configuration; AWX; playbooks servidores; Red Hat Satellite
infrastructure-automation:
  en: automate (provisioning|patching|infrastructure|server); automated provisioning; Terraform; Ansible; Packer image; cloud-init; (reduce|eliminate) toil; (PowerShell|Bash|Ansible|script) (creates|provisions|builds) (accounts|servers|VMs|mailboxes)
  es: (automatizar|automatización) (aprovisionamiento|parcheo|infraestructura|servidores); aprovisionamiento automático; Terraform; Ansible; imágenes Packer; cloud-init
site-reliability-engineering:
  en: error budget; SLO SLI; (reduce|eliminate) toil; production readiness review; blameless postmortem; site reliability; on-call (SLO|postmortem)
  es: (error budget|presupuesto errores); SLO SLI; toil; postmortems sin culpa; site reliability; guardias (SLO|postmortem)
high-availability:
  en: failover; multi-AZ; active passive cluster; (99.9|99.95|99.99) (uptime|availability); single point failure; redundant (server|firewall|link|cluster); fault-tolerant; HA (cluster|pair|DR); keepalived
  es: failover; multi-AZ; activo pasivo (clúster|servidores|firewall); (disponibilidad|uptime) (99,9|99,95|99,99); puntos únicos fallo; (servidores|enlaces|firewalls) redundantes; tolerancia fallos; conmutación error; clúster HA; keepalived; (plataforma|servicios|clúster) zonas (disponibilidad|escalado automático)
server-clustering:
  en: (failover|Hyper-V|ESXi|vSphere|SQL Server|Proxmox) cluster; Pacemaker Corosync; WSFC; Veritas Cluster; Oracle RAC
  es: clúster (conmutación|Hyper-V|ESXi|vSphere|VMware|SQL Server|Proxmox); Pacemaker Corosync; WSFC; Veritas Cluster; Oracle RAC
system-monitoring:
  en: monitor (server|infrastructure|uptime|cluster|CPU|database|application); (health|uptime) check (server|service|system); Grafana (dashboard|alert); Icinga; Checkmk; SCOM; PRTG; SolarWinds; LogicMonitor; Centreon; Pingdom; (set up|build|built) (Grafana|Datadog|Kibana|CloudWatch) (boards|dashboards|monitors|alarms)
  es: (monitorizar|monitorear|monitoreo) (servidores|infraestructura|sistemas|aplicaciones|servicios); (supervisar|vigilar) (servidores|consolas); (paneles|alertas|dashboards) Grafana; Icinga; Checkmk; SCOM; PRTG; Pandora FMS; Centreon
observability:
  en: distributed tracing; metrics logs traces; Jaeger; Honeycomb tracing; structured logging; instrument (service|microservice); Prometheus Grafana; Datadog (dashboard|APM); golden signals; (set up|build|built) (Grafana|Datadog|Honeycomb) (boards|dashboards|traces)
  es: (trazas|trazabilidad) distribuidas; métricas logs trazas; Jaeger; logs estructurados; instrumentar (servicios|microservicios); Prometheus Grafana; Datadog (dashboards|APM); (montar|monté|crear) (paneles|trazas|tableros) (Grafana|Datadog|Kibana)
service-level-objectives:
  en: SLO SLI; error budget; burn rate alert; (availability|latency|uptime) target
  es: SLO SLI; (error budget|presupuesto errores); objetivos (disponibilidad|latencia)
incident-postmortems:
  en: (postmortem|post-mortem) (outage|incident|on-call); (write|wrote|lead|led|run|ran) postmortem; outage (RCA|root cause); incident retrospective; (write|wrote) up (outage|outages|sev1)
  es: (postmortem|post-mortem) (incidentes|caídas|incidencias|guardias); (redactar|liderar) postmortem; (RCA|causa raíz) caídas
chaos-engineering:
  en: Chaos (Monkey|Mesh); Gremlin (chaos|failure); fault injection; LitmusChaos; game day (failover|outage)
  es: Chaos (Monkey|Mesh); inyección fallos; LitmusChaos
alert-management:
  en: (tune|triage|configure|define) alert; alert (rule|threshold|noise|fatigue); Alertmanager; Opsgenie; PagerDuty; respond (monitoring|system) alerts; (checks|monitors|alarms) page (us|on-call|team); (cut|reduce|tune|silence) (noisy|false) (pages|alerts)
  es: (configurar|ajustar|definir|atender|atiendo|triaje) alertas; (umbrales|reglas|ruido) alertas; Alertmanager; Opsgenie; PagerDuty; alarmas monitorización
log-analysis:
  en: (review|analyze|analyse|read|parse|search|correlate|check) (server|application|system|firewall|error|event) log; Event Viewer; syslog; Graylog; Splunk (query|search|log); Kibana; log aggregation; Fluentd; journalctl
  es: (revisar|analizar|leer|consultar|correlacionar|centralizar) logs; (revisar|analizar|análisis) trazas; visor (eventos|sucesos); syslog; Graylog; (búsquedas|consultas) Splunk; Kibana; Fluentd; journalctl
application-performance-monitoring:
  en: Dynatrace; New Relic; Application Insights; Instana; Datadog (trace|tracing); real user monitoring
  es: Dynatrace; New Relic; Application Insights; Instana; trazas Datadog
elk-stack:
  en: Elasticsearch (Logstash|Kibana); Filebeat; EFK stack
  es: Elasticsearch (Logstash|Kibana); Filebeat; EFK
apache-http-server:
  en: Apache (Nginx|IIS|PHP|vhost); htaccess; httpd; LAMP stack
  es: Apache (Nginx|IIS|PHP|vhost); htaccess; httpd; (entorno|stack) LAMP
aws-certification:
  en: AWS (Cloud Practitioner|Developer Associate|SysOps Administrator|DevOps Professional|Specialty); CLF-C02; DVA-C02; SOA-C02; DOP-C02
  es: AWS (Cloud Practitioner|Developer Associate|SysOps Administrator); CLF-C02; DVA-C02; certificado AWS
aws-solutions-architect-certification:
  en: SAA-C03; SAA-C02; SAP-C02; AWS SAA; Solutions Architect Professional
  es: SAA-C03; SAA-C02; SAP-C02; AWS SAA; Solutions Architect Professional
azure-certification:
  en: AZ-204; AZ-305; AZ-400; AZ-500; AZ-700; DP-203; DP-900; AI-900; AI-102; Microsoft Certified Azure
  es: AZ-204; AZ-305; AZ-400; AZ-500; AZ-700; DP-203; DP-900; AI-900; AI-102; Microsoft Certified Azure
google-cloud-certification:
  en: Associate Cloud Engineer Google; Professional (Cloud Architect|Data Engineer) (Google|GCP); Cloud Digital Leader
  es: Associate Cloud Engineer Google; Professional (Cloud Architect|Data Engineer) (Google|GCP); Cloud Digital Leader
container-orchestration:
  en: (services|workloads|clusters|apps|moved) (EKS|AKS|GKE)
  es: (servicios|clústeres|aplicaciones|llevé) (EKS|AKS|GKE)
