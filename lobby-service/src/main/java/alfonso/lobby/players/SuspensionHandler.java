package alfonso.lobby.players;

import alfonso.platform.store.transaction.Transaction;

/** What a suspension does to whatever the player has going. The player's lock is held. */
public interface SuspensionHandler {
    void suspended(String player, Transaction transaction);
}
