package alfonso.ledger.limits.domain;

import static java.util.Objects.requireNonNullElse;

import alfonso.messages.money.Currency;
import alfonso.messages.money.Limit;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's limits in one currency, and how much of each is used. It changes only through {@link #evolve}. */
public final class Allowance {
    /** What was deposited within a window, and what was lost there in settled games, less what was won. */
    public record Usage(long deposited, long lost) {
        public static final Usage NONE = new Usage(0, 0);
    }

    /**
     * A limit as the API shows it.
     *
     * @param limit the amount that holds now
     */
    public record Standing(
            Limit.Kind kind,
            Limit.Window window,
            long limit,
            long used,
            long left,
            @Nullable Long player,
            @Nullable Long staff,
            Limit.@Nullable Waiting waiting) {}

    private final String player;
    private final List<Limit> limits;
    private final Map<Limit.Window, Usage> usage = new EnumMap<>(Limit.Window.class);
    private long held;

    /** {@code held} is in buy-ins, which count as lost in every window until they are settled. */
    public Allowance(String player, List<Limit> limits, Map<Limit.Window, Usage> usage, long held) {
        this.player = player;
        this.limits = limits;
        this.usage.putAll(usage);
        this.held = held;
    }

    public List<Standing> standings(Instant now) {
        return LimitDecider.asOf(limits, now).stream().map(this::standing).toList();
    }

    /** Names the limit that has the least left. */
    public Optional<Problem> objection(Limit.Kind kind, Currency currency, long amount, Instant now) {
        return standings(now).stream()
                .filter(standing -> standing.kind() == kind && amount > standing.left())
                .min(Comparator.comparingLong(Standing::left))
                .map(standing -> new Problem(
                        ProblemCode.LIMIT_REACHED,
                        "the %s is %s, and %s has %s left of a %s limit of %s a %s"
                                .formatted(
                                        kind == Limit.Kind.DEPOSIT ? "deposit" : "buy-in",
                                        currency.format(amount),
                                        player,
                                        currency.format(standing.left()),
                                        kind.name().toLowerCase(Locale.ROOT),
                                        currency.format(standing.limit()),
                                        standing.window().name().toLowerCase(Locale.ROOT)),
                        new Problem.Amounts(currency.code(), amount, standing.left(), standing.limit())));
    }

    public void evolve(Transfer transfer) {
        long heldChange = transfer.change(player, Transfer.Account.HELD);
        long change = heldChange + transfer.change(player, Transfer.Account.AVAILABLE);
        boolean paysOut = transfer.kind() == Transfer.Kind.SETTLEMENT || transfer.kind() == Transfer.Kind.PRIZES;
        held += heldChange;
        for (Limit.Window window : Limit.Window.values()) {
            Usage before = usage.getOrDefault(window, Usage.NONE);
            usage.put(
                    window,
                    new Usage(
                            before.deposited() + (transfer.kind() == Transfer.Kind.DEPOSIT ? change : 0),
                            before.lost() - (paysOut ? change : 0)));
        }
    }

    /** Winnings make good a loss, but never raise a limit. */
    private Standing standing(Limit limit) {
        Usage within = usage.getOrDefault(limit.window(), Usage.NONE);
        long used = limit.kind() == Limit.Kind.DEPOSIT ? within.deposited() : Math.max(0, within.lost()) + held;
        long most = Math.min(
                requireNonNullElse(limit.player(), Long.MAX_VALUE), requireNonNullElse(limit.staff(), Long.MAX_VALUE));
        return new Standing(
                limit.kind(),
                limit.window(),
                most,
                used,
                Math.max(0, most - used),
                limit.player(),
                limit.staff(),
                limit.waiting());
    }
}
