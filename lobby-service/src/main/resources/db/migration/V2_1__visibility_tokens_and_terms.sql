alter table players add tokens_ended_at timestamptz;
create index on players (tokens_ended_at, id) where tokens_ended_at is not null;

alter table tickets add rules_version integer not null default 1;

-- sitters outlast a cancellation, which frees the seats, so that they can still read what became of their table.
alter table tables add rules_version integer not null default 1, add sitters varchar[] not null default '{}';
update tables set sitters = array(select player from seats where table_id = id) where phase <> 'CANCELLED';
alter table tables add parties varchar[] generated always as (sitters || invite || cast(creator as varchar)) stored;
create index on tables using gin (parties);
create index on tables (currency, phase, position) where invite is null;

-- The currencies in which a player has sat at a table with no invite. Which of them are public is a setting.
create table sittings (
    player   text not null,
    currency text not null,
    primary key (player, currency)
);
insert into sittings
select distinct player, currency from seats join tables on id = table_id
where invite is null and status = 'CONFIRMED' and phase <> 'FORMING' and player not like 'house:%';

-- As JSON, the members that staff have set. The others follow the defaults, and so take in games that are added later.
create table currency_terms (
    currency text primary key,
    changes  text not null
);

-- Private games are not rated. While this table has a row, the ratings still count some.
create table stale_ratings (since timestamptz not null);
with unrated as (delete from rated_games where id in (select id from tables where invite is not null) returning id)
insert into stale_ratings select now() where exists (select from unrated);
