package alfonso.rules.play.domain;

import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.Problem;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What became of a command: the seq of its event, or its refusal.
 *
 * @param game absent in what 5f04c39 stored
 */
public record CommandOutcome(
        @Nullable UUID game,
        IdempotencyClaim claim,
        @Nullable Long seq,
        @Nullable Problem refusal) {

    public static CommandOutcome accepted(GameCommand command, long seq) {
        return new CommandOutcome(command.game(), command.claim(), seq, null);
    }

    public static CommandOutcome refused(GameCommand command, Problem problem) {
        return new CommandOutcome(command.game(), command.claim(), null, problem);
    }

    /** The answer to a command that comes with this one's key. */
    public GameUpdate answerTo(UUID game, UUID asked) {
        if (!asked.equals(claim.request())) {
            return new GameUpdate.Refused(game, asked, Problem.keyReused());
        }
        return refusal == null
                ? new GameUpdate.Stored(game, asked, Objects.requireNonNull(seq))
                : new GameUpdate.Refused(game, asked, refusal);
    }
}
