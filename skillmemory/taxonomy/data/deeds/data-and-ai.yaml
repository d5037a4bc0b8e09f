data-analysis:
  en: (analyze|analyse|interpret|crunch) (data|dataset|metric); (analyze|analyse) (sales|usage|transaction|survey|funnel|retention|campaign); (find|found|identify|uncover|spot) (pattern|trend|outlier) data; (cohort|funnel|churn|basket|RFM|retention) analysis; deep dive (data|metric|KPI); SQL (analysis|insight); (descriptive|diagnostic) (analytics|statistics); turn data (insight|decision); data (finding|insight); slice dice; analytical (support|study); answer business questions data; (pandas|Python|Excel) analysis; (Cpk|Ppk); (trend|chart|pareto) (scrap|defects|downtime|failures) data; (margin|rates|sales|churn|turnover|ROAS|spend) by (product|rep|channel|region|cohort|segment) (break|broke|work out|analyze|compare|report); (dig|dug) into (funnel|data|numbers|usage|logs); pull (turnover|headcount|sales|usage) (numbers|figures|data); (watch|track|monitor) usage (drop-offs|trends|data); (check|track|compare) (reach|saves|impressions|open rates) which; (found|showed|discovered) (drove|driver|correlated) (churn|returns|cancellations); (write|wrote) queries (answer|questions|joins); (slice|sliced|summarize) (sales|data|spend) pivots
  es: (analizar|interpretar|explotar) (datos|métricas|indicadores|KPI); (analizar|análisis) (ventas|transacciones|encuestas|embudo|retención|consumos); (detectar|identificar|encontrar) (patrones|tendencias) datos; análisis (cohortes|RFM|descriptivo|estadístico); (convertir|transformar) datos (decisiones|información); (conclusiones|hallazgos) datos; análisis (SQL|Python|pandas|Excel); analítica (descriptiva|avanzada|clientes); estadística descriptiva; análisis comportamiento (clientes|usuarios); (cruzar|cruce) (datos|tablas); (Cpk|Ppk); (analizar|análisis) (rechazos|paradas|mermas|averías) (datos|tendencias|pareto); (calcular|calculé|comparar|comparo|desglosar) (margen|ventas|conversión|costes) (producto|zona|familia|canal|vendedor); (estudiar|estudié|revisar) embudo; (saco|sacar|extraer) datos (rotación|absentismo|ventas|uso); (medir|mido) (retorno|conversión) canal; (mirar|miro|comparar) (alcance|guardados|aperturas) qué; (descubrir|descubrí|demostrar) datos que; (sigo|seguir|estudiar) evolución (ventas|costes|indicadores)
data-collection:
  en: (collect|gather|compile|capture) (data|dataset|metric|measurement); (scrape|harvest) (data|listing); collect survey responses; (event|tracking) instrumentation; tracking plan; (build|built|assemble) dataset
  es: (recoger|recopilar|recolectar|recabar|capturar) (datos|métricas|mediciones); (levantamiento|captura|relevamiento) datos; (recopilar|recopilación) información; plan medición eventos; (construir|crear) dataset
data-extraction:
  en: (extract|pull|retrieve|export) (data|dataset); query (database|warehouse|BigQuery|Snowflake|Redshift); (write|wrote) (SQL|queries); SQL (extract|pull); ETL
  es: (extraer|extraigo|extraje|extracción|exportar|descargar|sacar) datos; (extraer|extracción) (SQL|ERP|SAP|CRM|BBDD); consultas (SQL|BBDD); consultar base datos; volcado datos; ETL; (lanzar|lanzo|escribir|escribo|tirar) (consultas|queries) (tablas|base datos|almacén datos)
data-cleaning:
  en: (clean|cleanse|scrub|wrangle|preprocess|standardize|standardise|normalize|normalise) (data|dataset); deduplicate; deduplication; dedupe; (remove|merge) duplicate (record|row|account); (missing|null) values; imputation; messy data; fuzzy matching; Power Query
  es: (limpiar|depurar|normalizar|estandarizar|homogeneizar|sanear|preprocesar) (datos|dataset); (limpieza|depuración|depurar) (BBDD|maestros|registros); (eliminar|depurar|quitar|fusionar) duplicados; deduplicación; valores (nulos|faltantes|ausentes|perdidos); imputación valores; Power Query
data-processing:
  en: process (data|dataset); process million (record|row|event); (parse|aggregate|transform) (data|CSV|JSON); (Spark|PySpark|batch) job; data pipeline; ETL; (dedupe|deduped|standardize|parse|crunch) (rows|records|files) (million|systems|sources)
  es: (procesar|tratar|procesado) (datos|ficheros|dataset); procesar millones (registros|filas|eventos); (parsear|agregar|transformar) (datos|CSV|JSON); (jobs|procesos) (Spark|PySpark); ETL; (unificar|unifiqué|normalizar|procesar|tratar) millones (registros|filas)
data-transformation:
  en: (transform|reshape|aggregate|enrich|unpivot) (data|dataset); dbt model; transformation (logic|layer|rule); Power Query; bronze silver gold; ETL; ELT; DataWeave
  es: (transformar|agregar|enriquecer) (datos|dataset); modelos dbt; (reglas|lógica|capa) transformación; transformaciones (SQL|Spark|PySpark|pandas); Power Query; ETL; ELT; DataWeave
exploratory-data-analysis:
  en: explore (data|dataset); exploratory analysis; EDA (pandas|Python|notebook|dataset|feature); distribution correlation; descriptive statistics; (univariate|bivariate) analysis
  es: explorar (datos|dataset); análisis (exploratorio|descriptivo|univariante|bivariante); EDA (pandas|Python|datos); distribuciones correlaciones; estadística descriptiva
ad-hoc-analysis:
  en: hoc (query|request|analyses|pull|question|extract); one-off (analysis|analyses|query|report); answer business questions; (field|handle|fulfil|fulfill) data requests
  es: hoc (consultas|peticiones|extracciones|reportes|solicitudes); (análisis|informes|extracciones) puntuales; (informes|análisis|reportes) demanda negocio; (atender|responder) (peticiones|solicitudes) datos; responder preguntas negocio
trend-analysis:
  en: (identify|spot|track|analyze|analyse|monitor) trend; trend pattern; seasonality (analysis|trend|pattern); (YoY|MoM) (growth|comparison|change|analysis); historical (trend|comparison)
  es: (identificar|detectar|analizar) tendencias; tendencias patrones; (analizar|análisis) estacionalidad; (comparativa|variación|evolución) interanual; (analizar|análisis) evolución (ventas|indicadores); análisis históricos; (sigo|seguir|estudiar|analizar) evolución (ventas|costes|indicadores); (buscar|busco|detectar|analizar) estacionalidad
large-datasets:
  en: (million|billion) (row|record|event); terabyte; petabyte; TB (data|warehouse|daily|database); (massive|high-volume|large-scale) (data|dataset); big data; PySpark
  es: millones (registros|filas|eventos); terabytes; petabytes; TB (datos|diarios); (alto|gran|elevado) volumen datos; datos masivos; big data; PySpark; (tabla|tablas|datos|base) (TB|terabytes)
data-mining:
  en: mine (data|dataset); association rules; market basket; text mining; CRISP-DM; (discover|uncover) hidden patterns; RapidMiner; Weka
  es: reglas asociación; análisis cesta compra; minería (texto|textos); CRISP-DM; (descubrir|descubrimiento) patrones; RapidMiner; Weka
data-visualization:
  en: (build|built|create|design|develop) (dashboard|graph|visualization|visualisation); chart graph; interactive (chart|report|visual); heatmap; ggplot; (visualize|visualise) (result|KPI|metric|trend); Looker Studio; Qlik; (build|built|design|create) (Tableau|Power BI|Looker|Qlik) (views|charts|workbooks|reports|visuals)
  es: (crear|diseñar|construir|elaborar|montar|desarrollar) (dashboard|visualizaciones); cuadro mando; (elaborar|elaboración) (gráficas|gráficos); (informes|gráficos|paneles|tableros) interactivos; ggplot; visualizar (resultados|indicadores|KPI); Looker Studio; Qlik; (montar|monté|crear|diseñar|hice) (paneles|tableros|gráficos) (Power BI|Tableau|Looker|Qlik)
data-storytelling:
  en: (present|communicate) (insight|finding) (executive|leadership|stakeholder|management); (tell|told) story data; data narrative; translate (data|analysis|analyses) recommendation; insight deck; (talk|walk|took) (directors|executives|leadership|stakeholders) through (findings|data|analysis)
  es: (presentar|exponer|comunicar) (hallazgos|insights|análisis|conclusiones) (dirección|negocio|comité|gerencia); contar historias datos; traducir (datos|análisis) recomendaciones; data storytelling; (contar|cuento|explicar|presentar) (conclusiones|hallazgos) (directivos|negocio|dirección)
product-analytics:
  en: (onboarding|activation|signup|checkout) funnel; feature (adoption|usage); DAU MAU; retention (curve|cohort); clickstream; product (metric|telemetry); north star metric; Pendo; PostHog; (dig|dug|analyze|study|look) funnel (users|dropped|activation|retention); where users (dropped|drop off|churned)
  es: (embudo|funnel) (registro|activación|onboarding|checkout); (uso|adopción) funcionalidades; DAU MAU; cohortes retención; métricas producto; comportamiento usuarios app; Pendo; PostHog
ab-testing:
  en: AB test; (multivariate|holdout|incrementality|geo-lift) test; (treatment|variant) control group; experimentation (platform|program|framework); (online|product|pricing) experiment; Optimizely; VWO; CUPED; (try|tried|test|compare|ran) two (versions|variants) (page|email|ad|form|headline|checkout); (size|ran|run|analyze) experiments (lifts|uplift|variants|conversion)
  es: (test|pruebas) AB; test (multivariante|incrementalidad); grupo control (campaña|variante); experimentos (producto|precios|conversión); plataforma experimentación; Optimizely; VWO; AB Tasty; (probar|probé|pruebo|comparar|testear) dos (versiones|variantes) (formulario|página|anuncio|correo|asunto|landing)
web-scraping:
  en: scraper (Python|web|data|price); scrape (website|site|price|listing|page); Scrapy; BeautifulSoup; Beautiful Soup; web crawler
  es: scraping; scrapear; scrapers; Scrapy; BeautifulSoup; (extraer|extracción) (precios|datos) webs
cartography:
  en: (thematic|topographic|choropleth|cadastral) map; (produce|create|digitize|digitise) map (GIS|ArcGIS|QGIS); georeferencing
  es: mapas (temáticos|topográficos|catastrales); (elaborar|elaboración|digitalizar) mapas (SIG|GIS|QGIS|ArcGIS); georreferenciación; ortofotos
gis:
  en: (geospatial|spatial) (analysis|data); shapefile; PostGIS; GeoPandas; MapInfo; geodatabase
  es: (análisis|datos) (geoespacial|espacial); shapefile; PostGIS; GeoPandas; gvSIG; geodatabase
data-analysis-tools:
  en: Power BI; Tableau; pandas; Alteryx; SPSS; Stata; Looker; Qlik; pivot table; RStudio
  es: Power BI; Tableau; pandas; Alteryx; SPSS; Stata; Looker; Qlik; tablas dinámicas; RStudio
business-intelligence:
  en: (Power BI|Tableau|Qlik|Looker|MicroStrategy|Cognos) (dashboard|report|model|developer); (executive|KPI|management) dashboard; (OLAP|SSAS) cube; semantic (layer|model); data mart; reporting (layer|solution|platform); self-service (reporting|analytics); DAX measure; star schema; (build|built|design|create) (Tableau|Power BI|Looker|Qlik) (views|workbooks|reports)
  es: (Power BI|Tableau|Qlik|Looker|MicroStrategy|Cognos) (informes|reportes|dashboard|tableros|paneles|modelos); cuadro mando (dirección|comercial|financiero|KPI); cubos (OLAP|SSAS); modelo (semántico|tabular|estrella); datamart; sistemas informacionales; entorno informacional; medidas DAX; reportería
business-analytics:
  en: (analyze|analyse) (sales|revenue|margin|profitability|commercial); business (metric|KPI|insight); (customer|sales|pricing|commercial) analytics; revenue driver; unit economics
  es: (analizar|análisis) (ventas|márgenes|rentabilidad|ingresos); (métricas|indicadores|KPI) negocio; analítica (comercial|clientes|ventas|precios); palancas negocio
dashboards:
  en: (Power BI|Tableau|Qlik|Looker|Metabase) (report|workbook|scorecard|view); KPI (scorecard|tracker|board); (executive|operational) scorecard; (interactive|drill-through|drill-down) report; Grafana (panel|board); (set up|build|built|create) (weekly|monthly|daily|KPI) scorecard
  es: (Power BI|Tableau|Qlik|Looker|Metabase) (informes|reportes|paneles|tableros); (panel|tablero) (indicadores|KPI|ventas|seguimiento|interactivo); informes interactivos; paneles Grafana; tablero (comando|gerencial)
report-development:
  en: (build|built|develop|design|create) (SQL|Power BI|Tableau|SSRS|Crystal|custom|operational) report; paginated report; (build|built|develop) reporting; Report Builder; BI Publisher; saved searches; ALV report; (build|built|create) dashboard; (build|built|design|create) (Tableau|Power BI|Looker|Qlik) (views|workbooks|reports)
  es: (crear|desarrollar|diseñar|construir|montar) (informes|reportes|listados) (SQL|Power BI|Tableau|SSRS|Crystal|medida|personalizados); informes paginados; reportería; Report Builder; BI Publisher; informes ALV; (crear|desarrollar) (dashboard|cuadro mando); (montar|monté|crear|diseñar|hice) (paneles|tableros|informes) (Power BI|Tableau|Looker|Qlik)
report-automation:
  en: automate (report|reporting|dashboard); (scheduled|automatic|daily) refresh; replace manual (report|spreadsheet); report subscription; (macro|script) generate report; (script|scripted|schedule) (Monday|weekly|monthly|daily) report (saving|hours|automatically|copy); report (refreshes|runs|sends) (itself|automatically)
  es: automatizar (informes|reportes|reporting|reportería); (actualización|refresco) (automática|programada) (informes|datos|dashboard); (sustituir|reemplazar|eliminar) (informes|reportes|Excel) manuales; (informes|reportes) (automáticos|automatizados); (macro|script) generar informes; (script|macro) (saca|genera|envía|actualiza) informe; informe (actualiza|genera|envía) (solo|automáticamente)
self-service-bi:
  en: self-serve (dashboard|analytics|data|reporting); certified dataset; (enable|empower) users own reports; data (democratization|democratisation)
  es: autoservicio (datos|informes|BI); datasets certificados; usuarios crear propios informes; democratización dato
semantic-models:
  en: (Power BI|SSAS) (model|dataset); LookML; metrics layer; BusinessObjects universe; Tabular Editor
  es: modelo (Power BI|SSAS); LookML; capa métricas; universos (BO|BusinessObjects); Tabular Editor
row-level-security:
  en: RLS (Power BI|role|dashboard|report|policy|Postgres); row access policy
  es: RLS (Power BI|roles|informes|políticas); seguridad filas
power-bi:
  en: DAX; PBIX; Tabular Editor; Power BI Service; PowerBI
  es: DAX; PBIX; Tabular Editor; PowerBI
dax:
  en: (measure|calculated column) Power BI; time intelligence; CALCULATE SUMX
  es: (medidas|columnas calculadas) Power BI; inteligencia tiempo; CALCULATE SUMX
power-query:
  en: M language Power; Get Transform Excel; Power BI dataflow
  es: lenguaje M Power; editor consultas (Excel|Power BI); dataflows Power BI
tableau:
  en: LOD (expression|calculation); TWBX; Tableau (Server|Cloud|Public)
  es: (expresiones|cálculos) LOD; TWBX
qlik:
  en: QVD; NPrinting; set analysis
  es: QVD; NPrinting; set analysis
bi-tools:
  en: Sisense; ThoughtSpot; Redash; Sigma Computing; Mode Analytics; SAP Analytics Cloud; DAX
  es: Sisense; ThoughtSpot; Redash; SAP Analytics Cloud; DAX
statistics:
  en: (linear|logistic) regression; ANOVA; chi-square; t-test; p-value; confidence interval; statistical (significance|test|model); standard deviation; correlation analysis; sample size; statistician; (Cpk|Ppk); (lifts|uplift|p-value|experiments) significant (check|test|whether)
  es: regresión (lineal|logística); ANOVA; chi cuadrado; intervalos confianza; (significación|significancia) estadística; desviación (típica|estándar); análisis correlaciones; tamaño (muestral|muestra); (contrastes|modelos|test) estadísticos; bioestadística; (Cpk|Ppk)
statistical-modeling:
  en: (linear|logistic|Poisson) regression; GLM; (mixed-effects|hierarchical|survival|propensity|econometric) model; survival analysis; ARIMA; statsmodels
  es: regresión (lineal|logística|Poisson); GLM; modelos (mixtos|jerárquicos|supervivencia|propensión|econométricos); análisis supervivencia; ARIMA; statsmodels
quantitative-analysis:
  en: quantify (impact|effect|uplift|saving|risk); (statistical|numerical|regression) analysis; (forecasting|pricing|statistical) model; quantitative (model|method|data); price elasticity
  es: cuantificar (impacto|efecto|ahorro|riesgo); análisis (estadístico|numérico|regresión); modelos (previsión|estadísticos|cuantitativos); métodos cuantitativos; elasticidad precio
generating-insights:
  en: (uncover|surface|derive|deliver|provide|extract|share) insight; (analysis|analyses|finding) (revealed|showed|informed|uncovered); (data|analysis|finding) recommendation; identify driver (churn|revenue|growth|conversion); identify opportunities data; (found|showed|discovered|uncovered) that (drove|drives|explained|predicted)
  es: (extraer|obtener|generar|aportar|sacar) insights; (extraer|sacar|obtener) conclusiones; análisis (reveló|mostró|detectó|permitió); (datos|análisis|hallazgos) recomendaciones; (detectar|identificar) oportunidades datos; (información|conclusiones) accionables; (descubrir|descubrí|demostrar) datos que
cohort-analysis:
  en: cohort (retention|LTV|revenue|signup); retention curve; vintage analysis
  es: cohortes (retención|clientes|usuarios|LTV); curvas retención; análisis cosechas
churn-analysis:
  en: churn (model|prediction|driver|risk); (predict|analyze|analyse) (churn|cancellation); customer attrition (model|analysis); (watch|track|monitor|flag) (usage|logins|health) (drop-offs|decline|at-risk); (found|analyze|identify) (drove|drivers|reasons) (churn|cancellations)
  es: (modelo|predicción|análisis) (churn|fuga|abandono); (predecir|analizar) (churn|bajas clientes|fuga clientes); propensión (baja|fuga|abandono); (detectar|identificar|vigilar|analizar) (cuentas|clientes) riesgo (irse|fuga|baja|abandono)
process-mining:
  en: Celonis; task mining; conformance checking
  es: Celonis; process mining; task mining
regression-analysis:
  en: (linear|logistic|multiple|ridge|lasso|Poisson) regression; OLS; GLM; logit; marketing mix model
  es: regresión (lineal|logística|múltiple|ridge|lasso); mínimos cuadrados; GLM; logit; probit
hypothesis-testing:
  en: t-test; chi-square; ANOVA; p-value; statistical significance; Mann-Whitney; confidence interval; null hypothesis; (lifts|uplift|difference) significant (whether|statistically)
  es: t Student; chi cuadrado; ANOVA; (significación|significancia) estadística; Mann-Whitney; intervalos confianza; (contrastar|test) hipótesis
time-series-analysis:
  en: ARIMA; SARIMA; SARIMAX; Prophet (forecast|model); exponential smoothing; Holt-Winters; demand forecasting model; seasonal decomposition
  es: ARIMA; SARIMA; SARIMAX; Prophet; (suavizado|alisado) exponencial; Holt-Winters; modelo (previsión|predicción|pronóstico) demanda
bayesian-statistics:
  en: Bayesian; MCMC; PyMC; posterior distribution
  es: bayesiano; MCMC; PyMC
causal-inference:
  en: diff-in-diff; propensity score; synthetic control; instrumental variable; regression discontinuity; uplift model; quasi-experimental
  es: propensity score; control sintético; variables instrumentales; regresión discontinua; modelos uplift; cuasiexperimental; (efecto|impacto) causal
econometrics:
  en: panel (regression|econometric); GARCH; cointegration; EViews; instrumental variable
  es: regresión datos panel; GARCH; cointegración; EViews; Gretl
biostatistics:
  en: Kaplan-Meier; Cox (regression|model); statistical analysis (clinical|trial|epidemiological); biostatistician
  es: Kaplan-Meier; regresión Cox; análisis estadístico (clínico|ensayos|epidemiológico); bioestadístico
operations-research:
  en: (linear|integer|constraint) programming; MILP; Gurobi; CPLEX; Pyomo; vehicle routing problem; discrete event simulation
  es: programación (lineal|entera); MILP; Gurobi; CPLEX; Pyomo; metaheurísticas; simulación eventos discretos
mathematical-modeling:
  en: differential equations; (stochastic|numerical|optimization|optimisation|simulation) model; Markov (chain|model); numerical methods
  es: ecuaciones diferenciales; modelos (estocásticos|numéricos|optimización|simulación); cadenas Markov; métodos numéricos
monte-carlo-simulation:
  en: Monte Carlo; stochastic simulation; Crystal Ball
  es: Montecarlo; Monte Carlo; simulación estocástica; Crystal Ball
probability-theory:
  en: stochastic (process|calculus|model); Bayesian; Markov chain; probabilistic model
  es: (procesos|cálculo) estocásticos; bayesiano; cadenas Markov; modelos probabilísticos
multivariate-analysis:
  en: principal component; (factor|discriminant|conjoint) analysis; MANOVA; PCA (cluster|feature|dimensionality)
  es: componentes principales; análisis (factorial|discriminante|correspondencias|multivariado); MANOVA
linear-algebra:
  en: matrix (factorization|factorisation|decomposition|algebra); eigenvalue; quaternion; (vector|3D) (math|maths)
  es: (factorización|descomposición) matrices; (álgebra|cálculo) matricial; autovalores; cuaterniones
data-engineering:
  en: (build|built|design|develop|maintain|own) (data|ETL|ELT|ingestion|streaming) pipeline; Airflow DAG; (Spark|PySpark|Glue) job; dbt model; (build|built|design) (lakehouse|data lake|data warehouse|data platform); medallion architecture; (Databricks|Snowflake|BigQuery|Kafka) (pipeline|ingestion); ETL developer; orchestrate data workflow; (land|load|pipe) (sources|feeds) (Snowflake|BigQuery|Redshift|Databricks|lake); backfill (gaps|tables|partitions|data)
  es: (construir|diseñar|desarrollar|mantener|crear|montar) (pipelines|flujos) datos; (desarrollar|construir|diseñar|mantener) (ETL|ELT|ingestas); DAG Airflow; (jobs|procesos) (Spark|PySpark|Glue); modelos dbt; (construir|diseñar|montar) (lakehouse|data lake|data warehouse); arquitectura (medallón|medallion); (Databricks|Snowflake|BigQuery|Kafka) (pipeline|ingesta); (cargar|cargo|volcar) (orígenes|fuentes) (Snowflake|BigQuery|Redshift|Databricks|lago)
etl:
  en: (ingestion|batch|Spark|PySpark|Databricks) pipeline; (load|ingest) data (warehouse|lake|Snowflake|BigQuery|Redshift); (incremental|nightly) load; DAG; staging table; (extract|transform) load data; Fivetran; Airbyte; Pentaho; NiFi; (land|load|pipe|sync|ingest) (sources|feeds|tables) (Snowflake|BigQuery|Redshift|Databricks|lake)
  es: (procesos|flujos) (carga|ingesta) datos; cargas (incrementales|nocturnas); (cargar|carga) (DWH|data warehouse|Snowflake|BigQuery|datamart); DAG; tablas staging; (extraer|transformar) cargar datos; Fivetran; Airbyte; Pentaho; NiFi
