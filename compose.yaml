# deckodds with PostgreSQL and Redis, on http://127.0.0.1:8000. See docs/operations.md.
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --build --detach
services:
  deckodds:
    build: .
    environment:
      DECKODDS_DATABASE_URL: postgres://deckodds:${POSTGRES_PASSWORD:?put a password in .env}@postgres/deckodds
      DECKODDS_REDIS_URL: redis://redis:6379/0
    ports:
      - 127.0.0.1:8000:8000  # for a proxy on the host
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    read_only: true
    tmpfs:
      - /tmp  # the workers' metrics and heartbeats
    cap_drop:
      - ALL
    stop_grace_period: 30s  # running requests get 25
    restart: unless-stopped

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: deckodds
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, deckodds]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7-bookworm
    command: [redis-server, --save, ""]  # it holds only rate-limit counters
    restart: unless-stopped

volumes:
  postgres:
