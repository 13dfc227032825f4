package alfonso.platform.store.fence;

import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Statement;
import alfonso.platform.store.sql.Write;
import alfonso.platform.web.CatchingUp;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.hibernate.JDBCException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a service from acting on a database or on topics that may have gone back. Every transaction begins by passing it.
 * Each catch-up with Kafka begins a new epoch, which the database stores together with the run of the server that it was
 * made on. So a database that has been put back, or that this replica knows from another epoch, lets nothing through.
 */
@Singleton
public final class Fence {

    /** Less than it takes for lost topics to be made again. */
    public static final Duration TOPICS_TRUSTED_FOR = Duration.ofSeconds(5);

    /** The SQLSTATE with which pass_fence refuses. */
    private static final String REFUSED = "AL001";

    private final Semaphore doubts = new Semaphore(0);
    private volatile @Nullable Epoch epoch;
    private volatile OptionalLong topicsSeenAt = OptionalLong.empty();
    private final Sql sql;

    Fence(Sql sql) {
        this.sql = sql;
    }

    /** @param restoredAt what was under way before this time may have gone further, in a history that is lost */
    public record Epoch(UUID id, Instant restoredAt) {}

    /** In a transaction, which then holds off any catch-up until it ends. */
    public void pass() {
        pass(epoch().orElseThrow(CatchingUp::new), List.of());
    }

    /** Passes only in that epoch, and runs the transaction's first statements in the same round trip. */
    public void pass(Epoch known, List<? extends Statement> opening) {
        List<Statement> all = new ArrayList<>(List.of(Write.of("select pass_fence(?)", known.id())));
        all.addAll(opening);
        try {
            sql.together(all);
        } catch (JDBCException failure) {
            if (REFUSED.equals(failure.getSQLState())) {
                doubts.release();
                throw new CatchingUp();
            }
            throw failure;
        }
    }

    /** The epoch in which the topics may be read or written just now. */
    public Epoch epochForTopics() {
        return epoch().filter(known -> trustsTopics()).orElseThrow(CatchingUp::new);
    }

    /** Waits for the transactions that have passed, and lets no more pass until the caller's ends. */
    public void exclude() {
        sql.execute("select pg_advisory_xact_lock(0, 1)");
    }

    /** Empty while this replica is catching up. */
    public Optional<Epoch> epoch() {
        return Optional.ofNullable(epoch);
    }

    public void open(Epoch current) {
        epoch = current;
    }

    public void close() {
        epoch = null;
    }

    /** Whether the topics have just been seen to be those that the database knows. Only then may they be read or written. */
    public boolean trustsTopics() {
        return topicsSeenAt.stream().anyMatch(time -> System.nanoTime() - time < TOPICS_TRUSTED_FOR.toNanos());
    }

    public void trustTopics(long seenAtNanos) {
        topicsSeenAt = OptionalLong.of(seenAtNanos);
    }

    public void doubtTopics() {
        topicsSeenAt = OptionalLong.empty();
        doubts.release();
    }

    /** Returns early if there is reason to look at the database or the topics. */
    public void awaitDoubt(Duration most) throws InterruptedException {
        if (doubts.tryAcquire(most.toMillis(), TimeUnit.MILLISECONDS)) {
            doubts.drainPermits();
        }
    }
}
