# Cloud platforms
- slug: cloud-computing
  kind: technology
  en: [Cloud computing, cloud, cloud platforms, cloud technologies, cloud services, cloud environments, cloud infrastructure, public cloud, cloud providers]
  es: [Computación en la nube, nube, entornos cloud, plataformas cloud, tecnologías cloud, servicios en la nube, servicios cloud, infraestructura cloud, nube pública, soluciones cloud]
  everyday: [cloud, nube]
  related: [virtualization]
- slug: aws
  kind: technology
  en: [AWS, Amazon Web Services, Amazon AWS, AWS cloud, AWS services]
  es: [AWS, servicios de AWS]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: azure
  kind: technology
  en: [Microsoft Azure, Azure, MS Azure, Azure cloud, Azure cloud services, Azure services]
  es: [Microsoft Azure]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: google-cloud
  kind: technology
  en: [Google Cloud, Google Cloud Platform, GCP]
  es: [Google Cloud]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: oracle-cloud-infrastructure
  kind: technology
  en: [Oracle Cloud Infrastructure, OCI]
  es: [Oracle Cloud Infrastructure]
  everyday: [OCI]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: openstack
  kind: technology
  en: [OpenStack]
  es: [OpenStack]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: heroku
  kind: technology
  en: [Heroku]
  es: [Heroku]
  broader: [cloud-computing]
  related: [vercel]
- slug: vercel
  kind: technology
  en: [Vercel]
  es: [Vercel]
  broader: [cloud-computing]
  related: [heroku]
- slug: cloud-architecture
  kind: practice
  en: [Cloud architecture, cloud solution design, designing cloud solutions, cloud solutions architecture]
  es: [Arquitectura cloud, arquitectura en la nube, diseño de soluciones cloud, arquitecturas cloud]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: landing-zones
  kind: knowledge
  en: [Landing zones]
  es: [Landing zones]
  broader: [cloud-architecture]
- slug: cloud-migration
  kind: practice
  en: [Cloud migration, migration to the cloud, migrating to the cloud]
  es: [Migración a la nube, migración cloud, migrar a la nube]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: finops
  kind: practice
  en: [FinOps, cloud cost optimization, cloud cost optimisation, cloud cost management]
  es: [FinOps, optimización de costes cloud, optimización de costos en la nube]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: cloud-native
  kind: technology
  en: [Cloud-native development, cloud native, cloud-native applications, cloud-native architecture]
  es: [Desarrollo cloud native, aplicaciones nativas de la nube]
  broader: [cloud-computing]
  implies: [cloud-computing]
  related: [containers]
- slug: high-performance-computing
  kind: knowledge
  en: [High-performance computing, HPC]
  es: [Computación de alto rendimiento]
- slug: paas
  kind: knowledge
  en: [PaaS]
  es: [PaaS]
  broader: [cloud-computing]
- slug: iaas
  kind: knowledge
  en: [IaaS]
  es: [IaaS]
  broader: [cloud-computing]
- slug: saas
  kind: knowledge
  en: [SaaS, software as a service]
  es: [SaaS, software como servicio]
  everyday: [SaaS, software as a service]
  broader: [cloud-computing]
- slug: serverless
  kind: technology
  en: [Serverless, serverless architecture, serverless computing, functions as a service, FaaS]
  es: [Serverless, arquitectura serverless, computación sin servidor]
  broader: [cloud-computing]
- slug: content-delivery-networks
  kind: technology
  en: [Content delivery networks, CDN]
  es: [Redes de distribución de contenido, CDN]
  broader: [cloud-computing]
- slug: multi-cloud
  kind: knowledge
  en: [Multi-cloud]
  es: [Multinube]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: hybrid-cloud
  kind: knowledge
  en: [Hybrid cloud]
  es: [Nube híbrida]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: private-cloud
  kind: knowledge
  en: [Private cloud]
  es: [Nube privada]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: cloud-networking
  kind: knowledge
  en: [Cloud networking]
  es: [Redes en la nube]
  broader: [cloud-computing]
  implies: [cloud-computing]
- slug: cloudflare
  kind: technology
  en: [Cloudflare]
  es: [Cloudflare]
  broader: [content-delivery-networks]
