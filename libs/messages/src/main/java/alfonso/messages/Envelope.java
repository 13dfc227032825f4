package alfonso.messages;

import alfonso.gamelog.event.Event;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A message as Kafka carries it: JSON, with its type in a CloudEvents header.
 *
 * @param traceparent the W3C trace context of the work that caused it, if that is traced
 * @param claim the id and the request of a {@link Logged#claim}, with a space between them
 */
public record Envelope(
        String topic,
        @Nullable String key,
        String type,
        String payload,
        @Nullable String traceparent,
        @Nullable String claim) {

    /** What logs and traces call a key. It is a game's id, except for holds and transfers. */
    public static final String KEY_NAME = "game";

    public static final String TYPE_HEADER = "ce_type";
    public static final String TRACE_HEADER = "traceparent";
    public static final String CLAIM_HEADER = "ce_claim";

    public Envelope(String topic, @Nullable String key, String type, String payload) {
        this(topic, key, type, payload, null, null);
    }

    public static Envelope of(Message message) {
        MessageType type = MessageType.of(message);
        if (message instanceof Logged logged) {
            IdempotencyClaim claim = logged.claim();
            return new Envelope(
                    type.topic().id(),
                    keyOf(message),
                    type.name(),
                    logged.event().toJson(),
                    null,
                    claim == null ? null : claim.id() + " " + claim.request());
        }
        return new Envelope(type.topic().id(), keyOf(message), type.name(), Json.write(message));
    }

    public Envelope tracedBy(@Nullable String parent) {
        return new Envelope(topic, key, type, payload, parent, claim);
    }

    /** The headers of CloudEvents' binary mode. The id follows from the content, so a repeat keeps it. */
    public Map<String, String> headers() {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("ce_specversion", "1.0");
        headers.put("ce_id", Ids.derive(type, payload).toString());
        headers.put("ce_source", "/alfonso/" + Topic.named(topic).orElseThrow().writer());
        headers.put(TYPE_HEADER, type);
        headers.put("content-type", "application/json");
        if (traceparent != null) {
            headers.put(TRACE_HEADER, traceparent);
        }
        if (claim != null) {
            headers.put(CLAIM_HEADER, claim);
        }
        return headers;
    }

    /** @throws IllegalArgumentException if this is no message of its topic and key, or one with a member missing */
    public Message open() {
        Class<? extends Message> form = MessageType.find(topic, type)
                .orElseThrow(() -> new IllegalArgumentException(topic + " has no message of type \"" + type + "\""))
                .form();
        Message message =
                form == Logged.class ? new Logged(Event.parse(payload), openClaim()) : Json.read(payload, form);
        if (!Objects.equals(key, keyOf(message))
                || !MessageType.of(message).name().equals(type)) {
            throw new IllegalArgumentException("the message does not match its key or its type");
        }
        if (message instanceof Notice notice
                && !Topic.noticesOf(notice.service()).id().equals(topic)) {
            throw new IllegalArgumentException("the notice is not from the writer of its topic");
        }
        return message;
    }

    private static @Nullable String keyOf(Message message) {
        UUID key = message.key();
        return key == null ? null : key.toString();
    }

    private @Nullable IdempotencyClaim openClaim() {
        if (claim == null) {
            return null;
        }
        String[] parts = claim.split(" ", 2);
        return new IdempotencyClaim(UUID.fromString(parts[0]), UUID.fromString(parts[parts.length - 1]));
    }
}
