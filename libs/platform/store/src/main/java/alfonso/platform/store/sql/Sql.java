package alfonso.platform.store.sql;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/**
 * Plain SQL in the current transaction, which sees what its entities have changed. A statement takes a whole batch as
 * arrays, one for each column, so PostgreSQL plans it once. Hibernate's own native queries are not used: one that
 * selects a plain value misses the plan cache and adds to it, so that each call is slower than the last.
 */
@Singleton
public final class Sql {

    public interface Reading<T> {
        T from(ResultSet row) throws SQLException;
    }

    private final Session session;

    Sql(Session session) {
        this.session = session;
    }

    /** One part of each row, as a parameter for {@code unnest}. */
    public static <R, C> C[] column(Collection<R> rows, Function<R, @Nullable C> part, IntFunction<C[]> array) {
        return rows.stream().map(part).toArray(array);
    }

    public <T> List<T> query(String text, Reading<T> reading, Object... parameters) {
        session.flush();
        return session.doReturningWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(text)) {
                bind(connection, statement, parameters);
                List<T> found = new ArrayList<>();
                try (ResultSet rows = statement.executeQuery()) {
                    while (rows.next()) {
                        found.add(reading.from(rows));
                    }
                }
                return found;
            }
        });
    }

    /** The first column of each row. */
    public <T> List<T> values(String text, Class<T> type, Object... parameters) {
        return query(text, row -> row.getObject(1, type), parameters);
    }

    public void execute(String text, Object... parameters) {
        session.flush();
        session.doWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(text)) {
                bind(connection, statement, parameters);
                statement.execute();
            }
        });
    }

    private static void bind(Connection connection, PreparedStatement statement, Object[] parameters)
            throws SQLException {
        for (int at = 0; at < parameters.length; at++) {
            statement.setObject(at + 1, forDriver(connection, parameters[at]));
        }
    }

    private static Object forDriver(Connection connection, Object parameter) throws SQLException {
        if (parameter instanceof UUID[] ids) {
            return connection.createArrayOf("uuid", ids);
        }
        return parameter instanceof Instant[] times ? connection.createArrayOf("timestamptz", times) : parameter;
    }
}
