package alfonso.chaos.checks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import alfonso.chaos.history.FinalState;
import alfonso.chaos.history.RunHistory;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.io.LogSource;
import alfonso.messages.DiceEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The promises about logs. Each method lists the breaches of one. */
final class GameChecks {

    private record Roll(UUID game, long index) {}

    private GameChecks() {}

    static Stream<String> actions(RunHistory history) {
        List<RunHistory.Input> logged = inputsIn(history.finalState());
        Set<RunHistory.Input> stored = Set.copyOf(logged);
        Map<RunHistory.Input, Long> acknowledged = history.inputs().stream()
                .filter(input -> input.event() != null)
                .collect(groupingBy(input -> input, counting()));
        return Stream.of(
                        acknowledged.keySet().stream()
                                .filter(input -> !stored.contains(input))
                                .map(input -> "acknowledged, but not in the log: " + input),
                        acknowledged.entrySet().stream()
                                .filter(input -> input.getValue() > 1)
                                .map(input -> "two calls were acknowledged with one event: " + input.getKey()),
                        logged.stream()
                                .filter(input -> !acknowledged.containsKey(input))
                                .map(input -> "in the log, but refused or played twice: " + input))
                .flatMap(breaches -> breaches);
    }

    static Stream<String> audit(RunHistory history) {
        var audit = new Audit(history.finalState().keys());
        return history.finalState().logs().entrySet().parallelStream().flatMap(log -> {
            Verdict verdict = audit.check(LogSource.of(String.join("\n", log.getValue())));
            return verdict.valid() ? Stream.empty() : Stream.of("game " + log.getKey() + " is " + verdict.describe());
        });
    }

    static Stream<String> streams(RunHistory history) {
        return differences(history.finalState().logs(), history.streamed(), copy -> copy);
    }

    /** Kafka may repeat an event, but its first showing is in its place, and a repeat is the same line. */
    static Stream<String> kafka(RunHistory history) {
        return differences(
                history.finalState().logs(),
                history.finalState().published(),
                copy -> copy.stream().distinct().toList());
    }

    static Stream<String> rolls(RunHistory history) {
        Stream<DiceEvent.Rolled> logged = history.finalState()
                .events()
                .filter(event -> event.data() instanceof DiceRolled)
                .map(event -> new DiceEvent.Rolled(event.game(), (DiceRolled) event.data()));
        return Stream.concat(logged, history.finalState().rolls().stream())
                .collect(groupingBy(roll -> new Roll(roll.game(), roll.data().index()), toSet()))
                .entrySet()
                .stream()
                .filter(answers -> answers.getValue().size() > 1)
                .map(answers -> answers.getKey() + " has the answers " + answers.getValue());
    }

    /** Every player of a run keeps trying, so the clock must never have acted. */
    static Stream<String> clocks(RunHistory history) {
        return history.finalState()
                .events()
                .filter(event -> (event.data() instanceof PlayerActed acted && acted.by() == Actor.CLOCK)
                        || (event.data() instanceof GameEnded ended
                                && ended.reason().equals(GameEnded.UNREVEALED)))
                .map(event ->
                        "time ran out in game %s, event %d, at %s".formatted(event.game(), event.seq(), event.at()));
    }

    /** What the logs say that players sent. */
    private static List<RunHistory.Input> inputsIn(FinalState finalState) {
        var seats = new HashMap<UUID, List<SeatEntry>>();
        var inputs = new ArrayList<RunHistory.Input>();
        finalState.events().forEachOrdered(event -> {
            if (event.data() instanceof GameCreated created) {
                seats.put(event.game(), created.seats());
            } else if (event.data() instanceof PlayerActed acted && acted.by() == Actor.PLAYER) {
                inputs.add(input(event, seats, acted.seat(), acted.action()));
            } else if (event.data() instanceof SeedRevealed revealed) {
                inputs.add(input(event, seats, revealed.seat(), RunHistory.Input.SEED));
            }
        });
        return inputs;
    }

    private static RunHistory.Input input(Event event, Map<UUID, List<SeatEntry>> seats, int seat, String action) {
        List<SeatEntry> known = seats.getOrDefault(event.game(), List.of());
        String player = seat < known.size() ? known.get(seat).player() : "nobody";
        return new RunHistory.Input(event.game(), player, action, event.toJson());
    }

    private static Stream<String> differences(
            Map<UUID, List<String>> logs, Map<UUID, List<String>> copies, UnaryOperator<List<String>> asRead) {
        return Stream.concat(logs.keySet().stream(), copies.keySet().stream())
                .distinct()
                .flatMap(game -> {
                    int first = Arrays.mismatch(
                            logs.getOrDefault(game, List.of()).toArray(),
                            asRead.apply(copies.getOrDefault(game, List.of())).toArray());
                    return first < 0
                            ? Stream.empty()
                            : Stream.of("game %s differs from its log at event %d".formatted(game, first + 1));
                });
    }
}
