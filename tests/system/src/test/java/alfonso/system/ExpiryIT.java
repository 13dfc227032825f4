package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.Tables.STAKE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.client.Answer;
import alfonso.client.Bodies;
import alfonso.client.Call;
import alfonso.client.Contestant;
import alfonso.local.process.Signal;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.Tables;
import alfonso.system.fixtures.Tickets;
import alfonso.system.fixtures.Tickets.Ticket;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ExpiryIT {

    private final Contestant ana = fundedPlayer();

    @Test
    void anOpenTableExpiresAndFreesItsBuyIns() {
        Bodies.Table table = ana.api().open(Tables.chess());
        assertThat(table.expiresAt()).isCloseTo(Instant.now().plusSeconds(600), within(1, ChronoUnit.MINUTES));

        LobbyRows.expireTable(table.id());

        assertRefused(409, "table-not-open", () -> fundedPlayer().api().sit(table.id()));
        eventually(() -> assertBalance(ana, FUNDS, 0));
        assertThat(anyone().table(table.id()).status()).isEqualTo("cancelled");
    }

    @Test
    void aTicketExpiresAndFreesItsBuyIn() {
        Ticket ticket = Tickets.take(ana, Tickets.newPool());
        assertThat(ticket.expiresAt()).isCloseTo(Instant.now().plusSeconds(600), within(1, ChronoUnit.MINUTES));

        LobbyRows.expireTicket(ticket.id());

        eventually(() -> assertBalance(ana, FUNDS, 0));
        assertThat(Tickets.cancel(ana, ticket).status()).isEqualTo("expired");
    }

    @Test
    void aSeatThatTheLedgerLeavesUnansweredIsFreedAndItsKeyStartsAfresh() {
        UUID table = operator().open(Tables.chess()).id();
        Call sit = Call.post("/v1/tables/" + table + "/seats", Map.of());

        Answer first = withTheLedgerFrozen(sit, () -> LobbyRows.ageReservation(ana.id()));

        assertRefused(503, "unavailable", first);
        assertThat(ana.api().send(sit).as(Bodies.Table.class).seats()).containsExactly(new Bodies.Seat(ana.id()));
        assertBalance(ana, FUNDS - STAKE, STAKE);
    }

    @Test
    void aCallThatAwaitsItsHoldIsAnsweredWhenTheTableIsCancelled() {
        UUID table = operator().open(Tables.chess()).id();

        Answer answer = withTheLedgerFrozen(Call.post("/v1/tables/" + table + "/seats", Map.of()), () -> {
            eventually(() -> assertThat(LobbyRows.hasSeat(ana.id())).isTrue());
            assertThat(anyone().table(table).seats()).isEmpty();
            operator().cancel(table);
        });

        assertRefused(409, "table-not-open", answer);
        eventually(() -> assertThat(ana.api().entries(ana.id()))
                .extracting(Bodies.Entry::kind)
                .containsExactlyInAnyOrder("deposit", "hold", "release"));
    }

    private Answer withTheLedgerFrozen(Call call, Runnable meanwhile) {
        ProcessHandle ledger = SharedStack.get().process("ledger-1");
        Signal.STOP.send(ledger);
        try {
            CompletableFuture<Answer> answer =
                    CompletableFuture.supplyAsync(() -> ana.api().sendOnce(call));
            meanwhile.run();
            return answer.join();
        } finally {
            Signal.CONT.send(ledger);
        }
    }
}
