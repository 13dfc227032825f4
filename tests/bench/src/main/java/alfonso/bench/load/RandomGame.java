package alfonso.bench.load;

import static java.util.Objects.requireNonNull;

import alfonso.client.ApiRequest;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One game, whose players choose at random among their legal actions. */
public final class RandomGame {
    private static final Duration FIRST_LOOK = Duration.ofMillis(500);
    private static final Duration SLOWEST_LOOK = Duration.ofSeconds(4);

    private record Turn(int seat, List<String> actions) {}

    // Declared, so that what comes first is skipped and not buffered.
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Document(long seq, @Nullable Turn turn) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Played(Document game) {}

    private record Action(String action, long seq) {}

    private final AsyncApi api;
    private final String path;
    private final List<String> tokensBySeat;
    private Document document = new Document(0, null);
    private int actions;

    RandomGame(AsyncApi api, String id, List<String> tokensBySeat) {
        this.api = api;
        this.path = "/v1/games/" + id;
        this.tokensBySeat = tokensBySeat;
    }

    public String path() {
        return path;
    }

    public long seq() {
        return document.seq();
    }

    /** How many actions have been played. */
    public int length() {
        return actions;
    }

    /** No seat is a bot's, so an answer that names no turn is the game's last. */
    public boolean isOver() {
        return document.turn() == null;
    }

    /** One call, which is answered once the action and the roll that it causes are stored. */
    public Future<RandomGame> play() {
        Turn turn = requireNonNull(document.turn());
        String action = turn.actions()
                .get(ThreadLocalRandom.current().nextInt(turn.actions().size()));
        return api.send(
                        tokensBySeat.get(turn.seat()),
                        ApiRequest.post(path + "/actions", new Action(action, seq())),
                        Played.class)
                .map(played -> {
                    document = played.game();
                    actions++;
                    return this;
                });
    }

    /** One try at the next turn, and its status. Until one succeeds, each is the same request under the same key. */
    public Future<Integer> tryTurn() {
        Turn turn = requireNonNull(document.turn());
        String key = path + "/" + seq();
        String action =
                turn.actions().get(Math.floorMod(key.hashCode(), turn.actions().size()));
        return api.sendOnce(
                        tokensBySeat.get(turn.seat()),
                        ApiRequest.post(path + "/actions", new Action(action, seq()))
                                .withKey(key))
                .map(reply -> {
                    if (reply.status() == 200) {
                        document = reply.as(Played.class).game();
                        actions++;
                    }
                    return reply.status();
                });
    }

    /** Waits out the opening rolls, which nobody asks for. */
    Future<RandomGame> begun() {
        return lookAfter(FIRST_LOOK);
    }

    private Future<RandomGame> lookAfter(Duration delay) {
        return api.after(delay)
                .compose(due -> api.send(tokensBySeat.get(0), ApiRequest.get(path), Document.class))
                .compose(seen -> {
                    document = seen;
                    Duration longer = delay.multipliedBy(4);
                    return seen.turn() != null
                            ? Future.succeededFuture(this)
                            : lookAfter(longer.compareTo(SLOWEST_LOOK) < 0 ? longer : SLOWEST_LOOK);
                });
    }
}
