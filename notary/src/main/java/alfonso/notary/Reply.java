package alfonso.notary;

import alfonso.gamelog.json.LogJson;

/** An answer over HTTP. */
record Reply(int status, String type, String body) {
    static Reply text(int status, String lines) {
        return new Reply(status, "text/plain; charset=utf-8", lines.stripTrailing() + "\n");
    }

    static Reply json(Object value) {
        return new Reply(200, "application/json", LogJson.write(value));
    }
}
