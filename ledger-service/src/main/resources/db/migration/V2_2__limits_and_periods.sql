alter table transfers add reference text, add note text, add corrects uuid;
create index on transfers (reference, position) where reference is not null;
create index on transfers (player, at) where kind in ('DEPOSIT', 'WITHDRAWAL', 'ADJUSTMENT');

-- The latest limits.set of each player and currency.
create table limits (
    player   text        not null,
    currency text        not null,
    at       timestamptz not null,
    limits   text        not null,
    primary key (player, currency)
);

create table exclusions (
    id     uuid primary key,
    player text        not null,
    since  timestamptz not null,
    until  timestamptz
);
create index on exclusions (player);
create trigger append_only before update or delete or truncate on exclusions execute function refuse_change();

-- The latest closure.set of each player.
create table closures (
    player text primary key,
    at     timestamptz not null,
    closed boolean     not null
);

-- The journal, cut into runs that each end at a position. Clocks differ, so times need not rise with positions.
create table journal_segments (
    position    bigint primary key,
    earliest_at timestamptz not null, -- in this run
    latest_at   timestamptz not null  -- in this run or any before it
);

-- The balance, at the end of a segment, of each account that changed in it. Player '*' has the sums over all owners.
create table balance_snapshots (
    player   text   not null,
    currency text   not null,
    account  text   not null,
    position bigint not null,
    amount   bigint not null,
    primary key (player, currency, account, position)
);
