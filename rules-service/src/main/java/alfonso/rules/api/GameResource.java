package alfonso.rules.api;

import alfonso.gamelog.Event;
import alfonso.gamelog.GameDocument;
import alfonso.gamelog.Referee;
import alfonso.messages.RawJson;
import alfonso.messages.Stretch;
import alfonso.platform.store.Database;
import alfonso.platform.web.Forwarded;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.ProblemException;
import alfonso.rules.domain.Commands;
import alfonso.rules.domain.LiveGame;
import alfonso.rules.store.Lines;
import alfonso.rules.store.Logs;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one game. Any replica can, whichever owns it. The gateway makes logs and streams of the stretches. */
@Path("/v1")
public class GameResource {

    private static final int STRETCH_EVENTS = 200;

    /** A seed sets off the most: Escaques' opening rolls, which go on this long less than once in 10^30 games. */
    private static final int LONGEST_ANSWER = 1000;

    private final Database database;
    private final Logs logs;
    private final Lines lines;

    GameResource(Database database, Logs logs, Lines lines) {
        this.database = database;
        this.logs = logs;
        this.lines = lines;
    }

    @GET
    @Path("games/{id}")
    public GameDocument game(
            @PathParam("id") String id, @QueryParam("at") @Nullable String at, @BeanParam Forwarded call) {
        return database.read(() -> {
            Referee latest = visible(id, call);
            long seq = Parameters.number("at", at, 1, latest.seq()).orElse(latest.seq());
            return (seq == latest.seq() ? latest : logs.asOf(latest.game(), seq)).document();
        });
    }

    @GET
    @Path("games/{id}/stretch")
    public Stretch stretch(@PathParam("id") String id, @QueryParam("after") long after, @BeanParam Forwarded call) {
        return database.read(() -> {
            Referee latest = visible(id, call);
            List<String> page = lines.between(latest.game(), after, Math.min(latest.seq(), after + STRETCH_EVENTS));
            return LiveGame.stretch(after, page.stream().map(RawJson::new).toList(), latest);
        });
    }

    /** The answer that was given to the command whose event is {@code seq}. */
    @GET
    @Path("games/{id}/answer")
    public Stretch answer(@PathParam("id") String id, @QueryParam("seq") long seq, @BeanParam Forwarded call) {
        return database.read(() -> {
            Referee latest = visible(id, call);
            List<Event> events =
                    Commands.answer(lines.events(latest.game(), seq - 1, Math.min(latest.seq(), seq + LONGEST_ANSWER)));
            List<RawJson> answer =
                    events.stream().map(event -> new RawJson(event.toJson())).toList();
            return LiveGame.stretch(seq - 1, answer, logs.asOf(latest.game(), seq - 1 + events.size()));
        });
    }

    @GET
    @Path("players/{player}/awaited")
    public List<UUID> awaited(@PathParam("player") String player) {
        return database.read(() -> logs.awaiting(player));
    }

    private Referee visible(String id, Forwarded call) {
        return logs.latest(Parameters.id("game", id))
                .filter(referee -> call.caller().maySee(referee.created().viewers()))
                .orElseThrow(() -> ProblemException.notFound("game", id));
    }
}
