# See docs/running.md. Variables come from the shell or from a .env file beside this one.
name: skillmemory

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://skillmemory:${POSTGRES_PASSWORD:-skillmemory}@postgres/skillmemory
    REDIS_URL: redis://redis:6379/0
    SITE_URL: ${SITE_URL:-http://127.0.0.1:${PORT:-8000}}
    DEFAULT_FROM_EMAIL:
    EMAIL_HOST:
    EMAIL_HOST_PASSWORD:
    EMAIL_HOST_USER:
    EMAIL_PORT:
    EMAIL_USE_TLS:
    LLM_API_KEY:
    LLM_BASE_URL:
    LLM_DAILY_LIMIT:
    API_RATE_LIMIT:
    API_COSTLY_RATE_LIMIT:
    LLM_MODEL:
    LLM_TIMEOUT:
    SECRET_KEY:
    TIME_ZONE:
  volumes:
    - data:/data
    - cache:/cache
  depends_on:
    prepare:
      condition: service_completed_successfully

x-worker: &worker
  <<: *app
  healthcheck:
    test: celery --app=config inspect ping --destination=celery@$$(hostname) --timeout=10
    interval: 1m
    timeout: 30s
    start_period: 30s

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
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz")
      interval: 10s
      timeout: 5s
      start_period: 1m

  interactive-worker:
    <<: *worker
    command: celery --app=config worker --queues=interactive --concurrency=2

  batch-worker:
    <<: *worker
    command: nice celery --app=config worker --queues=batch --concurrency=2

  scheduler:
    <<: *app
    command: celery --app=config beat --scheduler=celery.beat:Scheduler

  postgres:
    image: pgvector/pgvector:pg18
    # Statements and the details of errors may quote a CV.
    command: postgres --log_min_error_statement=panic --log_error_verbosity=terse
    restart: unless-stopped
    shm_size: 256m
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

  redis:
    image: valkey/valkey:9-alpine
    command: ["valkey-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: valkey-cli ping
      interval: 5s

volumes:
  cache:
  data:
  postgres:
