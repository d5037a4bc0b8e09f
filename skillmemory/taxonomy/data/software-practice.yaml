# Building software
- slug: software-development
  kind: practice
  en: [Software development, software engineering, developing software, application development, building software, developing applications, software programming, applications programming]
  es: [Desarrollo de software, ingeniería de software, desarrollo de aplicaciones, desarrollar software, desarrollar aplicaciones, desarrollo informático, desarrollo de soluciones de software, programación de aplicaciones, desarrollo de programas informáticos]
  implies: [programming]
- slug: sdlc
  kind: knowledge
  en: [Software development life cycle, SDLC, software life cycle, systems development life cycle]
  es: [Ciclo de vida del software, ciclo de vida de desarrollo de software]
  broader: [software-development]
- slug: cmmi
  kind: knowledge
  en: [CMMI]
  es: [CMMI]
  broader: [sdlc]
- slug: metrica-v3
  kind: knowledge
  en: [Métrica v3]
  es: [Métrica v3]
  broader: [sdlc]
- slug: software-development-methodologies
  kind: knowledge
  en: [Software development methodologies]
  es: [Metodologías de desarrollo]
  broader: [sdlc]
- slug: debugging
  kind: practice
  en: [Debugging, bug fixing, fixing bugs, debugging code, software debugging, resolving defects]
  es: [Depuración de código, corrección de bugs, depuración de errores, resolución de bugs, debugging, corrección de errores]
  broader: [software-development]
- slug: software-maintenance
  kind: practice
  en: [Software maintenance, application maintenance, maintaining applications]
  es: [Mantenimiento de software, mantenimiento de aplicaciones, mantenimiento evolutivo, mantenimiento correctivo y evolutivo, mantenimiento correctivo de aplicaciones]
  broader: [software-development]
- slug: legacy-modernisation
  kind: practice
  en: [Legacy modernisation, legacy modernization, application modernization, migrating legacy systems]
  es: [Modernización de aplicaciones, migración de sistemas legacy, modernización de sistemas heredados]
  broader: [software-development]
  related: [refactoring]
- slug: software-performance
  kind: practice
  en: [Software performance optimisation, performance tuning, code optimization, code optimisation, performance profiling]
  es: [Optimización del rendimiento del software, optimización de código, optimización de aplicaciones]
  broader: [software-development]
- slug: software-documentation
  kind: practice
  en: [Software documentation, code documentation, documenting code, API documentation]
  es: [Documentación de software, documentación de código, documentar código]
  broader: [software-development]
- slug: technical-leadership
  kind: practice
  en: [Technical leadership, tech leadership, leading engineering teams, leading development teams]
  es: [Liderazgo técnico, liderar equipos de desarrollo, liderar equipos técnicos]
  broader: [leadership]
  related: [mentoring, software-architecture]
  implies: [leadership]
- slug: open-source-contribution
  kind: practice
  en: [Open-source contribution, contributing to open source, contributing to open-source projects]
  es: [Contribución a código abierto, contribuciones open source, contribuir a proyectos de software libre]
  broader: [software-development]
- slug: internationalisation
  kind: practice
  en: [Software internationalisation, software internationalization, i18n]
  es: [Internacionalización de software]
  broader: [software-development]
  related: [localisation]
- slug: systems-analysis
  kind: practice
  en: [Systems analysis, functional analysis, software requirements analysis]
  es: [Análisis funcional, análisis de sistemas, análisis técnico-funcional, análisis y diseño de sistemas]
  everyday: [functional analysis]
  related: [user-stories, software-architecture]
- slug: requirements-gathering
  kind: practice
  en: [Requirements gathering, gathering requirements, requirements analysis, requirements elicitation, requirements definition, requirements engineering, gathering business requirements, defining requirements, requirements documentation, business requirements, requirements development]
  es: [Toma de requisitos, análisis de requisitos, toma de requerimientos, levantamiento de requerimientos, relevamiento de requerimientos, análisis de requerimientos, definición de requisitos, recogida de requisitos, captura de requisitos, definición de requerimientos, toma de requerimientos funcionales, recopilación de requisitos, levantamiento de requisitos, documentación de requerimientos, documentación de requisitos]
  everyday: [business requirements]
  broader: [business-analysis]
  related: [systems-analysis, user-stories]
