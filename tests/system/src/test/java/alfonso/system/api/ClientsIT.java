package alfonso.system.api;

import static alfonso.system.fixtures.People.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.Receipt;
import alfonso.local.stack.Project;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The build needs no Node.js or Python, so these run only on request: {@code .ci/run} builds the clients and asks. */
@EnabledIfSystemProperty(named = "alfonso.clients", matches = "true")
class ClientsIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final String gateway = Calls.gateway().toString();

    @TempDir
    Path folder;

    @Test
    void eachPackageInstallsElsewhereAndPlaysThroughAGatewayThatIsKilled() throws Exception {
        Path packages = folder.resolve("packages");
        Path project = Files.createDirectory(folder.resolve("project"));
        run(new ProcessBuilder("clients/package.sh", packages.toString(), "--built"));
        for (String file : List.of("play.mjs", "Play.java", "pom.xml")) {
            Files.copy(Project.root().resolve("docs/examples").resolve(file), project.resolve(file));
        }
        run(new ProcessBuilder(
                "npm",
                "install",
                "--prefix",
                project.toString(),
                "--no-audit",
                packages + "/alfonso-client-1.0.0.tgz"));
        // A repository of its own, so that this build leaves no copy of ours for others to find.
        run(new ProcessBuilder(
                "./mvnw",
                "-B",
                "-q",
                "-f",
                project.toString(),
                "-Dpackages=" + packages,
                "-Dmaven.repo.local=" + folder.resolve("m2"),
                "-Dmaven.repo.local.tail=" + System.getProperty("user.home") + "/.m2/repository",
                "package"));

        assertPlaysThroughAKill("node", project + "/play.mjs");
        assertPlaysThroughAKill(JAVA, "-cp", project + "/target/classes:" + project + "/target/dependency/*", "Play");
    }

    @Test
    void theGuideOpensWithThatExample() throws IOException {
        assertThat(Files.readString(Project.root().resolve("docs/integration.md")))
                .contains(Files.readString(Project.root().resolve("docs/examples/play.mjs")));
    }

    @Test
    void aGeneratedJavaClientPlaysAndSavesTheLog() throws Exception {
        String built = "api/target/java/target/";
        assertPlaysAndSavesTheLog(new ProcessBuilder(JAVA, "-cp", built + "classes:" + built + "dependency/*", "Play"));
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

    private void assertPlaysThroughAKill(String... command) throws IOException, InterruptedException {
        var killedAt = new AtomicReference<Instant>();
        String output;
        try (var proxy = new FirstMoveProxy(Calls.gateway(), () -> {
            killedAt.set(Instant.now());
            SharedStack.get().process("gateway-1").destroyForcibly();
        })) {
            var program = new ProcessBuilder(command);
            program.command().add(proxy.url());
            output = run(program);
        }

        List<Event> log = anyone().eventsAfter(gameIn(output), 0);
        assertThat(log).extracting(Event::type).contains("seed.revealed");
        assertThat(log)
                .anyMatch(event -> event.data() instanceof PlayerActed acted
                        && acted.by() == Actor.PLAYER
                        && event.at().isAfter(killedAt.get()));
        assertThat(new Audit(anyone().keys())
                        .check(LogSource.of(anyone().log(gameIn(output))))
                        .describe())
                .isEqualTo("valid");
        assertThat(Receipt.parse(NoteText.asSigned(output.substring(output.indexOf(Receipt.FIRST_LINE))))
                        .entry()
                        .hash())
                .isEqualTo(log.get(log.size() - 1).hash());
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
