web-development:
  en: (build|built|develop|code|launch) (website|web app|web portal|web platform|microsite|intranet); web developer; HTML CSS JavaScript; (WordPress|Shopify|Drupal) (theme|plugin|module); (Django|Laravel|Rails|React|Angular|Vue|ASP.NET|PHP) (app|application|site); (LAMP|MERN|MEAN) stack; (build|built|develop) (online store|ecommerce site); admin panel (build|built); (build|built) (customer|client|self-service|admin) portal; (turn|turned|convert) (Figma|mockups) into pages
  es: (desarrollar|programar|construir|crear|montar) (webs|sitio web|portal web|plataforma web|intranet); (desarrollador|programador) web; HTML CSS JavaScript; (temas|plugins|módulos) (WordPress|PrestaShop|Drupal|Shopify); (aplicación|web|portal) (Django|Laravel|Symfony|React|Angular|Vue|PHP); (desarrollar|programar) tienda online; (desarrollar|programar) (backoffice|panel administración); (mantengo|mantener|hacer|montar) webs (plugins|dominios|WordPress|hosting)
frontend-development:
  en: (build|built|develop|implement|code) (UI|user interface); (React|Angular|Vue|Svelte) (component|app|UI|page); Figma (code|component|HTML); pixel-perfect; HTML CSS JavaScript; component library; client-side (code|logic|rendering); front-end (developer|engineer); (turn|turned|convert|translate|build|built) (Figma|mockups|designs) into (pages|components|screens); (build|built) (portal|UI|dashboard|app) (React|Angular|Vue)
  es: (desarrollar|programar|implementar|construir) (interfaces usuario|UI|front); (componentes|pantallas|vistas) (React|Angular|Vue); (maquetar|maquetación) (Figma|web|HTML|pantallas); pixel perfect; HTML CSS JavaScript; (capa presentación|lado cliente); desarrollador front; (convertir|convierto|pasar|traducir) (diseños|Figma|maquetas) (páginas|componentes|HTML); (portal|interfaz|pantallas) (Angular|React|Vue)
backend-development:
  en: (build|built|develop|design|implement) (API|endpoint|microservice); server-side (logic|code|application); business logic (service|API|layer); (Spring Boot|Django|FastAPI|Node.js|NestJS|Laravel|Rails|Express|.NET) (API|service); background (job|worker); data access layer; back-end (developer|engineer); (write|wrote|build|built) (service|services|API) (endpoints|Node|Spring|Django); (Node|Spring|Django|Rails|Laravel) (Postgres|MySQL|MongoDB) (behind|backend|server)
  es: (desarrollar|construir|diseñar|crear|implementar|programar|desarrollo) (API|endpoints|microservicios|servicios REST); lógica negocio (API|servicios|capa); (API|servicios) (Spring Boot|Django|FastAPI|Node.js|NestJS|Laravel|Symfony|.NET); lado servidor; capa (acceso datos|persistencia); desarrollador back; (servicio|servicios|API) endpoints; (Spring|Node|Django|Laravel) (detrás|back|servidor)
full-stack-development:
  en: (frontend|front-end) (backend|back-end); (React|Angular|Vue) (Node.js|Django|Spring Boot|Laravel|Rails|.NET|FastAPI|NestJS); MERN; MEAN stack; across stack; database UI feature; (React|Angular|Vue) (Node|Spring|Django|Rails|Laravel) (built|build|portal|app|behind|top)
  es: (frontend|front-end) (backend|back-end); (React|Angular|Vue) (Node.js|Django|Spring Boot|Laravel|Symfony|.NET|FastAPI|NestJS); MERN; stack MEAN; desarrollo front back; (React|Angular|Vue) (Node|Spring|Django|Laravel) (delante|detrás|portal|aplicación|hice|desarrollé)
responsive-design:
  en: media query; mobile-first; responsive (site|website|UI|page|interface|web|app|email); mobile-friendly; (mobile|tablet) desktop (layout|breakpoint); Bootstrap; Tailwind; (pages|site|layouts) (work|look|adapt) (phones|mobile) (desktops|tablets)
  es: media queries; mobile first; (web|webs|interfaces|páginas|sitios|plantillas) (responsive|responsivas|adaptativas); (adaptar|adaptada) web (móvil|dispositivos); Bootstrap; Tailwind; (páginas|web|webs) (ven bien|adaptan|funcionan) (móvil|celular|tablet)
