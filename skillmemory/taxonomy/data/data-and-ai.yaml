# Analysis
- slug: data-analysis
  kind: practice
  en: [Data analysis, data analytics, analyzing data, analysing data, analytics, interpreting data, data interpretation, analyzing information, information analysis, analyzing complex data]
  es: [Análisis de datos, analítica de datos, explotación de datos, analizar datos, interpretación de datos, análisis de información, análisis de la información, explotación de la información, explotación de bases de datos]
  everyday: [analytics]
  related: [statistics]
- slug: data-collection
  kind: practice
  en: [Data collection, collecting data, data gathering, gathering data]
  es: [Recogida de datos, recolección de datos, recopilación de datos, recopilar datos, toma de datos]
  broader: [data-analysis]
- slug: data-extraction
  kind: practice
  en: [Data extraction, data retrieval]
  es: [Extracción de datos, extracción de información]
  broader: [data-engineering]
- slug: data-cleaning
  kind: practice
  en: [Data cleaning, data cleansing, data wrangling, data preparation, cleaning data, data preprocessing]
  es: [Limpieza de datos, depuración de datos, preparación de datos, preprocesamiento de datos]
  broader: [data-analysis]
  related: [data-quality]
- slug: data-processing
  kind: practice
  en: [Data processing]
  es: [Tratamiento de datos, procesamiento de datos]
  related: [data-cleaning, data-entry]
- slug: data-transformation
  kind: practice
  en: [Data transformation]
  es: [Transformación de datos]
  broader: [data-processing]
  related: [etl]
- slug: exploratory-data-analysis
  kind: practice
  en: [Exploratory data analysis, data exploration]
  es: [Análisis exploratorio de datos, exploración de datos, análisis exploratorios]
  broader: [data-analysis]
  implies: [data-analysis]
- slug: ad-hoc-analysis
  kind: practice
  en: [Ad hoc analysis, ad hoc reports, ad hoc reporting]
  es: [Análisis ad hoc, informes ad hoc]
  broader: [data-analysis]
- slug: trend-analysis
  kind: practice
  en: [Trend analysis, identifying trends]
  es: [Análisis de tendencias]
  broader: [data-analysis]
- slug: large-datasets
  kind: practice
  en: [Working with large datasets, large datasets, large volumes of data]
  es: [Manejo de grandes volúmenes de datos, grandes volúmenes de datos, grandes volúmenes de información]
  broader: [data-analysis]
  related: [big-data]
- slug: data-mining
  kind: practice
  en: [Data mining]
  es: [Minería de datos, data mining]
  broader: [data-analysis]
  implies: [data-analysis]
- slug: data-visualization
  kind: practice
  en: [Data visualization, data visualisation, dataviz, visualizing data, visualization techniques]
  es: [Visualización de datos, visualizar datos, visualización de información]
  broader: [data-analysis]
  related: [dashboards]
- slug: data-storytelling
  kind: practice
  en: [Data storytelling, storytelling with data]
  es: [Storytelling con datos, narrativa de datos]
  broader: [data-visualization]
- slug: product-analytics
  kind: practice
  en: [Product analytics, user behavior analytics]
  es: [Analítica de producto]
  broader: [data-analysis]
  implies: [data-analysis]
- slug: amplitude
  kind: tool
  en: [Amplitude, Amplitude Analytics]
  es: [Amplitude]
  everyday: [Amplitude]
  broader: [product-analytics]
  implies: [product-analytics]
- slug: mixpanel
  kind: tool
  en: [Mixpanel]
  es: [Mixpanel]
  broader: [product-analytics]
  implies: [product-analytics]
- slug: ab-testing
  kind: practice
  en: [A/B testing, A/B tests, split testing, A/B experiments]
  es: [Pruebas A/B, test A/B, experimentos A/B]
  broader: [data-analysis]
  related: [hypothesis-testing]
- slug: web-scraping
  kind: practice
  en: [Web scraping, data scraping, web crawling]
  es: [Web scraping, extracción de datos web]
  broader: [data-collection]
- slug: gis
  kind: tool
  en: [Geographic information systems, GIS, GIS software]
  es: [Sistemas de información geográfica, GIS, SIG]
  everyday: [SIG]
  broader: [data-analysis]
- slug: arcgis
  kind: tool
  en: [ArcGIS, ArcGIS Pro, Esri ArcGIS]
  es: [ArcGIS]
  broader: [gis]
  implies: [gis]
- slug: arcpy
  kind: technology
  en: [ArcPy]
  es: [ArcPy]
  broader: [arcgis]
  implies: [arcgis, python]
- slug: qgis
  kind: tool
  en: [QGIS]
  es: [QGIS]
  broader: [gis]
  implies: [gis]
- slug: cartography
  kind: practice
  en: [Cartography, map creation, map production]
  es: [Cartografía]
  broader: [gis]
- slug: alteryx
  kind: tool
  en: [Alteryx]
  es: [Alteryx]
  broader: [data-analysis]
- slug: knime
  kind: tool
  en: [KNIME]
  es: [KNIME]
  broader: [data-analysis]

# Business intelligence
- slug: business-intelligence
  kind: practice
  en: [Business intelligence, BI]
  es: [Inteligencia de negocio, business intelligence, inteligencia empresarial]
  broader: [data-analysis]
- slug: business-analytics
  kind: practice
  en: [Business analytics]
  es: [Analítica de negocio]
  broader: [data-analysis]
  related: [business-intelligence]
