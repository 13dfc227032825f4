package alfonso.rules.log;

import alfonso.gamelog.referee.Status;
import alfonso.rules.log.domain.LiveGame;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a log stands. Whoever writes to a game holds this row's lock, and checks any cached state against it.
 *
 * @param announced the last event that the gateways have been told of
 * @param request the command that waits for a roll
 * @param deadline by the log
 * @param wakeAt the same, put off by any outage; or when to look after a bot
 * @param awaitsStart whether its clocks wait for the lobby. Only {@code Clocks} changes it
 */
record Head(
        UUID game,
        int partition,
        int turnSeconds,
        long seq,
        long announced,
        @Nullable UUID request,
        List<String> awaited,
        @Nullable Instant deadline,
        @Nullable Instant wakeAt,
        boolean closed,
        boolean awaitsStart) {

    /** A bot that has not moved by then is asked again: its thought may have died with a replica. */
    private static final Duration BOT_REMINDER = Duration.ofSeconds(2);

    static Head ofEmptyLog(UUID game, int partition, int turnSeconds, boolean awaitsStart) {
        return new Head(game, partition, turnSeconds, 0, 0, null, List.of(), null, null, false, awaitsStart);
    }

    Head movedTo(LiveGame live) {
        boolean house = live.awaitsHouse();
        Instant due = house ? null : live.referee().deadline().orElse(null);
        return new Head(
                game,
                partition,
                turnSeconds,
                live.referee().seq(),
                live.announcedSeq(),
                live.request(),
                live.awaited(),
                due,
                house ? live.referee().lastEvent().at().plus(BOT_REMINDER) : wakeFor(due),
                live.referee().status() == Status.CLOSED,
                awaitsStart);
    }

    boolean isDue(Instant at) {
        return wakeAt != null && !wakeAt.isAfter(at);
    }

    /** When the clock will really act, given the log's deadline. */
    Instant realDeadline(Instant logged) {
        return Objects.requireNonNullElse(wakeFor(logged), logged);
    }

    /** An unchanged deadline keeps the time that an outage gave back. */
    private @Nullable Instant wakeFor(@Nullable Instant due) {
        return due != null && due.equals(deadline) ? wakeAt : due;
    }
}
