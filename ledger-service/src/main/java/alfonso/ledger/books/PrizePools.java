package alfonso.ledger.books;

import alfonso.messages.LedgerEvent.TournamentFunded;
import alfonso.messages.json.Json;
import alfonso.messages.money.PrizePool;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** The fees that each tournament began with. */
@Singleton
public final class PrizePools {

    private static final String ADD = """
        with pool as (insert into prize_pools values (?, ?) on conflict do nothing returning tournament)
        insert into pooled_holds select unnest(?), tournament from pool on conflict do nothing""";

    private final Sql sql;

    PrizePools(Sql sql) {
        this.sql = sql;
    }

    public Optional<PrizePool> of(UUID tournament) {
        return sql.query("select * from prize_pools where tournament = ?", PrizePools::funded, tournament).stream()
                .findFirst()
                .map(TournamentFunded::pool);
    }

    public List<UUID> knownAmong(Collection<UUID> tournaments) {
        return sql.idsAmong("select tournament from prize_pools where tournament = any (?)", tournaments);
    }

    public void forEachPage(Consumer<List<TournamentFunded>> work) {
        sql.forEachPage("select * from prize_pools", PrizePools::funded, work);
    }

    void add(TournamentFunded funded) {
        sql.execute(
                ADD,
                funded.tournament(),
                Json.write(funded.pool()),
                funded.pool().holds().toArray(UUID[]::new));
    }

    private static TournamentFunded funded(ResultSet row) throws SQLException {
        return new TournamentFunded(
                row.getObject("tournament", UUID.class), Json.read(row.getString("pool"), PrizePool.class));
    }
}
