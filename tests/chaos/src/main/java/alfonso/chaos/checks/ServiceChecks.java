package alfonso.chaos.checks;

import alfonso.chaos.history.History;
import java.time.Duration;
import java.util.stream.Stream;

/** The promises about staying in service. Each method lists the breaches of one. */
final class ServiceChecks {

    private ServiceChecks() {}

    static Stream<String> parking(History history) {
        return Stream.concat(
                history.junk().stream()
                        .filter(junk -> !junk.parkedBy().containsAll(junk.readers()))
                        .map(junk -> "not parked by all who read it: " + junk),
                history.aftermath().parked().stream().map(message -> "still parked: " + message));
    }

    static Stream<String> answers(History history) {
        return history.mishaps().stream().map(mishap -> mishap.at() + " " + mishap.what());
    }

    static Stream<String> survival(History history) {
        return history.aftermath().deaths().stream().map(process -> process + " died");
    }

    static Stream<String> resumption(History history, Duration limit) {
        return history.strikes().stream()
                .filter(strike -> strike.fault().killsOneOfSeveral())
                .map(strike -> Toll.of(strike, history.waits()))
                .filter(toll -> toll.resumedAfter().compareTo(limit) > 0)
                .map(Toll::toString);
    }
}
