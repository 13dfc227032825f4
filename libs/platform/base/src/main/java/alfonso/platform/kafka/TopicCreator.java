package alfonso.platform.kafka;

import alfonso.messages.Topic;
import alfonso.platform.config.TopicSettings;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Makes the topics that are missing, before anything reads or writes. */
@Singleton
public final class TopicCreator {

    /** Start-up observers run in rising order, and the channels open at 1000. */
    public static final int CREATION = 100;

    private static final Logger LOG = Logger.getLogger(TopicCreator.class);

    private final KafkaClients kafka;
    private final TopicSettings settings;

    TopicCreator(KafkaClients kafka, TopicSettings settings) {
        this.kafka = kafka;
        this.settings = settings;
    }

    void createMissing(@Observes @Priority(CREATION) StartupEvent start) {
        if (!settings.create()) {
            return;
        }
        List<NewTopic> topics =
                Arrays.stream(Topic.values()).map(this::describe).toList();
        try (Admin admin = kafka.admin()) {
            while (!admin.createTopics(topics).values().values().stream().allMatch(TopicCreator::exists)) {
                LOG.warn("Waiting for Kafka");
            }
        }
    }

    private NewTopic describe(Topic topic) {
        Optional<Short> replicas =
                settings.replicas().stream().mapToObj(count -> (short) count).findFirst();
        return new NewTopic(topic.id(), Optional.of(settings.partitions()), replicas)
                .configs(Map.of(TopicConfig.RETENTION_MS_CONFIG, String.valueOf(topic.retentionMillis())));
    }

    private static boolean exists(KafkaFuture<Void> creation) {
        try {
            creation.toCompletionStage().toCompletableFuture().join();
            return true;
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof TopicExistsException) {
                return true;
            }
            if (failure.getCause() instanceof RetriableException) {
                return false;
            }
            throw failure;
        }
    }
}
