package alfonso.chaos.overload;

import alfonso.bench.load.Club;
import alfonso.bench.load.Game;
import alfonso.bench.load.Line;
import alfonso.bench.load.Loops;
import alfonso.chaos.faults.Precedence;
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
    private static final Duration STRETCH = Duration.ofSeconds(2);
    private static final int STRETCHES_AFTER = 18;

    public Surge on(Stack stack) throws IOException {
        new Precedence().awaitReady(stack.processes());
        URI gateway = stack.layout().gateways().get(0);
        try (var line = new Line(gateway);
                var readers = new StalledReaders()) {
            report.accept("Opening %,d games".formatted(GAMES));
            Club club = line.await(() -> Club.enrol(line, stack.secrets().operatorKey(), PLAYERS));
            var load = new Load(
                    line,
                    club,
                    open(
                            line,
                            GAMES,
                            number -> number % GAMES_AN_ESCAQUES == 0
                                    ? club.startGame(tableFor("escaques"), 7)
                                    : club.startGame(tableFor("welschschach"), 2)));
            List<Game> watched = open(line, WATCHED_GAMES, number -> club.startGame(tableFor("grant-acedrex"), 2));

            report.accept("Finding the load that it carries");
            line.await(() -> load.flatOut(CALLERS, WARM_UP));
            double carried = line.await(() -> load.flatOut(CALLERS, MEASURING))
                    .over(MEASURING)
                    .perSecond(Surge.Statuses::served);
            line.await(() -> load.at(LIGHT_LOAD * carried, SETTLING));
            Tally before = line.await(() -> load.at(LIGHT_LOAD * carried, MEASURING));

            report.accept("It carries %.0f calls a second. Stalling %,d readers".formatted(carried, READERS));
            for (int reader = 0; reader < READERS; reader++) {
                readers.open(
                        gateway,
                        watched.get(reader % WATCHED_GAMES).path(),
                        stack.secrets().auditorKey());
            }
            line.await(
                    () -> Future.all(watched.stream().map(OverloadRun::playOn).toList()));

            report.accept("Offering %.0f calls a second for %d s".formatted(OVERLOAD * carried, SURGE.toSeconds()));
            Tally during = line.await(() -> load.at(OVERLOAD * carried, SURGE));
            report.accept("Back to a light load");
            List<Tally> after = Stream.generate(() -> line.await(() -> load.at(LIGHT_LOAD * carried, STRETCH)))
                    .limit(STRETCHES_AFTER)
                    .toList();
            line.await(load::rest);
            return new Surge(
                    carried,
                    before.over(MEASURING),
                    during.over(SURGE),
                    after.stream().map(tally -> tally.over(STRETCH)).toList(),
                    readers.count(),
                    stack.deaths());
        }
    }

    /** No clock may run out, however long a game waits for its next turn. */
    static NewTable tableFor(String rules) {
        return NewTable.of(rules, Club.CURRENCY, 10).turnSeconds(86_400);
    }

    private static List<Game> open(Line line, int count, Function<Integer, Future<Game>> start) {
        var games = new ArrayList<Game>();
        line.await(() -> Loops.repeat(
                count, OPENING_AT_ONCE, number -> start.apply(number).onSuccess(games::add)));
        return games;
    }

    private static Future<Void> playOn(Game game) {
        return Loops.whilst(() -> game.length() < WATCHED_MOVES && !game.isOver(), game::play);
    }
}
