package alfonso.lobby.seats;

import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Statements on tables and tickets that load no entity, so a lock may follow them. */
@Singleton
public final class Lookups {

    /** What a player has going: forming and open tables that they made or sit at, tickets in a pool, and games. */
    public record Engagements(boolean suspended, List<UUID> tables, List<UUID> tickets, int runningGames) {}

    private static final String ENGAGEMENTS = """
            select suspended,
                   array(select id from tables where due_at is not null and creator = players.id
                         union select table_id from seats where not played and player = players.id
                               and (select due_at from tables where id = table_id) is not null),
                   array(select id from tickets where live and player = players.id),
                (select count(*) from seats where not played and player = players.id
                    and (select due_at from tables where id = table_id) is null)
            from players where id = ?""";

    private final Sql sql;

    Lookups(Sql sql) {
        this.sql = sql;
    }

    /** Empty for a player who is not registered. */
    public Optional<Engagements> engagementsOf(String player) {
        return sql
                .query(
                        ENGAGEMENTS,
                        row -> new Engagements(
                                row.getBoolean(1),
                                List.of((UUID[]) row.getArray(2).getArray()),
                                List.of((UUID[]) row.getArray(3).getArray()),
                                row.getInt(4)),
                        player)
                .stream()
                .findFirst();
    }

    /** Which of these are tables that a message can still change. */
    public List<UUID> unfinishedTablesAmong(Collection<UUID> ids) {
        return among("select id from tables where id = any (?) and (due_at is not null or phase = 'FILLED')", ids);
    }

    public List<UUID> livePoolsOf(Collection<UUID> tickets) {
        return among("select distinct pool from tickets where live and id = any (?)", tickets);
    }

    /** For games that have ended. Nothing else changes their seats, so this needs no lock. */
    public void markSeatsPlayed(Collection<UUID> tables) {
        among("update seats set played = true where table_id = any (?) and not played returning table_id", tables);
    }

    /** A seated ticket has left its pool, and nothing else changes it, so this needs no lock. */
    public void showTicketsTheirGames(Collection<UUID> games) {
        among("update tickets set phase = 'MATCHED' where phase = 'SEATED' and game = any (?) returning id", games);
    }

    private List<UUID> among(String statement, Collection<UUID> ids) {
        return ids.isEmpty() ? List.of() : sql.values(statement, UUID.class, (Object) ids.toArray(UUID[]::new));
    }
}
