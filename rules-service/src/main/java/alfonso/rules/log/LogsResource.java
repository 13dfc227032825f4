package alfonso.rules.log;

import alfonso.gamelog.event.GameCreated;
import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.access.Viewer;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Many logs in one answer, for an auditor. They are handed over as stored, so none costs a replay. */
@Path("/v1")
public class LogsResource {
    /** They fit in the line of a request, also with their commas escaped. */
    private static final int MOST_GAMES = 100;

    private static final int LINES_A_PART = 2000;

    /** A game's place in the list, and the last of its events that has been sent. */
    private static final Pattern REST = Pattern.compile("(\\d{1,3})_(\\d{1,18})");

    private final Database database;
    private final EventStore eventStore;
    private final PublicCurrencies publicCurrencies;

    LogsResource(Database database, EventStore eventStore, PublicCurrencies publicCurrencies) {
        this.database = database;
        this.eventStore = eventStore;
        this.publicCurrencies = publicCurrencies;
    }

    @GET
    @Path("logs")
    public Response logs(
            @QueryParam("games") @Nullable String list,
            @QueryParam(Page.REST) @Nullable String rest,
            @BeanParam ForwardedCall call) {
        List<UUID> asked = idsIn(list);
        Viewer viewer = publicCurrencies.viewer(call.caller(), false);
        Optional<MatchResult> resumed = new Paging(rest, null).cursorOf(REST);
        int first = Math.min(
                asked.size(),
                resumed.map(parts -> Integer.parseInt(parts.group(1))).orElse(0));
        long after = resumed.map(parts -> Long.parseLong(parts.group(2))).orElse(0L);
        return database.read(() -> part(asked, first, after, viewer))
                .type("application/x-ndjson")
                .build();
    }

    private Response.ResponseBuilder part(List<UUID> asked, int first, long after, Viewer viewer) {
        Map<UUID, GameCreated> terms = eventStore.termsOf(asked.subList(first, asked.size()));
        var lines = new StringBuilder();
        int room = LINES_A_PART;
        for (int place = first; place < asked.size(); place++) {
            GameCreated created = terms.get(asked.get(place));
            if (created != null && viewer.sees(VisibilityFacts.of(created))) {
                long sent = place == first ? after : 0;
                List<String> more = eventStore.between(asked.get(place), sent, sent + room);
                more.forEach(line -> lines.append(line).append('\n'));
                room -= more.size();
                if (room == 0) {
                    return Response.ok(lines.toString()).header(Page.REST_HEADER, place + "_" + (sent + more.size()));
                }
            }
        }
        return Response.ok(lines.toString());
    }

    private static List<UUID> idsIn(@Nullable String list) {
        List<UUID> ids = Stream.of(Objects.toString(list, "").split(","))
                .filter(id -> !id.isBlank())
                .flatMap(id -> Parameters.uuid("each of games", id.strip()).stream())
                .distinct()
                .toList();
        if (ids.isEmpty() || ids.size() > MOST_GAMES) {
            throw ProblemException.invalid("games must be 1 to " + MOST_GAMES + " ids, with commas between them");
        }
        return ids;
    }
}
