# docs/machines.md says how to start it.
name: legalsite

x-legalsite: &legalsite
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://legalsite:${POSTGRES_PASSWORD:?set it in .env}@postgres/legalsite
    REDIS_URL: redis://redis
    LEGALSITE_SECRET_KEY: ${LEGALSITE_SECRET_KEY:?set it in .env}
    LEGALSITE_URL: ${LEGALSITE_URL:-http://localhost:8000}
    LEGALSITE_API_RATE: ${LEGALSITE_API_RATE:-}
    LEGALSITE_WEBHOOK_HOSTS: ${LEGALSITE_WEBHOOK_HOSTS:-}
    LEGALSITE_OIDC_ISSUER: ${LEGALSITE_OIDC_ISSUER:-}
    LEGALSITE_OIDC_CLIENT_ID: ${LEGALSITE_OIDC_CLIENT_ID:-}
    LEGALSITE_OIDC_CLIENT_SECRET: ${LEGALSITE_OIDC_CLIENT_SECRET:-}
    LEGALSITE_OIDC_NAME: ${LEGALSITE_OIDC_NAME:-}
    LEGALSITE_OIDC_SCOPES: ${LEGALSITE_OIDC_SCOPES:-}
    LEGALSITE_OIDC_JOIN_TEAM: ${LEGALSITE_OIDC_JOIN_TEAM:-}
    LEGALSITE_OIDC_JOIN_IF: ${LEGALSITE_OIDC_JOIN_IF:-}
    LEGALSITE_OIDC_JOIN_AS: ${LEGALSITE_OIDC_JOIN_AS:-}
    LEGALSITE_MAIL_URL: ${LEGALSITE_MAIL_URL:-}
    LEGALSITE_MAIL_FROM: ${LEGALSITE_MAIL_FROM:-}
    LEGALSITE_WEIGHTS: ${LEGALSITE_WEIGHTS:+/weights}
  volumes:
    - &weights {type: bind, source: "${LEGALSITE_WEIGHTS:-./nlp/weights}", target: /weights, read_only: true}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web:
    <<: *legalsite
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - *weights
      - backups:/backups
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://localhost:8000/healthz')"]
      start_period: 2m

  worker:
    <<: *legalsite
    command: [worker]

  postgres:
    image: postgres:15
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: legalsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    command: # as in legalsite/local/postgres.py, which gives the reasons
      - postgres
      - --log_min_messages=log
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
      - --log_checkpoints=off
      - --jit=off
      - --max_parallel_workers_per_gather=0
      - --random_page_cost=1.1
      - --shared_buffers=256MB
      - --work_mem=16MB
      - --default_toast_compression=lz4
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first creates the database listens only on a socket.
      test: [CMD, pg_isready, --host=localhost, --username=legalsite]
      interval: 5s
      start_period: 2m

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing that Postgres lacks

volumes:
  postgres:
  backups:
