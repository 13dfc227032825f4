-- Entries and pairings have rows of their own, so that a change publishes little. A restore brings them in any order.
create table tournaments (
    id            uuid primary key,
    position      bigint generated always as identity,
    plan          text not null, -- JSON
    currency      text not null,
    phase         text not null,
    server_seed   text not null,
    draw_deadline timestamptz,
    cancellation  text,
    due_at        timestamptz,
    created_at    timestamptz not null default now()
);
create index on tournaments (position);
create index on tournaments (phase);

create table entries (
    tournament      uuid not null,
    player          text not null,
    hold            uuid not null,
    commitment      text, -- for the player's next game
    call            uuid,
    reserved_at     timestamptz not null,
    paid            boolean not null,
    draw_commitment text,
    draw_seed       text,
    primary key (tournament, player)
);
create index on entries (player);
create index on entries (hold);

create table pairings (
    tournament  uuid    not null,
    round       integer not null,
    board       integer not null,
    boards      integer not null, -- in its round
    pairing     text    not null, -- JSON
    latest_game uuid,
    primary key (tournament, round, board)
);
create index on pairings (latest_game);

call mirror_table('tournaments', 'lobby-state', '{id}');
call mirror_table('entries', 'lobby-state', '{tournament, player}');
call mirror_table('pairings', 'lobby-state', '{tournament, round, board}');
