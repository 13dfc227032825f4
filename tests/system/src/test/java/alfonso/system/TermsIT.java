package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.balanceOf;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.system.fixtures.TicketCalls;
import alfonso.system.fixtures.TicketCalls.Ticket;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Francs are these tests' own, so they may change their terms. */
class TermsIT {

    private static final String CHF = "CHF";
    private static final String TERMS = "/v1/currencies/CHF/terms";
    private static final NewTable AZAR = NewTable.of("azar", CHF, 100);

    private final PlayerSession ana = fundedPlayer(CHF, FUNDS);
    private final String before = anyone().send(ApiRequest.get(TERMS)).orThrow().body();

    @AfterEach
    void putTheTermsBack() {
        change(before);
    }

    @Test
    void realMoneyHasSafeTermsByDefaultAndPlayMoneyRefusesNothing() {
        String games = listed(game -> true);
        String form =
                "{\"rules\":%s,\"minStake\":1,\"maxStake\":1000000000,\"minTurnSeconds\":%d,\"maxTurnSeconds\":%d,\"botRules\":%s,\"paused\":false}";

        assertThat(anyone().send(ApiRequest.get("/v1/currencies/eur/terms")).body())
                .isEqualTo(form.formatted(games, 10, 600, listed(Rules::isPureChance)));
        assertThat(anyone().send(ApiRequest.get("/v1/currencies/MRV/terms")).body())
                .isEqualTo(form.formatted(games, 1, 604_800, games));
    }

    @Test
    void aTrapOfAClockOrABotThatAnEngineWouldBeatIsRefusedAndHoldsNothing() {
        NewTable chess = NewTable.of("welschschach", CHF, 100);

        assertAgainst("10", () -> ana.api().open(chess.turnSeconds(1)));
        assertAgainst("600", () -> ana.api().open(chess.turnSeconds(601)));
        assertAgainst("botRules", () -> ana.api().open(chess.bots(1)));
        assertAgainst("botRules", () -> TicketCalls.take(ana, chess.with("botsAfterSeconds", 0)));

        assertThat(ana.api().entries(ana.id())).hasSize(1);
        ana.api()
                .cancel(ana.api()
                        .open(chess.turnSeconds(86_400).invite(List.of("bo")))
                        .id());
        operator().cancel(operator().open(chess.turnSeconds(1)).id());
    }

    @Test
    void aChangeKeepsTheOtherMembersAndBindsTablesAndTickets() {
        change(Map.of("maxStake", 5000, "rules", List.of("azar")));
        JsonNode terms = change(Map.of("minTurnSeconds", 60)).as(JsonNode.class);

        assertThat(terms.get("maxStake").asInt()).isEqualTo(5000);
        assertAgainst("50.00 CHF", () -> ana.api().open(AZAR.with("stake", 5001)));
        assertAgainst("50.00 CHF", () -> TicketCalls.take(ana, AZAR.with("stake", 5001)));
        assertAgainst("azar", () -> ana.api().open(AZAR.with("rules", "welschschach")));
        TicketCalls.take(ana, AZAR);
        Ticket other = TicketCalls.take(fundedPlayer(CHF, FUNDS), AZAR);
        eventually(() -> assertThat(TicketCalls.current(other).game()).isNotNull());
        assertThat(operator()
                        .voidGame(TicketCalls.current(other).game(), "a test")
                        .game()
                        .turnSeconds())
                .isEqualTo(60);
    }

    @Test
    void aPauseStopsEveryNewSeatAndLetsGamesFinish() {
        PlayerSession bo = fundedPlayer(CHF, FUNDS);
        GameSession running = GameSession.seat(AZAR, List.of(ana, bo));
        UUID open = ana.api().open(AZAR).id();

        change(Map.of("paused", true));

        assertAgainst("paused", () -> bo.api().sit(open));
        assertAgainst("paused", () -> bo.api().open(AZAR));
        assertAgainst("paused", () -> TicketCalls.take(bo, AZAR));
        assertAgainst("paused", () -> operator().open(AZAR));
        ana.api().cancel(open);
        running.playOut(new Random(1));
        eventually(() -> assertThat(balanceOf(ana, CHF).held()).isZero());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"minStake":0}                       | minStake
            {"minStake":9,"maxStake":8}          | above maxStake
            {"minTurnSeconds":601,"paused":true} | above maxTurnSeconds
            {"maxTurnSeconds":604801}            | maxTurnSeconds
            {"rules":["poker"]}                  | poker
            {"botRules":[null]}                  | botRules
            {"rules":"azar"}                     | rules must be a list
            {"pause":true}                       | pause
            """)
    void aBadChangeIsNamedAndChangesNothing(String body, String hint) {
        assertThat(assertRefused(400, "invalid-request", operator().sendOnce(ApiRequest.put(TERMS, body)))
                        .detail())
                .contains(hint);
        assertThat(anyone().send(ApiRequest.get(TERMS)).body()).isEqualTo(before);
    }

    private static ApiResponse change(Object members) {
        return operator().send(ApiRequest.put(TERMS, members)).orThrow();
    }

    private static void assertAgainst(String bound, ThrowingCallable call) {
        assertThat(assertRefused(409, "against-terms", call).detail()).contains(bound);
    }

    private static String listed(Predicate<Rules> wanted) {
        return Catalogue.all().stream().filter(wanted).map(Rules::id).collect(joining("\",\"", "[\"", "\"]"));
    }
}
