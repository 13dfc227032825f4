package alfonso.platform.kafka;

import static java.util.Objects.requireNonNull;

import alfonso.messages.Topic;
import alfonso.platform.config.TopicSettings;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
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

    /** Waits for Kafka if need be. */
    public void createMissing() {
        if (settings.create()) {
            try (Admin admin = kafka.admin()) {
                createMissing(admin);
            }
        }
    }

    void start(@Observes @Priority(CREATION) StartupEvent start) throws InterruptedException {
        if (settings.create()) {
            try (Admin admin = kafka.admin()) {
                completeSettings(admin, createMissing(admin));
            }
        }
    }

    /** Returns the topics that were there already. */
    private List<Topic> createMissing(Admin admin) {
        List<NewTopic> topics =
                Arrays.stream(Topic.values()).map(this::describe).toList();
        while (true) {
            List<Topic> existing = new ArrayList<>();
            try {
                admin.createTopics(topics).values().forEach((name, creation) -> {
                    if (existed(creation)) {
                        existing.add(Topic.named(name).orElseThrow());
                    }
                });
                return existing;
            } catch (RetriableException outage) {
                LOG.warn("Waiting for Kafka");
            }
        }
    }

    /** Gives a topic that an earlier release made the settings that it lacks. Those that somebody has set stay. */
    private static void completeSettings(Admin admin, List<Topic> topics) throws InterruptedException {
        Map<ConfigResource, Topic> resources = new HashMap<>();
        topics.forEach(topic -> resources.put(new ConfigResource(ConfigResource.Type.TOPIC, topic.id()), topic));
        Map<ConfigResource, Collection<AlterConfigOp>> additions = new HashMap<>();
        try {
            admin.describeConfigs(resources.keySet())
                    .all()
                    .get()
                    .forEach((resource, present) -> requireNonNull(resources.get(resource))
                            .configuration()
                            .forEach((name, value) -> {
                                if (present.get(name).source() != ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG) {
                                    additions
                                            .computeIfAbsent(resource, unused -> new ArrayList<>())
                                            .add(new AlterConfigOp(
                                                    new ConfigEntry(name, value), AlterConfigOp.OpType.SET));
                                }
                            }));
            admin.incrementalAlterConfigs(additions).all().get();
        } catch (ExecutionException failure) {
            // Another service has only just made the topic, or Kafka has gone again. The next start tries once more.
            if (!(failure.getCause() instanceof RetriableException)) {
                LOG.warnf("The topics keep the settings that they have: %s", failure.getCause());
            }
        }
    }

    private NewTopic describe(Topic topic) {
        Optional<Short> replicas =
                settings.replicas().stream().mapToObj(count -> (short) count).findFirst();
        return new NewTopic(topic.id(), Optional.of(topic.partitions(settings.partitions())), replicas)
                .configs(topic.configuration());
    }

    private static boolean existed(KafkaFuture<Void> creation) {
        try {
            creation.toCompletionStage().toCompletableFuture().join();
            return false;
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof TopicExistsException) {
                return true;
            }
            throw failure.getCause() instanceof RetriableException outage ? outage : failure;
        }
    }
}
