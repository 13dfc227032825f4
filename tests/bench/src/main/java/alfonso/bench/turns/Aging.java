package alfonso.bench.turns;

import alfonso.bench.load.Club;
import alfonso.bench.load.Game;
import alfonso.bench.load.Loops;
import alfonso.bench.load.Window;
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
public final class Aging {
    private static final int EARLY = 50;
    private static final int LATE = 5000;
    private static final int SPAN = 50;

    /** About two in five games of random moves get that far. */
    private static final int CANDIDATES = 10;

    private static final int THROWS = 100;
    private static final int EVENTS_OF_ONE_ROLL = 3;
    private static final NewTable TABLE = NewTable.of("grant-acedrex", Club.CURRENCY, 100)
            .options(Map.of("dice", true))
            .turnSeconds(86_400);

    private record Run(Window early, Window late) {}

    private final Rig rig;
    private final Deque<Game> oldGames = new ArrayDeque<>();

    public Aging(Rig rig) {
        this.rig = rig;
    }

    public void measure(int count, Figures figures) {
        List<Run> runs = new ArrayList<>();
        while (runs.size() < count) {
            Run run = new Run(new Window(), new Window());
            while (run.late().turns() < THROWS) {
                Game old = anOldGame();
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

    private Game anOldGame() {
        oldGames.removeIf(Game::isOver);
        while (oldGames.isEmpty()) {
            oldGames.addAll(gamesAt(LATE, CANDIDATES));
        }
        return oldGames.element();
    }

    /** The two take turns, one call at a time, so that both meet the same machine. */
    private void compare(Game young, Game old, Run run) {
        rig.line()
                .await(() -> Loops.whilst(
                        () -> young.seq() < EARLY + SPAN / 2 && !young.isOver() && !old.isOver(),
                        () -> play(young, run.early()).compose(played -> play(old, run.late()))));
    }

    /** A die that names a piece with no move is rolled again, more often as pieces fall, so only single rolls count. */
    private static Future<Game> play(Game game, Window throwsTimed) {
        long before = game.seq();
        long sent = System.nanoTime();
        return game.play().onSuccess(played -> {
            if (played.seq() - before == EVENTS_OF_ONE_ROLL) {
                throwsTimed.recordSince(sent);
            }
        });
    }

    /** Those of {@code count} new games that are still running at event {@code seq}. */
    private List<Game> gamesAt(int seq, int count) {
        List<Game> games = new ArrayList<>();
        rig.line()
                .await(() -> Loops.repeat(
                        count,
                        count,
                        number -> rig.club()
                                .startGame(TABLE, 2)
                                .onSuccess(games::add)
                                .compose(game -> Loops.whilst(() -> game.seq() < seq && !game.isOver(), game::play))));
        return games.stream().filter(game -> !game.isOver()).toList();
    }
}
