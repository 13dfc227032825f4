package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogTime;
import alfonso.gamelog.json.Member;
import alfonso.gamelog.json.StrictTree;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;

/** An event as it was written, with every member and nothing checked yet. Hashes and signatures cover this form. */
public final class RawEvent {

    private static final List<String> ENVELOPE = List.of("game", "seq", "type", "at", "data", "prev", "hash");

    /** Spelled out, since the browser build miscounts a repeated group. */
    private static final Pattern GAME_ID =
            Pattern.compile("[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}");

    private final JsonNode json;
    private final Optional<String> flaw;

    private RawEvent(JsonNode json, Optional<String> flaw) {
        this.json = json;
        this.flaw = flaw;
    }

    /** Reads the value that begins at the parser's current token. */
    public static RawEvent read(JsonParser parser) throws IOException {
        StrictTree tree = new StrictTree(parser);
        JsonNode json = tree.read();
        return new RawEvent(json, tree.flaw());
    }

    public JsonNode json() {
        return json;
    }

    /** A member of the envelope, or a missing node. */
    public JsonNode member(String name) {
        return json.path(name);
    }

    /** The event as Alfonso's services read it. */
    public Event toEvent() {
        return bind(new DataReader(/* withNotary= */ true, /* withOurs= */ true));
    }

    /** The event as the format and its scheme define it. Another writer may mean anything by the other members. */
    public Event toPlainEvent(boolean withNotary) {
        return bind(new DataReader(withNotary, /* withOurs= */ false));
    }

    private Event bind(DataReader reader) {
        if (flaw.isPresent()) {
            throw new BadEventException(flaw.get());
        }
        ObjectNode envelope = envelope();
        Hash hash = named("hash").hash();
        if (!hash.equals(Canonical.hashOf(envelope))) {
            throw new BadEventException("hash is not the hash of the event");
        }
        String game = named("game").text();
        if (!GAME_ID.matcher(game).matches()) {
            throw new BadEventException("game must be a UUID in lower case");
        }
        Function<Member, EventData> data = reader.of(member("type").asText())
                .orElseThrow(() -> new BadEventException("type cannot be " + Member.brief(member("type"))));
        return new Event(
                UUID.fromString(game),
                named("seq").number(),
                named("at").text(LogTime::parse),
                named("data").object(data),
                named("prev").hash(),
                hash);
    }

    private Member named(String name) {
        return Member.named(name, member(name));
    }

    private ObjectNode envelope() {
        if (!(json instanceof ObjectNode envelope)) {
            throw new BadEventException("an event must be a JSON object, not " + Member.brief(json));
        }
        for (String name : ENVELOPE) {
            if (!envelope.has(name)) {
                throw new BadEventException(name + " is missing");
            }
        }
        envelope.fieldNames().forEachRemaining(name -> {
            if (!ENVELOPE.contains(name)) {
                throw new BadEventException(name + " is not a member of an event");
            }
        });
        return envelope;
    }

    /** The status and code, if this is no event but a problem that the API answered with, saved in place of a log. */
    public Optional<String> problem() {
        return member("seq").isMissingNode()
                        && member("status").isInt()
                        && member("code").isTextual()
                ? Optional.of("%s %.80s".formatted(member("status").asText(), Member.brief(member("code"))))
                : Optional.empty();
    }
}
