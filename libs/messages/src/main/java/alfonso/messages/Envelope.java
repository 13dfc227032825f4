package alfonso.messages;

import alfonso.gamelog.event.Event;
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
 */
public record Envelope(
        String topic,
        @Nullable String key,
        String type,
        String payload,
        @Nullable String traceparent) {

    /** What logs and traces call a key. It is a game's id, except for holds and transfers. */
    public static final String KEY_NAME = "game";

    public static final String TYPE_HEADER = "ce_type";
    public static final String TRACE_HEADER = "traceparent";

    public Envelope(String topic, @Nullable String key, String type, String payload) {
        this(topic, key, type, payload, null);
    }

    public static Envelope of(Message message) {
        MessageType type = MessageType.of(message);
        String payload = message instanceof Logged logged ? logged.event().toJson() : Json.write(message);
        return new Envelope(type.topic().id(), keyOf(message), type.name(), payload);
    }

    public Envelope tracedBy(@Nullable String parent) {
        return new Envelope(topic, key, type, payload, parent);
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
        return headers;
    }

    /** @throws IllegalArgumentException if this is no message of its topic and key, or one with a member missing */
    public Message open() {
        Class<? extends Message> form = MessageType.find(topic, type)
                .orElseThrow(() -> new IllegalArgumentException(topic + " has no message of type \"" + type + "\""))
                .form();
        Message message = form == Logged.class ? new Logged(Event.parse(payload)) : Json.read(payload, form);
        if (!Objects.equals(key, keyOf(message))
                || !MessageType.of(message).name().equals(type)) {
            throw new IllegalArgumentException("the message does not match its key or its type");
        }
        return message;
    }

    private static @Nullable String keyOf(Message message) {
        UUID key = message.key();
        return key == null ? null : key.toString();
    }
}
