package alfonso.local.stack;

import static java.util.Objects.requireNonNull;

import alfonso.local.kafka.LocalKafka;
import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Kafka, PostgreSQL and the five packaged services on loopback, as supervised children of this JVM. */
public final class Stack implements AutoCloseable {
    private final DataFolder home;
    private final StackSettings settings;
    private final Consumer<String> report;
    private final List<ChildProcess> processes = new CopyOnWriteArrayList<>();

    /** What {@link #close} has to do, the last thing started first. */
    private final Deque<Runnable> teardown = new ArrayDeque<>();

    private volatile @Nullable StackAddresses addresses;
    private volatile @Nullable Supervisor supervisor;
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

    public Secrets secrets() {
        return new Secrets(home);
    }

    /** The brokers, then PostgreSQL, then the services. */
    public List<ChildProcess> processes() {
        return List.copyOf(processes);
    }

    /** A process to stop, kill, signal or start: {@code kafka-1}, {@code postgres} or a {@link Replica#name}. */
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

        report.accept("Starting Kafka and PostgreSQL");
        // A view of the folder that the servers will not delete as they close.
        DataFolder shared = DataFolder.at(home.path());
        LocalKafka kafka = acquire(
                () -> new LocalKafka(shared, settings.brokerCount(), Map.of(), settings.jvmArguments()),
                LocalKafka::close);
        launch(kafka.brokers());
        LocalPostgres postgres = acquire(() -> new LocalPostgres(shared), LocalPostgres::close);
        launch(List.of(postgres.server()));
        ChildProcess.awaitReady(processes);
        var databases = new EnumMap<Service, DatabaseLogin>(Service.class);
        Service.inner().forEach(service -> databases.put(service, postgres.createDatabase(service.id())));
        addresses = new StackAddresses(kafka.bootstrapServers(), databases, replicas);
        addresses().writeTo(home);
        settings.beforeServices().accept(addresses());

        report.accept("Starting the services");
        var wiring = new ReplicaPrograms(settings, addresses(), settings.isBalanced() ? startBalancers() : Map.of());
        launch(replicas.stream()
                .map(replica -> new ChildProcess(
                        home, wiring.programOf(replica), () -> secrets().environmentOf(replica.service())))
                .toList());
        ChildProcess.awaitReady(processes);
        supervisor =
                acquire(() -> new Supervisor(processes(), settings.longestRestartDelay(), report), Supervisor::close);
    }

    private Map<Service, URI> startBalancers() {
        Balancer balancer = acquire(Balancer::new, Balancer::close);
        var urls = new EnumMap<Service, URI>(Service.class);
        Service.inner()
                .forEach(service ->
                        urls.put(service, balancer.inFrontOf(addresses().replicasOf(service))));
        return urls;
    }

    private List<Replica> placeReplicas() {
        int publicPort = settings.gatewayPort() == 0 ? Ports.free() : Ports.claim(settings.gatewayPort());
        var replicas = new ArrayList<Replica>();
        for (Service service : Service.values()) {
            if (!Files.isRegularFile(settings.jarOf(service))) {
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
