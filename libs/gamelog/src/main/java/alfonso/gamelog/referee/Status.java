package alfonso.gamelog.referee;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a game has come. */
public enum Status {
    /** The dice are not committed yet, or a player's seed is missing. */
    STARTING,
    RUNNING,
    ENDED,
    /** Every closing event that is due is in. */
    CLOSED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
