package alfonso.chaos.overload;

import alfonso.bench.load.Arrivals;
import alfonso.bench.load.AsyncApi;
import alfonso.bench.load.Loops;
import alfonso.bench.load.PlayerPool;
import alfonso.bench.load.RandomGame;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.NewTable;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Turns of running games, and among them calls for new games. Each call is tried once. It runs on its line's thread. */
final class OverloadTraffic {
    private static final int CALLS_A_NEW_GAME = 20;
    private static final Duration BEAT = Duration.ofMillis(2);
    private static final NewTable AGAINST_A_BOT = OverloadRun.tableFor("azar").bots(1);

    private final AsyncApi api;
    private final PlayerPool players;
    private final Deque<RandomGame> idle;
    private long calls;
    private int underWay;

    OverloadTraffic(AsyncApi api, PlayerPool players, List<RandomGame> games) {
        this.api = api;
        this.players = players;
        this.idle = new ArrayDeque<>(games);
    }

    /** Each caller sends its next call when the last is answered. */
    Future<CallCounts> flatOut(int callers, Duration length) {
        var counts = new CallCounts();
        long end = System.nanoTime() + length.toNanos();
        return Loops.repeat(
                        callers,
                        callers,
                        caller ->
                                Loops.whilst(() -> System.nanoTime() - end < 0, () -> call(counts, System.nanoTime())))
                .map(counts);
    }

    /** Calls fall due at a fixed rate, whatever becomes of the earlier ones. The tally fills as they are answered. */
    Future<CallCounts> at(double perSecond, Duration length) {
        var counts = new CallCounts();
        var arrivals = new Arrivals(perSecond, length);
        return Loops.whilst(arrivals::remain, () -> {
                    while (arrivals.isDue()) {
                        call(counts, arrivals.take());
                    }
                    return api.after(BEAT);
                })
                .map(counts);
    }

    Future<Void> rest() {
        return Loops.whilst(() -> underWay > 0, () -> api.after(BEAT));
    }

    /** While every game waits for an answer, a call can only be for a new one. */
    private Future<Integer> call(CallCounts counts, long dueNanos) {
        underWay++;
        Future<Integer> status;
        if (++calls % CALLS_A_NEW_GAME == 0 || idle.isEmpty()) {
            status = api.sendOnce(
                            players.nextToken(),
                            ApiRequest.post("/v1/tables", AGAINST_A_BOT).withKey("table-" + calls))
                    .map(ApiResponse::status)
                    .otherwise(CallCounts.NO_ANSWER)
                    .onSuccess(counts::newGame);
        } else {
            RandomGame game = idle.remove();
            status = game.tryTurn().otherwise(CallCounts.NO_ANSWER).onSuccess(answered -> {
                counts.turn(answered, dueNanos);
                if (!game.isOver()) {
                    idle.add(game);
                }
            });
        }
        return status.onSuccess(answered -> underWay--);
    }
}
