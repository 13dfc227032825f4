package alfonso.system.upgrade;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.process.CommandLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Pattern;

/** A database as plain SQL, Flyway's history included. Saving needs {@code pg_dump}, and loading only JDBC. */
final class DatabaseDump {
    /** psql's own commands, settings that older servers lack, and comments that only repeat the next statement. */
    private static final Pattern UNWANTED = Pattern.compile(
            "^(\\\\(un)?restrict .*|SET \\w+_timeout = 0;|-- Dumped .*|--\n-- .*\n--)\n+", Pattern.MULTILINE);

    private DatabaseDump() {}

    static void save(DatabaseLogin database, Path file) throws IOException {
        String login = "//%s:%s@".formatted(database.username(), database.password());
        String uri = database.jdbcUrl().substring("jdbc:".length()).replace("//", login);
        CommandLines.run(
                "pg_dump",
                List.of("pg_dump", "--inserts", "--no-owner", "--no-privileges", "--file=" + file, "--dbname=" + uri));
        String sql = UNWANTED.matcher(Files.readString(file)).replaceAll("");
        Files.writeString(file, sql.strip() + "\n");
    }

    static void load(Path file, DatabaseLogin database) throws IOException, SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(Files.readString(file));
        }
    }
}
