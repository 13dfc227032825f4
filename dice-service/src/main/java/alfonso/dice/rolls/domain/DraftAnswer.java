package alfonso.dice.rolls.domain;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.messages.DiceEvent;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the dice service will say to an event, once it has the notary's part.
 *
 * @param question what that takes, or null for a game that has no notary
 */
public record DraftAnswer(
        Event asked, @Nullable NotaryQuestion question, Function<Optional<NotaryAnswer>, DiceEvent> signing) {
    /** Empty if it needs the notary, which has not answered. */
    public Optional<DiceEvent> complete(Map<NotaryQuestion, NotaryAnswer> answers) {
        Optional<NotaryAnswer> answer = Optional.ofNullable(question).map(answers::get);
        return question != null && answer.isEmpty() ? Optional.empty() : Optional.of(signing.apply(answer));
    }

    /** For a request so old that a void may have followed it unseen. It then gets a share only if it has had one. */
    public DraftAnswer withNoNewShare() {
        return question != null && question.type() == NotaryQuestion.Type.SHARE
                ? new DraftAnswer(
                        asked,
                        new NotaryQuestion(
                                NotaryQuestion.Type.RECALL, question.game(), question.index(), question.after()),
                        signing)
                : this;
    }

    /**
     * Whether the log has since gone on without the notary. A share for a roll that a void cut short would leave the notary
     * with more shares than the log has rolls.
     */
    public boolean isOvertaken(DiceState state) {
        if (question == null) {
            return false;
        }
        return question.type() == NotaryQuestion.Type.COMMIT
                ? state.seq() > asked.seq()
                : state.revealed() && state.seq() == asked.seq() + 1;
    }
}
