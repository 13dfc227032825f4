package alfonso.messages.feeds;

import alfonso.messages.json.RawJson;
import org.jspecify.annotations.Nullable;

/**
 * A change that staff have made. It never holds a player's name, which must stay erasable.
 *
 * @param target the id of what it concerns. Where money moves, that is its owner
 */
public record StaffAction(
        String action,
        String target,
        @Nullable String note,
        @Nullable RawJson before,
        @Nullable RawJson after) {
    public static StaffAction of(String action, Object target) {
        return new StaffAction(action, target.toString(), null, null, null);
    }

    public StaffAction noting(@Nullable String text) {
        return new StaffAction(action, target, text, before, after);
    }

    public StaffAction from(Object state) {
        return new StaffAction(action, target, note, RawJson.of(state), after);
    }

    public StaffAction to(Object state) {
        return new StaffAction(action, target, note, before, RawJson.of(state));
    }
}
