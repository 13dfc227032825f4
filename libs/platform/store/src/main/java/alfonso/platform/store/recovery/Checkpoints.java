package alfonso.platform.store.recovery;

import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;

/** For each partition of the service's own topic, the offset up to which this database is known to be whole. */
@Singleton
final class Checkpoints {

    private static final String SAVE = """
            insert into recovery_checkpoints select * from unnest(?, ?)
            on conflict (partition) do update set next_offset = excluded.next_offset""";

    private final Sql sql;

    Checkpoints(Sql sql) {
        this.sql = sql;
    }

    Map<Integer, Long> load() {
        return sql
                .query(
                        "select partition, next_offset from recovery_checkpoints",
                        row -> Map.entry(row.getInt(1), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void save(Map<TopicPartition, Long> ends) {
        Map<Integer, Long> ordered = new TreeMap<>();
        ends.forEach((source, end) -> ordered.put(source.partition(), end));
        sql.execute(
                SAVE, ordered.keySet().toArray(Integer[]::new), ordered.values().toArray(Long[]::new));
    }
}
