package alfonso.gateway.commands;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Holds a busy gateway's commands back until few earlier ones are unanswered, and then lets them leave together. They
 * stay one batch through Kafka and every service, and a batch costs much the same whatever its size. The producer's
 * own linger would hold up a lone game too. All sending happens under this lock, so nothing overtakes anything.
 */
final class CommandBatcher {

    /** While fewer commands than this are away, the next leaves at once. */
    static final int FEW = 6;

    private static final Duration LONGEST_WAIT = Duration.ofMillis(50);

    private final BiConsumer<Duration, Runnable> timer;
    private List<Runnable> gathered = new ArrayList<>();
    private int unanswered;

    /** {@code timer} runs its work after that delay. */
    CommandBatcher(BiConsumer<Duration, Runnable> timer) {
        this.timer = timer;
    }

    /** Runs {@code sending}, now or soon. Call {@link #answered} once its call has ended, in whatever way. */
    synchronized void send(Runnable sending) {
        unanswered++;
        gathered.add(sending);
        if (gathered.size() == 1 && !isClear()) {
            List<Runnable> group = gathered;
            timer.accept(LONGEST_WAIT, () -> overdue(group));
        }
        leaveIf(isClear());
    }

    synchronized void answered() {
        unanswered--;
        leaveIf(isClear());
    }

    /** Lets all that have gathered leave, and runs {@code sending} straight behind them. */
    synchronized void sendBehindAll(Runnable sending) {
        leaveIf(true);
        sending.run();
    }

    @SuppressWarnings("ReferenceEquality") // Whether this very group is still here.
    private synchronized void overdue(List<Runnable> group) {
        leaveIf(group == gathered);
    }

    private boolean isClear() {
        return unanswered - gathered.size() < FEW;
    }

    private void leaveIf(boolean due) {
        if (due && !gathered.isEmpty()) {
            List<Runnable> leaving = gathered;
            gathered = new ArrayList<>();
            leaving.forEach(Runnable::run);
        }
    }
}
