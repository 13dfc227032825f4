package alfonso.platform.store.sql;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement whose result nobody needs. */
public record Write(String text, List<@Nullable Object> parameters) implements Statement {

    public static Write of(String text, @Nullable Object... parameters) {
        return new Write(text, Arrays.asList(parameters));
    }
}
