package alfonso.platform.web;

import alfonso.messages.problems.ProblemException;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code ?cursor=} and {@code ?limit=} of a list. */
public record Paging(
        @QueryParam("cursor") @Nullable String cursor,
        @QueryParam("limit") @Nullable String limit) {

    public static final int MAX_SIZE = 200;
    private static final int DEFAULT_SIZE = 50;

    public int size() {
        return (int) Parameters.number("limit", limit, 1, MAX_SIZE).orElse(DEFAULT_SIZE);
    }

    /** How many rows to fetch: one more than fit shows whether a page follows. */
    public int probeSize() {
        return size() + 1;
    }

    /** The cursor of a list that is ordered by one number. */
    public OptionalLong position() {
        return Parameters.number("cursor", cursor, 0, Long.MAX_VALUE);
    }

    /** The page for up to {@link #probeSize} rows. */
    public <R, T> Page<T> page(List<R> rows, Function<R, ?> cursorOf, Function<R, T> show) {
        int size = size();
        String next = rows.size() > size ? String.valueOf(cursorOf.apply(rows.get(size - 1))) : null;
        return new Page<>(rows.stream().limit(size).map(show).toList(), next);
    }

    /** A page of a short list that is at hand. */
    public <T> Page<T> slice(List<T> all) {
        int from = (int) Math.min(position().orElse(0), all.size());
        int to = Math.min(from + size(), all.size());
        return new Page<>(all.subList(from, to), to < all.size() ? String.valueOf(to) : null);
    }

    /** The parts of the cursor of any other list, whose {@code form} is known. */
    public Optional<MatchResult> cursorOf(Pattern form) {
        if (cursor == null) {
            return Optional.empty();
        }
        Matcher parts = form.matcher(cursor);
        if (!parts.matches()) {
            throw ProblemException.invalid("cursor must be the \"next\" of an earlier page");
        }
        return Optional.of(parts);
    }
}
