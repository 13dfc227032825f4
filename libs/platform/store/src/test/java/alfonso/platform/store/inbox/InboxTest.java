package alfonso.platform.store.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import alfonso.messages.Envelope;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.Topic;
import alfonso.messages.access.Caller;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.fixtures.Broker;
import alfonso.platform.store.fixtures.Effects;
import alfonso.platform.store.fixtures.RecordingHandler;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Paging;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class InboxTest {

    private final UUID key = UUID.randomUUID();
    private final UUID first = UUID.randomUUID();
    private final UUID second = UUID.randomUUID();
    private final UUID third = UUID.randomUUID();

    @Inject
    Database database;

    @Inject
    Sql sql;

    @Inject
    BatchProcessor processor;

    @Inject
    ParkedResource operator;

    @Inject
    RecordingHandler handler;

    @Inject
    Effects effects;

    @Inject
    Broker broker;

    @Inject
    Fence fence;

    @Test
    void messagesAreHandledInOrderAndTheOffsetPassesTheUnwantedToo() {
        send(first);
        send(second);

        awaitTakenIn(broker.send(new LobbyEvent.TableStarted(key)));

        assertThat(effects.of(key)).containsExactly(first, second);
        assertThat(parked()).isEmpty();
    }

    @Test
    void aBatchThatWouldSkipAMessageIsLeftAlone() {
        take(delivery(0, first));

        assertThat(take(delivery(2, third))).containsExactly(Map.entry(ownPartition(), 1L));
        assertThat(take(delivery(1, second), delivery(2, third))).isEmpty();
        assertThat(effects.of(key)).containsExactly(first, second, third);
    }

    /** It may be from a topic that has been replaced, and would then stand in for the new one's first messages. */
    @Test
    void whatWasReadBeforeTheLastCatchUpIsDropped() {
        take(Optional.of(new Fence.Epoch(UUID.randomUUID(), Instant.EPOCH)), delivery(0, first));
        take(Optional.empty(), delivery(0, second));
        take(delivery(0, third));

        assertThat(effects.of(key)).containsExactly(third);
    }

    @Test
    void anOffsetThatComesAgainChangesNothing() {
        take(delivery(0, first), delivery(1, second));
        take(delivery(0, first));
        take(delivery(1, second), delivery(2, third));

        assertThat(effects.of(key)).containsExactly(first, second, third);
    }

    @Test
    void anOldOwnerAndANewOneActOnAMessageOnce() {
        var start = new Phaser(4);

        Stream.generate(() -> CompletableFuture.runAsync(
                        () -> {
                            start.arriveAndAwaitAdvance();
                            take(delivery(0, first));
                        },
                        work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(effects.of(key)).containsExactly(first);
    }

    @Test
    void aFailureParksItsMessageAndTheLaterOnesOfItsKeyAndNoOthers() {
        UUID otherKey = UUID.randomUUID();
        handler.refused().add(second);

        take(
                delivery(0, first),
                delivery(1, second),
                delivery(2, third),
                new Delivery(ownPartition(), 3, 0, Envelope.of(new HoldUnwanted(otherKey, third))));

        assertThat(effects.of(key)).containsExactly(first);
        assertThat(effects.of(otherKey)).containsExactly(third);
        assertThat(parked())
                .extracting(ParkedMessage.Summary::reason)
                .containsExactly(
                        "java.lang.IllegalStateException: refused by the test",
                        "an earlier message of its key is parked");
    }

    @ParameterizedTest
    @CsvSource({"hold.unwanted, {\"subject\":", "hold.unwanted, {}", "of.a.later.release, {}"})
    void whatCannotBeReadIsParked(String type, String payload) {
        awaitTakenIn(broker.send(new Envelope(Topic.LOBBY_EVENTS.id(), key.toString(), type, payload)));

        assertThat(parked()).extracting(ParkedMessage.Summary::type).containsExactly(type);
    }

    @Test
    void anOutageIsRetriedInPlaceAndParksNothing() {
        handler.outages().add(first);
        send(first);

        awaitTakenIn(send(second));

        assertThat(handler.outages()).doesNotContain(first);
        assertThat(effects.of(key)).containsExactly(first, second);
        assertThat(parked()).isEmpty();
    }

    @Test
    void aRedeliveryGoesInOrderAsFarAsItCan() {
        handler.refused().addAll(List.of(first, third));
        take(delivery(0, first), delivery(1, second), delivery(2, third));
        handler.refused().remove(first);

        ParkedResource.Outcome outcome =
                operator.redeliver(String.valueOf(parked().get(1).id()), Caller.OPERATOR);

        assertThat(effects.of(key)).containsExactly(first, second);
        assertThat(outcome.redelivered()).isEqualTo(2);
        assertThat(parked()).containsExactly(outcome.stuck());
        assertThat(outcome.stuck().reason()).endsWith("refused by the test");
    }

    @Test
    void discardingAMessageLetsThoseBehindItThrough() {
        handler.refused().add(first);
        take(delivery(0, first), delivery(1, second));

        operator.discard(String.valueOf(parked().get(0).id()), Caller.OPERATOR);
        take(delivery(2, third));

        assertThat(effects.of(key)).containsExactly(second, third);
        assertThat(parked()).isEmpty();
    }

    private RecordMetadata send(UUID item) {
        return broker.send(new HoldUnwanted(key, item));
    }

    private void awaitTakenIn(RecordMetadata record) {
        await().until(() -> database.read(() -> sql.values(
                        "select next_offset > ? from inbox_positions where (topic, partition) = (?, ?)",
                        Boolean.class,
                        record.offset(),
                        record.topic(),
                        record.partition()))
                .contains(true));
    }

    /** Kafka has no such partition, so the test alone decides what its batches hold. */
    private TopicPartition ownPartition() {
        return new TopicPartition(Topic.LOBBY_EVENTS.id(), 100 + (key.hashCode() >>> 2));
    }

    private Delivery delivery(long offset, UUID item) {
        return new Delivery(ownPartition(), offset, 0, Envelope.of(new HoldUnwanted(key, item)));
    }

    private Map<TopicPartition, Long> take(Delivery... batch) {
        return take(fence.epoch(), batch);
    }

    private Map<TopicPartition, Long> take(Optional<Fence.Epoch> readIn, Delivery... batch) {
        return processor.take(new Batch(
                List.of(batch),
                Map.of(ownPartition(), new OffsetRange(batch[0].offset(), batch[batch.length - 1].mark())),
                readIn));
    }

    private List<ParkedMessage.Summary> parked() {
        return operator.list(new Paging(null, "200")).items().stream()
                .filter(message -> key.toString().equals(message.key()))
                .toList();
    }
}
