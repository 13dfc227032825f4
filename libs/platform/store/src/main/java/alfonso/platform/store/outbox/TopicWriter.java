package alfonso.platform.store.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.Envelope;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/**
 * Sends batches, each in order and within a deadline. After a failure it drops its producer with all that was still
 * queued, so that nothing arrives late: at a Kafka that has been replaced, or for a database that has.
 */
public final class TopicWriter implements AutoCloseable {

    /** Short of the time for which PostgreSQL lets the sender's transaction idle. */
    public static final Duration DEADLINE = Duration.ofSeconds(6);

    private static final Map<String, Object> PRODUCER = Map.of(
            ProducerConfig.ACKS_CONFIG,
            "all",
            ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG,
            true,
            // The client retries in order; a record that it gave up on could be overtaken by the next.
            ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
            Integer.MAX_VALUE,
            ProducerConfig.MAX_BLOCK_MS_CONFIG,
            3000,
            // Never waited for: each batch ends in a flush, which sends it as one request.
            ProducerConfig.LINGER_MS_CONFIG,
            1000,
            // The events of a batch are much alike, and some topics keep them for good.
            ProducerConfig.COMPRESSION_TYPE_CONFIG,
            "lz4",
            ProducerConfig.BATCH_SIZE_CONFIG,
            64 * 1024);

    /** Marks the records of a refill. */
    public static final String REFILL_HEADER = "ce_refill";

    private final KafkaClients kafka;
    private final boolean refilling;
    private final ScheduledThreadPoolExecutor deadlines =
            new ScheduledThreadPoolExecutor(1, work -> new Thread(work, "send-deadline"));
    private @Nullable Producer<String, String> producer;

    public TopicWriter(KafkaClients kafka, boolean refilling) {
        this.refilling = refilling;
        this.kafka = kafka;
        deadlines.setRemoveOnCancelPolicy(true);
    }

    /** Returns once Kafka has all of them, and tells where. A failure may leave it with the first few of each partition. */
    public List<RecordMetadata> send(List<Envelope> batch) {
        return sendInOrder(batch, List.of());
    }

    /** Within one deadline, sends {@code then} once Kafka has all of {@code first}. Tells where the first are. */
    List<RecordMetadata> sendInOrder(List<Envelope> first, List<Envelope> then) {
        if (first.isEmpty() && then.isEmpty()) {
            return List.of();
        }
        if (producer == null) {
            producer = kafka.producer(PRODUCER);
        }
        Producer<String, String> current = producer;
        Future<?> deadline =
                deadlines.schedule(() -> current.close(Duration.ZERO), DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
        try {
            List<RecordMetadata> places = send(current, first);
            send(current, then);
            return places;
        } catch (ExecutionException | InterruptedException | RuntimeException failure) {
            reconnect();
            throw new KafkaException("Kafka did not take the messages: " + failure.getMessage(), failure);
        } finally {
            deadline.cancel(false);
        }
    }

    /** A producer's id means nothing to a Kafka that has been replaced. */
    public void reconnect() {
        if (producer != null) {
            producer.close(Duration.ZERO);
            producer = null;
        }
    }

    @Override
    public void close() {
        reconnect();
        deadlines.shutdownNow();
    }

    private List<RecordMetadata> send(Producer<String, String> producer, List<Envelope> batch)
            throws ExecutionException, InterruptedException {
        List<Future<RecordMetadata>> receipts = new ArrayList<>();
        for (Envelope envelope : batch) {
            ProducerRecord<String, String> record = Records.of(envelope);
            if (refilling) {
                record.headers().add(REFILL_HEADER, "true".getBytes(UTF_8));
            }
            Future<RecordMetadata> receipt = producer.send(record);
            receipts.add(receipt);
            if (receipt.isDone() && wasRefused(receipt)) {
                // It was never queued, so nothing may follow it.
                break;
            }
        }
        producer.flush();
        List<RecordMetadata> places = new ArrayList<>();
        for (Future<RecordMetadata> receipt : receipts) {
            places.add(receipt.get());
        }
        return places;
    }

    private static boolean wasRefused(Future<RecordMetadata> receipt) throws InterruptedException {
        try {
            receipt.get();
            return false;
        } catch (ExecutionException refusal) {
            return true;
        }
    }
}
