-- Why a hold was refused, as its message said it.
alter table holds add refusal text;

-- The holds that are neither released nor spent, and when the lobby last said that it has them.
create table open_holds (
    id           uuid primary key,
    position     bigint      not null,
    confirmed_at timestamptz not null,
    queried_at   timestamptz
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
insert into open_holds
select holds[1], position, at from transfers
where kind = 'HOLD' and not exists (select from closed_holds where hold = holds[1]);

-- A restore may come upon a hold's end before its beginning.
create function track_open_holds() returns trigger language plpgsql as $$
begin
    insert into open_holds
    select holds[1], position, at from added
    where kind = 'HOLD' and (select transfer from closed_holds where hold = holds[1]) is null;
    delete from open_holds where id = any (array(select unnest(holds) from added where kind <> 'HOLD'));
    return null;
end $$;
create trigger open_holds after insert on transfers referencing new table as added execute function track_open_holds();

-- A game has an objection once it has ended and cannot be paid. Its holds are then no longer in play.
alter table open_games
    add reserved_at timestamptz,
    add opened_at   timestamptz not null default now(),
    add queried_at  timestamptz,
    add objection   text;

-- What the ledger signed for each game, as JSON.
create table statements (
    game      uuid primary key,
    statement text not null
);
create trigger append_only before update or delete or truncate on statements execute function refuse_change();

-- A failover that loses a credit just as Kafka takes the debit after it leaves a debt, which must not stop the rebuild.
alter table balances
    add floor bigint not null default 0,
    drop constraint never_overdrawn,
    add constraint never_overdrawn check (amount >= floor or (player = '' and (account <> 'HOUSE' or currency = 'MRV')));
