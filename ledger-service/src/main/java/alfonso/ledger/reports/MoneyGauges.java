package alfonso.ledger.reports;

import alfonso.ledger.books.Balances;
import alfonso.ledger.books.domain.AccountId;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.platform.store.observe.GaugeQueries;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Totals for each currency, in its smallest unit. They read every balance, so a scrape gets the last reading. */
@Singleton
final class MoneyGauges {

    private final GaugeQueries gaugeQueries;
    private final Balances balances;
    private final Currencies currencies;
    private final MultiGauge held;
    private final MultiGauge imbalance;

    MoneyGauges(GaugeQueries gaugeQueries, Balances balances, Currencies currencies, MeterRegistry registry) {
        this.gaugeQueries = gaugeQueries;
        this.balances = balances;
        this.currencies = currencies;
        held = MultiGauge.builder("alfonso.money.held")
                .description("Money in holds, for seats and running games")
                .register(registry);
        imbalance = MultiGauge.builder("alfonso.money.imbalance")
                .description("The sum of all accounts, which is zero in sound books")
                .register(registry);
    }

    @Scheduled(every = "15s", delayed = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void refresh() {
        gaugeQueries.take(balances::totals).ifPresent(totals -> {
            held.register(rows(currency -> totals.getOrDefault(AccountId.held(null, currency), 0L)), true);
            imbalance.register(rows(currency -> sum(totals, currency)), true);
        });
    }

    private List<MultiGauge.Row<Number>> rows(ToLongFunction<String> amountIn) {
        return currencies.all().stream()
                .map(Currency::code)
                .map(code -> MultiGauge.Row.of(Tags.of("currency", code), amountIn.applyAsLong(code)))
                .toList();
    }

    private static long sum(Map<AccountId, Long> totals, String currency) {
        return totals.entrySet().stream()
                .filter(total -> total.getKey().currency().equals(currency))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
