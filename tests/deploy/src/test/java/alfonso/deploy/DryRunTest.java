package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every overlay, put to a real API server with the operators' definitions. */
class DryRunTest {

    private static final ApiServer SERVER = new ApiServer();

    @BeforeAll
    static void start() throws IOException {
        SERVER.start();
        for (String definitions : List.of(
                "tests/deploy/src/test/resources/schemaless-kinds.yaml", System.getProperty("alfonso.definitions"))) {
            SERVER.kubectl("", "apply", "--server-side", "-f", definitions).orFail();
        }
        SERVER.kubectl("", "wait", "--for=condition=Established", "crd", "--all")
                .orFail();
        // A dry run keeps no namespace, and it is the namespace's labels that turn Pod Security on.
        SERVER.kubectl("", "apply", "-f", "deploy/kubernetes/base/namespace.yaml")
                .orFail();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"laptop", "production", "existing"})
    void anOverlayGetsNoErrorAndNoWarning(String overlay) {
        Manifests manifests = Manifests.ofOverlay(overlay);

        ShellCommand run = dryRun(manifests.yaml());

        assertThat(run.errors()).isEmpty();
        assertThat(run.orFail().lines()).hasSameSizeAs(manifests.objects());
    }

    @Test
    void theSecretsAreAccepted(@TempDir Path folder) {
        Manifests secrets = Manifests.ofSecretsIn(folder);

        assertThat(dryRun(secrets.yaml()).orFail().lines()).hasSameSizeAs(secrets.objects());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            readinessProbe:                 | readynessProbe:                | readynessProbe
            allowPrivilegeEscalation: false | allowPrivilegeEscalation: true | PodSecurity
            - Write                         | - Wrote                        | Wrote
            dataDurability:                 | dataDurabilty:                 | dataDurabilty
            """)
    void aPlantedFaultIsRefused(String right, String wrong, String complaint) {
        ShellCommand run = dryRun(Manifests.ofOverlay("production").yaml().replace(right, wrong));

        assertThat(run.status()).isNotZero();
        assertThat(run.errors()).contains(complaint);
    }

    private static ShellCommand dryRun(String yaml) {
        return SERVER.kubectl(
                yaml, "apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-f", "-");
    }
}
