apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/part-of: alfonso}
    spec:
      automountServiceAccountToken: false
      # A Service named "kafka" would otherwise add KAFKA_ variables, which the clients take for settings.
      enableServiceLinks: false
      # The delay of 5 s, up to 15 s for calls under way, and then the outbox.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: service
          # On Docker Hub the images' names are somebody else's. An overlay that names a registry lifts this.
          imagePullPolicy: Never
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 9000}
          # Six hours. A start waits for Kafka and PostgreSQL, and may rebuild a database from a topic, in one
          # transaction that a restart would begin again.
          startupProbe:
            httpGet: {path: /q/health/live, port: management}
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 7200
          readinessProbe:
            httpGet: {path: /q/health/ready, port: management}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /q/health/live, port: management}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: secrets, mountPath: /etc/alfonso/secrets, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {sizeLimit: 64Mi}}
