package alfonso.cli.input;

import java.io.IOException;

/** Packed data that cannot be unpacked. It may hold logs, whatever it is called, so it is never passed over. */
final class PackedException extends IOException {
    private static final long serialVersionUID = 1;

    PackedException(String message) {
        super(message);
    }
}
