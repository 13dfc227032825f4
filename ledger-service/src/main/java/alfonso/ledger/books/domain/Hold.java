package alfonso.ledger.books.domain;

import alfonso.messages.money.Money;
import org.jspecify.annotations.Nullable;

/** A buy-in that is set aside: a player's, or with no {@code player} the house's. */
public record Hold(@Nullable String player, Money money) {}