- slug: requirements-traceability
  kind: practice
  en: [Requirements traceability, traceability matrix]
  es: [Trazabilidad de requisitos, matriz de trazabilidad]
  related: [requirements-gathering]
- slug: use-case-modelling
  kind: practice
  en: [Use case modelling, use cases]
  es: [Casos de uso]
  everyday: [use cases, Casos de uso]
  broader: [requirements-gathering]
- slug: functional-specifications
  kind: practice
  en: [Writing functional specifications, functional specifications, functional specs, functional design]
  es: [Redacción de especificaciones funcionales, especificaciones funcionales, documentación funcional, diseño funcional]
  broader: [systems-analysis]
  related: [requirements-gathering]
- slug: technical-writing
  kind: practice
  en: [Technical writing, technical documentation, writing technical documentation, writing user manuals, creating technical documentation, writing documentation, user manuals, procedure manuals]
  es: [Redacción técnica, documentación técnica, elaboración de documentación técnica, redacción de manuales, redacción de documentación técnica, redacción de documentos técnicos, elaboración de manuales, creación de documentación técnica, manuales de usuario]
  related: [software-documentation, written-communication]
- slug: systems-integration
  kind: practice
  en: [Systems integration, application integration, integrating systems, software integration, integrations]
  es: [Integración de sistemas, integración de aplicaciones, integrar sistemas, integraciones]
  everyday: [integrations, integraciones]
  related: [api-integration, integration-platforms]
- slug: middleware
  kind: technology
  en: [Middleware]
  es: [Middleware]
  broader: [systems-integration]
- slug: software-implementation
  kind: practice
  en: [Software implementation, system implementation]
  es: [Implantación de software, implantación de sistemas, implantaciones]
  everyday: [implantaciones]
  related: [erp-implementation]
- slug: go-live-support
  kind: practice
  en: [Go-live support, post-go-live support, hypercare, post-implementation support]
  es: [Soporte al arranque, soporte postarranque, soporte postimplantación, soporte post go-live]
  related: [software-implementation, application-support]
- slug: software-configuration
  kind: practice
  en: [Software configuration, application configuration]
  es: [Parametrización, parametrización de aplicaciones]
  broader: [software-implementation]

# Code quality
- slug: clean-code
  kind: practice
  en: [Clean code, coding best practices, coding standards, writing maintainable code, code quality, software engineering best practices]
  es: [Código limpio, buenas prácticas de programación, buenas prácticas de desarrollo, calidad de código, clean code]
  broader: [software-development]
- slug: code-review
  kind: practice
  en: [Code review, reviewing code, pull request reviews, peer code review, reviewing pull requests]
  es: [Revisión de código, revisar código, code review]
  broader: [clean-code]
- slug: refactoring
  kind: practice
  en: [Refactoring, code refactoring]
  es: [Refactorización, refactorizar]
  broader: [clean-code]
- slug: solid-principles
  kind: knowledge
  en: [SOLID principles, SOLID]
  es: [Principios SOLID]
  everyday: [SOLID]
  broader: [clean-code]
  implies: [object-oriented-programming]
- slug: pair-programming
  kind: practice
  en: [Pair programming]
  es: [Programación en pareja, programación por pares]
  broader: [clean-code]
- slug: static-analysis
  kind: practice
  en: [Static code analysis, linting, code analysis tools]
  es: [Análisis estático de código]
  broader: [clean-code]
- slug: sonarqube
  kind: tool
  en: [SonarQube, Sonar, SonarCloud]
  es: [SonarQube]
  everyday: [Sonar]
  broader: [static-analysis]
  implies: [static-analysis]
- slug: eslint
  kind: tool
  en: [ESLint]
  es: [ESLint]
  broader: [static-analysis]
  implies: [static-analysis]

# Architecture
- slug: software-architecture
  kind: practice
  en: [Software architecture, software design, application architecture, architecting software, system design, application design, system architecture]
  es: [Arquitectura de software, diseño de software, arquitectura de aplicaciones, diseño de arquitecturas de software, diseño de aplicaciones]
  everyday: [system design]
  broader: [software-development]
- slug: solution-architecture
  kind: practice
  en: [Solution architecture, architecting solutions, solution design]
  es: [Arquitectura de soluciones, diseño de soluciones]
  related: [software-architecture, enterprise-architecture]
- slug: enterprise-architecture
  kind: practice
  en: [Enterprise architecture]
  es: [Arquitectura empresarial]
  related: [solution-architecture]
