# Kafka on Strimzi and PostgreSQL on CloudNativePG, three nodes each. Set the images, the ingress class and the host
# here, and the bucket in backups.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: alfonso

resources:
  - ../base
  - kafka.yaml
  - topics.yaml
  - users.yaml
  - postgres.yaml
  - backups.yaml

components:
  - ../replicated
  # - ../gateway-api
  # - ../with-notary
  # - ../restore

# Put your registry in each newName, and your release in each newTag. Docker Hub's "alfonso" is somebody else's.
images:
  - {name: alfonso/gateway, newName: registry.invalid/alfonso/gateway, newTag: 1.0.0}
  - {name: alfonso/lobby, newName: registry.invalid/alfonso/lobby, newTag: 1.0.0}
  - {name: alfonso/rules, newName: registry.invalid/alfonso/rules, newTag: 1.0.0}
  - {name: alfonso/dice, newName: registry.invalid/alfonso/dice, newTag: 1.0.0}
  - {name: alfonso/ledger, newName: registry.invalid/alfonso/ledger, newTag: 1.0.0}
  - {name: alfonso/backoffice, newName: registry.invalid/alfonso/backoffice, newTag: 1.0.0}

patches:
  - target: {kind: Ingress}
    patch: |
      - {op: add, path: /spec/ingressClassName, value: nginx}
      - {op: replace, path: /spec/rules/0/host, value: alfonso.example.com}
      - {op: add, path: /spec/tls, value: [{hosts: [alfonso.example.com], secretName: gateway-tls}]}
  # The port of an OpenID Connect provider outside the cluster.
  - target: {kind: NetworkPolicy, name: to-identity-provider}
    patch: |
      - {op: replace, path: /spec/egress/0/ports, value: [port: 443]}
  - path: every-service.yaml
    target: {kind: Deployment}
  - path: logins.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=alfonso-kafka-bootstrap:9093
      - SMALLRYE_CONFIG_SOURCE_FILE_LOCATIONS=/etc/alfonso/secrets,/etc/alfonso/kafka
      - ALFONSO_SESSION_MILLIS=3000
  - name: database
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres-rw:5432/${quarkus.application.name}?sslmode=verify-full&sslrootcert=/etc/alfonso/authorities/postgres.crt
