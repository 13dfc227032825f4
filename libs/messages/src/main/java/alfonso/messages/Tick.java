package alfonso.messages;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A gateway has sent every command that it accepted up to this time. Ticks go down every partition of the command
 * topic, behind those commands, and only a tick makes a clock run out.
 *
 * @param gateway new at each of its starts
 * @param refusing whether it has lately turned away a call that a player needs in order to move
 */
public record Tick(
        Instant at, @Nullable UUID gateway, @Nullable Boolean refusing) implements Message {
    @Override
    public @Nullable UUID key() {
        return null;
    }
}
