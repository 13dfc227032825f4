-- Flyway runs this first in each migration's transaction. An older replica may be at work, and takes the tables in other
-- orders than a migration does. So this takes them all, and lets go and tries again well before PostgreSQL would see a deadlock.
do $$
declare
    usual     text := current_setting('lock_timeout');
    relations text;
begin
    loop
        select string_agg(quote_ident(tablename), ', ' order by random()) into relations
            from pg_tables where schemaname = current_schema() and tableowner = current_user and tablename <> 'flyway_schema_history';
        exit when relations is null;
        begin
            set local lock_timeout = '100ms';
            execute 'lock table ' || relations;
            exit;
        exception when lock_not_available or deadlock_detected then
            perform pg_sleep(0.1);
        end;
    end loop;
    perform set_config('lock_timeout', usual, true);
end $$;
