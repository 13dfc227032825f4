package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class StreamsIT {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    /** Opened first, so that the other tests fill the wait for their heartbeats. */
    private static EventStream idleGame;

    private static EventStream idlePlayer;
    private static ChessMatch idle;

    @BeforeAll
    static void openIdleStreams() {
        idle = ChessMatch.start();
        idleGame = Streams.open(streamOf(idle.id(), ""));
        idlePlayer = Streams.open(newsOf(newPlayer()));
    }

    @AfterAll
    static void anIdleStreamHasAHeartbeat() {
        try (EventStream game = idleGame;
                EventStream player = idlePlayer) {
            assertThat(Streams.until(game, EventStream.HEARTBEAT))
                    .last()
                    .isEqualTo(new EventStream.Message(null, EventStream.HEARTBEAT, ""));
            // The player's stream also opens with one.
            assertThat(List.of(player.next().orElseThrow(), player.next().orElseThrow()))
                    .allMatch(message -> message.is(EventStream.HEARTBEAT));
        } finally {
            finish(idle);
        }
    }

    /** The players take a turn whenever the reader has caught up or is away, so events come during cuts and between. */
    @Test
    void aStreamCutAtRandomAndResumedAtTheOtherGatewayHasEachEventOnceAndInOrder() {
        GameSession match =
                GameSession.seat(SampleTables.of("escaques").options(Map.of("rounds", 10)), fundedPlayers(7));
        var turns = new Semaphore(0);
        var players = CompletableFuture.runAsync(
                () -> {
                    var choice = new Random(1);
                    for (GameDocument game = match.awaitTurn();
                            game.result() == null;
                            game = match.playTurn(game, choice)) {
                        turns.acquireUninterruptibly();
                    }
                },
                AtOnce.OWN_THREAD);

        List<URI> gateways = SharedStack.get().addresses().gateways();
        var random = new Random(2);
        List<String> received = new ArrayList<>();
        int cuts = 0;
        for (boolean ended = false; !ended; cuts++) {
            assertThat(players).isNotCompletedExceptionally();
            String last = String.valueOf(received.size());
            ApiRequest resume = random.nextBoolean()
                    ? streamOf(match.id(), "?after=" + last)
                    : streamOf(match.id(), "?after=0").withHeader(LAST_EVENT_ID, last);
            turns.release(random.nextInt(2));
            try (EventStream stream = Streams.open(gateways.get(cuts % gateways.size()), resume)) {
                assertThat(stream.status()).isIn(200, 204);
                ended = stream.status() == 204;
                read(stream, random.nextInt(16), received, turns);
            }
        }

        players.join();
        assertThat(received).isEqualTo(anyone().log(match.id()).lines().toList());
        assertThat(cuts).isGreaterThan(10);
        String whole = Streams.whole(Calls.gateway(), streamOf(match.id(), "")).body();
        assertThat(whole.lines().filter(line -> line.startsWith("id: "))).hasSameSizeAs(received);
    }

    @Test
    void aStreamSendsTheGameAsItMovesAndEndsWithTheLog() {
        ChessMatch duel = ChessMatch.start();
        long seq = duel.opening().seq();
        try (EventStream stream = Streams.open(streamOf(duel.id(), "?after=" + seq))) {
            assertThat(stream.headers().firstValue("X-Accel-Buffering")).contains("no");
            assertThat(Streams.until(stream, "game"))
                    .singleElement()
                    .satisfies(game -> assertThat(seqOf(game)).isEqualTo(seq));

            duel.white().api().act(duel.id(), duel.firstMove());
            assertThat(Stream.concat(Streams.until(stream, "log").stream(), Streams.until(stream, "game").stream())
                            // The game comes again as it was if its clock is given time back.
                            .filter(message -> !message.data().isEmpty() && seqOf(message) > seq)
                            .map(message -> message.event() + " " + seqOf(message)))
                    .containsExactly("log " + (seq + 1), "game " + (seq + 1));

            duel.white().api().act(duel.id(), "resign");
            assertThat(stream.toEnd().body().strip().lines()).last().asString().contains("\"status\":\"closed\"");
        }
        long end = duel.match().game().seq();
        assertThat(LongStream.of(end - 1, end, end + 1000)
                        .mapToObj(after ->
                                whole(streamOf(duel.id(), "?after=" + after)).status()))
                .containsExactly(200, 204, 204);
    }

    @Test
    void aPlayerHearsOfAMatchATurnTheEndAndTheMoney() {
        PlayerSession ana = fundedPlayer();
        try (EventStream stream = Streams.open(newsOf(ana))) {
            GameSession match = GameSession.seat(SampleTables.chess(), List.of(ana, fundedPlayer()));
            String game = "{\"game\":\"" + match.id() + "\"}";
            assertThat(Streams.until(stream, "matched")).contains(new EventStream.Message(null, "matched", game));

            GameDocument opening = match.awaitTurn();
            if (opening.turn().seat() != 0) {
                match.playTurn(opening, new Random(1));
            }
            assertThat(Streams.until(stream, "your-turn")).contains(new EventStream.Message(null, "your-turn", game));

            ana.api().act(match.id(), "resign");
            assertThat(Streams.until(stream, "game-over")).contains(new EventStream.Message(null, "game-over", game));

            operator().deposit(ana.id(), "MRV", 1);
            var deposited = new EventStream.Message(null, "balance-changed", "{\"currency\":\"MRV\"}");
            eventually(
                    () -> assertThat(Streams.until(stream, "balance-changed")).contains(deposited));
        }
    }

    @Test
    void aPlayerIsToldOfAnInvitation() {
        List<PlayerSession> players = fundedPlayers(2);
        try (EventStream stream = Streams.open(newsOf(players.get(1)))) {
            UUID table = players.get(0)
                    .api()
                    .open(SampleTables.chess().invite(List.of(players.get(1).id())))
                    .id();

            assertThat(Streams.until(stream, "invited"))
                    .contains(new EventStream.Message(null, "invited", "{\"table\":\"" + table + "\"}"));
        }
    }

    @Test
    void aPlayersStreamOpensWithTheGamesThatWait() {
        try (EventStream stream = Streams.open(newsOf(idle.white()))) {
            assertThat(Streams.until(stream, "your-turn"))
                    .last()
                    .extracting(EventStream.Message::data)
                    .isEqualTo("{\"game\":\"" + idle.id() + "\"}");
        }
    }

    @Test
    void aPrivateGamesStreamOpensToTheStreamTokensOfThoseWhoMaySeeIt() {
        List<PlayerSession> players = fundedPlayers(2);
        PlayerSession invited = players.get(1);
        GameSession match = GameSession.seat(SampleTables.chess().invite(List.of(invited.id())), players);
        operator().voidGame(match.id(), "A test");

        for (Api viewer : List.of(players.get(0).api(), invited.api(), operator(), auditor())) {
            assertThat(whole(streamOf(match.id(), "?token=" + Calls.streamTokenOf(viewer)))
                            .body())
                    .contains("game.ended");
        }
        Api stranger = newPlayer().api();
        assertRefused(404, "not-found", whole(streamOf(match.id(), "")));
        assertRefused(404, "not-found", whole(streamOf(match.id(), "?after=1000")));
        assertRefused(404, "not-found", whole(streamOf(match.id(), "?token=" + Calls.streamTokenOf(stranger))));
        assertRefused(404, "not-found", stranger.send(ApiRequest.get("/v1/games/" + match.id() + "/log")));
        assertRefused(
                403,
                "forbidden",
                whole(ApiRequest.get(
                        "/v1/players/" + invited.id() + "/stream?token=" + Calls.streamTokenOf(stranger))));
        // A long-lived token must never be put in a URL.
        assertRefused(401, "unauthenticated", whole(streamOf(match.id(), "?token=" + Calls.tokenOf(invited))));
    }

    @Test
    void aPlaceToResumeThatIsNoNumberIsRefused() {
        assertThat(assertRefused(
                                400,
                                "invalid-request",
                                whole(streamOf(idle.id(), "").withHeader(LAST_EVENT_ID, "x")))
                        .detail())
                .contains(LAST_EVENT_ID);
    }

    private static void read(EventStream stream, int messages, List<String> received, Semaphore turns) {
        Stream.generate(stream::next)
                .limit(messages)
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .forEach(message -> {
                    if (message.is("log")) {
                        received.add(message.data());
                        assertThat(message.id()).isEqualTo(String.valueOf(received.size()));
                        return;
                    }
                    assertThat(message.id()).isNull();
                    if (message.is("game")) {
                        assertThat(seqOf(message)).isEqualTo(received.size());
                        turns.release();
                    }
                });
    }

    private static void finish(ChessMatch duel) {
        duel.white().api().act(duel.id(), "resign");
    }

    private static long seqOf(EventStream.Message message) {
        return Calls.json(message.data()).get("seq").asLong();
    }

    private static ApiResponse whole(ApiRequest call) {
        return Streams.whole(Calls.gateway(), call);
    }

    private static ApiRequest streamOf(UUID game, String query) {
        return ApiRequest.get("/v1/games/" + game + "/stream" + query);
    }

    private static ApiRequest newsOf(PlayerSession player) {
        return Calls.signed(ApiRequest.get("/v1/players/" + player.id() + "/stream"), Calls.tokenOf(player));
    }
}
