# Web development
- slug: web-development
  kind: practice
  en: [Web development, web application development, developing web applications, building web applications, website development, building websites, web programming, web applications, web-based applications]
  es: [Desarrollo web, programación web, desarrollo de aplicaciones web, desarrollo de páginas web, desarrollar aplicaciones web, creación de páginas web, aplicaciones web]
  everyday: [web applications, aplicaciones web]
  broader: [software-development]
  implies: [software-development]
- slug: frontend-development
  kind: practice
  en: [Front-end development, frontend, front-end engineering, front-end web development, UI development, client-side development, front-end technologies]
  es: [Desarrollo front-end, frontend, programación front-end, desarrollo de interfaces web]
  everyday: [frontend]
  broader: [web-development]
  implies: [web-development]
- slug: backend-development
  kind: practice
  en: [Back-end development, backend, back-end engineering, server-side development, server-side programming, back-end services, backend software engineering]
  es: [Desarrollo back-end, backend, programación back-end, desarrollo del lado del servidor]
  everyday: [backend]
  broader: [web-development]
  implies: [software-development]
- slug: full-stack-development
  kind: practice
  en: [Full-stack development, full-stack, full-stack engineering, full-stack web development]
  es: [Desarrollo full stack, programación full stack]
  broader: [web-development]
  implies: [frontend-development, backend-development]
- slug: responsive-design
  kind: practice
  en: [Responsive design, responsive web design, mobile-first design, responsive layouts]
  es: [Diseño responsive, diseño web adaptable, diseño responsivo, maquetación responsive]
  broader: [frontend-development]
- slug: web-markup
  kind: practice
  en: [HTML and CSS layout, web page layout coding, webpage layout]
  es: [Maquetación web, maquetación HTML]
  broader: [frontend-development]
  implies: [html, css]
- slug: web-performance
  kind: practice
  en: [Web performance, web performance optimization, Core Web Vitals, page speed optimization]
  es: [Rendimiento web, optimización del rendimiento web, WPO]
  broader: [frontend-development]
- slug: cross-browser-compatibility
  kind: practice
  en: [Cross-browser compatibility, browser compatibility]
  es: [Compatibilidad entre navegadores]
  broader: [frontend-development]
- slug: browserstack
  kind: tool
  en: [BrowserStack]
  es: [BrowserStack]
  broader: [cross-browser-compatibility]
- slug: single-page-applications
  kind: practice
  en: [Single-page applications, single-page apps]
  es: [Aplicaciones de una sola página, aplicaciones SPA]
  broader: [frontend-development]
  implies: [frontend-development]
- slug: progressive-web-apps
  kind: practice
  en: [Progressive web apps, PWA, progressive web applications]
  es: [Aplicaciones web progresivas]
  broader: [web-development]
  implies: [web-development]
- slug: server-side-rendering
  kind: practice
  en: [Server-side rendering]
  es: [Renderizado del lado del servidor, renderizado en servidor]
  broader: [frontend-development]
- slug: micro-frontends
  kind: practice
  en: [Micro-frontends, micro front end]
  es: [Microfrontends]
  broader: [frontend-development]
  implies: [frontend-development]
- slug: website-maintenance
  kind: practice
  en: [Website maintenance, website management, maintaining websites, website administration, updating the website]
  es: [Mantenimiento web, mantenimiento de páginas web, gestión de la página web, administración de sitios web, actualización de la web, gestión web]
  related: [cms]

# In the browser
- slug: html
  kind: technology
  en: [HTML, HTML5, XHTML]
  es: [HTML]
  broader: [frontend-development]
  related: [css]
- slug: css
  kind: technology
  en: [CSS, CSS3, Cascading Style Sheets]
  es: [CSS, hojas de estilo]
  broader: [frontend-development]
  related: [html]
- slug: sass
  kind: technology
  en: [Sass, SCSS]
  es: [Sass]
  broader: [css]
  implies: [css]
- slug: less-css
  kind: technology
  en: [Less CSS, LESS]
  es: [Less CSS]
  everyday: [LESS]
  broader: [css]
  implies: [css]
- slug: tailwind-css
  kind: technology
  en: [Tailwind CSS, Tailwind]
  es: [Tailwind CSS]
  broader: [css]
  implies: [css]
- slug: bootstrap
  kind: technology
  en: [Bootstrap, Twitter Bootstrap]
  es: [Bootstrap]
  everyday: [Bootstrap]
  broader: [css]
