package alfonso.messages;

import alfonso.gamelog.event.GameCreated;
import java.time.Instant;
import java.util.UUID;

/** The ledger asks whether money that it has held for a while still has an owner. */
public sealed interface LedgerQuery extends Message {

    /** For the lobby, which answers that the hold is kept or unwanted. */
    record HoldQueried(UUID subject, UUID hold) implements LedgerQuery {
        @Override
        public UUID key() {
            return subject;
        }
    }

    /** For the rules service. If it has no such game, it logs one that is void, which gives the buy-ins back. */
    record GameQueried(UUID game, GameCreated terms, Instant at) implements LedgerQuery {
        @Override
        public UUID key() {
            return game;
        }
    }
}
