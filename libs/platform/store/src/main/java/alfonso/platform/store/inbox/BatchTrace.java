package alfonso.platform.store.inbox;

import alfonso.messages.Envelope;
import alfonso.platform.observe.TraceSpan;
import alfonso.platform.observe.Tracing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A span for each traced message of a batch. They share one transaction, and so begin and end together. */
final class BatchTrace {

    private BatchTrace() {}

    /** {@code work} is given the traceparent that an outgoing message inherits, by its key. */
    static void around(Tracing tracing, List<Delivery> deliveries, Consumer<Map<String, String>> work) {
        if (!tracing.isOn()) {
            work.accept(Map.of());
            return;
        }
        List<TraceSpan> spans = new ArrayList<>();
        Map<String, String> traceparents = new HashMap<>();
        for (Delivery delivery : deliveries) {
            Envelope envelope = delivery.envelope();
            TraceSpan span = tracing.resume("process " + envelope.type(), envelope.key(), envelope.traceparent());
            spans.add(span);
            String traceparent = span.traceparent();
            if (traceparent != null) {
                traceparents.put(envelope.key(), traceparent);
            }
        }
        boolean failed = true;
        try {
            work.accept(traceparents);
            failed = false;
        } finally {
            for (TraceSpan span : spans) {
                span.end(failed);
            }
        }
    }
}
