package alfonso.system.upgrade;

import alfonso.client.ClientJson;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.signing.KeySet;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder that holds what one release wrote and answered. */
record Fixture(Path folder) {
    private static final Path RELEASES = Project.root().resolve("tests/system/releases");

    static List<Fixture> all() throws IOException {
        try (Stream<Path> entries = Files.list(RELEASES)) {
            return entries.filter(Files::isDirectory).sorted().map(Fixture::new).toList();
        }
    }

    Path manifest() {
        return folder.resolve("manifest.json");
    }

    Path secrets() {
        return folder.resolve("test-only-secrets.json");
    }

    Path database(Service service) {
        return folder.resolve("databases").resolve(service.id() + ".sql");
    }

    Path topics() {
        return folder.resolve("topics");
    }

    Path publicKeys() {
        return folder.resolve("answers/keys.json");
    }

    /** The GETs that were made last. */
    Path reads() {
        return folder.resolve("answers/reads.jsonl");
    }

    /** The POSTs whose idempotency keys are to be repeated. */
    Path writes() {
        return folder.resolve("answers/writes.jsonl");
    }

    Path log(StoredGame game) {
        return folder.resolve("logs").resolve(game.logFile());
    }

    GameCreated termsOf(StoredGame game) throws IOException {
        return (GameCreated) Event.parse(Files.readAllLines(log(game)).get(0)).data();
    }

    void createFolders() throws IOException {
        for (String name : List.of("databases", "topics", "answers", "logs")) {
            Files.createDirectories(folder.resolve(name));
        }
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }

    /** A stored write, sent under another spelling of its key. */
    Exchange repeated(String storedKey, String sentKey) throws IOException {
        Exchange first = JsonFiles.readLines(writes(), Exchange.class).stream()
                .filter(write -> write.request().hasKey(storedKey))
                .findFirst()
                .orElseThrow();
        return new Exchange(first.request().withKey(sentKey), first.status(), first.answer());
    }

    KeySet savedKeys() throws IOException {
        return ClientJson.read(Files.readString(publicKeys()), KeySet.class);
    }
}
