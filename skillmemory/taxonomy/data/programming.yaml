# Programming in general
- slug: programming
  kind: practice
  en: [Programming, computer programming, coding, writing code, programming languages, programming skills]
  es: [Programación, programación informática, lenguajes de programación, escribir código, programar]
  everyday: [Programming, coding, Programación, programar]
  related: [software-development]
- slug: object-oriented-programming
  kind: practice
  en: [Object-oriented programming, OOP, object-oriented design, object-oriented development, OOD, object-oriented languages]
  es: [Programación orientada a objetos, POO, diseño orientado a objetos, orientación a objetos]
  broader: [programming]
  implies: [programming]
- slug: functional-programming
  kind: practice
  en: [Functional programming]
  es: [Programación funcional]
  broader: [programming]
  implies: [programming]
- slug: concurrent-programming
  kind: practice
  en: [Concurrent programming, concurrency, multithreading, multithreaded programming]
  es: [Programación concurrente, concurrencia, programación multihilo, multihilo]
  everyday: [concurrencia]
  broader: [programming]
  implies: [programming]
- slug: asynchronous-programming
  kind: practice
  en: [Asynchronous programming, async programming]
  es: [Programación asíncrona, programación asincrónica]
  broader: [programming]
  implies: [programming]
- slug: reactive-programming
  kind: practice
  en: [Reactive programming]
  es: [Programación reactiva]
  broader: [programming]
  implies: [programming]
- slug: rxjava
  kind: technology
  en: [RxJava]
  es: [RxJava]
  broader: [reactive-programming]
  implies: [reactive-programming]
- slug: systems-programming
  kind: practice
  en: [Systems programming, low-level programming]
  es: [Programación de sistemas, programación de bajo nivel]
  broader: [programming]
  implies: [programming]
- slug: real-time-systems
  kind: knowledge
  en: [Real-time systems, real-time software]
  es: [Sistemas de tiempo real, software de tiempo real]
  broader: [systems-programming]
- slug: algorithms
  kind: knowledge
  en: [Algorithms and data structures, data structures and algorithms, algorithms, data structures, algorithm design]
  es: [Algoritmos y estructuras de datos, algoritmos, estructuras de datos, algoritmia, diseño de algoritmos]
  everyday: [algorithms, algoritmos]
  broader: [programming]
- slug: scripting
  kind: practice
  en: [Scripting, scripting languages, writing scripts, automation scripts]
  es: [Scripting, lenguajes de scripting, desarrollo de scripts, creación de scripts]
  everyday: [writing scripts]
  broader: [programming]
- slug: compilers
  kind: practice
  en: [Compiler development, compilers, compiler design]
  es: [Desarrollo de compiladores, compiladores]
  broader: [systems-programming]

# Languages
- slug: python
  kind: technology
  en: [Python, Python 3, Python programming, Python development]
  es: [Python, programación en Python, desarrollo en Python]
  broader: [programming]
  implies: [programming, scripting]
- slug: pydantic
  kind: technology
  en: [Pydantic]
  es: [Pydantic]
  broader: [python]
  implies: [python]
- slug: java
  kind: technology
  en: [Java, Core Java, Java SE, J2SE, Java 8, Java 11, Java 17, Java 21, Java programming, Java development]
  es: [Java, programación en Java, desarrollo con Java]
  broader: [programming]
  implies: [programming, object-oriented-programming]
  related: [kotlin, csharp]
- slug: javascript
  kind: technology
  en: [JavaScript, JS, ECMAScript, ES6, vanilla JavaScript, modern JavaScript]
  es: [JavaScript]
  broader: [programming]
  implies: [programming]
  related: [typescript]
- slug: typescript
  kind: technology
  en: [TypeScript]
  es: [TypeScript]
  broader: [javascript]
  implies: [javascript]
- slug: csharp
  kind: technology
  en: ["C#", C Sharp, "C#.NET"]
  es: ["C#"]
  broader: [programming]
  implies: [programming, dotnet, object-oriented-programming]
  related: [java]
- slug: cpp
  kind: technology
  en: [C++, CPP, modern C++]
  es: [C++]
  everyday: [CPP]
  broader: [programming]
  implies: [programming]
  related: [c]
