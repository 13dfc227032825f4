package alfonso.local.postgres;

import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Copies all databases of a server as of one instant, by PostgreSQL's low-level backup interface. That needs neither
 * {@code pg_basebackup} nor {@code pg_dump}, which the embedded binaries lack.
 */
public final class BaseBackup {

    private static final Set<String> EMPTIED = Set.of("pg_replslot", "pgsql_tmp", "pg_stat_tmp");
    private static final Set<String> LEFT_OUT = Set.of("postmaster.pid", "postmaster.opts", "pg_internal.init");
    private static final String WAL = "pg_wal";

    private BaseBackup() {}

    /** From a server that is running. */
    public static void take(Superuser server, Path data, Path target) throws IOException, SQLException {
        try (Connection connection = server.login().connect();
                Statement sql = connection.createStatement()) {
            boolean is14 = connection.getMetaData().getDatabaseMajorVersion() == 14;
            // The slot lasts as long as this connection, and keeps the server from recycling the WAL that the copy
            // needs.
            sql.execute("select pg_create_physical_replication_slot('backup_' || pg_backend_pid(), true, true)");
            String first = row(
                            sql,
                            "select pg_walfile_name(%s)"
                                    .formatted(
                                            is14
                                                    ? "pg_start_backup('alfonso', true, false)"
                                                    : "pg_backup_start('alfonso', true)"))
                    .get(0);
            copy(data, target, file -> !file.startsWith(data.resolve(WAL)));
            List<String> end = row(
                    sql,
                    "select pg_walfile_name(lsn), labelfile from "
                            + (is14 ? "pg_stop_backup(false, false)" : "pg_backup_stop(false)"));
            copy(data.resolve(WAL), target.resolve(WAL), file -> {
                String name = file.getFileName().toString();
                return name.endsWith(".history")
                        || (name.matches("\\p{XDigit}{24}")
                                && name.compareTo(first) >= 0
                                && name.compareTo(end.get(0)) <= 0);
            });
            Files.writeString(
                    target.resolve("backup_label"), end.get(1), StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        }
    }

    /** From a server that is stopped, or from another backup. */
    public static void copyFiles(Path data, Path target) throws IOException {
        copy(data, target, file -> true);
    }

    /** A running server deletes files meanwhile, and its WAL makes up for those. */
    private static void copy(Path from, Path to, Predicate<Path> wanted) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                DataFolder.at(to.resolve(from.relativize(folder)));
                return EMPTIED.contains(folder.getFileName().toString())
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (wanted.test(file) && !LEFT_OUT.contains(file.getFileName().toString())) {
                    try (var copy = FileChannel.open(
                            Files.copy(file, to.resolve(from.relativize(file))), StandardOpenOption.WRITE)) {
                        copy.force(true);
                    } catch (NoSuchFileException deleted) {
                        return visitFileFailed(file, deleted);
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                return failure instanceof NoSuchFileException && Files.exists(from)
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, failure);
            }
        });
    }

    private static List<String> row(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            rows.next();
            List<String> values = new ArrayList<>();
            for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                values.add(rows.getString(column));
            }
            return values;
        }
    }
}
