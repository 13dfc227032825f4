package alfonso.lobby.players;

import alfonso.messages.access.TokenEndings;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The feed from which every gateway learns whose tokens were ended. It is not part of the public API. */
@Path("/v1/token-endings")
public class TokenEndingsResource {

    private static final int PAGE = 2000;

    /** A reader who has caught up goes back this far, for an ending that had its time and was slow to commit. */
    private static final Duration OVERLAP = Duration.ofSeconds(90);

    private static final String AFTER = """
            select id, tokens_ended_at from players
            where tokens_ended_at is not null and (tokens_ended_at, id) > (?, ?)
            order by tokens_ended_at, id limit ?""";

    private record Ending(String player, Instant at) {
        static Ending ofCursor(String cursor) {
            String[] parts = cursor.split("_", 2);
            return new Ending(parts[1], Instant.ofEpochMilli(Long.parseLong(parts[0])));
        }

        String cursor() {
            return at.toEpochMilli() + "_" + player;
        }
    }

    private final Database database;
    private final Sql sql;

    TokenEndingsResource(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    @GET
    public TokenEndings read(@QueryParam("cursor") @Nullable String cursor) {
        Ending after = cursor == null ? new Ending("", Instant.EPOCH) : Ending.ofCursor(cursor);
        Ending caughtUp = new Ending("", Instant.now().minus(OVERLAP));
        List<Ending> page = database.read(() -> sql.query(
                AFTER,
                row -> new Ending(row.getString(1), Sql.time(row, "tokens_ended_at")),
                after.at(),
                after.player(),
                PAGE));
        boolean complete = page.size() < PAGE;
        return new TokenEndings(
                page.stream().collect(Collectors.toMap(Ending::player, Ending::at)),
                (complete ? caughtUp : page.get(PAGE - 1)).cursor(),
                complete);
    }
}
