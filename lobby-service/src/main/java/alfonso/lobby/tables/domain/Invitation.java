package alfonso.lobby.tables.domain;

import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.FeedEvent;
import alfonso.messages.feeds.EventType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The data of {@code table.invited}. A table that staff have opened is {@code by} nobody. */
public record Invitation(
        UUID table, String player, @Nullable String by, String rules, String currency, long stake, Instant expiresAt) {
    /** One for each player whom a table that has just opened invites. */
    public static List<FeedEvent> eventsOf(TablePlan plan, Instant now) {
        Terms terms = plan.terms();
        return plan.invitees().stream()
                .map(player -> FeedEvent.about(
                        plan.id() + " " + player,
                        EventType.TABLE_INVITED,
                        now,
                        new Invitation(
                                plan.id(),
                                player,
                                plan.creator(),
                                terms.rules(),
                                terms.currency(),
                                terms.stake(),
                                plan.expiresAt())))
                .toList();
    }
}
