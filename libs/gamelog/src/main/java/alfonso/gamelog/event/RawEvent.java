package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogTime;
import alfonso.gamelog.json.StrictTree;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** An event as it was written, with every member and nothing checked yet. Hashes and signatures cover this form. */
public final class RawEvent {

    private static final List<String> ENVELOPE = List.of("game", "seq", "type", "at", "data", "prev", "hash");
    private static final Pattern GAME_ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    private static final Map<String, Class<? extends EventData>> TYPES = Map.of(
            GameCreated.TYPE, GameCreated.class,
            DiceCommitted.TYPE, DiceCommitted.class,
            SeedRevealed.TYPE, SeedRevealed.class,
            PlayerActed.TYPE, PlayerActed.class,
            DiceRequested.TYPE, DiceRequested.class,
            DiceRolled.TYPE, DiceRolled.class,
            StakesPaid.TYPE, StakesPaid.class,
            GameEnded.TYPE, GameEnded.class,
            DiceRevealed.TYPE, DiceRevealed.class,
            GameSettled.TYPE, GameSettled.class);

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

    /** A member of the envelope, or a missing node. */
    public JsonNode member(String name) {
        return json.path(name);
    }

    /** The event as Alfonso's services read it. */
    public Event toEvent() {
        return bind(member("data"));
    }

    /** The event as the format and its scheme define it. Another writer may mean anything by the other members. */
    public Event toPlainEvent(boolean withNotary) {
        if (!(member("data") instanceof ObjectNode data)) {
            return toEvent();
        }
        ObjectNode plain = data.objectNode().setAll(data);
        if (!withNotary) {
            plain.remove(List.of("notary", "share"));
        }
        if (GameCreated.TYPE.equals(member("type").textValue())) {
            plain = plain.deepCopy();
            plain.remove(List.of("viewers", "creator", "tournament"));
            for (JsonNode seat : plain.path("seats")) {
                if (seat instanceof ObjectNode members) {
                    members.remove("hold");
                }
            }
        }
        return bind(plain);
    }

    private Event bind(JsonNode data) {
        if (flaw.isPresent()) {
            throw new BadEventException(flaw.get());
        }
        ObjectNode envelope = envelope();
        Hash hash = Binding.ofText("hash", member("hash"), Hash::new);
        if (!hash.equals(Canonical.hashOf(envelope))) {
            throw new BadEventException("hash is not the hash of the event");
        }
        String game = Binding.ofText("game", member("game"), text -> text);
        if (!GAME_ID.matcher(game).matches()) {
            throw new BadEventException("game must be a UUID in lower case");
        }
        Class<? extends EventData> type = TYPES.get(member("type").asText());
        if (type == null) {
            throw new BadEventException("type cannot be " + Binding.brief(member("type")));
        }
        return new Event(
                UUID.fromString(game),
                Binding.of("seq", member("seq"), Long.class),
                Binding.ofText("at", member("at"), LogTime::parse),
                Binding.of("data", data, type),
                Binding.ofText("prev", member("prev"), Hash::new),
                hash);
    }

    private ObjectNode envelope() {
        if (!(json instanceof ObjectNode envelope)) {
            throw new BadEventException("an event must be a JSON object, not " + Binding.brief(json));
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
                ? Optional.of("%s %.80s".formatted(member("status"), member("code")))
                : Optional.empty();
    }
}
