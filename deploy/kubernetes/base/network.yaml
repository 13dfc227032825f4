# A service's pod takes and makes only the connections that these allow. Another namespace is opened by a label:
# alfonso/ingress=true, alfonso/monitoring=true or alfonso/identity=true.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: every-service
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: alfonso}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [namespaceSelector: {matchLabels: {alfonso/monitoring: "true"}}]
      ports: [port: 9000]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    # Within the namespace, each pod's own policy says who may call it.
    - to: [podSelector: {}]
    # Traces.
    - to: [namespaceSelector: {matchLabels: {alfonso/monitoring: "true"}}]
      ports: [port: 4318]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress]
  ingress:
    - from: [namespaceSelector: {matchLabels: {alfonso/ingress: "true"}}]
      ports: [port: 8080]
---
# For the keys of an OpenID Connect provider.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-identity-provider
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Egress]
  egress:
    - ports: [port: 443]
    # Any port, since inside the cluster it is the pod's that counts, whatever the issuer's address says.
    - to: [namespaceSelector: {matchLabels: {alfonso/identity: "true"}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: inner
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: inner}
  policyTypes: [Ingress]
  ingress:
    - from: [podSelector: {matchLabels: {app.kubernetes.io/component: gateway}}]
      ports: [port: 8080]