- slug: dashboards
  kind: practice
  en: [Dashboard building, dashboards, dashboard development, dashboard design, creating dashboards, building dashboards, dashboarding, dashboard creation, dashboard reporting, reporting dashboards, interactive dashboards]
  es: [Creación de cuadros de mando, cuadros de mando, dashboards, tableros de control, creación de dashboards, elaboración de cuadros de mando, elaboración de dashboards, diseño de dashboards, desarrollo de dashboards, diseño de cuadros de mando, desarrollo de cuadros de mando, tableros de gestión]
  broader: [business-intelligence]
  related: [data-visualization]
- slug: report-development
  kind: practice
  en: [Report development]
  es: [Desarrollo de reportes, desarrollo de informes]
  broader: [business-intelligence]
- slug: report-automation
  kind: practice
  en: [Report automation, automated reporting]
  es: [Automatización de informes, automatización de reportes]
  broader: [report-development]
- slug: self-service-bi
  kind: practice
  en: [Self-service BI, self-service analytics, self-service reporting]
  es: [BI de autoservicio, analítica de autoservicio]
  broader: [business-intelligence]
- slug: semantic-models
  kind: practice
  en: [Semantic models, semantic layer, tabular models]
  es: [Modelos semánticos, capa semántica, modelos tabulares]
  broader: [data-modeling]
  implies: [data-modeling]
- slug: row-level-security
  kind: practice
  en: [Row-level security]
  es: [Seguridad a nivel de fila]
  related: [database-security]
- slug: power-bi-certification
  kind: licence
  en: [Power BI certification, PL-300, DA-100, Power BI Data Analyst Associate]
  es: [Certificación Power BI, PL-300]
  implies: [power-bi]
- slug: bi-tools
  kind: tool
  en: [BI tools, business intelligence tools, data visualization tools, data visualisation tools, BI platforms, reporting tools, visualization tools]
  es: [Herramientas de BI, herramientas de business intelligence, herramientas de visualización de datos, herramientas de reporting, herramientas de visualización]
  broader: [business-intelligence]
  implies: [data-analysis-tools]
- slug: power-bi
  kind: tool
  en: [Power BI, Microsoft Power BI, MS Power BI, Power BI Desktop, PBI]
  es: [Power BI]
  broader: [bi-tools]
  implies: [bi-tools, data-visualization]
- slug: dax
  kind: technology
  en: [DAX, Data Analysis Expressions]
  es: [DAX]
  broader: [power-bi]
- slug: power-query
  kind: tool
  en: [Power Query]
  es: [Power Query]
  broader: [power-bi]
  related: [data-cleaning]
- slug: power-pivot
  kind: tool
  en: [Power Pivot]
  es: [Power Pivot]
  broader: [excel]
  implies: [excel]
- slug: tableau
  kind: tool
  en: [Tableau, Tableau Desktop]
  es: [Tableau]
  broader: [bi-tools]
  implies: [bi-tools, data-visualization]
- slug: tableau-prep
  kind: tool
  en: [Tableau Prep]
  es: [Tableau Prep]
  broader: [tableau]
  implies: [tableau]
- slug: qlik
  kind: tool
  en: [Qlik]
  es: [Qlik]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: qlik-sense
  kind: tool
  en: [Qlik Sense]
  es: [Qlik Sense]
  broader: [qlik]
  implies: [qlik]
- slug: qlikview
  kind: tool
  en: [QlikView]
  es: [QlikView]
  broader: [qlik]
  implies: [qlik]
- slug: looker
  kind: tool
  en: [Looker, LookML]
  es: [Looker]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: looker-studio
  kind: tool
  en: [Looker Studio, Google Data Studio, Data Studio, Google Looker Studio]
  es: [Looker Studio]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: microstrategy
  kind: tool
  en: [MicroStrategy]
  es: [MicroStrategy]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: spotfire
  kind: tool
  en: [Spotfire]
  es: [Spotfire]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: cognos
  kind: tool
  en: [IBM Cognos, Cognos]
  es: [IBM Cognos]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: business-objects
  kind: tool
  en: [SAP BusinessObjects, BusinessObjects, SAP BO]
  es: [SAP BusinessObjects]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: ssrs
  kind: tool
  en: [SSRS, SQL Server Reporting Services, Reporting Services]
  es: [SSRS]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: ssas
  kind: tool
  en: [SSAS, SQL Server Analysis Services]
  es: [SSAS]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: crystal-reports
  kind: tool
  en: [Crystal Reports]
  es: [Crystal Reports]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: jasper-reports
  kind: tool
  en: [JasperReports]
  es: [JasperReports]
  broader: [business-intelligence]
- slug: metabase
  kind: tool
  en: [Metabase]
  es: [Metabase]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: obiee
  kind: tool
  en: [OBIEE, Oracle BI]
  es: [OBIEE]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: domo
  kind: tool
  en: [Domo]
  es: [Domo]
  everyday: [Domo]
  broader: [bi-tools]
  implies: [bi-tools]
- slug: amazon-quicksight
  kind: tool
  en: [Amazon QuickSight, QuickSight]
  es: [Amazon QuickSight]
  broader: [bi-tools]
  implies: [bi-tools, aws]
- slug: apache-superset
  kind: tool
  en: [Apache Superset, Superset]
  es: [Apache Superset]
  everyday: [Superset]
  broader: [bi-tools]
  implies: [bi-tools]

