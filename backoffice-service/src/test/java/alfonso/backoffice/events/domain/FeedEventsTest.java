package alfonso.backoffice.events.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Transfer;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class FeedEventsTest {
    private static final UUID GAME = new UUID(0, 1);

    @Test
    void aSettlementIsTheSameEventWhereverItStandsButNotWithAnotherOutcome() {
        assertThat(idOfSettlement(7, "ana")).isEqualTo(idOfSettlement(8, "ana")).isNotEqualTo(idOfSettlement(7, "bo"));
    }

    private static UUID idOfSettlement(long position, String winner) {
        var transfer = new Transfer(
                GAME,
                position,
                Transfer.Kind.SETTLEMENT,
                Instant.EPOCH,
                "EUR",
                5,
                null,
                GAME,
                null,
                List.of(),
                List.of(
                        new Transfer.Entry(Transfer.Account.HELD, "cy", -5),
                        new Transfer.Entry(Transfer.Account.AVAILABLE, winner, 5)));
        return FeedEvents.of(new LedgerEvent.SettlementBooked(GAME, transfer))
                .orElseThrow()
                .id();
    }
}
