package alfonso.gateway.streams;

import alfonso.messages.json.RawJson;

/** The forms in which a log leaves the gateway. */
public enum LogFormat {
    /** A download, which ends at the log's present end. */
    LINES("application/x-ndjson") {
        @Override
        String event(long seq, RawJson event) {
            return event.text() + "\n";
        }
    },
    /** Server-sent events, which go on until the log is closed. */
    STREAM("text/event-stream") {
        @Override
        String event(long seq, RawJson event) {
            return "id: " + seq + "\n" + message("log", event);
        }
    },
    /** The same among other games' events, where one id could not say how far the reader has come. */
    SHARED("text/event-stream") {
        @Override
        String event(long seq, RawJson event) {
            return message("log", event);
        }
    };

    final String contentType;

    LogFormat(String contentType) {
        this.contentType = contentType;
    }

    /** JSON on one line cannot break out of its message. */
    static String message(String name, RawJson data) {
        return "event: " + name + "\ndata: " + data.text() + "\n\n";
    }

    abstract String event(long seq, RawJson event);
}
