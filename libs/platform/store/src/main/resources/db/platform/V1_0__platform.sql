-- Versions are release.step: step 0 is the platform's, and a service's own migrations follow it.

-- Messages that have committed and not yet reached Kafka. A row lasts milliseconds, so none that fits a page is compressed.
create table outbox (
    id          bigint generated always as identity primary key,
    topic       text not null,
    key         text not null,
    type        text not null,
    payload     text not null,
    traceparent text,
    queued_at   timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_truncate = off,
        toast_tuple_target = 8160);

-- How far each partition has been taken in. It moves in the transaction that acts on the messages.
create table inbox_positions (
    topic           text    not null,
    partition       integer not null,
    next_offset     bigint  not null,
    previous_offset bigint  not null default 0,
    primary key (topic, partition)
) with (fillfactor = 10);

-- Text that Kafka delivered may hold anything, so it is kept as bytes.
create table parked_messages (
    id           bigint generated always as identity primary key,
    topic        text    not null,
    partition    integer not null,
    kafka_offset bigint  not null,
    key          bytea,
    type         bytea   not null,
    payload      bytea   not null,
    reason       bytea   not null,
    parked_at    timestamptz not null
);

-- A key with no status belongs to a call that is still in flight.
create table idempotency_keys (
    id         uuid primary key,
    request    uuid not null,
    status     integer,
    body       text,
    claimed_at timestamptz not null,
    expires_at timestamptz
);
create index on idempotency_keys (expires_at) where expires_at is not null;

-- Everything in the service's own topic before these offsets is known to be in this database.
create table recovery_checkpoints (
    partition   integer primary key,
    next_offset bigint not null
);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name;
end $$;
