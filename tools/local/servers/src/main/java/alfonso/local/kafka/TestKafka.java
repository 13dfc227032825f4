package alfonso.local.kafka;

/** A real Kafka broker. It creates no topic unasked. */
public interface TestKafka extends AutoCloseable {

    String bootstrapServers();

    @Override
    void close();
}
