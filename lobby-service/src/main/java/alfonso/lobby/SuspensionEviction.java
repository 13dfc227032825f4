package alfonso.lobby;

import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.players.SuspensionHandler;
import alfonso.lobby.seats.EngagementReader;
import alfonso.lobby.tables.Tables;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;

/** Takes a suspended player out of open tables and pools. Games that have begun go on. */
@Singleton
final class SuspensionEviction implements SuspensionHandler {

    private final EngagementReader engagements;
    private final Tables tables;
    private final Tickets tickets;

    SuspensionEviction(EngagementReader engagements, Tables tables, Tickets tickets) {
        this.engagements = engagements;
        this.tables = tables;
        this.tickets = tickets;
    }

    @Override
    public void suspended(String player, Transaction transaction) {
        EngagementReader.OfPlayer going = engagements.of(player).orElseThrow();
        tables.evict(player, going.tables(), transaction);
        tickets.evict(player, going.tickets(), transaction);
    }
}
