package alfonso.platform.kafka;

import io.smallrye.common.annotation.Identifier;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Plain Kafka clients on the same {@code kafka.*} settings as the channels, for work that is not a stream. */
@Singleton
public final class KafkaClients {

    private final Map<String, Object> shared;

    public KafkaClients(@Identifier("default-kafka-broker") Map<String, Object> shared) {
        this.shared = shared;
    }

    public Admin admin() {
        return Admin.create(merge(AdminClientConfig.configNames(), Map.of()));
    }

    public Producer<String, String> producer(Map<String, Object> settings) {
        return new KafkaProducer<>(
                merge(ProducerConfig.configNames(), settings), new StringSerializer(), new StringSerializer());
    }

    /** A reader outside any group, which seeks for itself. */
    public Consumer<String, String> reader() {
        Map<String, Object> settings = Map.of(
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest",
                // Bounds its share of a small heap, and for how long a fetch holds up the next question to that broker.
                ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                4 << 20,
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                50,
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                2000,
                ConsumerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                2000);
        Map<String, Object> merged = merge(ConsumerConfig.configNames(), settings);
        merged.remove(ConsumerConfig.GROUP_ID_CONFIG);
        return new KafkaConsumer<>(merged, new StringDeserializer(), new StringDeserializer());
    }

    private Map<String, Object> merge(Set<String> known, Map<String, Object> settings) {
        Map<String, Object> merged = new HashMap<>(shared);
        merged.keySet().retainAll(known);
        merged.putAll(settings);
        return merged;
    }
}
