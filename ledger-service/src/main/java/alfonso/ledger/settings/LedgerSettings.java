package alfonso.ledger.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

/** The ledger's settings. */
@ConfigMapping(prefix = "alfonso")
public interface LedgerSettings {

    Optional<List<String>> currencies();

    /** Signs settlements. No other service has it. */
    String signingKey();

    Optional<String> publishedKeys();

    /** After how many transfers the balances are noted, for the readers of past ones. */
    @InRange(min = 1, max = 100_000)
    @WithDefault("5000")
    int snapshotEvery();
}
