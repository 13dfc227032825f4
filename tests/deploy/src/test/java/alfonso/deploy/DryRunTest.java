package alfonso.deploy;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import alfonso.local.stack.Project;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every overlay, put to a real API server. An object whose definition is not at hand is left out, and its kind noted. */
class DryRunTest {

    private static final String EVERYTHING = "production+gateway-api+restore+with-notary";

    /** Any other kind that the server lacks is a misspelling. */
    private static final Set<String> CUSTOM_KINDS = Set.of(
            "Kafka",
            "KafkaNodePool",
            "KafkaTopic",
            "KafkaUser",
            "Cluster",
            "Database",
            "ScheduledBackup",
            "ObjectStore",
            "Gateway",
            "HTTPRoute");

    private static final ApiServer SERVER = new ApiServer();
    private static final Set<String> UNCHECKED = new TreeSet<>(CUSTOM_KINDS);

    @BeforeAll
    static void start() throws IOException {
        SERVER.start();
        String given = System.getProperty("alfonso.definitions", "");
        if (!given.isEmpty()) {
            SERVER.kubectl("", "apply", "--server-side", "-f", given).orFail();
            SERVER.kubectl("", "wait", "--for=condition=Established", "crd", "--all")
                    .orFail();
        }
        String defined = SERVER.kubectl("", "get", "crd", "-o", "jsonpath={.items[*].spec.names.kind}")
                .orFail();
        UNCHECKED.removeAll(List.of(defined.split(" ")));
        // deploy/check.sh ends by printing this.
        Files.writeString(Project.root().resolve("tests/deploy/target/unchecked-kinds"), String.join(", ", UNCHECKED));
        // A dry run keeps no namespace, and it is the namespace's labels that turn Pod Security on.
        SERVER.kubectl("", "apply", "-f", "deploy/kubernetes/base/namespace.yaml")
                .orFail();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing", "existing+gateway-api", EVERYTHING})
    void anOverlayGetsNoErrorAndNoWarning(String overlay) {
        List<JsonNode> objects = Manifests.ofOverlay(overlay).objects().stream()
                .filter(object -> !UNCHECKED.contains(Manifests.kindOf(object)))
                .toList();

        ShellCommand run = dryRun(json(objects));

        assertThat(run.errors()).isEmpty();
        assertThat(run.orFail().lines()).hasSameSizeAs(objects);
    }

    @Test
    void soDoesTheNotarysOwnManifest() throws IOException {
        Manifests notary = Manifests.of(Files.readString(Project.root().resolve("notary/kubernetes.yaml")));
        SERVER.kubectl(json(notary.all("Namespace")), "apply", "-f", "-").orFail();

        assertThat(dryRun(json(notary.objects())).orFail().lines()).hasSameSizeAs(notary.objects());
    }

    @Test
    void theSecretsAreAccepted(@TempDir Path folder) {
        String secrets = ShellCommand.of("deploy/secrets.sh", "--kubernetes", folder.toString())
                .orFail();

        assertThat(dryRun(secrets).orFail().lines())
                .hasSameSizeAs(Manifests.of(secrets).objects());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Deployment      | readinessProbe                   | readynessProbe                  | readynessProbe
            Deployment      | "allowPrivilegeEscalation":false | "allowPrivilegeEscalation":true | PodSecurity
            KafkaUser       | Write                            | Wrote                           | Wrote
            Cluster         | dataDurability                   | dataDurabilty                   | dataDurabilty
            Cluster         | externalClusters                 | externalCluster                 | externalCluster
            ObjectStore     | 30d                              | 30 days                         | retentionPolicy
            ScheduledBackup | immediate                        | immediately                     | immediately
            Gateway         | "HTTPS"                          | "HTTP"                          | tls must not be
            HTTPRoute       | "0s"                             | "never"                         | timeouts.request
            """)
    void aPlantedFaultIsRefused(String kind, String right, String wrong, String complaint) {
        assumeTrue(!UNCHECKED.contains(kind), "no definition of " + kind);

        ShellCommand run =
                dryRun(json(Manifests.ofOverlay(EVERYTHING).all(kind)).replace(right, wrong));

        assertThat(run.status()).isNotZero();
        assertThat(run.errors()).contains(complaint);
    }

    private static String json(List<JsonNode> objects) {
        return objects.stream().map(JsonNode::toString).collect(joining("\n"));
    }

    private static ShellCommand dryRun(String objects) {
        return SERVER.kubectl(
                objects, "apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-f", "-");
    }
}
