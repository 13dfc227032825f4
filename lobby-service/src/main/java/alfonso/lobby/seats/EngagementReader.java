package alfonso.lobby.seats;

import alfonso.messages.money.Exclusion;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a player has going: forming and open tables that they made or sit at, tickets in a pool, entries, and games. */
@Singleton
public final class EngagementReader {

    public record OfPlayer(
            String id,
            boolean suspended,
            boolean erased,
            @Nullable Instant excludedUntil,
            List<UUID> tables,
            List<UUID> tickets,
            List<UUID> tournaments,
            int runningGames) {
        /** Why the player may take no seat at all. */
        public Optional<Problem> bar(Instant now) {
            if (excludedUntil != null && now.isBefore(excludedUntil)) {
                return Optional.of(Exclusion.refusal(id, excludedUntil));
            }
            if (erased) {
                return Optional.of(Problem.erased(id));
            }
            return suspended
                    ? Optional.of(ProblemCode.SUSPENDED.because("player " + id + " is suspended"))
                    : Optional.empty();
        }
    }

    private static final String OF_PLAYER = """
            select suspended,
                   array(select id from tables where due_at is not null and creator = players.id
                         union select table_id from seats where not played and player = players.id
                               and (select due_at from tables where id = table_id) is not null),
                   array(select id from tickets where live and player = players.id),
                (select count(*) from seats where not played and player = players.id
                    and (select due_at from tables where id = table_id) is null)
                + (select count(*) from tournaments where phase in ('FILLED', 'DRAWING', 'PLAYING')
                    and exists (select from entries where tournament = tournaments.id and player = players.id)),
            array(select id from tournaments where phase = 'OPEN'
                  and exists (select from entries where tournament = tournaments.id and player = players.id)),
            erased, (select excluded_until from exclusions where player = players.id)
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
                                player,
                                row.getBoolean(1),
                                row.getBoolean("erased"),
                                Sql.timeIfAny(row, "excluded_until"),
                                List.of((UUID[]) row.getArray(2).getArray()),
                                List.of((UUID[]) row.getArray(3).getArray()),
                                List.of((UUID[]) row.getArray(5).getArray()),
                                row.getInt(4)),
                        player)
                .stream()
                .findFirst();
    }
}
