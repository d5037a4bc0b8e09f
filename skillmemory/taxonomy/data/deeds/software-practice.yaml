software-development:
  en: (develop|build|built|ship|implement) (API|microservice|backend|frontend|web app|mobile app|SDK); (develop|ship|implement) new features; (write|wrote) (production|clean|maintainable) code; software (developer|engineer); pull request; codebase; (build|built|develop) (internal tool|SaaS|portal); design develop test (software|application); (Java|Python|.NET|React|PHP|Node) (application|service|developer); greenfield application; refactor; (write|wrote|build|built) (service|backend|API|library|CLI) (Go|Java|Python|Rust|Kotlin|Node|TypeScript) (endpoints|requests|billing|payments)
  es: (desarrollar|construir|programar) (API|microservicios|backend|frontend|app|módulos|portal); (desarrollar|desarrollo|implementar|programar) (funcionalidades|evolutivos); desarrollo medida; analista programador; (programador|desarrollador) (web|software|aplicaciones|Java|.NET|PHP); pull requests; (aplicación|servicios) (Java|Python|.NET|React|PHP|Node); (desarrollar|programar) (herramientas internas|software gestión); picar código; factoría software; refactorizar
sdlc:
  en: (design|requirement) (development|coding|build) (deployment|release); full development (lifecycle|life cycle|cycle); (develop|code) test deploy; application lifecycle; (concept|requirement) production release
  es: (análisis|diseño|requisitos) desarrollo (pruebas|despliegue|implantación); ciclo (completo|vida) (desarrollo|aplicaciones); (desarrollar|programar) probar desplegar; requisitos puesta producción
cmmi:
  en: capability maturity model; SCAMPI appraisal
  es: modelo madurez capacidades; SCAMPI
metrica-v3:
  en: Metrica 3 methodology; Metrica version 3
  es: metodología Métrica 3; Métrica versión 3
software-development-methodologies:
  en: Scrum; (agile|waterfall|iterative) (development|project|team|delivery); two-week sprint; V-model; Rational Unified Process; extreme programming
  es: Scrum; (metodología|desarrollo) (ágil|cascada|iterativo); sprints (semanas|quincenales); RUP; programación extrema
debugging:
  en: (fix|resolve|squash|reproduce|diagnose|triage) bug; debug; (fix|resolve|diagnose) (software|production|code) (defect|error|issue); hotfix; stack trace; (memory leak|race condition); GDB; Chrome DevTools; (reduce|fix) app crash; core dump; (fix|investigate|trace) (failed|failing|broken) (jobs|builds|pipelines|tests|DAGs)
  es: (corregir|corrijo|resolver|resuelvo|arreglar|solucionar|reproducir) bugs; (depurar|debuggear|debugear) (código|errores|aplicaciones|programas); (corregir|resolver|solucionar) (errores|fallos|incidencias) (código|aplicación|software); correctivos evolutivos; hotfix; fugas memoria; GDB; Chrome DevTools; abends; (arreglar|arreglo|corregir|investigar) (cargas|jobs|builds|pipelines) (fallan|fallidos|rotos)
software-maintenance:
  en: maintain (codebase|legacy|application|API|microservice|app|plugin); bug fixes enhancements; (upgrade|update) (dependency|framework|library); (technical|tech) debt; legacy code; hotfix; (enhance|extend|support) existing (application|software|code); (fix|fixed) (customer-reported|production|reported|legacy) bugs; (keep|kept|upgrade|bump|update) dependencies (date|versions|libraries|security)
  es: evolutivos (correctivos|desarrollo software|aplicación|incidencias|desarrollar); (mantener|mantengo|mantuve|mantenimiento) (aplicación|aplicativos|código|API|app|microservicios); (actualizar|actualización) (dependencias|librerías|framework); deuda técnica; código (legado|heredado|legacy); hotfix; corrección bugs mejoras
legacy-modernisation:
  en: monolith microservice; (rewrite|rewrote|modernize|modernise|replatform|replace|migrate) (legacy|monolith); strangler (pattern|fig); (migrate|migration|port) (AngularJS|VB6|COBOL|WebForms|Struts|jQuery|mainframe); .NET Framework Core migration; (carve|split|break|broke|replace|retire|strangle) monolith
  es: monolito microservicios; (migrar|reescribir|modernizar|sustituir|migración) (legacy|legado|heredado|monolito); (migrar|migración) (AngularJS|VB6|COBOL|WebForms|Struts|jQuery|host|Oracle Forms); obsolescencia tecnológica; (partir|partí|trocear|dividir|romper|sustituir) monolito
software-performance:
  en: (reduce|cut|lower|improve) (latency|load time|API response|memory usage|startup time); p95; p99; (profile|profiler|profiling) (code|CPU|JVM|memory); performance bottleneck; (optimize|optimise) (code|endpoint|rendering|algorithm); flame graph; JVM tuning; frame rate
  es: (reducir|reduje|bajar|mejorar) (latencia|tiempos carga|consumo memoria); tiempo respuesta (API|endpoint|aplicación|ms); p95; p99; profiling; (optimizar|mejorar) rendimiento (aplicación|API|app|código|backend); optimizar (código|endpoints|algoritmos); tuning JVM; (bajé|bajar|reduje|reducir) (respuesta|latencia|carga) (ms|milisegundos|segundos)
