# What is particular to each service. The rest is in every-service.yaml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: gateway, app.kubernetes.io/component: gateway}
    spec:
      containers:
        - name: service
          image: alfonso/gateway
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: gateway}]
          resources:
            requests: {cpu: 500m, memory: 768Mi}
            limits: {memory: 768Mi}
      volumes:
        - {name: secrets, secret: {secretName: gateway-secrets, defaultMode: 0440}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lobby
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lobby}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lobby, app.kubernetes.io/component: inner}
    spec:
      containers:
        - name: service
          image: alfonso/lobby
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: database}]
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {memory: 768Mi}
      volumes:
        - {name: secrets, secret: {secretName: lobby-secrets, defaultMode: 0440}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rules
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: rules}
  template:
    metadata:
      labels: {app.kubernetes.io/name: rules, app.kubernetes.io/component: inner}
    spec:
      containers:
        - name: service
          image: alfonso/rules
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: database}]
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1Gi}
      volumes:
        - {name: secrets, secret: {secretName: rules-secrets, defaultMode: 0440}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dice
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: dice}
  template:
    metadata:
      labels: {app.kubernetes.io/name: dice, app.kubernetes.io/component: inner}
    spec:
      containers:
        - name: service
          image: alfonso/dice
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: database}]
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {memory: 768Mi}
      volumes:
        - {name: secrets, secret: {secretName: dice-secrets, defaultMode: 0440}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: ledger}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ledger, app.kubernetes.io/component: inner}
    spec:
      containers:
        - name: service
          image: alfonso/ledger
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: database}]
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {memory: 768Mi}
      volumes:
        - {name: secrets, secret: {secretName: ledger-secrets, defaultMode: 0440}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backoffice
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: backoffice}
  template:
    metadata:
      labels: {app.kubernetes.io/name: backoffice, app.kubernetes.io/component: inner}
    spec:
      containers:
        - name: service
          image: alfonso/backoffice
          envFrom: [configMapRef: {name: settings}, configMapRef: {name: database}]
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {memory: 768Mi}
      volumes:
        - {name: secrets, secret: {secretName: backoffice-secrets, defaultMode: 0440}}
