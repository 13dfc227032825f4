package alfonso.platform.store.recovery;

import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.TopicCreator;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.fence.Resumed;
import alfonso.platform.store.outbox.TopicWriter;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.flywaydb.core.Flyway;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the database and the topics, at the start and then every second, and opens the {@link Fence} while they agree.
 * When either has gone back, it stops every replica and has them {@link CatchUp catch up}.
 */
@Singleton
final class Recovery {

    private static final Logger LOG = Logger.getLogger(Recovery.class);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
    private static final Duration LEAST_PAUSE = Duration.ofMillis(100);
    private static final Duration USUAL_START = Duration.ofSeconds(10);

    /** For what other replicas had sent from the old database to arrive, and for a reload of the new one to show. */
    private static final Duration SETTLING = Duration.ofSeconds(1);

    /** Since any replica last saw the topics. */
    private static final Duration LONGEST_SEND = Fence.TOPICS_TRUSTED_FOR.plus(TopicWriter.DEADLINE);

    private static final String IS_MIGRATED = "select to_regclass('recovery_state') is not null";
    private static final String IS_BEING_RELOADED =
            "select count(*) > 0 from pg_stat_activity where datname = current_database() and application_name = 'pg_restore'";

    private final Thread thread = new Thread(this::watchUntilStopped, "recovery");
    private final CountDownLatch opened = new CountDownLatch(1);
    private @Nullable TopicSurvey lastSurvey;
    private Set<String> topicsSeen = Set.of();
    private final Database database;
    private final Sql sql;
    private final Fence fence;
    private final CatchUp catchUp;
    private final KafkaClients kafka;
    private final TopicCreator topics;
    private final Flyway flyway;
    private final AgroalDataSource connections;
    private final Event<CachesStale> caches;
    private final Event<Resumed> resumptions;

    Recovery(
            Database database,
            Sql sql,
            Fence fence,
            CatchUp catchUp,
            KafkaClients kafka,
            TopicCreator topics,
            Flyway flyway,
            AgroalDataSource connections,
            Event<CachesStale> caches,
            Event<Resumed> resumptions) {
        this.database = database;
        this.sql = sql;
        this.fence = fence;
        this.catchUp = catchUp;
        this.kafka = kafka;
        this.topics = topics;
        this.flyway = flyway;
        this.connections = connections;
        this.caches = caches;
        this.resumptions = resumptions;
    }

    /** A long catch-up goes on behind open ports, where its metrics can be read. */
    void start(@Observes @Priority(TopicCreator.CREATION + 1) StartupEvent start) throws InterruptedException {
        thread.setDaemon(true);
        thread.start();
        if (!opened.await(USUAL_START.toMillis(), TimeUnit.MILLISECONDS)) {
            LOG.info("Not ready until the database and Kafka agree");
        }
    }

    void stop(@Observes ShutdownEvent shutdown) {
        thread.interrupt();
    }

    private void watchUntilStopped() {
        String lastFailure = "";
        try {
            while (true) {
                // A client that has met an outage may remember a Kafka that is gone, so each failure makes a new one.
                try (var reader = new TopicReader(kafka)) {
                    while (true) {
                        boolean agree = look(reader);
                        lastFailure = "";
                        Thread.sleep(LEAST_PAUSE.toMillis());
                        fence.awaitDoubt(agree ? LOOK_EVERY : Duration.ZERO);
                    }
                } catch (InterruptException stopping) {
                    return;
                } catch (RuntimeException failure) {
                    lastFailure = giveUpLook(failure, lastFailure);
                    Thread.sleep(LEAST_PAUSE.multipliedBy(3).toMillis());
                }
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tells whether they agree. */
    private boolean look(TopicReader reader) throws InterruptedException {
        long begun = System.nanoTime();
        if (!isTrue(IS_MIGRATED)) {
            fence.close();
            awaitNewDatabase();
        }
        RecoveryState state = database.readUnfenced(() -> RecoveryState.read(sql));
        Optional<Fence.Epoch> epoch = state.current();
        boolean known = epoch.isPresent() && epoch.equals(fence.epoch());
        if (!known) {
            fence.close();
        }
        boolean watched = known && fence.trustsTopics();
        if (!watched) {
            replaceLostTopics(reader);
        }
        if (epoch.isPresent() && !catchUp.isAskedFor(state) && topicsAgree(reader, watched)) {
            fence.trustTopics(begun);
            if (!known) {
                resume(epoch.get());
            }
            return true;
        }
        fence.close();
        lastSurvey = null;
        database.runUnfenced(transaction -> state.end(sql));
        if (state.isAnotherCopy()) {
            awaitNewDatabase();
        }
        caches.fire(new CachesStale());
        catchUp.run(reader);
        return false;
    }

    /** Not at once, or a message that was under way to a lost topic would reach the new one ahead of its refill. */
    private void replaceLostTopics(TopicReader reader) throws InterruptedException {
        Set<String> present = visibleTopics(reader);
        if (!present.containsAll(topicsSeen)) {
            fence.doubtTopics();
            LOG.warnf("Topics have gone. Waiting %d s for the messages that were under way", LONGEST_SEND.toSeconds());
            Thread.sleep(LONGEST_SEND.toMillis());
        }
        topicsSeen = present;
        if (present.size() < Topic.values().length) {
            topics.createMissing();
            topicsSeen = visibleTopics(reader);
        }
    }

    /** Kafka's access lists hide the topics that a service does not use. */
    private static Set<String> visibleTopics(TopicReader reader) {
        return reader.topics().stream()
                .filter(name -> Topic.named(name).isPresent())
                .collect(Collectors.toSet());
    }

    /** What is being sent is in Kafka a moment before its checkpoint moves, so strays are sought by the look before. */
    private boolean topicsAgree(TopicReader reader, boolean watched) {
        TopicSurvey earlier = lastSurvey;
        TopicSurvey survey = catchUp.survey(reader, watched ? TopicSurvey::ofLengths : TopicSurvey::ofMarks);
        lastSurvey = survey;
        return survey.lost().isEmpty() && (!watched || earlier == null || catchUp.knowsStrayRecords(earlier, reader));
    }

    private void resume(Fence.Epoch epoch) {
        caches.fire(new CachesStale());

        fence.open(epoch);
        try {
            resumptions.fire(new Resumed());
        } catch (RuntimeException failure) {
            fence.close();
            throw failure;
        }
        opened.countDown();
    }

    /** It may be empty, or from an earlier release. */
    private void awaitNewDatabase() throws InterruptedException {
        Thread.sleep(SETTLING.toMillis());
        if (isTrue(IS_BEING_RELOADED)) {
            throw new IllegalStateException("pg_restore is still loading the database");
        }
        flyway.migrate();
    }

    private boolean isTrue(String condition) {
        return database.readUnfenced(() -> sql.values(condition, Boolean.class)).contains(true);
    }

    /** Logs a failure once, however long it lasts, and returns its text. */
    private String giveUpLook(RuntimeException failure, String lastFailure) {
        String text = Outage.describe(failure);
        if (failure instanceof KafkaException) {
            fence.doubtTopics();
            text = failure.getClass().getSimpleName();
        } else {
            // The other connections may lead to the same dead machine, or to a primary that is now a standby.
            connections.flush(AgroalDataSource.FlushMode.GRACEFUL);
        }
        if (!text.equals(lastFailure)) {
            LOG.warnf("Cannot compare the database with Kafka yet: %s", Outage.describe(failure));
            LOG.debug("The cause", failure);
        }
        return text;
    }
}
