package alfonso.local.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.process.MavenJars;
import alfonso.local.process.Ports;
import alfonso.local.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Kafka on loopback, from Maven's jars: a child JVM for each node, which is both a broker and a KRaft controller. */
public final class LocalKafka implements KafkaServer {
    private static final String CLUSTER_ID = "YWxmb25zby1lbC1zYWJpbw";
    private static final int HEAP_MEGABYTES = 384;

    /** @param proxied a second listener's port, and that of the proxy at which it is advertised */
    private record Node(
            int id, int port, int controllerPort, @Nullable Proxied proxied) {
        String name() {
            return "kafka-" + id;
        }

        String address() {
            return Ports.LOOPBACK + ":" + port;
        }

        String controllerAddress() {
            return Ports.LOOPBACK + ":" + controllerPort;
        }
    }

    private record Proxied(int port, int proxyPort) {}

    private final DataFolder home;
    private final List<String> jvmArguments;
    private final List<Node> nodes;
    private final List<ChildProcess> brokers;

    /** Prepares the brokers' folders, and starts nothing. */
    public LocalKafka(DataFolder home, int brokerCount, Map<String, String> settings) {
        this(home, brokerCount, settings, List.of(), null);
    }

    /** @param proxy gives the port of a proxy in front of a port, for clients that are to reach the brokers through one */
    public LocalKafka(
            DataFolder home,
            int brokerCount,
            Map<String, String> settings,
            List<String> jvmArguments,
            @Nullable IntUnaryOperator proxy) {
        this.home = home;
        this.jvmArguments = jvmArguments;
        nodes = IntStream.rangeClosed(1, brokerCount)
                .mapToObj(id -> {
                    int second = Ports.free();
                    return new Node(
                            id,
                            Ports.free(),
                            Ports.free(),
                            proxy == null ? null : new Proxied(second, proxy.applyAsInt(second)));
                })
                .toList();
        // Formatting a folder takes a JVM of its own.
        brokers = nodes.parallelStream().map(node -> prepare(node, settings)).toList();
    }

    public static LocalKafka start(DataFolder home, int brokerCount, Map<String, String> settings) {
        var kafka = new LocalKafka(home, brokerCount, settings);
        try {
            kafka.brokers.forEach(ChildProcess::launch);
            ChildProcess.awaitReady(kafka.brokers);
            return kafka;
        } catch (RuntimeException e) {
            kafka.close();
            throw e;
        }
    }

    public List<ChildProcess> brokers() {
        return brokers;
    }

    @Override
    public String bootstrapServers() {
        return nodes.stream().map(Node::address).collect(joining(","));
    }

    public String proxiedBootstrapServers() {
        return nodes.stream()
                .map(node ->
                        Ports.LOOPBACK + ":" + requireNonNull(node.proxied()).proxyPort())
                .collect(joining(","));
    }

    @Override
    public void close() {
        if (home.isTemporary()) {
            brokers.forEach(ChildProcess::kill);
        }
        ChildProcess.stopAll(brokers);
        home.close();
    }

    private ChildProcess prepare(Node node, Map<String, String> extra) {
        Path file = format(node, extra);
        // A broker opens its port only when it is ready for requests.
        var program = new Program(
                node.name(), java("kafka.Kafka", file.toString()), Map.of(), () -> Ports.answers(node.port()));
        return new ChildProcess(home, program, () -> {
            format(node, extra);
            return Map.of();
        });
    }

    /** Makes the node's folder, also if it has been lost since the last start, and returns its file of settings. */
    private Path format(Node node, Map<String, String> extra) {
        Path data = home.folder(node.name()).resolve("data");
        Path file = data.resolveSibling("server.properties");
        try (var out = Files.newOutputStream(file)) {
            settings(node, data, extra).store(out, "Rewritten at every start");
        } catch (IOException e) {
            throw new CannotStart("Cannot write " + file + ": " + e, e);
        }
        if (Files.notExists(data.resolve("meta.properties"))) {
            CommandLines.run(
                    "Formatting Kafka's folder",
                    java("kafka.tools.StorageTool", "format", "-t", CLUSTER_ID, "-c", file.toString()));
        }
        return file;
    }

    private Properties settings(Node node, Path data, Map<String, String> extra) {
        String voters = nodes.stream()
                .map(each -> each.id() + "@" + each.controllerAddress())
                .collect(joining(","));
        var settings = new Properties();
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty("node.id", String.valueOf(node.id()));
        settings.setProperty("controller.quorum.voters", voters);
        settings.setProperty("controller.listener.names", "CONTROLLER");
        settings.setProperty("log.dirs", data.toString());
        BrokerSettings.of(nodes.size(), extra).forEach(settings::setProperty);
        if (node.proxied() != null) {
            String listener = "PROXIED://" + Ports.LOOPBACK + ":";
            settings.setProperty("listeners", listener + node.proxied().port());
            settings.setProperty(
                    "advertised.listeners",
                    "PLAINTEXT://" + node.address() + "," + listener
                            + node.proxied().proxyPort());
            settings.setProperty(
                    "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,PROXIED:PLAINTEXT,CONTROLLER:PLAINTEXT");
        }
        // Any listeners among the extra settings come on top of these two.
        settings.merge(
                "listeners",
                "PLAINTEXT://" + node.address() + ",CONTROLLER://" + node.controllerAddress(),
                (added, own) -> own + "," + added);
        return settings;
    }

    private List<String> java(String... mainAndArguments) {
        var arguments = new ArrayList<>(List.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss,SSS",
                "-cp",
                MavenJars.of("kafka")));
        arguments.addAll(jvmArguments);
        arguments.addAll(List.of(mainAndArguments));
        return CommandLines.java(HEAP_MEGABYTES, arguments);
    }
}