# Statistics
- slug: statistics
  kind: knowledge
  en: [Statistics, statistical analysis, statistical methods, statistical techniques, applied statistics]
  es: [Estadística, análisis estadístico, métodos estadísticos, técnicas estadísticas, estadística aplicada]
  related: [data-analysis]
- slug: statistical-modeling
  kind: practice
  en: [Statistical modeling, statistical modelling, statistical models]
  es: [Modelización estadística, modelos estadísticos, modelado estadístico]
  broader: [statistics]
  implies: [statistics]
- slug: quantitative-analysis
  kind: practice
  en: [Quantitative analysis]
  es: [Análisis cuantitativo]
  broader: [data-analysis]
  related: [statistics]
- slug: data-analysis-tools
  kind: tool
  en: [Data analysis tools, analytics tools]
  es: [Herramientas de análisis de datos, herramientas analíticas]
  broader: [data-analysis]
  related: [bi-tools]
- slug: generating-insights
  kind: practice
  en: [Generating insights, actionable insights, data-driven insights]
  es: [Obtención de insights, generación de insights]
  broader: [data-analysis]
- slug: cohort-analysis
  kind: practice
  en: [Cohort analysis]
  es: [Análisis de cohortes]
  broader: [data-analysis]
  implies: [data-analysis]
- slug: churn-analysis
  kind: practice
  en: [Churn analysis]
  es: [Análisis de abandono de clientes]
  broader: [data-analysis]
  implies: [data-analysis]
- slug: process-mining
  kind: practice
  en: [Process mining]
  es: [Minería de procesos]
  broader: [data-analysis]
- slug: regression-analysis
  kind: practice
  en: [Regression analysis, regression models, regression modeling]
  es: [Análisis de regresión, modelos de regresión]
  broader: [statistical-modeling]
  implies: [statistical-modeling]
- slug: hypothesis-testing
  kind: practice
  en: [Hypothesis testing, statistical testing, statistical inference]
  es: [Contraste de hipótesis, pruebas de hipótesis, inferencia estadística]
  broader: [statistics]
  implies: [statistics]
- slug: time-series-analysis
  kind: practice
  en: [Time series analysis, time series, time series forecasting]
  es: [Análisis de series temporales, series temporales, series de tiempo]
  broader: [statistical-modeling]
- slug: bayesian-statistics
  kind: knowledge
  en: [Bayesian statistics, Bayesian inference, Bayesian methods]
  es: [Estadística bayesiana, inferencia bayesiana]
  broader: [statistics]
  implies: [statistics]
- slug: causal-inference
  kind: practice
  en: [Causal inference]
  es: [Inferencia causal]
  broader: [statistics]
  implies: [statistics]
- slug: econometrics
  kind: knowledge
  en: [Econometrics, econometric modeling, econometric models]
  es: [Econometría, modelos econométricos]
  broader: [statistics]
  implies: [statistics]
- slug: biostatistics
  kind: knowledge
  en: [Biostatistics]
  es: [Bioestadística]
  broader: [statistics]
  implies: [statistics]
- slug: operations-research
  kind: knowledge
  en: [Operations research, operational research, mathematical optimization, mathematical optimisation]
  es: [Investigación operativa, investigación de operaciones, optimización matemática]
  related: [mathematical-modeling]
- slug: mathematical-modeling
  kind: practice
  en: [Mathematical modeling, mathematical modelling, mathematical models]
  es: [Modelización matemática, modelos matemáticos, modelado matemático]
  related: [statistical-modeling]
- slug: monte-carlo-simulation
  kind: practice
  en: [Monte Carlo simulation]
  es: [Simulación de Montecarlo]
  broader: [mathematical-modeling]
- slug: statistical-software
  kind: tool
  en: [Statistical software, statistical packages, statistical tools]
  es: [Software estadístico, paquetes estadísticos, programas estadísticos]
  broader: [statistics]
- slug: probability-theory
  kind: knowledge
  en: [Probability theory, probability]
  es: [Probabilidad]
  everyday: [probability, Probabilidad]
  broader: [statistics]
- slug: multivariate-analysis
  kind: practice
  en: [Multivariate analysis]
  es: [Análisis multivariante]
  broader: [statistics]
  implies: [statistics]
- slug: spss
  kind: tool
  en: [SPSS, IBM SPSS, SPSS Statistics]
  es: [SPSS]
  broader: [statistical-software]
  implies: [statistical-software]
- slug: sas
  kind: tool
  en: [SAS, SAS programming, SAS Base, SAS Enterprise Guide]
  es: [SAS, programación SAS]
  everyday: [SAS]
  broader: [statistical-software]
  implies: [statistical-software]
- slug: stata
  kind: tool
  en: [Stata]
  es: [Stata]
  broader: [statistical-software]
  implies: [statistical-software]
- slug: minitab
  kind: tool
  en: [Minitab]
  es: [Minitab]
  broader: [statistical-software]
  implies: [statistical-software]
- slug: jmp
  kind: tool
  en: [JMP]
  es: [JMP]
  broader: [statistical-software]
  implies: [statistical-software]
- slug: graphpad-prism
  kind: tool
  en: [GraphPad Prism]
  es: [GraphPad Prism]
  broader: [statistical-software]
  implies: [statistical-software]

# Data engineering
- slug: data-engineering
  kind: practice
  en: [Data engineering]
  es: [Ingeniería de datos]
