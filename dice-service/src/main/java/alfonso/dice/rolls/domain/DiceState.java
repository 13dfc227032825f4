package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the dice service knows of one game.
 *
 * @param seq the last event that it has acted on
 * @param seeds the players', by seat
 * @param missing how many of those are still to come
 * @param rolls how many rolls it has answered
 * @param answered the hash of the event that it answered last. 5f04c39 did not keep it
 */
public record DiceState(
        long seq,
        Hash commitment,
        List<Optional<Seed>> seeds,
        int missing,
        long rolls,
        boolean revealed,
        @Nullable Hash answered) {

    /** The same, once this event has had its answer. */
    DiceState answering(Event event, long rollsNow, boolean revealedNow) {
        return new DiceState(
                event.seq(),
                commitment,
                revealedNow ? List.of() : seeds,
                revealedNow ? 0 : missing,
                rollsNow,
                revealedNow,
                event.hash());
    }

    boolean hasJustAnswered(Event event) {
        return seq == event.seq() && (answered == null || answered.equals(event.hash()));
    }
}
