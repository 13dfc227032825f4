package alfonso.lobby.players;

import alfonso.platform.store.transaction.Transaction;

/** Takes a player who may no longer play out of whatever has not begun. The player's lock is held. */
public interface Eviction {
    void evict(String player, Transaction transaction);
}
