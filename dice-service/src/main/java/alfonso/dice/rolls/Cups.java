package alfonso.dice.rolls;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.stream.Collectors.joining;

import alfonso.dice.rolls.domain.Cup;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The table of cups, a batch at a time. */
@Singleton
public final class Cups {

    private static final String LOCK = "select * from cups where game = any (?) order by game for no key update";

    /** Only the owner of a game's partition gets here, so nobody else can have made a cup that was not found. */
    private static final String SAVE = """
            insert into cups
            select game, seq, commitment, string_to_array(seeds, ','), missing, rolls, revealed
            from unnest(?, ?, ?, ?, ?, ?, ?) as cup (game, seq, commitment, seeds, missing, rolls, revealed)
            on conflict (game) do update
            set (seq, commitment, seeds, missing, rolls, revealed) = (excluded.seq, excluded.commitment,
                excluded.seeds, excluded.missing, excluded.rolls, excluded.revealed)""";

    private final Sql sql;

    Cups(Sql sql) {
        this.sql = sql;
    }

    /** The cups of those games that have one. */
    public Map<UUID, Cup> lock(Collection<UUID> games) {
        Map<UUID, Cup> cups = new HashMap<>();
        sql.query(LOCK, row -> Map.entry(row.getObject("game", UUID.class), cup(row)), (Object)
                        games.toArray(UUID[]::new))
                .forEach(found -> cups.put(found.getKey(), found.getValue()));
        return cups;
    }

    public void save(Map<UUID, Cup> byGame) {
        Collection<Cup> cups = byGame.values();
        sql.execute(
                SAVE,
                byGame.keySet().toArray(UUID[]::new),
                column(cups, Cup::seq, Long[]::new),
                column(cups, cup -> cup.commitment().hex(), String[]::new),
                column(cups, Cups::seeds, String[]::new),
                column(cups, Cup::missing, Integer[]::new),
                column(cups, Cup::rolls, Long[]::new),
                column(cups, Cup::revealed, Boolean[]::new));
    }

    private static String seeds(Cup cup) {
        return cup.seeds().stream().map(seed -> seed.map(Seed::hex).orElse("")).collect(joining(","));
    }

    private static Cup cup(ResultSet row) throws SQLException {
        List<Optional<Seed>> bySeat = Arrays.stream(
                        (String[]) row.getArray("seeds").getArray())
                .map(hex -> hex.isEmpty() ? Optional.<Seed>empty() : Optional.of(new Seed(hex)))
                .toList();
        return new Cup(
                row.getLong("seq"),
                new Hash(row.getString("commitment")),
                bySeat,
                row.getInt("missing"),
                row.getLong("rolls"),
                row.getBoolean("revealed"));
    }
}
