package alfonso.platform.store.fence;

import java.time.Instant;
import java.util.Optional;

/**
 * Tells observers, in the transaction of a catch-up, that the database and the topic agree again. Messages may have
 * been lost on the way, so it is the time to ask again for whatever is awaited.
 *
 * @param wentBack whether the database is a restored or promoted copy, or lacked anything
 * @param kafkaLost whether Kafka has lost anything that the service had read or written
 * @param restoredAt present if Kafka has gone back too, so that what followed the backup is lost
 */
public record CaughtUp(boolean wentBack, boolean kafkaLost, Optional<Instant> restoredAt) {}
