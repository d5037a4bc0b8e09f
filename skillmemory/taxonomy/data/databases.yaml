# Relational databases
- slug: databases
  kind: technology
  en: [Databases, database systems, database management systems, DBMS, database technologies]
  es: [Bases de datos, BBDD, gestores de bases de datos, SGBD, motores de bases de datos]
  everyday: [Databases, Bases de datos]
- slug: relational-databases
  kind: technology
  en: [Relational databases, RDBMS, SQL databases, relational database management systems]
  es: [Bases de datos relacionales, bases de datos SQL, BBDD relacionales]
  broader: [databases]
  implies: [databases, sql]
- slug: sql
  kind: technology
  en: [SQL, Structured Query Language, SQL queries, writing SQL, SQL programming, complex SQL queries]
  es: [SQL, consultas SQL, lenguaje SQL, programación SQL, sentencias SQL]
  broader: [databases]
  implies: [databases]
- slug: postgresql
  kind: technology
  en: [PostgreSQL, Postgres]
  es: [PostgreSQL]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: mysql
  kind: technology
  en: [MySQL]
  es: [MySQL]
  broader: [relational-databases]
  implies: [relational-databases, sql]
  related: [mariadb]
- slug: mariadb
  kind: technology
  en: [MariaDB]
  es: [MariaDB]
  broader: [relational-databases]
  implies: [relational-databases, sql]
  related: [mysql]
- slug: sql-server
  kind: technology
  en: [SQL Server, Microsoft SQL Server, MS SQL Server, MSSQL, MS SQL]
  es: [SQL Server]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: sql-server-management-studio
  kind: tool
  en: [SQL Server Management Studio, SSMS]
  es: [SQL Server Management Studio]
  broader: [sql-server]
  implies: [sql-server]
- slug: oracle-database
  kind: technology
  en: [Oracle Database, Oracle, Oracle DB, Oracle SQL, Oracle RDBMS, Oracle 11g, Oracle 12c, Oracle 19c]
  es: [Oracle Database, base de datos Oracle, BBDD Oracle]
  everyday: [Oracle]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: db2
  kind: technology
  en: [Db2, IBM Db2]
  es: [Db2]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: sqlite
  kind: technology
  en: [SQLite]
  es: [SQLite]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: sybase
  kind: technology
  en: [Sybase]
  es: [Sybase]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: informix
  kind: technology
  en: [Informix]
  es: [Informix]
  broader: [relational-databases]
  implies: [relational-databases, sql]
- slug: amazon-aurora
  kind: technology
  en: [Amazon Aurora, AWS Aurora]
  es: [Amazon Aurora]
  broader: [relational-databases]
  implies: [relational-databases, aws]
- slug: azure-sql
  kind: technology
  en: [Azure SQL, Azure SQL Database]
  es: [Azure SQL]
  broader: [relational-databases]
  implies: [relational-databases, azure]
- slug: adabas
  kind: technology
  en: [Adabas]
  es: [Adabas]
  broader: [databases]
- slug: pl-sql
  kind: technology
  en: [PL/SQL, Oracle PL/SQL]
  es: [PL/SQL]
  broader: [sql]
  implies: [sql, oracle-database]
- slug: t-sql
  kind: technology
  en: [T-SQL, Transact-SQL]
  es: [T-SQL]
  broader: [sql]
  implies: [sql]
  related: [sql-server]
- slug: stored-procedures
  kind: technology
  en: [Stored procedures, stored procs]
  es: [Procedimientos almacenados]
  broader: [sql]
  implies: [sql]
- slug: oracle-forms
  kind: technology
  en: [Oracle Forms]
  es: [Oracle Forms]
  broader: [oracle-database]
  implies: [oracle-database]
- slug: oracle-reports
  kind: tool
  en: [Oracle Reports]
  es: [Oracle Reports]
  broader: [oracle-database]
  implies: [oracle-database]
- slug: sql-developer
  kind: tool
  en: [Oracle SQL Developer]
  es: [Oracle SQL Developer]
  broader: [oracle-database]
- slug: oracle-apex
  kind: technology
  en: [Oracle APEX, Oracle Application Express]
  es: [Oracle APEX]
  broader: [oracle-database]
  implies: [oracle-database]
- slug: supabase
  kind: technology
  en: [Supabase]
  es: [Supabase]
  broader: [databases]
  related: [postgresql, firebase]

