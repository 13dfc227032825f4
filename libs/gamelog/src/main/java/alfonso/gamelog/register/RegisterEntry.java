package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogTime;
import alfonso.gamelog.json.Member;
import alfonso.gamelog.json.StrictTree;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** That a log has opened, with its first event's time and hash, or has closed, with its last's. */
public record RegisterEntry(
        Type type,
        UUID game,
        Instant at,
        Hash hash,
        @Nullable Long seq,
        @Nullable String reason) {
    public static final int MAX_BYTES = 1024;

    private static final JsonFactory JSON = new JsonFactory();

    public enum Type {
        OPENED,
        CLOSED
    }

    public RegisterEntry {
        boolean closes = type == Type.CLOSED;
        NoteText.require(
                closes == (seq != null) && closes == (reason != null),
                "a closing entry has seq and reason, and an opening one neither");
    }

    public static RegisterEntry opening(Event first) {
        return new RegisterEntry(Type.OPENED, first.game(), first.at(), first.hash(), null, null);
    }

    public static RegisterEntry closing(Event last, GameEnded ending) {
        return new RegisterEntry(Type.CLOSED, last.game(), last.at(), last.hash(), last.seq(), ending.reason());
    }

    /** @throws IllegalArgumentException unless these bytes are an entry's one spelling */
    public static RegisterEntry parse(byte[] bytes) {
        NoteText.require(bytes.length <= MAX_BYTES, "an entry is at most " + MAX_BYTES + " bytes");
        RegisterEntry entry = read(bytes);
        NoteText.require(Arrays.equals(entry.bytes(), bytes), "an entry must be in the form of RFC 8785");
        return entry;
    }

    public boolean closes() {
        return type == Type.CLOSED;
    }

    public byte[] bytes() {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("type", type.name().toLowerCase(Locale.ROOT))
                .put("game", game.toString())
                .put("at", LogTime.format(at))
                .put("hash", hash.hex());
        return Canonical.bytes(closes() ? entry.put("seq", seq).put("reason", reason) : entry);
    }

    private static RegisterEntry read(byte[] bytes) {
        try (JsonParser parser = JSON.createParser(bytes)) {
            NoteText.require(parser.nextToken() == JsonToken.START_OBJECT, "entry must be a JSON object");
            return Member.named("entry", new StrictTree(parser).read())
                    .only("type", "game", "at", "hash", "seq", "reason")
                    .object(entry -> new RegisterEntry(
                            entry.get("type").text(RegisterEntry::typeNamed),
                            entry.get("game").text(UUID::fromString),
                            entry.get("at").text(LogTime::parse),
                            entry.get("hash").hash(),
                            entry.optional("seq", Member::number),
                            entry.optional("reason", Member::text)));
        } catch (IOException notJson) {
            throw new IllegalArgumentException("entry must be JSON", notJson);
        } catch (BadEventException wrong) {
            throw new IllegalArgumentException(wrong.getMessage(), wrong);
        }
    }

    private static Type typeNamed(String name) {
        NoteText.require(name.equals("opened") || name.equals("closed"), "it must be opened or closed");
        return Type.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
