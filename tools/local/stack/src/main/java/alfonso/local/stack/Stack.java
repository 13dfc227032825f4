package alfonso.local.stack;

import static java.util.Objects.requireNonNull;

import alfonso.local.kafka.LocalKafka;
import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.postgres.Superuser;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Kafka, PostgreSQL and the six packaged services on loopback, as supervised children of this JVM. */
public final class Stack implements AutoCloseable {
    private final DataFolder home;
    private final StackSettings settings;
    private final Consumer<String> report;
    private final List<ChildProcess> processes = new CopyOnWriteArrayList<>();

    /** What {@link #close} has to do, the last thing started first. */
    private final Deque<Runnable> teardown = new ArrayDeque<>();

    private volatile @Nullable StackAddresses addresses;
    private volatile @Nullable Supervisor supervisor;
    private volatile @Nullable Superuser superuser;
    private volatile @Nullable URI notaryUrl;
    private volatile boolean closed;

    private Stack(DataFolder home, StackSettings settings, Consumer<String> report) {
        this.home = home;
        this.settings = settings;
        this.report = report;
        teardown.push(home::close);
    }

    /**
     * Returns once every process is ready. The stack runs until it is closed or this JVM ends.
     *
     * @param report hears of progress and of restarts
     * @throws CannotStart with nothing left running
     */
    public static Stack start(DataFolder home, StackSettings settings, Consumer<String> report) {
        var stack = new Stack(home, settings, report);
        Runtime.getRuntime().addShutdownHook(new Thread(stack::close, "stop-stack"));
        try {
            stack.bringUp();
            return stack;
        } catch (RuntimeException e) {
            boolean interrupted = stack.closed;
            stack.close();
            throw interrupted ? new CannotStart("Stopped before it was ready", e) : e;
        }
    }

    public DataFolder home() {
        return home;
    }

    public StackAddresses addresses() {
        return requireNonNull(addresses);
    }

    public Superuser superuser() {
        return requireNonNull(superuser);
    }

    public Optional<URI> notary() {
        return Optional.ofNullable(notaryUrl);
    }

    public Secrets secrets() {
        return new Secrets(home);
    }

    /** The brokers, then PostgreSQL and any notary, then the services. */
    public List<ChildProcess> processes() {
        return List.copyOf(processes);
    }

    /** A process to stop, kill, signal or start: {@code kafka-1}, {@code postgres}, {@code notary} or a {@link Replica#name}. */
    public ChildProcess process(String name) {
        return processes.stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This stack has no process named " + name));
    }

    /** The names of the processes that ended without being stopped or killed on purpose, once for each time. */
    public List<String> deaths() {
        return requireNonNull(supervisor).deaths();
    }

    @Override
    public synchronized void close() {
        closed = true;
        while (!teardown.isEmpty()) {
            teardown.pop().run();
        }
    }

    private void bringUp() {
        acquire(() -> FolderLock.take(home), FolderLock::close);
        List<Replica> replicas = placeReplicas();
        // A new folder gets its secrets now, and an old one that has lost any is refused before anything starts.
        for (Service service : Service.values()) {
            secrets().environmentOf(service);
        }

        CopyDetection.restoredAt(home, report).ifPresent(time -> settings.set("ALFONSO_RESTORED_AT", time));
        report.accept("Starting Kafka and PostgreSQL");
        // A view of the folder that the servers will not delete as they close.
        DataFolder shared = DataFolder.at(home.path());
        LocalKafka kafka = acquire(
                () -> new LocalKafka(
                        shared, settings.brokerCount(), Map.of(), settings.jvmArguments(), settings.proxy()),
                LocalKafka::close);
        launch(kafka.brokers());
        LocalPostgres postgres = acquire(() -> new LocalPostgres(shared), LocalPostgres::close);
        launch(List.of(postgres.server()));
        superuser = postgres.superuser();
        LocalNotary notary = settings.hasNotary() ? new LocalNotary(home) : null;
        if (notary != null) {
            launch(List.of(notary.process(
                    secrets().registerKey(settings.environmentOf(Service.RULES).get("ALFONSO_REGISTER_ORIGIN")))));
        }
        awaitReady();
        if (notary != null) {
            notary.nameIn(settings);
            notaryUrl = notary.url();
        }
        LocalNotary.keyIn(home).ifPresent(key -> LocalNotary.publish(key, settings));
        var databases = new EnumMap<Service, DatabaseLogin>(Service.class);
        Service.inner().forEach(service -> databases.put(service, postgres.createDatabase(service.id())));
        addresses = new StackAddresses(kafka.bootstrapServers(), databases, replicas);
        addresses().writeTo(home);
        settings.beforeServices().accept(addresses());

        report.accept("Starting the services");
        Map<Service, URI> balancers = settings.isBalanced() ? startBalancers() : Map.of();
        var direct = new ReplicaPrograms(settings, addresses(), balancers);
        var second = settings.proxy() == null ? direct : proxied(kafka, balancers);
        launch(replicas.stream()
                .map(replica -> new ChildProcess(
                        home,
                        (replica.number() == 2 ? second : direct).programOf(replica),
                        () -> secrets().environmentOf(replica.service())))
                .toList());
        awaitReady();
        supervisor =
                acquire(() -> new Supervisor(processes(), settings.longestRestartDelay(), report), Supervisor::close);
    }

