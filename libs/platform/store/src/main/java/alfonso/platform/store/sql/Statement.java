package alfonso.platform.store.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One that can go to the database {@link Sql#together together} with others. */
public sealed interface Statement permits Write, Query {

    String text();

    List<@Nullable Object> parameters();
}
