package alfonso.cli.reconcile;

import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.referee.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a reconciliation has come across so far. */
final class Findings {
    /** More than this many are only counted. */
    private static final int MOST_KEPT = 10_000;

    record Checked(long games, long transfers, long accounts, long journalPosition) {}

    record Unclosed(UUID game, @Nullable Instant endedAt) {}

    /** Games that ended for one reason from outside the rules, and in how many of them each player sat. */
    record Cancelled(String reason, long games, Map<String, Long> byPlayer) {}

    record Summary(
            Checked checked,
            long discrepancyCount,
            List<Discrepancy> discrepancies,
            List<RecomputedBooks.Flow> flows,
            List<RecomputedBooks.Hold> oldHolds,
            List<Unclosed> endedNotClosed,
            List<Cancelled> cancelled) {}

    private final List<Discrepancy> discrepancies = new ArrayList<>();
    private final List<Unclosed> unclosed = new ArrayList<>();
    private final Map<String, Long> cancelledGames = new TreeMap<>();
    private final Map<String, Map<String, Long>> cancelledSeats = new HashMap<>();
    private long count;

    void add(Discrepancy discrepancy) {
        if (++count <= MOST_KEPT) {
            discrepancies.add(discrepancy);
        }
    }

    void note(RemoteReads.Listed game) {
        if (game.status() == Status.ENDED) {
            unclosed.add(new Unclosed(game.id(), game.endedAt()));
        }
        GameEnded result = game.result();
        if (result != null && result.cancelled()) {
            cancelledGames.merge(result.reason(), 1L, Long::sum);
            Map<String, Long> seats = cancelledSeats.computeIfAbsent(result.reason(), reason -> new TreeMap<>());
            game.seats().stream()
                    .filter(seat -> !Boolean.TRUE.equals(seat.bot()))
                    .forEach(seat -> seats.merge(seat.player(), 1L, Long::sum));
        }
    }

    Summary summary(Checked checked, List<RecomputedBooks.Flow> flows, List<RecomputedBooks.Hold> oldHolds) {
        List<Cancelled> cancelled = cancelledGames.entrySet().stream()
                .map(games -> new Cancelled(
                        games.getKey(), games.getValue(), cancelledSeats.getOrDefault(games.getKey(), Map.of())))
                .toList();
        return new Summary(checked, count, discrepancies, flows, oldHolds, unclosed, cancelled);
    }
}
