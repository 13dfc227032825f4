package alfonso.rules.listings;

import alfonso.gamelog.referee.Status;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.TimeRange;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Games by player, rules, status and time of creation, newest first. */
@Path("/v1")
public class GameListResource {

    private static final Pattern CURSOR = Pattern.compile("(\\d{1,14})_(" + Parameters.ANY_UUID + ")");

    public record Filter(
            @QueryParam("player") @Nullable String player,
            @QueryParam("rules") @Nullable String rules,
            @QueryParam("status") @Nullable String status,
            @QueryParam("turn") @Nullable String turn) {}

    private final Database database;
    private final Sql sql;
    private final PublicCurrencies publicCurrencies;

    GameListResource(Database database, Sql sql, PublicCurrencies publicCurrencies) {
        this.database = database;
        this.sql = sql;
        this.publicCurrencies = publicCurrencies;
    }

    @GET
    @Path("games")
    public Page<ListingRow.Summary> list(
            @BeanParam ForwardedCall call,
            @BeanParam Filter filter,
            @BeanParam TimeRange period,
            @BeanParam Paging paging) {
        ListingQuery query = new ListingQuery(publicCurrencies.viewer(call.caller(), false));
        if (filter.player() != null) {
            query.playedBy(PlayerIds.require("player", filter.player()));
        }
        if (Parameters.flag("turn", filter.turn())) {
            if (filter.player() == null) {
                throw ProblemException.invalid("turn=true needs player, to say whose turn");
            }
            query.awaiting(filter.player());
        }
        if (filter.rules() != null) {
            query.ofRules(Catalogue.find(filter.rules())
                    .orElseThrow(ProblemException::invalid)
                    .id());
        }
        Parameters.choice("status", filter.status(), Status.class).ifPresent(query::inStatus);
        period.start().ifPresent(query::createdFrom);
        period.end().ifPresent(query::createdBefore);
        paging.cursorOf(CURSOR)
                .ifPresent(cursor -> query.olderThan(
                        Instant.ofEpochMilli(Long.parseLong(cursor.group(1))), UUID.fromString(cursor.group(2))));
        return paging.page(
                database.read(() -> query.first(paging.probeSize(), sql)),
                game -> game.createdAt().toEpochMilli() + "_" + game.id(),
                Function.identity());
    }

    /** For the gateway, which streams them. */
    @GET
    @Path("players/{player}/unclosed")
    public List<UUID> unclosed(@PathParam("player") String player) {
        return database.read(() -> sql.values(
                "select game from listings where status <> 'CLOSED' and players @> array[cast(? as text)]",
                UUID.class,
                player));
    }
}
