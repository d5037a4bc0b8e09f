# See docs/hosting.md. Variables come from the shell or from a .env file beside this one.
name: skillmemory

x-environment: &environment
  DATABASE_URL: postgres://skillmemory:${POSTGRES_PASSWORD:-skillmemory}@postgres/skillmemory
  REDIS_URL: redis://redis:6379/0
  HEARTBEAT_FILE: /tmp/heartbeat
  SITE_URL: ${SITE_URL:-http://127.0.0.1:${PORT:-8000}}
  GRANIAN_WORKERS: ${WEB_PROCESSES:-1}
  API_COSTLY_RATE_LIMIT:
  API_RATE_LIMIT:
  DEFAULT_FROM_EMAIL:
  EMAIL_HOST:
  EMAIL_HOST_PASSWORD:
  EMAIL_HOST_USER:
  EMAIL_PORT:
  EMAIL_USE_TLS:
  HF_ENDPOINT:
  HSTS_INCLUDE_SUBDOMAINS:
  HSTS_PRELOAD:
  HSTS_SECONDS:
  INVITATION_DAYS:
  LLM_API_KEY:
  LLM_BASE_URL:
  LLM_DAILY_LIMIT:
  LLM_MODEL:
  LLM_TIMEOUT:
  SECRET_KEY:
  SIGNUP:
  SIGNUP_DOMAINS:
  SKILLMEMORY_DEBUG:
  SKILLMEMORY_EMBEDDER:
  STORAGE_LIMIT_MB:
  TIME_ZONE:
  TRUSTED_PROXIES:

x-logging: &logging
  driver: local # It rotates the logs, which the default does not.

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging
  environment: *environment
  volumes:
    - data:/data
    - cache:/cache
  depends_on:
    prepare:
      condition: service_completed_successfully

x-background: &background
  <<: *app
  healthcheck:
    # config/heartbeat.py touches the file every five seconds.
    test: find "$$HEARTBEAT_FILE" -newermt "30 seconds ago" | grep -q .
    interval: 15s
    timeout: 5s
    start_period: 1m

services:
  # Creates the secret key, downloads the model, migrates and loads the taxonomy, then exits.
  prepare:
    <<: *app
    command: skillmemory prepare
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  web:
    <<: *app
    ports:
      - 127.0.0.1:${PORT:-8000}:8000
    healthcheck:
      # The status of /healthz speaks for the whole site, but pages need only the database.
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, json, sys
          web = http.client.HTTPConnection("127.0.0.1", 8000)
          web.request("GET", "/healthz")
          sys.exit(not json.load(web.getresponse())["database"])
      interval: 15s
      timeout: 10s
      start_period: 1m

  interactive-worker:
    <<: *background
    command: >-
      celery --app=config worker --queues=interactive --concurrency=2
      --without-gossip --without-mingle --without-heartbeat
    deploy:
      replicas: ${INTERACTIVE_WORKERS:-1}

  batch-worker:
    <<: *background
    command: >-
      nice celery --app=config worker --queues=batch --concurrency=2
      --without-gossip --without-mingle --without-heartbeat
    deploy:
      replicas: ${BATCH_WORKERS:-1}

  scheduler:
    <<: *background
    command: celery --app=config beat --scheduler=config.heartbeat:Scheduler

  postgres:
    image: pgvector/pgvector:pg18
    # Statements, errors and their details may quote a CV.
    command: >-
      postgres --log_min_messages=log --log_min_error_statement=panic --log_error_verbosity=terse
    restart: unless-stopped
    shm_size: 256m
    logging: *logging
    environment:
      POSTGRES_DB: skillmemory
      POSTGRES_USER: skillmemory
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-skillmemory}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that first creates the database answers on the socket.
      test: pg_isready --host=127.0.0.1 --username=skillmemory
      interval: 5s
      start_period: 1m

  # It has no volume, because it holds only the ids of work that Postgres holds too.
  redis:
    image: valkey/valkey:9-alpine
    command: ["valkey-server", "--save", ""]
    restart: unless-stopped
    logging: *logging
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 5s

volumes:
  cache:
  data:
  postgres:
