package alfonso.lobby.seats;

import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What a player has going: forming and open tables that they made or sit at, tickets in a pool, and games. */
@Singleton
public final class EngagementReader {

    public record OfPlayer(boolean suspended, List<UUID> tables, List<UUID> tickets, int runningGames) {}

    private static final String OF_PLAYER = """
            select suspended,
                   array(select id from tables where due_at is not null and creator = players.id
                         union select table_id from seats where not played and player = players.id
                               and (select due_at from tables where id = table_id) is not null),
                   array(select id from tickets where live and player = players.id),
                (select count(*) from seats where not played and player = players.id
                    and (select due_at from tables where id = table_id) is null)
            from players where id = ?""";

    private final Sql sql;

    EngagementReader(Sql sql) {
        this.sql = sql;
    }

    /** Empty for a player who is not registered. It loads no entity, so a lock may follow it. */
    public Optional<OfPlayer> of(String player) {
        return sql
                .query(
                        OF_PLAYER,
                        row -> new OfPlayer(
                                row.getBoolean(1),
                                List.of((UUID[]) row.getArray(2).getArray()),
                                List.of((UUID[]) row.getArray(3).getArray()),
                                row.getInt(4)),
                        player)
                .stream()
                .findFirst();
    }
}
