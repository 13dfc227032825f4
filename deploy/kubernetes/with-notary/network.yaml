# Narrow each to its address with an ipBlock, if that is fixed. The dice service holds the master secrets.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-notary
  namespace: alfonso
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: dice}
  policyTypes: [Egress]
  egress:
    - ports: [port: 443]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-witnesses
  namespace: alfonso
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: rules}
  policyTypes: [Egress]
  egress:
    - ports: [port: 443]
