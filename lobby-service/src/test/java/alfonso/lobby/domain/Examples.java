package alfonso.lobby.domain;

import alfonso.gamelog.Hash;
import alfonso.games.Catalogue;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.messages.Currency;
import alfonso.messages.LedgerEvent;
import alfonso.messages.Problem;
import alfonso.messages.ProblemCode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Terms, times and ids that make a test repeatable. */
final class Examples {

    static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");
    static final Duration LIFE = Duration.ofMinutes(10);
    static final Problem SUSPENDED = ProblemCode.SUSPENDED.because("suspended");

    static final CurrencyTerms USUAL_TERMS = CurrencyTerms.of(Currency.PLAY_MONEY, TermsChange.NONE);

    private long lastId;

    /** A game that seats two to eight, for 10 a seat. */
    static Terms termsFor(int size) {
        Rules rules = Catalogue.find("ludus-regularis").orElseThrow();
        return Terms.of(Setup.of(rules, size, Map.of()).orElseThrow(), "MRV", 10, 250);
    }

    static <E> List<E> events(Effects effects, Class<E> form) {
        return effects.events().stream()
                .filter(form::isInstance)
                .map(form::cast)
                .toList();
    }

    static HoldAnswer refused(UUID subject, UUID hold, String detail) {
        return HoldAnswer.refused(new LedgerEvent.HoldRefused(hold, subject, detail, null));
    }

    UUID newId() {
        return new UUID(0, ++lastId);
    }

    Reservation reservation(String player, Instant at) {
        return new Reservation(newId(), player, Hash.of(player), newId(), at);
    }

    TablePlan plan(int size, int bots, @Nullable String creator, @Nullable List<String> invite) {
        return new TablePlan(newId(), termsFor(size), bots, 45, true, creator, invite, NOON.plus(LIFE));
    }

    Ticket ticket(int size, String player, double rating, Instant at, @Nullable Integer botsAfterSeconds) {
        return Ticket.asked(newId(), termsFor(size), reservation(player, at), rating, botsAfterSeconds, LIFE);
    }
}
