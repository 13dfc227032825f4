package alfonso.chaos;

import alfonso.chaos.faults.Rig;
import alfonso.chaos.history.Fault;
import alfonso.chaos.history.RunHistory;
import alfonso.chaos.overload.OverloadResult;
import alfonso.chaos.overload.OverloadRun;
import alfonso.chaos.play.Workload;
import alfonso.chaos.report.ChaosReport;
import alfonso.cli.terminal.OptionRange;
import alfonso.gamelog.json.LogJson;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "chaos",
        description = {
            "Break a stack of its own while all the games are played, and check that nothing was lost.",
            "The stack has two replicas of each service and three brokers, and needs about 5 GB of memory."
        },
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:every check passed",
            "1:a check failed, or the stack did not start",
            "2:a mistake in the command"
        })
public final class ChaosCommand implements Callable<Integer> {
    private static final int MOST = 100_000;

    static final class FaultName implements ITypeConverter<Fault> {
        @Override
        public Fault convert(String text) {
            List<Fault> kinds = Fault.deck();
            return kinds.stream()
                    .filter(kind -> kind.toString().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + text + "' is not one of " + kinds));
        }
    }

    static final class FaultNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Fault.deck().stream().map(Fault::toString).iterator();
        }
    }

    @Spec
    CommandSpec spec;

    @Option(
            names = "--seed",
            paramLabel = "N",
            split = ",",
            description =
                    "Chooses the faults and their targets. Several follow each other on one stack. Default: a new one.")
    List<Long> seeds = new ArrayList<>(List.of(ThreadLocalRandom.current().nextLong(1_000_000)));

    @Option(names = "--faults", paramLabel = "N", description = "How many for each seed. Default: ${DEFAULT-VALUE}.")
    int faults = Fault.deck().size();

    @Option(names = "--games", paramLabel = "N", description = "Play at least so many. Default: ${DEFAULT-VALUE}.")
    int games = 400;

    @Option(names = "--parties", paramLabel = "N", description = "How many play at once. Default: ${DEFAULT-VALUE}.")
    int parties = 24;

    @Option(
            names = "--entrants",
            paramLabel = "N",
            description = "In each tournament. A run with --upgrade-from holds none. Default: ${DEFAULT-VALUE}.")
    int entrants = 5;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "Go on to the checks after so long, even if faults or games remain.")
    int minutes = MOST;

    @Option(
            names = "--only",
            paramLabel = "KIND",
            split = ",",
            converter = FaultName.class,
            completionCandidates = FaultNames.class,
            description = "The deck of faults, in which a kind may come several times: ${COMPLETION-CANDIDATES}.")
    List<Fault> only = new ArrayList<>();

    @Option(
            names = "--upgrade-from",
            paramLabel = "DIR",
            description =
                    "Start on the release that is built in this checkout, and upgrade it in mid-play before the faults.")
    @Nullable
    Path release;

    @Option(
            names = "--outage-seconds",
            paramLabel = "N",
            description = "For how long the first postgres-down lasts. Default: ${DEFAULT-VALUE}.")
    int outageSeconds = 120;

    @Option(
            names = "--resume-seconds",
            paramLabel = "N",
            description = "How soon play must go on after a SIGKILL. Default: ${DEFAULT-VALUE}.")
    int resumeSeconds = 15;

    @Option(
            names = "--overload",
            description = "In place of faults, offer a small stack three times the load that it can carry.")
    boolean overload;

    @Option(names = "--keep", description = "Keep the run's folder, with its logs and history, even if it passes.")
    boolean keep;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    boolean json;

    private final Instant started = Instant.now();

    @Override
    public Integer call() throws IOException {
        var run = new FaultRun(
                seeds,
                deck(),
                release != null,
                OptionRange.check(spec, "--faults", faults, 0, MOST),
                OptionRange.check(spec, "--games", games, 0, MOST),
                OptionRange.check(spec, "--parties", parties, 1, Workload.MOST_PARTIES),
                release == null ? OptionRange.check(spec, "--entrants", entrants, 2, 256) : 0,
                Duration.ofSeconds(OptionRange.check(spec, "--outage-seconds", outageSeconds, 0, MOST)),
                started.plus(Duration.ofMinutes(OptionRange.check(spec, "--minutes", minutes, 1, MOST))),
                this::progress);
        if (release != null && !Files.isDirectory(release.resolve("gateway/target/quarkus-app"))) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--upgrade-from must name a checkout in which ./mvnw package has run, not " + release);
        }
        Duration resumeWithin = Duration.ofSeconds(OptionRange.check(spec, "--resume-seconds", resumeSeconds, 0, MOST));
        DataFolder home = DataFolder.at(DataFolder.temporary().path());
        boolean passed = false;
        try {
            passed = print(overload ? overloadIn(home) : ChaosReport.of(seeds, breakIn(home, run), resumeWithin));
            return passed ? 0 : 1;
        } finally {
            if (passed && !keep) {
                DataFolder.delete(home.path());
            } else {
                progress("The logs, the data and any history.json are kept in " + home.path());
            }
        }
    }

    /** The release knows no notary, so a run that upgrades it has none. */
    private List<Fault> deck() {
        if (release != null && only.stream().anyMatch(Fault::needsNotary)) {
            throw new ParameterException(
                    spec.commandLine(), "A run with --upgrade-from has no notary to kill or freeze");
        }
        return only.isEmpty()
                ? Fault.deck().stream()
                        .filter(kind -> release == null || !kind.needsNotary())
                        .toList()
                : only;
    }

    private RunHistory breakIn(DataFolder home, FaultRun run) throws IOException {
        progress("Seeds %s, in %s".formatted(seeds, home.path()));
        try (Rig rig = Rig.in(home, release == null ? Project.root() : release);
                Stack stack = Stack.start(home, rig.fit(twoOfEach().notary(release == null)), this::progress)) {
            RunHistory history = run.on(stack, rig);
            save(history, home);
            // Nothing here is needed again, and three brokers that stop together wait for each other.
            stack.processes().stream()
                    .filter(child -> !child.name().equals("postgres"))
                    .forEach(ChildProcess::kill);
            return history;
        }
    }

    /** On the stack of {@code up}, with its small heaps and the gateway's limits at their defaults. */
    private ChaosReport overloadIn(DataFolder home) throws IOException {
        try (Stack stack = Stack.start(home, fewPlayersForMany(), this::progress)) {
            OverloadResult result = new OverloadRun(this::progress).on(stack);
            save(result, home);
            return result.report();
        }
    }

    private static void save(Object history, DataFolder home) throws IOException {
        LogJson.MAPPER.writeValue(home.path().resolve("history.json").toFile(), history);
    }

    private static StackSettings fewPlayersForMany() {
        return new StackSettings().set("ALFONSO_LIMITS_RUNNING_GAMES", "10000");
    }

    private static StackSettings twoOfEach() {
        var settings = fewPlayersForMany()
                .brokers(3)
                .withoutBackoff()
                .balanced()
                .set("ALFONSO_CURRENCIES", Workload.CURRENCIES)
                .set("ALFONSO_RAKE_BPS", "250")
                // As in production.
                .set("ALFONSO_SESSION_MILLIS", "3000")
                // One for each broker to lead. Every further one has ticks for three brokers to flush.
                .set("ALFONSO_TOPICS_PARTITIONS", "3")

                // Time for the balancer to notice that a replica is stopping.
                .set("QUARKUS_SHUTDOWN_DELAY", "3s");
        Arrays.stream(Service.values()).forEach(service -> settings.replicas(service, 2));
        return settings;
    }

    private boolean print(ChaosReport report) {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(LogJson.write(report));
        } else {
            report.print(out);
        }
        return report.passed();
    }

    private void progress(String line) {
        long seconds = Duration.between(started, Instant.now()).toSeconds();
        spec.commandLine().getErr().printf("%2d:%02d  %s%n", seconds / 60, seconds % 60, line);
    }
}
