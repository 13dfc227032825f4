package alfonso.gateway.settings;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** Which pages of other origins may call the API. */
@ConfigMapping(prefix = "alfonso")
public interface CorsSettings {

    Optional<List<String>> corsOrigins();
}
