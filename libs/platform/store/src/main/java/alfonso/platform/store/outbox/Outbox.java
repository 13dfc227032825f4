package alfonso.platform.store.outbox;

import alfonso.messages.Envelope;
import alfonso.messages.Message;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Queues messages in the transaction that caused them. */
@Singleton
public final class Outbox {

    private static final String INSERT = """
            insert into outbox (topic, key, type, payload, traceparent)
            select topic, key, type, payload, traceparent
            from unnest(?, ?, ?, ?, ?)
                with ordinality as queued (topic, key, type, payload, traceparent, place)
            order by place""";

    private final Sql sql;

    Outbox(Sql sql) {

        this.sql = sql;
    }

    /** A message inherits the traceparent that {@code traceparents} has for its key. */
    public void add(List<Message> messages, Map<String, String> traceparents) {
        if (messages.isEmpty()) {
            return;
        }

        List<Envelope> envelopes = messages.stream().map(Envelope::of).toList();
        // The ids set the order of sending. This flushes first, so every changed row is locked before they are drawn.
        sql.execute(
                INSERT,
                column(envelopes, Envelope::topic),
                column(envelopes, Envelope::key),
                column(envelopes, Envelope::type),
                column(envelopes, Envelope::payload),
                column(envelopes, envelope -> traceparents.get(envelope.key())));
    }

    private static String[] column(List<Envelope> envelopes, Function<Envelope, String> part) {
        return Sql.column(envelopes, part, String[]::new);
    }
}
