package alfonso.ledger;

import static alfonso.ledger.InMemoryLedger.seat;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Result;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.funding.domain.FundingDecider;
import alfonso.ledger.settlement.domain.Payout;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldPlaced;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.LedgerEvent.TableFunded;
import alfonso.messages.LedgerEvent.TableUnfunded;
import alfonso.messages.LedgerEvent.TransferPosted;
import alfonso.messages.LedgerEvent.TransferRefused;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DecisionsTest {

    private static final UUID ANAS = new UUID(1, 1);
    private static final UUID BENS = new UUID(1, 2);
    private static final UUID ANOTHER = new UUID(1, 3);
    private static final UUID GAME = new UUID(2, 1);
    private static final List<SeatEntry> SEATS = List.of(seat("ana", ANAS), seat("ben", BENS));

    private final InMemoryLedger ledger = new InMemoryLedger("EUR");

    @BeforeEach
    void givenTwoBuyInsOf1000() {
        ledger.deposit("ana", 1500);
        ledger.deposit("ben", 1000);
        ledger.hold(ANAS, "ana", 1000);
        ledger.hold(BENS, "ben", 1000);
    }

    @Test
    void heldMoneyCannotBeWithdrawn() {
        assertThat(((TransferRefused) ledger.withdraw("ana", 501)).problem())
                .isEqualTo(new Problem(
                        ProblemCode.INSUFFICIENT_FUNDS,
                        "the amount is 5.01 EUR, and ana has 5.00 EUR available",
                        new Problem.Amounts("EUR", 501, 500L, null)));
        assertThat(ledger.withdraw("ana", 500)).isInstanceOf(TransferPosted.class);
    }

    @Test
    void aDepositStopsAtTheLargestBalanceCountingWhatIsHeld() {
        InMemoryLedger rich = new InMemoryLedger(
                "EUR",
                Map.of(
                        AccountId.wallet("ana", "EUR"),
                        FundingDecider.MAX_BALANCE - 15,
                        AccountId.held("ana", "EUR"),
                        10L));

        assertThat(((TransferRefused) rich.deposit("ana", 6)).problem().code()).isEqualTo(ProblemCode.LIMIT_REACHED);
        assertThat(rich.deposit("ana", 5)).isInstanceOf(TransferPosted.class);
    }

    @Test
    void aRefusedHoldStaysRefusedOnceTheMoneyIsThere() {
        assertThat(ledger.hold(ANOTHER, "ben", 1)).containsInstanceOf(HoldRefused.class);
        ledger.deposit("ben", 1);

        assertThat(ledger.hold(ANOTHER, "ben", 1)).isEmpty();
    }

    @Test
    void aHoldGivenUpBeforeItIsAskedForIsNeverPlaced() {
        ledger.release(ANOTHER);

        assertThat(ledger.hold(ANOTHER, "ana", 1)).isEmpty();
        assertThat(ledger.available("ana")).isEqualTo(500);
    }

    @Test
    void theHouseHasEndlessPlayMoneyAndOnlyTheRealMoneyThatItWasGiven() {
        assertThat(new InMemoryLedger("MRV").hold(ANOTHER, null, 100)).containsInstanceOf(HoldPlaced.class);

        ledger.deposit(null, 99);
        assertThat((HoldRefused) ledger.hold(ANOTHER, null, 100).orElseThrow())
                .extracting(HoldRefused::detail, HoldRefused::amounts)
                .containsExactly(
                        "the buy-in is 1.00 EUR, which is more than the house has",
                        new Problem.Amounts("EUR", 100, null, null));
    }

    @Test
    void settlementTakesRakeFromWinningsOnly() {
        Settled settled = (Settled) ledger.settle(SEATS, 1000, 255, 2000L, 0L).orElseThrow();

        assertThat(settled.data().paid()).containsExactly(1975L, 0L);
        assertThat(ledger.available("ana")).isEqualTo(500 + 1975);
        assertThat(ledger.balance(Account.RAKE)).isEqualTo(25);
        assertThat(ledger.held("ana") + ledger.held("ben")).isZero();
    }

    @Test
    void aHoldIsSpentOnceAndNotReleasedAfterwards() {
        ledger.settle(SEATS, 1000, 0, 0L, 2000L);

        assertThat(refusal(ledger.settle(SEATS, 1000, 0, 0L, 2000L))).contains("is not an open buy-in of ana");
        assertThat(ledger.release(ANAS)).isEmpty();
    }

    @Test
    void payoutsMustAddUpToTheBuyIns() {
        assertThat(refusal(ledger.settle(SEATS, 1000, 0, 2001L, 0L))).endsWith("do not add up to the buy-ins");
        assertThat(refusal(ledger.settle(SEATS, 1000, 0, 2500L, -500L))).endsWith("do not add up to the buy-ins");
        assertThat(refusal(ledger.settle(SEATS, 1000, 0, 2000L))).endsWith("do not add up to the buy-ins");
    }

    @Test
    void eachSeatMustNameItsOwnHoldOfTheRightAmount() {
        assertThat(refusal(ledger.settle(List.of(seat("ana", BENS), seat("ben", ANAS)), 1000, 0, 2000L, 0L)))
                .contains("is not an open buy-in");
        assertThat(refusal(ledger.settle(List.of(seat("ana", ANAS), seat("ben", ANAS)), 1000, 0, 2000L, 0L)))
                .endsWith("a hold of its own");
        assertThat(refusal(ledger.settle(SEATS, 999, 0, 1998L, 0L))).contains("is not an open buy-in");
    }

    @Test
    void aGameIsFundedOnlyByOpenHoldsThatNoOtherGameHas() {
        assertThat(ledger.fund(GAME, SEATS, 999)).isInstanceOf(TableUnfunded.class);
        assertThat(ledger.fund(GAME, List.of(seat("ana", ANAS), seat("ben", ANOTHER)), 1000))
                .isEqualTo(new TableUnfunded(GAME, "hold " + ANOTHER + " is not an open buy-in of ben"));

        assertThat(ledger.fund(GAME, SEATS, 1000)).isInstanceOf(TableFunded.class);
        assertThat(ledger.fund(GAME, SEATS, 1000)).isInstanceOf(TableFunded.class);
        assertThat(ledger.fund(ANOTHER, SEATS, 1000))
                .isEqualTo(new TableUnfunded(ANOTHER, "hold " + ANAS + " is in another game"));
    }

    @Test
    void aFundedGameKeepsItsHolds() {
        ledger.fund(GAME, SEATS, 1000);

        assertThat(ledger.release(ANAS)).isEmpty();
        assertThat(ledger.held("ana")).isEqualTo(1000);
    }

    @Test
    void aSettlementIsSignedAnewOnlyForTheResultThatWasPaid() {
        Settled first = (Settled) ledger.settle(SEATS, 1000, 0, 2000L, 0L).orElseThrow();
        Function<List<Long>, Optional<LedgerEvent>> restated = payouts -> new Payout(
                        first.game(),
                        ledger.azar(SEATS, 1000, 0),
                        new GameEnded("point", List.of(0), payouts),
                        Hash.ZERO)
                .restate(first.transfer(), InMemoryLedger.SIGNER);

        assertThat(restated.apply(List.of(2000L, 0L))).contains(first);
        assertThat(restated.apply(List.of(0L, 2000L))).isEmpty();
    }

    private static String refusal(Result<LedgerEvent, String> result) {
        return result.fold(event -> "it was settled", why -> why);
    }
}
