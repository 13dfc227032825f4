# No Service has the management port: probes and Prometheus go to each pod.
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app.kubernetes.io/name: gateway}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata:
  name: lobby
spec:
  selector: {app.kubernetes.io/name: lobby}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata:
  name: rules
spec:
  selector: {app.kubernetes.io/name: rules}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata:
  name: dice
spec:
  selector: {app.kubernetes.io/name: dice}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
spec:
  selector: {app.kubernetes.io/name: ledger}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata:
  name: backoffice
spec:
  selector: {app.kubernetes.io/name: backoffice}
  ports: [{name: http, port: 8080, targetPort: http}]
