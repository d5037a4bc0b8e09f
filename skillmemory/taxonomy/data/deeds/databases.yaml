sql:
  en: window function; CTE (query|join|subquery); common table expression; subquery; (complex|inner|outer|multi-table) join; (write|wrote|optimize|optimise|tune) query; query (BigQuery|Snowflake|Redshift|Postgres|Teradata|warehouse); materialized view; DDL DML; HiveQL; PL/pgSQL
  es: funciones ventana; CTE (consultas|joins); subconsultas; joins; queries; consultas (complejas|BBDD|BigQuery|Snowflake|Oracle); consultas base datos; vistas materializadas; DDL DML; PL/pgSQL; (lanzar|lanzo|escribir|escribo) (consultas|queries) (cruzo tablas|joins|cruzar tablas)
postgresql:
  en: PL/pgSQL; pgAdmin; psql; PostGIS; PgBouncer; Patroni; pgvector; TimescaleDB
  es: PL/pgSQL; pgAdmin; psql; PostGIS; PgBouncer; Patroni; pgvector; Postgre
mysql:
  en: phpMyAdmin; InnoDB; LAMP stack; mysqldump
  es: phpMyAdmin; InnoDB; (entorno|stack) LAMP; mysqldump
sql-server:
  en: T-SQL; SSIS; SSRS; SQL (Agent|Profiler); DBCC
  es: T-SQL; SSIS; SSRS; SQL Profiler; DBCC
oracle-database:
  en: Exadata; AWR report; Data Pump; SQL Loader; SQLPlus
  es: Exadata; informes AWR; Data Pump; SQL Loader; SQLPlus
mongodb:
  en: MERN; MEAN stack; Atlas aggregation pipeline; PyMongo
  es: MERN; stack MEAN; PyMongo
nosql:
  en: Firestore; CouchDB; DocumentDB; Bigtable; ScyllaDB; key-value store; document database
  es: Firestore; CouchDB; DocumentDB; Bigtable; clave valor; bases datos documentales
orm:
  en: TypeORM; Eloquent Laravel; ActiveRecord; Drizzle; NHibernate; GORM; Django (model|queryset)
  es: TypeORM; Eloquent; ActiveRecord; Drizzle; NHibernate; GORM; modelos Django
stored-procedures:
  en: sproc; (PL/SQL|T-SQL) (procedure|package|function); procedure function trigger
  es: (procedimientos|paquetes|funciones) (PL/SQL|T-SQL); procedimientos funciones triggers; store procedure
vector-databases:
  en: Pinecone; pgvector; Weaviate; Qdrant; Milvus; ChromaDB; FAISS
  es: Pinecone; pgvector; Weaviate; Qdrant; Milvus; ChromaDB; FAISS
database-design:
  en: (design|redesign|model|define) (schema|database); (PostgreSQL|MySQL|SQL|relational|MongoDB) schema; (design|create) table (index|relationship|constraint); (logical|physical) data model; 3NF; Erwin; primary foreign key
  es: (diseñar|rediseñar|modelar|definir) (base datos|BBDD); (diseñar|diseño|rediseñar) esquema (datos|PostgreSQL|MySQL|SQL|relacional); (diseñar|crear|diseño) tablas (índices|relaciones); modelo (relacional|físico datos|lógico datos); Erwin; claves primarias foráneas; (diseñar|diseñé|modelar) tablas (migraciones|índices|relaciones|base datos)
database-normalisation:
  en: normal form (third|database); 3NF; (normalize|normalise|denormalize|denormalise) (schema|table|database)
  es: tercera forma normal; 3FN; (normalizar|desnormalizar|normalización) (tablas|esquema|BBDD)
database-development:
  en: stored procedure; (PL/SQL|T-SQL) (package|development|code|script); (view|function) trigger; (build|built|develop) database; schema migration; database object
  es: procedimientos almacenados; (paquetes|desarrollo|programación) (PL/SQL|T-SQL); (vistas|funciones) triggers; (desarrollar|programar) (base datos|BBDD); migraciones esquema; objetos base datos
database-administration:
  en: (administer|patch|upgrade|maintain) (SQL Server|Oracle|PostgreSQL|MySQL|MongoDB|Db2) (instance|database|cluster); database (backup|restore|upgrade|failover|instance); index (maintenance|rebuild); tablespace; RMAN; Data Guard; availability group; log shipping; autovacuum; point-in-time recovery; DBCC; SQL Agent job
  es: (administrar|administración|parchear|mantenimiento) (SQL Server|Oracle|PostgreSQL|MySQL|MongoDB|Db2); (backups|copias|restauración|instancias) (BBDD|base datos); (mantenimiento|reconstrucción) índices; tablespaces; RMAN; Data Guard; grupos disponibilidad; log shipping; autovacuum; DBCC
database-security:
  en: database (role|permission|privilege|encryption|auditing|login); transparent data encryption; TDE; data masking; row-level security; Guardium
  es: (roles|permisos|privilegios|cifrado|auditoría) (BBDD|base datos); TDE; (enmascaramiento|enmascarar|ofuscación) datos; seguridad nivel fila; Guardium
query-optimisation:
  en: (slow|long-running|expensive) query; (execution|explain|query) plan SQL; explain (plan|analyze); (tune|optimize|optimise|rewrite|rewrote) (query|SQL|stored procedure); query (time|latency|performance|runtime); (add|missing|composite) index; table partitioning; AWR; deadlock database; (repartition|repartitioned|recluster|reindex) (table|tables); (add|added|p95|latency|ms) indexes
  es: (consultas|queries) (lentas|pesadas|costosas); planes ejecución (SQL|consultas|índices); explain (plan|analyze); (optimizar|optimización|reescribir|afinar|tuning) (queries|SQL|procedimientos almacenados); rendimiento (consultas|queries|BBDD); (añadir|crear) índices; (particionado|particionar) tablas; AWR; (ms|consulta|respuesta|lentitud) índices (bajé|bajó|añadir|crear|caché)
database-indexing:
  en: (composite|covering|clustered|columnstore|B-tree|missing|partial) index; index (tuning|rebuild|fragmentation|maintenance); (index|indexing) (query|partitioning|table)
  es: índices (compuestos|agrupados|columnares|parciales); (reconstrucción|fragmentación|optimización) índices; (índices|indexación) (consultas|tablas|particionado|queries)
database-replication:
  en: read replica; (streaming|logical|transactional|master-slave) replication; log shipping; availability group; Data Guard; replica set; Galera cluster; standby database
  es: réplicas lectura; replicación (lógica|transaccional|maestro esclavo|PostgreSQL|MySQL|SQL); log shipping; grupos disponibilidad; Data Guard; replica set
database-migration:
  en: (migrate|migration) (Oracle|SQL Server|MySQL|PostgreSQL|MongoDB|Db2|RDS|Aurora); (migrate|move) database; ora2pg; Data Pump
  es: (migrar|migración) (Oracle|SQL Server|MySQL|PostgreSQL|MongoDB|Db2|RDS|Aurora|BBDD); migrar base datos; ora2pg; Data Pump
databases:
  en: (write|wrote) queries (joins|tables|window functions); (design|designed) schema; (write|wrote) migrations
  es: (lanzar|lanzo|escribir|escribo) consultas tablas; (diseñar|diseñé) tablas (migraciones|índices|relaciones)
relational-databases:
  en: (design|designed) schema (migrations|tables|foreign keys); queries joins
