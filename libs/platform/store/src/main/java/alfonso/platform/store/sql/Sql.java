package alfonso.platform.store.sql;

import static alfonso.platform.store.sql.Sql.column;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/**
 * Every query of a service: plain SQL in the current transaction, which sees what its entities have changed. Hibernate
 * only loads and stores entities by their ids. A statement takes a whole batch as arrays, one for each column, so
 * PostgreSQL plans it once. Hibernate's own native queries are not used: one that selects a plain value misses the plan
 * cache and adds to it, so that each call is slower than the last.
 */
@Singleton
public final class Sql {

    private static final Duration SLOWEST = Duration.ofHours(6);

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

    public static Instant time(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant timeIfAny(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : time(row, column);
    }

    public <T> List<T> query(String text, Reading<T> reading, Object... parameters) {
        return rowsOf(new Query<>(text, reading, parameters));
    }

    public <T> List<T> rowsOf(Query<T> query) {
        together(List.of(query));
        return query.rows();
    }

    /**
     * Runs them in their order, in one round trip. Each sees what had committed when it began, and none runs after one that
     * has failed.
     */
    public void together(List<? extends Statement> statements) {
        if (statements.isEmpty()) {
            return;
        }
        String text = statements.stream().map(Statement::text).collect(Collectors.joining(";"));
        session.flush();
        session.doWork(connection -> {
            try (PreparedStatement prepared = connection.prepareStatement(text)) {
                bind(connection, prepared, statements);
                prepared.execute();
                for (Statement statement : statements) {
                    if (statement instanceof Query<?> query) {
                        query.read(prepared.getResultSet());
                    }
                    prepared.getMoreResults();
                }
            }
        });
    }

    /** The first column of each row. */
    public <T> List<T> values(String text, Class<T> type, Object... parameters) {
        return query(text, row -> row.getObject(1, type), parameters);
    }

    /** The ids that a statement returns when it is given these as one array. For none it is not run. */
    public List<UUID> idsAmong(String text, Collection<UUID> ids) {
        return ids.isEmpty() ? List.of() : values(text, UUID.class, (Object) ids.toArray(UUID[]::new));
    }

    /** The entities whose ids a query selects, in its order. */
    public <E> List<E> entities(Class<E> type, String text, Object... parameters) {
        return load(type, query(text, row -> row.getObject(1), parameters));
    }

    /** Those that exist, in the order of their ids. */
    public <E> List<E> load(Class<E> type, List<?> ids) {
        session.flush();
        return ids.isEmpty()
                ? List.of()
                : session.findMultiple(type, ids).stream()
                        .filter(Objects::nonNull)
                        .toList();
    }

    public void execute(String text, @Nullable Object... parameters) {
        together(List.of(Write.of(text, parameters)));
    }

    /** Hands over the rows of a query that has too many to hold, a page at a time. */
    public <T> void forEachPage(String text, Reading<T> reading, Consumer<List<T>> work) {
        slowly(() -> {
            // The driver remembers a statement's columns by its text, so each query needs a cursor of its own name.
            String cursor = "pages_" + Integer.toHexString(text.hashCode());
            String fetch = "fetch 1000 from " + cursor;
            execute("declare " + cursor + " no scroll cursor for " + text);
            for (List<T> page = query(fetch, reading); !page.isEmpty(); page = query(fetch, reading)) {
                work.accept(page);
            }
            execute("close " + cursor);
        });
    }

    /** For statements that may rightly take far longer than the socket's timeout. */
    public void slowly(Runnable work) {
        int usual = session.doReturningWork(Connection::getNetworkTimeout);
        session.doWork(connection -> connection.setNetworkTimeout(Runnable::run, (int) SLOWEST.toMillis()));
        try {
            work.run();
        } finally {
            session.doWork(connection -> connection.setNetworkTimeout(Runnable::run, usual));
        }
    }

    /** Writes what the entities have changed and lets go of them, which keeps a long transaction's memory bounded. */
    public void forgetEntities() {
        session.flush();
        session.clear();
    }

    private static void bind(Connection connection, PreparedStatement prepared, List<? extends Statement> statements)
            throws SQLException {
        int place = 0;
        for (Statement statement : statements) {
            for (Object parameter : statement.parameters()) {
                prepared.setObject(++place, forDriver(connection, parameter));
            }
        }
    }

    private static @Nullable Object forDriver(Connection connection, @Nullable Object parameter) throws SQLException {
        if (parameter instanceof Instant time) {
            return time.atOffset(ZoneOffset.UTC);
        }
        if (parameter instanceof UUID[] ids) {
            return connection.createArrayOf("uuid", ids);
        }
        return parameter instanceof Instant[] times ? connection.createArrayOf("timestamptz", times) : parameter;
    }
}
