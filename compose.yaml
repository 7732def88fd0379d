# pickgate with PostgreSQL. docs/setup.md has the steps.
name: pickgate

services:
  pickgate:
    build: .
    restart: unless-stopped
    environment:
      PICKGATE_DATABASE_URL: postgresql://pickgate:${POSTGRES_PASSWORD:?put it in .env}@database/pickgate
      # Passed on when they are set here; otherwise what `setup` stored holds.
      PICKGATE_API_URL:
      PICKGATE_OWNERS:
    ports:
      # Put a proxy that speaks HTTPS in front of this.
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pickgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets the cluster up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pickgate]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