data-ingestion:
  en: ingest (data|event|file|feed|source|log); ingestion (pipeline|framework|layer|job); (load|land) (raw|source) data; Fivetran; Airbyte; Snowpipe; Kafka Connect; Sqoop; (land|load|pipe|sync) (sources|feeds|events) (Snowflake|BigQuery|Redshift|Databricks|lake); (stream|streamed) (events|clickstream|telemetry) (lake|warehouse|S3)
  es: ingestar; ingesta (ficheros|eventos|fuentes|API|batch|streaming); (pipelines|procesos|capa) ingesta; (cargar|carga) datos (fuentes|origen); Fivetran; Airbyte; Snowpipe; Kafka Connect; Sqoop; (cargar|cargo|volcar|traer|ingestar) (orígenes|fuentes) (Snowflake|BigQuery|Redshift|Databricks|lago|noche)
data-integration:
  en: (integrate|combine|consolidate|unify|blend|merge) data (source|system|ERP|CRM); (multiple|disparate|heterogeneous) data sources; sync data; single source truth; ETL; (land|load|combine|join|unify) (sources|feeds) (Snowflake|BigQuery|Redshift|Databricks|lake|single view)
  es: (integrar|combinar|consolidar|unificar) (datos|información) (fuentes|sistemas|ERP|CRM); (múltiples|distintas|diversas|varias) fuentes datos; (sincronizar|sincronización) datos; fuente única (verdad|datos); ETL; (cargar|cargo|unificar|consolidar) (orígenes|fuentes) (Snowflake|BigQuery|Redshift|Databricks|datos)
data-migration:
  en: migrate (data|record|table|warehouse); legacy data (load|conversion); (mock|cutover) (load|conversion); LSMW; Migration Cockpit; Data Loader; (move|load|convert|migrate) (opening balances|master data|historical data|legacy data); (move|moved|port) tables (Oracle|SQL Server|BigQuery|Snowflake|Redshift|Postgres|on-prem)
  es: (migrar|migración) (registros|tablas|maestros|históricos|DWH); (carga|cargas) (inicial|masiva) (datos|maestros); (traspaso|trasvase) datos; LSMW; Migration Cockpit; Data Loader; (pasar|pasé|mover|llevar|migrar|traspasar) tablas (Oracle|SQL Server|BigQuery|Snowflake|Redshift|Postgres); (traspasar|volcar|migrar) (saldos apertura|maestros|histórico)
data-mapping:
  en: source target (mapping|map); field (mapping|map); map (data|schema); STTM; mapping (specification|document)
  es: (mapear|mapeo) (campos|tablas|esquemas|interfaces); mapeo origen destino; mapear datos; tablas equivalencias
change-data-capture:
  en: Debezium; GoldenGate; CDC (pipeline|Kafka|stream|replication|ingestion|Postgres); log-based replication
  es: Debezium; GoldenGate; CDC (Kafka|ingesta|replicación|pipeline)
data-architecture:
  en: (design|architect|define) (data platform|lakehouse|data lake|data warehouse); (medallion|lambda|kappa|lakehouse) architecture; (enterprise|canonical) data model; data architect
  es: (diseñar|diseño|definir) (plataforma datos|lakehouse|data lake|data warehouse); arquitectura (medallón|medallion|kappa|lakehouse|informacional); modelo datos corporativo; arquitecto datos
data-lakehouse:
  en: Delta (Lake|table); medallion; bronze silver gold layer; Apache (Iceberg|Hudi); OneLake
  es: Delta Lake; tablas Delta; arquitectura (medallón|medallion); capas (bronze|bronce) (gold|oro); OneLake
data-mesh:
  en: domain data products; federated data governance
  es: productos datos dominio; gobierno federado
data-modeling:
  en: (star|snowflake) schema; fact dimension table; (design|model) (schema|entity); (logical|conceptual|semantic|tabular|dimensional) model; dbt model; ERD; Erwin; PowerDesigner; (design|build|built) data mart
  es: (modelo|esquema) (estrella|copo nieve); tablas hechos; (diseñar|modelar) (esquemas|entidades|datos); modelo (lógico|semántico|tabular|dimensional|relacional); modelos dbt; entidad relación; Erwin; PowerDesigner
data-vault:
  en: hub link satellite; (raw|business) vault
  es: hubs links satélites; (raw|business) vault
data-warehousing:
  en: EDW; datawarehouse; data mart; fact dimension table; star schema; slowly changing dimension; Kimball; Inmon; Synapse (pool|warehouse); SAP BW; (land|load|model) (sources|tables|facts) (Snowflake|BigQuery|Redshift|Synapse)
  es: datawarehouse; datamart; tablas hechos; modelo estrella; Kimball; Inmon; entorno informacional; SAP BW; (cargar|cargo|modelar) (orígenes|fuentes|tablas) (Snowflake|BigQuery|Redshift|Synapse)
dimensional-modeling:
  en: fact dimension; snowflake schema; slowly changing dimension; SCD2; SCD type; conformed dimension; Kimball; facts (dims|dimensions) (model|build|built|design|tables)
  es: hechos dimensiones; tablas hechos; esquema (estrella|copo nieve); dimensiones lentamente cambiantes; SCD2; Kimball; modelo dimensional
data-marts:
  en: (finance|sales|marketing|reporting) mart; gold layer; mart dbt
  es: datamart; capa (gold|oro); marts dbt
data-platforms:
  en: (modern data|analytics) stack; lakehouse; (Databricks|Snowflake|BigQuery|Cloudera|Fabric) (platform|workspace|environment); analytics platform
  es: plataforma (analítica|Databricks|Snowflake|big data|Cloudera); lakehouse; infraestructura datos; stack datos
