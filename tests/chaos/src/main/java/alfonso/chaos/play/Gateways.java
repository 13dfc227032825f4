package alfonso.chaos.play;

import alfonso.chaos.history.Recorder;
import alfonso.client.Api;
import alfonso.client.Transport;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The ways in, as all of a run's clients know them. */
public final class Gateways {
    /** For how long a client bears silence before it goes to the other gateway: well under a turn. */
    static final Duration SILENCE = Duration.ofSeconds(4);

    private final List<URI> urls;
    private final List<Api> apis;
    private final Api all;
    private final Duration retryFor;
    private final Recorder recorder;

    /** @param retryFor for how long a client keeps trying: longer than any fault */
    public Gateways(List<URI> urls, Duration retryFor, Recorder recorder) {
        this.urls = urls;
        this.apis = urls.stream()
                .map(url -> new Api(new Transport(List.of(url), Duration.ZERO, SILENCE)))
                .toList();
        this.all = new Api(new Transport(urls, retryFor, SILENCE));
        this.retryFor = retryFor;
        this.recorder = recorder;
    }

    FailoverClient newClient() {
        return new FailoverClient(this, recorder, ThreadLocalRandom.current().nextInt(urls.size()));
    }

    /** For a stream, which goes to the next gateway by itself. */
    Api all() {
        return all;
    }

    Api api(int choice) {
        return apis.get(choice % apis.size());
    }

    Duration retryFor() {
        return retryFor;
    }
}
