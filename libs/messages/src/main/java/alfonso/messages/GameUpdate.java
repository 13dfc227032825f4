package alfonso.messages;

import alfonso.messages.problems.Problem;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** News for the gateways, which answer waiting calls and feed streams with it. Missing one loses nothing stored. */
public sealed interface GameUpdate extends Message {

    UUID game();

    /** The command that this answers, if any. */
    @Nullable
    UUID request();

    @Override
    default UUID key() {
        return game();
    }

    /**
     * A game has come to rest, with no roll on its way.
     *
     * @param players those at the table, bots aside
     * @param awaited the players whose action or seed is due
     * @param ended whether {@code game.ended} is among the events
     * @param stretch the new events, under the name that they travel by
     */
    record Advanced(
            UUID game,
            @Nullable UUID request,
            List<String> players,
            List<String> awaited,
            boolean ended,
            LogSlice stretch)
            implements GameUpdate {}

    /** A command's answer is in the log, from event {@code seq} on: this is how a repeat gets the first answer. */
    record Stored(UUID game, UUID request, long seq) implements GameUpdate {}

    record Refused(UUID game, UUID request, Problem problem) implements GameUpdate {}

    /** The running clock was given time back. The log has not changed. */
    record DeadlineMoved(UUID game) implements GameUpdate {
        @Override
        public @Nullable UUID request() {
            return null;
        }
    }
}