- slug: togaf
  kind: knowledge
  en: [TOGAF]
  es: [TOGAF]
  broader: [enterprise-architecture]
  implies: [enterprise-architecture]
- slug: design-patterns
  kind: knowledge
  en: [Design patterns, software design patterns, GoF patterns]
  es: [Patrones de diseño]
  broader: [software-architecture]
- slug: mvc
  kind: knowledge
  en: [MVC, model-view-controller]
  es: [MVC, modelo vista controlador]
  broader: [design-patterns]
- slug: mvvm
  kind: knowledge
  en: [MVVM, model-view-viewmodel]
  es: [MVVM]
  broader: [design-patterns]
- slug: dependency-injection
  kind: knowledge
  en: [Dependency injection, inversion of control]
  es: [Inyección de dependencias]
  broader: [design-patterns]
- slug: dagger
  kind: technology
  en: [Dagger]
  es: [Dagger]
  everyday: [Dagger]
  broader: [dependency-injection]
  implies: [dependency-injection]
- slug: guice
  kind: technology
  en: [Guice]
  es: [Guice]
  broader: [dependency-injection]
  implies: [dependency-injection, java]
- slug: microservices
  kind: practice
  en: [Microservices, microservice architecture, microservices architecture, microservices-based architecture]
  es: [Microservicios, arquitectura de microservicios]
  broader: [software-architecture]
  related: [distributed-systems]
- slug: soa
  kind: practice
  en: [Service-oriented architecture, SOA]
  es: [Arquitectura orientada a servicios, arquitectura SOA]
  everyday: [SOA]
  broader: [software-architecture]
  related: [microservices]
- slug: event-driven-architecture
  kind: practice
  en: [Event-driven architecture, event-driven systems, event-driven design, event-based systems]
  es: [Arquitectura orientada a eventos, arquitectura basada en eventos, arquitectura dirigida por eventos, sistemas basados en eventos]
  broader: [software-architecture]
- slug: domain-driven-design
  kind: practice
  en: [Domain-driven design, DDD]
  es: [Diseño guiado por el dominio, diseño orientado al dominio, DDD]
  broader: [software-architecture]
- slug: hexagonal-architecture
  kind: practice
  en: [Hexagonal architecture, ports and adapters]
  es: [Arquitectura hexagonal, puertos y adaptadores]
  broader: [software-architecture]
  related: [clean-architecture]
- slug: clean-architecture
  kind: practice
  en: [Clean architecture]
  es: [Arquitectura limpia]
  broader: [software-architecture]
  related: [hexagonal-architecture]
- slug: cqrs
  kind: practice
  en: [CQRS]
  es: [CQRS]
  broader: [software-architecture]
  related: [event-driven-architecture]
- slug: distributed-systems
  kind: practice
  en: [Distributed systems, distributed computing, distributed architecture, distributed applications]
  es: [Sistemas distribuidos, computación distribuida, arquitecturas distribuidas, aplicaciones distribuidas]
  broader: [software-architecture]
- slug: scalability
  kind: practice
  en: [Designing scalable systems, scalability, scalable systems, scalable architecture]
  es: [Diseño de sistemas escalables, escalabilidad, sistemas escalables, arquitecturas escalables]
  everyday: [scalability, escalabilidad]
  broader: [software-architecture]
- slug: autoscaling
  kind: practice
  en: [Autoscaling]
  es: [Autoescalado]
  broader: [scalability]
- slug: caching
  kind: practice
  en: [Caching, caching strategies]
  es: [Estrategias de caché, almacenamiento en caché]
  broader: [software-performance]
- slug: uml
  kind: knowledge
  en: [UML, Unified Modeling Language, UML diagrams]
  es: [UML, diagramas UML]
  broader: [software-architecture]
- slug: sparx-enterprise-architect
  kind: tool
  en: [Sparx Enterprise Architect]
  es: [Sparx Enterprise Architect]
  broader: [uml]

# Testing
- slug: software-testing
  kind: practice
  en: [Software testing, software quality assurance, software QA, QA testing, application testing, testing software, testing, software quality, quality assurance testing, software validation, testing methodologies]
  es: [Pruebas de software, testing de software, testeo de software, calidad de software, pruebas de aplicaciones, testing, realización de pruebas de software, metodologías de pruebas]
  everyday: [testing]
  related: [software-development]
