package alfonso.gateway.streams;

import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Parameters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader of the one stream has named.
 *
 * @param games each with the event after which it is to go on
 */
public record Interests(Map<UUID, Long> games, List<UUID> tournaments) {

    private static final int MOST = 50;
    private static final Pattern GAME = Pattern.compile("(?<id>" + Parameters.ANY_UUID + ")(?::(?<after>\\d{1,9}))?");

    public static Interests parse(@Nullable String games, @Nullable String tournaments) {
        Map<UUID, Long> named = new LinkedHashMap<>();
        for (String item : items("games", games)) {
            Matcher parts = GAME.matcher(item);
            if (!parts.matches()) {
                throw ProblemException.invalid(
                        "each of games must be an id, or an id, a colon and a seq, not \"%s\"".formatted(item));
            }
            String after = parts.group("after");
            named.put(UUID.fromString(parts.group("id")), after == null ? LogFeed.PRESENT : Long.parseLong(after));
        }
        return new Interests(
                named,
                items("tournaments", tournaments).stream()
                        .flatMap(id -> Parameters.uuid("each of tournaments", id).stream())
                        .toList());
    }

    private static List<String> items(String name, @Nullable String text) {
        List<String> items = Stream.ofNullable(text)
                .flatMap(Pattern.compile(",")::splitAsStream)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.size() > MOST) {
            throw ProblemException.invalid("%s may name at most %d".formatted(name, MOST));
        }
        return items;
    }
}
