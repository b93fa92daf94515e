# PostgreSQL and one server. Settings go in a .env file beside this one: see docs/operations.md.
name: papayoo

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: papayoo
      POSTGRES_USER: papayoo
      # No port is published and the network is internal, so no other machine can try this password.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-papayoo}
    networks: [database]
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=papayoo, --dbname=papayoo]
      interval: 5s
      timeout: 5s
      retries: 12

  papayoo:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://papayoo@postgres:5432/papayoo
      PGPASSWORD: ${POSTGRES_PASSWORD:-papayoo}
      PAPAYOO_PUBLISH: ${PAPAYOO_PUBLISH:-127.0.0.1:4000}
      # These pass through from .env, and have no value unless it gives one.
      PAPAYOO_PUBLIC_URL:
      PAPAYOO_TRUST_PROXY:
      PAPAYOO_ALLOWED_ORIGINS:
      PAPAYOO_ALLOWED_HOSTS:
      PAPAYOO_PUSH_HOSTS:
      PAPAYOO_WEBHOOK_HOSTS:
      PAPAYOO_SIGN_UP:
      PAPAYOO_ADMIN_TOKEN:
      PAPAYOO_METRICS_TOKEN:
      PAPAYOO_SIGNING_KEY:
      PAPAYOO_RETIRED_KEYS:
      PAPAYOO_LOST_KEYS:
      PAPAYOO_DUMP:
      PAPAYOO_BACKUPS:
      PAPAYOO_BOT_DELAY_MS:
      PAPAYOO_TIME_ZONE:
      PAPAYOO_RATE_LIMIT:
      PAPAYOO_DATABASE_POOL:
      PAPAYOO_DATABASE_TIMEOUT_MS:
      PAPAYOO_LOG_LEVEL:
    networks: [default, database]
    ports:
      - ${PAPAYOO_PUBLISH:-127.0.0.1:4000}:4000
    volumes:
      - keys:/data
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 60s

networks:
  database:
    internal: true

volumes:
  database:
  # The signing key, which is kept apart from the database on purpose, and the daily backups.
  keys:
