package alfonso.messages;

import alfonso.gamelog.event.GameCreated;
import alfonso.messages.money.Money;
import alfonso.messages.money.PrizePool;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the lobby announces. A hold's {@code subject} is the table, ticket or tournament that it is for. */
public sealed interface LobbyEvent extends Message {

    /** With no {@code player}, the house pays, for a bot's seat. */
    record HoldWanted(UUID subject, UUID hold, @Nullable String player, Money buyIn) implements LobbyEvent {
        @Override
        public UUID key() {
            return subject;
        }
    }

    record HoldUnwanted(UUID subject, UUID hold) implements LobbyEvent {
        @Override
        public UUID key() {
            return subject;
        }
    }

    /** Its subject still has the hold that the ledger asked about. */
    record HoldKept(UUID subject, UUID hold) implements LobbyEvent {
        @Override
        public UUID key() {
            return subject;
        }
    }

    /**
     * Every seat's hold is placed, and the ledger is to fund a game with them. The game takes the table's id.
     *
     * @param reservedAt when the last seat was asked for. Messages stored by 5f04c39 lack it, and begin their games with no
     *     word from the ledger
     */
    record TableFilled(
            UUID table, GameCreated game, @Nullable Instant reservedAt) implements LobbyEvent {
        @Override
        public UUID key() {
            return table;
        }
    }

    /** A table has opened that asks these players to come. The gateways tell them. */
    record Invited(UUID table, List<String> players) implements LobbyEvent {
        @Override
        public UUID key() {
            return table;
        }
    }

    /** The table and its tickets now show the game, so its players can know of it. */
    record TableStarted(UUID table) implements LobbyEvent {
        public static final String TYPE = "table.started";

        @Override
        public UUID key() {
            return table;
        }
    }

    /** Entries have closed, and the ledger is to keep these fees until the prizes are known. */
    record TournamentFilled(UUID tournament, PrizePool pool) implements LobbyEvent {
        @Override
        public UUID key() {
            return tournament;
        }
    }

    /** The ledger is to pay these {@code prizes}, by player, and the rake. */
    record TournamentEnded(UUID tournament, Map<String, Long> prizes) implements LobbyEvent {
        @Override
        public UUID key() {
            return tournament;
        }
    }

    /** For the gateways' streams. {@code seedsDue} are the entrants whose seeds the draw has just asked for. */
    record TournamentChanged(UUID tournament, List<String> seedsDue) implements LobbyEvent {
        @Override
        public UUID key() {
            return tournament;
        }
    }
}
