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
          # Makes any database that is missing, at every start: the image runs its own scripts only on an empty volume.
          # Over TCP, which is closed while the image sets a new server up.
          startupProbe:
            exec:
              command: [psql, --host=127.0.0.1, --username=postgres, --no-psqlrc, --file=/etc/alfonso/sql/databases.sql]
            periodSeconds: 3
            timeoutSeconds: 60
            failureThreshold: 200
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=postgres]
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
            - {name: sql, mountPath: /etc/alfonso/sql, readOnly: true}
      volumes:
        - {name: secrets, secret: {secretName: postgres-secrets, defaultMode: 0440}}
        - {name: sql, configMap: {name: postgres}}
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
