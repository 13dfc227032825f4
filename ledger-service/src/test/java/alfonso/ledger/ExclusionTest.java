package alfonso.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.SeatEntry;
import alfonso.ledger.limits.domain.Protections;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Exclusion;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExclusionTest {
    private final Map<String, Instant> excludedUntil = new HashMap<>();
    private final InMemoryLedger ledger =
            new InMemoryLedger("EUR", Map.of(), new Protections(Set.of(), excludedUntil, Map.of()));

    @Test
    void aTableThatFillsBeforeTheLobbyHasHeardOfAnExclusionGetsNoGame() {
        List<SeatEntry> seats = Stream.of("ana", "bo")
                .map(player -> InMemoryLedger.seat(player, UUID.randomUUID()))
                .toList();
        seats.forEach(seat -> {
            ledger.deposit(seat.player(), 10);
            ledger.hold(seat.hold(), seat.player(), 10);
        });

        excludedUntil.put("bo", Exclusion.NEVER);

        assertThat(ledger.fund(new UUID(0, 1), seats, 10))
                .isEqualTo(new LedgerEvent.TableUnfunded(new UUID(0, 1), "player bo is excluded for good"));
    }

    @Test
    void itStopsDepositsAndBuyInsButNoWithdrawalOrCorrection() {
        ledger.deposit("ana", 10);
        excludedUntil.put("ana", Exclusion.NEVER);

        assertThat(ledger.deposit("ana", 1)).isInstanceOf(LedgerEvent.TransferRefused.class);
        assertThat(ledger.hold(UUID.randomUUID(), "ana", 1).orElseThrow())
                .isInstanceOfSatisfying(
                        LedgerEvent.HoldRefused.class,
                        refused -> assertThat(refused.code()).isEqualTo(ProblemCode.EXCLUDED));
        ledger.pay(Transfer.Kind.ADJUSTMENT, "ana", 5);
        assertThat(ledger.pay(Transfer.Kind.ADJUSTMENT, "ana", -16)).isInstanceOf(LedgerEvent.TransferRefused.class);
        ledger.withdraw("ana", 12);
        assertThat(ledger.available("ana")).isEqualTo(3);
    }
}
