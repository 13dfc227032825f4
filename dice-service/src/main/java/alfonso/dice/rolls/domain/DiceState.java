package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import java.util.List;
import java.util.Optional;

/**
 * What the dice service knows of one game.
 *
 * @param seq the last event that it has acted on
 * @param seeds the players', by seat
 * @param missing how many of those are still to come
 * @param rolls how many rolls it has answered
 */
public record DiceState(
        long seq, Hash commitment, List<Optional<Seed>> seeds, int missing, long rolls, boolean revealed) {}
