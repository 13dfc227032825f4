package alfonso.chaos.faults;

import static java.util.stream.Collectors.groupingBy;

import alfonso.chaos.history.Fault;
import alfonso.chaos.history.Recorder;
import alfonso.chaos.history.RunHistory;
import alfonso.chaos.play.Workload;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.Signal;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Does the faults, to the processes of one stack. A fault is over once play goes on. A replica or broker that it killed
 * is started again only then, so the others have to take over.
 */
public final class FaultInjector {
    /** Longer than a consumer's and a broker's session (6 s), and than PostgreSQL lets a transaction idle (8 s). */
    private static final Duration FREEZE = Duration.ofSeconds(11);

    /** These may strike while another service's replica is still starting. */
    private static final Set<Fault> NEED_NOT_WAIT = Set.of(
            Fault.FREEZE_GATEWAY,
            Fault.FREEZE_LOBBY,
            Fault.FREEZE_RULES,
            Fault.FREEZE_DICE,
            Fault.FREEZE_LEDGER,
            Fault.JUNK,
            Fault.REPEATS);

    private static final Duration TIME_TO_BE_FELT = Duration.ofSeconds(3);
    private static final Duration TIME_TO_RECOVER = Duration.ofSeconds(90);
    private static final Duration SWEEP_EVERY = Duration.ofMillis(500);

    private final ProcessPriority priority = new ProcessPriority();
    private final Stack stack;
    private final Brokers brokers;
    private final PoisonMessages poison;
    private final Workload workload;
    private final Recorder recorder;
    private Duration outage;

    /** @param outage for how long the first {@link Fault#POSTGRES_DOWN} lasts */
    public FaultInjector(
            Stack stack,
            Brokers brokers,
            PoisonMessages poison,
            Workload workload,
            Recorder recorder,
            Duration outage) {
        this.stack = stack;
        this.brokers = brokers;
        this.poison = poison;
        this.workload = workload;
        this.recorder = recorder;
        this.outage = outage;
    }

    /** Whom a fault is done to, and how. */
    private record Injection(String target, Runnable harm) {}

    public RunHistory.InjectedFault strike(Fault fault, Random random) {
        if (!NEED_NOT_WAIT.contains(fault)) {
            awaitAllReady();
        }
        Injection injection = aim(fault, random);
        Instant at = Instant.now();
        injection.harm().run();
        var strike = new RunHistory.InjectedFault(
                fault, injection.target(), at, Instant.now().plus(TIME_TO_BE_FELT));
        recorder.add(strike);
        if (fault == Fault.REPEATS) {
            // They stop nothing, so the next fault may strike while they are being read.
            return strike;
        }
        Waiting.pause(TIME_TO_BE_FELT);
        if (!Waiting.until(
                TIME_TO_RECOVER, () -> recorder.waitingSince(strike.felt()).isEmpty())) {
            throw new IllegalStateException("play did not resume: " + recorder.waitingSince(strike.felt()));
        }
        stack.processes().forEach(ChildProcess::launch);
        return strike;
    }

    public void awaitAllReady() {
        priority.awaitReady(stack.processes());
    }

    private Injection aim(Fault fault, Random random) {
        return switch (fault) {
            case KILL_GATEWAY -> kill(replicaOf(Service.GATEWAY, random));
            case KILL_LOBBY -> kill(replicaOf(Service.LOBBY, random));
            case KILL_RULES -> kill(replicaOf(Service.RULES, random));
            case KILL_DICE -> kill(replicaOf(Service.DICE, random));
            case KILL_LEDGER -> kill(replicaOf(Service.LEDGER, random));
            case KILL_BROKER -> kill(broker(random));
            case KILL_POSTGRES -> takeDown("postgres", Duration.ZERO);
            case FREEZE_GATEWAY -> freeze(replicaOf(Service.GATEWAY, random));
            case FREEZE_LOBBY -> freeze(replicaOf(Service.LOBBY, random));
            case FREEZE_RULES -> freeze(replicaOf(Service.RULES, random));
            case FREEZE_DICE -> freeze(replicaOf(Service.DICE, random));
            case FREEZE_LEDGER -> freeze(replicaOf(Service.LEDGER, random));
            case FREEZE_BROKER -> freeze(broker(random));
            case ROLLING_RESTART -> rollingRestart();
            case GATEWAYS_DOWN -> takeDown(Service.GATEWAY.id(), Workload.TURN);
            case POSTGRES_DOWN -> takeDown("postgres", takeOutage());
            case REWIND -> rewind(oneOf(Service.inner(), random));
            case JUNK -> new Injection("every topic", () -> junk(random));
            case REPEATS -> new Injection("every topic", poison::repeatLatest);
        };
    }

