package alfonso.lobby.seats;

import alfonso.messages.LedgerQuery.HoldQueried;
import alfonso.messages.LobbyEvent;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Answers the ledger's question whether a hold is still wanted. */
@Singleton
public final class HoldOwners {

    /** One statement, since a match moves a hold from a ticket to a seat. */
    private static final String OWNERS = """
        select asked, coalesce((select phase from seats join tables on id = table_id where hold = asked),
            (select phase from tickets where live and hold = asked),
                               (select phase from entries join tournaments on id = tournament
                                where hold = asked and phase not in ('FINISHED', 'CANCELLED')), '')
        from unnest(?) asked""";

    private final Sql sql;

    HoldOwners(Sql sql) {
        this.sql = sql;
    }

    /** Of a hold whose game has begun it says nothing: the ledger must learn of that from the game's log. */
    public void answer(List<HoldQueried> queries, Transaction transaction) {
        if (queries.isEmpty()) {
            return;
        }
        Map<UUID, String> phases = new HashMap<>();
        sql.query(OWNERS, row -> Map.entry(row.getObject(1, UUID.class), row.getString(2)), (Object)
                        Sql.column(queries, HoldQueried::hold, UUID[]::new))
                .forEach(owner -> phases.put(owner.getKey(), owner.getValue()));
        for (HoldQueried query : queries) {
            String phase = phases.getOrDefault(query.hold(), "");
            if (phase.isEmpty()) {
                transaction.publish(new LobbyEvent.HoldUnwanted(query.subject(), query.hold()));
            } else if (!phase.equals("STARTED")) {
                transaction.publish(new LobbyEvent.HoldKept(query.subject(), query.hold()));
            }
        }
    }
}
