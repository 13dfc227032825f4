package alfonso.chaos.checks;

import static alfonso.client.Summaries.sumOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import alfonso.chaos.history.FinalState;
import alfonso.chaos.history.RunHistory;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.messages.money.Transfer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The promises about money. Each method lists the breaches of one. */
final class MoneyChecks {

    private MoneyChecks() {}

    /** A key that was used again is among the payments twice, and must have had the same answer. */
    static Stream<String> payments(RunHistory history) {
        List<RunHistory.Payment> booked = journal(history, Transfer.Kind.DEPOSIT, Transfer.Kind.WITHDRAWAL)
                .map(transfer -> new RunHistory.Payment(
                        transfer.kind(), String.valueOf(transfer.player()), transfer.amount(), transfer.id()))
                .toList();
        Map<Long, List<RunHistory.Payment>> byAmount = booked.stream().collect(groupingBy(RunHistory.Payment::amount));
        Set<Long> ordered =
                history.payments().stream().map(RunHistory.Payment::amount).collect(toSet());
        return Stream.concat(
                history.payments().stream().distinct().flatMap(payment -> {
                    List<RunHistory.Payment> found = byAmount.getOrDefault(payment.amount(), List.of());
                    return found.equals(payment.transfer() == null ? List.of() : List.of(payment))
                            ? Stream.empty()
                            : Stream.of("the answer was " + payment + ", but the journal has " + found);
                }),
                booked.stream()
                        .filter(payment -> !ordered.contains(payment.amount()))
                        .map(payment -> "booked, but never acknowledged: " + payment));
    }

    static Stream<String> settlement(RunHistory history) {
        Map<UUID, Long> settlements = journal(history, Transfer.Kind.SETTLEMENT)
                .collect(groupingBy(transfer -> requireNonNull(transfer.game()), counting()));
        Set<UUID> games = new HashSet<>(history.finalState().logs().keySet());
        history.finalState()
                .events()
                .filter(event -> event.data() instanceof GameCreated terms && terms.playedForChips())
                .map(Event::game)
                .forEach(games::remove);
        return Stream.concat(
                games.stream()
                        .filter(game -> settlements.getOrDefault(game, 0L) != 1)
                        .map(game ->
                                "game %s was settled %d times".formatted(game, settlements.getOrDefault(game, 0L))),
                settlements.keySet().stream()
                        .filter(game -> !games.contains(game))
                        .map(game -> "game " + game + " was settled, but has no log for money"));
    }

    static Stream<String> holds(RunHistory history) {
        Map<UUID, Long> placed = countHolds(journal(history, Transfer.Kind.HOLD));
        Map<UUID, Long> ended =
                countHolds(journal(history, Transfer.Kind.RELEASE, Transfer.Kind.SETTLEMENT, Transfer.Kind.PRIZES));
        return Stream.concat(
                Stream.concat(placed.keySet().stream(), ended.keySet().stream())
                        .distinct()
                        .filter(hold -> placed.getOrDefault(hold, 0L) != 1 || ended.getOrDefault(hold, 0L) != 1)
                        .map(hold -> "hold %s was placed %d times and ended %d times"
                                .formatted(hold, placed.getOrDefault(hold, 0L), ended.getOrDefault(hold, 0L))),
                history.finalState().trialBalance().stream()
                        .filter(books -> books.held() != 0 || sumOf(books) != 0)
                        .map(books -> "the books stand at " + books));
    }

    static Stream<String> reconcile(RunHistory history) {
        FinalState.CommandRun reconciled = history.finalState().reconciled();
        return reconciled.exitCode() == 0 ? Stream.empty() : Stream.of(reconciled.output());
    }

    private static Map<UUID, Long> countHolds(Stream<Transfer> transfers) {
        return transfers.flatMap(transfer -> transfer.holds().stream()).collect(groupingBy(hold -> hold, counting()));
    }

    private static Stream<Transfer> journal(RunHistory history, Transfer.Kind... kinds) {
        return history.finalState().journal().stream()
                .filter(transfer -> List.of(kinds).contains(transfer.kind()));
    }
}
