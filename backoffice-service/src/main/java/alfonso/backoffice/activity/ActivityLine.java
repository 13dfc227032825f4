package alfonso.backoffice.activity;

import alfonso.backoffice.feeds.Feeds;
import alfonso.messages.FeedEntry;
import alfonso.messages.Notice;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.json.RawJson;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One change by staff.
 *
 * @param staff a member's id, or {@code operator}
 */
public record ActivityLine(
        UUID id,
        Instant at,
        String staff,
        @Nullable String staffName,
        String action,
        String target,
        @Nullable String note,
        @Nullable RawJson before,
        @Nullable RawJson after) {
    public static Feeds.Draft draftOf(Notice.StaffActed acted) {
        StaffAction action = acted.action();
        return new Feeds.Draft(
                acted.id(),
                FeedEntry.Feed.ACTIVITY,
                acted.at(),
                action.action(),
                new ActivityLine(
                        acted.id(),
                        acted.at(),
                        acted.staff(),
                        null,
                        action.action(),
                        action.target(),
                        action.note(),
                        action.before(),
                        action.after()));
    }

    ActivityLine named(Map<String, String> names) {
        return new ActivityLine(id, at, staff, names.get(staff), action, target, note, before, after);
    }
}
