package alfonso.local.stack;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link Stack} is to run. Untouched, it is one of everything, on free ports. */
public final class StackSettings {
    private final Map<Service, Integer> replicas = new EnumMap<>(Service.class);
    private final Map<Service, Map<String, String>> environments = new EnumMap<>(Service.class);
    private List<String> jvmArguments = List.of();
    private Path project = Project.root();
    private int port;
    private int brokers = 1;
    private Duration longestRestartDelay = Backoff.LONGEST;
    private boolean balanced;
    private boolean patient;
    private boolean notary;
    private @Nullable IntUnaryOperator proxy;
    private List<String> serviceArguments = List.of();
    private Consumer<StackAddresses> beforeServices = addresses -> {};

    /** The folder that holds the packaged services. */
    public StackSettings project(Path folder) {
        project = folder;
        return this;
    }

    /** The first gateway's port, or 0 for a free one. */
    public StackSettings port(int number) {
        port = number;
        return this;
    }

    public StackSettings brokers(int count) {
        brokers = count;
        return this;
    }

    public StackSettings replicas(Service service, int count) {
        replicas.put(service, count);
        return this;
    }

    /** Whether a {@link LocalNotary} holds half of every new game's dice, and witnesses the register. */
    public StackSettings notary(boolean wanted) {
        notary = wanted;
        return this;
    }

    boolean hasNotary() {
        return notary;
    }

    /** Puts a {@link Balancer} between the gateways and each inner service. */
    public StackSettings balanced() {
        balanced = true;
        return this;
    }

    /** Has the second replica of every service reach everything, and be reached, through the proxy that this puts before a port. */
    public StackSettings secondReplicasThrough(IntUnaryOperator proxyBefore) {
        proxy = proxyBefore;
        return this;
    }

    @Nullable
    IntUnaryOperator proxy() {
        return proxy;
    }

    /** Waits for the start for as long as its processes live: a busy machine or a rebuild may take any time. */
    public StackSettings patient() {
        patient = true;
        return this;
    }

    boolean isPatient() {
        return patient;
    }

    /** More arguments for the services' JVMs alone. */
    public StackSettings serviceArguments(String... arguments) {
        serviceArguments = List.of(arguments);
        return this;
    }

    List<String> serviceArguments() {
        return serviceArguments;
    }

    /** A setting for every service. Secrets and addresses stay the stack's own. */
    public StackSettings set(String variable, String value) {
        for (Service service : Service.values()) {
            set(service, variable, value);
        }
        return this;
    }

    public StackSettings set(Service service, String variable, String value) {
        environments.computeIfAbsent(service, unused -> new HashMap<>()).put(variable, value);
        return this;
    }

    /** A step to run once Kafka and the databases are up, and before any service starts: for loading data. */
    public StackSettings beforeServices(Consumer<StackAddresses> step) {
        beforeServices = step;
        return this;
    }

    Consumer<StackAddresses> beforeServices() {
        return beforeServices;
    }

    /** A process that dies again and again is restarted as soon as the first time: for tests that do the killing. */
    public StackSettings withoutBackoff() {
        longestRestartDelay = Backoff.FIRST;
        return this;
    }

    Duration longestRestartDelay() {
        return longestRestartDelay;
    }

    /** For the services and Kafka, after their usual ones. */
    public StackSettings jvmArguments(List<String> arguments) {
        jvmArguments = arguments;
        return this;
    }

    List<String> jvmArguments() {
        return jvmArguments;
    }

    Path jarOf(Service service) {
        return service.jar(project.toAbsolutePath());
    }

    int gatewayPort() {
        return port;
    }

    boolean isBalanced() {
        return balanced;
    }

    int brokerCount() {
        return brokers;
    }

    int replicasOf(Service service) {
        return replicas.getOrDefault(service, 1);
    }

    Map<String, String> environmentOf(Service service) {
        return environments.getOrDefault(service, Map.of());
    }
}