- slug: styled-components
  kind: technology
  en: [styled-components]
  es: [styled-components]
  broader: [css]
  implies: [css]
- slug: flexbox
  kind: technology
  en: [Flexbox]
  es: [Flexbox]
  broader: [css]
  implies: [css]
- slug: material-ui
  kind: technology
  en: [Material UI, MUI]
  es: [Material UI]
  broader: [react]
  implies: [react]
- slug: frontend-frameworks
  kind: technology
  en: [Front-end frameworks, JavaScript frameworks, JS frameworks]
  es: [Frameworks front-end, frameworks de JavaScript]
  broader: [frontend-development]
  implies: [javascript]
- slug: react
  kind: technology
  en: [React, React.js, ReactJS]
  es: [React]
  everyday: [React]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks, javascript, frontend-development]
- slug: angular
  kind: technology
  en: [Angular, Angular 2+]
  es: [Angular]
  everyday: [Angular]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks, typescript, frontend-development]
- slug: angularjs
  kind: technology
  en: [AngularJS]
  es: [AngularJS]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks]
  related: [angular]
- slug: vue
  kind: technology
  en: [Vue.js, Vue, Vue 3]
  es: [Vue.js]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks, javascript, frontend-development]
- slug: svelte
  kind: technology
  en: [Svelte]
  es: [Svelte]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks]
- slug: ember
  kind: technology
  en: [Ember.js, Ember]
  es: [Ember.js]
  everyday: [Ember]
  broader: [frontend-frameworks]
  implies: [frontend-frameworks]
- slug: knockout
  kind: technology
  en: [Knockout.js]
  es: [Knockout.js]
  broader: [frontend-frameworks]
  implies: [javascript, frontend-frameworks]
- slug: astro
  kind: technology
  en: [Astro]
  es: [Astro]
  everyday: [Astro]
  broader: [frontend-frameworks]
- slug: gatsby
  kind: technology
  en: [Gatsby]
  es: [Gatsby]
  broader: [frontend-frameworks]
  implies: [react]
- slug: nextjs
  kind: technology
  en: [Next.js]
  es: [Next.js]
  broader: [react]
  implies: [react]
- slug: nuxt
  kind: technology
  en: [Nuxt, Nuxt.js]
  es: [Nuxt]
  broader: [vue]
  implies: [vue]
- slug: redux
  kind: technology
  en: [Redux, Redux Toolkit]
  es: [Redux]
  broader: [react]
  implies: [javascript, react]
- slug: react-hooks
  kind: technology
  en: [React Hooks]
  es: [React Hooks]
  broader: [react]
  implies: [react]
- slug: rxjs
  kind: technology
  en: [RxJS]
  es: [RxJS]
  broader: [reactive-programming]
  implies: [reactive-programming, javascript]
  related: [angular]
- slug: ngrx
  kind: technology
  en: [NgRx]
  es: [NgRx]
  broader: [angular]
  implies: [angular]
- slug: angular-material
  kind: technology
  en: [Angular Material]
  es: [Angular Material]
  broader: [angular]
  implies: [angular]
- slug: jquery
  kind: technology
  en: [jQuery]
  es: [jQuery]
  broader: [javascript]
  implies: [javascript]
- slug: ajax
  kind: technology
  en: [AJAX]
  es: [AJAX]
  broader: [javascript]
  implies: [javascript]
- slug: web-components
  kind: technology
  en: [Web Components]
  es: [Web Components, componentes web]
  broader: [javascript]
  implies: [javascript]
- slug: threejs
  kind: technology
  en: [Three.js]
  es: [Three.js]
  broader: [javascript]
  implies: [javascript]
  related: [webgl]
- slug: storybook
  kind: tool
  en: [Storybook]
  es: [Storybook]
  everyday: [Storybook]
  broader: [frontend-development]
- slug: state-management
  kind: knowledge
  en: [State management]
  es: [Gestión de estado]
  broader: [frontend-development]
- slug: dom-manipulation
  kind: technology
  en: [DOM manipulation, DOM]
  es: [Manipulación del DOM]
  everyday: [DOM]
  broader: [frontend-development]
- slug: ui-component-libraries
  kind: practice
  en: [UI component libraries, component libraries, reusable components, UI components]
  es: [Librerías de componentes, componentes reutilizables]
  broader: [frontend-development]
  related: [design-systems]
