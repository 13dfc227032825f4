package alfonso.cli.replay;

import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.referee.Referee;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.UnaryOperator;

/** Tells a game as it goes. Each method takes the referee as it stands after the event to be told. */
public final class Narrator {

    private static final String MARGIN = " ".repeat(7);

    private final PrintWriter out;
    private final UnaryOperator<String> nameOf;
    private String drawn = "";

    public Narrator(PrintWriter out) {
        this(out, UnaryOperator.identity());
    }

    /** A log holds only ids; {@code nameOf} gives the name to show for one. */
    public Narrator(PrintWriter out, UnaryOperator<String> nameOf) {
        this.out = out;
        this.nameOf = nameOf;
    }

    /** Tells the last event, after its {@code seq}. */
    public void tell(Referee referee) {
        String margin = "%5d  ".formatted(referee.seq());
        for (String sentence : new Sentences(referee.created(), names(referee)).about(referee.lastEvent())) {
            out.println(margin + Terminal.text(sentence));
            margin = MARGIN;
        }
    }

    /** Also draws the board, once a turn has played out. */
    public void tellWithBoard(Referee referee) {
        tell(referee);
        if (referee.turn().isPresent() || referee.result().isPresent()) {
            drawBoard(referee);
        }
    }

    /** Draws the board, unless it looks as it did last time. */
    public void drawBoard(Referee referee) {
        String board = referee.state().view().draw(names(referee));
        if (!board.equals(drawn)) {
            drawn = board;
            out.println();
            board.lines().forEach(line -> out.println((MARGIN + line).stripTrailing()));
            out.println();
        }
    }

    /** Ends the telling with the board, and with what the game waits for. */
    public void conclude(Referee referee) {
        drawBoard(referee);
        String turn = referee.turn()
                .map(action -> ", and " + names(referee).get(action.seat()) + " is to play")
                .orElse("");
        out.println("After event " + referee.seq() + " the game is " + referee.status() + turn + ".");
    }

    private List<String> names(Referee referee) {
        return referee.created().seats().stream()
                .map(seat -> Terminal.text(nameOf.apply(seat.player())))
                .toList();
    }
}
