package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.Transport;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;

/** The production overlay on this machine. */
final class Production implements AutoCloseable {

    /** The second replicas give up on a consumer this soon, so that a short outage can outlast their patience. */
    static final int STALL_SECONDS = 10;

    private static final String TRACES = "OTEL_EXPORTER_OTLP_ENDPOINT";

    private final DataFolder home = DataFolder.temporary();
    private final Network network = new Network();
    private final Manifests manifests = Manifests.ofOverlay("production");
    private final Map<String, Map<String, String>> secrets =
            Manifests.ofSecretsIn(home.folder("secrets")).secrets();
    private final Map<String, Container> containers = new TreeMap<>();
    private final TraceReceiver traces = new TraceReceiver();
    private final SecuredKafka kafka = new SecuredKafka(home, manifests);
    private final BarePostgres postgres = new BarePostgres(home);

    Production() throws IOException {}

    /** Traced, and with a second gateway and a second ledger. */
    void start() throws IOException, SQLException, ExecutionException, InterruptedException {
        startTheRest();
        for (Service service : Service.values()) {
            add(service, service.id(), Container.quickly(service), Map.of(TRACES, traces.url()));
        }
        for (Service service : List.of(Service.GATEWAY, Service.LEDGER)) {
            add(
                    service,
                    service.id() + "-2",
                    Container.quickly(service),
                    Map.of(TRACES, traces.url(), "ALFONSO_STALL_SECONDS", String.valueOf(STALL_SECONDS)));
        }
        Container.startTogether(containers.values());
    }

    Container container(String name) {
        return containers.get(name);
    }

    Collection<Container> containers() {
        return containers.values();
    }

    /** The status that one of the pod's probes gets. */
    int probe(Container container, String probe) {
        Service service =
                Service.valueOf(container.process().name().replace("-2", "").toUpperCase(Locale.ROOT));
        Pod pod = Pod.of(manifests, service);
        JsonNode call = pod.container().required(probe).required("httpGet");
        return container
                .get(pod.port(call.path("port").asText()), call.path("path").asText())
                .statusCode();
    }

    Api operatorAt(String gateway) {
        return new Api(new Transport(List.of(container(gateway).url()))).as(operatorKey());
    }

    String operatorKey() {
        return secrets.get("gateway-secrets").get("alfonso.operator-key");
    }

    Map<String, Map<String, String>> secrets() {
        return secrets;
    }

    SecuredKafka kafka() {
        return kafka;
    }

    BarePostgres postgres() {
        return postgres;
    }

    /** As a kubelet does when a Secret changes under a running pod. */
    void replaceMounted(String container, String file, String content) throws IOException {
        Files.writeString(home.folder(container).resolve(file), content, StandardOpenOption.TRUNCATE_EXISTING);
    }

    TraceReceiver traces() {
        return traces;
    }

    @Override
    public void close() {
        containers.values().forEach(container -> container.process().kill());
        kafka.broker().kill();
        postgres.server().stop();
        traces.close();
        home.close();
    }

    private void startTheRest() throws IOException, SQLException, ExecutionException, InterruptedException {
        kafka.broker().launch();
        postgres.startAsCluster(manifests, network, secrets);
        kafka.start(network, secrets);
        for (Service service : Service.values()) {
            JsonNode spec = manifests.get("Service", service.id()).path("spec");
            assertThat(spec.path("selector"))
                    .isEqualTo(manifests.get("Deployment", service.id()).at("/spec/selector/matchLabels"));
            int target = Pod.of(manifests, service)
                    .port(spec.at("/ports/0/targetPort").asText());
            network.route(
                    service.id() + ":" + spec.at("/ports/0/port").asInt(), network.hostOf(service.id()) + ":" + target);
        }
    }

    private void add(Service service, String name, List<String> command, Map<String, String> extra) throws IOException {
        Pod pod = Pod.of(manifests, service);
        Map<String, String> environment = pod.environment(manifests);
        environment.putAll(extra);
        containers.put(
                name, new Container(home, network, name, command, environment, pod.mount(secrets, home.folder(name))));
    }
}
