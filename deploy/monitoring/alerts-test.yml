# Each alert is seen quiet and then firing.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a service is down only when its last replica is
    interval: 1m
    input_series:
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="gateway"}', values: 0x20}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="lobby"}', values: 0x20}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="rules"}', values: 0x20}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="ledger"}', values: 0x20}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="backoffice"}', values: 0x20}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="dice", pod="a"}', values: 0 stale}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="dice", pod="b"}', values: 0x9 stale}
    alert_rule_test:
      - {alertname: AlfonsoServiceDown, eval_time: 11m, exp_alerts: []}
      - alertname: AlfonsoServiceDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical, job: alfonso, service: dice}
            exp_annotations: {summary: No replica of dice answers}

  - name: a failover passes, an outage does not
    interval: 1m
    input_series:
      - {series: 'alfonso_database_up{service="ledger"}', values: 1 0 1 1 0 0 0}
    alert_rule_test:
      - {alertname: AlfonsoDatabaseDown, eval_time: 1m, exp_alerts: []}
      - alertname: AlfonsoDatabaseDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, service: ledger}
            exp_annotations: {summary: A replica of ledger cannot reach its database}

  - name: an outbox that only ages
    interval: 1m
    input_series:
      - {series: 'alfonso_outbox_age_seconds{service="rules"}', values: 0 5 5 60 120}
    alert_rule_test:
      - {alertname: AlfonsoOutboxStuck, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoOutboxStuck
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, service: rules}
            exp_annotations: {summary: Messages of rules are not reaching Kafka}

  - name: one parked message is one alert, however many replicas see it
    interval: 1m
    input_series:
      - {series: 'alfonso_parked_messages{service="ledger", pod="a"}', values: 0 0 1}
      - {series: 'alfonso_parked_messages{service="ledger", pod="b"}', values: 0 0 1}
    alert_rule_test:
      - {alertname: AlfonsoMessagesParked, eval_time: 1m, exp_alerts: []}
      - alertname: AlfonsoMessagesParked
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, service: ledger}
            exp_annotations: {summary: Parked messages in ledger wait for an operator}

  - name: lag adds up over replicas, and a burst passes
    interval: 1m
    input_series:
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="rules", pod="a"}', values: 9000 9000 0 600x9}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="rules", pod="b"}', values: 9000 9000 0 600x9}
    alert_rule_test:
      - {alertname: AlfonsoConsumerLagging, eval_time: 1m, exp_alerts: []}
      - alertname: AlfonsoConsumerLagging
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, service: rules}
            exp_annotations: {summary: The rules service is falling behind its topics}

  - name: two turns in a hundred turn slow
    interval: 1m
    input_series:
      - {series: 'alfonso_turn_seconds_bucket{outcome="accepted", le="0.5"}', values: 0+100x15 1598+98x20}
      - {series: 'alfonso_turn_seconds_bucket{outcome="accepted", le="1.0"}', values: 0+100x36}
      - {series: 'alfonso_turn_seconds_bucket{outcome="accepted", le="+Inf"}', values: 0+100x36}
    alert_rule_test:
      - {alertname: AlfonsoTurnsSlow, eval_time: 15m, exp_alerts: []}
      - alertname: AlfonsoTurnsSlow
        eval_time: 32m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: More than one turn in a hundred takes over half a second}

  - name: a refusal is no failure
    interval: 1m
    input_series:
      - {series: 'alfonso_turn_seconds_count{outcome="accepted"}', values: 0+50x25}
      - {series: 'alfonso_turn_seconds_count{outcome="refused"}', values: 0+50x25}
      - {series: 'alfonso_turn_seconds_count{outcome="unknown"}', values: 0x10 5+5x14}
    alert_rule_test:
      - {alertname: AlfonsoTurnsFailing, eval_time: 10m, exp_alerts: []}
      - alertname: AlfonsoTurnsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: More than one turn in a hundred gets no answer}

  - name: a game that stays unsettled
    interval: 1m
    input_series:
      - {series: 'alfonso_games_closing_age_seconds', values: 0 1 0 60+60x5}
    alert_rule_test:
      - {alertname: AlfonsoGameNotClosing, eval_time: 4m, exp_alerts: []}
      - alertname: AlfonsoGameNotClosing
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: An ended game is still waiting for its settlement or its revealed seed}

  - name: one unit missing is enough
    interval: 1m
    input_series:
      - {series: 'alfonso_money_imbalance{currency="EUR"}', values: 0 0 -1}
      - {series: 'alfonso_money_imbalance{currency="MRV"}', values: 0 0 0}
    alert_rule_test:
      - {alertname: AlfonsoBooksUnbalanced, eval_time: 1m, exp_alerts: []}
      - alertname: AlfonsoBooksUnbalanced
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, currency: EUR}
            exp_annotations: {summary: The accounts in EUR do not sum to zero}

  - name: an unlucky die is not a skewed one
    interval: 1m
    input_series:
      - {series: 'alfonso_dice_p_value{sides="6"}', values: 0.001x40 0.0000001x40}
    alert_rule_test:
      - {alertname: AlfonsoDiceSkewed, eval_time: 40m, exp_alerts: []}
      - alertname: AlfonsoDiceSkewed
        eval_time: 75m
        exp_alerts:
          - exp_labels: {severity: warning, sides: 6}
            exp_annotations: {summary: The faces of the die with 6 sides are too uneven for chance}

  - name: a batch that is tried for ever
    interval: 1m
    input_series:
      - {series: 'alfonso_inbox_stalled_seconds{service="ledger"}', values: 0 60 120 180}
    alert_rule_test:
      - {alertname: AlfonsoInboxStalled, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoInboxStalled
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical, service: ledger}
            exp_annotations: {summary: "A replica of ledger keeps failing to take in a batch"}

  - name: a short catch-up passes, a long one does not
    interval: 1m
    input_series:
      - {series: 'alfonso_recovery_active{service="ledger"}', values: 0 1 0 1x6}
    alert_rule_test:
      - {alertname: AlfonsoCatchingUp, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoCatchingUp
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical, service: ledger}
            exp_annotations: {summary: "The ledger service is still catching up, and serves nothing"}

  - name: a store has gone back
    interval: 1m
    input_series:
      - {series: 'alfonso_recovery_losses_total{service="ledger", store="kafka"}', values: 0 0 0 1}
    alert_rule_test:
      - {alertname: AlfonsoStoreWentBack, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoStoreWentBack
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, service: ledger}
            exp_annotations: {summary: "The ledger service found that its database or its topics had gone back"}

  - name: a full table gets no game
    interval: 1m
    input_series:
      - {series: 'alfonso_tables_waiting_age_seconds', values: 0 30 90 150}
    alert_rule_test:
      - {alertname: AlfonsoGameWaiting, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoGameWaiting
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "A game or a full table is still waiting for another service"}

  - name: the register stands still
    interval: 1m
    input_series:
      - {series: 'alfonso_register_waiting_age_seconds', values: 0 30 90 150}
    alert_rule_test:
      - {alertname: AlfonsoRegisterBehind, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoRegisterBehind
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Games are not being entered in the register"}

  - name: a hold that nothing claims
    interval: 1m
    input_series:
      - {series: 'alfonso_holds_unowned_age_seconds', values: 60 60 360 420}
    alert_rule_test:
      - {alertname: AlfonsoHoldUnowned, eval_time: 2m, exp_alerts: []}
      - alertname: AlfonsoHoldUnowned
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Money is held that no table, ticket or game in play has claimed"}

  - name: a receiver's restart passes, its outage does not
    interval: 1m
    input_series:
      - {series: 'alfonso_webhooks_pending_age_seconds{pod="a"}', values: 0+60x5 0+60x20}
      - {series: 'alfonso_webhooks_pending_age_seconds{pod="b"}', values: 0+60x5 0+60x20}
    alert_rule_test:
      - {alertname: AlfonsoWebhookWaiting, eval_time: 21m, exp_alerts: []}
      - alertname: AlfonsoWebhookWaiting
        eval_time: 23m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "An event has waited over 15 minutes for a webhook's receiver"}

  - name: a back office that is down is a warning
    interval: 1m
    input_series:
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="gateway"}', values: 0x5}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="lobby"}', values: 0x5}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="rules"}', values: 0x5}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="dice"}', values: 0x5}
      - {series: 'alfonso_consumer_lag_messages{job="alfonso", service="ledger"}', values: 0x5}
    alert_rule_test:
      - alertname: AlfonsoServiceDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, job: alfonso, service: backoffice}
            exp_annotations: {summary: No replica of backoffice answers}

  - name: so is one that is held up, unless its own messages are stuck
    interval: 1m
    input_series:
      - {series: 'alfonso_database_up{service="backoffice"}', values: 0x6}
      - {series: 'alfonso_parked_messages{service="backoffice"}', values: 1x6}
      - {series: 'alfonso_consumer_lag_messages{service="backoffice"}', values: 2000x6}
      - {series: 'alfonso_inbox_stalled_seconds{service="backoffice"}', values: 180x6}
      - {series: 'alfonso_recovery_active{service="backoffice"}', values: 1x6}
      - {series: 'alfonso_outbox_age_seconds{service="backoffice"}', values: 60x6}
    alert_rule_test:
      - alertname: AlfonsoDatabaseDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: backoffice}
            exp_annotations: {summary: "A replica of backoffice cannot reach its database"}
      - alertname: AlfonsoMessagesParked
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: backoffice}
            exp_annotations: {summary: "Parked messages in backoffice wait for an operator"}
      - alertname: AlfonsoConsumerLagging
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: backoffice}
            exp_annotations: {summary: "The backoffice service is falling behind its topics"}
      - alertname: AlfonsoInboxStalled
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: backoffice}
            exp_annotations: {summary: "A replica of backoffice keeps failing to take in a batch"}
      - alertname: AlfonsoCatchingUp
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, service: backoffice}
            exp_annotations: {summary: "The backoffice service is still catching up, and serves nothing"}
      - alertname: AlfonsoOutboxStuck
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, service: backoffice}
            exp_annotations: {summary: "Messages of backoffice are not reaching Kafka"}
