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
     * an erased player writes that record, which a quiet partition might otherwise never get. For a stored answer, its expiry does.
     */
    private static final Duration SECOND_LOOK = Duration.ofHours(25);

    /** The answers that are kept for retries show a name right after its id. */
    private static final String SCRUB_ANSWERS = """
            update idempotency_keys
            set body = regexp_replace(body, '("(?:id|player)":"' || replace(?, '.', '\\.') || '","name":")(?:[^"\\\\]|\\\\.)*', '\\1' || ?, 'g')
            where strpos(body, '"' || ? || '","name":') > 0""";

    private static final String EXCLUDE = """
            with longer as (
                insert into exclusions as stored values (?, ?)
                on conflict (player) do update set excluded_until = excluded.excluded_until where stored.excluded_until < excluded.excluded_until
                returning player)
            update players set follow_up_at = now() where id = (select player from longer)""";

    private static final String SCHEDULE =
            "update players set follow_up_at = case when erased_at > ? then erased_at + ? * interval '1 s' end where id = ?";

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
                .forEach(exclusion -> sql.execute(EXCLUDE, exclusion.player(), exclusion.end()));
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
    void afterErasing(String player, Transaction transaction) {
        carryOut(player, transaction);
        sql.slowly(() -> sql.execute(SCRUB_ANSWERS, player, player, player));
    }

    private void carryOut(String player, Transaction transaction) {
        sql.execute(SCHEDULE, transaction.now().minus(SECOND_LOOK), SECOND_LOOK.toSeconds(), player);
        eviction.evict(player, transaction);
    }
}