- slug: database-testing
  kind: practice
  en: [Database testing]
  es: [Pruebas de bases de datos]
  broader: [software-testing]
  implies: [software-testing]
- slug: manual-testing
  kind: practice
  en: [Manual testing, manual QA]
  es: [Pruebas manuales, testing manual, QA manual]
  broader: [software-testing]
  implies: [software-testing]
- slug: test-automation
  kind: practice
  en: [Test automation, automated testing, automation testing, automated tests, QA automation, automating tests, test automation frameworks]
  es: [Automatización de pruebas, pruebas automatizadas, pruebas automáticas, testing automatizado, tests automáticos, automatizar pruebas]
  broader: [software-testing]
  implies: [software-testing]
- slug: unit-testing
  kind: practice
  en: [Unit testing, unit tests, writing unit tests]
  es: [Pruebas unitarias, tests unitarios, testing unitario, pruebas de unidad]
  broader: [software-testing]
  implies: [software-testing, test-automation]
- slug: integration-testing
  kind: practice
  en: [Integration testing, integration tests]
  es: [Pruebas de integración, tests de integración, pruebas integradas]
  broader: [software-testing]
  implies: [software-testing]
- slug: system-testing
  kind: practice
  en: [System testing]
  es: [Pruebas de sistema]
  everyday: [System testing]
  broader: [software-testing]
  implies: [software-testing]
- slug: end-to-end-testing
  kind: practice
  en: [End-to-end testing, E2E testing, end-to-end tests, E2E tests]
  es: [Pruebas de extremo a extremo, pruebas end-to-end, pruebas E2E, tests E2E]
  broader: [software-testing]
  implies: [software-testing]
- slug: functional-testing
  kind: practice
  en: [Functional testing, functional tests]
  es: [Pruebas funcionales, testing funcional]
  broader: [software-testing]
  implies: [software-testing]
- slug: regression-testing
  kind: practice
  en: [Regression testing, regression tests]
  es: [Pruebas de regresión]
  broader: [software-testing]
  implies: [software-testing]
- slug: performance-testing
  kind: practice
  en: [Performance testing, load testing, performance tests, load tests]
  es: [Pruebas de rendimiento, pruebas de carga, pruebas de performance]
  broader: [software-testing]
  implies: [software-testing]
- slug: user-acceptance-testing
  kind: practice
  en: [User acceptance testing, UAT, acceptance testing]
  es: [Pruebas de aceptación, pruebas de aceptación de usuario, pruebas UAT]
  broader: [software-testing]
  implies: [software-testing]
- slug: api-testing
  kind: practice
  en: [API testing, testing APIs]
  es: [Pruebas de APIs, testing de APIs]
  broader: [software-testing]
  implies: [software-testing, apis]
- slug: exploratory-testing
  kind: practice
  en: [Exploratory testing]
  es: [Pruebas exploratorias]
  broader: [manual-testing]
  implies: [manual-testing]
- slug: test-planning
  kind: practice
  en: [Test case design, test cases, test plans, test planning, writing test cases]
  es: [Diseño de casos de prueba, casos de prueba, planes de prueba, diseño de pruebas]
  broader: [software-testing]
- slug: bug-tracking
  kind: practice
  en: [Bug tracking, defect tracking, bug reporting, defect management]
  es: [Seguimiento de errores, gestión de defectos, reporte de bugs]
  broader: [software-testing]
- slug: tdd
  kind: practice
  en: [Test-driven development, TDD]
  es: [Desarrollo guiado por pruebas, desarrollo dirigido por pruebas, TDD]
  broader: [unit-testing]
  implies: [unit-testing]
- slug: bdd
  kind: practice
  en: [Behaviour-driven development, behavior-driven development, BDD]
  es: [Desarrollo guiado por comportamiento]
  everyday: [BDD]
  broader: [test-automation]
  related: [tdd]
- slug: istqb
  kind: licence
  en: [ISTQB, ISTQB certification, ISTQB Foundation Level]
  es: [ISTQB, certificación ISTQB]
  broader: [software-testing]
  implies: [software-testing]
- slug: test-scripts
  kind: practice
  en: [Test scripts]
  es: [Scripts de prueba]
  broader: [software-testing]
  related: [test-planning]
- slug: test-data-management
  kind: practice
  en: [Test data management, test data preparation]
  es: [Gestión de datos de prueba, preparación de datos de prueba]
  broader: [software-testing]
