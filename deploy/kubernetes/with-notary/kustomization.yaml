# Lets the dice service reach a notary, and the rules service its witnesses. docs/register.md tells how to name them.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [network.yaml]
