package alfonso.cli.house;

import alfonso.cli.input.KeySource;
import alfonso.cli.input.LogFiles;
import alfonso.cli.input.LogInput;
import alfonso.cli.terminal.ProgressDisplay;
import alfonso.cli.terminal.Words;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Holds a saved register against other checkpoints, against every log, and against the notary's list. */
final class HouseAudit {
    /** The register takes a second or two. The rest is for an outage, and for the notary's clock. */
    private static final Duration TIME_TO_ENTER = Duration.ofMinutes(2);

    /**
     * What the auditor has from elsewhere than the operator.
     *
     * @param checkpoints by where each came from
     * @param notarySince games that the notary committed to before this need not be in the register
     */
    record Pins(
            @Nullable KeySet keys,
            @Nullable VerifierKey registerKey,
            List<Jwk> earlierNotaries,
            Map<String, SignedCheckpoint> checkpoints,
            Instant notarySince) {}

    private final List<Finding> findings = new ArrayList<>();
    private final HouseFolder folder;
    private final HouseFolder.Visit visit;
    private final Pins pins;
    private final LogSupply supply;
    private final PrintWriter err;

    HouseAudit(HouseFolder folder, Pins pins, LogSupply supply, PrintWriter err) throws IOException {
        this.folder = folder;
        this.visit = folder.visit();
        this.pins = pins;
        this.supply = supply;
        this.err = err;
    }

    HouseReport run(Duration longestOpen) throws IOException, Finding.Fatal {
        VerifierKey key = pins.registerKey() == null
                ? NoteFiles.key(folder.registerKey(), VerifierKey.Kind.REGISTER)
                : pins.registerKey();
        SignedCheckpoint signed = NoteFiles.checkpoint(folder.checkpoint());
        if (!signed.isSignedBy(key)) {
            throw new Finding.Fatal(Finding.Kind.REGISTER, "the checkpoint is not signed by " + key);
        }
        Map<String, Checkpoint> others = otherCheckpoints(key);
        var register = new RegisterContents(
                folder,
                signed.checkpoint(),
                others.values().stream().map(Checkpoint::size).collect(Collectors.toSet()));
        findings.addAll(register.findings());
        for (var other : others.entrySet()) {
            compare(other.getKey(), other.getValue(), register);
        }

        KeySet keys = keys();
        List<LogSupply.Batch> batches = supply.batchesFor(register, keys);
        long earlier = countSeen(register);
        audit(batches, new Audit(keys), register, register.games().size() - earlier);
        List<UUID> unseen = register.games().stream()
                .filter(game -> !game.isSeen())
                .map(RegisteredGame::id)
                .toList();
        if (visit.seesEverything()) {
            unseen.forEach(game -> findings.add(
                    new Finding(Finding.Kind.MISSING, game, "it is in the register, and its log was not handed over")));
        } else if (!unseen.isEmpty()) {
            findings.add(new Finding(
                    Finding.Kind.HIDDEN,
                    null,
                    "the logs of " + Words.count(unseen.size(), "game")
                            + " were not shown. The auditor key is owed them all"));
        }
        Long notaryGames = null;
        if (visit.notary() != null) {
            notaryGames = compareWithNotary(register);
            requireWitnessed(
                    Optional.ofNullable(others.get(folder.notaryCheckpoint().toString()))
                            .map(Checkpoint::size)
                            .orElse(0L),
                    register);
        }
        List<RegisteredGame> open =
                register.games().stream().filter(game -> !game.isClosed()).toList();
        open.stream()
                .filter(game -> game.openedAt().plus(longestOpen).isBefore(visit.at()))
                .forEach(game -> findings.add(
                        new Finding(Finding.Kind.OPEN_TOO_LONG, game.id(), "it opened at " + game.openedAt())));
        return new HouseReport(
                new HouseReport.Totals(
                        signed.checkpoint().origin(),
                        signed.checkpoint().size(),
                        others.size(),
                        register.games().size(),
                        open.size(),
                        register.closedByReason(),
                        countSeen(register) - earlier,
                        earlier,
                        visit.seesEverything() ? List.of() : unseen,
                        register.games().stream()
                                .flatMap(game -> game.notaryUse().stream())
                                .filter(use -> use.stage() == NotaryUse.Stage.WITHOUT_NOTARY)
                                .count(),
                        notaryGames),
                findings);
    }

    private Map<String, Checkpoint> otherCheckpoints(VerifierKey key) throws IOException {
        Map<String, SignedCheckpoint> given = new LinkedHashMap<>(pins.checkpoints());
        if (Files.exists(folder.notaryCheckpoint())) {
            given.put(folder.notaryCheckpoint().toString(), NoteFiles.checkpoint(folder.notaryCheckpoint()));
        }
        Map<String, Checkpoint> others = new LinkedHashMap<>();
        for (var other : given.entrySet()) {
            if (!other.getValue().isSignedBy(key)) {
                throw new IOException(other.getKey() + " is not signed by this register's key, " + key);
            }
            others.put(other.getKey(), other.getValue().checkpoint());
        }
        return others;
    }

