# Each topic has one writer. All but the gateway and the dice service also read their own, to rebuild their databases.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-gateway
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: game-commands}, operations: [Write]}
      - {resource: {type: topic, name: game-updates}, operations: [Read]}
      - {resource: {type: topic, name: ledger-events}, operations: [Read]}
      - {resource: {type: topic, name: lobby-events}, operations: [Read]}
      - {resource: {type: topic, name: staff-members}, operations: [Read]}
      - {resource: {type: group, name: gateway-, patternType: prefix}, operations: [Read]}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-lobby
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: lobby-events}, operations: [Write]}
      - {resource: {type: topic, name: ledger-events}, operations: [Read]}
      - {resource: {type: topic, name: game-events}, operations: [Read]}
      - {resource: {type: topic, name: lobby-state}, operations: [Write, Read]}
      - {resource: {type: topic, name: game-reminders}, operations: [Read]}
      - {resource: {type: topic, name: ledger-queries}, operations: [Read]}
      - {resource: {type: topic, name: lobby-notices}, operations: [Write]}
      - {resource: {type: group, name: lobby}, operations: [Read]}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-rules
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: game-events}, operations: [Write, Read]}
      - {resource: {type: topic, name: game-updates}, operations: [Write]}
      - {resource: {type: topic, name: lobby-events}, operations: [Read]}
      - {resource: {type: topic, name: ledger-events}, operations: [Read]}
      - {resource: {type: topic, name: dice-events}, operations: [Read]}
      - {resource: {type: topic, name: game-commands}, operations: [Read]}
      - {resource: {type: topic, name: game-reminders}, operations: [Write]}
      - {resource: {type: topic, name: ledger-queries}, operations: [Read]}
      - {resource: {type: topic, name: rules-notices}, operations: [Write]}
      - {resource: {type: topic, name: register-entries}, operations: [Write, Read]}
      - {resource: {type: group, name: rules}, operations: [Read]}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-dice
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: dice-events}, operations: [Write]}
      - {resource: {type: topic, name: game-events}, operations: [Read]}
      - {resource: {type: topic, name: game-reminders}, operations: [Read]}
      - {resource: {type: topic, name: dice-notices}, operations: [Write]}
      - {resource: {type: group, name: dice}, operations: [Read]}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-ledger
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: ledger-events}, operations: [Write, Read]}
      - {resource: {type: topic, name: lobby-events}, operations: [Read]}
      - {resource: {type: topic, name: game-events}, operations: [Read]}
      - {resource: {type: topic, name: ledger-queries}, operations: [Write]}
      - {resource: {type: topic, name: game-reminders}, operations: [Read]}
      - {resource: {type: topic, name: ledger-notices}, operations: [Write]}
      - {resource: {type: group, name: ledger}, operations: [Read]}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: alfonso-backoffice
  labels: {strimzi.io/cluster: alfonso}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {resource: {type: topic, name: backoffice-state}, operations: [Write, Read]}
      - {resource: {type: topic, name: backoffice-notices}, operations: [Write, Read]}
      - {resource: {type: topic, name: staff-members}, operations: [Write, Read]}
      - {resource: {type: topic, name: ledger-events}, operations: [Read]}
      - {resource: {type: topic, name: game-events}, operations: [Read]}
      - {resource: {type: topic, name: lobby-notices}, operations: [Read]}
      - {resource: {type: topic, name: rules-notices}, operations: [Read]}
      - {resource: {type: topic, name: dice-notices}, operations: [Read]}
      - {resource: {type: topic, name: ledger-notices}, operations: [Read]}
      - {resource: {type: group, name: backoffice}, operations: [Read]}
