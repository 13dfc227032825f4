package alfonso.system.upgrade;

import alfonso.local.stack.Service;
import alfonso.local.stack.StackAddresses;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

/**
 * Puts off what a release's databases would rightly have let expire by now. It runs before any migration, on the
 * release's own schema. Turns and seeds need nothing: the rules service gives their clocks back after any outage.
 */
final class Expiries {
    private record Update(Service service, String sql) {}

    private static final List<Update> UPDATES = List.of(
            new Update(
                    Service.LOBBY,
                    "update tables set expires_at = expires_at + :age, due_at = due_at + :age where phase = 'OPEN'"),
            new Update(Service.LOBBY, "update tickets set expires_at = expires_at + :age where live"),
            new Update(
                    Service.LOBBY,
                    "update idempotency_keys set expires_at = expires_at + :age where expires_at is not null"),
            new Update(Service.RULES, "update commands set received_at = received_at + :age"));

    private Expiries() {}

    static void putOff(StackAddresses addresses, Duration age) throws SQLException {
        for (Update update : UPDATES) {
            String sql = update.sql().replace(":age", "interval '" + age.toSeconds() + " seconds'");
            try (Connection connection = addresses.databaseOf(update.service()).connect();
                    Statement statement = connection.createStatement()) {
                // Otherwise a fixture that this no longer fits would pass until the day on which its rows expire.
                if (statement.executeUpdate(sql) == 0) {
                    throw new IllegalStateException("No row was changed by: " + sql);
                }
            }
        }
    }
}