- slug: amazon-cloudfront
  kind: technology
  en: [Amazon CloudFront, CloudFront]
  es: [Amazon CloudFront]
  broader: [content-delivery-networks]
  implies: [content-delivery-networks, aws]

# Cloud services
- slug: aws-lambda
  kind: technology
  en: [AWS Lambda, Lambda, Amazon Lambda]
  es: [AWS Lambda]
  everyday: [Lambda]
  broader: [serverless, aws]
  implies: [serverless, aws]
- slug: amazon-ec2
  kind: technology
  en: [Amazon EC2, EC2, AWS EC2]
  es: [Amazon EC2]
  broader: [aws]
  implies: [aws]
- slug: amazon-s3
  kind: technology
  en: [Amazon S3, S3, AWS S3]
  es: [Amazon S3]
  everyday: [S3]
  broader: [aws]
  implies: [aws]
- slug: amazon-vpc
  kind: technology
  en: [Amazon VPC, VPC]
  es: [Amazon VPC]
  broader: [aws]
  implies: [aws]
- slug: amazon-route-53
  kind: technology
  en: [Amazon Route 53, Route 53]
  es: [Amazon Route 53]
  broader: [aws]
  implies: [aws]
- slug: amazon-sqs
  kind: technology
  en: [Amazon SQS, SQS]
  es: [Amazon SQS]
  broader: [aws, message-queues]
  implies: [aws, message-queues]
- slug: amazon-rds
  kind: technology
  en: [Amazon RDS, AWS RDS, RDS]
  es: [Amazon RDS]
  everyday: [RDS]
  broader: [aws]
  implies: [aws]
- slug: amazon-ecs
  kind: technology
  en: [Amazon ECS, AWS ECS, ECS, Elastic Container Service]
  es: [Amazon ECS]
  everyday: [ECS]
  broader: [aws, container-orchestration]
  implies: [aws, container-orchestration]
- slug: amazon-eks
  kind: technology
  en: [Amazon EKS, EKS, AWS EKS, Elastic Kubernetes Service]
  es: [Amazon EKS]
  broader: [aws, kubernetes]
  implies: [aws, kubernetes]
- slug: aws-iam
  kind: technology
  en: [AWS IAM]
  es: [AWS IAM]
  broader: [aws]
  implies: [aws]
  related: [identity-and-access-management]
- slug: aws-fargate
  kind: technology
  en: [AWS Fargate, Fargate]
  es: [AWS Fargate]
  broader: [aws]
  implies: [aws]
- slug: azure-functions
  kind: technology
  en: [Azure Functions]
  es: [Azure Functions]
  broader: [serverless, azure]
  implies: [serverless, azure]
- slug: aws-step-functions
  kind: technology
  en: [AWS Step Functions, Step Functions]
  es: [AWS Step Functions]
  broader: [serverless]
  implies: [aws]
- slug: amazon-eventbridge
  kind: technology
  en: [Amazon EventBridge, EventBridge]
  es: [Amazon EventBridge]
  broader: [serverless]
  implies: [aws]
- slug: google-cloud-run
  kind: technology
  en: [Google Cloud Run, Cloud Run]
  es: [Google Cloud Run]
  broader: [serverless]
  implies: [google-cloud]
- slug: azure-logic-apps
  kind: technology
  en: [Azure Logic Apps, Logic Apps]
  es: [Azure Logic Apps]
  broader: [azure]
  implies: [azure]
- slug: azure-kubernetes-service
  kind: technology
  en: [Azure Kubernetes Service, AKS]
  es: [Azure Kubernetes Service]
  broader: [azure, kubernetes]
  implies: [azure, kubernetes]
- slug: azure-app-service
  kind: technology
  en: [Azure App Service]
  es: [Azure App Service]
  broader: [azure]
  implies: [azure]
- slug: azure-key-vault
  kind: technology
  en: [Azure Key Vault, Key Vault]
  es: [Azure Key Vault]
  broader: [azure]
  implies: [azure]
- slug: azure-blob-storage
  kind: technology
  en: [Azure Blob Storage, Blob Storage]
  es: [Azure Blob Storage]
  broader: [azure]
  implies: [azure]
- slug: google-kubernetes-engine
  kind: technology
  en: [Google Kubernetes Engine, GKE]
  es: [Google Kubernetes Engine]
  broader: [google-cloud, kubernetes]
  implies: [google-cloud, kubernetes]

