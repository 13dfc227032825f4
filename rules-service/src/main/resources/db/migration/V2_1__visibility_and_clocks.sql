-- Whether the game's clocks still wait for the lobby to show it to its players.
alter table heads add awaits_start boolean not null default false;

-- What a list needs in order to read only the games that its caller may see.
alter table listings
    add currency text generated always as (cast(terms as json) ->> 'currency') stored,
    add parties text[] generated always as (players || viewers || (cast(terms as json) ->> 'creator')) stored;
create index on listings (currency, created_at, game) where viewers is null;
create index on listings using gin (parties);

-- gateways is JSON: each one's latest tick on the partition.
alter table last_ticks add interrupted boolean not null default false, add gateways text not null default '{"byId":{}}';
