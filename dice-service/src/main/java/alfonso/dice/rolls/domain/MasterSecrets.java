package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The secrets from which server seeds derive. The first serves new games, and the others those that they began. */
public record MasterSecrets(List<Seed> secrets) {

    Seed forNewGame(UUID game) {
        return Dice.serverSeed(secrets.get(0), game);
    }

    /** The commitment itself shows which secret began a game, so no record of that can go wrong. */
    Optional<Seed> behind(UUID game, Hash commitment) {
        return secrets.stream()
                .map(secret -> Dice.serverSeed(secret, game))
                .filter(seed -> seed.commitment().equals(commitment))
                .findFirst();
    }
}