# Containers
- slug: containers
  kind: technology
  en: [Containerization, containerisation, containers, container technologies, containerized applications]
  es: [Contenedores de software, contenedores, contenerización, contenedorización, tecnologías de contenedores]
  everyday: [containers, contenedores]
  broader: [devops]
  related: [virtualization]
- slug: docker
  kind: technology
  en: [Docker, Docker containers, Dockerfile]
  es: [Docker, contenedores Docker]
  broader: [containers]
  implies: [containers]
- slug: docker-compose
  kind: technology
  en: [Docker Compose]
  es: [Docker Compose]
  broader: [docker]
  implies: [docker]
- slug: podman
  kind: technology
  en: [Podman]
  es: [Podman]
  broader: [containers]
  implies: [containers]
  related: [docker]
- slug: container-orchestration
  kind: technology
  en: [Container orchestration, container orchestrators, orchestrating containers]
  es: [Orquestación de contenedores, orquestadores de contenedores]
  broader: [containers]
  implies: [containers]
- slug: kubernetes
  kind: technology
  en: [Kubernetes, K8s]
  es: [Kubernetes]
  broader: [container-orchestration]
  implies: [container-orchestration]
- slug: openshift
  kind: technology
  en: [OpenShift, Red Hat OpenShift]
  es: [OpenShift]
  broader: [container-orchestration]
  implies: [container-orchestration]
  related: [kubernetes]
- slug: docker-swarm
  kind: technology
  en: [Docker Swarm]
  es: [Docker Swarm]
  broader: [container-orchestration]
  implies: [container-orchestration, docker]
- slug: helm
  kind: technology
  en: [Helm, Helm charts]
  es: [Helm]
  everyday: [Helm]
  broader: [kubernetes]
  implies: [kubernetes]
- slug: rancher
  kind: technology
  en: [Rancher]
  es: [Rancher]
  everyday: [Rancher]
  broader: [kubernetes]
  implies: [kubernetes]
- slug: ckad
  kind: licence
  en: [CKAD, Certified Kubernetes Application Developer]
  es: [CKAD]
  broader: [kubernetes]
  related: [cka]
- slug: service-mesh
  kind: technology
  en: [Service mesh]
  es: [Service mesh, malla de servicios]
  broader: [container-orchestration]
- slug: istio
  kind: technology
  en: [Istio]
  es: [Istio]
  broader: [service-mesh]
  implies: [service-mesh]

# Delivery
- slug: devops
  kind: practice
  en: [DevOps, DevOps practices, DevOps engineering, DevOps culture, DevOps tools]
  es: [DevOps, cultura DevOps, prácticas DevOps, metodología DevOps, herramientas DevOps]
  related: [site-reliability-engineering]
- slug: ci-cd
  kind: practice
  en: [CI/CD, continuous integration, continuous delivery, continuous deployment, CI/CD pipelines, CI/CD tools, build pipelines, deployment pipelines, CI pipelines, continuous integration and continuous delivery, continuous integration and continuous deployment, continuous integration tools]
  es: [CI/CD, integración continua, entrega continua, despliegue continuo, pipelines de CI/CD, integración y despliegue continuo, integración continua y entrega continua, herramientas de integración continua]
  broader: [devops]
- slug: jenkins
  kind: technology
  en: [Jenkins, Jenkins pipelines]
  es: [Jenkins]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: github-actions
  kind: technology
  en: [GitHub Actions]
  es: [GitHub Actions]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: gitlab-ci
  kind: technology
  en: [GitLab CI, GitLab CI/CD, GitLab pipelines]
  es: [GitLab CI]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: azure-devops
  kind: tool
  en: [Azure DevOps, VSTS, Azure DevOps Server]
  es: [Azure DevOps]
  broader: [ci-cd]
- slug: circleci
  kind: technology
  en: [CircleCI]
  es: [CircleCI]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: travis-ci
  kind: technology
  en: [Travis CI]
  es: [Travis CI]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: teamcity
  kind: technology
  en: [TeamCity]
  es: [TeamCity]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: bamboo
  kind: technology
  en: [Atlassian Bamboo, Bamboo]
  es: [Atlassian Bamboo]
  everyday: [Bamboo]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: gitops
  kind: practice
  en: [GitOps]
  es: [GitOps]
  broader: [ci-cd]
  related: [infrastructure-as-code]
