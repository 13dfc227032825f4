package alfonso.chaos.faults;

import alfonso.local.postgres.BaseBackup;
import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.postgres.PostgresFolder;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.SecretFile;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The faults that take data away from PostgreSQL or Kafka, under services that keep running. */
final class StoreFaults {

    /** How far a copy or a standby is behind when it takes over. */
    private static final Duration LAG = Duration.ofSeconds(3);

    private static final Duration FULL_FOR = Duration.ofSeconds(6);

    /** As each process's own user, since even root may lack the right. It may fail only for a process that has gone. */
    private static final String LIMIT_FILES = """
        command -v prlimit && for pid; do
          as=
          [ "$(id -u)" != 0 ] || as=$(stat -c 'setpriv --reuid=%u --regid=%g --clear-groups' /proc/$pid)
          $as prlimit --pid $pid --fsize=$0 || ! grep -qs '^State:.[RSD]' /proc/$pid/status || exit 1
        done""";

    private final Stack stack;
    private final Processes processes;
    private final Network network;

    StoreFaults(Stack stack, Processes processes, Network network) {
        this.stack = stack;
        this.processes = processes;
        this.network = network;
    }

    /** Copies the databases and lets play go on, and returns what puts the copies back. */
    Runnable backUp(List<Service> services) {
        services.forEach(service -> stack.superuser().copyDatabase(service.id(), service.id() + "_copy"));
        Waiting.pause(LAG);
        return () ->
                services.forEach(service -> stack.superuser().replaceDatabase(service.id(), service.id() + "_copy"));
    }

    /** Starts a streaming standby and lets it fall behind, and returns what kills the primary and promotes it. */
    Runnable startStandby() {
        var primary = new PostgresFolder(stack.home());
        var folder = new PostgresFolder(DataFolder.at(stack.home().folder("standby")));
        DatabaseLogin login = stack.superuser().login();
        int source = network.before(network.before(login.uri().getPort()));
        try {
            DataFolder.delete(folder.path());
            Path draft = folder.home().folder("postgres").resolve("restored");
            BaseBackup.take(stack.superuser(), primary.data(), draft);
            Files.write(draft.resolve("standby.signal"), new byte[0]);
            Files.writeString(
                    draft.resolve("postgresql.auto.conf"),
                    "primary_conninfo = 'host=%s port=%d user=%s password=%s'\n"
                            .formatted(Ports.LOOPBACK, source, login.username(), login.password()));
            SecretFile.write(folder.passwordFile(), login.password());
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("Cannot make a standby: " + e, e);
        }
        LocalPostgres standby = LocalPostgres.start(folder.home());
        if (!Waiting.until(
                Duration.ofMinutes(1),
                () -> isTrue(login, "select count(*) > 0 from pg_stat_replication where state = 'streaming'"))) {
            throw new IllegalStateException("the standby never caught up");
        }
        network.dropSilently(network.before(login.uri().getPort()));
        Waiting.pause(LAG);
        return () -> promote(standby, folder, primary);
    }

    /** Kills them, deletes their folders, and leaves them down. */
    void lose(List<ChildProcess> servers) {
        servers.forEach(ChildProcess::kill);
        servers.forEach(server -> DataFolder.delete(stack.home().path().resolve(server.name())));
    }

    /** No write of the server's to a file succeeds for a while, as when its disk is full, also if it is restarted meanwhile. */
    void fillDiskOf(ChildProcess server) {
        try {
            Waiting.until(FULL_FOR, () -> {
                limitFiles(server, "1:");
                return false;
            });
        } finally {
            limitFiles(server, "unlimited:");
        }
        // It may have given up, and is not left to the supervisor's growing pauses.
        try {
            processes.restart(List.of(server));
        } catch (CannotStart begunTooEarly) {
            // One that began to start while the disk was full may die of that only now.
            processes.restart(List.of(server));
        }
    }

    /** The promoted data then moves to the primary's address, as a cluster's Service would move to it. */
    private void promote(LocalPostgres standby, PostgresFolder folder, PostgresFolder primary) {
        ChildProcess server = stack.process("postgres");
        server.kill();
        if (!isTrue(standby.superuser().login(), "select pg_promote()")) {
            throw new IllegalStateException("the standby was not promoted");
        }
        standby.close();
        try {
            Files.move(folder.data(), primary.replacement());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        processes.restart(List.of(server));
    }

    private static void limitFiles(ChildProcess server, String bytes) {
        ProcessHandle parent = server.handle();
        var command = new ArrayList<>(List.of("sh", "-c", LIMIT_FILES, bytes));
        Stream.concat(Stream.of(parent), parent.descendants())
                .filter(ProcessHandle::isAlive)
                .forEach(process -> command.add(String.valueOf(process.pid())));
        CommandLines.run("Limiting the files of " + server.name() + ", which needs prlimit and setpriv,", command);
    }

    private static boolean isTrue(DatabaseLogin database, String query) {
        try (var connection = database.connect();
                var sql = connection.createStatement();
                var rows = sql.executeQuery(query)) {
            return rows.next() && rows.getBoolean(1);
        } catch (SQLException e) {
            throw new IllegalStateException(query + " failed: " + e.getMessage(), e);
        }
    }
}
