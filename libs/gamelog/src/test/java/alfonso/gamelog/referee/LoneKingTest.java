package alfonso.gamelog.referee;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.io.LogSource;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.games.chess.ChessView;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one ruling in which the chess games' two versions differ. */
class LoneKingTest {

    @ParameterizedTest
    @ValueSource(strings = {"welschschach", "grant-acedrex"})
    void runningOutOfTimeAgainstALoneKingIsADraw(String game) {
        ScriptedGame table =
                withALoneKing(Catalogue.find(game).orElseThrow(), false).timeOut();

        assertThat(table.referee().result()).contains(new GameEnded("timeout", List.of(0, 1), List.of(100L, 100L)));
        assertThat(audit(table)).isEqualTo("valid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"welschschach", "grant-acedrex"})
    void underVersionOneTheLoneKingStillWins(String game) {
        ScriptedGame table = withALoneKing(Catalogue.find(game, 1).orElseThrow(), false);
        int late = table.seatToAct();

        assertThat(table.timeOut().referee().result().orElseThrow().winners()).containsExactly(1 - late);
        assertThat(audit(table)).isEqualTo("valid");
    }

    @Test
    void aLoneKingLosesOnTimeAndWinsByResignation() {
        Rules rules = Catalogue.find("welschschach").orElseThrow();
        ScriptedGame late = withALoneKing(rules, true);
        ScriptedGame resigned = withALoneKing(rules, false);
        int loneKing = late.seatToAct();

        assertThat(late.timeOut().referee().result().orElseThrow().winners()).containsExactly(1 - loneKing);
        assertThat(resigned.act(resigned.seatToAct(), "resign", Actor.PLAYER)
                        .referee()
                        .result()
                        .orElseThrow()
                        .winners())
                .hasSize(1);
    }

    /** Plays at random, with White taking what it can and Black taking nothing, until Black has only its king. */
    private static ScriptedGame withALoneKing(Rules rules, boolean blackToMove) {
        for (int seed = 0; seed < 100; seed++) {
            ScriptedGame table = new ScriptedGame(rules, Map.of(), "pp", false).begin();
            Random random = new Random(seed);
            while (table.referee().turn().isPresent()) {
                ChessView board = (ChessView) table.referee().state().view();
                boolean black = board.toMove().equals("black");
                if (black == blackToMove
                        && board.pieces().values().stream()
                                        .filter(piece -> piece.matches("[a-z]"))
                                        .count()
                                == 1) {
                    return table;
                }
                List<String> legal = table.referee().turn().orElseThrow().actions();
                List<String> wanted = legal.stream()
                        .filter(move -> board.pieces().containsKey(move.replaceFirst("[a-z]\\d+", "")) != black)
                        .toList();
                List<String> moves = wanted.isEmpty() ? legal : wanted;
                table.act(table.seatToAct(), moves.get(random.nextInt(moves.size())), Actor.PLAYER);
            }
        }
        throw new AssertionError("no game came to a lone king");
    }

    private static String audit(ScriptedGame table) {
        return new Audit(ScriptedGame.KEYS)
                .check(LogSource.of(table.close().text()))
                .describe();
    }
}