- slug: zustand
  kind: technology
  en: [Zustand]
  es: [Zustand]
  broader: [state-management]
  implies: [state-management]
- slug: tanstack-query
  kind: technology
  en: [TanStack Query, React Query]
  es: [TanStack Query]
  broader: [state-management]
- slug: vuex
  kind: technology
  en: [Vuex]
  es: [Vuex]
  broader: [state-management]
  implies: [state-management, vue]
- slug: pinia
  kind: technology
  en: [Pinia]
  es: [Pinia]
  broader: [state-management]
  implies: [state-management, vue]
- slug: webpack
  kind: tool
  en: [webpack]
  es: [webpack]
  broader: [build-tools]
  implies: [build-tools]
  related: [vite]
- slug: vite
  kind: tool
  en: [Vite]
  es: [Vite]
  broader: [build-tools]
  implies: [build-tools]
  related: [webpack]
- slug: npm
  kind: tool
  en: [npm]
  es: [npm]
  broader: [build-tools]
  related: [nodejs]

# On the server
- slug: web-frameworks
  kind: technology
  en: [Web frameworks, back-end frameworks, web application frameworks]
  es: [Frameworks web, frameworks back-end]
  broader: [backend-development]
- slug: nodejs
  kind: technology
  en: [Node.js, Node]
  es: [Node.js]
  everyday: [Node]
  broader: [backend-development]
  implies: [javascript]
- slug: express
  kind: technology
  en: [Express.js, Express]
  es: [Express.js]
  everyday: [Express]
  broader: [web-frameworks]
  implies: [web-frameworks, nodejs]
- slug: nestjs
  kind: technology
  en: [NestJS]
  es: [NestJS]
  broader: [web-frameworks]
  implies: [web-frameworks, nodejs, typescript]
- slug: django
  kind: technology
  en: [Django]
  es: [Django]
  broader: [web-frameworks]
  implies: [web-frameworks, python]
- slug: django-rest-framework
  kind: technology
  en: [Django REST Framework, DRF]
  es: [Django REST Framework]
  broader: [django]
  implies: [django, rest-apis]
- slug: flask
  kind: technology
  en: [Flask]
  es: [Flask]
  everyday: [Flask]
  broader: [web-frameworks]
  implies: [web-frameworks, python]
- slug: fastapi
  kind: technology
  en: [FastAPI]
  es: [FastAPI]
  broader: [web-frameworks]
  implies: [web-frameworks, python]
- slug: celery
  kind: technology
  en: [Celery]
  es: [Celery]
  everyday: [Celery]
  broader: [message-queues]
  implies: [python]
- slug: ruby-on-rails
  kind: technology
  en: [Ruby on Rails, Rails, RoR]
  es: [Ruby on Rails]
  everyday: [Rails]
  broader: [web-frameworks]
  implies: [web-frameworks, ruby]
- slug: laravel
  kind: technology
  en: [Laravel]
  es: [Laravel]
  broader: [web-frameworks]
  implies: [web-frameworks, php]
- slug: symfony
  kind: technology
  en: [Symfony]
  es: [Symfony]
  broader: [web-frameworks]
  implies: [web-frameworks, php]
- slug: codeigniter
  kind: technology
  en: [CodeIgniter]
  es: [CodeIgniter]
  broader: [web-frameworks]
  implies: [web-frameworks, php]
- slug: aspnet
  kind: technology
  en: [ASP.NET]
  es: [ASP.NET]
  broader: [web-frameworks]
  implies: [web-frameworks, dotnet]
- slug: classic-asp
  kind: technology
  en: [Classic ASP]
  es: [ASP clásico]
  broader: [web-frameworks]
- slug: aspnet-core
  kind: technology
  en: [ASP.NET Core]
  es: [ASP.NET Core]
  broader: [aspnet]
  implies: [aspnet, dotnet-core]
- slug: aspnet-mvc
  kind: technology
  en: [ASP.NET MVC, .NET MVC]
  es: [ASP.NET MVC]
  broader: [aspnet]
  implies: [aspnet, mvc]
- slug: blazor
  kind: technology
  en: [Blazor]
  es: [Blazor]
  broader: [aspnet]
  implies: [aspnet, csharp]
