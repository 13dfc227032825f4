-- Drawn before a transfer is decided, so that its message can carry its position.
create sequence journal_positions;

create table transfers (
    id       uuid primary key,
    position bigint      not null unique,
    kind     text        not null,
    at       timestamptz not null,
    currency text        not null,
    amount   bigint      not null check (amount > 0),
    player   text,
    game     uuid unique,
    subject  uuid,
    holds    uuid[]      not null
);

-- The trigger "balanced" does the work of a foreign key to transfers.
create table entries (
    position bigint  not null,
    line     integer not null,
    account  text    not null,
    player   text,
    amount   bigint  not null check (amount <> 0),
    primary key (position, line)
);
create index on entries (player, position) where player is not null;

-- Sums of the entries. An account that every game touches is spread over stripes, so that writers do not queue for it.
create table balances (
    player   text    not null, -- empty for the operator's accounts
    currency text    not null,
    account  text    not null,
    stripe   integer not null,
    amount   bigint  not null,
    primary key (player, currency, account, stripe),
    constraint never_overdrawn check (amount >= 0 or (player = '' and (account <> 'HOUSE' or currency = 'MRV')))
) with (fillfactor = 70);

-- A hold with no amount was refused.
create table holds (
    id       uuid primary key,
    player   text,
    currency text,
    amount   bigint check (amount > 0)
);

-- The primary key is what makes it impossible to spend or release a hold twice.
create table closed_holds (
    hold     uuid primary key,
    transfer uuid not null
);

-- The terms of the games that are not settled yet.
create table open_games (
    id    uuid primary key,
    terms text not null,
    holds uuid[] not null
);
create index on open_games using gin (holds);

-- Every position that a statement added rows to must have a transfer, and entries that add up to 0 and move its amount.
-- A transfer is therefore written in one statement with its entries, and any entry that comes later is refused.
create function require_balance() returns trigger language plpgsql as $$
declare
    unbalanced bigint;
begin
    select position into unbalanced
    from (select distinct position from added) as touched
    where (select sum(amount) = 0
               and sum(amount) filter (where amount > 0) = (select amount from transfers where position = touched.position)
           from entries where position = touched.position) is not true;
    if found then
        raise exception 'the transfer at position % does not balance', unbalanced;
    end if;
    return null;
end $$;

create trigger balanced after insert on transfers referencing new table as added execute function require_balance();
create trigger balanced after insert on entries referencing new table as added execute function require_balance();

create trigger append_only before update or delete or truncate on transfers execute function refuse_change();
create trigger append_only before update or delete or truncate on entries execute function refuse_change();
create trigger append_only before update or delete or truncate on holds execute function refuse_change();
create trigger append_only before update or delete or truncate on closed_holds execute function refuse_change();
