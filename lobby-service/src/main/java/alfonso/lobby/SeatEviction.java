package alfonso.lobby;

import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.players.Eviction;
import alfonso.lobby.seats.EngagementReader;
import alfonso.lobby.tables.Tables;
import alfonso.lobby.tournaments.Tournaments;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;

/** Takes a player out of open tables, pools and tournaments. Games and tournaments that have begun go on. */
@Singleton
final class SeatEviction implements Eviction {

    private final EngagementReader engagements;
    private final Tables tables;
    private final Tournaments tournaments;
    private final Tickets tickets;

    SeatEviction(EngagementReader engagements, Tables tables, Tournaments tournaments, Tickets tickets) {
        this.engagements = engagements;
        this.tables = tables;
        this.tournaments = tournaments;
        this.tickets = tickets;
    }

    @Override
    public void evict(String player, Transaction transaction) {
        EngagementReader.OfPlayer going = engagements.of(player).orElseThrow();
        going.bar(transaction.now()).ifPresent(reason -> {
            tables.evict(player, going.tables(), reason, transaction);
            tickets.evict(player, going.tickets(), reason, transaction);
            tournaments.evict(player, going.tournaments(), reason, transaction);
        });
    }
}
