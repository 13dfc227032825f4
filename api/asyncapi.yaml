asyncapi: 3.0.0
info:
  title: Alfonso's topics
  version: 1.0.0
  description: |
    The Kafka topics between Alfonso's services. An operator's own consumers may read `game-events` and `ledger-events`,
    which are kept for good. Each topic has one writer, and nobody else may write to it.

    A message is JSON with the headers of CloudEvents' binary mode, and `ce_type` holds its name. Delivery is at least
    once, and in order only within one topic and key. A repeat has the same `ce_id`. Messages may gain members, so pass
    over those that you do not know.
  tags:
    - name: kafka
defaultContentType: application/json
servers:
  kafka:
    host: "{bootstrap}"
    protocol: kafka
    variables:
      bootstrap: { description: The services' `KAFKA_BOOTSTRAP_SERVERS`. }

channels:
  lobby-events:
    address: lobby-events
    description: What the lobby needs held, and the tables that it has filled. The key is the table, ticket or tournament.
    bindings: { kafka: { topicConfiguration: { retention.ms: 1209600000, segment.ms: 302400000 } } }
    messages:
      hold.wanted:
        name: hold.wanted
        summary: A buy-in is to be held.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [subject, hold, buyIn]
          properties:
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
            player: { $ref: "openapi.yaml#/components/schemas/PlayerId", description: "Absent where the house pays for a bot." }
            buyIn: { $ref: "#/components/schemas/Money" }
      hold.unwanted:
        name: hold.unwanted
        summary: A hold is to be freed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [subject, hold]
          properties:
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
      hold.kept:
        name: hold.kept
        summary: Its subject still has the hold that the ledger asked about.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [subject, hold]
          properties:
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
      table.filled:
        name: table.filled
        summary: Every buy-in is held, and the ledger is to fund a game with the table's id.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [table, game]
          properties:
            table: { $ref: "openapi.yaml#/components/schemas/Id" }
            game: { $ref: "openapi.yaml#/components/schemas/GameCreated" }
            reservedAt: { $ref: "openapi.yaml#/components/schemas/Time", description: "When the last seat was asked for. Without it, as 5f04c39 sent it, the game does not wait for the ledger." }
      table.invited:
        name: table.invited
        summary: A table has opened that asks these players to come.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [table, players]
          properties:
            table: { $ref: "openapi.yaml#/components/schemas/Id" }
            players: { type: array, items: { $ref: "openapi.yaml#/components/schemas/PlayerId" } }
      table.started:
        name: table.started
        summary: The table and its tickets now show the game, so its clocks may run.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [table]
          properties:
            table: { $ref: "openapi.yaml#/components/schemas/Id" }
      tournament.filled:
        name: tournament.filled
        summary: Entries have closed, and the ledger is to keep these fees until the prizes are known.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, pool]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            pool: { $ref: "#/components/schemas/PrizePool" }
      tournament.ended:
        name: tournament.ended
        summary: The ledger is to pay these prizes and the rake.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, prizes]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            prizes: { type: object, description: By player., additionalProperties: { $ref: "openapi.yaml#/components/schemas/Amount" } }
      tournament.changed:
        name: tournament.changed
        summary: For the gateways' streams.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, seedsDue]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            seedsDue: { type: array, description: The entrants whose seeds the draw has just asked for., items: { $ref: "openapi.yaml#/components/schemas/PlayerId" } }

  ledger-events:
    address: ledger-events
    description: All that the ledger decided. The key is the hold, the game, the tournament, or for money that is moved by hand the claim's id.
    bindings: { kafka: { topicConfiguration: { retention.ms: -1 } } }
    messages:
      hold.placed:
        name: hold.placed
        summary: A buy-in is held.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [hold, subject, transfer]
          properties:
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      hold.refused:
        name: hold.refused
        summary: A buy-in could not be held. This hold is never placed later.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [hold, subject, detail]
          properties:
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            code: { $ref: "openapi.yaml#/components/schemas/ProblemCode", description: "Without it, funds were lacking." }
            detail: { type: string }
            amounts: { $ref: "#/components/schemas/Amounts" }
      hold.released:
        name: hold.released
        summary: A buy-in was given back.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [hold, transfer]
          properties:
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      limits.set:
        name: limits.set
        summary: All of a player's limits in one currency. Of two, the later holds.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [player, currency, at, limits]
          properties:
            player: { $ref: "openapi.yaml#/components/schemas/PlayerId" }
            currency: { $ref: "openapi.yaml#/components/schemas/CurrencyCode" }
            at: { $ref: "openapi.yaml#/components/schemas/Time" }
            limits: { type: array, items: { $ref: "openapi.yaml#/components/schemas/LimitSetting" } }
      closure.set:
        name: closure.set
        summary: An account is closed for an erasure, or opened again. Of two, the later holds.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [player, at, closed]
          properties:
            player: { $ref: "openapi.yaml#/components/schemas/PlayerId" }
            at: { $ref: "openapi.yaml#/components/schemas/Time" }
            closed: { type: boolean }
      player.excluded:
        name: player.excluded
        summary: Of a player's exclusions, the one that ends last holds.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [id, exclusion]
          properties:
            id: { $ref: "openapi.yaml#/components/schemas/Id" }
            exclusion: { $ref: "openapi.yaml#/components/schemas/Exclusion" }
      transfer.posted:
        name: transfer.posted
        summary: A deposit, a withdrawal or an adjustment was made.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [claim, transfer]
          properties:
            claim: { $ref: "#/components/schemas/Claim" }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      transfer.refused:
        name: transfer.refused
        summary: A deposit or a withdrawal was refused.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [claim, problem]
          properties:
            claim: { $ref: "#/components/schemas/Claim" }
            problem: { $ref: "#/components/schemas/Refusal" }
      game.settled:
        name: game.settled
        summary: A game's holds were spent on its payouts and the rake.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, data, transfer]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            data: { $ref: "openapi.yaml#/components/schemas/GameSettled" }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      table.funded:
        name: table.funded
        summary: Only this game's settlement can now end these holds, and the game may begin.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [table, game, reservedAt]
          properties:
            table: { $ref: "openapi.yaml#/components/schemas/Id" }
            game: { $ref: "openapi.yaml#/components/schemas/GameCreated" }
            reservedAt: { $ref: "openapi.yaml#/components/schemas/Time" }
      table.unfunded:
        name: table.unfunded
        summary: A seat's hold is not sound, so the table gets no game.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [table, detail]
          properties:
            table: { $ref: "openapi.yaml#/components/schemas/Id" }
            detail: { type: string }
      settlement.signed:
        name: settlement.signed
        summary: A game is settled with no transfer. It was for chips, or it was cancelled and its few buy-ins were released one by one.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, data]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            data: { $ref: "openapi.yaml#/components/schemas/GameSettled" }
      settlement.booked:
        name: settlement.booked
        summary: In a refilled topic, stands for a `game.settled` of 5f04c39, which kept no signature.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, transfer]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      tournament.funded:
        name: tournament.funded
        summary: Those of the fees that are sound. Staff can no longer free them.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, pool]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            pool: { $ref: "#/components/schemas/PrizePool" }
      tournament.paid:
        name: tournament.paid
        summary: The prizes and the rake are paid, in one transfer.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, transfer]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            transfer: { $ref: "openapi.yaml#/components/schemas/Transfer" }
      tournament.unpaid:
        name: tournament.unpaid
        summary: The prizes do not fit the fees, so the lobby is to cancel the tournament.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [tournament, detail]
          properties:
            tournament: { $ref: "openapi.yaml#/components/schemas/Id" }
            detail: { type: string }

  dice-events:
    address: dice-events
    description: Signed statements on their way into a log. The key is the game.
    bindings: { kafka: { topicConfiguration: { retention.ms: 1209600000, segment.ms: 302400000 } } }
    messages:
      dice.committed:
        name: dice.committed
        summary: The server seed is fixed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, data]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            data: { $ref: "openapi.yaml#/components/schemas/DiceCommitted" }
      dice.rolled:
        name: dice.rolled
        summary: A request for dice is answered.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, data]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            data: { $ref: "openapi.yaml#/components/schemas/DiceRolled" }
      dice.revealed:
        name: dice.revealed
        summary: The game has ended, and this was its server seed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, data]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            data: { $ref: "openapi.yaml#/components/schemas/DiceRevealed" }

  game-commands:
    address: game-commands
    description: What authenticated callers ask of games. The key is the game. A tick has none, and goes to each partition that has a game.
    bindings: { kafka: { topicConfiguration: { retention.ms: 86400000, segment.ms: 21600000 } } }
    messages:
      command.act:
        name: command.act
        summary: A player's action.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, claim, player, action]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            claim: { $ref: "#/components/schemas/Claim" }
            player: { $ref: "openapi.yaml#/components/schemas/PlayerId" }
            action: { type: string }
            seq: { $ref: "openapi.yaml#/components/schemas/Seq" }
            expiresAt: { $ref: "openapi.yaml#/components/schemas/Time", description: "After this it is dropped, and its key is not spent." }
      command.seed:
        name: command.seed
        summary: A player's seed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, claim, player, seed]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            claim: { $ref: "#/components/schemas/Claim" }
            player: { $ref: "openapi.yaml#/components/schemas/PlayerId" }
            seed: { $ref: "openapi.yaml#/components/schemas/Seed" }
      command.void:
        name: command.void
        summary: Staff stop a game.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, claim, note]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            claim: { $ref: "#/components/schemas/Claim" }
            note: { type: string }
            staff: { type: string, description: "A member's id, or `operator`." }
            expiresAt: { $ref: "openapi.yaml#/components/schemas/Time", description: "After this it is dropped, and its key is not spent." }
      clock.ticked:
        name: clock.ticked
        summary: A gateway has sent every command that it accepted up to this time. Only a tick makes a clock run out.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [at]
          properties:
            at: { $ref: "openapi.yaml#/components/schemas/Time" }
            gateway: { $ref: "openapi.yaml#/components/schemas/Id", description: New at each of its starts. }
            refusing: { type: boolean, description: Whether it has lately turned away a call that a player needs in order to move. }

  game-events:
    address: game-events
    description: Every log, private games too. A message is one line of a log, and its key is the game.
    bindings: { kafka: { topicConfiguration: { retention.ms: -1 } } }
    messages:
      game.created:
        name: game.created
        summary: The terms and the seats.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: game.created }, data: { $ref: "openapi.yaml#/components/schemas/GameCreated" } }
      dice.committed:
        name: dice.committed
        summary: The hash of the server seed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: dice.committed }, data: { $ref: "openapi.yaml#/components/schemas/DiceCommitted" } }
      seed.revealed:
        name: seed.revealed
        summary: A player's seed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: seed.revealed }, data: { $ref: "openapi.yaml#/components/schemas/SeedRevealed" } }
      player.acted:
        name: player.acted
        summary: A seat's action.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: player.acted }, data: { $ref: "openapi.yaml#/components/schemas/PlayerActed" } }
      dice.requested:
        name: dice.requested
        summary: The rules call for a roll.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: dice.requested }, data: { $ref: "openapi.yaml#/components/schemas/DiceRequested" } }
      dice.rolled:
        name: dice.rolled
        summary: The roll.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: dice.rolled }, data: { $ref: "openapi.yaml#/components/schemas/DiceRolled" } }
      stakes.paid:
        name: stakes.paid
        summary: Stakes pass between seats.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: stakes.paid }, data: { $ref: "openapi.yaml#/components/schemas/StakesPaid" } }
      game.ended:
        name: game.ended
        summary: The result.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: game.ended }, data: { $ref: "openapi.yaml#/components/schemas/GameEnded" } }
      dice.revealed:
        name: dice.revealed
        summary: The server seed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: dice.revealed }, data: { $ref: "openapi.yaml#/components/schemas/DiceRevealed" } }
      game.settled:
        name: game.settled
        summary: What the ledger paid.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          allOf:
            - $ref: "#/components/schemas/Event"
            - properties: { type: { const: game.settled }, data: { $ref: "openapi.yaml#/components/schemas/GameSettled" } }

  game-updates:
    address: game-updates
    description: News with which every gateway answers waiting calls and feeds streams. The key is the game.
    bindings: { kafka: { topicConfiguration: { retention.ms: 3600000, segment.ms: 900000 } } }
    messages:
      game.advanced:
        name: game.advanced
        summary: A game has come to rest, with no roll on its way.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, players, awaited, ended, stretch]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            request: { $ref: "openapi.yaml#/components/schemas/Id", description: "The claim's request that this answers." }
            players: { type: array, description: "Those at the table, bots aside.", items: { $ref: "openapi.yaml#/components/schemas/PlayerId" } }
            awaited: { type: array, description: "Those whose action or seed is due.", items: { $ref: "openapi.yaml#/components/schemas/PlayerId" } }
            ended: { type: boolean, description: Whether `game.ended` is among the events. }
            stretch: { $ref: "#/components/schemas/Stretch" }
      command.stored:
        name: command.stored
        summary: A repeated command's answer is in the log, from event `seq` on.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, request, seq]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            request: { $ref: "openapi.yaml#/components/schemas/Id" }
            seq: { $ref: "openapi.yaml#/components/schemas/Seq" }
      command.refused:
        name: command.refused
        summary: A command was refused.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, request, problem]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            request: { $ref: "openapi.yaml#/components/schemas/Id" }
            problem: { $ref: "#/components/schemas/Refusal" }
      deadline.moved:
        name: deadline.moved
        summary: A running clock was given time back, or news may have been lost. Streams read the game again.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }

  game-reminders:
    address: game-reminders
    description: Games that have waited too long for another service. The key is the game.
    bindings: { kafka: { topicConfiguration: { retention.ms: 3600000, segment.ms: 900000 } } }
    messages:
      game.waiting:
        name: game.waiting
        summary: An answer is overdue. The events are those from which it can be given.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, awaited, events]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            awaited: { type: array, description: The names of the messages that are overdue., items: { type: string } }
            at: { type: string, format: date-time, description: When it was sent. }
            events: { $ref: "#/components/schemas/Stretch/properties/events" }

  register-entries:
    address: register-entries
    description: The register's order. It has one partition and one key.
    bindings: { kafka: { topicConfiguration: { retention.ms: -1 } } }
    messages:
      entries.proposed:
        name: entries.proposed
        summary: Entries to follow the first `index`. They count if they leave no gap, and agree with all that counted before.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [id, index, entries]
          properties:
            id: { $ref: "openapi.yaml#/components/schemas/Id" }
            index: { type: integer, minimum: 0 }
            entries:
              type: array
              items:
                type: object
                required: [type, game, at, hash]
                properties:
                  type: { type: string, enum: [opened, closed] }
                  game: { $ref: "openapi.yaml#/components/schemas/Id" }
                  at: { type: string, format: date-time }
                  hash: { $ref: "openapi.yaml#/components/schemas/Hash" }
                  seq: { type: integer, minimum: 1 }
                  reason: { type: string }
            restoredAt: { type: string, format: date-time, description: When entries were last lost with both stores. }

  ledger-queries:
    address: ledger-queries
    description: The ledger asks whether held money still has an owner. The key is the table, ticket or game.
    bindings: { kafka: { topicConfiguration: { retention.ms: 3600000, segment.ms: 900000 } } }
    messages:
      hold.queried:
        name: hold.queried
        summary: The lobby is to answer with `hold.kept` or `hold.unwanted`.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [subject, hold]
          properties:
            subject: { $ref: "openapi.yaml#/components/schemas/Id", description: "The table, ticket or tournament." }
            hold: { $ref: "openapi.yaml#/components/schemas/Id" }
      game.queried:
        name: game.queried
        summary: If the rules service has no such game, it logs one that is void.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [game, terms, at]
          properties:
            game: { $ref: "openapi.yaml#/components/schemas/Id" }
            terms: { $ref: "openapi.yaml#/components/schemas/GameCreated" }
            at: { $ref: "openapi.yaml#/components/schemas/Time", description: A query that is read late is passed over. }

  lobby-state:
    address: lobby-state
    description: The rows of the lobby's database, names included, for the lobby alone. Compaction keeps each row's latest image.
    bindings:
      kafka:
        topicConfiguration: { retention.ms: -1, cleanup.policy: [compact], min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000 }
    messages:
      row.changed:
        name: row.changed
        summary: A row as it now stands. Its columns may change with any release.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [key, relation, id, version]
          properties:
            key: { $ref: "openapi.yaml#/components/schemas/Id" }
            relation: { type: string }
            id: { type: object, additionalProperties: true }
            version: { type: integer, format: int64 }
            row: { type: object, additionalProperties: true, description: Absent once it has been deleted. }

  backoffice-state:
    address: backoffice-state
    description: The staff, the webhooks and both feeds, for the back office alone. It has no key and no secret.
    bindings:
      kafka:
        topicConfiguration: { retention.ms: -1, cleanup.policy: [compact], min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000 }
    messages:
      row.changed: { $ref: "#/channels/lobby-state/messages/row.changed" }
      feed.appended:
        name: feed.appended
        summary: A line of the activity, or an event, with its place in its feed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [key, feed, position, at, type, body]
          properties:
            key: { $ref: "openapi.yaml#/components/schemas/Id" }
            feed: { type: string, enum: [activity, events] }
            position: { type: integer, format: int64 }
            at: { $ref: "openapi.yaml#/components/schemas/Time" }
            type: { type: string }
            body: { type: object, additionalProperties: true }

  staff-members:
    address: staff-members
    description: Who may sign in as staff, for the gateways. A removal has a key of its own, and is final.
    bindings:
      kafka:
        partitions: 1
        topicConfiguration: { retention.ms: -1, cleanup.policy: [compact], min.compaction.lag.ms: 3600000, max.compaction.lag.ms: 86400000 }
    messages:
      staff.added:
        name: staff.added
        summary: A member, and the hash of their key.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [id, name, roles, keyHash]
          properties:
            id: { $ref: "openapi.yaml#/components/schemas/Id" }
            name: { $ref: "openapi.yaml#/components/schemas/Name" }
            roles: { $ref: "openapi.yaml#/components/schemas/Roles" }
            keyHash: { $ref: "openapi.yaml#/components/schemas/Hash" }
      staff.removed:
        name: staff.removed
        summary: A member's key has ended.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [id]
          properties:
            id: { $ref: "openapi.yaml#/components/schemas/Id" }

  lobby-notices:
    address: lobby-notices
    description: What the lobby tells the back office, and no other topic shows. The key is the notice's id.
    bindings: { kafka: { partitions: 1, topicConfiguration: { retention.ms: -1 } } }
    messages:
      staff.acted:
        name: staff.acted
        summary: A change by staff, for the activity.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [service, id, at, staff, action]
          properties:
            service: { type: string }
            id: { $ref: "openapi.yaml#/components/schemas/Id" }
            at: { $ref: "openapi.yaml#/components/schemas/Time" }
            staff: { type: string }
            action: { $ref: "#/components/schemas/StaffAction" }
      event.reported:
        name: event.reported
        summary: An event for the feed.
        headers: { $ref: "#/components/schemas/Headers" }
        payload:
          type: object
          required: [service, event]
          properties:
            service: { type: string }
            event:
              type: object
              description: As `FeedEvent` in the OpenAPI document.
              required: [id, type, timestamp, data]
              properties:
                id: { $ref: "openapi.yaml#/components/schemas/Id" }
                type: { $ref: "openapi.yaml#/components/schemas/FeedEventType" }
                timestamp: { $ref: "openapi.yaml#/components/schemas/Time" }
                data: { type: object, additionalProperties: true }

  rules-notices:
    address: rules-notices
    description: The same from the rules service.
    bindings: { kafka: { partitions: 1, topicConfiguration: { retention.ms: -1 } } }
    messages:
      staff.acted: { $ref: "#/channels/lobby-notices/messages/staff.acted" }
      event.reported: { $ref: "#/channels/lobby-notices/messages/event.reported" }

  dice-notices:
    address: dice-notices
    description: The same from the dice service.
    bindings: { kafka: { partitions: 1, topicConfiguration: { retention.ms: -1 } } }
    messages:
      staff.acted: { $ref: "#/channels/lobby-notices/messages/staff.acted" }
      event.reported: { $ref: "#/channels/lobby-notices/messages/event.reported" }

  ledger-notices:
    address: ledger-notices
    description: The same from the ledger.
    bindings: { kafka: { partitions: 1, topicConfiguration: { retention.ms: -1 } } }
    messages:
      staff.acted: { $ref: "#/channels/lobby-notices/messages/staff.acted" }
      event.reported: { $ref: "#/channels/lobby-notices/messages/event.reported" }

  backoffice-notices:
    address: backoffice-notices
    description: The same from the back office itself.
    bindings: { kafka: { partitions: 1, topicConfiguration: { retention.ms: -1 } } }
    messages:
      staff.acted: { $ref: "#/channels/lobby-notices/messages/staff.acted" }
      event.reported: { $ref: "#/channels/lobby-notices/messages/event.reported" }

