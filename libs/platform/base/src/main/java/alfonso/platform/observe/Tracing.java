package alfonso.platform.observe;

import alfonso.messages.Envelope;
import alfonso.platform.config.TraceSettings;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.quarkus.runtime.ApplicationConfig;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows a command from the gateway through every service that it reaches. Quarkus's own tracing cannot see into a
 * batch or through the outbox. Without an endpoint the SDK is never loaded.
 */
@Startup
@Singleton
public final class Tracing {

    private final @Nullable OpenTelemetrySdk sdk;

    Tracing(TraceSettings settings, ApplicationConfig application) {
        sdk = settings.endpoint()
                .map(endpoint -> connect(endpoint, application.name().orElseThrow()))
                .orElse(null);
    }

    /** Starts a trace. A caller's own {@code traceparent} is not taken, as it would let anyone force sampling. */
    public TraceSpan begin(String name, UUID key) {
        return sdk == null
                ? TraceSpan.UNTRACED
                : new TraceSpan(span(sdk, name, SpanKind.SERVER, key.toString())
                        .setNoParent()
                        .startSpan());
    }

    /** Continues the trace that a message carries, if it carries one. */
    public TraceSpan resume(String name, @Nullable String key, @Nullable String traceparent) {
        return sdk == null || key == null || traceparent == null
                ? TraceSpan.UNTRACED
                : new TraceSpan(span(sdk, name, SpanKind.CONSUMER, key)
                        .setParent(TraceSpan.contextOf(traceparent))
                        .startSpan());
    }

    public boolean isOn() {
        return sdk != null;
    }

    @PreDestroy
    void flush() {
        if (sdk != null) {
            sdk.close();
        }
    }

    private static SpanBuilder span(OpenTelemetrySdk sdk, String name, SpanKind kind, String key) {
        Tracer tracer = sdk.getTracer("alfonso");
        return tracer.spanBuilder(name).setSpanKind(kind).setAttribute("alfonso." + Envelope.KEY_NAME, key);
    }

    /** These are defaults, which OpenTelemetry's usual OTEL_ variables override. */
    private static OpenTelemetrySdk connect(String endpoint, String service) {
        return AutoConfiguredOpenTelemetrySdk.builder()
                .addPropertiesSupplier(() -> Map.of(
                        "otel.service.name", service,
                        "otel.exporter.otlp.endpoint", endpoint,
                        "otel.exporter.otlp.protocol", "http/protobuf",
                        "otel.metrics.exporter", "none",
                        "otel.logs.exporter", "none"))
                .disableShutdownHook()
                .build()
                .getOpenTelemetrySdk();
    }
}
