package alfonso.rules.log;

import alfonso.gamelog.referee.GameDocument;
import alfonso.messages.Stretch;
import alfonso.platform.config.PublicCurrencies;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Forwarded;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.ProblemException;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one game. The gateway makes logs and streams of the stretches. */
@Path("/v1")
public class GameResource {

    private final Database database;
    private final Logs logs;
    private final GameReader reader;
    private final PublicCurrencies publicCurrencies;

    GameResource(Database database, Logs logs, GameReader reader, PublicCurrencies publicCurrencies) {
        this.database = database;
        this.logs = logs;
        this.reader = reader;
        this.publicCurrencies = publicCurrencies;
    }

    @GET
    @Path("games/{id}")
    public GameDocument game(
            @PathParam("id") String id, @QueryParam("at") @Nullable String at, @BeanParam Forwarded call) {
        GameReader.VisibleGame game = visible(id, call);
        OptionalLong seq = Parameters.number("at", at, 1, game.seq());
        return seq.isPresent() ? game.documentAt(seq.getAsLong()) : game.document();
    }

    @GET
    @Path("games/{id}/stretch")
    public Stretch stretch(@PathParam("id") String id, @QueryParam("after") long after, @BeanParam Forwarded call) {
        return visible(id, call).stretchAfter(after);
    }

    @GET
    @Path("games/{id}/answer")
    public Stretch answer(@PathParam("id") String id, @QueryParam("seq") long seq, @BeanParam Forwarded call) {
        return visible(id, call).answerFrom(seq);
    }

    @GET
    @Path("players/{player}/awaited")
    public List<UUID> awaited(@PathParam("player") String player) {
        return database.read(() -> logs.awaiting(player));
    }

    private GameReader.VisibleGame visible(String id, Forwarded call) {
        return reader.find(Parameters.id("game", id), publicCurrencies.viewer(call.caller(), false))
                .orElseThrow(() -> ProblemException.notFound("game", id));
    }
}
