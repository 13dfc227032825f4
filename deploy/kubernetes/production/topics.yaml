# All have the same number of partitions, so that a game's messages have one partition number. Only staff-members and the
# notices have one each, which keeps them in order.
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: lobby-events
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 1209600000, segment.ms: 302400000} # 14 days
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: ledger-events
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: -1} # for good: the books can be rebuilt from it
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: dice-events
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 1209600000, segment.ms: 302400000} # 14 days
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: game-commands
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 86400000, segment.ms: 21600000} # a day
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: game-events
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: -1} # for good: the logs can be rebuilt from it
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: game-updates
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 3600000, segment.ms: 900000} # an hour
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: game-reminders
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 3600000, segment.ms: 900000} # an hour
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: register-entries
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: ledger-queries
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: 3600000, segment.ms: 900000} # an hour
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: lobby-state
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config:
    # Each row's latest image is kept for good, and an earlier one for about a day.
    {retention.ms: -1, cleanup.policy: compact, min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: backoffice-state
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 12
  replicas: 3
  config: {retention.ms: -1, cleanup.policy: compact, min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: staff-members
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1, cleanup.policy: compact, min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: lobby-notices
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: rules-notices
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: dice-notices
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: ledger-notices
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: backoffice-notices
  labels: {strimzi.io/cluster: alfonso}
spec:
  partitions: 1
  replicas: 3
  config: {retention.ms: -1}