- slug: cpp-stl
  kind: technology
  en: [C++ STL, Standard Template Library, STL]
  es: [STL de C++]
  everyday: [STL]
  broader: [cpp]
  implies: [cpp]
- slug: c
  kind: technology
  en: [C, C programming, C language, ANSI C]
  es: [C, lenguaje C, programación en C]
  everyday: [C]
  broader: [programming]
  implies: [programming]
  related: [cpp]
- slug: r
  kind: technology
  en: [R, R programming, R language, RStudio]
  es: [R, lenguaje R, programación en R]
  everyday: [R]
  broader: [programming]
  related: [statistics]
- slug: r-shiny
  kind: technology
  en: [R Shiny, Shiny]
  es: [R Shiny]
  everyday: [Shiny]
  broader: [r]
  implies: [r]
- slug: ggplot2
  kind: technology
  en: [ggplot2]
  es: [ggplot2]
  broader: [r]
  implies: [r]
- slug: tidyverse
  kind: technology
  en: [tidyverse]
  es: [tidyverse]
  broader: [r]
  implies: [r]
- slug: matlab
  kind: technology
  en: [MATLAB]
  es: [MATLAB]
  broader: [programming]
- slug: simulink
  kind: technology
  en: [Simulink]
  es: [Simulink]
  related: [matlab]
- slug: abap
  kind: technology
  en: [ABAP, SAP ABAP, ABAP OO]
  es: [ABAP, programación ABAP]
  implies: [programming, sap]
- slug: sap-fiori
  kind: technology
  en: [SAP Fiori, Fiori]
  es: [SAP Fiori]
  broader: [sap]
  implies: [sap]
- slug: go
  kind: technology
  en: [Go, Golang]
  es: [Go]
  everyday: [Go]
  broader: [programming]
  implies: [programming]
- slug: rust
  kind: technology
  en: [Rust, Rustlang]
  es: [Rust]
  everyday: [Rust]
  broader: [programming]
  implies: [programming]
  related: [cpp]
- slug: php
  kind: technology
  en: [PHP, PHP 5, PHP 7, PHP 8]
  es: [PHP]
  broader: [programming]
  implies: [programming]
- slug: twig
  kind: technology
  en: [Twig]
  es: [Twig]
  everyday: [Twig]
  broader: [php]
  implies: [php]
- slug: ruby
  kind: technology
  en: [Ruby]
  es: [Ruby]
  everyday: [Ruby]
  broader: [programming]
  implies: [programming]
- slug: kotlin
  kind: technology
  en: [Kotlin]
  es: [Kotlin]
  broader: [programming]
  implies: [programming]
  related: [java]
- slug: kotlin-coroutines
  kind: technology
  en: [Kotlin coroutines]
  es: [Corrutinas de Kotlin]
  broader: [kotlin]
  implies: [kotlin]
- slug: swift
  kind: technology
  en: [Swift]
  es: [Swift]
  everyday: [Swift]
  broader: [programming]
  implies: [programming]
  related: [objective-c, ios-development]
- slug: objective-c
  kind: technology
  en: [Objective-C, ObjC]
  es: [Objective-C]
  broader: [programming]
  implies: [programming]
  related: [swift]
- slug: scala
  kind: technology
  en: [Scala]
  es: [Scala]
  broader: [programming]
  implies: [programming]
  related: [java, functional-programming]
- slug: akka
  kind: technology
  en: [Akka]
  es: [Akka]
  broader: [concurrent-programming]
- slug: dart
  kind: technology
  en: [Dart]
  es: [Dart]
  everyday: [Dart]
  broader: [programming]
  implies: [programming]
  related: [flutter]
- slug: elixir
  kind: technology
  en: [Elixir]
  es: [Elixir]
  everyday: [Elixir]
  broader: [functional-programming]
  implies: [functional-programming]
  related: [erlang]
- slug: erlang
  kind: technology
  en: [Erlang]
  es: [Erlang]
  broader: [functional-programming]
  implies: [functional-programming]
- slug: haskell
  kind: technology
  en: [Haskell]
  es: [Haskell]
  broader: [functional-programming]
  implies: [functional-programming]
