-- excluded_until repeats what the ledger has decided. follow_up_at is when an exclusion or an erasure next needs work.
alter table players
    add excluded_until timestamptz,
    add erased_at      timestamptz,
    add follow_up_at   timestamptz,
    add search_text    text generated always as
        (regexp_replace(normalize(id || ' ' || name, nfkd), '[\u0300-\u036f]', '', 'g')) stored;
create index on players (follow_up_at) where follow_up_at is not null;
