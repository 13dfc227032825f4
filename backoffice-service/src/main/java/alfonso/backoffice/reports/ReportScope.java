package alfonso.backoffice.reports;

import alfonso.messages.money.Currencies;
import alfonso.platform.web.TimeRange;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that a report covers: those played to an end and settled in a period, in one currency or in all. */
record ReportScope(Instant from, Instant to, String currency) {
    /** Its parameters are {@link #parameters}. */
    static final String CONDITION =
            "settled_at >= ? and settled_at < ? and ? in ('', currency) and buy_ins is not null";

    private static final Instant FAR_FUTURE = Instant.parse("9999-12-31T00:00:00Z");

    static ReportScope of(TimeRange period, @Nullable String currency, Currencies currencies) {
        return new ReportScope(
                period.start().orElse(Instant.EPOCH),
                period.end().orElse(FAR_FUTURE),
                currency == null ? "" : currencies.require(currency).code());
    }

    Object[] parameters(Object... others) {
        return Stream.concat(Stream.of(from, to, currency), Stream.of(others)).toArray();
    }
}
