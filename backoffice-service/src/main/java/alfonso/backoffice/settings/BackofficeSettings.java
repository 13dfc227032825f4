package alfonso.backoffice.settings;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** The back office's settings. */
@ConfigMapping(prefix = "alfonso")
public interface BackofficeSettings {
    /** Every webhook's secret follows from it. */
    String webhookSecret();

    /** Private ranges that webhooks may reach, such as {@code 10.2.0.0/16}. */
    Optional<List<String>> webhookAllowedRanges();

    Optional<List<String>> currencies();
}
