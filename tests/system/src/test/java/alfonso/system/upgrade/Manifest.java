package alfonso.system.upgrade;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * What a test must know to find its way in a release's data.
 *
 * @param settings the variables with which the release ran, which an upgrade keeps
 * @param tokens by player, as the release issued them
 */
record Manifest(
        String commit,
        Instant stoppedAt,
        Map<String, String> settings,
        Map<String, String> tokens,
        Map<StoredGame, UUID> games,
        Pending pending) {

    /** What waits for somebody's next step. */
    record Pending(UUID table, UUID ticket, AwaitedSeed seed, Request roll) {}

    record AwaitedSeed(String player, String seed) {}
}
