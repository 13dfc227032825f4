package alfonso.kit;

import alfonso.local.kafka.BrokerSettings;
import alfonso.local.kafka.KafkaServer;
import java.util.Locale;
import java.util.Map;
import org.testcontainers.kafka.KafkaContainer;

/** Kafka from Testcontainers. */
public record ContainerKafka(KafkaContainer container) implements KafkaServer {

    public static KafkaServer start(Map<String, String> settings) {
        var container = new KafkaContainer("apache/kafka:4.1.2");
        BrokerSettings.of(1, settings)
                .forEach((name, value) -> container.addEnv(
                        "KAFKA_" + name.toUpperCase(Locale.ROOT).replace('.', '_'), value));
        container.start();
        return new ContainerKafka(container);
    }

    @Override
    public String bootstrapServers() {
        return container.getBootstrapServers();
    }

    @Override
    public void close() {
        container.stop();
    }
}
