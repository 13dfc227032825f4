package alfonso.platform.web;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A list in an answer; {@code next} is the cursor of the following page. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** Carries {@code next} where the body is not JSON. */
    public static final String NEXT_HEADER = "Alfonso-Next";

    /** An answer that has this is only a part. The gateway asks for the next with its value as {@link #REST}, and joins them. */
    public static final String REST_HEADER = "Alfonso-Rest";

    public static final String REST = "rest";

    public Page<T> filter(Predicate<T> kept) {
        return new Page<>(items.stream().filter(kept).toList(), next);
    }

    /** A page of a feed, whose cursor is always the place to resume. */
    public static <T> Page<T> ofFeed(List<T> items, long after, ToLongFunction<T> position) {
        return new Page<>(
                items, String.valueOf(items.isEmpty() ? after : position.applyAsLong(items.get(items.size() - 1))));
    }

    public <U> Page<U> map(Function<T, U> change) {
        return new Page<>(items.stream().map(change).toList(), next);
    }

    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }
}
