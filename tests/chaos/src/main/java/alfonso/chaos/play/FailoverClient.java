package alfonso.chaos.play;

import alfonso.chaos.history.Recorder;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.local.process.Waiting;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** One client's connection. It stays with a gateway until that one fails it, and repeats a call under the same key. */
final class FailoverClient {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 1_600;

    private final Gateways gateways;
    private final Recorder recorder;
    private final AtomicInteger choice;

    FailoverClient(Gateways gateways, Recorder recorder, int firstChoice) {
        this.gateways = gateways;
        this.recorder = recorder;
        this.choice = new AtomicInteger(firstChoice);
    }

    /** The final answer: a success, or a refusal with one of these codes. Anything else is thrown. */
    ApiResponse send(String token, ApiRequest call, String... refusals) {
        Recorder.OpenWait wait = recorder.beginWait(call.toString());
        int tries = 0;
        try {
            while (wait.age().compareTo(gateways.retryFor()) < 0) {
                Optional<ApiResponse> answer = tryOnce(token, call);
                tries++;
                if (answer.isPresent() && !answer.get().invitesRetry()) {
                    return List.of(refusals).contains(answer.get().code())
                            ? answer.get()
                            : answer.get().orThrow();
                }
                Duration pause = pauseAfter(tries);
                Waiting.pause(answer.flatMap(ApiResponse::retryAfter)
                        .filter(asked -> asked.compareTo(pause) > 0)
                        .orElse(pause));
            }
            throw new IllegalStateException(call + " had no final answer after " + tries + " tries");
        } finally {
            wait.end(tries);
        }
    }

    /** Empty if no answer came. */
    Optional<ApiResponse> tryOnce(String token, ApiRequest call) {
        int tried = choice();
        try {
            ApiResponse answer = gateways.api(tried).as(token).sendOnce(call);
            if (answer.status() >= 500) {
                moveOnFrom(tried);
            }
            return Optional.of(answer);
        } catch (UncheckedIOException noAnswer) {
            moveOnFrom(tried);
            return Optional.empty();
        }
    }

    private int choice() {
        return choice.get();
    }

    Api atEveryGateway() {
        return gateways.all();
    }

    Duration retryFor() {
        return gateways.retryFor();
    }

    /** Two calls that fail together move on once, and not there and back. */
    private void moveOnFrom(int failed) {
        choice.compareAndSet(failed, failed + 1);
    }

    private static Duration pauseAfter(int failures) {
        long most = Math.min(LONGEST_PAUSE_MILLIS, FIRST_PAUSE_MILLIS << Math.min(failures - 1, 10));
        return Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most));
    }
}
