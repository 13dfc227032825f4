package alfonso.client;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.Signed;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.register.VerifierKey;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Verifier;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One player's game, taken on nobody's word. Each event is put to the referee and its signature checked as it comes, the
 * seed is revealed only once the server is bound to its own, and the rolls are worked out when the log closes. Whatever
 * fails throws {@link FoulPlayException}.
 */
public final class CheckedGame implements AutoCloseable {

    /** Refusals that only say that the clock, a bot or the operator came first. */
    static final Set<String> OVERTAKEN = Set.of("stale-seq", "game-not-running", "seed-not-awaited");

    private final Api api;
    private final UUID id;
    private final String player;
    private final @Nullable Seed seed;
    private final GameStream stream;
    private final StringBuilder lines = new StringBuilder();
    private final List<Event> opening = new ArrayList<>();
    private KeySet keys;
    private @Nullable Referee referee;

    CheckedGame(Api api, UUID id, String player, @Nullable Seed seed) {
        this.api = api;
        this.id = id;
        this.player = player;
        this.seed = seed;
        keys = api.keys();
        stream = new GameStream(api, id, GameStream.USUAL_SILENCE, this::check);
    }

    /** Waits until it is the player's turn. Empty once the log is closed and has passed its audit. */
    public Optional<GameDocument> nextTurn() {
        while (referee == null || referee.status() != Status.CLOSED) {
            GameDocument game = stream.next();
            int seat = judged().seatOf(player).orElse(-1);
            if (seed != null && game.awaitingSeeds().contains(seat)) {
                reveal(seed);
            } else if (game.turn() != null && game.turn().seat() == seat) {
                return Optional.of(game);
            }
        }
        Verdict verdict = new Audit(keys).check(LogSource.of(log()));
        require(verdict.valid() ? Optional.empty() : Optional.of("its log is " + verdict.describe()));
        return Optional.empty();
    }

    /** Plays the action if the game still stands as it was seen, and tells whether it did. */
    public boolean act(GameDocument seen, String action) {
        return unlessOvertaken(() -> api.act(id, action, seen.seq()));
    }

    /** As far as it has come. */
    public String log() {
        return lines.toString();
    }

    /** The register's proof of the closed log, checked under its key. Keep it with the log. */
    public String receipt() {
        RegisterEntry closing =
                RegisterEntry.closing(judged().lastEvent(), judged().result().orElseThrow());
        VerifierKey key = VerifierKey.parse(
                api.send(ApiRequest.get("/v1/register/key")).orThrow().body(), VerifierKey.Kind.REGISTER);
        for (Backoff backoff = api.backoff(); !backoff.isOver(); backoff.pause(Duration.ZERO)) {
            ApiResponse answer = api.send(ApiRequest.get("/v1/games/" + id + "/receipt"));
            if (!answer.code().equals("not-found")) {
                Receipt receipt = Receipt.parse(answer.orThrow().body());
                require(receipt.problemUnder(key));
                if (receipt.entry().closes()) {
                    require(
                            receipt.entry().equals(closing)
                                    ? Optional.empty()
                                    : Optional.of("the register has another log"));
                    return answer.body();
                }
            }
        }
        throw new FoulPlayException(id, "the register does not show that it has closed");
    }

    @Override
    public void close() {
        stream.close();
    }

    private void check(String line) {
        Event event;
        try {
            event = Event.parse(line);
        } catch (BadEventException bad) {
            throw new FoulPlayException(id, String.valueOf(bad.getMessage()));
        }
        lines.append(line).append('\n');
        require(event.game().equals(id) ? Optional.empty() : Optional.of("the stream has another game's event"));
        referee = (referee == null ? Referee.judgeFirst(event) : referee.judge(event))
                .orElseThrow(refusal -> new FoulPlayException(id, "at event " + event.seq() + ", " + refusal.detail()));
        if (event.data() instanceof Signed signed) {
            if (keys.keys().stream().noneMatch(key -> key.kid().equals(signed.key()))) {
                keys = api.keys();
            }
            require(new Verifier(keys)
                    .problemWith(
                            id, signed, ClientJson.read(line, JsonNode.class).get("data")));
        }
        if (opening.size() < 2) {
            opening.add(event);
        }
        if (seed != null && event.data() instanceof GameCreated created) {
            require(SeedCheck.problemWith(created, player, seed));
        }
    }

    private void reveal(Seed secret) {
        require(SeedCheck.problemWith(id, opening, keys, player, secret));
        unlessOvertaken(() -> api.reveal(id, secret));
    }

    private static boolean unlessOvertaken(Runnable call) {
        try {
            call.run();
            return true;
        } catch (RefusedException refused) {
            if (!OVERTAKEN.contains(refused.answer().code())) {
                throw refused;
            }
            return false;
        }
    }

    private Referee judged() {
        return requireNonNull(referee, "no event has come yet");
    }

    private void require(Optional<String> problem) {
        if (problem.isPresent()) {
            throw new FoulPlayException(id, problem.get());
        }
    }
}