stream-processing:
  en: Kafka Streams; (Structured|Spark) Streaming; ksqlDB; real-time (pipeline|ingestion|event); streaming (pipeline|job|ingestion); Kinesis; (stream|streamed) (click events|events lake|events Kafka|clickstream|telemetry)
  es: Kafka Streams; (Structured|Spark) Streaming; ksqlDB; (ingesta|eventos|pipeline) tiempo real; (pipeline|ingesta) streaming; Kinesis
data-lakes:
  en: ADLS; Lake Formation; datalake; lakehouse; S3 (Parquet|raw zone)
  es: ADLS; Lake Formation; datalake; lakehouse
amazon-emr:
  en: EMR (Spark|PySpark|Glue|S3|Redshift|Athena|Hadoop|Hive|AWS|cluster|Airflow); Elastic MapReduce
  es: EMR (Spark|PySpark|Glue|S3|Redshift|Athena|Hadoop|Hive|AWS|clúster|Airflow)
aws-glue:
  en: Glue (job|crawler|catalog|S3|Athena|Redshift|Lambda|EMR|PySpark)
  es: Glue (jobs|crawler|catálogo|S3|Athena|Redshift|Lambda|EMR|PySpark)
amazon-athena:
  en: Athena (S3|Glue|Redshift|SQL|query|Lambda|EMR)
  es: Athena (S3|Glue|Redshift|SQL|consultas|Lambda|EMR)
azure-data-factory:
  en: ADF (pipeline|Azure|Databricks|Synapse|ETL|SSIS)
  es: ADF (pipeline|Azure|Databricks|Synapse|ETL|SSIS)
microsoft-fabric:
  en: OneLake; Fabric (lakehouse|Power BI|Synapse|notebook); Direct Lake
  es: OneLake; Fabric (lakehouse|Power BI|Synapse); Direct Lake
snowflake:
  en: Snowpipe; Snowpark; SnowSQL; SnowPro
  es: Snowpipe; Snowpark; SnowSQL; SnowPro
airflow:
  en: MWAA; Cloud Composer; Astronomer DAG
  es: MWAA; Cloud Composer
hadoop:
  en: HDFS; MapReduce; Hortonworks; Oozie; Sqoop
  es: HDFS; MapReduce; Hortonworks; Oozie; Sqoop
kafka:
  en: Confluent; ksqlDB; Amazon MSK
  es: Confluent; ksqlDB; Amazon MSK
databricks:
  en: Delta Live Tables; Lakeflow
  es: Delta Live Tables; Lakeflow
data-management:
  en: (maintain|manage|curate|own) (dataset|master data|reference data); data (steward|dictionary|retention|lifecycle|standard); (customer|vendor|material|item) master; maintain (accurate|clean) data; data (quality|governance)
  es: (mantener|gestionar|administrar) (datos|datasets|maestros); diccionario datos; ciclo vida dato; maestro (clientes|proveedores|materiales|artículos); (calidad|gobierno) datos; (mantener|mantenimiento|actualizar) BBDD
data-governance:
  en: data (owner|steward|ownership); business glossary; data (policy|standard|classification|contract); DAMA; DMBOK; BCBS 239; Alation; (PII|sensitive data) (tagging|masking)
  es: (gobierno|gobernanza) datos; data (owner|steward); glosario negocio; (políticas|estándares|clasificación) datos; DAMA; DMBOK; BCBS 239; Alation; oficina dato
data-strategy:
  en: (data|analytics) (roadmap|vision|operating model); data maturity; chief data officer; (build|built) (data|analytics) function
  es: (hoja ruta|roadmap) datos; madurez (dato|analítica); plan director datos; estrategia (dato|analítica)
data-quality:
  en: (validate|audit|verify) (data|dataset); data (check|test|anomaly|discrepancy|inconsistency); validation rule; Great Expectations; dbt test; (freshness|completeness|uniqueness) (check|test); deduplicate; (fix|resolve) data (error|issue); (dedupe|deduped|deduplicate|standardize|standardise) (rows|records|addresses|customer data)
  es: (validar|auditar|verificar) datos; calidad datos; reglas validación; (inconsistencias|incoherencias|errores|anomalías) datos; Great Expectations; tests dbt; (eliminar|depurar|detectar) duplicados; (fiabilidad|consistencia|completitud) datos; (quitar|quité|eliminar|depurar) duplicados (registros|formatos|base datos); unificar formatos (registros|datos|fechas); (controles|validaciones|comprobaciones) nulos
data-reconciliation:
  en: reconcile (data|dataset|source|table); source target (comparison|validation|reconciliation); row count; (discrepancy|mismatch) (source|system); cross-check data; (trace|find|found|explain|fix) why (totals|numbers|figures|counts) (agreed|match|differ); (CRM|source|warehouse) (finance|target|ERP) totals
  es: (cruzar|conciliar|cuadrar|cotejar) (datos|tablas|ficheros|fuentes); (cuadre|descuadres|discrepancias) (datos|sistemas|fuentes); comparar origen destino; cruce bases
data-profiling:
  en: profile (data|dataset|source table); assess source data quality; (null|cardinality) analysis
  es: perfilar datos; perfilamiento datos; diagnóstico calidad datos; data profiling
data-integrity:
  en: referential integrity; (foreign key|database) constraint; data (consistency|accuracy); (accurate|consistent) data; DBCC; ALCOA; orphan record; (totals|numbers|counts) (never|not) (agreed|matched) (CRM|systems|database|source)
  es: integridad referencial; claves (foráneas|ajenas); (consistencia|coherencia|exactitud) datos; DBCC; ALCOA; registros huérfanos
master-data-management:
  en: (material|vendor|customer|item|product) master; golden record; MDM (Informatica|data|hub|Reltio|customer|product); SAP MDG; Reltio; Stibo; match merge rule
  es: maestro (materiales|proveedores|clientes|artículos|productos); golden record; MDM (Informatica|datos); SAP MDG; Stibo; (alta|creación) (materiales|artículos) (SAP|ERP)