- slug: etl
  kind: practice
  en: [ETL, ELT, ETL processes, ETL development, ETL pipelines, extract transform load, data pipelines, ETL tools, building ETL pipelines, ETL jobs]
  es: [ETL, procesos ETL, pipelines de datos, extracción transformación y carga, herramientas ETL, pipelines ETL, desarrollo de pipelines ETL, construcción de ETLs, desarrollo de ETLs, flujos ETL]
  everyday: [ELT]
  broader: [data-engineering]
- slug: data-ingestion
  kind: practice
  en: [Data ingestion]
  es: [Ingesta de datos]
  broader: [data-engineering]
  related: [etl]
- slug: data-integration
  kind: practice
  en: [Data integration]
  es: [Integración de datos]
  broader: [data-engineering]
  related: [etl]
- slug: data-migration
  kind: practice
  en: [Data migration, migrating data, data conversion]
  es: [Migración de datos, migrar datos]
  broader: [data-engineering]
- slug: data-mapping
  kind: practice
  en: [Data mapping]
  es: [Mapeo de datos]
  broader: [data-integration]
- slug: change-data-capture
  kind: practice
  en: [Change data capture]
  es: [Captura de cambios de datos]
  broader: [data-integration]
- slug: apache-nifi
  kind: technology
  en: [Apache NiFi, NiFi]
  es: [Apache NiFi]
  broader: [data-integration]
- slug: data-architecture
  kind: practice
  en: [Data architecture]
  es: [Arquitectura de datos]
  broader: [data-engineering]
- slug: data-lakehouse
  kind: knowledge
  en: [Data lakehouse, lakehouse]
  es: [Data lakehouse]
  broader: [data-architecture]
  related: [data-lakes]
- slug: data-mesh
  kind: knowledge
  en: [Data mesh]
  es: [Data mesh]
  broader: [data-architecture]
- slug: delta-lake
  kind: technology
  en: [Delta Lake]
  es: [Delta Lake]
  broader: [data-lakehouse]
- slug: apache-iceberg
  kind: technology
  en: [Apache Iceberg, Iceberg]
  es: [Apache Iceberg]
  everyday: [Iceberg]
  broader: [data-lakehouse]
- slug: data-modeling
  kind: practice
  en: [Data modeling, data modelling, data models, designing data models]
  es: [Modelado de datos, modelos de datos, modelamiento de datos, diseño de modelos de datos]
  broader: [data-engineering]
  related: [database-design]
- slug: data-vault
  kind: knowledge
  en: [Data Vault]
  es: [Data Vault]
  broader: [data-modeling]
  implies: [data-modeling]
- slug: data-warehousing
  kind: practice
  en: [Data warehousing, data warehouse, DWH, enterprise data warehouse]
  es: [Data warehouse, almacenes de datos, bodegas de datos]
  broader: [data-engineering]
- slug: dimensional-modeling
  kind: practice
  en: [Dimensional modeling, dimensional modelling, star schema, Kimball methodology]
  es: [Modelado dimensional, modelo en estrella]
  broader: [data-warehousing, data-modeling]
  implies: [data-modeling]
- slug: data-lakes
  kind: technology
  en: [Data lakes]
  es: [Data lakes, lagos de datos]
  broader: [data-engineering]
  related: [data-warehousing]
- slug: snowflake
  kind: technology
  en: [Snowflake]
  es: [Snowflake]
  broader: [data-warehousing]
  implies: [data-warehousing]
- slug: bigquery
  kind: technology
  en: [BigQuery, Google BigQuery]
  es: [BigQuery]
  broader: [data-warehousing]
  implies: [data-warehousing, google-cloud]
- slug: redshift
  kind: technology
  en: [Amazon Redshift, Redshift, AWS Redshift]
  es: [Amazon Redshift]
  broader: [data-warehousing]
  implies: [data-warehousing, aws]
- slug: azure-synapse
  kind: technology
  en: [Azure Synapse, Azure Synapse Analytics, Synapse]
  es: [Azure Synapse]
  everyday: [Synapse]
  broader: [data-warehousing]
  implies: [azure]
- slug: microsoft-fabric
  kind: technology
  en: [Microsoft Fabric, MS Fabric]
  es: [Microsoft Fabric]
  broader: [data-warehousing]
- slug: teradata
  kind: technology
  en: [Teradata]
  es: [Teradata]
  broader: [data-warehousing]
  implies: [data-warehousing]
- slug: vertica
  kind: technology
  en: [Vertica]
  es: [Vertica]
  broader: [data-warehousing]
- slug: data-marts
  kind: knowledge
  en: [Data marts, datamarts]
  es: [Data marts]
  broader: [data-warehousing]
- slug: olap
  kind: technology
  en: [OLAP, OLAP cubes]
  es: [Cubos OLAP]
  broader: [data-warehousing]
- slug: mdx
  kind: technology
  en: [MDX]
  es: [MDX]
  broader: [olap]
- slug: sap-hana
  kind: technology
  en: [SAP HANA, HANA]
  es: [SAP HANA]
  broader: [databases]
  related: [sap-s4hana]
- slug: dbt
  kind: technology
  en: [dbt (data build tool), data build tool, dbt Core, dbt Cloud, dbt]
  es: [dbt (data build tool)]
  everyday: [dbt]
  broader: [etl]
  implies: [etl, sql]
- slug: airflow
  kind: technology
  en: [Apache Airflow, Airflow]
  es: [Apache Airflow]
  everyday: [Airflow]
  broader: [etl]
  implies: [etl]
- slug: ssis
  kind: tool
  en: [SSIS, SQL Server Integration Services]
  es: [SSIS]
  broader: [etl]
  implies: [etl]
