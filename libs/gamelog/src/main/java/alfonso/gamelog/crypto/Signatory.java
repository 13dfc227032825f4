package alfonso.gamelog.crypto;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Who signs what a log holds. */
public enum Signatory {
    DICE,
    LEDGER,
    NOTARY;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
