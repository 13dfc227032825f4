package alfonso.platform.store.inbox;

import io.quarkus.scheduler.Scheduled;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Requests to the Kafka consumer behind the inbox. Each is carried out between two of its polls. */
@Singleton
final class InboxConsumer {

    private static final Logger LOG = Logger.getLogger(InboxConsumer.class);

    private final AtomicBoolean moved = new AtomicBoolean(true);
    private final KafkaClientService channels;

    InboxConsumer(KafkaClientService channels) {
        this.channels = channels;
    }

    void seek(Predicate<TopicPartition> which, ToLongFunction<TopicPartition> position) {
        request(consumer -> consumer.assignment().stream()
                .filter(which)
                .forEach(source -> consumer.seek(source, position.applyAsLong(source))));
    }

    /** Pausing the channel would not do, as it then polls every 2 ms. */
    void rest(Duration length) {
        request(consumer -> LockSupport.parkNanos(length.toNanos()));
    }

    void noteProgress() {
        moved.set(true);
    }

    /** For Kafka's own tools, which show a group's lag by these offsets. Automatic commits would store them while idle too. */
    @Scheduled(every = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void commitProgress() {
        if (moved.getAndSet(false)) {
            request(consumer -> consumer.commitAsync((offsets, failure) -> {}));
        }
    }

    private void request(java.util.function.Consumer<Consumer<Object, Object>> work) {
        channels.getConsumers("inbox")
                .forEach(channel -> channel.runOnPollingThread(work)
                        .subscribe()
                        .with(done -> {}, failure -> LOG.debugf("The consumer has gone: %s", failure)));
    }
}
