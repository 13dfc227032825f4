package alfonso.gamelog.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.regex.Pattern;

/** A log or key set about which nothing can be said. The message tells a person what is wrong, and where. */
public final class UnreadableException extends IOException {

    private static final long serialVersionUID = 1;

    /** The parts of Jackson's messages that speak of Jackson's own settings. */
    private static final Pattern JARGON = Pattern.compile(
            String.join(
                    "|",
                    ", from `[^`]*`",
                    ": (enable `|was expecting \\(JSON String|expected a valid value).*",
                    " \\((for \\w+ starting at|start marker at|not recognized as one|consider enabling) .*"),
            Pattern.DOTALL);

    public UnreadableException(String message) {
        super(message);
    }

    public UnreadableException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Any failure to read, in words. The JDK's own message for the commonest two is only the path. */
    public static String describe(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        return Objects.requireNonNullElse(error.getMessage(), error.getClass().getSimpleName());
    }

    public static UnreadableException of(JsonProcessingException error, JsonLocation at) {
        String where = "line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
        String what = JARGON.matcher(error.getOriginalMessage()).replaceAll("");
        if (error instanceof StreamConstraintsException) {
            return new UnreadableException("past a limit at " + where + ": " + what, error);
        }
        return what.startsWith("Unexpected end-of-input")
                ? new UnreadableException("cut short: the JSON breaks off at " + where, error)
                : new UnreadableException("not JSON at " + where + ": " + what, error);
    }
}