    private void awaitReady() {
        for (int minutes = 1; settings.isPatient(); minutes++) {
            Optional<ChildProcess> late = ChildProcess.firstUnready(processes, Duration.ofMinutes(1));
            if (late.isEmpty()) {
                return;
            }
            report.accept("Still waiting for %s after %d min. Its log is %s"
                    .formatted(late.get().name(), minutes, late.get().logFile()));
        }
        ChildProcess.awaitReady(processes);
    }

    private ReplicaPrograms proxied(LocalKafka kafka, Map<Service, URI> balancers) {
        var databases = new EnumMap<Service, DatabaseLogin>(Service.class);
        addresses()
                .databases()
                .forEach((service, login) -> databases.put(
                        service,
                        new DatabaseLogin("jdbc:" + throughProxy(login.uri()), login.username(), login.password())));
        var urls = new EnumMap<Service, URI>(Service.class);
        balancers.forEach((service, url) -> urls.put(service, throughProxy(url)));
        return new ReplicaPrograms(
                settings,
                new StackAddresses(
                        kafka.proxiedBootstrapServers(), databases, addresses().replicas()),
                urls);
    }

    private Replica asOthersReachIt(Replica replica) {
        return settings.proxy() == null || replica.number() != 2
                ? replica
                : new Replica(replica.service(), 2, throughProxy(replica.url()), throughProxy(replica.managementUrl()));
    }

    private URI throughProxy(URI url) {
        return URI.create(url.toString()
                .replace(
                        ":" + url.getPort(),
                        ":" + requireNonNull(settings.proxy()).applyAsInt(url.getPort())));
    }

    private Map<Service, URI> startBalancers() {
        Balancer balancer = acquire(Balancer::new, Balancer::close);
        var urls = new EnumMap<Service, URI>(Service.class);
        Service.inner()
                .forEach(service -> urls.put(
                        service,
                        balancer.inFrontOf(addresses().replicasOf(service).stream()
                                .map(this::asOthersReachIt)
                                .toList())));
        return urls;
    }

    private List<Replica> placeReplicas() {
        int publicPort = settings.gatewayPort() == 0 ? Ports.free() : Ports.claim(settings.gatewayPort());
        var replicas = new ArrayList<Replica>();
        for (Service service : Service.values()) {
            if (settings.replicasOf(service) > 0 && !Files.isRegularFile(settings.jarOf(service))) {
                throw new CannotStart(settings.jarOf(service) + " is not built. Run ./mvnw package -DskipTests");
            }
            for (int number = 1; number <= settings.replicasOf(service); number++) {
                boolean isPublic = service == Service.GATEWAY && number == 1;
                replicas.add(Replica.on(service, number, isPublic ? publicPort : Ports.free()));
            }
        }
        return List.copyOf(replicas);
    }

    private synchronized void launch(List<ChildProcess> children) {
        acquire(() -> children, ChildProcess::stopAll);
        processes.addAll(children);
        children.forEach(ChildProcess::launch);
    }

    /** A signal can close the stack halfway through its start, and then nothing more may begin. */
    private synchronized <T> T acquire(Supplier<T> part, Consumer<T> release) {
        if (closed) {
            throw new CannotStart("The stack is closed");
        }
        T acquired = part.get();
        teardown.push(() -> release.accept(acquired));
        return acquired;
    }
}
