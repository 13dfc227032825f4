-- A member who is removed stays, so that the activity can still name them.
create table staff (
    id         uuid primary key,
    position   bigint generated always as identity,
    name       text        not null,
    roles      text[]      not null,
    key_hash   text        not null unique,
    added_at   timestamptz not null,
    removed_at timestamptz
);

create sequence feed_positions;

-- The activity and the events. Each body is the JSON that the API shows.
create table feed_entries (
    feed     text        not null,
    position bigint      not null,
    id       uuid        not null unique,
    at       timestamptz not null,
    type     text        not null,
    body     text        not null,
    staff    text generated always as (case when feed = 'ACTIVITY' then cast(body as json) ->> 'staff' end) stored,
    target   text generated always as (case when feed = 'ACTIVITY' then cast(body as json) ->> 'target' end) stored,
    primary key (feed, position)
);
create index on feed_entries (staff, position) where staff is not null;
create index on feed_entries (target, position) where target is not null;
create trigger append_only before update or delete or truncate on feed_entries execute function refuse_change();

-- What the reports need of each log. The takings are null until it ends, and stay so for a cancelled game.
create table games (
    id         uuid primary key,
    facts      text,
    rules      text,
    currency   text,
    buy_ins    bigint,
    rake       bigint,
    house      bigint,
    settled_at timestamptz -- by the journal, whose word may come before the log's
) with (fillfactor = 80);
create index on games (settled_at) where settled_at is not null;

create table losses (
    game              uuid    not null,
    loser             text    not null,
    winner            text    not null,
    amount            bigint  not null,
    early_resignation boolean not null,
    timeout           boolean not null,
    primary key (game, loser, winner)
);

-- A secret follows from the id and the generation, and is stored nowhere. With no types, it takes all.
create table webhooks (
    id            uuid primary key,
    position      bigint generated always as identity,
    url           text        not null,
    types         text[]      not null,
    created_at    timestamptz not null,
    generation    integer     not null default 1,
    overlap_until timestamptz,
    done_through  bigint      not null -- no event up to here awaits delivery, so a rebuild goes on from here
);

-- This and the deliveries change too often to be mirrored.
create table webhook_cursors (
    webhook        uuid primary key,
    queued_through bigint not null
) with (fillfactor = 10);

-- One that is pending has a next_at.
create table deliveries (
    webhook     uuid        not null,
    position    bigint      not null,
    queued_at   timestamptz not null default now(),
    next_at     timestamptz default now(),
    delivered   boolean     not null default false,
    attempts    integer     not null default 0,
    last_at     timestamptz,
    last_status integer,
    last_error  text,
    primary key (webhook, position)
);
create index on deliveries (webhook, next_at, position) where next_at is not null;
create index on deliveries (last_at) where next_at is null;

call mirror_table('staff', 'backoffice-state', '{id}');
call mirror_table('webhooks', 'backoffice-state', '{id}');
call mirror_table('idempotency_keys', 'backoffice-state', '{id}');
