package alfonso.platform.store.transaction;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.messages.DiceEvent;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Logged;
import alfonso.messages.Message;
import alfonso.messages.MessageType;
import alfonso.platform.observe.LogContext;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Logs the five points in a game's life at which it passes between services: their names, never their contents. */
final class MilestoneLog {

    private static final Logger LOG = Logger.getLogger("alfonso.milestones");

    private MilestoneLog() {}

    static void log(List<Message> committed) {
        for (Message message : committed) {
            if (isMilestone(message)) {
                UUID game = Objects.requireNonNull(message.key());
                LogContext.about(
                        game,
                        () -> LOG.infof(
                                "Game %s: %s", game, MessageType.of(message).name()));
            }
        }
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
