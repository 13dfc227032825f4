package alfonso.bench.load;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/** Spectators of one game, each with a connection. They read on a thread of their own, so that the players' does not wait. */
public final class Crowd implements AutoCloseable {

    private static final int ARRIVING_AT_ONCE = 16;
    private static final Duration LONGEST_LAG = Duration.ofSeconds(10);

    private final AsyncApi api;
    private final AtomicLongArray seen;

    private Crowd(URI gateway, int size) {
        api = new AsyncApi(gateway);
        seen = new AtomicLongArray(size);
    }

    public static Crowd gather(URI gateway, RandomGame game, int size, PlayerPool players) {
        Crowd crowd = new Crowd(gateway, size);
        String path = game.path() + "/stream?after=" + game.seq();
        crowd.api.await(() -> Loops.repeat(size, ARRIVING_AT_ONCE, number -> {
            crowd.seen.set(number, game.seq());
            return crowd.api.follow(players.nextToken(), path, text -> crowd.note(number, text));
        }));
        return crowd;
    }

    /** Fails unless every spectator soon has that event. */
    public void awaitSeq(long seq) {
        Instant deadline = Instant.now().plus(LONGEST_LAG);
        while (IntStream.range(0, seen.length()).anyMatch(number -> seen.get(number) < seq)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("A spectator has not been sent event " + seq);
            }
            api.await(() -> api.after(Duration.ofMillis(20)));
        }
    }

    @Override
    public void close() {
        api.close();
    }

    private void note(int number, String message) {
        if (message.startsWith("id: ")) {
            seen.set(number, Long.parseLong(message, "id: ".length(), message.indexOf('\n'), 10));
        }
    }
}
