package alfonso.ledger.locks;

import alfonso.messages.money.Currencies;
import alfonso.platform.store.sql.Locks;
import jakarta.inject.Singleton;
import java.util.Collection;

/** Whoever decides on an owner's money in a currency holds this lock, and takes all that it needs at once. */
@Singleton
public final class WalletLocks {

    private final Locks locks;

    WalletLocks(Locks locks) {
        this.locks = locks;
    }

    /** The operator's accounts have the empty {@code owner}. */
    public record Wallet(String owner, String currency) {}

    public void take(Collection<Wallet> wallets) {
        locks.take(
                "wallet",
                wallets.stream()
                        .map(wallet -> wallet.owner() + " " + wallet.currency())
                        .toList());
    }

    public void takeAll(String player, Currencies currencies) {
        take(currencies.all().stream()
                .map(currency -> new Wallet(player, currency.code()))
                .toList());
    }
}
