package alfonso.ledger;

import static alfonso.ledger.Desk.seat;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Result;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.funding.domain.Cashier;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldPlaced;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.LedgerEvent.TransferPosted;
import alfonso.messages.LedgerEvent.TransferRefused;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DecisionsTest {

    private static final UUID ANAS = new UUID(1, 1);
    private static final UUID BENS = new UUID(1, 2);
    private static final UUID ANOTHER = new UUID(1, 3);
    private static final List<SeatEntry> SEATS = List.of(seat("ana", ANAS), seat("ben", BENS));

    private final Desk desk = new Desk("EUR");

    @BeforeEach
    void givenTwoBuyInsOf1000() {
        desk.deposit("ana", 1500);
        desk.deposit("ben", 1000);
        desk.hold(ANAS, "ana", 1000);
        desk.hold(BENS, "ben", 1000);
    }

    @Test
    void heldMoneyCannotBeWithdrawn() {
        assertThat(((TransferRefused) desk.withdraw("ana", 501)).problem())
                .isEqualTo(new Problem(
                        ProblemCode.INSUFFICIENT_FUNDS,
                        "the amount is 5.01 EUR, and ana has 5.00 EUR available",
                        new Problem.Amounts("EUR", 501, 500L, null)));
        assertThat(desk.withdraw("ana", 500)).isInstanceOf(TransferPosted.class);
    }

    @Test
    void aDepositStopsAtTheLargestBalanceCountingWhatIsHeld() {
        Desk rich = new Desk(
                "EUR",
                Map.of(AccountId.wallet("ana", "EUR"), Cashier.MAX_BALANCE - 15, AccountId.held("ana", "EUR"), 10L));

        assertThat(((TransferRefused) rich.deposit("ana", 6)).problem().code()).isEqualTo(ProblemCode.LIMIT_REACHED);
        assertThat(rich.deposit("ana", 5)).isInstanceOf(TransferPosted.class);
    }

    @Test
    void aRefusedHoldStaysRefusedOnceTheMoneyIsThere() {
        assertThat(desk.hold(ANOTHER, "ben", 1)).containsInstanceOf(HoldRefused.class);
        desk.deposit("ben", 1);

        assertThat(desk.hold(ANOTHER, "ben", 1)).isEmpty();
    }

    @Test
    void aHoldGivenUpBeforeItIsAskedForIsNeverPlaced() {
        desk.release(ANOTHER);

        assertThat(desk.hold(ANOTHER, "ana", 1)).isEmpty();
        assertThat(desk.available("ana")).isEqualTo(500);
    }

    @Test
    void theHouseHasEndlessPlayMoneyAndOnlyTheRealMoneyThatItWasGiven() {
        assertThat(new Desk("MRV").hold(ANOTHER, null, 100)).containsInstanceOf(HoldPlaced.class);

        desk.deposit(null, 99);
        assertThat((HoldRefused) desk.hold(ANOTHER, null, 100).orElseThrow())
                .extracting(HoldRefused::detail, HoldRefused::amounts)
                .containsExactly(
                        "the buy-in is 1.00 EUR, which is more than the house has",
                        new Problem.Amounts("EUR", 100, null, null));
    }

    @Test
    void settlementTakesRakeFromWinningsOnly() {
        Settled settled = (Settled) desk.settle(SEATS, 1000, 255, 2000L, 0L).orElseThrow();

        assertThat(settled.data().paid()).containsExactly(1975L, 0L);
        assertThat(desk.available("ana")).isEqualTo(500 + 1975);
        assertThat(desk.balance(Account.RAKE)).isEqualTo(25);
        assertThat(desk.held("ana") + desk.held("ben")).isZero();
    }

    @Test
    void aHoldIsSpentOnceAndNotReleasedAfterwards() {
        desk.settle(SEATS, 1000, 0, 0L, 2000L);

        assertThat(refusal(desk.settle(SEATS, 1000, 0, 0L, 2000L))).contains("is not an open buy-in of ana");
        assertThat(desk.release(ANAS)).isEmpty();
    }

    @Test
    void payoutsMustAddUpToTheBuyIns() {
        assertThat(refusal(desk.settle(SEATS, 1000, 0, 2001L, 0L))).endsWith("do not add up to the buy-ins");
        assertThat(refusal(desk.settle(SEATS, 1000, 0, 2500L, -500L))).endsWith("do not add up to the buy-ins");
        assertThat(refusal(desk.settle(SEATS, 1000, 0, 2000L))).endsWith("do not add up to the buy-ins");
    }

    @Test
    void eachSeatMustNameItsOwnHoldOfTheRightAmount() {
        assertThat(refusal(desk.settle(List.of(seat("ana", BENS), seat("ben", ANAS)), 1000, 0, 2000L, 0L)))
                .contains("is not an open buy-in");
        assertThat(refusal(desk.settle(List.of(seat("ana", ANAS), seat("ben", ANAS)), 1000, 0, 2000L, 0L)))
                .endsWith("a hold of its own");
        assertThat(refusal(desk.settle(SEATS, 999, 0, 1998L, 0L))).contains("is not an open buy-in");
    }

    private static String refusal(Result<LedgerEvent, String> result) {
        return result.fold(event -> "it was settled", why -> why);
    }
}
