package alfonso.system;

import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.TicketCalls;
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

    private static List<UUID> listedFor(Api caller) {
        return caller.list("/v1/tables?rules=welschschach&currency=gbp&limit=200", Bodies.Table.class).stream()
                .map(Bodies.Table::id)
                .toList();
    }
}
