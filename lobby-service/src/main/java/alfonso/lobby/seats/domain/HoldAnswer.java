package alfonso.lobby.seats.domain;

import alfonso.messages.LedgerEvent;
import alfonso.messages.problems.Problem;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the ledger said to a wanted hold. It may say it twice, or after the hold has become unwanted. */
public record HoldAnswer(UUID subject, UUID hold, @Nullable Problem refusal) {

    public static HoldAnswer placed(UUID subject, UUID hold) {
        return new HoldAnswer(subject, hold, null);
    }

    public static HoldAnswer refused(LedgerEvent.HoldRefused refused) {
        return new HoldAnswer(refused.subject(), refused.hold(), refused.problem());
    }
}
