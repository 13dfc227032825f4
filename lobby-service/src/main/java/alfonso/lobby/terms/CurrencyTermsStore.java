package alfonso.lobby.terms;

import alfonso.games.Result;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.TermsChange;
import alfonso.messages.json.Json;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The terms of each currency, as far as staff have changed them. */
@Singleton
public final class CurrencyTermsStore {

    private final Sql sql;
    private final Locks locks;
    private final Currencies currencies;

    CurrencyTermsStore(Sql sql, Locks locks, Currencies currencies) {
        this.sql = sql;
        this.locks = locks;
        this.currencies = currencies;
    }

    public CurrencyTerms of(String currency) {
        return CurrencyTerms.of(currencies.describing(currency), changesTo(currency));
    }

    /** Stores nothing if the terms would then contradict themselves. */
    public Result<CurrencyTerms, String> change(
            Currency currency, TermsChange change, BiConsumer<CurrencyTerms, CurrencyTerms> ifChanged) {
        locks.take("terms");
        CurrencyTerms before = of(currency.code());
        TermsChange all = changesTo(currency.code()).followedBy(change);
        CurrencyTerms terms = CurrencyTerms.of(currency, all);
        Optional<String> contradiction = terms.contradiction();
        if (contradiction.isPresent()) {
            return Result.refused(contradiction.get());
        }
        sql.execute(
                "insert into currency_terms values (?, ?) on conflict (currency) do update set changes = excluded.changes",
                currency.code(),
                Json.write(all));
        if (!terms.equals(before)) {
            ifChanged.accept(before, terms);
        }
        return Result.ok(terms);
    }

    private TermsChange changesTo(String currency) {
        return sql.values("select changes from currency_terms where currency = ?", String.class, currency).stream()
                .findFirst()
                .map(json -> Json.read(json, TermsChange.class))
                .orElse(TermsChange.NONE);
    }
}
