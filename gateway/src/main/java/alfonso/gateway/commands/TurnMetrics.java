package alfonso.gateway.commands;

import alfonso.messages.problems.ProblemException;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Times each command, from its sending to the answer, with the throw if it asks for one. */
@Startup
@Singleton
final class TurnMetrics {

    private static final Duration[] BUCKETS = LongStream.of(5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Timer accepted;
    private final Timer refused;
    private final Timer unknown;

    TurnMetrics(MeterRegistry registry) {
        accepted = timer(registry, "accepted");
        refused = timer(registry, "refused");
        unknown = timer(registry, "unknown");
    }

    /** Whether the platform failed the caller, rather than answered with a refusal. */
    static boolean isFault(@Nullable Throwable failure) {
        return failure != null
                && !(failure instanceof ProblemException refusal
                        && refusal.problem().code().status() < 500);
    }

    void record(Timer.Sample sent, @Nullable Throwable failure) {
        sent.stop(failure == null ? accepted : isFault(failure) ? unknown : refused);
    }

    private static Timer timer(MeterRegistry registry, String outcome) {
        return Timer.builder("alfonso.turn")
                .description("From sending a game's command to its stored outcome")
                .tag("outcome", outcome)
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
