package alfonso.gamelog.io;

import alfonso.gamelog.event.RawEvent;
import alfonso.gamelog.json.StrictTree;
import alfonso.gamelog.json.UnreadableException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads a log one event at a time, from JSON values with any spacing between them, or from one array of them. */
public final class LogReader implements Closeable {

    static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(LogSource.MAX_BYTES)
                    .maxStringLength(StrictTree.MAX_EVENT_BYTES)
                    .build())
            .build();

    private final JsonParser parser;
    private boolean begun;
    private boolean inArray;

    public LogReader(LogSource source) throws IOException {
        InputStream in = source.open();
        try {
            parser = JSON.createParser(in);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** The next value, or none at the end of the log. */
    public Optional<RawEvent> next() throws IOException {
        try {
            return advance() ? Optional.of(RawEvent.read(parser)) : Optional.empty();
        } catch (JsonProcessingException e) {
            throw UnreadableException.of(e, parser.currentLocation());
        }
    }

    private boolean advance() throws IOException {
        parser.nextToken();
        if (!begun && parser.hasToken(JsonToken.START_ARRAY)) {
            inArray = true;
            parser.nextToken();
        }
        begun = true;
        if (inArray && parser.hasToken(JsonToken.END_ARRAY) && parser.nextToken() != null) {
            throw new JsonParseException(parser, "more follows the array of events");
        }
        return parser.hasCurrentToken();
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
