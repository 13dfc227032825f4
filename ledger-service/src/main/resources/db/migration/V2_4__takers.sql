-- A scan of the table, or of the index's pending list, compares each hold that is sought with each one in play.
alter index open_games_holds_idx set (fastupdate = off);
select gin_clean_pending_list('open_games_holds_idx');

create function takers_of(sought uuid[]) returns table (hold uuid, game uuid) language plpgsql set enable_seqscan = off as $$
begin
    return query select one, id from unnest(sought) one join open_games on holds @> array[one] where objection is null;
end $$;
