package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The tarballs that deploy/check.sh has built on an empty base, so that all in them is Alfonso's. */
class ImagesTest {

    @ParameterizedTest
    @EnumSource
    void anImageRunsItsServiceAsNobodyInParticularAndHoldsNothingElse(Service service, @TempDir Path folder)
            throws IOException {
        ShellCommand.of("tar", "-xf", "tests/deploy/target/images/" + service.id() + ".tar", "-C", folder.toString())
                .orFail();
        JsonNode manifest = new ObjectMapper()
                .readTree(folder.resolve("manifest.json").toFile())
                .get(0);
        JsonNode config = new ObjectMapper()
                .readTree(folder.resolve(manifest.path("Config").asText()).toFile())
                .path("config");
        Path root = Files.createDirectory(folder.resolve("root"));
        for (JsonNode layer : manifest.path("Layers")) {
            String file = folder.resolve(layer.asText()).toString();
            assertThat(ShellCommand.of("tar", "--numeric-owner", "-tvf", file)
                            .orFail()
                            .lines())
                    .as("root's, and for others only to read")
                    .allMatch(entry -> entry.matches("(drwxr-xr-x|-rw.r-.r-.) 0/0 .*"));
            ShellCommand.of("tar", "-xf", file, "-C", root.toString()).orFail();
        }

        assertThat(manifest.at("/RepoTags/0").asText()).endsWith("alfonso/" + service.id() + ":check");
        assertThat(Pod.of(Manifests.ofOverlay("laptop"), service)
                        .container()
                        .path("image")
                        .asText())
                .as("what a laptop's cluster looks for, since it never pulls")
                .startsWith("alfonso/" + service.id() + ":");
        assertThat(config.path("User").asText()).isEqualTo("10001:10001");
        // With no shell in between, SIGTERM reaches the JVM.
        assertThat(config.path("Entrypoint").valueStream().map(JsonNode::asText))
                .startsWith("java")
                .endsWith("-jar", "/app/quarkus-run.jar");
        assertThat(root.toFile().list()).containsExactly("app");
        ShellCommand differences = ShellCommand.of(
                "diff",
                "-rq",
                "-x",
                "quarkus-app-dependencies.txt",
                service.module() + "/target/quarkus-app",
                root + "/app");
        assertThat(differences).isEqualTo(new ShellCommand(0, "", ""));
    }

    @Test
    void theNotarysImageHasNothingOfOursButTheLogsLibrary(@TempDir Path folder) {
        ShellCommand.of("tar", "-xf", "tests/deploy/target/images/notary.tar", "-C", folder.toString())
                .orFail();
        String files = ShellCommand.of(
                        "sh", "-c", "for layer in \"$0\"/*.tar; do tar -tf \"$layer\"; done", folder.toString())
                .orFail();

        assertThat(files.lines())
                .contains("app/notary.jar", "app/lib/gamelog.jar", "app/lib/sqlite-jdbc.jar")
                .noneMatch(file -> file.matches(".*(messages|platform|kafka|quarkus).*"));
    }

    @Test
    void anUnknownOptionIsNamed() {
        ShellCommand run = ShellCommand.of("deploy/images.sh", "--tga", "1");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.errors()).contains("\"--tga\" is not an option");
    }
}
