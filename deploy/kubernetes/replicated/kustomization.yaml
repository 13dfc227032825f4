# What the production and existing overlays share: replicas that outlive a node, and TLS to Kafka and PostgreSQL.
# The overlay supplies the volume "authorities", with kafka.crt and postgres.crt, and must name the images' registry.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - scaling.yaml

# The gateway's count is the autoscaler's.
replicas:
  - {name: lobby, count: 2}
  - {name: rules, count: 2}
  - {name: dice, count: 2}
  - {name: ledger, count: 2}
  - {name: backoffice, count: 2}

patches:
  - path: every-service.yaml
    target: {kind: Deployment}

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - ALFONSO_TOPICS_CREATE=false
      - KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - KAFKA_SSL_TRUSTSTORE_TYPE=PEM
      - KAFKA_SSL_TRUSTSTORE_LOCATION=/etc/alfonso/authorities/kafka.crt
