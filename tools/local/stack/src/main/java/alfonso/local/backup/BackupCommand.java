package alfonso.local.backup;

import alfonso.local.postgres.BaseBackup;
import alfonso.local.postgres.PostgresFolder;
import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.FolderLock;
import alfonso.local.stack.Secrets;
import alfonso.local.stack.StackAddresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = {
            "Copy the databases of \"up\" as of one instant. Play goes on meanwhile.",
            "The secrets are not in the backup: keep a copy of them elsewhere."
        })
public final class BackupCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FOLDER", description = "A new or empty folder for the backup.")
    Path target;

    @Mixin
    DataOption stack;

    @Override
    public Integer call() {
        if (!Files.exists(new PostgresFolder(new DataFolder(stack.folder, false)).data())) {
            throw new CannotStart(stack.folder + " has no databases. Name the folder of \"up\" with --data");
        }
        DataFolder home = DataFolder.at(stack.folder);
        if (target.toAbsolutePath().normalize().startsWith(home.path())
                || target.toAbsolutePath()
                        .normalize()
                        .startsWith(stack.folder.toAbsolutePath().normalize())) {
            throw new CannotStart(target + " lies in the data folder, and would be lost with it. Choose another place");
        }
        String[] present = target.toFile().list();
        if (present != null && present.length > 0) {
            throw new CannotStart(target + " is not empty. Each backup needs a folder of its own");
        }
        Backup backup = new Backup(DataFolder.at(target).path());
        try {
            Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
            copyDatabases(home, backup);
            backup.label(new Backup.Label(now.toString(), List.copyOf(new Secrets(home).publicKeys())));
        } catch (IOException | SQLException e) {
            DataFolder.delete(backup.databases());
            DataFolder.delete(backup.passwordFile());
            throw new CannotStart("The backup failed: " + e.getMessage(), e);
        }
        spec.commandLine()
                .getErr()
                .println("It has no secrets. Keep a copy of " + home.path().resolve("secrets") + " apart from it.");
        spec.commandLine().getOut().println("The backup is in " + backup.folder());
        return 0;
    }

    private static void copyDatabases(DataFolder home, Backup backup) throws IOException, SQLException {
        var postgres = new PostgresFolder(home);
        Optional<FolderLock> stopped = FolderLock.takeIfFree(home);
        try {
            if (stopped.isPresent()) {
                BaseBackup.copyFiles(
                        Files.exists(postgres.replacement()) ? postgres.replacement() : postgres.data(),
                        backup.databases());
            } else {
                BaseBackup.take(StackAddresses.readFrom(home).superuserIn(home), postgres.data(), backup.databases());
            }
            SecretFile.write(backup.passwordFile(), Files.readString(postgres.passwordFile()));
        } finally {
            stopped.ifPresent(FolderLock::close);
        }
    }
}
