package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.json.LogTime;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One line of a game's log. {@code hash} covers all the rest, and so, through {@code prev}, every earlier event. */
@JsonDeserialize(using = Event.Deserializer.class)
public final class Event {

    /** The members in the order of the line. */
    record Form(
            String game,
            long seq,
            String type,
            String at,
            EventData data,
            Hash prev,
            @Nullable Hash hash) {}

    private final UUID game;
    private final long seq;
    private final Instant at;
    private final EventData data;
    private final Hash prev;
    private final Hash hash;

    /** Kept once written, as an event is stored, published and answered with. Threads that race write the same text. */
    private @Nullable String line;

    public Event(UUID game, long seq, Instant at, EventData data, Hash prev, Hash hash) {
        this.game = game;
        this.seq = seq;
        this.at = at;
        this.data = data;
        this.prev = prev;
        this.hash = hash;
    }

    /**
     * Reads one event and checks its hash. Members of {@code data} that this version does not know are hashed and then
     * dropped, so whoever passes on another writer's events passes on their text.
     *
     * @throws BadEventException naming what is wrong
     */
    public static Event parse(String line) {
        try (JsonParser parser = LogJson.MAPPER.createParser(line)) {
            if (parser.nextToken() == null) {
                throw new BadEventException("the line is empty");
            }
            RawEvent raw = RawEvent.read(parser);
            if (parser.nextToken() != null) {
                throw new BadEventException("the line goes on after the event");
            }
            return raw.toEvent();
        } catch (JsonProcessingException e) {
            throw new BadEventException("the line is not JSON: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The event with the hash that it should have. */
    public static Event sealed(UUID game, long seq, Instant at, EventData data, Hash prev) {
        Form unsealed = new Form(game.toString(), seq, data.type(), LogTime.format(at), data, prev, null);
        return new Event(game, seq, at, data, prev, Hash.of(Canonical.bytes(LogJson.MAPPER.valueToTree(unsealed))));
    }

    public UUID game() {
        return game;
    }

    public long seq() {
        return seq;
    }

    public String type() {
        return data.type();
    }

    public Instant at() {
        return at;
    }

    public EventData data() {
        return data;
    }

    public Hash prev() {
        return prev;
    }

    public Hash hash() {
        return hash;
    }

    /** The event's line, without a line break. */
    public String toJson() {
        String written = line;
        if (written == null) {
            written = LogJson.write(form());
            line = written;
        }
        return written;
    }

    @JsonValue
    Form form() {
        return new Form(game.toString(), seq, type(), LogTime.format(at), data, prev, hash);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Event event
                && game.equals(event.game)
                && seq == event.seq
                && at.equals(event.at)
                && data.equals(event.data)
                && prev.equals(event.prev)
                && hash.equals(event.hash);
    }

    @Override
    public int hashCode() {
        return Objects.hash(game, seq, hash);
    }

    /** Not the line, which may hold a seed. */
    @Override
    public String toString() {
        return "Event[game=%s, seq=%d, at=%s, data=%s, prev=%s, hash=%s]".formatted(game, seq, at, data, prev, hash);
    }

    /** For an event inside another document. Its hash is checked too. */
    static final class Deserializer extends JsonDeserializer<Event> {
        @Override
        public Event deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            try {
                return RawEvent.read(parser).toEvent();
            } catch (IllegalArgumentException | BadEventException e) {
                throw JsonMappingException.from(parser, e.getMessage(), e);
            }
        }
    }
}
