# For the notary's own cluster, and never the operator's. docs/running-a-notary.md tells what to fill in.
apiVersion: v1
kind: Namespace
metadata:
  name: notary
  labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/warn: restricted}
---
# One replica, for good: two stores under one key could each answer a roll.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: notary, namespace: notary}
spec:
  replicas: 1
  serviceName: notary
  selector:
    matchLabels: {app.kubernetes.io/name: notary}
  template:
    metadata:
      labels: {app.kubernetes.io/name: notary}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: notary
          image: registry.invalid/alfonso/notary:1.0.0
          args:
            - --tls-cert=/tls/tls.crt
            - --tls-key=/tls/tls.key
            # - --register-key=what the operator's /v1/register/key says
          ports: [{name: https, containerPort: 8090}]
          readinessProbe:
            httpGet: {path: /v1/keys, port: https, scheme: HTTPS}
          resources:
            requests: {cpu: 250m, memory: 384Mi}
            limits: {memory: 384Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tls, mountPath: /tls, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tls, secret: {secretName: notary-tls, defaultMode: 0440}}
        - {name: tmp, emptyDir: {sizeLimit: 64Mi}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 20Gi}}
---
apiVersion: v1
kind: Service
metadata: {name: notary, namespace: notary}
spec:
  type: LoadBalancer
  selector: {app.kubernetes.io/name: notary}
  ports: [{name: https, port: 443, targetPort: https}]
---
# It calls nobody.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: notary, namespace: notary}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [port: 8090]
