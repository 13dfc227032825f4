package alfonso.backoffice.events;

import alfonso.backoffice.feeds.FeedOrder;
import alfonso.backoffice.feeds.Feeds;
import alfonso.messages.FeedEntry;
import alfonso.messages.json.RawJson;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.Map;

/** All that the operator's own systems may want to hear of, as one feed. */
@Path("/v1/events")
public class EventsResource {

    private final Database database;
    private final Feeds feeds;

    EventsResource(Database database, Feeds feeds) {
        this.database = database;
        this.feeds = feeds;
    }

    @GET
    public Page<RawJson> read(@BeanParam FeedOrder order, @BeanParam Paging paging) {
        return database.read(() -> feeds.read(FeedEntry.Feed.EVENTS, Map.of(), order, paging))
                .map(FeedEntry::body);
    }
}