data-lineage:
  en: (column-level|table|dbt) lineage; trace data source; OpenLineage; document data flows
  es: linaje (dato|tablas|columnas); trazabilidad datos; OpenLineage; documentar flujos datos
data-catalogues:
  en: Alation; Atlan; DataHub; Collibra; Unity Catalog; data dictionary; business glossary
  es: Alation; Atlan; DataHub; Collibra; Unity Catalog; diccionario datos; catalogar datos
metadata-management:
  en: (maintain|manage|document|curate) metadata; metadata (repository|standard|model); data dictionary; business glossary
  es: (mantener|gestionar|documentar) metadatos; (repositorio|modelo) metadatos; diccionario datos; glosario negocio
data-science:
  en: data scientist; (build|built|train|develop) (predictive|churn|propensity|classification|ML) model; scikit-learn; XGBoost; feature engineering; Kaggle; advanced analytics; CRISP-DM
  es: científico datos; data scientist; (construir|entrenar|desarrollar|crear) modelos (predictivos|propensión|clasificación|churn); scikit-learn; XGBoost; Kaggle; analítica avanzada; CRISP-DM
predictive-modeling:
  en: (churn|propensity|scoring|forecast|LTV|default|fraud) model; predict (churn|demand|default|failure|sales|conversion|readmission); prediction model; XGBoost; LightGBM; random forest; logistic regression
  es: modelo (propensión|scoring|churn|fuga|previsión|pronóstico|predicción|impago|fraude); (predecir|predicción) (demanda|abandono|impago|ventas|averías|bajas); XGBoost; LightGBM; random forest; regresión logística
artificial-intelligence:
  en: LLM; neural network; computer vision; NLP model; GPT; (train|fine-tune) (classifier|transformer|BERT)
  es: LLM; redes neuronales; visión artificial; GPT; entrenar (clasificador|BERT)
machine-learning:
  en: (train|retrain|tune) (classifier|predictive model|neural network); gradient boosting; random forest; hyperparameter; (churn|propensity|fraud|ranking|recommendation) model; cross-validation; k-means; SVM; AutoML; CatBoost; Kaggle; MLlib
  es: (entrenar|reentrenar|entrenamiento) (modelos|clasificador); gradient boosting; random forest; hiperparámetros; modelo (propensión|churn|fuga|fraude|recomendación); validación cruzada; k-means; SVM; AutoML; CatBoost; Kaggle; MLlib
supervised-learning:
  en: (train|build|built) classifier; classification regression; gradient boosting; XGBoost; LightGBM; logistic regression; SVM; (churn|propensity) model
  es: (entrenar|construir) clasificador; clasificación regresión; gradient boosting; XGBoost; LightGBM; regresión logística; SVM; modelos (supervisados|propensión|churn)
classification-models:
  en: (binary|multiclass|text|image) (classifier|classification); logistic regression; (churn|fraud|propensity) model; ROC AUC; confusion matrix; naive Bayes
  es: (clasificador|clasificación) (binaria|multiclase|textos|imágenes); regresión logística; modelo (churn|fraude|propensión|fuga); curva ROC; matriz confusión; naive Bayes
decision-trees:
  en: tree-based model; boosted trees; random forest; XGBoost; LightGBM; CHAID
  es: modelos árboles; random forest; XGBoost; LightGBM; CHAID
random-forest:
  en: (bagged|ensemble) trees; RandomForest
  es: bosques aleatorios; RandomForest
unsupervised-learning:
  en: k-means; DBSCAN; topic (modeling|modelling); dimensionality reduction; isolation forest; autoencoder; UMAP
  es: k-means; DBSCAN; reducción dimensionalidad; isolation forest; autoencoder; modelos no supervisados
cluster-analysis:
  en: k-means; kmeans; DBSCAN; HDBSCAN; hierarchical clustering; (customer|user|segmentation) clustering
  es: k-means; kmeans; DBSCAN; clustering (clientes|jerárquico|segmentación); clusterización; análisis conglomerados
anomaly-detection:
  en: (detect|flag) (outlier|anomalous); detect anomalies (model|data|transaction|sensor); isolation forest; fraud detection model
  es: (detectar|detección) (outliers|atípicos); detectar anomalías (modelo|datos|transacciones|sensores); isolation forest; modelo detección fraude
reinforcement-learning:
  en: Q-learning; (multi-armed|contextual) bandit; RLHF; policy gradient
  es: Q-learning; bandits; RLHF
feature-engineering:
  en: (engineer|derive|select) features model; feature (selection|store|extraction); (one-hot|target) encoding; lag features
  es: (crear|creación|construcción|selección|generar) variables (modelo|predictivas|explicativas); feature (engineering|store); one-hot; extracción características
deep-learning:
  en: convolutional; LSTM; ResNet; U-Net; BERT (model|fine-tune); CNN (model|image|train|classifier); autoencoder; transfer learning; YOLO
  es: convolucionales; LSTM; ResNet; U-Net; BERT; CNN (modelo|imágenes); autoencoder; transfer learning; YOLO
transformer-models:
  en: BERT (model|fine-tune|classifier|embedding); RoBERTa; DistilBERT; attention mechanism; vision transformer; transformer (architecture|NLP|PyTorch)
  es: BERT; RoBERTa; mecanismos atención; arquitectura transformer; transformers (NLP|PyTorch)
natural-language-processing:
  en: text (classification|mining|analytics|summarization); named entity; topic (modeling|modelling); sentiment (analysis|model); TF-IDF; word2vec; intent (classification|detection); NLU
  es: (clasificación|minería|analítica) textos; (reconocimiento|extracción) entidades; análisis sentimiento; TF-IDF; word2vec; detección intenciones; NLU
embeddings:
  en: (semantic|vector|similarity) search; word2vec; sentence transformers; FAISS; pgvector; Pinecone
  es: búsqueda (semántica|vectorial); word2vec; sentence transformers; FAISS; pgvector; Pinecone
sentiment-analysis:
  en: sentiment (model|classifier|score|classification); opinion mining
  es: (modelo|clasificación|clasificar) sentimiento; minería opiniones; polaridad (reseñas|comentarios)
