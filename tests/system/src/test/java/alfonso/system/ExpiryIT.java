package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.SampleTables.STAKE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.local.process.Signal;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.TicketCalls;
import alfonso.system.fixtures.TicketCalls.Ticket;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ExpiryIT {

    private final PlayerSession ana = fundedPlayer();

    @Test
    void anOpenTableExpiresAndFreesItsBuyIns() {
        Bodies.Table table = ana.api().open(SampleTables.chess());
        assertThat(table.expiresAt()).isCloseTo(Instant.now().plusSeconds(600), within(1, ChronoUnit.MINUTES));

        LobbyRows.expireTable(table.id());

        assertRefused(409, "table-not-open", () -> fundedPlayer().api().sit(table.id()));
        eventually(() -> assertBalance(ana, FUNDS, 0));
        assertThat(anyone().table(table.id()).status()).isEqualTo("cancelled");
    }

    @Test
    void aTicketExpiresAndFreesItsBuyIn() {
        Ticket ticket = TicketCalls.take(ana, TicketCalls.newPool());
        assertThat(ticket.expiresAt()).isCloseTo(Instant.now().plusSeconds(600), within(1, ChronoUnit.MINUTES));

        LobbyRows.expireTicket(ticket.id());

        eventually(() -> assertBalance(ana, FUNDS, 0));
        assertThat(TicketCalls.cancel(ana, ticket).status()).isEqualTo("expired");
    }

    @Test
    void aSeatThatTheLedgerLeavesUnansweredIsFreedAndItsKeyStartsAfresh() {
        UUID table = operator().open(SampleTables.chess()).id();
        ApiRequest sit = ApiRequest.post("/v1/tables/" + table + "/seats", Map.of());

        ApiResponse first = withTheLedgerFrozen(sit, () -> LobbyRows.ageReservation(ana.id()));

        assertRefused(503, "unavailable", first);
        assertThat(ana.api().send(sit).as(Bodies.Table.class).seats())
                .extracting(Bodies.TableSeat::player)
                .containsExactly(ana.id());
        assertBalance(ana, FUNDS - STAKE, STAKE);
    }

    @Test
    void aCallThatAwaitsItsHoldIsAnsweredWhenTheTableIsCancelled() {
        UUID table = operator().open(SampleTables.chess()).id();

        ApiResponse answer = withTheLedgerFrozen(ApiRequest.post("/v1/tables/" + table + "/seats", Map.of()), () -> {
            eventually(() -> assertThat(LobbyRows.hasSeat(ana.id())).isTrue());
            assertThat(anyone().table(table).seats()).isEmpty();
            operator().cancel(table);
        });

        assertRefused(409, "table-not-open", answer);
        eventually(() -> assertThat(ana.api().entries(ana.id()))
                .extracting(Bodies.StatementLine::kind)
                .containsExactlyInAnyOrder("deposit", "hold", "release"));
    }

    private ApiResponse withTheLedgerFrozen(ApiRequest call, Runnable meanwhile) {
        ProcessHandle ledger = SharedStack.get().process("ledger-1");
        Signal.STOP.send(ledger);
        try {
            CompletableFuture<ApiResponse> answer =
                    CompletableFuture.supplyAsync(() -> ana.api().sendOnce(call), AtOnce.OWN_THREAD);
            meanwhile.run();
            return answer.join();
        } finally {
            Signal.CONT.send(ledger);
        }
    }
}
