package alfonso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar, copied away from the project. */
class JarIT {

    @ParameterizedTest
    @CsvSource({"grant-acedrex-resignation, 0, '-: valid'", "escaques-forged-signature, 1, '-: invalid at event 21'"})
    void itAuditsStandardInputAloneAndLeavesNoCopyBehind(String log, int exit, String verdict, @TempDir Path folder)
            throws IOException, InterruptedException {
        Files.copy(Path.of("target/alfonso-cli.jar"), folder.resolve("auditor.jar"));
        Files.copy(CliRun.KEYS, folder.resolve("keys.json"));
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process process = new ProcessBuilder(
                        java,
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        "auditor.jar",
                        "audit",
                        "-",
                        "--keys",
                        "keys.json")
                .directory(folder.toFile())
                .redirectInput(CliRun.log(log).toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).startsWith(verdict);
        assertThat(process.waitFor()).isEqualTo(exit);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void itHoldsNoServerNoRigAndOfTheMessagesAllThatReconcilingReads() throws IOException {
        try (var jar = new ZipFile("target/alfonso-cli.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .noneMatch(name -> name.matches("(io/(quarkus|vertx|netty)|org/(apache/kafka|postgresql))/.*"))
                    .filteredOn(name -> name.startsWith("alfonso/") && !name.matches("alfonso/(cli|gamelog|games)/.*"))
                    .allMatch(name -> name.matches("alfonso/messages/(json/|money/Transfer).*"))
                    .contains("alfonso/messages/json/Json.class", "alfonso/messages/money/Transfer.class");
        }
    }
}
