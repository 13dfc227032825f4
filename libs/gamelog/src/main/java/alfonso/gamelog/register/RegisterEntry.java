package alfonso.gamelog.register;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.json.Binding;
import alfonso.gamelog.json.Canonical;
import java.time.Instant;
import java.util.Arrays;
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
        RegisterEntry entry = Binding.read("entry", new String(bytes, UTF_8), RegisterEntry.class);
        NoteText.require(Arrays.equals(entry.bytes(), bytes), "an entry must be in the form of RFC 8785");
        return entry;
    }

    public boolean closes() {
        return type == Type.CLOSED;
    }

    public byte[] bytes() {
        return Canonical.bytes(this);
    }
}
