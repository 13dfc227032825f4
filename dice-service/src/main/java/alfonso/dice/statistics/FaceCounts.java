package alfonso.dice.statistics;

import alfonso.dice.statistics.domain.DieStatistics;
import alfonso.gamelog.event.DiceRolled;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Write;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The count of every face served, kept in the transaction that serves it. */
@Singleton
public final class FaceCounts {

    private static final String COUNT = """
            insert into faces as stored
            select sides, face, pg_backend_pid() % 16, count(*) from unnest(?, ?) as die (sides, face)
            group by 1, 2 order by 1, 2
            on conflict (sides, face, stripe) do update set served = stored.served + excluded.served""";

    private record Count(int sides, int face, long served) {}

    private final Sql sql;

    FaceCounts(Sql sql) {
        this.sql = sql;
    }

    public static Write counting(List<DiceRolled> rolls) {
        return Write.of(
                COUNT,
                rolls.stream().flatMap(roll -> roll.sides().stream()).toArray(Integer[]::new),
                rolls.stream().flatMap(roll -> roll.values().stream()).toArray(Integer[]::new));
    }

    public List<DieStatistics> statistics() {
        Map<Integer, List<Long>> served = new TreeMap<>();
        sql.query(
                        "select sides, face, sum(served) from faces group by 1, 2",
                        row -> new Count(row.getInt(1), row.getInt(2), row.getLong(3)))
                .forEach(count -> served.computeIfAbsent(
                                count.sides(), sides -> new ArrayList<>(Collections.nCopies(sides, 0L)))
                        .set(count.face() - 1, count.served()));
        return served.values().stream().map(DieStatistics::of).toList();
    }
}
