package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.event.GameSettled;
import alfonso.messages.LedgerEvent.SettlementSigned;
import alfonso.messages.json.Json;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** What the ledger has signed for each game, so that it can say the same again. */
@Singleton
public final class Statements {

    private final Sql sql;

    Statements(Sql sql) {
        this.sql = sql;
    }

    /** Passes over a game that has one. */
    public void add(Map<UUID, GameSettled> byGame) {
        if (!byGame.isEmpty()) {
            sql.execute(
                    "insert into statements select * from unnest(?, ?) on conflict do nothing",
                    byGame.keySet().toArray(UUID[]::new),
                    column(byGame.values(), Json::write, String[]::new));
        }
    }

    public Map<UUID, GameSettled> of(Collection<UUID> games) {
        Map<UUID, GameSettled> found = new HashMap<>();
        sql.query("select * from statements where game = any (?)", Statements::signed, (Object)
                        games.toArray(UUID[]::new))
                .forEach(signed -> found.put(signed.game(), signed.data()));
        return found;
    }

    /** Those of these games that have been settled, with a transfer or without. */
    public Set<UUID> settledAmong(Collection<UUID> games) {
        return Set.copyOf(sql.idsAmong("""
        select asked from unnest(?) asked
        where coalesce((select game from statements where game = asked), (select game from transfers where game = asked)) is not null""", games));
    }

    /** Hands over those that have no settlement in the journal. */
    public void forEachUnbooked(Consumer<List<SettlementSigned>> work) {
        sql.forEachPage(
                "select * from statements where not exists (select from transfers where game = statements.game)",
                Statements::signed,
                work);
    }

    private static SettlementSigned signed(ResultSet row) throws SQLException {
        return new SettlementSigned(
                row.getObject("game", UUID.class), Json.read(row.getString("statement"), GameSettled.class));
    }
}
