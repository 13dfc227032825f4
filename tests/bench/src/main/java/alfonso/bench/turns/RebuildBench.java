package alfonso.bench.turns;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Output;
import alfonso.cli.terminal.OptionRange;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "rebuild",
        description = {
            "Empty all the databases under running services, and time their rebuild from Kafka.",
            "Then do the same with ten times the history. The services have the heaps and compiler of \"up\"."
        },
        sortOptions = false)
public final class RebuildBench implements Runnable {

    private static final int AT_ONCE = 200;
    private static final int GROWTH = 10;
    private static final Duration PATIENCE = Duration.ofHours(1);
    private static final String READ =
            "select coalesce(sum(next_offset), 0) from inbox_positions where topic <> 'game-commands'";

    @Spec
    CommandSpec spec;

    @Mixin
    Output output;

    @Option(names = "--turns", paramLabel = "N", description = "The shorter history. Default: ${DEFAULT-VALUE}.")
    int turns = 12_500;

    private long played;

    /** @param whole until every service has also read its other topics again */
    private record Rebuild(long events, Duration ready, Duration whole) {}

    @Override
    public void run() {
        OptionRange.check(spec, "--turns", turns, 1, 10_000_000);
        var figures = new Figures();
        try (LoadedStack loaded = LoadedStack.start(new StackSettings(), AT_ONCE, output::progress)) {
            loaded.fillTo(AT_ONCE);
            Rebuild usual = rebuildAfter(turns, loaded);
            Rebuild large = rebuildAfter(played * GROWTH, loaded);
            add(figures, "usual", usual);
            add(figures, "large", large);
            figures.add("eventsRatio", "times the events", large.events() / (double) usual.events())
                    .add("timeRatio", "times the time", seconds(large.whole()) / seconds(usual.whole()));
            new SoundnessChecks(loaded).check(figures);
        }
        output.print(figures);
    }

    private Rebuild rebuildAfter(long wanted, LoadedStack loaded) {
        output.progress("Playing until there are %,d turns".formatted(wanted));
        loaded.playFlatOut(AT_ONCE, true);
        while (played < wanted) {
            played += loaded.watch(Duration.ofSeconds(1)).turns();
        }
        loaded.rest();
        Stack stack = loaded.stack();
        // The last games to end are still being closed.
        await(() -> number(stack, Service.RULES, "select count(*) from listings where status = 'ENDED'") == 0
                && Service.inner().stream()
                        .allMatch(service -> number(stack, service, "select count(*) from outbox") == 0));
        long events = number(stack, Service.RULES, "select count(*) from events");
        Map<Service, Long> read = Service.inner().stream()
                .collect(Collectors.toMap(service -> service, service -> number(stack, service, READ)));

        output.progress("Rebuilding %,d events".formatted(events));
        long begun = System.nanoTime();
        Service.inner().forEach(service -> stack.superuser().replaceDatabase(service.id(), null));
        await(() -> Service.inner().stream()
                .allMatch(service -> number(stack, service, "select count(epoch) from recovery_state") == 1));
        Duration ready = Duration.ofNanos(System.nanoTime() - begun);
        await(() ->
                read.entrySet().stream().allMatch(before -> number(stack, before.getKey(), READ) >= before.getValue()));
        Duration whole = Duration.ofNanos(System.nanoTime() - begun);
        if (number(stack, Service.RULES, "select count(*) from events") != events) {
            throw new IllegalStateException("the rebuilt logs do not have the " + events + " events that there were");
        }
        return new Rebuild(events, ready, whole);
    }

    private static void add(Figures figures, String name, Rebuild rebuild) {
        figures.add(name + "Events", "events in the %s history".formatted(name), rebuild.events())
                .add(name + "ReadySeconds", "s until every service was ready", seconds(rebuild.ready()))
                .add(
                        name + "WholeSeconds",
                        "s until each had also read its other topics again",
                        seconds(rebuild.whole()))
                .add(
                        name + "EventsPerSecond",
                        "events a second, over that time",
                        rebuild.events() / seconds(rebuild.whole()));
    }

    /** Each look opens connections, which takes from the cores that it measures. */
    private static void await(BooleanSupplier condition) {
        boolean met = Waiting.until(PATIENCE, () -> {
            Waiting.pause(Duration.ofMillis(200));
            return condition.getAsBoolean();
        });
        if (!met) {
            throw new IllegalStateException("the rebuild did not end within " + PATIENCE.toMinutes() + " minutes");
        }
    }

    /** Negative while the database lacks its tables. */
    private static long number(Stack stack, Service service, String query) {
        try (var connection = stack.addresses().databaseOf(service).connect();
                var sql = connection.createStatement();
                var rows = sql.executeQuery(query)) {
            return rows.next() ? rows.getLong(1) : -1;
        } catch (SQLException notYet) {
            return -1;
        }
    }

    private static double seconds(Duration duration) {
        return duration.toMillis() / 1000.0;
    }
}
