# The six services on a Kafka and a PostgreSQL that you already run. Set the images, the ingress class, the host and
# the two addresses.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: alfonso

resources:
  - ../base
  - network.yaml

components:
  - ../replicated
  # - ../gateway-api
  # - ../with-notary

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
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/volumes/-, value: {name: authorities, configMap: {name: authorities}}}

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.example.com:9093
  - name: database
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres.example.com:5432/${quarkus.application.name}?sslmode=verify-full&sslrootcert=/etc/alfonso/authorities/postgres.crt
