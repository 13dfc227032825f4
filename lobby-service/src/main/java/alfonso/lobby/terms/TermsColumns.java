package alfonso.lobby.terms;

import alfonso.games.Options;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.json.Json;
import jakarta.persistence.Embeddable;

/** The terms of a table or ticket. The options are JSON. */
@Embeddable
public record TermsColumns(
        String rules, int rulesVersion, String options, int size, String currency, long stake, int rakeBps) {

    public static TermsColumns of(Terms terms) {
        return new TermsColumns(
                terms.rules(),
                terms.rulesVersion(),
                Json.write(terms.options()),
                terms.size(),
                terms.currency(),
                terms.stake(),
                terms.rakeBps());
    }

    public Terms toTerms() {
        return new Terms(rules, rulesVersion, Json.read(options, Options.class), size, currency, stake, rakeBps);
    }
}
