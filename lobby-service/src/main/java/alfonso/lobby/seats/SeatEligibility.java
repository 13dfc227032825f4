package alfonso.lobby.seats;

import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.settings.LobbySettings;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Whether a player may take one more seat, ticket or entry. */
@Singleton
public final class SeatEligibility {

    private final LobbyLocks locks;
    private final EngagementReader engagements;
    private final LobbySettings settings;

    SeatEligibility(LobbyLocks locks, EngagementReader engagements, LobbySettings settings) {
        this.locks = locks;
        this.engagements = engagements;
        this.settings = settings;
    }

    /** Locks the player, so that the verdict stands until the commit. {@code subject} is the table, ticket or tournament. */
    public Optional<Problem> refusal(String player, UUID subject) {
        locks.player(player);
        Optional<EngagementReader.OfPlayer> known = engagements.of(player);
        if (known.isEmpty()) {
            return Optional.of(ProblemCode.FORBIDDEN.because(
                    "player %s is not registered; the operator must first PUT /v1/players/%s"
                            .formatted(player, player)));
        }
        Optional<Problem> bar = known.get().bar(Instant.now());
        if (bar.isPresent()) {
            return bar;
        }
        List<UUID> tables = known.get().tables();
        List<UUID> tournaments = known.get().tournaments();
        if (tables.contains(subject) || tournaments.contains(subject)) {
            return Optional.empty();
        }
        int open = tables.size() + known.get().tickets().size() + tournaments.size();
        if (open >= settings.openSeats()) {
            return Optional.of(ProblemCode.LIMIT_REACHED.because(
                    "a player may have at most %d open tables, waiting tickets and entries"
                            .formatted(settings.openSeats())));
        }
        // Each of those may become a game with no further call.
        if (open + known.get().runningGames() >= settings.runningGames()) {
            return Optional.of(ProblemCode.LIMIT_REACHED.because(
                    "a player may have at most %d running games, counting open tables, waiting tickets and entries"
                            .formatted(settings.runningGames())));
        }
        return Optional.empty();
    }
}
