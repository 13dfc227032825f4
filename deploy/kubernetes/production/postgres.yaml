apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: postgres
spec:
  imageName: ghcr.io/cloudnative-pg/postgresql:17.12-minimal-trixie
  instances: 3
  # The services' pools never hang up, so waiting for them would only delay a failover.
  smartShutdownTimeout: 0
  storage: {size: 100Gi}
  resources:
    requests: {cpu: "2", memory: 4Gi}
    limits: {memory: 4Gi}
  affinity: {podAntiAffinityType: required}
  postgresql:
    # A commit waits for one standby, and with no standby it goes on waiting. A failover that could lose one is refused.
    synchronous: {method: any, number: 1, dataDurability: required, failoverQuorum: true}
    parameters:
      # Each replica of a service may hold 16.
      max_connections: "300"
      shared_buffers: 1GB
    # A role reaches only the database of its own name, and only over TLS.
    pg_hba:
      - hostssl sameuser all all scram-sha-256
      - host all all all reject
  managed:
    roles:
      - {name: lobby, login: true, passwordSecret: {name: lobby-role}}
      - {name: rules, login: true, passwordSecret: {name: rules-role}}
      - {name: dice, login: true, passwordSecret: {name: dice-role}}
      - {name: ledger, login: true, passwordSecret: {name: ledger-role}}
      - {name: backoffice, login: true, passwordSecret: {name: backoffice-role}}
  plugins:
    - name: barman-cloud.cloudnative-pg.io
      isWALArchiver: true
      parameters: {barmanObjectName: backups}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: lobby}
spec: {name: lobby, owner: lobby, cluster: {name: postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: rules}
spec: {name: rules, owner: rules, cluster: {name: postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: dice}
spec: {name: dice, owner: dice, cluster: {name: postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: ledger}
spec: {name: ledger, owner: ledger, cluster: {name: postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: backoffice}
spec: {name: backoffice, owner: backoffice, cluster: {name: postgres}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: {cnpg.io/cluster: postgres}
  ingress:
    - from: [podSelector: {matchLabels: {app.kubernetes.io/component: inner}}]
      ports: [port: 5432]
    - from:
        - podSelector: {matchLabels: {cnpg.io/cluster: postgres}}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: cnpg-system}}
      ports: [port: 5432, port: 8000]
    - from: [namespaceSelector: {matchLabels: {alfonso/monitoring: "true"}}]
      ports: [port: 9187]