- slug: argo-cd
  kind: technology
  en: [Argo CD]
  es: [Argo CD]
  broader: [gitops]
  implies: [gitops, kubernetes]
- slug: artifactory
  kind: tool
  en: [Artifactory, JFrog Artifactory, JFrog]
  es: [Artifactory]
  broader: [ci-cd]
- slug: octopus-deploy
  kind: tool
  en: [Octopus Deploy]
  es: [Octopus Deploy]
  broader: [ci-cd]
  implies: [ci-cd]
- slug: aws-codepipeline
  kind: tool
  en: [AWS CodePipeline, CodePipeline]
  es: [AWS CodePipeline]
  broader: [ci-cd]
  implies: [ci-cd, aws]
- slug: build-automation
  kind: practice
  en: [Build automation]
  es: [Automatización de compilaciones]
  broader: [ci-cd]
- slug: nexus-repository
  kind: tool
  en: [Nexus Repository, Sonatype Nexus]
  es: [Nexus Repository]
  broader: [devops]
  related: [artifactory]
- slug: release-management
  kind: practice
  en: [Release management, release engineering, managing software releases]
  es: [Gestión de releases, gestión de entregas de software]
  broader: [devops]
  related: [software-deployment]
- slug: feature-flags
  kind: practice
  en: [Feature flags, feature toggles]
  es: [Feature flags]
  broader: [release-management]
- slug: software-deployment
  kind: practice
  en: [Application deployment, software deployment, deploying applications, production deployments, deploying to production]
  es: [Despliegue de aplicaciones, despliegue de software, despliegues en producción, pases a producción, desplegar aplicaciones, puesta en producción, despliegues]
  everyday: [despliegues]
  broader: [devops]
  related: [ci-cd]
- slug: blue-green-deployments
  kind: practice
  en: [Blue-green deployments]
  es: [Despliegues blue-green]
  broader: [software-deployment]
  implies: [software-deployment]
- slug: platform-engineering
  kind: practice
  en: [Platform engineering, internal developer platforms]
  es: [Ingeniería de plataformas]
  broader: [devops]

# Infrastructure as code
- slug: infrastructure-as-code
  kind: practice
  en: [Infrastructure as code, IaC]
  es: [Infraestructura como código, IaC]
  broader: [devops]
  related: [configuration-management]
- slug: terraform
  kind: technology
  en: [Terraform, HashiCorp Terraform]
  es: [Terraform]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code]
- slug: cloudformation
  kind: technology
  en: [AWS CloudFormation, CloudFormation]
  es: [AWS CloudFormation]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code, aws]
- slug: aws-cdk
  kind: technology
  en: [AWS CDK, AWS Cloud Development Kit]
  es: [AWS CDK]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code, aws]
- slug: pulumi
  kind: technology
  en: [Pulumi]
  es: [Pulumi]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code]
- slug: bicep
  kind: technology
  en: [Azure Bicep, Bicep]
  es: [Azure Bicep]
  everyday: [Bicep]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code, azure]
- slug: arm-templates
  kind: technology
  en: [ARM templates]
  es: [Plantillas ARM]
  broader: [infrastructure-as-code]
  implies: [infrastructure-as-code, azure]
- slug: hashicorp-packer
  kind: technology
  en: [HashiCorp Packer]
  es: [HashiCorp Packer]
  broader: [infrastructure-as-code]
- slug: configuration-management
  kind: practice
  en: [Configuration management, configuration management tools]
  es: [Gestión de la configuración]
  broader: [devops]
- slug: ansible
  kind: technology
  en: [Ansible, Ansible playbooks]
  es: [Ansible]
  broader: [configuration-management]
  implies: [configuration-management]
  related: [terraform]
- slug: puppet
  kind: technology
  en: [Puppet]
  es: [Puppet]
  everyday: [Puppet]
  broader: [configuration-management]
  implies: [configuration-management]
- slug: chef-infra
  kind: technology
  en: [Chef Infra, Chef]
  es: [Chef Infra]
  everyday: [Chef]
  broader: [configuration-management]
  implies: [configuration-management]

# Reliability and monitoring
- slug: site-reliability-engineering
  kind: practice
  en: [Site reliability engineering, SRE]
  es: [Ingeniería de fiabilidad (SRE), SRE, ingeniería de confiabilidad del sitio]
  broader: [devops]
