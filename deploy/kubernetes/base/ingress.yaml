# An overlay names the class. A laptop's cluster has one controller, which takes an Ingress that names none.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gateway
  # A stream must not be buffered, and may be silent for 10 s. These are for ingress-nginx; others pass them by.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
spec:
  rules:
    - host: alfonso.localhost
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: gateway, port: {name: http}}
