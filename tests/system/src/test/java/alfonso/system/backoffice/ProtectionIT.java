package alfonso.system.backoffice;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.operator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SampleTables;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Limits, exclusions, erasure and the search for players, as far as they need no other clock. */
class ProtectionIT {
    private final PlayerSession ana = fundedPlayer();
    private final String self = "/v1/players/" + ana.id();

    @Test
    void theLowerOfThePlayersAndTheStaffsLimitHoldsAndARefusalMovesNothing() {
        limit(ana.api(), "{\"deposit\":{\"day\":100500}}");
        limit(operator(), "{\"deposit\":{\"day\":100200}}");

        ApiResponse refused =
                operator().send(ApiRequest.post(self + "/deposits", Map.of("currency", GBP, "amount", 201)));
        assertThat(assertRefused(409, "limit-reached", refused).detail())
                .isEqualTo(
                        "the deposit is 2.01 GBP, and %s has 2.00 GBP left of a deposit limit of 1002.00 GBP a day",
                        ana.id());
        operator().withdraw(ana.id(), GBP, 1000);
        operator().deposit(ana.id(), GBP, 200);
        operator().deposit(ana.id(), EUR, 999_999);

        assertThat(limit(operator(), "{\"deposit\":{}}").toString())
                .isEqualTo(
                        "[{\"kind\":\"deposit\",\"window\":\"day\",\"limit\":100500,\"used\":100200,\"left\":300,\"player\":100500}]");
        assertBalance(ana, FUNDS - 800, 0);
    }

    @Test
    void aBuyInCountsAsLostUntilItIsSettledOrGivenBack() {
        limit(ana.api(), "{\"loss\":{\"week\":150}}");
        UUID table = ana.api().open(SampleTables.chess()).id();
        assertRefused(409, "limit-reached", () -> ana.api().open(SampleTables.chess()));
        assertRefused(
                409, "limit-reached", ana.api().send(ApiRequest.post("/v1/tickets", NewTable.of("azar", GBP, 51))));

        ana.api().cancel(table);
        eventually(() -> assertThat(left()).isEqualTo(150));
        resign(ana);
        assertThat(left()).isEqualTo(50);
        assertRefused(
                409,
                "limit-reached",
                () -> ana.api()
                        .sit(fundedPlayer().api().open(SampleTables.chess()).id()));
    }

    @Test
    void anExclusionFreesSeatsStopsPlayAndDepositsAndLeavesWithdrawalsAndRunningGames() {
        resign(ana);
        eventually(() -> assertThat(leaderboard()).contains(ana.id()));
        GameSession running = GameSession.seat(SampleTables.chess(), List.of(ana, fundedPlayer()));
        UUID open = ana.api().open(SampleTables.chess()).id();

        assertThat(ana.api()
                        .send(ApiRequest.post(self + "/exclusions", Map.of("until", "2999-01-01T01:00:00+01:00")))
                        .status())
                .isEqualTo(201);

        assertRefused(403, "excluded", () -> ana.api().open(SampleTables.chess()));
        assertRefused(403, "excluded", ana.api().send(ApiRequest.post("/v1/tickets", NewTable.of("azar", GBP, 1))));
        assertRefused(403, "excluded", () -> operator().deposit(ana.id(), EUR, 1));
        eventually(() -> assertThat(operator().table(open).seats()).isEmpty());
        assertThat(leaderboard()).doesNotContain(ana.id());
        running.awaitTurn();
        ana.api().act(running.id(), "resign");
        running.awaitClosed();
        eventually(() -> assertBalance(ana, FUNDS - 200, 0));
        operator().withdraw(ana.id(), GBP, FUNDS - 200);

        ApiResponse shorter = operator()
                .send(ApiRequest.post(
                        self + "/exclusions", Map.of("until", Instant.now().plusSeconds(60))));
        assertThat(shorter.status()).isEqualTo(200);
        assertThat(shorter.body()).contains("2999-01-01T00:00:00.000Z");
    }

    @Test
    void anExclusionEndsAtItsTime() {
        Instant until = Instant.now().plusSeconds(2);
        ana.api()
                .send(ApiRequest.post(self + "/exclusions", Map.of("until", until)))
                .orThrow();
        Checks.awaitTime(until);

        operator().deposit(ana.id(), GBP, 1);
        assertThat(ana.api().send(ApiRequest.get(self)).body()).doesNotContain("excluded");
        eventually(() -> ana.api().cancel(ana.api().open(SampleTables.chess()).id()));
    }

