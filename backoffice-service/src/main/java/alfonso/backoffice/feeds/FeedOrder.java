package alfonso.backoffice.feeds;

import alfonso.platform.web.Parameters;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** The {@code ?order=} of a feed. */
public record FeedOrder(@QueryParam("order") @Nullable String order) {
    private enum First {
        OLDEST,
        NEWEST
    }

    boolean isNewestFirst() {
        return Parameters.choice("order", order, First.class).orElse(First.OLDEST) == First.NEWEST;
    }
}
