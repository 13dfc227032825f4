package alfonso.gamelog.event;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;

/** Who played an action. */
public enum Actor {
    PLAYER,
    BOT,
    AUTO,
    CLOCK;

    private final String written = name().toLowerCase(Locale.ROOT);

    /** Jackson's own reading of an enum would also take the name with spaces around it. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Actor named(String name) {
        return Arrays.stream(values())
                .filter(actor -> actor.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("an actor must be player, bot, auto or clock"));
    }

    @JsonValue
    @Override
    public String toString() {
        return written;
    }
}
