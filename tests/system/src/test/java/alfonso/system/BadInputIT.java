package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each call is sent once, so that a retry cannot hide a 5xx. */
class BadInputIT {
    private static PlayerSession ana;
    private static ChessMatch duel;

    @BeforeAll
    static void seatPlayers() {
        ana = fundedPlayer();
        duel = ChessMatch.start();
    }

    @AfterEach
    void nothingHasMoved() {
        Checks.assertBalance(ana, FUNDS, 0);
        Checks.assertSameGame(duel.match().game(), duel.opening());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"currency":"GBP","amount":0}                    | amount
            {"currency":"GBP","amount":-5}                   | amount
            {"currency":"GBP","amount":1.5}                  | amount
            {"currency":"GBP","amount":"10"}                 | amount
            {"currency":"GBP","amount":null}                 | amount
            {"currency":"GBP","amount":1000000000001}        | amount
            {"currency":"GBP","amount":99999999999999999999} | amount
            {"currency":"GBP","amount":1,"amount":2}         | amount
            {"currency":"GBP"}                               | amount
            {"amount":5}                                     | currency
            {"currency":"XXX","amount":5}                    | currency
            {"currency":7,"amount":5}                        | currency
            {"currency":"GBP","amount":5,"bonus":true}       | bonus
            """)
    void aBadTransferNamesItsField(String body, String field) {
        for (String kind : List.of("deposits", "withdrawals")) {
            assertInvalid(operator(), ApiRequest.post("/v1/players/" + ana.id() + "/" + kind, body), field);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules       | "poker"            | escaques
            rules       | null               | rules
            currency    | "XXX"              | currency
            stake       | 0                  | stake
            stake       | 1000000001         | stake
            size        | 3                  | 7
            bots        | -1                 | bots
            bots        | 7                  | bots
            turnSeconds | 0                  | turnSeconds
            turnSeconds | 604801             | turnSeconds
            autoRoll    | "yes"              | autoRoll
            options     | {"rounds":1001}    | 1000
            options     | {"rounds":"9"}     | rounds
            options     | {"rounds":null}    | rounds
            options     | {"sides":6}        | rounds
            options     | []                 | options
            commitment  | "abc"              | commitment
            invite      | [null]             | invite
            invite      | ["no such id"]     | invite
            """)
    void aBadTableSaysWhatIsAllowed(String member, String value, String hint) throws IOException {
        NewTable table = NewTable.of("escaques", "MRV", 10).with(member, new ObjectMapper().readTree(value));

        assertInvalid(ana.api(), ApiRequest.post("/v1/tables", table), hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            actions | {}                              | action
            actions | {"action":7}                    | action
            actions | {"action":"resign","seq":"1"}   | seq
            actions | {"action":"resign","seq":-1}    | seq
            seed    | {}                              | seed
            seed    | {"seed":"abc"}                  | seed
            """)
    void aBadInputToAGameNamesItsField(String input, String body, String field) {
        assertInvalid(duel.white().api(), ApiRequest.post("/v1/games/" + duel.id() + "/" + input, body), field);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{", "null", "[]", "7", "{} {}", "name=ana", "[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]"})
    void aBodyThatIsNoObjectIsRefusedByEveryService(String body) {
        assertInvalid(anyone(), ApiRequest.post("/v1/guests", body), "");
        assertInvalid(operator(), ApiRequest.put("/v1/players/" + ana.id(), body), "");
        assertInvalid(operator(), ApiRequest.post("/v1/players/" + ana.id() + "/deposits", body), "");
        assertInvalid(ana.api(), ApiRequest.post("/v1/tables", body), "");
        assertInvalid(duel.white().api(), ApiRequest.post("/v1/games/" + duel.id() + "/actions", body), "");
        assertInvalid(operator(), ApiRequest.post("/v1/games/" + duel.id() + "/void", body), "");
    }

    @Test
    void aCharacterThatPostgresCannotStoreIsTheCallersFault() {
        assertInvalid(anyone(), ApiRequest.post("/v1/guests", Map.of("name", "a\0b")), "name");
        for (ApiResponse answer : List.of(
                duel.white()
                        .api()
                        .sendOnce(ApiRequest.post("/v1/games/" + duel.id() + "/actions", Map.of("action", "a\0b"))),
                operator()
                        .sendOnce(ApiRequest.post(
                                "/v1/players/" + ana.id() + "/deposits", Map.of("currency", "E\0R", "amount", 1))),
                operator().sendOnce(ApiRequest.get("/v1/players/a%00b/balances")),
                anyone().sendOnce(ApiRequest.get("/v1/games?player=a%00b")))) {
            assertThat(answer.status()).as("%s", answer).isIn(400, 404, 422);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/games/GAME?at=0                  | at
            /v1/games/GAME?at=soon               | at
            /v1/games/GAME/log?after=-1          | after
            /v1/games/GAME/log?after=x           | after
            /v1/games?status=lost                | status
            /v1/games?from=yesterday             | from
            /v1/games?cursor=!                   | cursor
            /v1/tables?limit=0                   | limit
            /v1/tables?limit=201                 | limit
            /v1/tables?cursor=!                  | cursor
            /v1/players/ANA/entries?limit=many   | limit
            /v1/players/ANA/entries?cursor=!     | cursor
            """)
    void aBadQueryNamesItsParameter(String path, String parameter) {
        assertInvalid(
                operator(),
                ApiRequest.get(path.replace("GAME", duel.id().toString()).replace("ANA", ana.id())),
                parameter);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/nothing", "/v1/games/not-a-uuid", "/v1/tables/not-a-uuid"})
    void aPathThatNamesNothingIsNotFound(String path) {
        assertRefused(404, "not-found", anyone().sendOnce(ApiRequest.get(path)));
    }

    @Test
    void aPlayersIdHasAFixedAlphabetAndLength() {
        assertInvalid(operator(), ApiRequest.put("/v1/players/a%20b", Map.of("name", "Ana")), "id");
        assertInvalid(operator(), ApiRequest.put("/v1/players/" + "a".repeat(65), Map.of("name", "Ana")), "id");
    }

    @Test
    void aBodyPastTheLimitIsTooLarge() {
        assertRefused(
                413,
                "too-large",
                anyone().sendOnce(ApiRequest.post("/v1/guests", Map.of("name", "a".repeat(64 << 10)))));
    }

    private static void assertInvalid(Api caller, ApiRequest call, String hint) {
        assertThat(assertRefused(400, "invalid-request", caller.sendOnce(call)).detail())
                .as("%s", call)
                .contains(hint);
    }
}
