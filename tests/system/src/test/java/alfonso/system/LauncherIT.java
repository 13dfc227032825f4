package alfonso.system;

import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.local.stack.Project;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    private static final Path LAUNCHER = Project.root().resolve("alfonso");

    @TempDir
    Path elsewhere;

    private record Run(int exit, String out, String err) {}

    @Test
    void helpListsEveryCommandAndNoOther() throws Exception {
        var commands = new ArrayList<>(
                new alfonso.local.Main().commandLine().getSubcommands().keySet());
        commands.addAll(new alfonso.bench.Main().commandLine().getSubcommands().keySet());
        commands.addAll(new alfonso.chaos.Main().commandLine().getSubcommands().keySet());
        commands.addAll(alfonso.cli.Main.commandLine().getSubcommands().keySet());
        // A script and a program of their own.
        commands.addAll(List.of("images", "notary"));

        Stream<String> listed = run(Map.of(), LAUNCHER, "--help").out().lines().filter(line -> line.matches("  \\w.*"));

        assertThat(listed.map(line -> line.strip().split(" ")[0])).containsExactlyInAnyOrderElementsOf(commands);
    }

    @Test
    void auditsThroughALinkFromAnotherFolderWithNothingRebuilt() throws Exception {
        GameSession match = GameSession.seat(SampleTables.of("azar").autoRoll(), fundedPlayers(2));
        match.awaitClosed();
        Files.writeString(elsewhere.resolve("game.jsonl"), anyone().log(match.id()));
        Files.writeString(
                elsewhere.resolve("keys.json"),
                anyone().send(ApiRequest.get("/v1/keys")).body());
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), LAUNCHER);

        Run audit = run(Map.of(), link, "audit", "game.jsonl", "--keys", "keys.json");

        assertThat(audit.exit()).as(audit.err()).isZero();
        assertThat(audit.out()).contains("valid");
        assertThat(audit.err()).doesNotContain("Building");
    }

    @Test
    void saysThatAJdkIsMissing() throws Exception {
        Run up = run(Map.of("JAVA_HOME", elsewhere.toString()), LAUNCHER, "up");

        assertThat(up.exit()).isNotZero();
        assertThat(up.err()).contains("no JDK was found");
    }

    @Test
    void saysThatAPortIsBusy() throws Exception {
        String port =
                String.valueOf(SharedStack.get().addresses().gateways().get(0).getPort());

        assertThat(failedUp("--port", port, "--data", "data")).startsWith("alfonso: Port " + port + " is busy");
    }

    @Test
    void saysThatAFolderIsInUse() throws Exception {
        assertThat(failedUp(
                        "--port", "0", "--data", SharedStack.get().home().path().toString()))
                .contains("already running");
    }

    private String failedUp(String... options) throws Exception {
        assumeFalse(SharedStack.isBorrowed(), "up might rebuild the services under the running stack");
        Run up = run(
                Map.of(),
                LAUNCHER,
                Stream.concat(Stream.of("up"), Stream.of(options)).toArray(String[]::new));
        assertThat(up.exit()).isOne();
        assertThat(up.out()).isEmpty();
        assertThat(up.err()).hasLineCount(1);
        return up.err();
    }

    private Run run(Map<String, String> environment, Path launcher, String... arguments) throws Exception {
        Path out = elsewhere.resolve("out");
        Path err = elsewhere.resolve("err");
        var builder = new ProcessBuilder(launcher.toString())
                .directory(elsewhere.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.endsWith("_OPTIONS"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("the command ends")
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroy();
        }
    }
}
