package alfonso.gamelog.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.RawEvent;
import alfonso.gamelog.json.UnreadableException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Parts a file into the logs that were joined in it. A log begins at a {@code game.created} with {@code seq} 1, or after
 * an array that held one. A change of game begins none, so an event of another game stays a fault in its log. A failed
 * download counts as a log, so that it is not blamed on the one before it.
 */
public final class LogSplitter implements Closeable {

    /** Where a log begins, and the game that its first event names. */
    public record Start(int line, @Nullable String game) {}

    private record Value(String json, Start start, boolean beginsLog, boolean followsArray) {}

    private enum Place {
        START_OF_FILE,
        AMONG_EVENTS,
        IN_ARRAY_OF_EVENTS,
        IN_STRAY_ARRAY
    }

    private final JsonParser parser;
    private final List<Value> ahead = new ArrayList<>();
    private Place place = Place.START_OF_FILE;

    public LogSplitter(LogSource source) throws IOException {
        InputStream in = source.open();
        try {
            parser = LogReader.JSON.createParser(new ByteOrderMarkFilter(in));
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** The next log's start, or null at the end of the file. */
    public @Nullable Start peek() throws IOException {
        Value first = peek(0);
        return first == null ? null : first.start();
    }

    /** Writes the log that {@link #peek} found as one JSON array, with every flaw that its events have. */
    public void copyTo(OutputStream out) throws IOException {
        Value first = ahead.remove(0);
        out.write(("[" + first.json()).getBytes(UTF_8));
        for (long copied = 1; continues(first.start(), copied); copied++) {
            out.write((",\n" + ahead.remove(0).json()).getBytes(UTF_8));
        }
        out.write(']');
    }

    private boolean continues(Start log, long copied) throws IOException {
        Value next = peek(0);
        if (next == null || next.followsArray()) {
            return false;
        }
        if (!next.beginsLog()) {
            return true;
        }
        // A first event alone, beside its own log, is a repeated line: a fault, and not an earlier download.
        return Objects.equals(next.start().game(), log.game()) && (copied == 1 || endsLog(peek(1)));
    }

    private static boolean endsLog(@Nullable Value next) {
        return next == null || next.beginsLog() || next.followsArray();
    }

    private @Nullable Value peek(int index) throws IOException {
        try {
            while (ahead.size() <= index) {
                Value next = read();
                if (next == null) {
                    return null;
                }
                ahead.add(next);
            }
            return ahead.get(index);
        } catch (JsonProcessingException e) {
            throw UnreadableException.of(e, parser.currentLocation());
        }
    }

    private @Nullable Value read() throws IOException {
        boolean followsArray = false;
        while (parser.nextToken() != null) {
            boolean inArray = place == Place.IN_ARRAY_OF_EVENTS || place == Place.IN_STRAY_ARRAY;
            if (parser.hasToken(JsonToken.END_ARRAY)) {
                followsArray = place == Place.IN_ARRAY_OF_EVENTS;
                place = Place.AMONG_EVENTS;
            } else if (inArray || !parser.hasToken(JsonToken.START_ARRAY)) {
                place = inArray ? place : Place.AMONG_EVENTS;
                return value(followsArray);
            } else if (place == Place.START_OF_FILE || followsArray) {
                place = Place.IN_ARRAY_OF_EVENTS;
            } else {
                return arrayAmongEvents();
            }
        }
        return null;
    }

    /** Unless it begins a log, an array is a value that is no event, and the audit must find it in its place. */
    private Value arrayAmongEvents() throws IOException {
        Start start = new Start(parser.currentTokenLocation().getLineNr(), null);
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return new Value("[]", start, false, false);
        }
        Value first = value(false);
        place = first.beginsLog() ? Place.IN_ARRAY_OF_EVENTS : Place.IN_STRAY_ARRAY;
        return first.beginsLog() ? first : new Value("[" + first.json() + "]", start, false, false);
    }

    private Value value(boolean followsArray) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        RawEvent event;
        // As bytes, for which Jackson escapes half a surrogate pair and so keeps it.
        try (JsonGenerator copy = LogReader.JSON.createGenerator(json)) {
            CopyingParser copying = new CopyingParser(parser, copy);
            copying.copyToken();
            event = RawEvent.read(copying);
        }
        boolean firstEvent = GameCreated.TYPE.equals(event.member("type").textValue())
                && event.member("seq").asLong() == 1;
        return new Value(
                json.toString(UTF_8),
                new Start(line, event.member("game").textValue()),
                firstEvent || event.problem().isPresent(),
                followsArray);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    /** Copies tokens and not trees, so that a repeated member, a null or a fraction is still there for the audit. */
    private static final class CopyingParser extends JsonParserDelegate {
        private final JsonGenerator copy;

        CopyingParser(JsonParser parser, JsonGenerator copy) {
            super(parser);
            this.copy = copy;
        }

        @Override
        public JsonToken nextToken() throws IOException {
            JsonToken token = delegate.nextToken();
            copyToken();
            return token;
        }

        void copyToken() throws IOException {
            if (delegate.currentToken().isNumeric()) {
                copy.writeNumber(delegate.getText());
            } else {
                copy.copyCurrentEvent(delegate);
            }
        }
    }
}
