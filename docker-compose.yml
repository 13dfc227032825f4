# Alfonso on one machine: "docker compose up", then http://localhost:8080. docs/deployment.md tells more.
name: alfonso

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile

x-settings: &settings
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  SMALLRYE_CONFIG_SOURCE_FILE_LOCATIONS: /etc/alfonso/secrets
  ALFONSO_CURRENCIES: ${ALFONSO_CURRENCIES:-}
  ALFONSO_PUBLIC_CURRENCIES: ${ALFONSO_PUBLIC_CURRENCIES-MRV}

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 768m
  stop_grace_period: 30s
  depends_on:
    secrets: {condition: service_completed_successfully}
    kafka: {condition: service_healthy}
    databases: {condition: service_completed_successfully}
  healthcheck:
    # The image has no curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/9000 && printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '
    interval: 5s
    timeout: 10s
    start_period: 5m

services:
  gateway:
    <<: *service
    build: {<<: *build, args: {MODULE: gateway}}
    ports: ["${ALFONSO_LISTEN:-127.0.0.1:8080}:8080"]
    volumes: ["gateway-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      ALFONSO_GUESTS_ENABLED: ${ALFONSO_GUESTS_ENABLED:-true}
      ALFONSO_PROXIES: ${ALFONSO_PROXIES:-0}
      ALFONSO_LOBBY_URL: http://lobby:8080
      ALFONSO_RULES_URL: http://rules:8080
      ALFONSO_DICE_URL: http://dice:8080
      ALFONSO_LEDGER_URL: http://ledger:8080
      ALFONSO_BACKOFFICE_URL: http://backoffice:8080
    # Not on the back office, for which no game or payment waits.
    depends_on:
      lobby: {condition: service_healthy}
      rules: {condition: service_healthy}
      dice: {condition: service_healthy}
      ledger: {condition: service_healthy}

  lobby:
    <<: *service
    build: {<<: *build, args: {MODULE: lobby-service}}
    volumes: ["lobby-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      ALFONSO_RAKE_BPS: ${ALFONSO_RAKE_BPS:-0}
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/lobby
      QUARKUS_DATASOURCE_USERNAME: lobby

  rules:
    <<: *service
    build: {<<: *build, args: {MODULE: rules-service}}
    mem_limit: 1g
    volumes: ["rules-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      ALFONSO_REGISTER_ORIGIN: ${ALFONSO_REGISTER_ORIGIN:-}
      ALFONSO_REGISTER_WITNESSES: ${ALFONSO_REGISTER_WITNESSES:-}
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/rules
      QUARKUS_DATASOURCE_USERNAME: rules

  dice:
    <<: *service
    build: {<<: *build, args: {MODULE: dice-service}}
    volumes: ["dice-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      ALFONSO_NOTARY_URL: ${ALFONSO_NOTARY_URL:-}
      ALFONSO_NOTARY_KEYS: ${ALFONSO_NOTARY_KEYS:-}
      ALFONSO_NOTARY_TOKEN: ${ALFONSO_NOTARY_TOKEN:-}
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/dice
      QUARKUS_DATASOURCE_USERNAME: dice

  ledger:
    <<: *service
    build: {<<: *build, args: {MODULE: ledger-service}}
    volumes: ["ledger-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/ledger
      QUARKUS_DATASOURCE_USERNAME: ledger

  backoffice:
    <<: *service
    build: {<<: *build, args: {MODULE: backoffice-service}}
    volumes: ["backoffice-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
      ALFONSO_WEBHOOK_ALLOWED_RANGES: ${ALFONSO_WEBHOOK_ALLOWED_RANGES:-}
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/backoffice
      QUARKUS_DATASOURCE_USERNAME: backoffice

  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    env_file: deploy/kubernetes/laptop/kafka.env
    volumes: ["kafka-data:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/9092"]
      interval: 3s
      start_period: 5m

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, --max_connections=200]
    environment:
      POSTGRES_PASSWORD_FILE: /etc/alfonso/secrets/postgres
    volumes:
      - postgres-data:/var/lib/postgresql/data
      - postgres-secrets:/etc/alfonso/secrets:ro
    depends_on:
      secrets: {condition: service_completed_successfully}
    healthcheck:
      # Over TCP, which is closed while the image sets a new server up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 3s
      start_period: 5m

  # Makes any database that is missing, and ends. The image would run the script only on an empty volume.
  databases:
    image: postgres:17
    entrypoint: [bash, -c, 'PGPASSWORD=$$(<"$$PASSWORDS/postgres") psql --no-psqlrc --file /databases.sql']
    environment: {PGHOST: postgres, PGUSER: postgres, PASSWORDS: /etc/alfonso/secrets}
    volumes:
      - ./deploy/kubernetes/laptop/databases.sql:/databases.sql:ro
      - postgres-secrets:/etc/alfonso/secrets:ro
    depends_on:
      postgres: {condition: service_healthy}

  # Makes any secret that is missing, and ends. Only its owner mounts a volume, so its files may be open to any user.
  secrets:
    image: postgres:17
    network_mode: none
    entrypoint: [bash, -c, "bash /secrets.sh /secrets && chmod -R a+rX /secrets"]
    volumes:
      - ./deploy/secrets.sh:/secrets.sh:ro
      - gateway-secrets:/secrets/gateway
      - lobby-secrets:/secrets/lobby
      - rules-secrets:/secrets/rules
      - dice-secrets:/secrets/dice
      - ledger-secrets:/secrets/ledger
      - backoffice-secrets:/secrets/backoffice
      - postgres-secrets:/secrets/postgres

volumes:
  kafka-data:
  postgres-data:
  gateway-secrets:
  lobby-secrets:
  rules-secrets:
  dice-secrets:
  ledger-secrets:
  backoffice-secrets:
  postgres-secrets:
