package alfonso.system.api;

import static alfonso.client.Summaries.gamesOf;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.crypto.Seed;
import alfonso.local.process.SecretFile;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SampleTournaments;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Uses every operation and causes every kind of message that needs no fault, and keeps the answers. */
final class ApiExercise {
    /** The key of the one unreadable message that the tour sends, to have something parked. */
    final UUID junkKey = UUID.randomUUID();

    final AnswerLog log = new AnswerLog();

    private final PlayerSession ana = newPlayer();
    private final PlayerSession bruno = fundedPlayer();
    private final String player = "/v1/players/" + ana.id();

    ApiExercise(KafkaProbe kafka) throws ExecutionException, InterruptedException {
        players();
        money();
        tables();
        chess();
        voided();
        againstBots();
        holds();
        tickets();
        tournament();
        lists();
        terms();
        new BackOfficeExercise(ana, log).run();
        timeGivenBack(kafka);
        kafka.sendNonsense("dice-events", junkKey);
        parked();
        log.keep(ana.api().send(ApiRequest.delete(player + "/tokens")).orThrow());
    }

    private void players() {
        log.ok(operator(), ApiRequest.put(player, Map.of("name", "Ana", "suspended", false)));
        log.ok(ana.api(), ApiRequest.get(player));
        log.ok(operator(), ApiRequest.post(player + "/tokens", ""));
        log.ok(ana.api(), ApiRequest.post("/v1/stream-tokens", ""));
        log.ok(ana.api(), ApiRequest.get("/v1/me"));
        log.ok(auditor(), ApiRequest.get("/v1/me"));
        log.refused(anyone(), ApiRequest.get("/v1/me"));
        log.refused(bruno.api(), ApiRequest.get(player));
        log.refused(operator(), ApiRequest.get("/v1/players/" + newId()));
    }

    private void money() {
        Map<String, Object> pounds = Map.of("currency", GBP, "amount", 500);
        log.refused(ana.api(), ApiRequest.post("/v1/tables", SampleTables.chess()));
        log.refused(operator(), ApiRequest.post(player + "/withdrawals", pounds));
        log.refused(operator(), ApiRequest.post(player + "/deposits", pounds).withoutKey());
        ApiRequest deposit = ApiRequest.post(player + "/deposits", Map.of("currency", GBP, "amount", 5000));
        log.ok(operator(), deposit);
        log.refused(operator(), new ApiRequest("POST", player + "/withdrawals", deposit.body(), deposit.headers()));
        log.ok(operator(), ApiRequest.post(player + "/withdrawals", pounds));
        log.ok(operator(), ApiRequest.post("/v1/house/deposits", pounds));
        log.ok(operator(), ApiRequest.post("/v1/house/withdrawals", pounds));
    }

    private void tables() {
        String table = "/v1/tables/"
                + log.create(ana.api(), "tables", SampleTables.of("escaques").invite(List.of(bruno.id())));
        log.ok(bruno.api(), ApiRequest.post(table + "/seats", Map.of()));
        log.refused(bruno.api(), ApiRequest.post(table + "/seats", Map.of()));
        log.ok(bruno.api(), ApiRequest.get(table));
        log.list(bruno.api(), "/v1/tables?rules=escaques&currency=GBP&status=open");
        log.ok(bruno.api(), ApiRequest.delete(table + "/seats/" + bruno.id()));
        log.ok(ana.api(), ApiRequest.delete(table));
        log.refused(bruno.api(), ApiRequest.post(table + "/seats", Map.of()));
    }

    private void chess() {
        Seed seed = Seed.random();
        String id = log.create(ana.api(), "tables", SampleTables.chess().commitment(seed.commitment()));
        String game = "/v1/games/" + id;
        log.ok(bruno.api(), ApiRequest.post("/v1/tables/" + id + "/seats", Map.of()));
        eventually(() -> assertThat(log.ok(anyone(), ApiRequest.get(game)).get("awaitingSeeds"))
                .isNotEmpty());
        log.refused(ana.api(), ApiRequest.post(game + "/seed", Map.of("seed", SecretFile.randomHex())));
        JsonNode begun = log.ok(ana.api(), ApiRequest.post(game + "/seed", Map.of("seed", seed)))
                .get("game");
        log.refused(ana.api(), ApiRequest.post(game + "/seed", Map.of("seed", seed)));
        Api white = (begun.requiredAt("/turn/seat").asInt() == 0 ? ana : bruno).api();
        log.refused(white, ApiRequest.post(game + "/actions", Map.of("action", "roll")));
        log.refused(white, ApiRequest.post(game + "/actions", Map.of("action", "draw", "seq", 1)));
        ApiRequest offer = ApiRequest.post(
                game + "/actions",
                Map.of("action", "draw", "seq", begun.get("seq").asLong()));
        log.ok(white, offer);
        log.ok(white, offer);
        log.ok(white, ApiRequest.post(game + "/actions", Map.of("action", "resign")));
        readToTheEnd(game);
    }

