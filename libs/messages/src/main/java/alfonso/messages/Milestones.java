package alfonso.messages;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import java.util.Optional;

/** The five points in a game's life at which it passes between services. */
public final class Milestones {

    private Milestones() {}

    /** A line for a service's log. It has the message's name, and never its contents. */
    public static Optional<String> describe(Message message) {
        return isMilestone(message)
                ? Optional.of(
                        "Game " + message.key() + ": " + MessageType.of(message).name())
                : Optional.empty();
    }

    private static boolean isMilestone(Message message) {
        if (message instanceof Logged logged) {
            return logged.event().data() instanceof GameCreated
                    || logged.event().data() instanceof GameEnded;
        }
        return message instanceof LobbyEvent.TableFilled
                || message instanceof DiceEvent.Revealed
                || message instanceof LedgerEvent.Settled;
    }
}