- slug: razor
  kind: technology
  en: [Razor, Razor views]
  es: [Razor]
  everyday: [Razor]
  broader: [aspnet]
  implies: [aspnet]
- slug: asp-net-web-forms
  kind: technology
  en: [ASP.NET Web Forms, WebForms]
  es: [ASP.NET Web Forms]
  broader: [aspnet]
  implies: [aspnet]
- slug: signalr
  kind: technology
  en: [SignalR]
  es: [SignalR]
  broader: [aspnet]
  implies: [aspnet]

# APIs and messaging
- slug: apis
  kind: technology
  en: [APIs, application programming interfaces, web APIs, API]
  es: [APIs, interfaces de programación de aplicaciones]
  broader: [backend-development]
  related: [web-services]
- slug: api-development
  kind: practice
  en: [API development, API design, building APIs, designing APIs, developing APIs]
  es: [Desarrollo de APIs, diseño de APIs, creación de APIs, desarrollar APIs]
  broader: [apis]
  implies: [apis]
- slug: api-integration
  kind: practice
  en: [API integration, integrating APIs, third-party integrations, consuming APIs, integrating third-party APIs]
  es: [Integración de APIs, consumo de APIs, integraciones con terceros, integrar APIs]
  broader: [apis]
  implies: [apis]
- slug: payment-gateways
  kind: technology
  en: [Payment gateways, payment gateway integration]
  es: [Pasarelas de pago]
  broader: [api-integration]
- slug: stripe
  kind: technology
  en: [Stripe]
  es: [Stripe]
  everyday: [Stripe]
  broader: [payment-gateways]
  implies: [payment-gateways]
- slug: api-management
  kind: practice
  en: [API management]
  es: [Gestión de APIs]
  broader: [apis]
- slug: rest-apis
  kind: technology
  en: [REST APIs, REST, RESTful, RESTful APIs, RESTful services, RESTful web services, REST services, REST web services, REST API development]
  es: [API REST, servicios REST, APIs RESTful, servicios web REST, API RESTful, desarrollo de APIs REST]
  everyday: [REST]
  broader: [apis]
  implies: [apis, web-services]
- slug: web-services
  kind: technology
  en: [Web services]
  es: [Servicios web]
  broader: [apis]
- slug: soap
  kind: technology
  en: [SOAP, SOAP web services, SOAP APIs]
  es: [SOAP, servicios SOAP]
  everyday: [SOAP]
  broader: [web-services]
  implies: [web-services]
- slug: wsdl
  kind: technology
  en: [WSDL]
  es: [WSDL]
  broader: [web-services]
- slug: graphql
  kind: technology
  en: [GraphQL]
  es: [GraphQL]
  broader: [apis]
  implies: [apis]
- slug: grpc
  kind: technology
  en: [gRPC]
  es: [gRPC]
  broader: [apis]
  implies: [apis]
- slug: websockets
  kind: technology
  en: [WebSockets]
  es: [WebSockets]
  broader: [apis]
- slug: openapi
  kind: technology
  en: [OpenAPI, Swagger]
  es: [OpenAPI]
  broader: [apis]
  implies: [apis]
- slug: webhooks
  kind: technology
  en: [Webhooks]
  es: [Webhooks]
  broader: [apis]
- slug: data-formats
  kind: technology
  en: [Data interchange formats, data serialization]
  es: [Formatos de intercambio de datos, serialización de datos]
- slug: json
  kind: technology
  en: [JSON]
  es: [JSON]
  broader: [data-formats]
- slug: xml
  kind: technology
  en: [XML]
  es: [XML]
  broader: [data-formats]
- slug: xslt
  kind: technology
  en: [XSLT, XSL]
  es: [XSLT]
  broader: [xml]
  implies: [xml]
- slug: yaml
  kind: technology
  en: [YAML]
  es: [YAML]
  broader: [data-formats]
- slug: protocol-buffers
  kind: technology
  en: [Protocol Buffers, Protobuf]
  es: [Protocol Buffers]
  broader: [data-formats]
  related: [grpc]
- slug: apache-parquet
  kind: technology
  en: [Apache Parquet, Parquet]
  es: [Apache Parquet]
  everyday: [Parquet]
  broader: [data-formats]
- slug: message-queues
  kind: technology
  en: [Message queues, message brokers, message queuing, messaging systems]
  es: [Colas de mensajes, colas de mensajería, brokers de mensajería]
  broader: [backend-development]
  related: [event-driven-architecture]
