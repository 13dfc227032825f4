apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: alfonso
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
        networkPolicyPeers:
          - podSelector: {matchLabels: {app.kubernetes.io/part-of: alfonso}}
    authorization: {type: simple}
    config:
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      unclean.leader.election.enable: false
      auto.create.topics.enable: false
      # Deleting a KafkaTopic by mistake must not take the game logs or the books with it.
      delete.topic.enable: false
      # Every gateway starts a group of its own, and would wait this long for others to join.
      group.initial.rebalance.delay.ms: 0
      # Allows ALFONSO_SESSION_MILLIS, after which another replica takes a dead one's partitions.
      group.min.session.timeout.ms: 3000
  entityOperator:
    topicOperator: {}
    userOperator: {}
    template:
      topicOperatorContainer:
        # A finalizer waits for its topic to be deleted, which never happens here, and so would the namespace.
        env: [{name: STRIMZI_USE_FINALIZERS, value: "false"}]
        securityContext: &restricted
          allowPrivilegeEscalation: false
          runAsNonRoot: true
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
      userOperatorContainer:
        securityContext: *restricted
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: {strimzi.io/cluster: alfonso}
spec:
  replicas: 3
  roles: [broker, controller]
  storage: {type: persistent-claim, size: 200Gi, deleteClaim: false}
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
  jvmOptions: {-Xms: 1g, -Xmx: 1g}
  template:
    pod:
      securityContext: {runAsNonRoot: true, fsGroup: 1001}
      # Kafka is durable by its replicas, so no two may share a machine.
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {strimzi.io/name: alfonso-kafka}}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {strimzi.io/name: alfonso-kafka}}
    kafkaContainer:
      securityContext:
        allowPrivilegeEscalation: false
        runAsNonRoot: true
        capabilities: {drop: [ALL]}
        seccompProfile: {type: RuntimeDefault}
