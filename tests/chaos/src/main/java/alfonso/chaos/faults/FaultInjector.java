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
import java.util.EnumMap;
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
            Fault.FREEZE_BACKOFFICE,
            Fault.JUNK,
            Fault.REPEATS);

    private static final Duration TIME_TO_BE_FELT = Duration.ofSeconds(3);
    private static final Duration TIME_TO_RECOVER = Duration.ofMinutes(3);
    private static final Duration JUMP = Duration.ofMinutes(2);
    private static final Duration JUMP_LASTS = Duration.ofSeconds(6);
    private static final Duration SWEEP_EVERY = Duration.ofMillis(500);

    private final Processes processes;
    private final StoreFaults stores;
    private final Rig rig;
    private final Stack stack;
    private final Brokers brokers;
    private final PoisonMessages poison;
    private final Workload workload;
    private final Recorder recorder;
    private Duration outage;

    /** @param outage for how long the first {@link Fault#POSTGRES_DOWN} lasts */
    public FaultInjector(
            Stack stack,
            Rig rig,
            Brokers brokers,
            PoisonMessages poison,
            Workload workload,
            Recorder recorder,
            Duration outage) {
        this.stack = stack;
        this.rig = rig;
        this.processes = new Processes(stack);
        this.stores = new StoreFaults(stack, processes, rig.network());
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
        processes.awaitReady(stack.processes());
    }

    private Injection aim(Fault fault, Random random) {
        return switch (fault) {
            case KILL_GATEWAY -> kill(replicaOf(Service.GATEWAY, random));
            case KILL_LOBBY -> kill(replicaOf(Service.LOBBY, random));
            case KILL_RULES -> kill(replicaOf(Service.RULES, random));
            case KILL_DICE -> kill(replicaOf(Service.DICE, random));
            case KILL_LEDGER -> kill(replicaOf(Service.LEDGER, random));
            case KILL_BACKOFFICE -> kill(replicaOf(Service.BACKOFFICE, random));
            case KILL_BROKER -> kill(broker(random));
            case KILL_POSTGRES -> takeDown("postgres", Duration.ZERO);
            case KILL_NOTARY -> takeDown("notary", Duration.ZERO);
            case FREEZE_NOTARY -> freeze(stack.process("notary"));
            case FREEZE_GATEWAY -> freeze(replicaOf(Service.GATEWAY, random));
            case FREEZE_LOBBY -> freeze(replicaOf(Service.LOBBY, random));
            case FREEZE_RULES -> freeze(replicaOf(Service.RULES, random));
            case FREEZE_DICE -> freeze(replicaOf(Service.DICE, random));
            case FREEZE_LEDGER -> freeze(replicaOf(Service.LEDGER, random));
            case FREEZE_BACKOFFICE -> freeze(replicaOf(Service.BACKOFFICE, random));
            case FREEZE_BROKER -> freeze(broker(random));
            case ROLLING_RESTART -> rollingRestart();
            case GATEWAYS_DOWN -> takeDown(Service.GATEWAY.id(), Workload.TURN);
            case POSTGRES_DOWN -> takeDown("postgres", takeOutage());
            case REWIND -> rewind(oneOf(Service.inner(), random));
            case JUNK -> new Injection("every topic", () -> junk(random));
            case REPEATS -> new Injection("every topic", poison::repeatLatest);
            case PARTITION -> new Injection("replicas 2", () -> rig.network().partition(FREEZE));
            case SILENT_DROP ->
                new Injection(
                        "replicas 2",
                        () -> rig.network()
                                .dropSilently(stack.superuser().login().uri().getPort()));
            case CLOCK_JUMP ->
                jump(
                        replicaOf(oneOf(List.of(Service.values()), random), random),
                        random.nextBoolean() ? JUMP : JUMP.negated());
            case FULL_DISK -> fillDisk(random.nextBoolean() ? stack.process("postgres") : broker(random));
            case PROMOTE_STANDBY -> new Injection("postgres", stores.startStandby());
            case PUT_BACK -> putBack(oneOf(Service.inner(), random));
            case PUT_BACK_ALL -> new Injection("every database", stores.backUp(Service.inner()));
            case LOSE_BROKER -> lose(broker(random));
            case LOSE_KAFKA -> new Injection("kafka", this::loseKafka);
            case LOSE_POSTGRES -> new Injection("postgres", this::losePostgres);
            case UPGRADE -> new Injection("every service", () -> Installation.UPGRADE_ORDER.forEach(this::upgrade));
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
        List<ChildProcess> victims = processes.family(stem);
        return new Injection(stem, () -> {
            victims.forEach(ChildProcess::kill);
            Waiting.pause(duration);
            processes.restart(victims);
        });
    }

    /** A release of all services at once: the first replica of each, and when those are ready, the second. */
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
                    processes.restart(children);
                }));
    }

    private Injection rewind(Service service) {
        List<ChildProcess> replicas = processes.family(service.id());
        var positions = new StoredOffsets(stack.addresses().databaseOf(service));
        return new Injection(service.id(), () -> {
            replicas.forEach(ChildProcess::kill);
            Map<String, Long> reached = positions.read();
            brokers.rewind(service.id());
            positions.rewind();
            processes.restart(replicas);
            awaitReread(service, reached);
        });
    }

    /** Junk that was discarded long ago is read again too. */
    private void awaitReread(Service service, Map<String, Long> reached) {
        var positions = new StoredOffsets(stack.addresses().databaseOf(service));
        require(service.id() + " did not catch up", () -> {
            poison.sweep(service);
            boolean caughtUp = positions.haveReached(reached);
            poison.sweep(service);
            Waiting.pause(SWEEP_EVERY);
            return caughtUp;
        });
    }

    private Injection jump(ChildProcess victim, Duration offset) {
        return new Injection("%s %+d s".formatted(victim.name(), offset.toSeconds()), () -> {
            rig.setClock(victim.name(), offset);
            Waiting.pause(JUMP_LASTS);
            rig.setClock(victim.name(), Duration.ZERO);
        });
    }

    /** A server is right to stop when it cannot write. */
    private Injection fillDisk(ChildProcess server) {
        return new Injection(server.name(), () -> {
            int before = stack.deaths().size();
            stores.fillDiskOf(server);
            stack.deaths().stream().skip(before).filter(server.name()::equals).forEach(recorder::excuseDeath);
        });
    }

    private Injection putBack(Service service) {
        return new Injection(service.id(), stores.backUp(List.of(service)));
    }

    /** Play must go on without it. An empty broker then takes its place. */
    private Injection lose(ChildProcess broker) {
        return new Injection(broker.name(), () -> stores.lose(List.of(broker)));
    }

    private void loseKafka() {
        stores.lose(processes.family("kafka"));
        poison.forgetPlaces();
        processes.restart(processes.family("kafka"));
        brokers.reconnect();
    }

    private void losePostgres() {
        Map<Service, Map<String, Long>> reached = new EnumMap<>(Service.class);
        Service.inner()
                .forEach(service ->
                        reached.put(service, new StoredOffsets(stack.addresses().databaseOf(service)).read()));
        stores.lose(processes.family("postgres"));
        processes.restart(processes.family("postgres"));
        reached.forEach(this::awaitReread);
    }

    /** One replica at a time, except that no old lobby may run beside a new one. */
    private void upgrade(Service service) {
        rig.installation().upgrade(service);
        List<ChildProcess> replicas = processes.family(service.id());
        for (List<ChildProcess> wave : service == Service.LOBBY
                ? List.of(replicas)
                : replicas.stream().map(List::of).toList()) {
            ChildProcess.stopAll(wave);
            processes.restart(wave);
        }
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
        List<ChildProcess> replicas = processes.family(service.id());
        processes.awaitReady(replicas);
        return oneOf(replicas, random);
    }

    private ChildProcess broker(Random random) {
        brokers.awaitWhole();
        return oneOf(processes.family("kafka"), random);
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
