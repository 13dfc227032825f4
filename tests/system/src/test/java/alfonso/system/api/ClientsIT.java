package alfonso.system.api;

import static alfonso.system.fixtures.People.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.local.stack.Project;
import alfonso.system.fixtures.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The build needs no Node.js or Python, so these run only on request: {@code .ci/run} builds the clients and asks. */
@EnabledIfSystemProperty(named = "alfonso.clients", matches = "true")
class ClientsIT {
    private final String gateway = Calls.gateway().toString();

    @TempDir
    Path folder;

    @Test
    void theExampleCommitsASeedPlaysAndChecksItsRolls() throws Exception {
        String output = run(new ProcessBuilder("node", "docs/examples/play.mjs", gateway));
        List<Event> log = anyone().eventsAfter(gameIn(output), 0);
        assertThat(log).extracting(Event::type).contains("seed.revealed");
        long rolls =
                log.stream().filter(event -> event.data() instanceof DiceRolled).count();
        assertThat(output).contains("We rolled", "All " + rolls + " rolls follow from the seeds");
    }

    @Test
    void aGeneratedJavaClientPlaysAndSavesTheLog() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String built = "api/target/java/target/";
        assertPlaysAndSavesTheLog(new ProcessBuilder(java, "-cp", built + "classes:" + built + "dependency/*", "Play"));
    }

    @Test
    void aGeneratedPythonClientPlaysAndSavesTheLog() throws Exception {
        var python = new ProcessBuilder(System.getProperty("alfonso.python", "python3"), "api/clients/python/play.py");
        python.environment().put("PYTHONPATH", "api/target/python");
        assertPlaysAndSavesTheLog(python);
    }

    @Test
    void aGeneratedTypeScriptClientPlaysAndSavesTheLog() throws Exception {
        assertPlaysAndSavesTheLog(new ProcessBuilder("node", "api/target/js/clients/typescript/play.js"));
    }

    private void assertPlaysAndSavesTheLog(ProcessBuilder program) throws IOException, InterruptedException {
        Path log = folder.resolve("game.jsonl");
        program.command().addAll(List.of(gateway, log.toString()));
        UUID game = gameIn(run(program));
        assertThat(Files.readString(log)).isEqualTo(anyone().log(game));

        String keys = anyone().send(ApiRequest.get("/v1/keys")).orThrow().body();
        Cli.run("audit", log, "--keys", Files.writeString(folder.resolve("keys.json"), keys))
                .assertExit(0);
    }

    private static UUID gameIn(String output) {
        Matcher game = Pattern.compile("Game (\\S+)").matcher(output);
        assertThat(game.find()).as(output).isTrue();
        return UUID.fromString(game.group(1));
    }

    private String run(ProcessBuilder program) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process process = program.directory(Project.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", program.command())
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(output)).isZero();
            return Files.readString(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
