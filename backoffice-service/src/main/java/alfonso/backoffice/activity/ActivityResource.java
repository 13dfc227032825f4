package alfonso.backoffice.activity;

import alfonso.backoffice.feeds.FeedOrder;
import alfonso.backoffice.feeds.Feeds;
import alfonso.backoffice.staff.StaffStore;
import alfonso.messages.FeedEntry;
import alfonso.messages.json.Json;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that staff have changed, in any service. */
@Path("/v1/activity")
public class ActivityResource {
    private static final int LONGEST_ID = 100;

    private final Database database;
    private final Feeds feeds;
    private final StaffStore members;

    ActivityResource(Database database, Feeds feeds, StaffStore members) {
        this.database = database;
        this.feeds = feeds;
        this.members = members;
    }

    @GET
    public Page<ActivityLine> read(
            @QueryParam("staff") @Nullable String staff,
            @QueryParam("target") @Nullable String target,
            @BeanParam FeedOrder order,
            @BeanParam Paging paging) {
        Map<String, String> equal = new TreeMap<>();
        if (staff != null && !staff.matches("operator|" + Parameters.ANY_UUID)) {
            throw ProblemException.invalid("staff must be a member's id or operator, not \"%s\"".formatted(staff));
        }
        Optional.ofNullable(staff).ifPresent(id -> equal.put("staff", id.toLowerCase(Locale.ROOT)));
        Parameters.text("target", target, LONGEST_ID).ifPresent(id -> equal.put("target", id));
        return database.read(() -> {
            Map<String, String> names = members.names();
            return feeds.read(FeedEntry.Feed.ACTIVITY, equal, order, paging)
                    .map(entry ->
                            Json.read(entry.body().text(), ActivityLine.class).named(names));
        });
    }
}
