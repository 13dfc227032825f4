package alfonso.platform.observe;

import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Follows a command from the gateway through every service that it reaches. Quarkus's own tracing cannot see into a
 * batch or through the outbox. Without an endpoint the SDK is never loaded.
 */
@Startup
@Singleton
public final class Tracing {

    private final @Nullable OpenTelemetrySdk sdk;

    Tracing(
            @ConfigProperty(name = "otel.exporter.otlp.endpoint") Optional<String> endpoint,
            @ConfigProperty(name = "quarkus.application.name") String service) {
        sdk = endpoint.isPresent() ? connect(endpoint.get(), service) : null;
    }

    /** Starts a trace. A caller's own {@code traceparent} is not taken, as it would let anyone force sampling. */
    public TraceSpan begin(String name, UUID game) {
        return sdk == null
                ? TraceSpan.UNTRACED
                : new TraceSpan(span(sdk, name, SpanKind.SERVER, game.toString())
                        .setNoParent()
                        .startSpan());
    }

    /** Continues the trace that a message carries, if it carries one. */
    public TraceSpan resume(String name, @Nullable String game, @Nullable String traceparent) {
        return sdk == null || game == null || traceparent == null
                ? TraceSpan.UNTRACED
                : new TraceSpan(span(sdk, name, SpanKind.CONSUMER, game)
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

    private static SpanBuilder span(OpenTelemetrySdk sdk, String name, SpanKind kind, String game) {
        Tracer tracer = sdk.getTracer("alfonso");
        return tracer.spanBuilder(name).setSpanKind(kind).setAttribute("alfonso.game", game);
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
