package alfonso.platform.store.recovery;

import io.smallrye.config.ConfigMapping;
import jakarta.validation.constraints.PastOrPresent;
import java.time.Instant;
import java.util.Optional;

/** What an operator can tell a service about its past. */
@ConfigMapping(prefix = "alfonso")
public interface RecoverySettings {

    /** When a snapshot of all databases and of Kafka was put back, which nothing inside them shows. */
    Optional<@PastOrPresent Instant> restoredAt();
}