    private void compare(String source, Checkpoint other, RegisterContents register) throws IOException {
        Optional<Hash> root = register.rootAt(other.size());
        if (root.isEmpty()
                && supply instanceof ExportedLogs
                && pins.checkpoints().containsKey(source)) {
            throw new IOException(source + " is newer than this export. Export again, to compare the two");
        }
        if (!root.equals(Optional.of(other.root()))) {
            findings.add(new Finding(
                    Finding.Kind.SPLIT_VIEW,
                    null,
                    "the register's key has signed %d entries in %s, and this register %s"
                            .formatted(
                                    other.size(), source, root.isEmpty() ? "has fewer" : "does not begin with them")));
        }
    }

    /** Where the notary has been asked, the operator's word on its keys does not count. */
    private KeySet keys() throws IOException {
        KeySet own = pins.keys() == null ? KeySource.in(folder.keys()) : pins.keys();
        if (visit.notary() == null) {
            return own;
        }
        Stream<Jwk> notaries =
                Stream.concat(KeySource.in(folder.notaryKeys()).keys().stream(), pins.earlierNotaries().stream());
        return new KeySet(Stream.concat(
                        own.keys().stream().filter(key -> key.service() != Signatory.NOTARY),
                        notaries.filter(key -> key.service() == Signatory.NOTARY))
                .distinct()
                .toList());
    }

    /** An operator that stops sending checkpoints could show each reader another history from there on. */
    private void requireWitnessed(long witnessed, RegisterContents register) {
        register.timeOf(witnessed)
                .filter(time -> time.plus(TIME_TO_ENTER).isBefore(visit.at()))
                .ifPresent(time -> findings.add(new Finding(
                        Finding.Kind.UNWITNESSED,
                        null,
                        "the notary has cosigned only the first %d entries, and the next is of %s"
                                .formatted(witnessed, time))));
    }

    /** Each core takes a batch at a time, so no more than that is ever on disk or in memory. */
    private void audit(List<LogSupply.Batch> batches, Audit audit, RegisterContents register, long games)
            throws IOException {
        try (ProgressBar bar = ProgressDisplay.of("Logs", games, err)) {
            batches.parallelStream().forEach(batch -> {
                List<LogSummary> logs = new ArrayList<>();
                try (LogInput download = batch.download().open()) {
                    LogFiles.read(batch.name(), download, log -> logs.add(LogSummary.of(log, audit)));
                    match(logs, register);
                    bar.stepBy(logs.size());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private synchronized void match(List<LogSummary> logs, RegisterContents register) throws IOException {
        List<RegisteredGame> passed = new ArrayList<>();
        for (LogSummary log : logs) {
            RegisteredGame game = log.game().flatMap(register::find).orElse(null);
            if (game == null) {
                findings.add(log.fault(null)
                        .orElseGet(() -> new Finding(
                                Finding.Kind.LEFT_OUT,
                                log.game().orElseThrow(),
                                "it has a log, and is not in the register")));
                continue;
            }
            Optional<Finding> fault = game.faultOf(log);
            fault.ifPresent(findings::add);
            game.see(fault.isEmpty() ? log.notaryUse() : null);
            if (fault.isEmpty() && game.isClosed()) {
                passed.add(game);
            }
        }
        supply.passed(passed);
    }

    /** Tells how many games the notary lists. */
    private long compareWithNotary(RegisterContents register) throws IOException {
        long listed = 0;
        try (var lines = Files.newBufferedReader(folder.notaryGames())) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                listed++;
                NotarisedGame game = Binding.read("line " + listed, line, NotarisedGame.class);
                faultOf(game, register.find(game.game()).orElse(null)).ifPresent(findings::add);
            }
        } catch (NoSuchFileException gone) {
            throw new IOException(folder.notaryGames() + " is missing: it is the notary's list", gone);
        } catch (IllegalArgumentException malformed) {
            throw new IOException(folder.notaryGames() + ": " + malformed.getMessage(), malformed);
        }
        return listed;
    }

    private Optional<Finding> faultOf(NotarisedGame listed, @Nullable RegisteredGame game) {
        if (game == null) {
            return listed.at().plus(TIME_TO_ENTER).isBefore(visit.at())
                            && !listed.at().isBefore(pins.notarySince())
                    ? Optional.of(new Finding(
                            Finding.Kind.LEFT_OUT,
                            listed.game(),
                            "the notary committed to it at " + listed.at() + ", and it is not in the register"))
                    : Optional.empty();
        }
        if (!game.beginsWith(listed.after())) {
            return Optional.of(new Finding(
                    Finding.Kind.ALTERED,
                    game.id(),
                    "the notary committed to it with another beginning than the register has"));
        }
        return game.notaryUse()
                .flatMap(use -> use.problemWith(listed))
                .map(problem -> new Finding(Finding.Kind.SHARES, game.id(), problem));
    }

    private static long countSeen(RegisterContents register) {
        return register.games().stream().filter(RegisteredGame::isSeen).count();
    }
}
