package alfonso.ledger.limits;

import alfonso.ledger.limits.domain.Allowance;
import alfonso.ledger.limits.domain.LimitDecider;
import alfonso.ledger.locks.WalletLocks;
import alfonso.ledger.locks.WalletLocks.Wallet;
import alfonso.messages.FeedEvent;
import alfonso.messages.LedgerEvent.LimitsSet;
import alfonso.messages.feeds.EventType;
import alfonso.messages.feeds.PlayerChange;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Limit;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.RequestBodies;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player's limits on deposits and losses. */
@Path("/v1/players/{player}/limits/{currency}")
public class LimitsResource {
    public record Amounts(
            @Min(0) @Max(MOST) @Nullable Long day,
            @Min(0) @Max(MOST) @Nullable Long week,
            @Min(0) @Max(MOST) @Nullable Long month) {
        Map<Limit.Window, Long> byWindow() {
            Map<Limit.Window, Long> amounts = new EnumMap<>(Limit.Window.class);
            Optional.ofNullable(day).ifPresent(amount -> amounts.put(Limit.Window.DAY, amount));
            Optional.ofNullable(week).ifPresent(amount -> amounts.put(Limit.Window.WEEK, amount));
            Optional.ofNullable(month).ifPresent(amount -> amounts.put(Limit.Window.MONTH, amount));
            return amounts;
        }
    }

    public record LimitsRequest(
            @Valid @Nullable Amounts deposit,
            @Valid @Nullable Amounts loss) {
        Map<Limit.Kind, Map<Limit.Window, Long>> byKind() {
            Map<Limit.Kind, Map<Limit.Window, Long>> kinds = new EnumMap<>(Limit.Kind.class);
            Optional.ofNullable(deposit).ifPresent(amounts -> kinds.put(Limit.Kind.DEPOSIT, amounts.byWindow()));
            Optional.ofNullable(loss).ifPresent(amounts -> kinds.put(Limit.Kind.LOSS, amounts.byWindow()));
            return kinds;
        }
    }

    public record LimitsView(String player, String currency, List<Allowance.Standing> limits) {}

    private record Recorded(String currency, List<Limit> limits) {}

    private static final long MOST = 1_000_000_000_000_000L;

    private final Database database;
    private final RequestBodies bodies;
    private final Currencies currencies;
    private final WalletLocks locks;
    private final ProtectionStore store;
    private final Notices notices;

    LimitsResource(
            Database database,
            RequestBodies bodies,
            Currencies currencies,
            WalletLocks locks,
            ProtectionStore store,
            Notices notices) {
        this.database = database;
        this.bodies = bodies;
        this.currencies = currencies;
        this.locks = locks;
        this.store = store;
        this.notices = notices;
    }

    @GET
    public LimitsView read(@PathParam("player") String player, @PathParam("currency") String currency) {
        Wallet wallet = new Wallet(player, currencies.require(currency).code());
        return database.read(() -> show(wallet, Instant.now()));
    }

    @PUT
    public LimitsView change(
            @PathParam("player") String player,
            @PathParam("currency") String currency,
            @BeanParam ForwardedCall call,
            byte[] body) {
        Wallet wallet = new Wallet(player, currencies.require(currency).code());
        Map<Limit.Kind, Map<Limit.Window, Long>> wanted =
                bodies.read(body, LimitsRequest.class).byKind();
        if (wanted.isEmpty()) {
            throw ProblemException.invalid(
                    "deposit or loss is required; to remove limits, send such as {\"loss\": {}}");
        }
        return database.change(transaction -> {
            locks.take(List.of(wallet));
            Instant now = transaction.now();
            LimitsSet last =
                    store.limitsOf(wallet).orElse(new LimitsSet(player, wallet.currency(), Instant.EPOCH, List.of()));
            List<Limit> before = LimitDecider.asOf(last.limits(), now);
            List<Limit> after =
                    LimitDecider.change(before, wanted, call.caller().isStaff(), now);
            if (!after.equals(before)) {
                LimitsSet set = new LimitsSet(player, wallet.currency(), transaction.nowAfter(last.at()), after);
                store.save(set);
                transaction.publish(set);
                // The books keep only the latest limits, so the feed could not get every change from them.
                notices.report(
                        FeedEvent.about(
                                UUID.randomUUID(),
                                EventType.PLAYER_CHANGED,
                                set.at(),
                                new PlayerChange(player, PlayerChange.Kind.LIMITED, null, set.currency(), after)),
                        transaction);
                notices.record(
                        call.caller(),
                        StaffAction.of("player.limited", player)
                                .from(new Recorded(set.currency(), before))
                                .to(new Recorded(set.currency(), after)),
                        transaction);
            }
            return show(wallet, now);
        });
    }

    private LimitsView show(Wallet wallet, Instant now) {
        return new LimitsView(
                wallet.owner(),
                wallet.currency(),
                store.of(List.of(wallet.owner()), Set.of(wallet), now)
                        .allowanceOf(wallet.owner(), wallet.currency())
                        .map(allowance -> allowance.standings(now))
                        .orElse(List.of()));
    }
}
