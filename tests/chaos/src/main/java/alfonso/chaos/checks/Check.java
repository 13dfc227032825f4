package alfonso.chaos.checks;

import alfonso.chaos.history.RunHistory;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A promise, and how a history shows that it was broken. */
public record Check(String name, String promise, Function<RunHistory, Stream<String>> breaches) {

    /** @param resumeWithin how soon play must go on after a SIGKILL */
    public static List<Check> all(Duration resumeWithin) {
        return List.of(
                new Check("actions", "each acknowledged action is logged once, and no other", GameChecks::actions),
                new Check("payments", "each acknowledged payment is booked once, and no other", MoneyChecks::payments),
                new Check("players", "each acknowledged player is known, by the last name", ServiceChecks::players),
                new Check("audit", "each log audits as valid, and so is closed", GameChecks::audit),
                new Check("streams", "each stream delivered its log", GameChecks::streams),
                new Check("kafka", "Kafka holds each log", GameChecks::kafka),
                new Check("rolls", "no roll has two signed answers", GameChecks::rolls),
                new Check("settlement", "each game was settled once", MoneyChecks::settlement),
                new Check("holds", "each hold ended once, and no money is held", MoneyChecks::holds),
                new Check("reconcile", "the books reconcile with the logs", MoneyChecks::reconcile),
                new Check("events", "the feed, its follower and a webhook missed no event", FeedChecks::events),
                new Check("activity", "each payment is in the activity once", FeedChecks::activity),
                new Check(
                        "checkpoints",
                        "each checkpoint that was served is a beginning of the register",
                        RegisterChecks::checkpoints),
                new Check(
                        "house",
                        "each game is in the register, and the whole house passes its audit",
                        RegisterChecks::house),
                new Check("clocks", "nobody lost a turn to the clock", GameChecks::clocks),
                new Check("parking", "junk was parked, and nothing stays parked", ServiceChecks::parking),
                new Check("answers", "each retried call got a proper answer", ServiceChecks::answers),
                new Check("survival", "no process died by itself", ServiceChecks::survival),
                new Check(
                        "resumption",
                        "play resumed within %d s of each SIGKILL".formatted(resumeWithin.toSeconds()),
                        history -> ServiceChecks.resumption(history, resumeWithin)));
    }
}
