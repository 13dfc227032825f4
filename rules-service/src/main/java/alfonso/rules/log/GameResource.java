package alfonso.rules.log;

import alfonso.gamelog.referee.GameDocument;
import alfonso.messages.LogSlice;
import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one game. The gateway makes logs and streams of the slices. */
@Path("/v1")
public class GameResource {

    private final Database database;
    private final GameRepository repository;
    private final GameReader reader;
    private final PublicCurrencies publicCurrencies;

    GameResource(Database database, GameRepository repository, GameReader reader, PublicCurrencies publicCurrencies) {
        this.database = database;
        this.repository = repository;
        this.reader = reader;
        this.publicCurrencies = publicCurrencies;
    }

    @GET
    @Path("games/{id}")
    public GameDocument game(
            @PathParam("id") String id, @QueryParam("at") @Nullable String at, @BeanParam ForwardedCall call) {
        GameReader.VisibleGame game = visible(id, call);
        OptionalLong seq = Parameters.number("at", at, 1, game.seq());
        return seq.isPresent() ? game.documentAt(seq.getAsLong()) : game.document();
    }

    @GET
    @Path("games/{id}/stretch")
    public LogSlice slice(@PathParam("id") String id, @QueryParam("after") long after, @BeanParam ForwardedCall call) {
        return visible(id, call).sliceAfter(after);
    }

    @GET
    @Path("games/{id}/answer")
    public LogSlice answer(@PathParam("id") String id, @QueryParam("seq") long seq, @BeanParam ForwardedCall call) {
        return visible(id, call).answerFrom(seq);
    }

    @GET
    @Path("players/{player}/awaited")
    public List<UUID> awaited(@PathParam("player") String player) {
        return database.read(() -> repository.awaiting(player));
    }

    private GameReader.VisibleGame visible(String id, ForwardedCall call) {
        return reader.find(Parameters.id("game", id), publicCurrencies.viewer(call.caller(), false))
                .orElseThrow(() -> ProblemException.notFound("game", id));
    }
}
