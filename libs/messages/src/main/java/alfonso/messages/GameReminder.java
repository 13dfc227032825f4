package alfonso.messages;

import alfonso.gamelog.event.Event;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game has waited too long for another service. That one may have missed any part of the log, so this brings the
 * parts from which it can answer.
 *
 * @param awaited the types of the messages that are overdue
 * @param events {@code game.created}, the commitment and the seeds, and any {@code dice.requested} or {@code game.ended}
 *     that waits
 * @param at when it was sent
 */
public record GameReminder(
        UUID game,
        List<String> awaited,
        List<Event> events,
        @Nullable Instant at) implements Message {

    public GameReminder {
        if (!events.stream().allMatch(event -> event.game().equals(game))) {
            throw new IllegalArgumentException("the events are not all of game " + game);
        }
    }

    @Override
    public UUID key() {
        return game;
    }
}
