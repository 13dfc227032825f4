package alfonso.rules.register;

import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.Tile;
import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Parameters;
import alfonso.rules.log.GameReader;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;

/** The register names no player and no amount, so all of it is for anyone. A receipt is for whoever may see its game. */
@Path("/v1")
public class RegisterResource {
    private static final String TEXT = "text/plain; charset=utf-8";

    private final Database database;
    private final RegisterStore store;
    private final CheckpointSigner checkpoints;
    private final Witnesses witnesses;
    private final GameReader games;
    private final PublicCurrencies publicCurrencies;

    RegisterResource(
            Database database,
            RegisterStore store,
            CheckpointSigner checkpoints,
            Witnesses witnesses,
            GameReader games,
            PublicCurrencies publicCurrencies) {
        this.database = database;
        this.store = store;
        this.checkpoints = checkpoints;
        this.witnesses = witnesses;
        this.games = games;
        this.publicCurrencies = publicCurrencies;
    }

    @GET
    @Path("register/key")
    public Response key() {
        return Response.ok(checkpoints.keyOf(database.read(checkpoints::current)) + "\n", TEXT)
                .build();
    }

    @GET
    @Path("register/checkpoint")
    public Response newest() {
        return Response.ok(
                        database.read(() -> witnesses.cosigned(checkpoints.current()))
                                .note(),
                        TEXT)
                .build();
    }

    @GET
    @Path("register/tile/{tile:.+}")
    public Response tile(@PathParam("tile") String path) {
        byte[] bytes = database.read(() -> Tile.parse(path)
                .filter(tile -> tile.existsIn(store.head().size()))
                .map(tile -> tile.level() == Tile.ENTRIES
                        ? Tile.ofEntries(store.entries(tile.first(), tile.first() + tile.width()))
                        : Tile.ofHashes(store.hashes(tile)))
                .orElseThrow(() -> ProblemException.notFound("tile", path)));
        return Response.ok(bytes, "application/octet-stream").build();
    }

    @GET
    @Path("games/{id}/receipt")
    public Response receipt(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        UUID game = Parameters.id("game", id);
        if (games.find(game, publicCurrencies.viewer(call.caller(), false)).isEmpty()) {
            throw ProblemException.notFound("game", id);
        }
        return Response.ok(database.read(() -> receiptOf(game)).text(), TEXT).build();
    }

    private Receipt receiptOf(UUID game) {
        SignedCheckpoint signed = witnesses.cosigned(checkpoints.current());
        long size = signed.checkpoint().size();
        long index = store.positionOf(game, size)
                .orElseThrow(() -> new ProblemException(
                        ProblemCode.NOT_FOUND.because("no checkpoint has this game yet; ask again in a moment")));
        return new Receipt(
                RegisterEntry.parse(store.entries(index, index + 1).get(0)),
                index,
                store.tree(size).inclusionProof(index),
                signed);
    }
}
