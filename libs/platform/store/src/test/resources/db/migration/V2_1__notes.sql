-- A mirrored table, with a child and with each kind of column that a restore must treat apart.
create table notes (
    id     uuid primary key,
    number bigint generated always as identity unique,
    title  text not null,
    length integer generated always as (length(title)) stored
);
create table note_lines (
    note uuid not null references notes,
    line text not null
);
call mirror_table('notes', 'lobby-state', '{id}', 'note_lines', 'note');
