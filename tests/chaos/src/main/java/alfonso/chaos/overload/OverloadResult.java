package alfonso.chaos.overload;

import alfonso.chaos.report.ChaosReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an overload run saw. Its checks read nothing else.
 *
 * @param carried calls a second that the stack answered when each caller waited for its answer
 * @param before a light load, with which {@code after} is compared
 * @param after the same light load, in short intervals, from the moment that the surge ended
 * @param deaths the processes that ended without being told to
 */
public record OverloadResult(
        double carried,
        Interval before,
        Interval during,
        List<Interval> after,
        int stalledReaders,
        List<String> deaths) {
    private static final Set<Integer> PROPER = Set.of(200, 201, 429, 503, 504);
    private static final double RECOVERY_SECONDS = 30;
    private static final double LEAST_SHARE_OF_TURNS = 0.8;
    private static final double NORMAL_FACTOR = 2;
    private static final int NORMAL_IN_A_ROW = 3;

    /** How many calls had each status. */
    public record Statuses(Map<Integer, Long> counts) {

        long all() {
            return counts.values().stream().mapToLong(Long::longValue).sum();
        }

        long served() {
            return counts.getOrDefault(200, 0L) + counts.getOrDefault(201, 0L);
        }

        double shareServed() {
            return (double) served() / all();
        }
    }

    /** The calls that fell due in so many seconds, and the 90th percentile of the turns that were served. */
    public record Interval(double seconds, Statuses turns, Statuses newGames, double p90Ms) {

        boolean isAsGoodAs(Interval normal) {
            return turns.served() == turns.all()
                    && newGames.served() == newGames.all()
                    && p90Ms <= NORMAL_FACTOR * normal.p90Ms;
        }

        double perSecond(Function<Statuses, Long> count) {
            return (count.apply(turns) + count.apply(newGames)) / seconds;
        }
    }

    /** Seconds from the end of the surge to the first of several normal intervals in a row. */
    OptionalDouble recovery() {
        return IntStream.rangeClosed(0, after.size() - NORMAL_IN_A_ROW)
                .filter(first -> after.subList(first, first + NORMAL_IN_A_ROW).stream()
                        .allMatch(each -> each.isAsGoodAs(before)))
                .mapToDouble(first -> after.subList(0, first).stream()
                        .mapToDouble(Interval::seconds)
                        .sum())
                .findFirst();
    }

    public ChaosReport report() {
        var figures = new LinkedHashMap<String, Object>();
        figures.put("carriedPerSecond", Math.round(carried));
        figures.put("offeredPerSecond", Math.round(during.perSecond(Statuses::all)));
        figures.put("servedPerSecond", Math.round(during.perSecond(Statuses::served)));
        figures.put("stalledReaders", stalledReaders);
        new TreeMap<>(during.turns().counts()).forEach((status, count) -> figures.put("turnsAnswered" + status, count));
        new TreeMap<>(during.newGames().counts())
                .forEach((status, count) -> figures.put("newGamesAnswered" + status, count));
        figures.put("p90BeforeMs", Math.round(before.p90Ms()));
        figures.put("p90DuringMs", Math.round(during.p90Ms()));
        recovery().ifPresent(seconds -> figures.put("normalAfterSeconds", seconds));
        return new ChaosReport(
                figures,
                List.of(
                        new ChaosReport.Finding(
                                "answers", "each call was served, or answered 429, 503 or 504", improperAnswers()),
                        new ChaosReport.Finding("queues", "no backlog held the running games up", backlog()),
                        new ChaosReport.Finding("priority", "running games came before new ones", priority()),
                        new ChaosReport.Finding("survival", "no process died", deaths),
                        new ChaosReport.Finding("recovery", "latency was back to normal within 30 s", lateRecovery())));
    }

    private List<String> improperAnswers() {
        return Stream.concat(Stream.of(before, during), after.stream())
                .flatMap(interval -> Stream.of(interval.turns(), interval.newGames()))
                .flatMap(statuses -> statuses.counts().entrySet().stream())
                .filter(count -> !PROPER.contains(count.getKey()))
                .map(count -> count.getValue()
                        + (count.getKey() == CallCounts.NO_ANSWER ? " got no answer" : " got " + count.getKey()))
                .toList();
    }

    /** A game that waits for its answer makes no call, so a queue that grows without bound leaves no turns to offer. */
    private List<String> backlog() {
        double share = (double) during.turns().all()
                / (during.turns().all() + during.newGames().all());
        return share >= LEAST_SHARE_OF_TURNS
                ? List.of()
                : List.of("so many games were waiting that only %.0f%% of the calls were turns".formatted(100 * share));
    }

    private List<String> priority() {
        double turns = during.turns().shareServed();
        double newGames = during.newGames().shareServed();
        return turns > newGames
                ? List.of()
                : List.of(
                        "%.0f%% of turns were served, and %.0f%% of new games".formatted(100 * turns, 100 * newGames));
    }

    private List<String> lateRecovery() {
        return recovery().orElse(Double.POSITIVE_INFINITY) <= RECOVERY_SECONDS
                ? List.of()
                : List.of("the 90th percentiles were, in ms: "
                        + after.stream().map(each -> Math.round(each.p90Ms())).toList());
    }
}
