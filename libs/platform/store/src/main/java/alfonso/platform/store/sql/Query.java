package alfonso.platform.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A statement that keeps its rows once it has been sent. */
public final class Query<T> implements Statement {

    private final String text;
    private final Sql.Reading<T> reading;
    private final List<@Nullable Object> parameters;
    private @Nullable List<T> rows;

    public Query(String text, Sql.Reading<T> reading, @Nullable Object... parameters) {
        this.text = text;
        this.reading = reading;
        this.parameters = Arrays.asList(parameters);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<@Nullable Object> parameters() {
        return parameters;
    }

    public List<T> rows() {
        return Objects.requireNonNull(rows, "the query has not been sent");
    }

    void read(ResultSet result) throws SQLException {
        List<T> found = new ArrayList<>();
        while (result.next()) {
            found.add(reading.from(result));
        }
        rows = found;
    }
}
