package alfonso.bench.turns;

import alfonso.bench.load.AsyncApi;
import alfonso.bench.load.Crowd;
import alfonso.bench.load.Loops;
import alfonso.bench.load.RandomGame;
import alfonso.bench.load.TurnTimes;
import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Two games take their turns in alternation, first alone and then with a crowd watching one of them. */
public record SpectatorsBench(LoadedStack loaded) {

    private static final int SPECTATORS = 1000;

    private static final int TURNS = 20;

    private static final int PAIRS = 3;
    private static final Duration BETWEEN_TURNS = Duration.ofMillis(50);

    private record Run(TurnTimes alone, TurnTimes watched, TurnTimes other) {}

    public void measure(int runs, Figures figures) {
        loaded.progress().accept("Playing before %,d spectators".formatted(SPECTATORS));
        run();
        List<Run> all = Stream.generate(this::run).limit(runs).toList();
        figures.add(
                        "unwatchedP50Ms",
                        "ms, 50th percentile of a turn every 50 ms, unwatched",
                        Median.of(all, run -> run.alone().percentileMs(50)))
                .add(
                        "watchedP50Ms",
                        "ms, the same before 1,000 spectators",
                        Median.of(all, run -> run.watched().percentileMs(50)))
                .add(
                        "besideWatchedP50Ms",
                        "ms, the same in another game meanwhile",
                        Median.of(all, run -> run.other().percentileMs(50)));
    }

    private Run run() {
        AsyncApi api = loaded.api();
        Run run = new Run(new TurnTimes(), new TurnTimes(), new TurnTimes());
        for (int pair = 0; pair < PAIRS; pair++) {
            RandomGame watched = api.await(loaded.load()::startGame);
            RandomGame other = api.await(loaded.load()::startGame);
            alternate(watched, run.alone(), other, run.alone(), TURNS / 2);
            try (Crowd crowd =
                    Crowd.gather(loaded.stack().addresses().gateways().get(0), watched, SPECTATORS, loaded.players())) {
                alternate(watched, run.watched(), other, run.other(), TURNS);
                crowd.awaitSeq(watched.seq());
            }
            for (RandomGame game : List.of(watched, other)) {
                api.await(() -> Loops.whilst(() -> !game.isOver(), game::play));
            }
        }
        return run;
    }

    private void alternate(RandomGame one, TurnTimes its, RandomGame other, TurnTimes others, int turns) {
        loaded.api().await(() -> Loops.repeat(turns, 1, turn -> timed(one, its).compose(done -> timed(other, others))));
    }

    private Future<Void> timed(RandomGame game, TurnTimes times) {
        return loaded.api().after(BETWEEN_TURNS).compose(due -> {
            long sent = System.nanoTime();
            return game.isOver()
                    ? Future.succeededFuture()
                    : game.play().onSuccess(played -> times.recordSince(sent)).mapEmpty();
        });
    }
}
