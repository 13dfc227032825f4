package alfonso.ledger.limits.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.money.Currency;
import alfonso.messages.money.Limit;
import alfonso.messages.money.Transfer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final Instant TOMORROW = NOON.plus(Duration.ofHours(24));
    private static final Currency EUR = new Currency("EUR", 2, false, null);

    private List<Limit> limits = List.of();

    @Test
    void aPlayersTighterLimitHoldsAtOnceAndALooserOneAfterADay() {
        ask(500L, NOON);
        ask(100L, NOON);
        assertThat(holding(NOON)).containsExactly(100L);

        ask(101L, NOON);
        assertThat(holding(TOMORROW.minusMillis(1))).containsExactly(100L);
        assertThat(holding(TOMORROW)).containsExactly(101L);
    }

    @Test
    void aRemovalWaitsToo() {
        ask(100L, NOON);
        ask(null, NOON);

        assertThat(holding(TOMORROW.minusMillis(1))).containsExactly(100L);
        assertThat(holding(TOMORROW)).isEmpty();
    }

    @Test
    void askingAgainKeepsThePlaceButAskingForMoreWaitsAnew() {
        ask(100L, NOON);
        ask(200L, NOON);
        ask(200L, NOON.plusSeconds(60));
        assertThat(holding(TOMORROW)).containsExactly(200L);

        ask(900L, TOMORROW.minusSeconds(1));
        assertThat(holding(TOMORROW)).containsExactly(100L);
    }

    @Test
    void askingForThePresentLimitCallsAChangeOff() {
        ask(100L, NOON);
        ask(200L, NOON);
        ask(100L, NOON);

        assertThat(holding(TOMORROW)).containsExactly(100L);
    }

    @Test
    void neitherSideCanLiftTheOthersLimit() {
        ask(100L, NOON);
        limits = LimitDecider.change(limits, Map.of(Limit.Kind.LOSS, Map.of(Limit.Window.DAY, 300L)), true, NOON);
        assertThat(holding(NOON)).containsExactly(100L);

        ask(null, NOON);
        assertThat(holding(TOMORROW)).containsExactly(300L);
    }

    @Test
    void aKindThatIsLeftOutStays() {
        ask(100L, NOON);

        assertThat(LimitDecider.change(limits, Map.of(Limit.Kind.DEPOSIT, Map.of()), false, NOON))
                .isEqualTo(limits);
    }

    @Test
    void winningsMakeGoodALossAndNeverRaiseTheLimitAlsoWithinOneBatch() {
        ask(100L, NOON);
        var allowance = new Allowance("ana", limits, Map.of(Limit.Window.DAY, new Allowance.Usage(0, 60)), 30);
        assertThat(allowance.objection(Limit.Kind.LOSS, EUR, 10, NOON)).isEmpty();
        assertThat(allowance.objection(Limit.Kind.LOSS, EUR, 11, NOON)).isPresent();

        allowance.evolve(new Transfer(
                new UUID(0, 1),
                1,
                Transfer.Kind.SETTLEMENT,
                NOON,
                "EUR",
                500,
                null,
                null,
                null,
                List.of(),
                List.of(
                        new Transfer.Entry(Transfer.Account.HELD, "ana", -30),
                        new Transfer.Entry(Transfer.Account.AVAILABLE, "ana", 500))));

        assertThat(allowance.standings(NOON)).map(Allowance.Standing::left).containsExactly(100L);
    }

    private void ask(Long amount, Instant now) {
        limits = LimitDecider.change(
                limits,
                Map.of(Limit.Kind.LOSS, amount == null ? Map.of() : Map.of(Limit.Window.DAY, amount)),
                false,
                now);
    }

    private List<Long> holding(Instant now) {
        return new Allowance("ana", limits, Map.of(), 0)
                .standings(now).stream().map(Allowance.Standing::limit).toList();
    }
}
