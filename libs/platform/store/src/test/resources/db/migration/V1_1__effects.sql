-- What a test's work has committed.
create table effects (
    id   bigint generated always as identity primary key,
    key  uuid not null,
    item uuid not null
);
