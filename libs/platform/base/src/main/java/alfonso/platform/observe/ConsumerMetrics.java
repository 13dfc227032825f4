package alfonso.platform.observe;

import alfonso.platform.config.PlatformSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.stream.DoubleStream;

/** What this replica's Kafka consumers know about themselves. Asking them costs no call to a broker. */
@Singleton
public final class ConsumerMetrics {

    private final KafkaClientService kafka;
    private final Duration longestSilence;

    ConsumerMetrics(KafkaClientService kafka, PlatformSettings settings) {
        this.longestSilence = Duration.ofSeconds(settings.stallSeconds());
        this.kafka = kafka;
    }

    /** A consumer goes on polling while Kafka is away, and while it waits for a slow batch. */
    public boolean arePolling() {
        return readings("last-poll-seconds-ago").allMatch(seconds -> seconds <= longestSilence.toSeconds());
    }

    void measureLag(@Observes StartupEvent start, MeterRegistry registry) {
        Gauge.builder(
                        "alfonso.consumer.lag.messages",
                        () -> readings("records-lag").filter(Double::isFinite).sum())
                .description("Messages in this replica's partitions that it has yet to read, as of its last fetch")
                .register(registry);
    }

    private DoubleStream readings(String name) {
        return kafka.getConsumerChannels().stream()
                .flatMap(channel -> kafka.getConsumers(channel).stream())
                .map(consumer -> consumer.unwrap())
                .filter(consumer -> consumer != null)
                .flatMap(consumer -> consumer.metrics().values().stream())
                .filter(metric -> metric.metricName().name().equals(name))
                .mapToDouble(metric -> ((Number) metric.metricValue()).doubleValue());
    }
}
