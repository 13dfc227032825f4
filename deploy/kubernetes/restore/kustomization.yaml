# Makes production's PostgreSQL from the bucket, as docs/backup-on-kubernetes.md tells. It stays on afterwards.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - path: postgres.yaml
    target: {group: postgresql.cnpg.io, kind: Cluster}
