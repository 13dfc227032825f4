package alfonso.client;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Verifier;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What a player makes sure of before revealing a seed. Without it, the server could choose its own seed afterwards. */
final class SeedCheck {
    private SeedCheck() {}

    /** @param log the game's events so far, whose hashes were checked as they were read */
    static Optional<String> problemWith(UUID game, List<Event> log, KeySet keys, String player, Seed seed) {
        if (log.size() < 2
                || !(log.get(0).data() instanceof GameCreated created)
                || !(log.get(1).data() instanceof DiceCommitted committed)) {
            return Optional.of("the log does not begin with game.created and dice.committed");
        }
        Optional<String> uncommitted = problemWith(created, player, seed);
        if (uncommitted.isPresent()) {
            return uncommitted;
        }
        if (!committed.after().equals(log.get(0).hash())) {
            return Optional.of("dice.committed does not vouch for this game.created");
        }
        return new Verifier(keys).problemWith(game, committed);
    }

    static Optional<String> problemWith(GameCreated created, String player, Seed seed) {
        return created.seats().stream()
                        .anyMatch(seat -> seat.player().equals(player)
                                && seed.commitment().equals(seat.commitment()))
                ? Optional.empty()
                : Optional.of("game.created does not hold the player's commitment");
    }
}
