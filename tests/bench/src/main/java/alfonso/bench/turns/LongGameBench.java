package alfonso.bench.turns;

import alfonso.bench.load.Loops;
import alfonso.bench.load.PlayerPool;
import alfonso.bench.load.RandomGame;
import alfonso.bench.load.TurnTimes;
import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.client.NewTable;
import io.vertx.core.Future;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Times throws early and late in a log. It plays Grant Acedrex with dice, as no game of Escaques lasts so long. */
public final class LongGameBench {
    private static final int EARLY = 50;
    private static final int LATE = 5000;
    private static final int SPAN = 50;

    /** About two in five games of random moves get that far. */
    private static final int CANDIDATES = 10;

    private static final int THROWS = 100;
    private static final int EVENTS_OF_ONE_ROLL = 3;
    private static final NewTable TABLE = NewTable.of("grant-acedrex", PlayerPool.CURRENCY, 100)
            .options(Map.of("dice", true))
            .turnSeconds(86_400);

    private record Run(TurnTimes early, TurnTimes late) {}

    private final LoadedStack loaded;
    private final Deque<RandomGame> oldGames = new ArrayDeque<>();

    public LongGameBench(LoadedStack loaded) {
        this.loaded = loaded;
    }

    public void measure(int count, Figures figures) {
        List<Run> runs = new ArrayList<>();
        while (runs.size() < count) {
            Run run = new Run(new TurnTimes(), new TurnTimes());
            while (run.late().turns() < THROWS) {
                RandomGame old = anOldGame();
                gamesAt(EARLY - SPAN / 2, 1).forEach(young -> compare(young, old, run));
            }
            runs.add(run);
        }
        figures.add(
                        "earlyP50Ms",
                        "ms, a throw at about event " + EARLY,
                        Median.of(runs, run -> run.early().percentileMs(50)))
                .add(
                        "lateP50Ms",
                        "ms, a throw past event " + LATE,
                        Median.of(runs, run -> run.late().percentileMs(50)));
    }

    private RandomGame anOldGame() {
        oldGames.removeIf(RandomGame::isOver);
        while (oldGames.isEmpty()) {
            oldGames.addAll(gamesAt(LATE, CANDIDATES));
        }
        return oldGames.element();
    }

    /** The two take turns, one call at a time, so that both meet the same machine. */
    private void compare(RandomGame young, RandomGame old, Run run) {
        loaded.api()
                .await(() -> Loops.whilst(
                        () -> young.seq() < EARLY + SPAN / 2 && !young.isOver() && !old.isOver(),
                        () -> play(young, run.early()).compose(played -> play(old, run.late()))));
    }

    /** A die that names a piece with no move is rolled again, more often as pieces fall, so only single rolls count. */
    private static Future<RandomGame> play(RandomGame game, TurnTimes throwsTimed) {
        long before = game.seq();
        long sent = System.nanoTime();
        return game.play().onSuccess(played -> {
            if (played.seq() - before == EVENTS_OF_ONE_ROLL) {
                throwsTimed.recordSince(sent);
            }
        });
    }

    /** Those of {@code count} new games that are still running at event {@code seq}. */
    private List<RandomGame> gamesAt(int seq, int count) {
        List<RandomGame> games = new ArrayList<>();
        loaded.api()
                .await(() -> Loops.repeat(
                        count,
                        count,
                        number -> loaded.players()
                                .startGame(TABLE, 2)
                                .onSuccess(games::add)
                                .compose(game -> Loops.whilst(() -> game.seq() < seq && !game.isOver(), game::play))));
        return games.stream().filter(game -> !game.isOver()).toList();
    }
}
