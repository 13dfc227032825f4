package alfonso.local.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;

/** A secret of 32 random bytes, kept as hex in a file that only its owner can read. */
public final class SecretFile {
    private static final SecureRandom RANDOM = new SecureRandom();

    private SecretFile() {}

    public static String randomHex() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public static void write(Path file, String secret) throws IOException {
        // A temporary file is owner-only from its birth, and the move leaves the secret whole or absent.
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "secret", null);
        Files.writeString(draft, secret, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static String readOrCreate(Path file) {
        try {
            if (Files.notExists(file)) {
                write(file, randomHex());
            }
            String secret = Files.readString(file).strip();
            if (secret.isEmpty()) {
                throw new CannotStart(file + " is empty, but should hold a secret");
            }
            return secret;
        } catch (IOException e) {
            throw new CannotStart("Cannot keep a secret in " + file + ": " + e, e);
        }
    }
}
