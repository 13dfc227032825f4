package alfonso.messages;

import alfonso.gamelog.event.Event;
import java.util.UUID;

/** An event of a game's log. It travels as its line of the log, under its own type. */
public record Logged(Event event) implements Message {

    @Override
    public UUID key() {
        return event.game();
    }
}
