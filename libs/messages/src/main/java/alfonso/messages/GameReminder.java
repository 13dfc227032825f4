package alfonso.messages;

import alfonso.gamelog.event.Event;
import java.util.List;
import java.util.UUID;

/**
 * A game has waited too long for another service. That one may have missed any part of the log, so this brings the
 * parts from which it can answer.
 *
 * @param awaited the types of the messages that are overdue
 * @param events {@code game.created}, the commitment and the seeds, and any {@code dice.requested} or {@code game.ended}
 *     that waits
 */
public record GameReminder(UUID game, List<String> awaited, List<Event> events) implements Message {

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
