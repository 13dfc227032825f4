-- Each tournament that has begun, with its pool as JSON. It is in play for as long as its holds are open.
create table prize_pools (
    tournament uuid primary key,
    pool       text not null
);
create trigger append_only before update or delete or truncate on prize_pools execute function refuse_change();

create table pooled_holds (
    hold       uuid primary key,
    tournament uuid not null
);
create trigger append_only before update or delete or truncate on pooled_holds execute function refuse_change();