- slug: informatica-powercenter
  kind: tool
  en: [Informatica PowerCenter, PowerCenter]
  es: [Informatica PowerCenter]
  broader: [etl]
  implies: [etl]
- slug: informatica-iics
  kind: tool
  en: [Informatica IICS, IICS]
  es: [Informatica IICS, Informatica Cloud]
  broader: [etl]
- slug: talend
  kind: tool
  en: [Talend]
  es: [Talend]
  broader: [etl]
  implies: [etl]
- slug: pentaho
  kind: tool
  en: [Pentaho, Pentaho Data Integration]
  es: [Pentaho]
  broader: [etl]
- slug: datastage
  kind: tool
  en: [IBM DataStage, DataStage]
  es: [IBM DataStage]
  broader: [etl]
  implies: [etl]
- slug: azure-data-factory
  kind: technology
  en: [Azure Data Factory, Data Factory]
  es: [Azure Data Factory]
  broader: [etl]
  implies: [etl, azure]
- slug: aws-glue
  kind: technology
  en: [AWS Glue]
  es: [AWS Glue]
  broader: [etl]
  implies: [etl, aws]
- slug: fivetran
  kind: tool
  en: [Fivetran]
  es: [Fivetran]
  broader: [etl]
- slug: airbyte
  kind: tool
  en: [Airbyte]
  es: [Airbyte]
  related: [fivetran]
- slug: matillion
  kind: tool
  en: [Matillion]
  es: [Matillion]
  broader: [etl]
  implies: [etl]
- slug: oracle-data-integrator
  kind: tool
  en: [Oracle Data Integrator, ODI]
  es: [Oracle Data Integrator]
  broader: [etl]
  implies: [etl]
- slug: big-data
  kind: technology
  en: [Big data, big data technologies, large-scale data processing, big data analysis]
  es: [Big data, tecnologías big data, macrodatos]
  broader: [data-engineering]
  implies: [large-datasets]
- slug: dagster
  kind: technology
  en: [Dagster]
  es: [Dagster]
  broader: [data-engineering]
  related: [airflow]
- slug: data-platforms
  kind: knowledge
  en: [Data platforms, data infrastructure]
  es: [Plataformas de datos]
  broader: [data-engineering]
- slug: apache-spark
  kind: technology
  en: [Apache Spark, Spark, Spark SQL]
  es: [Apache Spark]
  everyday: [Spark]
  broader: [big-data]
  implies: [big-data]
- slug: pyspark
  kind: technology
  en: [PySpark]
  es: [PySpark]
  broader: [apache-spark]
  implies: [apache-spark, python]
- slug: spark-streaming
  kind: technology
  en: [Spark Streaming]
  es: [Spark Streaming]
  broader: [apache-spark]
  implies: [apache-spark]
- slug: databricks
  kind: technology
  en: [Databricks, Azure Databricks]
  es: [Databricks]
  broader: [big-data]
  related: [apache-spark]
  implies: [big-data]
- slug: unity-catalog
  kind: technology
  en: [Unity Catalog]
  es: [Unity Catalog]
  broader: [databricks]
  implies: [databricks]
- slug: hadoop
  kind: technology
  en: [Hadoop, Apache Hadoop, Hadoop ecosystem]
  es: [Hadoop]
  broader: [big-data]
  implies: [big-data]
- slug: apache-impala
  kind: technology
  en: [Apache Impala, Impala]
  es: [Apache Impala]
  everyday: [Impala]
  broader: [hadoop]
  implies: [hadoop]
- slug: hive
  kind: technology
  en: [Apache Hive, Hive, HiveQL]
  es: [Apache Hive]
  everyday: [Hive]
  broader: [big-data]
  implies: [big-data]
- slug: stream-processing
  kind: practice
  en: [Stream processing, data streaming, streaming data, real-time data processing]
  es: [Procesamiento de datos en tiempo real, streaming de datos, procesamiento en streaming]
  broader: [big-data]
- slug: amazon-athena
  kind: technology
  en: [Amazon Athena, AWS Athena]
  es: [Amazon Athena]
  broader: [big-data]
  implies: [aws]
- slug: amazon-emr
  kind: technology
  en: [Amazon EMR, AWS EMR]
  es: [Amazon EMR]
  broader: [big-data]
  implies: [aws, big-data]
- slug: trino
  kind: technology
  en: [Trino]
  es: [Trino]
  everyday: [Trino]
  broader: [big-data]
  implies: [big-data]
- slug: cloudera
  kind: technology
  en: [Cloudera]
  es: [Cloudera]
  broader: [big-data]
  implies: [big-data]
- slug: kafka
  kind: technology
  en: [Apache Kafka, Kafka]
  es: [Apache Kafka]
  broader: [stream-processing, message-queues]
  related: [rabbitmq]
  implies: [message-queues]
- slug: flink
  kind: technology
  en: [Apache Flink, Flink]
  es: [Apache Flink]
  broader: [stream-processing]
  implies: [stream-processing]
- slug: amazon-kinesis
  kind: technology
  en: [Amazon Kinesis, Kinesis, AWS Kinesis]
  es: [Amazon Kinesis]
  broader: [stream-processing]
  implies: [aws]
- slug: google-cloud-dataflow
  kind: technology
  en: [Google Cloud Dataflow, Dataflow]
  es: [Google Cloud Dataflow]
  everyday: [Dataflow]
  broader: [stream-processing]
  implies: [google-cloud]

# Data management
- slug: data-management
  kind: practice
  en: [Data management, managing data]
  es: [Gestión de datos, administración de datos]
