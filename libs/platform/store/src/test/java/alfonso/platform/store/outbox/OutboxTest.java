package alfonso.platform.store.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import alfonso.messages.Envelope;
import alfonso.messages.GameUpdate;
import alfonso.messages.Topic;
import alfonso.platform.store.fixtures.Broker;
import alfonso.platform.store.fixtures.Effects;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OutboxTest {

    private final UUID key = UUID.randomUUID();

    @Inject
    Database database;

    @Inject
    Sql sql;

    @Inject
    Locks locks;

    @Inject
    DataSource connections;

    @Inject
    Effects effects;

    @Inject
    Broker broker;

    @Test
    void aCommittedMessageReachesKafkaAndLeavesTheOutbox() {
        database.run(transaction -> transaction.publish(message(1)));

        await().until(() -> queued() == 0);
        assertThat(broker.read(Topic.GAME_UPDATES, key)).containsExactly(Envelope.of(message(1)));
    }

    @Test
    void workThatFailsLeavesNoRowNoMessageAndNoFollowUp() {
        List<String> followUps = new ArrayList<>();

        assertThatThrownBy(() -> database.run(transaction -> {
                    effects.add(key, key);
                    transaction.publish(message(1));
                    transaction.afterCommit(() -> followUps.add("failed"));
                    transaction.beforeCommit(() -> sql.execute("select 1 / 0"));
                }))
                .hasMessageContaining("division by zero");
        database.run(transaction -> {
            transaction.publish(message(2));
            transaction.afterCommit(() -> followUps.add("committed"));
        });

        await().until(() -> queued() == 0);
        assertThat(sent()).containsExactly(2L);
        assertThat(effects.of(key)).isEmpty();
        assertThat(followUps).containsExactly("committed");
    }

    @Test
    void theMessagesOfAKeyLeaveInTheOrderOfTheirCommits() {
        var next = new AtomicLong();

        Stream.generate(() -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 25)
                                .forEach(turn -> database.run(transaction -> {
                                    locks.take("key", List.of(key.toString()));
                                    transaction.publish(message(next.incrementAndGet()));
                                })),
                        work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);

        await().until(() -> queued() == 0);
        assertThat(sent()).isEqualTo(upTo(100));
    }

    @Test
    void aBacklogOfSeveralBatchesLeavesWholeAndInOrder() {
        database.run(transaction -> upTo(4500).forEach(number -> transaction.publish(message(number))));

        await().until(() -> queued() == 0);
        assertThat(sent()).isEqualTo(upTo(4500));
    }

    /** Nothing wakes the relay for it either, as for what a dead replica has left. */
    @Test
    void aRowThatCommitsAfterALaterOneWasSentIsNotSkipped() throws SQLException {
        try (Connection slow = connections.getConnection()) {
            slow.setAutoCommit(false);
            queue(slow, Envelope.of(message(1)));
            database.run(transaction -> transaction.publish(message(2)));
            await().until(() -> queued() == 0);
            slow.commit();
        }

        await().until(() -> queued() == 0);
        assertThat(sent()).containsExactly(2L, 1L);
    }

    @Test
    void aMessageThatKafkaRefusesIsKeptAndNeverOvertaken() throws SQLException {
        Envelope first = Envelope.of(message(1));
        try (Connection connection = connections.getConnection()) {
            connection.setAutoCommit(false);
            queue(connection, first);
            queue(connection, new Envelope(first.topic(), first.key(), "too-large", "x".repeat(2 << 20)));
            queue(connection, Envelope.of(message(3)));
            connection.commit();
        }

        // Each repeat of the first shows another try.
        await().until(() -> sent().size() >= 2);
        assertThat(sent()).containsOnly(1L);
        assertThat(queued()).isEqualTo(3);

        database.run(transaction -> sql.execute("delete from outbox where type = 'too-large'"));
        await().until(() -> queued() == 0);
        assertThat(sent()).endsWith(1L, 3L);
    }

    /** A standby that takes over then gets the row from Kafka, and would never send its notice. */
    @Test
    void aBatchLeavesWholeThoughTheDatabaseFailsOnceItsPermanentPartHas() {
        long before = checkpointed();
        database.run(transaction -> sql.execute(
                "create trigger failing before update on recovery_checkpoints execute function refuse_change()"));
        try {
            database.run(transaction -> {
                sql.execute("insert into notes (id, title) values (?, 'paid')", key);
                transaction.publish(message(1));
            });

            await().untilAsserted(() -> assertThat(sent()).contains(1L));
        } finally {
            database.run(transaction -> sql.execute("drop trigger failing on recovery_checkpoints"));
        }
        await().until(() -> queued() == 0 && checkpointed() > before + 1);
    }

    private GameUpdate.Stored message(long number) {
        return new GameUpdate.Stored(key, key, number);
    }

    private List<Long> sent() {
        return broker.read(Topic.GAME_UPDATES, key).stream()
                .map(envelope -> ((GameUpdate.Stored) envelope.open()).seq())
                .toList();
    }

    private long checkpointed() {
        return database.read(() ->
                        sql.values("select cast(sum(next_offset) as bigint) from recovery_checkpoints", Long.class))
                .get(0);
    }

    private long queued() {
        return database.read(() -> sql.values("select count(*) from outbox where key = ?", Long.class, key.toString()))
                .get(0);
    }

    private static void queue(Connection connection, Envelope envelope) throws SQLException {
        try (var insert =
                connection.prepareStatement("insert into outbox (topic, key, type, payload) values (?, ?, ?, ?)")) {
            insert.setString(1, envelope.topic());
            insert.setString(2, envelope.key());
            insert.setString(3, envelope.type());
            insert.setString(4, envelope.payload());
            insert.execute();
        }
    }

    private static List<Long> upTo(long last) {
        return LongStream.rangeClosed(1, last).boxed().toList();
    }
}
