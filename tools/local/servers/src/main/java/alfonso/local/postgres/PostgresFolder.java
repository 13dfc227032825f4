package alfonso.local.postgres;

import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A stack's folder {@code postgres}: the server's data and password, and any data that is to replace them at its next start. */
public record PostgresFolder(DataFolder home) {

    public Path path() {
        return home.path().resolve("postgres");
    }

    public Path data() {
        return path().resolve("data");
    }

    public Path passwordFile() {
        return path().resolve("password");
    }

    /** It is there from {@link #stage} until the server next starts. */
    public Path replacement() {
        return path().resolve("restored");
    }

    /** Where the data that was replaced last is kept. */
    public Path replaced() {
        return path().resolve("replaced");
    }

    /**
     * Has the server's next start recover from a {@link BaseBackup}. It does so as from an archive, and so on a new
     * timeline, by which the services know the data for a copy.
     */
    public void stage(Path backup) throws IOException {
        Path draft = home.folder("postgres").resolve("restoring");
        DataFolder.delete(draft);
        BaseBackup.copyFiles(backup, draft);
        Files.write(draft.resolve("recovery.signal"), new byte[0]);
        Files.writeString(
                draft.resolve("postgresql.auto.conf"),
                "restore_command = 'false'\nhot_standby = off\n",
                StandardOpenOption.APPEND);
        DataFolder.delete(replacement());
        Files.move(draft, replacement());
    }

    void takeUpReplacement() throws IOException {
        if (Files.exists(replacement())) {
            new PostgresAccount(path()).own(replacement());
            if (Files.exists(data())) {
                DataFolder.delete(replaced());
                Files.move(data(), replaced());
            }
            Files.move(replacement(), data());
        }
    }
}
