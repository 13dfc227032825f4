package alfonso.bench.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.Envelope;
import alfonso.messages.Message;
import alfonso.messages.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes to the ledger in place of the lobby and the rules service, and reads what it announces from now on. */
final class LedgerTopics implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final Producer<String, String> producer;
    private final Consumer<String, String> consumer;

    LedgerTopics(String bootstrapServers) {
        // Like a service's relay, it sends each batch as one request, by flushing.
        producer = new KafkaProducer<>(
                Map.of(
                        ProducerConfig.BOOTSTRAP_SERVERS_CONFIG,
                        bootstrapServers,
                        ProducerConfig.LINGER_MS_CONFIG,
                        1_000,
                        ProducerConfig.BATCH_SIZE_CONFIG,
                        64 * 1024),
                new StringSerializer(),
                new StringSerializer());
        consumer = new KafkaConsumer<>(
                Map.of(
                        ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG,
                        bootstrapServers,
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        Integer.MAX_VALUE),
                new StringDeserializer(),
                new StringDeserializer());
        consumer.assign(consumer.partitionsFor(Topic.LEDGER_EVENTS.id()).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList());
        // A consumer finds its place only when it is asked for it.
        consumer.assignment().forEach(consumer::position);
    }

    static ProducerRecord<String, String> recordOf(Message message) {
        Envelope envelope = Envelope.of(message);
        var record = new ProducerRecord<>(envelope.topic(), envelope.key(), envelope.payload());
        envelope.headers().forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
        return record;
    }

    /** Sends these, and waits for the ledger's next events. */
    @SuppressWarnings("FutureReturnValueIgnored") // A message that is lost leaves the ledger silent.
    List<Envelope> exchange(List<ProducerRecord<String, String>> records) {
        records.forEach(producer::send);
        producer.flush();
        List<Envelope> events = new ArrayList<>();
        for (ConsumerRecord<String, String> record : consumer.poll(TIMEOUT)) {
            String type =
                    new String(record.headers().lastHeader(Envelope.TYPE_HEADER).value(), UTF_8);
            events.add(new Envelope(record.topic(), record.key(), type, record.value()));
        }
        if (events.isEmpty()) {
            throw new IllegalStateException("the ledger announced nothing for " + TIMEOUT.toSeconds() + " s");
        }
        return events;
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        consumer.close();
    }
}
