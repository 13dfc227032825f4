package alfonso.chaos.overload;

import alfonso.bench.load.Arrivals;
import alfonso.bench.load.Club;
import alfonso.bench.load.Game;
import alfonso.bench.load.Line;
import alfonso.bench.load.Loops;
import alfonso.client.NewTable;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Turns of running games, and among them calls for new games. Each call is tried once. It runs on its line's thread. */
final class Load {
    private static final int CALLS_A_NEW_GAME = 20;
    private static final Duration BEAT = Duration.ofMillis(2);
    private static final NewTable AGAINST_A_BOT = OverloadRun.tableFor("azar").bots(1);

    private final Line line;
    private final Club club;
    private final Deque<Game> idle;
    private long calls;
    private int underWay;

    Load(Line line, Club club, List<Game> games) {
        this.line = line;
        this.club = club;
        this.idle = new ArrayDeque<>(games);
    }

    /** Each caller sends its next call when the last is answered. */
    Future<Tally> flatOut(int callers, Duration length) {
        var tally = new Tally();
        long end = System.nanoTime() + length.toNanos();
        return Loops.repeat(
                        callers,
                        callers,
                        caller -> Loops.whilst(() -> System.nanoTime() - end < 0, () -> call(tally, System.nanoTime())))
                .map(tally);
    }

    /** Calls fall due at a fixed rate, whatever becomes of the earlier ones. The tally fills as they are answered. */
    Future<Tally> at(double perSecond, Duration length) {
        var tally = new Tally();
        var arrivals = new Arrivals(perSecond, length);
        return Loops.whilst(arrivals::remain, () -> {
                    while (arrivals.isDue()) {
                        call(tally, arrivals.take());
                    }
                    return line.after(BEAT);
                })
                .map(tally);
    }

    Future<Void> rest() {
        return Loops.whilst(() -> underWay > 0, () -> line.after(BEAT));
    }

    /** While every game waits for an answer, a call can only be for a new one. */
    private Future<Integer> call(Tally tally, long dueNanos) {
        underWay++;
        Future<Integer> status;
        if (++calls % CALLS_A_NEW_GAME == 0 || idle.isEmpty()) {
            status = line.postOnce(club.nextToken(), "/v1/tables", "table-" + calls, AGAINST_A_BOT)
                    .map(Line.Reply::status)
                    .otherwise(Tally.NO_ANSWER)
                    .onSuccess(tally::newGame);
        } else {
            Game game = idle.remove();
            status = game.tryTurn().otherwise(Tally.NO_ANSWER).onSuccess(answered -> {
                tally.turn(answered, dueNanos);
                if (!game.isOver()) {
                    idle.add(game);
                }
            });
        }
        return status.onSuccess(answered -> underWay--);
    }
}