computer-vision:
  en: image (classification|segmentation|recognition); (facial|face|plate) recognition; YOLO; pose estimation; video analytics; Cognex; Halcon
  es: (clasificación|segmentación|reconocimiento) imágenes; reconocimiento (facial|matrículas); YOLO; analítica vídeo; Cognex; Halcon
object-detection:
  en: YOLO; YOLOv5; YOLOv8; R-CNN; Detectron; bounding box model
  es: YOLO; YOLOv5; YOLOv8; R-CNN; Detectron
recommender-systems:
  en: collaborative filtering; (recommendation|personalization|personalisation) (model|algorithm); next best (offer|action); recommender; two-tower model
  es: filtrado colaborativo; recomendador; (modelo|algoritmo) recomendación; next best (offer|action)
data-labeling:
  en: (annotate|label) (image|dataset|training data|utterance); annotation guidelines; Label Studio; CVAT; Labelbox; ground truth
  es: (anotar|etiquetar|etiquetado|anotación) (imágenes|dataset|corpus); Label Studio; CVAT; Labelbox
model-training:
  en: (train|retrain|fine-tune) (classifier|XGBoost|neural network|ML model|predictive model|transformer); hyperparameter; (distributed|GPU) training; training (pipeline|dataset)
  es: (entrenar|reentrenar|reentrenamiento) (modelos|clasificador|redes neuronales); hiperparámetros; entrenamiento (distribuido|GPU); (pipeline|dataset) entrenamiento
model-evaluation:
  en: AUC (model|ROC); precision recall; F1 score; RMSE; MAPE; cross-validation; confusion matrix; (validate|evaluate|backtest|benchmark) (ML|predictive) model; model (accuracy|validation); LLM (eval|evaluation); RAGAS
  es: AUC (modelo|ROC); curva ROC; precisión recall; RMSE; MAPE; validación cruzada; matriz confusión; (validar|evaluar|validación|backtesting) modelos; evaluación LLM; RAGAS
mlops:
  en: model (registry|monitoring|versioning|drift); (data|concept) drift; experiment tracking; automated retraining; feature store; MLflow; CI/CD (ML|model); LLMOps
  es: (monitorización|monitoreo|versionado) modelos; (drift|deriva) (datos|modelo); reentrenamiento automático; feature store; MLflow; industrializar modelos; LLMOps
model-deployment:
  en: (deploy|serve|ship) (ML model|classifier|predictive model|LLM); (deploy|put) model production; (productionize|productionise) model; inference (endpoint|API|service|latency); (batch|real-time) (inference|scoring); TorchServe; vLLM; BentoML; SageMaker endpoint
  es: (desplegar|despliego|productivizar|industrializar) modelos; (llevar|poner|puse) modelos producción; (API|endpoint|servicio) inferencia; (inferencia|scoring) (batch|tiempo real); TorchServe; vLLM; BentoML
machine-learning-pipelines:
  en: (retraining|inference|feature|scoring) pipeline; model training pipeline; (SageMaker|Vertex|Kubeflow) pipeline; Metaflow; TFX
  es: pipeline (entrenamiento|reentrenamiento|inferencia|ML|scoring); (SageMaker|Vertex|Kubeflow) pipeline; Metaflow; TFX
pandas:
  en: dataframe Python; GeoPandas
  es: dataframe Python; GeoPandas
large-language-models:
  en: GPT-4; GPT-4o; (Claude|Gemini|Llama|Mistral) (API|model); Ollama; vLLM; Anthropic API
  es: GPT-4; GPT-4o; API (Claude|Gemini|Mistral); Ollama; vLLM
prompt-engineering:
  en: (design|tune|iterate|craft|optimize|optimise) prompt (LLM|GPT|model|AI); system prompt; few-shot; chain-of-thought; prompt (template|library|chaining); prompting (LLM|technique)
  es: (diseñar|redactar|optimizar|ajustar|crear|iterar) prompts; prompting; few-shot; (plantillas|biblioteca) prompts
llm-fine-tuning:
  en: fine-tune (Llama|Mistral|GPT|BERT|LLM|language model); QLoRA; LoRA (adapter|fine-tuning|LLM); PEFT; instruction tuning; RLHF
  es: (fine-tuning|ajustar|afinar) (Llama|Mistral|GPT|BERT|LLM); QLoRA; PEFT; RLHF
retrieval-augmented-generation:
  en: (LLM|chatbot|assistant) (embedding|vector|retrieval); chunking (embedding|retrieval); reranking
  es: (LLM|chatbot|asistente) (embeddings|vectorial); chunking; reranking
ai-agents:
  en: CrewAI; AutoGen; multi-agent; (tool|function) calling LLM; Agentforce
  es: CrewAI; AutoGen; multiagente; function calling; Agentforce
chatbot-development:
  en: (build|built|develop|design) (bot|conversational assistant|voicebot); Dialogflow; Rasa bot; Amazon Lex; Bot Framework; Watson Assistant; conversation flow intent
  es: (desarrollar|crear|diseñar|construir) (bot|asistente virtual|voicebot); Dialogflow; Amazon Lex; Bot Framework; Watson Assistant; (flujos|asistente) conversacional
responsible-ai:
  en: (model|algorithmic) (bias|fairness|explainability); SHAP; AI (Act|governance|guardrail); LLM guardrail; model card
  es: (sesgos|explicabilidad|equidad) (modelos|algoritmos); SHAP; (reglamento|gobernanza|gobierno) IA; AI Act; guardrails
iso-42001:
  en: ISO42001; 42001; AI management system
  es: ISO42001; 42001; sistema gestión IA
speech-recognition:
  en: Whisper (model|transcription|OpenAI); ASR model; wav2vec; Kaldi; Deepgram
  es: Whisper; voz texto modelo; wav2vec; transcripción automática
rpa:
  en: (attended|unattended) (bot|robot|automation); Power Automate Desktop; REFramework; software robot; Rocketbot; bot automate (invoice|entry|back-office)
  es: (robots|bots) (atendidos|desatendidos); Power Automate Desktop; REFramework; (robotizar|robotización) procesos; Rocketbot