web-markup:
  en: (Figma|PSD|mockup|design) HTML; semantic (HTML|markup); pixel-perfect; CSS (Grid|layout); BEM (CSS|Sass|methodology); HTML (email|template); HTML CSS; (turn|turned|convert|slice) (Figma|PSD|mockups) into (pages|HTML|templates)
  es: maquetar (webs|páginas web|landings|Figma|HTML|emails|newsletters|pantallas); maquetador web; HTML semántico; pixel perfect; CSS Grid; BEM (CSS|Sass|metodología); HTML CSS; (convertir|convierto|pasar) (Figma|PSD|diseños) (páginas|HTML|plantillas web)
web-performance:
  en: Lighthouse (score|audit|performance); PageSpeed; LCP (CLS|INP|seconds|improve|cut|reduce); lazy loading; code splitting; bundle size; page load (time|speed); tree shaking; TTFB; site speed; (halve|halved|shrink|cut|trim|split) (bundle size|JS bundle|bundle Lighthouse); Lighthouse (score|90|95|98|100)
  es: Lighthouse; PageSpeed; LCP (CLS|INP|segundos|mejorar|reducir); lazy loading; carga diferida; code splitting; tamaño bundle; (velocidad|tiempo) carga (web|página); TTFB
cross-browser-compatibility:
  en: cross-browser; (Chrome|Firefox) Safari; polyfill; IE11; BrowserStack; (multiple|major|different) browsers
  es: cross-browser; (Chrome|Firefox) Safari; polyfills; IE11; BrowserStack; multinavegador; (distintos|varios|diferentes) navegadores
single-page-applications:
  en: SPA (React|Angular|Vue|JavaScript|TypeScript|frontend); client-side routing; (React|Vue) Router; (Angular|React|Vue) (app|application)
  es: SPA (React|Angular|Vue|JavaScript|TypeScript|frontend); (React|Vue) Router; aplicación (Angular|React|Vue)
progressive-web-apps:
  en: service worker (offline|cache|JavaScript); Workbox; offline-first web; installable web app
  es: service workers; Workbox; web offline instalable
server-side-rendering:
  en: SSR (Next.js|React|Nuxt|Angular|SSG|SEO|Vue); Angular Universal; React Server Components; server-rendered; getServerSideProps
  es: SSR (Next.js|React|Nuxt|Angular|SSG|SEO|Vue); Angular Universal; Server Components
micro-frontends:
  en: Module Federation; single-spa; microfrontend
  es: Module Federation; single-spa; microfronts
website-maintenance:
  en: (maintain|update|manage|run) (website|WordPress site|web page); (plugin|theme|WordPress) update; broken links; (hosting|domain) (renewal|SSL); webmaster; cPanel; Plesk; (publish|upload) content (website|CMS)
  es: (mantener|mantengo|mantuve|actualizar|gestionar|administrar|llevar) (página web|sitio web|web corporativa|webs); (actualizar|actualización) (plugins|WordPress); enlaces rotos; hosting dominios; webmaster; cPanel; Plesk; (subir|publicar|actualizar) contenidos web
state-management:
  en: Redux; NgRx; MobX; Context API; Jotai; Riverpod; BLoC (Flutter|pattern); (global|client|application) state (store|React)
  es: Redux; NgRx; MobX; Context API; Riverpod; BLoC (Flutter|patrón); estado global; manejo estado (React|Angular|Vue|Flutter)
ui-component-libraries:
  en: Storybook; design system component; shared (React|Angular|Vue|UI) component; Material UI; Ant Design; Chakra UI; shadcn; PrimeNG; Vuetify; Angular Material
  es: Storybook; componentes (design system|sistema diseño|compartidos); biblioteca componentes; Material UI; Ant Design; Chakra UI; shadcn; PrimeNG; Vuetify; Angular Material
api-development:
  en: (build|built|develop|design|create|expose|implement|write|wrote) (API|endpoint); (public|internal|partner) API (own|maintain|version); API (versioning|contract); API-first; GraphQL (schema|resolver); OpenAPI spec; gRPC service; rate limiting
  es: (construir|diseñar|crear|exponer|implementar|programar) (API|endpoints); (desarrollar|desarrollo) (endpoints|servicios REST|servicios web|webservices); (versionado|contratos) API; API first; (esquema|resolvers) GraphQL; especificación OpenAPI; apificación; (hice|desarrollar|crear|exponer|servicio) endpoints
