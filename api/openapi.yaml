openapi: 3.1.0
info:
  title: Alfonso
  version: 1.0.0
  summary: A referee for dice and board games played for stakes.
  description: |
    To try it, call `POST /v1/guests`, paste the token under **Authorize**, and open a table against a bot with
    `POST /v1/tables`. The guide to a whole integration is `docs/integration.md` in the source.

    - An amount is an integer in its currency's minor units.
    - A member with no value is left out. Answers may gain members, so pass over those that you do not know.
    - A request with an unknown member or query parameter is refused; `_` is passed over. A body may have 64 KiB and 16 levels.
    - A table or game is public if it has no `invite` and is in a public currency, by default `MRV` alone. Any other is
      for its own players and staff, but that registered players see the open tables with no `invite`. What a caller may
      not see is `not-found`, and is in no list.
    - All staff may read. A change takes the role that its `staffKey` names, or the operator's key.
    - A period has its `from` and lacks its `to`, and `at` is the moment at which such a period would begin or end.
    - A list is `{items, next}`. Pass `next` as `cursor` for the following page.
    - A refusal is an RFC 9457 problem. The schema `ProblemCode` explains every `code`.
servers:
  # Relative to this document, since a proxy may serve the gateway under a path.
  - url: .
    description: The gateway that serves this document
tags:
  - { name: Players, description: "Who plays, and the tokens with which they call." }
  - { name: Money, description: "Deposits, withdrawals and the books." }
  - { name: Protection, description: Limits and exclusions. }
  - { name: Tables, description: A game with chosen terms or chosen opponents. }
  - { name: Matchmaking, description: Tickets and ratings. }
  - { name: Tournaments, description: "Knockout and Swiss, for a fee and prizes." }
  - { name: Games, description: "Playing, watching and history." }
  - { name: Register, description: "The public list of every game, and proofs from it." }
  - { name: Reference, description: What this installation offers. }
  - { name: Staff, description: "Members of staff, and what they have done." }
  - { name: Reports, description: What the logs add up to. }
  - { name: Events, description: "The feed for the operator's own systems, and webhooks." }
  - { name: Operations, description: Messages that a service could not act on. }
# An operation that states no security of its own is open to anyone. A bad token is refused there too.
security: [{}, playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]

