package alfonso.gateway.streams;

import static java.util.Objects.requireNonNull;

import alfonso.messages.LogSlice;
import alfonso.messages.json.Json;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives one reader a game's news, a little late if it is one of a crowd and has no seat. A thousand writes are so spread
 * over time, and no move waits behind them. What comes meanwhile goes with it.
 */
final class SpectatorDelay {

    static final int FEW = 32;

    private record Seat(String player) {}

    private record Seating(List<Seat> seats) {}

    private final @Nullable String player;
    private final ObjLongConsumer<Runnable> timer;
    private final Consumer<LogSlice> reader;
    private @Nullable Boolean seated;
    private @Nullable LogSlice waiting;

    /** {@code timer} runs its work on the caller's thread, after that many milliseconds. */
    SpectatorDelay(@Nullable String player, ObjLongConsumer<Runnable> timer, Consumer<LogSlice> reader) {
        this.player = player;
        this.timer = timer;
        this.reader = reader;
    }

    /** Among a thousand readers, the delay is up to half a second. */
    void hear(LogSlice news, int readers) {
        if (waiting != null) {
            waiting = waiting.then(news);
        } else if (readers <= FEW || isSeated(news)) {
            reader.accept(news);
        } else {
            waiting = news;
            timer.accept(this::release, ThreadLocalRandom.current().nextLong(FEW / 4, readers / 2));
        }
    }

    private void release() {
        LogSlice due = requireNonNull(waiting);
        waiting = null;
        reader.accept(due);
    }

    private boolean isSeated(LogSlice news) {
        if (seated == null) {
            seated = player != null
                    && Json.read(news.document().text(), Seating.class).seats().contains(new Seat(player));
        }
        return seated;
    }
}
