# Added to compose.yaml, keeps the games in PostgreSQL.
services:
  tablee:
    environment:
      TABLEE_DATABASE: postgresql://tablee@postgres/tablee
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablee]
      interval: 5s

volumes:
  postgres:
