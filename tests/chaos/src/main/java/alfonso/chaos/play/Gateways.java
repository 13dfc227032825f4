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
    private final List<Api> doors;
    private final Duration patience;
    private final Recorder recorder;

    /** @param patience for how long a client keeps trying: longer than any fault */
    public Gateways(List<URI> urls, Duration patience, Recorder recorder) {
        this.urls = urls;
        this.doors = urls.stream()
                .map(url -> new Api(new Transport(List.of(url), Duration.ZERO, SILENCE)))
                .toList();
        this.patience = patience;
        this.recorder = recorder;
    }

    Line newLine() {
        return new Line(this, recorder, ThreadLocalRandom.current().nextInt(urls.size()));
    }

    URI url(int choice) {
        return urls.get(choice % urls.size());
    }

    Api door(int choice) {
        return doors.get(choice % doors.size());
    }

    Duration patience() {
        return patience;
    }
}
