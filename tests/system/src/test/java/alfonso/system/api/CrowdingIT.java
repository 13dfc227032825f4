package alfonso.system.api;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.People;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Others crowd the first gateway, while two players on a 10 s clock make 20 moves each there, with no retry, and the
 * operator then voids their game. The turn times are printed beside those of the quiet stack, and are not judged.
 */
@Order(Integer.MAX_VALUE) // Its long games would slow every test that reads all games.
class CrowdingIT {

    private static final int MOVES = 20;
    private static final int READS_A_SECOND = 200;
    private static final Transport FIRST_GATEWAY = new Transport(List.of(Calls.gateway()));

    @BeforeAll
    static void warmUp() {
        playChess();
    }

    @Test
    void threeThousandSlowBodies() throws Exception {
        String quiet = playChess();
        CompletableFuture<String> cutOff = CompletableFuture.supplyAsync(CrowdingIT::sendHalfABody, AtOnce.OWN_THREAD);

        try (var crowd = new SlowBodies(3000, 100, anyone().newGuest("Guest").token())) {
            report("3,000 slow bodies", playChess(), quiet);
        }

        assertThat(cutOff.join()).startsWith("HTTP/1.1 408").contains("request-timeout");
    }

    /** Together they are twice what the gateway keeps for bodies, so the largest are turned away, and come again. */
    @Test
    void largeSlowBodies() throws Exception {
        String quiet = playChess();

        try (var crowd =
                new SlowBodies(512, 64 * 1024, anyone().newGuest("Guest").token())) {
            report("512 slow bodies of 64 KiB", playChess(), quiet);
        }
    }

    @Test
    void anonymousReadsOfALongGamesPast() throws Exception {
        GameSession longGame = endlessGame(People.guest());
        long events = longGame.await(game -> game.seq() >= 1600).seq();
        operator().voidGame(longGame.id(), "long enough");
        String quiet = playChess();
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        var random = new Random(1);
        Queue<CompletableFuture<Integer>> reads = new ConcurrentLinkedQueue<>();
        Runnable read = () -> {
            URI position =
                    Calls.gateway().resolve("/v1/games/" + longGame.id() + "?at=" + (1 + random.nextLong(events)));
            reads.add(http.sendAsync(HttpRequest.newBuilder(position).build(), HttpResponse.BodyHandlers.discarding())
                    .thenApply(HttpResponse::statusCode));
        };

        ScheduledExecutorService reader = Executors.newSingleThreadScheduledExecutor();
        try {
            reader.scheduleAtFixedRate(read, 0, 1000 / READS_A_SECOND, TimeUnit.MILLISECONDS);
            eventually(() -> assertThat(reads).hasSizeGreaterThan(3 * READS_A_SECOND));
            report("200 past positions a second", playChess(), quiet);
        } finally {
            reader.shutdownNow();
        }

        Map<Integer, Long> statuses =
                reads.stream().collect(Collectors.groupingBy(CompletableFuture::join, Collectors.counting()));
        System.out.println("The reads were answered " + statuses);
        assertThat(statuses.keySet()).contains(200).isSubsetOf(200, 429);
    }

    @Test
    void twoHundredGamesThatPlayThemselves() {
        String quiet = playChess();
        List<PlayerSession> guests = Stream.generate(People::guest).limit(10).toList();
        Queue<GameSession> games = new ConcurrentLinkedQueue<>();
        try {
            AtOnce.rounds(200, 20, game -> games.add(endlessGame(guests.get(game % guests.size()))));
            games.forEach(match -> match.await(game -> game.seq() > 110));

            report("200 games that play themselves", playChess(), quiet);
        } finally {
            AtOnce.race(List.copyOf(games), match -> operator().voidGame(match.id(), "long enough"));
        }
    }

    /** The lettered dice seldom spell a virtue. */
    private static GameSession endlessGame(PlayerSession guest) {
        NewTable table = NewTable.of("ludus-regularis", "MRV", 1)
                .options(Map.of("draw", "letters"))
                .size(2)
                .bots(1)
                .autoRoll();
        return GameSession.seat(table, List.of(guest));
    }

    /** Returns the turn times in words. */
    private static String playChess() {
        GameSession match = GameSession.seat(
                NewTable.of("welschschach", EUR, 100).turnSeconds(10),
                List.of(fundedPlayer(EUR, FUNDS), fundedPlayer(EUR, FUNDS)));
        GameDocument game = match.awaitTurn();
        var choice = new Random(1);
        double[] millis = new double[2 * MOVES];
        for (int move = 0; move < millis.length; move++) {
            List<String> legal = game.turn().actions();
            ApiRequest action = ApiRequest.post(
                    "/v1/games/" + game.id() + "/actions",
                    Map.of("action", legal.get(choice.nextInt(legal.size())), "seq", game.seq()));
            Api player = match.at(game, game.turn().seat()).orElseThrow().api().through(FIRST_GATEWAY);
            long sent = System.nanoTime();
            ApiResponse answer = player.sendOnce(action);
            millis[move] = (System.nanoTime() - sent) / 1e6;
            game = answer.as(Bodies.Played.class).game();
        }
        ApiResponse voided = operator()
                .through(FIRST_GATEWAY)
                .sendOnce(ApiRequest.post("/v1/games/" + game.id() + "/void", Map.of("note", "a test")));
        assertThat(voided.as(Bodies.Played.class).game().result().reason()).isEqualTo("void");
        Arrays.sort(millis);
        return "median %.0f ms, worst %.0f ms".formatted(millis[MOVES], millis[millis.length - 1]);
    }

    private static String sendHalfABody() {
        try (var http = new RawHttp()) {
            return http.exchange(RawHttp.head("POST /v1/guests", "Content-Length: 20") + "{\"name\":");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void report(String crowd, String crowded, String quiet) {
        System.out.printf("A turn beside %s: %s. Quiet: %s%n", crowd, crowded, quiet);
    }
}