operations:
  lobbyWritesLobbyEvents: { action: send, channel: { $ref: "#/channels/lobby-events" } }
  ledgerReadsLobbyEvents: { action: receive, channel: { $ref: "#/channels/lobby-events" } }
  rulesReadsLobbyEvents: { action: receive, channel: { $ref: "#/channels/lobby-events" } }
  gatewayReadsLobbyEvents: { action: receive, channel: { $ref: "#/channels/lobby-events" } }
  ledgerWritesLedgerEvents: { action: send, channel: { $ref: "#/channels/ledger-events" } }
  lobbyReadsLedgerEvents: { action: receive, channel: { $ref: "#/channels/ledger-events" } }
  rulesReadsLedgerEvents: { action: receive, channel: { $ref: "#/channels/ledger-events" } }
  gatewayReadsLedgerEvents: { action: receive, channel: { $ref: "#/channels/ledger-events" } }
  diceWritesDiceEvents: { action: send, channel: { $ref: "#/channels/dice-events" } }
  rulesReadsDiceEvents: { action: receive, channel: { $ref: "#/channels/dice-events" } }
  gatewayWritesGameCommands: { action: send, channel: { $ref: "#/channels/game-commands" } }
  rulesReadsGameCommands: { action: receive, channel: { $ref: "#/channels/game-commands" } }
  rulesWritesGameEvents: { action: send, channel: { $ref: "#/channels/game-events" } }
  diceReadsGameEvents: { action: receive, channel: { $ref: "#/channels/game-events" } }
  ledgerReadsGameEvents: { action: receive, channel: { $ref: "#/channels/game-events" } }
  lobbyReadsGameEvents: { action: receive, channel: { $ref: "#/channels/game-events" } }
  rulesWritesGameUpdates: { action: send, channel: { $ref: "#/channels/game-updates" } }
  gatewayReadsGameUpdates: { action: receive, channel: { $ref: "#/channels/game-updates" } }
  rulesWritesGameReminders: { action: send, channel: { $ref: "#/channels/game-reminders" } }
  diceReadsGameReminders: { action: receive, channel: { $ref: "#/channels/game-reminders" } }
  ledgerReadsGameReminders: { action: receive, channel: { $ref: "#/channels/game-reminders" } }
  lobbyReadsGameReminders: { action: receive, channel: { $ref: "#/channels/game-reminders" } }
  rulesWritesRegisterEntries: { action: send, channel: { $ref: "#/channels/register-entries" } }
  rulesReadsRegisterEntries: { action: receive, channel: { $ref: "#/channels/register-entries" } }
  ledgerWritesLedgerQueries: { action: send, channel: { $ref: "#/channels/ledger-queries" } }
  lobbyReadsLedgerQueries: { action: receive, channel: { $ref: "#/channels/ledger-queries" } }
  rulesReadsLedgerQueries: { action: receive, channel: { $ref: "#/channels/ledger-queries" } }
  lobbyWritesLobbyState: { action: send, channel: { $ref: "#/channels/lobby-state" } }
  backofficeWritesBackofficeState: { action: send, channel: { $ref: "#/channels/backoffice-state" } }
  backofficeWritesStaffMembers: { action: send, channel: { $ref: "#/channels/staff-members" } }
  gatewayReadsStaffMembers: { action: receive, channel: { $ref: "#/channels/staff-members" } }
  backofficeReadsLedgerEvents: { action: receive, channel: { $ref: "#/channels/ledger-events" } }
  backofficeReadsGameEvents: { action: receive, channel: { $ref: "#/channels/game-events" } }
  lobbyWritesLobbyNotices: { action: send, channel: { $ref: "#/channels/lobby-notices" } }
  backofficeReadsLobbyNotices: { action: receive, channel: { $ref: "#/channels/lobby-notices" } }
  rulesWritesRulesNotices: { action: send, channel: { $ref: "#/channels/rules-notices" } }
  backofficeReadsRulesNotices: { action: receive, channel: { $ref: "#/channels/rules-notices" } }
  diceWritesDiceNotices: { action: send, channel: { $ref: "#/channels/dice-notices" } }
  backofficeReadsDiceNotices: { action: receive, channel: { $ref: "#/channels/dice-notices" } }
  ledgerWritesLedgerNotices: { action: send, channel: { $ref: "#/channels/ledger-notices" } }
  backofficeReadsLedgerNotices: { action: receive, channel: { $ref: "#/channels/ledger-notices" } }
  backofficeWritesBackofficeNotices: { action: send, channel: { $ref: "#/channels/backoffice-notices" } }
  backofficeReadsBackofficeNotices: { action: receive, channel: { $ref: "#/channels/backoffice-notices" } }

