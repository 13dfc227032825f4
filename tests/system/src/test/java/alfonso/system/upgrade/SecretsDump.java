package alfonso.system.upgrade;

import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The keys and secrets of a stack's folder, by their paths in it. */
record SecretsDump(String warning, Map<String, String> files) {
    private static final String WARNING = "Made for a test, and public. Never use these anywhere else.";

    static void save(DataFolder home, Path file) throws IOException {
        var files = new TreeMap<String, String>();
        Stream<Path> keys = Stream.of("operator.key", "auditor.key").map(home.path()::resolve);
        try (Stream<Path> secrets = Files.list(home.folder("secrets"))) {
            for (Path secret : Stream.concat(keys, secrets).toList()) {
                files.put(home.path().relativize(secret).toString(), Files.readString(secret));
            }
        }
        JsonFiles.write(file, new SecretsDump(WARNING, files));
    }

    static void load(Path file, DataFolder home) throws IOException {
        home.folder("secrets");
        for (var secret : JsonFiles.read(file, SecretsDump.class).files().entrySet()) {
            Path written = Files.writeString(home.path().resolve(secret.getKey()), secret.getValue());
            Files.setPosixFilePermissions(written, PosixFilePermissions.fromString("rw-------"));
        }
    }
}
