package alfonso.gamelog.referee;

import alfonso.gamelog.event.Event;
import java.util.List;

/** The events that an input added to the log, and the referee after the last of them. */
public record Progress(Referee referee, List<Event> events) {

    public Progress {
        events = List.copyOf(events);
    }
}
