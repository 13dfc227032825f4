package alfonso.messages.access;

import java.time.Instant;
import java.util.Map;

/**
 * A page of the lobby's record of whose tokens were ended.
 *
 * @param endedAt by player, when that last happened
 * @param next the cursor to ask from next time
 * @param complete whether the reader now knows of every ending so far
 */
public record TokenEndings(Map<String, Instant> endedAt, String next, boolean complete) {}
