# Each service's Kafka login, from the Secret that Strimzi makes for its user, under the name of the client's setting.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-gateway, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lobby}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-lobby, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rules}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-rules, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dice}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-dice, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-ledger, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: backoffice}
spec:
  template:
    spec:
      volumes:
        - name: kafka
          secret: {secretName: alfonso-backoffice, defaultMode: 0440, items: [{key: sasl.jaas.config, path: kafka.sasl.jaas.config}]}
