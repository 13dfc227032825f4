package alfonso.bench.parts;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Output;
import alfonso.cli.Main;
import alfonso.cli.terminal.OptionRange;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.json.LogJson;
import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "audit",
        description = "Audit a folder of Escaques logs on every core, against verifying only their signatures.")
public final class AuditBench implements Callable<Integer> {
    private static final int MAX_GAMES = 2000;

    /** The audit keeps every core busy, so the compiler is slow to catch up with it. */
    private static final int WARM_UP_PASSES = 3;

    @Spec
    CommandSpec spec;

    @Mixin
    Output output;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The number of logs, 1 to " + MAX_GAMES + ". Default: ${DEFAULT-VALUE}.")
    int games = 200;

    @Override
    public Integer call() throws IOException, InterruptedException {
        OptionRange.check(spec, "--games", games, 1, MAX_GAMES);
        try (DataFolder scratch = DataFolder.temporary()) {
            output.progress("Playing the games");
            Path logs = scratch.folder("logs");
            Path keys = Files.writeString(scratch.path().resolve("keys.json"), LogJson.write(SampleGame.KEYS));
            var signatures = new BareSignatures(SampleGame.KEYS);
            long events = 0;
            for (int number = 0; number < games; number++) {
                List<Event> log = SampleGame.play(number);
                Files.write(
                        logs.resolve(number + ".jsonl"),
                        log.stream().map(Event::toJson).toList());
                signatures.add(log);
                events += log.size();
            }

            output.progress("Warming up");
            for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
                audit(logs, keys);
            }
            signatures.verify();
            SpeedComparison comparison =
                    SpeedComparison.between(() -> audit(logs, keys), signatures::verify, output::progress);
            output.print(figures(comparison, events, signatures.count()));
        }
        return 0;
    }

    /** The very command that an auditor types, in this JVM. */
    private static void audit(Path logs, Path keys) {
        var report = new StringWriter();
        int exitCode = Main.commandLine()
                .setOut(new PrintWriter(report))
                .setErr(new PrintWriter(report))
                .execute("audit", logs.toString(), "--keys", keys.toString());
        if (exitCode != 0) {
            throw new IllegalStateException("the audit did not find every log valid:\n" + report);
        }
    }

    private Figures figures(SpeedComparison comparison, long events, long signatures) {
        return new Figures()
                .add("logs", "logs", games)
                .add("events", "events", events)
                .add("signatures", "signatures", signatures)
                .add("threads", "threads", Runtime.getRuntime().availableProcessors())
                .add("eventsPerSecond", "events a second in the audit", comparison.ourRate(events))
                .add("signaturesPerSecond", "signatures a second in the audit", comparison.ourRate(signatures))
                .add(
                        "bareSignaturesPerSecond",
                        "signatures a second with nothing else",
                        comparison.yardstickRate(signatures))
                .add("ratio", "of the rate of the signatures alone", comparison.ratio());
    }
}
