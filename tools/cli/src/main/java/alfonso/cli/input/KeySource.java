package alfonso.cli.input;

import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.signing.KeySet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** The public keys that an audit trusts. */
public final class KeySource {
    public static final String PATH = "/v1/keys";

    private KeySource() {}

    public static KeySet in(Path file) throws IOException {
        try {
            return KeyFiles.read(file);
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    public static KeySet servedBy(GatewayReader gateway) throws IOException {
        try (InputStream in = gateway.get(PATH)) {
            return KeySet.read(in);
        } catch (IOException e) {
            throw unreadable(gateway.address(PATH), e);
        }
    }

    private static IOException unreadable(String name, IOException cause) {
        return new IOException("Cannot read the keys in " + name + ": " + UnreadableException.describe(cause), cause);
    }
}
