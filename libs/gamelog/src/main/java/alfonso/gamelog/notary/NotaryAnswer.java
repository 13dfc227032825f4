package alfonso.gamelog.notary;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.NotaryCommitted;
import alfonso.gamelog.event.NotaryRevealed;
import alfonso.gamelog.event.Statement;
import alfonso.gamelog.signing.Verifier;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the notary says to one question. It has exactly one of these. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NotaryAnswer(
        @Nullable NotaryCommitted committed,
        @Nullable Hash share,
        @Nullable NotaryRevealed revealed,
        @Nullable String refusal) {
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Batch(List<NotaryAnswer> answers) {
        public Batch {
            if (answers.stream().anyMatch(Objects::isNull)) {
                throw new IllegalArgumentException("answers must be objects");
            }
        }
    }

    public NotaryAnswer {
        if (Stream.of(committed, share, revealed, refusal)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new IllegalArgumentException("an answer has one of committed, share, revealed and refusal");
        }
    }

    public static NotaryAnswer of(NotaryCommitted committed) {
        return new NotaryAnswer(committed, null, null, null);
    }

    public static NotaryAnswer of(Hash share) {
        return new NotaryAnswer(null, share, null, null);
    }

    public static NotaryAnswer of(NotaryRevealed revealed) {
        return new NotaryAnswer(null, null, revealed, null);
    }

    public static NotaryAnswer refusing(String why) {
        return new NotaryAnswer(null, null, null, why);
    }

    /** Why it cannot go into the log that asked, if so. A share is proved only once the seed is out. */
    public Optional<String> problemAsAnswerTo(NotaryQuestion question, Verifier verifier) {
        if (refusal != null) {
            return Optional.of("it refuses: " + refusal);
        }
        Object due = switch (question.type()) {
            case COMMIT -> committed;
            case SHARE, RECALL -> share;
            case REVEAL -> revealed;
        };
        if (due == null
                || (due instanceof Statement statement && !statement.after().equals(question.after()))) {
            return Optional.of("it answers another question");
        }
        return due instanceof Statement statement ? verifier.problemWith(question.game(), statement) : Optional.empty();
    }
}