api-integration:
  en: (integrate|consume|connect) (API|endpoint|web service|SDK); (integrate|integration) (Stripe|Twilio|PayPal|SendGrid|Plaid|Google Maps|payment gateway); (third-party|external|vendor) API; webhook; Axios; (fetch|pull) data API; (hook up|hooked up|wire up|connect|plug|integrate) (Stripe|Twilio|SendGrid|PayPal|Plaid|third-party services)
  es: (integrar|consumir|conectar|consumo) (API|endpoints|servicios REST|servicios web|SDK); (integrar|integración) (Stripe|Redsys|PayPal|Twilio|Mercado Pago|Transbank|pasarela); API (terceros|externas); webhooks; Axios; (conectar|conecté|integrar|enlazar) (Redsys|Stripe|PayPal|Mercado Pago|Twilio|servicios terceros)
api-management:
  en: API (gateway|portal|lifecycle|governance); APIM; Kong (gateway|API); WSO2 API; 3scale; API Connect; rate limiting policy
  es: API (gateway|Manager); (gobierno|catálogo|portal) API; APIM; Kong (gateway|API); 3scale; API Connect
mobile-development:
  en: (build|built|develop|ship|release) (iOS|Android|mobile) app; (native|hybrid|cross-platform) app; (iOS|Android|mobile) (developer|engineer); (publish|release|ship) (App Store|Google Play|Play Store); SwiftUI; Jetpack Compose; Kotlin Multiplatform; TestFlight
  es: (desarrollar|programar|crear|publicar) (app|aplicación) (iOS|Android|móvil); (apps|aplicaciones) (nativas|híbridas); (desarrollador|programador) (iOS|Android|móvil|mobile); publicar (App Store|Google Play|Play Store); SwiftUI; Jetpack Compose; Kotlin Multiplatform; TestFlight
app-store-publishing:
  en: (publish|release|ship|submit|launch|submission) (App Store|Google Play|Play Store); TestFlight; provisioning profile; app (signing|review) store; Play Console; fastlane
  es: (publicar|subir|lanzar|publicación|subida) (App Store|Google Play|Play Store|stores); TestFlight; perfiles aprovisionamiento; firma apps; Play Console; fastlane
rest-apis:
  en: (JSON|HTTP|CRUD) (API|endpoint); Swagger; OpenAPI; FastAPI; .NET Web API; OData
  es: (API|endpoints) (JSON|HTTP|CRUD); Swagger; OpenAPI; FastAPI; .NET Web API; OData
payment-gateways:
  en: (integrate|integration) (PayPal|Adyen|Braintree|Worldpay|Klarna|Checkout.com); 3D Secure; Authorize.net; (hook up|hooked up|wire up|connect|integrate|add) (Stripe|PayPal|Adyen|Braintree)
  es: (integrar|integración) (Redsys|PayPal|Adyen|Bizum|Mercado Pago|Webpay|Transbank|PayU|Conekta); TPV virtual; (conectar|conecté|integrar) (Redsys|Stripe|PayPal|Mercado Pago|Webpay|Bizum)
message-queues:
  en: Kafka; SQS; AMQP; NATS (messaging|queue|JetStream); dead letter queue; Sidekiq; BullMQ; ZeroMQ
  es: Kafka; SQS; AMQP; colas (asíncronas|MQ); dead letter; Sidekiq; BullMQ
graphql:
  en: Apollo (Client|Server|Federation); Hasura; AppSync
  es: Apollo (Client|Server|Federation); Hasura; AppSync
websockets:
  en: Socket.IO; SignalR; Django Channels; Action Cable
  es: Socket.IO; SignalR; Django Channels
react:
  en: JSX; useEffect; MERN; Redux Toolkit
  es: JSX; useEffect; MERN; Redux Toolkit
nodejs:
  en: MERN; MEAN stack; Fastify; Koa (API|Express)
  es: MERN; stack MEAN; Fastify
wordpress:
  en: WooCommerce; Divi theme; WPBakery; Gutenberg block; Yoast
  es: WooCommerce; Divi; WPBakery; bloques Gutenberg; Yoast
firebase:
  en: Firestore; Crashlytics; FCM (push|notification)
  es: Firestore; Crashlytics; FCM (push|notificaciones)
push-notifications:
  en: FCM (Firebase|Android|app); APNs (iOS|FCM); OneSignal; Firebase Cloud Messaging
  es: FCM (Firebase|Android|app); APNs (iOS|FCM); OneSignal; Firebase Cloud Messaging
retrofit-library:
  en: Retrofit (Android|Kotlin|OkHttp|Room|Hilt|Dagger|coroutine)
  es: Retrofit (Android|Kotlin|OkHttp|Room|Hilt|Dagger|corrutinas)
