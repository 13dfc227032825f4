package alfonso.chaos.checks;

import alfonso.chaos.history.RunHistory;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** The promises about staying in service. Each method lists the breaches of one. */
final class ServiceChecks {

    static Stream<String> players(RunHistory history) {
        Map<String, String> stored = history.finalState().names();
        return history.names().entrySet().stream()
                .filter(told -> !told.getValue().equals(stored.get(told.getKey())))
                .map(told -> "%s was named %s, but the lobby has %s"
                        .formatted(told.getKey(), told.getValue(), stored.get(told.getKey())));
    }

    private ServiceChecks() {}

    static Stream<String> parking(RunHistory history) {
        return Stream.concat(
                history.junk().stream()
                        .filter(junk -> !junk.parkedBy().containsAll(junk.readers()))
                        .map(junk -> "not parked by all who read it: " + junk),
                history.finalState().parked().stream().map(message -> "still parked: " + message));
    }

    static Stream<String> answers(RunHistory history) {
        return history.mishaps().stream().map(mishap -> mishap.at() + " " + mishap.what());
    }

    static Stream<String> survival(RunHistory history) {
        return history.finalState().deaths().stream().map(process -> process + " died");
    }

    static Stream<String> resumption(RunHistory history, Duration limit) {
        return history.strikes().stream()
                .filter(strike -> strike.fault().killsOneOfSeveral())
                .map(strike -> RecoveryTime.of(strike, history.waits()))
                .filter(recovery -> recovery.resumedAfter().compareTo(limit) > 0)
                .map(RecoveryTime::toString);
    }
}
