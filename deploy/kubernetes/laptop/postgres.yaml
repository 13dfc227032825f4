apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: postgres:17
          args: [postgres, --max_connections=200]
          env:
            - {name: PGDATA, value: /var/lib/postgresql/data/17}
            - {name: POSTGRES_PASSWORD_FILE, value: /etc/alfonso/secrets/postgres}
            - {name: PASSWORDS, value: /etc/alfonso/secrets}
          # A first start that fails is not run again, and would leave a server with no databases.
          readinessProbe:
            exec:
              command:
                - sh
                - -c
                - >-
                  psql --host=127.0.0.1 --username=postgres -XtAc
                  "select count(*) from pg_database where datname in ('lobby', 'rules', 'dice', 'ledger')" | grep -qx 4
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: secrets, mountPath: /etc/alfonso/secrets, readOnly: true}
            - {name: first-start, mountPath: /docker-entrypoint-initdb.d, readOnly: true}
      volumes:
        - {name: secrets, secret: {secretName: postgres-secrets, defaultMode: 0440}}
        - {name: first-start, configMap: {name: postgres}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 5Gi}}
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports: [port: 5432]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: postgres}
  ingress:
    - from: [podSelector: {matchLabels: {app.kubernetes.io/component: inner}}]
      ports: [port: 5432]
