package alfonso.lobby;

import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.players.Eviction;
import alfonso.lobby.seats.EngagementReader;
import alfonso.lobby.tables.Tables;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;

/** Takes a player out of open tables and pools. Games that have begun go on. */
@Singleton
final class SeatEviction implements Eviction {

    private final EngagementReader engagements;
    private final Tables tables;
    private final Tickets tickets;

    SeatEviction(EngagementReader engagements, Tables tables, Tickets tickets) {
        this.engagements = engagements;
        this.tables = tables;
        this.tickets = tickets;
    }

    @Override
    public void evict(String player, Transaction transaction) {
        EngagementReader.OfPlayer going = engagements.of(player).orElseThrow();
        going.bar(transaction.now()).ifPresent(reason -> {
            tables.evict(player, going.tables(), reason, transaction);
            tickets.evict(player, going.tickets(), reason, transaction);
        });
    }
}
