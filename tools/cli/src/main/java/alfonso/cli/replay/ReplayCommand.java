package alfonso.cli.replay;

import alfonso.cli.input.GameIds;
import alfonso.cli.input.InputLog;
import alfonso.cli.input.LogFiles;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.audit.FaultException;
import alfonso.gamelog.audit.Replay;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.referee.Referee;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Tell a game turn by turn, with the board. Signatures are not checked: that is for audit.",
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:told", "1:stopped by an event at fault", "2:unreadable, or a mistake in the command"})
public final class ReplayCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "LOG", description = LogFiles.HELP)
    Path logs;

    @Option(names = "--game", paramLabel = "ID", description = "The game to tell, if LOG holds several.")
    @Nullable
    String game;

    @Option(names = "--at", paramLabel = "SEQ", description = "Stop after this event.")
    @Nullable
    Long at;

    @Option(names = "--json", description = "Print only the game document, as GET /v1/games/{id} gives it.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (at != null && at < 1) {
            throw new ParameterException(spec.commandLine(), "--at must be 1 or more, not " + at);
        }
        try (LogChoice choice = new LogChoice(game == null ? null : GameIds.parse(game, spec.commandLine()))) {
            LogFiles.read(List.of(logs), spec.commandLine().getErr(), choice::offer);
            return replay(choice.choose(logs.toString()));
        }
    }

    private int replay(InputLog log) throws IOException {
        try (Replay replay = Replay.of(log)) {
            if (at != null && at > replay.length()) {
                throw new ParameterException(
                        spec.commandLine(), "--at %d is past the log's last event, %d".formatted(at, replay.length()));
            }
            tell(replay, at == null ? replay.length() : at);
            return CommandLine.ExitCode.OK;
        } catch (FaultException fault) {
            spec.commandLine().getErr().println(Terminal.text(log.name() + ": " + fault.getMessage()));
            return ExitCodes.INVALID;
        } catch (IOException e) {
            throw new IOException(
                    log.name() + ": " + Verdict.unreadable(null, e).describe(), e);
        }
    }

    private void tell(Replay replay, long lastSeq) throws IOException, FaultException {
        PrintWriter out = spec.commandLine().getOut();
        Narrator narrator = new Narrator(out);
        Referee referee;
        do {
            referee = replay.next().referee();
            if (!json) {
                narrator.tellWithBoard(referee);
            }
        } while (referee.seq() < lastSeq);
        if (json) {
            out.println(Terminal.json(referee.document()));
        } else {
            narrator.conclude(referee);
        }
    }
}
