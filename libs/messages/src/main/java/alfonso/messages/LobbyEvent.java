package alfonso.messages;

import alfonso.gamelog.event.GameCreated;
import alfonso.messages.money.Money;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the lobby announces. A hold's {@code subject} is the table or ticket that it is for. */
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

    /**
     * Every seat's hold is placed, and will never be unwanted. The game takes the table's id.
     *
     * @param awaitStart whether its clocks are to wait for {@link TableStarted}
     */
    record TableFilled(
            UUID table, GameCreated game, @Nullable Boolean awaitStart) implements LobbyEvent {
        @Override
        public UUID key() {
            return table;
        }
    }

    /** The table and its tickets now show the game, so its players can know of it. */
    record TableStarted(UUID table) implements LobbyEvent {
        @Override
        public UUID key() {
            return table;
        }
    }
}
