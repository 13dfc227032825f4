package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.SeedRevealed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the dice service knows of one game.
 *
 * @param seq the last event that it has acted on
 * @param notarised whether a notary holds half of its dice
 * @param seeds the players', by seat
 * @param missing how many of those are still to come
 * @param rolls how many rolls it has been asked for
 * @param unserved whether the last of those still waits for the notary
 * @param answered the hash of the event that it answered last. 5f04c39 did not keep it
 */
public record DiceState(
        long seq,
        Hash commitment,
        boolean notarised,
        List<Optional<Seed>> seeds,
        int missing,
        long rolls,
        boolean unserved,
        boolean revealed,
        @Nullable Hash answered) {
    /** The same, once this event has had its answer. */
    DiceState answering(Event event, long rollsNow, boolean revealedNow) {
        return new DiceState(
                event.seq(),
                commitment,
                notarised,
                revealedNow ? List.of() : seeds,
                revealedNow ? 0 : missing,
                rollsNow,
                false,
                revealedNow,
                event.hash());
    }

    DiceState committedAs(DiceCommitted logged, Event event) {
        return new DiceState(
                event.seq(),
                logged.commitment(),
                logged.notary() != null,
                seeds,
                missing,
                rolls,
                unserved,
                false,
                answered);
    }

    DiceState with(SeedRevealed shown, Event event) {
        List<Optional<Seed>> more = new ArrayList<>(seeds);
        more.set(shown.seat(), Optional.of(shown.seed()));
        return new DiceState(
                Math.max(seq, event.seq()), commitment, notarised, more, missing - 1, rolls, unserved, false, answered);
    }

    public DiceState withLastRoll(boolean served) {
        return new DiceState(seq, commitment, notarised, seeds, missing, rolls, !served, revealed, answered);
    }

    boolean hasJustAnswered(Event event) {
        return seq == event.seq() && (answered == null || answered.equals(event.hash()));
    }
}
