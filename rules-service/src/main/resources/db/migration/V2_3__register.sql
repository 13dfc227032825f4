-- The register, in the order that the topic register-entries gives it.
create table register_entries (
    position bigint primary key,
    game     uuid    not null,
    closes   boolean not null,
    entry    bytea   not null,
    unique (game, closes)
);
create trigger append_only before update or delete or truncate on register_entries execute function refuse_change();

-- The hashes that tiles hold: of the leaves at level 0, and at each level above of 256 below.
create table register_hashes (
    level    integer not null,
    position bigint  not null,
    hash     bytea   not null,
    primary key (level, position)
);
create trigger append_only before update or delete or truncate on register_hashes execute function refuse_change();

-- One row, which whoever proposes or appends locks.
create table register_head (
    size        bigint not null default 0,
    proposal    uuid, -- the one that has not come back yet
    proposed_at timestamptz,
    restored_at timestamptz
) with (fillfactor = 10);
insert into register_head default values;

-- Each witness's latest.
create table register_cosignatures (
    witness    text primary key,
    checkpoint text   not null,
    size       bigint not null,
    line       text   not null
) with (fillfactor = 10);

-- The entries that are owed. A trigger fills it, so that a game is entered also if an older replica writes it.
create table register_queue (
    id        bigint generated always as identity primary key,
    game      uuid    not null,
    closes    boolean not null,
    queued_at timestamptz not null default now(),
    unique (game, closes)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

create function queue_for_register() returns trigger language plpgsql as $$
begin
    insert into register_queue (game, closes)
        select new.game, closes from (values (false), (true)) as owed (closes)
        where case when closes then new.status = 'CLOSED' else tg_op = 'INSERT' end
        order by closes
        on conflict do nothing;
    return null;
end $$;
create trigger opened after insert on listings for each row execute function queue_for_register();
create trigger closed after update on listings for each row when (new.status = 'CLOSED' and old.status <> 'CLOSED')
    execute function queue_for_register();

insert into register_queue (game, closes)
    select game, closes from listings, (values (false), (true)) as owed (closes)
    where status = 'CLOSED' or not closes
    order by created_at, game, closes;
