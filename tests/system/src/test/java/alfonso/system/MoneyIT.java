package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.client.Summaries;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyIT {
    private final PlayerSession ana = newPlayer();

    @Test
    void depositsAndWithdrawalsShowInTheBalanceAndTheStatement() {
        ApiResponse answer = operator().send(move("deposits", 500));
        Bodies.Transfer deposit = answer.as(Bodies.Transfer.class);
        Bodies.Transfer withdrawal = operator().withdraw(ana.id(), GBP, 120);

        assertThat(answer.status()).isEqualTo(201);
        assertThat(deposit)
                .extracting("kind", "currency", "amount", "player")
                .containsExactly("deposit", GBP, 500L, ana.id());
        Checks.assertBalance(ana, 380, 0);
        assertThat(ana.api().entries(ana.id()))
                .extracting(Bodies.StatementLine::transfer, Bodies.StatementLine::kind, Bodies.StatementLine::amount)
                .containsExactlyInAnyOrder(
                        tuple(deposit.id(), "deposit", 500L), tuple(withdrawal.id(), "withdrawal", -120L));
    }

    @Test
    void aStatementIsPagedWithNoEntryLostOrRepeated() {
        IntStream.rangeClosed(1, 5).forEach(amount -> operator().deposit(ana.id(), GBP, amount));
        String path = "/v1/players/" + ana.id() + "/entries?limit=2";

        assertThat(ana.api()
                        .send(ApiRequest.get(path))
                        .asPageOf(Bodies.StatementLine.class)
                        .items())
                .hasSize(2);
        assertThat(ana.api().list(path, Bodies.StatementLine.class))
                .extracting(Bodies.StatementLine::amount)
                .containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void nobodyIsOverdrawn() {
        operator().deposit(ana.id(), GBP, 100);

        assertRefused(409, "insufficient-funds", () -> operator().withdraw(ana.id(), GBP, 101));
        assertRefused(409, "insufficient-funds", () -> operator().withdraw(ana.id(), "USD", 1));
        Checks.assertBalance(ana, 100, 0);
    }

    @Test
    void theSameKeyGivesTheFirstAnswerAndMovesNothingMore() {
        ApiRequest deposit = move("deposits", 500);

        ApiResponse first = operator().send(deposit);
        ApiResponse again = operator().send(deposit);

        assertThat(again.status()).isEqualTo(201);
        assertThat(again.as(JsonNode.class)).isEqualTo(first.as(JsonNode.class));
        Checks.assertBalance(ana, 500, 0);
    }

    @Test
    void theSameKeyWithAnotherRequestIsRefused() {
        String key = UUID.randomUUID().toString();
        operator().send(move("deposits", 500).withKey(key)).orThrow();

        assertRefused(
                422,
                "idempotency-key-reused",
                operator().send(move("deposits", 501).withKey(key)));
        assertRefused(
                422,
                "idempotency-key-reused",
                operator().send(move("withdrawals", 500).withKey(key)));
        Checks.assertBalance(ana, 500, 0);
    }

    @Test
    void aRefusalIsRepeatedEvenOnceItsCauseHasGone() {
        ApiRequest withdrawal = move("withdrawals", 500);
        assertRefused(409, "insufficient-funds", operator().send(withdrawal));

        operator().deposit(ana.id(), GBP, 500);

        assertRefused(409, "insufficient-funds", operator().send(withdrawal));
        Checks.assertBalance(ana, 500, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"deposits", "withdrawals"})
    void moneyNeedsAKey(String kind) {
        operator().deposit(ana.id(), GBP, 500);

        ApiResponse answer = operator().send(move(kind, 1).withoutKey());

        assertThat(assertRefused(400, "invalid-request", answer).detail()).contains("Idempotency-Key");
        Checks.assertBalance(ana, 500, 0);
    }

    @Test
    void aCurrencyIsReadInAnyCaseAndWithSpaces() {
        assertThat(operator().deposit(ana.id(), " gbp ", 7).currency()).isEqualTo(GBP);
        Checks.assertBalance(ana, 7, 0);
    }

    @Test
    void theTrialBalanceFollowsTheMoneyAndAddsUpToZero() {
        long outside = People.books(GBP).outside();

        operator().deposit(ana.id(), GBP, 500);
        operator().withdraw(ana.id(), GBP, 120);
        ana.api().open(SampleTables.chess());

        assertThat(People.books(GBP).outside()).isEqualTo(outside - 380);
        assertThat(People.books(GBP).held()).isGreaterThanOrEqualTo(SampleTables.STAKE);
        assertThat(operator().trialBalance()).extracting(Summaries::sumOf).containsOnly(0L);
    }

    private ApiRequest move(String kind, long amount) {
        return ApiRequest.post("/v1/players/" + ana.id() + "/" + kind, Map.of("currency", GBP, "amount", amount));
    }
}
