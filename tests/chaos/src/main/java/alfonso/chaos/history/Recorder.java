package alfonso.chaos.history;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Writes the history down as it happens, from any thread. */
public final class Recorder {
    private final Queue<RunHistory.InjectedFault> strikes = new ConcurrentLinkedQueue<>();
    private final Queue<RunHistory.Wait> waits = new ConcurrentLinkedQueue<>();
    private final Queue<RunHistory.Input> inputs = new ConcurrentLinkedQueue<>();
    private final Queue<RunHistory.Payment> payments = new ConcurrentLinkedQueue<>();
    private final Queue<RunHistory.Mishap> mishaps = new ConcurrentLinkedQueue<>();
    private final Map<UUID, List<String>> streamed = new ConcurrentHashMap<>();
    private final Set<OpenWait> open = ConcurrentHashMap.newKeySet();
    private final Map<String, String> names = new ConcurrentHashMap<>();
    private final Queue<String> excusedDeaths = new ConcurrentLinkedQueue<>();
    private final Consumer<String> report;

    /** A wait that has not ended yet. */
    public final class OpenWait {
        private final String what;
        private volatile Instant from = Instant.now();

        private OpenWait(String what) {
            this.what = what;
        }

        public Duration age() {
            return Duration.between(from, Instant.now());
        }

        /** A game moved at this time, though its players heard of it only later. */
        public void movedAt(Instant at) {
            // A service whose clock has jumped may have logged a time that is still to come.
            if (at.isAfter(from) && at.isBefore(Instant.now())) {
                waits.add(new RunHistory.Wait(what, from, at, 0));
                from = at;
            }
        }

        public void end(int tries) {
            waits.add(new RunHistory.Wait(what, from, Instant.now(), tries));
            open.remove(this);
        }
    }

    /** @param report hears of each mishap at once */
    public Recorder(Consumer<String> report) {
        this.report = report;
    }

    public OpenWait beginWait(String what) {
        var wait = new OpenWait(what);
        open.add(wait);
        return wait;
    }

    /** The calls and games that have been waiting since that time, or for longer. */
    public List<String> waitingSince(Instant time) {
        return open.stream()
                .filter(wait -> !wait.from.isAfter(time))
                .map(wait -> wait.what)
                .toList();
    }

    public void add(RunHistory.InjectedFault strike) {
        strikes.add(strike);
    }

    public void add(RunHistory.Input input) {
        inputs.add(input);
    }

    public void add(RunHistory.Payment payment) {
        payments.add(payment);
    }

    public void named(String player, String name) {
        names.put(player, name);
    }

    public void excuseDeath(String process) {
        excusedDeaths.add(process);
    }

    /** Those of these deaths that no fault called for. */
    public List<String> unexcused(List<String> deaths) {
        List<String> rest = new ArrayList<>(deaths);
        excusedDeaths.forEach(rest::remove);
        return rest;
    }

    public Set<String> players() {
        return Set.copyOf(names.keySet());
    }

    public void streamed(UUID game, String line) {
        streamed.computeIfAbsent(game, id -> new CopyOnWriteArrayList<>()).add(line);
    }

    public void report(String news) {
        report.accept(news);
    }

    public void mishap(String what) {
        mishaps.add(new RunHistory.Mishap(Instant.now(), what));
        report.accept("Mishap: " + what);
    }

    public List<RunHistory.Wait> waits() {
        return List.copyOf(waits);
    }

    public RunHistory history(List<RunHistory.Junk> junk, FinalState finalState) {
        return new RunHistory(
                List.copyOf(strikes),
                waits(),
                List.copyOf(inputs),
                List.copyOf(payments),
                Map.copyOf(names),
                Map.copyOf(streamed),
                junk,
                List.copyOf(mishaps),
                finalState);
    }
}
