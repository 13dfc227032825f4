package alfonso.ledger.limits.domain;

import alfonso.messages.money.Limit;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what a change makes of a player's limits. A limit that nobody has set is not in the list. */
public final class LimitDecider {
    public static final Duration LOOSENING_DELAY = Duration.ofHours(24);

    private LimitDecider() {}

    /** The limits once every change that has waited long enough has come into force. */
    public static List<Limit> asOf(List<Limit> limits, Instant now) {
        return limits.stream()
                .map(limit -> limit.waiting() == null || limit.waiting().from().isAfter(now)
                        ? limit
                        : withPlayers(limit, limit.waiting().amount(), null))
                .filter(LimitDecider::isSet)
                .toList();
    }

    /** A kind that {@code wanted} lacks stays as it is. In one that it has, a window that is left out is to have no limit. */
    public static List<Limit> change(
            List<Limit> limits, Map<Limit.Kind, Map<Limit.Window, Long>> wanted, boolean byStaff, Instant now) {
        List<Limit> present = asOf(limits, now);
        List<Limit> changed = new ArrayList<>();
        for (Limit.Kind kind : Limit.Kind.values()) {
            Map<Limit.Window, Long> amounts = wanted.get(kind);
            for (Limit.Window window : Limit.Window.values()) {
                Limit limit = present.stream()
                        .filter(one -> one.kind() == kind && one.window() == window)
                        .findAny()
                        .orElse(new Limit(kind, window, null, null, null));
                if (amounts == null) {
                    changed.add(limit);
                } else if (byStaff) {
                    changed.add(new Limit(kind, window, limit.player(), amounts.get(window), limit.waiting()));
                } else {
                    changed.add(askedByPlayer(limit, amounts.get(window), now));
                }
            }
        }
        return changed.stream().filter(LimitDecider::isSet).toList();
    }

    /** Asking again for what is already waiting does not start the wait again. */
    private static Limit askedByPlayer(Limit limit, @Nullable Long amount, Instant now) {
        if (limit.player() == null || (amount != null && amount <= limit.player())) {
            return withPlayers(limit, amount, null);
        }
        return limit.waiting() != null && Objects.equals(limit.waiting().amount(), amount)
                ? limit
                : withPlayers(limit, limit.player(), new Limit.Waiting(amount, now.plus(LOOSENING_DELAY)));
    }

    private static Limit withPlayers(Limit limit, @Nullable Long amount, Limit.@Nullable Waiting waiting) {
        return new Limit(limit.kind(), limit.window(), amount, limit.staff(), waiting);
    }

    private static boolean isSet(Limit limit) {
        return limit.player() != null || limit.staff() != null;
    }
}
