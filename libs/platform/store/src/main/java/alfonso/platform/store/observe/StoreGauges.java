package alfonso.platform.store.observe;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;

/** The figures to alert on in every service with a database. All replicas of a service report the same. */
@Singleton
final class StoreGauges implements MeterBinder {

    private static final String OUTBOX_AGE =
            "coalesce((select extract(epoch from now() - queued_at) from outbox order by id limit 1), 0)";

    private final GaugeQueries gaugeQueries;

    StoreGauges(GaugeQueries gaugeQueries) {
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("alfonso.database.up", () -> gaugeQueries.databaseAnswers() ? 1 : 0)
                .description("1 while the database answers")
                .register(registry);
        gaugeQueries
                .gauge("alfonso.parked.messages", "select count(*) from parked_messages")
                .description("Messages that wait for an operator")
                .register(registry);
        gaugeQueries
                .gauge("alfonso.outbox.age.seconds", OUTBOX_AGE)
                .description("How long the oldest committed message has waited to reach Kafka")
                .register(registry);
    }
}
