package alfonso.lobby.tournaments.domain;

import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The play of a tournament that has been drawn. A round is paired only when the one before it is decided. */
final class Rounds {

    private Rounds() {}

    /** Decides the pairings that can be decided, and adds the rounds that follow from that. */
    static List<Pairing> advance(Tournament tournament) {
        TournamentPlan plan = tournament.plan();
        List<String> seeding = Draw.seeding(tournament.serverSeed(), tournament.entrants());
        List<Pairing> done = new ArrayList<>();
        for (int round = 1; round <= plan.roundsFor(seeding.size()) && areDecided(done); round++) {
            int number = round;
            List<Pairing> boards = tournament.pairings().stream()
                    .filter(pairing -> pairing.round() == number)
                    .toList();
            Set<String> absent = absent(tournament.entrants(), done);
            for (Pairing pairing : boards.isEmpty() ? pair(plan.format(), seeding, done, round) : boards) {
                done.add(pairing.decided(plan.format(), absent, seeding));
            }
        }
        return done;
    }

    static boolean areDecided(List<Pairing> pairings) {
        return pairings.stream().allMatch(pairing -> pairing.outcome() != null);
    }

    private static List<Pairing> pair(Format format, List<String> seeding, List<Pairing> earlier, int round) {
        List<Score> scores = List.copyOf(Score.of(seeding, earlier).values());
        List<Pairing> boards = new ArrayList<>();
        for (List<Score> met : format == Format.SWISS ? Swiss.pair(scores) : Knockout.pair(scores, round)) {
            int board = boards.size();
            boards.add(Pairing.of(
                    round,
                    board,
                    met.size() == 1 ? List.of(met.get(0).player()) : Score.seating(met.get(0), met.get(1), board)));
        }
        return boards;
    }

    /** Keeping a seed back would buy another draw, so it costs the first pairing that has an opponent. */
    private static Set<String> absent(List<Entrant> entrants, List<Pairing> earlier) {
        Set<String> absent = entrants.stream()
                .filter(Entrant::owesSeed)
                .map(Entrant::player)
                .collect(Collectors.toCollection(HashSet::new));
        earlier.stream()
                .filter(pairing -> pairing.players().size() > 1)
                .forEach(pairing -> pairing.players().forEach(absent::remove));
        return absent;
    }
}
