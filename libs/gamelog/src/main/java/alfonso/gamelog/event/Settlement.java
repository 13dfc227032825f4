package alfonso.gamelog.event;

import java.util.ArrayList;
import java.util.List;

/** Payouts less rake, in minor units. Rake is taken from winnings only, and rounded down for each seat. */
public record Settlement(List<Long> paid, long rake) {

    private static final int BPS_IN_WHOLE = 10_000;

    public Settlement {
        paid = List.copyOf(paid);
    }

    public static Settlement of(long buyIn, int rakeBps, List<Long> payouts) {
        List<Long> paid = new ArrayList<>();
        long total = 0;
        for (long payout : payouts) {
            long won = Math.max(0, payout - buyIn);
            // Divided first, with the remainder apart, so that the product cannot overflow.
            long rake = won / BPS_IN_WHOLE * rakeBps + won % BPS_IN_WHOLE * rakeBps / BPS_IN_WHOLE;
            paid.add(payout - rake);
            total = Math.addExact(total, rake);
        }
        return new Settlement(paid, total);
    }
}
