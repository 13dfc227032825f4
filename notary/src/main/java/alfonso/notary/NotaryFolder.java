package alfonso.notary;

import alfonso.gamelog.crypto.Seed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;

/** The folder with the notary's key, its store, and the token that the dice service must show. A first start makes them. */
record NotaryFolder(Path path, Seed key, String token, NotaryStore store) {

    static NotaryFolder open(Path path) throws IOException, SQLException {
        Files.createDirectories(
                path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Path keyFile = path.resolve("signing-key");
        Path storeFile = path.resolve("notary.db");
        if (Files.notExists(storeFile)) {
            if (Files.exists(keyFile)) {
                throw new IOException(
                        storeFile + " is missing. With this key and an empty store, a roll could be answered twice");
            }
            Files.createFile(
                    storeFile, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        var store = new NotaryStore(storeFile);
        if (Files.notExists(keyFile)
                && !store.inTransaction(() -> store.gamesAfter(0)).items().isEmpty()) {
            store.close();
            throw new IOException(keyFile + " is missing, and the games in the store were signed with it");
        }
        return new NotaryFolder(
                path, secret(keyFile), secret(path.resolve("token")).hex(), store);
    }

    @Override
    public String toString() {
        return path.toString();
    }

    private static Seed secret(Path file) throws IOException {
        if (Files.notExists(file)) {
            // A temporary file is for its owner alone, and the move leaves the secret whole or absent.
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "secret", null);
            Files.move(
                    Files.writeString(draft, Seed.random().hex(), StandardOpenOption.SYNC),
                    file,
                    StandardCopyOption.ATOMIC_MOVE);
        }
        return Seed.parse(Files.readString(file).strip())
                .orElseThrow(() -> new IOException(file + " must hold 64 lowercase hex characters"));
    }
}