    private static Injection kill(ChildProcess victim) {
        return new Injection(victim.name(), victim::kill);
    }

    private static Injection freeze(ChildProcess victim) {
        return new Injection(victim.name(), () -> {
            victim.signal(Signal.STOP);
            try {
                Waiting.pause(FREEZE);
            } finally {
                victim.signal(Signal.CONT);
            }
        });
    }

    private Injection takeDown(String stem, Duration duration) {
        List<ChildProcess> victims = family(stem);
        return new Injection(stem, () -> {
            victims.forEach(ChildProcess::kill);
            Waiting.pause(duration);
            restart(victims);
        });
    }

    /** A release of all five services at once: the first replica of each, and when those are ready, the second. */
    private Injection rollingRestart() {
        Map<Integer, List<Replica>> waves =
                new TreeMap<>(stack.addresses().replicas().stream().collect(groupingBy(Replica::number)));
        return new Injection(
                "every service",
                () -> waves.values().forEach(wave -> {
                    List<ChildProcess> children = wave.stream()
                            .map(replica -> stack.process(replica.name()))
                            .toList();
                    ChildProcess.stopAll(children);
                    restart(children);
                }));
    }

    private Injection rewind(Service service) {
        List<ChildProcess> replicas = family(service.id());
        var positions = new StoredOffsets(stack.addresses().databaseOf(service));
        return new Injection(service.id(), () -> {
            replicas.forEach(ChildProcess::kill);
            Map<String, Long> reached = positions.read();
            brokers.rewind(service.id());
            positions.rewind();
            restart(replicas);
            // Junk that was discarded long ago is read again too.
            require(service.id() + " did not catch up", () -> {
                boolean caughtUp = positions.haveReached(reached);
                poison.sweep(service);
                return caughtUp;
            });
        });
    }

    private void junk(Random random) {
        require("no game is in play", () -> !workload.gamesInPlay().isEmpty());
        poison.dropJunk(() -> {
            List<UUID> games = workload.gamesInPlay();
            return games.isEmpty() ? UUID.randomUUID() : oneOf(games, random);
        });
        require("some junk was never parked", () -> {
            Waiting.pause(SWEEP_EVERY);
            Service.inner().forEach(poison::sweep);
            return poison.allWasParked();
        });
    }

    /** One long outage shows all that several would. */
    private Duration takeOutage() {
        Duration taken = outage;
        outage = Duration.ZERO;
        return taken;
    }

    private ChildProcess replicaOf(Service service, Random random) {
        List<ChildProcess> replicas = family(service.id());
        priority.awaitReady(replicas);
        return oneOf(replicas, random);
    }

    private ChildProcess broker(Random random) {
        brokers.awaitWhole();
        return oneOf(family("kafka"), random);
    }

    private List<ChildProcess> family(String stem) {
        return stack.processes().stream()
                .filter(child -> child.name().startsWith(stem))
                .toList();
    }

    private void restart(List<ChildProcess> children) {
        children.forEach(ChildProcess::launch);
        priority.awaitReady(children);
    }

    private static void require(String otherwise, BooleanSupplier condition) {
        if (!Waiting.until(TIME_TO_RECOVER, condition)) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
