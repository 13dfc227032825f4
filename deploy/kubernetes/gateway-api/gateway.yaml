# Not named "gateway": some controllers make a Deployment and a Service of this name.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: alfonso
spec:
  gatewayClassName: your-class # from "kubectl get gatewayclass"
  listeners:
    - name: https
      hostname: alfonso.example.com
      protocol: HTTPS
      port: 443
      tls: {certificateRefs: [name: gateway-tls]}
    - {name: http, protocol: HTTP, port: 80}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: gateway
spec:
  parentRefs: [{name: alfonso, sectionName: https}]
  rules:
    - backendRefs: [{name: gateway, port: 8080}]
      # No limit, since a stream is one response that lasts as long as its game.
      timeouts: {request: 0s}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: to-https
spec:
  parentRefs: [{name: alfonso, sectionName: http}]
  rules:
    - filters: [{type: RequestRedirect, requestRedirect: {scheme: https, statusCode: 301}}]
---
# For a controller that runs its proxies in this namespace. Those in another are let in by alfonso/ingress=true.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-proxies
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress]
  ingress:
    - from: [podSelector: {matchLabels: {gateway.networking.k8s.io/gateway-name: alfonso}}]
      ports: [port: 8080]
