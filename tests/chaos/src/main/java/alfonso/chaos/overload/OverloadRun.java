package alfonso.chaos.overload;

import alfonso.bench.load.AsyncApi;
import alfonso.bench.load.Loops;
import alfonso.bench.load.PlayerPool;
import alfonso.bench.load.RandomGame;
import alfonso.chaos.faults.ProcessPriority;
import alfonso.client.NewTable;
import alfonso.local.stack.Stack;
import io.vertx.core.Future;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the load that a stack carries, offers it three times that, and watches it recover. */
public record OverloadRun(Consumer<String> report) {
    private static final int PLAYERS = 300;
    private static final int OPENING_AT_ONCE = 100;

    /** More than the gateway takes calls at once, so that turns alone can fill it. Most are chess, which seats only two. */
    private static final int GAMES = 3_000;

    private static final int GAMES_AN_ESCAQUES = 20;
    private static final int READERS = 1_000;
    private static final int WATCHED_GAMES = 10;

    /** Enough of the largest board to fill all the buffers between the gateway and a reader. */
    private static final int WATCHED_MOVES = 80;

    private static final int CALLERS = 400;
    private static final int OVERLOAD = 3;
    private static final double LIGHT_LOAD = 0.25;
    private static final Duration WARM_UP = Duration.ofSeconds(8);
    private static final Duration MEASURING = Duration.ofSeconds(10);
    private static final Duration SETTLING = Duration.ofSeconds(4);
    private static final Duration SURGE = Duration.ofSeconds(30);
    private static final Duration INTERVAL = Duration.ofSeconds(2);
    private static final int INTERVALS_AFTER = 18;

    public OverloadResult on(Stack stack) throws IOException {
        new ProcessPriority().awaitReady(stack.processes());
        URI gateway = stack.addresses().gateways().get(0);
        try (var api = new AsyncApi(gateway);
                var readers = new StalledReaders()) {
            report.accept("Opening %,d games".formatted(GAMES));
            PlayerPool players =
                    api.await(() -> PlayerPool.enrol(api, stack.secrets().operatorKey(), PLAYERS));
            var load = new OverloadTraffic(
                    api,
                    players,
                    open(
                            api,
                            GAMES,
                            number -> number % GAMES_AN_ESCAQUES == 0
                                    ? players.startGame(tableFor("escaques"), 7)
                                    : players.startGame(tableFor("welschschach"), 2)));
            List<RandomGame> watched =
                    open(api, WATCHED_GAMES, number -> players.startGame(tableFor("grant-acedrex"), 2));

            report.accept("Finding the load that it carries");
            api.await(() -> load.flatOut(CALLERS, WARM_UP));
            double carried = api.await(() -> load.flatOut(CALLERS, MEASURING))
                    .over(MEASURING)
                    .perSecond(OverloadResult.Statuses::served);
            api.await(() -> load.at(LIGHT_LOAD * carried, SETTLING));
            CallCounts before = api.await(() -> load.at(LIGHT_LOAD * carried, MEASURING));

            report.accept("It carries %.0f calls a second. Stalling %,d readers".formatted(carried, READERS));
            for (int reader = 0; reader < READERS; reader++) {
                readers.open(
                        gateway,
                        watched.get(reader % WATCHED_GAMES).path(),
                        stack.secrets().auditorKey());
            }
            api.await(() -> Future.all(watched.stream().map(OverloadRun::playOn).toList()));

            report.accept("Offering %.0f calls a second for %d s".formatted(OVERLOAD * carried, SURGE.toSeconds()));
            CallCounts during = api.await(() -> load.at(OVERLOAD * carried, SURGE));
            report.accept("Back to a light load");
            List<CallCounts> after = Stream.generate(() -> api.await(() -> load.at(LIGHT_LOAD * carried, INTERVAL)))
                    .limit(INTERVALS_AFTER)
                    .toList();
            api.await(load::rest);
            return new OverloadResult(
                    carried,
                    before.over(MEASURING),
                    during.over(SURGE),
                    after.stream().map(counts -> counts.over(INTERVAL)).toList(),
                    readers.count(),
                    stack.deaths());
        }
    }

    /** No clock may run out, however long a game waits for its next turn. */
    static NewTable tableFor(String rules) {
        return NewTable.of(rules, PlayerPool.CURRENCY, 10).turnSeconds(86_400);
    }

    private static List<RandomGame> open(AsyncApi api, int count, Function<Integer, Future<RandomGame>> start) {
        var games = new ArrayList<RandomGame>();
        api.await(() -> Loops.repeat(
                count, OPENING_AT_ONCE, number -> start.apply(number).onSuccess(games::add)));
        return games;
    }

    private static Future<Void> playOn(RandomGame game) {
        return Loops.whilst(() -> game.length() < WATCHED_MOVES && !game.isOver(), game::play);
    }
}
