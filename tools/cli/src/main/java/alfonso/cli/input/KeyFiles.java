package alfonso.cli.input;

import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.signing.KeySet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the key set that {@code --keys} names: a file, packed or not, or the only set in a folder or an archive. */
public final class KeyFiles implements FileWalk.Visitor {

    private final Map<KeySet, String> found = new LinkedHashMap<>();
    private final List<IOException> failures = new ArrayList<>();

    private KeyFiles() {}

    public static KeySet read(Path argument) throws IOException {
        KeyFiles files = new KeyFiles();
        FileWalk.walk(argument, files);
        if (!files.failures.isEmpty()) {
            throw files.failures.get(0);
        }
        if (files.found.size() != 1) {
            throw new UnreadableException(
                    files.found.isEmpty()
                            ? "it holds no key set"
                            : "it holds key sets that differ, so give one of them: "
                                    + String.join(", ", files.found.values()));
        }
        return files.found.keySet().iterator().next();
    }

    static Optional<KeySet> parse(byte[] json) {
        try {
            return Optional.of(KeySet.read(new ByteArrayInputStream(json)));
        } catch (IOException notAKeySet) {
            return Optional.empty();
        }
    }

    @Override
    public void visit(InputFile file, byte[] head, InputStream content) throws IOException {
        Optional<KeySet> keys = file.named() ? Optional.of(KeySet.read(content)) : parse(head);
        keys.ifPresent(set -> found.putIfAbsent(set, file.name()));
    }

    @Override
    public void failed(InputFile file, IOException cause) {
        if (file.named()) {
            failures.add(cause);
        }
    }
}
