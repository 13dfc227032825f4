package alfonso.local.backup;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.PostgresFolder;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import alfonso.local.process.Signal;
import alfonso.local.process.Waiting;
import alfonso.local.stack.FolderLock;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Secrets;
import alfonso.local.stack.StackAddresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = {
            "Put a backup in place of the databases of \"up\", whether that is running or not.",
            "What followed the backup comes back from Kafka. If Kafka is lost too, the backup's running games are voided."
        })
public final class RestoreCommand implements Callable<Integer> {

    private static final Duration REPORT_EVERY = Duration.ofMinutes(1);
    private static final String CAUGHT_UP =
            "select from recovery_state where epoch is not null and run = database_run()";

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FOLDER", description = "A folder that \"backup\" made.")
    Path source;

    @Mixin
    DataOption stack;

    @Override
    public Integer call() {
        try {
            Backup backup = new Backup(source);
            Backup.Label label = backup.label();
            requireSecretsOf(label);
            DataFolder home = DataFolder.at(stack.folder);
            Optional<FolderLock> stopped = FolderLock.takeIfFree(home);
            try {
                if (stopped.isPresent()) {
                    new PostgresFolder(home).stage(backup.databases());
                    SecretFile.write(new PostgresFolder(home).passwordFile(), Files.readString(backup.passwordFile()));
                } else {
                    restoreUnder(home, backup);
                }
            } finally {
                stopped.ifPresent(FolderLock::close);
            }
            spec.commandLine()
                    .getOut()
                    .println("The backup of %s %s"
                            .formatted(
                                    label.takenAt(),
                                    stopped.isPresent()
                                            ? "is in place. \"alfonso up\" brings it back"
                                            : "is restored, and Alfonso is ready"));
            return 0;
        } catch (IOException e) {
            throw new CannotStart("The restore failed: " + e.getMessage(), e);
        }
    }

    /** Under other keys no game of the backup would audit. */
    private void requireSecretsOf(Backup.Label label) {
        Set<String> keys = new Secrets(new DataFolder(stack.folder, false)).publicKeys();
        if (keys.isEmpty()) {
            throw new CannotStart("%s lacks the secrets of this backup. Put your copy of them there first"
                    .formatted(stack.folder.resolve("secrets")));
        }
        if (Collections.disjoint(keys, label.publicKeys())) {
            throw new CannotStart(
                    "%s holds another stack, with other secrets. Restore into a new folder that has this backup's secrets"
                            .formatted(stack.folder));
        }
    }

    /** The stack's supervisor starts PostgreSQL again, and its services notice by themselves. */
    private void restoreUnder(DataFolder home, Backup backup) throws IOException {
        var postgres = new PostgresFolder(home);
        if (differ(backup.passwordFile(), postgres.passwordFile())
                || differ(
                        backup.databases().resolve("PG_VERSION"),
                        postgres.data().resolve("PG_VERSION"))) {
            throw new CannotStart(
                    "The running PostgreSQL is not the one that was backed up. Stop \"up\", and restore again");
        }
        postgres.stage(backup.databases());
        report("Restarting PostgreSQL. The data that it has now is kept in " + postgres.replaced());
        ChildProcess.runningIn(home, "postgres").ifPresent(Signal.INT::send);
        StackAddresses addresses = StackAddresses.readFrom(home);
        while (!Waiting.until(
                REPORT_EVERY,
                () -> Files.notExists(postgres.replacement())
                        && addresses.databases().values().stream().allMatch(RestoreCommand::hasCaughtUp)
                        && addresses.replicas().stream().allMatch(Replica::answersReady))) {
            Optional<FolderLock> stopped = FolderLock.takeIfFree(home);
            if (stopped.isPresent()) {
                stopped.get().close();
                throw new CannotStart("The stack has stopped. The restore goes on at the next \"alfonso up\"");
            }
            report("The services are still catching up. Their logs are in "
                    + home.path().resolve("logs"));
        }
    }

    private static boolean differ(Path file, Path other) throws IOException {
        return Files.exists(other) && Files.mismatch(file, other) >= 0;
    }

    private static boolean hasCaughtUp(DatabaseLogin database) {
        try (var connection = database.connect();
                var sql = connection.createStatement();
                var rows = sql.executeQuery(CAUGHT_UP)) {
            return rows.next();
        } catch (SQLException notYet) {
            return false;
        }
    }

    private void report(String line) {
        spec.commandLine().getErr().println(line);
    }
}
