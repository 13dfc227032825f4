package alfonso.gamelog.crypto;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A service that signs events. */
public enum Signatory {
    DICE,
    LEDGER;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