- slug: rabbitmq
  kind: technology
  en: [RabbitMQ]
  es: [RabbitMQ]
  broader: [message-queues]
  implies: [message-queues]
- slug: activemq
  kind: technology
  en: [ActiveMQ, Apache ActiveMQ]
  es: [ActiveMQ]
  broader: [message-queues]
  implies: [message-queues]
- slug: ibm-mq
  kind: technology
  en: [IBM MQ, WebSphere MQ, MQSeries]
  es: [IBM MQ]
  broader: [message-queues]
  implies: [message-queues]
- slug: jms
  kind: technology
  en: [JMS, Java Message Service]
  es: [JMS]
  broader: [message-queues]
  implies: [message-queues, java]
- slug: amazon-sns
  kind: technology
  en: [Amazon SNS, AWS SNS]
  es: [Amazon SNS]
  broader: [message-queues]
  implies: [aws, message-queues]
- slug: azure-service-bus
  kind: technology
  en: [Azure Service Bus]
  es: [Azure Service Bus]
  broader: [message-queues]
  implies: [message-queues, azure]
- slug: google-pub-sub
  kind: technology
  en: [Google Pub/Sub, Cloud Pub/Sub]
  es: [Google Pub/Sub]
  broader: [message-queues]
  implies: [message-queues, google-cloud]
- slug: integration-platforms
  kind: technology
  en: [Integration platforms, enterprise service bus, ESB, iPaaS]
  es: [Plataformas de integración, bus de servicios]
  related: [api-integration]
- slug: mulesoft
  kind: technology
  en: [MuleSoft, Mule ESB, Anypoint Platform]
  es: [MuleSoft]
  broader: [integration-platforms]
  implies: [integration-platforms]
- slug: apigee
  kind: tool
  en: [Apigee]
  es: [Apigee]
  broader: [api-management]
  implies: [api-management]
- slug: api-gateways
  kind: technology
  en: [API gateways]
  es: [API gateways]
  broader: [api-management]
- slug: boomi
  kind: technology
  en: [Boomi, Dell Boomi]
  es: [Boomi]
  broader: [integration-platforms]
  implies: [integration-platforms]
- slug: tibco
  kind: technology
  en: [TIBCO]
  es: [TIBCO]
  broader: [integration-platforms]
  implies: [integration-platforms]
- slug: webmethods
  kind: tool
  en: [webMethods]
  es: [webMethods]
  broader: [integration-platforms]
  implies: [integration-platforms]
- slug: apache-camel
  kind: technology
  en: [Apache Camel]
  es: [Apache Camel]
  broader: [integration-platforms]
  implies: [integration-platforms]

# Content management
- slug: cms
  kind: tool
  en: [Content management systems, CMS]
  es: [Gestores de contenidos, sistemas de gestión de contenidos, CMS]
  everyday: [CMS]
  related: [website-maintenance]
- slug: wordpress
  kind: tool
  en: [WordPress]
  es: [WordPress]
  broader: [cms]
  implies: [cms]
- slug: elementor
  kind: tool
  en: [Elementor]
  es: [Elementor]
  broader: [wordpress]
  implies: [wordpress]
- slug: drupal
  kind: tool
  en: [Drupal]
  es: [Drupal]
  broader: [cms]
  implies: [cms]
- slug: joomla
  kind: tool
  en: [Joomla]
  es: [Joomla]
  broader: [cms]
  implies: [cms]
- slug: adobe-experience-manager
  kind: tool
  en: [Adobe Experience Manager, AEM]
  es: [Adobe Experience Manager]
  broader: [cms]
  implies: [cms]
- slug: sitecore
  kind: tool
  en: [Sitecore]
  es: [Sitecore]
  broader: [cms]
  implies: [cms]
- slug: liferay
  kind: tool
  en: [Liferay]
  es: [Liferay]
  broader: [cms]
  implies: [cms]
- slug: contentful
  kind: tool
  en: [Contentful]
  es: [Contentful]
  broader: [cms]
  implies: [cms]
- slug: webflow
  kind: tool
  en: [Webflow]
  es: [Webflow]
  broader: [cms]
  implies: [cms]
- slug: wix
  kind: tool
  en: [Wix]
  es: [Wix]
  broader: [cms]
  implies: [cms]
