package alfonso.chaos.faults;

import alfonso.local.postgres.DatabaseLogin;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Where a service's consumer stands. The rows in its database decide that, and its group's offsets only mirror them. */
record StoredOffsets(DatabaseLogin database) {

    /** How many messages it has taken in, by partition. */
    Map<String, Long> read() {
        try (var connection = database.connect();
                var sql = connection.createStatement();
                var rows = sql.executeQuery("select topic || '-' || partition, next_offset from inbox_positions")) {
            var positions = new HashMap<String, Long>();
            while (rows.next()) {
                positions.put(rows.getString(1), rows.getLong(2));
            }
            return positions;
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot read the positions of " + database + ": " + e.getMessage(), e);
        }
    }

    boolean haveReached(Map<String, Long> earlier) {
        return read().entrySet().stream().allMatch(now -> now.getValue() >= earlier.getOrDefault(now.getKey(), 0L));
    }

    void rewind() {
        try (var connection = database.connect();
                var sql = connection.createStatement()) {
            sql.executeUpdate("update inbox_positions set next_offset = 0");
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot rewind " + database + ": " + e.getMessage(), e);
        }
    }
}
