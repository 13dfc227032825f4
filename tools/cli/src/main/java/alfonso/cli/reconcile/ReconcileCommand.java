package alfonso.cli.reconcile;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.KeySource;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.audit.Audit;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "reconcile",
        description = "Audit every closed game, and check every transfer and balance against the logs.",
        sortOptions = false,
        sortSynopsis = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:everything agrees", "1:a discrepancy", "2:it could not finish, or a mistake in the command"})
public final class ReconcileCommand implements Callable<Integer> {
    /** Each worker also waits for its logs, so there are more of them than cores. */
    private static final int WORKERS_PER_CORE = 2;

    @Spec
    CommandSpec spec;

    @Option(names = "--url", required = true, paramLabel = "URL", description = "The gateway.")
    URI url;

    @Option(
            names = "--key-file",
            required = true,
            paramLabel = "FILE",
            description = "A file that holds the auditor key.")
    Path keyFile;

    @Option(names = "--keys", paramLabel = "FILE", description = "Trust these public keys, and not the gateway's.")
    @Nullable
    Path keys;

    @Option(
            names = "--hold-minutes",
            paramLabel = "N",
            description = "List the holds that are older than this (default ${DEFAULT-VALUE}).")
    int holdMinutes = 60;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Start from the balances at this time, such as 2026-12-01T00:00:00+01:00.")
    @Nullable
    Instant from;

    @Option(
            names = "--to",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "End just before this time.")
    @Nullable
    Instant to;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (holdMinutes < 0) {
            throw new ParameterException(spec.commandLine(), "--hold-minutes must be 0 or more, not " + holdMinutes);
        }
        if (Stream.of(from, to).anyMatch(time -> time != null && time.isAfter(Instant.now()))) {
            throw new ParameterException(spec.commandLine(), "--from and --to must not be in the future");
        }
        if (from != null && to != null && to.isBefore(from)) {
            throw new ParameterException(spec.commandLine(), "The period ends before it begins: --to is before --from");
        }
        Period period = new Period(from, to);
        GatewayReader gateway =
                GatewayReader.at(url, keyFile, spec.commandLine().getErr());
        Audit audit = new Audit(keys == null ? KeySource.servedBy(gateway) : KeySource.in(keys));
        ExecutorService workers = Executors.newFixedThreadPool(
                WORKERS_PER_CORE * Runtime.getRuntime().availableProcessors());
        Findings.Summary summary;
        try {
            summary = new Reconciliation(
                            new RemoteReads(gateway, period),
                            period,
                            audit,
                            workers,
                            spec.commandLine().getErr())
                    .run(Instant.now().minus(Duration.ofMinutes(holdMinutes)));
        } finally {
            workers.shutdownNow();
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Terminal.json(summary));
        } else {
            new SummaryText(out).print(summary, holdMinutes);
        }
        return summary.discrepancyCount() == 0 ? ExitCodes.VALID : ExitCodes.INVALID;
    }

    static final class TimeConverter implements ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            try {
                return OffsetDateTime.parse(text.strip()).toInstant();
            } catch (DateTimeParseException malformed) {
                throw new TypeConversionException(
                        "'%s' is no time with a zone, such as 2026-12-01T00:00:00Z".formatted(text));
            }
        }
    }
}
