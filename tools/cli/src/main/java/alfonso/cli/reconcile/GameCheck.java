package alfonso.cli.reconcile;

import alfonso.cli.input.GatewayReader;
import alfonso.cli.input.LogInput;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.io.LogReader;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.UnreadableException;
import alfonso.gamelog.referee.Referee;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Audits one game's log, and holds the journal and the list of games against it. Any thread may use it. */
record GameCheck(RemoteReads remote, Audit audit, Predicate<UUID> isOpenHold) {
    /** A game that is not {@code listed} as closed may still be waiting for its closing events. */
    List<Discrepancy> check(UUID game, RemoteReads.@Nullable Listed listed, RecomputedBooks.@Nullable Payout payout)
            throws IOException {
        Deque<Referee> latest = new ArrayDeque<>();
        Verdict verdict;
        List<UUID> holds;
        try (LogInput log = remote.log(game)) {
            verdict = audit.check(log, referee -> {
                latest.clear();
                latest.add(referee);
            });
            holds = latest.isEmpty() ? List.of() : holdsIn(log);
        } catch (IOException e) {
            if (e instanceof GatewayReader.RefusedException refused && refused.isLasting()) {
                return List.of(Discrepancy.inGame(game, "its log cannot be read: " + refused.getMessage()));
            }
            throw new IOException("Cannot read the log of game " + game + ": " + UnreadableException.describe(e), e);
        }
        boolean sound = verdict.valid() || (listed == null && verdict.kind() == Verdict.Kind.UNFINISHED);
        if (!sound) {
            return List.of(Discrepancy.inGame(game, "its log is " + verdict.describe()));
        }
        Referee referee = latest.getLast();
        if (!referee.game().equals(game)) {
            return List.of(Discrepancy.inGame(game, "the log that is served for it is that of game " + referee.game()));
        }
        List<Discrepancy> found = new ArrayList<>();
        if (listed != null && !agrees(listed, referee)) {
            found.add(Discrepancy.inGame(game, "the list of games does not show what its log says"));
        }
        problemWith(payout, referee, holds)
                .ifPresent(problem ->
                        found.add(new Discrepancy(game, null, payout == null ? null : payout.transfer(), problem)));
        return found;
    }

    /** The seats' holds are no part of the log's format, so the audit hashes them and leaves them out of the game. */
    private static List<UUID> holdsIn(LogInput log) throws IOException {
        try (LogReader reader = new LogReader(log)) {
            Event first = reader.next().orElseThrow().toEvent();
            List<SeatEntry> seats = ((GameCreated) first.data()).seats();
            Stream<UUID> holds = seats.stream().map(SeatEntry::hold);
            return holds.filter(Objects::nonNull).toList();
        } catch (BadEventException notIds) {
            return List.of();
        }
    }

    private Optional<String> problemWith(RecomputedBooks.@Nullable Payout payout, Referee referee, List<UUID> holds) {
        if (referee.result().isEmpty()) {
            return Optional.of("the journal pays it out, but its log has not ended");
        }
        if (referee.created().playedForChips()) {
            return Optional.ofNullable(payout).map(paid -> "the journal pays it out, but it was played for chips");
        }
        Movement due = Movement.settling(referee.created(), referee.result().get());
        if (payout == null
                && referee.result().get().cancelled()
                && !holds.isEmpty()
                && holds.stream().noneMatch(isOpenHold)) {
            // It lacked a buy-in, so the others were released one by one.
            return Optional.empty();
        }
        if (payout == null) {
            return Optional.of("the journal has no settlement, where its log calls for " + due);
        }
        return payout.fingerprint().equals(due.fingerprint(holds))
                ? Optional.empty()
                : Optional.of("the settlement at position %d is not what its log calls for: %s, from the holds %s"
                        .formatted(payout.position(), due, holds));
    }

    private static boolean agrees(RemoteReads.Listed listed, Referee referee) {
        GameCreated terms = referee.created();
        List<RemoteReads.Seat> seats = terms.seats().stream()
                .map(seat -> new RemoteReads.Seat(seat.player(), seat.bot()))
                .toList();
        return listed.rules().equals(terms.rules())
                && listed.currency().equals(terms.currency())
                && listed.stake() == terms.stake()
                && listed.seats().equals(seats)
                && Optional.ofNullable(listed.result()).equals(referee.result());
    }
}
