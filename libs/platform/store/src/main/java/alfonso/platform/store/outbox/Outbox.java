package alfonso.platform.store.outbox;

import alfonso.messages.Envelope;
import alfonso.messages.Message;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.sql.Query;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Write;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The messages that have committed with their cause, and are not yet in Kafka. */
@Singleton
public final class Outbox {

    static final int BATCH = 2000;

    private static final String LOCK = "select pg_advisory_xact_lock(0, 0)";

    private static final String INSERT = """
            insert into outbox (topic, key, type, payload, traceparent, claim)
            select topic, key, type, payload, traceparent, claim
            from unnest(?, ?, ?, ?, ?, ?)
                with ordinality as queued (topic, key, type, payload, traceparent, claim, place)
            order by place""";

    /**
     * A deletion that a crash forgets only repeats messages, so the commit need not wait for the disk. The plan for taking is
     * made once, perhaps for an empty table, and must still suit one that is full of deleted rows.
     */
    private static final String PREPARE_TO_TAKE =
            LOCK + ", set_config('synchronous_commit', 'off', true), set_config('enable_seqscan', 'off', true)";

    private static final String TAKE = """
        with taken as (
            delete from outbox where id <= (select max(id) from (select id from outbox order by id limit %d) oldest) returning *)
        select * from taken order by id""".formatted(BATCH);

    private final Sql sql;
    private final Fence fence;

    Outbox(Sql sql, Fence fence) {
        this.sql = sql;
        this.fence = fence;
    }

    /** A message inherits the traceparent that {@code traceparents} has for its key. */
    public static Write adding(List<Message> messages, Map<String, String> traceparents) {
        List<Envelope> envelopes = messages.stream().map(Envelope::of).toList();
        return Write.of(
                INSERT,
                column(envelopes, Envelope::topic),
                column(envelopes, Envelope::key),
                column(envelopes, Envelope::type),
                column(envelopes, Envelope::payload),
                column(envelopes, envelope -> traceparents.get(envelope.key())),
                column(envelopes, Envelope::claim));
    }

    /** Whoever sends from this database holds this lock until the transaction ends. */
    public void lock() {
        sql.execute(LOCK);
    }

    /** Begins a transaction by taking out the oldest, which come back if it fails. */
    List<Envelope> take(Fence.Epoch epoch) {
        Query<Envelope> oldest = new Query<>(
                TAKE,
                row -> new Envelope(
                        row.getString("topic"),
                        row.getString("key"),
                        row.getString("type"),
                        row.getString("payload"),
                        row.getString("traceparent"),
                        row.getString("claim")));
        fence.pass(epoch, List.of(Write.of(PREPARE_TO_TAKE), oldest));
        return oldest.rows();
    }

    private static String[] column(List<Envelope> envelopes, Function<Envelope, @Nullable String> part) {
        return Sql.column(envelopes, part, String[]::new);
    }
}
