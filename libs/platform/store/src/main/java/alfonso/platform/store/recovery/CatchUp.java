package alfonso.platform.store.recovery;

import alfonso.messages.Topic;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.inbox.OffsetStore;
import alfonso.platform.store.outbox.Checkpoints;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.CatchingUp;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * Brings a database and its topics back into step, in one transaction that no other runs beside. Whichever of the two has
 * gone back gets from the other what it lacks.
 */
@Singleton
final class CatchUp {

    private static final Logger LOG = Logger.getLogger(CatchUp.class);

    private final Instance<Restorer> restorers;
    private final Database database;
    private final Sql sql;
    private final Locks locks;
    private final Fence fence;
    private final OffsetStore offsets;
    private final Checkpoints checkpoints;
    private final PermanentTopic permanent;
    private final RecoveryMetrics metrics;
    private final RecoverySettings settings;
    private final Event<CaughtUp> observers;

    CatchUp(
            Instance<Restorer> restorers,
            Database database,
            Sql sql,
            Locks locks,
            Fence fence,
            OffsetStore offsets,
            Checkpoints checkpoints,
            PermanentTopic permanent,
            RecoveryMetrics metrics,
            RecoverySettings settings,
            Event<CaughtUp> observers) {
        this.restorers = restorers;
        this.database = database;
        this.sql = sql;
        this.locks = locks;
        this.fence = fence;
        this.offsets = offsets;
        this.checkpoints = checkpoints;
        this.permanent = permanent;
        this.metrics = metrics;
        this.settings = settings;
        this.observers = observers;
    }

    /** The bookmarks are read first, so that a sound topic is never shorter. */
    TopicSurvey survey(TopicReader reader, TopicSurvey.Method method) {
        List<Bookmark> bookmarks = new ArrayList<>();
        Set<String> topics = new HashSet<>();
        database.readUnfenced(() -> {
            restorer().ifPresent(restorer -> {
                topics.add(restorer.topic().id());
                bookmarks.addAll(checkpoints.load(restorer.topic()));
            });
            return bookmarks.addAll(offsets.load());
        });
        bookmarks.removeIf(bookmark -> Topic.named(bookmark.partition().topic()).isEmpty());
        bookmarks.forEach(bookmark -> topics.add(bookmark.partition().topic()));
        return method.of(bookmarks, topics, reader);
    }

    boolean isAskedFor(RecoveryState state) {
        return statedRestore().filter(state.restoredAt()::isBefore).isPresent();
    }

    /** Does nothing if another replica is at it, or has done it. */
    void run(TopicReader reader) {
        database.runUnfenced(transaction -> {
            if (!locks.tryTake("catch-up")) {
                return;
            }
            RecoveryState state = RecoveryState.read(sql);
            if (state.epoch() == null) {
                fence.exclude();
                bringIntoStep(state, reader, transaction.now());
            }
        });
    }

    /**
     * Reads the records that the relay did not see itself write, which are repeats unless a replica sent them for a
     * database that has since been replaced. Tells whether the database has them all.
     */
    boolean knowsStrayRecords(TopicSurvey earlier, TopicReader reader) {
        Restorer restorer = restorer().orElse(null);
        if (restorer == null) {
            return true;
        }
        Map<TopicPartition, Long> unread = earlier.endsOf(restorer.topic());
        database.read(() -> checkpoints.load(restorer.topic()))
                .forEach(known ->
                        unread.computeIfPresent(known.partition(), (partition, end) -> end - known.nextOffset()));
        if (unread.values().stream().allMatch(count -> count <= 0)) {
            return true;
        }
        try {
            database.run(transaction -> permanent.restore(restorer, reader, Set.of(), missing -> {
                if (missing > 0) {
                    throw new CatchingUp();
                }
            }));
            return true;
        } catch (CatchingUp lacking) {
            return false;
        }
    }

    private void bringIntoStep(RecoveryState state, TopicReader reader, Instant now) {
        long begun = System.nanoTime();
        TopicSurvey survey = survey(reader, state.isNew() ? TopicSurvey::ofUnmarked : TopicSurvey::ofMarks);
        if (state.isAnotherCopy()) {
            LOG.warn("The database has been restored or promoted. Catching up from Kafka");
        }
        if (!survey.lost().isEmpty()) {
            metrics.noticed("kafka");
            LOG.warnf("Kafka has lost messages of %s. Reading those topics from their start", survey.lostTopics());
            survey.lost().forEach(partition -> offsets.rewind(partition, 0));
        }
        long restored =
                restorer().map(restorer -> restore(restorer, survey, reader)).orElse(0L);
        boolean wentBack = restored > 0 || state.isAnotherCopy();
        if (wentBack) {
            metrics.noticed("database");
        }
        boolean lostOwn =
                restorer().filter(restorer -> survey.hasLost(restorer.topic())).isPresent();
        if (lostOwn || state.refillDue()) {
            restorer().ifPresent(this::refill);
        }
        // The topic does not go on from where this copy stands, so nothing shows how much followed it.
        Optional<Instant> restoredAt = (lostOwn && !state.sameCopy() ? Optional.of(now) : statedRestore())
                .filter(state.restoredAt()::isBefore);
        restoredAt.ifPresent(time -> LOG.errorf(
                "Both the database and Kafka have gone back. What was under way before %s is called off", time));
        sql.slowly(() -> observers.fire(new CaughtUp(wentBack, !survey.lost().isEmpty(), restoredAt)));
        RecoveryState.beginEpoch(restoredAt.orElse(state.restoredAt()), sql);
        LOG.infof(
                "The database and Kafka agree, after %d ms",
                Duration.ofNanos(System.nanoTime() - begun).toMillis());
    }

    private long restore(Restorer restorer, TopicSurvey survey, TopicReader reader) {
        Set<TopicPartition> unknown = new HashSet<>(survey.lost());
        unknown.addAll(survey.unproven());
        long restored = permanent.restore(restorer, reader, unknown, metrics::restored);
        if (restored > 0) {
            sql.slowly(restorer::finish);
            offsets.skipTo(
                    reader.ends(restorer.spentInputs().stream().map(Topic::id).toList()));
            LOG.warnf(
                    "Restored %d messages of %s that the database lacked",
                    restored, restorer.topic().id());
        }
        return restored;
    }

    private void refill(Restorer restorer) {
        long sent = permanent.refill(restorer, metrics::republished);
        LOG.warnf(
                "Refilled %s with %d messages from the database",
                restorer.topic().id(), sent);
    }

    /** No finer than the database keeps it. */
    private Optional<Instant> statedRestore() {
        return settings.restoredAt().map(time -> time.truncatedTo(ChronoUnit.MILLIS));
    }

    /** A service whose database follows from another's topic has none. */
    private Optional<Restorer> restorer() {
        return restorers.stream().findFirst();
    }
}
