package alfonso.gamelog.notary;

import alfonso.gamelog.crypto.Hash;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the dice service asks of the notary. It names no player, move or amount.
 *
 * @param index the roll's, for a share
 * @param after the hash of the event that calls for the answer
 */
public record NotaryQuestion(Type type, UUID game, @Nullable Long index, Hash after) {
    public static final String PATH = "/v1/answers";
    public static final int MOST_AT_ONCE = 2000;

    /** For a batch of questions, or of answers. */
    public static final int MAX_BYTES = 2 << 20;

    public enum Type {
        COMMIT,
        SHARE,
        /** A share that was given before, and no new one. */
        RECALL,
        REVEAL
    }

    /** They are answered in their order. */
    public record Batch(List<NotaryQuestion> questions) {
        public Batch {
            if (questions.size() > MOST_AT_ONCE || questions.stream().anyMatch(Objects::isNull)) {
                throw new IllegalArgumentException("questions must be at most " + MOST_AT_ONCE + " objects");
            }
        }
    }

    public NotaryQuestion {
        if ((type == Type.SHARE || type == Type.RECALL) != (index != null)) {
            throw new IllegalArgumentException("a share or a recall has an index, and no other has");
        }
    }
}
