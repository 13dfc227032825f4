-- A rematch is reserved for the people of its game, which unlike an invite does not make it private.
alter table tables add declined varchar[] not null default '{}', add rematch_of uuid, add reserved_for varchar[];
create index on tables (rematch_of) where rematch_of is not null;
create index on tables using gin (reserved_for) where reserved_for is not null;

-- Until now every matched game had this clock.
alter table tickets add turn_seconds integer not null default 30;
