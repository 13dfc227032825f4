package alfonso.gateway.settings;

import io.smallrye.config.ConfigMapping;

/** Where the inner services listen. */
@ConfigMapping(prefix = "alfonso")
public interface ServiceUrls {

    String lobbyUrl();

    String rulesUrl();

    String diceUrl();

    String ledgerUrl();

    String backofficeUrl();
}