- slug: clojure
  kind: technology
  en: [Clojure]
  es: [Clojure]
  broader: [functional-programming]
  implies: [functional-programming]
- slug: fsharp
  kind: technology
  en: ["F#", F Sharp]
  es: ["F#"]
  broader: [functional-programming]
  implies: [functional-programming, dotnet]
- slug: fortran
  kind: technology
  en: [Fortran]
  es: [Fortran]
  broader: [programming]
  implies: [programming]
- slug: assembly-language
  kind: technology
  en: [Assembly language, assembly programming]
  es: [Lenguaje ensamblador, programación en ensamblador]
  broader: [systems-programming]
  implies: [systems-programming]
- slug: memory-management
  kind: knowledge
  en: [Memory management]
  es: [Gestión de memoria]
  broader: [systems-programming]
- slug: visual-basic
  kind: technology
  en: [Visual Basic, VB6, VB]
  es: [Visual Basic]
  everyday: [VB]
  broader: [programming]
  implies: [programming]
  related: [vba, vb-net]
- slug: vb-net
  kind: technology
  en: [VB.NET, Visual Basic .NET]
  es: [VB.NET]
  broader: [dotnet]
  implies: [dotnet, visual-basic]
- slug: delphi
  kind: technology
  en: [Delphi, Object Pascal]
  es: [Delphi]
  everyday: [Delphi]
  broader: [programming]
  implies: [programming]
- slug: bash
  kind: technology
  en: [Bash, shell scripting, Bash scripting, shell scripts, Unix shell, Shell]
  es: [Bash, scripts de shell, programación shell]
  everyday: [Bash, Shell]
  broader: [scripting]
  implies: [scripting]
  related: [powershell]
- slug: powershell
  kind: technology
  en: [PowerShell, PowerShell scripting]
  es: [PowerShell]
  broader: [scripting]
  implies: [scripting]
  related: [bash]
- slug: perl
  kind: technology
  en: [Perl]
  es: [Perl]
  broader: [scripting]
  implies: [scripting]
- slug: lua
  kind: technology
  en: [Lua]
  es: [Lua]
  broader: [scripting]
  implies: [scripting]
- slug: groovy
  kind: technology
  en: [Groovy]
  es: [Groovy]
  broader: [scripting]
  implies: [scripting]
  related: [java]
- slug: vba
  kind: technology
  en: [VBA, Visual Basic for Applications, Excel VBA]
  es: [VBA, Visual Basic para Aplicaciones]
  broader: [scripting]
  implies: [scripting]
  related: [excel-macros]
- slug: google-apps-script
  kind: technology
  en: [Google Apps Script, Apps Script]
  es: [Google Apps Script]
  broader: [scripting]
  implies: [scripting]
- slug: regular-expressions
  kind: technology
  en: [Regular expressions, regex]
  es: [Expresiones regulares]
  broader: [scripting]
- slug: cuda
  kind: technology
  en: [CUDA]
  es: [CUDA]
  broader: [concurrent-programming]
  implies: [programming]

# Java platform
- slug: java-ee
  kind: technology
  en: [Java EE, J2EE, JEE, Jakarta EE, Java Enterprise Edition]
  es: [Java EE]
  broader: [java]
  implies: [java]
- slug: jdk
  kind: technology
  en: [JDK, Java Development Kit]
  es: [JDK]
  broader: [java]
  implies: [java]
- slug: spring
  kind: technology
  en: [Spring, Spring Framework]
  es: [Spring]
  everyday: [Spring]
  broader: [java, web-frameworks]
  implies: [java]
- slug: spring-boot
  kind: technology
  en: [Spring Boot, Java Spring Boot]
  es: [Spring Boot]
  broader: [spring]
  implies: [spring]
- slug: spring-mvc
  kind: technology
  en: [Spring MVC]
  es: [Spring MVC]
  broader: [spring]
  implies: [spring]
- slug: spring-security
  kind: technology
  en: [Spring Security]
  es: [Spring Security]
  broader: [spring]
  implies: [spring]
- slug: spring-cloud
  kind: technology
  en: [Spring Cloud]
  es: [Spring Cloud]
  broader: [spring]
  implies: [spring]
