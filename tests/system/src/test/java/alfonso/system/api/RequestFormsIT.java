package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests as people and their tools really send them. */
class RequestFormsIT {

    private final PlayerSession ana = fundedPlayer();
    private final String deposits = "/v1/players/" + ana.id() + "/deposits";

    @Test
    void everyRouteRefusesAParameterThatItLacks() {
        assertThat(new Documents().operations()).allSatisfy(operation -> {
            String[] name = operation
                    .name()
                    .replace("{player}", ana.id())
                    .replaceAll("\\{\\w+}", "0")
                    .split(" ");
            Api caller = operation.definition().path("security").toString().matches("(?!.*operatorKey).*playerToken.*")
                    ? ana.api()
                    : operator();
            ApiResponse answer = caller.sendOnce(new ApiRequest(name[0], name[1] + "?_=1&when=now", "", Map.of()));

            assertThat(assertRefused(400, "invalid-request", answer).detail()).contains("\"when\"");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/players/ANA/balances?on=2026-01-01T00:00:00Z, \"on\"",
        "/v1/ledger/journal?since=2026-01-01T00:00:00Z,    \"since\"",
        "/v1/games?Player=ANA,                             \"Player\"",
        "/v1/games?status=running&status=closed,           more than once",
        "/v1/players/ANA/balances;at=1,                    semicolon"
    })
    void aQuestionThatWouldBePassedOverIsNamed(String path, String hint) {
        assertThat(assertRefused(
                                400,
                                "invalid-request",
                                operator().sendOnce(ApiRequest.get(path.replace("ANA", ana.id()))))
                        .detail())
                .contains(hint);
    }

    @Test
    void aCacheBusterIsAllowed() {
        assertThat(operator()
                        .send(ApiRequest.get("/v1/players/" + ana.id() + "/balances?_=17&limit=1.0"))
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/games/100%", "/v1/games?player=100%zz", "/v1/games?player={id}", "/v1/games/a|b"})
    void aMalformedUrlGetsAProblem(String path) throws IOException {
        try (var http = new RawHttp()) {
            assertThat(http.exchange(RawHttp.head("GET " + path, "Connection: close")))
                    .contains(" 400 ", "invalid-request", "the URL is malformed at index");
        }
    }

    @Test
    void twoDifferentKeysAreRefused() throws IOException {
        try (var http = new RawHttp()) {
            assertThat(http.exchange(RawHttp.head(
                            "POST " + deposits,
                            "Authorization: Bearer "
                                    + SharedStack.get().secrets().operatorKey(),
                            "Idempotency-Key: one",
                            "Idempotency-Key: two",
                            "Content-Length: 0",
                            "Connection: close")))
                    .contains(" 400 ", "Idempotency-Key header is given more than once");
        }
    }

    @ParameterizedTest
    @CsvSource({"/docs, 302", "/openapi.json, 200", "/openapi.yaml, 200"})
    void theDocumentsAnswerHead(String path, int status) throws IOException {
        try (var http = new RawHttp()) {
            assertThat(http.exchange(RawHttp.head("HEAD " + path, "Connection: close")))
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void anEmptyInviteIsNone() {
        UUID table = ana.api().open(SampleTables.chess().invite(List.of())).id();

        assertThat(fundedPlayer().api().sit(table).status()).isEqualTo("started");
        assertThat(anyone().game(table).id()).isEqualTo(table);
    }

    @Test
    void aWholeNumberMayBeWrittenAsAFloat() {
        ApiRequest deposit = ApiRequest.post(deposits, "{\"currency\":\"GBP\",\"amount\":100.0}");
        ApiResponse first = operator().send(deposit);
        ChessMatch duel = ChessMatch.start();
        String move = "{\"action\":\"%s\",\"seq\":%d.0}"
                .formatted(duel.firstMove(), duel.opening().seq());
        String table =
                "{\"rules\":\"azar\",\"currency\":\"GBP\",\"stake\":1e1,\"options\":{\"sides\":8.0},\"turnSeconds\":60.0}";

        assertThat(first.as(Bodies.Transfer.class).amount()).isEqualTo(100);
        assertThat(operator()
                        .send(new ApiRequest("POST", deposits, deposit.body().replace(".0", ""), deposit.headers()))
                        .body())
                .isEqualTo(first.body());
        assertThat(duel.white()
                        .api()
                        .send(ApiRequest.post("/v1/games/" + duel.id() + "/actions", move))
                        .status())
                .isEqualTo(200);
        assertThat(ana.api()
                        .send(ApiRequest.post("/v1/tables", table))
                        .as(Bodies.Table.class)
                        .options())
                .isEqualTo(Map.of("sides", 8));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"KEY\" | KEY", "KEY | \"KEY\""})
    void aKeyIsTheSameWithQuotesAndWithout(String first, String second) {
        ChessMatch duel = ChessMatch.start();

        assertOneKey(operator(), ApiRequest.post(deposits, Map.of("currency", GBP, "amount", 5)), "/id", first, second);
        assertOneKey(ana.api(), ApiRequest.post("/v1/tables", SampleTables.chess()), "/id", first, second);
        assertOneKey(
                duel.white().api(),
                ApiRequest.post("/v1/games/" + duel.id() + "/actions", Map.of("action", duel.firstMove())),
                "/events",
                first,
                second);

        Checks.assertBalance(ana, FUNDS + 5 - SampleTables.STAKE, SampleTables.STAKE);
    }

    @Test
    void bothSpellingsAtOnceMoveTheMoneyOnce() {
        AtOnce.rounds(10, 5, round -> {
            String key = UUID.randomUUID().toString();
            ApiRequest deposit = ApiRequest.post(deposits, Map.of("currency", GBP, "amount", 1));
            AtOnce.race(
                    List.of(key, '"' + key + '"'),
                    spelling -> operator().send(deposit.withKey(spelling)).orThrow());
        });

        Checks.assertBalance(ana, FUNDS + 10, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u200b", "\u00a0\u2060", "\u3164"})
    void aNameThatShowsNothingIsBlank(String name) {
        assertThat(assertRefused(400, "invalid-request", () -> operator().putPlayer(newId(), name))
                        .detail())
                .contains("blank");
        assertRefused(400, "invalid-request", () -> anyone().newGuest(name));
    }

    @Test
    void theHeadOfAStreamEndsAndLeavesTheConnectionUsable() throws IOException {
        String game = "/v1/games/" + ChessMatch.start().id();
        String bearer = "Authorization: Bearer " + Calls.tokenOf(ana);

        for (String path : List.of(game + "/stream", game + "/log", "/v1/players/" + ana.id() + "/stream")) {
            try (var http = new RawHttp()) {
                String both = http.exchange(
                        RawHttp.head("HEAD " + path, bearer) + RawHttp.head("GET /v1/me", bearer, "Connection: close"));

                assertThat(both.split("\r\n\r\n"))
                        .satisfiesExactly(
                                head -> assertThat(head)
                                        .startsWith("HTTP/1.1 200")
                                        .containsPattern("text/event-stream|x-ndjson"),
                                head -> assertThat(head).startsWith("HTTP/1.1 200"),
                                body -> assertThat(body).contains(ana.id()));
            }
        }
        assertThat(SharedStack.get().home().folder("logs").resolve("gateway-1.log"))
                .content()
                .doesNotContain("Response has already been written");
    }

    @Test
    void anAmountHasItsDecimalsInTextAndIsAMemberToo() {
        PlayerSession poor = fundedPlayer(GBP, 99);

        ApiResponse refusal = poor.api()
                .send(ApiRequest.post("/v1/tables", SampleTables.chess().with("stake", 4500)));

        assertThat(assertRefused(409, "insufficient-funds", refusal).detail()).contains("45.00 GBP", "0.99 GBP");
        assertThat(refusal.body()).contains("\"currency\":\"GBP\",\"amount\":4500,\"available\":99");
    }

    private static void assertOneKey(Api caller, ApiRequest call, String identity, String first, String second) {
        String key = UUID.randomUUID().toString();
        JsonNode answer = Calls.json(caller.send(call.withKey(first.replace("KEY", key))));

        assertThat(Calls.json(caller.send(call.withKey(second.replace("KEY", key))))
                        .requiredAt(identity))
                .isEqualTo(answer.requiredAt(identity));
    }
}
