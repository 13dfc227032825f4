package alfonso.gamelog.referee;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.games.Actions;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;

/**
 * The time that a seat has to act.
 *
 * @param since the last event that was not a draw offer, so that offers neither win time nor lose it
 * @param absent the seats whose latest action of their own was left to the clock
 * @param lastPlayed the seq of the last action that a person played, or 0
 */
record TurnClock(int turnSeconds, Event since, Set<Integer> absent, long lastPlayed) {

    static TurnClock start(GameCreated terms, Event first) {
        return new TurnClock(terms.turnSeconds(), first, Set.of(), 0);
    }

    /** An absent seat gets a tenth of the time, so that it does not hold up the others. */
    Instant deadline(int seat) {
        return since.at().plusMillis(turnSeconds * (absent.contains(seat) ? 100L : 1000L));
    }

    TurnClock after(Event event) {
        if (!(event.data() instanceof PlayerActed acted) || acted.by() == Actor.AUTO) {
            return new TurnClock(turnSeconds, event, absent, lastPlayed);
        }
        Set<Integer> seats = new HashSet<>(absent);
        if (acted.by() == Actor.CLOCK) {
            seats.add(acted.seat());
        } else {
            seats.remove(acted.seat());
        }
        return new TurnClock(
                turnSeconds,
                acted.action().equals(Actions.DRAW) ? since : event,
                Set.copyOf(seats),
                acted.by() == Actor.PLAYER ? event.seq() : lastPlayed);
    }
}
