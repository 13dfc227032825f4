package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.SampleTables.STAKE;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.TicketCalls;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RematchIT {

    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession bo = fundedPlayer();

    @Test
    void twoWhoAskAtOnceMeetAtOneTable() {
        AtOnce.rounds(12, 3, round -> {
            List<PlayerSession> pair = People.fundedPlayers(2);
            UUID game = played(SampleTables.chess(), pair);

            List<ApiResponse> answers = AtOnce.race(pair, player -> rematch(player, game));

            assertThat(answers).extracting(ApiResponse::status).containsExactlyInAnyOrder(201, 200);
            UUID next = idOf(answers.get(0));
            assertThat(idOf(answers.get(1))).isEqualTo(next).isNotEqualTo(game);
            assertThat(TicketCalls.playersOf(anyone().game(next)))
                    .containsExactlyInAnyOrder(pair.get(0).id(), pair.get(1).id());
            pair.forEach(player -> assertBalance(player, FUNDS - STAKE, STAKE));
        });
    }

    @Test
    void oneWhoCannotPayDoesNotSpoilTheOthersCall() {
        UUID game = played(SampleTables.chess(), List.of(ana, bo));
        operator().withdraw(bo.id(), GBP, FUNDS);

        List<ApiResponse> answers = AtOnce.race(List.of(bo, ana), player -> rematch(player, game));

        assertRefused(409, "insufficient-funds", answers.get(0));
        assertThat(answers.get(1).as(Bodies.Table.class).seats())
                .extracting(Bodies.TableSeat::player)
                .containsExactly(ana.id());
    }

    @Test
    void thatOfAPublicGameIsPublicButSeatsNobodyElse() {
        NewTable terms =
                SampleTables.chess().options(Map.of("leap", "straight")).turnSeconds(4321);
        UUID game = played(terms, List.of(ana, bo));
        PlayerSession other = fundedPlayer();

        Bodies.Table next = rematch(ana, game).as(Bodies.Table.class);

        assertThat(anyone().table(next.id()))
                .usingRecursiveComparison()
                .ignoringFields("id", "status", "seats", "expiresAt", "rematchOf", "reservedFor")
                .isEqualTo(anyone().table(game));
        assertThat(next.rematchOf()).isEqualTo(game);
        assertThat(next.reservedFor()).containsExactlyInAnyOrder(ana.id(), bo.id());
        assertThat(listed(other.api(), "")).doesNotContain(next.id());
        assertThat(listed(bo.api(), "&invited=true")).containsExactly(next.id());
        assertRefused(403, "forbidden", () -> other.api().sit(next.id()));
        assertRefused(403, "forbidden", rematch(other, game));
        assertRefused(409, "already-seated", rematch(ana, game));

        bo.api().sit(next.id());
        assertThat(anyone().log(next.id())).doesNotContain("viewers");
        assertRefused(409, "table-not-open", rematch(bo, game));
    }

    @Test
    void thatOfAClosedGameIsClosedToOthers() {
        List.of(ana, bo).forEach(player -> operator().deposit(player.id(), EUR, FUNDS));
        Api registered = fundedPlayer().api();
        for (NewTable terms :
                List.of(SampleTables.chess().invite(List.of(bo.id())), NewTable.of("welschschach", EUR, STAKE))) {
            UUID game = played(terms, List.of(ana, bo));

            UUID next = idOf(rematch(bo, game));

            assertRefused(404, "not-found", () -> registered.table(next));
            assertThat(ana.api().table(next).status()).isEqualTo("open");
            assertThat(idOf(rematch(ana, game))).isEqualTo(next);
            assertRefused(404, "not-found", () -> registered.game(next));
        }
    }

    @Test
    void aDeclinedOneFreesTheBuyInAndCanBeAskedForAgain() {
        UUID game = played(SampleTables.chess(), List.of(ana, bo));
        UUID first = idOf(rematch(ana, game));

        bo.api()
                .send(ApiRequest.delete("/v1/tables/" + first + "/invitations/" + bo.id()))
                .orThrow();

        eventually(() -> assertBalance(ana, FUNDS, 0));
        assertThat(idOf(rematch(bo, game))).isNotEqualTo(first);
    }

    @Test
    void itCanBeAskedForAsSoonAsTheGameHasEndedAndNoSooner() {
        GameSession match = GameSession.seat(SampleTables.chess(), List.of(ana, bo));
        match.awaitTurn();
        assertRefused(409, "game-not-over", rematch(ana, match.id()));

        ana.api().act(match.id(), "resign");

        assertThat(rematch(ana, match.id()).status()).isEqualTo(201);
    }

    @Test
    void againstTheHouseItBeginsAtOnce() {
        PlayerSession guest = People.guest();
        UUID game = played(NewTable.of("welschschach", "MRV", 10).bots(1), List.of(guest));

        assertThat(rematch(guest, game).as(Bodies.Table.class).status()).isEqualTo("started");
    }

    /** Voided, so that everybody has what they began with. */
    private static UUID played(NewTable table, List<PlayerSession> players) {
        GameSession match = GameSession.seat(table, players);
        operator().voidGame(match.id(), "A test");
        match.awaitClosed();
        return match.id();
    }

    private static ApiResponse rematch(PlayerSession player, UUID game) {
        return player.api().send(ApiRequest.post("/v1/games/" + game + "/rematch", Map.of()));
    }

    private static UUID idOf(ApiResponse table) {
        return table.as(Bodies.Table.class).id();
    }

    private static List<UUID> listed(Api caller, String filter) {
        return caller.list("/v1/tables?rules=welschschach&limit=200" + filter, Bodies.Table.class).stream()
                .map(Bodies.Table::id)
                .toList();
    }
}
