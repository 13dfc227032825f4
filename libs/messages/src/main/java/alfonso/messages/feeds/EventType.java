package alfonso.messages.feeds;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The types of the operator's feed of events. */
public enum EventType {
    GAME_STARTED,
    GAME_SETTLED,
    TRANSFER_POSTED,
    PLAYER_CHANGED,
    TABLE_INVITED,
    TOURNAMENT_FINISHED,
    TURN_WAITING;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }
}
