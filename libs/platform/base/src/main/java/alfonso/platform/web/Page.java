package alfonso.platform.web;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list in an answer; {@code next} is the cursor of the following page. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** Carries {@code next} where the body is not JSON. */
    public static final String NEXT_HEADER = "Alfonso-Next";

    public Page<T> filter(Predicate<T> kept) {
        return new Page<>(items.stream().filter(kept).toList(), next);
    }

    public <U> Page<U> map(Function<T, U> change) {
        return new Page<>(items.stream().map(change).toList(), next);
    }

    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }
}
