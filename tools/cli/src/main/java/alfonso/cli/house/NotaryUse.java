package alfonso.cli.house;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.dice.ShareTrail;
import alfonso.gamelog.notary.NotarisedGame;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a log says of its notary.
 *
 * @param requests the hash of each {@code dice.requested}, unless the notary's own count is in the log
 * @param rolls how many of those were answered
 * @param ending the hash of {@code game.ended}, on the same terms
 */
record NotaryUse(
        Stage stage,
        List<Hash> requests,
        long rolls,
        @Nullable Hash ending) {
    enum Stage {
        NO_DICE,
        WITHOUT_NOTARY,
        COMMITTED,
        REVEALED
    }

    /** For any stage but {@code COMMITTED}, that is all there is to know. */
    static NotaryUse of(Stage stage) {
        return new NotaryUse(stage, List.of(), 0, null);
    }

    /** The list was read before the log, so the log must account for all that it says. */
    Optional<String> problemWith(NotarisedGame listed) {
        if (stage == Stage.REVEALED) {
            return Optional.empty();
        }
        if (listed.rolls() > rolls && (ending != null || stage != Stage.COMMITTED)) {
            return Optional.of("the notary gave %d shares, and its log has %d: a roll was seen and not played"
                    .formatted(listed.rolls(), rolls));
        }
        ShareTrail trail = ShareTrail.NONE;
        for (Hash request : requests.stream().limit(Math.max(0, listed.rolls())).toList()) {
            trail = trail.after(request);
        }
        if (!trail.equals(new ShareTrail(listed.rolls(), listed.trail()))) {
            return Optional.of(
                    "the notary's shares answered other requests than the log's: they were asked ahead of play");
        }
        return listed.ended() == null || listed.ended().equals(ending)
                ? Optional.empty()
                : Optional.of(
                        "the notary revealed its seed for an ending that the log does not have: every roll could be foreseen");
    }
}
