package alfonso.local.kafka;

/** A real Kafka broker. It creates no topic unasked. */
public interface KafkaServer extends AutoCloseable {

    String bootstrapServers();

    @Override
    void close();
}