- slug: data-governance
  kind: practice
  en: [Data governance, data stewardship]
  es: [Gobierno del dato, gobernanza de datos]
  broader: [data-management]
  implies: [data-management]
- slug: data-strategy
  kind: practice
  en: [Data strategy]
  es: [Estrategia de datos]
  broader: [data-management]
- slug: data-quality
  kind: practice
  en: [Data quality, data quality management, data validation, data quality assurance, data accuracy]
  es: [Calidad del dato, validación de datos, control de calidad de datos]
  broader: [data-management]
- slug: data-reconciliation
  kind: practice
  en: [Data reconciliation]
  es: [Conciliación de datos, cruces de datos, cruce de información]
  broader: [data-quality]
- slug: data-profiling
  kind: practice
  en: [Data profiling]
  es: [Perfilado de datos]
  broader: [data-quality]
- slug: data-integrity
  kind: practice
  en: [Data integrity, ensuring data integrity]
  es: [Integridad de los datos]
  broader: [data-management]
  related: [data-quality]
- slug: master-data-management
  kind: practice
  en: [Master data management, master data]
  es: [Gestión de datos maestros, datos maestros, mantenimiento de datos maestros]
  broader: [data-management]
  implies: [data-management]
- slug: collibra
  kind: tool
  en: [Collibra]
  es: [Collibra]
  broader: [data-governance]
  implies: [data-governance]
- slug: purview
  kind: tool
  en: [Microsoft Purview, Purview]
  es: [Microsoft Purview]
  everyday: [Purview]
  broader: [data-governance]
- slug: data-lineage
  kind: practice
  en: [Data lineage]
  es: [Linaje de datos, trazabilidad del dato]
  broader: [data-governance]
- slug: data-catalogues
  kind: practice
  en: [Data catalogues, data catalog, data cataloging]
  es: [Catálogos de datos]
  broader: [data-governance]
- slug: metadata-management
  kind: practice
  en: [Metadata management]
  es: [Gestión de metadatos]
  broader: [data-governance]

# Data science and machine learning
- slug: data-science
  kind: practice
  en: [Data science]
  es: [Ciencia de datos, data science]
  implies: [data-analysis]
  related: [machine-learning]
- slug: predictive-modeling
  kind: practice
  en: [Predictive modeling, predictive modelling, predictive analytics, predictive models, forecasting models]
  es: [Modelos predictivos, analítica predictiva, modelado predictivo, análisis predictivo]
  broader: [data-science]
  related: [machine-learning]
- slug: python-data-libraries
  kind: technology
  en: [Python data libraries, Python data science libraries, scientific Python]
  es: [Librerías de datos de Python]
  broader: [data-science]
  implies: [python]
- slug: pandas
  kind: technology
  en: [pandas]
  es: [pandas]
  broader: [python-data-libraries]
  implies: [python-data-libraries]
- slug: numpy
  kind: technology
  en: [NumPy]
  es: [NumPy]
  broader: [python-data-libraries]
  implies: [python-data-libraries]
- slug: scipy
  kind: technology
  en: [SciPy]
  es: [SciPy]
  broader: [python-data-libraries]
  implies: [python-data-libraries]
- slug: matplotlib
  kind: technology
  en: [Matplotlib]
  es: [Matplotlib]
  broader: [python-data-libraries]
  implies: [python-data-libraries, data-visualization]
- slug: seaborn
  kind: technology
  en: [Seaborn]
  es: [Seaborn]
  broader: [python-data-libraries]
  implies: [python-data-libraries, data-visualization]
- slug: plotly
  kind: technology
  en: [Plotly]
  es: [Plotly]
  broader: [data-visualization]
  implies: [data-visualization]
- slug: d3-js
  kind: technology
  en: [D3.js]
  es: [D3.js]
  broader: [data-visualization]
  implies: [data-visualization, javascript]
- slug: streamlit
  kind: technology
  en: [Streamlit]
  es: [Streamlit]
  broader: [python-data-libraries]
  implies: [python]
- slug: polars
  kind: technology
  en: [Polars]
  es: [Polars]
  broader: [python-data-libraries]
- slug: jupyter
  kind: tool
  en: [Jupyter, Jupyter Notebook, JupyterLab]
  es: [Jupyter]
  broader: [data-science]
- slug: artificial-intelligence
  kind: knowledge
  en: [Artificial intelligence, AI]
  es: [Inteligencia artificial, IA]
  everyday: [AI, IA]
- slug: machine-learning
  kind: practice
  en: [Machine learning, ML, machine learning models, ML models, machine learning algorithms]
  es: [Aprendizaje automático, machine learning, modelos de machine learning, aprendizaje de máquina]
  everyday: [ML]
  broader: [artificial-intelligence, data-science]
  implies: [artificial-intelligence]
- slug: supervised-learning
  kind: practice
  en: [Supervised learning]
  es: [Aprendizaje supervisado]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: classification-models
  kind: practice
  en: [Classification models]
  es: [Modelos de clasificación]
  broader: [supervised-learning]
  implies: [supervised-learning]
- slug: decision-trees
  kind: practice
  en: [Decision trees]
  es: [Árboles de decisión]
  broader: [supervised-learning]
- slug: random-forest
  kind: practice
  en: [Random forest]
  es: [Random forest]
  broader: [supervised-learning]
  implies: [supervised-learning]
