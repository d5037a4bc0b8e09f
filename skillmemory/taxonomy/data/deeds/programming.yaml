programming:
  en: (write|wrote|ship) code; (develop|build|built|code) (API|microservice|backend|frontend|plugin|web app); software (developer|engineer); pull request; codebase; (write|wrote) (script|unit test); (fix|resolve) bug; refactor; source code; (write|wrote|build|built|code) (service|backend|API|library|CLI|app) (Java|Python|Kotlin|Node|TypeScript|Golang|endpoints)
  es: (picar|desarrollar|mantener) código; (desarrollar|construir) (API|microservicios|backend|frontend|plugins|aplicaciones); (programador|desarrollador) (web|software|aplicaciones); analista programador; pull requests; código fuente; (escribir|desarrollar) scripts; (corregir|resolver) bugs; refactorizar; (hice|hago|escribí|desarrollé|construí) (servicio|backend|API|librería|aplicación) (Java|Python|Kotlin|Node|PHP|TypeScript)
object-oriented-programming:
  en: inheritance polymorphism; class (hierarchy|inheritance); abstract class; design patterns; dependency injection; domain model class; Kotlin; Symfony; Laravel
  es: herencia polimorfismo; (jerarquía|diagrama) clases; clases abstractas; patrones diseño; inyección dependencias; Kotlin; Symfony; Laravel
functional-programming:
  en: (pure|higher-order) function; monad; ZIO; Cats Effect; fp-ts; OCaml; lambda Stream API
  es: funciones puras; mónadas; ZIO; Cats Effect; fp-ts; lambdas streams
concurrent-programming:
  en: race condition; mutex; thread (pool|safety|synchronization); goroutine; lock-free; multi-threaded; multiprocessing; pthreads; OpenMP; Grand Central Dispatch; coroutine
  es: condiciones carrera; mutex; (pool|sincronización) hilos; goroutines; multiproceso; pthreads; OpenMP; corrutinas; programación paralela
asynchronous-programming:
  en: async await; asyncio; promise callback; event loop; coroutine; CompletableFuture; (non-blocking|asynchronous) (API|service|task|job|processing); RxJS
  es: async await; asyncio; promesas (callbacks|JavaScript); corrutinas; CompletableFuture; (tareas|procesos|llamadas|procesamiento) asíncronos; RxJS
reactive-programming:
  en: WebFlux; Project Reactor; RxSwift; Combine (Swift|SwiftUI|framework); Kotlin Flow; reactive streams
  es: WebFlux; Project Reactor; RxSwift; Combine (Swift|SwiftUI); Kotlin Flow; microservicios reactivos
systems-programming:
  en: kernel module; syscall; POSIX; memory allocator; eBPF; low-level (code|software|firmware); inter-process communication; bare-metal firmware
  es: módulos kernel; syscalls; POSIX; eBPF; (código|software|firmware) bajo nivel; comunicación procesos IPC
real-time-systems:
  en: RTOS; FreeRTOS; VxWorks; QNX; hard real-time; interrupt (latency|handler); deterministic (timing|scheduling); PREEMPT_RT
  es: RTOS; FreeRTOS; VxWorks; QNX; tiempo real estricto; (latencia|rutinas) interrupciones; (firmware|embebido) tiempo real
algorithms:
  en: dynamic programming; (graph|search|sorting|routing|matching|scheduling) algorithm; (time|algorithmic|computational) complexity; competitive programming; ICPC; LeetCode; Codeforces; pathfinding
  es: programación (dinámica|competitiva); algoritmo (grafos|búsqueda|ordenación|rutas|asignación); complejidad (algorítmica|computacional); ICPC; LeetCode; olimpiada informática
scripting:
  en: (Python|Bash|PowerShell|shell|batch|Perl|SQL) script; script automate; cron job; VBScript; AutoHotkey; awk sed; cmdlet; (write|wrote) (PowerShell|Bash|script|scripts) (creates|automates|pulls|checks|cleans|generates); scripted (report|backups|deploys|account creation)
  es: script (Python|Bash|PowerShell|shell|batch|Perl|SQL); (scripts|script) (automatizar|automatización); tareas cron; crontab; VBScript; awk sed; (hice|hago|escribí|programé|crear) script (saca|genera|automatiza|crea|comprueba|limpia)
compilers:
  en: LLVM; lexer; abstract syntax tree; compiler (pass|backend|frontend); ANTLR; MLIR; transpiler
  es: LLVM; analizador (léxico|sintáctico); ANTLR; MLIR; transpilador
memory-management:
  en: memory (leak|allocation|footprint|profiling); smart pointer; Valgrind; heap (dump|allocation); retain cycle; RAII; GC tuning; LeakCanary
  es: (fugas|reserva|consumo) memoria; punteros; memoria dinámica; Valgrind; heap dump; RAII; LeakCanary
desktop-development:
  en: (desktop|Windows) (app|application) (develop|build|built); Java Swing; Tkinter; PyQt; MFC C++; WinUI; Tauri; Qt (GUI|application)
  es: (aplicación|aplicaciones|programa) escritorio (desarrollar|programar|crear); Java Swing; Tkinter; PyQt; WinUI; Tauri; cliente pesado
low-code:
  en: canvas app; Mendix; Retool app; AppSheet; Bubble.io; Make.com; Integromat; Pega (developer|application|platform); Power Automate flow; Zoho Creator
  es: canvas app; Mendix; Retool; AppSheet; Bubble.io; Make.com; Integromat; flujos Power Automate; Zoho Creator; Velneo
python:
  en: boto3; asyncio; PyPI; Tkinter; PyQt; Scrapy; BeautifulSoup; openpyxl; Netmiko
  es: boto3; asyncio; PyPI; Tkinter; PyQt; Scrapy; BeautifulSoup; openpyxl; Netmiko
r:
  en: dplyr; R Markdown; CRAN package; tidymodels; Bioconductor
  es: dplyr; R Markdown; tidymodels; Bioconductor
go:
  en: goroutine; GORM; Go (microservice|gRPC|Kubernetes operator)
  es: goroutines; GORM; Go (microservicios|gRPC)
powershell:
  en: cmdlet; PowerCLI; Pester test
  es: cmdlets; PowerCLI
bash:
  en: ksh; zsh; awk sed; Korn shell
  es: ksh; zsh; awk sed; shellscript
vba:
  en: (write|wrote|code|program) Excel macro; UserForm
  es: (programar|programación) macros; UserForm
abap:
  en: BAPI; BAdI; ALV report; Smartforms; SAPscript; CDS view; SE80
  es: BAPI; BAdI; informes ALV; Smartforms; SAPscript; vistas CDS; SE80
sap-fiori:
  en: SAPUI5; UI5
  es: SAPUI5; UI5
spring-boot:
  en: SpringBoot; JHipster
  es: SpringBoot; JHipster
