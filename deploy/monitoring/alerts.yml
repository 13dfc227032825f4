# docs/alerts.md says what to do about each. Replicas report the same figures from their database, hence "max".
groups:
  - name: alfonso
    rules:
      - alert: AlfonsoServiceDown
        expr: |
          absent(alfonso_consumer_lag_messages{job="alfonso", service="gateway"})
          or absent(alfonso_consumer_lag_messages{job="alfonso", service="lobby"})
          or absent(alfonso_consumer_lag_messages{job="alfonso", service="rules"})
          or absent(alfonso_consumer_lag_messages{job="alfonso", service="dice"})
          or absent(alfonso_consumer_lag_messages{job="alfonso", service="ledger"})
          or absent(alfonso_consumer_lag_messages{job="alfonso", service="backoffice"})
        for: 2m
        # No game or payment waits for the back office.
        labels: &by-service
          severity: '{{ if eq $labels.service "backoffice" }}warning{{ else }}critical{{ end }}'
        annotations:
          summary: No replica of {{ $labels.service }} answers

      - alert: AlfonsoDatabaseDown
        expr: min by (service) (alfonso_database_up) == 0
        for: 1m
        labels: *by-service
        annotations:
          summary: A replica of {{ $labels.service }} cannot reach its database

      # Critical for the back office too: the gateways learn from Kafka that a member of staff has been removed.
      - alert: AlfonsoOutboxStuck
        expr: max by (service) (alfonso_outbox_age_seconds) > 30
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Messages of {{ $labels.service }} are not reaching Kafka

      - alert: AlfonsoMessagesParked
        expr: max by (service) (alfonso_parked_messages) > 0
        labels: *by-service
        annotations:
          summary: Parked messages in {{ $labels.service }} wait for an operator

      - alert: AlfonsoConsumerLagging
        expr: sum by (service) (alfonso_consumer_lag_messages) > 1000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.service }} service is falling behind its topics

      - alert: AlfonsoTurnsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(alfonso_turn_seconds_bucket{outcome="accepted"}[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than one turn in a hundred takes over half a second

      - alert: AlfonsoTurnsFailing
        expr: |
          sum(rate(alfonso_turn_seconds_count{outcome="unknown"}[5m])) / sum(rate(alfonso_turn_seconds_count[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: More than one turn in a hundred gets no answer

      - alert: AlfonsoGameNotClosing
        expr: max(alfonso_games_closing_age_seconds) > 120
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: An ended game is still waiting for its settlement or its revealed seed

      - alert: AlfonsoInboxStalled
        expr: max by (service) (alfonso_inbox_stalled_seconds) > 120
        labels: *by-service
        annotations:
          summary: A replica of {{ $labels.service }} keeps failing to take in a batch

      - alert: AlfonsoCatchingUp
        expr: max by (service) (alfonso_recovery_active) == 1
        for: 5m
        labels: *by-service
        annotations:
          summary: The {{ $labels.service }} service is still catching up, and serves nothing

      - alert: AlfonsoStoreWentBack
        expr: sum by (service) (increase(alfonso_recovery_losses_total[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.service }} service found that its database or its topics had gone back

      - alert: AlfonsoGameWaiting
        expr: max(alfonso_games_waiting_age_seconds) > 60 or max(alfonso_tables_waiting_age_seconds) > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A game or a full table is still waiting for another service

      - alert: AlfonsoRegisterBehind
        expr: max(alfonso_register_waiting_age_seconds) > 60
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: Games are not being entered in the register

      - alert: AlfonsoHoldUnowned
        expr: max(alfonso_holds_unowned_age_seconds) > 300
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Money is held that no table, ticket or game in play has claimed

      - alert: AlfonsoBooksUnbalanced
        expr: max by (currency) (abs(alfonso_money_imbalance)) > 0
        labels: {severity: critical}
        annotations:
          summary: The accounts in {{ $labels.currency }} do not sum to zero

      - alert: AlfonsoWebhookWaiting
        expr: max(alfonso_webhooks_pending_age_seconds) > 900
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: An event has waited over 15 minutes for a webhook's receiver

      # The p-value is looked at again and again, so a usual threshold would be crossed by fair dice in the end.
      - alert: AlfonsoDiceSkewed
        expr: min by (sides) (alfonso_dice_p_value) < 1e-6
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The faces of the die with {{ $labels.sides }} sides are too uneven for chance