- slug: smoke-testing
  kind: practice
  en: [Smoke testing]
  es: [Pruebas de humo]
  broader: [software-testing]
  implies: [software-testing]
- slug: mobile-testing
  kind: practice
  en: [Mobile testing, mobile app testing]
  es: [Pruebas de aplicaciones móviles]
  broader: [software-testing]
  implies: [software-testing]
- slug: testing-frameworks
  kind: tool
  en: [Testing frameworks, test frameworks]
  es: [Frameworks de pruebas, frameworks de testing]
  broader: [software-testing]
- slug: test-strategy
  kind: practice
  en: [Test strategy]
  es: [Estrategia de pruebas]
  broader: [software-testing]
  related: [test-planning]
- slug: test-execution
  kind: practice
  en: [Test execution, executing test cases]
  es: [Ejecución de casos de prueba]
  broader: [software-testing]
  implies: [software-testing]
- slug: selenium
  kind: tool
  en: [Selenium, Selenium WebDriver]
  es: [Selenium]
  broader: [test-automation]
  implies: [test-automation]
- slug: cypress
  kind: tool
  en: [Cypress, Cypress.io]
  es: [Cypress]
  everyday: [Cypress]
  broader: [test-automation]
  implies: [test-automation]
- slug: playwright
  kind: tool
  en: [Playwright]
  es: [Playwright]
  broader: [test-automation]
  implies: [test-automation]
- slug: appium
  kind: tool
  en: [Appium]
  es: [Appium]
  broader: [test-automation]
  implies: [test-automation]
- slug: robot-framework
  kind: tool
  en: [Robot Framework]
  es: [Robot Framework]
  broader: [test-automation]
  implies: [test-automation]
- slug: uft
  kind: tool
  en: [UFT, QTP, Unified Functional Testing]
  es: [UFT]
  broader: [test-automation]
  implies: [test-automation]
- slug: katalon
  kind: tool
  en: [Katalon]
  es: [Katalon]
  broader: [test-automation]
  implies: [test-automation]
- slug: cucumber
  kind: tool
  en: [Cucumber]
  es: [Cucumber]
  everyday: [Cucumber]
  broader: [bdd]
  implies: [bdd, test-automation]
  related: [gherkin]
- slug: gherkin
  kind: tool
  en: [Gherkin]
  es: [Gherkin]
  broader: [bdd]
- slug: specflow
  kind: tool
  en: [SpecFlow]
  es: [SpecFlow]
  broader: [bdd]
  implies: [bdd]
- slug: junit
  kind: tool
  en: [JUnit]
  es: [JUnit]
  broader: [unit-testing]
  implies: [unit-testing, java]
- slug: testng
  kind: tool
  en: [TestNG]
  es: [TestNG]
  broader: [test-automation]
  implies: [test-automation, java]
- slug: tricentis-tosca
  kind: tool
  en: [Tricentis Tosca, Tosca]
  es: [Tricentis Tosca]
  everyday: [Tosca]
  broader: [test-automation]
  implies: [test-automation]
- slug: mockito
  kind: tool
  en: [Mockito]
  es: [Mockito]
  broader: [unit-testing]
  implies: [unit-testing, java]
- slug: pytest
  kind: tool
  en: [pytest]
  es: [pytest]
  broader: [unit-testing]
  implies: [unit-testing, python]
- slug: jest
  kind: tool
  en: [Jest]
  es: [Jest]
  broader: [unit-testing]
  implies: [unit-testing, javascript]
- slug: vitest
  kind: tool
  en: [Vitest]
  es: [Vitest]
  broader: [unit-testing]
  implies: [unit-testing, javascript]
- slug: mocha
  kind: tool
  en: [Mocha]
  es: [Mocha]
  everyday: [Mocha]
  broader: [unit-testing]
  implies: [unit-testing, javascript]
- slug: jasmine
  kind: tool
  en: [Jasmine]
  es: [Jasmine]
  everyday: [Jasmine]
  broader: [unit-testing]
  implies: [unit-testing, javascript]
- slug: react-testing-library
  kind: tool
  en: [React Testing Library]
  es: [React Testing Library]
  broader: [unit-testing]
  implies: [unit-testing, react]
- slug: nunit
  kind: tool
  en: [NUnit]
  es: [NUnit]
  broader: [unit-testing]
  implies: [unit-testing, dotnet]
