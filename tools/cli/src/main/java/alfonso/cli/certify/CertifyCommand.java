package alfonso.cli.certify;

import alfonso.cli.input.HashChainStore;
import alfonso.cli.input.LogFiles;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.ProgressDisplay;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.json.LogJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "certify",
        description = "Run seven statistical tests on d4, d6, d7 and d8, judged together at 99%%, and write a report.",
        customSynopsis = {
            "alfonso certify [--rolls N] [--seed N] [--out DIR] [--json]",
            "       alfonso certify LOG... [--out DIR] [--json]",
            "       alfonso certify --raw [--bytes N] [--seed N]"
        },
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:passed",
            "1:failed, as fair dice do in up to one run of a hundred",
            "2:a log that is unreadable or invalid, or a mistake in the command",
            "3:too few rolls to judge"
        })
public final class CertifyCommand implements Callable<Integer> {
    private static final long USUAL_ROLLS = 10_000_000;
    private static final long MOST_ROLLS = 1_000_000_000_000L;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "LOG", description = "Test the rolls that were served. " + LogFiles.HELP)
    List<Path> logs = new ArrayList<>();

    @Option(names = "--rolls", paramLabel = "N", description = "Rolls to draw for each die (default ten million).")
    @Nullable
    Long rolls;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed draws the same rolls (default: a new one).")
    @Nullable
    Long seed;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write dice-report.html and dice-report.json (default: this folder).")
    @Nullable
    Path folder;

    @Option(names = "--json", description = "Print the JSON report in place of the table.")
    boolean json;

    @Option(
            names = "--raw",
            description = "Write the bytes that dice are read from to standard output, for other suites.")
    boolean raw;

    @Option(names = "--bytes", paramLabel = "N", description = "With --raw, stop after this many (default: never).")
    @Nullable
    Long bytes;

    @Override
    public Integer call() throws IOException {
        checkOptions();
        Sample sample = new Sample(seed == null ? new SecureRandom().nextLong(Long.MAX_VALUE) : seed);
        if (raw) {
            sample.writeBytes(System.out, bytes == null ? Long.MAX_VALUE : bytes);
            return ExitCodes.VALID;
        }
        Path out = writableFolder();
        CertificationReport report = logs.isEmpty() ? drawn(sample) : served();
        Path page = Files.writeString(out.resolve("dice-report.html"), Html.of(report));
        Path data = Files.writeString(out.resolve("dice-report.json"), LogJson.write(report) + "\n");
        if (json) {
            spec.commandLine().getOut().println(LogJson.write(report));
        } else {
            Summary.print(report, spec.commandLine().getOut());
        }
        err().println(Terminal.text("Wrote " + page + " and " + data));
        return switch (report.verdict()) {
            case PASS -> ExitCodes.VALID;
            case FAIL -> ExitCodes.INVALID;
            case TOO_FEW -> ExitCodes.UNFINISHED;
        };
    }

    private void checkOptions() {
        refuseIf(
                raw && (!logs.isEmpty() || rolls != null || folder != null || json),
                "--raw takes only --bytes and --seed");
        refuseIf(!raw && bytes != null, "--bytes goes with --raw");
        refuseIf(bytes != null && bytes < 1, "--bytes must be 1 or more");
        refuseIf(
                !logs.isEmpty() && (rolls != null || seed != null),
                "--rolls and --seed draw new rolls, so take no LOG");
        refuseIf(rolls != null && (rolls < 1 || rolls > MOST_ROLLS), "--rolls must be from 1 to " + MOST_ROLLS);
    }

    private void refuseIf(boolean mistake, String message) {
        if (mistake) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }

    /** Checked first, so that a long run is not lost at its end. */
    private Path writableFolder() throws IOException {
        Path out = folder == null ? Path.of(".") : folder;
        refuseIf(Files.exists(out) && !Files.isDirectory(out), "--out must be a folder, and " + out + " is a file");
        Files.createDirectories(out);
        refuseIf(!Files.isWritable(out), "Cannot write in " + out + ": name another folder with --out");
        return out;
    }

    private CertificationReport drawn(Sample sample) {
        long each = rolls == null ? USUAL_ROLLS : rolls;
        try (ProgressBar progress = ProgressDisplay.of("Rolling", each * Sample.SIDES.size(), err())) {
            return sample.test(each, progress);
        }
    }

    private CertificationReport served() throws IOException {
        try (HashChainStore chains = new HashChainStore();
                ProgressBar progress = ProgressDisplay.of("Reading", ProgressDisplay.UNKNOWN_STEPS, err())) {
            ServedRolls served = new ServedRolls(chains, err());
            LogFiles.read(logs, err(), log -> {
                served.read(log);
                progress.step();
            });
            return served.report();
        }
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
