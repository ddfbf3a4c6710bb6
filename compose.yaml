# PostgreSQL, the bot, and the site in two processes. docs/operators/running.md lists `.env`'s keys.
name: civbot

x-civbot: &civbot
  build: .
  env_file: .env
  environment:
    CIVBOT_DATABASE__URL: postgres://civbot:${POSTGRES_PASSWORD:?set it in .env}@database/civbot
  volumes:
    - data:/data
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: civbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server already answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=civbot]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  bot:
    <<: *civbot
    command: [serve, --only, bot]

  web-1:
    <<: *civbot
    command: [serve, --only, web]
    ports: ["127.0.0.1:8000:8000"]

  web-2:
    <<: *civbot
    command: [serve, --only, web]
    ports: ["127.0.0.1:8001:8000"]

volumes:
  data:
  database:
