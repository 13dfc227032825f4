package alfonso.gateway.live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Holds a busy gateway's commands back until few earlier ones are unanswered, and then lets them leave together. They
 * stay one batch through Kafka and every service, and a batch costs much the same whatever its size. The producer's
 * own linger would hold up a lone game too.
 */
final class Convoy {

    /** While fewer commands than this are away, the next leaves at once. */
    static final int FEW = 6;

    private static final Duration LONGEST_WAIT = Duration.ofMillis(50);

    private final BiConsumer<Duration, Runnable> timer;
    private List<Runnable> gathered = new ArrayList<>();
    private int unanswered;

    /** {@code timer} runs its work after that delay. */
    Convoy(BiConsumer<Duration, Runnable> timer) {
        this.timer = timer;
    }

    /** Runs {@code sending}, now or soon. Call {@link #answered} once its call has ended, in whatever way. */
    void send(Runnable sending) {
        join(sending).forEach(Runnable::run);
    }

    void answered() {
        countAnswer().forEach(Runnable::run);
    }

    /** Lets all that have gathered leave. */
    void flush() {
        leaveIf(true).forEach(Runnable::run);
    }

    private synchronized List<Runnable> join(Runnable sending) {
        unanswered++;
        gathered.add(sending);
        if (gathered.size() == 1 && !isClear()) {
            List<Runnable> group = gathered;
            timer.accept(LONGEST_WAIT, () -> overdue(group).forEach(Runnable::run));
        }
        return leaveIf(isClear());
    }

    private synchronized List<Runnable> countAnswer() {
        unanswered--;
        return leaveIf(isClear());
    }

    @SuppressWarnings("ReferenceEquality") // Whether this very group is still here.
    private synchronized List<Runnable> overdue(List<Runnable> group) {
        return leaveIf(group == gathered);
    }

    private boolean isClear() {
        return unanswered - gathered.size() < FEW;
    }

    private synchronized List<Runnable> leaveIf(boolean due) {
        if (!due) {
            return List.of();
        }
        List<Runnable> leaving = gathered;
        gathered = new ArrayList<>();
        return leaving;
    }
}
