package alfonso.system.upgrade;

import static alfonso.system.upgrade.Callers.AUDITOR;

import alfonso.client.ApiRequest;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;

/** Runs a built checkout, plays the {@link Scenario}, and saves a {@link Fixture}. See {@code record-release.sh}. */
public final class FixtureRecorder {
    private static final String WHOLE = "limit=200";

    private FixtureRecorder() {}

    /** @param arguments the commit, its built checkout, and the folder to fill */
    public static void main(String[] arguments) throws IOException, ExecutionException, InterruptedException {
        var settings = new StackSettings().project(Path.of(arguments[1]));
        Scenario.SETTINGS.forEach(settings::set);
        Service.inner().stream()
                .filter(service -> !service.isBuiltIn(Path.of(arguments[1])))
                .forEach(later -> settings.replicas(later, 0));
        var fixture = new Fixture(Path.of(arguments[2]));
        fixture.createFolders();
        try (Stack stack = Stack.start(DataFolder.temporary(), settings, System.out::println)) {
            saveAnswers(stack, arguments[0], fixture);
            saveData(stack, fixture);
        }
    }

    private static void saveAnswers(Stack stack, String commit, Fixture fixture) throws IOException {
        var scenario = new Scenario(stack);
        Callers callers = scenario.callers();
        // First, since the scenario stops the dice service, which has one of the keys.
        Files.writeString(
                fixture.publicKeys(),
                callers.anyone().send(ApiRequest.get("/v1/keys")).orThrow().body());
        Manifest manifest = scenario.play(commit);
        JsonFiles.write(fixture.manifest(), manifest);
        JsonFiles.writeLines(fixture.writes(), scenario.writes());
        for (StoredGame game : StoredGame.values()) {
            Files.writeString(
                    fixture.log(game), callers.as(AUDITOR).log(manifest.games().get(game)));
        }
        JsonFiles.writeLines(
                fixture.reads(),
                reads(manifest, scenario.guest()).stream()
                        .map(request ->
                                Exchange.of(request, callers.send(request).orThrow()))
                        .toList());
    }

    private static List<Request> reads(Manifest manifest, String guest) {
        var paths = new ArrayList<>(List.of(
                "/v1/ledger/journal?" + WHOLE,
                "/v1/ledger/accounts?" + WHOLE,
                "/v1/ledger/trial-balance",
                "/v1/games",
                "/v1/tables?status=open",
                "/v1/tables?status=started",
                "/v1/tables/" + manifest.pending().table(),
                "/v1/tickets/" + manifest.pending().ticket(),
                "/v1/players/" + guest,
                "/v1/players/" + guest + "/balances"));
        manifest.games().forEach((game, id) -> {
            paths.add("/v1/tables/" + id);
            if (game != StoredGame.THROW_IN_FLIGHT) {
                paths.add("/v1/games/" + id);
            }
        });
        Stream.concat(FixturePlayers.EUR_ONLY.stream(), FixturePlayers.PUBLIC.stream())
                .forEach(player -> paths.add("/v1/players/" + player + "/ratings"));
        return Stream.concat(
                        paths.stream().map(path -> Request.get(AUDITOR, path)),
                        FixturePlayers.ALL.stream().flatMap(FixtureRecorder::ownReads))
                .toList();
    }

    private static Stream<Request> ownReads(String player) {
        String self = "/v1/players/" + player;
        return Stream.of("/v1/me", self, self + "/balances", self + "/entries?" + WHOLE, "/v1/tickets")
                .map(path -> Request.get(player, path));
    }

    private static void saveData(Stack stack, Fixture fixture)
            throws IOException, ExecutionException, InterruptedException {
        // With the services stopped, the databases and the topics are of one moment.
        ChildProcess.stopAll(stack.addresses().replicas().stream()
                .map(Replica::name)
                .map(stack::process)
                .toList());
        for (Service service : Service.inner()) {
            if (!stack.addresses().replicasOf(service).isEmpty()) {
                DatabaseDump.save(stack.addresses().databaseOf(service), fixture.database(service));
            }
        }
        new TopicDump(stack.addresses().bootstrapServers()).save(fixture.topics());
        SecretsDump.save(stack.home(), fixture.secrets());
    }
}