    @Test
    void erasureWaitsForTheMoneyAndLeavesTheIdTheBooksAndAnExclusion() {
        GameSession played = resign(ana);
        ana.api().send(ApiRequest.post(self + "/exclusions", Map.of())).orThrow();
        assertRefused(409, "money-remains", operator().send(ApiRequest.delete(self)));
        ApiRequest bonus =
                ApiRequest.post(self + "/adjustments", Map.of("currency", GBP, "amount", 100, "note", "A bonus"));
        String paid = operator().send(bonus).orThrow().body();
        operator().withdraw(ana.id(), GBP, FUNDS);

        assertThat(operator()
                        .send(ApiRequest.delete(self))
                        .as(Bodies.Player.class)
                        .name())
                .isEqualTo(ana.id());

        assertRefused(401, "unauthenticated", ana.api().send(ApiRequest.get(self)));
        assertRefused(403, "forbidden", () -> operator().newToken(ana.id()));
        assertRefused(
                403,
                "forbidden",
                operator()
                        .send(ApiRequest.post(
                                self + "/adjustments", Map.of("currency", GBP, "amount", 1, "note", "A bonus"))));
        assertThat(operator().send(bonus).body()).isEqualTo(paid);
        assertThat(operator().entries(ana.id())).hasSize(5);
        assertThat(operator().log(played.id())).contains(ana.id());
        operator().putPlayer(ana.id(), "Back again");
        assertRefused(403, "excluded", () -> operator().deposit(ana.id(), GBP, 1));
    }

    @ParameterizedTest
    @CsvSource({"Íñigo Núñez, inigo nu", "Inigo, ÍÑI", "Ярослав, яРОС", "100% (a.*b), % (a.*"})
    void aPlayerIsFoundByAnyPartOfTheNameHoweverItIsTyped(String name, String typed) {
        operator().putPlayer(ana.id(), name);

        assertThat(auditor().list("/v1/players?limit=1&q=" + URLEncoder.encode(typed, UTF_8), Bodies.Player.class))
                .contains(new Bodies.Player(ana.id(), name, false, null, null))
                .noneMatch(found -> found.name().equals("Player"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PUT  | /limits/GBP  | {"loss":{"day":-1}}                           | loss.day must be greater than or equal to 0
            PUT  | /limits/GBP  | {"loss":{"year":1}}                           | "loss.year" is no member of this request; it has day, week, month
            PUT  | /limits/GBP  | {"deposit":{"day":"5"}}                       | deposit.day must be a whole number
            PUT  | /limits/GBP  | {"loss":5}                                    | loss must be an object
            PUT  | /limits/GBP  | {}                                            | deposit or loss is required
            PUT  | /limits/XXX  | {"loss":{"day":1}}                            | currency "XXX" is unknown
            POST | /exclusions  | {"until":"2020-01-01T00:00:00Z"}              | until must be in the future
            POST | /exclusions  | {"until":"next year"}                         | until must be a time
            POST | /adjustments | {"currency":"GBP","amount":0,"note":"x"}      | amount must not be 0
            POST | /adjustments | {"currency":"GBP","amount":1}                 | note is required
            POST | /adjustments | {"currency":"GBP","amount":1,"note":"x","corrects":"00000000-0000-4000-8000-000000000000"} | corrects must name a transfer
            GET  | /entries?from=2026-01-02T00:00:00Z&to=2026-01-01T00:00:00Z | | the period ends before it begins
            GET  | /entries?format=csv&limit=5 |                                | this CSV comes whole
            GET  | /balances?at=yesterday |                                     | at must be a time
            """)
    void badInputIsNamedAndChangesNothing(String method, String path, String body, String cause) {
        ApiRequest call = new ApiRequest(method, self + path, body == null ? "" : body, Map.of()).withKey(newId());

        assertThat(assertRefused(400, "invalid-request", operator().send(call)).detail())
                .startsWith(cause);
        assertThat(ana.api().send(ApiRequest.get(self + "/limits/GBP")).body()).contains("\"limits\":[]");
        assertThat(ana.api().list(self + "/exclusions", JsonNode.class)).isEmpty();
        assertBalance(ana, FUNDS, 0);
    }

    private JsonNode limit(Api caller, String body) {
        return caller.send(ApiRequest.put(self + "/limits/gbp", body))
                .as(JsonNode.class)
                .get("limits");
    }

    private long left() {
        return ana.api()
                .send(ApiRequest.get(self + "/limits/GBP"))
                .as(JsonNode.class)
                .requiredAt("/limits/0/left")
                .asLong();
    }

    private static GameSession resign(PlayerSession loser) {
        GameSession match = GameSession.seat(SampleTables.chess(), List.of(loser, fundedPlayer()));
        match.awaitTurn();
        loser.api().act(match.id(), "resign");
        match.awaitClosed();
        return match;
    }

    private static String leaderboard() {
        return auditor()
                .list("/v1/leaderboards/welschschach?limit=200", JsonNode.class)
                .toString();
    }
}
