apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      # The keys narrow the selector to the pods of this service and this revision.
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/part-of: alfonso}}
          matchLabelKeys: [app.kubernetes.io/name, pod-template-hash]
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/part-of: alfonso}}
          matchLabelKeys: [app.kubernetes.io/name, pod-template-hash]
      containers:
        - name: service
          imagePullPolicy: IfNotPresent
          volumeMounts:
            - {name: authorities, mountPath: /etc/alfonso/authorities, readOnly: true}
