# These are used under x-events, where the linter does not look.
openapi.yaml:
  no-unused-components:
    - "#/components/schemas/GameHint"
    - "#/components/schemas/BalanceHint"
    - "#/components/schemas/TableHint"
    - "#/components/schemas/TournamentHint"
    - "#/components/schemas/NotFoundHint"
    - "#/components/schemas/Heartbeat"
