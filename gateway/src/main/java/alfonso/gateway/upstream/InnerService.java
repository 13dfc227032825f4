package alfonso.gateway.upstream;

import java.util.Locale;

/** The inner services. Each owns the things that it is asked about. */
public enum InnerService {
    LOBBY,
    RULES,
    DICE,
    LEDGER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
