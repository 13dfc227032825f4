package alfonso.gamelog.audit;

import alfonso.gamelog.json.UnreadableException;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What an audit found.
 *
 * @param game the game that the log claims to be of, if it names one
 * @param seq the position in the file of the first event at fault
 * @param problem why the log is not valid; it may quote the log
 */
public record Verdict(
        Kind kind,
        @Nullable String game,
        @Nullable Long seq,
        @Nullable String problem) {

    public enum Kind {
        VALID,
        INVALID,
        UNREADABLE,
        /** No fault so far, but the log is not closed. */
        UNFINISHED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Verdict unreadable(@Nullable String game, IOException cause) {
        return new Verdict(Kind.UNREADABLE, game, null, UnreadableException.describe(cause));
    }

    public boolean valid() {
        return kind == Kind.VALID;
    }

    /** The verdict in words, such as {@code invalid at event 23: hash is not the hash of the event}. */
    public String describe() {
        return kind + (seq == null ? "" : " at event " + seq) + (problem == null ? "" : ": " + problem);
    }
}
