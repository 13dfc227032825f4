package alfonso.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Money;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PrizesTest {

    private static final UUID CUP = new UUID(0, 1);
    private static final UUID ANAS = new UUID(1, 1);
    private static final UUID BOS = new UUID(1, 2);
    private static final PrizePool POOL = new PrizePool(
            "azar", new Money("EUR", 101), 250, List.of(new PrizePool.Fee("ana", ANAS), new PrizePool.Fee("bo", BOS)));

    private final InMemoryLedger ledger = new InMemoryLedger("EUR");

    @BeforeEach
    void enter() {
        for (PrizePool.Fee fee : POOL.fees()) {
            ledger.deposit(fee.player(), 101);
            ledger.hold(fee.hold(), fee.player(), 101);
        }
    }

    @Test
    void oneTransferPaysThePrizesAndTheRakeAndNoSecondCan() {
        ledger.fund(POOL);

        assertThat(ledger.payPrizes(POOL, Map.of("ana", 150L, "bo", 47L)))
                .isInstanceOf(LedgerEvent.TournamentPaid.class);
        assertThat(ledger.payPrizes(POOL, Map.of("ana", 150L, "bo", 47L)))
                .isInstanceOf(LedgerEvent.TournamentUnpaid.class);

        assertThat(List.of(
                        ledger.available("ana"),
                        ledger.available("bo"),
                        ledger.held("ana"),
                        ledger.balance(Transfer.Account.RAKE)))
                .containsExactly(150L, 47L, 0L, 5L);
        assertThat(ledger.giveUp(ANAS)).isEmpty();
    }

    @Test
    void itPaysNothingButWhatTheFeesHeldAndOnlyToEntrants() {
        ledger.fund(POOL);

        assertThat(Stream.of(
                        Map.of("ana", 198L), Map.of("ana", 196L), Map.of("eve", 197L), Map.of("ana", 200L, "bo", -3L)))
                .allSatisfy(prizes ->
                        assertThat(ledger.payPrizes(POOL, prizes)).isInstanceOf(LedgerEvent.TournamentUnpaid.class));
    }

    @Test
    void aFeeThatWasFreedBeforeTheStartIsLeftOut() {
        ledger.release(BOS);

        assertThat(ledger.fund(POOL))
                .isEqualTo(new LedgerEvent.TournamentFunded(
                        CUP, POOL.of(POOL.fees().subList(0, 1))));
    }

    @Test
    void afterTheStartOnlyTheLobbyCanFreeAFeeAndNoGameCanTakeOne() {
        ledger.fund(POOL);

        assertThat(ledger.release(ANAS)).isEmpty();
        assertThat(ledger.fund(
                        new UUID(0, 2), List.of(InMemoryLedger.seat("ana", ANAS), InMemoryLedger.seat("bo", BOS)), 101))
                .isInstanceOf(LedgerEvent.TableUnfunded.class);
        assertThat(ledger.giveUp(ANAS)).isPresent();
        assertThat(ledger.available("ana")).isEqualTo(101);
    }
}
