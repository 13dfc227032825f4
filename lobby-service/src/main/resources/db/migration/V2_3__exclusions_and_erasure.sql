-- erased is false for an id that has been registered again. follow_up_at is when an exclusion or an erasure next needs work.
alter table players
    add erased       boolean,
    add erased_at    timestamptz,
    add follow_up_at timestamptz,
    add search_text  text generated always as
        (regexp_replace(normalize(id || ' ' || name, nfkd), '[\u0300-\u036f]', '', 'g')) stored;
create index on players (follow_up_at) where follow_up_at is not null;

-- What the ledger has decided. Somebody whom a sign-in provider vouches for may be excluded before being registered.
create table exclusions (
    player         text primary key,
    excluded_until timestamptz not null
);
call mirror_table('exclusions', 'lobby-state', '{player}');
