package alfonso.local.stack;

import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Notices that a whole data folder has been put back from a copy, which nothing in its databases or topics shows. A marker
 * file's inode and time of change are noted beside it, and no copy of the file has the same.
 */
final class CopyDetection {

    private CopyDetection() {}

    /** When the folder was last found to be a copy. Call it before the servers' folders are made. */
    static Optional<String> restoredAt(DataFolder home, Consumer<String> report) {
        Path record = home.path().resolve("restored-at");
        try {
            Path postgres = home.path().resolve("postgres");
            // An old database alone catches up from Kafka.
            if (Files.exists(postgres.resolve("marker"))
                    && !isOriginal(postgres)
                    && !isOriginal(home.path().resolve("kafka-1"))) {
                report.accept(
                        "This folder is a copy, whose games may have gone on elsewhere. Those under way are voided");
                SecretFile.write(
                        record, Instant.now().truncatedTo(ChronoUnit.MILLIS).toString());
            }
            for (String server : List.of("postgres", "kafka-1")) {
                Path marker = home.folder(server).resolve("marker");
                SecretFile.write(marker, SecretFile.randomHex());
                SecretFile.write(marker.resolveSibling("marker.stat"), stat(marker));
            }
            return Files.exists(record) ? Optional.of(Files.readString(record).strip()) : Optional.empty();
        } catch (IOException e) {
            throw new CannotStart("Cannot write to the data folder " + home.path() + ": " + e, e);
        }
    }

    private static boolean isOriginal(Path folder) throws IOException {
        Path marker = folder.resolve("marker");
        Path noted = folder.resolve("marker.stat");
        return Files.exists(marker) && Files.exists(noted) && stat(marker).equals(Files.readString(noted));
    }

    private static String stat(Path file) throws IOException {
        return Files.getAttribute(file, "unix:ino") + " " + Files.getAttribute(file, "unix:ctime");
    }
}
