package alfonso.local.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.local.process.CannotStart;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The administrator of a PostgreSQL server, who makes its databases and roles. */
public final class Superuser {
    private final String server;
    private final DatabaseLogin maintenance;

    public Superuser(String host, int port, String username, String password) {
        server = "jdbc:postgresql://" + host + ":" + port + "/";
        maintenance = new DatabaseLogin(server + "postgres", username, password);
    }

    public DatabaseLogin login() {
        return maintenance;
    }

    /** Copies a database under its users, who lose their connections. */
    public void copyDatabase(String name, String copy) {
        execute("drop database if exists \"%s\"".formatted(copy));
        whileShut(name, "create database \"%2$s\" template \"%1$s\" owner \"%1$s\"".formatted(name, copy));
    }

    /** Puts a copy, or else an empty database, in a database's place under its users. */
    public void replaceDatabase(String name, @Nullable String copy) {
        execute("drop database \"%s\" with (force)".formatted(name));
        if (copy != null) {
            execute("alter database \"%s\" rename to \"%s\"".formatted(copy, name));
        }
        createDatabase(name);
    }

    boolean canConnect() {
        try (var connection = maintenance.connect()) {
            return connection.isValid(5);
        } catch (SQLException notYet) {
            return false;
        }
    }

    /** Each step can be repeated, so a start that was cut short is finished by the next. */
    public DatabaseLogin createDatabase(String name) {
        if (!name.matches("[a-z][a-z0-9_-]{0,62}")) {
            throw new IllegalArgumentException("A database's name is 1 to 63 of a-z, 0-9, _ and -, not '" + name + "'");
        }
        // Derived from the administrator's, so that it is the same at every start with nothing more to store.
        String password = UUID.nameUUIDFromBytes((name + ":" + maintenance.password()).getBytes(UTF_8))
                .toString();
        try (var connection = maintenance.connect();
                var sql = connection.createStatement()) {
            // A failed statement would otherwise be logged, password and all.
            sql.execute("set log_min_error_statement = panic");
            if (!exists(sql, "select from pg_roles where rolname = '%s'".formatted(name))) {
                sql.execute("create role \"%s\" login password '%s'".formatted(name, password));
            }
            if (!exists(sql, "select from pg_database where datname = '%s'".formatted(name))) {
                sql.execute("create database \"%1$s\" owner \"%1$s\"".formatted(name));
            }
            sql.execute("revoke all on database \"%s\" from public".formatted(name));
        } catch (SQLException e) {
            throw new CannotStart("Could not create the database " + name + ": " + e.getMessage(), e);
        }
        return new DatabaseLogin(server + name, name, password);
    }

    private static boolean exists(Statement sql, String query) throws SQLException {
        try (var rows = sql.executeQuery(query)) {
            return rows.next();
        }
    }

    private void whileShut(String name, String statement) {
        execute("alter database \"%s\" allow_connections false".formatted(name));
        try {
            execute("select pg_terminate_backend(pid) from pg_stat_activity where datname = '%s'".formatted(name));
            execute(statement);
        } finally {
            execute("alter database \"%s\" allow_connections true".formatted(name));
        }
    }

    private void execute(String statement) {
        try (var connection = maintenance.connect();
                var sql = connection.createStatement()) {
            sql.execute(statement);
        } catch (SQLException e) {
            throw new IllegalStateException(statement + " failed: " + e.getMessage(), e);
        }
    }
}
