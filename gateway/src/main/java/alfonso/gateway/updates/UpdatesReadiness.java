package alfonso.gateway.updates;

import alfonso.messages.Topic;
import alfonso.platform.observe.ConsumerMetrics;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Collection;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** Whether this gateway hears the updates yet. Until it does, an answer to a command would pass it by. */
@Singleton
@Identifier("updates")
public final class UpdatesReadiness implements KafkaConsumerRebalanceListener {

    private final UpdateDispatcher updates;
    private volatile boolean listening;

    UpdatesReadiness(UpdateDispatcher updates) {
        this.updates = updates;
    }

    public boolean isListening() {
        return listening;
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        // "Latest" is only looked up on demand; asking for each position pins it before any command is sent.
        partitions.forEach(consumer::position);
        if (partitions.stream().anyMatch(partition -> partition.topic().equals(Topic.GAME_UPDATES.id()))) {
            listening = true;
            // It joins again after Kafka has been lost.
            updates.refreshStreams();
        }
    }

    @Produces
    @Liveness
    HealthCheck polling(ConsumerMetrics consumers) {
        return () -> HealthCheckResponse.named("updates polling")
                .status(consumers.arePolling())
                .build();
    }

    @Produces
    @Readiness
    HealthCheck health() {
        return () ->
                HealthCheckResponse.named("hears updates").status(listening).build();
    }
}
