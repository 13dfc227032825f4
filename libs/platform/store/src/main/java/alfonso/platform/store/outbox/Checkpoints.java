package alfonso.platform.store.outbox;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.Topic;
import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.RecordMetadata;

/** For each partition of the service's permanent topic, the offset up to which this database is known to hold all of it. */
@Singleton
public final class Checkpoints {

    private static final String SAVE = """
        insert into recovery_checkpoints select * from unnest(?, ?, ?, ?)
        on conflict (partition) do update set (next_offset, marked_offset, marked_time)
            = (excluded.next_offset, excluded.marked_offset, excluded.marked_time)""";

    /** A checkpoint stays behind records that somebody else wrote, and an offset that is used twice shows a loss. */
    private static final String FOLLOW = """
        with sent as (select * from unnest(?, ?, ?, ?, ?) as sent (partition, first, last, time, unbroken)),
        followed as (
            update recovery_checkpoints stored set (next_offset, marked_offset, marked_time) = (last + 1, last, time)
            from sent where stored.partition = sent.partition and next_offset = first and unbroken)
        update recovery_state set (epoch, refill_due) = (null, true)
        where exists (select from recovery_checkpoints join sent using (partition) where marked_offset >= first)""";

    private final Sql sql;

    Checkpoints(Sql sql) {
        this.sql = sql;
    }

    public List<Bookmark> load(Topic topic) {
        return sql.query("select * from recovery_checkpoints", row -> Bookmark.in(topic.id(), row));
    }

    public void save(Collection<Bookmark> bookmarks) {
        sql.execute(
                SAVE,
                column(bookmarks, bookmark -> bookmark.partition().partition(), Integer[]::new),
                column(bookmarks, Bookmark::nextOffset, Long[]::new),
                column(bookmarks, Bookmark::markedOffset, Long[]::new),
                column(bookmarks, Bookmark::markedTime, Long[]::new));
    }

    /** Moves past records that have just been sent from this database. */
    public void follow(List<RecordMetadata> sent) {
        Collection<List<RecordMetadata>> runs = sent.stream()
                .filter(RecordMetadata::hasOffset)
                .collect(Collectors.groupingBy(RecordMetadata::partition))
                .values();
        sql.execute(
                FOLLOW,
                column(runs, run -> run.get(0).partition(), Integer[]::new),
                column(runs, run -> run.get(0).offset(), Long[]::new),
                column(runs, run -> last(run).offset(), Long[]::new),
                column(runs, run -> last(run).timestamp(), Long[]::new),
                column(runs, run -> last(run).offset() - run.get(0).offset() + 1 == run.size(), Boolean[]::new));
    }

    private static RecordMetadata last(List<RecordMetadata> run) {
        return run.get(run.size() - 1);
    }
}
