package alfonso.platform.observe;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One service's work on one message: a span, or nothing where the message is not traced. */
public final class TraceSpan {

    static final TraceSpan UNTRACED = new TraceSpan(Span.getInvalid());

    private static final String TRACEPARENT = "traceparent";

    private final Span span;

    TraceSpan(Span span) {
        this.span = span;
    }

    /** What the messages that this step causes should carry. Those of a trace that is not sampled carry nothing. */
    public @Nullable String traceparent() {
        if (!span.getSpanContext().isSampled()) {
            return null;
        }
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), headers, (carrier, name, value) -> headers.put(name, value));
        return headers.get(TRACEPARENT);
    }

    public void end(boolean failed) {
        span.setStatus(failed ? StatusCode.ERROR : StatusCode.UNSET).end();
    }

    static Context contextOf(String traceparent) {
        return W3CTraceContextPropagator.getInstance().extract(Context.root(), traceparent, new OnlyTraceparent());
    }

    private static final class OnlyTraceparent implements TextMapGetter<String> {

        @Override
        public Iterable<String> keys(String traceparent) {
            return List.of(TRACEPARENT);
        }

        @Override
        public @Nullable String get(@Nullable String traceparent, String key) {
            return key.equals(TRACEPARENT) ? traceparent : null;
        }
    }
}
