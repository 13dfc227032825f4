-- A tournament's game is public if the currency of its fee is. Its entrants stand in viewers.
alter table listings add fee_currency text;
create index on listings (fee_currency, created_at, game) where fee_currency is not null;
