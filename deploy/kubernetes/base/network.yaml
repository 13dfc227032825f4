# A service's pod takes and makes only the connections that these allow. Another namespace is opened by a label:
# alfonso/ingress=true, alfonso/monitoring=true, alfonso/identity=true or alfonso/webhooks=true.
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
---
# Staff choose a webhook's address, so it must not lead into the cluster or the network around it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-webhooks
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: backoffice}
  policyTypes: [Egress]
  egress:
    - ports: [port: 443, port: 80]
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except:
              - 0.0.0.0/8
              - 10.0.0.0/8
              - 100.64.0.0/10
              - 127.0.0.0/8
              - 169.254.0.0/16
              - 172.16.0.0/12
              - 192.0.0.0/24
              - 192.168.0.0/16
              - 198.18.0.0/15
              - 224.0.0.0/3
        # Global unicast, without the ranges that can carry an IPv4 address.
        - ipBlock: {cidr: "2000::/3", except: ["2001::/23", "2002::/16"]}
    - to: [namespaceSelector: {matchLabels: {alfonso/webhooks: "true"}}]