- slug: unsupervised-learning
  kind: practice
  en: [Unsupervised learning]
  es: [Aprendizaje no supervisado]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: cluster-analysis
  kind: practice
  en: [Cluster analysis, clustering algorithms]
  es: [Análisis de clústeres, algoritmos de clustering]
  broader: [unsupervised-learning]
  implies: [unsupervised-learning]
- slug: anomaly-detection
  kind: practice
  en: [Anomaly detection, outlier detection]
  es: [Detección de anomalías, detección de valores anómalos]
  broader: [data-science]
- slug: dataiku
  kind: tool
  en: [Dataiku]
  es: [Dataiku]
  broader: [data-science]
- slug: reinforcement-learning
  kind: practice
  en: [Reinforcement learning]
  es: [Aprendizaje por refuerzo]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: feature-engineering
  kind: practice
  en: [Feature engineering]
  es: [Ingeniería de características, ingeniería de variables]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: deep-learning
  kind: practice
  en: [Deep learning, neural networks, deep neural networks]
  es: [Aprendizaje profundo, deep learning, redes neuronales]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: transformer-models
  kind: knowledge
  en: [Transformer models]
  es: [Modelos transformer]
  broader: [deep-learning]
  implies: [deep-learning]
- slug: natural-language-processing
  kind: practice
  en: [Natural language processing, NLP]
  es: [Procesamiento del lenguaje natural, PLN]
  broader: [artificial-intelligence]
  implies: [artificial-intelligence]
- slug: nltk
  kind: technology
  en: [NLTK]
  es: [NLTK]
  broader: [natural-language-processing]
  implies: [python]
- slug: embeddings
  kind: knowledge
  en: [Embeddings]
  es: [Embeddings]
  broader: [natural-language-processing]
- slug: spacy
  kind: technology
  en: [spaCy]
  es: [spaCy]
  broader: [natural-language-processing]
  implies: [natural-language-processing]
- slug: sentiment-analysis
  kind: practice
  en: [Sentiment analysis]
  es: [Análisis de sentimiento]
  broader: [natural-language-processing]
- slug: computer-vision
  kind: practice
  en: [Computer vision, machine vision]
  es: [Visión artificial, visión por computador, visión por computadora, visión por ordenador]
  broader: [artificial-intelligence]
- slug: ocr
  kind: technology
  en: [OCR, optical character recognition]
  es: [OCR, reconocimiento óptico de caracteres]
  broader: [computer-vision]
- slug: opencv
  kind: technology
  en: [OpenCV]
  es: [OpenCV]
  broader: [computer-vision]
  implies: [computer-vision]
- slug: object-detection
  kind: practice
  en: [Object detection]
  es: [Detección de objetos]
  broader: [computer-vision]
  implies: [computer-vision]
- slug: recommender-systems
  kind: practice
  en: [Recommender systems, recommendation systems, recommendation engines]
  es: [Sistemas de recomendación, motores de recomendación]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: data-labeling
  kind: practice
  en: [Data labeling, data labelling, data annotation]
  es: [Etiquetado de datos, anotación de datos]
  broader: [machine-learning]
- slug: ml-frameworks
  kind: technology
  en: [Machine learning frameworks, ML frameworks, machine learning libraries, ML libraries]
  es: [Frameworks de machine learning, librerías de machine learning]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: scikit-learn
  kind: technology
  en: [scikit-learn, sklearn]
  es: [scikit-learn]
  broader: [ml-frameworks]
  implies: [ml-frameworks, python]
- slug: pytorch
  kind: technology
  en: [PyTorch]
  es: [PyTorch]
  broader: [ml-frameworks]
  implies: [ml-frameworks, deep-learning, python]
- slug: tensorflow
  kind: technology
  en: [TensorFlow]
  es: [TensorFlow]
  broader: [ml-frameworks]
  implies: [ml-frameworks, deep-learning]
- slug: keras
  kind: technology
  en: [Keras]
  es: [Keras]
  broader: [ml-frameworks]
  implies: [ml-frameworks, deep-learning]
- slug: xgboost
  kind: technology
  en: [XGBoost]
  es: [XGBoost]
  broader: [ml-frameworks]
  implies: [ml-frameworks]
- slug: lightgbm
  kind: technology
  en: [LightGBM]
  es: [LightGBM]
  broader: [ml-frameworks]
  related: [xgboost]
  implies: [ml-frameworks]
- slug: hugging-face
  kind: technology
  en: [Hugging Face, Hugging Face Transformers]
  es: [Hugging Face]
  broader: [ml-frameworks]
- slug: mlops
  kind: practice
  en: [MLOps, machine learning operations]
  es: [MLOps]
  broader: [machine-learning]
  implies: [machine-learning]
- slug: model-training
  kind: practice
  en: [Model training]
  es: [Entrenamiento de modelos]
  broader: [machine-learning]
- slug: model-evaluation
  kind: practice
  en: [Model evaluation]
  es: [Evaluación de modelos]
  broader: [machine-learning]
- slug: mlflow
  kind: technology
  en: [MLflow]
  es: [MLflow]
  broader: [mlops]
- slug: sagemaker
  kind: technology
  en: [Amazon SageMaker, SageMaker, AWS SageMaker]
  es: [Amazon SageMaker]
  broader: [mlops]
  implies: [aws]
- slug: vertex-ai
  kind: technology
  en: [Vertex AI]
  es: [Vertex AI]
  broader: [mlops]
  implies: [google-cloud]
- slug: azure-machine-learning
  kind: technology
  en: [Azure Machine Learning, Azure ML]
  es: [Azure Machine Learning]
  broader: [mlops]
  implies: [azure]
