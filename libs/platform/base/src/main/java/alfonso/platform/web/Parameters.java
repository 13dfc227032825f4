package alfonso.platform.web;

import alfonso.messages.problems.ProblemException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a path or query. JAX-RS would convert them too, but answers a bad one with a bare 404. */
public final class Parameters {

    public static final String ANY_UUID = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    private static final Pattern ID = Pattern.compile(ANY_UUID);
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,18})(\\.0+)?");

    private enum Flag {
        TRUE,
        FALSE
    }

    private Parameters() {}

    /** Text that is no UUID names nothing, so it is not found. */
    public static UUID id(String kind, String text) {
        if (!ID.matcher(text).matches()) {
            throw ProblemException.notFound(kind, text);
        }
        return UUID.fromString(text);
    }

    /** As in a body, {@code 4.0} is 4. */
    public static OptionalLong number(String name, @Nullable String text, long min, long max) {
        if (text == null) {
            return OptionalLong.empty();
        }
        Matcher digits = NUMBER.matcher(text);
        if (!digits.matches() || Long.parseLong(digits.group(1)) < min || Long.parseLong(digits.group(1)) > max) {
            String range = max == Long.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
            throw ProblemException.invalid("%s must be a whole number %s, not \"%s\"".formatted(name, range, text));
        }
        return OptionalLong.of(Long.parseLong(digits.group(1)));
    }

    /** Text to search for. PostgreSQL cannot hold a NUL, and nothing that is stored has a control character. */
    public static Optional<String> text(String name, @Nullable String text, int max) {
        if (text != null
                && (text.isBlank()
                        || text.codePointCount(0, text.length()) > max
                        || text.chars().anyMatch(Character::isISOControl))) {
            throw ProblemException.invalid(
                    "%s must be 1 to %d characters, not all blank, with no control characters".formatted(name, max));
        }
        return Optional.ofNullable(text).map(String::strip);
    }

    public static Optional<UUID> uuid(String name, @Nullable String text) {
        if (text != null && !ID.matcher(text).matches()) {
            throw ProblemException.invalid("%s must be a UUID, not \"%s\"".formatted(name, text));
        }
        return Optional.ofNullable(text).map(UUID::fromString);
    }

    public static Optional<Instant> time(String name, @Nullable String text) {
        if (text == null) {
            return Optional.empty();
        }
        String expected = "%s must be a time such as 2026-01-01T12:00:00Z, not \"%s\"".formatted(name, text);
        if (!text.matches("\\d{4}-.*")) {
            throw ProblemException.invalid(expected);
        }
        try {
            // An offset's plus sign that was not escaped arrives as a space.
            return Optional.of(OffsetDateTime.parse(text.replace(' ', '+')).toInstant());
        } catch (DateTimeParseException malformed) {
            throw ProblemException.invalid(expected);
        }
    }

    public static <E extends Enum<E>> Optional<E> choice(String name, @Nullable String text, Class<E> choices) {
        if (text == null) {
            return Optional.empty();
        }
        for (E choice : choices.getEnumConstants()) {
            if (choice.toString().equalsIgnoreCase(text.strip())) {
                return Optional.of(choice);
            }
        }
        String allowed = Arrays.stream(choices.getEnumConstants())
                .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        throw ProblemException.invalid("%s must be one of %s, not \"%s\"".formatted(name, allowed, text));
    }

    /** False if absent. */
    public static boolean flag(String name, @Nullable String text) {
        return choice(name, text, Flag.class).orElse(Flag.FALSE) == Flag.TRUE;
    }

    /** One or more, each once and in the order of their type. */
    public static <E extends Enum<E>> List<E> choices(String name, List<@Nullable String> texts, Class<E> choices) {
        if (texts.isEmpty()) {
            throw ProblemException.invalid(name + " must not be empty");
        }
        return texts.stream()
                .flatMap(text -> choice("each of " + name, String.valueOf(text), choices).stream())
                .distinct()
                .sorted()
                .toList();
    }
}