    private void voided() {
        GameSession match = GameSession.seat(SampleTables.chess().invite(List.of(bruno.id())), List.of(ana, bruno));
        ApiRequest stop = ApiRequest.post("/v1/games/" + match.id() + "/void", Map.of("note", "A test"));
        match.awaitTurn();
        ApiRequest rematch = ApiRequest.post("/v1/games/" + match.id() + "/rematch", Map.of());
        log.refused(ana.api(), rematch);
        log.ok(operator(), stop);
        log.refused(operator(), stop.withoutKey());
        String next = log.ok(ana.api(), rematch).get("id").asText();
        log.list(bruno.api(), "/v1/tables?invited=true");
        log.ok(bruno.api(), ApiRequest.delete("/v1/tables/" + next + "/invitations/" + bruno.id()));
        log.refused(anyone(), ApiRequest.get("/v1/games/" + match.id()));
        match.awaitClosed();
    }

    private void againstBots() {
        JsonNode guest = log.ok(anyone(), ApiRequest.post("/v1/guests", Map.of("name", "Guest")));
        String token = guest.get("token").asText();
        for (String path : List.of("/v1/players/" + guest.at("/player/id").asText() + "/stream", "/v1/stream")) {
            hearOfOneGame(Calls.signed(ApiRequest.get(path), token), token);
        }
    }

    private void hearOfOneGame(ApiRequest news, String token) {
        try (EventStream stream = Streams.open(news)) {
            NewTable table = NewTable.of("escaques", "MRV", 10)
                    .options(Map.of("rounds", 5))
                    .bots(6)
                    .autoRoll();
            readToTheEnd("/v1/games/" + log.create(anyone().as(token), "tables", table));
            String text = Streams.until(stream, "game-over").stream()
                    .filter(message -> !message.data().isEmpty())
                    .map(message -> "event: " + message.event() + "\ndata: " + message.data())
                    .collect(Collectors.joining("\n\n"));
            log.keep(new ApiResponse(news, stream.status(), stream.headers(), text));
        }
    }

    private void tickets() {
        // A stake that no other test asks for.
        Map<String, Object> terms = Map.of("rules", "welschschach", "currency", GBP, "stake", 173);
        log.ok(ana.api(), ApiRequest.delete("/v1/tickets/" + log.create(ana.api(), "tickets", terms)));
        ApiRequest ticket = ApiRequest.get("/v1/tickets/" + log.create(ana.api(), "tickets", terms));
        log.create(bruno.api(), "tickets", terms);
        eventually(() -> assertThat(log.ok(ana.api(), ticket).has("game")).isTrue());
        log.refused(bruno.api(), ticket);
        String game = log.ok(ana.api(), ticket).get("game").asText();
        operator().voidGame(UUID.fromString(game), "A test");
        readToTheEnd("/v1/games/" + game);
    }

    private void tournament() {
        String id = log.create(operator(), "tournaments", SampleTournaments.knockout(2));
        String path = "/v1/tournaments/" + id;
        Seed seed = Seed.random();
        log.ok(ana.api(), ApiRequest.post(path + "/entries", Map.of()));
        log.refused(ana.api(), ApiRequest.post(path + "/entries", Map.of()));
        log.ok(ana.api(), ApiRequest.put(path + "/commitment", Map.of("commitment", seed.commitment())));
        log.ok(ana.api(), ApiRequest.delete(path + "/entries/" + ana.id()));
        log.ok(ana.api(), ApiRequest.post(path + "/entries", Map.of("drawCommitment", seed.commitment())));
        try (EventStream news = Streams.open(Calls.signed(
                        ApiRequest.get(player + "/stream"),
                        operator().newToken(ana.id()).token()));
                EventStream stream = Streams.open(ApiRequest.get(path + "/stream"))) {
            log.ok(bruno.api(), ApiRequest.post(path + "/entries", Map.of()));
            assertThat(Streams.until(news, "draw-begun"))
                    .last()
                    .extracting(EventStream.Message::data)
                    .asString()
                    .contains(id);
            log.ok(anyone(), ApiRequest.get(path));
            log.refused(ana.api(), ApiRequest.post(path + "/seeds", Map.of("seed", Seed.random())));
            log.ok(ana.api(), ApiRequest.post(path + "/seeds", Map.of("seed", seed)));
            assertThat(log.keep(stream.toEnd()).body()).containsSubsequence("\"open\"", "\"finished\"");
        }
        log.refused(operator(), ApiRequest.delete(path));
        log.list(ana.api(), "/v1/tournaments?status=finished&player=" + ana.id());
        readToTheEnd(
                "/v1/games/" + gamesOf(anyone().tournament(UUID.fromString(id))).get(0));
        log.ok(
                operator(),
                ApiRequest.delete(
                        "/v1/tournaments/" + log.create(operator(), "tournaments", SampleTournaments.knockout(2))));
    }

