apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}
  behavior:
    # A start is a burst of CPU that says nothing about load, and a stop hangs up on streams.
    scaleUp: {stabilizationWindowSeconds: 90}
    scaleDown: {stabilizationWindowSeconds: 600}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: gateway}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lobby
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: lobby}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rules
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: rules}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dice
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: dice}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ledger
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: ledger}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: backoffice
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: backoffice}}
