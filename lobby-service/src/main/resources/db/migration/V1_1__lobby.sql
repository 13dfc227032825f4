create table players (
    id        text primary key,
    name      text    not null,
    suspended boolean not null
);

-- due_at is when time alone next changes the table. Only a forming or open table has one.
create table tables (
    id            uuid primary key,
    position      bigint generated always as identity,
    phase         text    not null,
    rules         text    not null,
    options       text    not null,
    size          integer not null,
    currency      text    not null,
    stake         bigint  not null,
    rake_bps      integer not null,
    bots          integer not null,
    turn_seconds  integer not null,
    auto_roll     boolean not null,
    creator       text,
    invite        varchar[],
    founding_call uuid,
    expires_at    timestamptz not null,
    due_at        timestamptz
);
create index on tables (phase, position);
create index on tables (due_at) where due_at is not null;
create index on tables (creator) where due_at is not null;

-- Seats move up when one is freed, so their uniqueness is checked at the commit.
create table seats (
    table_id    uuid    not null references tables,
    place       integer not null,
    hold        uuid    not null unique deferrable initially deferred,
    player      text    not null,
    commitment  text,
    status      text    not null,
    call        uuid,
    reserved_at timestamptz not null,
    played      boolean not null default false, -- keeps past games out of the way when a player's seats are counted
    primary key (table_id, place),
    unique (table_id, player) deferrable initially deferred
);
create index on seats (player) where not played;

-- A ticket is live while it is in its pool.
create table tickets (
    id                 uuid primary key,
    position           bigint generated always as identity,
    phase              text    not null,
    live               boolean not null,
    pool               uuid    not null,
    rules              text    not null,
    options            text    not null,
    size               integer not null,
    currency           text    not null,
    stake              bigint  not null,
    rake_bps           integer not null,
    hold               uuid    not null unique,
    player             text    not null,
    commitment         text,
    call               uuid,
    reserved_at        timestamptz not null,
    rating             double precision not null,
    bots_after_seconds integer,
    expires_at         timestamptz not null,
    game               uuid
);
create index on tickets (position);
create index on tickets (player, position);
create index on tickets (player) where live;
create index on tickets (pool) where live;
create index on tickets (game) where game is not null;

-- Games between people, as their logs tell them. Places are by seat: 1 is the best, and equals share one.
create table rated_games (
    id       uuid primary key,
    rules    text      not null,
    players  varchar[] not null,
    places   integer[],
    ended_at timestamptz,
    check ((places is null) = (ended_at is null))
);
create index on rated_games (ended_at, id) where ended_at is not null;

-- It refers to no player's row: the logs may be read into a database that has none.
create table ratings (
    player     text not null,
    rules      text not null,
    rating     double precision not null,
    deviation  double precision not null,
    volatility double precision not null,
    games      integer not null,
    primary key (player, rules)
);
create index on ratings (rules, rating desc, player);
