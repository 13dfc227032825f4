package alfonso.ledger.funding;

import alfonso.ledger.books.Balances;
import alfonso.ledger.limits.ProtectionStore;
import alfonso.ledger.locks.WalletLocks;
import alfonso.messages.LedgerEvent.ClosureSet;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Money;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Instant;
import java.util.stream.Collectors;

/** Closes an account before its player is erased, and opens it again. Only the gateway itself calls this. */
@Path("/v1/players/{player}/closure")
public class ClosureResource {
    public record ClosureRequest(boolean closed) {}

    private final Database database;
    private final RequestBodies bodies;
    private final Currencies currencies;
    private final WalletLocks locks;
    private final Balances balances;
    private final ProtectionStore store;

    ClosureResource(
            Database database,
            RequestBodies bodies,
            Currencies currencies,
            WalletLocks locks,
            Balances balances,
            ProtectionStore store) {
        this.database = database;
        this.bodies = bodies;
        this.currencies = currencies;
        this.locks = locks;
        this.balances = balances;
        this.store = store;
    }

    /** Under the wallets' locks, a deposit comes either before the look at the balances, or after the closure. */
    @POST
    public ClosureRequest set(@PathParam("player") String player, byte[] body) {
        ClosureRequest request = bodies.read(body, ClosureRequest.class);
        database.run(transaction -> {
            locks.takeAll(player, currencies);
            if (request.closed()) {
                requireNoRealMoney(player);
            }
            ClosureSet last = store.closureOf(player).orElse(new ClosureSet(player, Instant.EPOCH, false));
            if (last.closed() != request.closed()) {
                ClosureSet set = new ClosureSet(player, transaction.nowAfter(last.at()), request.closed());
                store.save(set);
                transaction.publish(set);
            }
        });
        return request;
    }

    private void requireNoRealMoney(String player) {
        String owned = balances.of(player).entrySet().stream()
                .filter(account -> account.getValue() != 0)
                .map(account -> account.getKey().currency())
                .filter(currency -> !currency.equals(Money.PLAY_CURRENCY))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" and "));
        if (!owned.isEmpty()) {
            throw new ProblemException(ProblemCode.MONEY_REMAINS.because(
                    "player %s still has %s, available or held; pay it out first".formatted(player, owned)));
        }
    }
}
