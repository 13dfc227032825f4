package alfonso.cli.house;

import static java.util.Objects.requireNonNull;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.KeySource;
import alfonso.cli.input.LogFiles;
import alfonso.cli.input.LogInput;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.OptionRange;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code audit} that concern the register, and the two audits that they ask for. */
public final class RegisterAudits {
    private static final int HOURS_IN_A_WEEK = 168;

    /** The options that every audit has. */
    public record Common(
            List<Path> files,
            @Nullable Path keys,
            @Nullable URI url,
            @Nullable Path keyFile,
            boolean json) {}

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--all",
            description =
                    "Audit the whole house: its register and every log, at --url or in a folder that \"export\" made.")
    boolean all;

    @Option(
            names = "--notary",
            paramLabel = "URL",
            description = "With --all: take the notary's keys, list and checkpoint from it.")
    @Nullable
    URI notary;

    @Option(
            names = "--state",
            paramLabel = "DIR",
            description =
                    "With --all: where the last checkpoint and the games that passed are kept. Default: a folder for that URL in ~/.local/state/alfonso.")
    @Nullable
    Path state;

    @Option(names = "--again", description = "With --all: audit the games that passed earlier too.")
    boolean again;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "With --all: a checkpoint or receipt that somebody else was shown. It can be repeated.")
    List<Path> checkpoints = new ArrayList<>();

    @Option(
            names = "--open-hours",
            paramLabel = "N",
            description = "With --all: report a game that is open for longer. Default: ${DEFAULT-VALUE}.")
    int openHours = HOURS_IN_A_WEEK;

    @Option(
            names = "--earlier-notary",
            paramLabel = "FILE",
            description = "With --all: the /v1/keys of a notary before the present one. It can be repeated.")
    List<Path> earlierNotaries = new ArrayList<>();

    @Option(
            names = "--lost-before",
            paramLabel = "TIME",
            description =
                    "With --all: accept that games which the notary began before this UTC time were lost in a restore.")
    Instant lostBefore = Instant.MIN;

    @Option(
            names = "--receipt",
            paramLabel = "FILE",
            description = "Check a receipt, as GET /v1/games/ID/receipt gives it, and its log.")
    @Nullable
    Path receipt;

    @Option(
            names = "--witness-key",
            paramLabel = "FILE",
            description = "With --receipt: a witness that must have cosigned it.")
    @Nullable
    Path witnessKey;

    @Option(
            names = "--register-key",
            paramLabel = "FILE",
            description = "The register's key, as GET /v1/register/key gives it.")
    @Nullable
    Path registerKey;

    /** Refuses an option that the chosen audit would ignore. */
    public boolean isAskedFor(boolean hasGame) {
        requireOnlyWith(
                all,
                "--all",
                "--notary",
                "--state",
                "--again",
                "--checkpoint",
                "--open-hours",
                "--earlier-notary",
                "--lost-before");
        requireOnlyWith(receipt != null, "--receipt", "--witness-key");
        requireOnlyWith(all || receipt != null, "--all or --receipt", "--register-key");
        if (Stream.of(all, receipt != null, hasGame).filter(given -> given).count() > 1) {
            throw misuse("Give only one of --all, --receipt and --game");
        }
        return all || receipt != null;
    }

    public int run(Common common) throws IOException {
        requireOnlyWith(common.url() != null, "--url", "--notary", "--state", "--again", "--key-file");
        RegisterReader gateway = common.url() == null
                ? null
                : new RegisterReader(GatewayReader.at(common.url(), common.keyFile(), err()));
        if (receipt != null) {
            ReceiptCheck.Outcome outcome = check(NoteFiles.receipt(receipt), gateway, common);
            outcome.print(spec.commandLine().getOut(), common.json());
            return ExitCodes.of(outcome.verdict());
        }
        HouseReport report;
        try {
            report = auditHouse(gateway, common);
        } catch (Finding.Fatal fatal) {
            report = new HouseReport(null, List.of(fatal.finding()));
        }
        report.print(spec.commandLine().getOut(), common.json());
        return report.exitCode();
    }

    private HouseReport auditHouse(@Nullable RegisterReader gateway, Common common) throws IOException, Finding.Fatal {
        if (common.files().size() != (gateway == null ? 1 : 0)) {
            throw misuse("--all takes either --url, or one folder that \"export\" made");
        }
        Duration longestOpen = Duration.ofHours(OptionRange.check(spec, "--open-hours", openHours, 0, 1_000_000));
        Map<String, SignedCheckpoint> others = new LinkedHashMap<>();
        for (Path file : checkpoints) {
            others.put(file.toString(), NoteFiles.checkpoint(file));
        }
        List<Jwk> earlierKeys = new ArrayList<>();
        for (Path file : earlierNotaries) {
            earlierKeys.addAll(KeySource.in(file).keys());
        }
        var pins = new HouseAudit.Pins(
                common.keys() == null ? null : KeySource.in(common.keys()),
                registerKey == null ? null : NoteFiles.key(registerKey, VerifierKey.Kind.REGISTER),
                earlierKeys,
                others,
                lostBefore);
        if (gateway == null) {
            var folder = new HouseFolder(common.files().get(0));
            return new HouseAudit(folder, pins, new ExportedLogs(folder), err()).run(longestOpen);
        }
        var folder = new HouseFolder(state == null ? defaultState(gateway.gateway()) : state);
        new HouseDownload(gateway, notary == null ? null : GatewayReader.ofNotary(notary, err()), folder, err()).run();
        return new HouseAudit(folder, pins, new FetchedLogs(gateway, folder, again), err()).run(longestOpen);
    }

    private ReceiptCheck.Outcome check(Receipt given, @Nullable RegisterReader gateway, Common common)
            throws IOException {
        if (registerKey == null && gateway == null) {
            throw misuse("--receipt needs --register-key FILE, or --url");
        }
        var check = new ReceiptCheck(
                given,
                registerKey == null
                        ? requireNonNull(gateway).key()
                        : NoteFiles.key(registerKey, VerifierKey.Kind.REGISTER));
        if (gateway != null) {
            check.stillIn(gateway);
        }
        List<LogSummary> logs = logsOf(given.entry().game(), gateway, common);
        logs.forEach(check::matches);
        if (logs.isEmpty() && gateway != null) {
            check.lacksLog();
        } else if (logs.isEmpty()) {
            err().println("No LOG was named, so none is checked");
        }
        if (witnessKey != null) {
            check.cosignedBy(NoteFiles.key(witnessKey, VerifierKey.Kind.WITNESS));
        }
        return check.outcome();
    }

    private List<LogSummary> logsOf(UUID game, @Nullable RegisterReader gateway, Common common) throws IOException {
        List<LogSummary> logs = new ArrayList<>();
        if (gateway == null && common.files().isEmpty()) {
            return logs;
        }
        if (gateway == null && common.keys() == null) {
            throw misuse("Missing --keys FILE: save the gateway's " + KeySource.PATH + " in a file");
        }
        var audit = new Audit(
                common.keys() == null
                        ? KeySource.servedBy(requireNonNull(gateway).gateway())
                        : KeySource.in(common.keys()));
        LogFiles.Handler handler = log -> logs.add(LogSummary.of(log, audit));
        if (!common.files().isEmpty()) {
            LogFiles.read(common.files(), err(), handler);
            return logs;
        }
        try (LogInput download = requireNonNull(gateway).logs(List.of(game))) {
            LogFiles.read("the game's log", download, handler);
        }

        return logs;
    }

    private static Path defaultState(GatewayReader gateway) {
        Path home = Optional.ofNullable(System.getenv("XDG_STATE_HOME"))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".local", "state"));
        return home.resolve("alfonso")
                .resolve(gateway.address("").replaceFirst(".*?://", "").replaceAll("[^\\w.-]", "_"));
    }

    private void requireOnlyWith(boolean present, String needed, String... options) {
        for (String option : options) {
            if (!present && spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw misuse(option + " goes only with " + needed);
            }
        }
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