paths:
  /v1/guests:
    post:
      operationId: createGuest
      tags: [Players]
      summary: Join as a guest
      description: |
        Makes a player with play money and a token that lasts 30 days. Forbidden unless guests are enabled. An address
        may make 30 an hour by default.
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/GuestRequest" } } }
      responses:
        "201":
          description: The guest.
          content: { application/json: { schema: { $ref: "#/components/schemas/Guest" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players:
    get:
      operationId: listPlayers
      tags: [Players]
      summary: List or search for players
      description: |
        In the order of their ids.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - { name: q, in: query, description: "Any part of an id or a name. Letter case and accents do not matter.", schema: { type: string, minLength: 1, maxLength: 64 } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The players.
          content: { application/json: { schema: { $ref: "#/components/schemas/PlayerPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}:
    parameters: [$ref: "#/components/parameters/Player"]
    put:
      operationId: putPlayer
      tags: [Players]
      summary: Register, rename or suspend a player
      description: |
        Suspension ends the player's tokens, frees their open seats and tickets, and refuses new ones. Running games go
        on, and the player can finish them with a new token.
      security: [operatorKey: [], staffKey: [accounts]]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlayerRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Read a player
      description: A player may read only their own record.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "200": { $ref: "#/components/responses/Player" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: erasePlayer
      tags: [Players]
      summary: Erase a player's name
      description: |
        The id takes the name's place, and the player's tokens end. The id, the logs, the books and any exclusion stay. The
        player gets no token, seat or deposit until a `PUT` gives a name again.
      security: [operatorKey: [], staffKey: [accounts]]
      responses:
        "200": { $ref: "#/components/responses/Player" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/MoneyRemains" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/tokens:
    post:
      operationId: createPlayerToken
      tags: [Players]
      summary: Issue a player's token
      description: The token lasts a day by default.
      security: [operatorKey: [], staffKey: [accounts]]
      parameters: [$ref: "#/components/parameters/Player", $ref: "#/components/parameters/IdempotencyKey"]
      responses:
        "201": { $ref: "#/components/responses/Token" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: endPlayerTokens
      tags: [Players]
      summary: End a player's tokens
      description: |
        For that player or staff. It ends every token issued so far, the sign-in provider's and the streams' too,
        and closes the open streams. The answer takes a second, in which every gateway learns of it.
      security: [playerToken: [], operatorKey: [], staffKey: [accounts]]
      parameters: [$ref: "#/components/parameters/Player"]
      responses:
        "204": { description: The tokens are ended. Any that is issued from now on works. }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/stream:
    get:
      operationId: streamPlayer
      tags: [Players]
      summary: Follow a player's news
      description: |
        Server-sent hints that something is worth fetching again. They have no `id` and are not replayed. The stream
        opens with a `your-turn` for each game that waits for the player. A comment comes every 10 s as a heartbeat.

        | event | data |
        |---|---|
        | `matched`, `your-turn`, `game-over` | `GameHint` |
        | `invited` | `TableHint` |
        | `draw-begun`, for an entrant whose seed is due | `TournamentHint` |
        | `balance-changed` | `BalanceHint` |
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: [], streamToken: []]
      parameters: [$ref: "#/components/parameters/Player"]
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
              example: |
                event: your-turn
                data: {"game":"2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3"}
              x-events:
                matched: { $ref: "#/components/schemas/GameHint" }
                invited: { $ref: "#/components/schemas/TableHint" }
                your-turn: { $ref: "#/components/schemas/GameHint" }
                game-over: { $ref: "#/components/schemas/GameHint" }
                draw-begun: { $ref: "#/components/schemas/TournamentHint" }
                balance-changed: { $ref: "#/components/schemas/BalanceHint" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/stream:
    get:
      operationId: streamEverything
      tags: [Games]
      summary: Follow everything over one connection
      description: |
        Server-sent events of the games and tournaments that it names. A player also gets every game of their own that is
        not closed, each new one from its first event, and the hints of `/v1/players/{player}/stream`, beginning with an
        `invited` for each open invitation. To resume, name each game with the last `seq` that you have.

        | event | data |
        |---|---|
        | `heartbeat` | `Heartbeat`, at once and every 3 s |
        | `log`, `game` | as in a game's own stream |
        | `tournament` | as in a tournament's own stream |
        | `not-found` | `NotFoundHint`, for a game or tournament that the caller may not see |
      security: [{}, playerToken: [], operatorKey: [], auditorKey: [], staffKey: [], streamToken: []]
      parameters:
        - name: games
          in: query
          description: Up to 50, with commas between. `ID:SEQ` goes on after that event, and a bare id begins with the game as it stands.
          schema: { type: string }
        - { name: tournaments, in: query, description: "Up to 50 ids, with commas between.", schema: { type: string } }
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
              x-events:
                heartbeat: { $ref: "#/components/schemas/Heartbeat" }
                log: { $ref: "#/components/schemas/Event" }
                game: { $ref: "#/components/schemas/Game" }
                tournament: { $ref: "#/components/schemas/Tournament" }
                not-found: { $ref: "#/components/schemas/NotFoundHint" }
                matched: { $ref: "#/components/schemas/GameHint" }
                invited: { $ref: "#/components/schemas/TableHint" }
                your-turn: { $ref: "#/components/schemas/GameHint" }
                game-over: { $ref: "#/components/schemas/GameHint" }
                draw-begun: { $ref: "#/components/schemas/TournamentHint" }
                balance-changed: { $ref: "#/components/schemas/BalanceHint" }
        "400": { $ref: "#/components/responses/Invalid" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/stream-tokens:
    post:
      operationId: createStreamToken
      tags: [Players]
      summary: Get a token for a stream's URL
      description: |
        For a browser's `EventSource`, which cannot send a header. The token opens the caller's streams for five minutes,
        and nothing else. No idempotency key is stored: each call issues a token.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "201": { $ref: "#/components/responses/Token" }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/me:
    get:
      operationId: getCaller
      tags: [Players]
      summary: See whose token this is
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "200":
          description: The caller.
          content: { application/json: { schema: { $ref: "#/components/schemas/Caller" } } }
        "401": { $ref: "#/components/responses/Unauthenticated" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/names:
    get:
      operationId: listNames
      tags: [Players]
      summary: Look up display names
      description: |
        Games and logs hold only ids. An id that names nobody, such as a bot's, is left out of the answer. A guest, or a
        caller with no token, gets only the names of those who have sat at a public table.
      parameters:
        - name: players
          in: query
          explode: false
          schema: { type: array, maxItems: 200, items: { type: string } }
          example: [ana, bruno]
      responses:
        "200":
          description: The names, on one page.
          content: { application/json: { schema: { $ref: "#/components/schemas/NamePage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/players/{player}/deposits:
    post:
      operationId: deposit
      tags: [Money]
      summary: Credit a player
      security: [operatorKey: [], staffKey: [cashier]]
      parameters: [$ref: "#/components/parameters/Player", $ref: "#/components/parameters/MoneyKey"]
      requestBody: { $ref: "#/components/requestBodies/Money" }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/withdrawals:
    post:
      operationId: withdraw
      tags: [Money]
      summary: Debit a player
      description: Only what is available can be withdrawn, and not what is held.
      security: [operatorKey: [], staffKey: [cashier]]
      parameters: [$ref: "#/components/parameters/Player", $ref: "#/components/parameters/MoneyKey"]
      requestBody: { $ref: "#/components/requestBodies/Money" }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/adjustments:
    post:
      operationId: adjust
      tags: [Money]
      summary: Give a bonus, or correct a mistake
      description: |
        It counts as neither a deposit nor a withdrawal, and no limit or exclusion stops it. It cannot overdraw.
      security: [operatorKey: [], staffKey: [cashier]]
      parameters:
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/MoneyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/AdjustmentRequest" } } }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/balances:
    get:
      operationId: listBalances
      tags: [Money]
      summary: Read a player's balances
      description: A player may read only their own.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/At"
      responses:
        "200":
          description: A line for each currency that the player has used.
          content: { application/json: { schema: { $ref: "#/components/schemas/BalancePage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/entries:
    get:
      operationId: listStatement
      tags: [Money]
      summary: Read a player's statement
      description: A player may read only their own.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/CurrencyFilter"
        - $ref: "#/components/parameters/Format"
      responses:
        "200":
          description: A line for each transfer, newest first. CSV comes whole, oldest first, and takes neither `cursor` nor `limit`.
          content:
            application/json: { schema: { $ref: "#/components/schemas/StatementPage" } }
            text/csv:
              schema: { type: string }
              example: |
                transfer,at,kind,currency,amount,held,balance,heldBalance,game,subject,reference,note,corrects
                5b1f0c7e-3a52-4d0b-9f41-6c2e8d7a9b10,2026-01-01T12:00:00.120Z,deposit,EUR,5000,0,5000,0,,,psp-81723,,
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/house/deposits:
    post:
      operationId: fundHouse
      tags: [Money]
      summary: Credit the house
      description: The house pays its bots' buy-ins. Play money needs no funding.
      security: [operatorKey: [], staffKey: [cashier]]
      parameters: [$ref: "#/components/parameters/MoneyKey"]
      requestBody: { $ref: "#/components/requestBodies/Money" }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/house/withdrawals:
    post:
      operationId: drawFromHouse
      tags: [Money]
      summary: Debit the house
      security: [operatorKey: [], staffKey: [cashier]]
      parameters: [$ref: "#/components/parameters/MoneyKey"]
      requestBody: { $ref: "#/components/requestBodies/Money" }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/rake/withdrawals:
    post:
      operationId: drawRake
      tags: [Money]
      summary: Take rake out
      security: [operatorKey: [], staffKey: [cashier]]
      parameters:
        - $ref: "#/components/parameters/MoneyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TransferRequest" } } }
      responses:
        "201": { $ref: "#/components/responses/Transfer" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/TransferRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/ledger/trial-balance:
    get:
      operationId: getTrialBalance
      tags: [Money]
      summary: Read the totals of the books
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/At"
      responses:
        "200":
          description: A line for each currency.
          content: { application/json: { schema: { $ref: "#/components/schemas/TrialBalancePage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/ledger/accounts:
    get:
      operationId: listAccounts
      tags: [Money]
      summary: Read every account's balance
      description: Each page is one snapshot, so that it can be checked against the journal while play goes on.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/At"
      responses:
        "200":
          description: The operator's accounts, and then the players'.
          content: { application/json: { schema: { $ref: "#/components/schemas/AccountPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/holds:
    get:
      operationId: listHolds
      tags: [Money]
      summary: List the open holds
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters: [$ref: "#/components/parameters/PlayerFilter", $ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: The oldest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/HoldPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/holds/{id}/release:
    post:
      operationId: releaseHold
      tags: [Money]
      summary: Free a hold
      description: The buy-in goes back to its owner, who loses the seat or ticket that it was for.
      security: [operatorKey: [], staffKey: [cashier]]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ReleaseRequest" } } }
      responses:
        "200":
          description: The release.
          content: { application/json: { schema: { $ref: "#/components/schemas/Release" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`hold-in-play`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { hold-in-play: { $ref: "#/components/examples/hold-in-play" } }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/ledger/journal:
    get:
      operationId: readJournal
      tags: [Money]
      summary: Follow every transfer
      description: Oldest first. `next` is always there, and a reader who resumes from it misses no transfer.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/CurrencyFilter"
        - { name: reference, in: query, description: "Exactly as it was given.", schema: { type: string } }
        - { name: game, in: query, description: "The settlement of this game.", schema: { type: string, format: uuid } }
        - { name: transfer, in: query, description: "The transfer with this id.", schema: { type: string, format: uuid } }
        - $ref: "#/components/parameters/Format"
      responses:
        "200":
          description: |
            The transfers after the cursor. CSV has a row for each entry. With `from` or `to` it comes whole, in one
            streamed answer, and takes neither `cursor` nor `limit`.
          headers:
            Alfonso-Next: { description: "With CSV in pages, the cursor at which to resume.", schema: { type: string } }
          content:
            application/json: { schema: { $ref: "#/components/schemas/JournalPage" } }
            text/csv:
              schema: { type: string }
              example: |
                position,transfer,at,kind,game,subject,account,player,currency,amount,reference,note,corrects
                7,5b1f0c7e-3a52-4d0b-9f41-6c2e8d7a9b10,2026-01-01T12:00:00.120Z,deposit,,,outside,,EUR,-5000,psp-81723,,
                7,5b1f0c7e-3a52-4d0b-9f41-6c2e8d7a9b10,2026-01-01T12:00:00.120Z,deposit,,,available,ana,EUR,5000,psp-81723,,
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/players/{player}/limits/{currency}:
    parameters: [$ref: "#/components/parameters/Player", { name: currency, in: path, required: true, schema: { $ref: "#/components/schemas/CurrencyCode" } }]
    get:
      operationId: getLimits
      tags: [Protection]
      summary: Read a player's limits
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "200": { $ref: "#/components/responses/Limits" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    put:
      operationId: putLimits
      tags: [Protection]
      summary: Set a player's limits
      description: |
        A player sets their own, and staff the staff's; the lower holds. A kind that is given replaces that kind's three
        amounts, and one that is left out stays as it is. A player's looser limit, or its removal, holds only after 24
        hours.
      security: [playerToken: [], operatorKey: [], staffKey: [accounts]]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LimitsRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Limits" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/exclusions:
    parameters: [$ref: "#/components/parameters/Player"]
    get:
      operationId: listExclusions
      tags: [Protection]
      summary: List a player's exclusions
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The one that ends last comes first.
          content: { application/json: { schema: { $ref: "#/components/schemas/ExclusionPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    post:
      operationId: exclude
      tags: [Protection]
      summary: Exclude a player
      description: |
        Open seats and tickets are freed, and new ones and deposits are refused. Running games go on, and withdrawals work.
        Nobody can shorten an exclusion.
      security: [playerToken: [], operatorKey: [], staffKey: [accounts]]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ExclusionRequest" } } }
      responses:
        "200":
          description: An exclusion that lasts at least as long was already in force.
          content: { application/json: { schema: { $ref: "#/components/schemas/Exclusion" } } }
        "201":
          description: The new exclusion.
          content: { application/json: { schema: { $ref: "#/components/schemas/Exclusion" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/tables:
    post:
      operationId: createTable
      tags: [Tables]
      summary: Open a table
      description: |
        A player is seated at once, and the operator's table starts empty. A full table starts a game with the
        table's id, and the call that filled it answers once that game can be read.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TableRequest" }
            examples:
              bot:
                summary: Azar against a bot, for play money
                value: { rules: azar, currency: MRV, stake: 10, bots: 1, turnSeconds: 600 }
              private:
                summary: A private game of chess for 5 euros
                value: { rules: welschschach, currency: EUR, stake: 500, invite: [bruno] }
      responses:
        "201": { $ref: "#/components/responses/Table" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/BuyInRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: listTables
      tags: [Tables]
      summary: List tables
      description: Only those that the caller may see.
      parameters:
        - name: status
          in: query
          description: By default, `open`.
          schema: { $ref: "#/components/schemas/TableStatus" }
        - $ref: "#/components/parameters/RulesFilter"
        - { name: currency, in: query, schema: { type: string } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - name: invited
          in: query
          description: Only the invitations and rematches that the calling player has yet to answer.
          schema: { type: boolean }
      responses:
        "200":
          description: The tables.
          content: { application/json: { schema: { $ref: "#/components/schemas/TablePage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tables/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      operationId: getTable
      tags: [Tables]
      summary: Read a table
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: cancelTable
      tags: [Tables]
      summary: Cancel an open table
      description: For its creator or staff. The buy-ins are freed within moments.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TableNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tables/{id}/seats:
    post:
      operationId: takeSeat
      tags: [Tables]
      summary: Sit down
      description: Answers once the buy-in is held. For the last seat, it answers once the game can be read.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SeatRequest" }, example: {} } }
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/SeatRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tables/{id}/seats/{player}:
    delete:
      operationId: leaveTable
      tags: [Tables]
      summary: Leave an open table
      description: For that player or staff. The buy-in is freed within moments.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Player"]
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TableNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tables/{id}/invitations/{player}:
    delete:
      operationId: declineInvitation
      tags: [Tables]
      summary: Decline an invitation or a rematch
      description: For that player or staff. It frees their seat, and cancels a table that can then no longer fill.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Player"]
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TableNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/rematch:
    post:
      operationId: askForRematch
      tags: [Tables]
      summary: Ask for a rematch, or accept one
      description: |
        For a player of a game that has ended. The first call opens a table for the same people, and is answered 201.
        The others' calls sit down at it.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SeatRequest" }, example: {} } }
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "201": { $ref: "#/components/responses/Table" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`game-not-over`, or any refusal of a seat. Once the rematch has begun, that is `table-not-open`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { game-not-over: { $ref: "#/components/examples/game-not-over" } }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/tickets:
    post:
      operationId: createTicket
      tags: [Matchmaking]
      summary: Ask for opponents
      description: Holds the buy-in, and waits for tickets with the same rules, options, currency, stake, size and clock.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TicketRequest" } } }
      responses:
        "201": { $ref: "#/components/responses/Ticket" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/BuyInRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: listTickets
      tags: [Matchmaking]
      summary: List tickets
      description: A player gets their own. The operator and the auditor get everybody's, or one player's.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/PlayerFilter"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The tickets.
          content: { application/json: { schema: { $ref: "#/components/schemas/TicketPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tickets/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      operationId: getTicket
      tags: [Matchmaking]
      summary: Read a ticket
      description: A player may read only their own.
      security: [playerToken: [], operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "200": { $ref: "#/components/responses/Ticket" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: cancelTicket
      tags: [Matchmaking]
      summary: Cancel a ticket
      description: Answers with the ticket as it ended, which is `matched` if the call came too late.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      responses:
        "200": { $ref: "#/components/responses/Ticket" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/leaderboards/{rules}:
    get:
      operationId: getLeaderboard
      tags: [Matchmaking]
      summary: List a game's players by rating
      description: Those whom the caller may see, and who are not suspended. Equal ratings share a rank.
      parameters:
        - { name: rules, in: path, required: true, schema: { $ref: "#/components/schemas/RulesId" } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The standings, best first.
          content: { application/json: { schema: { $ref: "#/components/schemas/StandingPage" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/players/{player}/ratings:
    get:
      operationId: listRatings
      tags: [Matchmaking]
      summary: Read a player's ratings
      parameters:
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A Glicko-2 rating for each game at which the player has a rated result.
          content: { application/json: { schema: { $ref: "#/components/schemas/RatingPage" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/ratings/recomputation:
    post:
      operationId: recomputeRatings
      tags: [Matchmaking]
      summary: Work out every rating again
      description: Counts all rated results in the order in which their games ended.
      security: [operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      responses:
        "200":
          description: How much was counted.
          content: { application/json: { schema: { $ref: "#/components/schemas/Recomputation" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/tournaments:
    post:
      operationId: createTournament
      tags: [Tournaments]
      summary: Open a tournament
      description: It starts when it is full, or at `startsAt` with two or more. `docs/tournaments.md` has its rules.
      security: [operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentRequest" } } }
      responses:
        "201": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/EntryRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: listTournaments
      tags: [Tournaments]
      summary: List tournaments
      description: Those that the caller may see, newest first, without their `draw`, `rounds` and `standings`.
      parameters:
        - { name: status, in: query, schema: { $ref: "#/components/schemas/TournamentStatus" } }
        - { name: player, in: query, description: Only those that this player has entered., schema: { $ref: "#/components/schemas/PlayerId" } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The tournaments.
          content: { application/json: { schema: { $ref: "#/components/schemas/TournamentPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      operationId: getTournament
      tags: [Tournaments]
      summary: Read a tournament
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: cancelTournament
      tags: [Tournaments]
      summary: Cancel a tournament
      description: Until its last game has ended. Every fee is freed within moments.
      security: [operatorKey: [], staffKey: [floor]]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TournamentNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}/stream:
    get:
      operationId: streamTournament
      tags: [Tournaments]
      summary: Follow a tournament
      description: |
        Server-sent `tournament` events, each the whole of it: one at once, and one after each change or run of changes.
        The stream ends with the one that is `finished` or `cancelled`.
      security: [{}, playerToken: [], operatorKey: [], auditorKey: [], staffKey: [], streamToken: []]
      parameters: [$ref: "#/components/parameters/Id"]
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
              x-events:
                tournament: { $ref: "#/components/schemas/Tournament" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}/entries:
    post:
      operationId: enterTournament
      tags: [Tournaments]
      summary: Enter a tournament
      description: Answers once the fee is held.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/TournamentEntryRequest" }, example: {} } }
      responses:
        "201": { $ref: "#/components/responses/TournamentEntry" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/EntryRefused" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}/entries/{player}:
    delete:
      operationId: leaveTournament
      tags: [Tournaments]
      summary: Leave a tournament before its start
      description: For that player or staff. The fee is freed within moments.
      security: [playerToken: [], operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/Player"]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TournamentNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}/commitment:
    put:
      operationId: commitForNextGame
      tags: [Tournaments]
      summary: Commit to a seed for the caller's next game
      description: A commitment serves one game. Send the next before you reveal the seed of the present one.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/CommitmentRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/TournamentEntry" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/TournamentNotOpen" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/tournaments/{id}/seeds:
    post:
      operationId: revealDrawSeed
      tags: [Tournaments]
      summary: Reveal the caller's seed for the draw
      description: Due while the tournament shows `draw.deadline`. Keep that `draw` first, to hold it against the one that is made.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SeedRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/TournamentEntry" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`seed-not-awaited`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { seed-not-awaited: { $ref: "#/components/examples/seed-not-awaited" } }
        "422":
          description: "`seed-mismatch`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { seed-mismatch: { $ref: "#/components/examples/seed-mismatch" } }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: List games
      description: Only those that the caller may see.
      parameters:
        - $ref: "#/components/parameters/PlayerFilter"
        - $ref: "#/components/parameters/RulesFilter"
        - { name: status, in: query, schema: { $ref: "#/components/schemas/GameStatus" } }
        - { name: from, in: query, description: Created at or after., schema: { type: string, format: date-time } }
        - { name: to, in: query, description: Created before., schema: { type: string, format: date-time } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - name: turn
          in: query
          description: Only the games that wait for an action or a seed from `player`.
          schema: { type: boolean }
      responses:
        "200":
          description: The games, newest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/GameSummaryPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: at
          in: query
          description: Show the game as it stood after the event with this `seq`.
          schema: { type: integer, format: int64, minimum: 1 }
      responses:
        "200":
          description: The game.
          content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/seed:
    post:
      operationId: revealSeed
      tags: [Games]
      summary: Reveal a seed
      description: |
        For a seated player who sent a `commitment`. Check first that `game.created` holds it, and that
        `dice.committed` is signed. A seed that is `turnSeconds` late cancels the game.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SeedRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Played" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`seed-not-awaited`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { seed-not-awaited: { $ref: "#/components/examples/seed-not-awaited" } }
        "422":
          description: "`seed-mismatch` or `idempotency-key-reused`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { seed-mismatch: { $ref: "#/components/examples/seed-mismatch" } }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/actions:
    post:
      operationId: act
      tags: [Games]
      summary: Play an action
      description: For a seated player. Answers once the action and the rolls that it causes are stored.
      security: [playerToken: []]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ActionRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Played" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`stale-seq`, which is checked first, `game-not-running` or `not-your-turn`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                stale-seq: { $ref: "#/components/examples/stale-seq" }
                game-not-running: { $ref: "#/components/examples/game-not-running" }
                not-your-turn: { $ref: "#/components/examples/not-your-turn" }
        "422":
          description: "`illegal-action` or `idempotency-key-reused`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { illegal-action: { $ref: "#/components/examples/illegal-action" } }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/void:
    post:
      operationId: voidGame
      tags: [Games]
      summary: Stop a game
      description: |
        Nobody wins, and each seat gets its buy-in back. The log shows that the game was voided. In a game with a notary
        it waits for a roll that is under way, and is answered 504 for as long as that is less than 30 s overdue.
      security: [operatorKey: [], staffKey: [floor]]
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/IdempotencyKey"]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/VoidRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Played" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409":
          description: "`game-not-running`."
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples: { game-not-running: { $ref: "#/components/examples/game-not-running" } }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/log:
    get:
      operationId: getLog
      tags: [Games]
      summary: Download a game's log
      parameters: [$ref: "#/components/parameters/Id", $ref: "#/components/parameters/After"]
      responses:
        "200":
          description: JSON Lines, with an `Event` on each line.
          content:
            application/x-ndjson:
              # Without the format, generated clients try to parse the whole log as one JSON value.
              schema: { type: string, format: binary }
              x-line: { $ref: "#/components/schemas/Event" }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/stream:
    get:
      operationId: streamGame
      tags: [Games]
      summary: Follow a game
      description: |
        Server-sent events, until the log is closed. A comment comes every 10 s as a heartbeat. A stream that was cut
        can be resumed at any gateway.

        | event | id | data |
        |---|---|---|
        | `log` | its `seq` | each `Event`, once and in order |
        | `game` | none | the `Game`, after the events that were due on connecting, and whenever it has moved on or its `deadline` has |
      security: [{}, playerToken: [], operatorKey: [], auditorKey: [], staffKey: [], streamToken: []]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/After"
        - name: Last-Event-ID
          in: header
          description: Like `after`, and counts before it.
          schema: { type: integer, format: int64, minimum: 0 }
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema: { type: string }
              x-events:
                log: { $ref: "#/components/schemas/Event" }
                game: { $ref: "#/components/schemas/Game" }
        "204": { description: "The log is closed, and the reader has all of it." }
        "400": { $ref: "#/components/responses/Invalid" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/rules:
    get:
      operationId: listRules
      tags: [Reference]
      summary: List the games that can be played
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: The games, with their seats, buy-in and options.
          content: { application/json: { schema: { $ref: "#/components/schemas/RulesPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/currencies:
    get:
      operationId: listCurrencies
      tags: [Reference]
      summary: List the currencies
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: Play money, and the currencies that the operator has added.
          content: { application/json: { schema: { $ref: "#/components/schemas/CurrencyPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/currencies/{code}/terms:
    parameters: [{ name: code, in: path, required: true, schema: { $ref: "#/components/schemas/CurrencyCode" } }]
    get:
      operationId: getTerms
      tags: [Tables]
      summary: Read the bounds on a currency's tables and tickets
      responses:
        "200": { $ref: "#/components/responses/Terms" }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
    put:
      operationId: changeTerms
      tags: [Tables]
      summary: Change those bounds, or pause play
      description: Only the members that the request has are changed. The operator's own tables are bound only by `paused`.
      security: [operatorKey: [], staffKey: [floor]]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/TermsRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Terms" }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/logs:
    get:
      operationId: getLogs
      tags: [Games]
      summary: Download several logs
      description: |
        The logs follow each other, in the order asked. A game that does not exist, or that the caller may not see, is left out.
      parameters:
        - name: games
          in: query
          required: true
          description: Up to 100 ids, with commas between them.
          schema: { type: string }
      responses:
        "200":
          description: JSON Lines, with an `Event` on each line.
          content:
            application/x-ndjson:
              schema: { type: string, format: binary }
              x-line: { $ref: "#/components/schemas/Event" }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/games/{id}/receipt:
    get:
      operationId: getReceipt
      tags: [Register]
      summary: Get the proof that a game is in the register
      description: |
        It is of the game's newest entry, for whoever may see the game. It is 404 until a checkpoint has the game, which takes a
        second or two.
      parameters: [$ref: "#/components/parameters/Id"]
      responses:
        "200":
          description: C2SP's tlog-proof, with the entry as its `extra`.
          content:
            text/plain:
              schema: { type: string }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/register/key:
    get:
      operationId: getRegisterKey
      tags: [Register]
      summary: Get the register's public key
      description: |
        Its name is the register's origin.
      responses:
        "200":
          description: A verifier key of C2SP's signed-note.
          content:
            text/plain:
              schema: { type: string }
        "401": { $ref: "#/components/responses/Unauthenticated" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/register/checkpoint:
    get:
      operationId: getCheckpoint
      tags: [Register]
      summary: Get the newest checkpoint
      description: |
        It has the cosignatures that have come so far.
      responses:
        "200":
          description: C2SP's tlog-checkpoint.
          content:
            text/plain:
              schema: { type: string }
        "401": { $ref: "#/components/responses/Unauthenticated" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/register/tile/{tile}:
    get:
      operationId: getTile
      tags: [Register]
      summary: Get a tile of hashes or entries
      description: |
        A tile never changes, so any cache may keep it.
      parameters:
        - name: tile
          in: path
          required: true
          description: "`L/N[.p/W]` for hashes, or `entries/N[.p/W]`, as C2SP's tlog-tiles has it. Its slashes are not escaped."
          schema: { type: string, examples: [0/x001/234.p/7] }
      responses:
        "200":
          description: Hashes of 32 bytes, or entries that each follow their length as a big-endian uint16.
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/keys:
    get:
      operationId: getKeys
      tags: [Reference]
      summary: Get the public keys that sign logs
      responses:
        "200":
          description: A JWK set (RFC 8037).
          content: { application/json: { schema: { $ref: "#/components/schemas/KeySet" } } }
        "401": { $ref: "#/components/responses/Unauthenticated" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/dice/statistics:
    get:
      operationId: getDiceStatistics
      tags: [Reference]
      summary: See how the dice have fallen
      parameters: [$ref: "#/components/parameters/Cursor", $ref: "#/components/parameters/Limit"]
      responses:
        "200":
          description: A line for each kind of die that has been rolled.
          content: { application/json: { schema: { $ref: "#/components/schemas/DieStatisticsPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/staff:
    post:
      operationId: addMember
      tags: [Staff]
      summary: Add a member of staff
      description: |
        The answer takes a second, in which every gateway learns of the key. Only a retry of this call shows the key again.
      security: [operatorKey: []]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/MemberRequest" } } }
      responses:
        "201":
          description: The member, with their key.
          content: { application/json: { schema: { $ref: "#/components/schemas/NewMember" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: listMembers
      tags: [Staff]
      summary: List the members of staff
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The oldest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/MemberPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/staff/{id}:
    delete:
      operationId: removeMember
      tags: [Staff]
      summary: Remove a member of staff
      description: |
        Their key and their streams end. The answer takes a second, in which every gateway learns of it.
      security: [operatorKey: []]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The member.
          content: { application/json: { schema: { $ref: "#/components/schemas/Member" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/activity:
    get:
      operationId: readActivity
      tags: [Staff]
      summary: Follow what staff have changed
      description: |
        A line commits with its change, and shows here within a second or so.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - { name: staff, in: query, description: "A member's id, or `operator`.", schema: { type: string } }
        - { name: target, in: query, description: "The id of a player, game, table or other thing.", schema: { type: string } }
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The lines after the cursor.
          content: { application/json: { schema: { $ref: "#/components/schemas/ActivityPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/reports/revenue:
    get:
      operationId: getRevenue
      tags: [Reports]
      summary: Read what the operator has earned
      description: |
        A game counts when the journal settles it, and a cancelled one does not count. While the back office is behind, the
        answer is `unavailable`.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/CurrencyFilter"
        - { name: by, in: query, description: "A line for each day in UTC.", schema: { type: string, enum: [day] } }
        - $ref: "#/components/parameters/Format"
      responses:
        "200":
          description: A line for each currency and game.
          content:
            application/json: { schema: { $ref: "#/components/schemas/RevenuePage" } }
            text/csv:
              schema: { type: string }
              example: |
                day,currency,rules,games,buyIns,rake,house,revenue
                2026-01-01,EUR,azar,12,11000,140,-500,-360
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/reports/pairs:
    get:
      operationId: listPairs
      tags: [Reports]
      summary: List who has lost how much to whom
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/CurrencyFilter"
        - $ref: "#/components/parameters/PlayerFilter"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The largest amount first.
          content: { application/json: { schema: { $ref: "#/components/schemas/PairPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/events:
    get:
      operationId: readEvents
      tags: [Events]
      summary: Follow every event
      description: |
        A reader who resumes from `next` misses none.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The events after the cursor.
          content: { application/json: { schema: { $ref: "#/components/schemas/FeedEventPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/webhooks:
    post:
      operationId: addWebhook
      tags: [Events]
      summary: Add a webhook
      description: |
        Each event from now on is posted to it as a `FeedEvent`, signed by Standard Webhooks 1.0.0. Any 2xx within 15 s
        counts, and anything else is retried for three days. There may be 20 webhooks.
      security: [operatorKey: [], staffKey: [systems]]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/WebhookRequest" } } }
      responses:
        "201":
          description: The webhook, with its secret.
          content: { application/json: { schema: { $ref: "#/components/schemas/WebhookWithSecret" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/LimitReached" }
        default: { $ref: "#/components/responses/AnyCall" }
    get:
      operationId: listWebhooks
      tags: [Events]
      summary: List the webhooks
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The oldest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/WebhookPage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/webhooks/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      operationId: getWebhook
      tags: [Events]
      summary: Read a webhook
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      responses:
        "200":
          description: The webhook.
          content: { application/json: { schema: { $ref: "#/components/schemas/Webhook" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
    delete:
      operationId: removeWebhook
      tags: [Events]
      summary: Remove a webhook
      description: |
        What is still pending is never sent.
      security: [operatorKey: [], staffKey: [systems]]
      responses:
        "200":
          description: The webhook as it was.
          content: { application/json: { schema: { $ref: "#/components/schemas/Webhook" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/webhooks/{id}/secret:
    post:
      operationId: changeWebhookSecret
      tags: [Events]
      summary: Change a webhook's secret
      description: |
        During the overlap, each delivery is signed with the old secret and the new.
      security: [operatorKey: [], staffKey: [systems]]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SecretRequest" } } }
      responses:
        "200":
          description: The webhook, with its new secret.
          content: { application/json: { schema: { $ref: "#/components/schemas/WebhookWithSecret" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags: [Events]
      summary: List a webhook's deliveries
      description: |
        One that is over is kept for 30 days.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: status, in: query, schema: { $ref: "#/components/schemas/DeliveryStatus" } }
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The newest event first.
          content: { application/json: { schema: { $ref: "#/components/schemas/DeliveryPage" } } }
        "400": { $ref: "#/components/responses/Invalid" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/webhooks/{id}/deliveries/{event}/redelivery:
    post:
      operationId: resendEvent
      tags: [Events]
      summary: Send an event again
      description: |
        It may be any event of the feed. It keeps its `webhook-id`.
      security: [operatorKey: [], staffKey: [systems]]
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: event, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The delivery, pending again.
          content: { application/json: { schema: { $ref: "#/components/schemas/Delivery" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }

  /v1/services/{service}/parked:
    get:
      operationId: listParked
      tags: [Operations]
      summary: List a service's parked messages
      description: A message that cannot be acted on is parked, along with the later ones of its key.
      security: [operatorKey: [], auditorKey: [], staffKey: []]
      parameters:
        - $ref: "#/components/parameters/Service"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The messages, oldest first and without their payloads.
          content: { application/json: { schema: { $ref: "#/components/schemas/ParkedMessagePage" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/services/{service}/parked/{id}/redelivery:
    post:
      operationId: redeliverParked
      tags: [Operations]
      summary: Try parked messages again
      description: |
        Redelivers every parked message of this one's key, in order. No idempotency key is stored: after a success, a
        repeat is `not-found`.
      security: [operatorKey: [], staffKey: [systems]]
      parameters: [$ref: "#/components/parameters/Service", $ref: "#/components/parameters/ParkedId"]
      responses:
        "200": { $ref: "#/components/responses/Redelivery" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }
  /v1/services/{service}/parked/{id}:
    delete:
      operationId: discardParked
      tags: [Operations]
      summary: Discard a parked message
      description: Drops this message for good, and redelivers those that it held up.
      security: [operatorKey: [], staffKey: [systems]]
      parameters: [$ref: "#/components/parameters/Service", $ref: "#/components/parameters/ParkedId"]
      responses:
        "200": { $ref: "#/components/responses/Redelivery" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/AnyCall" }

components:
  securitySchemes:
    playerToken:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: From `POST /v1/players/{player}/tokens`, from `POST /v1/guests`, or from the operator's OpenID Connect provider.
    operatorKey:
      type: http
      scheme: bearer
      description: It moves money, so it belongs on the operator's servers only.
    auditorKey:
      type: http
      scheme: bearer
      description: It may make every GET that the operator may.
    staffKey:
      type: http
      scheme: bearer
      description: A member's own, from `POST /v1/staff`. It may read everything, and make the changes of its roles.
    streamToken:
      type: apiKey
      in: query
      name: token
      description: From `POST /v1/stream-tokens`. It stands for the caller who asked for it.

  parameters:
    Id:
      name: id
      in: path
      required: true
      schema: { $ref: "#/components/schemas/Id" }
    Player:
      name: player
      in: path
      required: true
      schema: { $ref: "#/components/schemas/PlayerId" }
    Service:
      name: service
      in: path
      required: true
      schema: { type: string, enum: [lobby, rules, dice, ledger, backoffice] }
    ParkedId:
      name: id
      in: path
      required: true
      schema: { type: integer, format: int64, minimum: 0 }
    PlayerFilter:
      name: player
      in: query
      schema: { type: string }
    RulesFilter:
      name: rules
      in: query
      schema: { type: string }
    CurrencyFilter:
      name: currency
      in: query
      schema: { type: string }
    From:
      name: from
      in: query
      description: At or after this time.
      schema: { type: string, format: date-time }
    To:
      name: to
      in: query
      description: Before this time.
      schema: { type: string, format: date-time }
    At:
      name: at
      in: query
      description: Count only the transfers from before this time.
      schema: { type: string, format: date-time }
    Format:
      name: format
      in: query
      description: |
        `Accept: text/csv` also asks for CSV. It puts an apostrophe before an id, reference or note that a spreadsheet
        would not take as text.
      schema: { type: string, enum: [json, csv] }
    Order:
      name: order
      in: query
      description: Which come first. With the oldest, `next` is always there, and is the place to resume.
      schema: { type: string, enum: [oldest, newest], default: oldest }
    Cursor:
      name: cursor
      in: query
      description: The `next` of the page before.
      schema: { type: string }
    Limit:
      name: limit
      in: query
      schema: { type: integer, minimum: 1, maximum: 200, default: 50 }
    After:
      name: after
      in: query
      description: Begin after the event with this `seq`.
      schema: { type: integer, format: int64, minimum: 0, default: 0 }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        A repeat with the same key and request gets the first answer again, and does nothing. The key is kept for a day
        at least. An anonymous caller's is ignored. A key in quotes is the same key as without them.
      schema: { type: string, minLength: 1, maxLength: 255 }
    MoneyKey:
      name: Idempotency-Key
      in: header
      required: true
      description: Your own id for this payment. It never expires, so the money moves once however often the call comes.
      schema: { type: string, minLength: 1, maxLength: 255 }
      example: payment-81723

  requestBodies:
    Money:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/TransferRequest" } } }

  responses:
    Player:
      description: The player.
      content: { application/json: { schema: { $ref: "#/components/schemas/Player" } } }
    Token:
      description: The token.
      content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } }
    Transfer:
      description: The transfer, as it stands in the journal.
      content: { application/json: { schema: { $ref: "#/components/schemas/Transfer" } } }
    Table:
      description: The table.
      content: { application/json: { schema: { $ref: "#/components/schemas/Table" } } }
    Tournament:
      description: The tournament.
      content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
    TournamentEntry:
      description: The caller's entry.
      content: { application/json: { schema: { $ref: "#/components/schemas/TournamentEntry" } } }
    Ticket:
      description: The ticket.
      content: { application/json: { schema: { $ref: "#/components/schemas/Ticket" } } }
    Terms:
      description: The terms.
      content: { application/json: { schema: { $ref: "#/components/schemas/Terms" } } }
    Played:
      description: The events that the call caused, and the game after them.
      content: { application/json: { schema: { $ref: "#/components/schemas/Played" } } }
    Limits:
      description: The limits.
      content: { application/json: { schema: { $ref: "#/components/schemas/Limits" } } }
    MoneyRemains:
      description: "`money-remains`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { money-remains: { $ref: "#/components/examples/money-remains" } }
    Redelivery:
      description: How far the redelivery came.
      content: { application/json: { schema: { $ref: "#/components/schemas/Redelivery" } } }
    Invalid:
      description: "`invalid-request`. The detail names the field."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { invalid-request: { $ref: "#/components/examples/invalid-request" } }
    Unauthenticated:
      description: "`unauthenticated`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { unauthenticated: { $ref: "#/components/examples/unauthenticated" } }
    Forbidden:
      description: "`forbidden`; or `suspended` or `excluded` where a seat, a ticket or a deposit is asked for."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            forbidden: { $ref: "#/components/examples/forbidden" }
            suspended: { $ref: "#/components/examples/suspended" }
            excluded: { $ref: "#/components/examples/excluded" }
    NotFound:
      description: "`not-found`, also for a table, game or player that the caller may not see."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { not-found: { $ref: "#/components/examples/not-found" } }
    TransferRefused:
      description: "`insufficient-funds`, `limit-reached` for a deposit limit or too large a balance, or `request-in-flight`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            insufficient-funds: { $ref: "#/components/examples/insufficient-funds" }
            request-in-flight: { $ref: "#/components/examples/request-in-flight" }
    BuyInRefused:
      description: "`insufficient-funds`, `against-terms`, `limit-reached` for a loss limit or too many tables, tickets or games, or `request-in-flight`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            insufficient-funds: { $ref: "#/components/examples/insufficient-funds" }
            against-terms: { $ref: "#/components/examples/against-terms" }
    SeatRefused:
      description: "`table-not-open`, `already-seated`, `insufficient-funds`, `against-terms`, `limit-reached` or `request-in-flight`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            table-not-open: { $ref: "#/components/examples/table-not-open" }
            already-seated: { $ref: "#/components/examples/already-seated" }
    EntryRefused:
      description: "`tournament-not-open`, `already-entered`, `insufficient-funds`, `against-terms`, `limit-reached` or `request-in-flight`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { already-entered: { $ref: "#/components/examples/already-entered" } }
    TournamentNotOpen:
      description: "`tournament-not-open`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { tournament-not-open: { $ref: "#/components/examples/tournament-not-open" } }
    TableNotOpen:
      description: "`table-not-open`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { table-not-open: { $ref: "#/components/examples/table-not-open" } }
    LimitReached:
      description: "`limit-reached`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples: { limit-reached: { $ref: "#/components/examples/limit-reached" } }
    AnyCall:
      description: What any call can meet. The examples list the codes.
      headers:
        Retry-After: { description: "With 429 and 503, the seconds to wait.", schema: { type: integer } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            rate-limited: { $ref: "#/components/examples/rate-limited" }
            unavailable: { $ref: "#/components/examples/unavailable" }
            outcome-unknown: { $ref: "#/components/examples/outcome-unknown" }
            request-in-flight: { $ref: "#/components/examples/request-in-flight" }
            idempotency-key-reused: { $ref: "#/components/examples/idempotency-key-reused" }
            invalid-request: { $ref: "#/components/examples/invalid-request" }
            unauthenticated: { $ref: "#/components/examples/unauthenticated" }
            method-not-allowed: { $ref: "#/components/examples/method-not-allowed" }
            request-timeout: { $ref: "#/components/examples/request-timeout" }
            too-large: { $ref: "#/components/examples/too-large" }
            internal-error: { $ref: "#/components/examples/internal-error" }

  examples:
    invalid-request:
      value: { type: "about:blank", title: Bad Request, status: 400, code: invalid-request,
               detail: "amount must be a whole number, with no quotes" }
    unauthenticated:
      value: { type: "about:blank", title: Unauthorized, status: 401, code: unauthenticated,
               detail: "the token expired at 2026-01-02T12:00:00Z" }
    forbidden:
      value: { type: "about:blank", title: Forbidden, status: 403, code: forbidden,
               detail: "this call is only for staff with the role cashier" }
    suspended:
      value: { type: "about:blank", title: Forbidden, status: 403, code: suspended,
               detail: "player ana is suspended" }
    excluded:
      value: { type: "about:blank", title: Forbidden, status: 403, code: excluded,
               detail: "player ana is excluded until 2026-07-01T00:00:00Z" }
    money-remains:
      value: { type: "about:blank", title: Conflict, status: 409, code: money-remains,
               detail: "player ana still has EUR, available or held; pay it out first" }
    not-found:
      value: { type: "about:blank", title: Not Found, status: 404, code: not-found,
               detail: "there is no player anna" }
    method-not-allowed:
      value: { type: "about:blank", title: Method Not Allowed, status: 405, code: method-not-allowed,
               detail: "/v1/rules takes no POST" }
    request-timeout:
      value: { type: "about:blank", title: Request Timeout, status: 408, code: request-timeout,
               detail: "the body did not arrive within 10 seconds" }
    against-terms:
      value: { type: "about:blank", title: Conflict, status: 409, code: against-terms,
               detail: "the stake is 80.00 EUR, and maxStake is 50.00 EUR", currency: EUR, amount: 8000, limit: 5000 }
    insufficient-funds:
      value: { type: "about:blank", title: Conflict, status: 409, code: insufficient-funds,
               detail: "the buy-in is 5.00 EUR, and ana has 3.00 EUR available", currency: EUR, amount: 500, available: 300 }
    table-not-open:
      value: { type: "about:blank", title: Conflict, status: 409, code: table-not-open,
               detail: "the table is full, and its game has begun" }
    already-seated:
      value: { type: "about:blank", title: Conflict, status: 409, code: already-seated,
               detail: "ana already has a seat at this table" }
    tournament-not-open:
      value: { type: "about:blank", title: Conflict, status: 409, code: tournament-not-open,
               detail: "the tournament has started" }
    already-entered:
      value: { type: "about:blank", title: Conflict, status: 409, code: already-entered,
               detail: "ana has already entered this tournament" }
    limit-reached:
      value: { type: "about:blank", title: Conflict, status: 409, code: limit-reached,
               detail: "the limit is 20 open streams" }
    stale-seq:
      value: { type: "about:blank", title: Conflict, status: 409, code: stale-seq,
               detail: "seq is 8, and the game is at 11" }
    game-not-running:
      value: { type: "about:blank", title: Conflict, status: 409, code: game-not-running,
               detail: "the game has ended" }
    game-not-over:
      value: { type: "about:blank", title: Conflict, status: 409, code: game-not-over,
               detail: "a rematch can be asked for once the game has ended" }
    not-your-turn:
      value: { type: "about:blank", title: Conflict, status: 409, code: not-your-turn,
               detail: "it is the turn of seat 1" }
    seed-not-awaited:
      value: { type: "about:blank", title: Conflict, status: 409, code: seed-not-awaited,
               detail: "seat 0 owes no seed" }
    hold-in-play:
      value: { type: "about:blank", title: Conflict, status: 409, code: hold-in-play,
               detail: "game 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3 has hold 7c0f5a52-3b1e-4d6a-9a57-0d8f3c2b1e44; voiding the game gives every seat its buy-in back" }
    request-in-flight:
      value: { type: "about:blank", title: Conflict, status: 409, code: request-in-flight,
               detail: "a call with this Idempotency-Key is still under way" }
    too-large:
      value: { type: "about:blank", title: Request Entity Too Large, status: 413, code: too-large,
               detail: "the body is larger than 64 KiB" }
    illegal-action:
      value: { type: "about:blank", title: Unprocessable Entity, status: 422, code: illegal-action,
               detail: "e2e5 is not a legal move" }
    seed-mismatch:
      value: { type: "about:blank", title: Unprocessable Entity, status: 422, code: seed-mismatch,
               detail: "the seed does not match the commitment of seat 0" }
    idempotency-key-reused:
      value: { type: "about:blank", title: Unprocessable Entity, status: 422, code: idempotency-key-reused,
               detail: "this Idempotency-Key was already used for another request" }
    rate-limited:
      value: { type: "about:blank", title: Too Many Requests, status: 429, code: rate-limited,
               detail: "the limit is 50 calls a second" }
    internal-error:
      value: { type: "about:blank", title: Internal Server Error, status: 500, code: internal-error,
               detail: "the call failed; the cause is in the service's log" }
    unavailable:
      value: { type: "about:blank", title: Service Unavailable, status: 503, code: unavailable,
               detail: "the ledger service is not answering" }
    outcome-unknown:
      value: { type: "about:blank", title: Gateway Timeout, status: 504, code: outcome-unknown,
               detail: "the outcome is not known yet; a retry with the same Idempotency-Key tells" }

  schemas:
    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, description: Always `about:blank`. }
        title: { type: string }
        status: { type: integer }
        code: { $ref: "#/components/schemas/ProblemCode" }
        detail: { type: string, description: "The cause, for a person. Its wording may change." }
        currency: { $ref: "#/components/schemas/CurrencyCode", description: Present where the detail speaks of money. }
        amount: { $ref: "#/components/schemas/Amount", description: What the call asked for. }
        available: { $ref: "#/components/schemas/Amount", description: "What the player has, where that is too little." }
        limit: { $ref: "#/components/schemas/Amount", description: The bound that the amount would pass. }
    ProblemCode:
      type: string
      description: |
        | code | status | means |
        |---|---|---|
        | `invalid-request` | 400 | malformed JSON, an unknown member or query parameter, a wrong type, a value out of range, or too many levels |
        | `unauthenticated` | 401 | the token is missing, expired, ended or unknown |
        | `forbidden` | 403 | the call is not for this caller |
        | `suspended` | 403 | the player may take no new seat or ticket |
        | `excluded` | 403 | the player may neither play nor deposit |
        | `not-found` | 404 | there is no such thing, or the caller may not see it |
        | `method-not-allowed` | 405 | the path takes other methods |
        | `request-timeout` | 408 | the body took more than 10 seconds to arrive |
        | `against-terms` | 409 | the currency's terms do not allow this table, seat or ticket |
        | `insufficient-funds` | 409 | less is available than the call needs |
        | `table-not-open` | 409 | the table is full, started or cancelled |
        | `already-seated` | 409 | the player has a seat at this table |
        | `tournament-not-open` | 409 | the tournament has started, has ended or was cancelled |
        | `already-entered` | 409 | the player has entered this tournament |
        | `limit-reached` | 409 | a deposit or loss limit; too many open tables and tickets, running games, streams or new guests, or too large a balance |
        | `stale-seq` | 409 | the game has moved on from `seq` |
        | `game-not-running` | 409 | play has not begun, or is over |
        | `game-not-over` | 409 | it is too early for a rematch |
        | `not-your-turn` | 409 | the game waits for another seat, or for the dice |
        | `seed-not-awaited` | 409 | the game waits for no seed from this seat |
        | `hold-in-play` | 409 | a game in play has the hold: void the game instead |
        | `money-remains` | 409 | the player cannot be erased while they have real money |
        | `request-in-flight` | 409 | the first call with this key is still under way: retry |
        | `too-large` | 413 | the body has more than 64 KiB |
        | `illegal-action` | 422 | the rules do not allow the action |
        | `seed-mismatch` | 422 | the seed's SHA-256 is not the commitment |
        | `idempotency-key-reused` | 422 | the key was used for another request |
        | `rate-limited` | 429 | too many calls a second, or at once: retry |
        | `internal-error` | 500 | a fault in Alfonso |
        | `unavailable` | 503 | a service is down or overloaded: retry with the same key |
        | `outcome-unknown` | 504 | the call may or may not take effect: retry with the same key |
      enum: [invalid-request, unauthenticated, forbidden, suspended, not-found, method-not-allowed, insufficient-funds,
             table-not-open, already-seated, limit-reached, stale-seq, game-not-running, not-your-turn,
             seed-not-awaited, request-in-flight, too-large, illegal-action, seed-mismatch, idempotency-key-reused,
             rate-limited, internal-error, unavailable, outcome-unknown, request-timeout, against-terms, hold-in-play,
             excluded, money-remains, game-not-over, tournament-not-open, already-entered]

    Id: { type: string, format: uuid, examples: [2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3] }
    Time: { type: string, format: date-time, description: "UTC, with three decimals.", examples: ["2026-01-01T12:00:00.000Z"] }
    Amount: { type: integer, format: int64, description: In minor units., examples: [500] }
    Stake:
      type: integer
      format: int64
      minimum: 1
      maximum: 1000000000
      description: The minor units in one stake.
      examples: [10]
    Seq: { type: integer, format: int64, minimum: 0, description: "An event's number in its log, from 1.", examples: [8] }
    Seat: { type: integer, minimum: 0, description: "A place at the table, from 0." }
    TurnSeconds: { type: integer, minimum: 1, maximum: 604800, examples: [30] }
    RakeBps:
      type: integer
      minimum: 0
      maximum: 10000
      description: The operator's share of each seat's net winnings, in hundredths of a percent.
      examples: [250]
    CurrencyCode: { type: string, description: "One of `GET /v1/currencies`. A tournament's games have `chips`, which is no money.", examples: [MRV] }
    RulesId: { type: string, description: One of `GET /v1/rules`., examples: [azar] }
    Options:
      type: object
      description: The game's options by name, as `GET /v1/rules` lists them. An answer has the defaults filled in.
      additionalProperties: { $ref: "#/components/schemas/OptionValue" }
      examples: [sides: 6]
    OptionValue:
      description: An integer, a string or a boolean.
      # Given a choice of scalars, openapi-generator makes a Java client that cannot read an integer.
      x-type: [integer, string, boolean]
    PlayerId:
      type: string
      pattern: "^[A-Za-z0-9._-]{1,64}$"
      description: The operator's own id for a player. Logs show it for good, so it should be opaque.
      examples: [ana]
    Occupant: { type: string, description: "A player's id, or a bot's.", examples: [ana] }
    Name: { type: string, minLength: 1, maxLength: 64, description: "In any script, with no control characters.", examples: [Ana] }
    Hash:
      type: string
      pattern: "^[0-9a-f]{64}$"
      description: A SHA-256. A commitment is that of a seed's 64 characters of text.
      examples: [c3b8a68cd5fe472d04d4d38161ecdfa9956db3ca264ec248d4e7e876bc495985]
    Seed:
      type: string
      pattern: "^[0-9a-f]{64}$"
      description: 32 random bytes, new for each game.
      examples: [ac190d43862ac8a061835e782d74aa1becdffb67ba3b2f9848b88149598d4a1d]
    Signature:
      type: string
      pattern: "^[0-9a-f]{128}$"
      description: Ed25519, over the RFC 8785 form of `{game, type, data}` without this member.
    KeyId: { type: string, description: A `kid` of `GET /v1/keys`., examples: [dice-9fab0706] }
    Cursor: { type: string, description: The cursor of the following page. Absent on the last., examples: ["50"] }

    GuestRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
    PlayerRequest:
      type: object
      description: A new player needs a `name`. For another, it stays as it is if absent.
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
        suspended: { type: boolean, description: "If absent, it stays as it is." }
      examples: [name: Ana]
    Player:
      type: object
      required: [id, name, suspended]
      properties:
        id: { $ref: "#/components/schemas/PlayerId" }
        name: { $ref: "#/components/schemas/Name" }
        suspended: { type: boolean, examples: [false] }
        excluded: { type: boolean, description: Present while an exclusion lasts. }
        erased: { type: boolean, description: "True while the id stands in for the name, and false once it has a name again." }
    Token:
      type: object
      required: [token, expiresAt]
      properties:
        token: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
    Guest:
      type: object
      required: [player, token, expiresAt]
      properties:
        player: { $ref: "#/components/schemas/Player" }
        token: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
    Caller:
      type: object
      required: [role]
      properties:
        role: { type: string, enum: [player, staff, operator, auditor] }
        player: { $ref: "#/components/schemas/PlayerId" }
        id: { $ref: "#/components/schemas/Id", description: "A member's." }
        name: { $ref: "#/components/schemas/Name", description: "A member's." }
        roles: { $ref: "#/components/schemas/Roles" }
    PlayerName:
      type: object
      required: [player, name]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        name: { $ref: "#/components/schemas/Name" }
    GameHint:
      type: object
      required: [game]
      properties:
        game: { $ref: "#/components/schemas/Id" }
    TableHint:
      type: object
      required: [table]
      properties:
        table: { $ref: "#/components/schemas/Id" }
      examples: [table: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3]
    TournamentHint:
      type: object
      required: [tournament]
      properties:
        tournament: { $ref: "#/components/schemas/Id" }
    NotFoundHint:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Id" }
    Heartbeat:
      type: object
      required: [time]
      properties:
        time: { $ref: "#/components/schemas/Time", description: "By the gateway's clock, against which a page can set its own." }
    BalanceHint:
      type: object
      required: [currency]
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }

    TransferRequest:
      type: object
      required: [currency, amount]
      additionalProperties: false
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        amount: { type: integer, format: int64, minimum: 1, maximum: 1000000000000, description: In minor units. }
        reference: { $ref: "#/components/schemas/Reference" }
      examples: [{ currency: MRV, amount: 5000 }]
    Reference: { type: string, minLength: 1, maxLength: 128, description: "Your own id for it, such as a payment provider's. It need not be unique. Spaces around it are dropped.", examples: [psp-81723] }
    AdjustmentRequest:
      type: object
      required: [currency, amount, note]
      additionalProperties: false
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        amount: { type: integer, format: int64, minimum: -1000000000000, maximum: 1000000000000, description: "In minor units, and not 0. Below 0, it takes money away." }
        note: { type: string, minLength: 1, maxLength: 1000, description: "It stays in the books for good, so leave names out of it." }
        corrects: { $ref: "#/components/schemas/Id", description: "A transfer of this player's, in this currency." }
      examples: [{ currency: MRV, amount: 500, note: Welcome bonus }]
    TransferKind: { type: string, enum: [deposit, withdrawal, hold, release, settlement, adjustment, rake-withdrawal, prizes] }
    Transfer:
      type: object
      required: [id, position, kind, at, currency, amount, holds, entries]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        position: { type: integer, format: int64, description: "Its place in the journal. Positions rise, with gaps." }
        kind: { $ref: "#/components/schemas/TransferKind" }
        at: { $ref: "#/components/schemas/Time" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        amount: { $ref: "#/components/schemas/Amount", description: The sum of the positive entries. }
        player: { $ref: "#/components/schemas/PlayerId", description: "Absent for the house, and where it pays out a game or a tournament." }
        game: { $ref: "#/components/schemas/Id", description: The game that a settlement pays out. }
        subject: { $ref: "#/components/schemas/Id", description: "The table, ticket or tournament that its holds are for." }
        holds:
          type: array
          description: The holds that it places, releases or spends.
          items: { $ref: "#/components/schemas/Id" }
        entries:
          type: array
          description: They add up to 0.
          items: { $ref: "#/components/schemas/Entry" }
        reference: { $ref: "#/components/schemas/Reference" }
        note: { type: string, description: Why an adjustment was made. }
        corrects: { $ref: "#/components/schemas/Id", description: "The transfer that an adjustment puts right." }
      examples:
        - id: 5b1f0c7e-3a52-4d0b-9f41-6c2e8d7a9b10
          position: 7
          kind: deposit
          at: "2026-01-01T12:00:00.120Z"
          currency: MRV
          amount: 5000
          player: ana
          holds: []
          entries: [{ account: outside, amount: -5000 }, { account: available, player: ana, amount: 5000 }]
    Entry:
      type: object
      description: A change to a player's account, or with no `player` to one of the operator's.
      required: [account, amount]
      properties:
        account: { type: string, enum: [outside, available, held, house, rake] }
        player: { $ref: "#/components/schemas/PlayerId" }
        amount: { $ref: "#/components/schemas/Amount" }
    Balance:
      type: object
      required: [currency, available, held]
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        available: { $ref: "#/components/schemas/Amount" }
        held: { $ref: "#/components/schemas/Amount", description: "The buy-ins of open tables, tickets and unsettled games." }
      examples: [{ currency: MRV, available: 4990, held: 10 }]
    StatementLine:
      type: object
      required: [transfer, kind, at, currency, amount, held, balance, heldBalance]
      properties:
        transfer: { $ref: "#/components/schemas/Id" }
        kind: { $ref: "#/components/schemas/TransferKind" }
        at: { $ref: "#/components/schemas/Time" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        amount: { $ref: "#/components/schemas/Amount", description: The change in what is available. }
        held: { $ref: "#/components/schemas/Amount", description: The change in what is held. }
        balance: { $ref: "#/components/schemas/Amount", description: "What was available after it." }
        heldBalance: { $ref: "#/components/schemas/Amount", description: "What was held after it." }
        reference: { $ref: "#/components/schemas/Reference" }
        note: { type: string, description: "Why an adjustment was made, for staff alone." }
        corrects: { $ref: "#/components/schemas/Id", description: "The transfer that an adjustment puts right." }
        game: { $ref: "#/components/schemas/Id", description: The game that a settlement pays out. }
        subject: { $ref: "#/components/schemas/Id", description: "The table, ticket or tournament that its holds are for." }
      examples:
        - { transfer: 0c9d41aa-7e35-4f6c-8a27-d1b5e3f09c44, kind: settlement, at: "2026-01-01T12:03:10.402Z",
            currency: MRV, amount: 20, held: -10, balance: 5010, heldBalance: 0, game: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3 }
    Account:
      type: object
      description: A player's account, or with no `player` one of the operator's.
      required: [account, currency, balance]
      properties:
        account: { type: string, enum: [outside, available, held, house, rake] }
        player: { $ref: "#/components/schemas/PlayerId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        balance: { $ref: "#/components/schemas/Amount" }
        position:
          type: integer
          format: int64
          description: The balance reflects every transfer up to this place in the journal, and none after it. Absent with `at`.
      examples: [{ account: available, player: ana, currency: MRV, balance: 5000, position: 7 }]
    TrialBalance:
      type: object
      description: The five totals add up to 0. `outside` is below zero by all the money that is inside.
      required: [currency, outside, available, held, house, rake]
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        outside: { $ref: "#/components/schemas/Amount" }
        available: { $ref: "#/components/schemas/Amount" }
        held: { $ref: "#/components/schemas/Amount" }
        house: { $ref: "#/components/schemas/Amount" }
        rake: { $ref: "#/components/schemas/Amount" }
      examples: [{ currency: EUR, outside: -10000, available: 8975, held: 1000, house: 0, rake: 25 }]

    TableRequest:
      type: object
      required: [rules, currency, stake]
      additionalProperties: false
      properties:
        rules: { $ref: "#/components/schemas/RulesId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        options: { $ref: "#/components/schemas/Options" }
        size: { type: integer, description: "The number of seats. By default, the game's usual number." }
        bots: { type: integer, minimum: 0, description: The seats that the house fills. At least one is left for a person. }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds", description: "By default 30, or the nearest that the terms allow." }
        autoRoll: { type: boolean, description: Whether `roll` is played for everyone. }
        invite:
          type: array
          maxItems: 200
          description: Makes the table and its game private to these players, its creator and staff. An empty list is none.
          items: { $ref: "#/components/schemas/PlayerId" }
        expiresInSeconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: How long it stays open. By default, ten minutes or what the operator has set.
        commitment: { $ref: "#/components/schemas/Hash" }
    SeatRequest:
      type: object
      additionalProperties: false
      properties:
        commitment: { $ref: "#/components/schemas/Hash" }
    TableStatus: { type: string, enum: [open, started, cancelled] }
    Table:
      type: object
      required: [id, status, rules, options, currency, stake, buyIn, rakeBps, turnSeconds, autoRoll, size, bots, seats, expiresAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        status: { $ref: "#/components/schemas/TableStatus" }
        rules: { $ref: "#/components/schemas/RulesId" }
        rulesVersion: { type: integer, description: "The one that it was opened with, which its game is played by." }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        buyIn: { $ref: "#/components/schemas/Amount" }
        rakeBps: { $ref: "#/components/schemas/RakeBps" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        autoRoll: { type: boolean }
        size: { type: integer }
        bots: { type: integer }
        seats:
          type: array
          description: Those whose buy-in is held.
          items: { $ref: "#/components/schemas/TableSeat" }
        creator: { $ref: "#/components/schemas/PlayerId", description: Absent where the operator or matchmaking made it. }
        invite: { type: array, items: { $ref: "#/components/schemas/PlayerId" } }
        rematchOf: { $ref: "#/components/schemas/Id", description: The game that it repeats. }
        reservedFor: { type: array, description: Who may sit at a rematch., items: { $ref: "#/components/schemas/PlayerId" } }
        declined: { type: array, description: Absent while nobody has., items: { $ref: "#/components/schemas/PlayerId" } }
        expiresAt: { $ref: "#/components/schemas/Time", description: When it is cancelled if it is still open. }
      examples:
        - { id: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3, status: open, rules: azar, options: { sides: 6 }, currency: MRV,
            stake: 10, buyIn: 10, rakeBps: 0, turnSeconds: 30, autoRoll: false, size: 2, bots: 0,
            seats: [{ player: ana, name: Ana }], creator: ana, expiresAt: "2026-01-01T12:10:00.000Z" }
    TableSeat:
      type: object
      required: [player]
      properties:
        player: { $ref: "#/components/schemas/Occupant" }
        name: { $ref: "#/components/schemas/Name" }
        bot: { type: boolean }

    TermsRequest:
      type: object
      additionalProperties: false
      properties:
        rules: { type: array, items: { $ref: "#/components/schemas/RulesId" } }
        minStake: { $ref: "#/components/schemas/Stake" }
        maxStake: { $ref: "#/components/schemas/Stake" }
        minTurnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        maxTurnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        botRules: { type: array, items: { $ref: "#/components/schemas/RulesId" } }
        paused: { type: boolean }
      examples: [maxStake: 5000]
    Terms:
      type: object
      required: [rules, minStake, maxStake, minTurnSeconds, maxTurnSeconds, botRules, paused]
      properties:
        rules: { type: array, description: The games on offer., items: { $ref: "#/components/schemas/RulesId" } }
        minStake: { $ref: "#/components/schemas/Stake" }
        maxStake: { $ref: "#/components/schemas/Stake" }
        minTurnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        maxTurnSeconds: { $ref: "#/components/schemas/TurnSeconds", description: It does not bind a table with `invite` and no bots. }
        botRules: { type: array, description: The games that bots may play., items: { $ref: "#/components/schemas/RulesId" } }
        paused: { type: boolean, description: "No new table, seat or ticket is taken. Running games finish." }
      examples:
        - { rules: [azar, welschschach], minStake: 1, maxStake: 5000, minTurnSeconds: 10, maxTurnSeconds: 600,
            botRules: [azar], paused: false }

    TicketRequest:
      type: object
      required: [rules, currency, stake]
      additionalProperties: false
      properties:
        rules: { $ref: "#/components/schemas/RulesId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        options: { $ref: "#/components/schemas/Options" }
        size: { type: integer, description: "The number of seats. By default, the game's usual number." }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds", description: "By default 30, or the nearest that the terms allow." }
        commitment: { $ref: "#/components/schemas/Hash" }
        botsAfterSeconds:
          type: integer
          minimum: 0
          maximum: 604800
          description: After this wait, the house fills the other seats. If absent, it never does.
      examples: [{ rules: azar, currency: MRV, stake: 10, botsAfterSeconds: 5 }]
    Ticket:
      type: object
      required: [id, status, player, rules, options, currency, stake, buyIn, rakeBps, size, expiresAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        status: { type: string, enum: [waiting, matched, cancelled, expired] }
        player: { $ref: "#/components/schemas/PlayerId" }
        rules: { $ref: "#/components/schemas/RulesId" }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        buyIn: { $ref: "#/components/schemas/Amount" }
        rakeBps: { $ref: "#/components/schemas/RakeBps" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        size: { type: integer }
        botsAfterSeconds: { type: integer }
        game: { $ref: "#/components/schemas/Id", description: Once matched. It can be read at once. }
        expiresAt: { $ref: "#/components/schemas/Time" }
      examples:
        - { id: 91e6a7d2-48bc-4c13-b5f0-27a3c8d94e61, status: waiting, player: ana, rules: azar, options: { sides: 6 },
            currency: MRV, stake: 10, buyIn: 10, rakeBps: 0, size: 2, expiresAt: "2026-01-01T12:10:00.000Z" }
    TournamentFormat: { type: string, enum: [knockout, swiss] }
    TournamentStatus: { type: string, enum: [open, running, finished, cancelled] }
    PrizeShares:
      type: array
      description: Shares of the pool by place, in basis points. They add up to 10000, and none is above the one before it.
      items: { type: integer, minimum: 0, maximum: 10000 }
      examples: [[7000, 3000]]
    TournamentRequest:
      type: object
      required: [name, format, rules, currency, fee, size, prizes]
      additionalProperties: false
      properties:
        name: { type: string, minLength: 1, maxLength: 100 }
        format: { $ref: "#/components/schemas/TournamentFormat" }
        rules: { $ref: "#/components/schemas/RulesId", description: "A game that seats two." }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        fee: { $ref: "#/components/schemas/Stake", description: "What each entrant pays, in minor units." }
        size: { type: integer, minimum: 2, maximum: 256, description: The most entrants. }
        prizes: { $ref: "#/components/schemas/PrizeShares" }
        rakeBps: { $ref: "#/components/schemas/RakeBps", description: "The operator's part of the fees. By default, that of tables." }
        rounds: { type: integer, minimum: 1, maximum: 20, description: "Of a Swiss. By default, as many as a knockout would have." }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds", description: "By default 30, or the nearest that the terms allow." }
        autoRoll: { type: boolean }
        startsAt: { $ref: "#/components/schemas/Time", description: "Within 366 days. Without it, the tournament waits until it is full." }
      examples: [{ name: The Seville Cup, format: knockout, rules: azar, currency: MRV, fee: 100, size: 8, prizes: [7000, 3000] }]
    TournamentEntryRequest:
      type: object
      additionalProperties: false
      properties:
        commitment: { $ref: "#/components/schemas/Hash", description: "To a seed for the first game." }
        drawCommitment: { $ref: "#/components/schemas/Hash", description: "To another seed, for the draw. Not to reveal it in time loses the first pairing." }
    CommitmentRequest:
      type: object
      required: [commitment]
      additionalProperties: false
      properties:
        commitment: { $ref: "#/components/schemas/Hash" }
    TournamentEntry:
      type: object
      required: [tournament, player, currency, fee]
      properties:
        tournament: { $ref: "#/components/schemas/Id" }
        player: { $ref: "#/components/schemas/PlayerId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        fee: { $ref: "#/components/schemas/Amount" }
    Tournament:
      type: object
      required: [id, status, name, format, rules, rulesVersion, options, currency, fee, size, prizes, rakeBps, roundCount,
                 turnSeconds, autoRoll, entrants, pool, rake]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        status: { $ref: "#/components/schemas/TournamentStatus" }
        name: { type: string }
        format: { $ref: "#/components/schemas/TournamentFormat" }
        rules: { $ref: "#/components/schemas/RulesId" }
        rulesVersion: { type: integer }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        fee: { $ref: "#/components/schemas/Amount" }
        size: { type: integer }
        prizes: { $ref: "#/components/schemas/PrizeShares" }
        rakeBps: { $ref: "#/components/schemas/RakeBps" }
        roundCount: { type: integer, description: "How many rounds it has. While it is open, if it fills." }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        autoRoll: { type: boolean }
        startsAt: { $ref: "#/components/schemas/Time" }
        entrants: { type: integer, description: How many have paid. }
        pool: { $ref: "#/components/schemas/Amount", description: "Their fees less the rake." }
        rake: { $ref: "#/components/schemas/Amount" }
        cancellation: { type: string, description: Why it was cancelled. }
        draw: { $ref: "#/components/schemas/Draw" }
        rounds: { type: array, description: Those that have been paired., items: { $ref: "#/components/schemas/TournamentRound" } }
        standings: { type: array, items: { $ref: "#/components/schemas/TournamentStanding" } }
    Draw:
      type: object
      description: What the seeding follows from. No seed is shown until the draw is made.
      required: [commitment, seeds]
      properties:
        commitment: { $ref: "#/components/schemas/Hash", description: "To the server's seed." }
        serverSeed: { $ref: "#/components/schemas/Seed" }
        deadline: { $ref: "#/components/schemas/Time", description: "Present while the entrants' seeds are due." }
        seeds: { type: array, description: "One for each entrant, in the order of their ids.", items: { $ref: "#/components/schemas/DrawSeed" } }
    DrawSeed:
      type: object
      required: [player, revealed]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        commitment: { $ref: "#/components/schemas/Hash" }
        revealed: { type: boolean }
        seed: { $ref: "#/components/schemas/Seed" }
    TournamentRound:
      type: object
      required: [pairings]
      properties:
        pairings: { type: array, items: { $ref: "#/components/schemas/Pairing" } }
    Pairing:
      type: object
      required: [players, games]
      properties:
        players: { type: array, description: By seat in their first game. One alone has a bye., items: { $ref: "#/components/schemas/PlayerId" } }
        games: { type: array, description: More than one after a void or a draw in a knockout., items: { $ref: "#/components/schemas/Id" } }
        points: { type: array, description: "In the order of `players`, once it is decided.", items: { type: number, format: double } }
        decidedBy: { type: string, enum: [play, bye, forfeit, seeding] }
    TournamentStanding:
      type: object
      required: [player, place, points]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        name: { $ref: "#/components/schemas/Name" }
        place: { type: integer, description: Equal points share one. }
        points: { type: number, format: double }
        seeding: { type: integer, description: "From 1, once the draw is made." }
        prize: { $ref: "#/components/schemas/Amount", description: "Once the last game has ended." }
        commitment: { $ref: "#/components/schemas/Hash", description: "The one that waits for the player's next game." }
    Standing:
      type: object
      required: [rank, player, rating, deviation, games]
      properties:
        rank: { type: integer, minimum: 1 }
        player: { $ref: "#/components/schemas/PlayerId" }
        name: { $ref: "#/components/schemas/Name" }
        rating: { type: integer }
        deviation: { type: integer }
        games: { type: integer }
      examples: [{ rank: 1, player: ana, name: Ana, rating: 1662, deviation: 290, games: 1 }]
    Rating:
      type: object
      required: [rules, rating, deviation, volatility, games]
      properties:
        rules: { $ref: "#/components/schemas/RulesId" }
        rating: { type: integer }
        deviation: { type: integer }
        volatility: { type: number, format: double }
        games: { type: integer }
      examples: [{ rules: azar, rating: 1662, deviation: 290, volatility: 0.06, games: 1 }]
    Recomputation:
      type: object
      required: [games, ratings]
      properties:
        games: { type: integer, format: int64, examples: [1200] }
        ratings: { type: integer, examples: [85] }

    SeedRequest:
      type: object
      required: [seed]
      additionalProperties: false
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
    ActionRequest:
      type: object
      required: [action]
      additionalProperties: false
      properties:
        action:
          type: string
          minLength: 1
          maxLength: 200
          description: One of `turn.actions`, or in the chess games `resign` or `draw`. Either letter case will do.
        seq: { $ref: "#/components/schemas/Seq", description: Act only if nothing but offers of a draw has followed this event. }
      examples: [action: roll]
    Hold:
      type: object
      required: [id, position, currency, amount, placedAt, ageSeconds, subject, confirmedAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        position: { type: integer, format: int64, description: Where the journal has the transfer that placed it. }
        player: { $ref: "#/components/schemas/PlayerId", description: Absent where the house pays for a bot. }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        amount: { $ref: "#/components/schemas/Amount" }
        placedAt: { $ref: "#/components/schemas/Time" }
        ageSeconds: { type: integer, format: int64 }
        subject: { $ref: "#/components/schemas/Id", description: "The table, ticket or tournament that it was placed for." }
        game: { $ref: "#/components/schemas/Id", description: The game that has taken it. }
        tournament: { $ref: "#/components/schemas/Id", description: "The running tournament that has taken it." }
        objection: { type: string, description: "Why that game, which has ended, cannot be paid. The hold can then be released." }
        confirmedAt: { $ref: "#/components/schemas/Time", description: "When it was placed, taken by its game, or last found at its subject." }
    ReleaseRequest:
      type: object
      required: [note]
      additionalProperties: false
      properties:
        note: { type: string, minLength: 1, maxLength: 1000, description: Why. It stays in the ledger's database., examples: [Its table is gone] }
    Release:
      type: object
      required: [note, transfer]
      properties:
        note: { type: string }
        transfer: { $ref: "#/components/schemas/Transfer" }
    VoidRequest:
      type: object
      required: [note]
      additionalProperties: false
      properties:
        note:
          type: string
          minLength: 1
          maxLength: 1000
          description: The reason. It stays out of the log, and only the operator and the auditor see it.
          examples: [Suspected collusion]
    GameStatus:
      type: string
      description: A game is starting until every seed is in, and closed once it is settled and its server seed is out.
      enum: [starting, running, ended, closed]
    Game:
      type: object
      required: [id, rules, options, currency, stake, buyIn, rakeBps, turnSeconds, autoRoll, status, seq, seats, awaitingSeeds, view]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        rules: { $ref: "#/components/schemas/RulesId" }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        buyIn: { $ref: "#/components/schemas/Amount" }
        rakeBps: { $ref: "#/components/schemas/RakeBps" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        autoRoll: { type: boolean }
        status: { $ref: "#/components/schemas/GameStatus" }
        seq: { $ref: "#/components/schemas/Seq", description: The game's last event. }
        seats: { type: array, items: { $ref: "#/components/schemas/GameSeat" } }
        awaitingSeeds:
          type: array
          description: The seats whose seed is due, from `dice.committed` on.
          items: { $ref: "#/components/schemas/Seat" }
        turn: { $ref: "#/components/schemas/Turn" }
        view:
          type: object
          description: The board. Each game's page under `docs/games/` lists its members.
          additionalProperties: true
        tournament: { $ref: "#/components/schemas/Id", description: "The tournament that it is a game of." }
        drawOffer: { $ref: "#/components/schemas/Seat", description: The seat whose offer of a draw stands. }
        result: { $ref: "#/components/schemas/GameEnded" }
      examples:
        - { id: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3, rules: azar, options: { sides: 6 }, currency: MRV, stake: 10,
            buyIn: 10, rakeBps: 0, turnSeconds: 30, autoRoll: false, status: running, seq: 4,
            seats: [{ player: ana, stakes: 1 }, { player: bruno, stakes: 1 }], awaitingSeeds: [],
            turn: { seat: 0, actions: [roll], deadline: "2026-01-01T12:00:30.137Z" }, view: { sides: 6, caster: 0 } }
    GameSeat:
      type: object
      required: [player, stakes]
      properties:
        player: { $ref: "#/components/schemas/Occupant" }
        stakes: { type: integer, description: The stakes that the seat now has. }
        bot: { type: boolean }
        commitment: { $ref: "#/components/schemas/Hash" }
    Turn:
      type: object
      description: Present while a seat must act.
      required: [seat, actions, deadline]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        actions: { type: array, description: Every legal action but `resign` and `draw`., items: { type: string } }
        deadline:
          $ref: "#/components/schemas/Time"
          description: The clock acts for the seat no sooner than this. It moves on when time lost to an outage is given back.
    Played:
      type: object
      required: [events, game]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/Event" } }
        game: { $ref: "#/components/schemas/Game" }
    GameSummary:
      type: object
      required: [id, rules, options, currency, stake, status, seats, createdAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        rules: { $ref: "#/components/schemas/RulesId" }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        status: { $ref: "#/components/schemas/GameStatus" }
        seats: { type: array, items: { $ref: "#/components/schemas/SummarySeat" } }
        createdAt: { $ref: "#/components/schemas/Time" }
        endedAt: { $ref: "#/components/schemas/Time" }
        result: { $ref: "#/components/schemas/GameEnded" }
        tournament: { $ref: "#/components/schemas/Id", description: "The tournament that it is a game of." }
        voidNote: { type: string, description: Only for the operator and the auditor. }
      examples:
        - { id: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3, rules: azar, options: { sides: 6 }, currency: MRV, stake: 10,
            status: running, seats: [player: ana, player: bruno], createdAt: "2026-01-01T12:00:00.023Z" }
    SummarySeat:
      type: object
      required: [player]
      properties:
        player: { $ref: "#/components/schemas/Occupant" }
        bot: { type: boolean }

    # Each kind of event extends this one. Generators drop properties that stand beside a oneOf.
    Event:
      type: object
      description: |
        A line of a game's log. It also has `data`, whose schema follows from `type`: a `dice.rolled` is a
        `DiceRolledEvent`, and so on. `docs/log-and-dice.md` defines the format.
      required: [game, seq, type, at, prev, hash]
      properties:
        game: { $ref: "#/components/schemas/Id" }
        seq: { $ref: "#/components/schemas/Seq" }
        type: { type: string, examples: [dice.requested] }
        at: { $ref: "#/components/schemas/Time" }
        prev: { $ref: "#/components/schemas/Hash", description: "The `hash` of the event before, or 64 zeros." }
        hash: { $ref: "#/components/schemas/Hash", description: Of the RFC 8785 form of the event without this member. }
      discriminator:
        propertyName: type
        mapping:
          game.created: "#/components/schemas/GameCreatedEvent"
          dice.committed: "#/components/schemas/DiceCommittedEvent"
          seed.revealed: "#/components/schemas/SeedRevealedEvent"
          player.acted: "#/components/schemas/PlayerActedEvent"
          dice.requested: "#/components/schemas/DiceRequestedEvent"
          dice.rolled: "#/components/schemas/DiceRolledEvent"
          stakes.paid: "#/components/schemas/StakesPaidEvent"
          game.ended: "#/components/schemas/GameEndedEvent"
          dice.revealed: "#/components/schemas/DiceRevealedEvent"
          game.settled: "#/components/schemas/GameSettledEvent"
    GameCreatedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/GameCreated" } } }
    DiceCommittedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/DiceCommitted" } } }
    SeedRevealedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/SeedRevealed" } } }
    PlayerActedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/PlayerActed" } } }
    DiceRequestedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/DiceRequested" } } }
      examples:
        - game: 2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3
          seq: 5
          type: dice.requested
          at: "2026-01-01T12:00:00.098Z"
          data: { index: 0, sides: [8, 8] }
          prev: beada3c0bba4b31ff59d9fbdc8aa4096a94235edd8fb1ac9b91de2cfeca71673
          hash: 768cb7aef2435b0e4db1fd5ebe0dc4bd1fb985837f3f62aaae4eaa56489beef5
    DiceRolledEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/DiceRolled" } } }
    StakesPaidEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/StakesPaid" } } }
    GameEndedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/GameEnded" } } }
    DiceRevealedEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/DiceRevealed" } } }
    GameSettledEvent:
      allOf:
        - $ref: "#/components/schemas/Event"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/GameSettled" } } }
    GameCreated:
      type: object
      required: [format, rules, rulesVersion, options, currency, stake, rakeBps, turnSeconds, autoRoll, seats]
      properties:
        format: { type: integer, examples: [1] }
        rules: { $ref: "#/components/schemas/RulesId" }
        rulesVersion: { type: integer, examples: [1] }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        rakeBps: { $ref: "#/components/schemas/RakeBps" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        autoRoll: { type: boolean }
        seats: { type: array, items: { $ref: "#/components/schemas/SeatEntry" } }
        viewers:
          type: array
          description: The players who may see a private game.
          items: { $ref: "#/components/schemas/PlayerId" }
        tournament: { $ref: "#/components/schemas/InTournament" }
        creator: { $ref: "#/components/schemas/PlayerId", description: "Who opened the table, if they left it and it had no `invite`." }
    InTournament:
      type: object
      description: The tournament that a game belongs to. Its currency and its entrants decide who may watch.
      required: [id, currency, entrants]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        entrants: { type: array, items: { $ref: "#/components/schemas/PlayerId" } }
    SeatEntry:
      type: object
      required: [player]
      properties:
        player: { $ref: "#/components/schemas/Occupant" }
        commitment: { $ref: "#/components/schemas/Hash" }
        bot: { type: boolean }
        hold: { $ref: "#/components/schemas/Id", description: The ledger's hold on the buy-in. }
    DiceCommitted:
      type: object
      required: [scheme, commitment, after, key, sig]
      properties:
        scheme: { type: string, examples: [hmac-sha256-v1, hmac-sha256-notary-v1] }
        commitment: { $ref: "#/components/schemas/Hash", description: Of the server seed. }
        notary: { $ref: "#/components/schemas/NotaryCommitted" }
        after: { $ref: "#/components/schemas/Hash", description: The `hash` of `game.created`. }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }
    SeedRevealed:
      type: object
      required: [seat, seed]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        seed: { $ref: "#/components/schemas/Seed" }
    PlayerActed:
      type: object
      required: [seat, action, by]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        action: { type: string, examples: [roll] }
        by: { type: string, enum: [player, bot, auto, clock] }
    DiceRequested:
      type: object
      required: [index, sides]
      properties:
        index: { type: integer, format: int64, minimum: 0 }
        sides: { type: array, items: { type: integer } }
    DiceRolled:
      type: object
      required: [index, sides, values, after, key, sig]
      properties:
        index: { type: integer, format: int64, minimum: 0 }
        sides: { type: array, items: { type: integer } }
        values: { type: array, items: { type: integer, minimum: 1 } }
        share: { $ref: "#/components/schemas/Hash", description: "The notary's part in the roll, where there is one." }
        after: { $ref: "#/components/schemas/Hash", description: The `hash` of its `dice.requested`. }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }
    StakesPaid:
      type: object
      required: [payments]
      properties:
        payments: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Payment" } }
    Payment:
      type: object
      required: [from, to, stakes, why]
      properties:
        from: { $ref: "#/components/schemas/Seat" }
        to: { $ref: "#/components/schemas/Seat" }
        stakes: { type: integer }
        why: { type: string, examples: [trine] }
    GameEnded:
      type: object
      required: [reason, winners, payouts]
      properties:
        reason: { type: string, description: "One of the game's own, or `void` or `unrevealed`, which refund every buy-in." }
        winners: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        payouts: { type: array, description: "By seat, before rake.", items: { $ref: "#/components/schemas/Amount" } }
      examples: [{ reason: resignation, winners: [1], payouts: [0, 1000] }]
    DiceRevealed:
      type: object
      required: [serverSeed, after, key, sig]
      properties:
        serverSeed: { $ref: "#/components/schemas/Seed" }
        notary: { $ref: "#/components/schemas/NotaryRevealed" }
        after: { $ref: "#/components/schemas/Hash", description: The `hash` of `game.ended`. }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }
    NotaryCommitted:
      type: object
      required: [commitment, after, key, sig]
      properties:
        commitment: { $ref: "#/components/schemas/Hash", description: Of the notary's seed. }
        after: { $ref: "#/components/schemas/Hash" }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }
    NotaryRevealed:
      type: object
      required: [seed, rolls, trail, after, key, sig]
      properties:
        seed: { $ref: "#/components/schemas/Seed" }
        rolls: { type: integer, format: int64, minimum: 0, description: How many shares the notary gave. }
        trail: { $ref: "#/components/schemas/Hash", description: Of the requests that they answered. }
        after: { $ref: "#/components/schemas/Hash" }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }
    GameSettled:
      type: object
      required: [paid, rake, after, key, sig]
      properties:
        paid: { type: array, description: "By seat, after rake.", items: { $ref: "#/components/schemas/Amount" } }
        rake: { $ref: "#/components/schemas/Amount" }
        after: { $ref: "#/components/schemas/Hash", description: The `hash` of `game.ended`. }
        key: { $ref: "#/components/schemas/KeyId" }
        sig: { $ref: "#/components/schemas/Signature" }

    Rules:
      type: object
      required: [id, version, title, seats, buyIn, options]
      properties:
        id: { $ref: "#/components/schemas/RulesId" }
        version: { type: integer }
        title: { type: string }
        seats: { $ref: "#/components/schemas/SeatRange" }
        buyIn: { type: integer, description: In stakes. }
        options: { type: array, items: { $ref: "#/components/schemas/RulesOption" } }
      examples:
        - { id: azar, version: 1, title: Azar, seats: { min: 2, max: 2, usual: 2 }, buyIn: 1,
            options: [{ name: sides, default: 6, values: [6, 8] }] }
    SeatRange:
      type: object
      required: [min, max, usual]
      properties:
        min: { type: integer }
        max: { type: integer }
        usual: { type: integer }
    RulesOption:
      type: object
      description: It has either `values`, or `min` and `max`.
      required: [name, default]
      properties:
        name: { type: string }
        default: { $ref: "#/components/schemas/OptionValue" }
        values: { type: array, items: { $ref: "#/components/schemas/OptionValue" } }
        min: { type: integer }
        max: { type: integer }
    Currency:
      type: object
      required: [code, decimals, bots]
      properties:
        code: { $ref: "#/components/schemas/CurrencyCode" }
        decimals: { type: integer, minimum: 0, maximum: 9 }
        bots: { type: boolean, description: Whether the house plays for it. }
        maxBotStake: { type: integer, format: int64, description: The largest stake at which it does. }
      examples: [{ code: MRV, decimals: 0, bots: true }]
    KeySet:
      type: object
      required: [keys]
      properties:
        keys: { type: array, items: { $ref: "#/components/schemas/PublicKey" } }
    PublicKey:
      type: object
      required: [kty, crv, x, kid, service]
      properties:
        kty: { type: string }
        crv: { type: string }
        x: { type: string }
        kid: { type: string }
        service: { type: string, enum: [dice, ledger, notary], description: The only one for whom it may sign. }
      examples:
        - { kty: OKP, crv: Ed25519, x: aBarDf3HsNQAC7Ag6FZ6DtFVHCEGHjwtWhUBk2JX-BU, kid: dice-9fab0706, service: dice }
    DieStatistics:
      type: object
      required: [sides, rolls, faces]
      properties:
        sides: { type: integer }
        rolls: { type: integer, format: int64 }
        faces: { type: array, description: "How often each face was served, from 1 up.", items: { type: integer, format: int64 } }
        chiSquare: { type: number, format: double }
        pValue:
          type: number
          format: double
          description: The chance that a fair die is at least this uneven. Absent below five rolls for each face.
      examples: [{ sides: 6, rolls: 60, faces: [8, 12, 10, 10, 9, 11], chiSquare: 1, pValue: 0.9626 }]
    ParkedMessage:
      type: object
      required: [id, topic, partition, offset, type, reason, parkedAt]
      properties:
        id: { type: integer, format: int64, examples: [1] }
        topic: { type: string, examples: [dice-events] }
        partition: { type: integer }
        offset: { type: integer, format: int64 }
        key: { type: string }
        type: { type: string, examples: [dice.rolled] }
        reason: { type: string }
        parkedAt: { $ref: "#/components/schemas/Time" }
    Redelivery:
      type: object
      required: [redelivered]
      properties:
        redelivered: { type: integer, description: How many messages went through. }
        stuck: { $ref: "#/components/schemas/ParkedMessage", description: The message that is still in the way. }
      examples: [redelivered: 3]

    LimitAmounts:
      type: object
      description: "In minor units. A window that is left out has no limit."
      additionalProperties: false
      properties:
        day: { type: integer, format: int64, minimum: 0, maximum: 1000000000000000 }
        week: { type: integer, format: int64, minimum: 0, maximum: 1000000000000000 }
        month: { type: integer, format: int64, minimum: 0, maximum: 1000000000000000 }
    LimitsRequest:
      type: object
      additionalProperties: false
      properties:
        deposit: { $ref: "#/components/schemas/LimitAmounts" }
        loss: { $ref: "#/components/schemas/LimitAmounts" }
      examples: [{ deposit: { day: 5000, month: 20000 }, loss: { week: 10000 } }]
    WaitingLimit:
      type: object
      description: "A looser limit of the player's, which does not hold yet."
      required: [from]
      properties:
        amount: { $ref: "#/components/schemas/Amount", description: "Absent if the player's limit is to go." }
        from: { $ref: "#/components/schemas/Time" }
    LimitSetting:
      type: object
      required: [kind, window]
      properties:
        kind: { type: string, enum: [deposit, loss] }
        window: { type: string, enum: [day, week, month], description: "The last 24 hours, 7 days or 30 days." }
        player: { $ref: "#/components/schemas/Amount", description: "What the player has set." }
        staff: { $ref: "#/components/schemas/Amount", description: "What staff have set." }
        waiting: { $ref: "#/components/schemas/WaitingLimit" }
    LimitStanding:
      allOf:
        - $ref: "#/components/schemas/LimitSetting"
        - type: object
          required: [limit, used, left]
          properties:
            limit: { $ref: "#/components/schemas/Amount", description: "The one that holds now." }
            used: { $ref: "#/components/schemas/Amount", description: "Deposits; or the net loss in settled games, if any, and all buy-ins that are held." }
            left: { $ref: "#/components/schemas/Amount" }
    Limits:
      type: object
      required: [player, currency, limits]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        limits: { type: array, items: { $ref: "#/components/schemas/LimitStanding" } }
    ExclusionRequest:
      type: object
      additionalProperties: false
      properties:
        until: { type: string, format: date-time, description: Without it the exclusion is for good. }
      examples: [{ until: "2030-01-01T00:00:00Z" }]
    Exclusion:
      type: object
      required: [player, since]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        since: { $ref: "#/components/schemas/Time" }
        until: { $ref: "#/components/schemas/Time", description: "Absent if it is for good." }

    Roles: { type: array, minItems: 1, items: { type: string, enum: [accounts, cashier, floor, systems, auditor] } }
    MemberRequest:
      type: object
      required: [name, roles]
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
        roles: { $ref: "#/components/schemas/Roles" }
      examples: [{ name: Leonor, roles: [cashier] }]
    NewMember:
      type: object
      required: [id, name, roles, key]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { $ref: "#/components/schemas/Name" }
        roles: { $ref: "#/components/schemas/Roles" }
        key: { type: string, description: Only its hash is stored. }
    Member:
      type: object
      required: [id, name, roles, addedAt]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        name: { $ref: "#/components/schemas/Name" }
        roles: { $ref: "#/components/schemas/Roles" }
        addedAt: { $ref: "#/components/schemas/Time" }
        removedAt: { $ref: "#/components/schemas/Time" }
    ActivityLine:
      type: object
      required: [id, at, staff, action, target]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        at: { $ref: "#/components/schemas/Time" }
        staff: { type: string, description: "A member's id, or `operator`." }
        staffName: { $ref: "#/components/schemas/Name" }
        action: { type: string, description: "`docs/staff.md` lists them.", examples: [money.deposited] }
        target: { type: string, description: "The id of what it concerns. Where money moves, that is its owner." }
        note: { type: string }
        before: { type: object, additionalProperties: true, description: "Its members depend on the action." }
        after: { type: object, additionalProperties: true, description: "Its members depend on the action." }
    Revenue:
      type: object
      required: [currency, rules, games, buyIns, rake, house, revenue]
      properties:
        day: { type: string, format: date }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        rules: { $ref: "#/components/schemas/RulesId" }
        games: { type: integer, format: int64 }
        buyIns: { $ref: "#/components/schemas/Amount", description: "The players'." }
        rake: { $ref: "#/components/schemas/Amount", description: "Taken from players." }
        house: { $ref: "#/components/schemas/Amount", description: "What the bots won or lost, before rake." }
        revenue: { $ref: "#/components/schemas/Amount", description: "Those two together." }
    Pair:
      type: object
      required: [currency, from, to, amount, games, lost, earlyResignations, timeouts]
      properties:
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        from: { $ref: "#/components/schemas/PlayerId" }
        to: { $ref: "#/components/schemas/PlayerId" }
        amount: { $ref: "#/components/schemas/Amount", description: "What `from` has lost to `to`, before rake, less what has come back." }
        games: { type: integer, format: int64, description: "Those in which either lost to the other." }
        lost: { type: integer, format: int64, description: "Those that `from` lost." }
        earlyResignations: { type: integer, format: int64, description: "Of those, given up with fewer than 10 moves made." }
        timeouts: { type: integer, format: int64, description: "Of those, the ones in which the clock took a turn of the loser's." }

    FeedEventType:
      type: string
      enum: [game.started, game.settled, transfer.posted, player.changed, table.invited, tournament.finished, turn.waiting]
    FeedEvent:
      type: object
      description: "It also has `data`, whose schema follows from `type`. Pass over a type that you do not know."
      required: [id, type, timestamp]
      properties:
        id: { $ref: "#/components/schemas/Id", description: "It never changes." }
        type: { type: string, examples: [game.settled] }
        timestamp: { $ref: "#/components/schemas/Time" }
      discriminator:
        propertyName: type
        mapping:
          game.started: "#/components/schemas/GameStartedFeedEvent"
          game.settled: "#/components/schemas/GameSettledFeedEvent"
          transfer.posted: "#/components/schemas/TransferPostedFeedEvent"
          player.changed: "#/components/schemas/PlayerChangedFeedEvent"
          table.invited: "#/components/schemas/TableInvitedFeedEvent"
          tournament.finished: "#/components/schemas/TournamentFinishedFeedEvent"
          turn.waiting: "#/components/schemas/TurnWaitingFeedEvent"
    GameStartedFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/GameNews" } } }
    GameSettledFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/GameNews" } } }
    TransferPostedFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/Transfer" } } }
    PlayerChangedFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/PlayerChange" } } }
    TableInvitedFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/Invitation" } } }
    TournamentFinishedFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/TournamentFinish" } } }
    TurnWaitingFeedEvent:
      allOf:
        - $ref: "#/components/schemas/FeedEvent"
        - { type: object, required: [data], properties: { data: { $ref: "#/components/schemas/WaitingTurn" } } }
    GameNews:
      type: object
      description: "The result, the rake and what each seat was paid come with `game.settled`."
      required: [game, rules, options, currency, stake, buyIn, seats]
      properties:
        game: { $ref: "#/components/schemas/Id" }
        rules: { $ref: "#/components/schemas/RulesId" }
        options: { $ref: "#/components/schemas/Options" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        buyIn: { $ref: "#/components/schemas/Amount" }
        tournament: { $ref: "#/components/schemas/Id", description: "The tournament that it is a game of. Its amounts are then chips." }
        seats: { type: array, items: { $ref: "#/components/schemas/PaidSeat" } }
        result: { $ref: "#/components/schemas/GameEnded" }
        rake: { $ref: "#/components/schemas/Amount" }
    PaidSeat:
      type: object
      required: [player]
      properties:
        player: { $ref: "#/components/schemas/Occupant" }
        bot: { type: boolean }
        paid: { $ref: "#/components/schemas/Amount", description: "After rake." }
    PlayerChange:
      type: object
      description: "It never has the name, which must stay erasable."
      required: [player, change]
      properties:
        player: { $ref: "#/components/schemas/PlayerId" }
        change: { type: string, enum: [registered, renamed, suspended, reinstated, erased, excluded, limited] }
        until: { $ref: "#/components/schemas/Time", description: "The end of an exclusion that has one." }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        limits: { type: array, items: { $ref: "#/components/schemas/LimitSetting" } }
    Invitation:
      type: object
      required: [table, player, rules, currency, stake, expiresAt]
      properties:
        table: { $ref: "#/components/schemas/Id" }
        player: { $ref: "#/components/schemas/PlayerId", description: "Who is invited." }
        by: { $ref: "#/components/schemas/PlayerId", description: "Absent for a table that staff have opened." }
        rules: { $ref: "#/components/schemas/RulesId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        stake: { $ref: "#/components/schemas/Stake" }
        expiresAt: { $ref: "#/components/schemas/Time" }
    TournamentFinish:
      type: object
      required: [tournament, name, rules, currency, fee, rake, standings]
      properties:
        tournament: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        rules: { $ref: "#/components/schemas/RulesId" }
        currency: { $ref: "#/components/schemas/CurrencyCode" }
        fee: { $ref: "#/components/schemas/Amount" }
        rake: { $ref: "#/components/schemas/Amount" }
        standings: { type: array, description: Without the players' names., items: { $ref: "#/components/schemas/TournamentStanding" } }
    WaitingTurn:
      type: object
      description: "A turn of more than ten minutes has begun."
      required: [game, player, deadline]
      properties:
        game: { $ref: "#/components/schemas/Id" }
        player: { $ref: "#/components/schemas/PlayerId" }
        deadline: { $ref: "#/components/schemas/Time" }
    WebhookRequest:
      type: object
      required: [url]
      additionalProperties: false
      properties:
        url: { type: string, maxLength: 2000, description: "No private, loopback or link-local address, unless a setting allows it." }
        types: { type: array, minItems: 1, description: "By default, all.", items: { $ref: "#/components/schemas/FeedEventType" } }
      examples: [{ url: "https://example.com/alfonso", types: [game.settled] }]
    Webhook:
      type: object
      required: [id, url, createdAt, generation]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        url: { type: string }
        types: { type: array, description: Absent if it takes all., items: { $ref: "#/components/schemas/FeedEventType" } }
        createdAt: { $ref: "#/components/schemas/Time" }
        generation: { type: integer, description: How many secrets it has had. }
        overlapUntil: { $ref: "#/components/schemas/Time", description: "Until when the secret before signs too." }
    WebhookWithSecret:
      allOf:
        - $ref: "#/components/schemas/Webhook"
        - { type: object, required: [secret], properties: { secret: { type: string, pattern: "^whsec_" } } }
    SecretRequest:
      type: object
      additionalProperties: false
      properties:
        overlapSeconds: { type: integer, minimum: 0, maximum: 604800, default: 86400 }
      examples: [{ overlapSeconds: 3600 }]
    DeliveryStatus: { type: string, enum: [pending, delivered, failed] }
    Delivery:
      type: object
      required: [event, type, status, attempts, queuedAt]
      properties:
        event: { $ref: "#/components/schemas/Id" }
        type: { $ref: "#/components/schemas/FeedEventType" }
        status: { $ref: "#/components/schemas/DeliveryStatus" }
        attempts: { type: integer }
        queuedAt: { $ref: "#/components/schemas/Time" }
        lastAttemptAt: { $ref: "#/components/schemas/Time" }
        lastStatus: { type: integer, description: The HTTP status of the last answer. }
        lastError: { type: string, description: Why the last attempt got none. }
        nextAttemptAt: { $ref: "#/components/schemas/Time" }

    JournalPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Transfer" } }
        next: { type: string, description: The cursor at which to resume., examples: ["7"] }
    NamePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/PlayerName" } }
    BalancePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Balance" } }
        next: { $ref: "#/components/schemas/Cursor" }
    StatementPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/StatementLine" } }
        next: { $ref: "#/components/schemas/Cursor" }
    AccountPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Account" } }
        next: { $ref: "#/components/schemas/Cursor" }
    HoldPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Hold" } }
        next: { $ref: "#/components/schemas/Cursor" }
    TrialBalancePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/TrialBalance" } }
        next: { $ref: "#/components/schemas/Cursor" }
    TablePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Table" } }
        next: { $ref: "#/components/schemas/Cursor" }
    TournamentPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Tournament" } }
        next: { $ref: "#/components/schemas/Cursor" }
    TicketPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Ticket" } }
        next: { $ref: "#/components/schemas/Cursor" }
    StandingPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        next: { $ref: "#/components/schemas/Cursor" }
    RatingPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Rating" } }
        next: { $ref: "#/components/schemas/Cursor" }
    GameSummaryPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/GameSummary" } }
        next: { $ref: "#/components/schemas/Cursor" }
    RulesPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Rules" } }
        next: { $ref: "#/components/schemas/Cursor" }
    CurrencyPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Currency" } }
        next: { $ref: "#/components/schemas/Cursor" }
    DieStatisticsPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/DieStatistics" } }
        next: { $ref: "#/components/schemas/Cursor" }
    ParkedMessagePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ParkedMessage" } }
        next: { $ref: "#/components/schemas/Cursor" }
    PlayerPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Player" } }
        next: { $ref: "#/components/schemas/Cursor" }
    ExclusionPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Exclusion" } }
        next: { $ref: "#/components/schemas/Cursor" }
    MemberPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Member" } }
        next: { $ref: "#/components/schemas/Cursor" }
    ActivityPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ActivityLine" } }
        next: { $ref: "#/components/schemas/Cursor" }
    RevenuePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Revenue" } }
        next: { $ref: "#/components/schemas/Cursor" }
    PairPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Pair" } }
        next: { $ref: "#/components/schemas/Cursor" }
    FeedEventPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/FeedEvent" } }
        next: { $ref: "#/components/schemas/Cursor" }
    WebhookPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Webhook" } }
        next: { $ref: "#/components/schemas/Cursor" }
    DeliveryPage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Delivery" } }
        next: { $ref: "#/components/schemas/Cursor" }
