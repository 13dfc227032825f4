package alfonso.bench.turns;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Output;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "idle", description = "Start the stack of \"up\", and measure what it takes while nobody plays.")
public final class IdleBench implements Runnable {

    /** Past autovacuum's first visits, at which a new database's statistics take their space once. */
    private static final Duration SETTLING = Duration.ofSeconds(200);

    private static final Duration WINDOW = Duration.ofSeconds(60);

    @Mixin
    Output output;

    @Override
    public void run() {
        long begun = System.nanoTime();
        try (Stack stack = Stack.start(DataFolder.temporary(), new StackSettings(), output::progress)) {
            Figures figures =
                    new Figures().add("readySeconds", "seconds until ready", (System.nanoTime() - begun) / 1e9);
            Waiting.pause(SETTLING);
            ResourceUsage before = ResourceUsage.of(stack);
            Waiting.pause(WINDOW);
            ResourceUsage used = ResourceUsage.of(stack).since(before);
            used.cpu().remove("load");
            used.cpu().forEach((name, cpu) -> figures.add(name + "CpuPercent", "% of a core: " + name, percent(cpu)));
            double windowsInADay = Duration.ofDays(1).dividedBy(WINDOW);
            output.print(figures.add(
                            "cpuPercent",
                            "% of a core in all",
                            percent(used.cpu().values().stream().reduce(Duration.ZERO, Duration::plus)))
                    .add(
                            "megabytesPerDay",
                            "MB stored a day, at this rate",
                            (used.databaseBytes() + used.kafkaBytes()) * windowsInADay / 1e6)
                    .add(
                            "residentMiB",
                            "MiB resident",
                            ResourceUsage.residentMebibytes(stack).values().stream()
                                    .mapToLong(Long::longValue)
                                    .sum()));
        }
    }

    private static double percent(Duration cpu) {
        return 100.0 * cpu.toMillis() / WINDOW.toMillis();
    }
}