- slug: infrastructure-automation
  kind: practice
  en: [Infrastructure automation]
  es: [Automatización de infraestructura]
  broader: [devops]
  related: [infrastructure-as-code]
- slug: high-availability
  kind: practice
  en: [High availability, highly available systems, high availability architecture]
  es: [Sistemas de alta disponibilidad, alta disponibilidad, entornos de alta disponibilidad]
  everyday: [alta disponibilidad]
  broader: [site-reliability-engineering]
  related: [disaster-recovery]
- slug: server-clustering
  kind: practice
  en: [Server clustering, failover clustering]
  es: [Clústeres de servidores, clustering de servidores]
  broader: [high-availability]
- slug: system-monitoring
  kind: practice
  en: [Systems monitoring, infrastructure monitoring, server monitoring, application monitoring, monitoring and alerting, monitoring tools]
  es: [Monitorización de sistemas, monitoreo de sistemas, monitorización de infraestructuras, monitoreo de servidores, herramientas de monitorización, herramientas de monitoreo, monitorización]
  everyday: [monitoring tools, herramientas de monitoreo, monitorización]
  broader: [site-reliability-engineering]
  related: [observability]
- slug: observability
  kind: practice
  en: [Observability, observability tools]
  es: [Observabilidad, herramientas de observabilidad]
  broader: [site-reliability-engineering]
  implies: [system-monitoring]
- slug: service-level-objectives
  kind: knowledge
  en: [Service level objectives, SLOs]
  es: [Objetivos de nivel de servicio]
  broader: [site-reliability-engineering]
- slug: incident-postmortems
  kind: practice
  en: [Incident postmortems, blameless postmortems, post-incident reviews]
  es: [Postmortems de incidentes, revisiones postincidente]
  related: [root-cause-analysis, it-incident-management]
- slug: chaos-engineering
  kind: practice
  en: [Chaos engineering]
  es: [Ingeniería del caos]
  broader: [site-reliability-engineering]
- slug: prometheus
  kind: technology
  en: [Prometheus]
  es: [Prometheus]
  broader: [system-monitoring]
  implies: [system-monitoring]
  related: [grafana]
- slug: grafana
  kind: tool
  en: [Grafana]
  es: [Grafana]
  broader: [system-monitoring]
  related: [prometheus]
- slug: datadog
  kind: tool
  en: [Datadog]
  es: [Datadog]
  broader: [system-monitoring]
  implies: [system-monitoring]
- slug: new-relic
  kind: tool
  en: [New Relic]
  es: [New Relic]
  broader: [system-monitoring]
  implies: [system-monitoring]
- slug: dynatrace
  kind: tool
  en: [Dynatrace]
  es: [Dynatrace]
  broader: [system-monitoring]
  implies: [system-monitoring]
- slug: nagios
  kind: tool
  en: [Nagios]
  es: [Nagios]
  broader: [system-monitoring]
  implies: [system-monitoring]
- slug: zabbix
  kind: tool
  en: [Zabbix]
  es: [Zabbix]
  broader: [system-monitoring]
  implies: [system-monitoring]
- slug: cloudwatch
  kind: tool
  en: [Amazon CloudWatch, CloudWatch, AWS CloudWatch]
  es: [Amazon CloudWatch]
  broader: [system-monitoring]
  implies: [system-monitoring, aws]
- slug: azure-monitor
  kind: technology
  en: [Azure Monitor]
  es: [Azure Monitor]
  broader: [system-monitoring]
  implies: [azure]
- slug: alert-management
  kind: practice
  en: [Alert management, alerting]
  es: [Gestión de alertas]
  everyday: [alerting]
  broader: [system-monitoring]
- slug: pagerduty
  kind: tool
  en: [PagerDuty]
  es: [PagerDuty]
  broader: [alert-management]
- slug: opentelemetry
  kind: technology
  en: [OpenTelemetry, OTel]
  es: [OpenTelemetry]
  broader: [observability]
  implies: [observability]
- slug: log-analysis
  kind: practice
  en: [Log analysis, log management, analyzing logs, analysing logs, centralized logging]
  es: [Análisis de logs, gestión de logs, revisión de logs]
  broader: [observability]
