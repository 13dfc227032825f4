package alfonso.platform.config;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** OpenTelemetry's own variable, which turns tracing on. */
@ConfigMapping(prefix = "otel.exporter.otlp")
public interface TraceSettings {

    Optional<String> endpoint();
}