# Other databases
- slug: nosql
  kind: technology
  en: [NoSQL, NoSQL databases, non-relational databases]
  es: [NoSQL, bases de datos NoSQL, bases de datos no relacionales]
  broader: [databases]
  implies: [databases]
- slug: mongodb
  kind: technology
  en: [MongoDB, Mongo]
  es: [MongoDB]
  broader: [nosql]
  implies: [nosql]
- slug: redis
  kind: technology
  en: [Redis]
  es: [Redis]
  broader: [nosql]
  implies: [nosql]
  related: [caching]
- slug: cassandra
  kind: technology
  en: [Cassandra, Apache Cassandra]
  es: [Cassandra]
  broader: [nosql]
  implies: [nosql]
- slug: dynamodb
  kind: technology
  en: [DynamoDB, Amazon DynamoDB, AWS DynamoDB]
  es: [DynamoDB]
  broader: [nosql]
  implies: [nosql, aws]
- slug: cosmos-db
  kind: technology
  en: [Cosmos DB, Azure Cosmos DB]
  es: [Cosmos DB]
  broader: [nosql]
  implies: [nosql, azure]
- slug: couchbase
  kind: technology
  en: [Couchbase]
  es: [Couchbase]
  broader: [nosql]
  implies: [nosql]
- slug: hbase
  kind: technology
  en: [HBase, Apache HBase]
  es: [HBase]
  broader: [nosql]
  implies: [nosql]
- slug: graph-databases
  kind: technology
  en: [Graph databases]
  es: [Bases de datos de grafos]
  broader: [nosql]
  implies: [nosql]
- slug: neo4j
  kind: technology
  en: [Neo4j]
  es: [Neo4j]
  broader: [graph-databases]
  implies: [graph-databases]
- slug: elasticsearch
  kind: technology
  en: [Elasticsearch]
  es: [Elasticsearch]
  broader: [nosql]
  related: [solr, opensearch]
- slug: opensearch
  kind: technology
  en: [OpenSearch]
  es: [OpenSearch]
  broader: [nosql]
  related: [elasticsearch]
- slug: solr
  kind: technology
  en: [Solr, Apache Solr]
  es: [Solr]
  broader: [nosql]
  related: [elasticsearch]
- slug: influxdb
  kind: technology
  en: [InfluxDB]
  es: [InfluxDB]
  broader: [databases]
  implies: [databases]
- slug: clickhouse
  kind: technology
  en: [ClickHouse]
  es: [ClickHouse]
  broader: [databases]
  implies: [databases, sql]

# Data access
- slug: orm
  kind: technology
  en: [Object-relational mapping, ORM, ORM frameworks]
  es: [Mapeo objeto-relacional, ORM]
  broader: [databases]
- slug: jpa
  kind: technology
  en: [JPA, Java Persistence API]
  es: [JPA]
  broader: [orm]
  implies: [orm, java]
- slug: hibernate
  kind: technology
  en: [Hibernate]
  es: [Hibernate]
  broader: [orm]
  implies: [orm, java]
  related: [jpa]
- slug: entity-framework
  kind: technology
  en: [Entity Framework, EF Core, Entity Framework Core]
  es: [Entity Framework]
  broader: [orm]
  implies: [orm, dotnet]
- slug: sqlalchemy
  kind: technology
  en: [SQLAlchemy]
  es: [SQLAlchemy]
  broader: [orm]
  implies: [orm, python]
- slug: prisma
  kind: technology
  en: [Prisma ORM, Prisma]
  es: [Prisma ORM]
  everyday: [Prisma]
  broader: [orm]
  implies: [orm]
- slug: dapper
  kind: technology
  en: [Dapper]
  es: [Dapper]
  everyday: [Dapper]
  broader: [orm]
  implies: [orm]
- slug: mybatis
  kind: technology
  en: [MyBatis]
  es: [MyBatis]
  broader: [orm]
  implies: [orm]
- slug: sequelize
  kind: technology
  en: [Sequelize]
  es: [Sequelize]
  broader: [orm]
  implies: [orm]
- slug: mongoose
  kind: technology
  en: [Mongoose]
  es: [Mongoose]
  everyday: [Mongoose]
  broader: [orm]
  implies: [mongodb]
- slug: doctrine-orm
  kind: technology
  en: [Doctrine ORM]
  es: [Doctrine ORM]
  broader: [orm]
  implies: [orm, php]
