package alfonso.platform.store.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.Superuser;
import alfonso.messages.Envelope;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.RowImage;
import alfonso.messages.Topic;
import alfonso.messages.json.RawJson;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.fixtures.Broker;
import alfonso.platform.store.fixtures.Effects;
import alfonso.platform.store.fixtures.Notes;
import alfonso.platform.store.outbox.OutboxRelay;
import alfonso.platform.store.outbox.TopicWriter;
import alfonso.platform.web.Outage;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URI;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The database and the topics are put back under a service that keeps running. */
@QuarkusTest
class RecoveryTest {

    private final UUID first = UUID.randomUUID();
    private final UUID second = UUID.randomUUID();
    private Superuser server;
    private Fence.Epoch epoch;

    @ConfigProperty(name = "quarkus.datasource.jdbc.url")
    String url;

    @ConfigProperty(name = "test.superuser.name")
    String name;

    @ConfigProperty(name = "test.superuser.password")
    String password;

    @Inject
    Fence fence;

    @Inject
    OutboxRelay relay;

    @Inject
    Notes notes;

    @Inject
    Effects effects;

    @Inject
    Broker broker;

    @Inject
    MeterRegistry metrics;

    @BeforeEach
    void givenANoteInBothStores() {
        URI address = new DatabaseLogin(url, name, password).uri();
        server = new Superuser(address.getHost(), address.getPort(), name, password);
        notes.write(first, "old", "a");
        awaitPublished();
        epoch = fence.epoch().orElseThrow();
        notes.catchUps.clear();
    }

    @Test
    void nothingIsDoneOnADatabaseThatHasGoneBackUntilItHasCaughtUp() {
        UUID deleted = UUID.randomUUID();
        notes.write(deleted, "short-lived");
        backUp();
        notes.write(first, "new", "b");
        notes.write(second, "second");
        notes.delete(deleted);
        broker.send(new HoldUnwanted(first, second));
        await().until(() -> effects.of(first).size() == 1);
        awaitPublished();
        double losses = losses("database");

        notes.failing.set(true);
        int failures = notes.failures.get();
        server.replaceDatabase("store", "backup");
        await().until(() -> {
            assertThat(Outage.explains(catchThrowable(() -> notes.read(first)))).isTrue();
            return notes.failures.get() > failures;
        });
        assertThat(metrics.get("alfonso.recovery.active").gauge().value()).isOne();
        notes.failing.set(false);
        awaitNewEpoch();

        assertThat(notes.read(first)).containsExactly("new", "a", "b");
        assertThat(notes.read(second)).containsExactly("second");
        assertThat(notes.read(deleted)).isEmpty();
        await().until(() -> effects.of(first).equals(List.of(second)));
        assertThat(notes.catchUps).containsExactly(new CaughtUp(true, false, Optional.empty()));
        assertThat(losses("database")).isEqualTo(losses + 1);
    }

    @Test
    void anImageThatWasUnsentInABackupDoesNotFollowANewerOne() {
        Envelope old = Envelope.of(imagesOf(first).get(0));
        backUp();
        notes.write(first, "new");
        awaitPublished();
        try (var backup = new DatabaseLogin(url.replace("/store", "/backup"), name, password).connect();
                var insert = backup.prepareStatement(
                        "insert into outbox (topic, key, type, payload) values (?, ?, 'row.changed', ?)")) {
            insert.setString(1, old.topic());
            insert.setString(2, old.key());
            insert.setString(3, old.payload());
            insert.execute();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }

        server.replaceDatabase("store", "backup");
        awaitNewEpoch();
        awaitPublished();

        assertThat(imagesOf(first))
                .last()
                .satisfies(image -> assertThat(image.row().text()).contains("\"new\""));
    }

    @Test
    void anEmptyDatabaseIsMigratedAndRebuiltAndGoesOnNumbering() {
        server.replaceDatabase("store", null);
        awaitNewEpoch();

        assertThat(notes.read(first)).containsExactly("old", "a");
        notes.write(second, "second");
        notes.write(first, "new");
        awaitPublished();
        assertThat(imagesOf(first)).extracting(RowImage::version).hasSize(2).isSorted();
    }

