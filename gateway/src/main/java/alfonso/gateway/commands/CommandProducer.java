package alfonso.gateway.commands;

import alfonso.gateway.auth.EndedTokens;
import alfonso.gateway.limits.RecentRefusals;
import alfonso.gateway.updates.UpdatesReadiness;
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
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.PartitionInfo;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;

/** Sends commands, and between them the ticks that let clocks run only while players can reach their games. */
@Singleton
final class CommandProducer {

    private static final Logger LOG = Logger.getLogger(CommandProducer.class);
    private static final String CHANNEL = "commands";
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private final MutinyEmitter<ProducerRecord<String, String>> emitter;
    private final KafkaClientService kafka;
    private final UpdatesReadiness readiness;
    private final Vertx vertx;
    private final EndedTokens endedTokens;
    private final RecentRefusals refusals;
    private final CommandBatcher batcher;
    private final TickDemand demand;
    private final UUID gateway = UUID.randomUUID();
    private final AtomicBoolean beating = new AtomicBoolean();
    private volatile boolean ticked;
    private volatile long timer;

    CommandProducer(
            @Channel(CHANNEL) @OnOverflow(value = OnOverflow.Strategy.BUFFER, bufferSize = 4096)
                    MutinyEmitter<ProducerRecord<String, String>> emitter,
            KafkaClientService kafka,
            @Identifier("updates") UpdatesReadiness readiness,
            Vertx vertx,
            EndedTokens endedTokens,
            RecentRefusals refusals,
            TickDemand demand) {
        this.emitter = emitter;
        this.kafka = kafka;
        this.readiness = readiness;
        this.vertx = vertx;
        this.endedTokens = endedTokens;
        this.refusals = refusals;
        batcher = new CommandBatcher((delay, work) -> vertx.setTimer(delay.toMillis(), id -> work.run()));
        this.demand = demand;
    }

    /** Until it has, the rules service does not know to wait for this gateway's moves, and so none is taken. */
    boolean hasTicked() {
        return ticked;
    }

    @Produces
    @Readiness
    HealthCheck health() {
        return () -> HealthCheckResponse.named("takes commands").status(ticked).build();
    }

    /** Each must be followed by {@link #callEnded}, however its call ends. */
    void send(Envelope command, Consumer<Throwable> onFailure) {
        batcher.send(() -> emitter.send(Records.of(command)).subscribe().with(sent -> {}, onFailure));
    }

    void callEnded() {
        batcher.answered();
    }

    void start(@Observes StartupEvent start) {
        timer = vertx.setPeriodic(INTERVAL.toMillis(), id -> beat());
    }

    void stop(@Observes ShutdownEvent shutdown) {
        vertx.cancelTimer(timer);
    }

    private void beat() {
        if (!readiness.isListening() || !endedTokens.areKnown() || !beating.compareAndSet(false, true)) {
            return;
        }
        kafka.getProducer(CHANNEL)
                .partitionsFor(Topic.GAME_COMMANDS.id())
                .map(partitions -> partitions.stream()
                        .filter(partition -> !ticked || demand.includes(partition.partition()))
                        .toList())
                .chain(partitions -> tick(partitions).eventually(() -> {
                    ticked = true;
                }))
                .eventually(() -> beating.set(false))
                .subscribe()
                .with(sent -> {}, failure -> LOG.debugf("A beat was missed: %s", failure));
    }

    /** A move that came in time must not be overtaken by the tick that would end its turn. */
    private Uni<List<Void>> tick(List<PartitionInfo> partitions) {
        if (partitions.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return Uni.createFrom()
                .emitter(sent -> batcher.sendBehindAll(() -> {
                    Envelope tick =
                            Envelope.of(new Tick(Instant.now(), gateway, refusals.lately() ? Boolean.TRUE : null));
                    Uni.join()
                            .all(partitions.stream()
                                    .map(partition -> emitter.send(Records.of(tick, partition.partition())))
                                    .toList())
                            .andCollectFailures()
                            .subscribe()
                            .with(sent::complete, sent::fail);
                }));
    }
}
