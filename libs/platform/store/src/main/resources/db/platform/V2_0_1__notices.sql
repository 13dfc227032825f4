-- Copies of what the back office was told, to be sent again should Kafka lose them before they are read.
create table notices (
    position bigint generated always as identity primary key,
    key      text not null,
    type     text not null,
    payload  text not null,
    sent_at  timestamptz not null default now()
);
create index on notices using brin (sent_at);
