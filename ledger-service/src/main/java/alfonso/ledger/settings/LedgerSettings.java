package alfonso.ledger.settings;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** The ledger's settings. */
@ConfigMapping(prefix = "alfonso")
public interface LedgerSettings {

    Optional<List<String>> currencies();

    /** Signs settlements. No other service has it. */
    String signingKey();

    Optional<String> publishedKeys();
}
