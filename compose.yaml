# Serves Tablée at http://127.0.0.1:8000/. The files in deploy/ add HTTPS and PostgreSQL, and
# settings go in a file named .env beside this one: see docs/public-server.md.
services:
  tablee:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    init: true
    env_file:
      - path: .env
        required: false
    ports: ["127.0.0.1:8000:8000"]
    volumes: [data:/data]

volumes:
  data:
