package alfonso.rules.listings;

import alfonso.platform.store.observe.GaugeQueries;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;

/** How many games are under way, and whether any is stuck after its end. All replicas report the same. */
@Singleton
final class GameGauges implements MeterBinder {

    // Both repeat the condition of the index of open games, so that neither reads the closed ones.
    private static final String RUNNING = "select count(*) from listings where status <> 'CLOSED' and ended_at is null";
    private static final String CLOSING_AGE =
            "select coalesce(extract(epoch from now() - min(ended_at)), 0) from listings where status <> 'CLOSED'";

    private final GaugeQueries gaugeQueries;

    GameGauges(GaugeQueries gaugeQueries) {
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge("alfonso.games.running", RUNNING)
                .description("Games that have begun and not ended")
                .register(registry);
        gaugeQueries
                .gauge("alfonso.games.closing.age.seconds", CLOSING_AGE)
                .description("How long the oldest ended game has waited for its settlement or its revealed seed")
                .register(registry);
    }
}
