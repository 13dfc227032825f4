-- Tells the tables of a backup from those that were opened after it was put back.
alter table tables add created_at timestamptz not null default 'epoch';
alter table tables alter created_at set default now();

-- All that the lobby knows goes to lobby-state, from which it can be rebuilt.
call mirror_table('players', 'lobby-state', '{id}');
call mirror_table('sittings', 'lobby-state', '{player, currency}');
call mirror_table('currency_terms', 'lobby-state', '{currency}');
call mirror_table('tables', 'lobby-state', '{id}', 'seats', 'table_id');
call mirror_table('tickets', 'lobby-state', '{id}');
call mirror_table('rated_games', 'lobby-state', '{id}');
call mirror_table('ratings', 'lobby-state', '{player, rules}');
call mirror_table('idempotency_keys', 'lobby-state', '{id}');
