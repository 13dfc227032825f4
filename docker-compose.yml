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
    postgres: {condition: service_healthy}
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
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/rules
      QUARKUS_DATASOURCE_USERNAME: rules

  dice:
    <<: *service
    build: {<<: *build, args: {MODULE: dice-service}}
    volumes: ["dice-secrets:/etc/alfonso/secrets:ro"]
    environment:
      <<: *settings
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
      PASSWORDS: /etc/alfonso/secrets
    volumes:
      - postgres-data:/var/lib/postgresql/data
      - postgres-secrets:/etc/alfonso/secrets:ro
      - postgres-first-start:/docker-entrypoint-initdb.d:ro
    depends_on:
      secrets: {condition: service_completed_successfully}
    healthcheck:
      # Over TCP, which is closed during the first start. One that fails is not run again, and leaves no databases.
      test:
        - CMD
        - sh
        - -c
        - >-
          psql --host=127.0.0.1 --username=postgres -XtAc
          "select count(*) from pg_database where datname in ('lobby', 'rules', 'dice', 'ledger')" | grep -qx 4
      interval: 3s
      start_period: 5m

  # Makes any secret that is missing, and ends. Each volume has one reader, so its files may be open to any user.
  # It also copies PostgreSQL's script, which in a clone may be for its owner and root alone.
  secrets:
    image: postgres:17
    network_mode: none
    entrypoint:
      - bash
      - -c
      - bash /secrets.sh /secrets && cp /databases.sql /first-start/ && chmod -R a+rX /secrets /first-start
    volumes:
      - ./deploy/kubernetes/laptop/databases.sql:/databases.sql:ro
      - postgres-first-start:/first-start
      - ./deploy/secrets.sh:/secrets.sh:ro
      - gateway-secrets:/secrets/gateway
      - lobby-secrets:/secrets/lobby
      - rules-secrets:/secrets/rules
      - dice-secrets:/secrets/dice
      - ledger-secrets:/secrets/ledger
      - postgres-secrets:/secrets/postgres

volumes:
  kafka-data:
  postgres-data:
  postgres-first-start:
  gateway-secrets:
  lobby-secrets:
  rules-secrets:
  dice-secrets:
  ledger-secrets:
  postgres-secrets:
