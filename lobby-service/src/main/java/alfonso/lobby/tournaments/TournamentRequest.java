package alfonso.lobby.tournaments;

import static java.util.Objects.requireNonNullElse;

import alfonso.gamelog.event.GameCreated;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.lobby.tournaments.domain.TournamentPlan;
import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import alfonso.messages.money.Money;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/tournaments}. */
public record TournamentRequest(
        @PlainText(max = 100) String name,
        String format,
        String rules,
        @Nullable Map<String, Object> options,
        String currency,
        @Min(1) @Max(GameCreated.MAX_STAKE) long fee,
        @Min(2) @Max(TournamentPlan.MAX_SIZE) int size,
        List<@Nullable Integer> prizes,
        @Min(0) @Max(GameCreated.MAX_RAKE_BPS) @Nullable Integer rakeBps,
        @Min(1) @Max(TournamentPlan.MAX_ROUNDS) @Nullable Integer rounds,
        @Min(1) @Max(GameCreated.MAX_TURN_SECONDS) @Nullable Integer turnSeconds,
        @Nullable Boolean autoRoll,
        @Nullable String startsAt) {

    /** Fees are held until then. */
    private static final Duration FURTHEST_START = Duration.ofDays(366);

    TournamentPlan plan(UUID id, CurrencyTerms offered, int usualRakeBps, Instant now) {
        Format chosen = Parameters.choice("format", format, Format.class).orElseThrow();
        if (chosen == Format.KNOCKOUT && rounds != null) {
            throw ProblemException.invalid("rounds is for a Swiss; a knockout has as many as its entrants need");
        }
        return new TournamentPlan(
                id,
                name.strip(),
                chosen,
                game(),
                requireNonNullElse(turnSeconds, offered.usualTurnSeconds()),
                Boolean.TRUE.equals(autoRoll),
                new Money(offered.currency().code(), fee),
                size,
                shares(),
                requireNonNullElse(rakeBps, usualRakeBps),
                rounds,
                start(now));
    }

    private Terms game() {
        Rules game = Catalogue.find(rules).orElseThrow(ProblemException::invalid);
        if (!game.seats().allows(2)) {
            throw ProblemException.invalid("rules must be a game for two, and %s seats %s"
                    .formatted(game.id(), game.seats().describe()));
        }
        Setup setup = Setup.of(game, 2, requireNonNullElse(options, Map.of())).orElseThrow(ProblemException::invalid);
        return Terms.of(setup, GameCreated.CHIPS, TournamentPlan.CHIPS_IN_STAKE, 0);
    }

    private List<Integer> shares() {
        if (prizes.size() > size) {
            throw ProblemException.invalid(
                    "prizes has %d places, which is more than the size of %d".formatted(prizes.size(), size));
        }
        List<Integer> shares =
                prizes.stream().map(share -> requireNonNullElse(share, -1)).toList();
        if (shares.stream().anyMatch(share -> share < 0)) {
            throw ProblemException.invalid("each of prizes must be a whole number of basis points, from 0 to 10000");
        }
        long sum = shares.stream().mapToLong(Integer::longValue).sum();
        if (sum != TournamentPlan.WHOLE_POOL) {
            throw ProblemException.invalid(
                    "prizes must add up to %d basis points, not %d".formatted(TournamentPlan.WHOLE_POOL, sum));
        }
        if (!shares.stream().sorted(Comparator.reverseOrder()).toList().equals(shares)) {
            throw ProblemException.invalid("prizes must not rise from one place to the next, or it would pay to lose");
        }
        return shares;
    }

    private @Nullable Instant start(Instant now) {
        Instant start = Parameters.time("startsAt", startsAt)
                .map(time -> time.truncatedTo(ChronoUnit.MILLIS))
                .orElse(null);
        if (start != null && !start.isAfter(now)) {
            throw ProblemException.invalid("startsAt is in the past; it is now " + now);
        }
        if (start != null && start.isAfter(now.plus(FURTHEST_START))) {
            throw ProblemException.invalid("startsAt must be within %d days".formatted(FURTHEST_START.toDays()));
        }
        return start;
    }
}
