package alfonso.cli.house;

import alfonso.cli.input.LogInput;
import alfonso.cli.terminal.ProgressDisplay;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** The logs of an export: a gzipped file for each download. Those of closed games are fetched once, and the others each time. */
record ExportedLogs(HouseFolder folder) implements LogSupply {
    private static final String SUFFIX = ".jsonl.gz";
    private static final String OPEN = "open-";

    /**
     * @param upTo the entry up to which the closed games are saved
     * @param finished the time of the visit whose logs are all saved
     */
    record Progress(
            long upTo, boolean seesEverything, @Nullable Instant finished) {}

    @Override
    public List<Batch> batchesFor(RegisterContents register, KeySet keys) throws IOException {
        if (!progress()
                .map(Progress::finished)
                .equals(Optional.of(folder.visit().at()))) {
            throw new IOException("The export in " + folder.path()
                    + " is not finished. Run \"alfonso export\" again, and it goes on");
        }
        return files("").stream()
                .map(file -> new Batch(file.toString(), () -> {
                    try (InputStream packed = Files.newInputStream(file)) {
                        return LogInput.copyOf(new GZIPInputStream(packed));
                    } catch (IOException e) {
                        throw new IOException(
                                "%s is damaged (%s). Export again, into a new folder"
                                        .formatted(file, UnreadableException.describe(e)),
                                e);
                    }
                }))
                .toList();
    }

    void save(RegisterReader gateway, RegisterContents register, PrintWriter err) throws IOException {
        boolean seesEverything = gateway.gateway().seesEverything();
        // Another kind of key is shown other logs, so it begins again.
        Progress begun = new Progress(
                progress()
                        .filter(earlier -> earlier.seesEverything() == seesEverything)
                        .map(Progress::upTo)
                        .orElse(0L),
                seesEverything,
                null);
        note(begun);
        for (Path outdated : files(begun.upTo() == 0 ? "" : OPEN)) {
            Files.delete(outdated);
        }
        List<RegisteredGame> closed = register.games().stream()
                .filter(game -> game.closingPosition() >= begun.upTo())
                .sorted(Comparator.comparingLong(RegisteredGame::closingPosition))
                .toList();
        List<RegisteredGame> open =
                register.games().stream().filter(game -> !game.isClosed()).toList();
        long upTo = begun.upTo();
        try (ProgressBar bar = ProgressDisplay.of("Logs", (long) closed.size() + open.size(), err)) {
            for (List<RegisteredGame> batch : RegisterContents.inBatches(closed.stream())) {
                download(gateway, batch, String.format(Locale.ROOT, "%012d", upTo));
                upTo = batch.get(batch.size() - 1).closingPosition() + 1;
                note(new Progress(upTo, seesEverything, null));
                bar.stepBy(batch.size());
            }
            for (List<RegisteredGame> batch : RegisterContents.inBatches(open.stream())) {
                download(gateway, batch, OPEN + batch.get(0).id());
                bar.stepBy(batch.size());
            }
        }
        note(new Progress(upTo, seesEverything, folder.visit().at()));
    }

    private void download(RegisterReader gateway, List<RegisteredGame> games, String name) throws IOException {
        try (LogInput logs = gateway.logs(games.stream().map(RegisteredGame::id).toList());
                InputStream in = logs.open();
                var out = new GZIPOutputStream(Files.newOutputStream(directory().resolve(name + SUFFIX)))) {
            in.transferTo(out);
        }
    }

    private List<Path> files(String prefix) throws IOException {
        try (Stream<Path> files = Files.list(directory())) {
            return files.filter(file -> file.getFileName().toString().matches(prefix + "[^.]+" + Pattern.quote(SUFFIX)))
                    .sorted()
                    .toList();
        }
    }

    private Optional<Progress> progress() throws IOException {
        try {
            return Files.exists(progressFile())
                    ? Optional.of(Binding.read("progress", Files.readString(progressFile()), Progress.class))
                    : Optional.empty();
        } catch (IllegalArgumentException malformed) {
            throw new IOException(folder.path() + ": " + malformed.getMessage(), malformed);
        }
    }

    private void note(Progress progress) throws IOException {
        Files.createDirectories(directory());
        HouseFolder.write(progressFile(), LogJson.write(progress));
    }

    private Path progressFile() {
        return folder.path().resolve("progress");
    }

    private Path directory() {
        return folder.path().resolve("logs");
    }
}