software-documentation:
  en: document (code|API|endpoint|architecture); README; Javadoc; Doxygen; JSDoc; docstring; (Swagger|OpenAPI) (docs|documentation|spec); architecture decision record; developer (docs|guide|documentation); release notes; (write|wrote|maintain) (design doc|ADRs|READMEs|API docs)
  es: documentar (API|endpoints|arquitectura|desarrollos); README; Javadoc; Doxygen; JSDoc; documentación (Swagger|OpenAPI|API|desarrollos); notas versión; documentación técnica (aplicación|software|código); (documentar|documento) (módulos|código|servicios|API) (Confluence|wiki|Swagger)
technical-leadership:
  en: (tech|technical) lead; (lead|led) (developer|engineer|squad); set technical (direction|vision|standard); (own|drive|drove) (architecture|technical) (decision|roadmap); (staff|principal) software engineer; technical (guidance|authority); (mentor|coach) (developer|engineer) review
  es: (líder|referente|responsable) técnico (equipo|desarrollo|proyecto); tech lead; (liderar|coordinar|dirigir) (desarrolladores|programadores|squad); (tomar|liderar) decisiones (técnicas|arquitectura); definir estándares (código|desarrollo); (marcar|definir) dirección técnica
open-source-contribution:
  en: open source (maintainer|contributor|author|library); (contribute|patch|merge) upstream; (publish|maintain) (npm|PyPI) package; committer; Summer Code Google; Hacktoberfest
  es: (mantenedor|colaborador|contribuidor|autor) (open source|código abierto|software libre); (publicar|mantener) paquete (npm|PyPI); contribuir (open source|código abierto); Hacktoberfest
internationalisation:
  en: i18next; l10n; (multi-language|multilingual) (app|site|UI); RTL (language|layout); gettext
  es: i18next; l10n; (aplicación|web|app|soporte) multiidioma; gettext
systems-analysis:
  en: (functional|systems) analyst; translate (business|user) (need|requirement) (technical|specification|functional); (analyze|analyse|assess) (existing|current|legacy) system; system impact analysis; (functional|system) requirements; data flow diagram; FRD; (write|wrote) use cases
  es: analista (funcional|sistemas); (traducir|trasladar|convertir) (necesidades|requisitos|requerimientos) (técnicos|especificaciones|funcionales); (documento|diseño|especificación) funcional; (requisitos|requerimientos) funcionales; análisis (orgánico|impacto sistemas); diagramas flujo datos; casos uso
requirements-gathering:
  en: (gather|elicit|capture|collect|define|document|scope|clarify) requirement; (requirement|discovery) workshop; interview (stakeholder|business user); BRD; FRD; JAD session; translate business needs; (understand|understood|identify) (user|stakeholder|reporting) needs; (write|wrote) user stories; (write|wrote) (PRDs|BRD|BRDs); (find out|learn|understand|ask|capture) what (needed|need|want) (system|software|tool|app|report); workshops (agree|define|capture) (scope|requirements)
  es: (tomar|recoger|levantar|relevar|recabar|definir|documentar|recopilar|analizar) (requisitos|requerimientos); (talleres|reuniones|entrevistas|sesiones) usuarios clave; relevamiento (necesidades|procesos|funcional); (traducir|recoger|entender|identificar) necesidades (negocio|usuarios); BRD; levantamiento (información|necesidades); (redactar|escribir) historias usuario; (entender|averiguar|recoger|preguntar) qué necesitan (sistema|aplicación|herramienta|usuarios|informe); (talleres|sesiones) (negocio|usuarios) (alcance|requisitos)
requirements-traceability:
  en: RTM (requirement|test); (trace|map|link) requirement test; IBM DOORS; Polarion; Jama Connect
  es: (trazar|vincular|trazabilidad) (requisitos|requerimientos) pruebas; IBM DOORS; Polarion
use-case-modelling:
  en: use case (diagram|specification|scenario); actor alternate flow
  es: (diagramas|especificación) caso uso; actores flujos alternativos
functional-specifications:
  en: FRD; (FSD|FDD|SRS) (document|requirement|write|wrote); (write|wrote|author|document) (functional|system|software) requirements; (write|wrote) specs developers; business rules document; MD50; (write|wrote|draft|own) (BRD|BRDs|FRD|FRDs|FSD)
  es: (redactar|elaborar|escribir|documentar) (requisitos|requerimientos|análisis) funcionales; documento (funcional|requisitos|requerimientos); redactar funcionales; especificación (requisitos|requerimientos); documentar reglas negocio; business blueprint; (escribir|escribo|redactar) (funcionales historias|documentos funcionales|diseños funcionales)
technical-writing:
  en: (write|wrote|author|create|maintain) (user guide|manual|runbook|how-to|release notes|installation guide); (write|wrote|maintain) documentation; document (system|architecture|configuration|API|network); (knowledge base|KB) article; Confluence (documentation|page); MadCap Flare; DITA; FrameMaker; design doc
  es: (redactar|escribir|elaborar|crear|mantener) (manuales|guías usuario|guías técnicas|instructivos|runbooks); documentar (sistemas|arquitectura|configuraciones|API|infraestructura|soluciones|desarrollos); (documentar|documentación) (Confluence|wiki); artículos base conocimiento; manuales (instalación|explotación|técnicos); MadCap Flare; DITA
