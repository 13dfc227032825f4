package alfonso.dice.rolls;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.stream.Collectors.joining;

import alfonso.dice.rolls.domain.DiceState;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Write;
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

/** Each game's {@link DiceState}, a batch at a time. */
@Singleton
public final class DiceStateStore {

    private static final String LOCK = "select * from cups where game = any (?) order by game for no key update";

    /** Only the owner of a game's partition gets here, so nobody else can have made a row that was not found. */
    private static final String SAVE = """
            insert into cups
            select game, seq, commitment, string_to_array(seeds, ','), missing, rolls, revealed, answered, notarised, unserved
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                as cup (game, seq, commitment, seeds, missing, rolls, revealed, answered, notarised, unserved)
            on conflict (game) do update
            set (seq, commitment, seeds, missing, rolls, revealed, answered, notarised, unserved) = (excluded.seq, excluded.commitment,
                excluded.seeds, excluded.missing, excluded.rolls, excluded.revealed, excluded.answered,
                 excluded.notarised, excluded.unserved)""";

    private final Sql sql;

    DiceStateStore(Sql sql) {
        this.sql = sql;
    }

    /** The states of those games that have one. */
    public Map<UUID, DiceState> lock(Collection<UUID> games) {
        Map<UUID, DiceState> states = new HashMap<>();
        sql.query(LOCK, row -> Map.entry(row.getObject("game", UUID.class), state(row)), (Object)
                        games.toArray(UUID[]::new))
                .forEach(found -> states.put(found.getKey(), found.getValue()));
        return states;
    }

    public static Write saving(Map<UUID, DiceState> byGame) {
        Collection<DiceState> states = byGame.values();
        return Write.of(
                SAVE,
                byGame.keySet().toArray(UUID[]::new),
                column(states, DiceState::seq, Long[]::new),
                column(states, state -> state.commitment().hex(), String[]::new),
                column(states, DiceStateStore::seeds, String[]::new),
                column(states, DiceState::missing, Integer[]::new),
                column(states, DiceState::rolls, Long[]::new),
                column(states, DiceState::revealed, Boolean[]::new),
                column(
                        states,
                        state -> state.answered() == null
                                ? null
                                : state.answered().hex(),
                        String[]::new),
                column(states, DiceState::notarised, Boolean[]::new),
                column(states, DiceState::unserved, Boolean[]::new));
    }

    private static String seeds(DiceState state) {
        return state.seeds().stream()
                .map(seed -> seed.map(Seed::hex).orElse(""))
                .collect(joining(","));
    }

    private static DiceState state(ResultSet row) throws SQLException {
        List<Optional<Seed>> bySeat = Arrays.stream(
                        (String[]) row.getArray("seeds").getArray())
                .map(hex -> hex.isEmpty() ? Optional.<Seed>empty() : Optional.of(new Seed(hex)))
                .toList();
        return new DiceState(
                row.getLong("seq"),
                new Hash(row.getString("commitment")),
                row.getBoolean("notarised"),
                bySeat,
                row.getInt("missing"),
                row.getLong("rolls"),
                row.getBoolean("unserved"),
                row.getBoolean("revealed"),
                row.getString("answered") == null ? null : new Hash(row.getString("answered")));
    }
}