- slug: spring-batch
  kind: technology
  en: [Spring Batch]
  es: [Spring Batch]
  broader: [spring]
  implies: [spring]
- slug: spring-data
  kind: technology
  en: [Spring Data, Spring Data JPA]
  es: [Spring Data]
  broader: [spring]
  implies: [spring]
- slug: thymeleaf
  kind: technology
  en: [Thymeleaf]
  es: [Thymeleaf]
  broader: [spring]
  implies: [java, spring]
- slug: spring-webflux
  kind: technology
  en: [Spring WebFlux, WebFlux]
  es: [Spring WebFlux]
  broader: [spring]
  implies: [spring]
- slug: quarkus
  kind: technology
  en: [Quarkus]
  es: [Quarkus]
  broader: [java]
  implies: [java]
  related: [spring-boot]
- slug: struts
  kind: technology
  en: [Struts, Apache Struts, Struts 2]
  es: [Struts]
  everyday: [Struts]
  broader: [java-ee]
  implies: [java-ee]
- slug: jsp
  kind: technology
  en: [JSP, JavaServer Pages]
  es: [JSP]
  broader: [java-ee]
  implies: [java-ee]
- slug: jstl
  kind: technology
  en: [JSTL]
  es: [JSTL]
  broader: [java-ee]
  implies: [java, java-ee]
- slug: java-servlets
  kind: technology
  en: [Servlets, Java Servlets]
  es: [Servlets]
  broader: [java-ee]
  implies: [java, java-ee]
- slug: jsf
  kind: technology
  en: [JSF, JavaServer Faces]
  es: [JSF]
  broader: [java-ee]
  implies: [java-ee]
- slug: gwt
  kind: technology
  en: [GWT, Google Web Toolkit]
  es: [GWT]
  broader: [java]
  implies: [java]
- slug: vaadin
  kind: technology
  en: [Vaadin]
  es: [Vaadin]
  broader: [java]
  implies: [java]
- slug: primefaces
  kind: technology
  en: [PrimeFaces]
  es: [PrimeFaces]
  broader: [jsf]
  implies: [jsf]
- slug: ejb
  kind: technology
  en: [EJB, Enterprise JavaBeans]
  es: [EJB]
  broader: [java-ee]
  implies: [java-ee]
- slug: jax-rs
  kind: technology
  en: [JAX-RS]
  es: [JAX-RS]
  broader: [java-ee]
  implies: [rest-apis, java-ee]
- slug: osgi
  kind: technology
  en: [OSGi]
  es: [OSGi]
  broader: [java]
  implies: [java]
- slug: lombok
  kind: technology
  en: [Lombok]
  es: [Lombok]
  broader: [java]
  implies: [java]
- slug: log4j
  kind: technology
  en: [Log4j]
  es: [Log4j]
  broader: [java]
  implies: [java]

# .NET platform
- slug: dotnet
  kind: technology
  en: [.NET, dotnet, Microsoft .NET]
  es: [.NET]
  broader: [programming]
  implies: [programming]
  related: [csharp]
- slug: dotnet-core
  kind: technology
  en: [.NET Core, dotnet core, .NET 6, .NET 8]
  es: [.NET Core]
  broader: [dotnet]
  implies: [dotnet]
- slug: dotnet-framework
  kind: technology
  en: [.NET Framework]
  es: [.NET Framework]
  broader: [dotnet]
  implies: [dotnet]
- slug: linq
  kind: technology
  en: [LINQ]
  es: [LINQ]
  broader: [dotnet]
  implies: [dotnet]
- slug: wcf
  kind: technology
  en: [WCF, Windows Communication Foundation]
  es: [WCF]
  broader: [dotnet]
  implies: [dotnet]

# Desktop applications
- slug: desktop-development
  kind: practice
  en: [Desktop application development, desktop development]
  es: [Desarrollo de aplicaciones de escritorio, desarrollo de escritorio]
  broader: [software-development]
  implies: [software-development]
- slug: wpf
  kind: technology
  en: [WPF, Windows Presentation Foundation]
  es: [WPF]
  broader: [desktop-development]
  implies: [desktop-development, dotnet]
