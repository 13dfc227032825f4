package alfonso.platform.store.observe;

import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.CatchingUp;
import alfonso.platform.web.Outage;
import io.micrometer.core.instrument.Gauge;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads figures for gauges. In an outage one reading waits for the database and the rest give up, so scrapes go on. */
@Singleton
public final class GaugeQueries {

    private static final Duration REST = Duration.ofSeconds(5);

    private final Database database;
    private final Sql sql;
    private volatile Instant restingUntil = Instant.MIN;

    GaugeQueries(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    /** Empty in an outage, and while the service is catching up. */
    public <T> Optional<T> take(Supplier<T> query) {
        return unlessOutage(() -> database.read(query));
    }

    boolean databaseAnswers() {
        return unlessOutage(() -> database.readUnfenced(() -> sql.values("select 1", Integer.class)))
                .isPresent();
    }

    private <T> Optional<T> unlessOutage(Supplier<T> reading) {
        if (Instant.now().isBefore(restingUntil)) {
            return Optional.empty();
        }
        try {
            return Optional.of(reading.get());
        } catch (CatchingUp pause) {
            return Optional.empty();
        } catch (RuntimeException failure) {
            if (!Outage.explains(failure)) {
                throw failure;
            }
            restingUntil = Instant.now().plus(REST);
            return Optional.empty();
        }
    }

    /** The one number that {@code query} selects at each scrape; not a number in an outage. */
    public Gauge.Builder<Supplier<Number>> gauge(String name, String query) {
        return Gauge.builder(name, () -> number(query).orElse(Double.NaN));
    }

    private Optional<Double> number(String query) {
        return take(() -> sql.values("select cast((" + query + ") as double precision)", Double.class)
                .get(0));
    }
}
