package alfonso.bench.turns;

import alfonso.bench.load.AsyncApi;
import alfonso.bench.load.LoadGenerator;
import alfonso.bench.load.PlayerPool;
import alfonso.bench.load.TurnTimes;
import alfonso.bench.report.Figures;
import alfonso.bench.report.LoadPoint;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import io.vertx.core.Future;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A throw-away stack that is set up as a busy installation would be, and the players who load it. */
public record LoadedStack(Stack stack, AsyncApi api, PlayerPool players, LoadGenerator load, Consumer<String> progress)
        implements AutoCloseable {
    public static final int GAMES = 1000;
    static final Duration SETTLING = Duration.ofSeconds(3);

    private static final int MOST_PLAYERS = 350;
    private static final int OPENED_BETWEEN_TURNS = 2000;
    private static final Duration WARMING_WINDOW = Duration.ofSeconds(10);
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);

    public static LoadedStack start(int games, Consumer<String> progress) {
        return start(Shipped.settings(), games, progress);
    }

    public static LoadedStack start(StackSettings base, int games, Consumer<String> progress) {
        int enrolled = Math.min(MOST_PLAYERS, games * LoadGenerator.SEATS);
        StackSettings settings = base.set("ALFONSO_RAKE_BPS", "250")

                // The last two players of a lone game throw faster than any person may.
                .set("ALFONSO_LIMITS_CALLS_PER_SECOND", "1000")
                // Few players stand in for many.
                .set("ALFONSO_LIMITS_STREAMS", "1000")
                .set("ALFONSO_LIMITS_RUNNING_GAMES", "10000")
                // No new game is to be shed, since starting games is part of the work.
                .set("ALFONSO_LIMITS_CALLS_IN_FLIGHT", "16000");
        Stack stack = Stack.start(DataFolder.temporary(), settings, progress);
        var api = new AsyncApi(stack.addresses().gateways().get(0));
        progress.accept("Enrolling " + enrolled + " players");
        PlayerPool players =
                api.await(() -> PlayerPool.enrol(api, stack.secrets().operatorKey(), enrolled));
        return new LoadedStack(stack, api, players, new LoadGenerator(api, players), progress);
    }

    void fillTo(int games) {
        progress.accept("Opening games until %,d are running".formatted(games));
        while (load.running() + OPENED_BETWEEN_TURNS < games) {
            api.await(() -> load.fillTo(load.running() + OPENED_BETWEEN_TURNS).compose(open -> load.restartClocks()));
        }
        api.await(() -> load.fillTo(games));
    }

    /** Full load alone would leave cold what runs once a batch, on which latency depends. */
    public void warmUp(int games, Duration length) {
        fillTo(games);
        Instant end = Instant.now().plus(length);
        while (Instant.now().isBefore(end)) {
            progress.accept("Warming up: " + Measurement.measure(this, games, WARMING_WINDOW));
        }
        progress.accept("Warm. Until now %,d calls had to be sent again".formatted(api.takeRetries()));
    }

    /** How the turns slow down as more games play at once, up to but without full load. */
    public List<LoadPoint> curve(Duration window) {
        return Stream.of(1, 4, 16, 48, 96)
                .map(calls -> {
                    playFlatOut(calls, true);
                    watch(Duration.ofMillis(500));
                    TurnTimes times = watch(window);
                    rest();
                    return new LoadPoint(calls, times.turnsPerSecond(window), times.percentileMs(50));
                })
                .toList();
    }

    void playFlatOut(int calls, boolean replace) {
        api.await(() -> {
            load.playFlatOut(calls, replace);
            return Future.succeededFuture();
        });
    }

    TurnTimes watch(Duration length) {
        return api.await(() -> load.watch(length));
    }

    void rest() {
        api.await(load::rest);
    }

    public void addMemoryTo(Figures figures) {
        ResourceUsage.residentMebibytes(stack)
                .forEach((name, size) -> figures.add(name + "ResidentMiB", "MiB resident: " + name, size));
    }

    /** Has each JVM make a flight recording of full load, as a file in {@code folder}. */
    public void profile(Path folder, int calls, Duration length) {
        progress.accept("Recording profiles in " + folder);
        playFlatOut(calls, true);
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Path home = DataFolder.at(folder).path();
        stack.processes().stream()
                .filter(child -> !child.name().equals("postgres"))
                .forEach(child -> CommandLines.run(
                        "jcmd",
                        List.of(
                                jcmd,
                                String.valueOf(child.handle().pid()),
                                "JFR.start",
                                "settings=profile",
                                "duration=" + length.toSeconds() + "s",
                                "filename=\"" + home.resolve(child.name() + ".jfr") + "\"")));
        watch(length.plus(TIME_TO_SAVE));
        rest();
    }

    @Override
    public void close() {
        try (stack) {
            api.close();
        }
    }
}
