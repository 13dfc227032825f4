package alfonso.messages.money;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A currency that the operator accepts.
 *
 * @param bots whether the house plays for it
 * @param maxBotStake the largest stake at which it does, where there is a cap
 */
public record Currency(
        String code, int decimals, boolean bots, @Nullable Long maxBotStake) {

    public static final Currency PLAY_MONEY = new Currency(Money.PLAY_CURRENCY, 0, true, null);

    public boolean botsPlayAt(long stake) {
        return bots && (maxBotStake == null || stake <= maxBotStake);
    }

    /** An amount of minor units as people write it, such as {@code 45.00 EUR}. */
    public String format(long amount) {
        return BigDecimal.valueOf(amount, decimals).toPlainString() + " " + code;
    }
}
