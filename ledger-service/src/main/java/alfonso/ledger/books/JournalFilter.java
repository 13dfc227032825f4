package alfonso.ledger.books;

import alfonso.platform.web.TimeRange;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Which transfers a reader wants. The period has its start and lacks its end. */
public record JournalFilter(
        Optional<Instant> from,
        Optional<Instant> to,
        Optional<String> currency,
        Optional<String> reference,
        Optional<UUID> game,
        Optional<UUID> transfer) {
    public static JournalFilter of(TimeRange period, Optional<String> currency) {
        return new JournalFilter(
                period.start(), period.end(), currency, Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Conditions on a row of {@code transfers}, each with its one parameter. */
    Map<String, Object> conditions() {
        Map<String, Object> conditions = new LinkedHashMap<>();
        from.ifPresent(value -> conditions.put(" and at >= ?", value));
        to.ifPresent(value -> conditions.put(" and at < ?", value));
        currency.ifPresent(value -> conditions.put(" and currency = ?", value));
        reference.ifPresent(value -> conditions.put(" and reference = ?", value));
        game.ifPresent(value -> conditions.put(" and game = ?", value));
        transfer.ifPresent(value -> conditions.put(" and id = ?", value));
        return conditions;
    }
}