- slug: winforms
  kind: technology
  en: [Windows Forms, WinForms]
  es: [Windows Forms]
  broader: [desktop-development]
  implies: [desktop-development, dotnet]
- slug: qt
  kind: technology
  en: [Qt, Qt framework]
  es: [Qt]
  everyday: [Qt]
  broader: [desktop-development]
  related: [cpp]
- slug: electron
  kind: technology
  en: [Electron, Electron.js]
  es: [Electron]
  everyday: [Electron]
  broader: [desktop-development]
  implies: [desktop-development, javascript]
- slug: javafx
  kind: technology
  en: [JavaFX]
  es: [JavaFX]
  broader: [desktop-development]
  implies: [desktop-development, java]
- slug: powerbuilder
  kind: technology
  en: [PowerBuilder]
  es: [PowerBuilder]
  broader: [desktop-development]
- slug: win32-api
  kind: technology
  en: [Win32 API, Win32]
  es: [Win32 API]
  broader: [desktop-development]

# Mainframe and midrange
- slug: cobol
  kind: technology
  en: [COBOL]
  es: [COBOL]
  broader: [mainframe]
  implies: [programming]
- slug: jcl
  kind: technology
  en: [JCL, Job Control Language]
  es: [JCL]
  broader: [mainframe]
  implies: [mainframe]
- slug: cics
  kind: technology
  en: [CICS]
  es: [CICS]
  broader: [mainframe]
  implies: [mainframe]
- slug: rpg-language
  kind: technology
  en: [IBM RPG, RPGLE, RPG IV, ILE RPG, RPG]
  es: [IBM RPG]
  everyday: [RPG]
  broader: [ibm-i]
  implies: [ibm-i, programming]

# Low-code
- slug: low-code
  kind: practice
  en: [Low-code development, low-code, no-code, low-code platforms]
  es: [Desarrollo low-code, plataformas low-code, desarrollo sin código]
- slug: power-platform
  kind: tool
  en: [Microsoft Power Platform, Power Platform]
  es: [Microsoft Power Platform]
  broader: [low-code]
- slug: power-apps
  kind: tool
  en: [Power Apps, Microsoft Power Apps]
  es: [Power Apps]
  broader: [power-platform]
  implies: [power-platform, low-code]
- slug: model-driven-apps
  kind: technology
  en: [Model-driven apps]
  es: [Model-driven apps]
  broader: [power-apps]
  implies: [power-apps]
- slug: dataverse
  kind: technology
  en: [Dataverse]
  es: [Dataverse]
  broader: [power-platform]
- slug: power-automate
  kind: tool
  en: [Power Automate, Microsoft Power Automate, Microsoft Flow]
  es: [Power Automate]
  broader: [power-platform]
  implies: [power-platform]
- slug: outsystems
  kind: tool
  en: [OutSystems]
  es: [OutSystems]
  broader: [low-code]
  implies: [low-code]
- slug: appian
  kind: tool
  en: [Appian]
  es: [Appian]
  broader: [low-code]
  implies: [low-code]
- slug: zapier
  kind: tool
  en: [Zapier]
  es: [Zapier]
  broader: [low-code]
  implies: [low-code]
- slug: n8n
  kind: tool
  en: [n8n]
  es: [n8n]
  broader: [low-code]
  implies: [low-code]
- slug: genexus
  kind: technology
  en: [GeneXus]
  es: [GeneXus]
  broader: [low-code]
  implies: [low-code]

# Blockchain
- slug: blockchain
  kind: technology
  en: [Blockchain, distributed ledger technology]
  es: [Blockchain, cadena de bloques]
- slug: smart-contracts
  kind: technology
  en: [Smart contracts]
  es: [Contratos inteligentes]
  broader: [blockchain]
  implies: [blockchain]
- slug: solidity
  kind: technology
  en: [Solidity]
  es: [Solidity]
  broader: [smart-contracts]
  implies: [smart-contracts, programming]
- slug: ethereum
  kind: technology
  en: [Ethereum]
  es: [Ethereum]
  broader: [blockchain]
  implies: [blockchain]
- slug: camunda
  kind: tool
  en: [Camunda]
  es: [Camunda]
  broader: [business-process-management]
