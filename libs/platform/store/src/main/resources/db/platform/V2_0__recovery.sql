alter table outbox add claim text;

-- A mark names one record by its offset and timestamp. A partition that has another record there is not the one it was.
alter table inbox_positions add marked_offset bigint, add marked_time bigint;
alter table recovery_checkpoints add marked_offset bigint, add marked_time bigint;

-- One row. The service acts only while "epoch" is set and "run" is the present one.
create table recovery_state (
    epoch       uuid, -- new at each catch-up, and null during one
    run         text, -- database_run() and database_copy() at the last catch-up
    copy        text,
    refill_due  boolean not null default false,
    restored_at timestamptz -- when the database was last put back, with nothing newer to catch up from
) with (fillfactor = 10);
insert into recovery_state default values;

-- Changes whenever the data may have gone back: with a restart, another server, another database or a reloaded table.
create function database_run() returns text language plpgsql stable as $$
begin
    return concat_ws(' ', extract(epoch from pg_postmaster_start_time()),
        (select oid from pg_database where datname = current_database()), pg_relation_filenode('recovery_state'));
end $$;

-- The same, except that it outlasts a restart. A WAL file's name begins with the timeline, which a promotion raises.
create function database_copy() returns text language sql as $$
    select concat_ws(' ', (select system_identifier from pg_control_system()), left(pg_walfile_name(pg_current_wal_lsn()), 8),
        (select oid from pg_database where datname = current_database()), cast(cast('recovery_state' as regclass) as oid))
$$;

-- Tables whose rows are published as they change. A child's rows travel inside their parent's, which has a single id.
create table mirrored_tables (
    relation     text primary key,
    topic        text   not null,
    id_columns   text[] not null,
    child        text,
    child_column text
);

create sequence row_version_numbers;

-- Version 0 is that of a row which was there before its table was mirrored, and has not been published.
create table row_versions (
    key        uuid primary key,
    relation   text    not null,
    id         jsonb   not null,
    version    bigint  not null,
    deleted    boolean not null default false,
    changed_at timestamptz not null default now()
) with (fillfactor = 80);
create index on row_versions (changed_at) where deleted;

create function row_key(relation text, id jsonb) returns uuid language sql stable as $$
    select cast(left(encode(sha256(convert_to(relation || cast(id as text), 'UTF8')), 'hex'), 32) as uuid)
$$;

-- Null for a row that is not there.
create function row_image(mirror mirrored_tables, id jsonb) returns jsonb language plpgsql as $$
declare
    children text := '';
    ids      text := array_to_string(mirror.id_columns, ', ');
    image    jsonb;
begin
    if mirror.child is not null then
        children := format(' || jsonb_build_object(%1$L, array(select to_jsonb(child) from %1$I child where %2$I = parent.%3$s))',
            mirror.child, mirror.child_column, ids);
    end if;
    execute format('select to_jsonb(parent) %1$s from %2$I parent
                    where (%3$s) = (select %3$s from jsonb_populate_record(cast(null as %2$I), $1))', children, mirror.relation, ids)
        into image using id;
    return image;
end $$;

create function row_message(known row_versions, image jsonb) returns text language sql stable as $$
    select cast(jsonb_build_object('key', known.key, 'relation', known.relation, 'id', known.id, 'version', known.version)
        || case when image is null then '{}' else jsonb_build_object('row', image) end as text)
$$;

-- Runs as a transaction commits, so a row is published once however often that transaction changed it.
create function publish_row() returns trigger language plpgsql as $$
declare
    changed jsonb := to_jsonb(coalesce(new, old));
    mirror  mirrored_tables;
    row_id  jsonb;
    known   row_versions;
    image   jsonb;
begin
    select * into mirror from mirrored_tables where tg_table_name in (relation, child);
    select jsonb_object_agg(name, changed -> case when tg_table_name = mirror.child then mirror.child_column else name end)
        into row_id from unnest(mirror.id_columns) name;
    insert into row_versions as stored
        values (row_key(mirror.relation, row_id), mirror.relation, row_id, nextval('row_version_numbers'))
        on conflict (key) do update set (version, deleted, changed_at) = (nextval('row_version_numbers'), false, now())
        where stored.changed_at <> now() or not stored.xmin = cast(pg_current_xact_id() as xid)
        returning * into known;
    if found then
        image := row_image(mirror, row_id);
        if image is null then
            update row_versions set deleted = true where key = known.key;
        end if;
        insert into outbox (topic, key, type, payload) values (mirror.topic, known.key, 'row.changed', row_message(known, image));
    end if;
    return null;
end $$;

-- For a migration to call. Rows that the table already has are published before the service next serves.
create procedure mirror_table(relation text, topic text, id_columns text[], child text default null, child_column text default null)
language plpgsql as $$
declare
    source text;
    rows   bigint;
begin
    insert into mirrored_tables values (relation, topic, id_columns, child, child_column);
    foreach source in array array_remove(array[relation, child], null) loop
        execute format('create constraint trigger mirrored after insert or update or delete on %I initially deferred for each row
                        when (current_setting(''alfonso.restoring'', true) is distinct from ''on'') execute function publish_row()', source);
    end loop;
    execute format('insert into row_versions select row_key($1, to_jsonb(ids)), $1, to_jsonb(ids), 0 from (select %s from %I) ids',
        array_to_string(id_columns, ', '), relation) using relation;
    get diagnostics rows = row_count;
    update recovery_state set refill_due = true where rows > 0;
end $$;
