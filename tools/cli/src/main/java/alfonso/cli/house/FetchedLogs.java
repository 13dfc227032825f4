package alfonso.cli.house;

import alfonso.cli.input.KeySource;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Logs from a gateway. The games that pass are noted after each batch, so that no later run fetches them again. */
record FetchedLogs(RegisterReader gateway, HouseFolder folder, boolean again) implements LogSupply {
    /** A game, and its use of a notary. A line that a crash has cut short is passed over. */
    private static final Pattern LINE = Pattern.compile("([0-9a-f-]{36}) (NO_DICE|WITHOUT_NOTARY|REVEALED)");

    @Override
    public List<Batch> batchesFor(RegisterContents register, KeySet keys) throws IOException {
        Path keysUsed = folder.path().resolve("passed-keys.json");
        if (again
                || Files.notExists(keysUsed)
                || !keys.keys().containsAll(KeySource.in(keysUsed).keys())) {
            HouseFolder.write(passedFile(), "");
        }
        HouseFolder.write(keysUsed, LogJson.write(keys));
        if (Files.exists(passedFile())) {
            try (Stream<String> lines = Files.lines(passedFile())) {
                lines.map(LINE::matcher)
                        .filter(Matcher::matches)
                        .forEach(line -> register.find(UUID.fromString(line.group(1)))
                                .ifPresent(game -> game.see(NotaryUse.of(NotaryUse.Stage.valueOf(line.group(2))))));
            }
        }
        return RegisterContents.inBatches(register.games().stream().filter(game -> !game.isSeen())).stream()
                .map(games -> new Batch(
                        gateway.gateway().address("/v1/logs"),
                        () -> gateway.logs(
                                games.stream().map(RegisteredGame::id).toList())))
                .toList();
    }

    @Override
    public void passed(List<RegisteredGame> games) throws IOException {
        List<String> lines = games.stream()
                .flatMap(game -> game.notaryUse().map(use -> game.id() + " " + use.stage()).stream())
                .toList();
        Files.write(passedFile(), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private Path passedFile() {
        return folder.path().resolve("passed.txt");
    }
}