- slug: xunit
  kind: tool
  en: [xUnit]
  es: [xUnit]
  broader: [unit-testing]
  implies: [unit-testing]
- slug: phpunit
  kind: tool
  en: [PHPUnit]
  es: [PHPUnit]
  broader: [unit-testing]
  implies: [unit-testing, php]
- slug: rspec
  kind: tool
  en: [RSpec]
  es: [RSpec]
  broader: [unit-testing]
  implies: [unit-testing, ruby]
- slug: karma
  kind: tool
  en: [Karma]
  es: [Karma]
  everyday: [Karma]
  broader: [unit-testing]
- slug: postman
  kind: tool
  en: [Postman]
  es: [Postman]
  everyday: [Postman]
  broader: [api-testing]
  implies: [apis]
- slug: soapui
  kind: tool
  en: [SoapUI]
  es: [SoapUI]
  broader: [api-testing]
  implies: [api-testing]
- slug: rest-assured
  kind: tool
  en: [REST Assured]
  es: [REST Assured]
  everyday: [REST Assured]
  broader: [api-testing]
  implies: [api-testing]
- slug: karate-framework
  kind: tool
  en: [Karate framework, Karate DSL]
  es: [Karate framework]
  broader: [api-testing]
  implies: [api-testing]
- slug: jmeter
  kind: tool
  en: [JMeter, Apache JMeter]
  es: [JMeter]
  broader: [performance-testing]
  implies: [performance-testing]
- slug: loadrunner
  kind: tool
  en: [LoadRunner]
  es: [LoadRunner]
  broader: [performance-testing]
  implies: [performance-testing]
- slug: gatling
  kind: tool
  en: [Gatling]
  es: [Gatling]
  broader: [performance-testing]
  implies: [performance-testing]
- slug: k6
  kind: tool
  en: [k6]
  es: [k6]
  broader: [performance-testing]
  implies: [performance-testing]
- slug: testrail
  kind: tool
  en: [TestRail]
  es: [TestRail]
  broader: [test-planning]
- slug: test-management-tools
  kind: tool
  en: [Test management tools]
  es: [Herramientas de gestión de pruebas]
  broader: [test-planning]
- slug: xray-for-jira
  kind: tool
  en: [Xray for Jira, Jira Xray]
  es: [Xray for Jira]
  broader: [test-management-tools]
  implies: [test-management-tools]
- slug: zephyr-scale
  kind: tool
  en: [Zephyr Scale]
  es: [Zephyr Scale]
  broader: [test-management-tools]
  implies: [test-management-tools]
- slug: hp-alm
  kind: tool
  en: [HP ALM, Quality Center, Micro Focus ALM]
  es: [HP ALM]
  broader: [test-management-tools]
  implies: [test-management-tools]

# Version control and developer tools
- slug: version-control
  kind: practice
  en: [Version control, source control, version control systems, source code management, code versioning]
  es: [Control de versiones, sistemas de control de versiones, versionado de código]
  broader: [software-development]
- slug: git
  kind: tool
  en: [Git]
  es: [Git]
  broader: [version-control]
  implies: [version-control]
- slug: github
  kind: tool
  en: [GitHub]
  es: [GitHub]
  broader: [version-control]
  implies: [version-control, git]
- slug: gitlab
  kind: tool
  en: [GitLab]
  es: [GitLab]
  broader: [version-control]
  implies: [version-control, git]
- slug: bitbucket
  kind: tool
  en: [Bitbucket]
  es: [Bitbucket]
  broader: [version-control]
  implies: [version-control, git]
- slug: gitflow
  kind: practice
  en: [Gitflow]
  es: [Gitflow]
  broader: [git]
  implies: [git]
- slug: sourcetree
  kind: tool
  en: [Sourcetree]
  es: [Sourcetree]
  broader: [git]
  implies: [git]
- slug: subversion
  kind: tool
  en: [Subversion, SVN]
  es: [Subversion]
  broader: [version-control]
  implies: [version-control]
- slug: perforce
  kind: tool
  en: [Perforce, Helix Core]
  es: [Perforce]
  broader: [version-control]
  implies: [version-control]
- slug: clearcase
  kind: tool
  en: [ClearCase]
  es: [ClearCase]
  broader: [version-control]
  implies: [version-control]
- slug: tfs
  kind: tool
  en: [Team Foundation Server, TFS]
  es: [Team Foundation Server]
  broader: [version-control]
