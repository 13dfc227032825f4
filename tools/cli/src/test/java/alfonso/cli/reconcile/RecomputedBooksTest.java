package alfonso.cli.reconcile;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.money.Transfer.Entry;
import alfonso.messages.money.Transfer.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Forgeries that keep every stored balance equal to the sum of its entries, so that only these checks see them. */
class RecomputedBooksTest {
    private static final UUID HOLD = new UUID(0, 1);
    private static final UUID GAME = new UUID(0, 2);

    private final List<String> found = new ArrayList<>();
    private final RecomputedBooks books = new RecomputedBooks(discrepancy -> found.add(discrepancy.describe()));

    RecomputedBooksTest() {
        post(Kind.DEPOSIT, null, List.of(), new Entry(Account.OUTSIDE, null, -10), available("ana", 10));
        post(Kind.HOLD, null, List.of(HOLD), available("ana", -10), held("ana", 10));
    }

    @Test
    void anHonestJournalHasNoDiscrepancy() {
        assertThat(books.openHolds()).extracting(RecomputedBooks.Hold::id).containsExactly(HOLD);

        post(Kind.RELEASE, null, List.of(HOLD), held("ana", -10), available("ana", 10));
        post(Kind.WITHDRAWAL, null, List.of(), available("ana", -10), new Entry(Account.OUTSIDE, null, 10));

        assertThat(found).isEmpty();
        assertThat(books.openHolds()).isEmpty();
        assertThat(books.flows()).containsExactly(new RecomputedBooks.Flow("EUR", 10, 10, 0, 0));
    }

    @Test
    void aDepositMustComeFromOutside() {
        post(Kind.DEPOSIT, null, List.of(), new Entry(Account.RAKE, null, -10), available("ana", 10));

        assertThat(found).first().asString().contains("rake/EUR -10", "no deposit of 10");
    }

    @Test
    void anAdjustmentNeedsItsNote() {
        post(Kind.ADJUSTMENT, null, List.of(), new Entry(Account.OUTSIDE, null, -10), available("ana", 10));

        assertThat(found).singleElement().asString().contains("must have a player and a note");
    }

    @Test
    void noMoreRakeLeavesThanWasTakenAndNobodyElsesMoneyLeavesAsRake() {
        post(
                Kind.RAKE_WITHDRAWAL,
                null,
                List.of(),
                new Entry(Account.RAKE, null, -10),
                new Entry(Account.OUTSIDE, null, 10));
        post(Kind.RAKE_WITHDRAWAL, null, List.of(), held("ana", -10), new Entry(Account.OUTSIDE, null, 10));

        assertThat(found)
                .satisfiesExactly(
                        first -> assertThat(first).contains("rake/EUR", "overdraws"),
                        second -> assertThat(second).contains("no rake-withdrawal of 10"));
    }

    @Test
    void booksThatOpenMidwayTakeAnOlderHoldOnTrustButOnlyOnce() {
        List<UUID> older = List.of(new UUID(9, 9));
        books.open(Map.of(AccountKey.held("ana", "EUR"), 20L));

        post(Kind.RELEASE, null, older, held("ana", -10), available("ana", 10));
        assertThat(found).isEmpty();
        post(Kind.RELEASE, null, older, held("ana", -10), available("ana", 10));
        assertThat(found).singleElement().asString().contains("already spent");
    }

    @Test
    void aHoldGoesBackToItsOwner() {
        post(Kind.RELEASE, null, List.of(HOLD), held("ana", -10), available("eve", 10));

        assertThat(found).singleElement().asString().contains("eve/available/EUR +10", "no release of 10");
    }

    @Test
    void aHoldIsNotBothReleasedAndSpent() {
        post(Kind.RELEASE, null, List.of(HOLD), held("ana", -10), available("ana", 10));
        post(Kind.SETTLEMENT, GAME, List.of(HOLD), held("ana", -10), available("eve", 10));

        assertThat(found).hasSize(2);
        assertThat(found.get(0)).contains("game " + GAME, "already spent");
        assertThat(found.get(1)).contains("account ana/held/EUR", "overdraws");
    }

    @Test
    void aSettlementSpendsWhatItsHoldsHeld() {
        post(Kind.SETTLEMENT, GAME, List.of(HOLD), held(null, -10), available("ana", 10));

        assertThat(found).singleElement().asString().contains("its holds come to ana/held/EUR -10");
    }

    @Test
    void aSettlementNamesItsGame() {
        post(Kind.SETTLEMENT, null, List.of(HOLD), held("ana", -10), available("eve", 10));

        assertThat(found).singleElement().asString().contains("eve/available/EUR +10", "settles no game");
    }

    @Test
    void entriesThatAddUpOnlyByOverflowingDoNotBalance() {
        long most = Long.MAX_VALUE;
        post(Kind.SETTLEMENT, GAME, List.of(), available("a", most), available("b", most), available("c", 2));

        assertThat(found).singleElement().asString().contains("do not add up to 0");
    }

    private void post(Kind kind, @Nullable UUID game, List<UUID> holds, Entry... entries) {
        long position = books.position() + 1;
        books.post(new Transfer(
                new UUID(1, position),
                position,
                kind,
                Instant.EPOCH,
                "EUR",
                10,
                "ana",
                game,
                null,
                holds,
                List.of(entries)));
    }

    private static Entry available(String player, long amount) {
        return new Entry(Account.AVAILABLE, player, amount);
    }

    private static Entry held(@Nullable String player, long amount) {
        return new Entry(Account.HELD, player, amount);
    }
}
