package alfonso.client;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.UUID;

/** What follows from a body. The generated records have no methods of their own. */
public final class Summaries {
    private Summaries() {}

    /** The sum of all accounts, which is zero while the books balance. */
    public static long sumOf(Bodies.TrialBalance books) {
        return books.outside() + books.available() + books.held() + books.house() + books.rake();
    }

    /** A tournament's games so far, round by round. */
    public static List<UUID> gamesOf(Bodies.Tournament tournament) {
        return requireNonNullElse(tournament.rounds(), List.<Bodies.TournamentRound>of()).stream()
                .flatMap(round -> round.pairings().stream())
                .flatMap(pairing -> pairing.games().stream())
                .toList();
    }
}