    private void holds() {
        log.create(ana.api(), "tables", SampleTables.chess());
        String hold = "/v1/holds/"
                + log.list(auditor(), "/v1/holds?player=" + ana.id())
                        .at("/0/id")
                        .asText() + "/release";
        log.ok(operator(), ApiRequest.post(hold, Map.of("note", "A test")));
        log.refused(operator(), ApiRequest.post(hold, Map.of("note", "A test")));
    }

    private void lists() {
        eventually(() -> log.list(anyone(), player + "/ratings"));
        Stream.of(
                        player + "/balances",
                        player + "/entries?limit=3",
                        "/v1/names?players=" + ana.id() + "," + bruno.id(),
                        "/v1/ledger/trial-balance",
                        "/v1/ledger/journal",
                        "/v1/ledger/accounts",
                        "/v1/tickets?player=" + ana.id(),
                        "/v1/leaderboards/welschschach?limit=1",
                        "/v1/games?player=" + ana.id(),
                        "/v1/games?rules=escaques&status=closed&from=2020-01-01T00:00:00Z",
                        "/v1/rules",
                        "/v1/currencies",
                        "/v1/dice/statistics")
                .forEach(path -> log.list(auditor(), path));
        log.keep(auditor().send(ApiRequest.get("/v1/ledger/journal?format=csv")).orThrow());
        log.ok(anyone(), ApiRequest.get("/v1/keys"));
        log.ok(operator(), ApiRequest.post("/v1/ratings/recomputation", ""));
    }

    private void terms() {
        log.ok(anyone(), ApiRequest.get("/v1/currencies/EUR/terms"));
        log.ok(operator(), ApiRequest.put("/v1/currencies/EUR/terms", Map.of("paused", false)));
        log.refused(
                ana.api(),
                ApiRequest.post("/v1/tables", NewTable.of("azar", "EUR", 1).turnSeconds(1)));
    }

    /** A gateway ticks once and falls silent, so the game's stream shows a later deadline. */
    private void timeGivenBack(KafkaProbe kafka) {
        ChessMatch duel = ChessMatch.start();
        try (EventStream stream = Streams.open(ApiRequest.get("/v1/games/" + duel.id() + "/stream"))) {
            Supplier<String> nextDeadline = () -> {
                List<EventStream.Message> messages = Streams.until(stream, "game");
                return Calls.json(messages.get(messages.size() - 1).data())
                        .requiredAt("/turn/deadline")
                        .asText();
            };
            String first = nextDeadline.get();
            kafka.tick(duel.id(), UUID.randomUUID(), Instant.now());
            assertThat(nextDeadline.get()).isGreaterThan(first);
        }
    }

    private void parked() {
        String parked = "/v1/services/rules/parked";
        eventually(() ->
                assertThat(log.list(operator(), parked).findValuesAsText("key")).contains(junkKey.toString()));
        for (JsonNode message : log.list(operator(), parked)) {
            if (message.path("key").asText().equals(junkKey.toString())) {
                log.ok(operator(), ApiRequest.post(parked + "/" + message.get("id") + "/redelivery", ""));
                log.ok(operator(), ApiRequest.delete(parked + "/" + message.get("id")));
            }
        }
    }

    private void readToTheEnd(String game) {
        log.keep(
                Streams.whole(Calls.gateway(), ApiRequest.get(game + "/stream")).orThrow());
        long end = log.ok(anyone(), ApiRequest.get(game)).get("seq").asLong();
        log.ok(anyone(), ApiRequest.get(game + "?at=1"));
        log.keep(anyone().send(ApiRequest.get(game + "/log")).orThrow());
        UUID id = UUID.fromString(game.substring("/v1/games/".length()));
        Checks.awaitReceipt(id);
        Stream.of(
                        game + "/receipt",
                        "/v1/logs?games=" + id,
                        "/v1/register/key",
                        "/v1/register/checkpoint",
                        "/v1/register/tile/entries/000.p/1")
                .forEach(path -> log.keep(anyone().send(ApiRequest.get(path)).orThrow()));
        log.keep(Streams.whole(Calls.gateway(), ApiRequest.get(game + "/stream?after=" + end))
                .orThrow());
    }
}
