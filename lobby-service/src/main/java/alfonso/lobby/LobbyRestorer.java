package alfonso.lobby;

import alfonso.lobby.ratings.Ratings;
import alfonso.lobby.tables.Tables;
import alfonso.lobby.tournaments.Tournaments;
import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.recovery.RowMirror;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;

/** Rebuilds the lobby from the images of its rows, and those from the rows. */
@Singleton
final class LobbyRestorer implements Restorer {

    /** Kafka may have got only some rows of the last transaction, which no caller was told of. These settle it either way. */
    private static final List<String> REPAIRS = List.of(
            // The table of a match came, and not its tickets. The house's have no call.
            "delete from tickets where live and call is null and hold in (select hold from seats)",
            "update tickets set (phase, live, game) = ('SEATED', false, table_id) from seats where live and seats.hold = tickets.hold",
            // The tickets came, and not their table. The ledger will ask about their holds.
            "update tickets set (phase, game) = ('CANCELLED', null) where phase = 'SEATED' and not exists (select from tables where id = game)",
            // Only some boards of a round came. It is paired again.
            """
            delete from pairings where (tournament, round) in (
                select tournament, round from pairings group by 1, 2 having count(*) < max(boards))""",
            // A call that nothing will answer may start afresh.
            """
delete from idempotency_keys as waiting where status is null
    and not exists (select from tables where founding_call = waiting.id)
    and not exists (select from seats where call = waiting.id)
    and not exists (select from entries where call = waiting.id)
                and not exists (select from tickets where phase = 'ASKED' and call = waiting.id)""");

    private final RowMirror mirror;
    private final Database database;
    private final Sql sql;
    private final Tables tables;
    private final Tournaments tournaments;
    private final Ratings ratings;

    LobbyRestorer(
            RowMirror mirror, Database database, Sql sql, Tables tables, Tournaments tournaments, Ratings ratings) {
        this.mirror = mirror;
        this.database = database;
        this.sql = sql;
        this.tables = tables;
        this.tournaments = tournaments;
        this.ratings = ratings;
    }

    @Override
    public Topic topic() {
        return Topic.LOBBY_STATE;
    }

    @Override
    public int restore(List<Received> batch, Transaction transaction) {
        return mirror.restore(batch);
    }

    @Override
    public void finish() {
        mirror.movePastRestored();
        REPAIRS.forEach(sql::execute);
    }

    @Override
    public void republish(Consumer<List<Envelope>> topic) {
        mirror.republish(topic);
    }

    /** A game takes its table's id, and so its seed: an open table of a backup may have been played and revealed since. So may a draw. */
    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        caughtUp.restoredAt()
                .ifPresent(time -> database.step(step -> {
                    tables.callOff(time, step);
                    tournaments.callOff(time, step);
                }));
        database.step(tournaments::resume);
        ratings.recomputeIfStale();
    }
}
