package alfonso.notary;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.ShareTrail;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that the notary knows of one game.
 *
 * @param created the hash for which it committed
 * @param ended the hash for which it revealed, once it has
 */
record GameRecord(
        UUID game,
        Seed seed,
        Hash created,
        Instant committedAt,
        ShareTrail given,
        @Nullable Hash ended) {
    GameRecord sharedFor(Hash request) {
        return new GameRecord(game, seed, created, committedAt, given.after(request), null);
    }

    GameRecord revealedFor(Hash ending) {
        return new GameRecord(game, seed, created, committedAt, given, ending);
    }
}
