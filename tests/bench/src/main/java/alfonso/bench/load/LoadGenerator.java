package alfonso.bench.load;

import alfonso.client.NewTable;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Games of Escaques that take their turns in rotation, at a pace that can be changed. */
public final class LoadGenerator {
    public static final int SEATS = 7;

    private static final long STAKE = 100;
    private static final int BUY_IN_STAKES = 12;
    private static final int OPENING_AT_ONCE = 200;
    private static final Duration BEAT = Duration.ofMillis(1);
    private static final Duration LOOK_EVERY = Duration.ofMillis(20);

    /** The longest clock of live play. A slower one would have every turn announced to the operator's webhooks. */
    private static final NewTable TABLE =
            NewTable.of("escaques", PlayerPool.CURRENCY, STAKE).turnSeconds(600);

    private final AsyncApi api;
    private final PlayerPool players;
    private final Deque<RandomGame> waiting = new ArrayDeque<>();
    private final List<RandomGame> finished = new ArrayList<>();
    private TurnTimes window = new TurnTimes();
    private boolean replacing;
    private int callsWanted;
    private int playing;
    private int opening;
    private @Nullable Throwable failure;

    public LoadGenerator(AsyncApi api, PlayerPool players) {
        this.api = api;
        this.players = players;
    }

    public List<RandomGame> finished() {
        return List.copyOf(finished);
    }

    /** The money that the running games hold, while play rests. */
    public long buyInsInPlay() {
        return STAKE * BUY_IN_STAKES * SEATS * waiting.size();
    }

    /** One that is the caller's to play out. */
    public Future<RandomGame> startGame() {
        return players.startGame(TABLE, SEATS);
    }

    /** Opens games until that many are running. */
    public Future<Void> fillTo(int games) {
        return Loops.repeat(
                games - waiting.size(), OPENING_AT_ONCE, number -> startGame().onSuccess(waiting::add));
    }

    public int running() {
        return waiting.size();
    }

    /** One turn in each game, while play rests, so that no clock runs out. */
    public Future<Void> restartClocks() {
        return Loops.repeat(
                waiting.size(),
                OPENING_AT_ONCE,
                number -> waiting.remove().play().onSuccess(game -> (game.isOver() ? finished : waiting).add(game)));
    }

    /** From now on, keeps up to {@code calls} turns under way. With {@code replace}, a game that ends is succeeded. */
    public void playFlatOut(int calls, boolean replace) {
        replacing = replace;
        callsWanted = calls;
        keepUp();
    }

    /** The turns that are answered from now on, for that long. */
    public Future<TurnTimes> watch(Duration length) {
        TurnTimes watched = new TurnTimes();
        window = watched;
        return api.after(length).compose(over -> {
            window = new TurnTimes();
            return unlessFailed(watched);
        });
    }

    /** Starts no more turns, and waits for those under way. */
    public Future<Void> rest() {
        callsWanted = 0;
        return until(() -> playing == 0 && opening == 0);
    }

    /**
     * Lets turns fall due at a fixed rate, whatever becomes of the earlier ones. Each is timed from when it fell due,
     * so a stall counts against every turn that it delays.
     */
    public Future<TurnTimes> playAt(double turnsPerSecond, Duration length) {
        TurnTimes watched = new TurnTimes();
        window = watched;
        replacing = true;
        var arrivals = new Arrivals(turnsPerSecond, length);
        return Loops.whilst(() -> failure == null && arrivals.remain(), () -> {
                    while (!waiting.isEmpty() && arrivals.isDue()) {
                        play(waiting.remove(), arrivals.take());
                    }
                    return api.after(BEAT);
                })
                .compose(sent -> rest())
                .map(watched);
    }

    /** Plays one game at a time, with nothing else going on, and times that many turns. */
    public Future<TurnTimes> playAlone(int turns) {
        TurnTimes watched = new TurnTimes();
        return Loops.whilst(
                        () -> watched.turns() < turns,
                        () -> startGame()
                                .compose(game -> Loops.whilst(() -> !game.isOver(), () -> {
                                    long sent = System.nanoTime();
                                    return game.play().onSuccess(played -> watched.recordSince(sent));
                                })))
                .map(watched);
    }

    private void keepUp() {
        while (playing < callsWanted && !waiting.isEmpty()) {
            play(waiting.remove(), System.nanoTime());
        }
    }

    private void play(RandomGame game, long dueNanos) {
        playing++;
        game.play().onFailure(this::fail).onSuccess(played -> {
            playing--;
            window.recordSince(dueNanos);
            if (game.isOver()) {
                retire(game);
            } else {
                waiting.add(game);
            }
            keepUp();
        });
    }

    private void retire(RandomGame game) {
        finished.add(game);
        window.countEnding();
        if (replacing) {
            opening++;
            startGame().onFailure(this::fail).onSuccess(successor -> {
                opening--;
                waiting.add(successor);
                keepUp();
            });
        }
    }

    private void fail(Throwable cause) {
        failure = cause;
    }

    private Future<Void> until(BooleanSupplier condition) {
        return Loops.whilst(() -> failure == null && !condition.getAsBoolean(), () -> api.after(LOOK_EVERY))
                .compose(this::unlessFailed);
    }

    private <T> Future<T> unlessFailed(T result) {
        return failure == null ? Future.succeededFuture(result) : Future.failedFuture(failure);
    }
}
