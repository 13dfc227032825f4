package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.TicketCalls;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PrivateTablesIT {

    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession invited = fundedPlayer();
    private final PlayerSession stranger = fundedPlayer();
    private final UUID table =
            ana.api().open(SampleTables.chess().invite(List.of(invited.id()))).id();

    @Test
    void onlyItsCreatorTheInvitedAndTheOperatorSeeIt() {
        for (Api insider : List.of(ana.api(), invited.api(), operator(), auditor())) {
            assertThat(insider.table(table).status()).isEqualTo("open");
            assertThat(listedFor(insider)).contains(table);
        }
        for (Api outsider : List.of(stranger.api(), anyone())) {
            assertRefused(404, "not-found", () -> outsider.table(table));
            assertThat(listedFor(outsider)).doesNotContain(table);
        }
    }

    @Test
    void toAStrangerItDoesNotExist() {
        assertRefused(404, "not-found", () -> stranger.api().sit(table));
        assertRefused(404, "not-found", () -> stranger.api().cancel(table));
        assertRefused(404, "not-found", () -> stranger.api().leave(table, stranger.id()));
        assertBalance(stranger, FUNDS, 0);
    }

    @Test
    void itsGameIsPrivateToo() {
        invited.api().sit(table);

        assertThat(TicketCalls.playersOf(ana.api().game(table))).containsExactly(ana.id(), invited.id());
        assertRefused(404, "not-found", () -> stranger.api().game(table));
        assertRefused(404, "not-found", () -> anyone().log(table));
    }

    @Test
    void anInvitationIsListedUntilItIsAnswered() {
        UUID forThree = ana.api()
                .open(SampleTables.of("ludus-regularis").size(3).invite(List.of(invited.id(), stranger.id())))
                .id();
        assertThat(invitationsOf(invited)).containsExactly(forThree, table);
        assertThat(invitationsOf(ana)).isEmpty();

        invited.api().sit(forThree);

        assertThat(invitationsOf(invited)).containsExactly(table);
        assertThat(invitationsOf(stranger)).containsExactly(forThree);
        assertRefused(400, "invalid-request", anyone().send(ApiRequest.get("/v1/tables?invited=true")));
    }

    @Test
    void aDeclinedChallengeIsCancelledAndItsBuyInFreed() {
        ApiRequest decline = ApiRequest.delete("/v1/tables/" + table + "/invitations/" + invited.id());
        assertRefused(403, "forbidden", ana.api().send(decline));

        JsonNode answer = invited.api().send(decline).as(JsonNode.class);

        assertThat(answer.path("status").asText()).isEqualTo("cancelled");
        assertThat(answer.path("declined")).extracting(JsonNode::asText).containsExactly(invited.id());
        assertThat(invited.api().send(decline).as(JsonNode.class)).isEqualTo(answer);
        assertThat(invitationsOf(invited)).isEmpty();
        eventually(() -> assertBalance(ana, FUNDS, 0));
    }

    @Test
    void aTableMayWaitForUpToAWeek() {
        NewTable challenge = SampleTables.chess().invite(List.of(invited.id()));

        assertThat(ana.api().open(challenge.with("expiresInSeconds", 604_800)).expiresAt())
                .isCloseTo(Instant.now().plus(7, ChronoUnit.DAYS), within(1, ChronoUnit.MINUTES));
        assertThat(assertRefused(
                                400,
                                "invalid-request",
                                () -> ana.api().open(challenge.with("expiresInSeconds", 604_801)))
                        .detail())
                .contains("expiresInSeconds");
    }

    @Test
    void aGameIsListedAsWaitingForThePlayerWhoseTurnItIs() {
        invited.api().sit(table);
        int seat = GameSession.resume(table, List.of(ana, invited))
                .awaitTurn()
                .turn()
                .seat();

        assertThat(gamesAwaiting(seat == 0 ? ana : invited)).containsExactly(table.toString());
        assertThat(gamesAwaiting(seat == 0 ? invited : ana)).isEmpty();
        assertRefused(400, "invalid-request", ana.api().send(ApiRequest.get("/v1/games?turn=true")));
    }

    private static List<String> gamesAwaiting(PlayerSession player) {
        return player.api().list("/v1/games?turn=true&player=" + player.id(), JsonNode.class).stream()
                .map(game -> game.path("id").asText())
                .toList();
    }

    private static List<UUID> invitationsOf(PlayerSession player) {
        return player.api().list("/v1/tables?invited=true", Bodies.Table.class).stream()
                .map(Bodies.Table::id)
                .toList();
    }

    private static List<UUID> listedFor(Api caller) {
        return caller.list("/v1/tables?rules=welschschach&currency=gbp&limit=200", Bodies.Table.class).stream()
                .map(Bodies.Table::id)
                .toList();
    }
}
