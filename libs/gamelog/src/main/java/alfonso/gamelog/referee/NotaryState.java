package alfonso.gamelog.referee;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.NotaryRevealed;
import java.util.Optional;

/** The notary's commitment, and the shares that the log's rolls have used. */
record NotaryState(Hash commitment, ShareTrail used) {
    NotaryState after(DiceRolled rolled) {
        return new NotaryState(commitment, used.after(rolled.after()));
    }

    Optional<String> problemWith(DiceRevealed revealed) {
        NotaryRevealed notary = revealed.notary();
        if (notary == null) {
            return Optional.of("notary is missing, and this game has one");
        }
        if (!notary.after().equals(revealed.after())) {
            return Optional.of("notary.after is not this event's after");
        }
        if (!notary.seed().commitment().equals(commitment)) {
            return Optional.of("the SHA-256 of notary.seed is not the notary's commitment");
        }
        if (notary.rolls() != used.rolls()) {
            return Optional.of("the notary gave %d shares, and the log has %d rolls: a roll was seen and not played"
                    .formatted(notary.rolls(), used.rolls()));
        }
        return notary.trail().equals(used.hash())
                ? Optional.empty()
                : Optional.of(
                        "the notary's shares answered other requests than the log's: they were asked ahead of play");
    }
}
