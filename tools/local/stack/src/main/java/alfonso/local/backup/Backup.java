package alfonso.local.backup;

import alfonso.local.process.CannotStart;
import alfonso.local.process.SecretFile;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder with all the databases as of one instant. It has no key, and needs no Kafka, which is refilled from them. */
record Backup(Path folder) {

    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param publicKeys those that the stack signed with, by which a restore knows its secrets */
    record Label(String takenAt, List<String> publicKeys) {}

    Path databases() {
        return folder.resolve("postgres");
    }

    /** It opens only a server on loopback that runs on this very data. */
    Path passwordFile() {
        return folder.resolve("postgres-password");
    }

    /** It is written last, so only a whole backup has one. */
    void label(Label label) throws IOException {
        SecretFile.write(labelFile(), JSON.writeValueAsString(label));
    }

    Label label() throws IOException {
        if (!Files.isRegularFile(labelFile())
                || !Files.isRegularFile(databases().resolve("PG_VERSION"))) {
            throw new CannotStart(folder
                    + " is not a whole backup. \"alfonso backup\" makes a folder with backup.json and postgres/ in it");
        }
        return JSON.readValue(labelFile().toFile(), Label.class);
    }

    private Path labelFile() {
        return folder.resolve("backup.json");
    }
}
