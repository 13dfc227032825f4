package alfonso.lobby.tournaments.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The seeding: a function of seeds that were all fixed before any entrant's was known. */
public final class Draw {

    private Draw() {}

    /** The players, the first seed first. */
    public static List<String> seeding(Seed serverSeed, Collection<Entrant> entrants) {
        Hash mix = Dice.mix(entrants.stream()
                .sorted(Comparator.comparing(Entrant::player))
                .map(entrant -> Optional.ofNullable(entrant.drawSeed()))
                .toList());
        Map<String, String> byLot = new TreeMap<>();
        entrants.forEach(entrant -> byLot.put(
                Hash.of(serverSeed.hex() + ":" + mix + ":" + entrant.player()).hex(), entrant.player()));
        return List.copyOf(byLot.values());
    }
}