- slug: build-tools
  kind: tool
  en: [Build tools, build systems]
  es: [Herramientas de compilación, herramientas de build]
  broader: [software-development]
- slug: maven
  kind: tool
  en: [Maven, Apache Maven]
  es: [Maven]
  broader: [build-tools]
  implies: [build-tools]
  related: [java]
- slug: gradle
  kind: tool
  en: [Gradle]
  es: [Gradle]
  broader: [build-tools]
  implies: [build-tools]
- slug: cmake
  kind: tool
  en: [CMake]
  es: [CMake]
  broader: [build-tools]
  implies: [build-tools]
- slug: bazel
  kind: tool
  en: [Bazel]
  es: [Bazel]
  broader: [build-tools]
  implies: [build-tools]
- slug: babel
  kind: technology
  en: [Babel]
  es: [Babel]
  everyday: [Babel]
  broader: [build-tools]
- slug: gulp
  kind: technology
  en: [Gulp]
  es: [Gulp]
  everyday: [Gulp]
  broader: [build-tools]
- slug: apache-ant
  kind: technology
  en: [Apache Ant, Ant]
  es: [Apache Ant]
  everyday: [Ant]
  broader: [build-tools]
  implies: [build-tools]
- slug: nuget
  kind: technology
  en: [NuGet]
  es: [NuGet]
  broader: [build-tools]
- slug: php-composer
  kind: technology
  en: [PHP Composer]
  es: [PHP Composer]
  broader: [build-tools]
  implies: [php]
- slug: sbt
  kind: technology
  en: [sbt]
  es: [sbt]
  broader: [build-tools]
  implies: [build-tools]
- slug: ides
  kind: tool
  en: [Integrated development environments, IDE]
  es: [Entornos de desarrollo integrados]
  broader: [software-development]
- slug: visual-studio
  kind: tool
  en: [Visual Studio, Microsoft Visual Studio]
  es: [Visual Studio]
  broader: [ides]
  implies: [ides]
- slug: vs-code
  kind: tool
  en: [Visual Studio Code, VS Code]
  es: [Visual Studio Code]
  broader: [ides]
  implies: [ides]
- slug: intellij
  kind: tool
  en: [IntelliJ IDEA, IntelliJ]
  es: [IntelliJ IDEA]
  broader: [ides]
  implies: [ides]
- slug: eclipse
  kind: tool
  en: [Eclipse, Eclipse IDE]
  es: [Eclipse]
  everyday: [Eclipse]
  broader: [ides]
  implies: [ides]
- slug: xcode
  kind: tool
  en: [Xcode]
  es: [Xcode]
  broader: [ides]
  implies: [ides]
  related: [ios-development]
- slug: android-studio
  kind: tool
  en: [Android Studio]
  es: [Android Studio]
  broader: [ides]
  implies: [ides]
  related: [android-development]
- slug: ai-coding-assistants
  kind: tool
  en: [AI coding assistants, AI-assisted development, AI coding tools, AI-assisted coding]
  es: [Asistentes de programación con IA, desarrollo asistido por IA]
  broader: [software-development]
- slug: salesforce-development
  kind: practice
  en: [Salesforce development]
  es: [Desarrollo en Salesforce]
  broader: [software-development]
  implies: [salesforce]
- slug: sharepoint-development
  kind: practice
  en: [SharePoint development]
  es: [Desarrollo en SharePoint]
  broader: [software-development]
  implies: [sharepoint]
- slug: servicenow-development
  kind: practice
  en: [ServiceNow development]
  es: [Desarrollo en ServiceNow]
  broader: [software-development]
  implies: [servicenow]
- slug: technical-design
  kind: practice
  en: [Technical design, technical design documents]
  es: [Diseño técnico]
  broader: [software-development]
  related: [software-architecture]
- slug: enterprise-applications
  kind: knowledge
  en: [Enterprise applications, enterprise software]
  es: [Aplicaciones empresariales]
  everyday: [enterprise software]
  broader: [software-development]
- slug: salesforce-apex
  kind: technology
  en: [Salesforce Apex, Apex]
  es: [Salesforce Apex]
  everyday: [Apex]
  broader: [salesforce-development]
  implies: [salesforce-development]
- slug: lightning-web-components
  kind: technology
  en: [Lightning Web Components, LWC]
  es: [Lightning Web Components]
  broader: [salesforce-development]
  implies: [salesforce-development]
