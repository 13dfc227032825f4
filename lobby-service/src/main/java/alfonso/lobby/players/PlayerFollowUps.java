package alfonso.lobby.players;

import alfonso.lobby.locks.LobbyLocks;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Exclusion;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** What an exclusion or an erasure calls for besides the change to the player's row. */
@Singleton
public final class PlayerFollowUps {
    /**
     * Kafka compacts only closed segments, and closes one that is a day old when the next record comes. The second look at
     * an erased player writes that record, which a quiet partition might otherwise never get.
     */
    private static final Duration SECOND_LOOK = Duration.ofHours(25);

    /** The answers that are kept for retries show a name right after its id. */
    private static final String SCRUB_ANSWERS = """
            update idempotency_keys
            set body = regexp_replace(body, '("(?:id|player)":"' || replace(?, '.', '\\.') || '","name":")(?:[^"\\\\]|\\\\.)*', '\\1' || ?, 'g')
            where strpos(body, '"' || ? || '","name":') > 0""";

    private static final String SCHEDULE = """
            update players set follow_up_at = case when erased_at > ? then erased_at + ? * interval '1 s' end where id = ?
            returning erased_at is not null""";

    private final Database database;
    private final Sql sql;
    private final LobbyLocks locks;
    private final Eviction eviction;

    PlayerFollowUps(Database database, Sql sql, LobbyLocks locks, Eviction eviction) {
        this.database = database;
        this.sql = sql;
        this.locks = locks;
        this.eviction = eviction;
    }

    /** Their seats are freed in transactions of their own, since a batch takes its locks in another order. */
    public void hear(List<LedgerEvent.Excluded> exclusions) {
        exclusions.stream()
                .map(LedgerEvent.Excluded::exclusion)
                .sorted(Comparator.comparing(Exclusion::player))
                .forEach(exclusion -> sql.execute(
                        "update players set (excluded_until, follow_up_at) = (?, now()) where id = ? and (excluded_until >= ?) is not true",
                        exclusion.end(),
                        exclusion.player(),
                        exclusion.end()));
    }

    public List<String> due() {
        return database.read(
                () -> sql.values("select id from players where follow_up_at <= now() limit 100", String.class));
    }

    public void followUp(String player) {
        database.run(transaction -> {
            locks.player(player);
            carryOut(player, transaction);
        });
    }

    /** The player's lock is held. */
    void carryOut(String player, Transaction transaction) {
        boolean erased = sql.values(
                        SCHEDULE, Boolean.class, transaction.now().minus(SECOND_LOOK), SECOND_LOOK.toSeconds(), player)
                .contains(true);
        eviction.evict(player, transaction);
        if (erased) {
            sql.slowly(() -> sql.execute(SCRUB_ANSWERS, player, player, player));
        }
    }
}
