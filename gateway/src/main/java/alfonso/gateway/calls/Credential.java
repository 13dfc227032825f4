package alfonso.gateway.calls;

import alfonso.messages.access.Caller;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whom a key or a token names.
 *
 * @param issued puts a player's token before or after each ending of that player's tokens
 */
public record Credential(Caller caller, Instant issued) {

    /** For a key, for no token at all, and for a token from before any ending. */
    public static Credential of(Caller caller) {
        return new Credential(caller, Instant.EPOCH);
    }

    /** A token of the gateway's own counts from the last ending, and not by any clock, so none is on the wrong side. */
    public static Credential after(@Nullable Instant lastEnding, String player) {
        return new Credential(Caller.ofPlayer(player), lastEnding == null ? Instant.EPOCH : lastEnding.plusMillis(1));
    }
}
