# The six services, with one replica each. An overlay adds Kafka and PostgreSQL, or says where they are.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: alfonso

resources:
  - namespace.yaml
  - deployments.yaml
  - services.yaml
  - ingress.yaml
  - network.yaml

patches:
  - path: every-service.yaml
    target: {kind: Deployment}

images:
  - {name: alfonso/gateway, newTag: 1.0.0}
  - {name: alfonso/lobby, newTag: 1.0.0}
  - {name: alfonso/rules, newTag: 1.0.0}
  - {name: alfonso/dice, newTag: 1.0.0}
  - {name: alfonso/ledger, newTag: 1.0.0}
  - {name: alfonso/backoffice, newTag: 1.0.0}

configMapGenerator:
  - name: settings
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka:9092
      - SMALLRYE_CONFIG_SOURCE_FILE_LOCATIONS=/etc/alfonso/secrets
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
      # After SIGTERM a pod says that it is not ready, and goes on serving until its Service has noticed.
      - QUARKUS_SHUTDOWN_DELAY=5s
  - name: gateway
    literals:
      - ALFONSO_LOBBY_URL=http://lobby:8080
      - ALFONSO_RULES_URL=http://rules:8080
      - ALFONSO_DICE_URL=http://dice:8080
      - ALFONSO_LEDGER_URL=http://ledger:8080
      - ALFONSO_BACKOFFICE_URL=http://backoffice:8080
      # The one entry that the ingress puts in X-Forwarded-For. docs/settings.md tells how to count with more proxies.
      - ALFONSO_PROXIES=1
  # Each service has a database and a role of its own name, which it fills in here.
  - name: database
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/${quarkus.application.name}
      - QUARKUS_DATASOURCE_USERNAME=${quarkus.application.name}
