package alfonso.messages;

import alfonso.gamelog.event.Event;
import alfonso.messages.access.IdempotencyClaim;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event of a game's log. It travels as its line of the log, under its own type.
 *
 * @param claim that of the command which it carried out. It travels in a header, and is no part of the log
 */
public record Logged(Event event, @Nullable IdempotencyClaim claim) implements Message {

    public Logged(Event event) {
        this(event, null);
    }

    @Override
    public UUID key() {
        return event.game();
    }
}
