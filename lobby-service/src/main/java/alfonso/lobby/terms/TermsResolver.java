package alfonso.lobby.terms;

import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.lobby.settings.LobbySettings;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Objects;

/** Turns what a request asks to play into terms, or into the problem that lists what is allowed. */
@Singleton
public final class TermsResolver {

    private final Currencies currencies;
    private final LobbySettings settings;

    TermsResolver(Currencies currencies, LobbySettings settings) {
        this.currencies = currencies;
        this.settings = settings;
    }

    public Terms terms(RequestedTerms requested) {
        Rules rules = Catalogue.find(requested.rules()).orElseThrow(ProblemException::invalid);
        int size = Objects.requireNonNullElse(requested.size(), rules.seats().usual());
        if (!rules.seats().allows(size)) {
            throw ProblemException.invalid(
                    "size must be %s for %s, not %d".formatted(rules.seats().describe(), rules.id(), size));
        }
        Map<String, Object> options = Objects.requireNonNullElse(requested.options(), Map.of());
        Setup setup = Setup.of(rules, size, options).orElseThrow(ProblemException::invalid);
        return Terms.of(setup, currencies.require(requested.currency()).code(), requested.stake(), settings.rakeBps());
    }

    /** {@code member} is the part of the request that asks for bots. */
    public void requireHousePlays(Terms terms, String member) {
        Currency currency = currencies.require(terms.currency());
        if (!currency.botsPlayAt(terms.stake())) {
            Problem refusal = ProblemCode.INVALID_REQUEST.because(
                    "%s is not allowed: bots do not play for %s".formatted(member, currency.code()));
            Long cap = currency.maxBotStake();
            throw new ProblemException(
                    cap == null
                            ? refusal.code()
                                    .because(refusal.detail() + ", for which ALFONSO_CURRENCIES gives them no stake")
                            : refusal.code()
                                    .because(refusal.detail() + " at a stake above " + currency.format(cap))
                                    .over(currency.code(), terms.stake(), cap));
        }
    }
}
