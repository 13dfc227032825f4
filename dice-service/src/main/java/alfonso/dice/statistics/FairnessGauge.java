package alfonso.dice.statistics;

import alfonso.platform.store.observe.GaugeQueries;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.Objects;

/** Each die's p-value, to alert on. It is not a number until the die has been rolled often enough. */
@Singleton
final class FairnessGauge {

    private final GaugeQueries gaugeQueries;
    private final FaceCounts faces;
    private final MultiGauge gauge;

    FairnessGauge(GaugeQueries gaugeQueries, FaceCounts faces, MeterRegistry registry) {
        this.gaugeQueries = gaugeQueries;
        this.faces = faces;
        this.gauge = MultiGauge.builder("alfonso.dice.p.value")
                .description("The chi-square p-value of all faces served")
                .register(registry);
    }

    @Scheduled(every = "10s", delayed = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void refresh() {
        gaugeQueries
                .take(faces::statistics)
                .ifPresent(dice -> gauge.register(
                        dice.stream()
                                .map(die -> MultiGauge.Row.of(
                                        Tags.of("sides", String.valueOf(die.sides())),
                                        Objects.requireNonNullElse(die.pValue(), Double.NaN)))
                                .toList(),
                        true));
    }
}
