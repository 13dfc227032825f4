package alfonso.lobby.terms.domain;

import static java.util.Objects.requireNonNullElse;

import alfonso.gamelog.event.GameCreated;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Money;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What the operator offers in one currency: the bounds on its tables and tickets. */
public record CurrencyTerms(
        @JsonIgnore Currency currency,
        List<String> rules,
        long minStake,
        long maxStake,
        int minTurnSeconds,
        int maxTurnSeconds,
        List<String> botRules,
        boolean paused) {

    /** A shorter clock is a trap for whoever joins. */
    private static final int MIN_REAL_TURN_SECONDS = 10;

    /** With a longer one, a stranger could freeze a buy-in for weeks. */
    private static final int MAX_REAL_TURN_SECONDS = 600;

    private static final int USUAL_TURN_SECONDS = 30;

    /** Play money's defaults refuse nothing. For real money the house plays only where no engine can beat it. */
    public static CurrencyTerms of(Currency currency, TermsChange set) {
        boolean real = !currency.code().equals(Money.PLAY_CURRENCY);
        return new CurrencyTerms(
                currency,
                requireNonNullElse(set.rules(), games(game -> true)),
                requireNonNullElse(set.minStake(), 1L),
                requireNonNullElse(set.maxStake(), GameCreated.MAX_STAKE),
                requireNonNullElse(set.minTurnSeconds(), real ? MIN_REAL_TURN_SECONDS : 1),
                requireNonNullElse(set.maxTurnSeconds(), real ? MAX_REAL_TURN_SECONDS : GameCreated.MAX_TURN_SECONDS),
                requireNonNullElse(set.botRules(), games(game -> !real || game.isPureChance())),
                requireNonNullElse(set.paused(), false));
    }

    /** Why no table could meet these terms, where that cannot be meant. */
    public Optional<String> contradiction() {
        if (minStake > maxStake) {
            return Optional.of("minStake would be %d, which is above maxStake, %d".formatted(minStake, maxStake));
        }
        return minTurnSeconds > maxTurnSeconds
                ? Optional.of("minTurnSeconds would be %d, which is above maxTurnSeconds, %d"
                        .formatted(minTurnSeconds, maxTurnSeconds))
                : Optional.empty();
    }

    /** The clock of a table or a ticket that names none. */
    public int usualTurnSeconds() {
        return Math.max(minTurnSeconds, Math.min(maxTurnSeconds, USUAL_TURN_SECONDS));
    }

    public Optional<Problem> objectionToSeat() {
        return paused ? against("play for %s is paused".formatted(currency.code())) : Optional.empty();
    }

    public Optional<Problem> objectionToPlay(Terms terms, boolean withBots) {
        return objectionToSeat()
                .or(() -> objectionToGame(terms.rules(), withBots))
                .or(() -> objectionToStake(new Money(currency.code(), terms.stake())));
    }

    private Optional<Problem> objectionToGame(String game, boolean withBots) {
        if (!rules.contains(game)) {
            return against(
                    "%s is not on offer for %s, whose rules are: %s".formatted(game, currency.code(), listed(rules)));
        }
        return withBots && !botRules.contains(game)
                ? against("bots do not play %s for %s, whose botRules are: %s"
                        .formatted(game, currency.code(), listed(botRules)))
                : Optional.empty();
    }

    private Optional<Problem> objectionToStake(Money stake) {
        boolean low = stake.amount() < minStake;
        if (!low && stake.amount() <= maxStake) {
            return Optional.empty();
        }
        long bound = low ? minStake : maxStake;
        return against("the stake is %s, and %s is %s"
                        .formatted(
                                currency.format(stake.amount()), low ? "minStake" : "maxStake", currency.format(bound)))
                .map(problem -> problem.over(stake.currency(), stake.amount(), bound));
    }

    /** A table with {@code invite} and no bots is {@code amongFriends}, and may have as slow a clock as it likes. */
    public Optional<Problem> objectionToClock(int turnSeconds, boolean amongFriends) {
        if (turnSeconds < minTurnSeconds) {
            return against("turnSeconds is %d, and minTurnSeconds for %s is %d"
                    .formatted(turnSeconds, currency.code(), minTurnSeconds));
        }

        return turnSeconds > maxTurnSeconds && !amongFriends
                ? against("turnSeconds is %d, and maxTurnSeconds for %s is %d, unless a table has invite and no bots"
                        .formatted(turnSeconds, currency.code(), maxTurnSeconds))
                : Optional.empty();
    }

    private static List<String> games(Predicate<Rules> wanted) {
        return Catalogue.all().stream().filter(wanted).map(Rules::id).toList();
    }

    private static String listed(List<String> games) {
        return games.isEmpty() ? "none" : String.join(", ", games);
    }

    private static Optional<Problem> against(String detail) {
        return Optional.of(ProblemCode.AGAINST_TERMS.because(detail));
    }
}
