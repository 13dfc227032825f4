# The Gateway API in place of the Ingress, for production and existing. Set the class and the host in gateway.yaml.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - gateway.yaml

patches:
  - patch: |
      $patch: delete
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: gateway}
