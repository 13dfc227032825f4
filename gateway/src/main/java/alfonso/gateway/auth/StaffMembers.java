package alfonso.gateway.auth;

import alfonso.gamelog.crypto.Hash;
import alfonso.gateway.calls.Subscribers;
import alfonso.messages.StaffEvent;
import alfonso.messages.Topic;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import alfonso.platform.kafka.TopicReader;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.jboss.logging.Logger;

/**
 * The members of staff. Each gateway reads them from their topic, and not from the back office, so they can act while
 * that is down, and after a restart too.
 */
@Singleton
public final class StaffMembers {
    private static final Logger LOG = Logger.getLogger(StaffMembers.class);
    private static final Duration LOOK_EVERY = Duration.ofMillis(400);

    /** A topic that was lost and refilled may be exactly as long as it was. */
    private static final Duration REREAD_EVERY = Duration.ofSeconds(10);

    /** Longer than a broker's failover. After it, a member may have been removed without this gateway's knowing. */
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(15);

    /** In this time every gateway has looked twice. */
    private static final Duration SPREADING = Duration.ofSeconds(1);

    private final Map<UUID, StaffEvent.Added> added = new ConcurrentHashMap<>();
    private final Set<UUID> removed = ConcurrentHashMap.newKeySet();
    private final Subscribers<UUID> watchers = new Subscribers<>();
    private final Thread thread = new Thread(this::followUntilStopped, "staff-members");

    /** Those whom the topic had when it was last read. */
    private volatile Set<UUID> listed = Set.of();

    /** When the last look that succeeded began, by {@link System#nanoTime}. */
    private volatile long lookedAt = System.nanoTime() - TRUSTED_FOR.toNanos();

    private final KafkaClients kafka;

    StaffMembers(KafkaClients kafka) {
        this.kafka = kafka;
    }

    public Optional<StaffEvent.Added> withId(UUID id) {
        return Optional.ofNullable(added.get(id)).filter(member -> !removed.contains(id));
    }

    /** Completes once a change that the back office has just made has had time to reach every gateway. */
    public Uni<Void> spread() {
        return Uni.createFrom().voidItem().onItem().delayIt().by(SPREADING);
    }

    /** Tells {@code onRemoval} if the caller is a member who is removed, now or later. Returns what stops the watching. */
    public Runnable watch(Caller caller, Consumer<ProblemException> onRemoval) {
        UUID member = caller.member();
        if (member == null) {
            return () -> {};
        }
        Runnable stop = watchers.join(member.toString(), id -> onRemoval.accept(unknown()));
        if (removed.contains(member)) {
            onRemoval.accept(unknown());
        }
        return stop;
    }

    static ProblemException unknown() {
        return Authenticator.refusal("the key is not that of a member of staff, or no longer");
    }

    Optional<StaffEvent.Added> withKey(String key) {
        Hash hash = Hash.of(key);
        return added.values().stream()
                .filter(member -> member.keyHash().equals(hash) && !removed.contains(member.id()))
                .findAny();
    }

    void requireCurrent() {
        if (System.nanoTime() - lookedAt >= TRUSTED_FOR.toNanos()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because(
                    "the gateway cannot read the list of staff from Kafka; the operator's key still works"));
        }
    }

    /** A member whom a lost Kafka had may be one whom a restored back office does not know, and so could never remove. */
    void requireMember(UUID id) {
        requireCurrent();
        if (withId(id).isEmpty()) {
            throw unknown();
        }
        if (!listed.contains(id)) {
            throw new ProblemException(
                    ProblemCode.UNAVAILABLE.because(
                            "Kafka has lost this member of staff, whose key works again only if the back office still knows it"));
        }
    }

    void start(@Observes StartupEvent start) {
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent shutdown) {
        thread.interrupt();
    }

    private void followUntilStopped() {
        try {
            while (true) {
                try (var reader = new TopicReader(kafka)) {
                    follow(reader);
                } catch (InterruptException stopping) {
                    return;
                } catch (RuntimeException failure) {
                    LOG.debugf("No news of staff: %s", failure);
                    Thread.sleep(LOOK_EVERY.toMillis());
                }
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** The topic is short, so any change has it read whole. */
    private void follow(TopicReader reader) throws InterruptedException {
        Map<TopicPartition, Long> read = Map.of();
        long readAt = 0;
        while (true) {
            long begun = System.nanoTime();
            Map<TopicPartition, Long> ends = reader.ends(List.of(Topic.STAFF_MEMBERS.id()));
            if (!ends.equals(read) || begun - readAt > REREAD_EVERY.toNanos()) {
                List<StaffEvent> events = new ArrayList<>();
                reader.read(
                        ends.keySet().stream().collect(Collectors.toMap(partition -> partition, partition -> 0L)),
                        ends,
                        records -> records.forEach(record -> open(record).ifPresent(events::add)));
                learn(events);
                read = ends;
                readAt = begun;
            }
            lookedAt = begun;
            Thread.sleep(LOOK_EVERY.toMillis());
        }
    }

    private void learn(List<StaffEvent> events) {
        listed = events.stream().map(StaffEvent::id).collect(Collectors.toUnmodifiableSet());
        for (StaffEvent event : events) {
            if (event instanceof StaffEvent.Removed && removed.add(event.id())) {
                watchers.tell(event.id().toString(), event.id());
            }
        }
        events.stream()
                .filter(StaffEvent.Added.class::isInstance)
                .forEach(event -> added.put(event.id(), (StaffEvent.Added) event));
    }

    private static Optional<StaffEvent> open(ConsumerRecord<String, String> record) {
        try {
            return Optional.of((StaffEvent) Records.envelope(record).open());
        } catch (RuntimeException unreadable) {
            // The back office reads the topic too, and parks it.
            LOG.debugf("Passing over offset %d of %s: %s", record.offset(), record.topic(), unreadable);
            return Optional.empty();
        }
    }
}
