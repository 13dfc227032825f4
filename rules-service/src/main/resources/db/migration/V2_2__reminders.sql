-- By the database's clock: when the log last grew, and when another service was last reminded that the game waits.
alter table heads add moved_at timestamptz not null default now(), add reminded_at timestamptz;

-- Lets a refill give each event the claim of its command.
alter table commands add game uuid;
