package alfonso.bench.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.local.process.CannotStart;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** A running Fairy-Stockfish, spoken to in UCI. It ends when its input closes, and so with this JVM too. */
final class FairyStockfish implements AutoCloseable {

    /** In Welschschach a bare king has not lost. */
    private static final String VARIANT = """
            [welschschach:shatranj]
            extinctionValue = none
            """;

    private final Path program;
    private final Process process;
    private final PrintWriter commands;
    private final BufferedReader answers;

    FairyStockfish(Path program) throws IOException {
        if (!Files.isRegularFile(program) || !Files.isExecutable(program)) {
            throw new CannotStart("There is no program at " + program
                    + ". Install it with \"apt-get install fairy-stockfish\", or name your copy with --stockfish");
        }
        this.program = program;
        process = new ProcessBuilder(program.toAbsolutePath().toString())
                .redirectErrorStream(true)
                .start();
        commands = new PrintWriter(process.outputWriter(UTF_8), true);
        answers = process.inputReader(UTF_8);
    }

    /** Returns once the engine is ready, so that its start is no part of a measurement. */
    void setUpWelschschach(String fen, Path scratch) throws IOException {
        Path variants = Files.writeString(scratch.resolve("variants.ini"), VARIANT);
        commands.println("setoption name VariantPath value " + variants);
        commands.println("setoption name UCI_Variant value welschschach");
        commands.println("position fen " + fen);
        ask("isready", "readyok");
    }

    long perft(int depth) throws IOException {
        return Long.parseLong(ask("go perft " + depth, "Nodes searched:"));
    }

    /** The rest of the first line that begins with {@code answer}. */
    private String ask(String command, String answer) throws IOException {
        commands.println(command);
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith(answer)) {
                return line.substring(answer.length()).strip();
            }
        }
        throw new CannotStart("%s ended without answering \"%s\". Is it Fairy-Stockfish?".formatted(program, command));
    }

    @Override
    public void close() {
        process.destroy();
    }
}
