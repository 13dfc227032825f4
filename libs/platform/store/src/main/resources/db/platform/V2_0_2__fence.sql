-- It fails rather than answers no, so that the statements which were sent behind it do not run.
create function pass_fence(known uuid) returns void language plpgsql as $$
begin
    if (select pg_try_advisory_xact_lock_shared(0, 1) from recovery_state where epoch = known and run = database_run()) is not true then
        raise exception 'the service has to catch up first' using errcode = 'AL001';
    end if;
end $$;