systems-integration:
  en: (integrate|connect|sync|interface) (ERP|CRM|SAP|Salesforce|NetSuite); integrate (third-party|external|legacy) (system|service|API); (inbound|outbound|HL7|EDI) interface; (build|built|develop) (connector|integration); MuleSoft; Boomi; IDoc; webhook; (hook up|hooked up|wire up|connect|sync) (ERP|CRM) (client's|store|website|app|Stripe)
  es: (integrar|conectar|sincronizar|integración) (ERP|CRM|SAP|Salesforce); integrar (servicios|API|plataformas) (terceros|externos); interfaces (SAP|HL7|EDI|ERP); (desarrollar|crear|desarrollo) conectores; MuleSoft; Boomi; IDoc; webhooks; interoperabilidad sistemas
software-implementation:
  en: (implement|implementation|rollout|roll) (ERP|CRM|HRIS|WMS|Salesforce|SAP|NetSuite|ServiceNow|Workday); go-live; cutover plan; full-cycle implementation; (implement|deploy) new software; hypercare
  es: (implantar|implementar|implantación|implementación) (ERP|CRM|SAP|Salesforce|Odoo|Navision|SGA|módulo); (puesta marcha|arranque) (ERP|software|aplicación|SAP); go-live; salida (vivo|productivo); rollout; implantar (software|aplicaciones)
software-configuration:
  en: configure (module|workflow|ERP|CRM|SAP|Salesforce|Workday|NetSuite|ServiceNow|application); SPRO; SAP customizing; custom (field|object); page layout validation rule; approval workflow setup
  es: parametrizar; parametrizaciones; (configurar|configuración) (módulos|ERP|CRM|SAP|Salesforce|Odoo|aplicación|workflows); SPRO; customizing; (campos|objetos) personalizados; flujos aprobación configurar
go-live-support:
  en: (support|stabilize|stabilise) go-live; cutover (support|weekend); early life support; post-launch support system; at-the-elbow support
  es: (soporte|acompañamiento|estabilización) (arranque|go-live|salida vivo|puesta marcha); soporte post (implantación|implementación|productivo)
enterprise-applications:
  en: ERP; SAP; Salesforce; Workday; Dynamics 365; core banking; line-of-business application; Oracle EBS
  es: ERP; SAP; Salesforce; Dynamics 365; core bancario; (aplicaciones|aplicativos) corporativos; software gestión empresarial
clean-code:
  en: (readable|maintainable|testable|well-tested|reusable|high-quality) code; SOLID DRY; (coding|code) (convention|guideline); code smell; quality gate Sonar; PEP 8; (enforce|introduce) (linting|ESLint); reduce (technical|tech) debt
  es: código (mantenible|legible|testeable|reutilizable); principios SOLID; (estándares|convenciones|guías) (código|codificación); code smells; quality gate Sonar; PEP 8; (reducir|reduje) deuda técnica
code-review:
  en: (review|approve) (pull request|merge request|PRs); PR review (code|GitHub|developer); review (teammate|junior|peer) code; Gerrit; code walkthrough
  es: (revisar|aprobar|revisión) (pull requests|merge requests|PRs); revisiones (PR|MR); revisión pares código; Gerrit
refactoring:
  en: refactor; (restructure|rewrite|rewrote|simplify|decouple|modularize|modularise) (code|codebase|module|monolith); (reduce|pay|paid|tackle) (technical|tech) debt; remove (dead|duplicate) code; (carve|split|break|broke|untangle) (monolith|god class|spaghetti)
  es: refactor; (reestructurar|reescribir|simplificar|desacoplar|modularizar) (código|módulos|monolito); (reducir|reduje|eliminar|reducción) deuda técnica; eliminar código (muerto|duplicado); (partir|partí|trocear|dividir|romper|desacoplar) monolito
solid-principles:
  en: single responsibility principle; dependency inversion; Liskov; interface segregation
  es: principio responsabilidad única; inversión dependencias; Liskov; segregación interfaces
pair-programming:
  en: mob programming; (pair|pairing) (developer|engineer|TDD); ensemble programming
  es: (pair|mob) programming; programar (parejas|pares); sesiones pairing
static-analysis:
  en: linter; Pylint; Flake8; Checkstyle; SpotBugs; Coverity; PHPStan; RuboCop; Cppcheck; clang-tidy; Polyspace; mypy; Semgrep
  es: linters; Pylint; Flake8; Checkstyle; Coverity; PHPStan; Kiuwan; Cppcheck; Polyspace; mypy
software-architecture:
  en: (architect|re-architect) (platform|service|backend|application|app); (design|define) (backend|frontend|microservice|platform|service) architecture; architecture (decision record|review board); (hexagonal|layered|event-driven|multi-tenant) architecture; C4 model; software architect; (split|decompose) monolith; modular monolith; monolith into services; (write|wrote) ADRs
  es: (diseñar|definir|rediseñar|diseño|definición) arquitectura (backend|frontend|microservicios|plataforma|aplicación|técnica|app); decisiones arquitectura; arquitectura (hexagonal|capas|multitenant|eventos); modelo C4; arquitecto software; (dividir|descomponer) monolito; monolito modular; monolito servicios (partí|partir|dividir|trocear|separar)
solution-architecture:
  en: (solution|solutions) architect; (design|architect) (technical|cloud|integration|enterprise) solution; high-level design; HLD; (reference|target) architecture; non-functional requirements; solution blueprint
  es: arquitecto soluciones; (diseñar|definir) solución (técnica|tecnológica|cloud|integración); diseño alto nivel; HLD; arquitectura (referencia|objetivo); requisitos no funcionales
enterprise-architecture:
  en: ArchiMate; Zachman; LeanIX; business capability (map|model); application (portfolio|rationalization|rationalisation); enterprise architect
  es: ArchiMate; Zachman; LeanIX; mapa (capacidades|aplicaciones); racionalización aplicaciones; arquitecto empresarial
togaf:
  en: Architecture Development Method; Open Group Architecture Framework
  es: método ADM arquitectura; Open Group Architecture Framework
design-patterns:
  en: (factory|repository|observer|strategy|adapter|decorator|builder|mediator|singleton) pattern; Gang Four patterns; MVVM; dependency injection; CQRS
  es: patrón (factory|repositorio|repository|observer|strategy|adapter|singleton|mediator); patrones GoF; MVVM; inyección dependencias; CQRS
mvc:
  en: model view controller; Laravel; Ruby Rails; CodeIgniter; Symfony; Struts; CakePHP
  es: modelos vistas controladores; Laravel; Ruby Rails; CodeIgniter; Symfony; Struts; CakePHP
mvvm:
  en: ViewModel; LiveData; WPF data binding
  es: ViewModel; LiveData; modelo vista viewmodel
dependency-injection:
  en: Hilt (Android|Kotlin|Dagger|Compose); Koin; Autofac; Ninject; Swinject; (IoC|DI) container; Spring Boot; NestJS
  es: Hilt; Koin; Autofac; Ninject; Swinject; inversión control; Spring Boot; NestJS
microservices:
  en: (split|decompose|break|broke|extract) monolith; micro service; service (discovery|mesh); saga pattern; Spring Cloud; independently deployable services; monolith into services
  es: (dividir|descomponer|romper|trocear) monolito; micro servicios; service (discovery|mesh); patrón saga; Spring Cloud; monolito servicios (partí|partir|dividir|trocear|separar)
soa:
  en: enterprise service bus; BPEL; Oracle Service Bus; SOA Suite; WSO2 ESB
  es: bus (servicios|integración); BPEL; Oracle Service Bus; SOA Suite; WSO2 ESB
event-driven-architecture:
  en: event (sourcing|bus); (publish|consume|emit) event (Kafka|RabbitMQ|SNS|queue); pub/sub; domain events; outbox pattern; Kafka (producer|consumer); EventBridge; event-driven (microservice|service)
  es: event sourcing; bus eventos; (publicar|consumir) eventos (Kafka|RabbitMQ|colas); pub/sub; eventos dominio; patrón outbox; (productores|consumidores) Kafka; microservicios eventos
domain-driven-design:
  en: bounded context; ubiquitous language; event storming; aggregate value object
  es: bounded contexts; contextos (delimitados|acotados); lenguaje ubicuo; event storming
hexagonal-architecture:
  en: hexagonal (DDD|design|service|microservice); port adapter domain
  es: hexagonal (DDD|microservicios|servicios); puertos adaptadores dominio
clean-architecture:
  en: onion architecture; Clean MVVM; domain data presentation layers
  es: arquitectura (cebolla|onion); Clean MVVM; capas dominio datos presentación
cqrs:
  en: command query (segregation|separation); MediatR; separate read write models
  es: (separación|segregación) comandos consultas; MediatR
distributed-systems:
  en: eventual consistency; (Raft|Paxos) consensus; distributed (transaction|cache|lock|tracing|storage|database); sharding; leader election; idempotency; microservice (Kafka|gRPC); multi-region (service|replication)
  es: consistencia eventual; Paxos; (transacciones|caché|trazas|almacenamiento) distribuidas; sharding; idempotencia; microservicios (Kafka|gRPC)
scalability:
  en: (scale|scaled) (backend|API|service|platform|database) (million|user|traffic|request); (request|transaction|event|message) per second; horizontal scaling; sharding; high-traffic (API|platform|site|application); concurrent users; million requests; scalable (API|backend|service|application)
  es: escalar (backend|API|plataforma|base datos); (peticiones|transacciones|eventos|mensajes) segundo; escalado horizontal; sharding; (alta concurrencia|alto tráfico web); usuarios concurrentes; millones peticiones; (aplicaciones|API|servicios|soluciones) escalables
autoscaling:
  en: auto scaling; HPA (Kubernetes|pod|cluster); Karpenter; KEDA; autoscaler; VM scale set
  es: escalado automático; HPA (Kubernetes|pods); Karpenter; KEDA; autoscaler
caching:
  en: (Redis|distributed|in-memory|CDN|query) cache; cache (layer|invalidation|hit); Memcached; Varnish (cache|CDN|Nginx); Hazelcast; Ehcache; (p95|latency|ms|response time) (Redis|Memcached|Varnish)
  es: caché (Redis|distribuida|CDN|consultas); (capa|invalidación) caché; cachear; Memcached; Varnish; Hazelcast; Ehcache
uml:
  en: (sequence|class|activity|use case) diagram; PlantUML; Rational Rose; StarUML; Visual Paradigm
  es: diagramas (secuencia|clases|casos uso); PlantUML; Rational Rose; StarUML; Visual Paradigm
technical-design:
  en: design doc; (write|wrote|author) (RFC|ADR|technical spec); low-level design; LLD; HLD; architecture (diagram|document); (design|architect) (API|backend|integration)
  es: (documento|documentos) (diseño|arquitectura) técnico; (redactar|escribir) (RFC|ADR); diseño bajo nivel; LLD; HLD; análisis (técnico|orgánico) (desarrollo|aplicación|programación); diagramas arquitectura; diseñar solución técnica
software-testing:
  en: test (app|application|software|website|API|feature|build|release); (write|wrote|run|ran|execute) test (case|suite|script); QA (tester|sprint|release); (log|report|raise|file|find|found) bug; (test|code) coverage; unit test; verify (fix|bug); UAT; regression suite; (write|wrote) cases (stories|requirements|specs); retest (fixes|bugs|defects); (raise|increase|took|brought) (code|test) coverage; simulate concurrent users
  es: (probar|pruebo|testear) (aplicaciones|software|app|web|API|funcionalidades|desarrollos|versiones); (diseñar|ejecutar|escribir) casos prueba; (reportar|registrar|detectar) bugs; cobertura (tests|código|pruebas); (escribir|hacer|hago) tests; batería pruebas; UAT; (certificar|validar) (desarrollos|releases|entregas software); tester; ciclo pruebas; (escribir|escribo|diseñar) casos (historias|requisitos); (abrir|abro|reportar) (fallos|bugs|defectos) (pasos|evidencias); (subí|subir|aumentar) cobertura (código|tests|pruebas); (pruebo|probar) (servicios|endpoints|API) (Postman|SoapUI)
database-testing:
  en: (validate|verify) data (SQL|backend|database); (ETL|backend data) (testing|validation); SQL (validation|verification); tSQLt; utPLSQL; (check|verify|validate) (rows|records|tables) (wrote|written|inserted|SQL) (endpoints|Postman|test|API)
  es: (validar|verificar|validación|comprobar) datos (SQL|BBDD); pruebas (ETL|BBDD|datos SQL); tSQLt; utPLSQL
manual-testing:
  en: manual (test|tester|regression); (execute|run|ran) test cases; black box test; exploratory (test|session); reproduce bug steps; test manually; (ran|run|test|execute) (cases|tests|builds) by hand
  es: (ejecutar|ejecución) casos prueba; (tester|regresión) manual; pruebas caja negra; pruebas (exploratorias|funcionales); (probar|testear) manualmente; evidencias pruebas; (paso|pasar|ejecutar|probar) (pruebas|casos prueba|regresión) mano
test-automation:
  en: automate (test|regression|smoke); automated (suite|regression|check); page object; SDET; (build|built) test framework; flaky test; WebdriverIO; TestComplete; Espresso (test|Android); XCUITest; Serenity BDD; (script|scripted|automate|write|wrote) (journeys|flows|scenarios|specs) (Cypress|Playwright|Selenium|Appium)
  es: (automatizar|automatización) (casos prueba|regresión|tests); (suite|regresión|tests) automatizados; page object; SDET; framework (automatización|pruebas); WebdriverIO; TestComplete; XCUITest; Serenity BDD; (automatizar|automaticé) (flujos|escenarios|casos|regresión) (Cypress|Playwright|Selenium|Appium)
unit-testing:
  en: (code|test|line|branch) coverage; (write|wrote|add) tests (code|service|component|module); unit (integration|E2E) test; mock stub; XCTest; GoogleTest; gtest; unittest; MSTest; Moq test; JaCoCo; Apex test class; (raise|increase|took|brought) (code|test) coverage
  es: cobertura (código|tests); (escribir|añadir) tests; (tests|pruebas) unitarios integración; mocks; XCTest; GoogleTest; unittest; MSTest; JaCoCo; clases test Apex; (subí|subir|aumentar|llevar) cobertura (código|tests|pruebas)
integration-testing:
  en: (unit|system|E2E) integration test; Testcontainers; contract (testing|test) (API|Pact|service); WireMock; SIT (UAT|test|cycle); test interfaces systems; Supertest
  es: (pruebas|tests) (unitarios|funcionales) integración; Testcontainers; tests contrato; WireMock; SIT UAT; pruebas (integrales|interfaces); Supertest
system-testing:
  en: system (test|verification); SIT (UAT|test|cycle); test (whole|complete|entire) system; verify system requirements
  es: (pruebas|verificación) sistema completo; SIT UAT; pruebas (integrales|sistemas); verificar requisitos sistema
end-to-end-testing:
  en: E2E (suite|flow|scenario|coverage); (Cypress|Playwright|Selenium) (test|suite); test (user journey|user flow|checkout flow); Detox test; UI automation; (journeys|flows|scenarios) (Cypress|Playwright|Selenium)
  es: (suite|flujos|escenarios) E2E; (tests|pruebas|suite) (Cypress|Playwright|Selenium); (probar|pruebas) flujos (completos|críticos); pruebas punta punta E2E
functional-testing:
  en: (test|verify|validate) (feature|functionality|user story); black box test; functional (regression|QA); (test|verify|validate) acceptance criteria; (execute|run|ran) test cases
  es: (probar|pruebo|validar|verificar|testear) (funcionalidades|historias usuario|desarrollos); pruebas caja negra; (QA|tester|validación) funcional; (validar|verificar) criterios aceptación; (ejecutar|ejecución) casos prueba
regression-testing:
  en: regression (suite|pack|cycle|run|pass); (smoke|functional|automated|manual) regression; (catch|caught|prevent) regression release; retest (fix|bug|defect)
  es: (suite|batería|ciclo|tests) regresión; regresión (automatizada|manual|funcional|release|versión); pruebas regresivas; retesting; (pasar|paso|ejecutar|lanzar) regresión (subida|release|versión|sprint|despliegue|antes)
performance-testing:
  en: (load|soak|spike|stress) test (API|application|server|website|service); virtual users; Locust (test|load); NeoLoad; BlazeMeter; simulate concurrent users
  es: pruebas (estrés|volumen) (API|aplicación|servidor|web); tests carga; usuarios virtuales; Locust; NeoLoad; BlazeMeter; simular usuarios concurrentes
user-acceptance-testing:
  en: (business|key|end) user (testing|test) (release|system|go-live); business acceptance test; user validation go-live; conference room pilot; acceptance test script; (business|users|stakeholders) test sign off
  es: pruebas (usuarios clave|usuario final|key users); (validar|validación) (usuarios|negocio) (desarrollos|entregas|pase); pruebas (homologación|certificación) usuario; coordinar pruebas usuarios; (validar|valido|probar) (entrega|desarrollo|versión|funcionalidad) usuarios (clave|finales|negocio)
api-testing:
  en: (test|validate) (API|endpoint|REST|web service); Postman (collection|test); Newman Postman; ReadyAPI; Supertest; Pact contract; (hit|call|check|test|exercise) endpoints (Postman|Insomnia|curl|Swagger)
  es: (probar|pruebo|testear|validar|pruebas) (API|endpoints|servicios REST|servicios web); (colecciones|pruebas) Postman; Newman Postman; ReadyAPI; Supertest
exploratory-testing:
  en: exploratory (session|charter|regression|QA); session-based test; bug bash; unscripted test
  es: (sesiones|testing|tests) exploratorias; bug bash; pruebas sin guion
test-planning:
  en: (design|write|wrote|define|create) test (scenario|suite|matrix); boundary value; equivalence partitioning; (positive|negative) test scenario; test design; (write|wrote|design) cases (stories|requirements|specs|sprint)
  es: (diseñar|definir|redactar|elaborar|crear) (escenarios|matriz|batería|juegos) pruebas; valores límite; (particiones|clases) equivalencia; planificar pruebas software; casuísticas pruebas; (escribir|escribo|diseñar|redactar) casos (historias|requisitos|funcional)
bug-tracking:
  en: (log|report|file|raise|track|triage|document) bug; (log|raise|track|triage) defect (Jira|DevOps|ALM|software); steps reproduce; defect (lifecycle|triage); Bugzilla; Mantis; YouTrack
  es: (reportar|registrar|documentar|abrir|seguimiento|gestión) bugs; (reportar|registrar|seguimiento) (defectos|errores|incidencias) (Jira|Mantis|Redmine|ALM); pasos reproducir; Bugzilla; Mantis; (abrir|abro|reportar|registrar|documentar) (fallos|bugs|defectos) (pasos|evidencias|capturas)
tdd:
  en: test-first (development|approach); red green refactor; test-driven
  es: red green refactor; (escribir|escribo) tests primero; test-driven
bdd:
  en: Gherkin; feature file step definition; Behat; JBehave; three amigos
  es: Gherkin; BDD (Cucumber|TDD|escenarios); Behat; JBehave
test-scripts:
  en: (write|wrote|develop|maintain) (automated|UAT|Selenium|Cypress|Playwright) (script|test); (write|wrote) test cases; test procedure steps; (write|wrote|design) cases (stories|requirements|specs|sprint)
  es: (guiones|guion) pruebas; scripts (automatizados|Selenium|Cypress|Playwright|JMeter); (escribir|redactar) casos prueba; (escribir|escribo|diseñar|redactar) casos (historias|requisitos|funcional)
smoke-testing:
  en: smoke (test|suite|regression|sanity); sanity test; build verification; post-deployment (check|verification)
  es: smoke (test|testing|regresión); sanity; humo regresión; (verificación|validación|comprobaciones) (postdespliegue|tras despliegue)
test-data-management:
  en: (prepare|create|generate|seed|mask|synthetic) test data; test fixture (factory|database)
  es: (preparar|crear|generar|anonimizar) datos prueba; juegos (datos|ensayo)
mobile-testing:
  en: (test|testing|QA) (iOS|Android|mobile app); real device (emulator|simulator); device farm; Appium; XCUITest; Espresso Android; TestFlight; (check|test|verify) (build|builds|app|release) (iPhones|Androids|iPads|real devices)
  es: (probar|pruebas|testear|testing) (iOS|Android|app móvil|apps); dispositivos reales emuladores; Appium; XCUITest; Espresso Android; TestFlight
test-strategy:
  en: (QA|testing|automation) (strategy|approach) (define|own|set); risk-based testing; test pyramid; entry exit criteria; master test plan; (establish|build|built) QA process; shift-left testing
  es: estrategia (QA|testing); pruebas basadas riesgo; pirámide (tests|pruebas); criterios entrada salida pruebas; plan maestro pruebas; (implantar|definir|crear) (proceso|área) QA
test-execution:
  en: (run|ran|execute) (test case|test plan|test script|regression); test (cycle|run) (release|sprint); test evidence; record pass fail; (ran|run|execute) (cases|regression pack|suite) (sprint|release|hand|build)
  es: (ejecutar|ejecución|pasar|lanzar) (plan pruebas|regresión|batería pruebas|pruebas funcionales|pruebas manuales); ciclos pruebas; evidencias pruebas; (pasar|paso|ejecutar|lanzar) (regresión|batería pruebas|casos prueba|plan pruebas)
testing-frameworks:
  en: JUnit; pytest; Jest; TestNG; NUnit; xUnit; PHPUnit; RSpec; Cypress; Playwright; Selenium; XCTest
  es: JUnit; pytest; Jest; TestNG; NUnit; xUnit; PHPUnit; RSpec; Cypress; Playwright; Selenium; XCTest
test-management-tools:
  en: TestRail; qTest; TestLink; Xray (Jira|test); Zephyr (Jira|test); Azure Test Plans; ALM Octane
  es: TestRail; qTest; TestLink; Xray; Zephyr Jira; Azure Test Plans; ALM Octane
xray-for-jira:
  en: Xray (test|TestRail|Zephyr|Confluence|Cucumber)
  es: Xray (pruebas|TestRail|Zephyr|Confluence|Cucumber)
zephyr-scale:
  en: Zephyr (Jira|TestRail|Xray|test case)
  es: Zephyr (Jira|TestRail|Xray|casos prueba)
istqb:
  en: CTFL; CTAL; ISEB testing; Certified Tester Foundation
  es: CTFL; CTAL; probador certificado
version-control:
  en: (pull|merge) request; branching (strategy|model); merge conflict; trunk-based; monorepo; feature branch; Mercurial repository; Endevor; Azure Repos; Plastic SCM; (review|merge|open) (PRs|pull requests|merge requests); (rebase|cherry-pick commits|merge conflicts)
  es: (pull|merge) requests; (estrategia|gestión|modelo) ramas; conflictos merge; trunk-based; monorepo; repositorios código; Endevor; Changeman; Azure Repos; (revisar|reviso|abrir|aprobar) (PR|PRs|pull requests|merge requests) (compañeros|equipo|código|ramas)
git:
  en: (pull|merge) request; rebase; GitKraken; Azure Repos; Gitea; CodeCommit
  es: (pull|merge) requests; rebase ramas; GitKraken; Azure Repos; Gitea; CodeCommit
gitflow:
  en: Git flow; feature release hotfix branch
  es: Git flow; ramas feature release hotfix
ides:
  en: PyCharm; NetBeans; WebStorm; PhpStorm; JetBrains; Keil; STM32CubeIDE; MPLAB
  es: PyCharm; NetBeans; WebStorm; PhpStorm; JetBrains; Keil; STM32CubeIDE; MPLAB
ai-coding-assistants:
  en: Claude Code; Cursor (AI|IDE|Copilot); Tabnine; CodeWhisperer; Copilot (code|coding)
  es: Claude Code; Cursor (IA|IDE|Copilot); Tabnine; Copilot (código|programar)
salesforce-development:
  en: Apex (trigger|class|batch); Aura component; SFDX; governor limits; Force.com; Salesforce developer; Platform Developer certified
  es: (triggers|clases|batch) Apex; componentes Aura; SFDX; Force.com; (desarrollador|programador) Salesforce
salesforce-certification:
  en: Platform (App Builder|Developer) (certified|Salesforce); ADM 201; PD1 Salesforce; (Sales|Service) Cloud Consultant
  es: Platform (App Builder|Developer) Salesforce; ADM 201; administrador certificado Salesforce
salesforce-flow:
  en: (record-triggered|screen|autolaunched) flow; Process Builder; flow (Apex|validation rule)
  es: (record-triggered|screen) flow; Process Builder; flows (Apex|Salesforce|reglas validación)
sharepoint-development:
  en: SPFx; SharePoint (Framework|web part|workflow|Designer); CSOM; PnP SharePoint
  es: SPFx; webparts; SharePoint (Framework|Designer); CSOM
servicenow-development:
  en: GlideRecord; script include client script; UI (policy|action) ServiceNow; scoped app; IntegrationHub; Flow Designer; catalog item ServiceNow
  es: GlideRecord; script includes; UI policies; IntegrationHub; Flow Designer; (desarrollar|desarrollador) ServiceNow
agile:
  en: (two-week|2-week|biweekly|fortnightly) sprint; sprint (review|retrospective|demo|goal|backlog|team); daily (standup|stand-up|scrum); story points; user story backlog; product owner; Scrumban; PI planning; cross-functional squad
  es: sprints (semanas|quincenales); (retrospectivas|review|demo|objetivo) sprint; dailies; dailys; daily retro; puntos historia; historias usuario; product owner; Scrumban; PI planning; (célula|squad) ágil
scrum:
  en: sprint (planning|review|retrospective|backlog|goal); (two-week|2-week) sprint; (standup|stand-up) retrospective; burndown; definition done; product owner sprint
  es: (planificación|planning|review|retrospectivas) sprint; sprints (semanas|quincenales); (dailies|dailys|daily) (retros|retrospectivas|planning); burndown; product owner sprint
kanban:
  en: WIP limit; cumulative flow; Scrumban; (two-bin|pull) replenishment card
  es: límites WIP; flujo acumulado; Scrumban; sistema doble caja
scaled-agile:
  en: PI planning; release train; program increment; SAFe (Agilist|Scrum|Kanban|POPM|practitioner|ART)
  es: PI planning; release train; SAFe (Agilist|Scrum|Kanban|POPM); agilidad escala
extreme-programming:
  en: XP (practice|TDD|Scrum|pairing); TDD pair programming
  es: (prácticas|Scrum|TDD) XP; TDD pair programming
user-stories:
  en: epic story; story (mapping|splitting|refinement); (write|wrote|refine|split) stories (Jira|backlog|sprint|acceptance); INVEST criteria; (break|broke|split|slice) (PRDs|epics|features|requirements) into (tickets|stories); (write|wrote) stories (BRD|given-when-then|backlog|sprint|epics|Jira)
  es: épicas historias; story mapping; (escribir|redactar|refinar|dividir) (HU|historias Jira|historias backlog); user stories; (partir|parto|dividir|desglosar|trocear) (funcionales|épicas|requisitos) historias
acceptance-criteria:
  en: definition (done|ready) (story|sprint); Gherkin; conditions satisfaction story; (accept|validate) user stories; given-when-thens; stories given-when-then
  es: definition (done|ready); definición (hecho|terminado) historias; Gherkin; (aceptar|validar) historias usuario
backlog-management:
  en: (own|prioritize|prioritise|groom|refine|manage|maintain) backlog (product|sprint|feature|story|team|Jira); (refinement|grooming) session; (prioritize|prioritise) (epic|user story); product owner
  es: (priorizar|refinar|gestionar|mantener|ordenar) backlog; sesiones refinamiento; priorizar (épicas|historias); backlog producto; product owner
sprint-planning:
  en: plan (sprint|iteration); sprint (goal|capacity|commitment|scope); planning poker; (Scrum|agile) ceremonies; (point|pointed|size|estimate) stories (sprint|planning|team)
  es: planificar (sprints|iteraciones); (objetivo|capacidad|alcance) sprint; planning (poker|daily|retro|review); ceremonias (Scrum|ágiles)
agile-ceremonies:
  en: daily (standup|stand-up|scrum); sprint (review|retrospective|demo|planning); (facilitate|run|ran|lead|led) (retro|retrospective); (standup|stand-up) (retro|retrospective|planning); (Scrum|agile) rituals
  es: dailies; dailys; daily (retro|planning|review); (facilitar|dinamizar|participar) retrospectivas; (review|demo|retrospectiva) sprint; rituales (ágiles|Scrum)
agile-coaching:
  en: agile coach; coach (Scrum|agile|Kanban|product owner); agile (transformation|adoption|maturity); (introduce|implement) (Scrum|Kanban) team; ICP-ACC
  es: agile coach; (acompañar|formar|acompañamiento) equipos (Scrum|ágiles|agilidad|Kanban); (transformación|adopción|madurez) ágil; (implantar|introducir) (Scrum|Kanban); ICP-ACC
effort-estimation:
  en: story points; planning poker; t-shirt sizing; estimate (effort|story|ticket|feature|development); level effort; function points
  es: puntos (historia|función); planning poker; estimar (tareas|esfuerzo|historias|desarrollos|evolutivos); (valoración|valorar) (evolutivos|desarrollos); estimaciones (técnicas|desarrollo)
scrum-master-certification:
  en: (CSM|PSM|SSM) (Scrum|certified|certification); PSM II; A-CSM Scrum; SAFe Scrum Master
  es: (CSM|PSM) (Scrum|certificación); PSM II; Scrum Manager certificado; SMPC
product-owner-certification:
  en: POPM; Professional Scrum Product Owner
  es: POPM; Product Owner certificado; SPOPC
jira:
  en: JQL; Atlassian suite
  es: JQL; suite Atlassian