components:
  schemas:
    Headers:
      type: object
      required: [ce_specversion, ce_id, ce_source, ce_type, content-type]
      properties:
        ce_specversion: { type: string, const: "1.0" }
        ce_id: { type: string, format: uuid, description: "It follows from the type and the payload." }
        ce_source: { type: string, pattern: "^/alfonso/(gateway|lobby|rules|dice|ledger|backoffice)$" }
        ce_type: { type: string, description: The message's name. }
        content-type: { type: string, const: application/json }
        ce_claim: { type: string, description: "On the event that carried out a command: the id and the request of its claim, with a space between them." }
        ce_refill: { type: string, const: "true", description: On a message that was sent to refill a topic from a database. }
        traceparent: { type: string, description: "W3C Trace Context, where the message is part of a trace." }
    StaffAction:
      type: object
      required: [action, target]
      properties:
        action: { type: string }
        target: { type: string }
        note: { type: string }
        before: { type: object, additionalProperties: true }
        after: { type: object, additionalProperties: true }
    Money:
      type: object
      required: [currency, amount]
      properties:
        currency: { $ref: "openapi.yaml#/components/schemas/CurrencyCode" }
        amount: { $ref: "openapi.yaml#/components/schemas/Amount" }
    Claim:
      type: object
      description: What makes a call safe to repeat. `id` stands for the caller's idempotency key, and `request` for that key with what was asked.
      required: [id, request]
      properties:
        id: { $ref: "openapi.yaml#/components/schemas/Id" }
        request: { $ref: "openapi.yaml#/components/schemas/Id" }
        alias:
          type: object
          description: In a command, the same for the key's other spelling, with quotes or without.
          required: [id, request]
          properties:
            id: { $ref: "openapi.yaml#/components/schemas/Id" }
            request: { $ref: "openapi.yaml#/components/schemas/Id" }
    PrizePool:
      type: object
      required: [rules, fee, rakeBps, fees]
      properties:
        rules: { $ref: "openapi.yaml#/components/schemas/RulesId" }
        fee:
          type: object
          required: [currency, amount]
          properties:
            currency: { $ref: "openapi.yaml#/components/schemas/CurrencyCode" }
            amount: { $ref: "openapi.yaml#/components/schemas/Amount" }
        rakeBps: { $ref: "openapi.yaml#/components/schemas/RakeBps" }
        fees:
          type: array
          items:
            type: object
            required: [player, hold]
            properties:
              player: { $ref: "openapi.yaml#/components/schemas/PlayerId" }
              hold: { $ref: "openapi.yaml#/components/schemas/Id" }
    Amounts:
      type: object
      description: Those in a refusal's detail, as in a problem of the API.
      required: [currency, amount]
      properties:
        currency: { $ref: "openapi.yaml#/components/schemas/CurrencyCode" }
        amount: { $ref: "openapi.yaml#/components/schemas/Amount" }
        available: { $ref: "openapi.yaml#/components/schemas/Amount" }
        limit: { $ref: "openapi.yaml#/components/schemas/Amount" }
    Refusal:
      type: object
      required: [code, detail]
      properties:
        code: { $ref: "openapi.yaml#/components/schemas/ProblemCode" }
        detail: { type: string }
        amounts: { $ref: "#/components/schemas/Amounts" }
    # The Event of openapi.yaml cannot be used here, since AsyncAPI writes a discriminator differently.
    Event:
      type: object
      description: A line of a game's log. `docs/log-and-dice.md` defines the format.
      required: [game, seq, type, at, data, prev, hash]
      properties:
        game: { $ref: "openapi.yaml#/components/schemas/Id" }
        seq: { $ref: "openapi.yaml#/components/schemas/Seq" }
        at: { $ref: "openapi.yaml#/components/schemas/Time" }
        prev: { $ref: "openapi.yaml#/components/schemas/Hash", description: "The `hash` of the event before, or 64 zeros." }
        hash: { $ref: "openapi.yaml#/components/schemas/Hash", description: "Of the RFC 8785 form of the event without this member." }
    Stretch:
      type: object
      description: The events that follow event `after`, and the game as it stood at event `head`.
      required: [after, events, head, closed, document]
      properties:
        after: { $ref: "openapi.yaml#/components/schemas/Seq" }
        events:
          type: array
          items:
            oneOf:
              - $ref: "#/channels/game-events/messages/game.created/payload"
              - $ref: "#/channels/game-events/messages/dice.committed/payload"
              - $ref: "#/channels/game-events/messages/seed.revealed/payload"
              - $ref: "#/channels/game-events/messages/player.acted/payload"
              - $ref: "#/channels/game-events/messages/dice.requested/payload"
              - $ref: "#/channels/game-events/messages/dice.rolled/payload"
              - $ref: "#/channels/game-events/messages/stakes.paid/payload"
              - $ref: "#/channels/game-events/messages/game.ended/payload"
              - $ref: "#/channels/game-events/messages/dice.revealed/payload"
              - $ref: "#/channels/game-events/messages/game.settled/payload"
        head: { $ref: "openapi.yaml#/components/schemas/Seq" }
        closed: { type: boolean }
        document: { $ref: "openapi.yaml#/components/schemas/Game" }