- slug: model-deployment
  kind: practice
  en: [Model deployment, model serving, ML model deployment, deploying machine learning models]
  es: [Despliegue de modelos, despliegue de modelos de machine learning, puesta en producción de modelos]
  broader: [mlops]
- slug: kubeflow
  kind: technology
  en: [Kubeflow]
  es: [Kubeflow]
  broader: [mlops]
  implies: [mlops]
- slug: machine-learning-pipelines
  kind: practice
  en: [Machine learning pipelines, ML pipelines]
  es: [Pipelines de machine learning]
  broader: [mlops]

# Generative AI
- slug: generative-ai
  kind: technology
  en: [Generative AI, GenAI, generative artificial intelligence]
  es: [IA generativa, inteligencia artificial generativa]
  broader: [artificial-intelligence]
  implies: [artificial-intelligence]
- slug: large-language-models
  kind: technology
  en: [Large language models, LLM]
  es: [Grandes modelos de lenguaje, modelos de lenguaje, LLM]
  everyday: [LLM]
  broader: [generative-ai]
  implies: [generative-ai]
- slug: prompt-engineering
  kind: practice
  en: [Prompt engineering, prompt design, writing prompts]
  es: [Ingeniería de prompts, diseño de prompts]
  broader: [generative-ai]
  implies: [generative-ai]
- slug: retrieval-augmented-generation
  kind: technology
  en: [Retrieval-augmented generation, RAG]
  es: [Generación aumentada por recuperación, RAG]
  everyday: [RAG]
  broader: [large-language-models]
  implies: [large-language-models]
- slug: llm-fine-tuning
  kind: practice
  en: [LLM fine-tuning, fine-tuning LLMs, fine-tuning language models]
  es: [Ajuste fino de modelos de lenguaje, fine-tuning de LLM]
  broader: [large-language-models]
  implies: [large-language-models]
- slug: ai-agents
  kind: technology
  en: [AI agents, agentic AI, LLM agents, agentic workflows]
  es: [Agentes de IA, IA agéntica]
  broader: [generative-ai]
- slug: langgraph
  kind: technology
  en: [LangGraph]
  es: [LangGraph]
  broader: [ai-agents]
  implies: [ai-agents]
- slug: model-context-protocol
  kind: technology
  en: [Model Context Protocol]
  es: [Model Context Protocol]
  broader: [ai-agents]
- slug: langchain
  kind: technology
  en: [LangChain]
  es: [LangChain]
  broader: [large-language-models]
  implies: [large-language-models]
- slug: llamaindex
  kind: technology
  en: [LlamaIndex]
  es: [LlamaIndex]
  broader: [large-language-models]
  implies: [large-language-models]
- slug: openai-api
  kind: technology
  en: [OpenAI API]
  es: [OpenAI API]
  broader: [large-language-models]
  implies: [large-language-models]
- slug: ai-assistants
  kind: tool
  en: [AI tools, AI assistants, generative AI tools]
  es: [Herramientas de IA, herramientas de inteligencia artificial, asistentes de IA]
  broader: [generative-ai]
- slug: midjourney
  kind: tool
  en: [Midjourney]
  es: [Midjourney]
  broader: [generative-ai]
  implies: [generative-ai]
- slug: azure-openai
  kind: technology
  en: [Azure OpenAI]
  es: [Azure OpenAI]
  broader: [generative-ai]
  implies: [generative-ai, azure]
- slug: amazon-bedrock
  kind: technology
  en: [Amazon Bedrock, AWS Bedrock, Bedrock]
  es: [Amazon Bedrock]
  everyday: [Bedrock]
  broader: [generative-ai]
  implies: [generative-ai, aws]
- slug: chatgpt
  kind: tool
  en: [ChatGPT]
  es: [ChatGPT]
  broader: [ai-assistants]
  implies: [ai-assistants]
- slug: chatbot-development
  kind: practice
  en: [Chatbot development, chatbots, conversational AI]
  es: [Desarrollo de chatbots, chatbots, IA conversacional]
  broader: [artificial-intelligence]
- slug: responsible-ai
  kind: knowledge
  en: [Responsible AI, AI ethics]
  es: [IA responsable, ética de la IA]
  broader: [artificial-intelligence]
- slug: iso-42001
  kind: knowledge
  en: [ISO 42001]
  es: [ISO 42001]
  broader: [responsible-ai]
- slug: speech-recognition
  kind: practice
  en: [Speech recognition, speech-to-text]
  es: [Reconocimiento de voz]
  broader: [artificial-intelligence]
- slug: copilot-studio
  kind: tool
  en: [Copilot Studio]
  es: [Copilot Studio]
  broader: [chatbot-development]

# Process automation
- slug: rpa
  kind: practice
  en: [Robotic process automation, RPA]
  es: [Automatización robótica de procesos, RPA]
- slug: uipath
  kind: tool
  en: [UiPath]
  es: [UiPath]
  broader: [rpa]
  implies: [rpa]
- slug: blue-prism
  kind: tool
  en: [Blue Prism]
  es: [Blue Prism]
  broader: [rpa]
  implies: [rpa]
- slug: automation-anywhere
  kind: tool
  en: [Automation Anywhere]
  es: [Automation Anywhere]
  broader: [rpa]
  implies: [rpa]
- slug: linear-algebra
  kind: knowledge
  en: [Linear algebra]
  es: [Álgebra lineal]
  broader: [mathematics]
