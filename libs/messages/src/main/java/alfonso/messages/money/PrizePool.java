package alfonso.messages.money;

import alfonso.gamelog.event.GameCreated;
import java.util.List;
import java.util.UUID;

/** The held fees of a tournament that has begun, in which {@code rules} is played. */
public record PrizePool(String rules, Money fee, int rakeBps, List<Fee> fees) {

    public record Fee(String player, UUID hold) {}

    public PrizePool {
        fees = List.copyOf(fees);
    }

    public PrizePool of(List<Fee> some) {
        return new PrizePool(rules, fee, rakeBps, some);
    }

    public List<UUID> holds() {
        return fees.stream().map(Fee::hold).toList();
    }

    public long total() {
        return Math.multiplyExact(fee.amount(), fees.size());
    }

    /** Rounded down. */
    public long rake() {
        return Math.multiplyExact(total(), rakeBps) / GameCreated.MAX_RAKE_BPS;
    }
}
