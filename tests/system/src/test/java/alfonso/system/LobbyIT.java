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

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.TicketCalls;
import alfonso.system.fixtures.TicketCalls.Ticket;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Leaving, suspension, the limit on open seats, and the lists. */
class LobbyIT {

    private record Named(String player, String name) {}

    private record NamedTable(List<Named> seats) {}

    private final PlayerSession ana = fundedPlayer();

    @Test
    void aTableThatItsLastPlayerLeftCanStillFill() {
        UUID table = ana.api().open(SampleTables.chess()).id();
        ana.api().leave(table, ana.id());
        assertRefused(404, "not-found", () -> ana.api().leave(table, ana.id()));
        PlayerSession bo = fundedPlayer();

        bo.api().sit(table);

        assertThat(ana.api().sit(table).seats())
                .extracting(Bodies.TableSeat::player)
                .containsExactly(bo.id(), ana.id());
        assertRefused(409, "table-not-open", () -> ana.api().leave(table, ana.id()));
        assertBalance(ana, FUNDS - STAKE, STAKE);
    }

    @Test
    void aSuspendedPlayerLosesSeatsAndTicketsButFinishesAGame() {
        ChessMatch duel = ChessMatch.start();
        UUID table = duel.white().api().open(SampleTables.chess()).id();
        Ticket ticket = TicketCalls.take(duel.white(), TicketCalls.newPool());

        People.suspend(duel.white(), true);
        PlayerSession player = People.signedInAgain(duel.white());

        assertThat(anyone().table(table).seats()).isEmpty();
        assertThat(TicketCalls.current(ticket).status()).isEqualTo("cancelled");
        eventually(() -> assertBalance(player, FUNDS - STAKE, STAKE));
        assertThat(operator().putPlayer(player.id(), "Renamed").suspended()).isTrue();
        assertRefused(403, "suspended", () -> player.api().sit(table));
        assertRefused(403, "suspended", () -> player.api().open(SampleTables.chess()));
        assertRefused(403, "suspended", () -> TicketCalls.take(player, TicketCalls.newPool()));
        assertThat(player.api().act(duel.id(), duel.firstMove()).events()).isNotEmpty();

        People.suspend(player, false);
        assertThat(player.api().sit(table).seats()).hasSize(1);
    }

    @Test
    void theLimitCountsTablesAndTicketsAndHoldsInARace() {
        NewTable pool = TicketCalls.newPool();
        List<ApiRequest> calls = IntStream.range(0, 30)
                .mapToObj(call ->
                        call % 2 == 0 ? TicketCalls.taking(pool) : ApiRequest.post("/v1/tables", SampleTables.chess()))
                .toList();

        List<ApiResponse> answers = AtOnce.race(calls, ana.api()::send);

        assertThat(answers)
                .filteredOn(answer -> !answer.succeeded())
                .hasSize(10)
                .allSatisfy(answer -> assertRefused(409, "limit-reached", answer));
        TicketCalls.cancel(ana, TicketCalls.of(ana).get(0));
        assertThat(ana.api().open(SampleTables.chess()).status()).isEqualTo("open");
    }

    @Test
    void aPlayerMayHave30RunningGames() {
        PlayerSession guest = People.guest();
        NewTable againstABot = NewTable.of("welschschach", "MRV", 1).bots(1).turnSeconds(86_400);
        List<UUID> games = new CopyOnWriteArrayList<>();
        AtOnce.rounds(30, 10, round -> games.add(guest.api().open(againstABot).id()));

        assertThat(assertRefused(409, "limit-reached", () -> guest.api().open(againstABot))
                        .detail())
                .contains("30 running games");
        assertRefused(409, "limit-reached", () -> TicketCalls.take(guest, TicketCalls.newPool("azar", "MRV")));

        AtOnce.race(games, game -> operator().voidGame(game, "a test"));
        eventually(() -> assertThat(guest.api()
                        .send(ApiRequest.post(
                                "/v1/tables", SampleTables.of("azar").with("currency", "MRV")))
                        .status())
                .isEqualTo(201));
    }

    @Test
    void aPlayerWhoIsNotRegisteredIsToldSo() {
        LobbyRows.execute("delete from players where id = ?", ana.id());

        assertThat(assertRefused(403, "forbidden", () -> ana.api().open(SampleTables.chess()))
                        .detail())
                .contains("not registered");
    }

    @Test
    void tablesAreListedNewestFirstByStatus() {
        List<UUID> made = Stream.generate(
                        () -> ana.api().open(SampleTables.of("grant-acedrex")).id())
                .limit(4)
                .toList();
        ana.api().cancel(made.get(2));

        assertThat(listed("rules=grant-acedrex&limit=2"))
                .startsWith(made.get(3), made.get(1), made.get(0))
                .doesNotHaveDuplicates();
        assertThat(listed("rules=grant-acedrex&status=cancelled")).startsWith(made.get(2));
        assertThat(listed("rules=grant-acedrex&currency=MRV")).doesNotContainAnyElementsOf(made);
        assertThat(listed("rules=azar")).doesNotContainAnyElementsOf(made);
    }

    @Test
    void seatsAndIdsHaveNames() {
        operator().putPlayer(ana.id(), "Ana María");
        Named named = new Named(ana.id(), "Ana María");

        assertThat(ana.api()
                        .send(ApiRequest.post("/v1/tables", SampleTables.chess()))
                        .as(NamedTable.class)
                        .seats())
                .containsExactly(named);
        assertThat(anyone().list("/v1/names?players=nobody,house:1," + ana.id(), Named.class))
                .containsExactly(named);
    }

    private static List<UUID> listed(String query) {
        return anyone().list("/v1/tables?" + query, Bodies.Table.class).stream()
                .map(Bodies.Table::id)
                .toList();
    }
}
