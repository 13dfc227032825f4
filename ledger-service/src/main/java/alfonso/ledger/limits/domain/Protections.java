package alfonso.ledger.limits.domain;

import alfonso.messages.money.Currency;
import alfonso.messages.money.Exclusion;
import alfonso.messages.money.Limit;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.Problem;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The exclusions and limits of the players whom a batch concerns.
 *
 * @param closed those who have been erased
 * @param excludedUntil by player
 * @param allowances by player and then by currency
 */
public record Protections(
        Set<String> closed, Map<String, Instant> excludedUntil, Map<String, Map<String, Allowance>> allowances) {
    public static final Protections NONE = new Protections(Set.of(), Map.of(), Map.of());

    /** Why this deposit or buy-in must not be. The house, which is no {@code player}, has no limits. */
    public Optional<Problem> objection(
            @Nullable String player, Limit.Kind kind, Currency currency, long amount, Instant now) {
        return player == null
                ? Optional.empty()
                : exclusionOf(player, now)
                        .or(() -> allowanceOf(player, currency.code())
                                .flatMap(allowance -> allowance.objection(kind, currency, amount, now)));
    }

    /** No money may come to lie in an account that has no name. */
    public Optional<Problem> closureOf(@Nullable String player) {
        return Optional.ofNullable(player).filter(closed::contains).map(Problem::erased);
    }

    public Optional<Problem> exclusionOf(String player, Instant now) {
        return Optional.ofNullable(excludedUntil.get(player))
                .filter(now::isBefore)
                .map(end -> Exclusion.refusal(player, end));
    }

    public Optional<Allowance> allowanceOf(String player, String currency) {
        return Optional.ofNullable(allowances.getOrDefault(player, Map.of()).get(currency));
    }

    public void evolve(Transfer transfer) {
        transfer.entries().stream()
                .map(Transfer.Entry::player)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(player ->
                        allowanceOf(player, transfer.currency()).ifPresent(allowance -> allowance.evolve(transfer)));
    }
}
