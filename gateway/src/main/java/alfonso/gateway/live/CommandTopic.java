package alfonso.gateway.live;

import alfonso.messages.Envelope;
import alfonso.messages.Tick;
import alfonso.messages.Topic;
import alfonso.platform.kafka.Records;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;

/** Sends commands, and between them the ticks that let clocks run only while players can reach their games. */
@Singleton
final class CommandTopic {

    private static final Logger LOG = Logger.getLogger(CommandTopic.class);
    private static final String CHANNEL = "commands";
    private static final Duration BEAT = Duration.ofMillis(500);

    private final MutinyEmitter<ProducerRecord<String, String>> emitter;
    private final KafkaClientService kafka;
    private final Tuning tuning;
    private final Vertx vertx;
    private final Convoy convoy;
    private final AtomicBoolean beating = new AtomicBoolean();
    private volatile long timer;

    CommandTopic(
            @Channel(CHANNEL) @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 4096)
                    MutinyEmitter<ProducerRecord<String, String>> emitter,
            KafkaClientService kafka,
            @Identifier("updates") Tuning tuning,
            Vertx vertx) {
        this.emitter = emitter;
        this.kafka = kafka;
        this.tuning = tuning;
        this.vertx = vertx;
        convoy = new Convoy((delay, work) -> vertx.setTimer(delay.toMillis(), id -> work.run()));
    }

    /** Each must be followed by {@link #callEnded}, however its call ends. */
    void send(Envelope command, Consumer<Throwable> onFailure) {
        convoy.send(() -> emitter.send(Records.of(command)).subscribe().with(sent -> {}, onFailure));
    }

    void callEnded() {
        convoy.answered();
    }

    void start(@Observes StartupEvent start) {
        timer = vertx.setPeriodic(BEAT.toMillis(), id -> beat());
    }

    void stop(@Observes ShutdownEvent shutdown) {
        vertx.cancelTimer(timer);
    }

    private void beat() {
        if (!tuning.isListening() || !beating.compareAndSet(false, true)) {
            return;
        }
        Envelope tick = Envelope.of(new Tick(Instant.now()));
        // A move that came in time must not be overtaken by the tick that would end its turn.
        convoy.flush();
        kafka.getProducer(CHANNEL)
                .partitionsFor(Topic.GAME_COMMANDS.id())
                .chain(partitions -> Uni.join()
                        .all(partitions.stream()
                                .map(partition -> emitter.send(Records.of(tick, partition.partition())))
                                .toList())
                        .andCollectFailures())
                .eventually(() -> beating.set(false))
                .subscribe()
                .with(sent -> {}, failure -> LOG.debugf("A beat was missed: %s", failure));
    }
}