- slug: squarespace
  kind: tool
  en: [Squarespace]
  es: [Squarespace]
  broader: [cms]
  implies: [cms]
- slug: headless-cms
  kind: technology
  en: [Headless CMS]
  es: [Headless CMS]
  broader: [cms]
  implies: [cms]
- slug: strapi
  kind: technology
  en: [Strapi]
  es: [Strapi]
  broader: [headless-cms]
  implies: [headless-cms]

# Mobile
- slug: mobile-development
  kind: practice
  en: [Mobile development, mobile app development, mobile application development, building mobile apps, developing mobile applications, mobile applications, mobile apps]
  es: [Desarrollo móvil, desarrollo de aplicaciones móviles, desarrollo de apps, desarrollo mobile, programación de aplicaciones móviles, aplicaciones móviles]
  broader: [software-development]
  implies: [software-development]
- slug: android-development
  kind: technology
  en: [Android development, Android, Android SDK, Android app development]
  es: [Desarrollo Android, programación Android, desarrollo de aplicaciones Android]
  everyday: [Android]
  broader: [mobile-development]
  related: [kotlin]
- slug: ios-development
  kind: technology
  en: [iOS development, iOS, iOS SDK, iOS app development]
  es: [Desarrollo iOS, programación iOS, desarrollo de aplicaciones iOS]
  everyday: [iOS]
  broader: [mobile-development]
  related: [swift]
- slug: react-native
  kind: technology
  en: [React Native]
  es: [React Native]
  broader: [mobile-development]
  implies: [mobile-development, react]
- slug: expo
  kind: technology
  en: [Expo]
  es: [Expo]
  everyday: [Expo]
  broader: [react-native]
  implies: [react-native]
- slug: flutter
  kind: technology
  en: [Flutter]
  es: [Flutter]
  everyday: [Flutter]
  broader: [mobile-development]
  implies: [mobile-development, dart]
- slug: ionic
  kind: technology
  en: [Ionic, Ionic Framework]
  es: [Ionic]
  everyday: [Ionic]
  broader: [mobile-development]
  implies: [mobile-development]
- slug: nativescript
  kind: technology
  en: [NativeScript]
  es: [NativeScript]
  broader: [mobile-development]
- slug: cordova
  kind: technology
  en: [Apache Cordova, Cordova, PhoneGap]
  es: [Apache Cordova]
  everyday: [Cordova]
  broader: [mobile-development]
- slug: xamarin
  kind: technology
  en: [Xamarin]
  es: [Xamarin]
  broader: [mobile-development]
  implies: [mobile-development, dotnet]
- slug: dotnet-maui
  kind: technology
  en: [.NET MAUI]
  es: [.NET MAUI]
  broader: [mobile-development]
  implies: [mobile-development, dotnet]
  related: [xamarin]
- slug: swiftui
  kind: technology
  en: [SwiftUI]
  es: [SwiftUI]
  broader: [ios-development]
  implies: [ios-development, swift]
- slug: uikit
  kind: technology
  en: [UIKit]
  es: [UIKit]
  broader: [ios-development]
  implies: [ios-development]
- slug: core-data
  kind: technology
  en: [Core Data]
  es: [Core Data]
  everyday: [Core Data]
  broader: [ios-development]
  implies: [ios-development]
- slug: cocoapods
  kind: technology
  en: [CocoaPods]
  es: [CocoaPods]
  broader: [ios-development]
  implies: [ios-development]
- slug: jetpack-compose
  kind: technology
  en: [Jetpack Compose]
  es: [Jetpack Compose]
  broader: [android-development]
  implies: [android-development, kotlin]
- slug: retrofit-library
  kind: technology
  en: [Retrofit library]
  es: [Librería Retrofit]
  broader: [android-development]
  implies: [android-development]
- slug: firebase
  kind: technology
  en: [Firebase]
  es: [Firebase]
  related: [mobile-development, nosql]
- slug: app-store-publishing
  kind: practice
  en: [App store publishing, publishing apps, App Store Connect, Google Play Console]
  es: [Publicación de apps, publicación en tiendas de aplicaciones, publicación de aplicaciones móviles]
  broader: [mobile-development]
- slug: fastlane
  kind: tool
  en: [Fastlane]
  es: [Fastlane]
  broader: [mobile-development]
- slug: push-notifications
  kind: technology
  en: [Push notifications]
  es: [Notificaciones push]
  broader: [mobile-development]
