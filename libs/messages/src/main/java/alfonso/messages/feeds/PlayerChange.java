package alfonso.messages.feeds;

import alfonso.messages.money.Limit;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of {@code player.changed}. It has no name, since a feed cannot be erased.
 *
 * @param until the end of an exclusion that has one
 */
public record PlayerChange(
        String player,
        Kind change,
        @Nullable Instant until,
        @Nullable String currency,
        @Nullable List<Limit> limits) {
    public enum Kind {
        REGISTERED,
        RENAMED,
        SUSPENDED,
        REINSTATED,
        ERASED,
        EXCLUDED,
        LIMITED
    }

    public static PlayerChange of(String player, Kind change) {
        return new PlayerChange(player, change, null, null, null);
    }
}
