package alfonso.rules.log;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.Referee;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Replays a stored log, a page at a time, which bounds the memory that a long one takes. */
final class Replays {

    private static final int PAGE = 1000;

    interface Pages {
        List<Event> between(long after, long upTo);
    }

    private Replays() {}

    /** The game after event {@code seq}, going on from {@code start} if there is one. {@code observer} sees each step. */
    static Referee upTo(long seq, @Nullable Referee start, Pages pages, Consumer<Referee> observer) {
        Referee referee = start == null ? Referee.replay(pages.between(0, 1)) : start;
        while (referee.seq() < seq) {
            List<Event> page = pages.between(referee.seq(), Math.min(seq, referee.seq() + PAGE));
            if (page.isEmpty()) {
                throw new IllegalStateException(
                        "the log of game %s stops at %d".formatted(referee.game(), referee.seq()));
            }
            for (Event event : page) {
                referee = referee.after(event);
                observer.accept(referee);
            }
        }
        return referee;
    }
}
