package alfonso.backoffice.webhooks;

import alfonso.messages.feeds.EventType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An endpoint that events are sent to.
 *
 * @param types absent if it takes all
 * @param generation how many secrets it has had
 * @param overlapUntil until when the secret before the present one signs too
 */
public record Webhook(
        UUID id,
        String url,
        @Nullable List<EventType> types,
        Instant createdAt,
        int generation,
        @Nullable Instant overlapUntil) {}