    @Test
    void aLostTopicIsRefilledSoThatTheDatabaseCanBeLostNext() {
        broker.lose(Topic.LOBBY_STATE);
        notes.write(second, "under way");

        awaitNewEpoch();
        assertThat(broker.records(Topic.LOBBY_STATE, notes.keyOf(second))
                        .get(0)
                        .headers()
                        .lastHeader(TopicWriter.REFILL_HEADER))
                .as("nothing came ahead of the refill")
                .isNotNull();
        assertThat(notes.catchUps).containsExactly(new CaughtUp(false, true, Optional.empty()));

        server.replaceDatabase("store", null);
        awaitNewEpoch();
        assertThat(notes.read(first)).containsExactly("old", "a");
    }

    /** Its length shows nothing, so only the marked record can. */
    @Test
    void aTopicThatWasReplacedAndHasGrownBackIsReadFromItsStart() {
        RecordMetadata last = broker.send(new HoldUnwanted(first, first));
        await().until(() -> effects.of(first).size() == 1);
        backUp();
        notes.write(second, "second");
        awaitPublished();
        notes.failing.set(true);
        server.replaceDatabase("store", "backup");
        await().until(() -> fence.epoch().isEmpty());

        broker.lose(Topic.LOBBY_EVENTS);
        // The broker may still take a record for a topic that the controller has deleted.
        await().until(() -> broker.send(new HoldUnwanted(first, second)).offset() <= last.offset());
        for (long offset = -1; offset <= last.offset(); ) {
            offset = broker.send(new LobbyEvent.TableStarted(first)).offset();
        }
        notes.failing.set(false);
        awaitNewEpoch();

        await().untilAsserted(() -> assertThat(effects.of(first)).containsExactly(first, second));
    }

    @Test
    void whenBothHaveGoneBackTheServiceIsToldThatHistoryIsLost() {
        backUp();
        notes.write(second, "second");
        awaitPublished();
        notes.failing.set(true);
        server.replaceDatabase("store", "backup");
        await().until(() -> fence.epoch().isEmpty());
        broker.lose(Topic.LOBBY_STATE);
        awaitNewEpoch();
        notes.failing.set(false);

        assertThat(notes.read(second)).isEmpty();
        assertThat(notes.catchUps)
                .singleElement()
                .satisfies(told -> assertThat(told.restoredAt()).isPresent());
        assertThat(imagesOf(first)).hasSize(1);
    }

    @Test
    void aRecordThatArrivesLateIsTakenUpIfItIsNewAndOverwrittenIfItIsOld() {
        RowImage old = imagesOf(first).get(0);
        notes.write(first, "new");
        awaitPublished();
        broker.send(new Envelope(Topic.LOBBY_STATE.id(), old.key().toString(), "row.changed", "no JSON"));
        broker.send(old);
        await().until(() -> imagesOf(first).size() == 4);
        RowImage current = imagesOf(first).get(3);
        assertThat(current.row().text()).contains("\"new\"");
        assertThat(fence.epoch()).contains(epoch);

        broker.send(new RowImage(
                old.key(),
                "notes",
                old.id(),
                current.version() + 1,
                new RawJson(current.row().text().replace("\"new\"", "\"late\""))));
        awaitNewEpoch();
        assertThat(notes.read(first)).containsExactly("late", "a");
    }

    private void backUp() {
        server.copyDatabase("store", "backup");
        await().ignoreExceptions().until(() -> notes.read(first).size() == 2);
    }

    private void awaitPublished() {
        relay.drainedWithin(Duration.ofMinutes(1)).join();
    }

    private void awaitNewEpoch() {
        await().until(() -> fence.epoch().filter(now -> !now.equals(epoch)).isPresent());
        epoch = fence.epoch().orElseThrow();
    }

    private List<RowImage> imagesOf(UUID note) {
        return broker.read(Topic.LOBBY_STATE, notes.keyOf(note)).stream()
                .filter(envelope -> envelope.payload().startsWith("{"))
                .map(envelope -> (RowImage) envelope.open())
                .toList();
    }

    private double losses(String store) {
        return metrics.get("alfonso.recovery.losses")
                .tag("store", store)
                .counter()
                .count();
    }
}
