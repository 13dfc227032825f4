package alfonso.chaos.history;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * What the back office has told, from {@code since} on.
 *
 * @param events the feed, read whole once play is over
 * @param followed the ids that a reader got who went on from its cursor after each fault
 * @param pushed the ids that a webhook was sent
 * @param recorded the transfer of each line of the activity that has one
 */
public record FeedState(Instant since, List<Entry> events, List<UUID> followed, Set<UUID> pushed, List<UUID> recorded) {
    /** @param subject the transfer or the game, where it has one */
    public record Entry(UUID id, String type, Instant timestamp, String subject) {}

    /** The webhook takes only {@code game.settled}. */
    public static List<UUID> owedToWebhook(List<Entry> events, Instant since) {
        return events.stream()
                .filter(event ->
                        event.type().equals("game.settled") && event.timestamp().isAfter(since))
                .map(Entry::id)
                .toList();
    }
}