- slug: jdbc
  kind: technology
  en: [JDBC]
  es: [JDBC]
  broader: [java]
  implies: [java]
  related: [sql]
- slug: ado-net
  kind: technology
  en: [ADO.NET]
  es: [ADO.NET]
  broader: [dotnet]
  implies: [dotnet]

# Database work
- slug: database-design
  kind: practice
  en: [Database design, database modelling, database modeling, schema design, designing databases, database schema design, entity-relationship modeling, ER diagrams, ERD, relational modeling]
  es: [Diseño de bases de datos, modelado de bases de datos, diseñar bases de datos, modelo entidad-relación, diagramas entidad-relación, modelado relacional]
  broader: [databases]
  implies: [databases]
- slug: database-normalisation
  kind: practice
  en: [Database normalisation, database normalization]
  es: [Normalización de bases de datos]
  broader: [database-design]
- slug: database-development
  kind: practice
  en: [Database development]
  es: [Desarrollo de bases de datos]
  broader: [databases]
- slug: liquibase
  kind: tool
  en: [Liquibase]
  es: [Liquibase]
  broader: [database-development]
- slug: flyway
  kind: tool
  en: [Flyway]
  es: [Flyway]
  broader: [database-development]
- slug: database-triggers
  kind: technology
  en: [Database triggers, triggers]
  es: [Triggers de bases de datos]
  everyday: [triggers]
  broader: [database-development]
- slug: database-administration
  kind: practice
  en: [Database administration, administering databases, DBA, database management, managing databases]
  es: [Administración de bases de datos, administrar bases de datos, administración de BBDD, gestión de bases de datos]
  everyday: [DBA]
  broader: [databases]
  implies: [databases]
- slug: database-security
  kind: practice
  en: [Database security]
  es: [Seguridad de bases de datos]
  broader: [database-administration]
- slug: dbeaver
  kind: tool
  en: [DBeaver]
  es: [DBeaver]
  broader: [databases]
- slug: vector-databases
  kind: technology
  en: [Vector databases, vector stores]
  es: [Bases de datos vectoriales]
  broader: [databases]
  related: [retrieval-augmented-generation]
- slug: query-optimisation
  kind: practice
  en: [Query optimisation, query optimization, SQL tuning, query tuning, database performance tuning, database optimization, database tuning, optimizing queries]
  es: [Optimización de consultas, tuning de bases de datos, optimización de bases de datos, optimizar consultas]
  broader: [database-administration]
  implies: [databases]
- slug: database-indexing
  kind: practice
  en: [Database indexing]
  es: [Índices de bases de datos]
  broader: [query-optimisation]
- slug: database-replication
  kind: practice
  en: [Database replication]
  es: [Replicación de bases de datos]
  broader: [database-administration]
  implies: [databases]
- slug: oracle-data-guard
  kind: technology
  en: [Oracle Data Guard, Data Guard]
  es: [Oracle Data Guard]
  broader: [database-replication]
  implies: [oracle-database]
- slug: oracle-goldengate
  kind: technology
  en: [Oracle GoldenGate, GoldenGate]
  es: [Oracle GoldenGate]
  broader: [database-replication]
  implies: [database-replication]
- slug: sql-server-always-on
  kind: technology
  en: [SQL Server Always On, Always On availability groups]
  es: [SQL Server Always On]
  broader: [database-replication]
  implies: [sql-server]
- slug: database-migration
  kind: practice
  en: [Database migration, migrating databases]
  es: [Migración de bases de datos]
  broader: [database-administration]
  implies: [databases]
- slug: toad
  kind: tool
  en: [Toad]
  es: [Toad]
  everyday: [Toad]
  broader: [database-administration]
- slug: aws-database-migration-service
  kind: technology
  en: [AWS Database Migration Service, AWS DMS]
  es: [AWS Database Migration Service]
  broader: [database-migration]
  implies: [aws]
- slug: oracle-rac
  kind: technology
  en: [Oracle RAC, Real Application Clusters]
  es: [Oracle RAC]
  broader: [oracle-database]
  implies: [oracle-database]
- slug: pro-c
  kind: technology
  en: ["Pro*C"]
  es: ["Pro*C"]
  broader: [oracle-database]
  implies: [oracle-database]
- slug: rman
  kind: tool
  en: [RMAN]
  es: [RMAN]
  broader: [oracle-database]
  implies: [oracle-database]
