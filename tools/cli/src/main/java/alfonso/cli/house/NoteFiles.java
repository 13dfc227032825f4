package alfonso.cli.house;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads a saved key, checkpoint or receipt. */
final class NoteFiles {
    private NoteFiles() {}

    static VerifierKey key(Path file, VerifierKey.Kind kind) throws IOException {
        return read(file, text -> VerifierKey.parse(text, kind));
    }

    /** On its own, or at the end of a receipt. */
    static SignedCheckpoint checkpoint(Path file) throws IOException {
        return read(
                file,
                text -> text.startsWith(Receipt.FIRST_LINE)
                        ? Receipt.parse(text).signed()
                        : SignedCheckpoint.parse(text));
    }

    static Receipt receipt(Path file) throws IOException {
        return read(file, Receipt::parse);
    }

    private static <T> T read(Path file, Function<String, T> parsing) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return parsing.apply(NoteText.asSigned(new String(in.readNBytes(NoteText.MAX_BYTES + 1), UTF_8)));
        } catch (IOException e) {
            throw new IOException(file + ": " + UnreadableException.describe(e), e);
        } catch (IllegalArgumentException malformed) {
            throw new IOException(file + ": " + malformed.getMessage(), malformed);
        }
    }
}
