package alfonso.rules.play.domain;

import static alfonso.rules.fixtures.SampleGames.act;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Status;
import alfonso.messages.GameCommand;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.ProblemCode;
import alfonso.rules.fixtures.SampleGames;
import alfonso.rules.log.domain.CommandAnswer;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandDeciderTest {

    private final SampleGames table = SampleGames.anaToThrow();

    @Test
    void aStaleSeqIsNamedBeforeAnyOtherFault() {
        assertThat(table.refusalOf(act("ben", "roll", 3L)).code()).isEqualTo(ProblemCode.STALE_SEQ);
        assertThat(table.refusalOf(act("ben", "roll", 4L)).code()).isEqualTo(ProblemCode.NOT_YOUR_TURN);
        assertThat(table.refusalOf(act("ana", "e2e4", 4L)).code()).isEqualTo(ProblemCode.ILLEGAL_ACTION);

        table.obey(SampleGames.voiding());
        assertThat(table.refusalOf(act("ana", "roll", 4L)).code()).isEqualTo(ProblemCode.STALE_SEQ);
        assertThat(table.refusalOf(act("ana", "roll", 5L)).code()).isEqualTo(ProblemCode.GAME_NOT_RUNNING);
    }

    @Test
    void onlyOffersOfADrawLeaveASeqFresh() {
        SampleGames chess = new SampleGames("welschschach", List.of(SampleGames.ANA, SampleGames.BEN), false, null);
        chess.roll(6, 1);
        chess.obey(act("ben", "draw", 4L));

        assertThat(chess.refusalOf(act("ana", "a2a4", 3L)).code()).isEqualTo(ProblemCode.STALE_SEQ);
        assertThat(chess.refusalOf(act("ana", "a2a4", 6L)).code()).isEqualTo(ProblemCode.STALE_SEQ);
        chess.obey(act("ana", "a2a4", 4L));
        assertThat(chess.refusalOf(act("ben", "a7a5", 5L)).code()).isEqualTo(ProblemCode.STALE_SEQ);
    }

    @Test
    void aClosedGameRefusesWithoutAReplayAsItWouldWithOne() {
        table.close();
        Referee closed = table.game.referee();

        assertThat(closed.status()).isEqualTo(Status.CLOSED);
        assertThat(List.of(
                        act("ana", "roll", null),
                        act("ana", "roll", closed.seq()),
                        act("ana", "roll", 4L),
                        act("ivo", "roll", 4L),
                        new GameCommand.RevealSeed(
                                SampleGames.GAME, IdempotencyClaim.unique(), "ana", new Seed("0".repeat(64))),
                        SampleGames.voiding()))
                .allSatisfy(command -> assertThat(CommandDecider.refuseClosed(
                                closed.created(), closed.seq(), command, SampleGames.PUBLIC))
                        .isEqualTo(table.refusalOf(command)));
    }

    @Test
    void aStrangerIsForbiddenAndLearnsNothingOfAPrivateGame() {
        SampleGames secret =
                new SampleGames("azar", List.of(SampleGames.ANA, SampleGames.BEN), false, List.of("ana", "ben", "eva"));

        assertThat(table.refusalOf(act("ivo", "roll", null)).code()).isEqualTo(ProblemCode.FORBIDDEN);
        assertThat(secret.refusalOf(act("eva", "roll", null)).code()).isEqualTo(ProblemCode.FORBIDDEN);
        assertThat(secret.refusalOf(act("ivo", "roll", 1L)).code()).isEqualTo(ProblemCode.NOT_FOUND);
    }

    @Test
    void anAnswerReadFromTheLogStopsBeforeALaterVoid() {
        table.obey(act("ana", "roll", null));
        table.roll(3, 3, 4);
        table.obey(SampleGames.voiding());

        assertThat(answerFrom(5)).containsExactly("player.acted", "dice.requested", "dice.rolled");
    }

    @Test
    void anAnswerReadFromTheLogHoldsTheEndingThatItCaused() {
        table.obey(act("ana", "roll", null));
        table.roll(6, 6, 6);

        assertThat(answerFrom(5)).endsWith("dice.rolled", "game.ended");
    }

    @Test
    void anAnswerReadFromTheLogHoldsTheVoidThatCutItShort() {
        table.obey(act("ana", "roll", null));
        table.obey(SampleGames.voiding());

        assertThat(answerFrom(5)).containsExactly("player.acted", "dice.requested", "game.ended");
    }

    private List<String> answerFrom(int seq) {
        return CommandAnswer.in(table.log.subList(seq - 1, table.log.size())).stream()
                .map(Event::type)
                .toList();
    }
}