- slug: soql
  kind: technology
  en: [SOQL, Salesforce Object Query Language]
  es: [SOQL]
  implies: [salesforce]
- slug: visualforce
  kind: technology
  en: [Visualforce]
  es: [Visualforce]
  implies: [salesforce-development]
- slug: salesforce-flow
  kind: tool
  en: [Salesforce Flow, Flow Builder]
  es: [Salesforce Flow, flujos de Salesforce]
  implies: [salesforce]
- slug: omnistudio
  kind: tool
  en: [OmniStudio, Vlocity]
  es: [OmniStudio]
  implies: [salesforce]
- slug: salesforce-certification
  kind: licence
  en: [Salesforce certification, Salesforce certified]
  es: [Certificación Salesforce]
  implies: [salesforce]
- slug: github-copilot
  kind: tool
  en: [GitHub Copilot]
  es: [GitHub Copilot]
  broader: [ai-coding-assistants]
  implies: [ai-coding-assistants]

# Agile ways of working
- slug: agile
  kind: practice
  en: [Agile, agile methodologies, agile methods, agile development, agile software development, agile practices, agile environment, agile frameworks, agile principles, agile processes, agile delivery, agile teams, agile ways of working, agile approach]
  es: [Metodologías ágiles, metodología agile, desarrollo ágil, métodos ágiles, entornos ágiles, marcos ágiles, agilismo, equipos ágiles, metodologías de trabajo ágiles, marcos de trabajo ágiles, gestión ágil de proyectos, prácticas ágiles, entorno agile]
  everyday: [Agile]
- slug: scrum
  kind: practice
  en: [Scrum, Scrum methodology, Scrum framework, Agile Scrum, Scrum practices, Scrum environment]
  es: [Scrum, metodología Scrum, marco Scrum, entorno Scrum]
  broader: [agile]
  implies: [agile]
- slug: kanban
  kind: practice
  en: [Kanban, Kanban boards]
  es: [Kanban, tableros Kanban]
  broader: [agile]
- slug: scaled-agile
  kind: practice
  en: [Scaled Agile Framework, SAFe Agile, Scaled Agile, SAFe framework]
  es: [Scaled Agile Framework, marco SAFe, metodología SAFe]
  broader: [agile]
  implies: [agile]
- slug: extreme-programming
  kind: practice
  en: [Extreme programming]
  es: [Programación extrema]
  broader: [agile]
  implies: [agile]
- slug: user-stories
  kind: practice
  en: [User stories, writing user stories]
  es: [Historias de usuario, redacción de historias de usuario]
  broader: [agile]
- slug: acceptance-criteria
  kind: practice
  en: [Acceptance criteria]
  es: [Criterios de aceptación]
  broader: [user-stories]
- slug: backlog-management
  kind: practice
  en: [Backlog management, backlog grooming, backlog refinement, product backlog, backlog prioritization]
  es: [Gestión del backlog, refinamiento del backlog, priorización del backlog]
  broader: [agile]
- slug: sprint-planning
  kind: practice
  en: [Sprint planning]
  es: [Planificación de sprints]
  broader: [scrum]
  implies: [agile]
- slug: agile-ceremonies
  kind: practice
  en: [Agile ceremonies, Scrum ceremonies, Scrum events]
  es: [Ceremonias ágiles, ceremonias Scrum, eventos Scrum]
  broader: [scrum]
  implies: [agile]
- slug: agile-coaching
  kind: practice
  en: [Agile coaching]
  es: [Coaching ágil, coaching agile]
  broader: [agile]
  implies: [agile]
- slug: scrum-master-certification
  kind: licence
  en: [Scrum Master certification, Certified ScrumMaster, Professional Scrum Master, PSM I]
  es: [Certificación Scrum Master, Scrum Master certificado]
  broader: [scrum]
  implies: [scrum]
- slug: product-owner-certification
  kind: licence
  en: [Product Owner certification, Certified Scrum Product Owner, CSPO, PSPO]
  es: [Certificación Product Owner]
  broader: [scrum]
  implies: [scrum]
- slug: jira
  kind: tool
  en: [Jira, Atlassian Jira, Jira Software]
  es: [Jira]
  related: [confluence, bug-tracking, agile]
- slug: effort-estimation
  kind: practice
  en: [Effort estimation, task estimation, story estimation]
  es: [Estimación de tareas, estimación de esfuerzos]
  broader: [project-planning]