- slug: application-performance-monitoring
  kind: practice
  en: [Application performance monitoring, APM]
  es: [Monitorización del rendimiento de aplicaciones]
  everyday: [APM]
  broader: [observability]
- slug: sentry
  kind: tool
  en: [Sentry]
  es: [Sentry]
  everyday: [Sentry]
  broader: [observability]
- slug: appdynamics
  kind: tool
  en: [AppDynamics]
  es: [AppDynamics]
  broader: [application-performance-monitoring]
  implies: [application-performance-monitoring]
- slug: elk-stack
  kind: technology
  en: [ELK stack, ELK, Elastic Stack]
  es: [ELK stack]
  broader: [log-analysis]
  implies: [log-analysis, kibana]
- slug: logstash
  kind: tool
  en: [Logstash]
  es: [Logstash]
  broader: [elk-stack]
- slug: kibana
  kind: tool
  en: [Kibana]
  es: [Kibana]
  broader: [log-analysis]
- slug: splunk
  kind: tool
  en: [Splunk]
  es: [Splunk]
  broader: [log-analysis, siem]
- slug: grafana-loki
  kind: tool
  en: [Grafana Loki, Loki]
  es: [Grafana Loki]
  everyday: [Loki]
  broader: [log-analysis]
- slug: kql
  kind: technology
  en: [KQL, Kusto Query Language]
  es: [KQL]
  broader: [log-analysis]

# Web and application servers
- slug: web-servers
  kind: technology
  en: [Web servers, web server administration]
  es: [Servidores web, administración de servidores web]
  broader: [system-administration]
  related: [application-servers]
- slug: nginx
  kind: technology
  en: [Nginx]
  es: [Nginx]
  broader: [web-servers]
  implies: [web-servers]
- slug: apache-http-server
  kind: technology
  en: [Apache HTTP Server, Apache web server, Apache httpd]
  es: [Apache HTTP Server, servidor Apache]
  broader: [web-servers]
  implies: [web-servers]
- slug: iis
  kind: technology
  en: [IIS, Internet Information Services, Microsoft IIS]
  es: [IIS]
  broader: [web-servers]
  implies: [web-servers]
- slug: application-servers
  kind: technology
  en: [Application servers]
  es: [Servidores de aplicaciones]
  broader: [system-administration]
- slug: tomcat
  kind: technology
  en: [Tomcat, Apache Tomcat]
  es: [Tomcat]
  broader: [application-servers]
  implies: [application-servers]
- slug: jboss
  kind: technology
  en: [JBoss, WildFly, JBoss EAP]
  es: [JBoss]
  broader: [application-servers]
  implies: [application-servers]
- slug: weblogic
  kind: technology
  en: [WebLogic, Oracle WebLogic]
  es: [WebLogic]
  broader: [application-servers]
  implies: [application-servers]
- slug: websphere
  kind: technology
  en: [WebSphere, IBM WebSphere, WebSphere Application Server]
  es: [WebSphere]
  broader: [application-servers]
  implies: [application-servers]

# Certificates
- slug: aws-certification
  kind: licence
  en: [AWS certification, AWS certified]
  es: [Certificación AWS]
  implies: [aws]
- slug: aws-solutions-architect-certification
  kind: licence
  en: [AWS Certified Solutions Architect, AWS Solutions Architect certification, AWS Solutions Architect Associate]
  es: [AWS Certified Solutions Architect]
  broader: [aws-certification]
  implies: [aws-certification]
- slug: azure-certification
  kind: licence
  en: [Azure certification, Azure certified, Microsoft Azure certification]
  es: [Certificación Azure]
  implies: [azure]
- slug: az-900
  kind: licence
  en: [AZ-900, Azure Fundamentals certification]
  es: [AZ-900]
  broader: [azure-certification]
  implies: [azure-certification]
- slug: az-104
  kind: licence
  en: [AZ-104, Azure Administrator Associate]
  es: [AZ-104]
  broader: [azure-certification]
  implies: [azure-certification]
- slug: google-cloud-certification
  kind: licence
  en: [Google Cloud certification, GCP certification, Google Cloud certified]
  es: [Certificación Google Cloud, certificación GCP]
  implies: [google-cloud]
- slug: cka
  kind: licence
  en: [Certified Kubernetes Administrator, CKA]
  es: [Certified Kubernetes Administrator]
  implies: [kubernetes]
