package alfonso.rules.log;

import alfonso.gamelog.referee.Referee;
import alfonso.messages.access.Viewer;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.recovery.CachesStale;
import alfonso.platform.store.transaction.Database;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Games as they once stood. A replay leaves snapshots behind, so the next one has only a few events to go. Long replays
 * take turns, and hold no connection meanwhile, so readers get one core at most and running games keep the rest.
 */
@Singleton
final class PastPositions {

    private static final int SNAPSHOT_EVERY = 16;
    private static final int MOST_SNAPSHOTS = 8000;
    private static final int SHORT_REPLAY = 4 * SNAPSHOT_EVERY;
    private static final int MOST_WAITING = 4;

    private record Position(UUID game, long seq) {}

    private final Database database;
    private final EventStore eventStore;
    private final ReentrantLock longReplay = new ReentrantLock(true);
    private final Cache<Position, Referee> snapshots = Caffeine.newBuilder()
            .maximumSize(MOST_SNAPSHOTS)
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    PastPositions(Database database, EventStore eventStore) {
        this.database = database;
        this.eventStore = eventStore;
    }

    /** The game after event {@code seq}, which exists. Only staff wait however long the line is. */
    Referee at(UUID game, long seq, Viewer viewer) {
        Referee near = nearest(game, seq);
        if (seq - (near == null ? 0 : near.seq()) <= SHORT_REPLAY) {
            return replay(game, seq, near);
        }
        if (!viewer.seesEverything() && longReplay.getQueueLength() >= MOST_WAITING) {
            throw new ProblemException(
                    ProblemCode.RATE_LIMITED.because("too many past games are being replayed at once"));
        }
        longReplay.lock();
        try {
            return replay(game, seq, nearest(game, seq));
        } finally {
            longReplay.unlock();
        }
    }

    void forget(@Observes CachesStale stale) {
        snapshots.invalidateAll();
    }

    private @Nullable Referee nearest(UUID game, long seq) {
        for (long at = seq - seq % SNAPSHOT_EVERY; at > 0; at -= SNAPSHOT_EVERY) {
            Referee snapshot = snapshots.getIfPresent(new Position(game, at));
            if (snapshot != null) {
                return snapshot;
            }
        }
        return null;
    }

    private Referee replay(UUID game, long seq, @Nullable Referee start) {
        return Replays.upTo(
                seq, start, (after, upTo) -> database.read(() -> eventStore.events(game, after, upTo)), passed -> {
                    if (passed.seq() % SNAPSHOT_EVERY == 0) {
                        snapshots.put(new Position(game, passed.seq()), passed);
                    }
                });
    }
}
