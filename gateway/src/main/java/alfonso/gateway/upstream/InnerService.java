package alfonso.gateway.upstream;

import alfonso.gateway.settings.ServiceUrls;
import java.util.Locale;

/** The inner services. Each owns the things that it is asked about. */
public enum InnerService {
    LOBBY,
    RULES,
    DICE,
    LEDGER,
    BACKOFFICE;

    String urlIn(ServiceUrls urls) {
        return switch (this) {
            case LOBBY -> urls.lobbyUrl();
            case RULES -> urls.rulesUrl();
            case DICE -> urls.diceUrl();
            case LEDGER -> urls.ledgerUrl();
            case BACKOFFICE -> urls.backofficeUrl();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
