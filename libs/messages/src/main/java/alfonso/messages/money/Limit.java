package alfonso.messages.money;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The most that a player may deposit, or lose, within one window. The lower of the two amounts holds.
 *
 * @param player what the player has set
 * @param waiting a looser amount of the player's, which does not hold yet
 */
public record Limit(
        Kind kind,
        Window window,
        @Nullable Long player,
        @Nullable Long staff,
        @Nullable Waiting waiting) {
    public enum Kind {
        DEPOSIT,
        LOSS
    }

    /** It ends at the present, and not at midnight. */
    public enum Window {
        DAY(1),
        WEEK(7),
        MONTH(30);

        private final int days;

        Window(int days) {
            this.days = days;
        }

        public Duration length() {
            return Duration.ofDays(days);
        }
    }

    /** With no {@code amount}, the player's limit is to go. */
    public record Waiting(@Nullable Long amount, Instant from) {}
}
